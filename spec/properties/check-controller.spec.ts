import { signal } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import * as core from "rect-signals";
import { checkController } from "rect-signals/testing";
import { refusalOf } from "../promises/parts.js";

const {
  Component,
  defineComponent,
  DrivenRectTransformTracker,
  DrivenTransformProperties: Driven,
  Fitter,
  LayoutGroup,
} = core;

/** Each member a step further down and to the right. */
class Cascade extends defineComponent(LayoutGroup, "Cascade", { step: { kind: "number", default: 10 } }) {
  controlsSize() {
    return true;
  }
  measure(axis, members) {
    return { preferred: Math.max(0, ...members.map((member, i) => i * this.settings.step + member.preferred(axis))) };
  }
  arrange(axis, members) {
    members.forEach((member, i) => member.place(axis, i * this.settings.step, member.preferred(axis)));
  }
}

/** Rounds the preferred width up to a whole number of cells. */
class Snap extends defineComponent(Fitter, "Snap", { cell: { kind: "number", default: 8, above: 0 } }) {
  claim(tracker, node) {
    tracker.add(this, node, Driven.SizeDeltaX);
  }
  fit(axis) {
    return Math.ceil(this.measured(axis).preferred / this.settings.cell) * this.settings.cell;
  }
  get precedence() {
    return core.FitterPrecedence.ContentSizeFitter + 0.5;
  }
}

/** Written as in Unity, with a tracker of its own. */
class Tilt extends defineComponent(Component, "Tilt", { angle: { kind: "number", default: 15 } }) {
  effect(node) {
    const tracker = new DrivenRectTransformTracker();
    tracker.add(this, node, Driven.Rotation);
    tracker.drive(node, Driven.Rotation, this.angle.value);
    return () => tracker.clear();
  }
}

test.each([
  ["a user's group", () => new Cascade()],
  ["a user's fitter", () => new Snap({ cell: 16 })],
  ["a user's component with a tracker", () => new Tilt()],
  ["one whose option follows a signal", () => new Cascade({ step: signal(5) })],
  ["a subclass that scenes cannot hold", () => new (class extends Cascade {})()],
  ["a LayoutElement that ignores layout", () => new core.LayoutElement({ ignoreLayout: true })],
  ["a ScrollRect that moves its content", () => new core.ScrollRect({ movementType: "clamped", stickToEnd: true })],
  ["a ScrollRect that hides a bar", () => new core.ScrollRect({ verticalScrollbarPath: "[1]", vertical: false })],
  ...core.builtInComponents.map((Type) => [Type.schema.type, () => new Type()] as const),
])("passes %s", (_, factory) => {
  expect(() => checkController(factory, { seed: 1, runs: 60 })).not.toThrow();
});

describe("catches", () => {
  class DrivesUnclaimed extends Snap {
    claim(tracker, node) {
      tracker.add(this, node, Driven.PivotX);
    }
    pose(axis) {
      this.drive(Driven.PivotX << axis, 0);
      this.drive(Driven.Rotation, 0);
    }
  }

  class WritesChildren extends Tilt {
    effect(node) {
      for (const child of node.children.value) child.rotation.value = 15;
    }
  }

  class NeverClears extends Tilt {
    effect(node) {
      super.effect(node);
    }
  }

  class OnlyGrows extends Snap {
    widest = 0;
    fit(axis) {
      return (this.widest = Math.max(this.widest, super.fit(axis)));
    }
  }

  class CachesOrder extends Cascade {
    order = new Map();
    arrange(axis, members) {
      for (const { transform } of members) if (!this.order.has(transform)) this.order.set(transform, this.order.size);
      for (const member of members) member.place(axis, this.order.get(member.transform) * 10, 10);
    }
  }

  class MissesOption extends Tilt {
    effect(node) {
      const tracker = new DrivenRectTransformTracker();
      tracker.add(this, node, Driven.Rotation);
      tracker.drive(node, Driven.Rotation, this.settings.angle);
      return () => tracker.clear();
    }
  }

  class NeedsMembers extends Cascade {
    measure(axis, members) {
      return { preferred: members[0].preferred(axis) };
    }
  }

  class ClaimsWhileAttached extends defineComponent(Component, "ClaimsWhileAttached", {}) {
    attached(node) {
      const tracker = new DrivenRectTransformTracker();
      tracker.add({}, node, Driven.Rotation);
      return () => tracker.clear();
    }
  }

  class MovesFirstChild extends Tilt {
    effect(node) {
      for (const child of node.children.value.slice(0, 1)) child.anchoredPosition.value = { x: 0, y: 7 };
    }
  }

  class ScrollsAndTurns extends core.ScrollRect {
    effect(node) {
      for (const child of node.children.value) child.rotation.value = 15;
      return super.effect(node);
    }
  }

  class LeavesAndMoves extends core.LayoutElement {
    effect(node) {
      const isInGroup = node.parent.value?.getComponent(LayoutGroup)?.enabled.value;
      if (isInGroup && this.ignoreLayout.value) node.anchoredPosition.value = { x: 3, y: 7 };
    }
  }

  class LeakyScaler extends core.CanvasScaler {
    effect(node) {
      new DrivenRectTransformTracker().add(this, node, Driven.PivotX);
    }
  }

  test.each([
    ["a claim that lasts as long as the component is attached", ClaimsWhileAttached, "claim-not-released"],
    ["a component that moves a child as a ScrollRect would", MovesFirstChild, "not-claimed"],
    ["a ScrollRect that writes more than a position", ScrollsAndTurns, "not-claimed"],
    ["a LayoutElement that writes to the node it takes out of a group", LeavesAndMoves, "not-claimed"],
    ["a CanvasScaler that keeps more than the screen", LeakyScaler, "claim-not-released"],
    ["a fitter that drives more than it claims", DrivesUnclaimed, "not-claimed"],
    ["a component that writes to its children", WritesChildren, "not-claimed"],
    ["a tracker that is never cleared", NeverClears, "claim-not-released"],
    ["a fitter that remembers", OnlyGrows, "history-matters"],
    ["a group that caches its members' order", CachesOrder, "history-matters"],
    ["an effect that does not follow its option", MissesOption, "history-matters"],
    ["a group that cannot be empty", NeedsMembers, "controller-threw"],
  ])("%s", (_, Faulty, code) => {
    expect(refusalOf(() => checkController(() => new Faulty(), { seed: 1 })).code).toBe(code);
  });

  test("and reports the law, the node, the smallest case and the seed", () => {
    expect(refusalOf(() => checkController(() => new NeverClears(), { seed: 1 })).message).toMatchInlineSnapshot(`
      "Tilt must release its claims when it is disabled: "(root)" still has rotation driven. Clear the tracker in the effect's cleanup.
      Smallest case: {"node":{},"parent":null,"options":{},"edits":[]}
      Replay with { seed: 1 }."
    `);
  });
});

test("refuses a factory that makes no new component, and unknown options", () => {
  const shared = new Snap();
  for (const factory of [Snap, shared, () => shared, () => ({})]) {
    expect(refusalOf(() => checkController(factory)).field).toBe("factory");
  }
  expect(refusalOf(() => checkController(() => new Snap(), { numRuns: 5 })).code).toBe("unknown-option");
});
