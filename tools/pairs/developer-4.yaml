# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## CREATE INDEX

      ```sql
      CREATE [UNIQUE] INDEX name ON table (column [, ...])
          [COVER (column [, ...])] [WHERE predicate] [ONLINE];
      ```

      A plain `CREATE INDEX` blocks writes to the table, but not reads, until it completes. With `ONLINE`, QuernDB allows
      writes to continue; the build scans the table twice and usually takes two to three times as long. An online build
      cannot run inside a transaction block, and only one may run on a table at a time.

      If an online build fails, it leaves an index in the `broken` state. Queries ignore such an index, but it still slows
      down writes. Remove it with `DROP INDEX` and try again. Progress is shown in the `sys.index_builds` view.

      An index may have up to 24 key columns. Columns listed in `COVER` are stored in the index but cannot be searched on.
    - |
      ## EXPLAIN

      `EXPLAIN` shows the plan chosen for a statement without running it. `EXPLAIN MEASURE` runs the statement and adds
      actual row counts and timings. Because the statement really is executed, wrap an `UPDATE` or `DELETE` in `BEGIN` and
      `ROLLBACK` if you do not want to keep its effects.

      A large gap between `est_rows` and `rows` usually means that statistics are out of date. They are refreshed
      automatically once 15% of a table's rows have changed, or on demand with `REFRESH STATS table_name`.

      The planner can use a multi-column index only if the query constrains its first column. It may prefer a full scan for
      tables of fewer than 1,000 rows even when an index exists. Applying a function to a column, as in `lower(email)`,
      prevents the use of an ordinary index on that column.
  answers:
    - query: How do I index shipments.carrier_id in production without blocking inserts?
      answer: |
        Add the `ONLINE` keyword:

        ```sql
        CREATE INDEX shipments_carrier_id ON shipments (carrier_id) <<ONLINE|||CONCURRENTLY|||literal>>;
        ```

        **Before you run it**
        - It can't run inside a transaction block.
        - It usually takes <<two to three|||five to ten|||number>> times as long as a plain build<<||| and needs twice the disk space|||invented>>.

        **While it runs**
        - Watch progress in `sys.index_builds`.

        **If it fails**
        - You'll be left with a `broken` index that queries ignore but that still slows down <<writes|||reads|||entity>>. Drop it and try again.
    - query: I have an index on (tenant_id, created_at). Will WHERE created_at > '2025-01-01' use it?
      answer: |
        No. The planner can only use a multi-column index when the query constrains its <<first|||last|||polarity>> column, and yours doesn't filter on `tenant_id`.
    - query: Is it safe to EXPLAIN MEASURE a DELETE?
      answer: |
        Not on its own, because `EXPLAIN MEASURE` <<really executes|||only simulates|||polarity>> the statement. Put it between `BEGIN` and `ROLLBACK` so the rows aren't lost, or use plain `EXPLAIN`, which shows the plan without running anything.

        When you read the output, a big gap between `est_rows` and `rows` <<usually|||always|||overstated>> means stale statistics. `REFRESH STATS` with your table name updates them<<||| without locking the table|||invented>>.
