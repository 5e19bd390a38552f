# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## 2. Information we collect

      **You give us** your name, email address and date of birth when you register. Weight, height and cycle data are optional, though calorie estimates are less accurate without the first two.

      **Your device gives us** steps, heart rate and sleep stages. We collect precise location only while you're recording an outdoor workout, and only if you have granted permission. We do not access your contacts unless you use Find Friends, in which case they are hashed, compared and then discarded.

      **Others give us** information when you connect a third-party app. Payments are handled by our processor; Stridewell sees only the last four digits of your card.

      We don't sell health data or use it for advertising. With your separate consent, we share de-identified data with university researchers. You can withdraw that consent under Settings > Data > Research, but data already included in a study can't be recalled.
    - |
      ## 5. What other people can see

      Your name and profile photo are always public. Workouts are visible to followers by default, and you can change this to Everyone or Only Me, for all workouts or one at a time. Weight, sleep and cycle data are never shown to other users. Route maps hide the first and last 200 meters automatically; you can widen this up to 1,600 meters. Joining a public challenge puts your name and totals on its leaderboard even if your workouts are private.

      ## 6. Employer programs

      If you got Stridewell through a workplace wellness program, your employer receives a list of who has enrolled and aggregate statistics for groups of 25 or more. It doesn't get your individual activity, unless you opt in to a rewards scheme, in which case it receives your monthly step total and nothing else. Leaving your job doesn't close your account.
  answers:
    - query: can my employer see my sleep data
      answer: |
        Not your individual sleep data. Your employer gets a list of who's enrolled and aggregate statistics for groups of <<25|||10|||number>> or more. If you opt in to a rewards scheme, it also receives your monthly step total<<||| and average heart rate|||invented>>.
    - query: I don't want strangers working out where I live from my runs. What can I do?
      answer: |
        Here's what protects you and what you can change:

        - **Limit who sees workouts.** They're visible to <<followers|||everyone|||entity>> by default, and you can switch to Only Me.
        - **Hide more of your route.** Maps already hide the first and last 200 meters, and you can extend that to <<1,600|||2,000|||number>> meters.<<||| You can also draw a privacy zone around your workplace.|||invented>>
        - **Think twice about public challenges.** Your name and totals appear on the leaderboard <<even if|||unless|||condition>> your workouts are private.

        Precise location is collected only while you record an outdoor workout, with your permission.
    - query: Do you sell my health info?
      answer: |
        No, Stridewell doesn't sell health data or use it for ads. De-identified data goes to <<university researchers|||insurers|||entity>> only with your separate consent, which you can withdraw under <<Settings > Data > Research|||Settings > Account > Sharing|||literal>>.
