import { expect, test } from "vitest";
import {
  defineComponent,
  DrivenRectTransformTracker,
  DrivenTransformProperties as Driven,
  Fitter,
  MeasuredElement,
  RectTransform,
} from "rect-signals";
import { fitHeight, refusalOf, row } from "../promises/parts.js";

test("a tracker whose clear was refused still holds its claims, and can clear them later", () => {
  const tracker = new DrivenRectTransformTracker();
  const preferredHeight = () => {
    if (tracking) tracker.clear();
    return 10;
  };
  let tracking = true;
  const node = new RectTransform({ components: [new MeasuredElement({ preferredHeight }), fitHeight()] });
  tracker.add(tracker, node, Driven.Rotation);
  expect(refusalOf(() => node.height.value).code).toBe("edit-during-layout");
  tracking = false;
  tracker.clear();
  expect(node.driverOf(Driven.Rotation)).toBeNull();
});

test("a tracker cannot drive what another has claimed", () => {
  const [owner, other] = [new DrivenRectTransformTracker(), new DrivenRectTransformTracker()];
  const node = new RectTransform();
  owner.add(owner, node, Driven.Rotation);
  expect(refusalOf(() => other.drive(node, Driven.Rotation, 5)).code).toBe("not-claimed");
});

test("a tracker refuses writable flags that are no flags", () => {
  const tracker = new DrivenRectTransformTracker();
  expect(refusalOf(() => tracker.add(tracker, new RectTransform(), Driven.Rotation, NaN)).field).toBe("writable");
});

test("a fitter that measures the axis that it is not fitting is refused, not given a stale answer", () => {
  class Crossed extends defineComponent(Fitter, "Crossed", {}) {
    claim(tracker, node) {
      tracker.add(this, node, Driven.SizeDeltaX);
    }
    fit() {
      return this.measured(1).preferred;
    }
  }
  const node = row();
  node.addComponent(new Crossed());
  expect(refusalOf(() => node.width.value).code).toBe("invalid-layout");
});
