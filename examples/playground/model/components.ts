import { ContentSizeFitter, SafeArea, type Component, type RectTransform } from "rect-signals";
import { nameOf } from "./drivers.js";
import { edit, root, selected } from "./editor.js";
import { keepDrivenValues, keepInPlace, reasonsFor, watchTree } from "./keep-in-place.js";
import { tell } from "./notice.js";
import { screenInsets } from "./screen.js";

/** Makes a change and, in "keep in place", says why anything moved. The change may return more to say. */
export function explainMoves(change: () => string | void): void {
  if (!keepInPlace.value) return void change();
  const findMoved = watchTree(root.value);
  const note = change();
  const reasons = reasonsFor(findMoved(), selected.value);
  if (note || reasons.length > 0)
    tell(reasons.length > 0 ? "Why it moved" : "Kept in place", ...(note ? [note] : []), ...reasons);
}

/** Ends a component's work. A fitter that then has less to fit would resize the node, so it stops too. */
function stop(component: Component, change: () => void): string | void {
  if (!keepInPlace.value) return change();
  const node = component.node!;
  const [width, height] = [node.width.value, node.height.value];
  let note: string | undefined;
  keepDrivenValues(node, () => {
    change();
    const fitter = node.getComponent(ContentSizeFitter);
    if (!fitter?.enabled.value || (node.width.value === width && node.height.value === height)) return;
    note =
      `Without ${component.type}, ContentSizeFitter would make ${nameOf(node)} ` +
      `${Math.round(node.width.value)} × ${Math.round(node.height.value)}, so it was turned off.`;
    fitter.enabled.value = false;
  });
  return note;
}

export function addComponent(node: RectTransform, Type: new () => Component): void {
  edit(() => {
    const component = new Type();
    if (component instanceof SafeArea) component.insets.value = screenInsets() ?? component.insets.value;
    explainMoves(() => void node.addComponent(component));
  });
}

export function removeComponent(component: Component): void {
  edit(() => explainMoves(() => stop(component, () => void component.node!.removeComponent(component))));
}

export function toggleComponent(component: Component): void {
  const toggle = (): void => void (component.enabled.value = !component.enabled.value);
  edit(() => explainMoves(() => (component.enabled.value ? stop(component, toggle) : toggle())));
}

/** A choice such as `horizontalFit` can end a claim too. A number cannot, and is written at every move of a drag. */
export function writeOption(component: Component, name: string, value: unknown): void {
  const write = (): void => void (component.option(name).value = value);
  if (keepInPlace.value && (typeof value === "boolean" || typeof value === "string"))
    keepDrivenValues(component.node!, write);
  else write();
}
