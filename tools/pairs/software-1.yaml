# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      # I forgot my master password

      Keywren never receives your master password, which means our support team can't look it up or reset it. We know that's not what you want to hear right now! There are still a few things worth trying, in this order:

      1. **Get your hint.** On the sign-in screen choose *Email my hint*. This only works if you wrote one when you signed up.
      2. **Find a device that still unlocks with biometrics.** Open Settings > Account > Change master password and confirm with your fingerprint or face. Biometric unlock expires 14 days after you last typed the password on that device.
      3. **Use your Rescue Sheet.** This is the PDF we asked you to print during setup. Go to https://vault.keywren.example/rescue and type in the 28-character code. Each code works once.

      If none of these help, the only option left is to delete the account and start over. Your items are lost, but remaining subscription time can be moved to the new account if you write to billing.
    - |
      ## Trusted contacts (Premium and Family)

      A trusted contact is someone who can ask for access to your vault if something happens to you. You can name up to five. They need a Keywren account of their own, though a free one is fine.

      When adding a contact you pick a waiting period of between 2 and 30 days. If they request access we email you straight away, and you can decline at any point during the wait. If you do nothing, access is granted when the period ends. Contacts get a read-only view of your personal vault. They never see shared vaults, and they can't change your master password.

      Was this article helpful? Yes / No
  answers:
    - query: I'm locked out of Keywren, can't remember the master password and my whole life is in there. Help??
      answer: |
        That sounds really stressful. Support can't reset the password, because Keywren never has it, but there are three things to try:

        1. **Ask for your hint.** Choose *Email my hint* on the <<sign-in screen|||billing page|||entity>>. This helps only if you set a hint at sign-up.
        2. **Look for a device that still opens with your fingerprint or face.** On it, go to Settings > Account > Change master password. Don't put this off, since biometric unlock lapses <<14|||28|||number>> days after you last entered the password there.
        3. **Dig out your Rescue Sheet**, the PDF you were asked to print during setup<<||| and which was also emailed to you|||invented>>. Enter its code at <<https://vault.keywren.example/rescue|||https://vault.keywren.example/reset|||literal>>.

        ### If nothing works

        You'd have to delete the account and begin again. You would lose <<your saved items, but billing can transfer your unused subscription time|||your unused subscription time, but billing can transfer your saved items|||relation>> to the new account.

        I hope one of these gets you back in!
    - query: Does my sister have to pay to be my trusted contact?
      answer: |
        No. She <<needs her own Keywren account, but a free one will do|||doesn't even need a Keywren account|||polarity>>.
    - query: what can a trusted contact actually see, and can I stop them
      answer: |
        They get a read-only view of your personal vault<<, and nothing from your shared vaults||| and your shared vaults|||polarity>>. They can't change your master password either.

        You can stop them as long as the waiting period is still running, and you choose its length yourself (2 to <<30|||14|||number>> days). Keywren emails you as soon as they make a request<<||| and sends a reminder the day before the wait is up|||invented>>. If you don't decline in time, they're let in.
