# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Before your first day

      About a week before you start you'll get an email at your personal address from onboarding@fennick.example with a link to your paperwork. Please finish the tax and direct deposit forms before day one. Your laptop should arrive by the Thursday before; someone has to sign for it. Don't turn it on yet, as your account isn't activated until 8am Eastern on your start date.

      ## Day one

      New hires always start on a Monday (Tuesday if the Monday is a holiday).

      * 10:00 IT setup call. Bring your phone, you'll need it for two-factor.
      * 11:30 Identity verification with People Ops. Have the original documents with you, since we can't accept photocopies.
      * 1:00 Lunch with your onboarding buddy. Expense up to $25.
      * 3:00 First one-on-one with your manager

      All times are Eastern. If the laptop hasn't come, join the IT call from any device and we'll sort it out.
    - |
      ## Your first 90 days

      Your buddy is somebody from a different team who has been here at least six months. They're for the questions you feel silly asking. Buddies don't evaluate you and don't report back to your manager. Expect to meet weekly for the first month, and after that as you both like.

      Required training lives in Coursewell:

      | Course | Due |
      |---|---|
      | Security basics | End of week 1 |
      | Respect at work | Day 30 |
      | Handling customer data | Day 45 |

      You won't be given production access until Handling customer data is done, so engineers tend to take it early.

      Your manager will write a 30/60/90 plan with you in the first week. At day 90 there's a check-in, which is a conversation and not a rated review. You can take vacation during this time, and if you already had a trip booked just tell us.
  answers:
    - query: laptop came early, can I set it up now?
      answer: |
        Please leave it off for now, because your account isn't activated until <<8am|||10am|||number>> Eastern on your start date. There's an IT setup call that morning, and you'll need your <<phone|||ID documents|||entity>> for two-factor.
    - query: What does my first day look like?
      answer: |
        Welcome! Here's the schedule, all in <<Eastern|||Pacific|||entity>> time:

        - **10:00** IT setup call, with your phone handy for two-factor
        - **11:30** Identity verification with People Ops, using <<original documents|||originals or photocopies|||condition>>
        - **1:00** Lunch with your <<onboarding buddy|||manager|||entity>>, which you can expense up to $25
        - **3:00** Your first one-on-one with your manager

        Finish your tax and direct deposit forms beforehand. And if your laptop is late, you can join the IT call from any device<<||| and a loaner will be sent overnight|||invented>>.
    - query: I'm a new engineer, why don't I have prod access
      answer: |
        You may still need to finish <<Handling customer data|||Security basics|||entity>> in Coursewell, since production access isn't granted until that's done. The course isn't due until day <<45|||30|||number>>, but engineers tend to take it early for this reason.
