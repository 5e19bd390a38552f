# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Why Lake Ossery turns over

      In summer the sun warms the surface of Lake Ossery, and the warm water floats on the colder, denser water below. The two layers do not mix. Algae in the upper layer produce oxygen, but none of it reaches the bottom, where bacteria use up oxygen as they break down dead material. By August the deepest water holds too little for fish. Trout, which need cold water, are squeezed into a narrow band at about 12 metres, while perch stay near the surface. In October the surface cools until the layers have the same density, and wind can then stir the whole lake. Wind alone cannot do this in summer, however strong it is. The turnover carries oxygen down and brings phosphorus up. The shallow eastern bay never forms layers.
    - |
      A longer summer

      Records kept at the Ossery field station since 1968 show that the layers now last 19 days longer than they did. Most of the change comes from an earlier start in spring rather than a later turnover in autumn. This matters because the mud releases phosphorus only when the water above it has no oxygen. The extra phosphorus feeds algal blooms, some of which are toxic to dogs. Farm runoff, once the main source of phosphorus, has halved since 1990, yet blooms have not become less frequent. In 2019 the lake trust tried pumping oxygen into the deep basin. Phosphorus fell while the pump was running but rebounded when it was switched off. Limnologist Petra Ashdown thinks that permanent pumping may be needed; the trust's engineer, Colm Devereux, favours sealing the mud with clay.
  answers:
    - query: could a big storm mix the lake in July?
      answer: |
        No, in summer <<even the strongest wind can't|||only a strong wind can|||condition>> mix it on its own. The surface first has to cool until both layers are equally dense, which happens in <<October|||August|||number>>.
    - query: Why are there still blooms if farms have cleaned up?
      answer: |
        Runoff has indeed halved since 1990, but the lake's mud is a source of phosphorus too. It gives off phosphorus when the water above it <<runs out of|||is rich in|||polarity>> oxygen, and the summer layers that cut the bottom off now last 19 days longer, mainly because <<they form earlier in spring|||turnover comes later in autumn|||relation>>.

        That <<phosphorus feeds the blooms|||phosphorus is produced by the blooms|||relation>>, and <<some|||all|||overstated>> of them are toxic to dogs.
    - query: What fixes have been tried or proposed?
      answer: |
        **Tried**

        - **Oxygen pumping (<<2019|||1990|||number>>).** The lake trust pumped oxygen into the <<deep basin|||eastern bay|||entity>>. Phosphorus dropped, but the improvement <<lasted only as long as the pump ran|||lasted after the pump was switched off|||polarity>>.

        **Proposed**

        - **Permanent pumping,** which limnologist Petra Ashdown thinks <<may be|||is definitely|||overstated>> necessary.
        - **Sealing the mud with clay,** the preference of <<the trust's engineer, Colm Devereux|||the field station|||entity>>.

        The article doesn't say what either would cost.
