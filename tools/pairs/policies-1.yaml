# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      7.2 Annual Leave Entitlement

      The Company's leave year runs from 1 April to 31 March. Full-time employees shall be entitled to twenty-four (24) working days' paid leave in each leave year, exclusive of public holidays, rising to twenty-eight (28) days upon completion of five years' continuous service. The entitlement of part-time employees is calculated pro rata. Requests must be submitted through PeopleDesk and are subject to the approval of the employee's line manager, who may decline a request where operational requirements so dictate. Notice of not less than twice the length of the proposed absence shall be given. Employees are advised not to enter into travel commitments until approval has been received.
    - |
      7.3 Carry-over and Payment in Lieu

      A maximum of five (5) untaken days may be carried forward into the following leave year, provided that such days are taken on or before 30 June, failing which they shall lapse. Where an employee has been prevented from taking leave by reason of long-term sickness, the foregoing limit shall not apply and Human Resources will determine the arrangements on an individual basis. No payment shall be made in lieu of untaken leave save on termination of employment. Where on termination an employee has taken leave in excess of that accrued, the Company reserves the right to recover the corresponding sum from final salary.
  answers:
    - query: I have 8 days left at the end of March, can I roll them over?
      answer: |
        You can roll over <<five of them, so you'd lose the other three|||six of them, so you'd lose the other two|||number>>, unless long-term sickness kept you from taking them. Use the carried days by 30 June or <<they expire|||they'll be paid out to you|||polarity>>.
    - query: how do i book two weeks off
      answer: |
        Here's what to do:

        1. **Put in a request** on PeopleDesk<<||| and name a colleague who will cover for you|||invented>>.
        2. **Give enough notice.** It has to be at least twice as long as the time off, so <<four weeks|||two weeks|||number>> in your case.
        3. **Wait for a yes** from <<your line manager|||Human Resources|||entity>>, who can turn it down if the business needs you.

        One tip: <<it's best not to|||you're forbidden to|||overstated>> book flights or hotels until the request is approved. Enjoy the break!
    - query: Can I just cash out my holiday instead of taking it?
      answer: |
        Not while you're still working there. Unused leave is only paid out when <<your employment ends|||the leave year ends|||entity>>. It can go the other way too: if you leave having taken <<more days than you'd earned|||fewer days than you'd earned|||polarity>>, the company can take the difference out of your last pay<<|||, up to a cap of one week's wages|||invented>>.
- context:
    - |
      Halvorsen Marine Group | Finance Manual | Section 4: Business Travel

      Subsistence and lodging are reimbursed at actual cost, subject to the ceilings tabulated below. The ceilings are not allowances and unspent amounts may not be claimed.

      | Destination | Lodging (per night) | Meals (per day) |
      |---|---|---|
      | Domestic, standard | $165 | $60 |
      | Domestic, designated high-cost city | $260 | $80 |
      | International | $310 | $95 |

      Air travel shall be undertaken in economy class. Premium economy may be authorized by a Vice President where a single flight segment exceeds seven hours. Alcoholic beverages, traffic citations, in-room entertainment and the expenses of accompanying family members are in no circumstances reimbursable.
    - |
      4.6 Submission of claims. Expense reports are to be lodged at https://spend.halvorsen.example within thirty (30) calendar days of the traveler's return. An itemized receipt is required in support of every expenditure of $25 or more; a credit card statement does not constitute a receipt for this purpose. Where a receipt has been lost, the traveler shall complete Form FN-12 (Missing Receipt Declaration), which must be countersigned by the cost center owner. Approved claims are ordinarily paid by direct deposit within ten business days. Reports lodged out of time will be considered only at the discretion of the Controller.
  answers:
    - query: lost the receipt for a $48 taxi. will my visa statement do?
      answer: |
        <<No, a card statement doesn't count|||Yes, a card statement counts|||polarity>> as a receipt. Fill in the Missing Receipt Declaration (<<FN-12|||FN-21|||literal>>) and have <<the cost center owner|||the Controller|||entity>> sign it too.
    - query: First overseas work trip next month, 9 hour direct flight. What can I spend?
      answer: |
        Exciting! For an international trip, these are the limits:

        - **Hotel:** up to <<$310|||$260|||number>> a night
        - **Food:** up to $95 a day<<|||, plus $10 for tips|||invented>>
        - **Flight:** economy is the rule, but since yours is longer than seven hours, a Vice President <<can|||will|||overstated>> approve premium economy

        You get back what you actually spend, so you can't pocket whatever is left over.

        **What you'll pay for yourself:** alcohol, traffic tickets, in-room entertainment<<|||, laundry|||invented>> and the costs of any family who come along.
    - query: When do I get my money back after a trip?
      answer: |
        Usually within ten business days for an approved claim, paid <<straight into your bank account|||by mailed check|||entity>>. Just make sure you file your report at <<https://spend.halvorsen.example|||https://expenses.halvorsen.example|||literal>> within 30 calendar days of <<getting back|||setting off|||relation>>. If you're late, it's up to the Controller whether the claim gets looked at.
