# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      8. Term, Renewal and Cancellation

      8.1 Your Subscription shall renew automatically for successive periods equal to the initial term unless cancelled no later than 24 hours before the renewal date. Cancellation is effected under Settings > Plan > End Subscription; uninstalling the Application does not constitute cancellation. Subscriptions purchased through a third-party app store must be cancelled with that store.

      8.2 Fees are non-refundable, save that an annual Subscription may be refunded in full if a request is received within fourteen (14) days of the initial purchase or of any renewal. Monthly Subscriptions are not eligible for refund. Absent a refund, paid features remain available until the close of the current billing period.
    - |
      9. Effect of Expiry upon Stored Content

      Upon expiry your account shall revert to the Loftbox Free tier, which affords 3 GB of storage. If Your Content exceeds that quota, the account will be placed in a read-only state in which files may be viewed and downloaded but no further uploads or synchronisation shall occur, and shared links shall be disabled. Where an account remains over quota for 180 consecutive days, Loftbox may delete Your Content, beginning with the most recently uploaded, until the quota is met. We shall send no fewer than two warnings to your registered email address before doing so.
  answers:
    - query: my yearly plan renewed 6 days ago and I forgot to cancel. any chance of a refund
      answer: |
        Yes, you're in time. Annual plans can be refunded <<in full|||minus a small admin fee|||invented>> if you ask within <<14|||30|||number>> days of a renewal.
    - query: What happens to my 40 GB of photos if I stop paying?
      answer: |
        They won't vanish straight away. Once your plan runs out, you drop to the free tier, which holds only 3 GB, so your account becomes read-only.

        **You can still:**
        - look at your files
        - <<download|||sync|||entity>> them

        **What stops working:**
        - new uploads
        - links you've shared<<|||
        - photo search|||invented>>

        If you stay over the limit for 180 days in a row, Loftbox <<may|||will|||overstated>> start deleting files, <<newest|||oldest|||polarity>> uploads first, until you fit. You'd get at least two warning emails before that. I'd save a copy of your photos somewhere else to be safe.
    - query: I deleted the app so I'm cancelled, right?
      answer: |
        No, removing the app doesn't cancel anything. Go to <<Settings > Plan > End Subscription|||Settings > Billing > Cancel Plan|||literal>> at least a day before your renewal date. If you signed up through an app store, you have to cancel <<with that store|||by emailing Loftbox support|||entity>> instead. Unless you get a refund, you'll keep your paid features until the end of the period you've paid for.
- context:
    - |
      How long we retain personal data

      We retain personal data for no longer than is necessary having regard to the purposes for which it was collected, as particularised below.

      | Category | Retention period | Basis |
      |---|---|---|
      | Account profile | 30 days after closure | Contract |
      | Trip history and GPS traces | 18 months from the trip | Legitimate interests |
      | Invoices and payment records | 7 years | Legal obligation |
      | Support call recordings | 90 days | Legitimate interests |

      Data which is the subject of an unresolved insurance claim may be held until the claim is concluded. Precise location is collected only while a scooter is unlocked.
    - |
      Your rights

      You may request access to, or the rectification or erasure of, your personal data by writing to the Data Protection Officer at dpo@zipwheel.example. We will respond within one month, which period may be extended by two further months where the request is complex. No fee is charged unless a request is manifestly excessive. We may require evidence of identity. The right of erasure does not extend to records which we are under a legal obligation to keep. Zipwheel does not sell personal data; aggregated journey statistics from which no individual can be identified are furnished to municipal transport authorities as a condition of our operating licences.
  answers:
    - query: is zipwheel tracking me all the time?
      answer: |
        Not your exact location: that's only collected while <<a scooter is unlocked|||the app is open|||condition>>. The GPS record of a trip is normally kept for <<18 months|||90 days|||number>>.
    - query: I want everything you have on me wiped. How?
      answer: |
        You can ask for your data to be erased, though a little of it has to stay.

        1. Email the Data Protection Officer at <<dpo@zipwheel.example|||privacy@zipwheel.example|||literal>><<||| with "Erasure" in the subject line|||invented>>.
        2. Be ready to prove who you are, as they <<may|||always|||overstated>> ask for ID.
        3. Expect a reply within a month, or up to three months in all if it's complicated.

        It's free unless the request is clearly excessive.

        **What won't be wiped:** <<invoices and payment records|||support call recordings|||entity>>, which the law makes Zipwheel keep for seven years. Anything tied to an open insurance claim may also be held until that's over.
    - query: Do they sell my trips to the city?
      answer: |
        No, Zipwheel says it doesn't sell personal data. City transport authorities<<||| and university researchers|||invented>> do get pooled journey statistics, because <<its operating licences require it|||riders agree to it at sign-up|||relation>>, but nobody can be identified from those.
