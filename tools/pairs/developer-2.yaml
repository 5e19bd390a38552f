# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Remote caching

      Trestle can share action results through an HTTP or gRPC cache. Add the endpoint to `.trestlerc`:

      ```
      build --cache-url=grpcs://cache.corp.example
      build --cache-mode=read
      build:ci --cache-mode=readwrite
      ```

      Lines that start with `build:ci` apply only when you pass `--config=ci`. We recommend that only CI machines write
      to the cache, since a developer's machine may have tools that the build does not declare. `--cache-mode` accepts
      `off`, `read` and `readwrite`, and defaults to `read`.

      If the cache cannot be reached within 15 seconds, Trestle prints a warning and builds locally. Add
      `--cache-required` to make this an error. Outputs larger than 512 MiB are not uploaded. Failed actions are never
      cached, and neither are targets tagged `no-cache`. The local disk cache is always consulted before the remote one.
    - |
      ## Debugging cache misses

      An action's cache key is a hash of its command line, the contents of its input files, and the environment
      variables listed in its `env` attribute. File modification times are not part of the key.

      To find out why two builds disagree, record an action log for each and compare them:

      ```
      trestle build //server:api --action-log=/tmp/a.log
      trestle build //server:api --action-log=/tmp/b.log
      trestle log-diff /tmp/a.log /tmp/b.log
      ```

      `log-diff` prints the first action whose key differs, along with the input responsible. Common causes are
      timestamps embedded in generated files, absolute paths in compiler flags, and different compiler versions.
      Building with `--stamp` embeds the current commit in binaries, which causes the final link step to miss after
      every commit; compile steps are unaffected. Action logs may contain the values of environment variables.
  answers:
    - query: Set up the cache at grpcs://trestle.oakline.example so laptops only read and CI writes
      answer: |
        Put this in your `.trestlerc`:

        ```
        build --cache-url=grpcs://trestle.oakline.example
        build --cache-mode=read
        build:ci --cache-mode=<<readwrite|||write|||literal>>
        ```

        Then have your CI jobs pass `--config=ci`. Letting only CI write is the <<recommended|||only supported|||overstated>> setup, because developer machines may have undeclared tools.

        **What to expect**

        - If the cache is unreachable for <<15|||30|||number>> seconds, Trestle warns and builds locally.
        - Outputs over 512 MiB aren't uploaded.
        - Failed actions<<|||, test logs|||invented>> and targets tagged `no-cache` are never cached.
    - query: does touching a file invalidate the cache?
      answer: |
        No, modification times aren't part of the cache key. It's a hash of the command line, the input files' contents<<||| and permissions|||invented>>, and <<the environment variables listed in the action's `env` attribute|||all of your environment variables|||overstated>>.
    - query: "//mobile:app never hits the cache on my machine although CI just built it. How can I find out why?"
      answer: |
        Record an action log in both places and compare them. Run `trestle build //mobile:app --action-log=/tmp/local.log` on your machine, do the same in CI with a name like `ci.log`, and pass both files to `trestle log-diff`. It shows the <<first|||last|||polarity>> action whose key differs and the input that's responsible.

        The usual suspects are timestamps in generated files, <<absolute|||relative|||polarity>> paths in compiler flags and mismatched compiler versions. If you build with `--stamp`, expect the <<final link step|||compile steps|||entity>> to miss after each commit.
