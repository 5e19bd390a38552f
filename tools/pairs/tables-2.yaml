# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Valley Express, weekday timetable

      | Station | Train 201 | Train 205 | Train 209 |
      |---|---|---|---|
      | Ashmere | 06:40 | 08:15 | 11:30 |
      | Dunlow | 07:05 | does not stop | 11:55 |
      | Kirkhaven | 07:45 | 09:05 | 12:35 |
      | Selby Sands | 08:20 | 09:35 | 13:10 |

      Bicycles are carried on Train 209 only. A refreshment trolley runs on Trains 201 and 205.
  answers:
    - query: I need to be in Kirkhaven by 9:30, leaving from Ashmere. Latest train?
      answer: |
        Take Train <<205|||209|||literal>>, which leaves Ashmere at <<08:15|||06:40|||number>>. It reaches Kirkhaven at <<09:05|||09:35|||number>>, leaving you 25 minutes to spare.
    - query: Does the 8:15 call at Dunlow?
      answer: |
        <<No, that train doesn't stop|||Yes, that train stops|||polarity>> at Dunlow. Train 201 calls there at <<07:05|||07:45|||number>> and Train 209 at 11:55.
    - query: taking my bike to selby sands, which service
      answer: |
        You'll need the 11:30 from Ashmere, the only one that carries bicycles<<|||, and you must reserve a space|||invented>>. It gets into Selby Sands at <<13:10|||12:35|||number>>.
- context:
    - |
      ## Pawsure pet cover

      | Level | Vet fees per year | Excess per claim | Dental illness | Monthly premium |
      |---|---|---|---|---|
      | Bronze | Up to £2,000 | £150 | Not covered | £14 |
      | Silver | Up to £5,000 | £100 | Not covered | £23 |
      | Gold | Up to £12,000 | £60 | Covered | £38 |

      No level covers a condition that began before the policy did. Send claims within 90 days of treatment.
  answers:
    - query: Vet bill of £640 for a broken paw, I'm on Silver. What do I get back?
      answer: |
        Sorry to hear about the paw! Silver has an excess of <<£100|||£150|||number>>, so an accepted claim for £640 would pay £540. Send it in within <<ninety|||sixty|||number>> days of the treatment.
    - query: which level does teeth
      answer: |
        Dental illness is covered only on <<Gold|||Silver|||entity>>, at <<£38|||£60|||number>> a month. A problem that started before the policy <<is still excluded|||is covered too|||polarity>>.
    - query: Bronze pays up to 5k a year, yes?
      answer: |
        <<No, Bronze pays up to £2,000|||Yes, Bronze pays up to £5,000|||number>> a year in vet fees. You pay the first <<£150|||£100|||number>> of each claim.
- context:
    - |
      Who does what at Larchfield Primary

      Mrs Adeyemi, the head teacher, handles admissions and exclusions. Mr Voss, the deputy head, handles safeguarding and attendance. Ms Tran, the business manager, handles dinner money and hall hire. Mr Pellow, the inclusion lead, handles learning support plans.

      Mrs Adeyemi sees parents on Mondays, Mr Voss on Wednesdays and Mr Pellow on Fridays. Ms Tran can be reached by email only, at accounts@larchfield.example.
  answers:
    - query: Who do I ask about renting the hall?
      answer: |
        Hall hire goes through <<Ms Tran|||Mrs Adeyemi|||entity>>, the <<business manager|||deputy head|||entity>>. You can only reach her by email, at <<accounts@larchfield.example|||office@larchfield.example|||literal>>.
    - query: I'd like to talk about my daughter's support plan
      answer: |
        The person to see is <<Mr Pellow|||Mr Voss|||entity>>, the inclusion lead. He meets parents on <<Fridays|||Wednesdays|||entity>><<||| after school|||invented>>.
    - query: Mr Voss is the head, isn't he?
      answer: |
        <<No, he's the deputy, and the head teacher is Mrs Adeyemi|||Yes, he's the head teacher, and his deputy is Mrs Adeyemi|||relation>>. Mr Voss looks after safeguarding and <<attendance|||admissions|||entity>>.
