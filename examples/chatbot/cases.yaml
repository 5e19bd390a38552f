defaults:
  expect: {grounded: true}
cases:
  - {name: live-refunds, query: "When are refunds issued?"}
  - {name: live-exports, query: "How are invoices exported?", repeat: 3}
  - {name: stored, context: Refunds are issued within 30 days., answer: Refunds take up to 30 days.}