- context:
    - |
      # Defining tasks

      Tasks live in `Chorefile.yml`. A task runs its `steps` in order, each in a fresh shell, so a `cd` in one step does
      not carry over to the next. Use `dir` to set the working directory for the whole task.

      ```yaml
      tasks:
        styles:
          needs: [icons]
          inputs: ["scss/**/*.scss"]
          outputs: ["public/site.css"]
          steps:
            - sassy scss/main.scss public/site.css
      ```

      Tasks listed in `needs` run first, in parallel with one another. A task is skipped when the checksums of its
      `inputs` are unchanged and all of its `outputs` exist. A task without `inputs` always runs. Checksums are stored in
      `.chore/state`, which should not be committed. `chore styles --force` runs the named task regardless, but does not
      force the tasks that it needs.
    - |
      # Watch mode

      `chore --watch <task>` runs a task and then reruns it whenever one of its `inputs`, or the `inputs` of a task that
      it needs, changes. Events are debounced for 250 ms; adjust this with `--debounce`. If the task is still running
      when a change arrives, it is sent `SIGTERM`, followed by `SIGKILL` after 5 seconds.

      Paths in `.gitignore` are not watched. Edits to `Chorefile.yml` itself are not picked up, so restart the watcher
      after changing it.

      Native file events often do not work on network drives or on volumes mounted into a container. In those cases add
      `--poll`, which scans for changes once a second at the cost of more CPU. A failing task does not end watch mode:
      Chore prints the error and waits for the next change.
  answers:
    - query: my first step is `cd frontend` but the second step still runs in the root
      answer: |
        Each step runs in a fresh shell, so the `cd` doesn't carry over. Set <<`dir: frontend`|||`cwd: frontend`|||literal>> on the task instead.
    - query: Write me a task "proto" that runs `protogen api/ gen/api.go` only when the .proto files under api/ change
      answer: |
        Add this to `Chorefile.yml`:

        ```yaml
        tasks:
          proto:
            inputs: ["api/**/*.proto"]
            outputs: ["gen/api.go"]
            steps:
              - protogen api/ gen/api.go
        ```

        How it behaves:

        - `chore proto` is skipped when the inputs' <<checksums|||timestamps|||entity>> are unchanged <<and|||or|||condition>> `gen/api.go` exists.
        - `chore proto --force` runs it regardless.
        - State is kept in `.chore/state`, which you <<shouldn't|||should|||polarity>> commit.
    - query: chore --watch serve sees nothing when I run it in a container with my code mounted
      answer: |
        Native file events <<often don't|||never|||overstated>> work on volumes mounted into a container. Switch to polling with `chore --watch serve --poll`, which scans for changes <<once a second|||every 250 ms|||number>> and uses more CPU.

        If that doesn't help, check that the files are covered by the task's `inputs` and aren't listed in `.gitignore`<<||| or `.dockerignore`|||invented>>, since ignored paths aren't watched.
- context:
    - |
      Build types
      ***********

      Select a build type when you configure a build directory::

          adze setup out --type=release

      ============  ============  ==========  ==========
      Type          Optimisation  Debug info  Assertions
      ============  ============  ==========  ==========
      ``debug``     ``-O0``       yes         on
      ``profile``   ``-O2``       yes         off
      ``release``   ``-O3``       no          off
      ``tiny``      ``-Os``       no          off
      ============  ============  ==========  ==========

      The default is ``debug``. Each build directory holds exactly one configuration, so create several directories to
      keep several types side by side. Building in the source directory is not supported. Compile with
      ``adze build out``.

      To change an option later, run ``adze set out type=profile``; affected targets are rebuilt on the next build.
      Link-time optimisation is off for all types and is enabled with ``lto=true``. The ``CC`` and ``CFLAGS`` variables
      are read only during the first ``setup``. To change compilers, run ``adze setup out --wipe``.
    - |
      Cross compiling
      ***************

      Describe the target machine in a cross file and pass it to ``setup`` with ``--cross``::

          [tools]
          cc = "aarch64-linux-gnu-gcc"
          runner = "qemu-aarch64"

          [target]
          os = "linux"
          cpu = "aarch64"
          sysroot = "/opt/sysroots/arm64"

      ``cc``, ``os`` and ``cpu`` are mandatory. When ``sysroot`` is set, libraries are searched for only beneath it. The
      ``runner`` is used to execute target binaries during ``adze test``; without one, tests are compiled but reported as
      skipped.

      Code generators that must run during the build should be declared with ``host: true``, so that they are compiled
      for the build machine instead of the target. Cross files can be layered by repeating ``--cross``, and later files
      override earlier ones. A cross file cannot be added to a build directory that has already been configured.
  answers:
    - query: Which build type gives me optimised code that I can still debug?
      answer: |
        Use <<`profile`|||`release`|||entity>>, which compiles with <<`-O2`|||`-O3`|||number>> and keeps debug info. Assertions are off in that type.
    - query: I exported CC=clang but my build dir (builddir) still uses gcc
      answer: |
        Adze reads `CC` and `CFLAGS` only during the <<first `setup`|||first `build`|||entity>>, so exporting them afterwards has no effect. With `CC=clang` still exported, run `adze setup builddir --wipe` to switch compilers<<|||; your other options are preserved|||invented>>.

        If you'd like to keep the gcc build as well, set up a second directory, as each one holds <<exactly one configuration|||up to two configurations|||number>>.
    - query: How do I cross compile a release build for riscv64 Linux? My compiler is riscv64-linux-gnu-gcc and I have no emulator.
      answer: |
        **1. Write a cross file**, say `riscv.cross`:

        ```toml
        [tools]
        cc = "riscv64-linux-gnu-gcc"

        [target]
        os = "linux"
        cpu = "<<riscv64|||aarch64|||entity>>"
        ```

        Those three keys are the mandatory ones.

        **2. Configure a new directory and build.** You <<can't|||can also|||polarity>> add a cross file to a directory that's already configured.

        ```sh
        adze setup out-riscv --type=release --cross riscv.cross
        adze build out-riscv
        ```

        **Without an emulator:** since there's no `runner`, your tests will be compiled but reported as <<skipped|||failed|||entity>>. If the build runs any code generators, declare them with `host: true` so they're compiled for <<the build machine rather than the target|||the target rather than the build machine|||relation>>.
