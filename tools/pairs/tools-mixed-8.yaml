# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"account":{"org":"Tandem Studio","plan":"Team","billing":"monthly","seats":{"paid":12,"active":9},"per_seat_cents":1500,"state":"past_due"},"invoices":[{"number":"INV-2041","date":"2026-05-01","total_cents":18000,"status":"paid"},{"number":"INV-2188","date":"2026-06-01","total_cents":18000,"status":"payment_failed","attempts":2,"failure":"card_expired","next_retry":"2026-06-08"}],"payment_method":{"brand":"Visa","last4":"0092","expires":"05/26"},"read_only_from":"2026-06-15","billing_admin":"Lotte Verhoef","requester_role":"member"}
    - |
      Only billing admins can change the payment method, at Settings > Billing > Cards. Workspaces unpaid for 14 days become read-only; no data is deleted. Seat reductions take effect at the next renewal and are not refunded. Annual billing saves 20%.
  answers:
    - query: are we going to lose our files
      answer: |
        No. If the invoice is still unpaid on June 15 the workspace becomes read-only, but nothing is deleted<<||| for the first 90 days|||invented>>.
    - query: We don't use all our seats. Can we get money back?
      answer: |
        You're paying for <<12 seats and using nine|||nine seats and using 12|||relation>>, but reductions aren't refunded. They take effect <<at the next renewal|||immediately|||condition>>. Dropping the three spare seats would save $45 a month, and annual billing saves 20%.
    - query: How do I get rid of this past due banner?
      answer: |
        It's there because the $180 payment for **<<INV-2188|||INV-2041|||literal>>** has failed twice: the Visa on file has expired.

        <<Only a billing admin|||Any member|||condition>> can change the card, so here's what I'd do:

        1. Contact your billing admin, Lotte Verhoef.
        2. Ask Lotte to add a new card under **<<Settings > Billing > Cards|||Settings > Account > Payments|||literal>>**.
        3. The payment will be retried on June 8<<|||, with a $10 late fee added|||invented>>.
- context:
    - |
      {"listing":{"id":"L-66120","title":"Vintage steel road bike, 56 cm","status":"active","asking_cents":38000,"views":412,"watchers":17,"expires":"2026-04-30"},"offers":[{"from":"velo_jan","amount_cents":34000,"delivery":"local_pickup","buyer_rating":4.9,"ratings_count":88,"status":"open","expires_at":"2026-04-19T18:00"},{"from":"mk_2026","amount_cents":37000,"delivery":"shipping","buyer_rating":null,"ratings_count":0,"status":"open","flags":["asked_to_pay_off_platform"]},{"from":"rosa.t","amount_cents":28000,"status":"auto_declined","reason":"below_minimum"}],"minimum_offer_cents":30000,"seller_fee_pct":10}
  answers:
    - query: what would I clear on velo_jan's offer
      answer: |
        After the 10% seller fee, you'd get <<$306|||$333|||number>> of the $340.
    - query: I never turned down rosa.t. What happened?
      answer: |
        That offer was declined automatically because <<$280 is below your $300 minimum|||the buyer has no ratings|||relation>>.<<||| Rosa has been invited to make a new one.|||invented>> You still have two open offers, at $340 and $370.
    - query: Which offer should I take?
      answer: |
        I'd lean toward **velo_jan**, even though it's $30 less.

        **velo_jan: $340**
        - Rated 4.9 across 88 ratings
        - Will <<pick it up locally|||need it shipped|||relation>><<||| this weekend|||invented>>
        - Offer expires April 19 at 6 pm

        **mk_2026: $370**
        - No ratings
        - Flagged for <<asking to pay off the platform|||using a stolen card|||entity>>

        You could also wait, since <<17|||88|||number>> people are watching and the listing runs until April 30.
