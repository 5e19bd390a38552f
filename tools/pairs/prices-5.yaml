# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Pawsure dog insurance: levels of cover

      | | Accident | Time-Limited | Lifetime |
      |---|---|---|---|
      | Vet fees | £1,500 per injury | £3,000 per condition | £8,000 per year |
      | Illness covered | No | For 12 months from first signs | For as long as you renew |
      | Excess | £70 | £95 | £120 |
      | Physiotherapy | No | £300 | £750 |
      | Third-party liability | £1m | £1m | £2m |
      | Typical monthly premium | £7 | £19 | £41 |

      Physiotherapy must be recommended by your vet and counts towards the vet fee limit. Premiums may rise at renewal.
    - |
      ## Ages, waiting periods and claims

      Dogs can join from eight weeks old. Lifetime cover must begin before the eighth birthday, while the other levels have no upper age limit. Once your dog is nine, you pay 20% of each claim after the excess has been taken off.

      Accidents are covered after 48 hours and illness after 14 days. We never cover pre-existing conditions, vaccinations, neutering or pregnancy. Dental illness is covered on Lifetime only, and only if your dog has had a dental check in the past year. Submit claims within 90 days of treatment at my.pawsure.example/claims. We can pay most vets directly, if the practice agrees. Insuring a second dog takes 10% off both premiums.
  answers:
    - query: Can I take out Lifetime for a 10 year old rescue?
      answer: |
        No, Lifetime cover has to begin before a dog's eighth birthday. Accident and Time-Limited have no upper age limit, though pre-existing conditions are <<never covered|||only covered after a year|||condition>>.
    - query: Bella is 9, on Lifetime, and the bill for a new illness is £1,120. What will you pay?
      answer: |
        I hope Bella is on the mend. If the claim is accepted, Pawsure would pay **£800**:

        1. Take off the £120 excess, which leaves £1,000.
        2. Because she's nine, you pay 20% of that, or £200.

        ### Making the claim
        Submit it at <<my.pawsure.example/claims|||vets.pawsure.example/claims|||literal>> within 90 days of <<treatment|||the first signs|||entity>><<|||, together with her full medical history|||invented>>. Pawsure can pay <<most vets directly if the practice agrees|||any vet directly|||overstated>>.
    - query: are teeth and physio covered
      answer: |
        It depends on your level. Dental illness is covered on <<Lifetime|||Time-Limited|||entity>> only, and your dog must have had a dental check in the past year.

        Physiotherapy<<||| and hydrotherapy|||invented>> cover goes up to £300 on Time-Limited and £750 on Lifetime. It has to be recommended by your vet, and it <<counts towards|||comes on top of|||polarity>> the vet fee limit.
- context:
    - |
      Metrolink Avon fares

      Single, one zone: $2.40 by card, $3.00 in cash
      Single, two zones: $3.30 by card, $4.00 in cash
      Single, three zones: $4.50 by card, $5.50 in cash
      Daily cap (card only): $6.00, $8.25 or $11.25 for one, two or three zones
      Monthly pass: $78, $104 or $139 for one, two or three zones

      Card fares include free transfers for 90 minutes. Cash fares do not include transfers, and drivers cannot give change. The Airport Express costs a flat $9 and does not count toward the cap, although it is included with a three-zone monthly pass. Tap on when you board a bus; on trams, tap both on and off.
    - |
      Reduced fares

      Children under seven ride free with a paying adult. Riders aged 7 to 18, riders aged 65 and over, and people with disabilities pay half fare with a Reduced Card. Veterans ride free on weekends. College students get 30% off monthly passes, but pay full price for singles.

      Apply for a Reduced Card in person at the Union Square office, open weekdays from 8 a.m. to 5 p.m. Bring proof of age or disability; we take your photo there. The first card is free and replacements are $6. A standard card costs $3 at any ticket machine. Riding without a valid fare may result in a $75 fine. Lost cards can be blocked at avonmetro.example/mycard if registered.
  answers:
    - query: can i pay cash and change buses
      answer: |
        You can pay cash, but cash fares <<don't include|||include|||polarity>> transfers and drivers can't give change. Paying by card gets you free transfers for 90 minutes<<||| in the same direction|||invented>>.
    - query: My dad's 70. How does he get the cheaper fare?
      answer: |
        At 70 he qualifies for half fare with a **Reduced Card**.

        **To apply**
        1. Go to the <<Union Square|||Airport|||entity>> office in person, on a weekday between 8 a.m. and 5 p.m.
        2. Bring proof of age<<||| and a passport photo|||invented>>.

        The first card is free, and a replacement is $6. With it, a one-zone single would cost him $1.20 instead of $2.40.

        If he's a veteran, he also rides free <<on weekends|||every day|||overstated>>.
    - query: College student, commuting across two zones. What's my monthly pass and does it cover the airport bus?
      answer: |
        A two-zone monthly pass is $104, and your 30% student discount brings it down to $72.80. That discount applies to <<monthly passes but not singles|||singles as well as passes|||condition>>.

        The Airport Express is included with the <<three-zone|||one-zone|||entity>> pass rather than yours, so you'd pay the flat $9, which doesn't count toward the daily cap.
