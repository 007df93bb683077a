// Buttons that open and close dialogs, and forms that are sent by script.

import { attempt } from "./api.js";

document.addEventListener("click", ({ target }) => {
  const { dialog, cancel } = target.dataset;
  if (dialog) document.getElementById(dialog).showModal();
  if (cancel !== undefined) target.closest("dialog").close();
});

// A failure is shown in the form's notice.
export function onSubmit(selector, work) {
  for (const form of document.querySelectorAll(selector)) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(form, form.querySelector(".notice"), () => work(new FormData(form, event.submitter), form));
    });
  }
}
