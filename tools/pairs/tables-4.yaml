# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Cinewave subscriptions

      | | Starter | Family | Cinema |
      |---|---|---|---|
      | Monthly price | $6 | $13 | $19 |
      | Screens at once | 1 | Up to 4 | Up to 6 |
      | Picture | 720p | 1080p | 4K |
      | Adverts | Yes | No | No |
      | Downloads | No | 25 titles | 100 titles |

      New members get a seven-day free trial of Starter or Family. You can cancel at any time.
  answers:
    - query: How many of us can watch at the same time on Family?
      answer: |
        Family streams on <<up to four|||at least four|||condition>> screens at once, in <<1080p|||4K|||number>> and <<without|||with|||polarity>> adverts.
    - query: half a year of Cinema, how much
      answer: |
        Six months of Cinema comes to $114, at <<$19|||$13|||number>> a month. The free trial <<doesn't apply|||also applies|||polarity>> to that plan.
    - query: Can I download shows for a flight on Starter?
      answer: |
        <<No, Starter doesn't include|||Yes, Starter includes|||polarity>> downloads. For seven dollars more a month, Family lets you save <<twenty-five|||a hundred|||number>> titles.
- context:
    - |
      Millbrook Health Centre: walk-in clinics

      - Blood tests: Monday and Thursday, 7:30 to 10:30, Room 2. Bring your request form.
      - Baby weighing: Tuesday, 13:00 to 15:00, Room 5. Bring the child's health record.
      - Travel vaccines: Wednesday, 16:00 to 19:00, Room 8. Bring your itinerary.
      - Wound dressing: Friday, 9:00 to 12:00, Room 3. Bring a list of your medicines.

      No appointment is needed. Travel vaccines are charged for, and the other clinics are free.
  answers:
    - query: When can I get bloods done?
      answer: |
        Walk in on a Monday or <<Thursday|||Friday|||entity>> between <<7:30 and 10:30|||9:00 and 12:00|||number>>. Head to Room 2 with your <<request form|||list of medicines|||entity>>.
    - query: Baby clinic is Wednesday, yes?
      answer: |
        <<No, baby weighing is on Tuesday|||Yes, baby weighing is on Wednesday|||entity>>, from one to three in the afternoon, in Room <<5|||8|||number>>.
    - query: are the travel jabs free
      answer: |
        <<No, that's the one clinic that charges|||Yes, like the other clinics they're free|||polarity>>. It runs on Wednesdays until <<7pm|||3pm|||number>>, and you should bring your itinerary<<||| and passport|||invented>>.
- context:
    - |
      Staff travel: reimbursement ceilings

      | Destination | Hotel per night | Meals per day | Approved by |
      |---|---|---|---|
      | Domestic, capital | €170 | €45 | Line manager |
      | Domestic, elsewhere | €115 | €35 | Line manager |
      | Rest of Europe | €190 | €60 | Department head |
      | Outside Europe | €240 | €75 | Finance director |

      Receipts are required for hotels but not for meals. File claims no later than 30 days after you return.
  answers:
    - query: 5 days in Japan, what's my food budget and who approves?
      answer: |
        Outside Europe you can claim <<up to|||at least|||condition>> €75 a day for meals, so €375 for your five days. The trip needs the approval of the <<finance director|||department head|||entity>>.
    - query: My hotel in our capital was €185 for the night. Covered?
      answer: |
        Only in part. The ceiling for the capital is <<€170|||€115|||number>> a night, which leaves €15 uncovered. You'll need a receipt for <<the hotel, though not for meals|||meals, though not for the hotel|||relation>>.
    - query: hotel limit elsewhere in europe?
      answer: |
        For the rest of Europe it's <<€190|||€240|||number>> a night. File your claim within <<thirty|||sixty|||number>> days of getting back.
- context:
    - |
      Walks from the Glen Orrin visitor centre

      | Trail | Distance | Climb | Time | Waymarks | Buggy-friendly |
      |---|---|---|---|---|---|
      | Mill Pond | 2 km | 20 m | 40 minutes | Yellow | Yes |
      | Falls Circuit | 7 km | 260 m | 2 to 3 hours | Blue | No |
      | Eagle Crag | 13 km | 780 m | 5 to 6 hours | Red | No |

      Eagle Crag is closed from March to July for nesting. The Falls Circuit can be slippery after rain.
  answers:
    - query: We've got a pushchair. Which walk?
      answer: |
        Choose <<Mill Pond|||the Falls Circuit|||entity>>, the only buggy-friendly trail. It's two kilometres long, takes about <<forty|||twenty|||number>> minutes and follows the <<yellow|||blue|||entity>> waymarks.
    - query: How much harder is Eagle Crag than the Falls?
      answer: |
        Quite a bit: it's six kilometres longer and climbs <<780|||260|||number>> m, three times as much. Allow <<five to six|||two to three|||number>> hours, and note that it's shut from <<March to July|||July to March|||relation>>.
    - query: it rained last night, is the falls circuit ok
      answer: |
        Take care, because it <<can be|||is always|||overstated>> slippery after rain. It's a <<7|||13|||number>> km walk<<||| with handrails on the steep parts|||invented>>.
