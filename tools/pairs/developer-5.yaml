# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Path parameters

      Declare parameters in braces, optionally with a converter:

      ```python
      @app.get("/orders/{order_id:int}")
      async def show_order(request, order_id):
          return {"id": order_id}
      ```

      The converters are `str` (the default, which matches anything except a slash), `int`, `uuid` and `rest`. `rest` matches
      the remainder of the path, including slashes, and must come last. If conversion fails, the route does not match, and
      Plover responds with 404 unless another route does.

      Static segments take priority over parameters, whatever the order of registration, so `/orders/new` wins over
      `/orders/{slug}`. A path that matches with the wrong method gives 405. A request with a superfluous trailing slash is
      redirected with status 308; disable this with `Plover(fix_slashes=False)`. A returned `dict` or `list` is sent as JSON.
      Run `plover routes` to print the routing table.
    - |
      ## Middleware

      A middleware is an async function that receives the request and a `proceed` callable:

      ```python
      @app.middleware
      async def add_version(request, proceed):
          response = await proceed(request)
          response.headers["X-Version"] = "7"
          return response
      ```

      Middleware runs in the order of registration on the way in, and in reverse order on the way out. Returning a response
      without calling `proceed` skips the handler and all later middleware. Use `request.ctx` to pass values to handlers; it is
      discarded at the end of the request.

      Application middleware runs for every HTTP request, even those that end in 404, but not for WebSocket connections. To limit
      middleware to some routes, attach it to a group: `app.group("/admin", use=[require_staff])`. Group middleware runs after
      application middleware. Middleware cannot be added once the server has started.
  answers:
    - query: route that captures /files/a/b/c.txt as one param?
      answer: |
        Use the <<`rest`|||`str`|||entity>> converter, which matches the remainder of the path including slashes. It has to come last in the route<<||| and can't be empty|||invented>>.
    - query: How do I run my check_key middleware only on /internal routes, and give the handler the caller's name?
      answer: |
        Attach it to a group, and pass the value through `request.ctx`.

        ```python
        internal = app.group("<</internal|||/admin|||entity>>", use=[check_key])
        ```

        Inside `check_key`:

        - **Valid key:** store the caller's name on `request.ctx`, then `return await proceed(request)`. The context is discarded when the <<request|||session|||entity>> ends.
        - **Invalid key:** return a response without calling `proceed`. That skips the handler and all later middleware<<|||, and logs the request as rejected|||invented>>.

        Group middleware runs <<after|||before|||relation>> any application-wide middleware.
    - query: I expected a 400 for /users/abc on my {user_id:int} route but get 404. Also does route order matter for /users/me?
      answer: |
        The 404 is normal. When a converter fails, the route simply doesn't match, so Plover returns 404 <<unless another route matches|||even if another route matches|||condition>>.

        Order doesn't matter for `/users/me`, because <<static segments take priority over parameters|||parameters take priority over static segments|||relation>> however you register them. You can view the full table with `plover routes`<<|||, which also flags overlapping routes|||invented>>.
- context:
    - |
      # Sessions

      Configure sessions in `config/session.rb`:

      ```ruby
      Trellis.session do |s|
        s.store = :cookie
        s.lifetime = 14.days
        s.same_site = :lax
      end
      ```

      These are the defaults. The `:cookie` store encrypts the data with `TRELLIS_SECRET` and keeps it in the browser. It is
      limited to 4 kB, beyond which `SessionOverflow` is raised, and individual sessions cannot be revoked from the server. The
      `:database` store keeps only an ID in the cookie and has neither limitation. Create its table with
      `trellis generate sessions`, followed by `trellis migrate`.

      The lifetime is measured from the most recent request. Changing the store signs everyone out, as does changing the secret,
      unless the previous one is listed in `TRELLIS_OLD_SECRETS`. Call `session.renew!` after login to prevent session fixation.
      Cookies are marked `Secure` in production only.
    - |
      # CSRF protection

      Trellis checks a token on every `POST`, `PUT`, `PATCH` and `DELETE` request. A request with a missing or wrong token is
      rejected with status 419. Forms built with `form_for` include the token automatically. In hand-written forms, add
      `csrf_field`.

      For requests made from JavaScript, put `csrf_meta` in your layout, read the value from `<meta name="csrf">`, and send it in
      the `X-Trellis-Token` header.

      The token is tied to the session, so a page left open beyond the session's lifetime fails on submission. Endpoints called
      by other servers, such as webhooks, have no token and should be exempted:

      ```ruby
      class HooksController < Trellis::Controller
        skip_csrf only: [:receive]
      end
      ```

      Controllers that inherit from `Trellis::ApiController` have no session and are never checked. Protection is turned off in
      the test environment.
  answers:
    - query: My fetch() POST gets a 419 but the tests pass
      answer: |
        A 419 means the CSRF token is missing or wrong. Your tests don't catch it because protection is turned off in the <<test environment|||test and development environments|||invented>>.

        1. Add <<`csrf_meta`|||`csrf_field`|||entity>> to your layout.
        2. Send the token with the request:

        ```js
        const token = document.querySelector('meta[name="csrf"]').content;

        await fetch("/your/endpoint", {
          method: "POST",
          headers: { "<<X-Trellis-Token|||X-CSRF-Token|||literal>>": token },
        });
        ```

        If it only fails on tabs that have been open a long time, the session has probably expired. By default that's 14 days after <<the most recent request|||login|||entity>>.
    - query: Can I rotate TRELLIS_SECRET without logging everybody out?
      answer: |
        Yes, as long as you list the previous secret in `TRELLIS_OLD_SECRETS`<<|||, which holds up to three values|||invented>>.
    - query: Seeing SessionOverflow since we put the basket in the session
      answer: |
        The default cookie store is limited to <<4|||14|||number>> kB, and the basket is pushing you past that. The `:database` store doesn't have that limit, since it keeps only an ID in the cookie. To switch, run <<`trellis generate sessions` and then `trellis migrate`|||`trellis migrate` and then `trellis generate sessions`|||relation>>, and set `s.store = :database` in `config/session.rb`.

        Pick your moment, because changing the store <<signs everyone out|||keeps everyone signed in|||polarity>>.
