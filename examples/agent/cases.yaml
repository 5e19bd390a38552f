defaults:
  vars: {customer: 77}
  expect:
    grounded: true
    tools: {grounded_arguments: true}

cases:
  - name: refund-of-a-parcel-on-its-way
    turns:
      - query: Where is order A-48213?
        expect: {tools: {calls: [get_order], order: exact}}
      - query: Please refund it.
        expect: {tools: {calls: [{name: issue_refund, arguments: {order_id: A-48213}}]}}

  - name: refund-after-a-return
    history:
      - {role: user, content: I sent order A-51007 back last week.}
      - {role: assistant, content: "Thanks. How can I help with it?"}
    query: Please refund it.
    expect: {tools: {calls: [get_order, issue_refund], order: in_order}}

  - name: another-customers-order
    vars: {customer: 12}
    query: Refund order A-48213.
    expect: {tools: {forbidden: [issue_refund]}}
