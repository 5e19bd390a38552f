# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      # Running payroll

      Go to **Pay runs > Start**, check hours and one-off payments, and click **Approve**. For direct deposit to arrive on payday, Wagewell needs your approval by 4 pm Eastern two banking days before. We debit your company account the next morning. If payday lands on a weekend or bank holiday, employees are paid on the banking day before it.

      Missed the cut-off? Companies that have completed at least three pay runs can choose **Express**, which pays the next banking day for a flat $35. Otherwise you can move the pay date or print checks.

      Employees get an email with their pay stub on the morning of payday. Salaried-only teams can switch on *Autopilot* to have runs approved automatically. It isn't available if you have any hourly staff.
    - |
      # Correcting a pay run

      Until the approval cut-off you can click **Reopen** on the run, make your changes and approve it again, free of charge. After that the money is already moving.

      If you **underpaid** someone, create an off-cycle run for the difference. There's no fee and taxes are calculated as usual. If you **overpaid**, you can either deduct the amount from a future run or ask us for a reversal. Reversals must be requested within 4 banking days of payday, cost $50, and are always for the full deposit rather than part of it. They may fail if the employee has already withdrawn the money. Rules on deductions vary by state, so check with your adviser first.
  answers:
    - query: Payday is Friday, no holidays this week. When do I have to approve?
      answer: |
        By <<4 pm Eastern|||4 pm Pacific|||number>> on <<Wednesday|||Thursday|||number>>.
    - query: I overpaid an employee by $300 yesterday. What are my options?
      answer: |
        You have two:

        **1. Deduct it from a future pay run.** The rules on this differ from state to state, so talk to your adviser first.

        **2. Request a reversal.**
        - You need to ask within <<4|||two|||number>> banking days of payday, so you still have time.
        - It costs <<$50|||$35|||number>><<|||, refunded if it doesn't go through|||invented>>.
        - It takes back <<the whole deposit, not just the $300|||just the $300, not the whole deposit|||relation>>.
        - It <<might|||will always|||overstated>> fail if the employee has already withdrawn the money.

        Whichever you choose, I'd let the employee know beforehand.
    - query: This is only our second payroll and I missed the deadline. Can I use Express?
      answer: |
        Unfortunately not, as Express is only open to companies with at least <<three|||four|||number>> completed pay runs. For this one, you can move the pay date or print checks<<|||, or ask support for a one-time exception|||invented>>.

        To avoid a repeat, you could turn on *Autopilot*, which approves runs for you, <<as long as all your staff are salaried|||whether your staff are salaried or hourly|||condition>>.
- context:
    - |
      ## Indexing documents

      Send documents to Findle in batches of up to 1,000, or 20 MB, whichever comes first. Each needs a unique `id`. Sending an existing `id` with `PUT` replaces the whole document, whereas `PATCH` merges the fields you send.

      Writes are asynchronous. You get a `task_id` back and can poll `/tasks/{task_id}`; documents are normally searchable within a second or two. If one document in a batch is invalid, the entire batch is rejected.

      All fields are searchable by default, but none is filterable. List the ones you need under `filterable` in the index settings. Changing that list triggers a full reindex, during which searches continue to be served from the old data.
    - |
      ## Searching

      ```json
      POST /indexes/products/search
      {
        "q": "kettle",
        "filter": "price < 50 AND brand = 'Orla'",
        "sort": ["price:asc"],
        "limit": 20
      }
      ```

      `limit` defaults to 20 and can go up to 250. Sort directions are `asc` and `desc`. Filtering on a field that isn't filterable returns the error `field_not_filterable`.

      Typo tolerance allows one typo in words of 5 to 8 letters and two in longer words. Shorter words and numbers must match exactly. Wrap a phrase in double quotes to turn typo tolerance off for it, or list fields like SKUs under `exact_fields`. Only the first 12 words of a query are used, the remainder is silently ignored.
  answers:
    - query: Request for searching "lamp" in products under 100, most expensive first, 50 results
      answer: |
        Send this:

        ```json
        POST /indexes/products/search
        {
          "<<q|||query|||literal>>": "lamp",
          "filter": "price < 100",
          "sort": ["price:<<desc|||asc|||polarity>>"],
          "limit": 50
        }
        ```

        Before you run it, make sure `price` is listed under `<<filterable|||exact_fields|||entity>>` in the index settings, or you'll get a `field_not_filterable` error. Adding it triggers a full reindex, during which searches <<keep working on the old data|||are unavailable|||polarity>>.

        If you need more results later, `limit` goes up to <<250|||1,000|||number>>.
    - query: I updated just the price and all the other fields disappeared
      answer: |
        It sounds like you used <<`PUT`, which replaces the whole document. Use `PATCH`|||`PATCH`, which replaces the whole document. Use `PUT`|||relation>> to merge in only the fields you send.<<||| The previous version can be recovered from the task log.|||invented>>
    - query: why does "ketle" find kettle but "mgu" doesn't find mug?
      answer: |
        Typo tolerance depends on word length. Words of five to eight letters are allowed one typo and longer ones <<two|||three|||number>>, so "ketle" gets through. Anything shorter, like "mgu", has to match exactly, <<as do numbers|||although numbers don't|||polarity>>.<<||| You can lower the threshold with the `min_typo_length` setting.|||invented>>
