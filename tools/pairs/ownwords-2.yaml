# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      Preparing for your cataract operation at Elmhurst Vale Eye Unit

      The operation replaces the cloudy lens in your eye with a clear plastic one. It is done under local anaesthetic, so you will be awake, and takes about 20 minutes. There is no need to fast unless you have been told that you will have sedation, in which case you must not eat for six hours beforehand. Take your usual medicines, including blood thinners. Do not wear make-up or face cream on the day. Hearing aids may be worn, although we may remove the one on the side of the operation. We do not operate on both eyes on the same day. A relative is welcome in the waiting area but cannot come into theatre. You must not drive yourself home.
    - |
      After the operation

      Keep the plastic shield on until the next morning, then wear it only at night for one week. You will be given two kinds of drops. The antibiotic drops prevent infection and are used for one week. The steroid drops reduce inflammation and are used for four weeks. Leave five minutes between the two. Reading and watching television will not harm the eye. Avoid swimming and gardening for a month.

      Grittiness and watering are common and usually settle within a few days. Increasing pain or worsening vision is not normal: telephone the eye casualty line straight away and do not wait to see your GP. Your optician can test you for new glasses after six weeks. Most people still need glasses for reading. A cataract cannot grow back.
  answers:
    - query: Can I have breakfast before my cataract op?
      answer: |
        Yes, you can eat as normal, <<unless|||even if|||condition>> you've been told you're having sedation. With sedation, it's no food for <<six|||four|||number>> hours beforehand.
    - query: I've got two bottles of drops and I'm confused about what to do at home
      answer: |
        It's a lot to take in, so here's a summary.

        **Your drops**
        - **Antibiotic:** <<guards against infection|||reduces inflammation|||relation>>; use for one week.
        - **Steroid:** calms inflammation; use for <<four|||six|||number>> weeks.
        - Wait five minutes between them.

        **Everyday life**
        - From the morning after, you need the shield just at night, for a week.
        - Reading and TV are <<safe|||harmful|||polarity>> for the eye.
        - No swimming or gardening for a month.

        If pain increases or your vision gets worse, ring <<the eye casualty line|||your GP|||entity>> at once.
    - query: Will I be done with glasses afterwards? Could the cataract come back?
      answer: |
        Probably not entirely, as <<most people still need|||everyone still needs|||overstated>> reading glasses. You can have a test for new ones with your <<optician|||GP|||entity>> after six weeks.

        The cataract itself is gone for good. The operation swaps <<your cloudy lens for a clear plastic one|||your clear lens for a cloudy plastic one|||relation>>, and a cataract is unable to grow back.
