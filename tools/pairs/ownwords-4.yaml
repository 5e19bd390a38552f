# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Jury service in the Province of Aldren: who must serve

      Jurors are chosen at random from the electoral roll. You must serve if you are summoned and are aged 18 or over, unless you are exempt or excused. Serving police officers and judges are exempt. Doctors and teachers are not. People over 75 may serve if they wish but are not obliged to. You can ask to be excused if you have served in the past three years or are a full-time carer. Work commitments are not a ground for excusal, although they may justify a deferral. You can defer only once, for up to twelve months. Reply to the Summoning Bureau within seven days. If the Bureau refuses your request, you can appeal to the presiding judge. Failing to attend may result in a fine.
    - |
      Pay and expenses

      Your employer must give you time off but does not have to pay you. If you are not paid, you can claim up to 70 crowns a day for loss of earnings. Your employer completes the earnings certificate and you hand it to the court clerk. Self-employed jurors should supply their latest tax return instead. The court refunds bus and train fares. Taxi fares are not refunded unless the clerk agreed to them beforehand. Childcare can be claimed only where it is additional to your usual arrangements. A lunch allowance of 8 crowns is paid automatically, and no receipt is needed. Payments are not taxable and do not affect your benefits. It is unlawful to dismiss an employee because of jury service. Service usually lasts ten working days.
  answers:
    - query: I'm 78, do I have to do jury duty?
      answer: |
        No, once you're over <<75|||70|||number>> serving is <<your choice|||not permitted|||polarity>>.
    - query: I'm a teacher and it's exam season. Can I get out of it?
      answer: |
        Teachers <<don't have an exemption|||are exempt|||polarity>>, and work commitments <<might get you a deferral but won't get you excused|||might get you excused but won't get you a deferral|||relation>>. You get one deferral, of up to twelve months.

        Reply to the Summoning Bureau within seven days. If it says no, you can take an appeal to the <<presiding judge|||court clerk|||entity>>.
    - query: what money can i claim
      answer: |
        Your employer has to release you, but paying you is <<up to them|||required too|||overstated>>. Here's what you can get:

        | Item | Rule |
        |---|---|
        | Lost earnings | Up to 70 crowns a day if you go unpaid |
        | Bus and train fares | Refunded |
        | Taxis | <<Only with|||Refunded without|||condition>> the clerk's prior agreement |
        | Childcare | Just what's extra to your usual arrangements |
        | Lunch | 8 crowns, paid automatically <<without|||on showing|||polarity>> a receipt |

        For lost earnings, <<your employer fills in the certificate and you give it to the court clerk|||the court clerk fills in the certificate and you give it to your employer|||relation>>. The payments are <<tax-free|||taxable|||polarity>>.
