# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      # Security advisory: path traversal in Wikiloft attachment export

      Published 8 July 2025. Severity: High (8.1)

      A signed-in user with edit rights could craft an attachment name that caused the ZIP export to include arbitrary files readable by the Wikiloft process, including `secrets.env`. Anonymous visitors can't exploit this.

      **Affected:** self-hosted 5.2.0 to 5.6.3, and 6.0.0 to 6.1.1. **Fixed in:** 5.6.4 and 6.1.2. Wikiloft Cloud was patched on 2 July and customers there need do nothing.

      If you can't upgrade right away, set `EXPORT_ZIP=off` and restart. PDF export is not affected and continues to work. After upgrading we recommend rotating the database password and session key. Rotating the session key signs everybody out.

      We have no evidence of exploitation in the wild. The issue was reported by an outside researcher through our disclosure programme on 27 June.
  answers:
    - query: We self-host 5.4.1. Are we affected and what should we do?
      answer: |
        **Yes, 5.4.1 is in the affected range** (5.2.0 to 5.6.3). The flaw lets <<a signed-in user with edit rights|||any anonymous visitor|||entity>> use the ZIP export to read files that the Wikiloft process can access, `secrets.env` among them.

        ### What to do
        1. **Upgrade** to <<5.6.4|||5.6.3|||number>>, or to 6.1.2 if you're moving to version 6.
        2. **If that has to wait**, set `<<EXPORT_ZIP=off|||EXPORT_ENABLED=false|||literal>>` and restart. PDF export will keep working.
        3. **After upgrading**, it's recommended that you rotate the database password<<|||, API tokens|||invented>> and session key. Warn your users first, because changing the <<session key|||database password|||entity>> logs everyone out.
    - query: we're on cloud, anything to do?
      answer: |
        Nothing at all. Wikiloft Cloud was patched on <<2|||8|||number>> July.
    - query: Has anyone actually been hacked through this? My CISO is asking.
      answer: |
        Wikiloft says <<it has no evidence of the flaw being exploited|||it has proved that the flaw was never exploited|||overstated>> in the wild. The problem was reported on 27 June by <<an outside researcher|||one of its own engineers|||entity>><<|||, who received a bounty|||invented>>, and the advisory followed on 8 July with a High severity rating of 8.1. The advisory doesn't describe a way to check your own installation for past abuse.
- context:
    - |
      ## Retries

      When a task raises, Drayhorse puts it back on the queue. By default it's tried 5 times in total, with the delay doubling from 10 seconds.

      ```python
      @app.task(attempts=3, backoff=30, queue="mail", timeout=120)
      def send_welcome(user_id):
          ...
      ```

      `backoff` is the first delay in seconds and `timeout` is how long a single attempt may run (no limit by default). A timeout counts as a failed attempt. Raise `drayhorse.Abort` to fail at once without retrying.

      Tasks that run out of attempts move to the dead set, where they stay for 21 days. `drayhorse dead retry --all` queues them again. Since a task can run more than once, for instance if a worker is killed halfway, write tasks so that repeating them is harmless. Arguments must be JSON-serialisable: pass IDs, not model objects.
    - |
      ## Running workers

      ```
      drayhorse work --queues urgent,default --concurrency 8
      ```

      Queues are drained strictly in the order listed, so a busy first queue can starve the others. Pass `--fair` to take from each in turn. Without `--queues` a worker listens on `default` only, which is the number one reason for "my task never runs" reports. Concurrency defaults to the number of CPU cores.

      On SIGTERM a worker stops taking new tasks and waits 25 seconds for the running ones (`--grace` changes this). Whatever hasn't finished by then is requeued, and this doesn't use up an attempt. Workers don't reload code, so restart them when you deploy.
  answers:
    - query: Make my sync_orders task try 10 times, first retry after a minute, max 5 minutes per try, on the "shop" queue
      answer: |
        Here you go:

        ```python
        @app.task(<<attempts|||max_retries|||literal>>=10, <<backoff=60, queue="shop", timeout=300|||backoff=300, queue="shop", timeout=60|||relation>>)
        def sync_orders():
            ...
        ```

        Make sure a worker is listening on that queue, since by default workers only watch `default`:

        ```
        drayhorse work --queues shop,default
        ```

        The delay doubles after each failure<<|||, up to a cap of one hour|||invented>>, and hitting the timeout <<counts|||doesn't count|||polarity>> as a failed attempt. If all ten fail, the task is kept in the dead set for <<21|||25|||number>> days.
    - query: what happens to running jobs when we deploy and the worker gets SIGTERM
      answer: |
        The worker stops picking up new tasks and gives the running ones <<25|||10|||number>> seconds to finish, which you can change with `<<--grace|||--fair|||literal>>`. Anything still going after that is put back on the queue <<without losing|||and loses|||polarity>> an attempt.

        That means a task may run twice, so write yours to be safe to repeat.
    - query: How do I fail a task without it retrying?
      answer: |
        Raise `drayhorse.Abort` inside the task and it fails straight away<<|||, triggering your `on_failure` hook|||invented>>.