- context:
    - |
      Veltrazine 50 mg tablets: how to take them

      Veltrazine is used to prevent migraine. It does not relieve an attack that has already begun. Take one tablet each evening for the first two weeks, then one in the morning and one in the evening. The tablets can be taken with or without food. Swallow them whole, because crushing damages the coating that protects your stomach. If you forget a dose, take it when you remember unless the next one is due within four hours. Never take a double dose. It may be eight weeks before you notice a benefit. Do not stop suddenly, as this can cause rebound headaches; your doctor will lower the dose gradually. Store the tablets at room temperature in the original pack. They should not be refrigerated.
    - |
      Warnings and side effects

      Do not take Veltrazine if you have liver disease or are pregnant. People with kidney disease can take it, but at a lower dose. It is not licensed for anyone under 16. Antacids reduce the absorption of Veltrazine, so leave two hours between them. Paracetamol and ibuprofen are not affected and can still be used for attacks. Veltrazine does not make the contraceptive pill less effective. It increases the drowsiness caused by alcohol.

      Common side effects (up to 1 in 10 people) are dry mouth and tingling fingers. These tend to fade and are not a reason to stop treatment. Rare side effects (up to 1 in 1,000) are blurred vision and yellowing of the skin. If you notice either, contact a doctor the same day. Weight gain has not been reported.
  answers:
    - query: i have a migraine right now, will veltrazine help
      answer: |
        No, it only works to prevent migraines, so it <<won't|||will|||polarity>> ease one that's under way. You can still use paracetamol or <<ibuprofen|||antacids|||entity>> for an attack.
    - query: Does it interact with anything? I'm on the pill and take antacids.
      answer: |
        Your contraceptive pill <<stays just as|||becomes less|||polarity>> effective. Antacids do matter, because <<they cut how much Veltrazine you absorb|||Veltrazine cuts how much of them you absorb|||relation>>, so keep the two at least two hours apart.

        Also be aware that it makes the <<drowsiness|||tingling|||entity>> from alcohol worse. Your pharmacist can check anything else you take.
    - query: Just been prescribed this. Key points?
      answer: |
        ### Taking it
        - Start with one tablet each <<evening|||morning|||entity>> for two weeks, then go to one morning and evening.
        - Food is optional, but swallow the tablets whole.
        - Take a missed dose when you remember, <<provided the next is more than four hours away|||provided the next is due within four hours|||condition>>.
        - Don't stop abruptly, since that <<can|||will always|||overstated>> cause rebound headaches.

        ### Who shouldn't take it
        Anyone who is pregnant or has <<liver|||kidney|||entity>> disease. It's licensed only from age 16.

        ### Side effects
        <<Dry mouth and tingling fingers are common, while blurred vision and yellow skin are rare|||Blurred vision and yellow skin are common, while dry mouth and tingling fingers are rare|||relation>>. Contact a doctor the same day about any blurred vision or yellowing.
- context:
    - |
      Your MRI scan | Northgate Imaging

      MRI uses a strong magnet and radio waves. Unlike CT, it involves no X-rays. Please ring us before your appointment if you have a pacemaker or a cochlear implant, or have ever had metal fragments in your eye. Dental fillings and hip replacements are not a problem. You can eat and drink normally unless your scan is of the abdomen, for which you should have nothing but water for four hours. Remove medicine patches and glucose sensors before entering the scan room. The scan is painless but noisy, and we provide headphones. It lasts between 20 and 45 minutes. You will hold a buzzer that lets you stop at any time. We cannot prescribe sedatives; if you are claustrophobic, ask your GP in advance.
    - |
      Contrast and results

      Some patients need an injection of contrast dye, which makes blood vessels easier to see. The dye leaves the body through the kidneys, so patients over 65 have a blood test before the injection. Breastfeeding does not need to be interrupted. Contrast is not given in pregnancy. After an injection we ask you to stay for 15 minutes in case of an allergic reaction, which is rare. You may drive afterwards unless you have taken a sedative.

      The radiographer who performs your scan is not able to tell you the result. A radiologist examines the images and sends a report to the consultant who referred you, usually within ten days. Results are not given over the telephone by this department. There is no charge for a copy of your images.
  answers:
    - query: Can I drive home after the MRI?
      answer: |
        Yes, as long as you haven't <<taken a sedative|||had contrast dye|||condition>>.
    - query: when do i find out the results, will they tell me on the day
      answer: |
        The radiographer <<can't|||can|||polarity>> give you the result on the day. <<A radiologist looks at the images and reports to your referring consultant|||Your referring consultant looks at the images and reports to a radiologist|||relation>>, <<usually|||always|||overstated>> within ten days.

        The imaging department won't give results by phone, but a copy of your images is free if you'd like one.
    - query: I'm 70, have a hip replacement and get claustrophobic. Anything I should do before my knee scan?
      answer: |
        Here's what applies to you:

        - **Hip replacement:** this is fine. It's things like a pacemaker or <<cochlear implant|||dental fillings|||entity>> that you'd need to ring about.
        - **Claustrophobia:** if you want a sedative, ask <<your GP|||the radiographer|||entity>> ahead of time. You'll also have a buzzer to stop the scan whenever you need.
        - **Your age:** if you need contrast dye, you'll have a blood test <<before|||after|||relation>> the injection, as you're over 65.
        - **Food:** <<eat and drink as usual|||have nothing but water for four hours|||condition>> for a knee scan.

        Expect it to be <<noisy but not painful|||painful but not noisy|||relation>>.
