# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Academic Regulations, Chapter 6: Late Submission

      6.1 Coursework submitted after the published deadline without an approved extension shall incur a deduction of five marks for each period of 24 hours or part thereof, weekends included. Work submitted more than five days late shall receive a mark of zero.

      6.2 A candidate may self-certify an extension of seven calendar days on not more than two occasions in an academic year. No evidence is required, but the request must be lodged through the Student Portal before the deadline. Self-certification is not available for examinations or group work.
    - |
      6.3 Candidates whose performance is affected by serious and unforeseeable circumstances may apply to the Mitigation Panel within ten working days of the assessment, enclosing independent evidence. Bereavement, acute illness and being the victim of a crime will normally be accepted. Computer failure, paid employment and misreading of the timetable will not. Where an application is upheld, the Panel may waive a late penalty or permit a fresh attempt without a cap on the mark; it shall in no case raise a mark. Confidential assistance in preparing an application is available from the Students' Union Advice Centre.
  answers:
    - query: handed my essay in 26 hours late, no extension. how bad
      answer: |
        You'll lose <<10|||5|||number>> marks. It's five for every 24 hours, and part of a day counts as a whole one.
    - query: My laptop died and my individual essay is due tomorrow. What can I do?
      answer: |
        Oh no, terrible timing. Your best bet is to give yourself a seven-day extension through the <<Student Portal|||Advice Centre|||entity>>. You don't need any proof, but you must ask before the deadline, and you can only do it twice a <<year|||term|||number>>.<<||| The library can lend you a laptop in the meantime.|||invented>>

        The Mitigation Panel <<doesn't accept|||also accepts|||polarity>> computer trouble as a reason.
    - query: My grandad died the day before my exam and I did badly. Can they bump my grade?
      answer: |
        I'm so sorry about your grandad. They can't raise the mark, but they may let you **take the exam again <<with no cap on your result|||with your result capped at a pass|||polarity>>**.

        Here's what to do:

        1. Apply to the <<Mitigation Panel|||Board of Examiners|||entity>> within ten working days of <<the exam|||getting your result|||relation>>.
        2. Include independent evidence of what happened<<||| and a statement from your personal tutor|||invented>>.

        A death in the family is <<normally|||always|||overstated>> accepted as a reason. If you'd like a hand with the application, the Students' Union Advice Centre offers confidential help.
- context:
    - |
      Policy on Academic Integrity § 2. Prohibited conduct includes plagiarism, fabrication of data, unauthorized collaboration, and the resubmission of one's own previously graded work without the permission of the current instructor. Generative artificial intelligence tools may be used only to the extent expressly authorized in the course syllabus; where the syllabus is silent, such use is prohibited. Authorized use must be acknowledged in a note identifying the tool and the purpose for which it was employed. Ordinary spelling and grammar checkers are not regarded as generative tools. A student who knowingly supplies work for another to copy is equally responsible.
    - |
      § 4. Procedure. The instructor shall notify the student in writing and afford an opportunity to meet within seven class days. The output of detection software shall not, standing alone, be sufficient to establish a violation. A student may not withdraw from the course while an allegation is pending. For a first violation the instructor may impose a sanction ranging from a rewrite to a failing grade on the assignment, and the student shall complete the Integrity Workshop. Subsequent violations are referred to the Honor Council, which alone may suspend or expel. Appeals lie to the Associate Provost within fifteen class days. Only suspension and expulsion are noted on the transcript.
  answers:
    - query: Syllabus doesn't mention AI so I can use it, right?
      answer: |
        No, if the syllabus says nothing, generative AI is off limits<<||| for everything except brainstorming|||condition>>. Regular spelling and grammar checkers<<||| and translation apps|||invented>> don't fall under that ban.
    - query: A detector flagged my paper and I'm freaking out. Never been in trouble before. Could I be expelled?
      answer: |
        Take a breath. A detector result <<isn't|||is|||polarity>> enough by itself to prove you broke the rules, and your instructor can't expel you. Only the <<Honor Council|||Associate Provost|||entity>> can do that, and it's repeat violations that get sent there.

        **What happens next**
        - Your instructor has to tell you in writing and give you a chance to meet within seven class days<<|||, with an adviser of your choice present|||invented>>.
        - You can't drop the course while this is open.

        **If it goes against you**
        - The penalty runs from redoing the paper to failing the <<assignment|||whole course|||entity>>, plus the Integrity Workshop.
        - It won't show on your transcript.
        - You have <<15|||seven|||number>> class days to appeal.
    - query: can I reuse my own essay from last semester
      answer: |
        If it was already graded, only with permission from <<your current instructor|||the instructor who graded it|||entity>>. Without that, it counts as an integrity violation.
