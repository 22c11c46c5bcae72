import { find } from "./dom.js";

const toast = find(".toast", HTMLElement);
const message = find("p", HTMLElement, toast);
const retryButton = find("[data-retry]", HTMLButtonElement, toast);

/** @type {Map<unknown, () => void>} What has failed since the toast appeared. */
const retries = new Map();

/**
 * Says what went wrong until the guest retries or dismisses it. One Retry repeats every failure.
 * @param {string} text
 * @param {() => void} [retry]
 * @param {unknown} [source] A later failure from the same source replaces this one.
 */
export function showToast(text, retry, source = retry) {
  if (retry) retries.set(source, retry);
  retryButton.hidden = retries.size === 0;
  // Everything outside a modal dialog is inert.
  const host = document.querySelector("dialog:modal") ?? document.body;
  if (toast.parentElement !== host) {
    host.append(toast);
    host.addEventListener("close", () => document.body.append(toast), { once: true });
  }
  toast.hidden = false;
  message.textContent = text;
}

/**
 * Takes back a failure that has mended, and hides the toast if it was the last.
 * @param {unknown} source
 */
export function withdrawToast(source) {
  if (retries.delete(source) && retries.size === 0) toast.hidden = true;
}

function dismiss() {
  toast.hidden = true;
  retries.clear();
}

/** Repeats whatever the toast reports, and hides it. */
export function retryAll() {
  const waiting = [...retries.values()];
  dismiss();
  for (const retry of waiting) retry();
}

retryButton.addEventListener("click", retryAll);
find("[data-dismiss]", HTMLButtonElement, toast).addEventListener("click", dismiss);
addEventListener("online", retryAll);
