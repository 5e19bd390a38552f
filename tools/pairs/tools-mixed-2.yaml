# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"ticket":{"id":88214,"subject":"Invoice PDFs render blank","requester":"Colm Brady","org":"Ferrow Logistics","plan":"Business","priority":"high","status":"waiting_on_customer","assignee":"Yasmin Adel","comments":[{"at":"2026-03-16T09:12:00Z","by":"Colm Brady","public":true,"text":"Some invoices download as blank pages since Friday."},{"at":"2026-03-16T10:02:00Z","by":"Yasmin Adel","public":true,"text":"Could you send two affected invoice numbers? Printing from the preview works in the meantime."},{"at":"2026-03-16T10:05:00Z","by":"Yasmin Adel","public":false,"text":"Might be the custom font upload. Not reproduced yet."}],"linked_bug":null}}
    - |
      Support targets, Business plan: first reply within 2 hours for high priority and 8 hours for normal priority. The resolution clock pauses while a ticket is waiting on the customer. Tickets with no customer reply for 7 days close automatically, unless they are linked to an open bug.
  answers:
    - query: did we hit first response SLA on 88214
      answer: |
        Yes. Yasmin replied after <<50|||15|||number>> minutes, well inside the two-hour target for <<high|||normal|||entity>> priority.
    - query: What happens if Colm never gets back to us?
      answer: |
        The ticket will close automatically after seven days without a reply<<|||, following a reminder on day five|||invented>>. Tickets <<linked to an open bug|||marked high priority|||condition>> are exempt, but this one has no bug linked. In the meantime, the resolution clock <<is paused|||keeps running|||polarity>>.
    - query: I'm taking over the Ferrow ticket. Brief me.
      answer: |
        ### #88214: Invoice PDFs render blank

        **Problem:** Colm Brady reported on March 16 that <<some|||all|||overstated>> invoices have been downloading as blank pages since Friday.

        **So far:**
        - Yasmin Adel asked for two affected <<invoice numbers|||screenshots|||entity>>.
        - She offered printing from the preview as a workaround.
        - Her internal note says the custom font upload <<might be|||is definitely|||overstated>> the cause. She hasn't reproduced the problem.

        **Status:** high priority, waiting on the customer.<<||| Engineering has been notified.|||invented>>
- context:
    - |
      {"query":"cordless stick vacuum","max_price_cents":30000,"hits":[{"name":"Zephra S2","price_cents":17900,"was_cents":22900,"runtime_min":35,"weight_kg":2.1,"hepa":false,"rating":4.2,"reviews":1874,"stock":"in_stock"},{"name":"Dustline Pet Pro","price_cents":26900,"was_cents":null,"runtime_min":60,"weight_kg":3.0,"hepa":true,"rating":4.7,"reviews":612,"stock":"low","units_left":3,"includes":["pet brush","crevice tool"]},{"name":"Korrin Air","price_cents":21500,"was_cents":null,"runtime_min":45,"weight_kg":1.6,"hepa":true,"rating":4.4,"reviews":95,"stock":"out_of_stock","restock_date":null}]}
  answers:
    - query: any of them on sale?
      answer: |
        The <<Zephra S2|||Korrin Air|||entity>> is, at $179 instead of $229<<||| until Sunday|||invented>>.
    - query: I have two cats and need a HEPA filter. What can I buy today?
      answer: |
        Go for the **Dustline Pet Pro** at $269. It's the only HEPA model in these results that's in stock, and there are just <<three|||six|||number>> left. It comes with a pet brush and <<a crevice tool|||a spare battery|||entity>>.

        The Korrin Air has a HEPA filter too, but it's sold out <<with no restock date|||until next week|||invented>>.
    - query: Compare the cordless vacuums under $300
      answer: |
        I found three:

        | Model | Price | Runtime | Weight | HEPA | Rating |
        |---|---|---|---|---|---|
        | Zephra S2 | $179 | 35 min | 2.1 kg | <<No|||Yes|||polarity>> | 4.2 |
        | Korrin Air | $215 | <<45|||60|||number>> min | 1.6 kg | Yes | 4.4 |
        | Dustline Pet Pro | $269 | 60 min | 3.0 kg | Yes | 4.7 |

        The Dustline has the <<best rating|||most reviews|||relation>>, but it's also the heaviest. The Korrin is the lightest<<||| and quietest|||invented>>, though it's out of stock right now.
