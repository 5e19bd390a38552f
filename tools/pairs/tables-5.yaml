# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Meridian Health: what you pay in network

      | Service | Core plan | Select plan |
      |---|---|---|
      | Primary care visit | $30 | $15 |
      | Specialist visit | $65 | $40 |
      | Urgent care | $80 | $50 |
      | Physical therapy session | $45 | $25 |
      | Therapy sessions covered per year | Up to 12 | Up to 30 |
      | Referral needed for a specialist | Yes | No |

      Annual checkups are free on both plans.
  answers:
    - query: I'm on Core. A specialist is $40, right?
      answer: |
        <<No, on Core a specialist visit is $65|||Yes, on Core a specialist visit is $40|||number>> in network. You <<also need|||don't need|||polarity>> a referral.
    - query: 8 PT sessions on Select, what do I owe?
      answer: |
        You'd owe $200 in network, which is eight sessions at <<$25|||$45|||number>>. Select covers <<as many as|||a minimum of|||condition>> thirty a year, so you're well within the limit.
    - query: urgent care on each plan
      answer: |
        In network, urgent care costs <<$80 on Core and $50 on Select|||$50 on Core and $80 on Select|||relation>>, a difference of thirty dollars<<|||, with X-rays included|||invented>>.
- context:
    - |
      Dishwasher programmes, model DW-640

      | Programme | Temperature | Duration | Water | Dries |
      |---|---|---|---|---|
      | Eco | 50°C | 3 h 30 min | 9 litres | Yes |
      | Intensive | 70°C | 2 h 15 min | 16 litres | Yes |
      | Glass | 40°C | 1 h 30 min | 12 litres | Yes |
      | Quick | 45°C | 30 min | 10 litres | No |

      The Half Load option shortens any programme except Quick by 20 minutes.
  answers:
    - query: Why are my plates wet after Quick?
      answer: |
        That's expected, because Quick <<has no|||has only a short|||polarity>> drying stage. The fastest programme that does dry is <<Glass|||Intensive|||entity>>, at an hour and a half.
    - query: I run Eco 5 times a week. How much water is that?
      answer: |
        That's 45 litres a week, at <<nine|||twelve|||number>> litres a wash. Eco uses the <<least|||most|||polarity>> water of the four programmes.
    - query: what does half load do on intensive
      answer: |
        It cuts the running time <<by|||to|||relation>> twenty minutes from the usual <<2 hours 15 minutes|||3 hours 30 minutes|||number>>. The option works on everything but <<Quick|||Eco|||entity>>.
- context:
    - |
      Volunteer roles at the Eastbank Food Pantry

      Sorter: checks dates and shelves donations. Age 14 or over. Two-hour shifts on Mondays.
      Greeter: welcomes and registers visitors. Age 18 or over. Three-hour shifts on Wednesdays.
      Driver: delivers boxes to homes. Age 25 or over. Four-hour shifts on Saturdays.

      Greeters and Drivers need a background check, which we pay for. We ask everyone for at least two shifts a month.
  answers:
    - query: I'm 16, can I help out?
      answer: |
        Yes, you can be a <<Sorter|||Greeter|||entity>>, a role that's open from age fourteen. You'd check dates and shelve donations for two hours on <<Mondays|||Wednesdays|||entity>>.
    - query: What's the least time I'd put in as a driver each month?
      answer: |
        Eight hours: the pantry asks for <<at least|||at most|||condition>> two shifts a month, and a Driver's Saturday shift lasts <<four|||three|||number>> hours.
    - query: do greeters need a background check
      answer: |
        Yes, Greeters need one, as do <<Drivers|||Sorters|||entity>>. <<The pantry pays|||You pay|||relation>> for it<<|||, and it takes about a week|||invented>>.
- context:
    - |
      Metro fares by zone

      | Zones | Peak single | Off-peak single | Day cap | Monthly pass |
      |---|---|---|---|---|
      | 1 | €2.40 | €1.80 | €6.50 | €58 |
      | 1-2 | €3.10 | €2.30 | €8.20 | €76 |
      | 1-3 | €4.50 | €3.20 | €11.00 | €104 |

      Peak hours are 6:30 to 9:30 and 16:00 to 19:00 on weekdays. Weekends are off-peak all day. The airport is in zone 3.
  answers:
    - query: Zone 1 to the airport on Sunday morning, two adults?
      answer: |
        Sunday is off-peak, so a single for zones 1-3 is <<€3.20|||€4.50|||number>>, or €6.40 for the two of you.
    - query: I make 40 peak trips a month in zones 1-2. Should I get a pass?
      answer: |
        Yes. Forty peak singles at <<€3.10|||€2.30|||number>> add up to €124, whereas the monthly pass for those zones is <<€76|||€104|||number>>.
    - query: whats the most I can be charged in a day in zone 1
      answer: |
        You'll pay <<no more than|||no less than|||condition>> €6.50 a day within zone 1. Singles there are <<€2.40 at peak times and €1.80 off-peak|||€1.80 at peak times and €2.40 off-peak|||relation>>.