- context:
    - |
      ### Juniper Day Spa treatment menu

      | Treatment | 30 min | 60 min | 90 min |
      |---|---|---|---|
      | Swedish massage | €45 | €78 | €110 |
      | Deep tissue massage | €52 | €88 | €124 |
      | Hot stone massage | n/a | €95 | €132 |
      | Pregnancy massage | n/a | €82 | n/a |
      | Botanical facial | €48 | €84 | n/a |

      Any treatment of 60 minutes or more includes two hours in the thermal suite (sauna, steam room and vitality pool). With a shorter treatment, the suite costs €18. On its own it costs €32.
    - |
      ### Before you visit

      Please arrive 20 minutes early to fill in a health form. If you are late, we may have to shorten your treatment and will charge the full price. Robes, towels and slippers are provided; bring swimwear for the thermal suite. Guests must be 16 or over.

      Pregnancy massage is offered from week 14. Hot stone massage and the thermal suite are not available at any stage of pregnancy, so expectant guests receive a complimentary foot soak in place of the suite. Cancel at least 24 hours ahead to avoid a 50% charge. Gift vouchers are valid for 18 months and can be spent on treatments but not on retail products. We are closed on Mondays.
  answers:
    - query: half hour swedish plus sauna, how much
      answer: |
        That's €63: €45 for the massage and €18 for the thermal suite, which has the sauna, a steam room and <<a vitality pool|||an ice fountain|||entity>>.
    - query: I'm 20 weeks pregnant, what can I book?
      answer: |
        Congratulations! At 20 weeks you can have the pregnancy massage, which is offered from week 14 and costs €82 for 60 minutes.<<||| It's done lying on your side with support cushions.|||invented>>

        <<Hot stone|||Deep tissue|||entity>> massage and the thermal suite aren't available <<at any stage of pregnancy|||in the last trimester|||condition>>, so you'd get a complimentary foot soak in place of the suite. Do check with your midwife if you have any concerns.
    - query: Got a €100 voucher for my birthday and I've never been to a spa. What can I get and what should I know?
      answer: |
        What a nice gift! These hour-long treatments fit within €100, and each includes two hours in the thermal suite:

        - Swedish massage, €78
        - Botanical facial, €84
        - Deep tissue massage, €88
        - Hot stone massage, €95

        ### On the day
        - Arrive 20 minutes early to fill in a health form. If you're late, your treatment <<may|||will|||overstated>> be shortened.
        - Bring <<swimwear; robes, towels and slippers|||a robe; swimwear, towels and slippers|||relation>> are provided.<<||| Herbal tea is served afterwards.|||invented>>

        The voucher lasts 18 months and <<can't|||can also|||polarity>> be spent on retail products.
