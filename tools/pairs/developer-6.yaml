# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## `coracle run`

      Creates a container from an image and starts it.

      ```console
      $ coracle run --name web --port 8080:80 --background registry.example/site:1.4
      ```

      | Option | Description |
      |---|---|
      | `--port HOST:CONTAINER` | Publish a port. Binds to loopback only, unless `--public` is also given |
      | `--background`, `-b` | Detach and print the container ID |
      | `--env KEY=VALUE` | Set a variable. Takes precedence over `--env-file` |
      | `--discard` | Remove the container when it exits |
      | `--restart POLICY` | `never` (default), `on-error` or `always` |

      `--discard` cannot be combined with a restart policy other than `never`. With `on-error`, Coracle gives up after 5 consecutive
      failures. The image is pulled only if it is not present locally; pass `--pull` to check for a newer one. Options must come before
      the image name, since anything after it is passed to the container as its command.
    - |
      ## Volumes and bind mounts

      Data written to a container's own file system is lost when the container is removed. To keep it, mount storage with
      `--mount SOURCE:TARGET`.

      If `SOURCE` begins with `/` or `./`, it is a directory on the host, which must already exist. Otherwise it is the name of a volume,
      which Coracle creates on first use under `~/.local/share/coracle/volumes`. Append `:ro` to make either kind read-only.

      A new, empty volume is filled with whatever the image has at the target path. A host directory is not, and simply hides those files.

      Named volumes survive the removal of their containers, even with `--discard`. Delete one with `coracle volume rm <name>`, which fails
      while any container, running or stopped, refers to it. `coracle volume export <name>` writes a tar archive to standard output.
  answers:
    - query: Run registry.example/wiki:3 in the background, container port 3000 on my 9090, and keep /var/wiki between runs
      answer: |
        ```bash
        coracle run --name wiki --background \
          --port <<9090:3000|||3000:9090|||relation>> \
          --mount wiki-data:/var/wiki \
          registry.example/wiki:3
        ```

        - **Storage:** `wiki-data` is a named volume. Coracle creates it on first use, and it survives removal of the container<<||| for 30 days|||invented>>.
        - **Access:** the port binds to loopback only. Add <<`--public`|||`--pull`|||entity>> if other machines need to reach it.
        - **Order:** keep the options <<before|||after|||relation>> the image name.
    - query: volume rm says my volume's in use but nothing is running
      answer: |
        A stopped container probably still refers to it, and that <<also blocks|||doesn't block|||polarity>> removal. Remove that container, then run `coracle volume rm` again<<|||, or add `--force`|||invented>>.
    - query: I mounted ./conf on /etc/app and the image's default config files disappeared
      answer: |
        They're still in the image, just hidden. Because your source starts with `./`, it's treated as a host directory, and a host directory <<hides|||is merged with|||polarity>> whatever the image has at that path.

        If you'd like to start from the image's defaults, use a named volume instead, such as `--mount app-conf:/etc/app`. <<A new, empty volume|||Any volume, even one with data in it,|||condition>> is filled with the image's files.
