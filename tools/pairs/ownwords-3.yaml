# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      7. REPAIRS AND ALTERATIONS

      7.1 The Landlord shall keep in repair the roof, the structure and the heating system. The Tenant shall keep in repair the interior, including the shopfront glass, fair wear and tear excepted. 7.2 The Tenant shall make no structural alteration. Non-structural alterations may be made with the Landlord's written consent, which shall not be unreasonably withheld. No consent is needed for shelving or for signs inside the window. 7.3 The Landlord may enter to inspect on giving three days' notice, save that in an emergency no notice is required. 7.4 If the Tenant fails to carry out a repair within thirty days of being asked, the Landlord may do the work and recover the cost from the Tenant. 7.5 The Tenant shall not withhold rent on account of any outstanding repair.
    - |
      11. BREAK OPTION AND ASSIGNMENT

      11.1 The Tenant may end this Lease on the third anniversary by giving not less than six months' written notice, provided that no rent is in arrears on the break date. The Landlord has no corresponding right. 11.2 A break notice, once served, cannot be withdrawn. Notices must be delivered by hand or by recorded post to the Managing Agent; service by email is ineffective. 11.3 The Tenant may assign the whole of the Premises with consent but may not assign part. Subletting is prohibited in all cases. 11.4 On an assignment the outgoing Tenant shall guarantee the obligations of the incoming tenant for two years. 11.5 The deposit shall be returned within twenty days after the keys are handed back, without interest, less any sums properly due.
  answers:
    - query: The heating in my shop is broken. Can I stop paying rent until it's fixed?
      answer: |
        No, the rent <<remains payable|||can be withheld|||polarity>> while a repair is outstanding (clause 7.5). Fixing the heating system is the <<landlord's|||tenant's|||entity>> job, though.
    - query: how do I use the break clause
      answer: |
        You can end the lease on its third anniversary. To do so:

        1. **Give at least <<six|||three|||number>> months' written notice.** Be sure first, because the notice is <<irrevocable|||revocable|||polarity>> once served.
        2. **Deliver it to the Managing Agent** by hand or <<recorded post|||email|||entity>>.
        3. **Check your rent account.** The break works <<only if you're up to date|||even if you're in arrears|||condition>> on the break date.

        This option belongs to the tenant alone. It's worth having a solicitor look over the notice.
    - query: Could I sublet the back room, or pass the lease to someone else?
      answer: |
        Subletting is out<<, with no exceptions|||, unless the landlord consents|||condition>>. You can assign the lease with consent, but only for the whole premises, so the back room can't be assigned by itself.

        If you do assign, <<you guarantee the incoming tenant's|||the incoming tenant guarantees your|||relation>> obligations for two years.
- context:
    - |
      Inkharbour Stock Licence Agreement. Section 2: Grant

      The Standard Licence permits use of an Image on websites, in social media and in print runs of up to 250,000 copies. It does not permit use on merchandise for resale, for which the Extended Licence is required. The Extended Licence carries no print limit. Both licences are perpetual, worldwide and non-exclusive. Copyright remains with the Contributor and does not pass to the Licensee or to Inkharbour. Under neither licence may an Image be used in a logo or trade mark. The Licensee may crop or recolour an Image, except one marked Editorial. Editorial Images may be used in news reporting but not in advertising. A credit to the Contributor is mandatory for Editorial Images and is appreciated, though not required, for all others.
    - |
      Section 5: Transfer, refunds and indemnity

      A licence may be transferred once, to a client on whose behalf the Image was bought, after which the Licensee may no longer use the Image. Cancelling a subscription does not affect licences for Images already downloaded, but unused download credits are forfeited. No refund is given once an Image has been downloaded, unless the file is technically defective. Inkharbour shall indemnify the Licensee against copyright claims by third parties, up to $10,000 under the Standard Licence and $100,000 under the Extended Licence. The indemnity does not cover claims that arise from the Licensee's own modifications. The Licensee must notify Inkharbour of any claim within fifteen days and must not settle it without Inkharbour's consent. Inkharbour may withdraw an Image from sale at any time.
  answers:
    - query: can I use an image in my logo if I buy extended
      answer: |
        No. Logos and trade marks are <<off limits under both licences|||allowed only under the Standard Licence|||polarity>>.
    - query: Standard vs Extended?
      answer: |
        | | Standard | Extended |
        |---|---|---|
        | Print run | Up to <<250,000|||100,000|||number>> | Unlimited |
        | Merchandise for resale | <<Not allowed|||Allowed|||polarity>> | Allowed |
        | Copyright indemnity | Up to $10,000 | Up to $100,000 |

        **What they share**

        - They never expire and apply worldwide, but <<neither is|||both are|||polarity>> exclusive.
        - The <<Contributor|||Licensee|||entity>> holds the copyright.
        - You have to give a credit <<only for Editorial images|||for all images|||overstated>>.
    - query: I'm a designer cancelling my subscription. What happens to the pictures I've used for clients?
      answer: |
        <<Licences for images you've downloaded stay valid, but you lose any unused credits|||Unused credits stay valid, but you lose the licences for images you've downloaded|||relation>>.

        If you bought an image on a client's behalf, you can transfer its licence to them, one time only. After that you <<have to stop|||may continue|||polarity>> using the image yourself.
