# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Tillpoint card processing fees

      | Payment type | Starter ($0/month) | Growth ($29/month) | Scale ($89/month) |
      |---|---|---|---|
      | In person | 2.6% | 2.2% | 1.8% |
      | Online | 2.9% + 30¢ | 2.6% + 25¢ | 2.3% + 20¢ |
      | Keyed in by hand | 3.5% + 15¢ | 3.3% + 15¢ | 3.1% + 15¢ |

      Cards issued abroad add 1.2% on every plan. When you refund a customer, the original processing fee is not returned. A chargeback costs $18, which we give back if you win the dispute. You can change plans at the start of any billing month.
    - |
      ## Hardware and payouts

      The Pocket reader is $49 and pairs with your phone over Bluetooth. The Counter terminal is $219 and has a built-in receipt printer and Wi-Fi. The Roam terminal is $299 and adds a 4G connection with no data charges. Each has a two-year warranty.

      Standard payouts are free and reach your bank in two business days on Starter, or the next business day on Growth and Scale. Instant payouts cost 1.5% of the amount, with a minimum fee of 50¢, and are limited to $5,000 a day. Your very first payout can take up to seven days while we verify your business. Payouts are not sent to prepaid cards.
  answers:
    - query: fee on a $100 online sale on starter?
      answer: |
        You'd pay **$3.20**, which is 2.9% plus <<30¢|||25¢|||number>>. A card issued abroad adds another <<1.2%|||1.5%|||number>>.
    - query: My café takes $10,000 a month, all in person. Which plan is cheapest?
      answer: |
        **Growth** is the cheapest at your volume:

        | Plan | Card fees | Subscription | Total |
        |---|---|---|---|
        | Starter (2.6%) | $260 | $0 | $260 |
        | Growth (2.2%) | $220 | $29 | **$249** |
        | Scale (<<1.8%|||2.3%|||number>>) | $180 | $89 | $269 |

        Growth also gets your free standard payouts to the bank <<the next business day|||the same day|||number>>, rather than in two business days.

        For hardware, the $219 <<Counter terminal|||Pocket reader|||entity>> has a built-in receipt printer and Wi-Fi<<|||, and comes with a cash drawer|||invented>>. You can change plans at the start of any billing month.
    - query: Do I get my fees back on refunds and chargebacks?
      answer: |
        On refunds, no: the original processing fee isn't returned. Chargebacks are a little different. Each one costs <<$18|||$29|||number>>, and Tillpoint gives that back <<if you win the dispute|||once the dispute is closed, whoever wins|||condition>>.<<||| You have ten days to submit your evidence.|||invented>>
- context:
    - |
      Forkful meal kits: price per serving

      | Recipes a week | 2 people | 4 people |
      |---|---|---|
      | 2 | £6.75 | £5.25 |
      | 3 | £5.90 | £4.60 |
      | 4 | £5.40 | £4.20 |
      | 5 | £4.95 | £3.90 |

      Delivery is £4.50 a box, or £6.50 for a morning slot before noon. Recipes marked Chef's Table add £3 a serving. Desserts are £2.75 each. New customers get 50% off the first box and 20% off the next three; the offer applies to recipes only, not delivery or extras. You supply oil, salt, pepper and butter.
    - |
      Managing your subscription

      We deliver Tuesday to Sunday between 8am and 8pm. Choose recipes, skip a week or cancel by 11.59pm five days before your delivery day. If you have not chosen by then, we pick recipes for you and take payment the next morning. You can skip up to six weeks in a row.

      Each weekly menu has 32 recipes, of which at least eight are vegetarian and four are vegan. All boxes are packed in a facility that handles nuts, gluten and sesame, so we cannot guarantee that any recipe is free of them. Ice packs keep food cold until 10pm on the day of delivery. Report missing ingredients within three days for account credit.
  answers:
    - query: Is it safe for a severe nut allergy?
      answer: |
        Forkful <<can't guarantee that any recipe is|||guarantees that its vegan recipes are|||polarity>> nut-free, because all boxes are packed in a facility that handles nuts, gluten and <<sesame|||shellfish|||entity>>.
    - query: family of four, 3 dinners a week, how much normally and how much for the first box
      answer: |
        Three recipes for four people is 12 servings at <<£4.60|||£5.90|||number>> each.

        **A regular week**
        - Recipes: £55.20
        - Delivery: £4.50
        - **Total: £59.70**

        **Your first box**
        - Recipes at half price: £27.60
        - Delivery: £4.50
        - **Total: £32.10**

        You then get 20% off the recipes in your next <<three|||five|||number>> boxes. You'll need your own oil, salt, pepper and <<butter|||eggs|||entity>>, and Chef's Table recipes add £3 a <<serving|||box|||number>>.
    - query: My box comes on Saturdays. When's the deadline to skip?
      answer: |
        You need to skip by 11.59pm on <<Monday|||Wednesday|||number>>, five days before your delivery. If you haven't skipped or chosen by then, Forkful picks recipes for you and takes payment the next morning.<<||| You'll get a reminder email the day before the deadline.|||invented>> You can skip up to six weeks <<in a row|||a year|||condition>>.
