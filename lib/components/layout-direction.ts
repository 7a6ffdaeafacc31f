import { Flag } from "../engine/slots.js";
import { Component } from "../transform/component.js";
import { defineComponent } from "../transform/define-component.js";
import { passDown } from "../transform/node-fields.js";

/** Mirrors every group on its node and beneath it, padding and alignment too, down to the next LayoutDirection. */
export class LayoutDirection
  extends /* @__PURE__ */ defineComponent(Component, "LayoutDirection", {
    direction: { kind: "enum", values: ["leftToRight", "rightToLeft"], default: "rightToLeft" },
  })
{
  /** @internal */
  override get rightToLeft(): boolean | undefined {
    return this.settings.enabled ? this.settings.direction === "rightToLeft" : undefined;
  }

  /** @internal */
  override get role(): string {
    return "LayoutDirection";
  }

  /** @internal */
  override sync(): void {
    super.sync();
    this.asPart.host!.flags |= Flag.Special;
    passDown(this.asPart.host!);
  }
}
