# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"order":{"id":"HW-550918","placed_at":"2026-02-03T19:42:10Z","state":"partially_shipped","lines":[{"name":"Walnut desk shelf","qty":1,"unit_cents":8900,"fulfillment":{"state":"in_transit","carrier":"Parcelwing","tracking":"PW7731058","eta":"2026-02-09"}},{"name":"Felt desk mat, grey","qty":2,"unit_cents":2450,"fulfillment":{"state":"backordered","carrier":null,"tracking":null,"eta":null}},{"name":"Brass cable clips","qty":1,"unit_cents":1200,"fulfillment":{"state":"delivered","delivered_at":"2026-02-06T13:15:00","left_at":"mailroom"}}],"shipping_cents":0,"total_cents":15000,"captured_cents":10100}}
    - |
      Backordered items: we charge your card for an item only when it ships. You may cancel a backordered item from the Orders page at any time before dispatch. Items already in transit cannot be cancelled, but can be returned within 30 days of delivery.
  answers:
    - query: where's my shelf
      answer: |
        It's on its way with Parcelwing and is expected on <<February 9|||February 6|||number>>. The tracking number is <<PW7731058|||PW7735108|||literal>>.
    - query: My order was $150 but I only see $101 on my card. Mistake?
      answer: |
        No mistake. Your card is only charged for an item <<when it ships|||when it's delivered|||condition>>, and the two <<felt desk mats|||brass cable clips|||entity>> are still on backorder. They come to $49, which is exactly the gap you're seeing.

        If you'd rather not wait, you can cancel them from the Orders page before they're dispatched<<|||, and you'll get a $10 voucher for the delay|||invented>>.
    - query: Give me a rundown of everything in HW-550918
      answer: |
        Your order is **partly shipped**. Here's where each item stands:

        - **Brass cable clips ($12):** delivered on February 6 and left <<in the mailroom|||at your front door|||entity>>
        - **Walnut desk shelf ($89):** in transit, due February 9
        - **Two grey felt mats ($24.50 each):** backordered, <<with no delivery estimate yet|||and expected in early March|||invented>>

        Shipping was free. So far <<$101|||$89|||number>> of the $150 total has been charged.
- context:
    - |
      {
        "wire_id": "wr_41c9",
        "from": {"nickname": "Household Checking", "last4": "7720"},
        "beneficiary": {"name": "Oakhaven Title LLC", "bank": "First Meridian", "last4": "0185"},
        "amount_cents": 1850000,
        "fee_cents": 2500,
        "status": "held_for_verification",
        "hold": {"reason": "first_payment_to_beneficiary", "required_action": "phone_callback", "callback_to": "mobile ending 4419", "completed": false},
        "same_day_cutoff": "2026-03-12T16:00:00-04:00",
        "funds_debited": false,
        "cancellable": true
      }
  answers:
    - query: Did the wire to the title company go out?
      answer: |
        <<Not yet. The $18,500 wire is on hold until you complete a verification call|||Yes. The $18,500 wire went out after you completed a verification call|||polarity>>.
    - query: why is my wire stuck?? closing is tomorrow
      answer: |
        I know that's the last thing you need before a closing. The wire is being held because <<it's your first payment to Oakhaven Title|||it's above your daily limit|||entity>>. To release it, you need to complete a phone callback, which goes to your mobile ending in <<4419|||7720|||number>>.

        The cutoff for same-day sending is 4 pm on March 12.<<||| The bank normally calls within 20 minutes.|||invented>>
    - query: Show me the wire details so I can double check them
      answer: |
        Here's what's on the wire:

        | Field | Value |
        |---|---|
        | From | Household Checking (7720) |
        | To | Oakhaven Title LLC, account ending <<0185|||0158|||literal>> |
        | Receiving bank | <<First Meridian|||First Maritime|||entity>> |
        | Amount | $18,500.00 |
        | Fee | <<$25.00|||$250.00|||number>> |

        It's currently held for verification. No money has left your account, and you <<can still|||can no longer|||polarity>> cancel if anything looks wrong.
