# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Quiz timing and attempts

      Open the quiz in Slatebrook, click **Edit** and go to the **Delivery** tab.

      - **Time limit** starts when the student clicks **Begin**. The timer keeps running if they close the browser or lose their connection. Answers are saved every 15 seconds, and the quiz is submitted automatically when time runs out.
      - **Attempts** can be set from 1 to 10, or unlimited. Choose whether the highest, the latest or the average score is kept. The default is highest.
      - **Closes at** overrides the time limit. A student who begins 20 minutes before the quiz closes has only 20 minutes.

      Correct answers are hidden until the quiz closes, unless you change **Reveal answers**. Once any student has begun, you can fix the wording of questions but cannot add or remove them.
    - |
      ## Give a student extra time

      Accommodations apply to every quiz in the course, including quizzes that you create later. Teachers can set them; teaching assistants can view them but not change them.

      1. Go to **People** and click the student's name.
      2. Select **Accommodations**.
      3. Choose a time multiplier: 1.25, 1.5 or 2.
      4. Click **Save**.

      Extra time does not move the closing time. If the student needs to work past it, open the quiz, click **Exceptions** and give them a later one. You can also grant an extra attempt there.

      Accommodations do not affect an attempt that is already in progress. To help in that case, open **Monitor** and click **Add minutes**. Other students cannot see who has an accommodation, and accommodations are not copied to other courses.
  answers:
    - query: does the timer pause if a student's wifi drops
      answer: |
        No, the timer <<keeps running|||pauses for up to 20 minutes|||invented>>. Their answers are saved every 15 <<seconds|||minutes|||number>>.
    - query: A student gets time and a half. My quizzes are 40 minutes. How do I set that up?
      answer: |
        Set an accommodation once and it covers every quiz in the course, <<including|||except|||polarity>> ones you create later.

        1. In **People**, click the student's name.
        2. Select **Accommodations**.
        3. Choose the 1.5 multiplier and click **Save**.

        That gives them <<60|||50|||number>> minutes on a 40-minute quiz. The closing time doesn't move, so use <<**Exceptions**|||**Reveal answers**|||entity>> on the quiz if they need a later one.

        <<Teachers|||Teachers and teaching assistants|||overstated>> can make this change. Other students can't see who has an accommodation<<|||, and the student is notified privately|||invented>>.
    - query: Students are already taking my quiz and I spotted a bad question. Can I pull it?
      answer: |
        No. Once <<any student has begun|||any student has submitted|||condition>>, you can't add or remove questions, but you can still fix the wording. If the confusion cost someone time, open **Monitor** and click **Add minutes** to extend their attempt<<||| by up to half an hour|||invented>>.
