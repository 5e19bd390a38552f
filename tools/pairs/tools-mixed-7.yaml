# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"price_adjustment":{"order":"EL-804412","item":"Vistara 55-inch TV","purchased":"2026-11-16","paid_cents":64900,"requested":"2026-11-27","comparisons":[{"seller":"our store","price_cents":57900,"eligible":true},{"seller":"BargainBarn marketplace","price_cents":52900,"eligible":false,"reason":"third_party_seller"}],"approved_cents":7000,"tax_refund_cents":560,"refund":{"to":"Amex 1005","total_cents":7560,"status":"processing","expected_by":"2026-12-04"},"adjustments_used":1}}
    - |
      Price promise: we refund the difference if our own price, or that of a listed national retailer, drops within 14 days of purchase (30 days for Plus members). Marketplace sellers, open-box and clearance items are excluded. One adjustment per item.
  answers:
    - query: if it drops again can I claim again
      answer: |
        No, it's one adjustment per <<item|||customer per year|||condition>>, and you've used it on this TV.
    - query: I found it for $529, why did I only get $70 off?
      answer: |
        The $529 price is from a third-party seller on BargainBarn, and <<marketplace sellers|||all other retailers|||overstated>> are excluded from the price promise. Your adjustment was based on the store's own price of $579, down from the $649 you paid. You're also getting $5.60 back in <<tax|||delivery charges|||entity>>.
    - query: Explain the price promise and where my refund is
      answer: |
        ### Your refund
        $75.60 is on its way to your <<Amex|||Visa|||entity>> ending in 1005, and is expected by December 4.

        ### How the promise works
        - It covers price drops at this store or a listed national retailer.
        - The drop has to come within <<14 days of purchase, or 30 for Plus members|||30 days of purchase, or 14 for Plus members|||relation>>.
        - Marketplace, open-box<<|||, refurbished|||invented>> and clearance offers don't count.
- context:
    - |
      {"fraud_alert":{"id":"FA-1180","card":"Debit 4471","card_state":"temporarily_frozen","raised_at":"2026-03-29T02:18:00","transactions":[{"merchant":"QX Digital Goods","amount_cents":100,"at":"02:11","result":"approved","customer_recognizes":false},{"merchant":"Luxe Sneaker Hub","amount_cents":48900,"at":"02:16","result":"blocked","customer_recognizes":false},{"merchant":"Corner Deli","amount_cents":1275,"date":"2026-03-28","result":"approved","customer_recognizes":true}],"dispute":{"opened":true,"amount_cents":100,"provisional_credit":"pending"},"replacement_card":{"ordered":false,"options":[{"speed":"standard","days":7,"fee_cents":0},{"speed":"express","days":2,"fee_cents":1500}]},"direct_debits_affected":false}}
  answers:
    - query: did they get the $489??
      answer: |
        No, the $489 charge at Luxe Sneaker Hub was blocked. Of the two you didn't recognize, only the <<$1|||$12.75|||number>> charge went through.
    - query: Will my direct debits bounce now the card is frozen?
      answer: |
        The freeze <<doesn't affect|||also stops|||polarity>> your direct debits. It applies to your debit card ending in <<4471|||1180|||literal>><<||| and lifts automatically after 48 hours|||invented>>. If you'd like a replacement card, I can go through the options.
    - query: where do things stand with the fraud on my card
      answer: |
        That's an unsettling thing to deal with. Here's where it stands:

        **Done**
        - Your card is temporarily frozen.
        - A dispute is open for the $1 charge from <<QX Digital Goods|||Corner Deli|||entity>>. The provisional credit is pending.<<||| The merchant has been blocked from charging you again.|||invented>>

        **Still to do**
        A replacement card hasn't been ordered. <<Standard delivery is free and express is $15|||Express delivery is free and standard is $15|||relation>>, and express takes two days rather than seven.
