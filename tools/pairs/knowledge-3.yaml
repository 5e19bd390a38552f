# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Getting to Ilha Verrana

      Half the pleasure of Verrana is that it is such a nuisance to reach. There is no airport. The car ferry from Porto Selmo (3 hr, €19 on foot) sails daily throughout the year and goes in almost any weather; the catamaran (70 min, €34) takes foot passengers only, runs from May to September, and is cancelled at the first hint of a swell. Both dock at Vila Baixa. Visitors may not bring cars in July and August, unless they hold a disabled parking permit.

      Once there, the island's single bus meets each ferry and grinds up to Vila Alta (€2, cash only). It does not meet the catamaran. Electric bikes can be hired on the quay for €22 a day, and given the gradients you will not regret the motor.
    - |
      Beaches

      Praia Longa, ten minutes' walk from the port, is the only one with sand, and the only one with a lifeguard; it shelves gently and is the obvious choice with children. Cala Negra has the best snorkelling but is reached by 340 steps and offers no shade whatever. On the west coast, Os Dentes is splendid at sunset, though currents make swimming there dangerous in every season. The island's one cash machine, beside the church in Vila Baixa, is often empty by Sunday, so come prepared.
  answers:
    - query: ferry or catamaran? going in June, no car
      answer: |
        Both run in June, so it comes down to speed versus reliability.

        | | Car ferry | Catamaran |
        |---|---|---|
        | Crossing | 3 hours | 70 minutes |
        | Fare on foot | €19 | <<€34|||€22|||number>> |
        | Rough seas | Sails in <<nearly all|||absolutely all|||overstated>> conditions | Readily cancelled<<|||, with a full refund|||invented>> |
        | Met by the bus | Yes | <<No|||Yes|||polarity>> |

        If you're on a tight schedule and can't risk a cancellation, I'd take the ferry. Either way you'll arrive at <<Vila Baixa|||Vila Alta|||entity>>.
    - query: Best beach for a 4 and 6 year old?
      answer: |
        Praia Longa. It's sandy, slopes gently into the sea, has the island's only lifeguard<<||| and a small playground|||invented>>, and is a ten-minute walk from the port. Don't let them swim at <<Os Dentes|||Cala Negra|||entity>>, where the currents are dangerous all year.
    - query: My husband has a disabled parking permit. Can we take the car in August?
      answer: |
        Yes. Visitors' cars are banned in <<July and August|||August and September|||number>>, but permit holders are exempt<<||| if they register a week ahead|||condition>>. You'll need the car ferry from Porto Selmo, since the catamaran doesn't carry vehicles.
- context:
    - |
      The Karsk Traverse (4 days, 58 km)

      Most walkers go north to south, from Brenna to Lake Ovel, which keeps the prevailing wind at their backs. Day one is a gentle 12 km through birch forest to Tolle Hut. Day two is the crux: 17 km and 1,100 m of ascent over the Raven Pass, with a short section of fixed chain, to Skarn Hut. There is no water between Tolle and the pass, so carry two litres. Day three follows the plateau for 15 km to Myr Hut, and can be very confusing in mist. The final 14 km descend to the lake, where a boat leaves for the railway station at 16:00.

      Huts are staffed from 20 June to 15 September, when booking is compulsory (karskhuts.example/book). Blankets are provided but you must bring a sheet liner. Skarn is self-catering; the other two serve dinner. Camping is allowed anywhere more than 200 m from a hut, except on the plateau, where birds nest. Phone signal exists at the pass and nowhere else.
  answers:
    - query: Give me a day by day plan
      answer: |
        Here's the route in the usual direction, <<north to south|||south to north|||relation>>:

        **Day 1: Brenna to Tolle Hut (12 km).** An easy start through <<birch|||pine|||entity>> woods.

        **Day 2: Tolle to Skarn Hut (17 km).** The hardest day, climbing 1,100 m over the Raven Pass with a brief chained section. Take two litres of water, as there's none until the pass.

        **Day 3: Skarn to Myr Hut (15 km).** A plateau crossing where mist can make route-finding tricky<<|||, so follow the red-topped cairns|||invented>>.

        **Day 4: Myr to Lake Ovel (14 km).** Head down to the lake in time for the <<4 pm|||6 pm|||number>> boat to the station.

        Let me know if you'd like help with a packing list.
    - query: can i wild camp the whole way
      answer: |
        Not quite. You can pitch wherever you like if you're over 200 m from a hut, but the plateau on day three is off limits because of <<nesting birds|||the fire risk|||entity>>.
    - query: Going in late July. Can we just turn up at the huts, and do they feed you?
      answer: |
        No, late July is in the staffed season, when <<you have to book|||booking is optional but wise|||polarity>>. You can do that at <<karskhuts.example/book|||karsktraverse.example/huts|||literal>>.

        Dinner is served at Tolle and Myr, but at Skarn you'll be cooking for yourselves<<||| on the gas stoves provided|||invented>>. Remember a sheet liner too; blankets are supplied.