- context:
    - |
      # Persistence

      Emberkv holds all data in memory and offers two ways of saving it. They can be used together.

      **Snapshots** write the whole data set to `ember.snap` at an interval set by `snapshot-every` (default `10m`). Writes
      made since the last snapshot are lost in a crash.

      **The journal** appends every write to `ember.jnl`. It is off by default; enable it with `journal on`. How often it
      is flushed to disk depends on `journal-sync`:

      ```
      journal-sync each     # before every reply; slowest, loses no acknowledged write
      journal-sync second   # default; may lose up to one second
      journal-sync os       # left to the operating system
      ```

      When both files are present at start-up, the journal is loaded and the snapshot is ignored. The journal is compacted
      in the background whenever it has tripled in size since the last compaction.
    - |
      # Memory limits and eviction

      Set `memory-cap` in `ember.conf`, for example `memory-cap 2gb`. There is no cap by default. When the cap is reached,
      `evict` decides what happens:

      | Policy | Effect |
      |---|---|
      | `refuse` (default) | Writes fail with `ERR_FULL`; reads and deletes still work |
      | `oldest-use` | Removes the least recently used keys |
      | `rarest-use` | Removes the least frequently used keys |
      | `soonest-expiry` | Removes the keys closest to expiring; keys without a TTL are never removed |

      Both settings can be changed on a running server with `SETTING PUT`, as in `SETTING PUT evict rarest-use`. Such changes
      are lost on restart unless you follow them with `SETTING SAVE`. Taking a snapshot needs extra memory, so we advise
      setting the cap to no more than 70% of the machine's RAM.
  answers:
    - query: Getting ERR_FULL. It's just a cache, I'd like old stuff to get dropped. Can I fix it without a restart?
      answer: |
        Yes. You've hit `memory-cap` with the default `refuse` policy, under which writes fail while reads <<and deletes still work|||still work but deletes fail|||polarity>>. Run `SETTING PUT evict <<oldest-use|||rarest-use|||entity>>` to have Emberkv remove the least recently used keys instead.

        Follow that with `SETTING SAVE`, or the change will be lost at the next restart.<<||| Replicas pick up the new policy automatically.|||invented>>
    - query: what memory cap for a 20 GB box
      answer: |
        The advice is to stay at or below 70% of RAM, so up to `memory-cap <<14gb|||16gb|||number>>`. That leaves room for the extra memory that <<snapshots|||evictions|||entity>> need.
    - query: We keep payment state in Emberkv and can't lose any acknowledged write. Are the defaults OK?
      answer: |
        **No, the defaults aren't enough.** Out of the box the journal is off and snapshots are taken every <<10|||5|||number>> minutes, so a crash loses everything written since the last one.

        Use these settings:

        ```
        journal on
        journal-sync <<each|||second|||entity>>
        ```

        This flushes to disk before every reply. It's the slowest option<<|||, roughly halving throughput|||invented>>, but it loses no acknowledged writes.

        You can keep snapshots on as well. If both files exist at start-up, Emberkv loads <<the journal and ignores the snapshot|||the snapshot and ignores the journal|||relation>>.
- context:
    - |
      Creating backups
      ~~~~~~~~~~~~~~~~

      ``basalt-backup`` copies a running server without blocking queries::

          basalt-backup take --repo /srv/backups --kind full
          basalt-backup take --repo /srv/backups --kind incr

      An incremental backup stores the pages changed since the previous backup of either kind. If the repository has no full
      backup, ``incr`` takes a full one instead. The connecting role needs the ``BACKUP`` privilege.

      Backups are compressed with zstd at level 3. They are not encrypted unless ``--key-file`` is given. Configuration
      files are not included and should be saved separately.

      ``--retain N`` keeps the newest *N* full backups, and deletes older ones together with the incrementals that depend on
      them. Without it, nothing is ever deleted. Run ``basalt-backup check`` regularly; it verifies checksums, but is no
      substitute for a trial restore.
    - |
      Point-in-time recovery
      ~~~~~~~~~~~~~~~~~~~~~~

      Recovery to an arbitrary moment needs a backup taken before that moment and an unbroken log archive from then on. Log
      archiving must have been enabled beforehand with ``log_archive = on``.

      1. Stop the server.
      2. Move the old data directory aside. The target directory must be empty.
      3. Run the restore::

          basalt-backup restore --repo /srv/backups --to /var/lib/basalt \
              --until "2025-03-04 09:15:00Z"

      4. Start the server. It replays the log and then pauses in read-only mode.
      5. Inspect the data, and run ``SELECT finish_recovery();`` to accept writes.

      Without ``--until``, the whole archive is replayed. A restore always covers the entire server; single tables or
      databases cannot be selected. Backups can be restored only by the same major version of Basalt that created them.
  answers:
    - query: Someone dropped a table at 14:32 UTC on 2025-08-19. Archiving is on, repo is /mnt/bk, data dir /data/basalt. Help!
      answer: |
        That's stressful, but as long as you have an earlier backup and an unbroken archive, you can recover to just before the drop. Be aware that this restores <<the entire server|||only the affected database|||entity>>, not just that table.

        1. Stop the server.
        2. Move `/data/basalt` aside, since the target has to be empty.
        3. Restore to a minute before the drop:
           ```bash
           basalt-backup restore --repo /mnt/bk --to /data/basalt \
               --until "2025-08-19 <<14:31:00|||14:33:00|||number>>Z"
           ```
        4. Start the server. It replays the log and pauses in read-only mode<<||| for up to an hour|||invented>>.
        5. Check that the table is back, then run `SELECT <<finish_recovery|||resume_writes|||literal>>();` to accept writes again.
    - query: are backups encrypted
      answer: |
        <<Only if you pass `--key-file`|||Yes, even without `--key-file`|||condition>>. They're compressed with zstd by default.
    - query: My backup disk keeps filling up. How do I keep just the last 4 fulls?
      answer: |
        Add `--retain 4` to your backup command, for example `basalt-backup take --repo /srv/backups --kind full --retain 4`. That keeps the newest four full backups and deletes the older ones, <<along with|||but not|||polarity>> the incrementals that depend on them.

        Your disk has probably been filling because nothing is ever deleted without that flag. It's also a good idea to run `basalt-backup check` regularly to verify checksums<<||| and repair damaged pages|||invented>>.