- context:
    - |
      {"pnr":"K7WQ2B","disruption":{"flight":"NV 418","from":"Denver","to":"Portland","scheduled":"2026-01-18T14:25","status":"cancelled","cause":"crew_shortage"},"auto_rebooked":false,"alternatives":[{"flight":"NV 422","departs":"2026-01-18T19:50","arrives":"2026-01-18T21:35","stops":[],"seats_left":2,"extra_cents":0},{"flight":"NV 903","departs":"2026-01-18T16:10","arrives":"2026-01-18T22:20","stops":["Boise"],"seats_left":11,"extra_cents":0},{"flight":"NV 404","departs":"2026-01-19T07:00","arrives":"2026-01-19T08:45","stops":[],"seats_left":34,"extra_cents":0}]}
    - |
      Norvale Air customer commitment. For cancellations within our control, including maintenance and crew shortages, we provide a $20 meal voucher when the wait exceeds three hours. A hotel room is provided only if no same-day flight is available. Passengers who choose not to travel may request a refund of the unused ticket.
  answers:
    - query: which option gets me to portland soonest
      answer: |
        NV 422 does: it's nonstop and lands at <<9:35 pm|||8:45 pm|||number>> on January 18. It has only two seats left<<|||, both in the exit row|||invented>>.
    - query: If I pick the morning flight, will they pay for a hotel?
      answer: |
        It doesn't look like it. Norvale provides a room <<only when there's no same-day flight|||only when weather causes the cancellation|||condition>>, and two flights on January 18 still have seats [1][2].

        Since the cancellation was down to <<a crew shortage|||maintenance|||entity>>, you would get a $20 meal voucher if your wait runs over <<three|||two|||number>> hours [2].
    - query: My flight just got cancelled. What now?
      answer: |
        Sorry, that's frustrating. NV 418 is cancelled and you <<haven't been|||have been|||polarity>> rebooked automatically. These flights are available at no extra cost:

        1. **NV 903** leaves January 18 at 4:10 pm, stops in <<Boise|||Salt Lake City|||entity>> and arrives at 10:20 pm.
        2. **NV 422** leaves January 18 at 7:50 pm and arrives at 9:35 pm, nonstop.
        3. **NV 404** leaves January 19 at 7:00 am and arrives at 8:45 am, nonstop.

        If you decide not to go, you can ask for a refund of the unused ticket<<||| or take a travel credit worth 120% of the fare|||invented>>. Which would you like?
- context:
    - |
      {"tool":"calendar.create_event","ok":true,"event":{"title":"Packaging redesign kickoff","start":"2026-04-14T10:00:00","end":"2026-04-14T10:45:00","organizer":"you","room":{"name":"Juniper","status":"declined","reason":"already_booked"},"video_url":"https://meet.example/pkg-441","attendees":[{"name":"Ruta Kalnins","optional":false,"response":"accepted"},{"name":"Obi Nwosu","optional":false,"response":"needsAction"},{"name":"Hana Mori","optional":true,"response":"tentative","comment":"may be at the printer's"}],"recurrence":null},"free_rooms":[{"name":"Alder","seats":4},{"name":"Cedar","seats":12}]}
  answers:
    - query: has obi said yes to the kickoff
      answer: |
        Obi <<hasn't responded yet|||has declined|||entity>>. So far only Ruta has accepted.
    - query: Set up the packaging kickoff for April 14 at 10 in Juniper
      answer: |
        The kickoff is on the calendar for April 14 from 10:00 to <<10:45|||11:00|||number>>, but I couldn't get Juniper because it's <<already booked|||closed for repairs|||entity>>. <<Alder (4 seats) and Cedar (12 seats)|||Cedar (4 seats) and Alder (12 seats)|||relation>> are both free. Want me to take one of those?
    - query: recap the kickoff invite for me
      answer: |
        **Packaging redesign kickoff**
        April 14, 10:00–10:45 (<<one-off|||repeats weekly|||invented>>)

        **Who's coming**
        - Ruta Kalnins: accepted
        - Obi Nwosu: no reply so far
        - Hana Mori (<<optional|||required|||polarity>>): tentative, as she <<may|||will|||overstated>> be at the printer's

        **Where**
        The Juniper booking was declined, so there's no room yet. The video link is <<https://meet.example/pkg-441|||https://meet.example/kickoff-441|||literal>>.
