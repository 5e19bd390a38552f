# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"line_test":{"account":"BB-310558","plan_mbps":500,"modem_online":false,"last_seen":"2026-04-22T06:18:00"},"area_outage":{"id":"OUT-7741","confirmed":true,"started":"2026-04-22T06:15:00","cause":"fiber cut during roadworks","homes_affected":1240,"services":{"internet":"down","tv":"down","mobile":"ok"},"crew":"on_site","estimated_fix":"2026-04-22T16:00:00","estimate_confidence":"low"},"technician_visit":{"booked":false,"error":"BLOCKED_DURING_AREA_OUTAGE"},"sms_updates":true}
    - |
      If an outage lasts longer than 24 hours, we credit $10 for each full day without service. The credit is automatic. Customers who also have a mobile plan with us can get 50 GB of extra data during an outage by texting BOOST to 4410.
  answers:
    - query: send a technician out
      answer: |
        I couldn't book one, because visits are blocked during an area outage. A repair crew is <<already on site|||due to arrive at noon|||invented>>.
    - query: I work from home. Do I get anything for this?
      answer: |
        Sorry about the disruption. You'll get an automatic $10 credit for each full day, <<but only if the outage goes past 24 hours|||and shorter outages count as a full day|||condition>>.

        To get online in the meantime, <<customers who also have a mobile plan with us|||all customers|||overstated>> can text BOOST to <<4410|||7741|||literal>> for 50 GB of extra data.
    - query: internet's dead, what's going on
      answer: |
        There's a confirmed outage in your area.

        - **Cause:** a fiber line was cut during <<roadworks|||a storm|||entity>>
        - **Started:** 6:15 am on April 22
        - **Affected:** 1,240 homes. <<Internet and TV are down, while mobile|||Internet and mobile are down, while TV|||relation>> is working.
        - **Fix:** <<estimated for 4 pm, though that's uncertain|||guaranteed by 4 pm|||overstated>>

        You're signed up for text updates<<|||, which go out every hour|||invented>>.
- context:
    - |
      {"gift_registry":{"owners":["Maya","Tobias"],"event_date":"2026-08-29","ship_to":"hidden_address_on_file","items":[{"name":"Cast iron Dutch oven","price_cents":14900,"wanted":1,"purchased":1,"priority":"high"},{"name":"Linen napkins, set of 4","price_cents":3600,"wanted":3,"purchased":1,"priority":"normal"},{"name":"Stand mixer","price_cents":42000,"wanted":1,"purchased":0,"priority":"high","group_gift":{"enabled":true,"raised_cents":27000,"min_contribution_cents":2500}},{"name":"Picnic basket","price_cents":6800,"wanted":1,"purchased":0,"priority":"normal","in_stock":false}],"gift_wrap_cents":500,"purchasers_visible":false}}
  answers:
    - query: can I still get them the dutch oven
      answer: |
        That one's already been bought<<||| by Maya's aunt|||invented>>, and they only asked for one.
    - query: How does the mixer thing work?
      answer: |
        The stand mixer is a group gift, so you can chip in <<$25 or more|||any amount at all|||condition>>. So far <<$270 has been raised, leaving $150|||$150 has been raised, leaving $270|||relation>> to reach the $420 price. It's one of their high-priority items.
    - query: I've got about $75 for Maya and Tobias. Ideas?
      answer: |
        You have a couple of good options:

        - **Two sets of linen napkins** for $72. They asked for three sets, and <<one has|||none have|||number>> been bought.
        - **A share of the stand mixer**, which they marked as high priority<<||| and picked out in sage green|||invented>>.

        The $68 picnic basket would fit your budget, but it's <<out of stock|||already been purchased|||entity>>. Gift wrap is $5 extra<<||| and includes a handwritten card|||invented>>.