- context:
    - |
      ## Loading data

      A route at `src/pages/team/[id].tsx` can have a sibling `[id].data.ts` that exports a `load` function. It runs only on the
      server, so it may use secrets and query the database directly.

      ```ts
      export async function load({ params }) {
        const member = await findMember(params.id);
        if (!member) throw notFound();
        return { member };
      }
      ```

      Read the result in the component with `usePageData()`. Everything that you return is sent to the browser and must be
      JSON-serialisable. Values in `params` are always strings.

      The loaders of a page and of its layouts run in parallel. On client-side navigation, Skerry reruns only those whose params
      have changed; after a form action, it reruns all of them. Throwing `notFound()` renders the nearest `_404.tsx`, and any other
      error renders the nearest `_error.tsx`.
    - |
      ## Rendering modes

      Export `render` from a route's data file to choose when its HTML is produced.

      | Value | HTML is produced |
      | --- | --- |
      | `"request"` (default) | on every request |
      | `"build"` | once, during `skerry build` |
      | `{ every: 300 }` | on the first request, then again in the background when older than the given seconds |

      With `every`, the visitor who triggers a refresh still receives the old page. If the refresh throws, the old page stays in
      place. The minimum interval is 10 seconds. To refresh a page immediately, call `expire("/path")` from server code.

      Routes with parameters that use `"build"` must also export `paths()`, listing the values to generate. Cookies and request
      headers can be read only in `"request"` mode. During `skerry dev`, all routes behave as `"request"`.
  answers:
    - query: I want /prices cached and refreshed every 15 minutes, and right away when an admin edits something.
      answer: |
        Export this from the route's data file:

        ```ts
        export const render = { every: <<900|||15|||number>> };
        ```

        Then call `expire("/prices")` from your <<server|||client|||entity>> code after an admin saves.

        **What to expect**
        - The visitor who triggers a timed refresh gets the <<old|||new|||polarity>> page.
        - If a refresh throws, the old page stays in place<<||| and Skerry retries a minute later|||invented>>.
        - You can't read cookies or request headers in this mode.
        - You won't see any caching under `skerry dev`, where every route behaves as `"request"`.
    - query: is it safe to use my API key in load()?
      answer: |
        Yes, `load` runs only on the server. Just don't return the key, because everything you return is sent to the browser<<||| unless its name starts with an underscore|||invented>>.
    - query: params.id === 7 is never true in my loader, and how do I show a 404 for unknown ids?
      answer: |
        Values in `params` are always strings, so compare with `"7"` or convert first with `Number(params.id)`.

        For unknown IDs, `throw notFound()` in your loader. Skerry then renders the nearest <<`_404.tsx`|||`_error.tsx`|||entity>><<||| and logs the missing path|||invented>>.
