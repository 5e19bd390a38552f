# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Night Heron sleeper: Lindau to the coast

      | Accommodation | Sleeps | Saver | Flexible | Washing |
      |---|---|---|---|---|
      | Reclining seat | n/a | €39 | €59 | End of carriage |
      | Couchette | 6 | €69 | €95 | End of carriage |
      | Classic cabin | 2 | €119 | €155 | Basin in cabin |
      | Deluxe cabin | 2 | €169 | €215 | Private shower and toilet |

      Fares are per person, one way. Sole use of a cabin adds €70. Cabin passengers get a full breakfast, and couchette passengers get coffee and a roll. Women-only couchettes can be requested at no extra charge.
    - |
      ## Ticket conditions

      Saver tickets cannot be refunded, but can be moved to another date for €25 until seven days before travel. Flexible tickets are fully refundable until the day before departure and 50% refundable on the day. Children aged 4 to 14 pay half; younger children travel free if they share a berth.

      Bicycles cost €15 and must be reserved. Dogs cost €30 and are carried only when you book a whole cabin. Boarding begins at 20:40, the train leaves at 21:25 and arrival is at 08:50. If we arrive more than an hour late you can claim 25% of the fare, or 50% after two hours, at nightheron.example/delay. There is no dining car, but attendants sell snacks.
  answers:
    - query: We got in 90 minutes late, I paid 119. Compensation?
      answer: |
        Yes, a delay of more than an hour gets you 25% of the fare, which is €29.75. Claim it at <<nightheron.example/delay|||nightheron.example/refunds|||literal>><<||| within 30 days|||invented>>.
    - query: Travelling alone with my dog, cheapest way?
      answer: |
        Dogs are carried only when you book a whole cabin, so the cheapest option is a **Classic cabin on a Saver fare**:

        - Fare: €119
        - Sole use: €70
        - Dog: €30
        - **Total: €219** one way

        You'll have a <<basin|||private shower|||entity>> in the cabin and get a full breakfast. There's <<no dining car, but|||a dining car, and|||polarity>> attendants sell snacks.<<||| The train makes one long stop where you can walk your dog.|||invented>>

        Saver tickets can't be refunded, though you can change the date for €25 <<until seven days before travel|||right up to departure|||condition>>.
    - query: what's the couchette like for a solo woman
      answer: |
        A couchette sleeps six, and you can request a women-only one at no extra charge<<|||, with a door that locks from inside|||invented>>. Washing facilities are at the end of the carriage, and you get <<coffee and a roll|||a full breakfast|||relation>>.

        The fare is €69 on Saver or €95 on Flexible, one way.
- context:
    - |
      Stallholder fees, Corn Street Market

      | Pitch | Wednesday | Saturday | Sunday craft fair |
      |---|---|---|---|
      | 3 × 3 m, regular trader | £22 | £38 | £30 |
      | 3 × 3 m, casual trader | £29 | £48 | £36 |
      | Hot food van | £45 | £72 | £55 |

      Electricity is £5 a day and gazebo hire is £12, including set-up. Regular traders commit to at least three dates a month and keep the same pitch. Casual pitches are allocated at 7am on the day. First-time traders pay half for their first four dates. Registered charities may have one free Wednesday pitch a year.
    - |
      Rules for traders

      Everyone needs public liability insurance of £5 million. Food sellers also need a hygiene rating of 4 or 5, and anybody using gas must show a safety certificate. Goods at the Sunday craft fair must be made by the seller. Generators and single-use plastic cutlery are banned.

      Trading hours are 9am to 4pm. Vehicles must be off the street by 8.30am and may not return until 4.15pm. Take your rubbish with you, or pay a £40 clearance charge. Fees are refunded if we cancel for high winds, but not for rain. Apply to markets@cornstreet.example with three photographs of your products. We may refuse an application if similar goods are already on sale.
  answers:
    - query: Can I resell imported jewellery on Sundays?
      answer: |
        No, goods at the Sunday craft fair must be <<made by the seller|||made in the UK|||condition>>.
    - query: Never traded before. I want to try a Saturday with my candles, as a casual, and I'd need a gazebo.
      answer: |
        How exciting! As a first-time trader you pay half for your first four dates, so the £48 casual pitch is **£24**. Gazebo hire is £12, including set-up<<||| and a trestle table|||invented>>.

        ### To apply
        - Email <<markets@cornstreet.example|||traders@cornstreet.example|||literal>> with three photographs of your <<candles|||stall|||entity>>.
        - Arrange £5 million of public liability insurance.

        The market <<may|||will|||overstated>> turn you down if similar goods are already on sale.

        ### On the day
        Casual pitches are allocated at 7am, vehicles must be off the street by 8.30am, and trading runs from 9am to 4pm.
    - query: burger van on a wednesday, can I run my generator? and what if the weather's bad
      answer: |
        Generators are banned, but electricity is £5 a day, so with the £45 hot food pitch you'd pay £50. You'll also need public liability insurance, a hygiene rating of <<4 or 5|||3 or above|||number>> and, if you cook with gas, a safety certificate.

        Fees are refunded if the market is cancelled for <<high winds, but not for rain|||rain, but not for high winds|||relation>>.