- context:
    - |
      MUTUAL NON-DISCLOSURE AGREEMENT between Arden Robotics Ltd and Velmar Capital LLP

      1. The Recipient shall use Confidential Information solely to evaluate the proposed investment. Information is confidential whether or not it is marked as such, except that oral disclosures are protected only if the Discloser confirms them in writing within ten days. 2. The obligations do not apply to information that is already public, or that the Recipient develops independently. 3. The Recipient may share Confidential Information with its lawyers and auditors, but not with its portfolio companies or affiliates. The Recipient is liable for any breach by those advisers. 4. Where a court orders disclosure, the Recipient shall notify the Discloser before complying, unless the law forbids such notice. 5. The Recipient shall not reverse engineer any prototype supplied to it.
    - |
      6. Within fourteen days of a written request the Recipient shall destroy all copies and certify that it has done so. Automatic backups need not be erased, but remain subject to this Agreement. 7. The obligations last for three years from signature. Trade secrets are protected indefinitely. 8. Nothing in this Agreement obliges either party to proceed with the investment, and no licence to any patent is granted. The Discloser gives no warranty that the information is accurate. 9. For twelve months neither party shall solicit the employees of the other; hiring a person who responds to a public advertisement is not a breach. 10. Disputes shall be referred first to mediation and, if that fails, to arbitration. Either party may nevertheless apply to a court for an injunction at any time.
  answers:
    - query: Does the NDA cover things we say in a meeting?
      answer: |
        Yes, but spoken disclosures <<aren't protected unless|||are protected even before|||condition>> the <<disclosing|||receiving|||entity>> party confirms them in writing, which must happen within ten days.
    - query: Who can Velmar show our data to?
      answer: |
        Velmar can pass it to its lawyers and <<auditors|||affiliates|||entity>>, and if they breach the agreement, Velmar <<answers|||isn't liable|||polarity>> for it. Its portfolio companies must be kept out.

        A court can also order disclosure. In that case Velmar has to tell you <<before|||after|||relation>> it complies, as long as the law allows that notice.
    - query: What happens if the deal falls through?
      answer: |
        Either side is free to walk away from the investment. After that:

        - **Copies:** on written request, the recipient has <<fourteen|||ten|||number>> days to destroy them and certify it. Automatic backups <<can stay, though the NDA still covers them|||must be erased as well|||polarity>>.
        - **Duration:** obligations run three years from signature, <<with no end date for trade secrets|||including for trade secrets|||condition>>.
        - **Staff:** there's a twelve-month ban on soliciting each other's employees, but you can hire someone who answers a public ad.
        - **Disputes:** <<mediation comes first, then arbitration|||arbitration comes first, then mediation|||relation>>. You can seek a court injunction at any point.