- context:
    - |
      Nimbo Cloud instance types

      | Type | vCPUs | Memory | Local disk | Per hour |
      |---|---|---|---|---|
      | n1.pico | 1 | 2 GB | None | $0.02 |
      | n1.core | 4 | 16 GB | 80 GB | $0.15 |
      | c2.burst | 16 | 32 GB | 200 GB | $0.50 |
      | m3.deep | 8 | 128 GB | 400 GB | $0.90 |

      Stopped instances are not billed. Data on the local disk is erased when an instance stops.
  answers:
    - query: My job needs 64 GB of RAM and runs 10 hours. Cost?
      answer: |
        Only <<`m3.deep`|||`c2.burst`|||literal>> has enough memory, with <<128|||400|||number>> GB. At ninety cents an hour, your ten-hour job would cost $9.
    - query: compare c2.burst and m3.deep
      answer: |
        `c2.burst` has <<twice|||half|||relation>> as many vCPUs as `m3.deep`, but only a quarter of the memory. It's also <<cheaper|||dearer|||polarity>>, at <<$0.50|||$0.15|||number>> an hour.
    - query: Does n1.core come with a disk?
      answer: |
        Yes, it has <<an 80|||a 16|||number>> GB local disk. Bear in mind that its data is <<wiped|||kept|||polarity>> when the instance stops.
- context:
    - |
      Annual leave at Brightwater Foods

      Staff with under 2 years of service get 22 days a year and may carry over 3. Staff with 2 to 5 years get 25 days and may carry over 5. Staff with more than 5 years get 29 days and may carry over 8.

      Carried days must be used by 31 March. Requests for more than ten days in a row need at least six weeks' notice.
  answers:
    - query: I've been here 4 years and have taken 16 days. How many are left?
      answer: |
        With four years of service you get <<25|||29|||number>> days, so you have nine left of this year's allowance. You can carry <<up to five|||up to eight|||number>> into next year.
    - query: how much notice for a 15 day holiday
      answer: |
        You need to give <<at least|||at most|||condition>> six weeks' notice, because it's more than <<ten|||five|||number>> days in a row.
    - query: What changes once I pass five years?
      answer: |
        Your allowance rises <<by|||to|||relation>> four days a year, from 25. The carry-over limit goes <<from five days to eight|||from three days to five|||number>>, and those days have to be taken by the end of <<March|||May|||number>>.
- context:
    - |
      Halden Air Fryer cooking chart

      | Food | Temperature | Time | Shake or turn? |
      |---|---|---|---|
      | Frozen chips | 200°C | 14-18 min | Shake twice |
      | Chicken thighs | 190°C | 22-26 min | Turn once |
      | Salmon fillet | 180°C | 8-10 min | No |
      | Broccoli | 170°C | 6-7 min | Shake once |

      Fill the basket no more than two-thirds full. Preheating for three minutes is recommended for meat.
  answers:
    - query: salmon settings?
      answer: |
        Cook salmon at <<180°C|||190°C|||number>> for <<eight to ten|||six to seven|||number>> minutes. There's <<no need to turn it|||one turn needed|||polarity>>.
    - query: Chicken thighs go in at 200, right?
      answer: |
        <<A little lower: the chart says 190°C|||Right, the chart says 200°C|||number>> for 22 to 26 minutes, turning them <<once|||twice|||number>>. A three-minute preheat is <<recommended|||required|||overstated>> for meat.
    - query: Give me chips and broccoli side by side
      answer: |
        | | Frozen chips | Broccoli |
        |---|---|---|
        | Heat | 200°C | <<170°C|||180°C|||number>> |
        | Minutes | <<14 to 18|||22 to 26|||number>> | 6 to 7 |
        | Shakes | Two | One |

        For either one, keep the basket <<at most|||at least|||condition>> two-thirds full.