- context:
    - |
      # Layer caching

      Kiln executes a `Kilnfile` from top to bottom and caches the result of each instruction. Once an instruction misses the cache, all the
      instructions after it in that stage run again. `ADD` is keyed on the contents of the files. `EXEC` is keyed on the command text only, so
      Kiln does not notice when a remote package has been updated.

      Put the things that change least at the top:

      ```
      BASE runtime:22
      ADD deps.lock .
      EXEC pkg install
      ADD . .
      ```

      Paths listed in `.kilnignore` are not sent to the builder and cannot invalidate the cache. `kiln build --fresh` ignores the cache
      entirely, while `--fresh-from <stage>` ignores it from that stage onwards. The cache is trimmed to 20 GB after each build, starting with
      the least recently used layers.
    - |
      # Build arguments and secrets

      `PARAM NAME=default` declares a value that can be set with `kiln build --param NAME=value`. Parameters are not available in the running
      container, but they are recorded in the image history, where anyone who can pull the image can read them. Do not use them for
      credentials.

      Pass credentials as secrets instead:

      ```
      EXEC --secret=pkg_token pkg install
      ```

      ```sh
      kiln build --secret pkg_token=env:PKG_TOKEN .
      kiln build --secret pkg_token=file:./token.txt .
      ```

      The secret appears at `/run/kiln/<name>` for the duration of that one instruction and is not stored in any layer. Changing its value does
      not invalidate the cache. Secrets are limited to 256 kB. Kiln does not redact build output, so avoid commands that print them. The build
      fails if an instruction asks for a secret that was not supplied.
  answers:
    - query: Every tiny code change reinstalls all my dependencies. My Kilnfile does ADD . . and then EXEC pkg install.
      answer: |
        `ADD` is keyed on <<file contents|||file timestamps|||entity>>, so any code change makes `ADD . .` miss the cache, and everything <<after|||before|||relation>> it in that stage runs again. Add only your lockfile first, run `EXEC pkg install`, and put `ADD . .` last. That way code edits no longer trigger the install.

        It also helps to list irrelevant paths in `.kilnignore`<<|||, which Kiln combines with your `.gitignore`|||invented>>.
    - query: ok to pass a password with --param?
      answer: |
        No. Parameters are recorded in the <<image history|||running container's environment|||entity>>, where anyone who can pull the image can read them, so use `--secret` instead.
    - query: How do I let ./fetch-assets.sh use my ASSET_KEY env var during the build without baking it in?
      answer: |
        Pass it as a build secret.

        **In the Kilnfile:**

        ```
        EXEC --secret=asset_key ./fetch-assets.sh
        ```

        **When you build:**

        ```sh
        kiln build --secret asset_key=<<env|||file|||entity>>:ASSET_KEY .
        ```

        **In the script**, read it from the file that Kiln provides:

        ```sh
        ASSET_KEY="$(cat <</run/kiln/asset_key|||/run/secrets/asset_key|||literal>>)"
        ```

        The secret exists only for <<that one instruction|||the rest of that stage|||condition>> and isn't stored in any layer. Kiln <<doesn't redact|||automatically redacts|||polarity>> build output, so make sure the script never prints it.
- context:
    - |
      ### Start-up order

      In `flotilla.yml`, `waits_for` delays a service until others have reached a given state:

      ```yaml
      services:
        api:
          waits_for:
            db: healthy
            migrate: finished
        db:
          health:
            command: db-ping
            every: 5s
            failures: 6
      ```

      `started` means only that the container is running. `healthy` means that its `health` command has exited with 0, and is an error if the
      service defines none. `finished` means that the container has exited with status 0. The short form, `waits_for: [db]`, is equivalent to
      `started`.

      `every` defaults to `10s` and `failures` to 3. Failures during the optional `grace` period are not counted. The health command runs inside
      the container, so it must exist in the image. `waits_for` applies only at start-up: a service is not restarted when a dependency later
      becomes unhealthy. Services are stopped in reverse order.
    - |
      ### Networking and optional services

      Flotilla creates one network for each project. Services reach each other by service name, on the container port. `ports` is needed only for
      access from the host. Inside a container, `localhost` refers to that container itself; use `host.flotilla` to reach the host machine.

      A service with a `groups` list is not started by a plain `flotilla up`. Enable it with `flotilla up --group <name>`, or by naming the
      service on the command line.

      If `flotilla.local.yml` exists, it is merged over `flotilla.yml`. Maps are merged key by key, and lists are replaced. The local file is meant
      for personal settings and is usually not committed. `flotilla show` prints the merged result.

      `flotilla down` removes the project's containers and network. Volumes are kept unless you add `--volumes`.
  answers:
    - query: "My worker crashes because broker isn't ready yet, even with `waits_for: [broker]`. The image has a broker-status command."
      answer: |
        The short form is equivalent to <<`started`|||`finished`|||entity>>, which only means that the container is running. Wait for `healthy` instead, and give the broker a health check:

        ```yaml
        services:
          worker:
            waits_for:
              broker: healthy
          broker:
            health:
              command: <<broker-status|||db-ping|||entity>>
        ```

        By default the check runs every <<10|||5|||number>> seconds. If the broker is slow to boot, add a `grace` period, during which failures aren't counted.

        This only applies at start-up. If the broker becomes unhealthy later, the worker <<won't|||will|||polarity>> be restarted.
    - query: "api can't reach cache at localhost:16379. cache has ports 16379:6379 (host:container)"
      answer: |
        Inside the `api` container, `localhost` is that container itself. Connect to `cache:<<6379|||16379|||number>>` instead, because services reach each other by name on the container port.
    - query: Will flotilla down wipe my database volume? Also can I change settings just for me?
      answer: |
        Your volume is safe. `flotilla down` removes the project's containers<<|||, images|||invented>> and network, and keeps volumes unless you add `--volumes`.

        For personal settings, create `flotilla.local.yml`, which is merged over `flotilla.yml` and usually isn't committed. <<Maps are merged key by key, while lists are replaced|||Lists are merged item by item, while maps are replaced|||relation>>. You can check the result with `flotilla show`.
