import { FitterPrecedence } from "../layout/fitter.js";
import { defineComponent } from "../transform/define-component.js";
import type { OptionsOf } from "./options-of.js";
import { ContentSizeFitter } from "../components/content-size-fitter.js";

/** A ContentSizeFitter that gives way to its node's group, and to any other driver of the size. */
export class FallbackFitter extends /* @__PURE__ */ defineComponent(ContentSizeFitter, "FallbackFitter", {}) {
  override get precedence(): number {
    return FitterPrecedence.Group - 1;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}

export type FallbackFitterOptions = OptionsOf<typeof FallbackFitter>;