- context:
    - |
      sailing,departs,arrives,vessel,foot_adult_gbp,car_gbp,car_spaces,pet_lounge,status
      F1,07:15,09:45,Isle Maiden,18.50,64.00,0,yes,scheduled
      F3,11:30,13:00,Swift Tern,26.00,,,no,at risk (swell); foot passengers only
      F5,15:00,17:30,Isle Maiden,18.50,64.00,12,yes,scheduled
      F7,19:45,22:15,Isle Maiden,14.00,49.00,31,yes,scheduled
      route: Ardlow to Skerry Isle, date: 2026-04-04
    - |
      Vehicles must check in 45 minutes before departure and foot passengers 20 minutes before. Car fares do not include the driver. If we cancel a sailing, you may move to another free of charge or take a full refund. Dogs may stay in vehicles or use the pet lounge where there is one.
  answers:
    - query: earliest boat I can take the car on
      answer: |
        That's the 15:00, as the 07:15 has no car spaces left and the 11:30 is for foot passengers only. Check in by <<14:15|||14:40|||number>>.
    - query: Is the fast one going to run?
      answer: |
        The 11:30 on the <<Swift Tern|||Isle Maiden|||entity>> <<is marked as at risk|||will be cancelled|||overstated>> because of swell. If the operator cancels, you can switch to another sailing for free or get a full refund<<|||, and they'll confirm by 9 am|||invented>>.
    - query: Cost for me, my car and the dog?
      answer: |
        Two sailings on April 4 have room for a car:

        | Departs | Car | Adult | Total |
        |---|---|---|---|
        | 15:00 | £64 | £18.50 | £82.50 |
        | 19:45 | £49 | £14 | £63 |

        The car fare <<doesn't include|||includes|||polarity>> the driver. Your dog <<can stay in the car or use|||has to stay in|||overstated>> the pet lounge, which both sailings have. <<I don't see a fare for dogs in these results|||Dogs travel for £5 each way|||invented>>.
- context:
    - |
      {"tasks":{"list":"House move","as_of":"2026-05-18","items":[{"title":"Book movers","due":"2026-05-10","completed":true,"assignee":"me","note":"Hartley & Sons, 30 May, 8am"},{"title":"Give notice to landlord","due":"2026-04-30","completed":true,"assignee":"Joss"},{"title":"Transfer broadband","due":"2026-05-15","completed":false,"assignee":"Joss","priority":"high"},{"title":"Redirect mail","due":"2026-05-23","completed":false,"assignee":"me"},{"title":"Defrost freezer","due":"2026-05-28","completed":false,"assignee":null,"reminder":"2026-05-27T19:00"},{"title":"Sell old sofa","due":null,"completed":false,"assignee":"me"}]}}
  answers:
    - query: anything overdue for the move?
      answer: |
        Just one task: <<transferring the broadband|||redirecting the mail|||entity>>, which Joss was due to do by May 15.
    - query: What's on my plate specifically?
      answer: |
        You have two open tasks. <<Redirecting the mail is due May 23, and selling the old sofa|||Selling the old sofa is due May 23, and redirecting the mail|||relation>> has no deadline. You've already booked Hartley & Sons for 8 am on May 30<<||| and paid their deposit|||invented>>.
    - query: Write a quick update I can text to Joss
      answer: |
        Here's a draft:

        > Hi Joss! Move update:
        > - Movers are booked for May 30 at 8 am<<|||, with two vans|||invented>>.
        > - Thanks for giving notice to the <<landlord|||council|||entity>>.
        > - The broadband transfer was due on the 15th and is high priority. Could you take a look?
        > - <<Nobody's|||You're|||entity>> down to defrost the freezer, which is due on the <<28th|||27th|||number>>.

        Want it shorter?
- context:
    - |
      {"field":"Lower Paddock","date":"2026-04-28","hourly":[{"time":"06:00","temp_c":7,"wind_kmh":2,"rain_mm":0,"inversion":true},{"time":"09:00","temp_c":12,"wind_kmh":8,"rain_mm":0,"inversion":false},{"time":"12:00","temp_c":17,"wind_kmh":13,"rain_mm":0,"inversion":false},{"time":"15:00","temp_c":18,"wind_kmh":24,"rain_mm":0,"inversion":false},{"time":"18:00","temp_c":13,"wind_kmh":19,"rain_mm":4.5,"inversion":false}],"wind_from":"SW","soil":{"temp_c":9.5,"moisture_pct":31},"rain_last_7_days_mm":12}
    - |
      Clearfield 40 label summary: apply only when wind is between 3 and 15 km/h. Do not apply during a temperature inversion. The product needs 4 hours without rain after application. Keep a 10 m buffer from watercourses. Coarse nozzles are recommended. Keep livestock off treated pasture for 7 days.
  answers:
    - query: when can the sheep go back on after spraying
      answer: |
        Keep them off the treated pasture for seven <<days|||hours|||number>>.
    - query: It's dead calm at dawn, so that's the best time to spray, right?
      answer: |
        Actually, no. There's a temperature inversion forecast at 6 am, and the label says not to apply during one. The wind is also too <<light|||strong|||polarity>>, at 2 km/h, since you need <<between 3 and 15 km/h|||at least 3 km/h, with no upper limit|||condition>>. Conditions look right by 9 am.
    - query: Give me a spray window for Lower Paddock
      answer: |
        **Aim for 9 am to noon on April 28.**

        - Wind is forecast at 8 to 13 km/h from the <<southwest|||northwest|||entity>>, within the label's range.
        - By 3 pm it's too windy, at 24 km/h.
        - Rain first shows in the 6 pm forecast, and the product needs four dry hours <<after|||before|||relation>> application.

        Stay 10 m from watercourses<<||| and 20 m from neighboring homes|||invented>>. Coarse nozzles are <<recommended|||mandatory|||overstated>>.
