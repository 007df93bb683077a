// Opening an incident.

import { attempt } from "./api.js";
import { readForm, recall, remember, send } from "./entries.js";

const form = document.querySelector("#opening");
const { description, name, plan, signer, level } = form.elements;
const requireSigner = () => (signer.required = Number(level.value) > 0);

name.value ||= recall("name");
requireSigner();
level.addEventListener("change", requireSigner);
// The recommendation is for the words that the page came with.
description.addEventListener("input", () => form.querySelector(".hint")?.remove());
// Another plan has other levels, and recommends another.
plan?.addEventListener("change", () => location.replace(`?${new URLSearchParams(new FormData(form))}`));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  remember("name", name.value);
  const chosen = { level: Number(level.value) || null, scale: level.selectedOptions[0].dataset.scale };
  attempt(form, form.querySelector(".notice"), async () => {
    const incident = await send("/api/incidents", { ...readForm(form), ...chosen });
    location.replace(`/incidents/${incident.id}`);
  });
});
