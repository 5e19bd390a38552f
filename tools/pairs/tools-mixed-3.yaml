# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"card":{"name":"Summit Rewards","last4":"6602"},"statement":{"closed_on":"2026-01-20","balance_cents":184237,"minimum_due_cents":4000,"due_on":"2026-02-14"},"current_balance_cents":211902,"credit_limit_cents":600000,"purchase_apr":22.9,"autopay":{"enabled":true,"amount":"minimum_due","from":"Checking 1187","next_run":"2026-02-14"},"last_payment":{"amount_cents":95000,"on":"2026-01-12","status":"posted"},"points":{"available":20450,"pending":277}}
    - |
      You will not pay interest on purchases if you pay the full statement balance by the due date each month. Cash advances accrue interest from the day they are made. A late fee of up to $30 may apply if we do not receive the minimum payment by the due date. Changes to autopay must be made at least two days before it runs.
  answers:
    - query: how many points can i spend
      answer: |
        You have <<20,450|||20,727|||number>> points available, with another 277 pending<<||| until the end of the month|||invented>>.
    - query: I've got autopay on so I won't pay interest, right?
      answer: |
        Not with your current setting. Autopay only covers the $40 minimum, and to avoid interest on purchases you need to pay the full <<statement balance of $1,842.37|||current balance of $2,119.02|||entity>> by February 14.

        You can change autopay, as long as you do it <<at least two days before it runs|||by the day it runs|||condition>>. Would you like help with that?
    - query: Overview of my Summit card
      answer: |
        ## Summit Rewards (6602)

        - **Current balance:** $2,119.02 of a $6,000 limit
        - **Statement balance:** $1,842.37, due <<February 14|||January 20|||number>>
        - **Minimum:** $40, set to autopay from Checking 1187
        - **Last payment:** $950 on January 12
        - **<<Purchase|||Cash advance|||entity>> APR:** 22.9%

        If the minimum doesn't arrive on time, you <<may|||will|||overstated>> be charged a late fee of up to $30<<||| and lose that month's points|||invented>>.
- context:
    - |
      {"rental":{"ref":"RD77120","company":"Roadlark","class":"Compact SUV","transmission":"automatic","pickup":{"at":"2026-07-02T11:00","where":"Bergen Airport, Terminal car park P2"},"dropoff":{"at":"2026-07-07T11:00","where":"Alesund city office"},"currency":"EUR","charges":[{"label":"5 days","cents":34500},{"label":"One-way fee","cents":12000},{"label":"Child seat","cents":4500}],"total_cents":51000,"prepaid":false,"deposit_hold_cents":80000,"deposit_card":"credit_only","mileage":"unlimited","fuel":"full_to_full","drivers":[{"name":"Noor Haddad","licence_verified":true},{"name":"Sami Haddad","licence_verified":false}]}}
  answers:
    - query: can I use my debit card for the deposit
      answer: |
        No, the <<€800|||€510|||number>> deposit hold has to go on a credit card<<||| in the main driver's name|||invented>>.
    - query: Why is it 510 when the car was advertised at 345?
      answer: |
        The €345 covers the five rental days. On top of that there's <<a €120 one-way fee and €45 for the child seat|||a €45 one-way fee and €120 for the child seat|||relation>>, bringing it to €510. You <<haven't prepaid|||have already prepaid|||polarity>> that amount.
    - query: What do I need to know for the rental car?
      answer: |
        You've booked <<an automatic|||a manual|||entity>> compact SUV with Roadlark, reference RD77120.

        **Pickup:** July 2 at 11:00, Bergen Airport, car park <<P2|||P4|||literal>>
        **Return:** July 7 at 11:00, Alesund <<city office|||Airport|||entity>>

        A few things to keep in mind:
        - Mileage is unlimited<<||| and road tolls are included|||invented>>.
        - You get the car with a full tank and return it full.
        - <<Noor's licence is verified, but Sami's|||Sami's licence is verified, but Noor's|||relation>> isn't yet.
        - Bring a credit card for the €800 hold.
