// Opens the document at its cited clause. On a narrow screen the side panels fold out of the way.

import { send } from "./api.js";
import { onSubmit } from "./dialogs.js";

const text = document.querySelector("main");
const narrow = matchMedia("(max-width: 64rem)");
const fold = () => document.querySelectorAll(".side").forEach((side) => (side.open = !narrow.matches));

fold();
narrow.addEventListener("change", fold);
document.querySelector(".outline nav")?.addEventListener("click", (event) => {
  if (!event.target.hash) return;
  event.preventDefault();
  fold();
  // Not a step in the history, so that Back still leads to the conversation.
  location.replace(event.target.hash);
});

text.addEventListener("mouseover", ({ target }) => {
  const span = target.closest(".found");
  if (!span) return;
  const { title, confidence } = span.dataset;
  span.title = confidence ? `${title} · ${text.dataset.confidence} ${confidence}` : title;
});
text.addEventListener("dblclick", ({ target }) => {
  const [span, review] = [target.closest(".found"), document.querySelector("#review")];
  if (span && review && document.querySelector("#highlighted").checked) location.assign(`${review.href}&start=${span.dataset.at}`);
});

const api = document.querySelector(".keeping")?.dataset.api;
onSubmit("#replace form", async (fields) => location.replace(`/documents/${(await send("PUT", api, fields)).id}`));
onSubmit("#remove form", () => send("DELETE", api).then(() => location.replace("/library")));

text.focus({ preventScroll: true });
if (!location.hash) text.querySelector("mark")?.scrollIntoView({ block: "center" });
