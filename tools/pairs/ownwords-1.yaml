# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      4.2 Exchanging shifts

      Warehouse colleagues at Brindle Logistics may exchange shifts with anyone who holds the same equipment licence. The colleague giving up the shift raises the request in RotaDesk, and the colleague taking it confirms. An exchange is not valid until the shift supervisor has approved it. Until then the person named on the original rota remains responsible for attending. Requests must be raised at least 48 hours before the earlier of the two shifts. There is no limit on the number of exchanges in a month, but an exchange will be refused if it leaves either person with less than 11 hours of rest. Agency workers may not take part. The night premium follows the shift, so it is paid to whoever actually works the night.
    - |
      4.3 Overtime

      Overtime is voluntary except during the annual stocktake, when each colleague can be required to work up to 6 additional hours. Weekday overtime is paid at time and a quarter and Sunday overtime at double time. Part-time colleagues receive their basic rate until they have worked 39 hours in the week, after which the overtime rates apply. Hours worked without the prior agreement of the site manager are not treated as overtime. Payment usually appears in the following month's payslip. Colleagues who would rather have time off in lieu should tell Payroll before the monthly cut-off. Lieu time is credited hour for hour, with no uplift, and lapses if it has not been taken within three months. Queries about missing hours go to Payroll in the first instance.
  answers:
    - query: is there a cap on how many shifts i can swap
      answer: |
        You <<can|||can't|||polarity>> swap as often as you like in a month, provided both of you still get at least <<11|||48|||number>> hours of rest.
    - query: My mate agreed to take my night shift and confirmed it in the app. Am I off the hook? And who gets the premium?
      answer: |
        Not necessarily. The swap only counts once the <<shift supervisor|||site manager|||entity>> has approved it, and until that happens <<you are|||your mate is|||relation>> the one responsible for turning up.

        As for the night premium, it goes to the person who <<actually works the night|||is named on the original rota|||entity>>.
    - query: Explain the overtime rules for me
      answer: |
        Here's how overtime works at Brindle:

        - **Do you have to do it?** You're free to turn it down<<, apart from at the annual stocktake|||, even at the annual stocktake|||condition>>.
        - **Rates:** You get <<time and a quarter on weekdays and double time on Sundays|||double time on weekdays and time and a quarter on Sundays|||relation>>. Part-timers don't reach these rates until they've done 39 hours that week.
        - **Agreement:** Extra hours count only if the site manager agreed to them beforehand.
        - **Payment:** It <<usually|||always|||overstated>> shows up in the next month's payslip.
        - **Time off instead:** Lieu time is credited hour for hour, <<without any|||with an|||polarity>> uplift, and you need to use it within three months.