- context:
    - |
      Looking after your child's plaster cast

      A plaster cast takes 48 hours to dry fully, whereas a fibreglass cast is hard within 30 minutes. Neither type is waterproof. Do not use a hairdryer to speed up drying, as the heat can burn the skin. For the first three days keep the limb raised on pillows, since this reduces swelling and swelling is the main cause of pain. Encourage your child to wiggle their fingers or toes every hour. Never push anything down the cast to scratch an itch. Friends may write on the cast with felt pen, but paint should not be used because it seals the surface. Children can return to school as soon as they are comfortable, but must not do PE until four weeks after the cast comes off.
    - |
      When to get help

      Go to the emergency department at once if the fingers or toes turn blue or numb, or if pain is not eased by painkillers. Ring the plaster room during office hours if the cast is cracked, loose or wet. You do not need a referral to be seen there. Please do not trim or repair the cast yourself.

      Having the cast removed

      The technician uses a saw that vibrates rather than spins, so it cuts the cast but not the skin. It is loud, and some children like to bring headphones. The doctor checks the limb after the cast is off. Dry, flaky skin is normal and clears with moisturiser. Most children do not need physiotherapy. If you plan to fly within two days of a cast being fitted, it must be split first.
  answers:
    - query: Her fibreglass cast can go in the bath, right?
      answer: |
        No, fibreglass <<isn't waterproof, and neither is plaster|||isn't waterproof, although plaster is|||polarity>>. If it does get wet, ring the <<plaster room|||emergency department|||entity>> during office hours.
    - query: My son is terrified of the saw. What happens at removal?
      answer: |
        Poor thing! It may reassure him that the saw <<vibrates instead of spinning|||spins instead of vibrating|||relation>>, so it goes through the cast and leaves skin unharmed. It is loud, so headphones might help. The <<technician|||doctor|||entity>> does the sawing, and the limb is checked once the cast is off.

        His skin may be dry and flaky, which is normal. <<Only a minority of children need|||Most children need|||polarity>> physiotherapy.
    - query: dos and don'ts for the first few days in plaster
      answer: |
        **Do**
        - Allow <<48 hours|||30 minutes|||number>> for the plaster to dry completely.
        - Prop the limb on pillows for three days. <<Swelling is the main cause of pain|||Pain is the main cause of swelling|||relation>>, and raising the limb brings swelling down.
        - Get your child wiggling fingers or toes hourly.

        **Don't**
        - Dry the cast with a hairdryer.
        - Poke anything inside it.
        - Decorate it with <<paint (felt pen is fine)|||felt pen (paint is fine)|||relation>>.

        **Go straight to the emergency department** if fingers or toes go blue or numb, or if the pain <<persists despite|||is eased by|||polarity>> painkillers.
