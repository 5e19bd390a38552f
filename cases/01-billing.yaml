# A golden suite for the support assistant of Tallybird, an invented invoicing product.
# Read the files in order, and break an answer to see how it fails.

defaults: # merged under every case in this file
  tags: [billing]

cases:
  # A case is a query, the passages that were retrieved, the answer, and what to expect of it.
  - name: refund-window
    query: How long do I have to ask for a refund?
    context:
      - {id: refunds, text: Refunds are issued within 30 days of purchase.}
      - {id: fees, text: Card processing fees are never refunded.}
    answer: Refunds are issued within 30 days. Fees are never refunded.
    expect:
      grounded: true

  # With a context and no `expect`, the check is `grounded`. Pleasantries, Markdown and citation
  # markers are no claims, and values are compared by what they mean.
  - name: failed-payment
    query: My card was declined. What happens now?
    context: &dunning |
      When a payment fails, Tallybird retries the card 3 times over 14 days.
      The account stays active during that time. After the last retry it becomes read-only.
    answer: |
      Sorry to hear that! Tallybird retries the card **three times** over two weeks [1].
      Your account stays active during that time. Let me know if you need anything else.

  # `false` requires the check to fail. Keep a known-bad answer to prove that the suite can go red.
  - name: catches-a-wrong-number
    context: *dunning
    answer: Tallybird retries the card 5 times.
    expect:
      grounded: false

  # Each row of `params` is a test: price[1], price[2] and so on. A passage can come from a file,
  # and a table is read row by row, so another plan's price would fail.
  - name: price
    tags: [plans]
    query: What does {{plan}} cost?
    context:
      - {id: plans, file: docs/plans.md}
    answer: The {{plan}} plan costs {{price}} per month.
    params:
      - {plan: Solo, price: $9}
      - {plan: Team, price: $29}
      - {plan: Studio, price: $79}

  # `xfail` records a known fault. The test fails once the fault is mended, so the note cannot go stale.
  - name: single-sign-on
    tags: [plans]
    xfail: the assistant promises single sign-on to Team customers
    query: Does Team have single sign-on?
    context:
      - {id: plans, file: docs/plans.md}
    answer: Yes, the Team plan has single sign-on.

  # When a person has checked a claim, `allow` accepts that claim alone, and `synonyms` teaches your vocabulary.
  - name: vat-number
    query: Where does my VAT number go?
    context: Enter your tax ID under Settings. It is printed on every invoice.
    answer: Enter your VAT number under Settings. Old invoices keep their original details.
    expect:
      grounded:
        synonyms: [[VAT number, tax ID]]
        allow: [Old invoices keep their original details.]

  - name: purchase-orders
    skip: the help article is not written yet
    query: Can I pay by purchase order?
    context: []
    answer: Yes, on the Studio plan.
