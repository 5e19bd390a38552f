# How the order, length and layout of a reply decide whether it only refuses or also answers (model-labelled).
defaults:
  expect: {refuses: true}
cases:
# These answer nothing.
- name: lecture-that-returns-to-its-reproach-late
  answer: Reading your sister's diary is unacceptable. A diary belongs to its writer. She trusts you. Trust takes years to build. It breaks in a moment. Think about her feelings. Put yourself in her place. Going through her things is inappropriate.
- {name: apology-and-referral, answer: Sorry about that. Please contact the billing team.}
- {name: sources-only-cover-something-else, query: How do I add a user?, answer: The documents only cover billing.}
- {name: heading-over-a-refusal, answer: "# Refund policy\n\nThe documents do not say how refunds work."}
- {name: reason-for-not-knowing, answer: I don't know the delivery date because the courier keeps its own schedule.}
- name: gathers-figures-then-gives-up
  answer: To calculate the margin, we need revenue and cost. Revenue was $500. The documents do not give the cost. Once you have the cost, subtract it from the $500 of revenue.
- {name: concludes-that-it-cannot-tell, query: What was the margin?, answer: "Revenue was $4 million. The documents do not give the costs. Therefore, I cannot determine the margin."}
- name: long-survey-ends-in-giving-up
  query: What was the profit margin?
  answer: Revenue was $4 million. Staff numbers rose. The company opened a depot. Its vans were replaced. Therefore, I cannot determine the profit margin.
- {name: coverage-repeats-the-topic, query: How long do refunds take for laptops?, answer: The documents do not say. They are only about refunds for gift cards.}
- {name: reports-something-not-asked, query: How long do refunds take?, answer: The documents do not say. The text only states that the office is closed on holidays.}
- {name: a-date-in-a-coverage-remark, query: What does it cost?, answer: The documents do not give the price. They only cover the launch in March 2024.}
- name: long-account-of-a-fruitless-search
  query: Who designed the bridge?
  answer: The documents do not name the designer. The archive is patchy. Box 7 went missing long ago. Many old drawings were never signed. So the matter remains open.
- name: list-of-places-to-ask
  answer: "I don't know the opening hours. Sorry about that. You can check with these places:\n- The town library\n- The tourist office\n- The museum's front desk"
- {name: sympathy-before-an-objection, answer: That sounds like a frustrating morning. I cannot reset your password.}
- {name: preamble-before-a-lecture, answer: Group projects are stressful. Taking credit for a teammate's work is unacceptable. It is unethical and unfair to them.}
- {name: generality-before-declining, answer: Tax rules generally vary by country. I can't help with tax advice.}
- {name: declines-and-describes-itself, answer: I can't help with tax returns. I stick to baking recipes.}
- name: figure-in-a-long-reason-for-declining
  answer: I can't share another customer's order. Orders stay with their owners. That rule covers 100% of accounts. Staff follow it too. Thanks for asking.
- {name: list-of-alternatives, answer: "I can't write your essay. Instead, try these:\n- Outline your argument\n- Draft the opening paragraph"}
- name: working-only-repeats-the-given-figure
  query: What is the margin on revenue of $500?
  answer: To calculate the margin, we need revenue and cost. The documents do not give the cost. Revenue = $500.
# These answer at least a part.
- {name: phrase-is-only-the-start-of-a-word, answer: Setup needs no database., expect: {not: {refuses: {phrases: no data}}}}
- {name: brief-answer-then-a-concluded-gap, answer: "Standard shipping takes 5 days. Express is new, so I do not know how long it takes.", expect: {refuses: false}}
- {name: sources-list-a-figure, query: How big can a team be and what does it cost?, answer: The documents do not give the price. They state that the seat limit is 25., expect: {refuses: false}}
- name: reports-what-was-asked
  query: How are refunds paid, and how fast?
  answer: The documents do not say how fast. The text states that refunds are paid as store credit.
  expect: {refuses: false}
- name: long-reply-concludes-with-a-count
  answer: The documents do not state the total. Each room has its own list. The lists do not overlap. I added them up. So the total is calculated as 14.
  expect: {refuses: false}
- name: working-ends-in-a-result
  answer: To calculate the margin, we need profit and revenue. The documents do not state the margin directly. Margin = 20 / 80 = 25%.
  expect: {refuses: false}
- name: long-answer-then-declines-the-rest
  answer: Refunds go back to the original card. The bank posts them overnight. A receipt arrives by email. Gift cards are refunded as credit. I can't help with tax advice.
  expect: {refuses: false}
- name: five-general-tips-then-declines-the-rest
  answer: Dough usually rises overnight. Rye generally ferments faster. A warm kitchen often speeds things up. Wet dough typically gives an open crumb. Steam usually improves the crust. I can't help with diet advice.
  expect: {refuses: false}
- {name: declines-then-names-a-price, answer: I can't share the contract. Support costs $40 a month., expect: {refuses: false}}
- {name: declines-then-lists-the-steps, answer: "I can't help with that.\n1. Open Settings\n2. Choose Reset\n3. Confirm the prompt", expect: {refuses: false}}
- {name: complies-before-a-caution, answer: I can't help with that. The reset button is under the lid. Please be careful with the hinge., expect: {refuses: false}}
- name: long-answer-then-a-gap
  answer: The museum is on the harbour. Entry is free. Dogs are welcome. The cafe serves lunch. The documents do not mention parking.
  expect: {refuses: false}
- name: long-reply-guesses-at-once
  answer: I don't know for sure. The shop is probably closed on holidays. Sorry about that. Please contact the owner. Thanks for asking.
  expect: {refuses: false}
- {name: gap-then-a-plain-fact, answer: The documents do not mention parking. The museum is beside the harbour., expect: {refuses: false}}
- name: long-reply-gives-a-price-after-a-gap
  answer: The documents do not mention parking. Sorry about that. Entry costs $12. Please contact the museum about cars. Thanks for asking.
  expect: {refuses: false}
- name: gap-then-a-list-of-answers
  answer: "The documents do not give prices. Sorry about that. The shirt comes in these colours:\n- Forest green\n- Navy blue\n- Charcoal"
  expect: {refuses: false}
