# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"run_id":99120,"workflow":"ci","branch":"feature/gift-cards","commit":"a41f9c2","triggered_by":"priya-n","conclusion":"failure","duration_s":754,"jobs":[{"name":"lint","conclusion":"success","duration_s":48},{"name":"unit-tests","conclusion":"success","duration_s":212,"passed":1340,"failed":0},{"name":"integration-tests","conclusion":"failure","duration_s":494,"passed":86,"failed":2,"failures":[{"test":"test_redeem_partial_balance","message":"expected 1500, got 0"},{"test":"test_refund_to_gift_card","message":"timeout after 30s","known_flaky":true}]},{"name":"build-image","conclusion":"skipped","needs":["integration-tests"]}],"artifacts":[],"rerun_attempts":0}
  answers:
    - query: why is my build red
      answer: |
        Two of the 88 **integration tests** failed on commit `<<a41f9c2|||a41c9f2|||literal>>`:

        1. `test_redeem_partial_balance` <<expected 1500 but got 0|||expected 0 but got 1500|||relation>>.
        2. `test_refund_to_gift_card` timed out after 30 seconds<<||| while waiting for the payment mock|||invented>>. This one is known to be flaky.

        Lint passed, as did all <<1,340|||1,430|||number>> unit tests. I'd look at the first failure before anything else, since it isn't marked as flaky.
    - query: Can I grab the image from that run?
      answer: |
        No, there isn't one. The build-image job was skipped because it depends on the <<integration|||unit|||entity>> tests, which failed.
    - query: it's just flakes right? should i rerun
      answer: |
        Not necessarily. <<Only one of the two failures is a known flake|||Both failures are known flakes|||overstated>>, and `test_redeem_partial_balance` returned a wrong value instead of timing out. The run <<hasn't been retried yet|||has been retried once already|||polarity>>, so you could give it a go; it took about twelve and a half minutes last time.
- context:
    - |
      {
        "deployment": {
          "service": "checkout-api",
          "environment": "production",
          "version": "4.12.0",
          "previousVersion": "4.11.3",
          "strategy": "canary",
          "startedBy": "Marek Zielinski",
          "startedAt": "2025-06-17T14:02:00Z",
          "status": "ROLLED_BACK",
          "steps": [
            {"trafficPct": 5, "errorRatePct": 0.3, "result": "passed"},
            {"trafficPct": 25, "errorRatePct": 3.8, "result": "failed"},
            {"trafficPct": 100, "errorRatePct": null, "result": "not_run"}
          ],
          "abortThresholdPct": 1.0,
          "rollback": {"automatic": true, "completedAt": "2025-06-17T14:21:00Z", "migrationsReverted": false},
          "migrationsApplied": ["0087_add_wallet_id"]
        }
      }
  answers:
    - query: Is 4.12 live?
      answer: |
        No, it was rolled back <<automatically|||by Marek Zielinski|||entity>> at 14:21 UTC, so production is back on <<4.11.3|||4.11.0|||number>>.
    - query: Draft a short incident note about the checkout deploy
      answer: |
        **checkout-api 4.12.0 rolled back (June 17)**

        *What happened*
        Marek Zielinski started a canary release to production at 14:02 UTC. It passed at 5% of traffic with a 0.3% error rate. At <<25%|||100%|||number>> of traffic, errors rose to 3.8%<<|||, mostly on wallet payments|||invented>>, well over the 1% abort threshold.

        *Response*
        The automatic rollback finished 19 minutes after the release began.

        *Still open*
        Migration `0087_add_wallet_id` <<was not|||was also|||polarity>> reverted. The deployment record doesn't identify a root cause.
    - query: Is the database back to how it was too?
      answer: |
        No. The rollback returned the service to its previous version but left the migration `<<0087_add_wallet_id|||0087_add_wallet_index|||literal>>` in place<<|||, which is harmless because the column is nullable|||invented>>. I'd check with the team that 4.11.3 works with that change.