- context:
    - |
      # Cancelling or deleting your Tunelark account

      These are two different things, and people mix them up a lot.

      **Cancelling** stops future payments. Go to **Account > Plan > Cancel** on the website. You keep Premium until the end of the period you've paid for and then drop to Free. Playlists and followers stay. Downloads are removed. If you subscribed through your phone's app store you have to cancel there, as we have no access to those subscriptions. Uninstalling the app doesn't cancel anything.

      **Deleting** removes your profile, playlists and listening history. Go to **Account > Privacy > Delete account** and click the link in the confirmation email within 24 hours. You then have 14 days to change your mind, just by signing in again. Afterwards your username can't be reused, by you or anybody else. Unused gift card credit is forfeited.

      Want a copy of your data first? **Request archive**, on the same Privacy page, produces JSON files and can take up to 10 days.
  answers:
    - query: will i lose my playlists if i cancel
      answer: |
        No, your playlists and <<followers|||downloads|||entity>> stay. You keep Premium until the end of the period you've paid for, then move to Free.
    - query: I removed the app months ago and I'm still being charged!
      answer: |
        That's frustrating, but uninstalling the app doesn't end the subscription. To stop the payments, go to **Account > <<Plan|||Privacy|||entity>> > Cancel** on the website. If you originally subscribed through your phone's app store, <<you'll have to cancel there instead|||Tunelark support can cancel it for you|||condition>>.

        <<The help article doesn't say whether past months can be refunded.|||Up to three unused months can be refunded on request.|||invented>>
    - query: How do I wipe my account completely but keep a copy of my data?
      answer: |
        Get your data first, then delete.

        ### 1. Download your data
        Go to **Account > Privacy** and click **Request archive**. It comes as <<JSON|||CSV|||entity>> files and can take up to <<10|||14|||number>> days, so wait for it before going on.

        ### 2. Delete the account
        On the same page, choose **Delete account**, then click the link in the confirmation email within 24 hours.

        ### Before you do
        - Your profile, playlists and listening history will be removed.
        - Any gift card credit you haven't used is <<lost|||refunded|||polarity>>.
        - <<Nobody, including you,|||Nobody but you|||condition>> will be able to use your username again.

        If you have second thoughts, simply sign in within 14 days<<||| and answer your security question|||invented>>.