- context:
    - |
      Dos and don'ts in Maravesh

      Maraveshis are forgiving of foreigners, but a little effort goes a long way. Shoes come off in homes and shrines, though not in shops. Tea will be pressed on you everywhere; it is polite to refuse once and then accept, and to leave a little in the glass when you have had enough, since an empty one will be refilled indefinitely. Bring sweets if invited to dinner. Flowers are for funerals.

      Haggling is expected for carpets and metalwork, where you might settle at two thirds of the opening price, but never for food. Restaurants do not add service, and 5 to 10% is appreciated. Taxi drivers are not tipped. Ask before photographing people. Photographing bridges is actually illegal, a hangover from the border war, and tourists are occasionally fined.
    - |
      Money and practicalities

      The currency is the dram-sol (DS), which cannot be bought or sold abroad. Change money at banks and keep the receipt, as you will need it to change any back at the airport. Cards are accepted in the larger hotels of the capital and almost nowhere else. Banks open Sunday to Thursday, 8 am until 1 pm. Tap water is chlorinated and safe in the capital; in the countryside, boil or filter it. Sockets take two round pins, and power cuts are frequent enough in summer to make a torch worthwhile.
  answers:
    - query: I've been invited to a colleague's home for dinner in Maravesh. How do I avoid embarrassing myself?
      answer: |
        How lovely! A few pointers:

        - **Take sweets, not flowers.** Flowers are associated with <<funerals|||weddings|||entity>>.
        - **Remove your shoes** when you go in<<|||, and greet the eldest person first|||invented>>.
        - **Decline tea once,** then say yes.
        - **When you've had enough,** <<leave a little in your glass|||drain your glass|||polarity>>, or it'll keep being topped up.
        - **Ask first** if you want to take photos of anyone.

        And don't worry too much, as locals are forgiving of visitors.
    - query: Should I get currency before I fly or just use my card?
      answer: |
        Neither will really work. You can't buy dram-sol outside the country, and cards are rarely taken beyond the capital's bigger <<hotels|||restaurants|||entity>>.

        Plan to change money at a bank once you're there (Sunday to Thursday, 8 am to 1 pm)<<|||, ideally with crisp US dollars|||invented>>. Hold on to the receipt, which you'll need to convert leftovers at the airport.
    - query: tap water safe?
      answer: |
        <<In the capital, yes|||Yes, all over the country|||condition>>, as it's chlorinated.
