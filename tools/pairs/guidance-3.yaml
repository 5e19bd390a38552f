# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      What is gout?

      Gout is a kind of arthritis that comes in sudden attacks, called flares. It happens when urate builds up in the blood over a long time and forms needle-shaped crystals in a joint. The body makes urate when it breaks down purines, which are found in your tissues and in many foods. Many people with high urate never get gout.

      Flares often begin at night, and usually affect one joint at a time, most often the big toe. The joint may be swollen, red, warm and so tender that a bedsheet hurts. A flare typically settles in 1 to 2 weeks.

      You are more likely to get gout if you:
      - are male (women rarely get it before menopause)
      - have a family history of it
      - have obesity or chronic kidney disease
      - take water pills (diuretics)
      - drink a lot of beer or sugar-sweetened drinks
    - |
      How is gout treated?

      Treating a flare. Anti-inflammatory painkillers such as naproxen, colchicine, or a short course of steroids can ease pain and swelling. They work best when started within 24 hours. Rest and raise the joint, and hold a wrapped ice pack on it for up to 20 minutes at a time. Do not use aspirin for the pain.

      Preventing flares. If you have two or more flares a year, your doctor may suggest a daily medicine such as allopurinol to lower urate. Flares can become more frequent during the first few months, as the crystals dissolve. This does not mean the medicine isn't working, and you should keep taking it during a flare. Diet changes, like eating less organ meat and shellfish, help a little but are seldom enough alone.

      Get care the same day if a hot, swollen joint comes with a fever. This could be an infection. See also: [Kidney stones](https://health.example/kidney-stones)
  answers:
    - query: Started allopurinol a month ago and I'm getting MORE attacks. Should I stop?
      answer: |
        That's frustrating, but the guidance is to <<keep taking it, even during a flare|||pause it during a flare|||polarity>>. Flares can become more frequent in the first few <<months|||days|||number>> while the crystals <<dissolve|||form|||polarity>>, and it doesn't mean the medicine is failing. Do let your doctor know what's happening.
    - query: what can I do for a gout flare right now
      answer: |
        **Medicines**

        Naproxen, <<colchicine|||allopurinol|||entity>> or a short course of steroids can reduce the pain and swelling, and they work best if started within <<24|||72|||number>> hours. Avoid aspirin.

        **At home**
        - Rest the joint and keep it raised.
        - Apply a wrapped ice pack for up to 20 minutes at a time.<<||| Drinking cherry juice can shorten the attack.|||invented>>

        Flares <<typically|||always|||overstated>> settle in 1 to 2 weeks. If you have a fever along with the hot, swollen joint, get care the same day, as it could be an infection.
    - query: My blood test shows high urate. Does that mean gout?
      answer: |
        Not necessarily, since <<many|||very few|||polarity>> people with high urate never develop it. Gout occurs when urate builds up over a long time and forms crystals in a joint, most often the <<big toe|||knee|||entity>>.
- context:
    - |
      ## About shingles

      Shingles is a painful rash caused by the same virus as chickenpox. After you recover from chickenpox the virus stays inactive in nerve cells, and it can wake up years later. The risk rises with age and with a weakened immune system.

      Pain, itching or tingling usually comes first, several days before there is anything to see. Then a stripe of blisters appears on one side of the body or face. Blisters scab over in 7 to 10 days and the rash clears within 2 to 4 weeks. Some people also have fever, headache or an upset stomach.

      You cannot catch shingles from someone else. However, a person who has never had chickenpox or the chickenpox vaccine can get chickenpox from contact with the fluid in the blisters. You are not contagious before the blisters appear or after they have crusted. Cover the rash and stay away from newborns, pregnant women who aren't immune, and people with weak immune systems.
    - |
      ## Treatment and prevention

      Antiviral tablets can make the illness shorter and less severe. They are most effective if started within 3 days of the rash appearing, so call your provider early. Cool wet compresses, calamine lotion and oatmeal baths may relieve itching. A rash near the eye needs urgent attention because it can damage sight.

      The most common complication is postherpetic neuralgia (PHN), nerve pain that stays in the area for months or years after the rash has gone. About 1 in 8 people with shingles develop it. It is rare under age 40.

      The shingles vaccine is recommended for adults 50 and older, and for adults 19 and older with weakened immune systems. It's given as two doses, 2 to 6 months apart. Get it even if you've had shingles already, since shingles can come back, but wait until the rash has cleared. The vaccine does not treat an active case.

      Page last reviewed: 12 May | [Print](#) | [Share](#)
  answers:
    - query: Can I give shingles to my grandson?
      answer: |
        He can't catch shingles from you, but he could get <<chickenpox|||postherpetic neuralgia|||entity>> from contact with the blister fluid if he's never had chickenpox or its vaccine. You're contagious only from when the blisters appear until they <<crust over|||stop hurting|||condition>>.

        Keep the rash covered<<||| and wash your towels separately|||invented>>, and stay away from him if he's a newborn or has a weak immune system.
    - query: I'm 62 and had shingles last year. Do I still need the vaccine?
      answer: |
        Yes, it's recommended from age <<50|||40|||number>> even if you've had shingles, because it can come back. You'd get two doses, 2 to 6 <<months|||weeks|||number>> apart.
    - query: shingles timeline
      answer: |
        Here's how it usually unfolds:

        1. **Several days before the rash:** pain, itching or tingling.
        2. **Rash appears:** a stripe of blisters on <<one side|||both sides|||polarity>> of the body or face. Antivirals work best when started within <<3|||7|||number>> days of this point.
        3. **7 to 10 days:** the blisters scab over.
        4. **2 to 4 weeks:** the rash clears.

        <<About 1 in 8|||Most|||overstated>> people go on to have postherpetic neuralgia, a nerve pain that lasts months or years. If the rash is near your eye, seek urgent care, since it can damage your <<sight|||hearing|||entity>>.
- context:
    - |
      Celiac disease is a long-term immune disorder in which eating gluten damages the lining of the small intestine. Gluten is a protein in wheat, barley and rye. Celiac disease is different from a wheat allergy and from gluten sensitivity, neither of which damages the intestine.

      Digestive symptoms, such as bloating, diarrhea and pale, foul-smelling stools, are more common in children than in adults. Adults may instead have tiredness, joint pain, mouth sores or an itchy, blistering rash. Some people have no symptoms at all.

      Diagnosis

      Doctors usually start with a blood test for antibodies. If it's positive, a specialist takes small samples of the intestine (a biopsy) to confirm. Do not start a gluten-free diet before testing, as this can make the results look normal. Genetic tests can help rule the disease out, but can't confirm it, because many healthy people carry the genes. Parents, siblings and children of a person with celiac disease should ask about testing.
    - |
      Eating, Diet, &amp; Nutrition

      The only treatment is a strict gluten-free diet for life. Many people feel better within a few weeks. The intestine usually heals in 3 to 6 months in children; in adults healing may take several years.

      Foods that are naturally free of gluten include meat, fish, eggs, fruit, vegetables, rice, corn, potatoes, quinoa and, in spite of its name, buckwheat. Spelt, semolina and malt all contain gluten. Most people can eat moderate amounts of oats as long as they're labeled gluten-free, because ordinary oats often come into contact with wheat during processing.

      Watch for hidden sources like soy sauce, gravy, beer and some supplements. &quot;Wheat-free&quot; does not necessarily mean gluten-free. At home, use a separate toaster and keep spreads free from crumbs. A registered dietitian can help you plan meals. If symptoms continue, the most common reason is that small amounts of gluten are still being eaten.
  answers:
    - query: I think I have celiac. Should I cut out gluten before my appointment?
      answer: |
        No, keep eating it for now, because going gluten-free can make your results look <<normal|||worse than they are|||polarity>>. Testing usually begins with <<a blood test for antibodies|||a genetic test|||entity>>, followed by a biopsy to confirm a positive result.
    - query: which grains and starches are ok with celiac
      answer: |
        **Naturally gluten-free**
        - Rice, corn and potatoes
        - Quinoa<<||| and millet|||invented>>
        - <<Buckwheat|||Spelt|||entity>>

        **Avoid**
        - Wheat, barley and rye
        - Semolina and malt

        **It depends**
        - <<Most people|||Everyone|||overstated>> can have moderate amounts of oats, <<provided they're|||whether or not they're|||condition>> labeled gluten-free.

        When shopping, remember that "wheat-free" doesn't necessarily mean gluten-free. A registered dietitian can help with meal planning.
    - query: How long until my 7 year old gets better on the diet?
      answer: |
        Many people start feeling better within a few weeks, and in children the intestine usually heals in <<3 to 6 months|||several years|||relation>>. The diet does need to continue <<for life|||until adulthood|||condition>>.

        If symptoms linger, the most common cause is small amounts of gluten still getting in, so check for hidden sources such as soy sauce and <<gravy|||ice cream|||invented>>, and use a separate toaster.
- context:
    - |
      ### Symptoms of kidney stones

      Very small stones may pass without you noticing. Larger ones can cause severe pain in your side or lower back that comes in waves and may spread to the groin. You might feel sick, or see blood in your pee.

      Go to an emergency department if you have the pain together with a high temperature or shivering, if you can't keep fluids down, or if you are unable to pee.

      ### Treatment

      Most stones smaller than 5mm pass by themselves within about four weeks. You may be given painkillers, anti-sickness medicine and an alpha blocker, which relaxes the tube from the kidney to the bladder. You may be asked to pee through a strainer so that the stone can be analysed.

      Bigger stones may need:
      * shock wave lithotripsy, which breaks the stone up from outside the body
      * ureteroscopy, where a thin telescope is passed up through the bladder
      * keyhole surgery through the back, generally for stones over 20mm
    - |
      ### Preventing another stone

      Up to half of people who have had a stone will get another within 10 years. The best protection is drinking enough: aim for 2.5 to 3 litres through the day, and more when it is hot or you exercise. Your pee should be pale. Water is best, and adding fresh lemon juice may help. Avoid fizzy drinks, particularly cola.

      Keep salt under 6g a day. Salt makes your kidneys put more calcium into your urine.

      Although most stones contain calcium, you should not cut down on calcium in food. A low-calcium diet actually raises your risk, because calcium binds oxalate in the gut. Talk to your doctor before taking calcium supplements or high-dose vitamin C.

      Further advice depends on the type of stone. For calcium oxalate stones, limit spinach, rhubarb and almonds. For uric acid stones, eat less red meat and shellfish. [Find a dietitian](https://care.example/find)
  answers:
    - query: will a 4mm stone pass on its own
      answer: |
        <<Probably|||It definitely will|||overstated>>. Most stones under 5mm pass without help within about four <<weeks|||days|||number>>. Go to an emergency department if the pain comes with a high temperature or shivering, or if you can't keep fluids down or can't pee.
    - query: My stone was calcium oxalate so I should give up dairy, right?
      answer: |
        Actually, no. Cutting calcium from your food <<raises|||lowers|||polarity>> your risk, because calcium binds oxalate in the <<gut|||kidneys|||entity>>.

        What does help:

        - **Drink 2.5 to 3 litres a day**, ideally water, and more in hot weather or when exercising.
        - **Keep salt below <<6g|||3g|||number>> a day.**
        - **Limit spinach, rhubarb and <<almonds|||shellfish|||entity>>.**
        - **Skip fizzy drinks**, especially cola.

        Check with your doctor before taking calcium supplements or high-dose vitamin <<C|||D|||entity>>.
    - query: What are the options for large stones?
      answer: |
        There are three. Shock wave lithotripsy breaks the stone up from outside the body<<||| under general anaesthetic|||invented>>, while ureteroscopy uses a thin telescope passed up through the bladder. For stones over <<20mm|||5mm|||number>>, keyhole surgery through the <<back|||groin|||entity>> may be used.
- context:
    - |
      Glaucoma is a group of eye diseases that damage the optic nerve, often because pressure inside the eye is too high. It can also occur at normal pressure.

      Open-angle glaucoma is the most common type. At first it has no symptoms. Side (peripheral) vision is lost so slowly that about half of people who have it don't know. Central vision is affected last.

      Angle-closure glaucoma is much less common and can come on within hours. Signs are intense eye pain, a red eye, nausea, blurred vision and halos around lights. This is an emergency. Go to the emergency room right away.

      Who is at risk? Anyone can get glaucoma, but the risk is higher if you are over 60, have a parent or sibling with it, have diabetes, or have used steroid medicines for a long time. People at higher risk should have a dilated eye exam every 1 to 2 years. A pressure check alone isn't enough to find it.
    - |
      There is no cure for glaucoma and vision that has been lost can't be restored, but treatment can often stop further damage. Prescription eye drops are the most common treatment. Laser treatment helps fluid drain and can be done in the office. Surgery may be offered if drops and laser have not worked.

      Using your drops

      1. Wash your hands and take out contact lenses.
      2. Tilt your head back and pull the lower lid down to make a pocket.
      3. Squeeze in one drop. Don't let the tip touch your eye.
      4. Close the eye and press lightly on the inner corner for 2 minutes.
      5. If you use a second kind of drop, wait 5 minutes before putting it in.

      Lenses can go back in after 15 minutes. Use the drops every day, even though you won't feel any difference. Some can cause stinging, longer eyelashes, or a darkening of the iris. Tell your doctor rather than stopping.
  answers:
    - query: Will the drops bring my sight back?
      answer: |
        I'm sorry, but no: vision lost to glaucoma can't be restored<<||| without surgery|||condition>>. Treatment <<can often|||will always|||overstated>> prevent further damage, which is why it's important to use the drops daily even if you feel no difference.
    - query: how do I put in two different glaucoma drops? I wear contacts
      answer: |
        1. Wash your hands and remove your lenses.<<||| Shake the bottle well.|||invented>>
        2. With your head tilted back, pull down your <<lower|||upper|||entity>> lid to form a pocket.
        3. Put in one drop, keeping the tip off your eye.
        4. Close your eye and press gently on the <<inner|||outer|||polarity>> corner for 2 minutes.
        5. Wait <<5|||2|||number>> minutes before using the second kind of drop.

        You can put your contacts back in after 15 minutes.
    - query: My mother has glaucoma but my vision is fine. Do I need to do anything?
      answer: |
        Yes. Having a parent with glaucoma puts you at higher risk, so you should get a <<dilated eye exam|||pressure check|||entity>> every 1 to 2 years. Good vision doesn't rule it out: the most common type, <<open-angle|||angle-closure|||entity>> glaucoma, has no early symptoms, and <<side|||central|||relation>> vision fades so slowly that about half of those affected don't know they have it.
- context:
    - |
      # Lyme disease

      Lyme disease is a bacterial infection spread by the bite of infected blacklegged ticks. In most cases a tick has to be attached for more than 24 hours to pass it on. It does not spread from person to person.

      Early signs appear 3 to 30 days after a bite and may include fever, chills, headache, tiredness and aching muscles. About 7 in 10 people get a rash that expands over several days. It may feel warm but is rarely itchy or painful, and does not always look like a bull's-eye. A small red bump that appears right away and fades in a day or two is ordinary irritation.

      Untreated, the infection can lead to facial drooping, an irregular heartbeat or swollen knees. Most people recover completely with 10 to 14 days of antibiotics. Blood tests can be falsely negative in the first few weeks, so people with the typical rash are treated without one.
    - |
      # Removing a tick

      Take it off as soon as you can. Using fine-tipped tweezers, grip the tick as close to the skin as possible and pull upward with steady pressure. Don't twist or jerk. If the mouthparts break off and won't come out easily, leave them and let the skin heal. Clean the area with soap and water or rubbing alcohol. Never use nail polish, petroleum jelly or a hot match.

      We don't recommend sending ticks to be tested, as results can be misleading.

      # Avoiding bites

      * Use a repellent containing DEET or picaridin on exposed skin.
      * Treat boots and clothing with 0.5% permethrin. Do not put permethrin on skin.
      * Walk in the center of trails.
      * Shower within two hours of coming indoors and check your armpits, hairline, waist and behind the knees.
      * Tumble dry clothes on high for 10 minutes.

      More at [county tick program](https://ticks.marlow.example).
  answers:
    - query: there's a tick on my leg how do i get it off
      answer: |
        Remove it as soon as you can:

        1. Grip it with fine-tipped tweezers, as close to your skin as possible.
        2. Pull upward steadily, <<without twisting|||twisting gently|||polarity>>.
        3. Clean the spot with soap and water or <<rubbing alcohol|||petroleum jelly|||entity>>.<<||| Then apply an antibiotic ointment.|||invented>>

        If the mouthparts break off and don't come out easily, leave them be. Over the next 3 to <<30|||14|||number>> days, watch for fever, chills, aches or an expanding rash.
    - query: No bullseye so it's not Lyme, correct?
      answer: |
        You can't rule it out that way. The rash doesn't always look like a bull's-eye, and only about <<7|||3|||number>> in 10 people get one at all. Blood tests can also be falsely <<negative|||positive|||polarity>> in the first few weeks, so talk to a doctor if you feel unwell.
    - query: What should I spray on before hiking?
      answer: |
        Use a repellent with DEET or <<picaridin|||permethrin|||entity>> on exposed skin, and treat your boots and clothes with <<0.5%|||5%|||number>> permethrin. When you get home, shower within two hours, check yourself for ticks, and tumble dry your clothes on high for 10 minutes.
- context:
    - |
      An underactive thyroid (hypothyroidism) means the thyroid gland, at the front of your neck, does not make enough hormone. Many of the body's functions slow down. Symptoms develop gradually and are easy to put down to age or stress. They include tiredness, weight gain, feeling cold, constipation, dry skin, thinning hair, low mood and heavy periods.

      The most common cause is Hashimoto's disease, in which the immune system attacks the gland. Other causes are thyroid surgery, radiation treatment and some medicines, including lithium. Women are much more likely than men to be affected, especially after age 60.

      Symptoms alone can't establish the diagnosis. A blood test measures thyroid-stimulating hormone (TSH), which is made by the pituitary gland, and thyroxine (T4). A high TSH with a low T4 means that the thyroid is underactive. If TSH is a little high and T4 is normal, your doctor may simply repeat the test in a few months.
    - |
      Treatment is a daily tablet of levothyroxine, which replaces the missing hormone. Most people need it for life. Take it with water on an empty stomach, 30 to 60 minutes before breakfast or coffee. Calcium, iron and antacids stop it being absorbed properly, so leave 4 hours between them.

      You'll have a blood test 6 to 8 weeks after starting or changing your dose, and once a year when levels are steady. Biotin supplements can interfere with the test; stop them 2 days beforehand.

      If you forget a dose, take it when you remember unless it is nearly time for the next. Don't double up.

      Side effects mostly happen when the dose is too high: a racing heart, sweating, shakiness and trouble sleeping.

      Pregnancy. Levothyroxine is safe in pregnancy, and most women need a higher dose. Contact your doctor as soon as you know you are pregnant. Kelp and other iodine supplements can make the condition worse.
  answers:
    - query: Can I take my iron pill with levothyroxine?
      answer: |
        Not at the same time. Iron keeps levothyroxine from being absorbed properly, so take them <<4 hours|||30 to 60 minutes|||number>> apart. The same goes for calcium and <<antacids|||biotin|||entity>>.
    - query: just found out I'm pregnant, is my thyroid medication safe
      answer: |
        Yes, levothyroxine is safe during pregnancy. Contact your doctor right away, though, because <<most|||all|||overstated>> women need a <<higher|||lower|||polarity>> dose.
    - query: Newly diagnosed with hypothyroidism. What should I know about treatment?
      answer: |
        The treatment is daily levothyroxine, which replaces the hormone your thyroid isn't making. Most people take it for life.

        ### Taking it
        - Swallow it with water on an empty stomach, 30 to 60 minutes <<before|||after|||relation>> breakfast or coffee.
        - If you miss a dose, take it when you remember, unless the next is nearly due. Never double up.

        ### Monitoring
        - Expect a blood test 6 to 8 weeks after starting or changing dose, then <<yearly|||every three months|||number>> once your levels are steady.
        - Stop any biotin 2 days before a test<<|||, and fast overnight|||invented>>.

        ### Side effects
        A racing heart, sweating, shakiness or poor sleep mostly occur when the dose is too <<high|||low|||polarity>>, so mention them to your doctor.
- context:
    - |
      **Concussion: what to look for**

      A concussion is a mild brain injury caused by a bump or jolt to the head, or a hit to the body that makes the head move quickly. Most people who have one do not pass out. Symptoms may show up right away or hours later, and include headache, dizziness, sensitivity to light or noise, feeling foggy, and being more irritable than usual. Scans usually look normal and are not needed to make the diagnosis.

      Call emergency services if the person has:

      - one pupil larger than the other
      - a headache that keeps getting worse
      - repeated vomiting
      - slurred speech, weakness or numbness
      - a seizure
      - drowsiness so deep that you can't wake them

      Anyone who takes blood thinners should be seen in an emergency department after a blow to the head, even if they feel well. An athlete with a suspected concussion must be taken out of play and must not return the same day.
    - |
      **Recovering**

      Take it easy for the first 1 to 2 days, and limit screens during that time. It's fine to let the person sleep; there is no need to wake them through the night. Lying in a dark room for days on end can slow recovery. After that, ease back into light activity like walking, and cut back if symptoms get noticeably worse. For headache use acetaminophen. Avoid ibuprofen and aspirin in the first 24 hours.

      Most children can go back to school within 2 days, sometimes with shorter days, rest breaks or extra time on tests. Most feel better in 2 to 4 weeks. Ask for a specialist referral if symptoms last longer.

      Return to sports has six steps, each taking at least 24 hours. If symptoms come back, drop to the previous step. A child should be back at school full time, and have written clearance from a health care provider, before any contact practice. [Download the steps (PDF)](https://kidshealth.example/steps.pdf)
  answers:
    - query: Do I need to wake my son every few hours after his concussion?
      answer: |
        No, it's fine to let him sleep through the night. Do call emergency services if you can't wake him, or if he has <<repeated vomiting|||sensitivity to light|||entity>>, a worsening headache, a seizure, slurred speech, weakness, numbness or one pupil larger than the other.

        For a headache, give <<acetaminophen|||ibuprofen|||entity>><<||| every four hours|||invented>>.
    - query: When can my daughter go back to school and soccer?
      answer: |
        **School:** Most children can return within 2 <<days|||weeks|||number>>. She may need shorter days, rest breaks or extra time on tests.

        **Soccer:** This takes longer.
        - There are <<six|||four|||number>> steps, and each takes at least 24 hours.
        - If her symptoms return, she goes back to <<the previous step|||the first step|||entity>>.
        - Before contact practice, she should be in school full time <<and|||or|||condition>> have written clearance from a health care provider.

        Most kids feel better in 2 to 4 weeks. If it takes longer, ask for a specialist referral.
    - query: my dad is on blood thinners and bumped his head but says he's fine
      answer: |
        Please take him to an emergency department. Anyone on blood thinners should be seen after a blow to the head, <<even if they feel well|||but only if they passed out|||condition>>, and concussion symptoms can appear hours later.<<||| He should skip his next dose until he's been scanned.|||invented>>
- context:
    - |
      ## Norovirus (stomach bug)

      Norovirus causes vomiting and diarrhoea that start suddenly, usually 12 to 48 hours after you're exposed. You may also have stomach cramps, a mild fever and aching limbs. It's sometimes called stomach flu but has nothing to do with influenza. Most people are better in 1 to 3 days. Antibiotics won't help, as it is a virus.

      The main risk is dehydration, particularly for babies and older people. Take small, frequent sips of water or an oral rehydration drink. Carry on breast or bottle feeding, and do not water down formula. Fruit juice and fizzy drinks can make diarrhoea worse. Eat when you feel able to. Don't give anti-diarrhoea medicine to children under 12.

      Get medical advice if there is blood in the stool, vomiting lasts more than 2 days, diarrhoea lasts more than 7 days, or a baby has fewer wet nappies than normal.
    - |
      ## Stopping the spread

      Stay off work or school until 48 hours after symptoms have stopped. Don't prepare food for others or visit hospitals and care homes during that time. Keep out of swimming pools for two weeks.

      Wash your hands with soap and water for at least 20 seconds. Alcohol hand gel doesn't work well against norovirus and is not a substitute.

      When cleaning up after someone has been sick:

      1. Put on disposable gloves and wipe up with paper towels.
      2. Disinfect with a bleach-based cleaner and leave it on for 5 minutes.
      3. Wash soiled clothes and bedding separately at 60°C. Try not to shake them.
      4. Bag the rubbish and wash your hands.

      The virus can survive on surfaces for days or weeks. Raw oysters are a well known source. You can catch it more than once, because there are many strains and immunity doesn't last.
  answers:
    - query: Last threw up Monday at noon and fine since. When can I go back to work?
      answer: |
        <<Wednesday|||Tuesday|||number>> at noon, as long as you stay symptom-free, since you should be off for 48 hours after symptoms stop. Avoid swimming pools for two <<weeks|||days|||number>>.
    - query: how do I keep the rest of the family from catching it
      answer: |
        **Hands:** Wash with soap and water for at least 20 seconds. Alcohol gel <<doesn't work well|||works just as well|||polarity>> against norovirus.

        **Cleaning up:**
        - Wear disposable gloves<<||| and a face mask|||invented>>, and use paper towels.
        - Disinfect with <<a bleach-based|||an alcohol-based|||entity>> cleaner, leaving it on for 5 minutes.
        - Wash soiled laundry separately at <<60°C|||40°C|||number>>, trying not to shake it.
        - Bag the rubbish, then wash your hands.

        **Food:** Whoever is ill shouldn't cook for others until 48 hours after their symptoms end.

        I hope everyone's feeling better soon.
    - query: My 8 month old has it. Should I dilute her formula?
      answer: |
        No, keep feeding her as usual and don't water down the formula. Dehydration is the main risk for babies, so get medical advice if she has <<fewer|||more|||polarity>> wet nappies than normal, blood in her stool, <<vomiting for over 2 days or diarrhoea for over 7|||diarrhoea for over 2 days or vomiting for over 7|||relation>>. Don't give her anti-diarrhoea medicine.
- context:
    - |
      Osteoporosis makes bones thin and more likely to break, most often at the hip, spine and wrist. It is called a &quot;silent&quot; disease since there are typically no symptoms until a bone breaks. Losing height or developing a stooped back can be a sign of fractures in the spine.

      Bone loss speeds up for several years after menopause, when estrogen falls. Other risk factors are a small frame, a parent who broke a hip, smoking, heavy drinking and long-term steroid use. Men get osteoporosis too.

      Screening is recommended for women 65 and older, and for younger women past menopause who have risk factors. The test, a DXA scan, is painless, uses very little radiation and takes about 15 minutes. Results are given as a T-score:

      -1.0 or above: normal
      Between -1.0 and -2.5: low bone mass (osteopenia)
      -2.5 or below: osteoporosis

      Not everybody with osteopenia goes on to develop osteoporosis.
    - |
      Protecting your bones

      Women over 50 need 1,200 mg of calcium a day, and men aged 51 to 70 need 1,000 mg. Food is the best source: dairy, canned sardines, kale, fortified tofu. Vitamin D helps the body absorb it.

      Weight-bearing exercise such as brisk walking, dancing and stair climbing helps maintain bone, as does strength training. Swimming and cycling are good for the heart but do little for bones. Tai chi improves balance. If you have osteoporosis avoid sit-ups, toe touches and forceful twisting.

      Medicines

      Bisphosphonates, such as alendronate, slow bone loss and are usually tried first. Alendronate is taken once a week, first thing in the morning, with a full glass of plain water. Stay upright and don't eat for 30 minutes afterward, because it can irritate the esophagus. Jaw bone problems are a rare side effect, so tell your dentist that you take it. After about 5 years your doctor may suggest a break.
  answers:
    - query: T-score of -1.8, what does it mean
      answer: |
        A score of -1.8 falls in the range for <<low bone mass, or osteopenia|||osteoporosis|||entity>>, which lies between -1.0 and <<-2.5|||-2.0|||number>>. Your doctor can tell you what it means for you.
    - query: Is swimming good for osteoporosis? What else should I do?
      answer: |
        Swimming is good for your heart, but it does little for your bones. Better choices are:

        - **Weight-bearing exercise**, like brisk walking, dancing or <<climbing stairs|||cycling|||entity>>
        - **Strength training**<<|||, three times a week|||invented>>
        - **Tai chi**, to improve your <<balance|||bone density|||relation>>

        If you have osteoporosis, steer clear of sit-ups, toe touches and forceful twisting.
    - query: why can't I lie down after alendronate
      answer: |
        It can irritate your <<esophagus|||jaw|||entity>>, so you need to stay upright and not eat for 30 minutes afterward. Take it once a <<week|||day|||number>>, first thing in the morning, with a full glass of plain water. It's also worth telling your dentist you're on it, as jaw bone problems are a <<rare|||common|||polarity>> side effect.
- context:
    - |
      ### What is a migraine?

      A migraine is more than a bad headache. The pain is usually throbbing, on one side of the head, and made worse by moving about. Many people feel sick and are bothered by light and sound. Without treatment, an attack lasts from 4 hours to 3 days. Migraine runs in families and is about three times as common in women.

      Around a quarter of people with migraine get an aura beforehand, such as zigzag lines, blind spots or tingling. An aura builds gradually and should last no longer than an hour.

      Triggers differ from person to person. Common ones are skipped meals, too much or too little sleep, stress, alcohol and the start of a period. Keeping a diary for eight weeks can help you find yours.

      Call an ambulance for a headache that is sudden and extremely severe, or comes with a stiff neck and fever, confusion, or weakness on one side.
    - |
      ### Medicines for migraine

      Painkillers such as ibuprofen or paracetamol work best at the first sign of headache. If they aren't enough, a doctor can prescribe a triptan. Take a triptan when the headache starts, not during the aura. Triptans aren't suitable for people who've had a heart attack or stroke. Codeine and other opioids should be avoided.

      Taking medicine too often can itself cause headaches. This is known as medication overuse headache, and it can develop if you use triptans on 10 or more days a month, or simple painkillers on 15 or more, for over three months.

      Preventive treatment may be offered if you have four or more migraine days a month. Options include propranolol, amitriptyline and topiramate. Topiramate must not be used in pregnancy. Allow up to 12 weeks to judge whether a preventive is working. A course of acupuncture helps some people. If you have migraine with aura, you should not take the combined contraceptive pill.
  answers:
    - query: I take a triptan about 12 days a month and my headaches are getting worse. Why?
      answer: |
        One possibility is medication overuse headache, which <<can develop|||always develops|||overstated>> when triptans are used on <<10|||8|||number>> or more days a month for over three months. At 12 days, you're above that level.

        It's worth seeing your doctor, who may offer a preventive such as propranolol, amitriptyline or <<topiramate|||codeine|||entity>>. These can take up to 12 weeks to judge.
    - query: take triptan during aura?
      answer: |
        No, wait until the headache starts<<|||, then repeat the dose after two hours if needed|||invented>>. Triptans <<aren't|||are still|||polarity>> suitable if you've had a heart attack or stroke.
    - query: How do I know if it's a migraine or something dangerous?
      answer: |
        **Typical of migraine**
        - Throbbing pain, usually on one side, that gets <<worse|||better|||polarity>> with movement
        - Feeling sick, and being bothered by light and sound
        - Lasting from 4 hours to 3 days if untreated
        - In about <<a quarter|||three quarters|||number>> of people, a gradual aura lasting up to an hour

        **Call an ambulance if the headache**
        - is sudden and extremely severe
        - comes with a stiff neck and fever
        - comes with confusion or one-sided weakness<<|||, or wakes you from sleep|||invented>>

        I can't diagnose you, so please see a doctor if you're unsure.
- context:
    - |
      Heat exhaustion and heat stroke

      Heat exhaustion happens when the body loses too much water and salt. Look for heavy sweating, cool and clammy skin, a fast weak pulse, nausea, cramps and dizziness. Move the person somewhere cool, loosen their clothes, put wet cloths on the skin and give sips of water. Get medical help if they vomit or aren't better in an hour.

      Heat stroke is life-threatening. Body temperature reaches 104°F or more, and the skin is hot and may be dry or damp. The key sign is a change in the mind: confusion, slurred speech, or passing out. Call 911 first. Then cool the person as fast as you can, in a cold bath if possible, or with ice packs at the neck, armpits and groin. Do not give them anything to drink. Fever reducers such as aspirin do not help and may cause harm.
    - |
      Staying safe during a heat wave

      Those most at risk are adults over 65, children under 4, pregnant people, outdoor workers and people who live alone. Some medicines, including diuretics and antihistamines, make it harder to handle heat. Don't stop them without asking your pharmacist or doctor.

      Air conditioning is the strongest protection, and even a few hours a day helps. Fans won't prevent heat illness once the indoor temperature is above 95°F. Dunmore County opens [cooling centers](https://dunmore.example/cool) in libraries and senior centers from 10 a.m. to 8 p.m. whenever a heat advisory is in effect. No ID is needed and bus rides to them are free. Pets in carriers are allowed at library sites only. Dial 211 to find the nearest one.

      Drink before you're thirsty. If you work outside, have a cup of water every 20 minutes. Check on older neighbors twice a day. Never leave a child in a parked car, even with the windows cracked.
  answers:
    - query: My coworker is really hot and confused and slurring. What do I do
      answer: |
        **Call 911 now.** Confusion and slurred speech are key signs of <<heat stroke|||heat exhaustion|||entity>>, which is life-threatening.

        Then cool them as fast as possible:
        - Use a cold bath if you can.
        - Otherwise put ice packs on the neck, armpits and <<groin|||wrists|||entity>>.
        - <<Don't give them anything to drink|||Give them sips of water|||relation>>.
        - Don't give aspirin or other fever reducers.
    - query: can I bring my cat to a cooling center
      answer: |
        Yes, in a carrier, <<but only at the library sites|||at any of the sites|||condition>>. Centers are open 10 a.m. to <<8|||6|||number>> p.m. during heat advisories, and you can dial <<211|||311|||literal>> to find the closest.
    - query: My mom is 80 and only has a fan. Is that enough?
      answer: |
        It may not be. Fans won't prevent heat illness once it's above <<95°F|||104°F|||number>> indoors, and at 80 she's in one of the groups most at risk. Even a few hours of air conditioning a day helps, and during a heat advisory she can ride the bus free to a Dunmore County cooling center<<|||, where lunch is provided|||invented>>.

        Try to check on her twice a day. If she takes diuretics or <<antihistamines|||antibiotics|||entity>>, those can make heat harder to handle, but she shouldn't stop them without asking her pharmacist or doctor.