- context:
    - |
      Seller Terms – Schedule of Fees and Disbursements

      The Seller shall pay to Craftlane (a) a Listing Fee of $0.30 per item, which is due whether or not the item sells and covers a period of 120 days; and (b) a Commission of 8% of the item price, exclusive of shipping charges and sales tax. Where an order is refunded in full, the Commission, but not the Listing Fee, shall be credited back.

      Proceeds are disbursed each Wednesday to the Seller's verified bank account, provided that the available balance is at least $20. For the first ninety days following a Seller's first sale, proceeds of each order are withheld until seven days after confirmed delivery.
    - |
      Prohibited Items and Enforcement

      Goods offered must be made or designed by the Seller, or else be vintage goods not less than twenty-five years old. The following may not be listed irrespective of origin: alcohol; weapons; articles containing ivory; and products for which a medical claim is made. A first infringement will result in removal of the listing and a written warning. A second infringement within twelve months may result in suspension of the shop for up to thirty days. The sale of counterfeit goods shall result in permanent closure without prior warning. A Seller may contest any enforcement decision within 21 days through the Resolution Hub.
  answers:
    - query: If I sell a $50 mug with $10 shipping, what does Craftlane take?
      answer: |
        Craftlane takes <<$4|||$4.80|||number>> in commission, plus the 30-cent listing fee. The 8% commission is charged on the item price, and not on shipping or sales tax.
    - query: made my first sale last week and still no money?? what's going on
      answer: |
        Congrats on the first sale! The likely reason is the hold for new sellers. For 90 days after <<your first sale|||you open your shop|||relation>>, the money from each order is held until a week after <<delivery is confirmed|||you ship it|||entity>>.

        After that, payouts go to your verified bank account every Wednesday, <<as long as you have at least $20 available|||whatever your balance is|||condition>>.<<||| You can also request an instant payout for a 1% fee.|||invented>>
    - query: What can get my shop shut down?
      answer: |
        Here's how the penalties work:

        - **First violation:** the listing comes down and you get a written warning.
        - **Second one within a year:** your shop <<could|||will|||overstated>> be suspended for up to 30 days.
        - **Selling fakes:** your shop is closed for good, <<with no warning|||after one warning|||polarity>>.

        To stay safe, only list things you made or designed, or vintage pieces at least 25 years old. Never list alcohol, <<|||tobacco, |||invented>>weapons, anything with ivory in it, or products that make medical claims.

        If you think a decision is wrong, you have <<21|||30|||number>> days to challenge it in the Resolution Hub.
