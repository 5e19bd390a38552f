# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Descaling (Brevana Duetto)

      Limescale builds up in the thermoblock over time and is the commonest reason for lukewarm coffee. The amber drop symbol lights after roughly 300 cups, or 150 if water hardness is set to level 3. Use only a citric or lactic acid descaler. Vinegar attacks the seals and damage caused by it is excluded from the guarantee.

      Remove the water filter from the tank. Dissolve one sachet in 1 litre of water and pour it in. Stand a jug of at least 1.5 litres under the steam wand. Hold the ESPRESSO and STEAM buttons together for five seconds. The cycle runs in bursts for about 25 minutes and must not be interrupted. When the machine beeps, rinse the tank, fill to MAX with fresh water and press STEAM to flush. Refit the filter last.
    - |
      Everyday cleaning

      Empty the drip tray when the red float shows through the grille. The tray and the grounds drawer can go in the top rack of a dishwasher; the water tank and the brew unit cannot. Once a week, with the machine switched off, open the side door, pinch the two grey catches and draw out the brew unit. Rinse it under warm running water without detergent, which would strip the grease from the piston, and let it dry in the air. Purge the steam wand for two seconds after every use so that milk does not set inside.
  answers:
    - query: amber drop light is on, walk me through it
      answer: |
        That light means it's time to descale. Here's how:

        1. Take the water filter out of the tank.
        2. Mix one sachet of citric or lactic acid descaler with <<1 litre|||1.5 litres|||number>> of water and add it to the tank.
        3. Put a jug that holds 1.5 litres or more under the <<steam wand|||coffee spout|||entity>>.
        4. Press and hold **ESPRESSO** and **STEAM** for five seconds.
        5. Leave it to run for around 25 minutes. It works in bursts, so don't interrupt it.
        6. At the beep, rinse the tank, refill to MAX and press **<<STEAM|||ESPRESSO|||entity>>** to flush.
        7. Put the filter back<<||| and throw away the first two coffees|||invented>>.
    - query: Can I just use white vinegar?
      answer: |
        No, vinegar harms the seals, and <<the guarantee won't cover that damage|||using it once cancels the entire guarantee|||overstated>>. Go for a descaler based on citric or <<lactic|||sulfamic|||entity>> acid.
    - query: which bits are dishwasher safe
      answer: |
        The drip tray and <<grounds drawer|||water tank|||entity>> are, as long as they go on the top rack.

        The brew unit isn't. Rinse it weekly under the warm tap <<with no|||with a little|||polarity>> detergent and leave it to air-dry<<|||, then regrease the piston with the tube supplied|||invented>>.
