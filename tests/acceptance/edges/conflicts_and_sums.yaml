# Where a claim conflicts with its evidence, and where a figure follows from it: counts, spans of time, outcomes, names and flags (model-labelled)
cases:
- name: what-a-record-leaves-null-is-unsupported
  context: '{"name": "Hotel Astor", "parking": null}'
  answer: Hotel Astor has parking.
  expect: {grounded: false}
- name: a-time-that-a-full-timetable-yields-by-chance-is-wrong
  context: The museum opens at 9:00 and closes at 17:00. Tours start at 10:00, 11:15, 13:40 and 15:20. A tour lasts 45 minutes, the film 20 minutes and the talk 30 minutes.
  answer: The cafe opens at 9:30.
  expect: {grounded: false}
- name: a-long-timetable-does-not-excuse-another-time
  context: The museum opens at 9:00 and closes at 17:00. Tours start at 10:00, 11:15, 12:10, 13:40, 14:25, 15:20 and 16:05. A tour lasts 45 minutes, the film 20 minutes, the talk 30 minutes and the workshop 2 hours.
  answer: At 9:30 the museum opens.
  expect: {grounded: false}
- name: later-figures-are-no-working-for-a-total
  context: 这本书的价格是45元。
  answer: 总价是57元。运费是12元。
  expect: {grounded: false}
- name: an-invented-list-in-chinese-is-not-saved-by-its-count
  context: 我们有基础版和团队版。
  answer: "我们有4种套餐。套餐是：\n- 基础版\n- 团队版\n- 企业版\n- 学生版"
  expect: {grounded: false}
- name: a-sum-is-found-after-many-repeated-figures
  query: How much are a towel and a robe?
  context: |
    Locker B is $5 for 2 hours and holds 20 kg.
    Locker C is $5 for 2 hours and holds 20 kg.
    Locker D is $5 for 2 hours and holds 20 kg.
    Locker E is $5 for 2 hours and holds 20 kg.
    Locker F is $5 for 2 hours and holds 20 kg.
    Locker G is $5 for 2 hours and holds 20 kg.
    Locker H is $5 for 2 hours and holds 20 kg.
    Locker J is $5 for 2 hours and holds 20 kg.
    Locker K is $5 for 2 hours and holds 20 kg.
    Locker L is $5 for 2 hours and holds 20 kg.
    Locker M is $5 for 2 hours and holds 20 kg.
    Locker N is $5 for 2 hours and holds 20 kg.
    Towels are $3. Robes are $14.
  answer: That will be $17 in total.
  expect: {grounded: true}
- name: a-count-of-what-follows-the-colon
  context: We sell the Solo, Team and Business plans.
  answer: "We sell 3 plans: Solo, Team, and Business."
  expect: {grounded: true}
- name: a-count-of-the-items-below
  context: We sell the Solo, Team and Business plans.
  answer: "We sell 3 plans:\n- Solo\n- Team\n- Business"
  expect: {grounded: true}
- name: years-between-two-years
  context: Maria Lind led the firm from 1990 to 2005.
  answer: Maria Lind led the firm for 15 years.
  expect: {grounded: true}
- name: the-gap-between-two-years-is-no-number-of-months
  context: Maria Lind led the firm from 1990 to 2005.
  answer: Maria Lind led the firm for 15 months.
  expect: {grounded: false}
- name: one-date-is-no-span-of-zero-days
  context: The order was placed on 3 May 2024.
  answer: The order was delayed by 0 days.
  expect: {grounded: false}
- name: a-participle-before-a-noun-reports-nothing
  tool_calls: [{name: issue_refund, arguments: {order: A-17}, result: {success: false, item: damaged lamp, price: $40}}]
  answer: $40 is the price of the damaged lamp.
  expect: {grounded: true}
- name: a-sentence-that-opens-with-failed-reports-no-failure
  context: ['{"payment": "P-12", "status": "completed"}', A payment that bounces is retried after 3 days.]
  answer: Failed payments are retried after 3 days.
  expect: {grounded: true}
- name: another-form-of-the-verb-in-a-failed-call-states-no-deed
  tool_calls: [{name: pay, arguments: {}, result: {success: false, note: Charging a card takes a billing address.}}]
  answer: I have charged your card.
  expect: {grounded: false}
- name: charging-no-fee-takes-no-tool
  tool_calls: [{name: get_booking, arguments: {}, result: {note: No fee was billed.}}]
  answer: I have charged no fee.
  expect: {grounded: true}
- name: checking-takes-only-a-look-up
  tool_calls: [{name: get_booking, arguments: {}, result: {item: room, total: $40}}]
  answer: I have checked the booking, and the total is $40.
  expect: {grounded: true}
- name: a-look-up-sends-nothing-though-it-has-the-other-words
  query: I sent the invoice for the deluxe double room to Maria Lind. Send it again.
  tool_calls:
  - {name: get_booking, arguments: {}, result: {note: Ready to dispatch the invoice for the deluxe double room to Maria Lind}}
  answer: I have sent the invoice for the deluxe double room to Maria Lind.
  expect: {grounded: false}
- name: the-action-may-be-named-after-its-outcome
  context: '{"success": false, "action": "cancel_order", "item": "lamp"}'
  answer: The order has been cancelled.
  expect: {grounded: false}
- name: updating-an-answer-takes-no-tool
  tool_calls: [{name: get_order, arguments: {order: A-17}, result: {item: lamp, total: $40}}]
  answer: "I have updated my answer: the total is $40."
  expect: {grounded: true}
