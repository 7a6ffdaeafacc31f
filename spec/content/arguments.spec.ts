import { signal } from "@preact/signals-core";
import { bindChildren, hitTest, RectTransform, ScrollRect, snapRect } from "rect-signals";
import { expect, test } from "vitest";

const create = () => new RectTransform();

test.each([
  [() => hitTest(create(), { x: 0, y: 0 }, () => false), "options must be an object, { filter }"],
  [() => snapRect(create()), "rect.x must be a finite number"],
  [() => bindChildren(create(), signal([1]), create), "options must be an object, { create, key }"],
  [() => bindChildren(create(), signal([1]), { create, keys: String }), 'unknown option "keys"'],
  [() => bindChildren({}, signal([1]), { create }), "Expected a RectTransform"],
  [() => new ScrollRect().scrollTo({ top: 5 }), "offset must be { x, y }"],
  [() => new ScrollRect().wheel({ deltaY: 5 }), "delta must be { x, y }"],
  [() => new ScrollRect().scrollIntoView(create(), { block: "end" }), 'unknown option "block"'],
])("an argument that would be ignored is refused: %#", (call, words) => expect(call).toThrow(words));