- context:
    - |
      7-12 IN AN EMERGENCY

      Your Halden Orsa is not equipped with a spare wheel. A sealant bottle and compressor are stowed beneath the boot floor. The kit can seal tread punctures up to 4 mm across. It must not be used for sidewall damage or if the tyre has come away from the rim. Leave the nail or screw in place.

      Shake the bottle, screw it to the compressor and attach the hose to the valve. Plug into the 12 V socket in the centre console, start the engine and inflate to 2.5 bar. Do not run the compressor for more than ten minutes at a time. If 1.8 bar cannot be reached in that time, the damage is too severe; call Halden Assist. Otherwise drive off at once for 5 km to spread the sealant and check the pressure again. Do not exceed 80 km/h, and have the tyre replaced within 200 km.
    - |
      Tyre pressure monitoring

      The warning lamp comes on steadily when one or more tyres is at least 20% below the stored pressure. If it flashes for a minute and then stays lit, the system itself has a fault. Pressures fall in cold weather, and so the lamp may appear on a frosty morning and go out as the tyres warm. Correct cold pressures are 2.3 bar front and 2.1 bar rear, or 2.6 bar all round when fully laden. After any adjustment, store the new values with the car stationary under Vehicle > Service > Tyre Set.
  answers:
    - query: Got a screw in the tread. Where's the spare?
      answer: |
        The Orsa doesn't carry one, but you'll find a sealant kit under the <<boot floor|||passenger seat|||entity>>. It handles tread holes of up to 4 mm.

        **What to do**
        1. <<Leave the screw where it is|||Pull the screw out|||polarity>>.
        2. Shake the sealant, screw it onto the compressor and connect the hose to the valve.
        3. Plug into the centre console's 12 V socket, start the engine and pump up to <<2.5|||2.3|||number>> bar, running the compressor for ten minutes at most.
        4. Drive 5 km straight away, then recheck the pressure.

        **Afterwards**
        Keep to 80 km/h or less and get the tyre replaced within 200 km.

        If you can't get to 1.8 bar in those ten minutes, don't drive off; ring Halden Assist<<|||, who will tow you free of charge|||invented>>. Stay safe!
    - query: tyre pressures?
      answer: |
        With cold tyres, use 2.3 bar at the <<front and 2.1 at the rear|||rear and 2.1 at the front|||relation>>, or 2.6 on all four with a full load. Then save them under <<Vehicle > Service > Tyre Set|||Settings > Wheels > Reset|||literal>> while parked.
    - query: The tyre light blinks for a bit when I start and then stays on. Is it the cold?
      answer: |
        Probably not. A lamp that flashes for a minute before staying lit points to a fault in the monitoring system<<|||, most often a flat sensor battery|||invented>>.

        Cold weather looks different: the lamp can come on during a frosty morning and then go out once the tyres have warmed. A steady light means at least one tyre is <<20%|||10%|||number>> or more below its stored pressure.
- context:
    - |
      Nordvik HP8 heat pump dryer: things you may notice

      Programmes take longer than on my old dryer. This is normal. The appliance recycles its warm air and dries at around 50 °C, which is gentler on fabrics and uses about half the electricity of a conventional condenser model. A full 8 kg load of cottons takes approximately 3 hours 10 minutes.

      Laundry feels damp at the end. Warm laundry often feels damper than it is. If the problem continues, wipe the two metal sensor strips inside the drum with a little vinegar, as softener leaves a film on them.

      The appliance stops after a few minutes. The load is too small for the sensors to detect. For less than 1 kg choose Timed Warm.

      Gurgling. The pump is moving water up to the tank. No action is needed.
    - |
      Installation and care

      No vent hose is required. The room must be between 5 and 35 °C, so an unheated garage may be unsuitable in winter. If the dryer has been transported on its side, let it stand upright for 24 hours before switching on, to allow the compressor oil to drain back. It may be stacked on a Nordvik washing machine with kit SK-60, but never underneath one.

      Clean the door filter after every load. Empty the water tank after every load as well, unless you have fitted the drain hose. Rinse the foam filter behind the plinth flap every ten loads. Collected water is not fit for drinking.
  answers:
    - query: Three hours for towels?! Is my new dryer faulty?
      answer: |
        That sounds normal for this machine: a full load of cottons takes about 3 hours 10 minutes. It reuses its warm air and works at only about <<50|||35|||number>> °C, which makes it slower than you may be used to.

        The upside is that it's kinder to your clothes and needs roughly half the electricity of a conventional <<condenser|||vented|||entity>> dryer<<|||, saving around £90 a year|||invented>>.
    - query: we moved it lying down in the van, can i use it tonight
      answer: |
        Not unless it's been standing upright for <<24|||12|||number>> hours by then. The <<compressor oil|||condensed water|||entity>> needs that time to drain back.
    - query: What regular maintenance does it need?
      answer: |
        Not much. Here's the routine:

        **After each load**
        - Clean the <<door|||foam|||relation>> filter.
        - Empty the water tank, <<unless|||even if|||condition>> you've connected the drain hose. Don't drink the water.

        **Every ten loads**
        - Rinse the foam filter, which sits behind the plinth flap<<|||, and vacuum the heat exchanger|||invented>>.

        **If clothes keep coming out damp**
        - Wipe the two metal sensor strips in the drum with a bit of vinegar to remove the film left by fabric softener.
