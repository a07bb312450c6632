import { useEffect, useState } from "preact/hooks";

/** Must match the breakpoint in the stylesheets. */
const wideLayoutQuery = matchMedia("(min-width: 60rem)");

/** Return whether the viewport fits the roster, the open tab and the log side by side. */
export function useWideLayout() {
  const [matches, setMatches] = useState(wideLayoutQuery.matches);
  useEffect(() => {
    const handleChange = () => setMatches(wideLayoutQuery.matches);
    wideLayoutQuery.addEventListener("change", handleChange);
    return () => wideLayoutQuery.removeEventListener("change", handleChange);
  }, []);
  return matches;
}
