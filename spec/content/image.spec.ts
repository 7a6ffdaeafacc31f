import { getPreferredSize, Image, RectTransform } from "rect-signals";
import { expect, test } from "vitest";
import { box, childOfPanel, nodeWith, refusalOf, v } from "../support/examples.js";

const sprite = { spriteSize: v(64, 32), border: { left: 4, right: 6, top: 1, bottom: 2 } };

test.each([
  [{}, [0, 0]],
  [sprite, [64, 32]],
  [{ ...sprite, imageType: "sliced" }, [10, 3]],
  [{ ...sprite, imageType: "tiled", pixelsPerUnit: 50 }, [20, 6]],
  [{ ...sprite, imageType: "filled", referencePixelsPerUnit: 25 }, [16, 8]],
])("%j prefers %j", (options, size) => {
  const node = nodeWith(new Image(options));
  expect([getPreferredSize(node, 0), getPreferredSize(node, 1)]).toEqual(size);
});

test("setNativeSize gives a stretched node the whole sprite's size", () => {
  const image = new Image({ ...sprite, imageType: "sliced", pixelsPerUnit: 200 });
  expect(refusalOf(() => image.setNativeSize()).code).toBe("not-attached");
  const node = childOfPanel({ anchorMin: v(0), anchorMax: v(1), components: [image] });
  image.setNativeSize();
  expect([node.anchorMax.value, node.rect.value]).toEqual([v(0), box(-16, -8, 32, 16)]);
});

test("preserveAspect fits the picture inside the rectangle, aligned by the pivot", () => {
  const image = new Image(sprite);
  const node = new RectTransform({ pivot: v(0, 1), components: [image] });
  expect(image.getDrawnRect()).toBe(node.rect.value);
  image.preserveAspect.value = true;
  expect(image.getDrawnRect()).toEqual(box(0, -50, 100, 50));
  node.height.value = 10;
  expect(image.getDrawnRect()).toEqual(box(0, -10, 20, 10));
});