- context:
    - |
      Do I need planning permission? Sheds, fences and driveways (Borough of Kelsworth)

      You do not need permission for a shed or garden office if it is behind the house, has a single storey and is no more than 2.5 metres high. It must not be used for sleeping. Outbuildings in front of the house always need permission. Fences may be up to 1 metre high beside a road and up to 2 metres elsewhere. Hedges are not subject to planning control. A new driveway needs no permission if its surface is permeable, such as gravel, but a dropped kerb must be approved separately by the Highways Team. These allowances apply to houses and not to flats. If your home is listed, speak to the Conservation Officer before starting any work, however minor it seems.
    - |
      How applications are decided

      A householder application costs £210. There is no fee where the work provides access for a disabled resident. Once we have validated your application we write to the neighbours, who have 21 days to comment. We can take account of loss of light and loss of privacy. We cannot take account of loss of a view or the effect on property values. Most applications are decided by a planning officer within eight weeks. An application goes to the Planning Committee only if five or more households object. If permission is refused you may appeal to the Inspectorate; neighbours have no right of appeal against an approval. Permission expires unless work begins within three years. The fee is not returned if the application is refused or withdrawn.
  answers:
    - query: how high can my fence be
      answer: |
        For a house, you can go up to <<1 metre next to a road and 2 metres anywhere else|||2 metres next to a road and 1 metre anywhere else|||relation>> without permission. If it's listed, talk to the <<Conservation Officer|||Highways Team|||entity>> first.
    - query: My neighbour's extension will block my view and light. What can I do?
      answer: |
        You have 21 days to comment once the council writes to you. Focus on the <<light, because losing a view|||view, because losing light|||relation>> isn't something it can consider. Loss of <<privacy|||property value|||entity>> counts as well.

        It takes objections from at least five households to send the case to the Planning Committee. If it's approved, <<you can't|||you can|||polarity>> appeal as a neighbour.
    - query: I want a garden office and a gravel drive at my (unlisted) house. Permission needed?
      answer: |
        Possibly not for either.

        ## Garden office
        It's permission-free so long as it:
        - sits <<behind|||in front of|||polarity>> the house
        - is single storey and 2.5 metres high at most
        - isn't slept in

        ## Driveway
        Gravel is permeable, so <<you can go ahead without|||you will need|||polarity>> planning permission. A dropped kerb would need separate approval from the <<Highways Team|||Planning Committee|||entity>>.

        ## If you do have to apply
        The fee is £210, <<waived for work that gives|||even for work that gives|||condition>> a disabled resident access. <<Most|||All|||overstated>> applications are decided by a planning officer within eight weeks.
- context:
    - |
      Bringing food and plants into Tavora

      All travellers must complete a biosecurity card, even if they have nothing to declare. Fresh fruit, honey and raw meat are prohibited. Canned meat is allowed if the can is unopened. Hard cheese is allowed up to 2 kg per person, but soft cheese is not. Chocolate, tea and roasted coffee are unrestricted and need not be declared. Seeds may be imported only with a permit from the Plant Health Office, obtained before you travel. Hiking boots and tents must be declared because soil can carry fungal spores; officers will clean them at no charge. Food served on the aircraft must not be taken off it. You will not be fined for a prohibited item that you declare, although it will be destroyed. Undeclared items attract a fine of 400 dollars.
    - |
      Duty-free allowances and medicines

      Travellers aged 18 or over may bring in 3 litres of wine and 1 litre of spirits without paying duty. There is no duty-free allowance for tobacco. Allowances are personal and cannot be pooled, even within a family. If you exceed an allowance, duty is charged on the excess only. Airline crew receive half the normal allowance.

      There is no limit on the cash you may carry, but amounts of 10,000 dollars or more must be reported to Customs. Prescription medicines are allowed in quantities of up to three months' supply, if kept in their original packaging. A doctor's letter is advisable for all medicines and is compulsory for opioids. Medicines must not be carried for another person, except by a parent for a child who is travelling with them.
  answers:
    - query: Will I get fined if I declare honey?
      answer: |
        No, the 400-dollar fine is only for items you <<fail to declare|||declare|||polarity>>. The honey will be <<destroyed|||cleaned|||entity>>, though, as it's prohibited.
    - query: packing for a hiking trip to Tavora, bringing boots, cheese, coffee and my prescription meds. ok?
      answer: |
        Mostly, yes. Item by item:

        - **Boots:** declare them, since soil can carry <<fungal spores|||seeds|||entity>>. Cleaning is free.
        - **Cheese:** <<hard|||soft|||entity>> cheese only, up to 2 kg each.
        - **Coffee:** if it's roasted, you <<can bring it without declaring it|||must declare it|||polarity>>.
        - **Medicines:** no more than three months' supply, in the original packaging. A doctor's letter is <<advisable, and mandatory only for opioids|||compulsory for all medicines|||overstated>>.

        You'll need to fill in a biosecurity card <<whether or not|||only if|||condition>> you have something to declare. Enjoy the trip!
    - query: Can my partner and I combine our alcohol allowances?
      answer: |
        No, each allowance is individual<<, family or not|||, unless you're family|||condition>>. Anyone 18 or over gets <<3 litres of wine and 1 litre of spirits|||1 litre of wine and 3 litres of spirits|||relation>> duty-free.

        If you go over, you pay duty on <<just the extra|||the allowance as well as the excess|||condition>>. All tobacco is dutiable, since it has no allowance.
