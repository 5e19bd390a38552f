// Two systems side by side.

const RESULTS = ["loss", "win", "tie"], SIDES = ["A", "B"];

function sideBlock({status, pieces, scores, faults}, at) {
  const piece = (text, index) => index % 2 ? [text.match(/^\s*/)[0], text && el(at ? "ins" : "del", {}, text.trimStart())] : text;
  const score = ([check, status, score]) => el("span", {class: status}, `${status == "passed" ? "✓" : "✗"} ${check} ${score?.toFixed(2) ?? ""}`);
  return el("div", {},
    titled([`${SIDES[at]}: `, el("span", {class: status}, status)], textBlock(pieces.map(piece))),
    el("p", {class: "row"}, scores.map(score)),
    faults.map(fault => el("p", {class: "quiet"}, fault)));
}

filled(byId("totals"), {}, [el("b", {}, data.verdict), data.names.map((name, at) => el("span", {class: "quiet"}, `${SIDES[at]} is ${name}`))]);
addSection("The two systems", table(data.figures));
addSection("Scores, B less A", table(data.drift));
if (data.notes.length) addSection("Notes", data.notes.map(note => el("p", {}, note)));
listTests(data.tests.toSorted((a, b) => RESULTS.indexOf(a.result) - RESULTS.indexOf(b.result) || b.distance - a.distance), {
  heading: test => [el("b", {class: test.result}, test.result), " ", test.id, " ", el("span", {class: "quiet"}, `${Math.round(100 * test.distance)}% of the words differ`)],
  body: test => [test.query && titled("Query", textBlock(test.query)), el("div", {class: "columns"}, test.sides.map(sideBlock))],
  words: test => [test.id, test.query, ...test.sides.map(side => side.pieces.join(""))],
  filters: {
    result: test => [test.result],
    check: test => test.sides.flatMap(side => side.scores.map(([check]) => check)),
  },
});