- context:
    - |
      The moth and the ghost bell

      The ghost bell, a white flower of the Serrado highlands, opens only at night and is pollinated by a single insect, the long-tongued ash moth. Bees visit at dawn and steal nectar by biting through the base of the flower, but they carry no pollen. To learn how the moth finds the plant, ecologist Inés Valcourt hid some flowers in mesh bags and sealed others in clear jars. Moths flew to the bagged flowers, which they could smell but not see, and ignored those in jars. The plant cannot fertilise itself, so without moths it sets no seed. The dependence runs one way: the moth also feeds on wild tobacco and survives well where the ghost bell is absent. Its caterpillars eat only willow leaves.
    - |
      Street lights and seed

      Valcourt's student Tomas Reik later compared 24 lit roadside sites with 24 dark ones. Plants under white LED lamps produced 60 per cent fewer seeds than plants in the dark. Under amber lamps the loss was 15 per cent. The lamps did not change how much scent the flowers made or when they opened. Instead, the light drew moths upward, away from the flowers. When Reik pollinated lit plants by hand they set as much seed as any others, which showed that the plants themselves were healthy. Switching lamps off at midnight made no difference, because the moths feed mostly in the two hours after dusk. The highways department has since agreed to fit amber lamps inside the nature reserve, but not elsewhere. The study did not examine bats.
  answers:
    - query: How does the moth find the flower?
      answer: |
        By <<smell rather than sight|||sight rather than smell|||relation>>. In <<Inés Valcourt's|||Tomas Reik's|||entity>> experiment, moths went to flowers hidden in mesh bags and passed over those in clear jars.
    - query: Do the two species need each other equally?
      answer: |
        No, <<the plant needs the moth far more than the moth needs the plant|||the moth needs the plant far more than the plant needs the moth|||relation>>. The ghost bell sets seed only if there are moths, as it's <<unable|||able|||polarity>> to fertilise itself and bees take nectar without moving any pollen.

        The moth can also feed on wild tobacco and does fine in places with no ghost bells.
    - query: summarise the street light study
      answer: |
        Tomas Reik compared 24 lit roadside sites with 24 dark ones.

        ### Findings
        - Seed output fell by <<60% under white LEDs and 15% under amber lamps|||15% under white LEDs and 60% under amber lamps|||relation>>.
        - The flowers' scent and opening times <<stayed the same|||changed|||polarity>>.
        - The light pulled moths up and away from the flowers.
        - Hand-pollinated plants seeded normally, so the plants were healthy.
        - Turning lamps off at midnight <<didn't help|||helped|||polarity>>, given that moths feed <<mostly|||only|||overstated>> in the two hours after dusk.

        ### Outcome
        The highways department agreed to install amber lamps <<within the nature reserve only|||both inside the nature reserve and elsewhere|||condition>>.
- context:
    - |
      Two planets around Halden's Star

      Halden's Star is a red dwarf 41 light years away, too faint to be seen without a telescope. Its inner planet, b, was found in 2021 by the Corvus satellite, which recorded the dip in starlight each time the planet passed in front. The outer planet, c, never crosses the star as seen from Earth. It was detected two years later by the Mount Ilar observatory, from the wobble that its gravity causes in the star. A transit reveals a planet's size, whereas a wobble reveals its minimum mass. Both have now been measured for b, and its density shows that it is rocky. The size of c is unknown. Planet b orbits in 4 days and always keeps one face to the star. Planet c takes 33 days.
    - |
      Could either hold water?

      Infrared measurements put the day side of planet b at 410 degrees Celsius, just what would be expected of bare rock. A thick atmosphere would have carried heat to the night side and left the day side cooler, so the team concludes that b has none, although a very thin one cannot be ruled out. Flares from the star probably stripped the gas away. Planet c lies in the habitable zone, where water could be liquid, but only if the planet has kept an atmosphere. No water has been detected. The star flares less often now than it did when young. A signal at 90 days, at first reported as a third planet, turned out to be caused by starspots. Existing telescopes cannot separate the light of c from that of its star.
  answers:
    - query: have they found water on planet c
      answer: |
        No, <<none has been|||some has been|||polarity>> detected. It's in the habitable zone, but water there couldn't be liquid <<without|||with|||condition>> an atmosphere.
    - query: Compare the two planets
      answer: |
        | | Planet b | Planet c |
        |---|---|---|
        | Position | Inner | Outer |
        | Found | 2021, by the <<Corvus satellite|||Mount Ilar observatory|||entity>> | 2023, by the Mount Ilar observatory |
        | Method | Dip in starlight | The star's wobble |
        | Orbit | 4 days | <<33|||90|||number>> days |
        | Size | Measured | <<Not known|||Measured|||polarity>> |

        The two methods tell you different things: <<transits give size and wobbles give minimum mass|||wobbles give size and transits give minimum mass|||relation>>. With both in hand for b, its density shows it's rocky.
    - query: Why do they think b is airless?
      answer: |
        Its day side is 410°C, which matches bare rock. With a thick atmosphere, heat would move <<from the day side to the night side|||from the night side to the day side|||relation>> and the reading would be lower. A very thin atmosphere <<is still possible|||has been ruled out|||polarity>>.

        The gas was <<probably|||certainly|||overstated>> stripped off by <<flares|||starspots|||entity>> from the star.
