// Selects nights in the timeline: by dragging, by pressing the first and the last, or by keyboard.

import { closest, find } from "../shared/dom.js";
import { NightSelection } from "./night-selection.js";

/** @type {Record<string, [number, number]>} Rows and columns to move. */
const STEPS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const body = document.querySelector(".timeline tbody");
if (body instanceof HTMLTableSectionElement) follow(body);

/** @param {Event} event */
function cellAt(event) {
  const cell = closest(event, "td");
  return cell instanceof HTMLTableCellElement ? cell : null;
}

/**
 * Brings the same nights back into view on the page that follows the form.
 * @param {HTMLElement} timeline
 * @param {HTMLFormElement} form
 */
function keepScroll(timeline, form) {
  const [left = 0, top = 0] = location.hash.slice(1).split(",").map(Number);
  timeline.scrollTo(left, top);
  // A redirect keeps the fragment.
  form.addEventListener("submit", () => {
    const [page] = (form.getAttribute("action") ?? "").split("#");
    const place = [timeline.scrollLeft, timeline.scrollTop].map(Math.round);
    form.setAttribute("action", `${page}#${place.join(",")}`);
  });
}

/** @param {HTMLTableSectionElement} body */
function follow(body) {
  const rows = [...body.rows];
  const selection = new NightSelection(rows);
  /** Whether one night has been pressed, so that the next press ends the run. */
  let waitsForLast = false;
  /** @type {HTMLTableCellElement | null} Where the mouse went down, while it is held. */
  let held = null;
  let hasDragged = false;

  // The grid is one stop for the Tab key.
  for (const stop of body.querySelectorAll("td, a")) stop.setAttribute("tabindex", "-1");
  let current = body.querySelector("td.is-today") ?? find("td", HTMLElement, body);
  current.setAttribute("tabindex", "0");
  body.addEventListener("focusin", (event) => {
    current.setAttribute("tabindex", "-1");
    current = cellAt(event) ?? current;
    current.setAttribute("tabindex", "0");
  });

  /**
   * @param {HTMLTableCellElement} cell
   * @param {boolean} extending
   */
  function press(cell, extending) {
    const isLast = selection.anchor !== null && (extending || waitsForLast);
    if (!isLast) selection.anchor = cell;
    waitsForLast = !isLast;
    selection.extendTo(cell);
    selection.open();
    // The form must not hide the row that is being chosen from.
    const hidden = cell.getBoundingClientRect().bottom - selection.form.getBoundingClientRect().top;
    if (hidden > 0) scrollBy(0, hidden + 12);
  }

  function clear() {
    waitsForLast = false;
    selection.clear();
    if (current instanceof HTMLElement) current.focus();
  }

  body.addEventListener("pointerdown", (event) => {
    // A finger that moves scrolls.
    held = event.pointerType === "mouse" && event.button === 0 ? cellAt(event) : null;
    hasDragged = false;
  });

  body.addEventListener("pointerover", (event) => {
    const cell = cellAt(event);
    if (!held || !cell || (cell === held && !hasDragged)) return;
    [selection.anchor, hasDragged, waitsForLast] = [held, true, false];
    selection.extendTo(cell);
  });

  addEventListener("pointerup", () => {
    if (held && hasDragged) selection.open();
    held = null;
  });

  body.addEventListener("dragstart", (event) => event.preventDefault());

  body.addEventListener("click", (event) => {
    const cell = cellAt(event);
    if (!cell) return;
    const opensBooking = closest(event, "a") && !waitsForLast && !event.shiftKey && !hasDragged;
    if (opensBooking) return;
    event.preventDefault();
    if (!hasDragged) press(cell, event.shiftKey);
  });

  body.addEventListener("keydown", (event) => {
    const [cell, step] = [cellAt(event), STEPS[event.key]];
    if (!cell || event.altKey || event.metaKey || !(step || [" ", "Enter"].includes(event.key)))
      return;
    event.preventDefault();
    const isSelected = cell.getAttribute("aria-selected") === "true";
    if (step) {
      const row = rows[rows.findIndex((row) => row.contains(cell)) + step[0]];
      const next =
        row?.cells[Math.max(1, Math.min(row.cells.length - 1, cell.cellIndex + step[1]))];
      next?.focus();
      if (!next || !event.shiftKey) return;
      if (!isSelected) selection.anchor = cell;
      press(next, true);
    } else if (event.key === " ") {
      press(cell, event.shiftKey);
    } else if (cell.querySelector("a") && !isSelected && !waitsForLast) {
      location.assign(find("a", HTMLAnchorElement, cell).href);
    } else {
      if (!isSelected) press(cell, false);
      waitsForLast = false;
      find("[name=price]", HTMLElement, selection.form).focus();
    }
  });

  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && selection.form.matches(".is-open")) clear();
  });
  keepScroll(find(".timeline", HTMLElement), selection.form);
  find("[data-clear]", HTMLElement).addEventListener("click", clear);
}
