# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Guest accounts in Natterly

      Guests are people outside your company who can see only the channels that you add them to. They are available on paid plans.

      **Single-room guests** belong to one channel and are free. You can have four of them for every paid member. **Multi-room guests** can belong to any number of channels and are billed as full members.

      Guests can post, upload files and join calls in their channels. They can send direct messages only to people who share a channel with them. They cannot create channels, install apps or browse the member directory. A guest sees the full history of any channel that they are added to, so consider starting a new channel if older messages are sensitive. A small triangle on the profile picture marks someone as a guest.
    - |
      ## Invite a guest

      By default, only Workspace Admins can invite guests. Other members can submit a request, which appears under **Admin > Invitations**.

      1. Click the workspace name and choose **Invite people**.
      2. Enter the email address and set **Invite as** to **Guest**.
      3. Choose one or more channels.
      4. Optional: set an end date under **Access until**.
      5. Click **Send**.

      The invitation link is valid for 14 days. If you set an end date, the account is deactivated at midnight on that day, and the person who invited the guest gets a reminder 3 days earlier. Messages and files from a deactivated guest remain in the channel. To turn a guest into a full member, open their profile and choose **Change account type**; their direct messages are preserved.
  answers:
    - query: We have 12 paid members. How many free guests can we add?
      answer: |
        You can add up to <<48|||36|||number>> single-room guests, since you get four per paid member. Multi-room guests are billed <<as full members|||at half the member price|||number>>.
    - query: "if I add a freelancer to #design will she see old messages"
      answer: |
        Yes, guests see <<the entire history|||the last 14 days|||number>> of any channel they're added to. If there's anything sensitive in #design, <<consider starting|||you're required to start|||overstated>> a new channel for working with her.

        She won't see channels you haven't added her to, and she can only DM <<people who share a channel with her|||Workspace Admins|||entity>>.
    - query: How do I give an auditor access just until the end of March?
      answer: |
        Invite them as a guest with an end date. By default this takes a Workspace Admin, though other members can submit a request.

        1. Click your workspace name, then **Invite people**.
        2. Type the auditor's email and set **Invite as** to **Guest**.
        3. Select their channels.
        4. Under <<**Access until**|||**Change account type**|||entity>>, enter March 31.
        5. Click **Send**.

        The link works for 14 days<<||| and can be resent twice|||invented>>. Their account is deactivated at midnight on the end date, and <<whoever invited them|||the auditor|||relation>> gets a reminder 3 days before. Their messages and files <<stay in|||are removed from|||polarity>> the channel afterwards.
- context:
    - |
      Message retention

      By default, Burrowtalk keeps messages for as long as the workspace exists. On the Free plan, only the latest 120 days are visible; older messages are hidden and reappear if you upgrade.

      Owners of Standard and Enterprise workspaces can set a retention period:

      1. Open **Workspace settings > Data**.
      2. Next to **Retention**, click **Edit**.
      3. Enter a number of days (minimum 7) for public channels, private channels and direct messages. Each can have its own period.
      4. Tick **I understand** and click **Save policy**.

      Deletion runs nightly at 02:00 UTC and applies to existing messages as well as to new ones. Deleted messages cannot be recovered, even by Burrowtalk support. Pinned messages are not exempt. A thread is deleted only when its newest reply reaches the age limit.
    - |
      Legal holds (Enterprise only)

      A legal hold preserves everything that the named members send, regardless of retention settings, including messages that they later edit or delete. Only people with the Compliance Officer role can create or release a hold. The members concerned are not notified, and nothing changes in their app.

      To create one, go to **Compliance > Holds**, click **New hold**, give it a name, and add up to 500 members. You may limit the hold to a date range. A hold cannot bring back content that was deleted before it was created.

      Held content is retrieved with **Export hold**, which produces a ZIP archive of JSON files. When you release a hold, any content older than the retention period is deleted in the next nightly run.
  answers:
    - query: are pinned messages safe from retention
      answer: |
        No, pinned messages <<are deleted like any others|||are deleted unless an Owner pinned them|||condition>> once they pass the retention period.
    - query: We're on Free and last year's messages vanished. Are they gone forever?
      answer: |
        No, they're just hidden. The Free plan shows only the most recent <<120|||90|||number>> days of messages, and the older ones come back if you upgrade<<||| within a year|||invented>>.
    - query: Legal wants us to preserve three employees' messages, but we have 30-day retention. We're on Enterprise.
      answer: |
        A **legal hold** does exactly that. It overrides retention for the people you name and <<also keeps|||doesn't keep|||polarity>> messages they later edit or delete.

        Someone with the <<Compliance Officer|||Owner|||entity>> role needs to:
        1. Open **Compliance > Holds** and click **New hold**.
        2. Name the hold and add the three employees.
        3. Optionally, limit it to a date range.

        **Good to know**
        - Act soon: deletion runs every night at 02:00 UTC, and a hold can't restore what's already been deleted.
        - The employees won't be notified<<|||, but their managers will|||invented>>.
        - **Export hold** gives you the content as a ZIP of <<JSON|||PDF|||entity>> files.