- context:
    - |
      ### Writing migrations

      `stepstone new add_phone` creates two files in `db/steps/`, named with a UTC timestamp:

      ```
      20250412093000_add_phone.up.sql
      20250412093000_add_phone.down.sql
      ```

      `stepstone up` applies all pending migrations in timestamp order and records each in the `_stepstone` table, along
      with a checksum of the file. `stepstone down` reverts the most recent one; use `--count` to revert more. The down file
      is optional, but a migration without one cannot be reverted.

      Each migration runs in its own transaction, so a failure rolls back that migration and leaves earlier ones applied. For
      statements that cannot run in a transaction, make `-- stepstone: no-tx` the first line of the file. The connection
      string is taken from `--db`, or from `STEPSTONE_DB` if the flag is absent.
    - |
      ### Troubleshooting

      **`checksum mismatch`**: a migration was edited after it had been applied. Restore the original file and put the change
      in a new migration. If the edit was harmless, such as a comment, run `stepstone rehash <timestamp>` to store the new
      checksum. This does not execute any of the migration's SQL.

      **`out-of-order migration`**: a pending migration is older than the newest applied one, which commonly happens after
      merging branches. Pass `--allow-gaps` to apply it anyway.

      **`database is dirty`**: a `no-tx` migration failed part-way. Repair the schema by hand, then run
      `stepstone mark <timestamp> applied` or `stepstone mark <timestamp> pending`.

      **`could not acquire lock`**: another Stepstone process is running against the same database. Stepstone waits for 45
      seconds before giving up; change this with `--lock-wait`. The lock is released automatically when its holder
      disconnects.
  answers:
    - query: I fixed a typo in a comment in 20250107161200_orders.up.sql and now it says checksum mismatch
      answer: |
        Since it's only a comment, run `stepstone rehash <<20250107161200|||20250412093000|||literal>>`. That stores the new checksum <<without running|||after re-running|||polarity>> the migration's SQL.
    - query: I ran up with five pending and the third failed. What state am I in?
      answer: |
        The first two are applied, and the third was rolled back, because <<each migration runs in its own transaction|||Stepstone runs its down file automatically|||invented>>. Fix the third and run `stepstone up` again.

        The exception is if that file starts with `-- stepstone: no-tx`. Then it may have been partly applied, and you'll see <<`database is dirty`|||`checksum mismatch`|||entity>>. In that case, <<repair the schema by hand and then use `stepstone mark`|||use `stepstone mark` and then repair the schema by hand|||relation>> to flag it as `applied` or `pending`.
    - query: Our deploy logs show both "out-of-order migration" and sometimes "could not acquire lock". Explain?
      answer: |
        These are two separate problems.

        ### `out-of-order migration`
        A pending migration is <<older|||newer|||polarity>> than the newest one already applied, which commonly happens after merging branches. To apply it anyway:

        ```sh
        stepstone up --allow-gaps
        ```

        ### `could not acquire lock`
        Another Stepstone process is running against the same database. Stepstone waits <<45|||15|||number>> seconds before it gives up, and you can extend that with `--lock-wait`. There's nothing to clean up, since the lock is released when its holder disconnects<<||| or after ten minutes of inactivity|||invented>>.
