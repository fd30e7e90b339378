// The list of a batch: thousands of tickets as data, of which only a page at a time becomes elements.
const pageSize = 100;
const data = (id) => JSON.parse(document.getElementById(id).textContent);
const tickets = data("ticket-data").map((ticket, index) => ({ ...ticket, index }));
const rows = document.getElementById("rows");
const more = document.getElementById("more");
const chosen = document.getElementById("chosen");
let accounts;
let view = { cause: "", shown: pageSize };

// fill copies a template, sets the text of each named slot, and drops the parts that get none.
function fill(id, texts) {
  const element = document.getElementById(id).content.firstElementChild.cloneNode(true);
  for (const [name, text] of Object.entries(texts)) {
    const slot = element.querySelector(`[data-slot=${name}]`);
    if (text) slot.textContent = text;
    else (slot.closest("[data-optional]") ?? slot).remove();
  }
  return element;
}

function causeOf(cause, account) {
  const element = fill("cause-template", {
    title: cause.title, severity: cause.severity, subjects: cause.subjects, signature: cause.signature, summary: account?.Summary, why: account?.Cause,
    evidence: account?.Evidence && "Evidence", fix: account?.Remedy?.length && "Fix",
  });
  element.classList.add(cause.level);
  element.querySelector(".quotes").append(...(account?.Evidence ?? []).map((quote) => fill("quote-template", { place: quote.Place, quote: quote.Text })));
  element.querySelector(".steps").append(...(account?.Remedy ?? []).map((step) => {
    const item = fill("step-template", { danger: step.destructive && "Destructive", text: step.text || "Run:", command: step.command });
    item.classList.toggle("destructive", step.destructive);
    return item;
  }));
  return element;
}

function fillBody(row, ticket) {
  if (row.querySelector(".body")) return;
  accounts ??= data("account-data");
  const body = fill("body-template", { answer: ticket.answer, problem: ticket.problem, cluster: ticket.cluster, report: ticket.report });
  const causes = ticket.causes.map((cause, i) => [cause.signature === view.cause, causeOf(cause, accounts[ticket.index][i])]);
  body.querySelector(".causes").append(...causes.sort(([a], [b]) => b - a).map(([, element]) => element));
  body.querySelector("a").href = "#" + row.id;
  row.append(body);
}

function rowOf(ticket) {
  const cause = ticket.causes.find((cause) => cause.signature === view.cause);
  const row = fill("ticket-template", {
    verdict: ticket.verdict, name: ticket.name, gist: cause?.title ?? ticket.gist, signature: (cause ?? ticket.causes[0])?.signature, facts: ticket.facts, like: ticket.like,
  });
  row.id = "t-" + ticket.id;
  row.dataset.grade = ticket.verdict;
  row.classList.add(ticket.level);
  row.addEventListener("toggle", () => fillBody(row, ticket));
  return row;
}

function textOf(ticket) {
  const { name, verdict, gist, problem, cluster, facts, causes } = ticket;
  return (ticket.text ??= [name, verdict, gist, problem, cluster, facts, ...causes.flatMap((c) => [c.signature, c.title, c.subjects])].join(" ").toLowerCase());
}

const list = {
  save: () => ({ ...view, open: all(".ticket[open]").map((row) => row.id) }),

  filter({ cause = "", shown = pageSize, open = [] } = {}) {
    view = { cause, shown };
    const [words, off] = [typedWords(), unticked()];
    const matches = tickets.filter((ticket) =>
      !off.includes(ticket.verdict) && (!cause || ticket.causes.some((c) => c.signature === cause)) && words.every((word) => textOf(ticket).includes(word)));
    rows.replaceChildren(...matches.slice(0, shown).map((ticket) => {
      const row = rowOf(ticket);
      if (matches.length === 1 || open.includes(row.id)) {
        fillBody(row, ticket);
        row.open = true;
      }
      return row;
    }));
    mark(textNodes(rows), words.map((word) => new RegExp(literal(word), "gi")));
    more.hidden = matches.length <= shown;
    more.firstElementChild.textContent = `The first ${number(shown)} are listed.`;
    chosen.hidden = !cause;
    chosen.querySelector("b").textContent = cause;
    matchCount.textContent = `${number(matches.length)} of ${number(tickets.length)} tickets`;
  },

  narrow() {
    this.filter({ cause: view.cause });
    requestAnimationFrame(() => {
      if (rows.getBoundingClientRect().top > innerHeight / 2) document.getElementById("tickets").scrollIntoView();
    });
  },

  reveal(id) {
    const [, sort, name] = id.match(/^(cause|verdict|t)-(.+)$/) ?? [];
    if (!sort || document.getElementById(id)) return document.getElementById(id);
    const ticket = sort === "t" && tickets.find((ticket) => ticket.id === name);
    setFilters(ticket ? ticket.name : "", sort === "verdict" ? boxes.map((box) => box.value).filter((value) => value !== name) : []);
    this.filter({ cause: sort === "cause" ? decodeURIComponent(name) : "", shown: ticket ? tickets.length : pageSize });
    return document.getElementById(id) ?? document.getElementById("tickets");
  },
};
more.querySelector("button").addEventListener("click", () => list.filter({ ...list.save(), shown: view.shown * 4 }));
chosen.querySelector("button").addEventListener("click", () => list.filter());
list.filter();
start();