- context:
    - |
      # Quiet hours

      During quiet hours, Pipwire holds back sounds, banners and push notifications. Messages still arrive and unread badges still update. Colleagues see a moon beside your name.

      To set a schedule, click your picture, choose **Preferences > Notifications**, and switch on **Quiet hours**. You can set different times for each day of the week. The schedule follows the time zone in your profile, not the clock on your device.

      For a one-off break, type `/hush` followed by a duration, for example `/hush 45m`. The longest break is 24 hours. Type `/hush off` to end it early.

      Someone sending you a direct message can select **Notify anyway** once per day. People on your Priority list (up to 10) always get through. Admins can set default quiet hours, but members can override them.
    - |
      # Not getting notifications on your phone?

      Pipwire does not send mobile notifications while you are active on a computer. They start after 5 minutes without desktop activity, or as soon as you lock the screen. To get them in both places, set **Preferences > Notifications > Mobile timing** to **Always**.

      If they still do not arrive:

      - Check that the channel is not muted. Muted channels notify you only when you are mentioned by name.
      - On Android, exclude Pipwire from battery optimisation.
      - On iPhone, check that Pipwire is allowed in your Focus settings.
      - In the mobile app, tap **You > Help > Send test notification**.

      If the test fails, sign out and back in to register the phone again. When you contact support, include the six-digit code shown on the test screen.
  answers:
    - query: quick way to silence everything for 2 hours?
      answer: |
        Type <<`/hush 120m`|||`/mute 120m`|||literal>>, and use `/hush off` if you finish early. People on your Priority list will still get through, and someone DMing you can use **Notify anyway** once <<a day|||an hour|||number>>.
    - query: My phone never buzzes when I'm at my desk. Bug?
      answer: |
        That's expected. Pipwire holds off on mobile notifications while you're active on a computer, and starts sending them after <<5|||10|||number>> minutes of inactivity or when you <<lock|||unlock|||polarity>> your screen.

        To be notified on both, open **Preferences > Notifications > Mobile timing** and choose **Always**.<<||| You'll need to restart the app for this to apply.|||invented>>
    - query: I moved from London to Toronto and now my quiet hours start at the wrong time. Also how do they work exactly?
      answer: |
        Check the time zone in your profile. The schedule follows <<your profile rather than your device's clock|||your device's clock rather than your profile|||relation>>, so it may still be set to London.

        **During quiet hours:**
        - Sounds, banners and push notifications are held back.
        - Messages keep arriving, and unread badges <<still update|||stop updating|||polarity>>.
        - A moon appears next to your name<<|||, and senders get an automatic reply|||invented>>.
        - Your Priority list, up to <<10|||24|||number>> people, can always reach you.

        You can adjust the times for each day under **Preferences > Notifications**.
