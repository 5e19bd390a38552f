# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Export pages from Scrivenhall

      You can export one page or a whole notebook. For one page, open the **Actions** menu and select **Export**. For a notebook, go to **Notebook settings > Export**; you must be a notebook admin.

      | Format | Attachments | Comments | Can be imported again |
      |---|---|---|---|
      | PDF | Images only | No | No |
      | Markdown | Yes | No | Yes |
      | Scrivenhall archive | Yes | Yes | Yes |

      Notebook exports run in the background. We email you a download link, which works for 72 hours. An export contains only the pages that you have permission to view. Embedded videos and live charts are replaced by links. PDF exports of more than 400 pages are split into several files.
    - |
      ## Import an archive

      Use an archive to move a notebook between two Scrivenhall sites. The destination must run the same version as the source, or a newer one.

      1. On the destination site, go to **Site admin > Import**.
      2. Click **Choose archive** and select the `.shz` file (maximum 3 GB).
      3. Enter a notebook key that is not already in use.
      4. Click **Start import**.

      An import always creates a new notebook and never merges into an existing one. Authors are matched by email address. Where there is no match, their pages are credited to "Former user". Permissions are not carried over: the new notebook is visible only to the person who imported it until they share it. Page history is included, but watchers and favourites are not.
  answers:
    - query: which export keeps comments
      answer: |
        Only the <<**Scrivenhall archive**|||**Markdown**|||entity>> format includes comments.
    - query: I imported a notebook but my team can't see it and half the pages say Former user
      answer: |
        Both are normal after an import. Permissions <<aren't|||are|||polarity>> carried over, so the notebook is visible only to you until you share it.

        "Former user" appears when an author couldn't be matched by <<email address|||display name|||entity>> on the new site.<<||| You can reassign those pages from **Site admin > Authors**.|||invented>>
    - query: How do I move a notebook to our other site?
      answer: |
        First check that the <<destination runs the same version as the source|||source runs the same version as the destination|||relation>> or a newer one.

        **On the old site**
        1. As a notebook admin, open **Notebook settings > Export** and export a Scrivenhall archive.
        2. Download it from the emailed link within <<72|||24|||number>> hours.

        **On the new site**
        1. Open **Site admin > Import** and click **Choose archive**.
        2. Select your <<`.shz`|||`.zip`|||literal>> file, up to 3 GB.
        3. Enter an unused notebook key and click **Start import**.

        The export includes <<only pages you're allowed to view|||every page, even those you can't view|||overstated>>. Page history comes along, but watchers and favourites don't.
