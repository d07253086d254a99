// What is shown is kept in the address, after the #, so that it survives Back and a reload.
const form = document.querySelector("#filters");
const fields = [...form.elements].filter(field => field.name);
const table = document.querySelector("#cards");
const headings = [...table.tHead.rows[0].cells];
const cards = [...table.tBodies].map((body, row) => ({
  body,
  row: String(row),
  ...body.dataset,
  name: plain(body.querySelector(".name").textContent),
  words: wordsOf([".name", ".text", ".findings"].map(part => body.querySelector(part).textContent).join(" ")),
}));

function plain(text) {
  const letters = { ø: "o", æ: "ae", œ: "oe", ß: "ss", ł: "l", đ: "d" };
  const unaccented = text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f'’]/g, "");
  return unaccented.replace(/[øæœßłđ]/g, letter => letters[letter]).trim();
}

function wordsOf(text) {
  return plain(text).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

function isFound(card, search) {
  const wanted = wordsOf(search);
  if (wanted.length > 1 && card.name.startsWith(plain(search))) return true;
  return wanted.every(word => {
    const meant = FILTER_WORDS.get(word) ?? FILTER_WORDS.get(word.replace(/s$/, ""));
    if (meant) return [card.color, card.type, card.kind].includes(meant);
    // Scripts that are written without spaces are searched anywhere in a word.
    return card.words.some(own => (/[a-z0-9]/.test(word) ? own.startsWith(word) : own.includes(word)));
  });
}

function isShown(card, state, rows) {
  const tests = {
    rows: () => rows.has(card.row),
    search: search => isFound(card, search),
    color: color => card.color === color,
    type: type => card.type === type || card.kind === type,
    least: least => Number(card.cost) >= Number(least),
    most: most => Number(card.cost) <= Number(most),
    verdict: verdict => card.verdicts.split(" ").includes(verdict),
  };
  return Object.entries(tests).every(([key, passes]) => !state.get(key) || passes(state.get(key)));
}

function currentState() {
  return new URLSearchParams(location.hash.slice(1));
}

function showCards() {
  const state = currentState();
  const rows = new Set((state.get("rows") ?? "").split(" "));
  for (const card of cards) card.body.hidden = !isShown(card, state, rows);
  const shown = cards.filter(card => !card.body.hidden);
  if (state.has("rows") && shown.length <= 6) shown.forEach(card => setOpen(card.body, true));
  const filters = fields.filter(field => state.get(field.name)).map(field => `${field.name} ${state.get(field.name)}`);
  const why = state.has("rows") ? ["the ones that you chose above", ...filters] : filters;
  document.querySelector("#shown").textContent =
    `${shown.length} of ${cards.length} cards` + (why.length ? `: ${why.join(", ")}` : "");
}

function setOpen(body, isOpen) {
  body.querySelector(".name button").setAttribute("aria-expanded", isOpen);
  body.querySelector(".details").hidden = !isOpen;
}

function sortCards() {
  const [name, order] = (currentState().get("sort") ?? "").split(" ");
  const column = headings.findIndex(heading => heading.className === name);
  headings.forEach(heading => heading.removeAttribute("aria-sort"));
  if (column < 0) return table.append(...cards.map(card => card.body));
  headings[column].setAttribute("aria-sort", order);
  const isText = ["name", "type", "color", "findings"].includes(name);
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = (a, b) => (isText ? collator.compare(a, b) : parseFloat(a) - parseFloat(b));
  const keyed = cards.map(({ body }) => {
    const cell = body.rows[0].cells[column];
    return { body, key: cell.dataset.value ?? cell.textContent };
  });
  keyed.sort((a, b) => (a.key === "") - (b.key === "") || (order === "descending" ? -1 : 1) * compare(a.key, b.key));
  table.append(...keyed.map(card => card.body));
}

function restore() {
  const state = currentState();
  for (const field of fields) field.value = state.get(field.name) ?? "";
  sortCards();
  showCards();
}

function change(key, value) {
  const state = currentState();
  value ? state.set(key, value) : state.delete(key);
  history.replaceState(null, "", `#${state}`);
}

function jump(state, id) {
  history.pushState(null, "", `#${state}`);
  restore();
  document.getElementById(id).focus({ preventScroll: true });
  document.getElementById(id).scrollIntoView();
}

function showRows(rows) {
  jump(new URLSearchParams({ rows }), "card-list");
}

form.addEventListener("input", event => {
  change(event.target.name, event.target.value);
  change("rows", "");
  showCards();
});
form.addEventListener("submit", event => event.preventDefault());
form.addEventListener("reset", () => {
  for (const key of ["rows", ...fields.map(field => field.name)]) change(key, "");
  showCards();
});
table.addEventListener("click", event => {
  const heading = event.target.closest("th");
  const body = event.target.closest("tr:not(.details)")?.closest("tbody");
  if (heading) {
    const order = heading.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending";
    change("sort", `${heading.className} ${order}`);
    sortCards();
  } else if (body) {
    setOpen(body, body.querySelector(".details").hidden);
  }
});
document.addEventListener("click", event => {
  const target = event.target.closest("a[href^='#']")?.hash.slice(1);
  if (!target) return;
  event.preventDefault();
  target.startsWith("rows=") ? showRows(target.slice("rows=".length)) : jump(currentState(), target);
});
addEventListener("popstate", restore);
addEventListener("pageshow", restore);

for (const [name, , , figure] of CHARTS) {
  const options = { responsive: true, displayModeBar: false };
  Plotly.newPlot(`chart-${name}`, figure.data, figure.layout, options).then(chart =>
    chart.on("plotly_click", ({ points }) => points[0].customdata && showRows(points[0].customdata)),
  );
}

// A chart keeps its size on the screen when it is printed, unless it is told the paper's.
function resizeCharts(width) {
  for (const chart of document.querySelectorAll(".chart")) Plotly.relayout(chart, { width, autosize: !width });
}
addEventListener("beforeprint", () => resizeCharts(640));
addEventListener("afterprint", () => resizeCharts(null));
