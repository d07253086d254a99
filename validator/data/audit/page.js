// What is shown is kept in the address, after the #, so that it survives Back and a reload.
const form = document.querySelector("#filters");
const fields = [...form.elements].filter(field => field.name);
const table = document.querySelector("#cards");
const headings = [...table.tHead.rows[0].cells];
const cards = [...table.tBodies].map(body => ({
  body,
  ...body.dataset,
  words: wordsOf([".name", ".printed", ".text", ".findings", ".cost", ".rarity"].map(part => body.querySelector(part)?.textContent).join(". ")),
}));
const LABELS = { least: "cost from", most: "cost up to" };
let typingIn = null; // the keys that are typed into one field are one step for Back

function plain(text) {
  const letters = { ø: "o", æ: "ae", œ: "oe", ß: "ss", ł: "l", đ: "d" };
  const unaccented = text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f'’]/g, "");
  return unaccented.replace(/[øæœßłđ]/g, letter => letters[letter]).trim();
}

// A number keeps its sign, and +2/+2 is one word. A phrase does not run on past a period or a comma.
function wordsOf(text) {
  return plain(text).replace(/[−–]/g, "-").match(/[+-]?\d+(?:\/[+-]?\d+)?(?!\p{L})|[\p{L}\p{N}]+|[.,:;]/gu) ?? [];
}

function colorOrType(word) {
  return FILTER_WORDS.get(word) ?? FILTER_WORDS.get(word.replace(/s$/, ""));
}

// Only the word that is still being typed may be the start of a longer one.
function fits(own, word, isLast) {
  if (/^\d+$/.test(word)) return own?.split(/\D+/).includes(word);
  // Scripts that are written without spaces are searched anywhere in a word.
  if (!/[a-z0-9]/.test(word)) return own?.includes(word);
  return isLast ? own?.startsWith(word) : own === word;
}

// The words as a phrase, if some card has it. Otherwise each word anywhere, or as the card's color or type.
function searchFor(search) {
  const wanted = wordsOf(search);
  const last = wanted.length - 1;
  const hasPhrase = card =>
    card.words.some((_, start) => wanted.every((word, at) => fits(card.words[start + at], word, at === last)));
  const is = (card, word) => [card.color, card.type, card.kind].includes(colorOrType(word));
  if (!wanted.length) return { test: () => false, how: "" };
  if (wanted.every(colorOrType)) {
    return { test: card => hasPhrase(card) || wanted.every(word => is(card, word)), how: " in its words, or as its color or type" };
  }
  if (cards.some(hasPhrase)) return { test: hasPhrase, how: "" };
  const test = card =>
    wanted.every((word, at) => is(card, word) || card.words.some(own => fits(own, word, at === last)));
  return { test, how: wanted.length > 1 ? " in any order" : "" };
}

function isShown(card, state, ids, search) {
  const tests = {
    card: () => ids.has(card.id),
    search: () => search.test(card),
    color: color => card.color === color,
    type: type => card.type === type || card.kind === type,
    least: least => Number(card.cost) >= Number(least),
    most: most => Number(card.cost) <= Number(most),
    mechanic: mechanic => card.mechanics.split("|").includes(mechanic),
    verdict: verdict => card.verdicts.split(" ").includes(verdict),
  };
  return Object.entries(tests).every(([key, passes]) => !state.get(key)?.trim() || passes(state.get(key)));
}

function currentState() {
  return new URLSearchParams(location.hash.slice(1));
}

function showCards() {
  const state = currentState();
  const ids = new Set(state.getAll("card"));
  const search = searchFor(state.get("search") ?? "");
  for (const card of cards) card.body.hidden = !isShown(card, state, ids, search);
  const shown = cards.filter(card => !card.body.hidden);
  if (ids.size && shown.length <= 6) shown.forEach(card => setOpen(card.body, true));
  const why = fields.filter(({ name }) => state.get(name)).map(({ name }) =>
    name === "search" ? `“${state.get(name)}”${search.how}` : `${LABELS[name] ?? name} ${state.get(name)}`);
  const known = new Set(cards.map(card => card.id));
  const gone = [...ids].filter(id => !known.has(id));
  if (ids.size) why.unshift(ids.size > 3 ? `${ids.size} chosen cards` : [...ids].join(", "));
  const line = document.querySelector("#shown");
  line.className = why.length ? "notice" : "quiet";
  line.textContent = `${shown.length} of ${cards.length} cards` + (why.length ? `: ${why.join("; ")}` : "") +
    (gone.length ? `. No card here has the id ${gone.slice(0, 3).join(" or ")}.` : "");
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
  typingIn = null;
  sortCards();
  showCards();
}

// An empty value takes a key away.
function change(values, field = null) {
  const state = currentState();
  for (const [key, value] of Object.entries(values)) value ? state.set(key, value) : state.delete(key);
  history[field && field === typingIn ? "replaceState" : "pushState"](null, "", `#${state}`);
  typingIn = field;
}

function goTo(id) {
  document.getElementById(id).focus({ preventScroll: true });
  document.getElementById(id).scrollIntoView();
}

function showOnly(filters) {
  history.pushState(null, "", `#${filters}`);
  restore();
  goTo("card-list");
}

// A link to some cards opens at them.
function arrive() {
  restore();
  if ([...currentState().values()].some(Boolean)) goTo("card-list");
}

form.addEventListener("input", ({ target }) => {
  change({ [target.name]: target.value, card: "" }, target.tagName === "INPUT" ? target : null);
  showCards();
});
form.addEventListener("submit", event => event.preventDefault());
form.addEventListener("reset", () => {
  change(Object.fromEntries(["card", ...fields.map(field => field.name)].map(key => [key, ""])));
  showCards();
});
table.addEventListener("click", event => {
  const heading = event.target.closest("th");
  const body = event.target.closest("tr:not(.details)")?.closest("tbody");
  if (heading) {
    const order = heading.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending";
    change({ sort: `${heading.className} ${order}` });
    sortCards();
  } else if (body) {
    setOpen(body, body.querySelector(".details").hidden);
  }
});
document.addEventListener("click", event => {
  const target = event.target.closest("a[href^='#']")?.hash.slice(1);
  if (!target) return;
  event.preventDefault();
  if (target.includes("=")) return showOnly(target);
  change({});
  goTo(target);
});
addEventListener("popstate", restore);
addEventListener("hashchange", arrive);
addEventListener("pageshow", arrive);

for (const [name, , , figure] of CHARTS) {
  const options = { responsive: true, displayModeBar: false };
  Plotly.newPlot(`chart-${name}`, figure.data, figure.layout, options).then(chart =>
    chart.on("plotly_click", ({ points }) => points[0].customdata && showOnly(points[0].customdata)),
  );
}

// A chart keeps its size on the screen when it is printed, unless it is told the paper's.
function resizeCharts(width) {
  for (const chart of document.querySelectorAll(".chart")) Plotly.relayout(chart, { width, autosize: !width });
}
addEventListener("beforeprint", () => {
  resizeCharts(640);
  for (const steps of document.querySelectorAll("details")) steps.open = true;
});
addEventListener("afterprint", () => resizeCharts(null));
