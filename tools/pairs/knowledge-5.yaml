# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Fenwright Foods plc: Chief Executive's review

      This was a year of two distinct halves. Group revenue rose 5% to £412m, although all of that growth came from price, with volumes down 2%. Operating profit fell from £38m to £31m, chiefly because cocoa costs nearly doubled in the first half and our contracts with retailers allowed us to pass this on only after a delay of six months. Margins had largely recovered by the fourth quarter.

      Biscuits, our largest division, grew 4% to £230m. Snack Bars was again the star, up 18% to £112m on the success of the Oatwell range. Desserts declined 7% to £70m, and the Board has begun a review of that business which may or may not lead to a sale.
    - |
      Cash, dividend and outlook

      Net debt increased by £14m to £66m, reflecting the new bar line at our Thirsby factory, which was commissioned in September, on budget but two months late. The Board proposes to hold the full-year dividend at 9.2p a share, subject to approval at the annual meeting on 15 May. The share buyback remains paused. About 80% of next year's cocoa requirement has been bought forward. Assuming no further deterioration in consumer spending, we expect operating profit of between £35m and £38m in the coming year.
  answers:
    - query: Summarise the results for me
      answer: |
        ## Fenwright Foods: sales up, profit down

        - **Revenue** grew 5% to £412m, entirely through <<higher prices|||higher volumes|||entity>>.
        - **Operating profit** dropped by £7m to £31m, mainly on cocoa costs<<||| and higher wages|||invented>>.
        - **Net debt** rose to £66m because of a new production line at Thirsby.
        - **Dividend:** the Board proposes keeping it at 9.2p.

        | Division | Revenue | Change |
        |---|---|---|
        | Biscuits | £230m | +4% |
        | Snack Bars | £112m | <<+18%|||+8%|||number>> |
        | Desserts | £70m | -7% |

        **Outlook:** management expects operating profit of £35m to £38m next year, <<provided consumer spending doesn't weaken further|||even if consumer spending weakens further|||condition>>.
    - query: are they selling desserts
      answer: |
        That hasn't been decided. The Board is reviewing the division, whose revenue fell 7%, and a sale is <<one possible outcome|||the expected outcome|||overstated>><<|||, with a decision due by the summer|||invented>>.
    - query: Why did profit fall if they put prices up? Could it happen again?
      answer: |
        It was mostly timing. The cost of cocoa almost doubled in the <<first|||second|||number>> half<<||| after poor harvests|||invented>>, but Fenwright's contracts with <<retailers|||growers|||entity>> meant it had to wait six months to pass that on. By the final quarter, margins were largely back.

        The report doesn't say whether it could recur, but the company has already bought roughly 80% of next year's cocoa.
- context:
    - |
      Sustainability report, section 3: Climate

      Oskarn Logistics has committed to halving its direct (Scope 1 and 2) emissions by 2030 against a 2019 baseline of 200,000 tonnes CO2e. In 2024 these emissions were 158,000 tonnes. We should be candid that around a third of the reduction so far results from the sale of our Baltic ferry operation rather than from efficiency. The rest is due mainly to renewable electricity, which now supplies all of our warehouses except the two in Tervia, and to 340 electric vans, 28% of the van fleet. Heavy trucks remain the difficulty. A trial of six hydrogen vehicles was ended in June for want of reliable refuelling.

      Emissions from subcontracted hauliers (Scope 3) are estimated at 510,000 tonnes, rose 4% in the year, and are not yet covered by a target; we intend to set one in 2026. We do not count offsets towards any goal. Scope 1 and 2 figures have received limited assurance from Harlow & Finch. Scope 3 figures are unaudited.
  answers:
    - query: How far along are they on the 2030 target?
      answer: |
        Direct emissions are down <<21%|||28%|||number>>, from 200,000 tonnes in 2019 to 158,000 in 2024, against a goal of 50%. About a third of that cut came from <<selling|||electrifying|||entity>> the Baltic ferry business.
    - query: I'm checking this for greenwashing. What are the weak spots?
      answer: |
        The report is fairly open about its limits, but these are the points I'd raise:

        1. **The biggest source has no target.** Subcontractors emit an estimated 510,000 tonnes, and that <<went up|||went down|||polarity>> 4% in the year. A target is planned for 2026.
        2. **Some progress came from a disposal.** Roughly a third of the reduction is down to the ferry sale.
        3. **Heavy trucks are unsolved.** The hydrogen trial was stopped because of <<unreliable refuelling|||high running costs|||entity>>.
        4. **Checking is partial.** Harlow & Finch gave <<limited|||full|||overstated>> assurance on Scopes 1 and 2, and Scope 3 wasn't audited.

        In the company's favour, it doesn't count offsets towards its goals<<|||, and executive bonuses are tied to the target|||invented>>.
    - query: do all the warehouses run on renewables
      answer: |
        <<All but the two in Tervia do|||Yes, including the two in Tervia|||condition>>.