- context:
    - |
      ## Gifts and hospitality

      Employees of Corvane Advisory must never accept cash or vouchers, whatever the amount. Other gifts worth less than £40 may be kept and need not be recorded. A gift worth £40 or more must be entered in the Gifts Register within five working days, and may be kept only with the written consent of the Compliance Officer. Gifts that cannot be kept are passed to the Office Manager, who raffles them for charity. Working lunches are not regarded as hospitality. Invitations to sporting or cultural events may be accepted if the host attends; where the host is absent, the tickets are treated as a gift. Nothing at all may be accepted from a supplier while that supplier is taking part in a tender, including items of nominal value.
    - |
      ## Outside work

      You do not need permission to volunteer for a charity, unless you will serve as a trustee. Trusteeships and all paid outside work require the approval of your Practice Head before you begin. The Practice Head consults the Compliance Officer and gives a decision within ten working days. Work for a competitor or a current client is never approved. An approval lasts for twelve months and does not renew automatically. Company laptops and research subscriptions must not be used for outside work, even in your own time. If your request is refused you may appeal to the Managing Partner, whose decision is final. Failing to declare outside work may lead to disciplinary action. We recommend that you take independent tax advice on any additional income, as the firm does not provide it.
  answers:
    - query: A client sent me a £15 coffee voucher. OK to keep?
      answer: |
        No. Vouchers are off limits <<no matter how small the amount|||unless the Compliance Officer gives written consent|||condition>>, and the same goes for <<cash|||working lunches|||entity>>.
    - query: I want to do some paid tutoring at weekends, what's the process?
      answer: |
        You can't start until your <<Practice Head|||Office Manager|||entity>> has approved it. <<They consult the Compliance Officer and decide|||The Compliance Officer consults them and decides|||relation>> within ten working days. Approval runs for twelve months and <<won't|||will|||polarity>> renew by itself.

        Keep the tutoring off your company laptop, weekends included. Independent tax advice on the extra income is <<recommended|||required|||overstated>>.
    - query: cheat sheet for gifts please
      answer: |
        | Situation | What to do |
        |---|---|
        | Cash or vouchers | Always decline |
        | Other gift under £40 | Keep it; recording it is <<unnecessary|||necessary|||polarity>> |
        | Gift of £40 or more | Enter it in the Gifts Register within <<five|||ten|||number>> working days; you can't keep it without the Compliance Officer's written consent |
        | Event tickets | Treated as a gift if the host <<isn't there|||attends|||condition>> |
        | Anything from a supplier in a tender | Decline, however small |

        Gifts you aren't allowed to keep go to the <<Office Manager|||Managing Partner|||entity>> for a charity raffle.
- context:
    - |
      Reporting sickness (Larchfield Care Homes staff handbook, page 18)

      If you are too unwell to work, telephone the nurse in charge at least two hours before your shift. Text messages and emails are not accepted. You must make the call yourself unless you are in hospital, in which case a relative may call for you. For absences of up to seven calendar days you complete a self-certification form on your return. Longer absences require a doctor's note, which should be sent to the home administrator. Staff who have had vomiting or diarrhoea must not come back until they have been free of symptoms for 48 hours. These exclusion days are paid in full and do not count towards absence triggers. The deputy manager holds a return-to-work conversation after every absence, however short.
    - |
      Company sick pay and absence triggers

      Company sick pay is not available during probation. After probation, employees receive four weeks at full pay followed by eight weeks at half pay in any rolling year. Bank staff are not eligible, regardless of length of service. If you fall ill during annual leave, you can reclaim the leave provided you supply a doctor's note for the days concerned.

      Three separate absences in six months trigger an attendance review with the home manager. Absences related to pregnancy are disregarded. The review is not a disciplinary meeting, and its purpose is to find out what support would help. It may result in a referral to Occupational Health. Occupational Health sends its report to you first, and releases it to the home manager only once you have consented.
  answers:
    - query: Can my husband ring in sick for me?
      answer: |
        Only if you're <<in hospital|||on annual leave|||condition>>. Otherwise you need to phone the <<nurse in charge|||home administrator|||entity>> yourself, no later than two hours before your shift.
    - query: I've been called to an attendance review and I'm scared. What is it?
      answer: |
        That's an understandable worry, but the review is <<about finding support for you rather than discipline|||about discipline rather than finding support for you|||relation>>. It's held with the home manager and is triggered by three separate absences in six months, <<leaving out|||including|||polarity>> any related to pregnancy.

        You <<might|||will|||overstated>> be referred to Occupational Health. Their report goes to <<you before the home manager|||the home manager before you|||relation>>, and it isn't released without your consent.
    - query: What do I get paid when I'm off sick?
      answer: |
        It depends on your status:

        - **On probation:** no company sick pay yet.
        - **Past probation:** <<four weeks on full pay, then eight on half pay|||eight weeks on full pay, then four on half pay|||relation>>, per rolling year.
        - **Bank staff:** <<excluded from|||eligible for|||polarity>> company sick pay, however long they've served.

        After vomiting or diarrhoea you can return only once you've had 48 hours without symptoms. Those exclusion days are on <<full|||half|||entity>> pay and are <<left out of|||counted towards|||polarity>> your absence triggers.
