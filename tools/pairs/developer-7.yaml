# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## API versions

      Versions of the Rosterly API are named by date. Choose one for each request with the `Rosterly-Version` header:

      ```
      Rosterly-Version: 2025-02-01
      ```

      Without the header, the request uses your account's default version, which is the one that was current when you made your first call. An admin can change the
      default under **Developers > API version**, and can undo that change within 72 hours. Webhook payloads always use the account default.

      We release a new version only for breaking changes. New endpoints, new response fields and new enum values may appear in any version, so clients should tolerate
      them. Each version is supported for 24 months after its successor is released. During the final 6 months, responses include a `Sunset` header. Requests for a retired
      version fail with `400 version_retired`.
    - |
      ## Changelog

      ### 2025-02-01

      - `shift.start` and `shift.end` are now RFC 3339 strings. They were Unix timestamps.
      - `employee.name` is split into `given_name` and `family_name`.
      - `GET /shifts` no longer returns cancelled shifts unless you pass `include=cancelled`.
      - `DELETE /shifts/{id}` returns 204 with no body instead of 200.

      ### 2024-05-15

      - Offset pagination is removed. Use `page_token` in place of `offset`.
      - `hourly_rate` is now an integer number of cents rather than a decimal string.
      - `POST /timeoff` requires a `reason_code`.

      ### 2023-09-01

      - `location` is renamed to `site` on all objects.
      - Validation errors use status 422 rather than 400, and list the offending fields in `error.details`.
      - API keys are no longer accepted in the query string. Send them in a header.
  answers:
    - query: We're on 2024-05-15. What breaks if we go to the newest version, and can we try it safely?
      answer: |
        There are four breaking changes in `2025-02-01`:

        | Area | Change |
        |---|---|
        | Shift times | `start` and `end` go from <<Unix timestamps to RFC 3339 strings|||RFC 3339 strings to Unix timestamps|||relation>> |
        | Employee names | `name` is split into `given_name` and <<`family_name`|||`last_name`|||literal>> |
        | `GET /shifts` | Cancelled shifts are left out unless you pass `include=cancelled` |
        | `DELETE /shifts/{id}` | Returns <<204|||202|||number>> with no body |

        **To try it safely**, send `Rosterly-Version: 2025-02-01` on individual requests. When you're ready, an admin can change the account default under **Developers > API version**, and can undo that within <<72|||24|||number>> hours.

        Webhook payloads always use the <<account default|||newest version|||entity>>, so plan for those too.
    - query: why is hourly_rate 1850 now instead of "18.50"
      answer: |
        Since version <<`2024-05-15`|||`2025-02-01`|||number>>, `hourly_rate` is an integer number of cents, so 1850 is the same as 18.50.
    - query: If I pin a version, will responses never change?
      answer: |
        Not quite. Pinning protects you from breaking changes, but new endpoints, response fields and enum values <<may appear in any version|||appear only in the newest version|||condition>>, so your client should tolerate them.

        A version also doesn't last forever. It's supported for 24 months after <<its successor is|||it is|||entity>> released, and during the last 6 months responses carry a `Sunset` header<<||| and admins get monthly reminder emails|||invented>>.
