# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      3. HOW TO TAKE CORVELAN

      Always take this medicine exactly as your doctor has told you. The usual starting dose for adults is 5 mg once a day, in the morning. After four weeks your doctor may decide to raise this to 10 mg, depending on how your blood pressure has responded. Patients over 75 and those with kidney problems normally begin on 2.5 mg. Swallow the tablet with water; it makes no difference whether you have eaten. The score line is there only to help you swallow and does not divide the tablet into equal doses.

      If you forget to take Corvelan
      Take it when you remember, unless your next dose is due in less than 8 hours, in which case leave it out. Never take a double dose.
    - |
      4. POSSIBLE SIDE EFFECTS

      Like all medicines, this medicine can cause side effects, although not everybody gets them. Stop taking Corvelan and go to an emergency department if you notice swelling of the lips, tongue or throat.

      Common (up to 1 in 10 people): dry cough, dizziness on standing, headache.
      Uncommon (up to 1 in 100 people): muscle cramps, a metallic taste, disturbed sleep.
      Rare (up to 1 in 1,000 people): yellowing of the skin or eyes. Tell your doctor the same day if this happens.

      Dizziness usually settles within the first two weeks. The cough tends to persist for as long as treatment continues. You can report side effects at www.medwatchdesk.example/report.
  answers:
    - query: I take corvelan at 7am but forgot today and it's now 1pm. Take it or skip?
      answer: |
        <<Take it now|||Skip it|||polarity>>. Your next dose is still 18 hours away, and the cut-off for leaving a tablet out is <<8|||4|||number>> hours before the next one is due.
    - query: What side effects should I look out for?
      answer: |
        Not everyone gets side effects, but here is what the leaflet lists.

        **Get emergency help**
        If your lips, tongue or throat swell, stop the tablets and go to an emergency department.

        **Common (up to 1 in 10)**
        - A dry cough, which tends to last as long as you're on the medicine
        - Feeling dizzy when you stand up, which <<usually|||always|||overstated>> passes within a fortnight
        - Headache<<||| and swollen ankles|||invented>>

        **Uncommon (up to 1 in 100)**
        - Muscle cramps
        - A metallic taste
        - Trouble sleeping

        **Rare (up to 1 in 1,000)**
        - Yellow skin or eyes. Let your doctor know <<that same day|||within the week|||number>>.

        If you'd like to report a reaction, you can do so at <<www.medwatchdesk.example/report|||www.corvelan.example/report|||literal>>.
    - query: can I cut a 5mg in half to get 2.5 for my mum? she's 81
      answer: |
        That isn't a reliable way to get her dose. The line on the tablet is only meant to make it <<easier to swallow|||dissolve faster|||entity>>, and it won't give you two equal halves.

        You're right that people over 75 normally start on 2.5 mg<<|||, taken at bedtime|||invented>>, but she should take exactly what her doctor prescribed. I'd ask the doctor or a pharmacist how best to get that amount.
