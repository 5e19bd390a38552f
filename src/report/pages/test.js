// One test of a report: what was asked and answered, beside the evidence.

// A report's offsets are UTF-8 bytes. This gives a function from those to positions in the string.
function positionsIn(text) {
  const bytes = new TextEncoder().encode(text), decoder = new TextDecoder("utf-8", {ignoreBOM: true});
  return offset => decoder.decode(bytes.subarray(0, offset)).length;
}

// The part of `text` from `start` to `end`, with what falls in each of `ranges` put through `wrap`.
function wrapped(text, start, end, ranges, wrap, plain = (from, to) => text.slice(from, to)) {
  const pieces = [];
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(start, range.start), to = Math.min(end, range.end);
    if (from >= to) continue;
    pieces.push(plain(start, from), wrap(from, to, range));
    start = to;
  }
  return [...pieces, plain(start, end)];
}

// A finding may point into the query or the answer, and its words tell which.
function placedIn(text, findings) {
  const position = positionsIn(text);
  const placed = findings.map(finding => ({...finding, start: position(finding.start), end: position(finding.end)}));
  return placed.filter(finding => finding.text && text.slice(finding.start, finding.end) == finding.text);
}

function withFaults(text, start, end, faults) {
  return wrapped(text, start, end, faults, (from, to, fault) => el("mark", {class: "fault", title: fault.message}, text.slice(from, to)));
}

function withDisputed({text, disputed}) {
  const position = positionsIn(text);
  const ranges = disputed ? [{start: position(disputed.start), end: position(disputed.end)}] : [];
  return wrapped(text, 0, text.length, ranges, (from, to) => el("b", {}, text.slice(from, to)));
}

// The passages of one answer, and a way to make a claim or a finding light up its evidence in them.
function evidencePanel({sources = [], original, references = []}) {
  const all = [
    ...sources.map(({label, passage}) => ({label, text: data.passages[passage] ?? ""})),
    ...(original == null ? [] : [{label: "original", text: original}]),
    ...references.map(text => ({label: "reference", text})),
  ].map(source => ({...source, node: el("span", {}, source.text)}));
  const node = el("div", {class: "sources", tabindex: 0}, all.map(({label, node}) => textBlock(el("span", {class: "label"}, `[${label}] `), node)));
  let selected;

  function select(control, excerpts) {
    selected?.setAttribute("aria-pressed", false);
    (selected = control).setAttribute("aria-pressed", true);
    for (const {label, text, node} of all) {
      const found = excerpts.filter(excerpt => excerpt.source == label).map(excerpt => ({excerpt, start: text.indexOf(excerpt.text)}));
      const ranges = found.filter(({start}) => start >= 0).map(({excerpt, start}) => ({excerpt, start, end: start + excerpt.text.length}));
      const mark = (from, to, {excerpt}) => el("mark", {class: "evidence"}, to - from == excerpt.text.length ? withDisputed(excerpt) : text.slice(from, to));
      node.replaceChildren(...wrapped(text, 0, text.length, ranges, mark));
    }
    const first = node.querySelector("mark");
    if (first) node.scrollTop = first.offsetTop - node.clientHeight / 3;
  }

  // Focus selects, so the Tab key goes from claim to claim.
  function control(tag, attributes, excerpts, ...body) {
    const choose = event => select(event.currentTarget, excerpts.filter(Boolean));
    return el(tag, {...attributes, role: "button", tabindex: 0, "aria-pressed": false, focus: choose, click: choose}, body);
  }
  return {node: all.length > 0 && titled("Evidence", node), control};
}

function answerBlock(answer, checks, panel) {
  const all = withParts(checks), position = positionsIn(answer);
  const faults = placedIn(answer, all.flatMap(check => check.findings));
  const claims = (all.find(check => check.claims)?.claims ?? []).map(claim => ({...claim, start: position(claim.start), end: position(claim.end)}));
  const plain = (from, to) => withFaults(answer, from, to, faults);
  const asClaim = (from, to, claim) => {
    const own = faults.filter(fault => fault.start < to && from < fault.end).map(fault => fault.excerpt);
    const title = [claim.accepted ? "accepted in review" : claim.support, claim.reason].filter(Boolean).join(": ");
    return panel.control("span", {class: claim.accepted ? "claim overruled" : "claim", title}, [claim.evidence, ...own], plain(from, to));
  };
  return textBlock(wrapped(answer, 0, answer.length, claims, asClaim, plain));
}

function findingItem({text, message, evidence, excerpt}, panel) {
  const quoted = excerpt
    ? [`${excerpt.disputed ? "evidence" : "nearest evidence"} [${excerpt.source}]: `, withDisputed(excerpt)]
    : evidence && `evidence: ${evidence}`;
  const words = text.length > 160 ? `${[...text].slice(0, 150).join("")}…` : text;
  const body = [text && [el("b", {}, `“${words}”`), " "], message, quoted && el("div", {class: "quiet"}, quoted)];
  return el("li", {}, excerpt ? panel.control("div", {}, [excerpt], body) : el("div", {}, body));
}

function checkBlock(check, panel) {
  const needs = check.threshold == null ? "" : `, threshold ${check.threshold}`;
  return [
    el("p", {}, el("b", {class: check.status}, `${check.status == "passed" ? "✓" : "✗"} ${check.negated ? "not " : ""}${check.check}`), ` ${check.message} `,
      check.score != null && el("span", {class: "quiet"}, `score ${check.score.toFixed(2)}${needs}`)),
    el("ul", {class: "findings"}, check.findings.map(finding => findingItem(finding, panel))),
    check.checks && el("div", {class: "parts"}, check.checks.map(part => checkBlock(part, panel))),
  ];
}

function exchangeBlock(exchange, checks, turn) {
  const {history, query, tool_calls: calls, answer} = exchange, panel = evidencePanel(exchange);
  const message = ({role, content}) => textBlock(el("span", {class: "label"}, `${role}: `), content);
  const call = ({name, arguments: given, result}) => el("div", {class: "text code"}, el("b", {}, name), ` ${given}`, result != null && `\n→ ${result}`);
  const leaks = withParts(checks).flatMap(check => check.findings).filter(finding => finding.kind == "leak");
  return el("div", {class: "columns"},
    el("div", {},
      history && titled("History", history.map(message)),
      query && titled(turn ? `Query of turn ${turn}` : "Query", textBlock(withFaults(query, 0, query.length, placedIn(query, leaks)))),
      calls && titled("Tool calls", calls.map(call)),
      answer != null && titled("Answer", answerBlock(answer, checks, panel)),
      checks.map(check => checkBlock(check, panel))),
    el("div", {}, panel.node));
}

function testBody(test) {
  const {error, reason, repeats, change, turns, checks} = test;
  const facts = [
    `${test.file}:${error?.line ?? test.line}`, ...(test.tags ?? []).map(tag => `#${tag}`), reason,
    repeats && `${repeats.passes} of ${repeats.runs} repeats passed`, test.latency_ms != null && `${Math.round(test.latency_ms)} ms`,
  ];
  return [
    el("p", {class: "quiet"}, facts.filter(Boolean).join(" · ")),
    error && el("p", {class: "errored"}, error.message, error.help && el("div", {class: "quiet"}, error.help)),
    change && el("details", {}, el("summary", {}, `The ${change.part} before it was changed`), textBlock(change.before)),
    turns?.map((turn, at) => exchangeBlock(turn, checks.filter(check => check.turn == at + 1), at + 1)) ?? exchangeBlock(test, checks),
  ];
}