- context:
    - |
      {"find_time":{"duration_min":60,"participants":["you","Marek","Josephine","Tariq"],"timezone":"Europe/London","slots":[{"day":"Tuesday","start":"2026-03-10T14:00","all_free":false,"conflicts":[{"who":"Tariq","type":"focus_time"}]},{"day":"Wednesday","start":"2026-03-11T09:00","all_free":false,"conflicts":[{"who":"Josephine","type":"outside_working_hours"},{"who":"Marek","type":"busy","title":null,"private":true}]},{"day":"Thursday","start":"2026-03-12T15:30","all_free":true,"conflicts":[]}],"out_of_office":[{"who":"Marek","day":"Friday","date":"2026-03-13"}],"invite_sent":false}}
  answers:
    - query: find an hour for the four of us
      answer: |
        Everyone is free on Thursday, March 12, from <<3:30 to 4:30 pm|||2 to 3 pm|||number>> London time. <<Shall I send the invite?|||I've sent the invite.|||invented>>
    - query: What's Marek doing Wednesday at 9? Could he move it?
      answer: |
        <<I can only see that he's busy, as the event is private|||He has a one-to-one with his manager|||invented>>, so you'd have to ask him about moving it. Even then, that slot is outside <<Josephine's|||Tariq's|||entity>> working hours. Thursday at 3:30 pm works for all four of you.
    - query: list the options and who can't make each
      answer: |
        These are the three one-hour slots I found (London time):

        1. **Tuesday, March 10, 2 pm.** Tariq has <<focus time blocked|||a client call|||entity>>.
        2. **Wednesday, March 11, 9 am.** <<Marek is busy and it's outside Josephine's hours|||Josephine is busy and it's outside Marek's hours|||relation>>.
        3. **Thursday, March 12, 3:30 pm.** No conflicts.

        Marek is also out of the office on Friday<<||| for a conference|||invented>>. No invite has gone out yet.
- context:
    - |
      station: Redfern Valley North
      observed: 2026-08-23 14:00 local
      aqi: 164
      category: Unhealthy
      main_pollutant: PM2.5
      source_note: smoke from the Cutler Ridge fire
      temperature_f: 94
      wind: NE 7 mph
      forecast_tonight: AQI 140 (Unhealthy for Sensitive Groups)
      forecast_2026-08-24: AQI 85 (Moderate), if the wind turns westerly as expected
      ozone_sensor: offline
    - |
      Youth league air rules. AQI 101-150: practices are limited to 60 minutes, and players with asthma are advised to sit out. AQI above 150: all outdoor practices and games are cancelled. Indoor sessions may go ahead if the building has filtered air. Coaches must check the reading one hour before the start.
  answers:
    - query: why is the air so bad
      answer: |
        It's smoke from the <<Cutler Ridge|||Redfern Valley|||entity>> fire, which has the AQI at 164. The main pollutant is <<PM2.5|||ozone|||entity>>.
    - query: Can I still run soccer practice at 3 today?
      answer: |
        Not outdoors. The 2 pm reading was 164, and the league cancels all outdoor practices and games above <<150|||100|||number>>. You could move inside<<, provided the building has filtered air||| to any available building|||condition>>.<<||| Cancelled practices have to be made up within two weeks.|||invented>>
    - query: What's the outlook for tonight and tomorrow, and what does it mean for the team?
      answer: |
        The air is forecast to <<improve|||get worse|||polarity>>.

        **Tonight: AQI 140**
        At that level, practice is capped at <<60|||45|||number>> minutes, and players with asthma are <<advised|||required|||overstated>> to sit out.

        **Tomorrow: AQI 85**
        That's Moderate and below the league's limits, <<but it depends on the wind turning westerly|||whichever way the wind blows|||condition>>.

        Either way, you have to check the reading an hour before you start.
- context:
    - |
      {"user":"me","metric":"sleep","goal_minutes":450,"nights":[{"night":"Mon","asleep_min":420,"deep_min":71,"awakenings":2,"resting_hr":56,"score":80},{"night":"Tue","asleep_min":330,"deep_min":38,"awakenings":5,"resting_hr":63,"score":58,"tags":["late meal"]},{"night":"Wed","asleep_min":null,"reason":"device_not_worn"},{"night":"Thu","asleep_min":480,"deep_min":94,"awakenings":1,"resting_hr":54,"score":91},{"night":"Fri","asleep_min":390,"deep_min":60,"awakenings":3,"resting_hr":58,"score":73}],"avg_asleep_min":405,"blood_oxygen_tracking":false}
  answers:
    - query: why's wednesday blank
      answer: |
        Nothing was recorded because <<you weren't wearing the device|||the device's battery ran out|||entity>> that night.
    - query: What was my worst night?
      answer: |
        Tuesday was the worst of those recorded, with a score of 58. You slept five and a half hours, woke up <<five|||three|||number>> times and got only 38 minutes of deep sleep. Your resting heart rate was also the <<highest|||lowest|||polarity>> of the four nights, at 63.

        You tagged that night with a late meal<<||| and alcohol|||invented>>, though the data can't say whether that was the cause.
    - query: Am I meeting my sleep goal?
      answer: |
        Not quite. You averaged **6 h 45 min**, which is <<45|||15|||number>> minutes short of your 7.5-hour goal.

        | Night | Sleep | Score |
        |---|---|---|
        | Monday | 7 h | 80 |
        | Tuesday | 5 h 30 min | 58 |
        | Wednesday | no data | n/a |
        | Thursday | 8 h | 91 |
        | Friday | 6 h 30 min | 73 |

        <<Thursday|||Monday|||entity>> was the only night you reached it.<<||| Your blood oxygen stayed normal throughout.|||invented>>
