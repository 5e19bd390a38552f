# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ### Parental leave

      Team members who have completed six months at Larkfield may take up to 16 weeks of paid parental leave after a birth, an adoption or a foster placement. It doesn't matter which parent you are. The leave can be split into as many as three blocks, and no block can be shorter than two weeks. Anything you haven't used by the first anniversary of the child's arrival is forfeited.

      If you are giving birth, you also get 6 weeks of recovery leave (8 after a cesarean), which is taken first. There is no service requirement for recovery leave.

      To get started:
      * Tell your manager, ideally 60 days ahead. We know babies don't read calendars.
      * Open a case with [the Leaves desk](https://people.larkfield.example/leaves)
      * Fill in the [coverage plan template](/templates/coverage) with your team

      You do not need to send us a birth certificate.
    - |
      ### While you're out, and coming back

      Your health coverage continues and your share of the premium keeps coming out of your paycheck. Stock options continue to vest. Vacation does not accrue during parental leave, and company holidays that fall inside a block do not extend it.

      **Adding your child to insurance.** This is not automatic! You have 30 days from the birth or placement to add a dependent in BenefitHarbor. If you miss the window you'll have to wait for open enrollment in November.

      **Ramp-back.** For the first four weeks after your final block you can work 60% of your normal hours at full pay. Agree the schedule with your manager; People Ops doesn't need to approve it. Nursing parents who travel for work can expense milk shipping. Many people have found the #caregivers channel useful, and some ask there for a re-entry buddy.
  answers:
    - query: I'm adopting in the spring and have been here two years. Can I split my leave?
      answer: |
        Congratulations! Yes, with two years of service you qualify for up to <<16|||18|||number>> weeks of paid parental leave, and you can divide it into as many as <<three|||four|||number>> blocks of at least two weeks each. Whatever is unused on the first anniversary of your child's arrival is <<forfeited|||paid out|||polarity>>.
    - query: what happens to my benefits on parental leave
      answer: |
        Here's how each one is treated:

        - **Health coverage** continues, <<with your share of the premium still deducted from your pay|||with Larkfield picking up your share of the premium|||relation>>.
        - **Stock options** keep vesting.
        - **Vacation** <<stops|||keeps|||polarity>> accruing while you're out.
        - **Company holidays** inside a block don't make it longer.

        One thing that's easy to miss: your child isn't added to your insurance automatically. Add them in BenefitHarbor within <<30|||60|||number>> days of the birth or placement, or you'll be waiting until open enrollment in November.
    - query: Can I ease back in part time?
      answer: |
        You can. During the first four weeks after your <<final|||first|||entity>> block of leave, you may work 60% of your usual hours and still receive full pay. Just settle the schedule with <<your manager|||the Leaves desk|||entity>><<||| at least two weeks before you return|||invented>>.
- context:
    - |
      ## Booking flights

      Book through [Wayfarer](https://travel.ostrander.example) unless it is down or the airline you need isn't listed. Try to book 21 days out. Fares under $700 are ticketed right away; anything at or above that goes to your budget owner, who has 24 hours to approve it before the hold lapses.

      Economy is the default. Premium economy is allowed when a single leg is scheduled at more than 7 hours (layovers don't count towards this). Business class needs either a medical accommodation on file or written approval from the CFO.

      We pay for:
      - one checked bag, or two for trips longer than 10 days
      - standard seat selection
      - wifi, if you're going to work on the plane

      We don't pay for lounge passes, priority boarding or trip insurance (the company already has a policy). Miles you earn are yours, but please don't pick a pricier flight to chase status.
    - |
      ## Adding personal days to a work trip

      Lots of people do this and it's fine. Before you book, take a screenshot of the fare for the business-only dates. Ostrander pays the lower of that fare and the one you actually buy, and you cover any difference with a personal card at checkout. Without the screenshot, Finance will estimate the comparison fare, and their estimate is final.

      Hotels, meals and ground transport on personal days are on you. The company's travel insurance covers business days only, so consider buying your own for the rest. Personal days that fall on a weekday need to be logged as PTO.

      Partners and kids are welcome to come along at your expense. They can share your hotel room provided the rate doesn't go up; if it does, you pay the increase. Their tickets can't be booked in Wayfarer.

      _Last reviewed by Finance Operations in March._
  answers:
    - query: My trip is two 5-hour legs with a layover. Premium economy ok?
      answer: |
        No. Premium economy requires <<a single leg|||a total journey|||condition>> scheduled at more than <<7|||8|||number>> hours, and layovers don't count, so your two 5-hour legs should be booked in economy.
    - query: I want to stay the weekend after the conference and bring my husband. How does that work?
      answer: |
        That's allowed. Here's what to do:

        1. **Screenshot the business-only fare <<before|||after|||relation>> you book.** Ostrander pays whichever is <<lower|||higher|||polarity>>, that fare or the one you buy, and any difference goes on your personal card.
        2. **Book your husband's ticket outside Wayfarer**, at your own expense.
        3. **Check the hotel rate.** He can share your room, and you pay the increase if the rate goes up.
        4. **Cover your own weekend costs**, meaning hotel, meals and ground transport.

        The company's travel insurance applies only to business days, so <<you may want to buy|||you're required to buy|||overstated>> your own for the weekend. Enjoy the trip!
    - query: who approves an $850 flight
      answer: |
        Since the fare is over $700, it goes to <<your budget owner|||the CFO|||entity>>. They have 24 hours to approve it before the hold lapses<<|||, and Wayfarer sends them a reminder halfway through|||invented>>.
- context:
    - |
      # Retirement savings

      Our 401(k) is administered by Pinecrest Trust. New employees are enrolled automatically at 4% of base pay, starting with the first paycheck after 30 days of employment. Your rate goes up by one point every January until it hits 10%, unless you switch off auto-increase. You can change your rate or opt out any time at [my.pinecrest.example](https://my.pinecrest.example); changes usually take one or two pay periods to show up.

      ## The match

      We match 100% of the first 3% you contribute and 50% of the next 2%. Bonuses and commissions are not matched. The match is calculated per paycheck and there is no year-end true-up, so if you max out early in the year you will leave some money on the table.

      Both pre-tax and Roth contributions are eligible for the match. The match itself always goes in pre-tax.
    - |
      ## Vesting

      Your own contributions are always 100% yours. The company match vests like this:

      | Completed years of service | Vested |
      |---|---|
      | Under 1 | 0% |
      | 1 | 25% |
      | 2 | 60% |
      | 3 or more | 100% |

      Time spent as an intern counts as service, time as an agency contractor does not.

      ## Loans

      You may borrow up to half of your vested balance, with a minimum of $1,000. Only one loan can be outstanding at a time. Pinecrest charges a $75 setup fee. Loans are repaid through payroll over as long as five years, or fifteen if the money is for buying your primary residence. If you leave the company, the remaining balance is due in 90 days and whatever is unpaid is treated as a taxable distribution. People Ops can't give investment or tax advice, sorry.
  answers:
    - query: How much do I need to put in to get the whole match?
      answer: |
        Contribute <<5%|||4%|||number>> of your base pay. The company matches the first 3% in full and half of the next 2%.

        It's worth spreading contributions across the year, because the match is worked out <<per paycheck|||per quarter|||entity>> and there's no year-end true-up. Bonuses and commissions <<aren't|||are also|||polarity>> matched.
    - query: leaving after 2.5 years, what do I keep
      answer: |
        You keep all of your own contributions and, with two completed years of service, <<60%|||25%|||number>> of the company match. If you have a 401(k) loan, its balance is due in 90 days<<||| unless you roll it into your new employer's plan|||invented>>.
    - query: Tell me about borrowing from my 401k
      answer: |
        ### 401(k) loans at a glance

        | | |
        |---|---|
        | Minimum | $1,000 |
        | Maximum | Half of your <<vested|||total|||condition>> balance |
        | Setup fee | $75, charged by <<Pinecrest|||People Ops|||entity>> |
        | Repayment | Through payroll, over up to five years |
        | Longer term | Up to fifteen years to buy <<your primary residence|||any property|||condition>> |

        You can have only one loan outstanding at once. Should you leave the company, you'd have 90 days to repay, and any unpaid amount counts as a taxable distribution<<||| with a 10% penalty|||invented>>.
- context:
    - |
      ### Meals on the road

      We use a daily allowance instead of receipts for meals. The rate is £42 a day in the UK and £65 abroad. On your first and last day of travel you get three quarters of the rate. If a meal is provided (by a conference, a client, or because it's included in the hotel rate) take it off your claim: £8 for breakfast, £12 for lunch and £22 for dinner. Airline food doesn't count as a provided meal, for reasons anyone who has eaten it will understand.

      Day trips only qualify if you are away from your usual workplace for more than ten hours.

      Taking a client out is different. That's entertainment, it goes on an itemised receipt, and the most senior Brackwell person at the table pays. List everyone who attended and their organisation. Alcohol is reimbursed only at client meals.
    - |
      ### Getting your money back

      Submit claims in [Tallybook](https://tallybook.brackwell.example) within 45 days of the end of the trip. Later than that and you'll need your director's sign-off; after six months we can't pay at all.

      1. Create a report and give it the trip code from your booking confirmation.
      2. Attach a receipt for every non-meal item over £15. Card statements aren't receipts.
      3. For foreign currency, enter the original amount. Tallybook converts it at the rate on the day of purchase.
      4. Submit to your line manager.

      Reports approved by Tuesday noon are paid that Friday, separately from salary, into the bank account payroll has on file.

      Lost a receipt? Fill in a missing receipt declaration. You can use up to three of these a year. Parking fines and speeding tickets are never reimbursed, even if you were running late for a client.
  answers:
    - query: Full day at a conference in Berlin, lunch is included. What can I claim for food?
      answer: |
        You can claim <<£53|||£57|||number>> for that day: the £65 rate for travel abroad, less £12 for the provided lunch. You <<don't need|||still need|||polarity>> receipts for those meals.
    - query: how do i file expenses
      answer: |
        File them in Tallybook within 45 days of <<the end|||the start|||entity>> of your trip:

        1. Create a report, using the trip code on your booking confirmation.
        2. Add receipts for non-meal items above <<£15|||£12|||number>>. A card statement won't do.
        3. Enter foreign purchases in the original currency, and Tallybook will convert them at the rate on the day <<of purchase|||you submit|||entity>>.
        4. Send the report to your line manager.

        If it's approved by noon on Tuesday, you'll be paid that Friday, <<separately from|||together with|||polarity>> your salary.
    - query: I found a taxi receipt from a trip three months ago. Too late?
      answer: |
        Not too late, but you're past the 45-day window, so the claim needs sign-off from <<your director|||your line manager alone|||entity>><<||| and a written explanation of the delay|||invented>>. Don't leave it much longer, since nothing can be paid after six months.
- context:
    - |
      ## Learning budget

      Every permanent employee gets $1,800 per calendar year for professional development. If you start after July 1 you get half for that year. The budget does not roll over and it can't be given to a teammate.

      Good uses include books, online courses, certification exams (including one retake), professional memberships, and conference tickets. Travel to a conference comes out of the same budget, *unless* you are speaking, in which case Marketing picks up the travel and the ticket.

      Not covered: hardware, software you need for your regular job (ask IT), and life coaching.

      Purchases under $200 need no approval, just expense them under "Growth". For $200 and up, get a thumbs-up from your manager in writing first. You may also spend up to five working days a year on learning without using PTO. We'd love it if you wrote up what you learned on [the wiki](/wiki/til), but it's optional.
    - |
      ## Tuition assistance

      This is a separate program from the learning budget, for degree courses at accredited institutions. You're eligible after one year of full-time employment, so long as you aren't on a performance plan.

      Quillon reimburses 80% of tuition, up to $5,000 a year. You pay the school up front and we pay you back once you have finished the course with a B or better (or a Pass, in pass/fail courses). Fees, textbooks and parking aren't included, although textbooks can go on your learning budget.

      Apply at least 30 days before the term begins using the [tuition form](https://forms.quillon.example/tuition). Applications are reviewed by the Talent Development team.

      **Repayment.** If you resign within 12 months of a reimbursement you have to repay it in full; between 12 and 24 months, half. Nothing is owed if you're laid off. Classes should be scheduled outside of your core hours where possible.
  answers:
    - query: I'm giving a talk at a conference. Does the flight come out of my learning budget?
      answer: |
        No. Because you're speaking, <<Marketing|||Talent Development|||entity>> pays for both your travel and your ticket<<|||, as long as they've reviewed your slides|||invented>>. Good luck with the talk!
    - query: difference between the learning budget and tuition assistance?
      answer: |
        They're two separate programs:

        | | Learning budget | Tuition assistance |
        |---|---|---|
        | **For** | Books, online courses, exams, memberships, conferences | Degree courses at accredited institutions |
        | **Who** | Permanent employees | Those with <<a year|||two years|||number>> of full-time employment who aren't on a performance plan |
        | **Amount** | $1,800 per calendar year | <<80% of|||Full|||number>> tuition, up to $5,000 a year |
        | **Approval** | Your manager's, for $200 and up | Reviewed by Talent Development |

        Tuition is paid back <<after you finish|||before you start|||relation>> the course, and you need a B or better, or a Pass. Textbooks fall outside tuition assistance, but you <<can|||can't|||polarity>> put them on your learning budget.
    - query: Do I owe the tuition money back if I leave?
      answer: |
        It depends on when and why you go. If you <<resign|||leave for any reason|||condition>> within 12 months of a reimbursement, you repay all of it, and between 12 and 24 months you repay half. <<|||The amount is taken out of your final paycheck. |||invented>>The handbook doesn't say how repayment would be taxed, so that's one for a tax adviser.
- context:
    - |
      ### Choosing a medical plan

      We offer two plans through Meridale Health. Both use the same network and both cover preventive care at no cost.

      **Classic PPO.** Deductible of $750 for an individual, $1,500 for a family. Office visits are a $25 copay and specialists are $45. You pay $68 per paycheck for employee-only coverage. Can be paired with a health care FSA.

      **Saver plan.** Deductible of $2,400 individual / $4,800 family. You pay the full negotiated price until you meet the deductible, and 10% after. There's no premium for employee-only coverage. Comes with a health savings account (HSA), into which Tessaly deposits $250 each quarter.

      Neither plan requires a referral to see a specialist. Coverage begins on the first of the month following your start date. If you don't make an election in your first 31 days you will be placed in the Saver plan with employee-only coverage. See the [plan comparison PDF](/files/plans.pdf).
    - |
      ### FSA vs. HSA

      People mix these up every year, so here goes. An FSA is "use it or lose it": only $500 carries over into the next plan year, and the account ends when your employment does. The upside is that your whole annual election is available on January 1. HSA money is yours for good, goes with you if you leave, and can be invested once the balance passes $2,000, but you can only spend what has actually been deposited.

      ### Changing plans mid-year

      Outside open enrollment (October 15 to 31) you can change your medical plan only after a qualifying life event, such as:

      * marriage or divorce
      * birth or adoption
      * you or your spouse losing other coverage

      Report the event within 31 days and upload proof. Your doctor leaving the network is not a qualifying event. HSA contributions can be changed whenever you like.
  answers:
    - query: what if I forget to pick a plan as a new hire
      answer: |
        If you make no election in your first 31 days, you're put in the <<Saver plan|||Classic PPO|||entity>> with <<employee-only|||family|||entity>> coverage.
    - query: Can you compare the two plans for a single person?
      answer: |
        Sure. For employee-only coverage:

        **Classic PPO**
        - Costs $68 per <<paycheck|||month|||number>>, with a $750 deductible
        - Copays of <<$25 for office visits and $45 for specialists|||$45 for office visits and $25 for specialists|||relation>>
        - Can be combined with a health care FSA

        **Saver plan**
        - No premium, with a <<$2,400|||$4,800|||number>> deductible
        - You pay the full negotiated price up to the deductible, then 10%
        - Includes an HSA that Tessaly funds with $1,000 a year, in quarterly deposits of $250

        The two share a network, and both cover preventive care <<|||and generic prescriptions |||invented>>for free. Neither needs specialist referrals.
    - query: My doctor just dropped out of the network. Can I switch plans?
      answer: |
        Unfortunately, a doctor leaving the network doesn't count as a qualifying life event, so you'd have to wait for open enrollment, which runs <<October|||November|||number>> 15 to 31. Switching wouldn't bring your doctor back in network anyway, as both plans use the same one.<<||| Meridale Health will cover your visits for a 90-day transition period.|||invented>>
- context:
    - |
      ## Driving for work

      You can use your own car for work trips if you hold a valid licence and your insurance covers business use. Ordinary commuter cover is not enough. Upload both documents to the Fleet page once a year; mileage claims are held until you do.

      We pay 45c per kilometre for the first 5,000 km in a financial year and 28c after that. This is meant to cover fuel, wear and insurance, so don't claim those separately. Tolls and parking can be claimed on top. Your normal commute is never claimable: if you drive from home straight to a site, subtract the distance you'd usually drive to the office.

      For round trips over 300 km, a hire car generally works out cheaper and we'd prefer that you use one. Take a 15 minute break every two hours. Don't take calls while driving, even hands-free.
    - |
      ## Hire cars

      Our account is with Redgum Rentals (quote account `HV-20931`). Book a compact, or a mid-size if three or more people are travelling. Four-wheel drives are for unsealed roads only and need the site supervisor's OK. Decline the damage waiver for domestic hires as Halvard's own policy covers it. Overseas, accept it. Refuel before returning the car.

      ### If you have an accident

      1. Stop, make sure everyone is safe and call emergency services if anybody's hurt.
      2. Swap details with the other driver. Don't admit fault.
      3. Photograph both vehicles and the scene.
      4. Ring the rental company on the number on the key tag.
      5. Lodge an incident report with Health & Safety within 24 hours, even if the damage is minor.

      Only Halvard employees named on the rental agreement may drive. That means no clients, and no family members.
  answers:
    - query: should I take the damage waiver on a rental
      answer: |
        <<Decline it for domestic hires|||Decline it for all hires|||condition>>, which Halvard's own policy covers. When booking with Redgum Rentals, quote account <<`HV-20931`|||`HV-29031`|||literal>>.
    - query: What can I claim when I use my own car?
      answer: |
        The rate is 45c per kilometre for your first 5,000 km in a <<financial|||calendar|||entity>> year, dropping to 28c afterwards. <<Tolls and parking|||Fuel and parking|||entity>> can be claimed as well, but your normal commute can't.

        Make sure your insurance covers business use, and upload it with your licence to the Fleet page <<once a year|||before each trip|||number>>. Claims are held until that's done. For round trips above 300 km, the company <<prefers|||requires|||overstated>> that you use a hire car.
    - query: Someone just reversed into my hire car in a car park. What now?
      answer: |
        Sorry, that's a rotten thing to happen. Work through these steps:

        1. **Check that everyone's safe**, and call emergency services if anyone is hurt.
        2. **Exchange details** with the other driver, without admitting fault.
        3. **Take photos** of both vehicles and the scene<<|||, and get a police reference number|||invented>>.
        4. **Call the rental company.** The number is on the <<key tag|||rental agreement|||entity>>.
        5. **Lodge an incident report** with Health & Safety within 24 hours, <<even if|||unless|||condition>> the damage is minor.
- context:
    - |
      ### Sabbaticals

      After five years of continuous service you earn a six-week paid sabbatical, and another one every five years after that. Unpaid leave longer than a month pauses the clock but doesn't reset it. If you left Nimbrel and came back, we count from your most recent start date.

      The sabbatical has to be taken in one piece, within 18 months of becoming eligible. You can tack on up to two weeks of regular vacation. It has no cash value and isn't paid out when you leave.

      Give your manager four months' notice. Managers can ask you to move the dates by up to a quarter, for instance if somebody else on the team will be away, but they can't refuse outright. IT suspends your email and chat while you're gone. This is on purpose! You may not do paid work for another company during a sabbatical; volunteering is fine.
    - |
      ### Unpaid personal leave

      Sometimes life needs more time than your vacation balance allows. Anyone with at least a year of service can request between 2 and 12 weeks of unpaid leave. Unlike a sabbatical it's discretionary, and needs approval from both your department head and your People Partner. You have to use up your accrued vacation first.

      What happens to your stuff:

      - Medical coverage continues through the end of the month in which the leave begins. After that you can keep it by paying the entire premium.
      - Equity vesting pauses after the 30th day.
      - Your annual bonus is prorated.
      - You keep your laptop.

      We will try to hold your exact role, but can only promise a comparable one. If you need time away because you or a relative is ill, this is probably the wrong page; see [Medical and family leave](/leave/medical) instead.
  answers:
    - query: can my manager say no to my sabbatical
      answer: |
        Not outright. They can ask you to shift the dates by up to <<a quarter|||six weeks|||number>>, for example when a teammate will also be away. You need to give them <<four|||two|||number>> months' notice.
    - query: I hit five years next month! What are the sabbatical rules?
      answer: |
        Congratulations on the milestone! You'll earn six paid weeks off<<||| plus a travel stipend|||invented>>.

        **Scheduling**
        - Take it all at once, within 18 months of becoming eligible.
        - You can add as much as two weeks of regular vacation, for eight weeks in total.
        - Tell your manager four months ahead.

        **While you're away**
        - <<IT|||Your People Partner|||entity>> suspends your email and chat.
        - <<Volunteering is allowed, but paid work for another company isn't|||Paid work for another company is allowed, but volunteering isn't|||relation>>.

        If you leave Nimbrel without taking it, it <<won't|||will|||polarity>> be paid out.
    - query: Will my job be there after 10 weeks of unpaid leave?
      answer: |
        Nimbrel <<will try to hold your exact role, though it only promises a comparable one|||guarantees to hold your exact role|||overstated>>. Bear in mind that the leave is discretionary: your department head <<and|||or|||condition>> your People Partner must approve it, and your accrued vacation has to be used first. On a 10-week leave, your equity vesting would also pause after day 30.
- context:
    - |
      # Home office

      Remote employees get a one-time setup allowance of €900, to be spent in the first 90 days, and a €250 refresh every second year after that. Hybrid employees (two or more days a week in an office) get €400 once and no refresh. Think desk, chair, lamp, monitor arm. Your laptop, one monitor and a headset are shipped by IT and don't come out of the allowance.

      Furniture is yours to keep when you leave. IT equipment remains the property of Veldt & Moor and has to go back.

      We also add €40 a month to remote employees' pay for internet. You don't have to claim it. Depending on your country it may be taxed. We don't contribute to electricity, heating or rent.

      Sore back? Book a free video assessment with [our ergonomist](https://ergo.veldtmoor.example). Anything she prescribes is paid for by Workplace, outside of your allowance.
    - |
      # Coworking and working from elsewhere

      If home doesn't suit you, we reimburse a coworking membership up to €220 a month, provided that you live more than 50 km from one of our offices. You give up the internet payment in any month you claim coworking. Sign month-to-month and in your own name; nobody is allowed to sign a lease on behalf of the company.

      You can work from another country for up to 30 working days in any rolling 12 months. File a request with Mobility two weeks before you go. You need to have the right to work there (a tourist visa usually isn't that) and to overlap with your team for four hours a day. People who sign customer contracts must not do so while abroad, because it can create a tax presence for us. Countries on the [restricted list](/security/restricted) are off limits, with no exceptions.
  answers:
    - query: Do I have to give the chair back when I quit?
      answer: |
        No, furniture is yours to keep<<||| once you've been here a year|||invented>>. IT equipment, such as your laptop, monitor and <<headset|||lamp|||entity>>, does have to be returned.
    - query: I'm remote, 120 km from the nearest office. Can I get coworking and the internet money?
      answer: |
        Not both in the same month. As you live more than 50 km from an office, you can be reimbursed up to <<€220|||€250|||number>> a month for coworking, but you give up the €40 internet payment for any month you claim it. Take out the membership month-to-month, in <<your own|||the company's|||entity>> name.
    - query: I'd like to work from my parents' place in another country for three weeks
      answer: |
        Three weeks fits within the limit of 30 <<working|||calendar|||number>> days per rolling 12 months, assuming you haven't used the days already. You'll need to:

        - file a request with <<Mobility|||Workplace|||entity>> two weeks before leaving
        - have the right to work in that country, which a tourist visa <<usually doesn't give you|||never gives you|||overstated>>
        - overlap with your team for four hours each day
        - avoid signing customer contracts while abroad

        Check the restricted list first, since those countries are off limits <<without exception|||unless Security approves|||condition>>.
- context:
    - |
      ## Relocation support

      When Corvane asks you to move more than 75 miles for a role, we help with the cost. Moves that you request yourself don't qualify, though your manager may give you a couple of days off.

      You choose one of two packages, and can't change your mind once any money has been paid:

      **Lump sum.** $7,500 ($11,000 if you have dependents), paid with your first paycheck in the new location. No receipts. It's taxable and we don't gross it up.

      **Managed move.** Our partner Bluestem Moving packs and ships your household goods and one car. You also get 45 days of temporary housing and one house-hunting trip for two people. We cover the taxes on this package. Bluestem won't move boats, firearms, plants or live animals.

      Either way you get three paid moving days. The move should be complete within six months of signing your offer.
    - |
      ## Relocation FAQ

      **My landlord is charging me to break the lease.** We reimburse up to two months' rent under either package. Send the landlord's letter to relocation@corvane.example.

      **Will you help me sell my house?** No. We don't pay agent commissions or closing costs, or make up a loss on the sale.

      **Does my salary change?** It might. Pay is set by location zone, and any adjustment takes effect on the day you start in the new office. Your recruiter will tell you the figure before you sign.

      **What if it doesn't work out?** If you resign or are dismissed for misconduct within a year of the move, you repay the relocation costs, reduced by one twelfth for each full month you've worked.

      **What about my partner's job?** We offer three sessions with a career coach. We can't promise them an interview at Corvane, but they're welcome to apply.
  answers:
    - query: lump sum or managed move? I have two kids and a dog
      answer: |
        Here's how they compare for your family:

        ### Lump sum
        - <<$11,000|||$7,500|||number>>, since you have dependents
        - Arrives with your first paycheck in the new location, no receipts needed
        - Taxable, and <<not grossed up|||grossed up|||polarity>>

        ### Managed move
        - Bluestem Moving packs and ships your household goods and <<one car|||two cars|||number>>
        - 45 days of <<|||pet-friendly |||invented>>temporary housing, plus a house-hunting trip for two
        - Corvane covers the taxes

        Bluestem doesn't move live animals, so you'd need another plan for the dog. Choose carefully, because you can't switch once any money has been paid.
    - query: Who do I send my lease break fee to?
      answer: |
        Email your landlord's letter to <<relocation@corvane.example|||moves@corvane.example|||literal>>. Corvane reimburses as much as two months' rent, <<whichever package you chose|||but only with the managed move|||condition>>.
    - query: If I quit 9 months after relocating how much do I owe?
      answer: |
        You'd owe <<a quarter|||three quarters|||number>> of the relocation costs. The amount drops by one twelfth for every full month you've worked. Repayment applies if you resign or are <<dismissed for misconduct|||dismissed for any reason|||condition>> within a year of the move.
- context:
    - |
      ### Employee Assistance Program (EAP)

      The EAP is run by an outside provider, Stillwater, and is free to you and anyone who lives in your household. Part-time and seasonal staff are included from day one. You do not have to be enrolled in our medical plan.

      You get up to eight counseling sessions per issue, per year, in person or by video. If you need longer-term care the counselor will help you find someone who takes your insurance. Stillwater also offers:

      * a 30-minute consultation with an attorney (not for disputes with the company)
      * budgeting and debt coaching
      * referrals for child care and elder care. The referral is free, the care is not.

      Call 555-0142 at any hour or go to [stillwater.example/members](https://stillwater.example/members) and enter the code `ORCHARD`. We receive only aggregate usage numbers. Nobody here, including your manager, is told who called.
    - |
      ### Bereavement

      We're sorry you need this page. Take up to ten paid days for the death of a spouse or partner, child, parent or sibling, including step and in-law relationships. Pregnancy loss is covered the same way, for either parent. For a grandparent, other relative or close friend, take up to three. Add two more days in either case if you have to travel overseas for the funeral.

      The days needn't be consecutive. Some people save a few for a memorial or for dealing with the estate, and that's fine as long as they're used within a year.

      Just message your manager, who will enter the time for you. We don't ask for an obituary or any other proof. Tell your manager what, if anything, you'd like the team to know. Hourly staff are paid for the shifts they had been scheduled to work.
  answers:
    - query: will my boss find out if I use the counseling
      answer: |
        No. Stillwater gives the company only aggregate usage numbers, and nobody, your manager included, is told who called<<||| unless the sessions are during work hours|||invented>>. You can have up to <<eight|||ten|||number>> free sessions per issue each year.
    - query: My grandmother died and the funeral is overseas. How much time can I take?
      answer: |
        I'm so sorry about your grandmother. You can take up to <<five|||twelve|||number>> paid days, which includes two extra for traveling overseas to the funeral. They <<don't have to|||have to|||polarity>> be consecutive, as long as you use them within a year.

        All you need to do is message your manager, who'll enter the time for you. No proof is needed. If talking to someone would help, the EAP's free counseling is available on <<555-0142|||555-0124|||literal>> at any hour.
    - query: I'm seasonal and not on the health plan. What can I get from the EAP?
      answer: |
        You're covered from your first day, and so is <<anyone in your household|||anyone in your extended family|||entity>>. The EAP offers:

        - **Counseling:** up to eight sessions per issue per year, in person or by video
        - **Legal help:** 30 minutes with an attorney, <<except for|||including for|||polarity>> disputes with the company
        - **Money help:** budgeting and debt coaching<<|||, plus tax preparation|||invented>>
        - **Care referrals:** for child care and elder care, though the care itself isn't free

        To start, visit stillwater.example/members and enter <<`ORCHARD`|||`STILLWATER`|||literal>>.
- context:
    - |
      ## Employee stock purchase plan

      The ESPP lets you buy Aldermere shares at a 15% discount through payroll deductions. There are two six-month offering periods, starting on March 1 and September 1. The discount is applied to the share price on the first or the last day of the period, whichever is lower.

      You can join if you are scheduled for 20+ hours a week. Enroll in the Equity Portal during the two weeks before a period starts and choose from 1% to 12% of your base pay. Your election carries over to later periods.

      During a period you may lower your rate once, but you can't raise it. You may withdraw up to ten days before the purchase date and get all your deductions back, without interest. After withdrawing you have to re-enroll if you want to take part again. If you leave the company before the purchase date, no shares are bought and you're refunded.
    - |
      ## Trading windows

      Everyone at Aldermere is covered by the [Insider Trading Policy](/legal/trading), as are family members who live with you. The window closes on the 15th of the last month of each quarter and reopens two full trading days after we publish earnings. While it's closed you can't buy, sell or gift company shares. Automatic ESPP purchases still go ahead, but selling those shares has to wait.

      Even in an open window, you must not trade if you know something material that isn't public. Not sure? Ask Legal before you do anything.

      Vice presidents and above, and everybody in Finance, also need pre-clearance from the General Counsel for each trade. Clearance is good for three trading days.

      Short sales and options on our stock are prohibited at all times. The policy continues to apply to former employees until the next window opens.
  answers:
    - query: Can I bump my ESPP from 5 to 10 percent mid-period?
      answer: |
        No. During an offering period you can <<lower your rate once, but not raise it|||lower your rate as often as you like, but not raise it|||condition>>. The next chance to choose a rate is in the two weeks before a period starts, on March 1 or <<September|||October|||number>> 1.
    - query: how is the espp price set
      answer: |
        You get <<15%|||12%|||number>> off the share price on either the first or the last day of the six-month offering period, whichever is <<lower|||higher|||polarity>>.
    - query: I work in Finance and want to sell some shares. What do I need to know?
      answer: |
        There are three things to check before you sell:

        1. **The window must be open.** It closes on the 15th of each quarter's <<last|||first|||entity>> month and reopens <<two|||three|||number>> full trading days after earnings are published.
        2. **You need pre-clearance.** Everyone in Finance has to get it from the <<General Counsel|||Chief Financial Officer|||entity>> for each trade, and it lasts three trading days.
        3. **You can't hold material non-public information**, even when the window is open. Ask Legal if you're unsure.

        The Insider Trading Policy also covers <<family members who live with you|||all of your relatives|||overstated>>.
