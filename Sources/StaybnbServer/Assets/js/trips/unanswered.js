// Lists the requests to book that got no reply, for the guest to finish or forget.

import { find } from "../shared/dom.js";
import { RequestError } from "../shared/request.js";
import { forgetAttempt, sendAttempt, unansweredAttempts } from "./attempts.js";

/** @typedef {import("./attempts.js").Attempt} Attempt */

const section = find("[data-unanswered]", HTMLElement);
const failure = find(".form-error", HTMLElement, section);
const template = find("template", HTMLTemplateElement, section);

export function showUnanswered() {
  const rows = unansweredAttempts().map(row);
  const hadFocus = section.contains(document.activeElement);
  find("ul", HTMLElement, section).replaceChildren(...rows);
  find(".trip-note", HTMLElement, section).hidden = rows.length === 0;
  section.hidden = rows.length === 0 && !failure.textContent;
  if (hadFocus) (section.querySelector("button") ?? find("main", HTMLElement)).focus();
}

/** @param {Attempt} attempt */
function row(attempt) {
  const item = find("li", HTMLElement, document.importNode(template.content, true));
  const button = find("[data-finish]", HTMLButtonElement, item);
  find("h3", HTMLElement, item).textContent = attempt.title;
  find("p", HTMLElement, item).textContent = attempt.summary;
  button.addEventListener("click", () => finish(attempt, button));
  find("[data-forget]", HTMLButtonElement, item).addEventListener("click", () => {
    failure.textContent = "";
    forgetAttempt(attempt);
    showUnanswered();
  });
  return item;
}

/**
 * @param {Attempt} attempt
 * @param {HTMLButtonElement} button
 */
async function finish(attempt, button) {
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  failure.textContent = "";
  try {
    await sendAttempt(section.dataset.unanswered ?? "", attempt);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    failure.textContent = `${attempt.title}: ${error.message}`;
    showUnanswered();
  }
}
