// The library: filters apply as they are chosen, and files can be dropped anywhere on it.

import { offerUploads } from "./uploads.js";

const main = document.querySelector("main");

main.addEventListener("change", ({ target }) => target.matches(".filters select") && target.form.requestSubmit());
// Empty fields stay out of the address.
main.addEventListener("formdata", ({ formData }) => [...formData].forEach(([name, value]) => value || formData.delete(name)));
if (document.querySelector("#upload")) offerUploads(refresh);

async function refresh() {
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const shelf = page.querySelector("#shelf");
  if (shelf) document.querySelector("#shelf").replaceWith(shelf);
  if (shelf?.querySelector(".hits")) document.querySelector(".drop").classList.remove("roomy");
}