- context:
    - |
      ### Archive or delete a channel

      Archiving closes a channel to new messages but leaves its history searchable. Deleting removes the channel and all of its messages permanently. Files that were also shared in another channel survive a deletion.

      Channel Managers and Admins can archive. Only Admins can delete. The #lobby channel can be neither archived nor deleted, although it can be renamed.

      **To archive:** click the channel name, open the **Settings** tab and select **Archive channel**. All members are removed, and connected apps and scheduled messages are switched off.

      **To bring it back:** open **Browse channels**, filter by **Archived**, open the channel and select **Reopen**. Members of a private channel are restored; members of a public channel have to rejoin. An archived channel keeps its name, so the name cannot be reused until you rename or delete it.
    - |
      ### Change a channel's visibility

      Anyone in your Yarnhall workspace, except guests, can find and join a public channel. Private channels are by invitation and do not appear in search for non-members.

      A Channel Manager can make a public channel private: click the channel name, open **Settings** and select **Make private**. Current members stay, and a notice is posted in the channel. Files shared before the change remain visible to the whole workspace.

      Going from private to public requires the Workspace Owner, because it exposes the whole history to everyone. This option is available on the Scale plan only. Channels shared with another company cannot change visibility while the connection is active.

      Channel names may have up to 60 characters, and must be lowercase with no spaces. Renaming a channel does not break existing links.
  answers:
    - query: "Can I delete #lobby? nobody uses it"
      answer: |
        No, #lobby can't be deleted or archived. You can <<rename it|||make it private|||entity>>, though.
    - query: archive vs delete, what's the difference
      answer: |
        The main difference is that archiving can be undone and deleting can't.

        | Aspect | Archive | Delete |
        |---|---|---|
        | Messages | Still searchable<<||| for 12 months|||invented>> | Permanently removed |
        | Who can do it | Channel Managers and Admins | <<Admins only|||The Workspace Owner only|||entity>> |
        | Channel name | Stays taken | Can be reused |

        Archiving also removes all members and turns off connected apps and scheduled messages. If you later select **Reopen**, <<a private channel gets its members back, while people have to rejoin a public one|||a public channel gets its members back, while people have to rejoin a private one|||relation>>. When you delete, <<files that were also shared in another channel|||all of the channel's files|||overstated>> are kept.
    - query: I'm a Channel Manager. If I make our channel private can I switch it back later?
      answer: |
        Not by yourself. You can make it private with **Make private** in the channel's **Settings**, but only the Workspace Owner can make it public again, and <<only on the Scale plan|||that works on any plan|||condition>>. That's because it would expose the whole history to everyone.

        Also be aware that files shared before you go private <<stay visible to|||become hidden from|||polarity>> the rest of the workspace. Current members stay in the channel, and a notice is posted there<<||| and emailed to each of them|||invented>>.
