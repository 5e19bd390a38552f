# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Compare Ashgrove credit cards

      | | Everyday | Voyager | Bridge |
      |---|---|---|---|
      | Annual fee | $0 | $95 | $0 |
      | Purchase APR | 22.9% | 24.9% | 19.9% |
      | Rewards | 1.5% cash back | 3 miles per $1 on travel, 1 on everything else | None |
      | Foreign transaction fee | 3% | None | 3% |
      | Balance transfer offer | None | None | 0% for 18 months |

      Voyager includes two airport lounge visits a year and rental car damage cover. Cash back on Everyday does not expire while the account is open. All cards are subject to approval.
    - |
      ## Fees and offer terms

      Balance transfers cost 4% of the amount moved. To get the Bridge promotional rate, you must request the transfer within 60 days of opening the account. You cannot transfer a balance from another Ashgrove card. A late payment costs up to $35 and may end the promotional rate. Any balance left when the promotion ends is charged at the purchase APR.

      Cash advances cost 5% or $10, whichever is greater, and interest at 29.9% starts on the day of the advance. Purchases are interest-free if you pay the full statement balance by the due date. Additional cardholders are free on Everyday and Bridge and $30 a year on Voyager.
  answers:
    - query: which card for spending abroad
      answer: |
        <<Voyager|||Bridge|||entity>> is the only one with no foreign transaction fee; the other two charge 3%. It has a $95 annual fee<<|||, waived in the first year|||invented>>.
    - query: I want to move $3,000 from another bank's card. How does it work?
      answer: |
        The **Bridge** card is the one with a transfer offer: 0% for 18 months and no annual fee, <<subject to approval|||with guaranteed approval|||overstated>>.

        1. **Request the transfer** within 60 days of <<opening the account|||your first statement|||condition>>.
        2. **Pay the 4% fee**, which is $120 on $3,000.
        3. **Pay on time.** A late payment costs up to $35 and <<may|||will|||overstated>> end the promotional rate.

        Anything left after 18 months is charged at the <<purchase APR of 19.9%|||cash advance APR of 29.9%|||entity>>.<<||| Transfers usually complete within a week.|||invented>>
    - query: What would it cost to take $100 out of an ATM on my Everyday card?
      answer: |
        The cash advance fee is 5% or $10, whichever is <<greater|||lower|||polarity>>, so you'd pay $10. On top of that, interest at 29.9% starts <<on the day you take the cash|||after your due date|||condition>>.

        That's different from purchases, which are interest-free if you pay the <<full statement balance|||minimum payment|||entity>> by the due date.
- context:
    - |
      Wildmoor Zoo: tickets and times

      Gate prices: adult £27, child (3 to 15) £19, student or over-65 £23. Book online by midnight the day before and save £3 a ticket. Under-3s and essential carers enter free. An annual pass is £72 for adults and £52 for children.

      We open at 10am every day except Christmas Day, and close at 6pm from April to October and 4pm from November to March. Last entry is an hour before closing. Parking is £4, or free for annual pass holders. Show a same-day bus or train ticket for 20% off the gate price. Under-16s must come with an adult. Dogs are not admitted, apart from assistance dogs booked in advance.
    - |
      Animal experiences

      Feed the Giraffes: 20 minutes, £45, ages 6 and up, daily at 11.30am.
      Meet the Meerkats: 30 minutes, £60, ages 8 and up, daily at 2pm.
      Penguin Breakfast: 45 minutes, £80, ages 12 and up, weekends at 9am.
      Keeper for a Day: six hours, £240, ages 18 and up, Tuesdays and Thursdays.

      Prices are per person. Admission is included only with Keeper for a Day, which also comes with lunch. Participants under 16 need a paying adult to take part with them. Wear closed shoes. For safety, pregnant visitors cannot enter the meerkat enclosure. Our animals choose whether to join in, so contact is never guaranteed. Book at wildmoor.example/experiences.
  answers:
    - query: What time do you shut in February?
      answer: |
        In February the zoo closes at <<4pm|||6pm|||number>>, and last entry is an hour before closing.<<||| The indoor houses shut half an hour earlier.|||invented>>
    - query: My daughter's 7 and loves animals. Which experience could she do and what's the total for the two of us?
      answer: |
        At seven she can do **<<Feed the Giraffes|||Meet the Meerkats|||entity>>**, a 20-minute experience held daily at 11.30am. You'd need to take part with her as a paying adult.

        | Item | Cost |
        |---|---|
        | Experience, 2 × £45 | £90 |
        | Adult admission, booked online | £24 |
        | Child admission, booked online | £16 |
        | **Total** | **£130** |

        Book at <<wildmoor.example/experiences|||wildmoor.example/encounters|||literal>>, and wear closed shoes on the day. Contact with the animals <<isn't|||is|||polarity>> guaranteed.<<||| She'll get a certificate to take home.|||invented>>
    - query: Coming by train, is it better to book online or use the train discount? One adult.
      answer: |
        The train discount is better. Showing a train ticket from <<the same day|||any day that week|||condition>> takes 20% off the £27 gate price, so you'd pay £21.60, compared with £24 online.

        If you expect to come back often, an adult annual pass is £72<<||| and covers partner zoos too|||invented>>.