- context:
    - |
      Castle of Aubrecourt ★★★

      Open 9.30-18.00, closed Tuesdays. Adults €14, students €9, under-18s free; free for everyone on the first Sunday of the month from November to March.

      Begun in 1271 as a fortress and softened into a pleasure palace by Duchess Ysolde three centuries later, Aubrecourt receives rather more visitors than it can comfortably hold. Coach parties arrive from eleven, so come at opening time and walk straight through to the Mirror Cabinet, working backwards from there. The celebrated Heron Tapestries hang in near darkness to protect the dyes, and may not be photographed at all; elsewhere, pictures without flash are fine. The keep (212 steps, no children under 8) needs a separate timed ticket costing €4, sold only on the day.

      The ground floor and gardens are accessible to wheelchairs, but there is no lift. Skip the overpriced café and picnic in the orchard, the one part of the grounds where it is permitted. From town, take bus 6 or walk 25 minutes along the canal.
  answers:
    - query: 2 adults and a 12 year old, all going up the keep. how much?
      answer: |
        Admission is €28 for the two adults, and your 12-year-old gets in free. The keep is a separate €4 timed ticket, which you can <<only buy on the day|||book in advance|||polarity>>; the guide doesn't say whether children pay for that. Be ready for <<212|||271|||number>> steps!
    - query: Is it ever free?
      answer: |
        Yes, on the first Sunday of the month<< between November and March|||, all year round|||condition>>. Under-18s<<||| and over-65s|||invented>> never pay for admission.
    - query: tips for avoiding crowds and making the most of it
      answer: |
        The key is to arrive when it opens at 9.30, well ahead of the coach groups that start turning up at eleven. Go directly to the <<Mirror Cabinet|||Heron Tapestries|||entity>> and see the rest in reverse.

        A few more things to keep in mind:

        - It's shut on <<Tuesdays|||Mondays|||number>>.
        - Flash-free photos are allowed<<, except of the Heron Tapestries||| of everything|||condition>>.
        - The café is poor value, so bring a picnic and eat it in the orchard.
        - To get there from town, catch bus 6<<|||, which runs every 15 minutes,|||invented>> or take the 25-minute canal walk.
- context:
    - |
      When to go: the Tamburi Delta

      Counter-intuitively, the delta is fullest in the dry season. Rain that falls on the Ngale Highlands in January takes about five months to seep its way down, so the channels peak from June to August, just as the surrounding plains are parched and animals crowd in to drink. This is the time for canoe trips and the best general game viewing, and lodges charge accordingly. Nights can fall to 5 °C.

      September and October are fiercely hot, and the shrinking pools make for the best chance of seeing predators. The rains, November to March, bring migrant birds, newborn antelope and discounts of up to 40%, but also the most mosquitoes, and some camps close because their airstrips flood. Malaria is present all year. Light aircraft impose a strict 15 kg luggage limit, including hand baggage, and will not load hard suitcases. Avoid wearing blue or black, which attract tsetse flies.
  answers:
    - query: Why is the water highest when it isn't raining?
      answer: |
        It's down to a time lag. January's rain in the Ngale Highlands needs around five <<months|||weeks|||number>> to work its way to the delta<<||| through 900 km of papyrus swamp|||invented>>, so the channels are at their fullest from June to August, in the dry season.
    - query: I'm a birder on a budget. When should I go and what's the catch?
      answer: |
        Aim for the rainy season, **November to March**. That's when the migrant birds arrive, and prices drop by <<as much as|||at least|||overstated>> 40%. You'd see newborn antelope as well.

        The downsides are that mosquitoes are at their worst and <<some|||all|||overstated>> camps shut because of flooded <<airstrips|||roads|||entity>>. Malaria is a risk <<in every season|||only in these months|||condition>>, so do talk to a travel clinic before you go.
    - query: packing advice for July
      answer: |
        - **Warm layers:** nights can get as cold as 5 °C.
        - **A soft bag:** the light aircraft won't take hard cases.
        - **No more than 15 kg,** <<including|||plus|||polarity>> your hand luggage.
        - **Nothing blue or black,** as those colours draw <<tsetse flies|||mosquitoes|||entity>>.

        July is canoe season<<|||, and the lodges lend out dry bags for cameras|||invented>>. Have a wonderful time!
