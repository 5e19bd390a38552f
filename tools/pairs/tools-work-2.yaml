# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"ticket":{"id":48213,"subject":"Barcode scanner drops Wi-Fi in aisle 14","status":"waiting_on_customer","priority":"high","requester":{"name":"Dolores Quill","org":"Marrow Logistics"},"assignee":"Anil Bhatt","created_at":"2025-05-06T13:20:00Z","first_response_minutes":38,"first_response_target_minutes":60,"auto_close_at":"2025-05-14T09:00:00Z","comments":[{"by":"Dolores Quill","public":true,"body":"Happens on some of our scanners, mostly in the afternoon."},{"by":"Greta Holm","public":false,"body":"Could be the roaming bug in firmware 3.8. Not confirmed."},{"by":"Anil Bhatt","public":true,"body":"Please send the device logs and your firmware version."}],"satisfaction":null}}
  answers:
    - query: catch me up on 48213
      answer: |
        **#48213: scanners losing Wi-Fi in aisle 14** (high priority, assigned to Anil Bhatt)

        - Dolores Quill of Marrow Logistics opened it on May 6. She says <<some|||all|||overstated>> of their scanners are affected, mainly in the <<afternoon|||morning|||entity>>.
        - In an internal note, Greta Holm <<suggested it could be|||confirmed that it is|||overstated>> the roaming bug in firmware 3.8.
        - Anil has asked for device logs and the firmware version<<|||, and offered a loan unit|||invented>>.

        The ticket is now waiting on the customer and is set to close automatically on May 14.
    - query: Did we hit the response SLA on it?
      answer: |
        Yes. The first reply took <<38 minutes against a 60-minute target|||60 minutes against a 38-minute target|||relation>>.
    - query: Does the customer know about the firmware theory?
      answer: |
        Not from anything on this ticket. The comment about firmware <<3.8|||3.6|||number>> is a private note from <<Greta|||Anil|||entity>>. The only public reply from our side asks Dolores to send logs and say which firmware version she has.
- context:
    - |
      {
        "bulkTransition": {
          "target": "Done",
          "requested": 5,
          "succeeded": ["WEB-301", "WEB-305", "WEB-322"],
          "failed": [
            {"key": "WEB-310", "reason": "Issue has 2 open subtasks", "currentStatus": "In Progress", "assignee": "Noor Rahman"},
            {"key": "PAY-77", "reason": "You lack the Resolve Issues permission in project PAY", "currentStatus": "In Review", "assignee": "Felix Amadi"}
          ],
          "notifyWatchers": false
        },
        "sprint": {"name": "Sprint 41", "endsOn": "2025-07-25", "pointsCommitted": 34, "pointsDone": 26, "state": "active"}
      }
  answers:
    - query: close out my five tickets pls
      answer: |
        I could only close three of them: WEB-301, WEB-305 and <<WEB-322|||WEB-332|||literal>>.

        These two didn't move:

        - **WEB-310** is still In Progress because it has <<two|||three|||number>> open subtasks.
        - **PAY-77** is still In Review because you don't have the <<Resolve Issues|||Edit Issues|||entity>> permission in that project.<<||| I've requested it for you.|||invented>>

        Want me to look up those subtasks?
    - query: Did that spam everybody watching the tickets?
      answer: |
        <<No, watcher notifications were off|||Yes, watcher notifications were on|||polarity>> for this update.
    - query: Where does that leave the sprint?
      answer: |
        Sprint 41 is still running and ends on July 25. The team has finished 26 of the 34 points it committed to, leaving <<8|||12|||number>> to go<<|||, which is ahead of last sprint's pace|||invented>>. As for the two tickets that I couldn't close, <<Noor Rahman has WEB-310 and Felix Amadi has PAY-77|||Felix Amadi has WEB-310 and Noor Rahman has PAY-77|||relation>>.
