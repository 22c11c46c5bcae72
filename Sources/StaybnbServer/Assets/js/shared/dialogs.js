// Opens and closes dialogs: for browsers that lack `commandfor`, and on a press of the backdrop.

import { closest } from "./dom.js";

document.addEventListener("click", (event) => {
  const button = closest(event, "button[commandfor]");
  const dialog = document.getElementById(button?.getAttribute("commandfor") ?? "");
  if (!(dialog instanceof HTMLDialogElement)) return;
  event.preventDefault();
  if (button?.getAttribute("command") === "close") dialog.close();
  else dialog.showModal();
});

/** @type {EventTarget | null} A drag that starts inside a dialog and ends outside is no press. */
let pressed = null;

document.addEventListener("pointerdown", ({ target }) => {
  pressed = target;
});

document.addEventListener("click", ({ target }) => {
  if (target === pressed && target instanceof HTMLDialogElement && target.matches(".dialog")) {
    target.close();
  }
});