- context:
    - |
      Office of the Bursar: Withdrawal and Adjustment of Charges

      A student who officially withdraws from all courses shall receive a tuition credit according to the date on which the Withdrawal Form is received by the Registrar. Ceasing to attend, or informing an instructor, does not constitute withdrawal.

      | Form received | Tuition credited | Transcript |
      |---|---|---|
      | Through week 1 | 100% | No entry |
      | Weeks 2–3 | 70% | W |
      | Weeks 4–5 | 40% | W |
      | Weeks 6–10 | None | W |
      | After week 10 | None | Grade earned |

      The technology fee and enrollment deposit are not refundable. Housing and dining charges are prorated to the day on which keys are surrendered. A grade of W is not computed in the grade point average.
    - |
      Recipients of financial aid are cautioned that withdrawal may oblige them to repay a portion of their award, and are urged to consult the Financial Aid Office beforehand. International students must obtain the signature of the Global Programs Office before the form will be accepted.

      A student compelled to withdraw for documented medical reasons may petition the Dean of Students, not later than 30 days after the close of the semester, for a credit of up to 100% of tuition. Medical credits are not paid in cash, but are held toward re-enrollment within two years. Clearance by the Health Center is a prerequisite to return.
  answers:
    - query: It's week 4 and tuition was $9,000. What do I get back if I withdraw from everything today?
      answer: |
        You'd be credited <<40%, or $3,600|||70%, or $6,300|||number>>, going by the day the <<Registrar|||Bursar|||entity>> gets your Withdrawal Form. The technology fee and enrollment deposit aren't refunded, and housing and meals are charged up to the day you <<hand in your keys|||submit the form|||relation>>.

        Your transcript will show a W, which doesn't affect your GPA. If you get financial aid, you <<might|||will|||overstated>> have to pay some back, so talk to the Financial Aid Office first.
    - query: I told my professors I'm leaving and stopped going. Am I withdrawn?
      answer: |
        No, neither of those counts. You need to get a Withdrawal Form to the Registrar<<|||, signed by your academic adviser|||invented>>.
    - query: I have to leave in week 8 because of an illness. Is all that tuition just lost?
      answer: |
        I'm sorry you're dealing with this. Not necessarily. A normal withdrawal in week 8 gets nothing back, but there's a separate medical route:

        - **Who to ask:** the <<Dean of Students|||Health Center|||entity>>, with documents showing the medical reason
        - **By when:** 30 days after <<the semester ends|||your last class attended|||relation>>
        - **What you could get:** up to all of your tuition, as <<credit rather than cash|||cash or credit|||polarity>>, to use if you re-enroll within two years

        Before you come back, the Health Center has to clear you.<<||| Your dorm room will be held for you until then.|||invented>>
