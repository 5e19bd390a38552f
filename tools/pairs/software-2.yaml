# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Rate limits

      The Parcelwing API allows 120 requests per minute for each live key and 30 per minute for each test key. Label purchases (`POST /v2/labels`) have an additional limit of 10 per second across the whole account, no matter how many keys you use.

      Every response carries `X-Quota-Remaining`. When you go over you'll get `429 Too Many Requests` with a `Retry-After` header, in seconds. Rejected requests don't count against the limit. We recommend exponential backoff with jitter. The official Python and Ruby clients retry up to three times for you; the Go client does not retry. Clients that keep ignoring 429s may be suspended.

      Need more? Write to api@parcelwing.example with your expected peak volume.
    - |
      ## Pagination

      List endpoints return 25 objects by default, newest first. Pass `limit` (maximum 200) to change that. If there are more results, the response includes `next_cursor`; send it back as `after` to get the following page. On the last page it is `null`.

      ```bash
      curl "https://api.parcelwing.example/v2/shipments?limit=50&status=delivered" \
        -H "Authorization: Bearer $PARCELWING_KEY"
      ```

      `status` is one of `created`, `in_transit`, `delivered` or `returned`. Cursors are opaque and expire after 15 minutes, so don't store them. Changing a filter while reusing a cursor gives `400 cursor_mismatch`. There is no total count in the response, as computing it was too slow on big accounts.
  answers:
    - query: Give me a curl for fetching all returned shipments with the biggest page size
      answer: |
        This requests the first page:

        ```bash
        curl "https://api.parcelwing.example/v2/shipments?limit=<<200|||120|||number>>&status=returned" \
          -H "Authorization: Bearer $PARCELWING_KEY"
        ```

        To get the rest:

        1. Read `next_cursor` from the response.
        2. Repeat the request with that value in the `<<after|||cursor|||literal>>` parameter, leaving the filters as they are.
        3. Stop when `next_cursor` is `null`.

        Results come <<newest|||oldest|||polarity>> first. Cursors expire after 15 minutes<<|||, although each use resets the timer|||invented>>, so fetch the pages in one go.
    - query: can I buy labels faster by spreading requests over several keys?
      answer: |
        Only up to a point. Each live key gets <<120|||30|||number>> requests a minute, but label purchases are also capped at 10 per second <<for the whole account|||for each key|||condition>>.
    - query: We use the Go client and are seeing 429s. Doesn't it retry?
      answer: |
        No, automatic retries (up to three) are a feature of the Python and <<Ruby|||Node|||entity>> clients, so in Go you'll need to handle them yourself. The `Retry-After` header tells you how long to wait, in <<seconds|||milliseconds|||number>>, and Parcelwing suggests exponential backoff with jitter.

        It's worth fixing soon, since clients that keep ignoring 429s <<risk being|||will always be|||overstated>> suspended. If you simply need a higher limit, email api@parcelwing.example with your expected peak volume<<|||; they normally reply within two business days|||invented>>.
