import { listNodes, type RectTransform } from "rect-signals";

/** Stands for a node in every tree that undo and redo build afresh, and holds what a scene's JSON does not. */
export interface Identity {
  /** The `id` of its facts, if it came from a Unity file. */
  readonly unityId?: string;
}

const identities = new WeakMap<RectTransform, Identity>();

export function identityOf(node: RectTransform): Identity {
  if (!identities.has(node)) identities.set(node, {});
  return identities.get(node)!;
}

/** In the order of `listNodes`. */
export function identitiesIn(tree: RectTransform): Identity[] {
  return listNodes(tree).map(({ node }) => identityOf(node));
}

export function giveIdentities(tree: RectTransform, given: readonly Identity[]): void {
  listNodes(tree).forEach(({ node }, i) => identities.set(node, given[i] ?? {}));
}
