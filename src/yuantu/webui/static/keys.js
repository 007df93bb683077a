// Keys that work on every page.

const TYPED_IN = "input, textarea, select, [contenteditable]";

document.querySelector("#skip").addEventListener("click", () => {
  const main = document.querySelector("main");
  if (!main.hasAttribute("tabindex")) main.tabIndex = -1;
  main.focus();
});

// A slash goes to the page's first box.
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.closest(TYPED_IN)) return;
  const boxes = document.querySelectorAll("[type=search], [role=combobox], [contenteditable], textarea");
  const box = [...boxes].find((own) => own.offsetParent);
  if (!box) return;
  event.preventDefault();
  box.focus();
});