- context:
    - |
      Pyrolytic self-cleaning

      During this programme the oven of your Castellane P70 heats to about 480 °C and reduces food residues to ash. Choose P1 (90 minutes) for light soiling, P2 (2 hours) for normal and P3 (3 hours) for heavy. Beforehand, wipe up large spills, which could ignite, and take out everything, including the wire shelves and side rails; they would discolour permanently. Only the enamelled grill pan may stay inside. Never use oven spray, before or after.

      The door locks when the temperature passes 300 °C and releases on its own after cooling, typically 45 minutes from the end. Some smell is unavoidable, so open a window. Birds are extremely sensitive to the fumes and must be moved to another room. The oven light cannot be switched on during the programme. Once the oven is cold, lift out the ash with a damp cloth. Do not rub the door seal.
  answers:
    - query: Can the racks stay in during self clean?
      answer: |
        No, the wire shelves and side rails have to come out or they'll be permanently <<discoloured|||warped|||entity>>. The only thing you can leave in is the enamelled grill pan<<|||, on the lowest level|||invented>>.
    - query: cycle finished 10 mins ago and the door won't open
      answer: |
        That's expected. It unlocks by itself once the oven has cooled, <<typically|||always exactly|||overstated>> 45 minutes after the end, so give it another 35 or so.
    - query: First time using pyro, oven is really filthy, and we have a budgie. Anything I should know?
      answer: |
        Yes, most importantly: **move your budgie to another room**, because birds are highly sensitive to the fumes.

        ### Before
        - Wipe away any big spills, as they could catch fire.
        - Remove everything, shelves and rails included (the enamelled grill pan can stay).
        - Open a window<<||| and run the cooker hood on full|||invented>>.
        - <<Don't use|||Apply some|||polarity>> oven spray.

        ### During
        For heavy soiling, pick **<<P3|||P2|||literal>>**, which takes three hours. The oven reaches about <<480|||300|||number>> °C and the door will lock.

        ### After
        When it's cold, pick up the ash with a damp cloth, taking care not to rub the door seal.
- context:
    - |
      CHARGING YOUR SOLENNE E4

      The charge port is behind the left rear door. Times below are for the 64 kWh battery at 20 °C.

      Household socket (2.3 kW): 0-100% in about 31 hours
      Wallbox (11 kW): 0-100% in about 6.5 hours
      DC rapid charger (up to 135 kW): 10-80% in about 28 minutes

      Above 80% the DC rate drops sharply in order to protect the cells. For daily use we recommend a charge limit of 80%, keeping 100% for long journeys. A cold battery charges more slowly; if you select a rapid charger as your destination in the built-in navigation, the car warms the battery on the way. This does not work with phone navigation apps. Never charge through an extension lead.
    - |
      If the connector will not release, unlock the car twice with the key. Failing that, open the boot, remove the small cover in the left-hand trim and pull the yellow cord gently.

      Long-term parking. When the vehicle is to stand for more than a month, leave the traction battery at about 50% and unplugged. Expect it to lose 1 to 2% each month, or as much per day if Guard Mode is left on. The 12 V battery is topped up automatically so long as the traction battery is above 20%. Damage from leaving the vehicle at 0% for over two weeks is not covered by the battery warranty.
  answers:
    - query: cable is stuck in the car help
      answer: |
        First try unlocking the car <<twice|||three times|||number>> with the key. If that doesn't free it, take off the little cover in the boot's left-hand trim and gently pull the <<yellow|||red|||entity>> cord.
    - query: I'm going abroad for 3 months. Should I leave it plugged in at 100%?
      answer: |
        No. For anything over a month, leave it unplugged at around <<half charge|||80%|||number>>. It should only drop by 1 to 2% a month, <<provided Guard Mode is off|||even with Guard Mode on|||condition>>.

        The 12 V battery will look after itself while the main battery stays above 20%<<|||, and the app will alert you if it gets close|||invented>>. Enjoy the trip!
    - query: Why is rapid charging so much slower for me than advertised? It's winter and I use my phone for maps.
      answer: |
        The cold is a likely culprit. The quoted 28 minutes for <<10-80%|||0-100%|||number>> assumes 20 °C, and a cold battery takes charge more slowly.

        Two things to try:

        1. **Use the car's own navigation.** Set the rapid charger as your destination and the battery is warmed en route. Phone apps <<don't|||also|||polarity>> trigger this.
        2. **Stop at 80%.** Beyond that, the rate falls steeply to protect the <<cells|||connector|||entity>>.

        If it's still slow after that, it may be worth asking your dealer to take a look.
