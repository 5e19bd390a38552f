# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {
        "restaurant": "Osteria Fiammetta",
        "request": {"date": "2025-02-14", "time": "19:30", "partySize": 2},
        "booked": false,
        "reason": "NO_AVAILABILITY",
        "waitlist": {"joined": true, "position": 6, "notifyBy": "sms", "minutesToRespond": 15},
        "otherSlots": [
          {"time": "17:15", "area": "dining room", "tableLimitMinutes": 90},
          {"time": "19:45", "area": "bar counter", "tableLimitMinutes": 90},
          {"time": "21:30", "area": "dining room", "tableLimitMinutes": null}
        ],
        "specialService": {"setMenuOnly": true, "courses": 5, "pricePerPersonCents": 9500, "winePairingCents": 5500, "vegetarianVersion": true, "veganVersion": false},
        "deposit": {"perPersonCents": 2500, "refundableUntilHoursBefore": 72}
      }
  answers:
    - query: Book us a table for two at Fiammetta on Valentine's, 7:30
      answer: |
        <<I couldn't get 7:30, so I put you on the waitlist, where you're sixth|||I've booked 7:30 for you, so there's no need for the waitlist|||polarity>>.

        These times are also open that evening:

        - **5:15 pm** in the dining room, for 90 minutes
        - **7:45 pm** <<at the bar counter|||on the terrace|||entity>>, for 90 minutes
        - **9:30 pm** in the dining room, with no time limit listed

        Note that they're only serving a five-course set menu, at <<$95|||$55|||number>> a head<<|||, with a glass of prosecco on arrival|||invented>>.
    - query: How does the waitlist work?
      answer: |
        You're number six for 7:30 pm. If a table comes up, you'll get <<a text|||a phone call|||entity>> and have 15 minutes to respond.<<||| You can miss one offer without losing your place.|||invented>>
    - query: My partner is vegan. Would that work, and can I get the deposit back if not?
      answer: |
        It may be tricky. The restaurant is serving only its set menu that night, and there's <<a vegetarian version but no vegan one|||a vegan version but no vegetarian one|||relation>>. I'd speak to them before booking. The deposit would be $50 for the two of you, and it's refundable <<until 72 hours before|||right up until|||condition>> your reservation.
- context:
    - |
      {"order":"FD-81146","restaurant":"Saffron Lane","status":"courier_waiting_at_restaurant","placed_at":"19:02","original_eta":"19:40","current_eta":"20:05","delay_cause":"kitchen_busy","courier":{"name":"Mateo","vehicle":"bicycle"},"items":[{"name":"Lamb rogan josh","qty":1,"cents":1750,"note":"medium spice"},{"name":"Chana masala","qty":1,"cents":1350},{"name":"Garlic naan","qty":2,"cents":800}],"removed_by_restaurant":[{"name":"Mango lassi","cents":500,"reason":"sold_out","refunded":true}],"delivery_fee_cents":299,"dropoff":"leave at door, buzzer 4B","can_add_items":false,"can_cancel_free":false,"cancel_fee_cents":3900,"late_credit":{"cents":500,"applies_if_delivered_after":"20:10","issued":false}}
  answers:
    - query: where is my food its been forever
      answer: |
        Sorry about the wait! <<The kitchen at Saffron Lane is busy|||Traffic around Saffron Lane is heavy|||entity>>, and your courier, Mateo, <<is there waiting for your order|||has just picked up your order|||entity>>. It's now expected at 8:05 pm, <<25|||35|||number>> minutes later than first estimated.<<||| He has no other stops before yours.|||invented>>
    - query: Do I get anything for the delay? Otherwise I'll just cancel.
      answer: |
        I understand the frustration. There's a $5 credit, but it only applies if the order arrives after <<8:10|||7:40|||number>> pm, and the current estimate is 8:05. Canceling now <<would cost you $39|||is free, and you'd get back $39|||polarity>>, so you're probably better off hanging on.
    - query: What's actually coming? I got some notification about a change
      answer: |
        The restaurant took off your mango lassi because it's sold out, and that $5 <<has been refunded|||hasn't been refunded yet|||polarity>>. Still coming:

        - 1 lamb rogan josh (<<medium|||mild|||entity>> spice)
        - 1 chana masala<<||| with basmati rice|||invented>>
        - 2 garlic naan

        It isn't possible to add anything in its place, I'm afraid. The drop-off instructions say to leave it at your door, buzzer <<4B|||4D|||literal>>.
