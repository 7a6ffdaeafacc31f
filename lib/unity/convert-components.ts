import type { SceneComponent } from "../index.js";
import type { Script } from "./identify-scripts.js";
import type { Warn } from "./read-options.js";
import type { BuiltInContext } from "./script-mapping.js";

/** Of each of these a node takes one. A file has two when an instance added one and its prefab later gained another. */
const EXCLUSIVE = [/LayoutGroup$/, /^CanvasScaler$/];

/** Keeps the last that is enabled, which in Unity writes last. */
function withoutRivals(components: SceneComponent[], warn: Warn): SceneComponent[] {
  return EXCLUSIVE.reduce((kept, kind) => {
    const rivals = kept.filter(({ type }) => kind.test(type));
    if (rivals.length < 2) return kept;
    const enabled = rivals.filter((rival) => rival.enabled !== false);
    const winner = enabled.at(-1) ?? rivals[0];
    if (enabled.length > 1) {
      warn("duplicate-component", `It has ${enabled.map(({ type }) => type).join(" and ")}. Only the last is kept.`);
    }
    return kept.filter((component) => component === winner || !rivals.includes(component));
  }, components);
}

/** The scene components of a node's scripts. One that is disabled is kept, and reports nothing. */
export function convertComponents(scripts: readonly Script[], context: BuiltInContext): SceneComponent[] {
  const components = scripts.flatMap(({ fields, isEnabled, mapping }): SceneComponent | [] => {
    const converted = mapping?.(fields, isEnabled ? context : { ...context, warn() {}, estimate() {} });
    if (!converted) return [];
    return isEnabled ? converted : { ...converted, enabled: false };
  });
  return withoutRivals(components, context.warn);
}