- context:
    - |
      Borough of Ketterley: resident parking permits

      The annual price depends on your vehicle's CO2 emissions.

      Band 1, fully electric: £30
      Band 2, up to 120 g/km: £85
      Band 3, 121 to 170 g/km: £140
      Band 4, 171 to 225 g/km: £215
      Band 5, over 225 g/km: £330

      Diesel vehicles pay a £60 surcharge. A second permit at the same address costs £50 more than the band price, and no address may hold more than two. Motorcycles pay a flat £40. Blue Badge holders receive one permit free. Six-month permits cost 55% of the annual price. A permit does not guarantee a space and is valid only in your own zone.
    - |
      Visitors, trades and controlled hours

      Residents may buy up to 80 visitor vouchers a year, at £2.20 for four hours or £4.80 for a full day. Residents over 70 get their first 20 vouchers free. A trade permit costs £14 a day or £55 a week and must be applied for by the tradesperson.

      Controls apply in Zone A from Monday to Saturday, 8am to 8pm; in Zone B from Monday to Friday, 9am to 5pm; and in Zone C from Monday to Friday, 10am to noon. Outside these hours and on bank holidays anybody may park. The penalty for parking without a permit is £90, halved if paid within 14 days. Apply at ketterley.example/permits.
  answers:
    - query: diesel, 150 g/km, only car at the address. permit cost?
      answer: |
        It's **£200** a year: £140 for <<Band 3|||Band 4|||entity>> plus the <<£60|||£50|||number>> diesel surcharge.
    - query: I live in Zone B. My parents are here Friday morning to Sunday night, what do they need?
      answer: |
        They only need a voucher for Friday, because Zone B controls run Monday to Friday from <<9am to 5pm|||8am to 8pm|||number>>. A full-day visitor voucher is £4.80, and at the weekend anybody can park.

        You can buy up to <<80|||20|||number>> vouchers a year<<|||, and unused ones carry over|||invented>>. Without one they'd risk a £90 penalty, halved if it's paid within 14 days.
    - query: We have one permit already and are getting an electric car. Also a plumber is coming for 5 days. What do we need?
      answer: |
        ### The electric car
        It falls in Band 1 (£30), and a second permit at the same address costs £50 more, so you'll pay **£80 a year**. That takes you to the maximum of two permits. The permit is valid <<only in your own zone|||in every zone|||condition>>.

        Apply at <<ketterley.example/permits|||ketterley.example/parking|||literal>><<||| with a copy of the vehicle logbook|||invented>>.

        ### The plumber
        A weekly trade permit at £55 is cheaper than five days at £14 (£70). <<The plumber has to apply for it|||You have to apply for it on the plumber's behalf|||relation>>.
