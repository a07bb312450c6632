// When the queued token animations end. It is separate from the animation code, which loads with the map.

let endTime = 0;

export const getRemainingAnimationMs = () => Math.max(0, endTime - performance.now());

/** @param {number} durationMs From now. */
export function setRemainingAnimationMs(durationMs) {
  endTime = performance.now() + durationMs;
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