- context:
    - |
      PAID PARENTAL LEAVE

      Eligibility. Regular employees scheduled to work no fewer than 24 hours per week who have completed six months of employment as of the date of the birth or placement are eligible. Interns and agency personnel are not eligible.

      Benefit. An eligible employee shall receive ten weeks of Bonding Leave at 100% of base salary following the birth, adoption or foster placement of a child. An employee who gives birth shall additionally receive eight weeks of Recovery Leave, likewise at full base salary, which commences on the date of delivery and precedes Bonding Leave. Bonding Leave may be taken continuously or in not more than three separate blocks, and must be exhausted within twelve months of the qualifying event. A multiple birth constitutes a single qualifying event and does not enlarge the entitlement. Health coverage continues throughout on the same terms as during active employment; vacation does not accrue.
  answers:
    - query: We're having twins! Do I get double leave?
      answer: |
        Congratulations! Sadly no: twins count as <<one birth|||two separate births|||polarity>> under the policy, and the amount of leave stays the same.
    - query: I'm pregnant, full time regular employee, been here 2 years. Walk me through what I get.
      answer: |
        Congratulations! You qualify, and you'll get **18 weeks** in total at <<your full base pay|||80% of your base pay|||number>>.

        ### How it breaks down
        - **Recovery Leave (8 weeks)** starts on <<the day you give birth|||your due date|||entity>>.
        - **Bonding Leave (10 weeks)** comes <<afterwards|||first|||relation>>. You can take it in one go or split it into up to three chunks, as long as you finish within a year of the birth.

        ### While you're away
        Your health coverage carries on as normal, but you won't build up vacation days.<<||| You can also come back part time for your first month.|||invented>>

        Let me know if you'd like help planning the dates.
    - query: does fostering count
      answer: |
        It does. A foster placement gets you ten weeks of <<Bonding|||Recovery|||entity>> Leave on full base pay. You need to be a regular employee scheduled for at least 24 hours a week, <<and|||or else|||condition>> have six months on the job by the day the child is placed with you. Interns and agency workers don't qualify<<||| until they've been there a year|||invented>>.