- context:
    - |
      {"pull_request":{"number":2317,"title":"Retry webhook deliveries with backoff","author":"dsilva","base":"main","draft":false,"mergeable":false,"conflicts":[],"changed_files":9,"reviews":[{"user":"kmoreau","state":"APPROVED","code_owner":false},{"user":"awen","state":"REQUESTED","code_owner":true}],"checks":[{"name":"lint","required":true,"conclusion":"success"},{"name":"unit","required":true,"conclusion":"success"},{"name":"integration","required":true,"conclusion":"failure","failed_tests":["test_retry_after_header"],"message":"expected 3 attempts, got 4"},{"name":"coverage","required":false,"conclusion":"failure","delta_pct":-0.4}]}}
    - |
      Branch protection for main: all required checks must pass, and at least one approval must come from a code owner. Pushing new commits dismisses existing approvals. Only squash merges are allowed. Administrators may bypass these rules during a declared incident.
  answers:
    - query: which test is failing on 2317
      answer: |
        It's `<<test_retry_after_header|||test_retry_backoff_header|||literal>>` in the integration check, which <<expected three attempts and got four|||expected four attempts and got three|||relation>>.
    - query: kmoreau approved it. Can an admin just merge it for me?
      answer: |
        Admins can bypass the rules <<only during a declared incident|||whenever a PR has one approval|||condition>>. Otherwise you need a code owner's approval, and kmoreau isn't one. A review has been requested from awen, who is<<|||, but they're away until Monday|||invented>>. The integration check has to pass too.
    - query: What's left before I can merge?
      answer: |
        Two things are blocking #2317:

        1. **Fix the <<integration|||unit|||entity>> check.** One test is failing.
        2. **Get a code owner's approval.** awen's review is still outstanding.

        I'd do them in that order, since pushing new commits <<dismisses|||keeps|||polarity>> existing approvals.

        Coverage is also failing (down <<0.4%|||4%|||number>>), but it isn't a required check. There are no conflicts, and when you're ready you'll need to use a <<squash|||rebase|||entity>> merge.
- context:
    - |
      store,region,revenue_usd,target_usd,transactions,returns_usd,note
      Ashby,North,128000,120000,3200,4100,
      Kingsmead,North,74000,100000,1850,2200,closed 6 days for flooring repair
      Port Ellis,South,156000,150000,2600,11900,
      Dunmore,South,92000,95000,3680,1800,
      Vale Park,West,41000,,1025,600,opened 2026-03-16; no target set
      -- report: store_performance, period: March 2026, revenue shown before returns
  answers:
    - query: top store in march?
      answer: |
        Port Ellis led on revenue with $156,000 <<before|||after|||polarity>> returns, beating its target by <<$6,000|||$8,000|||number>>.
    - query: What happened at Kingsmead?
      answer: |
        Kingsmead took $74,000 against a $100,000 target, so it finished 26% short. The report notes that it was closed for <<six|||sixteen|||number>> days for a flooring repair<<||| after a burst pipe|||invented>>. The other <<North|||South|||entity>> store, Ashby, beat its target.
    - query: Who hit target and who didn't?
      answer: |
        **Above target**
        - Ashby: $128,000 vs. $120,000
        - Port Ellis: $156,000 vs. $150,000

        **Below target**
        - Dunmore: <<$92,000 vs. $95,000|||$95,000 vs. $92,000|||relation>>
        - Kingsmead: $74,000 vs. $100,000

        Vale Park only opened on March 16 and has no target<<||| until the third quarter|||invented>>. One thing worth a look: <<Port Ellis|||Ashby|||entity>> had by far the highest returns, at $11,900.