- context:
    - |
      Sunridge Solar: home packages, fully installed

      | Package | Panels | System size | Roof space | Estimated output a year | Price |
      |---|---|---|---|---|---|
      | Cottage | 6 | 2.6 kW | 12 m² | 2,200 kWh | £4,900 |
      | Family | 10 | 4.3 kW | 20 m² | 3,700 kWh | £6,600 |
      | Manor | 16 | 6.9 kW | 32 m² | 5,900 kWh | £9,200 |

      Estimates assume an unshaded south-facing roof. East- or west-facing roofs typically produce 15% less. Prices include scaffolding, the inverter and grid paperwork. Slate roofs cost £600 more. We do not install on thatch or on north-facing roofs.
    - |
      Batteries, warranties and payment

      Add a 5 kWh battery for £2,700 or a 10 kWh battery for £4,400. Fitting one later costs £500 more. A battery will only run your home during a power cut if you also buy the backup gateway (£850). Bird mesh is £380.

      Panels are under warranty for 25 years, the inverter for 12, batteries for 10 and our workmanship for five. The survey is free. You pay 15% when you order and the balance once the system has been switched on. Installation usually takes two days, about six weeks after the survey. Exported electricity earns a rate set by your energy supplier, not by us, and requires a smart meter.
  answers:
    - query: will a battery keep the lights on in a blackout
      answer: |
        Only if you also buy the <<backup gateway|||hybrid inverter|||entity>>, which costs £850.
    - query: I have about 22 square metres of west facing slate roof. What fits and what would it produce?
      answer: |
        The Family package fits, as its 10 panels need 20 m². It's £6,600 plus £600 for slate, so £7,200, including scaffolding, the inverter<<|||, bird mesh|||relation>> and grid paperwork.

        It's <<estimated|||guaranteed|||overstated>> to produce 3,700 kWh a year on an unshaded south-facing roof. West-facing roofs typically give 15% <<less|||more|||polarity>>, which would be about 3,145 kWh.
    - query: Walk me through the process and warranties
      answer: |
        ### From survey to switch-on
        1. You have a free survey<<|||, done by drone|||invented>>.
        2. You pay 15% when you order.
        3. Installation comes about six weeks after the survey and usually takes two days.
        4. You pay the balance <<once|||before|||relation>> the system is switched on.

        ### Warranties
        | Part | Years |
        |---|---|
        | Panels | 25 |
        | Inverter | <<12|||10|||number>> |
        | Batteries | 10 |
        | Workmanship | 5 |

        To earn from exports you'll need a smart meter, and the rate is set by <<your energy supplier|||Sunridge|||entity>>.
