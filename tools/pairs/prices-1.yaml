# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Brindle Energy electricity tariffs

      | Tariff | Unit rate | Standing charge | Term | Exit fee |
      |---|---|---|---|---|
      | Flexi | 27.4p/kWh | 53p a day | None | None |
      | Steady 12 | 25.1p/kWh | 49p a day | 12 months | £50 |
      | Steady 24 | 24.6p/kWh | 51p a day | 24 months | £95 |
      | Night Owl | 29.8p/kWh peak, 9p/kWh off-peak | 56p a day | 12 months | £75 |

      All prices include VAT and assume payment by Direct Debit. Flexi rates are reviewed every quarter and may go up or down; we give 30 days' notice of any rise. Night Owl's off-peak period runs from 00:30 to 05:30 and the tariff requires a smart meter that sends half-hourly readings.
    - |
      ## Leaving or moving home

      You will not pay an exit fee if you switch during the last 49 days of a fixed term, or within the 14-day cooling-off period. If you move home and take your tariff with you, the fee is also waived. When a fixed term ends and you have not chosen another, we move you to Flexi.

      Send us a closing meter reading on the day you leave. We issue a final bill within six weeks and refund any credit within 10 working days of that bill. Customers who pay on receipt of a bill rather than by Direct Debit are charged an extra £6 a month. Paper bills cost £1.50 each.
  answers:
    - query: I'm on Steady 24 with 30 days left. What do I pay if I switch supplier now?
      answer: |
        There's no exit fee for you. The <<£95|||£75|||number>> fee on Steady 24 is waived in the last <<49|||56|||number>> days of the term, and with 30 days left you're inside that window.
    - query: is night owl any good for charging a car? I'd use about 40 kWh a week overnight
      answer: |
        It could suit you well. Between <<00:30 and 05:30|||23:30 and 05:30|||number>> you'd pay 9p per kWh, so 40 kWh would cost £3.60 a week<<|||, and the first month of charging is free|||invented>>. The trade-off is a higher rate of 29.8p at peak times, plus a standing charge of 56p a day.

        You'll <<need|||not need|||polarity>> a smart meter that sends half-hourly readings.
    - query: Compare the two Steady tariffs please
      answer: |
        Here's how they line up:

        | | Steady 12 | Steady 24 |
        |---|---|---|
        | Unit rate | 25.1p/kWh | 24.6p/kWh |
        | Daily standing charge | <<49p|||53p|||number>> | 51p |
        | Exit fee | £50 | £95 |

        **The main difference:** Steady 24 has the <<lower unit rate but the higher standing charge|||lower standing charge but the higher unit rate|||relation>>.

        **For both tariffs:**
        - Prices include VAT and assume you pay by <<Direct Debit|||debit card|||entity>>.
        - If you don't pick a new tariff when the term ends, you're moved to <<Flexi|||Steady 12|||entity>>.
        - There's no exit fee if you move home <<and take the tariff with you|||even if you change supplier|||condition>>.
