// The canvas with its legend. It draws pieces of the graph, and says when they change.

import cytoscape from "../vendor/cytoscape/cytoscape.js";
import { button, hue } from "./elements.js";
import { adjust, arrange } from "./layout.js";

const FONT = 14;
// In Chinese characters.
const LINE = 9;
const MOST_LINES = 3;
const UNBROKEN = /[（《“【]?(?:[\w.·%-]{1,12}|.)[）》”】，。、；：]{0,2}/gu;
// Zoom levels.
const LEGIBLE = 0.7;
const CLOSEST_FIT = 1.2;

const font = getComputedStyle(document.documentElement).fontFamily.replaceAll('"', "");
const shade = (saturation, lightness) => (node) => `hsl(${hue(node.data("label"))}, ${saturation}%, ${lightness}%)`;
const STYLE = Object.entries({
  node: {
    shape: "round-rectangle", width: "data(width)", height: "data(height)", label: "data(lines)",
    "background-color": shade(70, 93), "border-color": shade(45, 55), "border-width": 1.2, color: "#1d2733",
    "font-family": font, "font-size": FONT, "line-height": 1.25, "text-wrap": "wrap", "text-valign": "center",
  },
  'node[label = "Document"]': { "background-color": "#17558f", "border-color": "#17558f", color: "white" },
  'node[label = "Document"][?notice]': { "background-color": "#66717d", "border-color": "#b3261e", "border-width": 2 },
  'node[label = "Placeholder"]': { "background-color": "white", "border-style": "dashed", color: "#5b6876" },
  edge: {
    width: 1.3, "curve-style": "bezier", "line-color": "#a9b4c0", "target-arrow-color": "#a9b4c0",
    "target-arrow-shape": "triangle", "arrow-scale": 0.9, label: "data(title)", color: "#5b6876",
    "font-family": font, "font-size": 11, "min-zoomed-font-size": 6,
    "text-background-color": "#f5f7f9", "text-background-opacity": 1, "text-background-padding": 1, "text-events": "yes",
  },
  "node.focus": { "border-width": 3.5, "border-color": shade(60, 35) },
  "edge.focus, edge.near": { width: 2.2, "line-color": "#17558f", "target-arrow-color": "#17558f", color: "#17558f", "z-index": 1 },
  ".chosen": { "underlay-color": "#ffd94a", "underlay-opacity": 0.7, "underlay-padding": 6 },
  ".filtered": { display: "none" },
}).map(([selector, style]) => ({ selector, style }));

export class Picture extends EventTarget {
  #cy;
  #legend;
  #filtered = new Set();