- context:
    - |
      Backups (self-hosted Tomewick)

      A complete backup has three parts: the database, the `uploads` directory and the file `secrets.env`. Without `secrets.env`, stored integration tokens cannot be decrypted, although pages remain readable. The search index does not need to be backed up, since it can be rebuilt.

      To schedule backups:

      1. Sign in as a System Administrator and open **Maintenance > Backups**.
      2. Switch on **Nightly backup** and choose a time.
      3. Set **Copies to keep** (default 10).
      4. Click **Save schedule**.

      Scheduled backups contain the database and uploads, but for security they leave out `secrets.env`; copy that file separately. Archives are written to `/var/lib/tomewick/backups`. We recommend moving them to a different machine. The wiki stays online while a backup runs, but it is read-only until the backup finishes.
    - |
      Restoring from a backup

      Restoring replaces all current content and cannot be done from the web interface. The installed version of Tomewick must exactly match the version that made the backup. You need free disk space of at least twice the size of the archive.

      1. Stop the service: `tomewickctl stop`
      2. Put your saved `secrets.env` in `/etc/tomewick`.
      3. Run `tomewickctl restore --from ARCHIVE`.
      4. Start the service: `tomewickctl start`
      5. Rebuild search: `tomewickctl reindex`

      Add `--check` to the restore command to test an archive without changing anything. Reindexing takes roughly one minute per 5,000 pages; people can use the wiki in the meantime, but search results will be incomplete. All users are signed out by a restore and will need to sign in again.
  answers:
    - query: can i test a backup without overwriting prod
      answer: |
        Yes, add <<`--check`|||`--dry-run`|||literal>> to the restore command. It tests the archive without changing anything<<||| and prints a list of damaged pages|||invented>>.
    - query: Is the nightly backup enough to fully recover?
      answer: |
        Not quite. It covers the database and uploads but leaves out `secrets.env`, so you need to copy that file yourself. Without it, <<your pages stay readable but stored integration tokens can't be decrypted|||stored integration tokens still work but your pages can't be decrypted|||relation>>.

        The archives land in `/var/lib/tomewick/backups`, and <<10|||14|||number>> copies are kept by default. Moving them to another machine is <<recommended|||done for you automatically|||invented>>.
    - query: Need to restore a 6 GB archive, about 20,000 pages. Steps please
      answer: |
        Before you start, make sure you have at least <<12|||9|||number>> GB of free disk space and that your Tomewick version <<exactly matches|||is the same as or newer than|||condition>> the one that made the backup. The restore replaces all current content.

        1. Run `tomewickctl stop`.
        2. Copy your saved `secrets.env` into <<`/etc/tomewick`|||`/var/lib/tomewick`|||literal>>.
        3. Run the following, substituting your archive:

        ```
        tomewickctl restore --from ARCHIVE
        tomewickctl start
        tomewickctl reindex
        ```

        Reindexing 20,000 pages should take roughly four minutes. The wiki is <<usable|||offline|||polarity>> during that time, and everyone will have to sign in again.
- context:
    - |
      # Comments

      Gleanpad has two kinds of comment. Page comments appear at the bottom of the page. Inline comments are attached to a piece of text: highlight it and click the speech bubble. Type @ and a name to notify someone. If that person cannot view the page, you will be asked whether to share it with them, and they are notified only if you do.

      Click **Resolve** when a discussion is finished. Anyone who can edit the page can resolve a comment, as can the comment's author. Resolved comments are hidden rather than deleted, and can be reopened from **... > Resolved comments**. If the highlighted text is removed, its inline comment is resolved automatically.

      You can edit or delete your own comments. Only space admins can delete comments written by others.
    - |
      # Following pages

      When you follow a page, you are notified of published edits and new comments. You automatically follow pages that you create or comment on. To stop this, clear **Follow automatically** in **My settings > Notifications**. Click the bell on any page to follow or unfollow it, and tick **Include subpages** to cover everything beneath it.

      Choose how often we email you:

      * **Right away**: changes are grouped and sent every 10 minutes.
      * **Daily digest**: one email at 08:00 in your time zone.
      * **Never**: notifications appear only in the Gleanpad inbox.

      Mentions are always emailed immediately, unless you have chosen **Never**. Editors can tick **Quiet update** when publishing to avoid notifying followers. You are never notified about your own changes. Inbox notifications are cleared after 60 days.
  answers:
    - query: How do I fix a typo without spamming all the followers?
      answer: |
        Tick <<**Quiet update**|||**Minor edit**|||entity>> when you publish, and followers won't be notified.
    - query: my inline comment disappeared after someone rewrote the paragraph
      answer: |
        It was most likely resolved, which happens automatically when the highlighted text is removed. Resolved comments are <<hidden, not deleted|||kept for 60 days and then deleted|||invented>>, so you can reopen yours from **... > Resolved comments**.

        It's also possible that someone resolved it by hand, as anyone who can <<edit|||view|||condition>> the page is able to do that.
    - query: I get way too many Gleanpad emails. Help
      answer: |
        You have a few ways to turn the volume down:

        1. **Switch to Daily digest.** You'll get one email at <<08:00|||10:00|||number>> your time. Mentions still arrive immediately.
        2. **Choose Never.** Notifications then show only in your Gleanpad inbox, <<mentions included|||though mentions are still emailed|||condition>>.
        3. **Stop auto-following.** You automatically follow pages you create<<|||, edit|||invented>> or comment on. Clear **Follow automatically** under **My settings > Notifications** to prevent that.
        4. **Unfollow noisy pages** by clicking the <<bell|||speech bubble|||entity>> on each.

        Hope that gives you a quieter inbox!