- context:
    - |
      ## Free up space on your phone

      Once Lumabox has backed up a photo, you don't need to keep the original on your device. Tap your profile picture, then **Storage**, then **Clear local copies**. We show how much room you'll get back before anything is removed.

      Only items that have finished uploading and are more than 30 days old are cleared. Favourites always stay on the phone. You'll still see everything in your timeline, but you need a connection to open cleared items at full resolution.

      > **iPhone users:** cleared photos go to the system's Recently Deleted album first, so the space doesn't come back until you empty that album.

      Clearing local copies has no effect on your cloud quota.
    - |
      ## Deleting and restoring

      Deleting is different from clearing. When you delete a photo in Lumabox it disappears from all of your synced devices and from any album it was in. It then sits in the Bin for 45 days, after which it is gone for good and support cannot bring it back.

      To restore, open **Library > Bin**, press and hold the photo, and tap **Put back**. It returns to its original date in the timeline and to your private albums. It is not re-added to shared albums. Items in the Bin still count toward your cloud quota, so if you're near the limit you may want to use **Empty Bin**.
  answers:
    - query: I cleared local copies on my iPhone and storage is still full, why?
      answer: |
        On an iPhone, cleared photos land in the system's <<Recently Deleted|||Hidden|||entity>> album, and you only get the space back once you empty it.

        It's also possible that less was cleared than you expected. Lumabox only removes items that <<are fully uploaded and over 30 days old|||are fully uploaded, however recent they are|||condition>>, and it always leaves your favourites<<||| and edited photos|||invented>> on the phone.
    - query: Deleted a pic of my grandma 20 days ago by accident. Is it gone?
      answer: |
        Good news: unless you've emptied the Bin, it should still be there, since deleted photos are kept for <<45|||30|||number>> days. Go to **Library > Bin**, long-press the picture and tap **<<Put back|||Recover|||entity>>**.
    - query: difference between clearing and deleting
      answer: |
        Clearing only takes the original off your phone, while deleting removes the photo from your library.

        | | Clearing | Deleting |
        |---|---|---|
        | What happens | The local copy goes and the backup stays | The photo vanishes from <<all synced devices|||the current device only|||polarity>> and from its albums |
        | Seeing it again | Still in your timeline; full resolution needs <<a connection|||a paid plan|||entity>> | Can be restored from the Bin for 45 days |
        | Cloud quota | Unchanged | <<Still counts|||No longer counts|||polarity>> while it's in the Bin |

        One thing to know about restoring: the photo goes back into your <<private albums but not shared ones|||shared albums but not private ones|||relation>>.

        If all you want is more room on your phone, clearing is the one to use.
- context:
    - |
      # Guests in Parlo

      Guests are people from outside your organisation, such as contractors or clients, who only need to see part of your workspace. There are two types.

      | | Single-room guest | Multi-room guest |
      |---|---|---|
      | Rooms | 1 | Any they're added to |
      | Billing | Free, up to 4 per paid member | Billed as a full member |
      | Direct messages | People in their room | People in their rooms |
      | Create rooms | No | Private rooms only |

      To invite one, click the workspace name and choose **People > Invite > As guest**. Only owners and admins can send guest invitations; members can submit a request, which an admin has to approve. Invitations lapse after 10 days.

      You may set an end date on a guest account. The person who invited them is notified 3 days beforehand. When the date arrives the account is deactivated, but their messages and files stay where they are.
  answers:
    - query: We have 12 paid members. How many free guests can we have?
      answer: |
        Up to <<48|||36|||number>>, as you get four free <<single-room|||multi-room|||entity>> guests for each paid member.
    - query: I'm a regular member, how do I get our freelance designer into two of our rooms?
      answer: |
        For two rooms, your designer needs to be a multi-room guest, which is billed <<like a full member|||at half the member rate|||number>>. You can't send the invitation yourself, because that's limited to owners and admins, but you can put in a request for <<an admin|||the room's creator|||entity>> to approve.

        Once the invitation goes out, the designer has <<10|||3|||number>> days to accept it<<|||, and will be asked to sign a confidentiality agreement on first login|||invented>>.
    - query: What happens when a guest's end date comes?
      answer: |
        Their account is deactivated, and their messages and files <<remain in place|||are removed|||polarity>>. <<Whoever invited them|||The workspace owner|||entity>> gets a heads-up three days earlier.