- context:
    - |
      ## Code splitting

      Sheaf creates a separate chunk for every dynamic `import()`. Modules used by two or more chunks are moved to a
      shared chunk, provided that the result is at least `split.minSize` bytes (default `20000`). Splitting works only
      with `format: "esm"`; with `"cjs"` or `"iife"`, dynamic imports are inlined.

      You can also group modules by hand:

      ```js
      // sheaf.config.js
      export default {
        format: "esm",
        split: {
          groups: { charts: ["plotwise", "d-scale"] },
        },
      };
      ```

      Manual groups ignore `minSize`. Chunks are written to `dist/chunks/[name]-[hash].js`, where the hash is 8
      characters long and depends on the content alone. Sheaf warns about any chunk over 600 kB after minification.
      Run `sheaf build --analyze` to write a treemap of the output to `dist/report.html`.
    - |
      ## Source maps

      The `sourcemap` option takes one of four values:

      - `false`: no maps. This is the default for `sheaf build`.
      - `"inline"`: the map is appended to each file as a data URL. This is the default for `sheaf dev`.
      - `"linked"`: a separate `.map` file is written and referenced by a comment at the end of the bundle.
      - `"hidden"`: a separate `.map` file is written, with no comment. Useful when uploading maps to an error tracker.

      Maps contain your original source text unless you set `sourcesContent: false`. Note that `"hidden"` does not stop
      anyone from downloading a map that you deploy; remove the `.map` files from `dist/` first if they should remain
      private. Generating maps can add 10 to 30 percent to build time. Maps for CSS require Sheaf 4.3.
  answers:
    - query: I want maps for our error tracker but don't want the public reading our source.
      answer: |
        Set `sourcemap: <<"hidden"|||"linked"|||entity>>`, which writes separate `.map` files without referencing them from the bundle. Upload those to your tracker, then delete them from `dist/` before you deploy, because the setting alone <<doesn't stop|||stops|||polarity>> people from downloading them.

        Generating maps <<can add|||always adds|||overstated>> 10–30% to your build time.
    - query: why do I get one big file with format iife even though I use import()
      answer: |
        Splitting only works with `format: "esm"`<<||| or `"system"`|||invented>>. With `"iife"`, Sheaf inlines dynamic imports.
    - query: How do I put richtext-core and richtext-tables in their own chunk called editor, and check that it worked?
      answer: |
        Define a manual group in `sheaf.config.js`:

        ```js
        export default {
          format: "esm",
          split: {
            groups: { editor: ["richtext-core", "richtext-tables"] },
          },
        };
        ```

        Manual groups <<ignore|||must still meet|||polarity>> the `minSize` threshold.

        **To check the result:**

        1. Run `sheaf build --analyze`.
        2. Open <<`dist/report.html`|||`dist/stats.html`|||literal>> to see a treemap of the output<<||| with gzip sizes|||invented>>.
        3. Look for `dist/chunks/editor-[hash].js`.

        You'll get a warning if the chunk is over <<600|||200|||number>> kB after minification.
