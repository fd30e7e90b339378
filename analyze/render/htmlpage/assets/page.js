"use strict";
const root = document.documentElement;
root.classList.add("js");

document.getElementById("theme").addEventListener("click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
});

// Where the clipboard is refused, the command is left selected.
async function copy(button) {
  const command = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(command);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

const search = document.getElementById("search");
const grades = [...document.querySelectorAll(".filters [type=checkbox]")];
const items = [...document.querySelectorAll(".item")];
const groups = [...document.querySelectorAll(".group")];
const openedBySearch = new Set();
let texts;

// An item's text leaves out that of the items inside it, and the page's own words.
function ownTexts() {
  const own = new Map(items.map((item) => [item, ""]));
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    const item = parent.closest(".item, button, h4, .colophon a");
    if (own.has(item)) own.set(item, own.get(item) + walker.currentNode.data.toLowerCase() + (parent.closest("code") ? "" : " "));
  }
  return own;
}

function* around(element) {
  for (; element; element = element.parentElement) yield element;
}

function filter() {
  texts ??= ownTexts();
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const off = grades.filter((box) => !box.checked).map((box) => box.value);
  const narrowed = words.length + off.length > 0;
  const matches = items.filter((item) => !off.includes(item.dataset.grade) && words.every((word) => texts.get(item).includes(word)));
  const shown = new Set(matches.flatMap((item) => [...around(item)]));
  for (const element of [...items, ...groups]) element.hidden = narrowed && !shown.has(element);

  for (const details of openedBySearch) details.open = false;
  openedBySearch.clear();
  for (const element of narrowed ? matches.flatMap((item) => [...around(item.parentElement)]) : []) {
    if (element.open === false) {
      element.open = true;
      openedBySearch.add(element);
    }
  }
  const status = document.getElementById("matches");
  status.textContent = narrowed ? `${matches.length.toLocaleString("en")} of ${items.length.toLocaleString("en")} ${status.dataset.noun}` : "";
}

function clearFilters() {
  search.value = "";
  for (const box of grades) box.checked = true;
  filter();
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  if (target.closest("[hidden]")) clearFilters();
  for (const element of around(target.querySelector(":scope > .symptom") ?? target)) {
    if (element.open === false) element.open = true;
    openedBySearch.delete(element);
  }
  target.scrollIntoView();
}

document.querySelector(".filters")?.addEventListener("input", filter);
document.addEventListener("click", ({ target }) => {
  if (target.matches(".copy")) copy(target);
  const link = target.closest("a[href^='#']");
  if (link) reveal(link.hash);
});
document.addEventListener("keydown", (event) => {
  if (event.target === search) {
    if (event.key === "Escape") clearFilters();
  } else if (search && event.key === "/" && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.focus();
  }
});
addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);