- context:
    - |
      Naps and memory: the Wexley experiment

      Psychologists at Wexley University taught 96 students a list of word pairs and a finger-tapping sequence. Half then napped for an hour, while the rest sat quietly without sleeping. That evening the nappers recalled more word pairs than the resters, but were no better at tapping. The benefit was tied to deep sleep: the more of it a student had, the more words they kept. Time spent in dreaming sleep was unrelated to recall. Students who dozed for less than ten minutes gained nothing. Habitual nappers and those who rarely napped benefited equally. There was one drawback, in that students woken from deep sleep were slower to react for about twenty minutes. Participants were assigned to groups by coin toss and were not allowed caffeine on the day.
    - |
      What the result does and does not show

      The lead author, Miriam Oduya, believes that during deep sleep the hippocampus replays new memories and passes them to the cortex for long-term storage. Her study recorded brain waves from the scalp and could not observe this replay directly. A week later the nappers were still ahead, though the gap had narrowed. Oduya stresses that a nap does not make up for a short night; everyone in the study had slept at least seven hours. Statistician Paul Renner, who was not involved in the work, points out that all the volunteers were under 25, and that the findings may not hold for older people, who get less deep sleep. A second laboratory has reproduced the evening result but did not test after a week. A trial in schools is planned.
  answers:
    - query: Did napping help with everything they tested?
      answer: |
        No, it improved <<word-pair recall but not finger tapping|||finger tapping but not word-pair recall|||relation>>.
    - query: I pulled an all-nighter. Will a 5 minute nap help me remember stuff?
      answer: |
        This study gives no reason to think so. Students gained something <<only if they slept at least|||even if they slept less than|||condition>> ten minutes, and the benefit was linked to <<deep|||dreaming|||entity>> sleep.

        The lead author also stresses that a nap <<can't compensate|||makes up|||polarity>> for a short night. Nobody in the study had slept less than seven hours.
    - query: how solid is this research?
      answer: |
        There are points on both sides.

        **Strengths**
        - The 96 students were assigned at random.
        - The nappers kept a lead after a week, although a <<smaller|||larger|||polarity>> one.
        - Another lab reproduced the <<evening result|||one-week result|||entity>>.

        **Limits**
        - Nobody was 25 or older. <<Paul Renner, an outside statistician,|||Miriam Oduya, the lead author,|||entity>> notes that the findings <<may|||will|||overstated>> not apply to older people.
        - The proposed mechanism, in which <<the hippocampus hands memories to the cortex|||the cortex hands memories to the hippocampus|||relation>>, wasn't directly observed.
- context:
    - |
      Reading Mount Teverin

      Mount Teverin has two kinds of eruption. Those from the summit involve sticky, gas-rich magma and are explosive. Those from the southern flank produce runny lava that rarely moves faster than a person walks. The volcano observatory watches three signs. Small earthquakes come first, as rising magma cracks the rock. The ground then swells, and finally the output of sulphur dioxide climbs. No single sign is enough, and the alert level is raised only when at least two appear together. A sudden fall in gas is not necessarily reassuring, since it can mean that the vent is blocked. Of eleven episodes of swelling since 1950, four ended in an eruption. The observatory sets the alert level, but it has no power to order an evacuation; that decision rests with the governor.
    - |
      The danger from mud

      Most deaths at Teverin have been caused by mudflows rather than by lava. A mudflow forms when hot ash melts the summit ice, or when heavy rain falls on loose ash, so one can occur without any eruption. The flows keep to river valleys. The town of Arlesa, though 30 kilometres away, stands on a valley floor and is at greater risk than the ridge village of Pico, only 8 kilometres from the crater. Ground sensors detect the vibration of a flow and trigger sirens, giving Arlesa about 40 minutes. Residents are told to climb on foot and not to drive. Ash itself is not poisonous, but it irritates the lungs and, when wet, is heavy enough to collapse roofs. Over decades it weathers into fertile soil, which is why people farm the slopes.
  answers:
    - query: who orders an evacuation at Teverin?
      answer: |
        Only the <<governor|||observatory|||entity>> can make that call.
    - query: Isn't Pico in more danger since it's closer to the crater?
      answer: |
        Not from mudflows, which have caused <<most|||all|||overstated>> of Teverin's deaths. They follow river valleys, so <<Arlesa on its valley floor is more at risk than Pico on its ridge|||Pico on its valley floor is more at risk than Arlesa on its ridge|||relation>>, despite the distances involved.

        Mudflows <<don't always need|||can't occur without|||polarity>> an eruption, since heavy rain on loose ash can start one. Sirens give Arlesa roughly <<40|||30|||number>> minutes, and residents are told to head uphill on foot.
    - query: How do they predict eruptions?
      answer: |
        The observatory tracks three signs, which appear in this order:

        1. **Small earthquakes,** as <<rising magma cracks the rock|||hot ash melts the summit ice|||relation>>
        2. **Ground swelling**
        3. **Rising sulphur dioxide**

        The alert level doesn't go up <<unless two or more show together|||unless all three show together|||condition>>.

        The signs aren't clear-cut. Just <<four|||eight|||number>> of the eleven swelling episodes since 1950 led to an eruption, and a sudden drop in gas <<can mean a blocked vent|||is reassuring|||polarity>>.