- context:
    - |
      Weighted categories

      By default, the Chalkwren gradebook adds up points. To weight it, open **Grades > Setup**, switch on **Use weights** and give each category a percentage. The weights must total 100 before you can save. If a category has no graded work yet, its weight is shared among the others in proportion.

      Within a category, you can choose **Drop lowest** to ignore up to three scores. Tick **Never drop** on an assignment to protect it from this rule.

      Empty cells are left out of the running total; they are not treated as zero. Type `EX` in a cell to excuse a student, or `M` to mark the work as missing, which counts as zero. Students see their running total unless you tick **Hide totals**. Final grades are rounded to one decimal place.
    - |
      Late policy

      A late policy deducts marks automatically from work submitted after the due date.

      1. Open **Grades > Setup > Late work**.
      2. Enter a percentage to deduct per day or per hour.
      3. Optionally set a **Floor**, below which deductions will not take a score.
      4. Click **Apply policy**.

      The deduction is a percentage of the points possible, not of the points earned. Part days are rounded up, so work that is ten minutes late counts as one day late. Weekends are counted.

      The policy covers the whole course and also recalculates work that has already been graded. It does not apply to assignments handed in on paper. To waive a penalty for one submission, open it and change **Status** from Late to On time. Students see both the original score and the deduction.
  answers:
    - query: how do I excuse a student from one assignment
      answer: |
        Type <<`EX`|||`M`|||literal>> in that student's cell in the gradebook.
    - query: 10% per day late policy, 50 point essay, student earned 40 and was two days late. Final score?
      answer: |
        The score would be **<<30|||32|||number>> out of 50**, assuming no floor gets in the way. Chalkwren takes the percentage from the <<points possible rather than the points earned|||points earned rather than the points possible|||relation>>, so each day costs 5 points.

        If you'd like to waive the penalty, open the submission and change **Status** to <<On time|||Excused|||entity>>.
    - query: A student who has handed in almost nothing is showing an A. What's going on?
      answer: |
        The most likely reason is that empty cells <<are left out of the running total|||are given the class average|||invented>>, so only the graded work is being counted. Type `M` in the cells for missing work and they'll count as zero.

        Two other settings can lift a total:

        - **Drop lowest** ignores up to <<three|||five|||number>> scores in a category. Tick **Never drop** on assignments that should always count.
        - **Weights.** When a category has no graded work yet, its weight is spread <<proportionally|||equally|||entity>> across the others.

        While you sort it out, you can tick **Hide totals** so students<<||| and parents|||invented>> don't see their running total.
- context:
    - |
      # Submit an assignment

      1. Open the assignment from your Studyfold course page and click **Start submission**.
      2. Drag in your files. You can add up to 10 files of 250 MB each.
      3. Tick the originality statement.
      4. Click **Hand in**.

      Uploading a file is not the same as submitting it. Until you click **Hand in**, your work is a draft and your instructor cannot see it. After you submit, a receipt number appears on screen and is emailed to you.

      You can resubmit as often as you like before the due date. Your instructor can see all versions, but grades the latest. After the due date, you can resubmit only if your instructor reopens the assignment. The submission time is the moment that you click **Hand in**, according to our server's clock.
    - |
      # Group assignments

      In a group assignment, one member submits on behalf of everyone, and all members receive the receipt. Any member can resubmit, which replaces the group's current version, so agree on who will do it. Your instructor may give the whole group one grade or grade members individually.

      # See your feedback

      Grades appear only after your instructor releases them. Until then, you see a crossed-out eye. Once they are released, go to **My grades** and click **View feedback** to see comments, the rubric and any notes written on your file. Notes on files are shown in the browser and the tablet app, but not in the phone app.

      You can reply to feedback for 14 days. To keep a copy, click **Download annotated PDF**. Courses remain readable for one year after they end.
  answers:
    - query: I uploaded my essay but my professor says there's nothing there
      answer: |
        It's probably still a draft, which your instructor can't see. Tick the originality statement and click <<**Hand in**|||**Start submission**|||entity>>, and you'll get a receipt number on screen and by <<email|||text message|||entity>>.
    - query: Does everyone in our group need to submit?
      answer: |
        No, one person submits for the group, and <<everyone gets|||only that person gets|||polarity>> the receipt. <<Any member|||Only the group leader|||entity>> can resubmit, which replaces the current version, so it's worth agreeing who'll do it. Your instructor <<may give you one shared grade or grade you individually|||will give you all the same grade|||overstated>>.
    - query: where's my feedback? I only have my phone right now
      answer: |
        First, check whether your grade has been released. A crossed-out eye means your instructor <<hasn't released it yet|||hasn't opened your file yet|||entity>>.

        Once it's out:

        1. Go to **My grades**.
        2. Click **View feedback** to see the comments and rubric.

        Notes written on your file <<don't appear in the phone app, so use a browser or the tablet app|||don't appear in a browser, so use the phone or tablet app|||relation>> for those. You have <<14|||10|||number>> days to reply to the feedback<<||| or request a regrade|||invented>>, and **Download annotated PDF** saves a copy.