- context:
    - |
      date,merchant,category,amount,status
      2026-04-01,Larkfield Apartments,Rent,-1425.00,posted
      2026-04-02,Greenbasket,Groceries,-86.20,posted
      2026-04-03,Tessel Inc Payroll,Income,2310.55,posted
      2026-04-05,Streamora,Subscriptions,-13.99,posted
      2026-04-05,Streamora,Subscriptions,-13.99,posted
      2026-04-07,Pinecrest Outfitters,Refund,54.00,posted
      2026-04-09,Greenbasket,Groceries,-63.80,posted
      2026-04-10,Voltway Charging,Transport,-25.00,pending
      # account: Everyday Checking, currency: USD, range: 2026-04-01..2026-04-10
  answers:
    - query: grocery spend so far in april?
      answer: |
        Through April 10 you've spent <<$150.00|||$160.00|||number>>, over two purchases at Greenbasket.
    - query: Did I get double charged for anything?
      answer: |
        Possibly. There are two $13.99 charges from <<Streamora|||Voltway Charging|||entity>> on April 5, and <<both have posted|||one is still pending|||relation>>. I can't tell from the transactions whether that's an error or two separate subscriptions, so it's worth asking them.<<||| You have 60 days to dispute it with the bank.|||invented>>
    - query: What came in and went out of checking this month?
      answer: |
        Here's April 1–10 for Everyday Checking.

        **Money in**
        - Pay from Tessel Inc: $2,310.55 on April <<3|||1|||number>>
        - Refund from Pinecrest Outfitters<<||| for a returned jacket|||invented>>: $54.00

        **Money out**
        - Rent: $1,425.00<<|||, paid by autopay|||invented>>
        - Groceries: $150.00
        - Streamora: two charges of $13.99
        - Voltway Charging: $25.00 (<<still pending|||posted|||polarity>>)
- context:
    - |
      {"reservation":{"code":"CM-30476","hotel":"Casa Mirlo","city":"Seville","check_in":"2026-09-21","check_out":"2026-09-25","nights":4,"room":"Courtyard Double","rate_plan":"semi_flex","currency":"EUR","nightly_cents":14200,"room_total_cents":56800,"paid_cents":14200,"balance_due":"at_check_in","breakfast_included":false,"breakfast_pp_cents":1600,"requests":[{"type":"crib","status":"confirmed","fee_cents":0},{"type":"early_check_in","time":"11:00","status":"requested"}],"standard_check_in":"15:00"}}
    - |
      Semi-flex rate: cancel free of charge until 7 days before arrival. After that, the first night is non-refundable. No-shows are charged for the whole stay. Early check-in depends on availability and is confirmed on the morning of arrival.
  answers:
    - query: is breakfast included
      answer: |
        <<No, it's|||Yes, although it's normally|||polarity>> €16 per person.
    - query: What would I lose if I cancelled three days before?
      answer: |
        You'd lose <<the first night, which is €142|||the whole stay, which is €568|||condition>>. Free cancellation on your semi-flex rate ends <<seven|||four|||number>> days before arrival, so three days out is too late for that. If you do decide against going, be sure to cancel, because no-shows pay for every night.
    - query: We land at 9am with a baby. Is everything set at the hotel?
      answer: |
        Mostly! You have a Courtyard Double at Casa Mirlo for September 21–25.

        - **Crib:** confirmed, <<at no charge|||at €16 a night|||number>>.
        - **Early check-in at 11:00:** <<requested, but it depends on availability|||guaranteed|||overstated>>. The standard time is 3 pm.<<||| Reception will hold your bags if you're early.|||invented>>
        - **Payment:** you've paid €142, and the other €426 for the room is due at <<check-in|||check-out|||entity>>.

        Have a lovely time in Seville!
- context:
    - |
      {"namespace":"search","pods":[{"name":"indexer-0","phase":"Running","ready":true,"restarts":0,"node":"pool-a-3","memory":{"used_mi":1410,"limit_mi":2048}},{"name":"indexer-1","phase":"CrashLoopBackOff","ready":false,"restarts":17,"node":"pool-a-5","last_termination":{"reason":"OOMKilled","exit_code":137,"at":"2026-05-19T06:41:52Z"},"memory":{"used_mi":null,"limit_mi":2048}},{"name":"query-gw-7d9f","phase":"Running","ready":true,"restarts":1,"node":"pool-b-1"},{"name":"reindex-job-x2","phase":"Pending","ready":false,"restarts":0,"node":null,"event":"0/6 nodes available: insufficient cpu"}]}
  answers:
    - query: why hasn't the reindex job started
      answer: |
        It's stuck in Pending because none of the six nodes has enough <<CPU|||memory|||entity>> for it.
    - query: What's wrong with indexer-1?
      answer: |
        It's crash-looping, with <<17|||137|||number>> restarts so far. The last time it went down, at 06:41 UTC on May 19, it was killed for running out of memory<<||| while merging a large segment|||invented>>. Its limit is 2048 Mi, <<the same as|||half that of|||relation>> indexer-0, which is running fine.
    - query: health check on the search namespace
      answer: |
        **<<Two|||Three|||number>> of the four pods are ready.**

        Healthy:
        - `indexer-0`, using 1410 of 2048 Mi, with no restarts
        - `query-gw-7d9f`, which has restarted once<<||| after a config reload|||invented>>

        Unhealthy:
        - `indexer-1` on `<<pool-a-5|||pool-a-3|||literal>>` is in CrashLoopBackOff and was last OOM-killed
        - `reindex-job-x2` is pending and <<has no node yet|||is assigned to pool-b-1|||relation>>

        Want me to pull the logs for `indexer-1`?
