import { bindTree } from "rect-signals/dom";
import { bindingRows, buildList, type BoundList } from "../scenes/bound-list.js";
import { flex, handPlaced } from "./by-hand.js";
import { plainReact, react } from "./in-react.js";

type Mount = (rows: number) => BoundList;

function dom(rows: number): BoundList {
  const list = buildList(rows);
  // With a `create`, as any page that has content.
  return { ...list, unmount: bindTree(list.root, document.body, () => document.createElement("div")) };
}

const MOUNTS: Record<string, Mount> = {
  "rect-signals/dom": dom,
  "hand-placed": handPlaced,
  "CSS flex": flex,
  "rect-signals/react": react,
  "plain React": plainReact,
};

/** Where the leaves are, from the first, after one edit of each kind. */
function outcome(mount: Mount): string {
  const list = mount(5);
  list.setIcon("width", 45);
  list.setIcon("height", 25);
  list.setWidth(500);
  const boxes = Array.from(document.querySelectorAll("body div:empty"), (leaf) => leaf.getBoundingClientRect());
  list.unmount();
  return boxes.map(({ x, y, width, height }) => [x - boxes[0]!.x, y - boxes[0]!.y, width, height]).join(" ");
}

for (const [name, mount] of Object.entries(MOUNTS)) {
  const [found, expected] = [outcome(mount), outcome(dom)];
  if (found !== expected) throw new Error(`${name} lays the scene out as ${found}, not ${expected}.`);
}

export const rows: ReturnType<typeof bindingRows> = bindingRows(MOUNTS);
export const names: string[] = Object.keys(rows);

/** Each run ends with the browser's own style and layout, and with what was left for a microtask. Nothing is painted. */
export async function time(name: string, budget: number): Promise<number> {
  const { before, run, after } = rows[name]!();
  const step = async (action?: () => void): Promise<void> => {
    action?.();
    // Work that is queued by a microtask's work waits one turn more.
    for (let turn = 0; turn < 3; turn++) await Promise.resolve();
    void document.body.offsetHeight;
  };
  const sample = async (span: number, least: number): Promise<number[]> => {
    const times: number[] = [];
    for (const end = performance.now() + span; performance.now() < end || times.length < least;) {
      await step(before);
      const start = performance.now();
      await step(run);
      times.push(performance.now() - start);
      await step(after);
    }
    return times.sort((a, b) => a - b);
  };
  await sample(4 * budget, 5);
  const times = await sample(budget, 21);
  return times[times.length >> 1]!;
}