- context:
    - |
      ### Working from another country

      Quillon Software allows employees to work abroad for up to 30 working days per calendar year. Unused days do not carry over. You must already have the right to work in the destination, since the company does not sponsor visas for personal travel. Submit the request to People Operations three weeks ahead. People Operations checks the tax position first, and your manager then confirms that the dates suit the team. Employees who sign contracts on the company's behalf may not do so while abroad. Your salary is not adjusted, and you continue to observe the public holidays of your home office rather than those of the destination. You are expected to overlap with your team for four hours each day. Company travel insurance covers business trips only.
    - |
      ### Home office equipment

      Every new starter receives a laptop and a headset from IT. These remain company property and have to be returned when you leave. In addition, you can claim up to €600 for furniture, such as a desk or chair, which is yours to keep unless you resign within your first year. In that case half of the amount claimed is deducted from your final salary. The allowance cannot be spent on printers or phones. Claims without a receipt are rejected. Broadband is reimbursed at €25 a month for fully remote employees, but not for hybrid employees. Report a lost or stolen laptop to Security immediately; a laptop that is merely faulty should go to IT, who normally ship a replacement within two days. You will not be charged for accidental damage.
  answers:
    - query: spilled tea on my work laptop. do i have to pay
      answer: |
        No, accidental damage <<costs you nothing|||is deducted from your salary|||polarity>>. A faulty laptop should go to <<IT|||Security|||entity>>, who normally ship a replacement within two days.
    - query: I'd like to spend a few weeks working from Portugal. What should I know?
      answer: |
        Sounds lovely! You can work abroad for up to **30 working days** each calendar year.

        **Before you go**
        1. Make sure you have the right to work there, as Quillon <<won't|||will|||polarity>> sponsor a visa for personal travel.
        2. Send your request to People Operations three weeks in advance.
        3. <<People Operations checks the tax position, then your manager confirms the dates|||Your manager checks the tax position, then People Operations confirms the dates|||relation>>.

        **While you're there**
        - Your salary stays the same.
        - You follow the public holidays of <<your home office|||the destination|||entity>>.
        - Plan on <<four|||two|||number>> hours of daily overlap with your team.
        - Personal trips fall <<outside|||under|||polarity>> the company travel insurance.
    - query: What do I keep if I leave the company?
      answer: |
        The <<laptop and headset|||laptop and desk|||entity>> belong to the company, so they go back. Furniture bought with the €600 allowance is yours, with one catch: if you resign <<within|||after|||condition>> your first year, <<half|||all|||overstated>> of what you claimed comes out of your final salary.
- context:
    - |
      TIPS AND SERVICE CHARGE

      At the Fennel Room all card tips and the discretionary service charge go into a shared pool, known as the tronc. The company takes no deduction from the pool, not even for card fees. The troncmaster, who is elected by the staff each January, decides the allocation; directors have no say in it. At present 60 per cent goes to front of house and 40 per cent to the kitchen, divided according to hours worked. Salaried managers do not receive a share. Cash handed directly to a server belongs to that server and does not have to be pooled. Tronc payments are made fortnightly, whereas wages are paid monthly. Trainees join the pool once they have completed ten shifts. Breakages and unpaid bills are never recovered from tips.
    - |
      MEALS, UNIFORM AND GETTING HOME

      There is no charge for the staff meal, which is served at 4.30 pm to anyone rostered for six hours or more. On days off you may dine with up to three guests at a 30 per cent discount, except on Fridays and Saturdays. The discount applies to food but not to alcohol.

      The restaurant supplies and launders aprons and chef's jackets. Shirts are supplied too, but you wash those yourself. Shoes are not provided and must have non-slip soles. Kitchen staff may wear no jewellery other than a plain wedding band.

      If your shift ends after midnight, the duty manager will book a taxi at the restaurant's expense, so long as you live within eight miles. Taxis that you book yourself are not reimbursed.
  answers:
    - query: do i have to put cash tips in the pool?
      answer: |
        No, cash that's handed straight to you is <<yours to keep|||shared with the kitchen|||relation>>. It's card tips and the service charge that get pooled.
    - query: How does the tronc get split and who decides?
      answer: |
        The split is decided by the troncmaster, whom the <<staff|||directors|||entity>> elect every January. Right now <<front of house gets 60% and the kitchen 40%|||the kitchen gets 60% and front of house 40%|||relation>>, shared out by hours worked. The whole pool is paid out <<with nothing taken by the company for card fees|||after the company deducts card fees|||polarity>>.

        Salaried managers are left out, and trainees get nothing until they've done <<ten|||six|||number>> shifts.
    - query: what perks do we get
      answer: |
        Here's what the handbook lists:

        - **Staff meal:** free at 4.30 pm if you're rostered for at least six hours.
        - **Dining discount:** 30% off <<food (alcohol is excluded)|||food and alcohol|||condition>> for you and up to three guests on your days off, <<Sunday to Thursday only|||Fridays and Saturdays only|||polarity>>.
        - **Uniform:** aprons, chef's jackets and shirts are supplied, though washing the <<shirts|||aprons|||entity>> is up to you.
        - **Late taxi:** paid for when you finish after midnight and live no more than eight miles away. It has to be booked by <<the duty manager|||you|||relation>>.