- context:
    - |
      Kestrel Car Hire: daily rates, Faro Airport

      Group A (Mini, 4 seats, 1 bag): €24, deposit €300
      Group C (Compact, 5 seats, 2 bags): €33, deposit €450
      Group E (Estate, 5 seats, 4 bags): €47, deposit €600
      Group V (People carrier, 7 seats, 3 bags): €68, deposit €900

      Rates include 250 km per day; further distance is billed at €0.18 per km. The deposit is blocked on a credit card in the main driver's name. Debit and prepaid cards are not accepted for the deposit. Cars are supplied with a full tank and should come back full, otherwise we charge for the missing fuel plus a €25 service fee.
    - |
      Drivers and extras

      The minimum age is 21 for Groups A and C and 25 for Groups E and V. Drivers aged 21 to 24 pay a young driver surcharge of €12 per day. Every driver must have held a full licence for two years.

      - Additional driver: €7 per day, capped at €49 per rental
      - Child seat: €6 per day, capped at €42 per rental
      - Booster cushion: €3 per day
      - Toll transponder: €2 per day plus tolls
      - Crossing into Spain: €55 per rental, to be declared at the desk

      The desk is open 06:00 to 23:00. Collection outside these hours costs €35 and must be arranged 24 hours ahead.
  answers:
    - query: I'm 23, can I hire the estate?
      answer: |
        No, the Estate (Group E) has a minimum age of 25. At 23 you can take a Mini or a <<Compact|||People carrier|||entity>>, with a young driver surcharge of <<€12|||€7|||number>> a day, provided you've held a full licence for two years.
    - query: Compact for 5 days with one child seat, what's the total? I'm 40.
      answer: |
        Your rental comes to **€195**:

        - **Compact (Group C):** 5 days at €33 = €165
        - **Child seat:** 5 days at €6 = €30<<|||, fitted for you by the desk staff|||invented>>

        ### At the desk
        A deposit of <<€450|||€600|||number>> is blocked on a <<credit card|||credit or debit card|||condition>> in the main driver's name.

        ### On the road
        You get 250 km <<per day|||per rental|||number>>, with extra distance at €0.18 per km. Bring the car back with a full tank, or you'll pay for the missing fuel and a €25 service fee.
    - query: we land at 23:40 and plan to drive over to Spain later in the week, any extra charges?
      answer: |
        Yes, two. The desk closes at 23:00, so you'll pay <<€35|||€25|||number>> for out-of-hours collection, which <<has to be arranged 24 hours ahead|||can be arranged when you land|||condition>>. Crossing into Spain adds €55 per rental<<|||, including Spanish breakdown cover|||invented>>, and you need to declare it at the desk. Safe travels!
- context:
    - |
      # Choose your Lanterna plan

      | | Lite | Standard | Cinema |
      |---|---|---|---|
      | Monthly | $5.99 | $11.99 | $17.99 |
      | Yearly | not offered | $119 | $179 |
      | Picture | 720p | 1080p | 4K HDR |
      | Screens at once | 1 | 2 | 4 |
      | Download devices | 0 | 2 | 6 |
      | Ads | About 4 minutes an hour | None | None |

      Live events carry ads on every plan. Some films are unavailable on Lite because of licensing restrictions. Every account can have up to five profiles, and any profile can be locked with a PIN.
    - |
      ## Add-ons and billing

      The Sports Pass is $8 a month and can be added to Standard or Cinema. The Anime Vault is $3 a month on any plan. An extra member who lives outside your household costs $6 a month; Standard allows one extra member and Cinema allows two.

      Upgrades take effect immediately and we charge the prorated difference. Downgrades take effect on your next billing date. If you cancel, you can keep watching to the end of the period you have paid for, but we do not refund partial periods. Verified students get Standard for $7.99 a month for up to four years, and must verify again every 12 months.
  answers:
    - query: cheapest plan with downloads?
      answer: |
        That's <<Standard|||Lite|||entity>>, at $11.99 a month, with downloads on <<two|||six|||number>> devices.
    - query: I have Lite and want to watch sports. What do I need to do and what will it cost?
      answer: |
        You'll need to upgrade first, because the Sports Pass <<isn't available|||only shows highlights|||invented>> on Lite. The cheapest monthly route at regular prices is Standard at $11.99 plus the $8 pass, or <<$19.99|||$17.99|||number>> a month in all.

        The upgrade takes effect <<immediately|||on your next billing date|||relation>>, and you're charged the prorated difference. Bear in mind that live events <<still carry|||don't carry|||polarity>> ads on Standard.
    - query: What do I get with Cinema that Standard doesn't have?
      answer: |
        For $6 more a month ($17.99 against $11.99), **Cinema** gives you:

        1. **A better picture:** 4K HDR instead of <<1080p|||720p|||number>><<|||, with surround sound|||invented>>
        2. **More screens:** four at once instead of two
        3. **More download devices:** six instead of two
        4. **Room for another extra member:** up to two people outside your household instead of one, at <<$6|||$3|||number>> a month each

        Both plans allow five profiles, and both can take the Sports Pass or the <<Anime Vault|||Kids Vault|||entity>> as an add-on. Want me to compare the yearly prices too?