- context:
    - |
      ### The Millrace daemon

      To avoid start-up costs, `millrace` hands builds to a background process that keeps compiled build scripts and file
      hashes in memory. A daemon is reused only if its JVM version and JVM arguments match those of the request;
      otherwise another one is started. Idle daemons exit after 90 minutes.

      Configure it in `millrace.properties`:

      ```properties
      daemon.heap=2g
      daemon.idleMinutes=90
      workers.max=4
      ```

      The default heap is `768m`. `workers.max` defaults to the number of CPU cores. Each worker is a separate process,
      whose memory does not count against `daemon.heap`.

      `millrace daemons` lists running daemons, and `millrace daemons --stop` shuts them down once their current builds
      finish. On short-lived CI machines we suggest `--no-daemon`. Logs are kept for 7 days in
      `~/.millrace/daemon/<version>/`.
    - |
      ### The wrapper

      The wrapper is a small script, `mrw`, that downloads and runs the Millrace version your project declares, so that
      contributors need only a JVM. Generate or upgrade it with:

      ```bash
      millrace wrapper --to 8.2
      ```

      This writes `mrw`, `mrw.bat` and `.millrace/wrapper.properties`. Commit all three. In a project that already has
      the wrapper, you may run the same command through `./mrw`.

      Distributions are cached in `~/.millrace/dists` and shared between projects. To download from an internal mirror,
      edit `distUrl` in the properties file. If `distSha256` is present, the wrapper checks the download against it and
      refuses to run on a mismatch; the check is not repeated for a distribution that is already cached. Millrace 8
      needs JVM 17 or later, while Millrace 7 runs on JVM 11.
  answers:
    - query: The daemon keeps running out of memory. How do I give it 3 gigs?
      answer: |
        Add `daemon.heap=3g` to <<`millrace.properties`|||`.millrace/wrapper.properties`|||entity>>. The default is only <<`768m`|||`2g`|||number>>.
    - query: We're on 7.6 with JVM 11 and use the wrapper. What's involved in going to 8.4?
      answer: |
        1. **Upgrade your JVM first.** Millrace 8 needs JVM <<17|||21|||number>> or later, so 11 won't do.
        2. **Update the wrapper:**
           ```bash
           ./mrw wrapper --to <<8.4|||8.2|||number>>
           ```
        3. **Commit** `mrw`, `mrw.bat` and `.millrace/wrapper.properties`.

        Your teammates don't have to install Millrace themselves. The wrapper downloads the declared version and caches it in `~/.millrace/dists`<<|||, removing the old one automatically|||invented>>.

        The docs I have don't list any build script changes between 7 and 8, so I can't speak to those.
    - query: Why are there four millrace daemons running on my laptop?
      answer: |
        A daemon is reused only when <<both its JVM version and its JVM arguments match|||either its JVM version or its JVM arguments match|||condition>> the build you're starting. If your projects differ there, Millrace starts another one.

        They exit on their own after <<90 minutes|||7 days|||number>> of idling. To get rid of them sooner, run `millrace daemons --stop`, which shuts them down <<once their current builds finish|||immediately, cancelling their current builds|||condition>>.
- context:
    - |
      # Test sharding and retries

      `gantry test` runs each test target in its own sandbox. A slow target can be split with the `shards` attribute:

      ```python
      suite(
          name = "integration",
          srcs = glob(["it/*.py"]),
          shards = 4,
          size = "large",
      )
      ```

      Test cases are assigned to shards by a hash of their names, not by duration, so shards may be uneven. The maximum
      is 32 shards. `size` sets the timeout, which applies to each shard separately: `small` is 45 seconds, `medium`
      (the default) is 4 minutes and `large` is 20 minutes.

      Setting `flaky = True` lets a failing target run up to 3 times in total. If a later attempt passes, the target is
      reported as `FLAKY` and the command still succeeds. Timeouts are not retried.
    - |
      # Test output and the sandbox

      Passing results are cached, and a target is run again only when its inputs change. Use `--rerun` to ignore cached
      results, or `--repeat=N` to run each target *N* times when hunting for an intermittent failure.

      Logs go to `gantry-out/tests/<target>/log.txt`, with a JUnit report beside them in `report.xml`. By default the
      terminal shows only a summary. `--show=failures` prints the logs of failed targets, and `--show=stream` prints
      everything live but forces targets to run one at a time.

      Inside the sandbox, the source tree is read-only and the network is unavailable apart from the loopback interface.
      Write scratch files to `$TEST_SCRATCH`. Files read at run time must be listed in the `data` attribute. Tag a
      target `needs-network` to permit outside connections; results of such targets are never cached.
  answers:
    - query: My e2e suite takes about 12 minutes and keeps timing out. I haven't set a size. Options?
      answer: |
        With no `size`, your suite counts as <<`medium`|||`small`|||entity>> and gets 4 minutes. You have two options, and you can combine them:

        - **Raise the timeout.** `size = "large"` allows <<20|||45|||number>> minutes, enough for a 12-minute run.
        - **Shard it.** Add something like `shards = 6` (the maximum is 32). The timeout applies to <<each shard separately|||all shards combined|||relation>>.

        Cases are assigned to shards by <<a hash of their names|||their past durations|||entity>>, so some shards may take longer than others. Marking the suite `flaky` won't help here, since timeouts aren't retried.
    - query: run a test 50 times to catch a race
      answer: |
        Use `gantry test <target> --repeat=50`<<|||, which stops at the first failure|||invented>>. Add `--show=failures` to print the logs of failed targets.
    - query: A test writes a temp file next to its source and downloads a fixture. Both fail under gantry. Why?
      answer: |
        Both are blocked by the sandbox: the source tree is read-only, and there's no network <<apart from loopback|||at all, not even loopback|||condition>>. Write the temp file to <<`$TEST_SCRATCH`|||`$TEST_TMPDIR`|||literal>> instead.

        For the fixture, you could keep a local copy and list it in the `data` attribute, or tag the target `needs-network`. The downside of the tag is that the target's results are never cached<<||| and it can't be sharded|||invented>>.
