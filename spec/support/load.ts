import { fromJSON, MeasuredElement } from "rect-signals";

/** The suite's stand-in for wrapping text. */
export const components = {
  Wrap: ({ length, lineHeight }) =>
    new MeasuredElement({
      minWidth: () => 0,
      minHeight: () => 0,
      preferredWidth: () => length,
      preferredHeight: (width) => lineHeight * Math.max(1, Math.ceil(length / Math.max(width, 1) - 1e-6)),
    }),
};

export const load = (scene) => fromJSON(scene, { components });
