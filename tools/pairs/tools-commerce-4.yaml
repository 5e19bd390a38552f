# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {
        "recordLocator": "ZK4R8P",
        "passenger": "Helena Brandt",
        "segments": [
          {"flight": "AV 212", "from": "Denver", "to": "Chicago", "scheduledDeparture": "2025-12-18T13:10", "estimatedDeparture": "2025-12-18T14:45", "estimatedArrival": "2025-12-18T18:10", "status": "DELAYED", "delayReason": "late inbound aircraft", "gate": "B27", "seat": "14C"},
          {"flight": "AV 880", "from": "Chicago", "to": "Boston", "scheduledDeparture": "2025-12-18T18:35", "status": "ON_TIME", "gate": "C9", "seat": "22A"}
        ],
        "connection": {"minutes": 25, "minimumMinutes": 45, "atRisk": true},
        "rebooked": false,
        "freeAlternatives": [
          {"flight": "AV 894", "from": "Chicago", "to": "Boston", "departure": "2025-12-18T20:50", "arrival": "2025-12-18T23:59", "seatsLeft": 4},
          {"flight": "AV 306", "from": "Denver", "to": "Boston", "departure": "2025-12-19T07:00", "arrival": "2025-12-19T12:55", "seatsLeft": 11}
        ],
        "checkedBags": 1
      }
  answers:
    - query: Am I going to make my connection?
      answer: |
        It's at risk, I'm afraid. Your Denver flight is now expected to leave at 2:45 pm because <<the incoming aircraft is late|||of bad weather in Chicago|||entity>>, which gives you <<25 minutes in Chicago when the minimum is 45|||45 minutes in Chicago when the minimum is 25|||relation>>.

        You can switch to either of these for free:

        - **AV 894:** leaves Chicago at 8:50 tonight and gets to Boston just before midnight. <<Four|||Eleven|||number>> seats are left.
        - **AV 306:** flies from Denver to Boston at 7 am tomorrow<<|||, with a hotel provided for the night|||invented>>.

        Would you like one of them?
    - query: gate and seat?
      answer: |
        AV 212 to Chicago leaves from gate <<B27|||C9|||literal>>, and you're in seat 14C. For the Boston leg, your seat is 22A<<|||, in an exit row|||invented>>.
    - query: Have you moved me to the later Boston flight?
      answer: |
        <<No, you haven't been rebooked|||Yes, you've been rebooked|||polarity>>. AV 894 departs Chicago at 8:50 pm, and the switch is free of charge. Your original flight, AV 880, is <<on time|||delayed|||polarity>> for 6:35 pm.
- context:
    - |
      {"city":"Porto","check_in":"2025-09-19","check_out":"2025-09-22","nights":3,"guests":2,"currency":"EUR","hotels":[{"name":"Casa do Azulejo","rating":9.1,"reviews":812,"nightly":148,"total":444,"breakfast_included":true,"free_cancellation_until":"2025-09-17","elevator":false,"pool":false,"km_to_center":0.3},{"name":"Hotel Miradouro Alto","rating":8.4,"reviews":2290,"nightly":112,"total":336,"breakfast_included":false,"breakfast_per_person_per_day":14,"free_cancellation_until":null,"refundable":false,"elevator":true,"pool":false,"km_to_center":1.1},{"name":"Foz Garden Suites","rating":8.8,"reviews":467,"nightly":175,"total":525,"breakfast_included":true,"free_cancellation_until":"2025-09-12","elevator":true,"pool":true,"km_to_center":5.2}],"city_tax":{"per_person_per_night":3,"included":false,"paid":"at the hotel"}}
  answers:
    - query: find me somewhere in porto 19-22 sept for two
      answer: |
        I found three places for your three nights:

        1. **Casa do Azulejo, €444.** The top-rated at 9.1, and just 300 m from the center. Breakfast is included<<||| and served on the roof terrace|||invented>>, and you can cancel for free until September <<17|||12|||number>>.
        2. **Hotel Miradouro Alto, €336.** The cheapest, rated 8.4. It's <<non-refundable|||fully refundable|||polarity>>, and breakfast costs extra.
        3. **Foz Garden Suites, €525.** Rated 8.8 and the only one with <<a pool|||an elevator|||entity>>, but it's over 5 km out.

        City tax adds €18 for the two of you, payable <<at the hotel|||when you book|||entity>>.
    - query: My mother can't manage stairs and our dates might change. Which one?
      answer: |
        Foz Garden Suites is the best fit, since it's the only one with both an elevator and free cancellation (until September 12). It's €175 a night and 5.2 km from the center<<|||, with a free shuttle into town|||invented>>. As for the others, <<Casa do Azulejo has no elevator and Miradouro Alto is non-refundable|||Miradouro Alto has no elevator and Casa do Azulejo is non-refundable|||relation>>. I'd check with the hotel about steps at the entrance, as the listing doesn't say.
    - query: Is Miradouro still cheapest if we add breakfast?
      answer: |
        Yes, but only just. Breakfast for two over three days adds €84, making it <<€420|||€378|||number>> against €444 at Casa do Azulejo.