- context:
    - |
      Warm Homes Grant: eligibility

      The grant pays for insulation and heat pumps in homes built before 1995. It does not pay for windows or for gas boilers. Owner-occupiers with a household income below 36,000 receive the full cost, and other owner-occupiers receive half. Savings are not taken into account. Private tenants cannot apply themselves, but their landlord can, and must then agree not to raise the rent for two years. Second homes and holiday lets are excluded. A heat pump will be funded only after the loft has been insulated, because a poorly insulated home makes the pump more expensive to run. The grant is not a loan. You do not have to repay it unless you sell the property within three years of the work being finished.
    - |
      How to apply

      Apply online or by calling the Energy Agency. We never send salespeople to your door. An assessor will visit to recommend measures, and there is no charge for the visit. You then obtain two quotes from installers on the approved register. You are not required to choose the cheaper one. Do not let work begin until you have received your voucher, as work started earlier cannot be funded. The voucher is valid for 120 days and can be extended once if the installer is delayed. When the work is complete you sign the completion form, and the Agency pays the installer directly. Some homes are selected for a quality inspection afterwards. Complaints about workmanship should be made first to the installer and then, if unresolved, to the Ombudsman.
  answers:
    - query: do i have to pay the grant back
      answer: |
        Only if you sell the property within <<three|||two|||number>> years of the work being finished.
    - query: I rent privately and my flat is freezing. Can I get this?
      answer: |
        The application would have to come from <<your landlord|||an installer|||entity>>, who would need to agree not to put your rent up for <<two|||three|||number>> years. The home must also have been built <<before|||after|||polarity>> 1995.

        The grant covers insulation and <<heat pumps|||windows|||entity>>, so it could be worth raising with them. I hope you get it sorted soon.
    - query: Walk me through the application
      answer: |
        1. **Apply** online or by phoning the Energy Agency.
        2. **Have a free visit** from an assessor, who recommends measures.
        3. **Get two quotes** from approved installers. You <<can pick either|||must choose the cheaper one|||polarity>>.
        4. **Wait for your voucher.** Work is funded only if it starts <<after|||before|||relation>> you receive it. It lasts 120 days, with one extension possible if the installer is delayed.
        5. **Sign the completion form** when the job's done. The Agency then pays <<the installer|||you|||entity>> directly.

        <<Some|||All|||overstated>> homes get a quality inspection afterwards. If you're unhappy with the workmanship, go to the <<installer before the Ombudsman|||Ombudsman before the installer|||relation>>.
- context:
    - |
      Voting by post | Electoral Office of Brannock County

      Any registered voter can vote by post, and you do not have to give a reason. Apply by 5 pm eleven working days before the election. Put your ballot paper in envelope A, then put envelope A and the signed statement in envelope B. No stamp is needed if you post it within the country. Your vote counts only if it arrives before polls close; the date of the postmark is irrelevant. If you have left it too late to post, you can hand it in at any polling station in the county. Once a postal vote has been issued you cannot vote in person. If you spoil your paper, return it to the Electoral Office for a replacement. Campaigners are not allowed to handle other people's postal votes.
    - |
      Voting by proxy

      A proxy is someone who votes on your behalf. Unlike postal voters, proxy applicants must give a reason, such as illness or travel. The deadline is six working days before the election, but in a medical emergency you may apply up to 5 pm on polling day. Your proxy must be a registered voter and need not be a relative. They must go to your polling station, not their own, and show their own photo ID rather than yours. Nobody may act as proxy for more than two people. You can still vote in person, provided that your proxy has not already voted for you. The appointment covers a single election unless you ask for a long-term proxy, for which a doctor or employer must countersign the form.
  answers:
    - query: If my ballot is postmarked on election day does it count?
      answer: |
        <<Not unless it also arrives|||Yes, even if it doesn't arrive|||condition>> before polls close. If time is short, hand it in at any polling station in the county.
    - query: postal or proxy, what's the difference?
      answer: |
        | | Postal | Proxy |
        |---|---|---|
        | Reason needed? | <<No|||Yes|||polarity>> | Yes, such as illness or travel |
        | Deadline | <<Eleven|||Six|||number>> working days before | Six working days before |
        | Can you still vote in person? | Not after it's been issued | Yes, <<until|||even after|||condition>> your proxy has voted for you |

        In a medical emergency, you can apply for a <<proxy|||postal vote|||entity>> as late as 5 pm on polling day.
    - query: My friend is going to be my proxy. What does she need to do?
      answer: |
        A friend is fine, as a proxy <<doesn't have to be|||has to be|||polarity>> family, but she does need to be registered to vote. On the day she goes to <<your polling station with her own photo ID|||her own polling station with your photo ID|||relation>>.

        She can do this for two people at most. The arrangement lasts for one election, unless you request a long-term proxy, which a doctor or <<employer|||relative|||entity>> has to countersign.
