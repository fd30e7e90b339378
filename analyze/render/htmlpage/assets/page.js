"use strict";
// What every page does. The script that follows gives `list`: the page's own way to filter, and to show what a link names.
const root = document.documentElement;
root.classList.add("js");

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const number = (n) => n.toLocaleString("en");

function* around(element) {
  for (; element; element = element.parentElement) yield element;
}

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

const controls = document.querySelector(".filters");
const search = document.getElementById("search");
const matchCount = document.getElementById("matches");
const boxes = all(".filters [type=checkbox]");
const typedWords = () => search.value.toLowerCase().split(/\s+/).filter(Boolean);
const unticked = () => boxes.filter((box) => !box.checked).map((box) => box.value);
const literal = (word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function setFilters(text = "", off = []) {
  if (search) search.value = text;
  for (const box of boxes) box.checked = !off.includes(box.value);
}

function* textNodes(within) {
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) yield walker.currentNode;
}

// mark highlights the patterns in some text nodes, and gives the ranges.
function mark(nodes, patterns) {
  const mostMarks = 1000;
  const ranges = [];
  for (const node of nodes) {
    for (const found of patterns.flatMap((pattern) => [...node.data.matchAll(pattern)])) {
      if (ranges.length === mostMarks) break;
      const range = new Range();
      range.setStart(node, found.index);
      range.setEnd(node, found.index + found[0].length);
      ranges.push(range);
    }
  }
  CSS.highlights?.set("found", new Highlight(...ranges));
  return ranges;
}

function openAround(target) {
  for (const element of around(target)) if (element.open === false) element.open = true;
}

function reveal(hash) {
  const target = list.reveal(hash.slice(1));
  if (!target) return;
  openAround(target.querySelector(":scope > .symptom") ?? target);
  target.scrollIntoView();
}

// A link may open sections and undo a filter, so the way back needs more than the browser keeps.
function leave() {
  const open = all("details").flatMap((details, i) => (details.open ? [i] : []));
  history.replaceState({ y: scrollY, text: search?.value, off: unticked(), own: list.save?.(), open }, "");
}

function comeBack({ y, text, off, own, open }) {
  setFilters(text, off);
  list.filter(own);
  const opened = new Set(open);
  all("details").forEach((details, i) => (details.open = opened.has(i)));
  scrollTo(0, y);
}

function start() {
  controls?.addEventListener("input", () => list.narrow());
  document.addEventListener("click", ({ target }) => {
    if (target.matches(".copy")) copy(target);
    const hash = target.closest("a[href^='#']")?.getAttribute("href");
    if (hash === location.hash) reveal(hash);
    else if (hash) leave();
  });
  document.addEventListener("keydown", (event) => {
    if (event.target === search && event.key === "Escape") {
      setFilters();
      list.filter();
    } else if (search && event.target !== search && event.key === "/" && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      search.focus();
    }
  });
  addEventListener("hashchange", () => (history.state ? comeBack(history.state) : reveal(location.hash)));

  // Not every browser lets a style open a closed section.
  let openedForPrint = [];
  addEventListener("beforeprint", () => {
    const closed = all("details.printed:not([open])");
    for (const details of closed) details.open = true;
    openedForPrint.push(...closed);
  });
  addEventListener("afterprint", () => {
    for (const details of openedForPrint) details.open = false;
    openedForPrint = [];
  });
  reveal(location.hash);
}
