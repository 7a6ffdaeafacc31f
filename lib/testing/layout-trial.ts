import { CanvasScaler, type Edges, type RectTransform, type Vector2 } from "../index.js";
import type { Screen } from "./any-screen.js";
import { boxOf, subtreeOf } from "./boxes.js";
import type { LookOf } from "./look.js";
import { checkNode } from "./options.js";
import type { Finding, Inspector } from "./rules/find-violations.js";
import { shareInsets } from "./safe-areas.js";

export type Build<Values> = (screen: Screen, values: Values) => RectTransform;

/** What a trial throws when a rule is broken. */
export class Broken {
  constructor(
    readonly findings: readonly Finding[],
    readonly root: RectTransform,
    readonly insets: Edges,
    readonly resizedFrom: Vector2 | undefined,
  ) {}
}

/**
 * Takes a live tree to another screen and back. It is judged only once it is back, since `build` may have used the
 * screen's size for more than the root's, and then suits no other. An axis that does not follow the screen stays.
 */
function visit(root: RectTransform, home: Vector2, away: Vector2): void {
  const size = root.getComponent(CanvasScaler)?.screenSize ?? root.sizeDelta;
  const before = size.value;
  size.value = { x: before.x === home.x ? away.x : before.x, y: before.y === home.y ? away.y : before.y };
  try {
    // Layout is lazy, and what is never read is never laid out.
    subtreeOf(boxOf("checkLayout", root));
  } finally {
    size.value = before;
  }
}

/** Builds and checks one case at a time, and disposes each tree once `build` has moved on to another. */
export class LayoutTrial<Values> {
  private last: RectTransform | undefined;
  /** A tree that `build` returns again is the caller's to keep. */
  private isKept: boolean = false;

  constructor(
    private readonly build: Build<Values>,
    private readonly inspector: Inspector,
    private readonly lookOf: LookOf | undefined,
  ) {}

  /** Throws `Broken` if a rule breaks, as built or after a visit to each of `detours`. */
  run(screen: Screen, values: Values, detours: readonly Vector2[]): void {
    const root = this.next(screen, values);
    const insets = shareInsets(root, screen.insets);
    for (const detour of [undefined, ...detours]) {
      if (detour) visit(root, screen, detour);
      const findings = this.inspector.inspect(root, insets, this.lookOf);
      if (findings.length > 0) throw new Broken(findings, root, insets, detour);
    }
  }

  private next(screen: Screen, values: Values): RectTransform {
    // To whatever goes by keys, as `fromJSON` does, it is a plain vector.
    const size = Object.defineProperty({ ...screen }, "insets", { enumerable: false });
    const root = this.build(size, values);
    checkNode("checkLayout", "what build returns", root);
    if (root !== this.last) this.dispose();
    this.isKept = root === this.last;
    return (this.last = root);
  }

  dispose(): void {
    if (!this.isKept) this.last?.dispose();
  }
}
