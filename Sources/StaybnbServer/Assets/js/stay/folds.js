// Unfolds and folds the long text or list that stands before a `.fold-button`.

import { whenAdded } from "../shared/dom.js";

whenAdded(".fold-button", (button) => {
  const content = button.previousElementSibling;
  const label = button.textContent;
  if (!content) return;

  button.addEventListener("click", () => {
    const isFolded = content.classList.toggle("is-folded");
    button.setAttribute("aria-expanded", String(!isFolded));
    button.textContent = isFolded ? label : "Show less";
    if (isFolded) button.scrollIntoView({ block: "nearest" });
  });

  // Whether text overflows depends on the width.
  if (!content.matches(".stay-prose")) return;
  new ResizeObserver(() => {
    button.hidden = content.matches(".is-folded") && content.scrollHeight <= content.clientHeight;
  }).observe(content);
});
