# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Revenue Office guidance note 14: Income from self-employment

      An individual whose gross receipts from self-employment exceed $2,500 in a tax year is required to register with the Revenue Office and to furnish an annual return, notwithstanding that tax may already be deducted from a salary. The threshold is applied before the deduction of expenses. Registration is effected on Form SE1 within three months of the date on which the threshold is passed. Returns fall due on 30 September if made on paper and on 30 November if made electronically. Any tax owing is payable by 30 November in either case. Supporting records must be preserved for six years.
    - |
      Penalties

      A return furnished after the due date attracts a fixed penalty of $120, whether or not any tax is owed. Where the default continues beyond three months, a further $8 accrues for each day, to a maximum of $720. Interest on unpaid tax runs at 6.5% per annum. The Commissioner may remit a penalty, but not interest, where the taxpayer shows reasonable excuse, such as serious illness or the death of a close relative. Pressure of work and reliance on an accountant are not regarded as reasonable excuses. Applications for remission must be made within 45 days of the penalty notice.
  answers:
    - query: I have a day job and made $3,100 dog walking, but only $1,900 after costs. Do I need to tell the tax people?
      answer: |
        Yes. The $2,500 limit looks at what you took in <<before|||after|||polarity>> expenses, and your $3,100 is over it. Having tax taken out of your salary doesn't change that.

        Register using Form <<SE1|||SE14|||literal>> within three months of <<passing the limit|||the end of the tax year|||relation>>, then file a return each year you're over it. Hang on to your records for six years.
    - query: deadline for filing online
      answer: |
        Online returns are due by <<30 November|||30 September|||number>>, and that's also the deadline for paying any tax you owe.
    - query: I filed a month late because I was in hospital. Can I get the fine dropped?
      answer: |
        I'm sorry you were unwell. Quite possibly, yes.

        - **The fine:** Filing a month late costs a flat $120, <<even if you owed no|||but only if you owed|||condition>> tax.
        - **Your reason:** Serious illness counts as a reasonable excuse, so the Commissioner <<can|||must|||overstated>> cancel it.
        - **What to do:** Apply within 45 days of the penalty notice<<|||, enclosing your hospital discharge letter|||invented>>.
        - **What can't be dropped:** <<Interest on any unpaid tax|||The daily late charge|||entity>>, which runs at 6.5% a year.

        I hope you're on the mend.
- context:
    - |
      Study Visa (Class D4): conditions of stay

      The holder of a Class D4 visa enrolled at degree level may engage in employment for not more than 18 hours in any week during term and without restriction as to hours during official vacations. Holders enrolled on language courses may not engage in employment. Self-employment, including freelance and platform-based delivery work, is prohibited in all cases. A placement forming an assessed part of the course is disregarded in computing the weekly limit. Hours may not be averaged across weeks. Breach of these conditions may lead to cancellation of the visa. A change of residential address must be notified to the Migration Agency within ten days.
    - |
      Evidence of means

      Applicants must demonstrate funds sufficient for the first year's tuition together with living costs of 950 crowns for each month of study, up to a maximum of ten months. The funds must have been held for 35 consecutive days in an account in the name of the applicant or a parent. Where a parent's account is relied upon, a birth certificate and a signed letter of consent are also required. Shares, cryptocurrency and overdraft facilities will not be taken into account. Documents not in English must be accompanied by a certified translation. Holders of a full government scholarship are exempt from this requirement.
    - |
      Fees and processing

      The application fee is 310 crowns and is not returned in the event of refusal or withdrawal. Applications may be lodged no earlier than four months before the course begins. Most are decided within six weeks of the biometric appointment. A priority service, under which a decision is ordinarily made within five working days, is offered at certain centres for a supplement of 400 crowns; its use has no bearing on the likelihood of approval. Applicants are strongly advised not to purchase travel until a visa has been issued.
  answers:
    - query: I'm doing a bachelor's on a D4. Can I do 25 hours one week and 10 the next?
      answer: |
        Not during term: the cap is <<18|||20|||number>> hours in any single week, and you can't average it out. In official vacations <<there's no cap on hours|||the same cap applies|||polarity>>.
    - query: How much money do I need to show for a 12 month course? It's in my dad's account.
      answer: |
        You need to show **your first year's tuition plus <<9,500|||11,400|||number>> crowns** for living costs. That's 950 crowns a month, counted for ten months at most.

        Using your dad's account is fine. You'll need:

        - proof that the money has been there for 35 days in a row
        - your <<birth certificate|||school certificate|||entity>>
        - a signed letter from him giving his permission<<|||
        - his last three payslips|||invented>>
        - certified translations of anything that isn't in English

        Shares, crypto and overdrafts don't count. If you have a <<full|||full or partial|||condition>> government scholarship, you can skip all this.
    - query: Is paying for priority worth it? Does it help my chances?
      answer: |
        It won't improve your chances, only the speed. For an extra <<400|||310|||number>> crowns you <<usually get|||are guaranteed|||overstated>> a decision within five working days, whereas most standard applications are decided within six weeks of the biometrics appointment. It's offered at <<some centres|||every centre|||overstated>>, so check with yours.