- context:
    - |
      menu_search(restaurant="Juno's Noodle Bar", category="mains")
      - dish: Dan dan noodles
        price: 14.50
        allergens: [peanut, wheat, soy, sesame]
        vegan: false
        heat: 3/3
        kcal: 820
      - dish: Ginger tofu rice bowl
        price: 13.00
        allergens: [soy]
        vegan: true
        heat: 1/3
        kcal: 590
      - dish: Chicken pho
        price: 15.00
        allergens: [fish]
        vegan: false
        heat: 0/3
        kcal: 510
      - dish: Mushroom udon
        price: 13.50
        allergens: [wheat, soy]
        vegan: true
        heat: 0/3
        kcal: 640
        sold_out_today: true
    - |
      Allergy notice: all dishes are prepared in one kitchen where peanuts and shellfish are handled. Traces may be present in any dish. Tell your server about allergies before you order. Sauces are made in batches, so ingredients cannot be removed from them. Prices in US dollars.
  answers:
    - query: My son has a peanut allergy. What can he eat?
      answer: |
        He should definitely avoid the <<dan dan noodles|||chicken pho|||entity>>, the one main that lists peanut. The other three don't list it, but everything is made in a kitchen that handles peanuts, so <<traces may be present in any dish|||traces are present in every dish|||overstated>>. Please tell your server before ordering<<|||, and the chef will use a separate wok|||invented>>. If his allergy is severe, it's worth thinking carefully about that risk.
    - query: vegan options today?
      answer: |
        Among the mains, just the <<ginger tofu rice bowl ($13), as the mushroom udon|||mushroom udon ($13.50), as the ginger tofu rice bowl|||relation>> is sold out today.
    - query: I want something light and not spicy, and I avoid wheat
      answer: |
        I'd go for the **chicken pho** at $15. Here's why:

        - It's the lightest of the mains, at <<510|||590|||number>> calories.
        - It has no heat at all<<|||, with chili served on the side|||invented>>.
        - Its only listed allergen is <<fish|||shellfish|||entity>>.

        The ginger tofu bowl doesn't list wheat either, though it has a little kick. If wheat is an allergy for you, do mention it to your server.
- context:
    - |
      {
        "claim_number": "AU-25-118374",
        "type": "collision",
        "loss_date": "2025-03-29",
        "vehicle": "2019 Marden Cirrus",
        "status": "repair_authorized",
        "adjuster": {"name": "Paulette Nguyen", "phone": "800-555-0134", "ext": "2207"},
        "liability": {"decision": "pending", "other_insurer": "Granite Mutual"},
        "estimate_cents": 438000,
        "deductible_cents": 50000,
        "insurer_pays_cents": 388000,
        "deductible_paid_to": "repair shop at pickup",
        "payment_issued": false,
        "shop": {"name": "Delgado Auto Body", "parts_ordered": true, "work_started": false, "target_completion": "2025-04-18"},
        "rental": {"covered": true, "daily_limit_cents": 4000, "max_days": 30, "days_used": 6, "fuel_covered": false}
      }
    - |
      If the other driver is found at fault, we will try to recover your deductible from their insurer. Recovery can take several months and is not guaranteed.
  answers:
    - query: What's the status of my car claim?
      answer: |
        Your repair has been authorized. Here's the full picture.

        **Repair:** Delgado Auto Body has ordered the parts <<but hasn't started|||and has started|||polarity>> work. They're aiming to finish on April 18.

        **Cost:** The estimate is $4,380. We cover $3,880, and you pay your $500 deductible to <<the shop|||Granite Mutual|||entity>> when you collect the car.<<||| The work comes with a lifetime guarantee.|||invented>>

        **Fault:** No decision has been made yet.

        For anything else, your adjuster is Paulette Nguyen at 800-555-0134, extension <<2207|||2270|||literal>>.
    - query: The other guy hit ME. Why am I paying $500?
      answer: |
        I can see why that feels unfair. The $500 is your deductible, and <<liability hasn't been decided yet|||liability has been split between you|||entity>>. If the other driver is found at fault, we'll <<try to|||be sure to|||overstated>> get it back from their insurer, Granite Mutual, although that can take several <<months|||weeks|||number>>.
    - query: how long can i keep the rental
      answer: |
        You have up to <<24|||30|||number>> more days of coverage, at a maximum of $40 a day. Fuel isn't covered<<|||, and neither are tolls|||invented>>.