- context:
    - |
      # Pixelmoor stock licences

      | | Standard | Extended | Editorial |
      |---|---|---|---|
      | Price per image | $12 | $85 | $40 |
      | Websites and social media | Yes | Yes | News use only |
      | Advertising | Yes | Yes | No |
      | Print run | Up to 250,000 | Unlimited | Up to 500,000 |
      | Products for resale | No | Yes | No |
      | Credit line | Optional | Optional | Required |

      Licences are worldwide and never expire. No licence allows an image to be used in a logo or trademark, or to be passed on as a stand-alone file.
    - |
      # Subscriptions and packs

      Subscriptions cover Standard licences only. Ten images a month cost $35, 50 cost $95 and 300 cost $179. Unused downloads roll over for up to three months while you remain subscribed, and are lost when you cancel. Images you have already downloaded stay licensed.

      Prefer not to subscribe? A pack of five Standard images is $49 and a pack of 25 is $199, each valid for a year. You can upgrade any Standard licence to Extended by paying $73 under Downloads > Licence history. Each account is for one person, and extra seats are $20 a month. Video clips start at $59 and are not included in any subscription or pack.
  answers:
    - query: I want to put a photo on t-shirts and sell them. Which licence?
      answer: |
        You need the <<Extended|||Editorial|||entity>> licence, at $85 an image, as it's the only one that allows products for resale. A credit line is <<optional|||required|||polarity>>.
    - query: If I cancel my subscription do I have to take the images off my site?
      answer: |
        No. Images you've already downloaded stay licensed, and licences never expire. What you do lose on cancelling is any unused downloads, <<so use those up first|||after a 30-day grace period|||invented>>.

        The usual limits still apply, so you can't use an image in a <<logo or trademark|||social media post|||entity>> or pass it on as a stand-alone file.
    - query: I need around 8 images a month for client ads. What's cheapest?
      answer: |
        The **ten-image subscription at $35 a month** is cheapest. Eight single images at $12 would cost $96.

        **It gives you**
        - Standard licences, which allow advertising, websites and print runs up to <<250,000|||500,000|||number>>
        - Rollover of unused downloads <<for up to three months|||indefinitely|||overstated>> while you're subscribed<<|||, and free watermarked previews for mock-ups|||invented>>

        **It doesn't include**
        - Video clips, which start at $59
        - Products for resale. For those, upgrade the image for $73 under **<<Downloads > Licence history|||Account > Licences|||literal>>**.