- context:
    - |
      ## Changelog: runner 5.2 defaults

      - `max_workers`: raised from 4 to 16
      - `idle_timeout`: lowered from 300 seconds to 90 seconds
      - `cache_size`: raised by 256 MB, to 768 MB
      - `retry_limit`: unchanged at 3
      - `log_format`: changed from `text` to `json`

      Values that you set yourself in `runner.toml` are not affected. Restart the runner to pick up the new defaults.
  answers:
    - query: Why do idle runners time out sooner since 5.2?
      answer: |
        The default <<`idle_timeout`|||`retry_limit`|||literal>> was lowered <<to|||by|||relation>> 90 seconds; it used to be five minutes. A value that you set yourself in `runner.toml` <<isn't|||is also|||polarity>> affected.
    - query: how big was the cache before
      answer: |
        It was 512 MB. Version 5.2 increased the default <<by 256 MB to 768 MB|||by 768 MB to 256 MB|||relation>>.
    - query: Anything new with workers, retries or logs?
      answer: |
        Two of those defaults changed:

        - **Workers:** the maximum is now <<sixteen|||ninety|||number>>, four times what it was.
        - **Logs:** the format switched <<from `text` to `json`|||from `json` to `text`|||relation>>.

        The retry limit is still <<three|||four|||number>>.
- context:
    - |
      Saffron Table set menus for events

      | | Garden | Coast | Feast |
      |---|---|---|---|
      | Per guest | £24 | £38 | £52 |
      | Courses | 2 | 3 | 5 |
      | Minimum guests | 10 | 15 | 30 |
      | Vegan | Yes | No | On request |
      | Contains nuts | Yes | No | Yes |
      | Wine included | No | No | Yes |

      Confirm final numbers seven days before the event.
  answers:
    - query: 20 guests, one with a nut allergy. What do you suggest?
      answer: |
        <<Coast|||Garden|||entity>> is the only menu listed without nuts. It has <<three|||five|||number>> courses at £38 a head, so £760 for your twenty guests. Do mention the allergy when you book.
    - query: Could we do Feast for 22?
      answer: |
        Unfortunately not, as Feast needs at least <<thirty|||fifty-two|||number>> guests. Coast starts at <<fifteen|||ten|||number>> guests, so that would work.
    - query: is garden vegan and does it come with wine
      answer: |
        Garden is vegan, <<but wine isn't|||and wine is|||polarity>> included. It's two courses for <<£24|||£38|||number>> per guest.
- context:
    - |
      Returns and warranty at Homestead & Co.

      Clothing can be returned within 60 days and has no warranty. Small appliances can be returned within 30 days and have a two-year warranty. Furniture can be returned within 14 days and has a five-year warranty. Mattresses can be returned within 100 days and have a ten-year warranty.

      Returns are free, except for furniture, where we deduct a $45 collection fee from the refund.
  answers:
    - query: Bought a toaster 21 days ago. Can I still send it back?
      answer: |
        Yes, small appliances have a <<30|||60|||number>>-day return window, so you've got nine days left. The return <<is free|||costs $45|||number>>.
    - query: What do I get back if I return a $400 bookcase?
      answer: |
        You'd get $355, because furniture refunds are reduced <<by|||to|||relation>> $45 for collection. You have <<two weeks|||thirty days|||number>> to return it<<||| in its original packaging|||invented>>.
    - query: Mattress warranty is five years, isn't it?
      answer: |
        <<It's actually ten years|||Yes, it's five years|||number>>. You can also return a mattress within <<a hundred|||sixty|||number>> days.
- context:
    - |
      Greenhold liquid feed: dilution

      | Plants | Feed per litre of water | How often | Season |
      |---|---|---|---|
      | Houseplants | 2 ml | Every two weeks | March to October |
      | Tomatoes | 6 ml | Twice a week | June to September |
      | Roses | 4 ml | Weekly | April to August |
      | Citrus in winter | 1 ml | Monthly | November to February |

      One capful is 20 ml. Do not feed seedlings. Use the mixture within 24 hours.
  answers:
    - query: how much in a 10 litre can for tomatoes
      answer: |
        Tomatoes take <<6|||4|||number>> ml per litre, so put 60 ml, or three capfuls, in your can. Feed them <<twice a week|||every two weeks|||number>> from June to September.
    - query: Should I feed my lemon tree over winter?
      answer: |
        Yes, give citrus <<one millilitre|||two millilitres|||number>> per litre once a <<month|||week|||number>>, from <<November to February|||February to November|||relation>>.
    - query: Can I use the same mix for roses and houseplants?
      answer: |
        No, <<roses need twice the strength that houseplants do|||houseplants need twice the strength that roses do|||relation>>. Whichever you mix, use it up within a <<day|||week|||number>>.