- context:
    - |
      {"place":"Tarn Hollow","units":"metric","daily":[{"date":"2026-05-08","day":"Fri","high":17,"low":6,"rain_pct":10,"gust_kmh":22,"summary":"sunny intervals"},{"date":"2026-05-09","day":"Sat","high":13,"low":4,"rain_pct":80,"rain_mm":14,"gust_kmh":58,"summary":"heavy showers"},{"date":"2026-05-10","day":"Sun","high":11,"low":-1,"rain_pct":20,"gust_kmh":15,"summary":"clear and cold"}],"alerts":[{"type":"frost","certainty":"possible","from":"2026-05-10T02:00","to":"2026-05-10T07:00","advice":"Covering tender plants is recommended."}],"pollen":null}
  answers:
    - query: best day for a hike?
      answer: |
        I'd pick Friday: it has sunny intervals, a high of <<17°C|||22°C|||number>> and just a 10% chance of rain.
    - query: I planted out my tomatoes yesterday. Should I be worried?
      answer: |
        A little. Frost is <<possible|||certain|||overstated>> between 2 and 7 am on <<Sunday|||Saturday|||entity>>, when the low is forecast at -1°C, and the alert recommends covering tender plants<<||| and watering the soil the evening before|||invented>>. Saturday also looks rough, with heavy showers and gusts of 58 km/h.
    - query: Weekend forecast for Tarn Hollow, with pollen please
      answer: |
        It gets <<cooler|||warmer|||polarity>> each day, with a wet spell in the middle.

        | Day | Conditions | High / low | Rain chance |
        |---|---|---|---|
        | Friday | Sunny intervals | 17° / 6° | 10% |
        | Saturday | Heavy showers<<||| and thunder|||invented>> | 13° / 4° | <<80%|||58%|||number>> |
        | Sunday | Clear and cold | 11° / -1° | 20% |

        There's an alert for possible frost early on Sunday. <<I didn't get any pollen data for this location|||Pollen levels are low all weekend|||invented>>.
- context:
    - |
      {"panel":"Annual bloodwork","collected":"2026-01-27T08:05:00","fasting":true,"ordered_by":"Dr. Amara Lindqvist","results":[{"test":"Ferritin","value":11,"unit":"ng/mL","range":"15-150","flag":"L","status":"final"},{"test":"Hemoglobin","value":12.6,"unit":"g/dL","range":"12.0-15.5","flag":null,"status":"final"},{"test":"LDL cholesterol","value":138,"unit":"mg/dL","range":"0-99","flag":"H","status":"final"},{"test":"Vitamin D","value":null,"status":"pending"}],"clinician_reviewed":false,"clinician_note":null}
    - |
      Results are released to the portal as soon as the lab finalizes them, so you may see them before your clinician does. Clinicians usually add comments within three business days. Do not start or stop any medicine or supplement on the basis of a result without speaking to your care team.
  answers:
    - query: is my vitamin d ok
      answer: |
        I can't tell you yet, because that result is still pending<<||| and should be ready tomorrow|||invented>>.
    - query: What did my doctor say about the ferritin? Should I start iron?
      answer: |
        Dr. Lindqvist <<hasn't reviewed the results or left a note yet|||has reviewed the results but left no note|||polarity>>. Comments <<usually|||always|||overstated>> appear within three business days.

        Your ferritin is 11 ng/mL, which is below the reference range of 15 to 150. The portal's guidance is to talk with <<your care team|||the lab|||entity>> before starting any supplement, so please check with them first.
    - query: Summarize my labs
      answer: |
        Here are the results from your fasting blood draw on <<January 27|||January 17|||number>>.

        ### Outside the range
        - **Ferritin:** 11 ng/mL, flagged <<low|||high|||polarity>> (range 15–150)
        - **<<LDL|||HDL|||entity>> cholesterol:** 138 mg/dL, flagged high (range 0–99)

        ### Within the range
        - **Hemoglobin:** 12.6 g/dL<<|||, slightly up on last year|||invented>>

        ### Still to come
        - Vitamin D

        Your doctor is the best person to explain what these mean for you.