- context:
    - |
      17. DISPUTE RESOLUTION. PLEASE READ THIS SECTION CAREFULLY AS IT AFFECTS YOUR LEGAL RIGHTS.

      (a) Before commencing any proceeding, the aggrieved party shall deliver a written Notice of Dispute, and the parties shall negotiate in good faith for sixty (60) days. (b) Any dispute not so resolved shall be determined by binding arbitration before a single arbitrator, and not by a judge or jury, except that either party may bring an individual action in small claims court. (c) YOU WAIVE ANY RIGHT TO PARTICIPATE IN A CLASS ACTION. (d) For claims not exceeding $10,000, Nimbrel shall bear all filing and arbitrator fees unless the arbitrator finds the claim frivolous. Each party bears its own attorneys' fees. (e) Hearings shall take place by videoconference or, at your election, in the county of your residence. (f) You may reject this Section by mailing a signed statement bearing your name and account number to Nimbrel Legal, PO Box 4180, Dunmore Falls, postmarked within thirty (30) days of first accepting these Terms. Rejection by email is ineffective. Opting out shall have no effect upon your service.
  answers:
    - query: How do I opt out of arbitration?
      answer: |
        Mail a signed note saying you reject the arbitration section, with your name<<|||, date of birth|||invented>> and account number, to Nimbrel Legal, <<PO Box 4180|||PO Box 4810|||literal>>, Dunmore Falls. It has to be postmarked within <<30|||60|||number>> days of when you first accepted the terms. Email doesn't count, and opting out won't change your service.
    - query: They overcharged me $600. Can I sue?
      answer: |
        Only in a limited way, assuming you didn't opt out of this section.

        **First, try to settle it.** Send a written Notice of Dispute. Both sides then have to spend 60 days honestly trying to work it out.

        **If that fails, there are two routes:**

        1. **Small claims court**, on your own behalf.
        2. **Binding arbitration**, decided by <<one arbitrator|||a panel of three arbitrators|||number>>. For a claim your size, Nimbrel pays the filing and arbitrator fees unless <<your claim is found to be frivolous|||you lose|||condition>>. The hearing is by video, or in <<your|||Nimbrel's|||entity>> home county if you prefer.

        In arbitration, <<you pay for your own lawyer|||Nimbrel pays for your lawyer|||relation>>. This isn't legal advice, so consider checking with one if you're unsure.
    - query: can i join a class action
      answer: |
        No, you give up that right under these terms, unless you opted out of the dispute section in time<<||| or the group has more than 100 members|||invented>>.
- context:
    - |
      Cookie Notice | The Harbour Courier
      Skip to content · Subscribe · Sign in

      We and our partners deploy cookies of the following classes. Strictly necessary cookies cannot be disabled. All other classes are set only with your consent.

      | Name | Class | Purpose | Duration |
      |---|---|---|---|
      | hc_sess | Strictly necessary | Maintains your signed-in state | Session |
      | hc_meter | Strictly necessary | Counts free articles read | 30 days |
      | hc_pref | Functional | Stores text size and edition | 1 year |
      | _tally | Analytics | Measures page visits | 13 months |
      | adq_id | Advertising | Set by AdQuay to build an interest profile | 6 months |

      Consent may be withdrawn at any time by means of the "Privacy Choices" link in the footer of each page. Declining advertising cookies will not reduce the number of advertisements displayed, though they may be less relevant to you. Your selection is specific to the browser and device on which it is made. We treat a Global Privacy Control signal as a refusal of advertising cookies.
  answers:
    - query: if i reject ad cookies do the ads go away
      answer: |
        No, you'll see <<just as many|||fewer|||polarity>> ads. They may simply be less matched to your interests.
    - query: What cookies does this site put on my computer, in normal language?
      answer: |
        The notice lists five.

        **Always on**
        - `hc_sess` keeps you signed in for your session.
        - <<`hc_meter`|||`hc_count`|||literal>> tracks how many free articles you've read and lasts 30 days.

        **Only if you agree**
        - `hc_pref` remembers your text size<<|||, dark mode setting|||invented>> and edition for a year.
        - `_tally` counts page visits and lasts <<13|||6|||number>> months.
        - `adq_id` lets <<AdQuay|||the Courier's newsroom|||entity>> build a picture of your interests, and sticks around for six months.

        You can change your mind whenever you like with the "Privacy Choices" link at the bottom of any page.
    - query: I said no on my laptop, why is my phone asking again?
      answer: |
        That's because your choice is tied to <<the browser and device you made it on|||the Wi-Fi network you made it on|||entity>>, so you'll need to say no on your phone as well. If your browser sends a Global Privacy Control signal, the site takes that as a no to <<advertising cookies|||all cookies|||overstated>>.
