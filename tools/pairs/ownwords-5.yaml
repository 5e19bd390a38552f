# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      # Roles in a Plotwise workspace

      Every workspace has one Owner and any number of Admins, Editors and Guests. Only the Owner can change the billing plan or delete the workspace. Admins can invite and remove people, but they cannot see private boards unless they have been added to them. Editors can create boards and export them. Guests can comment on the boards shared with them and cannot edit anything. There is no charge for Guests; all other roles take up a paid seat. To hand over a workspace, the Owner nominates an Admin, who must accept within 72 hours. The former Owner then becomes an Editor. If the Owner has left your company, contact Support from an address on the same domain. Role changes take effect immediately, without the person having to sign in again.
    - |
      # Removing people and restoring boards

      When you remove someone, their shared boards pass to the Admin who removed them and their private boards are archived. Their comments are not deleted. The person is not notified. The empty seat stays on your bill until the next renewal, and you can give it to someone else in the meantime at no extra cost.

      Deleted boards stay in the Trash for 30 days. Archived boards are kept indefinitely and do not count towards your board limit. Restoring a board from the Trash brings back its cards and attachments but not its share links, which have to be created again. Once the Trash has been emptied, not even Support can recover a board. Archived boards are read-only and are hidden from search unless you tick Include archived.

      Was this article helpful? Yes / No
  answers:
    - query: can admins read my private boards
      answer: |
        Only if they've been <<added to them|||nominated by the Owner|||condition>>.
    - query: What happens when I remove someone from the workspace? I'm an admin.
      answer: |
        Their <<shared boards go to you and their private boards get archived|||private boards go to you and their shared boards get archived|||relation>>. Their comments <<stay in place|||are deleted|||polarity>>, and they won't get a notification.

        If they had a paid seat, you keep paying for it until the next renewal, but reassigning it before then is <<free|||an extra cost|||polarity>>.
    - query: explain the roles
      answer: |
        | Role | What they can do | Paid seat? |
        |---|---|---|
        | Owner | The one person who can change the billing plan or delete the workspace | Yes |
        | Admin | Invite and remove people | Yes |
        | Editor | Create and export boards | Yes |
        | Guest | <<Comment on|||Edit|||entity>> boards shared with them | <<No|||Yes|||polarity>> |

        To transfer ownership, the Owner nominates an Admin, who has <<72 hours|||30 days|||number>> to accept. The old Owner ends up as <<an Editor|||a Guest|||entity>>. Nobody needs to sign in again after a role change.
- context:
    - |
      Brevanti Duo espresso machine: cleaning and descaling

      The orange light means that the machine needs descaling, and the blue light means that the water filter needs replacing. You can go on making coffee while either light is on, but after 50 more cups with the orange light the machine locks until it has been descaled. Remove the filter before adding the descaler. Use citric descaler only: vinegar damages the seals. Hold the Steam button for five seconds to start the cycle, which takes 25 minutes and cannot be paused. Rinse with a full tank of fresh water afterwards. Using a filter reduces scale but does not remove the need to descale. The drip tray and milk jug are dishwasher safe. The water tank and the brew unit must be washed by hand, without detergent.
    - |
      Getting a better cup

      Sour coffee is usually a sign that the grind is too coarse, and bitter coffee that it is too fine. Turn the grind dial only while the grinder is running, or the burrs may jam. You will not taste the change until the second cup. Oily or flavoured beans clog the grinder and should not be used. Ground coffee goes in the rear chute, one scoop at a time; never put instant coffee there. Cold milk froths better than warm milk. Oat and soy drinks can both be used. The machine switches itself off after 20 minutes. You can lengthen this to two hours in the settings, but you cannot disable it. Water in the drip tray is normal, since the machine rinses itself each time it starts.
  answers:
    - query: can i descale with vinegar
      answer: |
        No, vinegar harms the <<seals|||burrs|||entity>>, so don't use anything but citric descaler.
    - query: My espresso tastes sour. Help?
      answer: |
        Sourness <<usually|||always|||overstated>> means the grind is too <<coarse|||fine|||polarity>>, so try adjusting it. Don't move the dial <<unless|||while|||condition>> the grinder is running, as the burrs could jam.

        Give it until the second cup before judging, because the first won't taste any different.
    - query: Orange light is on, what do I do?
      answer: |
        Orange means it's time to <<descale|||replace the water filter|||entity>>. You can make another 50 cups before the machine locks.

        1. <<Take out the filter, then add citric descaler|||Add citric descaler, then take out the filter|||relation>>.
        2. Hold the **Steam** button for five seconds.
        3. Let the cycle run for <<25|||20|||number>> minutes. There's <<no way|||an option|||polarity>> to pause it.
        4. Rinse through a full tank of fresh water.

        You'll need to do this <<even if you use|||only if you don't use|||condition>> a filter.