- context:
    - |
      Freshwater fishing licences, Department of Rivers and Lakes

      Everyone aged 16 or over needs a licence to fish in fresh water. Children do not, but must follow the same catch limits. No licence is required for sea fishing. An annual licence costs $42 for residents and $95 for visitors, and residents over 70 pay nothing. The licence runs from the date of purchase rather than from the start of the season. It allows two rods and cannot be lent to another person. A photograph of the licence on your phone is acceptable proof. Fishing for salmon requires a salmon tag in addition. A licence does not give you a right to cross private land, so ask the landowner first. On the first weekend in June anyone may fish without a licence, although salmon tags are still required.
    - |
      Seasons and catch limits

      Rivers are closed from October to February to protect spawning trout. Lakes are open all year. You may keep four trout a day, none shorter than 25 cm. There is no limit on perch. Sturgeon must always be released and must not be lifted out of the water. Carp are invasive: they stir up mud, which blocks light and kills water plants. It is an offence to return a carp to the water alive. Live fish may not be used as bait anywhere. Worms are allowed except in waters signed as fly-only. You may give your catch away but may not sell it. Wardens may inspect your bag without a warrant and may seize equipment; only a court can cancel a licence. Report dead fish to the pollution hotline.
  answers:
    - query: does my 12 year old need a fishing licence
      answer: |
        No, licences are only needed from age <<16|||25|||number>>. The catch limits <<still apply|||don't apply|||polarity>> to children, though.
    - query: I'm visiting in November. Where can I fish and what does it cost?
      answer: |
        In November you can fish the <<lakes but not the rivers|||rivers but not the lakes|||relation>>. An annual visitor licence is <<$95|||$42|||number>>, and you'd need a tag on top of it for <<salmon|||trout|||entity>>.

        You can also fish in the sea, <<without|||but only with|||polarity>> a licence. To cross private land, get the landowner's permission first.
    - query: What can I keep?
      answer: |
        It depends on the species:

        - **Trout:** four a day, each at least 25 cm.
        - **Perch:** <<as many as you like|||four a day|||number>>.
        - **Sturgeon:** none. Release them <<without lifting|||after lifting|||polarity>> them out of the water.
        - **Carp:** these are invasive, and putting one back alive is <<illegal|||required|||polarity>>.

        <<Giving fish away is fine, but selling them isn't|||Selling fish is fine, but giving them away isn't|||relation>>. Wardens don't need a warrant to check your bag, though nobody except a <<court|||warden|||entity>> can cancel your licence.