- context:
    - |
      Children's Privacy Statement

      Puddlejump Reading is directed to children aged 4 to 11. No child profile may be created until we have obtained verifiable consent from a parent or legal guardian, which we do by means of a $0.50 card authorization that is reversed within five days. From the child we collect a first name or nickname, age, reading progress and, where the Read Aloud feature has been enabled by the parent, voice recordings. Recordings are used solely to assess pronunciation and are erased within 72 hours. We do not collect photographs or precise geolocation. The Service carries no third-party advertising and affords no means by which children may communicate with one another.
    - |
      Parental access and school accounts

      A parent may at any time review or delete a child's information from the Grown-Ups Area, which is protected by a four-digit PIN. Deletion is irreversible and extends to badges and reading level. Profiles inactive for two years are deleted automatically. Where the Service is provided through a school, the school furnishes consent in place of the parent, and requests for review or deletion must be directed to the school administrator. In such cases the child's teacher can view reading progress and time spent, but cannot listen to recordings. Enquiries: families@puddlejump.example.
  answers:
    - query: Why is there a 50 cent charge from Puddlejump on my card?
      answer: |
        It's how they <<confirm that a parent or guardian has agreed to|||cover the cost of setting up|||relation>> a child's profile. It'll be reversed within <<five days|||72 hours|||number>>.
    - query: Is this app safe for my 6 year old? I'm nervous about strangers and the microphone.
      answer: |
        Those are sensible things to check. Here's what the privacy statement says.

        ### Strangers
        Kids have no way to message each other in the app, and there are no outside ads<<||| or in-app purchases|||invented>>.

        ### The microphone
        Your child's voice is recorded <<only if you switch on|||unless you switch off|||condition>> Read Aloud. The recordings are used just to check <<pronunciation|||your child's age|||entity>> and are wiped within three days.

        ### Other data
        The app collects a first name or nickname, age and reading progress. It doesn't collect photos or exact location.<<||| Everything is stored in encrypted form.|||invented>>
    - query: my son uses it through school. can I delete his data, and what does his teacher see
      answer: |
        Since it's a school account, you'll need to ask <<the school administrator|||his teacher|||entity>> to delete it. Bear in mind that deleting can't be undone, and his badges and reading level <<go with it|||are kept|||polarity>>.

        His teacher can see how his reading is coming along and how much time he spends, but can't play his voice recordings<<||| without your written permission|||invented>>.
- context:
    - |
      MEMBERSHIP AGREEMENT – IRONBARK FITNESS CLUBS

      5. Minimum Term. Commit memberships are subject to a minimum term of twelve months and continue from month to month thereafter. Flex memberships have no minimum term. Either may be terminated upon thirty days' written notice, delivered at reception or by email to members@ironbark.example; notice given by telephone shall be of no effect.

      6. Early Exit. A Commit member terminating within the minimum term shall pay an exit fee equal to the lesser of $150 or the dues remaining. The fee shall be waived upon production of satisfactory evidence that the member (i) has relocated to an address more than 25 km from any Club, or (ii) is medically unable to exercise for three months or longer.

      7. Suspension. A membership in good standing may be frozen for a minimum of two weeks and a maximum of twelve weeks per year at a charge of $4 per week. Any frozen period shall be added to the minimum term. Freezes cannot be backdated.

      8. Dishonoured Payments. A fee of $12 applies to each failed debit, and access may be denied until arrears are cleared.
  answers:
    - query: I'm 5 months into Commit and moving away. Do I have to pay to get out?
      answer: |
        Not if your new home is more than <<25 km|||15 km|||number>> from <<every Ironbark club|||the club you joined at|||condition>> and you can show proof. Otherwise the exit fee is $150 or your remaining dues, whichever is <<less|||more|||polarity>>.

        Either way, you need to give 30 days' notice in writing, at reception or by emailing members@ironbark.example. A phone call won't count.
    - query: pause membership for 6 week holiday?
      answer: |
        Yes, if your account is in good standing and you have enough of your 12 freeze weeks left this year. Six weeks would cost <<$24|||$72|||number>><<||| and includes two free visits|||invented>>, and the time gets added to any minimum term you have.
    - query: My direct debit bounced. What now?
      answer: |
        You'll be charged $12 for the failed payment, and the gym <<can|||will|||overstated>> keep you out until you've caught up.<<||| They'll try the payment again in three days.|||invented>>