- context:
    - |
      Keyfern Help Centre > Account recovery

      Keyfern does not know your master password and cannot reset it. If you forget it, you can regain access with the recovery code that you printed when you signed up. Each code works once, and a new one is generated after use. Without the code, your only other option is a trusted contact, who must have been named before you were locked out. The contact requests access, and it is granted after seven days unless you decline. On Business plans an administrator can reset an employee's work vault, but not their personal vault. If none of these applies, you must delete the account and start again; your subscription carries over, but your saved items do not. Changing the master password signs you out on all other devices.
    - |
      Keyfern Help Centre > Sharing and offline use

      You can send a password to anyone with a secure link. The recipient does not need a Keyfern account. Links expire after 24 hours by default and contain a copy of the item, so later edits are not shown. Shared folders, in contrast, stay in sync and require every member to have an account. Removing someone from a folder does not change the passwords they have already seen, so we recommend changing them. Passkeys cannot be shared by either method.

      The desktop and mobile apps work offline, whereas the web vault does not. While offline you can view items but not edit them. Attachments are unavailable offline unless you have marked them as favourites. Exported files are not encrypted, and should be deleted as soon as you have finished with them.
  answers:
    - query: Does my mum need an account to open a link I send her?
      answer: |
        No, secure links <<work without|||require|||polarity>> a Keyfern account. By default she'll have <<24 hours|||seven days|||number>> before it expires.
    - query: forgot my master password!!! what now
      answer: |
        Don't panic. Keyfern itself has no way to reset it, but try these:

        1. **Your recovery code.** You printed it at sign-up, and it's single-use.
        2. **A trusted contact.** This works <<only if you named them before|||even if you name them after|||condition>> the lockout. They request access and get it after seven days, provided you <<don't decline|||decline|||polarity>>.
        3. **Your administrator,** if you're on a Business plan. They can reset your <<work|||personal|||entity>> vault only.

        Failing all that, you'd have to delete the account and start over, <<keeping your subscription but losing your saved items|||keeping your saved items but losing your subscription|||relation>>.
    - query: Will I be able to use Keyfern on a flight with no wifi?
      answer: |
        Yes, as long as you use the desktop or mobile app, since the web vault needs a connection. Your items will be <<read-only|||editable|||polarity>> while you're offline.

        If you'll need any attachments, mark them as favourites, because <<only those|||all except those|||condition>> are available offline.
- context:
    - |
      Setting up Lumora mesh Wi-Fi

      The kit contains one Hub and two Satellites. Only the Hub has a modem port. Restart your modem, connect the Hub, and wait for a steady white light before plugging in the Satellites. Place each Satellite about halfway between the Hub and the area with poor signal, not in the dead spot itself. A pulsing amber light means that a Satellite is too far from the Hub; a steady red light means that the Hub has no internet connection. Setup requires the mobile app and cannot be done in a browser. If you reuse your old network name and password, your devices will reconnect without being set up again. Satellites can be wired to the Hub by Ethernet, which improves speed but is not required. The units are not weatherproof.
    - |
      Guest network, controls and resets

      Devices on the guest network can reach the internet but cannot see your printers or speakers. The guest network is off by default. Pausing a child's device and setting bedtimes are included for everyone, while content filtering needs a Lumora Plus subscription. Neither feature affects mobile data. In bridge mode all parental controls are disabled, though the guest network continues to work.

      Firmware updates install automatically at 3 am. You can change the hour but cannot turn updates off. Pressing the reset button for 5 seconds restarts a unit and keeps its settings. Holding it for 15 seconds erases everything. Resetting the Hub also resets the Satellites, but resetting a Satellite has no effect on the Hub. Remove the kit from your account before selling it.
  answers:
    - query: satellite is pulsing amber
      answer: |
        That means <<it's too far from the Hub|||the Hub has no internet connection|||relation>>. Try it about halfway between the Hub and the weak-signal area.
    - query: Are parental controls free?
      answer: |
        Partly. <<Pausing devices and setting bedtimes cost nothing extra, but content filtering is|||Content filtering costs nothing extra, but pausing devices and setting bedtimes are|||relation>> only for Lumora Plus subscribers.

        Two limits to know about: your child's mobile data is <<unaffected|||covered too|||polarity>>, and none of the controls work in <<bridge mode|||the mobile app|||entity>>.
    - query: how do I install this thing
      answer: |
        You'll need the mobile app, as setup in a browser isn't possible.

        1. Restart your modem.
        2. Connect the Hub. The Satellites have no modem port.
        3. Once the light is steady <<white|||red|||entity>>, plug in the Satellites.
        4. Put each one <<midway to the dead spot rather than in it|||in the dead spot itself|||polarity>>.

        **Tips**
        - Keep your old network name and password, and your devices will reconnect by themselves.
        - Wiring the Satellites by Ethernet is <<optional, though it's faster|||required|||overstated>>.