- context:
    - |
      ## Rolling updates

      When you apply a change to a Service's `image` or `env`, Drover replaces its instances gradually. Changing `count` alone does not start a
      rollout.

      ```hcl
      service "checkout" {
        count = 6
        update {
          extra       = 2
          unavailable = 0
          settle      = "30s"
          auto_revert = true
        }
      }
      ```

      `extra` (default 1) is the number of instances that may run above `count`, and `unavailable` (default 0) is the number that may be missing.
      They cannot both be 0. A new instance must stay healthy for `settle` before the rollout moves on.

      If no progress is made for 8 minutes, the rollout is marked as failed. It then stays paused, unless `auto_revert` is set. Roll back by hand with
      `drover revert <service>`, adding `--to <revision>` for anything but the previous revision. The last 12 revisions are kept.
    - |
      ## Autoscaling

      Add a `scale` block to let Drover choose the number of instances. When it is present, `count` is used only for the first deployment.

      ```hcl
      scale {
        min        = 2
        max        = 20
        target_cpu = 65
      }
      ```

      `target_cpu` is a percentage of the CPU that the service reserves, so `resources.cpu` must be set. Usage is sampled every 20 seconds. Drover
      scales up as soon as two consecutive samples are above target, at most doubling the instances in one step. It scales down only after usage has been
      below target for 5 minutes, one instance at a time.

      `min` must be at least 1; scaling to zero is not supported. Autoscaling is suspended during a rollout. `drover events <service>` shows each scaling
      decision with the measurements that led to it.
  answers:
    - query: roll back search-api to revision 41
      answer: |
        Run `drover <<revert|||rollback|||literal>> search-api --to 41`. Only the last <<12|||20|||number>> revisions are kept, so 41 has to be among them.
    - query: Autoscale thumbnailer between 0 and 8 at 75% CPU
      answer: |
        Scaling to zero isn't supported, so the closest you can get is a minimum of 1:

        ```hcl
        scale {
          min        = 1
          max        = 8
          target_cpu = <<75|||65|||number>>
        }
        ```

        You <<must also|||can optionally|||polarity>> set `resources.cpu`, since the target is a percentage of what the service reserves.

        **How it reacts**

        - **Up:** after two consecutive samples above target, at most doubling in one step
        - **Down:** after <<5|||8|||number>> minutes below target, one instance at a time
        - **Suspended:** during rollouts<<||| and for ten minutes afterwards|||invented>>

        To see why it scaled, run `drover events thumbnailer`.
    - query: Our cluster has no spare capacity. Can I update without running additional instances?
      answer: |
        Yes. Set `extra = 0` and `unavailable = 1` in the `update` block, so that Drover runs one instance short instead of one over. You need to change both, because they can't both be 0 and `unavailable` defaults to <<0|||2|||number>>.

        Consider `auto_revert = true` as well. Without it, a rollout that makes no progress for 8 minutes is marked as failed and <<stays paused|||starts again from the beginning|||invented>>.