- context:
    - |
      ### Copy a course for a new term

      You must be an instructor in both the source and the destination course.

      1. Open the new, empty course in Lecternly and go to **Manage > Copy content**.
      2. Search for the source course.
      3. Choose **Everything** or **Pick items**.
      4. Tick **Shift dates** and enter the new start date.
      5. Click **Start copy**.

      Pages, files, assignments, quizzes and rubrics are copied. Students, submissions, grades and discussion replies are not. Announcements are copied as unpublished drafts. Links to external tools are copied, but may need to be authorised again.

      Shifting keeps each item on the same weekday and does not take holidays into account. Copying a second time creates duplicates rather than overwriting. Copied files do not count toward the new course's 2 GB quota.
    - |
      ### Course states

      | State | Students can view | Students can submit | Instructors can edit |
      |---|---|---|---|
      | Draft | No | No | Yes |
      | Open | Yes | Yes | Yes |
      | Concluded | Yes | No | No |
      | Archived | No | No | No |

      New courses begin as drafts. Click **Open course** on the home page when you are ready. Enrolment emails and announcements are not sent while a course is a draft. You cannot return a course to Draft after any work has been graded.

      A course concludes automatically 14 days after its term ends, and is archived three years later. Only a department administrator can reopen a concluded course, for example to change a grade. Concluded and archived courses can still be used as the source of a copy.
  answers:
    - query: need to change a grade in last semester's concluded course
      answer: |
        Instructors can't edit a concluded course, so ask <<a department administrator|||Lecternly support|||entity>> to reopen it<<||| for 14 days|||invented>>.
    - query: My students say they can't see the course and never got my welcome announcement
      answer: |
        It sounds like the course is still in **Draft**, which is how <<new courses|||only copied courses|||condition>> start. Students can't view a draft, and enrolment emails and announcements aren't sent from one. Click <<**Open course**|||**Start copy**|||entity>> on the home page to make it available.

        Note that you can't go back to Draft once <<any work has been graded|||any student has signed in|||condition>>.
    - query: How do I reuse last year's course? Will old student stuff come with it?
      answer: |
        No student work comes along: students, submissions, grades and discussion replies are all left behind.

        **To copy it** (you need to be an instructor in <<both courses|||either course|||condition>>):
        1. In the <<new|||old|||relation>> course, go to **Manage > Copy content**.
        2. Find last year's course and choose **Everything** or **Pick items**.
        3. Tick **Shift dates**, enter the new start date and click **Start copy**.

        **Then check:**
        - Dates. Items keep their weekday, <<but holidays aren't accounted for|||and holidays are skipped automatically|||polarity>>.
        - Announcements, which arrive as unpublished drafts.
        - External tool links, which <<may|||will all|||overstated>> need authorising again.<<||| Any that fail are flagged with a red icon.|||invented>>
