# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"property":"shop.wrenfield.example","range":{"start":"2025-05-01","end":"2025-05-31"},"compare":{"start":"2025-04-01","end":"2025-04-30"},"totals":{"sessions":{"current":48000,"previous":40000},"orders":{"current":960,"previous":1000},"conversionRate":{"current":0.02,"previous":0.025},"bounceRate":{"current":0.52,"previous":0.44}},"channels":[{"name":"Organic Search","sessions":19000,"previous":18500},{"name":"Social","sessions":14000,"previous":5500},{"name":"Direct","sessions":10000,"previous":10200},{"name":"Email","sessions":5000,"previous":5800}],"topPage":{"path":"/linen-shirts","views":11250},"sampled":false}
  answers:
    - query: How was May compared to April?
      answer: |
        May brought more visitors but slightly fewer orders.

        - **Sessions:** 48,000, up 20%
        - **Orders:** 960, down by <<40|||140|||number>>
        - **Conversion rate:** <<2.0%, compared with 2.5% in April|||2.5%, compared with 2.0% in April|||relation>>
        - **Bounce rate:** up from 44% to 52%

        The growth came mainly from <<social|||organic search|||entity>>, which added 8,500 sessions<<||| thanks to a viral video|||invented>>. Would you like me to break down conversion by channel?
    - query: top page?
      answer: |
        It was <</linen-shirts|||/linen-dresses|||literal>>, with 11,250 views in May.
    - query: So social is our biggest channel now?
      answer: |
        Not quite. Organic search still leads with 19,000 sessions, and social is second at <<14,000|||10,000|||number>>. Social did grow the fastest, more than doubling from 5,500 in April. Direct and email both <<slipped|||rose|||polarity>> over the same period.
- context:
    - |
      {
        "experiment": "one-page-signup",
        "state": "running",
        "started": "2025-02-03",
        "planned_end": "2025-02-24",
        "primary_metric": "signup_completed",
        "variants": [
          {"name": "control", "users": 6000, "conversions": 480, "rate": 0.080},
          {"name": "one_page", "users": 6000, "conversions": 528, "rate": 0.088}
        ],
        "relative_lift": 0.10,
        "p_value": 0.11,
        "alpha": 0.05,
        "significant": false,
        "required_users_per_variant": 19000,
        "audience": {"platforms": ["web"], "exclude": ["returning_visitors"]},
        "guardrails": [{"metric": "support_contacts", "status": "ok"}],
        "owner": "Lotte Visser"
      }
  answers:
    - query: did the one page signup win
      answer: |
        It's too early to say. It's ahead, <<8.8% to 8.0%|||10% to 8.0%|||number>>, but the difference <<isn't|||is|||polarity>> statistically significant.
    - query: Write a status update on the signup test for leadership
      answer: |
        **One-page signup test: encouraging, but not conclusive**

        The test has been running since February 3 on <<web only|||web and mobile|||condition>>, excluding returning visitors.

        - **Result so far:** 528 signups with the one-page form and 480 with the control, a 10% relative lift<<||| that is strongest among paid traffic|||invented>>.
        - **Confidence:** the p-value is 0.11, so this <<may be|||is certainly|||overstated>> down to chance.
        - **Side effects:** the guardrail on support contacts is fine.

        It's scheduled to end on February 24. <<Lotte Visser|||Lotte Jansen|||entity>> owns the experiment.
    - query: how many more users do we need
      answer: |
        Each variant has 6,000 users and needs 19,000, so that's another <<13,000|||19,000|||number>> apiece, or 26,000 in all.<<||| At the current pace you'll get there with two days to spare.|||invented>> The planned end date is February 24.
