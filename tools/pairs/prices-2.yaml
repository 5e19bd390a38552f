# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Ironbark Fitness memberships

      **Daytime, $27 a month.** Home club only, weekdays 9 a.m. to 4 p.m. and weekends after 1 p.m. Classes are $6 each.

      **Anytime, $42 a month.** Home club only, all opening hours. Includes eight classes a month; further classes are $4 each.

      **Roam, $59 a month.** All 14 clubs, all opening hours. Includes unlimited classes, the sauna, towel service and two guest passes a month.

      There is a $35 joining fee, which is waived if you commit to 12 months. Lockers are free for the length of your visit, or you can rent one permanently for $10 a month. Members must be 16 or older.
    - |
      ## Freezing and cancelling

      You can freeze your membership for up to three months in a calendar year at $7 a month. Freezes for injury or pregnancy are free with a doctor's note and can last up to nine months.

      Month-to-month members can cancel with 30 days' notice in the app under Account > Membership. If you leave a 12-month commitment early, you pay half of the remaining monthly fees, unless you are moving more than 25 miles from any Ironbark club. A failed payment incurs a $15 charge. Classes cancelled less than four hours before they start count as attended. Replacement entry fobs are $12 at the front desk.
  answers:
    - query: does anytime let me use other branches
      answer: |
        <<No, Anytime covers your home club only|||Yes, Anytime covers two other clubs as well|||polarity>>. For all 14 clubs you'd need Roam, at <<$59|||$42|||number>> a month.
    - query: I'm on Anytime, 8 months into a 12 month commitment, and want out. Not moving. Cost?
      answer: |
        Leaving early costs half of your remaining monthly fees. With four months to go at $42, that's <<$84|||$168|||number>><<|||, taken as a single payment on your last day|||invented>>.

        If you only need a break, you could freeze instead for up to <<three|||nine|||number>> months in a calendar year at $7 a month. A freeze for injury or pregnancy is free <<with a doctor's note|||and needs no paperwork|||condition>>.
    - query: I'd do 10 classes a month. Which membership works out cheapest?
      answer: |
        **Anytime** comes out cheapest for 10 classes:

        | Plan | Monthly fee | Classes | Total |
        |---|---|---|---|
        | Daytime | $27 | 10 × $6 | $87 |
        | Anytime | $42 | 8 included, 2 × $4 | $50 |
        | Roam | $59 | <<Unlimited|||12 included|||number>> | $59 |

        For $9 more, Roam adds every club, the <<sauna|||pool|||entity>>, towel service and two guest passes a month.

        Whichever you choose, the $35 joining fee is waived if you <<commit to 12 months|||join in the app|||condition>>.