- context:
    - |
      Regulations for the Degree of Doctor of Philosophy

      12. The thesis shall be submitted not earlier than 30 months and not later than 48 months after first registration, or 84 months in the case of part-time candidates. It shall not exceed 85,000 words, inclusive of footnotes but exclusive of the bibliography and appendices. Notice of intention to submit shall be given to the Graduate School on Form RD7 at least ten weeks in advance. Published papers may be incorporated provided that the candidate's contribution to any jointly authored work is stated. The decision to submit rests with the candidate; the supervisor's agreement, though desirable, is not required.
    - |
      15. The candidate shall be examined orally by one internal and one external examiner, normally within three months of submission. The supervisor may not act as an examiner but may attend as a silent observer at the candidate's invitation. The examiners shall recommend one of the following: (a) that the degree be awarded; (b) that it be awarded subject to minor corrections, to be completed within twelve weeks to the satisfaction of the internal examiner; (c) that the thesis be revised and resubmitted within twelve months, on one occasion only and on payment of a fee of £260; (d) that the degree of Master of Philosophy be awarded instead; or (e) that no degree be awarded.
  answers:
    - query: do footnotes count toward the word limit
      answer: |
        Yes. The 85,000-word limit includes footnotes <<but not the bibliography or|||as well as the bibliography and|||polarity>> appendices.
    - query: What can happen at the end of my viva?
      answer: |
        Your two examiners will recommend one of five results:

        1. **A straight pass.**
        2. **A pass with minor corrections.** You get twelve <<weeks|||months|||number>> to make them, and the <<internal|||external|||entity>> examiner signs them off.
        3. **Revise and resubmit.** You get a year and one chance, and it costs £260<<|||, with a second viva required|||invented>>.
        4. **An MPhil** in place of the PhD.
        5. **No degree.**

        If you'd like moral support, you can invite your supervisor to sit in, <<though they can't speak|||and they can speak up for you|||polarity>>. Good luck!
    - query: I'm 40 months in, full time. My supervisor says I'm not ready. Can I submit anyway?
      answer: |
        Yes, it's your call. Having your supervisor on board is <<preferred, but you don't need their agreement|||preferred, and without it you need the head of department's agreement|||invented>>. At 40 months you're inside the window for full-time students, which runs from 30 to <<48|||84|||number>> months. Just send Form <<RD7|||RD12|||literal>> to the Graduate School at least ten weeks before you hand in.

        It may still be worth asking what their concerns are before you decide.
- context:
    - |
      Aerolume Conditions of Carriage, Article 9: Baggage

      9.1 Each Passenger may carry without charge one personal item not exceeding 40 × 30 × 20 cm, to be stowed beneath the seat. All other Baggage is chargeable per flight as follows:

      | Item | Online | At airport |
      |---|---|---|
      | Cabin bag, up to 8 kg | €19 | €45 |
      | Checked bag, up to 23 kg | €32 | €60 |
      | Bicycle or skis | €50 | €75 |

      9.2 Weight above 23 kg is charged at €11 per kilogram. No single piece exceeding 32 kg will be accepted. One pushchair and one child car seat per infant, and mobility aids, are carried free. Spare lithium batteries and electronic cigarettes must be carried in the cabin and shall not be placed in Checked Baggage.
    - |
      9.7 Damage to Checked Baggage must be notified in writing within seven days of receipt, and claims in respect of delay within 21 days of the date on which the Baggage was placed at the Passenger's disposal. A Property Irregularity Report should be obtained before leaving the arrivals hall but does not of itself constitute a claim. Claims are to be made at aerolume.example/bagclaim. The Carrier may at its option repair or replace a damaged item. It is not liable for scuffs, scratches and other ordinary wear, nor for money, jewellery or perishables contained in Checked Baggage.
  answers:
    - query: my suitcase is 26kg, what will I pay if I book it online
      answer: |
        It comes to <<€65|||€93|||number>> per flight: €32 for the bag, plus €33 for the three extra kilos.
    - query: Flying with a baby for the first time. What's free and what isn't?
      answer: |
        Here's the rundown:

        **Free**
        - One small under-seat item per passenger, up to 40 × 30 × 20 cm
        - One pushchair <<and|||or|||condition>> one car seat for your baby<<|||
        - A changing bag with milk and nappies, on top of your own item|||invented>>

        **Paid, per flight**
        - A cabin bag up to <<8|||10|||number>> kg: €19 online or €45 at the airport
        - A checked bag up to 23 kg: €32 online or €60 at the airport

        So it's cheaper to add bags online. If you're bringing spare lithium batteries, they have to go in <<the cabin with you|||your checked bag|||entity>>. Have a good trip!
    - query: Wheel snapped off my case. I filled in a report at the airport, is that it?
      answer: |
        Not quite, because the airport report isn't a claim by itself. You still need to claim in writing at <<aerolume.example/bagclaim|||aerolume.example/damage|||literal>> within <<seven|||21|||number>> days of getting your bag back. <<The airline gets|||You get|||relation>> to choose between repairing and replacing it.<<||| You should hear back within two weeks.|||invented>>