- context:
    - |
      {"patient":"Walter Osei","pharmacy":{"name":"Birchgate Pharmacy","branch":"Canal Street","closes":"19:00"},"refill_results":[{"drug":"Lisinopril 10 mg","qty":90,"status":"ready_for_pickup","copay_cents":600,"refills_left":2,"hold_until":"2026-07-18"},{"drug":"Atorvastatin 20 mg","qty":30,"status":"awaiting_prescriber","refills_left":0,"renewal_sent_to":"Dr. Feld","renewal_sent_at":"2026-07-08T11:20:00","copay_cents":null},{"drug":"Metformin 500 mg","qty":60,"status":"rejected_by_insurer","reason":"refill_too_soon","eligible_on":"2026-07-22","refills_left":4}],"delivery_enrolled":false}
  answers:
    - query: what do I owe for the lisinopril
      answer: |
        Your copay is <<$6|||$60|||number>> for a quantity of 90.
    - query: How come the metformin didn't go through? Am I out of refills?
      answer: |
        You still have <<four|||two|||number>> refills on it. <<Your insurer|||Dr. Feld|||entity>> turned the request down because it's too soon, and you'll be eligible on July 22<<|||, when it will be filled automatically|||invented>>. If you're likely to run out before then, please speak to the pharmacist.
    - query: Refill all three of Dad's prescriptions
      answer: |
        Only one of the three is ready.

        1. **Lisinopril 10 mg** can be picked up at Birchgate Pharmacy on Canal Street. They'll hold it until <<July 18|||July 22|||number>>.
        2. **Atorvastatin 20 mg** has no refills left. A renewal request went to Dr. Feld on July 8 and <<is awaiting a response|||has been approved|||polarity>>.
        3. **Metformin 500 mg** was rejected by insurance as <<too early|||not covered|||entity>>.

        The pharmacy closes at 7 pm.<<||| Bring his insurance card when you go.|||invented>>
- context:
    - |
      {"experiment":"checkout_single_page","state":"running","started":"2026-02-02","planned_end":"2026-03-02","primary_metric":"purchase_rate","variants":[{"key":"control","users":18200,"purchase_rate":0.040,"avg_order_cents":6410},{"key":"single_page","users":18150,"purchase_rate":0.043,"avg_order_cents":6225}],"relative_lift":0.075,"p_value":0.15,"significant":false,"guardrails":[{"metric":"page_load_ms","status":"ok"},{"metric":"payment_errors","status":"ok"}],"owner":"Leila Daher"}
    - |
      Experiment rules: a variant may ship only when the primary metric is significant at p below 0.05 and no guardrail is breached. Tests run to their planned end date unless a guardrail is breached. Extensions need approval from the analytics lead.
  answers:
    - query: can we stop the checkout test early?
      answer: |
        Not under the rules. It has to run until March 2 unless <<a guardrail is breached|||the lift passes 10%|||condition>>, and both guardrails are fine.
    - query: Single page is winning, so can we ship it?
      answer: |
        Not yet. It's ahead, with a purchase rate of 4.3% against 4.0%, but the p-value is <<0.15|||0.075|||number>>. To ship, you need a p-value under 0.05 <<and|||or|||condition>> no breached guardrails.

        If you want to run the test for longer than planned, <<the analytics lead|||the product director|||entity>> has to approve that.
    - query: Draft a status update on checkout_single_page
      answer: |
        **Single-page checkout test: still running**

        - **Timing:** started February 2, due to end March 2
        - **Sample:** a little over 18,000 users per variant<<|||, mostly on mobile|||invented>>
        - **Purchase rate:** a 7.5% relative lift, which is <<not statistically significant|||statistically significant|||polarity>>
        - **Average order:** <<$62.25 on the new page and $64.10 on control|||$64.10 on the new page and $62.25 on control|||relation>>
        - **Guardrails:** page load and payment errors are both OK

        Questions can go to the owner, Leila Daher.