- context:
    - |
      Editing and cancelling invoices in Tallybird

      A draft can be edited or deleted freely. An invoice receives its number when it is sent, not when it is created. After sending, you can still change the due date and the notes, but not the amounts. Sent invoices cannot be deleted. If nothing has been paid, void the invoice; if a payment has been recorded, issue a credit note instead. A voided invoice keeps its number, which is never reused, and is left out of your sales reports. Tallybird does not tell the customer when you void an invoice. A credit note reduces what the customer owes but does not send any money back, so refunds must be made separately. Invoices in a locked tax period cannot be changed until your accountant unlocks the period.
    - |
      Reminders and online payments

      Automatic reminders go out 3 days and 14 days after the due date. They stop when the invoice is paid in full; a part payment does not stop them. You can turn them off for an individual customer. Reminders are never sent at weekends. Late fees are not added unless you enable them in Settings.

      Customers can pay by card or by bank debit without creating an account. Card payments cost 2.4% and reach you in two days. Bank debits cost 0.8% and take five days. The fee is deducted from your payout and cannot be passed on to the customer. If you refund a payment, the fee is not returned. Online payments are marked as paid automatically, whereas cheques and cash must be recorded by hand.
  answers:
    - query: customer paid half, will they still get reminders?
      answer: |
        Yes, reminders <<keep going until the invoice is fully paid|||stop after a part payment|||condition>>. You <<can|||can't|||polarity>> switch them off for just that customer.
    - query: I sent an invoice with the wrong amount. How do I fix it?
      answer: |
        Once an invoice is sent, its <<amounts are|||due date is|||entity>> fixed and deleting it isn't possible. What you do depends on payment:

        - **Nothing paid yet:** void it. It drops out of your sales reports, and its number <<won't be used again|||is reused|||polarity>>. The customer <<isn't|||is automatically|||polarity>> told.
        - **Payment recorded:** issue a credit note. That lowers what they owe, and any refund has to be made separately.

        If the invoice is in a locked tax period, your <<accountant|||customer|||entity>> has to unlock that first.
    - query: card vs bank debit - which is better for me
      answer: |
        <<Bank debit is cheaper and card is faster|||Card is cheaper and bank debit is faster|||relation>>. The fee is either 2.4% for a two-day payout or 0.8% for a <<five|||14|||number>>-day one.

        Either way, the fee comes out of your payout, and you <<bear it yourself|||can pass it on to the customer|||polarity>>. You don't get it back if you refund the payment.