- context:
    - |
      Quillon Software, Q3 earnings call (edited transcript)

      MARA ESTEVEZ, CFO: Thanks, Devin. Recurring revenue ended the quarter at $184 million, up 22% year over year. We had our first quarter of positive free cash flow, $3 million, though I'd caution that it benefited from one large customer paying early, and we expect to be slightly negative again in Q4. Enterprise retention was steady. Where we saw softness was small business, where churn went from 11 to 14 percent.

      ANALYST: Is that the price increase?

      DEVIN CHO, CEO: Some of it, sure. But honestly the bigger piece is customers just going out of business. We're not seeing them go to competitors. And no, we don't plan to roll the pricing back.
    - |
      ANALYST: Could you update us on Germany, and on headcount?

      CHO: So the Frankfurt data center slipped from October to February. That's a certification issue, nothing technical. There's about $5 million of signed contracts that can't start until it's live. On headcount, we're at 910 and we'll keep that about flat. No layoffs are planned.

      ESTEVEZ: And just to tie that to guidance, because of Frankfurt we're trimming full-year revenue to $171 million from $173 million. The margin outlook is unchanged. We'll give a first view of next year on the Q4 call, not today.
  answers:
    - query: key takeaways from the call?
      answer: |
        **The good**
        - Recurring revenue reached $184 million, 22% higher than a year ago.
        - Free cash flow turned positive for the first time, at <<$3 million|||$5 million|||number>>, helped by an early payment from a big customer.
        - Enterprise retention held steady<<|||, at 118%|||invented>>.

        **The less good**
        - Small-business churn climbed from 11% to 14%.
        - The Frankfurt data center has been pushed to February by a <<certification|||technical|||entity>> issue.
        - <<That delay led to a cut in full-year revenue guidance|||That delay was caused by a cut in full-year revenue guidance|||relation>>, now $171 million.

        Headcount should stay around 910, with no layoffs planned.
    - query: Why are small customers leaving?
      answer: |
        According to <<CEO Devin Cho|||CFO Mara Estevez|||entity>>, the price rise plays a part, but the larger factor is that those customers are going out of business. Cho said they aren't being seen to switch to rivals, and there's no plan to reverse the increase<<|||, though a cheaper starter tier is on the way|||invented>>.
    - query: so they're cash flow positive from now on
      answer: |
        Not yet. Q3 got a boost from one large customer paying early, and the CFO expects Q4 to be <<slightly|||heavily|||overstated>> negative.