- context:
    - |
      Strike Alley: lanes and parties

      Lanes are hired by the hour for up to six players. Monday to Thursday: $26 before 5 p.m. and $36 after. Friday to Sunday: $34 before 5 p.m. and $48 after. Shoe rental is $4.50 a person. Bumpers and ball ramps are free.

      Glow bowling runs on Friday and Saturday from 9 p.m. to 1 a.m. and is for ages 18 and over. Seniors bowl for $3 a game on Tuesday mornings, shoes included. Leagues take all lanes on Wednesdays from 6 to 9 p.m. Online reservations carry a $3 fee and are held for ten minutes past the start time. Socks are required and are sold for $2.
    - |
      Kids' party packages (minimum eight children)

      Spare, $18 a child: one hour of bowling, shoes, 45 minutes in the party room, pizza and soft drinks.
      Strike, $25 a child: everything in Spare, with 90 minutes of bowling and a $5 arcade card each.
      Turkey, $33 a child: everything in Strike, plus laser tag, a party host and a souvenir pin for the birthday child.

      Laser tag players must be at least seven. You may bring a cake but no other outside food. One adult must stay for every five children. A $60 deposit is due at booking and is refundable until ten days before. Final numbers are due three days ahead.
  answers:
    - query: can we bowl wednesday at 7pm
      answer: |
        Sorry, <<leagues|||seniors|||entity>> take all the lanes on Wednesdays from 6 to 9 p.m.
    - query: 4 adults, one hour, Saturday at 2pm, none of us have shoes
      answer: |
        That comes to **$52**: $34 for the lane and $18 for four pairs of shoes. Reserving online adds $3, and the lane is held for ten minutes past your start time<<|||, after which the fee is forfeited|||invented>>.

        Don't forget socks, as they're <<required|||optional|||polarity>>. You can buy a pair for $2.
    - query: Party for ten 6-year-olds. Which package makes sense?
      answer: |
        I'd pick Spare or Strike, because the laser tag in <<Turkey|||Strike|||entity>> is for ages seven and up.

        | Package | For ten children | Bowling |
        |---|---|---|
        | Spare | $180 | One hour |
        | Strike | $250 | 90 minutes, plus a $5 arcade card each |

        Both include shoes, 45 minutes in the party room, pizza<<|||, party bags|||invented>> and soft drinks.

        **Planning notes**
        - Two adults need to stay.
        - You can bring a cake<<, but no other outside food||| and any other food you like|||condition>>.
        - The $60 deposit is refundable until <<ten days before, and final numbers are due three|||three days before, and final numbers are due ten|||relation>> days ahead.
- context:
    - |
      ## Warm Homes Fund: what you could receive

      | Measure | Standard grant | Low-income grant |
      |---|---|---|
      | Loft insulation | 50% of cost, up to €600 | Full cost, up to €1,400 |
      | Cavity wall insulation | 50%, up to €900 | Full cost, up to €2,000 |
      | Heat pump | 30%, up to €4,500 | 70%, up to €9,000 |
      | Window replacement | Not funded | 50%, up to €3,000 |

      The low-income rate is for households with a gross income below €34,000, plus €4,000 for each dependent child. No household may receive more than €12,000 in total. Each measure can be funded once per address.
    - |
      ## Eligibility and process

      The home must have been built before 2008 and be somebody's main residence. Owners and landlords can apply; tenants need the owner's written consent. Landlords receive the standard rate only. A heat pump is funded only if the loft is already insulated or is insulated at the same time.

      Apply on form WH-2 with two quotes from registered installers. Do not start work until you have our approval letter, as we cannot pay for work begun earlier. Decisions usually take five weeks. You then have eight months to finish and send in form WH-5 with the invoice. Standard grants are paid to you, and low-income grants go directly to the installer. Some homes are inspected afterwards.
  answers:
    - query: We earn €39,000 and have two kids. Low-income rate?
      answer: |
        Yes, your income is within the limit. With two dependent children, the threshold rises from €34,000 to €42,000 of <<gross|||after-tax|||entity>> household income.
    - query: I had the loft done last month. Can I claim now?
      answer: |
        I'm afraid not. The fund <<can't pay|||pays only half|||condition>> for work that began before you had an approval letter.

        It may still help you, though, because a heat pump is only funded if the <<loft|||cavity wall|||entity>> is insulated. The standard heat pump grant is 30% of the cost, up to €4,500.<<||| Interest-free loans are available for the rest.|||invented>>
    - query: Landlord here, 1985 house let as the tenant's main home. Cavity wall quote is €2,200. What do I get and how do I apply?
      answer: |
        You'd get **€900**. Landlords receive the standard rate of 50%, and half of your quote (€1,100) is above the cap.

        ### Steps
        1. Send form <<WH-2|||WH-5|||literal>> with two quotes from registered installers<<||| and a copy of the tenancy agreement|||invented>>.
        2. Wait for the approval letter before starting. Decisions usually take five weeks.
        3. Finish within eight months and send form WH-5 with the invoice.

        The grant is paid <<to you|||directly to the installer|||relation>>. <<Some|||All|||overstated>> homes are inspected afterwards.