- context:
    - |
      Boxwell Self Storage: Conditions of Hire, Part B

      The Customer shall fit their own padlock, and the Company does not hold a key. The following must not be stored: food, living things, fuel, fireworks and cash. Lawnmowers and motorcycles are accepted if the tank has been drained. The Unit may be used to hold business stock but not as an office or a postal address. The gate is open from 6 am to 10 pm. Access outside those hours is reserved for Business Plan customers. The Company does not insure the Goods. The Customer must insure them for their full replacement value, either through the Company's broker or with an insurer of their own choice. The Company is not liable for damp or vermin unless the damage results from its negligence.
    - |
      Part C: Payment and ending the hire

      Fees are payable every four weeks in advance. The Company may increase the fee on 28 days' notice, but not during the first six months. If payment is 7 days late, the Customer's gate code is suspended. If it is 60 days late, the Company may sell the Goods, having first sent two written warnings. Proceeds are applied first to the costs of sale and then to the debt, and any surplus belongs to the Customer. Personal papers and photographs are never sold.

      The Customer may end the hire on 14 days' notice. Unused whole weeks are refunded; part weeks are not. No cleaning charge is made if the Unit is left empty and swept. The hire is treated as continuing until the padlock has been removed.
  answers:
    - query: can i store my motorbike
      answer: |
        Yes, <<but only with|||with or without|||condition>> the tank drained.
    - query: I've fallen behind on payments. Are they going to sell my stuff?
      answer: |
        That's a stressful spot to be in. At 7 days late your <<gate code|||insurance|||entity>> is suspended. Boxwell can't sell anything until you're <<60|||28|||number>> days late and it has sent two written warnings, and at that point it <<may|||must|||overstated>> sell.

        The money would go towards <<the sale costs first and your debt second|||your debt first and the sale costs second|||relation>>, with anything left over being yours. Personal papers and photographs are <<exempt from|||included in|||polarity>> any sale.
    - query: What are my responsibilities as a customer?
      answer: |
        **While you hire the unit**
        - Fit your own padlock. Boxwell <<has no|||holds a|||polarity>> key to it.
        - Insure your goods for full replacement value. Using Boxwell's broker is <<one option, or you can pick your own insurer|||required|||overstated>>.
        - Pay every four weeks, in advance.
        - Come between 6 am and 10 pm, unless you're on the Business Plan.

        **When you leave**
        - Give 14 days' notice. You're refunded for unused <<whole weeks only|||whole and part weeks|||condition>>.
        - Empty and sweep the unit to avoid a cleaning charge.
        - Take off your padlock, since the hire doesn't end until you do.
- context:
    - |
      Privacy notice for the Tallowmere reading app (extract)

      We collect your email address, the titles you open and your reading progress. We do not collect your precise location or your contacts. Card details go directly to our payment processor and are never stored on our servers. Your notes and highlights are encrypted, and our staff cannot read them. Publishers receive aggregate statistics, from which no individual reader can be identified. We do not sell personal data. We disclose it to the police only when presented with a court order. Recommendations are based on your reading history and are switched on by default; marketing emails are off by default and are sent only if you opt in. Children under 13 may not hold an account of their own but can use a profile within a parent's account.
    - |
      Retention and your choices

      When you ask us to delete your account, it is deactivated at once and erased after 30 days. Signing in during that period cancels the request. Invoices are kept for seven years because tax law requires it. Reviews that you have posted stay visible, with your name removed. Uninstalling the app does not delete your account. Accounts that have been inactive for three years are erased, unless they contain purchased books.

      You may ask for a copy of your data. We make no charge for the first request in any year and may charge €10 for further requests. Write to the Data Protection Officer, who will verify your identity before releasing anything. If you are dissatisfied with the response you may complain to the supervisory authority in your country.
  answers:
    - query: Can Tallowmere employees see my notes?
      answer: |
        No, your notes and <<highlights|||reviews|||entity>> are encrypted, which makes them unreadable to staff.
    - query: who gets my data
      answer: |
        According to the privacy notice:

        - **The payment processor** gets your card details directly, and Tallowmere <<keeps no copy|||keeps a copy|||polarity>> on its servers.
        - **Publishers** see only <<aggregate statistics|||your reading history|||entity>>.
        - **The police** get nothing <<without|||even with|||condition>> a court order.

        Your personal data isn't sold. By default, <<recommendations are on and marketing emails are off|||marketing emails are on and recommendations are off|||relation>>.
    - query: I removed the app from my phone. Is everything gone now?
      answer: |
        No, your account <<survives|||is deleted by|||polarity>> uninstalling. If you request deletion, the account is deactivated immediately and erased 30 days later, so long as you <<don't sign|||sign|||polarity>> in during that time.

        Even then, invoices are held for <<seven|||three|||number>> years for tax reasons, and your reviews remain up without your name.