- context:
    - |
      Retention rules
      ---------------

      Quayside applies a repository's retention rules once a day, at 02:00 UTC. A tag is deleted only if it matches an ``expire`` rule and no ``keep``
      rule.

      .. code-block:: yaml

         retention:
           - keep:   { tags: "v*" }
           - expire: { tags: "pr-*", older_than: 14d }
           - expire: { untagged: true, older_than: 2d }

      Patterns are globs. ``older_than`` is measured from the time of the push; use ``not_pulled_for`` to measure from the last pull instead. Preview the
      effect with ``quayctl retention test <repo>``.

      Deleting a tag does not free space at once. Unreferenced layers are removed by garbage collection, which runs on Sundays, or on demand with
      ``quayctl gc``. Until then, a deleted tag can be brought back with ``quayctl tag restore``. Pulls continue to work during garbage collection, but
      pushes are refused.
    - |
      Immutable tags and robot accounts
      ---------------------------------

      A tag that matches one of the repository's ``immutable`` patterns cannot be overwritten or deleted, not even by retention rules. Pushing different
      content to it fails with ``TAG_LOCKED``. Pushing identical content succeeds and changes nothing. Only project owners can edit the patterns.

      For automation, create a robot account rather than sharing a person's password::

          quayctl robot create deployer --project shop --allow pull --ttl 90d

      ``--allow`` takes a comma-separated list of ``pull``, ``push`` and ``delete``. The token is displayed once and cannot be retrieved later. ``--ttl``
      defaults to 30 days, with a maximum of 365. The login name has the form ``<project>+<name>``, for example ``shop+deployer``. A robot belongs to a
      single project and cannot sign in to the web interface.
  answers:
    - query: I need CI creds called builder that can push and pull in project atlas for 180 days
      answer: |
        Create a robot account:

        ```bash
        quayctl robot create builder --project atlas --allow pull,push --ttl <<180d|||90d|||number>>
        ```

        Then in CI:

        - **Username:** `<<atlas+builder|||builder+atlas|||relation>>`
        - **Token:** the one that the command prints. Save it right away, since it's shown only once.

        The robot belongs to `atlas` alone and can't sign in to the web interface.<<||| Project owners get a reminder a week before the token expires.|||invented>>
    - query: I deleted loads of tags on Tuesday and disk usage hasn't moved
      answer: |
        Deleting tags doesn't free space straight away. The layers are removed by garbage collection, which runs <<on Sundays|||daily at 02:00 UTC|||number>>, or you can start it now with `quayctl gc`.

        Before you do, note that <<pulls keep working but pushes are refused|||pushes keep working but pulls are refused|||relation>> while it runs, and that afterwards you can no longer bring those tags back with `quayctl tag restore`.
    - query: TAG_LOCKED when pushing v2.2.0 again?
      answer: |
        That tag matches an `immutable` pattern, and you're pushing different content to it. Push under a new tag, or ask a <<project owner|||registry administrator|||entity>> to change the patterns.
- context:
    - |
      # Rootless mode

      Hutch can run containers without root privileges by mapping container users to a range of subordinate IDs. Your account needs at least 65,536 IDs in
      both `/etc/subuid` and `/etc/subgid`. After editing these files, run `hutch system remap`. Kernel 5.13 or later is required.

      Root inside the container corresponds to your own user on the host. Other container users map to subordinate IDs, so files that they create in a
      mounted directory appear to be owned by a high-numbered user. Pass `--same-user` to run as your own UID inside the container too.

      Known limitations:

      * Host ports below 1024 cannot be published.
      * Resource limits need cgroups v2, and are ignored with a warning on v1.
      * Images are stored in `~/.hutch` and are not shared with other users or with root.
      * The storage directory cannot be on NFS.
    - |
      # Resource limits

      Containers have no limits unless you set them.

      `--mem 512m` sets a hard memory limit. A container that exceeds it is killed and exits with code 137, and `hutch inspect` shows `"oom": true`. The
      smallest allowed value is `16m`. Swap is disabled for a limited container unless you add `--swap`.

      `--cpus 1.5` caps processor time at the equivalent of one and a half cores. A container that reaches this cap is throttled, not killed. `--weight`
      (1 to 1000, default 100) sets relative priority and matters only when the host is busy.

      `--max-procs` limits the number of processes and threads.

      Change the limits of a running container with `hutch tune <name>`, which takes the same flags and needs no restart. `hutch top` shows current usage,
      refreshed every 2 seconds.
  answers:
    - query: container "indexer" keeps exiting with 137, it has --mem 256m
      answer: |
        It's most likely exceeding its memory limit, which gets a container killed with code 137. You can confirm that by looking for `"oom": true` in <<`hutch inspect`|||`hutch top`|||entity>>.

        Give it more room, for example with `--mem 1g`. While it's running, `hutch tune indexer --mem 1g` applies the change <<without a restart|||at the next restart|||condition>>. Swap is disabled for a limited container unless you add `--swap`<<|||, which doubles the allowance|||invented>>.
    - query: can i publish on port 443 rootless
      answer: |
        No, rootless mode can't publish host ports below <<1024|||4096|||number>>. Use a higher host port, such as 8443.
    - query: What should I check before switching our shared build server to rootless Hutch?
      answer: |
        Here's a checklist.

        **Requirements**
        - [ ] Kernel <<5.13|||5.4|||number>> or later
        - [ ] At least 65,536 IDs per account in <<both `/etc/subuid` and|||either `/etc/subuid` or|||condition>> `/etc/subgid` (run `hutch system remap` after editing)
        - [ ] cgroups v2 if you need resource limits, since on v1 they're ignored with a warning
        - [ ] Storage that isn't on NFS<<|||
        - [ ] SELinux set to permissive mode|||invented>>

        **Things your users will notice**
        - Images live in `~/.hutch` and <<aren't|||are|||polarity>> shared between users.
        - Files that non-root container users create in mounted directories appear to belong to a high-numbered user. `--same-user` runs the container as their own UID instead.