- context:
    - |
      {"memberPlan":"Evergreen PPO 1500","claims":[{"id":"C-70021","provider":"Northside Imaging","service":"Knee MRI","date":"2025-05-06","inNetwork":true,"status":"processed","billedCents":180000,"allowedCents":90000,"toDeductibleCents":40000,"coinsuranceCents":10000,"planPaidCents":40000,"memberOwesCents":50000},{"id":"C-70388","provider":"Stride Physical Therapy","service":"PT evaluation","date":"2025-05-19","inNetwork":true,"status":"denied","denialReason":"referral_not_on_file","billedCents":21000,"planPaidCents":0,"appealBy":"2025-11-24","canReprocessIfReferralReceived":true,"referralMustComeFrom":"primary care doctor"}],"accumulators":{"deductibleCents":150000,"deductibleMetCents":150000,"outOfPocketMaxCents":500000,"outOfPocketMetCents":160000,"coinsurancePercent":20,"resets":"2026-01-01"},"note":"In-network providers may not bill the member for amounts above the allowed amount."}
  answers:
    - query: Do I really owe $1,800 for my MRI?
      answer: |
        No, your share is **$500**. Here's how the claim worked out:

        1. Northside Imaging billed $1,800, but the allowed amount is $900. As they're in network, they <<can't|||can|||polarity>> bill you for the difference.
        2. <<$400 went toward your deductible, and $100 is your coinsurance|||$100 went toward your deductible, and $400 is your coinsurance|||relation>>.
        3. The plan paid the remaining $400<<||| by check on May 20|||invented>>.

        If you've been billed for more than that, it's worth calling their billing office.
    - query: Why was physical therapy denied and can I fix it
      answer: |
        The $210 claim from Stride Physical Therapy was denied because <<there's no referral on file|||the provider is out of network|||entity>>. It may well be fixable: if your <<primary care doctor|||physical therapist|||entity>> sends in a referral, the claim <<can be reprocessed|||will be paid in full|||overstated>>. You also have until November 24 to appeal.
    - query: have i hit my deductible
      answer: |
        Yes, you've met the full $1,500, and you're <<$3,400|||$1,600|||number>> away from your out-of-pocket maximum. Both reset on January 1.
- context:
    - |
      claim: HC-902215
      policy: Homestead Plus buildings and contents
      incident: burst pipe under kitchen sink, 2025-01-09
      excess: GBP 350 (taken once, from the first payment)
      parts:
        - item: emergency plumber
          claimed: GBP 420
          decision: approved
          paid: GBP 70 on 2025-01-17
        - item: kitchen flooring
          claimed: GBP 1,900
          decision: awaiting surveyor
        - item: base cabinets
          claimed: GBP 1,150
          decision: awaiting surveyor
        - item: replacement of corroded pipework
          claimed: GBP 260
          decision: declined (wear and tear exclusion)
      surveyor_visit: 2025-01-28, 08:00-12:00, Hollis Loss Adjusting
      adult_must_be_present: yes
      instructions: Keep damaged materials until the visit. Do not start permanent repairs. Dehumidifiers may be used; electricity costs can be claimed with meter readings.
  answers:
    - query: Why did you only pay me £70??
      answer: |
        I can see why that looks wrong. Your £420 plumber's bill was approved, but your <<£350|||£260|||number>> excess came out of it, which left £70. The excess is <<only taken once|||taken from every payment|||condition>>. Your flooring and cabinets <<haven't been decided|||have been approved|||polarity>> and are waiting on the surveyor's visit on 28 January.
    - query: Can I get the new floor put in this week?
      answer: |
        Please hold off for now, as you've been asked not to begin permanent repairs. A surveyor from Hollis Loss Adjusting is coming on 28 January between 8 am and noon<<||| and will give you a decision on the day|||invented>>.

        In the meantime:

        - Keep the damaged materials until the visit<<||| or, if you can't, take photos before throwing them out|||invented>>.
        - Feel free to run a dehumidifier. You can claim for the electricity <<if you have|||even without|||condition>> meter readings.
        - Make sure <<an adult|||the policyholder|||entity>> will be home for the appointment.
    - query: was anything turned down
      answer: |
        Yes, one item: the £260 for replacing the <<corroded pipework|||base cabinets|||entity>>, which falls under the wear and tear exclusion.
