import { Text } from "pixi.js";
import { app } from "../../../examples/hud/main.js";

/** The container at a path of labels. A number picks among the slots. */
function find(path) {
  return path.reduce(
    (within, step) =>
      typeof step === "number" ? within.getChildrenByLabel("Slot").at(step) : within.getChildByLabel(step, true),
    app.stage,
  );
}

const textsIn = (container) => (container instanceof Text ? [container] : container.children.flatMap(textsIn));

function boxOf(view) {
  const { left, top, right, bottom, width, height } = view.getBounds();
  return { left, top, right, bottom, width, height, x: left + width / 2, y: top + height / 2 };
}

/** What Pixi shows at a path: its bounds in CSS pixels, and its texts. Null while it is hidden. */
export function look(path) {
  const container = find(path);
  if (!container.visible) return null;
  const texts = textsIn(container);
  return {
    ...boxOf(container),
    children: container.children.length,
    texts: texts.map(({ text }) => text),
    textBoxes: texts.map(boxOf),
  };
}
