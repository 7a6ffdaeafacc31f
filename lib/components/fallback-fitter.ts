import { FitterPrecedence } from "../layout/fitter.js";
import { defineComponent } from "../transform/define-component.js";
import type { OptionsOf } from "../transform/options-of.js";
import { ContentSizeFitter } from "./content-size-fitter.js";

/** A ContentSizeFitter that gives way to its node's group, and to any other driver of the size. */
export class FallbackFitter extends /* @__PURE__ */ defineComponent(ContentSizeFitter, "FallbackFitter", {}) {
  override get precedence(): number {
    return FitterPrecedence.Group - 1;
  }
}

export type FallbackFitterOptions = OptionsOf<typeof FallbackFitter>;
