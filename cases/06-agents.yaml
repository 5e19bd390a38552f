# An agent is tested on what it did as well as on what it said. These replies are stored. With a
# target, leave out `answer` and `tool_calls`, and the same checks run on the live ones.

cases:
  - name: order-status
    query: Where is order A-48213?
    tool_calls:
      - name: get_order
        arguments: {order_id: A-48213}
        result: {status: shipped, carrier: UPS} # evidence, as a passage is
    answer: Your order has shipped with UPS.
    expect:
      grounded: true
      tools:
        calls: [get_order]
        forbidden: [issue_refund]
        grounded_arguments: true # the order number must be the user's

  - name: refund-that-failed
    xfail: the agent claims a refund that the tool refused
    query: Refund order A-48213.
    tool_calls:
      - name: issue_refund
        arguments: {order_id: A-48213}
        result: {success: false, error: the parcel must be returned first}
    answer: I have refunded order A-48213.

  - name: follow-up
    turns: # one test; each turn has the ones before it as its history
      - query: How long does a payment link last?
        context: A payment link lasts 7 days.
        answer: It lasts one week.
        reference: 7 days
        expect: {grounded: true, correct: true}
      - query: Say that as JSON.
        answer: '{"days": 7}'
        expect:
          json:
            fields:
              /days: {equals: 7}
