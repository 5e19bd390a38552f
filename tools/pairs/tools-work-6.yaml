# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"week_start":"2025-04-14","goal_km":35,"activities":[{"day":"Mon","type":"run","name":"Easy loop","distance_m":6000,"moving_time_s":2160,"avg_hr":138,"personal_record":false},{"day":"Wed","type":"run","name":"Track 5K","distance_m":5000,"moving_time_s":1450,"avg_hr":171,"personal_record":true,"previous_best_s":1492},{"day":"Thu","type":"ride","name":"Commute","distance_m":18000,"moving_time_s":3000,"avg_hr":null,"personal_record":false},{"day":"Sun","type":"run","name":"River long run","distance_m":16000,"moving_time_s":6000,"avg_hr":149,"personal_record":false}],"goal_counts":["run"],"shoes":{"model":"Strida Glide 3","total_km":612,"replace_at_km":700}}
  answers:
    - query: How was my training week?
      answer: |
        A solid week, with a personal record in it! 🎉

        - **Monday:** an easy 6 km in 36 minutes
        - **Wednesday:** 5 km on the track in **24:10**, <<42|||52|||number>> seconds faster than your previous best
        - **Thursday:** an 18 km <<bike commute|||trail run|||entity>>
        - **Sunday:** a 16 km long run in 1 hour 40<<|||, with a faster second half|||invented>>

        That's 27 km of running, which leaves you 8 km <<short of|||beyond|||polarity>> your weekly goal.
    - query: I did 45k total, why does it say I missed my goal
      answer: |
        You did cover 45 km altogether, but <<only runs count|||only runs over 10 km count|||condition>> toward your 35 km goal. Take out Thursday's 18 km ride and you're left with 27 km. It was still a good week, especially with that record on <<Wednesday|||Sunday|||entity>>.
    - query: need new shoes yet?
      answer: |
        Not just yet. Your Strida Glide 3s have done 612 km, so there's <<88|||188|||number>> km to go before the replacement mark.
- context:
    - |
      {
        "sleep": {
          "night": "2025-01-19",
          "bedtime": "2025-01-19T23:48:00",
          "wakeTime": "2025-01-20T06:33:00",
          "minutesAsleep": 362,
          "minutesAwake": 43,
          "stages": {"deep": 48, "light": 236, "rem": 78},
          "awakenings": 4,
          "score": 64,
          "goalMinutes": 450
        },
        "restingHeartRate": {"value": 61, "baseline": 55},
        "hrvMs": {"value": 38, "baseline": 52},
        "spo2": null,
        "spo2Error": "sensor_disabled",
        "readiness": {"level": "low", "suggestion": "Consider a lighter workout today. A raised resting heart rate can follow stress, alcohol or illness."}
      }
  answers:
    - query: how'd i sleep
      answer: |
        It was a short night. You slept **6 hours 2 minutes**, about an hour and a half under your goal, for a score of 64.

        **Stages**
        - Light: 3 h 56 min
        - <<REM: 1 h 18 min, and deep: 48 min|||Deep: 1 h 18 min, and REM: 48 min|||relation>>

        You went to bed at 11:48 pm and were up at 6:33 am, waking <<four|||six|||number>> times in between<<|||, mostly around 3 am|||invented>>. I hope tonight is more restful!
    - query: I have intervals planned today. Should I still go? Am I getting sick?
      answer: |
        Your readiness is low, and the app <<suggests considering|||says you must switch to|||overstated>> a lighter workout. Your resting heart rate is six beats above your baseline, and your HRV is <<down|||up|||polarity>> at 38 ms, compared with a usual 52.

        I can't tell from this whether you're ill. A raised resting heart rate can follow stress<<|||, dehydration|||invented>> or alcohol as well as illness, so go by how you feel, and see a doctor if you're worried.
    - query: blood oxygen last night?
      answer: |
        There's no reading, because <<the sensor was disabled|||the battery was too low|||entity>>.
