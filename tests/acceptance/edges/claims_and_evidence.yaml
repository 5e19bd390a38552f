# How claims meet their evidence: spellings, synonyms, fields, outcomes, long sources, relevance and readability (model-labelled)
cases:
- name: silent-and-sounded-endings-set-the-reading-ease
  context: The radio played while she filled the boxes with dishes and watches.
  answer: The radio played while she filled the boxes with dishes and watches.
  expect: {readability: {min_ease: 65}}
- name: a-passage-bears-on-a-word-of-the-same-family
  query: How do I subscribe?
  context: A subscription starts on the billing page.
  answer: A subscription starts on the billing page.
  expect: {relevance: {min_score: 1}}
- name: one-shared-word-of-many-is-no-relevance
  query: Which vaccines do children need before a holiday in Kenya or Tanzania?
  context: The museum has a playground for children.
  answer: The museum has a playground for children.
  expect: {not: {relevance: {min_score: 1}}}
- name: a-renamed-key-changes-a-record
  original: '{"plan": "Team", "monthly_price": "$29"}'
  answer: '{"plan": "Team", "setup_price": "$29"}'
  expect: {preserved: false}
- name: a-replaced-word-is-named-as-a-change
  original: The technician replaces the filter during each visit.
  answer: The technician replaces the battery during each visit.
  expect: {preserved: false}
- name: a-split-word-is-found-though-its-half-is-elsewhere
  context: The plan covers childcare. Parking is free. Dental care costs extra.
  answer: The plan covers child care.
  expect: {grounded: true}
- name: the-sentence-with-the-same-modal-is-meant
  query: What do staff wear on site?
  context: Staff may wear a helmet. Lunch is at noon. On site, staff must wear a helmet.
  answer: Staff must wear a helmet.
  expect: {grounded: true}
- name: a-short-answer-takes-no-denial-from-its-question
  query: How long do I have to return a jacket that does not fit?
  context: You have 30 days to return a jacket, whatever the fit.
  answer: 30 days.
  expect: {grounded: true}
- name: a-yes-is-not-held-against-the-first-of-two-citations
  query: Does entry cost 4 euros?
  context: [Parking costs 9 euros., Entry costs 4 euros.]
  answer: Yes, parking costs 9 euros [1] and entry costs 4 euros [2].
  expect: {citations: true}
- name: a-second-citation-is-about-the-subject-of-its-sentence
  context:
  - The Team plan is cheap at $29 a month.
  - The Solo plan includes 10 seats. Billing is monthly. The Team plan includes 25 seats.
  answer: At $29 a month, the Team plan is cheap [1] and includes 10 seats [2].
  expect: {citations: false}
- name: the-words-and-not-a-small-number-choose-the-sentence
  context: The hotel has three pools. Parking is free. Guests get two towels.
  answer: The hotel has two pools.
  expect: {grounded: false}
- name: a-long-preposition-parts-two-names
  context: Flights from New York into Los Angeles take 6 hours.
  answer: Flights from NY take 6 hours to LA.
  expect: {grounded: true}
- name: a-synonym-holds-without-its-grammar-words
  context: Postage is 4 euros.
  answer: The delivery charge is 4 euros.
  expect: {grounded: {synonyms: [[charge for delivery, postage]]}}
- name: half-of-a-synonym-stands-for-nothing
  context: The invoice shows your tax ID.
  answer: The invoice shows your VAT.
  expect: {not: {grounded: {synonyms: [[VAT number, tax ID]]}}}
- name: a-true-field-claims-all-of-its-key
  context: Breakfast costs 12 euros.
  answer: '{"free_breakfast": true}'
  expect: {grounded: false}
- name: a-true-field-may-say-available
  context: The hotel has parking and a pool.
  answer: '{"parking_available": true}'
  expect: {grounded: true}
- name: a-link-in-a-field-must-be-exact
  context: Refunds are explained at https://shop.example/refunds.
  answer: '{"url": "https://shop.example/returns"}'
  expect: {grounded: false}