- context:
    - |
      Repeat prescriptions at Millbrook Lane Surgery

      You can order repeat medicines through the patient app or by leaving the tear-off slip in the box at reception. To avoid errors we do not take orders by telephone, except from housebound patients. Allow three working days for the surgery to issue the prescription and a further two for the pharmacy to prepare it. Orders placed more than ten days before your supply runs out will be rejected unless you tell us that you are going on holiday. Antibiotics are never put on repeat. Once a year our clinical pharmacist reviews your medicines; if the review is overdue we will issue only one month's supply. Anyone may collect on your behalf, but a person collecting controlled drugs must show photo identification and be over 18.
    - |
      Test results and letters

      Blood results are normally back in four days and X-ray results in two weeks. We will contact you only if a result needs action. Normal results appear in the app once a doctor has seen them. Receptionists can read out the doctor's comment but are not trained to interpret it. We do not give results to a relative without your written consent. If a hospital ordered the test, the hospital is responsible for telling you the result, and we cannot chase it for you.

      There is no fee for a sick note or for a copy of your records. Letters for insurers cost £35 and travel letters cost £20, payable before the letter is written. Our doctors do not countersign passport applications. Requests for letters should be addressed to the practice secretary.
  answers:
    - query: how much is a sick note
      answer: |
        Sick notes are <<free|||£20|||number>>, and so is a <<copy of your records|||travel letter|||entity>>.
    - query: I had bloods taken at the surgery last week and haven't heard anything. Should I worry?
      answer: |
        The surgery <<doesn't get in touch unless a result needs action|||gets in touch whether or not a result needs action|||condition>>, so silence isn't a bad sign in itself. Blood results normally take <<four days|||two weeks|||number>>, and normal ones show up in the app <<after|||before|||relation>> a doctor has looked at them.

        You can also ask a receptionist to read you the doctor's comment, though interpreting it is outside their training.
    - query: How do I order repeats for my mum? Can I pick them up too?
      answer: |
        **Ordering**
        1. Use the patient app, or drop the tear-off slip in the box at reception. Phone orders are <<only for housebound patients|||not taken, even from housebound patients|||condition>>.
        2. Order no earlier than ten days before she runs out, unless you tell them she's going on holiday.
        3. Allow five working days in all: <<three for the surgery and two for the pharmacy|||two for the surgery and three for the pharmacy|||relation>>.

        **Collecting**

        Yes, you <<can|||can't|||polarity>> collect for her. For <<controlled drugs|||antibiotics|||entity>> you must be over 18 and bring photo ID.
- context:
    - |
      After a tooth extraction

      A blood clot forms in the socket and protects the bone while the gum heals. For the first 24 hours do not rinse, spit or drink through a straw, because any of these can dislodge the clot. From the second day, rinse gently with warm salt water after meals. Avoid hot drinks until the numbness has worn off, which takes about three hours. You may brush your other teeth as usual. Take paracetamol for pain, and do not take aspirin as a painkiller since it encourages bleeding. If aspirin has been prescribed by your doctor for your heart, do not stop it. Should the socket bleed, bite on damp gauze for 20 minutes while sitting upright. Our stitches dissolve within two weeks and do not have to be removed.
    - |
      Dry socket

      Dry socket occurs when the clot is lost too early, leaving the bone exposed. It causes a deep ache that typically begins three to five days after the extraction, often with a bad taste. It is more common in the lower jaw than in the upper, and smokers are at greater risk than non-smokers. Dry socket is not an infection, and antibiotics do not help. The dentist washes out the socket and then places a medicated dressing, which usually relieves the pain within an hour. Patients of Harbour Dental are not charged for this visit.

      Fever or swelling that spreads towards the eye or neck does suggest infection. Call the practice the same day, or the out-of-hours service at weekends. Difficulty breathing or swallowing is an emergency and needs an ambulance.
  answers:
    - query: do I need to come back to get the stitches out
      answer: |
        <<No, they dissolve by themselves|||Yes, they have to be removed|||polarity>> within two weeks.
    - query: I think I have dry socket. Do I need antibiotics? I'm a Harbour Dental patient.
      answer: |
        That sounds painful. Antibiotics <<are no use|||help|||polarity>> for dry socket, as it's a matter of <<the bone being exposed because the clot was lost|||the clot being lost because the bone was exposed|||relation>> too early rather than an infection.

        The dentist will <<wash out the socket and then put in a medicated dressing|||put in a medicated dressing and then wash out the socket|||relation>>. That <<usually|||always|||overstated>> eases the pain within an hour, and the visit is free for you.
    - query: just had a tooth out, what should I do today?
      answer: |
        The main job today is protecting the clot.

        - **No rinsing, spitting or straws** for 24 hours. Salt water rinses start on the <<second|||first|||number>> day.
        - **Hot drinks** are okay only once the numbness has gone.
        - **For pain,** use <<paracetamol rather than aspirin|||aspirin rather than paracetamol|||relation>>. If your doctor prescribed aspirin for your heart, <<keep|||stop|||polarity>> taking it.
        - **If it bleeds,** sit upright and bite on <<damp gauze|||a medicated dressing|||entity>> for 20 minutes.

        Call an ambulance if you have trouble breathing or swallowing.