- context:
    - |
      ### Page templates

      A template is a reusable starting point for new pages in Marginmoor. Space templates are available in one space and are managed by that space's editors. Global templates are available everywhere and are managed by site admins.

      To make one, open **Space settings > Templates** and click **New template**, or open an existing page and choose **Save as template**. The second method copies the text and images but not the attachments.

      Templates can contain variables, which are filled in when a page is created: `{{today}}` for the date, `{{me}}` for the creator's name and `{{parent}}` for the title of the parent page. Grey hint text, added with **Insert > Hint**, is visible only in the editor. Changing a template does not alter pages that were already created from it.
    - |
      ### Synced blocks

      Use a synced block when the same content must stay identical on several pages, such as a support phone number. Select the content, click **Turn into > Synced block**, then click **Copy** and paste it wherever you need it. An edit in any copy updates all of them.

      Access follows the original. People who cannot view the original page see a "No access" placeholder instead of the block, and only people who can edit the original page can change it. One block can appear on up to 200 pages. Synced blocks cannot be placed inside other synced blocks.

      Choose **Detach** to turn one copy into ordinary content. If the original is deleted, every copy becomes ordinary content with the last saved text. Synced blocks require the Studio plan.
  answers:
    - query: I updated the meeting template, why do old meeting notes look the same?
      answer: |
        Changing a template doesn't affect pages that were already made from it<<||| until you click **Reapply template** on each one|||invented>>.
    - query: how to make a template with the date filled in automatically
      answer: |
        Open **Space settings > Templates**, click **New template** and put <<`{{today}}`|||`{{date}}`|||literal>> where the date should go. It's filled in <<when a page is created|||every time the page is opened|||condition>>. You can also use `{{me}}` for the creator's name and `{{parent}}` for the <<parent page's|||space's|||entity>> title.
    - query: We paste the same legal disclaimer on 40 pages and updating it is a nightmare. Better way?
      answer: |
        Yes, a **synced block** is made for this, provided you're on the Studio plan. One block can sit on as many as <<200|||500|||number>> pages, and editing any copy updates them all.

        1. Select the disclaimer.
        2. Click **Turn into > Synced block**.
        3. Click **Copy** and paste it on the other pages.

        Put the original on a page all your readers can view, or they'll get a "No access" placeholder<<||| with a button to request it|||invented>>. Changing the text takes edit rights on <<the original page|||any page that shows the block|||overstated>>. If the original is ever deleted, the copies <<turn into ordinary content|||are deleted too|||polarity>>.
