# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## `parcelo add`

      Adds one or more packages to `parcelo.toml` and installs them into the project environment at `.parcelo/env`.

      ```console
      $ parcelo add tinyhttp
      $ parcelo add tinyhttp@2.4.1 --exact
      $ parcelo add mockery --group test
      ```

      Without `--exact`, the version is recorded as a caret range, so `tinyhttp@2.4.1` is written as `^2.4.1`. With
      `--exact` it is written as `=2.4.1`. Packages go into the `main` group unless you name another with `--group`;
      a group that does not exist yet is created.

      Pre-releases are ignored during resolution unless you pass `--pre` or request one by its full version. Use
      `--no-install` to update the manifest and `parcelo.lock` without touching the environment. If resolution fails,
      both files are left as they were and the command exits with status 3.
    - |
      ## `parcelo remove`

      Removes a package from the manifest, then uninstalls it together with any transitive dependencies that nothing
      else needs. Only direct dependencies can be removed. Naming a transitive one fails with `P204: not a direct
      dependency`; run `parcelo why <package>` to see what pulls it in.

      By default only the `main` group is searched. Pass `--group <name>` for another group, or `--all-groups` to
      remove the package wherever it appears.

      Downloaded archives stay in the global cache (`~/.cache/parcelo`) after removal, so adding the package again
      usually needs no network access. To reclaim the space, run `parcelo cache prune`, which deletes archives that
      have not been used for 45 days. The `--dry-run` flag prints the packages that would be uninstalled and changes
      nothing on disk.
  answers:
    - query: pin csvflow to exactly 0.9.3 in my lint group
      answer: |
        Run `parcelo add csvflow@0.9.3 <<--exact|||--pin|||literal>> --group lint`. That records the version as <<`=0.9.3`|||`^0.9.3`|||entity>> in `parcelo.toml`.
    - query: I tried to remove zipkit and got P204. What's going on?
      answer: |
        That error means `zipkit` is <<a transitive dependency rather than a direct one|||a direct dependency rather than a transitive one|||relation>>, so Parcelo won't remove it by name. You can find out which package brings it in with `parcelo why zipkit`.

        If you remove that parent package, `zipkit` is uninstalled along with it<<, provided nothing else needs it|||, even if something else needs it|||condition>>. Adding `--dry-run` lets you preview what would go<<||| and how much disk space you'd get back|||invented>>.
    - query: How do I completely get rid of mockery? It's in a few groups and I want the disk space back too.
      answer: |
        There are two parts to this, because removing a package <<doesn't clear|||also clears|||polarity>> its cached download.

        **1. Remove it from every group**

        ```bash
        parcelo remove mockery --all-groups
        ```

        Without that flag, Parcelo only looks in the <<`main`|||`test`|||entity>> group.

        **2. Prune the cache**

        ```bash
        parcelo cache prune
        ```

        This deletes archives in `~/.cache/parcelo` that have gone unused for <<45|||30|||number>> days, so if you used `mockery` recently, its archive will stay for now.<<||| You can lower that threshold with `--older-than`.|||invented>>
