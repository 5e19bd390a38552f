# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Support response targets

      | Priority | Meaning | First reply | Updates | Channel |
      |---|---|---|---|---|
      | P1 | Service down | 15 minutes | Hourly | Phone |
      | P2 | Major feature broken | 2 hours | Every 4 hours | Chat |
      | P3 | Minor fault | 1 business day | Every 3 days | Portal |
      | P4 | Question | 3 business days | None | Portal |

      P1 and P2 are handled around the clock. These are targets, not guarantees.
  answers:
    - query: The whole service is down. What do I do?
      answer: |
        That's a P1, so report it by <<phone|||chat|||entity>>. The <<target is|||guarantee is|||overstated>> a first reply within a quarter of an hour, followed by updates every <<hour|||four hours|||number>>.
    - query: I raised a P2 at 1pm. When should I hear back?
      answer: |
        You should hear by 3pm, since the first-reply target for P2 is <<two|||four|||number>> hours. After that, expect an update every <<four hours|||three days|||number>>.
    - query: are P3s handled 24/7
      answer: |
        No, round-the-clock handling is for <<P1 and P2|||P1 and P4|||entity>>. For a P3, support aims to reply within <<one business day|||three business days|||number>>.
- context:
    - |
      Campgrounds in Tamarack Ridge Park

      Loon Lake: 64 sites, $28 a night, open May to October, showers, dogs allowed.
      Granite Pass: 18 sites, $16 a night, open July to September, no showers, dogs allowed.
      Heron Marsh: 35 sites, $22 a night, open November to April, showers, no dogs.

      Each site holds up to six people. Stays are limited to 14 nights. Check-out is at 11am.
  answers:
    - query: 4 nights at Granite Pass?
      answer: |
        Four nights would be $64, at <<$16|||$22|||number>> a night. It's open from July to <<September|||October|||number>> and has <<no showers|||showers|||polarity>>.
    - query: Anywhere to camp in January with my dog?
      answer: |
        I'm afraid not. <<Heron Marsh|||Loon Lake|||entity>> is the only campground open then, with a season running from <<November to April|||April to November|||relation>>, and it doesn't allow dogs.
    - query: There are nine of us going to Loon Lake. One site ok?
      answer: |
        No, a site holds <<six people at most|||six people at least|||condition>>, so you'll need two. At <<$28|||$16|||number>> each, that's $56 a night.
- context:
    - |
      | Spec | Vela 13 | Vela 15 | Vela 16 Pro |
      |---|---|---|---|
      | Weight | 1.1 kg | 1.6 kg | 2.2 kg |
      | Battery life | Up to 19 h | Up to 14 h | Up to 9 h |
      | Memory | 16 GB | 24 GB | 48 GB |
      | USB-C ports | 2 | 3 | 4 |
      | Card reader | No | No | Yes |
      | Touchscreen | Yes | No | No |
      | Warranty | 1 year | 2 years | 3 years |

      Memory is soldered on all models and cannot be upgraded.
  answers:
    - query: How long does the 15's battery last?
      answer: |
        The Vela 15 runs for <<up to|||at least|||condition>> fourteen hours. That's five hours <<less|||more|||polarity>> than the Vela 13.
    - query: I'm a photographer, I want a card reader and a touchscreen
      answer: |
        No single model has both. <<The 16 Pro has the card reader and the 13 has the touchscreen|||The 13 has the card reader and the 16 Pro has the touchscreen|||relation>>. The 16 Pro also has the most memory, at <<48|||24|||number>> GB.
    - query: The 13 has three USB-C ports, right?
      answer: |
        <<It has two, actually|||Yes, it has three|||number>>. For four ports you'd have to go up to the <<Vela 16 Pro|||Vela 15|||entity>>.
- context:
    - |
      Wormex chewable tablets for dogs

      Dogs of 2 to 5 kg take one yellow tablet. Dogs over 5 and up to 15 kg take one green tablet. Dogs over 15 and up to 30 kg take one blue tablet. Dogs over 30 kg take two blue tablets.

      Treat adult dogs every three months and puppies every month. Puppies must be at least eight weeks old. Give with food. Not for cats.
  answers:
    - query: What does my 11 kg beagle take?
      answer: |
        Your beagle takes one <<green|||blue|||entity>> tablet, given <<with|||without|||polarity>> food. For an adult dog, repeat it every <<three months|||month|||number>>.
    - query: adult lab, 34 kg. how many tablets for a year
      answer: |
        A dog over 30 kg needs <<two blue tablets|||two yellow tablets|||entity>> each time. With four treatments a year, that's eight tablets.
    - query: Pup is 6 weeks and 2.5kg. Can I start?
      answer: |
        Not yet. Puppies have to be at least <<eight|||twelve|||number>> weeks old. The dose for 2 to 5 kg is <<one yellow tablet|||one green tablet|||entity>>, and puppies are treated <<monthly|||every three months|||number>>.