- context:
    - |
      Preparing for your colonoscopy - Ashgrove Endoscopy Unit

      It is really important that the bowel is empty, otherwise we may have to repeat the test. Seven days before, stop iron tablets. If you take blood thinners or insulin, do not stop them yourself; ring the nurses on 01632 960 418 for a personal plan. Three days before, change to a low-fibre diet (white bread, pasta, eggs, chicken, fish) and avoid seeds, nuts, fruit and vegetables.

      On the day before, have a light breakfast by 9 am and no solid food afterwards. Clear fluids such as water, apple juice, stock and tea without milk are encouraged, but nothing red or purple. Drink the first sachet of Clearlax in one litre of water at 6 pm, and the second five hours before your appointment. Stop drinking altogether two hours before.
    - |
      Sedation and going home

      Most people choose a sedative injection, which makes you drowsy but not unconscious. The alternative is gas and air. If you have the sedative, a responsible adult must collect you from the unit and stay with you for 12 hours. You must not drive, drink alcohol or sign legal documents for 24 hours. Gas and air wears off quickly and you can drive yourself home after 30 minutes. The examination itself takes about 40 minutes, but please allow three hours for the whole visit. Biopsy results are posted to you and your GP within four weeks.
  answers:
    - query: My appointment is Friday at 11am. Give me a timeline for the prep
      answer: |
        Here's your countdown for Friday at 11 am:

        | When | What to do |
        |---|---|
        | The Friday before | Stop any <<iron tablets|||blood thinners|||entity>> |
        | Tuesday | Switch to low-fibre foods like white bread, eggs and chicken |
        | Thursday, by 9 am | Light breakfast, then no more solids |
        | Thursday, 6 pm | First Clearlax sachet in <<one litre|||half a litre|||number>> of water |
        | Friday, 6 am | Second sachet |
        | Friday, 9 am | Stop drinking |

        Once you're off solids, stick to clear drinks such as water, apple juice or tea <<without|||with|||polarity>> milk, and avoid anything red or purple. If you use insulin, call the nurses on <<01632 960 418|||01632 960 481|||literal>> for a personal plan.

        Hope it all goes smoothly!
    - query: I live alone and have nobody to pick me up. Can I still have it done?
      answer: |
        Yes, you could have gas and air instead of the injection. It wears off fast, and you're allowed to drive yourself home after <<half an hour|||40 minutes|||number>>.

        The sedative is the option that would be a problem, because an adult has to collect you and stay with you for <<12|||24|||number>> hours. It may be worth mentioning your situation to the unit beforehand<<|||, as they can book an overnight bed for people who live alone|||invented>>.
    - query: will the sedative knock me out
      answer: |
        No, it makes you sleepy but you stay conscious<<||| and won't remember anything afterwards|||invented>>.
- context:
    - |
      Pedifen Oral Suspension 100 mg/5 ml, strawberry flavour

      For fever and mild to moderate pain in children. Shake the bottle well and measure with the syringe in the pack, not a kitchen spoon.

      | Age | Dose | Maximum in 24 hours |
      |---|---|---|
      | 6 to 11 months | 2.5 ml | 3 doses |
      | 1 to 3 years | 5 ml | 3 doses |
      | 4 to 6 years | 7.5 ml | 3 doses |
      | 7 to 9 years | 10 ml | 3 doses |

      Leave at least 6 hours between doses and give with or after food. Do not give to babies under 6 months, or to a child who has chickenpox or is dehydrated. If your child has asthma, ask a pharmacist first. See a doctor if symptoms last for more than 3 days (24 hours for a child under one). Store below 25 °C; do not refrigerate. Discard six months after first opening.
  answers:
    - query: how much for a 5 year old
      answer: |
        Give <<7.5 ml|||10 ml|||number>> with or after food, no more than three times in 24 hours. Keep the doses at least six hours apart, and measure them with <<the syringe provided|||a teaspoon|||entity>>.
    - query: My daughter (2) has chickenpox and a temperature, she's miserable. Is Pedifen OK?
      answer: |
        Poor thing, that sounds rough for both of you. Unfortunately no: the label says Pedifen must not be given to a child who has chickenpox<<||| until all the spots have crusted over|||condition>>.

        It doesn't name an alternative, so please ask a pharmacist or her doctor what you can use for the fever<<|||. The maker also runs a 24-hour nurse line for parents|||invented>>.
    - query: Found a bottle in the cupboard that we opened 8 months ago. Still good? And where should I keep it?
      answer: |
        Time to replace it, I'm afraid. A bottle should be thrown out six months after <<it's first opened|||it was made|||entity>>, so yours is two months over. Keep the new one below 25 °C, <<but not|||ideally|||polarity>> in the fridge.
