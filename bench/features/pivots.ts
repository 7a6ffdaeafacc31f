import { effect } from "@preact/signals-core";
import { RectTransform } from "rect-signals";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

function repivot(count: number): Timed {
  const children = Array.from({ length: count }, () => new RectTransform());
  const panel = new RectTransform({ children });
  for (const child of children) effect(() => void child.localPosition.value);
  let x = 0;
  return { run: () => panel.setPivot({ x: (x = 1 - x), y: 0 }) };
}

export default {
  "setPivot over 100 watched children": () => repivot(100),
  "setPivot over 10,000 watched children": () => repivot(10_000),
} satisfies Feature;