- context:
    - |
      ## Pipelines in `relay.json`

      Each key under `jobs` names a script that Corbel can run in the packages of your monorepo.

      ```json
      {
        "jobs": {
          "build": { "after": ["^build"], "outputs": ["dist/**"] },
          "test": { "after": ["build"] },
          "dev": { "cache": false, "longRunning": true }
        }
      }
      ```

      In `after`, a plain name refers to a job in the same package, while a name prefixed with `^` refers to that job in
      the package's dependencies. On a cache hit, Corbel replays the job's log and restores the files matched by
      `outputs`. If `outputs` is omitted, only the log is cached and no files are restored.

      No job may list a `longRunning` job in its `after`, because such jobs never exit. Cycles are reported before
      anything runs. Use `corbel run build --graph` to print the plan without executing it.
    - |
      ## Environment variables

      Since version 2.0, Corbel runs jobs in strict mode: a job sees only `PATH`, `HOME` and the variables that you
      declare. There are two ways to declare one.

      `env` makes a variable visible and includes its value in the cache key. Use it for anything that affects output,
      such as `API_BASE_URL`.

      `passEnv` makes a variable visible without affecting the cache key. Use it for values such as upload credentials.

      Both lists accept a trailing wildcard, like `PUBLIC_*`, and can be set on a single job or at the top level for
      all jobs. Corbel does not load `.env` files. If your framework loads one, add the file to the job's `inputs` so
      that edits invalidate the cache. `--env-mode=open` exposes the whole environment, as in 1.x, and can lead to stale
      cache hits.
  answers:
    - query: Corbel says cache hit but my .output folder is empty afterwards
      answer: |
        On a cache hit Corbel only restores files matched by the job's <<`outputs`|||`inputs`|||entity>>, so add `".output/**"` to that list. If the key is missing, <<just the log is cached|||only `dist/` is cached|||condition>>.
    - query: After moving to 2.0 our build can't see CDN_HOST (baked into the bundle) or DEPLOY_KEY (only for uploading). How should I declare them?
      answer: |
        Version 2.0 runs jobs in strict mode, where they only see `PATH`, `HOME`<<|||, `CI`|||invented>> and what you declare. Your two variables belong in different lists:

        ```json
        {
          "jobs": {
            "build": {
              "env": ["CDN_HOST"],
              "passEnv": ["DEPLOY_KEY"]
            }
          }
        }
        ```

        - **`CDN_HOST`** affects the output, so it goes in `env`, where its value is part of the cache key.
        - **`DEPLOY_KEY`** goes in `passEnv`, which makes it visible <<without affecting the cache key|||and masks it in the logs|||invented>>.

        You could also get the 1.x behavior back with `--env-mode=open`, but that <<can|||will always|||overstated>> lead to stale cache hits.
    - query: what does the caret mean in "^build"
      answer: |
        The caret points at <<the package's dependencies|||the packages that depend on this one|||relation>>. So `"after": ["^build"]` makes a job wait for `build` in those packages, whereas a plain `"build"` means the job in the same package.

        If you'd like to see the resulting order, `corbel run build --graph` prints the plan <<without|||while|||polarity>> executing it.