- context:
    - |
      Escuela Mirasol, Valencia: Spanish courses

      | Course | Lessons a week | Class size (max) | Weeks 1–4, per week | From week 5, per week |
      |---|---|---|---|---|
      | Standard | 20 | 10 | €170 | €150 |
      | Intensive | 30 | 10 | €245 | €220 |
      | Exam Preparation | 25 | 6 | €230 | €210 |
      | Evening | 4 | 12 | €48 | €42 |

      Lessons last 45 minutes. There is a one-off enrolment fee of €45 and the coursebook is €28. Courses start every Monday, but complete beginners must start on the first Monday of the month. Exam Preparation requires level B1 or above.
    - |
      Accommodation and arrival

      A room in a shared student flat costs €160 a week, with a €100 damage deposit. A host family costs €215 a week with breakfast or €265 with breakfast and dinner. A private studio is €340. All options are within 25 minutes of the school and cost €40 a week more in July and August.

      Students aged 16 or 17 must stay with a host family. Accommodation runs from Sunday to Saturday. Airport pickup is €50. Take the online placement test at mirasol.example/nivel before you arrive. We issue visa support letters once the course has been paid in full, for Standard, Intensive and Exam Preparation only. Lessons missed on public holidays are not refunded.
  answers:
    - query: Never studied Spanish. Can I start any week?
      answer: |
        Not quite: complete beginners must start on the <<first|||last|||polarity>> Monday of the month.
    - query: 6 weeks of Standard, what's the tuition?
      answer: |
        Tuition comes to **€980**: four weeks at €170 and two at <<€150|||€160|||number>>. Add the €45 enrolment fee and the €28 coursebook, and the total is €1,053.

        That buys 20 lessons a week, each 45 minutes long, in a class of no more than ten<<|||, plus a weekly guided city walk|||invented>>. Before you arrive, take the placement test at <<mirasol.example/nivel|||mirasol.example/test|||literal>>.
    - query: My 17 year old wants to come in July. Where would she stay and will you help with the visa?
      answer: |
        ### Where she'd stay
        At 17 she has to stay with a host family<<||| or in a student flat|||condition>>. With the €40 July supplement, that's:
        - €255 a week with breakfast
        - €305 a week with breakfast and <<dinner|||lunch|||entity>>

        She'd be within 25 minutes of the school<<|||, with a family that has been police-checked|||invented>>, and airport pickup is €50.

        ### Visa
        The school issues a support letter <<once the course is paid in full|||before you pay for the course|||relation>>. It's available for the Standard, Intensive and <<Exam Preparation|||Evening|||entity>> courses.
- context:
    - |
      ## Sentrel home security monitoring

      **Self Watch, $0.** App alerts and live camera view. No recordings.
      **Record, $9 a month.** Adds 30 days of video history for up to four cameras, and person detection.
      **Respond, $24 a month.** Everything in Record, plus 24/7 professional monitoring, police dispatch and cellular backup.
      **Respond Max, $34 a month.** Everything in Respond, with 60 days of history for up to ten cameras, fire and flood monitoring, and a lifetime equipment warranty.

      There are no contracts. Pay for a year up front and get two months free. Some cities require an alarm permit for police dispatch, and any permit or false alarm fees are your responsibility.
    - |
      ## Equipment

      The Starter Kit ($189) has a base station, a keypad, two door sensors and one motion sensor. The House Kit ($329) has a base station, a keypad, six door sensors, two motion sensors and an indoor camera.

      Separately: door sensor $18, motion sensor $32, indoor camera $69, outdoor camera $149, smoke listener $36, flood sensor $24. Motion sensors ignore pets under 50 lb. The base station has a 24-hour backup battery. Everything sticks on without drilling, except the outdoor camera. Professional installation is $119. Equipment has a two-year warranty and can be returned within 45 days. Cameras need 2.4 GHz Wi-Fi and do not work over cellular backup.
  answers:
    - query: will my 30lb dog set it off
      answer: |
        Your dog shouldn't trigger the <<motion|||door|||entity>> sensors, as they ignore pets under 50 lb.
    - query: What happens if my internet and power go out? I'm on Respond.
      answer: |
        The base station has a 24-hour backup battery, and Respond includes cellular backup<<|||, which takes over within 30 seconds|||invented>>. Your cameras are the weak spot: they need 2.4 GHz Wi-Fi and <<don't work|||keep working|||polarity>> over cellular backup.
    - query: Renting a small apartment, no drilling allowed. I want police dispatch. What do I buy?
      answer: |
        I'd suggest the **Starter Kit** ($189) with the **<<Respond|||Record|||entity>>** plan ($24 a month).

        **In the kit**
        - A base station and keypad
        - <<Two door sensors and one motion sensor|||Two motion sensors and one door sensor|||relation>>

        All of it sticks on without drilling<<||| and peels off without marking the paint|||invented>>.

        **About the plan**
        - It includes 24/7 professional monitoring and police dispatch, with no contract.
        - Paying for a year up front gets you two months free, so $240.
        - <<Some|||All|||overstated>> cities require an alarm permit, and any fee is yours to pay.