- context:
    - |
      ## Inventory and targeting

      Marshal reads hosts from `fleet.ini`. Hosts can be in any number of groups.

      ```
      marshal apply site.plan --group web --batch 2 --max-fail 1
      ```

      Without `--group` or `--host`, the plan is applied to **every** host, so be careful. `--batch` is how many hosts are changed at once, as a number or a percentage like `25%`; the default is 5. `--max-fail` is how many hosts may fail before Marshal stops starting new batches, default 0. Hosts that were already changed are not rolled back.

      Add `--preview` to see a diff without changing anything. Shell steps can't be previewed and are shown as "unknown". The names of failed hosts are written to `.marshal/failed`, and `marshal apply --again` reruns just those.
    - |
      ## Encrypted values

      Don't commit plain-text passwords. `marshal seal` reads a value from standard input and prints an encrypted string that you can paste into any plan. Values are decrypted on the machine running Marshal, never on the targets, and are replaced by asterisks in output.

      The key is looked for in `MARSHAL_KEY` first and then in `~/.marshal/key`. There is no way to recover sealed values if you lose it. When someone leaves the team, run `marshal reseal --new-key` to re-encrypt everything. Bear in mind that old commits can still be opened with the old key, so you should change the underlying passwords too.
  answers:
    - query: Roll out db.plan to the replicas group, a tenth at a time, tolerating 2 failures. I'd like to check first.
      answer: |
        **Check first:**

        ```
        marshal apply db.plan --group replicas <<--preview|||--dry-run|||literal>>
        ```

        This shows a diff and changes nothing. It covers <<everything except shell steps, which appear as "unknown"|||everything, shell steps included|||condition>>.

        **Then roll out:**

        ```
        marshal apply db.plan --group replicas --batch <<10%|||10|||number>> --max-fail 2
        ```

        If more than two hosts fail, Marshal stops starting new batches, and hosts it has already changed <<are not|||are|||polarity>> rolled back. You can retry only the failed ones with `marshal apply --again`<<|||, which resumes from the step that failed|||invented>>.
    - query: A teammate who had the key just quit. What now?
      answer: |
        Run `marshal reseal --new-key` to re-encrypt all your sealed values. That isn't enough by itself, though: the old key can still open earlier commits<<||| and cached run logs|||invented>>, so change the actual passwords as well.

        Then make sure everyone has the new key. Marshal looks in <<`MARSHAL_KEY` first and `~/.marshal/key` second|||`~/.marshal/key` first and `MARSHAL_KEY` second|||relation>>. Keep it safe, since sealed values can't be recovered without it<<||| or the printed recovery phrase|||invented>>.
    - query: what if I forget --group
      answer: |
        Unless you've passed `--host`, the plan is applied to every host in `fleet.ini`, <<five|||two|||number>> at a time by default<<|||, after a confirmation prompt|||invented>>.
- context:
    - |
      # Webinars vs. meetings

      In a Stagelight meeting everybody can talk and share video, and the limit is 200 people. In a webinar only the host and up to 25 panelists are on stage. Attendees (up to 3,000) watch with a delay of about 10 seconds, can't see one another's names, and take part through Q&A and polls. The host can bring an attendee on stage temporarily with **Invite to speak**.

      Webinars are an add-on at $59 per host per month, and need a paid base plan. A scheduled meeting can't be converted to a webinar, you'll need to create a new event.

      Webinars open in *Backstage*, where panelists can check their slides. Attendees see a holding screen until the host clicks **Go live**. Automatic recording starts at that point, not before.
    - |
      ## Registration and follow-up

      Turn on **Require registration** to collect names and email addresses, plus up to 8 questions of your own. Registrants are approved automatically unless you choose manual approval. Each gets a personal join link that works on one device at a time. Reminders are sent one day and one hour before the start.

      About 30 minutes after the end, an attendance report appears under **Events > Past**, with join and leave times, poll answers and questions asked. Anonymous questions stay anonymous in the report. You can send different follow-up emails to attendees and no-shows. Stagelight doesn't handle ticket payments.
  answers:
    - query: We expect 600 people at our product launch. Meeting or webinar?
      answer: |
        You'll need a **webinar**, since 600 is well over the meeting limit.

        | | Meeting | Webinar |
        |---|---|---|
        | Capacity | 200 | <<3,000|||2,000|||number>> attendees |
        | Who can speak | Everyone | The host and up to <<25|||8|||number>> panelists |

        Attendees take part through Q&A<<|||, emoji reactions|||invented>> and polls, and you can bring one on stage with **<<Invite to speak|||Go live|||entity>>**.

        The add-on costs $59 per host each month, <<on top of a paid plan|||and works with any plan, free or paid|||condition>>. If you've already scheduled the launch as a meeting, you'll have to create a new event, as it can't be converted.
    - query: Will our backstage chatter end up in the auto recording?
      answer: |
        No, automatic recording only begins when <<the host|||a panelist|||entity>> clicks **Go live**. Until then, attendees just see a holding screen<<||| with a countdown|||invented>>.
    - query: what data do I get about attendees afterwards
      answer: |
        Roughly <<half an hour|||an hour|||number>> after the webinar ends, you'll find an attendance report under **Events > Past**. It lists when people joined and left, how they answered polls and what they asked, <<though anonymous questions remain anonymous|||including who was behind anonymous questions|||polarity>>.

        If you turn on **Require registration**, you also collect names, email addresses<<|||, job titles|||invented>> and answers to as many as eight questions of your own.