- context:
    - |
      Topping up system pressure - Ardent Combi 30

      The gauge on the front panel should read between 1.0 and 1.5 bar when the heating is cold. It is normal for it to climb by up to 0.5 bar when hot. Below 0.6 bar the boiler shuts down and displays F22. Pressure is commonly lost after radiators have been bled.

      Switch the boiler off and let it cool. Underneath you will find two blue levers. Turn the left one fully open, then ease the right one open until you hear water. Close both when the needle reaches 1.3 bar. Switch on and press RESET for three seconds. If you overshoot 2.5 bar, let water out at a radiator bleed valve. Needing to top up more than once a month suggests a leak, and you should call an engineer.
    - |
      Frozen condensate pipe (F28)

      In a prolonged frost the white plastic pipe that runs from the boiler to an outside drain can freeze, and the boiler will lock out, often with a gurgling sound. You may thaw it yourself if it can be reached from the ground. Pour warm water along it, starting at the open end, or hold a hot water bottle against it. Boiling water may crack the pipe. Remember that spilt water will turn to ice on the path. Reset the boiler afterwards. Waterproof lagging makes a recurrence less likely. Under no circumstances remove the boiler casing.
  answers:
    - query: F22 after bleeding rads
      answer: |
        F22 means the pressure has dropped below <<0.6|||1.0|||number>> bar, which often happens after bleeding. You can top it up yourself:

        1. Turn the boiler off and allow it to cool.
        2. Find the two blue levers underneath.
        3. Open the <<left one all the way, then slowly open the right|||right one all the way, then slowly open the left|||relation>> until you hear water.
        4. Shut both at **1.3 bar**.
        5. Turn it back on and hold **RESET** for three seconds<<|||, until the green flame symbol appears|||invented>>.

        Gone past 2.5 bar? Release some water from a radiator bleed valve. And if you're topping up more than once a <<month|||year|||number>>, call an engineer, as there may be a leak.
    - query: It's been freezing all week, the boiler is gurgling and has stopped. Can I tip the kettle over the outside pipe?
      answer: |
        Not straight off the boil, as that <<could|||is certain to|||overstated>> crack it. It does sound like a frozen condensate pipe, which shows as <<F28|||F22|||literal>>. If you can reach it from the ground, pour warm water along it beginning at the <<open|||boiler|||entity>> end, or use a hot water bottle, and then reset the boiler.

        Mind your step afterwards, since any spilt water will freeze on the path.
    - query: Gauge goes from 1.2 cold to 1.6 hot. Problem?
      answer: |
        <<No, that's normal|||Yes, that's too much|||polarity>>. Your cold reading is in the right range, and a rise of up to 0.5 bar when hot is expected.
