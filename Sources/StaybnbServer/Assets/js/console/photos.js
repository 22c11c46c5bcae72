// Uploads photos one after another with their progress, and changes their order on the page.

import { make } from "../map/elements.js";
import { closest, find } from "../shared/dom.js";
import { markChanged, sizeFault } from "./forms.js";

const uploadForm = find("[data-action=upload]", HTMLFormElement);
const chooser = find("[type=file]", HTMLInputElement, uploadForm);
const uploads = find(".uploads", HTMLElement);
const arrangeForm = find("[data-action=arrange]", HTMLFormElement);
const version = find("[name=version]", HTMLInputElement, arrangeForm);
const photos = find(".photos", HTMLElement);

let queue = Promise.resolve();

/**
 * Rejects with words for the host.
 * @param {File} file
 * @param {HTMLProgressElement} progress
 * @returns {Promise<{item: string, version: number}>}
 */
function send(file, progress) {
  const body = new FormData(uploadForm);
  body.set("file", file);
  // Only this kind of request reports how much has been sent.
  const request = new XMLHttpRequest();
  request.open("POST", location.pathname);
  request.setRequestHeader("Accept", "application/json");
  request.responseType = "json";
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    // Once it is all there, the server is making its copies.
    if (loaded < total) progress.value = loaded / total;
    else progress.removeAttribute("value");
  });
  return new Promise((resolve, reject) => {
    request.addEventListener("loadend", () => {
      if (request.response?.item) resolve(request.response);
      const lost = `“${file.name}” was not uploaded. Reload the page, and try again.`;
      reject(request.response?.problem ?? lost);
    });
    request.send(body);
  });
}

/** @param {{item: string, version: number}} added */
function show(added) {
  // Any other version means a change from elsewhere, which saving must not undo in silence.
  if (added.version === Number(version.value) + 1) version.value = String(added.version);
  const holder = document.createElement("template");
  holder.innerHTML = added.item;
  const { value } = find("[name=photo]", HTMLInputElement, holder.content);
  if (!photos.querySelector(`[name=photo][value="${value}"]`)) photos.append(holder.content);
  find("[data-photos]", HTMLElement).hidden = false;
}

/** @param {File} file */
function upload(file) {
  const progress = make("progress", "");
  progress.value = 0;
  progress.setAttribute("aria-label", `Uploading ${file.name}`);
  const line = uploads.appendChild(make("li", "", file.name, progress));
  queue = queue.then(async () => {
    try {
      const fault = sizeFault(chooser, file);
      show(await (fault ? Promise.reject(fault) : send(file, progress)));
      line.remove();
    } catch (problem) {
      line.replaceChildren(make("p", "form-error", String(problem)));
    }
  });
}

chooser.addEventListener("change", () => {
  for (const old of uploads.querySelectorAll("li:has(.form-error)")) old.remove();
  for (const file of chooser.files ?? []) upload(file);
  chooser.value = "";
});

addEventListener("beforeunload", (event) => {
  if (uploads.querySelector("progress")) event.preventDefault();
});

photos.addEventListener("click", (event) => {
  const [button, photo] = [closest(event, "[data-move]"), closest(event, "li")];
  if (!button || !photo) return;
  if (button.dataset.move === "first") photos.prepend(photo);
  if (button.dataset.move === "earlier") photo.previousElementSibling?.before(photo);
  if (button.dataset.move === "later") photo.nextElementSibling?.after(photo);
  button.focus();
  markChanged(arrangeForm);
});

/** @type {HTMLElement | null} */
let dragged = null;

photos.addEventListener("dragstart", (event) => {
  dragged = closest(event, ".photo-frame") && closest(event, "li");
});

photos.addEventListener("dragend", () => {
  dragged = null;
});

photos.addEventListener("dragover", (event) => dragged && event.preventDefault());

photos.addEventListener("drop", (event) => {
  const target = closest(event, "li");
  if (!dragged || !target) return;
  event.preventDefault();
  const order = [...photos.children];
  if (order.indexOf(dragged) < order.indexOf(target)) target.after(dragged);
  else target.before(dragged);
  markChanged(arrangeForm);
});
