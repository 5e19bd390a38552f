# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Plan your visit | Varley Museum of Science

      Open Tuesday to Sunday, 10 a.m. to 5 p.m., and until 9 p.m. on Thursdays. Closed Mondays, except during school vacations.

      General admission: adults $24, seniors $20, students $17, children 3–12 $14, under 3 free.
      Add-ons, per person: planetarium $8, giant-screen film $10, Butterfly House $6.

      Admission is pay-what-you-wish after 5 p.m. on the first Thursday of the month, although add-ons are charged as usual. Teachers get free general admission with a school ID. The planetarium is not recommended for children under four. Parking in the museum garage is $18, or $9 for members. Skip to footer
    - |
      Become a member

      Solo ($75 a year) admits one named adult. Duo ($120) admits two named adults. Household ($165) admits two named adults and up to four children. Explorer ($260) has the Household benefits plus two guests on every visit and free entry to 200 partner museums.

      All members get unlimited general admission, 10% off in the shop and half-price planetarium tickets. Giant-screen films are free for Explorer members only. A named caregiver can be added to Household or Explorer for $35. If you join within seven days of a visit, we will put the cost of your general admission tickets toward the membership. Memberships are not refundable.
  answers:
    - query: open late any night?
      answer: |
        Yes, until 9 p.m. on <<Thursdays|||Fridays|||entity>>. On <<the first one of the month|||every one of those nights|||overstated>>, admission is pay-what-you-wish after 5 p.m.
    - query: 2 adults and kids aged 6 and 9. We'd go maybe three times a year, is membership worth it?
      answer: |
        Yes, it would save you **$63** a year.

        - One visit: two adults at $24 and two children at <<$14|||$17|||number>> = $76
        - Three visits: $228
        - **<<Household|||Duo|||entity>> membership:** $165

        ### Other perks
        - Half-price <<planetarium|||giant-screen film|||entity>> tickets
        - Parking for $9 instead of $18
        - 10% off in the shop<<||| and café|||invented>>

        Not sure yet? Join within seven days of a visit and your general admission tickets count toward the cost.
    - query: I teach 4th grade. What would I pay to come and see the butterflies?
      answer: |
        General admission is free for teachers <<with a school ID|||with no ID needed|||condition>>, so you'd only pay <<$6|||$8|||number>> for the Butterfly House add-on. If you drive, the museum garage is $18 for non-members.<<||| The butterflies are most active in the morning.|||invented>> Enjoy your visit!
- context:
    - |
      ### Heron Mere Campsite tariff (per night, two people included)

      | Pitch | Low season | Mid season | High season |
      |---|---|---|---|
      | Grass, no electric | £18 | £23 | £29 |
      | Grass with electric | £24 | £29 | £36 |
      | Hardstanding, fully serviced | £30 | £35 | £43 |
      | Timber pod | £52 | £64 | £78 |

      Low season is March, April and October. Mid season is May, June and September. High season is July and August, when there is a three-night minimum. Extra adult £7, child (4 to 15) £4, dog £2.50, second car £3, all per night. We are closed from November to February.
    - |
      ### Site information

      Pitches are available from 1pm and pods from 3pm. Please arrive before 8pm and leave by 11am. The barrier is locked between 10.30pm and 7am. Hot showers are free; washing machines are £4 a load and dryers £2.

      Pods have heating, lighting and beds for four, but you need to bring bedding. Dogs are allowed on pitches (two at most) but not in pods. Ground fires are forbidden, though you may hire a raised fire pit for £6 a night, with logs at £8 a bag. Fishing permits for the mere are £9 a day from the shop. We take a 30% deposit on booking, and the balance is due 21 days before arrival.
  answers:
    - query: Can we have a campfire?
      answer: |
        Ground fires aren't allowed, but you can hire a raised fire pit for <<£6|||£8|||number>> a night<<|||, with the first bag of logs thrown in|||invented>>.
    - query: Price for 2 adults, a 10 year old and a dog, grass pitch with electric, 4 nights in June?
      answer: |
        June is <<mid|||high|||entity>> season, and your stay comes to **£142**.

        | Item | Per night |
        |---|---|
        | Grass pitch with electric (two people) | £29 |
        | Child | <<£4|||£7|||number>> |
        | Dog | £2.50 |
        | **Nightly total** | **£35.50** |

        You'd pay a 30% deposit when you book and the balance <<21 days before arrival|||on arrival|||condition>>. Your pitch is ready from <<1pm|||3pm|||number>>, and you should arrive before 8pm.
    - query: pod for just one saturday night in august, two of us?
      answer: |
        Unfortunately there's a three-night minimum in July and August. Three nights in a pod at £78 would be <<£234|||£192|||number>> for the two of you.

        Pods come with heating, lighting and beds for four<<|||, as well as a kettle and mini fridge|||invented>>, and you <<need|||don't need|||polarity>> to bring your own bedding.
