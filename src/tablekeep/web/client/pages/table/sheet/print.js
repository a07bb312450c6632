// Prints a sheet. While the root has the class `printing`, the print stylesheet hides all but `#printout`.

/** @param {string} markup The server-rendered print version of the sheet. */
export async function printMarkup(markup) {
  removePrintout();
  const printout = Object.assign(document.createElement("div"), { id: "printout", innerHTML: markup });
  document.body.append(printout);
  document.documentElement.classList.add("printing");
  await Promise.allSettled([...printout.querySelectorAll("img")].map((image) => image.decode()));
  window.print();
  // Mobile browsers fire `afterprint` before they capture the page, so remove the printout on the next input instead.
  for (const eventType of ["pointerdown", "keydown"]) {
    window.addEventListener(eventType, removePrintout, { once: true });
  }
}

function removePrintout() {
  document.getElementById("printout")?.remove();
  document.documentElement.classList.remove("printing");
}