- context:
    - |
      **Rialto Nine Cinemas: tickets**

      | | Before 5 p.m. | From 5 p.m. |
      |---|---|---|
      | Adult | $10.50 | $14.50 |
      | Child (2–12) | $8.00 | $10.00 |
      | Senior (60+) | $8.50 | $11.50 |

      3D adds $3, the Titan screen adds $5 and recliner rows add $2.50 per ticket. On Tuesdays all standard tickets are $7, except for films in their opening week. Online orders carry a $1.50 fee per ticket. Sensory-friendly screenings, with the lights up and the sound down, take place on the second Sunday of each month at 10 a.m. and cost $6. Tickets can be refunded until 60 minutes before showtime.
    - |
      **Reel Club**

      Reel Club Fan is free to join. You earn 5 points per dollar, and 500 points gets you a $5 reward.

      Reel Club Insider is $18 a year. You earn 10 points per dollar, pay no online fees and get a free large popcorn on your birthday.

      Reel Club Unlimited is $23 a month, with a three-month minimum. You get all Insider benefits and up to three films a week, including 3D. Titan and recliner surcharges still apply. Unlimited members must be 16 or older and show photo ID, and the membership cannot be shared. Special events such as live opera are excluded. Points expire after 12 months without a purchase.
  answers:
    - query: Adult ticket, 8pm Friday, Titan screen, buying at the counter?
      answer: |
        That'll be **$19.50**, made up of the $14.50 evening ticket and <<$5|||$3|||number>> for the Titan screen.
    - query: is everything really 7 dollars on tuesday
      answer: |
        Almost. Standard tickets are $7 on Tuesdays, <<except for|||including|||polarity>> films in their opening week. If you order online there's also a fee of $1.50 per <<ticket|||order|||number>>, which Reel Club <<Insider|||Fan|||entity>> and Unlimited members don't pay.
    - query: I see about 4 evening movies a month. Should I get Unlimited?
      answer: |
        Yes, it should pay off. Four adult evening tickets at the regular price cost $58, while Unlimited is $23 a month, so you'd **save $35**.

        **You get**
        - Up to three films a <<week|||day|||number>>, including <<3D|||Titan screenings|||entity>>
        - No online fees
        - 10 points per dollar<<||| and 10% off snacks|||invented>>
        - A free large popcorn on your birthday

        **The catches**
        - There's a three-month minimum.
        - You must be 16 or older and show photo ID.
        - Special events like live opera <<aren't|||are also|||polarity>> covered.
- context:
    - |
      Hearthguard home cover plans

      Boiler Only, £12 a month: repairs to your gas boiler and its controls.
      Heating, £18 a month: Boiler Only, plus radiators, the hot water cylinder and an annual boiler service.
      Heating & Plumbing, £23 a month: Heating, plus leaking pipes and blocked drains.
      Whole Home, £29 a month: Heating & Plumbing, plus electrical wiring, locks and pests.

      These prices are with a £60 excess per repair. Choose a £99 excess and pay £3 less each month, or no excess and pay £6 more. Parts and labour are included up to £2,000 a claim, with no limit on the number of call-outs. Landlords can add a gas safety certificate for £4 a month.
    - |
      What we can't cover

      You cannot claim in the first 21 days or for faults that existed before you joined. Boilers must be under 15 years old when cover starts. We do not cover oil or solid fuel boilers, underfloor heating, or damage caused by sludge or limescale.

      If we cannot repair your boiler and it is less than seven years old, we replace it. If it is seven or older, we give you £300 towards a new one. We aim to attend within 24 hours if you have no heating or hot water, and within three working days otherwise. The agreement lasts 12 months and renews automatically; we write to you 28 days beforehand.
  answers:
    - query: Boiler broke yesterday. Can I sign up now and claim?
      answer: |
        Sorry, no. Faults that existed before you joined aren't covered, and you can't claim at all in the first <<21|||28|||number>> days.<<||| Hearthguard does offer one-off repairs from £99.|||invented>>
    - query: what happens if you can't fix my 9 year old boiler
      answer: |
        As it's more than seven years old, you'd get <<£300|||£2,000|||number>> towards a new one<<|||, provided we install it|||invented>>. We only replace boilers that are <<less|||more|||polarity>> than seven years old.

        If you're left with no heating or hot water, we <<aim|||guarantee|||overstated>> to attend within 24 hours.
    - query: I want the boiler serviced and drains covered, with no excess. Which plan and how much?
      answer: |
        You want **<<Heating & Plumbing|||Heating|||entity>>**. It's £23 a month, plus £6 to remove the excess, so **£29 a month**.

        ### It covers
        - Your gas boiler and controls, with an annual service
        - Radiators and the hot water cylinder
        - Leaking pipes and blocked drains<<|||, as well as dripping taps|||invented>>
        - Parts and labour up to £2,000 a <<claim|||year|||number>>

        ### It doesn't cover
        - Underfloor heating
        - Damage from sludge or limescale

        Your boiler needs to be under <<15|||seven|||number>> years old when cover starts.