- context:
    - |
      Mendit phone repairs: price list

      | Model | Screen, original | Screen, compatible | Battery | Charging port |
      |---|---|---|---|---|
      | Nova 8 | £119 | £69 | £39 | £45 |
      | Nova 9 | £159 | £89 | £49 | £45 |
      | Nova 9 Pro | £229 | £129 | £59 | £55 |
      | Nova Fold | £449 | not offered | £85 | £70 |

      Prices include parts and labour. Book two repairs together and we take £15 off the total. Compatible screens are slightly less bright and do not support the in-display fingerprint reader. Water damage assessment is £25, whether or not the phone can be saved.
    - |
      How it works

      Most screens and batteries are done within an hour in store. Charging ports take about three hours, and the Nova Fold goes to our central workshop for five working days. Postal repairs cost £9 extra for tracked shipping both ways; print a label at mendit.example/post.

      Original screens are guaranteed for 24 months, compatible screens for six months and all other parts for 12 months. The guarantee covers faulty parts and workmanship, not new cracks or liquid damage. Repairs do not normally erase data, but we recommend a backup first. We cannot promise that a phone will remain water resistant after it has been opened. Loan phones are available for workshop repairs against a £50 deposit.
  answers:
    - query: If the phone's dead after the water damage check do I still pay?
      answer: |
        Yes, the £25 assessment is charged whether or not the phone can be saved<<|||, but it comes off the price of any repair|||invented>>.
    - query: Nova 9 cracked screen. Original or compatible?
      answer: |
        The compatible screen saves you £70, with a few compromises:

        | | Original | Compatible |
        |---|---|---|
        | Price | £159 | <<£89|||£69|||number>> |
        | Guarantee | 24 months | 6 months |

        - The <<compatible screen is slightly less bright than the original|||original screen is slightly less bright than the compatible one|||relation>>.
        - You'd lose the in-display <<fingerprint reader|||front camera|||entity>> with a compatible screen.
        - Neither guarantee covers new cracks.

        <<Most|||All|||overstated>> screens are fitted within an hour in store.<<||| We add a glass protector free of charge.|||invented>>
    - query: Need a battery and port for my 9 Pro but I don't live near you. Will I lose my photos?
      answer: |
        You can post it to us: print a label at <<mendit.example/post|||mendit.example/label|||literal>>. The battery is £59 and the port £55, less £15 for booking both together, plus £9 for tracked shipping <<both ways|||one way|||condition>>, so £108 in all.

        Repairs <<don't normally|||never|||overstated>> erase data, but we recommend backing up your photos first.
- context:
    - |
      ## Ledgerwise tax filing, online editions

      **Simple: $0 federal, $0 state.** Wage income, the standard deduction, bank interest and student loan interest.

      **Homeowner: $39 federal, $29 per state.** Everything in Simple, plus itemized deductions, mortgage interest and childcare expenses.

      **Investor: $69 federal, $34 per state.** Everything in Homeowner, plus stock sales, cryptocurrency and rental property.

      **Freelancer: $99 federal, $39 per state.** Everything in Investor, plus self-employment income, mileage and home office expenses.

      You pay only when you file. Prices go up by $15 per federal return on March 15 for all paid editions. You can move up an edition at any point, but moving down means clearing your return and starting over.
    - |
      ## Optional services

      Ask a Pro ($45) gives you unlimited chat with a tax professional while you work. Pro Review ($110) includes Ask a Pro and adds a line-by-line check and the professional's signature on your return. Audit Shield ($35) provides representation for three years, and must be bought before you file.

      You can pay our fees out of your refund for a $32 processing charge, or by card at no charge. Amending a return is free on paid editions and $20 on Simple. Active-duty military members file free with any edition using the code SERVE100; optional services are not included. Most federal refunds arrive within 21 days of acceptance when you choose direct deposit.
  answers:
    - query: I sold some crypto, otherwise just wages. Which edition?
      answer: |
        You'll need <<Investor|||Homeowner|||entity>>, which is $69 federal plus $34 per state before prices rise on March 15.<<||| It can import your trades straight from the exchange.|||invented>>
    - query: active duty army here with a rental property, what do I pay
      answer: |
        Thank you for your service! Rental property is covered by the Investor edition, and active-duty members file free with any edition when they enter the code <<SERVE100|||SERVICE100|||literal>>. Optional services like Ask a Pro <<aren't|||are also|||polarity>> included.

        If you choose direct deposit, <<most|||all|||overstated>> federal refunds arrive within 21 days of acceptance.
    - query: I'm nervous about making mistakes. What help can I buy?
      answer: |
        That's very understandable. There are three options:

        1. **Ask a Pro ($45):** unlimited <<chat|||phone calls|||entity>> with a tax professional while you work.
        2. **Pro Review ($110):** all of that, plus a line-by-line check and the professional's signature on your return<<|||, within 48 hours|||invented>>.
        3. **Audit Shield ($35):** representation for three years. You <<have to buy it before you file|||can buy it after you file|||condition>>.

        If you spot an error later, amending is <<free on paid editions and $20 on Simple|||free on Simple and $20 on paid editions|||relation>>.