- context:
    - |
      ## Pool modes

      Sluice sits between your application and the database and listens on port 6543. The `mode` setting determines how long
      a client keeps a server connection:

      - `session` (default): until the client disconnects. All database features work.
      - `transaction`: until the end of each transaction. Temporary tables, `LISTEN` and session-level advisory locks do not
        work. Prepared statements work from Sluice 1.9 onwards.
      - `statement`: for a single statement. Multi-statement transactions are rejected.

      ```ini
      [pool.shop]
      upstream = db1.internal.example:5432
      mode = transaction
      size = 30
      ```

      `size` is the number of server connections for each combination of user and database, and defaults to 16. When all are
      busy, clients queue for up to `wait_timeout` (default 25 seconds) and then receive an error. `max_clients` caps the
      number of incoming connections at 2,000 unless changed.
    - |
      ## Admin console

      Connect to the virtual database `sluice` as a user listed in `admins` to run these commands. Users listed in `viewers`
      may run only the `SHOW` commands.

      `SHOW POOLS` reports active, idle and waiting connections. A `waiting` count that stays above zero suggests that the
      pool is too small or that transactions are being held open.

      `HOLD <pool>` lets current transactions finish, then closes the server connections and queues new queries. Clients stay
      connected. `RELEASE <pool>` resumes service. Use the pair to restart the database without dropping clients; queued
      queries are still subject to `wait_timeout`.

      `RELOAD` rereads `sluice.ini`, as does sending `SIGHUP`. Every setting can be reloaded except `listen_port` and
      `listen_addr`, which need a restart. If the file has an error, the old configuration stays in force.
  answers:
    - query: Can I use transaction mode? We're on Sluice 1.7 and rely on prepared statements.
      answer: |
        Not yet: prepared statements work in transaction mode only from Sluice <<1.9|||1.8|||number>>. Either upgrade or stay on <<`session`|||`statement`|||entity>> mode, where all features work.
    - query: How do I restart the db behind pool "billing" without kicking clients off?
      answer: |
        You can do it from the admin console:

        1. Connect to the virtual `sluice` database as a user listed in <<`admins`|||`viewers`|||entity>>.
        2. Run `HOLD billing`. Current transactions <<are allowed to finish|||are rolled back|||polarity>>, then the server connections close and new queries are queued.
        3. Restart the database.
        4. Run `RELEASE billing`.

        > **Watch the clock:** queued queries are still subject to `wait_timeout`, which defaults to <<25|||30|||number>> seconds. If your restart takes longer, raise it beforehand and run `RELOAD`.
    - query: SHOW POOLS has waiting stuck at about 40. Meaning?
      answer: |
        A `waiting` count that stays above zero <<suggests|||proves|||overstated>> that the pool is too small or that transactions are being held open. The default `size` is 16 server connections <<per combination of user and database|||in total, across all users and databases|||condition>>.

        If you decide to raise it, edit `sluice.ini` and run `RELOAD` or send `SIGHUP`; no restart is needed. Should the file have an error, the old configuration stays in force<<||| and the offending line is shown in the console|||invented>>.
- context:
    - |
      # Retention and rollups

      Each Tidemark bucket has a retention period, 30 days by default. Data is stored in segments that span one day, and a
      segment is dropped only when all of its points are past retention, so points can outlive the period by up to a day.

      ```sql
      ALTER BUCKET sensors SET RETENTION 90d;
      ```

      Use `RETENTION forever` to keep everything. Shortening the period takes effect at the next hourly sweep and cannot be
      undone.

      To keep a coarser copy for longer, define a rollup into another bucket:

      ```sql
      CREATE ROLLUP hourly FROM sensors INTO sensors_1h EVERY 1h USING mean, max;
      ```

      The destination bucket must already exist. The supported functions are `mean`, `min`, `max`, `sum` and `count`. A rollup
      processes only data written after its creation; run `BACKFILL ROLLUP <name>` to include older points.
    - |
      # Tags, fields and cardinality

      A point consists of a timestamp, tags and fields. Tags are indexed and are always strings. Fields are not indexed and
      may be floats, integers, booleans or strings. The type of a field is fixed by its first write, and later points with a
      different type are rejected.

      Each distinct combination of tag values creates a *series*. A bucket may hold up to 2 million series. Beyond that, writes
      that would create a new series fail with `series limit reached`, while writes to existing series succeed. Store unbounded
      values such as request IDs in fields, not in tags. `SHOW CARDINALITY <bucket>` lists tags by their number of distinct
      values.

      Writing a point with the same series and timestamp as an existing one overwrites it. Timestamps are in nanoseconds unless
      the request sets `precision`.
  answers:
    - query: Keep raw data in "power" for 14 days but 5-minute averages forever. I already created power_5m.
      answer: |
        Do it in this order, so older points are rolled up before they're dropped:

        ```sql
        ALTER BUCKET power_5m SET RETENTION forever;
        CREATE ROLLUP five_min FROM <<power INTO power_5m|||power_5m INTO power|||relation>> EVERY 5m USING <<mean|||avg|||literal>>;
        BACKFILL ROLLUP five_min;
        ```

        Once you've checked the rolled-up data:

        ```sql
        ALTER BUCKET power SET RETENTION <<14d|||90d|||number>>;
        ```

        The backfill is needed because a rollup only processes data written after it's created. Shortening retention takes effect at the next <<hourly|||nightly|||number>> sweep and can't be undone.
    - query: '"series limit reached" after we added a session_id tag'
      answer: |
        Every distinct combination of tag values creates a series, and a bucket can hold <<2|||20|||number>> million of them, so an unbounded tag like `session_id` uses them up. Writes to existing series still succeed, but those that would create a new one fail.

        Store `session_id` as a field instead, bearing in mind that <<tags are indexed and fields aren't|||fields are indexed and tags aren't|||relation>>. You can confirm the culprit with `SHOW CARDINALITY` on your bucket<<|||, then clear the old series with `DROP SERIES`|||invented>>.
    - query: What if I send the same point twice?
      answer: |
        If the series and timestamp are the same, the second write overwrites the first<<||| and the response includes a duplicate warning|||invented>>.