- context:
    - |
      ## Inkwell Print Co. price guide

      | Product | 100 | 250 | 500 | 1,000 |
      |---|---|---|---|---|
      | Business cards, 400 gsm | $19 | $28 | $39 | $62 |
      | A6 postcards, 350 gsm | $26 | $41 | $58 | $88 |
      | A5 flyers, 150 gsm | $31 | $44 | $60 | $84 |
      | Folded leaflets, 170 gsm | $54 | $79 | $112 | $165 |

      Prices are for single-sided colour printing, except folded leaflets, which are always printed on both sides. Double-sided printing adds 25%. Matte lamination adds $12 per order and rounded corners add $9. Recycled stock is available at no extra cost.
    - |
      ## Artwork and turnaround

      Upload a PDF at 300 dpi in CMYK, with 3 mm of bleed on every edge. We convert RGB files automatically, but colours may shift. A digital proof is free; a printed proof costs $15 and adds two working days. Our designers can fix artwork for $40 an hour.

      Standard production takes four working days from proof approval. Express takes two working days and adds $20. Same-day production adds $45, is available for business cards and flyers only, and needs approval by 10 a.m. Pickup is free. Shipping is $8, or free on orders over $75. We reprint anything with a manufacturing fault, but not errors that were in the approved proof.
  answers:
    - query: 500 double sided A5 flyers price
      answer: |
        They come to **$75** before any shipping: <<$60|||$58|||number>> for 500 flyers, plus 25% for printing <<both sides|||on recycled stock|||entity>>.
    - query: Can I get 250 postcards today?
      answer: |
        I'm afraid not, as same-day production is only for business cards and <<flyers|||folded leaflets|||entity>>. The quickest option for postcards is Express, which takes two working days and adds <<$20|||$45|||number>>.

        With 250 single-sided postcards at $41, that makes $61 if you pick them up.
    - query: First time ordering business cards. How should I set up the file and can I see one before you print?
      answer: |
        ### File setup
        1. Export a **<<PDF|||PNG|||entity>>** at 300 dpi.
        2. Use **CMYK**. RGB files are converted automatically, but colours <<may|||will always|||overstated>> shift.
        3. Add **3 mm of bleed** on every edge<<||| and convert your fonts to outlines|||invented>>.

        ### Seeing it first
        - **Digital proof:** free
        - **Printed proof:** $15, and it adds <<two|||four|||number>> working days

        Check it closely, because errors that were in the approved proof <<aren't|||are still|||polarity>> covered by a reprint.