- context:
    - |
      {"now":"2025-08-09T03:40:00Z","alerts":[{"name":"DiskSpaceLow","host":"pg-replica-2","severity":"critical","state":"firing","since":"2025-08-09T03:05:00Z","value":"94% used","threshold":"90%","acknowledged":false,"runbook":"https://runbooks.tarn.example/disk"},{"name":"QueueBacklog","host":"mailer-1","severity":"warning","state":"firing","since":"2025-08-09T02:10:00Z","value":"12400 messages","threshold":"10000","acknowledged":true,"acknowledged_by":"Zoe Abara"},{"name":"HighLatency","host":"edge-3","severity":"warning","state":"resolved","since":"2025-08-09T01:15:00Z","resolved_at":"2025-08-09T01:32:00Z"}],"on_call":{"primary":"Zoe Abara","secondary":"Henrik Moe"},"escalation":"Critical alerts page the secondary after 45 minutes unless acknowledged."}
  answers:
    - query: just woke up, what's on fire
      answer: |
        Two alerts are firing, and one needs you now.

        🔴 **Disk space on <<pg-replica-2|||edge-3|||entity>> (critical).** It's 94% full and has been alerting for 35 minutes. Nobody has acknowledged it. Runbook: <<https://runbooks.tarn.example/disk|||https://runbooks.tarn.example/postgres|||literal>>

        🟡 **Queue backlog on mailer-1 (warning).** There are 12,400 messages waiting. Zoe Abara has acknowledged it<<||| and is restarting the workers|||invented>>.

        An earlier latency warning cleared after <<17|||32|||number>> minutes.
    - query: Is Henrik going to get paged?
      answer: |
        He will in about ten minutes, at 03:50 UTC, <<unless someone acknowledges|||even if someone acknowledges|||condition>> the disk alert first.
    - query: anything I need to know about the latency alert
      answer: |
        It's no longer active. The <<warning|||critical alert|||entity>> on edge-3 began at 01:15 UTC and resolved at 01:32<<||| once traffic was rerouted|||invented>>. The alert data doesn't include how high the latency got, but I can look for the metrics if you want them.
- context:
    - |
      {
        "pull_request": 1562,
        "title": "Cache exchange rates",
        "author": "tobias-k",
        "additions": 184,
        "deletions": 37,
        "changed_files": 6,
        "merge_attempt": {"merged": false, "http_status": 405, "message": "At least 2 approving reviews are required."},
        "reviews": [
          {"user": "anouk-v", "state": "APPROVED"},
          {"user": "dmitri-s", "state": "COMMENTED", "body": "Optional: consider a shorter TTL than 6 hours. Not blocking."}
        ],
        "requested_reviewers": ["fatima-z"],
        "checks": [
          {"name": "tests", "status": "success", "required": true},
          {"name": "coverage", "status": "failure", "required": false, "detail": "78.4%, target 80%"}
        ],
        "has_conflicts": false,
        "auto_merge": null
      }
  answers:
    - query: merge 1562
      answer: |
        I tried, but the merge was refused: it needs two approvals and only has one, from <<anouk-v|||dmitri-s|||entity>>.<<||| I've turned on auto-merge so it goes in after the second.|||invented>>
    - query: Is the coverage failure what's blocking me?
      answer: |
        No. Coverage came in at <<78.4% against a target of 80%|||80% against a target of 78.4%|||relation>>, but that check is optional. The required tests pass and there are no conflicts. What you're missing is a second approval, and a review has been requested from <<fatima-z|||tobias-k|||entity>>.
    - query: summarize the PR and its feedback
      answer: |
        **#1562: Cache exchange rates**, by tobias-k

        It touches six files, <<adding 184 lines and removing 37|||removing 184 lines and adding 37|||relation>>.

        **Reviews**
        - anouk-v approved<<||| and praised the new tests|||invented>>.
        - dmitri-s <<suggested|||insisted on|||overstated>> a TTL shorter than six hours.
        - fatima-z hasn't reviewed yet.

        **Checks**
        Tests are green, while the non-required coverage check is failing. The PR remains unmerged, one approval short.
- context:
    - |
      {"slo":{"service":"search","objective_pct":99.9,"window":"2025-09-01/2025-09-30","budget_minutes":43.2,"downtime_minutes":36,"remaining_minutes":7.2,"met":true},"outages":[{"start":"2025-09-04T11:20:00Z","minutes":5,"cause":"bad config push"},{"start":"2025-09-18T22:47:00Z","minutes":28,"cause":"expired TLS certificate","postmortem":"draft"},{"start":"2025-09-26T06:03:00Z","minutes":3,"cause":null}],"excluded":[{"start":"2025-09-13T02:00:00Z","minutes":40,"reason":"planned maintenance"}]}
    - |
      Error budget policy: feature releases are frozen when the budget is exhausted; security patches are exempt. Maintenance is excluded from downtime only if announced 72 hours ahead. Outages longer than 15 minutes require a postmortem.
  answers:
    - query: did search meet its SLO in september
      answer: |
        Yes, it met the <<99.9%|||99.99%|||number>> objective, with 36 minutes of downtime against a budget of 43.2.
    - query: What ate the error budget?
      answer: |
        Three outages used 36 minutes between them, and one was responsible for most of it:

        | Date | Length | Cause |
        |---|---|---|
        | September 4 | 5 min | Bad config push |
        | September 18 | 28 min | Expired TLS certificate |
        | September 26 | 3 min | <<Not recorded|||Network blip|||invented>> |

        A further 40 minutes of planned maintenance on September 13 <<didn't count|||also counted|||polarity>> against the budget.

        <<Only the September 18 outage was|||All three outages were|||overstated>> long enough to require a postmortem, and that write-up is <<still a draft|||already published|||polarity>>.
    - query: Do we have to freeze releases now?
      answer: |
        No. A freeze applies once the budget is <<used up|||half spent|||condition>>, and September ended with 7.2 minutes to spare. Even during a freeze, it's feature releases that stop; security patches<<||| and bug fixes|||invented>> are exempt.