- context:
    - |
      # stowage prune

      Removes old snapshots according to a retention policy and then deletes data that nothing refers to any more.

      ```
      stowage prune --keep-daily 7 --keep-weekly 4 --repo /mnt/backup
      ```

      | Flag | Meaning |
      |---|---|
      | `--keep-last N` | the N most recent snapshots |
      | `--keep-daily N` | newest snapshot of each of the last N days |
      | `--keep-weekly N` | likewise, for weeks |
      | `--keep-monthly N` | likewise, for months |
      | `--dry-run` | print what would go, change nothing |

      A snapshot survives if *any* rule matches it. Snapshots tagged `pinned` are never removed. With no `--keep-*` flag at all, the command refuses to run and exits with status 2.

      Prune takes an exclusive lock, so backups to the same repository will fail while it's running. It's a good idea to run `stowage verify` afterwards.
    - |
      # stowage restore

      ```
      stowage restore latest --to /tmp/out --only "home/ana/**" --repo /mnt/backup
      ```

      The first argument is a snapshot ID or the word `latest`. Use `stowage list` to see IDs; the first 8 characters are enough. `--only` takes a glob, relative to the snapshot root, and can be repeated. Quote it so your shell doesn't expand it.

      Files that already exist in the target are skipped unless you pass `--overwrite`. Modification times and permissions are always restored, but ownership is only restored when running as root. Restore needs just a shared lock and can run alongside a backup. An interrupted restore can be started again with the same command.
  answers:
    - query: I want to keep 14 dailies and 12 monthlies in /srv/vault, but see what gets deleted first
      answer: |
        Start with a preview, which changes nothing:

        ```
        stowage prune --keep-daily 14 <<--keep-monthly|||--keep-weekly|||literal>> 12 --repo /srv/vault --dry-run
        ```

        If the list looks right, run it again without `--dry-run`.

        **Good to know**
        - A snapshot is kept if it matches <<either rule|||both rules at once|||condition>>, and anything tagged `pinned` is always kept.
        - Backups to that repository will <<fail|||be queued|||entity>> while the prune is running, so pick a quiet time.
        - Running `stowage verify` afterwards is <<advisable|||required before the next backup|||overstated>>.
    - query: restore just etc/nginx from the newest snapshot to /root/recover, repo is /mnt/backup
      answer: |
        Run `stowage restore latest <<--to|||--target|||literal>> /root/recover --only "etc/nginx/**" --repo /mnt/backup`, keeping the quotes so your shell leaves the glob alone.

        Any files already in `/root/recover` are skipped unless you add `--overwrite`<<|||, which saves the old ones with a .bak suffix|||invented>>. You'll get <<permissions and modification times back regardless, but ownership|||ownership and modification times back regardless, but permissions|||relation>> only if you run it as root.
    - query: Will prune wipe everything if I forget the keep flags?
      answer: |
        No. Without any `--keep-*` flag it refuses to run and exits with status <<2|||1|||number>>.
- context:
    - |
      # Configure SAML single sign-on

      *Applies to: Enterprise plan. You must be an Organization Owner.*

      Before you begin, verify at least one email domain by adding the TXT record shown under **Admin > Domains**. DNS changes can take up to 48 hours, although it's often much faster.

      1. In your identity provider, create an application with ACS URL `https://auth.corkline.example/saml/acs` and Name ID format *email*.
      2. In Corkline open **Admin > Authentication** and upload the provider's metadata XML.
      3. Click **Test connection**. You can't continue until the test succeeds.
      4. Choose *Optional* or *Enforced*.

      Enforcing SSO signs out all members immediately and sends them an email explaining how to get back in. Guests are exempt. Organization Owners can always sign in with a password at `/login/fallback`, so that an outage at the provider doesn't lock you out. API tokens that already exist keep working.
    - |
      ## SCIM provisioning

      SAML alone creates an account the first time someone signs in, but it never removes anybody. For that you need SCIM. Generate a token under **Admin > Provisioning**. It is shown only once and is valid for 12 months; we email the Owners 30 days before it runs out.

      When a user is unassigned in the identity provider, Corkline deactivates the account, revokes their API tokens and frees up the seat. Their boards are transferred to their manager if the `manager` attribute is set, and otherwise to the longest-serving Owner. Groups are synced as Teams. Nested groups are flattened. While SCIM is on, names and email addresses can't be edited inside Corkline.
  answers:
    - query: Walk me through turning on SSO for Corkline
      answer: |
        ## Before you start
        You need the Enterprise plan and the <<Organization Owner|||Team Admin|||entity>> role. You also have to verify an email domain using the TXT record from **Admin > Domains**, and DNS can take as long as <<48|||12|||number>> hours.

        ## Setup
        1. Create an app in your identity provider, with `<<https://auth.corkline.example/saml/acs|||https://auth.corkline.example/sso/callback|||literal>>` as the ACS URL and *email* as the Name ID format.
        2. Upload the provider's metadata XML under **Admin > <<Authentication|||Provisioning|||entity>>**.
        3. Run **Test connection**, which has to pass before you can go on.
        4. Pick *Optional* or *Enforced*.

        ## If you enforce it
        Every member is signed out right away and emailed instructions. Guests<<||| and mobile app users|||invented>> are exempt, and existing API tokens carry on working.
    - query: what if our IdP goes down while SSO is enforced
      answer: |
        <<Organization Owners|||All members|||overstated>> can still get in with a password at `/login/fallback`, so you won't be locked out completely.
    - query: An employee is leaving Friday. We have SAML and SCIM. What happens to her stuff when we unassign her?
      answer: |
        Because you have SCIM, unassigning her deactivates her Corkline account, <<revokes|||preserves|||polarity>> her API tokens and releases her seat. Her boards pass to her manager, provided the `manager` attribute is filled in. If it isn't, they go to the <<longest-serving|||most recently added|||entity>> Owner.<<||| Her private drafts are deleted after 30 days.|||invented>>

        It may be worth checking that attribute before Friday.