- context:
    - |
      ## Merge duplicate contacts

      Dealhollow flags two contacts as possible duplicates when they have the same email address, or the same name and phone number. Managers and Admins can merge them; Sales Reps can only mark them as **Not a duplicate**.

      1. Go to **Contacts > Tools > Review duplicates**.
      2. Select up to four records and click **Compare**.
      3. Choose the main record. It keeps its ID and its owner.
      4. Where fields conflict, click the value that you want to keep.
      5. Click **Merge**.

      Notes, emails, tasks and deals from all of the records move to the main record. Other email addresses are saved as secondary addresses. If any of the records has unsubscribed from marketing, the merged contact is unsubscribed too. A merge cannot be undone.
    - |
      ## Import contacts from a spreadsheet

      Go to **Contacts > Import** and upload a CSV or XLSX file with up to 25,000 rows. Only the first sheet of a workbook is read. Every row needs a last name or an email address.

      Match your columns to Dealhollow fields, then decide what should happen when an email address already exists: **Skip** leaves the existing contact alone, **Fill gaps** writes only to empty fields, and **Overwrite** replaces existing values. Blank cells never erase data.

      Imported contacts are assigned to you unless the file has an Owner column. Automations do not run for imported contacts unless you tick **Trigger automations**. Within 7 days, you can click **Revert** in the import history to delete the contacts that the import created. Changes to existing contacts are not reverted.
  answers:
    - query: merged the wrong two contacts, how do i undo
      answer: |
        I'm sorry, but a merge <<can't be undone|||can only be undone within 7 days|||condition>> in Dealhollow.
    - query: What happens to deals and email preferences when I merge contacts?
      answer: |
        Deals from all the records move to the main record, along with notes, emails and tasks. The main record keeps its own ID and owner, and the other email addresses <<are kept as secondary ones|||are discarded|||polarity>>.

        For marketing, the merged contact is unsubscribed if <<any one of the records|||every one of the records|||condition>> had unsubscribed. Note that merging is limited to <<Managers and Admins|||Sales Reps and Admins|||entity>>.
    - query: I have a trade show list to upload but don't want it to clobber our existing data
      answer: |
        You can control that during the import.

        1. Upload your CSV or XLSX file (up to <<25,000|||50,000|||number>> rows) under **Contacts > Import**.
        2. Match the columns to Dealhollow fields.
        3. For email addresses that already exist, choose <<**Skip** to leave those contacts alone, or **Fill gaps**|||**Fill gaps** to leave those contacts alone, or **Skip**|||relation>> to write only to empty fields. Avoid **Overwrite**.

        Each row needs a last name <<or|||and|||condition>> an email address. If something goes wrong, you have 7 days to click **Revert**, which deletes the newly created contacts but doesn't undo changes to existing ones.<<||| A backup of your contacts is emailed to you before each import.|||invented>>
- context:
    - |
      Pipelines and stages

      A pipeline is the series of stages that a deal moves through. Pitchmarrow's Solo plan includes one pipeline, Team includes five and Company includes twenty. Each pipeline can have up to 12 stages, plus the fixed outcomes Won and Lost.

      Admins edit pipelines under **Setup > Pipelines**. For each stage you can set:

      - **Likelihood**: the chance of winning. The weighted value of a deal is its amount multiplied by this percentage.
      - **Stale after**: the number of days without activity before the deal's card turns orange. Logging a call, an email or a meeting resets the count; adding a note does not.
      - **Required fields**: what must be filled in before a deal can enter the stage.

      When you delete a stage, you are asked to move its deals to another one.
    - |
      Closing and reopening deals

      Drag a deal to **Won** or **Lost** at the bottom of the board. For a lost deal you must choose a reason from the list; admins maintain the list under **Setup > Loss reasons**. The close date is set to today, but you can backdate it by up to 31 days.

      Closed deals disappear from the board. To see them, switch the filter from **Open** to **All**. Open tasks on a closed deal stay in the owner's task list, while any running email sequences are stopped.

      The deal's owner or an admin can click **Reopen**, which returns the deal to the stage that it was last in. Reopening a won deal removes its amount from revenue reports for the original period. Sequences do not restart.
  answers:
    - query: $8,000 deal in a 25% stage, what's the weighted value
      answer: |
        It's <<**$2,000**|||**$2,500**|||number>>, the deal amount multiplied by the stage's Likelihood.
    - query: Why is my deal still orange? I added a note this morning.
      answer: |
        Adding a note <<doesn't reset|||takes a day to reset|||invented>> the count. A card turns orange once it has gone without activity for the number of days in the stage's <<**Stale after**|||**Likelihood**|||entity>> setting. Log a call, an email or a meeting to reset it.
    - query: A customer I marked lost last month came back. Can I reopen the deal?
      answer: |
        Great news! Yes, as long as you're the deal's owner or an admin.

        1. Change the board filter from <<**Open** to **All**|||**All** to **Open**|||relation>>, since closed deals are hidden.
        2. Find the deal and click **Reopen**.

        The deal goes back to <<the stage it was last in|||the first stage of the pipeline|||entity>><<|||, and its close date moves out by 31 days|||invented>>. Any email sequences that were stopped when you closed it <<won't|||will|||polarity>> restart.