- context:
    - |
      {"employee":"Catrin Ellis","as_of":"2025-10-01","unit":"days","balances":[{"type":"annual","entitlement":26,"taken":14,"approved_future":3,"available":9},{"type":"sick","entitlement":10,"taken":2,"approved_future":0,"available":8},{"type":"volunteering","entitlement":2,"taken":0,"approved_future":0,"available":2}],"upcoming":[{"type":"annual","from":"2025-10-27","to":"2025-10-29","status":"approved"}]}
    - |
      Leave policy, section 4. Up to five unused days of annual leave carry over into the next year and lapse on 31 March. More may be carried over only where parental leave or long-term sickness prevented the employee from taking them. Volunteering days do not carry over. Unused leave is not paid out, except when employment ends.
  answers:
    - query: how much holiday have i got left
      answer: |
        You have <<9|||12|||number>> days of annual leave available, after allowing for the three already approved for October 27–29.
    - query: If I don't book anything else this year, what do I lose?
      answer: |
        Here's how it would work out:

        - **Annual leave:** five of your nine remaining days would carry over, so you'd lose **four**. The carried days need to be used by <<31 March|||30 June|||number>>.
        - **Volunteering:** you'd lose both days, since they <<don't carry over|||lapse at the end of October|||invented>>.

        You can carry more than five days only if <<parental leave|||a heavy workload|||entity>> or long-term sickness kept you from taking them.<<||| HR sends a reminder about this in November.|||invented>> The policy excerpt doesn't say what happens to unused sick days.
    - query: Can I cash in my spare days? Could use the money before Christmas.
      answer: |
        I'm afraid not. Unused leave is <<only paid out when your employment ends|||never paid out, even when your employment ends|||condition>>. You could still take your nine days as time off, or roll <<up to five|||all|||overstated>> of them into next year.
- context:
    - |
      {
        "request_id": "LV-90344",
        "type": "vacation",
        "start_date": "2025-12-22",
        "end_date": "2026-01-02",
        "working_days": 7,
        "status": "pending",
        "approvals": [
          {"step": 1, "role": "line_manager", "name": "Hugo Marchand", "decision": "approved", "decided_at": "2025-11-04T15:31:00Z", "comment": "Fine by me if the on-call swap is arranged."},
          {"step": 2, "role": "department_head", "name": "Sunita Rao", "decision": null, "decided_at": null}
        ],
        "balance_before": 11,
        "balance_if_approved": 4,
        "team_overlap": [{"name": "Eli Navarro", "from": "2025-12-24", "to": "2025-12-31"}],
        "can_withdraw": true
      }
  answers:
    - query: Is my Christmas leave approved? I want to book flights tonight
      answer: |
        Not fully, so you may want to hold off on the flights. Your line manager, Hugo Marchand, approved it on November 4, <<provided that the on-call swap is arranged|||with no conditions attached|||condition>>. It still needs a decision from Sunita Rao, the <<department head|||HR partner|||entity>><<|||, who is away until next week|||invented>>.

        Shall I draft her a quick nudge?
    - query: anyone else on my team off then?
      answer: |
        Yes, <<Eli Navarro|||Hugo Marchand|||entity>> is away from December 24 to 31.
    - query: show me the details of LV-90344
      answer: |
        **Vacation request LV-90344**

        | | |
        |---|---|
        | Dates | December 22, 2025 to January 2, 2026 |
        | Working days | 7 |
        | Status | <<Pending|||Approved|||polarity>> |
        | Sign-offs so far | 1 of 2 |
        | Balance if approved | <<4|||11|||number>> days |

        If your plans change, you can still withdraw it<<||| up to 48 hours before the start date|||invented>>.
- context:
    - |
      {"payslip":{"period":"2025-08","payDate":"2025-08-28","currency":"USD","earnings":[{"code":"BASE","cents":520000},{"code":"OVERTIME","hours":6,"cents":27000}],"grossCents":547000,"deductions":[{"label":"Federal income tax","cents":61200},{"label":"State income tax","cents":21900},{"label":"Social Security and Medicare","cents":41800},{"label":"Retirement plan","cents":26000},{"label":"Health plan","cents":14100}],"totalDeductionsCents":165000,"netCents":382000,"deposit":{"accountLast4":"6630","status":"sent"}},"previous":{"period":"2025-07","baseCents":520000,"overtimeCents":0,"grossCents":520000,"netCents":362500}}
  answers:
    - query: Why's my August pay higher than July?
      answer: |
        You were paid $270 for <<six|||eight|||number>> hours of overtime in August<<||| at the weekend rate|||invented>>, and had none in July. Your base pay stayed at $5,200. After deductions, you took home $3,820, which is <<$195|||$270|||number>> more than the month before.
    - query: break down my deductions
      answer: |
        Sure. A total of **$1,650** came out of your $5,470 <<gross|||net|||entity>> pay in August:

        - Federal income tax: $612
        - Social Security and Medicare: $418
        - Retirement plan: $260<<|||, matched by your employer|||invented>>
        - State income tax: $219
        - Health plan: $141

        The largest item is <<federal|||state|||entity>> income tax. If any of these look wrong to you, it's best to ask payroll.
    - query: where did the money go, which account
      answer: |
        Your $3,820 was sent to the account ending in <<6630|||6360|||literal>>, with a pay date of August 28.