- context:
    - |
      Lockfiles
      =========

      Wicker records the exact version and SHA-512 digest of every dependency in ``wicker.lock``. Applications should
      commit this file. For libraries, committing it is optional, because the lockfile of a dependency is never read
      by its consumers.

      ``wicker sync`` brings the environment into line with the lockfile, and first rewrites the lockfile if the
      manifest has changed. Two flags alter this:

      ``--locked``
          Exit with an error if ``wicker.lock`` is missing or out of date. Recommended for continuous integration.

      ``--frozen``
          Install from ``wicker.lock`` as it stands, without comparing it to the manifest.

      Packages that are installed but not listed in the lockfile are uninstalled. Pass ``--keep-extra`` to retain them.

      .. versionchanged:: 3.2
         The lockfile uses format 4. Wicker 3.1 and earlier cannot read it.
    - |
      Upgrading locked versions
      -------------------------

      Wicker does not upgrade a locked package merely because a newer release exists. To request upgrades, use
      ``wicker bump``::

          wicker bump                 # every package
          wicker bump yamlet          # one package
          wicker bump yamlet --deep   # one package and its dependencies

      Upgrades stay inside the ranges declared in ``wicker.yaml``. With ``--major``, Wicker also edits those ranges to
      admit the latest release. Releases less than 72 hours old are skipped; change this with the ``min_release_age``
      setting, or set it to ``0`` to turn the delay off.

      Merge conflicts
      ---------------

      Do not resolve conflicts in ``wicker.lock`` by hand. Fix any conflicts in ``wicker.yaml`` first, and then run
      ``wicker lock --merge``. It reads both sides of each conflict and keeps the higher version wherever that version
      satisfies the manifest.
  answers:
    - query: What's the difference between --locked and --frozen, and which one should go in our pipeline?
      answer: |
        For a pipeline, `--locked` is the <<recommended|||mandatory|||overstated>> choice.

        | Flag | Behavior |
        |---|---|
        | `--locked` | <<Fails|||Only warns|||polarity>> if `wicker.lock` is missing or out of date |
        | `--frozen` | Installs from the lockfile as is, without checking it against the manifest<<||| or verifying digests|||invented>> |

        So your CI step would be:

        ```sh
        wicker sync --locked
        ```

        Keep in mind that `sync` also uninstalls anything that isn't in the lockfile, unless you add <<`--keep-extra`|||`--deep`|||entity>>.
    - query: imgproc 5.1 came out yesterday and my range allows it, but wicker bump imgproc doesn't pick it up
      answer: |
        Wicker skips releases that are less than <<72|||48|||number>> hours old, so yesterday's is still too new. Wait it out, or set `min_release_age` to `0` and run `wicker bump imgproc` again.
    - query: After rebasing I have conflicts in both wicker.yaml and wicker.lock. Help?
      answer: |
        No need to pick through the lockfile by hand. <<Fix the conflicts in `wicker.yaml` first, then run `wicker lock --merge`|||Run `wicker lock --merge` first, then fix the conflicts in `wicker.yaml`|||relation>>. The command looks at both sides of each lockfile conflict and keeps the <<higher|||lower|||polarity>> version <<as long as it satisfies|||whether or not it satisfies|||condition>> your manifest. Good luck with the rest of the rebase!
- context:
    - |
      # Private registries

      Map a scope to a registry in `.nubrc`. Nub reads the file in the project root first and then `~/.nubrc`; where
      both set the same key, the project file wins.

      ```ini
      [scope "@acme"]
      registry = https://packages.acme.example/nub/
      token-env = ACME_NUB_TOKEN
      ```

      `token-env` names the environment variable that holds the bearer token. Nub refuses to load a project-level
      `.nubrc` that contains a literal `token` key, since such files tend to be committed. A literal `token` is allowed
      in the user-level file.

      Scoped packages are fetched only from their mapped registry. There is no fallback to the public registry when a
      package is missing. Registry URLs must use HTTPS, except for `localhost`. For a registry signed by an internal
      certificate authority, point `ca-file` at a PEM bundle.
    - |
      # Network settings

      The following keys belong in the `[net]` section of `.nubrc`.

      | Key | Default | Description |
      |-----|---------|-------------|
      | `timeout` | `40` | Seconds to wait for a response before giving up |
      | `retries` | `4` | Further attempts after a timeout or a 5xx response |
      | `concurrency` | `12` | Maximum number of parallel downloads |
      | `proxy` | unset | Proxy URL; overrides `HTTPS_PROXY` |

      Responses in the 4xx range are never retried. The pause between attempts starts at 500 ms and doubles each time.

      Any key can be overridden for a single run with an environment variable of the form `NUB_NET_<KEY>`, for example
      `NUB_NET_RETRIES=0`. To see the effective configuration and the file that each value came from, run
      `nub config list --origin`. Tokens are masked in the output.
  answers:
    - query: Our packages are under @fernhill and hosted at https://nub.fernhill.example/. How do I set that up? Token's in FERN_TOKEN.
      answer: |
        Add this to the `.nubrc` in your project root:

        ```ini
        [scope "@fernhill"]
        registry = https://nub.fernhill.example/
        <<token-env|||auth-env|||literal>> = FERN_TOKEN
        ```

        A few things worth knowing:

        - **Don't paste the token itself here.** Nub won't load a <<project-level|||user-level|||entity>> file with a literal `token` key.
        - **Missing packages:** Nub <<won't|||will|||polarity>> fall back to the public registry for anything in `@fernhill`.
        - **Internal CA?** Point `ca-file` at your PEM bundle<<||| or a directory of certificates|||invented>>.

        You can check the result with `nub config list --origin`, which masks tokens.
    - query: Downloads keep timing out on hotel wifi. Can I give it two minutes just for today without editing config?
      answer: |
        Yes, you can override the setting per run with an environment variable. Set <<`NUB_NET_TIMEOUT=120`|||`NUB_NET_TIMEOUT=120000`|||number>> when you run your Nub command, and it will wait two minutes instead of the default <<40|||12|||number>> seconds.

        Nub already makes up to four more attempts after a timeout, with a pause that starts at 500 ms and doubles each time<<|||, and it resumes partial downloads where they stopped|||invented>>.
    - query: does nub retry on a 401
      answer: |
        No. Nub retries only after a timeout<<|||, a DNS failure|||invented>> or a 5xx response, and never for a 4xx status like 401.