- context:
    - |
      Mowbot Fenn 600 quick guide

      The Fenn 600 looks after lawns of up to 600 m² and copes with slopes of 35% inside the working area, though only 15% along the edge. Peg the boundary wire 30 cm from walls, 20 cm from flower beds and 5 cm from paths that are level with the grass. Ponds need a physical barrier as well as the wire. Passages must be at least 80 cm wide.

      Before the first run, cut the lawn with an ordinary mower if it is taller than 10 cm. The robot does not collect clippings; they are fine enough to fall back and feed the turf. Please mow in daylight only, as hedgehogs are active at night.

      Base station lamp: solid green, all well; flashing blue, break in the boundary wire; solid red, power supply fault. Replace all three blades and their screws together about every two months. For winter, charge fully and store indoors, frost-free. The wire can remain in the ground.
  answers:
    - query: base is flashing blue
      answer: |
        A flashing blue lamp means there's <<a break in the boundary wire|||a fault in the power supply|||entity>>.
    - query: How should I lay out the wire? I've got a wall, some borders, a flush path and a pond.
      answer: |
        Each of those needs slightly different treatment:

        | Feature | What it needs |
        |---|---|
        | Wall | Wire <<30|||20|||number>> cm away |
        | Flower borders | Wire 20 cm away |
        | Path level with the lawn | Wire 5 cm away |
        | Pond | <<A physical barrier in addition to the wire|||Just the wire, with no barrier|||condition>> |

        Also make sure that any narrow stretches are 80 cm wide or more, and that the ground slopes no more than <<15%|||35%|||number>> along the edge<<|||. Space the pegs about 75 cm apart|||invented>>.
    - query: Can I run it overnight, and how often do I empty the grass box?
      answer: |
        The guide asks you to stick to daylight hours, because <<hedgehogs are out at night|||dew clogs the blades at night|||entity>>.

        There's nothing to empty, as the Fenn 600 doesn't pick up its clippings. They drop back and feed the lawn. What you do need to do is change all three blades and their screws roughly every two months<<|||; a year's supply comes in the box|||invented>>.
- context:
    - |
      Resealing a bath, properly this time

      Nine failed seals out of ten come down to impatience. New silicone will not stick to old, so every trace has to go: slice along both edges with a knife, pull out what you can, and treat the rest with remover gel. Clean the joint with methylated spirit (not white spirit, which leaves an oily film) and let it dry overnight.

      Now the trick that plumbers know. Fill the bath with water before you seal. The weight pulls it down and opens the gap to its widest, so the joint is not stretched every time someone gets in. Run masking tape either side, cut the nozzle at 45 degrees, and lay the bead in one go. Smooth it within five minutes, and peel off the tape while the silicone is still wet. Leave the water in for 24 hours.

      Buy sanitary grade, which contains a fungicide. On marble or other natural stone it has to be the neutral-cure type, because the ordinary vinegary sort etches the surface. Gaps wider than 6 mm need a foam backing rod first.
  answers:
    - query: Why do people say to fill the tub first?
      answer: |
        The water's weight drags the bath down so the gap is at its <<widest|||narrowest|||polarity>> when you seal it, which stops the joint being stretched whenever someone climbs in. Keep it full for <<24|||48|||number>> hours afterwards.
    - query: give me the steps to reseal my bath
      answer: |
        **Preparation**
        1. Cut out the old silicone and clear what's left with remover gel. New sealant won't bond to old.
        2. Wipe the joint with <<methylated|||white|||entity>> spirit and leave it to dry overnight.
        3. If the gap is over 6 mm, push in a foam backing rod.

        **Sealing**

        4. Fill the bath, and put masking tape along both sides of the joint.
        5. <<Cut|||Warm the tube in hot water, cut|||invented>> the nozzle at 45° and apply sanitary-grade silicone in one continuous bead.
        6. Smooth it within five minutes.
        7. Pull the tape off <<before|||after|||relation>> the silicone dries.
        8. Wait a full day before draining the bath.
    - query: I have marble tiles, does it matter which sealant
      answer: |
        It does. You need a neutral-cure silicone, since the standard kind that smells of vinegar <<etches|||won't stick to|||entity>> natural stone. Look for sanitary grade too, as that has a fungicide in it<<||| that lasts ten years|||invented>>.
