// The explorer's page: the view that its address names, and the search.

import { nodeEntry } from "./elements.js";
import { Inspector, ask } from "./inspector.js";

const inspector = new Inspector(document.querySelector("main"));
const [about, found, search] = ["#about", "#found", "#search"].map((id) => document.querySelector(id));
// Until something is added to the first view, a node that was searched for takes its place.
let firstKeys = "";

function note(section, { nodes, is_whole }) {
  const states = { drawn: nodes.length, empty: !nodes.length, partial: !is_whole };
  for (const [state, holds] of Object.entries(states)) section.querySelector(`[data-${state}]`)?.toggleAttribute("hidden", !holds);
}

async function open() {
  const asked = new URLSearchParams(location.search);
  const piece = await ask("", asked);
  const isOntology = asked.get("ontology") && !asked.get("question") && !asked.get("document");
  if (isOntology) inspector.terms = await ask("/terms");
  inspector.show(piece);
  note(about, piece);
  if (isOntology || !(asked.get("question") || asked.get("document"))) firstKeys = inspector.picture.keys.join();
}

async function bring(node) {
  const piece = { nodes: [node], edges: [], focus: [] };
  const { picture } = inspector;
  if (picture.keys.join() === firstKeys && !picture.node(node.key)) {
    inspector.terms = undefined;
    about.hidden = true;
    inspector.show(piece);
  } else {
    await inspector.add(piece);
  }
  found.hidden = true;
  inspector.choose(node);
}

search.addEventListener("submit", (event) => {
  event.preventDefault();
  inspector.run(async () => {
    const piece = await ask("/search", new FormData(search));
    found.querySelector("ul").replaceChildren(...piece.nodes.map((node) => nodeEntry(node, () => inspector.run(() => bring(node)))));
    note(found, piece);
    found.hidden = false;
    found.scrollIntoView({ block: "nearest" });
    found.querySelector("button")?.focus();
  });
});

inspector.run(open);
