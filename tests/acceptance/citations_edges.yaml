# Citations around pleasantries and source lists (model-labelled).
defaults:
  context: [The pool opens at 7., Entry costs 4 euros.]
  expect: {citations: false}
cases:
- {name: after-a-pleasantry, answer: "Entry costs 90 euros. Hope this helps! [2]"}
- {name: only-in-the-source-list, answer: "Entry costs 90 euros.\n\nSources:\n[2] fees"}
- {name: prose-after-the-source-list, answer: "The pool opens at 7 [1].\n\nSources:\n[1] hours\n\nEntry costs 90 euros [9]."}
- {name: unknown-word-id, answer: "The pool opens at 7 [1]. Entry costs 4 euros [fees]."}
- {name: footnote-definition, answer: "The pool opens at 7[^1].\n\n[^1]: Opening hours page", expect: {citations: true}}
- {name: bold-source-list, answer: "The pool opens at 7 [1].\n\n**Sources**\n[1] Opening hours page", expect: {citations: true}}
- {name: marker-inside-a-marker, answer: "The pool opens at 7 [Source: https://example.invalid/faq document 2]."}
- {name: label-after-the-text, context: "The pool opens at 7.\nSource: a.pdf\n", answer: "The pool opens at 7 [1].", expect: {citations: true}}
