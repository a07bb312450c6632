// Text from offer forms that were closed without being submitted, stored in `sessionStorage`.

/** @typedef {import("../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../api/protocol.js").Values} Values */

/** @param {string} tableId @param {OfferView} offer */
export function createFormDraftStore(tableId, { id: offerId, actor, fields }) {
  const storageKey = ["tablekeep.unsent", tableId, actor, offerId].join("/");
  const textFields = fields.filter(({ kind }) => kind === "text" || kind === "prose");
  return {
    /**
     * Return the stored text of each field whose default has not changed since the text was saved.
     * @returns {Values}
     */
    loadValues() {
      const storedEntries = JSON.parse(sessionStorage.getItem(storageKey) ?? "{}");
      const restorableFields = textFields.filter((field) => storedEntries[field.name]?.from === field.default);
      return Object.fromEntries(restorableFields.map(({ name }) => [name, storedEntries[name].text]));
    },
    /** @param {Values} values */
    saveValues(values) {
      const storedEntries = textFields
        .filter((field) => values[field.name] && values[field.name] !== field.default)
        .map((field) => [field.name, { from: field.default, text: values[field.name] }]);
      if (storedEntries.length) sessionStorage.setItem(storageKey, JSON.stringify(Object.fromEntries(storedEntries)));
      else sessionStorage.removeItem(storageKey);
    },
  };
}
