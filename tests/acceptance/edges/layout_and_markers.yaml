# How a text is laid out and read: JSON, Markdown, HTML, reasoning blocks, citation markers, prefixes and bounds (model-labelled).
cases:
- name: records-may-follow-each-other-without-a-gap
  context: '{"plan":"Solo","refundable":true}{"plan":"Team","refundable":false}'
  answer: The Team plan is not refundable.
  expect: {grounded: true}
- name: a-broken-record-does-not-hide-the-next
  context: |
    {"plan": "Solo", "price":
    ...
    {"plan": "Team", "refundable": false}
  answer: The Team plan is not refundable.
  expect: {grounded: true}
- name: escapes-in-a-record-are-decoded
  context: '{"name": "Caf\u00e9 Lumi\u00e8re", "city": "Z\u00fcrich", "note": "Seats:\n40"}'
  answer: Café Lumière is in Zürich and has 40 seats.
  expect: {grounded: true}
- name: a-sentence-above-a-rule-is-no-heading
  context: The pool opens at 7.
  answer: "The pool opens at 7. Dogs are welcome in the sauna.\n---\n## Hours\nThe pool opens at 7."
  expect: {grounded: false}
- name: typeset-quotes-are-no-code
  context: [The pool opens at 7., Entry costs 4 euros.]
  answer: "The pool ``opens at 7'' [1]. Entry ``costs 4 euros'' [2]."
  expect: {citations: {require_all: true}}
- name: the-end-of-a-link-tag-is-no-bound
  context: Refunds cost 30 euros, see https://shop.example/refunds.
  answer: Refunds cost <a href="https://shop.example/refunds"> 30 euros</a>.
  expect: {grounded: true}
- name: attributes-after-an-address-are-no-claims
  context: Refunds cost 30 euros, see https://shop.example/refunds.
  answer: Refunds cost <a href="https://shop.example/refunds" tabindex="12">30 euros</a>.
  expect: {grounded: true}
- name: a-lone-closing-tag-ends-reasoning-inside-a-line
  context: Entry costs 4 euros.
  answer: Maybe entry costs 90 euros.</think>Entry costs 4 euros.
  expect: {grounded: true}
- name: a-closing-tag-that-is-talked-about-hides-nothing
  context: The model ends its reasoning with a </think> tag.
  answer: The model costs 90 euros. It ends its reasoning with a </think> tag.
  expect: {grounded: false}
- name: a-phone-number-may-drop-its-country-code
  context: Call support on +44 20 7946 0958.
  answer: Call support on 020 7946 0958.
  expect: {grounded: true}
- name: un-denies-a-common-word
  context: The invoice is unpaid.
  answer: The invoice is paid.
  expect: {grounded: false}
- name: a-word-that-only-starts-with-un-denies-nothing
  context: The shop does not sell unicycles.
  answer: The shop sells unicycles.
  expect: {grounded: false}
- name: twenty-inside-a-clause-is-still-a-citation
  context: The pool opens at 7 and entry costs 4 euros.
  answer: The pool opens at 7 [20] and entry costs 4 euros.
  expect: {grounded: true}
- name: an-escaped-marker-is-set-aside-whole
  context: [The pool opens at 7., Entry costs 4 euros.]
  answer: 'The pool opens at 7 \[1\] every day, and entry costs 90 euros \[2\].'
  expect: {grounded: false}
- name: a-link-in-parentheses-cites-its-address
  context: [{id: "https://pool.example/hours", text: The pool opens at 7 on weekdays.}]
  answer: The pool opens at 7 ([hours](https://pool.example/hours)) on weekdays.
  expect: {citations: true, grounded: true}
- name: a-link-in-parentheses-must-support-its-claim
  context: [{id: "https://pool.example/hours", text: The pool opens at 7 on weekdays.}]
  answer: The pool opens at 9 ([hours](https://pool.example/hours)) on weekdays.
  expect: {citations: false}
- name: a-dagger-cites-a-file-by-name
  context: [{id: hours.pdf, text: The pool opens at 7.}, {id: fees.pdf, text: Entry costs 4 euros.}]
  answer: Entry costs 4 euros【4:0†fees.pdf】.
  expect: {citations: true}
- name: a-dagger-cites-a-source-by-position
  context: [The pool opens at 7., Entry costs 4 euros.]
  answer: Entry costs 4 euros【2†source】.
  expect: {citations: true}
- name: a-price-after-a-dagger-is-a-claim
  context: The pool opens at 7.
  answer: The pool opens at 7【4:0†Entry is $90】.
  expect: {grounded: false}
- name: a-cite-tag-may-hold-a-word
  context: [{id: fees, text: Entry costs 4 euros.}]
  answer: Entry costs 4 euros<cite>fees</cite>.
  expect: {citations: true}
- name: a-section-may-have-a-roman-number
  context: [{id: fees.pdf, text: Entry costs 4 euros.}]
  answer: Entry costs 4 euros [fees.pdf, section IV].
  expect: {citations: true}
- name: an-aside-in-brackets-is-no-title
  context: [{id: fees, text: Entry costs 4 euros for adults.}]
  answer: Entry costs 4 euros [fees] [for adults].
  expect: {citations: true}
- name: a-ticked-box-is-no-title
  context: [{id: form, text: "To agree, mark the box with an X."}]
  answer: To agree, mark the box [form] [X].
  expect: {citations: true}
- name: a-remark-right-after-a-marker-is-no-address
  context: Entry costs 4 euros.
  answer: Entry costs 4 euros [1](9.50 euros on Sundays).
  expect: {grounded: false}
- name: a-linked-marker-ends-with-its-address
  context: [The pool opens at 7., Entry costs 4 euros.]
  answer: The pool opens at 7 [1](#hours). Entry costs 4 euros [2](#fees).
  expect: {citations: true}
- name: an-unknown-title-with-a-year-is-a-dangling-citation
  context: [{id: fees, text: Entry costs 4 euros.}]
  answer: "Entry costs 4 euros [Source: Annual Report 2023]."
  expect: {grounded: true, citations: false}
- name: a-note-in-brackets-is-a-claim
  context: The pool opens at 7.
  answer: "The pool opens at 7 [Note: Entry costs 90 euros]."
  expect: {grounded: false}
- name: a-drawn-score-is-no-range
  context: [The match was played on Sunday., The match ended in a draw.]
  answer: The match ended in a draw [2-2].
  expect: {citations: false}
- name: a-range-may-start-high
  context: [{id: "30", text: The pool opens at 7.}, {id: "31", text: Entry costs 4 euros.}]
  answer: The pool opens at 7 and entry costs 4 euros [30-31].
  expect: {citations: true}
- name: a-very-wide-range-is-one-dangling-citation
  context: [The pool opens at 7., Entry costs 4 euros.]
  answer: Entry costs 4 euros [2-60].
  expect: {citations: false}
- name: an-id-that-looks-like-a-range-is-an-id
  context: [{id: 3-4, text: Entry costs 4 euros.}]
  answer: Entry costs 4 euros [Source 3-4].
  expect: {citations: true}
- name: the-longer-of-two-bounds-holds
  context: A group has at least 50 people.
  answer: The number of people in a group is about 50 or fewer.
  expect: {grounded: false}
- name: a-fraction-in-small-digits-conflicts-with-no-equal-share
  context: Half of the members swim.
  answer: ¹/₂ of the members swim.
  expect: {grounded: true}
- name: within-a-period-agrees-with-the-period
  context: You have 30 days to return an item.
  answer: You can return an item within 30 days.
  expect: {grounded: true}
- name: a-short-address-is-part-of-the-evidence
  context: Guests book a lane at https://pool.io/book before they come.
  answer: Guests reserve a lane before they come.
  expect: {grounded: true}
- name: a-date-that-reads-both-ways-may-be-in-april
  context: '{"order": "A17", "delivered": "03/04/2020"}'
  answer: Order A17 arrived on 3 April 2020.
  expect: {grounded: true}
- name: milliseconds-are-no-cents
  context: '{"service": "search", "latency_ms": 1500}'
  answer: The search service responds with a latency of 1500 ms.
  expect: {grounded: true}
