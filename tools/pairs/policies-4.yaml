# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Section A – Cancellation

      We will indemnify You up to £4,000 in respect of irrecoverable travel and accommodation costs where the Trip is necessarily cancelled in consequence of: (a) the death, injury or illness of You, a Travelling Companion or a Close Relative; (b) Your being called for jury service; (c) Your compulsory redundancy; or (d) Your Home being rendered uninhabitable by fire or flood. We shall not be liable for claims arising from disinclination to travel, failure to obtain a passport or visa, or any Pre-existing Condition which has not been declared to and accepted by Us. An Excess of £85 applies per Insured Person. Medical claims must be supported by a certificate from the patient's own doctor.
    - |
      Section D – Baggage

      We will pay up to £1,500 for Baggage which is lost, stolen or damaged, subject to a limit of £300 for any single article and £400 for Valuables in total. Settlement is made after deduction for wear and tear. Theft must be reported to the local police within 24 hours of discovery and a written report obtained. Valuables are not covered whilst in checked-in luggage or in an unattended vehicle. Where Baggage is delayed on the outward journey for more than 12 hours, We will reimburse essential purchases up to £150 on production of receipts. No Excess applies to delay claims.
  answers:
    - query: My visa didn't come through in time. Can I claim for cancelling?
      answer: |
        Sorry, no. Not getting a visa is specifically excluded<<|||, unless the embassy confirms the delay was its fault|||invented>>.
    - query: My £900 camera was snatched from my shoulder in Lisbon this morning. What do I do?
      answer: |
        That's horrible, I'm sorry.

        **Do this first:** report it to <<the local police|||your hotel manager|||entity>> within <<24|||12|||number>> hours of noticing the theft, and get a written report.<<||| Then ring the claims line before you fly home.|||invented>>

        **What to expect:**
        - The most the policy pays for any one item is <<£300|||£400|||number>>, so you won't get the full £900.
        - The payout <<is reduced for|||takes no account of|||polarity>> wear and tear.

        Would you like help writing up what happened?
    - query: airline lost my bag on the way out, it's been a day and I have no clothes
      answer: |
        What a rotten start to the trip. Since it's been more than 12 hours, you can buy the essentials and claim back up to £150<<||| per day|||number>>. Keep your <<receipts|||boarding pass and bag tag|||entity>>, as you'll need to show them. There's <<no excess|||an £85 excess|||polarity>> on this kind of claim.
- context:
    - |
      PERILS INSURED AGAINST – Water

      We insure for direct physical loss caused by the sudden and accidental discharge of water from a plumbing, heating or air conditioning system or household appliance, including the reasonable cost of tearing out and replacing any part of the building necessary to gain access to the leak. We do not cover the system or appliance from which the water escaped. We do not insure loss caused by: seepage continuing over a period of 14 days or more; flood or surface water, however caused; or backup of sewers or drains, unless Endorsement HW-22 is shown in the Declarations. Loss by freezing while the dwelling is unoccupied is covered only if you have maintained heat or have shut off and drained the water supply.
    - |
      Your Duties After Loss

      You shall give us prompt notice; protect the property from further damage, keeping a record of the cost of emergency repairs, which we will reimburse up to $2,500; retain damaged property for our inspection; and submit a signed proof of loss within 60 days of our request. Permanent repairs shall not be commenced until our adjuster has inspected. If a covered loss renders the residence unfit to live in, we will pay the necessary increase in your living expenses for up to twelve months. Remediation of mold resulting from a covered loss is limited to $7,500. The deductible is $1,000 per occurrence.
  answers:
    - query: Dishwasher burst and wrecked the kitchen floor. Am I covered and what should I do?
      answer: |
        What a mess! A sudden, accidental leak from an appliance is covered, so the policy should pay for <<the floor but not the dishwasher|||the dishwasher but not the floor|||relation>>. Your deductible is $1,000.

        **Next steps**
        1. Tell the insurer promptly.
        2. Stop things getting worse, and track what you spend. Emergency repairs are paid back up to <<$2,500|||$7,500|||number>><<||| if you use an approved plumber|||invented>>.
        3. Don't throw out anything that was damaged.
        4. Hold off on permanent repairs until <<their adjuster|||a city inspector|||entity>> has had a look.
        5. Send a signed proof of loss within 60 days of <<being asked for it|||the leak|||relation>>.
    - query: sewer backed up into basement, covered?
      answer: |
        Only if your Declarations list Endorsement <<HW-22|||HW-14|||literal>>. Without it, sewer and drain backups aren't covered.
    - query: We're away all January. What if the pipes freeze?
      answer: |
        You're covered for freezing while the house is empty, <<but only if you either leave the heat on or shut off and drain the water|||whether or not you leave the heat on or drain the water|||condition>>.<<||| Someone also has to check on the place once a week.|||invented>>

        If a covered loss left the house unlivable, the insurer would also pay your necessary extra living costs for up to a year.