- context:
    - |
      {
        "new_hire": "Mateo Brandão",
        "role": "Data Analyst",
        "start_date": "2025-09-08",
        "manager": "Ingrid Solheim",
        "buddy": null,
        "tasks": [
          {"name": "Signed contract", "owner": "People Team", "state": "complete", "blocks_start": true},
          {"name": "Background check", "owner": "People Team", "state": "in_progress", "eta": "2025-09-03", "blocks_start": true},
          {"name": "Laptop", "owner": "IT", "state": "shipped", "eta": "2025-09-05", "blocks_start": false},
          {"name": "Warehouse database access", "owner": "Data Platform", "state": "failed", "error": "cost center missing from request", "blocks_start": false},
          {"name": "Building badge", "owner": "Facilities", "state": "not_started", "blocks_start": false}
        ]
      }
  answers:
    - query: Is everything ready for Mateo's first day?
      answer: |
        Not yet. Just one of the five tasks is complete ahead of his September 8 start.

        ✅ **Contract:** signed
        ⏳ **Background check:** <<under way, expected|||cleared on|||polarity>> September 3
        📦 **Laptop:** shipped<<||| to his home address|||invented>>, expected September 5
        ❌ **Warehouse database access:** failed because the request had no <<cost center|||manager approval|||entity>>
        ⬜ **Building badge:** Facilities hasn't started on it

        He doesn't have a buddy assigned, either. Would you like help with any of these?
    - query: could anything actually delay his start
      answer: |
        Of the unfinished tasks, only the <<background check|||laptop delivery|||entity>> is marked as blocking his start. It's expected on September 3, five days before he joins.
    - query: Who do I chase about the database thing and the badge?
      answer: |
        Go to <<Data Platform for the database access and Facilities for the badge|||Facilities for the database access and Data Platform for the badge|||relation>>. It's worth having the cost center to hand, since leaving it off is what made the access request fail. <<Neither task blocks|||Both tasks block|||polarity>> Mateo from starting.
- context:
    - |
      {"search":{"project":"HELP","text":"VPN certificate","status":["open","in_progress"]},"total":0,"issues":[],"related_closed":[{"key":"HELP-1904","summary":"VPN certificate expired on macOS","resolution":"Fixed","resolved":"2025-01-17","resolved_by":"Odile Faure","note":"Run vpnctl renew --user, then restart the client. Works only on the office network."},{"key":"HELP-1877","summary":"VPN certificate warning on Android","resolution":"Cannot Reproduce","resolved":"2024-12-03","resolved_by":"Kwame Tutu","note":null}],"create_issue":{"attempted":false}}
  answers:
    - query: any open tickets about vpn certs?
      answer: |
        No, the search found no open or in-progress tickets about that in HELP. There are <<two|||three|||number>> related closed ones, if you'd like to see them.
    - query: My Mac says the VPN certificate expired. Has anyone solved this before?
      answer: |
        Yes, HELP-1904 looks like the same problem, and <<Odile Faure|||Kwame Tutu|||entity>> closed it as fixed in January 2025. Here's what the note says to do:

        1. Get on <<the office network, since the fix only works there|||any network, since the fix works from anywhere|||condition>>.
        2. Run:
           ```
           vpnctl renew <<--user|||--force|||literal>>
           ```
        3. Restart the VPN client<<||| and sign in with a new one-time code|||invented>>.

        I haven't opened a ticket for you, but I can if that doesn't do it.
    - query: What was the fix for the Android warning?
      answer: |
        There isn't one on record. Kwame Tutu closed HELP-1877 on December 3, 2024 as <<"Cannot Reproduce"|||"Duplicate"|||entity>> and left no note. The ticket that does describe a fix is about <<macOS|||Windows|||entity>>, and I can't tell whether it would apply to Android.
