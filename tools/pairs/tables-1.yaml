# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Quillboard plans

      | | Solo | Team | Studio |
      |---|---|---|---|
      | Price per seat, monthly | $7 | $12 | $21 |
      | Boards | 10 | 80 | Unlimited |
      | Guests per board | Up to 2 | Up to 6 | Up to 25 |
      | Version history | 14 days | 90 days | 2 years |
      | Single sign-on | No | No | Yes |

      Guests can comment but cannot edit. Plan changes take effect at the next billing date.
  answers:
    - query: We're 5 people. What would Team cost us?
      answer: |
        Team is <<$12|||$21|||number>> per seat each month, so for your five seats you'd pay $60. That gets you <<eighty|||unlimited|||number>> boards.
    - query: Team has SSO, right?
      answer: |
        <<No, single sign-on is only on Studio|||Yes, single sign-on is on Team and Studio|||polarity>>. The Studio plan costs <<$21|||$12|||number>> a seat per month.
    - query: how many clients can i invite to a board on solo
      answer: |
        Solo lets you have <<up to|||at least|||condition>> two guests on each board, and they can <<comment but not edit|||edit but not comment|||relation>>. If you need more, <<Team|||Studio|||entity>> raises the limit to six.
- context:
    - |
      Marrowby library branches: opening hours

      | Branch | Mon-Fri | Saturday | Sunday |
      |---|---|---|---|
      | Central | 9am-8pm | 9am-5pm | 11am-4pm |
      | Fenside | 10am-6pm | 10am-1pm | Closed |
      | Tanner's Green | 1pm-7pm | Closed | Closed |
      | Quayside | 8am-5pm | 10am-3pm | 12pm-3pm |

      Books may be returned to any branch. Only Central has an outdoor drop box. All branches close on public holidays.
  answers:
    - query: Is Fenside open on Sundays?
      answer: |
        <<No, Fenside is closed on Sundays|||Yes, Fenside opens from noon to 3pm on Sundays|||polarity>>. You could go to Central, which is open from <<11am to 4pm|||9am to 5pm|||number>> that day.
    - query: I finish work at 6:30pm on weekdays, where can I still get in?
      answer: |
        You have two options: Central stays open until <<eight|||five|||number>> in the evening, and <<Tanner's Green|||Quayside|||entity>> until seven. If you only need to return something, <<Central|||every branch|||overstated>> has a drop box outside.
    - query: quayside saturday hours
      answer: |
        On Saturdays the Quayside branch opens at <<10am|||8am|||number>> and closes at <<3pm|||1pm|||number>>.
- context:
    - |
      Skerry Line single fares from Port Aldan

      To Little Hask: adult £6, child £3, car £19. Crossing time 25 minutes.
      To Great Hask: adult £11, child £5, car £34. Crossing time 55 minutes.
      To Ronsay: adult £17, child £8, no vehicles carried. Crossing time 90 minutes.

      Child fares apply from age 5 to 15. Under-fives travel free. Car fares do not include the driver. Bicycles go free on every route.
  answers:
    - query: 4 adults one way to Great Hask, how much?
      answer: |
        An adult single to Great Hask is <<£11|||£17|||number>>, which makes £44 for the four of you. The crossing takes <<just under an hour|||an hour and a half|||number>>.
    - query: Can I take my car over to Ronsay?
      answer: |
        <<Unfortunately not, as the Ronsay boat carries no vehicles|||Yes, a car to Ronsay costs £34 each way|||polarity>>. You can bring a bicycle at no charge<<|||, or hire one at the pier|||invented>>.
    - query: My 9 year old goes free to Little Hask, doesn't she?
      answer: |
        No, only children <<under|||over|||polarity>> five travel free. At nine she pays the child fare, which is <<£3|||£5|||number>> each way on that route.
- context:
    - |
      **Pyrelin oral suspension: dose by weight**

      | Child's weight | Single dose | Gap between doses | Most doses in 24 hours |
      |---|---|---|---|
      | 8 to 11 kg | 2.5 ml | 8 hours | 3 |
      | 12 to 17 kg | 5 ml | 6 hours | 3 |
      | 18 to 25 kg | 7.5 ml | 6 hours | 4 |

      Do not give to a child under 8 kg unless a doctor tells you to. Shake the bottle first. See a doctor if the fever lasts more than two days.
  answers:
    - query: My son weighs 14 kg. How much Pyrelin does he get?
      answer: |
        At 14 kg, the label gives <<5 ml|||7.5 ml|||number>> per dose, with <<six|||eight|||number>> hours between doses. Give <<no more than|||no fewer than|||condition>> three doses in 24 hours, and check with a pharmacist if you're unsure.
    - query: It's 5 ml for a 10 kg toddler, right?
      answer: |
        <<No, the dose for 10 kg is 2.5 ml|||Yes, the dose for 10 kg is 5 ml|||number>>. Leave <<8|||6|||number>> hours before the next one, and shake the bottle before you measure it<<||| into milk or juice|||invented>>.
    - query: what's the daily max in ml for a 22kg child
      answer: |
        A child of 22 kg can have up to <<four|||three|||number>> doses of 7.5 ml, so 30 ml in 24 hours. If the fever goes on for more than <<two|||four|||number>> days, see a doctor.