- context:
    - |
      Bellcab fixed airport fares from the city centre

      | Vehicle | Passengers | Large cases | Eastfield Airport | Morland International |
      |---|---|---|---|---|
      | Saloon | 4 | 2 | £34 | £78 |
      | Estate | 4 | 4 | £39 | £88 |
      | Executive | 3 | 2 | £52 | £115 |
      | Minibus | 8 | 8 | £61 | £132 |

      Fares are per vehicle and include tolls but not the airport's drop-off charge, which is £4 at Eastfield and £6 at Morland. Journeys starting between midnight and 5am cost 20% more. Each extra pickup address adds £5. Book a return at the same time and save 10% on the journey home.
    - |
      Pickups and cancellations

      For arrivals we track your flight and adjust the pickup time at no charge. You get 45 minutes of free waiting after landing, then pay £6 for each 15 minutes. Your driver will wait in the short-stay car park, or meet you in the arrivals hall with a name board for £8. Meet and greet is included with Executive cars.

      Child seats are free but must be requested when booking. Wheelchair-accessible vehicles are charged at the Saloon fare and need 24 hours' notice. Cancellation is free until three hours before pickup; after that half the fare is due, and the full fare for a no-show. Pay by card in the car or online at bellcab.example/pay.
  answers:
    - query: my flight's delayed, will I be charged for waiting?
      answer: |
        Not for the delay, since Bellcab tracks your flight and adjusts the pickup for free. You then have 45 minutes of free waiting after <<landing|||clearing customs|||condition>>.
    - query: 3 people, 3 big suitcases and a toddler seat for one of them, centre to Morland at 10am
      answer: |
        You'll want an **<<Estate|||Executive|||entity>>**, which takes four passengers and four large cases.

        - Fare: £88, including tolls
        - Morland drop-off charge: <<£6|||£4|||number>>
        - Child seat: free, <<but you must request it when booking|||and every car carries one|||overstated>>

        **Total: £94**

        You can pay by card in the car or at <<bellcab.example/pay|||pay.bellcab.example|||literal>>. If you book the return now, you'll save 10% on <<the journey home|||both journeys|||condition>>.
    - query: Do you have wheelchair taxis to Eastfield, and do they cost more?
      answer: |
        Yes, we have them, and they're charged at the ordinary <<Saloon|||Minibus|||entity>> fare, which is £34 from the city centre to Eastfield, plus the airport's £4 drop-off charge. Please give us 24 hours' notice.<<||| All our drivers are trained to use the ramps.|||invented>>

        If you set off between midnight and 5am, the fare is 20% <<higher|||lower|||polarity>>.