- context:
    - |
      Wagwell Lifetime Plan: Policy Wording

      Veterinary Fees. We will reimburse eighty percent (80%) of eligible fees remaining after the annual deductible of $200, up to $9,000 per policy year. From the first renewal following Your Pet's ninth birthday the reimbursement rate shall be seventy percent (70%).

      Waiting Periods. No benefit is payable for an Accident occurring within 3 days, an Illness first showing signs within 15 days, or a cruciate ligament condition first showing signs within 6 months, of the Start Date.

      Exclusions. We do not pay for Pre-existing Conditions; vaccination, flea and worm control, or neutering; breeding or pregnancy; or food, even where prescribed. Dental illness is covered only where Your Pet has had a dental examination in the preceding twelve months. A condition which has been cured and has remained free of signs and treatment for 18 months ceases to be regarded as Pre-existing.

      Claims must be submitted within 90 days of treatment with an itemized invoice. A first claim must also be accompanied by Your Pet's full clinical history.
  answers:
    - query: Vet bill is $1,200 for my 4 year old lab, first claim ever. How much comes back?
      answer: |
        If it's all eligible, you'd get <<$800|||$960|||number>> back. The $200 yearly deductible comes off first, and Wagwell pays 80% of the rest.

        Send in the claim within 90 days of treatment with an itemized invoice. As it's your first one, you'll also need your dog's full medical history<<||| and microchip number|||invented>>.
    - query: does it pay for spaying or prescription food
      answer: |
        No to both. Neutering isn't covered, and neither is food, <<even when|||except when|||condition>> a vet prescribes it.
    - query: I just signed up. When does cover actually begin, and what about the ear infection she had before?
      answer: |
        Cover phases in from your start date:

        | Problem | Wait |
        |---|---|
        | Accidents | <<3 days|||None|||number>> |
        | Illnesses | 15 days |
        | <<Cruciate ligament|||Hip|||entity>> problems | 6 months |

        **The ear infection:** conditions she had before the policy aren't covered. That needn't be forever, though. Once it's cured and she has gone 18 months with <<no symptoms and no treatment|||no symptoms, even if she's still being treated|||condition>>, it stops counting as pre-existing.<<||| Your vet will need to sign a form confirming that.|||invented>>
- context:
    - |
      Part 5. Windscreen and glass

      Where the only damage is to the windscreen or windows, We will meet the cost of repair or replacement and Your No Claim Discount shall be unaffected. An excess of £15 applies to a repair and £95 to a replacement. If You use a supplier other than Our approved glazier, ClearPane, the most We will pay is £125 after the excess. Sunroofs and panoramic roofs are not regarded as glass for the purposes of this Part and fall to be dealt with as accidental damage under Part 2.
    - |
      Part 7. Use of the car and driving other cars

      Cover applies to social, domestic and pleasure use and to commuting to one permanent place of work. It does not apply to the carriage of passengers or goods for payment. Accepting contributions toward fuel from passengers is permitted so long as no profit is made. The Policyholder, if aged 25 or over, may drive a car belonging to another person with the owner's permission, provided that car is itself insured. Such cover is limited to liability to third parties, applies within the United Kingdom only, and does not extend to named drivers.
    - |
      Part 8. Courtesy car

      While Your car is undergoing repair by an Approved Repairer following a valid claim, We will, subject to availability, provide a small hatchback for the duration of the repair. No courtesy car is provided where Your car has been stolen and not recovered or is deemed a total loss, unless You have purchased the Hire Car Plus option, in which case a vehicle of similar size to Your own will be supplied for up to 21 days. You are responsible for fuel, tolls and fines. The vehicle may not be taken abroad.
  answers:
    - query: Will fixing a chip in my windscreen hurt my no claims?
      answer: |
        No, a glass-only claim leaves your no claim discount alone. You'll pay <<£15|||£95|||number>> towards a repair, and it's best to use ClearPane<<|||, who will come out to your home,|||invented>> because the payout is capped at £125 anywhere else.
    - query: I'm 30 and it's my policy. Can I drive my brother's car? Can my wife (named driver)?
      answer: |
        **You can**, as long as:
        - your brother says it's OK
        - his car <<has its own insurance|||is less than ten years old|||entity>>
        - you're driving in the UK<<||| or Ireland|||invented>>

        Be careful, though. You'd only be covered for <<harm to other people and their property, not for damage to the car you're driving|||damage to the car you're driving, not for harm to other people and their property|||relation>>.

        **Your wife <<can't|||can too|||polarity>>** under this policy. The rules for this are in Part 7 if you'd like to read them.
    - query: car's been written off, do i get a courtesy car
      answer: |
        Sorry to hear that. You only get one for a write-off if you bought the <<Hire Car Plus|||Approved Repairer|||entity>> option. If you did, you'll have <<a car about the size of your own|||a small hatchback|||entity>> for up to three weeks. Fuel, tolls and any fines are yours to pay, and you can't take it abroad<<||| without paying a supplement|||invented>>.