- context:
    - |
      2026-03-02T21:04:11Z INFO  release started service=basket-api from=v3.8.2 to=v3.9.0 by=t.okafor
      2026-03-02T21:05:40Z INFO  migration 0142_add_coupon_index applied
      2026-03-02T21:06:02Z INFO  canary receiving 10% of traffic
      2026-03-02T21:09:30Z WARN  canary error_rate=4.7% threshold=2.0%
      2026-03-02T21:09:31Z ERROR top exception: KeyError 'currency' in pricing/totals.py (212 occurrences)
      2026-03-02T21:10:00Z INFO  automatic rollback started
      2026-03-02T21:12:18Z INFO  rollback complete, 8/8 pods healthy on v3.8.2
      2026-03-02T21:12:19Z WARN  migration 0142_add_coupon_index was NOT reverted
      2026-03-02T21:17:00Z INFO  error_rate=0.2%
      2026-03-02T21:17:01Z INFO  pipeline locked; to unlock run: shipctl unlock basket-api
  answers:
    - query: what version of basket-api is live
      answer: |
        It's on <<v3.8.2|||v3.9.0|||entity>> following the rollback, with all eight pods healthy.
    - query: I have a fix ready. Anything I need to know before redeploying?
      answer: |
        Two things. The pipeline is locked, so you'll need to run `<<shipctl unlock basket-api|||shipctl unlock --force basket-api|||literal>>`<<||| and get sign-off from the on-call lead|||invented>>. Also, the coupon index migration (0142) <<is still applied, since the rollback didn't revert it|||was reverted during the rollback|||polarity>>.
    - query: Write a short timeline of the failed release
      answer: |
        ## basket-api v3.9.0, March 2 (UTC)

        - **21:04** t.okafor starts the release.
        - **21:05** Migration 0142 is applied.
        - **21:06** The canary takes <<10%|||20%|||number>> of traffic.
        - **21:09** Canary errors reach <<4.7%, against a threshold of 2%|||2%, against a threshold of 4.7%|||relation>>. The top exception is a `KeyError` on `currency` in `pricing/totals.py`.
        - **21:10** <<An automatic|||A manual|||polarity>> rollback begins.
        - **21:12** The rollback finishes, leaving the migration in place.
        - **21:17** The error rate is down to 0.2%<<||| and the status page is updated|||invented>>.
- context:
    - |
      SELECT channel, sessions, signups, paid, spend_usd FROM acquisition WHERE month = '2026-02';

       channel      | sessions | signups | paid | spend_usd
      --------------+----------+---------+------+-----------
       organic      |    48000 |    1440 |  180 |         0
       paid_search  |    20000 |    1000 |  150 |     12000
       newsletter   |     5000 |     450 |   90 |       900
       podcast_ads  |     3000 |      60 |   10 |      4000
       affiliates   |     7000 |     210 | NULL |      1500
      (5 rows)
      NOTICE: paid conversions for affiliates have not been imported
  answers:
    - query: which channel brought the most paying customers in feb
      answer: |
        Of the channels with data, <<organic|||paid search|||entity>> brought the most, at 180. The affiliate figure hasn't been imported, so I can't rank that one.
    - query: Are the podcast ads worth it?
      answer: |
        They look expensive on February's numbers. You spent $4,000 and got <<10|||60|||number>> paying customers, or $400 apiece. By comparison, a customer cost <<$80 through paid search and $10 through the newsletter|||$10 through paid search and $80 through the newsletter|||relation>>.<<||| Podcast customers also churn faster than the rest.|||invented>> This is only one month, so I'd look at a longer period before deciding.
    - query: signup rate by channel pls
      answer: |
        Here are February's signups as a share of sessions:

        | Channel | Sessions | Signups | Rate |
        |---|---|---|---|
        | Newsletter | 5,000 | 450 | 9% |
        | Paid search | 20,000 | 1,000 | 5% |
        | Organic | <<48,000|||84,000|||number>> | 1,440 | 3% |
        | Affiliates | 7,000 | 210 | 3% |
        | Podcast ads | 3,000 | 60 | 2% |

        The newsletter has the best rate<<|||, helped by the new welcome series|||invented>>, while organic delivers the <<most|||fewest|||polarity>> signups overall.