- context:
    - |
      Section 9: Raising a grievance

      Most concerns at Ostrey Water are settled informally. If yours is not, put it in writing to your line manager, or to the HR adviser if the complaint is about your line manager. A hearing will be arranged within 14 days. You may bring a colleague or a trade union representative, but not a solicitor or a family member. Your companion may address the hearing and confer with you, but may not answer questions on your behalf. Audio recording is prohibited unless everyone present agrees. A note-taker attends and sends you the minutes afterwards. The outcome is given in writing. You then have 7 days to appeal, and the appeal is heard by a director who has had no previous involvement in the case.
    - |
      Section 10: Suspension and warnings

      Suspension is a neutral act and does not imply guilt. A suspended employee stays on full pay and continues to accrue holiday, but must not enter any company site without an invitation from the investigating officer. The investigating officer gathers the evidence, and a separate hearing manager decides the sanction. The same person cannot perform both roles.

      A first written warning stays on file for six months and a final written warning for twelve months. While a final warning is live, the employee cannot apply for promotion. A first warning has no such effect. Nobody will be dismissed for a first offence except in a case of gross misconduct, such as theft or falsifying water quality records. Expired warnings are not mentioned in references to other employers.
  answers:
    - query: Can I take my sister to my grievance hearing? She's a solicitor.
      answer: |
        Unfortunately not. Your companion has to be either a colleague or a <<trade union representative|||family member|||entity>>. That person can address the hearing and confer with you, but <<you have to answer questions yourself|||can also answer questions on your behalf|||polarity>>.

        If you'd like an audio recording, it's allowed only when <<everyone present|||the note-taker|||condition>> agrees. You'll be sent the minutes in any case.
    - query: am i paid while suspended
      answer: |
        Yes, you remain on full pay, and your holiday <<keeps|||stops|||polarity>> accruing. Just stay away from company sites unless the <<investigating officer|||HR adviser|||entity>> invites you.
    - query: What's the difference between a first and a final warning, and who decides?
      answer: |
        ## The two warnings

        | | First written | Final written |
        |---|---|---|
        | Time on file | <<6|||14|||number>> months | 12 months |
        | Can you apply for promotion? | <<Yes|||No|||polarity>> | Not while it's live |

        Once expired, both are left out of references.

        ## Who decides

        Two different people are involved: the <<investigating officer collects the evidence and the hearing manager sets the sanction|||hearing manager collects the evidence and the investigating officer sets the sanction|||relation>>. A first offence <<can lead to dismissal only if it's gross misconduct|||can't lead to dismissal, even for gross misconduct|||condition>>.