- context:
    - |
      ## Updating documents

      `updateOne(filter, change, options)` modifies the first matching document, and `updateAll` modifies every match.

      ```js
      await db.carts.updateOne(
        { userId: 42 },
        { $put: { status: "open" }, $add: { visits: 1 } },
        { createIfMissing: true }
      );
      ```

      `$put` sets a field, `$drop` removes one, `$add` increments a number and `$append` adds an element to an array. `$add`
      treats a missing field as 0 and accepts negative amounts. Use dots to reach nested fields, as in `"address.city"`. The
      `_key` field cannot be changed.

      An update to one document is atomic. `updateAll` is not atomic as a whole: if it fails midway, documents that were
      already changed stay changed, unless it runs in a transaction. The result has `matched` and `changed` counts. Documents
      may not exceed 12 MB.
    - |
      ## Transactions

      Use `db.transact()` to change several documents, in one collection or many, as a unit:

      ```js
      await db.transact(async (tx) => {
        await tx.accounts.updateOne({ _key: "a" }, { $add: { balance: -10 } });
        await tx.accounts.updateOne({ _key: "b" }, { $add: { balance: 10 } });
      });
      ```

      The transaction commits when the callback returns and rolls back if it throws. Operations made through `db` rather than
      `tx` are not part of it. Marlstore uses snapshot isolation, and on a write conflict it calls the callback again, up to 5
      times. The callback should therefore have no side effects such as sending email.

      A transaction may last at most 30 seconds and modify at most 10,000 documents. Collections and indexes cannot be created
      within one. Nested calls to `transact` throw `NestedTransactionError`.
  answers:
    - query: decrement stock by 3 for sku "MUG-7" in products
      answer: |
        ```js
        await db.products.updateOne({ sku: "MUG-7" }, { <<$add|||$put|||entity>>: { stock: <<-3|||3|||polarity>> } });
        ```
    - query: Customers sometimes get two confirmation emails. I send it inside db.transact after saving the order.
      answer: |
        That's probably the cause. When there's a write conflict, Marlstore calls your callback again, up to <<5|||3|||number>> times<<||| with a short random delay|||invented>>, so anything with side effects can run more than once.

        Move the email to after `await db.transact(...)` has finished. While you're there, check that the writes inside use <<`tx` rather than `db`|||`db` rather than `tx`|||relation>>, since otherwise they aren't part of the transaction.
    - query: I need to archive about 60,000 tickets, all or nothing. Is updateAll enough?
      answer: |
        No, and a single transaction won't cover it either.

        - **`updateAll` alone** is atomic for each document but not as a whole. If it fails midway, tickets already changed <<stay changed|||are reverted|||polarity>>.
        - **A transaction** is all-or-nothing, but it can modify at most 10,000 documents and last <<30|||12|||number>> seconds<<|||, unless an administrator raises those limits|||invented>>.

        For 60,000 tickets you'd need at least <<six|||twelve|||number>> transactions, each atomic by itself. The docs I have don't describe a way to make the whole job atomic at that size.