- context:
    - |
      Record a meeting

      Hosts and co-hosts can record in Roundhearth. Select **More > Start recording**. Everyone hears an announcement and sees a red dot; this notice cannot be turned off. Breakout rooms and private chat messages are not recorded.

      Plan | Where it is saved | Cloud storage | Kept for
      Basic | Your computer | none | n/a
      Pro | Computer or cloud | 10 GB per host | 180 days
      Business | Computer or cloud | 50 GB per host | 2 years

      Recording to your computer requires the desktop app. Cloud recordings are usually ready within an hour after the meeting ends, and the host is emailed a link. If your storage fills up during a meeting, that recording is completed, but you cannot start another until you free some space.
    - |
      Share, trim and delete recordings

      Cloud recordings are listed under **Library**. At first only the host can watch them. Select **Share** and choose **Invitees**, **Anyone in my company** or **Anyone with the link**. Viewers cannot download the video unless you switch on **Allow downloads**.

      To cut the beginning or the end, select **Trim**, drag the handles and select **Apply**. Trimming only changes what viewers see. The original is kept, so it does not free any storage, and you can undo it with **Restore full length**.

      Transcripts are created automatically on the Business plan for meetings held in English, Spanish or German. The host can correct them in the player.

      Deleted recordings go to **Trash** for 15 days. Items in Trash do not count toward your storage.
  answers:
    - query: can I record without people knowing
      answer: |
        No. Everyone hears an announcement and sees a red dot, and the notice <<can't be turned off|||can only be turned off by the host|||condition>>.
    - query: I'm on Pro and out of storage. Will trimming my recordings help?
      answer: |
        Unfortunately not. Trimming just changes what viewers see, and the original is kept. To get back under your <<10|||50|||number>> GB limit, delete recordings you no longer need<<||| or buy an extra storage pack|||invented>>.

        Deleted ones sit in **Trash** for 15 days, but they <<don't|||still|||polarity>> count toward your storage while they're there.
    - query: How do I record tomorrow's all-hands and get it to people who miss it? Business plan.
      answer: |
        **Recording**

        As host or co-host, select **More > Start recording**, and save to the cloud so you can share it from Roundhearth. Breakout rooms and private chats won't be captured.

        **Sharing**

        1. Wait for the link to be emailed to the host. Recordings are <<usually|||always|||overstated>> ready within an hour of the meeting ending.
        2. Find it under **Library** and select **Share**.
        3. Choose **Anyone in my company**.
        4. Turn on <<**Allow downloads**|||**Restore full length**|||entity>> if people should be able to save a copy.

        On Business, it's kept for <<2 years|||180 days|||number>>, and you get an automatic transcript if the meeting is in English, Spanish<<|||, French|||invented>> or German.
- context:
    - |
      ## Incoming webhooks

      An incoming webhook lets another system post into one Chirrup channel. Members need the **Manage integrations** permission to create one.

      1. Go to **Apps > Build > Incoming webhooks** and click **Add webhook**.
      2. Enter a display name and pick the channel.
      3. Click **Create** and copy the URL.

      Send a POST request with a JSON body. The only required field is `body`, which may hold up to 6,000 characters of Markdown. Add `thread_key` to group related posts in one thread. The channel cannot be overridden in the request.

      Treat the URL like a password, because anyone who has it can post. If it leaks, click **Regenerate**; the old URL stops working at once. Webhooks belong to the workspace and keep working when their creator is deactivated.
    - |
      ## Webhook errors and limits

      | Status | Meaning | What to do |
      |---|---|---|
      | 400 | Invalid JSON or empty `body` | Fix the payload |
      | 404 | Webhook deleted or URL regenerated | Use the current URL |
      | 410 | Channel archived | Reopen it or create a new webhook |
      | 429 | More than 30 posts a minute | Wait for the time in `Retry-After` |

      Rejected posts are not queued, so your system has to send them again. The **Deliveries** tab shows the last 100 requests for each webhook. A webhook that receives no requests for 6 months is paused; click **Resume** to use it again. Free workspaces can have 5 webhooks, and paid workspaces have no limit. Webhooks cannot read messages or upload files.
  answers:
    - query: webhook returns 410
      answer: |
        A 410 means <<the channel has been archived|||the URL has been regenerated|||relation>>. Either reopen the channel or create a new webhook.
    - query: I accidentally pushed our webhook URL to a public repo. How bad is it?
      answer: |
        Anyone with that URL can post to the channel, but they <<can't|||can also|||polarity>> read messages or upload files with it. Click **Regenerate** on the webhook, and the leaked URL stops working immediately. Then update your own systems, since requests to the old URL will get a <<404|||400|||literal>>.

        You can review the last <<100|||30|||number>> requests on the **Deliveries** tab<<|||, including each sender's IP address|||invented>>.
    - query: How can I get our build alerts into a channel?
      answer: |
        An incoming webhook will do it. You'll need the **Manage integrations** permission.

        1. Open **Apps > Build > Incoming webhooks** and click **Add webhook**.
        2. Give it a display name<<||| and an icon|||invented>>, then choose the channel.
        3. Click **Create** and copy the URL.
        4. Have your build system POST JSON to it, for example:

        ```json
        {"<<body|||text|||literal>>": "Build failed"}
        ```

        To keep related alerts in one thread, <<you can add|||every request must include|||overstated>> `thread_key`. Stay within 30 posts a minute, because rejected posts <<aren't queued and have to be resent|||are queued and delivered later|||polarity>>.