- context:
    - |
      Skerry R5 robot vacuum: maps and zones

      On its first run the R5 maps your home without cleaning. Open all doors and do not pick the robot up, or the map will be lost. It navigates by laser and so works in the dark, but mirrors can confuse it. It stores up to three floors. You do not need a second dock for upstairs, though the robot cannot recharge or empty itself there. A No-Go Zone keeps the robot out altogether. A No-Mop Zone lets it vacuum but not mop. Cliff sensors stop it from falling down stairs; they sometimes mistake black rugs for a drop, and they cannot be switched off. Without Wi-Fi you can still start a full clean with the button on top, but zones and schedules cannot be edited.
    - |
      Mopping and maintenance

      Fill the tank with cold water only. Detergent corrodes the pump and is not covered by the warranty. The robot lifts its mop automatically on short carpet, but deep carpet must be protected with a zone. Do not use the mop on unsealed wood. The R5 is not designed to pick up spilled liquid.

      Wash the mop pad after every use. It can go in the washing machine but not in the tumble dryer. Rinse the filter every two weeks and let it dry for 24 hours before refitting, since a damp filter reduces suction. Replace the side brush every three months and the main brush every six. The dock's dust bag is not reusable. Wipe the sensors with a dry cloth. Leave the robot on its dock between cleans; it cannot be overcharged.
  answers:
    - query: Can I run it at night with the lights off?
      answer: |
        Yes, it steers by laser, so it <<doesn't need light|||can't work in the dark|||polarity>>. <<Mirrors|||Doors|||entity>> can throw it off, though.
    - query: why won't it go on my black rug, and can I turn that off
      answer: |
        The cliff sensors, which keep it from falling down stairs, <<sometimes|||always|||overstated>> read <<a black rug as a drop|||a drop as a black rug|||relation>>. That's probably what's happening here.

        Those sensors <<have to stay on|||can be switched off|||polarity>>.
    - query: maintenance schedule pls
      answer: |
        | When | Task |
        |---|---|
        | After each use | Wash the mop pad (<<machine wash is fine, tumble drying isn't|||tumble drying is fine, machine washing isn't|||relation>>) |
        | Every two weeks | Rinse the filter and dry it for 24 hours |
        | Every three months | Replace the <<side brush|||mop pad|||entity>> |
        | Every six months | Replace the main brush |

        A few extra pointers:

        - Put nothing but cold water in the tank, as detergent corrodes the <<pump|||sensors|||entity>>.
        - Dust bags are <<single-use|||reusable|||polarity>>.
        - It's safe to leave the robot docked, with no risk of overcharging.
- context:
    - |
      Downloads on Reelhouse

      Downloads are available on the Standard and Family plans, but not on Basic. You can download to phones and tablets; laptops and TVs are not supported. Most titles can be downloaded, although live sport never can. An unwatched download lasts for 30 days. Once you press play, you have 48 hours to finish it. Expired titles can be downloaded again as long as they are still in the catalogue. By default the app downloads over Wi-Fi only. Watching a download does not count towards your limit on simultaneous streams. Downloads continue to play when you are abroad, even if the title is not offered in that country. Signing out deletes all downloads from the device, but updating the app does not. Subtitles are included automatically.
    - |
      Changing, pausing or cancelling your plan

      Upgrades take effect immediately, and you pay the difference for the rest of the month. Downgrades take effect on your next billing date. Only the account holder can change the plan. You can pause a monthly plan for up to three months, during which you are not billed and cannot watch. Annual plans cannot be paused. There is no cancellation fee, and you keep access until the end of the period you have paid for. We do not refund part months. If you subscribed through your mobile carrier, you must cancel with the carrier rather than with us. Profiles and viewing history are kept for ten months after you leave. Films that you have bought remain yours to watch without a subscription. Deleting the app does not cancel your plan.
  answers:
    - query: is there a fee to cancel
      answer: |
        No, cancelling is free, and you can keep watching until <<your paid period ends|||ten months after you leave|||number>>. If you signed up through your mobile carrier, cancel with <<them|||Reelhouse|||entity>>.
    - query: Going overseas for two weeks, want to download stuff for the trip. Anything to know?
      answer: |
        Good idea! Downloads keep playing abroad, <<whether or not|||but only if|||condition>> the title is offered there.

        - **Plan:** any except <<Basic|||Standard|||entity>>.
        - **Device:** phones and tablets only.
        - **Titles:** <<most can be downloaded, though not|||all can be downloaded, including|||overstated>> live sport.
        - **Expiry:** <<30 days if unwatched, or 48 hours once you press play|||48 hours if unwatched, or 30 days once you press play|||relation>>.

        Stay signed in, because signing out wipes your downloads. Updating the app <<leaves them alone|||deletes them too|||polarity>>.
    - query: I want to save money for a bit. Downgrade or pause?
      answer: |
        Either can work. A downgrade starts <<on your next billing date|||immediately|||relation>>, and nobody other than the account holder can make the change.

        Pausing is just for <<monthly|||annual|||entity>> plans. It stops your bills for up to three months, but you <<lose the ability to|||can still|||polarity>> watch during that time.
