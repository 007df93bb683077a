// The queue, the item that is open, and what the person decides about it.

import { attempt, call } from "../api.js";
import { kindOf, spansOf, summarise } from "./draft.js";
import { close, edit, edited, isChanged, showText } from "./editor.js";

const BATCH = 12;
const MORE = 400;
const $ = (selector) => document.querySelector(selector);
const main = $("main");
const wording = main.dataset;
// `place` is an index into the queue. `item` is the open one, or null while one is being added.
let queue = [];
let place = 0;
let item, passage, offset, allowed, lastCorrection;

const address = (document, rest) => `/api/documents/${document}/review/${rest}`;
const run = (work) => attempt(main, $("#failure"), work);
const on = (selector, work) => $(selector).addEventListener("click", () => run(work));

async function loadQueue() {
  const filter = wording.document && `&document=${wording.document}`;
  queue = await call(`/api/review/queue?limit=${place + BATCH}${filter}`);
  place = Math.max(0, Math.min(place, queue.length - 1));
}

async function load(document, start) {
  const asked = [`passage?start=${start}`, "allowed"].map((rest) => call(address(document, rest)));
  [passage, allowed] = await Promise.all(asked);
  offset = start;
}

function find(id) {
  const holds = (span) => span.start <= offset && offset < span.end;
  const tests = [(own) => own.id === id, (own) => spansOf(own)[0].start === offset, (own) => spansOf(own).some(holds)];
  return tests.map((test) => passage.items.find(test)).find(Boolean);
}

// Opens the item with this id, or else the one at the offset, or else a new one.
async function open(document, start, id) {
  await load(document, start);
  show(find(id));
}

async function openPlace() {
  const own = queue[place];
  if (own) return open(own.document, spansOf(own)[0].start, own.id);
  close();
  item = passage = null;
  showLists();
}

function show(own, kind = own ? kindOf(own) : allowed.tasks ? "task" : "entity") {
  item = own;
  if (kind === "entity" && !allowed.entities.length) return openPlace();
  edit(kind, item, passage, allowed);
  const { start, end } = item ? spansOf(item)[0] : passage.text;
  $("#source").textContent = `《${passage.title}》${item?.section ?? ""}`;
  $("#source").href = `/documents/${passage.document}?start=${start}&end=${end}`;
  Object.assign($("#confidence"), { hidden: !item, textContent: item && rate(item) });
  const offered = { task: allowed.tasks, entity: allowed.entities.length, triple: allowed.relations.length };
  for (const button of document.querySelectorAll("[data-adds]")) button.hidden = !offered[button.dataset.adds];
  showLists();
}

// Rounded down, so that only what is certain shows as 1.
const rate = (own) => (own.method === "person" ? wording.reviewed : (Math.floor(own.confidence * 100 + 1e-6) / 100).toFixed(2));

function showLists() {
  $("#empty").hidden = Boolean(passage);
  $("#beside").hidden = !passage;
  $("#waiting").hidden = !queue.length;
  $("#queue").replaceChildren(...queue.map((own, n) => row(own, () => go(n))));
  $("#siblings").replaceChildren(...(passage?.items ?? []).map((own) => row(own, () => leave(() => show(own)))));
}

function row(own, work) {
  const [entry, button, chip, words] = ["li", "button", "span", "span"].map((tag) => document.createElement(tag));
  Object.assign(chip, { className: "chip", textContent: rate(own) });
  Object.assign(words, { lang: "zh-Hans", textContent: summarise(own) });
  button.ariaCurrent = String(own.id === item?.id && own.document === item.document);
  button.addEventListener("click", () => run(work).then(() => $("#passage").focus()));
  button.append(chip, words);
  entry.append(button);
  return entry;
}

// Nothing that was edited is dropped without the person saying so.
function leave(work) {
  if (isChanged()) throw new Error(wording.changed);
  return work();
}

function go(to) {
  return leave(async () => {
    place = Math.max(0, to);
    if (place >= queue.length - 1) await loadQueue();
    await openPlace();
  });
}

// The queue's own item makes way for the next. After any other, its paragraph is finished first.
async function decide(path, body = {}) {
  const { document } = passage;
  const wasQueued = item && item.id === queue[place]?.id;
  const start = spansOf(Object.keys(body).length ? body : item)[0].start;
  try {
    lastCorrection = { document, start, id: (await call(address(document, path), body)).id };
  } catch (error) {
    if (error.status === 409 && item) await refreshBeside(document, start);
    throw error;
  }
  $("#done").hidden = false;
  await loadQueue();
  if (wasQueued) return openPlace();
  await load(document, start);
  const next = passage.items.find((own) => own.method !== "person") ?? find();
  await (next ? show(next) : openPlace());
}

// Somebody else came first. What they made of it is shown, and an edit stays until it is discarded.
async function refreshBeside(document, start) {
  await loadQueue();
  if (!isChanged()) return open(document, start);
  passage = { ...passage, items: (await call(address(document, `passage?start=${start}`))).items };
  showLists();
}

on("#accept", () => decide(`items/${item.id}/accept`));
on("#reject", () => decide(`items/${item.id}/reject`));
on("#save", () => decide(item ? `items/${item.id}/fix` : "items", edited()));
on("#discard", () => open(passage.document, item ? spansOf(item)[0].start : offset, item?.id));
on("#next", () => go(item?.id === queue[place]?.id ? place + 1 : place));
on("#previous", () => go(place - 1));
on("#more", async () => {
  const { start, end } = passage.text;
  const wider = await call(address(passage.document, `passage?start=${Math.max(0, start - MORE)}&end=${end + MORE / 4}`));
  showText((passage = { ...passage, text: wider.text }));
});
on("#undo", () =>
  leave(async () => {
    const { document, start, id } = lastCorrection;
    await call(`/api/review/corrections/${id}/undo`, {});
    $("#done").hidden = true;
    await loadQueue();
    await open(document, start);
  }),
);
for (const button of document.querySelectorAll("[data-adds]")) {
  button.addEventListener("click", () => run(() => leave(() => show(null, button.dataset.adds))));
}

addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("input:not([type=checkbox]), select");
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping) return;
  const buttons = [...main.querySelectorAll("[data-key]")].filter((button) => button.offsetParent);
  buttons.find((button) => button.dataset.key.toLowerCase() === event.key.toLowerCase())?.click();
});

run(async () => {
  const start = Number.parseInt(new URLSearchParams(location.search).get("start"));
  await loadQueue();
  await (wording.document && start >= 0 ? open(wording.document, start) : openPlace());
});
