# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      The frog that freezes

      Every October the Ketter marsh frog does something that ought to be fatal. It tucks itself under a few centimetres of leaves and lets the frost in. Within a day its heart has stopped, and up to 60 per cent of the water in its body has turned to ice. The secret lies in where the ice is allowed to form. The first crystals on the skin prompt the liver to flood the body with glucose, which keeps the insides of the cells liquid while the spaces between them freeze solid.

      "It isn't resisting the cold so much as managing it," says Imke Daalder, a physiologist at the University of Norhaven, whose team tracked 45 frogs through two winters. All but three survived. In spring the animals thaw from the inside out, the heart restarting first, and they are hopping within 14 hours. There are limits: below about minus 9 °C the frogs die, and so they depend on snow for insulation. Daalder worries that warmer winters with less snow could, paradoxically, freeze more of them to death. Transplant surgeons are interested, although no human organ has yet been preserved this way.
  answers:
    - query: eli5 how does the frog survive
      answer: |
        It makes its own sugary antifreeze! When ice first touches its skin, its <<liver|||heart|||entity>> sends lots of sugar all round its body. The sugar keeps the <<insides of its cells runny while the gaps between them freeze|||gaps between its cells runny while the insides freeze|||relation>>. In spring it thaws out, its heart starts beating again, and off it hops<<||| to the very pond where it was born|||invented>>.
    - query: Wouldn't global warming be good for them?
      answer: |
        You'd think so, but Imke Daalder, a <<physiologist|||transplant surgeon|||entity>> at the University of Norhaven, fears the opposite. The frogs can't survive below roughly minus 9 °C and rely on a blanket of snow to insulate them. Milder winters with less snow <<might|||will certainly|||overstated>> therefore leave more of them frozen to death<<|||, and numbers have already fallen by a fifth|||invented>>.
    - query: how many survived in the study
      answer: |
        Of the 45 frogs followed over two winters, <<42|||three|||number>> survived.
- context:
    - |
      Do naps make you smarter? Not so fast

      You may have seen headlines this week claiming that an afternoon nap "cuts dementia risk by a fifth". The study behind them, from the Lindqvist Institute, followed 18,400 adults aged over 55 for nine years. Those who reported napping for under 30 minutes on most days were 19% less likely to be diagnosed with dementia than people who never napped. Those who napped for over an hour, however, were 31% more likely to be.

      The trouble is that this was an observational study. Short nappers were also wealthier and more active, and although the authors adjusted for income, they had no data on night-time sleep. Long naps may well be an early symptom of the disease rather than a cause. Napping was recorded only once, by questionnaire, at the outset.
    - |
      It also helps to look at absolute numbers. Among non-nappers about 52 in every 1,000 developed dementia; among short nappers, 42. "I wouldn't change my habits on the strength of this," said Tomas Oyelaran, a statistician who was not involved in the work. The lead author, Hanne Brekke, agrees that a trial is needed and has applied for funding for one with 600 volunteers. The present study was paid for by the national research council, and the authors declared no commercial interests. It appears in the Journal of Ageing and Rest.
  answers:
    - query: Summarize this article
      answer: |
        **In short:** a study found a link between brief naps and lower dementia risk, but it doesn't show that napping is the cause.

        **Findings**
        - Researchers at the Lindqvist Institute tracked 18,400 over-55s for nine years.
        - Regular naps of less than half an hour went with a <<19%|||31%|||number>> lower chance of diagnosis (42 per 1,000, against 52 for non-nappers).
        - Naps of more than an hour went with a higher risk.

        **Caveats**
        - Short nappers were also richer and more active<<|||, and less likely to smoke|||invented>>.
        - There was no information on <<night-time sleep|||income|||entity>>.
        - Nap habits were self-reported just once.
        - Long naps could be an early <<sign of dementia rather than a cause|||cause of dementia rather than a sign|||relation>>.

        Lead author Hanne Brekke <<is seeking|||has secured|||overstated>> funding for a 600-person trial.
    - query: My dad naps 90 minutes a day. Is that giving him dementia?
      answer: |
        I can see why the coverage would worry you, but this study can't show that. People who napped for over an hour were 31% more likely to be diagnosed, yet the research was observational, and the article notes that long naps <<may be|||are known to be|||overstated>> an early symptom and not a cause.

        Tomas Oyelaran, a statistician <<who had no part in|||who co-wrote|||polarity>> the study, said he wouldn't alter his own habits because of it. If you have concerns about your dad's sleep or memory, his doctor is the best person to ask.
    - query: was it funded by a mattress company or something
      answer: |
        No, the money came from <<the national research council|||the Lindqvist Institute|||entity>>, and the authors declared no commercial interests.