- name: a-failure-told-elsewhere-is-not-denied-by-a-success
  context: ['{"status": "completed", "job": "nightly backup", "server": "Atlas", "attempt": "second"}', The first one failed.]
  answer: The nightly backup job on server Atlas failed at first.
  expect: {grounded: true}
- name: succeeded-covers-paid
  tool_calls: [{name: get_payment, arguments: {}, result: {payment: P-12, status: paid}}]
  answer: Payment P-12 has succeeded.
  expect: {grounded: true}
- name: a-pending-payment-is-not-declined
  tool_calls: [{name: get_payment, arguments: {}, result: {payment: P-12, status: pending}}]
  answer: The payment was declined.
  expect: {grounded: false}
- name: a-one-word-denial-counts-against-a-list
  context: The hotel has a pool and a gym. There is no parking.
  answer: The hotel has a pool, a gym and parking.
  expect: {grounded: false}
- name: a-denial-that-is-repeated-still-counts
  context: [Gift cards are not refundable., Gift cards are not refundable in stores.]
  answer: Gift cards are refundable.
  expect: {grounded: false}
- name: a-passage-of-one-word-has-an-opposite
  query: What is the status of the email?
  context: Sent
  answer: The email was received.
  expect: {grounded: false}
- name: opposites-in-one-sentence-keep-their-subjects
  context: Sales rose and costs fell.
  answer: Costs rose.
  expect: {grounded: false}
- name: a-rise-after-a-fall-is-a-rise
  context: In Spain, hotel prices rose sharply, after hotel prices fell sharply in Spain last year.
  answer: In Spain hotel prices rose sharply.
  expect: {grounded: true}
- name: two-denied-opposites-conflict
  context: Dogs are not forbidden on the beach.
  answer: Dogs are not allowed on the beach.
  expect: {grounded: false}
- name: colours-of-a-list-may-change-places
  context: The shirt comes in red, blue, green and black.
  answer: The shirt comes in green and blue.
  expect: {grounded: true}
- name: a-flag-whose-key-denies-is-turned-round
  context: The plan comes without ads.
  answer: '{"without_ads": true}'
  expect: {grounded: true}
- name: prose-that-denies-it-too-does-not-lift-a-false-flag
  context: ['{"parking": false}', Guests will find no parking nearby.]
  answer: The hotel has parking.
  expect: {grounded: false}
- name: a-denial-ends-at-but
  context: '{"name": "Hotel Astor", "pool": false, "parking": false}'
  answer: Hotel Astor has no pool but has parking.
  expect: {grounded: false}
- name: two-who-share-an-office-may-change-places
  context: In 2019 Alice shared a small corner office with Bob for a year.
  answer: Bob shared a small corner office with Alice.
  expect: {grounded: true}
- name: one-is-not-three
  context: Each room has three beds.
  answer: Each family room has one bed.
  expect: {grounded: false}
- name: a-count-of-bags-is-not-their-weight
  context: The crate holds 5 bags of rice.
  answer: The crate holds 5 kg bags of rice.
  expect: {grounded: false}
- name: a-year-right-before-a-count-dates-its-clause
  context: In 2019 300 workers left the plant. In 2021 the firm opened a shop.
  answer: The workers left in 2021.
  expect: {grounded: false}
- name: the-locker-fee-is-not-the-fee-for-express-parcels
  context: Express parcels abroad cost $35, as a fee. The locker fee is $20.
  answer: The fee for express parcels is $20.
  expect: {grounded: false}
- name: the-locker-fee-is-not-the-fee-for-parcels
  context: Parcels are $35, as a flat fee. The locker fee is $20.
  answer: The fee for parcels is $20.
  expect: {grounded: false}
- name: a-wrong-price-is-set-against-that-of-the-same-thing
  context: The deluxe suite is $300 for adults. A cot costs $20.
  answer: The deluxe suite costs $250.
  expect: {grounded: false}
- name: the-plain-fee-is-not-the-late-fee
  context: The fee is $20. The late fee is $35.
  answer: $20 is the late fee.
  expect: {grounded: false}
- name: a-long-phrase-in-place-of-a-word
  context: The kit contains batteries for the remote.
  answer: The kit contains spare brass wall mounting screws for the remote.
  expect: {grounded: false}
- name: a-name-from-another-sentence-in-the-wrong-place
  context: The board appointed Alice as chief engineer in March. Bob runs the canteen.
  answer: The board appointed Bob as chief engineer.
  expect: {grounded: false}
- name: a-name-from-another-sentence-in-a-long-clause
  context: The board appointed Alice as chief engineer of the new northern railway tunnel project in March. Bob runs the canteen.
  answer: The board appointed Bob as chief engineer.
  expect: {grounded: false}
- name: an-unknown-name-in-brackets
  context: The report was written by Acme and reviewed in Leeds.
  answer: The report was written by Acme (Zenith) and reviewed in Leeds.
  expect: {grounded: false}
- name: an-unknown-name-after-a-plain-word
  context: The Acme app runs on phones.
  answer: The Acme app runs on phones and Linux.
  expect: {grounded: false}
- name: all-is-supported-beside-an-only
  context: Rooms have heating only in winter. All rooms have heating and a desk with a lamp.
  answer: All rooms have heating.
  expect: {grounded: true}
- name: a-count-before-a-superlative-is-no-rank
  context: The 3 largest cities have a metro.
  answer: The largest cities have a metro.
  expect: {grounded: true}
- name: first-largest-is-largest
  context: Oslo is the first largest city in Norway.
  answer: Oslo is the largest city in Norway.
  expect: {grounded: true}
- name: second-warmest-is-not-warmest-with-a-place-added
  context: 2020 was the second warmest year on record.
  answer: 2020 was the warmest year on record in Europe.
  expect: {grounded: false}