- context:
    - |
      ### Reconcile a bank account

      Reconciling means checking that what's in Tallyfern matches your bank statement. We recommend doing it monthly, although nothing stops you from doing it less often.

      1. Go to **Banking**, pick the account and select **Reconcile**.
      2. Enter the closing date and closing balance from your statement. The opening balance is filled in from last time.
      3. Tick each transaction that appears on the statement.
      4. When *Difference* shows 0.00, select **Finish**.

      Not done yet? **Save for later** keeps your ticks. If the difference won't go away, the usual culprits are bank fees that were never entered, duplicates from importing the same file twice, and transposed digits. For differences under 5.00 you can select **Post adjustment**, which books the amount to account 7990 Rounding.
    - |
      ### Undoing a reconciliation

      Only users with the Accountant role can undo a reconciliation; Bookkeepers can view past ones but not change them. Open **Banking > History**, find the period and choose **Undo** from the three-dot menu. Be aware that this also undoes every later reconciliation for that account, so undoing March when you've already finished April and May reopens all three.

      The transactions themselves aren't deleted, they simply go back to unreconciled. Attached statements are removed, so download them first. You can't undo a period that falls before the lock date. An Owner must move the lock date first, under **Settings > Financial year**.
  answers:
    - query: How do I reconcile my checking account in Tallyfern?
      answer: |
        Have your bank statement handy, then:

        1. Open **Banking**, choose your checking account and click **Reconcile**.
        2. Type in the statement's closing date and <<closing balance. The opening|||opening balance. The closing|||relation>> balance carries over from last time.
        3. Tick off every transaction that's on the statement.
        4. Once *Difference* reads 0.00, click **Finish**<<|||, and a summary report is emailed to you|||invented>>.

        **If it won't balance**, look for:
        - bank fees you haven't entered
        - duplicates from importing a file twice
        - swapped digits<<||| or exchange-rate changes|||invented>>

        Need a break? **<<Save for later|||Post adjustment|||entity>>** keeps your progress. Tallyfern <<suggests|||requires|||overstated>> reconciling once a month.
    - query: I'm off by 3.20 and can't find it. Can I just write it off?
      answer: |
        Yes. **Post adjustment** is available for <<differences below 5.00|||differences of any size|||condition>>, so your 3.20 qualifies. It will be booked to account <<7990|||7909|||literal>> Rounding.
    - query: I need to redo June but July and August are already reconciled. What will happen?
      answer: |
        Undoing June will reopen July and August too, since every <<later|||earlier|||polarity>> reconciliation on that account is undone along with it. Your transactions are kept and just become unreconciled again, but attached statements are removed, so download those beforehand.

        You'll need the <<Accountant|||Bookkeeper|||entity>> role, and you'll find **Undo** in the period's three-dot menu under **Banking > History**. If June is before your lock date, an Owner has to move that date first<<||| and give a reason for the audit log|||invented>>.
- context:
    - |
      # Recording a Vantameet call

      Hosts and co-hosts can start a recording from **More (…) > Record**. Everybody hears a chime and sees a red dot; this notice can't be switched off. Participants who aren't hosts can ask to record and the host gets a prompt.

      **Local recording** is available on every plan, in the desktop app only. The file is converted to MP4 after the call ends, so please don't close your laptop until that's finished. Files are saved to `Documents/Vantameet`.

      **Cloud recording** needs Team or Business and works from desktop, browser and mobile. Processing usually takes about half the length of the call. The host gets an email when it's ready, even if a co-host started it. Cloud recordings are kept for 90 days on Team and one year on Business.

      Breakout rooms and private chat messages are never included in either kind of recording.
    - |
      ## Transcripts

      Business workspaces get an automatic transcript with each cloud recording. Supported languages at the moment are English, Spanish, German and Japanese. Choose the spoken language before the call under **Meeting options**; we don't detect it, and a transcript can't be regenerated in another language afterwards.

      Speaker names are taken from display names. People sharing one conference room device show up as a single speaker. The host can correct mistakes by hovering over a line and clicking the pencil, and can download the result as VTT or TXT. Deleting a recording also deletes its transcript, but you can delete a transcript and keep the recording.
  answers:
    - query: can i record from my phone
      answer: |
        Yes, <<provided you're on the Team or Business plan|||whatever plan you're on|||condition>>, because only cloud recording works on mobile. As a host or co-host, tap **More (…) > Record**.
    - query: Compare local and cloud recording for me please
      answer: |
        Here's how they stack up:

        **Local recording**
        - Included in all plans, but only in the <<desktop app|||browser|||entity>>
        - Converted to MP4 once the call is over, so keep your laptop open until that's done
        - Stored in `<<Documents/Vantameet|||Videos/Vantameet|||literal>>`

        **Cloud recording**
        - Requires Team or Business
        - Works on desktop, mobile and in the browser
        - <<Typically|||Always|||overstated>> takes around half the call's length to process, and the host is emailed when it's ready
        - Kept for <<90 days on Team and a year on Business|||a year on Team and 90 days on Business|||relation>>

        Neither one captures breakout rooms<<|||, whiteboards|||invented>> or private chats.
    - query: Our call was in German but the transcript came out as English gibberish. How do I rerun it?
      answer: |
        Unfortunately you can't, as a transcript can't be regenerated in a different language. German is supported, but Vantameet doesn't detect the language, so next time pick it under **Meeting options** <<before|||after|||polarity>> the call.

        For this one, the host can fix lines by hand using the pencil icon, or download the text as VTT or <<TXT|||DOCX|||entity>>. You could also delete <<the transcript without losing the recording|||the recording without losing the transcript|||relation>>.
