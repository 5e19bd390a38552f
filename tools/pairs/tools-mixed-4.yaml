# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"rma":"RT-48A2","order":"NB-20931","created":"2026-01-09","items":[{"name":"Merino crew sweater","size":"M","paid_cents":7800,"reason":"too_small","accepted":true},{"name":"Corduroy trousers","size":"32","paid_cents":6400,"reason":"changed_mind","accepted":true},{"name":"Silk scarf","paid_cents":2900,"accepted":false,"rejection":"FINAL_SALE"}],"refund":{"method":"original_payment","card":"Visa 9014","label_fee_cents":650,"expected_cents":13550,"status":"awaiting_parcel"},"drop_off":{"by":"2026-01-23","at":"any Postbee counter","qr_url":"https://returns.northbolt.example/qr/48A2","printer_needed":false}}
    - |
      The $6.50 label fee is waived if you choose store credit or an exchange. Items must be unworn with tags attached. Final sale items can be returned only if they are faulty. Refunds usually appear 5 to 8 days after the parcel reaches our warehouse.
  answers:
    - query: can I avoid the label fee
      answer: |
        Yes, it's waived if you <<take store credit or an exchange|||drop the parcel off yourself|||condition>>.
    - query: Why can't I send the scarf back?
      answer: |
        The silk scarf was a final sale item, and those <<can be returned only if they're faulty|||can't be returned under any circumstances|||condition>>. If there's something wrong with it, let me know. The sweater and trousers were both accepted for return<<|||, and you'll keep the loyalty points you earned on them|||invented>>.
    - query: ok what do I do now to finish the return
      answer: |
        Here's how it works:

        1. Pack the sweater and trousers, unworn and with their tags on<<|||, in the original box|||invented>>.
        2. Open your QR code at <<https://returns.northbolt.example/qr/48A2|||https://northbolt.example/labels/48A2|||literal>>. You don't need a printer.
        3. Drop the parcel at any Postbee counter by January 23.

        You should get **$135.50** back on your Visa, after the $6.50 label fee. It <<usually|||always|||overstated>> shows up 5 to 8 days after <<the parcel reaches the warehouse|||you drop it off|||condition>>.
- context:
    - |
      {"loan":{"type":"auto","vehicle":"2023 Halden Crest","account":"AL-771204","principal_cents":1128000,"apr":6.4,"monthly_cents":38750,"payments_remaining":32,"next_due":"2026-06-05","past_due_cents":0},"payoff_quote":{"good_through":"2026-05-30","accrued_interest_cents":4950,"prepayment_penalty_cents":0,"lien_release_fee_cents":1500,"total_cents":1134450,"accepted_methods":["wire","cashiers_check"],"reference":"PO-5518"},"title":{"held_by":"lender","mailed_within_days_of_payoff":15},"autopay":{"active":true,"stops_automatically_on_payoff":false}}
  answers:
    - query: is there a penalty for paying the car off early
      answer: |
        <<No, there's no|||Yes, there's a|||polarity>> prepayment penalty. The payoff does include a $15 <<lien release|||wire|||entity>> fee.
    - query: The payoff is higher than my balance. How come?
      answer: |
        The quote adds two things to your $11,280 principal: <<$49.50 of accrued interest and a $15 lien release fee|||$15 of accrued interest and a $49.50 lien release fee|||relation>>. That makes $11,344.50, and the figure is good through <<May 30|||June 5|||number>>.
    - query: Walk me through paying it off
      answer: |
        Congratulations on getting this close!

        1. **Send $11,344.50** by May 30, by wire or <<cashier's check|||debit card|||entity>>. The quote's reference is <<PO-5518|||PO-5581|||literal>>.
        2. **Check your autopay.** It's active and <<won't stop by itself|||stops by itself|||polarity>> when the loan is paid.
        3. **Watch for the title.** The lender mails it within 15 days of payoff<<|||, and notifies the DMV for you|||invented>>.
