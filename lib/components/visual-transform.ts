import { announce } from "../engine/announcements.js";
import type { Visual } from "../engine/contracts.js";
import { Flag } from "../engine/slots.js";
import { Component } from "../transform/component.js";
import { defineComponent } from "../transform/define-component.js";

/**
 * Moves, scales and turns its node about the pivot for show, as for a shake or a transition. World corners, matrices
 * and hit tests follow it. The node's fields do not, and no layout runs.
 */
export class VisualTransform
  extends /* @__PURE__ */ defineComponent(Component, "VisualTransform", {
    offset: { kind: "vector", default: { x: 0, y: 0 } },
    scale: { kind: "vector", default: { x: 1, y: 1 } },
    rotation: { kind: "number", default: 0 },
  })
{
  /** @internal */
  override get visual(): Visual | undefined {
    return this.live ? this.settings : undefined;
  }

  /** @internal */
  override optionChanged(name: string): void {
    if (name === "enabled") this.sync();
    else announce(this.asPart.host!, Flag.Moved);
  }

  /** @internal */
  override sync(): void {
    super.sync();
    this.asPart.host!.flags |= Flag.Special;
    announce(this.asPart.host!, Flag.Moved);
  }
}