- context:
    - |
      ## Brindle 4.0.0 (12 March 2025)

      This is a big one. Thanks to the 41 people who contributed!

      **Breaking**
      - Node 18 is no longer supported. The minimum is now Node 20.
      - The config file is now `brindle.config.toml`. Run `brindle migrate` to convert your old `.brindlerc`; the original is left in place.
      - Default output directory changed from `public/` to `dist/`. Set `out_dir` to get the old behaviour.
      - Sass support moved out of core into `@brindle/sass`.

      **New**
      - Incremental builds, on by default. Rebuilding our own 3,000-page docs site went from 48 s to 6 s. Disable with `--no-cache`.
      - Experimental AVIF output for images.

      **Deprecated**
      - The `excerpt()` helper, in favour of `summary()`. It prints a warning and will be removed in 5.0.
    - |
      ## Brindle 4.0.1 (19 March 2025)

      A few things slipped through, as they do.

      - Fixed the dev server crashing on Windows when the project path contains a space.
      - Fixed draft pages being listed in `sitemap.xml`. The pages themselves were never published, only their URLs. If you deployed with 4.0.0 you should rebuild.
      - `brindle migrate` no longer drops comments.

      Known issue: incremental builds don't notice changes to files reached through a symlink. Build with `--no-cache` until we have a proper fix.

      The 3.x line will get security fixes, and nothing else, until 30 September 2025. Please report problems on the tracker rather than in chat, where they get lost.
  answers:
    - query: What do I need to change to go from Brindle 3 to 4?
      answer: |
        There are four breaking changes to deal with:

        1. **Node:** you need version <<20|||18|||number>> or later.
        2. **Config:** run `brindle migrate` to turn `.brindlerc` into `brindle.config.toml`. The old file is <<left where it is|||deleted afterwards|||polarity>>.
        3. **Output folder:** the default is now <<`dist/` rather than `public/`|||`public/` rather than `dist/`|||relation>>. Set `out_dir` if you want to keep the old one.
        4. **Sass:** if you use it, add `@brindle/sass`, as it's no longer in core.

        Less urgently, swap `excerpt()` for `summary()`<<|||, which takes the same arguments|||invented>>. The old helper prints a warning for now and goes away in 5.0.

        I'd go straight to 4.0.1, where the migration keeps your comments.
    - query: did 4.0.0 leak my drafts?
      answer: |
        Only their URLs, which were listed in `<<sitemap.xml|||feed.xml|||literal>>`; the draft pages themselves were never published. It's fixed in 4.0.1, so upgrade and rebuild.
    - query: Edits in my symlinked content folder don't show up after a rebuild on 4.0.1. Should I go back to 3?
      answer: |
        You shouldn't have to. This is a known issue: incremental builds, which are <<on|||off|||polarity>> by default, miss changes to files behind a symlink. Building with `--no-cache` gets around it<<||| until the fix lands in 4.0.2|||invented>>.

        If you do go back, bear in mind that 3.x only receives <<security fixes|||bug and security fixes|||invented>>, and those end on <<30|||19|||number>> September 2025.