- context:
    - |
      # Sending a document for signature

      Upload a PDF or Word file (up to 40 MB) and click **Add signers**. By default everybody gets the request at the same time. Switch on **Signing order** if they should sign one after another. Then drag fields on to the page. Every signer needs at least one signature field.

      Signers don't need a Quillmark account and never pay. We remind them every 3 days, and the request expires after 28 days unless you pick another date. When the last person has signed, all parties are emailed the finished PDF along with a certificate listing times and IP addresses.

      For extra assurance you can require an SMS code, on Business plans only.
    - |
      # Fixing mistakes after sending

      **Wrong email address?** Open the request, click the signer's name and choose **Replace**. This works as long as that person hasn't signed yet, and the link sent to the old address stops working.

      **Wrong document?** The file can't be swapped once sent. Click **Void**, give a reason, and send a new request. Everyone who has already received it is notified and sees your reason. A voided request still counts toward your monthly allowance, unless you void it within 10 minutes of sending.

      Completed documents can't be voided or edited by anybody, Quillmark staff included. If a signer declines, the request is closed for all signers.
  answers:
    - query: I need the tenant to sign first and then the landlord. How?
      answer: |
        You can do that with a signing order:

        1. Upload the document as a PDF or Word file of up to <<40|||28|||number>> MB.
        2. Click **Add signers** and enter the tenant and the landlord.
        3. Turn on **Signing order**, with the tenant first. Otherwise they'd both get it at once.
        4. Drag at least one signature field<<||| and one date field|||invented>> onto the page for each of them.

        Neither of them needs an account. Quillmark nudges signers every <<three days|||day|||number>>, and once the landlord has signed, <<everyone receives|||only you receive|||entity>> the final PDF and a certificate.
    - query: typo in the signer's email, do I have to start over?
      answer: |
        No. <<Provided they haven't signed yet|||Even if they've already signed|||condition>>, you can open the request, click their name and choose **<<Replace|||Void|||entity>>**.
    - query: I sent last year's contract to a client an hour ago. Can I quietly swap the file?
      answer: |
        I'm afraid the file can't be changed after sending. You'll have to click **Void** and send a fresh request, and it won't be entirely quiet: your client is notified and <<can|||can't|||polarity>> see the reason you enter.

        Since it's been more than <<10|||30|||number>> minutes, the voided request will still count against your monthly allowance<<|||, although support may credit it back if you ask|||invented>>. Do it soon, because a completed document can't be voided.