- context:
    - |
      Voltway public charging prices

      | Charger | Power | Guest | Voltway Go | Voltway Max |
      |---|---|---|---|---|
      | Street | 7 kW | €0.49 | €0.44 | €0.37 |
      | Rapid | 50 kW | €0.66 | €0.59 | €0.48 |
      | Ultra | up to 300 kW | €0.79 | €0.69 | €0.55 |

      Prices are per kWh. Guests pay by contactless card, and we place a temporary €40 hold at the start of each session. Voltway Go is free to join and needs the app. Voltway Max costs €11 a month and can be cancelled at any time. An RFID card is €8 for Go members and free for Max members.
    - |
      Idle fees and connectors

      To keep bays free, Rapid and Ultra chargers apply an idle fee of €0.30 a minute, beginning 10 minutes after charging finishes. Street chargers apply €0.05 a minute once you have been plugged in for five hours, but never between 22:00 and 08:00. Idle fees are capped at €30 a session.

      Street chargers have a Type 2 socket and you must bring your own cable. Rapid chargers have tethered CCS and CHAdeMO cables. Ultra chargers are CCS only. Actual speed depends on your vehicle and the temperature of its battery, and usually drops above 80% charge. Card holds are normally released within three working days. Parking charges set by the site owner are separate.
  answers:
    - query: My car has CHAdeMO. Can I use the Ultra chargers?
      answer: |
        No, Ultra chargers are <<CCS|||Type 2|||entity>> only. Look for a Rapid charger (<<50 kW|||150 kW|||number>>), which has a tethered CHAdeMO cable.
    - query: why is there 40 euro taken from my card, I only charged 20 kWh on a rapid as a guest
      answer: |
        Don't worry, that's the temporary €40 hold placed at the start of each guest session. The energy itself costs €13.20, which is 20 kWh at <<€0.66|||€0.59|||number>>. Holds are <<normally|||always|||overstated>> released within three working days.<<||| You'll get an email when that happens.|||invented>>
    - query: I use about 150 kWh a month on Ultra chargers. Go or Max?
      answer: |
        **Max** is cheaper for you, by €10 a month.

        - **Go:** 150 kWh × €0.69 = €103.50, with no subscription
        - **Max:** 150 kWh × <<€0.55|||€0.48|||number>> = €82.50, plus €11 = €93.50

        Max also comes with a free RFID card, and you can cancel <<at any time|||after the first three months|||condition>>.

        **Watch out for idle fees.** On Ultra chargers they're <<€0.30|||€0.05|||number>> a minute, starting 10 minutes after <<charging finishes|||you reach 80%|||condition>>, up to €30 a session.