- context:
    - |
      Wayfarer Rewards tiers

      | Tier | Nights a year | Bonus points | Late checkout | Free breakfast | Lounge |
      |---|---|---|---|---|---|
      | Blue | 0-9 | None | No | No | No |
      | Jade | 10-24 | 15% | 1pm | No | No |
      | Amber | 25-49 | 40% | 2pm | Yes | No |
      | Onyx | 50 or more | 75% | 4pm | Yes | Yes |

      Late checkout is subject to availability. Nights booked through other websites do not count.
  answers:
    - query: I've stayed 19 nights this year. How far am I from free breakfast?
      answer: |
        You're six nights away. Free breakfast starts at <<Amber|||Jade|||entity>>, which takes <<at least|||at most|||condition>> 25 nights a year. Stays booked through other websites <<don't count|||count too|||polarity>>.
    - query: Amber gets me into the lounge, right?
      answer: |
        <<No, the lounge is for Onyx members only|||Yes, the lounge is for Amber and Onyx members|||polarity>>. Amber gives you <<40%|||75%|||number>> bonus points and free breakfast.
    - query: checkout time for onyx
      answer: |
        Onyx members can check out as late as <<four|||two|||number>> in the afternoon, <<subject to|||regardless of|||condition>> availability.
- context:
    - |
      Coding Futures summit, Friday sessions

      | Time | Main Hall | Studio | Library |
      |---|---|---|---|
      | 09:30 | Compilers for beginners (Ana Reyes) | Testing at scale (Piet Smulders) | Career clinic (Joy Mensah) |
      | 11:00 | Accessible design (Omar Haddad) | Database tuning (Lin Qiao) | Writing docs (Freya Lund) |

      Every session lasts 75 minutes. Main Hall sessions are recorded, and the others are not. Library sessions are limited to 20 people.
  answers:
    - query: Where's the database talk and who gives it?
      answer: |
        Database tuning is in the <<Studio|||Library|||entity>> at <<11:00|||09:30|||number>>, with <<Lin Qiao|||Piet Smulders|||entity>>.
    - query: I want both compilers and testing. Possible?
      answer: |
        They clash, as both start at half past nine. Since the <<Main Hall|||Studio|||entity>> sessions are the ones recorded, it makes sense to attend <<Piet Smulders's|||Omar Haddad's|||entity>> testing talk in person.
    - query: when does freya lund finish
      answer: |
        Her session on <<writing docs|||accessible design|||entity>> starts at eleven and ends at 12:15. It takes <<up to|||at least|||condition>> twenty people<<|||, who must sign up at the front desk|||invented>>.
- context:
    - |
      Home energy grants, County of Wrenshaw

      Loft insulation: 80% of the cost, up to £900. Owners and tenants may apply.
      Double glazing: 30% of the cost, up to £1,800. Owners only.
      Heat pump: 50% of the cost, up to £6,000. Owners only.
      Draught proofing: the full cost, up to £250. Owners and tenants may apply.

      Apply before work begins. A decision usually takes four to six weeks.
  answers:
    - query: My heat pump quote is £9,000. What would the grant be?
      answer: |
        The grant pays <<half|||30%|||number>> of the cost, so £4,500, which is under the cap of <<£6,000|||£1,800|||number>>. You have to own the home and apply <<before|||after|||polarity>> the work starts.
    - query: I rent. Is there anything for me?
      answer: |
        Yes, tenants can apply for two of the grants:

        - **<<Loft insulation|||Double glazing|||entity>>:** 80% of the cost, to a <<maximum|||minimum|||condition>> of £900
        - **Draught proofing:** the whole cost, up to <<£250|||£900|||number>>

        You'll <<usually|||always|||overstated>> get a decision in four to six weeks.
    - query: Glazing is 50% funded, correct?
      answer: |
        <<No, double glazing gets 30%|||Correct, double glazing gets 50%|||number>> of the cost, capped at £1,800, and it's open to <<owners only|||owners and tenants|||condition>>.
- context:
    - |
      Voltbox portable power stations

      | | VB300 | VB800 | VB2000 |
      |---|---|---|---|
      | Capacity | 280 Wh | 760 Wh | 1,900 Wh |
      | Continuous output | 350 W | 1,000 W | 2,400 W |
      | AC sockets | 1 | 2 | 4 |
      | Weight | 3.5 kg | 9 kg | 21 kg |
      | Splash-proof | Yes | Yes | No |

      Charge between 0°C and 40°C. Discharge between -15°C and 45°C. None of the models is allowed on passenger aircraft.
  answers:
    - query: Will the VB800 run my 1,500 W kettle?
      answer: |
        No, the VB800 supplies <<1,000|||760|||number>> W continuously, which is 500 W too little. You'd need the <<VB2000|||VB300|||literal>>, rated for <<up to|||at least|||condition>> 2,400 W.
    - query: Can I charge it in the van at minus 5?
      answer: |
        No, charging needs a temperature between <<0°C and 40°C|||0°C and 45°C|||number>>. You can still draw power from it, down to <<minus fifteen|||minus twenty-one|||number>>.
    - query: smallest vs biggest for a canoe trip
      answer: |
        The VB300 looks the better choice on the water: it weighs <<3.5|||9|||number>> kg against the VB2000's 21 kg, and <<it's splash-proof while the big one isn't|||both are splash-proof|||polarity>>. In return you get only <<280|||350|||number>> Wh and a single AC socket.