- context:
    - |
      {
        "operation": "reschedule_appointment",
        "patient": "Lucia Ferrante",
        "success": false,
        "error": {"code": 409, "message": "Requested slot 2025-06-12T15:00 was taken by another patient"},
        "existing_appointment": {"kept": true, "start": "2025-06-10T09:20", "type": "Cleaning and exam", "minutes": 50, "with": "Dr. Osei", "location": "Maple Street"},
        "open_slots": [
          {"start": "2025-06-12T08:00", "with": "Dr. Osei", "location": "Maple Street"},
          {"start": "2025-06-13T15:30", "with": "Dr. Halloran", "location": "Westgate"},
          {"start": "2025-06-17T16:10", "with": "Dr. Osei", "location": "Maple Street"}
        ],
        "policy": {"free_change_hours": 24, "late_change_fee_cents": 4500},
        "forms_outstanding": ["medical history update"],
        "insurance_verified": true
      }
  answers:
    - query: Move my cleaning to June 12 at 3pm
      answer: |
        Sorry, Lucia, <<another patient took that slot|||the dentist is away that afternoon|||entity>>, so I couldn't move it. Your June 10 appointment at 9:20 am <<is still in place|||has been released|||polarity>>.

        Here's what's open:

        - June 12 at 8:00 am with Dr. Osei, Maple Street
        - June 13 at 3:30 pm with Dr. Halloran, <<Westgate|||Maple Street|||entity>>
        - June 17 at 4:10 pm with Dr. Osei, Maple Street

        Changes are free with at least <<24|||48|||number>> hours' notice. Do any of these work?
    - query: I only want Dr. Osei and only afternoons.
      answer: |
        Then your best match is June <<17|||13|||number>> at 4:10 pm, at Maple Street. Would you like it?
    - query: anything i need to do before i come in?
      answer: |
        Just one form is outstanding, your medical history update<<|||, which we've emailed to you|||invented>>. Your insurance <<has already been|||still needs to be|||polarity>> verified. Allow about 50 minutes for the cleaning and exam<<|||, including X-rays|||invented>>.
- context:
    - |
      {"pharmacy":{"name":"Corner Elm Pharmacy","hoursToday":"09:00-19:00","pharmacistLunch":"13:30-14:00","driveThru":true},"prescriptions":[{"rx":"6620184","drug":"Atorvastatin 20 mg","daysSupply":90,"status":"READY","copayCents":1200,"refillsLeft":2,"holdUntil":"2025-10-16"},{"rx":"6598310","drug":"Lisinopril 10 mg","daysSupply":30,"status":"WAITING_ON_PRESCRIBER","refillsLeft":0,"prescriber":"Dr. Varga","requestSentOn":"2025-10-06","prescriberResponded":false},{"rx":"6631775","drug":"Fluticasone nasal spray","status":"TOO_SOON","insuranceAllowsFrom":"2025-10-20","copayCents":800,"cashPriceCents":2650,"canFillNowForCash":true}],"delivery":{"available":true,"feeCents":499,"freeForAge65Plus":true,"sameDayCutoff":"14:00"},"textAlerts":true}
  answers:
    - query: Are my prescriptions ready?
      answer: |
        One of the three is.

        ✅ **Atorvastatin 20 mg** is ready. It's a <<90|||30|||number>>-day supply with a $12 copay, and we'll hold it until October 16.

        ⏳ **Lisinopril 10 mg** is out of refills. We contacted Dr. Varga on October 6 <<and haven't heard back|||and got approval|||polarity>>.<<||| We'll send a second request tomorrow.|||invented>>

        🕒 **Fluticasone nasal spray** is too early to refill through insurance, which allows it from October <<20|||16|||number>>.

        We're open until 7 pm today, and there's a drive-thru<<||| that stays open an hour later|||invented>>.
    - query: I lost my nasal spray, can I get it now anyway?
      answer: |
        Yes, if you pay the cash price. It's <<$26.50 now, compared with $8|||$8 now, compared with $26.50|||relation>> if you wait until your insurance covers it on October 20.
    - query: I'm 71 and don't drive. Can you bring the one that's ready?
      answer: |
        Yes, we can deliver your <<atorvastatin|||lisinopril|||entity>>, and there's no delivery fee <<because you're over 65|||for any of our customers|||condition>>. To get it the same day, ask by 2 pm.<<||| Someone will need to be home to sign for it.|||invented>>