- context:
    - |
      Orpheum Theatre seat prices

      | Section | Matinee | Weeknight | Saturday night | Step-free |
      |---|---|---|---|---|
      | Stalls | £35 | £48 | £62 | Yes |
      | Dress Circle | £30 | £42 | £55 | Yes |
      | Upper Circle | £20 | £27 | £36 | No |
      | Gallery | £12 | £15 | £22 | No |

      Groups of ten or more save £5 a ticket. There is no booking fee.
  answers:
    - query: Three in the dress circle on a Wednesday evening please, how much?
      answer: |
        Weeknight seats in the Dress Circle are <<£42|||£55|||number>>, so your three come to £126, with <<no booking fee|||a booking fee on top|||polarity>>.
    - query: Mum can't manage stairs. Cheapest matinee seat for her?
      answer: |
        The cheapest step-free option is the <<Dress Circle|||Upper Circle|||entity>>, at £30 for a matinee. The Stalls are step-free as well and cost <<£35|||£48|||number>>.
    - query: is there a group rate
      answer: |
        Yes, for parties of <<ten or more|||up to ten|||condition>>, each ticket is reduced <<by|||to|||relation>> five pounds.
- context:
    - |
      Ward 7 nursing rota, week 32

      | Shift | Hours | Nurse in charge | Nurses on duty | Bleep |
      |---|---|---|---|---|
      | Early | 07:00-15:00 | Imogen Clarke | 6 | 4410 |
      | Late | 14:30-22:00 | Tunde Bakare | 5 | 4420 |
      | Night | 21:30-07:30 | Rosa Marchetti | 3 | 4430 |

      Shift swaps need the ward manager's approval at least 48 hours ahead. Report sickness to the nurse in charge of your shift.
  answers:
    - query: who's in charge at 6pm
      answer: |
        That falls in the late shift, so it's <<Tunde Bakare|||Imogen Clarke|||entity>>, on bleep <<4420|||4430|||literal>>.
    - query: What are the night hours and how does staffing compare with earlies?
      answer: |
        Nights run from <<21:30 to 07:30|||07:30 to 21:30|||relation>>. There are <<three|||five|||number>> nurses on duty, half as many as on the early shift.
    - query: I'm down for an early and want to swap. Who signs it off?
      answer: |
        The <<ward manager|||nurse in charge|||entity>> has to approve it, <<no less than|||no more than|||condition>> two days beforehand<<|||, using the form in the staff room|||invented>>.
- context:
    - |
      Fernmobile SIM-only deals

      Lite: 5 GB for €8 a month, hotspot use not allowed, no contract.
      Everyday: 30 GB for €14 a month, hotspot use allowed, no contract.
      Max: 150 GB for €22 a month, hotspot use allowed, 12-month contract.

      All three include unlimited calls and texts. Unused data rolls over on Everyday only. Once your data is used up, speed is reduced to 1 Mbps.
  answers:
    - query: What does Max cost over the whole contract?
      answer: |
        It's a <<twelve|||twenty-four|||number>>-month contract at €22 a month, so €264 in total. You get <<150|||30|||number>> GB each month.
    - query: I use about 20 gigs and tether my laptop
      answer: |
        <<Everyday|||Lite|||entity>> would suit you: it has 30 GB for <<€14|||€8|||number>> a month and allows hotspot use. The ten or so gigabytes you don't use <<roll over|||are lost|||polarity>>.
    - query: what happens when I run out on Lite?
      answer: |
        Once you've used your <<5|||8|||number>> GB, your speed is cut <<to|||by|||relation>> 1 Mbps<<||| unless you buy a top-up|||invented>>.
- context:
    - |
      Corran Estuary fishing rules

      | Species | Open season | Minimum length | Daily bag limit |
      |---|---|---|---|
      | Sea trout | March to September | 35 cm | 2 |
      | Bass | June to January | 42 cm | 3 |
      | Flounder | All year | 25 cm | 10 |
      | Eel | Closed | n/a | 0 |

      Bag limits are per angler. Undersized fish must go back at once. A permit is needed for sea trout only.
  answers:
    - query: Caught a 38 cm bass, can I keep it?
      answer: |
        No, bass must be at least <<42|||45|||number>> cm long. It has to go back straight away<<||| and be logged in your catch return|||invented>>.
    - query: when's sea trout season and do i need a permit
      answer: |
        The season runs from <<March to September|||September to March|||relation>>, and <<yes, you do|||no, you don't|||polarity>> need a permit. You can keep <<two|||three|||number>> a day.
    - query: Three of us are going for flounder. How many can we take home?
      answer: |
        Up to thirty between you, as the limit is ten a day <<per angler|||per boat|||condition>>. Each fish must measure <<25|||35|||number>> cm or more.