- context:
    - |
      {"near":"Aldwick Station","category":"coffee","local_time":"2026-03-21T17:40:00","places":[{"name":"Moth & Kettle","distance_m":180,"open_now":true,"closes":"18:00","rating":4.8,"wifi":false,"outdoor_seating":true,"wheelchair_entrance":true,"address":"9 Tanner Row"},{"name":"Platform Nine Roasters","distance_m":450,"open_now":true,"closes":"21:00","rating":4.3,"wifi":true,"outdoor_seating":false,"wheelchair_entrance":null,"address":"62 Viaduct Street"},{"name":"Bruna's","distance_m":90,"open_now":false,"opens_next":"2026-03-22T08:00:00","rating":4.5,"wifi":true,"outdoor_seating":false,"wheelchair_entrance":false,"address":"1 Station Approach"}]}
  answers:
    - query: is bruna's open
      answer: |
        No, it's closed and reopens at <<8|||9|||number>> tomorrow morning.
    - query: Need somewhere with wifi to work for a couple of hours
      answer: |
        Try Platform Nine Roasters at <<62 Viaduct Street|||9 Tanner Row|||literal>>, 450 m from the station. It has Wi-Fi<<||| and plenty of power outlets|||invented>> and stays open until 9 pm. Moth & Kettle is <<closer|||farther|||polarity>>, but it has no Wi-Fi and shuts in 20 minutes.
    - query: Which of these cafes can I get into with a wheelchair?
      answer: |
        Only one is listed as having an accessible entrance:

        - **Moth & Kettle** has a wheelchair entrance<<||| and an accessible restroom|||invented>>. It's <<180|||90|||number>> m away and has outdoor seating, but it closes at 6 pm.
        - **Platform Nine Roasters** <<has no entrance information listed, so I'd check with them first|||has steps at the door|||invented>>.
        - **Bruna's** doesn't have one, and it's closed at the moment anyway.
- context:
    - |
      PAYSLIP 2026-05
      employee: Anselm Roake
      pay_date: 2026-05-29
      base_pay: $4,200.00
      overtime: $315.00 (7.5 h at $42.00)
      gross: $4,515.00
      income_tax: $722.40
      retirement_employee: $210.00 (5% of base)
      health_premium: $148.00 (previous month: $96.00; change reason: dependent added)
      net: $3,434.60
      retirement_employer_match: $168.00 (not deducted from pay)
      deposit_account: checking ending 3051
      note: 4 h overtime from 2026-05-26 missed the cutoff and will be paid in June
  answers:
    - query: take-home for May?
      answer: |
        Your take-home pay is <<$3,434.60|||$4,515.00|||number>>, going to your <<checking|||savings|||entity>> account ending in 3051 on May 29.
    - query: I worked 11.5 hours of overtime but this looks short
      answer: |
        You're right that it isn't all there. This payslip covers 7.5 hours at $42, or $315. The other four hours, from May 26, <<missed the cutoff|||weren't approved by your manager|||entity>> and will be paid in June<<||| as a separate deposit|||invented>>.
    - query: Explain my deductions
      answer: |
        Three things came out of your $4,515 gross pay:

        1. **Income tax:** $722.40
        2. **Retirement:** $210, which is 5% of your <<base|||gross|||entity>> pay
        3. **Health premium:** $148, up from $96 because <<a dependent was added|||the insurer raised its rates|||entity>>

        Your employer also put in a $168 retirement match<<|||, which vests after two years|||invented>>. That <<isn't|||is also|||polarity>> taken from your pay.