- context:
    - |
      Pipit Mobile SIM-only plans

      Seed: 4 GB, £6 a month, 30-day rolling
      Sprout: 20 GB, £10 a month, 30-day rolling
      Branch: 80 GB, £14 a month, 12-month contract
      Canopy: unlimited data, £22 a month, 12-month contract

      Every plan has unlimited UK calls and texts. 5G is included on Sprout and above. Unused data rolls over for one month on Seed and Sprout only. Tethering is allowed on all plans, though Canopy limits it to 100 GB a month. Run out? Add 1 GB for £2.50 or 5 GB for £7 by texting MORE to 40771. Each additional SIM on the same account gets £2 off its monthly price.
    - |
      Using your phone abroad

      In our Europe Zone you can use your calls, texts and data at no extra cost, up to a fair-use limit of 4 GB on Seed, 10 GB on Sprout, 18 GB on Branch and 30 GB on Canopy. Above that limit data costs £3 per GB.

      Switzerland and Turkey are in World Zone 1, together with the USA and Canada, where a day pass costs £5 and includes 1 GB. In World Zone 2, which includes Japan, India and Brazil, the day pass is £8 and includes 500 MB. Passes last 24 hours from first use. A £45 roaming spend cap is on by default and can be changed in the app.
  answers:
    - query: how do i get more data, ive run out
      answer: |
        Text <<MORE to 40771|||DATA to 40771|||literal>> to add 1 GB for £2.50 or 5 GB for <<£7|||£5|||number>>.
    - query: Going to Switzerland for 6 days on Branch. Is roaming free?
      answer: |
        No, Switzerland is in <<World Zone 1|||World Zone 2|||entity>> rather than the Europe Zone. A day pass there is £5 and includes <<1 GB|||500 MB|||number>>, so six passes would cost £30.

        Each pass lasts <<24 hours from first use|||until midnight local time|||condition>>. That total is under the default £45 roaming spend cap, which you can change in the app.
    - query: Sprout or Branch? I use about 15GB and hate contracts
      answer: |
        **Sprout** sounds like the better fit.

        - **Data:** its 20 GB covers your 15 GB, and what's left rolls over for <<one month|||three months|||number>>. Branch has 80 GB but <<no rollover|||rolls over too|||polarity>>.
        - **Commitment:** Sprout is 30-day rolling, while Branch is a 12-month contract<<||| with a credit check|||invented>>.
        - **Price:** £10 against £14, so you'd save £4 a month.

        Both include 5G, tethering and unlimited UK calls and texts. One thing in Branch's favour is the Europe Zone fair-use limit, which is <<18 GB|||30 GB|||number>> compared with Sprout's 10 GB.
- context:
    - |
      # Parking at Corran Field Airport

      | Car park | To the terminal | Drive-up, per day | Pre-booked, per day |
      |---|---|---|---|
      | Terminal Garage | 2-minute walk | $36 | $29 |
      | Lot North | 9-minute walk | $24 | $19 |
      | Economy | Shuttle, 12 minutes | $15 | $11 |
      | Valet | Curbside handover | $52 | $45 |

      The Economy shuttle is free and runs every 15 minutes from 4 a.m. to midnight, and every 40 minutes overnight. Electric vehicle chargers are on Level 3 of the Terminal Garage. Vehicles taller than 7 feet must use Economy. Part days are charged as full days.
    - |
      ## Short visits and booking changes

      Picking someone up? The Cell Phone Lot on Perimeter Road is free for 60 minutes as long as the driver stays with the vehicle. In the Terminal Garage the first 15 minutes are free, and after that it is $5 for each half hour until the daily rate is reached.

      Pre-booked rates must be reserved at least 12 hours before arrival at park.corranfield.example. Bookings can be cancelled for a full refund up to 6 hours before the entry time. If you stay beyond your booking, the extra days are charged at the drive-up rate. A lost ticket costs $20 on top of the parking due. Exit lanes take cards only.
  answers:
    - query: Where can I wait for free when collecting my sister?
      answer: |
        Use the Cell Phone Lot on <<Perimeter Road|||Terminal Road|||entity>>. It's free for 60 minutes, <<as long as you stay with the car|||even if you leave the car to meet her|||condition>>.
    - query: cheapest way to park for 7 days
      answer: |
        Pre-book the **Economy** lot: at $11 a day, seven days cost **$77**, compared with <<$105|||$133|||number>> if you just drive up.

        **How to book**
        1. Go to <<park.corranfield.example|||book.corranfield.example|||literal>>.
        2. Reserve at least <<12|||6|||number>> hours before you arrive.

        **Getting to the terminal**
        The free shuttle takes 12 minutes. It runs every 15 minutes from 4 a.m. to midnight and every 40 minutes overnight.<<||| Drivers will help with your luggage.|||invented>>

        Part days count as full days, so check your flight times before you book.
    - query: I prebooked Lot North but my flight home is delayed by two days. What happens?
      answer: |
        What a nuisance! The extra days are charged at Lot North's <<drive-up|||pre-booked|||entity>> rate of $24 a day, so you'll owe $48 more<<|||, unless you show proof of the delay from your airline|||invented>>. Have a card ready, because the exit lanes <<don't take|||also take|||polarity>> cash.