- context:
    - |
      {"device":"home blood pressure cuff","patient":"Eamon Doyle","care_plan":{"target":{"systolic_below":135,"diastolic_below":85},"call_clinic_if":"systolic 160 or higher on two readings in a row","clinic_phone":"555-0139"},"readings":[{"at":"2026-02-09T07:30","sys":142,"dia":88,"pulse":72},{"at":"2026-02-10T07:35","sys":131,"dia":82,"pulse":68},{"at":"2026-02-11T21:10","sys":163,"dia":94,"pulse":90,"movement_detected":true},{"at":"2026-02-11T21:15","sys":138,"dia":86,"pulse":77},{"at":"2026-02-12T07:28","sys":129,"dia":80,"pulse":66}],"shared_with_clinic":{"enabled":true,"last_sync":"2026-02-10T08:00","sync_error":"token_expired"}}
  answers:
    - query: latest bp?
      answer: |
        Your most recent reading was <<129/80|||131/82|||number>> on the morning of February 12, which is within your target.
    - query: I got a 163 the other night. Should I be calling someone?
      answer: |
        Your care plan says to call if the top number is 160 or higher <<on two readings in a row|||on any single reading|||condition>>. The 163/94 was followed five minutes later by 138/86, and the cuff detected <<movement|||an irregular heartbeat|||entity>> during the high one.

        If you're worried or feel unwell, do ring the clinic on <<555-0139|||555-0193|||literal>> anyway.
    - query: How have my readings been and can my nurse see them?
      answer: |
        **<<Two|||Four|||number>> of your five readings** were under your 135/85 target.

        - Feb 9: 142/88
        - Feb 10: 131/82
        - Feb 11: <<163/94, then 138/86|||138/86, then 163/94|||relation>>
        - Feb 12: 129/80

        Sharing is switched on, but the last sync with the clinic was on February 10, and there's an expired token error. That means the later readings <<haven't|||have|||polarity>> been synced.<<||| Your nurse has been told about the problem.|||invented>>
- context:
    - |
      $ certwatch list --all
      HOST                      EXPIRES      DAYS  AUTO_RENEW  LAST_ATTEMPT
      www.pellucid.example      2026-09-30   71    yes         ok
      api.pellucid.example      2026-07-27   6     yes         failed: DNS challenge, TXT record _acme-challenge.api not found
      vpn.pellucid.example      2026-08-11   21    no          -
      old-shop.pellucid.example 2026-07-02   -19   no          -

      4 certificates, 1 expired, 2 expiring within 30 days
      next automatic attempt: 2026-07-22 03:00 UTC
      to retry now: certwatch renew --host HOST
      owners: www, api = platform team; vpn = IT; old-shop = unknown
  answers:
    - query: any expired certs
      answer: |
        One: `<<old-shop.pellucid.example|||vpn.pellucid.example|||entity>>` expired on July 2. Its owner is unknown<<|||, and it no longer gets any traffic|||invented>>.
    - query: api is on auto-renew so I can ignore it?
      answer: |
        I wouldn't. Its last renewal failed because the <<TXT|||CNAME|||literal>> record for the DNS challenge wasn't found, and it expires in six days. There's another automatic attempt on July 22 at 03:00 UTC, or once the record is in place you can retry with:

        ```
        certwatch renew <<--host|||--domain|||literal>> api.pellucid.example
        ```
    - query: prioritise the cert work and tell me who owns what
      answer: |
        Here's the order I'd take them in:

        1. **api** (platform team): expires July 27, and auto-renewal is failing<<||| since last week's DNS migration|||invented>>.
        2. **vpn** (<<IT|||platform team|||relation>>): expires August 11 and <<won't|||will|||polarity>> renew automatically.
        3. **old-shop** (owner unknown): expired 19 days ago. Check whether you still need it.

        **www** is fine, with 71 days left and auto-renewal working.