- context:
    - |
      Hybrid Working Standard (rev. 3)

      1. Colleagues whose roles are designated Hybrid are expected to attend their contractual office on a minimum of two days in each week, one of which shall be the anchor day nominated by their Head of Department.
      2. Irrespective of location, colleagues must be contactable during the core hours of 10:00 to 15:30.
      3. The Firm will furnish a laptop and one monitor, which remain its property. A one-off contribution of up to £220 toward a desk or chair may be claimed after successful completion of probation. The Firm makes no contribution toward broadband, heating or the cost of commuting.
      4. Client papers shall not be printed at home under any circumstances.
    - |
      Temporary working from overseas

      By reason of the tax and immigration exposure that may arise, no colleague shall perform duties from outside the United Kingdom without the prior written consent of the Global Mobility team. Applications should be addressed to mobility@tarrantlowe.example not later than 21 days before departure. Consent will not be given for more than 20 working days in any rolling twelve-month period, and is conditional upon the colleague holding the right to work in the host country. Colleagues may not negotiate or sign contracts on the Firm's behalf while abroad. The Firm's business travel insurance does not extend to such arrangements, and colleagues are encouraged to obtain their own.
  answers:
    - query: Could I work from my parents' place in Portugal for a couple of weeks?
      answer: |
        Possibly, but you need written permission from <<the Global Mobility team|||your Head of Department|||entity>> first. Email <<mobility@tarrantlowe.example|||overseas@tarrantlowe.example|||literal>> at least three weeks before you leave. You must have the right to work in Portugal, and the most they'll allow is 20 working days in <<any 12-month stretch|||each trip|||condition>>.

        While you're there you can't negotiate or sign contracts for the firm. You also won't be on the firm's travel insurance, so <<it's a good idea|||you're required|||overstated>> to get your own.
    - query: will they pay for my internet
      answer: |
        No, broadband is on you, and so is heating. The firm does supply a laptop<<|||, a headset|||invented>> and a monitor, and <<once you've passed probation|||from your first day|||condition>> you can claim up to £220 for a desk or chair.
    - query: Can I choose which days I come in?
      answer: |
        Not entirely. Hybrid staff are expected in at least <<two|||three|||number>> days a week, and one of those is an anchor day picked by <<your Head of Department|||a team vote|||entity>>.
- context:
    - |
      Reporting sickness absence

      An employee who is unfit to attend work must notify the Duty Supervisor by telephone no later than one hour before the commencement of the rostered shift. Text messages and messages relayed through colleagues are not acceptable. Absences of up to seven calendar days may be self-certified on Form SC4 upon return; any longer absence must be supported by a medical certificate. Food-handling staff who have experienced vomiting or diarrhoea shall not re-enter production areas until they have been free of symptoms for 48 hours. A return-to-work discussion will be held after every absence, regardless of duration.
    - |
      Company Sick Pay (CSP)

      Subject to compliance with the reporting procedure, CSP is payable in any rolling 12 months as follows:

      | Length of service | Full pay | Followed by half pay |
      |---|---|---|
      | Under 1 year | 1 week | Nil |
      | 1 to 4 years | 6 weeks | 4 weeks |
      | Over 4 years | 13 weeks | 10 weeks |

      CSP is calculated on basic pay and takes no account of overtime or shift premiums. It may be withheld where the incapacity arises from paid work for another employer. Employees absent for four consecutive weeks may be referred to Occupational Health at the Company's expense.
  answers:
    - query: woke up throwing up, I'm on the packing line handling food at 2pm. can i text in?
      answer: |
        Sorry you're feeling rough. A text won't do: phone <<the Duty Supervisor|||Occupational Health|||entity>> by <<1pm|||1:30pm|||number>>. As you handle food, you'll need to stay out of production areas until 48 hours after your symptoms <<stop|||start|||relation>>.
    - query: I've been here three years and need surgery, off for about 8 weeks. What will I be paid?
      answer: |
        I hope the surgery goes smoothly. Assuming you haven't used any sick pay in the past 12 months and you report the absence properly, it works out like this:

        | Time off | What you get |
        |---|---|
        | Weeks 1 to 6 | Full pay |
        | Weeks 7 and 8 | <<Half pay|||No pay|||number>> |

        A few things to keep in mind:

        - It's based on your basic pay, <<leaving out|||along with|||polarity>> overtime and shift extras.
        - You'll need a medical certificate, since you'll be off for more than seven days<<|||, and it has to be renewed every fortnight|||invented>>.
        - After four weeks away you <<might|||will|||overstated>> be referred to Occupational Health, which the company pays for.
    - query: Do I need a doctor's note for 3 days off?
      answer: |
        No. For up to a week off, you just fill in form <<SC4|||SC7|||literal>> yourself <<when you get back|||before you come back|||relation>>. You'll also have a return-to-work chat, as those happen after every absence, however short.
