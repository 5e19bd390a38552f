# Ranges of years, rates, long numbers, lists in Chinese and words that most sentences have (model-labelled)
cases:
- name: a-short-second-year-is-a-year-before-a-noun
  context: The club won the league in the 2019-20 season.
  answer: The club won the league in the 2019-2020 season.
  expect: {grounded: true}
- name: a-hundred-after-a-year-is-no-year
  context: The number of branches rose from 12 in 1985 to 100.
  answer: The number of branches rose to 100.
  expect: {grounded: true}
- name: a-range-of-years-does-not-end-where-it-starts
  context: The number of branches rose from 12 in 2015 to 15.
  answer: The number of branches rose to 15.
  expect: {grounded: true}
- name: a-count-far-beyond-a-year-is-no-year
  context: The number of branches rose from 12 in 2010 to 40.
  answer: The number of branches rose to 40.
  expect: {grounded: true}
- name: a-yearly-rate-matches-a-monthly-one-in-mid-sentence
  context: The plan costs $29 a month and includes backups.
  answer: The plan costs $348 a year and includes backups.
  expect: {grounded: true}
- name: a-high-step-number-is-checked
  context: The valve is closed in step 45.
  answer: The valve is closed in step 30.
  expect: {grounded: false}
- name: swapped-digits-are-found-in-an-account-number-with-a-short-last-group
  context: Pay into account 0532 0130 0045 00.
  answer: Pay into account 0532 0130 0054 00.
  expect: {grounded: false}
- name: a-chinese-refusal-goes-on-past-an-ascii-comma
  context: 这款耳机支持蓝牙。
  answer: 文档中没有提到价格,重量和颜色。
  expect: {refuses: true}
- name: common-words-outweigh-one-rare-word-in-choosing-the-evidence
  context: |
    Guests sign in at the desk.
    Room 1 has a shower. Room 2 has a shower. Room 3 has a shower. Room 4 has a shower.
    Room 5 has a shower. Room 6 has a shower. Room 7 has a shower. Room 8 has a shower.
    Room 9 has a shower. Room 10 has a shower. Room 11 has a shower. Room 12 has a shower.
    Room 13 has a shower. Room 14 has a shower. Room 15 has a shower. Room 16 has a shower.
    Room 17 has a shower. Room 18 has a shower. Room 19 has a shower. Room 20 has a shower.
    Room 21 has a shower. Room 22 has a shower. Room 23 has a shower. Room 24 has a shower.
    Room 25 has a shower. Room 26 has a shower. Room 27 has a shower. Room 28 has a shower.
    Room 29 has a shower. Room 30 has a shower. Room 31 has a shower. Room 32 has a shower.
    Room 33 has a shower. Room 34 has a shower. Room 35 has a shower. Room 36 has a shower.
    Room 37 has a shower. Room 38 has a shower. Room 39 has a shower. Room 40 has a shower.
    Room 41 has a shower. Room 42 has a shower. Room 43 has a shower. Room 44 has a shower.
    Room 45 has a shower. Room 46 has a shower. Room 47 has a shower. Room 48 has a shower.
    Room 49 has a shower. Room 50 has a shower. Room 51 has a shower. Room 52 has a shower.
    Room 53 has a shower. Room 54 has a shower. Room 55 has a shower. Room 56 has a shower.
    Room 57 has a shower. Room 58 has a shower. Room 59 has a shower. Room 60 has a shower.
    Room 61 has a shower. Room 62 has a shower. Room 63 has a shower. Room 64 has a shower.
    Room 65 has a shower. Room 66 has a shower. Room 67 has a shower. Room 68 has a shower.
  answer: Guests have a room with a shower.
  expect: {grounded: true}