- context:
    - |
      work_order: 44871
      vehicle: 2017 Tamaro Hatch, 68,210 miles
      advisor: Rhys
      status: waiting_for_customer_approval
      completed:
        - Oil and filter change, $79.00
        - Tire rotation, $25.00
      findings:
        - item: Front brake pads
          measured: 2 mm
          priority: urgent
          quote: $265.00
          approved: no
        - item: Battery
          measured: 71% health
          priority: monitor
          quote: $189.00
          approved: no
        - item: Cabin air filter
          measured: dirty
          priority: optional
          quote: $42.00
          approved: no
      rear_brake_pads: 7 mm, ok
      ready_today_if_approved_by: "14:00"
      shop_closes: "18:00"
      loaner_available: false
      shuttle: free within 10 miles
      prices_exclude_tax: true
  answers:
    - query: Is my car done?
      answer: |
        The oil change and tire rotation are finished, but the shop is waiting to hear from you about three things it found:

        | Item | Finding | Priority | Quote |
        |---|---|---|---|
        | <<Front|||Rear|||entity>> brake pads | Down to 2 mm | Urgent | $265 |
        | Battery | 71% health | <<Keep an eye on it|||Replace now|||overstated>> | $189 |
        | Cabin air filter | Dirty | Optional | $42 |

        Quotes are before tax<<||| and include a 12-month warranty|||invented>>. If you approve the work by <<2 pm|||6 pm|||number>>, the car can be ready today.
    - query: what's my total if I only do the brakes
      answer: |
        <<$369|||$344|||number>> <<before|||including|||polarity>> tax, made up of the brake pads plus the oil change and tire rotation that are already done.
    - query: Can I borrow a car in the meantime? I live about 6 miles away.
      answer: |
        There's no loaner available<<||| until tomorrow morning|||invented>>, but the shop runs a free shuttle within 10 miles, so your home is in range. Your advisor, <<Rhys|||Ross|||entity>>, would be a good person to ask about it.
- context:
    - |
      {
        "pet": {"name": "Biscuit", "species": "dog", "breed": "cocker spaniel", "ageYears": 6},
        "policy": {"annualLimitCents": 500000, "usedCents": 96000, "deductibleCents": 20000, "deductibleMet": true, "reimbursementPercent": 80, "wellnessAddOn": false, "renews": "2026-02-01"},
        "claims": [
          {"id": "P-5512", "for": "Swallowed sock, endoscopy", "invoiceCents": 140000, "status": "paid", "paidCents": 96000, "paidOn": "2025-04-22", "paidTo": "owner, direct deposit"},
          {"id": "P-5890", "for": "Annual vaccines", "invoiceCents": 13500, "status": "not_covered", "reason": "routine care requires the wellness add-on"},
          {"id": "P-6034", "for": "Ear infection", "invoiceCents": 25000, "status": "more_info_needed", "needed": "vet records for the past 12 months", "purpose": "pre-existing condition check", "sendTo": "records@pawsure.example"}
        ],
        "addOnsCanBeAdded": "at renewal only"
      }
  answers:
    - query: What's holding up Biscuit's ear claim?
      answer: |
        We need Biscuit's vet records for the past <<12|||24|||number>> months, to check whether the infection is a pre-existing condition. You can send them to <<records@pawsure.example|||claims@pawsure.example|||literal>>.<<||| Once they arrive, you'll have a decision within five days.|||invented>>

        Since your deductible is met, you'd get 80% of the $250 bill, or $200, <<if the claim is approved in full|||whatever the records show|||condition>>. I hope Biscuit is feeling better!
    - query: why didn't you pay for his shots? can I add that cover now?
      answer: |
        Vaccines count as routine care, which is only covered with the wellness add-on, and your policy doesn't have it. You can add it <<only when you renew on February 1, 2026|||at any time before February 1, 2026|||condition>><<|||, for about $15 a month|||invented>>.
    - query: How much of the yearly limit is left?
      answer: |
        You have $4,040 of your $5,000 left. The only payout so far is the <<$960|||$1,400|||number>> sent to <<you|||your vet|||entity>> on April 22 for the swallowed sock.