- context:
    - |
      Hasplock Touch: codes and access

      The lock holds up to 40 codes. Permanent codes work at all times, scheduled codes work only on the days you choose, and one-time codes are erased after a single use. Guests do not need the app to use a code. Codes are stored in the lock itself, so they keep working during an internet outage. Adding or removing a code from away requires the Hasplock Bridge, which is sold separately; without it your phone must be within Bluetooth range. After five wrong attempts the keypad is disabled for three minutes, but the app and the physical key still work. Voice assistants can lock the door but cannot unlock it. The activity log shows which code was used. It does not record entries made with the physical key.
    - |
      Batteries and auto-lock

      The lock takes four AA alkaline batteries, which typically last nine months. Do not use rechargeable batteries, as their lower voltage makes the low-battery warning unreliable. If the batteries run flat, the door stays locked. Hold a 9-volt battery against the contacts under the keypad and enter your code as usual. Changing the batteries does not erase codes. From inside, the thumb turn always opens the door, with or without power.

      Auto-lock is off until you enable it. With the door sensor fitted, it waits until the door is closed before throwing the bolt. Without the sensor it runs on a timer, even if the door is open. A misaligned bolt strains the motor, which in turn drains the batteries, so adjust the strike plate if you hear grinding.
  answers:
    - query: if my wifi goes down can the cleaner still get in with her code
      answer: |
        Yes, codes live in the <<lock|||Bridge|||entity>>, so an internet outage doesn't stop them. She <<can manage without|||also needs|||polarity>> the app.
    - query: Batteries died and I'm stuck outside!
      answer: |
        Hold <<a 9-volt|||an AA|||entity>> battery against the contacts under the keypad and type your code as normal. Anyone indoors can also open it with the thumb turn, which <<needs no|||needs|||polarity>> power.

        Once you're in, fit four AA <<alkaline|||rechargeable|||entity>> batteries. Your codes will still be there.
    - query: Thinking of using this for my rental flat. What can and can't it do?
      answer: |
        **It can:**
        - store up to 40 codes, including scheduled and one-time ones
        - show you which code was used
        - disable the keypad for <<three minutes after five|||five minutes after three|||relation>> wrong tries
        - <<lock, but not unlock,|||unlock, but not lock,|||relation>> by voice

        **It can't:**
        - log entries made with <<the physical key|||one-time codes|||entity>>
        - let you change codes remotely, <<unless you buy|||even if you buy|||condition>> the separate Bridge

        If you turn on auto-lock, fit the door sensor. Otherwise it goes by a timer <<regardless of whether|||but waits until|||condition>> the door is closed.
- context:
    - |
      Stowaway Backup: what is backed up

      Stowaway backs up your documents, photos and mail every hour. It skips applications and the operating system. External drives are included only if you select them, and network drives are not supported at all. There is no limit on file size. The first backup uploads everything and may take days; later backups upload only the parts of files that have changed. Backups pause when a laptop is on battery, unless you change this under Power. Stowaway is not a sync service, so editing a file on one computer does not update it on another. Old versions and deleted files are kept for 90 days. If an external drive stays disconnected for 60 days, its backup is removed, and we email you a warning beforehand.
    - |
      Restoring files

      There are two ways to restore. Downloading is free and is best for a few files. For a whole computer we can post you a drive, for a deposit of $120 that is refunded if you return the drive within a month. We pay the outbound postage and you pay the return postage. Restored files are placed in a new folder and never overwrite existing ones. You can restore to a different computer, including one with a different operating system. Turn off backups on the new computer until the restore has finished.

      If you have set a private key, you must enter it before any restore. We keep no copy of the key, and without it your data cannot be decrypted. The mobile app can view and download files but does not back up your phone.
  answers:
    - query: Will a restore overwrite what's on my computer?
      answer: |
        No, your existing files are <<left untouched|||overwritten|||polarity>>, and the restored ones go into a new folder.
    - query: what does stowaway actually cover?
      answer: |
        **Backed up every hour**
        - Documents, photos and <<mail|||applications|||entity>>, <<of any size|||up to a file size limit|||polarity>>
        - External drives, <<but not unless|||whether or not|||condition>> you select them

        **Not backed up**
        - The operating system
        - Network drives
        - Your phone

        Deleted files and old versions stick around for <<90|||60|||number>> days. By default, a laptop's backups <<pause|||continue|||polarity>> while it's on battery.
    - query: My laptop was stolen. Best way to get everything back onto a new one with another OS?
      answer: |
        Sorry, that's awful. A different operating system is no obstacle. For a whole computer, Stowaway can post you a drive for a $120 deposit, which you get back <<provided|||whether or not|||condition>> you return the drive within a month. <<They cover postage out and you cover it back|||You cover postage out and they cover it back|||relation>>.

        Keep backups switched <<off|||on|||polarity>> on the new laptop until the restore is done. If you set a private key you'll need it, as Stowaway doesn't hold a copy.
