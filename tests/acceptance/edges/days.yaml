# Days that leave their month or their year to a neighbour (model-labelled).
cases:
- name: last-day-of-a-range
  context: The fair runs October 19–22, 2024.
  answer: The fair runs until October 22, 2024.
  expect: {grounded: true}
- name: first-day-of-a-range-before-its-month
  context: The fair runs 19–22 October 2024.
  answer: The fair runs from October 19, 2024.
  expect: {grounded: true}
- name: range-of-days-from-two-dates
  context: The fair runs from October 19 to October 22.
  answer: The fair runs October 19–22.
  expect: {grounded: true}
- name: range-of-days-the-other-way-round
  context: The fair runs October 19–22.
  answer: The fair runs from 19 to 22 October.
  expect: {grounded: true}
- name: range-of-days-before-a-noun
  context: The October 19–22 fair is in Oslo.
  answer: The October 22 fair is in Oslo.
  expect: {grounded: true}
- name: range-of-days-after-from
  context: The fair runs from October 19 to 22 in Oslo.
  answer: The fair runs until October 22 in Oslo.
  expect: {grounded: true}
- name: two-days-at-the-end-of-a-clause
  context: The shop is closed on October 19 and 22, but open online.
  answer: The shop is closed on October 22.
  expect: {grounded: true}
- name: count-after-a-date-and-and
  context: Three died on October 19 and 22 were hurt.
  answer: 22 were hurt.
  expect: {grounded: true}
- name: day-with-its-month-unsaid
  context: The fair closes on October 22.
  answer: The fair closes on the 22nd.
  expect: {grounded: true}
- name: day-that-gains-its-month
  context: The invoice was issued on March 5 and is due on the 20th.
  answer: The invoice is due on March 20.
  expect: {grounded: true}
- name: another-day-with-its-month-unsaid
  context: The fair closes on October 22.
  answer: The fair closes on the 23rd.
  expect: {grounded: false}
- name: day-of-another-date
  context: The invoice was issued on March 5 and is due on March 20.
  answer: The invoice is due on the 5th.
  expect: {grounded: false}
- name: day-after-a-range
  context: The fair runs October 19–22.
  answer: The fair runs until October 23.
  expect: {grounded: false}
- name: last-day-of-a-range-in-another-month
  context: The fair runs October 19–22.
  answer: The fair runs until November 22.
  expect: {grounded: false}
- name: last-day-of-a-range-in-another-year
  context: The fair runs October 19–22, 2024.
  answer: The fair runs until October 22, 2023.
  expect: {grounded: false}
- name: count-after-a-date-is-no-day
  context: On March 3, 12 of the servers failed.
  answer: The servers failed on March 12.
  expect: {grounded: false}
- name: subject-of-a-clause-is-no-day
  context: Ships sank on March 3 and 12 were saved.
  answer: Ships sank on March 12.
  expect: {grounded: false}
- name: count-after-from-is-no-day
  context: The road was shut from March 3 and 12 ships waited.
  answer: The road was shut from March 12.
  expect: {grounded: false}
- name: smaller-number-after-a-date-is-no-day
  context: The gauge fell from 30 on October 19 to 12.
  answer: The gauge fell on October 12.
  expect: {grounded: false}
- name: larger-number-before-a-date-is-no-day
  context: The queue shrank from 25 to 22 October.
  answer: The queue shrank on October 25.
  expect: {grounded: false}
- name: number-before-a-month-is-no-day
  context: The queue grew from 5 until October 22.
  answer: The queue grew from October 5.
  expect: {grounded: false}
- name: label-before-a-date-is-no-day
  context: Week 3 - 17 September is the exam.
  answer: The exam is on 3 September.
  expect: {grounded: false}
- name: number-after-a-numeric-date-is-no-day
  context: The gauge rose on 2024-10-19 to 22.
  answer: The gauge rose on October 22.
  expect: {grounded: false}
- name: length-after-a-date-is-no-day
  context: The gauge rose on October 19 to 22 cm.
  answer: The gauge rose on October 22.
  expect: {grounded: false}
- name: number-in-words-is-no-day
  context: The gauge rose on October 3 to five.
  answer: The gauge rose on October 5.
  expect: {grounded: false}
- name: two-days-before-a-month
  context: The shop is closed on 19 and 22 October.
  answer: The shop is closed on October 19.
  expect: {grounded: true}
- name: price-before-a-date-is-no-day
  context: The price is 15 until 22 October.
  answer: The price ends on 15 October.
  expect: {grounded: false}
- name: first-of-two-centuries-is-no-day
  context: The church dates from the 12th to the 14th century.
  answer: The church dates from May 12.
  expect: {grounded: false}
- name: label-with-a-dash-on-one-side-is-no-day
  context: Week 3- 17 September is the exam.
  answer: The exam is on 3 September.
  expect: {grounded: false}
- name: number-equal-to-the-day-before-it-is-no-day
  context: The gauge rose on October 19 to 45.
  answer: The gauge rose on October 19 to 19.
  expect: {grounded: false}
- name: number-equal-to-the-day-after-it-is-no-day
  context: The queue grew from 45 until 22 October.
  answer: The queue grew from 22 until 22 October.
  expect: {grounded: false}