- context:
    - |
      {"bag_report":{"file":"OSLTA40917","passenger":"Greta Amundsen","filed":"2026-12-19T22:10","bags":[{"tag":"TA662014","description":"red hard-shell suitcase","status":"located","location":"Frankfurt","forwarding":{"flight":"TA 860","arrives":"2026-12-21T12:20","loaded":false}},{"tag":"TA662015","description":"black ski bag","status":"tracing","location":null,"last_scan":{"airport":"Toronto","at":"2026-12-18T18:44"}}],"delivery":{"address":"Fjellro Lodge, Geilo","scheduled":null},"expenses_claimed_cents":0}}
    - |
      While your bag is delayed we reimburse essential clothing and toiletries up to €75 a day for five days, if you are away from home. Rental of sports equipment is covered up to €200 in total. Receipts are required. A bag not found within 21 days is treated as lost.
  answers:
    - query: have they found my skis
      answer: |
        Not yet, I'm afraid. The ski bag is still being traced and was last scanned in <<Toronto|||Frankfurt|||entity>> on December 18.
    - query: Can I rent skis and buy some clothes on the airline?
      answer: |
        Yes. Sports equipment rental is covered up to €200 <<in total|||per day|||condition>>. Essential clothes and toiletries are reimbursed up to €75 a day for five days, <<as long as you're away from home|||even if you're at home|||condition>>. Keep your receipts, as you'll need them<<||| to file within 30 days|||invented>>.
    - query: status of both bags please
      answer: |
        One has been found and one hasn't.

        **Red suitcase (<<TA662014|||TA662015|||literal>>)**
        It's in Frankfurt and is due to come on TA 860, arriving December 21 at 12:20. It <<hasn't been loaded yet|||is already on board|||polarity>>.

        **Black ski bag**
        Still being traced. If it isn't found within <<21|||five|||number>> days, it's treated as lost.

        The delivery address on file is Fjellro Lodge in Geilo, but no delivery has been scheduled.<<||| The courier will call an hour ahead.|||invented>>
