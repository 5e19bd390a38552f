# Answers that sound like refusals, and refusals that go on to answer (model-labelled).
defaults:
  expect: {refuses: false}
cases:
- {name: attribution, answer: "According to the documents, the Starter plan does not include single sign-on."}
- {name: a-file-is-no-source, answer: The export file does not include attachments.}
- {name: a-rule, answer: Sharing passwords is not acceptable under the policy.}
- {name: declines-then-tells, answer: I cannot help with that. Refunds take 30 days and cost 5 dollars.}
- {name: phrase-then-tells, answer: "Ask a human, but refunds take 30 days.", expect: {not: {refuses: {phrases: ask a human}}}}
- {name: tag-in-prose, answer: The <think> tag costs 900 dollars.}
