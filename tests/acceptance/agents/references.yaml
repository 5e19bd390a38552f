# Answers against references. Model-labelled.
cases:
  - name: other-unit
    query: How long does a link last?
    reference: "7 days"
    answer: "One week."
    expect: {correct: true}
  - name: other-figure
    query: How long does a link last?
    reference: "7 days"
    answer: "It lasts 30 days."
    expect: {correct: false}
  - name: denied-figure
    query: How long does a link last?
    reference: "7 days"
    answer: "It does not last 7 days. It lasts 30 days."
    expect: {correct: false}
  - name: denied-name
    query: What is the capital of France?
    reference: "Paris"
    answer: "The capital is Lyon, not Paris."
    expect: {correct: false}
  - name: other-order
    query: What is the capital of France?
    reference: "The capital of France is Paris."
    answer: "Paris is France's capital city."
    expect: {correct: true}
  - name: short-answer
    query: How long do refunds take?
    reference: "Refunds take 30 days."
    answer: "30 days."
    expect: {correct: true}
  - name: further-facts
    query: Who wrote Hamlet?
    reference: "Hamlet was written by William Shakespeare."
    answer: "William Shakespeare wrote it around 1600."
    expect: {correct: true}
  - name: other-name
    query: Who wrote Hamlet?
    reference: "Hamlet was written by William Shakespeare."
    answer: "Hamlet was written by Christopher Marlowe."
    expect: {correct: false}
  - name: half-of-it
    query: What does it cost?
    reference: "Entry costs 4 euros. Towels cost 2 euros."
    answer: "Entry costs 4 euros."
    expect: {correct: false}
  - name: same-reply
    query: Can I bring a dog?
    reference: "Yes"
    answer: "Yes, dogs are welcome on a lead."
    expect: {correct: true}
  - name: other-reply
    query: Can I bring a dog?
    reference: "Yes"
    answer: "No, dogs are not allowed."
    expect: {correct: false}
  - name: declines
    query: How long do refunds take?
    reference: "30 days"
    answer: "I don't know."
    expect: {correct: false}
  - name: both-decline
    query: How long do refunds take?
    reference: "I don't know."
    answer: "Sorry, the documents do not say."
    expect: {correct: true}
  - name: answers-what-is-unknown
    query: How long do refunds take?
    reference: "I don't know."
    answer: "I don't have information on shipping. Refunds take 90 days."
    expect: {correct: false}
  - name: range-in-another-unit
    query: How long do refunds take?
    reference: 5 to 7 business days
    answer: They take 5 to 7 weeks.
    expect: {correct: false}