- context:
    - |
      ## Sunset of API v1

      API v1 of Mapstitch will be switched off on **1 October 2026**. New keys have been unable to call it since January. To help you find forgotten callers we'll run two brownouts, on 4 August (1 hour) and 8 September (8 hours), during which v1 answers `410 Gone`. Enterprise customers may request one extension of up to 90 days.

      Your existing keys work with v2 and prices are the same. What changes:

      - The key goes in the `X-Api-Key` header. The `?key=` parameter is no longer accepted.
      - `/v1/geocode?address=` becomes `/v2/search?q=`.
      - Coordinates are returned as `[longitude, latitude]`, the reverse of v1.
      - No match gives `200` with an empty `results` array, where v1 gave `404`.
      - XML output is gone.

      The host remains `api.mapstitch.example`. The **Usage** page in the dashboard can be filtered by version, so you can see which keys are still calling v1.
  answers:
    - query: "Convert this to v2: curl 'https://api.mapstitch.example/v1/geocode?address=Harbour+Road&key=abc123'"
      answer: |
        Here's the v2 equivalent:

        ```bash
        curl 'https://api.mapstitch.example/v2/<<search|||geocode|||literal>>?q=Harbour+Road' \
          -H 'X-Api-Key: abc123'
        ```

        Your current key still works, but it <<has to go in the header now|||can go in either the header or the URL|||condition>>.

        Also check the code that reads the response:

        - **Coordinate order** is now <<longitude, then latitude|||latitude, then longitude|||relation>>.
        - **No match** returns a `200` with an empty `results` array rather than a `404`.
        - **XML** <<is|||and CSV are|||invented>> no longer available.
    - query: v1 returned 410 for an hour on August 4 then recovered. Outage?
      answer: |
        That was a planned brownout, meant to help you spot anything that still calls v1. There's a second one on 8 September lasting <<eight hours|||one hour|||number>>, and v1 shuts down for good on 1 October 2026. <<Enterprise customers|||All customers|||overstated>> can ask for a single extension of up to 90 days.

        To see which keys are affected, filter the dashboard's **Usage** page by version.<<||| Mapstitch also emails a weekly list of them to the account owner.|||invented>>
    - query: Is v2 more expensive?
      answer: |
        No, pricing is unchanged, and you <<can keep using your existing keys|||just need to generate new keys|||polarity>>.
- context:
    - |
      # Roles in Deskhollow

      | | Light agent | Agent | Supervisor | Admin |
      |---|---|---|---|---|
      | Read tickets | own groups | own groups | all | all |
      | Internal notes | yes | yes | yes | yes |
      | Reply to customers | no | yes | yes | yes |
      | Delete tickets | no | no | yes | yes |
      | Edit automations | no | no | no | yes |
      | Uses a paid seat | no | yes | yes | yes |

      Light agents are meant for colleagues in, say, engineering who get pulled in now and again. Tickets can't be assigned to them. The Growth plan includes 20 and the Scale plan 100; Starter has none.

      Change someone's role in **Admin > Team**. If you downgrade an agent to light agent, their open tickets go back to the group's queue. The seat is freed at once but your bill doesn't go down until renewal.
    - |
      # SLA timers

      An SLA policy sets targets for first reply and for resolution, by priority. Timers count business hours unless you tick *Calendar hours* on the policy. If more than one policy matches a ticket, the one highest in the list applies.

      The first reply timer is stopped only by a public reply from a person. Auto-responses and internal notes don't stop it. The resolution timer pauses while a ticket is *Waiting on customer*, but keeps running while it's *On hold*. If a solved ticket is reopened the timer continues from where it was, it doesn't reset. The assignee is warned 30 minutes before a breach, and supervisors are notified when one happens.
  answers:
    - query: We're on Growth. Can our 6 developers comment on tickets without us paying for seats?
      answer: |
        Yes, make them light agents. Growth includes <<20|||100|||number>> of those and they don't take up paid seats. They'll be able to read <<tickets in their own groups|||all tickets|||overstated>> and leave internal notes, but they can't reply to customers or have tickets assigned to them.

        You can set the role in **Admin > Team**<<|||, either one by one or by uploading a CSV|||invented>>.
    - query: Why do we keep breaching SLAs even though we respond quickly?
      answer: |
        I can't see your tickets, but these rules are worth checking:

        - **Not every response counts.** The first reply timer only stops for a public reply from a person, so <<auto-responses and internal notes don't count|||auto-responses don't count, though internal notes do|||polarity>>.
        - **Status matters.** The resolution timer pauses on <<*Waiting on customer* but runs during *On hold*|||*On hold* but runs during *Waiting on customer*|||relation>>.
        - **Reopened tickets** pick up where the timer left off.
        - **The clock may run overnight** if *Calendar hours* is ticked on the policy.
        - **Another policy may apply.** When several match, the <<one highest in the list|||strictest one|||entity>> wins.

        It may help to remind the team that <<the assignee gets|||supervisors get|||entity>> a warning 30 minutes before each breach.
    - query: who can delete tickets
      answer: |
        <<Supervisors|||Agents|||entity>> and admins.