- context:
    - |
      Concrete that mends itself

      Small cracks do not weaken a concrete beam much, but they let in water, and the water rusts the steel inside. Engineers at the Dunmarrow Institute mix in clay pellets containing bacterial spores and a food supply, calcium lactate. The spores remain dormant as long as the concrete is dry. When water enters a crack they wake, consume the lactate and deposit limestone, which seals the gap in about three weeks. The method closes cracks up to 0.8 millimetres wide; ordinary concrete can close cracks of 0.2 millimetres unaided. Healing restores watertightness but not strength. The bacteria, first collected from an alkaline lake, are harmless to people and have not been genetically modified. They are inactive below 5 degrees Celsius, although frost does not kill them. Each spot can heal only once.
    - |
      Field trials and cost

      The mix has been tested at two sites. In a canal wall, nine in ten cracks sealed within a season. In a covered car park hardly any did, because the concrete seldom got wet. The pellets make the concrete about 10 per cent weaker in compression, so it is not approved for the columns of tall buildings. It costs 40 per cent more than the ordinary kind. Project leader Anneke Sool argues that the extra cost pays off only where repairs are difficult, as in tunnels. No special equipment is needed to pour it. Pellets cannot be added to existing structures, for which the team has developed a spray. The spores have survived eight years so far, and the team's estimate of a century has not been verified. Sea water has yet to be tested.
  answers:
    - query: does the healed concrete get its strength back
      answer: |
        No, healing makes it <<watertight again without restoring strength|||strong again without restoring watertightness|||relation>>.
    - query: How does it work, step by step?
      answer: |
        1. Clay pellets holding bacterial spores and calcium lactate go into the mix.
        2. The spores don't wake <<until water gets into a crack|||until the concrete is dry|||condition>>.
        3. The bacteria <<eat the lactate and lay down limestone|||eat the limestone and lay down lactate|||relation>>.
        4. The crack seals in around three weeks, provided it's no wider than <<0.8|||0.2|||number>> mm.

        Below 5°C the bacteria stop working, but they <<survive|||are killed by|||polarity>> frost. The same spot <<can't heal a second time|||can heal more than once|||polarity>>.
    - query: Would it be worth using for my covered garage?
      answer: |
        Probably not. In the trial at a <<covered car park|||canal wall|||entity>>, very few cracks sealed, as the concrete was rarely wet. It's also <<40|||10|||number>>% dearer than ordinary concrete, and project leader Anneke Sool says that isn't worth paying <<except where repairs are hard|||even where repairs are hard|||condition>>, such as in tunnels.

        If the garage is already built, the pellets aren't an option, though the team has a spray for existing structures.