- context:
    - |
      Summary of benefits: Meridale Health individual plans (in network)

      | | Value | Balance | Premier |
      |---|---|---|---|
      | Monthly premium | $286 | $374 | $512 |
      | Annual deductible | $6,000 | $2,800 | $750 |
      | Out-of-pocket maximum | $8,700 | $6,500 | $4,000 |
      | Primary care visit | $45 | $30 | $15 |
      | Specialist visit | $90 | $60 | $35 |
      | Urgent care | $100 | $70 | $50 |
      | Hospital coinsurance | 40% | 25% | 10% |

      Visit copays apply without your having to meet the deductible. Hospital coinsurance applies after it. Preventive care is free on all plans.
    - |
      Prescriptions and referrals

      A 30-day supply of a generic drug costs $20 on Value, $12 on Balance and $5 on Premier. Preferred brands cost $75, $50 and $30 respectively. Mail order gives you a 90-day supply for the price of two 30-day supplies. Specialty drugs need prior authorization.

      Value and Balance members need a referral from their primary care doctor to see a specialist, and have no out-of-network coverage except in emergencies. Premier members need no referral and pay 50% coinsurance out of network. Video visits are $10 on every plan. Premiums do not count toward the deductible or the out-of-pocket maximum. Adult dental and vision care are sold separately.
  answers:
    - query: On Balance, what do I pay to see a dermatologist?
      answer: |
        An in-network specialist visit is <<$60|||$70|||number>> on Balance, and you <<need a|||don't need a|||polarity>> referral from your primary care doctor.
    - query: I take one generic daily and I'm on Value. Is mail order cheaper?
      answer: |
        Yes. A 30-day supply of a generic is $20 on Value, so 90 days would normally cost $60. Mail order gives you the same 90 days for the price of two supplies, or <<$40|||$24|||number>><<|||, with free two-day shipping|||invented>>. That's a saving of $20 each time.
    - query: I have surgery planned next year. How do Balance and Premier compare?
      answer: |
        Here are the in-network figures that matter most for a hospital stay:

        | | Balance | Premier |
        |---|---|---|
        | Monthly premium | $374 | $512 |
        | Deductible | $2,800 | $750 |
        | Your share <<after|||before|||relation>> the deductible | <<25%|||40%|||number>> | 10% |
        | Out-of-pocket maximum | $6,500 | $4,000 |

        - Premier costs $138 more a month, and premiums <<don't count|||count|||polarity>> toward the maximum.
        - Balance has no out-of-network coverage<< except in emergencies|||, not even in emergencies|||condition>>, while on Premier you'd pay 50% coinsurance.

        It's worth asking your surgeon's office for an estimate before you decide.
- context:
    - |
      Weddings at Coldharbour Barn: venue hire

      May to September: Saturday £7,400; Friday or Sunday £6,200; Monday to Thursday £4,500.
      October to April: Saturday £5,300; Friday or Sunday £4,400; Monday to Thursday £2,900.

      Hire gives you exclusive use from 10am to midnight and includes tables, chairs, linen, a coordinator and the Dovecote suite for the couple on the wedding night. The Great Barn seats 140 for dinner and holds 200 in the evening. Ceremonies can be held in the Granary (up to 90 guests) or the Walled Garden (up to 140) for an extra £450; the registrar's fee is paid separately. Music must end at 11.30pm. Fireworks are not permitted.
    - |
      Food, drink and payment

      All catering is by our own kitchen. The three-course menu is £68 a head, the sharing feast £59 and the barbecue £47. Children under 12 eat for £22. Evening pizza is £13 a head. Drinks packages start at £26 a head, or you may bring your own wine for £14 a bottle corkage (£18 for sparkling). Spirits may not be brought in.

      We hold a date free for ten days. A non-refundable deposit of £1,500 confirms it. Half of the remaining hire fee is due six months before the day and everything else, including catering, four weeks before. A £500 damage bond is returned within a fortnight of the wedding.
  answers:
    - query: can we bring our own caterer and wine
      answer: |
        All catering has to be by the venue's own kitchen, but you can bring your own wine<<||| and spirits|||condition>>. Corkage is £14 a bottle, or <<£18|||£26|||number>> for sparkling.
    - query: Friday in June, 100 adult guests, ceremony on site, sharing feast. Ballpark?
      answer: |
        Congratulations! Before drinks, you're looking at **£12,550**.

        | Item | Cost |
        |---|---|
        | Friday hire in June | <<£6,200|||£7,400|||number>> |
        | Ceremony | £450 |
        | Sharing feast, 100 × £59 | £5,900 |

        **Worth knowing**
        - With 100 guests, the ceremony would need to be in the <<Walled Garden|||Great Barn|||entity>>, as the Granary takes only 90.
        - The registrar's fee is <<paid separately|||included|||polarity>>.
        - Hire includes tables, chairs, linen, a coordinator<<|||, table flowers|||invented>> and the Dovecote suite for your wedding night.
        - Drinks packages start at £26 a head.
    - query: When do we have to pay what?
      answer: |
        We can hold your date free for ten days, and a <<non-refundable|||refundable|||polarity>> deposit of £1,500 confirms it. Half of the remaining hire fee is due six months before the wedding, and everything else, including catering, <<four|||two|||number>> weeks before.

        There's also a £500 damage bond, which comes back to you within a fortnight of the day.