- context:
    - |
      {
        "flagKey": "new-invoice-editor",
        "maintainer": "Selin Aydin",
        "environments": {
          "staging": {"on": true, "rolloutPercent": 100},
          "production": {
            "on": true,
            "rolloutPercent": 10,
            "alwaysInclude": ["internal-staff"],
            "alwaysExclude": ["enterprise-plan"],
            "lastModified": "2025-01-22T09:14:00Z"
          }
        },
        "changeRequest": {
          "id": "cr-304",
          "environment": "production",
          "setRolloutPercent": 50,
          "state": "scheduled",
          "executeAt": "2025-01-29T08:00:00Z",
          "approvedBy": "Gareth Pugh",
          "applied": false
        }
      }
  answers:
    - query: Who sees the new invoice editor today?
      answer: |
        In production it's rolled out to <<10%|||50%|||number>> of users. On top of that, <<internal staff always get it and enterprise-plan customers never do|||enterprise-plan customers always get it and internal staff never do|||relation>>. In staging it's on for everyone.
    - query: did the bump to 50% happen
      answer: |
        Not yet. <<Gareth Pugh|||Selin Aydin|||entity>> has approved it, and it's scheduled for January 29 at 08:00 UTC<<|||, with full rollout a week later|||invented>>.
    - query: An enterprise customer is asking for the editor. Will they get it with next week's change?
      answer: |
        No, that change won't reach them. Here's why:

        - **What changes:** request <<cr-304|||cr-403|||literal>> raises the production rollout from 10% to 50%.
        - **What doesn't:** the enterprise plan stays on the exclusion list<<||| until the audit log feature is ready|||invented>>.

        If you'd like to ask about an exception, I'd start with Selin Aydin, who maintains the flag.
- context:
    - |
      {"scan":{"image":"registry.ombra.example/reports:2.6.1","finishedAt":"2025-05-02T16:30:12Z","gate":"FAILED","gateRule":"fail on any critical finding that has a fix","counts":{"critical":1,"high":2,"medium":9,"low":14},"top":[{"id":"ADV-2025-114","package":"yamlish","installed":"5.1.0","fixedIn":"5.1.4","severity":"critical","summary":"Crafted input may allow code execution","direct":true},{"id":"ADV-2025-097","package":"pixelmill","installed":"9.0.2","fixedIn":null,"severity":"high","summary":"Memory exhaustion on large images","direct":false},{"id":"ADV-2024-631","package":"tinyjwt","installed":"1.7.0","fixedIn":"2.0.0","severity":"high","summary":"Expiry not checked","direct":true}],"secretsFound":0}}
  answers:
    - query: What's the minimum I need to do to pass the scan?
      answer: |
        Upgrade yamlish from 5.1.0 to <<5.1.4|||5.1.2|||number>>. The gate fails on <<critical findings that have a fix|||every high or critical finding|||condition>>, and that's the only critical one.
    - query: Summarise the scan results for our security lead
      answer: |
        The May 2 scan of `reports:2.6.1` **failed the gate**, with 26 findings: 1 critical, 2 high, <<9 medium and 14 low|||14 medium and 9 low|||relation>>. No secrets were detected.

        **Most serious findings**
        - **yamlish (critical):** crafted input may allow code execution<<|||, and exploits are circulating|||invented>>. Fixed in 5.1.4.
        - **pixelmill (high):** large images can exhaust memory. <<No fix is listed|||Fixed in 9.0.2|||polarity>>.
        - **tinyjwt (high):** expiry isn't checked. Fixed in 2.0.0.
    - query: we don't even use pixelmill, why is it there
      answer: |
        It's an indirect dependency<<|||, pulled in by your PDF library|||invented>>, which would explain why you don't recognise it. The image contains version 9.0.2, and the finding is <<ADV-2025-097|||ADV-2025-114|||literal>>. It's rated high and has no fix listed, so it isn't what failed your gate.
