import {
  type Random,
  at,
  gridCell,
  group,
  leafTargets,
  listRow,
  marker,
  message,
  page,
  seededRandom,
  times,
} from "./parts.js";
import { type Draft, type Scene, type Spec, type Target, middle, sceneOf, spec } from "./scene.js";
import { chat, hud, shop } from "./screens.js";

/** A tree whose root holds the items, and whose leaves are edited in `field`. */
function flat(root: Spec, spare: Spec, far: Target, field: "width" | "length" = "width"): Draft {
  return { root, container: root, spare, far, local: leafTargets(root, field) };
}

/** Growing the first leaf of the middle item moves every item after it. */
function middleItemHeight(root: Spec): Target {
  return { node: middle(root.children).children[0]!, field: "height" };
}

function list(size: number, random: Random): Draft {
  const rows = times(size / 4, () => listRow(random));
  const root = page(400, group("stack"), rows);
  return flat(root, listRow(random), middleItemHeight(root));
}

/** Stacks and rows in turn, up to six children each, that end in short rows of leaves. */
function tree(size: number, random: Random): Draft {
  function branches(nodes: number, parent: "row" | "stack"): Spec[] {
    const count = Math.min(6, Math.ceil(nodes / 8));
    return times(count, (index) => branch(Math.floor((nodes + index) / count), parent));
  }
  function branch(nodes: number, parent: "row" | "stack"): Spec {
    const grows = parent === "row";
    if (nodes <= 9) {
      const leaves = times(nodes - 1, () => spec({ width: random(4, 12), height: random(8, 24) }));
      return spec({ grows, group: group("row") }, leaves);
    }
    const kind = grows ? "stack" : "row";
    return spec({ grows, group: group(kind) }, branches(nodes - 1, kind));
  }
  // Wide enough that no row overflows, where the two models would part.
  const root = page(400 * Math.ceil(Math.sqrt(size)), group("stack"), branches(size - 1, "stack"));
  // A wider gap narrows every branch of the row.
  return flat(root, branch(8, "stack"), { node: middle(root.children), field: "gap" });
}

/** Each level holds the next level and then a leaf, so the depth is half the size. */
function chain(size: number, random: Random): Draft {
  const leaf = (): Spec => spec({ width: random(16, 32), height: random(8, 16) });
  const innermost = spec({ group: group("column") }, [leaf(), leaf(), leaf()]);
  let level = innermost;
  for (let nodes = 6; nodes < size; nodes += 2) {
    level = spec({ group: group("stack") }, [level, spec({ height: random(8, 16) })]);
  }
  const root = page(2 * size + 200, group("stack"), [level]);
  const far: Target = { node: innermost.children[0]!, field: "height" };
  return { root, container: innermost, spare: leaf(), far, local: leafTargets(root, "width") };
}

function grid(size: number, random: Random): Draft {
  const cells = times(size / 2, () => gridCell(random, 32));
  const root = page(800, group("grid", { cell: 32 }), cells);
  return flat(root, gridCell(random, 32), { node: root, field: "gap" });
}

/** A list whose rows each fit themselves round their leaves. */
function fitters(size: number, random: Random): Draft {
  const leaf = (): Spec => spec({ width: random(16, 60), height: random(24, 32) });
  const row = (): Spec => spec({ group: group("row") }, times(3, leaf));
  const root = page(400, group("column", { fitsMembers: true }), times(size / 4, row));
  return flat(root, row(), middleItemHeight(root));
}

/** A long run of messages. */
function wrap(size: number, random: Random): Draft {
  const root = page(
    400,
    group("stack"),
    times(size / 5, () => message(random)),
  );
  const name = middle(root.children).children[1]!.children[0]!;
  return flat(root, message(random), { node: name, field: "height" }, "length");
}

/** No components at all: a window of stretched panels with markers anchored in them. */
function anchors(size: number, random: Random): Draft {
  const panel = (): Spec =>
    spec(
      { anchors: at(random(0, 1) / 4, random(0, 3) / 4, 4, random(0, 99), random(3, 4) / 4), width: -8, height: 120 },
      times(9, () => marker(random)),
    );
  const window = spec({ anchors: at(0, 0, 8, 8, 1), width: -200, height: 1000 }, times(size / 10, panel));
  const root = spec({ anchors: at(0, 0), width: 1920, height: 1080 }, [window]);
  const far: Target = { node: window, field: "height" };
  return { root, container: window, spare: panel(), far, local: leafTargets(root, "width") };
}

/** Cells that each hold a leaf, in columns of every kind. Of the peers, only Taffy has a grid. */
function table(size: number, random: Random): Draft {
  const cell = (): Spec => spec({ group: group("row") }, [spec({ width: random(16, 40), height: random(16, 24) })]);
  const root = page(600, group("table"), times(size / 2, cell));
  return flat(root, cell(), middleItemHeight(root));
}

export const screens = { hud, chat, shop };
export const shapes = { ...screens, list, tree, chain, grid, fitters, wrap, anchors, table };
export type ShapeName = keyof typeof shapes;

/** A scene of about `size` nodes: the same one on every call. */
export function generate(shape: ShapeName, size: number): Scene {
  return sceneOf(shapes[shape](size, seededRandom(20_240_229)));
}