- context:
    - |
      # Burrow Hosting shared plans

      Kit: 1 site, 10 GB SSD, 5 mailboxes, weekly backups. $2.95 a month for the first year, renewing at $6.95.
      Warren: 10 sites, 60 GB SSD, 50 mailboxes, daily backups, SSH access. $4.95 a month for the first year, renewing at $11.95.
      Colony: unlimited sites, 200 GB SSD, unlimited mailboxes, daily backups, SSH access, staging sites and a dedicated IP. $9.95 a month for the first year, renewing at $21.95.

      Introductory prices require 12 months' payment up front. SSL certificates are free on all plans. Warren and Colony include one domain free for the first year. We migrate one site free; further migrations are $30 each.
    - |
      # Domains and refunds

      Standard domains cost $13 to register and $17 a year to renew. Transfers in are $11 and add a year to the registration. WHOIS privacy is free. An expired domain can be renewed at the normal price for 25 days; after that, recovery costs $80 on top of the renewal.

      Hosting has a 45-day money-back guarantee for first-time customers. Domain fees are never refunded, and if you took a free domain we deduct $13 from your refund and you keep the name. Renewals are charged 15 days before the term ends. To prevent this, switch off auto-renew under Billing > Services. Restoring a backup yourself is free, while a restore by our staff costs $20.
  answers:
    - query: what does warren cost in year two
      answer: |
        Warren renews at <<$11.95|||$9.95|||number>> a month, up from $4.95 in the first year. The renewal is charged <<15|||25|||number>> days before your term ends.
    - query: New customer, bought Warren 3 weeks ago with the free domain, and I want to cancel. What do I get back?
      answer: |
        At three weeks you're within the <<45|||30|||number>>-day money-back guarantee. You paid $59.40 for 12 months, and $13 is deducted for the free domain, so your refund should be $46.40<<|||, back on your card in five to seven days|||invented>>. You <<keep|||lose|||polarity>> the domain name.
    - query: I've got 3 sites to move over and need SSH. Which plan?
      answer: |
        **Warren** is the cheapest plan that fits, since Kit allows only one site and doesn't list SSH.

        ### What you get
        - Up to 10 sites and 60 GB of SSD storage
        - SSH access and <<daily|||weekly|||entity>> backups
        - 50 mailboxes<<||| and staging sites|||relation>>

        ### What you pay
        - $4.95 a month for the first year, <<paid 12 months up front|||billed month by month|||condition>>
        - $60 for migration (one site is free, the other two are $30 each)

        If you don't want it to renew at $11.95 a month, switch off auto-renew under **<<Billing > Services|||Account > Renewals|||literal>>**.