- context:
    - |
      Fenwick Baths: opening times

      Main pool (25 m, 28°C): Monday to Friday 06:30–21:30, Saturday 08:00–18:00, Sunday 09:00–16:00
      Teaching pool (12 m, 31°C): Monday to Friday 09:00–15:30, Saturday 12:00–18:00, Sunday 09:00–16:00
      Steam room: daily from 10:00 until the main pool closes, over-16s only

      The main pool is women-only on Tuesdays from 19:00 to 20:30 and is reserved for the swimming club on Thursdays from 18:00 to 20:00. The inflatable course is out on Saturdays from 14:00 to 16:00. Last entry is 45 minutes before closing. Children under eight must be accompanied in the water by an adult, with no more than two such children to each adult.
    - |
      Admission prices

      Adult swim £5.60. Junior (3 to 15) £3.10. Senior (66 and over) £3.80. Under-3s free. Family ticket (two adults and up to three juniors) £15. Steam room, added to any swim, £2.40. Spectators £1.

      A ten-swim card costs £48 for adults or £26 for juniors and is valid for six months. A monthly pass is £34 for adults and £23 for seniors, and includes the steam room. Carers accompanying a disabled swimmer go free. Lockers take a returnable £1 coin. We do not hire out towels, but goggles and swim nappies are on sale at reception. Lessons are priced separately; see the Swim School page.
  answers:
    - query: latest I can get in on Sunday?
      answer: |
        Last entry on Sunday is <<15:15|||17:15|||number>>, 45 minutes before the pools close.
    - query: Can I bring my three kids (2, 5 and 7) on my own?
      answer: |
        I'm afraid not. Children under <<eight|||ten|||number>> must have an adult in the water with them, and each adult can look after no more than two, so you'd need a second adult.

        If someone can join you, the £15 family ticket covers two adults and up to three juniors, and your 2-year-old is free anyway. The teaching pool is the <<warmer|||cooler|||polarity>> of the two, at 31°C<<|||, and has floats and toys to borrow|||invented>>.
    - query: I'm 45 and swim 8 times a month. Best way to pay?
      answer: |
        The **monthly pass** is your best value.

        | Option | Cost for 8 swims |
        |---|---|
        | Pay each time (£5.60) | £44.80 |
        | Ten-swim card (£4.80 a swim) | £38.40 |
        | Monthly pass | <<£34|||£23|||number>> |

        The pass also includes <<the steam room|||towel hire|||entity>>.

        When planning your swims, note that the main pool has a <<women-only session on Tuesday evenings and a club session|||club session on Tuesday evenings and a women-only session|||relation>> on Thursday evenings.
- context:
    - |
      Tamarack Savings Bank: personal checking accounts

      Basic Checking has a $5 monthly fee, waived with direct deposits of $500 or more a month. Opening deposit $25. It earns no interest.

      Plus Checking has a $12 monthly fee, waived with a minimum daily balance of $1,500. Opening deposit $100. It earns 0.15% APY, and two out-of-network ATM fees are waived each month.

      Summit Checking has a $25 monthly fee, waived with combined balances of $15,000 across your Tamarack accounts. Opening deposit $250. It earns 0.60% APY, all of our out-of-network ATM fees are waived, and checks are free.

      Customers under 24 pay no monthly fee on Basic Checking.
    - |
      Schedule of service fees (all accounts unless noted)

      | Service | Fee |
      |---|---|
      | Out-of-network ATM | $3 |
      | Overdraft, per item (maximum 3 a day) | $28 |
      | Stop payment | $30 |
      | Incoming wire | $14 |
      | Outgoing domestic wire | $24 |
      | Outgoing international wire | $45 |
      | Cashier's check | $9 |
      | Foreign card transaction | 2.5% |

      No overdraft fee is charged if your account is overdrawn by $20 or less at the end of the day. Wires requested after 3 p.m. Central are sent the next business day. Receiving banks may charge their own fees.
  answers:
    - query: I'm overdrawn by $14 at close of day, will I get hit with a fee
      answer: |
        No, the <<$28|||$30|||number>> overdraft fee isn't charged when you end the day overdrawn by <<$20|||$25|||number>> or less.
    - query: How much to wire money to my son in Portugal?
      answer: |
        An outgoing international wire costs <<$45|||$24|||number>>, and his bank <<may|||will|||overstated>> charge a fee of its own. If you request it after 3 p.m. <<Central|||Eastern|||entity>>, it goes out the next business day.

        The fee schedule doesn't say how long the money takes to arrive, so check with the bank if timing matters.
    - query: I'm 31, keep about $2,000 in checking at all times and have no direct deposit. Which account avoids a monthly fee?
      answer: |
        **Plus Checking** is the one for you. Its $12 fee is waived with a <<minimum daily|||monthly average|||condition>> balance of $1,500, and your $2,000 clears that.

        ### Why not the others?
        - **Basic** costs $5 a month unless you have $500 in monthly direct deposits or are under 24.
        - **Summit** needs <<$15,000|||$10,000|||number>> in combined balances to waive its $25 fee.

        ### What Plus gives you
        - <<0.15%|||0.60%|||number>> APY
        - Two out-of-network ATM fees waived each month<<|||, plus a free first box of checks|||invented>>

        You'll need $100 to open it.