- context:
    - |
      Purchase Policy: Cancelled, Postponed and Altered Events

      All sales are final except as expressly provided herein. If an Event is cancelled outright, the face value and Service Fee will be returned to the original method of payment without any action on your part, generally within 15 business days; delivery charges are not refundable once tickets have been dispatched. If an Event is rescheduled, your tickets shall be valid for the new date, and a refund will be made only if you so request within ten days of the announcement of that date. A change of supporting act, or the substitution of an understudy, does not give rise to a refund. Stubwell shall in no case be liable for travel or accommodation expenses.
    - |
      Transfer and Resale

      Mobile tickets may be transferred to another Stubwell account free of charge up to two hours before doors open. Upon acceptance by the recipient the original barcode is invalidated. Tickets may be resold solely through Stubwell Exchange, at a price not exceeding the face value; a commission of 5% is deducted from the seller's proceeds, which are remitted after the Event has taken place. Listing does not guarantee a sale. Tickets found to have been offered on any other platform may be voided without compensation. Paper tickets and tickets for accessible seating are ineligible for the Exchange.
  answers:
    - query: Concert got moved to a date I can't do. Will I be refunded automatically?
      answer: |
        No, automatic refunds are for cancelled events. For a rescheduled show you have to ask, within ten days of <<the new date being announced|||the original show date|||relation>><<|||, and you can choose cash or site credit|||invented>>.
    - query: can't go anymore, what are my options for my mobile tickets
      answer: |
        Sorry you'll miss it! You can't get a refund just because your plans changed, but you do have two options.

        **1. Give them to someone**
        Send them to another Stubwell account for free, up to two hours before <<doors open|||the show ends|||entity>>. Your barcode stops working once they accept.

        **2. Sell them on Stubwell Exchange**
        - You can ask up to <<face value|||10% over face value|||number>>.
        - Stubwell keeps 5%, and you're paid <<after the event|||as soon as they sell|||relation>>.
        - There's no promise they'll sell, and accessible seats can't be listed.

        Don't list them on other sites, as they <<could|||will definitely|||overstated>> be cancelled with nothing paid back.
    - query: Festival was cancelled and I'd already booked a hotel. What do I get back?
      answer: |
        What a letdown. You'll get the ticket price <<and|||but not|||polarity>> the service fee back on whatever you paid with, usually within 15 business days, and you don't need to do anything. Delivery charges aren't refunded if the tickets were already sent out.

        Stubwell won't cover the hotel or your travel<<|||, though it will give you a voucher toward a future event|||invented>>. It might be worth asking the hotel whether you can still cancel.