- context:
    - |
      **Holdfast Self Storage, Millbrook site**

      | Unit | Suits | Ground floor | Upper floor |
      |---|---|---|---|
      | 25 sq ft | Boxes and luggage | £19 a week | £16 a week |
      | 50 sq ft | One-bedroom flat | £31 a week | £27 a week |
      | 100 sq ft | Two-bedroom house | £52 a week | £45 a week |
      | 150 sq ft | Three-bedroom house | £70 a week | not available |

      New customers who stay at least 12 weeks get 50% off the first eight weeks. The minimum stay is two weeks. Upper floors are served by a goods lift. Padlocks are £11 from reception, or you can bring your own.
    - |
      **Access and terms**

      Reception is staffed Monday to Friday 8:30am to 6pm and Saturday 9am to 4pm. It is closed on Sundays. Customers can reach their units with a gate code from 6am to 10pm every day. Round-the-clock access is offered to business customers only, for £15 a month.

      Contents must be insured. Our cover costs £3 a week for each £2,000 of declared value, or you may show proof of your own policy. We take a refundable deposit of £40 and return it within 14 days of your moving out. Please give seven days' notice. Food, fuel, paint, plants and fireworks may not be stored. A £12 fee is added to any payment more than ten days late.
  answers:
    - query: Can I get to my stuff on a Sunday?
      answer: |
        Yes, your gate code works from 6am to <<10pm|||6pm|||number>> every day, although reception is <<closed|||open|||polarity>> on Sundays.
    - query: New customer, one-bed flat, need storage for about 4 months. What would I be paying?
      answer: |
        A **50 sq ft unit** is the size suggested for a one-bedroom flat.

        ### Weekly rent
        - Ground floor: £31
        - Upper floor (served by a goods lift): <<£27|||£16|||number>>

        As you're staying more than 12 weeks, you get half off the first <<eight|||twelve|||number>> weeks.

        ### Other costs
        - A <<refundable|||non-refundable|||polarity>> £40 deposit
        - Insurance at £3 a week per £2,000 of value, <<unless you show proof of your own policy|||even if you have your own policy|||condition>>
        - £11 for a padlock if you don't bring one<<|||, and £5 for a gate fob|||invented>>
    - query: my things are worth about £6000, how much is your insurance and is there anything I can't put in
      answer: |
        For £6,000 of contents, our cover works out at <<£9|||£12|||number>> a week, since it's £3 for each £2,000 you declare. You're welcome to use your own policy instead if you can show proof of it.

        As for what has to stay out, you can't store food, fuel, paint, <<plants|||tyres|||entity>> or fireworks.