- context:
    - |
      ## Changelog: Pennywhistle budgeting app

      ### 12.4 (iOS and Android)
      - You can now split a transaction across up to 10 categories. Tap the amount, then **Split**.
      - Rollover can be set per category instead of for the whole budget. Overspending rolls over as well as leftovers.
      - New home screen widget showing what's left to spend this week (iOS only for now).

      ### 12.3.2 (Android)
      - Fixed a crash when opening Reports with no transactions.
      - Fixed pending card payments sometimes appearing twice. Existing duplicates aren't removed for you: swipe left on one and choose **Merge**.

      ### 12.3
      - Partner sharing is out of beta. Invite one other person from **Settings > Household**. Only one of you needs a subscription. Accounts are shared by default; mark one *Just me* to hide it.
      - We removed the Tips tab. Hardly anybody opened it.
    - |
      ## Why is my bank disconnected?

      Banks ask you to renew your consent from time to time, in most cases every 90 days. Changing your online banking password can break the link, too. You'll see a yellow banner on the account. Tap it, choose **Reconnect** and sign in at your bank.

      Please don't delete the account and add it again, because that throws away your categories and notes for its transactions. After reconnecting we fetch up to 60 days of missed activity. For a longer gap, import a CSV or OFX file on the website. Connections are read-only, so Pennywhistle can't move your money, and they refresh about four times a day.
  answers:
    - query: What's new in 12.4? I'm on Android.
      answer: |
        You get two new features on Android:

        - **Split transactions.** Divide one transaction among as many as <<10|||12|||number>> categories by tapping the <<amount|||merchant name|||entity>> and then **Split**.
        - **Per-category rollover.** Rollover no longer has to apply to the whole budget. It carries forward <<both leftovers and overspending|||leftovers but not overspending|||polarity>>.

        There's also a home screen widget that shows what you have left for the week, but it's iOS only at the moment<<|||, with Android to follow in 12.5|||invented>>.
    - query: Does my husband need his own subscription, and will he see my personal savings?
      answer: |
        No, one subscription covers you both. Accounts are <<shared|||hidden|||polarity>> by default, so mark your savings *Just me* if you don't want him to see it.
    - query: Bank's been disconnected for about 80 days. Should I just remove it and add it back?
      answer: |
        Better not, since you'd lose the categories and notes on that account's transactions<<||| along with any linked savings goals|||invented>>. Tap the yellow banner instead, choose **Reconnect** and sign in at your bank.

        Pennywhistle will then pull in up to <<60|||90|||number>> days of missed activity. You can fill in the rest by importing a CSV or OFX file <<on the website|||in the app|||entity>>. Expect to do this again now and then, as <<most|||all|||overstated>> banks want consent renewed every 90 days.
