import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * Call `fetchValue` whenever `dependencies` change, and return its last `value`, with the `error` of a later failure.
 * Both are undefined while `fetchValue` is false. At most one request is in flight, so no debounce delay is needed:
 * the changes made meanwhile are sent as one.
 * @template T
 * @param {(() => Promise<T>) | false} fetchValue
 * @param {unknown[]} dependencies
 * @returns {{value?: T, error?: Error}}
 */
export function useResponse(fetchValue, dependencies) {
  const [response, setResponse] = useState(/** @type {{value?: T, error?: Error}} */ ({}));
  const queueRef = useRef(Promise.resolve());
  // `useEffect` would delay the request until after the next frame.
  useLayoutEffect(() => {
    if (!fetchValue) return setResponse((previous) => (Object.keys(previous).length ? {} : previous));
    let isCurrent = true;
    queueRef.current = queueRef.current.then(async () => {
      if (!isCurrent) return;
      await fetchValue().then(
        (value) => isCurrent && setResponse({ value }),
        (error) => isCurrent && setResponse(({ value }) => ({ value, error })),
      );
    });
    return () => void (isCurrent = false);
  }, dependencies);
  return fetchValue ? response : {};
}