- context:
    - |
      ## Certificates and recertification

      A learner earns a certificate in Upskillet by completing every required lesson and passing the final assessment. The default pass mark is 80%. Optional lessons do not affect completion.

      To add one, open the course, select **Completion > Certificate** and choose a design. Under **Valid for**, set a period between 3 and 60 months, or leave it blank for no expiry. Validity is counted from the day on which the learner completes the course.

      With **Auto re-enrol** switched on, the learner is enrolled again 45 days before the certificate expires, and their progress is reset. Previous completions stay on their transcript. Each certificate has an ID that anyone can check at https://verify.upskillet.example. Certificates use the name in the learner's profile at the time of issue; after a name change, an admin can click **Reissue**.
    - |
      ## Assign required training

      Admins can assign courses to anyone. Line managers can assign them only to their own direct reports.

      1. Select **Assignments > New**.
      2. Choose the course and the audience: individuals, a department or a smart group.
      3. Set a fixed due date, or a relative one such as 30 days after hire.
      4. Select **Assign**.

      Smart groups update overnight. People who join the group are enrolled, and people who leave it are unenrolled unless they have already started the course.

      Learners are reminded 7 days and 1 day before the due date. After that date they can still complete the course, but it is recorded as late, and their manager receives a weekly list of overdue training. To pause reminders for someone on leave, select **Exempt** beside their name.
  answers:
    - query: how can a client check that my certificate is real
      answer: |
        They can look up its ID at <<https://verify.upskillet.example|||https://upskillet.example/certificates|||literal>><<||| or scan the QR code printed on it|||invented>>.
    - query: What if one of my team misses the training deadline?
      answer: |
        They can still finish the course, but it'll be recorded as late. As their manager, you'll get a <<weekly|||daily|||number>> list of overdue training<<|||, and HR is copied in after a month|||invented>>. If they're on leave, select <<**Exempt**|||**Reissue**|||entity>> next to their name to pause reminders.
    - query: We need everyone to redo fire safety every year. Can that be automated?
      answer: |
        Yes, with an expiring certificate and automatic re-enrolment.

        1. Open the course and go to **Completion > Certificate**.
        2. Pick a design and set **Valid for** to 12 months. That's counted from <<each learner's completion date|||the assignment's due date|||entity>>.
        3. Switch on **Auto re-enrol**.

        Learners are then re-enrolled <<45|||30|||number>> days before expiry. Their progress is reset, and earlier completions <<remain on|||are removed from|||polarity>> their transcript.

        To earn the certificate, they need to finish <<every required lesson|||every lesson, including optional ones,|||overstated>> and pass the final assessment, where the default pass mark is 80%.
- context:
    - |
      Upload a SCORM package

      Coursewick supports SCORM 1.2 and SCORM 2004 (3rd and 4th editions). Packages must be ZIP files no larger than 600 MB, with `imsmanifest.xml` at the top level. The most common cause of the "Manifest not found" error is zipping the folder rather than the files inside it.

      1. In the course builder, click **Add lesson > SCORM**.
      2. Upload the file and wait for the status to change to Ready.
      3. Under **Complete when**, choose **Package reports completion** or **Learner passes**.
      4. Click **Preview** to test it. Previews are not recorded in reports.

      Packages open inside the page by default. If the content looks cut off, change **Display** to **New window**; learners will then need to allow pop-ups. SCORM lessons cannot be downloaded for offline use in the mobile app.
    - |
      Replace a package

      To publish a correction, open the lesson and click **Replace file**. You are asked what should happen to learners who are partway through.

      **Keep progress** is suitable for small changes, such as fixing a typo. If slides were added or reordered, bookmarks may point to the wrong place.

      **Restart lesson** clears bookmarks and quiz answers for learners in progress, and sends them a notification.

      With either choice, learners who have already completed the lesson keep their completion and their score. Coursewick stores the three most recent files, and you can return to one of them from **File history**.

      If a learner reports being stuck at "In progress", ask them to leave with the package's own Exit button rather than closing the tab. An admin can also choose **Mark complete** from the learner's record.
  answers:
    - query: Manifest not found when uploading
      answer: |
        This is <<most often|||always|||overstated>> caused by zipping the folder instead of the files in it. Re-zip so that <<`imsmanifest.xml`|||`manifest.json`|||literal>> sits at the top level.
    - query: can our field staff do scorm lessons offline on their phones? the file is 450 MB
      answer: |
        No, SCORM lessons can't be downloaded for offline use in the mobile app<<||| unless they're under 100 MB|||invented>>. The size itself is fine for uploading, since Coursewick accepts ZIP packages of up to <<600|||500|||number>> MB.
    - query: I added five slides to a live module. Will updating it wipe people's completions?
      answer: |
        No. Anyone who has already finished keeps their completion and score, <<whichever option you choose|||provided you choose **Keep progress**|||condition>>.

        Open the lesson, click **Replace file** and decide what happens to learners who are partway through:

        - **Keep progress** suits small fixes. Since you've added slides, bookmarks <<could|||will definitely|||overstated>> point to the wrong place.
        - **Restart lesson** clears their bookmarks and quiz answers and <<notifies them|||doesn't notify them|||polarity>>. This looks like the safer choice for you.

        If you need to go back, **File history** holds the <<three|||five|||number>> most recent files.