- context:
    - |
      Searching in Moothall

      Press Ctrl+G to open search. Results include messages and files from all public channels, and from private channels and direct messages that you belong to. Narrow them with modifiers:

      - `by:@name` finds messages from one person
      - `room:#channel` looks in one channel
      - `since:2031-04-01` and `until:2031-04-30` set a date range
      - `with:file` or `with:link` finds messages that have attachments or links
      - `is:saved` looks in your saved items

      Put a phrase in double quotes for an exact match, or put a minus sign before a word to exclude it. Modifiers can be combined. Search is not case-sensitive. Text inside PDFs and office documents is indexed on the Plus plan only, and text in images is never indexed. New messages may take up to a minute to appear in results.
    - |
      Edit, delete or schedule a message

      Hover over your message and click the pencil to edit it. Edited messages are labelled "(edited)". By default you can edit for 48 hours after sending, and delete at any time; an admin can change both limits under **Permissions > Messaging**. Admins can delete other people's messages but cannot edit them. Adding a mention while editing does not notify that person.

      To send later, click the arrow beside **Send** and choose **Schedule**. You can schedule up to 90 days ahead, and have 25 scheduled messages waiting at a time. They are sent even if you are offline. Find them under **Drafts > Scheduled**, where you can change the time or cancel them. If you leave a channel, your scheduled messages for it are turned back into drafts.
  answers:
    - query: "how do i find files that Priya posted in #finance"
      answer: |
        Open search with <<**Ctrl+G**|||**Ctrl+F**|||literal>> and enter <<`by:@Priya room:#finance with:file`|||`from:@Priya in:#finance has:file`|||literal>>.
    - query: I can't edit a message I sent last week. Can an admin fix the typo for me?
      answer: |
        No, admins can <<delete other people's messages but not edit them|||edit other people's messages but not delete them|||relation>>. The default editing window is <<48 hours|||25 hours|||number>>, which would explain why you can't change it. An admin can adjust that limit under **Permissions > Messaging**, or you could delete the message and post it again, as deleting is allowed at any time by default.
    - query: Will a scheduled message go out if my laptop's off? How do I set one up?
      answer: |
        Yes, scheduled messages are sent <<even when you're offline|||as long as your phone is online|||condition>>.

        **To schedule one:** click the arrow next to **Send** and pick **Schedule**.

        A few details:
        - You can go up to <<90|||48|||number>> days ahead, with 25 messages waiting at once.
        - To reschedule or cancel, look under **Drafts > Scheduled**.
        - If you leave the channel first, the message <<goes back to being a draft|||is deleted|||entity>>.<<||| You'll get a notification when that happens.|||invented>>