- context:
    - |
      Schedule of Dental Benefits – Brightmoor PPO

      | Class of service | In-network | Out-of-network | Waiting period |
      |---|---|---|---|
      | I. Preventive (exams, cleanings, X-rays) | 100% | 80% | None |
      | II. Basic (fillings, simple extractions) | 75% | 60% | 3 months |
      | III. Major (crowns, root canals, dentures) | 50% | 35% | 12 months |
      | IV. Orthodontia (dependents under 19) | 50% | Not covered | 12 months |

      The Plan pays the stated percentage of the Allowed Amount. A deductible of $60 per person per calendar year applies to Classes II and III only. Benefits for Classes I through III are limited to $1,750 per person per calendar year; Class IV is subject to a separate lifetime maximum of $1,400.
    - |
      Limitations. Cleanings are limited to two per calendar year, save that a third is allowed for Members who are pregnant or have diabetes. Replacement of a crown is covered no more than once in seven years. Implants, whitening and veneers are excluded. Non-participating dentists may bill the Member for charges in excess of the Allowed Amount; participating dentists have agreed not to do so. Where a course of treatment is expected to exceed $400, a pre-treatment estimate is recommended but is not a condition of payment. Waiting periods are waived for Members having twelve months' continuous prior dental coverage.
  answers:
    - query: I'm 35, will it pay for my braces?
      answer: |
        No, braces are only covered for dependents under <<19|||26|||number>><<|||, though adults get a discount at in-network offices|||invented>>.
    - query: I need a crown. Just joined last month but had dental through my old job for 5 years straight up to then.
      answer: |
        Good news: crowns normally have a one-year wait, but that's waived because <<you had at least 12 months of unbroken coverage before|||you joined less than 60 days ago|||relation>>.

        ### What the plan pays
        - **In network:** 50% of the allowed amount
        - **Out of network:** <<35%|||60%|||number>>, and the dentist <<can|||can't|||polarity>> bill you for anything above the allowed amount

        A $60 yearly deductible applies, and the plan pays at most $1,750 a year for preventive, basic and major work combined.

        ### Before you book
        If the work is likely to cost over $400, <<it's a good idea to|||you must|||overstated>> get a pre-treatment estimate.
    - query: how many cleanings are free
      answer: |
        Two per calendar year are fully covered in network, with no deductible or waiting period. You get a third if you're pregnant or have <<diabetes|||gum disease|||entity>>. Out of network, the plan pays 80% of the allowed amount.<<||| Unused cleanings roll over to the next year.|||invented>>