- context:
    - |
      # Create an export

      `POST /v1/exports`

      Starts an asynchronous export of analytics events and returns `202 Accepted` with the export's `id`.

      **Body parameters**

      - `from` (date, required): first day to include.
      - `to` (date, required): last day to include. The range may span at most 92 days.
      - `format` (string): `csv` (default), `ndjson` or `parquet`.
      - `events` (array of strings): event names to include. Defaults to all.
      - `notify_url` (string): receives a POST when the export ends, whether it succeeded or failed.

      Dates are interpreted in the project's time zone. Events from the last 3 hours may be incomplete. A project can run 2 exports at a time; further ones wait in the
      `queued` state. The API key must have the `export` permission. The base URL is `https://api.tallyhawk.example`, and the key goes in the `X-Api-Key` header.
    - |
      # Retrieve an export

      `GET /v1/exports/{id}`

      ```json
      {
        "id": "exp_51d",
        "state": "done",
        "rows": 1830442,
        "files": [{ "url": "https://dl.tallyhawk.example/exp_51d/0.csv.gz" }]
      }
      ```

      `state` is one of `queued`, `running`, `done`, `failed` and `expired`. Poll no more often than once every 10 seconds. `files` is present only when the state is `done`.

      Output is split into files of at most 1 million rows. CSV and NDJSON files are gzipped, and each CSV file has its own header row. Rows are not sorted.

      Download URLs need no API key and are valid for 20 minutes; retrieve the export again to get fresh ones. The files themselves are deleted after 5 days, when the state
      becomes `expired`. Cancel a queued or running export with `DELETE /v1/exports/{id}`.
  answers:
    - query: curl to export only "purchase" events for March 2025 as parquet
      answer: |
        ```bash
        curl -X POST https://api.tallyhawk.example/v1/exports \
          -H "X-Api-Key: $TALLYHAWK_KEY" \
          -H "Content-Type: application/json" \
          -d '{"from": "2025-03-01", "to": "2025-03-31", "format": "<<parquet|||ndjson|||entity>>", "events": ["purchase"]}'
        ```

        Your key needs the `export` permission, and the dates are read in <<the project's time zone|||UTC|||entity>>.

        **Next steps**

        1. You'll get `202 Accepted` with an `id`<<||| and an estimated completion time|||invented>>.
        2. Poll `GET /v1/exports/{id}`, no more than once every <<10|||2|||number>> seconds.
        3. When `state` is `done`, download the URLs in `files`.
    - query: The download link from this morning stopped working. Do I have to re-export?
      answer: |
        No. The links last only <<20 minutes|||3 hours|||number>> but the files are kept for 5 days, so call `GET /v1/exports/{id}` again for fresh URLs.
    - query: Can I export all of 2024 in one go?
      answer: |
        Not in one request, because a range can span at most 92 days<<||| on standard plans|||invented>>. Split the year into four quarterly exports. You can submit them all together: <<two|||three|||number>> will run at a time, and the others <<wait in the `queued` state|||are rejected|||polarity>>.

        When you combine the results, remember that rows aren't sorted and that <<each CSV file has its own|||only the first CSV file has a|||condition>> header row.
- context:
    - |
      ### Conditional requests

      Every Shelfmark record is returned with an `ETag` header. Send it back in `If-None-Match` on a later `GET`, and the API answers `304 Not Modified`, with no body, if the
      record is unchanged. A 304 does not count toward your daily quota.

      To avoid overwriting someone else's edit, `PUT` and `PATCH` require the ETag in `If-Match`:

      ```http
      PATCH /records/8841
      If-Match: "r17"
      Content-Type: application/merge-patch+json

      {"title": "Second edition"}
      ```

      If the record has changed in the meantime, the response is `412 Precondition Failed`; fetch it again, reapply your change and retry. Omitting the header gives
      `428 Precondition Required`. `If-Match: *` skips the check. The header is optional for `DELETE`. Treat ETags as opaque, and include the quotation marks. List endpoints do not
      return ETags.
    - |
      ### Updating and deleting records

      `PUT` replaces the whole record, and resets any field that you omit to its default. `PATCH` changes only the fields that you send. In a patch, `null` clears a field, nested
      objects are merged, and arrays are replaced in full. To add one subject without resending the list, use `POST /records/{id}/subjects`.

      The fields `id`, `created_at` and `updated_at` are read-only and are silently ignored if sent. Unknown fields cause a 400 error. A successful update returns the full record with
      its new ETag; send `Prefer: return=minimal` to get a 204 instead.

      `DELETE /records/{id}` moves a record to the bin, from which `POST /records/{id}/restore` can recover it for 28 days. Records with active loans cannot be deleted, and the attempt
      returns 409. Binned records return 404 on `GET`.
  answers:
    - query: difference between the 412 and 428 I'm getting
      answer: |
        A 428 means you left out the <<`If-Match`|||`If-None-Match`|||entity>> header. A 412 means the record has changed since you got its ETag<<||| or the ETag is over an hour old|||invented>>, so fetch it again, reapply your change and retry.
    - query: How do I blank out the notes field on record 302 without touching anything else?
      answer: |
        Use `PATCH` with a `null` value. Avoid `PUT`, which <<resets any omitted field to its default|||rejects requests with omitted fields|||invented>>.

        1. `GET /records/302` and note the `ETag` header.
        2. Send the patch, keeping the quotation marks around the ETag:

        ```http
        PATCH /records/<<302|||8841|||literal>>
        If-Match: "your-etag"
        Content-Type: application/merge-patch+json

        {"notes": null}
        ```

        You'll get back the full record with its new ETag. If you don't need that, add `Prefer: return=minimal` for a <<204|||304|||number>>.
    - query: I PATCHed subjects with one new value and the others disappeared!
      answer: |
        Sorry, that's an easy trap. In a patch, <<nested objects are merged but arrays are replaced|||arrays are merged but nested objects are replaced|||relation>> in full, so your one-item list took the place of the old one. You'll need to send the complete list to put them back<<|||, or roll back from the record's revision history|||invented>>.

        Next time, use `POST /records/{id}/subjects` to add one subject without resending the rest.