- context:
    - |
      Penhallow & Reed Solicitors: fixed fees for wills and estates

      | Service | One person | Couple |
      |---|---|---|
      | Simple will | £220 | £360 |
      | Will with a trust | £480 | £790 |
      | Power of attorney, one type | £350 | £600 |
      | Power of attorney, both types | £550 | £950 |
      | Codicil to a will we drafted | £95 | £150 |

      All fees are subject to VAT at 20%. Registration fees for powers of attorney are paid to the government and are additional. Home visits within 15 miles are £75, or free for clients over 80. We store signed wills without charge.
    - |
      Probate

      Our Grant Only service costs £950 plus VAT. You gather the figures, we prepare the application, and you deal with the assets once the grant arrives. It is available only where no inheritance tax is due.

      Full Administration is charged at £240 an hour plus VAT, and most estates take between 15 and 30 hours. We value the assets, pay debts, prepare accounts and distribute the estate. We never charge a percentage of the estate. Selling a property and handling disputes are quoted separately. A grant typically takes 12 to 16 weeks, and full administration nine to twelve months. The work is done by Anita Rao and supervised by our partner Colin Reed. The first half-hour meeting is free.
  answers:
    - query: simple wills for me and my partner incl VAT?
      answer: |
        Simple wills for a couple are £360 plus 20% VAT, which makes **£432**. The firm stores the signed wills <<free of charge|||for a small yearly fee|||polarity>>.
    - query: My father died last month. What are my options for probate with you?
      answer: |
        I'm very sorry about your father. There are two ways the firm can help.

        **Grant Only: £950 plus VAT**
        - <<You gather the figures and the firm prepares the application|||The firm gathers the figures and you prepare the application|||relation>>.
        - It's available <<only if no inheritance tax is due|||whether or not inheritance tax is due|||condition>>.

        **Full Administration: £240 an hour plus VAT**
        - The firm values the assets, pays debts, prepares accounts<<|||, sells any property|||invented>> and distributes the estate.
        - <<Most|||All|||overstated>> estates take 15 to 30 hours.

        The work is done by <<Anita Rao|||Colin Reed|||entity>>, and your first half-hour meeting is free.
    - query: Mum is 84, lives 5 miles from you and can't travel. She wants both powers of attorney.
      answer: |
        The firm can come to her, and since she's over 80 and within 15 miles, the home visit is free. Both types of power of attorney for one person cost <<£550|||£600|||number>> plus VAT.

        The government's registration fees are <<extra|||included|||polarity>>.<<||| She may get them halved if she's on a low income.|||invented>> I don't have those amounts, so do ask when you book.