- context:
    - |
      ## Harbourside Dental: private fees

      New patient examination, including two small X-rays: £79
      Routine examination: £52
      Hygienist, 30 minutes: £66
      White filling: from £125
      Simple extraction: £140
      Surgical extraction: £245
      Root canal, front tooth: £390
      Root canal, molar: £620
      Porcelain crown: £710
      Home whitening kit: £320
      Emergency appointment: £85

      You will receive a written estimate before any treatment begins. Treatment costing over £600 can be spread across ten interest-free monthly payments, subject to a credit check. Appointments missed or cancelled with less than one working day's notice are charged at £35. Children under six are examined free when a parent is a registered patient.
    - |
      ## Membership plans

      **Core, £15.50 a month:** one examination and two hygienist visits a year, routine X-rays and 10% off treatment.

      **Complete, £24 a month:** two examinations and four hygienist visits a year, routine X-rays, free emergency appointments and 15% off treatment.

      **Junior (ages 6 to 17), £7 a month:** two examinations and two fluoride varnish applications a year.

      Discounts do not apply to whitening or implants. Plans are paid by Direct Debit and have a minimum term of 12 months, after which you can leave with one month's notice. Unused visits do not carry over to the next year. Adults need a new patient examination before joining.
  answers:
    - query: what's a molar root canal cost on Core?
      answer: |
        With Core's <<10%|||15%|||number>> discount, a molar root canal drops from £620 to **£558**<<|||, including the follow-up visit|||invented>>.
    - query: Can I pay for a crown in instalments? I'm not on a plan.
      answer: |
        Yes, <<subject to a|||with no|||condition>> credit check. A porcelain crown is £710, which is above the <<£600|||£500|||number>> threshold for spreading the cost, so you could make ten interest-free monthly payments of £71. You'll get a written estimate before treatment begins.
    - query: Tell me about the Complete plan. Does it make whitening cheaper?
      answer: |
        Complete won't reduce the price of whitening, because plan discounts exclude whitening and <<implants|||crowns|||entity>>. The home kit stays at £320.

        **For £24 a month you get:**
        - Two examinations a year
        - <<Four|||Two|||number>> hygienist visits a year
        - Routine X-rays
        - Free emergency appointments (normally £85)<<|||, including weekend call-outs|||invented>>
        - 15% off eligible treatment

        **The small print:** the minimum term is 12 months, unused visits <<don't carry|||carry|||polarity>> over, and adults need a new patient examination (£79) before joining.
