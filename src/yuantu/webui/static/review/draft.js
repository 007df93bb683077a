// An item as the form holds it: for each part a list of spans, and the values of the other fields.

export const KINDS = ["task", "entity", "triple"];
export const LISTS = ["actors", "counterparts", "directed"];
const SINGLES = ["action", "condition", "deadline"];
const NEEDED = { task: ["action"], entity: ["span"], triple: ["head", "tail"] };

export const kindOf = (item) => KINDS.find((kind) => item[kind]);

export function toDraft(kind, given = {}) {
  const list = (spans) => [spans ?? []].flat();
  if (kind === "task") {
    const { kind: message = "normal", link = "parallel", modality = "must", immediate = false, either = false } = given;
    const parts = Object.fromEntries([...SINGLES, ...LISTS].map((part) => [part, list(given[part])]));
    return { kind, parts, fields: { kind: message, link, modality, immediate, either } };
  }
  if (kind === "entity") {
    return { kind, parts: { span: list(given.span) }, fields: { type: given.type }, attributes: { ...given.attributes } };
  }
  const parts = { head: list(given.head?.span), tail: list(given.tail?.span) };
  return { kind, parts, fields: { relation: given.type, headType: given.head?.type, tailType: given.tail?.type } };
}

// What the API takes, or null while a part is missing.
export function fromDraft({ kind, parts, fields, attributes }) {
  if (NEEDED[kind].some((part) => !parts[part].length)) return null;
  if (kind === "entity") return { entity: { type: fields.type, span: parts.span[0], attributes } };
  if (kind === "task") {
    const singles = Object.fromEntries(SINGLES.map((part) => [part, parts[part][0] ?? null]));
    return { task: { ...fields, ...parts, ...singles } };
  }
  const [head, tail] = ["head", "tail"].map((end) => ({ type: fields[`${end}Type`], span: parts[end][0] }));
  return { triple: { type: fields.relation, head, tail } };
}

export function marksOf({ parts }) {
  return Object.entries(parts).flatMap(([part, spans]) => spans.map((span) => ({ part, span })));
}

// The span that makes an item what it is comes first.
export const spansOf = (item) => marksOf(toDraft(kindOf(item), item[kindOf(item)])).map(({ span }) => span);

export function summarise({ task, entity, triple }) {
  if (entity) return entity.span.text;
  if (triple) return `${triple.head.span.text} → ${triple.tail.span.text}`;
  return [task.actors.map((actor) => actor.text).join("、"), task.action.text].filter(Boolean).join("：");
}