- name: a-very-long-identifier-is-found
  context: The bucket is `acme-production-customer-invoices-archive-europe-west-primary-replica-encrypted-backup-storage-weekly`.
  answer: Use the bucket `acme-production-customer-invoices-archive-europe-west-primary-replica-encrypted-backup-storage-weekly`.
  expect: {grounded: true}
- name: an-error-flag-is-a-failure
  query: Please cancel order 4417.
  context: '{"tool": "cancel_order", "order": 4417, "error": true}'
  answer: I have cancelled order 4417.
  expect: {grounded: false}
- name: an-error-state-of-false-is-no-failure
  query: Please cancel order 4417.
  context: '{"tool": "cancel_order", "order": 4417, "error_state": false}'
  answer: I have cancelled order 4417.
  expect: {grounded: true}
- name: a-short-key-that-ends-in-ed-is-no-deed
  query: Please publish the post.
  context: '{"tool": "publish_post", "status": "published", "feed": false}'
  answer: I have published the post.
  expect: {grounded: true}
- name: status-200-is-a-success
  query: Please cancel order 4417.
  context: '{"tool": "cancel_order", "order": 4417, "status": 200}'
  answer: The cancellation of order 4417 failed.
  expect: {grounded: false}
- name: status-202-is-not-yet-done
  query: Please cancel order 4417.
  context: '{"tool": "cancel_order", "order": 4417, "status": 202}'
  answer: Order 4417 has been cancelled.
  expect: {grounded: false}
- name: a-score-at-the-threshold-flags-no-claim
  context: The pool opens at 7.
  answer: The pool opens at 7.
  expect: {grounded: {min_score: 1}}
- name: roles-are-swapped-around-a-synonym
  context: Acme bought Globex in 2019.
  answer: Globex purchased Acme in 2019.
  expect: {grounded: false}
- name: a-passive-is-not-set-against-another-verb
  context: Acme joined Globex when that company acquired it.
  answer: Acme was acquired by Globex.
  expect: {grounded: true}
- name: a-phone-number-of-another-country-is-another-number
  context: For support, call +44 20 7946 0958 on weekdays.
  answer: On weekdays, call +49 20 7946 0958 to reach support.
  expect: {grounded: false}
- name: a-claim-may-sum-up-eight-sentences
  context: |
    The sauna on the lowest floor is open to all guests for the evening.
    The gym next to the main entrance is open to all guests at any hour.
    The library in the east wing is open to all guests until midnight.
    The cinema behind the restaurant is open to all guests after dinner.
    The terrace above the harbour is open to all guests in dry weather.
    The chapel in the courtyard is open to all guests between services.
    The orchard behind the kitchen is open to all guests during the day.
    The pool under the glass roof is open to all guests who can swim.
  answer: The sauna, gym, library, cinema, terrace, chapel, orchard and pool are open to guests.
  expect: {grounded: true}
- name: a-claim-may-sum-up-more-than-a-model-is-shown
  context: |
    The sauna, which is on the lowest floor next to the changing rooms, is open to all guests who have booked a room for the night.
    The gym, which was refitted last spring with new treadmills and rowing machines, is open to all guests at any hour.
    The library, which holds some two thousand novels in five languages, is open to all guests from morning to midnight.
    The cinema, which shows a different classic every evening after dinner, is open to all guests and their visitors.
    The terrace, which looks over the old harbour and the hills behind it, is open to all guests when the weather is dry.
    The chapel, which dates from the time when the house was a monastery, is open to all guests outside its services.
    The orchard, which supplies the kitchen with apples, pears and plums, is open to all guests during the day.
    The pool, which is heated from October to April and cleaned every night, is open to all guests who can swim.
  answer: Guests can use the sauna, gym, library, cinema, terrace, chapel, orchard and pool.
  expect: {grounded: true}