- context:
    - |
      What is your wall made of?

      Knock on it. A dull thud means masonry and a hollow note means plasterboard on a frame. If in doubt drill a small test hole: red dust is brick, grey is concrete block, and white dust followed by a sudden lack of resistance is plasterboard. Studs are usually 40 or 60 cm apart, and a strong magnet will find the screws that hold the board to them. Whatever the wall, never drill directly above, below or level with a socket or switch, since that is where cables run, and go over the spot with a detector.
    - |
      Fixings for plasterboard, with our own safe working loads per fixing

      - Self-drive plugs: 7 kg. Quick, but they chew up the board if overtightened. Fine for pictures.
      - Hollow-wall metal anchors: 18 kg. Best fitted with a setting tool. The screw can be taken out and put back.
      - Spring toggles: 25 kg. Need a big hole, and the toggle drops into the cavity if you remove the screw.
      - Screw into a stud: 40 kg.

      These figures assume 12.5 mm board; halve them for ceilings. A television on a swing arm exerts a lot of leverage and should always go into studs, however light it is. Use hammer action only on masonry, and never on tiles.
  answers:
    - query: My TV is only 9kg, so toggles are OK for a swing-arm mount on plasterboard right?
      answer: |
        I'm afraid not. A swing arm creates a lot of leverage, so it should be screwed into studs <<whatever the TV weighs|||once the TV is over 7 kg|||condition>>.

        Studs are <<usually|||always|||overstated>> spaced 40 or 60 cm apart, and you can locate them by using a strong magnet to find the board's screws. Check the spot with a detector before drilling, and stay out of line with any sockets or switches.
    - query: compare the plasterboard fixings
      answer: |
        | Fixing | Safe load each | Worth knowing |
        |---|---|---|
        | Self-drive plug | 7 kg | Fast and good for pictures, but overtightening damages the board |
        | Metal hollow-wall anchor | <<18|||25|||number>> kg | The screw is removable; easiest with a setting tool |
        | Spring toggle | 25 kg | Needs a <<large|||small|||polarity>> hole, and you lose the toggle if the screw comes out |
        | Screw into a stud | 40 kg | The strongest of the four<<|||, provided the screw is at least 75 mm long|||invented>> |

        Those loads are for 12.5 mm board. On a ceiling, allow only <<half|||three quarters|||number>> as much.
    - query: drilled and got grey dust
      answer: |
        Grey dust indicates <<concrete block|||brick|||relation>>, so you've got a masonry wall.
- context:
    - |
      Oiling a wooden worktop

      Oil soaks into the timber, whereas varnish sits on top, and that is why an oiled top can be patched invisibly while a varnished one must be stripped from end to end. New tops want three coats on the underside and five on the top and edges before fitting. Wipe on thinly with a lint-free cloth in the direction of the grain, wait 15 minutes and wipe off everything that has not gone in. Stickiness the next day means that too much was left on. Allow eight hours between coats.

      Thereafter re-oil when water stops forming beads, which is roughly every three months round the sink and twice a year elsewhere. Do not use olive oil; it never hardens and goes rancid. Black marks on oak appear where wet iron or steel has reacted with the tannin, and they can be bleached with oxalic acid. Scorches need sanding, with 120 and then 240 grit.

      WARNING: oily rags can catch fire by themselves when crumpled. Dry them flat outdoors or soak them in water.
  answers:
    - query: There's a black ring on my oak counter where a wet steel tin stood. What is it and can it be fixed?
      answer: |
        Yes, it's fixable. The mark comes from wet steel reacting with the <<tannin|||oil|||entity>> in the oak, and you can bleach it out with <<oxalic|||citric|||entity>> acid<<||| left on for an hour|||invented>>.
    - query: oil or varnish?
      answer: |
        The main difference in the guide is how they're repaired. <<Oil sinks into the wood while varnish forms a layer on top|||Varnish sinks into the wood while oil forms a layer on top|||relation>>. You can touch up an oiled surface without it showing, but a varnished one has to be stripped completely.

        Oil does need upkeep: about every three months near the sink and every <<six|||twelve|||number>> months elsewhere. I don't have any information on how the two compare for cost.
    - query: How do I oil a brand new worktop?
      answer: |
        Do it before the top is fitted. You'll need **<<three coats underneath and five|||five coats underneath and three|||relation>>** on the top and edges.

        For each coat:

        1. Apply a thin film with a lint-free cloth, <<following|||working across|||polarity>> the grain.
        2. Give it a quarter of an hour to soak in.
        3. Wipe off all the excess, or it'll be sticky the next day.
        4. Wait eight hours before the next coat<<|||, then rub down with wire wool|||invented>>.

        ⚠️ **Take care with the rags.** Left crumpled, they can ignite on their own, so soak them in water or lay them flat outside to dry.