- context:
    - |
      # Link to your child's account

      Guardian accounts in Satchelnest are free. You need a link code from your child's teacher or the school office. Codes have eight characters, expire after 10 days and can be used by two guardians.

      1. Download the Satchelnest Family app, or go to family.satchelnest.example.
      2. Tap **Create account** and confirm your email address.
      3. Tap **Add a child** and enter the code.

      Repeat the last step for each child; they can attend different schools. You can see assignments, due dates, released grades and attendance. You cannot submit work, open quizzes or read class discussions. Your child can see which guardians are linked, but cannot remove them. The link ends automatically when a student turns 18, unless the student agrees to keep it.
    - |
      # Report an absence

      Tap your child's name, then **Attendance > Report absence**. Choose the dates and a reason, and attach a note if you have one. Reports for the same day must be sent by 09:30. After that, please phone the school. You can report planned absences up to 8 weeks ahead.

      The absence shows as Pending until the school office marks it as Excused or Unexcused. You can withdraw a report only while it is pending.

      # Message a teacher

      Tap **Messages > New** and pick one of your child's teachers. Messages are translated automatically into each reader's chosen language. Teachers can set office hours, and messages sent outside them are delivered when the next office hours begin. Other guardians cannot see your messages, but school administrators can review them.
  answers:
    - query: Can my husband use the same link code as me?
      answer: |
        Yes, one code works for <<two|||up to four|||number>> guardians. He should use it soon, as codes expire after <<10|||8|||number>> days.
    - query: my daughter woke up sick, it's 8am, how do I tell the school
      answer: |
        Sorry to hear she's unwell! You can still do it in the app, since same-day reports are accepted until <<09:30|||08:30|||number>>.

        1. Tap her name, then **Attendance > Report absence**.
        2. Choose today's date and a reason.
        3. Attach a note <<if you have one|||from her doctor, which is required|||overstated>>.

        It will show as Pending until <<the school office|||her teacher|||entity>> marks it Excused or Unexcused.<<||| Her missed assignments are extended automatically.|||invented>> If you miss the cutoff, phone the school instead.
    - query: Who can read what I write to my son's teacher? English isn't my first language either.
      answer: |
        Besides the teacher, <<school administrators can review your messages, but other guardians can't|||other guardians can review your messages, but school administrators can't|||relation>>. And don't worry about the language: messages are automatically translated into the one each reader has chosen<<|||, with more than 40 available|||invented>>.

        If the teacher has set office hours and you write outside them, your message is delivered when they next begin.