- context:
    - |
      4.3 Pattern rules

      A pattern rule tells yoke how to make any file whose name matches a pattern. The pattern contains exactly one '%',
      which matches a non-empty stem:

           rule build/%.o from src/%.c:
               cc -c $in -o $out -MF $out.d
               depfile $out.d

      Within a recipe, '$in' expands to all of the inputs, '$first' to the first input, '$out' to the output and '$stem'
      to the text matched by '%'. Recipes may be indented with either spaces or tabs. Yoke creates the output's parent
      directory before running the recipe.

      When several patterns match, the one with the shortest stem is chosen. An explicit rule always beats a pattern
      rule. The 'depfile' line names a compiler-generated list of headers, which yoke reads after the recipe finishes and
      then deletes.
    - |
      5.1 Parallel execution

      By default yoke runs as many recipes at once as there are processors. Use '-j N' to set another limit, or '-l LOAD'
      to hold back new recipes while the load average exceeds LOAD. The output of each recipe is buffered and printed when
      it ends, so lines from different recipes are never mixed.

      Some steps, linking in particular, need so much memory that they should be limited separately. Declare a pool and
      assign rules to it:

           pool heavy 2

           rule bin/% from build/%.o:
               cc $in -o $out
               use heavy

      A pool never raises concurrency above the '-j' limit. The predefined 'console' pool has a depth of 1 and gives its
      recipe direct access to the terminal. If a recipe fails, yoke deletes its partial output, waits for running recipes
      and stops; '-k' makes it continue with unrelated targets.
  answers:
    - query: Need a rule that turns diagrams/X.dot into img/X.svg using `dot -Tsvg`
      answer: |
        Here's a pattern rule for that:

        ```
        rule <<img/%.svg from diagrams/%.dot|||diagrams/%.dot from img/%.svg|||relation>>:
            dot -Tsvg $in -o $out
        ```

        `$in` expands to the inputs and `$out` to the output. You <<don't need to|||need to|||polarity>> create `img/` beforehand, and you can indent the recipe with <<spaces or tabs|||tabs only|||condition>>.
    - query: Linking eats all my RAM with -j 16. Can I allow only 3 links at once but keep compiles parallel?
      answer: |
        Yes, that's what **pools** are for.

        1. Declare a pool with a depth of 3:
           ```
           pool link <<3|||2|||number>>
           ```
        2. Add `use link` to your link rule:
           ```
           rule bin/% from build/%.o:
               cc $in -o $out
               use link
           ```

        Other recipes still run up to your `-j 16` limit, and a pool <<never raises|||can raise|||polarity>> concurrency above it. You can also pass `-l` to hold back new recipes while <<the load average|||memory use|||entity>> is above a given value.
    - query: two patterns match the same file, which wins
      answer: |
        The one with the <<shortest|||longest|||polarity>> stem<<|||, with ties going to the rule defined first|||invented>>. If there's an explicit rule for the file, that beats both.
- context:
    - |
      ## Configuration files

      Burnish looks for `burnish.toml` in the directory of each file that it checks, then in each parent. The closest file
      is used on its own; settings are not merged with those of parent directories unless the file has an `inherit` key.

      ```toml
      inherit = "../burnish.toml"
      line-width = 100

      [rules]
      enable = ["B1", "S"]
      disable = ["S104"]

      [rules.per-path]
      "tests/**" = { disable = ["S"] }
      ```

      Rules are selected by code or by prefix. If a rule matches both lists, the more specific entry wins. The default
      `line-width` is 92. Command-line options override every configuration file.

      To silence one line, end it with `# burnish: allow S104`. A bare `allow` without a code is rejected. Run
      `burnish explain <code>` to read the rationale for a rule.
    - |
      ## Automatic fixes and baselines

      `burnish check --fix` applies the fixes that are marked *safe*, meaning that they preserve behaviour. Fixes marked
      *risky* may change behaviour or drop comments, and are applied only if you also pass `--risky`. Use `--diff` in
      place of `--fix` to preview the edits without writing them. Not every rule has a fix.

      When adopting Burnish in a large code base, record the existing findings so that only new ones fail the build:

      ```console
      $ burnish baseline create
      Wrote 1,284 findings to .burnish-baseline.json
      ```

      The baseline is used automatically when the file is present. Findings are matched by rule, path and the text of the
      line, so they survive line-number changes but not a file rename. `burnish baseline trim` removes entries that have
      been fixed and never adds new ones.
  answers:
    - query: We've got thousands of warnings in a legacy repo. How do we start using Burnish without fixing them all?
      answer: |
        A baseline is the way to go. It records what's there today, so only new findings fail the build.

        1. **Optionally, clear the easy ones.** `burnish check --fix` applies the safe fixes, which preserve behaviour. <<Not every rule has|||Every rule has|||overstated>> a fix.
        2. **Record the rest** with `burnish baseline create`. This writes `.burnish-baseline.json`, which is then used automatically.
        3. **Tidy up over time** with `burnish baseline trim`, which removes fixed entries<<||| and adds any new findings|||invented>>.

        One caveat: baseline entries survive <<line-number changes but not file renames|||file renames but not line-number changes|||relation>>.
    - query: I added services/pay/burnish.toml just to change the width and now all our root rules are ignored there
      answer: |
        That happens because Burnish uses the <<closest|||top-most|||polarity>> config file on its own and doesn't merge in the parents. Add `inherit = "../../burnish.toml"` to the top of `services/pay/burnish.toml` to bring the root settings back, and keep your `line-width` line below it.

        For reference, the default width is <<92|||100|||number>>, and <<command-line options override any config file|||any config file overrides command-line options|||relation>>.
    - query: suppress B117 on a single line
      answer: |
        End the line with `# burnish: <<allow|||ignore|||literal>> B117`.
