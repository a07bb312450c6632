// Vibration and a chime when this seat is prompted, and a screen wake lock. Each is a setting of this device.

import { useEffect, useRef } from "preact/hooks";

import { FieldInput } from "../../../components/field_input.js";
import { html } from "../../../lib/html.js";
import { readStorage, useStoredState } from "../../../lib/local_storage.js";

const VIBRATION_PATTERN_MS = [120, 80, 120];
const CHIME_FREQUENCIES_HZ = [660, 880];

/** @type {AudioContext | undefined} */
let audioContext;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLockPromise;

const SETTINGS = {
  vibrate: {
    label: "Buzz when it is my turn",
    unsupportedHelp: "vibrate" in navigator ? "" : "This browser cannot vibrate.",
    onChange: vibrateDevice,
  },
  chime: {
    label: "Chime when it is my turn",
    unsupportedHelp: "AudioContext" in window ? "" : "This browser cannot play the chime.",
    onChange: playChime,
  },
  "keep-awake": {
    label: "Keep the screen awake",
    unsupportedHelp:
      "wakeLock" in navigator ? "" : "This needs an https link and a recent browser. Lengthen the screen timeout instead.",
    onChange: updateWakeLock,
  },
};

/** @typedef {keyof typeof SETTINGS} SettingName */

/** @param {SettingName} name */
const isEnabled = (name) => !SETTINGS[name].unsupportedHelp && readStorage(name, false);

function vibrateDevice() {
  // Chromium logs an error for a vibration before the first user gesture.
  if (isEnabled("vibrate") && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(VIBRATION_PATTERN_MS);
}

/** Browsers start audio only from a user gesture. */
function resumeAudio() {
  if (isEnabled("chime")) void (audioContext ??= new AudioContext()).resume();
}

function playChime() {
  if (navigator.userActivation?.hasBeenActive !== false) resumeAudio();
  const context = audioContext;
  if (!context || !isEnabled("chime")) return;
  CHIME_FREQUENCIES_HZ.forEach((frequency, index) => {
    const [oscillator, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    const startTime = context.currentTime + index * 0.16;
    volume.gain.setValueAtTime(0.25, startTime).exponentialRampToValueAtTime(0.001, startTime + 0.6);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(startTime);
    oscillator.stop(startTime + 0.6);
  });
}

function releaseWakeLock() {
  wakeLockPromise?.then((lock) => lock?.release());
  wakeLockPromise = undefined;
}

/** The browser releases the lock when the page is hidden, and refuses it in a power-saving mode. */
function updateWakeLock() {
  releaseWakeLock();
  if (isEnabled("keep-awake") && !document.hidden) wakeLockPromise = navigator.wakeLock.request().catch(() => {});
}

/**
 * Alert the user when `promptKey` changes to a non-empty value, and hold the wake lock while mounted.
 * @param {string} promptKey
 */
export function useTurnAlerts(promptKey) {
  const previousKeyRef = useRef(promptKey);
  useEffect(() => {
    if (promptKey && promptKey !== previousKeyRef.current) {
      vibrateDevice();
      playChime();
    }
    previousKeyRef.current = promptKey;
  }, [promptKey]);
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    document.addEventListener("visibilitychange", updateWakeLock, { signal });
    document.addEventListener("pointerup", resumeAudio, { signal });
    updateWakeLock();
    return () => {
      abortController.abort();
      releaseWakeLock();
    };
  }, []);
}

export const TurnAlertSettings = () =>
  html`${Object.keys(SETTINGS).map((name) => html`<${TurnAlertSetting} key=${name} name=${name} />`)}`;

/** @param {{name: SettingName}} props */
function TurnAlertSetting({ name }) {
  const { label, unsupportedHelp, onChange } = SETTINGS[name];
  const [value, setValue] = useStoredState(name, false);
  const handleChange = (/** @type {boolean} */ newValue) => {
    setValue(newValue);
    onChange();
  };
  const field = { kind: "toggle", label, help: unsupportedHelp, options: [] };
  return html`<fieldset class="device-setting" disabled=${Boolean(unsupportedHelp)}>
    <${FieldInput} field=${field} value=${value && !unsupportedHelp} onChange=${handleChange} />
  </fieldset>`;
}