- context:
    - |
      Grievance Procedure

      Stage 1 (Informal). Employees are encouraged, though not obliged, to seek resolution in the first instance by discussion with their immediate manager.

      Stage 2 (Formal). A formal grievance shall be set out in writing and addressed to the departmental director or, where the complaint concerns that director, to the Head of People. A hearing will normally be convened within ten working days of receipt, and the outcome communicated in writing within five working days thereafter.

      Stage 3 (Appeal). An employee who is dissatisfied may appeal within seven working days of receiving the outcome. The appeal shall be heard by a member of the Executive Board having no prior involvement, whose decision is final.

      At any formal meeting the employee may be accompanied by a fellow worker or a trade union representative, but not by a legal practitioner or relative. The companion may address the meeting and confer with the employee but may not answer questions on the employee's behalf. Audio recording is prohibited unless all present consent. No employee shall suffer detriment for raising a grievance in good faith, whether or not it is upheld.
  answers:
    - query: Can my husband come to the hearing with me?
      answer: |
        I'm afraid not, as relatives and lawyers aren't allowed. You can bring a coworker<<|||, a close friend from outside work|||invented>> or a union rep, who can <<speak at the meeting but can't answer questions for you|||answer questions for you but can't address the meeting|||relation>>.
    - query: My complaint is about the director of my department. How does this work and will I get in trouble?
      answer: |
        That's an uncomfortable spot to be in. You can't be penalised for a complaint made in good faith, <<even if it isn't|||as long as it's|||condition>> upheld.

        **The process**

        1. You <<can|||must|||overstated>> start by talking it over with your own manager.
        2. To make it formal, put it in writing. Because it's about your director, send it to the <<Head of People|||Executive Board|||entity>>.
        3. There's normally a hearing within ten working days, and a written decision within five working days after that.
        4. If you disagree, you have <<seven|||ten|||number>> working days from getting the decision to appeal. A board member who hasn't been involved makes the final call.<<||| You'll be moved to another team while all this is going on.|||invented>>
    - query: am i allowed to record the meeting on my phone
      answer: |
        Only if <<everyone there|||the person chairing it|||condition>> agrees. Otherwise audio recording isn't allowed.
- context:
    - |
      Code of Conduct › Part C › Gifts and Hospitality

      C.1 Personnel may accept an unsolicited gift from a supplier or customer where its fair value does not exceed €50. Gifts valued above €50 but not exceeding €150 may be retained only with the approval of the recipient's manager and must be entered in the Gifts Register within five working days. Gifts of greater value shall be declined or, where refusal would cause serious offence, surrendered to Compliance for donation to charity.

      C.2 Cash and cash equivalents, including vouchers and gift cards, may never be accepted, whatever the amount.

      C.3 Notwithstanding C.1, no gift or hospitality of any value may be accepted from a party participating in a live tender.
    - |
      Part D › Outside Interests

      D.1 Personnel intending to take up secondary employment, a directorship or paid consultancy shall obtain clearance from the Ethics Office beforehand by submitting a Declaration of Interest. Clearance will be refused where the undertaking is a competitor. Unpaid voluntary work for a registered charity requires no declaration.

      D.2 Clearances lapse after two years and must then be sought afresh. Company time, equipment and information shall not be used in furtherance of any outside interest.

      D.3 Concerns regarding a possible breach of this Code may be raised, anonymously if preferred, at speakup.verdanta.example.
  answers:
    - query: A vendor sent me a €20 coffee gift card. That's under the limit so fine, right?
      answer: |
        Actually, no. Gift cards are treated like cash, and you can't accept them <<however small the amount|||unless your manager signs off|||condition>>.
    - query: Summarise the gift rules for my new starters
      answer: |
        ## Gifts from suppliers and customers

        | Value | What to do |
        |---|---|
        | Up to €50 | Fine to keep, if you didn't ask for it |
        | Over €50, up to €150 | Get <<your manager's|||the Ethics Office's|||entity>> OK and log it in the Gifts Register within <<five|||fifteen|||number>> working days |
        | Over €150 | Say no. If that would seriously offend, hand it to Compliance to <<give to charity|||raffle among staff|||entity>> |

        **Never accept:**
        - cash, vouchers or gift cards
        - any gift or hospitality from someone taking part in an ongoing tender<<|||
        - tickets to sporting events|||invented>>

        Anyone worried that a rule has been broken can report it, anonymously if they like, at <<speakup.verdanta.example|||ethics.verdanta.example|||literal>>.
    - query: I want to do some paid consulting at weekends. Allowed?
      answer: |
        It can be, but you have to send a Declaration of Interest to the Ethics Office and get the go-ahead <<before|||soon after|||relation>> you start. They'll say no if the work is for a competitor<<||| or takes more than ten hours a week|||invented>>.

        If you're cleared, that lasts two years, and then <<you have to apply again|||it renews by itself|||polarity>>. Keep company time, equipment and information out of it.