- context:
    - |
      Camp Tallpine summer day programs

      | Program | Ages | Hours | Per week |
      |---|---|---|---|
      | Saplings | 4–6 | 9 a.m.–1 p.m. | $195 |
      | Rangers | 7–10 | 9 a.m.–4 p.m. | $310 |
      | Voyagers | 11–14 | 9 a.m.–4 p.m. | $345 |
      | Counselor in Training | 15–16 | 8:30 a.m.–4 p.m. | $160 |

      Rangers swim daily and try archery. Voyagers canoe, climb and have one Thursday overnight each week. Saplings have nature play and crafts. Early care from 7:30 a.m. is $35 a week, and late care until 6 p.m. is $55 a week; late care is not offered to Saplings. The bus is $60 a week and hot lunch is $40.
    - |
      Discounts and refunds

      Register by March 1 to save $25 a week. Each additional sibling gets 10% off, and families booking six or more weeks get the sixth week at half price. Only one discount can be used per child, and we apply whichever is largest.

      A $50 deposit per week is due at registration and is never refunded. The rest is refundable until May 15, and after that only with a doctor's note. You may switch weeks for free if there is space. Camp runs rain or shine. Ages are counted as of June 1. Health forms must be uploaded to families.tallpine.example two weeks before the first day, or your child cannot attend.
  answers:
    - query: My son turns 7 on June 20. Can he do Rangers in July?
      answer: |
        No, ages are counted as of June 1, when he'll still be six. He'd be in <<Saplings|||Voyagers|||entity>>, which runs from 9 a.m. to 1 p.m. and costs $195 a week<<|||, though the director can approve an early move up|||invented>>.
    - query: 12 year old, I work 8 to 5:30. What would a week cost and what would she do?
      answer: |
        She'd be in **Voyagers**, which runs from 9 a.m. to 4 p.m. With care on both ends, a week is **$435**:

        - Program: $345
        - Early care from <<7:30|||7|||number>> a.m.: $35
        - Late care until 6 p.m.: $55<<|||, snack included|||invented>>

        Voyagers canoe, <<climb|||try archery|||entity>> and have one Thursday overnight each week. You can add hot lunch for $40.

        Remember to upload her health form to <<families.tallpine.example|||forms.tallpine.example|||literal>> two weeks before she starts.
    - query: can I stack the early bird and sibling discounts? and what if we cancel in June
      answer: |
        No, each child can use only one discount, and the camp applies whichever is <<largest|||smallest|||polarity>>.

        If you cancel in June, you're past the May 15 cutoff, so the balance is refundable <<only with a doctor's note|||with two weeks' notice|||condition>>. The $50 weekly deposit is never refunded. You can switch weeks for free, though, <<if there's space|||and a place is guaranteed|||overstated>>.