- context:
    - |
      A world where it may rain rock

      Astronomers have taken the temperature of Tessaly-4b, a planet 1.6 times the width of Earth that lies 210 light years away. It circles its star once every 19 hours, so closely that the same face is always turned to the light. Nobody has seen the planet directly. Instead, the Marisol space telescope measured the tiny drop in infrared glow each time it slipped behind the star.

      The day side came out at about 2,100 °C, which is enough to melt basalt, but some 400 degrees cooler than bare rock should be. The night side, at 900 °C, was warmer than predicted. The simplest explanation is that an atmosphere is carrying heat from one to the other. That would be a surprise, since the star should have stripped away any gas long ago. The team suggests that the atmosphere is continually replenished by vapour from a magma ocean, which might condense and fall as pebbles near the edge of night. A rival group thinks that reflective clouds could account for the cool day side, though not for the warm night. Further observations are scheduled for March.
  answers:
    - query: So have they proved it rains rocks there?
      answer: |
        No, that's still speculation. What they measured is a <<day side that's cooler than expected and a night side that's warmer|||night side that's cooler than expected and a day side that's warmer|||relation>>, which hints at an atmosphere moving heat around.

        The team's idea is that this atmosphere is fed by vapour from an ocean of magma, and that the vapour <<could|||has been seen to|||overstated>> condense into falling pebbles. Another group points to reflective clouds, although those <<wouldn't|||would also|||polarity>> explain the warm night side. More observations are planned for March.
    - query: quick facts on Tessaly-4b
      answer: |
        - **Distance:** 210 light years<<|||, in the constellation Lyra|||invented>>
        - **Size:** 1.6 times Earth's <<width|||mass|||entity>>
        - **Orbit:** 19 <<hours|||days|||number>>, with one side permanently facing its star
        - **Day side:** around 2,100 °C
        - **Night side:** 900 °C
        - **Measured by:** the Marisol space telescope
    - query: where can I see the photo of it
      answer: |
        There isn't one, as the planet has never been seen directly. Its temperature was worked out from the slight dip in <<infrared|||ultraviolet|||entity>> light whenever it passed <<behind|||in front of|||relation>> its star.