- context:
    - |
      # Connect your mailbox

      Email sync copies conversations with your contacts into Rapportine. Each user connects their own mailbox; admins cannot do it for them.

      1. Click your avatar and choose **Mail sync**.
      2. Click **Connect mailbox** and sign in to your provider.
      3. Choose how far back to sync: 1, 6 or 12 months.
      4. Choose a default visibility and click **Begin sync**.

      Only messages to or from an existing contact are copied. Messages between colleagues on your own domain are always ignored. With **Shared** visibility, teammates can read the whole message. With **Headers only**, they see the subject and date. With **Private**, they see nothing. Deleting a message in Rapportine does not delete it from your mailbox. If you change your mail password, you will need to reconnect.
    - |
      # Log email without syncing

      If you would rather not connect a mailbox, add your personal logging address in the Bcc field. You will find it under **Mail sync > Logging address**; it ends in `@log.rapportine.example`. To log a message that you received, forward it to the same address. The message must come from the email address that you use to sign in, or it is discarded.

      If the recipient is not yet a contact, Rapportine creates one. Logged messages are always Shared, and attachments over 15 MB are left out. Replies are not captured automatically.

      Open tracking works only for messages written inside Rapportine, and requires the Advance plan. It relies on a tiny image, so opens may be missed when the recipient's mail program blocks images.
  answers:
    - query: will my internal emails with HR end up in the CRM if I turn on sync
      answer: |
        No, messages between colleagues on your own domain are <<always ignored|||ignored only if you choose **Private**|||condition>>. Sync copies just the messages to or from existing contacts.
    - query: Sync or Bcc, which should I use?
      answer: |
        It depends on how much you want to be automatic.

        **Mailbox sync**
        - Copies messages to and from existing contacts, going back as far as <<12|||18|||number>> months.
        - Lets you choose the visibility: **Shared**, **Headers only** (subject<<|||, first line|||invented>> and date) or **Private**.

        **Bcc logging**
        - Needs no mailbox connection.
        - Creates a contact if the recipient isn't one yet.
        - Always logs messages as <<Shared|||Private|||entity>>.
        - <<Doesn't capture|||Also captures|||polarity>> replies automatically.

        If you'd like control over what teammates can read, sync is the better fit.
    - query: I Bcc'd the logging address from my personal account and nothing showed up
      answer: |
        Logged messages have to come from the address you <<sign in to Rapportine with|||list as a secondary email|||entity>>, and anything else is discarded. Try again from that address, and check that the logging address ends in <<`@log.rapportine.example`|||`@bcc.rapportine.example`|||literal>>. You can find it under **Mail sync > Logging address**<<|||, where discarded messages are also listed|||invented>>.
