// The Cypher editor, which completes the ontologies' labels, types and properties.

import * as cm from "../vendor/codemirror/codemirror.js";

const KEYWORDS = `MATCH,OPTIONAL MATCH,WHERE,RETURN,WITH,UNWIND,ORDER BY,DESC,LIMIT,SKIP,DISTINCT,UNION,CONTAINS,
  STARTS WITH,ENDS WITH,IS NULL,IS NOT NULL,EXISTS,CASE,WHEN,THEN,ELSE`.split(/,\s*/);
const FUNCTIONS = "count collect sum avg min max size length labels type properties nodes coalesce shortestPath".split(" ");
const WORDS = [...KEYWORDS, ...FUNCTIONS].map((label) => ({ label }));
const NAME = String.raw`[\p{L}\p{N}_]`;
const WORD = new RegExp(`${NAME}*$`, "u");
// Strings and comments, of which the last may be unfinished.
const QUOTED = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\/\/.*\n/g;

export function createEditor(parent, run, readTerms) {
  const keys = [{ key: "Mod-Enter", run: () => (run(), true) }, { key: "Tab", run: cm.acceptCompletion }];
  return new cm.EditorView({
    parent,
    doc: parent.dataset.query,
    extensions: [
      cm.EditorView.cspNonce.of(document.querySelector("script[nonce]").nonce),
      cm.EditorView.contentAttributes.of({ "aria-label": parent.dataset.name }),
      cm.EditorView.lineWrapping,
      cm.placeholder("MATCH (d:Document) RETURN d.title LIMIT 10"),
      cm.keymap.of([...keys, ...cm.defaultKeymap, ...cm.historyKeymap]),
      cm.StreamLanguage.define({ ...cm.cypher, token }),
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.history(),
      cm.bracketMatching(),
      cm.closeBrackets(),
      cm.autocompletion({ icons: false, override: [async (context) => complete(context, await readTerms())] }),
    ],
  });
}

// CodeMirror's Cypher knows no Chinese names, and takes the `end` of `t.end` for a keyword.
function token(stream, state) {
  const before = stream.string[stream.pos - 1];
  if (stream.match(/^\d+(\.\d+)?/)) return "number";
  if (stream.match(new RegExp(`^:${NAME}+`, "u"))) return "typeName";
  if (before === "." && stream.match(new RegExp(`^${NAME}+`, "u"))) return "propertyName";
  if (stream.match(new RegExp(`^${NAME}+(?=:)`, "u"))) return "variableName";
  return cm.cypher.token(stream, state);
}

function complete({ state, pos, explicit }, terms) {
  const before = state.sliceDoc(0, pos).replace(QUOTED, " ");
  if (/['"]|\/\//.test(before)) return null;
  const [word] = before.match(WORD);
  const lead = before.slice(0, before.length - word.length);
  const options = findTerms(lead, state.doc.toString(), terms);
  if (!options && !word && !explicit) return null;
  // CodeMirror's own filter matches a single character only at the start.
  const place = ({ label }) => label.toLowerCase().indexOf(word.toLowerCase());
  // One letter is more likely a variable than the start of a keyword.
  const fitting = options?.filter((option) => place(option) >= 0) ?? WORDS.filter((option) => word.length !== 1 && place(option) === 0);
  return { from: pos - word.length, options: fitting.sort((one, other) => place(one) - place(other)), filter: false };
}

function findTerms(lead, query, { labels, types }) {
  // The title is matched too, so that 任务 finds Task.
  const named = ({ name, title }) => ({ label: `${name} ${title}`, apply: name });
  const all = [...labels, ...types];
  const propertiesOf = (name) => {
    const own = all.filter((term) => term.name === name);
    return [...new Set((own.length ? own : all).flatMap((term) => term.properties))].map((label) => ({ label }));
  };
  const find = (pattern, text = lead) => text.match(new RegExp(pattern, "u"));
  if (find(String.raw`\[\s*${NAME}*\s*:(?:${NAME}+\|)*$`)) return types.map(named);
  const inMap = find(String.raw`:(${NAME}+)\s*\{(?:[^{}]*,)?\s*$`);
  if (inMap) return propertiesOf(inMap[1]);
  if (lead.endsWith(":") && !find(String.raw`\{\s*(?:[^{}()]*,\s*)?${NAME}+:$`)) return labels.map(named);
  const owner = find(String.raw`(\p{L}${NAME}*)\.$`);
  return owner && propertiesOf(find(String.raw`[(\[]\s*${owner[1]}\s*:(${NAME}+)`, query)?.[1]);
}