- context:
    - |
      Registering a death

      A death must be registered within eight days, unless it has been referred to the coroner. The doctor sends the medical certificate to the registrar electronically, so you do not need to collect it. Wait for the register office to confirm that it has arrived before booking an appointment. A relative should normally register. If no relative is available, someone who was present at the death or who is arranging the funeral may do so, but the funeral director may not. It helps to bring the person's birth certificate, though we can proceed without it. Registration is free. Certified copies cost £9 each on the day and £14 if ordered later. Banks do not accept photocopies. The registrar will also give you the form that permits burial or cremation.
    - |
      When the coroner is involved

      A death is referred to the coroner if it was sudden, violent or of unknown cause. A referral does not mean that anyone is suspected of wrongdoing. The coroner may order a post-mortem examination, which is carried out by a pathologist. The family's consent is not required, although religious objections will be considered. Tissue samples cannot be kept for research without the family's permission. If the examination shows a natural cause, there is no inquest and you can register in the usual way. Otherwise an inquest is opened, and the death cannot be registered until it ends. In the meantime the coroner issues an interim certificate, and the funeral need not wait for the inquest. An inquest establishes how a person died; it does not decide who was to blame.
  answers:
    - query: Can the funeral director register Dad's death for us?
      answer: |
        I'm sorry about your dad. The funeral director <<isn't|||is|||polarity>> allowed to do it; it should normally be a relative.
    - query: Mum's death has been referred to the coroner. Does that mean they suspect something? Can we refuse a post-mortem?
      answer: |
        I'm so sorry. A referral doesn't imply suspicion of anyone; it happens when a death is sudden, violent or unexplained. The coroner <<may|||will always|||overstated>> order a post-mortem and <<can do so without|||can't do so without|||polarity>> your consent, though religious objections are considered. Tissue can be kept for research only if the <<family|||pathologist|||entity>> agrees.

        An inquest follows <<only if the examination doesn't show|||only if the examination shows|||condition>> a natural cause. Even then, the funeral can go ahead before it.
    - query: steps to register a death and cost
      answer: |
        You have eight days to register, <<except where|||even where|||condition>> the coroner is involved.

        1. The <<doctor sends the medical certificate to the registrar|||registrar sends the medical certificate to the doctor|||relation>>, so there's nothing for you to pick up.
        2. Book an appointment once the register office confirms it has arrived.
        3. Take the person's birth certificate if you can. It's <<helpful but not essential|||essential|||overstated>>.
        4. You'll be given the form permitting burial or cremation.

        **Cost:** there's no fee to register. Certified copies are <<£9 on the day or £14 later|||£14 on the day or £9 later|||relation>>, and banks <<won't|||will|||polarity>> take photocopies.
- context:
    - |
      Selling food from home: guidance from Lindow District Environmental Health

      You must register as a food business if you supply food regularly, whether or not you make a profit. Occasional baking for a school or charity fair does not need to be registered. Register at least 28 days before you start trading. Registration costs nothing, cannot be refused and does not expire, but you must register again if you move house. You may begin trading before your first inspection. A separate kitchen is not required. Pets must be kept out while food is being prepared, and laundry must not be done at the same time. A hygiene certificate is recommended, not compulsory. Every product must be labelled with its allergens. Tenants should check with their landlord, since registration does not override a tenancy agreement.
    - |
      Inspections and ratings

      Inspections of restaurants are unannounced, but for a home business the officer gives 24 hours' notice. The officer looks at food handling, cleanliness and your written records, and awards a rating from 0 to 5. The taste and quality of the food are not assessed. All ratings are published on our website; for home businesses we withhold the street address. Displaying the sticker is voluntary. If you think a rating is unfair, appeal to the Lead Officer within 21 days. There is no fee for an appeal. If instead you have made improvements and want a new rating, you can request a revisit, which costs £160. A revisit can lower your rating as well as raise it. We close a business only where there is an imminent risk to health.
  answers:
    - query: I sell cakes every week but don't make any profit. Need to register?
      answer: |
        Yes, supplying food regularly means you have to register, <<profit or no profit|||but only once you make a profit|||condition>>. It's free, and the council <<can't|||can|||polarity>> turn you down.
    - query: I got a 2 and I'm gutted. What are my options?
      answer: |
        That's disappointing, but you have two routes. If you feel the rating is unfair, you can appeal to the Lead Officer within <<21|||28|||number>> days. If you've since made improvements, you can ask for a revisit. <<The appeal is free and the revisit is £160|||The revisit is free and the appeal is £160|||relation>>.

        Bear in mind that a revisit <<could move your rating either way|||can't lower your rating|||polarity>>. You aren't obliged to display the sticker in the meantime, although the rating does go on the website.
    - query: What do I need to have in place for my home kitchen, and what's the inspection like?
      answer: |
        ### Your kitchen
        - Your ordinary kitchen will do.
        - No pets or laundry while you're preparing food.
        - Allergen labels go on every product.
        - A hygiene certificate is <<advised, but you can trade without one|||compulsory|||overstated>>.

        ### The inspection
        - You <<don't have|||have|||polarity>> to wait for it before trading.
        - As a home business, you'll get <<24 hours'|||no|||polarity>> notice.
        - The officer checks food handling, cleanliness and <<written records|||the quality of the food|||entity>>.
        - Your rating is published <<without|||with|||polarity>> your street address.