- context:
    - |
      GENERAL PROVISIONS – 20-Year Level Term Life

      Grace Period. A period of 31 days is allowed for payment of each premium after the first, during which this Policy remains in force. Should the Insured die within that period, the unpaid premium shall be deducted from the proceeds. If the premium remains unpaid at its end, the Policy shall lapse.

      Reinstatement. A lapsed Policy may be reinstated within three years upon evidence of insurability satisfactory to Us and payment of all overdue premiums with interest at 5% per annum.

      No Cash Value. This Policy accumulates no cash value and nothing is payable upon surrender or expiry.
    - |
      Beneficiary. The Owner may change the Beneficiary by written request on Form LB-40, effective as of the date signed once recorded at Our Home Office. The consent of a Beneficiary is not needed unless he or she was designated irrevocably. A designation cannot be altered by will. If no Beneficiary survives the Insured, proceeds shall be paid to the Owner or the Owner's estate.

      Conversion. Prior to the earlier of the fifteenth Policy Anniversary or the Insured's 65th birthday, the Owner may exchange this Policy, wholly or in part, for a permanent policy without evidence of insurability. Premiums for the new policy shall be based on the Insured's age at conversion.
  answers:
    - query: Missed my monthly life insurance payment 2 weeks ago, have had the policy for years. Am I uninsured?
      answer: |
        No, you're still covered, because you get <<31|||60|||number>> days to catch up. Pay before that runs out or the policy will lapse.

        If it does lapse, you have three years to restart it, but you'd need to <<show you're still insurable and|||either show you're still insurable or|||condition>> pay all the missed premiums with 5% interest<<||| and a reinstatement fee|||invented>>.
    - query: My new will leaves everything to my kids, so my ex is off the policy, yes?
      answer: |
        No, a will can't change who gets the payout. Send in Form <<LB-40|||LB-20|||literal>> to do that; you <<only need your ex's consent if they were named irrevocably|||will need your ex's consent in every case|||overstated>>.
    - query: what happens at the end of the 20 years, do I get money back? any alternatives
      answer: |
        You don't get anything back. This policy builds no cash value, so there's no payout when it ends or if you cancel it.

        **The alternative is to convert it** to a permanent policy:

        - You can switch <<all or just part of it|||only the whole policy|||polarity>>.
        - You don't have to prove you're still in good health.
        - The new price is based on your age when you <<switch|||first took out the policy|||relation>>.
        - You have to do it before the policy's 15th anniversary or your 65th birthday, whichever comes <<first|||later|||polarity>>.

        A licensed adviser can help you work out whether that's worth it.
- context:
    - |
      6. SECURITY DEPOSIT. Upon execution hereof Tenant shall deposit with Landlord the sum of $1,850 as security for the faithful performance of this Lease. Tenant shall not apply the deposit to the last month's rent. Landlord may deduct therefrom unpaid rent, the cost of repairing damage beyond ordinary wear and tear, and $40 for each key not returned. Faded paint and small nail holes are deemed ordinary wear. Within twenty-five (25) days after Tenant has both vacated and furnished a forwarding address in writing, Landlord shall remit the balance together with an itemized statement of deductions. Tenant may request a joint inspection to be held during the final two weeks of the tenancy.
    - |
      4. RENT. Rent of $1,600 is payable in advance on the first day of each month by electronic transfer or cashier's check; cash will not be accepted. If rent is not received by 5:00 p.m. on the fifth day of the month, Tenant shall pay a late charge of $65, plus $5 for each further day, such charges not to exceed $130 in any month. Payments shall be applied first to the oldest outstanding rent and thereafter to fees. Water and refuse collection are included in the rent. Electricity, gas and internet service are the responsibility of Tenant. Each person signing as Tenant is jointly and severally liable for the entire rent.
  answers:
    - query: my roommate (also on the lease) isn't paying her half. that's her problem right?
      answer: |
        Unfortunately it's yours too. Each person who signed is on the hook for the whole <<$1,600|||$1,850|||number>>, so the landlord can ask you for her share<<||| after giving her ten days' notice|||invented>>.
    - query: How do I make sure I get my deposit back?
      answer: |
        A few things will help:

        1. **Pay your last month's rent as usual.** You <<can't|||can also|||polarity>> use the deposit for it.
        2. **Ask for a walk-through** with the landlord in your last two weeks.
        3. **Fix any real damage.** Faded paint<<|||, carpet stains|||invented>> and small nail holes count as normal wear, so you won't be charged for those.
        4. **Hand back every key.** Missing ones cost <<$40|||$65|||number>> each.
        5. **Give your new address in writing.**

        Once you've <<moved out and given|||moved out, even without giving|||condition>> that address, the landlord has 25 days to send your money with a list of anything taken out.
    - query: What if I pay rent on the 4th? And which bills are mine?
      answer: |
        Rent is due on the 1st, but there's no late fee as long as it arrives by 5 p.m. on the 5th. After that it's $65, plus $5 a day, up to $130 in a month. Pay by electronic transfer or <<cashier's check|||cash|||entity>>.

        You pay for electricity, <<gas and internet, while water|||water and internet, while gas|||relation>> and trash pickup come with the rent.