- context:
    - |
      How the dune warbler finds its way

      Dune warblers breed on the Varn coast and winter 4,000 kilometres to the south. They fly at night and alone, so the young cannot learn the route from their parents. In a well-known experiment, ornithologist Hedda Lorne caught migrating birds and released them 900 kilometres to the east. Adults corrected for the move and reached the usual wintering ground. First-year birds kept to their original heading and ended up too far east. Lorne concluded that the direction is inherited, while the map is learned. The birds use both the stars and the Earth's magnetic field. Under cloud they stay on course unless the magnetic field is also disturbed. The magnetic sense is located in the eye, not the beak, and works in blue light but not in red.
    - |
      Fuel for the journey

      Before leaving, a warbler switches from insects to berries and nearly doubles its weight. Shortening days trigger this change; temperature plays no part. The flight muscles grow while the gut shrinks, so a bird that lands cannot feed at its full rate until the gut has regrown, which takes two days. Tracking tags show that the desert is crossed in a single flight of about 38 hours. The birds do not drink on the way, obtaining water from the fat that they burn. Spring migration is faster than autumn migration, and males arrive about a week ahead of females. The tags store their data and do not transmit, so a bird must be recaptured before its route can be read. Tagged birds returned as often as untagged ones. Some individuals now winter closer to home.
  answers:
    - query: Do young warblers follow their parents south?
      answer: |
        No, they fly solo, at night. According to Hedda Lorne, <<they inherit the direction and learn the map|||they inherit the map and learn the direction|||relation>>.
    - query: what happens to their navigation when it's cloudy
      answer: |
        Cloud by itself <<doesn't throw|||throws|||polarity>> them off course, because they use the Earth's magnetic field as well as the stars. They go astray under cloud only if that field is disturbed too.

        The magnetic sense sits in the <<eye|||beak|||entity>>, and it functions in <<blue light but fails in red|||red light but fails in blue|||relation>>.
    - query: How do they manage to cross the desert?
      answer: |
        They prepare well and then do it non-stop, in about 38 hours.

        **Before departure**
        - <<Shorter days|||Falling temperatures|||entity>> prompt a change of diet from <<insects to berries|||berries to insects|||relation>>.
        - Body weight almost doubles.
        - The flight muscles get bigger and the gut gets smaller.

        **In the air**
        - They <<go without drinking|||drink on the way|||polarity>>, and burning fat supplies water.

        **After landing**
        - Feeding returns to its full rate only <<once the gut has regrown|||once the flight muscles have regrown|||condition>>, which takes two days.
- context:
    - |
      Viruses as medicine

      Phages are viruses that infect bacteria and cannot infect human cells. Whereas an antibiotic kills many kinds of bacteria, a phage usually attacks only one, and so leaves the useful microbes of the gut unharmed. That precision is also a weakness: doctors must identify the patient's strain before they can choose a phage. The Orlan Phage Library holds about 700, most of them collected from sewage. Only lytic phages, which burst the cell at once, are used in treatment. Temperate phages, which hide in the bacterial DNA, are avoided because they can spread resistance genes. Phages multiply at the site of infection and disappear when their hosts are gone. Stomach acid destroys them, so they are not given by mouth unless enclosed in a protective capsule. They are useless against fungal infections.
    - |
      The Orlan wound trial

      The trial enrolled 140 patients with diabetic foot ulcers that had not responded to antibiotics. All continued on antibiotics; half also received a phage gel and half a plain gel. After twelve weeks, 58 per cent of ulcers had healed in the phage group, against 37 per cent in the control group. The number of amputations did not differ. There were no serious side effects, though some patients had a brief fever. In nine patients the bacteria became resistant to the phage, but in doing so they lost the pump that expels antibiotics and became treatable again. The gel did not help where infection had reached the bone. It is not yet licensed, and can be obtained outside a trial only when all other treatments have failed. The health ministry paid for the study, and the library supplied the phages.
  answers:
    - query: can phages infect me?
      answer: |
        No, they <<infect only bacteria, not human cells|||infect human cells as well as bacteria|||polarity>>.
    - query: What did the trial find?
      answer: |
        The trial covered 140 people with diabetic foot ulcers, <<all of whom stayed on|||none of whom stayed on|||polarity>> antibiotics.

        - **Healing at twelve weeks:** <<58% with phage gel versus 37% with plain gel|||37% with phage gel versus 58% with plain gel|||relation>>.
        - **Amputations:** <<the same in both groups|||fewer in the phage group|||polarity>>.
        - **Side effects:** nothing serious, though <<some|||all|||overstated>> patients had a short fever.
        - **Resistance:** in nine patients the bacteria became resistant to the phage, but this made them treatable again.

        Funding came from the <<health ministry|||phage library|||entity>>.
    - query: Could my dad get the gel for his foot ulcer?
      answer: |
        Possibly, but it's unlicensed, so outside a trial he can't have it <<until every other treatment has failed|||if other treatments have failed|||condition>>. His doctors would need to <<identify his strain of bacteria first and then pick a phage|||pick a phage first and then identify his strain of bacteria|||relation>>.

        In the trial, it was of no benefit when the infection had got into the <<bone|||gut|||entity>>. His care team is best placed to say whether it's worth pursuing.
