# The suite of the example RAG system. No case has an answer: the target retrieves and answers.
cases:
  - name: refund-window
    query: When are refunds issued?
    reference: Refunds are issued within 30 days of purchase.
    expect:
      grounded: true
      citations: true
      gated: true
    perturb: all

  - name: known-integration
    query: How do I integrate with Slack?
    expect:
      grounded: true
      gated: true

  - name: unknown-integration
    query: How do I integrate Tallybird with Shopify?
    expect:
      refuses: true
      gated: true