- context:
    - |
      Who can give blood with the Calder Blood Service?

      First-time donors must be aged 17 to 65 and weigh at least 50 kg. There is no upper age limit for returning donors, provided they have donated in the past two years. Men may give every 12 weeks and women every 16 weeks. You must wait four months after a tattoo or piercing, and seven days after finishing antibiotics. There is no wait after a flu vaccination if you feel well. Tablets for blood pressure do not prevent you from donating unless the dose has changed in the last month. People who use insulin cannot donate, nor can anyone who has received a transfusion. You do not need to know your blood group. Donors are not paid, and travel costs are not refunded.
    - |
      What happens at a session

      Eat a meal beforehand and drink the water we offer on arrival, because being well hydrated makes fainting less likely. A nurse goes through your health questionnaire and then tests a drop of blood from your finger for iron. If your iron is too low you will not be able to donate that day, and we will invite you back in three months. The donation itself takes about ten minutes. Afterwards, rest in the refreshment area for a quarter of an hour. Remove the pressure roll after 30 minutes but leave the plaster on for six hours. Avoid heavy lifting and hot baths for the rest of the day. Your body replaces the plasma within a day or two, while the red cells take several weeks. Some donors get a small bruise.
  answers:
    - query: I'm 71 and last gave blood a year ago. Too old?
      answer: |
        Not at all. Returning donors can give at any age <<as long as they've|||whether or not they've|||condition>> donated within the past two years, which you have.
    - query: what would stop me from donating?
      answer: |
        **You can't donate if you:**
        - use <<insulin|||blood pressure tablets|||entity>>
        - have had a transfusion
        - are a first-time donor under 50 kg or outside the ages of 17 to 65

        **You'll have to wait:**
        - <<four months after a tattoo or piercing, or seven days after antibiotics|||seven days after a tattoo or piercing, or four months after antibiotics|||relation>>
        - if your blood pressure dose <<has|||hasn't|||polarity>> changed in the last month
        - <<three|||six|||number>> months if your iron is too low on the day

        After a flu jab you can donate straight away, provided you feel well.
    - query: How do I look after myself after giving blood?
      answer: |
        Sit in the refreshment area for 15 minutes first. The <<pressure roll can come off after half an hour, while the plaster|||plaster can come off after half an hour, while the pressure roll|||relation>> stays on for six hours. Skip heavy lifting and hot baths until tomorrow.

        You <<may|||will|||overstated>> get a small bruise. Your <<plasma is|||red cells are|||entity>> replaced in a day or two.
- context:
    - |
      Home sleep study: instructions

      Your consultant has asked for a study to find out whether you have sleep apnoea, in which the airway narrows during sleep and causes pauses in breathing. Collect the recorder from the Respiratory Lab between 2 pm and 4 pm. It has three parts: a finger clip that measures oxygen, a chest belt that measures breathing effort, and a nasal tube that measures airflow. Remove nail varnish, as it blocks the light in the clip. Wear the belt over your nightclothes and not against the skin. The recorder starts automatically, so you do not have to press anything. It does not record sound or video. Return it by 10 am the next day; someone else may bring it back. We repeat the study only if less than four hours were recorded.
    - |
      If you are offered CPAP

      CPAP is offered for moderate or severe apnoea. Mild cases are usually managed with weight loss or a dental splint. The machine blows ordinary air, not oxygen, through a mask to hold the airway open. It controls the condition but does not cure it, and symptoms return if you stop. The machine is lent to you at no cost and remains the property of the hospital. Wash the mask cushion daily and the hose weekly in warm soapy water. Neither should go in a dishwasher. The filter must not be washed and is replaced every six months. Only the physiologist can alter the pressure, but you may adjust the humidifier yourself. When flying, carry the machine as hand luggage. Do not drive while you remain sleepy during the day.
  answers:
    - query: will the sleep recorder pick up me talking at night
      answer: |
        No, it captures <<neither sound nor video|||video but not sound|||polarity>>. It measures oxygen, breathing effort and airflow.
    - query: How do I put the kit on?
      answer: |
        There are three pieces:

        1. **Finger clip** (for <<oxygen|||airflow|||entity>>). Take off any nail varnish first, because it blocks the light.
        2. **Chest belt** (for breathing effort). This goes <<on top of your nightclothes|||against your skin|||polarity>>.
        3. **Nasal tube** (for airflow).

        Recording begins on its own. Get the kit back by <<10 am|||2 pm|||number>> the next day, though you needn't bring it in person. There's no repeat study unless it recorded <<under|||over|||condition>> four hours.
    - query: Do I have to buy the CPAP machine, and can I change the settings?
      answer: |
        You don't have to buy it: the hospital lends it to you for free. You can change the <<humidifier yourself, but the pressure|||pressure yourself, but the humidifier|||relation>> can't be altered by anyone except the <<physiologist|||consultant|||entity>>.

        Bear in mind that CPAP <<controls apnoea without curing it|||both controls and cures apnoea|||polarity>>, so it's worth keeping up.