- context:
    - |
      # Webhooks

      Tillpoint sends a `POST` to your endpoint whenever something happens in your account. Reply with any 2xx status within 8 seconds. Anything else, including redirects, counts as a failure.

      Failed deliveries are retried 6 times over roughly 24 hours in live mode. In sandbox mode there's a single retry. If an endpoint has been failing for 5 days in a row we disable it and email the account's technical contact. You can resend any event from the last 30 days by hand in **Developers > Events**.

      Delivery is at-least-once and order isn't guaranteed: you might see `invoice.paid` before `invoice.created`. Store the event's `id` and skip ones you have already handled.
    - |
      ## Verifying signatures

      Each delivery has a `Tillpoint-Signature` header, containing an HMAC-SHA256 of the timestamp and the raw request body. The key is the endpoint's signing secret (starts with `sig_`), which is not the same thing as your API key.

      ```python
      import tillpoint

      event = tillpoint.webhooks.verify(
          body=request.data,
          header=request.headers["Tillpoint-Signature"],
          secret=SIGNING_SECRET,
          tolerance=300,
      )
      ```

      `tolerance` is the maximum age of the delivery in seconds. The call raises `SignatureError` if the check fails. By far the most common cause is a framework parsing the JSON and serialising it again before you verify. After you rotate a secret, the old one remains valid for 12 hours.
  answers:
    - query: Show me signature verification in Python that rejects anything older than 2 minutes
      answer: |
        Set `tolerance`, which is measured in seconds:

        ```python
        import tillpoint

        event = tillpoint.webhooks.verify(
            body=request.data,
            header=request.headers["<<Tillpoint-Signature|||X-Tillpoint-Hmac|||literal>>"],
            secret=SIGNING_SECRET,
            tolerance=<<120|||300|||number>>,
        )
        ```

        - `SIGNING_SECRET` is <<the endpoint's signing secret|||your API key|||entity>>, which begins with `sig_`.
        - Pass the raw body. Letting your framework parse and re-serialise the JSON first is the <<most common|||only|||overstated>> reason for a failed check.
        - A failed check raises `SignatureError`<<|||, whose `reason` field tells you what went wrong|||invented>>.
    - query: why am i getting the same event twice
      answer: |
        Tillpoint delivers at least once, so duplicates can happen<<|||, especially around its nightly maintenance window|||invented>>. Keep a record of each event's `id` and ignore any you've already processed.
    - query: Our production server was down for two days over the weekend. Are those webhooks lost?
      answer: |
        No, you can get them back. Automatic retries in live mode stop after <<six|||eight|||number>> attempts over about 24 hours, so the earlier events won't arrive by themselves, but you can manually resend anything from the past 30 days under **Developers > Events**<<|||, up to 100 at a time|||invented>>.

        A two-day outage also isn't enough to get your endpoint disabled. That happens after five straight days of failures, and the <<technical|||billing|||entity>> contact is emailed if it does.
- context:
    - |
      ## Configuration

      Gatewisp reads settings from three places. Command-line flags win over environment variables, which win over `/etc/gatewisp/gatewisp.yml`.

      ```yaml
      routes:
        - host: app.acme.example
          upstream: http://10.0.0.5:3000
          timeout: 30s
          max_body: 10MB
          websockets: false
      ```

      Only `host` and `upstream` are required; the other values shown are the defaults. If the upstream takes longer than `timeout` the client gets a 504. Bodies over `max_body` are rejected with 413. Set `max_body: 0` to remove the limit (not recommended on public routes).

      Check your file with `gatewisp check`, then apply it with `gatewisp reload`. A reload doesn't drop open connections, and if the new file is invalid the old configuration simply stays in effect. Changes to `listen` are the exception and need a full restart.
    - |
      ## Certificates

      By default Gatewisp obtains a certificate for every `host` automatically and renews it 25 days before expiry. For this to work port 80 has to be reachable from the internet, even if you only serve HTTPS. Wildcard hosts can't be validated that way and need the DNS challenge, which is in the separate `gatewisp-dns` plugin.

      Certificates are stored in `/var/lib/gatewisp/certs`. If you run in a container, put this on a volume! Otherwise you request new ones on every start and may hit the authority's rate limit. To bring your own certificate set `tls.cert` and `tls.key` on the route. Gatewisp won't renew those for you.
  answers:
    - query: Need a route for files.birch.example to http://10.0.0.9:8080 that allows 500MB uploads and waits 120 seconds
      answer: |
        Add this to `<</etc/gatewisp/gatewisp.yml|||/var/lib/gatewisp/gatewisp.yml|||literal>>`:

        ```yaml
        routes:
          - host: files.birch.example
            upstream: http://10.0.0.9:8080
            timeout: 120s
            <<max_body|||max_upload|||literal>>: 500MB
        ```

        Then validate and apply it:

        ```
        gatewisp check
        gatewisp reload
        ```

        The reload <<leaves open connections alone|||closes open connections|||polarity>>. From then on, <<oversized uploads get a 413 and upstream timeouts a 504|||oversized uploads get a 504 and upstream timeouts a 413|||relation>>.
    - query: I changed a value in the yml but the env var is still being used
      answer: |
        That's by design: environment variables override the file, and <<command-line flags override both|||they override command-line flags too|||relation>>. Change or unset the variable.
    - query: Can I close port 80? We only serve HTTPS.
      answer: |
        Not if you rely on the default automatic certificates. Gatewisp needs port 80 reachable from the internet to obtain them and to renew them, which it does <<25|||30|||number>> days before they expire.

        The docs describe two other ways to get a certificate. One is the DNS challenge, <<provided by the separate `gatewisp-dns` plugin|||which is built into Gatewisp|||polarity>><<||| and compatible with most major DNS providers|||invented>>. The other is supplying your own through `tls.cert` and `tls.key`, in which case renewing is up to you.