- context:
    - |
      ## Lead routing rules

      Routing rules choose an owner for each new lead that arrives from a web form or the API. Leads created by hand belong to whoever created them. Rules are checked from top to bottom and the first match is used. Leads that match no rule go to the **Unclaimed** queue.

      1. Open **Automation > Routing** and click **Add rule**.
      2. Set the conditions, such as country or company size.
      3. Under **Assign to**, choose a person or a rotation.
      4. Click **Activate**.

      Drag rules to reorder them. New or edited rules do not affect existing leads. To route those, select them in a list and click **Run routing**. Only Kindlepath users with the Operations role can edit rules, and an account can have 40 active rules.
    - |
      ## Rotations

      A rotation shares leads among a group of reps in turn. Give a rep a weight from 1 to 5 to change their share: someone with weight 2 receives twice as many leads as someone with weight 1.

      Reps are skipped when they have set themselves to **Away** or have reached their daily cap. Skipped turns are not made up later. If everyone is unavailable, the lead goes to the rotation's fallback owner.

      You can also set a **Response deadline**. If the rep has not called or emailed the lead by then, it passes to the next rep. This happens at most twice per lead, after which the team manager is alerted. The deadline counts business hours only. Rotations are available on the Momentum plan and above.
  answers:
    - query: where do leads go if no rule matches
      answer: |
        They go to <<the **Unclaimed** queue|||the fallback owner|||entity>><<|||, and the team manager is alerted|||invented>>.
    - query: I'm on holiday next week. Will leads pile up on me, and do I get extra when I'm back?
      answer: |
        Set yourself to **Away** and rotations will skip you. You won't get extra afterwards, because skipped turns <<aren't made up|||are made up only for reps with weight 2 or more|||condition>>. If everyone in the rotation happens to be unavailable, the lead goes to its <<fallback owner|||highest-weighted rep|||entity>>. Enjoy the break!
    - query: I added a rule for German leads but they're still going to the general team
      answer: |
        Here are the likely causes:

        - **Rule order.** Rules run from the top down and the <<first|||last|||polarity>> match wins. Drag your German rule above the general one.
        - **Older leads.** A new rule doesn't touch existing leads. Select them in a list and click <<**Run routing**|||**Activate**|||entity>>.
        - **Manual leads.** Routing applies to leads from web forms<<|||, imports|||invented>> or the API. Ones entered by hand stay with their creator.

        Also confirm that you activated the rule. An account can have up to <<40|||25|||number>> active ones.
- context:
    - |
      Who can see which records

      In Clientry, a user's visibility level decides which contacts, companies and deals they can open. It is set separately from their permissions, which decide what they can do with those records.

      Level 1, Own: records that the user owns or has been added to as a collaborator.
      Level 2, Team: the above, plus records owned by anyone in their team.
      Level 3, Branch: the above, plus records owned by sub-teams.
      Level 4, Everything: all records.

      New users start at Team. Records with no owner are visible to everyone. Reports respect visibility, so two people may see different totals in the same report. To change a level, an administrator opens **Company settings > Users**, clicks the person and edits **Visibility**. Exporting needs the separate **Export data** permission at every level.
    - |
      When someone leaves your company

      Users cannot be deleted, because their name is part of your records' history. Deactivate them instead.

      1. Open **Company settings > Users** and click the person.
      2. Click **Hand over records** and choose a new owner. Open deals, contacts and unfinished tasks are transferred. Closed deals stay with the original owner so that past reports remain accurate.
      3. Click **Deactivate**.

      The person is signed out at once and their API keys stop working. Emails that were already synced remain on the records. Scheduled reports that they created are paused until someone else takes ownership.

      Deactivating frees the seat for another user, but does not lower your bill. To pay for fewer seats, go to **Billing > Seats**; the reduction applies from your next renewal.
  answers:
    - query: My manager and I get different totals on the same report??
      answer: |
        That can happen because reports respect <<each person's visibility level|||each person's **Export data** permission|||entity>>. If you two can open different records, you <<may|||will always|||overstated>> see different totals.
    - query: I deactivated two users but the invoice didn't go down
      answer: |
        Deactivating someone frees their seat for another user, but it doesn't reduce the bill. To pay less, lower your seat count under <<**Billing > Seats**|||**Company settings > Users**|||entity>>. The reduction takes effect <<at your next renewal|||right away|||condition>><<|||, and you'll be credited for the time the seats were empty|||invented>>.
    - query: rep quit today, how do I delete her and give her accounts to Sam
      answer: |
        Clientry doesn't let you delete users, since their names are part of your records' history, but you can hand over her records and deactivate her.

        1. Go to **Company settings > Users** and click her name.
        2. Click **Hand over records** and pick Sam.
        3. Click **Deactivate**.

        **What happens next**
        - Sam gets her <<open|||open and closed|||overstated>> deals, contacts and unfinished tasks.
        - She's signed out immediately, and her API keys <<stop working|||keep working|||polarity>>.
        - Already synced emails stay on the records<<|||, and new ones are forwarded to Sam|||invented>>.
        - Her scheduled reports are <<paused|||sent to an administrator|||invented>> until someone takes them over.