- context:
    - |
      Oakhollow Golf Club green fees

      | Course | Weekday | Weekend | Twilight |
      |---|---|---|---|
      | Championship (18 holes, par 72) | £65 | £85 | £38 |
      | Meadow (18 holes, par 68) | £36 | £46 | £24 |
      | Academy (9 holes, par 27) | £12 | £15 | £9 |

      Twilight begins at 4pm from April to September and at 1pm for the rest of the year. Juniors under 18 pay half. Visitors may not play the Championship course before 11am at weekends and need a handicap of 28 or better for it. Buggies are £30 a round, electric trolleys £10 and club hire £20.
    - |
      Membership categories

      Seven-day: £1,480 a year, all courses at any time.
      Five-day: £1,090 a year, all courses Monday to Friday. Weekend rounds at half the green fee.
      Under-30: £720 a year, with the same rights as Seven-day.
      Flexible: £395 a year for 100 credits. A Championship round uses 8 credits and a Meadow round 5. Up to 20 unused credits carry over when you renew.

      A joining fee of £400 applies to Seven-day and Five-day membership only. Members can book tee times 14 days ahead, and visitors seven days ahead. All members receive 15% off in the clubhouse bar and may sign in up to three guests at 30% off the green fee.
  answers:
    - query: how many Meadow rounds do I get on Flexible
      answer: |
        Your 100 credits cover **20 rounds** on the Meadow course, at <<5|||8|||number>> credits each. <<Up to 20|||All|||overstated>> unused credits carry over when you renew.
    - query: Visitor here, handicap 22. Could I play the Championship at 9am this Saturday?
      answer: |
        Not at 9am, I'm afraid, because visitors can't play that course before <<11am|||1pm|||number>> at weekends. Your handicap is fine, as the limit is 28<<|||, but bring your certificate to the pro shop|||invented>>.

        A later round would be £85. If the early start matters more, the 18-hole <<Meadow|||Academy|||entity>> course is £46 at weekends.
    - query: I'm 27 and play most weekends. Which membership?
      answer: |
        Go for **Under-30** at £720 a year.

        - It has the same rights as <<Seven-day|||Five-day|||entity>> membership, so you can play all courses at any time.
        - It's £760 a year less than the £1,480 category.
        - The £400 joining fee <<doesn't apply|||still applies|||polarity>>.

        **Member perks**
        - Tee times bookable <<14|||seven|||number>> days ahead
        - <<15% off in the bar and 30% off green fees|||30% off in the bar and 15% off green fees|||relation>> for up to three guests
- context:
    - |
      Larchmont Public Library: loans and charges

      | Item | Loan period | Limit | Overdue, per day |
      |---|---|---|---|
      | Books | 21 days | 30 | No fine |
      | Express bestsellers | 7 days | 2 | $0.50 |
      | DVDs | 7 days | 8 | $0.25 |
      | Wi-Fi hotspots | 14 days | 1 | $2.00 |
      | Tools | 5 days | 3 | $3.00 |

      Books and DVDs renew automatically up to twice unless someone has placed a hold. Other items cannot be renewed. Anything 40 days overdue is billed at replacement cost plus $5. Borrowing is suspended when you owe $25 or more.
    - |
      Getting a card

      Cards are free to anyone who lives, works or attends school in Larchmont County. Others pay $55 a year, or $20 for three months. Bring photo ID and proof of address. Children under 14 need a parent's signature. Hotspots and tools can be borrowed only by cardholders aged 18 and over, and tools must be returned to the desk at the Central branch, never to a book drop.

      A replacement card is $2. Printing costs 10¢ a page in black and white and 45¢ in color, and scanning is free. Interlibrary loans cost $3 each and usually arrive within two weeks. Study rooms are free for up to two hours a day.
    - |
      Branch hours

      Central, 200 Court Street: Monday to Thursday 9 a.m. to 8 p.m., Friday and Saturday 9 a.m. to 5 p.m., Sunday 1 to 5 p.m.

      Riverside, 18 Ferry Lane: Tuesday to Friday 10 a.m. to 6 p.m., Saturday 10 a.m. to 2 p.m. Closed Sunday and Monday.

      Hillcrest, 745 Summit Avenue: Monday, Wednesday and Friday noon to 7 p.m. Closed on other days.

      Book drops at all branches are open around the clock. Public computers shut down 15 minutes before closing. Sunday hours at Central are suspended in July and August. All branches close on federal holidays, and no items fall due on those days.
  answers:
    - query: hotspot is 4 days late, what do i owe
      answer: |
        You owe **$8**, as hotspots are <<$2|||$3|||number>> for each day overdue.<<||| Its data service is switched off until you return it.|||invented>>
    - query: I live in the next county but work in Larchmont County. Do I have to pay for a card?
      answer: |
        No, cards are free to anyone who lives, works or <<attends school|||owns property|||entity>> in Larchmont County, so the <<$55|||$25|||number>> annual fee doesn't apply to you. Just bring photo ID <<and|||or|||condition>> proof of address when you sign up. Happy reading!
    - query: I want to borrow a drill. What are the rules, and can I bring it back on a Sunday in March?
      answer: |
        Yes, you can return it on a Sunday in March, between <<1 and 5 p.m.|||10 a.m. and 2 p.m.|||number>>

        **Borrowing tools**
        - You need to be a cardholder aged <<18|||14|||number>> or over.
        - The loan lasts 5 days and <<can't be renewed|||renews automatically|||polarity>>.
        - You can have up to three tools at once.
        - The overdue fine is $3 a day.

        **Returning them**
        Take the drill to the desk at the Central branch, <<200 Court Street|||18 Ferry Lane|||literal>>. Tools must never go in a book drop.