- context:
    - |
      ## Sync conflicts

      Most of the time Inkmoth merges edits from different devices without you noticing. A conflict happens only when the *same paragraph* was changed on two devices before either had a chance to sync, typically because one of them was offline.

      When that happens we keep the most recent edit in the original note and put the other version in a new note, in the same notebook, with "(conflicted copy)" after the title. Nothing is thrown away. Search for `is:conflict` to list them all. Open a copy and click **Compare** to see both side by side, take what you need, and delete the copy yourself, since they're never cleaned up automatically.

      Drawings can't be merged at all, so any simultaneous change to a drawing makes a copy.
    - |
      ## Note history

      Inkmoth takes a snapshot every 10 minutes while you are editing. Free accounts can go back 7 days and Plus accounts 180 days. Upgrading doesn't bring back snapshots that have already expired, sorry.

      Click the clock icon in the top right of a note, choose a snapshot and press **Restore**. The current text is saved as a snapshot first, so a restore can itself be undone. History is available in the desktop and web apps. It isn't in the mobile apps yet (vote for it on the forum!). Locked notes have no history, because the server can't read their contents.
  answers:
    - query: Why do I have notes called "conflicted copy"?
      answer: |
        They appear when the same <<paragraph|||notebook|||entity>> gets edited on two devices before either has synced, usually because one was offline. Simultaneous changes to a drawing<<||| or a table|||invented>> cause them too. Inkmoth keeps the <<newer edit in the original note and puts the older|||older edit in the original note and puts the newer|||relation>> one in the copy, so nothing is lost.

        To tidy up, search for `<<is:conflict|||tag:conflict|||literal>>`, open each copy, use **Compare** to pull over anything you want, and then delete it.
    - query: I'm on free. If I upgrade now can I get a version from three weeks ago?
      answer: |
        I'm afraid not. Free accounts keep only <<7|||10|||number>> days of history, and upgrading to Plus doesn't revive snapshots that have expired<<|||, though support can sometimes retrieve them from a backup|||invented>>.
    - query: how to roll back a note
      answer: |
        You can do this in the desktop or <<web|||mobile|||entity>> app:

        1. Open the note and click the **clock icon** at the top right.
        2. Pick the snapshot you want. One is taken every <<10|||7|||number>> minutes while you edit.
        3. Press **Restore**.

        Don't worry about choosing the wrong one. Your current text is saved first, so you can undo the restore<<||| with Ctrl+Z|||invented>>.

        **Limits:** history goes back 7 days on Free and 180 days on Plus, and it <<isn't available for locked notes|||covers every note, locked ones included|||condition>>.
- context:
    - |
      # Booking pages

      A booking page lets other people grab a slot in your Daywick calendar without the email back-and-forth. Create one from **Scheduling > New page**. Free accounts get one page; Pro has no limit.

      ### Settings you might want to change

      - **Minimum notice** (default 4 hours): how close to the start time someone can still book.
      - **Booking window** (default 60 days): how far ahead they can look.
      - **Buffer** (default none): padding before and after each meeting. Buffers aren't visible to invitees.
      - **Daily cap** (Pro): the most bookings you'll take in one day.

      Slots are displayed in the visitor's time zone. Events marked *Busy* block a slot, events marked *Free* don't, and note that all-day events are *Free* unless you change them. This catches a lot of people out when they go on holiday.

      Invitees can cancel or reschedule using the link in their confirmation email. They don't need a Daywick account.
  answers:
    - query: Someone booked me during my vacation even though it's on my calendar as an all-day event!
      answer: |
        How annoying! The likely cause is that all-day events count as *Free* <<unless you change them|||no matter how you mark them|||condition>>, and only *Busy* events block slots. Mark your vacation as *Busy* to prevent more bookings<<|||, and Daywick will cancel the existing one for you|||invented>>.
    - query: I'm a tutor on the free plan. How do I stop last minute and back to back bookings, and limit it to 5 a day?
      answer: |
        You can do two of the three on the free plan.

        - **Last-minute bookings:** raise **<<Minimum notice|||Booking window|||entity>>**. Out of the box, people can book up to <<4 hours|||60 minutes|||number>> before the start.
        - **Back-to-back lessons:** add a **Buffer**, which pads each meeting on both sides. There's none by default, and your students <<won't|||will|||polarity>> see it.
        - **Five a day:** this is the **Daily cap** setting, which needs Pro<<||| ($8 a month)|||invented>>.

        Pro would also lift the one-page limit, in case you'd like separate pages for different subjects.
    - query: do clients need to sign up to reschedule
      answer: |
        No, they don't need an account. They just use the link in their <<confirmation email|||reminder text|||entity>>.