- context:
    - |
      Ashgrove Credit Union savings rates

      | Account | Rate | Minimum deposit | Withdrawals |
      |---|---|---|---|
      | Easy Saver | 2.1% | $10 | Any time |
      | Notice 60 | 3.2% | $500 | After 60 days' notice |
      | One-Year Bond | 4.0% | $2,000 | At maturity only |

      Accounts are open to members aged 18 or over and carry no monthly fee.
    - |
      Rate update: on 1 June, the Easy Saver rate will fall by 0.3 points to 1.8%. The Notice 60 rate will rise by 0.2 points to 3.4%. The One-Year Bond rate will not change. Interest is paid monthly on Easy Saver and Notice 60, and at maturity on the bond.
  answers:
    - query: If I put $5,000 in the bond, what will I earn?
      answer: |
        At <<4%|||3.2%|||number>> for the year, $5,000 earns $200. The interest is paid <<at maturity|||monthly|||entity>>, and you <<can't|||can|||polarity>> withdraw before the year is up.
    - query: What's happening to Easy Saver in June?
      answer: |
        Its rate is being cut <<to|||by|||relation>> 1.8% on the first of June, down from <<2.1%|||3.2%|||number>>. Notice 60 goes the other way, up to <<3.4%|||4.0%|||number>>.
    - query: I need $2,000 to open Notice 60, correct?
      answer: |
        <<No, $500 is enough|||Correct, it takes $2,000|||number>> to open Notice 60. You'll have to give <<sixty|||thirty|||number>> days' notice to take money out.
- context:
    - |
      Duracote finishes: application data

      | | Primer | Eggshell | Floor paint |
      |---|---|---|---|
      | Coverage per litre | 10 m² | 14 m² | 8 m² |
      | Touch dry | 30 minutes | 2 hours | 6 hours |
      | Recoat after | 3 hours | 5 hours | 24 hours |
      | Coats | 1 | 2 | 3 |
      | Clean brushes with | Water | Water | White spirit |

      Apply between 10°C and 28°C. The primer may be thinned by up to 10%.
  answers:
    - query: How much eggshell for one coat on 42 square metres?
      answer: |
        You'll need three litres per coat, since a litre covers <<14|||10|||number>> m². The data sheet calls for <<two|||three|||number>> coats, <<five|||two|||number>> hours apart.
    - query: can i wash the floor paint out of my brush with water
      answer: |
        <<No, use white spirit|||Yes, water is fine|||polarity>> for the floor paint. Water works for the primer and the eggshell.
    - query: Primed at 9am. When can I recoat?
      answer: |
        From noon, as the primer needs <<three|||six|||number>> hours, even though it's touch dry in <<half an hour|||two hours|||number>>. Make sure the temperature is <<between 10°C and 28°C|||below 10°C or above 28°C|||condition>>.
- context:
    - |
      Assessment for HIST 214, Ports and Empires

      The source analysis is due in week 4, runs to at most 1,000 words and counts for 15%. The research essay is due in week 9, runs to at most 3,000 words and counts for 45%. The reflective journal is due in week 12, runs to at least 1,500 words and counts for 40%.

      Late work loses 5 marks a day. Dr Halloran marks the essay, and Ms Okoye marks the other two.
  answers:
    - query: My essay is 3,400 words. Problem?
      answer: |
        Yes, the research essay is capped at <<3,000|||1,500|||number>> words, so you need to cut 400. It's due in week <<nine|||twelve|||number>>.
    - query: Tell me about the journal
      answer: |
        The reflective journal should be <<at least|||at most|||condition>> 1,500 words and is worth <<40%|||45%|||number>> of the course. You hand it in during week 12, and <<Ms Okoye|||Dr Halloran|||entity>> marks it.
    - query: what if the source analysis is 3 days late
      answer: |
        Your mark would drop <<by|||to|||relation>> fifteen, at five marks for each day<<|||, unless you have a doctor's note|||invented>>.
- context:
    - |
      Garnet Street car parks

      | Car park | Per hour | Daily cap | Height limit | EV chargers | Closes |
      |---|---|---|---|---|---|
      | Market Deck | $3 | $18 | 2.0 m | 12 | Midnight |
      | Riverside | $2 | $11 | None | 0 | 9pm |
      | Station Underground | $4 | $26 | 1.9 m | 6 | Never |

      Motorcycles park free at Riverside. A lost ticket is charged at the daily cap.
  answers:
    - query: My van is 2.4 m tall. Where can I park for 4 hours?
      answer: |
        Go to <<Riverside|||Market Deck|||entity>>, the only one with no height limit. Four hours at two dollars an hour is $8, and it closes at <<9pm|||midnight|||number>>.
    - query: lost my ticket at market deck, that's $11 isn't it?
      answer: |
        <<It's $18, I'm afraid|||Yes, it's $11|||number>>. A lost ticket is charged at the car park's <<daily cap|||hourly rate|||entity>>.
    - query: Where can I charge an electric car?
      answer: |
        Two of the car parks have chargers:

        1. **Market Deck** has <<twelve|||eighteen|||number>> and closes at midnight.
        2. **Station Underground** has six<<||| rapid ones|||invented>> and <<never closes|||closes at 9pm|||entity>>.