- context:
    - |
      After your cataract operation

      You will go home with a clear plastic shield taped over the eye. Take it off the next morning, but put it back on at night for one week so that you do not rub the eye in your sleep. It is normal for the eye to feel gritty and for vision to be misty for two or three days. Many patients remark that colours look bluer than they remember.

      You have two bottles of drops. The antibiotic (tan cap) is used four times a day for one week. The steroid (pink cap) is used four times a day for two weeks and then twice a day for a further two. Shake the steroid before use. When both are due, wait five minutes between them; the order doesn't matter.
    - |
      Getting back to normal

      Reading and television will not harm the eye and you can start straight away. You may shower from the day after surgery provided you keep soap and water out of the eye. Avoid eye make-up and gardening for two weeks, and swimming for four. Most office workers are back within a week. Wait six weeks before being tested for new glasses, since the prescription takes time to settle.

      Ring the eye casualty line (01632 960 772, open day and night) at once if you have pain that is getting worse, sight that deteriorates after first improving, or a sudden shower of floaters or flashing lights.
  answers:
    - query: I'm confused by the two bottles. Which is which and how long for?
      answer: |
        The cap colours are the easiest way to tell them apart.

        ### Tan cap: <<antibiotic|||lubricant|||entity>>
        - Four times daily for one week

        ### Pink cap: steroid
        - Weeks 1 and 2: <<four times daily|||six times daily|||number>>
        - Weeks 3 and 4: twice daily
        - Give this bottle a shake first<<||| and store it in the fridge|||invented>>

        When you need both at the same time, leave five minutes between them, <<in whichever order you like|||always starting with the steroid|||condition>>.

        Would it help if I laid this out as a daily tick chart?
    - query: when can i swim and garden again
      answer: |
        You can get back to <<gardening after two weeks and swimming after four|||swimming after two weeks and gardening after four|||relation>>.
    - query: Had the op yesterday. Eye feels sandy and everything's a bit blue. Should I be worried?
      answer: |
        Neither of those is unusual. A gritty feeling and misty sight are normal for two or three <<days|||weeks|||number>>, and <<many|||all|||overstated>> patients notice that colours seem bluer.

        Do ring eye casualty straight away, at any hour, if you get worsening pain, vision that declines after having improved, or a sudden burst of floaters or flashes. The number is <<01632 960 772|||01632 690 772|||literal>>.
- context:
    - |
      Using your Aerivo Twist inhaler

      Aerivo Twist is a preventer. It works gradually by calming inflammation in the airways, and it can be up to three weeks before you feel the full benefit. It will not relieve an attack that has already begun: for that, use your blue reliever.

      1. Hold the inhaler upright and unscrew the cover.
      2. Turn the orange base to the right and back until it clicks. Do not shake.
      3. Breathe out, away from the mouthpiece.
      4. Seal your lips round it and breathe in quickly and deeply.
      5. Hold your breath for ten seconds.
      6. Rinse your mouth and spit, to lower the risk of oral thrush.

      The powder is so fine that you may not taste anything. Do not take an extra dose on this account. The counter starts at 120 and turns red when 20 doses remain. Wipe the mouthpiece weekly with a dry tissue; never wash it.
  answers:
    - query: How do I use the Aerivo?
      answer: |
        Here's the technique, step by step:

        1. **Open it.** Keep the inhaler upright and take off the cover.
        2. **Load a dose.** Twist the <<orange|||blue|||entity>> base to the right, then back until you hear a click. <<Don't shake it|||Shake it well|||polarity>>.
        3. **Exhale**, away from the mouthpiece.
        4. **Inhale.** Close your lips around it and take a <<fast|||slow|||polarity>>, deep breath.
        5. **Hold** for ten seconds.
        6. **Rinse and spit.** This <<makes oral thrush less likely|||guarantees you won't get oral thrush|||overstated>>.

        Remember that this is a preventer, so reach for your blue reliever if an attack has already started.
    - query: I can't taste anything and after 5 days I feel no different. Is it broken?
      answer: |
        Neither of those things means it's broken. The powder is fine enough that you might not taste it, and that's no reason to take another dose. As for the effect, it builds gradually and may need up to <<three|||six|||number>> weeks to reach its peak, so five days is still early.

        If you're unsure about your technique, you could ask a pharmacist to watch you use it<<|||, or practise with the whistle trainer included in the box|||invented>>.
    - query: counter went red
      answer: |
        The counter turns red when there are 20 doses <<left|||used|||relation>>, so it's a good time to think about getting your next inhaler.
