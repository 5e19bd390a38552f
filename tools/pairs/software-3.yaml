# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Submitting expenses from your phone

      Tap the orange **+** and photograph the receipt. Outlayr reads the merchant, date and total, usually in under a minute. Do give the result a quick look, faded thermal paper confuses it. You can also forward e-receipts to receipts@in.outlayr.example, as long as you send them from an address that's on your profile.

      Expenses sit in *Unreported* until you add them to a report and tap **Submit**. Reports go to your manager, and those over $2,000 then go on to Finance for a second approval. Spotted a mistake? You can **Withdraw** a report until the first person approves it. After that, ask the approver to send it back.

      Approved reports are paid by bank transfer every Thursday.
    - |
      ## Foreign currency and mileage

      Enter foreign expenses in the currency on the receipt. We convert at the mid-market rate for the date of the purchase. If your card issuer charged you more, tap **Use my rate** and attach a screenshot of the statement line.

      For driving, choose **+ > Distance** and either type the start and end addresses or let the app track the trip by GPS. The rate per mile is set by your company's admin and you can't edit it. Parking and tolls aren't included in that rate and should be filed as separate expenses. No receipt is needed for distance claims.
  answers:
    - query: I have a $2,600 conference trip to claim. What's the process?
      answer: |
        Here's what to do:

        1. **Add your receipts.** Tap the orange **+** to photograph paper ones, or forward emailed ones to <<receipts@in.outlayr.example|||expenses@outlayr.example|||literal>> from <<an address listed on your profile|||any email address|||condition>>.
        2. **Check the details.** Outlayr picks out the merchant, date<<|||, tax|||invented>> and total, but faded receipts can trip it up.
        3. **Put them in a report** and tap **Submit**.

        Because your claim is above $2,000, it needs two approvals: <<your manager first, then Finance|||Finance first, then your manager|||relation>>. Once it's approved, you'll be paid by bank transfer in the weekly <<Thursday|||Friday|||number>> run.
    - query: the euro conversion is lower than what my card actually charged me
      answer: |
        Outlayr uses the mid-market rate for the day you <<made the purchase|||submitted the report|||entity>>, which can differ from your card's. Tap **Use my rate** and attach a screenshot of that line on your statement.
    - query: Does mileage cover tolls? And do I need gas receipts?
      answer: |
        Tolls <<aren't covered by the mileage rate, so file them (and any parking) as separate expenses|||are covered by the mileage rate, as is parking|||polarity>>. You don't need a receipt for the distance claim itself. Just go to **+ > Distance** and enter your start and end addresses<<|||, type in your odometer readings|||invented>> or let the app track the drive by GPS. The per-mile rate is set by <<your company's admin|||your manager|||entity>>.
- context:
    - |
      # Files on demand

      With Cloudmere 5 and later, everything in your account shows up in your file manager without taking up disk space. The icon tells you what's what:

      - **Grey cloud**: online only. Downloads when you open it.
      - **Green outline tick**: downloaded for now. May be turned back to online-only if you haven't opened it for 30 days and the disk is getting full.
      - **Solid green tick**: always on this device.
      - **Red cross**: couldn't sync. Hover for the reason.

      Right-click a file or folder and select **Keep on this device** or **Release space**. New files added to a kept folder are downloaded automatically. These choices are per computer. Note that deleting an online-only file deletes it from your account, and hence everywhere.

      Files on demand is available on Windows and macOS. The Linux client always downloads the folders you select.
    - |
      ## Files that won't sync

      A red cross is usually down to one of these:

      * The name contains `?`, `*` or `:`, or ends in a space.
      * The full path is longer than 380 characters.
      * The file is larger than 50 GB.
      * Another program has it locked. It'll sync once you close that program.

      Temporary files such as `~$report.docx` are skipped on purpose and don't get an icon. To exclude other things, list patterns in a `.mereignore` file at the top of your Cloudmere folder. Adding a pattern doesn't remove copies that were already uploaded. If you're still stuck, choose **Help > Send logs** from the tray icon and quote the reference number to support.
  answers:
    - query: Flying tomorrow, how do I make sure my Thesis folder works offline on my Mac?
      answer: |
        Right-click the Thesis folder and choose **<<Keep on this device|||Release space|||entity>>**, then wait for the <<solid green tick|||green outline tick|||entity>> before you leave. Safe travels!
    - query: Can I delete the grey cloud files to make room?
      answer: |
        Please don't. Files with a grey cloud are online only, so they aren't using disk space, and deleting one removes it from <<your account and all your devices|||this computer only|||polarity>>.

        To free up room, right-click items with a green tick and pick **Release space**, which affects <<only the computer you're on|||all your computers|||overstated>>. Cloudmere may also do this for outline-tick files you haven't opened in 30 days, <<if your disk is filling up|||however much disk space is free|||condition>>.
    - query: red x on a file, why
      answer: |
        A red cross means the file couldn't sync, and hovering over it shows the reason. The usual causes are:

        - **The name** includes `?`, `*` or `:`, or <<ends|||begins|||polarity>> with a space.
        - **The path** is over <<380|||260|||number>> characters in total.
        - **The size** is above <<50|||30|||number>> GB.
        - **Another program** has locked the file. Close it and the file will sync.

        If none of those fit, <<|||restart Cloudmere, then |||invented>>click the tray icon, choose **Help > Send logs** and give support the reference number.