- context:
    - |
      Pots and round-ups | Marlo Bank help

      A pot keeps money apart from your main balance. You can have up to twelve. Card payments are always taken from the main balance and never from a pot, so a payment can be declined even when your pots are full. Direct debits can be paid from a Bills pot. Savings pots earn interest and Bills pots do not. Withdrawals from a Savings pot arrive the next working day, while those from a Bills pot are instant. You may lock a pot until a date of your choice. Unlocking it early carries no penalty but takes 24 hours. Round-ups move the spare change from each card payment into a pot, and are skipped if your balance is below £10. Pots in a personal account cannot be shared.
    - |
      Lost cards and disputed payments

      Freeze your card in the app as soon as you notice that it is missing. Freezing blocks card payments and cash withdrawals, but direct debits and incoming transfers carry on. You can unfreeze it at any time. Cancelling, on the other hand, is permanent. A replacement card has a new number and the same PIN. The first replacement each year is free and later ones cost £5, unless the card was stolen. You can add the new card to your phone's wallet before it arrives.

      A pending payment cannot be disputed until it has completed. For faulty goods, contact the retailer first and come to us if they have not helped within 15 days. For fraud, contact us at once. We will never ask you to move money to another account.
  answers:
    - query: Will my rent direct debit bounce if I freeze my card?
      answer: |
        Freezing <<doesn't stop|||blocks|||polarity>> direct debits. It blocks card payments and <<cash withdrawals|||incoming transfers|||entity>>.
    - query: Savings pot or Bills pot?
      answer: |
        It depends on what the money's for.

        **Savings pot**
        - <<Pays|||Doesn't pay|||polarity>> interest
        - Withdrawals arrive <<the next working day|||instantly|||relation>>

        **Bills pot**
        - No interest
        - Withdrawals are instant
        - Can pay your <<direct debits|||card payments|||entity>>

        You can have up to <<twelve|||15|||number>> pots and lock one until a date you choose. Unlocking early is penalty-free, but there's a 24-hour wait.
    - query: card got stolen and I already had one replacement this year. what'll it cost
      answer: |
        The £5 fee for later replacements <<doesn't apply|||still applies|||condition>> when a card is stolen. Freeze it in the app right away, and contact Marlo immediately if you spot any fraud.

        Your new card will have <<a different number but the same PIN|||a different PIN but the same number|||relation>>, and you <<needn't|||have to|||polarity>> wait for it to arrive before adding it to your phone's wallet.