- context:
    - |
      Aunt Rilla's orange and almond cake

      Jump to recipe | Print | 4.8 from 212 votes

      I must have made this forty times, and it has only failed me once, the day I got impatient and added the oranges hot and scrambled the eggs. Learn from me! There is no flour and no butter in it, so it suits my coeliac sister-in-law (check your baking powder) and anyone off dairy.

      2 medium oranges, 5 eggs, 200 g caster sugar, 250 g ground almonds, 1 tsp baking powder

      Simmer the oranges whole for 90 minutes. Cool completely, remove the pips and blitz, peel and all. Whisk eggs and sugar for 3 minutes, then fold in the purée, almonds and baking powder. Bake in a lined 23 cm tin at 180 °C (160 °C fan) for 55 minutes, covering with foil after 35 if it is browning quickly. Cool in the tin.
    - |
      Notes and reader questions

      Can I use other fruit? Four clementines work beautifully and need only an hour's simmering. Lemons are too bitter. Nut-free? Several of you have had success with ground sunflower seeds, weight for weight, though they can react with the baking powder and turn the crumb green. It's harmless! I have not found an egg substitute that works. The cake is better on the second day, keeps for five days in a tin, and freezes for up to three months. A slight dip in the middle is normal.
  answers:
    - query: how do i make it (fan oven)
      answer: |
        **You'll need:** 2 medium oranges, 5 eggs, <<200 g|||250 g|||number>> caster sugar, 250 g ground almonds<<|||, a splash of vanilla|||invented>> and 1 tsp baking powder.

        1. Simmer the whole oranges for an hour and a half.
        2. Let them go completely cold, then take out the pips and purée them, <<skin included|||minus the skin|||polarity>>.
        3. Whisk the eggs with the sugar for three minutes.
        4. Fold in the orange purée, almonds and baking powder.
        5. Bake in a lined 23 cm tin at **<<160|||180|||number>> °C fan** for 55 minutes. If it's colouring fast, cover it with foil after 35.
        6. Leave it to cool in the tin.

        Don't worry if the centre sinks a little. Enjoy!
    - query: I used sunflower seeds and it's GREEN inside. Is it mouldy?
      answer: |
        Don't panic! Sunflower seeds can react with the <<baking powder|||orange peel|||entity>> and turn the cake green, and it's harmless<<|||. A squeeze of lemon in the batter will prevent it next time|||invented>>.
    - query: Is it vegan? And can I bake it the day before?
      answer: |
        It's dairy-free but not vegan, as it contains five eggs, and the author <<hasn't found a replacement that works|||suggests flaxseed as a replacement|||invented>>.

        Baking ahead is a good idea, because it actually <<improves|||dries out slightly|||polarity>> by day two. It'll last five days in a tin or three months in the freezer.
- context:
    - |
      Weeknight black bean and chipotle stew

      Serves 4. Prep 10 min, cook 30 min.

      Soften a chopped onion in 2 tbsp oil for eight minutes. Add three cloves of garlic, 2 tsp cumin and 1 tbsp chipotle paste and fry for one minute more. Tip in a tin of tomatoes and two tins of black beans along with their liquid, which is what gives the stew its body. Simmer uncovered for 20 minutes, then crush about a quarter of the beans against the side of the pan. Off the heat, add the juice of a lime; it turns dull and bitter if boiled.

      If you prefer dried beans, soak 250 g overnight and cook them until tender before they meet the tomatoes, as acid keeps the skins tough. For a slow cooker, fry the onion and spices first, drain one of the tins, and give it six hours on low. Too fiery? Stir in soured cream. Keeps three days in the fridge. Per serving: 310 kcal, 15 g protein, 14 g fibre.
  answers:
    - query: do I drain the beans
      answer: |
        Not for the stovetop version, since the liquid gives the stew its body. In a slow cooker, drain <<one of the two tins|||both tins|||number>>.
    - query: My dried beans stayed hard even though I soaked them and simmered them in the sauce for ages. Why?
      answer: |
        The <<tomatoes are|||cumin is|||entity>> the likely cause, because acid stops bean skins from softening. Next time, soak the beans overnight and cook them until they're tender <<before|||after|||relation>> adding them to the sauce<<|||, using a pinch of bicarbonate of soda to speed things up|||invented>>.
    - query: Scale it for 8 people please
      answer: |
        The recipe serves four, so just double everything:

        - 2 onions
        - 4 tbsp oil
        - 6 garlic cloves
        - 4 <<tsp|||tbsp|||number>> cumin
        - 2 tbsp <<chipotle|||harissa|||entity>> paste
        - 2 tins of tomatoes
        - 4 tins of black beans, undrained
        - 2 limes<<||| and a bunch of coriander|||invented>>

        Add the lime juice <<once the pan is off the heat|||while it's still boiling|||condition>>, and have some soured cream handy in case anyone finds it too hot. The recipe doesn't give timings for a bigger batch.