- context:
    - |
      Trustees' annual report: Lantern Street Food Project

      We gave out 21,600 parcels this year, compared with 18,000 last year, and for the first time more than half went to households in which someone works. Donated food did not keep pace, falling by a tenth, so that we had to spend £74,000 on buying stock. Income was £296,000 and expenditure £331,000. The deficit was met from reserves, which now cover about two months of running costs; our policy is to hold four.

      The brightest spot has been the benefits adviser, whose post is funded by the Averill Trust until next September. Of the 380 people she saw, 60% have not needed a parcel since. We have five paid staff and 140 volunteers, and are particularly short of drivers. With regret, the trustees closed the Saturday session at Northgate in January when the hall was sold. Our priorities for next year are to rebuild reserves and to find continuing funding for the advice work.
  answers:
    - query: is the charity in financial trouble
      answer: |
        It's under strain. It spent <<£35,000|||£74,000|||number>> more than it received and covered the gap from reserves, which are now down to about two months of costs, half of what its policy calls for.

        Demand rose by 20% while food donations <<fell|||grew|||polarity>> by 10%, so it had to buy in stock. Rebuilding reserves is one of next year's priorities<<|||, and an emergency appeal is planned for the winter|||invented>>.
    - query: Why did Northgate Saturdays stop?
      answer: |
        The session closed in January because <<the hall was sold|||there weren't enough drivers|||relation>>.
    - query: Draft three bullets for a funding bid for the advice service
      answer: |
        Here's a draft you can adapt:

        - **The need is growing.** We distributed 21,600 parcels this year, up from 18,000, and over half went to <<working households|||households with children|||entity>>.
        - **Advice works.** Our benefits adviser saw 380 people<<||| and secured £410,000 in unclaimed support|||invented>>, and <<six in ten|||all|||overstated>> of them haven't needed a parcel since.
        - **The post needs a new funder.** Support from the Averill Trust runs only until next September.

        Want me to make the tone more formal?
- context:
    - |
      Minutes, Heron Court Residents' Association, 12 March

      Present: J. Abara (chair), S. Whitlock (treasurer), P. Nandakumar, L. Frey and 14 residents. Apologies: R. Osei.

      1. Roof. Three quotes have been received: Apex £48,000, Brightwell £41,500 and Coyle £39,000. Mr Whitlock pointed out that Coyle's excludes scaffolding and carries only a five-year guarantee, against twenty from the others. After a lengthy discussion it was RESOLVED (15 for, 3 against) to appoint Brightwell, subject to satisfactory references, which Ms Frey will take up by 26 March. The reserve fund will meet £29,500 and the balance will be shared equally among the 24 flats, payable by 1 July.

      2. Car charging points. Deferred to the next meeting, as Mr Osei has the figures.

      3. Bicycles in the stairwell. The fire officer has written again. Any left after 31 March will be moved to the bin store. Mrs Nandakumar will put up notices.

      4. AOB. A resident raised the matter of the pigeons. Noted.

      Next meeting 14 May, 7.30 pm, Flat 9.
  answers:
    - query: I missed the meeting, what did they decide and will it cost me anything?
      answer: |
        Yes, there's a bill coming for the roof. Here's the rundown:

        **Roof**
        - Brightwell was chosen at £41,500, by 15 votes to 3, <<as long as its references check out|||its references having already been checked|||condition>>.
        - Reserves cover £29,500. The other £12,000 is split between 24 flats, so your share is **<<£500|||£600|||number>>**, due by 1 July<<||| or in three monthly instalments|||invented>>.

        **Other items**
        - Car charging was put off until next time.
        - Bikes still in the stairwell after 31 March will be <<moved to the bin store|||disposed of|||entity>>.
        - Pigeons were mentioned, with no action recorded.

        The next meeting is on 14 May at 7.30 pm in <<Flat 9|||Flat 14|||literal>>.
    - query: why not the cheapest roofer
      answer: |
        The minutes record two drawbacks to Coyle's £39,000 quote: it leaves out scaffolding, and its guarantee is five years where the others offer twenty<<|||. Coyle also couldn't start until the autumn|||invented>>.
    - query: action items?
      answer: |
        - **<<Ms Frey|||Mr Whitlock|||entity>>:** follow up Brightwell's references by <<26|||31|||number>> March.
        - **Mrs Nandakumar:** put up notices about bicycles in the stairwell.