- context:
    - |
      Tidewater Auto Spa: wash menu

      Rinse & Go, $9: soap, rinse and air dry.
      Shine, $14: adds wheel cleaning and an underbody flush.
      Gloss, $19: everything in Shine, plus hot wax and tire dressing.
      Ceramic, $26: everything in Gloss, plus ceramic sealant and a hand towel finish.

      Unlimited monthly plans cost $20 for Rinse & Go, $28 for Shine, $36 for Gloss and $44 for Ceramic. A plan covers one vehicle and one wash a day. Taxis and rideshare vehicles are not eligible for plans. Vacuums are free with any wash. If it rains within 48 hours of a Gloss or Ceramic wash, bring your receipt for a free rewash.
    - |
      Locations and vehicle limits

      Bayside (410 Harbor Road) is open 7 a.m. to 9 p.m. daily. Northgate (88 Mill Street) is open 8 a.m. to 7 p.m., Monday to Saturday. Plans work at both. Interior detailing is offered at Northgate only, by appointment, at $85 for cars and $110 for SUVs and vans.

      The tunnel takes vehicles up to 7 ft 2 in tall. We cannot wash dual-rear-wheel trucks or vehicles with bike racks or roof boxes attached. Pickup beds must be empty. Factory roof rails are fine. We may close when the temperature falls below 20°F. To cancel a plan, visit tidewaterwash.example/plan at least five days before your billing date.
  answers:
    - query: I drive rideshare, can I get the unlimited plan?
      answer: |
        Sorry, taxis and rideshare vehicles <<aren't eligible for the monthly plans|||can only use the monthly plans on weekdays|||condition>>. Single washes start at $9, with free vacuums<<||| and mat cleaners|||invented>>.
    - query: Can I get my SUV's interior done on Sunday?
      answer: |
        Not on a Sunday, unfortunately. Interior detailing is only offered at Northgate (<<88 Mill Street|||410 Harbor Road|||literal>>), which is open Monday to Saturday from 8 a.m. to 7 p.m. It's $110 for an SUV<<||| and takes about two hours|||invented>>, and you <<need an|||don't need an|||polarity>> appointment.
    - query: I get a Gloss wash 3 times a month. Is the plan worth it?
      answer: |
        Yes. Three Gloss washes cost $57, while the Gloss plan is $36, so you'd **save $21 a month**.

        ### How the plan works
        - It covers <<one vehicle|||every vehicle in your household|||overstated>>, for one wash a day.
        - You can use it at both Bayside and Northgate.
        - Each wash includes wheel cleaning, an underbody flush, <<hot wax|||ceramic sealant|||entity>> and tire dressing.

        ### Cancelling
        Go to <<tidewaterwash.example/plan|||tidewaterwash.example/cancel|||literal>> at least five days <<before|||after|||relation>> your billing date.