- context:
    - |
      Looking after your starter (from the Hollin Mill baking notes)

      A starter is much harder to kill than people imagine. On the counter it wants feeding daily; in the fridge, once a week will do. To feed, keep 50 g, discard the rest, and stir in 50 g each of flour and water. Rye flour will perk up a sluggish one. It is ready to bake with when it has doubled, usually four to six hours after a feed. We don't trust the float test, since rye starters sink even at their best.

      A layer of grey liquid on top is merely alcohol and means that it is hungry. Pour it off for a milder loaf or stir it in for a sourer one. A smell of nail varnish also signals hunger. Pink or orange streaks, or any fur, are another matter: throw the whole lot away.
    - |
      What went wrong with my loaf?

      Dense, with a few large tunnels: under-fermented. Let the dough rise by half before shaping, however long that takes. At 24 °C this is about five hours, while at 18 °C it can be ten. Flat and spreading, with a very sour taste: over-fermented. Gummy inside: most often it was cut while warm, so wait two hours. Burst at the side: the slash was too shallow or there was too little steam. We bake in a lidded pot at 240 °C, for 20 minutes covered and 25 uncovered.
  answers:
    - query: Forgot my starter in the fridge for a month, there's grey liquid and it smells like nail polish. Dead?
      answer: |
        Most likely it's just hungry, which is what both of those signs mean. The liquid is <<alcohol|||vinegar|||entity>>: <<tip it away for a milder flavour or mix it in for more tang|||mix it in for a milder flavour or tip it away for more tang|||relation>>.

        To feed it, keep 50 g and add 50 g of flour and 50 g of water<<|||, repeating every 12 hours for three days|||invented>>. Rye flour can help wake it up. If you see any fur or pink or orange streaks, though, <<bin all of it|||scrape off the top and keep the rest|||condition>>.
    - query: my rye starter doesn't float
      answer: |
        That's fine, as rye starters sink even in top condition. Go by whether it has <<doubled|||tripled|||number>>, which <<usually|||always|||overstated>> takes four to six hours after feeding.
    - query: Bread comes out heavy with big tunnels. Kitchen is about 18 degrees and I leave it 5 hours.
      answer: |
        ### Diagnosis
        A dense crumb with a few big tunnels means the dough is <<under|||over|||polarity>>-fermented. Five hours is about right at 24 °C, but in your 18 °C kitchen it <<can|||will always|||overstated>> take ten.

        ### Fix
        Watch the dough rather than the clock, and only shape it once it has grown by half<<||| and springs back slowly when poked|||invented>>.

        ### Baking
        Hollin Mill uses a lidded pot at 240 °C: <<20 minutes with the lid on, then 25 with it off|||25 minutes with the lid on, then 20 with it off|||relation>>. Wait two hours before slicing so that it isn't gummy.