- context:
    - |
      Dunmore Skips: sizes and prices (VAT included)

      2-yard Mini, about 25 bin bags: £115
      4-yard Midi, about 45 bin bags: £175
      6-yard Builder, about 65 bin bags: £235
      8-yard Large, about 85 bin bags: £280
      12-yard Maxi, about 125 bin bags: £390

      The price covers delivery, collection and up to ten days' hire. Each further week is £20. Soil and rubble can go in skips up to 8 yards; the Maxi is for light, bulky waste only. Order by noon for next-day delivery, Monday to Saturday. Our lorry needs a gap of 3 metres to reach your drive. Do not fill above the rim, as we cannot legally carry an overloaded skip.
    - |
      Permits and special items

      No permit is needed on private land. A skip on a public road needs a council permit, which we arrange for £48 and which takes four working days. If the space is a residents' parking bay, a bay suspension costs a further £30 a day. Lights and cones are supplied free with road permits.

      The following are charged per item: mattress £22, upholstered sofa or armchair £45, car tyre £9, fridge £60. Plasterboard must be bagged separately and costs £15 a bag. We never accept asbestos, gas bottles, batteries or wet paint. If we cannot deliver or collect because access is blocked, there is a wasted journey charge of £70.
  answers:
    - query: biggest skip I can put rubble in?
      answer: |
        That's the 8-yard <<Large|||Builder|||entity>>, at <<£280|||£235|||number>> including VAT.
    - query: I've got about 40 bags of junk and two mattresses. Skip would have to go on the road (no parking bays). Total?
      answer: |
        The **4-yard Midi** holds about <<45|||65|||number>> bin bags, so on that size you'd pay **£267**:

        1. Midi skip: £175
        2. Council permit: £48, with lights and cones supplied free
        3. Two mattresses at £22 each: £44

        Allow <<four|||ten|||number>> working days for the permit, which <<we arrange for you|||you apply for yourself|||relation>>. The mattresses will take up room too, and you can't fill above the rim, so consider the 6-yard Builder (£235) if it looks tight.<<||| We can swap sizes on the day at no charge.|||invented>>
    - query: Can I keep it for 17 days? Also have some plasterboard and old tins of wet paint.
      answer: |
        Yes. The price covers ten days, so 17 days means one extra week at <<£20|||£30|||number>>.

        Plasterboard is fine <<if it's bagged separately|||loose in the skip|||condition>>, at £15 a bag. The wet paint can't go in, though, as we never accept it, along with asbestos, gas bottles and <<batteries|||tyres|||entity>>.
- context:
    - |
      ## Aerolark fares at a glance

      | | Hop | Smart | Flex |
      |---|---|---|---|
      | Under-seat bag (40 × 30 × 20 cm) | Included | Included | Included |
      | Cabin bag (10 kg) | €18 | Included | Included |
      | Checked bag (23 kg) | €32 | €26 | Included |
      | Standard seat choice | €7 | Included | Included |
      | Extra-legroom seat | €21 | €14 | Included |
      | Flight change | €55 | €30 | Free |
      | Refundable | No | No | Yes |

      Fees are per person, per flight, when bought online. Any difference in fare is payable on all changes.
    - |
      ## At the airport

      A checked bag bought at the airport desk costs €50 on any fare that does not include one. A cabin bag that is oversized or has not been paid for is put in the hold at the gate for €65. Excess weight is €12 per kilo, and no single bag may weigh more than 32 kg.

      Bicycles cost €60 per flight, skis €45 and golf clubs €40, and must be booked at least 24 hours ahead. Each infant may bring a pushchair and a car seat free of charge. Online check-in opens 72 hours before departure and closes two hours before. Checking in at the desk costs €25 on Hop fares. Bag drop closes 45 minutes before departure.
  answers:
    - query: my checked bag is 26kg, what will they charge
      answer: |
        You're 3 kg over the 23 kg allowance, so at €12 per kilo the excess charge is <<€36|||€32|||number>>.
    - query: On a Hop return, should I add a suitcase now or at the airport?
      answer: |
        Add it now. Online, a 23 kg checked bag on a Hop fare is <<€32|||€26|||number>> per flight, or €64 for the return, while the airport desk charges <<€50|||€65|||number>> a time.

        It's worth checking in online too, since desk check-in costs €25 on <<Hop fares|||all fares|||overstated>>.
    - query: Flying Smart with a baby and my skis. What's included and what's extra?
      answer: |
        ### Included
        - An under-seat bag and a 10 kg cabin bag
        - <<Standard|||Extra-legroom|||entity>> seat choice
        - A pushchair and a <<car seat|||travel cot|||entity>> for your baby

        ### Extra, per flight
        - **Skis:** <<€45|||€40|||number>><<|||, boots included|||invented>>. Book them at least 24 hours ahead.
        - **Checked bag (23 kg):** €26 online

        Bag drop closes 45 minutes before departure. I don't have details of infant fares, so please check those when you book.