- context:
    - |
      ## Release lessons over time

      Drip scheduling in Mentorloft unlocks sections of your course gradually. It is included in the Creator and Academy plans. Open the course, select **Drip** and choose a rule for each section:

      - **Days after enrolment**: each student has their own schedule.
      - **On a date**: the section unlocks for everyone at 06:00 in your school's time zone. Students who join later get it at once.

      Drip works on whole sections, not on single lessons. Students see the titles of locked sections and when they will open. Tick **Email students** to announce each release.

      To let one student skip the schedule, open their profile and select **Unlock all**. Changing a rule affects current students too, but a section that has already been unlocked for someone is never locked again.
    - |
      ## Pricing options

      You can offer a course for a one-time price, in instalments, or as a subscription. With instalments, the student makes between 2 and 12 monthly payments and keeps access after the last one. With a subscription, access lasts only while they keep paying. Students can cancel subscriptions themselves, but not instalments.

      | Plan | Monthly price | Fee per sale | Courses |
      |---|---|---|---|
      | Hobby | $0 | 9% | 1 |
      | Creator | $45 | 3% | 10 |
      | Academy | $130 | None | Unlimited |

      Card processing fees are charged separately on all plans. If a student's payment fails, we retry it for 8 days and then suspend their access; their progress is saved. Price changes apply to new students only.
  answers:
    - query: what do you take from a $200 sale on Creator
      answer: |
        Mentorloft's fee on Creator is 3%, so <<**$6**|||**$18**|||number>>. Card processing fees are <<charged on top of|||included in|||polarity>> that.
    - query: instalments vs subscription?
      answer: |
        With **instalments**, a student makes 2 to <<12|||10|||number>> monthly payments and keeps the course after the last one. With a **subscription**, they have access only for as long as they pay. Students can cancel <<a subscription on their own, but not instalments|||instalments on their own, but not a subscription|||relation>>.

        Either way, a failed payment is retried for 8 days before access is suspended<<||| and a late fee is added|||invented>>.
    - query: I want each student to get one new module a week from when they sign up
      answer: |
        Drip scheduling does that, and it's available on <<Creator and Academy|||every plan|||overstated>>.

        1. Put each module in its own section, since drip works on <<whole sections rather than single lessons|||single lessons rather than whole sections|||relation>>.
        2. Open the course and select **Drip**.
        3. Give each section the <<**Days after enrolment**|||**On a date**|||entity>> rule, spacing them 7 days apart.
        4. Tick **Email students** if you want each release announced.

        Students will see the titles of locked sections<<|||, a short video preview|||invented>> and when they open. If someone needs everything early, select **Unlock all** on their profile.
- context:
    - |
      6.1 Roster sync

      Registrum reads three CSV files from your student information system every night at 01:30: `people.csv`, `classes.csv` and `enrolments.csv`. They are processed in that order. Upload them by SFTP to the `/inbound` folder. Files that arrive later wait until the following night, unless an administrator clicks **Sync now**, which can be used four times a day.

      Each upload must be a full list. Anyone who is missing from `people.csv` is suspended, and any enrolment that is missing from `enrolments.csv` is made inactive. Grades and submissions are kept, and come back if the record reappears. Accounts and enrolments that were created by hand are never changed by the sync.

      People are matched on `source_id`. If that value changes, Registrum creates a second account. Changing a name or an email address is safe.
    - |
      6.2 Safety threshold and error reports

      To guard against incomplete files, a sync is halted if it would remove more than 15% of active enrolments. Nothing is changed, and all system administrators receive an email. If the change is intended, as at the end of a term, open **Integrations > Roster > History**, select the halted run and click **Approve and continue**.

      Rows with errors are skipped, and the rest of the file is processed. Click **Download errors** to see them.

      R101: required column is empty
      R204: enrolment refers to an unknown class
      R205: enrolment refers to an unknown person
      R310: email address already belongs to another account

      Run history is kept for 90 days. To combine two accounts that belong to one person, use **People > Merge**.
  answers:
    - query: what's error R205
      answer: |
        R205 means an enrolment refers to an unknown <<person|||class|||entity>>. That row is skipped, and the rest of the file is still processed.
    - query: Can I upload a people.csv with only the new students?
      answer: |
        No, every upload has to be a full list. Anyone missing from `people.csv` gets <<suspended|||deleted|||entity>>, apart from accounts created by hand, which the sync never changes.

        Add the new students to the complete file and upload it to <<`/inbound`|||`/uploads`|||literal>> by SFTP. It'll be read at 01:30, or an administrator can click **Sync now**, <<up to four times a day|||as often as needed|||condition>>.
    - query: Got an email that last night's sync was halted. Term ended yesterday. Did we lose anything?
      answer: |
        No, a halted sync changes nothing. Registrum stops any run that would remove more than <<15%|||25%|||number>> of active enrolments, and the end of term is a likely trigger.

        If the removals are intended:

        1. Open **Integrations > Roster > History**.
        2. Select the halted run.
        3. Click <<**Approve and continue**|||**Sync now**|||entity>>.<<||| A second administrator then has to confirm.|||invented>>

        The missing enrolments will become inactive, and their grades and submissions <<are kept|||are kept for only 90 days|||condition>>.