- context:
    - |
      ## Undo send and scheduled send

      Postlark doesn't really recall mail. What **Undo** does is hold the message on our servers for a few seconds before it goes out. The default is 10 seconds and you can choose 5, 10, 20 or 40 under **Settings > Composing**. Once the bar at the bottom of the window disappears, the message has left and there's no way of getting it back, even if the recipient also uses Postlark.

      To send later, click the arrow beside **Send** and pick a time up to one year ahead. Scheduled messages wait in the *Outbox* folder and are sent even if your computer is off. You can have 150 waiting at once. Opening one for editing cancels its schedule and moves it to *Drafts*, so remember to schedule it again.
    - |
      ## Attachment limits

      A message can be up to 30 MB including all attachments. Anything bigger is uploaded to Postlark Drop and replaced with a download link, which works for 21 days. Drop takes files of up to 4 GB each and they don't count against your mailbox storage.

      For security reasons we block `.exe`, `.bat` and `.scr` files, including when they are inside a ZIP archive. Keep in mind that the receiving server may have a lower size limit than ours. If so you will generally get a bounce message with code 552, and the simplest fix is to click **Attach > Send with Drop** by hand.
  answers:
    - query: I sent an email to the wrong colleague 5 minutes ago. We're both on Postlark so I can recall it, right?
      answer: |
        Sorry, no. Undo only holds a message for <<40|||60|||number>> seconds at most, and after that it can't be pulled back, <<even when you both use Postlark|||unless your colleague hasn't opened it yet|||condition>>.
    - query: My scheduled email never went out. I did fix a typo in it yesterday. Laptop was off overnight, is that why?
      answer: |
        The laptop isn't the problem, since scheduled mail goes out even when your computer is off. It was most likely the typo fix: opening a scheduled message to edit it cancels the schedule.

        You should find it in *<<Drafts|||Outbox|||entity>>*<<|||, flagged with an orange clock|||invented>>. Send it now, or click the arrow next to **Send** to choose a new time.
    - query: How can I send a 900 MB video?
      answer: |
        Just attach it. As it's over the <<30|||21|||number>> MB message limit, Postlark uploads it to **Postlark Drop** and puts a download link in the email instead.

        A few things to know:

        - Drop accepts files up to 4 GB, so your video fits comfortably.
        - The link works for <<three weeks|||three months|||number>>.<<||| You're notified when the recipient downloads the file.|||invented>>
        - The file <<doesn't use up|||counts toward|||polarity>> your mailbox storage.

        Let me know if you run into trouble sending it!