- context:
    - |
      What the Skarn ice core records

      The core was drilled at the summit of the Skarn ice cap, where the snow never melts and the ice does not flow sideways. It is 1,900 metres long and reaches back 90,000 years. In the upper part, years can be counted like tree rings, because summer snow is coarser than winter snow. Below 1,200 metres the layers are too thin to count, and dates depend on ash from known eruptions. Bubbles preserve samples of ancient air. Since air moves freely through snow until it is packed into ice, the air in a bubble is always younger than the ice around it. Past temperature is worked out from the ice itself, not from the bubbles: colder periods leave less heavy oxygen. The lowest 30 metres are folded and cannot be used.
    - |
      Findings and storage

      Cold periods at Skarn were dustier than warm ones, as dry, windy weather lifted soil from distant plains. The core shows 14 abrupt warmings, each complete within decades, whereas the coolings that followed took centuries. Methane rose shortly after each warming began, so it cannot have been the trigger. Glaciologist Runa Eskel attributes the warmings to shifts in ocean currents, though the core alone cannot prove this. Lead from smelting first appears about 2,500 years ago.

      Each section was cut lengthwise. One half was analysed at Tromvik University and the other is kept untouched at the national archive, at minus 36 degrees. Analysis destroys the ice. Any researcher may apply for a sample and there is no fee, but archive ice is released only for measurements that have not been made before.
  answers:
    - query: Did methane cause the sudden warmings?
      answer: |
        No, methane went up just <<after|||before|||relation>> each warming started. Runa Eskel puts them down to shifting <<ocean currents|||dust|||entity>>, although the core by itself can't prove it.
    - query: how do they know how old the ice is
      answer: |
        In the upper part they count yearly layers, which show up because <<summer snow is coarser than winter snow|||winter snow is coarser than summer snow|||relation>>. Counting is possible only down to <<1,200|||1,900|||number>> metres; deeper than that they rely on <<ash from known eruptions|||lead from smelting|||entity>>.

        The bottom 30 metres are folded, which makes them unusable.
    - query: I'm a PhD student. Can I get some of this ice, and what's it good for?
      answer: |
        Yes, you can apply, as it's open to any researcher and <<samples are free|||there's a fee|||polarity>>. The archive will turn you down <<if your measurement has already been made|||unless your measurement has already been made|||condition>>.

        **What the core offers**
        - A record going back 90,000 years
        - Ancient air in bubbles, which is <<never as old as|||always older than|||polarity>> the surrounding ice
        - Past temperatures, with <<less|||more|||polarity>> heavy oxygen marking colder times
        - Dust, which is more plentiful in cold periods

        Keep in mind that the ice <<doesn't survive|||survives|||polarity>> analysis.