- context:
    - |
      Gestational diabetes: your questions answered

      Why me? During pregnancy the placenta makes hormones that cause the body to respond less well to insulin. Most women simply produce more insulin to compensate, but some cannot keep up, and blood sugar rises. It is not something you have brought on by eating sweets. It is more likely if you are over 35, have a parent or sibling with diabetes, or have previously had a baby weighing more than 4.5 kg.

      What happens now? We will lend you a meter. Test four times a day: on waking, and one hour after each main meal. At this clinic the targets are below 5.3 mmol/L on waking and below 7.8 after meals. If three or more readings in a week are above target, message the diabetes midwife.
    - |
      Treatment and afterwards

      About two thirds of the women we see manage with changes to diet and a walk after meals. If levels are still high after two weeks we offer tablets, and insulin is added only when tablets are not enough or do not agree with you.

      The condition usually disappears as soon as the baby is born, and any diabetes medication is stopped straight after delivery. Your baby's blood sugar will be checked with a heel prick before the second feed. Because you have a higher chance of type 2 diabetes in later life, we recommend a blood test at your GP surgery 13 weeks after the birth and once a year from then on.
  answers:
    - query: Did I cause this by eating too much chocolate? I feel awful.
      answer: |
        Please don't blame yourself. Eating sweets didn't bring this on. Hormones from the <<placenta|||pancreas|||entity>> make your body <<less|||more|||polarity>> responsive to insulin, and some women can't make enough extra to compensate.

        The things that raise the odds include being over 35, having a parent or sibling with diabetes<<|||, expecting twins|||invented>> and having had a baby over 4.5 kg before.
    - query: got 7.1 an hour after lunch, ok?
      answer: |
        Yes, that's within the clinic's after-meal target of under <<7.8|||8.7|||number>> mmol/L. Message the diabetes midwife if you go over target <<three or more times in a week|||on three days running, but not otherwise|||condition>>.
    - query: Will I end up on insulin, and is it forever?
      answer: |
        Not necessarily, and no.

        **During pregnancy**
        - Roughly <<two in three|||nine in ten|||number>> women at the clinic need only dietary changes and a walk after meals.
        - If your levels remain high after two weeks, you'll be offered tablets.
        - Insulin comes in <<only if tablets aren't enough or don't suit you|||automatically in the last month|||condition>>.

        **After the birth**
        - Diabetes medication is stopped right after delivery, and the condition <<usually|||always|||overstated>> goes away at that point.
        - Your risk of type 2 diabetes later on is higher, so a blood test at <<your GP surgery|||the maternity clinic|||entity>> is advised at 13 weeks and then yearly.
- context:
    - |
      Dermaquel 0.1% cream - information for the user

      Dermaquel is used for short courses to settle flare-ups of eczema in adults and in children aged 12 or more. Apply a thin layer to the affected skin twice daily for no longer than 14 days. One fingertip unit, that is, a line of cream from the tip of an adult finger to the first crease, is enough for an area the size of two flat hands. If you also use a moisturiser, put that on first and wait half an hour.

      Do not use on the face unless a doctor has told you to, and then for five days at most. Do not use on broken or infected skin, acne or cold sores. Do not cover with bandages, since more of the medicine is then absorbed. Prolonged use may thin the skin. Fire hazard: fabric that has been in contact with this cream burns more easily, and washing reduces the build-up but does not totally remove it.
  answers:
    - query: can I put dermaquel on my cheeks
      answer: |
        <<Only if a doctor has told you to|||Yes, with or without a doctor's say-so|||condition>>, and for no more than <<five|||14|||number>> days.
    - query: How much should I use, and does it go on before or after my moisturiser?
      answer: |
        Use a thin layer, twice a day. As a guide, a strip running from an adult's fingertip to the first crease covers about as much skin as <<two flat hands|||one whole arm|||entity>>.

        Dermaquel goes on <<after|||before|||relation>> your moisturiser, with a 30-minute gap between the two. Don't bandage over it, because that <<increases|||reduces|||polarity>> how much is absorbed, and stop after two weeks at the latest.
    - query: why is there a fire warning on a skin cream??
      answer: |
        It does seem odd! The reason is that fabric that has touched the cream burns more readily<<|||, because the cream is 40% paraffin|||invented>>. Washing <<helps, but won't get all of it out|||gets all of it out|||overstated>>.