- context:
    - |
      Why old harbour walls get stronger

      Modern concrete in seawater can begin to crumble within fifty years, largely because salt reaches the steel bars inside, which rust, swell and crack it from within. The breakwater at Cassarine has no steel, and has stood for eighteen centuries. Its builders mixed lime with volcanic ash from Mount Ebro and packed it into wooden forms sunk in the sea.

      When geologist Noor Haddane examined cores from the wall, she found the pores filled with plate-like crystals that had not been there at the start. Seawater trickling through had slowly dissolved the ash and grown new minerals in its place, knitting small cracks shut. The white lumps of lime, long put down to sloppy mixing, seem to act as a reserve of raw material.
    - |
      So why not build everything this way? For one thing, the old mix has only about a third of the compressive strength of the modern kind, and it takes six months to harden rather than four weeks. It would be no use for a bridge or a tower block. Suitable ash is also scarce. But because the lime is fired at 900 °C, against 1,450 °C for cement, making it releases roughly 40% less carbon dioxide, and for sea defences that could be a fair trade. A 30-metre trial wall was poured at Dunmarrow last year, using ash from a power station. Results are not expected for five years.
  answers:
    - query: Why does seawater wreck modern concrete but help the ancient stuff?
      answer: |
        It comes down to what's inside each.

        Modern concrete contains steel bars. Once salt gets to them they rust and <<expand|||shrink|||polarity>>, splitting the concrete from the inside, sometimes within fifty years.

        The Cassarine breakwater has no steel and is made of lime and volcanic ash<<|||, bound with ox blood|||invented>>. As seawater seeps through, it gradually dissolves the <<ash|||wooden forms|||entity>> and grows new crystals that close up small cracks.
    - query: pros and cons of using the old recipe today
      answer: |
        **Pros**
        - Seals its own small cracks in seawater
        - Produces about 40% less CO₂, as the lime is fired at <<900|||1,450|||number>> °C
        - Very long-lived: the Cassarine wall is 1,800 years old<<||| and has survived three major earthquakes|||invented>>

        **Cons**
        - Only around a third as strong in compression
        - Needs six months to harden, compared with four weeks
        - The right kind of ash is <<hard to come by|||toxic to handle|||entity>>

        On balance it could suit <<sea defences, but not bridges|||bridges, but not sea defences|||relation>> or high-rises.
    - query: did the Dunmarrow trial work?
      answer: |
        It's too early to say. The 30-metre wall was only poured last year, and results aren't due for five years<<|||, though early inspections have been encouraging|||invented>>.
- context:
    - |
      Velmora

      From the Open Gazetteer. For the river, see Velm.

      Velmora (pop. 84,300 in 2021) is a port city in northern Estravia and the seat of Halse Province. It is the country's fourth-largest city. Founded by salt traders in 1184, it received a charter from King Odrin II in 1302 and grew rich on herring until the shoals moved away in the sixteenth century.[2] A fire in 1731, which started in a ropeworks, destroyed two thirds of the town; the rebuilding in yellow brick, directed by the military engineer Casimir Roake, gave it its grid plan and the nickname "the Butter City". The Church of St Anna is the only medieval building to survive.

      Velmora served as the provisional national capital from 1919 to 1921.[citation needed]
    - |
      Economy and transport

      Shipbuilding dominated employment until the Nordhal yard closed in 1987, after which the population fell by nearly a fifth in ten years. The site now houses a factory for wind turbine blades, the largest private employer with 2,100 staff; the provincial hospital employs more. Tourism has grown since the old town was pedestrianised. Trains reach the capital, Orsk Tal, in 2 hours 40 minutes. The tram network was dismantled in 1964, and a proposal to rebuild it was rejected by referendum in 2018. The nearest airport is at Brede, 45 km to the south.
  answers:
    - query: why butter city
      answer: |
        The name comes from the <<yellow brick|||yellow limestone|||entity>> used to rebuild Velmora after a fire in <<1731|||1302|||number>> wiped out two thirds of it.
    - query: Short history of Velmora for my homework please
      answer: |
        Sure! Here's a timeline you can put into your own words:

        - **1184:** <<Salt|||Herring|||entity>> traders found the town.
        - **1302:** King Odrin II grants it a charter<<||| in return for ships for his navy|||invented>>.
        - **1500s:** The herring that made it wealthy move elsewhere.
        - **1731:** A fire that begins in a ropeworks destroys most of the town. Casimir Roake, a military engineer, oversees its rebuilding on a grid.
        - **1919–21:** It's said to have been the temporary national capital, though the article gives no source for this.
        - **1987:** The Nordhal shipyard shuts, <<and the population then drops|||because the population has dropped|||relation>> by almost 20% in a decade.
        - **2018:** Voters <<turn down|||approve|||polarity>> a plan to bring back the trams.

        Good luck with it!
    - query: Is the turbine factory the biggest employer?
      answer: |
        It's the biggest private one, with 2,100 workers, but the <<provincial hospital|||port authority|||entity>> has more staff. The factory makes wind turbine blades<<||| for export|||invented>> on the site of the old Nordhal shipyard.
