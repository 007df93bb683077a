// Small pieces of the page. Strings become text nodes, never markup.

const HUES = {
  Document: 210, Placeholder: 210, Organization: 28, Task: 150, Level: 355, Region: 270, Section: 190,
  Condition: 50, Threshold: 75, Event: 355, Cause: 320, Measure: 150, Responder: 28,
  Obligation: 150, Party: 28, Violation: 320, Penalty: 355, Initiative: 150, Actor: 28,
};

// Any other label always gets the same hue too.
export function hue(label) {
  return HUES[label] ?? [...label].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 0);
}

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export function button(onclick, ...children) {
  return make("button", { type: "button", onclick }, ...children);
}

export function chip({ label, title }) {
  const element = make("span", { className: "chip typed" }, title);
  element.style.setProperty("--hue", hue(label));
  return element;
}

export function warning({ notice }) {
  return notice && make("span", { className: "chip warning" }, notice);
}

export function nodeEntry(node, choose) {
  const place = node.place && make("small", {}, node.place);
  return make("li", {}, button(() => choose(node), chip(node), " ", node.name, place, warning(node)));
}

// "{name}" in a message becomes values.name.
export function fill(message, values) {
  return message.replace(/{(\w+)}/g, (_, name) => values[name]);
}