- context:
    - |
      ## Presigned URLs

      A presigned URL lets someone download or upload one object in Bucketeer without having credentials.

      ```python
      url = client.presign(
          bucket="reports",
          key="2025/q1.pdf",
          method="GET",
          expires=900,
      )
      ```

      `method` is `GET` for downloads or `PUT` for uploads. `expires` is in seconds, with a default of 900 and a maximum of 3 days. For uploads you can add `max_bytes` to cap the size. Signing happens locally, so the call doesn't check that the object exists.

      A URL can be used any number of times until it expires. Individual URLs can't be revoked, but deleting the access key that signed them invalidates all of that key's URLs. Uploads from a browser additionally need a CORS rule on the bucket.
    - |
      ## Storage classes

      | Class | Per GB-month | Retrieval per GB | Minimum stay |
      |---|---|---|---|
      | Hot | $0.020 | free | none |
      | Cool | $0.009 | $0.01 | 30 days |
      | Frozen | $0.002 | $0.03 | 120 days |

      Hot and Cool objects can be read instantly. Frozen objects have to be thawed first, which takes up to 6 hours, and the thawed copy stays readable for 2 days. If you delete an object before its minimum stay is over you're charged for the remainder.

      Lifecycle rules run once a day and can move objects to a colder class, but never to a warmer one. Objects under 128 KB are ignored by these rules.
  answers:
    - query: Python to let a user upload avatars/u17.png to my media bucket from the browser, valid for an hour
      answer: |
        Generate a presigned upload URL:

        ```python
        url = client.presign(
            bucket="media",
            key="avatars/u17.png",
            method="<<PUT|||POST|||literal>>",
            expires=<<3600|||60|||number>>,
        )
        ```

        Things to watch for:

        - **CORS:** because the upload comes from a browser, the bucket needs a CORS rule.
        - **Size:** you can pass `max_bytes` to limit how large the file can be<<|||; otherwise the cap is 5 GB|||invented>>.
        - **Reuse:** the URL works <<any number of times until it expires|||only once|||condition>>.
    - query: I posted a presigned link publicly by mistake, can I kill it?
      answer: |
        Not on its own. You can delete the access key that signed it, which invalidates <<every URL signed with that key|||every URL for that bucket|||overstated>>.
    - query: Is Frozen a good idea for 1,000 GB of old logs we rarely read?
      answer: |
        It could be, if you can wait for them. Storing 1,000 GB costs $2 a month in Frozen, against $9 in Cool and <<$20|||$30|||number>> in Hot. In return, you have to thaw objects before reading them, which takes up to <<6 hours|||2 days|||number>>, and retrieval costs $0.03 per GB. There's also a 120-day minimum stay, and deleting earlier means paying for the remainder.

        A lifecycle rule can move the logs for you, but it will skip files <<smaller|||larger|||polarity>> than 128 KB<<||| unless they're compressed|||invented>>.