- context:
    - |
      transfer_ref: GX-7729-104
      sender: Joy Mercado
      recipient: Lourdes Mercado
      you_sent: 400.00 USD
      fee: 3.99 USD (charged on top)
      rate: 1 USD = 57.50 PHP (locked)
      recipient_gets: 23,000.00 PHP
      method: cash pickup
      pickup_partner: any Isla Pera branch
      status: available for pickup since 2026-01-06 09:14 Manila time
      collected: no
      recipient_sms: failed (invalid number)
    - |
      To collect cash, the recipient needs the transfer reference and a government photo ID matching the name on the transfer. Transfers not collected within 30 days are returned to the sender, less the fee. You can cancel for a full refund, including the fee, only within 30 minutes of paying.
  answers:
    - query: has mom picked up the money
      answer: |
        Not yet. The <<23,000|||32,000|||number>> pesos have been ready since January 6, but the text to her <<failed because the number is invalid|||was delivered that morning|||polarity>>.
    - query: What if she never goes to get it?
      answer: |
        After 30 days it's returned to you, <<minus|||along with|||polarity>> the $3.99 fee. Cancelling for a full refund is only possible within 30 <<minutes|||days|||number>> of paying. It's worth calling her, as the text notification didn't go through.
    - query: What should I tell her to do?
      answer: |
        You can pass this along:

        1. Go to any **Isla Pera** branch<<||| before 5 pm|||invented>>.
        2. Give them the reference **<<GX-7729-104|||GX-7792-104|||literal>>**.
        3. Show <<a government photo ID|||any document, such as a utility bill,|||condition>> in the name <<Lourdes|||Joy|||entity>> Mercado.

        She'll receive 23,000 pesos in cash, and she has 30 days to collect it.
- context:
    - |
      {"loyalty":{"program":"Wayfarer Club","member":"Anil Thapa","tier":"Silver","points":46000,"expiring":{"points":8000,"on":"2026-12-31"},"nights_this_year":34,"next_tier":{"name":"Gold","nights_required":40,"perks":["free breakfast","2 pm checkout","upgrade when available"]},"upcoming_stays":[{"hotel":"Wayfarer Leeds","nights":4,"check_in":"2026-11-09","qualifies":true},{"hotel":"Wayfarer Porto","nights":3,"check_in":"2026-12-04","qualifies":false,"reason":"booked_via_third_party"}],"missing_stay_claim":{"nights":1,"status":"under_review"},"free_night_from_points":20000}}
  answers:
    - query: any points expiring?
      answer: |
        Yes, <<8,000|||all|||overstated>> of your 46,000 points expire on December 31.
    - query: what does gold get me
      answer: |
        Gold comes with free breakfast, a 2 pm checkout<<|||, lounge access|||invented>> and an upgrade <<when one is available|||on every stay|||condition>>. It takes 40 nights, and you're at 34 this year.
    - query: Will I make Gold with the trips I have booked?
      answer: |
        Not quite. You'd end up at **38 of the 40 nights** you need.

        - Nights so far: 34
        - Leeds in November: 4, which count
        - Porto in December: 3, which don't, because the stay was <<booked through a third party|||paid for with points|||entity>>

        Your claim for one missing night <<is under review and could|||has been approved and will|||overstated>> take you to 39.<<||| You can also buy up to five qualifying nights.|||invented>>
- context:
    - |
      {"booking_page":{"owner":"Dr. Ilse Brandt","event_type":"Thesis office hours","slot_min":20,"location":"Room 3.12 or video","min_notice_hours":12},"day":"2026-05-06","slots":[{"start":"13:00","booked_by":"Yusuf Karim","mode":"in_person","topic":"methods chapter"},{"start":"13:20","booked_by":null},{"start":"13:40","booked_by":"Elin Sato","mode":"video","topic":"extension request","attachment":"timeline.pdf"},{"start":"14:00","booked_by":null,"cancelled":{"by":"Pavel Novak","at":"2026-05-04T22:03","reason":null}},{"start":"14:20","booked_by":"Grace Obuya","mode":"in_person","topic":null}],"reminders_sent":true}
  answers:
    - query: why did pavel cancel
      answer: |
        <<He didn't give a reason|||He said he was unwell|||invented>>. He cancelled his 2:00 slot late on May 4.
    - query: A student wants to squeeze in on the 6th. Any room?
      answer: |
        Yes, the 20-minute slots at 1:20 and <<2:00|||2:20|||number>> pm are both free. Your booking page needs <<at least 12 hours' notice|||no advance notice|||condition>>, so let them know soon. They can come to Room <<3.12|||3.21|||literal>> or join by video.
    - query: Who's coming to office hours?
      answer: |
        Three students are booked for May 6:

        | Time | Student | Format | Topic |
        |---|---|---|---|
        | 1:00 | Yusuf Karim | In person | <<Methods chapter|||Literature review|||entity>> |
        | 1:40 | Elin Sato | Video | Extension request<<||| (two weeks)|||invented>> |
        | 2:20 | Grace Obuya | In person | Not given |

        <<Elin|||Yusuf|||relation>> attached a file, timeline.pdf, that you may want to read first. Reminders have gone out.