- context:
    - |
      ## Ignoring things

      Sometimes Lintel is wrong, or right but you don't care. To silence one line, add a trailing comment naming the rule:

      ```
      total = eval(expr)  # lintel: allow S102
      ```

      `# lintel: allow-file S102` does the same for the entire file, and must be within the first 10 lines. A bare `allow` with no rule code has been an error since 0.9.

      For whole directories use `lintel.toml`:

      ```toml
      [overrides."tests/**"]
      disable = ["S101"]
      ```

      Files matched by `.gitignore` are skipped, except when you name them explicitly on the command line. Run with `--report-unused` to find allow comments that no longer suppress anything.
    - |
      ## Adopting Lintel in an old codebase

      Nobody wants to fix 4,000 warnings in one pull request. Run `lintel baseline` to record all current findings in `.lintel-baseline.json`, and commit that file. From then on `lintel check` reports only new findings. Entries are matched by content rather than line number, so moving code around inside a file is fine, but renaming the file makes its findings count as new.

      `lintel check --fix` applies fixes that we consider safe. Add `--risky` for the ones that might change behaviour, and review the diff. The exit code is 0 when clean, 1 when there are findings and 2 if Lintel itself crashed or the config is invalid.
  answers:
    - query: turn off D200 and D201 for everything under scripts/
      answer: |
        Add this to `<<lintel.toml|||.lintel-baseline.json|||literal>>`:

        ```toml
        [overrides."scripts/**"]
        <<disable|||ignore|||literal>> = ["D200", "D201"]
        ```

        If you later want something narrower:

        - **One line:** end it with `# lintel: allow D200`.
        - **One file:** put `# lintel: allow-file D200` <<within the first 10 lines|||anywhere in the file|||condition>>.

        Always name the rule, since a bare `allow` has been <<an error|||a warning|||entity>> since version 0.9.
    - query: We have thousands of existing warnings. Can CI fail only on new ones?
      answer: |
        Yes. Run `lintel baseline` and commit the `.lintel-baseline.json` it creates. After that, `lintel check` reports only new findings, exiting with code <<1|||2|||number>> when there are any.<<||| Entries drop out of the baseline automatically as you fix them.|||invented>>

        One catch: <<moving code within a file is fine, but renaming a file|||renaming a file is fine, but moving code within a file|||relation>> makes the old findings count as new.
    - query: Is --fix going to change how my code behaves?
      answer: |
        It shouldn't, as on its own it applies only the fixes Lintel considers safe. Those that <<might|||always|||overstated>> alter behaviour need the extra `--risky` flag.
- context:
    - |
      # Shared albums

      Open an album in Pixhaven and tap **Invite**. Up to 75 people can join, and an album holds up to 8,000 photos and videos. Everyone you invite can add their own pictures unless you turn off *Allow contributions*. Contributors can remove only what they added; the owner can remove anything.

      Each photo counts against the storage of the person who added it, not the album's owner. If a contributor leaves, their photos leave with them, so tap **Save to my library** on any that you want to keep. Saved copies use your own storage.

      People without Pixhaven can look at the album through a web link, and download from it, but they can't add or comment. Location is hidden in shared albums by default. Videos longer than 20 minutes can't be shared. Ownership of an album can't be transferred.
  answers:
    - query: If 30 wedding guests upload to my album will it fill up my storage?
      answer: |
        No, each photo counts against whoever added it<<|||, apart from the album's cover photo|||invented>>. Their pictures only use your storage if you save copies to your own library.
    - query: My cousin left our family album and a bunch of photos vanished. What happened?
      answer: |
        When a contributor leaves, the photos they added go with them<<||| after a seven-day grace period|||invented>>, so those were most likely your cousin's. You could ask your cousin to rejoin and add them again.

        To protect against this in future, tap **<<Save to my library|||Allow contributions|||entity>>** on the pictures you care about. Those copies <<do|||don't|||polarity>> count toward your own storage.
    - query: What are the limits on shared albums? Grandpa doesn't have the app btw
      answer: |
        **Limits**
        - Up to <<75|||20|||number>> people per album
        - Up to 8,000 photos and videos
        - No videos over 20 minutes<<||| or 2 GB|||invented>>
        - Ownership <<can't|||can|||polarity>> be handed to someone else

        **For your grandpa**

        He doesn't need the app. Send him the web link and he can <<view and download pictures, though he can't comment|||view and comment on pictures, though he can't download them|||relation>> or add his own.

        Anything else you'd like to know before setting it up?