- context:
    - |
      symbol | name                    | shares | cost_basis | market_value | day_change
      -------+-------------------------+--------+------------+--------------+-----------
      WRLD   | Global Equity Index     |    120 |   10800.00 |     13200.00 |      +0.4%
      BNDX2  | Core Bond Fund          |    100 |    5200.00 |      5000.00 |      -0.1%
      HLIO   | Heliox Energy           |     40 |    2000.00 |      1300.00 |      -3.2%
      CASH   | Settled cash            |        |            |       500.00 |
      total market value: 20000.00 USD
      open orders: SELL 40 HLIO limit 36.00, good until cancelled, filled 0
      prices delayed 15 minutes
  answers:
    - query: did my heliox sell
      answer: |
        No, none of the 40 shares have sold. Your $36 limit order stays open until <<you cancel it|||the market closes today|||condition>>.
    - query: What's losing me money?
      answer: |
        Two holdings are below what you paid. <<Heliox Energy is down $700 and the Core Bond Fund is down $200|||The Core Bond Fund is down $700 and Heliox Energy is down $200|||relation>>. Heliox also fell 3.2% today<<||| after a weak earnings report|||invented>>. On the bright side, your Global Equity Index is up $2,400, which more than covers both.
    - query: show my allocation
      answer: |
        Your portfolio is worth **$20,000**:

        | Holding | Value | Share |
        |---|---|---|
        | Global Equity Index (<<WRLD|||GLBL|||literal>>) | $13,200 | 66% |
        | Core Bond Fund | $5,000 | 25% |
        | Heliox Energy | <<$1,300|||$2,000|||number>> | 6.5% |
        | Cash<<||| (earning 4% interest)|||invented>> | $500 | 2.5% |

        Note that prices are <<delayed by 15 minutes|||live|||polarity>>.
- context:
    - |
      {"travel_document_check":{"traveler":"Lucan Ferreira","destination":"Republic of Tavora","arrive":"2026-10-10","depart":"2026-10-24","passport":{"expires":"2027-02-01","blank_pages":5},"checks":[{"rule":"passport_valid_6_months_after_arrival","passed":false},{"rule":"two_blank_pages","passed":true},{"rule":"return_ticket","passed":true},{"rule":"evisa","passed":false,"application":null}],"ok_to_board":false}}
    - |
      Tavora entry notes. Tourists need an e-visa, which costs $45 and is normally issued in 4 working days. Apply at https://evisa.tavora.example with the passport you will travel on. A yellow fever certificate is required only for travelers arriving from a risk country. Travel insurance is recommended.
  answers:
    - query: do I need a yellow fever shot for tavora
      answer: |
        You need a certificate <<only if you're arriving from a risk country|||wherever you're arriving from|||condition>>.
    - query: My passport doesn't expire until February so it's fine, yeah?
      answer: |
        Unfortunately it isn't. It has to be valid for six months after <<you arrive|||you leave|||condition>>, and February 1, 2027 is less than four months after your October 10 arrival. You'll need to renew it<<|||, which takes about six weeks|||invented>>. Your <<five|||two|||number>> blank pages aren't the problem.
    - query: What do I have to sort out before the trip?
      answer: |
        You're not cleared to board yet. Here's what to do:

        1. **Renew your passport**, since it fails the six-month validity rule.
        2. **Apply for the e-visa** with the new passport at <<https://evisa.tavora.example|||https://visas.tavora.example/apply|||literal>>. It's $45 and <<normally takes|||never takes more than|||overstated>> four working days.

        Your return ticket already meets the requirement. Travel insurance is <<recommended|||compulsory|||overstated>>.
- context:
    - |
      {"batch":"reschedule_day","reason":"user unwell","date":"2026-01-15","results":[{"event":"1:1 with Sunniva","ok":true,"moved_to":"2026-01-19T11:00","attendees_notified":true},{"event":"Quarterly supplier review","ok":false,"error":"NOT_ORGANIZER","organizer":"Declan Moss","fallback":"declined_with_note"},{"event":"Dentist","ok":false,"error":"EXTERNAL_BOOKING","contact":"555-0164","time":"16:30"},{"event":"Write board memo","ok":true,"moved_to":"2026-01-20T09:00","attendees_notified":null}],"auto_reply":{"enabled":true,"until":"2026-01-16T08:00","audience":"internal_only"}}
  answers:
    - query: is my out of office on
      answer: |
        Yes, it's on until 8 am on January 16, for <<internal senders only|||everyone who emails you|||overstated>>.
    - query: Did the supplier review get moved?
      answer: |
        No. I couldn't move it because <<Declan Moss|||Sunniva|||entity>> is the organizer, so I declined it for you with a note<<||| asking for a recording|||invented>>. If you want a new time, you could ask the organizer directly.
    - query: I'm sick, clear my day
      answer: |
        Sorry you're not feeling well. I've cleared what I could.

        **Moved**
        - Your 1:1 with Sunniva is now January 19 at 11 am, and she <<has|||hasn't|||polarity>> been notified.
        - Writing the board memo is now January <<20|||16|||number>> at 9 am.

        **Declined**
        - The quarterly supplier review, which isn't yours to move.

        **Still on**
        - The dentist at 4:30 pm. That's an outside booking, so please call <<555-0164|||555-0146|||literal>><<||| before noon to avoid a fee|||invented>>.

        Feel better soon!