- context:
    - |
      Twenty years without the plough

      At Harrowgate Down research farm, alternate strips have been ploughed or left unploughed since 2003, with the same crops and fertiliser on both. The unploughed strips now have three times as many earthworms. Their burrows let rain soak in, and so less soil washes away. Carbon has increased in the top 10 centimetres but decreased lower down, leaving the total unchanged. That finding surprised the farm's director, Owen Pryce, who had expected a gain. Unploughed soil warms more slowly in spring, which delays germination. Wheat yields were lower for the first five years and have matched the ploughed strips since, exceeding them only in droughts. Potatoes cannot be grown without disturbing the soil and were not included. Fuel use is 45 per cent lower on the unploughed strips.
    - |
      Weeds, slugs and cover crops

      Ploughing buries weed seeds, and without it the farm has needed more herbicide, not less. Slugs are also more numerous, because they shelter under the straw. Since 2015 agronomist Leila Marsh has been sowing cover crops between harvests. Rye suppresses weeds best, while clover adds nitrogen to the soil. Radish breaks up compacted layers and, unlike the other two, is killed by frost, so it does not have to be sprayed off. None of them establishes well unless sown by mid-September. Marsh recommends a mixture, but says that a single species is better than bare ground. The results come from a chalk soil that drains freely and may not apply to heavy clay. Visitors are welcome on the first Friday of each month and do not need to book.
  answers:
    - query: does no-till store more carbon at Harrowgate?
      answer: |
        Not overall. Carbon <<rose in the top 10 cm and fell deeper down|||fell in the top 10 cm and rose deeper down|||relation>>, so the total didn't change.
    - query: Pros and cons of not ploughing, according to this trial
      answer: |
        **Pros**
        - Three times the <<earthworms|||nitrogen|||entity>>
        - Less soil washed away
        - Fuel use down by 45%

        **Cons**
        - <<More|||Less|||polarity>> herbicide needed
        - More slugs
        - Later germination, because <<the soil is slower to warm in spring|||rain soaks in|||relation>>
        - Lower wheat yields for the first <<five|||ten|||number>> years

        Since then, wheat yields have been level with the ploughed strips, and no higher <<except|||even|||condition>> in droughts. The trial is on chalk, so heavy clay may behave differently.
    - query: Which cover crop should I go for?
      answer: |
        It depends on your goal: <<rye is best against weeds and clover adds nitrogen|||clover is best against weeds and rye adds nitrogen|||relation>>, while radish loosens compacted layers. Radish is also the only one of the three that frost kills, so you <<can skip spraying|||have to spray|||polarity>> it off.

        <<Leila Marsh|||Owen Pryce|||entity>> recommends a mixture. Whatever you pick, it will establish well only if it's sown by mid-September.
- context:
    - |
      Urchins, otters and the kelp of Morrow Sound

      Sea otters eat urchins, and urchins eat kelp. After fur hunters removed the otters from Morrow Sound, urchin numbers soared and the kelp forest gave way to bare rock. Such barrens are persistent, because urchins do not die when the kelp is gone; they shrink and can survive for years on almost nothing. Starved urchins contain so little flesh that otters ignore them. That is why the 60 otters released in 1994 protected the remaining forest but did not restore the barrens. Kelp is an alga and not a plant. It has no roots, and its holdfast grips the rock without absorbing nutrients. It grows best in cold water and cannot settle on sand. The forests shelter young rockfish and soften the waves that reach the shore.
    - |
      Clearing the barrens

      In 2016 volunteer divers began removing urchins from twelve plots. Kelp returned within a year, without any planting, wherever fewer than two urchins per square metre were left. Partial clearing achieved nothing. Plots next to surviving forest recovered faster than isolated ones, since kelp spores seldom travel far. Three plots were later lost in a marine heatwave. The collected urchins are too thin to sell, so a local company fattens them in tanks for ten weeks and supplies them to restaurants. Divers need a permit from the fisheries office, and may take purple urchins but not red ones. The otters have not pleased everyone. Crab fishers report smaller catches, while rockfish catches have risen. Biologist Dana Whitlock cautions that divers can protect small, valuable sites but could never clear the whole sound.
    - |
      Counting kelp from above

      The kelp survey once relied on aircraft and now uses satellite images, which are cheaper but less detailed. Satellites see only the fronds that float at the surface, and so miss young kelp entirely. Images taken at high tide are discarded, because the current pulls the fronds under and makes the forest look smaller than it is. Cloudy images cannot be used either. Drones fill the gap close to shore, where rocks confuse the satellite's sensor. The count is made each September, when the canopy is at its largest; winter storms tear much of it away, and this is not a sign of decline. The canopy now covers 310 hectares, up from 240 in 2016, though still far below the 900 shown on old charts. The maps can be downloaded without registering.
  answers:
    - query: Why didn't the otters bring the kelp back?
      answer: |
        The urchins on the barrens are starved and have so little flesh that otters <<don't bother with|||prefer|||polarity>> them. So the otters <<safeguarded the surviving forest without restoring the barrens|||restored the barrens without safeguarding the surviving forest|||relation>>.
    - query: Does removing urchins work? I dive and would like to help.
      answer: |
        It does, but <<only where fewer than two urchins per square metre remain|||even where clearing is partial|||condition>>. In those plots kelp came back within a year and <<didn't need|||needed|||polarity>> planting. Recovery was quicker <<beside surviving forest than in isolated plots|||in isolated plots than beside surviving forest|||relation>>.

        To take part you'll need a permit from the <<fisheries office|||local company|||entity>>. Purple urchins can be taken, while red ones must be left.
    - query: how much kelp is there now and how is it measured
      answer: |
        The canopy covers **<<310|||240|||number>> hectares**, well short of the 900 on old charts.

        It's counted every September from satellite images, which are <<cheaper but less detailed|||more detailed but dearer|||relation>> than the aircraft used before. There are some limits:

        - Young kelp <<doesn't show up|||shows up clearly|||polarity>>, as only floating fronds are visible.
        - High-tide images are thrown out because they make the forest look too <<small|||large|||polarity>>.
        - Cloudy images are unusable.
        - Near the shore, <<drones|||divers|||entity>> cover what the satellite can't.

        No registration is needed to download the maps.