- context:
    - |
      Farthing Transfer: sending from GBP

      | Currency | Fixed fee | Variable fee | Usual arrival | Limit per transfer |
      |---|---|---|---|---|
      | Euro | £0.30 | 0.40% | Same day | £500,000 |
      | US dollar | £0.80 | 0.45% | 1 working day | £250,000 |
      | Indian rupee | £1.10 | 0.60% | 2 working days | £40,000 |
      | Kenyan shilling | £1.60 | 0.95% | Minutes, to a mobile wallet | £1,500 |

      These fees apply when you pay by bank transfer. Paying by debit card adds 0.3% and paying by credit card adds 1.9%. We use the mid-market exchange rate with no markup.
    - |
      Verification and rate guarantees

      You can send up to £800 in total before we ask for photo ID. For any single transfer above £20,000 we also need evidence of where the money came from, such as a payslip or a completion statement from a house sale. Checks usually take one working day.

      Your rate is locked for 24 hours, or 72 hours for euros. If your money reaches us later than that, we convert it at the live rate. The payment must come from an account in your own name. You can cancel for a full refund until the money has been converted. Cash pickup is not offered in any country. For help, write to support@farthing.example.
  answers:
    - query: Fee to send £1000 to India by bank transfer?
      answer: |
        It's **£7.10** (£1.10 plus 0.60%), and the money <<usually|||always|||overstated>> arrives in two working days<<|||, with a text to the recipient when it lands|||invented>>.
    - query: Can my aunt in Nairobi collect cash? I want to send £200.
      answer: |
        Cash pickup isn't offered <<in any country|||outside Europe|||condition>>, but you can send Kenyan shillings to her <<mobile wallet|||bank account|||entity>>, where they usually arrive in minutes.

        Paying by bank transfer, the fee on £200 would be £3.50. A <<debit card adds 0.3% and a credit card|||credit card adds 0.3% and a debit card|||relation>> 1.9%.
    - query: Sending £60,000 to France for a house deposit. What do I need to know?
      answer: |
        ### Fees
        By bank transfer you'd pay **£240.30**, which is £0.30 plus 0.40%. The conversion uses the mid-market rate with <<no|||a small|||polarity>> markup.

        ### Documents
        - Photo ID<<||| and a recent utility bill|||invented>>
        - Evidence of where the money came from, such as a payslip

        ### Timing
        Checks usually take one working day, and your euro rate is locked for <<72|||24|||number>> hours. The payment has to come from an account in <<your own name|||your name or your solicitor's|||condition>>.

        Any questions can go to <<support@farthing.example|||help@farthing.example|||literal>>.
- context:
    - |
      ## Rowan Court: weekly care fees

      | Type of care | Standard room | Garden room |
      |---|---|---|
      | Residential | £1,120 | £1,260 |
      | Residential dementia | £1,290 | £1,430 |
      | Nursing | £1,480 | £1,620 |
      | Respite (short stay) | £1,350 | £1,490 |

      Every room has its own toilet and basin. Garden rooms also have a walk-in shower and a door to the patio. Fees include all meals, laundry, activities and Wi-Fi. Hairdressing (from £16), chiropody (£32), newspapers and staff escorts to appointments (£19 an hour) are billed separately. Fees are reviewed each April, and we give eight weeks' notice of any increase.
    - |
      ## Moving in

      Our manager carries out a free care assessment, at home or in hospital, before we offer a place. Permanent residents pay a refundable deposit of two weeks' fees and must show funds for 18 months of care. The first six weeks are a trial, during which either side can give one week's notice; afterwards the notice period is four weeks.

      Respite stays last from two to eight weeks, need no deposit and are paid in advance. If a resident is in hospital, full fees apply for the first 14 days and are then reduced by 20%. Visitors are welcome at any time and can join residents for lunch for £7. Small items of furniture may be brought from home.
  answers:
    - query: Is hairdressing included in the fees?
      answer: |
        No, it's billed separately, from £16. The fees do cover meals, laundry, <<activities|||chiropody|||entity>> and Wi-Fi.
    - query: I need a 2 week break from caring for my husband. What would it cost?
      answer: |
        Caring for someone is hard work, and it's good that you're planning a rest. Two weeks of respite costs £2,700 in a standard room or £2,980 in a garden room, which adds a walk-in shower<<|||, a television|||invented>> and a door to the patio.

        Respite stays are paid <<in advance|||when he leaves|||relation>> and need <<no|||a|||polarity>> deposit. Before offering a place, the <<manager|||local GP|||entity>> carries out a free care assessment.
    - query: What are the financial commitments if Mum moves in permanently (residential, standard room)?
      answer: |
        Here's what to plan for.

        **Up front**
        - A refundable deposit of two weeks' fees, which is £2,240
        - Evidence of funds for 18 months of care<<|||, or a family guarantor|||invented>>

        **Ongoing**
        - £1,120 a week, <<reviewed|||always increased|||overstated>> each April
        - If she goes into hospital, <<full fees for 14 days and then 20% less|||20% less for 14 days and then full fees|||relation>>

        **If it doesn't work out**
        The first six weeks are a trial, when <<either side|||only you|||condition>> can give one week's notice. After that it's four weeks.

        You may want independent financial advice before signing.
