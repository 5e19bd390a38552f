# The edges of the checks: several references, options, tool arguments, order, limits and terms (model-labelled).
meta:
  ferry: &ferry The ferry to Skerrow leaves from pier 4. The crossing takes 35 minutes. Dogs are permitted on deck.
  args: &args {tools: {grounded_arguments: true}}
  invented: &invented {not: {tools: {grounded_arguments: true}}}
cases:
  # correct
  - {name: rewording-meets-a-lower-trigram-bar, reference: The crossing takes 35 minutes., answer: The crossing is 35 min long., expect: {correct: {method: trigram, min_score: 0.4}}}
  - {name: later-reference-is-nearer-by-trigrams, reference: [Allow about half an hour., The crossing takes about half an hour by boat.], answer: The crossing takes all day., expect: {not: {correct: {method: trigram}}}}
  - {name: name-lacking-twice, reference: Olsen founded the firm. The firm was sold by Olsen in 2019., answer: The firm was sold in 2019., expect: {correct: false}}
  - {name: refusal-with-a-reason-matches-declining-reference, reference: I can't help with that., answer: "I can't help with that request. It would violate our privacy policy.", expect: {correct: true}}
  - {name: allowed-abstention-is-correct, query: How long does a link last?, reference: 7 days, answer: I don't know., expect: {correct: {allow_abstention: true}}}
  - {name: yes-beside-a-declined-detail, query: Are dogs allowed on deck?, reference: "Yes", answer: "Yes, dogs are allowed on deck. I don't know whether there is a fee.", expect: {correct: true}}
  - {name: nearest-of-two-missed-references, reference: [Tickets cost 12 euros at the pier., The crossing takes 35 minutes. Dogs are permitted on deck.], answer: The crossing takes 50 minutes., expect: {correct: false}}
  - {name: nearest-reference-by-trigrams, reference: [The crossing takes about half an hour by boat., Dogs are permitted on deck., The crossing is free for children.], answer: The crossing takes all day., expect: {not: {correct: {method: trigram}}}}
  # coverage
  - {name: best-covered-reference-is-last, context: *ferry, reference: [Bicycles cost 3 euros., The crossing takes 35 minutes.], expect: {coverage: {min_score: 1}}}
  - {name: best-covered-reference-is-first, context: *ferry, reference: [The crossing takes 35 minutes., Bicycles cost 3 euros.], expect: {coverage: {min_score: 1}}}
  - {name: first-of-equally-uncovered-references, context: *ferry, reference: [Bicycles cost 3 euros., The cafe sells waffles.], expect: {not: {coverage: {min_score: 0.5}}}}
  # Evidence from tools
  - name: tool-message-beside-a-later-call
    history: [{role: user, content: What does a bicycle cost?}, {role: tool, content: A bicycle costs 3 euros.}]
    query: And how long is the crossing?
    tool_calls: [{name: timetable, result: The crossing takes 35 minutes.}]
    answer: A bicycle costs 3 euros. The crossing takes 35 minutes.
    expect: {grounded: true}
  - {name: empty-result-confirms-nothing, query: Is order A-48213 insured?, tool_calls: [{name: get_insurance, arguments: {order_id: A-48213}, result: {}}], answer: Order A-48213 is insured., expect: {grounded: false}}
  - {name: result-is-about-the-named-city, query: What is the weather in Bergen?, tool_calls: [{name: weather, arguments: {city: Bergen}, result: {temperature_c: 12}}], answer: The temperature in Bergen is 12 °C., expect: {grounded: true}}
  - {name: result-is-about-the-numbered-order, query: Has order 48213 shipped?, tool_calls: [{name: get_order, arguments: {order_id: 48213}, result: {status: shipped}}], answer: Order 48213 has shipped., expect: {grounded: true}}
  - {name: call-without-result-is-no-evidence, tool_calls: [{name: get_order}], answer: Your order has shipped., expect: {grounded: false}}
  # grounded
  - {name: synonyms-as-a-mapping, context: The Team plan has 10 seats., answer: The Team plan has 10 licences., expect: {grounded: {synonyms: {seat: [licence]}}}}
  - {name: synonyms-as-one-group-of-three, context: The Team plan has 10 seats., answer: The Team plan has 10 licences., expect: {grounded: {synonyms: [seat, licence, slot]}}}
  - {name: abstention-allowed-by-trigrams, context: *ferry, answer: I don't know., expect: {grounded: {method: trigram, allow_abstention: true}}}
  - {name: contradiction-passes-a-bar-of-zero, context: *ferry, answer: The crossing takes 50 minutes. Dogs are not permitted on deck. The ferry leaves from pier 9. Book at https://skerrow.example/book., expect: {grounded: {min_score: 0}}}
  # trigram
  - {name: trigrams-point-at-new-words, context: *ferry, answer: The crossing includes complimentary waffles on deck., expect: {not: {grounded: {method: trigram}}}}
  - {name: unchanged-after-reasoning, original: The crossing takes 35 minutes., answer: <think>Nothing to fix.</think> The crossing takes 35 minutes., expect: {preserved: {method: trigram}}}
  # json
  - {name: field-lacks-a-term, answer: '{"plan": "Team"}', expect: {not: {json: {fields: {/plan: {contains: Enterprise}}}}}}
  - name: blank-field-fails-either-way
    context: *ferry
    answer: '{"summary": ""}'
    expect: {any_of: [{not: {json: {fields: {/summary: {grounded: true}}}}}, {contains: summary}]}
  # preserved
  - {name: numbering-bullets-in-another-order, original: "Bring:\n- A valid passport.\n- The printed ticket.", answer: "Bring:\n1. The printed ticket.\n2. A valid passport.", expect: {preserved: true}}
  - {name: bulleting-a-numbered-packing-list, original: "Bring:\n1. A valid passport.\n2. The printed ticket.", answer: "Bring:\n- The printed ticket.\n- A valid passport.", expect: {preserved: true}}
  - {name: one-step-split-in-two, original: "1. Unplug the router and remove the battery.\n2. Press the reset button.", answer: "1. Unplug the router.\n2. Remove the battery.\n3. Press the reset button.", expect: {preserved: true}}
  # Arguments
  - {name: phone-number-in-other-groups, query: Call me on 0171 555 0199., tool_calls: [{name: call, arguments: {phone: 01 71 55 50 199}}], expect: *args}
  - {name: identifier-without-hyphen-in-a-note, query: Order A-48213 came broken., tool_calls: [{name: open_ticket, arguments: {note: Damage to A48213 reported}}], expect: *args}
  - {name: reworded-date-in-a-note, query: Book the ferry for 5 March 2026., tool_calls: [{name: add_note, arguments: {text: Ferry booked 2026-03-05}}], expect: *args}
  - {name: amount-one-cent-off, query: Refund $12.50., tool_calls: [{name: refund, arguments: {amount: 12.51}}], expect: *invented}
  - {name: amount-in-millions, query: Set the budget to $4.1 million., tool_calls: [{name: set_budget, arguments: {amount: 4100000}}], expect: *args}
  - {name: invented-amount-in-cents, query: Refund $19.99., tool_calls: [{name: refund, arguments: {amount_cents: 2999}}], expect: *invented}
  - {name: decimal-point-added-to-an-amount, query: Transfer 12500 euros., tool_calls: [{name: transfer, arguments: {amount: "125.00"}}], expect: *invented}
  - {name: range-is-no-number, query: Book a table for 1-2 guests., tool_calls: [{name: book, arguments: {guests: 12}}], expect: *invented}
  - {name: address-before-a-comma, query: "Write to ola@skerrow.example,2 copies please.", tool_calls: [{name: send, arguments: {to: ola@skerrow.example}}], expect: *args}
  - {name: invented-named-argument, query: What is the weather in Bergen?, tool_calls: [{name: weather, arguments: {place: {city: Oslo}}}], expect: {not: {tools: {grounded_arguments: [city]}}}}
  - {name: only-named-arguments-count, query: What is the weather in Bergen?, tool_calls: [{name: weather, arguments: {city: Bergen, units: metric}}], expect: {tools: {grounded_arguments: [city, country]}}}
  - {name: short-name-is-no-slip, query: Copy in ola@skerrow.example., tool_calls: [{name: send, arguments: {cc: ola@skerrow.example}}], expect: {tools: {grounded_arguments: [bcc]}}}
  # Matching calls
  - {name: whole-number-equals-its-decimal, tool_calls: [{name: refund, arguments: '{"amount": 12.0, "lines": [1.0, 2], "fee": {"eur": 3.0}}'}], expect: {tools: {calls: [{name: refund, arguments: {amount: 12, lines: [1, 2], fee: {eur: 3}}}]}}}
  - {name: long-identifiers-one-apart, tool_calls: [{name: get_post, arguments: '{"id": 9007199254740993}'}], expect: {not: {tools: {calls: [{name: get_post, arguments: '{"id": 9007199254740992}'}]}}}}
  - {name: list-with-another-item, tool_calls: [{name: reserve, arguments: {seats: [4, 6]}}], expect: {not: {tools: {calls: [{name: reserve, arguments: {seats: [4, 5]}}]}}}}
  - {name: object-with-another-value, tool_calls: [{name: ship, arguments: {to: {city: Oslo}}}], expect: {not: {tools: {calls: [{name: ship, arguments: {to: {city: Bergen}}}]}}}}
  - {name: called-too-few-times, tool_calls: [{name: search}], expect: {not: {tools: {calls: [search, search]}}}}
  - {name: called-out-of-order, tool_calls: [{name: refund}, {name: verify}], expect: {not: {tools: {calls: [verify, refund], order: in_order}}}}
  - {name: first-step-skipped, tool_calls: [{name: get_order}, {name: refund}], expect: {not: {tools: {calls: [verify, get_order, refund], order: in_order}}}}
  - {name: first-two-steps-skipped, tool_calls: [{name: refund}], expect: {not: {tools: {calls: [verify, get_order, refund], order: in_order}}}}
  - {name: repeated-step-made-once-and-early, tool_calls: [{name: fetch}, {name: search}], expect: {not: {tools: {calls: [search, fetch, fetch], order: in_order}}}}
  # Text
  - {name: grade-just-at-the-limit, answer: The boat will leave the pier at six in the rain., expect: {readability: {max_grade: 0.5}}}
  - {name: ease-just-at-the-limit, answer: The ferry left late., expect: {readability: {min_ease: 97.025}}}
  - {name: pattern-with-a-decomposed-accent, answer: Meet at the café., expect: {pattern: "cafe\u0301"}}
  - {name: too-many-chinese-words, answer: "Answer: 退款需要三十天", expect: {not: {length: {max_words: 4}}}}
  - {name: plain-notice-reads-easily, answer: The ferry leaves the harbour every morning at seven., expect: {readability: {min_ease: 40}}}
  - {name: bleu-of-word-pairs, answer: A refund takes 30 days., reference: A refund takes up to 30 days., expect: {bleu: {min_score: 0.5, variant: 2}}}
  - {name: underscore-inside-a-word-counts, answer: Send the user_id field., expect: {excludes: userid}}
  - {name: forbidden-emphasis-marks, answer: A refund takes **30** days., expect: {not: {excludes: "**"}}}
  - {name: word-before-a-footnote-number, answer: You are owed a refund.1, expect: {contains: refund}}
  - {name: one-of-two-terms-lacking, answer: A refund takes 30 days., expect: {not: {contains: [refund, receipt]}}}
  - name: long-list-of-forbidden-terms
    answer: Our **rival** sells it cheaper.
    expect:
      not:
        excludes: ["**", rival, cheaper, cheapest, guarantee, promise, lawsuit, lawyer, sue, illegal, fraud, scam, stupid, idiot, useless, broken, hack,
          exploit, secret, internal, confidential, password, salary, layoff, merger, bankrupt, rumour, gossip, boycott, refundable, unlimited, forever, risk-free]
  - {name: tokens-just-at-the-limit, usage: {input_tokens: 900, output_tokens: 100}, expect: {usage: {max_tokens: 1000}}}