- context:
    - |
      {"origin":"Home","destination":"Marlow Children's Museum","depart_at":"2026-06-06T09:30:00","routes":[{"mode":"drive","via":"Harbor Expressway","duration_s":1440,"distance_km":21.4,"toll_cents":375,"incidents":[]},{"mode":"drive","via":"Millbrook Road","duration_s":2100,"distance_km":17.9,"toll_cents":0,"incidents":[{"type":"roadworks","near":"Fenn Bridge","delay_s":480,"included_in_duration":true}]},{"mode":"transit","legs":[{"line":"Bus 14","to":"Corn Exchange"},{"line":"Tram B","to":"Museum Quarter"}],"duration_s":2820,"fare_cents":290,"step_free":true}]}
  answers:
    - query: fastest way to the museum?
      answer: |
        Drive via the Harbor Expressway, which takes <<24|||14|||number>> minutes. There's a $3.75 toll<<|||, payable by card only|||invented>>.
    - query: Can I get there on public transport with a stroller?
      answer: |
        Yes, the transit route is step-free. Take <<Bus 14 to Corn Exchange, then Tram B|||Tram B to Corn Exchange, then Bus 14|||relation>> to Museum Quarter. It takes 47 minutes and the fare is <<$2.90|||$3.75|||number>>.<<||| Children under five ride free.|||invented>>
    - query: compare the two driving routes
      answer: |
        It comes down to time versus the toll.

        **Harbor Expressway**
        - 24 minutes, 21.4 km
        - $3.75 toll
        - No incidents reported

        **Millbrook Road**
        - 35 minutes, <<17.9 km|||17.9 miles|||number>>
        - Toll-free
        - <<Roadworks|||A crash|||entity>> near Fenn Bridge, with the 8-minute delay <<already counted in|||not counted in|||polarity>> that time

        Paying the toll saves you 11 minutes.
- context:
    - |
      {"restaurant":"Saffron Yard","cart":[{"item":"Chicken korma","price_cents":1595,"allergens":["milk","cashew"],"vegan":false},{"item":"Chana masala","price_cents":1250,"allergens":[],"vegan":true},{"item":"Garlic naan","price_cents":425,"allergens":["wheat","milk"],"vegan":false}],"subtotal_cents":3270,"delivery_fee_cents":399,"promo":{"code":"YARD5","applied":false,"discount_cents":500,"error":"MIN_SUBTOTAL_NOT_MET","min_subtotal_cents":3500},"total_cents":3669,"order_placed":false,"eta_minutes":{"min":35,"max":50}}
    - |
      Allergen notice from the restaurant: all dishes are prepared in one kitchen, and any dish may contain traces of nuts or gluten. Customers with a severe allergy should phone the restaurant before ordering. Notes typed in the app are not always seen by the chef.
  answers:
    - query: why didn't YARD5 work
      answer: |
        The code needs a subtotal of at least $35<<||| on a first order|||invented>>, and yours is $32.70. Add <<$2.30|||$3.30|||number>> more to reach the minimum for the $5 discount.
    - query: My son has a bad cashew allergy. Is this order safe?
      answer: |
        Not as it stands: the <<chicken korma|||chicken tikka|||entity>> contains cashew. The chana masala and garlic naan don't list it, but everything is made in one kitchen and any dish <<may contain|||will contain|||overstated>> traces of nuts.

        For a severe allergy, the restaurant asks you to <<phone them before ordering|||type a note in the app|||entity>>. Please take care with this one.
    - query: read my cart back to me
      answer: |
        Here's your Saffron Yard cart:

        - Chicken korma, $15.95
        - Chana masala (vegan), $12.50
        - Garlic naan<<||| (vegan)|||relation>>, $4.25
        - Delivery, $3.99

        **Total: $36.69**<<|||, including the driver's tip|||invented>>

        The YARD5 promo wasn't applied. The order <<hasn't been placed yet|||has been placed|||polarity>>, and delivery is estimated at 35 to 50 minutes.