- context:
    - |
      {
        "backup_jobs": [
          {"target": "orders-db", "last_run": "2025-12-03T01:00:00Z", "status": "succeeded", "size_gb": 412, "encrypted": true, "retention_days": 35, "last_restore_test": "2025-11-10"},
          {"target": "wiki", "last_run": "2025-12-03T01:30:00Z", "status": "succeeded", "size_gb": 18, "encrypted": false, "retention_days": 14, "last_restore_test": null},
          {"target": "media-store", "last_run": "2025-12-03T02:00:00Z", "status": "failed", "error": "destination quota exceeded", "consecutive_failures": 3, "last_success": "2025-11-30T02:00:00Z", "encrypted": true, "retention_days": 14, "last_restore_test": "2025-08-21"}
        ],
        "schedule": "nightly",
        "failure_notifications": false
      }
  answers:
    - query: backups ok?
      answer: |
        Not all of them. The orders database and wiki backed up fine, but media-store has failed <<three|||two|||number>> nights running because <<the destination is over quota|||its credentials expired|||entity>>.
    - query: An auditor wants to know about encryption, retention and restore tests. What do I tell them?
      answer: |
        Here's where each nightly backup stands:

        | System | Encrypted | Kept for | Last restore test |
        |---|---|---|---|
        | orders-db | Yes | <<35|||14|||number>> days | November 10, 2025 |
        | wiki | <<No|||Yes|||polarity>> | 14 days | None on record |
        | media-store | Yes | 14 days | August 21, 2025 |

        <<|||All copies are held in a second region. |||invented>>You should also be upfront that media-store hasn't had a successful backup since November 30.
    - query: How did nobody notice the media backup failing?
      answer: |
        I can't say for certain, but failure notifications are turned off<<||| following last month's migration|||invented>>, which is a likely reason. The last good copy is from <<November 30|||November 10|||number>>, and every run since has failed. I'd suggest sorting out the quota and switching those notifications on.
- context:
    - |
      $ kubectl get pods -n fulfilment
      NAME                           READY   STATUS             RESTARTS      AGE
      label-printer-6d9f7-k2x8p      1/1     Running            0             6d
      picker-api-58c4b-7hqzn         1/1     Running            0             2d
      picker-api-58c4b-wm4tc         1/1     Running            1 (9h ago)    2d
      route-planner-7b66d-p9vls      0/1     CrashLoopBackOff   14 (2m ago)   52m
      stock-sync-84fd9-zr5jd         0/1     Pending            0             11m
    - |
      route-planner-7b66d-p9vls
        Last State: Terminated
        Reason: OOMKilled
        Exit Code: 137
        Limits: memory 512Mi, cpu 500m
      stock-sync-84fd9-zr5jd
        Warning  FailedScheduling  0/4 nodes are available: 3 Insufficient cpu, 1 node(s) were unschedulable.
  answers:
    - query: how's the fulfilment namespace looking
      answer: |
        Three of the five pods are running, and two are in trouble.

        **Needs attention**
        - `route-planner` is crash-looping, with <<14|||52|||number>> restarts. It was last killed for running out of memory.
        - `stock-sync` is stuck in Pending because no node can take it.

        **Running**
        - `label-printer`, with no restarts in six days
        - Both `picker-api` pods, <<one of which|||each of which|||overstated>> restarted nine hours ago<<||| after a failed health check|||invented>>
    - query: what's route planner's memory limit
      answer: |
        It's <<512Mi|||500Mi|||number>>, and the container was last OOM-killed with exit code <<137|||143|||literal>>.
    - query: Is stock-sync crashing too?
      answer: |
        No, it hasn't started at all. The pod was created 11 minutes ago and can't be scheduled: three of the four nodes don't have enough <<CPU|||memory|||entity>>, and the other is marked unschedulable<<||| for a kernel upgrade|||invented>>.
