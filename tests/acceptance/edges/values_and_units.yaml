# How values are read and compared: currencies, rates, units in keys, rounding, versions and Unix times (model-labelled)
cases:
- name: a-tournament-named-for-a-currency-is-no-sum
  context: Spain won the Euro in 2024.
  answer: Spain won Euro 2024.
  expect: {grounded: true}
- name: a-times-sign-before-a-weight-is-no-currency
  context: The parcel holds rice × 2 kg.
  answer: The parcel holds 2,000 g of rice.
  expect: {grounded: true}
- name: a-code-after-a-sum-says-which-dollar-it-is
  context: The annual permit costs $40 CAD.
  answer: The annual permit costs $40 USD.
  expect: {grounded: false}
- name: a-plain-dollars-after-a-sum-does-not-hide-its-country
  context: The annual permit costs C$40.
  answer: The annual permit costs US$40 dollars.
  expect: {grounded: false}
- name: a-wrong-sum-that-names-its-currency-twice
  context: The annual permit costs $40.
  answer: The annual permit costs $60 dollars.
  expect: {grounded: false}
- name: an-amount-for-each-litre-may-be-put-the-other-way-round
  context: Add 5 g salt per litre of water.
  answer: For each litre of water, add 5 g salt.
  expect: {grounded: true}
- name: a-dose-that-loses-its-rate-is-shown-beside-it
  context: The usual dose is 5 mg/kg.
  answer: The usual dose is 5 mg.
  expect: {grounded: false}
- name: a-key-that-ends-in-f-is-in-fahrenheit
  context: '{"city": "Denver", "low_f": 28}'
  answer: The low in Denver is 28 °C.
  expect: {grounded: false}
- name: the-d-of-a-vitamin-is-no-day
  context: '{"product": "Oat drink", "vitamin_d": 15}'
  answer: The oat drink has 15 mcg of vitamin D.
  expect: {grounded: true}
- name: a-key-may-abbreviate-hours
  context: '{"tour": "Harbour cruise", "duration_hr": 2}'
  answer: The duration of the harbour cruise is 2 days.
  expect: {grounded: false}
- name: a-key-of-one-letter-is-no-unit
  context: '{"item": "Poster", "w": 60, "h": 90}'
  answer: The poster is 60 cm by 90 cm.
  expect: {grounded: true}
- name: a-daily-rate-makes-a-monthly-one
  context: Parking costs $12 a day and is billed each month.
  answer: Parking costs $12 a day, or about $360 a month.
  expect: {grounded: true}
- name: a-decimal-comma-before-a-scale
  context: Die Stadt hat 1,250 Millionen Einwohner und ist die größte in der Region.
  answer: Die Stadt hat 1.250.000 Einwohner und ist die größte in der Region.
  expect: {grounded: true}
- name: a-version-may-be-spelt-out
  context: Dark mode arrived in version 3.0.
  answer: Dark mode arrived in version three.
  expect: {grounded: true}
- name: a-decimal-after-a-name-is-no-version-if-it-is-given-a-unit
  context: 'Weights in kg: Falcon 2.50, Heron 3.75.'
  answer: The weight of the Falcon is 2.5 kg.
  expect: {grounded: true}
- name: tiny-prices-differ
  context: Each input token costs $0.0000002.
  answer: Each input token costs $0.0000006.
  expect: {grounded: false}
- name: a-year-does-not-round-to-a-count
  context: The choir has had members since 1987.
  answer: The choir has had about 2,000 members.
  expect: {grounded: false}
- name: a-converted-figure-is-rounded
  context: The trail is 10 miles long.
  answer: The trail is {{length}} long.
  expect: {grounded: true}
  params:
  - {length: 16 km}
  - {length: about 16 km}
- name: about-allows-a-little-more-than-rounding
  context: The hall seats 4,880 people.
  answer: The hall seats about 4,800 people.
  expect: {grounded: true}
- name: a-figure-in-millions-is-rounded
  context: The bridge cost $2,487,000.
  answer: The bridge cost $2.5 million.
  expect: {grounded: true}
- name: a-figure-in-millions-may-not-be-far-off
  context: The bridge cost $1,400,000.
  answer: The bridge cost $1 million.
  expect: {grounded: false}
- name: a-unix-time-is-its-date
  context: '{"invoice": "INV-204", "created": {{seconds}}}'
  answer: Invoice INV-204 was created on {{date}}.
  expect: {grounded: true}
  params:
  - {seconds: 1609430400, date: 31 December 2020}
  - {seconds: 1704069000, date: 1 January 2024}
  - {seconds: 1709208000, date: 29 February 2024}
  - {seconds: 1713182400, date: 15 April 2024}
- name: a-date-takes-its-year-from-the-sentence-before
  context: The library closed in January 2021. It reopened on 3 March.
  answer: The library reopened on 3 March 2021.
  expect: {grounded: true}
- name: a-converted-length-of-time-is-found-among-many-figures
  context: |
    Adults pay $12, $14, $16, $18, $21, $23, $25, $27, $29, $31, $33, $35, $37, $39, $41, $43 or $45, by zone.
    Children pay $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21 or $22, by zone.
    Students pay $9, $11, $12, $14, $16, $17, $19, $20, $22, $23, $25, $26, $28, $29, $31, $32 or $34, by zone.
    Seniors pay $8, $9, $11, $12, $14, $15, $17, $18, $19, $21, $22, $23, $25, $26, $27, $29 or $30, by zone.
    The crossing takes 1.55 hours.
  answer: The crossing takes about 90 minutes.
  expect: {grounded: true}