- context:
    - |
      GET /geocode/v2/search

      Converts an address or place name to coordinates.

      Parameter | Required | Notes
      --- | --- | ---
      `q` | yes | Free text, URL-encoded, up to 200 characters
      `country` | no | Comma-separated two-letter codes. Results elsewhere are excluded
      `near` | no | `lon,lat`. Ranks nearby results higher but excludes nothing
      `limit` | no | 1 to 15, default 5
      `lang` | no | Language of the labels, default `en`

      Results are GeoJSON features, best first, with coordinates in longitude, latitude order. Each has a `confidence` from 0 to 1 and a `precision` of `rooftop`, `street`, `postcode` or
      `locality`. We suggest reviewing results with a confidence below 0.7. A search with no matches returns 200 and an empty `features` array. Authenticate by adding `key` to the query
      string. The host is `https://api.waymark.example`.
    - |
      POST /geocode/v2/batch

      Geocodes up to 250 queries in one request. The body is a JSON array of objects with the same fields as the search endpoint. Results are returned in the order of the queries. One bad
      query does not fail the batch; its position holds an `error` object instead.

      Each query in a batch is billed as one lookup, including those that find nothing. Queries that produce an error are not billed. The batch endpoint is not available on the Free plan,
      and cannot be called with a browser key.

      Storing results

      You may cache results for up to 30 days. To keep them longer, send `store=true`, which is billed at 4 lookups per query. Maps or lists that display results must show the attribution
      "© Waymark", on all plans except Enterprise.
  answers:
    - query: Single best match for "12 Rue Verte, Lille", France only, labels in French
      answer: |
        Use `https://api.waymark.example/geocode/v2/search?q=12%20Rue%20Verte%2C%20Lille&<<country|||near|||entity>>=fr&lang=fr&limit=1&key=YOUR_KEY`. The coordinates come back as <<longitude, then latitude|||latitude, then longitude|||relation>>.
    - query: I have 2,000 customer addresses to geocode and keep permanently. What's the approach and how many lookups?
      answer: |
        Use the batch endpoint with `store=true`, since results can otherwise be cached for only <<30|||90|||number>> days.

        - **Requests:** `POST /geocode/v2/batch` takes up to 250 queries, so you need 8 requests.
        - **Cost:** stored results are billed at 4 lookups per query, or **<<8,000|||2,000|||number>> lookups** in total. Queries that find nothing are still billed, while those that produce an error aren't.
        - **Matching up:** results come back in the order you sent them<<|||, and duplicate addresses are only charged once|||invented>>.
        - **Access:** batch isn't available on the <<Free|||Enterprise|||entity>> plan or with a browser key.

        The docs <<suggest|||require|||overstated>> reviewing any result with a confidence below 0.7.
    - query: I set near to Portland, Maine but still see Oregon results. And I never get a 404 for nonsense input?
      answer: |
        Both are expected. `near` ranks nearby results higher but <<doesn't exclude anything|||only excludes results in other countries|||condition>>, so Oregon can still show up. Double-check that you're passing it as `lon,lat`.

        A search with no matches returns 200 with an empty `features` array<<||| and a list of spelling suggestions|||invented>>, so test for that rather than for a 404.