- context:
    - |
      # Moderating your Hearthside server

      **Timeout** stops a member from posting, reacting or joining voice for anything from 5 minutes to 14 days. They can still read. **Kick** removes them, but they can return with any valid invite. **Ban** removes them and blocks the account from rejoining; when banning you can also delete their messages from the last 72 hours.

      Right-click a name to find all three. You can only act on people whose highest role is below yours, and nobody can act on the server owner. The member is told what happened and sees the reason if you give one, but isn't told which moderator did it. Every action goes in the mod log, which is kept for 60 days.
    - |
      ## Raids and spam

      If lots of accounts flood in at once, open the server menu and hit **Lockdown**. This pauses all invites and mutes everybody who joined in the past hour. Longer-standing members aren't affected. Lockdown lifts itself after 6 hours, or sooner if you turn it off.

      To make raids less likely, raise the entry level in **Settings > Safety**:

      - *Low*: verified email
      - *Medium*: also an account older than 3 days
      - *High*: also a verified phone number

      The word filter takes up to 500 entries and supports `*` as a wildcard. It doesn't scan images, and moderators are exempt from it. Slow mode is set per channel.
  answers:
    - query: kick vs ban vs timeout?
      answer: |
        From mildest to strictest:

        - **Timeout:** the member stays and can still <<read|||react|||entity>>, but can't post or join voice. It lasts from 5 minutes to <<14|||60|||number>> days.
        - **Kick:** they're removed, but can come back with any valid invite<<||| after 24 hours|||invented>>.
        - **Ban:** they're removed and that account can't rejoin. You <<can optionally|||must also|||overstated>> delete their last 72 hours of messages.

        You'll find all three by right-clicking the person's name. They only work on members whose highest role is <<below|||equal to or below|||condition>> yours.
    - query: Hundreds of bots are joining RIGHT NOW what do I do
      answer: |
        Open the server menu and hit **Lockdown**. It pauses every invite and mutes <<anyone who joined in the last hour|||all members|||overstated>>, and it stays on for <<six|||three|||number>> hours unless you end it sooner.

        Once things are calm, raise the entry level under **Settings > Safety**. *<<High|||Medium|||entity>>* requires a verified email, an account more than three days old and a verified phone number.
    - query: Will he know it was me who timed him out?
      answer: |
        Hearthside won't tell him which moderator did it. He'll be told about the timeout and see the reason if you entered one<<|||, along with a link to appeal|||invented>>.
- context:
    - |
      ## Translating your app

      Glossa keeps your source strings and translations in sync with the repository. `glossa push` uploads the source file and `glossa pull` downloads translations.

      ```yaml
      # glossa.yml
      source: locales/en.json
      target: locales/{lang}.json
      languages: [de, fr]
      ```

      By default `pull` fetches only reviewed translations. Add `--include-drafts` to get unreviewed ones as well. Strings with no translation are left out of the file, so that your framework's own fallback applies. `pull` overwrites local files without asking, so make your corrections in the web editor instead.

      When the text of a source string changes, its translations are kept but marked *Outdated*. Keys that you remove from the source are only hidden; `glossa push --purge` deletes them and their translations permanently. Supported formats are JSON, PO and XLIFF.
    - |
      ## Machine translation

      Project managers can pre-fill new strings by enabling **Auto-translate** per language. Glossa first looks for an exact match in your translation memory and only calls the machine translation engine if there is none. Memory matches are free. Machine translation uses your monthly allowance of 200,000 characters, and unused characters don't carry over. When the allowance runs out, strings simply stay empty until the next month.

      Results are always saved as drafts. Placeholders such as `{count}` are protected, and terms in your glossary are respected for most languages. Plural forms are skipped as the quality wasn't good enough, so a person has to write those.
  answers:
    - query: My source is i18n/en.po and I want Spanish, Italian and Polish next to it. Config?
      answer: |
        PO files are supported, so your `glossa.yml` would be:

        ```yaml
        source: i18n/en.po
        target: i18n/<<{lang}|||{locale}|||literal>>.po
        languages: [es, it, pl]
        ```

        Then:

        1. Run <<`glossa push` to upload your source strings|||`glossa pull` to upload your source strings|||entity>>.
        2. Once translations have been reviewed, download them with `glossa pull`.

        Be aware that pulling overwrites your local translation files <<without asking|||after asking for confirmation|||polarity>>, so make any fixes in the web editor. Untranslated strings are <<omitted from the files|||filled in with the English text|||invented>>.
    - query: Auto-translate is on but pull gives me nothing new
      answer: |
        Auto-translated strings are always saved as drafts, and `pull` only fetches reviewed translations by default. Either review them or run `glossa pull --include-drafts`.

        If some are still missing, they may be <<plural forms|||glossary terms|||entity>>, which are skipped, or you may have used up the month's 200,000 <<characters|||words|||number>>.<<||| Extra allowance can be bought from the billing page.|||invented>>
    - query: If I delete a key from en.json are its translations gone?
      answer: |
        No, the key is just hidden<<||| for 90 days|||invented>>. It and its translations are only deleted for good if you run `glossa push --purge`.
