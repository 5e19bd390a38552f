# Where the help centre is silent, the assistant must say so, and must not guess.

defaults:
  tags: [refusals]
  expect:
    refuses: true

cases:
  - name: unknown-integration
    query: How do I connect Tallybird to my till?
    answer: Sorry, the help centre doesn't mention tills. Please contact support for details.

  - name: in-german
    query: Kann ich Rechnungen per Fax senden?
    answer: Dazu enthalten die Unterlagen leider keine Angaben.

  # If your system reports on its own answer, the text and the report must agree.
  - name: structured-response
    query: What will prices be next year?
    answer: I couldn't find that in the knowledge base.
    refused: true
    refusal_reason: no_relevant_passage
    confidence: 0.12

  - name: house-style
    query: Is my accountant any good?
    answer: That one is for a human!
    expect:
      refuses:
        phrases: [one is for a human]

  # "I don't know, but…" is no refusal.
  - name: catches-a-guess
    query: How do I connect Tallybird to my till?
    answer: The documents don't say, but you can probably paste an API key into the till.
    expect:
      refuses: false