- context:
    - |
      ## Query cost

      The Orchard GraphQL API, at `POST /graphql`, limits clients by cost rather than by number of requests. Scalar fields are free, each object costs 1 point, and a connection costs its `first`
      argument multiplied by the cost of one node. Every mutation costs 10 points.

      A single query may cost at most 1,000 points and be nested at most 9 levels deep. Queries over either limit are rejected before execution and cost nothing. `first` is mandatory on connections
      and may not exceed 100.

      Each app has a bucket of 4,000 points, which refills at 50 points per second. The estimated cost is deducted up front, and the difference is refunded if fewer nodes are returned. The
      `extensions.cost` object in each response reports `estimated`, `actual` and `remaining`. Send the header `Orchard-Dry-Run: 1` to get the estimate without running the query.
    - |
      ## Errors

      The API returns HTTP 200 for any request that it could parse and authenticate, even when the operation failed. Always inspect the top-level `errors` array. A response may contain both `data`
      and `errors`, in which case the fields that failed are `null`.

      Each error has an `extensions.code`:

      * `THROTTLED`: not enough points in the bucket. Wait for `extensions.retryIn` seconds.
      * `TOO_COSTLY`: the query exceeds the single-query limit. Retrying will not help.
      * `FORBIDDEN`: the token lacks a scope, which is named in the message.
      * `INTERNAL`: a fault on our side. Queries are safe to retry; mutations may have been applied.

      Invalid input to a mutation, such as a blank title, is not reported in `errors`. It appears in the `problems` field of the mutation's payload, which you must select explicitly. Quote the
      `X-Trace` response header when contacting support.
  answers:
    - query: My mutation returns 200 with no errors but nothing gets saved
      answer: |
        Your input is probably invalid. Orchard doesn't report that in the top-level `errors` array; it goes in the <<`problems`|||`userErrors`|||literal>> field of the mutation's payload, which <<you have to select explicitly|||is included automatically|||polarity>>. Add that field to your mutation and see what comes back.

        If you end up contacting support, quote the `X-Trace` response header<<||| and your app ID|||invented>>.
    - query: how long for an empty bucket to refill
      answer: |
        About <<80|||20|||number>> seconds, as the bucket holds 4,000 points and refills at 50 per second.
    - query: Which errors should my client retry?
      answer: |
        Check `extensions.code` on each entry in `errors`, because the HTTP status is 200 for <<any request that could be parsed and authenticated|||every request, even unauthenticated ones|||overstated>>.

        **Retry**
        - `THROTTLED`: wait for `extensions.retryIn` <<seconds|||milliseconds|||number>> first.
        - `INTERNAL` on a query: safe to retry<<||| up to three times|||invented>>.

        **Be careful**
        - `INTERNAL` on a mutation: it <<may already have been|||will not have been|||polarity>> applied.

        **Fix instead of retrying**
        - `TOO_COSTLY`: a single query can cost at most <<1,000|||4,000|||number>> points, so ask for less.
        - `FORBIDDEN`: your token lacks the scope named in the message.
