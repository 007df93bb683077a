// Beside the picture: its nodes as a list, and what is known of the chosen node, edge or path.

import { call } from "../api.js";
import { button, chip, fill, make, nodeEntry, warning } from "./elements.js";
import { Picture } from "./picture.js";

export const ask = (path, values) => call(`/api/graph${path}?${new URLSearchParams(values)}`);

export class Inspector {
  #holder;
  #details;
  #words;
  // Where a path is to start.
  #start;
  // How many of each bundle have been fetched.
  #fetched = new Map();
  #queue = Promise.resolve();
  #waiting = 0;
  // Set while an ontology is drawn, whose nodes and edges are these labels and types.
  terms;

  constructor(holder) {
    this.#holder = holder;
    this.#details = holder.querySelector(".details");
    this.#words = this.#details.dataset;
    this.picture = new Picture(holder);
    this.picture.addEventListener("change", () => this.#list());
    this.picture.addEventListener("choose", ({ detail }) => this.choose(detail));
  }

  // Work is done in the order asked for, so that a slow reply cannot replace a later one.
  run(work) {
    const notice = this.#holder.querySelector(".notice");
    this.#holder.ariaBusy = ++this.#waiting > 0;
    this.#queue = this.#queue
      .then(work)
      .then(() => "", (error) => error.message)
      .then((fault) => {
        Object.assign(notice, { textContent: fault, hidden: !fault });
        this.#holder.ariaBusy = --this.#waiting > 0;
      });
    return this.#queue;
  }

  show(piece) {
    this.#fetched.clear();
    this.#details.hidden = true;
    this.picture.show(piece);
  }

  // With the edges that join it to what is drawn already.
  async add(piece, anchor) {
    const keys = [...new Set([...this.picture.keys, ...piece.nodes.map((node) => node.key)])];
    if (keys.length > this.#words.most) throw new Error(this.#words.full);
    const { edges } = await call("/api/graph/among", { keys });
    this.picture.add({ nodes: piece.nodes, edges: [...piece.edges, ...edges] }, anchor);
  }

  choose(item) {
    return this.run(async () => {
      const parts = this.terms ? this.#describeTerm(item) : await (item.type ? this.#describeEdge(item) : this.#describeNode(item));
      this.picture.choose(item);
      this.#open(parts);
    });
  }

  #open(parts) {
    this.#details.replaceChildren(...parts.filter(Boolean));
    this.#details.hidden = false;
    this.#details.focus({ preventScroll: true });
    this.#details.scrollIntoView({ block: "nearest" });
  }

  #list() {
    const nodes = this.picture.visibleNodes;
    this.#holder.querySelector(".shown small").textContent = nodes.length;
    this.#holder.querySelector(".shown ul").replaceChildren(...nodes.map((node) => nodeEntry(node, () => this.choose(node))));
  }