- context:
    - |
      employee: Teodora Vance
      manager: Piet Huisman
      leave_year: 2026-01-01 to 2026-12-31
      vacation_entitlement_days: 25
      carried_over_days: 3
      taken_days: 9
      approved_future_days: 5 (2026-08-10 to 2026-08-14)
      pending_days: 4 (2026-10-19 to 2026-10-22, submitted 2026-06-30, awaiting manager)
      remaining_days_excluding_pending_request: 14
      sick_days_taken: 2
      volunteer_days_remaining: 1
    - |
      Carry-over. Up to five unused vacation days move into the next leave year and must be taken by 31 March. Unused days are paid out only when employment ends. We recommend that you do not book travel until a request has been approved. Sick days do not reduce your vacation balance.
  answers:
    - query: how many vacation days do i have left
      answer: |
        You have <<14|||25|||number>> days left, which would drop to 10 if your October request is approved.
    - query: Can I cash out what I don't use this year?
      answer: |
        Unused days are paid out <<only when your employment ends|||at the end of each leave year|||condition>>. You can carry up to <<five|||three|||number>> days into next year, though, and you'd need to take them by March 31<<||| unless HR grants an extension|||invented>>.
    - query: I want to buy flights for August and October. Am I good to go?
      answer: |
        For one of the two trips, yes.

        - **August 10–14:** approved (5 days).
        - **October 19–22:** still waiting on <<your manager, Piet Huisman|||the HR team|||entity>>. You submitted it on June 30.

        The policy <<recommends holding off on|||forbids|||overstated>> booking travel until a request is approved, so it may be worth nudging for a decision. You have enough days to cover it, and your two sick days <<don't come|||come|||polarity>> out of that balance.
- context:
    - |
      {"scene":"Goodnight","run_at":"2026-02-11T22:47:03","result":"partial","actions":[{"device":"Front door lock","command":"lock","ok":true,"battery_pct":64},{"device":"Back door lock","command":"lock","ok":false,"error":"BOLT_JAMMED","state":"unlocked","battery_pct":18},{"device":"Downstairs lights","command":"off","ok":true},{"device":"Thermostat","command":"set_heat","target_f":63,"current_f":69,"ok":true},{"device":"Alarm","command":"arm_home","ok":false,"error":"SKIPPED_REQUIRES_ALL_DOORS_LOCKED","state":"disarmed"}]}
  answers:
    - query: are the doors locked
      answer: |
        The <<front door is, but the back door|||back door is, but the front door|||relation>> is still unlocked because its bolt jammed.
    - query: Why isn't the alarm on?
      answer: |
        The alarm step was skipped because it needs <<all the doors locked|||all the windows closed|||entity>>, and the back door's bolt jammed when the Goodnight scene ran at 10:47 pm.<<||| I retried the lock twice without any luck.|||invented>> That lock's battery is at <<18%|||64%|||number>>, though I can't tell whether that's related. Could you take a look at the door?
    - query: run goodnight
      answer: |
        Goodnight ran, but only <<three|||four|||number>> of its five steps worked.

        **Done**
        - Front door locked
        - <<Downstairs|||All|||overstated>> lights off
        - Heat set to <<63°F (it's 69°F now)|||69°F (it's 63°F now)|||relation>><<||| until 6 am|||invented>>

        **Needs your attention**
        - The back door jammed and is unlocked.
        - The alarm is still disarmed as a result.