- context:
    - |
      ## Keyhaven Lettings: landlord services

      **Tenant Find: 70% of the first month's rent.** Photographs, advertising, viewings, references and the tenancy agreement.

      **Rent Collect: 8% of the monthly rent.** Everything in Tenant Find, plus collecting rent, chasing arrears and monthly statements.

      **Fully Managed: 12% of the monthly rent.** Everything in Rent Collect, plus arranging repairs, two inspections a year and an out-of-hours line for tenants.

      Rent Collect and Fully Managed carry a £250 set-up fee for each new tenancy. Monthly fees are not charged while the property is empty. Landlords with three or more properties pay one percentage point less on monthly fees. All figures include VAT.
    - |
      ## Additional charges

      Inventory: £110 for one or two bedrooms, £150 for three or more. Gas safety check: £85. Electrical report: £190. Deposit registration: £40. Tenancy renewal: £90, free on Fully Managed. Court attendance: £180 a day.

      Rent Guarantee is available to Fully Managed landlords for £24 a month. It pays up to six months of missed rent, provided the tenant passed our references. On Fully Managed we authorise repairs up to £200 without contacting you, and seek your approval above that except in emergencies. We add no markup to contractors' invoices. Rent is forwarded within three working days of receipt. Either party may end the agreement with three months' notice.
  answers:
    - query: do I pay you when the flat's empty
      answer: |
        <<No, monthly fees aren't|||Yes, monthly fees are still|||polarity>> charged while the property is empty. On Rent Collect and Fully Managed there's a £250 set-up fee for each new tenancy.
    - query: Rent is £1,200, one property. Rent Collect vs Fully Managed?
      answer: |
        The difference is **£48 a month**: £96 for Rent Collect (8%) against £144 for Fully Managed (12%), <<including|||plus|||polarity>> VAT.

        **Both include**
        - Advertising, viewings, references and the tenancy agreement
        - Collecting rent, chasing arrears and monthly statements<<|||, plus a year-end tax summary|||invented>>

        **Fully Managed adds**
        - Arranging repairs, with no markup on invoices
        - Two inspections a year
        - An out-of-hours line for <<tenants|||landlords|||entity>>
        - Free <<tenancy renewals|||inventories|||entity>>
        - The option of Rent Guarantee at £24 a month
    - query: On fully managed, would you spend my money without asking? And what if the tenant stops paying?
      answer: |
        We authorise repairs up to £200 without contacting you. Above that we ask for your approval first, <<except in emergencies|||even in emergencies|||condition>>.

        If the tenant stops paying, we chase the arrears. You can also take Rent Guarantee for £24 a month, which pays up to six months of missed rent<<||| and your eviction costs|||invented>>, <<provided the tenant passed our references|||for any tenant|||overstated>>.
- context:
    - |
      Fernway e-bikes: 2-minute comparison

      The Town ($1,490) has a 250 W hub motor, a 400 Wh battery and a range of up to 45 miles. It weighs 48 lb and carries 265 lb including the rider.

      The Fold ($1,290) has a 250 W hub motor, a 290 Wh battery and a range of up to 30 miles. It weighs 37 lb and carries 230 lb including the rider.

      The Haul ($2,890) has a 500 W mid-drive motor, a 720 Wh battery and a range of up to 60 miles. It weighs 74 lb and carries 440 lb including the rider.

      All have lights and fenders. The battery is removable on the Town and Haul but built into the frame on the Fold.
    - |
      Accessories, service and returns

      Child seats ($129 each) fit the Town, which takes one, and the Haul, which takes two. A front basket is $59 and a spare charger $65. Only the Haul can run a second battery ($549).

      Bikes ship free and arrive 90% assembled, or a mobile mechanic can build yours for $99. The first tune-up is free at a partner shop within six months. Frames are under warranty for five years, and motors and batteries for two. Tires and brake pads are not covered. You can return a bike within 14 days if it has under 20 miles on it; return shipping is $150. Range depends on hills, load and temperature.
  answers:
    - query: can I take the Fold's battery out to charge it upstairs
      answer: |
        No, the Fold's battery is built into the frame. It's removable on the <<Town and the Haul|||Haul only|||condition>>.
    - query: I need to carry two kids to school. Which bike, total cost?
      answer: |
        The **Haul** is the only model that takes two child seats. With both seats at $129, the total is **$3,148**, and shipping is free.

        ### Key specs
        - 500 W <<mid-drive|||hub|||entity>> motor
        - 720 Wh battery, with a range of <<up to|||at least|||overstated>> 60 miles
        - Carries 440 lb, <<including|||not counting|||polarity>> the rider
        - Lights<<|||, a double kickstand|||invented>> and fenders included

        It arrives 90% assembled, or a mobile mechanic can build it for $99. At 74 lb it's the heaviest of the three, so think about where you'll store it.
    - query: What if I buy the Town and don't like it? Also warranty?
      answer: |
        You can return it within 14 days <<as long as it has under 20 miles on it|||however far you've ridden it|||condition>>, though return shipping costs $150.<<||| Keep the original box, as you'll need it.|||invented>>

        The warranty runs for <<five years on the frame and two on the motor and battery|||two years on the frame and five on the motor and battery|||relation>>. Tires and brake pads aren't covered.