- context:
    - |
      Damson jam, and why it sometimes won't set

      Setting needs three things in balance: pectin, acid and sugar. Damsons have plenty of the first two, so ordinary granulated sugar is all you need, and jam sugar would make it rubbery. Strawberries are the opposite case. Slightly underripe fruit has more pectin than soft.

      Stew 1.5 kg of damsons in 300 ml of water until collapsed, about 20 minutes. The skins will not soften any further once the sugar is in. Add 1.5 kg of sugar, dissolve it over a low heat, then boil hard to 105 °C, skimming off the stones as they bob up. Without a thermometer, put a spoonful on a frozen saucer and push it after a minute; it should wrinkle. Rest the pan for ten minutes so the fruit does not float, and pot into jars that have had 15 minutes in a 140 °C oven. Makes about six jars, which keep for a year unopened. Jam that is still runny after two days can be boiled again with the juice of a lemon.
  answers:
    - query: Do I need the special jam sugar?
      answer: |
        No, plain granulated is right for damsons, which are already rich in pectin and acid. Jam sugar would turn the jam <<rubbery|||cloudy|||entity>>.
    - query: no thermometer, how do I know it's done? and what if I get it wrong
      answer: |
        Use the saucer test. Drop a spoonful onto a <<frozen|||warmed|||polarity>> saucer, wait a minute and give it a push. If it wrinkles, it's ready.

        Getting it wrong isn't a disaster, either. If the jam is still runny two days later, reboil it<<||| for exactly five minutes|||invented>> with the juice of one lemon.
    - query: Last year the skins were tough and all the fruit rose to the top of the jars. What did I do wrong?
      answer: |
        There's a likely explanation for each.

        **Tough skins:** the sugar probably went in too early. Skins stop softening once it's added, so stew the damsons in the water first until they collapse, which takes around <<20|||ten|||number>> minutes<<|||, and prick each one with a fork beforehand|||invented>>.

        **Floating fruit:** you may have potted it too soon. Let the pan stand for ten minutes <<before|||after|||relation>> filling the jars.

        Better luck with this year's batch!
- context:
    - |
      Tomato troubles

      A sunken black patch on the bottom of the fruit is blossom end rot. It is not a disease and will not spread. The fruit has run short of calcium, but the soil hardly ever lacks it; the real culprit is irregular watering, which stops the plant from moving calcium about. Eggshells do nothing. Keep the compost evenly moist and later trusses are usually fine. Plum varieties suffer most and cherry types seldom do.

      Blight is a different story. Brown blotches appear on leaves and stems in warm, wet spells from July, and a plant can collapse in a week. No spray is available to home gardeners. Pull up affected plants and put them in the council green bin, not on your own heap. Greenhouse crops often escape, as the spores need wet leaves. 'Ruby Bastion' has good resistance, though it is not immune.
    - |
      Feeding and training

      Begin a high-potash feed once the first fruits have set, and give it weekly. Too much nitrogen produces a magnificent plant and no tomatoes. Cordon varieties are grown as a single stem, so pinch out the shoots that form in the leaf joints; bush varieties should be left alone. Stop cordons after four trusses outdoors, or six under glass, by removing the tip two leaves above the top truss. At the end of the season green fruit will ripen in a drawer with a banana.
  answers:
    - query: Bottoms of my tomatoes are going black. Should I add eggshells?
      answer: |
        No, eggshells won't help. This sounds like blossom end rot, and although the fruit is short of <<calcium|||potash|||entity>>, the underlying cause is <<uneven watering|||poor soil|||entity>>.

        Keep the compost consistently moist<<||| with a thick straw mulch|||invented>>, and the later trusses <<will usually|||are guaranteed to|||overstated>> be fine. It isn't a disease, so it won't spread to your other plants.
    - query: is ruby bastion blight proof
      answer: |
        <<Not completely: it resists blight well but can still catch it|||Yes, it's completely immune to blight|||overstated>>.
    - query: First year growing cordons outside. How do I look after them?
      answer: |
        Welcome to tomato growing! Here are the essentials.

        **Training**
        - Keep each plant to one stem by nipping out the shoots in the leaf joints.
        - Once there are <<four|||six|||number>> trusses, cut off the tip two leaves above the highest.

        **Feeding and watering**
        - Give a high-potash feed every week, starting when <<the first fruits have set|||you plant them out|||condition>>.
        - Go easy on nitrogen, or you'll get lots of plant and no fruit.
        - Keep the moisture steady<<|||, watering only in the morning|||invented>>.

        **Blight**
        - From July, look for brown blotches during warm, wet weather.
        - Affected plants should go <<in the council green bin rather than on your compost heap|||on your compost heap rather than in the council green bin|||relation>>.