- context:
    - |
      # Retention policies

      Out of the box, Threadle keeps messages forever. Workspace admins on the Business plan can change this in **Admin console > Data > Retention**, separately for public channels, private channels and direct messages. The shortest period you can set is 24 hours.

      A clean-up job runs nightly at 02:00 UTC and permanently deletes whatever is past its period. **A new policy applies to existing messages too**, so consider exporting first. Age is counted from when a message was sent, not when it was last edited. A thread is kept until its newest reply expires. Pinned messages get no special treatment.

      If *Allow channel overrides* is on, channel managers may choose a shorter period than the workspace's, but not a longer one.
    - |
      # Legal holds

      A legal hold preserves everything that specific people have sent, regardless of retention settings. It also keeps messages they edit or delete themselves. Holds can be created only by users with the Compliance Officer role. Workspace admins don't have this role by default.

      Each hold covers up to 500 people and may be limited to a date range. People on hold aren't told, and the app looks the same to them: expired messages still disappear from view but remain available through the compliance export. When a hold is released, content that's past its retention period is deleted at the next nightly run. Huddle audio is never stored and so can't be held.
  answers:
    - query: If I set 90 day retention today what happens to our 3 years of history?
      answer: |
        The policy applies retroactively, so messages older than 90 days will be permanently deleted by the next nightly clean-up at <<02:00 UTC|||02:00 local time|||number>>. <<Pinned messages go too|||Pinned messages are spared|||polarity>>. Older threads do survive as long as their <<newest reply|||first message|||entity>> hasn't expired, and anything under a legal hold is preserved.

        If you might want that history later, <<it's a good idea to|||Threadle requires you to|||overstated>> export it before you make the change.
    - query: Can a channel manager keep their channel's messages longer than the workspace policy?
      answer: |
        No. They can only choose a shorter period, <<and only when *Allow channel overrides* is on|||which they're free to do whatever the admin settings|||condition>>.
    - query: Legal asked me to preserve messages from four employees without tipping them off. I'm a workspace admin. What do I need to know?
      answer: |
        A **legal hold** does exactly this.

        **Who can create it**
        Only someone with the Compliance Officer role, which workspace admins <<don't have|||have|||polarity>> by default.

        **What it keeps**
        - Everything those four people have sent, whatever your retention settings
        - Messages they edit or delete themselves<<|||, along with unsent drafts|||invented>>
        - Not huddle audio, which is never stored

        **What they'll notice**
        Nothing. They aren't notified, and expired messages still vanish from their view while staying available in the <<compliance export|||audit log|||entity>>.

        One hold can cover up to <<500|||50|||number>> people, so all four fit in one. Check with your legal team before releasing it, as anything past its retention period is then deleted on the next nightly run.