- context:
    - |
      # Cairn Object Storage pricing

      | Class | Storage per GB-month | Retrieval per GB | Minimum duration | First byte |
      |---|---|---|---|---|
      | `hot` | $0.020 | Free | None | Milliseconds |
      | `cool` | $0.011 | $0.01 | 30 days | Milliseconds |
      | `cold` | $0.004 | $0.03 | 90 days | Up to 5 minutes |
      | `vault` | $0.001 | $0.06 | 180 days | Up to 12 hours |

      Objects deleted before the minimum duration are billed for the remaining days. In `cold` and `vault`, objects smaller than 128 KB are billed as 128 KB. Replication to a second region doubles the storage price.
    - |
      ## Transfer and requests

      Uploads are free. The first 200 GB of outbound transfer each month is free, and further transfer costs $0.05 per GB. Transfer to Cairn Compute in the same region is always free. Write requests cost $4 per million and read requests $0.40 per million; deletes are not charged.

      New accounts receive $50 of credit, which expires after 60 days. Usage is metered hourly and invoiced on the first of the month. To estimate your bill, run `cairn billing forecast --month current`. To be warned about spending, run `cairn billing alert --limit AMOUNT`. Alerts send an email but do not stop your services or block further usage.
  answers:
    - query: monthly storage cost for 5000 GB in cool?
      answer: |
        At $0.011 per GB-month, 5,000 GB in `cool` costs <<$55|||$20|||number>> a month. Retrieval is extra, at <<$0.01|||$0.03|||number>> per GB.
    - query: How do I make sure I never spend more than $100?
      answer: |
        The pricing page doesn't describe a hard cap, but you can set an alert:

        ```
        cairn billing alert <<--limit|||--max|||literal>> 100
        ```

        **What it does:** it sends you <<an email|||a text message|||entity>><<||| at 80% and 100% of the amount|||invented>>. It <<won't|||will also|||polarity>> block further usage.

        To see where your bill is heading, run:

        ```
        cairn billing <<forecast|||estimate|||literal>> --month current
        ```
    - query: Backups are kept for 45 days then deleted. Is vault the right class?
      answer: |
        Be careful with it: `vault` has a <<180|||90|||number>>-day minimum, so deleting at 45 days means you're still billed for the other 135. Restores are also the <<slowest and most expensive|||slowest but cheapest|||polarity>> of any class, taking up to 12 hours to start and costing $0.06 per GB.

        If you need quick restores, <<`cool`|||`cold`|||entity>> has only a 30-day minimum and responds in milliseconds.
- context:
    - |
      Willowbank Vets Healthy Pet Club

      Monthly price: cats £13.50; rabbits £10; dogs up to 10 kg £15; dogs over 10 and up to 25 kg £18; dogs over 25 kg £22.50. Each additional pet in the household gets £1 off a month.

      Membership includes annual booster vaccinations, year-round flea and worm treatment, a health check every six months and up to four nail clips a year. Members also get 20% off neutering, 15% off dental work and 10% off food. The Club is not insurance, and does not pay for treatment after illness or accidents. If you cancel in the first 12 months you must pay for any benefits received beyond what you have paid in.
    - |
      Standard fees

      | Service | Cat | Dog |
      |---|---|---|
      | Consultation (15 minutes) | £46 | £46 |
      | Follow-up within 14 days | £31 | £31 |
      | Booster vaccination | £58 | £64 |
      | Microchip | £21 | £21 |
      | Neutering, male | £90 | £240 |
      | Neutering, female | £120 | £350 |
      | Dental scale and polish | £220 | £300 |

      Medicines are charged separately. A written prescription is £19. Out of hours (after 7pm on weekdays, after 1pm on Saturdays and all day on Sundays) a consultation costs £165 and takes place at our Eastgate hospital. Payment is due at the time of treatment.
  answers:
    - query: how much to neuter my female cat if she's in the club
      answer: |
        Club members get <<20%|||15%|||number>> off neutering, which takes the fee for a female cat from £120 to **£96**<<|||, pain relief included|||invented>>.
    - query: My dog's in the Club and has started limping. It's Sunday. Is the visit covered?
      answer: |
        I'm sorry he's hurting. Unfortunately the Club <<isn't insurance and doesn't pay|||only pays half|||condition>> for treatment after illness or accidents. Sundays count as out of hours <<all day|||after 1pm|||relation>>, so a consultation is £165 and takes place at the <<Eastgate|||Westgate|||entity>> hospital, with any medicines charged separately.

        If he seems to be in a lot of pain, please speak to a vet straight away.
    - query: What would the Club cost for an 18 kg collie and what do we get?
      answer: |
        For an 18 kg dog, it's **<<£18|||£15|||number>> a month**.

        **Included**
        - Annual booster vaccinations (normally £64)
        - Flea and worm treatment all year<<|||, posted to your door|||invented>>
        - A health check every six months
        - Up to four nail clips a year

        **Discounts**
        - 20% off neutering
        - <<15% off dental work and 10% off food|||10% off dental work and 15% off food|||relation>>

        If you cancel within the first 12 months, you'll need to pay for any benefits you've had beyond what you've paid in.