  constructor(holder) {
    super();
    const container = holder.querySelector(".canvas");
    this.#legend = holder.querySelector(".legend");
    this.#cy = cytoscape({ container, style: STYLE, minZoom: 0.1, maxZoom: 3, autounselectify: true, boxSelectionEnabled: false });
    this.#cy.on("tap", "node, edge", ({ target }) => this.#tell("choose", target.data()));
    for (const control of holder.querySelectorAll("[data-zoom]")) {
      control.addEventListener("click", () => this.#zoom(Number(control.dataset.zoom)));
    }
  }

  get keys() { return this.#cy.nodes().map((node) => node.data("key")); }
  get visibleNodes() { return this.#cy.nodes().not(".filtered").map((node) => node.data()); }
  node(key) { return this.#find({ key }).data(); }
  edgesAt(key) { return this.#find({ key }).connectedEdges().map((edge) => edge.data()); }

  show(piece) {
    this.#cy.elements().remove();
    this.#filtered.clear();
    this.add(piece);
    this.highlight(piece.focus.map((key) => ({ key })));
  }

  // New nodes start in a ring around `anchor`, and what is drawn already stays much as it is.
  add({ nodes, edges }, anchor) {
    const isFresh = this.#cy.nodes().empty();
    const added = nodes.filter((node) => this.#find(node).empty());
    const { x, y } = this.#find({ key: anchor }).position() ?? { x: 0, y: 0 };
    this.#cy.add(added.map((node, at) => {
      const angle = (2 * Math.PI * at) / added.length + Math.random() / 4;
      return { data: { ...node, id: idOf(node), ...measure(node) }, position: { x: x + 160 * Math.cos(angle), y: y + 160 * Math.sin(angle) } };
    }));
    for (const edge of edges) {
      const isNew = this.#find(edge).empty() && this.node(edge.source) && this.node(edge.target);
      if (isNew) this.#cy.add({ data: { ...edge, id: idOf(edge) } });
    }
    for (const { label } of nodes) this.#filtered.delete(label);
    this.#refresh();
    if (added.length) {
      this.#cy.resize();
      if (isFresh) arrange(this.#cy.elements(), { width: this.#cy.width(), height: this.#cy.height() });
      else adjust(this.#cy.elements());
      this.#zoom();
    }
  }

  remove(key) {
    this.#find({ key }).remove();
    this.#refresh();
  }

  highlight(items) {
    this.#cy.elements().removeClass("focus");
    for (const item of items) this.#find(item).addClass("focus");
  }

  // Marks a node or an edge, and brings it into the frame at a size that can be read.
  choose(item) {
    this.#cy.elements().removeClass("chosen near");
    const chosen = this.#find(item).addClass("chosen");
    chosen.connectedEdges().addClass("near");
    const [box, frame] = [chosen.boundingBox(), this.#cy.extent()];
    const isOutside = box.x2 < frame.x1 || box.x1 > frame.x2 || box.y2 < frame.y1 || box.y1 > frame.y2;
    if (chosen.nonempty() && (isOutside || this.#cy.zoom() < LEGIBLE)) this.#cy.zoom(Math.max(this.#cy.zoom(), LEGIBLE)).center(chosen);
  }

  #find(item) { return this.#cy.getElementById(idOf(item)); }
  #tell(name, detail) { this.dispatchEvent(new CustomEvent(name, { detail })); }

  #zoom(factor) {
    const cy = this.#cy;
    if (!factor) cy.fit(cy.elements(":visible"), 20);
    const level = factor ? cy.zoom() * factor : Math.min(cy.zoom(), CLOSEST_FIT);
    cy.zoom({ level, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } });
  }

  #refresh() {
    const nodes = this.#cy.nodes();
    const labels = new Map(nodes.map((node) => [node.data("label"), node.data("title")]));
    this.#legend.replaceChildren(...[...labels].map(([label, title]) => {
      const toggle = button(() => this.#toggle(label, toggle), `${title} ${nodes.filter((node) => node.data("label") === label).length}`);
      toggle.className = "typed";
      toggle.style.setProperty("--hue", hue(label));
      toggle.ariaPressed = !this.#filtered.has(label);
      return toggle;
    }));
    this.#filter();
  }

  #toggle(label, toggle) {
    toggle.ariaPressed = this.#filtered.delete(label) || !this.#filtered.add(label);
    this.#filter();
  }

  #filter() {
    for (const node of this.#cy.nodes()) node.toggleClass("filtered", this.#filtered.has(node.data("label")));
    this.#tell("change");
  }
}

function idOf({ key, source, type, target }) {
  return type ? JSON.stringify([source, type, target]) : key ?? "";
}

// An ontology's node is its label, which is shown under its title.
function measure({ key, label, title, name }) {
  const lines = key === label ? [...new Set([title, label])] : wrap(name.replace(/\s+/g, " "));
  return { lines: lines.join("\n"), width: Math.max(2, ...lines.map(widthOf)) * FONT + 16, height: lines.length * FONT * 1.25 + 12 };
}

// Into even lines. Chinese has no spaces to wrap at, but a number must stay whole.
function wrap(text) {
  const room = Math.ceil(widthOf(text) / Math.ceil(widthOf(text) / LINE));
  const lines = [""];
  for (const [piece] of text.matchAll(UNBROKEN)) {
    if (widthOf(lines.at(-1)) >= room) lines.push("");
    lines[lines.length - 1] += piece;
  }
  if (lines.splice(MOST_LINES).length) lines.push(`${lines.pop()}…`);
  return lines;
}

function widthOf(text) {
  return [...text].reduce((sum, letter) => sum + (letter > "\u00ff" ? 1 : 0.62), 0);
}
