/**
 * The element that the page's markup promises. Throws where it is missing.
 * @template {Element} Found
 * @param {string} selector
 * @param {new () => Found} type
 * @param {ParentNode} [root]
 * @returns {Found}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * The nearest match at or above an event's target.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Calls `prepare` for every match that is on the page now or is added later.
 * @param {string} selector
 * @param {(element: HTMLElement) => void} prepare
 */
export function whenAdded(selector, prepare) {
  /** @param {Node} root */
  function visit(root) {
    if (!(root instanceof HTMLElement)) return;
    if (root.matches(selector)) prepare(root);
    for (const element of root.querySelectorAll(selector)) {
      if (element instanceof HTMLElement) prepare(element);
    }
  }
  visit(document.body);
  new MutationObserver((changes) => {
    for (const change of changes) change.addedNodes.forEach(visit);
  }).observe(document.body, { childList: true, subtree: true });
}

/**
 * Whether a click on a link asks for this tab, and not for a new tab, window or download.
 * @param {MouseEvent} event
 */
export function isPlainClick(event) {
  return !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
}