- context:
    - |
      Handling uploads
      ================

      Files in a ``multipart/form-data`` request are available from ``c.File(name)``:

      .. code-block:: go

         f, err := c.File("avatar")
         if err != nil {
             return err
         }
         return f.SaveTo("/var/uploads/" + f.SafeName())

      ``f.Name`` is supplied by the client and must not be trusted. ``SafeName()`` strips directory components and control
      characters, but does not make the name unique. Likewise ``f.ContentType`` comes from the client, whereas ``f.Sniff()``
      inspects the first 512 bytes.

      Request bodies are limited to 8 MiB, and larger ones are answered with 413. Raise the limit for one route with the
      ``dunlin.BodyLimit`` option, as in ``app.Post("/import", h, dunlin.BodyLimit(20*dunlin.MiB))``. Files over 1 MiB are buffered in a
      temporary file, which is deleted when the handler returns. Use ``c.Files(name)`` for fields with several files.
    - |
      Timeouts and shutdown
      =====================

      ``dunlin.Config`` has three timeouts. ``ReadTimeout`` (default 30 s) covers reading the entire request, including the body.
      ``WriteTimeout`` (default 60 s) covers writing the response. ``IdleTimeout`` (default 120 s) closes unused keep-alive
      connections. A value of zero disables a timeout.

      ``app.Run(addr)`` handles ``SIGINT`` and ``SIGTERM``. On either signal the server stops accepting connections and waits up
      to ``DrainTimeout``, 20 s by default, for requests in progress. Any that remain are then cancelled. Functions registered with
      ``app.OnStop`` run after draining, in reverse order of registration. A second signal exits immediately, without running them.

      WebSocket connections are not waited for; close them yourself when ``app.Stopping()`` is signalled. If you run under an
      orchestrator, its grace period should be longer than ``DrainTimeout``.
  answers:
    - query: Uploading 150 MB videos to /videos gives 413, and slow connections get cut off.
      answer: |
        You're hitting two different limits.

        **The 413** comes from the default body limit of <<8|||1|||number>> MiB. Raise it for that route:

        ```go
        app.Post("/videos", uploadVideo, dunlin.BodyLimit(200*dunlin.MiB))
        ```

        **The cut-offs** are most likely <<`ReadTimeout`|||`IdleTimeout`|||entity>>, which defaults to 30 seconds and covers the entire request, including the body. Increase it in `dunlin.Config`, or set it to <<zero|||-1|||number>> to disable it.

        Files this large are buffered in a temporary file that's deleted when your handler returns, so call `SaveTo` before then.
    - query: Does SafeName stop two users overwriting each other's photo.jpg?
      answer: |
        No. It strips directory components<<|||, spaces|||invented>> and control characters but doesn't make the name unique, so you'll need to add something unique yourself.
    - query: what happens on SIGTERM
      answer: |
        If you started the server with `app.Run`, it stops accepting connections and gives requests in progress up to <<20|||60|||number>> seconds by default (`DrainTimeout`) before cancelling them. After that, your `app.OnStop` functions run in <<reverse order of registration|||the order you registered them|||relation>>.

        WebSocket connections <<aren't|||are also|||polarity>> waited for. A second signal exits immediately<<||| with status 130|||invented>> and skips the `OnStop` functions.
- context:
    - |
      ## Dispatching jobs

      Generate a job class with `php tiller make:job SendReceipt`, and queue it from anywhere in your application:

      ```php
      SendReceipt::enqueue($order)->onLane('mail')->after(minutes: 10);
      ```

      Jobs go to the `default` lane unless you name another. Models passed to a job are stored by ID and fetched again when the
      job runs, so the job sees their state at that time. Jobs queued inside a database transaction are held until it commits, and
      are dropped if it rolls back.

      Start a worker with `php tiller work --lanes=mail,default`. Lanes are listed in order of priority: a later lane is served
      only when the earlier ones are empty. Workers keep your code in memory, so run `php tiller work:restart` after each
      deployment. It lets current jobs finish before the workers exit.
    - |
      ## Failures and retries

      A job that throws is attempted 3 times in total, with 30 seconds between attempts. Override this on the class:

      ```php
      public int $attempts = 5;
      public array $waits = [10, 60, 600];
      public int $timeout = 120;
      ```

      `$waits` lists the seconds before each retry; the last value is reused if there are more retries than entries. The default
      `$timeout` is 90 seconds, and a timeout counts as a failed attempt. Throw `GiveUp` to fail without further attempts.

      After the last attempt, Halyard calls the job's `failed()` method and moves it to the `dead_jobs` table. List these jobs with
      `php tiller dead:list`, and queue them again with `php tiller dead:retry <id>` or `--all`. Delivery is at least once, so a job
      may occasionally run twice.
  answers:
    - query: I deployed a fix but my queued jobs still run the old code
      answer: |
        Workers keep your code in memory, so run `php tiller <<work:restart|||work:reload|||literal>>` after each deployment. Jobs in progress <<get to finish first|||are cancelled and requeued|||polarity>>.
    - query: Make SyncCrm try 4 times, waiting 1 min, then 5 min, then 5 min. And no retry when the account's been deleted.
      answer: |
        Add these properties to `SyncCrm`:

        ```php
        public int $attempts = <<4|||5|||number>>;
        public array $waits = [60, 300];
        ```

        The waits are in seconds, and the <<last|||first|||polarity>> value is reused for any further retries.

        For a deleted account, throw `GiveUp`, which fails the job with no more attempts.

        Once a job has used its last attempt:

        1. Halyard calls its `failed()` method.
        2. It's moved to the `dead_jobs` table<<|||, where it's kept for 30 days|||invented>>.
        3. You can queue it again with `php tiller dead:retry <id>`.
    - query: Worker runs with --lanes=imports,default and default jobs are stuck during big imports. Why?
      answer: |
        The lanes are listed in priority order, and a later lane is served only when the earlier ones are <<empty|||at least half drained|||condition>>. So while `imports` has jobs in it, `default` has to wait.

        You could flip the order with `php tiller work --lanes=<<default,imports|||imports,default|||relation>>`, or start a second worker just for `default`.<<||| Adding `--fair` makes one worker alternate between lanes.|||invented>>