- context:
    - |
      Stenmark Bridge tolls (each crossing)

      | Class | Pay by plate | With a tag | Tag, overnight |
      |---|---|---|---|
      | Motorcycle | $3.00 | $2.00 | $1.00 |
      | Car or van, two axles | $6.50 | $4.25 | $2.50 |
      | Car with trailer | $10.00 | $7.50 | $4.50 |
      | Truck, three or more axles | $19.00 | $15.00 | $9.00 |

      Tolls are collected in both directions. Overnight rates apply from 10 p.m. to 5 a.m. There are no toll booths and cash is not accepted on the bridge. Pedestrians and cyclists cross free on the south walkway, which is open from dawn to dusk.
    - |
      Tags, plans and unpaid tolls

      A tag costs $10 and needs an opening balance of $25. It can be shared between two vehicles of the same class if both plates are on the account. The Commuter Plan gives two-axle cars 40 crossings for $120, to be used within 30 days; unused crossings expire. Residents of Stenmark Island get 50% off tag rates with proof of address.

      Without a tag, pay within five days at stenmarkbridge.example/plate. After that we mail an invoice to the registered owner and add a $4 fee. Invoices unpaid after 30 days incur a $35 penalty and may lead to a hold on the vehicle's registration. Rental companies often add their own charges.
  answers:
    - query: Drove over yesterday in my car with no tag and saw no booth. What now?
      answer: |
        Pay the $6.50 toll at <<stenmarkbridge.example/plate|||stenmarkbridge.example/pay|||literal>> within five days of crossing. After that, an invoice goes to the <<registered owner|||driver|||entity>> with a $4 fee added.
    - query: I'll cross there and back 20 days a month in the daytime by car. Cheapest?
      answer: |
        That's 40 crossings, and the **Commuter Plan** is cheapest unless you live on the island.

        | Method | Monthly cost |
        |---|---|
        | Pay by plate | $260 |
        | Tag | $170 |
        | Commuter Plan | $120 |

        - The plan's crossings must be used within 30 days, and unused ones <<expire|||roll over|||polarity>>.<<||| It renews automatically.|||invented>>
        - Stenmark Island residents get 50% off <<tag|||pay-by-plate|||entity>> rates with proof of address, which would make it $85.
        - A tag costs <<$10 and needs a $25|||$25 and needs a $10|||relation>> opening balance.
    - query: can my car and my motorbike share a tag
      answer: |
        No, a tag can only be shared between two vehicles of the same class, and motorcycles and cars are in different classes. You'd need a second tag, which costs $10<<||| and comes in a waterproof version for bikes|||invented>>.

        With a tag, the motorcycle pays $2 a crossing, or $1 between 10 p.m. and <<5|||6|||number>> a.m.