- context:
    - |
      Little Acorns Day Nursery: fees from September

      Caterpillars (3 to 23 months): full day £74, half day £43, full week £340
      Ladybirds (2-year-olds): full day £68, half day £39, full week £315
      Dragonflies (3 and 4-year-olds): full day £61, half day £35, full week £285

      A full day is 8:00 to 18:00. Half days are 8:00 to 13:00 or 13:00 to 18:00. Fees include meals, snacks and nappies, but parents supply formula milk. An early start from 7:30 is £5 a day. The lower rate applies from the first of the month after your child's birthday. We ask for a minimum booking of two full days or three half days each week.
    - |
      Payment terms

      A non-refundable registration fee of £60 puts your child on our list. When you accept a place we take a £200 deposit, which is deducted from your last invoice. Invoices are payable monthly in advance by the 5th.

      Where siblings attend together, the older child's fees are reduced by 10%. Fees remain payable during sickness and family holidays. We do not charge for bank holidays or for the week between Christmas and New Year, when the nursery is closed. Late collection is charged at £10 for every 15 minutes or part thereof. Six weeks' written notice is needed to leave or to reduce sessions.
    - |
      Optional activities

      Dragonflies can join Forest School on Tuesday mornings for £8 a session, including the minibus and the loan of waterproofs. Mini Music runs on Thursday afternoons for Ladybirds and Dragonflies and costs £4 a session. Baby signing takes place in the Caterpillars room every Wednesday at no charge.

      Activities are booked for a term at a time and appear on your monthly invoice. Places at Forest School are limited to twelve children, and we keep a waiting list in the office. Sessions may be cancelled in high winds, in which case we credit your account. The sibling discount does not apply to activities.
  answers:
    - query: How much for 3 full days a week for my 2 year old?
      answer: |
        Two-year-olds are in the <<Ladybirds|||Dragonflies|||entity>> group at £68 a day, so three full days cost <<£204|||£222|||number>> a week.
    - query: We'll have a baby (10 months) and a 4-year-old with you full time. Is there a discount?
      answer: |
        Yes, there's a 10% sibling discount on the <<older|||younger|||polarity>> child's fees.

        | Child | Group | Full week |
        |---|---|---|
        | 10 months | Caterpillars | <<£340|||£315|||number>> |
        | 4 years | Dragonflies | £256.50 (down from £285) |

        **Good to know**
        - Meals, snacks and <<nappies|||formula milk|||entity>> are included.
        - The discount <<doesn't apply|||also applies|||polarity>> to activities such as Forest School.
        - Invoices are due monthly in advance, by the 5th<<|||, and can be paid with childcare vouchers|||invented>>.
    - query: do we still pay if we go away for two weeks in june?
      answer: |
        I'm afraid so. Fees remain payable during family holidays, just as they do when your child is off sick. You aren't charged for bank holidays or for the week <<between Christmas and New Year|||after Easter|||entity>>, when the nursery is closed.<<||| You can swap the missed days for extra sessions later in the term.|||invented>> I hope you have a lovely break!
