// A page shows before its modules have run, and until then a button would do nothing, or open a
// dialog in which nothing works. This plain script runs first, keeps the last such press and
// repeats it when they have run. Links and forms work without them, and are left alone.

{
  /** @type {HTMLElement | null} */
  let pressed = null;

  /** @param {MouseEvent} event */
  const keep = (event) => {
    const button = event.target instanceof Element && event.target.closest("button[type=button]");
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    event.stopPropagation();
    pressed = button;
  };

  addEventListener("click", keep, { capture: true });
  document.addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", keep, { capture: true });
    pressed?.click();
  });
}