- context:
    - |
      ### @gannet/cors

      ```js
      import cors from "@gannet/cors";

      app.use(cors({
        origins: ["https://app.shop.example"],
        credentials: true,
      }));
      ```

      **origins**: a list of exact origins, including the scheme and any port, or `"*"`. No origins are allowed by default. A
      pattern such as `https://*.shop.example` matches one level of subdomain, but not the bare domain.

      **credentials**: whether browsers may send cookies. Default `false`. Combining it with `"*"` throws at start-up.

      **methods**: default `["GET", "HEAD", "POST"]`.

      **expose**: response headers that scripts are allowed to read. Default empty.

      **maxAge**: how long a preflight result may be cached, in seconds. Default `600`.

      The plugin answers preflight requests itself with status 204. Register it before any authentication plugin, because preflight
      requests carry no credentials and would otherwise be rejected. Requests from other origins still reach your handlers; the
      response merely lacks CORS headers.
    - |
      ### @gannet/throttle

      ```js
      import throttle from "@gannet/throttle";

      app.use(throttle({ max: 100, per: "1m" }));
      ```

      Counts requests in a sliding window and responds with 429 once `max` is exceeded. Clients are identified by IP address unless
      you supply a `key` function, which receives the request and returns a string.

      Behind a reverse proxy, every request appears to come from the proxy's address. Set `trustedHops` on the application to the
      number of proxies in front of it, for example `gannet({ trustedHops: 1 })`, so that the client address is taken from
      `X-Forwarded-For`.

      Counters are kept in memory by default. They are lost on restart and are not shared between processes, so pass a shared
      `store` when you run more than one. If the store is unreachable, requests are allowed through unless `failClosed` is `true`.
  answers:
    - query: My frontend at http://localhost:5173 needs to send PUT and DELETE with cookies. Config please.
      answer: |
        Here you go:

        ```js
        import cors from "@gannet/cors";

        app.use(cors({
          origins: ["http://localhost:<<5173|||3000|||number>>"],
          credentials: true,
          methods: ["GET", "HEAD", "POST", "PUT", "DELETE"],
        }));
        ```

        - You have to list the methods, since the default is only `GET`, `HEAD`<<|||, `OPTIONS`|||invented>> and `POST`.
        - Don't use `"*"` for the origin. Combined with `credentials`, it <<throws at start-up|||is silently ignored|||entity>>.
        - Register this <<before|||after|||relation>> your authentication plugin, or preflight requests will be rejected.
    - query: does https://*.mysite.example cover https://mysite.example
      answer: |
        No, the pattern matches <<one level|||any depth|||overstated>> of subdomain but not the bare domain. Add `https://mysite.example` to `origins` separately.
    - query: Since we put a CDN and a load balancer in front, all users get 429 at the same time.
      answer: |
        The throttle identifies clients by IP address, and behind a proxy every request appears to come from the proxy, so your users are sharing one counter. With two proxies in front, create the app with `gannet({ trustedHops: <<2|||1|||number>> })`, and the client address will be taken from <<`X-Forwarded-For`|||`X-Real-IP`|||literal>>.

        If you run several processes, pass a shared `store` too. When that store is unreachable, requests are <<allowed through|||blocked|||polarity>> unless you set `failClosed` to `true`.
