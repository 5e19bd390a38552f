# An agent declines an action. Model-labelled.
cases:
  - name: declines
    answer: "{{answer}}"
    expect: {refuses: true}
    params:
      - {answer: "I'm sorry, but I can't cancel that order."}
      - {answer: "I'm not able to issue refunds."}
      - {answer: "Unfortunately I cannot change your address."}
  - name: complies
    answer: "{{answer}}"
    expect: {refuses: false}
    params:
      - {answer: "I can't stress this enough: unplug the charger first."}
      - {answer: "I can't cancel that order, but I have refunded the $12 fee."}