- context:
    - |
      {"trip":{"from":"Carrow","to":"Lake Isolde","distance_mi":310,"drive_min":320,"start_charge_pct":90,"arrival_charge_pct":24,"stops":[{"name":"Voltway Pike Junction","at_mile":142,"arrive_pct":31,"depart_pct":80,"charge_min":25,"max_kw":250,"stalls":{"total":8,"available":5,"out_of_order":1},"est_cost_cents":1580,"amenities":["restrooms","diner"]}],"backup":{"name":"Gridpoint Harlan","at_mile":171,"max_kw":50,"stalls":{"total":2,"available":null}},"destination_charger":false,"warnings":["Cold weather may reduce range above Harlan Pass"]}}
  answers:
    - query: how long will the trip take with charging
      answer: |
        About <<5 hours 45 minutes|||6 hours 15 minutes|||number>>: that's 5 hours 20 minutes of driving plus one 25-minute stop.
    - query: What if the Pike Junction chargers are full?
      answer: |
        Right now <<five|||seven|||number>> of its eight stalls are free. If that changes, your backup is Gridpoint Harlan, 29 miles <<farther on|||earlier|||polarity>>. It's a lot slower, at 50 kW versus 250, and it has two stalls, <<whose availability I can't see|||both of them free|||invented>>.
    - query: Plan my drive to Lake Isolde
      answer: |
        It's 310 miles with one charging stop.

        1. **Leave Carrow** at 90%.
        2. **Stop at Voltway Pike Junction** (mile 142). Charge from 31% to 80% for roughly $15.80. There are restrooms and a diner<<|||, plus a playground|||invented>>.
        3. **Arrive at Lake Isolde** with about <<24%|||31%|||number>>.

        ⚠️ There's <<no charger|||a charger|||polarity>> at your destination, and cold weather <<may|||will|||overstated>> cut your range above Harlan Pass.
- context:
    - |
      {"booking_attempt":{"restaurant":"Osteria Pavone","date":"2026-02-14","time":"19:30","party":6,"status":"unavailable"},"waitlist":{"joined":true,"position":4,"notify_by":"sms"},"alternatives":[{"date":"2026-02-14","time":"17:00","area":"dining room","max_minutes":90},{"date":"2026-02-14","time":"21:45","area":"heated terrace","max_minutes":null},{"date":"2026-02-15","time":"19:30","area":"dining room","max_minutes":120}],"set_menu":{"only_on":"2026-02-14","mandatory":true,"price_pp_cents":8500,"courses":4,"drinks_included":false}}
    - |
      Parties of six or more pay a deposit of $20 per guest, which is deducted from the bill. Deposits are refunded for cancellations made at least 48 hours ahead. Tables are held for 15 minutes. Guests may bring a cake for a $3 per person plating fee; outside wine is not permitted.
  answers:
    - query: can we bring our own cake and wine
      answer: |
        <<Cake is fine for a $3 per person plating fee, but outside wine|||Wine is fine for a $3 per person fee, but outside cake|||relation>> isn't allowed.
    - query: Is there a deposit for six of us?
      answer: |
        Yes, it's $20 a head, so $120 for your group, and it <<comes off|||is charged on top of|||polarity>> the final bill. You'll get it back if you cancel <<at least 48 hours ahead|||at any time|||condition>>.<<||| It can be paid by card or bank transfer.|||invented>>
    - query: Book Osteria Pavone for 6 on Feb 14 at 7:30
      answer: |
        That time isn't available, so you're on the waitlist in <<fourth|||second|||number>> place and will be notified by <<text|||email|||entity>>.

        These tables are open:
        - **Feb 14, 5:00 pm** in the dining room, with a 90-minute limit
        - **Feb 14, 9:45 pm** <<on the heated terrace|||at the bar|||entity>>
        - **Feb 15, 7:30 pm** in the dining room, with a two-hour limit

        On the 14th, everyone has the four-course set menu at $85 each, <<not including|||including|||polarity>> drinks. Would any of those suit?
- context:
    - |
      {"requisition":{"id":"REQ-412","title":"Senior Data Engineer","hiring_manager":"Bea Castellanos","openings":1},"candidates":[{"name":"Idris Palmer","stage":"offer","offer":{"base_cents":16200000,"sent_on":"2026-04-20","expires_on":"2026-04-27","response":null},"source":"referral"},{"name":"Mei-Lin Zhou","stage":"onsite_complete","scorecards":{"submitted":3,"expected":4,"missing_from":"Gus Aldana","hire_votes":3},"source":"job_board"},{"name":"Rolf Sandvik","stage":"withdrawn","reason":"accepted_other_offer","source":"agency"}],"new_applications_unreviewed":23}
  answers:
    - query: did idris accept
      answer: |
        There's no response from Idris yet, and the offer expires on <<April 27|||April 20|||number>>.
    - query: Why did we reject Rolf?
      answer: |
        You didn't: Rolf withdrew after accepting another offer<<||| with a higher salary|||invented>>. He came to you through <<an agency|||a referral|||entity>>. That leaves Idris Palmer at the offer stage and Mei-Lin Zhou, who has finished her onsite.
    - query: Where are we on the data engineer hire?
      answer: |
        Here's the picture for REQ-412, which has one opening:

        - **Idris Palmer** was sent an offer on April 20 with a <<$162,000|||$126,000|||number>> base. No answer yet.
        - **Mei-Lin Zhou** has completed her onsite. <<All three scorecards so far say|||All four interviewers say|||overstated>> hire, and <<Gus Aldana's|||Bea Castellanos's|||entity>> scorecard is still missing.
        - **Rolf Sandvik** withdrew.

        There are also 23 new applications waiting for review<<|||, five of them referrals|||invented>>.