- context:
    - |
      ## Running migrations

      `shiftdb up` applies every pending migration in filename order. `shiftdb up --steps 1` applies just the next one, and `shiftdb down --steps 1` reverts the latest. The connection string comes from `--url` or, failing that, `SHIFTDB_URL`.

      On PostgreSQL and SQLite each migration is wrapped in a transaction, so a failure leaves no trace. MySQL can't roll back schema changes. There, a failed migration leaves the database marked **dirty** and all further `up` and `down` commands are refused. Repair the schema by hand and then run `shiftdb resolve VERSION`, which clears the flag without executing any SQL.

      Some statements, like `CREATE INDEX CONCURRENTLY`, can't run in a transaction. Put `-- shiftdb:no-tx` on the first line of such files.
    - |
      ## FAQ

      **Can I edit a migration that has already been applied?** Please don't. We store a checksum of each file in the `shiftdb_history` table and `up` stops with `checksum mismatch` if one has changed. Write a new migration instead. If you only touched whitespace or comments, `shiftdb rehash` updates the stored checksums.

      **Is it safe to run from several app instances at once?** Yes on PostgreSQL and MySQL, where an advisory lock makes the others wait (for 60 seconds by default, see `--lock-timeout`). There's no such lock on SQLite.

      **Are down files mandatory?** No. But `down` will stop when it reaches a migration that doesn't have one.
  answers:
    - query: mysql migration 0042 failed and now it says dirty. what now
      answer: |
        MySQL can't roll back schema changes, so shiftdb has flagged the database and will refuse <<both `up` and `down`|||`up`, though not `down`,|||condition>> until you sort it out.

        1. **Fix the schema manually**, checking how much of 0042 was applied.
        2. **Clear the flag:**

           ```
           shiftdb <<resolve|||rehash|||literal>> 0042
           ```

        That command <<doesn't execute any SQL|||reruns the failed SQL|||polarity>>, so make sure the schema is really in the state you want first.<<||| The statement that failed is recorded in `shiftdb-error.log`.|||invented>>
    - query: How do I roll back the last three migrations?
      answer: |
        Run `shiftdb down --steps <<3|||1|||number>>`. Note that it will <<stop at|||skip over|||polarity>> any migration that has no down file.
    - query: We deploy 5 pods on Postgres and each runs shiftdb up on boot. Is that a problem?
      answer: |
        That's safe. On PostgreSQL, an advisory lock makes the other pods wait while one migrates, for <<a minute|||five minutes|||number>> by default. If your migrations take longer, adjust `--lock-timeout`. The database without that protection is <<SQLite|||MySQL|||entity>>.

        Each migration also runs in a transaction <<unless its file starts with `-- shiftdb:no-tx`|||even if its file starts with `-- shiftdb:no-tx`|||condition>>, so a failure normally leaves nothing half-applied.
- context:
    - |
      # Self-hosting Albumen

      You'll need a 64-bit Linux machine with Docker, 2 cores and 4 GB of RAM. Face recognition wants another 2 GB on top of that; on small machines turn it off with `ALBUMEN_FACES=false`. A GPU is optional and only speeds up video transcoding.

      The photo library can live on a network share. The database must be on a local disk. We keep getting corruption reports from people who put it on NFS, so the server now refuses to start if it detects that. Allow about 15% on top of your library's size for thumbnails.

      After `docker compose up -d`, open port 2840 in your browser. The first account to register becomes the administrator, and public registration is then closed.
    - |
      # Backups and upgrades

      Albumen dumps its database every night into `library/dumps` and keeps the last 10. That's *not* a backup of your photos! Copy `library/originals` and `library/dumps` somewhere else with the tool of your choice. You can skip `library/thumbs`, it can be regenerated. Albums, people and comments exist only in the database.

      To upgrade, run `docker compose pull` followed by `docker compose up -d`. Migrations run on startup. Don't skip major versions: to get from 1.x to 3.x, start 2.x once in between. Downgrading isn't supported, your only way back is restoring a dump. Upgrade the server before the mobile apps, since newer apps may not connect to an older server.
  answers:
    - query: Will it run on a mini PC with 4GB RAM, with my 400 GB of photos on a NAS?
      answer: |
        Yes, provided it has two cores and runs 64-bit Linux with Docker. 4 GB is just enough, so switch off <<face recognition|||video transcoding|||entity>> with `ALBUMEN_FACES=false`, as that needs an extra 2 GB.

        The <<photos can stay on the NAS, but the database|||database can stay on the NAS, but the photos|||relation>> must be on a local disk. Plan for roughly <<60|||40|||number>> GB more for thumbnails<<|||, which take about a day to generate for a library that size|||invented>>.
    - query: It does nightly dumps so I'm backed up, right?
      answer: |
        No, the dumps contain only the database, not your photos. Copy both `<<library/originals|||library/thumbs|||literal>>` and `library/dumps` to another location<<|||, for instance with the built-in S3 uploader|||invented>>.
    - query: I'm on 1.8, how do I get to 3.1?
      answer: |
        You can't jump there directly, because major versions mustn't be skipped.

        1. **Copy your originals and dumps somewhere safe.** Downgrades aren't supported, so restoring a dump is your only way back.
        2. **Move to 2.x** and start it once. Migrations run <<automatically at startup|||during the nightly dump|||entity>>.
        3. **Move to 3.1.**
        4. **Update the mobile apps last**, since newer apps <<might not|||can never|||overstated>> connect to an older server.

        The upgrade commands are:

        ```bash
        docker compose pull
        docker compose up -d
        ```

        The pages I have don't say how to pin a specific version, so look that up before step 2.