- context:
    - |
      Summary Plan Description: Corbel Foods Retirement Savings Plan

      Participation. You become a Participant on the first day of the month following 60 days of service. Unless you affirmatively elect otherwise, 4% of your Eligible Compensation will be withheld on a pre-tax basis and invested in the Target Date Fund appropriate to your age.

      Employer Match. The Employer contributes an amount equal to 100% of the first 3% of Eligible Compensation you defer, plus 50% of the next 2%.

      Vesting. You are at all times fully vested in your own deferrals. Matching contributions vest at the rate of 25% for each completed Year of Service, and become fully vested irrespective of service upon your death, Disability or attainment of age 65 while employed. Non-vested amounts are forfeited upon separation.
    - |
      Participant Loans. You may borrow not less than $1,000 and not more than the lesser of $40,000 or one-half of your vested balance. Only one loan may be outstanding at any time. General purpose loans must be repaid by payroll deduction within five years; a loan used to acquire your principal residence may be amortized over fifteen years. Interest is fixed at the prime rate plus one percentage point and is credited to your own account. A $75 origination fee applies. If your employment ends, the unpaid balance falls due within 90 days, and any amount not so repaid will be reported as a taxable distribution.
  answers:
    - query: how much should I put in to get the whole match
      answer: |
        Put in <<5%|||4%|||number>> of your eligible pay. The company matches <<the first 3% dollar for dollar and the next 2% at fifty cents on the dollar|||the first 3% at fifty cents on the dollar and the next 2% dollar for dollar|||relation>>.
    - query: I'm 34 and quitting after two and a half years. What do I keep?
      answer: |
        You keep everything you put in yourself. The company's match becomes yours at 25% for each full year of service, so with two completed years you'd keep <<half|||three quarters|||number>> of it and <<lose the rest|||get the rest at age 65|||polarity>>.

        If you have a loan from the plan, you'll have 90 days to pay it off, or what's left gets reported as a taxable payout<<||| and passed to a collection agency|||invented>>.
    - query: Can I borrow from my retirement plan for a house down payment?
      answer: |
        Yes, the plan allows loans.

        - **How much:** at least $1,000, and at most $40,000 or half your vested balance, whichever is <<lower|||higher|||polarity>>.
        - **How long:** up to 15 years if it's for buying <<your main home|||any home, including a vacation place|||condition>>. Other loans get five years.
        - **Interest:** fixed at prime plus one point, and it goes to <<your own account|||the employer|||entity>>.
        - **Fee:** $75 to set it up<<|||, waived for first-time buyers|||invented>>.

        You can only have one loan at a time. It may be worth talking to a financial adviser before you decide.