- context:
    - |
      Orrery Cycles Limited Warranty

      Orrery warrants the frame against defects in materials and workmanship for ten years, and the motor and battery for two years. The frame warranty applies to the original purchaser only. The motor and battery warranty passes to later owners, provided they hold the original receipt. Registration is recommended but is not a condition of cover. Tyres, chains and brake pads are wear items and are not covered. Gradual loss of battery capacity is not a defect unless capacity falls below 70 per cent within the warranty period. The warranty is void if the speed limiter has been altered or the bicycle has been used for commercial deliveries. Fitting a child seat or rack does not void it. Paint is covered against peeling for one year, but not against fading.
    - |
      Making a claim

      Take the complete bicycle to any authorised dealer, who need not be the dealer that sold it. Do not post a battery to us. The dealer inspects the bicycle and sends photographs to Orrery, and Orrery decides whether the claim is valid. We will, at our option, repair or replace the defective part. Cash refunds are not offered. A replacement frame may differ in colour from the original. Labour is included during the first two years; thereafter the owner pays for labour and Orrery supplies the part. Transport to and from the dealer is at the owner's expense. A replacement part is covered for the remainder of the original period and does not start a new one. Nothing in this warranty limits your statutory rights against the seller.
  answers:
    - query: forgot to register my bike, am I still covered?
      answer: |
        Yes, registering is <<optional|||a condition of cover|||polarity>>. As the original buyer you'd have <<ten years on the frame and two on the motor and battery|||ten years on the motor and battery and two on the frame|||relation>>.
    - query: I'm buying a one-year-old Orrery second hand. What cover do I get?
      answer: |
        You'd get what's left of the two-year motor and battery warranty, <<but only if you have|||even without|||condition>> the original receipt. The frame warranty <<doesn't transfer|||also transfers|||polarity>> to you.

        Ask the seller whether the speed limiter was ever altered or the bike was <<used for commercial deliveries|||fitted with a child seat|||entity>>, as either voids the warranty.
    - query: My frame cracked after 4 years (bought new). How does a claim go?
      answer: |
        Sorry about the frame. You're within the ten-year period, so here's the process:

        1. Bring the whole bike to <<any authorised dealer|||the dealer that sold it, as no other will do|||condition>>.
        2. The dealer inspects it and sends photos, and <<Orrery|||the dealer|||entity>> rules on the claim.
        3. If it's valid, Orrery chooses between repair and replacement. A new frame <<might|||will|||overstated>> be a different colour.

        **Costs:** at four years, <<you pay for labour and Orrery provides the part|||Orrery pays for labour and you provide the part|||relation>>. Getting the bike to and from the dealer is on you too.

        A replacement <<only carries the rest of your original warranty|||starts a new warranty period|||polarity>>.