- context:
    - |
      ## Tern Payroll plans

      | | Core | Plus | Complete |
      |---|---|---|---|
      | Base fee a month | $35 | $70 | $140 |
      | Per employee a month | $5 | $9 | $15 |
      | States | One | Multiple | Multiple |
      | Direct deposit | 4 days | 2 days | Next day |
      | Time tracking | No | Yes | Yes |
      | HR advisers | No | No | Yes |

      Every plan includes unlimited pay runs, automatic tax filing and an employee self-service portal. Contractors cost $4 each on any plan, and only in months when you pay them.
    - |
      ## Other fees and switching to Tern

      Year-end tax forms are free to download, or $3 each if we print and mail them. A payroll that fails for insufficient funds costs $90, and may move you to slower direct deposit. Corrections to a quarter that has already been filed cost $150. Health benefits administration is $6 per employee on Core and Plus and included on Complete.

      Switching from another provider? We import your year-to-date data free on Plus and Complete, or for $199 on Core. Enter the code SWITCH3 to have the base fee waived for three months; per-employee fees still apply. Seasonal businesses can pause for up to five months a year at $10 a month. We support US employers only.
  answers:
    - query: Do I pay for contractors in months I don't use them?
      answer: |
        No, contractors cost $4 each <<only in months when you pay them|||every month they're on your account|||condition>>, whichever plan you're on.
    - query: 12 employees in two states, moving from another payroll company. What would we pay?
      answer: |
        With staff in two states you need at least **Plus**, which comes to **$178 a month** ($70 plus 12 × $9).

        ### Switching
        - Your year-to-date data is imported free<<|||, usually within two days|||invented>>.
        - The code <<`SWITCH3`|||`SWITCH90`|||literal>> waives the <<base fee|||per-employee fees|||entity>> for three months, bringing those months to $108.

        ### Included
        - Unlimited pay runs and automatic tax filing
        - Two-day direct deposit
        - <<Time tracking|||Access to HR advisers|||relation>>
        - An employee self-service portal
    - query: We're an ice cream stand closed November through February. Do we pay all winter? And what if a payroll bounces?
      answer: |
        You don't have to pay the full price. Seasonal businesses can pause for up to five months a year at $10 a month, so your four months would cost $40.<<||| We keep filing your zero returns during the pause.|||invented>>

        A payroll that fails for insufficient funds costs <<$90|||$150|||number>> and <<may|||will|||overstated>> move you to slower direct deposit.
- context:
    - |
      Eldon Recycling Centre: what it costs

      Free for residents: garden waste, cardboard, glass, metal, electricals, furniture, engine oil and car batteries.

      Charged: soil and rubble £3.50 a bag (the first two bags each week are free); plasterboard £5 a bag; car tyres £6 each, maximum four; toilets and sinks £4 each; gas bottles £12 each. We take cards only.

      Bonded asbestos is accepted by appointment on Thursdays, double-wrapped, at £15 a sheet. Trade waste is not accepted here and must go to the Brook Lane transfer station. People who live outside the district pay £8 a visit in addition to any item charges. Bring proof of address every time.
    - |
      Opening hours and vehicles

      April to September: 8am to 6pm. October to March: 8am to 4pm. Closed every Tuesday, and on 25 and 26 December and 1 January. The site is usually busiest on Sunday mornings.

      Cars do not need to book. Vans, pickups and trailers need a free permit, which allows 12 visits a year; apply at eldon.example/vanpermit at least three days ahead. Pedestrians are not admitted. Children and pets must stay in the vehicle.

      Can't get here? We collect up to three bulky items from the kerb for £36, with further items at £9 each. Fridges count as two items. Residents receiving council tax support get one free collection a year.
  answers:
    - query: 6 bags of rubble, I'm a resident, how much
      answer: |
        It's **£14**, as your first two bags each <<week|||visit|||condition>> are free and the other four are £3.50 each. The centre takes <<cards|||cash|||entity>> only.
    - query: Borrowing a van to bring an old sofa and a sink in November. Anything I need to do? I live in the district.
      answer: |
        Yes, you'll need a van permit first.

        **Before you go**
        1. Apply at <<eldon.example/vanpermit|||eldon.example/permits|||literal>> at least three days ahead. The permit is free and allows 12 visits a year.
        2. Pack proof of address<<||| and the van's insurance certificate|||invented>>.

        **Charges**
        - Sofa: free
        - Sink: £4

        **When to come**
        In November the site is open from 8am to 4pm and closed on <<Tuesdays|||Thursdays|||entity>>. Sunday mornings are usually the <<busiest|||quietest|||polarity>> time.
    - query: no car. can you collect a fridge and two armchairs?
      answer: |
        Yes, we can collect them from <<the kerb|||inside your home|||entity>>. A fridge counts as two items, so you have four in all: £36 for the first three and £9 for the extra one, making £45.<<||| Put them out by 7am on the day.|||invented>>

        If you receive council tax support, <<you get one free collection a year|||all your collections are free|||overstated>>.
