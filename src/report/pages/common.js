const byId = id => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

// Strings given to append() become text nodes, so nothing from a case is ever parsed as HTML.
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value == "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child != null && child !== false) node.append(child);
  return node;
}
const el = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

const table = rows => el("table", {}, rows.map((row, at) => el("tr", {}, row.map(cell => el(at ? "td" : "th", {}, cell)))));
const textBlock = (...body) => el("div", {class: "text"}, body);
const titled = (title, ...body) => [el("h3", {}, title), body];

function addSection(title, ...body) {
  return byId("overview").appendChild(el("section", {}, el("h2", {}, title), body));
}

// Only a page of tests is in the document at a time, and a test's body is built when it is first opened.
// Each of `filters` gives the values that a test has for one menu.
function listTests(tests, {heading, body, words, filters}) {
  const PAGE = 100, OPENED = 3;
  const searched = new Map(tests.map(test => [test, words(test).join(" ").toLowerCase()]));
  let matching = [];

  function row(test, isOpen) {
    const node = el("details", {toggle: fill}, el("summary", {}, heading(test)));
    function fill() {
      if (node.open && node.children.length == 1) node.append(el("div", {}, body(test)));
    }
    node.open = isOpen;
    fill();
    return node;
  }

  function showMore() {
    const shown = byId("cases").children.length;
    const rows = matching.slice(shown, shown + PAGE).map((test, at) => row(test, shown + at < OPENED));
    byId("cases").append(...rows);
    byId("more").hidden = shown + PAGE >= matching.length;
    return rows[0];
  }

  function filter() {
    const search = byId("search").value.toLowerCase();
    const chosen = Object.entries(filters).map(([id, values]) => [byId(id).value, values]).filter(([value]) => value);
    matching = tests.filter(test => searched.get(test).includes(search) && chosen.every(([value, values]) => values(test).includes(value)));
    byId("count").textContent = `${matching.length} of ${tests.length} tests`;
    byId("cases").replaceChildren();
    showMore();
  }

  function step(forwards) {
    const current = document.activeElement.closest("#cases > details");
    const next = !current ? byId("cases").firstElementChild : forwards ? current.nextElementSibling ?? showMore() : current.previousElementSibling;
    next?.firstElementChild.focus();
  }

  for (const [id, values] of Object.entries(filters)) {
    const options = [...new Set(tests.flatMap(values))].sort().map(value => el("option", {value}, value));
    const menu = el("select", {id, "aria-label": id, input: filter}, el("option", {value: ""}, `Any ${id}`), options);
    menu.hidden = !options.length;
    byId("filters").append(menu);
  }
  byId("search").addEventListener("input", filter);
  byId("more").addEventListener("click", () => showMore()?.firstElementChild.focus());
  document.addEventListener("keydown", event => {
    const isTyping = event.target.matches?.("input, select");
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target == byId("search") && event.key == "Enter") step(true);
    else if (!isTyping && event.key == "/") byId("search").focus();
    else if (!isTyping && (event.key == "j" || event.key == "k")) step(event.key == "j");
    else return;
    event.preventDefault();
  });
  filter();
}