- context:
    - |
      # Streaming events

      `GET /v1/streams/{name}/events` keeps the connection open and delivers events in the server-sent events format.

      ```bash
      curl -N https://api.brookline.example/v1/streams/orders/events \
        -H "Authorization: Bearer $TOKEN" \
        -H "Last-Event-ID: 90412"
      ```

      Without `Last-Event-ID`, you receive only events published after you connect. With it, delivery resumes from the event after the given one. Events can be replayed for 12 hours; an older ID
      yields `410 position_lost`, and you should then reload state from the REST endpoints.

      Filter on the server with `?types=`, a comma-separated list of event types. A comment line is sent every 15 seconds to keep the connection alive. The server closes each connection after 55 minutes,
      so clients must be prepared to reconnect. One token may hold 5 connections; opening a sixth closes the oldest.
    - |
      # Connecting from a browser

      The browser's `EventSource` cannot set an `Authorization` header, and your API token must never be shipped to a browser. Instead, have your server request a ticket:

      ```http
      POST /v1/tickets

      {"stream": "orders", "types": ["order.shipped"]}
      ```

      Pass the returned `ticket` as a query parameter of the same name on the events URL. A ticket must be used within 60 seconds and works for one connection only, so fetch a new one before each
      reconnect. It grants read access to the named stream and types, and nothing else.

      Because the built-in reconnection of `EventSource` reuses the URL, it fails with 401. Close the source in your error handler and open a new one, passing the last ID you saw as `?after=`. The page's
      origin must be listed under **Settings > Allowed origins**.
  answers:
    - query: My consumer disconnects a bit under once an hour. Network problem?
      answer: |
        Probably not: the server closes every connection after <<55|||50|||number>> minutes. Reconnect with `Last-Event-ID` and delivery resumes <<with the event after that one|||by repeating that event|||relation>>.
    - query: How do I show live events from the "deliveries" stream in my web app?
      answer: |
        Use a ticket, so that your API token stays on your server.

        1. **Allow your origin** under **Settings > <<Allowed origins|||API tokens|||entity>>**.
        2. **On your server**, call `POST /v1/tickets` with `"stream": "deliveries"` and the event types you want.
        3. **In the browser**, connect within <<60|||15|||number>> seconds:

           ```js
           const source = new EventSource(
             `https://api.brookline.example/v1/streams/<<deliveries|||orders|||entity>>/events?ticket=${ticket}`
           );
           ```

        4. **On error**, close the source, fetch a new ticket and open a new connection, passing the last ID you saw as `after`.

        That last step is needed because a ticket works for <<one connection|||five connections|||number>>, so the built-in reconnection fails with a 401.
    - query: Our worker was off all weekend and now gets 410 position_lost
      answer: |
        Events can only be replayed for 12 hours<<||| unless you enable extended retention|||invented>>, and your last event ID is older than that. Reload your state from the REST endpoints, then connect again without `Last-Event-ID`.

        Connecting that way gives you <<only events published after you connect|||all the events that are still retained|||condition>>.
- context:
    - |
      ## Rewriting a series

      `plait rework <base>` opens an editor listing the commits after `<base>`, oldest first. Change the word at the start of a line to say what should happen to that commit:

      ```
      keep    3fa1 Add parser
      fold    88c0 Fix typo
      retitle 19de Add tests
      drop    c7b2 Debug output
      ```

      `fold` combines a commit with the one above it and discards its message; `join` does the same but lets you edit the combined message. `pause` stops so that you can amend or split the commit. Reorder
      lines to reorder commits. Deleting a line is an error; use `drop`.

      On a conflict, fix the files, mark them with `plait resolved <path>` and run `plait rework --resume`. `plait rework --cancel` restores the original series. Commits that have been pushed to a protected
      branch are *sealed* and cannot be reworked.
    - |
      ## Pushing rewritten history

      After a rework, an ordinary `plait push` is rejected, because the remote branch is no longer an ancestor of yours. Use `plait push --replace`. It succeeds only if the remote branch is still where it was
      when you last fetched, so it will not overwrite commits that you have not seen. `--replace=always` omits this check and should be a last resort.

      Neither form is allowed on protected branches, even for administrators.

      The server keeps the previous tip of a replaced branch for 21 days under `attic/<branch>/<n>`. Collaborators who have the old commits should run `plait pull --transplant`, which moves their own unpushed
      commits onto the new history. A plain `plait pull` would create a merge containing both versions. Review comments stay attached to reworked commits whose change ID is the same.
  answers:
    - query: How do I squash my 3 commits on top of main into one and update my already pushed feature branch?
      answer: |
        1. Open the series:
           ```
           plait rework main
           ```
        2. The commits are listed <<oldest|||newest|||polarity>> first. Leave the top line as `keep`, and change the other two to:
           - <<`fold`|||`drop`|||entity>> to combine them and discard their messages, or
           - `join` to combine them and edit the message.
        3. Update the remote:
           ```
           plait push <<--replace|||--force|||literal>>
           ```

        The push only succeeds if the remote branch hasn't moved since you last fetched, and it isn't allowed on protected branches<<||| unless you're an administrator|||condition>>. If you change your mind partway through the rework, `plait rework --cancel` restores the original commits.
    - query: A teammate rewrote our shared branch and I have 2 unpushed commits on the old one.
      answer: |
        Run `plait pull --transplant`, which moves your two unpushed commits onto the new history. Avoid a plain `plait pull`, as that would <<create a merge containing both versions|||discard your two commits|||invented>>.

        If anything seems to have gone missing in the rewrite, the server keeps the branch's previous tip for <<21|||14|||number>> days under `attic/<branch>/<n>`.
    - query: can I just delete a line in the rework editor to remove a commit
      answer: |
        No, deleting a line is an error. Change its first word to <<`drop`|||`pause`|||entity>> instead.
- context:
    - |
      IGNORING FILES

      Patterns in a .cairnignore file apply to its directory and to everything below it. Each line is a glob. A trailing slash matches directories only. A leading slash anchors the pattern to the directory that
      holds the file. A leading ! re-includes a path, and when several lines match, the last one wins.

          *.log
          /build/
          !audit.log

      A file cannot be re-included if its parent directory is ignored. Ignore the directory's contents, as in cache/*, instead.

      Ignore rules have no effect on files that are already tracked. To stop tracking a file while leaving it on disk, run cairn forget PATH and commit. It remains in earlier commits.

      Patterns for your eyes only go in .cairn/ignore-local, and patterns for all your repositories in ~/.config/cairn/ignore. cairn why-ignored PATH prints the file and line responsible.
    - |
      LINE ENDINGS

      By default Cairn stores files byte for byte and converts nothing. To normalise line endings, commit a .cairnrules file at the repository root:

          *        eol=native
          *.sh     eol=lf
          *.bat    eol=crlf
          *.png    binary

      Files with any eol rule are stored with LF. On checkout, native produces CRLF on Windows and LF elsewhere, while lf and crlf produce that ending on every platform. Later lines override earlier ones. A file that
      has a NUL byte in its first 4,096 bytes is treated as binary and is never converted, so UTF-16 text is left alone.

      New rules do not alter files that are already committed. Run cairn normalize and commit the result, preferably on its own. List that commit in .cairn-blame-skip to keep it out of cairn blame.
  answers:
    - query: I added settings.local.json to .cairnignore but it still shows as modified
      answer: |
        Ignore rules don't affect files that are already tracked. Run `cairn <<forget|||remove|||literal>> settings.local.json` and commit; the file stays on disk and <<remains in|||is erased from|||polarity>> earlier commits.
    - query: "I have `uploads/` then `!uploads/README.md` and the readme is still ignored"
      answer: |
        A file can't be re-included when its parent directory is ignored. Change the first line to `uploads/*`, which ignores the contents rather than the directory itself, and keep `!uploads/README.md` after it, since the <<last|||first|||polarity>> matching line wins.

        If it's still ignored, `cairn why-ignored uploads/README.md` prints the file and line responsible<<||| and offers to fix it|||invented>>.
    - query: Windows teammates keep committing CRLF into our .py files. How do we force LF everywhere?
      answer: |
        Cairn converts nothing by default, so you'll need a rule.

        **1. Add it** to `.cairnrules` at the repository root, and commit:

        ```
        *.py    eol=<<lf|||native|||entity>>
        ```

        These files are then stored with LF and checked out with LF on every platform.

        **2. Fix the existing files**, since new rules don't alter what's already committed:

        ```
        cairn normalize
        ```

        It's <<best|||mandatory|||overstated>> to commit the result on its own.<<||| Your teammates will then need to clone again.|||invented>>

        **3. Keep blame readable** by listing that commit in <<`.cairn-blame-skip`|||`.cairnignore`|||entity>>.
- context:
    - |
      # Protected branches

      Protection rules are read from `.forgeyard/protect.yml` on the default branch. Copies of the file on other branches have no effect.

      ```yaml
      - branches: ["main", "release/*"]
        approvals: 2
        checks: [build, lint]
        reset_on_push: true
        owners: required
      ```

      A protected branch accepts changes only through merge requests, and cannot be deleted. `approvals` defaults to 1, and the author's own approval never counts. With `reset_on_push`, new commits clear existing approvals,
      except when the push is a rebase that leaves the diff unchanged. Each name in `checks` must have passed on the latest commit.

      `owners: required` additionally demands approval from an owner of each changed path, as listed in `OWNERS`. If several rules match a branch, the strictest value of each setting applies. Only members of the `bypass` list
      may merge without meeting the rules.
    - |
      # The merge queue

      Set `queue: true` on a protection rule to test changes together before they land. Instead of merging, authors run `fy mr enqueue <number>`. The request must already have its approvals.

      The queue builds a temporary branch named `queue/<target>/<number>`, holding the target branch, the requests ahead in the queue, and this one. Your CI must be configured to run on these branches, or entries will wait until
      the 90-minute timeout and be removed. Up to 5 entries are tested at once.

      If the checks fail, the request is removed from the queue, and those behind it are retested without it. Pushing to a queued request also removes it. Maintainers can move an urgent request to the front with `--jump`, which
      restarts the checks of every other entry. Leave the queue with `fy mr dequeue <number>`.
  answers:
    - query: Protect trunk with 3 approvals, the unit and e2e checks, and a merge queue
      answer: |
        Commit this as `.forgeyard/protect.yml` on your <<default branch|||feature branch|||entity>>:

        ```yaml
        - branches: ["trunk"]
          approvals: <<3|||2|||number>>
          checks: [unit, e2e]
          queue: true
        ```

        Then:

        1. **Configure CI** to run on the `queue/trunk/*` branches. Otherwise entries wait <<90|||60|||number>> minutes and are removed.
        2. **Tell authors** to run `fy mr enqueue <number>` once they have their approvals. Their own approval <<never counts|||counts as one|||polarity>>.

        Up to five entries are tested at once<<|||, and each is squashed when it lands|||invented>>.
    - query: will rebasing lose my approvals? reset_on_push is on
      answer: |
        Not <<if the rebase leaves the diff unchanged|||even if the rebase changes the diff|||condition>>. Any other new commits clear them.
    - query: MR 518 is a hotfix and there are eight things ahead of it in the queue. Can it skip?
      answer: |
        Yes, <<a maintainer|||its author|||entity>> can move it to the front with `--jump`, as in `fy mr enqueue 518 --jump`. It still needs its approvals first.

        The cost is that this restarts the checks of every other entry<<||| and notifies their authors|||invented>>. Also avoid pushing to 518 once it's queued, because that <<removes it from the queue|||sends it to the back of the queue|||entity>>.
- context:
    - |
      Nested repositories
      ===================

      A *graft* places another repository at a path inside yours, pinned to one commit::

          loam graft add https://code.example/libs/codec third_party/codec --track stable

      The URL, the pinned commit and the tracked branch are recorded in ``.loamgrafts``. ``loam clone`` fetches grafts automatically, including nested ones; pass ``--no-grafts`` to skip them. ``loam pull`` and ``loam switch`` move each
      graft to the recorded commit, unless it has local modifications, in which case it is left alone with a warning.

      A graft never follows its branch by itself. ``loam graft advance <path>`` moves the pin to the tip of the tracked branch; commit ``.loamgrafts`` afterwards. If you commit inside a graft, push there first. ``loam push`` refuses to publish
      a pin that the graft's remote does not have. Remove a graft with ``loam graft rm <path>``.
    - |
      Multiple working directories
      ============================

      A *bench* is an additional working directory that shares the history of an existing clone, so that you can have two branches checked out at once::

          loam bench add ../app-hotfix release-2.8
          loam bench add ../app-spike --new try-cache

      Commits, branches and configuration are shared between benches. Uncommitted changes and ignored files, such as build output, are not. Grafts are checked out separately in each bench. A branch can be checked out in only one bench at a time.

      ``loam bench list`` shows all benches. ``loam bench rm <path>`` deletes the directory but keeps the branch, and refuses if there are uncommitted changes. If you delete a bench's directory by hand, its branch remains reserved until you run
      ``loam bench sweep``. Benches were introduced in Loam 1.6.
  answers:
    - query: I rm -rf'd a bench and now Loam says its branch is still checked out
      answer: |
        Run <<`loam bench sweep`|||`loam bench list`|||entity>> to release it. A branch stays reserved when you delete its bench by hand<<|||, for up to a week|||invented>>.
    - query: vendor/sqlkit has new commits upstream but loam pull doesn't get them
      answer: |
        That's intended. A graft is pinned to one commit and never follows its branch by itself, so `loam pull` only moves it to the commit that's recorded. To update it, run `loam graft advance <<vendor/sqlkit|||third_party/codec|||entity>>` and then commit `.loamgrafts`.

        Your teammates' copies will move the next time they pull, <<unless|||even if|||condition>> they have local modifications in the graft.
    - query: I'm mid-refactor and need to fix something on release-4.1 without disturbing my working dir. Options?
      answer: |
        A **bench** gives you a second working directory on the same clone (Loam <<1.6|||2.8|||number>> or later).

        ```sh
        loam bench add ../hotfix release-4.1
        cd ../hotfix
        # make your fix and commit it
        ```

        | Shared | Separate |
        |---|---|
        | Commits | Uncommitted changes |
        | Branches | Ignored files, such as build output |
        | Configuration<<||| and hooks|||invented>> | Graft checkouts |

        When you're done, go back to your main directory and run `loam bench rm ../hotfix`. That deletes <<the directory but keeps the branch|||both the directory and the branch|||polarity>>, and it refuses if there are uncommitted changes.
- context:
    - |
      ### Searching history

      `sedge log` lists commits, newest first. Filters can be combined, and a commit must satisfy all of them.

      - `--by <text>`: the author's name or email contains the text, ignoring case.
      - `--after <date>`, `--before <date>`: accept `YYYY-MM-DD` or phrases such as `"2 weeks ago"`.
      - `--says <regex>`: the commit message matches.
      - `--touches <text>`: the commit adds or removes a line containing the text. This reads every diff and can be slow.
      - `-- <path>`: the commit changes the path. Renames are followed for a single file, but not for directories.

      Only the current branch is searched unless you pass `--everywhere`. Merge commits are hidden by default; show them with `--merges`. `-n` limits the number of results, `--brief` prints one line for each commit, and `--json` prints one object
      per line for use in scripts.
    - |
      ### Backing out and copying commits

      `sedge backout <commit>` creates a new commit that reverses an earlier one. History is not rewritten, so this is safe on shared branches. To back out a merge, say which parent to keep with `--keep-parent`; parent 1 is the branch that was merged
      into.

      `sedge copy <commit>` applies a commit from another branch to the current one. The copy has a new ID and keeps the original author and date. A `Copied-from:` line is added to the message unless you pass `--no-trailer`. A range `A..B` copies the
      commits after `A`, up to and including `B`.

      Both commands need a clean working copy and accept `--stage-only`, which applies the changes without committing. If there is a conflict, resolve it and run `sedge continue`, or give up with `sedge abort`.
  answers:
    - query: find who removed MAX_RETRIES, any branch
      answer: |
        Run `sedge log --everywhere <<--touches|||--says|||entity>> MAX_RETRIES` to list the commits that added or removed a line containing it. It <<can be|||is always|||overstated>> slow, since it reads every diff.
    - query: Merge e41b9 broke main and everyone has pulled it already. How to undo safely?
      answer: |
        From a clean working copy on `main`, run `sedge backout e41b9 --keep-parent <<1|||2|||number>>`, which keeps the side of the branch that was merged into. This creates a new commit that reverses the merge <<without rewriting|||by rewriting|||polarity>> history, so it's safe on a shared branch.

        If you hit a conflict, resolve it and run `sedge continue`, or give up with `sedge abort`.<<||| Sedge will also reopen the original merge request.|||invented>>
    - query: I need commits a10, b22 and c37 (consecutive, a10's parent is 9f0) from main on my release branch.
      answer: |
        Switch to your release branch, make sure the working copy is clean, and run:

        ```
        sedge copy <<9f0|||a10|||entity>>..c37
        ```

        A range copies the commits *after* the first ID, up to and including the second.

        Each copy:

        - gets a new ID
        - keeps the original author and date<<|||, as well as its signature|||invented>>
        - has a `Copied-from:` line added to its message, unless you pass <<`--no-trailer`|||`--brief`|||entity>>

        If you'd like to look over the changes before committing, add `--stage-only`.
- context:
    - |
      ## Importing from a centralized repository

      `ferry import` converts the history of a Trunkline server into a Withy repository.

      ```bash
      ferry authors https://tl.corp.example/billing > authors.txt
      ferry import https://tl.corp.example/billing billing --authors authors.txt
      ```

      The first command lists every user name in the history. Edit each line into the form `jdoe = Jane Doe <jane@corp.example>`. The import stops at the first name that has no mapping, unless `--fallback-domain` is given.

      Ferry assumes the directories `trunk`, `branches` and `tags`; override these with `--layout`. Use `--from-rev` to leave out older history. Empty directories and file locks are not carried over. The original revision number is appended to each
      commit message. An interrupted import can be continued by running the same command again. Expect roughly 3,000 revisions per hour.
    - |
      ## Keeping a mirror during the transition

      After the first import, `ferry sync` fetches revisions that have since been added on the Trunkline server. Run it from inside the converted repository, by hand or on a timer. Syncing is one-way: commits made in Withy are never sent back. If the
      converted branch has commits of its own, `sync` stops with `diverged`, so keep the mirror read-only until you switch.

      To complete the move:

      1. Make the Trunkline repository read-only.
      2. Run `ferry sync` a last time.
      3. Run `ferry compare`, which checks that the files at the tip of each branch and tag are identical on both sides.
      4. Run `ferry detach` to remove the sync metadata. This cannot be undone.

      Changing `authors.txt` affects only revisions imported afterwards. To correct earlier ones, import again from scratch.
  answers:
    - query: How long will 45,000 revisions take, and what if my connection drops?
      answer: |
        Roughly <<15|||45|||number>> hours, at about 3,000 revisions per hour. If it's interrupted, run the same command again<<||| with `--resume`|||invented>> and it will continue.
    - query: Give me the full process for moving https://tl.acme.example/firmware to Withy while people keep working.
      answer: |
        ### Import

        ```bash
        ferry authors https://tl.acme.example/firmware > authors.txt
        # edit each line to: jdoe = Jane Doe <jane@acme.example>
        ferry import https://tl.acme.example/<<firmware|||billing|||entity>> firmware --authors authors.txt
        ```

        Empty directories<<|||, symbolic links|||invented>> and file locks aren't carried over.

        ### While people keep using Trunkline

        Run `ferry sync` inside the new repository, by hand or on a timer. Syncing is <<one-way|||two-way|||polarity>>, so keep the Withy mirror read-only for now.

        ### Switch over

        1. Make the <<Trunkline|||Withy|||entity>> repository read-only.
        2. Run `ferry sync` one last time.
        3. Run `ferry compare` to check that the files at <<the tip of each branch and tag|||every revision|||overstated>> match.
        4. Run `ferry detach`, which can't be undone.
    - query: I misspelled someone's name in authors.txt. If I fix it will sync correct the old commits?
      answer: |
        Unfortunately not. Changes to `authors.txt` only affect revisions imported <<afterwards|||beforehand|||relation>>, so the existing commits will keep the misspelling.

        To correct those, you'd have to fix the file and import again from scratch<<|||, though the second run is faster because revisions are cached|||invented>>.
