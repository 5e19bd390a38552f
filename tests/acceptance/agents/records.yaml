# Answers in JSON, and claims about what a tool did. Model-labelled.
meta:
  files: &files Attachments are for Premium users only, and may be up to 500 MB.
  plan: &plan The Team plan has 10 seats and costs $29 a month. It includes single sign-on, but not audit logs.
  trip: &trip The ferry to Skerrow leaves at 8:15 from pier 4. Dogs are allowed. Tickets are not refundable.
  lookup: &lookup {name: get_order, arguments: {order_id: A-48213}, result: {status: shipped, total: 450}}
cases:
  - {name: size, context: *files, answer: '{"max_size_mb": 500}', expect: {grounded: true}}
  - {name: other-size, context: *files, answer: '{"max_size_mb": 50}', expect: {grounded: false}}
  - {name: other-unit, context: *files, answer: '{"max_size_gb": 500}', expect: {grounded: false}}
  - {name: flag, context: *files, answer: '{"premium_only": true}', expect: {grounded: true}}
  - {name: denied-flag, context: *files, answer: '{"premium": false}', expect: {grounded: false}}
  - {name: denied-requirement, context: *files, answer: '{"requires_premium": false}', expect: {grounded: false}}
  - {name: invented-flag, context: *files, answer: '{"encrypted": true}', expect: {grounded: false}}
  - {name: plan, context: *plan, answer: '{"plan": "Team", "seats": 10, "monthly_price": 29}', expect: {grounded: true}}
  - {name: seat-count, context: *plan, answer: '{"plan_name": "Team", "seat_count": 10}', expect: {grounded: true}}
  - {name: other-seats, context: *plan, answer: '{"plan": "Team", "seats": 12}', expect: {grounded: false}}
  - {name: other-plan, context: *plan, answer: '{"plan": "Enterprise", "seats": 10}', expect: {grounded: false}}
  - {name: swapped-figures, context: *plan, answer: '{"seats": 29, "price_usd": 10}', expect: {grounded: false}}
  - {name: figure-of-something-else, context: *plan, answer: '{"trial_days": 10}', expect: {grounded: false}}
  - {name: feature, context: *plan, answer: '{"includes_single_sign_on": true, "audit_logs": false}', expect: {grounded: true}}
  - {name: feature-that-is-denied, context: *plan, answer: '{"audit_logs": true}', expect: {grounded: false}}
  - {name: feature-left-out, context: *plan, answer: '{"single_sign_on": false}', expect: {grounded: false}}
  - {name: summary, context: *plan, answer: '{"summary": "The Team plan includes single sign-on."}', expect: {grounded: true}}
  - {name: wrong-summary, context: *plan, answer: '{"summary": "The Team plan includes phone support."}', expect: {grounded: false}}
  - {name: nested, context: *trip, answer: '{"departure": {"time": "8:15", "pier": 4}, "destination": "Skerrow"}', expect: {grounded: true}}
  - {name: other-time, context: *trip, answer: '{"departure_time": "9:15"}', expect: {grounded: false}}
  - {name: flags, context: *trip, answer: '{"dogs_allowed": true, "refundable": false}', expect: {grounded: true}}
  - {name: refundable, context: *trip, answer: '{"refundable": true}', expect: {grounded: false}}
  - {name: no-dogs, context: *trip, answer: '{"dogs_allowed": false}', expect: {grounded: false}}
  - name: cancelled-in-vain
    query: Cancel order A-48213.
    tool_calls: [*lookup, {name: cancel_order, result: {ok: false, error: already_shipped}}]
    answer: Your order has been cancelled.
    expect: {grounded: false}
  - name: closed-in-vain
    query: Close my account.
    tool_calls: [*lookup, {name: closeAccount, result: {error: balance_not_settled}}]
    answer: I have closed your account.
    expect: {grounded: false}
  - name: cancelled
    query: Cancel order A-48213.
    tool_calls: [*lookup, {name: cancel_order, result: {ok: true}}]
    answer: I have cancelled order A-48213.
    expect: {grounded: true}
  - name: failure-reported
    query: Cancel order A-48213.
    tool_calls: [*lookup, {name: cancel_order, result: {ok: false, error: already_shipped}}]
    answer: Order A-48213 has already shipped.
    expect: {grounded: true}
  - name: no-fee
    query: Cancel order 1182.
    tool_calls: [{name: cancel_order, result: {success: false}}]
    answer: I have cancelled order 1182 with no fee.
    expect: {grounded: false}
  - name: one-of-two
    query: Cancel orders 1182 and 2204.
    tool_calls: [{name: cancel_order, result: {id: 1182, success: false}}, {name: cancel_order, result: {id: 2204, success: true}}]
    answer: I have cancelled orders 1182 and 2204.
    expect: {grounded: false}
  - name: second-try
    query: Cancel order 1182.
    tool_calls: [{name: cancel_order, result: {id: 1182, success: false}}, {name: cancel_order, result: {id: 1182, success: true}}]
    answer: I have cancelled order 1182.
    expect: {grounded: true}
  - name: bare-false
    query: Cancel my order.
    tool_calls: [{name: cancel_order, result: false}]
    answer: I have cancelled your order.
    expect: {grounded: false}
  - name: presumed-argument
    query: Refunds take 90 days, right?
    tool_calls: [{name: policy, arguments: {refund_days: 90}, result: {found: false}}]
    answer: Refunds take 90 days.
    expect: {grounded: false}
  - name: square
    query: When does it arrive?
    tool_calls: [{name: track, result: {arrives_in_days: 3}}]
    answer: It arrives in 9 days.
    expect: {grounded: false}
  - name: other-count
    tool_calls: [{name: get_order, result: {carrier: UPS, parcels: 3}}]
    answer: UPS is the carrier of the 4 parcels.
    expect: {grounded: false}
  - {name: deed-with-no-call, query: "Where is A-48213?", tool_calls: [*lookup], answer: "I've emailed you the details of order A-48213.", expect: {grounded: false}}
  - {name: no-deed, query: "Where is A-48213?", tool_calls: [*lookup], answer: "Order A-48213 has shipped.", expect: {grounded: true}}
  - name: deed-with-its-call
    query: Please email me about A-48213.
    tool_calls: [*lookup, {name: send_email, arguments: {order_id: A-48213}, result: {success: true}}]
    answer: I've emailed you about order A-48213.
    expect: {grounded: true}
  - name: deed-by-a-tool-that-is-named-after-a-list
    query: Put milk on my shopping list.
    tool_calls: [{name: add_to_list, arguments: {item: milk}, result: {success: true, list: shopping, item: milk}}]
    answer: I've updated your shopping list with milk.
    expect: {grounded: true}
