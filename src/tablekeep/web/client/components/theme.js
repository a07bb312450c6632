// The colour theme. It follows the system preference unless the user has overridden it.

import { useState } from "preact/hooks";

import { html } from "../lib/html.js";
import { readStorage, writeStorage } from "../lib/local_storage.js";
import { IconButton } from "./icons.js";

const darkSchemeQuery = matchMedia("(prefers-color-scheme: dark)");
const getSystemTheme = () => (darkSchemeQuery.matches ? "dark" : "light");

function applyTheme() {
  document.documentElement.dataset.theme = readStorage("theme", getSystemTheme());
}

export function initializeTheme() {
  applyTheme();
  darkSchemeQuery.addEventListener("change", applyTheme);
}

export function ThemeSwitch() {
  const [, rerender] = useState("");
  const getOppositeTheme = () => (document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  const toggleTheme = () => {
    const theme = getOppositeTheme();
    writeStorage("theme", theme === getSystemTheme() ? null : theme);
    applyTheme();
    rerender(theme);
  };
  const icon = getOppositeTheme() === "dark" ? "moon" : "sun";
  return html`<${IconButton} icon=${icon} label="Switch light and dark" onClick=${toggleTheme} />`;
}
