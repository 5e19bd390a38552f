// The report of a run.

const STATUSES = ["errored", "failed", "xfailed", "passed", "skipped"];
const exchangesOf = test => test.turns ?? [test];

filled(byId("totals"), {}, [
  [...STATUSES, "uncaught"].filter(status => data.summary[status] || status == "passed").map(status => el("b", {class: status}, `${data.summary[status]} ${status}`)),
  data.summary.accepted && el("b", {class: "accepted"}, `${data.summary.accepted} ${data.summary.accepted == 1 ? "claim" : "claims"} accepted in review`),
  ["target", "method"].map(key => data[key] && el("span", {class: "quiet"}, `${key} ${data[key]}`)),
]);
filled(byId("keys"), {}, [" ", el("kbd", {}, "Tab"), " select a claim, to see its evidence"]);
addOverview();
listTests(data.cases.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status)), {
  heading: test => [el("b", {class: test.status}, test.status), " ", test.id],
  body: testBody,
  words: test => [test.id, ...test.tags ?? [], ...exchangesOf(test).flatMap(({query, answer}) => [query, answer])],
  filters: {
    status: test => [test.status],
    check: test => withParts(test.checks).map(check => check.check),
    tag: test => test.tags ?? [],
    finding: test => faultsOf(test).map(finding => finding.kind),
  },
});