- context:
    - |
      ## Tuition at Larkhill Music School

      Fees are per term of 12 weekly lessons.

      - Individual, 30 minutes: $420
      - Individual, 45 minutes: $600
      - Individual, 60 minutes: $768
      - Shared lesson for two, 45 minutes: $336 per student
      - Theory class, 60 minutes: $180
      - Junior Strings or Jazz Band: $110, or free for students taking individual lessons

      There is a $30 enrollment fee per family each year. A trial lesson costs $25, which is credited to your first term if you enroll. We teach piano and violin from age five, guitar from seven, and voice, brass and woodwind from nine. Adults are welcome on all instruments.
    - |
      ## Rentals, absences and aid

      Violins rent for $18 a month, cellos for $34, flutes and clarinets for $22, and saxophones for $38. A damage waiver is optional at $4 a month. We do not rent pianos or guitars, but enrolled students may use a practice room free on weekdays before 3 p.m.

      Each student may have one make-up lesson a term, provided we had 24 hours' notice of the absence. Lessons cancelled by the teacher are always rescheduled. Families with an income below $55,000 may apply for a bursary of up to 60% of tuition. Applications close on July 15 for the fall term and November 30 for the spring term, and awards depend on available funds.
  answers:
    - query: Can my 6 year old start guitar?
      answer: |
        Not quite yet, since guitar starts at age <<seven|||nine|||number>>. At six, your child could take piano or <<violin|||voice|||entity>>.
    - query: We earn about 48k. Is there any help with fees?
      answer: |
        Yes, with an income below $55,000 you <<can apply for|||are guaranteed|||overstated>> a bursary of up to 60% of tuition. Applications close on <<July 15 for the fall term and November 30 for spring|||November 30 for the fall term and July 15 for spring|||relation>>.<<||| You'll need to attach last year's tax return.|||invented>>

        At the full 60%, a $420 term of 30-minute lessons would cost you $168.
    - query: what are all the costs for my 11yo to start clarinet, half hour lessons
      answer: |
        Here's what to budget for:

        | Item | Cost |
        |---|---|
        | 12 individual 30-minute lessons | $420 a term ($35 each) |
        | Enrollment | $30 per <<family|||student|||entity>> each year |
        | Clarinet rental | <<$22|||$18|||number>> a month |
        | Damage waiver (<<optional|||required|||polarity>>) | $4 a month |

        If you'd like to test the water first, a trial lesson is $25, credited to the first term if you enroll. Jazz Band is free for students taking individual lessons<<|||, and rehearses on Saturday mornings|||invented>>.
- context:
    - |
      City of Alder Falls Utilities: residential water and sewer rates

      Monthly base charge by meter size: 5/8 inch $14.20; 3/4 inch $19.60; 1 inch $31.00.

      Water use is billed in units of 1,000 gallons:
      Tier 1, first 4 units: $3.50 per unit
      Tier 2, units 5 through 10: $5.00 per unit
      Tier 3, above 10 units: $8.25 per unit

      Sewer service is $6.40 per unit, based on your average water use from December through February, so summer irrigation does not raise it. A stormwater fee of $7.75 appears on every bill. Customers outside city limits pay 25% more for water. During a declared drought, the Tier 3 rate rises to $11.00.
    - |
      Fees and adjustments

      Opening an account costs $30. Renters also pay a $120 deposit, returned after 12 consecutive on-time payments. Bills are due 20 days after the statement date, and a 5% late charge applies after that. Reconnection after a shutoff is $55 during business hours and $110 at other times.

      If an underground leak raises your bill, we may credit half of the excess water charge. Send the repair receipt within 60 days of the repair to billing@alderfalls.example. One adjustment is allowed every 24 months. Running toilets and dripping faucets do not qualify. Customers aged 65 or older with a household income under $38,000 are exempt from the base charge.
  answers:
    - query: Does watering my lawn in July push up the sewer charge?
      answer: |
        <<No|||Yes|||polarity>>, sewer service is billed at <<$6.40|||$7.75|||number>> per unit on your average water use from December through February.
    - query: Work out the water part of my bill, 7,000 gallons, 5/8 meter, inside the city.
      answer: |
        7,000 gallons is 7 units, so the water portion is **$43.20**:

        - **Base charge:** <<$14.20|||$19.60|||number>>
        - **Tier 1:** 4 units × $3.50 = $14.00
        - **<<Tier 2|||Tier 3|||entity>>:** 3 units × $5.00 = $15.00

        Your full bill will also show sewer service and the $7.75 <<stormwater|||meter reading|||entity>> fee. Payment is due 20 days after the statement date, after which a 5% late charge applies.<<||| Autopay customers get $1 off each bill.|||invented>>
    - query: A buried pipe burst in my yard and the bill is huge. Anything I can do?
      answer: |
        That's a nasty surprise. For an underground leak, the city <<may|||will|||overstated>> credit half of the excess water charge. Send your repair receipt to <<billing@alderfalls.example|||leaks@alderfalls.example|||literal>> within 60 days of the <<repair|||statement date|||entity>>. Only one adjustment is allowed every 24 months.
