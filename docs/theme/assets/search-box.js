// The search box in the header: keyboard, input methods, filters, and a shareable ?q=.
import { search } from "./search.js";

const form = document.querySelector(".df-search");
const input = form.querySelector("input");
const panel = form.querySelector(".df-search__panel");
const status = form.querySelector("[role=status]");
const list = form.querySelector("[role=listbox]");

const FILTERS = ["framework", "kind"];
const MAX_SHARED = 1500;

let active = 0;
let latest = Promise.resolve();
let searches = 0;
let timer;

function setOpen(open) {
  panel.hidden = !open;
  input.setAttribute("aria-expanded", open);
}

function activate(index) {
  const options = [...list.children];
  active = (index + options.length) % options.length || 0;
  options.forEach((option, i) => option.setAttribute("aria-selected", i === active));
  input.setAttribute("aria-activedescendant", options[active]?.id ?? "");
  options[active]?.scrollIntoView({ block: "nearest" });
}

function option({ url, name, summary, error }, index) {
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const link = element("a", { href: url, id: `df-result-${index}`, role: "option" });
  link.append(element("strong", { textContent: name }), element("span", { textContent: summary }));
  if (error) link.firstChild.after(element("samp", { textContent: error }));
  return link;
}

function filters() {
  return Object.fromEntries(FILTERS.map((name) => [name, form.elements[name].value]));
}

async function show(query) {
  const asked = ++searches;
  const pages = await search(query, 8, filters()).catch((error) => console.error(error));
  if (asked !== searches) return; // the reader has typed on
  status.textContent = pages?.length ? "" : form.dataset[pages ? "nothing" : "broken"];
  list.replaceChildren(...(pages ?? []).map(option));
  setOpen(query !== "" && form.contains(document.activeElement));
  activate(0);
}

function update() {
  clearTimeout(timer);
  timer = undefined;
  const query = input.value.trim();
  const url = new URL(location);
  for (const [name, value] of Object.entries({ q: query.slice(-MAX_SHARED), ...filters() })) {
    if (query && value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(null, "", url);
  document.querySelector(".df-language").search = url.search;
  latest = show(query);
}

function updateSoon({ isComposing }) {
  clearTimeout(timer);
  if (!isComposing) timer = setTimeout(update, 120);
}

input.addEventListener("input", updateSoon);
input.addEventListener("compositionend", updateSoon);
input.addEventListener("focus", () => input.value.trim() && update());
panel.addEventListener("change", update);
// A click on a filter must leave the focus in the box, or the panel would close under it.
panel.addEventListener("click", (event) => {
  const radio = event.target.matches("label") && event.target.control;
  if (!radio) return;
  event.preventDefault();
  radio.checked = true;
  update();
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("focusout", ({ relatedTarget }) => form.contains(relatedTarget) || setOpen(false));
panel.addEventListener("mousedown", (event) => event.preventDefault()); // Safari would blur first

input.addEventListener("keydown", async (event) => {
  // While an input method composes, Enter and the arrows are its own. Safari marks them only by 229.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    activate(active + (event.key === "ArrowDown" ? 1 : -1));
  } else if (event.key === "Escape") {
    event.preventDefault();
    input.blur();
  } else if (event.key === "Enter") {
    if (timer) update();
    await latest;
    list.children[active]?.click();
  }
});

document.addEventListener("keydown", (event) => {
  const slash = event.key === "/" && event.target !== input;
  if (slash || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
    event.preventDefault();
    input.focus();
    input.select();
  }
});

const shared = new URLSearchParams(location.search);
if (shared.get("q")) {
  input.value = shared.get("q");
  for (const name of FILTERS) form.elements[name].value = shared.get(name) ?? "";
  input.focus();
  update();
}
