# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Self-promotion and spam

      Threadmill is for conversation, not advertising. You're welcome to link to your own work when it answers the question being asked, provided that you say it's yours. As a rule of thumb no more than one in ten of your posts should be about something you make or sell. Standalone announcements belong in the Showcase board, once per project.

      We remove:
      * affiliate and referral links, disclosed or not
      * the same message posted to several boards
      * unsolicited commercial direct messages
      * link shorteners, since nobody can tell where they go

      New accounts can't post links until they are three days old and have five approved comments. Job ads go in the monthly hiring thread and must include a pay range. Surveys for academic research are OK if a moderator agrees first.

      Asking friends or coworkers to upvote you is vote manipulation, and so is using a second account to do it.
    - |
      ## How we enforce these rules

      Most problems end with a removed post and a note. If it keeps happening we go up a ladder: a formal warning, a 3-day suspension, a 30-day suspension and then a permanent ban. Warnings expire after six months. We may skip steps for serious things like threats, and accounts created only to spam are banned on sight.

      While suspended you can read but not post, vote or send messages. Making a new account to get round a suspension turns it into a permanent ban.

      Think we got it wrong? Appeal within 14 days at [threadmill.example/appeal](https://threadmill.example/appeal). A moderator who wasn't involved will look at it, normally in a week. You get one appeal per decision. Please don't message individual moderators or start a thread about it. Moderators are volunteers, and the staff (who have an orange badge) have the last word.
  answers:
    - query: Can I post an affiliate link if I disclose it?
      answer: |
        No, affiliate and referral links are removed <<whether or not you disclose them|||unless a moderator agrees first|||condition>>. You can link to your own work when it answers the question, as long as you say it's yours<<||| and it's free to use|||invented>>.
    - query: I got suspended for 3 days, what now
      answer: |
        During the suspension you can <<read, but not post, vote|||read and vote, but not post|||condition>> or send messages. Don't create another account, as that makes the ban permanent.

        **If you think it was a mistake:**
        - Appeal within <<14|||30|||number>> days at <<threadmill.example/appeal|||threadmill.example/support|||literal>>.
        - A moderator who wasn't involved will review it, normally in a week.
        - You get one appeal per decision.<<||| A successful appeal also clears your earlier warnings.|||invented>>

        The next step on the ladder is a 30-day suspension, followed by a permanent ban.
    - query: just joined, why can't I post links
      answer: |
        New accounts need to be <<three days old and have five|||five days old and have three|||relation>> approved comments before they can post links. When you do, avoid link shorteners, since those get removed<<||| and earn an automatic warning|||invented>>.
- context:
    - |
      ### Who can write a review

      Reviews on Tablehop must describe your own experience, from a visit in the last 12 months. You don't need to have finished a meal: if you were turned away despite a booking, that counts. Stories you heard from a friend or saw in the news don't.

      You may not review a business that you own or work for, or have worked for in the past two years, or one of its direct competitors. The same goes for close relatives of owners. If you got something free, for example at a press night, say so in the review. Reviews written in return for a discount or payment aren't allowed at all.

      Keep it to one review per location. You can update it after a new visit, and the earlier version will stay visible underneath. First names of staff are fine, but no surnames or photos of them without permission.
    - |
      ### For business owners

      We don't remove reviews for being negative, and we don't referee factual disputes. Advertising with us has no effect on your rating or on which reviews appear.

      Once you have [claimed your page](https://biz.tablehop.example/claim), you can post one public reply to each review. Don't reveal a customer's personal details in it. You may also send one private message, and can only send more if the reviewer answers.

      Flag a review if it breaks our guidelines. Our content team decides in about five business days and the review remains up in the meantime. Flagging it repeatedly won't speed things up.

      It's fine to remind all your customers that you're on Tablehop. It's not fine to ask only the happy ones. Businesses caught buying reviews or threatening reviewers get a warning banner on their page for 90 days and drop out of our "Best of" lists for a year.
  answers:
    - query: I quit a restaurant last year. Can I review it?
      answer: |
        Not yet. You can't review a business you've worked for in the past <<two|||three|||number>> years<<|||, although you can post in the employee section|||invented>>.
    - query: Someone left a false 1-star review of my cafe. What can I do?
      answer: |
        That's frustrating. Tablehop doesn't referee factual disputes or remove reviews for being negative, but you do have options:

        1. **Reply publicly.** After claiming your page at <<biz.tablehop.example/claim|||tablehop.example/owners|||literal>>, you can post one reply. Leave out the customer's personal details.
        2. **Send one private message.** You can send more only if they answer.
        3. **Flag it** if it breaks the guidelines, for instance if it isn't the writer's own experience. The content team decides in about five business days, and the review <<stays up|||is hidden|||polarity>> until then.<<||| Attaching booking records will strengthen your case.|||invented>>

        Buying ads <<won't|||can|||polarity>> influence which reviews appear.
    - query: can I give 10% off to people who review us
      answer: |
        No, reviews written in exchange for a discount aren't allowed<<||| unless the reviewer discloses it|||condition>>. Businesses caught buying reviews get <<a warning banner for 90 days and are dropped from "Best of" lists for a year|||a warning banner for a year and are dropped from "Best of" lists for 90 days|||relation>>. You can, however, remind all your customers that you're on Tablehop.
- context:
    - |
      # Code of conduct

      This code applies in all Lanternfish project spaces (the issue tracker, chat, mailing lists and events) and whenever you're officially representing the project elsewhere. Behavior outside these spaces may be considered if it puts someone in the community at risk.

      Be patient with newcomers. Critique the code and not the person who wrote it. Remember that many contributors are writing in their second or third language, and almost all are volunteers who don't owe you a fix.

      Unacceptable behavior includes insults, sexualized language or imagery, unwelcome attention after being asked to stop, publishing someone's private information, and deliberately using the wrong name or pronouns. Repeatedly reopening a settled decision can also be disruptive enough to count.

      Maintainers may edit or hide comments and lock threads. They're held to the same standard as everybody else. Security vulnerabilities are not a conduct matter; send those to security@lanternfish.example.
    - |
      # Reporting and consequences

      Write to conduct@lanternfish.example. Mail goes to the five members of the Conduct Committee, who are listed on the [governance page](/governance). If your report concerns one of them, write to any other member directly, and the person concerned will be recused. Include links or screenshots if you have them. At events, look for staff in green shirts.

      We aim to acknowledge reports in 72 hours and to decide within two weeks. We won't name you to the person reported without your consent.

      Possible outcomes are a private correction, a warning with a no-contact period, a temporary ban of up to six months, or a permanent ban. A permanent ban takes four of the five votes; anything else needs a simple majority. Appeals go to the Steering Council within 30 days. Code that a banned person has already contributed stays in the project. We publish anonymized statistics every January.
  answers:
    - query: How do I report someone, and will they know it was me?
      answer: |
        Email <<conduct@lanternfish.example|||security@lanternfish.example|||literal>>, with links or screenshots if you have them. You won't be named to the person without your consent. The committee <<aims|||guarantees|||overstated>> to acknowledge reports in 72 hours and reach a decision within two weeks<<|||, with updates every few days|||invented>>.
    - query: what punishments can the committee give
      answer: |
        There are four possible outcomes:

        - a <<private|||public|||polarity>> correction
        - a warning with a no-contact period<<||| and a required apology|||invented>>
        - a temporary ban of up to six months
        - a permanent ban

        A permanent ban needs <<four of the five votes|||a unanimous vote|||number>>, while the rest take a simple majority. Decisions can be appealed to the <<Steering Council|||maintainers|||entity>> within 30 days.
    - query: Does the code apply to my personal social media?
      answer: |
        It can. Beyond project spaces, it applies when you're officially representing the project, and other outside behavior <<may be considered if it puts a community member at risk|||is always considered, whether or not anyone is at risk|||overstated>>.
- context:
    - |
      ## Mature content

      Inkwell Gallery is open to artists aged 13 and up, so we ask you to label work that isn't for everyone. There are three ratings.

      **General** is the default. **Mature** is for artistic nudity, strong language and moderate violence; it appears blurred until clicked. **Restricted** is for graphic gore and disturbing themes, and is visible only to signed-in members over 18 who've turned it on in their settings. Pornography isn't allowed under any rating.

      Avatars, banners and titles must always be suitable for General. Mature and Restricted works don't appear on the front page, but Mature work can still be sold in the print shop.

      If you mislabel something, a moderator will change the rating and lock it. That isn't a strike. However, three corrections in 60 days will put your uploads in a review queue for a month. When in doubt, go with the higher rating.
    - |
      ## Originality, fan art and AI

      Post only work that you made or collaborated on. Crediting the artist does not make a repost OK, and neither does "found online". If you commissioned a piece you may post it with the artist's permission. Studies and traced practice pieces are allowed in your Sketchbook folder with a link to the source, but not in your main gallery.

      Fan art is welcome. You can't sell it in the print shop unless you hold a license from the rights owner.

      Images made wholly or mostly with a generator must carry the `ai-generated` tag. They can't be entered in contests or offered as commissions, and are limited to five uploads a day. Ordinary tools like denoising and upscaling don't need the tag. Members can hide tagged work under Settings > Browsing.

      Please don't accuse people in the comments. Use **Report**, and we may ask the artist for layered files.
  answers:
    - query: how should I rate a nude figure drawing
      answer: |
        Artistic nudity should be rated <<Mature|||Restricted|||entity>>, so it will be blurred until clicked. It won't appear on the front page, but you <<can still|||can't|||polarity>> sell it in the print shop.
    - query: What are the rules on AI images?
      answer: |
        They're allowed, with limits. Anything made wholly or mostly with a generator:

        - must have the <<`ai-generated`|||`made-with-ai`|||literal>> tag<<||| and name the model used|||invented>>
        - can't be entered in contests or offered as a commission
        - counts toward a cap of <<five|||three|||number>> uploads a day

        Denoising and upscaling don't need the tag. If you'd rather not see tagged work, you can hide it under Settings > <<Browsing|||Privacy|||entity>>.
    - query: A mod changed the rating on my painting. Is that a strike?
      answer: |
        No, it isn't a strike, though the rating is now locked<<||| for two weeks|||invented>>. If you get three corrections within 60 days, your uploads go into a review queue for a month, so pick the <<higher|||lower|||polarity>> rating when you're unsure.
- context:
    - |
      Fair play

      Don't use anything that gives you an advantage the game didn't intend. That means aim assistance software, wallhacks, bots, and macros which perform more than one action per key press. Overlays that only show information you can already see are fine, as are accessibility controllers. Cheating gets a permanent ban on the first offense, and we may ban the hardware too.

      Finding a bug is not against the rules. Using it over and over is. Report exploits at [bugs.ironvale.example](https://bugs.ironvale.example) instead of posting videos of them.

      Account sharing, paid boosting and selling items for real money are prohibited. You are responsible for what happens on your account, even if it was your little brother. Players who knowingly queue with a cheater lose their season rewards and have their rank reset. If a cheater is banned, opponents get back the rank points they lost to them in the previous 14 days.
    - |
      Leaving matches

      Abandoning a ranked match ruins it for nine other people. You have three minutes to reconnect before it counts as a leave. We can't tell a power cut from a rage quit, so both are treated the same, and Support can't lift these timers.

      1st leave: 10 minute queue lockout
      2nd: 1 hour
      3rd: 24 hours
      4th and later: 7 days out of ranked

      Your count drops by one for every ten matches you complete. No penalties are given during a server outage that we've confirmed. Casual modes have no lockouts.

      Chat

      Trash talk about the match is tolerated; slurs, threats and telling people to hurt themselves are not. Chat offenses start with a 72 hour mute. Voice is recorded only when someone files a report, in which case the last five minutes are sent to our moderators. Purchases aren't refunded when an account is banned.
  answers:
    - query: my internet died and I got a lockout, can support remove it
      answer: |
        Sorry, no. Disconnects are treated the same as quitting, and Support can't lift the timers<<||| without a letter from your internet provider|||invented>>. You have <<three|||five|||number>> minutes to reconnect before it counts as a leave, and your count goes down by one for every ten matches you complete.
    - query: Are macros and overlays bannable?
      answer: |
        Some are.

        **Allowed**
        - Overlays that show only what you can already see
        - Accessibility controllers<<||| registered with Support|||invented>>

        **Not allowed**
        - <<Macros that perform more than one action per key press|||Macros of any kind, even single-action ones|||overstated>>
        - Aim assistance software, wallhacks and bots

        Cheating brings a permanent ban on the <<first|||second|||number>> offense, and your hardware <<may|||will|||overstated>> be banned as well. Purchases aren't refunded.
    - query: Is voice chat always recorded?
      answer: |
        No, it's recorded only when someone files a report. The last <<five|||three|||number>> minutes then go to the moderators<<||| and are deleted after review|||invented>>.
- context:
    - |
      ### Sharing health experiences

      Kindred Circle is a peer support community. Members aren't acting as clinicians here, even those who are clinicians by day. Talk about what happened to you ("this helped me") and avoid telling others what to do ("you should stop taking that"). You can name your medicines and your own dose. Don't recommend doses for anyone else, or ask members to interpret scans or lab results.

      We take down posts which promote miracle cures or urge people to give up prescribed treatment. Offering, selling or swapping medicines is never allowed, even free leftovers, and results in an immediate ban. Unused equipment such as walkers may be given away in the Swap Shelf group.

      Personal fundraisers aren't permitted. Researchers and journalists must get approval from research@kindredcircle.example before contacting members. You may praise a doctor by name, but leave the name out if you're complaining.
    - |
      ### Your privacy and safety

      Posts in open groups can be read by anyone and may turn up in search engines. Posts in closed groups are visible only to that group's members. We suggest a username that isn't your real name; you can change it once every 90 days. Never copy someone's story outside of the community without asking.

      Put a content note at the top of posts about self-harm, eating disorders or the death of a child. It's OK to say that you're struggling. Descriptions of methods aren't OK, and will be edited out.

      We are not a crisis service. Moderators are online from 7am to 11pm, and don't read every post. If you're worried about another member, press **Flag** and choose "Someone may be at risk", which moves it to the top of our queue. If you are in danger yourself, call your local emergency number.
  answers:
    - query: I have leftover meds and a walker I don't need. Can I give them away here?
      answer: |
        <<The walker, yes, but not the medicines|||The medicines, yes, but not the walker|||relation>>. Unused equipment can be given away in the Swap Shelf group<<||| for local pickup only|||invented>>. Offering medicines, even for free, leads to <<an immediate ban|||a warning|||entity>>.
    - query: can people outside see my posts
      answer: |
        It depends on the group. Anyone can read posts in open groups, and they <<may|||will always|||overstated>> show up in search engines, while posts in closed groups are visible only to that group's members.

        The guidelines <<suggest|||require|||overstated>> a username other than your real name, and you can change yours once every 90 days.
    - query: Another member posted something that really worries me. What should I do?
      answer: |
        It's kind of you to look out for them. Press **Flag** and choose <<"Someone may be at risk"|||"Urgent medical help"|||literal>>, which sends it to the top of the moderators' queue.<<||| A trained counselor will then contact them.|||invented>>

        A few things to bear in mind:
        - Moderators are online from 7am to <<11pm|||9pm|||number>>.
        - They don't read every post, so don't assume they've seen it.
        - Kindred Circle isn't a crisis service.
- context:
    - |
      ## What you can't list

      Porchlight is for buying and selling among neighbors. Some things aren't allowed even where they are legal:

      - weapons, ammunition and realistic replicas (kitchen knives are fine)
      - alcohol, tobacco and vapes
      - medicines, supplements and contact lenses
      - recalled products, and used car seats or bike helmets
      - gift cards
      - live animals. Registered shelters may post adoptions, and anyone can post a lost or found pet.

      Homemade food can be sold if you have the permit your area requires and you list the allergens. Event tickets may be resold at face value or below. Cosmetics must be unopened.

      Use your own photos of the actual item and mention any damage. Listings expire after 30 days and can be renewed twice. If you sell more than 20 items a month we consider you a business, and you'll need a [Pro profile](https://porchlight.example/pro).
    - |
      ## Meeting up and paying

      Keep the conversation in Porchlight messages, as we can't review what was said elsewhere. Meet in daylight in a public place when you can. For furniture and other things that have to be collected from a home, have somebody with you. Don't put your address in the listing.

      Inspect the item before you pay. Purchases made with Porchlight Pay are covered up to $500 if the item isn't as described and you tell us within 48 hours of pickup. Cash and other apps aren't covered. Sellers pay a 3% fee on Porchlight Pay, and buyers pay nothing. Changing your mind isn't grounds for a refund.

      If you can't make it, say so. Three no-shows reported by different people in 90 days will pause your account for two weeks. No real buyer needs a verification code from your phone, so report anyone who asks.
  answers:
    - query: can i sell my kid's old car seat
      answer: |
        No, used car seats can't be listed on Porchlight<<||| once they're over two years old|||condition>>. The same goes for used <<bike helmets|||strollers|||entity>> and recalled products.
    - query: The TV I picked up yesterday doesn't work, though the ad said it did. Can I get my $200 back?
      answer: |
        If you used Porchlight Pay, you should be covered, since it protects purchases up to <<$500|||$300|||number>> when the item isn't as described. Report it within 48 hours of <<pickup|||noticing the problem|||condition>><<|||, with a video showing the fault|||invented>>. If you paid with cash or another app, unfortunately it isn't covered.
    - query: I'd like to sell homemade cakes. What should I know?
      answer: |
        You can, provided you <<hold the permit your area requires and list|||either hold the permit your area requires or list|||condition>> the allergens.

        **Listing**
        - Use your own photos, and leave out your address.
        - Listings last 30 days and can be renewed twice<<||| for $1 each time|||invented>>.
        - Selling more than 20 items a month means you'll need a Pro profile.

        **Getting paid**
        - With Porchlight Pay, <<you pay a 3% fee and the buyer pays nothing|||the buyer pays a 3% fee and you pay nothing|||relation>>.
        - Report anyone who asks for a verification code from your phone.

        Happy baking!
- context:
    - |
      ### Copyright complaints

      If a video on Reelhouse uses your work without permission, send a notice through [our form](https://reelhouse.example/copyright) or to copyright@reelhouse.example. Only the owner or an authorized agent may do this. We need:

      1. a description of your work
      2. the URL of each video (a channel name isn't enough)
      3. your contact details
      4. a statement that you believe in good faith the use is unauthorized
      5. your signature; typing your full legal name is fine

      We pass the notice, including your name and email address, to the uploader. Consider first whether the use might be fair, as with commentary or parody. Knowingly false notices can make you liable for damages.

      Appearing in a video doesn't make you its copyright owner. If you were filmed without consent use the privacy complaint process instead. Trademark complaints also have their own form.
    - |
      ### If your video was taken down

      A takedown puts one strike on your channel. With one strike you can't livestream for seven days. With three active strikes, the channel is closed. A strike expires after 90 days so long as you've completed our copyright course. Deleting the video doesn't remove it.

      You have two other ways to clear a strike. You can ask the claimant to retract. Or, if you believe the removal was a mistake or that your use was fair, you can file a counter-notice. This is a legal document, and we forward it with your name and postal address to the claimant. They then have 10 business days to show us they've gone to court. If they don't, we restore the video and lift the strike.

      Giving credit, not making money, or writing "no infringement intended" doesn't give you the right to use someone's work. We can't offer legal advice.
  answers:
    - query: If I delete the video does the strike go away?
      answer: |
        No. The strike expires after 90 days, <<provided you've completed|||whether or not you've completed|||condition>> the copyright course. You can also clear it through a retraction from the claimant<<|||, a licensing fee paid to Reelhouse|||invented>> or a successful counter-notice.
    - query: someone reuploaded my short film, how do I get it removed
      answer: |
        Send a notice using the form at reelhouse.example/copyright, or email <<copyright@reelhouse.example|||legal@reelhouse.example|||literal>>. Include:

        1. A description of your film<<||| and its registration number|||invented>>
        2. <<The URL of each video|||Just the channel name|||entity>>
        3. Your contact details
        4. A good-faith statement that the use is unauthorized
        5. Your signature, which can be your typed full legal name

        Be aware that the uploader <<will|||won't|||polarity>> receive your name and email address.
    - query: What happens after I file a counter-notice?
      answer: |
        Reelhouse forwards it to the claimant along with your name and postal address. <<They have|||You have|||relation>> 10 business days to show that a court case has been started, and otherwise your video is restored and the strike lifted<<|||, with any lost ad revenue repaid|||invented>>. Since it's a legal document, you may want to talk to a lawyer first.
- context:
    - |
      ## Asking a good question

      Search first, because there's a fair chance it has been asked. Stick with one problem per post, and say what you tried and what happened. Paste error messages as text instead of screenshots so that others can search for them.

      Homework questions are allowed if you show your attempt. Requests for product recommendations and opinion polls are off topic; try the chat rooms.

      A question can be closed by three members with at least 2,000 points, or by one moderator. Closed doesn't mean deleted. Nobody can add answers, but you can still edit, and your first substantial edit sends it to the reopen queue automatically. Don't post it again as a new question. Closed questions with no answers and no upvotes are deleted after 30 days. Duplicates are kept, as signposts to the original.

      See also: [How do I format code?](/help/formatting)
    - |
      ## Points and privileges

      You earn 10 points when your answer is upvoted, 5 when your question is, and 15 when your answer is accepted. A downvote on your post costs you 2. You can earn at most 200 a day from upvotes; accepted answers don't count toward the cap. Your total never goes below 1.

      | Points | You can |
      |---|---|
      | 15 | upvote |
      | 50 | comment on other people's posts |
      | 125 | downvote |
      | 1,000 | edit without review |
      | 2,000 | vote to close or reopen |

      Anyone can comment on their own posts. Votes are anonymous, and nobody has to explain a downvote, though it's a kind thing to do. If someone goes through your profile voting on everything, a nightly script will usually reverse it. Answering your own question is encouraged, but accepting your own answer earns no points on Solvery.
  answers:
    - query: My question got closed. Should I repost it?
      answer: |
        No, edit it instead. Your first substantial edit <<sends it to the reopen queue|||reopens it|||overstated>> automatically. Focus on one problem, explain what you tried and what happened, and paste any errors as <<text rather than screenshots|||screenshots rather than text|||relation>>.<<||| Most edited questions are reviewed within a day.|||invented>>
    - query: why can't I comment
      answer: |
        Commenting on other people's posts takes <<50|||15|||number>> points<<||| and a verified email address|||invented>>. You can always comment on your own.
    - query: How do points work?
      answer: |
        | Event | Points |
        |---|---|
        | Your <<answer|||comment|||entity>> is upvoted | +10 |
        | Your question is upvoted | +5 |
        | Your answer is accepted | +15 |
        | Your post is downvoted | -2 |

        Points from upvotes are capped at 200 a day, and accepted answers <<don't count|||also count|||polarity>> toward that cap. Accepting your own answer earns nothing, and your total can't fall below 1.<<||| Points expire after two years of inactivity.|||invented>>
- context:
    - |
      Be yourself

      Every Wrenly profile must belong to one real person aged 18 or over. No couples' accounts, and no profiles made on behalf of a friend. Use the first name you go by day to day, which needn't be your legal name. Your age has to be accurate; it can be corrected only by contacting Support with ID.

      At least one photo must clearly show your face, without sunglasses or heavy filters. Children can appear only if you're in the photo too and they're fully clothed. We remove pictures with weapons, hunting trophies or contact details.

      Photo verification is optional. You record a short video selfie, we compare it with your photos, and if they match you get a blue tick. The video is deleted after 30 days. A tick means that someone looks like their pictures. It's not a background check, and we don't run those.
    - |
      Respect and safety

      Don't send sexual messages or images unless the other person has said they want them. Nobody owes you a reply. Never ask for money, pitch investments, or use Wrenly to gain followers or customers.

      Unmatching removes the conversation for both of you. Blocking does that as well, and also stops you from being shown to each other again. You can still report someone after either: go to **Safety Center > Past matches**, where they're listed for 60 days. We never tell a person who reported them.

      We act on things that happen offline, including on dates. If you've been harmed, our specialist team is at care@wrenly.example. You don't need to have gone to the police.

      For first dates we recommend meeting in public, arranging your own transport and using Share My Date to send the time and place to up to three friends. Banned members don't get subscription refunds.
  answers:
    - query: Does the blue tick mean he's been background checked?
      answer: |
        No. It means only that his video selfie matched his <<photos|||ID|||entity>>, and Wrenly doesn't run background checks<<||| on free members|||condition>>.
    - query: He unmatched me after a bad date. Can I still report him?
      answer: |
        Yes, and I'm sorry that happened. Go to **Safety Center > <<Past matches|||Blocked users|||literal>>**, where he'll be listed for <<60|||30|||number>> days. Wrenly acts on things that happen on dates, and he won't be told who reported him.<<||| His profile will be hidden while the report is reviewed.|||invented>>

        If you were harmed, you can also reach the specialist team at care@wrenly.example, whether or not you've gone to the police.
    - query: photo rules?
      answer: |
        - **Your face:** <<At least one photo|||Every photo|||overstated>> has to show it clearly, with no sunglasses or heavy filters.
        - **Children:** They can appear only if they're fully clothed and you're in the picture too.
        - **Not allowed:** Weapons, hunting trophies<<|||, alcohol|||invented>> and contact details.

        Photo verification is <<optional|||required|||polarity>>. It uses a short video selfie, which is deleted after 30 days.
- context:
    - |
      ## Inactive accounts and usernames

      Usernames on Plover are first come, first served. You can't reserve one, and buying or selling them gets both accounts suspended. We may release a username when the account hasn't been signed in to for two years and has no public posts. We email the owner twice before doing so. We don't take requests for inactive names, except from holders of a registered trademark where the account is likely to confuse people.

      When you change your username, the old one is held for 14 days in case you change your mind. After that anybody may take it. Links to your old profile address don't redirect.

      Parody and fan accounts are allowed if they say so in both the display name and the bio. Sharing a name with somebody famous isn't impersonation. To report an account pretending to be you, use [this form](https://plover.example/impersonation); you needn't have an account, but will have to show ID.
    - |
      ## When a member dies

      We can either memorialize the account or delete it. Anyone can ask for memorialization by sending an obituary or a similar notice. The profile then shows "Remembering" beside the name, existing posts stay visible to the same people as before, and birthday reminders stop. Nobody can sign in.

      Only an immediate family member or the executor can request deletion. We need a death certificate and proof of your relationship or authority. Deletion is permanent.

      Members can name a legacy contact ahead of time in Settings. That person may pin a tribute, change the profile picture and download public posts. They can't read private messages or remove old posts. We don't give passwords to anyone, whatever their relationship, and release private messages only under a court order.

      Requests go to memorial@plover.example and usually take about ten days. Memorialized accounts are never released for inactivity.
  answers:
    - query: My father passed away. Can I get into his account or close it?
      answer: |
        I'm very sorry for your loss. Plover doesn't give out passwords to anyone, but you have two options:

        **Memorialize it.** Send an obituary or similar notice. His profile will show "Remembering", his posts stay visible to <<the same people as before|||family members only|||entity>>, and birthday reminders stop.

        **Delete it.** As immediate family, you can request this with a death certificate <<and|||or|||condition>> proof of your relationship. Deletion is permanent<<|||, though you'll be sent an archive of his photos first|||invented>>.

        For either, write to <<memorial@plover.example|||legacy@plover.example|||literal>>. Requests usually take about ten days.
    - query: the username I want hasn't posted in years, can I have it
      answer: |
        You can't request it unless you hold a registered trademark and the account is likely to confuse people. Plover <<may release|||automatically releases|||overstated>> a name once the account has gone two years without a sign-in and has no public posts<<|||, and you can join a waitlist to be notified|||invented>>. Don't try to buy it, as that gets both accounts suspended.
    - query: Are parody accounts ok?
      answer: |
        Yes, as long as they're identified as parody in <<both the display name and|||either the display name or|||condition>> the bio.
- context:
    - |
      ### Guidelines for organizers

      Groups on Gatherwell have to be about a shared interest, and have to actually meet, whether in person or online. A group with no events for six months is archived. Describe events honestly, including all costs and whether something will be sold there. Multi-level marketing recruitment isn't allowed.

      You may limit membership to people who share an identity or experience when that's the point of the group (a women's climbing club, say, or a group for widowers). Otherwise you can't exclude people on the basis of race, religion, disability, gender or sexual orientation. You can remove members for behavior, and don't need our permission.

      A host must be present at each event. Attendees under 18 have to come with a parent or guardian. Member email addresses are for group business and may not be exported to a marketing list. Gatherwell doesn't provide insurance for your events.
    - |
      ### Charging for events

      You can charge for tickets or collect dues. If you use Gatherwell Payments we keep 5% plus 50 cents per ticket, and pay out five days after the event. Your refund policy has to be on the event page before tickets go on sale. If you cancel, or move the date, everyone is entitled to a full refund regardless of that policy, and we return our fee too. We can't help with disputes over cash paid at the door.

      ### Stepping down

      Please hand the group over instead of letting it lapse. Go to Manage group > Transfer and nominate any member, who has seven days to accept. If you leave without a successor, members get 30 days in which to volunteer before the group is closed. Groups can't be sold. Your payment details and past earnings don't transfer, while the member list and event history do.
  answers:
    - query: Can I run a women-only hiking group?
      answer: |
        Yes, you can limit membership to people who share an identity when that's the point of the group<<|||, once Gatherwell has approved it|||invented>>. Keep in mind that a host must be at each event, and Gatherwell <<doesn't provide|||provides|||polarity>> insurance.
    - query: what do you take from a $20 ticket, and what if I have to reschedule
      answer: |
        With Gatherwell Payments, the fee is 5% plus 50 cents, so <<$1.50|||$2.50|||number>> on a $20 ticket. You're paid five days <<after|||before|||relation>> the event.

        If you move the date, everyone is entitled to a full refund <<whatever your refund policy says|||unless your refund policy says otherwise|||condition>>, and Gatherwell returns its fee too.
    - query: I'm moving away. How do I hand off my group?
      answer: |
        1. Open **Manage group > <<Transfer|||Ownership|||literal>>**.
        2. Nominate any member<<||| who has attended at least three events|||invented>>.
        3. They have <<seven|||30|||number>> days to accept.

        The new organizer gets <<the member list and event history, but not your payment details or past earnings|||your payment details and past earnings, but not the member list or event history|||relation>>. If you leave with no successor, members have 30 days to volunteer before the group closes. Good luck with the move!