- context:
    - |
      ## Halden University residences, annual rents

      | Hall | Room | Meals | Contract | Per week |
      |---|---|---|---|---|
      | Birch Court | Shared bathroom | Self-catered | 40 weeks | £128 |
      | Cragside | En suite | Self-catered | 42 weeks | £172 |
      | Old College | Shared bathroom | 14 meals a week | 38 weeks | £209 |
      | The Maltings | Studio | Self-catered | 51 weeks | £236 |

      Rent includes energy, water, Wi-Fi and basic contents insurance. Birch Court is a 25-minute walk from campus, Cragside is ten minutes away, and Old College is on campus. The Maltings is reserved for postgraduates and is the only hall that accepts couples.
    - |
      ## Applying and paying

      First-year undergraduates are guaranteed a room if they make Halden their firm choice and apply by 30 June. The guarantee does not extend to a particular hall. Students whose home is within 15 miles of campus are housed only if rooms remain in September.

      Accept your offer within five days by paying £250, which is taken off your first instalment. Rent is collected in three instalments, in October, January and April. Care leavers receive a 25% reduction and can stay through the summer. Bedding packs are £32 and laundry costs £3.20 a wash. Parking is limited to students with a disability. Questions go to rooms@halden.example.
  answers:
    - query: total for the year at Cragside?
      answer: |
        Cragside is £172 a week for 42 weeks, so **£7,224**. That includes energy, water, Wi-Fi and <<basic contents insurance|||laundry|||entity>>.
    - query: Am I sure to get Old College if I apply in May? First year, Halden is my firm choice, I live 200 miles away.
      answer: |
        You're guaranteed a room, since you've made Halden your firm choice and would be applying before 30 June, <<but not in a particular hall|||and it will be in the hall you choose|||overstated>>.

        When an offer arrives, you have five days to accept it by paying £250, which <<comes off your first instalment|||is returned when you move out|||condition>>.<<||| You can ask to swap halls after the first month.|||invented>> For anything else, write to <<rooms@halden.example|||halls@halden.example|||literal>>.
    - query: birch court vs old college
      answer: |
        Both have shared bathrooms. Here's where they differ:

        | | Birch Court | Old College |
        |---|---|---|
        | Weekly rent | £128 | £209 |
        | Contract | 40 weeks | <<38|||42|||number>> weeks |
        | Meals | Self-catered | 14 a week<<||| (breakfast and dinner)|||invented>> |

        **Location:** <<Old College is on campus, while Birch Court|||Birch Court is on campus, while Old College|||relation>> is a 25-minute walk away.

        **Cost:** Birch Court is £81 a week cheaper, though you'd be buying your own food. Either way, rent is collected in October, January and <<April|||June|||entity>>.
- context:
    - |
      Clearsight Opticians: lens prices (per pair, added to the frame price)

      Single vision, standard 1.5 index: included
      Thin, 1.6 index: £45
      Extra thin, 1.67 index: £85
      Ultra thin, 1.74 index: £140
      Bifocal: £60
      Varifocal Essential: £95
      Varifocal Wide: £175

      All lenses have a scratch-resistant coating. Anti-reflection coating is £30 on standard lenses and included with every thinned lens. Light-reactive lenses add £65 and polarised sun lenses add £75. We suggest 1.6 for prescriptions from ±2.50, 1.67 from ±4.00 and 1.74 from ±7.00. Rimless frames need 1.6 or thinner. Frames cost from £39 to £220, and every pair comes with a hard case and a cleaning cloth.
    - |
      Eye tests and offers

      An eye test is £28, or £42 with a 3D retinal scan. The standard test is free for under-16s, over-60s and people with diabetes, who can add the scan for £14. A contact lens fitting is £35 and includes five days of trial lenses.

      Buy a frame priced at £89 or more and get a second pair half price, in the same prescription. The discount applies to the cheaper pair. Students get 20% off, but not together with the second-pair offer. Single vision glasses are usually ready in seven days and varifocals in 14. If you cannot get used to varifocals within 60 days, we will swap them for separate distance and reading pairs free.
  answers:
    - query: I'm diabetic, is the eye test free?
      answer: |
        Yes, the standard test is free for people with diabetes. <<Adding the 3D retinal scan costs £14|||The 3D retinal scan is free as well|||overstated>>.
    - query: My prescription is -4.75 and I like a £99 frame. What lenses and what's the total?
      answer: |
        For -4.75 we <<suggest|||require|||overstated>> the **extra thin 1.67** lenses.

        - Frame: £99
        - Lenses: £85, including scratch-resistant<<|||, blue-light|||invented>> and anti-reflection coatings
        - **Total: £184**

        ### Ways to save
        Your frame is over £89, so you can get a second pair in <<the same|||any|||condition>> prescription, with the <<cheaper|||dearer|||polarity>> pair at half price. Students can have 20% off instead.

        Single vision glasses are usually ready in seven days.
    - query: worried i won't get on with varifocals
      answer: |
        That's an understandable worry. If you can't get used to them within 60 days, we'll swap them for <<separate distance and reading pairs|||bifocals|||entity>> at no charge.<<||| Most people adjust within two weeks.|||invented>>

        There are two kinds to choose from, <<Essential at £95 and Wide at £175|||Wide at £95 and Essential at £175|||relation>>, on top of the frame price.
