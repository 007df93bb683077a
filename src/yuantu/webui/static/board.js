// The live board. Changes replace parts of the page, and no part that is replaced is typed in.

import { attempt, call } from "./api.js";
import { setTime, tick } from "./board_clocks.js";
import { filter, isNamed, listBodies, person } from "./board_people.js";
import { readForm, send } from "./entries.js";

const [PAUSE, PATIENCE, FORECAST_PAUSE, NEWS] = [500, 4000, 20_000, 50];
const [board, offline, refusal] = ["#board", "#offline", "#refusal"].map((id) => document.querySelector(id));
const api = board.dataset.api;
let length = Number(board.dataset.length);
let contact = board.dataset.now;

async function refresh() {
  const after = length;
  try {
    const changes = await call(`${api}/page?after=${after}`, undefined, AbortSignal.timeout(PATIENCE));
    setTime((contact = changes.now));
    offline.hidden = true;
    if (changes.length < after) location.reload();
    // Another request may have brought the same changes meanwhile.
    if (after === length && changes.length > after) show(changes);
  } catch (error) {
    // The sign-in has ended, and the page leads to a new one.
    if (error.status === 401) location.reload();
    offline.querySelector("span").textContent = contact.slice(11, 19);
    offline.hidden = false;
  }
  tick();
  filter();
}

function show(changes) {
  length = changes.length;
  const focused = document.activeElement.closest(".job")?.id;
  const unfolded = [...board.querySelectorAll("details[open]")].map((details) => details.id);
  for (const part of [...document.createRange().createContextualFragment(changes.html).children]) {
    const old = document.getElementById(part.id);
    if (part.id === "news") part.append(...[...old.children].slice(0, NEWS - part.children.length));
    if (old) old.replaceWith(part);
    else document.querySelector("#jobs").append(part);
  }
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  if (focused && document.activeElement === document.body) {
    document.getElementById(focused)?.setAttribute("tabindex", -1);
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  listBodies();
  showLatest();
}

// On a phone, the events are below all the tasks.
function showLatest() {
  const parts = [...document.querySelector("#news li").children];
  document.querySelector("#latest").textContent = parts.map((part) => part.textContent).join(" ");
}

async function record(entry) {
  try {
    await send(`${api}/events`, { ...person(), ...entry });
  } finally {
    await refresh();
  }
}

function openDialog(button, job) {
  const dialog = document.getElementById(button.dataset.dialog);
  const form = dialog.querySelector("form");
  // A draft is kept, but never for another task.
  if (form.dataset.job !== (job?.dataset.job ?? "")) form.reset();
  form.dataset.job = job?.dataset.job ?? "";
  form.querySelector(".about").textContent = job?.querySelector(".action").textContent ?? "";
  form.querySelector(".notice").hidden = true;
  if (button.dataset.level) form.elements.level.value = button.dataset.level;
  dialog.showModal();
}

board.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const job = event.target.closest(".job");
  if (event.target === refusal) refusal.hidden = true;
  // The second click of a double click would hit whatever has taken the button's place.
  if (!button || event.detail > 1) return;
  const { act, dialog, cancel } = button.dataset;
  if ((act || dialog) && !isNamed()) return;
  if (act) attempt(job, refusal, () => record({ act, job: Number(job.dataset.job), seen: Number(job.dataset.seen) }));
  if (dialog) openDialog(button, job);
  if (cancel !== undefined) button.closest("dialog").close();
  if (button.id === "file") attempt(button, refusal, () => call(`${api}/case`, {}));
});

board.addEventListener("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  if (!form.closest("dialog") && !isNamed()) return;
  attempt(form, form.querySelector(".notice"), async () => {
    const typed = readForm(form);
    await record({ act: form.dataset.act, job: Number(form.dataset.job) || null, ...typed });
    if (JSON.stringify(readForm(form)) === JSON.stringify(typed)) form.reset();
    form.closest("dialog")?.close();
  });
});

async function forecast() {
  if (document.querySelector("#head[data-closed]")) return;
  const outlook = await call(`${api}/forecast`).catch((error) => error);
  document.querySelector("#outlook").textContent = offline.hidden ? outlook.message : "";
}

async function repeat(work, pause) {
  for (;;) {
    await work();
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

// A hidden tab's timers are slowed down.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
tick();
filter();
showLatest();
repeat(refresh, PAUSE);
repeat(forecast, FORECAST_PAUSE);