- context:
    - |
      create_booking → 201 Created
      {"bookingId":"bk_30977","salon":"Willow & Wren","client":"Dani","date":"2025-11-22","services":[{"name":"Balayage","stylist":"Keiko","start":"10:00","minutes":150,"priceCents":18000,"priceIsFrom":true},{"name":"Cut and blow-dry","stylist":"Marcus","start":"12:30","minutes":60,"priceCents":6500,"priceIsFrom":false}],"status":"confirmed","depositPaidCents":5000,"depositAppliedToBill":true,"patchTest":{"required":true,"onFile":false,"minHoursBefore":48,"walkIn":true,"minutes":5,"priceCents":0},"reminder":{"channel":"sms","daysBefore":3}}
    - |
      Salon policies: Colour services cannot go ahead without a patch test. Cancel at least 24 hours ahead to get your deposit back. If you are more than 15 minutes late we may have to shorten your service. Prices marked "from" depend on hair length and thickness and are confirmed by your stylist on the day.
  answers:
    - query: Book me balayage and a cut on Nov 22, morning if possible
      answer: |
        You're all booked for November 22, Dani! 💇

        - **10:00 am:** balayage with <<Keiko|||Marcus|||entity>>, <<from|||at a fixed|||condition>> $180
        - **12:30 pm:** cut and blow-dry with Marcus, $65

        You should be done around <<1:30|||2:30|||number>> pm, and your $50 deposit comes off the bill.

        **Before you come:** you <<need|||don't need|||polarity>> a patch test. We'll text you a reminder three days ahead of the appointment<<|||, with parking directions|||invented>>.
    - query: Can I do the patch test the same morning?
      answer: |
        No, it has to be done at least <<48|||24|||number>> hours beforehand, and the colour can't go ahead without it<<||| unless you sign a waiver|||condition>>. Luckily it's free, takes five minutes, and you can just walk in.
    - query: might be running 20 min late that day, is that ok
      answer: |
        Past 15 minutes, the salon <<may|||will|||overstated>> have to shorten your service, so it's worth letting them know.
- context:
    - |
      {
        "job": "HV-13058",
        "company": "Tern Heating & Air",
        "problem": "Furnace not igniting",
        "visits": [
          {"date": "2025-12-02", "technician": "Alonzo", "outcome": "diagnosed", "finding": "cracked hot-surface igniter", "repaired": false, "why_not": "part not on van"},
          {"date": "2025-12-04", "technician": "Bea", "window": "12:00-16:00", "status": "tentative", "depends_on": "part arrival"}
        ],
        "part": {"status": "in_transit", "expected": "2025-12-03"},
        "charges": {"diagnostic_cents": 8900, "diagnostic_paid": true, "part_cents": 6500, "part_covered_by_warranty": true, "labor_cents": 16000, "labor_covered_by_warranty": false, "diagnostic_credited_toward_labor": true, "balance_due_cents": 7100},
        "loaned_equipment": [{"item": "electric space heater", "qty": 2, "fee_cents": 0}],
        "technician_note": "Gas valve turned off. Customer should not try to relight."
      }
  answers:
    - query: When is my furnace getting fixed? It's freezing in here.
      answer: |
        I'm sorry, that's miserable in December. <<Bea|||Alonzo|||entity>> is <<tentatively|||firmly|||overstated>> scheduled for December 4, between noon and 4 pm. The replacement igniter <<is on its way and expected|||was delivered|||polarity>> on December 3.

        Until then, you have the two space heaters we lent you at no charge. Please don't try to relight the furnace; the gas valve has been turned off.
    - query: I thought this was under warranty. What do I owe?
      answer: |
        It partly is: the warranty covers <<the part but not the labor|||the labor but not the part|||relation>>.

        - Igniter: $65
        - Labor: $160<<|||, for an estimated two hours|||invented>>
        - Diagnostic fee: $89, already paid and credited toward the labor

        That leaves you with **<<$71|||$136|||number>>** to pay<<|||, which you can split into three installments|||invented>>.
    - query: why didnt the first guy just fix it
      answer: |
        Alonzo found a cracked <<igniter|||gas valve|||entity>> but didn't have the part on his van.
