// A person's own password and tokens.

import { call, send } from "./api.js";
import { onSubmit } from "./dialogs.js";

const secret = document.querySelector("#secret");

onSubmit("#password", async (fields) => {
  await call("/api/account/password", Object.fromEntries(fields));
  // The page's own token went with the old sign-in.
  location.hash = "changed";
  location.reload();
});
onSubmit("#token", async (fields) => {
  secret.querySelector("input").value = (await call("/api/account/tokens", Object.fromEntries(fields))).token;
  secret.showModal();
  secret.querySelector("input").select();
});
onSubmit(".revoke", (_, form) => send("DELETE", `/api/account/tokens/${form.dataset.id}`).then(() => location.reload()));
secret.addEventListener("close", () => location.reload());
// The next person at this browser must not find the conversation.
document.querySelector("#sign-out").addEventListener("click", () => sessionStorage.clear());
document.querySelector("#changed").hidden = location.hash !== "#changed";
history.replaceState(null, "", location.pathname);