- context:
    - |
      **Tuition assistance**

      Halvard Mutual reimburses up to $4,000 a year in tuition for full-time employees and up to $2,000 for part-time employees. Interns are not eligible. The course must be approved by your department head before the first class; approval is never granted retroactively. You pay the college, and the company reimburses you after you submit a transcript showing a grade of B or better. Pass/fail courses qualify if you pass. Textbooks count as a covered expense, while parking and application fees do not. Coursework should be done outside working hours, although you receive one paid day off for each final exam. Employees who resign within 18 months of a reimbursement must repay it in full. No repayment is due if your position is eliminated or you leave for medical reasons.
    - |
      **Professional certifications**

      Certification costs come from a separate budget and do not reduce your tuition allowance. The Learning Team pays the exam provider directly, so there is nothing to claim back. The company funds the first and second attempts at an exam. Any further attempt is at your own expense. On passing an actuarial exam you receive a $1,500 bonus; on passing an underwriting exam, $750. Bonuses are taxable and are paid only for a pass on the first attempt. Annual membership dues are covered for one professional body per employee. You are responsible for tracking your own continuing education hours, and the Learning Team does not send reminders. Joining a study group is encouraged but is not a condition of funding. Groups meet on Wednesdays in the third-floor library.
  answers:
    - query: If I get laid off do I owe the tuition money back?
      answer: |
        No. You <<owe nothing|||must repay it in full|||polarity>> if your position is eliminated. Repayment applies when you resign within 18 months of a reimbursement<<, unless it's for medical reasons|||, including for medical reasons|||condition>>.
    - query: I failed my underwriting exam the first time. What now?
      answer: |
        Sorry to hear that. The company will still fund your second attempt, with the <<Learning Team paying the exam provider|||exam provider paying the Learning Team|||relation>> directly. From the <<third|||second|||number>> attempt on, you'd pay yourself.

        You won't get the $750 bonus, though, because it's reserved for first-attempt passes. If it would help, study groups meet on Wednesdays, and joining one is <<optional|||a condition of funding|||polarity>>.
    - query: how do i use tuition assistance? im part time
      answer: |
        As a part-time employee you can get up to **<<$2,000|||$4,000|||number>> a year**.

        1. **Get approval** from <<your department head|||the Learning Team|||entity>>. This has to happen before the first class.
        2. **Pay the college** yourself.
        3. **Earn at least a B**, or a pass in a pass/fail course.
        4. **Submit your transcript.** You're reimbursed <<after|||before|||relation>> it's in.

        <<Textbooks are covered, but parking is on you|||Parking is covered, but textbooks are on you|||relation>>, and so are application fees. Certification costs leave this allowance untouched.
- context:
    - |
      Fleet policy: who may drive

      Pool vans at Tenby & Marsh Surveyors may be driven only by employees aged 21 or over whose licence has been checked by the fleet coordinator. Checks are repeated every year, or every six months for drivers with penalty points. Private use is not permitted. You may, however, take a van home overnight if your first appointment the next day is nearer to your home than to the depot. Clients may travel as passengers; family members and pets may not. Phone calls are forbidden while the vehicle is moving, even with a hands-free kit. Before each journey, inspect the tyres and lights and sign the log in the glovebox. The firm pays tolls and parking charges. Speeding and parking fines are the responsibility of the driver.
    - |
      Fleet policy: accidents and own vehicles

      After a collision, stop, make sure that everyone is safe, and exchange details with the other driver. Do not admit liability. Ring the insurer's helpline first and the fleet coordinator second. An incident form is required within 24 hours, whether or not there is visible damage. The firm bears the insurance excess unless the driver was using a phone at the time.

      You may use your own car when no pool van is available, provided that your personal insurance includes business use. The firm's policy does not extend to private cars. Mileage is paid at 42p for cars and 20p for bicycles. The ordinary commute between home and the depot cannot be claimed. Claims are signed off by the project lead and paid by Accounts with your salary.
  answers:
    - query: hands free calls ok in the van?
      answer: |
        No. You can make calls only when the van is stationary, <<and a hands-free kit makes no difference|||unless you use a hands-free kit|||condition>>.
    - query: I just clipped another car in a pool van, can't see any damage. What do I do
      answer: |
        Take a breath, then work through these steps:

        1. **Stop** and check that everyone is safe.
        2. **Swap details** with the other driver, <<without admitting|||and admit|||polarity>> liability.
        3. **Call the <<insurer's helpline, then the fleet coordinator|||fleet coordinator, then the insurer's helpline|||relation>>.**
        4. **Complete an incident form** within 24 hours. It's needed <<even when there's no|||only when there's|||condition>> visible damage.

        As long as you weren't using a phone, the excess is paid by the <<firm|||driver|||entity>>.
    - query: Can I drive my own car to site visits and claim for it?
      answer: |
        Yes, when there's no pool van free and your own insurance covers business use. That matters because private cars are <<outside|||covered by|||polarity>> the firm's policy.

        The rate is <<42p|||20p|||number>> a mile, excluding your normal commute to the depot. The <<project lead|||fleet coordinator|||entity>> signs off the claim, and Accounts pays it along with your salary.