- context:
    - |
      NAME

          skiff-logs - print the output of a container

      SYNOPSIS

          skiff logs [--follow] [--last N] [--since WHEN] [--stamps] [--prior] CONTAINER

      DESCRIPTION

          Prints what the container's main process wrote to standard output and standard error. Files written inside the container are not captured.

          --follow keeps the stream open. --last N starts with the final N lines; by default everything is printed. --since accepts a duration such as 90s,
          15m or 2h, or an RFC 3339 time. --stamps prefixes each line with a UTC timestamp. --prior shows the output of the run before the latest restart;
          only one earlier run is kept.

          Logs rotate at 16 MB, and 4 files are retained for each container (log.size and log.files in /etc/skiff/daemon.toml). Changed settings apply only
          to containers created afterwards. Logs are deleted with the container.
    - |
      NAME

          skiff-enter, skiff-probe - run a command in or beside a container

      DESCRIPTION

          skiff enter CONTAINER [COMMAND] runs COMMAND, or /bin/sh if none is given, in a running container. It uses the image's default user unless --as USER
          is given. The command must exist in the image, and its output does not appear in skiff logs.

          Minimal images often have no shell. For these, skiff probe CONTAINER starts a temporary toolbox container that shares the target's network and
          process namespaces. The target's file system is mounted read-only at /target; add --write to allow changes. The default toolbox includes curl, dig
          and strace. Choose another image with --toolbox.

          Unlike enter, probe also works on a stopped container, in which case only the file system is available. The toolbox is removed when you exit.
  answers:
    - query: tail the last half hour of gateway logs with timestamps and keep watching
      answer: |
        ```
        skiff logs --follow --since <<30m|||30s|||number>> <<--stamps|||--timestamps|||literal>> gateway
        ```

        The timestamps will be in <<UTC|||your local time zone|||entity>>.
    - query: "`skiff enter payments` says /bin/sh not found. I just need to look at /app/config.json"
      answer: |
        Your image has no shell, which is <<common|||always the case|||overstated>> with minimal images. Use a toolbox container instead:

        1. Start one beside your container:
           ```
           skiff probe payments
           ```
        2. Look at the file, which will be at `<</target/app/config.json|||/mnt/app/config.json|||literal>>`.

        The container's file system is mounted read-only unless you add `--write`. The default toolbox includes `curl`, `dig`<<|||, `tcpdump`|||invented>> and `strace`, and it's removed when you exit.

        This <<also works|||doesn't work|||polarity>> if `payments` is stopped.
    - query: My container restarted overnight and I can't see why in the logs.
      answer: |
        Try `skiff logs --prior` with your container's name, which shows the output of the run before the latest restart. <<Only one earlier run is|||Four earlier runs are|||number>> kept, so if it restarted several times, the first failure may be gone.

        Also, Skiff only captures what the main process writes to standard output and standard error<<|||, plus anything under `/var/log`|||invented>>. If your app logs to its own file, you'll have to look there.