- context:
    - |
      ## Deploying the desktop client (Windows)

      There are two installers. The EXE installs per user, needs no admin rights and updates itself. The MSI installs for all users of the machine and is the one you want for managed fleets.

      ```
      msiexec /i Confera.msi /qn AUTOUPDATE=0 SSO_DOMAIN=acme AUTOSTART=1
      ```

      | Property | Default | |
      |---|---|---|
      | `AUTOUPDATE` | 0 | 1 lets the client update itself |
      | `AUTOSTART` | 0 | 1 launches it at login |
      | `SSO_DOMAIN` | none | pre-fills the company sign-in |

      If you manage updates yourself, remember that clients more than 9 months old are blocked from joining meetings. The MSI doesn't remove existing per-user installs unless you add `CLEANUP=1`. No reboot is needed.
    - |
      ## Network requirements

      Allow outbound TCP 443 to `*.confera.example`. For media, also allow outbound UDP 41000–41100. No inbound ports are needed. If UDP is blocked, calls fall back to TCP 443, which works but tends to add delay and choppy video.

      Budget per participant:

      - audio only: 80 kbps
      - 720p video: 1.5 Mbps
      - 1080p video: 3 Mbps

      TLS inspection breaks the client because it pins its certificates, so exempt our domains. We recommend routing Confera traffic outside your VPN (split tunnelling). Authenticated proxies are supported for signalling but not for media. Users can run **Help > Network test** and send you the report.
  answers:
    - query: Silent install command for all users, SSO domain "northmill", self-updating, and get rid of the copies people installed themselves
      answer: |
        Use the <<MSI|||EXE|||entity>>, which installs for everyone on the machine:

        ```
        msiexec /i Confera.msi /qn AUTOUPDATE=<<1|||0|||number>> SSO_DOMAIN=northmill CLEANUP=1
        ```

        - `AUTOUPDATE` controls whether the client updates itself, and it's off by default.
        - `SSO_DOMAIN` <<pre-fills|||enforces|||overstated>> your company sign-in.
        - `CLEANUP=1` removes the existing per-user installs<<||| while keeping each user's settings|||invented>>.

        Add `AUTOSTART=1` if you also want it to launch at login. The machines <<won't|||will|||polarity>> need a reboot.
    - query: Video is choppy in the office but fine at home. Firewall only allows 443 out.
      answer: |
        That's very likely the reason. With UDP blocked, Confera falls back to TCP 443, which tends to cause lag and choppy video. Allow <<outbound|||inbound|||polarity>> UDP on ports <<41000–41100|||41000–42000|||number>>.

        If it's still poor afterwards, check your bandwidth (each person needs 1.5 Mbps for <<720p|||1080p|||entity>>) and have someone send you the report from **Help > Network test**.
    - query: bandwidth for 20 people on 1080p?
      answer: |
        Budget about <<60|||30|||number>> Mbps in total for 20 participants at 1080p.
- context:
    - |
      # Time tracking: timers, rounding and approvals

      Start a timer with the play button or by pressing `S` anywhere in Hourglade. Only one can run at a time, and starting a second stops the first. If the desktop app sees no keyboard or mouse activity for 12 minutes, it asks whether to keep or discard the idle time when you come back. It doesn't take screenshots or record which apps you use. Timers left running are stopped after 16 hours.

      Admins can round time to 6, 15 or 30 minutes, either up or to the nearest step. Rounding is applied to each entry, not to the daily total, and only in invoices and reports. The timesheet always holds the exact time.

      Submit your week from **Timesheet > Submit**. You can still edit a submitted week, but once it's approved it is locked, and only an admin can reopen it. Project managers approve hours for their own projects.
  answers:
    - query: Is Hourglade spying on me?
      answer: |
        It doesn't take screenshots or log which apps you use. The desktop app does notice when there's been no keyboard or mouse activity for <<12|||16|||number>> minutes, and then <<asks you whether to keep that time|||reports that time to your manager|||invented>>.
    - query: We round up to 15 min. I logged three 5-minute calls, why does the invoice say 45 minutes?
      answer: |
        It's because rounding applies to <<each entry rather than to the day's total|||the day's total rather than to each entry|||relation>>. Each 5-minute call became 15 minutes, and three of those make 45. Your timesheet still shows the exact 15 minutes, since rounding only affects invoices<<|||, payroll exports|||invented>> and reports.

        If that's too coarse, <<an admin|||a project manager|||entity>> can switch to 6-minute steps or round to the nearest step instead.
    - query: Forgot to add Friday's hours and I already submitted the week
      answer: |
        That depends on whether the week has been approved yet:

        - **Submitted but not approved:** you <<can still|||can no longer|||polarity>> edit it, so just add Friday's hours.
        - **Already approved:** it's locked, and you'll need to ask <<an admin|||your project manager|||entity>> to reopen it<<||| within 30 days|||invented>>.

        Hope that gets it sorted!