- context:
    - |
      Two Oaks Moving: local rates (within 50 miles)

      Two movers and a 16 ft truck: $125 an hour. Suits a studio or one-bedroom home, typically 3 to 4 hours.
      Three movers and a 22 ft truck: $170 an hour. Suits two bedrooms, typically 5 to 6 hours.
      Four movers and a 26 ft truck: $215 an hour. Suits three or more bedrooms, typically 7 to 9 hours.

      There is a three-hour minimum, after which we bill in 15-minute steps. A flat $85 travel fee covers fuel and mileage. Rates are $20 an hour higher on weekends and on the last two days of the month. Blankets, dollies and basic furniture disassembly are included. Stairs cost nothing extra.
    - |
      Special items and protection

      Upright piano $200. Baby grand $425. Safe up to 400 lb $150. Treadmill $60. We do not move pool tables, hot tubs, propane tanks or live animals. Packing is $50 per packer per hour, plus materials. Wardrobe boxes are lent free on moving day.

      Basic protection is included and pays 60 cents per pound for a damaged item. Full-value protection costs $12 per $1,000 of declared value, has a $250 deductible and must be chosen before moving day. It does not cover boxes you packed yourself. A $100 deposit reserves your crew and is refundable with 72 hours' notice. The balance is due on completion, and card payments add 3%.
  answers:
    - query: Do you move pianos and pool tables?
      answer: |
        We move pianos, at $200 for an upright or <<$425|||$150|||number>> for a baby grand, <<but not|||as well as|||polarity>> pool tables.
    - query: 2 bedroom apartment, third floor walk-up, moving across town on Saturday the 12th. Estimate?
      answer: |
        Expect roughly **$1,035 to $1,225**.

        ### How that breaks down
        - **Crew:** three movers and a <<22|||26|||number>> ft truck
        - **Rate:** $190 an hour ($170 plus the $20 weekend increase)
        - **Time:** <<typically|||never more than|||overstated>> 5 to 6 hours
        - **Travel fee:** $85, covering fuel and <<mileage|||parking permits|||entity>>
        - **Stairs:** no extra charge

        Blankets, dollies<<|||, mattress bags|||invented>> and basic furniture disassembly are included. A $100 deposit reserves the crew, and paying by card adds 3%.
    - query: if you drop my 50 lb TV what do I get
      answer: |
        Under the included basic protection you'd get 60 cents per pound, which is just <<$30|||$60|||number>> for a 50 lb TV.

        If that's not enough, full-value protection costs $12 per $1,000 of declared value, with a $250 deductible. You have to choose it <<before moving day|||by the end of moving day|||condition>>, and it <<doesn't cover|||even covers|||polarity>> boxes you packed yourself.
