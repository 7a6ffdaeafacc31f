// Flexbox has no world space, so the peers lay nothing out when the root moves. The rival is signals-core by itself.
import { batch, effect, signal } from "@preact/signals-core";
import type { RectTransform } from "rect-signals";
import { createNode } from "../engines/rect-signals-nodes.js";
import { follow } from "../scenes/follow.js";
import { generate } from "../scenes/shapes.js";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

function moving(size: number, watch: (nodes: RectTransform[]) => void): Timed {
  const nodes: RectTransform[] = [];
  const root = createNode(generate("list", size).root, nodes);
  watch(nodes);
  let x = 0;
  return { run: () => void (root.anchoredPosition.value = { x: ++x, y: 0 }) };
}

function watchCorners(nodes: RectTransform[]): void {
  const results = new Float64Array(nodes.length);
  nodes.forEach((node, index) => effect(() => void (results[index] = node.worldCorners.value[0].x)));
}

/** Signals that each have an effect, which copies the value out. */
function bare(count: number): Timed {
  const results = new Float64Array(count);
  const signals = Array.from({ length: count }, () => signal({ x: 0 }));
  signals.forEach((source, index) => effect(() => void (results[index] = source.value.x)));
  let x = 0;
  return {
    run: () =>
      batch(() => {
        x++;
        for (const source of signals) source.value = { x };
      }),
  };
}

function rows(size: number): Feature {
  const work = `move the root of ${size.toLocaleString("en-US")} nodes`;
  return {
    // Views are nested, so only the root's is told.
    [`${work}, followTree, rect-signals`]: () => moving(size, ([root]) => follow(root!)),
    [`${work}, followTree, bare signals`]: () => bare(1),
    [`${work}, effects on world corners, rect-signals`]: () => moving(size, watchCorners),
    [`${work}, effects on world corners, bare signals`]: () => bare(size),
  };
}

export default { ...rows(100), ...rows(10_000) } satisfies Feature;
