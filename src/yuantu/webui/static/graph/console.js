// The console's page: a query, and its result as a table, a graph or a file.

import { attempt, call, request } from "../api.js";
import { createEditor } from "./editor.js";
import { fill, make } from "./elements.js";

const MOST_ROWS = 1000;
const LONGEST_CELL = 500;
const [form, result, examples] = ["#query", "#result", "#examples"].map((id) => document.querySelector(id));
const notice = form.querySelector(".notice");
const status = result.querySelector("[role=status]");
const views = Object.fromEntries([...result.querySelectorAll("[data-view]")].map((view) => [view.dataset.view, view]));
let terms;
let inspector;
// The result that is shown, with its query, which the editor may no longer hold.
let shown;

const readTerms = () => (terms ??= call("/api/graph/terms").catch(() => ({ labels: [], types: [] })));
const editor = createEditor(document.querySelector("#editor"), () => form.requestSubmit(), readTerms);
const work = (job) => attempt(form, notice, job);

async function run() {
  const query = editor.state.doc.toString();
  result.hidden = true;
  shown = { query, ...(await call("/api/cypher", { query, limit: MOST_ROWS })) };
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, spell(cell))));
  result.querySelector("table").replaceChildren(
    make("thead", {}, row("th", shown.columns)),
    make("tbody", {}, ...shown.rows.map((cells) => row("td", cells))),
  );
  views.graph.disabled = !shown.keys.length;
  views.graph.title = shown.keys.length ? "" : status.dataset.noNodes;
  result.hidden = false;
  const isAllNodes = shown.keys.length && shown.rows[0].every((cell) => typeof cell === "object");
  await (isAllNodes ? showGraph : showTable)();
}

function spell(value) {
  const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text;
}

function turnTo(chosen) {
  for (const [name, view] of Object.entries(views)) {
    view.ariaPressed = name === chosen;
    document.getElementById(name).hidden = name !== chosen;
  }
}

function showTable() {
  const { total, rows } = shown;
  turnTo("table");
  status.textContent = fill(status.dataset[rows.length < total ? "first" : "all"], { total, shown: rows.length });
}

async function showGraph() {
  const { Inspector } = await import("./inspector.js");
  turnTo("graph");
  inspector ??= new Inspector(document.querySelector("#graph"));
  const isDrawn = Boolean(shown.piece);
  shown.piece ??= await call("/api/graph/among", { keys: shown.keys });
  const isWhole = shown.piece.is_whole && shown.rows.length === shown.total;
  status.textContent = fill(status.dataset[isWhole ? "among" : "cut"], { shown: shown.piece.nodes.length });
  if (!isDrawn) inspector.show(shown.piece);
}

async function download() {
  const response = await request("POST", "/api/cypher/csv", { query: shown.query });
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: "cypher.csv" }).click();
  URL.revokeObjectURL(href);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  work(run);
});
examples.addEventListener("change", () => {
  if (examples.value) editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: examples.value } });
});
views.table.addEventListener("click", showTable);
views.graph.addEventListener("click", () => work(showGraph));
result.querySelector("#download").addEventListener("click", () => work(download));
editor.focus();