- context:
    - |
      {"resort":"Kestrel Peak","reported":"2026-02-07T06:30","snow_cm":{"last_24h":28,"base":145,"summit":230},"temp_c":{"base":-4,"summit":-13},"summit_wind_kmh":70,"lifts":[{"name":"Village Gondola","status":"open","hours":"08:30-16:00"},{"name":"Meadow Chair","status":"open","terrain":"beginner"},{"name":"Summit Express","status":"wind_hold","next_update":"11:00"},{"name":"North Bowl T-bar","status":"closed","reason":"avalanche_control"}],"runs":{"open":38,"total":61},"backcountry_avalanche_danger":{"level":4,"label":"High"},"night_skiing":false}
  answers:
    - query: how much fresh snow
      answer: |
        Kestrel Peak got <<28|||38|||number>> cm in the last 24 hours<<|||, with more on the way tonight|||invented>>.
    - query: Will I be able to get to the top today?
      answer: |
        Not at the moment. The Summit Express is on hold for <<wind|||avalanche control|||entity>>, and it's blowing 70 km/h up there. <<The next update is|||It will reopen|||overstated>> at 11:00. If it does start running, dress warmly, because it's -13°C at the summit.
    - query: Full conditions report, taking my kids who are beginners
      answer: |
        Good news for the kids: **Meadow Chair**, which serves beginner terrain, is open<<||| and freshly groomed|||invented>>.

        ### Snow and weather
        - Depth: <<145 cm at the base and 230 cm at the summit|||230 cm at the base and 145 cm at the summit|||relation>>
        - Temperature at the base: -4°C

        ### Other lifts
        - Village Gondola: open 8:30 am to 4 pm
        - Summit Express: on wind hold
        - North Bowl T-bar: closed

        In all, 38 of 61 runs are open. Backcountry avalanche danger is <<high|||moderate|||entity>>, and there's no night skiing.
- context:
    - |
      appointment_id: AP-55102
      patient: Rosalind Achebe
      procedure: abdominal ultrasound
      when: 2026-03-24 09:20
      arrive_minutes_early: 20
      where: Linden Clinic, Building C, 2nd floor
      referred_by: Dr. Marchetti
      status: confirmed
      insurance_authorization: pending
      forms: consent (complete), medical history (not started)
      interpreter_requested: no
      duration_minutes: 30
    - |
      Preparing for your abdominal scan: do not eat for 8 hours beforehand. You may drink plain water and take your usual medicines, except diabetes medicines, which you should discuss with your doctor first. Loose clothing is suggested. Cancellations with less than 24 hours' notice may incur a $50 fee.
  answers:
    - query: when should i get there
      answer: |
        Aim for <<9:00|||8:30|||number>> am on March 24. The scan is in Building <<C|||B|||literal>> at Linden Clinic, on the second floor.
    - query: Can I take my pills that morning?
      answer: |
        Yes, you can take your usual medicines<<, except for diabetes medicines, which you should discuss with your doctor first|||, including any diabetes medicines|||condition>>. Plain water <<is|||and black coffee are|||invented>> fine too, but don't eat for eight hours before the scan.
    - query: Is everything in order for my ultrasound?
      answer: |
        Your appointment is confirmed, but two things are outstanding:

        - **Forms:** your <<consent form is done, but the medical history|||medical history is done, but the consent form|||relation>> hasn't been started.
        - **Insurance:** authorization is <<still pending|||denied|||entity>>.

        The scan takes 30 minutes<<|||, and Dr. Marchetti will have the results the same day|||invented>>. If you need to cancel, try to give 24 hours' notice, or you <<may|||will|||overstated>> be charged $50.