- context:
    - |
      The Foundry Rooms / Pricing

      Day Pass, €22. A hot desk from 08:30 to 18:00 on a weekday.
      Ten Pack, €180. Ten day passes to use within 90 days.
      Resident Lite, €195 a month. Any hot desk on weekdays from 07:00 to 21:00, with 3 hours of meeting room credit.
      Resident, €310 a month. Your own fixed desk, 24/7 entry, a lockable cabinet and 8 hours of meeting room credit.
      Studio, from €1,150 a month. A private office for four, 24/7 entry and 20 hours of meeting room credit.

      All prices exclude VAT. Coffee, Wi-Fi and phone booths are included for everybody. Monthly plans need one month's notice, except Studios, which need three.
    - |
      Meeting rooms and services

      | Room | Seats | Members, per hour | Visitors, per hour |
      |---|---|---|---|
      | Anvil | 4 | €14 | €24 |
      | Bellows | 8 | €26 | €40 |
      | Crucible | 18 | €48 | €75 |

      Member rates are for people on monthly plans. Meeting room credit can be used in Anvil and Bellows and expires at the end of each month. Bellows and Crucible have video conferencing equipment. A business address with mail handling is €39 a month and is included with Resident and Studio. Printing is €0.08 a page in black and white or €0.30 in colour.
  answers:
    - query: Not a member. Need a room for 6 people for 2 hours with video calls.
      answer: |
        <<Bellows|||Anvil|||entity>> seats eight and has video conferencing. At the visitor rate of €40 an hour, two hours cost €80 <<plus|||including|||polarity>> VAT.
    - query: can i come in on saturdays with resident lite
      answer: |
        No, Resident Lite covers weekdays only, from 07:00 to <<21:00|||18:00|||number>>. For Saturdays you'd want Resident at €310 a month before VAT, which is €115 more and gives you 24/7 entry, your own fixed desk and a lockable cabinet<<|||, plus an external monitor|||invented>>. It also raises your meeting room credit from 3 hours to <<8|||20|||number>>.
    - query: I'd be in about 6 days a month and need a business address. What do you suggest?
      answer: |
        For six days a month, the **Ten Pack** is the cheapest way to get a desk.

        | Option | Six days a month |
        |---|---|
        | Ten Pack (€18 a day) | €108 |
        | Day Passes | €132 |
        | Resident Lite | €195 |

        - The ten passes must be used within <<90|||60|||number>> days.
        - A business address with mail handling is €39 a month. It only comes included with <<Resident|||Resident Lite|||entity>> and Studio.
        - Coffee, Wi-Fi and <<phone booths|||printing|||entity>> are included for everyone.

        All of these prices exclude VAT.<<||| Your first day is free if you book a tour.|||invented>>
- context:
    - |
      ## Spokeabout bike share: ways to ride

      | Pass | Price | Unlock fee | Classic bike | E-bike |
      |---|---|---|---|---|
      | Single ride | none | $1 | $0.20/min | $0.35/min |
      | Day Pass | $14 | none | First 30 min of each ride free, then $0.20/min | $0.25/min |
      | Annual | $135 | none | First 45 min of each ride free, then $0.15/min | $0.18/min |

      A Day Pass is good for 24 hours from purchase. Riders must be at least 16, and at least 18 for e-bikes. Helmets are encouraged but not supplied. One account can unlock up to three bikes at a time on single rides.
    - |
      ## Other charges and reduced fares

      End your ride by pushing the bike into a dock until the light turns green. E-bikes can also be locked to a public rack inside the service area for a $2 fee. Leaving any bike outside the service area costs $25. A bike that is not returned within 24 hours may be treated as lost, with a fee of $900 for a classic bike or $1,800 for an e-bike. If a station is full, tap "Station full" in the app for 15 extra minutes at no charge.

      Residents who receive food or housing assistance can get the Annual pass for $10 through Spokeabout for All. College students pay $85.
  answers:
    - query: 20 minutes on an ebike with no pass, how much?
      answer: |
        It's **$8**: a $1 unlock fee plus 20 minutes at <<$0.35|||$0.25|||number>> a minute.
    - query: The dock by my office is always full. What can I do?
      answer: |
        That's frustrating when you're trying to get to work. Tap <<"Station full"|||"Extend ride"|||literal>> in the app and you'll get <<15|||30|||number>> extra minutes at no charge.

        If you're on <<an e-bike|||any bike|||overstated>>, you can also lock it to a public rack inside the service area for $2. Just don't leave it outside the service area, which costs $25.
    - query: I'm a college student, 19. What does the annual pass cost me and what's included?
      answer: |
        As a college student you pay **<<$85|||$10|||number>>** instead of $135<<|||, once you've verified your campus email|||invented>>.

        ### What the Annual pass gives you
        - **No unlock fees**
        - **Classic bikes:** the first 45 minutes of <<each ride|||each day|||condition>> are free, then it's $0.15 a minute
        - **E-bikes:** $0.18 a minute, and at 19 you're old enough to ride them

        Helmets are <<encouraged|||mandatory|||overstated>> but not supplied, so plan on bringing your own. Happy riding!
