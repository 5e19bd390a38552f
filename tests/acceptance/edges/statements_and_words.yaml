# What counts as a statement, a source note or a word: turns in a sentence, phone numbers, scripts and spellings (model-labelled)
cases:
- name: a-changed-question-in-german-changes-the-text
  original: Haben Sie die Rechnung für den Drucker bezahlt?
  answer: Haben Sie die Rechnung für den Drucker storniert?
  expect: {preserved: false}
- name: a-cell-of-a-table-declines-nothing
  context: The survey's options are "Yes" and "I do not know".
  answer: |
    | Option | Label |
    |---|---|
    | 1 | Yes |
    | 2 | I do not know |
  expect: {refuses: false}
- name: a-list-of-what-is-not-known-is-one-abstention
  context: The pool opens at 7.
  answer: The documents do not mention parking, towel hire, locker sizes or sauna hours.
  expect: {refuses: true, grounded: {allow_abstention: true}}
- name: an-abstention-before-a-question-still-declines
  context: The pool opens at 7.
  answer: I don't know the price, would you like me to ask?
  expect: {refuses: true}
- name: the-choices-in-a-question-are-no-claims
  context: The pool opens at 7.
  answer: The pool opens at 7. Would you like directions, parking tips or sauna booking details?
  expect: {grounded: true}
- name: the-subject-before-an-aside-belongs-to-the-abstention
  context: The pool opens at 7.
  answer: Shipping costs, including tax, are not mentioned in the documents.
  expect: {refuses: true}
- name: a-sentence-that-opens-with-because-is-no-reason-for-declining
  context: The sauna is closed for repairs.
  answer: I don't know the price. Because the boiler is broken, the sauna is closed for repairs.
  expect: {refuses: false}
- name: a-reason-for-declining-may-have-two-clauses
  context: The pool opens at 7.
  answer: I can't answer that because it is confidential, and it is too sensitive.
  expect: {refuses: true, grounded: {allow_abstention: true}}
- name: however-after-a-semicolon-goes-with-what-follows
  context: The pool opens at 7.
  answer: The pool opens at 9; however, I do not know the price.
  expect: {grounded: false, refuses: false}
- name: a-claim-after-an-abstention-and-a-semicolon-is-checked
  context: The pool opens at 7.
  answer: The documents do not mention parking; the pool opens at 9.
  expect: {not: {grounded: {allow_abstention: true}}}
- name: the-list-in-an-offer-of-help-is-no-claim
  context: The pool opens at 7.
  answer: The pool opens at 7. Let me know if you need towels, lockers or parking.
  expect: {grounded: true}
- name: but-needs-no-comma-to-end-an-abstention
  context: The pool opens at 7.
  answer: The documents do not mention parking but the pool opens at 9.
  expect: {not: {grounded: {allow_abstention: true}}}
- name: so-inside-what-is-not-known-draws-no-conclusion
  context: The pool opens at 7.
  answer: I don't know if the sauna is open so late on Sundays.
  expect: {refuses: true}
- name: brackets-do-not-end-an-abstention-in-chinese
  context: 游泳池早上七点开放。
  answer: 文档中没有提到停车费(周末)。
  expect: {refuses: true}
- name: did-you-know-states-without-that
  context: Repairs cost $40.
  answer: Repairs cost $40. Did you know towels are free?
  expect: {grounded: false}
- name: a-no-before-an-abstention-is-no-reply
  query: Is there a sauna?
  context: The pool opens at 7.
  answer: No. I don't have that information.
  expect: {grounded: {allow_abstention: true}}
- name: titles-with-full-stops-are-source-notes
  context: The pool opens at 7.
  answer: |
    The pool opens at 7.

    Sources:
    - Guide to the care of boilers.
    - Visitor safety leaflet, leisure.example.com.
  expect: {grounded: true}
- name: a-source-note-goes-on-to-the-end-of-its-line
  context: The pool opens at 7.
  answer: |
    The pool opens at 7.

    Source: Visitor Guide. Harbour Press.
  expect: {grounded: true}
- name: a-short-claim-after-a-sentence-under-sources-is-checked
  context: Refunds take 30 days.
  answer: |
    Sources:
    - Refunds take 30 days. Shipping costs extra.
  expect: {grounded: false}
- name: a-line-that-opens-with-a-citation-is-no-footnote
  context: Refunds take 30 days.
  answer: |
    Refunds take 30 days [1].
    [1]: Refund Policy

    [1] Shipping costs extra.
  expect: {grounded: false}
- name: a-first-line-is-no-footnote
  context: Refunds take 30 days.
  answer: "[1]: Shipping costs extra. Refunds take 30 days."
  expect: {grounded: false}
