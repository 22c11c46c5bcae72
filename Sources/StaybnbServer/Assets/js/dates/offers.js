import { closest, isPlainClick } from "../shared/dom.js";

/**
 * Follows the links to other dates without leaving the page.
 * @param {(dates: {checkIn: string, checkOut: string}) => void} onChoose
 */
export function connectDateOffers(onChoose) {
  document.addEventListener("click", (event) => {
    const link = closest(event, ".date-offers a");
    if (!(link instanceof HTMLAnchorElement) || !isPlainClick(event)) return;
    event.preventDefault();
    const { checkIn, checkOut } = Object.fromEntries(new URLSearchParams(link.search));
    onChoose({ checkIn, checkOut });
  });
}