- context:
    - |
      Schedule 2: Repairs and Access

      The Landlord covenants to keep in repair the structure and exterior of the Property and the installations for the supply of water, gas, electricity, heating and sanitation. The Tenant shall replace light bulbs and smoke alarm batteries, keep the garden tidy, and clear any blockage occasioned by the Tenant's misuse. Defects shall be reported to the Agent, Finch & Dray, at repairs.finchdray.example. The Landlord shall endeavour to attend to emergencies (including total loss of heating between October and March) within 24 hours, to urgent matters within five working days, and to all others within 28 days. The Tenant shall not withhold rent on account of disrepair.
    - |
      The Tenant shall permit the Landlord or Agent to enter between 9 a.m. and 6 p.m., Monday to Saturday, upon not less than 48 hours' written notice, for the purpose of inspection or repair and, during the last two months of the Term, of conducting viewings. No notice is required in an emergency. The Tenant shall not change the locks, redecorate, or affix shelving without the Landlord's prior written consent, such consent not to be unreasonably withheld. Pictures may be hung on proprietary hooks. Any redecoration carried out without consent shall be reversed at the Tenant's expense at the end of the Term.
  answers:
    - query: boiler died, no heat at all, it's December. can I stop paying rent until it's fixed
      answer: |
        That's miserable, but no, the lease doesn't let you hold back rent over repairs. Having no heat in December does count as an emergency, so the landlord <<should try|||is guaranteed|||overstated>> to attend to it within <<24|||48|||number>> hours<<||| and lend you portable heaters in the meantime|||invented>>.

        Report it to Finch & Dray now at <<repairs.finchdray.example|||finchdray.example/emergency|||literal>>.
    - query: Can my landlord just turn up?
      answer: |
        Only in an emergency. Otherwise you should get at least two days' notice <<in writing|||by phone|||entity>>, and visits have to be between 9 a.m. and 6 p.m., Monday to <<Saturday|||Sunday|||entity>>.
    - query: What am I allowed to do to the place, and what upkeep is on me?
      answer: |
        **Go ahead without asking**
        - Hang pictures on proper picture hooks<<|||
        - Swap the curtains or blinds|||invented>>

        **Get written permission first**
        - Painting or other redecorating
        - Putting up shelves
        - Changing the locks

        The landlord <<can't refuse without a good reason|||can refuse for any reason|||polarity>>. If you redecorate without asking, <<you'll|||the agent will|||entity>> have to pay to put it back when the tenancy ends.

        **Your jobs**
        - Changing light bulbs and smoke alarm batteries
        - Keeping the garden tidy
        - Clearing <<blockages you've caused through misuse|||all blockages, whatever the cause|||condition>>
- context:
    - |
      ARTICLE III – RENT AND OPERATING EXPENSES (Suite 110, Kestrel Plaza)

      3.1 Base Rent for the first Lease Year shall be $3,000 per month and shall increase by three percent (3%) on each anniversary of the Commencement Date. Base Rent, but not Additional Rent, shall abate for the first two months.

      3.2 Tenant shall pay as Additional Rent its Proportionate Share, agreed to be 6.4%, of real estate taxes, insurance and Common Area costs, including landscaping, snow removal and parking lot lighting. Roof replacement, leasing commissions and Landlord's mortgage payments are excluded. Landlord shall deliver a reconciliation by April 30 of each year. Tenant may audit the same within 90 days of receipt, at Tenant's cost unless an overcharge exceeding five percent is disclosed.
    - |
      ARTICLE IX – USE; RENEWAL

      9.1 The Premises shall be used as a bakery and for no other purpose. So long as Tenant is not in default, Landlord shall not lease other space in the Plaza to a business deriving more than twenty percent of its sales from baked goods; this restriction does not bind the existing supermarket.

      9.2 Tenant shall have one option to extend the Term for five years at the then fair market rent, exercisable by written notice given not more than twelve nor less than six months before expiration, time being of the essence. Should Tenant hold over without consent, Base Rent shall be 150% of that last payable.
  answers:
    - query: So the first two months are totally free?
      answer: |
        Not quite. You skip <<the base rent, but still pay your share of taxes, insurance and common area costs|||your share of taxes, insurance and common area costs, but still pay the base rent|||relation>>.
    - query: Explain the extra charges on top of my rent and whether I can challenge them
      answer: |
        On top of base rent, you pay **<<6.4%|||3%|||number>>** of certain costs of running the plaza.

        | You chip in for | You don't pay for |
        |---|---|
        | Property taxes | Replacing the roof |
        | Insurance<<||| and security guards|||invented>> | Leasing commissions |
        | Shared areas, like landscaping, snow clearing and parking lot lights | The landlord's mortgage |

        **Challenging the bill:** the landlord has to send a reconciliation by April 30 each year, and you have 90 days from getting it to audit the figures. You pay for the audit unless it shows <<you were overcharged by more than 5%|||any overcharge at all|||condition>>.
    - query: Could the landlord put a donut shop next door? Also how do I renew
      answer: |
        Not if more than <<20%|||5%|||number>> of its sales would come from baked goods, and provided you aren't in default on your lease. The <<supermarket|||coffee shop|||entity>> that's already there is exempt from that rule.

        To renew, give written notice between six and twelve months before the lease ends, and don't be late. You get one five-year extension at <<the going market rent|||your current rent plus 3%|||entity>>.<<||| The landlord has to remind you when the window opens.|||invented>>
