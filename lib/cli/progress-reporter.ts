import { warn } from "./command.js";

const MILLISECONDS_BETWEEN_REPORTS = 2000;

/** Says nothing on a short run. */
export function progressReporter(): (stage: string) => void {
  let last = performance.now();
  return (stage) => {
    if (performance.now() - last < MILLISECONDS_BETWEEN_REPORTS) return;
    last = performance.now();
    warn(stage);
  };
}
