// A classic script that runs before the modules, in syntax that old browsers parse. It explains an unsupported
// browser, and substitutes memory for blocked storage.

(function () {
  if (!(HTMLScriptElement.supports && HTMLScriptElement.supports("importmap"))) {
    document.addEventListener("DOMContentLoaded", function () {
      const message = document.createElement("p");
      message.className = "note tone-warn";
      message.textContent =
        "This browser is too old for Tablekeep. It needs iOS or Safari 16.4, Chrome or Edge 108, or Firefox 121, or later.";
      document.body.appendChild(message);
    });
  }

  function createMemoryStorage() {
    const values = new Map();
    return {
      getItem: (/** @type {string} */ key) => (values.has(key) ? values.get(key) : null),
      setItem: (/** @type {string} */ key, /** @type {string} */ value) => values.set(key, value),
      removeItem: (/** @type {string} */ key) => values.delete(key),
    };
  }

  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      window[name].getItem("");
    } catch {
      Object.defineProperty(window, name, { value: createMemoryStorage() });
    }
  }
})();