- context:
    - |
      # Moving to a new phone

      Hushline stores your chats on your device, not on our servers, so signing in on a new phone won't bring your history along by itself.

      **If you still have the old phone**, use direct transfer. Put both phones on the same Wi-Fi network. Install Hushline on the new one and tap **Transfer from old phone** *before* you register your number. Then scan the QR code with the old phone. Most transfers finish within 15 minutes. Direct transfer works between Android and iPhone in both directions. When it completes, the old phone is signed out.

      **If the old phone is lost or broken**, you can only restore if you had turned on backups. You will need the 24-word backup phrase. We don't have a copy. Backups can only be restored on the same operating system they were made on.

      Call history and linked desktops are not carried over by either method. Group memberships are tied to your number and return automatically.
  answers:
    - query: Switching from Android to iPhone, have both here. How do I keep my chats?
      answer: |
        Since you have both phones, use **direct transfer**, which works from Android to iPhone.

        1. Connect the two phones to the same Wi-Fi network<<||| and turn on Bluetooth|||invented>>.
        2. Install Hushline on the iPhone.
        3. Tap **Transfer from old phone** <<before|||after|||relation>> registering your number.
        4. Scan the QR code with the <<Android phone|||iPhone|||entity>>.

        It's <<usually|||always|||overstated>> done within 15 minutes, and the Android phone is signed out at the end.

        Your call history and linked desktops won't come across, but your group memberships will return on their own.
    - query: my iphone was stolen and i bought an android. i have the backup phrase. can i restore?
      answer: |
        I'm sorry about your phone. Unfortunately, a backup can only be restored on the operating system it was made on, so your iPhone backup won't load on Android, even with the <<24|||15|||number>>-word phrase. Direct transfer does work across systems, but it needs the old phone.

        You will get your <<group memberships|||call history|||entity>> back automatically if you keep the same number.
    - query: Can Hushline support send me my backup phrase?
      answer: |
        No, Hushline doesn't keep a copy of it<<|||, but you can view it again under Settings > Backups|||invented>>.
- context:
    - |
      ## Recurring invoices

      If you bill a customer the same amount regularly, set up a series and let Billowby do the typing. From **Sales > Recurring**, click **New series**, choose a customer and a frequency (weekly, monthly, quarterly or yearly), and decide what should happen on each date:

      * *Save as draft* – we create it, you review and send it
      * *Send automatically* – emailed at 08:00 in your company's time zone

      Monthly series that start on the 29th, 30th or 31st fall on the last day of shorter months. You can put `{month}` or `{year}` in a line description and we'll fill them in.

      Edits to a series apply to future invoices only. Changing a product's price in your catalogue does **not** update a series that uses it. Invoices skipped while a series is paused aren't created when you resume.
    - |
      ## Payment reminders

      Reminders are off until you enable them in **Settings > Reminders**. You can define up to three per invoice; the suggested schedule is 2 days before the due date, then 7 and 21 days after. They stop as soon as the invoice is paid in full. A partly paid invoice continues to get reminders, showing the remaining balance.

      Have a customer you'd rather chase personally? Open their contact card and tick **Never remind**. Reminders go to the billing contact only, not to anybody who was copied on the original invoice. Billowby doesn't add late fees by itself, you'd have to add a line or raise a separate invoice.
  answers:
    - query: I raised my prices in the catalogue, will my retainer clients get the new price next month?
      answer: |
        Not automatically, because catalogue changes don't flow into an existing series. Edit each series yourself, and the new price will apply to <<future invoices only|||future and unpaid invoices|||condition>>.
    - query: Set up a monthly invoice that goes out on its own on the 31st and says which month it's for
      answer: |
        Here's how to set that up:

        1. Go to **<<Sales|||Settings|||entity>> > Recurring** and click **New series**.
        2. Choose the customer, set the frequency to monthly and start it on the 31st.
        3. Put the month placeholder in the line description, for example `Services for <<{month}|||%MONTH%|||literal>> {year}`.
        4. Select *Send automatically*.

        Each invoice will be emailed at 08:00 in <<your company's|||the customer's|||entity>> time zone<<|||, with a copy to you|||invented>>. In months with no 31st, it goes out on the <<last day of the month|||first day of the next month|||number>>.
    - query: Customer paid half. Do they still get nagged, and is a late fee added?
      answer: |
        If you have reminders switched on, yes: they continue until the invoice is fully paid, and they show the <<amount still owed|||original total|||entity>>. To spare this customer, tick **Never remind** on their contact card.

        Billowby doesn't add a late fee on its own<<||| until the invoice is 21 days overdue|||condition>>. If you want to charge one, add a line or issue a separate invoice.