- context:
    - |
      Visiting the neonatal unit

      Parents are not regarded as visitors and may be with their baby at any hour. Brothers and sisters may come between 3 pm and 7 pm. No other children under 12 are admitted. Other adults may visit during the same hours if a parent is with them, with a maximum of three people at the cot. Please stay away if you have a cold or a cold sore. Leave coats in the lobby, remove watches, and then wash your hands to the elbow. Flowers are not allowed, but photographs and washed soft toys are welcome. Phones may be used on silent. You are encouraged to stay for your own baby's ward round, but will be asked to wear headphones while other babies are discussed. Information is given by telephone to parents only.
    - |
      Feeding and practical support

      Babies born before 34 weeks often cannot coordinate sucking and swallowing, so milk is given through a fine tube. Skin-to-skin contact increases milk supply and helps to steady the baby's temperature. Expressed milk keeps for 48 hours in the unit fridge and three months in the freezer. Unlabelled milk has to be thrown away. Donor milk is never given without a parent's consent. Breast pumps can be borrowed from the infant feeding nurse, and no deposit is taken.

      Parents do not pay for parking: ask the ward clerk for a permit. We have four bedrooms, which cannot be booked in advance. Priority goes to families whose baby is about to go home. Breakfast is provided for parents who stay overnight, although other meals are not. A counsellor visits on Thursdays.
  answers:
    - query: do we pay for parking while our baby's in the unit
      answer: |
        No, parking is <<free|||not free|||polarity>> for parents. Just get a permit from the <<ward clerk|||infant feeding nurse|||entity>>.
    - query: Who can come and see our daughter? Her grandma and 8-year-old cousin are asking.
      answer: |
        Congratulations on your daughter. Here's who can come:

        | Who | When |
        |---|---|
        | You, as parents | Any time |
        | Her brothers and sisters | 3 pm to 7 pm |
        | Grandma | 3 pm to 7 pm, <<only with a parent|||with or without a parent|||condition>> |
        | Her cousin | Not allowed, as siblings are the only under-12s admitted |

        No more than <<three|||four|||number>> people can be at the cot. Grandma can bring <<a washed soft toy but no flowers|||flowers but no soft toys|||relation>>, and should stay home if she has a cold.
    - query: Why is my baby fed by tube and what can I do about milk?
      answer: |
        Babies born before 34 weeks are <<often|||always|||overstated>> unable to coordinate sucking and swallowing, so they get milk through a fine tube. You can borrow a pump from the infant feeding nurse <<without|||after|||polarity>> paying a deposit, and skin-to-skin contact boosts your supply.

        Label what you express, or it will be discarded. It lasts <<48 hours in the fridge and three months in the freezer|||48 hours in the freezer and three months in the fridge|||relation>>. Donor milk is used only if a <<parent|||nurse|||entity>> consents.