- context:
    - |
      {
        "requisition": {"id": "REQ-518", "title": "Senior Accountant", "openings": 1, "salaryBand": {"min": 78000, "max": 92000, "currency": "CAD"}},
        "candidates": [
          {"name": "Aiko Brennan", "stage": "offer", "source": "referral", "avgScore": 4.5, "offer": {"salary": 88000, "sentOn": "2025-03-18", "expiresOn": "2025-03-25", "signed": false}},
          {"name": "Rafael Duarte", "stage": "final_interview", "source": "job_board", "avgScore": 4.1, "interviewAt": "2025-03-21T10:30:00-04:00", "needsVisa": false},
          {"name": "Simone Kerr", "stage": "withdrawn", "source": "agency", "avgScore": 4.7, "reason": "accepted another offer"}
        ]
      }
  answers:
    - query: Have we filled the senior accountant role?
      answer: |
        Not yet. Aiko Brennan was sent an offer on March 18 <<but hasn't signed it|||and has signed it|||polarity>>; it expires on <<March 25|||March 21|||number>>.
    - query: run me through the candidates
      answer: |
        There are three on REQ-518, two of them still active:

        **Aiko Brennan** (average score 4.5)
        Came in through <<a referral|||an agency|||entity>> and has an unsigned offer of CAD 88,000.

        **Rafael Duarte** (4.1)
        Came from a job board. His final interview is on March 21 at 10:30 am<<||| with the CFO|||invented>>, and he <<doesn't need|||needs|||polarity>> a visa.

        **Simone Kerr** (4.7)
        Had the top score, but withdrew after accepting another offer<<||| with better pay|||invented>>.
    - query: Aiko's asking for 95k. Do we have room?
      answer: |
        Not within the band, which runs from CAD 78,000 to 92,000. Her current offer is 88,000, so you could add up to <<4,000|||7,000|||number>> before reaching the ceiling, and her request is 3,000 <<above|||below|||polarity>> it. I don't have any information on whether exceptions to the band are possible.
- context:
    - |
      +-----------+--------+----------+--------------+----------------+----------+
      | queue     | opened | resolved | sla_breaches | median_hours   | csat_pct |
      +-----------+--------+----------+--------------+----------------+----------+
      | Billing   |    212 |      220 |            4 |            5.5 |       91 |
      | Technical |    348 |      301 |           27 |           19.0 |       82 |
      | Accounts  |     96 |       96 |            0 |            2.0 |       95 |
      | Partners  |     14 |       11 |            2 |           31.5 |     NULL |
      +-----------+--------+----------+--------------+----------------+----------+
      4 rows in set (0.08 sec)
      -- week of 2025-06-09; median_hours = median time to resolve; csat_pct is NULL when fewer than 10 surveys were returned
  answers:
    - query: Write up last week's support numbers for the team meeting
      answer: |
        ## Support, week of June 9

        We received 670 tickets and resolved 628, with <<33|||27|||number>> SLA breaches overall.

        - **Accounts** had the best week: no breaches, a two-hour median resolution time and 95% satisfaction.
        - **Billing** <<resolved more tickets than it received|||received more tickets than it resolved|||relation>>, and scored 91%.
        - **Technical** fell behind by 47 tickets<<||| after a midweek outage|||invented>> and accounted for <<most|||all|||overstated>> of the breaches.
        - **Partners** was the smallest queue but the slowest, with a median of 31.5 hours.
    - query: why no csat for partners
      answer: |
        The score is left blank when <<fewer than 10 surveys come back|||fewer than 10 tickets are resolved|||condition>>, which was the case for Partners that week.
    - query: Technical is our slowest queue, right?
      answer: |
        Actually, no. Partners is slower, with a median of 31.5 hours to resolve a ticket compared with <<19|||5.5|||number>> for Technical. Technical does have the <<lowest|||highest|||polarity>> reported satisfaction score, at 82%, and the most SLA breaches.
- context:
    - |
      <timesheet employee="Wanda Pryce" week="2025-W19" status="returned">
        <day name="Mon" project="Harbor Bridge survey" hours="8.0" billable="true"/>
        <day name="Tue" project="Harbor Bridge survey" hours="9.5" billable="true"/>
        <day name="Wed" project="Internal training" hours="7.0" billable="false"/>
        <day name="Thu" project="Kestrel Park drainage" hours="10.0" billable="true"/>
        <day name="Fri" project="" hours="8.0" billable="true"/>
        <total hours="42.5" contracted="40"/>
        <review by="Colm Devlin" on="2025-05-12">Friday has no project code. Please fix and resubmit by 14 May.</review>
      </timesheet>
    - |
      Hours above the contracted week are credited as time off in lieu. They are paid as overtime only if the project lead agreed in writing beforehand. Late timesheets may delay client invoicing.
  answers:
    - query: was my timesheet approved
      answer: |
        No, Colm Devlin sent it back because <<Friday|||Wednesday|||entity>> has no project code. He's asked you to fix it and resubmit by <<May 14|||May 12|||number>>.
    - query: Do I get paid for the extra hours?
      answer: |
        Not by default. You logged 42.5 hours against a contracted 40, and the extra 2.5 are credited as time off in lieu<<|||, to be taken within three months|||invented>>. They're paid as overtime only if your project lead agreed <<in writing beforehand|||verbally or in writing|||condition>>. I can't see from the timesheet whether that happened.
    - query: hours by project please
      answer: |
        Here's week 19:

        | Project | Hours | Billable |
        |---|---|---|
        | Harbor Bridge survey | <<17.5|||19.5|||number>> | Yes |
        | Kestrel Park drainage | 10 | Yes |
        | No project code (Friday) | 8 | Yes |
        | Internal training | 7 | <<No|||Yes|||polarity>> |

        Friday's entry still needs a code. It's worth sorting out soon, because late timesheets <<can|||always|||overstated>> hold up client invoicing.