- context:
    - |
      ## Breakout rooms

      Hosts can split a Roundtabl meeting into as many as 40 rooms. Click **Rooms** in the toolbar and choose *Shuffle*, *Assign manually* or *Let people choose*. You have to be in the desktop app to create rooms, but participants can join them from any device. People who dialled in by phone stay in the main room.

      To prepare ahead of time, upload a CSV with the columns `room` and `email` on the meeting's page. Pre-assignment only works for people who are signed in with the matching address; everyone else lands in *Unassigned*.

      While rooms are open you can hop between them, or use **Announce** to send a text message to all of them. Participants can press **Call host**. When you click **Close rooms** there's a 45-second countdown before everybody is brought back. Room chats are discarded on closing, whereas whiteboards are saved to the meeting's page.
  answers:
    - query: I'm teaching a class next week and want the groups set up in advance. Possible?
      answer: |
        Yes, you can pre-assign them.

        **Before class**
        1. Make a CSV with two columns, `room` and `<<email|||name|||literal>>`. You can have up to <<40|||45|||number>> rooms.
        2. Upload it on the meeting's page<<||| at least an hour before the start|||invented>>.
        3. Ask students to sign in with the address you listed. Anyone who doesn't will end up in *Unassigned*.

        **During class**
        - Use the desktop app, which you need for creating rooms. Students can join from any device, <<although anyone dialling in by phone stays in the main room|||even by dialling in by phone|||condition>>.
        - **<<Announce|||Call host|||entity>>** sends a text message to every room.

        Hope the class goes well!
    - query: is the chat from breakout rooms saved
      answer: |
        No. When the rooms close, <<chats are discarded, but whiteboards|||whiteboards are discarded, but chats|||relation>> are saved to the meeting's page.
    - query: What happens when I hit Close rooms? Can I give people five minutes instead?
      answer: |
        A <<45|||60|||number>>-second countdown starts, and then everyone is returned to the main meeting. The documentation I have doesn't mention a way to change its length. As a workaround, you could use **Announce** to send all rooms a <<text|||voice|||entity>> message five minutes before you close them.
