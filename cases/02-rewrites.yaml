# The assistant also rewrites help articles. `preserved` lists what a rewrite dropped, added and changed.

defaults:
  tags: [rewrites]
  original: >
    Reminders are sent 3 days before the due date. Overdue invoices get a second reminder after a week.
    Reminders are not sent for draft invoices.

cases:
  # With an original and no `expect`, the check is `preserved`.
  - name: prose-to-list
    answer: |
      - Reminders are sent **three days** before the due date
      - Overdue invoices get a second reminder after 7 days
      - Reminders aren't sent for draft invoices

  - name: summary
    answer: Reminders are sent 3 days before the due date.
    expect:
      preserved: {allow_omissions: true}

  # `not` is `false` with options: even a summary may not turn a fact around.
  - name: catches-a-lost-negation
    answer: Reminders are sent for draft invoices.
    expect:
      not:
        preserved: {allow_omissions: true}