- context:
    - |
      Rule 85: Delays and Cancellations

      (A) Where a Passenger's arrival at the final destination is delayed for reasons within the Carrier's control, compensation shall be payable as follows: three hours or more but less than six, $200; six hours or more but less than nine, $400; nine hours or more, $650. Crew scheduling and routine maintenance are within the Carrier's control. Weather, air traffic control restrictions and security incidents are not. No compensation is due if the Passenger was informed 14 days or more before departure. The Passenger may elect to receive, in place of money, a travel voucher for 125% of the amount. Claims must be filed within one year.
    - |
      (B) Irrespective of cause, where a flight is cancelled the Carrier shall at the Passenger's choice either provide carriage on its next available flight or refund the unused portion of the ticket to the original form of payment.

      (C) In the case of disruptions within its control only, the Carrier shall furnish a meal voucher of $18 after a wait of two hours and, where an overnight stay becomes necessary, hotel accommodation and transport thereto. Accommodation is not furnished to Passengers who reside in the city where the disruption occurs. The Carrier is not liable for consequential loss, including missed events or lost wages.
  answers:
    - query: Landed 7 hours late because they didn't have a crew. Am I owed anything?
      answer: |
        Yes. Crew scheduling is on the airline, so a seven-hour delay gets you <<$400|||$650|||number>>, or a $500 travel voucher if <<you'd|||the airline would|||relation>> prefer. You have a year to claim<<|||, and they must pay within 30 days|||invented>>.
    - query: flight cancelled for a snowstorm, stuck overnight. what are my rights
      answer: |
        Sorry you're stranded. Weather counts as outside the airline's control, which limits what you get.

        **You can choose between:**
        - a seat on <<the airline's next available flight|||the next available flight on any airline|||overstated>>
        - a refund of the part of your ticket you haven't used, <<back to however you paid|||as a travel voucher|||entity>>

        **The airline doesn't owe you:**
        - cash compensation
        - meal vouchers
        - a hotel<<|||, unless you're traveling with children|||invented>>

        If you have travel insurance, it's worth checking whether it helps with tonight's costs.
    - query: Will they pay for the concert tickets I wasted because of the delay?
      answer: |
        No, the airline doesn't cover knock-on losses like missed events or lost pay. You may still get delay compensation, starting at $200, if you <<arrived|||took off|||entity>> at least three hours late <<for a reason within its control|||for any reason|||condition>>.
- context:
    - |
      Fare Rules – Tern Airways

      | | Basic | Classic | Freedom |
      |---|---|---|---|
      | Date change | Not permitted | $70 plus fare difference | Fare difference only |
      | Cancellation | Taxes only refunded | Credit, less $70 | Full refund |
      | Seat selection | From $12 | Standard seats included | Any seat included |
      | Miles earned | 25% | 100% | 150% |

      Notwithstanding the above, any booking may be cancelled for a full refund within 24 hours of purchase, provided that departure is at least seven days distant. Credits are valid for twelve months from the date of issue and may be used only by the passenger named. Changes must be completed no later than three hours before departure.
    - |
      Tickets are not transferable. Corrections of spelling not exceeding three characters are made without charge; a change of name by reason of marriage or divorce is made for a fee of $30 upon production of the relevant certificate. Flight coupons must be used in the sequence issued. Should a passenger fail to present for any flight without prior notice, all onward and return sectors shall be cancelled automatically and without refund, save for unused government taxes, which may be reclaimed within six months. Bookings made through a travel agent must be amended through that agent.
  answers:
    - query: Classic or Freedom? My dates might shift.
      answer: |
        It depends on how likely a change is. Here's how they compare:

        - **Changing dates:** Classic charges $70 plus any difference in fare. With Freedom you <<pay only the fare difference|||pay nothing, even if the new fare is higher|||condition>>.
        - **Cancelling:** Classic gives you a credit minus $70, good for a year from <<when it's issued|||your original flight date|||relation>> and only for you. Freedom gives you all your money back.
        - **Seats:** Classic includes standard seats, and Freedom includes any seat<<||| plus priority boarding|||invented>>.
        - **Miles:** 100% on Classic and <<150%|||200%|||number>> on Freedom.

        On either fare, make changes at least three hours before the flight. I don't have ticket prices here, so compare the gap with that $70 fee.
    - query: ticket says Jonh instead of John
      answer: |
        That's an easy one: spelling fixes of up to three letters are <<free|||$30|||number>>. If you booked through a travel agent, <<they'll have to make the change|||you'll still need to go to Tern directly|||polarity>>.
    - query: Can I skip the outbound flight and just use the return?
      answer: |
        No, flights have to be taken in order. If you miss one without telling the airline, the rest of your trip, including the return, is cancelled automatically. All you could get back is the unused <<government taxes|||seat fees|||entity>>, and you'd have <<six|||twelve|||number>> months to ask.<<||| Reinstating the return costs $150.|||invented>>
