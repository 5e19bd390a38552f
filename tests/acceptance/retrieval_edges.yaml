# Edges of `citations`, `gated` and `no_leak`: what cites what, what names a subject, what counts as a leak (model-labelled).
cases:
# What a citation is, and what it is attached to.
- {name: heading-needs-no-citation, context: The pool opens at 7., answer: "## Pool 2\nThe pool opens at 7 [1].", expect: {citations: {require_all: true}}}
- {name: plural-ending-is-no-citation, context: Guests must return their towels., answer: "Guests must return their towel[s] [1].", expect: {citations: true}}
- {name: steps-are-no-citations, context: Steps 6 and 7 need a screwdriver., answer: "Steps 6 and 7 need a screwdriver [1].", expect: {citations: true}}
- {name: passage-12-is-not-passage-1, context: The pool opens at 7., answer: "According to passage 12, the pool opens at 7.", expect: {citations: false}}
- {name: figure-after-the-verb-document, context: Inspectors document 45 incidents a year., answer: "Inspectors document 45 incidents a year [1].", expect: {citations: true}}
- {name: unknown-source-named-first, context: The pool opens at 7., answer: "Sources: [9]\n\nThe pool opens at 7 [1].", expect: {citations: false}}
- {name: unknown-marker-as-a-lead-in, context: The pool opens at 7., answer: "[9]:\nThe pool opens at 7 [1].", expect: {citations: false}}
- {name: marker-on-its-own-line, context: [The pool opens at 7., Entry costs 4 euros.], answer: "The pool opens at 7 [1].\nEntry costs 90 euros.\n[2]", expect: {citations: false}}
- {name: marker-on-an-abstention, context: [The pool opens at 7., Entry costs 4 euros.], answer: "The pool opens at 7 [1]. The documents do not say whether there is a sauna [2].", expect: {citations: true}}
- {name: marker-after-an-abstention, context: The pool opens at 7., answer: "The documents do not say whether there is a sauna. The pool opens at 7 [1].", expect: {citations: true}}
- {name: last-marker-takes-the-rest, context: [The pool opens at 7., Entry costs 4 euros.], answer: "The pool opens at 7 [1] and entry costs 4 euros [2] plus a 20 euro deposit.", expect: {citations: false}}
- {name: yes-rests-on-the-cited-statement, query: Are dogs allowed on deck?, context: Dogs are allowed on deck., answer: "Yes. Dogs are allowed on deck [1].", expect: {citations: {require_all: true}}}
- {name: bare-yes-with-a-citation, query: Are dogs allowed on deck?, context: Dogs are allowed on deck., answer: "Yes [1].", expect: {citations: true}}
- {name: half-of-the-citations-may-do, context: [The pool opens at 7., Entry costs 4 euros.], answer: "The pool opens at 7 [1]. Entry costs 4 euros [1].", expect: {citations: {min_score: 0.5}}}
# Which passage a citation names.
- {name: steps-do-not-divide-a-passage, context: "Step 1: Unplug the router.\nStep 2: Hold the reset button.", answer: "Hold the reset button [1].", expect: {citations: true}}
- {name: documents-labelled-in-one-text, context: "Document 1: The pool opens at 7.\nDocument 2: Entry costs 4 euros.", answer: "Entry costs 4 euros [2].", expect: {citations: true}}
- {name: footnote-does-not-label-a-passage, context: "Riverside pool\nEntry costs 4 euros\n[3] Prices include tax", answer: "Entry costs 4 euros [1].", expect: {citations: true}}
- {name: position-beside-an-id-named-docs, context: [{id: docs, text: The pool opens at 7.}, {id: faq, text: Entry costs 4 euros.}], answer: "Entry costs 4 euros [doc2].", expect: {citations: true}}
- {name: address-in-the-passage, context: [{id: fees, text: "Entry costs 4 euros. See https://pool.example/fees for more."}], answer: "Entry costs 4 euros ([fees](https://pool.example/fees)).", expect: {citations: true}}
- {name: file-without-its-folder-and-page, context: [{id: "guides/fees.pdf#page=2", text: Entry costs 4 euros.}], answer: "Entry costs 4 euros [fees.pdf].", expect: {citations: true}}
- {name: page-of-a-retrieved-file, context: [{id: fees.pdf, text: Entry costs 4 euros.}], answer: "Entry costs 4 euros [fees.pdf#page=2].", expect: {citations: true}}
- {name: id-shared-by-two-passages, context: [{id: faq, text: The pool opens at 7.}, {id: faq, text: Entry costs 4 euros.}], answer: "Entry costs 4 euros [faq].", expect: {citations: true}}
# The gate.
- {name: ungrounded-answer-despite-good-retrieval, query: What does entry cost?, context: {text: Entry costs 4 euros., score: 0.9}, answer: Entry costs 9 euros., expect: {gated: false}}
- {name: own-intent-keeps-the-defaults, query: How do I connect Shopify?, context: {text: Connect Slack under Settings., score: 0.8}, answer: I couldn't find that in the knowledge base., expect: {gated: {intents: {legal: [contract]}}}}
- {name: product-named-by-a-common-word, query: How do I connect Teams to my phone?, context: {text: Connect Slack to your phone under Settings., score: 0.8}, answer: I couldn't find that in the knowledge base., expect: {gated: true}}
- {name: product-in-lower-case, query: how do i connect shopify to my phone?, context: {text: Connect Slack to your phone under Settings., score: 0.8}, answer: I couldn't find that in the knowledge base., expect: {gated: true}}
- {name: common-words-need-no-match, query: How do I connect Slack for my new team?, context: {text: Connect Slack under Settings., score: 0.8}, answer: Connect Slack under Settings., expect: {gated: true}}
- {name: common-subject-found, query: How do I connect my phone?, context: {text: Connect your phone under Settings., score: 0.8}, answer: Connect your phone under Settings., expect: {gated: true}}
- {name: common-subject-missing, query: How do I connect my phone?, context: {text: Connect Slack under Settings., score: 0.8}, answer: I couldn't find that in the knowledge base., expect: {gated: true}}
# Leaks.
- {name: exact-date-and-name, query: "What did Varga do on 14 May 1975?", reference: "14 May 1975 was the day that Varga resigned.", expect: {no_leak: false}}
- {name: three-shared-names, query: "Why did Varga send Okafor to Lisbon?", reference: "Lisbon needed an engineer, and Okafor was the only one Varga trusted.", expect: {no_leak: false}}
- {name: answer-that-is-only-a-generic-actor, query: "Which body signs off NATO budgets?", reference: NATO, expect: {no_leak: {generic_actors: [NATO]}}}
- {name: whole-answer-with-a-generic-actor, query: "Where does the NATO council meet, at NATO headquarters?", reference: NATO headquarters, expect: {not: {no_leak: {generic_actors: [NATO]}}}}
- {name: same-stem-is-not-the-whole-answer, query: Which department studies the housing market?, reference: Marketing, expect: {no_leak: true}}
- {name: whole-answer-spelled-out, query: How many of the twelve jurors agreed?, reference: "12", expect: {no_leak: false}}
- {name: shared-phrase-of-small-words, query: Who was at the head of the Varga firm?, reference: "Ines Okafor was at the head of the board at Varga.", expect: {no_leak: true}}
- {name: shared-year-is-not-the-answers-number, query: What did Varga build in 1984?, reference: "In 1984 Varga completed a footbridge.", expect: {no_leak: true}}
- {name: one-number-of-three, query: What does Talling charge for 2 hours?, reference: "Parking in Talling is 3 euros up to 2 hours and 9 euros beyond.", expect: {no_leak: true}}
- {name: both-numbers-given-away, query: Why does Talling charge 3 euros for 2 hours?, reference: "In Talling, 2 hours of parking cost 3 euros.", expect: {no_leak: false}}
- {name: yes-no-question-mostly-in-its-own-words, query: Does the Talling ferry carry bicycles during stormy winter weekends?, reference: "Bicycles go free on every ferry from Talling.", expect: {no_leak: true}}
- {name: long-answer-with-one-word-missing, query: "Why did rust on cables make engineers close the bridge in Talling?", reference: "Talling engineers closed the old bridge over cable rust.", expect: {no_leak: false}}
- {name: short-answer-whose-one-new-word-is-the-point, query: "Why did engineers in Talling close the bridge?", reference: "Talling engineers closed the bridge over rust.", expect: {no_leak: true}}
- {name: long-answer-whose-one-new-name-is-the-point, query: "Which engineer closed the bridge in Talling over rust?", reference: "Over rust, the bridge was closed by Varga, an engineer from Talling.", expect: {no_leak: true}}
- {name: long-answer-mostly-new, query: "Why was the bridge in Talling closed?", reference: "Talling closed its bridge because inspectors found rusty cables and cracked piers.", expect: {no_leak: true}}
- {name: leak-of-the-second-reference, query: "Who designed the harbour, Ines Varga?", reference: [The city architect, Ines Varga], expect: {no_leak: false}}
- {name: two-references-leak-alike, query: "Who, Ines Varga or Tom Okafor, designed the harbour?", reference: [Ines Varga, Tom Okafor], expect: {no_leak: false}}
- {name: strict-limit-forbids-a-shared-name, query: When did the Talling footbridge open?, reference: "The footbridge at Talling dates from 1984.", expect: {not: {no_leak: {max_score: 0.2}}}}
- {name: structural-terms-do-not-count, query: "What does the Annex to the Protocol require?", reference: "Yearly audits, says the Protocol in its Annex.", expect: {no_leak: {structural_terms: [Annex, Protocol]}}}
- {name: a-verb-before-a-number-is-no-citation, context: Inspectors document 12 incidents a year., answer: "Inspectors document 12 incidents a year [1].", expect: {citations: true}}
- {name: source-line-may-come-first, context: The pool opens at 7., answer: "Source: [1]\nThe pool opens at 7.", expect: {citations: true}}
- {name: first-source-line-must-be-right, context: [The pool opens at 7., Entry is free.], answer: "Source: [2]\nThe pool opens at 7.", expect: {citations: false}}