  async #describeNode({ key }) {
    const { node, properties, evidence, bundles } = await ask("/node", { key });
    return [
      make("h2", {}, chip(node), " ", node.name),
      make("p", { className: "faint" }, !evidence.passages.length && node.place, " ", warning(node)),
      this.#evidence(evidence),
      make("div", { className: "buttons" }, ...this.#actions(node)),
      bundles.length && make("h3", {}, this.#words.neighbours),
      make("ul", { className: "entries bundles" }, ...bundles.map((bundle) => this.#bundle(key, bundle))),
      make("div", { className: "edges" }, ...this.#edgesAt(key)),
      make("details", {}, make("summary", {}, this.#words.properties), make("dl", {}, ...Object.entries(properties).flatMap(
        ([name, value]) => [make("dt", {}, name), make("dd", {}, String(value).slice(0, 500))],
      ))),
    ];
  }

  #actions(node) {
    const [words, start] = [this.#words, this.#start];
    const startHere = ({ target }) => {
      this.#start = node;
      target.textContent = words.chooseEnd;
    };
    const remove = () => {
      this.#fetched.clear();
      this.picture.remove(node.key);
      this.#details.hidden = true;
      this.#holder.querySelector(".shown button")?.focus();
    };
    const keepAlone = () => {
      this.show({ nodes: [node], edges: [], focus: [] });
      this.choose(node);
    };
    return [
      start && start.key !== node.key && Object.assign(button(() => this.#findPath(start, node), fill(words.pathTo, start)), { className: "primary" }),
      button(startHere, words.pathFrom),
      button(keepAlone, words.alone),
      button(remove, words.remove),
    ];
  }

  #bundle(key, { type, outgoing, label, type_title, label_title, count }) {
    const id = JSON.stringify([key, type, outgoing, label]);
    const progress = make("small", {});
    const update = () => {
      const fetched = this.#fetched.get(id) ?? 0;
      progress.textContent = fetched ? `${fetched} / ${count}` : count;
      control.ariaDisabled = fetched >= count;
    };
    const control = button(() => this.run(async () => {
      const skip = this.#fetched.get(id) ?? 0;
      const piece = await ask("/neighbours", { key, type, outgoing, label, skip });
      await this.add(piece, key);
      this.#fetched.set(id, skip + piece.edges.length);
      this.picture.choose({ key });
      this.#details.querySelector(".edges")?.replaceChildren(...this.#edgesAt(key));
      update();
    }), outgoing ? `${type_title} → ` : `← ${type_title} `, chip({ label, title: label_title }), progress);
    update();
    return make("li", {}, control);
  }

  #edgesAt(key) {
    const edges = this.picture.edgesAt(key);
    return edges.length ? [make("h3", {}, this.#words.edges), this.#edgeList(edges, key)] : [];
  }

  // The node with `key` goes without saying.
  #edgeList(edges, key) {
    const name = (end) => (end === key ? "" : this.picture.node(end).name);
    const entry = (edge) => button(() => this.choose(edge), name(edge.source), make("em", {}, ` ${edge.title} → `), name(edge.target));
    return make("ul", { className: "entries" }, ...edges.map((edge) => make("li", {}, entry(edge))));
  }

  async #describeEdge(edge) {
    const { source, type, target } = edge;
    const proofs = await ask("/evidence", { source, type, target });
    return [...this.#nameEdge(edge), ...proofs.map((evidence) => this.#evidence(evidence))];
  }

  #nameEdge({ source, type, target, title }) {
    const ends = [source, target].map((key) => nodeEntry(this.picture.node(key), (node) => this.choose(node)));
    return [make("h2", {}, title, " ", make("small", {}, type)), make("ul", { className: "entries" }, ...ends)];
  }

  #evidence({ passages, method, confidence, derivation, document: id }) {
    const quotes = passages.map(({ title, section, start, end, before, words, after }) => make("figure", {},
      make("blockquote", {}, before, make("mark", {}, words), after),
      make("figcaption", {}, make("a", { href: `/documents/${id}?start=${start}&end=${end}` }, `《${title}》${section}`))));
    const facts = [this.#words[method] ?? method, confidence !== null && `${this.#words.confidence} ${confidence.toFixed(2)}`];
    return make("div", { className: "evidence" },
      ...quotes,
      derivation && make("p", {}, derivation),
      id && !quotes.length && make("a", { href: `/documents/${id}` }, this.#words.read),
      make("p", { className: "faint" }, facts.filter(Boolean).join(" · ")));
  }

  #findPath(source, target) {
    return this.run(async () => {
      const path = await ask("/path", { source: source.key, target: target.key });
      if (!path.nodes.length) throw new Error(path.is_whole ? this.#words.noPath : this.#words.latePath);
      await this.add(path, target.key);
      this.#start = undefined;
      this.picture.choose({});
      this.picture.highlight([...path.nodes, ...path.edges]);
      this.#open([make("h2", {}, this.#words.path), this.#edgeList(path.edges), !path.is_whole && make("p", { className: "faint" }, this.#words.roughPath)]);
    });
  }

  #describeTerm(item) {
    const [terms, name] = item.type ? [this.terms.types, item.type] : [this.terms.labels, item.label];
    const properties = make("p", {}, make("code", {}, terms.find((term) => term.name === name).properties.join(", ")));
    const heading = item.type ? this.#nameEdge(item) : [make("h2", {}, item.title, " ", make("small", {}, name))];
    return [...heading, make("h3", {}, this.#words.properties), properties, ...(item.type ? [] : this.#edgesAt(item.key))];
  }
}
