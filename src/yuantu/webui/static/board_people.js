// Who is at this browser, and which jobs they are shown.

import { fill } from "./board_clocks.js";
import { recall, remember } from "./entries.js";

const [board, name, body, other, shown, unowned, standing] = ["#board", "#name", "#body", "#other", "#shown", "#unowned", "#standing"].map((id) => document.querySelector(id));
const ANOTHER = " ";
// Those that the account acts for. Without any, the person chooses.
const ownBodies = JSON.parse(board.dataset.ownBodies);
let bodies;

export const person = () => ({ name: name.value, body: body.value === ANOTHER ? other.value.trim() : body.value });

// On a phone the field is far above the task, so the browser takes the person there.
export const isNamed = () => name.reportValidity();

export function listBodies(mine = person().body) {
  const listed = [...document.querySelector("#bodies").options].map((option) => option.value);
  if (String(listed) === String(bodies)) return;
  bodies = listed;
  if (ownBodies.length) return listOwnBodies(mine);
  const isListed = listed.includes(mine) || (!mine && body.value !== ANOTHER);
  body.replaceChildren(body.options[0], ...listed.map((own) => new Option(own)), new Option(board.dataset.other, ANOTHER));
  body.value = isListed ? mine : ANOTHER;
  other.value = isListed ? "" : mine;
  other.hidden = isListed;
}

function listOwnBodies(mine) {
  body.replaceChildren(...ownBodies.map((own) => new Option(own, own, false, own === mine)));
  // A body that the plan does not name would see next to nothing.
  if (!bodies.includes(body.value)) shown.value = "all";
}

export function filter() {
  const mine = person().body;
  const isMine = (own) => !mine || !own.length || own.includes(mine);
  const isShown = (job) => (shown.value === "mine" ? isMine(JSON.parse(job.dataset.bodies)) : shown.value === "all" || job.classList.contains(shown.value));
  const count = (kind) => board.querySelectorAll(kind).length;
  const isOneBodys = mine && shown.value === "mine";
  const folds = !isOneBodys && shown.value !== "standing" && shown.value !== "unowned" && count(".standing") > standing.dataset.most;
  for (const job of board.querySelectorAll(".job")) job.hidden = !isShown(job) || (folds && job.classList.contains("standing"));
  // That one member has done what is asked of all does not let the others off.
  for (const job of board.querySelectorAll("[data-answered]")) {
    job.classList.toggle("owed", Boolean(mine) && !JSON.parse(job.dataset.answered).includes(mine));
    job.classList.toggle("answered", Boolean(mine) && !job.classList.contains("owed"));
  }
  const overdue = count(".job.overdue");
  write("#tally", fill(board.dataset.tally, { pending: count(".job:is(.pending, .owed):not([hidden])"), count: count(".job:not([hidden])") }));
  write("#alarm", overdue ? fill(board.dataset.alarm, { count: overdue }) : "");
  const unseen = isOneBodys ? count(".unowned.pending[hidden]") : 0;
  write("#unowned", fill(board.dataset.unowned, { count: unseen }));
  unowned.hidden = !unseen;
  write("#standing", fill(standing.dataset.words, { count: count(".standing") }));
  standing.hidden = !folds;
}

// Writing the same text again would swallow a click that is under way.
function write(id, text) {
  const element = document.querySelector(id);
  if (element.textContent !== text) element.textContent = text;
}

function keep() {
  remember("name", name.value);
  remember("body", person().body);
  other.hidden = body.value !== ANOTHER;
  filter();
}

for (const button of [unowned, standing]) {
  button.addEventListener("click", () => {
    shown.value = button.id;
    filter();
    shown.scrollIntoView();
  });
}
name.value ||= recall("name");
listBodies(recall("body"));
for (const field of [name, body, other, shown]) field.addEventListener("input", keep);