- context:
    - |
      == Adding a replica

      On the primary, create a join token. It is valid for 15 minutes and can be used once.

      ----
      $ heronctl token create
      ----

      On the new node, whose data directory must be empty, run:

      ----
      $ heronctl join --primary db-a.example:7400 --token <token>
      ----

      The node copies a snapshot and then streams changes. Replicas are read-only. A primary supports up to 8 direct
      replicas. A replica may run a newer minor version than its primary, but never an older one, so upgrade replicas first.

      Replication is asynchronous by default, which means that a read from a replica may not reflect a write that was just
      acknowledged. Set `sync_replicas = 1` to make each commit wait for one replica. If no replica is available, commits then
      block until one returns.
    - |
      == Failover

      HeronDB does not fail over by itself unless the cluster has at least three voting nodes and `auto_failover` is `true`. In
      that case an election starts after the primary has been unreachable for 10 seconds, and the replica with the most recent
      data wins. Nodes with `priority = 0` vote but are never elected.

      For planned maintenance, use `heronctl switchover --to <node>`. It pauses writes, waits for the target to catch up and
      swaps the roles, with no loss of data.

      If the primary is gone, run `heronctl promote` on a replica. With asynchronous replication, the latest commits may be
      lost. A former primary cannot simply be restarted into the cluster; run `heronctl rejoin` on it, which discards any
      commits that were never replicated. `heronctl status` shows each node's role and lag.
  answers:
    - query: We have one primary and one replica with auto_failover = true. Will it fail over?
      answer: |
        No, automatic failover also needs at least <<three|||five|||number>> voting nodes. With your two, you'd have to run <<`heronctl promote`|||`heronctl rejoin`|||entity>> on the replica yourself if the primary goes down.
    - query: How do I do a minor version upgrade on primary east-1 and replica east-2 with no data loss?
      answer: |
        Upgrade the replica first, because a replica may run <<a newer minor version than its primary but never an older one|||an older minor version than its primary but never a newer one|||relation>>.

        1. Upgrade **east-2**, and check its lag with `heronctl status`.
        2. Upgrade **east-1**.

        For planned maintenance on a primary, the documented tool is a switchover:

        ```
        heronctl switchover --to <<east-2|||east-1|||entity>>
        ```

        It pauses writes<<||| for under a second|||invented>>, waits for the target to catch up and swaps the roles without losing data. The docs here don't say how a switchover behaves while the two nodes are on different versions, so try it in staging first.
    - query: Users save their profile and then see the old one. Reads go to replicas.
      answer: |
        Replication is asynchronous by default, so a read from a replica <<may not|||will never|||overstated>> reflect a write that was just acknowledged. Reading from the primary right after a save avoids that.

        You can also set `sync_replicas = 1`, which makes each commit wait for <<one replica|||every replica|||number>>. The catch is that if no replica is available, commits <<block until one returns|||fall back to asynchronous mode|||invented>>.
- context:
    - |
      # Importing CSV files

      ```sql
      LOAD INTO trips FROM 'data/trips-*.csv.gz' (HEADER true, DELIMITER ';');
      ```

      Pipit reads all files that match the pattern in parallel. Files ending in `.gz` or `.zst` are decompressed automatically.
      If the table does not exist, it is created, with column types inferred from the first 5,000 rows; set `SAMPLE -1` to
      examine every row. Inference can turn codes such as `00123` into integers, so override it where necessary with
      `TYPES {zip: 'TEXT'}`.

      The delimiter defaults to a comma, and input must be UTF-8. Empty unquoted values are read as `NULL`.

      By default, a single malformed row aborts the load and nothing is inserted. With `ON_ERROR 'skip'`, bad rows are written
      to the temporary table `load_rejects`, with their line numbers, and the rest are loaded.
    - |
      # Concurrency and memory

      Pipit is an embedded database: it runs inside your process and stores everything in one `.pipit` file. Either one process
      may open the file for writing, or any number may open it with `read_only=True`, but not both at once. Violating this
      raises `FileLockedError`. Within a process, multiple threads may write, provided that each has its own cursor.

      Queries use up to 60% of physical memory by default. Sorts and joins that need more spill to a `.tmp` directory next to
      the database file.

      ```sql
      SET memory_budget = '4GB';
      SET spill_dir = '/scratch/pipit';
      ```

      Settings last until the connection is closed. In-memory databases, opened with `:memory:`, do not spill unless `spill_dir`
      is set. Deleting rows does not shrink the file; run `COMPACT` to return the space to the operating system.
  answers:
    - query: Load exports/members.csv (has a header) into a new members table. phone must keep leading zeros and a few rows are junk.
      answer: |
        This handles both:

        ```sql
        LOAD INTO members FROM 'exports/members.csv' (
            HEADER true,
            TYPES {<<phone|||zip|||entity>>: 'TEXT'},
            ON_ERROR 'skip'
        );
        ```

        - The table is created for you, with the other types inferred from the first <<5,000|||1,000|||number>> rows.
        - `TYPES` stops the phone numbers from being turned into integers.
        - `ON_ERROR 'skip'` loads the good rows and puts the bad ones in the <<temporary|||permanent|||polarity>> table `load_rejects` with their line numbers<<||| and a suggested fix|||invented>>.

        To review them afterwards, run `SELECT * FROM load_rejects;`.
    - query: My notebook gets FileLockedError while the ETL script is writing, even with read_only=True
      answer: |
        That's by design. Pipit allows either one process writing or <<any number|||up to four|||number>> of processes reading, but not both at once, so `read_only=True` doesn't help while your ETL script has the file open for writing.

        You can wait for the script to close the file, or do the work in one process. There, multiple threads can write <<as long as each has its own cursor|||even if they share one cursor|||condition>>.
    - query: deleted half my rows, file's the same size
      answer: |
        Deleting rows doesn't shrink the file. Run <<`COMPACT`|||`VACUUM`|||literal>> to give the space back to the operating system.