- context:
    - |
      ARTICLE 14 – OVERTIME AND STANDBY

      14.01 Authorized hours worked in excess of forty (40) in a work week shall be compensated at one and one-half times the regular rate. All hours worked on a designated holiday shall be compensated at double the regular rate. Paid sick time shall not be counted as hours worked for the purposes of this Article.

      14.02 In lieu of payment an employee may elect to bank overtime at the applicable premium rate, to a maximum of sixty (60) hours. Banked time remaining on December 15 shall be paid out.

      14.03 Overtime shall be offered in descending order of seniority. Should there be insufficient volunteers, it shall be assigned in ascending order of seniority.

      14.04 An employee placed on standby shall receive $3.25 per standby hour, shall refrain from consuming alcohol, and shall be capable of reaching the plant within forty-five (45) minutes. An employee called back to the plant is guaranteed a minimum of three (3) hours' pay at the overtime rate. Matters resolved by telephone attract a minimum of thirty (30) minutes at that rate.
  answers:
    - query: got called in while on standby and fixed it in 40 min. what do i get for the callout
      answer: |
        You get <<three hours'|||thirty minutes'|||number>> pay at the overtime rate, since that's the guaranteed minimum for being called back to the plant<<|||, plus mileage for the drive|||invented>>.
    - query: Why do I keep getting stuck with overtime as the new guy?
      answer: |
        That sounds frustrating, and it may well come down to the seniority rule. Overtime is offered to the <<longest-serving|||best-qualified|||entity>> people first. If too few of them volunteer, it gets assigned starting with the <<newest|||most senior|||polarity>> employees.<<||| You're allowed to turn it down twice a month.|||invented>>
    - query: Explain my options for overtime, money vs time off
      answer: |
        You can choose either one.

        **Take the money**
        - Time and a half for <<approved hours|||all hours, approved or not,|||condition>> over 40 in a week
        - Double time for work on <<a designated holiday|||a Sunday|||entity>>

        **Bank the time**
        - It's saved at the same premium rate, so two hours at time and a half become three hours in the bank
        - You can store up to <<60|||45|||number>> hours
        - Whatever is still there on December 15 <<is paid out to you|||is lost|||polarity>>

        Note that paid sick time doesn't count toward your 40 hours.
- context:
    - |
      Educational Assistance Program

      The Hospital will reimburse tuition and mandatory laboratory fees for coursework undertaken at an accredited institution which, in the judgment of Talent Development, bears a reasonable relationship to the employee's present or prospective duties. Textbooks, parking and application fees are excluded. Reimbursement shall not exceed $4,800 per calendar year for full-time staff or $2,400 for part-time staff. Application must be made on Form ED-3 no fewer than fourteen days prior to the first class meeting; retroactive approval will not be granted. Payment is contingent upon a final grade of C or better for undergraduate courses and B or better for graduate courses, evidenced by a transcript furnished within 45 days of course completion.
    - |
      Service obligation

      In consideration of the assistance provided, a recipient who voluntarily resigns or is discharged for cause within twelve months following a reimbursement shall repay that reimbursement in full. Where such separation occurs after twelve but within twenty-four months, fifty percent shall be repayable. No repayment is owed in the event of a reduction in force or of separation on medical grounds. Transfer to another facility within the St. Averil Health network is not deemed a separation. The Hospital may, upon written request, agree to accept repayment by installments.
  answers:
    - query: I got a C in my master's stats class. Still covered?
      answer: |
        Unfortunately not. Graduate courses need at least a B, and a C is only enough for <<undergraduate|||laboratory|||entity>> courses.<<||| You can retake the class once at the hospital's expense.|||invented>>
    - query: They paid me $3,000 for classes 18 months ago and I'm thinking of leaving. Do I owe anything?
      answer: |
        If you quit now, yes. You're between one and two years from the payment, so you'd owe <<half, which is $1,500|||the whole $3,000|||number>>. You can ask in writing to pay it back in installments, and the hospital <<may|||has to|||overstated>> agree.

        You wouldn't owe anything if you were <<laid off|||fired for cause|||entity>> or left for medical reasons. Moving to another St. Averil Health facility doesn't count as leaving either.
    - query: how to get tuition reimbursed, part time nurse
      answer: |
        As a part-timer you can get up to **<<$2,400|||$4,800|||number>> per calendar year**. Here's how:

        1. Pick a course at an accredited school that relates to your current or future job. Talent Development decides whether it fits.
        2. Submit Form <<ED-3|||ED-14|||literal>> at least two weeks before <<your first class|||your final exam|||entity>>. You can't get approval after the fact.
        3. Earn at least a C (undergraduate) or a B (graduate).
        4. Hand in your transcript within 45 days of finishing<<|||, along with a letter from your instructor|||invented>>.

        The money covers <<tuition and required lab fees, but not books|||tuition and books, but not required lab fees|||relation>>, parking or application fees.