- context:
    - |
      ## Skerry Line fares: Port Annick to Hallay (single)

      | | Off-peak | Peak |
      |---|---|---|
      | Adult | £9.40 | £12.20 |
      | Child 5–15 | £4.70 | £6.10 |
      | Car up to 5 m | £32 | £44 |
      | Motorhome up to 8 m | £58 | £79 |
      | Motorcycle | £14 | £18 |

      Under-5s, bicycles and dogs travel free. Vehicle fares do not include the driver. Peak fares apply every day in July and August and on Saturdays for the rest of the year. A return costs twice the single fare. Island residents with a Hallay Card pay 40% less on passenger fares only.
    - |
      ## Timetable and check-in

      Sailings leave Port Annick at 07:15, 11:30 and 16:45, and leave Hallay at 09:20, 13:40 and 18:50. On Sundays the first sailing in each direction does not run. The crossing takes 85 minutes.

      Vehicle check-in closes 30 minutes before departure and foot passenger check-in closes 10 minutes before. Vehicles must be booked; foot passengers are advised to book in summer. Changes are free until 24 hours before sailing and cost £8 after that. If we cancel because of weather, you may choose between a full refund and a place on the next available sailing. Dogs are allowed on the outer decks and in the aft lounge, but not in the café.
  answers:
    - query: first boat to Hallay on a sunday?
      answer: |
        On Sundays the first sailing from Port Annick is at <<11:30|||13:40|||number>>, since the 07:15 doesn't run.
    - query: Two adults and a 4.3 m car, one way on a Wednesday in August. Price?
      answer: |
        August is **peak** season every day, so the single comes to **£68.40**:

        - 2 adults at £12.20: £24.40
        - Car up to 5 m: <<£44|||£32|||number>> (the driver isn't included in this fare)

        ### Before you sail
        1. Book ahead, as this is <<required|||optional|||polarity>> for vehicles.
        2. Check in at least <<30|||10|||number>> minutes before departure<<|||, with photo ID for each adult|||invented>>.
        3. If your plans shift, changes are free until 24 hours before sailing and £8 afterwards.
    - query: I'm walking on with my bike and my spaniel in July. Do I need to book, and what do they cost?
      answer: |
        Your bike and your spaniel both travel free, so you'd only pay the peak adult fare of £12.20 each way. Booking is <<advised|||compulsory|||overstated>> for foot passengers in summer.

        On board, your dog can join you on the outer decks and in the <<aft lounge|||café|||entity>>. Enjoy the crossing!
- context:
    - |
      The Marlowe House Hotel | Rooms & Rates

      Snug (14 m², double bed, shower): $129 Sunday to Thursday, $159 Friday and Saturday
      Classic (22 m², queen bed, shower): $169 Sunday to Thursday, $199 Friday and Saturday
      Terrace (28 m², king bed, tub, private balcony): $219 Sunday to Thursday, $259 Friday and Saturday
      Loft Suite (45 m², king bed and sofa bed, tub, kitchenette): $309 Sunday to Thursday, $369 Friday and Saturday

      Prices are per room per night, before tax. The Loft Suite sleeps four and all other rooms sleep two. Breakfast is $22 per person, but is included for Terrace and Loft Suite guests. Cribs are free on request. Check availability >
    - |
      Good to know

      Check-in is from 3 p.m. and check-out is by 11 a.m. Late check-out until 2 p.m. is $40, subject to availability. Self-parking costs $24 a night and valet parking $38 a night; the garage has a height limit of 6 ft 6 in.

      Flexible bookings can be cancelled free until 48 hours before arrival, after which the first night is charged. Advance Saver bookings are 15% cheaper, are paid in full when you book and cannot be refunded or changed. Dogs under 40 lb are welcome in Classic and Terrace rooms for $50 per stay. The rooftop pool is open May through September from 7 a.m. to 9 p.m.
  answers:
    - query: Classic room, Thursday and Friday night, how much?
      answer: |
        It's $169 for Thursday and <<$199|||$159|||number>> for Friday, which makes $368 <<before|||including|||polarity>> tax.
    - query: Could we bring our 25 lb beagle and stay in the Loft Suite?
      answer: |
        Your beagle is under the <<40|||50|||number>> lb limit, but dogs are welcome in <<Classic|||Snug|||entity>> and Terrace rooms rather than the Loft Suite. The fee is $50 per <<stay|||night|||number>><<|||, which includes a dog bed and bowls|||invented>>.

        Both of those rooms sleep two, so let me know how many of you are coming and I can help you choose.
    - query: is the terrace worth it over the classic for 2 people midweek if we want breakfast
      answer: |
        With breakfast counted, the gap is only **$6 a night** before tax.

        | | Classic | Terrace |
        |---|---|---|
        | Midweek rate | $169 | $219 |
        | Breakfast for two | $44 | Included |
        | **Total** | **$213** | **$219** |

        For that, the Terrace gives you:
        - <<28|||45|||number>> m² instead of 22 m²
        - A <<king bed instead of a queen|||queen bed instead of a king|||relation>>
        - A tub and a private <<balcony|||kitchenette|||entity>>

        I'd go for the Terrace. If your dates are firm, an Advance Saver booking is 15% cheaper, though it <<can't be refunded or changed|||can only be changed once|||condition>>.
- context:
    - |
      ## Tasklark pricing

      **Free**: $0. Up to 5 users, 3 boards, 2 GB of storage, 100 automation runs a month. Community forum support.

      **Team**: $9 per user per month billed annually, or $11 billed monthly. Up to 50 users, unlimited boards, 100 GB, 5,000 automation runs. Adds timeline view and guest access. Email support.

      **Business**: $17 per user per month billed annually, or $21 billed monthly. Up to 500 users, 1 TB, 25,000 automation runs. Everything in Team, plus time tracking and SAML single sign-on. Chat support.

      **Enterprise**: contact sales. Everything in Business, plus audit logs, SCIM provisioning and a choice of data region. Phone support and a 99.95% uptime commitment.
    - |
      ## Billing questions

      *Do guests count as users?* Guests who only view and comment are free. A guest who is given edit rights is billed as a user.

      *What if we run out of automation runs?* Automations pause until the first of the next month. Paid plans can buy packs of 1,000 extra runs for $8.

      *Are there discounts?* Registered nonprofits get 40% off Team or Business. Schools and universities get 60% off. Send proof of status to discounts@tasklark.example.

      *Can we try it first?* Business has a 21-day trial with no card required. When the trial ends, your workspace drops to Free unless you subscribe.

      *Can we pay by invoice?* Yes, on annual contracts of 25 users or more.
  answers:
    - query: which is the lowest tier with SSO
      answer: |
        SAML single sign-on starts on <<Business|||Team|||entity>>, which is $17 per user per month billed annually or <<$21|||$11|||number>> billed monthly.
    - query: We're a registered nonprofit with 10 staff looking at Team, annual billing. What would it cost and can we be invoiced?
      answer: |
        ### Cost
        Team is $9 per user per month on annual billing, so 10 users come to $90 a month. Your <<40%|||60%|||number>> nonprofit discount brings that to **$54 a month**.

        To claim it, send proof of your status to <<discounts@tasklark.example|||nonprofits@tasklark.example|||literal>>.<<||| Approval takes about two business days.|||invented>>

        ### Invoicing
        Unfortunately not. Paying by invoice is for annual contracts of at least <<25|||50|||number>> users.

        ### What you'd get
        - Unlimited boards and 100 GB of storage
        - 5,000 automation runs a month
        - <<Timeline view|||Time tracking|||entity>> and guest access
    - query: Will I be charged for adding clients as guests?
      answer: |
        Not <<as long as they only view and comment|||even if they edit your boards|||condition>>. Guest access is available from the Team plan upward<<|||, with a limit of ten guests per board|||invented>>, so you'd need a paid plan to invite them in the first place.
- context:
    - |
      SWIFTWREN COURIERS: MAINLAND RATE CARD

      | Weight | Economy (3–4 working days) | Next Day | Before 10 |
      |---|---|---|---|
      | Up to 2 kg | £4.20 | £6.90 | £13.50 |
      | Over 2 to 5 kg | £5.80 | £8.60 | £16.00 |
      | Over 5 to 15 kg | £8.90 | £12.40 | £21.50 |
      | Over 15 to 30 kg | £13.70 | £18.20 | £29.00 |

      Prices are for parcels dropped off at a Swiftwren Point. Collection from your door adds £2.50 per booking. The cut-off for Next Day and Before 10 is 4pm. No parcel may be longer than 120 cm.
    - |
      COVER AND SURCHARGES

      Economy includes £25 of cover for loss or damage, Next Day includes £60 and Before 10 includes £150. Extra cover, up to a maximum of £1,000, costs 3% of the declared value. Glass and ceramics are covered for loss but not for damage.

      Signature on delivery is £1.20, and is included with Before 10. Saturday delivery is £7 and can be added to Next Day only. If a parcel is heavier than declared, we charge the difference in price plus a £5 handling fee. We make two delivery attempts and then hold the parcel at the local depot for seven days before returning it. Claims must be lodged within 21 days of dispatch.
  answers:
    - query: 7kg box, next day, picked up from my house
      answer: |
        That's **£14.90**: <<£12.40|||£8.60|||number>> for Next Day plus £2.50 for <<collection from your door|||signature on delivery|||entity>>.
    - query: I'm sending a ceramic vase worth £200. Should I pay for extra cover?
      answer: |
        It depends on what worries you. Ceramics are covered for <<loss but not for damage|||damage but not for loss|||relation>>, so keep that in mind before paying more. Extra cover costs 3% of the declared value, which is £6 for your vase.

        Without it, you'd have £25 of cover on Economy, <<£60|||£50|||number>> on Next Day or £150 on Before 10. Any claim has to be lodged within 21 days of <<dispatch|||delivery|||entity>>.
    - query: What are my options for a 1.5 kg parcel that needs a signature?
      answer: |
        Here are the prices if you drop it at a Swiftwren Point:

        | Service | Postage | Signature | Total |
        |---|---|---|---|
        | Economy (<<3–4|||2–3|||number>> working days) | £4.20 | £1.20 | £5.40 |
        | Next Day | £6.90 | £1.20 | £8.10 |
        | Before 10 | £13.50 | Included | £13.50 |

        A few things to keep in mind:
        - The cut-off for the two faster services is 4pm.
        - Saturday delivery (£7) can be added to <<Next Day only|||any service|||overstated>>.
        - After two delivery attempts, the parcel is held at the <<local depot|||nearest Swiftwren Point|||entity>> for seven days.<<||| The recipient gets a text with a pickup code.|||invented>>
- context:
    - |
      ### The Orrery Theatre: ticket prices for *The Salt Orchard*

      | Seating | Previews | Mon–Thu | Fri–Sat |
      |---|---|---|---|
      | Stalls | £28 | £42 | £52 |
      | Dress Circle | £24 | £36 | £46 |
      | Upper Circle | £15 | £22 | £29 |
      | Standing | £8 | £10 | £10 |

      Evening performances begin at 7.30pm, with matinees on Wednesdays and Saturdays at 2.30pm. The running time is 2 hours 25 minutes, including a 20-minute interval. Recommended for ages 12 and over. A fee of £2.75 per order applies online and by phone; there is no fee at the box office counter.
    - |
      ### Concessions and exchanges

      Under-26s can buy any Upper Circle seat for £12 from Monday to Thursday. Over-65s save £6 a ticket at Wednesday matinees. Groups of ten or more save 20% on Stalls and Dress Circle seats, except on Saturdays. Disabled patrons who join our Access List receive a free companion ticket. Discounts cannot be combined.

      Tickets are not refundable unless the performance is cancelled. You may exchange them for another date of the same production up to 48 hours before curtain-up, for £3 a ticket (free for Orrery Friends). Latecomers may be asked to wait until a suitable break. The box office counter opens at noon, Monday to Saturday.
  answers:
    - query: Is the show ok for my 10 year old, and how long is it?
      answer: |
        It's <<recommended for|||strictly limited to|||overstated>> ages 12 and over, so it may not suit a 10-year-old. It runs for 2 hours 25 minutes, <<including|||plus|||polarity>> a 20-minute interval.
    - query: 12 of us want stalls seats on a Friday. What's the damage?
      answer: |
        Good news: a party of 12 qualifies for the group discount, which applies on every performance day except <<Saturday|||Wednesday|||entity>>.

        - **Regular Friday Stalls price:** <<£52|||£46|||number>>
        - **With 20% off:** £41.60 each
        - **For 12 people:** £499.20

        Booking online or by phone adds £2.75 per <<order|||ticket|||number>>, while the box office counter charges no fee. The group discount can't be combined with other concessions.<<||| Groups can reserve now and pay up to a month before the show.|||invented>> Enjoy the play!
    - query: can't make it next week, can I get my money back
      answer: |
        Sorry, tickets are only refunded if the performance is cancelled. What you can do is exchange them for another date of <<the same production|||any production|||condition>>, up to 48 hours before curtain-up. That costs <<£3|||£6|||number>> a ticket, or nothing if you're <<an Orrery Friend|||on the Access List|||entity>>.
- context:
    - |
      Wayfarer Mutual travel insurance. Table of benefits (per person, per trip)

      | Benefit | Bronze | Silver | Gold |
      |---|---|---|---|
      | Emergency medical | £2m | £5m | £10m |
      | Cancellation | £1,000 | £3,000 | £6,000 |
      | Baggage | £750 | £1,500 | £2,500 |
      | Single item limit | £150 | £300 | £500 |
      | Missed departure | No cover | £400 | £800 |
      | Excess per claim | £125 | £75 | Nil |

      The excess is deducted from the amount payable after any limit has been applied. Baggage left unattended in a public place is not covered at any level.
    - |
      Who can buy, and optional extensions

      Single-trip policies are available up to age 84 and annual multi-trip policies up to age 74. You must have lived in the UK for the past six months and be registered with a doctor. Under an annual policy each trip may last up to 24 days on Bronze, 31 days on Silver and 45 days on Gold.

      Winter sports cover costs £29 and can be added to Silver or Gold. Cruise cover costs £22 and gadget cover £18, at any level. Existing medical conditions must be declared and may increase your premium. You can cancel within 14 days of purchase for a full refund, provided you have not travelled or claimed.
  answers:
    - query: My mum is 78. Can she get the annual policy?
      answer: |
        No, annual multi-trip policies stop at age 74. She's within the age limit for a single-trip policy, though, which goes up to <<84|||89|||number>>, and any existing medical conditions must be declared and <<may|||will|||overstated>> raise the premium.
    - query: I'm on Silver and my £450 coat was stolen from my locked hotel room. How much could I get back?
      answer: |
        I'm sorry, that's a rotten thing to happen on a trip. Silver has a single item limit of £300, and the <<£75|||£125|||number>> excess comes off <<after|||before|||relation>> that limit is applied, so the most you'd receive for the coat is £225.<<||| Claims under £500 are paid within five working days.|||invented>>

        The documents I have don't describe how to file the claim, so it's best to ask Wayfarer Mutual directly.
    - query: I want an annual policy that covers a 5 week ski trip. Which level?
      answer: |
        You'll need **Gold** with the winter sports extension.

        **Why Gold?** Five weeks is 35 days. Gold allows trips of up to 45 days, whereas Silver stops at <<31|||24|||number>>. Winter sports cover is an extra <<£29|||£22|||number>><<||| and includes off-piste skiing|||invented>>.

        **Gold's main limits**
        - Emergency medical: £10m
        - Cancellation: £6,000
        - <<Baggage|||Ski equipment|||entity>>: £2,500
        - Missed departure: £800
        - No excess

        If you change your mind, you can get a full refund within 14 days of buying, <<provided you haven't travelled or claimed|||even if you've already travelled|||condition>>.
- context:
    - |
      ## Boarding at Thistledown Kennels & Cattery

      Nightly rates:
      * Small dog (under 10 kg): $38
      * Medium dog (10 to 25 kg): $44
      * Large dog (over 25 kg): $52
      * Cat: $26
      * Rabbit or guinea pig: $15

      A second pet from the same home that shares a pen is half price. Stays of 14 nights or more get 10% off. From December 20 to January 3 there is a holiday surcharge of $8 per pet per night and a minimum stay of four nights. Rates include food and bedding, and dogs get two walks a day. An additional walk is $9, giving oral medication is $3 a day and a going-home bath is $28.
    - |
      ## Before your pet's stay

      Dogs need current rabies, distemper and kennel cough vaccinations; the kennel cough vaccine must be given at least 14 days before arrival. Cats need rabies and feline flu vaccinations. We cannot board puppies under five months or give injections, including insulin.

      Drop-off and pick-up hours are 8 to 11 a.m. and 3 to 6 p.m. Monday through Saturday, and 4 to 6 p.m. on Sunday. Pets collected in the morning are not charged for that day, while afternoon pick-ups add a $16 day fee. A 25% deposit secures the booking and is refunded if you cancel at least seven days ahead. We recommend bringing a blanket that smells of home.
  answers:
    - query: two cats sharing, 5 nights in March?
      answer: |
        That comes to **$195**: $26 a night for the first cat and <<$13|||$15|||number>> for the second, with food and <<bedding|||grooming|||entity>> included.
    - query: My 30 kg lab takes a tablet every day. What would a night cost in October and what does he need beforehand?
      answer: |
        ### Cost
        At 30 kg he counts as a large dog, so it's <<$52|||$44|||number>> a night, plus $3 a day for giving his tablet. Food, bedding and two daily walks are included<<|||, along with a photo update each evening|||invented>>.

        ### Before he arrives
        - Make sure his rabies, distemper and kennel cough vaccinations are current.
        - The <<kennel cough|||rabies|||entity>> vaccine has to be given at least 14 days before arrival.
        - Pay the 25% deposit to secure the booking.
        - Bringing a blanket that smells of home is <<recommended|||required|||overstated>>.

        I hope he enjoys his stay!
    - query: Can I pick up on Sunday morning to avoid the day fee?
      answer: |
        Unfortunately not, as Sunday pick-up is only from <<4|||3|||number>> to 6 p.m., and afternoon pick-ups add the $16 day fee. Morning collection, which <<carries no|||carries half the|||condition>> charge for that day, runs from 8 to 11 a.m. Monday through Saturday.