- context:
    - |
      Quillon Speech API: pricing per audio minute

      | Model | Batch | Streaming | Languages | Speaker labels |
      |---|---|---|---|---|
      | `quill-mini` | $0.003 | $0.005 | English only | No |
      | `quill-base` | $0.006 | $0.009 | 24 | Yes |
      | `quill-pro` | $0.012 | not supported | 61 | Yes |

      Audio is billed by the second, and each channel of a multichannel file is billed separately. Redaction of personal data adds $0.002 a minute and translation into English adds $0.004. Requests that fail with a server error are not billed. Silence is billed like any other audio.
    - |
      Account tiers

      Sandbox accounts get 300 free minutes a month, two concurrent jobs and files up to 100 MB. Adding a card moves you to Builder, with 25 concurrent jobs and files up to 2 GB. Volume accounts commit to $1,000 a month and get 200 concurrent jobs and 20% off all model prices.

      If you exceed your concurrency limit, the API returns `429` with the code `too_many_jobs`. Oversized files return `413` with the code `file_too_large`. Transcripts are kept for 30 days unless you set `retain=false`, in which case they are deleted once delivered. Audio from Sandbox accounts may be used to improve our models; audio from paid accounts never is.
  answers:
    - query: cheapest model that can stream with speaker labels
      answer: |
        That's <<`quill-base`|||`quill-mini`|||literal>>, at $0.009 a minute for streaming. `quill-pro` has speaker labels too, but <<doesn't support|||charges more for|||polarity>> streaming.
    - query: Batch, 1000 minutes of two-channel English calls on base, with redaction off. Cost?
      answer: |
        About **$12**. Each channel is billed separately, so 1,000 minutes of two-channel audio counts as 2,000 minutes at $0.006.

        Silence <<is billed like any other audio|||isn't billed|||polarity>>, while requests that fail with <<a server error|||any error|||overstated>> aren't charged.<<||| You can mix the channels down automatically in the request to halve the bill.|||invented>>
    - query: We're on Sandbox and about to upload customer recordings. Any limits or privacy issues?
      answer: |
        Yes, a few of each.

        ## Privacy
        - Sandbox audio <<may be|||is always|||overstated>> used to improve Quillon's models. Audio from paid accounts never is.
        - Transcripts are kept for 30 days<<||| in EU data centres|||invented>> unless you set <<`retain=false`|||`store=false`|||literal>>.

        ## Limits
        - 300 free minutes a month
        - Two concurrent jobs; beyond that you get a `429` with <<`too_many_jobs`|||`file_too_large`|||literal>>
        - Files up to 100 MB

        Adding a card moves you to <<Builder|||Volume|||entity>>, with 25 concurrent jobs and files up to 2 GB.