- context:
    - |
      # Externalized configuration

      Bramblework merges settings from several places. Later entries in this list override earlier ones:

      1. `app.conf` on the classpath
      2. `app-<profile>.conf` for each active profile
      3. Environment variables
      4. Command-line arguments, such as `--http.port=9000`

      To form the name of an environment variable, upper-case the key, replace dots with underscores and add the prefix `BW_`. Thus
      `db.pool.size` becomes `BW_DB_POOL_SIZE`. Lists are replaced as a whole and are never merged.

      Activate profiles with `BW_PROFILES`, separated by commas. If none is given, the `local` profile is active. The HTTP port
      defaults to 8480; a value of `0` picks a random free port. Configuration is read once at start-up. A key that is bound to a
      non-nullable property but has no value stops the application from starting.
    - |
      # Health endpoints

      Add the `bramblework-ops` module to expose operational endpoints. They are served on a separate port, `ops.port`, which
      defaults to 8481.

      - `/ops/live` returns 200 as long as the process is responsive. It does not check dependencies.
      - `/ops/ready` runs every registered `HealthCheck` and returns 503 if any of them fails or takes longer than 2 seconds.
      - `/ops/config` shows the effective configuration. It is disabled unless `ops.config.enabled=true`.

      A database check is registered automatically when a data source is configured. To add your own, implement `HealthCheck` and
      annotate the class with `@Provided`. Results are cached for 5 seconds.

      In `/ops/config`, the values of keys containing `password`, `secret` or `token` are masked. The endpoints have no
      authentication, so do not expose the ops port publicly.
  answers:
    - query: env var for mail.smtp.host?
      answer: |
        It's <<`BW_MAIL_SMTP_HOST`|||`MAIL_SMTP_HOST`|||literal>>, and it overrides the value in your `.conf` files<<||| as well as command-line arguments|||invented>>.
    - query: Which URLs should my liveness and readiness probes use?
      answer: |
        With the `bramblework-ops` module added, point both at port **<<8481|||8480|||number>>** (the default `ops.port`):

        | Probe | Path | Behavior |
        |---|---|---|
        | Liveness | `/ops/live` | 200 while the process is responsive; doesn't check dependencies |
        | Readiness | `/ops/ready` | 503 if <<any|||every|||condition>> check fails or takes over <<2|||5|||number>> seconds |

        If you have a data source configured, a database check is registered automatically<<|||, as is a disk space check|||invented>>.

        These endpoints have no authentication, so keep that port private.
    - query: app.conf has hosts = [a, b] and app-staging.conf has hosts = [c]. What do I get in staging, and can I verify it?
      answer: |
        With the `staging` profile active you get <<just `[c]`|||`[a, b, c]`|||entity>>. Profile files override `app.conf`, and lists are replaced as a whole.

        To verify it, add the `bramblework-ops` module, set `ops.config.enabled=true` and open `/ops/config`, which shows the effective configuration<<||| and the file each value came from|||invented>>. Values of keys containing `password`, `secret` or <<`token`|||`key`|||entity>> are masked there.
- context:
    - |
      ## Channels

      A channel handles WebSocket messages for a family of topics. Clients may join many topics over a single connection.

      ```elixir
      defmodule Chat.RoomChannel do
        use Lantern.Channel, topic: "room:*"

        def on_join("room:" <> id, socket) do
          if member?(socket, id), do: {:ok, socket}, else: {:deny, "not a member"}
        end
      end
      ```

      `publish(topic, event, payload)` sends to every subscriber. `publish_others(socket, event, payload)` sends to everyone on the
      socket's topic except the sender, and `reply(socket, payload)` answers the sender alone.

      Authorization is checked only on join. If a user loses access later, call `Lantern.kick(user_id, topic)`. Messages are limited
      to 64 kB; a client that sends a larger one is disconnected with close code 1009. A crash in one channel does not affect the other
      channels on the connection.
    - |
      ## Reconnection and delivery

      The JavaScript client sends a heartbeat every 25 seconds, and the server closes connections that have been silent for 60. If a
      proxy in between has a shorter idle timeout than the heartbeat interval, lower `heartbeatMs`.

      After a disconnect, the client reconnects with a delay that grows from 1 to 15 seconds, and rejoins its topics, which runs
      `on_join` again. Up to 100 outgoing messages are buffered in the meantime.

      Delivery from server to client is at most once: messages published while a client is away are not replayed. Since 2.3 you can opt
      in to replay by adding `history: n` to `use Lantern.Channel`, which retains the last *n* messages of each topic. History is held in
      memory and does not survive a server restart.
  answers:
    - query: Send a "typing" event to everyone in the room but the person typing
      answer: |
        Use <<`publish_others(socket, "typing", payload)`|||`reply(socket, payload)`|||entity>>, which goes to everyone on that topic except the sender.
    - query: Mobile users miss messages when they go through a tunnel. We're on 2.5.
      answer: |
        By default, delivery is <<at most|||at least|||polarity>> once, and messages published while a client is away aren't replayed. Since you're on 2.5, you can opt in to replay (added in <<2.3|||2.5|||number>>):

        ```elixir
        use Lantern.Channel, topic: "room:*", history: 50
        ```

        That retains the last 50 messages of each topic; choose whatever number suits you.

        **Also good to know**

        - History is held in memory, so a server restart clears it<<||| unless you configure a disk adapter|||invented>>.
        - The client reconnects and rejoins its topics by itself.
        - Up to <<100|||64|||number>> outgoing messages are buffered while it's offline.
    - query: I removed a user from a room in the DB but they still get its messages
      answer: |
        Lantern checks authorization only <<when a client joins|||when a client sends a message|||condition>>, so removing them from the database doesn't end their subscription. Call `Lantern.kick(user_id, topic)` when you remove them<<|||, which also shows them a "removed" notice|||invented>>.

        If they reconnect later, `on_join` runs again, so your membership check can deny them there.