- context:
    - |
      month    | mean_high_c | mean_low_c | rain_mm | rainy_days | sea_c | sun_hours_per_day
      ---------+-------------+------------+---------+------------+-------+------------------
      April    |          19 |         11 |      62 |          8 |    16 |               7.0
      June     |          27 |         18 |      14 |          2 |    22 |              11.0
      August   |          33 |         23 |       5 |          1 |    26 |              11.5
      October  |          23 |         15 |      96 |          9 |    23 |               6.5
      (4 rows) location: Cala Verena; 1991-2020 averages, not a forecast
  answers:
    - query: is the sea warmer in june or october
      answer: |
        It's slightly warmer in <<October, averaging 23°C against 22°C in June|||June, averaging 23°C against 22°C in October|||relation>>.
    - query: Will it rain on my wedding on August 15?
      answer: |
        I can't say for a particular day, since these are long-term averages. The odds are good, though: August <<averages just one rainy day|||never has more than one rainy day|||overstated>> and 5 mm of rain in Cala Verena. Heat may be the bigger concern, with typical highs of <<33°C|||26°C|||number>><<||| and high humidity|||invented>>. Congratulations!
    - query: When should I visit if I want sun but hate heat above 30?
      answer: |
        Of the four months I have, **June** fits best.

        - **June:** highs around 27°C, 11 hours of sun a day and two rainy days<<|||, before the crowds arrive|||invented>>
        - **August:** a touch <<sunnier|||cloudier|||polarity>>, but highs average 33°C
        - **April:** mild at 19°C, with a chilly 16°C sea
        - **October:** a pleasant 23°C, but the <<wettest|||driest|||polarity>> of the four

        These are 1991–2020 averages, so check a forecast nearer the time.
- context:
    - |
      {"dental_estimate":{"patient":"Marcus Bell","dentist":"Dr. Yoon","in_network":true,"items":[{"procedure":"Filling","tooth":14,"class":"basic","fee_cents":20000,"insurance_cents":16000,"patient_cents":4000,"urgency":"within 1 month"},{"procedure":"Crown","tooth":30,"class":"major","fee_cents":120000,"insurance_cents":60000,"patient_cents":60000,"urgency":"within 6 months","preauthorization":"submitted"},{"procedure":"Whitening","class":"cosmetic","fee_cents":35000,"insurance_cents":0,"patient_cents":35000,"urgency":"elective"}],"patient_total_cents":99000,"annual_max_remaining_cents":110000,"scheduled":[]}}
    - |
      The plan pays 80% for basic and 50% for major services. Cosmetic work is not covered. Major services are paid only if preauthorization is approved before treatment. Estimates are not a guarantee of payment. Unused annual maximum does not carry over.
  answers:
    - query: is whitening covered
      answer: |
        No, it's cosmetic, so you'd pay the whole <<$350|||$600|||number>> yourself.
    - query: Can I go ahead with the crown tomorrow?
      answer: |
        I'd wait. The preauthorization has been <<submitted but isn't shown as approved|||denied|||entity>>, and the plan only pays for major work if approval comes <<before treatment|||within 30 days after treatment|||condition>>. With approval, insurance <<is estimated to|||is guaranteed to|||overstated>> cover half of the $1,200. The crown is listed as needed within six months.
    - query: Break down the dental estimate and what's urgent
      answer: |
        Your estimated share is **$990** if you have everything done.

        1. **Filling, tooth 14:** $40. This is the most pressing, and should be done within a month<<||| to avoid a root canal|||invented>>.
        2. **Crown, tooth 30:** $600, within six months.
        3. **Whitening:** $350, and entirely optional.

        The plan pays <<80% for the filling and 50% for the crown|||50% for the filling and 80% for the crown|||relation>>, subject to preauthorization for the crown. You have $1,100 of your annual maximum left, and it <<doesn't carry|||carries|||polarity>> over. Nothing is scheduled yet.