- context:
    - |
      Roadmate breakdown cover, annual prices

      | Level | One vehicle | Personal (you in any car) |
      |---|---|---|
      | Roadside | £42 | £58 |
      | Roadside + Home | £69 | £88 |
      | National | £98 | £121 |
      | European | £154 | £183 |

      Roadside helps when you are more than a quarter of a mile from home and tows you up to ten miles. Roadside + Home removes the quarter-mile rule. National adds recovery to any UK address and either a hire car for two days or one night in a hotel. European adds trips abroad of up to 30 days each. Each level includes the one before it.
    - |
      Limits and extras

      Cover starts 24 hours after you buy. If you have already broken down, you can join on the spot for an extra £110, and that first call-out is at Roadside level only. You may make five call-outs a year, but not two for the same fault within 28 days.

      Parts are not included. Draining the wrong fuel costs £160, lost keys are covered only with Key Assist (£19 a year), and a replacement battery starts at £95 fitted. Vehicles must weigh under 3.5 tonnes, and for European cover must be less than 12 years old. In an emergency call 0800 555 0177, or +44 20 5550 0178 from abroad. We reach most members within an hour.
  answers:
    - query: car won't start on my drive, I've got Roadside. covered?
      answer: |
        Unfortunately not, as Roadside only applies when you're <<more|||less|||polarity>> than a quarter of a mile from home. You'd need <<Roadside + Home|||Key Assist|||entity>> or a higher level for that.
    - query: Broken down right now and not a member!! Can you help?
      answer: |
        Yes. First make sure you're somewhere safe, then call <<0800 555 0177|||0800 555 0178|||literal>>. You can join on the spot for an extra £110 on top of the annual price.

        This first call-out is at Roadside level <<only|||unless you pick National|||condition>>, which means help more than a quarter of a mile from home and a tow of up to ten miles. We reach <<most|||all|||overstated>> members within an hour.
    - query: Taking my 8 year old hatchback to France for three weeks. What do I need?
      answer: |
        You'll want **European** cover, at £154 a year for one vehicle or <<£183|||£121|||number>> for you in any car.

        **You qualify because:**
        - The car is less than 12 years old.
        - Three weeks is within the 30-day limit for each trip.

        **Before you go**
        - Buy at least 24 hours ahead, since cover doesn't start straight away.
        - Save the number for calling from abroad: +44 20 5550 0178.<<||| The operators speak English and French.|||invented>>
        - Remember that parts <<aren't|||are|||polarity>> included, and draining the wrong fuel costs £160.