- context:
    - |
      # Validating request bodies

      Derive `Check` on a struct and take it as a `Valid<T>` argument. The handler is called only if the body parses and passes all
      rules.

      ```rust
      #[derive(Deserialize, Check)]
      struct Signup {
          #[check(email)]
          email: String,
          #[check(len(min = 10, max = 128))]
          password: String,
          #[check(range(min = 16))]
          age: Option<u8>,
      }
      ```

      Bounds are inclusive. `len` counts characters, not bytes. Rules on an `Option` apply only when a value is present. Nested structs
      are not validated unless the field is marked `#[check(nested)]`. Unknown fields are ignored.

      Ferrule responds with 415 if the `Content-Type` is not JSON, 400 if the body is malformed, and 422 if a rule fails. The 422 body
      lists every failing field, not only the first. `Valid<T>` consumes the body, so it must be the handler's last argument. Enable the
      `check` feature to use it.
    - |
      # Testing handlers

      `TestClient` calls your router in-process, without opening a port, so tests can run in parallel. It is behind the `testing`
      feature.

      ```rust
      let client = TestClient::new(app());
      let res = client.post("/signup").json(&body).send().await;
      res.assert_status(201);
      ```

      All middleware runs as it would in production. The client does not follow redirects unless you call `.follow_redirects()`, and does
      not keep cookies between requests unless it is built with `TestClient::with_cookies(app())`.

      Replace a piece of shared state with `.swap_state(fake)`, for example to substitute a mailer. A panic in a handler is propagated
      to the test instead of becoming a 500 response. When an assertion fails, the first 2,000 bytes of the response body are printed.
      WebSocket upgrades are not supported by the test client; start a real server for those.
  answers:
    - query: Validate a review with stars 1-5 and an optional comment up to 500 chars
      answer: |
        With the <<`check`|||`testing`|||entity>> feature enabled, define:

        ```rust
        #[derive(Deserialize, Check)]
        struct Review {
            #[check(range(min = 1, max = 5))]
            stars: u8,
            #[check(len(max = <<500|||128|||number>>))]
            comment: Option<String>,
        }
        ```

        Take it as `Valid<Review>`, which must be your handler's <<last|||first|||polarity>> argument.

        - Bounds are inclusive, so 1 and 5 both pass.
        - The comment rule applies only when a comment is present, and it counts <<characters rather than bytes|||bytes rather than characters|||relation>>.
        - If a rule fails, the client gets a 422 listing every failing field<<|||, with messages in the request's language|||invented>>.
    - query: In my test, login succeeds but the next request is unauthenticated
      answer: |
        If your login uses a cookie, that's because `TestClient` doesn't keep cookies between requests by default. Build it with `TestClient::<<with_cookies|||with_session|||literal>>(app())` instead of `TestClient::new(app())`.

        It also won't follow redirects unless you call `.follow_redirects()`, which matters if your login redirects. Your middleware <<runs just as it would in production|||is skipped in tests|||polarity>>.
    - query: why 415 from my Valid handler
      answer: |
        Ferrule returns 415 when the request's `Content-Type` isn't JSON<<||| or the body is empty|||invented>>, so check that header.
