/** The offer whose `x` and `y` the GM's next tap on the map supplies. It is set in a dialog or in the scene editor. */
export const containerPlacement = { pending: /** @type {{offerId: string, name: string} | null} */ (null) };