- context:
    - |
      ### Frostline chest and upright freezers

      | Model | Type | Capacity | Width | Energy a year | Noise | Price |
      |---|---|---|---|---|---|---|
      | FC-140 | Chest | 142 L | 63 cm | 168 kWh | 40 dB | €239 |
      | FC-290 | Chest | 288 L | 112 cm | 231 kWh | 42 dB | €379 |
      | FU-180 | Upright | 176 L | 55 cm | 204 kWh | 39 dB | €449 |
      | FU-270 | Upright | 274 L | 60 cm | 248 kWh | 36 dB | €629 |

      Upright models are frost-free and have reversible doors. Chest models need defrosting by hand about twice a year and have a lockable lid.
    - |
      ### Placement and delivery

      Chest models work in rooms as cold as -15°C and are suitable for garages. Upright models need a room temperature of at least 10°C, and using them below this voids the warranty. In a power cut, food stays frozen for up to 36 hours in a chest model and 14 hours in an upright, provided it is kept shut.

      Doorstep delivery is free. Unpacking and positioning costs €25, and we take your old appliance away for €20 if it is empty and defrosted. Let the freezer stand for four hours before switching it on. The warranty is two years, extended to five if you register at frostline.example/register within 90 days. Leave 5 cm of space at the back.
  answers:
    - query: quietest freezer?
      answer: |
        The <<FU-270|||FU-180|||literal>> upright is the quietest, at 36 dB. It holds 274 litres and costs €629.
    - query: Need one for an unheated garage, the gap is 80 cm wide
      answer: |
        The **FC-140** is the one to get. Chest models work down to -15°C, whereas the uprights need at least 10°C, and at 63 cm it's the only chest model that fits your gap.

        - **Price:** €239, with free doorstep delivery<<||| in three to five days|||invented>>
        - **Capacity:** <<142|||168|||number>> litres
        - **Upkeep:** <<needs defrosting by hand about twice a year|||frost-free, so no defrosting|||relation>>
        - **Power cuts:** food stays frozen for <<up to|||at least|||overstated>> 36 hours if the lid is kept shut

        Leave 5 cm at the back, and let it stand for four hours before you switch it on.
    - query: Will you take my old one, and how long's the warranty?
      answer: |
        Yes, we'll take your old appliance away for €20, <<as long as it's empty and defrosted|||in any condition|||condition>>.

        The warranty is two years, and it goes up to five if you register at <<frostline.example/register|||frostline.example/warranty|||literal>> within 90 days.<<||| The compressor is covered for ten.|||invented>>
- context:
    - |
      Lakeshore Marathon Weekend: entry fees

      | Race | Until Jan 31 | Feb 1 to Apr 15 | From Apr 16 | Minimum age | Time limit |
      |---|---|---|---|---|---|
      | Marathon | $105 | $130 | $155 | 18 | 6.5 hours |
      | Half marathon | $75 | $95 | $115 | 14 | 3.5 hours |
      | 10K | $42 | $52 | $62 | 10 | 2 hours |
      | 5K | $28 | $34 | $40 | None | 1 hour |

      The 5K and 10K are on Saturday and the longer races on Sunday. Every entry includes a shirt, chip timing and a finisher's medal. Strollers are allowed in the 5K only.
    - |
      Changes and bib pickup

      Entry fees are not refundable, even if the event is cancelled for weather. Until May 1 you may defer to next year for $30, transfer your entry to another runner for $20, or change distance for $10 plus any difference in price. No money is returned if you move to a shorter race. Runners who are pregnant can defer free.

      Collect your bib at the Expo in Pier Hall on Friday from noon to 8 p.m. or Saturday from 7 a.m. to 5 p.m. There is no pickup on Sunday. A friend can collect for you with a copy of your ID. Bib mailing costs $22 and must be ordered by April 15.
  answers:
    - query: can my 12 year old run the half
      answer: |
        No, the half marathon has a minimum age of 14. Your child could enter the 10K or the 5K, both on <<Saturday|||Sunday|||entity>><<|||, as long as an adult runs too|||invented>>.
    - query: It's April 20 and I've hurt my knee. I'm in the marathon. Options?
      answer: |
        I'm sorry about your knee. Entry fees <<aren't refundable|||are only refundable with a doctor's note|||condition>>, but until May 1 you have three choices:

        1. **Defer to next year** for <<$30|||$20|||number>>.
        2. **Transfer your entry** to another runner for $20.
        3. **Change to a shorter race** for $10. You <<won't|||will|||polarity>> get the price difference back.

        <<|||All three can be done from your runner dashboard. |||invented>>It's worth seeing a physio before deciding whether to run at all.
    - query: I only get into town late Saturday night for the half. How do I get my bib?
      answer: |
        There's no pickup on Sunday and the Expo closes at 5 p.m. on Saturday, so you'll need another route. A friend can collect it from <<Pier Hall|||Lakeshore Hall|||entity>> with a copy of <<your|||their|||relation>> ID, or you can have it mailed for $22 if you order by April 15.
