// One question and its answer. Documents' words only ever enter the page as textContent.

// With more clauses than this, the answer would scroll out of sight, so they start folded.
const OPEN_SOURCES = 4;

export function newExchange(question) {
  const exchange = fromTemplate("#exchange");
  exchange.querySelector(".question").textContent = question;
  return exchange;
}

export function showFailure(exchange, message) {
  settle(exchange).classList.add("failed");
  exchange.querySelector(".answer").textContent = message;
}

export function showAnswer(exchange, answer) {
  const { found, sources, suggestions, cypher, diagram, level, understood } = answer;
  const part = (selector, isShown = true) => Object.assign(exchange.querySelector(selector), { hidden: !isShown });
  settle(exchange).classList.toggle("not-found", !found);

  const isReworded = understood && letters(understood) !== letters(part(".question").textContent);
  fill(part(".understood", isReworded), understood);
  part(".passage", answer.template === "passage");
  fill(part(".level", level), level);
  part(".answer").append(...answer.answer.split("\n").map(paragraph));
  part(".draw", diagram).href = diagram ? processAddress(diagram) : "";
  const isOfPolicies = answer.template?.startsWith("policy_");
  part(".explore", isOfPolicies).href = isOfPolicies ? policyAddress(answer.parameters) : "";

  part(".graph", sources.length).href = `/graph?${new URLSearchParams({ question: understood || part(".question").textContent })}`;

  const clauses = part(".sources", sources.length);
  clauses.append(...sources.map(quotation));
  clauses.open = sources.length <= OPEN_SOURCES;
  part(".count").textContent = `(${sources.length})`;

  part(".cypher", cypher);
  part(".query").textContent = cypher;
  part(".parameters").textContent = Object.entries(answer.parameters).map(parameter).join("\n");
  part(".suggestions", suggestions.length).lastElementChild.append(...suggestions.map(choice));
}

function processAddress({ id, scale, level }) {
  return `/process?${new URLSearchParams({ document: id, ...(level && { scale, level }) })}`;
}

function policyAddress({ document, other, domain, place }) {
  if (domain) return `/policies?${new URLSearchParams({ domain, region: place })}`;
  return other ? `/policies/${document}/with/${other}` : `/policies/${document}`;
}

function settle(exchange) {
  const reply = exchange.querySelector(".reply");
  reply.removeAttribute("aria-busy");
  return reply;
}

function letters(text) {
  return text.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function fill(element, value) {
  element.textContent = element.dataset.text.replace(/{\w+}/, () => value ?? "");
}

function paragraph(line) {
  const className = line.startsWith("注意：") ? "notice" : "";
  return Object.assign(document.createElement("p"), { textContent: line, className });
}

function parameter([name, value]) {
  return `$${name} = ${JSON.stringify(value)}`;
}

function choice(question) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: question });
}

function quotation({ file, section, quote, id, start, end }) {
  const figure = fromTemplate("#source");
  figure.querySelector("blockquote").textContent = quote.replaceAll("\t", "｜");
  Object.assign(figure.querySelector("a"), {
    textContent: [file, section].filter(Boolean).join(" · "),
    href: `/documents/${id}?start=${start}&end=${end}`,
  });
  return figure;
}

function fromTemplate(selector) {
  return document.querySelector(selector).content.firstElementChild.cloneNode(true);
}