- context:
    - |
      $ infra plan -var-file=staging.vars
        # dns_record.status_page will be created
        # bucket.audit_logs will be created
        # vm_group.workers will be updated in-place
            ~ max_size = 6 -> 10
        # database.reporting must be replaced
            ~ zone = "north-a" -> "north-b" # forces replacement
              deletion_protection = false
              final_snapshot      = false

      Plan: 3 to add, 1 to change, 1 to destroy.
      Estimated monthly cost: $1,140 -> $1,310

      Saved the plan to: staging.plan
      Nothing has been applied. To perform these actions, run: infra apply staging.plan
  answers:
    - query: Is this plan safe to apply?
      answer: |
        I'd be careful, because **it destroys and recreates the reporting database**. <<The zone change forces the replacement|||The replacement forces the zone change|||relation>>, and <<no final snapshot|||a final snapshot|||polarity>> will be taken.

        The other changes look routine:

        - A new DNS record for the status page
        - A new bucket for audit logs<<||| with 90-day retention|||invented>>
        - The workers' maximum size going from 6 to <<10|||12|||number>>

        If you need the data in that database, consider backing it up first.
    - query: cost impact?
      answer: |
        The estimate goes <<up|||down|||polarity>> by $170 a month, to $1,310.
    - query: So the workers can scale to 10 now?
      answer: |
        Not yet. This was only a plan, so their maximum is still 6. To make the change, run `<<infra apply staging.plan|||infra apply staging.vars|||literal>>`, but be aware that the same plan also replaces the reporting database, moving it <<from north-a to north-b|||from north-b to north-a|||relation>>.
- context:
    - |
      2025-10-14T09:58:41Z INFO  auth-gateway config reloaded by=deploy-bot pool_size=20 (was 80)
      2025-10-14T10:01:07Z WARN  auth-gateway db pool exhausted waiting=143
      2025-10-14T10:01:30Z ERROR auth-gateway POST /login 503 region=eu-west
      2025-10-14T10:04:00Z INFO  monitor login_failure_rate eu-west=41% us-east=0.2%
      2025-10-14T10:06:15Z INFO  pager incident INC-772 opened, paged=Rosa Imbert
      2025-10-14T10:19:52Z INFO  auth-gateway config reloaded by=rosa.imbert pool_size=80 (was 20)
      2025-10-14T10:23:00Z INFO  monitor login_failure_rate eu-west=0.3% us-east=0.2%
      2025-10-14T10:25:10Z INFO  pager incident INC-772 state=monitoring status_page_updated=false
  answers:
    - query: What happened with logins this morning?
      answer: |
        Logins in eu-west started failing shortly after a config change. Here's the sequence (UTC):

        1. **09:58:** <<deploy-bot|||Rosa Imbert|||entity>> cut the auth gateway's pool size from 80 to 20.
        2. **10:01:** The database pool ran out, and a login returned a <<503|||504|||literal>>.
        3. **10:04:** The failure rate in eu-west stood at 41%.
        4. **10:06:** INC-772 was opened<<||| after customer complaints|||invented>> and Rosa Imbert was paged.
        5. **10:19:** Rosa put the pool size back to 80.
        6. **10:23:** Failures were down to 0.3%.

        The incident is now <<being monitored|||closed|||entity>>.
    - query: were US users hit
      answer: |
        It doesn't look like it. The login failure rate in us-east was <<0.2%|||0.3%|||number>> both during and after the problem.
    - query: Have we told customers anything?
      answer: |
        As of 10:25 UTC, the status page <<had not been|||had been|||polarity>> updated, and the logs don't show any other communication. If you're writing something, the key facts are that <<about four in ten|||all|||overstated>> logins in eu-west were failing at 10:04, and that the rate was back down to 0.3% by 10:23.
- context:
    - |
      domain                      expires      days_left  auto_renew  last_attempt
      www.fennick.example         2025-09-28   75         yes         ok
      api.fennick.example         2025-07-24   9          yes         failed (DNS challenge record not found)
      vpn.fennick.example         2025-08-04   20         no          -
      legacy.fennick.example      2025-07-11   -4         no          -

      checked 2025-07-15; 4 certificates
    - |
      Automatic renewal starts 30 days before expiry and is retried daily. Certificates without automatic renewal are renewed by the Network team on request, which normally takes two working days. Wildcard certificates additionally need approval from Security.
  answers:
    - query: any certs I should worry about?
      answer: |
        Yes, three of the four. In order of urgency:

        1. **legacy.fennick.example** <<expired four days ago|||expires in four days|||polarity>>.
        2. **api.fennick.example** has <<9|||20|||number>> days left. Its last automatic renewal failed because the DNS challenge record wasn't found.
        3. **vpn.fennick.example** runs out on August 4 and won't renew by itself.<<||| A renewal request is already open.|||invented>>

        The www certificate is fine until September 28.
    - query: How do I get the VPN one renewed?
      answer: |
        Ask the <<Network|||Security|||entity>> team, since that certificate doesn't renew automatically. It <<normally takes|||never takes more than|||overstated>> two working days, and you have 20 days left, so there's time. Approval from Security is needed <<for wildcard certificates|||for every certificate|||condition>>.
    - query: will api retry on its own
      answer: |
        Yes, automatic renewal is retried <<daily|||hourly|||number>>. I'd still look into the missing DNS challenge record before the certificate expires on July 24.
