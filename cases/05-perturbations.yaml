# A green check proves little until it has been seen to go red. Each entry of `perturb` damages the
# case in one way, and is a test that the damage shows.

cases:
  - name: reminders
    tags: [perturbations]
    query: When are reminders sent?
    context:
      - {id: reminders, text: Reminders are sent 3 days before the due date.}
      - {id: logo, text: You can upload your logo under Branding.}
    answer: Reminders are sent 3 days before the due date [reminders].
    expect:
      grounded: true
      citations: true
    perturb:
      - unsupported_claim
      - explicit_contradiction
      - citation_target_swap
      - style_only_rewrite
      - kind: unanswerable_query # by hand, with the answer that the assistant gave
        query: Are reminders sent by text message?
        answer: The help centre doesn't say.