- context:
    - |
      Learner permits, State of Merrow Motor Registry

      You can apply for a learner permit at 16. You must pass the eyesight check before sitting the theory test. Learners must be accompanied by a supervisor who has held a full licence for at least four years and who sits in the front seat. The supervisor does not have to be a professional instructor. Learners may not tow a trailer, and may drive on motorways only with a professional instructor. Those under 25 must log 100 hours of driving, of which 15 must be at night. Older learners are exempt from the logbook. Each hour with an instructor counts as two, up to a maximum of ten lessons. No alcohol at all is permitted for the learner. The permit lasts for three years and can be renewed without another test.
    - |
      The provisional licence

      On passing the road test you receive a provisional licence, which you hold for two years. You may drive unsupervised. In the first year you must display red plates, and in the second year green plates. During the first year you may not carry more than one passenger under 21 between 11 pm and 5 am; members of your immediate family are not counted. Phones may not be used for any purpose, including navigation. If you took the test in an automatic car, you may not drive a manual until you hold a full licence. Four demerit points lead to a three-month suspension, and time spent suspended does not count towards the two years. There is no further test for the full licence, which is posted to you automatically.
  answers:
    - query: I'm 31, do I need to log hours?
      answer: |
        No, the logbook applies only to learners <<under|||over|||polarity>> 25.
    - query: Can my dad teach me, and can we go on the motorway?
      answer: |
        Your dad can supervise if he's had a full licence for <<four|||three|||number>> years or more and sits in the front; being a professional instructor <<isn't a requirement|||is a requirement too|||polarity>>. Motorways are different: you can't use them <<unless you're|||even when you're|||condition>> with a professional instructor.

        If you're under 25, it's handy to know that <<one instructor hour counts as two in your log|||two instructor hours count as one in your log|||relation>>, for up to ten lessons.
    - query: just passed my road test!! what are the rules now
      answer: |
        Congratulations! You'll be on a provisional licence for two years and can drive on your own.

        - **Plates:** <<red in year one, green in year two|||green in year one, red in year two|||relation>>.
        - **Passengers:** in the first year, one under-21 at most between 11 pm and 5 am, <<not counting|||counting|||polarity>> immediate family.
        - **Phones:** completely banned, <<even|||except|||condition>> for navigation.
        - **Gearbox:** if you passed in an automatic, manuals have to wait until your <<full licence|||second year|||entity>>.
        - **Points:** four demerit points mean a three-month suspension.

        Your full licence then arrives by post <<without|||after|||polarity>> another test.
