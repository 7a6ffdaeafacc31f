import { box, column, followNode, followTree, LayoutTransition, type RectTransform } from "rect-signals";
import type { Feature } from "../suite/feature.js";

const FRAME = 1 / 60;

/** A column whose members all have views, at rest. */
function lane(length: number): { transition: LayoutTransition; rows: RectTransform[] } {
  const transition = new LayoutTransition({ duration: 1e6 });
  const rows = Array.from({ length }, () => box({ width: 100, height: 20 }));
  const bind = (node: RectTransform): (() => void) => followNode(node, { transform() {} });
  followTree(column({ components: [transition] }, rows), null, { create: () => null, bind, insert() {}, remove() {} });
  return { transition, rows };
}

const feature: Feature = {};
for (const length of [100, 10_000]) {
  for (const [name, moved] of Object.entries({ two: 2, all: length })) {
    feature[`a frame in which ${name} of ${length.toLocaleString("en")} members glide`] = () => {
      const { transition, rows } = lane(length);
      rows[0]!.setSiblingIndex(moved - 1);
      return { run: () => transition.step(FRAME) };
    };
  }
  feature[`swap two of ${length.toLocaleString("en")} members, and the first frame`] = () => {
    const { transition, rows } = lane(length);
    let place = 0;
    return { run: () => (rows[0]!.setSiblingIndex((place = 1 - place)), transition.step(FRAME)) };
  };
}

export default feature;
