// The list of a report or a diff: items that are all in the page, and that a filter hides.
const mostOpened = 40;
const items = all(".item");
const groups = all(".group");
const kinds = new Map((controls?.dataset.kinds ?? "").split(" ").map((pair) => pair.split("=")));
const openedBySearch = new Set();
let contents;

// An item's text leaves out that of the items inside it, and the page's own words.
function ownContents() {
  const own = new Map(items.map((item) => [item, { text: "", nodes: [] }]));
  for (const node of textNodes(document.querySelector("main"))) {
    const content = own.get(node.parentElement.closest(".item, button, h4, .colophon a, .origin, .also > summary"));
    content?.nodes.push(node);
    if (content) content.text += node.data + (node.parentElement.closest("code") ? "" : " ");
  }
  return own;
}

// The page writes "Pod shop/web" for what oc calls pod/web, pods/web or po/web.
function patternOf(word) {
  const [, kind, name] = word.match(/^([^/.]+)[^/]*\/(.*)$/) ?? [];
  const object = kind ? `|\\b${literal(kinds.get(kind) ?? kind)} (?:\\S+/)?${literal(name)}` : "";
  return new RegExp(literal(word) + object, "gi");
}

function describe(matches) {
  const isLead = (item) => item.matches(".hint");
  const leads = matches.filter(isLead).length;
  const count = `${number(matches.length - leads)} of ${number(items.length - items.filter(isLead).length)} ${matchCount.dataset.noun}`;
  return leads ? `${count}, ${number(leads)} ${leads > 1 ? "leads" : "lead"}` : count;
}

// firstMarks gives each item's first mark.
function firstMarks(ranges) {
  const firsts = new Map();
  for (const { startContainer: { parentElement } } of ranges) {
    const item = parentElement.closest(".item");
    if (!firsts.has(item)) firsts.set(item, parentElement);
  }
  return [...firsts.values()];
}

const list = {
  // filter gives the first element with a mark, if any.
  filter() {
    if (!controls) return;
    contents ??= ownContents();
    const patterns = typedWords().map(patternOf);
    const off = unticked();
    const narrowed = patterns.length + off.length > 0;
    const matches = items.filter((item) => !off.includes(item.dataset.grade) && patterns.every((pattern) => contents.get(item).text.search(pattern) >= 0));
    const shown = new Set(matches.flatMap((item) => [...around(item)]));
    for (const element of [...items, ...groups]) element.classList.toggle("out", narrowed && !shown.has(element));
    controls.classList.toggle("active", narrowed);
    matchCount.textContent = narrowed ? describe(matches) : "";

    const marked = firstMarks(mark(patterns.length ? matches.flatMap((item) => contents.get(item).nodes) : [], patterns));
    for (const details of openedBySearch) details.open = false;
    openedBySearch.clear();
    for (const inner of narrowed ? [...matches.map((item) => item.parentElement), ...marked.slice(0, mostOpened)] : []) {
      for (const element of around(inner)) {
        if (element.open === false) {
          element.open = true;
          openedBySearch.add(element);
        }
      }
    }
    return marked[0];
  },

  narrow() {
    const first = this.filter();
    // The browser first scrolls to the caret.
    requestAnimationFrame(() => {
      const box = first?.getBoundingClientRect();
      if (box && (box.top < controls.getBoundingClientRect().bottom || box.bottom > innerHeight)) first.scrollIntoView({ block: "center" });
    });
  },

  reveal(id) {
    const target = document.getElementById(id);
    if (target?.closest(".out")) {
      setFilters();
      this.filter();
    }
    for (const element of around(target)) openedBySearch.delete(element);
    return target;
  },
};
start();