- context:
    - |
      Rooms at the Pellam Conference Centre

      | | Alder | Birch | Cedar Hall |
      |---|---|---|---|
      | Seats | 8 | 30 | 140 |
      | Floor | Second | First | Ground |
      | Hourly rate | €25 | €60 | €180 |
      | Minimum booking | 1 hour | 2 hours | 4 hours |
      | Video calls | Yes | Yes | No |
      | Hearing loop | No | Yes | Yes |

      Catering must be ordered three working days ahead.
  answers:
    - query: Workshop for 24 people, 3 hours. Which room and how much?
      answer: |
        <<Birch|||Alder|||entity>> is the best fit, with seats for thirty. Three hours at <<€60|||€25|||number>> an hour comes to €180, and you'll find it on the <<first|||ground|||entity>> floor.
    - query: can I have cedar hall for just two hours
      answer: |
        No, Cedar Hall has to be booked for at least <<four|||three|||number>> hours. At <<€180|||€140|||number>> an hour, the shortest booking costs €720.
    - query: We need both video calling and a hearing loop.
      answer: |
        Then choose Birch, the only room with both. <<Alder has no hearing loop, and Cedar Hall has no video calls|||Cedar Hall has no hearing loop, and Alder has no video calls|||relation>>.
- context:
    - |
      Tessel Bank daily limits

      * Everyday account: cash withdrawals $500, transfers $5,000, foreign card fee 2.5%
      * Plus account: cash withdrawals $1,000, transfers $20,000, foreign card fee 1%
      * Teen account: cash withdrawals $100, transfers $250, no foreign card fee

      Limits reset at midnight Eastern time. You can lower a limit in the app, but raising one takes a phone call.
  answers:
    - query: I took out $320 today from my Everyday account. How much more can I get?
      answer: |
        You can withdraw another $180 today, as the Everyday cash limit is <<$500|||$1,000|||number>>. It resets at <<midnight|||noon|||number>> Eastern time.
    - query: Will my kid pay a fee using the Teen card in Spain?
      answer: |
        <<No, the Teen account has no|||Yes, the Teen account has a 1%|||polarity>> foreign card fee. Cash withdrawals are capped at <<$100|||$250|||number>> a day.
    - query: need to send 12k in one day
      answer: |
        That's within the <<Plus|||Everyday|||entity>> account's transfer limit of $20,000 a day. If you're on another account, raising a limit is done <<by phone|||in the app|||entity>>.
- context:
    - |
      Swim school levels, Northgate Pool

      | Class | Ages | Day | Length | Group size | Parent in water |
      |---|---|---|---|---|---|
      | Ducklings | 1-3 | Tuesday | 20 min | Up to 10 | Yes |
      | Otters | 4-6 | Thursday | 30 min | Up to 6 | No |
      | Marlins | 7-11 | Saturday | 45 min | Up to 8 | No |
    - |
      Lessons are sold in terms of twelve weeks. A term costs £72 for Ducklings, £90 for Otters and £108 for Marlins. For a second child from the same family, the price is reduced by £15. Missed lessons are not refunded. Swimming caps are required for Marlins and optional for the other classes.
  answers:
    - query: My daughter is five. Which class, and do I have to get in?
      answer: |
        She'd join the <<Otters|||Marlins|||entity>>, who swim for half an hour on <<Thursdays|||Tuesdays|||entity>>. You <<don't need|||do need|||polarity>> to be in the water with her.
    - query: twins aged 8, price for a term?
      answer: |
        A Marlins term is <<£108|||£90|||number>> for the first twin. The second twin's price is cut <<by|||to|||relation>> £15, so you'd pay £201 altogether.
    - query: How big are the Ducklings groups?
      answer: |
        There are <<no more than|||no fewer than|||condition>> ten in a Ducklings group, and each lesson lasts <<twenty|||thirty|||number>> minutes.