- context:
    - |
      ### POST /v1/messages

      Sends a text message.

      | Field | Required | Notes |
      |---|---|---|
      | `to` | yes | E.164 number, e.g. `+15550100` |
      | `text` | yes | up to 1,200 characters |
      | `sender` | no | defaults to the account's first number |
      | `send_at` | no | ISO 8601, at most 14 days ahead |
      | `ttl` | no | seconds to keep trying, default 86400 |

      ```js
      const msg = await chirp.messages.send({
        to: "+15550100",
        text: "Your table is ready",
      });
      ```

      A `202` means Chirpgate has queued the message, not that it arrived. Poll `GET /v1/messages/:id` or subscribe to status callbacks. A scheduled message can be cancelled with `DELETE /v1/messages/:id` up to 5 minutes before `send_at`.
    - |
      ### Segments and billing

      You are billed per segment rather than per message. A message using only the basic GSM alphabet fits 160 characters in one segment; longer ones are split into segments of 153. A single emoji or other non-GSM character switches the entire message to Unicode, where those limits fall to 70 and 67.

      Curly quotes pasted from a word processor are a classic cause of surprise bills. Pass `simplify: true` and we'll replace curly quotes and long dashes with plain ones. Emoji are left untouched. Messages that we reject up front are free, but messages that the carrier fails to deliver are still charged.
  answers:
    - query: JS snippet to send "Your code is 4417" to +15550188 and give up after 10 minutes
      answer: |
        Use the `ttl` field, which says how many seconds Chirpgate keeps trying:

        ```js
        const msg = await chirp.messages.<<send|||create|||literal>>({
          to: "+15550188",
          text: "Your code is 4417",
          ttl: <<600|||10|||number>>,
        });
        ```

        As there's no `sender` here, it goes out from your account's <<first|||most recently used|||entity>> number.

        A `202` response confirms that the message was <<queued|||delivered|||overstated>>. To follow its progress, poll `GET /v1/messages/:id` or subscribe to status callbacks.
    - query: Why was my 100-character message billed as two segments?
      answer: |
        It most likely contained a non-GSM character, such as an emoji or a curly quote. Just one of those turns the whole message into Unicode, where a single segment holds <<70|||67|||number>> characters instead of 160.

        If curly quotes or long dashes are to blame, pass `simplify: true` to have them swapped for plain ones. That option <<leaves emoji as they are|||strips out emoji as well|||polarity>>.<<||| You can preview the segment count in the dashboard before sending.|||invented>>
    - query: do I pay for failed texts
      answer: |
        It depends on where they fail. Messages <<that Chirpgate rejects up front are free, while those the carrier can't deliver|||the carrier can't deliver are free, while those that Chirpgate rejects up front|||relation>> are still billed.