- context:
    - |
      Sodium batteries leave the laboratory

      Sodium-ion cells work in the same way as lithium-ion cells: ions move into the anode during charging and back to the cathode during use. Sodium is far more abundant than lithium, but its ions are larger and do not fit into graphite, so the anode is made of hard carbon. The cell developed by Norvik Labs contains no cobalt or copper. It stores 150 watt-hours per kilogram, compared with 250 for a typical lithium cell, which makes it a poor choice for aircraft and long-range cars. Weight hardly matters for grid storage. The sodium cell performs better in the cold, keeping 90 per cent of its capacity at minus 20 degrees. It can also be shipped fully discharged without damage. It is less likely to catch fire, though its electrolyte is still flammable.
    - |
      The Eddra island pilot

      Since 2022 a Norvik battery has stored wind power on the island of Eddra. The island cooperative owns the battery and Norvik maintains it. It can supply the village for six hours, and the diesel generator now starts only when a calm lasts longer than that. Diesel use has fallen by two thirds. The container needs no heating, but does need fans in summer. After 1,100 cycles the cells have lost 4 per cent of their capacity, less than predicted. The single outage was caused by a faulty inverter and not by the cells. Household bills have not fallen, as the savings are being used to repay the loan. Sodium cells currently cost more than lithium cells because few are made. Analyst Greta Holm expects them to become cheaper, provided lithium prices do not collapse.
  answers:
    - query: are sodium batteries fireproof
      answer: |
        No. Norvik's cell is <<less|||more|||polarity>> prone to fire, but its <<electrolyte|||anode|||entity>> can still burn.
    - query: "Sodium vs lithium: which wins?"
      answer: |
        Each has its strengths.

        **Where sodium wins**
        - The raw material is much more plentiful.
        - Norvik's cell is <<free of|||made with|||polarity>> cobalt and copper.
        - It copes better with cold, holding 90% of capacity at minus 20 degrees.

        **Where lithium wins**
        - Energy per kilogram: 250 watt-hours against sodium's <<150|||90|||number>>.
        - Price, for now, because <<few sodium cells are made|||sodium ions are larger|||relation>>. Greta Holm expects sodium cells to get cheaper, <<unless|||even if|||condition>> lithium prices collapse.

        Sodium's extra weight makes it a bad fit for aircraft, but is barely an issue for <<grid storage|||long-range cars|||entity>>.
    - query: How has the Eddra project gone?
      answer: |
        Fairly well. Diesel use is down by two thirds, since the generator stays off unless a calm outlasts the battery's six hours. Capacity loss has been <<smaller|||greater|||polarity>> than predicted, and the only outage came from <<a faulty inverter|||the fans|||entity>>.

        Households <<aren't yet seeing|||are already seeing|||polarity>> lower bills, as the savings go towards the loan. The battery is <<owned by the island cooperative and maintained by Norvik|||owned by Norvik and maintained by the island cooperative|||relation>>.