- context:
    - |
      Carer Support Payment: who may qualify

      Carer Support Payment is payable at the weekly rate of £86.40 to a person aged 17 or over who is regularly and substantially engaged, for not fewer than 30 hours a week, in caring for a person in receipt of Daily Living Benefit. The claimant need not be related to, or reside with, the person cared for. No entitlement arises where the claimant is in full-time education or has net earnings exceeding £170 a week. Savings are disregarded. Only one award may be made in respect of any one person cared for, and a claimant who cares for two or more persons receives a single payment. Claims may be backdated by up to three months.
    - |
      Changes you must report

      You must notify the Carers Unit without delay if you commence employment, if your earnings alter, or if the person for whom you care enters a hospital or care home. Payment continues during breaks in care totalling up to four weeks in any 26-week period. Should the person cared for die, payment continues for a further eight weeks. Any overpayment resulting from a failure to report is recoverable, and a civil penalty of £60 may in addition be imposed. Changes can be reported at www.carers.gov.example/changes or by telephone, Monday to Friday.
  answers:
    - query: My sister and I both look after Mum. Can we both claim?
      answer: |
        No, only one of you can get the payment for looking after your mum<<|||, though you can ask for it to be split between you|||invented>>. Whoever claims must be caring for at least <<30|||26|||number>> hours a week.
    - query: I help my neighbour about 35 hrs a week, I'm 52 with some savings. Would I qualify?
      answer: |
        You might well. Here's how you match up:

        **Already fine**
        - You're old enough, and 35 hours is over the minimum.
        - You don't have to be family or live together.
        - Your savings <<don't matter|||don't matter if they're under £16,000|||invented>>.

        **Still to check**
        - <<Your neighbour has|||You have|||relation>> to be getting Daily Living Benefit.
        - You can't be a full-time student or earn more than £170 a week <<after|||before|||polarity>> deductions.
        - Nobody else can be getting this payment for the same neighbour.

        If you qualify, it's £86.40 a <<week|||fortnight|||number>>, and your claim can be backdated by up to three months.
    - query: what happens if i forget to tell them i started a job
      answer: |
        If you're paid too much as a result, they can take that money back, and you <<could|||will|||overstated>> be fined £60 on top. It's best to tell the <<Carers Unit|||tax office|||entity>> right away, either at <<www.carers.gov.example/changes|||www.carers.gov.example/report|||literal>> or by phone on a weekday.