- context:
    - |
      ## Caching

      Runnel jobs start on a clean machine. To avoid downloading dependencies every time, add a `cache` block to the job in `.runnel.yml`:

      ```yaml
      cache:
        key_files: [package-lock.json]
        paths: [node_modules]
      ```

      The key is a hash of the files in `key_files`. Caches are immutable: once a key exists it's never overwritten. They are saved only when the job succeeds, unless you add `save: always`. A branch can read its own caches and those of the default branch, but not those of other branches. Pull requests from forks can read caches but can't write them.

      Each project gets 8 GB. Caches unused for 12 days are evicted, and when you're over quota the least recently used go first. To start afresh, click **Purge caches** in project settings.
    - |
      ## Secrets

      Add secrets under **Project settings > Secrets**. They're exposed to jobs as environment variables, and can't be viewed again after saving, only replaced. Values may be up to 32 KB. If an organisation secret and a project secret share a name, the project one is used.

      Runnel masks secret values in logs, but this is best effort. Values shorter than 6 characters aren't masked, and neither is anything you have transformed, for example by base64-encoding it. Secrets are never passed to pull requests from forks, even after a maintainer approves the run. Mark a secret *Protected* to limit it to jobs on protected branches and tags.
  answers:
    - query: How do I cache .venv based on poetry.lock, even when tests fail?
      answer: |
        Put this in the job's definition in `.runnel.yml`:

        ```yaml
        cache:
          key_files: [poetry.lock]
          paths: [.venv]
          <<save: always|||when: on_failure|||literal>>
        ```

        The last line matters, because by default a cache is saved only if the job succeeds.

        A few things to keep in mind:

        - An existing key is <<never overwritten|||overwritten on every run|||polarity>>. You get a new cache when `poetry.lock` changes.
        - A branch can use its own caches and those of <<the default branch|||any other branch|||overstated>>.
        - Your project has 8 GB<<||| (expandable on request)|||invented>>, and caches are dropped after <<12|||6|||number>> days without use.
    - query: A contributor's fork PR fails because the API key is empty. I approved the run. What gives?
      answer: |
        Runnel doesn't give secrets to pull requests from forks, <<even once a maintainer has approved the run|||unless they're marked *Protected*|||condition>>, so an empty key is expected.
    - query: are secrets safe from showing up in logs
      answer: |
        Not entirely. Runnel <<tries to mask them|||guarantees they're masked|||overstated>>, but it won't hide values under <<6|||8|||number>> characters or anything you've transformed, such as a base64-encoded copy. It's best not to print them at all.<<||| If Runnel spots a leaked secret, it emails the project's maintainers.|||invented>>
- context:
    - |
      # Scribbet for desktop 7.3

      Rolling out gradually from 4 November. Most people should have it within a week, or you can get it now from **Help > Check for updates**. If you installed from an app store, you'll have to wait for the store.

      ### What's new
      - **Tabs.** Finally! Ctrl+T opens a new tab and Ctrl+Shift+T reopens the last one you closed. The shortcut for inserting a table, which used to be Ctrl+T, is now Ctrl+Alt+T.
      - **Search inside PDFs** (Pro). Scanned documents are included, handwriting isn't. Indexing happens on your computer and may take a few hours at first.

      ### Fixes
      - Checklists no longer lose their indentation when pasted.
      - Reminders fired an hour late after a daylight saving change.

      ### Going away
      The old Web Clipper (v1) stops working on 31 January. Install Clipper 2 from your browser's extension store. Existing clips aren't affected. This is also the last release for 32-bit Windows.
  answers:
    - query: Ctrl+T doesn't insert a table anymore
      answer: |
        As of 7.3, Ctrl+T opens a new tab. Use **<<Ctrl+Alt+T|||Ctrl+Shift+T|||literal>>** for tables<<|||, or switch back to the old shortcut in Preferences|||invented>>.
    - query: Summarize 7.3 for my team
      answer: |
        **Scribbet 7.3 for desktop** starts rolling out on <<4|||14|||number>> November, and <<most people should|||everyone will|||overstated>> have it within a week.

        **New**
        - Tabs, opened with Ctrl+T (inserting a table moves to Ctrl+Alt+T)
        - Searching inside PDFs, <<for Pro users|||on all plans|||condition>>

        **Fixed**
        - Pasted checklists keep their indentation
        - Reminders are no longer an hour <<late|||early|||polarity>> after daylight saving changes

        **Action needed**
        - Switch to Clipper 2 before 31 January, when the old Web Clipper stops working. Your existing clips are safe.
        - If you're on 32-bit Windows<<||| or an Intel Mac|||invented>>, this is your final release.
    - query: Will PDF search find my scanned receipts? And do they get uploaded for that?
      answer: |
        Yes, as long as you have Pro. The search covers <<scanned documents but not handwriting|||handwriting but not scanned documents|||relation>>, so handwritten receipts would be missed. The indexing is done <<on your own computer|||on Scribbet's servers|||entity>>, and the first pass may take a few hours.
