/**
 * Ignore the second click of a double click on a control, except within an element that has `data-repeatable`. It would
 * repeat an action, or hit whichever control the first click has put under the pointer.
 */
export function ignoreRepeatedClicks() {
  const handleClick = (/** @type {MouseEvent} */ event) => {
    const control = event.target instanceof Element && event.target.closest("a, button, label, summary");
    if (event.detail < 2 || !control || control.closest("[data-repeatable]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", handleClick, { capture: true });
}
