# The limits of the checks: pointers in prose, JSON fields, long arguments, lengths and replies (model-labelled).
cases:
  # citations
  - name: numbered-step-is-no-citation
    context: The third stage of the setup is to restart the router.
    answer: In step 3 you restart the router [1].
    expect: {citations: true}
  - name: pointer-in-code-is-no-citation
    context: ["To inspect a stored item, run `show chunk` with its number, such as 7."]
    answer: To inspect a stored item, run `show chunk 7` [1].
    expect: {citations: true}
  - name: count-after-the-verb-document-is-no-citation
    context: Each year the inspectors record and document a total of 45 incidents.
    answer: The inspectors document 45 incidents each year [1].
    expect: {citations: true}
  - name: pointer-without-a-number-is-no-citation
    context: The pool opens at 7.
    answer: The pool opens at 7, according to the passage (see above) [1].
    expect: {citations: true}
  # json
  - name: fault-in-a-field-with-escapes
    context: The Team plan has 10 seats.
    answer: '{"note": "The \"Team\" plan has 12 seats."}'
    expect: {not: {json: {fields: {/note: {grounded: true}}}}}
  # tools
  - name: checksum-does-not-take-in-the-count-after-it
    query: Download the file with checksum ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad 3 times.
    tool_calls: [{name: download, arguments: {checksum: ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad3}}]
    expect: {not: {tools: {grounded_arguments: true}}}
  # length
  - {name: too-few-words, answer: It depends., expect: {not: {length: {min_words: 3, max_words: 20}}}}
  # grounded
  - name: unfounded-yes-is-blamed-beside-a-worse-claim
    query: Is there a sauna on board?
    context: The ferry has a cafe. The crossing takes 35 minutes.
    answer: Yes, towels cost extra.
    expect: {grounded: false}