- context:
    - |
      # Import from another password manager

      Vaultine imports CSV and JSON exports from most browsers and password managers. Importing is done in the web vault; the mobile apps and the browser extension can't do it.

      1. Export from your old app. Prefer JSON if it's offered, since CSV loses custom fields.
      2. Go to **Tools > Import**, and choose the source and a destination vault.
      3. Check the preview and click **Import**.
      4. Delete the export file. It contains all your passwords in plain text!

      One import can hold up to 6,000 items. Folders are turned into tags. Attachments are never imported and have to be uploaded again by hand. Vaultine doesn't check for duplicates, so importing twice gives you two of everything. If that happens, go to **Tools > Import history** within 72 hours and click **Roll back**.
    - |
      # Health report

      The Health tab flags logins that are weak, reused, or found in a known data breach. Weak and reused checks are free. Breach monitoring needs a paid plan and runs once a day.

      Your passwords don't leave your device for this. For the breach check, the app sends the first five characters of a hash of each password and compares the possible matches locally. A match doesn't necessarily mean that your account was broken into, only that the same password has appeared in a leak somewhere. We'd still change it.

      To hide a login from the report (your bike lock's PIN, say), give it the tag `no-health`. Archived items are skipped as well.
  answers:
    - query: How do I bring my passwords over to Vaultine?
      answer: |
        You'll need to use the **<<web vault|||browser extension|||entity>>** for this.

        1. Export your data from the old app. Choose <<JSON if you can, because CSV|||CSV if you can, because JSON|||relation>> drops custom fields.
        2. In Vaultine, open **Tools > Import** and select the source and the vault to import into.
        3. Look over the preview, then click **Import**.
        4. Delete the export file, as it holds your passwords unencrypted.

        ### What to expect
        - The limit is <<6,000|||5,000|||number>> items per import.
        - Your folders become tags<<|||, and your favourites stay starred|||invented>>.
        - Attachments <<don't come across|||only come across with JSON|||condition>>, so plan on re-uploading files yourself.
    - query: oops imported twice this morning, everything's doubled
      answer: |
        Easy to fix: open **Tools > Import history** and click **Roll back** on the second import. You have <<72|||24|||number>> hours from the import to do it.
    - query: Health says my bank password was in a breach. Was I hacked? And did Vaultine send my password somewhere to find out?
      answer: |
        Not necessarily. It means <<the same password has turned up in a leak somewhere|||your bank's own systems have had a leak|||overstated>>, which doesn't prove that anyone got into your account. You should change it all the same.

        And no, your password stayed on your device. The app sends only the first five characters of <<a hash of it|||the password|||entity>><<||| to an independently audited service|||invented>>, then checks the possible matches locally.
- context:
    - |
      ## Search syntax

      Type words into the search box and Issuary finds tickets containing all of them. For anything fancier there are filters:

      ```
      assignee:me status:open label:bug updated:-7d
      ```

      - `assignee:` and `author:` take a username or `me`. `assignee:none` finds unassigned tickets.
      - `status:` is `open`, `blocked` or `done`.
      - `created:` and `updated:` take a date or a relative age, where `-7d` means within the last seven days.
      - Put `!` in front of a filter to negate it, e.g. `!label:wontfix`.

      Filters are combined with AND. Comma-separated values inside one filter mean OR. Searches are case-insensitive. Titles and descriptions are searched by default, comments only if you add `in:comments`. Archived projects are left out unless you add `archived:yes`.
    - |
      ## Saved views

      Any search can be saved by clicking the star at the end of the search box. Views are private to begin with. Project maintainers can share a view with the whole project, in which case it appears in everyone's sidebar. `me` in a shared view refers to whoever is looking at it, not the person who made it.

      Click the bell on a view to get a digest of newly matching tickets, either daily or on Mondays. Nothing is sent when there are no new matches. You can export a view as CSV, up to 10,000 rows; comments and attachments aren't part of the export.
  answers:
    - query: query for unassigned open bugs created in the last 30 days, excluding ones labelled duplicate
      answer: |
        This should do it:

        ```
        assignee:none status:open label:bug <<created|||updated|||literal>>:-30d !label:duplicate
        ```

        How it works:

        - `assignee:none` matches tickets nobody is assigned to.
        - `-30d` means within the past 30 days.
        - The `!` negates the filter after it.
        - Separate filters are joined with <<AND|||OR|||polarity>>.

        Archived projects are <<only searched if you add `archived:yes`|||always searched too|||condition>>. To reuse the search, click the <<star|||bell|||entity>> at the end of the search box.
    - query: I know someone wrote "segfault" in a comment but search finds nothing
      answer: |
        By default Issuary searches only titles<<|||, labels|||invented>> and descriptions. Try `segfault in:comments`.
    - query: If I share my "assignee:me" view with the project will everybody see my tickets?
      answer: |
        No. In a shared view, `me` stands for <<the person viewing it, so everyone sees their own tickets|||the project's lead, so everyone sees the lead's tickets|||entity>>. <<You need to be a project maintainer to share it|||Any project member can share it|||condition>>, and it will then show up in everyone's sidebar<<||| under a Team heading|||invented>>.
- context:
    - |
      # Closing the year in Ledgerloom

      You don't have to post closing entries yourself. On the first day of the new financial year, Ledgerloom moves the previous year's net profit to Retained Earnings (3200) and starts income and expense accounts from zero. What's left for you is a short checklist:

      1. Reconcile all bank and card accounts.
      2. Write off invoices you don't expect to collect.
      3. Run depreciation from **Assets > Run depreciation**. This isn't automatic.
      4. Set a lock date in **Settings > Periods**.

      There are two kinds of lock. A *soft lock* stops staff from changing anything on or before the date, while advisers can still post adjustments. A *hard lock* stops everyone. Only the subscriber can lift a hard lock, and doing so is recorded in the audit trail. We suggest a soft lock until your accountant has signed off.
    - |
      # Inviting your accountant

      Go to **Settings > People > Invite adviser** and enter their email address. Every plan includes two adviser seats at no charge, and they don't count toward your user limit. The invitation is good for 14 days.

      Advisers can see all transactions, post manual journals and run every report. They can't make payments or change your subscription. Payroll is hidden from them unless you tick *Include payroll* on the invitation. Advisers are required to use two-step login. Please don't just give your accountant your own password, as the audit trail would then show their changes under your name. If you remove an adviser, the journals they posted remain.
  answers:
    - query: First year end with Ledgerloom. What do I have to do?
      answer: |
        Less than you might fear! Ledgerloom handles the closing entries itself, moving last year's net profit to Retained Earnings (account <<3200|||3100|||literal>>) on the <<first day of the new|||last day of the old|||number>> financial year.

        **Your checklist**
        1. Reconcile every bank and card account.
        2. Write off any invoices you don't expect to be paid<<|||, and record a stock count|||invented>>.
        3. Go to **Assets > Run depreciation**, since this <<doesn't happen|||also happens|||polarity>> automatically.
        4. Set a lock date under **Settings > Periods**.

        For the last step, a soft lock is <<suggested|||compulsory|||overstated>> until your accountant signs off. It keeps staff out of the old year while letting advisers post adjustments.
    - query: Does adding my accountant cost extra, and could she move money?
      answer: |
        No on both counts. Every plan comes with <<two|||three|||number>> free adviser seats, and advisers can't make payments<<||| unless you tick *Include payroll*|||condition>>.
    - query: My accountant says she can't post an adjustment to last December
      answer: |
        December is probably under a hard lock, which blocks everyone, advisers included. Only <<the subscriber|||an adviser|||entity>> can lift it, and that gets noted in the audit trail<<||| and emailed to all users|||invented>>.

        Once it's lifted, consider using a soft lock while she finishes. That way <<she can post adjustments but your staff can't|||your staff can post adjustments but she can't|||relation>>.
- context:
    - |
      ## Workspaces

      A workspace is a repository with several packages that share a single lockfile. Declare it in the root `pakka.toml`:

      ```toml
      [workspace]
      members = ["apps/*", "libs/*"]
      exclude = ["libs/legacy"]
      ```

      Add a dependency to one member with `pakka add left-trim --in web`, where `web` is the package's name and not its directory. Add `--dev` for development-only dependencies. `pakka run test --all` runs a script in every member, dependencies first, four at a time (change this with `--jobs`). Members that don't define the script are skipped silently. The run stops at the first failure unless you give `--keep-going`.

      Workspaces can't be nested. Members that depend on one another are symlinked, so there's no need to publish while developing.
    - |
      ## Installing in CI

      Use `pakka install --frozen`. It installs exactly what is in `pakka.lock` and fails with exit code 3 if the lockfile is out of date with respect to any manifest. Plain `pakka install` would quietly update the lockfile instead, which is hardly ever what you want on a build server.

      Downloads are cached in `~/.cache/pakka`, or wherever `PAKKA_CACHE` points. Since version 2.4, install scripts of dependencies are not run unless the package is listed under `trusted` in the root manifest. If a native module suddenly stopped building after you upgraded, this is probably why. For private registries, put a token in `PAKKA_TOKEN`.
  answers:
    - query: add mockwell as a dev dep to my package named billing-api (it's in apps/billing)
      answer: |
        Run `pakka add mockwell --in <<billing-api|||apps/billing|||literal>> --dev`.
    - query: How do I run lint on every package, 8 in parallel, without stopping on errors?
      answer: |
        Use:

        ```
        pakka run lint --all --jobs 8 <<--keep-going|||--no-bail|||literal>>
        ```

        - `--all` runs the script across the workspace, with <<dependencies before the packages that use them|||packages before their dependencies|||relation>>.
        - `--jobs 8` raises the parallelism from the default of <<four|||two|||number>>.
        - The final flag carries on past failures<<||| and prints a summary table at the end|||invented>>.

        Any package without a `lint` script is skipped <<silently|||with a warning|||polarity>>, so check that they all define one.
    - query: CI broke after we bumped pakka to 2.5, a native module isn't being compiled
      answer: |
        The <<likely|||only possible|||overstated>> cause is a change made in <<2.4|||2.5|||number>>: pakka no longer runs a dependency's install scripts unless you've marked it as trusted. Add the module to `trusted` in <<the root|||its own|||entity>> manifest and run the build again.<<||| You can list the blocked packages with `pakka audit`.|||invented>>
- context:
    - |
      # Notifications not arriving on Android

      Nine times out of ten this is the phone's battery saver putting Natter to sleep. Open the system settings, go to **Apps > Natter > Battery** and choose *Unrestricted*. Some manufacturers reset this after a system update, so check again if the problem comes back.

      Also be aware that Natter deliberately holds back mobile notifications while you're active on desktop. They resume once the desktop has been idle for 3 minutes. To get them on both, set **You > Notifications > Notify on mobile** to *Always*.

      Still nothing? **You > Notifications > Run diagnostics** sends a test notification and shows which step failed. Reinstalling rarely helps and will erase your unsent drafts.
    - |
      # Quiet hours

      Set a schedule under **You > Quiet hours**. You can have different times on weekdays and weekends. The schedule follows the time zone of the device you used most recently, and applies to all of your devices.

      During quiet hours, colleagues see a moon next to your name. Messages still arrive, just silently, and calls go straight to missed. Someone sending you a direct message can choose **Notify anyway** once per day. People on your *Priority* list (maximum 10) always get through. Mentions of @everyone never do. When quiet hours end you get a single summary, rather than all of the notifications you missed.
  answers:
    - query: my android only buzzes when I'm away from my laptop, is that a bug
      answer: |
        No, Natter intentionally holds mobile alerts until your desktop has been idle for <<3|||10|||number>> minutes. To get both, set **You > Notifications > Notify on mobile** to *<<Always|||Unrestricted|||entity>>*.
    - query: I want evenings silent but my boss has to be able to reach me. How?
      answer: |
        Quiet hours plus the Priority list will do that.

        1. Open **You > Quiet hours** and set your evening schedule. Weekdays and weekends can differ<<|||, and public holidays can be added too|||invented>>.
        2. Add your boss to your *Priority* list. It holds up to <<10|||3|||number>> people, who always get through.

        **For everyone else**
        - They see a moon beside your name.
        - Their messages arrive silently and their calls <<are marked as missed|||go to voicemail|||entity>>.
        - In a direct message they can use **Notify anyway**, <<but only once a day|||as often as they like|||condition>>.

        When quiet hours finish, you'll get one summary of what you missed.
    - query: Notifications stopped after an Android update. Should I reinstall Natter?
      answer: |
        I wouldn't. Reinstalling <<seldom|||never|||overstated>> helps, and it wipes your unsent drafts<<||| and downloaded files|||invented>>. Some phone makers reset battery settings during an update, so go to **Apps > Natter > Battery** in your system settings and make sure it's on *Unrestricted*.

        If that doesn't do it, **You > Notifications > Run diagnostics** will send a test and show you where it fails.
- context:
    - |
      ## Authentication (OAuth 2.0)

      Apps that act on behalf of Plotboard users use the authorization code flow. PKCE is required for mobile and single-page apps, and recommended for server apps.

      Send the user to `https://id.plotboard.example/authorize`. They come back to your redirect URI with a `code`, which is valid for 90 seconds. Exchange it at `https://id.plotboard.example/token`. Redirect URIs must match the registered value exactly; wildcards aren't supported.

      Access tokens last 2 hours. You only get a refresh token if you asked for the `offline` scope. Refresh tokens are single-use: each refresh returns a new one, and presenting an old one revokes the whole grant, so the user has to authorize again. Unused refresh tokens expire after 60 days.
    - |
      ## Scopes and app review

      | Scope | Allows |
      |---|---|
      | `boards:read` | View boards and cards |
      | `boards:write` | Create and edit cards (includes read) |
      | `members:read` | List members and their email addresses |
      | `admin` | Delete boards, manage members |

      Ask for as little as you can. Users can't untick individual scopes, they accept or decline the lot.

      A new app can be installed in up to 15 workspaces without review. Beyond that, or to use `admin` outside your own workspace, submit it from the developer portal. You'll need a privacy policy and a short screen recording. Reviews typically take five working days. Adding a scope later means existing users must consent again.
  answers:
    - query: Users of my integration randomly get logged out. We have several workers that refresh tokens in parallel.
      answer: |
        The parallel refreshes are the likely culprit. Plotboard's refresh tokens work only once, and if a second worker presents one that's already been used<<||| more than 90 seconds earlier|||condition>>, <<the entire grant is revoked|||just that request is rejected|||entity>> and the user must authorize again.

        I'd let a single worker do the refreshing and store the new refresh token each time. Access tokens are good for <<two hours|||one hour|||number>>, so it won't need to happen often.
    - query: I'm building a mobile app that creates cards and syncs in the background. What do I need?
      answer: |
        ### Scopes
        - `boards:write` to create cards. It <<already includes|||doesn't include|||polarity>> read access.
        - `<<offline|||offline_access|||literal>>` so that you receive a refresh token for background syncing.

        ### Flow
        Use the authorization code flow with PKCE, which is <<mandatory|||optional|||polarity>> for mobile apps.

        1. Send the user to `https://id.plotboard.example/authorize`.
        2. Receive the `code` at your redirect URI, which must match the registered one exactly.
        3. Exchange it at `https://id.plotboard.example/token` within <<90|||60|||number>> seconds.

        ### Going live
        You can be installed in 15 workspaces before needing a review. For that you'll have to supply a privacy policy<<|||, a test account|||invented>> and a short screen recording.
    - query: how long does app review take
      answer: |
        <<Usually|||Never more than|||overstated>> five working days.
- context:
    - |
      # Exporting your photos

      Select one or more photos in Halide Room and press **Ctrl+E**. Your originals are never modified; edits are applied to the exported copy.

      | Preset | Format | Long edge | Colour space |
      |---|---|---|---|
      | Web | JPEG, quality 80 | 2048 px | sRGB |
      | Print | TIFF, 16-bit | full size | Adobe RGB |
      | Email | JPEG, quality 65 | 1200 px | sRGB |

      Web and Email strip GPS location but keep the copyright field. Print keeps all metadata. Built-in presets can't be changed, but you can right-click one and **Duplicate** it. Watermarks (text or PNG) can be added to custom presets only.

      If colours look dull in a browser, you've most likely exported in Adobe RGB. Exports run in the background and you can carry on editing, though quitting the app cancels whatever is left in the queue. The trial version exports at most 25 photos at a time.
  answers:
    - query: Will people see where my house is from photos I export?
      answer: |
        Not from the metadata if you use the Web or <<Email|||Print|||entity>> preset, since both remove the GPS location.
    - query: How do I export for my website with my logo on each photo?
      answer: |
        Watermarks <<only work in custom presets|||work in any preset|||condition>>, so start by making your own copy of the Web preset:

        1. Select your photos and press **<<Ctrl+E|||Ctrl+Shift+S|||literal>>**.
        2. Right-click **Web** and choose **Duplicate**.
        3. Add your logo to the copy as a PNG<<||| or SVG|||invented>> watermark.
        4. Export with that preset.

        You'll get sRGB JPEGs at quality 80, <<2048|||1200|||number>> px on the long edge, and your originals stay untouched. Feel free to keep editing while it runs, but don't quit the app, because that cancels the remaining exports.
    - query: My pics look washed out online but great in the app
      answer: |
        <<Chances are|||It's certain that|||overstated>> they were exported in Adobe RGB, which is what the Print preset uses. Export them again with the Web preset, which uses sRGB<<||| and adds a little sharpening for screens|||invented>>. Your originals aren't changed by exporting, so there's no harm in redoing it.
- context:
    - |
      ## Alert rules

      Rules live in `rules.d/*.yml` and Beaconry evaluates them every 20 seconds.

      ```yaml
      - name: disk-almost-full
        when: disk_used_percent > 90
        for: 10m
        severity: warning
        notify: [ops-chat]
      ```

      An alert is *pending* while the condition has been true for less than `for`, and *firing* after that. Only firing alerts notify anybody. If the condition is false for even one evaluation the timer starts over. Leave out `for` to fire immediately.

      `severity` is `info`, `warning` or `critical`. Critical alerts repeat every 15 minutes until someone acknowledges them, warnings repeat every 4 hours, and info is sent once. If a metric stops reporting, the rule keeps its last state; add `on_missing: fire` if you'd rather be told.
    - |
      ## Silences

      To stop notifications during maintenance, create a silence:

      ```
      beaconctl silence add --match host=db-2 --duration 2h --reason "kernel upgrade"
      ```

      `--reason` is mandatory (your colleagues will thank you). The default duration is one hour and the maximum is 7 days. Silenced alerts are still evaluated and still show on the dashboard, greyed out. If an alert is still firing when the silence ends, it notifies right away.

      `beaconctl silence list` shows the active ones, and `beaconctl silence end ID` finishes one early. Anyone with the Operator role can end a silence, including other people's. Recurring silences aren't supported; most people use cron.
  answers:
    - query: Write a critical rule for disk over 95% for 5 minutes going to my oncall channel, and it should also alert if the metric disappears
      answer: |
        Save this as a `.yml` file in `rules.d/`:

        ```yaml
        - name: disk-critical
          when: disk_used_percent > <<95|||90|||number>>
          for: 5m
          severity: critical
          notify: [oncall]
          on_missing: <<fire|||alert|||literal>>
        ```

        **How it will behave**
        - For the first five minutes over the threshold it's *pending*, and <<nobody is notified|||an info notice is sent|||invented>>.
        - A single evaluation where the condition is false <<restarts|||pauses|||entity>> the timer.
        - Once firing, it repeats every <<15 minutes|||4 hours|||number>> until it's acknowledged.
    - query: mute web-7 for 3 hours while I swap a disk
      answer: |
        Run `beaconctl silence add --match host=web-7 --duration 3h --reason "disk swap"`. The reason is <<required|||optional|||polarity>>.

        Alerts for that host will still appear on the dashboard, greyed out, and any that are still firing when the three hours are up will notify <<immediately|||after a 15-minute grace period|||invented>>. If you finish sooner, end the silence with `beaconctl silence end ID`.
    - query: Can I set a silence that repeats every Sunday?
      answer: |
        Beaconry doesn't support recurring silences<<||| yet, though they're on the roadmap|||invented>>. Most people schedule the command with cron instead.
- context:
    - |
      # Publish a note to the web

      Any Leafnote page can be turned into a public website. Click **Share**, open the **Publish** tab and switch on *Public link*. Visitors don't need an account. Sub-pages are published along with their parent unless you restrict them one by one, so have a look at what's nested underneath first.

      Changes you make go live within about a minute. Comments and page history are never shown to visitors. Search engines are asked not to index the page until you turn on *Allow indexing*.

      On the Studio plan you can also add a password, set an expiry date and use your own domain. For a domain, create a CNAME record pointing to `sites.leafnote.example`. Only subdomains work at present, not bare domains.

      Switching *Public link* off takes effect immediately. If you publish the page again later it gets a new address, and old links stay broken.
  answers:
    - query: If I publish my wedding page, will guests see the budget sub-page and our comments?
      answer: |
        They won't see your comments<<||| unless they sign in|||condition>>, but they would see the budget. Sub-pages are published together with their parent, so restrict that one before you turn on *Public link*.

        If you'd like to keep the page to invited guests, the Studio plan lets you add a password<<||| or a list of approved email addresses|||invented>>. By default, search engines are asked <<not to index|||to index|||polarity>> it. Congratulations, by the way!
    - query: I unpublished and republished and now the link I sent everyone is dead
      answer: |
        Unfortunately, republishing gives the page a new address, and the old link <<won't work again|||takes about a minute to start redirecting|||invented>>. You'll need to send everyone the new one.
    - query: Can I put my page on mayareads.example?
      answer: |
        Not on the bare domain, but a subdomain such as `www.mayareads.example` will work. You'll need:

        - **The Studio plan**, which is where custom domains are offered
        - **A published page:** click **Share**, go to the **Publish** tab and switch on *<<Public link|||Allow indexing|||entity>>*
        - **A <<CNAME|||TXT|||entity>> record** for the subdomain that points to `<<sites.leafnote.example|||pages.leafnote.example|||literal>>`

        After that, your edits show up on the site within about <<a minute|||an hour|||number>>, and readers don't need a Leafnote account.