- context:
    - |
      Tidewell database: release support

      Version 7 was released in 2021, needs Java 11 and stopped getting security fixes in June 2024. Version 8 was released in 2023, needs Java 17 and gets security fixes until June 2026. Version 9 was released in 2025, needs Java 21 and gets security fixes until June 2029.

      Upgrade one major version at a time. Downgrades are not supported.
  answers:
    - query: We're on Java 17. Can we run version 9?
      answer: |
        <<No, version 9 needs Java 21|||Yes, version 9 needs Java 17|||number>>. Version 8 runs on your Java and has security fixes until June <<2026|||2029|||number>>.
    - query: can i go straight from 7 to 9
      answer: |
        No, you upgrade one major version at a time, so go <<from 7 to 8|||from 8 to 7|||relation>> first. You <<can't|||can|||polarity>> downgrade afterwards.
    - query: Is 7 still patched?
      answer: |
        No, security fixes for version 7 ended in June <<2024|||2021|||number>><<|||, although paid extended support is available|||invented>>.
- context:
    - |
      Lockwell Self Storage

      | Unit | Floor area | Weekly rent | Deposit | Drive-up access |
      |---|---|---|---|---|
      | Locker | 10 sq ft | £9 | £20 | No |
      | Small | 35 sq ft | £21 | £40 | No |
      | Medium | 75 sq ft | £36 | £70 | Yes |
      | Large | 150 sq ft | £58 | £110 | Yes |

      The minimum stay is four weeks. Paying for a year in advance cuts the rent by 15%.
  answers:
    - query: medium unit for 10 weeks
      answer: |
        Ten weeks in a Medium unit is £360 in rent, at <<£36|||£58|||number>> a week. There's also a deposit of <<£70|||£75|||number>>.
    - query: Can I drive up to a Small, and can I have it for just a fortnight?
      answer: |
        No on both counts. Drive-up access comes only with <<Medium and Large|||Locker and Large|||entity>> units, and the <<shortest|||longest|||condition>> stay allowed is four weeks.
    - query: Any discount on the Large if I prepay?
      answer: |
        Yes, if you pay for <<a year|||four weeks|||condition>> up front, the rent is reduced <<by|||to|||relation>> 15%. The normal rate for a Large is <<£58|||£110|||number>> a week.
- context:
    - |
      Skyloop Park ride restrictions

      Teacup Twirl: no minimum height; children under 100 cm must ride with an adult.
      Log Rapids: minimum height 105 cm; children under 125 cm must ride with an adult.
      Night Hawk: minimum height 130 cm; maximum height 195 cm.
      The Plummet: minimum height 140 cm; maximum weight 115 kg.

      Guests who are pregnant may ride only Teacup Twirl. Heights are measured with shoes on.
  answers:
    - query: My son is 118 cm. What can he go on?
      answer: |
        He can ride Teacup Twirl, and Log Rapids too <<as long as an adult goes with him|||on his own|||condition>>. He's 12 cm short of the minimum for <<Night Hawk|||The Plummet|||entity>>.
    - query: Plummet is 130 minimum right?
      answer: |
        <<No, you need to be 140 cm|||Right, you need to be 130 cm|||number>> or taller for The Plummet, and weigh <<no more than|||at least|||condition>> 115 kg.
    - query: I'm 2 metres tall, can I do Night Hawk?
      answer: |
        Sorry, no. Night Hawk takes riders from <<130|||105|||number>> to 195 cm, measured with shoes <<on|||off|||polarity>>, so you're five centimetres over.
- context:
    - |
      Seller fees on Craftlane

      | | Casual | Shop | Wholesale |
      |---|---|---|---|
      | Monthly fee | $0 | $15 | $70 |
      | Commission | 12% | 8% | 5% |
      | Active listings | Up to 20 | Up to 500 | Unlimited |
      | Payouts | Monthly | Weekly | Daily |
      | Custom domain | No | Yes | Yes |

      Commission is charged on the item price, not on shipping. The smallest payout is $25.
  answers:
    - query: I sold a $200 quilt on the Shop plan. What's your cut?
      answer: |
        Shop's commission is <<8%|||12%|||number>>, which is $16 on your quilt. It's charged on the item price <<but not on|||and also on|||polarity>> shipping.
    - query: Why would I move from Casual to Shop?
      answer: |
        For $15 a month, your commission falls <<to|||by|||relation>> 8% and you're paid <<weekly|||daily|||entity>> rather than monthly. You can also list up to <<five hundred|||seventy|||number>> items and use your own domain.
    - query: casual has no limit on listings does it
      answer: |
        <<It does: Casual allows twenty active listings|||That's right, Casual allows unlimited active listings|||number>>. The <<Wholesale|||Shop|||entity>> plan has no cap and costs $70 a month.