- context:
    - |
      Everyday Checking: Deposit Account Agreement and Fee Schedule

      Monthly Service Charge. A charge of $9 is assessed for each statement cycle unless (i) qualifying direct deposits total $600 or more, (ii) the daily balance does not fall below $1,200, or (iii) the primary owner is under 24 years of age. Person-to-person transfers are not qualifying direct deposits.

      Overdrafts. We may, in our discretion, pay an item for which funds are insufficient, whereupon a fee of $28 is assessed, limited to three per business day. No fee is assessed if the account is overdrawn by $40 or less, or is restored to a positive balance by 11 p.m. on the next business day. Debit card purchases will be declined without fee unless you have opted in to overdraft coverage.
    - |
      Funds Availability. Cash deposited with a teller, wire transfers and direct deposits are available on the day of receipt. For checks, the first $250 is available on the next business day and the remainder on the second business day. Deposits made after 7 p.m., or on a day other than a business day, are deemed made on the following business day. A hold of up to seven business days may be imposed on checks totaling more than $6,000 or deposited to accounts open fewer than 30 days. Availability of funds does not signify that a check is good; you remain liable if it is returned.
  answers:
    - query: how do I stop paying the $9 fee
      answer: |
        You need to meet <<just one|||all three|||condition>> of these in each statement cycle:

        - Get at least <<$600|||$250|||number>> in direct deposits. Money sent from friends <<doesn't count|||counts too|||polarity>>.
        - Keep your balance at $1,200 or more every day.
        - Be under 24<<||| and enrolled in college|||invented>>, as the main account owner.

        Happy to help you figure out which is easiest for you.
    - query: I'm $25 overdrawn, will I get charged?
      answer: |
        No, there's no overdraft fee as long as you're <<$40|||$28|||number>> or less in the red.
    - query: Depositing a $1,000 check Monday morning, account's years old. When can I spend it?
      answer: |
        Assuming no bank holidays, you can use <<$250 on Tuesday and the other $750 on Wednesday|||$750 on Tuesday and the other $250 on Wednesday|||relation>>.<<||| You'll get a text when the money is ready.|||invented>>

        Just be aware that being able to spend the money doesn't mean the check is good. If it bounces later, <<you're|||the bank is|||entity>> on the hook.
- context:
    - |
      Solmere Card: Rates and Charges

      | | |
      |---|---|
      | Purchase APR | 21.9% variable |
      | Balance transfer APR | 0% for 15 months, thereafter 21.9% |
      | Cash advance APR | 28.9% variable |
      | Balance transfer fee | 3% (minimum $5) |
      | Cash advance fee | 4% (minimum $10) |
      | Foreign transaction fee | None |
      | Late payment fee | $30 |

      No interest is charged on purchases if the entire statement balance is paid by the due date. Interest on cash advances accrues from the transaction date without any grace period. Purchases of foreign currency, casino chips and cryptocurrency are treated as cash advances. The promotional rate applies solely to transfers requested within 60 days of account opening and may be withdrawn if a payment is missed. Balances may not be transferred from another Solmere account.
    - |
      Your rights if you are dissatisfied or find an error

      You must notify us of a suspected billing error within 60 days after the statement on which it first appeared, by secure message or by writing to Cardholder Disputes, PO Box 7726, Linden Park. We will acknowledge your notice within ten days and conclude our investigation within two billing cycles. Pending the outcome you need not pay the amount in question, and we will not report it as delinquent, but you remain obliged to pay the remainder of your bill as usual. If we determine that no error occurred, the amount shall fall due together with accrued interest.
  answers:
    - query: Thinking of moving $4,000 from another bank's card. What's the catch?
      answer: |
        You'd pay no interest on it for 15 months, but there are a few things to watch:

        - **There's a fee.** At <<3%, that's $120|||4%, that's $160|||number>>.
        - **There's a deadline.** You have to ask for the transfer within 60 days of <<opening the account|||your first statement|||entity>> to get the 0% rate.
        - **One slip can hurt.** Miss a payment and you <<could|||automatically|||overstated>> lose the 0% deal. The late fee is $30.
        - **It doesn't last.** Anything left after the 15 months is charged 21.9%<<|||, backdated to the day of the transfer|||invented>>.
    - query: is buying bitcoin a normal purchase on this card
      answer: |
        No, it counts as a <<cash advance|||foreign transaction|||entity>>. You'd pay a 4% fee (at least $10) and 28.9% variable interest starting <<the day you buy|||after your due date|||relation>>.
    - query: I was charged twice by a restaurant. Do I have to pay while it's being sorted?
      answer: |
        Once you've reported it, you don't have to pay the disputed charge while they look into it, and it won't be reported as overdue. You <<do still need to|||also don't need to|||polarity>> pay the rest of your bill.

        Report it within 60 days of the statement it first showed up on, by <<secure message|||phone|||entity>> or by writing to Cardholder Disputes, <<PO Box 7726|||PO Box 7276|||literal>>, Linden Park. They'll finish investigating within two billing cycles. If they decide there was no mistake, you'll owe the amount plus interest.
