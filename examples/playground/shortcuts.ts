import type { Vector2 } from "rect-signals";
import { driversOf, nameOf } from "./model/drivers.js";
import { edit, redo, selected, undo } from "./model/editor.js";
import { saveScene } from "./model/files.js";
import { duplicate, remove } from "./model/hierarchy.js";
import { attempt, notice, tell } from "./model/notice.js";
import { zoomToSelection } from "./stage/camera.js";
import { nudgeOf } from "./stage/gestures.js";

type Shortcuts = Record<string, ((event: KeyboardEvent) => void) | undefined>;

const nudge =
  (direction: Vector2) =>
  ({ shiftKey, repeat }: KeyboardEvent): void => {
    const node = selected.value;
    if (node.parent.value === null) return;
    const to = attempt(() => nudgeOf(node, direction, shiftKey ? 10 : 1));
    if (to) edit(() => (node.anchoredPosition.value = to), { continues: repeat });
    else if (to === null)
      tell(`${nameOf(node)} cannot be moved`, `${driversOf(node, ["anchoredPosition"])} places it.`);
  };

/** With Ctrl or Cmd. They work in a field too. */
const COMMANDS: Shortcuts = {
  z: ({ shiftKey }) => (shiftKey ? redo : undo)(),
  y: redo,
  d: duplicate,
  s: ({ target }) => {
    // Leaving a field commits it.
    if (target instanceof HTMLInputElement) target.blur();
    saveScene();
  },
};

const KEYS: Shortcuts = {
  delete: remove,
  backspace: remove,
  escape: () => (notice.value = null),
  f: zoomToSelection,
  arrowleft: nudge({ x: -1, y: 0 }),
  arrowright: nudge({ x: 1, y: 0 }),
  arrowup: nudge({ x: 0, y: -1 }),
  arrowdown: nudge({ x: 0, y: 1 }),
};

/** Takes the keys that no field or panel has taken. */
export function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey) return;
  const isInField = (event.target as Element).matches("input:not([type=checkbox]), select");
  const shortcuts = event.ctrlKey || event.metaKey ? COMMANDS : isInField ? {} : KEYS;
  const action = shortcuts[event.key.toLowerCase()];
  if (action === undefined) return;
  event.preventDefault();
  action(event);
}