- context:
    - |
      Flood warnings: what the levels mean

      The River Authority issues three levels of message. A Flood Watch means that flooding is possible: check your emergency bag and move vehicles to higher ground. A Flood Warning means that flooding is expected: move valuables upstairs and turn off the gas and electricity. A Severe Warning means danger to life: leave when told to by the police. Messages are free. Landlines in risk areas are enrolled automatically, but mobile phones must be registered. The service covers flooding from rivers and the sea, and does not cover burst mains or blocked drains. The council does not deliver sandbags, except to residents on the vulnerable persons list; others may collect up to ten from the depot. Rest centres accept pets if they are caged or on a lead.
    - |
      After a flood

      Do not go home until the fire service has declared the area safe. Photograph the damage before you throw anything away, and ring your insurer before arranging repairs. Do not switch the electricity back on until an electrician has checked it. Mains water is safe to drink unless the water company tells you otherwise, but water from private wells must be boiled. Discard any food that has touched floodwater, apart from undamaged cans, which can be washed. Never run a petrol generator indoors, even with the windows open, as it produces carbon monoxide. Pump out a cellar gradually, because removing the water too quickly can cause the walls to collapse. Used sandbags may be contaminated and must not be emptied into gardens or play areas. The council collects them without charge.
    - |
      Flood Recovery Payment

      Households can claim 500 and small businesses 2,500 if floodwater entered the living or trading area of the building. Flooding confined to a garden or garage does not qualify. The payment is not means-tested and is available whether or not you are insured. Where a home is rented, it goes to the tenant and not to the landlord. Empty properties are excluded. Apply to the council within 60 days of the flood, enclosing photographs. You do not have to say how the money will be spent. If you have to move out, property tax is waived until you return, for a maximum of one year. A separate resilience grant, run by the River Authority, pays for flood doors and raised sockets. Only the owner of the property can apply for that grant.
  answers:
    - query: is the tap water ok after the flood
      answer: |
        <<Mains water is fine to drink unless the water company says otherwise, while private well water|||Private well water is fine to drink unless the water company says otherwise, while mains water|||relation>> has to be boiled.
    - query: I rent, I'm insured, and my living room flooded. Any money available?
      answer: |
        I'm sorry, that's miserable. You can claim the Flood Recovery Payment of <<500|||2,500|||number>>, which is paid to you rather than your landlord. Being insured <<doesn't rule|||rules|||polarity>> you out. Send your application and photographs to the <<council|||River Authority|||entity>> within 60 days.

        There's also a resilience grant for flood doors and raised sockets, but as a tenant you <<can't|||can also|||polarity>> apply for that one.
    - query: We're about to go back to the house. Checklist?
      answer: |
        First make sure the <<fire service|||water company|||entity>> has declared the area safe. Then:

        1. **Take photos** before throwing anything out.
        2. **Call your insurer** <<before|||after|||relation>> you arrange repairs.
        3. **Leave the power off** until an electrician has checked it.
        4. **Bin food** that touched floodwater. <<Undamaged cans are the exception and can be washed|||That includes undamaged cans|||condition>>.
        5. **Keep petrol generators outside**<<, no matter whether the windows are open|||, unless the windows are open|||condition>>.
        6. **Pump the cellar slowly.** Going too fast <<can|||will always|||overstated>> make the walls collapse.

        The council will take away used sandbags for free.