- context:
    - |
      Odile Marchetti-Vance (3 May 1871 - 9 January 1958) was a Lorrentine engineer, known for the two-voice fog signal. The daughter of a lighthouse keeper, she was refused admission to the Royal Polytechnic on account of her sex and learned mathematics by correspondence. In 1896 she joined the Lights Board as a copyist.

      After the steamer Calloway ran aground in 1903 with the loss of 112 lives, she proposed pairing a horn with an underwater bell. As sound travels faster in water than in air, a ship could judge its distance from the gap between the two. The patent of 1906 was issued in the name of her supervisor, Edmund Thrale, who always acknowledged in private that the idea was hers. By 1925 the system was in use at 140 stations. It was made obsolete by radio beacons in the following decade.

      The Board formally credited her in 1949. She declined the Order of Merit, remarking that it was "forty years late and the wrong colour". She never married. Her notebooks are held by the Maritime Museum at Pell.
  answers:
    - query: Who was Odile Marchetti-Vance?
      answer: |
        She was a Lorrentine engineer (1871–1958) best known for inventing a fog signal. A lighthouse keeper's daughter, she was barred from the Royal Polytechnic because she was a woman, studied maths <<by correspondence|||with her father|||entity>> and started at the Lights Board as a copyist.

        Her idea followed the 1903 grounding of the Calloway, in which <<112|||140|||number>> people died<<|||, her brother among them|||invented>>. The patent went to her supervisor, Edmund Thrale, who admitted <<privately|||publicly|||polarity>> that the idea was hers. Official credit came only in 1949.
    - query: how did the signal work
      answer: |
        It combined a horn with an underwater bell. Sound moves faster through <<water than air|||air than water|||relation>>, so the delay between the two told a ship how far away it was<<|||, to within fifty metres|||invented>>.
    - query: When did she accept the Order of Merit?
      answer: |
        She never did. She turned it down, saying it was "<<forty|||fifty|||number>> years late and the wrong colour".
- context:
    - |
      The Pear War (Sarnish: Birnkrig) was a bloodless dispute in 1838-39 between the Duchy of Sarn and the Free City of Ottery over Gull Eyot, an island of eleven hectares in the River Lenn. The treaty of 1790 had fixed the border at the river's "main channel", but a flood in 1837 shifted that channel from the east of the island to the west. When Sarnish collectors arrived to tax the pear harvest, Ottery's militia locked them in a cider house for nine days.

      Sarn mobilised 2,000 men and Ottery about 800. The two forces faced each other through the winter without firing, and the only recorded casualty was a mule. Queen Amalie of Thessen, asked to arbitrate, awarded the island to Ottery, while granting Sarn forty baskets of pears annually in perpetuity. The payment lapsed in 1914 and was revived as a festival in 1976. The ruling is still cited for the principle that a border follows a river's gradual movements but not its sudden ones.
  answers:
    - query: Who won the Pear War and how many died?
      answer: |
        <<Ottery got the island, while Sarn|||Sarn got the island, while Ottery|||relation>> was granted forty baskets of pears a year. No people were killed; the sole recorded casualty was a <<mule|||tax collector|||entity>>.
    - query: Explain the causes and why lawyers still care
      answer: |
        ## Causes
        A 1790 treaty put the border between Sarn and Ottery along the main channel of the River Lenn. In 1837 <<a flood|||a new dam|||entity>> moved that channel to the other side of Gull Eyot. Sarn then sent officials to tax the island's pears, and Ottery's militia shut them in a cider house for <<nine|||eleven|||number>> days<<||| and demanded a ransom|||invented>>.

        ## Why it still matters
        The dispute was settled by Queen Amalie of Thessen. Her decision is still quoted for the rule that a boundary moves with a river when the change is <<gradual, but stays put when it's abrupt|||abrupt, but stays put when it's gradual|||relation>>.
    - query: have the pears been paid every year since?
      answer: |
        No. The payments stopped in 1914<<||| after blight killed the orchards|||invented>>, and were brought back in the form of a festival in 1976.