- context:
    - |
      {"survey":"Engagement pulse Q2","closed":true,"invited":240,"responded":180,"overall_favorable_pct":71,"previous_overall_pct":74,"questions":[{"text":"My manager supports me","favorable_pct":86,"change":2},{"text":"My workload is manageable","favorable_pct":52,"change":-11},{"text":"I see a path to grow here","favorable_pct":63,"change":0}],"teams":[{"team":"Sales","responses":58,"favorable_pct":78},{"team":"Engineering","responses":77,"favorable_pct":70},{"team":"Support","responses":41,"favorable_pct":62},{"team":"Legal","responses":4,"favorable_pct":null,"suppressed":true}],"top_comment_themes":["weekend cover","meeting load"]}
    - |
      To protect anonymity, results are hidden for any group with fewer than five responses. Written comments are visible only to the People team; managers see themes. Managers are encouraged to discuss results with their teams within a month.
  answers:
    - query: why can't I see Legal's score
      answer: |
        Legal had only four responses, and results are hidden for groups with <<fewer than five responses|||a response rate under 50%|||condition>> to protect anonymity.
    - query: I manage Support. Can I read what my team wrote, and what do I have to do next?
      answer: |
        You can't read the comments themselves, as only <<the People team|||senior leadership|||entity>> can. Managers see themes, and the top ones overall were weekend cover and meeting load<<|||, followed by pay|||invented>>.

        You're <<encouraged|||required|||overstated>> to talk through the results with your team within a month. Support came in at 62% favorable.
    - query: headline results of the pulse survey
      answer: |
        Overall favorability <<slipped from 74% to 71%|||rose from 71% to 74%|||relation>>, with 75% of those invited taking part.

        - **Strongest:** manager support, at 86% (up 2 points)
        - **Weakest:** workload, at 52% (down 11)<<|||, its lowest score ever|||invented>>
        - **Unchanged:** seeing a path to grow, at 63%

        Among the teams with visible scores, <<Sales|||Engineering|||entity>> was highest at 78% and Support lowest at 62%.
- context:
    - |
      {"optimized_route":{"driver":"Van 3","date":"2026-06-09","depot_departure":"08:00","stops":[{"seq":1,"customer":"Alder Florists","eta":"08:25","window":"08:00-09:00","on_time":true,"parcels":4},{"seq":2,"customer":"Quill Books","eta":"09:05","window":"09:00-12:00","on_time":true,"parcels":9,"note":"use rear door on Cooper Lane"},{"seq":3,"customer":"Dr. Sayeed's surgery","eta":"10:20","window":"09:00-10:00","on_time":false,"parcels":2,"signature":true}],"unassigned":[{"customer":"Moor Farm Shop","reason":"exceeds_vehicle_weight","weight_kg":380}],"distance_km":74,"return_to_depot":"11:15","sent_to_driver":false}}
  answers:
    - query: why's moor farm not on the route
      answer: |
        Its 380 kg load would put the van over its weight limit, so it's unassigned<<||| until tomorrow's run|||invented>>.
    - query: Will everything arrive on time?
      answer: |
        No. Van 3 is due at Dr. Sayeed's surgery at 10:20, which is <<20|||40|||number>> minutes after the window closes<<|||, because of traffic on the ring road|||invented>>. Alder Florists and Quill Books are both within their windows, and Moor Farm Shop isn't on the route at all.
    - query: Van 3 run sheet
      answer: |
        **Van 3, June 9: leave the depot at 8:00**

        1. **8:25, Alder Florists:** 4 parcels
        2. **9:05, Quill Books:** 9 parcels. Use the <<rear|||front|||polarity>> door on Cooper Lane.
        3. **10:20, Dr. Sayeed's surgery:** 2 parcels, running late.

        <<The surgery needs|||Every stop needs|||overstated>> a signature. The van is back at 11:15 after 74 km. This route <<hasn't been sent to the driver yet|||is already on the driver's phone|||polarity>>.
- context:
    - |
      {"recipe":{"title":"Red lentil and coconut soup","servings":4,"prep_min":10,"cook_min":25,"diet":["vegan","gluten_free"],"kcal_per_serving":390,"freezes":true,"steps":["Soften the onion in oil","Add ginger and curry paste and fry 1 minute","Add lentils and stock and simmer 20 minutes","Stir in coconut milk and lime juice off the heat"]},"pantry_match":{"have":["red lentils","onion","oil","vegetable stock","curry paste"],"missing":[{"item":"coconut milk","qty":"400 ml"},{"item":"lime","qty":"1"}],"expiring":[{"item":"ginger","use_by":"2026-01-14"}]},"shopping_list":{"added":["coconut milk","lime"],"ordered":false}}
  answers:
    - query: can I make the lentil soup with what I have
      answer: |
        Almost. You're missing 400 ml of coconut milk and a <<lime|||lemon|||entity>>, which I've <<added to your shopping list|||ordered for delivery|||invented>>.
    - query: My guest is vegan and coeliac. Does this work, and can I make it ahead?
      answer: |
        Yes, the recipe is listed as both vegan and gluten-free, though it's worth checking the labels on your stock and curry paste. It also freezes<<||| for up to three months|||invented>>. It serves four and takes <<35|||25|||number>> minutes including prep.
    - query: how do I cook it
      answer: |
        It's a simple one:

        1. Cook the onion in oil until soft.
        2. Add the ginger<<|||, garlic|||invented>> and curry paste, and fry for a minute.
        3. Tip in the lentils and stock, then simmer for 20 minutes.
        4. <<Take it off the heat, then stir in the coconut milk and lime juice|||Stir in the coconut milk and lime juice, then bring it to a boil|||relation>>.

        It's a good way to use up your <<ginger|||curry paste|||entity>>, which needs using by January 14.