- context:
    - |
      Aurelia Cruises: drinks packages (per person, per day)

      Refresh, $24: sodas, juices, specialty coffees and bottled water.
      Classic, $58: everything in Refresh, plus beer, wine by the glass and cocktails priced up to $12.
      Reserve, $79: everything in Classic, with drinks up to $20 and 25% off bottles of wine.

      Packages must be bought for the whole voyage. If one adult in a cabin buys Classic or Reserve, every adult in that cabin must buy the same package. There is a limit of 15 alcoholic drinks a day. Minibar items and room service drinks are excluded. Tap water, tea and drip coffee are always free. An 18% service charge is added to package prices.
    - |
      Internet and gratuities

      Message ($9 a day) supports text messaging apps only. Browse ($17) adds email, websites and social media. Stream ($26) adds video calls, streaming and VPN connections. Each plan connects one device at a time, and a second device is half price. Satellite service may be slow or unavailable in the fjords. The Aurelia app works without a plan.

      Gratuities of $16 per guest per day, or $21 in suites, are added to your onboard account. Children under two are exempt. You can adjust the amount at Guest Services on Deck 5 until the last evening. Buy any drinks or internet package at least four days before sailing to save 10%.
    - |
      Specialty dining

      Meals in the Meridian dining room and the Lido buffet are included in your fare. The cover charge is $49 at the Ember steakhouse, $38 at Koji and $29 at Trattoria Sole. Children aged 12 and under pay $12 at all three. A three-dinner pass costs $99 and can be used once at each restaurant.

      Reservations are recommended and open 60 days before sailing, or 90 days for suite guests. Cancel by 2 p.m. on the day to avoid a $15 fee. Shorts are not allowed at Ember. You may bring one bottle of wine per adult on board; drinking it in your cabin is free, while corkage in any restaurant is $20.
  answers:
    - query: My wife doesn't drink. Can I get Classic just for me?
      answer: |
        Not if you share a cabin, because every adult in it <<must buy the same package|||must buy at least Refresh|||condition>>. Classic is $58 per person per day, <<plus|||including|||polarity>> an 18% service charge.
    - query: I need VPN for work on a 7 day cruise. Which wifi?
      answer: |
        You'll need <<Stream|||Browse|||entity>>, the plan that supports VPN connections. At $26 a day it's $182 for seven days, or 10% less if you buy at least four days before sailing.

        It connects one device at a time, with a second at half price. Be aware that the service <<may|||will|||overstated>> be slow or unavailable in the fjords.<<||| You'll be credited for any day without a signal.|||invented>>
    - query: Is the dining pass good value?
      answer: |
        Yes, if you want to try all three restaurants. You'd **save $17** per adult:

        | Restaurant | Cover charge |
        |---|---|
        | Ember steakhouse | $49 |
        | Koji | $38 |
        | Trattoria Sole | $29 |
        | Total | $116 |
        | Three-dinner pass | $99 |

        - The pass can be used <<once at each restaurant|||three times at any one restaurant|||condition>><<||| and includes a welcome glass of prosecco|||invented>>.
        - Reservations are <<recommended|||required|||overstated>>, and open 60 days before sailing (90 for suite guests).
        - Shorts aren't allowed at <<Ember|||Koji|||entity>>.