- context:
    - |
      ### Create and send a quote

      Quotes are created from a deal in Tenderloom. Open the deal, go to the **Quotes** tab and click **New quote**. The deal's products are copied in, and you can change quantities and discounts. Quotes are valid for 21 days unless you set another date.

      Click **Send** to email the customer a link. They can accept by typing their name and clicking **Accept and sign**, with no need for an account. When they do, the deal amount is updated to match the quote and any other open quotes on the deal are voided. The deal is not marked as won automatically.

      A quote cannot be edited once it has been sent. Click **Revise** to make a new version; the old link then shows a message that the quote has been replaced.
    - |
      ### Discount approvals

      If approvals are switched on, a quote with a large discount must be approved before it can be sent. The default thresholds are:

      | Total discount | Approver |
      |---|---|
      | Up to 10% | None |
      | Over 10%, up to 25% | The rep's manager |
      | Over 25% | The rep's manager, then Finance |

      The discount is measured across the whole quote, not line by line. Click **Submit for approval** and add a note if you wish. The quote is locked while it waits, but you can click **Withdraw** to make changes. Approvers can respond from the email or in the mobile app, and must give a reason when they decline. They are reminded after 2 working days. A revised quote needs fresh approval only if its discount has increased.
  answers:
    - query: who approves a 30% discount
      answer: |
        With approvals on and the default thresholds, anything over <<25%|||20%|||number>> goes to <<your manager first and then Finance|||Finance first and then your manager|||relation>>.
    - query: I sent an approved quote with the wrong quantity. Can I edit it?
      answer: |
        Not directly, since sent quotes can't be edited. Click <<**Revise**|||**Withdraw**|||entity>> to create a new version with the right quantity. The old link will then tell the customer that the quote has been replaced<<||| and take them to the new one|||invented>>.

        You'll need another approval <<only if the discount has gone up|||whenever the total changes|||condition>>.
    - query: What happens on the customer's side and ours when a quote is accepted?
      answer: |
        **For the customer**

        They get a link by email, type their name and click **Accept and sign**. They <<don't need|||need|||polarity>> an account.<<||| A signed PDF copy is then emailed to them.|||invented>> By default, the quote is valid for <<21|||25|||number>> days.

        **For you**

        - The deal amount changes to match the quote.
        - Other open quotes on that deal are voided.
        - The deal <<isn't|||is|||polarity>> automatically marked as won.