- context:
    - |
      Mount Averill lift tickets

      | | Adult 19–64 | Teen 13–18 | Child 6–12 | Senior 65+ |
      |---|---|---|---|---|
      | Weekday | $84 | $68 | $46 | $59 |
      | Weekend or holiday | $109 | $88 | $58 | $76 |
      | Afternoon (from 12:30) | $66 | $54 | $36 | $47 |
      | Night (4 to 9 p.m.) | $42 | $36 | $28 | $32 |

      Children five and under ski free with a paying adult. Tickets load onto a reusable card, which costs $5. Buy online at least three days ahead to save 15%. Night skiing runs Wednesday through Saturday on the Lower Mountain only.
    - |
      Season passes

      The Midweek Pass ($449) is valid Monday to Friday, excluding December 26 to January 1. The Full Pass ($799) has no blackout dates and includes night skiing and four half-price tickets for friends. The Night Pass ($229) is valid for every night session. Prices rise by $100 after October 31.

      Passes cannot be transferred. They are refundable only if you add Pass Protection, at 6% of the pass price, which covers injury, pregnancy and job relocation. Weather and lift closures are not grounds for a refund. All pass holders get 10% off food at the Timber Lodge and 20% off tuning at the repair shop.
    - |
      Rentals and lessons

      A standard ski or snowboard package is $48 a day for teens and adults and $32 for children up to 12. Performance skis are $69. Helmets are $12, or free with a child's package. We do not rent clothing or goggles. The rental shop opens at 8 a.m., an hour before the lifts, and equipment can be collected after 3 p.m. the day before at no extra charge.

      Two-hour group lessons start at 10 a.m. and 1:30 p.m. and cost $72. A one-hour private lesson is $125, plus $45 for each additional person. Lift tickets are not included in lessons. Helmets are required for anyone under 18 in a lesson.
  answers:
    - query: Can I night ski on a Monday?
      answer: |
        No, night skiing runs <<Wednesday|||Thursday|||entity>> through Saturday, from 4 to 9 p.m., on the <<Lower Mountain only|||whole mountain|||overstated>>.
    - query: Taking my 9 year old on Saturday, I'm 38. We both need tickets, she needs skis and a helmet. Budget?
      answer: |
        Plan on **$199**, plus $5 for each reusable lift card you need.

        | Item | Price |
        |---|---|
        | Adult weekend ticket | $109 |
        | Child weekend ticket | <<$58|||$46|||number>> |
        | Child's ski package | $32 |
        | Her helmet | Free with the package |

        **Tips**
        - Buying tickets online at least three days ahead saves <<15%|||20%|||number>>.
        - You can collect her gear after 3 p.m. on Friday at no extra charge<<||| and leave it in a slopeside locker overnight|||invented>>.
        - Clothing and goggles <<aren't|||are also|||polarity>> available to rent.
    - query: If I buy the Full Pass and get injured do I get a refund?
      answer: |
        Only if you've added Pass Protection. It costs 6% of the pass price, which is $47.94 on the $799 Full Pass, and it covers injury, pregnancy and <<job relocation|||lift closures|||entity>>. Passes <<can't|||can|||polarity>> be transferred to someone else, and keep in mind that prices go up by $100 after October 31.