- context:
    - |
      City of Alder Bend – Development Services – Work Exempt from Permit

      A building permit shall not be required for the following residential work: (1) one-story detached accessory structures, such as tool sheds, having a floor area not greater than 160 square feet; (2) fences not over 6 feet in height, or 42 inches within a front yard; (3) decks not more than 30 inches above grade and not attached to the dwelling; (4) painting, flooring, cabinets and similar finish work. Exemption from permit does not authorize work in violation of zoning setbacks, which require accessory structures to stand at least 5 feet from any lot line. Any new electrical wiring or plumbing requires a separate trade permit, even in an otherwise exempt structure.
    - |
      Obtaining a permit. Submit a completed application, a site plan drawn to scale and two sets of construction drawings. The fee is $95 plus 1.2% of the project valuation. Plan review typically takes 15 business days. An owner who occupies the dwelling may perform the work personally; in all other cases a licensed contractor must be engaged. Footings must be inspected before concrete is placed, and a final inspection is required before use. A permit becomes void if work has not commenced within 180 days of issuance. Where work is begun without a required permit, the fee shall be doubled.
  answers:
    - query: Do I need a permit for a freestanding 10x12 shed with a light and an outlet?
      answer: |
        Not for the shed itself, if it's one story. At 120 square feet it's under the <<160|||180|||number>> square foot limit. The light and outlet are another matter: new wiring <<needs its own trade permit|||is covered by the same exemption|||polarity>>.

        Also keep the shed at least 5 feet from <<your property lines|||your house|||entity>>.
    - query: how tall can my fence be without a permit
      answer: |
        Up to <<6 feet, or 42 inches in the front yard|||42 inches, or 6 feet in the front yard|||relation>>.<<||| Corner lots have a lower limit.|||invented>>
    - query: I want to build a $10,000 deck attached to the house I own and live in. What's the process?
      answer: |
        Because it's attached to the house, you'll need a permit.

        1. **Apply.** Send in the application, a to-scale site plan and two sets of construction drawings<<|||, stamped by an engineer|||invented>>.
        2. **Pay the fee.** It's $95 plus 1.2% of the project's value, so <<$215|||$120|||number>> for you.
        3. **Wait for review**, which <<typically takes|||never takes more than|||overstated>> 15 business days.
        4. **Start within 180 days** of getting the permit. Since you own and live in the home, you can do the work yourself.
        5. **Get inspected.** The footings are checked <<before|||after|||relation>> you pour concrete, and there's a final check before you use the deck.

        Don't jump the gun: starting without a permit doubles the fee.
- context:
    - |
      Residents' parking permits | Borough of Eastwold

      Permits are issued to persons whose sole or principal residence lies within a Controlled Parking Zone, subject to a limit of two per household. Occupiers of developments designated car-free are ineligible.

      | CO2 emissions (g/km) | 12 months | 6 months |
      |---|---|---|
      | 0 | £30 | £18 |
      | 1–130 | £110 | £62 |
      | 131–190 | £175 | £96 |
      | Over 190 | £290 | £155 |

      A surcharge of £70 per annum is levied on diesel vehicles. Permits are virtual and nothing need be displayed. A permit is valid only in the zone for which it is issued and confers no entitlement to a particular space, or to any space.
    - |
      Visitors and refunds

      Residents, whether or not they keep a vehicle, may purchase up to 80 visitor day vouchers a year at £2.20 each. Residents aged 70 or over receive their first 30 without charge. A voucher must be activated online before the vehicle is left and expires at midnight. Vouchers are not required on Sundays or public holidays.

      On surrender of a resident's permit, a refund will be made in respect of each complete unexpired month, less an administration charge of £15. Visitor vouchers are not refundable. Was this page helpful? Yes / No
  answers:
    - query: yearly permit cost for a diesel, 145 g/km
      answer: |
        It's <<£245|||£180|||number>> a year: £175 for your emissions band plus the £70 diesel surcharge<<|||, which you can pay in monthly instalments|||invented>>.
    - query: I'm 74 and don't drive. Can my daughter park outside when she visits?
      answer: |
        Yes, she can use a visitor voucher, and you don't need a car of your own to get them.

        - **Cost:** As you're over 70, your first <<30|||80|||number>> are free. After that they're £2.20 each.
        - **How to use one:** Activate it <<online|||by text message|||entity>> before she leaves the car. It runs <<until midnight|||for a full 24 hours|||number>>.
        - **When you don't need one:** <<Sundays|||Saturdays|||entity>> and public holidays.

        Unused vouchers can't be refunded, so only buy what you think you'll need.
    - query: Moving out of the borough. Do I get anything back on my permit, and where do I return the sticker?
      answer: |
        There's no sticker to return, as permits are virtual. When you give yours up, you'll be refunded for <<each full month|||every day|||condition>> left on it, minus a £15 admin charge.<<||| The money reaches your card within ten working days.|||invented>> Any leftover visitor vouchers won't be refunded.