- context:
    - |
      ## Multi-platform images

      Pass several platforms to build one tag that works on all of them:

      ```shell
      caisson build --for linux/amd64,linux/arm64 --tag registry.example/app:2.0 --push .
      ```

      The result is an index that points to one image per platform, and clients pull the one that matches. The local image store cannot hold an index, so a
      multi-platform build must use `--push` or `--archive <file>`. Without `--for`, Caisson builds for the host's platform only.

      Foreign platforms are built under emulation, which you install once with `caisson emulators install`. Emulated compilation can be 5 to 20 times slower.
      To avoid it, cross-compile using the `TARGET_ARCH` build variable, or register a native machine with `caisson nodes add`. The base image must be
      available for each requested platform. List the platforms of a tag with `caisson describe <tag>`.
    - |
      ## Signing and SBOMs

      `caisson sign --key release.key <image>` signs an image that has already been pushed, and stores the signature next to it in the registry. The signature
      covers the digest, not the tag, so it remains valid if you add tags, and does not carry over when a tag is moved to a new build. For a multi-platform
      image, the index and each platform image are signed.

      Create a key pair with `caisson keygen`. The passphrase is read from `CAISSON_KEY_PASS`, or prompted for if that is unset. Consumers check an image with
      `caisson verify --key release.pub <image>`.

      Add `--sbom` to `caisson build` to attach a software bill of materials in SPDX format. It lists the packages in the final stage only. `caisson copy`
      transfers signatures and SBOMs along with an image; a plain pull and push does not.
  answers:
    - query: Built on my ARM laptop and the image won't start on our amd64 servers. Tag is registry.example/ledger:5.2, I want it to work on both.
      answer: |
        Without `--for`, Caisson builds only for <<the host's platform|||`linux/amd64`|||entity>>. Build for both instead:

        ```shell
        # once, to build for foreign platforms
        caisson emulators install

        caisson build --for linux/amd64,linux/arm64 \
          --tag registry.example/ledger:<<5.2|||2.0|||number>> --push .
        ```

        You need `--push` (or `--archive`) because the local image store can't hold a multi-platform index. Afterwards, `caisson describe registry.example/ledger:5.2` lists the platforms<<||| and their download sizes|||invented>>.

        Emulated compilation <<can be|||is always|||overstated>> 5 to 20 times slower. If that hurts, cross-compile with `TARGET_ARCH` or register a native machine with `caisson nodes add`.
    - query: verify fails after I pulled our signed image and pushed it to the customer's registry
      answer: |
        A plain pull and push leaves the signature behind. Use <<`caisson copy`|||`caisson describe`|||entity>> instead, which transfers signatures and SBOMs with the image.
    - query: If I rebuild and push :latest, do I have to sign again? And how do I do it in CI with no prompt?
      answer: |
        Yes. The signature covers <<the digest rather than the tag|||the tag rather than the digest|||relation>>, so it doesn't carry over when `:latest` moves to a new build.

        In CI, put the passphrase in `CAISSON_KEY_PASS` and you won't be prompted. Then run `caisson sign --key <<release.key|||release.pub|||entity>> <image>` <<after|||before|||relation>> the image has been pushed.
- context:
    - |
      # berth.json reference

      Berth opens a repository inside a development container described by `.berth/berth.json`.

      ```json
      {
        "image": "registry.example/dev/base:12",
        "forward": [3000],
        "onCreate": "make deps",
        "onStart": "make services"
      }
      ```

      Specify either `image` or `buildFile`, not both. The repository is mounted at `/code`. `onCreate` runs once, after the container is first built.
      `onStart` runs every time it starts, including the first, when it follows `onCreate`. If `onCreate` fails, the container is left running so that you can
      investigate, and `onStart` is skipped.

      Ports in `forward` are made available on the same port of the host, or on the next free port if that is taken. Changes to `berth.json` take effect only
      after `berth rebuild`. A rebuild discards everything outside `/code` and the paths listed in `persist`.
    - |
      # Credentials and dotfiles

      Berth forwards your SSH agent into the container, so private keys are never copied. If authentication fails inside the container, check that the key has
      been added to the agent on the host. Your version control name and email are copied at creation.

      Host environment variables are not passed in unless they are named in `hostEnv`, for example `"hostEnv": ["NPM_TOKEN"]`.

      Personal preferences belong in `~/.config/berth/user.json`, which applies to all of your projects:

      ```json
      { "dotfiles": "https://code.example/me/dotfiles.git", "idleStop": "2h" }
      ```

      The dotfiles repository is cloned to `~/dotfiles`, and its `setup.sh` is run if there is one. Otherwise, files whose names begin with a dot are linked
      into the home directory. `idleStop` stops a container when no editor or terminal has been attached for that long. The default is `45m`, and `"never"`
      disables it.
  answers:
    - query: added 8025 to forward but nothing happens
      answer: |
        Changes to `berth.json` only take effect after <<`berth rebuild`|||`berth restart`|||literal>>. Be aware that this discards everything outside `/code`<<|||, your home directory|||invented>> and your `persist` paths.
    - query: My overnight job dies whenever I close the editor and go home.
      answer: |
        Berth is probably stopping the container for being idle. By default it does that once no editor or terminal has been attached for <<45 minutes|||2 hours|||number>><<||| and CPU usage is low|||invented>>.

        To turn it off, set `"idleStop": "never"` in <<`~/.config/berth/user.json`|||`.berth/berth.json`|||entity>>. That file applies to all of your projects.
    - query: Set up a config using registry.example/dev/py:3, run ./bootstrap.sh once, expose 8000, and pass my PIP_INDEX variable through.
      answer: |
        Save this as `.berth/berth.json`:

        ```json
        {
          "image": "registry.example/dev/py:3",
          "forward": [8000],
          "<<onCreate|||onStart|||entity>>": "./bootstrap.sh",
          "hostEnv": ["PIP_INDEX"]
        }
        ```

        What this gives you:

        - Your repository is mounted at <<`/code`|||`/workspace`|||literal>>.
        - The script runs once, after the container is first built. If it fails, the container is <<left running|||removed|||polarity>>.
        - Port 8000 is available on the host, or on the next free port if it's taken.
        - `PIP_INDEX` is passed in because it's named in `hostEnv`<<|||, and its value is hidden from logs|||invented>>.