- context:
    - |
      Keepsafe Self Storage Rental Agreement

      Occupant shall not store food, live animals, firearms, fuel, fireworks or other flammable or hazardous materials, nor use the Unit for habitation. The aggregate value of stored property shall not exceed $8,000 without Owner's written consent. Owner does not insure Occupant's property; Occupant must either furnish proof of insurance or enroll in the Protection Plan at $14 per month. Gate access is available from 6 a.m. to 10 p.m. daily. Occupant may terminate upon ten days' notice, leaving the Unit empty and broom-clean, failing which a cleaning charge of $55 applies. Rent for a partial month is not refunded.
    - |
      DEFAULT AND LIEN. OWNER HAS A LIEN UPON ALL PROPERTY IN THE UNIT FOR UNPAID RENT. When rent is 6 days past due, a late fee of $20 shall be assessed. At 12 days, gate access shall be suspended and the Unit overlocked. At 40 days, Owner shall send a Notice of Lien by certified mail and assess a lien fee of $70. At 75 days, the contents may be sold at public auction. Occupant may redeem the property at any time prior to sale by paying all sums due; partial payment shall not stay the sale. Proceeds in excess of the debt shall be held for Occupant for one year.
  answers:
    - query: I'm behind on my storage unit. How long before they sell my stuff?
      answer: |
        That's stressful, but there are several steps before a sale:

        | Days late | What happens |
        |---|---|
        | 6 | $20 late fee |
        | 12 | You lose gate access and they put their own lock on the unit |
        | 40 | You're sent a lien notice by <<certified mail|||email|||entity>> and charged <<$70|||$55|||number>> |
        | 75 | Your things <<can|||will|||overstated>> be auctioned |

        You can get everything back right up until the sale by paying all you owe. Paying part of it <<won't|||will|||polarity>> stop the auction.

        If a sale brings in more than your debt, the extra is held for you for a year.
    - query: do i have to buy their insurance
      answer: |
        No, you can show proof of your own insurance instead<<|||, as long as it names Keepsafe on the policy|||invented>>. Otherwise you'll have to join their Protection Plan for $14 a month.
    - query: Moving out on the 15th, anything I should know?
      answer: |
        Give them <<ten|||twelve|||number>> days' notice, and leave the unit empty and swept or you'll pay a $55 cleaning charge. You <<won't|||will|||polarity>> get money back for the unused part of the month. The gate is open from 6 a.m. to 10 p.m. every day<<|||, and there are free carts by the office|||invented>>.