- context:
    - |
      Fixed Term Deposit: Product Conditions (Quarrybank Mutual)

      | Term | Rate p.a. | Early closure charge |
      |---|---|---|
      | 6 months | 3.60% | 45 days' interest |
      | 1 year | 4.10% | 90 days' interest |
      | 3 years | 3.85% | 200 days' interest |

      The minimum deposit is £2,000. Further sums may be added during the first 14 days only. Partial withdrawals are not permitted; the Depositor may close the account in its entirety on 31 days' notice, subject to the charge shown, which may result in the return of less than was deposited. The charge and the notice are both waived upon the death or terminal illness of the Depositor. Interest is paid without deduction of tax.
    - |
      Maturity. The Society shall write to the Depositor not less than 21 days before the maturity date setting out the options then available. In the absence of instructions, the balance together with interest shall be reinvested for a like term at the rate then prevailing, which may be lower than the original rate. The Depositor may reverse such reinvestment without charge within ten days following maturity. Proceeds will be remitted only to the Nominated Account, being a current account in the Depositor's own name. Alteration of the Nominated Account must be requested in branch with photographic identification.
  answers:
    - query: Can I take £500 out of my 1 year fix for a car repair?
      answer: |
        No, you can't take out just part of it. You'd have to close the whole account, which means giving <<31|||21|||number>> days' notice and losing 90 days' interest<<||| plus a £25 closure fee|||invented>>. You <<could even|||would never|||polarity>> end up with less than you put in.
    - query: which term pays the best rate
      answer: |
        The <<one-year|||three-year|||entity>> term does, at 4.10% a year. You'll need at least £2,000 to open it.
    - query: My deposit matured 4 days ago and I ignored the letter. Is it locked up again?
      answer: |
        It will have been rolled into a new deposit of the same length at <<the rate on offer at the time|||your original rate|||entity>>, but **you can still undo that for free**. You get ten days after maturity, so you have about <<six|||ten|||number>> left.

        If you take the money out:

        - It can only go to your nominated account, which is a current account in your own name.<<|||
        - It should arrive the next working day.|||invented>>
        - To change that account, you'll need to <<visit a branch with photo ID|||upload photo ID online|||entity>>.