- context:
    - |
      {"site":"Rooftop array","date":"2026-06-14","solar_kwh":31.5,"home_use_kwh":22.0,"grid":{"imported_kwh":2.5,"exported_kwh":9.0,"export_rate_cents_per_kwh":8},"battery":{"net_charged_kwh":3.0,"level_pct":86,"backup_reserve_pct":20,"storm_mode":false},"top_loads":[{"name":"Car charger","kwh":8.4},{"name":"Heat pump","kwh":5.1},{"name":"Dryer","kwh":2.7}],"panels":{"total":18,"reporting":17,"faults":[{"panel":"B4","code":"NO_COMMS","since":"2026-06-12T09:30:00"}]}}
  answers:
    - query: how much did I earn from exports on the 14th
      answer: |
        You exported <<9 kWh|||2.5 kWh|||number>> at 8 cents each, which comes to 72 cents.
    - query: Are all my panels working?
      answer: |
        Seventeen of your 18 panels are reporting. Panel <<B4|||D4|||literal>> has had a communication fault since the morning of June 12<<|||, caused by a loose connector|||invented>>. The data doesn't show whether it's still producing power, so you may want to ask your installer.
    - query: daily energy summary
      answer: |
        ☀️ On June 14 you <<generated more than you used|||used more than you generated|||relation>>.

        - **Solar:** 31.5 kWh<<|||, your best day this month|||invented>>
        - **Home use:** 22 kWh
        - **Grid:** 2.5 kWh in, 9 kWh out
        - **Battery:** 86% full, with the backup reserve set at 20%

        The biggest load was the <<car charger|||heat pump|||entity>>, at 8.4 kWh. One panel isn't reporting.
- context:
    - |
      train | from      | to        | sched | expected | platform | status
      ------+-----------+-----------+-------+----------+----------+---------------------------
      R212  | Eastmere  | Holloway  | 17:05 | 17:42    | 3        | delayed (signal fault)
      X40   | Eastmere  | Holloway  | 17:20 | --       | --       | cancelled (train fault)
      R214  | Eastmere  | Holloway  | 17:35 | 17:50    | 5        | delayed (congestion)
      S9    | Eastmere  | Airport   | 17:28 | 17:28    | 1        | on time
      board updated 16:58
    - |
      Delay refunds: if you arrive 30 to 59 minutes late, you can claim 50% of a single fare; at 60 minutes or more, 100%. Claims must be made online within 28 days. If your train is cancelled, your ticket is valid on the next service to the same destination. Season ticket holders are compensated automatically.
  answers:
    - query: airport train running ok?
      answer: |
        Yes, the S9 is on time for 17:28 from platform <<1|||3|||number>>.
    - query: I'm booked on the X40. Do I need a new ticket?
      answer: |
        No. The X40 is cancelled because of a <<train|||signal|||entity>> fault, so your ticket is valid on <<the next service to Holloway|||any service this week|||condition>>. The first one expected to leave is the delayed R212, at 17:42 from platform 3.<<||| Your seat reservation carries over too.|||invented>>
    - query: Will I get money back for the 17:05 being late?
      answer: |
        You might. The R212 is expected to leave 37 minutes late, but refunds depend on how late you **<<arrive|||depart|||condition>>**:

        - **30–59 minutes:** half of a single fare
        - **60 minutes or more:** the full single fare

        You'd need to claim <<online|||at the ticket office|||entity>> within <<28|||30|||number>> days. If you hold a season ticket, compensation is automatic.
- context:
    - |
      {"action":"cancel_membership","success":true,"member":"Priya Raman","club":"Ironleaf Fitness Northside","plan":{"name":"Flex Plus","monthly_cents":5900},"requested_at":"2026-08-04T12:31:00","notice_days":30,"access_ends":"2026-09-03","final_charge":{"date":"2026-08-15","amount_cents":3800,"prorated":true},"termination_fee_cents":0,"add_ons":[{"name":"Locker rental","monthly_cents":800,"cancelled":false,"cancel_via":"front_desk"}],"unused_pt_sessions":{"count":3,"refundable":false,"expire":"2026-09-03"},"confirmation":"CX-19D7"}
  answers:
    - query: will i be billed again for the membership
      answer: |
        Once more: a prorated <<$38|||$59|||number>> on August 15. There's no termination fee.
    - query: What about my personal training sessions and my locker?
      answer: |
        You have three unused training sessions. They <<can't|||can|||polarity>> be refunded and they expire on September 3, so try to fit them in<<||| or transfer them to a friend|||invented>>.

        The $8-a-month locker rental hasn't been cancelled. You'll need to do that <<at the front desk|||in the app|||entity>>.
    - query: Cancel my gym membership please
      answer: |
        Done. Your Flex Plus membership at Ironleaf Fitness Northside is cancelled (confirmation **<<CX-19D7|||CX-17D9|||literal>>**).<<||| A copy is on its way to your inbox.|||invented>>

        What happens next:
        - You keep access until <<September 3|||August 15|||number>>, the end of the 30-day notice period.
        - Your last membership charge is $38.
        - Your locker rental <<is still active and has to be cancelled at the front desk|||ends automatically along with the membership|||polarity>>.
        - Your three remaining training sessions expire when your access does.