- context:
    - |
      # Packaging releases

      `castoff release` builds your project for each entry in `targets`, archives the results and uploads them. It must be
      run on a commit that has a tag of the form `vX.Y.Z`, with a clean working tree.

      ```yaml
      # .castoff.yaml
      targets:
        - linux/amd64
        - darwin/arm64
        - windows/amd64
      archive:
        name: "{project}_{version}_{os}_{arch}"
        extra_files: [LICENSE]
      ```

      Archives are `.tar.gz`, except for Windows targets, which use `.zip`. `{version}` is the tag without its leading
      `v`. A `SHA256SUMS` file is always generated. Everything is written to `out/`, which is emptied at the start of each
      run.

      To try the process locally, use `castoff release --trial`. This skips both the tag check and the upload, and
      appends `-trial` to the version. Up to 4 targets are built at a time.
    - |
      # Release notes

      Castoff writes release notes from the subjects of the commits between the previous tag and the current one. Merge
      commits are left out. Subjects starting with `feat:` are listed under "Features" and those starting with `fix:`
      under "Fixes"; the rest go under "Other".

      ```yaml
      notes:
        skip: ["^docs:", "^chore:"]
      ```

      Entries in `skip` are regular expressions matched against the subject. To supply your own text instead, pass
      `--notes-file <path>`, in which case the `notes` section is ignored.

      Many CI systems make shallow clones. Castoff then cannot find the previous tag and stops with
      `history is truncated`; configure the checkout step to fetch the full history. Tags with a suffix, such as
      `v2.0.0-beta.1`, are published as pre-releases and are not marked as the latest release.
  answers:
    - query: Project is called hexdump, tag v1.7.0, using the example name template. What will the Windows file be called?
      answer: |
        It'll be `hexdump_<<1.7.0|||v1.7.0|||literal>>_windows_amd64<<.zip|||.tar.gz|||entity>>`, in the `out/` directory.
    - query: castoff fails in CI with "history is truncated" but works on my laptop
      answer: |
        Your CI is most likely making a shallow clone, as <<many|||all|||overstated>> CI systems do. Castoff builds the release notes from the commits between the previous tag and the current one, and in a shallow clone it can't find the <<previous|||current|||entity>> tag.

        Configure your checkout step to fetch the full history<<|||, or pass `--unshallow` to have Castoff do it for you|||invented>>.
    - query: How can I test the whole thing without publishing, and keep "test:" and "ci:" commits out of the notes?
      answer: |
        ### Test locally

        ```bash
        castoff release --trial
        ```

        This skips the tag check and the upload, and adds `-trial` to the version. The archives and a `SHA256SUMS` file<<||| with its signature|||invented>> end up in `out/`, which is emptied at the <<start|||end|||relation>> of every run.

        ### Filter the notes

        In `.castoff.yaml`:

        ```yaml
        notes:
          skip: ["^test:", "^ci:"]
        ```

        These are <<regular expressions|||glob patterns|||entity>> matched against each commit's subject. Merge commits are left out already.
