import { Component } from "../transform/component.js";
import { defineComponent } from "../transform/define-component.js";

/** Mirrors every group on its node and beneath it, padding and alignment too, down to the next LayoutDirection. */
export class LayoutDirection
  extends /* @__PURE__ */ defineComponent(
    Component,
    "LayoutDirection",
    {
      direction: { kind: "enum", values: ["leftToRight", "rightToLeft"], default: "rightToLeft" },
    },
    { rightToLeft: ({ direction }: { direction: string }) => direction === "rightToLeft" },
  )
{
  override get role(): string {
    return "LayoutDirection";
  }
}