- context:
    - |
      ### How long we keep things

      We retain personal data for no longer than is necessary for the purposes described in this Notice. In particular:

      | Data | Period |
      |---|---|
      | Files in Trash | 30 days |
      | Sign-in logs | 12 months |
      | Support conversations | 3 years after the ticket is closed |
      | Invoices | 7 years, as tax law requires |

      Free accounts that have not been used for 24 months may be deleted, following three email warnings. Paid accounts are never deleted for inactivity.

      We may keep data beyond these periods if it's subject to a legal hold or needed to investigate abuse. Where you have unsubscribed from marketing we keep your email address on a suppression list indefinitely, so that we don't contact you again by mistake. Statistics which no longer identify you aren't subject to these limits.
    - |
      ### Closing your account

      You can close your Cubbyhole account at [cubbyhole.example/account/close](https://cubbyhole.example/account/close). Uninstalling the app does not close it. If you subscribed through an app store, cancel there as well, since we're unable to stop those charges.

      The account is deactivated immediately and your shared links stop working. For 14 days you can undo this by signing in. After that we erase your files from live systems, and copies in encrypted backups are overwritten within a further 90 days. We can't restore individual accounts from backups.

      Files you added to a folder owned by someone else remain in that folder, and your comments there will be attributed to "Former user". We recommend exporting your data first. Exports are delivered as a ZIP file, and the download link is valid for seven days. If your account is managed by an organization, only its administrator can close it.
  answers:
    - query: If I delete my account is everything gone right away?
      answer: |
        No, it happens in stages:

        1. **Immediately:** the account is deactivated and shared links stop working.
        2. **For <<14|||30|||number>> days:** you can undo it by <<signing in|||contacting support|||entity>>.
        3. **After that:** files are erased from live systems, and backup copies are overwritten within another 90 days.<<||| You'll be emailed a certificate of deletion.|||invented>>

        Some things last longer. <<Invoices are kept for 7 years and support conversations for 3|||Support conversations are kept for 7 years and invoices for 3|||relation>>, and files you added to someone else's folder stay there.
    - query: will you delete my files if I don't log in for a while
      answer: |
        A free account <<may|||will|||overstated>> be deleted after 24 months without use, following three email warnings<<||| and a text message|||invented>>. Paid accounts are never deleted for inactivity.
    - query: I uninstalled the app but I'm still being charged
      answer: |
        Uninstalling doesn't close your account. You can close it at <<cubbyhole.example/account/close|||cubbyhole.example/settings/delete|||literal>>, and if you subscribed through an app store, you need to cancel there too, because Cubbyhole can't stop those charges.<<||| Your last month will be refunded automatically.|||invented>> It's <<recommended|||mandatory|||overstated>> that you export your data first.
- context:
    - |
      # Cookie notice

      The Harbour Courier and our partners use cookies and similar technologies, such as pixels and local storage. We group them as follows.

      **Strictly necessary.** These keep you signed in, count your free articles and remember your cookie choices. They can't be switched off. Example: `hc_session`, which expires when you close the browser.

      **Functional.** Remember things like your local edition and text size. Example: `hc_prefs`, one year.

      **Analytics.** Tell us which stories are read and for how long. Example: `hc_metrics`, 13 months.

      **Advertising.** Set by our [42 advertising partners](/partners) to build a profile of your interests and to limit how often you see the same ad.

      Other than the strictly necessary ones, no cookies are set until you agree. Embedded videos and social posts may set cookies of their own, which we don't control, and so we ask before loading each of them.
    - |
      # Managing your choices

      Select "Privacy settings" at the foot of any page to change your mind. Choices are stored per browser, so you will have to make them again on another device or after clearing cookies. We ask again every six months.

      If you reject advertising cookies you'll still see the same number of ads, but they will be based on the article you're reading and not on your browsing history. Premium subscribers see no display ads, although podcasts may still contain sponsor messages.

      We treat a Global Privacy Control signal as a rejection of advertising cookies. We don't respond to the older Do Not Track header. Blocking all cookies in your browser will prevent you from signing in.

      Our newsletters contain a pixel which tells us whether they were opened. To avoid it, turn off image loading in your email program or choose the plain text version.
  answers:
    - query: will rejecting cookies get rid of ads
      answer: |
        No, you'll see <<just as many|||fewer|||polarity>> ads, but they'll be based on <<the article you're reading instead of your browsing history|||your browsing history instead of the article you're reading|||relation>>. Premium subscribers get no display ads.
    - query: What cookies does the site use?
      answer: |
        There are four groups:

        - **Strictly necessary** cookies keep you signed in, count free articles and store your cookie choices. One example is <<`hc_session`|||`hc_prefs`|||literal>>.
        - **Functional** cookies remember your local edition<<|||, saved stories|||invented>> and text size.
        - **Analytics** cookies track which stories are read and for how long. `hc_metrics` lasts <<13|||six|||number>> months.
        - **Advertising** cookies, set by 42 partners, profile your interests and limit repeat ads.

        Only the first group is set without your agreement. You can change your choices through "Privacy settings" at the bottom of any page.
    - query: Why do you keep asking me about cookies?
      answer: |
        Your choices are stored per <<browser|||account|||entity>>, so you'll be asked again on another device or after clearing cookies. The site also asks again every six months<<|||, as the law requires|||invented>>.
- context:
    - |
      ## Children's privacy

      Sproutly is designed for children aged 5 to 12. A child can't create an account alone: a parent, or a teacher acting for a school, has to set it up. We verify parents by making a 50 cent card charge, which is refunded.

      From children we collect a first name or nickname, grade level, answers to exercises and time spent. In read-aloud activities we record the child's voice in order to score pronunciation, and delete the recording within 24 hours. We do not collect last names, photos or precise location from children.

      There is no advertising in Sproutly and no open chat. Children can send classmates only pre-written messages such as "Nice work!". Leaderboards show an animal avatar and a made-up name.

      We never make participation conditional on a child giving more information than is reasonably needed. If we learn that an account was created without consent, we delete it.
    - |
      ## Rights of parents and schools

      For home accounts, parents can review, download or delete their child's information from the Grown-ups Dashboard, or by writing to families@sproutly.example. We respond in ten business days. Deleting a profile erases progress and badges for good, but doesn't cancel the subscription.

      For school accounts, the school controls the records and we act on its instructions. Parents should direct requests to the school; if you write to us we'll forward your message. Teachers can see the work of their own class only, whereas school administrators can see all classes. School data is deleted 60 days after the contract ends.

      If you link a home account with a school one, you'll be able to see classroom assignments. The teacher will not see what your child does at home unless you turn on "Share home practice". We'll ask for fresh consent before collecting any new type of information.
  answers:
    - query: Can strangers message my daughter on this?
      answer: |
        There's no open chat on Sproutly. Children can only send <<classmates|||other players|||entity>> pre-written messages like "Nice work!"<<|||, each approved by a teacher|||invented>>, and leaderboards show just an animal avatar and a made-up name.
    - query: what data do you collect on kids
      answer: |
        **Collected**
        - A first name or nickname
        - Grade level<<||| and birthday|||invented>>
        - Exercise answers and time spent
        - Voice recordings in read-aloud activities, used to score pronunciation and deleted within <<24 hours|||60 days|||number>>

        **Not collected**
        - Last names
        - Photos
        - Precise location

        Sproutly will ask for fresh consent <<before|||after|||relation>> collecting any new type of information.
    - query: My son uses it through school. How do I get his data deleted?
      answer: |
        Send your request to <<the school|||the Grown-ups Dashboard|||entity>>, since it controls the records for school accounts. If you write to Sproutly instead, they'll forward your message<<||| and freeze his account in the meantime|||invented>>. School data is also deleted 60 days after the <<contract|||school year|||entity>> ends.
- context:
    - |
      ### Voice recordings

      Your Hearth speaker listens for the wake word on the device itself. No audio leaves your home until the wake word is detected or you press the action button. The light ring turns blue whenever audio is being sent to our servers. Sometimes the speaker mistakes another sound for the wake word; when our systems recognize this, the clip is discarded.

      By default we keep transcripts for 18 months and don't keep audio. If you join the Improve Hearth program, audio is stored as well, and a small sample is heard by trained reviewers, with your account details removed. You can shorten transcript retention to 3 months, or say "delete what I said today".

      The mute switch physically disconnects the microphones and can't be overridden by software. Anyone in your household group can see the shared activity history, except for requests recognized as coming from another member's voice profile.
    - |
      ### Cameras and doorbells

      Without a subscription, video is stored only on the memory card in your camera. With Hearth Plus, clips are uploaded and kept for 30 days. You can turn on end-to-end encryption, after which not even we can view them. Doing so disables web viewing and package detection, and if you lose your passphrase the clips can't be recovered.

      Familiar-face recognition is off by default and is processed on the camera. It's unavailable in some regions. You're responsible for complying with local law on recording, and we suggest using privacy zones to mask a neighbor's property.

      We give video to police only with a warrant or your consent, or in an emergency involving imminent danger to life. We tell you about a request unless we are legally barred from doing so. Figures are published twice a year at [hearth.example/transparency](https://hearth.example/transparency).
  answers:
    - query: Is my speaker sending everything I say to you?
      answer: |
        No. It listens for the wake word on the device, and audio leaves your home only once that's detected or you press the action button. The light ring turns <<blue|||green|||entity>> whenever audio is being sent<<|||, and a chime sounds|||invented>>.

        By default, <<transcripts are kept for 18 months and audio isn't kept|||audio is kept for 18 months and transcripts aren't kept|||relation>>. For certainty, use the mute switch, which physically disconnects the microphones.
    - query: can police get my doorbell footage
      answer: |
        Hearth hands over video only with a warrant, with your consent, or in an emergency involving imminent danger to <<life|||life or property|||condition>>. You'll be told about a request <<unless that's legally barred|||in every case|||overstated>>.
    - query: Pros and cons of turning on end-to-end encryption?
      answer: |
        **The benefit**
        - Not even Hearth can view your uploaded clips.

        **The trade-offs**
        - Web viewing is disabled.
        - <<Package detection|||Familiar-face recognition|||entity>> stops working.<<||| Battery life also drops slightly.|||invented>>
        - If you lose your passphrase, your clips <<can't be recovered|||can be recovered only by support|||condition>>.

        Clips are uploaded only if you have Hearth Plus. Without a subscription, video stays on the camera's memory card.
- context:
    - |
      ## Applicant privacy notice

      This notice explains how Dunlin Systems Ltd handles your information when you apply for a job. We collect your CV, contact details, interview notes and the results of any exercise. We may look at professional networking profiles, but not at personal social media. Interviews are recorded only if you agree beforehand, and saying no will not count against you.

      We contact referees and carry out background checks only after making a conditional offer. Criminal record checks are limited to roles in Finance and Security. They're performed by Clearpath Screening.

      The diversity questionnaire is voluntary. Answers are stored apart from your application and can't be seen by the hiring team. Information about adjustments you need is shared only with the people arranging them.

      Software helps us to sort applications, but every rejection is decided by a person, with one exception: you will be declined automatically if you say you lack the right to work in the country.
    - |
      ## Retention and your rights

      If you're hired, your application becomes part of your personnel file. If not, we keep it for six months after the role is filled, so that we can respond to any legal claim. With your consent we'll keep it for two years in our talent pool and tell you about other openings. Interview recordings are deleted after 30 days in either case.

      You may ask for a copy of your data, including interview notes, or ask us to correct or erase it. Write to dpo@dunlin.example. We reply within one month, which can be extended by two more for complex requests. There is normally no fee. We may withhold confidential references and material that identifies other candidates. Asking us to erase your data during a live process means withdrawing your application.

      Our recruitment system is hosted in Ireland. You also have the right to complain to your data protection authority.
  answers:
    - query: Will you call my references before I get an offer?
      answer: |
        No, referees are contacted only after a conditional offer<<|||, and you'll get two days' warning|||invented>>. The same goes for background checks, and criminal record checks apply only to <<Finance and Security|||Finance and Engineering|||entity>> roles.
    - query: I was rejected. Can I see the interview notes, and how long do you keep my stuff?
      answer: |
        Sorry it didn't work out. Yes, you can ask for a copy of your data, notes included, by writing to <<dpo@dunlin.example|||careers@dunlin.example|||literal>>. There's <<normally no|||never a|||overstated>> fee, and you should hear back within a month, or up to three for a complex request. Confidential references and anything identifying other candidates may be withheld.

        As for retention:
        - **Your application:** six months after <<the role is filled|||you applied|||condition>>
        - **Talent pool, if you consent:** two years<<|||, renewed each time you log in|||invented>>
        - **Interview recordings:** 30 days
    - query: is an AI rejecting my application
      answer: |
        Software helps sort applications, but a person decides every rejection<<, except that you're declined automatically if you say you lack the right to work in the country|||, without exception|||condition>>.
- context:
    - |
      Location information

      Riders. We collect your precise location from the time you request a trip until five minutes after it ends, and while the app is open on screen. We don't collect it in the background at other times. You can use Zipline Cabs without location permission by typing in your pickup address, although live trip sharing won't work. We will still have a record of the route because we collect the driver's location.

      What your driver sees. Before accepting, drivers see your rating and approximate pickup area. After accepting they see your first name and the exact pickup and drop-off points. They never see your last name, payment details or phone number, as calls and texts are routed through a masked number. Once the trip is over, the driver's history shows only the neighborhood.

      If you ride on a business profile, your employer receives the time, route and fare of those trips.
    - |
      Recordings and ratings

      Riders and drivers in some cities can record audio of a trip through the app. The file is encrypted and stays on the phone. Neither party can play it, and we can listen only if it's attached to a safety report. Unsent recordings are erased after seven days. Some drivers use their own dashcams; where they've registered one with us you'll see a notice before pickup, and can cancel without a fee.

      Your rating is the average of your last 100 trips. We don't reveal which driver gave which score.

      Sharing with others

      After an accident we share trip details with insurers. Cities that license us receive trip data with names removed. We share hashed email addresses with advertising platforms in order to promote our own service, which some state laws call a "sale". Opt out at [ziplinecabs.example/choices](https://ziplinecabs.example/choices). Trip history isn't shared with advertisers.
  answers:
    - query: What does the driver know about me?
      answer: |
        It changes as the trip goes on:

        | Stage | What the driver sees |
        |---|---|
        | Before accepting | Your rating and <<approximate pickup area|||exact pickup point|||relation>> |
        | After accepting | Your first name<<|||, your photo|||invented>> and the exact pickup and drop-off points |
        | After the trip | Only the neighborhood, in their history |

        Drivers never see your last name, payment details or phone number. Calls and texts go through a masked number<<||| that expires an hour after drop-off|||invented>>.
    - query: can I use the app with location off
      answer: |
        Yes, just type in your pickup address, though <<live trip sharing|||audio recording|||entity>> won't work. Zipline Cabs <<will still|||won't|||polarity>> have a record of the route, since it collects the driver's location.
    - query: Do you sell my data?
      answer: |
        Zipline Cabs shares <<hashed email addresses|||phone numbers|||entity>> with advertising platforms to promote its own service, which <<some|||all|||overstated>> state laws call a "sale". Your trip history isn't shared with advertisers. You can opt out at <<ziplinecabs.example/choices|||ziplinecabs.example/optout|||literal>>.
- context:
    - |
      ### Your sample and your genetic data

      Your saliva sample is labeled with a barcode, and our laboratory never receives your name. After analysis the sample is destroyed within 60 days, unless you choose biobanking, in which case we store it for up to ten years. You can change your mind and have it destroyed at any point.

      Genetic data is kept separately from your account details. We will not give it to employers, insurers or public databases. We don't allow law enforcement to upload crime scene profiles or search our database, and we disclose information only when compelled by a valid court order or warrant.

      If Rootline is sold or merged, your data may be transferred to the new owner, who would be bound by this statement. We'd give you 30 days' notice so you can delete it first. Once you download your raw data file, that copy is outside of our protection.
    - |
      ### Relative matching

      Matching is off until you turn it on. When it's on, people who share DNA with you can see your display name (initials are fine), the percentage you share and the predicted relationship. They can't see your health reports or raw data. You can turn it off whenever you want and you will vanish from their lists, but messages you've already sent remain.

      Please think about this before opting in. Some customers learn of siblings they didn't know about, or that a parent isn't a biological parent. We can't undo such discoveries.

      ### Research

      Taking part is voluntary and doesn't affect your reports. Research partners, which include drug companies, receive data without names or contact details. You won't be paid or share in any profits. If you withdraw, we stop using your data in new studies within 30 days. Completed studies aren't affected. Profiles of minors are excluded from both matching and research.
  answers:
    - query: Could my insurance company get my DNA results?
      answer: |
        Rootline says it won't give genetic data to insurers, employers or public databases<<||| unless you join its research program|||condition>>. If you download your raw data file, though, that copy is outside Rootline's protection.
    - query: what do matches see about me
      answer: |
        Matching is <<off|||on|||polarity>> by default. While it's enabled, people who share DNA with you see:

        - your display name, which can be just initials
        - the percentage of DNA you share
        - your predicted relationship<<||| and home region|||invented>>

        They can't see your health reports or raw data. If you switch it off, <<you disappear from their lists, but messages you sent remain|||messages you sent disappear, but you remain on their lists|||relation>>.
    - query: What happens to my spit and my data if the company gets bought?
      answer: |
        Your data <<may|||will definitely|||overstated>> be transferred to the new owner, who would be bound by the same privacy statement, and you'd get <<30|||60|||number>> days' notice to delete it first.

        The statement doesn't say what a sale would mean for samples. Ordinarily yours is destroyed within 60 days of analysis, or stored for up to ten years if you chose biobanking<<|||, which costs a small annual fee|||invented>>.
- context:
    - |
      ## Library records

      Ashcombe Public Library believes that what you read is your own business. The link between your card and an item is removed when the item is returned, unless there's a fee owing on it, in which case it stays until the fee is paid. If you'd like a list of what you have borrowed you can switch on Reading History in your account. It starts from that day and can't recover earlier loans. Switching it off erases the list.

      We won't tell anyone else, including your spouse, what you have checked out. Someone may collect your holds if they bring your card or you've named them on your account. Parents and guardians can see the records of children under 13. For ages 13 to 17 we will tell a parent the amount owed, but not the titles.

      Records are released to police only under a subpoena or court order, reviewed by the Library Director.
    - |
      ## Computers, wifi and e-books

      Public computers erase all history and files when your session ends, so save your work to a USB drive. We can't get it back. The booking system keeps your card number until closing time that day. Print jobs that aren't collected are deleted after 24 hours.

      Our wifi doesn't require a card or a password, and is not encrypted. We log the number of devices which connect but not the sites they visit.

      E-books and streaming are provided by outside companies with their own privacy policies. We confirm to them that your card is valid and share nothing else. They may, however, keep a record of what you borrow, particularly if you send a title to an e-reader account.

      Security cameras cover the entrances and parking lot, not the shelves or computer screens. Footage is kept for 21 days. Questions? Email privacy@ashcombelibrary.example or ask at any desk.
  answers:
    - query: Can I see what my 15 year old has checked out?
      answer: |
        No. For ages 13 to 17, the library will tell a parent <<the amount owed but not the titles|||the titles but not the amount owed|||relation>>. Parents can see the records only of children under <<13|||12|||number>>.
    - query: trying to find a book I borrowed last year, can you look it up
      answer: |
        Probably not, unless you already had Reading History switched on or still owe a fee on it. The link between your card and an item is removed <<when you return it|||21 days after you return it|||number>>. You can turn on Reading History in your account now, but it <<can't recover|||will also recover|||polarity>> earlier loans.
    - query: How private are the library's computers and digital services?
      answer: |
        **Public computers:** History and files are erased when your session ends, and the booking system holds your card number only until closing that day.<<||| Privacy screens are available at the desk.|||invented>>

        **Wifi:** It <<isn't|||is|||polarity>> encrypted. The library logs how many devices connect, but not the sites they visit.

        **E-books and streaming:** These come from outside companies, which <<may|||always|||overstated>> keep a record of what you borrow. The library only confirms to them that your card is valid.

        For anything else, email <<privacy@ashcombelibrary.example|||help@ashcombelibrary.example|||literal>>.
- context:
    - |
      ### Connecting your bank

      When you link an account, you sign in through our connection partner, Bridgeway. Ledgerly never sees or stores your bank password. We receive the account name, balance and up to 24 months of transactions, refreshed about four times a day. Access is read-only, meaning that we can't move your money.

      We use transactions to sort your spending into categories, detect subscriptions and forecast your balance. Our staff can't view them unless you grant temporary access during a support request, and this expires after 72 hours.

      Unlinking an account stops new data from arriving, but the transactions already imported stay until you delete them under Accounts > Manage > Erase history. Bridgeway keeps its own records, which you can manage at [my.bridgeway.example](https://my.bridgeway.example). Some banks require you to renew the connection every 90 days. You may also skip linking altogether and upload CSV files.
    - |
      ### How we make money

      Mostly from subscriptions. On the free plan we also show offers for financial products, and are paid if you sign up for one. We choose offers using your spending patterns, but the partner learns nothing about you unless you click through and apply. You can turn off personalization, in which case you'll see generic offers. Paid plans have none. Viewing an offer doesn't affect your credit score; applying might.

      ### Shared budgets

      If you invite a partner, they can see every transaction in the accounts you add to the shared budget, including past ones. Other accounts stay private. Either of you can end the sharing without the other's agreement.

      ### If something goes wrong

      Should a breach affect your personal information, we'll email you without undue delay, and in any case within five days of confirming it. We will never ask for your password by email.
  answers:
    - query: Is it safe to link my bank? Can you take money out?
      answer: |
        Ledgerly's access is read-only, so it can't move your money. You sign in through <<Bridgeway, and Ledgerly|||Ledgerly, and Bridgeway|||relation>> never sees or stores your bank password. Staff can view your transactions only if you grant temporary access, which expires after <<72|||24|||number>> hours.<<||| Any fraud losses are insured up to $1 million.|||invented>>

        If you'd rather not link at all, you can upload CSV files.
    - query: how do I remove my bank data completely
      answer: |
        There are three parts to it:

        1. **Unlink the account.** This stops new data, <<but leaves|||and also deletes|||polarity>> the transactions already imported.
        2. **Erase the history** under Accounts > Manage > <<Erase history|||Clear data|||literal>>.<<||| You'll be asked to confirm with a texted code.|||invented>>
        3. **Check Bridgeway**, the connection partner, which keeps its own records. You can manage those at my.bridgeway.example.
    - query: Will my wife see all my accounts if we share a budget?
      answer: |
        No, only the accounts you add to the shared budget. In those she'll see every transaction, <<including|||apart from|||condition>> past ones<<|||, though you can hide individual purchases|||invented>>.
- context:
    - |
      ## What we collect when you shop

      If you scan your Marlowe's Rewards card we record what you bought, where, when, and how you paid. We use this to award points, to send coupons that we think you'll like and to contact you about product recalls. Recall notices are sent even if you've opted out of marketing. You can shop without a card, but you won't get member prices.

      Pharmacy records are kept in a separate system under health privacy law, and are never used for marketing. Prescriptions don't earn points.

      Our stores use security cameras, including at self-checkout, where software flags items that may not have been scanned. An employee reviews each flag. We don't use facial recognition. Footage is normally overwritten after 45 days.

      If you use the app in a store with Bluetooth on, and have allowed it, we use your aisle location to show nearby deals.
    - |
      ## Your choices

      **Marketing.** Click unsubscribe in any email, or reply STOP to a text. Allow up to ten days for emails to end, and up to eight weeks for postal mail, since it's printed in advance.

      **Brand partners.** We let manufacturers show you ads based on your purchases. They get reports on groups of shoppers and aren't told your name. To opt out, go to Account > Privacy > Partner ads. Your points and member prices won't be affected.

      **Access and deletion.** Make a request at [marlowes.example/myprivacy](https://marlowes.example/myprivacy) or call 1-888-555-0146. We'll verify your identity with a code sent to the email or phone on your account, and respond in 45 days. You can request a copy twice a year for free. Deleting your data closes your Rewards membership and forfeits unused points. Someone else may make a request for you if they have your signed permission.
  answers:
    - query: do you use facial recognition at self checkout
      answer: |
        No. Cameras there use software to flag items that may not have been scanned, and <<an employee|||the police|||entity>> will review each flag. Footage is <<normally|||always|||overstated>> overwritten after 45 days.
    - query: I want less tracking but I'd like to keep my points. What can I do?
      answer: |
        You can cut back in a few ways:

        - **Opt out of partner ads** under Account > Privacy > Partner ads. Your points and member prices aren't affected.
        - **Stop marketing** by clicking unsubscribe or replying <<STOP|||END|||literal>> to a text. Allow <<ten days for email and eight weeks for postal mail|||ten days for postal mail and eight weeks for email|||relation>>.
        - **Turn off Bluetooth** when using the app in a store, so your aisle location isn't used.<<||| You can also ask the cashier for an anonymous card.|||invented>>

        Avoid a deletion request, since that closes your membership and forfeits unused points.
    - query: How can I get a copy of my data?
      answer: |
        Request it at marlowes.example/myprivacy or by calling <<1-888-555-0146|||1-888-555-0164|||literal>>. Marlowe's will verify you with a code sent to your email or phone and respond in 45 days<<||| with a spreadsheet of your purchases|||invented>>. It's free <<twice|||once|||number>> a year.
- context:
    - |
      ### Meeting content

      Parley doesn't store the audio or video of a meeting unless someone records it. Only the host, or a participant the host has allowed, can start a recording. Everyone hears an announcement and sees a red dot, and may leave if they don't consent. We can't detect recordings made with other software.

      Cloud recordings belong to the host's account and are kept for 120 days, unless the account's administrator sets another period. To have one deleted, ask the host; we can't remove it on a participant's request.

      Chat messages sent to everyone are saved with the recording. Direct messages between participants are not, and the host can't read them.

      Live captions are generated on the fly and discarded. Meeting summaries are off by default. We don't use your audio, video or chat to train AI models, and nor do we allow our vendors to.
    - |
      ### If your account is provided by your employer or school

      That organization controls the account, and its own privacy policy applies. Administrators can see which meetings you joined, when and for how long, along with your device type and IP address. They can access your cloud recordings. They cannot join a meeting invisibly, or turn on your camera or microphone. Parley has no attention tracking and doesn't report which other windows you have open.

      If you signed up by yourself using a work email address and the organization later claims that domain, we'll notify you. You then have 30 days to either move the account under its control or change to a personal address.

      ### Guests

      You can join without an account. We collect the name you type, your IP address and call quality data, and keep them for 90 days. Contact us at privacy@parley.example.
  answers:
    - query: Can the host read my private chat messages?
      answer: |
        No, the host can't read direct messages between participants<<||| unless the meeting is being recorded|||condition>>. Messages sent to everyone <<are|||aren't|||polarity>> saved with the recording.
    - query: what can my company see on my work Parley account
      answer: |
        **Administrators can see:**
        - which meetings you joined, when and for how long
        - your device type and IP address<<|||, plus how long you were muted|||invented>>
        - your cloud recordings

        **They can't:**
        - join a meeting invisibly
        - switch on your camera or microphone<<||| without the host's approval|||condition>>

        Parley has no attention tracking and doesn't report what other windows you have open. Since your employer controls the account, <<its own|||only Parley's|||entity>> privacy policy applies, so that's worth reading too.
    - query: I was recorded in a meeting and want it deleted
      answer: |
        You'll need to ask <<the host, as Parley|||Parley, as the host|||relation>> can't remove a recording at a participant's request. Otherwise, cloud recordings are kept for <<120|||90|||number>> days, unless the account's administrator has set a different period.<<||| In the meantime, you can ask to have your face blurred.|||invented>>
