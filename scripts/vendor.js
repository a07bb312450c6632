// Copies the browser's libraries, unmodified and with their licences, out of node_modules.

import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";

const VENDOR = "src/tablekeep/web/client/vendor";
const PACKAGES = {
  preact: ["LICENSE", "dist/preact.module.js", "hooks/dist/hooks.module.js"],
  htm: ["LICENSE", "dist/htm.module.js"],
  "@fontsource/alegreya": [
    "LICENSE",
    "files/alegreya-latin-700-normal.woff2",
    "files/alegreya-latin-ext-700-normal.woff2",
  ],
};

rmSync(VENDOR, { recursive: true, force: true });
for (const [name, files] of Object.entries(PACKAGES)) {
  const outputDirectory = join(VENDOR, basename(name));
  mkdirSync(outputDirectory, { recursive: true });
  for (const file of files) {
    copyFileSync(join("node_modules", name, file), join(outputDirectory, basename(file)));
  }
}