- context:
    - |
      Educational visits: guidance for staff at Wrenmoor Academy

      Day visits are authorised by the visits coordinator. Residential and overseas visits must go to the governors, at least one term in advance. The general consent form that parents sign on admission covers local visits within school hours, so no further consent is needed for these, though parents must still be informed. Any visit involving water activities needs specific consent, wherever it takes place. The minimum ratio is one adult to ten pupils in Years 7 to 9 and one adult to fifteen in Years 10 and 11. Parent volunteers count towards the ratio, but sixth-form helpers do not. Volunteers must never be left in sole charge of a group. No pupil may be excluded from a curriculum visit because the family has not paid the voluntary contribution.
    - |
      On the day

      The visit leader collects the school mobile from reception and the medical bags from the welfare office. Pupils carry their own inhalers; all other medicines are held by the designated first aider. Staff must not photograph pupils on personal phones. Take a head count before leaving each location and again on boarding the coach.

      If a pupil is missing for more than ten minutes, the visit leader calls the police and then the headteacher. The headteacher contacts the parents. Staff on the visit should not do so themselves, nor should they speak to the press. If the return is delayed by over thirty minutes, tell reception, who will text families. An evaluation form is recommended after day visits and is compulsory after residential visits. Return any unused medicines to the welfare office.
  answers:
    - query: Do sixth formers count as adults for the ratio?
      answer: |
        No, <<parent volunteers count but sixth-form helpers don't|||neither sixth-form helpers nor parent volunteers count|||polarity>>. For Years 7 to 9 you need at least one adult per <<ten|||fifteen|||number>> pupils.
    - query: I'm taking Year 8 to the local museum during lessons. What paperwork is there?
      answer: |
        As a day visit, it needs authorising by the <<visits coordinator|||governors|||entity>>. The general consent form signed on admission is enough for a local visit in school hours<<, as long as there are no water activities|||, even with water activities|||condition>>, but you <<still have|||don't have|||polarity>> to let parents know.

        Afterwards, an evaluation form is <<recommended|||compulsory|||overstated>>.
    - query: first time as visit leader, what do I need to remember on the day?
      answer: |
        Good luck with your first one!

        ### Before you set off
        - Pick up the <<school mobile from reception and the medical bags from the welfare office|||medical bags from reception and the school mobile from the welfare office|||relation>>.
        - Apart from inhalers, which pupils keep, medicines stay with the <<designated first aider|||visit leader|||entity>>.

        ### While you're out
        - Count heads before leaving each location and when boarding the coach.
        - Don't use personal phones to photograph pupils.

        ### If something goes wrong
        - **Pupil missing for over ten minutes:** call the <<police first, then the headteacher|||headteacher first, then the police|||relation>>. Leave contacting parents to the headteacher.
        - **More than thirty minutes late back:** let <<reception|||the welfare office|||entity>> know so they can text families.