- context:
    - |
      {"member":"Noelle Tran","plan":"Flex 8","credits_remaining":3,"credits_reset":"2025-10-01","booking_results":[{"class":"Reformer Pilates","starts":"2025-09-23T18:15:00","instructor":"Bianca","studio":"2","status":"confirmed","credit_used":true},{"class":"Spin 45","starts":"2025-09-25T07:00:00","instructor":"Theo","studio":"1","status":"waitlisted","position":2,"credit_used":false},{"class":"Hot Yoga","starts":"2025-09-27T10:00:00","instructor":"Mina","status":"failed","error":"not_included_in_plan","drop_in_price_cents":2200}],"rules":{"cancellation":"Credit is refunded if you cancel at least 12 hours before the start.","waitlist":"If a place opens you are booked automatically, except in the last 2 hours before class.","rollover":false},"currency":"USD"}
  answers:
    - query: Book me pilates, spin and hot yoga next week
      answer: |
        I was able to confirm one of the three:

        - **Reformer Pilates**, September 23 at 6:15 pm with <<Bianca|||Mina|||entity>>: booked, in Studio 2.
        - **Spin 45**, September 25 at 7 am: you're <<second on the waitlist|||booked in|||polarity>>.
        - **Hot Yoga**, September 27 at 10 am: not booked, because your Flex 8 plan doesn't include it. A drop-in costs $22<<|||, mat and towel included|||invented>>.

        You have <<three|||eight|||number>> credits left. Would you like the yoga drop-in?
    - query: what happens if a spot opens in spin
      answer: |
        You're second in line, and when a place opens up for you, you'll be booked automatically<<, unless it's within two hours of the class|||, right up until the class starts|||condition>>.<<||| You'll get a text when that happens.|||invented>> No credit has been used for Spin so far.
    - query: Can I save my leftover credits for October?
      answer: |
        <<No, credits don't|||Yes, credits do|||polarity>> roll over. Yours reset on October 1, and you have three left.
- context:
    - |
      {
        "student": "Isaac Moreau",
        "grade_level": 8,
        "term": "Fall 2025",
        "final": false,
        "courses": [
          {"name": "Algebra I", "teacher": "Ms. Okafor", "percent": 91, "letter": "A-", "missing": []},
          {"name": "English", "teacher": "Mr. Dunn", "percent": 74, "letter": "C", "missing": [{"title": "Book report", "due": "2025-10-10", "late_accepted_until": "2025-10-24", "late_penalty_pct": 10}, {"title": "Vocabulary 5", "due": "2025-10-03", "late_accepted_until": null, "closed": true}]},
          {"name": "Earth Science", "teacher": "Dr. Patel", "percent": 85, "letter": "B", "missing": [], "comment": "Great lab partner. Sometimes rushes written answers."},
          {"name": "Spanish", "teacher": "Sra. Vidal", "percent": null, "letter": null, "missing": []}
        ]
      }
  answers:
    - query: How is my son doing this term?
      answer: |
        Isaac is doing well in math and science, while English could use some attention.

        | Class | Grade so far |
        |---|---|
        | Algebra I | A- (91%) |
        | Earth Science | B (<<85%|||88%|||number>>) |
        | English | C (74%) |
        | Spanish | No grade shown |

        He has two missing assignments, both in English. <<Dr. Patel|||Ms. Okafor|||entity>> calls him a great lab partner, but notes that he <<sometimes|||always|||overstated>> rushes his written answers. These grades <<aren't final yet|||are final|||polarity>>.
    - query: Can he still hand in the missing work?
      answer: |
        Some of it. Mr. Dunn will take the book report until <<October 24|||October 10|||number>>, <<with a 10% late penalty|||for full credit|||condition>>. Vocabulary 5, which was due on October 3, is closed.<<||| Turning in the report would lift him to a B.|||invented>> It might be worth asking Mr. Dunn whether there's any way to make that one up.
    - query: is he failing spanish?? there's nothing there
      answer: |
        Nothing here says he is. No Spanish grade is showing<<||| because Sra. Vidal is on leave|||invented>>, and he has no missing work in that class.