- context:
    - |
      Hallic language

      Hallic is spoken on the three Outer Hallow islands. The 2020 census recorded 3,900 fluent speakers, down from 11,000 in 1950, and a further 6,200 people with some knowledge of it. It has no demonstrated relatives, although about a third of its vocabulary, particularly in trade and religion, is borrowed from Norrish. The verb comes first in the sentence. There is no grammatical gender, and there are no words for left and right: speakers use "seaward" and "landward" even indoors. Counting is in twenties.

      The earliest text is a list of tithes from 1612. The present spelling, with 22 letters, was devised by the schoolteacher Brida Oune in 1928.
    - |
      Decline and revival

      Hallic was banned in schools from 1890 until 1967, but scholars generally attribute its decline more to emigration after the collapse of the kelp industry. It gained co-official status on the islands, though not nationally, in 1998. The first immersion nursery opened on Great Hallow in 2004, and there are now four, together with one primary school; secondary teaching remains in Norrish. Radio Hallow broadcasts in the language for three hours daily. Under-15s were the only age group in which the number of speakers rose at the last census.
  answers:
    - query: Is Hallic related to Norrish?
      answer: |
        Not as far as anyone has shown, since Hallic has no proven relatives. It has borrowed around <<a third|||two thirds|||number>> of its words from Norrish, though, especially for trade and <<religion|||fishing|||entity>>.
    - query: is it dying out?
      answer: |
        It has shrunk a lot, but there are hopeful signs.

        **The decline:** fluent speakers fell from 11,000 in 1950 to <<3,900|||6,200|||number>> in 2020. Scholars tend to blame <<emigration after the kelp industry failed more than the ban in schools|||the ban in schools more than emigration after the kelp industry failed|||relation>>.

        **The revival:**
        - Co-official status <<on the islands|||nationwide|||condition>> since 1998
        - Four immersion nurseries and a primary school<<|||, with a secondary due to open soon|||invented>>
        - Three hours of radio a day

        At the last census, speaker numbers grew among under-15s, although in no other age group.
    - query: tell me something fun about the grammar
      answer: |
        Hallic has no words for left and right, so people say "seaward" and "landward" instead, <<even|||except|||condition>> when they're indoors! It also counts in twenties and puts the verb at the <<start|||end|||polarity>> of the sentence.
- context:
    - |
      Corran Bridge to stay shut until spring

      By Della Okonjo, transport correspondent | Updated 17:42

      The Corran Bridge will remain closed to motor traffic until at least April after inspectors found corrosion in 14 of its 96 hanger cables, Westmere County Council said on Tuesday. The crossing, which carries 22,000 vehicles a day, was shut on 3 November when a lorry driver reported a loud bang. Pedestrians and cyclists may still use it, except when winds exceed 40 mph.

      Repairs are put at £8.5m. The council has £3m in reserve and has asked the government for the remainder; a ministry spokesman said the request was "being considered". Chief engineer Paul Anand said there had been no risk of collapse. Opposition leader Moira Keel claimed that a 2021 report had recommended replacing the cables, which the council denies.

      ADVERTISEMENT

      Drivers face a 19-mile diversion through Aldwick. A free passenger ferry will start on Monday, running every 20 minutes between 6am and 10pm, and the 41 bus will terminate at the north quay. Traders in Bridge Street say takings have fallen by up to half.
  answers:
    - query: tl;dr
      answer: |
        The Corran Bridge is closed to motor vehicles until April at the <<earliest|||latest|||polarity>> because 14 of its cables are corroded. Fixing it will cost an estimated £8.5m, and the government <<has been asked|||has agreed|||overstated>> to cover the £5.5m the council lacks.
    - query: I commute across it. What are my options?
      answer: |
        Sorry, that's a real nuisance. You have a few choices:

        1. **Walk or cycle.** The bridge is still open for that<<, unless the wind is above 40 mph||| in all weathers|||condition>>.
        2. **Take the ferry.** From Monday, a free passenger boat will run every 20 minutes from 6am to 10pm<<|||, with space for 12 bikes|||invented>>.
        3. **Use the bus.** The <<41|||14|||literal>> will end its route at the north quay.
        4. **Drive round.** The diversion via <<Aldwick|||Westmere|||entity>> is 19 miles.
    - query: Did the council know about this beforehand?
      answer: |
        That's disputed. <<Opposition leader Moira Keel|||Chief engineer Paul Anand|||entity>> says a report in 2021 advised replacing the cables, but the council denies it<<||| and has promised to publish the document|||invented>>. The article doesn't establish who is right.