- context:
    - |
      Leaving Pellam & Rowe

      Notice of resignation must be given in writing to your line manager. During probation the period of notice is one week; thereafter it is one month for Grades 1 to 4 and three months for Grade 5 and above. The Company may in its absolute discretion require you to remain away from the premises for all or part of that period ("garden leave"), during which salary and contractual benefits shall continue but you may neither contact clients nor commence other employment.

      All Company property, including your laptop, security pass and fuel card, is to be returned to Facilities on or before your final day. Participation in an exit interview is voluntary. No annual bonus shall be payable to any person who, on the payment date, has left or is under notice. It is the Company's practice to supply references confirming job title and dates of employment only; requests should be directed to references@pellamrowe.example.
  answers:
    - query: If I resign in February and the bonus is paid in March while I'm still working my notice, do I get it?
      answer: |
        No. You miss out on the annual bonus if you've left or are serving notice on <<the day it's paid|||the last day of the financial year|||entity>>.
    - query: what's garden leave
      answer: |
        It's when the company tells you to stay away from work for some or all of your notice period. Whether that happens is <<the company's|||your|||relation>> choice. You <<still get|||stop getting|||polarity>> your salary and contractual benefits, but you can't get in touch with clients<<||| or coworkers|||invented>> or start another job during that time.
    - query: Grade 5, past probation, just accepted another offer. Checklist please
      answer: |
        Congratulations on the new job!

        **To do**
        - Resign in writing to your line manager. At your grade the notice period is <<three months|||one month|||number>>.
        - Give back all company property, such as your laptop, pass and fuel card, to <<Facilities|||IT|||entity>> by your last day.
        - Point your new employer to <<references@pellamrowe.example|||hr@pellamrowe.example|||literal>> if they want a reference. Expect it to confirm just your job title<<|||, salary|||invented>> and dates.

        **Good to know**
        - The exit interview is <<optional|||compulsory|||polarity>>.
        - You may be asked to spend some or all of your notice away from the office, on pay.
- context:
    - |
      3. Vesting. Subject to the Optionee's Continuous Service, one-fourth of the Shares shall vest on the first anniversary of the Vesting Commencement Date and the remainder in thirty-six equal monthly installments thereafter. Vesting shall be suspended during any unpaid leave of absence exceeding ninety days, except as otherwise required by law. If, within twelve months following a Change in Control, the Optionee's service is terminated by the Company without Cause, all then-unvested Shares shall immediately vest. For the avoidance of doubt, a Change in Control shall not of itself accelerate vesting.
    - |
      4. Exercise Following Termination. The vested portion of the Option shall remain exercisable for three months after Continuous Service ends, or for twelve months in the case of Disability and eighteen months in the case of death, but in no event beyond the tenth anniversary of the Grant Date. Upon termination for Cause the Option, whether vested or not, shall be cancelled forthwith. Exercise is effected by delivering a Notice of Exercise to the Corporate Secretary together with the aggregate Exercise Price, by check or wire transfer. The Company has no duty to notify the Optionee of an impending expiration and makes no representation as to tax consequences.
  answers:
    - query: We're being acquired. Do all my options vest now?
      answer: |
        No, a change in control doesn't speed anything up by itself. The rest would vest right away if <<the company let you go without cause|||you left for any reason|||condition>> within <<a year|||eighteen months|||number>> after it.
    - query: Explain my vesting like I'm five. I have 4,800 options.
      answer: |
        Think of it as earning your options bit by bit for sticking around. You get nothing until one year after your vesting start date, and then a quarter of them, <<1,200|||1,600|||number>>, unlock at once. The rest unlock in equal pieces every <<month|||quarter|||entity>> for the next three years.

        The clock pauses if you take <<unpaid leave|||any leave, paid or unpaid,|||condition>> for more than 90 days, unless the law says otherwise.
    - query: I just resigned, how do I buy my vested shares
      answer: |
        You have **three months** from when your service ends, or less if the option hits its ten-year limit first.

        To buy the shares, send two things to the <<Corporate Secretary|||Chief Financial Officer|||entity>>:

        1. A Notice of Exercise<<|||, signed in front of a notary|||invented>>
        2. The full exercise price, by check or wire

        Put the deadline in your calendar, because the company <<doesn't have to|||has to|||polarity>> remind you. The agreement makes no promises about taxes, so I'd check with a tax professional before you go ahead.