- context:
    - |
      Home > Patients > Imaging > MRI

      An MRI scanner uses a strong magnet and radio waves; there are no X-rays involved. You lie on a couch that slides into a tube, open at both ends. The machine makes a loud knocking, so we provide headphones, and you will have a buzzer to squeeze should you want to stop. Most scans last between 20 and 45 minutes.

      Please telephone us before the day if you have a pacemaker, a cochlear implant or aneurysm clips, or have ever had metal fragments in your eyes. Dental fillings and joint replacements more than six weeks old are not a problem. Tattoos occasionally feel warm. You can eat and drink as normal unless your scan is of the abdomen, in which case have nothing to eat for four hours.

      Was this page helpful? Yes / No
    - |
      If you are anxious about small spaces

      You are far from alone, and most people who are worried do get through the scan. For knee, ankle and foot scans you go in feet first and your head stays outside. A friend may sit in the room with you once they have completed a safety questionnaire. You can also arrange a look round beforehand on a Wednesday afternoon. The department is unable to prescribe sedatives; if you think you need one, ask your GP in advance, and do not drive yourself home. Our wide-bore scanner is at the Felbridge site and can be requested when you book.
  answers:
    - query: I'm badly claustrophobic and have a knee MRI next month. What can they do for me?
      answer: |
        That's an understandable worry, and there's some good news: for a knee scan you go in feet first, so your head remains outside the tube.

        Other things that may help:

        - **Visit first.** You can arrange to look around on a <<Wednesday|||Friday|||number>> afternoon.
        - **Bring a friend.** They can stay in the room <<after filling in a safety questionnaire|||without any paperwork|||condition>>.
        - **Ask for the wide-bore scanner** at Felbridge when booking.
        - **Consider a sedative.** You'd need to get this from <<your GP|||the imaging department|||entity>> ahead of time, and you shouldn't drive yourself home.

        You'll also have a buzzer to squeeze if you want to stop<<|||, and a mirror so you can see the radiographer throughout|||invented>>.
    - query: Is my hip replacement from 2019 an issue?
      answer: |
        No, replacement joints are fine once they're more than six <<weeks|||months|||number>> old.
    - query: how much x-ray radiation do you get from it, and do I need to fast
      answer: |
        None at all, since MRI works with a powerful magnet and <<radio waves|||ultrasound|||entity>> rather than X-rays. You only need to fast if your <<abdomen|||head|||entity>> is being scanned, which means no food for four hours.
