# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Getting ready for your colonoscopy

      Your bowel must be empty for the doctor to see clearly. If it isn't, the test may have to be repeated.

      **One week before:** stop iron tablets. If you take blood thinners or diabetes medicine, call the endoscopy nurse on 555-0119 for instructions. Do not stop these on your own.

      **Three days before:** switch to low-fiber foods. No nuts, seeds, popcorn or raw vegetables.

      **The day before:** clear liquids only, such as broth, apple juice, black coffee and gelatin. Nothing red or purple, as it can look like blood. No milk or alcohol. Drink the first half of the prep solution at 6 p.m.

      **The day of the test:** drink the second half five hours before your appointment. Stop all liquids two hours before.

      The solution is easier to get down if it's chilled and you use a straw. If you feel sick, pause for 30 minutes, then carry on more slowly.
    - |
      ## During and after

      The exam takes 30 to 45 minutes, but plan on being with us for three hours. Most patients have a sedative through a vein and remember little. If the doctor finds polyps they're usually removed on the spot, which you won't feel. Most polyps are not cancer. Lab results are posted to [MyRiverbend](https://my.riverbend.example) in about two weeks.

      An adult you know must take you home. You can't leave alone in a taxi, and we will reschedule if you have no escort. Don't drive, drink alcohol or sign legal papers until the next day.

      Bloating and gas are normal for a few hours, and walking helps. You can eat as usual unless told otherwise. A little blood in the first bowel movement is common after a polyp is removed. Call us straight away for severe belly pain, fever, or more than two tablespoons of blood.
  answers:
    - query: what can I have the day before my colonoscopy
      answer: |
        Only clear liquids, for example broth, apple juice, black coffee<<|||, sports drinks|||invented>> and gelatin. Skip milk, alcohol and anything red or purple. At 6 p.m., drink <<the first half|||all|||condition>> of your prep solution.
    - query: Can I just take a cab home by myself?
      answer: |
        No, an adult you know has to take you home, and without an escort your exam will be rescheduled<<||| for a fee|||invented>>. Plan on the whole visit taking <<three hours|||30 to 45 minutes|||number>>. You also shouldn't drive until the next day.
    - query: My appointment is at 11am and I'm on blood thinners. Walk me through the prep.
      answer: |
        Here's your timeline:

        | When | What to do |
        |---|---|
        | A week before | Stop iron tablets. Call the endoscopy nurse on <<555-0119|||555-0191|||literal>> about your blood thinners, and don't stop them on your own. |
        | Three days before | Move to <<low-fiber|||high-fiber|||polarity>> foods. |
        | The day before | Have clear liquids only, and the first half of the solution at 6 p.m. |
        | <<6|||8|||number>> a.m. on the day | Drink the second half. |
        | 9 a.m. | Stop all liquids. |

        Chilling the solution and using a straw makes it easier<<|||, as does sucking on a lemon wedge|||invented>>. If you feel sick, take a 30-minute break and then continue more slowly.
- context:
    - |
      Do I need an antibiotic?

      Antibiotics treat infections caused by bacteria, such as strep throat, whooping cough and urinary tract infections. They do nothing against viruses, which cause colds, flu, most sore throats and most cases of bronchitis. Thick yellow or green mucus does not mean that you need one. Some bacterial infections, including many sinus and ear infections, get better on their own, so your clinician may suggest waiting two or three days before filling a prescription.

      Every time antibiotics are used, bacteria get a chance to become resistant. It is the bacteria that become resistant, not your body. Resistant infections are harder to treat and can spread to other people.

      For a cold, rest, fluids and saline nose spray can help you feel better. Honey may ease a cough but must never be given to a baby under 12 months. A cough can hang on for three weeks.
    - |
      If you are prescribed one

      Take it exactly as directed. Don't share it, and don't save some for next time. Bring leftovers to a pharmacy take-back box rather than flushing them.

      Common side effects are nausea, mild diarrhea, rash and yeast infections. Call your clinician if you have watery diarrhea three or more times a day, even weeks after finishing. It could be C. diff, an infection that needs its own treatment. Swelling of the lips or throat or trouble breathing is an emergency.

      Some antibiotics have special rules:
      - Doxycycline can make you sunburn easily.
      - Ciprofloxacin should not be taken with milk or antacids alone, and in rare cases damages tendons.
      - Rifampin makes birth control pills less effective. Most other antibiotics do not.

      About 10% of people report a penicillin allergy, but fewer than 1% are truly allergic. Allergies can fade with time, and a skin test can check.
  answers:
    - query: my snot is green so I need antibiotics right
      answer: |
        No, green or yellow mucus doesn't mean you need them<<||| unless it lasts more than five days|||invented>>. Colds are caused by viruses, which antibiotics can't treat. Rest, fluids and saline spray <<can help you feel better|||will cure it|||overstated>>.
    - query: Will antibiotics mess with my birth control pill?
      answer: |
        Most won't. The exception named here is <<rifampin|||doxycycline|||entity>>, which makes the pill less effective<<||| for a month after the last dose|||invented>>.
    - query: What side effects should I watch for?
      answer: |
        **Common:** nausea, mild diarrhea, rash<<|||, headaches|||invented>> and yeast infections.

        **Call your clinician** about watery diarrhea three or more times a day, even weeks after you've finished. It <<could be|||is always|||overstated>> C. diff, which needs separate treatment.

        **Get emergency help** for trouble breathing or swelling of the lips or throat.

        A couple of drugs carry their own risks: <<doxycycline can make you sunburn easily, and ciprofloxacin|||ciprofloxacin can make you sunburn easily, and doxycycline|||relation>> can, in rare cases, damage tendons.
- context:
    - |
      ### Cataract surgery

      A cataract is a clouding of the eye's natural lens. New glasses and brighter lighting may be enough at first, but surgery is the only way to remove it. There's usually no harm in waiting until it gets in the way of everyday things like reading or night driving.

      The surgeon makes a tiny cut, breaks up the cloudy lens with ultrasound and puts in a clear plastic one. It takes 20 to 30 minutes. You're normally awake, with the eye numbed by drops, and go home the same day. If both eyes need doing they are generally operated on 6 to 12 weeks apart.

      With a standard lens most people still need glasses for reading. A cataract can't grow back. However, in some people the thin capsule behind the new lens turns cloudy months or years later; this is put right with a quick laser procedure in the clinic.
    - |
      ### Recovering at home

      Grittiness, watering and blurred vision are normal for a few days. Full recovery takes 4 to 6 weeks.

      Do:
      * use your drops for four weeks, starting the morning after surgery
      * wear the plastic shield at night for one week
      * read, watch TV and use a computer as you like
      * shower as usual, keeping soap out of the eye

      Don't:
      * rub the eye
      * swim for 4 weeks
      * wear eye make-up for 4 weeks
      * lift anything heavy for 2 weeks
      * drive until you've been told you can

      Flying is fine. Wait 6 weeks before having an eye test for new glasses.

      Ring the eye unit on 01632 960 244, at any time, if you have increasing pain or redness, worsening sight, or a sudden shower of floaters or flashing lights. Do not wait for your follow-up appointment.
  answers:
    - query: Can cataracts come back after surgery?
      answer: |
        No, a cataract can't grow back. In <<some|||most|||overstated>> people, the capsule behind the new lens clouds over months or years later, and that's fixed with a quick <<laser|||ultrasound|||entity>> procedure in the clinic.
    - query: what am I not allowed to do after the op
      answer: |
        While your eye heals, avoid:

        - **Rubbing it**
        - **Heavy lifting**<<||| or bending over|||invented>> for 2 weeks
        - **Swimming and eye make-up** for <<4|||6|||number>> weeks
        - **Driving** until you're told you can

        Reading, TV, computers and flying are all fine, and you can shower if you keep soap out of the eye. Remember to <<wear the shield at night for a week and use your drops for four|||use your drops for a week and wear the shield at night for four|||relation>>.
    - query: Had surgery Tuesday and now I'm seeing flashes and lots of floaters
      answer: |
        Please ring the eye unit now on <<01632 960 244|||01632 960 424|||literal>>, which you can do at any hour. A sudden shower of floaters or flashing lights shouldn't wait for your follow-up appointment.<<||| Lie flat until you've spoken to them.|||invented>>
- context:
    - |
      Medicines to help you quit smoking

      Using a quit medicine can roughly double your chance of success, and adding counseling raises it further.

      Nicotine replacement gives you nicotine without the tar and carbon monoxide in smoke. Patches, gum and lozenges are sold over the counter; the nasal spray needs a prescription. The patch gives a steady dose, while gum and lozenges act quickly on cravings. It's safe to use the patch along with one of them, and this works better than either alone.

      If you smoke more than 10 cigarettes a day, start with the 21 mg patch. Otherwise start with 14 mg. Put it on a different spot of clean, dry skin each morning. If you get vivid dreams, take it off at bedtime.

      Varenicline and bupropion are prescription pills which contain no nicotine. Both are started a week or two before your quit date. Bupropion is not for people who have had seizures.
    - |
      What withdrawal feels like

      You may be irritable, restless, hungry or have trouble concentrating and sleeping. Symptoms are strongest in the first three days and mostly fade over three to four weeks. A single craving usually passes in 5 to 10 minutes, whether you smoke or not. Try a short walk, a glass of cold water, or texting a friend.

      A slip isn't a failure. Most people try several times before they quit for good. If you smoke a cigarette while on the patch, keep wearing it and get back on track.

      Free help

      State residents 18 and over can get five coaching calls and a two-week starter kit of patches or gum by mail from QuitPath. No insurance is needed. Call 1-800-555-0188, text READY to 55512 or sign up at [quitpath.example](https://quitpath.example). Teens can get coaching but not medicines. If you're pregnant, talk with your doctor before using any quit medicine.
  answers:
    - query: I smoke 15 a day. Which patch, and can I chew the gum too?
      answer: |
        Since you smoke more than 10 a day, start with the <<21|||14|||number>> mg patch, applied to a different spot of clean, dry skin every morning<<||| for six weeks|||invented>>.

        And yes, adding gum is safe and works better than either one alone. <<The patch supplies a steady dose, while the gum|||The gum supplies a steady dose, while the patch|||relation>> acts fast on cravings.
    - query: is there any free help? no insurance
      answer: |
        Yes, and you don't need insurance for it. If you're a state resident aged 18 or over, QuitPath offers:

        - five coaching calls
        - a two-week starter kit of patches or <<gum|||varenicline|||entity>>, sent by mail<<||| within three days|||invented>>

        To sign up, call 1-800-555-0188, text <<READY|||QUIT|||literal>> to 55512, or visit quitpath.example. Using a quit medicine <<can roughly double your chance of success|||guarantees success|||overstated>>, and counseling improves the odds further.
    - query: Day 2 and I feel awful. How long does this last?
      answer: |
        Hang in there. Withdrawal is strongest in the first three days and <<mostly fades|||disappears completely|||overstated>> over three to four weeks. Each craving usually passes in 5 to 10 minutes, so try a short walk, <<|||some deep breathing, |||invented>>a glass of cold water or texting a friend.
- context:
    - |
      ## Having an MRI scan

      MRI uses a strong magnet and radio waves to make detailed pictures. Unlike a CT scan, it involves no X-rays. You lie on a table that slides into a tube, open at both ends, for 20 to 60 minutes. It doesn't hurt but is very loud, so we'll give you earplugs or headphones. You hold a call button throughout and can talk with the technologist by intercom.

      Tell us before the day if you have a pacemaker, cochlear implant, aneurysm clip or insulin pump, or have ever had metal in your eye. Many newer implants can be scanned, but we need the make and model. Dental fillings and most joint replacements are fine.

      You'll change into a gown, and leave jewelry, hearing aids and cards in a locker. Glucose monitors and some medicine patches have to come off. Unless we've told you otherwise, eat and take your medicines as usual.
    - |
      ## Common questions

      **I'm claustrophobic.** Ask the doctor who ordered the scan about a mild sedative. The imaging center cannot prescribe one. If you take it you'll need someone to drive you home. Our Eastgate location has a wide-bore scanner, which many people find easier, and a friend can stay in the room once they've been screened.

      **What is contrast?** Some scans use gadolinium, injected in a vein in the arm, to make certain tissues show up better. It may feel cool or leave a brief metallic taste. Allergic reactions are rare. If you have kidney disease you may need a blood test first. Contrast is generally avoided in pregnancy. You don't need to stop breastfeeding.

      **When do I get results?** The technologist can't tell you what the images show. A radiologist sends a report to your doctor, usually within three business days. For copies of your images, write to records@lakeimaging.example.
  answers:
    - query: I panic in small spaces. What are my options?
      answer: |
        That's a very understandable worry, and a few things can help:

        - **A mild sedative.** Ask <<the doctor who ordered the scan|||the imaging center|||entity>> about one, and arrange for someone to drive you home.
        - **The wide-bore scanner** at Eastgate, which <<many people find|||everyone finds|||overstated>> easier.
        - **A friend in the room**, <<once they've been screened|||with no screening needed|||condition>>.

        The tube is open at both ends, and you'll have a call button the whole time and can speak to the technologist by intercom.<<||| You can also visit beforehand for a practice run.|||invented>>
    - query: do I have to pump and dump after MRI contrast
      answer: |
        No, there's no need to stop breastfeeding after contrast<<|||, since almost none of it reaches your milk|||invented>>.
    - query: How do I get my results and a copy of the pictures?
      answer: |
        <<A radiologist|||The technologist|||entity>> sends a report to your doctor, <<usually|||always|||overstated>> within three business days. For copies of the images, email <<records@lakeimaging.example|||images@lakeimaging.example|||literal>>.
- context:
    - |
      Treating eczema

      There's no cure for atopic eczema, but it can be controlled, and many children improve as they get older. It is not contagious.

      Moisturisers (emollients) are the basis of treatment. Use them at least twice a day, even when the skin is clear. Smooth them on in the direction the hair grows instead of rubbing, ideally within a few minutes of a lukewarm bath. Ointments are greasier and best for very dry skin; creams are lighter, and better for weeping areas. Use a spoon to take it out of the tub so that germs from your fingers don't get in.

      Fire warning: emollients soak into clothing and bedding and make them catch fire more easily. This includes paraffin-free products. Keep away from cigarettes and naked flames.

      Avoid soap, bubble bath and wool next to the skin. Don't cut foods out of a child's diet without medical advice.
    - |
      Steroid creams for flare-ups

      Apply a thin layer to red, itchy patches once a day, usually for 7 to 14 days. Carry on for 48 hours after the flare has settled. One fingertip unit (a line of cream from the tip of an adult finger to the first crease) covers an area the size of two adult palms. Leave about 30 minutes between the steroid and the emollient. It doesn't matter which goes on first.

      Hydrocortisone is mild and betamethasone is strong. Only mild steroids should be used on the face, and only if a doctor advises it. Skin thinning is uncommon when they are used as directed; it's mostly seen with strong steroids used for many months.

      See a doctor the same day if the skin is oozing, has a yellow crust or is suddenly much worse, or there are clusters of painful blisters. These may be signs of infection. [Eczema diary (PDF, 210KB)](https://skin.example/diary.pdf)
  answers:
    - query: steroid or moisturiser first?
      answer: |
        <<Either order is fine|||The steroid must go on first|||polarity>>. Just leave about <<30|||10|||number>> minutes between the two.
    - query: I'm scared the steroid cream will thin my toddler's skin. How do I use it safely?
      answer: |
        Thinning is <<uncommon|||impossible|||overstated>> when steroids are used as directed, and it's mostly seen after many months of strong ones.

        To use it properly:
        1. Put a thin layer on the red, itchy patches once a day, usually for 7 to 14 days.
        2. Measure with your fingertip: one unit covers about two <<adult|||child-sized|||entity>> palms.
        3. Keep going for 48 hours after the flare settles<<|||, then taper to every other day|||invented>>.

        On the face, use only a mild steroid such as <<hydrocortisone|||betamethasone|||entity>>, and only on a doctor's advice.
    - query: Cream or ointment, which is better?
      answer: |
        It depends on the skin. <<Ointments suit very dry skin, while creams|||Creams suit very dry skin, while ointments|||relation>> are better on weeping areas. Whichever you choose, apply it at least twice a day, even when the skin is clear<<|||, and keep it in the fridge to soothe itching|||invented>>. Stay away from flames and cigarettes, because emollients, <<including|||except|||condition>> paraffin-free ones, make fabric catch fire more easily.
- context:
    - |
      # Antidepressants: starting an SSRI

      Selective serotonin reuptake inhibitors (SSRIs), such as sertraline and fluoxetine, are usually the first medicine offered for moderate or severe depression. For mild depression, talking therapy or guided self-help is normally tried first. For severe depression, medicine and therapy together tend to work better than either on its own.

      They take time. Sleep and appetite often improve before mood does, and the full effect can take 4 to 8 weeks. Side effects, on the other hand, come early. Nausea, headache and jitteriness generally ease within two weeks. Sexual side effects may persist.

      People under 25 can have an increase in suicidal thoughts when starting or changing dose, and should be reviewed after one week. Contact your doctor or a crisis line immediately if this happens to you.

      Do not take St John's wort with an SSRI. Check with a pharmacist before using ibuprofen, as the combination raises the risk of stomach bleeding.
    - |
      # Coming off

      It's usual to continue for at least six months after you feel better, because stopping sooner makes depression more likely to return. People who have had several episodes may be advised to stay on treatment for two years or more.

      SSRIs don't cause cravings, but stopping suddenly can bring on withdrawal symptoms: dizziness, irritability, vivid dreams, flu-like aches and sensations like small electric shocks. These are more likely with paroxetine, which leaves the body quickly, and less likely with fluoxetine. Your doctor will help you reduce the dose in steps over weeks or months.

      Withdrawal or relapse? Withdrawal tends to begin within days of a dose reduction, and improves quickly if the medicine is restarted. A relapse usually develops gradually, weeks or months later. If you become pregnant don't stop on your own; speak to your doctor or midwife about the benefits and risks.
  answers:
    - query: 10 days on sertraline, nauseous and no happier. Is it not working?
      answer: |
        It's too early to tell, though I'm sorry it's been rough. The full effect can take 4 to 8 weeks, and <<sleep and appetite often improve before mood|||mood often improves before sleep and appetite|||relation>>. Nausea generally eases within two weeks<<|||, especially if you take the tablet with food|||invented>>.

        If you notice any suicidal thoughts, contact your doctor or a crisis line immediately.
    - query: I feel fine now. Can I stop my SSRI?
      answer: |
        I'm glad you're feeling better! Please talk to your doctor before stopping, for two reasons:

        1. **Relapse.** It's usual to continue for at least six months after <<you feel better|||your first dose|||condition>>, since stopping earlier <<makes depression more likely to return|||means depression will return|||overstated>>.
        2. **Withdrawal.** Stopping suddenly can cause dizziness, irritability, vivid dreams<<|||, ringing in the ears|||invented>> and electric-shock sensations. This is more likely with <<paroxetine than fluoxetine|||fluoxetine than paroxetine|||relation>>.

        Your doctor can help you lower the dose in steps over weeks or months.
    - query: ibuprofen ok with fluoxetine?
      answer: |
        Check with a pharmacist first, because taking them together raises the risk of <<stomach bleeding|||kidney damage|||entity>>.<<||| Paracetamol is a safe alternative.|||invented>>
- context:
    - |
      **Knee replacement: is it time?**

      Surgery is usually considered when arthritis pain limits walking or disturbs sleep and other treatments (exercise, weight loss, pain relievers, injections) no longer help. There is no strict age limit. In a total replacement all the joint surfaces are replaced with metal and plastic. A partial replacement is possible if just one side of the knee is damaged. Recovery from a partial is quicker, but it is more likely to need redoing.

      About 8 in 10 total replacements last 25 years. Most people have much less pain afterward, though around 1 in 5 have some lasting discomfort, and kneeling may stay uncomfortable. Risks include blood clots, infection and stiffness.

      Before your operation, strengthen your thigh muscles, have any dental problems treated, and stop smoking at least four weeks ahead. We will not operate within three months of a steroid injection in that knee, because of the infection risk.
    - |
      **After your operation**

      A physical therapist will get you standing on the day of surgery. Most patients go home after one or two nights, using a walker, and move on to a cane by about week three. Do your exercises three times a day. Don't put a pillow under your knee in bed, since it can keep the knee from straightening; put it under your heel.

      Typical milestones:

      | Activity | When |
      |---|---|
      | Staples out | 2 weeks |
      | Driving | 4 to 6 weeks, and off opioid pain medicine |
      | Desk work | 6 weeks |
      | Physical work | 12 weeks |

      Swelling can last up to a year. Walking, swimming, golf and cycling are encouraged once you've healed; running and jumping are not.

      Call the joint line at 555-0134 for calf pain, fever, or drainage from the wound. For chest pain or shortness of breath call 911.
  answers:
    - query: partial vs total knee replacement
      answer: |
        A total replacement swaps all the joint surfaces for metal and <<plastic|||ceramic|||entity>>, while a partial is an option when only one side of the knee is damaged. You recover faster from a partial<<||| and keep more of your range of motion|||invented>>, but it's <<more|||less|||polarity>> likely to need redoing. About 8 in 10 total replacements last 25 years.
    - query: What's recovery like? I have an office job and need to drive there.
      answer: |
        Here's a typical course:

        - **Day of surgery:** a physical therapist gets you standing.
        - **After one or two nights:** <<most|||all|||overstated>> patients go home, using a walker.
        - **About week three:** you move to a cane.
        - **4 to 6 weeks:** you can drive, <<provided you're off|||even if you're still on|||condition>> opioid pain medicine.
        - **<<6|||12|||number>> weeks:** you can return to desk work.

        Do your exercises three times a day<<||| and ice the knee after each session|||invented>>. Call the joint line at <<555-0134|||555-0143|||literal>> if you have calf pain, fever or wound drainage.
    - query: can I sleep with a pillow under my new knee
      answer: |
        No, put it under your <<heel|||thigh|||entity>> instead. A pillow under the knee can stop it from <<straightening|||bending|||polarity>>.
- context:
    - |
      Metformin is usually the first medicine prescribed for type 2 diabetes. It lowers the amount of sugar released by the liver and helps the body respond better to its own insulin. It doesn't cause weight gain, and taken by itself it rarely causes low blood sugar. That risk goes up if you also use insulin or a sulfonylurea such as glipizide.

      Take it with or just after meals. Your doctor will probably start with 500 mg once a day and increase the dose gradually, which reduces stomach upset. Diarrhea, nausea and a metallic taste are common at first and tend to settle in a couple of weeks. If they don't, ask about the extended-release form. Extended-release tablets must be swallowed whole. You may notice the empty shell in your stool, which is harmless.

      Your kidney function will be checked before you start and at least once a year.
    - |
      Sick days and procedures

      If you have vomiting, severe diarrhea or a fever and can't drink normally, pause metformin and call your care team. Dehydration raises the risk of lactic acidosis, a rare but serious side effect. Restart once you have been eating and drinking normally for 24 to 48 hours. Never stop insulin when you are sick. You may also be asked to hold metformin before surgery or a scan with iodine dye.

      Low blood sugar

      A reading below 70 mg/dL is low. You may feel shaky, sweaty or confused. Have 15 grams of fast-acting carbohydrate, such as half a cup of juice or four glucose tablets, and check again in 15 minutes. Repeat if you're still low. Chocolate is a poor choice because fat slows the absorption of sugar. If someone is unconscious, put nothing in their mouth; give glucagon if available and call 911.
  answers:
    - query: there's a whole tablet in my poop?? I'm on extended release metformin
      answer: |
        That's likely just the empty shell, which can show up in your stool with extended-release tablets and is harmless<<||| as long as it happens less than twice a week|||invented>>. The tablets <<must be swallowed whole|||can be crushed if you prefer|||polarity>>.
    - query: I've got a stomach bug and can't keep water down. I take metformin and insulin. What should I do?
      answer: |
        <<Pause the metformin, but don't stop your insulin|||Pause the insulin, but don't stop your metformin|||relation>>, and call your care team now. <<Dehydration raises the risk of lactic acidosis|||Lactic acidosis raises the risk of dehydration|||relation>>, and that side effect is rare but serious. You can restart after <<24 to 48|||12|||number>> hours of eating and drinking normally.
    - query: How do I treat a low?
      answer: |
        If your reading is under 70 mg/dL:

        1. **Take 15 grams of fast-acting carbohydrate**, such as half a cup of juice or <<four|||two|||number>> glucose tablets. Chocolate is a poor choice, as its fat slows sugar absorption.
        2. **Recheck after 15 minutes.**
        3. **Repeat** if you're still low.<<||| Once you're back in range, eat a snack with protein.|||invented>>

        If someone is unconscious, don't put anything in their mouth. Give glucagon if it's available and call 911.

        Metformin on its own <<rarely|||never|||overstated>> causes lows, but the risk rises if you also take insulin or a sulfonylurea.
- context:
    - |
      ## After a tooth is taken out

      Bite firmly on the gauze for 30 minutes. Some oozing is normal for a day. If bleeding starts again, roll up fresh damp gauze and bite for a further 20 minutes while sitting upright.

      For the first 24 hours do not rinse, spit, drink alcohol or exercise hard. These can dislodge the blood clot which the socket needs to heal. Don't smoke or use a straw for at least 72 hours. Avoid hot drinks until the numbness wears off, as you could burn yourself without knowing.

      From the second day, rinse gently after meals with a teaspoon of salt in a glass of warm water. Brush your other teeth as normal. Stick with soft foods like eggs, yogurt and mashed potato, and chew on the other side.

      Swelling peaks on day two or three. A cold pack helps on the first day. Stitches dissolve by themselves in 7 to 10 days.
    - |
      ## Dry socket

      Pain after an extraction should ease a little each day. If instead it gets worse 3 to 5 days afterward, spreads toward your ear, or comes with a bad taste, you may have a dry socket. This means that the clot has been lost and the bone is exposed. It's not an infection and antibiotics are not usually needed.

      It happens after about 3% of routine extractions, and more often with lower wisdom teeth. Smokers and people taking the contraceptive pill are at higher risk.

      Call the office on 555-0156. We'll flush the socket and place a medicated dressing, which often brings relief within an hour. The dressing may need changing every couple of days. There is no charge for these visits if we took the tooth out.

      Fever, or swelling that makes it hard to swallow or breathe, is something different. Go to the emergency room.
  answers:
    - query: when can I use a straw
      answer: |
        Wait at least <<72|||24|||number>> hours after your extraction. The same goes for <<smoking|||brushing your other teeth|||entity>>.
    - query: Day 4 after a lower wisdom tooth and the pain is worse and going to my ear. Infection?
      answer: |
        That sounds painful. It <<may be|||is definitely|||overstated>> a dry socket, where the clot is lost and the bone is exposed. Dry socket isn't an infection and doesn't usually need antibiotics, and it's more common with <<lower|||upper|||polarity>> wisdom teeth.

        Call the office on 555-0156. They'll flush the socket and put in a medicated dressing<<||| containing clove oil|||invented>>, which often helps within an hour. The visit is free <<if they took the tooth out|||wherever the tooth was taken out|||condition>>. If you have a fever, or swelling that makes swallowing or breathing hard, go to the emergency room.
    - query: aftercare summary please
      answer: |
        ### First 24 hours
        - Bite on the gauze for 30 minutes.
        - No rinsing, spitting, alcohol or hard exercise.
        - Use a cold pack for swelling<<|||, and sleep with your head raised|||invented>>.
        - Skip hot drinks until the numbness is gone.

        ### From day two
        - Rinse gently after meals with a <<teaspoon|||tablespoon|||number>> of salt in a glass of warm water.
        - Eat soft foods, chewing on the other side.

        Don't smoke or use a straw for at least 72 hours. Expect swelling to peak on day two or three. Your stitches will <<dissolve on their own|||need to be removed|||polarity>> in 7 to 10 days.
- context:
    - |
      Hay fever medicines

      Antihistamine tablets relieve sneezing, itching and a runny nose within about an hour, but do little for congestion. Newer ones (cetirizine, loratadine, fexofenadine) are less likely to make you sleepy than older ones like diphenhydramine, which older adults should avoid. Don't take fexofenadine with fruit juice.

      Steroid nasal sprays are the most effective single treatment, and they do help a blocked nose. They can take up to two weeks to work fully, so begin before your season starts and use them daily. Aim the nozzle toward the outer wall of the nostril, away from the middle, to lower the chance of nosebleeds. Don't sniff hard.

      Decongestant sprays work in minutes, but using them for longer than three days can cause rebound congestion. Decongestant tablets can raise blood pressure.

      Saline rinses wash out pollen. Use distilled water, or water that's been boiled and cooled, and never water straight from the tap.
    - |
      Immunotherapy

      If medicines aren't enough, an allergist may suggest immunotherapy, which trains the immune system to tolerate an allergen. You'll need skin or blood tests first. A course lasts 3 to 5 years, and the benefit often continues after it ends.

      Allergy shots can treat several allergens at once. They're given weekly for around six months, then monthly. Because of a small risk of a severe reaction you must wait at the clinic for 30 minutes after every shot.

      Under-the-tongue tablets each treat one allergen, and are available for grass, ragweed and dust mites. The first dose is taken at the clinic and the rest daily at home. An itchy mouth is common in the first week. You will be prescribed an epinephrine injector to keep on hand.

      Immunotherapy isn't started during pregnancy, although it can usually be continued. Tell the allergist if you take a beta blocker.
  answers:
    - query: best thing for a blocked nose from hay fever?
      answer: |
        <<A steroid nasal spray|||An antihistamine tablet|||entity>> is the most effective single treatment and helps with congestion, though it can take up to two weeks to work fully. Decongestant sprays act within minutes, but using them beyond three days <<can|||will always|||overstated>> cause rebound congestion.
    - query: Allergy shots or the tablets, what's the difference?
      answer: |
        Both are immunotherapy, with a course lasting 3 to 5 years.

        **Shots**
        - Can cover several allergens at once
        - Given <<weekly for about six months, then monthly|||monthly for about six months, then weekly|||relation>>
        - Require a 30-minute wait at the clinic after <<every shot|||the first shot only|||condition>>

        **Under-the-tongue tablets**
        - Treat one allergen each: grass, ragweed<<|||, cat dander|||invented>> or dust mites
        - First dose at the clinic, then daily at home
        - Commonly cause an itchy mouth in the first week
        - Come with a prescription for an epinephrine injector

        Either way, you'll need skin or blood tests first.<<||| Most insurers cover both.|||invented>>
    - query: My nasal spray gives me nosebleeds
      answer: |
        If it's a steroid spray, try pointing the nozzle <<toward the outer wall of your nostril, away from the middle|||toward the middle of your nose, away from the outer wall|||relation>>, which makes nosebleeds less likely. Avoid sniffing hard, too<<|||, and dab a little petroleum jelly inside each nostril|||invented>>.
- context:
    - |
      ### Low back pain: what helps

      Most back pain isn't caused by anything serious, and improves within six weeks. Keep moving. Bed rest for more than a day or two slows recovery, and you don't need to be pain-free before going back to work. A heat pack can ease stiffness. Anti-inflammatories such as ibuprofen may help for a short time, if they're safe for you; paracetamol on its own is not very effective for back pain.

      X-rays and scans are not usually needed. They often show age-related changes, like bulging discs, that are just as likely to be found in people without pain, and they seldom change the treatment.

      Go to the emergency department if you have back pain with:
      - numbness around your genitals or buttocks
      - difficulty passing urine, or loss of bladder or bowel control
      - weakness in both legs

      Belts, corsets and traction aren't recommended.
    - |
      ### Physiotherapy self-referral

      If you're 16 or over and registered with a doctor in Wendle district you can refer yourself, with no need to see the doctor first. Complete the form at [wendlephysio.example/refer](https://wendlephysio.example/refer). It takes about ten minutes. A physiotherapist reads every form within two working days. Urgent cases are seen within two weeks and the current wait for routine appointments is nine weeks.

      Your first appointment is 45 minutes and may be by phone or video. Treatment is mainly exercise; hands-on therapy is only offered alongside an exercise programme. We don't provide massage or acupuncture. For pain that has lasted over three months we run Back on Track, a six-week group class.

      Please give 24 hours' notice if you can't attend. If you miss an appointment without telling us you'll be discharged and will have to refer yourself again. Home visits need a doctor's referral.
  answers:
    - query: Shouldn't I get an MRI for my back pain?
      answer: |
        Scans <<aren't usually|||are never|||overstated>> needed. They often pick up age-related changes such as bulging discs, which are just as common in people without pain, and they seldom alter treatment. Most back pain improves within <<six|||nine|||number>> weeks.
    - query: how do I get physio
      answer: |
        You can refer yourself if you're 16 or over <<and|||or|||condition>> registered with a doctor in Wendle district.

        1. Fill in the form at <<wendlephysio.example/refer|||wendlephysio.example/book|||literal>>, which takes about ten minutes.
        2. A physiotherapist will read it within two working days<<||| and text you a booking link|||invented>>.
        3. Urgent cases are seen within two weeks, while the routine wait is currently nine.

        The first appointment lasts 45 minutes and may be by phone or video. For a home visit, you'd need a doctor's referral.
    - query: Tweaked my back yesterday. Stay in bed?
      answer: |
        It's better to keep moving, as more than a day or two of bed rest slows recovery. A heat pack can ease stiffness<<|||, as can sleeping on a firm mattress|||invented>>, and <<ibuprofen|||paracetamol alone|||entity>> may help in the short term if it's safe for you.

        Go to the emergency department if you develop numbness around your genitals or buttocks, trouble passing urine, loss of bladder or bowel control, or weakness in both legs.