- context:
    - |
      {"scan":{"image":"registry.corvid.example/notify:2.14.0","finished":"2026-09-02T10:12:44Z","gate":"blocked","counts":{"critical":1,"high":2,"medium":7},"findings":[{"id":"ADV-2026-311","package":"yamlite","installed":"4.1.0","fixed_in":"4.1.3","severity":"critical","summary":"crash on malformed input","direct":true},{"id":"ADV-2026-187","package":"imgscale","installed":"2.8.1","fixed_in":null,"severity":"high","direct":false,"via":"thumbkit"},{"id":"ADV-2025-902","package":"tzparse","installed":"1.2.0","fixed_in":"1.3.0","severity":"high","waiver":{"until":"2026-10-01","by":"Sofia Marin"}}]}}
    - |
      Release gate: critical findings block a release and cannot be waived. High findings block only when a fix is available, and the security team may waive them for up to 30 days. Medium findings should be reviewed each quarter.
  answers:
    - query: can I get a waiver for the yamlite one
      answer: |
        No, it's critical, and critical findings <<can't be waived|||can only be waived during an incident|||condition>>. Upgrade yamlite to <<4.1.3|||4.3.1|||literal>> instead.
    - query: We don't even use imgscale. Is it blocking us?
      answer: |
        It comes in indirectly through <<thumbkit|||tzparse|||entity>>, and it isn't blocking you. High findings only block <<when a fix is available|||when they're in a direct dependency|||condition>>, and there's no fixed version of imgscale yet<<|||, though one is expected this month|||invented>>.
    - query: Why is notify 2.14.0 blocked?
      answer: |
        The blocker is a **critical** finding in `yamlite` 4.1.0 (<<ADV-2026-311|||ADV-2026-187|||literal>>), which crashes on malformed input. It's fixed in 4.1.3.

        The other findings aren't holding you up:
        - `imgscale` (high) has no fix available.
        - `tzparse` (high) has a waiver from Sofia Marin <<until October 1|||with no end date|||condition>>. It's fixed in 1.3.0.
        - Seven medium findings should be reviewed each <<quarter|||week|||number>>.
- context:
    - |
      {"app":"Pocket Ledger","period":{"from":"2026-07-01","to":"2026-07-07"},"platforms":[{"os":"iOS","version":"6.2","active_users":54000,"crash_free_pct":99.8,"store_rating":4.7,"rollout_pct":100},{"os":"Android","version":"6.2","active_users":31000,"crash_free_pct":97.1,"store_rating":4.1,"rollout_pct":40,"rollout_state":"halted"}],"crash_free_goal_pct":99.5,"top_crash":{"os":"Android","screen":"Receipt scanner","share_of_crashes_pct":78,"devices":"mostly under 4 GB RAM","fix":{"version":"6.2.1","state":"in_store_review","released":false}},"review_keywords":["camera freezes","love dark mode"]}
  answers:
    - query: is the android fix out
      answer: |
        Not yet. Version <<6.2.1|||6.3|||literal>> is still in store review<<||| and should clear by Friday|||invented>>.
    - query: What's crashing?
      answer: |
        The top crash is in the <<receipt scanner|||dark mode settings|||entity>> on Android, which accounts for 78% of crashes. It <<mostly|||only|||overstated>> hits devices with less than 4 GB of RAM. "Camera freezes" is also showing up in reviews.
    - query: How's 6.2 doing on each platform?
      answer: |
        For July 1–7, <<iOS is meeting the 99.5% crash-free goal and Android|||Android is meeting the 99.5% crash-free goal and iOS|||relation>> is missing it.

        | | iOS | Android |
        |---|---|---|
        | Active users | 54,000 | 31,000 |
        | Crash-free | 99.8% | 97.1% |
        | Store rating | 4.7 | 4.1<<||| (down from 4.5)|||invented>> |
        | Rollout | Complete | <<Halted|||Continuing|||polarity>> at 40% |

        A fix for the main Android crash is waiting on store review.
- context:
    - |
      {"catering_quote":{"id":"Q-3308","vendor":"Fig & Fennel","event_date":"2026-10-15","deliver_at":"11:45","headcount":30,"lines":[{"item":"Chicken shawarma box","qty":18,"unit_cents":1600},{"item":"Falafel box","qty":9,"unit_cents":1400,"vegan":true,"contains":["sesame","wheat"]},{"item":"Grilled halloumi salad","qty":3,"unit_cents":1500,"gluten_free":true,"contains":["milk"]}],"food_cents":45900,"delivery_cents":3500,"total_cents":49400,"includes":["cutlery","napkins"],"drinks":null,"status":"awaiting_acceptance","accept_by":"2026-10-09","deposit_pct":50,"headcount_changes_until":"2026-10-12"}}
  answers:
    - query: are drinks in the quote
      answer: |
        No drinks are listed. It does include cutlery and napkins<<|||, plus serving staff|||invented>>.
    - query: I've got vegans and two gluten-free people. Are they covered?
      answer: |
        There are nine vegan falafel boxes and three gluten-free halloumi salads, so your two gluten-free guests are covered, and so are up to nine vegans. Just note that the <<falafel contains wheat and sesame, and the salad contains milk|||salad contains wheat and sesame, and the falafel contains milk|||relation>>.<<||| Each box comes labelled with its allergens.|||invented>>
    - query: Is lunch for the 15th all booked?
      answer: |
        **Not yet.** Fig & Fennel's quote (<<Q-3308|||Q-3380|||literal>>) is waiting for you to accept it.

        - **Order:** 30 meals, delivered at 11:45
        - **Cost:** $459 for food and $35 for delivery, so $494 in all
        - **Deposit:** <<half|||the full amount|||overstated>>

        You need to accept by October <<9|||12|||number>>, and you can change the headcount <<until October 12|||right up to delivery|||condition>>. Shall I accept it?