- context:
    - |
      Tolvane stun holders to reach first final

      Third-division Tolvane Athletic came from two goals down to beat cup holders Real Marenca 3-2 after extra time on Saturday, in front of 31,000 at the Estadio Norte. Marenca were cruising at the break thanks to a pair of headers from Luka Ferrant, but the match turned on the hour when their captain, Ibe Sandoval, was sent off for a second booking. Teo Brask pulled one back from the resulting free kick, and the substitute Milo Adeyemi, a 19-year-old who works part time as a postman, levelled in the 88th minute. Brask won it from the penalty spot with four minutes of extra time left.

      "I've no voice and no words," said manager Greta Holm, who took over in January with the club bottom of the table. Tolvane will meet either Port Sable or Dynamo Kesh, who play on Sunday, in the final on 24 May. They will be without goalkeeper Jan Roos, who broke a finger. The run has earned the club about 1.2m crowns, more than its annual wage bill.
  answers:
    - query: who scored
      answer: |
        Teo Brask got two for Tolvane (a free kick and an extra-time <<penalty|||header|||entity>>), and Milo Adeyemi scored the equaliser. <<Luka Ferrant|||Ibe Sandoval|||entity>> scored both of Marenca's goals.
    - query: Missed the game, what happened?
      answer: |
        You missed a classic! Third-tier Tolvane were 2-0 down at half-time to the holders, Real Marenca, and won 3-2 in extra time.

        The turning point came after an hour, when Marenca's captain was dismissed for <<a second yellow card|||a straight red card|||entity>>. Brask scored from the free kick that followed, and Adeyemi, a teenage substitute and part-time postman, made it 2-2 in the 88th minute<<||| with his first touch|||invented>>. Brask then converted the winning penalty.

        The one sour note is that keeper Jan Roos broke a finger and <<will miss|||should still make|||polarity>> the final.
    - query: who do they play in the final and when
      answer: |
        The final is on <<24 May|||24 June|||number>><<||| at the Estadio Norte|||invented>>, against the winner of Sunday's match between Port Sable and Dynamo Kesh.