- context:
    - |
      {"incident":{"id":"INC-3094","title":"Login latency above 3s","severity":"SEV2","status":"monitoring","triggered_at":"2026-06-11T03:02:00Z","pages":[{"to":"Arvid Lund","role":"primary","at":"03:02","acknowledged":false},{"to":"Chioma Eze","role":"secondary","at":"03:12","acknowledged":true,"ack_at":"03:14"}],"impact":{"regions":["eu-west"],"logins_affected_pct":18},"mitigation":{"at":"03:41","action":"doubled session cache nodes from 3 to 6"},"p95_ms":{"peak":5200,"now":410},"suspected_cause":"cache eviction storm","root_cause_confirmed":false,"resolved_at":null,"postmortem":{"required":true,"due":"2026-06-18","owner":null}}}
  answers:
    - query: is INC-3094 resolved
      answer: |
        <<Not yet: it's been mitigated and is being monitored|||Yes, it's been mitigated and closed|||polarity>>. The p95 latency is down to 410 ms.
    - query: Who picked up the page?
      answer: |
        Chioma Eze, the <<secondary|||primary|||relation>> on-call. Arvid Lund was paged first, at 03:02, but didn't acknowledge<<||| because his phone was on silent|||invented>>. Chioma was paged ten minutes later and acknowledged at <<03:14|||03:41|||number>>.
    - query: Summarise last night's incident for my VP
      answer: |
        **Slow logins on June 11 (SEV2)**

        **Impact:** 18% of logins were affected in <<eu-west|||every region|||overstated>>, with p95 latency peaking at 5.2 seconds.

        **Response:** The alert fired at 03:02 UTC. At 03:41 the team doubled the <<session cache nodes|||database replicas|||entity>>, and latency is now 410 ms.

        **Cause:** A cache eviction storm is <<suspected but not confirmed|||the confirmed cause|||overstated>>.

        **Next:** We're still monitoring. A postmortem is due June 18<<|||, and Chioma is writing it|||invented>>.
- context:
    - |
      {"campaign":{"name":"Spring seed sale","sent_at":"2026-03-03T15:00:00Z","recipients":25000,"delivered":24000,"bounces":{"hard":700,"soft":300},"unique_opens":9600,"unique_clicks":1200,"unsubscribes":72,"spam_reports":5,"orders":210,"revenue_cents":882000,"links":[{"label":"Heirloom tomatoes","clicks":640},{"label":"Starter kits","clicks":410},{"label":"Planting guide","clicks":150}],"subject_test":{"A":{"text":"Your garden called","open_rate":0.43},"B":{"text":"20% off all seeds","open_rate":0.37}},"resend_to_non_openers":{"status":"draft","scheduled_for":null}}}
    - |
      Deliverability guidance: addresses that hard bounce are removed from your list automatically; soft bounces are removed after three in a row. Accounts with a total bounce rate above 5% may be paused for review. Open rates can be inflated by mail privacy features.
  answers:
    - query: which subject line won
      answer: |
        <<"Your garden called" beat "20% off all seeds"|||"20% off all seeds" beat "Your garden called"|||relation>>, with a 43% open rate against 37%.
    - query: Should I worry about the bounces?
      answer: |
        They're worth watching. You had 1,000 bounces out of 25,000, or 4%, and accounts above 5% <<may be|||are always|||overstated>> paused for review. The 700 hard bounces are removed automatically, while soft bounces come off <<after three in a row|||after the first one|||condition>>.
    - query: How did the spring email do?
      answer: |
        It brought in **210 orders worth $8,820**<<|||, well ahead of last spring|||invented>>.

        - Delivered: 24,000
        - Opened: 9,600 (40%, though privacy features can <<inflate|||lower|||polarity>> this)
        - Clicked: 1,200 (5%)
        - Unsubscribed: 72

        The most popular link was <<heirloom tomatoes|||starter kits|||entity>>, with 640 clicks. Your resend to non-openers is <<still a draft|||scheduled for next week|||invented>>.