- context:
    - |
      ### Before a proctored exam

      Proctored exams in Examlantern need the Lantern Secure browser, which runs on Windows and macOS. Chromebooks, tablets and phones are not supported. You also need a webcam, a microphone and an upload speed of at least 2 Mbps. Disconnect any second monitor.

      We recommend taking the practice check at least a day ahead, on the same computer. On the day, check-in opens 20 minutes before the start:

      1. Click **Launch exam**.
      2. Hold a photo ID up to the camera. Student cards and passports are accepted; photocopies are not.
      3. Turn the camera slowly to show your desk.
      4. Click **I'm ready**.

      Check-in does not use up your exam time. Headphones are not allowed. Notes and calculators are allowed only if your instructor lists them on the start page.
    - |
      ### During and after the exam

      Your camera, microphone and screen are recorded. Nobody watches live. Software flags moments for review, such as a second face appearing or your leaving the frame. A flag is not an accusation, and it does not change your score. Your instructor reviews the flagged moments and decides whether anything further is needed.

      If you are disconnected, reopen Lantern Secure and click **Resume**. You have 10 minutes to return, during which the timer is stopped. After that, the exam is submitted with the answers saved so far, and only your instructor can reopen it.

      Recordings are deleted after 120 days, and ID photos after 7 days. Lantern Secure does not run in the background once you have closed it, and you may uninstall it after the exam.
  answers:
    - query: can i take it on a chromebook
      answer: |
        No, Lantern Secure runs on Windows<<|||, Linux|||invented>> and macOS, and Chromebooks aren't supported.
    - query: My roommate walked behind me during the exam and I'm freaking out. Will I fail?
      answer: |
        That's understandably worrying, but a flag doesn't change your score and isn't an accusation. The software may flag a second face appearing, and then <<your instructor|||a live proctor|||entity>> reviews that moment and decides whether anything more is needed.<<||| Flags shorter than five seconds are dismissed automatically.|||invented>> The recording is deleted after <<120|||7|||number>> days.
    - query: First proctored exam on Friday. What do I need to do?
      answer: |
        **Ahead of time**
        - Get the Lantern Secure browser on a Windows or macOS computer.
        - Make sure you have a webcam, a microphone and at least 2 Mbps <<upload|||download|||entity>> speed.
        - Take the practice check a day or more before, which is <<recommended|||compulsory|||overstated>>.

        **On Friday**
        - Unplug any second monitor and leave your headphones off.
        - Check in from <<20|||10|||number>> minutes before the start: click **Launch exam**, show your photo ID and your desk, then click **I'm ready**.

        **If you get disconnected**, reopen Lantern Secure and click **Resume** within 10 minutes. The timer <<is stopped|||keeps running|||polarity>> in the meantime.

        Good luck!
