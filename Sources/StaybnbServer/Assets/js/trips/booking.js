// One booking's page. While the booking waits for something, the page follows it.

import { find } from "../shared/dom.js";
import { fetchJSON, Latest } from "../shared/request.js";
import { connectCancel } from "./cancel.js";

/** Milliseconds between looks. */
const INTERVAL = 5000;

const { booking = "", stage, paid, watch } = find("[data-booking]", HTMLElement).dataset;
const request = new Latest();

function look() {
  if (document.hidden) return;
  request.run(
    (signal) => fetchJSON(booking, { signal }),
    (now) => {
      if (now.stage === stage && (now.payment?.paid ?? 0) === Number(paid)) return;
      location.replace(location.pathname);
    },
    // The page stays as it is, and the next look tries again.
    () => undefined,
  );
}

if (watch !== undefined) {
  setInterval(look, INTERVAL);
  document.addEventListener("visibilitychange", look);
}

const cancel = document.querySelector("[data-cancel]");
if (cancel instanceof HTMLButtonElement) connectCancel(cancel);
