// The form for one item.

import { KINDS, LISTS, fromDraft, marksOf, toDraft } from "./draft.js";
import { scrollToMark, selectWords, selection, showPassage } from "./passage.js";

const form = document.querySelector("#editor");
const failure = document.querySelector("#failure");
const wording = document.querySelector("main").dataset;
let draft, untouched, text, allowed, isNew;

export const isChanged = () => Boolean(draft) && JSON.stringify(draft) !== untouched;

// Without an `item`, it is a new one of this kind.
export function edit(kind, item, passage, ontology) {
  [draft, isNew, allowed] = [toDraft(kind, item?.[kind]), !item, ontology];
  for (const own of KINDS) form.elements[own].hidden = own !== kind;
  offerTypes();
  untouched = JSON.stringify(draft);
  showText(passage);
}

export function showText(passage) {
  text = passage.text;
  form.hidden = false;
  render();
  scrollToMark();
}

export function close() {
  [draft, form.hidden] = [null, true];
}

export function edited() {
  const given = fromDraft(draft);
  if (!given) throw new Error(wording.incomplete);
  return given;
}

function render() {
  showPassage(text, marksOf(draft));
  for (const [part, spans] of Object.entries(draft.parts)) {
    form.querySelector(`[data-part=${part}] ul`).replaceChildren(...spans.map((span) => chip(part, span)));
  }
  for (const [name, value] of Object.entries(draft.fields)) {
    form.elements[name][typeof value === "boolean" ? "checked" : "value"] = value;
  }
  showVerdicts();
}

function showVerdicts() {
  const isDraft = isNew || isChanged();
  for (const id of ["accept", "reject"]) form.elements[id].hidden = isDraft;
  for (const id of ["save", "discard"]) form.elements[id].hidden = !isDraft;
}

function chip(part, span) {
  const [entry, button] = [document.createElement("li"), document.createElement("button")];
  Object.assign(button, { type: "button", textContent: "×", ariaLabel: `${wording.remove} ${span.text}` });
  button.addEventListener("click", () => {
    draft.parts[part] = draft.parts[part].filter((own) => own !== span);
    render();
    form.querySelector(`[data-part=${part}] > button`).focus();
  });
  entry.append(span.text, button);
  return entry;
}

// Only what the ontology allows: a relation decides the types of its ends.
function offerTypes() {
  const among = (labels) => allowed.entities.filter((own) => labels?.includes(own.label) ?? true);
  if (draft.kind === "entity") offerAttributes(offer("type", among()).attributes);
  if (draft.kind === "triple") {
    const relation = offer("relation", allowed.relations);
    offer("headType", among(relation.domain));
    offer("tailType", among(relation.range));
  }
}

function offer(field, types) {
  const nameOf = (type) => type.label ?? type.name;
  const chosen = types.find((type) => nameOf(type) === draft.fields[field]) ?? types[0];
  form.elements[field].replaceChildren(...types.map((type) => new Option(type.title, nameOf(type))));
  draft.fields[field] = nameOf(chosen);
  return chosen;
}

function offerAttributes(names) {
  draft.attributes = Object.fromEntries(Object.entries(draft.attributes).filter(([name]) => names.includes(name)));
  const labels = names.map((name) => {
    const [label, box] = [document.createElement("label"), document.createElement("input")];
    box.value = draft.attributes[name] ?? "";
    box.addEventListener("input", () => {
      if (box.value.trim()) draft.attributes[name] = box.value;
      else delete draft.attributes[name];
      showVerdicts();
    });
    label.append(`${name} `, box);
    return label;
  });
  form.querySelector("#attributes").replaceChildren(...labels);
}

function complain(message) {
  Object.assign(failure, { textContent: message, hidden: !message });
}

for (const button of form.querySelectorAll("[data-part] > button")) {
  const { part } = button.parentElement.dataset;
  button.addEventListener("click", () => {
    const span = selection();
    complain(span ? "" : wording.unselected);
    if (!span) return;
    const apart = (own) => own.end <= span.start || span.end <= own.start;
    draft.parts[part] = [...(LISTS.includes(part) ? draft.parts[part].filter(apart) : []), span];
    if (part === "counterparts" && draft.fields.kind === "normal") draft.fields.kind = "send";
    render();
  });
}

form.addEventListener("change", ({ target }) => {
  if (!(target.name in draft.fields)) return;
  draft.fields[target.name] = target.type === "checkbox" ? target.checked : target.value;
  if (draft.fields.kind === "normal") draft.parts.counterparts = [];
  offerTypes();
  render();
});
form.addEventListener("submit", (event) => event.preventDefault());

// Enter selects the typed words, and again their next place. The keys then work as after a drag.
for (const box of [form.elements.words, form.querySelector("#passage")]) {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    form.querySelector("#passage").focus();
    complain(selectWords(form.elements.words.value.trim()) ? "" : wording.unfound);
  });
}