- context:
    - |
      ## How seats are billed

      Tattlebox charges for active members only. A member who has not opened the app for 28 days is marked inactive, and we add a prorated credit to your account. If they come back, billing resumes from that day. Bots are free.

      | Plan | Paid monthly | Paid yearly |
      |---|---|---|
      | Crew | $6 per member | $60 per member |
      | Fleet | $11 per member | $108 per member |

      Members added in the middle of a billing period are charged for the remaining days only. Credits are applied to future invoices; they have no cash value and expire when you cancel the subscription. Payment by bank transfer is offered on yearly plans with at least 40 members. Everyone else pays by card.
    - |
      ## Change or cancel your plan

      Only the Primary Owner and Billing Contacts can change the plan.

      1. Open **Administration > Subscription**.
      2. Click **Change plan**.
      3. Choose a plan and a billing period, then click **Review order**.
      4. Click **Confirm**.

      Upgrades start immediately. Downgrades, including a move to the free tier, start at the next renewal date. When you move from Fleet to Crew, single sign-on is turned off, and members are emailed a link to set a password. Your message history is not affected.

      Invoices are under **Subscription > History**. Changes to your company name or tax number appear on future invoices only, and we cannot reissue old ones. Registered charities can apply for a 50% discount by writing to goodcauses@tattlebox.example with proof of their status.
  answers:
    - query: nonprofit discount?
      answer: |
        Registered charities can apply for <<50%|||40%|||number>> off. Send proof of your status to <<goodcauses@tattlebox.example|||billing@tattlebox.example|||literal>>.
    - query: Do we pay for people who never log in?
      answer: |
        Only until they're marked inactive, which happens after 28 days without <<opening the app|||sending a message|||condition>>. You then get a prorated credit, and billing picks up again if they return.

        Credits go toward future invoices<<||| or can be donated to a charity|||invented>>. They have no cash value and <<expire|||are refunded|||polarity>> if you cancel.
    - query: We're 20 people on Fleet monthly and thinking about dropping to Crew. What changes?
      answer: |
        Here's what the downgrade would mean:

        - **Cost:** $6 per member instead of $11, so 20 active members would come to <<$120|||$160|||number>> a month rather than $220.
        - **Timing:** it starts <<at your next renewal date|||immediately|||relation>>.
        - **Sign-in:** single sign-on is switched off, and members get an email link to set a password<<|||, valid for 72 hours|||invented>>.
        - **History:** your messages aren't affected.

        To go ahead, the Primary Owner or <<a Billing Contact|||any Admin|||entity>> should open **Administration > Subscription**, click **Change plan**, pick Crew and a billing period, then click **Review order** and **Confirm**.
- context:
    - |
      # Page history

      Leafbinder saves a version each time someone clicks **Publish**. Drafts are saved every 20 seconds but do not create versions. Open the **...** menu on a page and choose **History** to see who published each version and when.

      To compare, tick two versions and click **Show changes**. Added text is green and removed text is red. To go back, open a version and click **Restore this version**. Restoring creates a new version on top, so nothing in the history is lost. It affects the title and the body only: comments, labels and attachments stay as they are.

      Anyone who can view a page can view its history. Restoring needs edit permission. The Starter plan keeps the latest 30 versions of each page, and the Team plan keeps all of them.
    - |
      # Recover a deleted page

      Deleted pages move to the space's trash, together with their child pages. They remain there for 45 days and are then purged. The person who deleted a page can restore it, and so can any Space Admin.

      1. Go to **Space tools > Trash**.
      2. Find the page. You can search by title, but not by content.
      3. Click **Put back**.

      The page returns with its history, comments and attachments. If its parent no longer exists, it is placed at the top level of the space. Links to the page begin working again as soon as it is restored.

      Note: Unpublished drafts do not go to the trash. A discarded draft is gone permanently. Pages in the trash continue to count toward your storage until they are purged.
  answers:
    - query: I hit discard on a draft I never published. Can I get it back?
      answer: |
        I'm sorry, but no. Unpublished drafts don't go to the trash, so a discarded one is gone for good<<||| once you close the browser tab|||invented>>.
    - query: Someone messed up our onboarding page. If I roll it back do we lose the comments since then?
      answer: |
        No. Restoring changes only the <<title and body|||body and labels|||entity>>, so the comments stay put. It also <<adds a new version on top instead of erasing|||erases|||polarity>> the later history.

        Open **History** from the page's **...** menu, open the version you want and click **Restore this version**. You'll need <<edit|||view|||relation>> permission to do it.
    - query: colleague deleted a page with subpages 3 weeks ago, how to recover
      answer: |
        Good news: deleted pages stay in the trash for <<45|||30|||number>> days, so three weeks is within the window. The child pages went to the trash with it.

        Ask <<that colleague or a Space Admin|||anyone with edit permission|||overstated>> to do the following:

        1. Open **Space tools > Trash**.
        2. Search for the page by <<title|||title or content|||condition>>.
        3. Click **Put back**.

        It comes back with its history, comments and attachments, and links to it work again right away.<<||| Everyone watching the page is notified.|||invented>> If its parent is gone, you'll find it at the top level of the space.
