import { CanvasScaler, listNodes, setScreenSize, type RectTransform } from "rect-signals";
import { unityLooks, unityLooksToDraw, type LookOf } from "rect-signals/testing";
import type { NodeFacts } from "rect-signals/unity";
import { nameOf } from "./drivers.js";
import { giveIdentities, identityOf } from "./identity.js";
import type { Line } from "./notice.js";
import type { FoundScene } from "./read-scenes.js";

type Unity = NonNullable<FoundScene["unity"]>;

/** For a row that stretches across its parent, which on a full screen would be a hairline. */
const ROW_SCREEN = { x: 480, y: 320 };

/** Readies a tree from Unity to be looked at. Returns the file's own top node, and what was changed to show it. */
export function bringIntoView(tree: RectTransform, { ids }: Unity): { top: RectTransform; notes: Line[] } {
  giveIdentities(
    tree,
    ids.map((unityId) => ({ unityId })),
  );
  const top = (ids[0] === undefined && tree.children.value[0]) || tree;
  const notes: Line[] = [];
  const note = (what: string): void => void notes.push({ text: `${nameOf(top)} ${what}` });
  if (!top.active.value) {
    top.active.value = true;
    note("was inactive, and has been activated.");
  }
  const { x, y } = top.localScale.value;
  const isScreen = top.getComponent(CanvasScaler) !== null;
  if (!isScreen && (Math.min(Math.abs(x), Math.abs(y)) < 0.1 || top === tree) && (x !== 1 || y !== 1)) {
    top.localScale.value = { x: 1, y: 1 };
    note(`had a scale of ${Number(x.toPrecision(3))}, and is shown at 1.`);
  }
  const isStrip = top.anchorMin.value.x !== top.anchorMax.value.x && top.height.value < ROW_SCREEN.y / 2;
  if (top !== tree && isStrip) setScreenSize(tree, ROW_SCREEN);
  const [box, screen] = [top.screenRect.value, tree.screenRect.value];
  const isOutside = Math.min(box.x, box.y, screen.width - box.x - box.width, screen.height - box.y - box.height) < -1;
  if (isOutside && box.width < screen.width && box.height < screen.height) {
    const at = top.anchoredPosition.value;
    top.anchoredPosition.value = {
      x: at.x + (screen.width - box.width) / 2 - box.x,
      y: at.y - (screen.height - box.height) / 2 + box.y,
    };
    note("is placed for a parent that the file does not have, and has been moved to the middle of the screen.");
  }
  return { top, notes };
}

export function factsIn(tree: RectTransform, { facts }: Unity): Map<RectTransform, NodeFacts> {
  const pairs = listNodes(tree).map(({ node }) => [node, facts.get(identityOf(node).unityId!)] as const);
  return new Map(pairs.filter((pair): pair is [RectTransform, NodeFacts] => pair[1] !== undefined));
}

/** The nodes whose own image or text shows. */
export function drawnIn(tree: RectTransform, unity: Unity): RectTransform[] {
  return [...factsIn(tree, unity)].flatMap(([node, { graphic, alpha }]) =>
    graphic && graphic.color.a * alpha > 0 && node.activeInHierarchy.value ? node : [],
  );
}

/** Of a node that was added here, nothing is known. */
const onlyFor =
  (facts: ReadonlyMap<RectTransform, NodeFacts>, lookOf: LookOf): LookOf =>
  (node) =>
    facts.has(node) ? lookOf(node) : undefined;

export function looksToCheck(facts: ReadonlyMap<RectTransform, NodeFacts>): LookOf {
  return onlyFor(facts, unityLooks(facts));
}

export async function looksToDraw(tree: RectTransform, unity: Unity): Promise<LookOf> {
  const facts = factsIn(tree, unity);
  return onlyFor(facts, await unityLooksToDraw(facts, unity.project.read));
}