- context:
    - |
      # Sharing a password with someone who doesn't use Latchkin

      Secure links let you share a single item with anybody. Open the item, click **Share > Get link**, and choose when the link expires: 1 hour, 1 day, 7 days (the default) or 30 days. Tick *View once* if it should stop working after the first time it's opened.

      By default anyone who has the link can open it. For sensitive things we suggest restricting it to specific email addresses, in which case the recipient must enter a six-digit code that we mail to them.

      A link is a snapshot. If you change the password later, the recipient continues to see the old one. Usernames, passwords and notes are included; attachments, passkeys and one-time code secrets are left out.

      You can revoke a link at any time from **Sharing history**. Of course, that can't make someone forget what they've already copied. On Business accounts, administrators may shorten the maximum expiry or disable links entirely.
  answers:
    - query: What's the safest way to give the wifi password to my house sitter? She doesn't have Latchkin.
      answer: |
        A secure link is a good fit, and she doesn't need Latchkin to open it.

        1. Open the Wi-Fi item and click **Share > Get link**.
        2. Choose an expiry. The default is <<7 days|||1 day|||number>>, and the shortest is an hour.
        3. Restrict the link to her email address. This is <<recommended|||mandatory|||overstated>> for sensitive items, and she'll have to enter a six-digit code sent to her <<inbox|||phone|||entity>>.
        4. If you like, tick *View once* so that the link dies after it's first opened.

        You can revoke it whenever you want from **Sharing history**<<|||, which also shows the device she opened it on|||invented>>, though that won't take back anything she has already copied.
    - query: if i update the password does the link update too
      answer: |
        <<No, the link is a snapshot, so it keeps showing the old|||Yes, the link is live, so it shows the new|||polarity>> password.
    - query: I shared a login by link but my coworker says the 2FA code and the PDF aren't there. Bug?
      answer: |
        That's expected rather than a bug. A secure link carries the username, password and <<notes|||passkey|||entity>>, but it leaves out attachments and one-time code secrets<<||| unless an administrator allows them|||condition>>. You'll need to get the PDF and the code to your coworker some other way.
- context:
    - |
      ### Nobody can hear me

      Work down this list. The first two fix the problem for most people.

      1. Click the arrow next to the microphone button and make sure the right device is selected. The green level bar should move when you talk.
      2. In a browser, click the padlock in the address bar, set Microphone to *Allow*, and reload the page.
      3. Quit other apps that might be holding on to the microphone.
      4. Make a test call at https://call.ferncall.example/echo. It records 8 seconds and plays them back.

      If your microphone button is grey with a small lock, the host has muted everyone. Raise your hand to ask to speak. Hosts can mute you but can never unmute you without your consent.
    - |
      ### Noise filtering and music

      Ferncall filters background sound such as typing, fans and barking. There are three levels under **Settings > Audio > Noise filter**: Off, Standard (default) and Strong. Strong uses more CPU and may clip the start of quiet words.

      The filter treats instruments as noise. If you teach or perform music, turn on **Studio sound** instead, which disables both the filter and echo cancellation and raises the audio bitrate from 40 to 160 kbps. Because echo cancellation is off, we strongly recommend wired headphones. Studio sound is in the desktop app only and resets to off at the end of each call.
  answers:
    - query: I teach violin over Ferncall and my playing keeps cutting out for students
      answer: |
        That's probably the noise filter, which treats instruments as background noise. Switch on **Studio sound** in the desktop app. It turns off the filter and echo cancellation and lifts the bitrate to <<160|||40|||number>> kbps<<||| in full stereo|||invented>>.

        With echo cancellation off, wired headphones are <<strongly recommended|||required for it to turn on|||overstated>>. Also, the setting <<resets after every call, so enable it for each lesson|||is remembered between calls, so you only enable it once|||polarity>>.
    - query: mic button greyed out with a lock??
      answer: |
        That means <<the host has muted everyone|||your browser has blocked the microphone|||entity>>. Raise your hand to ask to speak.
    - query: People can't hear me when I join from my browser. What should I check?
      answer: |
        Let's go through it in order. The first two checks solve it for <<most people|||everyone|||overstated>>.

        1. **Input device:** click the arrow beside the mic button and select the correct microphone. You should see the green bar move as you speak.
        2. **Browser permission:** click the padlock in the address bar, set Microphone to *Allow*, then <<reload the page|||restart your computer|||entity>>.
        3. **Other apps:** close anything else that could be using the mic<<|||, and update your audio drivers|||invented>>.
        4. **Test call:** visit <<https://call.ferncall.example/echo|||https://call.ferncall.example/test|||literal>>, which records you for 8 seconds and plays it back.

        Still silent? Tell me what you saw at each step and we can go from there.