- context:
    - |
      Custom fields

      Admins can add fields to people, organisations and opportunities under **Customise > Fields > Add field**. The available types are text, number, currency, date, dropdown, multi-select and formula.

      Limits per record type: Seed plan, 15 fields; Sprout plan, 60 fields; Canopy plan, 250 fields. Formula fields are available on Canopy only. They are recalculated whenever the record is saved and cannot refer to other formula fields.

      You can rename a field at any time without affecting integrations, because its API key stays the same. You cannot change a field's type. Instead, create a new field and copy the values across with an export and import.

      Hiding a field keeps its data, and it still counts toward your limit. Deleting a field erases its data from every record in Orchardly immediately.
    - |
      Edit many records at once

      1. Open a list view and tick the records that you want. To go beyond the current page, click **Select all matching**.
      2. Click **Bulk edit**.
      3. Pick up to three fields and enter the new values. For multi-select fields, choose **Add to existing** or **Replace**.
      4. Click **Update records**.

      You can change up to 5,000 records in one go. Jobs of more than 200 records run in the background, and a message appears in your notification tray when they finish. Records that you do not have permission to edit are skipped and listed in the summary.

      Email addresses and formula fields cannot be bulk edited. There is no undo, so we suggest exporting the list first. Each change is shown in the record's timeline under your name.
  answers:
    - query: will renaming a field break our integration
      answer: |
        No, the field's API key stays the same<<||| for 60 days|||invented>> when you rename it.
    - query: We're on Seed and hit the field limit. Does hiding old fields free up room?
      answer: |
        No, hidden fields still count toward Seed's limit of 15 per <<record type|||account|||entity>>. You could delete the ones you don't need, but that erases their data from every record <<immediately|||after a 15-day grace period|||invented>>. Otherwise, upgrading to Sprout raises the limit to <<60|||250|||number>>.
    - query: how do I change the region on 1,200 organisations
      answer: |
        Use bulk edit, which handles up to 5,000 records at a time. There's no undo, so <<it's a good idea to|||you're required to|||overstated>> export the list first.

        1. In a list view, tick the organisations, using **Select all matching** to go past the current page.
        2. Click **Bulk edit**.
        3. Choose your region field and enter the new value.
        4. Click **Update records**.

        Because that's more than <<200|||500|||number>> records, the job runs in the background and you'll get <<a message in your notification tray|||an email|||entity>> when it's done. Any records you aren't allowed to edit <<are skipped and listed in the summary|||cause the whole job to fail|||polarity>>.
- context:
    - |
      ## Email sequences

      A sequence in Followell is a series of up to 15 emails and tasks that are sent or created on a schedule. To enrol someone, open the contact and click **Add to sequence**. A contact can be in only one sequence at a time.

      A contact leaves the sequence when they reply, book a meeting through your link, unsubscribe, or when an email to them bounces. Out-of-office replies do not remove them; the sequence pauses for 5 days instead.

      Emails go out from your own mailbox, on weekdays between 9:00 and 17:00 in the contact's time zone. If their time zone is unknown, yours is used. Task steps hold up the sequence until you complete or skip them. Edits to a step apply to everyone who has not yet reached it.
    - |
      ## Sending limits

      To protect your sender reputation, Followell limits how many sequence emails each user can send per day.

      | Plan | Daily limit |
      |---|---|
      | Trial | 25 |
      | Core | 150 |
      | Max | 450 |

      One-off emails do not count toward the limit. Emails over the limit are moved to the next sending day, and follow-ups are sent before first emails. Your mail provider may have a lower limit of its own.

      If more than 8% of your emails bounce within a week, all of your sequences are suspended. Remove the invalid addresses, then ask an admin to click **Lift suspension** on your user profile. Every sequence email includes an unsubscribe link. You can change its wording under **Settings > Footer**, but you cannot remove it.
  answers:
    - query: can I get rid of the unsubscribe link
      answer: |
        No, it can't be removed<<||| unless you're on the Max plan|||invented>>. You can reword it under <<**Settings > Footer**|||**Settings > Signature**|||entity>>.
    - query: I enrolled 200 people on Core and only some of the emails went out today
      answer: |
        You've probably hit Core's daily limit of <<150|||25|||number>> sequence emails per user. The rest move to the next sending day, when <<follow-ups go out ahead of first emails|||first emails go out ahead of follow-ups|||relation>>.

        Timing could play a part too, as emails are only sent on weekdays from 9:00 to 17:00 in the contact's time zone. Your mail provider <<may also have|||also has|||overstated>> a lower limit of its own.
    - query: What makes a sequence stop?
      answer: |
        **A contact leaves the sequence if:**
        - they reply
        - they book a meeting through your link
        - they unsubscribe<<||| or their deal is closed|||invented>>
        - an email to them bounces

        **It pauses if:**
        - you get an out-of-office reply (for <<5|||15|||number>> days)
        - it reaches a task step that you haven't completed or skipped

        **All your sequences are suspended if** over 8% of your emails bounce within a <<week|||day|||number>>. In that case, remove the invalid addresses and ask <<an admin|||your mail provider|||entity>> to click **Lift suspension** on your profile.