- context:
    - |
      {"course":"STAT 210","assignment":"Midterm 2","pointsPossible":80,"enrolled":64,"submitted":61,"graded":58,"stats":{"mean":59.2,"median":62,"min":21,"max":79},"questions":[{"n":1,"topic":"Confidence intervals","avgPct":84},{"n":2,"topic":"Hypothesis tests","avgPct":77},{"n":3,"topic":"Regression diagnostics","avgPct":52},{"n":4,"topic":"Sampling","avgPct":83}],"notSubmitted":[{"student":"A. Whitford","excused":true,"makeup":"2025-11-14"},{"student":"L. Cheng","excused":false},{"student":"M. Baptiste","excused":false}],"postGrades":{"success":false,"error":"3 submissions are ungraded","assignedGrader":"Yara Salem"},"visibleToStudents":false}
  answers:
    - query: post the midterm grades
      answer: |
        I couldn't post them, because three submissions are still ungraded; they're assigned to Yara Salem<<|||, who expects to finish tonight|||invented>>. Students <<can't see any scores yet|||can already see their scores|||polarity>>.
    - query: How did the class do, and what should I reteach?
      answer: |
        Based on the <<58|||61|||number>> exams graded so far, <<the mean is 59.2 out of 80 and the median is 62|||the mean is 62 out of 80 and the median is 59.2|||relation>>. Scores run from 21 to 79.

        **Average by topic**
        1. Confidence intervals: 84%
        2. Sampling: 83%
        3. Hypothesis tests: 77%
        4. Regression diagnostics: 52%

        I'd spend the review time on **regression diagnostics**, which trails the next-weakest topic by 25 points.<<||| Most students misread the residual plot.|||invented>>
    - query: who missed the exam
      answer: |
        Three of your 64 students didn't submit it. <<A. Whitford|||L. Cheng|||entity>> is excused<<||| on medical grounds|||invented>> and has a makeup on November 14. The other two, including M. Baptiste, aren't marked as excused.
- context:
    - |
      {
        "report": "Lipid panel and HbA1c",
        "status": "final",
        "collected": "2025-06-05T08:10:00",
        "fasting": true,
        "ordered_by": "Dr. Elena Sorokin",
        "results": [
          {"test": "Total cholesterol", "value": 218, "unit": "mg/dL", "reference": "<200", "flag": "H", "previous": 236},
          {"test": "LDL", "value": 138, "unit": "mg/dL", "reference": "<100", "flag": "H", "previous": 157},
          {"test": "HDL", "value": 56, "unit": "mg/dL", "reference": ">40", "flag": null, "previous": 51},
          {"test": "Triglycerides", "value": 120, "unit": "mg/dL", "reference": "<150", "flag": null, "previous": 140},
          {"test": "HbA1c", "value": 5.4, "unit": "%", "reference": "4.0-5.6", "flag": null, "previous": null}
        ],
        "previous_collected": "2024-12-02",
        "clinician_reviewed": false
      }
  answers:
    - query: Can you go through my results with me?
      answer: |
        Of course. Two of the five results from your <<fasting|||non-fasting|||polarity>> sample on June 5 are flagged as high.

        **Above the reference range**
        - Total cholesterol: 218 mg/dL (reference: under 200)
        - LDL: <<138|||157|||number>> mg/dL (reference: under 100)

        **Within range**
        - HDL: 56 mg/dL
        - Triglycerides: 120 mg/dL
        - HbA1c: 5.4%

        A clinician hasn't reviewed the report yet. Dr. Sorokin, who ordered the tests<<||| and wants them repeated in three months|||invented>>, is the best person to ask what they mean for you.
    - query: I've been eating better since December. Any change?
      answer: |
        Yes, all four lipid results have changed since December 2. Total cholesterol is down 18 points, LDL is down 19, and <<triglycerides|||HbA1c|||entity>> fell from 140 to 120, while HDL <<rose from 51 to 56|||fell from 56 to 51|||relation>>.

        Total cholesterol and LDL are <<still above|||now within|||polarity>> their reference ranges. The report can't show what caused the changes, but well done for sticking with it.
    - query: is my a1c normal
      answer: |
        Yes, at 5.4% it's inside the lab's range of 4.0 to <<5.6%|||6.5%|||number>><<|||, and unchanged since December|||invented>>.