- context:
    - |
      Embercell portable power stations: specifications

      | | E300 | E700 | E1500 |
      |---|---|---|---|
      | Capacity | 288 Wh | 720 Wh | 1,536 Wh |
      | Continuous AC output | 300 W | 800 W | 1,800 W |
      | Surge | 600 W | 1,400 W | 3,000 W |
      | AC outlets | 1 | 2 | 4 |
      | Max solar input | 100 W | 220 W | 500 W |
      | Wall charge to 80% | 50 min | 65 min | 80 min |
      | Weight | 3.6 kg | 8.1 kg | 17.4 kg |
      | Price | $229 | $499 | $1,049 |
    - |
      Care, accessories and warranty

      All three models use lithium iron phosphate cells rated for 3,000 cycles to 80% of their original capacity. They can be charged between 0°C and 40°C and discharged between -10°C and 45°C. None is waterproof. For long storage, leave the battery at about 60% and top it up every three months.

      The E700 and E1500 can act as a backup supply, switching over in 20 ms. Only the E1500 accepts the expansion battery ($749), which doubles its capacity. Folding solar panels are $179 for 100 W and $329 for 200 W. The warranty is three years on the E300 and five years on the larger models. Power stations cannot be taken on passenger aircraft.
  answers:
    - query: will the E700 run a 1200W kettle
      answer: |
        No, its continuous output is <<800 W|||720 W|||number>>. You'd need the E1500, which supplies <<1,800 W|||3,000 W|||number>> continuously.
    - query: I camp in winter, down to about -5C. Any problem using the E300?
      answer: |
        You can draw power from it at -5°C, because it discharges down to -10°C, but you <<can't|||can also|||polarity>> charge it below 0°C. It isn't waterproof either, so keep it out of the snow.<<||| Expect about 20% less runtime in freezing weather.|||invented>>

        At <<3.6 kg|||8.1 kg|||number>>, it's the lightest of the three to carry.
    - query: E700 vs E1500 for home backup
      answer: |
        Both can work as a backup supply, switching over in 20 ms, and both have a <<five|||three|||number>>-year warranty.

        **E700 ($499)**
        - 720 Wh, with 800 W continuous output
        - Two AC outlets
        - Wall-charges to <<80%|||100%|||number>> in 65 minutes

        **E1500 ($1,049)**
        - 1,536 Wh, with 1,800 W continuous output
        - Four AC outlets<<||| and a wireless charging pad|||invented>>
        - Weighs 17.4 kg

        For long outages, note that only the <<E1500|||E700|||entity>> takes the $749 expansion battery, which doubles its capacity. What do you need to keep running?