- context:
    - |
      ## Hooks

      Hooks are executables in `.quire/hooks/`, named after the event that triggers them. Because this directory is
      versioned, hooks do not run in a fresh clone until you approve them with `quire hooks allow`. Approval must be given
      again whenever a hook's content changes.

      | Hook | Runs | Can abort? |
      |---|---|---|
      | `before-record` | before the message editor opens | yes |
      | `check-message` | after the message is written | yes |
      | `after-record` | once the commit exists | no |
      | `before-send` | before commits are uploaded | yes |

      A hook aborts the operation by exiting with a non-zero status. `check-message` receives the path of the message
      file as its first argument and may edit that file. Hooks run from the repository root and are stopped after 120
      seconds. `--skip-hooks` bypasses local hooks, but has no effect on checks made by the server.
    - |
      ## Signing commits

      Quire can sign commits with an SSH key. Ed25519 and ECDSA keys are supported; RSA keys are accepted only if they are
      at least 3072 bits long.

      ```sh
      quire config set sign.key ~/.ssh/id_ed25519.pub
      quire config set sign.always true
      ```

      Settings apply to the current repository unless you add `--user`. Without `sign.always`, pass `-S` to
      `quire record` for each commit that you want to sign.

      `quire verify <range>` checks signatures against the keys listed in `.quire/signers`. Each commit is reported as
      `good`, `unknown-key`, `bad` or `unsigned`. Rewriting a commit, for instance by rebasing, discards its signature.
      With `sign.always` enabled, the rewritten commit is signed again with your key, even if someone else was the
      author. Signing has been available since Quire 0.14.
  answers:
    - query: I want to reject commit messages that don't mention a ticket like OPS-123. Which hook, and how?
      answer: |
        Use the <<`check-message`|||`before-record`|||entity>> hook, which gets the path of the message file as its <<first|||second|||number>> argument and aborts the commit if it exits non-zero.

        1. Save this as `.quire/hooks/check-message`:
           ```sh
           #!/bin/sh
           grep -qE 'OPS-[0-9]+' "$1" || exit 1
           ```
        2. Make it executable.
        3. Approve it with `quire hooks allow`.

        Your teammates will need to approve it in their clones too, <<and again whenever its content changes|||but only once, even if its content changes|||condition>>. Note that people can bypass local hooks with `--skip-hooks`<<|||, which leaves a note in the commit|||invented>>.
    - query: Can I sign with my 2048-bit RSA key?
      answer: |
        No, RSA keys have to be at least <<3072|||4096|||number>> bits. An Ed25519 or ECDSA key<<|||, or a GPG key,|||invented>> will work.
    - query: turn on signing for all my repos, key is ~/.ssh/work_ed25519.pub
      answer: |
        Run `quire config set --user sign.key ~/.ssh/work_ed25519.pub` and then `quire config set --user sign.always true`. The `--user` flag matters, since settings otherwise apply only to the current <<repository|||branch|||entity>>.

        With that on, commits you rebase are signed again with your key, <<even if|||unless|||condition>> someone else wrote them. You'll need Quire <<0.14|||0.12|||number>> or later.
- context:
    - |
      # Sparse views

      In a large repository you can limit the working copy to the directories that you need. A *view* is a list of
      directories; files at the repository root are always included.

          $ osier clone --view services/search https://vcs.example/mono
          $ osier view add libs/ranking
          $ osier view drop services/search
          $ osier view off

      Views take directory names, not glob patterns. `view drop` refuses to remove a directory that has uncommitted
      changes. `view off` restores the complete working copy.

      A view affects only what is on disk. History for the whole repository is still downloaded, unless you also clone
      with `--lazy`, which fetches file contents on demand. In a lazy clone, commands such as `osier blame` may need the
      network. Teams can share a view by committing it to `.osier/views/<name>` and selecting it with
      `osier view use <name>`.
    - |
      # Finding a regression

      `osier hunt` performs a binary search through history. Give it one revision that has the problem and one that does
      not:

          $ osier hunt start --broken tip --working v4.1

      Osier checks out a revision halfway between them. Test it, and answer with `osier hunt working`,
      `osier hunt broken` or, if it cannot be tested, `osier hunt skip`. A range of 1,000 revisions takes about 10 steps.

      To automate the search, use `osier hunt run <command>`. Exit status 0 marks the revision as working, 77 skips it,
      and any other status marks it as broken. The working copy must be clean before you start. When the search ends,
      Osier prints the first broken revision and leaves it checked out; run `osier hunt end` to return to where you began.
  answers:
    - query: Something broke between v7.2 and tip. I have ./scripts/smoke.sh that fails when the bug's there. Automate it?
      answer: |
        Yes, `osier hunt` can do the whole search. Starting from a clean working copy:

        ```console
        $ osier hunt start <<--broken tip --working v7.2|||--broken v7.2 --working tip|||relation>>
        $ osier hunt run ./scripts/smoke.sh
        ```

        Your script's exit status decides each step:

        | Status | Meaning |
        |---|---|
        | 0 | working |
        | <<77|||125|||number>> | skip |
        | anything else | broken |

        At the end, Osier prints the first broken revision<<||| with its diff|||invented>> and leaves it checked out. Run `osier hunt end` to get back to where you started.
    - query: I cloned with --view and it still downloaded gigabytes. Did it not work?
      answer: |
        It probably did work. A view only limits what's on disk in your working copy, and the history of the whole repository is still downloaded. To cut that down, clone with <<`--lazy`|||`--shallow`|||literal>> as well, so that file contents are fetched on demand.

        The trade-off is that <<commands such as `osier blame` may|||all commands will|||overstated>> need the network in that kind of clone.
    - query: can I do osier view add "apps/*/docs"
      answer: |
        No, views take <<directory names rather than glob patterns|||glob patterns rather than directory names|||relation>>, so add each directory by name.