- context:
    - |
      Workspace roles in Ledgerly

      | Permission | Viewer | Bookkeeper | Approver | Owner |
      |---|---|---|---|---|
      | See reports | Yes | Yes | Yes | Yes |
      | Create invoices | No | Yes | No | Yes |
      | Release payments | No | No | Yes | Yes |
      | Export data | No | Yes | Yes | Yes |
      | Invite users | No | No | No | Yes |

      Each person holds one role. A workspace can have at most two Owners.
  answers:
    - query: Can our bookkeeper release a payment?
      answer: |
        <<No, a Bookkeeper can't|||Yes, a Bookkeeper can|||polarity>> release payments. That permission is held by <<Approvers|||Viewers|||entity>> and Owners.
    - query: Bookkeeper vs Approver, what's the difference?
      answer: |
        <<A Bookkeeper creates invoices, while an Approver releases payments|||An Approver creates invoices, while a Bookkeeper releases payments|||relation>>. Both can see reports and <<export data|||invite users|||entity>>.
    - query: who can add a new colleague
      answer: |
        Only an <<Owner|||Approver|||entity>> can invite users, and a workspace has <<at most|||at least|||condition>> two people in that role.
- context:
    - |
      Corvo e-bikes compared

      | | Corvo Lane | Corvo Ridge | Corvo Haul |
      |---|---|---|---|
      | Battery | 360 Wh | 625 Wh | 750 Wh |
      | Range | 40-70 km | 60-120 km | 50-95 km |
      | Weight | 17 kg | 24 kg | 36 kg |
      | Full charge | 3 h | 5 h | 6 h |
      | Removable battery | No | Yes | Yes |
      | Price | €1,650 | €2,900 | €3,800 |

      Range depends on the rider's weight, the terrain and the assist level.
  answers:
    - query: Which one goes furthest?
      answer: |
        The <<Ridge|||Haul|||entity>> goes furthest, at <<60 to 120 km|||50 to 95 km|||number>> on a charge. What you actually get depends on your weight, the terrain and how much assistance you use.
    - query: I live on the third floor with no lift. Thoughts on the Lane?
      answer: |
        At <<17|||24|||number>> kg it's the lightest of the three, seven kilos less than the Ridge. The catch is that its battery <<can't|||can|||polarity>> be taken off for charging. A full charge takes <<three|||five|||number>> hours.
    - query: I have 3000 euros. Is that enough for the Haul?
      answer: |
        No, the Haul costs <<€3,800|||€3,600|||number>>, so you'd be €800 short. The Ridge fits your budget at <<€2,900|||€1,650|||number>><<||| and can be paid for in instalments|||invented>>.
- context:
    - |
      Notice of changes to permit prices, Borough of Elderwick

      From 1 April, the resident permit rises by £15 to £95 a year. The business permit rises by £60 to £410 a year. The carer permit falls by £10 to £20 a year. Visitor day passes stay at £4 each, and a household may buy up to 50 of them a year. Permits bought before 1 April remain valid until they expire.
  answers:
    - query: How much is the resident permit going up?
      answer: |
        It goes up <<by|||to|||relation>> £15 on 1 April, from the current £80. A permit bought before that date <<stays|||won't stay|||polarity>> valid until it expires.
    - query: I'm a carer, is mine getting more expensive too?
      answer: |
        No, yours gets cheaper. From April the carer permit drops <<to|||by|||relation>> £20 a year, while the <<business|||resident|||entity>> permit is the one that climbs to £410.
    - query: cost of 12 visitor passes?
      answer: |
        Twelve passes come to £48, at <<four|||ten|||number>> pounds apiece. Your household can buy <<a maximum|||a minimum|||condition>> of fifty a year.
- context:
    - |
      ### Rate limits

      | Endpoint | Requests per minute | Max body | Timeout |
      |---|---|---|---|
      | `/v2/search` | 600 | 16 KB | 5 s |
      | `/v2/documents` | 120 | 8 MB | 30 s |
      | `/v2/bulk` | 10 | 100 MB | 120 s |
      | `/v2/exports` | 4 | 2 KB | 60 s |

      Limits apply per API key. A request over the rate limit gets status 429, and a body that is too large gets 413.
  answers:
    - query: I need to send a 40 MB payload. Which endpoint takes it?
      answer: |
        Only <<`/v2/bulk`|||`/v2/exports`|||literal>> accepts a body that size, as it takes up to 100 MB. You can call it <<ten|||120|||number>> times a minute.
    - query: search is capped at 120 rpm, correct?
      answer: |
        <<No, search allows 600|||Correct, search allows 120|||number>> requests a minute per <<API key|||IP address|||entity>>. Beyond that you'll get a <<429|||413|||literal>>.
    - query: Summarise the timeouts
      answer: |
        From shortest to longest:

        - `/v2/search`: <<5|||16|||number>> seconds
        - `/v2/documents`: 30 seconds
        - `/v2/exports`: <<one minute|||two minutes|||number>>
        - `/v2/bulk`: two minutes<<|||, extendable with a header|||invented>>