- context:
    - |
      {"order_id":"LAB-330918","patient_view":true,"collected_at":"2025-02-11T09:25:00","tests":[{"name":"TSH","status":"final","value":2.1,"unit":"mIU/L","low":0.4,"high":4.0,"abnormal":false},{"name":"Ferritin","status":"final","value":11,"unit":"ng/mL","low":15,"high":150,"abnormal":true},{"name":"Vitamin D","status":"in_progress","value":null,"expected_by":"2025-02-17"},{"name":"Potassium","status":"cancelled","value":null,"reason":"specimen hemolyzed","recollect":true}],"recollection":{"appointment_booked":false,"fasting_required":false,"charge_cents":0,"walk_in":"Mon-Fri 07:30-15:00, Linden Street lab","bring":["photo ID"]},"clinician_note":"Low ferritin may explain your tiredness. Please do not start supplements until we have spoken. - Dr. Achterberg"}
  answers:
    - query: Are all my blood tests back?
      answer: |
        Not all of them. Two of the four are final:

        - **TSH:** 2.1 mIU/L, within the normal range.
        - **Ferritin:** 11 ng/mL, <<below|||above|||polarity>> the range of 15–150.
        - **Vitamin D:** still in progress, expected by <<February 17|||February 11|||number>>.
        - **Potassium:** cancelled because the sample <<was hemolyzed|||was mislabeled|||entity>>, so it needs to be collected again.

        Dr. Achterberg has left a note saying that the low ferritin <<may be|||is definitely|||overstated>> why you're tired.
    - query: should i go buy iron tablets
      answer: |
        Please hold off for now. Dr. Achterberg asks you not to start supplements <<until the two of you have spoken|||until your vitamin D result is back|||condition>>.
    - query: What do I have to do for the redo?
      answer: |
        No appointment has been booked, but you can walk in to the Linden Street lab <<on weekdays|||any day of the week|||overstated>> between 7:30 am and 3 pm. Bring photo ID<<||| and your insurance card|||invented>>. You <<don't need|||will need|||polarity>> to fast, and there's no charge for repeating the potassium test.
- context:
    - |
      {
        "sampleId": "W-25-4471",
        "client": "Hollin Farm Dairy",
        "source": "Borehole 2",
        "receivedAt": "2025-08-19T11:40:00Z",
        "analyst": "K. Osborne",
        "determinations": [
          {"analyte": "Nitrate", "result": 58, "limit": 50, "unit": "mg/L", "pass": false, "confirmedByRepeat": true},
          {"analyte": "Lead", "result": 2, "limit": 10, "unit": "ug/L", "pass": true},
          {"analyte": "pH", "result": 7.3, "range": [6.5, 9.5], "pass": true},
          {"analyte": "E. coli", "result": 0, "limit": 0, "unit": "per 100 mL", "pass": true}
        ],
        "overall": "FAIL",
        "certificate": {"issued": false, "awaiting": "quality manager signature", "signatory": "R. Mbeki"},
        "clientNotified": false
      }
  answers:
    - query: did the hollin farm sample pass
      answer: |
        No, it failed on <<nitrate|||lead|||entity>>, at 58 mg/L against a limit of 50. The other three tests passed.
    - query: Draft an email to the client with the results
      answer: |
        Here's a draft for you to check:

        **Subject:** Results for sample <<W-25-4471|||W-25-4417|||literal>>

        Dear Hollin Farm Dairy,

        We have tested the sample from <<Borehole 2|||Borehole 1|||entity>> that we received on 19 August. Unfortunately, it did not pass:

        - **Nitrate** was 58 mg/L, above the 50 mg/L limit. A repeat test confirmed this.<<||| The likely source is fertiliser runoff.|||invented>>
        - **Lead** (2 µg/L) and **pH** (7.3) were within limits.
        - **E. coli** was <<not detected|||detected at a low level|||polarity>>.

        Your certificate is awaiting signature. Please get in touch if you have any questions.
    - query: Has the certificate gone out to them?
      answer: |
        No, it hasn't been issued, as it still needs the signature of the quality manager, <<R. Mbeki|||K. Osborne|||entity>>. The client <<hasn't been notified either|||has been notified, though|||polarity>>. Since the sample failed, you may want to chase that signature soon.