- context:
    - |
      Gullhaven Marina berthing rates (per metre of overall length)

      Pontoon berth: £3.40 a night, £19 a week, £410 a year
      Swinging mooring: £1.80 a night, £10 a week, £190 a year
      Ashore in the yard: £6 a week

      The minimum chargeable length is 7 metres. Catamarans pay one and a half times the rate. A short stay of up to four hours is a flat £10. Visitors' pontoon rates include electricity, water and showers. Annual berth holders pay for electricity by meter, and receive six weeks ashore and one parking permit free. The water taxi to the moorings runs from April to September and costs £3 a trip.
    - |
      Access and yard services

      The sill gate opens about three hours either side of high water. Call Gullhaven Control on VHF channel 80 before entering. Maximum draught is 2.4 metres. Diesel is sold at the fuel berth from 08:00 to 17:00; petrol is not available.

      Lift out with pressure wash costs £24 per metre, and relaunch £19 per metre. Mast stepping is £85 an hour. Owners may work on their own boats, but outside contractors must register at the office and pay £15 a day. All vessels must carry third-party insurance of at least £3 million. Living aboard is not permitted. Annual contracts run from 1 April and can be paid monthly for 5% extra.
  answers:
    - query: 10m yacht, 2 nights on a pontoon?
      answer: |
        That's **£68** at £3.40 per metre per night, including electricity, water and <<showers|||parking|||entity>>.
    - query: First visit, we draw 1.9m. Anything to know about getting in, and can we refuel?
      answer: |
        Your 1.9 m draught is within the 2.4 m maximum. The sill gate opens about three hours either side of <<high|||low|||polarity>> water, and you should call Gullhaven Control on VHF <<channel 80|||channel 16|||literal>> before you enter.<<||| A member of staff will meet you to take your lines.|||invented>>

        The fuel berth sells <<diesel from 08:00 to 17:00, but no petrol|||petrol from 08:00 to 17:00, but no diesel|||relation>>.
    - query: Yearly cost for my 6.5 m monohull, pontoon vs mooring?
      answer: |
        Your boat would be charged at the 7-metre minimum:

        | Option | Per metre | Per year |
        |---|---|---|
        | Pontoon berth | £410 | £2,870 |
        | Swinging mooring | £190 | £1,330 |

        **Also consider**
        - Annual berth holders get six weeks ashore and a parking permit free<<|||, plus one free lift out|||invented>>, but pay for electricity by meter.
        - The water taxi to the moorings is £3 a trip and runs <<from April to September|||all year|||condition>>.
        - Third-party insurance of at least £3 million is <<required|||optional|||polarity>>.
        - Paying monthly costs 5% extra.