- context:
    - |
      Rules of the Hollin Court Owners' Association. Article 6: Meetings

      The annual meeting shall be held in April, on not less than 21 days' notice. Each flat carries one vote, regardless of its size or the number of joint owners. Tenants may attend and speak but may not vote. An owner whose service charge is more than 90 days overdue may not vote until it is paid. An owner may appoint a proxy by writing to the Secretary, and no person other than the Chair may hold more than two proxies. The quorum is one third of the flats. Ordinary resolutions need a simple majority, and amendments to these Rules need three quarters of the votes cast. If the votes are tied the resolution fails, the Chair having no casting vote.
    - |
      Article 7: The Committee and spending

      The owners elect a Committee of five, and the Committee appoints the Chair from among its members. Members serve for two years and receive no pay, although their expenses are reimbursed. The Treasurer prepares the budget, which takes effect once the annual meeting has approved it. The Committee may spend up to £5,000 on any one project without consulting the owners. Larger projects require a resolution of the owners, except for urgent work needed to keep the building safe. Every payment must be authorised by two members. A member with a personal interest in a contract must leave the room while it is discussed. The reserve fund may be used for the roof and the lift, but not for gardening or routine cleaning. Any owner may inspect the accounts without charge.
  answers:
    - query: My wife and I own our flat together. Do we each get a vote?
      answer: |
        No, it's one vote per <<flat|||owner|||entity>>, <<however many people own it|||unless there are joint owners|||condition>>.
    - query: Can the committee spend £12,000 without asking us?
      answer: |
        Only if it's urgent work to keep the building safe. Otherwise, anything above £5,000 on a single project has to go to an owners' resolution, and each payment needs the authority of <<two members|||the Secretary|||entity>>.

        If you want to check what's been spent, looking at the accounts <<is free|||carries a charge|||polarity>> for owners.
    - query: I want to propose changing the rules at the AGM. How does voting work?
      answer: |
        A rule change needs **<<three quarters|||a simple majority|||number>> of the votes cast**, and the meeting needs a quorum of a third of the flats.

        ### Who can vote
        - Owners, as long as their service charge is no more than 90 days overdue.
        - Proxies, appointed in writing to the <<Secretary|||Treasurer|||entity>>. <<Only the Chair can|||Not even the Chair can|||polarity>> hold more than two.

        ### Who can't
        - Tenants, though they're <<welcome|||not allowed|||polarity>> to attend and speak.

        In a tie, <<the resolution is lost|||the Chair has a casting vote|||polarity>>.
- context:
    - |
      Consultancy Terms, clause 4 (Fees and acceptance)

      The Client shall pay 30% of the fee on signature and the remaining 70% on acceptance. The Client has ten business days after delivery in which to test each Deliverable. A Deliverable is deemed accepted if the Client raises no objection in that time or puts it into live use. The Consultant shall correct reported defects at no additional cost. Changes of scope are chargeable, and the Consultant is not obliged to begin them until a change order has been signed. Expenses are not reimbursed unless approved in advance. Late payments bear interest at 1% a month, other than amounts disputed in good faith. The Consultant may suspend work when an undisputed invoice is thirty days overdue. All fees are stated exclusive of sales tax.
    - |
      Clause 8 (Ownership) and clause 9 (Termination)

      Ownership of the Deliverables passes from the Consultant to the Client upon payment in full, and not before. The Consultant retains ownership of its pre-existing tools and grants the Client a perpetual licence to use them as part of the Deliverables. The Client may not resell those tools separately. The Consultant may name the Client in its portfolio but may not display the work until it has been publicly launched. The Consultant is free to work for the Client's competitors.

      The Client may terminate for convenience on fifteen days' notice, paying for work done to that date. The Consultant may terminate only for material breach. The initial payment is not refundable, except where the Client terminates because of the Consultant's breach. Clause 8 survives termination.
  answers:
    - query: when do we actually own the code
      answer: |
        Not until <<you've paid in full|||delivery|||condition>>. Even then, the consultant's pre-existing tools <<stay theirs, and you get|||become yours, and they get|||relation>> a perpetual licence to use them within the deliverables.
    - query: I'm the consultant. Client went live but hasn't paid the balance or disputed it. What can I do?
      answer: |
        Putting the work into live use <<counts|||doesn't count|||polarity>> as acceptance, so the remaining <<70%|||30%|||number>> is payable. Since nothing is disputed, late payment carries 1% interest a month, and you can suspend work once the invoice is thirty days overdue.

        Meanwhile the deliverables still belong to <<you|||the client|||entity>>. A lawyer can advise on next steps.
    - query: We're the client. What should we watch out for in these terms?
      answer: |
        A few points stand out:

        1. **Silence means acceptance.** You have ten business days after delivery to object.
        2. **Some work costs extra.** <<Defect fixes are free, but scope changes are billed|||Scope changes are free, but defect fixes are billed|||relation>>.
        3. **Tax is on top.** The stated fees <<don't include|||already include|||polarity>> sales tax.
        4. **Competitors.** <<Nothing stops the consultant|||The consultant is barred from|||polarity>> working for them.
        5. **Leaving early.** You can end the contract on fifteen days' notice, but you get the initial payment back only if you terminate <<over the consultant's breach|||for convenience|||condition>>.