- context:
    - |
      Aquarium care sheet, Finley's Aquatics

      | Fish | Temperature | Smallest tank | Group size | Adult length |
      |---|---|---|---|---|
      | Ember tetra | 23-28°C | 40 litres | At least 8 | 2 cm |
      | Panda cory | 20-25°C | 60 litres | At least 6 | 5 cm |
      | Pearl gourami | 24-29°C | 120 litres | Pair | 12 cm |

      Change a quarter of the water every week. Corys need sand, because gravel may damage their barbels.
  answers:
    - query: I have 4 panda corys, is that enough?
      answer: |
        Not quite. They should be kept in groups of <<six or more|||six or fewer|||condition>>, so add at least two. Give them a tank of at least <<60|||40|||number>> litres with <<sand|||gravel|||entity>> on the bottom.
    - query: Would gouramis be OK in my 80 litre?
      answer: |
        No, pearl gouramis need <<120|||100|||number>> litres, forty more than you have. They grow to <<12|||5|||number>> cm.
    - query: temp for embers, and how much water do I change in a 60 l tank
      answer: |
        Keep ember tetras at <<23 to 28°C|||20 to 25°C|||number>>. Change a quarter of the water <<weekly|||monthly|||number>>, which is 15 litres in your tank.
- context:
    - |
      Harbour City Running Festival

      The 5K starts at 8:00 from Customs Square, costs $25 and is open to ages 10 and up. The half marathon starts at 7:15 from Pier Four, costs $65 and is open to ages 16 and up. The marathon starts at 6:30 from the Old Mint, costs $110 and is open to ages 18 and up.

      The time limit is one hour for the 5K, three and a half hours for the half and seven hours for the marathon.
  answers:
    - query: where and when does the half start
      answer: |
        The half marathon sets off from <<Pier Four|||the Old Mint|||entity>> at <<7:15|||8:00|||number>>, and you have <<up to|||at least|||condition>> three and a half hours to finish.
    - query: My daughter is 17. Can she enter the marathon?
      answer: |
        <<No, the marathon is for ages 18 and up|||Yes, the marathon is for ages 16 and up|||polarity>>. She's old enough for the half, which costs <<$65|||$110|||number>>.
    - query: Entering our team of 6 adults in the 5K. Cost?
      answer: |
        Six entries at <<twenty-five|||sixty-five|||number>> dollars each come to $150<<|||, T-shirts included|||invented>>. You'll start from <<Customs Square|||Pier Four|||entity>> at eight.
- context:
    - |
      Records retention schedule

      | Record | Keep for | Counted from | Owner | Disposal |
      |---|---|---|---|---|
      | Invoices | 7 years | End of tax year | Finance | Shred |
      | Personnel files | 6 years | Leaving date | HR | Shred |
      | Unsuccessful applications | 9 months | Hiring decision | HR | Delete |
      | CCTV footage | 28 days | Recording | Facilities | Overwrite |
      | Board minutes | Permanently | n/a | Legal | None |

      Nothing under a legal hold may be destroyed.
  answers:
    - query: An employee left in 2022. When can their file go?
      answer: |
        In 2028, because personnel files are kept for <<six|||seven|||number>> years from the <<leaving date|||end of the tax year|||entity>>. <<HR|||Finance|||entity>> owns the file, and it should be shredded <<unless|||even if|||condition>> it's under a legal hold.
    - query: who looks after cctv and how long is it kept
      answer: |
        <<Facilities|||Legal|||entity>> is responsible for the footage, which is overwritten after <<four weeks|||nine months|||number>>.
    - query: Board minutes get shredded after seven years, I assume?
      answer: |
        <<No, board minutes are kept permanently|||Yes, board minutes are shredded after seven years|||polarity>>. The seven-year period applies to <<invoices|||personnel files|||entity>>.
- context:
    - |
      Mount Serrat lift passes

      | | Low season | High season |
      |---|---|---|
      | Adult day | CHF 54 | CHF 72 |
      | Youth day (13-19) | CHF 40 | CHF 56 |
      | Child day (6-12) | CHF 24 | CHF 33 |
      | Senior day (65+) | CHF 45 | CHF 61 |

      High season runs from 20 December to 8 March. All other dates are low season.
    - |
      Lift hours: the Gondola runs from 8:15 to 16:30, the Marmot chair from 8:45 to 16:00 and the Glacier tow from 9:30 to 15:00. The Glacier tow may close in high winds. Passes are loaded on a keycard, for which we take a refundable deposit of CHF 5.
  answers:
    - query: 3 days in February for my 15 year old
      answer: |
        February is high season, when a youth pass is <<CHF 56|||CHF 40|||number>> a day, so three days cost CHF 168. Add a <<refundable|||non-refundable|||polarity>> five-franc deposit for the keycard.
    - query: When is high season, and how much more do adults pay?
      answer: |
        It lasts from <<20 December to 8 March|||8 March to 20 December|||relation>>. The adult day pass goes up <<by|||to|||relation>> CHF 18 from its low-season price of <<CHF 54|||CHF 45|||number>>.
    - query: Which lift shuts first?
      answer: |
        The <<Glacier tow|||Marmot chair|||entity>> shuts first, at 3pm, and it <<may|||will always|||overstated>> close in high winds as well. The Gondola runs latest, until <<16:30|||16:00|||number>>.