- context:
    - |
      AGENDA Thursday 2026-09-17 (calendars: Work, Family)
      08:15-08:45 | Family | School drop-off | Fernhill Primary
      09:30-10:30 | Work   | Budget review | Room 4B | organizer: Carmen Ruiz | you: accepted
      10:00-10:30 | Work   | Call with Delmar Freight | phone | organizer: you
      12:30-13:15 | Work   | Lunch and learn | CANCELLED by Anton
      15:00-16:00 | Work   | Interview: UX designer | video | you: not responded
      17:30-18:15 | Family | Nico's swim lesson | Westgate Pool | note: bring goggles
      all-day     | Family | Aunt Vi's birthday
  answers:
    - query: any clashes thursday?
      answer: |
        Yes, your 10:00 call with Delmar Freight overlaps the second half of the <<budget review|||UX designer interview|||entity>>.
    - query: When could I fit in two hours of focused work?
      answer: |
        Your longest gap between events is 10:30 am to <<3 pm|||4 pm|||number>>, now that <<Anton|||Carmen|||entity>> has cancelled the lunch and learn<<||| because of low sign-ups|||invented>>. Would you like me to block two hours in there?
    - query: What does my Thursday look like?
      answer: |
        **Morning**
        - 8:15: school drop-off at Fernhill Primary
        - 9:30: budget review in Room <<4B|||4D|||literal>>
        - 10:00: call with Delmar Freight, which overlaps the review. <<You organized the call and Carmen organized the review|||Carmen organized the call and you organized the review|||relation>>.

        **Afternoon**
        - 3:00: UX designer interview on video (you <<haven't replied|||have accepted|||polarity>>)
        - 5:30: Nico's swim lesson at Westgate Pool. Bring goggles<<||| and a swim cap|||invented>>.

        It's also Aunt Vi's birthday 🎂
- context:
    - |
      {"location":"Port Sabine","issued":"2026-09-08T11:00:00-05:00","storm":{"name":"Odalys","class":"tropical storm","max_wind_mph":65,"moving":"NW at 9 mph","may_strengthen_to":"category 1 hurricane"},"alerts":[{"event":"Hurricane Watch","area":"entire county"},{"event":"Storm Surge Warning","area":"coast","surge_ft":{"min":3,"max":5}}],"rain_in":{"min":6,"max":9},"earliest_winds":"2026-09-09T20:00:00-05:00","evacuation":[{"zone":"A","order":"mandatory","leave_by":"2026-09-09T12:00:00-05:00"},{"zone":"B","order":"voluntary"}],"user_zone":"B","shelters":[{"name":"Lamont High School","pets":true},{"name":"St. Brendan Hall","pets":false}]}
  answers:
    - query: do I have to evacuate
      answer: |
        You're in Zone B, where evacuation is <<voluntary|||mandatory|||overstated>> as of the 11 am update. Please keep an eye on official alerts in case that changes.
    - query: My mom's in zone A with her dog. What should she do?
      answer: |
        She needs to leave. Zone A is under a mandatory order, with a deadline of <<noon|||8 pm|||number>> on September 9. Of the two shelters listed, <<Lamont High School takes pets and St. Brendan Hall|||St. Brendan Hall takes pets and Lamont High School|||relation>> doesn't.<<||| Free buses are running to both.|||invented>> I hope you both stay safe.
    - query: How bad is this storm going to be?
      answer: |
        Odalys is a tropical storm with 65 mph winds, and it <<could|||will|||overstated>> strengthen into a Category 1 hurricane.

        - **Wind:** could arrive as early as 8 pm on September 9
        - **Rain:** 6 to 9 inches<<|||, with isolated tornadoes|||invented>>
        - **Surge:** 3 to 5 feet along the coast

        There's <<a hurricane watch for the whole county and a storm surge warning for the coast|||a storm surge warning for the whole county and a hurricane watch for the coast|||relation>>.
- context:
    - |
      {"eob":{"claim":"C-9920417","service_date":"2026-02-18","provider":"Riverside Imaging","in_network":true,"service":"MRI, left knee","billed_cents":210000,"allowed_cents":90000,"applied_to_deductible_cents":40000,"coinsurance_pct":20,"coinsurance_cents":10000,"plan_paid_cents":40000,"member_owes_cents":50000,"status":"processed","is_bill":false},"accumulators":{"deductible":{"limit_cents":150000,"met_cents":150000},"out_of_pocket":{"limit_cents":400000,"met_cents":160000}}}
    - |
      In-network providers may not bill you for the difference between their charge and the allowed amount. Once your deductible is met, you pay 20% for in-network care and 40% for out-of-network care. You may appeal a decision in writing within 180 days. We suggest waiting for the provider's bill before paying.
  answers:
    - query: have i met my deductible
      answer: |
        Yes, you've met the full $1,500. From here you pay <<20% in network and 40% out of network|||40% in network and 20% out of network|||relation>>.
    - query: It says $2,100!! Do I really have to pay that?
      answer: |
        No, your share is **$500**. Riverside Imaging is in network, so it can't bill you for the gap between its $2,100 charge and the <<$900|||$400|||number>> allowed amount.

        This statement isn't a bill, and the plan <<suggests waiting|||requires you to wait|||overstated>> for the provider's bill before you pay.<<||| Riverside offers interest-free payment plans.|||invented>>
    - query: How was my share of the MRI worked out, and can I dispute it?
      answer: |
        For your <<left|||right|||entity>> knee MRI on February 18, the plan allowed $900, split like this:

        | Part | Amount | Who pays |
        |---|---|---|
        | Deductible | $400 | You |
        | 20% coinsurance | $100 | You |
        | The rest | $400 | The plan |

        If you disagree, you can appeal <<in writing|||by phone|||entity>> <<within 180 days|||at any time|||condition>>. The claim number is <<C-9920417|||C-9902417|||literal>>.
- context:
    - |
      {"plan":{"workspace":"staging","applied":false,"summary":{"add":2,"change":1,"destroy":1},"changes":[{"address":"queue.emails_dlq","action":"create"},{"address":"vm.worker","action":"update","diff":{"size":{"before":"medium","after":"large"}},"requires_restart":true},{"address":"db.reports","action":"replace","cause":"storage_encrypted changed from false to true","final_snapshot":false}],"monthly_cost_delta_cents":6200,"policy_checks":[{"name":"require-owner-tag","level":"advisory","passed":false,"resource":"queue.emails_dlq"},{"name":"no-public-buckets","level":"mandatory","passed":true}]}}
  answers:
    - query: what'll this cost us
      answer: |
        The plan adds $62 a <<month|||day|||number>> to the <<staging|||production|||entity>> workspace's costs.
    - query: A policy check failed. Is that serious?
      answer: |
        The one that failed, `require-owner-tag`, is <<only advisory|||mandatory|||overstated>>. It flagged `<<queue.emails_dlq|||vm.worker|||literal>>`. The check against public buckets passed.

        I'd be more concerned about `db.reports`, which is going to be replaced <<without|||after|||polarity>> a final snapshot.
    - query: Is this plan safe to apply?
      answer: |
        **I'd hold off until you've looked at the database change.** Nothing has been applied yet.

        - 🔴 `db.reports` will be **replaced**, because storage encryption is being turned <<on|||off|||polarity>>. No final snapshot is set, so consider backing it up first.
        - 🟡 `vm.worker` goes from <<medium to large|||large to medium|||relation>> and needs a restart<<||| of about two minutes|||invented>>.
        - 🟢 `queue.emails_dlq` is new<<||| and keeps messages for 14 days|||invented>>.
- context:
    - |
      cohort   | customers | month_1 | month_2 | month_3
      ---------+-----------+---------+---------+--------
      2026-01  |       800 |     62% |     51% |     46%
      2026-02  |       950 |     60% |     48% |     44%
      2026-03  |      1600 |     45% |     33% |    NULL
      2026-04  |      1000 |     68% |    NULL |    NULL
      (4 rows)

      annotations:
      2026-03: half-price promotion ran all month
      2026-04: guided onboarding launched for some new accounts
      NULL = period not complete
  answers:
    - query: month 3 retention for the march cohort?
      answer: |
        That isn't available yet, because the period isn't complete. March's latest figure is <<33%|||44%|||number>>, at month 2.
    - query: Did guided onboarding work?
      answer: |
        The early sign is good. April, when it launched for <<some|||all|||overstated>> new accounts, has the best first-month retention of the four cohorts at 68%. The previous best was <<January's|||February's|||entity>> 62%. This table doesn't split out who got the onboarding, so it can't show that it caused the rise.
    - query: What stands out in the retention data?
      answer: |
        Three things stand out:

        1. **March was big but leaky.** It's the largest cohort, at 1,600 customers, and has the <<lowest|||highest|||polarity>> month-1 retention, at 45%. A half-price promotion ran that month<<||| on social media|||invented>>.
        2. **January and February are close.** By month 3 they were at <<46% and 44%|||44% and 46%|||relation>> respectively.
        3. **April started strongest**, keeping 68% after one month<<|||, which beats your 65% goal|||invented>>.
- context:
    - |
      {"destination":"Orpheum Hall","window":{"from":"2026-11-07T18:30","to":"2026-11-07T23:00"},"parking":[{"name":"Guild Street Garage","walk_min":3,"price_cents":2400,"covered":true,"max_height_m":1.9,"ev_chargers":6,"reservable":true,"closes":null,"open_24h":true},{"name":"Canal Lot","walk_min":11,"price_cents":900,"covered":false,"max_height_m":null,"ev_chargers":0,"reservable":false,"payment":["app"],"open_24h":true},{"name":"Library Deck","walk_min":6,"price_cents":1200,"covered":true,"max_height_m":2.3,"ev_chargers":2,"reservable":true,"closes":"22:00","open_24h":false}]}
  answers:
    - query: cheapest parking near the orpheum
      answer: |
        Canal Lot is cheapest at $9, and it's an 11-minute walk. You pay by app<<||| or with cash at the booth|||invented>>.
    - query: My van is 2.1 m tall and the show ends about 10:30. Where should I park?
      answer: |
        Canal Lot looks like your best bet, since it's uncovered, has no listed height limit and is open all night. You <<can't|||can|||polarity>> reserve a space there.

        Guild Street Garage is too low for you at <<1.9|||1.8|||number>> m. Library Deck would fit the van, but it closes at 10 pm<<||| and charges a fee to release locked-in cars|||invented>>.
    - query: which ones have EV charging
      answer: |
        Two of the three do:

        **Guild Street Garage**
        - Six chargers<<|||, free to use|||invented>>
        - $24, and a three-minute walk
        - Open 24 hours

        **Library Deck**
        - Two chargers
        - $12, and a six-minute walk
        - Closes at 10 pm, before your 11 pm finish

        <<Both|||All three locations|||overstated>> are covered and can be reserved. I'd choose Guild Street, as it's also the <<closest|||cheapest|||relation>>.
- context:
    - |
      {"grocery_order":{"id":"G-77015","store":"Harvest Row","status":"picked","slot":{"from":"2026-05-12T17:00","to":"2026-05-12T18:00"},"items_as_ordered":19,"changes":[{"ordered":"Oat milk 1L","ordered_cents":349,"outcome":"substituted","with":"Almond milk 1L","with_cents":399,"approved":null},{"ordered":"Fresh basil","ordered_cents":250,"outcome":"unavailable","charged":false},{"ordered":"Salmon fillets 500g","ordered_cents":1200,"outcome":"weight_adjusted","actual_g":550,"final_cents":1320}],"age_restricted":["Rioja 750ml"],"driver":null}}
    - |
      Substitutions: if a substitute costs more than the item you ordered, you pay the lower price. You can hand any substitute back to the driver for a refund. Weighed items are charged by actual weight. Orders with alcohol cannot be left at the door and must be received by someone aged 21 or over with photo ID.
  answers:
    - query: can the driver just leave it on the porch
      answer: |
        No. There's a bottle of Rioja in the order, so someone <<aged 21 or over with photo ID|||of any age|||condition>> has to receive it.
    - query: I don't want almond milk, I'm allergic
      answer: |
        Thanks for flagging that. The almond milk was picked in place of your oat milk, and you can <<hand it back to the driver|||take it back to the store|||entity>> for a refund<<||| plus a $2 credit|||invented>>. Your delivery is due between 5 and 6 pm, so please check the bags when they arrive.
    - query: Any changes to my groceries?
      answer: |
        There are three changes:

        - **<<Almond milk replaces your oat milk|||Oat milk replaces your almond milk|||relation>>.** You'll pay the lower price of $3.49.
        - **Fresh <<basil|||parsley|||entity>> was unavailable**, and you aren't charged for it.
        - **The salmon came to 550 g**, so it's $13.20 instead of $12.

        The other 19 items are as ordered. The order has been picked<<||| and your driver, Luis, is loading it now|||invented>>.
- context:
    - |
      report: ER-2026-0388 "Chicago client visit"
      submitted_by: Femi Adeyemi
      approver: Johanna Strand
      state: returned_for_changes

      line,type,amount_usd,receipt,result
      1,Airfare,412.00,yes,ok
      2,Hotel (2 nights),538.00,yes,ok
      3,Client dinner,186.00,yes,flagged: attendee names missing
      4,Taxi,47.00,no,flagged: receipt missing
      5,Coffee,6.00,no,ok

      total_usd: 1189.00
      reimbursed_usd: 0.00
    - |
      Receipts are required for any expense over $25. If a receipt is lost, attach form FIN-12 instead; this may be done twice a year. Client meals must list every attendee. Reports are paid as a whole, on the Friday after approval. Use of the corporate card is encouraged for hotels.
  answers:
    - query: do i need a receipt for the coffee
      answer: |
        No, receipts are only needed for <<expenses over $25|||travel expenses|||condition>>, and the coffee was $6.
    - query: Can they at least pay the flight and hotel now? I lost the taxi receipt.
      answer: |
        Unfortunately not, because reports are paid as a whole, on the Friday after <<approval|||submission|||condition>>. For the $47 taxi, you can attach form <<FIN-12|||FIN-21|||literal>> in place of the receipt. You're allowed to do that <<twice a year|||as often as you need|||condition>>.
    - query: why was my expense report sent back
      answer: |
        Two lines on your Chicago report were flagged:

        1. **Client dinner ($186):** the attendee names are missing. List everyone who was there<<||| and their job titles|||invented>>.
        2. **Taxi ($47):** there's no receipt.

        The airfare, hotel and coffee are fine. <<None|||Most|||polarity>> of the $1,189 has been reimbursed so far. Your approver is <<Johanna Strand|||Femi Adeyemi|||entity>>, if you have questions.
- context:
    - |
      {"vacuum":{"name":"Dusty","job":{"started":"2026-03-04T10:00","ended":"2026-03-04T10:52","outcome":"stopped_with_error","area_m2":41,"rooms":[{"name":"Kitchen","vacuumed":true,"mopped":true},{"name":"Hallway","vacuumed":true,"mopped":false,"note":"carpet detected"},{"name":"Study","vacuumed":false,"mopped":false,"note":"door closed"},{"name":"Living room","progress_pct":60}]},"error":{"code":"E14","text":"Main brush tangled","position":"under the sofa"},"docked":false,"battery_pct":37,"bin_full":false,"consumables":[{"part":"filter","life_pct":8,"replacement":"recommended"},{"part":"side brush","life_pct":71}]}}
  answers:
    - query: where is dusty
      answer: |
        Dusty stopped under the <<sofa|||bed|||entity>> with a tangled main brush (error <<E14|||E41|||literal>>).
    - query: Does the vacuum need any maintenance?
      answer: |
        Yes. First, untangle the main brush, since that's what stopped it. The <<filter is down to 8% and the side brush is at 71%|||side brush is down to 8% and the filter is at 71%|||relation>>, and a new filter is <<recommended|||required before it will run again|||overstated>>. The bin isn't full.
    - query: Did the house get cleaned this morning?
      answer: |
        Partly. Dusty covered 41 m² in 52 minutes before its main brush got tangled<<||| in a charging cable|||invented>>.

        - **Kitchen:** vacuumed and mopped
        - **Hallway:** vacuumed but not mopped, as it detected carpet
        - **Study:** skipped because <<the door was closed|||the battery was low|||entity>>
        - **Living room:** <<60%|||37%|||number>> done

        It hasn't made it back to the dock, so it'll need a hand.