- context:
    - |
      Border Service Notice 2: Travellers' allowances

      A traveller aged 18 years or over may import free of duty, for personal use or as gifts: 1.5 litres of spirits or 4 litres of wine; 150 cigarettes; and other goods to an aggregate value of $750. Travellers under 18 are entitled to a goods allowance of $350 only. Allowances are individual and may not be pooled. Where the goods allowance is exceeded, duty is charged at a flat 12% on the excess alone. Goods intended for sale attract no allowance. Currency amounting to $10,000 or more must be declared on Form BC-7; no tax is payable by reason of such a declaration.
    - |
      Biosecurity

      All food, plant material and animal products must be declared on arrival, including items supplied on board the aircraft. Fresh fruit, honey and uncooked meat are prohibited and will be destroyed. Commercially packaged chocolate, biscuits, roasted coffee and hard cheese are generally admitted following inspection. Used hiking boots and camping equipment must be presented for examination and may be cleaned at no cost to the traveller. No penalty is incurred in respect of a prohibited item that has been declared or deposited in an amnesty bin. Failure to declare, even if inadvertent, attracts an on-the-spot fine of $380.
  answers:
    - query: My wife and I are bringing back one $1,200 watch. We get $1,500 between us so no duty, correct?
      answer: |
        Unfortunately not, because <<you can't combine your allowances|||watches don't qualify for the allowance|||relation>>. One of you would claim it against a $750 limit, which leaves $450 over. Duty is 12% of just that extra part, so you'd pay <<$54|||$144|||number>>, assuming that person has no other goods.
    - query: What food can I bring in?
      answer: |
        The golden rule is to **declare all of it**, even snacks from the plane.

        **<<Usually|||Always|||overstated>> allowed after a check, if commercially packaged:**
        - Chocolate and biscuits
        - Roasted coffee<<||| and tea bags|||invented>>
        - <<Hard|||Soft|||entity>> cheese

        **Never allowed:**
        - Fresh fruit
        - Honey
        - Raw meat

        You won't be fined for a banned item if you declare it or drop it in an amnesty bin. If you don't declare something, it's $380 on the spot, <<even if|||unless|||condition>> it was an honest mistake.
    - query: carrying 12k dollars cash, is it taxed
      answer: |
        No, declaring it doesn't trigger any tax. You do have to declare it on Form <<BC-7|||BC-2|||literal>><<||| and show where it came from|||invented>>, since it's over the $10,000 threshold.
- context:
    - |
      Office of the Assessor, Tamarack County

      HOMESTEAD EXEMPTION. An owner who occupied the property as a permanent residence on January 1 of the tax year is entitled to a reduction of $35,000 in assessed value. An owner aged 65 or older whose household income does not exceed $48,000 is entitled to a further reduction of $20,000. Application shall be filed with the Assessor by March 15. Once granted, the basic exemption renews without further application; the senior exemption must be claimed anew each year, accompanied by proof of income. The exemption does not run with the land, and a purchaser must apply in his or her own name. Rental and vacation properties do not qualify.
    - |
      CONTESTING YOUR ASSESSMENT. A petition may be filed with the Board of Equalization within 40 days of the mailing date shown on the Notice of Value, together with a non-refundable fee of $30. The burden of proof rests upon the petitioner. Persuasive evidence includes recent sales of comparable properties, an independent appraisal, or photographs of structural defects. The Board has jurisdiction over value only and cannot consider the tax rate or the owner's ability to pay. It may lower, sustain or raise the assessment. The pendency of a petition does not postpone the obligation to pay; any overpayment will be refunded with interest.
  answers:
    - query: The previous owner had the homestead exemption, so it carries over to me?
      answer: |
        No, you have to apply in your own name. File with the <<Assessor|||Board of Equalization|||entity>> by <<March 15|||January 1|||number>>.
    - query: I think my house is overvalued. How do I fight it and is there any risk?
      answer: |
        You can petition the Board of Equalization.

        ## How to do it
        1. File within 40 days of <<the mailing date on|||the day you received|||relation>> your Notice of Value.
        2. Pay the $30 fee<<, which you won't get back|||, which you get back if you win|||polarity>>.
        3. Bring evidence, since it's on you to prove the value is wrong. Recent sales of similar homes, an independent appraisal<<|||, an insurance estimate|||invented>> or photos of structural problems all help.

        ## The risk
        The Board can push your assessment up as well as down.

        You also have to keep paying your tax while you wait. If it turns out you paid too much, you'll get it back <<with|||without|||polarity>> interest.
    - query: I'm 68, income about 40k, lived in my own home for decades. What break do I get?
      answer: |
        If that $40,000 is your whole household's income, you can get $55,000 taken off your <<home's assessed value|||property tax bill|||entity>>: the basic $35,000 plus $20,000 for seniors. The <<basic part renews by itself, but the senior part|||senior part renews by itself, but the basic part|||relation>> has to be claimed every year with proof of income.<<||| The Assessor mails you a renewal form each January.|||invented>>