- context:
    - |
      ## Space permissions and page restrictions

      Access in Inkwarren has two layers. Space permissions decide who can enter a space, and page restrictions narrow that further for single pages. A restriction can never give access to someone who lacks permission for the space.

      | Space role | Read | Comment | Edit | Manage members |
      |---|---|---|---|---|
      | Reader | yes | no | no | no |
      | Reviewer | yes | yes | no | no |
      | Author | yes | yes | yes | no |
      | Steward | yes | yes | yes | yes |

      Roles can be given to people or to groups. If someone has several roles in a space, the highest one applies. The person who creates a space becomes its first Steward.
    - |
      ## Restrict a page

      1. Click the padlock at the top of the page.
      2. Choose **Only some people can edit** or **Only some people can view**.
      3. Add people or groups. You are added automatically.
      4. Click **Done**.

      View restrictions are inherited by all child pages. Edit restrictions are not inherited and have to be set on each page. Pages that a person cannot view are left out of their search results and their page tree. If they follow a direct link, they see an **Ask for access** button, which emails the page owner.

      Stewards cannot read restricted pages that they have not been added to, but they can remove the restriction under **Space settings > Restricted pages**. Doing so is recorded in the audit log. Restrictions are not available on the Free plan.
  answers:
    - query: Tom is a Reader directly but he's in a group that has Author. Which wins?
      answer: |
        <<Author|||Reader|||entity>> wins, because the highest role applies when someone has more than one in a space.
    - query: I added Mei to a restricted page and she still can't open it
      answer: |
        Check that Mei has a role in the space itself. Page restrictions only narrow access, so they <<can't|||can|||polarity>> let in someone who lacks space permission. <<A Steward|||An Author|||entity>> can add her to the space.

        It's also worth looking at the parent pages, because <<view|||edit|||relation>> restrictions are inherited by child pages.
    - query: How do I hide our salary review pages from the rest of the space? Will admins see them?
      answer: |
        Put a view restriction on the top page, and all its child pages will inherit it. This works on <<any plan except Free|||every plan|||condition>>.

        1. Click the padlock at the top of the page.
        2. Select <<**Only some people can view**|||**Only some people can edit**|||entity>>.
        3. Add the people or groups who need it (you're included automatically).
        4. Click **Done**.

        Everyone else won't find the pages in search or the page tree.

        **What about admins?** Stewards can't read the pages unless you add them. They can remove the restriction, however, and that gets recorded in the audit log<<||| and emailed to you|||invented>>.
- context:
    - |
      Publish a space to the web

      A public site makes a Folioden space readable by anyone, without signing in. A Workspace Admin must first allow this under **Security > Public sharing**. After that, a space owner can open **Space menu > Publish** and click **Go live**.

      The site appears at your-team.folioden.example. Visitors never see comments, page history or drafts. To keep a single page off the site, give it the label `internal`; its subpages are hidden too. Changes show up on the public site within about 2 minutes of being published.

      Search engines are blocked by default. Switch on **Allow indexing** if you want the site to be found. On the Growth plan you can also protect the site with one shared password and remove the "Made with Folioden" footer. Visitors do not use up seats.
    - |
      Use your own domain

      Custom domains are included in the Growth plan. You must use a subdomain such as docs.yourcompany.example, because root domains are not supported.

      1. In **Publish > Domain**, type the subdomain and click **Add**.
      2. At your DNS provider, create a CNAME record that points to `sites.folioden.example`.
      3. Return to Folioden and click **Check DNS**.

      DNS changes can take up to 48 hours to spread. When the check passes, we issue a TLS certificate and renew it for you. You cannot upload your own certificate. If your DNS provider offers a proxy option, turn it off, or the check may fail.

      Your old folioden.example address redirects to the new domain, so existing links continue to work. Each space can have one custom domain.
  answers:
    - query: why isn't our public site showing up in search engines
      answer: |
        Search engines are <<blocked by default|||blocked for the first 48 hours|||condition>>. Turn on <<**Allow indexing**|||**Public sharing**|||entity>> to let the site be found.
    - query: Can I publish a space but keep a couple of pages private?
      answer: |
        Yes. Add the label <<`internal`|||`private`|||literal>> to any page you want left off the site, and its subpages will be hidden as well. Comments, page history<<|||, author names|||invented>> and drafts are never shown to visitors.

        Before a space owner can click **Go live**, <<a Workspace Admin|||Folioden support|||entity>> has to allow it under **Security > Public sharing**.
    - query: set up help.birchtools.example as our docs domain
      answer: |
        That's a subdomain, so it'll work as long as you're on the Growth plan.

        1. Go to **Publish > Domain**, enter help.birchtools.example and click **Add**.
        2. With your DNS provider, add <<a CNAME|||an A|||literal>> record pointing to `sites.folioden.example`.
        3. Back in Folioden, click **Check DNS**.

        **Tips**
        - DNS changes may need up to <<48 hours|||2 minutes|||number>> to spread.
        - Switch off any proxy option at your DNS provider, as it <<can|||will always|||overstated>> make the check fail.
        - Folioden issues and renews the TLS certificate for you<<||| every 90 days|||invented>>.
        - Existing links keep working, because your old address redirects to the new one.
- context:
    - |
      ### Verified pages

      Verification tells readers that a Lorekeep page has been checked and is up to date. A verified page shows a green tick and ranks higher in search.

      1. Open the page and click **Verify** under the title.
      2. Choose a verifier. This can be one person or a group.
      3. Choose how long the verification lasts: 30, 90 or 180 days, or one year.
      4. Click **Mark as verified**.

      The page loses its tick when the period ends, or when someone other than the verifier edits it. It stays visible, with a grey "Needs review" banner. The verifier is reminded 7 days before expiry and can see everything that is due under **Home > My reviews**. If a verifier's account is deactivated, their pages are reassigned to the collection owner.
    - |
      ### Content health dashboard

      Collection owners and admins can open **Insights > Content health** to find pages that need attention. The dashboard has four lists:

      - **Overdue**: verification has expired.
      - **Unread**: no views in the last 6 months.
      - **Orphaned**: no other page links here.
      - **Broken links**: the page links to a deleted Lorekeep page. Links to outside websites are not checked.

      The lists are refreshed once a day. Select up to 50 pages at a time and choose **Archive**, **Change verifier** or **Request review**. Archived pages are hidden from search unless the reader ticks **Include archived**, and can be restored at any time. Lorekeep never archives or deletes pages by itself. The dashboard is part of the Business plan, while verification is included in all plans.
  answers:
    - query: does the broken links report check external URLs
      answer: |
        No, it only catches links to <<deleted|||archived|||entity>> Lorekeep pages. Links to outside websites aren't checked.
    - query: My page lost its green tick after only a week, but I set it for 90 days. Why?
      answer: |
        Someone else probably edited it. A page loses its verification early when <<anyone other than the verifier|||anyone, including the verifier,|||condition>> makes an edit. In the meantime it's <<still visible|||hidden from readers|||polarity>>, with a grey "Needs review" banner.<<||| Small typo fixes don't count as edits.|||invented>>
    - query: Our wiki is full of stale junk. What tools are there for a cleanup?
      answer: |
        If you're on the Business plan, start with **Insights > Content health**, which is open to collection owners and admins. It lists:

        - **Overdue** pages, whose verification has expired
        - <<**Unread** pages, with no views in 6 months, and **Orphaned**|||**Orphaned** pages, with no views in 6 months, and **Unread**|||relation>> pages, which nothing links to
        - Pages with **Broken links**

        You can select up to <<50|||90|||number>> pages at once and archive them, change the verifier<<|||, merge duplicates|||invented>> or request a review. Archiving is low-risk, since you can restore pages whenever you like.

        To keep things fresh afterwards, use verification, which comes with <<all plans|||the Business plan only|||relation>>. Verifiers get a reminder 7 days before a page expires.