- context:
    - |
      {"q":"name contains 'board deck'","files":[{"name":"Board deck Q3 FINAL.pptx","folder":"/Leadership/Board","owner":"Amara Nwosu","modifiedTime":"2025-10-09T17:22:00Z","lastModifiedBy":"Pieter Claes","sizeBytes":18400000,"trashed":false,"capabilities":{"canEdit":false,"canComment":true,"canDownload":true}},{"name":"Board deck Q3 v4.pptx","folder":"/Finance/Drafts","owner":"me","modifiedTime":"2025-10-06T08:45:00Z","lastModifiedBy":"me","sizeBytes":17100000,"trashed":false,"capabilities":{"canEdit":true,"canComment":true,"canDownload":true}},{"name":"Board deck Q2.pptx","folder":"/Finance/Drafts","owner":"me","modifiedTime":"2025-07-08T12:00:00Z","sizeBytes":15900000,"trashed":true,"purgeOn":"2025-10-30"}],"incompleteSearch":false}
  answers:
    - query: find the latest board deck
      answer: |
        The newest is **Board deck Q3 FINAL.pptx** in <</Leadership/Board|||/Finance/Drafts|||literal>>, last edited on October 9 by <<Pieter Claes|||Amara Nwosu|||entity>>.
    - query: There's a typo on slide 6 of the final, can you fix it?
      answer: |
        I can't, because your access to that file allows <<commenting and downloading but not editing|||downloading but not commenting or editing|||condition>>. You could flag the typo to Amara Nwosu, who owns it<<||| and locked it ahead of the meeting|||invented>>, or ask her for edit rights. You can edit your own v4 draft, but it's three days <<older|||newer|||polarity>> than the final.
    - query: list all versions, I think I lost the Q2 one
      answer: |
        Good news: the Q2 deck turned up. The search found three files:

        1. **Board deck Q3 FINAL.pptx**, 18.4 MB, modified October 9
        2. **Board deck Q3 v4.pptx**, <<17.1|||15.9|||number>> MB, modified October 6
        3. **Board deck Q2.pptx**, 15.9 MB, modified July 8

        The Q2 file is in <<the trash|||the archive|||entity>><<|||, where you moved it by accident last week,|||invented>> and is due to be purged on **October 30**. Shall I try to restore it?
- context:
    - |
      {
        "file": "Salary review 2026.xlsx",
        "label": "Confidential",
        "share_results": [
          {"email": "joanna@meridel.example", "requested_role": "editor", "granted": true, "notified": true},
          {"email": "vikram@meridel.example", "requested_role": "viewer", "granted": true, "notified": true, "expires": "2025-12-31"},
          {"email": "consultant@paybench.example", "requested_role": "viewer", "granted": false, "error": "EXTERNAL_SHARING_BLOCKED"}
        ],
        "link_sharing": "off",
        "viewers_can_download": false
      }
    - |
      Files labelled Confidential can be shared outside the company only through the secure data room, and only after the recipient has signed an NDA. Request a data room at https://it.meridel.example/dataroom. Setting an expiry date on access is recommended.
  answers:
    - query: Share the salary sheet with Joanna, Vikram and the Paybench consultant
      answer: |
        I shared it with two of the three:

        - ✅ **Joanna** can <<edit|||only view|||entity>> it.
        - ✅ **Vikram** can view it until <<December 31|||January 31|||number>>.
        - ❌ **The consultant** wasn't given access, because external sharing is blocked.

        <<Joanna and Vikram were both|||All three were|||overstated>> notified. Since the file is labelled Confidential, the consultant would have to get it through the secure data room, <<after signing an NDA|||with no NDA needed|||condition>>.
    - query: can vikram download a copy
      answer: |
        No, he's a viewer, and downloads are turned off for viewers.<<||| Printing is disabled too.|||invented>>
    - query: OK so how do I get it to the consultant properly?
      answer: |
        Make sure they've signed an NDA, and request a secure data room at <<https://it.meridel.example/dataroom|||https://it.paybench.example/dataroom|||literal>>. That's the only permitted way to share a Confidential file outside the company. Putting an expiry date on their access is <<recommended|||required|||overstated>> too.<<||| IT usually sets up the room the same day.|||invented>>
- context:
    - |
      {"workspace":"Studio North","quota_gb":2000,"used_gb":1880,"breakdown_gb":{"video":1210,"design_files":380,"documents":90,"trash":200},"largest_folders":[{"path":"/Shoots/2023 raw","gb":640,"last_opened":"2024-02-12","owner":"Ravi Menon"},{"path":"/Shoots/2025 raw","gb":410,"last_opened":"2025-08-27","owner":"Elsa Brink"}],"actions":[{"type":"empty_trash","status":"denied","reason":"admin role required"},{"type":"archive_folder","path":"/Shoots/2023 raw","status":"queued","frees_gb":640,"restore_time_hours":12}],"when_full":"uploads stop; existing files stay readable","admins":["Elsa Brink"]}
  answers:
    - query: empty the trash and archive the 2023 footage
      answer: |
        The archive job for /Shoots/2023 raw <<is queued and will free|||has finished and freed|||polarity>> 640 GB. I couldn't empty the trash, as that needs an admin, so you'd have to ask <<Elsa Brink|||Ravi Menon|||entity>>. Doing so would clear another <<200|||380|||number>> GB.
    - query: What's using all our storage?
      answer: |
        Mostly video. You're using **1,880 of 2,000 GB** (94%):

        | Type | Size |
        |---|---|
        | Video | 1,210 GB |
        | Design files | 380 GB |
        | Trash | 200 GB |
        | Documents | <<90|||120|||number>> GB |

        The biggest folder is Ravi Menon's **/Shoots/2023 raw** at 640 GB, which was last opened in <<February 2024|||August 2025|||number>><<||| and is largely duplicates|||invented>>. It's already queued for archiving, and restoring it later would take 12 hours.
    - query: Do we lose files if it fills up?
      answer: |
        No. <<Uploads stop, but your existing files stay readable|||Uploads continue, but your existing files become unreadable|||relation>>.