- context:
    - |
      shift_id | date       | time        | role     | assigned       | state
      ---------+------------+-------------+----------+----------------+---------------------------------
      7012     | 2026-08-06 | 07:00-15:00 | Barista  | Wren Castillo  | confirmed
      7019     | 2026-08-07 | 14:00-22:00 | Closer   | Wren Castillo  | swap offered to Abe; Abe accepted; manager approval pending
      7026     | 2026-08-08 | 09:00-15:00 | Barista  | Wren Castillo  | confirmed
      7031     | 2026-08-09 | 06:00-12:00 | Opener   | (open)         | claimable, +$2.00/h premium
    - |
      A swap is final only when a manager approves it; until then the original employee is responsible for the shift. Staff need 11 hours of rest between shifts. Open shifts go to the first eligible person who claims them. Opener shifts require keyholder training.
  answers:
    - query: how many hours am I (Wren) down for
      answer: |
        You're down for <<22|||28|||number>> hours across three shifts, or 14 if your swap with Abe is approved.
    - query: Abe said yes so I'm off on the 7th, right?
      answer: |
        Not quite yet. Abe has accepted, but a swap is only final once <<a manager approves it|||both of you confirm it in the app|||condition>>, and that's still pending. Until then, <<you're|||Abe is|||entity>> responsible for the 2–10 pm closing shift.<<||| Approvals normally come through within a day.|||invented>>
    - query: Any extra shifts I could grab?
      answer: |
        There's one open:

        **August 9, 6 am to noon, Opener** (shift <<7031|||7026|||literal>>), paying an extra $2 an hour.

        Before you claim it:
        - Keyholder training is <<required|||optional|||polarity>>. I can't see whether you've done it.
        - You'd have 15 hours off after your August 8 shift, which clears the 11-hour minimum.
        - It goes to the <<first eligible person to claim it|||most senior person who claims it|||condition>>, so don't wait too long.
- context:
    - |
      {"vehicle":{"name":"Blue hatchback","battery_pct":42,"range_km":168,"plugged_in":true,"charging":false,"charge_schedule":{"starts":"00:30","reason":"off_peak_rate","target_pct":80,"estimated_done":"04:50"},"locked":true,"windows":{"front_left":"closed","front_right":"closed","rear_left":"open","rear_right":"closed"},"tires_psi":{"front_left":41,"front_right":41,"rear_left":40,"rear_right":33,"recommended":41}},"commands":[{"name":"schedule_preheat","for":"07:15","temp_c":21,"ok":true},{"name":"close_windows","ok":false,"error":"NOT_SUPPORTED_REMOTELY"}],"software_update":{"version":"12.4","installed":false}}
  answers:
    - query: car's plugged in, why isn't it charging
      answer: |
        It's waiting for the off-peak rate and will start at 12:30 am. It should reach <<80%|||100%|||number>> at about 4:50.
    - query: Warm the car for 7:15 and shut the windows
      answer: |
        Preheating is set for 7:15 at 21°C<<|||, with the seat heaters on|||invented>>. I couldn't close the windows, because <<the car doesn't support doing that remotely|||the battery is too low|||entity>>. The <<rear left|||rear right|||entity>> one is open, so you'll need to go out and shut it.
    - query: anything I should check before driving tomorrow?
      answer: |
        Two things need a look:

        - **Rear right tire:** it's at <<33 psi, and the recommended pressure is 41|||41 psi, and the recommended pressure is 33|||relation>>.<<||| It's been losing about 2 psi a day.|||invented>>
        - **Rear left window:** it's open.

        Otherwise, the car is <<locked|||unlocked|||polarity>> and plugged in, with 168 km of range before tonight's charge. Software update <<12.4|||14.2|||literal>> hasn't been installed yet.
