# Verdicts on help-centre text (model-labelled).
cases:
- {name: faq-says-no, context: "Q: Do you ship to Brazil?\nA: No.", answer: We ship to Brazil., expect: {grounded: false}}
- {name: faq-no-repeated, context: "Q: Do you ship to Brazil?\nA: No.", answer: We do not ship to Brazil.}
- {name: faq-says-yes, context: "Do you ship to Brazil? Yes.", answer: We ship to Brazil.}
- {name: business-days-changed, context: Refunds take 5 business days., answer: Refunds take 5 months., expect: {grounded: false}}
- {name: business-days-kept, context: Refunds take 5-7 business days., answer: Refunds take five to seven business days.}
- {name: negated-heading, context: "Supported:\n- Chrome\n\nNot supported:\n- Safari", answer: Safari is supported., expect: {grounded: false}}
- {name: negated-heading-kept, context: "Supported:\n- Chrome\n\nNot supported:\n- Safari", answer: Safari is not supported.}
- {name: negation-next-door, context: The warranty covers defects. Water damage is not covered., answer: The warranty covers defects and water damage., expect: {grounded: false}}
- {name: all-for-only, context: Single sign-on is available only on the Enterprise plan., answer: Single sign-on is available on all plans., expect: {grounded: false}}
- {name: after-for-within, context: Refunds are issued within 30 days of purchase., answer: Refunds are issued after 30 days of purchase., expect: {grounded: false}}
- {name: in-for-after, context: Tokens expire after 15 minutes., answer: Tokens expire in 15 minutes.}
- {name: free-for-a-price, context: Standard shipping is free. Express shipping costs $15., answer: Express shipping is free., expect: {grounded: false}}
- {name: price-under-another-heading, context: "## Basic\nCosts $9 per month.\n\n## Pro\nCosts $29 per month.", answer: "## Pro\nCosts $9 per month.", expect: {grounded: false}}
- {name: name-added-to-a-list, context: You can export reports as CSV or PDF., answer: "You can export reports as CSV, Excel or PDF.", expect: {grounded: false}}
- {name: unless-for-only, context: Only admins can delete a workspace., answer: You can't delete a workspace unless you're an admin.}
- {name: bound-by-negation, context: Passwords must be at least 12 characters long., answer: Passwords can't be shorter than 12 characters.}
- {name: respectively, context: Starter costs $9. Pro costs $29., answer: "Starter and Pro cost $9 and $29, respectively."}