- context:
    - |
      PRESSED & FOLDED price list

      Dry cleaning: two-piece suit £17.50; jacket £10.50; trousers £8; day dress £13; evening dress £24; wool coat £19; tie £5.50.
      Shirts, washed and ironed: £3.20 each on a hanger, £3.80 folded, or five on hangers for £13.
      Wash and fold: £16 for the first 6 kg, then £2.20 for each further kilo.
      Duvets: synthetic £20, feather £28, any size.
      Alterations: trouser hem £14; new zip £18; button £1.50.

      Silk and beaded items carry a 30% supplement. Leather and suede go to an outside specialist and are quoted individually. We do our best with stains but cannot guarantee that they will come out.
    - |
      Turnaround and delivery

      Dry cleaning and shirts are ready in two working days, wash and fold the next working day, duvets in five working days and leather in about three weeks. Same-day dry cleaning is available Monday to Friday for 50% extra if you bring items in by 9.30am; they will be ready after 5pm.

      Collection and delivery within three miles is free on orders of £30 or more and £4.50 otherwise. Vans run between 6pm and 9pm on weekdays. The shop is open 7.30am to 6.30pm on weekdays and 9am to 2pm on Saturdays. Items left for more than 90 days are given to charity. Please report any problem within 48 hours of getting your order back.
  answers:
    - query: 9 kg wash and fold price
      answer: |
        A 9 kg load is **£22.60** (£16 for the first 6 kg and <<£2.20|||£3.20|||number>> for each of the other three), and it's ready <<the next working day|||the same day|||number>>.
    - query: I need my wool suit cleaned by Thursday evening and can only drop it that morning. Possible? It has a wine stain.
      answer: |
        Yes, bring it in by <<9.30am|||10.30am|||number>> on Thursday and it'll be ready after 5pm. Same-day service adds 50%, so a two-piece suit would be £26.25 instead of £17.50. The shop closes at 6.30pm.

        As for the wine stain, we'll do our best, <<but we can't|||and we can|||polarity>> guarantee it will come out.<<||| If it doesn't, we'll clean the suit again for free.|||invented>>
    - query: Could you collect a feather duvet and five shirts? I live a mile away.
      answer: |
        Certainly! Here's what that would cost:

        - **Feather duvet:** £28, whatever the size
        - **Five shirts <<on hangers|||folded|||entity>>:** £13
        - **Collection and delivery:** free, since you're within <<three|||five|||number>> miles and the order is over £30

        **Total: £41**

        The <<shirts take two working days and the duvet five|||duvet takes two working days and the shirts five|||relation>>. Our vans run from 6pm to 9pm on weekdays<<|||, and the driver texts you when he's close|||invented>>.