- context:
    - |
      2026-03-10 08:51:02 auth user=h.nakamura result=FAIL reason=wrong_password device="Work laptop"
      2026-03-10 08:51:40 auth user=h.nakamura result=FAIL reason=wrong_password device="Mail app on phone"
      2026-03-10 08:52:10 auth user=h.nakamura result=FAIL reason=wrong_password device="Mail app on phone" (repeated 3 times)
      2026-03-10 08:53:41 account LOCKED for 30 minutes after 5 failures
      2026-03-10 08:58:15 helpdesk ticket HD-6470 opened, unassigned
      account info: password last changed 2026-03-09 17:20 by user; MFA enrolled: yes; unfamiliar devices: none
    - |
      Locked accounts unlock by themselves after 30 minutes. Staff enrolled in MFA can unlock sooner at https://id.marlowe.example/unlock. Repeated lockouts are often caused by an old password saved on a phone. The helpdesk will never ask for your password.
  answers:
    - query: was I hacked
      answer: |
        The log shows no unfamiliar devices. The failed attempts came from your work laptop and the mail app on your <<phone|||tablet|||entity>>.
    - query: Why am I locked out?
      answer: |
        Your account locked at 8:53 after five wrong-password attempts, <<most|||all|||overstated>> of them from your phone's mail app. You changed your password on March 9, and repeated lockouts are <<often|||always|||overstated>> caused by an old one saved on a phone, so that's worth checking.
    - query: I need to get back in NOW, I have a meeting
      answer: |
        You can unlock it yourself, <<since you're enrolled in MFA|||which anyone can do, with or without MFA|||condition>>:

        1. Go to <<https://id.marlowe.example/unlock|||https://help.marlowe.example/unlock|||literal>>.
        2. Afterwards, check that your phone's mail app has your new password.

        Otherwise the lock lifts by itself after 30 minutes, at about 9:24. Your ticket, HD-6470, <<hasn't been assigned yet|||is with a senior technician|||invented>>.
- context:
    - |
      {"irrigation":{"controller":"Back yard","mode":"weather_adaptive","zones":[{"name":"Lawn","type":"spray","next_run":null,"skipped":{"date":"2026-05-21","reason":"rain_forecast","forecast_mm":11},"soil_moisture_pct":44},{"name":"Vegetable beds","type":"drip","next_run":"2026-05-21T05:30","minutes":25,"soil_moisture_pct":22},{"name":"Hedge","type":"drip","enabled":false,"disabled_by":"system","fault":{"code":"HIGH_FLOW","measured_lpm":19,"expected_lpm":6,"possible_cause":"broken line"}}],"month_to_date_litres":3400,"same_period_last_year_litres":4600,"vacation_mode":false}}
  answers:
    - query: why isn't the lawn being watered on the 21st
      answer: |
        That run was skipped because <<11 mm of rain is forecast|||of a high-flow fault|||relation>>.
    - query: Who turned off the hedge zone?
      answer: |
        The system did, after a high-flow fault. It measured <<19 litres a minute when it expected 6|||6 litres a minute when it expected 19|||relation>>, which <<could mean|||proves there is|||overstated>> a broken line<<||| near the back fence|||invented>>. I'd check the drip line before switching it back on.
    - query: garden watering status
      answer: |
        Here's how the three zones look:

        - 🌱 **Lawn:** soil moisture is 44%, and the May 21 run is skipped for rain.
        - 🥕 **Vegetable beds:** drier, at 22%. They get 25 minutes of <<drip|||spray|||entity>> watering at 5:30 am on May 21.
        - ⚠️ **Hedge:** disabled because of unusually high flow.

        You've used 3,400 litres this month, which is 1,200 <<less|||more|||polarity>> than by this point last year<<||| and has saved you about $9|||invented>>.