- context:
    - |
      Boil notice for 40,000 homes after treatment works floods

      Residents of Eastholm, Carby and the lower part of Winster have been told to boil their tap water after Storm Petra flooded the Carby treatment works on Wednesday night. Upper Winster, which is fed from a different reservoir, is not affected. Dale Water said the notice was a precaution and that no contamination had so far been detected. It will be lifted only after three consecutive days of clear samples, so Monday is the earliest possible date.

      Water for drinking, preparing food and brushing teeth should be brought to a rolling boil for one minute, and the same goes for pets. It is safe for bathing and laundry. Jug filters are not a substitute for boiling.
    - |
      Bottled water is being handed out at Eastholm Leisure Centre and the Carby park-and-ride from 8am to 8pm, limited to 12 litres per household per day. Customers on the priority register will receive deliveries, and others who cannot travel should ring 0808 157 0142. Schools remain open, but pupils should bring their own drinks. Households will be credited £30 automatically, plus £15 for each day the notice continues beyond a week; businesses must submit a claim at dalewater.example/claims. The regulator has asked why a flood wall promised for 2022 was never built.
  answers:
    - query: I'm in Carby. Can I shower, and is my filter jug enough for drinking?
      answer: |
        Washing is fine, as the water is safe for bathing and laundry. Your jug isn't enough, though. For drinking, food preparation and cleaning your teeth, give the water a rolling boil for <<one minute|||three minutes|||number>>, and <<do the same|||there's no need to do that|||polarity>> for any pets.

        You can also pick up bottled water at the Carby park-and-ride between 8am and 8pm, up to 12 litres per <<household|||person|||entity>> each day<<||| on showing proof of address|||invented>>.
    - query: do we get compensation
      answer: |
        Yes. Households get an automatic £30 credit, and another £15 for every day <<past the first week|||from the day the notice began|||condition>>. Businesses need to apply at <<dalewater.example/claims|||dalewater.example/business|||literal>>.
    - query: Write a short summary I can post in our neighbourhood group
      answer: |
        Here's one you can paste:

        > **Boil your tap water, everyone!**
        >
        > Storm Petra flooded the Carby treatment works, so there's a boil notice for Eastholm, Carby and <<lower|||all of|||condition>> Winster. Dale Water says it's a precaution and <<no contamination has|||some contamination has|||polarity>> been found so far.
        >
        > - Boil for one minute before drinking, preparing food or brushing teeth.
        > - Bottled water is at Eastholm Leisure Centre and Carby park-and-ride, 8am to 8pm.
        > - Can't get there? Call <<0808 157 0142|||0808 157 0412|||literal>>.
        > - Schools are open, but send the kids in with drinks<<||| and a packed lunch|||invented>>.
        >
        > The notice <<won't be lifted before|||will definitely be lifted on|||overstated>> Monday.
- context:
    - |
      Stolen altarpiece panel turns up in a kitchen

      A fifteenth-century painting taken from Saint Orrin's Abbey in 1974 has been found hanging above a cooker in the village of Plessy. The panel, The Angel with a Lantern, is attributed to the workshop of Matthis Groen and is one of five that made up the abbey's altarpiece. It was spotted by an auctioneer, Camille Roux, who had been called in to value furniture after the owner's death. The family say it was bought at a flea market in the 1980s, and police do not suspect them of any offence.

      Its identity was confirmed by tree-ring dating, which showed that the oak came from the same trunk as the panels still at the abbey. Though valued at about €2m, it cannot be sold, since church property is protected under national law, and the heirs have agreed to return it without payment. Decades of grease have, if anything, protected the paint, conservators said, but heat has warped the wood. Restoration will take eighteen months. A second panel stolen on the same night is still missing, and the thieves were never identified.
  answers:
    - query: How do they know it's the real one?
      answer: |
        <<Tree-ring dating|||Pigment analysis|||entity>> showed that its oak was cut from the same tree as the panels that remain at the abbey<<|||, and the abbey's seal was found on the back|||invented>>.
    - query: Summarise in a paragraph
      answer: |
        The Angel with a Lantern, a 15th-century panel stolen from Saint Orrin's Abbey in 1974, has been discovered over a cooker in Plessy by an auctioneer who had come to value furniture. It is <<attributed to Matthis Groen's workshop|||proven to be by Matthis Groen himself|||overstated>> and worth around €2m. The late owner's family, who say it came from a flea market, <<are not|||are now|||polarity>> under suspicion and are giving it back. <<Heat has warped the wood, though kitchen grease may have shielded the paint|||Kitchen grease has warped the wood, though heat may have shielded the paint|||relation>>, and restoring it will take a year and a half<<||| at the national museum|||invented>>. Another panel taken the same night has yet to be found.
    - query: so the family are millionaires now?
      answer: |
        Not from this painting. It can't be sold because national law protects church property, and the heirs are handing it back <<for nothing|||for a small finder's fee|||invented>>.