- context:
    - |
      Household collections, Wexcombe district

      - Zone North: general waste on Monday, recycling on Thursday, garden waste on the first Friday of the month.
      - Zone Harbour: general waste on Tuesday, recycling on Friday, no garden collection.
      - Zone Moor: general waste on Wednesday, recycling on Monday, garden waste on the last Thursday of the month.

      Put bins out by 6:30am. We take up to two extra bags of recycling beside the bin, but no extra general waste.
  answers:
    - query: when's recycling in harbour zone
      answer: |
        Recycling in Zone Harbour is picked up on <<Friday|||Tuesday|||entity>>. Have the bin out <<by|||after|||condition>> half past six in the morning.
    - query: We just moved from North to Moor. What changes?
      answer: |
        Welcome to the new place! Your general waste day moves <<from Monday to Wednesday|||from Wednesday to Monday|||relation>>, and recycling is now on <<Monday|||Thursday|||entity>>. Garden waste goes on the <<last Thursday|||first Friday|||entity>> of each month.
    - query: I have 3 extra bags of recycling, will they take them all?
      answer: |
        Not all of them: the crew takes <<up to two|||at least two|||condition>> extra bags of recycling, so one would be left over. Extra general waste <<isn't|||is also|||polarity>> collected.
- context:
    - |
      Aerolume baggage allowance

      | Fare | Cabin bag | Checked bags | Each extra bag | Changes |
      |---|---|---|---|---|
      | Hop | 7 kg | None | $55 | Not allowed |
      | Classic | 10 kg | 1 x 23 kg | $40 | $75 fee |
      | Prime | 14 kg | 2 x 32 kg | $30 | Free |

      Extra bag prices are per flight and must be paid before check-in closes. Pushchairs are carried free on all fares.
  answers:
    - query: Extra bag on Hop is $40, right?
      answer: |
        <<Not quite, on Hop it's $55|||That's right, on Hop it's $40|||number>> per flight. That fare includes <<no checked bags|||one checked bag|||number>> and a cabin bag of up to <<7|||10|||number>> kg.
    - query: Flying Classic, need one extra bag on each of my 2 flights. Total?
      answer: |
        That'll be $80 in all, since Classic charges <<$40|||$30|||number>> for each extra bag on each flight. Pay <<before|||after|||polarity>> check-in closes.
    - query: Is Prime worth it over Classic?
      answer: |
        That depends on how much you pack. Prime includes two checked bags of <<32|||23|||number>> kg each, against a single 23 kg bag on Classic. Changes are <<free on Prime and $75 on Classic|||free on Classic and $75 on Prime|||relation>><<|||, and Prime passengers board first|||invented>>.
- context:
    - |
      Sowing guide for the Hollin allotments

      | Crop | Sow | Depth | Spacing | Harvest |
      |---|---|---|---|---|
      | Broad bean | February to April | 5 cm | 20 cm | June to August |
      | Beetroot | April to July | 2 cm | 10 cm | July to October |
      | Leek | March to April | 1 cm | 15 cm | October to February |
      | Squash | May to June | 3 cm | 90 cm | September to October |

      Squash is killed by frost. Leeks can usually stay in the ground over winter.
  answers:
    - query: When do I lift leeks?
      answer: |
        Leeks are harvested from <<October to February|||February to October|||relation>>, and they can <<usually|||always|||overstated>> be left in the ground through the winter.
    - query: how deep and how far apart for beetroot
      answer: |
        Sow beetroot <<two centimetres deep and ten apart|||ten centimetres deep and two apart|||relation>>, any time from <<April to July|||July to October|||number>>.
    - query: It's the middle of May. What can I still sow?
      answer: |
        Beetroot and <<squash|||broad beans|||entity>> are both in their sowing window in May. Give the squash plenty of room, <<90|||20|||number>> cm between plants, and remember that frost will kill it.
- context:
    - |
      Ironleaf Fitness memberships

      Daytime: $18 a month. Entry on weekdays from 10am to 4pm. No classes. No guests.
      Standard: $32 a month. Entry at any hour. Up to 4 classes a month. No guests.
      Complete: $49 a month. Entry at any hour. Unlimited classes. One guest per visit.

      There is a one-time joining fee of $25, waived on Complete. Cancel with 30 days' notice.
  answers:
    - query: I'm only in town for 3 months, what would Daytime cost?
      answer: |
        Daytime is <<$18|||$32|||number>> a month, so for three months that's $54, plus a <<one-off|||monthly|||condition>> joining fee of $25. You'd be able to come on <<weekdays|||any day|||condition>> between 10am and 4pm.
    - query: do i get classes with standard
      answer: |
        Yes, Standard covers <<up to four|||at least four|||condition>> classes a month. For unlimited classes you'd need <<Complete|||Daytime|||entity>>, which is $17 a month more.
    - query: Can my sister come along with me? I have Complete.
      answer: |
        <<Yes, Complete lets you bring one guest on each visit|||No, Complete doesn't allow guests|||polarity>>.