- context:
    - |
      Service Level Agreement

      Provider shall use commercially reasonable efforts to make the Production API available 99.9% of the time in each calendar month. Should it fail to do so, Customer shall be eligible for a Service Credit as follows:

      | Monthly Uptime | Credit (share of that month's fees) |
      |---|---|
      | Below 99.9% but at least 99.0% | 10% |
      | Below 99.0% but at least 95.0% | 25% |
      | Below 95.0% | 50% |

      Credits are applied against future invoices, have no cash value, and are not issued automatically. Customer must open a ticket in the category "SLA Claim" within 30 days after the end of the affected month, enclosing the dates and times of unavailability and corroborating request logs.
    - |
      Exclusions. Downtime does not include unavailability attributable to (1) scheduled maintenance of which at least 72 hours' notice was given, not exceeding four hours per month; (2) Customer's own equipment or code; (3) features designated Beta; or (4) suspension for non-payment. This SLA does not apply to the Developer plan.

      Chronic Failure. Where Monthly Uptime falls below 99.0% in any three months of a six-month period, Customer may terminate the Order without penalty and recover prepaid fees for the unexpired term. Save for that right, Service Credits constitute Customer's sole and exclusive remedy.
  answers:
    - query: Uptime was 98.2% in May and we paid $2,000 for the month on Enterprise. What are we owed and how do we claim?
      answer: |
        At 98.2%, you can claim **<<25%, or $500|||10%, or $200|||number>>**, provided none of the outage falls under the exclusions. It comes off future bills and isn't paid in cash.

        To claim it:

        1. Open a ticket in the <<"SLA Claim"|||"Billing Dispute"|||literal>> category within 30 days of <<the end of May|||the outage itself|||relation>>.
        2. List the dates and times the API was down.
        3. Attach request logs that back this up<<|||, plus a screenshot of the status page|||invented>>.

        You won't get the credit unless you ask, so don't let the deadline slip.
    - query: does maintenance count as downtime
      answer: |
        Scheduled maintenance doesn't, <<as long as you got at least three days' notice|||whether or not you were told ahead of time|||condition>>. That exception is capped at four hours a <<month|||week|||number>>.
    - query: Can we walk away from the contract if outages keep happening?
      answer: |
        Yes, if it gets bad enough. Uptime has to drop below <<99%|||99.9%|||number>> in three months out of six<<|||, and you must give 60 days' written notice|||invented>>. You can then leave with no penalty and get back what you prepaid for the remaining time. Note that none of this applies if you're on the <<Developer|||Starter|||entity>> plan.
- context:
    - |
      Marlow's Rewards Programme Rules

      Members shall be awarded two points for each whole pound expended on Qualifying Purchases. Tobacco, lottery products, infant formula and gift cards are not Qualifying Purchases. Points are redeemable in multiples of 500, each such multiple having a value of £2.50, and cannot be exchanged for cash. Should a Member omit to present the card at the till, points may be claimed retrospectively at the Customer Service Desk within 28 days on production of the receipt. The entire balance shall be forfeited where no points have been earned or redeemed for eighteen consecutive months. Points may be pooled among up to four Members residing at the same address.
    - |
      Gift Card Conditions

      Gift cards may be loaded with any sum from £5 to £300 and are accepted in stores and online, but not at Marlow's petrol stations. A card expires 24 months after its last use; a balance enquiry is deemed a use for this purpose. No change will be given, any residue remaining on the card. Cards should be treated as cash. Marlow's will not replace a lost or stolen card unless it had previously been registered at giftcards.marlows.example, in which event the balance standing at the time the loss is reported will be transferred to a new card.
  answers:
    - query: what's 2000 points worth
      answer: |
        They're worth <<£10|||£20|||number>>, since every 500 points gets you £2.50. You <<can't|||can also|||polarity>> swap them for cash.
    - query: I lost a gift card with about £80 on it. Is it gone?
      answer: |
        Oh no! It depends on whether you registered it at <<giftcards.marlows.example|||rewards.marlows.example|||literal>> <<before|||before or after|||condition>> it went missing. If you did, Marlow's will move whatever is on it at the time you report the loss to a new card<<||| for a £3 fee|||invented>>, so tell them soon. If you didn't, they won't replace it.
    - query: Do points and gift cards expire? Give me both.
      answer: |
        Yes, both can run out if you leave them alone.

        | | When it expires | What keeps it alive |
        |---|---|---|
        | **Points** | After <<18|||24|||number>> months in a row with no activity | Earning or spending points |
        | **Gift cards** | Two years after <<you last used it|||it was bought|||relation>> | Spending from it, or just checking the balance |

        With points you lose <<the whole balance|||only the oldest ones|||polarity>>, so it's worth using your card now and then.<<||| Marlow's emails you a reminder a month beforehand.|||invented>>
- context:
    - |
      Helixa Privacy Notice, Part 3: Your Sample and Genetic Information

      Your saliva sample is identified to our contracted laboratory by barcode alone. Following analysis it is destroyed within 60 days unless you have elected Biobanking, in which case it may be stored for up to ten years. Participation in Helixa Research is voluntary and requires a separate consent. If you participate, de-identified genetic data may be made available to academic institutions and pharmaceutical companies; you will acquire no right to compensation in respect of any resulting product. Consent may be withdrawn through the Consent Centre and takes effect within 30 days, but withdrawal cannot affect studies already commenced or completed.
    - |
      Part 4: Disclosures

      We will not disclose Genetic Information to any insurer or employer. We do not voluntarily cooperate with law enforcement agencies and will release information to them only when compelled by a valid warrant or court order, in which case we will give you advance notice unless prohibited by law from doing so. The Relative Finder feature is disabled by default. If you enable it, users with whom you share DNA will be shown your display name, the predicted relationship and the percentage of DNA shared, but not your health reports. You should be aware that the feature may reveal unexpected family relationships.
  answers:
    - query: Can the police get my DNA from Helixa?
      answer: |
        Only with a valid warrant or court order<<||| in a violent crime case|||invented>>. Helixa will tell you beforehand<<, unless the law forbids it||| in every case|||condition>>.
    - query: What am I signing up for if I tick the research box?
      answer: |
        You'd be letting Helixa share your genetic data, with identifying details removed, with academic institutions and <<drug companies|||insurers|||entity>>. If that leads to a product, you <<have no|||have a|||polarity>> right to be paid for it.

        It's optional, and you can back out later in the Consent Centre. That takes up to <<30|||60|||number>> days to kick in and won't affect studies that have already started or finished.
    - query: worried about who sees my results. relatives? my boss? the lab?
      answer: |
        It's a fair worry with something this personal. Taking them one at a time:

        - **Relatives:** Relative Finder is <<off unless you turn it on|||on unless you turn it off|||relation>>. With it on, your DNA matches see your display name, <<|||your birth year, |||invented>>how you're probably related and how much DNA you share. They don't see your health reports.
        - **Your boss:** Helixa won't give your genetic information to employers, or to insurers.
        - **The lab:** It knows your sample only by <<a barcode|||your initials|||entity>>. The sample is destroyed within 60 days after testing, unless you chose Biobanking.

        One heads-up: Relative Finder can turn up family connections you weren't expecting.
- context:
    - |
      Content Licence Agreement

      2.1 Standard Licence. Licensor grants a perpetual, worldwide, non-exclusive right to reproduce the Image in websites, social media and advertising, and in printed matter not exceeding 250,000 copies in the aggregate.

      2.2 Extended Licence. In addition to the foregoing, the Extended Licence removes the limit on copies and permits incorporation of the Image in merchandise for resale, such as apparel, mugs and posters.

      2.3 Restrictions. Under neither licence may Licensee (a) use the Image as or within a logo or trade mark; (b) redistribute the Image as a standalone file; (c) use the Image to train a machine-learning model; or (d) depict a recognisable person as endorsing a political cause.

      2.4 Images marked "Editorial Use Only" may be used solely in connection with news or commentary and must bear the credit "Photographer name / Lumenstock". No credit is required for other Images, although it is appreciated.

      2.5 Licences obtained during a subscription survive its cancellation. Unused download credits do not.
  answers:
    - query: can I put a Lumenstock photo on t-shirts I sell
      answer: |
        Yes, with the <<Extended|||Standard|||entity>> Licence, as long as the photo isn't marked "Editorial Use Only".<<||| You'll need to alter the image noticeably first.|||invented>>
    - query: Standard vs extended, what's the difference?
      answer: |
        It comes down to print runs and merchandise.

        | | Standard | Extended |
        |---|---|---|
        | Websites, social media, ads | Yes | Yes |
        | Printed copies | Up to <<250,000|||500,000|||number>> in total | No limit |
        | Products you sell | No | Yes |

        Both last forever and work worldwide, and <<neither gives|||Extended also gives|||polarity>> you exclusive rights.

        **Off limits with either one:**
        - using the image in a logo or trade mark
        - passing on the file by itself
        - training AI models<<||| without written permission|||invented>>
        - making a recognisable person seem to back a political cause
    - query: If I cancel do I have to take the pictures off my blog? And do I need to credit anyone?
      answer: |
        No, they can stay up. When you cancel, you <<keep the licences you already have but lose any unused download credits|||keep any unused download credits as well as the licences you already have|||polarity>>.

        As for credit, it's only a must for images marked "Editorial Use Only", written as <<"Photographer name / Lumenstock"|||"Courtesy of Lumenstock Images"|||literal>>. For everything else it's <<welcome but optional|||required in the footer|||overstated>>.
