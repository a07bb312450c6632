import { html } from "../lib/html.js";

/**
 * Stroke paths in a 24 × 24 viewBox.
 * @type {Record<string, string>}
 */
const ICON_PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  chart: "M4 20h16M7 20v-6M12 20V5M17 20v-10",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  chest: "M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h7M14 12h7M10 10h4v5h-4z",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  d20: "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM3 7h18l-4 9 4 1M3 7l4 9-4 1M7 16l5 6 5-6M12 2v5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flask: "M9 3h6M10 3v6l-6 10 1 2h14l1-2-6-10V3M7 15h10",
  fog: "M6 14a4 4 0 0 1 1-8 6 6 0 0 1 11 1 3.5 3.5 0 0 1 0 7zM4 18h12M9 21h11",
  forward: "M9 5l7 7-7 7",
  grow: "M4 4h16v16H4zM8 12h8M12 8v8",
  hidden: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM4 20L20 4",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  hourglass: "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  moon: "M20 14A8 8 0 0 1 10 4a8 8 0 1 0 10 10z",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  notes: "M6 3h9l4 4v14H6zM9 11h7M9 15h7M9 7h3",
  party: "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20c0-8 12-8 12 0M15 5a3 3 0 0 1 0 6M17 14c3 1 4 3 4 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-9 16-9 16 0",
  pin: "M12 21c-9-9-7-18 0-18s9 9 0 18zM10 9.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  ping: "M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 2v4M12 18v4M2 12h4M18 12h4",
  plus: "M6 12h12M12 6v12",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  ruler: "M3 16L16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  screen: "M3 5h18v12H3zM8 21h8M12 17v4",
  search: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 15l5 5",
  select: "M4 8V4h4M11 4h2M16 4h4v4M4 11v2M4 16v4h4M12 12l9 3-4 2-2 4z",
  send: "M4 4l17 8-17 8 3-8zM7 12h7",
  shop: "M3 9l2-5h14l2 5c0 3-6 3-6 0 0 3-6 3-6 0 0 3-6 3-6 0zM5 12v8h14v-8M10 20v-5h4v5",
  shrink: "M4 4h16v16H4zM8 12h8",
  sliders: "M4 7h8M16 7h4M4 17h4M12 17h8M12 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  swords: "M4 4h3l11 11-3 3L4 7zM13 20l7-7M17 17l4 4M20 4h-3l-4 4M20 4v3l-4 4M8 13l-2 2 3 3 2-2M4 13l7 7M7 17l-4 4",
  tools: "M3 9h18v11H3zM8 9V5h8v4M3 14h18M10 13v3M14 13v3",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  wall: "M3 5h18v14H3zM3 9.7h18M3 14.3h18M12 5v4.7M8 9.7v4.6M16 9.7v4.6M12 14.3V19",
};

/**
 * Hidden from screen readers, so the parent element needs its own accessible name.
 * @param {{name: string}} props
 */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICON_PATHS[name]} /></svg>`;

/**
 * Other props are forwarded to the button element.
 * @param {{icon: string, label: string}} props
 */
export const IconButton = ({ icon, label, ...buttonProps }) =>
  html`<button type="button" class="quiet square" aria-label=${label} title=${label} ...${buttonProps}>
    <${Icon} name=${icon} />
  </button>`;