- context:
    - |
      Parcelwick Domestic Tariff, effective 1 February

      | Chargeable weight | Economy (3–5 working days) | Next Day |
      |---|---|---|
      | Up to 2 kg | £4.20 | £7.50 |
      | Over 2 kg to 10 kg | £7.90 | £12.40 |
      | Over 10 kg to 25 kg | £13.60 | £19.80 |

      Prices include VAT and presuppose drop-off at a Parcelwick Point. Collection from the sender's address is £2.50 per parcel; signature on delivery, £1.30. Chargeable weight is the greater of actual and volumetric weight, the latter being length × width × height in centimetres divided by 5,000. Consignments to the Islands bear a surcharge of £6 and are excluded from Next Day. Next Day parcels must be tendered by 3 p.m.
    - |
      Liability. Compensation for loss or damage is limited to £25 (Economy) or £60 (Next Day) unless Extended Cover is purchased at the time of booking, at 2.5% of the declared value, to a ceiling of £1,000 in value. Glass, ceramics and televisions are carried at the sender's risk as regards damage, and are covered for loss only. Claims may be brought solely by the sender, within 14 days of despatch, and must be supported by proof of value. Should a Next Day parcel be delivered late, the carriage charge will be refunded on request; Economy transit times are estimates and carry no such undertaking.
  answers:
    - query: 5kg small box, next day, picked up from my house. total?
      answer: |
        That's <<£14.90|||£13.70|||number>> including VAT: £12.40 for Next Day plus £2.50 for collection. Next Day <<isn't available|||costs £6 extra|||polarity>> if it's going to the Islands.
    - query: Why was I charged for 12 kg when my box of pillows weighs 1.5? It's 50x40x30
      answer: |
        It's down to the size of the box. Parcelwick charges by real weight or size-based weight, whichever is <<higher|||lower|||polarity>>. The size-based figure is the three sides multiplied together and divided by <<5,000|||6,000|||number>>, which gives 12 kg for your box.

        That puts it in the band costing £13.60 by Economy or £19.80 by Next Day. A smaller box could bring the price down next time.<<||| Parcelwick Points sell vacuum bags for exactly this.|||invented>>
    - query: Sending a £400 ceramic vase. Should I buy the extra cover?
      answer: |
        It would only help with one of the two risks.

        - **If it breaks:** you get nothing. Ceramics, like glass<<|||, musical instruments|||invented>> and TVs, are only covered for loss.
        - **If it goes missing:** standard cover stops at <<£25 for Economy or £60 for Next Day|||£60 for Economy or £25 for Next Day|||relation>>. Extended Cover for the full £400 would cost you £10, and you have to add it when you book.

        Should you need to claim, <<only you as the sender|||either you or the recipient|||condition>> can do it, within 14 days of <<sending it|||the expected delivery date|||relation>>, and you'll need proof of what it's worth. Pack it well!
- context:
    - |
      Thornleigh Civic Hall: Scale of Hire Charges

      | Room | Capacity | Weekday, per hour | Weekend, per hour |
      |---|---|---|---|
      | Great Hall | 220 | £48 | £72 |
      | Garden Room | 60 | £22 | £34 |
      | Committee Room | 16 | £11 | £15 |

      The minimum period of hire is two hours, and the period booked must include time for setting up and clearing away. Tables and chairs are provided without charge. Use of the kitchen is £30 per booking and of the projector £12. Registered charities are allowed an abatement of 35% on weekday room charges; the abatement does not extend to weekends or to extras.
    - |
      Conditions of Hire. The Hirer must be at least 21 years of age and shall remain on the premises throughout. A damage deposit of £150 is payable on booking and is returned within 14 days after the event if the premises are left in good order. Cancellation more than 28 days before the event entitles the Hirer to a full refund; between 28 and 8 days, to one half; and thereafter to none. Alcohol may be served but shall not be sold without a Temporary Licence from the District Council. Music shall cease at 11 p.m. and the building be vacated by midnight. Smoke machines, confetti and naked flames (other than birthday candles) are forbidden.
  answers:
    - query: Planning a Saturday birthday party for 45 people, 4 hours with the kitchen. Cost and rules?
      answer: |
        Sounds fun! The <<Garden Room|||Committee Room|||entity>> is the right size, as it holds 60.

        | Item | Cost |
        |---|---|
        | 4 hours at the weekend rate | £136 |
        | Kitchen | £30 |
        | **Total** | **£166** |

        There's also a £150 damage deposit, which you get back within <<14|||28|||number>> days if all is well. Tables<<|||, tablecloths|||invented>> and chairs are free, and your four hours have to include setting up and tidying.

        **House rules**
        - You must be 21 or over and stay the whole time.
        - Music off by <<11 p.m., everyone out by midnight|||midnight, everyone out by 1 a.m.|||number>>
        - No smoke machines, confetti or open flames, <<though birthday candles are fine|||not even birthday candles|||condition>>.
    - query: we're a registered charity, do we get a discount on a Sunday
      answer: |
        Sorry, no. The 35% charity discount is only for weekday room hire, and it <<doesn't cover|||also covers|||polarity>> extras like the kitchen or projector.
    - query: Can we have wine? And what if we have to cancel two weeks before?
      answer: |
        Yes, you can serve wine. You'd only need a Temporary Licence from the <<District Council|||hall manager|||entity>> if you plan to sell it.<<||| There's a £2 corkage charge per bottle.|||invented>>

        If you cancel two weeks ahead, you'll get half your money back. For a full refund you'd have to cancel more than <<four weeks|||three weeks|||number>> before the event.