- context:
    - |
      {
        "metric": "mrr_movement",
        "month": "2025-03",
        "currency": "USD",
        "startingMrrCents": 21000000,
        "newCents": 1800000,
        "expansionCents": 650000,
        "contractionCents": -250000,
        "churnCents": -900000,
        "endingMrrCents": 22300000,
        "targetMrrCents": 22500000,
        "customers": {"start": 700, "added": 45, "churned": 21, "end": 724},
        "largestChurn": {"account": "Tolliver Media", "mrrCents": 320000, "reason": "acquired"},
        "largestNew": {"account": "Quay Dental Group", "mrrCents": 270000},
        "includesTrials": false
      }
  answers:
    - query: did we hit the march MRR target
      answer: |
        Not quite. March ended at $223,000, which is <<$2,000|||$20,000|||number>> short of the target.
    - query: Walk me through the MRR bridge
      answer: |
        MRR grew by **$13,000** in March, from $210,000 to $223,000.

        **Gains**
        - New customers: +$18,000, led by <<Quay Dental Group|||Tolliver Media|||entity>> at $2,700
        - Expansion: +$6,500<<|||, mostly from added seats|||invented>>

        **Losses**
        - <<Contraction of $2,500 and churn of $9,000|||Contraction of $9,000 and churn of $2,500|||relation>>

        These figures <<exclude|||include|||polarity>> trials.
    - query: How bad was churn? Investors will ask.
      answer: |
        You lost 21 of the 700 customers you started March with, or 3%, and $9,000 in monthly revenue along with them. The largest loss was Tolliver Media at $3,200, which left because it <<was acquired|||found a cheaper tool|||entity>>.

        For context, you added <<45|||24|||number>> customers and finished the month with 724.<<||| That's your lowest churn in six months.|||invented>>
- context:
    - |
      {"envelope":{"id":"env-5f20","document":"Master services agreement - Calloway Labs","status":"out_for_signature","sent_at":"2025-04-28T15:10:00Z","expires_at":"2025-05-12T15:10:00Z","signing_order":"sequential","recipients":[{"order":1,"name":"Denise Archer","role":"signer","company":"Calloway Labs","status":"signed","signed_at":"2025-04-29T09:31:00Z"},{"order":2,"name":"Hamid Rostami","role":"signer","company":"Calloway Labs","status":"viewed","viewed_at":"2025-05-02T13:05:00Z","signed_at":null},{"order":3,"name":"Freya Lindgren","role":"signer","company":"Northlight","status":"not_sent"},{"order":4,"name":"Legal inbox","role":"cc","status":"not_sent"}]},"send_reminder":{"ok":false,"error":"Only one reminder per 24 hours","next_allowed_at":"2025-05-06T08:00:00Z"}}
  answers:
    - query: Is the Calloway contract signed?
      answer: |
        Only partly: one of the three signatures is in.

        1. **Denise Archer** (Calloway Labs) signed on <<April 29|||April 28|||number>>.
        2. **Hamid Rostami** (Calloway Labs) viewed it on May 2 <<but hasn't signed|||and signed the same day|||polarity>>.<<||| He has passed it to their lawyers.|||invented>>
        3. **Freya Lindgren** (Northlight) hasn't been sent it yet, as signing goes in order.

        Keep an eye on the date, because the envelope expires on **May 12**.
    - query: nudge hamid
      answer: |
        I <<couldn't send|||have just sent|||polarity>> the reminder. Only one is allowed every 24 hours, and the next can go out on May 6 at 08:00 UTC.
    - query: Freya says she never got the email. Is something broken?
      answer: |
        Nothing here suggests a fault. The agreement goes to signers one at a time, and <<Freya comes after Hamid|||Hamid comes after Freya|||relation>>. He hasn't signed yet, so it hasn't been sent to her. The legal inbox is last in line, <<just for a copy|||as the final signer|||entity>>.