- context:
    - |
      Unemployment Insurance Claimant Handbook, page 9

      Your weekly benefit amount is 55% of your average weekly wage in the base period, subject to a maximum of $590, and is payable for up to 24 weeks. The first eligible week is a waiting week for which no payment is made. Individuals who left work voluntarily without good cause, or who were discharged for misconduct, are disqualified. Good cause includes unsafe working conditions, a reduction in pay of 20% or more, and relocation necessitated by a spouse's military orders. Benefits are taxable; withholding at 10% is available upon request.
    - |
      Maintaining eligibility, page 10

      You must certify for each week claimed, between Sunday and Friday of the following week, at claims.labor.example. You must be able and available to work and must complete no fewer than three work search activities weekly, retaining a log thereof for one year. Qualifying activities include submitting an application, attending an interview and attending a job fair. Merely browsing listings does not qualify. Gross earnings from part-time work must be reported for the week in which the work was performed, regardless of when paid. The first $75 is disregarded and the remainder deducted dollar for dollar from your benefit.
  answers:
    - query: I made $800 a week before the layoff. How much will I get?
      answer: |
        Sorry about the layoff. If $800 was your average over the base period, you'd get <<$440|||$590|||number>> a week for up to 24 weeks, though <<the first|||the last|||entity>> eligible week is unpaid.
    - query: What do I have to do each week to keep getting paid?
      answer: |
        Here's your weekly routine:

        1. **Do at least three job search activities.** Applying for a job, going to an interview<<|||, updating your résumé|||invented>> or visiting a job fair all count. Just scrolling through listings doesn't.
        2. **Write them down** and keep the log for a year.
        3. **Certify** at <<claims.labor.example|||certify.labor.example|||literal>> between Sunday and Friday of the next week.
        4. **Report any part-time pay**, before tax, for the week you <<did the work|||got the paycheck|||relation>>. The first $75 is ignored, and <<the rest|||half of the rest|||number>> comes off your benefit.

        You also need to be able to work and free to take a job.
    - query: can you get unemployment if you quit
      answer: |
        Only if you had what the handbook calls good cause. Examples are unsafe conditions at work, <<a pay cut of at least 20%|||a pay cut of any size|||condition>>, or having to move because of your spouse's <<military orders|||new civilian job|||entity>>. If you quit without a reason like that, you won't qualify.