- context:
    - |
      reservation: CR-5583021
      status: confirmed
      company: Roadlark
      class: Compact SUV (Kestrel X2 or similar)
      transmission: automatic
      pickup: 2025-07-03 10:30, Phoenix Airport rental center
      return: 2025-07-08 10:30, same location
      daily_rate_usd: 52.00
      taxes_fees_usd: 71.50
      total_usd: 331.50
      prepaid: false
      mileage: unlimited
      fuel: return full, or 9.50 per gallon
      deposit_usd: 250 (credit card in main driver's name; debit not accepted)
      extras_booked: none
      extras_available:
        child_seat: 13.00 per day
        additional_driver: 15.00 per day (spouse free)
        damage_waiver: 27.00 per day
      late_return_grace_minutes: 29
      cross_border: Mexico not permitted
  answers:
    - query: Remind me of my rental details
      answer: |
        You're confirmed with Roadlark under **<<CR-5583021|||CR-5538021|||literal>>**.

        - **Car:** an automatic compact SUV, <<a Kestrel X2 or similar|||guaranteed to be a Kestrel X2|||overstated>>
        - **When:** July 3 to July 8, at 10:30 am both days
        - **Where:** the Phoenix Airport rental center<<|||, a short shuttle ride from the terminal|||invented>>
        - **Cost:** $331.50 with taxes and fees, <<not yet|||already|||polarity>> paid
        - **Mileage:** unlimited

        Bring a <<credit|||credit or debit|||condition>> card in the main driver's name for the $250 deposit, and return the tank full to avoid paying $9.50 a gallon.
    - query: How much to add my wife as a driver and a seat for our toddler?
      answer: |
        <<Spouses drive free|||All additional drivers are free|||overstated>>, so you'd only pay for the child seat. At $13 a day, that's <<$65|||$75|||number>> for your five days.<<||| The staff will install it for you at pickup.|||invented>>
    - query: can we pop down to mexico for a day
      answer: |
        No, this rental can't be taken into Mexico<<||| unless you add the damage waiver|||condition>>.
- context:
    - |
      {
        "tool": "rail.book",
        "state": "seats_held",
        "ticketed": false,
        "payment": {"status": "requires_authentication", "amount_pence": 9460, "next_step": "approve the payment in your banking app"},
        "hold_expires_at": "2025-04-14T12:20:00+01:00",
        "journey": {"date": "2025-05-02", "from": "Leeds", "to": "Edinburgh", "departs": "09:08", "arrives": "12:11", "changes": 0, "class": "standard"},
        "passengers": [
          {"type": "adult", "railcard": null, "fare_pence": 5700, "coach": "D", "seat": 41},
          {"type": "adult", "railcard": "Senior", "fare_pence": 3760, "coach": "D", "seat": 42}
        ],
        "fare_type": "Advance Single"
      }
    - |
      Advance tickets are valid only on the booked train and are non-refundable unless that train is cancelled or delayed. You can change the date or time before departure for £10 per ticket plus any fare difference. Railcard holders must carry their railcard, or they may be charged a full fare.
  answers:
    - query: Are we booked?
      answer: |
        <<Not quite: your seats are held, but the tickets haven't been issued|||Yes: your seats are held and the tickets have been issued|||polarity>>. Please approve the £94.60 payment in <<your banking app|||the email we sent you|||entity>> before <<12:20|||12:11|||number>>, when the hold runs out.
    - query: Tell me about the train before I pay
      answer: |
        It's a direct service from Leeds to Edinburgh on 2 May, leaving at 09:08 and arriving at 12:11, so just over three hours. You have seats 41 and 42 in coach <<D|||B|||literal>>, in standard class<<|||, at a table with power sockets|||invented>>.

        The fares are £57 for one adult and £37.60 with the Senior railcard. Do bring the railcard along, as without it that passenger <<may|||will|||overstated>> be charged a full fare.
    - query: what if our plans change after we've paid
      answer: |
        Advance tickets aren't very flexible, so here's what to know:

        - **Taking a different train:** not allowed as is, since they're only valid on the one you booked.
        - **Changing the date or time:** possible <<before departure|||up to a day after departure|||condition>>, for £10 <<per ticket|||per booking|||number>> plus any difference in fare.
        - **Getting a refund:** only if your train is cancelled or delayed<<|||, or you have a doctor's note|||invented>>.
- context:
    - |
      {"fileReference":"LISAV20773","passenger":"Kwame Adjei","flight":"AV 47, Accra to Lisbon","reportedAt":"2025-08-21T07:30","bags":[{"tag":"AV610455","description":"black hard-shell suitcase","status":"OUT_FOR_DELIVERY","courier":"Rapido Express","deliverTo":"Hotel Alfama Sol","window":"2025-08-22T14:00/18:00","receptionCanSign":true},{"tag":"AV610456","description":"green duffel bag","status":"TRACING","lastScan":{"airport":"Accra","at":"2025-08-20T21:14"},"located":false}],"expenseClaims":[]}
    - |
      Delayed baggage
      While you are away from home, we reimburse essential clothing and toiletries up to €75 per day for a maximum of 5 days. Receipts are required. Electronics and luxury goods are not covered. Submit expenses at https://bags.avelora.example/claim within 21 days of getting your bag back. Most bags are found within 72 hours. A bag that is still missing after 21 days is treated as lost.
  answers:
    - query: Any update on my bags?
      answer: |
        There's good news on one of them. Your <<black suitcase is out for delivery, but the green duffel|||green duffel is out for delivery, but the black suitcase|||relation>> hasn't been located yet. It was last scanned in <<Accra|||Lisbon|||entity>> on the evening of August 20.

        Rapido Express is due to bring the first bag to Hotel Alfama Sol between 2 and 6 pm on August 22<<||| and will call you half an hour ahead|||invented>>. I'm sorry about the other one. <<Most|||All|||overstated>> bags turn up within 72 hours.
    - query: I'm on holiday with no clothes and no phone charger. Will you pay for new ones?
      answer: |
        Clothes, yes. The charger, unfortunately not, as electronics aren't covered.

        **What you can claim**
        Essential clothing and toiletries<<|||, as well as meals|||invented>>, up to €75 a day for at most five days. That's <<€375|||€525|||number>> in total.

        **How to claim**
        1. Keep your receipts, <<as they're required|||though they're optional|||polarity>>.
        2. Submit them at https://bags.avelora.example/claim within 21 days of <<getting your bag back|||your flight|||condition>>.

        Your file reference is LISAV20773.
    - query: do i have to wait at the hotel for it
      answer: |
        No, reception can sign for the suitcase<<||| if you leave them a copy of your passport|||invented>>.
- context:
    - |
      {
        "booking": "HM-A93LQ",
        "listing": "Cedar A-frame near Lake Orrin",
        "host": "Marguerite",
        "dates": {"checkIn": "2025-10-10T16:00", "checkOut": "2025-10-13T11:00"},
        "paid": {"nightsCents": 63000, "cleaningCents": 9000, "serviceFeeCents": 7200, "totalCents": 79200},
        "cancellationPreview": {
          "executed": false,
          "asOf": "2025-10-01",
          "refund": {"nightsCents": 31500, "cleaningCents": 9000, "serviceFeeCents": 0, "totalCents": 40500},
          "validUntil": "2025-10-03T16:00",
          "afterThat": "cleaning fee only"
        },
        "dateChange": {"allowed": true, "needsHostApproval": true, "feeCents": 0},
        "houseRules": {"maxGuests": 4, "pets": false, "quietHours": "22:00-08:00"},
        "entry": {"method": "lockbox", "codeReleased": false, "codeReleaseHoursBefore": 24}
      }
  answers:
    - query: How much do I get back if I cancel the cabin?
      answer: |
        You'd get **$405** of your $792 back, as long as you cancel by 4 pm on <<October 3|||October 10|||number>>.

        | | Paid | Refunded |
        |---|---|---|
        | Nights | $630 | $315 |
        | Cleaning | $90 | $90 |
        | Service fee | $72 | $0 |

        After that deadline, only the <<cleaning|||service|||entity>> fee is refunded. <<I haven't canceled anything yet|||I've gone ahead and canceled it|||polarity>>.<<||| Refunds take five to seven days to reach your card.|||invented>>
    - query: Could I move it to November instead?
      answer: |
        Possibly! There's no fee for changing dates, <<but Marguerite has to|||and Marguerite doesn't have to|||condition>> approve it. I can't see November availability in this booking, so you'd need to ask.
    - query: how do we get in, and is my beagle ok
      answer: |
        You let yourself in with a lockbox<<||| by the back door|||invented>>, from 4 pm on October 10. The code is released <<24|||48|||number>> hours beforehand. Sadly your beagle will have to sit this one out, since pets aren't allowed.
- context:
    - |
      check_in(pnr="T7HWQ2")
      flight: SK-Air 519, Manchester to Marrakesh, 2025-03-15 06:25
      bag_drop_closes: 05:40
      gate_closes: 05:55
      passengers:
        - name: Owen Pryce
          checked_in: true
          seat: 18D
          boarding_pass: issued (mobile)
          hold_bags: 1 x 23 kg
        - name: Carys Pryce
          checked_in: true
          seat: 18E
          boarding_pass: issued (mobile)
          hold_bags: 0
        - name: Megan Pryce (child)
          checked_in: false
          seat: 18F
          error: PASSPORT_EXPIRY_MISSING
          hold_bags: 0
      online_check_in_closes: 2 hours before departure
      airport_check_in_fee: GBP 40 per passenger
      extra_hold_bag: GBP 38 online, GBP 60 at airport
      cabin_allowance: one under-seat bag each
  answers:
    - query: check us all in please
      answer: |
        <<Owen and Carys are|||All three of you are|||overstated>> checked in, with mobile boarding passes issued. Megan's <<passport expiry date is missing|||passport has expired|||entity>>, so could you send me the date shown in her passport?

        Online check-in closes at 4:25 am on 15 March, and checking in at the airport costs <<£40|||£60|||number>> per person.
    - query: Are we sitting together?
      answer: |
        Yes, you're all in row 18: <<Owen in D, Carys in E|||Carys in D, Owen in E|||relation>> and Megan in F<<|||, just behind the exit row|||invented>>. Megan still needs to be checked in, though.
    - query: What luggage do we have and when do we need to be there?
      answer: |
        **Luggage**
        - One 23 kg hold bag, under <<Owen's|||Carys's|||entity>> name
        - One under-seat bag each<<|||, plus a pushchair free of charge|||invented>>

        If you need another hold bag, adding it online costs £38, which saves you £22 on the airport price.

        **Timings for 15 March**
        - <<Bag drop closes at 05:40 and the gate at 05:55|||The gate closes at 05:40 and bag drop at 05:55|||relation>>.
        - The flight leaves <<Manchester|||Marrakesh|||entity>> at 06:25.

        Have a lovely trip!
- context:
    - |
      {"trips":[{"id":"rd_7710","date":"2025-06-21","requested":"23:48","from":"Union Hall","to":"9 Pembroke Ave","driver":"Yusuf","status":"completed","miles":6.4,"minutes":22,"fare":{"baseCents":1640,"surgeCents":820,"waitCents":150,"tollCents":0,"tipCents":400,"totalCents":3010},"surgeMultiplier":1.5},{"id":"rd_7702","date":"2025-06-21","requested":"23:31","from":"Union Hall","driver":"Colleen","status":"cancelled_by_rider","cancelledAfterMinutes":6,"cancellationFeeCents":500}],"refundRequests":[{"trip":"rd_7702","amountCents":500,"status":"approved","refundAs":"ride credit","reason":"driver was not moving toward pickup","creditExpires":"2025-09-21"}],"lostItem":{"trip":"rd_7710","item":"blue umbrella","status":"driver_notified","driverResponded":false,"returnFeeCents":1500}}
  answers:
    - query: Why was my ride home $30?
      answer: |
        Surge pricing was the main extra. Your 6.4-mile trip with <<Yusuf|||Colleen|||entity>> breaks down as:

        - Base fare: $16.40
        - Surge at 1.5×<<|||, due to a concert letting out nearby|||invented>>: $8.20
        - <<Waiting time|||Tolls|||entity>>: $1.50
        - Your tip: $4.00

        That adds up to $30.10.
    - query: did i get the cancellation fee back
      answer: |
        Yes, the $5 refund was approved because the driver wasn't heading toward your pickup. It comes <<as ride credit|||back to your card|||entity>>.<<||| The driver has been given a warning.|||invented>>
    - query: Has the driver found my umbrella?
      answer: |
        There's no word yet. Yusuf has been notified about your blue umbrella <<but hasn't replied|||and has replied that he'll look|||polarity>>. If it does turn up, there's a <<$15|||$5|||number>> fee for its return.
- context:
    - |
      {
        "route": "Port Ellery to Skarra Island",
        "date": "2025-11-07",
        "sailings": [
          {"departs": "08:00", "vessel": "MV Guillemot", "status": "cancelled", "reason": "high winds", "car_spaces": null},
          {"departs": "12:30", "vessel": "MV Guillemot", "status": "under_review", "decision_at": "10:30", "car_spaces": 6, "foot_spaces": 140},
          {"departs": "17:15", "vessel": "MV Fulmar", "status": "scheduled", "car_spaces": 0, "foot_spaces": 85}
        ],
        "crossing_minutes": 100,
        "your_booking": {"ref": "SF-66140", "departs": "08:00", "vehicle": "car", "adults": 2, "paid_pence": 8800, "transferred": false}
      }
    - |
      If we cancel your sailing you may move to any other sailing with space at no charge, or take a full refund. Bookings are not moved automatically. We do not pay for meals or accommodation when the cause is weather. Vehicles must check in 45 minutes before departure, foot passengers 20 minutes.
  answers:
    - query: Is my ferry running?
      answer: |
        I'm sorry, your 08:00 sailing has been cancelled because of <<high winds|||a technical fault|||entity>>. Your booking <<hasn't been|||has been|||polarity>> moved to another one.

        There are two later sailings:

        - **12:30** has six car spaces, but it's under review, with a decision due at 10:30.
        - **17:15** is scheduled to run, but only has room for foot passengers.<<||| You can leave your car at the terminal for free.|||invented>>

        Switching costs nothing, or you can have your <<£88|||£85|||number>> refunded in full.
    - query: If we try for the 12:30 with the car, when do we need to be there and when do we land?
      answer: |
        You'd need to check in by <<11:45|||12:10|||number>>, and the 100-minute crossing would get you to Skarra at about 14:10. Bear in mind that this sailing, on the <<MV Guillemot|||MV Fulmar|||entity>>, is still under review until 10:30<<|||, although the wind is forecast to ease by then|||invented>>.
    - query: will you cover a B&B if we're stuck overnight
      answer: |
        Unfortunately not. We don't pay for accommodation or meals <<when weather is the cause, as it is here|||whatever the cause of a cancellation|||condition>>.
- context:
    - |
      {
        "orderRef": "EV-2290457",
        "event": "The Paper Lanterns: Live",
        "venue": "Calloway Amphitheater",
        "eventStatus": "rescheduled",
        "originalDate": "2025-05-16",
        "newDate": "2025-08-29",
        "doors": "18:30",
        "showStart": "20:00",
        "tickets": [
          {"section": "104", "row": "K", "seat": 7, "faceCents": 8500, "holder": "you", "validForNewDate": true},
          {"section": "104", "row": "K", "seat": 8, "faceCents": 8500, "holder": "you", "validForNewDate": true, "transfer": {"to": "Jules", "state": "sent_not_accepted"}}
        ],
        "serviceFeesCents": 3100,
        "parkingPass": {"priceCents": 2500, "validForNewDate": true},
        "refundWindow": {"closes": "2025-06-13", "covers": ["tickets", "serviceFees", "parkingPass"], "wholeOrderOnly": true, "pendingTransfersMustBeCancelled": true},
        "resaleEnabled": false
      }
  answers:
    - query: I heard the concert got cancelled?
      answer: |
        It's been rescheduled rather than cancelled, from May 16 to August 29<<|||, because the singer is unwell|||invented>>. Your two seats in section 104, row K are valid for the new date, <<and so is|||but not|||polarity>> your parking pass. <<Doors open at 6:30 pm and the show starts at 8|||The show starts at 6:30 pm and doors close at 8|||relation>>.
    - query: I can't do August. What are my options?
      answer: |
        That's a shame! You can get a refund if you ask by **<<June 13|||August 13|||number>>**. It would come to $226:

        - Two tickets: $170
        - Service fees: $31
        - Parking: $25

        A couple of things to keep in mind:

        1. The refund <<has to be for the whole order|||can be for the whole order or a single ticket|||condition>>.
        2. You <<need to|||don't need to|||polarity>> cancel the pending transfer to Jules.

        Resale isn't enabled for this order<<|||, at the artist's request|||invented>>.
    - query: does jules have her ticket
      answer: |
        Not yet. The transfer for seat <<8|||7|||number>> was sent, but Jules hasn't accepted it, so you still hold that ticket.<<||| The link expires after 72 hours.|||invented>>
- context:
    - |
      member: Tobias Lindqvist
      programme: Northwind Horizons
      tier: Silver
      tier_valid_until: 2026-03-31
      award_miles: 61,400
      miles_expiring: 8,000 on 2025-12-31
      status_points_this_year: 410
      next_tier: Gold at 600 status points by 2025-12-31
      silver_benefits: priority check-in; one extra checked bag
      gold_benefits: all Silver benefits; lounge access with one guest; free seat selection
      missing_miles_claim:
        flight: NW 731 Oslo-Rome, 2025-09-04
        result: denied
        reason: Light fares do not earn miles
      upgrade_request:
        flight: NW 55 Stockholm-New York, 2025-11-20
        cabin: Business
        miles: 45,000
        state: waitlisted
        position: 3
        miles_deducted: only when confirmed
  answers:
    - query: Did my upgrade to New York clear?
      answer: |
        Not so far. You're <<third|||first|||number>> on the waitlist for Business on NW 55 on 20 November. The 45,000 miles <<will only be deducted if it's confirmed|||have been deducted and will be returned if it isn't confirmed|||condition>>.<<||| Most upgrades clear about 48 hours before departure.|||invented>>
    - query: How far am I from Gold, and is it worth it?
      answer: |
        You need **190 more <<status points|||award miles|||entity>>** by 31 December, as you have 410 of the 600 required.

        Gold would add:
        - Lounge access for you and <<one guest|||two guests|||number>>
        - Free seat selection<<||| and fast-track security|||invented>>

        You'd keep your Silver perks too, which are priority <<check-in|||boarding|||entity>> and an extra checked bag. Whether it's worth chasing really depends on how often you'd use a lounge.
    - query: where are my miles for the rome flight
      answer: |
        That claim was denied, because Light fares don't earn miles<<||| on flights within Europe|||invented>>. Your balance is 61,400, and <<8,000 of those|||all of those|||overstated>> expire at the end of 2025.
- context:
    - |
      {"activity":"Glacier lagoon kayak tour","operator":"Blue Floe Adventures","date":"2025-07-22","duration_minutes":150,"slots":[{"start":"09:00","places_left":0},{"start":"12:00","places_left":5},{"start":"15:30","places_left":2}],"price":{"adult_cents":11500,"youth_cents":8000,"youth_ages":"12-17","currency":"USD"},"minimum_age":12,"under_18_needs_adult":true,"must_be_able_to_swim":true,"experience_required":false,"included":["dry suit","paddle and kayak","guide","hot chocolate"],"not_included":["transport","lunch"],"recommended":["wool socks","sunglasses"],"meeting_point":"red hut at the east car park","arrive_minutes_early":30,"cancellation":{"full_refund_until_hours_before":48,"operator_cancels_for_weather":"full refund or new date"}}
  answers:
    - query: Is there room for 2 adults and our 14 year old on July 22?
      answer: |
        Yes, on the <<noon|||3:30 pm|||number>> tour, which is the only one with room for all three of you. It would cost $310 in total: $115 per adult and $80 for your teenager. That covers the kayak, paddle, dry suit, guide and <<hot chocolate|||lunch|||entity>><<|||, plus photos from the trip|||invented>>. Shall I book it?
    - query: Never kayaked before. What should I know?
      answer: |
        No problem, as no experience is needed! You <<do have to|||don't have to|||polarity>> be able to swim.

        **On the day**
        - Meet at the red hut in the <<east|||west|||entity>> car park, half an hour before your start time.
        - The tour lasts two and a half hours<<|||, starting with a safety lesson on shore|||invented>>.
        - Wool socks and sunglasses are <<recommended|||mandatory|||overstated>>.
        - Transport and lunch aren't included.

        **If plans change**
        You get a full refund <<up to 48 hours before the tour|||any time before the tour|||condition>>. If the operator calls it off for weather, you can have a refund or a new date.
    - query: can my 10 year old come if she shares my kayak
      answer: |
        Sorry, no. The minimum age is <<12|||14|||number>>.
