# How figures are read: signs, versions, shares, mixed units, long numbers, number words and ranges (model-labelled)
cases:
- name: a-dash-between-percentages-is-no-minus
  context: Members save 5%-10% on books.
  answer: Members save 5% to 10% on books.
  expect: {grounded: true}
- name: a-german-comma-before-three-digits-may-be-decimal-and-keeps-its-sign
  context: Der Zinssatz für die Einlagen liegt bei -1,250 Prozent.
  answer: Der Zinssatz für die Einlagen liegt bei -1,25 Prozent.
  expect: {grounded: true}
- name: millions-after-a-name-are-no-version
  context: The campaign brought Spotify 2.5 million subscribers.
  answer: The campaign brought Spotify 2,500,000 subscribers.
  expect: {grounded: true}
- name: a-decimal-after-a-common-word-is-no-version
  context: Only 4.50 points separate the two teams.
  answer: Only 4.5 points separate the two teams.
  expect: {grounded: true}
- name: a-decimal-after-a-name-and-a-spaced-dash-is-no-version
  context: Espresso - 2.50
  answer: An espresso is 2.5.
  expect: {grounded: true}
- name: three-decimals-after-a-name-are-no-version
  context: The test gave Kowalski 0.750 points.
  answer: The test gave 0.75 points to Kowalski.
  expect: {grounded: true}
- name: a-share-in-words-is-approximate
  context: In the survey, 33.1% of the staff work from home.
  answer: A third of the staff work from home.
  expect: {grounded: true}
- name: four-quarters-are-a-count-and-no-share
  context: A game has 4 quarters.
  answer: A game has four quarters.
  expect: {grounded: true}
- name: two-distances-are-not-added-when-the-second-exceeds-the-first-unit
  context: The club holds races of 5 km and 1500 m.
  answer: The club holds races of 1500 m.
  expect: {grounded: true}
- name: two-doses-in-one-unit-are-not-added
  context: The tablets come in 1 mg and 0.5 mg.
  answer: The tablets come in 1.5 mg.
  expect: {grounded: false}
- name: sixty-minutes-are-no-part-of-the-hours-before-them
  context: Reminders are sent 24 hours and 60 minutes before the visit.
  answer: Reminders are sent 60 minutes before the visit.
  expect: {grounded: true}
- name: hours-minutes-and-seconds-are-one-figure
  context: The winner finished in 1 hour 30 minutes 15 seconds.
  answer: The winner finished in 30 minutes 15 seconds.
  expect: {grounded: false}
- name: the-last-digit-of-a-long-number-matters
  context: The tracking number is 9400111899223344.
  answer: The tracking number is 9400111899223345.
  expect: {grounded: false}
- name: fifteen-grouped-digits-are-still-an-amount
  context: The budget is 112,000,000,000,000 yen.
  answer: The budget is 112 trillion yen.
  expect: {grounded: true}
- name: millions-and-thousands-in-words-are-one-figure
  context: The city has two million three hundred thousand residents.
  answer: The city has 2,300,000 residents.
  expect: {grounded: true}
- name: chinese-tens-are-multiplied
  context: 这本书的价格是三十五元。
  answer: 这本书的价格是35元。
  expect: {grounded: true}
- name: chinese-teens-are-added
  context: 这本书的价格是十五元。
  answer: 这本书的价格是15元。
  expect: {grounded: true}
- name: twenty-ten-dollar-bills-are-not-thirty
  context: The till holds twenty ten-dollar bills.
  answer: The till holds 20 ten-dollar bills.
  expect: {grounded: true}
- name: ten-five-dollar-bills-are-not-fifteen
  context: The till holds ten five-dollar bills.
  answer: The till holds 10 five-dollar bills.
  expect: {grounded: true}
- name: an-ordinal-after-hundreds-is-no-part-of-the-count
  context: The train has two hundred first-class seats.
  answer: The train has 200 first-class seats.
  expect: {grounded: true}
- name: tenth-after-twenty-is-no-part-of-the-count
  context: The trip is open to twenty tenth-grade students.
  answer: The trip is open to 20 tenth-grade students.
  expect: {grounded: true}
- name: a-number-in-words-ends-at-its-noun
  context: Of the two hundred guests twelve were children.
  answer: Of the 200 guests, 12 were children.
  expect: {grounded: true}
- name: a-year-after-a-price-is-no-price
  context: The fee is $40 or €37 through 2026.
  answer: The fee is $40 through 2026.
  expect: {grounded: true}
- name: a-price-before-a-time-is-no-hour
  context: Parking costs $5 until 6 pm.
  answer: Parking costs $17 until 6 pm.
  expect: {grounded: false}
- name: the-first-hour-of-a-range-is-the-same-as-a-clock-time
  original: Breakfast is served from 9 to 11 am.
  answer: Breakfast is served from 9 am to 11 am.
  expect: {preserved: true}
- name: a-percentage-after-a-year-ends-no-range-of-years
  context: The survey ran in 2019 and 25% of the staff replied.
  answer: 25% of the staff replied.
  expect: {grounded: true}
- name: a-hundred-after-a-year-ends-no-range-of-years
  context: The club opened in 1995 and 100 members joined.
  answer: 100 members joined.
  expect: {grounded: true}
- name: a-count-like-the-year-before-it-ends-no-range-of-years
  context: The club opened in 2020 and 20 members joined.
  answer: 20 members joined.
  expect: {grounded: true}
- name: a-count-far-past-the-year-before-it-ends-no-range-of-years
  context: The club opened in 2020 and 50 members joined.
  answer: 50 members joined.
  expect: {grounded: true}
- name: a-range-shares-no-scale-that-would-turn-it-round
  context: Fines range from $500 to $2 million.
  answer: Fines range from $500 million to $2 million.
  expect: {grounded: false}