- context:
    - |
      ## Scheduled tasks

      A `Schedule` runs a container to completion at set times.

      ```yaml
      kind: Schedule
      name: nightly-report
      cron: "30 3 * * *"
      zone: Europe/Lisbon
      overlap: skip
      run:
        image: registry.example/reports:8
        deadline: 40m
      ```

      `cron` has five fields, starting with the minute. `zone` defaults to UTC. `overlap` decides what happens if the previous run is still going: `allow` (the
      default) starts another, `skip` omits the new run and `replace` stops the old one. A run that exceeds `deadline` is killed and counted as failed. Failed
      runs are not retried unless you set `run.retries`.

      Runs missed while the cluster was down are not made up. Paddock keeps the logs of the last 5 successful and the last 10 failed runs. Start a run by hand
      with `paddock trigger <name>`, which works even when the schedule is paused.
    - |
      ## Secrets

      Create a secret from a literal value or from a file:

      ```
      paddock secret put smtp-pass --from-file ./pass.txt
      ```

      Secrets are encrypted at rest, may be up to 128 kB, and are visible only within their own namespace. Their values cannot be read back through the CLI.

      A workload can consume a secret in two ways. With `as_env: NAME`, the value is set when the container starts and does not change until it restarts. With
      `as_file: /path`, the file is updated in place within about 60 seconds of a change, although the application must reread it. Files are mounted with mode
      `0400`.

      Running `put` again creates a new version, and the previous 3 are retained for `paddock secret rollback`. A secret cannot be deleted while a workload refers
      to it.
  answers:
    - query: Run registry.example/cleanup:2 daily at 6:15am Toronto time, never two at once (let the old one finish)
      answer: |
        Here's the schedule:

        ```yaml
        kind: Schedule
        name: cleanup
        cron: "<<15 6|||6 15|||relation>> * * *"
        zone: America/Toronto
        overlap: <<skip|||replace|||entity>>
        run:
          image: registry.example/cleanup:2
        ```

        You can test it right away with `paddock trigger cleanup`.

        Two defaults to be aware of:

        1. Failed runs aren't retried unless you set `run.retries`<<|||, which can be at most 5|||invented>>.
        2. Runs missed while the cluster is down <<aren't made up|||are made up once it's back|||polarity>>.
    - query: I updated db-pass but the app is still using the old password
      answer: |
        It depends on how the app consumes the secret. With `as_env`, the value is set when the container starts, so you'll need to restart it. With `as_file`, the file is updated within about <<60|||10|||number>> seconds, but your app has to reread it<<|||; Paddock sends it `SIGHUP` as a prompt|||invented>>.

        If the new value turns out to be wrong, the previous <<three|||five|||number>> versions are available through `paddock secret rollback`.
    - query: how do I print a secret's value with the cli
      answer: |
        You can't, as secret values can't be read back through the CLI<<||| unless you're a namespace admin|||invented>>.