- context:
    - |
      ## Northvale Rail discount cards

      **Youth Card** (£28 a year): ages 16 to 27. One third off all fares. A £10 minimum fare applies before 09:30 on weekdays.

      **Pair Card** (£34 a year): two named adults travelling together. One third off, after 09:30 on weekdays and at any time at weekends.

      **Family Card** (£38 a year): up to two adults get 25% off and up to four children get 60% off. At least one child must travel.

      **Silver Card** (£24 a year, or £60 for three years): ages 63 and over. 40% off off-peak fares, including First Class.

      No card gives a discount on season tickets or sleeper berths.
    - |
      ## Buying and using your card

      Digital cards appear in the Northvale app as soon as your order is approved and can be stored on two devices. Plastic cards are posted within five working days. You need a passport-style photo, and for Youth and Silver cards a passport or driving licence as proof of age.

      Carry the card whenever you use a discounted ticket. If you forget it you must pay the difference to the full fare, but once a year you can claim this back by sending us a copy of the card within 28 days. Replacing a lost plastic card costs £8. You can buy a Youth Card up to the day before your 28th birthday and use it until it expires.
  answers:
    - query: I turn 28 next month, too late for a youth card?
      answer: |
        Not at all! You can buy one for <<£28|||£24|||number>> up to the day before your 28th birthday and use it until <<it expires|||the end of that month|||condition>>.
    - query: Left my Silver Card at home and had to pay extra on the train. Can I get it back?
      answer: |
        Yes, you can claim the difference back <<once a year|||every time this happens|||overstated>>. Send Northvale a copy of your card within <<28|||14|||number>> days<<|||, along with the conductor's receipt|||invented>>.

        For the future, a digital card lives in the Northvale app and can be stored on two devices, which may be harder to leave behind.
    - query: My husband and I (both 50) take a £45 each Saturday trip about once a month. Which card?
      answer: |
        The **Pair Card** suits you. It's <<£34|||£38|||number>> a year for two named adults.

        ### Your saving
        It takes <<one third|||25%|||number>> off, so each £45 ticket becomes £30. That's £30 saved per trip between you, and the card pays for itself on the second trip.

        ### Conditions
        - You <<must travel together|||can travel together or separately|||condition>>.
        - It's valid at any time at weekends, and <<after|||before|||polarity>> 09:30 on weekdays.
        - It doesn't cover season tickets or <<sleeper berths|||advance fares|||entity>>.
- context:
    - |
      Brightnest home cleaning, rates

      Weekly clean: $32 an hour, two-hour minimum
      Every two weeks: $35 an hour, two-hour minimum
      One-time clean: $42 an hour, three-hour minimum
      Move-out clean, flat rate: studio $190, one bedroom $240, two bedrooms $310, three bedrooms $395

      Extras for hourly cleans: inside the oven $35, inside the fridge $25, interior windows $40, a load of laundry $15. Move-out cleans already include the oven, fridge and interior windows. Carpet steaming is $45 a room with any service. Cleaners bring all products, but use your vacuum. Weekend appointments cost 15% more. We don't clean exterior windows, treat mold or lift furniture over 35 lb.
    - |
      Booking terms

      Your card is charged after each visit. Rescheduling or cancelling is free until 5 p.m. the day before; later than that the fee is $40. If the cleaner cannot get in within 20 minutes of arriving, we charge $60. You do not need to be home, and can leave a key or door code in your account.

      Recurring customers usually get the same cleaner each time and can pause for up to eight weeks without losing their slot. Not happy? Tell us within 24 hours, or 72 hours for a move-out clean, and we will redo the missed areas free. We do not give cash refunds. Tips are optional and go entirely to the cleaner.
  answers:
    - query: Can I book just one hour as a one-off?
      answer: |
        No, one-time cleans have a <<three|||two|||number>>-hour minimum at $42 an hour, so they start at $126.
    - query: moving out of a 2 bed on a tuesday, want both bedroom carpets steamed and the oven done
      answer: |
        Your total would be **$400**.

        - **Two-bedroom move-out clean:** <<$310|||$240|||number>>
        - **Carpet steaming:** 2 rooms × $45 = $90
        - **Oven:** already included, along with the fridge and <<interior|||exterior|||polarity>> windows

        The cleaners bring all the products but use your <<vacuum|||mop|||entity>>, so don't pack it yet!

        If anything is missed, tell us within <<72|||24|||number>> hours and we'll redo those areas for free.<<||| We also give you a certificate to show your landlord.|||invented>>
    - query: If I go every two weeks will it be the same person? And what if I'm away for a month?
      answer: |
        You'll <<usually|||always|||overstated>> get the same cleaner as a recurring customer, at <<$35|||$32|||number>> an hour. A month away is no problem, since you can pause for up to eight weeks without losing your slot.

        For a single visit, rescheduling is free until 5 p.m. the day before and costs <<$40|||$60|||number>> after that.