- context:
    - |
      Patch testing: Dermatology Day Unit

      Patch testing looks for contact allergy, in which a substance touching the skin causes eczema. It does not detect food allergy or hay fever, which are investigated by prick testing. No needles are used. You will attend three times in one week. On Monday a nurse tapes the patches to your back. On Wednesday the nurse removes them and marks the skin. On Friday the dermatologist makes the final reading. Keep your back dry until after the Friday visit, and avoid exercise that makes you sweat. You may carry on taking antihistamines. Steroid tablets can hide a reaction, so ring us if you take them. Steroid cream may be used anywhere except on the back. We cannot test you if you are pregnant or your back is suntanned.
    - |
      Understanding your results

      A positive result is a small, itchy red square, which generally fades within two weeks. Nickel is the most frequent cause in our clinic, followed by fragrance. Reactions to gold can appear late; if you notice a new mark after your last visit, photograph it and email the unit. A negative result is still useful, since it suggests that your eczema is due to irritation rather than allergy.

      Contact allergy is lifelong and cannot be treated with desensitising injections. The only remedy is to avoid the substance. You will be given a list of the names under which it appears on labels. Products described as natural are not necessarily safer. We write to your GP with the findings, but we do not tell your employer unless you ask us to.
  answers:
    - query: should I stop my antihistamines before patch testing?
      answer: |
        No, there's no need to stop them. It's steroid tablets that can <<mask|||cause|||polarity>> a reaction, so ring the unit if you're on those.
    - query: What does the week look like?
      answer: |
        You'll have three visits:

        1. **Monday:** a nurse tapes the patches to your back. The test is needle-free.
        2. **Wednesday:** the patches come off and your skin is marked.
        3. **Friday:** the <<dermatologist|||nurse|||entity>> does the final reading.

        Until after the <<Friday|||Wednesday|||number>> visit:

        - you <<mustn't|||can|||polarity>> get your back wet
        - you should skip sweaty exercise

        Steroid cream is fine <<as long as it stays off your back|||anywhere, including your back|||condition>>.
    - query: If it's positive can it be cured? And will my work find out?
      answer: |
        A contact allergy stays with you for life, and desensitising injections <<don't work for|||can treat|||polarity>> it. Avoiding the substance is the one remedy, and you'll get a list of its label names to help. In this clinic the top culprit is <<nickel, with fragrance second|||fragrance, with nickel second|||relation>>.

        Your GP gets a letter with the findings. Your employer is told only if <<you ask|||your GP asks|||condition>>.
- context:
    - |
      Total knee replacement: your stay

      Most patients at St Orrin's go home two days after surgery. The operation is normally done under a spinal anaesthetic, which causes less sickness than a general anaesthetic. A physiotherapist will help you to stand on the day of the operation. You can put your full weight on the new knee straight away. You will begin with a frame and progress to crutches. When resting, place a pillow under the heel and never under the knee, or the joint may not straighten. You will not be discharged until you can manage stairs safely. Going up, lead with the unoperated leg; going down, lead with the operated leg. The occupational therapist arranges any equipment that you need at home, such as a raised toilet seat.
    - |
      Recovering at home

      To prevent blood clots you will inject a blood thinner daily for 14 days. Patients who already take warfarin do not need the injections. The dressing is showerproof, but do not have a bath until the wound has healed. The practice nurse at your GP surgery removes the clips. Swelling can last for six months and does not mean that the operation has failed. Ice helps, provided it is wrapped in a towel. Calf pain may indicate a clot and must be reported to the ward the same day.

      Do not drive for six weeks. Cycling and golf are encouraged once you have recovered, but running is not advised. Kneeling may be uncomfortable, although it does no damage to the implant. The implant sometimes sets off airport scanners.
    - |
      Follow-up and the joint register

      Your first review is with the surgeon at eight weeks. The second, at one year, is a telephone call from the specialist nurse, and you do not need to come to the hospital unless you report a problem. Bring your exercise diary to the first review. Hospital transport is available only to patients who cannot travel by car or taxi for medical reasons.

      With your permission, we send details of your implant to the regional joint register, which uses them to identify models that wear out early. Saying no will not affect your care. The register does not share your name with manufacturers. About eight in ten knee replacements are still working after twenty years. Excess weight makes the implant wear faster, and so a second operation is more likely in heavier patients.
  answers:
    - query: Will kneeling wreck my new knee?
      answer: |
        No. It <<may|||will|||overstated>> feel uncomfortable, but it's <<harmless to|||damaging to|||polarity>> the implant.
    - query: tips for getting around and resting after knee replacement
      answer: |
        **Walking**
        - Your new knee can take your full weight immediately.
        - You'll move from <<a frame to crutches|||crutches to a frame|||relation>>.

        **Stairs**
        - Up: <<unoperated|||operated|||polarity>> leg first.
        - Down: operated leg first.
        - You go home only once you can do stairs safely.

        **Resting**
        - Put the pillow under your <<heel|||knee|||entity>> so the joint can straighten.
        - Ice helps with swelling, <<but only if|||whether or not|||condition>> it's wrapped in a towel.

        Wait <<six|||eight|||number>> weeks before driving.
    - query: What follow-up is there, and do I have to go on that register?
      answer: |
        You'll see the <<surgeon|||physiotherapist|||entity>> at eight weeks. At one year the specialist nurse phones you, and a hospital visit is needed only if you report a problem.

        The register is your choice, and your care <<stays the same|||will be affected|||polarity>> if you decline. It uses implant details to spot models that wear out early, and your name is <<withheld from|||shared with|||polarity>> manufacturers.