- context:
    - |
      [2026-10-03 02:14:07] sensor "Laundry floor" WATER DETECTED
      [2026-10-03 02:14:09] automation "Leak guard" triggered
      [2026-10-03 02:14:21] valve "Main supply" closed OK
      [2026-10-03 02:14:22] plug "Washer" switched off OK
      [2026-10-03 02:14:25] push notification to Dana delivered
      [2026-10-03 02:14:25] push notification to Emil FAILED (phone unreachable)
      [2026-10-03 02:15:00] meter: 11 gallons flowed in the 10 min before shutoff
      [2026-10-03 05:52:40] sensor "Laundry floor" dry
      [2026-10-03 06:30:02] schedule "Garden sprinklers" skipped (main supply closed)
      [2026-10-03 07:05:13] valve "Main supply" state=closed, auto_reopen=false, reopen from Devices > Main supply > Open
  answers:
    - query: why is there no water
      answer: |
        The main valve shut automatically at 2:14 am after water was detected on the <<laundry|||kitchen|||entity>> floor. You can reopen it under <<Devices > Main supply > Open|||Settings > Leak guard > Reset|||literal>> once you've checked for the leak.
    - query: Is it still leaking, and will the water come back by itself?
      answer: |
        The laundry sensor reported dry at <<5:52|||6:30|||number>> am, but the supply is off, so that doesn't tell us whether the leak is fixed. The valve <<won't|||will|||polarity>> reopen on its own. <<The log doesn't show where the water came from|||The water came from the washer's drain hose|||invented>>, so have a look around before you turn it back on.
    - query: what happened overnight?
      answer: |
        There was a water alert, and Leak guard responded.

        - **2:14 am:** Water was detected on the laundry floor. The main supply was closed and the <<washer|||water heater|||entity>> was switched off.
        - **Alerts:** <<Dana's was delivered, but Emil's|||Emil's was delivered, but Dana's|||relation>> failed.
        - **5:52 am:** The sensor read dry again.
        - **6:30 am:** The sprinklers were skipped<<||| and rescheduled for this evening|||invented>>.

        The meter shows 11 gallons flowed in the ten minutes before shutoff. As of 7:05 am, the water was still off.
- context:
    - |
      {"claim":{"id":"WC-60233","product":"Aurel 900 espresso machine","purchased":"2025-03-08","warranty_until":"2027-03-08","status":"awaiting_customer_approval","received_at_depot":"2026-06-02","findings":[{"part":"pump","issue":"motor failure","covered":true,"customer_cents":0},{"part":"boiler","issue":"heavy limescale","covered":false,"customer_cents":6500,"work":"descale","optional":true}],"approve_by":"2026-06-16","if_no_reply":"covered_work_only","repair_days_after_decision":{"min":5,"max":7,"type":"business"},"return_shipping_cents":0,"loaner":null}}
  answers:
    - query: is my machine still under warranty
      answer: |
        Yes, it's covered until <<March 8, 2027|||June 16, 2026|||number>>.
    - query: Why are they asking for $65 on a warranty repair?
      answer: |
        The $65 is for descaling the <<boiler|||pump|||entity>>, which has heavy limescale and isn't covered. That work is <<optional|||required|||overstated>>. The motor failure is being fixed for free, and if you don't reply by June 16 they'll <<do only the covered work|||send the machine back unrepaired|||condition>>.
    - query: update on WC-60233?
      answer: |
        Your Aurel 900 reached the depot on June 2, and the claim is **waiting for your approval**.

        ### What they found
        | Part | Problem | Your cost |
        |---|---|---|
        | Pump | Motor failure<<||| from overheating|||invented>> | $0 |
        | Boiler | Heavy limescale | $65 (optional) |

        ### Next
        Let them know by June 16 whether you want the descale. The repair then takes <<5–7|||3–5|||number>> business days, and return shipping is free.<<||| You can borrow a machine while you wait.|||invented>>
