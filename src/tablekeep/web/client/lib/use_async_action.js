import { useRef, useState } from "preact/hooks";

/** @typedef {import("../api/http.js").ServerError} ServerError */

/**
 * Track the state of a control's request. `runAction` ignores calls while `busy`, and stores a rejection in `error`.
 */
export function useAsyncAction(initialError = /** @type {ServerError | null} */ (null)) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState(initialError);
  const isRunning = useRef(false);

  /** @param {() => Promise<unknown>} action */
  async function runAction(action) {
    if (isRunning.current) return;
    setBusy((isRunning.current = true));
    setError(null);
    try {
      await action();
    } catch (thrownError) {
      setError(/** @type {ServerError} */ (thrownError));
    }
    setBusy((isRunning.current = false));
  }

  return { runAction, busy, error, clearError: () => setError(null) };
}