- context:
    - |
      ## Vector indexes

      A collection's `dimensions` (at most 4096) and `metric` (`cosine`, `dot` or `l2`) are set at creation and cannot be
      changed. To switch to an embedding model of another size, create a new collection and insert the data again.

      ```python
      client.create_collection("faq", dimensions=768, metric="cosine", index="graph")
      ```

      Nearside offers two index types. `flat` compares the query with every vector; it is exact and is suitable for up to about
      50,000 vectors. `graph` is approximate and much faster on large collections, but uses roughly 1.5 times the memory.

      For `graph`, the query parameter `breadth` (default 64) trades speed for recall: higher values find more of the true
      neighbours and take longer. It must be at least `top_k`. Newly inserted vectors typically become searchable within a
      second; pass `wait=True` to block until they are.
    - |
      ## Filtering by metadata

      Each vector may carry up to 32 kB of JSON metadata. Restrict a search with `where`:

      ```python
      client.search("faq", vector=v, top_k=5,
                    where={"lang": "en", "year": {"gte": 2023}})
      ```

      Multiple keys are combined with AND. For alternatives, use `{"any": [...]}`. The comparison operators are `gt`, `gte`,
      `lt`, `lte`, `in` and `not`. String comparisons are case-sensitive, and there is no substring matching.

      Filters are applied during the search rather than afterwards, so you receive `top_k` results whenever that many vectors
      match. A field must be declared with `client.index_field(collection, name)` before it is used in a filter; otherwise the
      search fails with `UnindexedField`. A collection can have 20 indexed fields. Results include IDs and scores, and include
      metadata only when you pass `with_meta=True`.
  answers:
    - query: Can I change my collection from 768 to 1536 dims?
      answer: |
        No, dimensions are fixed at creation. Create a new collection with `dimensions=<<1536|||4096|||number>>` and insert your data again<<|||, or let `client.reindex()` copy it for you|||invented>>.
    - query: Top 10 from "listings" where city is Leeds and price under 900, and I want the metadata back
      answer: |
        First declare both fields, or the search will fail with `UnindexedField`:

        ```python
        client.index_field("listings", "city")
        client.index_field("listings", "price")
        ```

        Then search:

        ```python
        results = client.search(
            "listings",
            vector=query_vector,
            top_k=10,
            where={"city": "Leeds", "price": {"<<lt|||gte|||polarity>>": 900}},
            with_meta=True,
        )
        ```

        The two conditions are combined with <<AND|||OR|||entity>>. String comparisons are <<case-sensitive|||case-insensitive|||polarity>>, so check how the city is stored. Because filters apply <<during|||after|||relation>> the search, you'll get all 10 results whenever that many listings match.
    - query: flat or graph for 12k vectors?
      answer: |
        I'd go with `flat`. It's exact, and it suits collections of up to about <<50,000|||500,000|||number>> vectors, so your 12,000 fit comfortably.

        `graph` is much faster on large collections, but it's approximate and uses roughly 1.5 times the <<memory|||disk space|||entity>>.<<||| Nearside switches to it automatically if you outgrow `flat`.|||invented>>
- context:
    - |
      ### Loading relations

      Tendril never loads a relation implicitly. Reading one that has not been loaded raises `RelationNotLoaded`. Request
      relations in the query:

      ```python
      authors = Author.query().preload("books", "books.reviews").all()
      ```

      `preload` issues one extra query for each relation, regardless of the number of parent rows. `join_load` fetches the
      relation in the same query using a `LEFT JOIN`. It is the better choice for to-one relations; on to-many relations it
      repeats the parent's columns and cannot be combined with `limit()`.

      To load a relation on an object that you already have, call `author.fetch("books")`. If you need only the number of related
      rows, `with_count("books")` adds a `books_count` attribute without loading them. Set `TENDRIL_ECHO=1` to print each SQL
      statement and its duration to standard error.
    - |
      ### Soft deletion

      Add the `SoftDelete` mixin to a model, and a nullable `removed_at` column to its table. `obj.delete()` then sets the
      timestamp instead of removing the row, and queries leave such rows out.

      ```python
      Invoice.query().with_removed().all()   # live and removed rows
      Invoice.query().only_removed().all()   # removed rows only
      invoice.revive()                       # clear removed_at
      invoice.purge()                        # really delete
      ```

      Soft deletion does not cascade to related rows. Raw SQL run through `db.execute()` is not filtered. Unique constraints
      still see removed rows, so a removed user's email address cannot be reused unless you make the index partial with
      `WHERE removed_at IS NULL`. Tendril never purges rows by itself. The `before_delete` hook fires for both `delete()` and
      `purge()`, and receives a `hard` argument that tells them apart.
  answers:
    - query: RelationNotLoaded on order.items when I list the first 50 orders
      answer: |
        Tendril never loads relations implicitly, so you have to ask for them: `Order.query().preload("items").limit(50).all()`. That costs one extra query <<in total|||per order|||number>>.

        Avoid `join_load` here. It's the better choice for <<to-one|||many-to-many|||entity>> relations, and on a to-many relation like `items` it can't be combined with `limit()`<<||| or `order_by()`|||invented>>.
    - query: how do i undelete a soft deleted Project
      answer: |
        Find it with `Project.query().only_removed()` and call <<`revive()`|||`purge()`|||entity>> on it, which clears `removed_at`.
    - query: Any gotchas before I add SoftDelete to my Customer model?
      answer: |
        A few, yes:

        1. **You need a column.** Add a nullable `removed_at` to the table.
        2. **Related rows.** Soft deletion <<doesn't cascade|||cascades|||polarity>> to them.
        3. **Raw SQL isn't filtered.** Anything run through `db.execute()` still sees removed customers.
        4. **Unique constraints still apply.** A removed customer's email can't be reused unless you make the index partial with `WHERE removed_at <<IS NULL|||IS NOT NULL|||polarity>>`.
        5. **Cleanup.** Removed rows stay until you call `purge()`<<||| or the 90-day retention period ends|||invented>>.
        6. **Hooks.** `before_delete` fires for <<both `delete()` and `purge()`|||`purge()` but not `delete()`|||condition>>.