- context:
    - |
      Stitch problems (Elmira 240 sewing machine)

      Loops or a tangle on the underside of the fabric. Although it looks like a bobbin problem, the cause is almost always the upper thread. Raise the presser foot, which opens the tension discs, and rethread from the spool. Normal tension is 4.

      Skipped stitches. The needle is blunt, bent or of the wrong type. Use a ballpoint for jersey, size 100/16 for denim and 70/10 for silk. Insert it with the flat side to the back. Change needles after eight hours of sewing.

      Fabric does not move. The feed dogs have been lowered. Slide the switch behind the free arm to the right and turn the handwheel one full turn towards you.

      Motor runs but needle is still. The bobbin winder spindle is pushed to the right; push it left.

      This model takes plastic class 15 bobbins only. Metal ones damage the magnetic case. It is lubricated for life and must not be oiled.
  answers:
    - query: I keep getting a bird's nest underneath. I've redone the bobbin 3 times!!
      answer: |
        How frustrating! The bobbin probably isn't to blame, though: tangles underneath nearly always come from the top thread.

        <<Lift|||Lower|||polarity>> the presser foot so that the tension discs open, then thread the machine again from the spool. While you're there, check the tension, which is normally set to <<4|||8|||number>><<||| and is adjusted with the screw on the left side|||invented>>.
    - query: needle for jeans?
      answer: |
        Use a size <<100/16|||70/10|||literal>> for denim, fitted with its flat side facing the back.
    - query: What oil should I use, and can I use my gran's metal bobbins?
      answer: |
        No oil at all, because the Elmira 240 is lubricated for life and mustn't be oiled. Skip the metal bobbins too: they damage the <<magnetic case|||feed dogs|||entity>>, and the machine only takes plastic <<class 15|||class 66|||literal>> ones.
- context:
    - |
      Towing with the Brannock Ridgeway

      Maximum braked trailer weight is 2,200 kg for the diesel and 1,600 kg for the hybrid. For unbraked trailers the limit is 750 kg with either engine. Nose weight must not exceed 90 kg and counts towards the vehicle's payload. Above 1,000 m altitude, reduce the trailer weight by 10% for each further 1,000 m. Do not tow during the first 1,500 km of the vehicle's life.

      Load heavy items low down and over the trailer axle. Raise the rear tyre pressures by 0.3 bar. When the trailer plug is connected, the rear parking sensors and blind spot warning are switched off automatically and Trailer Stability Assist is switched on. Should the trailer begin to snake, ease off the accelerator and hold the wheel straight; do not try to accelerate out of it. Drivers who are new to towing are advised to keep the trailer below 85% of the car's kerb weight. If you tow regularly, halve the oil change interval.
  answers:
    - query: Can the hybrid pull my 1,800 kg braked caravan?
      answer: |
        No, the hybrid is limited to 1,600 kg, so your caravan is <<200|||400|||number>> kg too heavy. The <<diesel|||petrol model|||entity>> could manage it, with a limit of 2,200 kg.
    - query: parking sensors stopped working when I hitched up
      answer: |
        That's by design. Connecting the trailer plug automatically turns off the rear parking sensors and the <<blind spot warning|||reversing camera|||entity>>, and it <<activates|||deactivates|||polarity>> Trailer Stability Assist.
    - query: Never towed before. Any tips from the manual?
      answer: |
        Certainly, here are the main ones.

        **Weights**
        - Beginners are <<advised|||legally required|||overstated>> to keep the trailer under 85% of the car's kerb weight.
        - Nose weight can be 90 kg at most, and it <<counts|||doesn't count|||polarity>> as part of your payload.

        **Before you leave**
        - Make sure the car has covered its first 1,500 km.
        - Stow heavy things low and <<above the trailer's axle|||at the very front of the trailer|||entity>>.
        - Add 0.3 bar to the rear tyres<<||| and fit extension mirrors|||invented>>.

        **If the trailer starts to sway**
        - Come off the accelerator gently and keep the steering straight. Don't attempt to speed out of it.

        Happy towing!