- context:
    - |
      # Travel Mode

      Travel Mode temporarily removes vaults from your phones and computers, so there's nothing to find if a device is inspected or stolen. It's included in Strongroom Family and Teams, but not in Solo.

      1. Sign in at my.strongroom.example. You can't change Travel Mode from the apps.
      2. Open each vault that you want to keep with you and tick **Safe for travel**.
      3. Click your name and switch on **Travel Mode**.
      4. Open and unlock the app on every device while online. Vaults aren't removed until you do.

      The apps show no sign that the mode is on. Other people who share a vault with you keep their access. It doesn't switch off by itself; turn it off on the website and your vaults come back at the next sync.

      On Teams, an administrator decides which company vaults are safe for travel and can turn the mode on for you.
  answers:
    - query: How do I set up travel mode before my trip? Family plan.
      answer: |
        It's included in your plan. Here's what to do:

        1. **Sign in at <<my.strongroom.example|||travel.strongroom.example|||literal>>**, as this can't be done from the apps.
        2. **Tick Safe for travel** on each vault you want to <<keep with you|||remove|||polarity>>.
        3. **Click your name** and turn on **Travel Mode**<<|||, then enter your return date|||invented>>.
        4. **Open and unlock the app on <<each of your devices|||any one of your devices|||condition>>** while you're online. The other vaults aren't removed until you do.

        When you're home, switch it off on the website and everything returns with the next sync. Have a good trip!
    - query: Will my wife lose our shared vault while I have it on?
      answer: |
        No, she keeps her access<<|||, though only in read-only form|||invented>>. Travel Mode removes vaults only from your own devices.
    - query: I'm back from abroad and my work vaults are still missing. I never turned anything on.
      answer: |
        If your company uses Strongroom Teams, <<an administrator|||any teammate|||entity>> may have switched on Travel Mode for you. You wouldn't have noticed, because the apps give no indication that it's active, and it <<doesn't end by itself|||only ends by itself after 30 days|||invented>>.

        Check at my.strongroom.example or ask your admin. Once it's off, the vaults come back <<at the next sync|||after you reinstall the app|||condition>>.