- context:
    - |
      Renewing an adult passport

      Renewal may be effected online provided that the previous passport was issued when the holder was aged 16 or over, is undamaged, and expired not more than five years ago. All other applicants, and any applicant whose name has changed, must attend a Passport Office in person. The photograph must have been taken within the preceding six months against a plain light background; spectacles must be removed, and head coverings are permitted solely on religious or medical grounds. The previous passport is cancelled upon submission of the application and may not thereafter be used for travel. Unexpired validity is not added to the new document.
    - |
      | Service | Fee | Indicative time |
      |---|---|---|
      | Routine | $118 | 5 weeks |
      | Express | $196 | 8 working days |
      | Emergency (in person only) | $275 | 48 hours |

      Times are estimates and are not guaranteed. Emergency service is reserved for those who must travel by reason of the death or critical illness of an immediate family member, of which documentary evidence is required.

      Lost or stolen passports must be reported forthwith on Form LP-9. A passport so reported is permanently invalidated and cannot be reinstated if subsequently found. Replacement attracts a surcharge of $45, which is waived where a police report of theft is produced.
  answers:
    - query: I reported my passport lost and just found it in a coat. Can I use it?
      answer: |
        No, once it's been reported lost it's cancelled for good<<|||, and you have to mail it in to be destroyed|||invented>>. You'll need a replacement, which costs an extra <<$45|||$118|||number>>.
    - query: Beach holiday in 3 weeks and my passport expired last year. Help!
      answer: |
        Don't panic, there should be time if you act now.

        **Choose <<Express|||Routine|||entity>>.** It costs $196 and <<should take about|||is guaranteed to take no more than|||overstated>> 8 working days. The emergency service is only for a death or critical illness in your immediate family, so a holiday won't qualify.

        **You can apply online if:**
        - you were at least <<16|||18|||number>> when your old passport was issued
        - it isn't damaged
        - your name hasn't changed

        Otherwise you'll have to go to a Passport Office.

        **For the photo**, use one from the last six months with a plain, light background, and <<take off any glasses|||keep your glasses on if you normally wear them|||polarity>>.
    - query: If I renew early can I keep travelling on the old one while I wait?
      answer: |
        No. Your old passport stops being valid as soon as <<you submit the application|||the new one is issued|||relation>>, so plan your renewal for a gap between trips. Any time left on it <<won't|||will|||polarity>> be added to the new one.
- context:
    - |
      Home-Based Food Operations: Guidance for Applicants

      A Class A registration ($60 annually) authorizes direct sales to consumers from the home, at farmers' markets and by personal delivery within the county. A Class B permit ($185 annually) additionally authorizes sales through retail shops and cafés, and is issued only after a kitchen inspection. Class A kitchens are inspected solely upon complaint. Gross annual sales may not exceed $45,000 under Class A or $90,000 under Class B. Shipment by mail is not permitted under either class. The operator must complete an approved food handler course within 60 days after approval.
    - |
      Only foods that do not require refrigeration for safety may be produced. Approved foods include breads, cookies, fruit pies, granola, hard candy and fruit jams. Products containing meat, cream or custard fillings, cheesecakes, and canned vegetables are not approved. Each package shall bear the name of the product, the ingredients in descending order by weight, any major allergens, the operator's registration or permit number, and the statement "Prepared in a Home Kitchen" in type no smaller than 11 point. Pets and children under six shall be excluded from the kitchen while food is being prepared.
  answers:
    - query: can i sell cheesecake from home
      answer: |
        No, cheesecake isn't allowed, since you can only make foods that are safe without a fridge. Things like bread, cookies<<|||, fudge|||invented>> and <<fruit|||custard|||entity>> pies are fine.
    - query: A local café wants to stock my cookies. I have Class A now. What changes?
      answer: |
        Great news about the café! You'll need to move up to Class B, which means a kitchen inspection <<before|||soon after|||relation>> the permit is issued. It costs $185 a year instead of $60, and your yearly cap on <<sales|||profit|||entity>> doubles to $90,000. <<You still won't be able to|||You'll also be able to|||polarity>> send orders by mail.<<||| Whatever is left of your Class A fee is credited toward the upgrade.|||invented>>
    - query: What goes on my jam labels?
      answer: |
        Every jar needs to show:

        - **What it is**, meaning the product name
        - **The ingredients**, listed <<from heaviest to lightest|||from lightest to heaviest|||relation>>
        - **Any major allergens**<<|||
        - **A best-before date**|||invented>>
        - **Your registration or permit number**
        - **The words <<"Prepared in a Home Kitchen"|||"Not Inspected by the County"|||literal>>**, in at least 11-point type

        Happy to help you draft one if you tell me the recipe.