- context:
    - |
      {
        "survey": "Employee pulse, autumn",
        "invited": 250,
        "responded": 190,
        "anonymous": true,
        "scale": "percent favourable",
        "questions": [
          {"text": "My manager supports me", "score": 86, "previous": 84},
          {"text": "I have the tools I need", "score": 74, "previous": 65},
          {"text": "My workload is manageable", "score": 51, "previous": 63},
          {"text": "I see a career path here", "score": 58, "previous": 58}
        ],
        "byTeam": [
          {"team": "Operations", "responses": 88, "overall": 62},
          {"team": "Product", "responses": 98, "overall": 72},
          {"team": "Legal", "responses": 4, "overall": null, "suppressed": "fewer than 5 responses"}
        ]
      }
  answers:
    - query: key takeaways from the pulse survey
      answer: |
        With 190 of 250 people responding (<<76%|||86%|||number>>), here's what stands out:

        - **Manager support is the strongest area**, at 86% favourable.
        - **Tools improved most**, up nine points to 74%<<||| following the laptop refresh|||invented>>.
        - **Workload is the main concern.** It fell 12 points to 51%.
        - **Views on career paths <<haven't moved|||have worsened|||polarity>>**, at 58%.

        By team, <<Product scored ten points higher than Operations|||Operations scored ten points higher than Product|||relation>>.
    - query: What did Legal score?
      answer: |
        That score is hidden, because Legal had only four responses and results are suppressed below <<five|||ten|||number>>.
    - query: Can you tell me who complained about workload? I want to help them.
      answer: |
        That's a kind thought, but the survey was anonymous, so I can't see who said what. What I can tell you is that <<about half|||about a third|||number>> of the respondents rated their workload favourably, down from <<63%|||65%|||number>> last time.<<||| Many of the comments mention understaffing.|||invented>> Raising it with the whole team could be a good way in.
- context:
    - |
      SELECT step, users, pct_of_previous FROM onboarding_funnel WHERE cohort = '2025-07' ORDER BY position;

      | step               | users | pct_of_previous |
      |--------------------|-------|-----------------|
      | account_created    | 8000  | NULL            |
      | email_verified     | 6800  | 85.0            |
      | bank_connected     | 2720  | 40.0            |
      | first_invoice_sent | 2040  | 75.0            |
      | upgraded_to_paid   | 408   | 20.0            |

      5 rows returned. Data refreshed 2025-08-18 04:00 UTC. Staff and test accounts are excluded. Upgrades count only if made within 14 days of account creation.
  answers:
    - query: Where do we lose people in onboarding?
      answer: |
        It depends on how you measure it.

        **By headcount, it's connecting a bank.** Of the 6,800 July signups who verified their email, only 2,720 connected one, a loss of <<4,080|||4,760|||number>> people<<|||, most of them on mobile|||invented>>.

        **By rate, it's the upgrade.** Just 20% of those who <<sent a first invoice|||created an account|||entity>> went on to pay.

        The other steps hold up well: <<85% verify their email, and 75% of those with a bank connected send an invoice|||75% verify their email, and 85% of those with a bank connected send an invoice|||relation>>.
    - query: signup to paid conversion for july
      answer: |
        It's 5.1%, or 408 of 8,000 accounts, counting <<only upgrades made within 14 days of signup|||upgrades made at any time after signup|||condition>>.
    - query: Could our own QA accounts be skewing this? And how fresh is it?
      answer: |
        They shouldn't be, since staff and test accounts are <<left out of|||included in|||polarity>> the figures. The data was last refreshed on August 18 at 04:00 UTC<<||| and updates every night|||invented>>, and it covers the July 2025 cohort.
- context:
    - |
      $ foldersync ./contracts archive:/legal/contracts --delete --dry-run
      scanning source... 1,284 files
      would upload   2025/lease-renewal.pdf        2.1 MB
      would upload   2025/nda-harbin.pdf           0.4 MB
      would update   templates/msa.docx            0.2 MB  (source is newer)
      would delete   2019/supplier-terms-old.pdf   1.3 MB  (not in source)
      skipped        2025/~draft-sow.docx          locked by another process

      summary: 2 to upload, 1 to update, 1 to delete, 1 skipped, 1,280 unchanged
      DRY RUN: no changes were made. Remove --dry-run to apply. Deleted files cannot be recovered unless --backup-dir is set.
  answers:
    - query: are the contracts synced now
      answer: |
        No, that was a dry run, so nothing was changed. Run it again without <<`--dry-run`|||`--delete`|||literal>> to apply it.
    - query: What exactly will it do if I run it for real?
      answer: |
        It would make four changes to the archive:

        - **Upload** two files, `lease-renewal.pdf` and `nda-harbin.pdf` (<<2.5|||2.1|||number>> MB together)
        - **Update** `templates/msa.docx`, because <<your local copy is newer than the archived one|||the archived copy is newer than your local one|||relation>>
        - **Delete** `2019/supplier-terms-old.pdf`, which isn't in your source folder

        The dry run skipped `~draft-sow.docx` because <<another process has it locked|||it is too large|||entity>>. The other 1,280 files stay as they are.
    - query: I might still need that 2019 file. Can I get it back afterwards?
      answer: |
        Only if you plan ahead. Deleted files <<can't be recovered unless you set `--backup-dir`|||can be recovered whether or not you set `--backup-dir`|||condition>>, and your command doesn't include that option. The file hasn't been touched so far, so you could also copy it somewhere safe first.<<||| The tool will ask for confirmation before deleting it.|||invented>>