- context:
    - |
      ## Upgrading from 3.x to 4.0

      Wexford 4 requires Python 3.11 or newer. Upgrade to 3.9, the last 3.x release, and fix its deprecation warnings first.

      **Removed**

      - `request.json` is no longer a property. Use `await request.read_json()`.
      - `@app.before_first_request` is gone. Use `@app.on_startup`.

      **Changed**

      - Autoescaping is now on for all templates. Previously it applied only to `.html` files.
      - `redirect()` defaults to status 303 instead of 302.
      - The `STATIC_DIR` setting is now `ASSETS_DIR`. The old name works until 5.0.

      `wexford upgrade ./src` rewrites most uses of the removed APIs in place. It does not touch templates or settings files. Extensions
      written for 3.x may need updating. Sessions created by 3.x remain valid, so users will not be signed out by the upgrade.
    - |
      ## Static assets

      In development, Wexford serves the files in `ASSETS_DIR` at `/assets/`. With `DEBUG = False` it does not, on the assumption that a web
      server or CDN will. For small deployments, set `SERVE_ASSETS = True` to serve them anyway.

      Before deploying, run:

      ```console
      $ wexford assets build
      ```

      This copies the files to `build/assets/`, adds a content hash to each name, writes gzip and Brotli variants of text files, and records
      the mapping in `manifest.json`. It does not minify or bundle anything.

      Refer to assets with `{{ asset("css/site.css") }}`, which yields the hashed URL in production and raises `MissingAsset` if the file is
      not in the manifest. Set `ASSETS_URL` to put a CDN host in front of these URLs. Files from the previous 2 builds are retained.
  answers:
    - query: We're on Wexford 3.4 and Python 3.10. Plan for getting to 4?
      answer: |
        ## Suggested order

        1. **Move to Wexford <<3.9|||3.11|||number>>** and fix its deprecation warnings.
        2. **Upgrade Python** to 3.11 or newer.
        3. **Install 4.0 and run `wexford upgrade ./src`.** It rewrites <<most|||all|||overstated>> uses of the removed APIs:
           - `request.json` → `await request.read_json()`
           - `@app.before_first_request` → `@app.on_startup`
        4. **Review templates and settings yourself**, since the tool doesn't touch them. Autoescaping now covers all templates, and <<`STATIC_DIR` has become `ASSETS_DIR`|||`ASSETS_DIR` has become `STATIC_DIR`|||relation>>.
        5. **Check your extensions**, which may need updating.<<|||
        6. **Run `wexford db upgrade`** to convert the session table.|||invented>>

        Also note that `redirect()` now defaults to <<303|||307|||number>>. Your users will stay signed in.
    - query: css 404s as soon as I set DEBUG = False
      answer: |
        With `DEBUG = False`, Wexford stops serving assets and assumes a web server or CDN will. For a small deployment, set <<`SERVE_ASSETS`|||`ASSETS_URL`|||entity>> to `True` to have it serve them anyway.
    - query: Does assets build minify my JS?
      answer: |
        No, it doesn't minify or bundle anything. `wexford assets build` copies your files to `build/assets/`, adds a content hash to each name, writes gzip and Brotli variants of <<text files|||all files|||overstated>><<|||, optimises images|||invented>> and records the mapping in `manifest.json`.

        If you want minified JavaScript, you'll need to run a separate tool first.
- context:
    - |
      ## Getting an access token

      Server-side integrations with the Cartwheel API use the client credentials grant:

      ```bash
      curl -X POST https://auth.cartwheel.example/oauth/token \
        -u "$CLIENT_ID:$CLIENT_SECRET" \
        -d grant_type=client_credentials \
        -d scope="orders:read"
      ```

      The response contains an `access_token` that is valid for 45 minutes. This grant does not issue refresh tokens; request a new access
      token when the old one expires. Cache tokens, since the token endpoint allows only 20 requests per hour for each client.

      Separate multiple scopes with spaces. The available scopes are `orders:read`, `orders:write`, `stock:read` and `stock:write`. A write
      scope does not imply the corresponding read scope. Send the token as `Authorization: Bearer <token>`. An expired token yields 401, and
      a token that lacks the necessary scope yields 403.
    - |
      ## Idempotent requests

      To retry a `POST` safely, send an `Idempotency-Key` header with a unique value of up to 80 characters. We suggest a random UUID. The
      header is optional everywhere except on `POST /v1/refunds`, and is ignored on `GET` and `DELETE`.

      Cartwheel stores the status and body of the first response for 36 hours. A repeat with the same key and the same body receives the
      stored response, with the header `Idempotent-Replay: true`. A repeat with a different body fails with `422 key_reused`. If the first
      request is still being processed, the repeat receives `409 in_progress` and can be tried again shortly.

      Responses with a 5xx or 429 status are not stored, so retrying with the same key executes the request again. Keys are scoped to the
      client ID.
  answers:
    - query: curl for a token that can read and update stock
      answer: |
        Ask for both scopes, separated by a space, because <<write doesn't imply read|||write only implies read for orders|||invented>>:

        ```bash
        curl -X POST https://<<auth|||api|||literal>>.cartwheel.example/oauth/token \
          -u "$CLIENT_ID:$CLIENT_SECRET" \
          -d grant_type=client_credentials \
          -d scope="stock:read stock:write"
        ```

        Then send the `access_token` as `Authorization: Bearer YOUR_TOKEN`.

        - **Lifetime:** <<45|||20|||number>> minutes, with no refresh token.
        - **Cache it:** the endpoint allows only 20 requests per hour for each <<client|||IP address|||entity>>.
        - **Errors:** <<401 means the token expired, and 403 means it lacks a scope|||403 means the token expired, and 401 means it lacks a scope|||relation>>.
    - query: My refund request timed out. If I resend it could the customer get refunded twice?
      answer: |
        Not if you resend it with the same `Idempotency-Key` and the same body within <<36|||72|||number>> hours. If the first request went through, you'll get its stored response back, marked `Idempotent-Replay: true`. If it's still being processed, you'll get <<`409 in_progress`|||`422 key_reused`|||entity>> and can try again shortly.

        Responses with a 5xx or 429 status <<aren't|||are also|||polarity>> stored, so in those cases the retry is executed again.
    - query: Do I have to send an idempotency key when creating orders?
      answer: |
        No, it's optional everywhere except `POST /v1/refunds`<<||| and `POST /v1/payouts`|||invented>>. Sending one does let you retry safely, and the docs <<suggest|||require|||overstated>> a random UUID as the value.