- context:
    - |
      On-call handbook / Rotation

      Each Pellucid engineering team keeps a primary and a secondary on call for one week at a time, handing over on Tuesday morning. Engineers do not join the rotation until they have shadowed two full weeks. The primary must acknowledge a page within 5 minutes. If the primary does not, the page passes to the secondary, and after a further 10 minutes to the engineering manager. Only severity 1 and severity 2 alerts page outside office hours. Severity 3 alerts wait in the queue until morning. You do not have to stay at home while on call, as long as you can reach a laptop and a reliable connection within 20 minutes. Nobody may be primary for two consecutive weeks. Swaps need no approval; simply update the schedule.
    - |
      On-call handbook / Compensation and reviews

      The primary receives a stipend of $350 per week and the secondary $150, whether or not any pages arrive. Managers receive no stipend. If you are paged between midnight and 6 a.m., you may take the following morning off without using vacation time. A public holiday spent on call earns an extra day of leave.

      Every severity 1 incident requires a written review. For severity 2 a review is optional unless customer data was lost. The incident commander drafts the review, and an engineer from another team checks it. Reviews are blameless: they do not name individuals and are never used in performance evaluations. All employees can read them. Customers do not see the review itself, and receive a summary from Support instead.
    - |
      On-call handbook / Changes during an incident

      The primary may roll back any deployment without asking its author. Rolling forward with new code is different, and needs a second engineer's review even at night. Database failovers may be started only by the storage team. Emergency access to production is requested through the access bot, expires after four hours and cannot be extended; make a new request if you need longer. Every command run under emergency access is logged, and Security reads the log on the next business day. The December release freeze does not apply to rollbacks or to fixes for an open incident. Updates to the public status page are written by Support, using information supplied by the incident commander. Engineers should not post there directly, or reply to customers on social media.
  answers:
    - query: do i still get the stipend if it's a quiet week with zero pages
      answer: |
        Yes, it's paid <<regardless of whether|||only if|||condition>> you get paged: <<$350 for the primary and $150 for the secondary|||$150 for the primary and $350 for the secondary|||relation>>.
    - query: What am I allowed to do on my own as primary during an incident?
      answer: |
        **On your own**
        - Roll back any deployment. The author's permission <<isn't needed|||is needed|||polarity>>, and rollbacks are exempt from the December freeze.
        - Request emergency production access through the access bot. It lasts four hours, after which you <<have to request it again|||can have it extended|||polarity>>.

        **Not on your own**
        - Rolling forward with new code takes a second engineer's review<<, day or night|||, except at night|||condition>>.
        - Nobody but the <<storage team|||incident commander|||entity>> can start a database failover.
        - Status page updates are <<written by Support with information from the incident commander|||written by the incident commander with information from Support|||relation>>.
    - query: We had a sev 2 last night. Does it need a review, and will it be held against me?
      answer: |
        A severity 2 review is mandatory only if customer data was lost. If there is one, the <<incident commander|||engineering manager|||entity>> drafts it and an engineer from another team checks it.

        And no, reviews are blameless. They leave out people's names and <<play no part|||are used|||polarity>> in performance evaluations. Any <<employee|||customer|||entity>> can read them.