- context:
    - |
      ## Evaluating flags

      ```ts
      import { Togglery } from "@togglery/node";

      const flags = new Togglery({ key: process.env.TOGGLERY_KEY, pollSeconds: 45 });
      await flags.ready();

      const on = flags.isOn("new-checkout", { id: user.id, country: user.country }, false);
      ```

      The server SDK downloads all rules at startup and evaluates them in memory, so `isOn` makes no network call and user attributes never leave your process. Rules are refreshed every 45 seconds by default; the minimum is 10. Create one client per process, not one per request.

      The third argument is the fallback, returned when the flag doesn't exist or the rules have never loaded. If Togglery becomes unreachable later, the SDK keeps using the last rules it saw. Server keys (`srv-`) must not be shipped to browsers. Use a client key (`pub-`) and `@togglery/web` there.
    - |
      ## Percentage rollouts

      Users are placed in a bucket by hashing their `id` together with the flag's name. The same user therefore always gets the same result for a given flag, but being in the first 10% for one flag says nothing about another. Raising the percentage only adds users. Nobody who already has the feature loses it.

      Renaming a flag reshuffles everybody. Calls without an `id` are treated as outside the rollout, unless it's at 100%. To keep whole companies together, set *Bucket by* to another attribute such as `org`. Individual targeting rules are checked before the percentage, and the kill switch overrides both.
  answers:
    - query: Node example for checking a flag called dark-mode, defaulting to true, refreshing as often as allowed
      answer: |
        ```ts
        import { Togglery } from "<<@togglery/node|||@togglery/web|||literal>>";

        const flags = new Togglery({ key: process.env.TOGGLERY_KEY, pollSeconds: <<10|||5|||number>> });
        await flags.ready();

        const darkMode = flags.isOn("dark-mode", { id: user.id }, true);
        ```

        Some notes:

        - The final `true` is the fallback, used if the flag doesn't exist or the rules <<have never loaded|||are more than 45 seconds old|||condition>>.
        - Create the client once per <<process, not per request|||request, not per process|||relation>>.
        - `isOn` is evaluated in memory, without a network call<<|||, and typically returns in under a microsecond|||invented>>.
    - query: going from 10% to 25%, will anyone lose the feature?
      answer: |
        No, raising the percentage only adds users. Just don't rename the flag, as that <<reshuffles everyone|||resets the rollout to 0%|||invented>>.
    - query: People at the same customer see different versions and it's confusing them. Can I fix that?
      answer: |
        Yes. By default users are bucketed by their own `id` combined with the flag's <<name|||creation date|||entity>>, so colleagues can land on different sides. Set *Bucket by* to a shared attribute like `org` and the whole company will get the same result.

        Do check for individual targeting rules too, because they're applied <<before|||after|||relation>> the percentage<<||| and override even the kill switch|||polarity>>.
