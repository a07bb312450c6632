/** The page whose pin the GM's next tap on a map places. It is set in the Journal tab, and read in the Scene tab. */
export const pinPlacement = { page: /** @type {{id: string, title: string} | null} */ (null) };
