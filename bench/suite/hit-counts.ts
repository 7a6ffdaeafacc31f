// From the source, since the built package does not show its index.
import { BoxIndex } from "../../lib/appearance/box-index.js";
import { GridLayoutGroup, RectTransform, VerticalLayoutGroup, hitTest } from "../../lib/index.js";
import type { Figure } from "./results.js";

const groups = {
  list: (): VerticalLayoutGroup => new VerticalLayoutGroup({ childControlHeight: false }),
  grid: (): GridLayoutGroup => new GridLayoutGroup(),
};

/** The most boxes, of nodes and of ranges of them, that `hitTest` looks at to find any one of 100 members. */
export function* hitCounts(): Generator<Figure> {
  let looks = 0;
  const { search } = BoxIndex.prototype;
  BoxIndex.prototype.search = function (...args): number[] {
    looks++;
    return search.apply(this, args);
  };
  for (const [name, group] of Object.entries(groups)) {
    for (const length of [100, 10_000]) {
      const children = Array.from({ length }, () => new RectTransform());
      const root = new RectTransform({ sizeDelta: { x: 700, y: 0 }, components: [group()], children });
      const counts = children
        .filter((_, index) => index % (length / 100) === 0)
        .map((member) => {
          const [{ x, y }] = member.worldCorners.value;
          looks = 0;
          if (hitTest(root, { x: x + 50, y: y + 50 }) !== member) throw new Error("hitTest found the wrong node.");
          return looks;
        });
      yield {
        figure: `hitTest, boxes looked at in a ${name} of ${length.toLocaleString("en-US")}`,
        value: Math.max(...counts),
        unit: "",
      };
    }
  }
}