- context:
    - |
      # The Evening Courier: subscriptions

      **Digital**: $3 a week. Website and app for one reader.
      **Digital Plus**: $5 a week. Adds the crossword, the e-paper replica, the archive back to 1921 and one extra login.
      **Weekend Print**: $8 a week. Saturday and Sunday papers delivered, with Digital Plus included.
      **Daily Print**: $15 a week. Seven-day delivery, with Digital Plus included.

      We bill every four weeks. New subscribers can get Digital for $1 a week for the first 24 weeks, unless they have had a subscription in the past year. The crossword alone is $30 a year. Delivery is available within the metro area only. Print subscribers are charged an extra $4 for the Thanksgiving edition.
    - |
      # Delivery and account help

      Papers should arrive by 6:30 a.m. on weekdays and 8 a.m. on weekends. Report a missed paper before 10 a.m. for same-day redelivery; later reports receive a credit.

      Going away? You can hold delivery for up to eight weeks. Holds of seven days or more are credited to your account, or you can donate the papers to local schools. Digital access continues during a hold. Digital subscriptions can be cancelled online at courier.example/account, while print subscriptions must be cancelled by phone on 555-0163. Cancellation takes effect at the end of the current billing period. Subscriptions bought through an app store have to be managed in that store.
  answers:
    - query: how do I cancel Weekend Print
      answer: |
        Print subscriptions have to be cancelled by phone, on <<555-0163|||555-0136|||literal>>. The cancellation takes effect <<at the end of your current billing period|||immediately|||condition>>.
    - query: I'm away for ten days, do I still pay for the papers?
      answer: |
        Not if you put delivery on hold. Holds of seven days or more are credited to your account, so your ten days qualify, or you can donate the papers to local <<schools|||libraries|||entity>> instead. Your digital access <<continues|||pauses|||polarity>> while you're away.<<||| Just set the hold at least two days before you leave.|||invented>> Have a good trip!
    - query: My wife and I both want to read online, and she does the crossword. Best option?
      answer: |
        **Digital Plus** fits best, at $5 a week (billed as $20 every four weeks).

        On top of the website and app, it gives you:
        - One extra login, so you each have your own
        - The crossword<<||| and daily sudoku|||invented>>
        - The e-paper replica
        - The archive back to 1921

        If you'd like a paper on Saturdays and Sundays, <<Weekend Print includes Digital Plus|||Digital Plus includes Weekend Print|||relation>> for $8 a week, with delivery <<in the metro area only|||anywhere in the state|||overstated>>.
- context:
    - |
      Tolland Tool Hire: garden and floor equipment

      | Machine | Day | Weekend | Week | Deposit |
      |---|---|---|---|---|
      | Lawn scarifier | £38 | £48 | £76 | £80 |
      | Rotavator | £52 | £65 | £104 | £120 |
      | Wood chipper (75 mm) | £95 | £119 | £190 | £250 |
      | Drum floor sander | £44 | £55 | £88 | £100 |
      | Edging sander | £30 | £38 | £60 | £60 |

      A weekend runs from 3pm on Friday to 9am on Monday. Hire both sanders together and save 20%. Sanding sheets are supplied on sale or return at £2.50 each. Prices include VAT.
    - |
      Hire conditions

      Bring photo ID and a recent bill showing your address. Deposits are taken by card and released when the machine has been checked. Petrol machines go out full; we charge £3 a litre to refill them. Equipment returned dirty incurs a £25 cleaning charge.

      The optional damage waiver is 12% of the hire price and covers accidental damage, but not theft, punctures or misuse. Delivery within ten miles is £18 each way. The wood chipper is delivery only, while everything else fits in an estate car. We recommend ear and eye protection, sold as a kit for £9. If a machine breaks down, stop using it and ring the hire desk; do not attempt a repair.
  answers:
    - query: does the waiver cover it being nicked
      answer: |
        No, the damage waiver covers <<accidental damage|||punctures|||entity>> but not theft. It's optional and costs 12% of the <<hire price|||deposit|||entity>>.
    - query: Sanding my floors this weekend, need both machines. What's the cost and what do I bring?
      answer: |
        The two sanders come to **£74.40** for the weekend: £55 plus £38, less 20% for hiring them together. That covers 3pm on Friday to 9am on <<Monday|||Tuesday|||entity>>.

        **Bring with you**
        - Photo ID <<and|||or|||condition>> a recent bill showing your address
        - A card for the deposits (£100 and £60)

        **Extras**
        - Sanding sheets are £2.50 each, on sale or return.<<||| Dust bags are free.|||invented>>
        - Ear and eye protection is <<recommended|||compulsory|||overstated>>, and a kit costs £9.

        Return them clean to avoid a £25 charge.
    - query: Can I collect the chipper in my van? Only need it for a day, I'm 4 miles away.
      answer: |
        Sorry, the wood chipper is delivery only. As you're within ten miles, delivery is £18 each way, so a day's hire comes to £131, plus a <<£250|||£120|||number>> deposit that's released once the machine has been checked.<<||| The driver will show you how to use it.|||invented>>

        If it breaks down, stop and ring the hire desk <<rather than|||after|||polarity>> trying to fix it yourself.