- context:
    - |
      Set up peer review

      Peer review can be added to any individual assignment in Tutorvale, but not to group assignments. Edit the assignment, tick **Peer review** and choose how many reviews each student must write, from 1 to 6. Attach a rubric if you want reviewers to give scores.

      Reviews are handed out one hour after the due date, and only to students who have submitted. Students who submit late are left out; add them with **Assign manually**.

      Tick **Anonymous** to hide the names of authors and reviewers from each other. Teachers always see the names. Tutorvale does not remove names that are written inside the files, so remind students to leave them out. Peer scores are advisory and never go into the gradebook by themselves. You can award separate points for completing reviews.
    - |
      Rubrics

      A rubric is a grid of criteria and performance levels. Create one under **Course tools > Rubrics > New rubric**. It can have up to 20 criteria, with up to 7 levels each. Tick **Point ranges** if you want to award any score within a level rather than a fixed one.

      Students can see the rubric before they submit, unless you tick **Hide until graded**. To have the rubric total fill in the grade, tick **Use for grading** when you attach it.

      A rubric is locked once it has been used to assess any work. To change it, click **Duplicate**, edit the copy and attach that. Replacing a rubric removes existing rubric scores from the assignment, although grades already in the gradebook stay. Department heads can share rubrics with all teachers through the **Library**.
  answers:
    - query: why can't I edit my rubric
      answer: |
        A rubric locks once it's been <<used to assess any work|||attached to an assignment|||condition>>. Click **Duplicate**, edit the copy and attach that instead. Be aware that replacing it removes <<the existing rubric scores, though gradebook grades stay|||the gradebook grades, though existing rubric scores stay|||relation>>.
    - query: two students didn't get any peer reviews to do
      answer: |
        They may have submitted late or not at all. Reviews go out <<one hour|||one day|||number>> after the due date, and only to students who have submitted. You can add late submitters with <<**Assign manually**|||**Use for grading**|||entity>><<|||, which also extends their review deadline|||invented>>.
    - query: How anonymous is anonymous peer review, and do the scores count?
      answer: |
        **Anonymity**

        With **Anonymous** ticked, authors and reviewers can't see each other's names. There are two limits:
        - Teachers <<always see the names|||see the names only after grading|||condition>>.
        - Names written inside the files <<aren't removed|||are removed only from PDFs|||invented>>, so ask students to leave them out.

        **Scores**

        Peer scores are advisory and <<don't go|||go|||polarity>> into the gradebook automatically. If you want to reward the effort, you <<can|||must|||overstated>> give separate points for completing reviews.
- context:
    - |
      ## Schedule a live session

      Instructors and coordinators can add classroom or online sessions to a Cohortine course.

      1. Open the course and select **Sessions > Add session**.
      2. Enter the date, the time and either a room or a meeting link.
      3. Set the **Capacity** and choose whether to allow a waiting list.
      4. Select **Publish session**.

      Learners who book receive a calendar invitation, which is updated if you change the time. They can cancel up to 24 hours before the start. When a place opens up, the first person on the waiting list is offered it and has 12 hours to accept before it passes to the next. Instructors can add learners beyond the capacity by hand. Cancelling a session notifies everyone who is booked or waiting, but does not move them to another session.
    - |
      ## Take attendance

      For classroom sessions, open the session and select **Register**, then mark each learner as Present, Late or Absent. Alternatively, select **Show check-in code** and let learners scan it with the Cohortine app. The code changes every 30 seconds, so photos of it cannot be shared.

      For online sessions that use the built-in meeting tool, learners are marked Present automatically if they stay for at least 70% of the scheduled time. With other meeting tools, you must take the register by hand.

      Present and Late both count as completing the session. Learners who are marked Absent can book another date. Instructors can correct attendance for 14 days after the session; after that, only a coordinator can. To print a sheet for signatures, select **Export > Sign-in sheet**.
  answers:
    - query: does Late still count as complete
      answer: |
        Yes, both Present and Late count as completing the session<<|||, as long as the learner missed less than 30 minutes|||invented>>.
    - query: I'm first on the waiting list. Will I be booked automatically if someone drops out?
      answer: |
        Not automatically. You'll be offered the place and have <<12|||24|||number>> hours to accept before it goes to the next person. Once you've booked, you get a calendar invitation<<||| and a text reminder|||invented>>.

        <<An instructor|||Your line manager|||entity>> can also add you by hand, even if the session is full.
    - query: How does attendance work for a 60 minute online class?
      answer: |
        That depends on the meeting tool:

        - **Built-in tool:** learners are marked Present automatically if they stay for at least 70% of the scheduled time, which is <<42|||45|||number>> minutes for your class.
        - **Any other tool:** <<you take the register by hand|||attendance is imported after the session|||invented>>.

        If something's wrong, <<instructors can correct it for 14 days, and after that only a coordinator|||coordinators can correct it for 14 days, and after that only an instructor|||relation>> can. Anyone marked Absent <<can|||can't|||polarity>> book another date.