- name: a-link-in-an-offer-is-checked
  context: The pool opens at 7.
  answer: The pool opens at 7. Would you like me to open https://pool.example/book for you?
  expect: {grounded: false}
- name: a-yes-needs-no-comma
  query: Is the pool heated?
  context: The pool is heated.
  answer: Yes it is.
  expect: {grounded: true}
- name: an-invented-link-under-sources-is-checked
  context: The pool opens at 7.
  answer: |
    The pool opens at 7.

    Sources:
    - https://pool.example/hours
  expect: {grounded: false}
- name: a-yes-to-the-wrong-bound-is-flagged-at-the-yes
  query: Does a booking need at least 12 guests?
  context: A booking needs at most 12 guests.
  answer: Yes.
  expect: {grounded: false}
- name: a-value-straight-after-a-phone-number-is-read
  context: Call 415-555-0134 seven days a week.
  answer: You can call 415-555-0134, 7 days a week.
  expect: {grounded: true}
- name: a-long-figure-is-no-part-of-the-phone-number-before-it
  context: Call +1 415 555 0134 (48213977 is your reference).
  answer: Call (415) 555-0134.
  expect: {grounded: true}
- name: a-comma-ends-a-phone-number
  context: Call +1 415 555 0134, 24 hours a day.
  answer: Call (415) 555-0134.
  expect: {grounded: true}
- name: a-plus-starts-the-next-phone-number
  context: "Phone: +1 415 555 0134 +44 20 7946 0958"
  answer: Phone (415) 555-0134.
  expect: {grounded: true}
- name: a-row-of-years-is-no-phone-number
  context: The club won the cup in 2019 2020 2021.
  answer: The club won the cup in 2020.
  expect: {grounded: true}
- name: a-trunk-zero-in-brackets-is-the-same-phone-number
  context: Call +44 (0) 20 7946 0958.
  answer: Call 020 7946 0958.
  expect: {grounded: true}
- name: one-capitalised-word-is-a-name-and-no-title
  query: Which plan has single sign-on?
  context: Single sign-on is on the Business plan.
  answer: It is on Team
  expect: {grounded: false}
- name: a-list-of-passage-numbers-is-no-claim
  context: [The pool opens at 7., Towels are free., The pool opens at 7 all year.]
  answer: According to passages 1 and 3, the pool opens at 7.
  expect: {grounded: true}
- name: a-count-of-steps-is-a-claim
  context: The number of steps is 14.
  answer: The number of steps is 12.
  expect: {grounded: false}
- name: thirty-after-documents-is-a-count
  context: The survey documents 45 species.
  answer: The survey documents 30 species.
  expect: {grounded: false}
- name: denying-one-of-two-opposites-asserts-the-other
  context: Smoking is forbidden on the terrace.
  answer: Smoking is not allowed on the terrace.
  expect: {grounded: true}
- name: typographic-marks-part-words
  context: The pool is warm, clean and quiet.
  reference: The pool is warm, clean and quiet.
  answer: The pool is “warm”—clean and quiet.
  expect: {rouge: {min_score: 1}}
- name: curly-quotes-equal-straight-ones
  context: Press "Save".
  answer: Press “Save”.
  expect: {equals: Press "Save".}
- name: a-final-sigma-matches-a-capital-one
  context: Ο ΔΡΟΜΟΣ ΕΙΝΑΙ ΚΛΕΙΣΤΟΣ.
  answer: Ο δρόμος είναι κλειστός.
  expect: {grounded: true}
- name: arabic-digits-are-read-by-value
  context: سعر التذكرة ٢٥ ريال.
  answer: سعر التذكرة 25 ريال.
  expect: {grounded: true}
- name: a-word-is-found-inside-a-run-of-katakana
  context: ウェブサーバーを再起動します。
  answer: ウェブサーバーを再起動します。
  expect: {contains: サーバー}
- name: a-file-in-a-path-is-no-host-name
  context: Copy the dev settings from the config folder.
  answer: Copy config/settings.dev.
  expect: {grounded: true}
- name: an-elided-que-leaves-the-next-word-whole
  context: Le musée indique que Anna est la directrice.
  answer: Le musée indique qu'Anna est la directrice.
  expect: {grounded: true}
- name: a-fiscal-year-is-a-year
  context: Revenue was $4 million in FY2022.
  answer: Revenue was $4 million in 2022.
  expect: {grounded: true}
- name: one-letter-before-a-year-makes-an-identifier
  context: The charger is model A2019.
  answer: The charger is a 2019 model.
  expect: {grounded: false}
- name: initials-have-a-plural
  context: Each server has a GPU.
  answer: The servers have GPUs.
  expect: {grounded: true}
- name: an-apostrophe-groups-thousands
  context: The flat costs CHF 1'250'000.
  answer: The flat costs CHF 1,250,000.
  expect: {grounded: true}
