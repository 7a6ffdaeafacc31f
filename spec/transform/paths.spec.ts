import { expect, test } from "vitest";
import { RectTransform } from "rect-signals";

test("a path follows renames, reorders, additions and removals among siblings", () => {
  const [a, b] = ["A", "B"].map((name) => new RectTransform({ name }));
  const root = new RectTransform({ name: "Root", children: [a, b] });
  expect(b.path).toBe("Root/B");
  a.name.value = "B";
  expect(b.path).toBe("Root/B[1]");
  a.setSiblingIndex(1);
  expect(b.path).toBe("Root/B[0]");
  a.setParent(null);
  expect(b.path).toBe("Root/B");
  root.addChild(a, 0);
  expect(b.path).toBe("Root/B[1]");
});