- context:
    - |
      ## Glowline fibre packages

      | Package | Download | Upload | 24-month contract | Monthly rolling |
      |---|---|---|---|---|
      | Glow 100 | 100 Mbps | 30 Mbps | £26 | £33 |
      | Glow 350 | 350 Mbps | 75 Mbps | £32 | £40 |
      | Glow 900 | 900 Mbps | 900 Mbps | £44 | £53 |

      Prices are per month. Installation is free on a contract and £79 on a rolling plan. Contract prices rise by £3 each April. All packages have unlimited data and a Wi-Fi 6 router, which remains our property. Glow 900 includes one mesh booster; otherwise boosters are £5 a month each. A static IP address is £4 a month.
    - |
      ## Glow Basics social tariff

      Glow Basics gives you 40 Mbps download and 10 Mbps upload for £14 a month, with no installation charge, no exit fee and no April price rise. It is available where the account holder receives Universal Credit, Pension Credit or Income Support. A benefit paid to someone else in the household does not qualify. We check eligibility when you apply and once a year after that.

      Existing customers can move to Glow Basics in the middle of a contract without penalty. Applications cannot be made online: call 0808 555 0142, Monday to Saturday, 8am to 7pm. If you stop being eligible, we give you 60 days' notice before moving you to Glow 100.
  answers:
    - query: My wife gets Pension Credit but the account's in my name. Do we qualify for the £14 deal?
      answer: |
        <<Not through her benefit|||Yes, through her benefit|||polarity>>. For Glow Basics, the account holder has to be receiving Universal Credit, Pension Credit or <<Income Support|||Housing Benefit|||entity>>.
    - query: Only renting for 6 months. What would Glow 350 cost me overall?
      answer: |
        On the monthly rolling plan, Glow 350 is <<£40|||£32|||number>> a month, so six months come to £240. Add the £79 installation charge and your total is £319.

        That gets you 350 Mbps down and <<75|||30|||number>> Mbps up with unlimited data. A Wi-Fi 6 router is included, <<though it remains Glowline's property|||and it's yours to keep|||polarity>>.
    - query: I've just gone onto Universal Credit and I'm a year into a Glow 100 contract in my name. Can I switch to something cheaper?
      answer: |
        Yes, you can move to **Glow Basics** mid-contract without a penalty.

        ### What you'd get
        - £14 a month, with no April price rise
        - <<40 Mbps download and 10 Mbps upload|||10 Mbps download and 40 Mbps upload|||relation>>
        - No exit fee<<|||, and free evening calls|||invented>>

        ### How to apply
        Call **<<0808 555 0142|||0808 555 0124|||literal>>**, Monday to Saturday between 8am and 7pm, as you can't apply online.

        Eligibility is checked when you apply and then <<once a year|||every 60 days|||number>>.
- context:
    - |
      Clearway Driving School, lesson prices

      | | Manual | Automatic |
      |---|---|---|
      | One hour | £37 | £40 |
      | Ninety minutes | £54 | £58 |
      | Block of 10 hours | £345 | £375 |
      | Block of 20 hours | £670 | £730 |
      | Car hire for the practical test, with a warm-up hour | £95 | £105 |

      New pupils can take their first two hours for £49 in either kind of car. Lessons starting after 6pm or on Sundays cost £4 more per hour. Blocks must be used within nine months. The official test fee is not included in any of our prices.
    - |
      Terms for pupils

      You must be at least 17, hold a provisional licence and be able to read a number plate at 20 metres. We pick up from home, work or college anywhere in the Denholm area.

      Please give 48 hours' notice to cancel. With 24 to 48 hours' notice we charge half the lesson price, and with less than 24 hours we charge it in full. If your instructor cancels on the day, you get an extra half hour free. Unused block hours can be refunded, but the hours already taken are then repriced at the one-hour rate. Most of our pupils need between 35 and 45 hours before they are ready for the test.
  answers:
    - query: how much do i save with a 10 hour block in an automatic
      answer: |
        You save <<£25|||£30|||number>>, as the block is £375 and ten single hours would be £400. Just use it within <<nine|||twelve|||number>> months.
    - query: I bought 10 manual hours, used 4, and I'm moving away. Refund?
      answer: |
        Yes, unused block hours can be refunded. The four hours you've taken get repriced at the <<one-hour|||block|||entity>> rate of £37, which makes £148. Take that off the £345 you paid and you should get <<£197|||£207|||number>> back<<|||, normally within a week|||invented>>. Good luck with the move!
    - query: Total beginner, just turned 17. What should I know before booking manual lessons?
      answer: |
        Happy belated birthday! Here are the essentials.

        **You'll need**
        - A provisional licence<<||| and a theory test pass|||invented>>
        - To be able to read a number plate at 20 metres

        **Prices**
        - First two hours: <<£49|||£54|||number>>
        - After that: £37 an hour, £345 for 10 hours or £670 for 20
        - Lessons starting after 6pm or on <<Sundays|||Saturdays|||entity>>: £4 more per hour

        **How long it takes**
        <<Most|||All|||overstated>> pupils need 35 to 45 hours to be ready for the test. The official test fee is separate from these prices.