- context:
    - |
      Till procedures, Oxbow Garden Centres

      Each cashier signs on with a personal code, which must not be shared with anyone, including managers. The opening float is £120. The cashier counts it and a supervisor countersigns. Whenever the drawer holds more than £500, call for a cash lift. Cashiers can void an item before payment has been taken, but only supervisors can issue refunds. Refunds go back to the original payment method, and card purchases are never refunded in cash. Without a receipt a customer may be offered a credit note, but not money. You may not serve relatives or ring up your own shopping. At closing, differences of under £5 are noted and not investigated. Larger differences are reported to the store manager. Shortages are not deducted from wages.
    - |
      Staff purchases and suspected theft

      Your discount card arrives after four weeks of service. It gives 25% off plants and 10% off furniture and tools. It is not valid on gift cards or in the café, but it can be used on sale items. One other person living at your address may be named as a second cardholder. Keep the receipt with any goods that you store in the staff room, as bag checks are sometimes made at the end of a shift. Checks are always carried out in private and with a witness.

      If you suspect a customer of stealing, do not challenge or follow them. Alert the duty supervisor by radio and write down a description. Only the store manager may view the camera footage or hand it to the police.
  answers:
    - query: My till was £3 short. Will they take it out of my pay?
      answer: |
        No, your wages <<are unaffected by shortages|||are reduced by any shortage|||polarity>>. Since £3 is under the £5 threshold, it will simply be <<noted|||reported to the store manager|||condition>>.
    - query: what does the staff discount cover
      answer: |
        You get <<25% off plants and 10% off furniture and tools|||10% off plants and 25% off furniture and tools|||relation>>. The card works on <<sale items|||gift cards|||entity>> too, but you'll pay full price in the café.

        It arrives once you've worked four weeks, and you can name one second cardholder, <<who must live|||who need not live|||polarity>> at your address.
    - query: A customer wants their money back. What can I do as a cashier?
      answer: |
        You'll need to fetch a <<supervisor|||second cashier|||entity>>, because cashiers can't issue refunds. What you can do yourself is void an item <<before|||after|||relation>> payment is taken.

        What the customer gets:

        - **With a receipt:** a refund to the original payment method. Cash for a card purchase is <<ruled out|||allowed|||polarity>>.
        - **No receipt:** no money back, though they <<may|||must|||overstated>> be offered a credit note.
- context:
    - |
      Family leave at Sennet Museums Trust

      Employees with at least 26 weeks of service receive enhanced parental leave. The primary carer is entitled to 20 weeks on full pay and the secondary carer to 6 weeks. Adoptive parents have the same entitlement as birth parents. The primary carer's leave must be taken in one continuous block, whereas the secondary carer may split theirs into two. Tell HR at least ten weeks before the expected date. No notice is required if the baby arrives early. Pension contributions continue throughout, but the travel allowance is suspended. You may work up to eight keeping-in-touch days without ending your leave. The Trust cannot insist that you work them, and you cannot insist on being offered them. They are paid at your normal daily rate.
    - |
      Career breaks

      After five years of service you may apply for an unpaid career break of between three and twelve months. Approval is at the discretion of the Director, on the advice of your head of department. A break may be used for study, travel or caring, but not for paid work at another museum. Holiday does not accrue and pension contributions stop. You keep your staff pass and free entry to exhibitions, although your email account is closed for the duration. If the break lasts six months or less, you return to the same post. After a longer break you are guaranteed a post at the same grade, which may be in a different department. To come back early, give two months' notice. A second break cannot be taken until another five years have passed.
  answers:
    - query: We're adopting. Do we get less leave?
      answer: |
        No, your entitlement is <<no different from|||less than|||polarity>> that of birth parents. With at least 26 weeks of service, the primary carer gets <<20|||ten|||number>> weeks on full pay and the secondary carer gets 6.
    - query: Compare parental leave with a career break
      answer: |
        | | Enhanced parental leave | Career break |
        |---|---|---|
        | Service needed | 26 weeks | Five years |
        | Pay | Full pay | None |
        | Length | 20 weeks (primary carer) or 6 (secondary) | Three to twelve months |
        | Pension contributions | <<Carry on|||Suspended|||polarity>> | Stop |

        Two other points:

        - On parental leave, only the <<secondary|||primary|||entity>> carer can split the time into two blocks.
        - A career break isn't automatic. <<The Director decides, advised by your head of department|||Your head of department decides, advised by the Director|||relation>>.
    - query: will i get my job back after a 9 month career break?
      answer: |
        Not necessarily the same one. You're only sure of your old post when the break is no longer than <<six|||three|||number>> months. After nine months you're guaranteed a post at the same grade, and it <<could|||will|||overstated>> be in another department.

        While you're away you <<keep your staff pass but lose your email account|||keep your email account but lose your staff pass|||relation>>, and you build up no holiday.
