// Where the plan comes from: the workspace, a file or pasted text.

import { call } from "./api.js";

const [form, duties, another] = ["source", "duties", "another"].map((id) => document.getElementById(id));

export function offerSources({ mayLeave, onPlan, onFailure }) {
  // `source` is one of { id }, { file } and { text }.
  async function open(source) {
    if (source.file?.size > form.dataset.mostBytes) return onFailure(form.dataset.limits);
    if (!mayLeave()) return;
    onFailure("");
    form.firstElementChild.disabled = true;
    try {
      const plan = await fetchPlan(source);
      keepAddress(source.id);
      aimDuties(source);
      showForm(false);
      await onPlan(plan);
    } catch (error) {
      onFailure(error.message);
    }
    form.firstElementChild.disabled = false;
  }

  // Both are emptied, so that choosing the same again opens it again.
  form.plan?.addEventListener("change", () => open({ id: form.plan.value }).then(() => (form.plan.value = "")));
  form.file.addEventListener("change", () => form.file.files[0] && open({ file: form.file.files[0] }).then(() => (form.file.value = "")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    open({ text: form.text.value });
  });
  another.addEventListener("click", () => showForm(form.hidden));

  const id = new URLSearchParams(location.search).get("document");
  if (id) open({ id });
}

function fetchPlan({ id, ...draft }) {
  if (id) return call(`/api/documents/${encodeURIComponent(id)}/process`);
  const fields = new FormData();
  fields.set(...Object.entries(draft)[0]);
  return call("/api/process", fields);
}

function showForm(isShown) {
  form.hidden = !isShown;
  another.ariaExpanded = isShown;
  document.querySelector("#desk").inert = isShown;
}

function keepAddress(id) {
  if (new URLSearchParams(location.search).get("document") === id) return;
  history.replaceState(null, "", id ? `?${new URLSearchParams({ document: id })}` : location.pathname);
}

// The server keeps no draft, so the duty buttons send it again.
function aimDuties({ id, file, text = "" }) {
  const chosen = new DataTransfer();
  if (file) chosen.items.add(file);
  Object.assign(duties, { hidden: false, method: id ? "get" : "post" });
  Object.assign(duties.file, { files: chosen.files, disabled: !file });
  Object.assign(duties.text, { value: text, disabled: !text });
  // It must not end up in an address.
  if (duties.csrf_token) duties.csrf_token.disabled = Boolean(id);
  for (const button of duties.querySelectorAll("[data-path]")) {
    button.formAction = button.dataset.path.replace("*", id ? `/documents/${encodeURIComponent(id)}` : "");
  }
}