- context:
    - |
      Small Claims Tribunal: before you apply

      The Tribunal hears disputes about goods, services and unpaid debts worth up to $15,000, or up to $25,000 if both parties agree. It cannot hear disputes about wills, employment or defamation. You may not split a larger claim into several smaller ones, but you may abandon the excess. Claims must be filed within four years. You must first send the other party a letter of demand and allow them 14 days to respond. The filing fee is $60 and is waived for people receiving income support. The registry serves the claim on the respondent, so you do not have to deliver it yourself. Registry staff can explain the forms but cannot give legal advice. Interpreters are provided without charge if you ask when filing.
    - |
      The hearing and afterwards

      Lawyers may help you prepare but may not represent you at the hearing. A company is represented by one of its employees. The referee first tries to help the parties agree, and makes a decision only if they cannot. Hearings are private. If the respondent does not attend, the hearing goes ahead without them; if the applicant does not attend, the claim is dismissed. Each side bears its own costs, whoever wins. You can appeal to the District Court on the ground that the hearing was unfair, but not merely because you disagree with the result. The Tribunal does not collect money for you. If the other party fails to pay, you may ask the bailiff to enforce the order. An order remains enforceable for six years.
  answers:
    - query: can i bring a lawyer to the tribunal
      answer: |
        A lawyer can <<help with your preparation but can't represent you at the hearing|||represent you at the hearing but can't help with your preparation|||relation>>.
    - query: A builder owes me $18,000. Can I use small claims, and how do I start?
      answer: |
        That's $3,000 over the normal $15,000 limit, so you have two options:

        - go ahead with the full amount, which works <<only if the builder agrees|||even if the builder doesn't agree|||condition>>, or
        - give up the excess.

        Splitting it into smaller claims <<isn't|||is also|||polarity>> allowed.

        **To start**
        1. Send a letter of demand and wait 14 days for a response.
        2. File within <<four|||six|||number>> years. The fee is $60, or nothing if you're on income support.
        3. The <<registry|||bailiff|||entity>> serves the claim for you.
    - query: What if the other side doesn't show up, or loses and doesn't pay?
      answer: |
        If the respondent stays away, the <<hearing still takes place|||claim is dismissed|||relation>>. If you win and they don't pay, the Tribunal <<won't|||will|||polarity>> collect the money, but you can ask the <<bailiff|||referee|||entity>> to enforce the order, which stays enforceable for six years.

        Note that you cover your own costs <<even if|||unless|||condition>> you win.
- context:
    - |
      Educating your child at home (Ministry of Schools guidance note 14)

      Parents do not need a teaching qualification to educate a child at home. You must notify the district education office within ten days of withdrawing the child from school. Permission is not required, except where the child attends a special school. You do not have to follow the national curriculum or keep school hours, but the education must cover reading, writing and mathematics. Once a year you send a written report to the district adviser. The adviser may ask to visit, and you are entitled to decline. If the report is unsatisfactory you have three months to improve, after which the district can issue an attendance order. A school must never pressure you to withdraw a child. The child's former place is not held open.
    - |
      Exams and support

      The Ministry provides no funding for tutors or materials. Home-educated children may borrow textbooks from the district library and keep their entitlement to free dental checks and vaccinations. They are not entitled to free school meals or school transport. They may join sports teams at the local school if the principal agrees.

      Children sit national exams as private candidates. The parent books the place at an exam centre, and the centre registers the child with the exam board. The district pays the fee for mathematics and language; parents pay for all other subjects and for any resit. Subjects with assessed laboratory work cannot be taken privately. Extra time for a disability must be requested by 31 January. Certificates are identical to those issued to school pupils and do not mention home education.
  answers:
    - query: Do I need permission to homeschool?
      answer: |
        Only if your child <<goes to a special school|||has a disability|||condition>>. You do have to tell the <<district education office|||exam board|||entity>> within ten days of withdrawing them.
    - query: will someone inspect us? do we have to follow the curriculum
      answer: |
        The district adviser might ask to visit, but you're <<free to say no|||not entitled to decline|||polarity>>. What you must do is send a written report each year. If it's unsatisfactory you get three months to improve, and after that the district <<can|||must|||overstated>> issue an attendance order.

        The national curriculum is optional, as are school hours, provided you cover reading, writing and <<mathematics|||laboratory work|||entity>>.
    - query: How do exams work for home-educated kids and who pays?
      answer: |
        Your child sits them as a private candidate.

        **Booking**
        - You book a place at an exam centre, and <<the centre registers your child with the exam board|||the exam board registers your child with the centre|||relation>>.
        - Ask for any disability-related extra time by 31 January.
        - A subject is available privately only if it has <<no assessed|||assessed|||polarity>> laboratory work.

        **Fees**
        - The <<district|||Ministry|||entity>> covers mathematics and language.
        - Other subjects are at your expense<<, and so are resits|||, but the district pays for any resit|||relation>>.

        The certificates look the same as any school pupil's, with <<no|||a|||polarity>> mention of home education.