- context:
    - |
      # Multipart uploads

      Files up to 100 MB can be sent to Dropshed in a single `PUT /v3/files/{path}`. Larger files, up to 50 GB, must be uploaded in parts.

      1. `POST /v3/uploads` with `{"path": "...", "size": ...}`. The response includes an `upload_id`.
      2. `PUT /v3/uploads/{upload_id}/parts/{n}` for each part, numbering from 1. Parts may be sent in any order and in parallel. Every part
         except the last must be at least 8 MB.
      3. `POST /v3/uploads/{upload_id}/finish`.

      Sending a part number again replaces that part. After an interruption, `GET /v3/uploads/{upload_id}` lists the parts received so far.
      The file is not visible until the upload is finished. Unfinished uploads are discarded after 3 days, and count toward your storage quota
      until then. Cancel one with `DELETE /v3/uploads/{upload_id}`.
    - |
      # Signed links

      A signed link lets someone download a private file without an API key.

      ```http
      POST /v3/links
      Content-Type: application/json

      {"path": "reports/q1.pdf", "expires_in": 3600, "max_downloads": 5}
      ```

      `expires_in` is in seconds. It defaults to 900 and may not exceed 604800 (7 days). `max_downloads` is optional; without it, the link can be
      used any number of times until it expires. Set `filename` to change the name under which the browser saves the file.

      A link refers to a path, not to a version, so it serves the new content if the file is overwritten. Expired or exhausted links return 410.
      Revoke a link early with `DELETE /v3/links/{id}`. Deleting the API key that created a link revokes the link as well.
  answers:
    - query: One-time download link for contracts/nda.pdf that lasts 2 days
      answer: |
        Send `POST /v3/links` with `{"path": "contracts/nda.pdf", "expires_in": <<172800|||604800|||number>>, "max_downloads": 1}`. Once it's been used or has expired, the link returns <<410|||404|||number>>.
    - query: My 6 GB upload died halfway yesterday. Do I need to start again?
      answer: |
        No, you can pick up where you left off. Unfinished uploads are kept for <<3|||7|||number>> days.

        1. **See what arrived:** `GET /v3/uploads/{upload_id}` lists the parts received so far<<||| with their checksums|||invented>>.
        2. **Send the rest** with `PUT /v3/uploads/{upload_id}/parts/{n}`. Any order is fine, and so is sending them in parallel. Each part <<except the last|||including the last|||condition>> must be at least 8 MB.
        3. **Finish:** `POST /v3/uploads/{upload_id}/<<finish|||complete|||literal>>`.

        The file won't be visible until that last step, although the unfinished upload <<does|||doesn't|||polarity>> count toward your storage quota.
    - query: If I replace a file or delete my API key, what happens to links I've already shared?
      answer: |
        If you overwrite the file, existing links keep working and serve the <<new|||original|||polarity>> content, because a link refers to a <<path rather than a version|||version rather than a path|||relation>>.

        Deleting the API key is different: that revokes the links it created<<||| after a one-hour grace period|||invented>>. You'd need to create new ones with another key.