- context:
    - |
      Launch sync - Tues (notes by Kofi, sorry they're rough)

      Trailhead 2 backpack. Factory says the buckle failed the cold test, cracking at -15. Options: (a) ship as is with a warning, (b) switch to the aluminium buckle, +$1.40 a unit and three weeks. Yuki strongly against (a), reminded everyone of the zipper returns. Going with (b). So launch moves from Sept 9 to Sept 30. Retail price stays $129, we eat the cost.

      Colors: moss and slate confirmed. Rust is dropped for now, dye lots too inconsistent, might come back in spring.

      Photo shoot stays on Aug 12 using the old samples, buckle to be retouched. Ana isn't thrilled but OK. Ben wondered about preorders to cover the gap; no decision, he'll bring numbers next week.

      TODO: Yuki to send the revised PO today. Ana to tell the retailers by Friday, Summit Outfitters by phone first since their catalog is already at the printer. Kofi to update ticket LNCH-482.
  answers:
    - query: Turn this into a short update for my VP
      answer: |
        **Trailhead 2 launch moves to September 30**

        The buckle cracked in <<cold|||drop|||entity>> testing, so we're changing to an aluminium one. This adds three weeks and $1.40 per unit, which we'll <<absorb, keeping the price at $129|||pass on, raising the price above $129|||polarity>>.

        - We'll launch in moss and slate. Rust is on hold because of inconsistent dye lots and <<may|||will|||overstated>> return in spring.
        - The August 12 photo shoot is going ahead.
        - Retailers will be told by Friday<<||| and offered a 5% discount for the delay|||invented>>.
        - Preorders are under discussion, with numbers to come next week.
    - query: I'm Ana, what do I need to do
      answer: |
        You need to let the retailers know about the change by Friday. <<Phone|||Email|||entity>> Summit Outfitters first, because their catalog is already being printed.
    - query: are we doing preorders? also which ticket is this
      answer: |
        Preorders are still undecided; <<Ben|||Yuki|||entity>> raised the idea and is bringing figures next week. The ticket is <<LNCH-482|||LNCH-428|||literal>>, which Kofi is updating.
- context:
    - |
      Governing body of Wrenfield Primary School, summer term meeting

      Item 4, Head's report. Mrs Adeyo reported that attendance had improved from 93.1% to 94.6%, which she attributed in part to the free breakfast club, now used by some 70 children daily. Reading results were above the regional average and mathematics slightly below. A governor asked whether the mathematics result reflected the long absence of the Year 6 teacher. The Head thought it was too early to say.

      Item 5, Numbers and budget. Only 41 children have accepted places for September against 60 available, in line with the falling local birth rate. This will reduce income by about £85,000 from next April. Governors agreed not to replace a retiring teaching assistant. Mixed-age classes were discussed, but will not be considered before parents have been consulted in the autumn.
    - |
      Item 6, Mobile phones. Following the survey, in which 78% of responding parents favoured tighter rules, governors approved a policy under which pupils may not bring smartphones on site from September. Year 5 and 6 children who walk home alone may bring a basic phone, to be left at the office during the day. Exceptions will be made for medical needs, such as glucose monitoring. Smart watches are treated as smartphones. Mr Tull abstained, doubting that the rule could be enforced. The policy will be reviewed after two terms.
  answers:
    - query: My son's in Y6 from September and walks home by himself. Can he take his iPhone?
      answer: |
        No, smartphones won't be allowed on site from September<<, other than for medical needs|||, not even for medical needs|||condition>>. Because he's in Year 6 and walks home alone, he can bring a basic phone, which has to stay <<at the office|||in his bag|||entity>> during the day. A smart watch <<isn't|||is|||polarity>> an option, by the way.
    - query: summary of the meeting pls
      answer: |
        Governors covered three main topics.

        **Performance.** Attendance rose to 94.6%, which the Head <<partly|||entirely|||overstated>> credits to the free breakfast club. <<Reading was above the regional average and maths a little below|||Maths was above the regional average and reading a little below|||relation>>.

        **Budget.** Just 41 of 60 September places have been taken, which will cost the school around £85,000 from next April. A retiring teaching assistant won't be replaced<<|||, and swimming lessons will be cut back|||invented>>. Parents will be consulted in the autumn before mixed-age classes are considered.

        **Phones.** A smartphone ban starts in September and will be reviewed after two terms. Mr Tull <<abstained|||voted against|||entity>>, as he doubts it can be enforced.
    - query: Were the maths results down to the teacher being off?
      answer: |
        That isn't known. A governor asked exactly that, and Mrs Adeyo felt it was too soon to tell<<|||, but promised an analysis for the next meeting|||invented>>.
- context:
    - |
      Site safety committee, Dunlow distribution centre, notes of monthly meeting

      The committee reviewed the incident of 6 February, in which a reversing forklift struck racking in aisle 14 and brought down two pallets. Nobody was hurt. The investigation found that the driver was properly trained and within the speed limit, and that the mirror at the end of the aisle had been knocked out of line some days earlier. Two people had noticed this, but neither had reported it, both saying that the form takes too long. Aisle 14 stays closed until the racking has been inspected by the supplier, booked for the 21st.

      Agreed: mirrors to be added to the start-of-shift checklist (Owen, immediately); paper hazard form to be replaced by a QR code, with the option of reporting anonymously (Farida, by end of March). The union representative asked for proximity sensors on all twelve trucks. Management considered £30,000 too much to commit untested and offered a trial on two, which was accepted. No disciplinary action will be taken.
  answers:
    - query: Was the driver at fault?
      answer: |
        The investigation didn't point to the driver, who was properly trained and <<wasn't|||was only slightly|||polarity>> speeding. It found that the mirror at the end of the aisle had been out of alignment for <<days|||months|||number>>, and no one is being disciplined.
    - query: what's changing as a result
      answer: |
        Three things were agreed:

        | Change | Owner | When |
        |---|---|---|
        | Check mirrors at the start of each shift | <<Owen|||Farida|||entity>> | Straight away |
        | Swap the paper hazard form for a QR code, with <<optional|||compulsory|||overstated>> anonymity | Farida | End of March |
        | Trial proximity sensors on <<two|||all twelve|||number>> trucks | Not stated | Not stated |

        In the meantime, aisle 14 remains shut until the supplier has inspected the racking, which is booked for the 21st<<|||. Its stock has been moved to aisle 9|||invented>>.
    - query: why did nobody report the mirror
      answer: |
        The two people who spotted it both said the reporting form takes too long<<||| and that they feared being blamed|||invented>>.
- context:
    - |
      From: Helena Brandt
      To: Marcus Oyelle
      Date: Mon 7 Oct, 09:14
      Subject: Offsite venue

      Marcus, I've heard back from both. Larch Hall can do 14-15 November at £6,200 all in, but they only have 26 bedrooms and we're 30, so some would share. The Mill at Denby has rooms for everyone at £7,400, though only on 21-22 November. Budget is £7,000. I lean towards Larch. Thoughts?

      From: Marcus Oyelle
      Date: Mon 7 Oct, 11:50

      Please no sharing, we had complaints last time. Also Larch has no lift, which rules it out for Dev. Could you try haggling with the Mill? I can find a bit extra from the training budget if need be.
    - |
      From: Helena Brandt
      Date: Wed 9 Oct, 16:02

      They'll come down to £7,100 if we drop the wine tasting. Dinner's still included, drinks aren't. They're holding it until noon on Friday and want a 25% deposit. One snag is that Sofia is at the trade fair on the 21st, so she'd only join for day two.

      From: Marcus Oyelle
      Date: Wed 9 Oct, 16:30

      Good work, book it. I'll cover the extra £100. Use cost code TR-2210 for that bit. Move Sofia's roadmap session to the second morning. Don't announce anything until the contract's signed. I'll sort out the coach.
  answers:
    - query: Summarize this thread
      answer: |
        Helena and Marcus settled on **the Mill at Denby, 21-22 November**, for the offsite.

        - Larch Hall was cheaper, but it has too few bedrooms and no <<lift|||parking|||entity>>.
        - Helena got the Mill down from £7,400 to £7,100 by giving up the <<wine tasting|||dinner|||entity>>. Marcus will cover the £100 over budget.
        - Sofia can only come on day two, so her roadmap session moves to that morning.

        **Next steps**
        - Helena books the venue, which is on hold until Friday noon and needs a 25% deposit<<|||, refundable up to 1 November|||invented>>.
        - <<Marcus|||Dev|||entity>> arranges the coach.
        - No announcement until the <<contract is signed|||deposit is paid|||condition>>.
    - query: how much is the deposit in pounds
      answer: |
        It's **<<£1,775|||£1,850|||number>>**, which is 25% of the agreed £7,100.
    - query: What code do I use for the overspend, and are drinks covered?
      answer: |
        Put the extra £100 against <<TR-2210|||TR-2120|||literal>>. <<Dinner is included in the price, but drinks aren't|||Drinks are included in the price, but dinner isn't|||relation>>.
- context:
    - |
      From: Tamsin Roe (Calder Glassworks)
      Subject: RE: RE: PO 77413 - amber bottles

      Dear Mr Iqbal,

      I am sorry to be writing with bad news. One of our two furnaces had to be shut down on Sunday for an unplanned repair to its lining, and we will not be able to deliver all 60,000 bottles on 3 June as confirmed. We have 24,000 in stock which can go out on the original date. The remainder would follow on 24 June. Alternatively we could supply the full quantity on time in green, which has the same dimensions but gives somewhat less protection from light. Either way we will bear the cost of carriage.

      Kind regards, Tamsin

      This message and any attachments are confidential.
    - |
      From: Rafi Iqbal (Hopwell Brewing)

      Tamsin, green is no good to us, the pale ale goes off in it. We'll take the split delivery. But 24,000 only keeps the line going until the 17th, so I need at least 10,000 more by then or I'm sending people home. I'd also expect the 5% late delivery credit under clause 9.

      From: Tamsin Roe

      Rafi, understood. I can divert 12,000 from our sister plant to reach you on 14 June, leaving 24,000 for the 24th. The credit needs our finance director's approval and she is away until Thursday. I will recommend it, on the delayed bottles only.
  answers:
    - query: what's the final delivery schedule
      answer: |
        The 60,000 amber bottles are now due in three lots:

        | Date | Bottles |
        |---|---|
        | 3 June | 24,000 |
        | <<14|||17|||number>> June | 12,000, from Calder's sister plant<<||| in Poland|||invented>> |
        | 24 June | 24,000 |

        The middle delivery <<covers|||falls short of|||polarity>> the 10,000 extra that Rafi said he needs to keep the line running.
    - query: Are we getting the 5% credit?
      answer: |
        It isn't confirmed. Tamsin says she'll recommend it <<for the late bottles only|||for the whole order|||condition>>, but it has to be signed off by Calder's <<finance director|||managing director|||entity>>, who's away until Thursday.
    - query: Brief my boss in 3-4 sentences
      answer: |
        Calder Glassworks can't deliver all of PO <<77413|||77431|||literal>> on 3 June because one of its furnaces is down for an unplanned repair<<||| following a fire|||invented>>. We turned down their offer of green bottles, since our pale ale spoils in them, and accepted a split delivery that finishes on 24 June. <<Calder is|||We are|||relation>> paying for carriage. We've also asked for the 5% late credit under clause 9, which <<is awaiting approval|||has been approved|||overstated>>.
- context:
    - |
      From: Nell
      To: Jonah, Bea
      Subject: Mum's 80th

      Right, you two. I've provisionally got the back room at the Pheasant for Sunday 8 June, 12.30, which is the day after her actual birthday. It holds 35 and I've counted 28. Set lunch is £32 a head, children half price. She knows about the lunch, because you know how she hates surprises, but she does NOT know that Uncle Piet is flying over, so keep that quiet.

      From: Jonah

      Fine by me. I can fetch Piet from the airport on Saturday but can't put him up, we've got the builders in. Happy to split the bill three ways. Please don't make me do a speech.

      From: Bea

      He can have our spare room. I'll do the speech if Jonah does the photo book, which means everyone sending him pictures by 10 May. I was going to make the lemon cake, but the pub charges £25 if you bring your own. Worth it? Also remember that Carys is allergic to nuts.

      From: Nell

      Worth it, make the cake. Jonah says yes to the book. I'll confirm the room and send invitations this week.
  answers:
    - query: who's doing what
      answer: |
        Here's how the jobs have been shared out:

        **Nell**
        - Confirming the room at the Pheasant
        - Sending the invitations<<||| and ordering flowers|||invented>>

        **Jonah**
        - Collecting Uncle Piet from the airport on <<Saturday|||Sunday|||number>>
        - Making the photo book (pictures to him by 10 May)

        **Bea**
        - Having Piet to stay
        - Giving the speech
        - Baking the <<lemon|||chocolate|||entity>> cake
    - query: Is it a surprise party?
      answer: |
        Only partly. Mum knows about <<the lunch, but not that Uncle Piet is coming|||Uncle Piet coming, but not about the lunch|||relation>>, so keep that bit to yourself.
    - query: Remind me of the when, where and cost, and any dietary stuff
      answer: |
        It's at 12.30 on Sunday 8 June, the day <<after|||before|||relation>> her birthday, in the back room of the Pheasant. Lunch is £32 each, or £16 for children<<||| under 12|||condition>>, and the pub charges £25 for bringing your own cake.

        The only dietary need mentioned is that <<Carys|||Bea|||entity>> has a nut allergy.
- context:
    - |
      From: Facilities
      To: All staff, Canal Street
      Subject: Office move - what you need to do

      Dear all,

      As trailed at the town hall, we leave Canal Street on Friday 28 February and open at 5 Foundry Square on Tuesday 4 March. Please work from home on the Monday. Everyone will get one crate, to be packed and labelled by 3 pm on the Friday. Take your laptop home with you; IT will move monitors. Plants and personal valuables are not insured in transit, so the movers won't take them.

      The new office has no assigned desks, other than for colleagues with an agreed workplace adjustment. Desks can be booked up to two weeks ahead at desks.norrow.example. Existing passes will not work, and new ones can be collected from reception on your first day with photo ID.
    - |
      From: Facilities
      Subject: CORRECTION: Office move

      Apologies, two changes to yesterday's message. The lifts are being serviced on the Friday afternoon, so crates must be ready by 11 am, not 3 pm. And several of you have asked about parking. There are only 18 spaces at Foundry Square, compared with 60 now. Disabled permit holders are guaranteed one, and the rest will be allocated by a quarterly ballot, with priority for car sharers. There is a secure store for 80 bikes, with showers. Anyone whose commute becomes more expensive can claim the difference for the first six months.
  answers:
    - query: when does my crate need to be packed
      answer: |
        By **<<11 am|||3 pm|||number>> on Friday 28 February**. The deadline was changed because the <<lifts are being serviced|||movers are unavailable|||entity>> that afternoon.
    - query: Give me a checklist for the move
      answer: |
        **By Friday 28 February**
        - [ ] Pack and label your one crate by 11 am
        - [ ] Take your laptop home (<<IT will handle monitors|||along with your monitor|||relation>>)
        - [ ] Take any plants and valuables yourself, as the movers won't
        - [ ] Book a desk at <<desks.norrow.example|||booking.norrow.example|||literal>>, up to two weeks in advance

        **Monday 3 March**
        - [ ] Work from home<<||| and join the 10 am virtual tour|||invented>>

        **Tuesday 4 March**
        - [ ] Go to 5 Foundry Square
        - [ ] Bring <<photo ID|||your old pass|||entity>> to pick up your new pass at reception

        Hope the move goes smoothly!
    - query: I drive in with a colleague. Will we get a parking space?
      answer: |
        Possibly, but you can't count on it. There are just 18 spaces, and after disabled permit holders have theirs, the rest go into a ballot every quarter. As car sharers, you'd <<have priority|||be guaranteed a space|||overstated>><<|||, and you can enter through the HR portal|||invented>>.

        If the move makes your commute more expensive, you can claim back the difference <<for the first six months|||for as long as you work there|||condition>>.