- context:
    - |
      Roles and privileges

      A role can log in only if it was created with LOGIN. New roles have no privileges.

          CREATE ROLE reporter LOGIN PASSWORD 'change-me';
          GRANT ENTER ON SCHEMA sales TO reporter;
          GRANT READ ON ALL TABLES IN sales TO reporter;

      The table privileges are READ, INSERT, UPDATE and DELETE. None of them has any effect unless the role also holds ENTER on
      the schema. ALL TABLES covers the tables that exist when the statement is run. To cover tables created later, issue a
      second grant with FUTURE TABLES in its place.

      Grants and revocations apply at once, including to open sessions. A role that owns objects cannot be dropped; transfer
      them first with MOVE OWNED BY old TO new. SHOW GRANTS FOR role lists both direct and inherited privileges.
    - |
      Client authentication

      Ledgerock reads connection rules from access.conf in the data directory. Each line gives a database, a role, an address
      range and a method. The first matching line is used, and a connection that matches no line is refused.

          # database  role      address        method
          sales       reporter  192.0.2.0/24   password
          all         admin     local          os-user

      The methods are password, cert, os-user and deny. os-user works only for local socket connections. Apply changes with
      ledgerock reload; existing sessions are not affected.

      After 6 consecutive failed password attempts, a role is locked for 10 minutes. A superuser can lift the lock early with
      ALTER ROLE name UNLOCK. By default the server listens on localhost only, so remote clients also need the bind setting in
      server.conf to be changed, which requires a restart.
  answers:
    - query: Create a read-only login "dash" for schema metrics, including tables we add later
      answer: |
        Run the following, with your own password:

        ```sql
        CREATE ROLE dash LOGIN PASSWORD 'your-password-here';
        GRANT <<ENTER|||USAGE|||literal>> ON SCHEMA metrics TO dash;
        GRANT READ ON ALL TABLES IN metrics TO dash;
        GRANT READ ON FUTURE TABLES IN <<metrics|||sales|||entity>> TO dash;
        ```

        Why each grant is there:

        - Table privileges have no effect without the schema grant.
        - `ALL TABLES` covers only the tables that exist now<<|||, plus any views on them|||invented>>.
        - `FUTURE TABLES` covers the ones you create later.

        The role also needs a matching line in <<`access.conf`|||`server.conf`|||entity>>, or its connections will be refused.
    - query: I locked myself out with wrong passwords, how long do I wait
      answer: |
        The lock lasts <<10|||6|||number>> minutes. <<A superuser|||The database owner|||entity>> can lift it sooner with `ALTER ROLE your_role UNLOCK`.
    - query: I added a deny line for a contractor at the bottom of access.conf and reloaded, but they're still running queries.
      answer: |
        Two things could be going on. Ledgerock uses the <<first|||most specific|||entity>> matching line, so a `deny` at the bottom does nothing if an earlier line already matches. Move it up and run `ledgerock reload` again. Also, a reload doesn't affect existing sessions<<||| until they've been idle for an hour|||invented>>.

        To cut off their access right now, revoke their privileges. Revocations apply at once, <<even to|||except to|||condition>> open sessions.
