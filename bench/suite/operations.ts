import type { ModeName, Tree } from "../engines/engine.js";
import { type Scene, type Target, initialValue, middle } from "../scenes/scene.js";

type Step = (tree: Tree, round: number) => void;

/** An edit to a tree that is laid out already. Only `edit` is timed; `before` and `after` make it repeatable. */
export interface Edit {
  before?: Step;
  edit: Step;
  after?: Step;
  /** `edit` leaves the scene's spare node in the tree. */
  addsSpare?: boolean;
}

/**
 * The value to write in a round. It differs from the initial one and from those of the last ten rounds, so that no
 * engine answers from a cache of recent sizes. `stride` is large enough to change a rectangle.
 */
function valueIn(round: number, target: Target, stride = target.field === "length" ? 400 : 1): number {
  return initialValue(target) + stride * (1 + (round % 11));
}

function write(targets: Target[], stride?: number): Edit {
  return {
    edit(tree, round) {
      for (const target of targets) tree.set(target, valueIn(round, target, stride));
    },
  };
}

/** Up to `count` items, evenly spaced. */
function spread<T>(items: readonly T[], count: number): T[] {
  const length = Math.min(items.length, Math.ceil(count));
  return Array.from({ length }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / length)]!);
}

/** In a smaller scene, it would be `edit-local` over again. */
function onePercent({ local, nodes }: Scene): Edit | undefined {
  return nodes.length < 1000 ? undefined : write(spread(local, nodes.length / 100));
}

/** Changes to the middle of the scene's container. */
function changes({ container, spare }: Scene): Record<"insert" | "remove" | "lift" | "drop", Step> {
  const item = middle(container.children);
  const index = container.children.indexOf(item);
  return {
    insert: (tree) => tree.insert(spare, index),
    remove: (tree) => tree.remove(spare),
    lift: (tree) => tree.reorder(item, 0),
    drop: (tree) => tree.reorder(item, index),
  };
}

/** Anchored children do not depend on their siblings, so outside a group these edits would change no rectangle. */
function inGroup(edit: (scene: Scene) => Edit): (scene: Scene) => Edit | undefined {
  return (scene) => scene.container.group && edit(scene);
}

/** Each gives its edit for a scene, or nothing where it has no meaning. */
export const edits = {
  "edit-local": (scene) => write([middle(scene.local)]),
  "edit-far": (scene) => write([scene.far], scene.far.field === "height" ? 10 : 1),
  "edit-1%": onePercent,
  insert: (scene) => ({ edit: changes(scene).insert, after: changes(scene).remove, addsSpare: true }),
  remove: inGroup((scene) => ({ before: changes(scene).insert, edit: changes(scene).remove })),
  reorder: inGroup((scene) => ({ edit: changes(scene).lift, after: changes(scene).drop })),
  // Members that fit themselves ignore the root's width, so only the root would change.
  resize: ({ root }) => (root.group?.fitsMembers ? undefined : write([{ node: root, field: "width" }], 40)),
} satisfies Record<string, (scene: Scene) => Edit | undefined>;

export type EditName = keyof typeof edits;
export type OperationName = "build" | "fromJSON" | EditName | "dispose";
export const operationNames: OperationName[] = ["build", "fromJSON", ...(Object.keys(edits) as EditName[]), "dispose"];

/** An edit is timed only where it is watched: a read lays out only what it needs, which is less than the peers do. */
export function modesOf(operation: OperationName): readonly ModeName[] {
  if (operation === "fromJSON") return ["read"];
  return operation === "build" ? ["read", "followTree", "effects"] : ["followTree", "effects"];
}
