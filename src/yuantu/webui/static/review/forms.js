// A form with `data-posts` goes to the API as JSON.

import { attempt, call } from "../api.js";

for (const form of document.querySelectorAll("[data-posts]")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    const failure = document.querySelector("#failure");
    await attempt(form, failure, async () => {
      await call(form.dataset.posts, { ...Object.fromEntries(fields), starts: fields.getAll("starts").map(Number) });
      if (form.dataset.then) location.assign(form.dataset.then);
      else location.reload();
    });
    failure.scrollIntoView({ block: "nearest" });
  });
}
