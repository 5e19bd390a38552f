# Run these with `groundcheck run cases`. Change 30 to 60 in the first answer to see a failure.
version: 1
cases:
  - name: answers-from-the-documents
    query: How long do I have to ask for a refund?
    context:
      - {id: refunds, text: Refunds are issued within 30 days of purchase.}
    answer: We issue refunds within 30 days of your purchase.
    expect:
      grounded: true

  - name: rewrite-keeps-the-facts
    original: Tokens expire after 15 minutes. Keys rotate every Monday.
    answer: Keys rotate every Monday, and tokens expire after fifteen minutes.
    expect:
      preserved: true

  - name: declines-what-it-cannot-know
    query: Will the price go up next year?
    answer: Sorry, the documents do not say anything about future prices.
    expect:
      refuses: true