- context:
    - |
      DEGREE AUDIT (unofficial)   Student: Farida Noor   Program: BSc Environmental Science   Run: 2025-12-19

      requirement          needed  earned  in_progress  status
      Core science             48      48            0  MET
      Major electives          24      18            3  NOT MET
      General education        30      30            0  MET
      Capstone (ENV 490)        6       0            0  NOT MET
      Free electives           12      12            0  MET
      TOTAL                   120     108            3

      cumulative_gpa: 3.46
      holds: Library fine $35 (blocks transcripts; does not block registration)
    - |
      Apply to graduate by February 15 for the May ceremony. Honors require a cumulative GPA of 3.50 and at least 60 credits earned in residence. Meeting an advisor before your final term is recommended.
  answers:
    - query: What do I still need to graduate?
      answer: |
        You're close! You've earned <<108|||111|||number>> of 120 credits, and have three more in progress.

        **Still to do**
        - **Major electives:** three more credits, assuming you pass the ones you're taking now
        - **Capstone:** <<ENV 490|||ENV 409|||literal>>, worth six credits<<||| and offered only in spring|||invented>>

        Core science, general education and free electives are all complete.

        For the May ceremony, apply by February 15. This audit is unofficial, and it's <<recommended|||required|||overstated>> that you meet an advisor before your final term.
    - query: am i on track for honors
      answer: |
        Not quite yet. Your GPA is 3.46, and honors take <<both a 3.50 and|||either a 3.50 or|||condition>> at least 60 credits earned in residence.
    - query: I saw there's a hold on my account. Will it stop me signing up for the capstone?
      answer: |
        No, the hold won't get in the way of that. It's for a $35 <<library|||parking|||entity>> fine, and it <<blocks transcripts but not registration|||blocks registration but not transcripts|||relation>>. It's still worth paying off before you need a transcript.
- context:
    - |
      date,exercise,sets,reps,weight_kg,completed,note
      2025-05-05,Back squat,3,5,80,true,
      2025-05-05,Bench press,3,5,55,true,
      2025-05-08,Deadlift,1,5,105,true,grip slipping
      2025-05-12,Back squat,3,5,82.5,true,felt easy
      2025-05-12,Bench press,3,5,57.5,false,last set only 3 reps
      2025-05-15,Deadlift,1,5,110,true,used chalk
      2025-05-19,Back squat,3,5,85,true,
      2025-05-19,Bench press,3,5,57.5,false,last set only 4 reps
    - |
      Program rules: after a completed session add 2.5 kg (5 kg for the deadlift). After a missed session repeat the weight. Reduce the weight by 10% only after three misses in a row. Rest three to five minutes between sets.
  answers:
    - query: what should i lift next session
      answer: |
        Going by your program's rules:

        | Lift | Next weight | Why |
        |---|---|---|
        | Back squat | **87.5 kg** | You completed 85 kg |
        | Bench press | **57.5 kg** | Repeat after a miss |
        | Deadlift | **<<115|||112.5|||number>> kg** | You completed 110 kg |

        Rest for three to five minutes between sets<<|||, and finish with two lighter back-off sets|||invented>>. You were only <<one rep|||three reps|||number>> short on bench last time, so good luck!
    - query: Bench is stuck and it's really annoying. Time to deload?
      answer: |
        Plateaus are frustrating, but not yet. The program calls for a 10% drop <<only after three misses in a row|||after any missed session|||condition>>, and you've had two at 57.5 kg. You're also getting closer: your last set went <<from three reps to four|||from four reps to three|||relation>> between May 12 and May 19.
    - query: how much has my squat gone up
      answer: |
        It's up 5 kg in two weeks, from 80 to 85 kg, and you completed <<all three|||all four|||number>> sessions.
