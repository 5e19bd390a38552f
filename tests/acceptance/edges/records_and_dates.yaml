# The edges of fields in records, dates, times of day, clauses and bracketed text (model-labelled).
cases:
- name: an-enclosing-key-says-that-prices-are-in-cents
  context: '{"monthly_cents": {"basic": 1250, "team": 4900}}'
  answer: 'Basic is $12.50 monthly.'
  expect: {grounded: true}
- name: the-value-of-an-amount-may-be-in-cents
  context: '{"amount": {"value": 4250}}'
  answer: 'The amount is $42.50.'
  expect: {grounded: true}
- name: a-count-under-a-total-is-not-in-cents
  context: '{"total": {"orders": 4200}}'
  answer: 'There were 42 orders in total.'
  expect: {grounded: false}
- name: a-negative-balance-is-a-sum-owed
  context: '{"balance": -45}'
  answer: 'The balance is $45 owed.'
  expect: {grounded: true}
- name: a-negative-balance-in-a-named-currency-is-a-sum-owed
  context: '{"balance_usd": -45}'
  answer: 'The balance is $45 owed.'
  expect: {grounded: true}
- name: a-balance-padded-with-zeros-is-zero
  context: '{"balance": "000000"}'
  answer: 'The balance is 0.'
  expect: {grounded: true}
- name: a-large-count-is-no-unix-time
  context: '{"country": "India", "population": 1400000000}'
  answer: 'India has a population of 1.4 billion.'
  expect: {grounded: true}
- name: a-probability-may-be-given-as-a-percentage
  context: '{"rain_probability": 0.35}'
  answer: 'The probability of rain is 35%.'
  expect: {grounded: true}
- name: a-hedged-probability-is-no-version-number
  context: '{"rain_probability": "Circa 0.80"}'
  answer: 'The probability of rain is about 0.8.'
  expect: {grounded: true}
- name: a-dotted-date-inside-a-sentence
  context: 'On 19.10.2024 the bridge reopened to traffic.'
  answer: 'The bridge reopened to traffic on October 19, 2024.'
  expect: {grounded: true}
- name: three-dimensions-are-no-date
  context: 'The steel bar measures 10×20×2000 mm.'
  answer: 'The steel bar measures 10 × 20 × 2000 mm.'
  expect: {grounded: true}
- name: a-twelve-before-a-slash-may-be-december
  context: 'The lease ends on 12/03/2025.'
  answer: 'The lease ends on December 3, 2025.'
  expect: {grounded: true}
- name: a-chinese-date-gives-its-day
  context: '博物馆于2024年10月9日重新开放。'
  answer: '博物馆于10月9日重新开放。'
  expect: {grounded: true}
- name: a-wrong-day-before-a-month-in-lower-case
  context: 'the shop reopens on 9 october'
  answer: 'The shop reopens on 2 October.'
  expect: {grounded: false}
- name: a-month-in-lower-case-before-its-day
  context: 'the shop reopens on october 9'
  answer: 'The shop reopens on 9 October.'
  expect: {grounded: true}
- name: a-month-before-i-is-no-first-name
  context: 'I moved to Leeds on 2021-03-14.'
  answer: 'In March I moved to Leeds.'
  expect: {grounded: true}
- name: a-ratio-is-no-time-of-day
  context: 'Mix the resin and the hardener at 2:1.'
  answer: 'Mix the resin and the hardener at 14:1.'
  expect: {grounded: false}
- name: hour-twenty-four-is-midnight
  context: 'The bar closes at 24:00.'
  answer: 'The bar closes at midnight.'
  expect: {grounded: true}
- name: the-last-minute-of-the-day
  context: 'Entries close at 23:59.'
  answer: 'Entries close at 11:59 pm.'
  expect: {grounded: true}
- name: half-past-twelve-may-be-at-night
  context: 'The last night bus leaves at 12:30.'
  answer: 'The last night bus leaves at 12:30 am.'
  expect: {grounded: true}
- name: a-year-in-brackets-in-a-source-is-no-footnote
  context: 'The leading case is Marlow v Denby [2019] EWCA 412.'
  answer: 'The leading case is Marlow v Denby (2019) EWCA 412.'
  expect: {grounded: true}
- name: a-cited-address-that-no-source-has-is-invented
  context: 'Refunds take five days.'
  answer: 'Refunds take five days [https://shop.example/refunds].'
  expect: {grounded: false}
- name: a-cited-address-that-a-source-has-is-supported
  context: 'Refunds take five days. See https://shop.example/refunds.'
  answer: 'Refunds take five days (Source: https://shop.example/refunds).'
  expect: {grounded: true}
- name: the-and-of-a-range-parts-nothing
  context: 'The parcel must weigh between 2 kg and 5 kg.'
  answer: 'The weight of the parcel is between 2 kg and 5 kg.'
  expect: {grounded: true}
- name: a-denial-reaches-every-item-of-a-list
  context: 'The plan does not cover floods, storms or fires, and claims are paid monthly.'
  answer: 'The plan covers storms.'
  expect: {grounded: false}
- name: a-denied-bound-keeps-some-apart-from-most
  original: 'Some parcels do not weigh more than 30 kg.'
  answer: 'Most parcels do not weigh more than 30 kg.'
  expect: {preserved: false}
- name: a-japanese-negator-denies-the-word-before-it
  context: '駐車場がないホテルです。'
  answer: '駐車場があるホテルです。'
  expect: {grounded: false}
- name: a-clause-that-opens-its-sentence-with-but-is-the-first-to-be-contradicted
  context: 'But the museum holds 40 paintings. And the garden holds 70 statues.'
  answer: 'But the museum holds 40 paintings. And the garden holds 70 statues.'
  perturb:
  - {kind: explicit_contradiction, expect: {contains: 70 statues}}
