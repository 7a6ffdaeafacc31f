type Flusher = (edits: () => void) => void;

const flushers = /* @__PURE__ */ new Set<Flusher>();

/** For a renderer that puts off its edits to layout, as React does: `flusher` must run `edits`, and then make those. */
export function addFlusher(flusher: Flusher): void {
  flushers.add(flusher);
}

/** Runs `edits`, and has every renderer apply at once what it would have put off. */
export function withRenderersFlushed<T>(edits: () => T): T {
  let result: T;
  let run = (): void => void (result = edits());
  for (const flusher of flushers) run = flusher.bind(null, run);
  run();
  return result!;
}