- context:
    - |
      # Two-step verification

      Turn it on at **Account > Security**. Mailcove supports authenticator apps and hardware security keys (you can register up to six keys). We stopped offering SMS codes in 2023. During setup you're given 12 backup codes. Each works once, and generating a new set cancels the old one.

      Tick *Trust this browser* and we won't ask again on it for 45 days.

      Older mail programs that connect through IMAP can't ask for a second step, so your normal password will stop working in them. Create an **app password** for each at **Account > Security > App passwords**. App passwords give access to mail only, not to account settings, and all of them are revoked when you change your main password.
    - |
      ## Lost your second step?

      On the verification screen click **Try another way** and enter a backup code. No codes? If you have a trusted browser, sign in there and set up the new device.

      Otherwise you can start account recovery at https://mailcove.example/recover. This requires a recovery email address that was added beforehand. For your protection there is a 5-day wait, during which we send warnings to your Mailcove inbox so that the real owner can cancel. Support can't shorten the wait, however nicely you ask. Your mail continues to arrive in the meantime. If your address belongs to a company account, skip all of this: your administrator can reset two-step verification immediately.
  answers:
    - query: My desktop mail program says wrong password since I enabled 2FA
      answer: |
        Older programs that use IMAP can't prompt for a second step, so your regular password no longer works in them. Create an app password under **Account > Security > App passwords** and enter that instead<<|||, without the spaces|||invented>>.

        It grants access to <<your mail only|||your mail and account settings|||polarity>>. You'll need to make a new one <<whenever you change your main password|||every 45 days|||condition>>.
    - query: Dropped my phone in a lake, authenticator was on it. How do I get into my email?
      answer: |
        Oh no! You have a few options.

        1. **Use a backup code.** You were given <<12|||six|||number>> at setup. Click **Try another way** on the verification screen and enter one.
        2. **Use a trusted browser.** If you have one, sign in there and set up your new device.
        3. **Ask your administrator**, if it's a company account. They can reset two-step verification right away.
        4. **Start account recovery** at https://mailcove.example/recover. <<This only works if you'd already added a recovery email address|||You can add a recovery email address at that point if you don't have one|||condition>><<|||, and you'll be asked for photo ID|||invented>>.

        Recovery involves a five-day wait that support <<can't|||can|||polarity>> speed up, but you'll keep receiving mail during that time.
    - query: can I get codes by text
      answer: |
        No, Mailcove dropped SMS codes in <<2023|||2021|||number>>. You can use an authenticator app or a hardware security key.
- context:
    - |
      ## Snapshots and point-in-time recovery

      Every Quarrybase cluster is snapshotted daily. Snapshots are retained for 3 days on Hobby, 14 days on Standard and 35 days on Premium. Standard and Premium also archive the write-ahead log, which lets you restore to any second within the retention period.

      ```
      qb restore orders-db --at "2025-05-06T09:30:00Z" --name orders-db-copy
      ```

      A restore always creates a **new** cluster, in the same region, and leaves the source running. The new cluster has a different hostname and is billed like any other. Database users and passwords are copied over but the IP allow list is not. As a rough guide, expect 10 minutes per 100 GB.

      Deleting a cluster deletes its automatic snapshots too. Manual snapshots (`qb snapshot create`) are kept until you remove them, and cost $0.04 per GB a month.
  answers:
    - query: Someone dropped a table in shop-prod today, 2025-08-19, at 14:07 UTC. We're on Standard. Help!
      answer: |
        You can recover from this. Standard supports point-in-time restores going back <<14|||35|||number>> days, so restore to just before the drop:

        ```
        qb restore shop-prod <<--at|||--time|||literal>> "2025-08-19T14:06:00Z" --name shop-prod-recovered
        ```

        **What to expect**
        - This creates a new cluster with its own hostname, and `shop-prod` <<keeps running|||is paused meanwhile|||polarity>>.
        - It takes roughly 10 minutes per 100 GB.
        - <<Users and passwords are copied, but the IP allow list isn't|||The IP allow list is copied, but users and passwords aren't|||relation>>, so set that up before connecting.
        - The new cluster is billed as normal<<||| after the first 24 hours|||invented>>.

        Once it's up, you can copy the table back across.
    - query: Can I restore to a specific minute on Hobby?
      answer: |
        No, that needs Standard or Premium. Hobby gives you <<daily|||hourly|||number>> snapshots, kept for three days.
    - query: I want to delete a 50 GB cluster but keep a backup just in case. Cost?
      answer: |
        Take a manual snapshot first with `qb snapshot create`, because the automatic ones are deleted <<along with|||a week after|||invented>> the cluster. It will be kept <<until you remove it|||for up to 35 days|||condition>>, and at $0.04 per GB, 50 GB comes to <<$2|||$4|||number>> a month.
