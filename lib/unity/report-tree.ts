import type { UnityWarning } from "./import-unity.js";
import { placeNodes } from "./place-nodes.js";
import type { UnityNode, UnityTree } from "./read-tree.js";

/** Warns of what is missing from a hierarchy. */
export function reportTree(
  { absent, orphans, broken }: UnityTree,
  pathOf: (node: UnityNode) => string,
): UnityWarning[] {
  return [
    ...absent.map(({ guid, name, parent, reason }) => {
      const instance = `its instance${name && ` "${name}"`} is left out.`;
      return {
        code: "absent-prefab",
        path: parent ? pathOf(parent) : name,
        message: reason ? `${reason} Until then, ${instance}` : `Prefab ${guid} was not found, so ${instance}`,
      };
    }),
    ...placeNodes(orphans).roots.map(({ place }) => ({
      code: "absent-parent",
      path: place.node.path,
      message: "It was added to a prefab that was not found, so it is left out too.",
    })),
    ...[...broken].map((node) => ({
      code: "broken-reference",
      path: pathOf(node),
      message: "It refers to an object that is missing or listed twice. The file was merged badly, or cut short.",
    })),
  ];
}