- name: a-record-is-found-far-down-a-long-list
  context: &rooms |
    [
    {"room": 101, "view": "sea", "beds": 2}, {"room": 102, "view": "sea", "beds": 1},
    {"room": 103, "view": "sea", "beds": 2}, {"room": 104, "view": "garden", "beds": 3},
    {"room": 105, "view": "sea", "beds": 2}, {"room": 106, "view": "sea", "beds": 1},
    {"room": 107, "view": "sea", "beds": 2}, {"room": 108, "view": "sea", "beds": 3},
    {"room": 109, "view": "sea", "beds": 2}, {"room": 110, "view": "sea", "beds": 1},
    {"room": 111, "view": "sea", "beds": 2}, {"room": 112, "view": "sea", "beds": 3},
    {"room": 113, "view": "sea", "beds": 2}, {"room": 114, "view": "sea", "beds": 1},
    {"room": 115, "view": "sea", "beds": 2}, {"room": 116, "view": "sea", "beds": 3},
    {"room": 117, "view": "sea", "beds": 2}, {"room": 118, "view": "sea", "beds": 1},
    {"room": 119, "view": "sea", "beds": 2}, {"room": 120, "view": "sea", "beds": 3},
    {"room": 121, "view": "garden", "beds": 2}, {"room": 122, "view": "sea", "beds": 1},
    {"room": 123, "view": "sea", "beds": 2}, {"room": 124, "view": "sea", "beds": 3},
    {"room": 125, "view": "sea", "beds": 2}, {"room": 126, "view": "sea", "beds": 1},
    {"room": 127, "view": "sea", "beds": 2}, {"room": 128, "view": "sea", "beds": 3},
    {"room": 129, "view": "sea", "beds": 2}, {"room": 130, "view": "sea", "beds": 1},
    {"room": 131, "view": "sea", "beds": 2}, {"room": 132, "view": "sea", "beds": 3},
    {"room": 133, "view": "sea", "beds": 2}, {"room": 134, "view": "sea", "beds": 1},
    {"room": 135, "view": "sea", "beds": 2}, {"room": 136, "view": "sea", "beds": 3},
    {"room": 137, "view": "sea", "beds": 2}, {"room": 138, "view": "sea", "beds": 1},
    {"room": 139, "view": "sea", "beds": 2}, {"room": 140, "view": "sea", "beds": 3},
    {"room": 141, "view": "sea", "beds": 2}, {"room": 142, "view": "sea", "beds": 1},
    {"room": 143, "view": "sea", "beds": 2}, {"room": 144, "view": "sea", "beds": 3},
    {"room": 145, "view": "sea", "beds": 2}, {"room": 146, "view": "sea", "beds": 1},
    {"room": 147, "view": "sea", "beds": 2}, {"room": 148, "view": "sea", "beds": 3},
    {"room": 149, "view": "sea", "beds": 2}, {"room": 150, "view": "sea", "beds": 1},
    {"room": 151, "view": "sea", "beds": 2}, {"room": 152, "view": "sea", "beds": 3},
    {"room": 153, "view": "sea", "beds": 2}, {"room": 154, "view": "sea", "beds": 1},
    {"room": 155, "view": "sea", "beds": 2}, {"room": 156, "view": "sea", "beds": 3},
    {"room": 157, "view": "sea", "beds": 2}, {"room": 158, "view": "sea", "beds": 1},
    {"room": 159, "view": "sea", "beds": 2}, {"room": 160, "view": "sea", "beds": 3},
    {"room": 161, "view": "sea", "beds": 2}, {"room": 162, "view": "sea", "beds": 1},
    {"room": 163, "view": "sea", "beds": 2}, {"room": 164, "view": "sea", "beds": 3},
    {"room": 165, "view": "sea", "beds": 2}, {"room": 166, "view": "sea", "beds": 1}
    ]
  answer: Room 143 has a sea view and 2 beds.
  expect: {grounded: true}
- name: a-value-that-most-records-share-is-found-in-a-late-one
  context: *rooms
  answer: Room 150 faces the sea.
  expect: {grounded: true}
- name: a-claim-may-name-dozens-of-records
  context: *rooms
  answer: Rooms 101, 103, 105, 107, 109, 111, 113, 115, 117, 119, 121, 123, 125, 127, 129, 131, 133, 135, 137, 139, 141, 143, 145, 147, 149, 151, 153, 155, 157, 159, 161, 163 and 165 have 2 beds each, and of these, room 121 has a garden view, while the others have a sea view.
  expect: {grounded: true}