- context:
    - |
      Pruning an old apple tree

      The temptation with a neglected tree is to put it right in an afternoon. Resist it. Take off more than a quarter of the canopy in one year and the tree will answer with a thicket of upright, fruitless water shoots. Spread the job over three winters, working between November and early March while the tree is dormant. (Plums and cherries are the exception among fruit trees, and are pruned in summer to avoid silver leaf disease.)

      First remove whatever is dead or diseased, then branches that cross and rub, and lastly those growing into the centre. You are after an open goblet shape. Cut just outside the collar, the swelling where branch meets trunk, and make an undercut first on anything heavy so that the bark doesn't tear. Wound paint is no longer advised, since it seals in damp. A few varieties, such as 'Marlow Pippin', fruit at the tips of their shoots, and shortening all of these will cost you the crop. Anything that needs a chainsaw and a ladder at the same time is a job for a tree surgeon.
  answers:
    - query: Just bought a house with a really overgrown apple tree. How do I tackle it?
      answer: |
        Slowly is the answer. Plan on three winters, pruning between November and early March, and remove no more than a <<quarter|||third|||number>> of the canopy each year. Any more and you'll get a mass of upright shoots that don't fruit.

        Work in this order:

        1. Dead or diseased wood
        2. Branches that cross and rub
        3. Branches heading into the middle

        The goal is an open goblet. Make your cuts just <<outside|||inside|||polarity>> the swollen collar<<|||, disinfecting the saw between each one|||invented>>, and undercut heavy limbs first so the bark won't rip. If you'd need a chainsaw up a ladder, call a tree surgeon.
    - query: can i do my plum at the same time in january
      answer: |
        No, leave the plum until summer. Like <<cherries|||pears|||entity>>, it's pruned then to avoid <<silver leaf|||canker|||entity>>.
    - query: What should I seal the cuts with?
      answer: |
        Nothing. Wound paint isn't recommended any more because it traps moisture<<||| and attracts woolly aphids|||invented>>.
- context:
    - |
      Wormery basics

      A wormery is not a small compost heap. It relies on tiger worms, which live in leaf litter, and ordinary earthworms dug from the garden will die in it. The worms work fastest between 15 and 25 °C, and all but stop below 10, so move the bin into a shed for the winter and keep it out of direct sun in summer.

      Feed little and often: peelings, coffee grounds, tea leaves and crushed eggshell, with about a third by volume of torn cardboard. Onion and citrus are all right in small amounts. Leave out meat, dairy and anything oily. An established colony can be left for four weeks without food.

      A bad smell means overfeeding; stop for a week and mix in more cardboard. Worms often climb to the lid before rain, which is nothing to worry about, but a mass escape suggests that the bin is too wet or too acid. Dilute the liquid from the tap one part to ten and use it on ornamental plants only. The first compost should be ready in about six months.
  answers:
    - query: going away for 2 weeks, do I need a worm sitter lol
      answer: |
        No sitter required<<, as long as the colony is established|||, even if the colony is brand new|||condition>>! They can manage four weeks without being fed<<||| if you leave a damp towel on top|||invented>>.
    - query: It stinks and there are a few worms on the lid. Help?
      answer: |
        The smell is a sign that you're giving them too <<much|||little|||polarity>> food. Hold off for a week and stir in extra <<cardboard|||eggshell|||entity>>.

        A few worms on the lid is probably nothing, as they often head up there before it rains. If they start leaving en masse, the bin may be too wet or too acidic<<|||, which a handful of garden lime will cure|||invented>>.
    - query: What can go in, and can I use the liquid on my lettuces?
      answer: |
        **Fine to add**
        - Peelings
        - Coffee grounds and tea leaves
        - Crushed eggshell<<||| and stale bread|||invented>>
        - Torn cardboard (about a third of the volume)
        - Onion and citrus, <<in small quantities|||as much as you like|||condition>>

        **Keep out**
        - Meat, dairy and oily food

        As for the lettuces, no: the liquid is for ornamental plants only. Dilute it one to <<ten|||three|||number>> before using it on those.