- context:
    - |
      {"ride":{"id":"r_8f20","status":"completed","from":"Alcott Hotel","to":"Terminal 2","requested":"2026-05-05T05:40","driver_arrived":"2026-05-05T05:46","started":"2026-05-05T05:55","ended":"2026-05-05T06:27","distance_mi":18.2,"driver":{"name":"Hamid","car":"grey minivan"},"quoted_cents":3800,"fare":{"base_cents":3800,"wait_cents":350,"wait_billable_min":7,"wait_free_min":2,"toll_cents":600,"surge_multiplier":1.0,"tip_cents":0,"total_cents":4750},"paid_with":"Business Mastercard 2290"},"lost_item_report":{"item":"blue umbrella","status":"driver_contacted","found":null,"return_fee_cents":1500}}
  answers:
    - query: did the driver find my umbrella
      answer: |
        Hamid has been contacted, but <<there's no word yet on whether it was found|||he says it isn't in the car|||invented>>.
    - query: Was I hit with surge pricing? I was quoted $38.
      answer: |
        No, there wasn't any surge. The extra $9.50 is <<a $6 toll and $3.50 of waiting time|||a $3.50 toll and $6 of waiting time|||relation>>. Your driver arrived at 5:46 and the trip began at 5:55, and only the first <<two|||seven|||number>> minutes of waiting were free.
    - query: need the airport ride details for expenses
      answer: |
        Here you go:

        **May 5, 2026: Alcott Hotel to Terminal <<2|||1|||literal>>**
        5:55–6:27 am, 18.2 miles

        | Item | Amount |
        |---|---|
        | Base fare | $38.00 |
        | Waiting time | $3.50 |
        | <<Toll|||Airport fee|||entity>> | $6.00 |
        | **Total** | **$47.50** |

        It was paid with your <<business|||personal|||entity>> Mastercard ending in 2290, with no tip.<<||| I've forwarded the receipt to your work email.|||invented>>
- context:
    - |
      meal,food,kcal,protein_g,sodium_mg
      breakfast,Greek yogurt with berries,240,18,70
      lunch,Turkey club sandwich,620,34,1480
      snack,Salted almonds,170,6,120
      snack,Miso soup,70,4,830
      dinner,,,,
      TOTAL,,1100,62,2500
      GOAL,,1900,100,2300

      date: 2026-07-14
      water: 5 of 8 glasses
      sodium goal type: upper limit
      exercise calories added to goal: no
  answers:
    - query: calories left for dinner?
      answer: |
        You have <<800|||1,100|||number>> calories left of your 1,900 goal.
    - query: why is sodium red
      answer: |
        You've had 2,500 mg today, which is 200 mg <<over|||under|||polarity>> your limit. Most of it came from the turkey club (1,480 mg) and the <<miso soup|||salted almonds|||entity>> (830 mg).<<||| That's the third day in a row it's been red.|||invented>>
    - query: How's my day going nutritionally?
      answer: |
        Here's where you are, with dinner not yet logged:

        - **Calories:** 1,100 of 1,900. Exercise calories <<aren't|||are|||polarity>> added to that goal.
        - **Protein:** 62 of 100 g. Your biggest source was the <<sandwich|||yogurt|||entity>>.
        - **Sodium:** 2,500 mg, past your 2,300 mg limit.
        - **Water:** 5 of 8 glasses<<|||, all before lunch|||invented>>.

        A low-salt dinner with about 38 g of protein would round things out nicely.
- context:
    - |
      {"onboarding":{"new_hire":"Kasimir Wolny","role":"Field Technician","start_date":"2026-09-01","buddy":"Renee Tull","tasks":[{"task":"Sign contract","owner":"new_hire","done":true},{"task":"Background check","owner":"HR","done":true,"result":"clear"},{"task":"Submit bank details","owner":"new_hire","done":false,"due":"2026-08-28"},{"task":"Ship laptop","owner":"IT","done":false,"blocked_by":"home address missing"},{"task":"Book ladder safety course","owner":"manager","done":false,"due":"2026-08-25","overdue":true}],"accounts":{"email":"k.wolny@brightspan.example","active":false,"activates_on":"2026-08-31"}}}
  answers:
    - query: what's kasimir's work email
      answer: |
        It's <<k.wolny@brightspan.example|||kasimir.wolny@brightspan.example|||literal>>, but it won't be active until August 31.
    - query: I'm his manager. Is anything waiting on me?
      answer: |
        Yes, one thing: booking his <<ladder safety|||first aid|||entity>> course. It was due on August 25, so it's overdue<<|||, and he can't go on site without it|||invented>>. The other open tasks belong to Kasimir and IT.
    - query: Is Kasimir ready to start?
      answer: |
        Not quite. He starts on September 1, and two of five tasks are done.

        ✅ Contract signed
        ✅ Background check came back clear
        ⬜ Bank details, due from him by August <<28|||31|||number>>
        ⬜ Laptop, which IT can't ship because <<his home address is missing|||his bank details are missing|||relation>>
        ⬜ Ladder safety course booking (overdue)

        His buddy is Renee Tull<<|||, who'll meet him at reception on day one|||invented>>.