- context:
    - |
      Parcelwing domestic services

      Saver takes 4 to 6 working days, carries up to 2 kg and costs $5. Ground takes 2 to 3 working days, carries up to 30 kg and costs $11. Sprint arrives the next working day, carries up to 10 kg and costs $24.

      Saver is not tracked. Ground and Sprint are tracked, and only Sprint needs a signature. Prices are per parcel.
  answers:
    - query: Can I send a 14 kg box next day?
      answer: |
        No, the next-day Sprint service takes <<up to 10 kg|||up to 2 kg|||number>>. Your box can go by Ground for <<$11|||$24|||number>>, which takes <<two to three|||four to six|||number>> working days.
    - query: 7 small packets by Saver, what's the total and can I track them
      answer: |
        Seven packets at $5 each make $35, provided each weighs <<2 kg or less|||2 kg or more|||condition>>. Saver <<doesn't include|||includes|||polarity>> tracking.
    - query: Does someone have to sign for Ground?
      answer: |
        <<No, a signature is needed only for Sprint|||Yes, a signature is needed for Ground and Sprint|||polarity>>. You'll still be able to track the parcel<<||| and get a photo of the delivery|||invented>>.
- context:
    - |
      Maintenance schedule: Orsa 1.6 petrol

      | Item | Replace every | Or every | Dealer price |
      |---|---|---|---|
      | Engine oil | 15,000 km | 12 months | €110 |
      | Cabin filter | 30,000 km | 24 months | €45 |
      | Spark plugs | 60,000 km | 48 months | €140 |
      | Timing belt | 120,000 km | 72 months | €620 |

      Replace at whichever comes first. If you tow regularly, shorten the oil interval by 5,000 km.
  answers:
    - query: The car has 95,000 km on it. How far until the timing belt?
      answer: |
        The belt is due at <<120,000|||60,000|||number>> km, which is 25,000 km away, or at <<six|||four|||number>> years if that comes sooner. A dealer charges <<€620|||€140|||number>> for it.
    - query: I tow a caravan most weekends. Does that change oil changes?
      answer: |
        Yes, regular towing shortens the interval <<by|||to|||relation>> 5,000 km from the usual 15,000 km. The time limit is <<12|||24|||number>> months, and you go by whichever comes <<first|||last|||polarity>>.
    - query: plugs are 45 euros at the dealer aren't they
      answer: |
        <<No, spark plugs are €140, and €45 is the price of the cabin filter|||Yes, spark plugs are €45, and €140 is the price of the cabin filter|||relation>>.
- context:
    - |
      Republic of Valdora: visa categories

      | | Visitor | Student | Remote worker |
      |---|---|---|---|
      | Longest stay | 90 days | 4 years | 18 months |
      | Fee | $60 | $210 | $340 |
      | Processing | 5-10 days | 20-30 days | 15-25 days |
      | Local employment | No | Up to 20 hours a week | No |
      | Interview | No | Yes | No |

      Fees are per applicant and are not refunded if the application is refused.
  answers:
    - query: Can I take a part-time job on the student visa?
      answer: |
        Yes, students may work locally for <<up to|||a minimum of|||condition>> twenty hours a week. The visa itself allows a stay of as long as <<four years|||eighteen months|||number>>.
    - query: My husband and I both want the remote worker one. Fees and wait?
      answer: |
        It's <<$340|||$210|||number>> each, so $680 for the two of you, and processing takes <<15 to 25|||20 to 30|||number>> days. <<Neither of you needs|||You'll both need|||polarity>> an interview.
    - query: visitor visa basics
      answer: |
        The essentials for a Visitor visa:

        - **Stay:** <<90|||60|||number>> days at most
        - **Fee:** $60, <<not refunded|||refunded|||polarity>> if you're refused
        - **Processing:** five to ten days<<|||, or 48 hours with the express option|||invented>>
        - **Local work:** not permitted
