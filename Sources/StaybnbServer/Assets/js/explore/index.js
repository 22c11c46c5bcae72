// The explore page: keeps the address bar, the controls, the list and the map in step.

import { connectDateOffers } from "../dates/offers.js";
import { createStaysMap } from "../map/stays-map.js";
import { closest, find } from "../shared/dom.js";
import { showToast } from "../shared/toast.js";
import { say } from "../shared/wording.js";
import { changed, filtersOf, readAddress, searchOf, toURL } from "./address.js";
import { DatesDialog } from "./dates-dialog.js";
import { FilterDialog } from "./filter-dialog.js";
import { PartyDialog } from "./party-dialog.js";
import { Results } from "./results.js";
import { SearchControls } from "./search-controls.js";
import { SelectedCard } from "./selected-card.js";

/** @typedef {import("../map/api.js").Box} Box */

/**
 * @typedef {object} Progress What a history entry keeps besides its address.
 * @property {number} [count] Cards loaded.
 * @property {number} [scroll]
 * @property {string | null} [selected]
 * @property {boolean} [mayVisit] Whether the selected card stood at the top of the list.
 */

/** Milliseconds of rest after which the scroll position is saved. Browsers ration such saves. */
const SCROLL_REST = 350;

let address = readAddress();
// The search as the server understood it: an old link's dates may have passed, or its order changed.
const understood = searchOf(new URLSearchParams(find(".results", HTMLElement).dataset.search));
if (String(understood) !== String(address.search)) {
  address.search = understood;
  history.replaceState(history.state, "", toURL(address));
}
let listScroll = 0;
let scrollTimer = 0;
/** Whether the list is still being brought to where the guest left it. */
let isRestoring = false;
/** Whether the map has yet to frame a new search, whose reply a later one may overtake. */
let owesFrame = false;

const results = new Results(address.search, () => selectedCard.mark());
const selectedCard = new SelectedCard(results.grid);
const controls = new SearchControls((changes) => search(changes, { frames: !("sort" in changes) }));
const dates = new DatesDialog((days) => search({ q: controls.text, ...days }, { frames: true }));
const party = new PartyDialog((who) => search({ q: controls.text, ...who }, { frames: true }));
const filters = new FilterDialog(
  (draft) => map.setFilters(filtersOf(draft)),
  (changes) => {
    const isNew = String(changed(address.search, changes)) !== String(address.search);
    if (isNew) search(changes, { frames: true });
  },
);
const viewSwitch = find(".view-switch", HTMLButtonElement);
const map = createStaysMap(find("#map", HTMLElement), {
  camera: address.camera,
  insets: () => (viewSwitch.offsetWidth > 0 ? { bottom: 104 } : {}),
  onSelect(listing) {
    selectedCard.select(listing, filtersOf(address.search), { reveals: true, mayVisit: true });
    remember();
  },
  onCameraChange(camera) {
    address.camera = camera;
    remember();
  },
  onSearchArea(bbox) {
    owesFrame = false;
    search({ bbox: bbox.join() }, { frames: false });
  },
  onError: (retry) => showToast(say("mapFailed"), retry),
});

function isListShown() {
  return results.element.offsetWidth > 0;
}

/** Writes the address and the guest's progress to the present history entry. */
function remember() {
  clearTimeout(scrollTimer);
  if (!isRestoring && isListShown()) listScroll = scrollY;
  /** @type {Progress} */
  const progress = {
    count: results.count,
    scroll: listScroll,
    selected: selectedCard.listing,
    mayVisit: selectedCard.isVisiting,
  };
  history.replaceState(isRestoring ? history.state : progress, "", toURL(address));
}

/** @param {Partial<import("./address.js").Address>} changes Back undoes them. */
function go(changes) {
  remember();
  const previous = toURL({ ...address, camera: null });
  address = { ...address, ...changes };
  if (toURL({ ...address, camera: null }) !== previous) {
    history.pushState(history.state, "", toURL(address));
  }
  showAddress();
}

function showAddress() {
  controls.show(address.search);
  dates.show(address.search);
  party.close();
  filters.show(address.search);
  document.body.classList.toggle("shows-map", address.showsMap);
  map.resize();
  map.setFilters(filtersOf(address.search));
}

/**
 * @param {import("./address.js").Changes} changes
 * @param {{frames: boolean}} options
 */
function search(changes, { frames }) {
  const { camera } = address;
  owesFrame ||= frames;
  // A link to a search that is not framed yet must not carry the last search's camera.
  go({ search: changed(address.search, changes), camera: owesFrame ? null : camera });
  showResults((frame) => {
    if (!frame) address.camera ??= camera;
    frameIfOwed(frame);
    restore({ selected: selectedCard.listing });
  });
}

/** @param {(frame: Box | null) => void} onShown */
function showResults(onShown) {
  results.show(address.search, (cards) => {
    party.show(cards);
    onShown(cards.frame);
  });
}

/** @param {Box | null} frame */
function frameIfOwed(frame) {
  if (owesFrame) map.frame(frame);
  owesFrame = false;
}

/** @param {Progress | null} progress */
function restore(progress) {
  const { count = 0, scroll = 0, selected = null, mayVisit = false } = progress ?? {};
  isRestoring = true;
  results.fill(count, () => {
    isRestoring = false;
    listScroll = scroll;
    map.select(selected);
    selectedCard.select(selected, filtersOf(address.search), { reveals: false, mayVisit });
    scrollTo(0, scroll);
    remember();
  });
}

addEventListener("popstate", ({ state }) => {
  clearTimeout(scrollTimer);
  const previous = address;
  address = readAddress();
  isRestoring = true;
  const isSameSearch = String(address.search) === String(previous.search);
  // Leaving the map for the list of the same search keeps the map where the guest left it.
  if (isSameSearch) address.camera = previous.camera;
  showAddress();
  if (isSameSearch) return restore(state);
  owesFrame = !address.camera;
  if (address.camera) map.setCamera(address.camera);
  showResults((frame) => {
    frameIfOwed(frame);
    restore(state);
  });
});

viewSwitch.addEventListener("click", () => {
  go({ showsMap: !address.showsMap });
  if (address.showsMap) return;
  scrollTo(0, listScroll);
  selectedCard.mark()?.scrollIntoView({ block: "nearest" });
});

addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(remember, SCROLL_REST);
});
addEventListener("beforeunload", remember);
document.addEventListener("click", (event) => closest(event, ".card a") && remember());

/** @param {import("./address.js").Changes} changes From an empty list, whose links will go. */
function searchInstead(changes) {
  search(changes, { frames: true });
  find("main", HTMLElement).focus();
}

connectDateOffers(searchInstead);
results.element.addEventListener("click", (event) => {
  if (!closest(event, "[data-reset]")) return;
  event.preventDefault();
  searchInstead(Object.fromEntries([...address.search.keys()].map((name) => [name, null])));
});

for (const type of ["pointerover", "focusin"]) {
  results.grid.addEventListener(type, (event) => {
    map.highlight(closest(event, ".card")?.dataset.listing ?? null);
  });
}
for (const type of ["pointerleave", "focusout"]) {
  results.grid.addEventListener(type, () => map.highlight(null));
}

history.scrollRestoration = "manual";
showAddress();
if (!address.camera) map.frame(JSON.parse(results.element.dataset.frame ?? "null"));
if (history.state) restore(history.state);