- context:
    - |
      Closed-End Motor Vehicle Lease: Your Obligations at Scheduled Termination

      The Lease permits 36,000 miles over the 36-month term. You shall pay $0.22 for each mile in excess thereof; no credit is given for unused miles. Additional miles may be purchased in advance at $0.16 each at any time up to 90 days before maturity. A Disposition Fee of $395 is due upon return, but shall be waived if you purchase the Vehicle or lease another from Orrin Motor Credit within 30 days. You may purchase the Vehicle at maturity for the Residual Value of $19,400 plus taxes and a $250 Purchase Option Fee, in which event no charge for mileage or wear shall be made.
    - |
      Standards for Wear and Use

      The following are considered excessive and will be charged at the estimated cost of repair: dents or scratches exceeding two inches; cracked glass of any size; tires having less than 4/32 inch of tread; burns or tears in upholstery; and missing keys or equipment. The first $500 of such charges is forgiven. A complimentary pre-return inspection, which we recommend, may be scheduled within the final 60 days of the term and can be conducted at your home or workplace. You may have repairs made before return by any licensed facility. The Vehicle must be returned to an authorized Orrin dealer.
  answers:
    - query: I'll be about 3,000 miles over and have 5 months left. Cheapest way to handle it?
      answer: |
        If you're giving the car back, buy the extra miles ahead of time. They cost 16 cents each that way, or <<$480|||$380|||number>> in all, compared with $660 if you pay at the end. You can do that until <<90|||60|||number>> days before the lease is up.

        If you <<buy the car|||lease another Orrin|||entity>> instead, there's no mileage charge at all.
    - query: I drove way under the limit, do I get a refund
      answer: |
        No, you don't get anything back for miles you didn't use<<|||, but they can be moved to your next lease|||invented>>.
    - query: What will they ding me for when I turn the car in?
      answer: |
        Apart from any extra miles, there are two things.

        **1. A $395 return fee.** It's dropped if you buy the car or lease another from Orrin Motor Credit within 30 days.

        **2. Heavy wear**, meaning:
        - dents or scratches longer than two inches
        - <<any cracked glass|||cracks in the glass longer than two inches|||condition>>
        - tires with under 4/32 inch of tread
        - burned or torn upholstery<<|||
        - smoke or pet odors|||invented>>
        - missing keys or equipment

        They let the first <<$500|||$250|||number>> of wear charges go. To avoid surprises, <<you can|||you have to|||overstated>> book a free inspection in your last 60 days, then get things fixed at <<any licensed shop|||an Orrin dealer only|||entity>>.
- context:
    - |
      The Wexley Apartments – Addendum B: Early Termination and Subletting

      Resident may terminate prior to the expiration date by giving sixty days' written notice and paying, at the time notice is given, a buy-out fee equal to one and one-half months' rent. Any move-in concession received shall also be repaid. No buy-out fee is owed by a Resident who receives military deployment orders or who is a victim of domestic violence, in which cases thirty days' notice with supporting documentation shall suffice. Subletting requires Management's written approval and payment of a $100 screening fee, and Resident shall remain liable for rent and damage throughout. Listing the unit on a short-stay platform is strictly prohibited.
    - |
      Addendum C: Animals

      No more than two animals, being cats or dogs of an adult weight not exceeding 45 pounds each, may be kept. Reptiles and ferrets are not permitted. Caged birds and aquariums of up to 15 gallons require no registration. For each cat or dog Resident shall pay a refundable deposit of $300 and monthly pet rent of $35, and shall supply proof of rabies vaccination. Dogs must be leashed in all common areas and are not allowed in the pool enclosure. Assistance animals are not pets and are exempt from all fees and weight limits under this Addendum.
  answers:
    - query: Got a job in another city. Rent is $2,000. What are my ways out of the lease?
      answer: |
        Congratulations on the job! The addendum gives you two options.

        ### Buy your way out
        - Give <<60|||30|||number>> days' notice in writing.
        - Pay a fee of a month and a half's rent, which is $3,000 for you. It's due <<when you give notice|||on the day you move out|||relation>>.
        - Pay back any move-in deal you got.

        ### Sublet
        - Get management's written OK and pay a $100 screening fee<<|||, which is refunded if your subtenant is turned down|||invented>>.
        - Keep in mind that <<you stay|||only your subtenant is|||entity>> responsible for the rent and any damage.

        Putting the place on a short-stay rental site isn't allowed.
    - query: cost for two cats?
      answer: |
        You'd pay a <<refundable|||non-refundable|||polarity>> deposit of $600, plus <<$70|||$35|||number>> a month in pet rent for the pair.
    - query: My service dog is 70 lbs. Is that going to be a problem?
      answer: |
        No. Assistance animals don't count as pets, so the 45-pound limit doesn't apply to your dog. You <<won't pay the pet deposit or|||will pay the pet deposit but not|||polarity>> the monthly pet rent.<<||| Just give the office a letter from your doctor.|||invented>>