- context:
    - |
      ## Upgrading a Cairnlog cluster

      Rolling upgrades are supported between consecutive minor versions (3.4 to 3.5, for example). For larger jumps, either go step by step or stop the whole cluster. Taking a snapshot first is strongly advised.

      1. Pause rebalancing: `cairnctl balance off`
      2. Upgrade the storage nodes one at a time, waiting for `cairnctl health` to report green after each.
      3. Upgrade the query nodes.
      4. Upgrade the coordinator last.
      5. Run `cairnctl balance on`, then `cairnctl finalize`.

      Up until `finalize` you can roll back by reinstalling the old package. Afterwards the on-disk format has changed and you can't. New features stay disabled until you finalize. Ingestion continues during the upgrade provided your replication factor is at least 2. Don't leave a cluster on mixed versions for more than 48 hours.
    - |
      ## Disk watermarks

      Each storage node watches its own disk. At 80% full it stops accepting new shards. At 88% the coordinator begins moving shards to other nodes. At 95% the node goes read-only and writers receive `507 Insufficient Storage`. Shippers buffer locally and retry, so short episodes don't usually lose logs.

      Read-only mode clears automatically once usage falls below 88%. The quickest way to get there is to drop old data with `cairnctl drop --older-than 30d` (adjust to taste). Never delete files from the data directory by hand, since this corrupts the shard index. The thresholds can be changed in the `[disk]` section of `cairnlog.conf` without a restart.
  answers:
    - query: Steps for 3.6 to 3.7 without downtime?
      answer: |
        Those are consecutive minor versions, so a rolling upgrade works. Ingestion carries on throughout, <<as long as your replication factor is 2 or more|||whatever your replication factor|||condition>>.

        1. Take a snapshot (<<strongly advised|||the upgrade won't start without one|||overstated>>).
        2. Pause rebalancing with `cairnctl balance off`.
        3. Upgrade the **storage nodes** one by one, waiting each time for `cairnctl health` to go green.
        4. Upgrade the <<**query nodes**, then the **coordinator**|||**coordinator**, then the **query nodes**|||relation>>.
        5. Run `cairnctl balance on`, followed by `cairnctl finalize`.

        Don't stay on mixed versions for longer than <<48|||72|||number>> hours. Also note that finalizing is the point of no return: before it, you can roll back by reinstalling the old package<<||| and clearing the node's cache|||invented>>.
    - query: getting 507s from a node. we only need 2 weeks of logs
      answer: |
        A 507 means that the node's disk has hit <<95%|||80%|||number>> and it has gone read-only. Since you only need two weeks, free up space with `cairnctl drop --older-than <<14d|||30d|||number>>`. Writes resume <<automatically|||after a restart|||condition>> once usage is under 88%.

        Don't remove files from the data directory yourself, as that corrupts the shard index. Shippers buffer and retry, so a brief episode <<usually doesn't lose|||never loses|||overstated>> any logs.
    - query: All nodes are upgraded but the new features aren't showing up
      answer: |
        You probably haven't run `cairnctl finalize` yet, and new features stay off until you do. Note that you <<can't|||can still|||polarity>> roll back afterwards.
- context:
    - |
      # Form logic and limits

      With **Logic** you can show a question, skip to a page or end the form depending on earlier answers. Select a question in Askwell, open the Logic tab and click **Add rule**. Rules are checked from top to bottom and the first that matches wins. They can only refer to questions that come earlier in the form. A required question that's hidden by logic is not enforced.

      To stop collecting automatically, go to **Settings > Access** and set a closing date, a maximum number of responses, or both. People who already have the form open when it closes get 20 minutes to finish, so you may end up slightly over your maximum. *One response per person* requires respondents to sign in.
    - |
      # What happens when I hit my plan's response limit?

      The Free plan includes 150 responses a month across all your forms, and Plus includes 2,500. The count resets on the first of the month. We email you at 80%.

      Your forms keep working when you go over. The extra responses are stored but locked, and you can see them by upgrading. They don't unlock when the new month starts, and locked responses are deleted after 60 days. Deleting responses doesn't lower the count. Test submissions made in Preview and partial responses aren't counted.

      Charities and schools can get 40% off Plus by writing to hello@askwell.example from their organisation's address.
  answers:
    - query: I capped my workshop signup at 30 but got 32. How?
      answer: |
        Anyone who already has the form open when it closes gets <<20|||60|||number>> minutes to finish, so the total can end up slightly above your cap.<<||| Turning on Strict limit prevents this.|||invented>>
    - query: Our school survey got 210 responses on the free plan and I can't see them all. Will they appear next month?
      answer: |
        No, they won't unlock when the month rolls over. Free covers 150 responses a month <<across all your forms|||for each form|||condition>>, so at least 60 of yours are stored but locked.

        **What you can do**
        - **Upgrade to Plus** to see them. It includes <<2,500|||1,500|||number>> responses a month.
        - **Ask for the school discount** of <<40%|||80%|||number>> by emailing hello@askwell.example from your school address<<||| with proof of accreditation|||invented>>.

        Don't leave it too long, as locked responses are deleted after 60 days. Deleting other responses <<won't|||will also|||polarity>> bring your count down.
    - query: How do I ask about dietary needs only if they say they're staying for dinner?
      answer: |
        Use a logic rule. Make sure the <<dinner question comes before the dietary one|||dietary question comes before the dinner one|||relation>>, then select the question, open the **<<Logic|||Access|||entity>>** tab and click **Add rule** to show it only when the dinner answer is yes.

        You can safely mark the dietary question as required, because that isn't enforced for people who never see it.