- context:
    - |
      Saltmarsh Photography Prize: official rules

      The competition is open to amateur photographers aged 18 or over. Anyone who earns more than a quarter of their income from photography is regarded as a professional and may not enter. Employees of the Sponsor and their households are also ineligible. Entry is free for the first photograph and costs £6 for each further photograph, up to five in total. Photographs taken on a phone are accepted. Cropping and adjustment of exposure are permitted; composites and generated images are not. Drone photographs are allowed in the Landscape category only. Photographs for the Wildlife category must not show captive animals or have been obtained with bait. Entries must not carry a watermark. Work previously posted on social media may be entered, so long as it has not won another prize.
    - |
      Judging, prizes and rights

      The Organiser draws up a shortlist, from which an independent jury selects the winners. Judging is anonymous. Shortlisted entrants must supply the original camera file within seven days or be disqualified. The overall winner receives £3,000, and each category winner receives a lens donated by the Sponsor. There is no cash alternative to the lens. The People's Choice award is decided by public vote and carries a certificate but no money. The jury does not give feedback, and its decisions cannot be appealed.

      Entrants keep the copyright in their work. By entering, they grant the Organiser a licence for three years to use it in promoting the competition. The licence does not extend to the Sponsor's advertising. Prints will not be sold without a separate agreement with the photographer.
  answers:
    - query: do I give up my copyright by entering
      answer: |
        No, it stays with you. You just give the <<Organiser|||Sponsor|||entity>> a three-year licence to use your work to promote the competition.
    - query: I've got a drone shot of wild deer that I posted online. Can I enter it in Wildlife?
      answer: |
        Not in Wildlife, because drone shots <<are barred from every category except Landscape|||are barred from every category, including Landscape|||condition>>. Posting a photo on social media is fine, as long as it <<hasn't|||has|||polarity>> won another prize.

        For any photo you do enter, <<don't add|||you must add|||polarity>> a watermark. Your first one costs nothing, and extras are £6 each.
    - query: How are winners picked and what do they get?
      answer: |
        **Selection**

        The <<Organiser makes a shortlist and an independent jury|||independent jury makes a shortlist and the Organiser|||relation>> picks the winners, with judging done anonymously. If you're shortlisted, you have <<seven|||five|||number>> days to send the original camera file. The jury's decisions are <<final|||open to appeal|||polarity>>.

        **Prizes**

        - **Overall winner:** £3,000
        - **Category winners:** a lens, which <<can't|||can|||polarity>> be swapped for cash
        - **People's Choice** (chosen by <<the public|||the jury|||entity>>): just a certificate
