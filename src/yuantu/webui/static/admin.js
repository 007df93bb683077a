// Everybody's accounts.

import { call, send } from "./api.js";
import { onSubmit } from "./dialogs.js";

const read = (fields) => ({
  ...Object.fromEntries(fields),
  bodies: fields.get("bodies").split(/[\n、，,；;]/),
  password: fields.get("password") || null,
});

onSubmit("#add", async (fields, form) => {
  await call("/api/accounts", read(fields));
  form.reset();
  location.reload();
});
onSubmit(".change", async (fields, { dataset }) => {
  const address = `/api/accounts/${encodeURIComponent(dataset.name)}`;
  if (!fields.has("remove")) await send("PATCH", address, read(fields));
  else if (confirm(dataset.sure)) await send("DELETE", address);
  location.reload();
});