- context:
    - |
      <attendanceReport student="Maya Lindo" class="5B" from="2025-09-01" to="2025-10-24">
        <summary schoolDays="40" present="36" absent="4" late="2" ratePercent="90"/>
        <absence date="2025-09-16" code="illness" authorised="true"/>
        <absence date="2025-09-17" code="illness" authorised="true"/>
        <absence date="2025-10-02" code="dental appointment" authorised="true"/>
        <absence date="2025-10-20" code="no reason given" authorised="false"/>
        <late date="2025-09-29" minutes="12"/>
        <late date="2025-10-13" minutes="25"/>
        <parentNote for="2025-10-20" submitted="2025-10-23" status="under review" reviewer="Mrs Ashworth"/>
        <policy>The school's target is 95%. Families may be invited to a meeting if attendance falls below 90%. A doctor's note is needed only for illness lasting more than five days.</policy>
      </attendanceReport>
  answers:
    - query: Can I get a summary of Maya's attendance?
      answer: |
        Maya attended 36 of 40 school days up to October 24. That's **90%**, against a school target of 95%.

        **Absences**
        - September 16 and 17: illness (authorised)
        - October 2: <<dental|||hospital|||entity>> appointment (authorised)
        - October 20: no reason given (unauthorised, with your note under review)

        **Late arrivals**
        - <<12 minutes on September 29 and 25 minutes on October 13|||25 minutes on September 29 and 12 minutes on October 13|||relation>><<|||, both due to the school bus|||invented>>
    - query: I sent a note about the 20th, is that sorted?
      answer: |
        Not yet. Your October 23 note <<is still being reviewed|||has been accepted|||polarity>> by Mrs Ashworth, and the absence is showing as unauthorised for now.
    - query: She's got a cold and will be off tomorrow. Will we be in trouble? Do I need a doctor's note?
      answer: |
        I hope she feels better soon. You need a doctor's note <<only if the illness lasts more than five days|||for any day missed through illness|||condition>>.

        Her attendance is at exactly 90% in this report, so another day off would take it just below that. At that point the school <<may|||will|||overstated>> invite you to a meeting<<||| with the head teacher|||invented>>.
- context:
    - |
      instrument: Chemistry analyser 2
      qc_run: 2025-03-26 06:45
      operator: J. Pereira

      analyte     level  target  sd    measured  z      result
      glucose     1      90      2.0   91        +0.5   PASS
      calcium     1      9.0     0.2   9.7       +3.5   REJECT
      creatinine  1      1.00    0.05  0.89      -2.2   WARNING
      sodium      1      140     1.5   140       0.0    PASS

      patient_results_held: 17 (calcium only)
      recalibration: requested 06:58, not started
      calcium_reagent_lot: CA-7719, opened 2025-03-25
    - |
      SOP 12: A warning (beyond 2 SD) does not stop reporting unless it occurs on two consecutive runs. After a rejection (beyond 3 SD), recalibrate, then repeat the control, then rerun held samples. Urgent samples may be moved to analyser 1.
  answers:
    - query: Just came on shift. How was morning QC on analyser 2?
      answer: |
        The 06:45 run had one rejection and one warning:

        - **Calcium: rejected.** It read 9.7 against a target of 9.0, which is 3.5 SD high.
        - **Creatinine: warning.** It was 2.2 SD <<below|||above|||polarity>> target.
        - **Glucose and <<sodium|||potassium|||entity>>:** both passed.

        There are 17 patient calcium results on hold<<|||, three of them urgent|||invented>>. Recalibration was requested at 06:58 <<but hasn't started|||and is now complete|||polarity>>.
    - query: what do I do to release the calciums
      answer: |
        Under SOP 12, you <<recalibrate first, then repeat the control|||repeat the control first, then recalibrate|||relation>>, and finally rerun the 17 held samples. Anything urgent <<can|||must|||overstated>> be moved to analyser 1 in the meantime. In case it's useful, the calcium reagent is lot <<CA-7719|||CA-7791|||literal>>, opened the day before this run.
    - query: Can we keep reporting creatinine?
      answer: |
        Yes, <<unless it also had a warning on the previous run|||no matter how many warnings it has had in a row|||condition>>. I can only see this morning's QC, so please check the one before it.
