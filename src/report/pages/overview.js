// The totals above a report's tests.

const withParts = checks => checks.flatMap(check => [check, ...withParts(check.checks ?? [])]);
const faultsOf = test => withParts(test.checks.filter(check => check.status == "failed")).filter(check => check.status == "failed").flatMap(check => check.findings);
const svg = (tag, attributes, ...children) => filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function grouped(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) (groups.get(key) ?? groups.set(key, []).get(key)).push(item);
  }
  return [...groups];
}

function histogram([name, checks]) {
  const BINS = 20, LEFT = 36, WIDTH = 220, TOP = 16, HEIGHT = 72, FLOOR = TOP + HEIGHT, MOST_THRESHOLDS = 3;
  const thresholds = grouped(checks, check => check.threshold == null ? [] : [check.threshold])
    .sort((a, b) => b[1].length - a[1].length).slice(0, MOST_THRESHOLDS).map(([threshold]) => threshold);
  const figures = [...checks.map(check => check.score), ...thresholds];
  const low = Math.floor(figures.reduce((a, b) => Math.min(a, b), 0)), high = Math.ceil(figures.reduce((a, b) => Math.max(a, b), 1));
  const share = score => (score - low) / (high - low), x = score => LEFT + WIDTH * share(score);
  const bins = Array.from({length: BINS}, () => ({failed: 0, passed: 0}));
  for (const check of checks) bins[Math.min(BINS - 1, Math.floor(share(check.score) * BINS))][check.status]++;
  const most = Math.max(...bins.map(bin => bin.failed + bin.passed)), height = count => count && Math.max(1, HEIGHT * count / most);
  const bar = (at, status, count, under) => count > 0 && svg(
    "rect", {class: status, x: LEFT + at * WIDTH / BINS + 1, width: WIDTH / BINS - 1, y: FLOOR - height(under) - height(count), height: height(count)},
    svg("title", {}, `${count} ${status}`));
  const label = (x, y, anchor, text) => svg("text", {x, y, "text-anchor": anchor}, text);
  const mean = checks.reduce((sum, check) => sum + check.score, 0) / checks.length;
  const caption = `${name}: mean ${mean.toFixed(2)} of ${checks.length}`;
  return el("figure", {}, el("figcaption", {}, caption), svg(
    "svg", {width: LEFT + WIDTH + 14, height: FLOOR + 26, role: "img", "aria-label": caption},
    bins.map((bin, at) => [bar(at, "failed", bin.failed, 0), bar(at, "passed", bin.passed, bin.failed)]),
    svg("path", {class: "axis", d: `M${LEFT} ${TOP}V${FLOOR}H${LEFT + WIDTH}`}),
    [0, .25, .5, .75, 1].map(part => label(LEFT + WIDTH * part, FLOOR + 12, "middle", low + part * (high - low))),
    label(LEFT + WIDTH / 2, FLOOR + 24, "middle", "score"),
    label(LEFT - 4, TOP + 4, "end", most), label(LEFT - 4, TOP + HEIGHT / 2 + 4, "end", "tests"), label(LEFT - 4, FLOOR, "end", 0),
    thresholds.map(threshold => svg("line", {class: "threshold", x1: x(threshold), x2: x(threshold), y1: TOP - 3, y2: FLOOR})),
    thresholds.length > 0 && label(Math.min(x(thresholds[0]), LEFT + WIDTH - 30), TOP - 6, "middle", `threshold ${thresholds.join(", ")}`)));
}

function addScores() {
  // The scores of perturbations, and of checks that must fail, are meant to be bad.
  const wanted = checks => checks.filter(check => !check.negated && check.score != null).flatMap(check => [check, ...wanted(check.checks ?? [])]);
  const byCheck = grouped(data.cases.filter(test => !test.anchor).flatMap(test => wanted(test.checks)), check => [check.check]);
  if (byCheck.length) addSection("Scores", el("div", {class: "row"}, byCheck.sort((a, b) => b[1].length - a[1].length).map(histogram)));
}

// The name that starts each row chooses that value in the menu `filter`.
function addTotals(title, filter, header, rows) {
  const choose = value => () => {
    byId(filter).value = value;
    byId(filter).dispatchEvent(new Event("input"));
    byId(filter).focus();
  };
  const linked = rows.map(([name, ...counts]) => [el("button", {click: choose(name)}, name), ...counts]);
  if (rows.length) addSection(title, el("div", {class: "scrolls"}, table([header, ...linked])));
}

function addOverview() {
  const count = (tests, ...statuses) => tests.filter(test => statuses.includes(test.status)).length;
  if (data.gate) {
    const list = ([title, items]) => el("details", {}, el("summary", {}, `${title} (${items.length})`), el("ul", {}, items.map(item => el("li", {}, item))));
    const verdict = el("p", {}, el("b", {class: data.gate.passed ? "passed" : "failed"}, data.gate.verdict));
    addSection("Against the baseline", verdict, data.gate.drift.length > 1 && table(data.gate.drift), data.gate.lists.map(list)).className = "wide";
  }
  addScores();
  const byTag = grouped(data.cases, test => test.tags ?? []).map(([tag, tests]) => [tag, tests.length, count(tests, "passed"), count(tests, "failed", "errored")]);
  addTotals("By tag", "tag", ["tag", "tests", "passed", "failed"], byTag.sort((a, b) => b[3] - a[3]));
  const byKind = grouped(data.cases, test => faultsOf(test).map(finding => finding.kind))
    .map(([kind, tests]) => [kind, tests.flatMap(faultsOf).filter(finding => finding.kind == kind).length, tests.length]);
  addTotals("By kind of finding", "finding", ["kind", "findings", "tests"], byKind.sort((a, b) => b[1] - a[1]));
  const perturbations = grouped(data.cases, test => test.anchor ? [test.anchor.kind] : []).map(([kind, tests]) => [
    kind, tests[0].anchor.construct, tests[0].anchor.direction, count(tests, "passed"), count(tests, "failed", "errored"),
    tests.filter(test => test.observed.caught === false).length,
  ]);
  if (perturbations.length) addSection("Perturbations", table([["kind", "construct", "expected", "held", "failed", "uncaught"], ...perturbations]));
}