- context:
    - |
      ### Declaring a workspace

      A workspace is a set of packages that share one `hamper.lock` and one `vendor/` directory. List the members in the
      root `hamper.json`:

      ```json
      {
        "workspace": {
          "members": ["apps/*", "libs/*"],
          "exclude": ["apps/legacy"]
        }
      }
      ```

      Each directory matched by `members` must contain its own `hamper.json`; directories without one are skipped with
      a warning. `exclude` takes precedence over `members`. Workspaces cannot be nested.

      To depend on a sibling, use the `member:` protocol, as in `"ui-kit": "member:*"`. The sibling is symlinked rather
      than copied, so edits are visible at once. When you publish, Hamper replaces `member:*` with the sibling's current
      version. The `overrides` field is honoured only in the root manifest and is ignored in members. Run
      `hamper members` to list the packages that were found.
    - |
      ### Running scripts across members

      `hamper each <script>` runs a script in every member that defines it, in dependency order. Members that do not
      define the script are skipped silently.

      - `--only <name>` limits the run to one member. Append `+` to the name to include the members that it depends on,
        or prefix it with `+` to include the members that depend on it.
      - `--since <ref>` selects members with files changed since a Git ref.
      - `--jobs <n>` runs up to *n* scripts at once. The default is 1.
      - `--keep-going` continues after a failure. Otherwise the first failing script stops the run.

      ```sh
      hamper each build --only storefront+
      ```

      Output lines are prefixed with the member's name. The exit status is non-zero if any script failed, even with
      `--keep-going`.
  answers:
    - query: run tests for date-utils and everything that depends on it, 6 at a time
      answer: |
        ```sh
        hamper each test --only <<+date-utils|||date-utils+|||relation>> --jobs <<6|||8|||number>>
        ```
    - query: I put an overrides block in libs/charts/hamper.json and it does nothing. Bug?
      answer: |
        That's expected behavior, not a bug. In a workspace, Hamper only honours `overrides` in the <<root manifest|||lockfile|||entity>>, and it ignores the field in members such as `libs/charts`. Move the block to the top-level `hamper.json`<<||| and delete `vendor/` so that the change is picked up|||invented>>. Bear in mind that the members <<share a single|||each have their own|||polarity>> `hamper.lock`.
    - query: We have services/* and shared/*, but services/old-billing should stay out. How do I make this a workspace and have services use shared/logger?
      answer: |
        ### 1. Declare the members

        In your root `hamper.json`:

        ```json
        {
          "workspace": {
            "members": ["services/*", "shared/*"],
            "exclude": ["services/old-billing"]
          }
        }
        ```

        <<`exclude` wins over `members`|||`members` wins over `exclude`|||relation>> when both match. Every member directory needs its own `hamper.json`, or it's <<skipped with a warning|||skipped silently|||entity>>.

        ### 2. Depend on the logger

        Assuming the package is named `logger`, add `"logger": "<<member:*|||workspace:*|||literal>>"` as a dependency of each service that needs it. It gets symlinked, so your edits show up immediately. On publish, Hamper swaps that specifier for the logger's current version<<||| and publishes the logger too if it has changed|||invented>>.
- context:
    - |
      TOTE-PUBLISH(1)

      NAME
             tote publish - upload a package to a registry

      SYNOPSIS
             tote publish [--channel name] [--dry-run] [--allow-dirty]

      DESCRIPTION
             Builds an archive from the files matched by the include list in Tote.pkg, verifies that the archive
             compiles in a clean directory, and uploads it. The compressed archive may not exceed 25 MB. The manifest
             must have both a license and a summary field. A version number can be used only once, even if that
             version is later withdrawn.

      OPTIONS
             --channel name
                 Publish to the named channel. Defaults to stable, or to preview if the version has a pre-release
                 suffix.

             --dry-run
                 Build and verify, but do not upload. No login is needed.

             --allow-dirty
                 Proceed even though the working tree has uncommitted changes.
    - |
      TOTE-WITHDRAW(1)

      NAME
             tote withdraw - stop new projects from selecting a version

      SYNOPSIS
             tote withdraw package@version [--reason text] [--undo]

      DESCRIPTION
             Marks a published version as withdrawn. The archive is not deleted: projects whose Tote.lock already
             lists the version continue to download it, and see a warning with the given reason. New resolutions
             will not choose it. Owners and maintainers may withdraw a version; only owners may reverse a withdrawal
             with --undo.

             A version can be deleted outright with tote erase, but only within 2 hours of publication and only if no
             other published package depends on it. Mirrors may keep a copy regardless. If you have published a
             secret, treat it as exposed and rotate it.

      SEE ALSO
             tote-publish(1), tote-owner(1), tote-erase(1)
  answers:
    - query: I published geohashr 1.4.0 yesterday with a nasty bug. Can I delete it and re-upload?
      answer: |
        Ouch, that's never fun. Unfortunately you can't: `tote erase` only works within <<2|||12|||number>> hours of publishing, and a version number <<can't be reused even after it's withdrawn|||can be reused only after it's withdrawn|||condition>>.

        Here's what you can do instead:

        1. **Withdraw the bad version**
           ```
           tote withdraw geohashr@1.4.0 --reason "Serious bug, please upgrade"
           ```
        2. **Publish the fix** under a new number, such as 1.4.1, with `tote publish`.

        New resolutions won't pick 1.4.0. Projects that already have it in `Tote.lock` will still download it, but they'll see a warning with your reason<<|||, and their owners get an email|||invented>>.
    - query: Which channel does 3.0.0-rc.2 go to if I don't say?
      answer: |
        It goes to <<`preview`|||`stable`|||entity>>, because the version has a pre-release suffix.
    - query: Is there a way to check my package is OK before I've even logged in?
      answer: |
        There is: `tote publish --dry-run` builds the archive and verifies that it compiles in a clean directory, without uploading anything or needing a login.

        For the real upload, make sure your manifest has <<both a `license` and|||either a `license` or|||condition>> a `summary` field, and that the archive is no more than 25 MB <<compressed|||uncompressed|||polarity>>. If you have uncommitted changes, you'll need `--allow-dirty`<<|||, which stashes them during the build|||invented>>.
- context:
    - |
      ## Selecting a toolchain

      `shelf` installs shims in `~/.shelf/shims`. Each time a shim is called, it decides which toolchain version to run
      by checking these sources in order and stopping at the first match:

      1. The `SHELF_VERSION` environment variable.
      2. A `.shelf-version` file in the current directory or the nearest parent that has one.
      3. The `toolchain` key of `project.kdl`.
      4. The global default, set with `shelf default <version>`.

      Run `shelf pin 1.18` to write a `.shelf-version` file in the current directory. A partial version such as `1.18`
      selects the newest *installed* patch release; it does not check for newer ones online. `shelf which` prints the
      selected version and the source that chose it.

      If the selected version is not installed, the shim fails unless `auto_install = true` is set in
      `~/.shelf/config.toml`.
    - |
      ## Installing and removing toolchains

      ```
      shelf install 1.19.2
      shelf install nightly-2025-02-11
      shelf uninstall 1.16.0
      ```

      Toolchains are unpacked under `~/.shelf/versions`. Set `SHELF_HOME` to move the whole `~/.shelf` tree elsewhere.
      Prebuilt binaries are available for Linux (x86-64 and arm64, glibc 2.28 or later) and macOS 12 or later. On other
      systems, including musl-based distributions, pass `--from-source`; this needs a C compiler and typically takes
      about 20 minutes.

      Nightly builds are kept on the download server for 90 days. Stable releases are kept indefinitely.

      Globally installed command-line tools belong to the toolchain that installed them and are not shared. To
      reinstall them under a new toolchain, add `--carry-from <old version>` to `shelf install`. You cannot uninstall
      the version that is currently the global default.
  answers:
    - query: My .shelf-version says 1.20 but I keep getting 1.17, why
      answer: |
        The likely cause is the <<`SHELF_VERSION`|||`SHELF_HOME`|||entity>> environment variable, which is the only source that Shelf checks <<before|||after|||relation>> a `.shelf-version` file. It's also possible that there's a closer `.shelf-version` than the one you're looking at, since the nearest one wins.

        Run `shelf which` to see the selected version and the source that chose it<<|||, along with the sources it overrode|||invented>>.
    - query: Walk me through moving from 1.18.4 to 1.21.0 as my default, keeping my global tools, and deleting the old one.
      answer: |
        Sure! Run these in order:

        ```bash
        # 1. Install the new toolchain and reinstall your global tools under it
        shelf install 1.21.0 --carry-from <<1.18.4|||1.16.0|||number>>

        # 2. Make it the global default
        shelf <<default|||pin|||entity>> 1.21.0

        # 3. Remove the old one
        shelf uninstall 1.18.4
        ```

        **Why this order?**

        - Global tools <<aren't|||are|||polarity>> shared between toolchains, which is what `--carry-from` is for.
        - Shelf won't uninstall the version that's currently the global default<<||| unless you add `--force`|||invented>>.
    - query: are there prebuilt binaries for a musl distro?
      answer: |
        No, on musl you'll need to install with `--from-source`. That requires a C compiler and <<typically takes about|||never takes more than|||overstated>> 20 minutes.
- context:
    - |
      # Auditing dependencies

      `burlap audit` compares the packages in `burlap.lock` with the advisory database and reports known
      vulnerabilities. It does not scan your own source code. The database is downloaded to `~/.burlap/advisories` and
      refreshed when the local copy is more than 6 hours old; `--offline` uses the local copy whatever its age.

      Severities are `low`, `moderate`, `high` and `critical`. Every finding is printed, but the command exits with
      code 1 only for findings at or above the `--fail-on` level, which defaults to `moderate`. Exit code 2 means that
      the database could not be loaded.

      ```shell
      burlap audit --fail-on critical --format sarif --output audit.sarif
      ```

      Supported formats are `text` (the default), `json` and `sarif`. Development dependencies are included unless you
      pass `--runtime-only`.
    - |
      # Fixing and ignoring advisories

      `burlap audit --fix` upgrades each affected package to the lowest patched version that your manifest allows. It
      changes only the lockfile. Some advisories cannot be fixed this way, because the patch is in a new major version;
      these are listed under "manual action required".

      If an advisory does not apply to you, add it to `burlap-audit.toml`:

      ```toml
      [[ignore]]
      id = "BSA-2024-0187"
      reason = "We never parse untrusted archives"
      until = 2025-06-30
      ```

      `id` and `reason` are required. `until` is optional, but we encourage setting it: after that date the advisory is
      reported again. Ignored advisories do not affect the exit code and are hidden from the report unless
      `--show-ignored` is given. Wildcards are not accepted in `id`, so each advisory needs an entry of its own.
  answers:
    - query: CI should fail only on high or worse, skip dev deps, and write JSON to reports/vulns.json
      answer: |
        This does all three:

        ```shell
        burlap audit --fail-on <<high|||critical|||entity>> --runtime-only --format json --output reports/vulns.json
        ```

        Lower-severity findings <<still appear in|||are left out of|||polarity>> the output; they just won't fail the job.

        Exit codes to handle in your pipeline:

        - **1**: at least one finding at or above your threshold
        - **<<2|||6|||number>>**: the advisory database couldn't be loaded<<||| or the lockfile is out of date|||invented>>
    - query: Will --fix sort out everything and does it edit my manifest?
      answer: |
        Not necessarily, and no. It changes only the lockfile, moving affected packages to the <<lowest|||latest|||polarity>> patched version your manifest allows, and <<some advisories|||all critical advisories|||overstated>> need manual action because the patch is in a new major version.
    - query: How can I silence BSA-2025-0042 until the end of September 2025? It only affects Windows and we deploy on Linux.
      answer: |
        Add an entry to <<`burlap-audit.toml`|||`burlap.lock`|||entity>>:

        ```toml
        [[ignore]]
        id = "<<BSA-2025-0042|||BSA-2024-0187|||literal>>"
        reason = "Only affects Windows; we deploy on Linux"
        until = 2025-09-30
        ```

        The `until` date is <<optional but encouraged|||required|||overstated>>, and once it passes the advisory is reported again. In the meantime it won't affect the exit code, and you can still see it with `--show-ignored`.
- context:
    - |
      == Git and path dependencies

      A dependency may come from a Git repository instead of the index:

      [source,toml]
      ----
      [deps]
      lexer = { git = "https://code.example/tools/lexer.git", tag = "v0.8.0" }
      ----

      Give at most one of `tag`, `branch` and `rev`. With none of them, Pannier uses the repository's default branch.
      In every case the resolved commit is written to `pannier.lock`, and it does not move until you run
      `pannier refresh lexer`. If the package is not at the top of the repository, set `subdir`. Submodules are fetched
      only when `submodules = true`.

      A local directory can be used with `{ path = "../lexer" }`. Relative paths are resolved from the manifest, not from
      the working directory.

      NOTE: Packages with Git or path dependencies cannot be published to the index, unless those dependencies are in
      `[dev-deps]`.
    - |
      == Patching a dependency

      To make a small change to a third-party package without forking it:

      . Run `pannier patch start <name>`. This extracts an editable copy into `.pannier/edit/<name>`.
      . Edit the files there.
      . Run `pannier patch save <name>`. The difference is stored in `patches/<name>-<version>.diff` and registered in
        the `[patches]` table of the manifest.

      Commit both the diff and the manifest. Patches are applied on every install, before any build script runs.

      A patch is tied to one exact version. If the package is upgraded, installation stops with `patch target not
      found` until you run `pannier patch rebase <name>` or delete the entry. Patches apply only to the top-level
      project; those declared by your dependencies are ignored. Binary files cannot be patched. This feature requires
      Pannier 2.7 or later.
  answers:
    - query: I need to tweak one line in tomlette 3.2.1 without forking. How?
      answer: |
        Pannier's patch workflow is made for this (you'll need version <<2.7|||2.4|||number>> or later).

        1. Extract an editable copy:
           ```
           pannier patch start tomlette
           ```
        2. Make your change in `.pannier/edit/tomlette`.
        3. Save it:
           ```
           pannier patch <<save|||commit|||literal>> tomlette
           ```
        4. Commit `patches/tomlette-3.2.1.diff` along with your manifest.

        The patch is applied on every install, <<before|||after|||relation>> any build script runs. It's tied to 3.2.1, so if you upgrade, installs will stop until you run <<`pannier patch rebase tomlette`|||`pannier refresh tomlette`|||entity>> or delete the entry.
    - query: If I depend on branch = "next", do I get new commits automatically?
      answer: |
        No. The resolved commit is written to `pannier.lock` and stays put until you run `pannier refresh` with the dependency's name<<||| or clear the cache|||invented>>.
    - query: My library uses a test helper via path = "../fixtures". Does that block publishing?
      answer: |
        It depends on where you've declared it. Path and Git dependencies <<normally prevent|||always prevent|||overstated>> a package from being published to the index. Since yours is a test helper, put it in <<`[dev-deps]`|||`[patches]`|||entity>> and you'll be fine.

        As a side note, `../fixtures` is resolved from <<the manifest, not your working directory|||your working directory, not the manifest|||relation>>.
- context:
    - |
      ## Install scripts

      Starting with Kitbag 6, the `preinstall` and `postinstall` scripts of dependencies are **not** run by default.
      Scripts in your own project's `kitbag.yml` still run. When scripts have been skipped, the install ends with a
      notice such as:

      ```
      2 packages have install scripts that were not run: fastpng, native-sqlite
      ```

      Approve a package with `kitbag trust <package>`. This adds it to the `trusted` list in `kitbag.yml` and runs its
      scripts immediately. Trust applies to all future versions unless you include a range, as in
      `kitbag trust fastpng@3.x`. It does not extend to the package's own dependencies.

      Trusted scripts run with network access and are killed after 10 minutes. Their output is written to
      `.kitbag/logs/` and is shown in the terminal only if the script fails.
    - |
      ## Migrating from Kitbag 5

      Kitbag 6 requires runtime 20 or newer. The other breaking changes are:

      * `kitbag ci` has been removed. Use `kitbag install --immutable`.
      * The `--production` flag is deprecated in favour of `--omit dev`. It still works, with a warning, and will be
        removed in Kitbag 7.
      * Conflicting peer dependencies are now errors instead of warnings. Set `peers: loose` in `kitbag.yml` to restore
        the old behaviour.
      * The store has moved from `~/.kitbag-store` to `$XDG_DATA_HOME/kitbag`. The old directory is not deleted
        automatically.

      Run `kitbag migrate` once in each project to convert the lockfile. Resolved versions are preserved. The conversion
      is one-way, so make sure that everyone on your team has upgraded before you commit the result. Version 5 receives
      security fixes until 31 March 2026.
  answers:
    - query: our Dockerfile has `kitbag ci --production`, what's that in v6?
      answer: |
        Use `kitbag install --immutable --omit dev`. <<`kitbag ci` is gone and `--production` is deprecated|||`--production` is gone and `kitbag ci` is deprecated|||relation>> in version 6.
    - query: Since upgrading to 6, argon-bindings doesn't compile its native part on install. Any idea?
      answer: |
        Most likely its install script is being skipped, because Kitbag 6 no longer runs the `preinstall` and `postinstall` scripts of <<dependencies|||your own project|||entity>> by default. Run `kitbag trust argon-bindings` to add it to the `trusted` list and run its scripts right away.

        That approval covers all future versions <<unless you give a range|||even if you give a range|||condition>>, and it <<doesn't extend|||also extends|||polarity>> to the package's own dependencies. If the build still fails, the output is shown in your terminal and saved in `.kitbag/logs/`.
    - query: Give me a checklist for moving my team to Kitbag 6.
      answer: |
        ## Kitbag 6 checklist

        **Before you start**
        - Confirm you're on runtime <<20|||18|||number>> or newer.
        - Have everyone upgrade before you commit the converted lockfile, as the conversion is one-way.

        **In each project**
        - Run `kitbag migrate` once. Your resolved versions are preserved<<|||, and a backup of the old lockfile is kept|||invented>>.
        - Replace `kitbag ci` with `kitbag install --immutable`, and `--production` with `--omit dev`.
        - Fix peer dependency conflicts, which are now errors, or set `peers: loose`.
        - Use `kitbag trust` for dependencies whose install scripts you need.

        **Afterwards**
        - The old store at `~/.kitbag-store` isn't removed for you.

        If you can't move yet, version 5 gets <<security fixes|||security and bug fixes|||invented>> until 31 March <<2026|||2027|||number>>.
- context:
    - |
      # Offline installs

      `stowage fetch` downloads everything in the lockfile into a directory that you can carry to a machine without
      network access:

      ```bash
      stowage fetch --dest ./bundle --platform linux-arm64
      ```

      `--platform` defaults to the machine running the command and may be repeated. Valid values are `linux-x64`,
      `linux-arm64`, `macos-arm64` and `windows-x64`. Packages that have no prebuilt archive for a platform are fetched
      as source and compiled at install time, so the target machine may need a compiler.

      On the target machine, run:

      ```bash
      stowage install --offline --from ./bundle
      ```

      Checksums are verified against `stowage.lock` in offline mode too. If an archive is missing from the bundle, the
      install aborts before anything is written. Running `fetch` again with the same `--dest` downloads only what is
      new; add `--clean` to delete archives that are no longer needed.
    - |
      # The shared cache

      Stowage keeps one unpacked copy of each package version in a per-user cache and hard-links files from there into
      your projects. When the cache and the project are on different file systems, it falls back to copying, which is
      slower and uses more disk.

      | Platform | Default location |
      | --- | --- |
      | Linux | `~/.cache/stowage` |
      | macOS | `~/Library/Caches/Stowage` |
      | Windows | `%LOCALAPPDATA%\Stowage\cache` |

      Set `STOWAGE_CACHE` to move it. Several Stowage processes can safely use the cache at once.

      When the cache grows past `cache.limit` (default `8GB`), the least recently used entries are evicted at the end of
      the next install. `stowage cache verify` rehashes all entries and removes damaged ones. `stowage cache clear`
      empties the cache; projects that are already installed keep working.
  answers:
    - query: I'm on a Mac and have to install on an air-gapped x64 Linux server. Steps?
      answer: |
        **On your Mac**, download the packages for the server's platform:

        ```bash
        stowage fetch --dest ./bundle --platform <<linux-x64|||linux-arm64|||entity>>
        ```

        **On the server**, after you've copied the project and the bundle over:

        ```bash
        stowage install --offline --from ./bundle
        ```

        Good to know:

        - Packages with no prebuilt archive come as source, so the server <<may|||will always|||overstated>> need a compiler.
        - Checksums are <<still|||not|||polarity>> verified against `stowage.lock` when offline.
        - If an archive is missing, the install aborts before writing anything<<||| and prints the `fetch` command you need|||invented>>.
    - query: will clearing the cache break my existing projects
      answer: |
        <<No, projects that are already installed keep working|||Yes, projects that are already installed stop working|||polarity>> after `stowage cache clear`.
    - query: Installs got slow and huge after I moved my projects to a second drive at /mnt/work. Why?
      answer: |
        Your cache and your projects are probably on different file systems now. Stowage normally <<hard-links|||symlinks|||entity>> files from its cache, but across file systems it has to copy them, which is slower and takes more space.

        Try moving the cache to the same drive, for example with `export STOWAGE_CACHE=/mnt/work/.stowage-cache`. Once the cache passes its limit (<<8 GB|||4 GB|||number>> by default), the <<least recently used|||largest|||entity>> entries are evicted at the end of the next install.
- context:
    - |
      ## Undoing operations

      Every Tarn command that changes the repository is recorded in the operation journal. `tarn journal` lists the
      entries, newest first:

      ```
      $ tarn journal
      op-91c2  2 minutes ago  rebase 4 changes onto trunk
      op-77e0  1 hour ago     amend change kqzt
      ```

      `tarn undo` reverses the latest operation; repeat it to go further back. `tarn restore-op <id>` returns the whole
      repository to its state just after the given operation. Both commands are journalled themselves, so they can be
      undone in turn.

      The journal is local. It is not pushed or cloned, and undoing a `tarn push` does not alter the remote. Entries
      are kept for 60 days (`journal.keep-days`). Files matched by `.tarnignore` are never snapshotted and cannot be
      recovered from the journal.
    - |
      ## Shelving work

      `tarn shelve` sets your uncommitted edits aside and resets the working copy to the last commit. Untracked files
      are left in place unless you add `-u`. Give the shelf a name with `--name`, or Tarn names it after the current
      branch. To shelve only some files, list their paths after the options.

      ```
      tarn shelve --name retry-logic src/net/
      tarn unshelve retry-logic
      ```

      `tarn unshelve` applies the edits and then deletes the shelf; use `--keep` to retain it. You can unshelve on a
      different branch from the one where you shelved. If the edits conflict, Tarn writes conflict markers and keeps the
      shelf, whether or not `--keep` was given. Shelves do not expire. List them with `tarn shelves`, and discard one
      with `tarn shelves --drop <name>`.
  answers:
    - query: I pushed by accident. Does tarn undo take it back off the server?
      answer: |
        No. The journal is local, so undoing a `tarn push` leaves the remote as it is.<<||| To remove it there, run `tarn push --retract`.|||invented>>
    - query: Need to park my changes in docs/ including new files, call it api-rewrite, and pick them up on another branch
      answer: |
        1. Shelve the directory. The `-u` includes your untracked files:
           ```
           tarn shelve -u --name api-rewrite <<docs/|||src/net/|||literal>>
           ```
        2. Switch to the other branch.
        3. Bring the edits back:
           ```
           tarn unshelve api-rewrite
           ```

        The shelf is deleted once it's applied, unless you pass <<`--keep`|||`--drop`|||entity>>. If there's a conflict, Tarn writes conflict markers and keeps the shelf <<either way|||only if you asked it to|||condition>>. There's no rush, as shelves <<don't expire|||last for 60 days|||number>>.
    - query: I botched a rebase a few commands ago. Is my work gone??
      answer: |
        Don't panic, you should be able to get it back. Run `tarn journal`, which lists operations <<newest|||oldest|||polarity>> first, and find the one just before the rebase. Then run `tarn restore-op <id>` to return the whole repository to how it was right <<after|||before|||relation>> that operation.

        The restore can itself be undone, and journal entries are kept for <<60|||90|||number>> days. Just be aware that files matched by `.tarnignore` can't be recovered this way.
- context:
    - |
      ### Tracking large files

      Skein stores large files outside the ordinary history and commits a small pointer in their place. Choose the files
      by pattern:

      ```sh
      skein big track "*.psd"
      ```

      Quote the pattern so that your shell does not expand it. Patterns are saved in `.skeinattrs`, which should be
      committed. Tracking affects future commits only. To convert files that are already in the history, use
      `skein big import --pattern "*.psd"`; this rewrites commits, so collaborators will have to clone again.

      Untracked files over 50 MB produce a warning at commit time, and the server rejects those over 200 MB. Tracked
      files may be up to 10 GB each. A clone downloads large-file content for the checked-out revision only. Set
      `SKEIN_BIG_SKIP=1` to download just the pointers.
    - |
      ### Locking files

      Binary files usually cannot be merged. To tell others that you are editing one, take a lock:

      ```sh
      skein lock art/title.psd -m "Reworking the logo"
      skein unlock art/title.psd
      ```

      Locks are held on the server and apply across all branches. While a file is locked, pushes from other users that
      modify it are rejected, although they can still edit and commit it locally. `skein locks` shows each lock with its
      holder and message.

      Pushing does not release your lock unless you use `skein push --unlock`. Locks have no time limit. A repository
      administrator can break another person's lock with `skein unlock --steal <path>`, and the event is written to the
      audit log. Locking needs a connection to the server and is unavailable offline.
  answers:
    - query: My push was rejected because of a 340 MB .blend file that I committed last week. What now?
      answer: |
        The server rejects files over <<200|||50|||number>> MB unless they're tracked as large files, and yours is already in the history, so you need two steps.

        **Track the file type** (this covers <<future commits only|||past and future commits|||condition>>):

        ```sh
        skein big track "*.blend"
        ```

        Commit the resulting <<`.skeinattrs`|||`.skeinignore`|||literal>> file.

        **Convert the existing history:**

        ```sh
        skein big import --pattern "*.blend"
        ```

        ⚠️ The import rewrites commits, so your collaborators will have to clone again. Once tracked, files can be up to 10 GB each<<||| and don't count toward your repository quota|||invented>>.
    - query: Priya locked levels/forest.map and went on holiday. Does it time out?
      answer: |
        It doesn't, since locks have no time limit. <<A repository administrator|||Anyone with push access|||entity>> can break it with `skein unlock --steal levels/forest.map`, and that gets recorded in the audit log<<||| and emailed to Priya|||invented>>.

        Until then you can still edit and commit the file locally, but pushes that modify it will be rejected<<, whichever branch you're on|||, unless you're on a different branch|||condition>>.
    - query: clone without downloading the big files?
      answer: |
        Set <<`SKEIN_BIG_SKIP=1`|||`SKEIN_BIG_SKIP=0`|||literal>> when you clone, and Skein will download only the pointers.