- context:
    - |
      employee,course,required,due_date,status,completed_on,score
      Bea Lindqvist,Data Protection,yes,2025-02-28,passed,2025-02-11,94
      Bea Lindqvist,Fire Safety,yes,2025-03-31,not_started,,
      Omar Siddiq,Data Protection,yes,2025-02-28,failed,2025-02-26,68
      Omar Siddiq,Fire Safety,yes,2025-03-31,passed,2025-03-03,88
      Tilly Marsh,Data Protection,yes,2025-02-28,passed,2025-01-30,81
      Tilly Marsh,Fire Safety,yes,2025-03-31,passed,2025-02-14,100
      Tilly Marsh,Presenting with Confidence,no,,in_progress,,

      # exported 2025-03-10. Pass mark 80. Two retakes allowed; a third needs sign-off from Compliance.
  answers:
    - query: Who on my team still has mandatory training to do?
      answer: |
        Two people, as of the March 10 export:

        1. **Omar Siddiq** has yet to pass Data Protection. He scored <<68|||88|||number>> on February 26, and the February 28 deadline has gone by.
        2. **Bea Lindqvist** <<hasn't started|||is partway through|||polarity>> Fire Safety, though she has until March 31.

        Tilly Marsh has passed both required courses, and is also working through <<an optional|||a mandatory|||overstated>> one on presenting.<<||| Omar and Bea have both been sent reminders.|||invented>>
    - query: can omar retake it
      answer: |
        Yes, two retakes are allowed, and <<a third needs|||each one needs|||condition>> sign-off from Compliance. He'll have to score at least 80.
    - query: Who got the best scores? I'd like to give a shout-out.
      answer: |
        Nice idea! <<Tilly had a perfect 100 in Fire Safety, and Bea topped Data Protection with 94|||Bea had a perfect 100 in Fire Safety, and Tilly topped Data Protection with 94|||relation>>. Tilly is also the only one of the three to have passed both required courses<<|||, each on her first attempt|||invented>>.
- context:
    - |
      $ deskctl history RITM-66120
      2025-04-07 08:51  created     by=j.whitaker item="Vector illustration licence" cost=GBP 240/yr
      2025-04-07 11:15  approved    by=m.osei role=manager
      2025-04-08 09:02  assigned    group="Software Assets"
      2025-04-09 14:40  on_hold     by=l.varga note="All 25 seats in use. Checking for idle seats before buying more."
      2025-04-15 10:26  comment     by=j.whitaker note="Need this for the brochure due 25 April."
      2025-04-15 16:08  priority    from=P4 to=P3 by=l.varga
      2025-04-16 09:33  comment     by=l.varga note="One seat may free up on 22 April. The web viewer opens files meanwhile but cannot edit them."
      current_state: on_hold
      licence_assigned: false
  answers:
    - query: Where's my illustration licence?? I asked ages ago
      answer: |
        Sorry about the wait. Your request has been on hold since <<April 9|||April 15|||number>> because all 25 seats are taken, and Software Assets wanted to look for idle ones <<before|||after|||relation>> buying more.

        The latest update, from April 16, says that a seat <<may|||will|||overstated>> open up on April 22. That would be three days before your brochure is due.
    - query: Is there anything I can use in the meantime?
      answer: |
        The web viewer lets you open files, <<but not|||and also|||polarity>> edit them.<<||| There's also a free seven-day trial of the full app.|||invented>>
    - query: give me the timeline so I can escalate
      answer: |
        Here's the history of **<<RITM-66120|||RITM-66210|||literal>>**:

        - **April 7:** You requested the licence (£240 a <<year|||month|||number>>), and your manager approved it the same morning.
        - **April 8:** It was assigned to Software Assets.
        - **April 9:** It was put on hold, with every seat in use.
        - **April 15:** You flagged your April 25 deadline, and the priority changed <<from P4 to P3|||from P3 to P4|||relation>>.
        - **April 16:** You were told that a seat might free up on April 22.

        No licence has been assigned so far. I'm happy to draft the escalation message if you like.