- context:
    - |
      ### Passwords

      Keep every work password in Keyloft, our password manager. Don't save them in your browser. The only two you should have to remember are your laptop login and your Keyloft passphrase, which needs to be at least five random words. For everything else let the generator make one of 20 characters or more.

      We don't make you rotate passwords on a schedule. Change one only if you think it has been exposed, or Security tells you to.

      Shared logins are a last resort for tools that don't support individual accounts. They go in a team vault, never in chat or a doc, and the vault owner changes them whenever someone leaves the team.

      Your license includes a free family account. The company can't see into it, and you have 60 days after leaving to move it to a paid plan or export it. Keep work credentials out of there.
    - |
      ### Two-factor authentication

      Everyone is issued two hardware security keys. Register both, carry one and leave the other somewhere safe at home. Keys are mandatory for single sign-on and for the cloud console. For third-party tools that don't support keys, use an authenticator app. SMS codes are not allowed because phone numbers are too easy to hijack.

      **Lost one key?** Sign in with the backup, remove the lost key at [id.tarnwick.example/keys](https://id.tarnwick.example/keys) and order a replacement from the IT store. There's no charge.

      **Lost both?** Call the help desk. They'll set up a video call with you and your manager to confirm who you are, then issue a bypass code that works for 12 hours. This can't be done over email or chat, no matter how urgent it is.

      If you get a sign-in prompt you didn't start, deny it and tell #security-help.
  answers:
    - query: How often do I have to change my password?
      answer: |
        There's no rotation schedule. Change a password only when you think it's been exposed or when <<Security|||your manager|||entity>> tells you to.<<||| Keyloft will alert you if one turns up in a breach.|||invented>>
    - query: I lost my security key on the train
      answer: |
        If you still have your backup key, this is quick to fix:

        1. Sign in with the backup.
        2. Remove the lost key at <<id.tarnwick.example/keys|||id.tarnwick.example/devices|||literal>>.
        3. Order a <<free|||$25|||number>> replacement from the IT store.

        If both keys are gone, call the help desk. They'll confirm your identity <<on a video call|||in a chat|||entity>> with you and your manager, then give you a bypass code that's valid for <<12|||20|||number>> hours.
    - query: A vendor tool doesn't support hardware keys. Can I use text message codes?
      answer: |
        No, SMS codes aren't allowed, since phone numbers are too easily hijacked. For third-party tools without key support, use <<an authenticator app|||a bypass code|||entity>> instead. Hardware keys remain <<mandatory|||optional|||polarity>> for single sign-on and the cloud console.
- context:
    - |
      # Data classification

      Everything we hold falls in one of four levels. When in doubt, treat it as Confidential. A document that mixes levels takes the highest one.

      - **Public**: already published, e.g. the marketing site and this handbook.
      - **Internal**: fine for any employee or contractor to see. Org charts, most meeting notes, team roadmaps.
      - **Confidential**: need-to-know. Contracts, salaries, unreleased financials, source code.
      - **Restricted**: customer content, payment card numbers, government IDs, encryption keys.

      Confidential material may be shared outside Oxbury only under an NDA, and only with named recipients (no "anyone with the link"). Restricted data stays in production systems. It must not be downloaded to a laptop or pasted in a ticket, and access is granted for eight hours at a time by the data owner.

      The person who creates a document is responsible for labeling it. Only the data owner can lower a label.
    - |
      # Using AI tools

      The approved assistant is Scribeline Enterprise, signed in with your work account. Our contract says that prompts aren't used for training and are deleted after 30 days. You may give it anything up to and including Confidential. Restricted data may not go into any AI tool.

      Other chatbots, including the free version of Scribeline, are for Public information only. Browser extensions that read the page, and meeting bots, need a [vendor review](/security/vendors) first.

      You're accountable for what you ship regardless of what drafted it. Generated code goes through normal review. Don't use AI to make decisions about hiring, promotion or pay.

      Pasted something you shouldn't have? Tell privacy@oxbury.example the same day, and don't delete the conversation, as we need to see exactly what was sent. Honest mistakes that are reported promptly don't lead to discipline.
  answers:
    - query: can I paste our source code into Scribeline
      answer: |
        Yes, <<provided it's Scribeline Enterprise and you're signed in with your work account|||in either the Enterprise or the free version|||condition>>. Source code is classed as <<Confidential|||Internal|||entity>>, which the approved assistant is allowed to receive.
    - query: Explain the data levels
      answer: |
        Oxbury uses four:

        | Level | Examples | Handling |
        |---|---|---|
        | Public | Marketing site, handbook | Already published |
        | Internal | Org charts, <<team roadmaps|||salaries|||relation>> | Any employee or contractor may see it |
        | Confidential | Contracts, unreleased financials | Need-to-know; shared externally only under an NDA with named recipients |
        | Restricted | Customer content, card numbers<<|||, health records|||invented>> | Stays in production systems |

        A document with mixed content takes the <<highest|||lowest|||polarity>> level in it. If you can't tell, treat it as <<Confidential|||Restricted|||entity>>.
    - query: I accidentally put a customer's passport number in a chatbot. Am I in trouble? Should I delete it?
      answer: |
        Don't delete the conversation, because the team needs to see exactly what was sent. Government IDs are Restricted data and aren't allowed in any AI tool, so report it to <<privacy@oxbury.example|||security@oxbury.example|||literal>> <<today|||within 30 days|||number>><<||| and let the customer know yourself|||invented>>.

        Try not to worry too much: honest mistakes don't lead to discipline when they're reported promptly.
- context:
    - |
      ## Spotting phishing

      Most attacks on us start with a message. The common ones lately: a text "from the CEO" asking for gift cards, a fake shared document that leads to a login page, and a supplier announcing new bank details. Good spelling is no guarantee of anything, and neither is a familiar display name.

      Use the **Report** button (the fish hook) in your mail client. It sends the message with its headers to Security and takes it out of your inbox. Please don't forward suspicious mail to colleagues to ask what they think. For texts, post a screenshot in #phish.

      Any request to change bank details has to be confirmed by phoning the supplier on the number already in our vendor records, never one given in the message.

      We run simulated phishing about once a quarter. If you click, you get a five minute refresher. Results aren't shared with managers.
    - |
      ## I think I've been compromised

      Speed matters much more than being sure. Page the on-call responder by typing `/sec page` in chat, or ring 555-0177 if you can't get into chat. Someone will answer within 15 minutes, day or night.

      **If you typed your password into a suspicious page:** change it from a different device, then sign out of all sessions.

      **If you ran an attachment or installer:** turn off wifi and unplug any network cable. Leave the laptop powered on, because shutting down destroys evidence in memory. Don't try to clean it up yourself.

      **If you only opened the email:** you're almost certainly fine. Report it as usual.

      Write down what happened and when while it's fresh. Don't contact customers or post about it; Legal decides who has to be notified. Afterwards we hold a blameless review, usually within a week, which you're invited to but not required to attend.
  answers:
    - query: I opened an attachment and it ran something weird. help
      answer: |
        Do these now:

        1. **Disconnect.** Turn off wifi and unplug any network cable.
        2. **<<Keep the laptop on|||Shut the laptop down|||polarity>>** to preserve evidence, and don't attempt a cleanup yourself.
        3. **Page the on-call responder** with <<`/sec page`|||`/sec alert`|||literal>> in chat, or ring 555-0177 if you can't get into chat. You'll get an answer within <<15|||five|||number>> minutes.
        4. **Note what happened and when.**

        Don't contact customers or post about it, as <<Legal|||Security|||entity>> decides who needs to be notified.
    - query: A supplier emailed new bank details with a number to call to confirm. OK to call it?
      answer: |
        No, confirm the change by phoning the number that's already in the vendor records<<|||, and have a second person from Finance on the line|||invented>>. If the email looks suspicious, use the Report button, which sends it to Security and <<removes it from your inbox|||blocks the sender|||invented>>.
    - query: does my manager see if I fail a phishing test
      answer: |
        No, results aren't shared with managers<<||| unless you click twice in a row|||invented>>. Clicking on one of the simulations, which run roughly once a <<quarter|||month|||number>>, just gets you a five-minute refresher.
- context:
    - |
      ### Leaving Harrowgate Labs

      We ask for two weeks' notice, or four if you manage people. Tell your manager first, then send a short written resignation to People Ops with your last day. Your last day has to be a day you actually work, so you can't extend it with vacation.

      **Final pay** comes on the next regular payday, or sooner where state law requires. It includes unused vacation. Sick time is not paid out. Get outstanding expenses in before you go, because you lose access to the expense tool at 5pm on your last day along with everything else.

      **Health insurance** runs through the end of the month in which you leave. Our administrator will mail you information on continuing it at your own cost.

      **Stock options** stop vesting on your last day. You have 90 days to exercise vested options, extended to three years if you've been here for more than two.
    - |
      ### Returning equipment

      IT sends a prepaid box to your home address. Ship your laptop, charger and badge within ten days of receiving it. Keyboards, mice and headsets you can keep. Don't wipe the laptop, we do that, but do sign out of any personal accounts. Laptops more than three years old can be bought for $150 once IT has erased them, unless they're under a legal hold.

      ### Other loose ends

      * Transfer ownership of your documents and recurring meetings to a teammate. Anything left in your private drive is deleted after 60 days.
      * Add a personal email in the payroll portal so you can get your tax forms.
      * The exit interview is optional, and is with someone from People Ops rather than your manager.

      For employment verification, future employers can write to verify@harrowgate.example. We confirm dates and title only. Salary is disclosed just with your written permission.
  answers:
    - query: Do I get paid for leftover time off when I resign?
      answer: |
        Your final pay includes unused <<vacation, but not sick time|||vacation and sick time|||polarity>>. It arrives on <<the next regular payday|||your last day|||entity>>, or earlier if state law requires.
    - query: I've been here 4 years and manage a team. Give me a checklist for leaving.
      answer: |
        **Giving notice**
        - As a people manager, you're asked for <<four|||two|||number>> weeks.
        - Speak to your manager, then send People Ops a written resignation.

        **Before 5pm on your last day**
        - Submit outstanding expenses.
        - Hand your documents and recurring meetings over to a teammate.
        - Put a personal email in the payroll portal for tax forms.<<||| Download your past performance reviews there too.|||invented>>
        - Sign out of personal accounts on your laptop, <<but don't wipe it|||then wipe it|||polarity>>.

        **Afterwards**
        - Ship back the laptop, charger and <<badge|||headset|||entity>> within ten days of getting the prepaid box.
        - With four years of service, you have <<three years|||90 days|||number>> to exercise vested options.

        All the best for what's next!
    - query: can i buy my laptop
      answer: |
        You can if it's more than three years old<< and isn't under a legal hold|||, even if it's under a legal hold|||condition>>. The price is $150, and IT has to erase it first<<||| and will reinstall the operating system for you|||invented>>.
- context:
    - |
      ## Gifts and hospitality

      You may accept an occasional gift from a supplier or customer if it's worth $75 or less, up to a total of $200 from the same source in a year. Anything over $30 goes in the [gift register](https://ethics.pellam.example/register) within a week. Branded pens, mugs and the like don't need recording.

      Never accept cash or gift cards, in any amount. And accept nothing at all, not even lunch, from a company that is bidding in a tender you're involved in.

      Event tickets count as hospitality when the host attends with you, and need your director's approval in advance. If the host isn't going they are a gift and the usual limit applies.

      Where refusing would cause real offence, take the gift on behalf of Pellam and hand it to Compliance, who will raffle it for charity. Giving anything to a government official requires written approval from Compliance first.
    - |
      ## Side projects and second jobs

      Plenty of us teach, freelance or run small businesses. That's OK as long as it happens on your own time and equipment and doesn't compete with Pellam. Paid outside work has to be disclosed on the conflicts form before you begin, and Compliance will reply in ten working days. Unpaid volunteering doesn't need to be disclosed, except for board seats, which always do.

      You can't work for a current supplier or customer in any capacity. Paid "expert network" calls about our industry are also out.

      Owning less than 1% of a listed company isn't a conflict. Any stake in a private competitor is.

      If a relative or romantic partner applies for a job here, or works for a supplier you deal with, tell your manager and step back from the decision. Relatives may work at Pellam but not in the same reporting line. Disclosures are renewed each January.
  answers:
    - query: supplier sent me a $20 coffee gift card, can I keep it
      answer: |
        No. <<Gift cards and cash can't be accepted in any amount|||Gift cards and cash can't be accepted above $10|||condition>>, even though other occasional gifts worth up to <<$75|||$200|||number>> each are allowed.
    - query: I want to do some paid weekend web design. What are the rules?
      answer: |
        That's allowed, with some conditions:

        - **Disclose it <<before you start|||within a week of starting|||condition>>** on the conflicts form. <<Compliance|||Your director|||entity>> will reply in ten working days.
        - **Use your own time and equipment**<<|||, and keep it under ten hours a week|||invented>>.
        - **Don't compete with Pellam.**
        - **Don't work for a <<current|||current or former|||overstated>> supplier or customer.**

        You'll need to renew the disclosure every January.
    - query: A customer invited me to a football match and she's coming too. Do I need approval?
      answer: |
        Yes. Because she's attending with you, the tickets count as <<hospitality|||a gift|||relation>>, and you need approval from <<your director|||Compliance|||entity>> in advance. The exception is if her company is bidding in a tender you're involved in, in which case you can't accept anything at all.
- context:
    - |
      ### On-call expectations

      Engineers join their team's rotation after three months, and after shadowing two shifts. A shift is one week, handed over on Wednesdays at 11:00. Each rotation has a primary and a secondary. Nobody should be primary more than one week in five; if your team is too small for that, raise it with your director.

      As primary you need to acknowledge a page within 10 minutes and be at a keyboard within 30. Unacknowledged pages go to the secondary, and 10 minutes later to the engineering manager. You don't have to stay at home, but you do need signal, your laptop, and to be sober.

      You aren't expected to make progress on project work that week. Use quiet time to fix noisy alerts and update [runbooks](/eng/runbooks). Swaps are fine and need no approval, just put an override in Klaxon so the right phone rings.
    - |
      ### Compensation and rest

      Primary pays $400 per week and secondary $150, whether or not you get paged. A public holiday during your shift adds $100 and a day off in lieu. Payroll pulls the schedule from Klaxon on the first of the month and pays it in the month after the shift, so a swap that isn't recorded there pays the wrong person. Managers at director level and above don't get on-call pay.

      If you're paged between midnight and 6am, start late the next day. If you worked more than four hours overnight, take the whole day off. Neither comes out of your vacation. Please really do this, tired people cause the next incident.

      People who can't do nights for health or caregiving reasons can ask their People Partner for a daytime-only arrangement. It has no effect on performance ratings. We reimburse $35 of your phone bill in months when you're on call.
  answers:
    - query: How fast do I need to respond to a page?
      answer: |
        As primary, you have <<10 minutes to acknowledge it and 30 to get to a keyboard|||30 minutes to acknowledge it and 10 more to get to a keyboard|||relation>>. If you don't acknowledge, it goes to the secondary and then to <<the engineering manager|||your director|||entity>>.
    - query: what do we get for being on call
      answer: |
        **Pay**
        - $400 a week as primary or <<$150|||$100|||number>> as secondary, <<even if you're never paged|||provided you're paged at least once|||condition>>
        - An extra $100 and a day in lieu when a public holiday falls in your shift
        - $35 toward your <<phone|||internet|||entity>> bill in on-call months

        **Rest**
        - A late start after a page between midnight and 6am
        - The whole day off after more than four hours of overnight work

        The money is paid in the month after your shift. Directors and above aren't eligible for on-call pay<<|||, and neither are contractors|||invented>>.
    - query: Can I trade weeks with a teammate?
      answer: |
        Yes, and <<you don't need approval|||you only need your manager's approval|||polarity>>. Just add an override in Klaxon<<||| at least 48 hours ahead|||invented>>. That makes sure the right phone rings, and since payroll takes the schedule from Klaxon, it also makes sure the right person gets paid.
- context:
    - |
      ## Badges and building access

      Wear your badge where it can be seen. It opens the main doors from 6am to 10pm on weekdays; for nights and weekends ask Facilities for extended access. The hardware lab and the server room have their own lists, managed by the lab lead and IT respectively.

      Everyone badges in individually. Yes, it feels rude not to hold the door. If someone's following you without a badge, walk them over to reception.

      Forgot yours? Reception will lend you a day pass if you show photo ID. If it's lost, report it to Facilities right away so it can be deactivated. The first replacement is free and later ones cost $15. A deactivated badge can't be turned back on, so if it reappears drop it in the shred bin.

      Badge logs are kept for 90 days for security purposes. They aren't used to track attendance.
    - |
      ## Visitors

      Register guests in [Frontdesk](https://visit.sorrel.example) by 4pm the day before. They'll get an email with directions and our confidentiality agreement, which they can sign ahead or on the tablet in the lobby. Visitors wear a red lanyard and must be escorted at all times. One host can look after five visitors at most; for bigger groups talk to the events team.

      Guests use the `Sorrel-Guest` network, and the password is printed on their pass. They may take photos in the lobby and the cafe but not on work floors.

      Children are welcome for short visits with a parent, and don't need to be registered or sign anything. They can't go in the hardware lab. Former employees are visitors like anybody else.

      Dogs: second floor only, after you've given Facilities proof of vaccination. Service animals can go wherever their handler does. We can validate visitor parking for up to three hours.
  answers:
    - query: found my lost badge after I reported it, can I use it again
      answer: |
        No, once a badge is deactivated it can't be turned back on, so <<put it in the shred bin|||hand it to reception|||entity>>. Your first replacement is free, and any after that cost <<$15|||$25|||number>>.
    - query: I have three clients coming on Thursday. What do I need to do?
      answer: |
        1. **Register them in Frontdesk** by 4pm on <<Wednesday|||Tuesday|||number>>. They'll be emailed directions and the confidentiality agreement, which they can sign in advance or in the lobby.
        2. **Escort them the whole time.** One host can cover up to five visitors, so you can manage all three.
        3. **Point them to the wifi.** The network is <<`Sorrel-Guest`|||`Sorrel-Visitor`|||literal>>, with the password on their pass.

        They'll wear red lanyards<<||| and need to show a passport or driver's license|||invented>>, and can take photos in the lobby and <<the cafe|||the hardware lab|||entity>> but not on work floors. Parking can be validated for up to three hours.
    - query: Is the company using badge swipes to see who comes in?
      answer: |
        According to the handbook, badge logs aren't used to track attendance. They're kept for <<90 days|||a year|||number>> for security purposes<<|||, and only Facilities can view them|||invented>>.
- context:
    - |
      # Performance reviews

      We run two cycles a year. The spring cycle (April) is the full one, with a self-review, feedback from three to five peers and a rating. The autumn cycle (October) is a lighter check-in with no peer feedback and no rating. You take part in a cycle if you started at least three months before it opens.

      You nominate your peers and your manager confirms the list. Peer feedback is shown to you with names attached. Upward feedback about managers is anonymous, and is only released when three or more reports have responded.

      There are four ratings: Developing, Solid, Strong and Exceptional. Most people are Solid, which is a good result. Managers meet to calibrate before ratings are shared, but there's no forced curve.

      If you disagree with your review you can attach a written response, or ask your skip-level manager to take another look within 14 days.
    - |
      # Promotions and raises

      Promotions can happen in either cycle. Your manager writes a packet showing that you've been working at the next level for about six months, and a committee from outside your team decides. There is no minimum time in level. You can nominate yourself if your manager doesn't agree, though in practice it's harder. If the answer's no, you get written reasons and can try again the very next cycle.

      A promotion comes with a raise of at least 7%, or to the bottom of the new band if that's more.

      Merit raises happen once a year, following the spring cycle, and take effect on June 1. They depend on your rating and where you sit in your [salary band](/pay/bands). People rated Developing aren't eligible. We do not negotiate raises or match outside offers, because doing so tends to reward the people who are most comfortable asking.
  answers:
    - query: Is peer feedback anonymous?
      answer: |
        No, you see peer feedback with names attached. It's <<upward feedback about managers|||autumn feedback from peers|||entity>> that's anonymous, and that is released only once at least <<three|||five|||number>> reports have responded.
    - query: how do promotions work here
      answer: |
        You can be promoted in <<either the April or the October cycle|||the April cycle only|||condition>>. Your manager puts together a packet showing about six months of work at the next level, and the decision is made by <<a committee from outside your team|||your skip-level manager|||entity>>. There's no minimum time in level, and you can nominate yourself, although that's harder in practice.

        A promotion brings a raise of <<at least|||at most|||polarity>> 7%. If you're turned down, you'll get the reasons in writing<<||| along with an assigned mentor|||invented>> and can try again in the next cycle.
    - query: I've got an offer for 15% more elsewhere. Will you match?
      answer: |
        The company doesn't match outside offers or negotiate raises, on the grounds that this <<tends to reward|||only ever rewards|||overstated>> those most comfortable asking. Merit raises come once a year, effective <<June 1|||April 1|||number>>, and are based on your rating and <<your position in your salary band|||your length of service|||entity>>.
- context:
    - |
      ### Traveling with company devices

      For most destinations just take your normal laptop. Keep it in your carry-on, use a privacy screen, and connect to the VPN on any network that isn't ours. Use your own charger rather than public USB ports. A hotel safe is better than nothing, though not by much.

      Countries on the [elevated-risk list](https://sec.windlass.example/countries) are different. Your regular laptop stays home, and that goes for personal trips too. Ask IT for a loaner at least seven business days before departure. Loaners have email, calendar and chat, with no access to source code or customer systems. Remove work apps from your personal phone before you fly.

      When you get back, don't connect the loaner to your home or office network. Hand it to IT, who will wipe it, and then change your single sign-on password from your regular laptop. Files you need should be emailed to Security for scanning.
    - |
      ### At the border

      Power devices fully off before you reach passport control; encryption protects a machine that's shut down far better than one that's asleep. If an officer asks you to unlock a device, you may say that it belongs to your employer and holds confidential information. If they insist, comply. Never lie to an official. No data is worth your being detained. Tell Security as soon as you safely can, and stop using any device that was taken out of your sight.

      ### Lost or stolen devices

      Report it within two hours of noticing, by calling the Security line (+1 555 0163). We'll lock it remotely right away and wipe it if it hasn't turned up in 48 hours. For theft, also get a police report, since our insurer asks for one. You will not be charged for the device. On a personal phone we can erase only the work profile, and not your photos or messages.
  answers:
    - query: What if customs tells me to unlock my work laptop?
      answer: |
        You <<can|||must|||overstated>> explain that it belongs to your employer and contains confidential information, but if the officer insists, <<comply|||refuse|||polarity>>. Never lie to them. Afterwards, let Security know as soon as it's safe, and stop using the laptop if it was taken out of your sight.
    - query: going to an elevated-risk country for work next month, what's the process
      answer: |
        ## Before you go
        - Request a loaner from <<IT|||Security|||entity>> at least seven business days ahead, and leave your regular laptop at home.
        - Take work apps off your personal phone.

        ## While you're there
        - The loaner gives you email, calendar and <<chat|||source code|||entity>>, but no customer systems.

        ## When you return
        - Keep the loaner off your home and office networks, and give it to IT to be wiped.
        - Change your single sign-on password from <<your regular laptop|||the loaner|||relation>>.

        Any files you need should be emailed to Security for scanning<<|||, which takes about a day|||invented>>. Safe travels!
    - query: My laptop was stolen from a cafe. Will I have to pay for it?
      answer: |
        No, you won't be charged. Call the Security line on <<+1 555 0163|||+1 555 0136|||literal>> within <<two|||48|||number>> hours of noticing so it can be locked remotely, and get a police report for the insurer.
- context:
    - |
      ## Raising a concern

      If you see harassment, discrimination, fraud or a safety problem, you can go to whichever of these feels easiest:

      - your manager, or any other manager
      - Employee Relations, at er@calloway.example
      - the SpeakUp line, which is operated by an independent company and takes reports by web or phone in 14 languages

      SpeakUp is the only anonymous route. You'll be given a case key so that you can read replies and answer questions; keep it safe as it can't be recovered. You don't need proof, and you don't have to confront the person first. There is no deadline for reporting.

      Managers who hear about possible harassment must pass it to Employee Relations within two working days, even if they were asked to keep it quiet. Concerns about a member of the executive team go straight to the chair of the Audit Committee. Nothing here stops you from contacting a government agency.
    - |
      ## What happens next

      We acknowledge reports within three working days. An investigator with no connection to the people involved will talk to you, to the person named and to any witnesses. You may bring a colleague to your interview for support. Most investigations finish in about 30 days, and if yours takes longer you'll get an update every two weeks.

      We share information only with those who need it, but can't promise complete confidentiality. While the investigation is going on we might change reporting lines or put someone on paid leave. That's not a finding against anyone.

      At the end you'll be told whether the concern was substantiated. You won't be told what discipline, if any, somebody else received.

      Retaliation against a person who reports in good faith, or who acts as a witness, is grounds for dismissal. This holds even when the report turns out to be mistaken. Knowingly false reports are misconduct.
  answers:
    - query: If I tell my manager about harassment can she keep it between us?
      answer: |
        No. Managers have to pass possible harassment on to <<Employee Relations|||the Audit Committee|||entity>> within <<two|||three|||number>> working days, even when asked to keep it quiet. If you'd rather not be identified, the SpeakUp line is the one anonymous route.
    - query: What should I expect after filing a report?
      answer: |
        It's understandable to want to know what's coming. The process goes like this:

        1. **Acknowledgement** arrives within three working days.
        2. **Interviews** are held by an unconnected investigator with you, the person named and any witnesses. You can bring <<a colleague|||a lawyer|||entity>> for support.
        3. **The investigation** <<usually takes about|||always ends within|||overstated>> 30 days.
        4. **The outcome** is shared with you: you'll learn whether the concern was substantiated, <<but not|||as well as|||polarity>> what discipline anyone received.<<||| You then have ten days to appeal.|||invented>>

        Retaliating against someone who reports in good faith is grounds for dismissal, even if the report proves mistaken.
    - query: lost my speakup case key
      answer: |
        Unfortunately, case keys <<can't be recovered|||can only be recovered by phone|||condition>>, and the key is what lets you read replies and answer questions. The handbook doesn't say what to do next, though there's <<no deadline|||a 30-day deadline|||polarity>> for making a report.
- context:
    - |
      ### Referral bonuses

      Know somebody great? Submit them in Hirewell *before* they apply. If they're already in our system from the last 12 months, the referral doesn't count. When two people refer the same candidate, the first one gets the credit.

      The bonus is $2,000 for most roles and $4,000 for roles tagged "hard to fill". Intern referrals earn $300. It's paid through payroll, taxes withheld, after the new hire completes 90 days, and you both have to still be working at Ambrose then. You can choose to donate it instead, in which case we double it.

      Not eligible: the recruiting team, vice presidents and above, and anybody in the hiring chain for that role. Former employees can't be referred.

      Every referred candidate gets a response from a recruiter within five business days. That's not the same as a guaranteed interview. For privacy reasons we can tell you their stage but not their feedback.
    - |
      ### Moving to another team

      Open roles are posted on the [internal board](https://jobs.ambrose.example/internal) for a week before they go public. You can apply once you've been in your current role for 12 months and your latest rating is "meets expectations" or better.

      Informal chats with the hiring manager are encouraged and remain private. You don't need your own manager's permission to apply, but you do need to tell them before the final interview. Internal candidates skip the recruiter screen and the values interview.

      If you get the job, the two managers agree on a transition date, which should be no more than six weeks away. Your current manager can't block the move. Transfers are normally at the same level and salary; a transfer isn't a way around the promotion process. If you hold a work visa, talk to Immigration before accepting because a change in duties may need a new filing.
  answers:
    - query: when do I get my referral bonus
      answer: |
        It's paid through payroll once your referral completes <<90|||60|||number>> days, provided <<you both still work|||at least one of you still works|||condition>> at Ambrose.
    - query: Does my manager have to know if I apply for an internal role?
      answer: |
        Eventually, yes. You don't need their permission to apply, and informal chats with the hiring manager stay private, but you have to tell them before the <<final|||first|||entity>> interview. They <<can't|||can|||polarity>> block the move.

        To be eligible, you need 12 months in your current role and a latest rating of at least "meets expectations"<<|||, plus a reference from a teammate|||invented>>.
    - query: My friend wants to apply for a hard-to-fill role. How do I refer her and what do I get?
      answer: |
        Submit her in <<Hirewell|||the internal board|||entity>> **before** she applies.

        **What you get:** <<$4,000|||$2,000|||number>>, with taxes withheld, after she completes 90 days. If you'd rather donate it, Ambrose doubles the amount.

        **When it wouldn't count:**
        - She's already in the system from the past 12 months, or she's a former employee.
        - Someone else referred her first.
        - You're in recruiting, a vice president or above, or in the hiring chain for the role.

        She'll <<hear from|||be interviewed by|||overstated>> a recruiter within five business days. You can be told <<her stage, but not her feedback|||her feedback, but not her stage|||relation>>.