- context:
    - |
      ### Pull-through mirrors

      To reduce traffic to an upstream registry, list mirrors in `/etc/lighter/registries.toml`:

      ```toml
      [[registry]]
      name = "hub.example"
      mirrors = ["https://mirror-a.corp.example", "https://mirror-b.corp.example"]
      ```

      Mirrors are tried in order, and the upstream registry is tried last. Set `upstream_fallback = false` to forbid that. Mirrors are used for pulls only; pushes
      always go to the upstream. Credentials for the upstream are never sent to a mirror, so log in to each separately with `lighter login`.

      The file is read at each pull, and the daemon does not have to be restarted. For a registry with a private certificate authority, place the certificate at
      `/etc/lighter/certs/<host>/ca.pem`. Lighter downloads 3 layers at a time; raise this with `parallel_layers`. Use `lighter pull --trace` to see which endpoint
      served each layer.
    - |
      ### Reclaiming disk space

      `lighter usage` shows the space taken by images, containers, volumes and the build cache. `lighter tidy` removes:

      - stopped containers
      - untagged images that no container uses
      - build cache older than 7 days

      Add `--images` to remove tagged images that no container uses as well. Volumes are never touched unless you add `--volumes`, and then only those that are not
      attached to a container. Anything labelled `lighter.keep=true` is spared. `--older-than 48h` restricts the clean-up by age. The command asks for confirmation;
      pass `--yes` in scripts.

      The daemon also removes unused images by itself when the disk is 88% full, stopping once usage falls to 75%. To store data elsewhere, stop the daemon, move
      `/var/lib/lighter`, and set `data_root` in `/etc/lighter/daemon.toml`.
  answers:
    - query: Give me a cleanup script for our CI runners that drops unused images over 3 days old but leaves volumes alone
      answer: |
        ```bash
        #!/bin/sh
        set -e
        lighter tidy --images --older-than <<72h|||48h|||number>> --yes
        lighter usage
        ```

        - `--images` extends the clean-up to tagged images that no container uses.
        - `--yes` skips the confirmation prompt.
        - Volumes aren't touched, because there's no `--volumes` flag.

        Note that `tidy` also removes <<stopped|||running|||polarity>> containers<<|||, unused networks|||invented>> and old build cache. To protect something, label it <<`lighter.keep=true`|||`lighter.protect=true`|||literal>>.
    - query: Do I need to restart after adding a mirror?
      answer: |
        No, `registries.toml` is read at each pull. You can run `lighter pull --trace` to see which endpoint served each layer<<||| and how long it took|||invented>>.
    - query: Images keep vanishing from our server and no one's running tidy.
      answer: |
        That's probably the daemon's automatic clean-up. It starts removing unused images when the disk is <<88%|||75%|||number>> full. You can see what's taking up the space with `lighter usage`.

        If you have a larger disk, stop the daemon, move `/var/lib/lighter` there and set `data_root` in <<`/etc/lighter/daemon.toml`|||`/etc/lighter/registries.toml`|||entity>>.
- context:
    - |
      ## Routing traffic with labels

      Portico watches the container runtime and builds its routes from labels. Containers are ignored unless they have a `portico.host` label.

      ```yaml
      labels:
        portico.host: blog.example
        portico.port: "2368"
        portico.path: /news
        portico.strip: "true"
      ```

      `portico.port` may be omitted when the image exposes exactly one port. `portico.path` matches by prefix, and the longest prefix wins. The prefix is forwarded to
      the container unless `portico.strip` is `"true"`. Containers with the same host and path are load-balanced in round-robin order.

      The container must share a network with Portico, but does not need to publish any ports. Portico responds with 404 when no route matches and with 502 when a route
      matches but the container cannot be reached. WebSocket connections are proxied without extra configuration.
    - |
      ## Automatic certificates

      Set `acme.email` in `portico.yml` to obtain a TLS certificate for every routed host. The default `http` challenge requires port 80 to be reachable from the internet.
      Wildcard certificates need the `dns` challenge, together with API credentials for your DNS provider.

      Certificates are renewed 25 days before they expire and are stored in `/state/certs.json`. Mount `/state` on a volume; otherwise new certificates are requested
      whenever the Portico container is recreated, and you may hit the authority's rate limits. While experimenting, set `acme.staging: true`. Staging certificates are not
      trusted by browsers.

      Once a host has a certificate, HTTP requests to it are redirected to HTTPS. Opt out for one container with the label `portico.redirect: "false"`. The minimum protocol
      version is TLS 1.2.
  answers:
    - query: Serve my container (listens on 4000, expects requests at /) on tools.example/grafting
      answer: |
        Add these labels to the container:

        ```yaml
        labels:
          portico.host: tools.example
          portico.port: "<<4000|||2368|||number>>"
          portico.path: /grafting
          portico.strip: "<<true|||false|||polarity>>"
        ```

        The last label removes the `/grafting` prefix before the request is forwarded<<||| and rewrites links in the response to match|||invented>>.

        Make sure the container shares a network with Portico. It <<doesn't need|||also needs|||polarity>> to publish any ports.
    - query: Portico gives 502 for my app. Is my host label wrong?
      answer: |
        Probably not, since a 502 means that a route matched but the container couldn't be reached; with no matching route you'd get a <<404|||503|||number>>. Check that the container shares a network with Portico and that `portico.port` is right.
    - query: We hit the certificate rate limit after redeploying Portico a few times. Why?
      answer: |
        Most likely `/state` isn't on a volume. Certificates are stored in `/state/certs.json`, so without one, Portico requests new certificates whenever its container is <<recreated|||reloaded or a route changes|||condition>>. Mount a volume there to fix it.<<||| The rate limit resets after seven days.|||invented>>

        While you're experimenting, you can set `acme.staging: true`, though browsers <<won't|||will still|||polarity>> trust those certificates.