- context:
    - |
      Personal loan agreement: key terms (Fairholt Credit Union)

      The interest rate is fixed for the whole term and is not affected by changes in the base rate. There is no arrangement fee. The loan is unsecured, but the Borrower's savings with the Credit Union may not be withdrawn below £200 while any balance is owed. The Borrower may withdraw from this agreement within 14 days, and must then return the money, with interest accrued, within 30 days. Overpayments may be made at any time without penalty. An overpayment shortens the term and does not reduce the monthly instalment. One payment holiday is allowed each year, provided that the previous six instalments were paid on time. Interest continues to accrue during the holiday. The loan must not be used for gambling or as a house deposit.
    - |
      Guarantor's undertaking

      The Guarantor promises to pay if the Borrower does not. The Credit Union will not make a demand on the Guarantor until the Borrower has missed three instalments and has been sent a default notice. It need not take the Borrower to court first. The Guarantor's liability is limited to the original loan and interest on it, and does not extend to further borrowing unless the Guarantor agrees in writing. The Guarantor cannot cancel the guarantee after the money has been paid out. A Guarantor who pays may recover the amount from the Borrower. The guarantee does not appear on the Guarantor's credit file unless a demand goes unpaid. If the Borrower dies, the balance is written off and the Guarantor is released. We recommend that the Guarantor obtain independent legal advice.
  answers:
    - query: if I overpay will my monthly payment go down?
      answer: |
        No, overpaying <<makes the term shorter while the instalment stays the same|||makes the instalment smaller while the term stays the same|||relation>>. You can do it whenever you like, <<penalty-free|||subject to a penalty|||polarity>>.
    - query: My nephew asked me to be his guarantor. What am I risking?
      answer: |
        It's wise to ask first. You'd be promising to pay if he doesn't.

        - **When they can ask you:** only after he has missed <<three|||six|||number>> instalments and been sent a default notice. They <<don't have|||have|||polarity>> to take him to court first.
        - **How much:** the original loan plus interest. Further borrowing is included only if <<you agree|||he agrees|||entity>> in writing.
        - **Backing out:** impossible once the money is paid out.
        - **Your credit file:** the guarantee shows up only if a demand goes unpaid.
        - **Getting it back:** <<you can recover what you paid from him|||he can recover what he paid from you|||relation>>.

        The credit union <<recommends|||requires|||overstated>> independent legal advice.
    - query: Money's tight this month. Can I skip a payment or use my savings?
      answer: |
        You can take one payment holiday a year, <<as long as none|||even if some|||condition>> of your last six instalments were late. Interest <<doesn't stop|||stops|||polarity>> building up while you do.

        You can also dip into your credit union savings, but at least £200 has to stay there until the loan is cleared.
- context:
    - |
      Conditions of sale, Pargeter & Lowe Auctioneers: buyers

      Pargeter & Lowe acts as agent for the Seller, and the contract of sale is made between the Seller and the Buyer. Bidders must register before the sale. A bid cannot be retracted once the hammer has fallen. Where two absentee bids are equal, the one received first prevails. The Buyer pays a premium of 22% on the hammer price. Cash is not accepted. Risk passes to the Buyer on the fall of the hammer, but title passes only on payment in full. Storage is free for seven days and is then charged daily. Lots are sold as seen, and the absence of a condition report does not imply that a lot is free of damage. No lot may be returned unless it is shown within one year to be a deliberate forgery.
    - |
      Conditions of sale: sellers

      The Seller pays a commission of 12% of the hammer price. No commission is payable on an unsold lot, although the photography fee remains due. The Seller may set a reserve, which must not exceed the low estimate. Reserves are confidential, whereas estimates are printed in the catalogue. The Seller may not bid on their own lot or instruct anyone else to do so. A lot may be withdrawn without charge until the catalogue has been printed; after that a withdrawal fee applies. We insure consigned lots against fire and theft, but not against woodworm or changes in humidity. Proceeds are sent 28 days after the sale, provided that the Buyer has paid. We are under no obligation to sue a Buyer who defaults. Unsold lots may be offered again with the Seller's agreement.
    - |
      Online and telephone bidding

      Online bids carry a surcharge of 3%, which does not apply to telephone or absentee bids. Telephone lines are available only for lots with a low estimate of £500 or more, and must be booked by noon on the day before the sale. We call the bidder a few lots in advance; the bidder should not call us. All calls are recorded. We accept no responsibility for a failed connection, and so advise telephone bidders to leave a covering bid. If a bid in the room and an online bid arrive together, the room bid takes priority. New online bidders may be asked for a deposit, which is returned within five days if they buy nothing. We do not pack or ship lots ourselves, but the front desk can supply a list of carriers.
  answers:
    - query: Can I return a vase I won? It has a chip I didn't notice.
      answer: |
        I'm afraid not, as lots are sold as seen. Returns are possible only for a <<deliberate forgery|||lot without a condition report|||condition>>, shown to be such within a year.
    - query: what does it cost to sell a painting with you, and when do I get paid
      answer: |
        Commission is <<12%|||22%|||number>> of the hammer price. If the painting doesn't sell, you <<owe the photography fee but no commission|||owe commission but no photography fee|||relation>>. Withdrawing it is free up until the catalogue is printed.

        Your proceeds go out 28 days after the sale, <<but not if the buyer hasn't|||whether or not the buyer has|||condition>> paid. The auction house <<doesn't have|||is obliged|||polarity>> to sue a buyer who defaults.
    - query: I can't attend. Should I bid online or by phone?
      answer: |
        Here's how they compare:

        **Online**
        - Adds a 3% surcharge.
        - If your bid arrives together with one in the room, <<the room bid|||yours|||relation>> wins.
        - New bidders <<may be asked for|||must always pay|||overstated>> a deposit.

        **Telephone**
        - <<Free of|||Also carries|||polarity>> that surcharge.
        - Not offered for lots with a low estimate under £500.
        - Book by noon the day before, and <<they'll call you|||you call them|||relation>> a few lots ahead.

        Either way, the 22% buyer's premium applies, and the auction house <<doesn't|||will|||polarity>> ship the lot for you.
