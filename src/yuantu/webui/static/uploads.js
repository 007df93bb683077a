// Files and folders into the library, a few at a time, each with its own result.

import { call } from "./api.js";

const BATCH = 4;
const upload = document.querySelector("#upload");
const report = document.querySelector("#report");
const words = upload?.dataset;
const waiting = [];
const tally = { done: 0, count: 0, failed: 0 };
let isSending = false;

export function offerUploads(onFinished) {
  const add = (found) => enqueue(found).then((hasSent) => hasSent && onFinished());
  for (const button of upload.querySelectorAll("[data-opens]")) {
    const input = document.getElementById(button.dataset.opens);
    button.addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      add([...input.files].map((file) => ({ file, path: file.webkitRelativePath || file.name })));
      input.value = "";
    });
  }
  addEventListener("dragover", (event) => {
    event.preventDefault();
    upload.classList.add("dragging");
  });
  addEventListener("dragleave", () => upload.classList.remove("dragging"));
  addEventListener("drop", async (event) => {
    event.preventDefault();
    upload.classList.remove("dragging");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => walk(item.webkitGetAsEntry(), item.getAsFile()));
    add((await Promise.all(found)).flat());
  });
  addEventListener("beforeunload", (event) => isSending && event.preventDefault());
}

async function walk(entry, file) {
  if (!entry?.isDirectory) {
    file ??= await new Promise((resolve) => entry.file(resolve, () => resolve(new File([], entry.name))));
    return [{ file, path: entry?.fullPath.slice(1) ?? file.name }];
  }
  const [reader, found] = [entry.createReader(), []];
  // A browser hands over a hundred entries at a time.
  for (let entries; (entries = await new Promise((resolve) => reader.readEntries(resolve))).length; ) {
    for (const inner of entries) found.push(...(await walk(inner)));
  }
  return found;
}

async function enqueue(found) {
  // Hidden files, and the locks of documents that are open in Word.
  for (const { file, path } of found.filter(({ path }) => !/\/(\.|~\$|__MACOSX\/)/.test(path))) {
    const row = addRow(path);
    const isForeign = path.includes("/") && !words.suffixes.split(" ").some((suffix) => path.toLowerCase().endsWith(suffix));
    if (isForeign) settle(row, { error: words.foreign });
    else if (file.size > words.mostBytes) settle(row, { error: words.limits });
    else waiting.push({ file, row });
  }
  if (isSending) return false;
  isSending = true;
  while (waiting.length) await send(takeBatch());
  isSending = false;
  return true;
}

function takeBatch() {
  const batch = [];
  for (let room = Number(words.mostBytes); batch.length < BATCH && waiting[0]?.file.size <= room; ) {
    room -= waiting[0].file.size;
    batch.push(waiting.shift());
  }
  return batch;
}

async function send(batch) {
  const form = new FormData();
  for (const { file, row } of batch) {
    form.append("files", file, file.name);
    row.lastChild.textContent = words.reading;
  }
  const outcomes = await call("/api/documents", form).catch((error) => batch.map(() => ({ error: error.message })));
  batch.forEach(({ row }, at) => settle(row, outcomes[at]));
}

function addRow(path) {
  const row = report.querySelector("ul").appendChild(document.createElement("li"));
  row.append(Object.assign(document.createElement("a"), { textContent: path }));
  row.append(Object.assign(document.createElement("span"), { textContent: words.waiting }));
  tally.count += 1;
  showTally();
  return row;
}

function settle(row, { id, status, error }) {
  row.lastChild.textContent = error ?? words[status];
  if (id) row.firstChild.href = `/documents/${id}`;
  if (error) {
    row.className = "failed";
    // Among hundreds, the few that failed are the ones to see.
    row.parentNode.prepend(row);
    tally.failed += 1;
  }
  tally.done += 1;
  showTally();
}

function showTally() {
  report.hidden = false;
  report.querySelector("p").textContent = words.tally.replace(/{(\w+)}/g, (_, name) => tally[name]);
  Object.assign(report.querySelector("progress"), { max: tally.count, value: tally.done });
}