- context:
    - |
      Naturalisation: residence and other requirements

      An applicant must have been lawfully resident in the Republic for the six years immediately preceding the application, or for three years if married to a citizen, and must hold permanent residence on the date of application. Time spent on a student permit is reckoned at one half. Absences must not exceed 400 days in total over the qualifying period, nor 80 days in the final twelve months. The Minister may disregard excess absences occasioned by medical treatment. Applicants must pass the Civic Knowledge Test and demonstrate language proficiency at level B1; persons aged 67 or over are exempt from both. The Republic does not require the renunciation of any other nationality, although the law of the other state may provide differently.
    - |
      The Civic Knowledge Test consists of 36 multiple-choice questions to be answered in 50 minutes, of which 27 must be answered correctly. The fee is €55 per sitting. An unsuccessful candidate may resit after an interval of 21 days, and there is no limit on the number of attempts. A pass certificate does not expire. Approval of an application does not itself confer citizenship, which is acquired only upon taking the oath at a ceremony, to be attended within four months of approval. A passport may be applied for thereafter.
  answers:
    - query: Do I have to give up my current citizenship?
      answer: |
        The Republic <<doesn't make|||does make|||polarity>> you give it up. Your own country may have different rules, so check with them.
    - query: I've been here 4 years as a student and then 3 on a work permit. Single, 31. Can I apply?
      answer: |
        Not just yet. Student years only count for half, so your four count as two. With your three working years that makes five, and you need <<six|||seven|||number>>.

        When you do apply, you'll also need to:

        - hold <<permanent residence|||a current work permit|||entity>>
        - have been away no more than 400 days overall, and no more than 80 in the <<last|||first|||relation>> year
        - pass the Civic Knowledge Test
        - show language skills at level <<B1|||B2|||literal>><<|||
        - provide two references from citizens|||invented>>

        An immigration adviser can confirm your exact dates.
    - query: what if I fail the civics test
      answer: |
        You can simply take it again after three weeks, <<as many times as you need|||up to three times|||condition>>. Each try costs €55. To pass, you need <<27|||21|||number>> of the 36 questions right, and once you do, the result never expires.
- context:
    - |
      INFORMATION FOR PERSONS SUMMONED FOR JURY SERVICE

      The term of service is one day or, if you are empanelled, the duration of one trial; most trials conclude within four days. You must call the recorded line after 5:30 p.m. on the evening before your date to learn whether your group is required to report.

      Postponement. One postponement of up to six months will be granted as of right if requested at jury.courts.example at least seven days before the reporting date.

      Excusal. You may ask to be excused if you are aged 72 or older, are the sole caregiver of a dependent person, or have served within the past two years. Occupation is not a ground of excusal.

      Compensation. Jurors receive $42 per day beginning with the second day, and mileage from the first. Parking in the Court Street garage is validated. An employer may not dismiss or penalize an employee on account of jury service but is under no obligation to pay wages for the absence.

      A person who fails to appear without leave may be held in contempt and fined up to $500.
  answers:
    - query: I have a vacation booked on my jury date next month. Can I move it?
      answer: |
        Yes, you're entitled to put it off <<once|||twice|||number>>, by up to six months. Ask at <<jury.courts.example|||summons.courts.example|||literal>> at least a week before your date<<||| and upload your travel booking|||invented>>.
    - query: Will I be paid? And can my boss fire me?
      answer: |
        Your boss can't fire or punish you for serving, <<but doesn't have to|||and also has to|||polarity>> pay you for the time off. The court pays <<$42 a day starting on day two, and mileage from day one|||$42 a day starting on day one, and mileage from day two|||relation>>. Parking is validated if you use the Court Street garage<<|||, and lunch is provided|||invented>>.
    - query: I'm a teacher so I'm exempt, right? What if I just don't go
      answer: |
        No, your job isn't a reason to be excused. You can ask to be let off if you:

        - are 72 or older
        - are <<the only|||a|||condition>> caregiver for someone who depends on you
        - have already served in the last two years

        **If you skip it** without permission, you <<could|||will|||overstated>> be held in contempt and fined as much as $500.

        It may be less of a burden than you think. You serve for one day or one trial, and <<most|||all|||overstated>> trials are over within four days. Call the recorded line after 5:30 p.m. the night before to find out if your group is needed.