- context:
    - |
      Recording a Parley meeting

      The host and co-hosts can start a recording. Other participants cannot, unless the host grants permission during the call. Everyone hears an announcement when recording begins, and this cannot be muted. Cloud recordings are available on paid plans and include a transcript. Local recordings are available on every plan, have no transcript, and cannot be made from a phone. Public chat is saved with the recording, but private messages are not. Breakout rooms are not captured in cloud recordings. A cloud recording belongs to the person who scheduled the meeting, regardless of who started it. Processing usually takes about as long as the meeting itself. Cloud recordings are deleted after 180 days unless you star them. Turning on end-to-end encryption disables cloud recording and dial-in.
    - |
      Waiting rooms and meeting limits

      With the waiting room on, guests wait until a host admits them, while colleagues signed in to your organisation go straight through. People in the waiting room can read messages from the host but cannot reply. Locking a meeting stops anyone else from joining, even those with an invitation. A participant who has been removed cannot rejoin the same meeting.

      Free meetings end after 45 minutes, except for one-to-one calls, which have no time limit. The limit depends on the plan of the person who scheduled the meeting and not on the plans of those attending. Free meetings hold 50 people and paid meetings 300. If the host leaves, a co-host takes over; if there is no co-host, the meeting ends. Guests can join from a browser without installing anything.
    - |
      Captions and transcripts

      Live captions are free on all plans. Each participant turns them on for themselves, and nobody else can see that they have done so. Captions are not stored after the call. They are available in English, Spanish and German, and the host sets the spoken language for the whole meeting. Translated captions require the Enterprise plan. Background noise lowers accuracy, so a headset is recommended.

      Transcripts are produced after the meeting from the cloud recording. The owner of the recording can correct the text; viewers can search it but not change it. Correcting a transcript does not alter the audio. Speakers who dialled in by telephone are labelled by number rather than by name. Deleting a recording deletes its transcript as well, but you can delete a transcript and keep the recording.
  answers:
    - query: will my DMs show up in the recording
      answer: |
        No, <<only public chat is|||only private messages are|||entity>> saved with the recording.
    - query: I'm on the free plan and scheduling a call with 6 people, one has a paid plan. Do we get cut off?
      answer: |
        Yes, after <<45|||50|||number>> minutes. The limit follows the plan of whoever <<scheduled|||attends|||entity>> the meeting, and on the free plan only one-to-one calls run without one.

        If the person with the paid plan schedules it instead, their plan is the one that counts. Guests can join in a browser, <<with nothing to install|||but only after installing Parley|||polarity>>.
    - query: cloud or local recording? I need a transcript
      answer: |
        Go with **cloud**, since local recordings come without a transcript.

        What to know about cloud recordings:

        - They need a paid plan, and end-to-end encryption has to be <<off|||on|||polarity>>.
        - They <<leave out|||capture|||polarity>> breakout rooms.
        - The owner is whoever <<scheduled the meeting|||started the recording|||entity>>. Viewers can search the transcript but can't edit it.
        - They're removed after 180 days<< if you haven't starred them|||, starred or not|||condition>>.
        - Deleting the <<recording also removes the transcript|||transcript also removes the recording|||relation>>, but not the other way round.
- context:
    - |
      Tern & Tarn Ridgeline jacket: care guide

      The jacket has two defences against rain. The inner membrane keeps water out, and the outer coating makes drops bead and roll off. When the coating wears, the fabric soaks up water and the jacket feels clammy, although it is not actually leaking. Dirt damages the membrane, so regular washing lengthens the jacket's life. Close all zips and wash at 30 degrees with liquid detergent. Do not use powder, fabric softener or bleach. Rinse twice. Then tumble dry on low for 20 minutes, because heat reactivates the coating. If you have no dryer, use a cool iron over a towel. Apply a reproofing spray only if water still fails to bead after drying. Never dry-clean the jacket. Store it on a hanger rather than in its stuff sack.
    - |
      Repairs

      We repair manufacturing faults, such as peeling seam tape, free of charge for the life of the garment, and no proof of purchase is needed. Accidental damage is repaired for a fee: £18 for a patch and £35 for a new zip. We send a quote first and start work after you have accepted it. Garments must be washed before they are sent, or they will be returned unrepaired. Our shops can accept a jacket for repair, but the work is all done at our workshop. Repairs normally take three weeks, and longer in winter. We try to match the colour but cannot guarantee it. A temporary fix with repair tape does not affect your cover. Do not sew the fabric, as needle holes let water through. We do not alter sleeves or hems.
  answers:
    - query: is it bad to wash my jacket often?
      answer: |
        No, regular washing <<extends|||shortens|||polarity>> its life, because dirt harms the <<membrane|||zips|||entity>>.
    - query: Jacket feels damp inside and rain doesn't bead any more. Fix?
      answer: |
        It sounds like the outer coating has worn, which makes the jacket clammy <<without it really leaking|||because it's leaking|||polarity>>. Try this:

        1. Do up the zips and wash at <<30|||35|||number>> degrees with <<liquid detergent|||powder|||entity>>. Skip softener and bleach.
        2. Rinse twice.
        3. Tumble dry on low for 20 minutes so the heat can reactivate the coating. A cool iron over a towel works if you don't have a dryer.
        4. Don't bother with reproofing spray <<unless water still won't bead|||if water still won't bead|||condition>>.

        Afterwards, keep it <<on a hanger, not in the stuff sack|||in the stuff sack, not on a hanger|||relation>>.
    - query: I ripped my sleeve on a fence. Can you repair it?
      answer: |
        Yes. As it's accidental damage there's a fee, which is <<£18|||£35|||number>> for a patch, and work won't begin until you've accepted a quote. Wash the jacket before sending it. Repairs normally take three weeks, longer in winter, and a colour match is <<attempted but not promised|||guaranteed|||overstated>>.

        In the meantime you can <<use repair tape, but don't sew it|||sew it, but don't use repair tape|||relation>>.