- context:
    - |
      store,region,revenue_gbp,last_year_gbp,transactions,returns_gbp,note
      Bath,South,84000,80000,2100,2500,
      Brighton,South,66000,75000,2200,1900,closed 4 days for refit
      Leeds,North,120000,100000,2400,7800,
      York,North,45000,,1500,900,opened March 2025

      Report: monthly store sales, June 2025
      Revenue is shown before returns and excludes VAT. Online orders are excluded, except click-and-collect, which is credited to the collecting store.
  answers:
    - query: how did the stores do in june
      answer: |
        The four stores took **£315,000** in June, <<before|||after|||relation>> returns.

        | Store | Revenue | vs last year |
        |---|---|---|
        | Leeds | £120,000 | +20% |
        | Bath | £84,000 | <<+5%|||+8%|||number>> |
        | Brighton | £66,000 | −12% |
        | York | £45,000 | n/a |

        Brighton was shut for four days for <<a refit|||flood repairs|||entity>>, and York has no comparison because it only opened in March. Leeds sold the most, but also had the highest returns at £7,800<<|||, largely footwear|||invented>>.
    - query: Do these include web sales?
      answer: |
        <<Only click-and-collect orders|||Yes, all online orders|||condition>>, which are credited to the store where they're picked up.
    - query: north vs south?
      answer: |
        The North came out ahead, with £165,000 from Leeds and York against £150,000 from Bath and Brighton. The South handled <<more|||fewer|||polarity>> transactions, though: 4,300 to the North's 3,900. Leeds had the biggest average sale of any store, at <<£50|||£40|||number>>.
- context:
    - |
      pipeline: nightly_warehouse_load
      run_date: 2025-11-18
      state: partial_success
      owner: Data Engineering (#data-help)

      task load_orders:      success   rows=58,210   finished=02:14
      task load_customers:   success   rows=1,377    finished=02:16   warning="42 rows dropped: null email"
      task load_ad_spend:    failed    attempts=3/3  error="429 Too Many Requests from ads API"
      task build_sales_mart: success   finished=02:41
      task build_roi_mart:   upstream_failed (needs load_ad_spend)

      dashboard "Daily Sales":   data through 2025-11-17
      dashboard "Marketing ROI": data through 2025-11-16 (stale)
      next_scheduled_run: 2025-11-19 02:00
      manual_rerun: flowctl retry nightly_warehouse_load --failed-only
  answers:
    - query: Why is yesterday missing from the ROI dashboard?
      answer: |
        Last night's ad spend load failed all <<three|||five|||number>> attempts, with the ads API returning "Too Many Requests". <<The ROI mart depends on that load|||That load depends on the ROI mart|||relation>>, so it wasn't rebuilt and the dashboard stops at November 16.

        The next scheduled run is on November 19 at 02:00. If you need the data sooner, you can reach Data Engineering in <<#data-help|||#data-eng|||literal>>.<<||| They're already working on it.|||invented>>
    - query: is daily sales up to date
      answer: |
        Yes, it has data through <<November 17|||November 16|||number>>, and the sales mart was built successfully at 02:41.
    - query: I'm on the data team. What needs cleaning up from this run?
      answer: |
        Two things:

        1. **Rerun the failed work.** `load_ad_spend` failed and took `build_roi_mart` with it. To retry:
           ```
           flowctl retry nightly_warehouse_load <<--failed-only|||--skip-failed|||literal>>
           ```
        2. **Check the dropped rows.** `<<load_customers|||load_orders|||entity>>` succeeded, but it discarded 42 rows that had no email<<||| and saved them to a quarantine table|||invented>>.

        The remaining tasks finished without warnings.
