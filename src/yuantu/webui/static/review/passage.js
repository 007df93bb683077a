// The text under review: its highlights, and the words that the person has selected in it.
// The server counts characters, and a string here counts UTF-16 units, so the text is an array.

const quote = document.querySelector("#passage");
let characters = [];
let origin = 0;
let selected = null;

// Each mark is a span, and the name of its part.
export function showPassage(text, marks) {
  [characters, origin, selected] = [[...text.text], text.start, null];
  const edges = marks.flatMap(({ span }) => [span.start, span.end]);
  const cuts = [...new Set([text.start, ...edges, text.end])].sort((a, b) => a - b);
  quote.replaceChildren(...cuts.slice(1).map((end, n) => piece(cut(cuts[n], end), marks)));
}

export function scrollToMark() {
  const mark = quote.querySelector(".as-action, .as-span, .as-head");
  if (mark) quote.scrollTop = mark.offsetTop - quote.clientHeight / 2;
}

export const selection = () => selected;

// Selects the next place after the selection that has these words.
export function selectWords(words) {
  const wanted = [...words];
  const starts = [...characters.keys()].filter((at) => wanted.every((own, n) => characters[at + n] === own));
  if (!wanted.length || !starts.length) return false;
  const after = selected?.text === words ? selected.start - origin : -1;
  const at = starts.find((start) => start > after) ?? starts[0];
  selected = cut(origin + at, origin + at + wanted.length);
  getSelection().setBaseAndExtent(...point(at), ...point(at + wanted.length));
  return true;
}

function cut(start, end) {
  return { text: characters.slice(start - origin, end - origin).join(""), start, end };
}

function piece({ text, start, end }, marks) {
  const parts = marks.filter(({ span }) => span.start <= start && end <= span.end).map(({ part }) => `as-${part}`);
  const element = document.createElement(parts.length ? "mark" : "span");
  element.classList.add(...parts);
  element.textContent = text;
  return element;
}

function point(at) {
  let units = characters.slice(0, at).join("").length;
  for (const { firstChild: node } of quote.children) {
    if (units <= node.length) return [node, units];
    units -= node.length;
  }
}

// A triple click, or a drag past the edge, ends outside the passage.
function offsetOf(node, offset) {
  const before = document.createRange();
  before.setStart(quote, 0);
  before.setEnd(node, offset);
  return origin + Math.min([...before.toString()].length, characters.length);
}

// What was selected stays when a tap on a button clears the selection.
document.addEventListener("selectionchange", () => {
  const range = getSelection().rangeCount ? getSelection().getRangeAt(0) : null;
  if (!range || range.collapsed || !range.intersectsNode(quote)) return;
  const span = cut(offsetOf(range.startContainer, range.startOffset), offsetOf(range.endContainer, range.endOffset));
  if (span.text.trim()) selected = span;
});
