import js from "@eslint/js";
import globals from "globals";

const CLIENT_DIRECTORY = "src/tablekeep/web/client";

/** Return a config in which no module under `directory` may import from `higherLayers`. */
function forbidImports(directory, higherLayers) {
  const message = `${directory}/ must not import from ${higherLayers.map((layer) => `${layer}/`).join(" or ")}.`;
  // no-restricted-imports does not check dynamic import(). A selector's regex cannot contain a slash.
  const dynamicImport = `ImportExpression[source.value=/\\x2f(${higherLayers.join("|")})\\x2f/]`;
  return {
    files: [`${CLIENT_DIRECTORY}/${directory}/**/*.js`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: higherLayers.map((layer) => `**/${layer}/**`), message }] },
      ],
      "no-restricted-syntax": ["error", { selector: dynamicImport, message }],
    },
  };
}

export default [
  { ignores: ["**/vendor/", ".venv/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "User text must not be parsed as HTML." },
        { property: "randomUUID", message: "It needs a secure context, and phones connect over plain HTTP." },
      ],
    },
  },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  forbidImports("components", ["pages"]),
  forbidImports("lib", ["components", "pages"]),
  forbidImports("api", ["components", "pages"]),
];