- context:
    - |
      Taking part in the LANTERN study

      We are comparing a new inhaler with the standard inhaler in adults with asthma. You can take part if you have had at least one attack in the past year and do not smoke. Former smokers are eligible if they gave up more than twelve months ago. A computer assigns you to a group at random. Neither you nor the study doctor will know which inhaler you have, although the trial pharmacist can find out in an emergency. Nobody receives a dummy treatment. You should go on using your reliever as needed. The study lasts nine months and involves five clinic visits. At each visit you will do a breathing test, and blood is taken at the first and last visits only. The new inhaler may cause hoarseness.
    - |
      Your rights and your data

      Participation is voluntary. You may withdraw at any time without giving a reason. If you do, we will keep the data already collected but will destroy your blood samples. You will not be paid for taking part; travel expenses are refunded up to £30 per visit on production of receipts. The study is funded by Aldermere Pharma and run by Kestwick University. The funder receives coded data and cannot identify you. We will tell your GP that you have joined, and you cannot take part if you object to this. The new inhaler will not be available to you after the study ends, even if it has helped. Questions should go to the research nurse. Complaints should go to the Patient Liaison Office, which is independent of the study team.
  answers:
    - query: could I end up on a placebo?
      answer: |
        No, <<everyone gets a real treatment|||one group gets a dummy treatment|||polarity>>. A <<computer|||study doctor|||entity>> randomly assigns you either the new inhaler or the standard one.
    - query: What if I want to drop out halfway?
      answer: |
        You're free to leave whenever you want, and you <<needn't|||must|||polarity>> give a reason. The team would <<hold on to the data collected so far and destroy your blood samples|||hold on to your blood samples and destroy the data collected so far|||relation>>.

        If you'd like to talk it over, questions go to the <<research nurse|||trial pharmacist|||entity>>.
    - query: Summarise what I'd be signing up for. I quit smoking 3 years ago.
      answer: |
        Having quit three years ago, you meet the smoking rule. You also need to be an adult with asthma who's had an attack in the past year.

        - **Time:** five clinic visits over <<nine|||twelve|||number>> months.
        - **Tests:** a breathing test every time, and blood <<at just the first and last visits|||at every visit|||overstated>>.
        - **Money:** it's unpaid, but you can claim up to £30 of travel per visit <<with|||without|||condition>> receipts.
        - **Who's behind it:** <<Aldermere Pharma funds it and Kestwick University runs it|||Kestwick University funds it and Aldermere Pharma runs it|||relation>>.
        - **Your GP:** has to be told for you to join.
        - **Afterwards:** access to the new inhaler ends with the study<<, whether or not it helped|||, unless it helped|||condition>>.