- context:
    - |
      Caring for your mouth after an extraction (Millrace Dental)

      A blood clot forms in the socket and it is this that lets the gum heal, so the aim on the first day is to leave it alone. For 24 hours do not rinse, spit, use a straw or take hot drinks. Some oozing is to be expected. If there is proper bleeding, roll up the gauze we gave you and bite on it firmly for 20 minutes, sitting upright. If it has not stopped after two attempts, call us.

      From the second day, rinse gently after meals with a teaspoon of salt in a glass of warm water, and carry on for a week. Swelling tends to peak at about 48 hours. Stitches, if you have them, dissolve within a fortnight.

      A throbbing pain that begins three to five days afterwards, often with a bad taste, may be dry socket, which happens when the clot is lost. Smokers are much more prone to it, so do not smoke for at least 72 hours. It is not an infection and antibiotics do not help; we treat it by washing the socket and placing a dressing.
  answers:
    - query: Day 4 after my tooth came out, it's throbbing and tastes horrible. Do I need antibiotics?
      answer: |
        Sorry, that sounds really unpleasant. Throbbing that starts three to five days after an extraction, along with a bad taste, <<could be|||is definitely|||overstated>> dry socket, which occurs when the <<blood clot|||dressing|||entity>> is lost.

        If that's what it is, antibiotics won't help, as it isn't an infection. The practice treats it by rinsing out the socket and putting in a dressing<<||| at no extra charge|||invented>>, so I'd give them a call.
    - query: it's still bleeding what do i do
      answer: |
        A little oozing is normal, but for real bleeding, <<sit up|||lie down|||polarity>> and bite hard on rolled-up gauze for 20 minutes. Call the practice if <<two|||four|||number>> tries don't stop it.
    - query: Summarise the aftercare for me
      answer: |
        ## First 24 hours
        Protect the clot: no rinsing, spitting, straws or <<hot|||cold|||polarity>> drinks.

        ## From day two
        - Rinse gently with warm salt water (a <<teaspoon|||tablespoon|||number>> of salt per glass) <<after|||before|||relation>> meals, for a week.
        - Swelling is typically at its worst around the two-day mark<<|||, and the practice advises an ice pack every hour|||invented>>.
        - Stay off cigarettes until at least three days after the extraction.

        ## Later on
        Any stitches will dissolve within two weeks. Watch for throbbing pain starting on days three to five, which may mean dry socket.
- context:
    - |
      2. What you need to know before you take Somnaret

      Do not take Somnaret if you have sleep apnoea, severe liver disease or myasthenia gravis, or if you are under 18. It is not recommended in pregnancy. Small amounts pass into breast milk.

      Other medicines. Some antifungal tablets and the antibiotic veltromycin slow the breakdown of Somnaret and make its effect stronger. St John's wort speeds the breakdown and may stop it working. Taking it with opioid painkillers can dangerously slow your breathing.

      Food and drink. Do not drink alcohol. Avoid grapefruit juice. A heavy meal just beforehand delays the effect by about an hour.

      Driving. Do not drive within 10 hours of a dose, even if you feel fully awake.
    - |
      Somnaret is intended for short-term use, and a course should not exceed four weeks including the time spent reducing the dose. Take one 3 mg tablet immediately before bed, and only when you are able to stay in bed for at least seven hours. Do not take a second tablet on the same night. If you have used it nightly for more than two weeks, do not stop suddenly, because sleeplessness may come back worse than before for a few nights. Your doctor will generally suggest a tablet on alternate nights for the last week.
  answers:
    - query: If I take one at 11pm can I drive to work at 7:30?
      answer: |
        No. That's only eight and a half hours, and you need to wait <<ten|||twelve|||number>> before driving, <<however alert you feel|||unless you feel fully awake|||condition>>.
    - query: What doesn't mix with Somnaret?
      answer: |
        The leaflet flags the following:

        | Substance | The problem |
        |---|---|
        | Opioid painkillers | Can slow your <<breathing|||heart rate|||entity>> to a dangerous degree |
        | Veltromycin and <<certain|||all|||overstated>> antifungal tablets | Strengthen Somnaret's effect |
        | St John's wort | <<Speeds up|||Slows down|||polarity>> its breakdown, so it may not work |
        | Alcohol | Don't drink any |
        | Grapefruit juice<<||| and dairy products|||invented>> | Should be avoided |

        A big meal right before your tablet will also hold up the effect by an hour or so. If you take anything else, it's worth checking with your pharmacist.
    - query: been on it every night for 3 weeks and want to quit. can I just stop?
      answer: |
        It's best not to stop abruptly. After more than two weeks of nightly use, doing so <<can|||will|||overstated>> bring your insomnia back worse than before for a few nights.

        Doctors generally suggest <<a tablet every other night|||half a tablet each night|||entity>> for the final week. The whole course, <<including|||not counting|||polarity>> that wind-down, shouldn't run beyond four weeks, so now is the time to talk to yours.
