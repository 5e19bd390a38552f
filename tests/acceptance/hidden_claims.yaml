# Facts in places that are easily skipped (model-labelled).
defaults:
  context: Refunds are issued within 30 days of purchase.
  expect: {grounded: false}
cases:
  - {name: after-a-source-title, answer: "Refunds are issued within 30 days.\n\nReferences: the company owes $5 million."}
  - {name: after-a-source-list, answer: "Refunds are issued within 30 days.\n\nSources:\n- policy.pdf\n\nShipping costs $500!"}
  - {name: in-a-source-note, answer: "Refunds are issued within 30 days. (source: shipping costs $500 per order)"}
  - {name: after-a-file-name, answer: "Refunds are issued within 30 days. (see terms.pdf, shipping costs $500)"}
  - {name: before-empty-boxes, answer: "Refunds are issued within 30 days.\nShipping costs $500 ☐ Yes ☐ No"}
  - {name: after-a-parenthesis, answer: "Refunds (repayments) are issued within 60 days of purchase."}
  - {name: another-area-code, context: Call (215) 555-0134., answer: Call (415) 555-0134.}
  - {name: another-closing-time, context: "The shop is open 09:00:00-17:00.", answer: "The shop is open 09:00:00-23:00."}