- context:
    - |
      Venue hire agreement, The Maltings at Corriden: use of the premises

      The Hirer has exclusive use of the Barn and the courtyard. The orchard remains open to the public. Capacity is 140 seated or 200 standing. The Hirer may engage any caterer who holds public liability insurance, but all alcohol must be supplied by the Venue. No corkage arrangement is available. Candles are permitted only in enclosed glass holders. Fireworks and sky lanterns are prohibited because of the thatched roof. Petal confetti may be thrown in the courtyard but not indoors. Amplified music must end at 11.30 pm and guests must leave by midnight. Cars may be left overnight at the owner's risk. Dogs, other than assistance dogs, are not admitted to the Barn. The caterer is responsible for removing food waste.
    - |
      Payment, cancellation and postponement

      A date is not reserved until the booking fee of £800 has been received. The balance is due eight weeks before the event, together with a damage bond of £400. The bond is refunded after the Venue Manager has inspected the premises. If the Hirer cancels more than six months before the event, only the booking fee is forfeited. On later cancellation the full price is payable, unless the Venue succeeds in reletting the date. The Hirer may postpone once without charge by giving four months' notice. If the Venue cancels, it shall refund all sums paid, but it is not liable for the Hirer's payments to other suppliers. Bad weather is not a ground for a refund. The Hirer is advised to take out event insurance. Bookings cannot be transferred to another person.
  answers:
    - query: can we bring our own wine?
      answer: |
        No, all alcohol has to come from the <<venue|||caterer|||entity>>, and paying corkage <<isn't|||is|||polarity>> an option.
    - query: We might need to call off the wedding. What would we lose?
      answer: |
        I'm sorry you're facing that. With more than six months to go, you'd lose nothing but the <<£800 booking fee|||£400 damage bond|||entity>>. Any later and you'd owe the full price, <<except where|||even where|||condition>> the venue manages to relet the date.

        Postponing is another route: it's free the first time if you give <<four|||eight|||number>> months' notice. Handing the booking to someone else is <<not allowed|||allowed|||polarity>>.
    - query: What rules should I pass on to guests?
      answer: |
        Here's a list you can share:

        - **Confetti:** petals are fine <<in the courtyard, not indoors|||indoors, not in the courtyard|||relation>>.
        - **Fireworks and sky lanterns:** banned, as the roof is thatched.
        - **Dogs:** <<only assistance dogs can|||no dogs, even assistance dogs, can|||condition>> come into the Barn.
        - **Timing:** amplified music stops at 11.30 pm, and everyone must be gone by midnight.
        - **Cars:** these <<can stay|||can't be left|||polarity>> overnight, and are left at the owner's risk.
        - **The <<orchard|||courtyard|||entity>>:** it isn't private, as the public still has access.