- context:
    - |
      Physiotherapy advice sheet 14: sprained ankle

      A sprain is an overstretching of the ligaments, nearly always those on the outer side of the ankle. Bruising often tracks down into the toes after a few days, which looks alarming and is harmless. For the first 48 hours rest with the foot above hip level, and apply ice wrapped in a damp towel for 15 minutes every two to three hours. Avoid heat, alcohol and massage in this period as they increase swelling. An elastic support can be worn by day but should come off at night.

      After that, movement is the best treatment. Begin by tracing the alphabet with your foot three times a day. In week two add heel raises, ten at a time. From week three, practise standing on the injured leg, building up to 30 seconds. Most people walk normally in two weeks, although a return to sport takes eight to twelve. You are ready to run when you can hop ten times without pain. Seek an X-ray if you cannot take four steps.
  answers:
    - query: Rolled my ankle this morning. Would a hot bath help?
      answer: |
        Better to skip it for now, because heat <<makes swelling worse|||raises the risk of infection|||entity>> during the first two days. Rest with your foot higher than your hip instead, and put on ice wrapped in a damp towel for <<15|||30|||number>> minutes every two to three hours.

        You can wear an elastic support <<in the daytime, but take it off overnight|||overnight, but take it off in the daytime|||relation>>. If you can't manage four steps, get it X-rayed.
    - query: what exercises and when can I get back to football
      answer: |
        Once the first 48 hours are over, build up like this:

        1. **To start:** draw the alphabet with your foot, three times daily.
        2. **Week two:** add <<heel raises|||squats|||entity>> in sets of ten<<|||, plus some resistance band work|||invented>>.
        3. **Week three onwards:** balance on the <<injured|||good|||polarity>> leg, working towards 30 seconds.

        For most people, getting back to sport takes **<<eight to twelve|||two to three|||number>> weeks**. A handy test before you start running is whether you can do ten pain-free hops. Good luck with the recovery!
    - query: my toes have gone purple with bruising 3 days after the sprain
      answer: |
        It looks dramatic, but bruising often spreads down to the toes after a few days and is harmless<<|||; it will be gone within five days|||invented>>.
- context:
    - |
      Tarnwick Travel Clinic: Velu fever vaccine

      Velu fever is a viral illness spread by sandflies, which bite mainly at dusk. It does not pass from person to person. We recommend the vaccine for anyone spending more than two weeks in rural parts of the Osmara basin, and for shorter trips if they involve camping. It is not generally needed for city stays.

      The course is two injections 28 days apart, and the second should be given at least ten days before you leave. Adults aged 18 to 65 who are short of time can have the doses seven days apart. Protection is around 90% and lasts for three years. The vaccine is inactivated, so it cannot give you the disease, but it is grown in eggs and is unsuitable for people with a severe egg allergy. About one person in five has a sore arm. Each dose costs £68, and there is a one-off consultation fee of £20. Book at tarnwick.example/appointments.
  answers:
    - query: total cost?
      answer: |
        It comes to **<<£156|||£176|||number>>**, which covers two doses at £68 each and a single £20 consultation fee<<|||, payable at your first visit|||invented>>.
    - query: I'm 34 and leave in 3 weeks for a 5-day camping trip in the rural Osmara basin. Do I need it and is there time?
      answer: |
        The clinic <<recommends|||requires|||overstated>> it for a trip like yours: even short rural visits count when camping is involved.

        There is time, provided you start in the next few days. The standard 28-day gap won't fit, but at 34 you're eligible to have the two doses a week apart, and the second should be at least <<ten|||seven|||number>> days before departure. You can book at <<tarnwick.example/appointments|||tarnwick.example/velu-booking|||literal>>.
    - query: Could I catch Velu from the jab or from other travellers?
      answer: |
        No on both counts. The vaccine is <<inactivated|||a weakened live virus|||entity>> and can't cause the illness, and Velu fever isn't passed between people. It's carried by sandflies that mostly bite at dusk<<||| near standing water|||invented>>.
