import { along, AXES, getPreferredSize, listNodes, rectTransformOptions, SafeArea } from "../../index.js";
import type { Axis, Edges, RectTransform, Vector2 } from "../../index.js";
import { devices, type Device } from "../../testing/devices.js";
import { NO_INSETS } from "../../testing/insets.js";
import { shareInsets } from "../../testing/safe-areas.js";
import type { UnityWarning } from "../../unity/index.js";
import type { Flags } from "../command.js";
import { entriesOf, faceOn, loadFrom, showOn, type LoadedFile, type LoadedScene } from "../load-file.js";
import { CONFIG_FILE, type Context } from "../project/config.js";
import { pathFrom } from "../project/project.js";
import { locate, type Located } from "./doubts.js";
import { nameOf, screenOfSize, screensAllowedBy, screensFor } from "./screens.js";

/** One size that a stage is seen at. */
export interface View {
  /** The same before and after a change, which a comparison relies on. */
  readonly name: string;
  /** Lays the stage out at that size, and returns what is covered at its edges. */
  show(): Edges;
}

/** A root of a file, set where the player would meet it. */
export interface Stage {
  /** Its `root` is what is checked, and its `screen` is the top of whatever holds that. */
  readonly scene: LoadedScene;
  readonly views: readonly View[];
  /** Whether the views are screens, which a node can leave. */
  readonly hasScreen: boolean;
  /** Whether its root has no canvas round it, so that the root's own rectangle is all the room that is known. */
  readonly isLoose?: boolean;
  /** Set when the views only stand for any parent that it might have. */
  readonly unknownParent?: UnityWarning;
  /** What the stage leaves unchecked. */
  readonly note?: UnityWarning;
  readonly warnings: Located;
}

export interface StageOptions {
  /** From the command line. They are also the parent of a root with no canvas. */
  readonly sizes: readonly Vector2[];
  readonly flags: Flags;
}

/** What a length that a parent decides is tried at: one that is usual, and one that leaves room for anything. */
const USUAL = { x: 480, y: 640 };
const USUAL_ROW_HEIGHT = 32;
const AMPLE = { x: 3840, y: 2160 };
/** A canvas in world space that is smaller than this counts in metres, in which the tolerance would hide everything. */
const MAX_METRES = 10;
const MILLIMETRES = 1000;
const CONTEXT = "its context";

export function viewOf(scene: LoadedScene, device: Device): View {
  const hasSafeArea = listNodes(scene.screen).some(({ node }) => node.getComponent(SafeArea));
  const show = (): Edges => {
    showOn(scene, device.size);
    return hasSafeArea ? shareInsets(scene.screen, device.insets) : device.insets;
  };
  return { name: nameOf(device), show };
}

const isStretched = ({ anchorMin, anchorMax }: RectTransform, axis: Axis): boolean =>
  along(anchorMin.value, axis) !== along(anchorMax.value, axis);

/** Whether a root's length is left to its parent: it is stretched, or was saved with none, or was never given a size. */
function isOpen(root: RectTransform, axis: Axis, hasCanvas: boolean): boolean {
  const [size, untouched] = [root.sizeDelta.value, rectTransformOptions.sizeDelta.default];
  const isUntouched = !hasCanvas && size.x === untouched.x && size.y === untouched.y;
  return isStretched(root, axis) || along(size, axis) <= 0 || isUntouched;
}

function noCanvas(root: RectTransform, consequence: string): UnityWarning {
  const advice = `Give it a parent with --size WxH, or under "contexts" in ${CONFIG_FILE}.`;
  return { code: "no-canvas", path: root.name.value, message: `It has no canvas, so ${consequence}. ${advice}` };
}

/** Takes a root out of its stand-in screen. Each view gives it the lengths that its file leaves open. */
function alone(loaded: LoadedScene, rooms: readonly Device[]): Omit<Stage, "warnings"> {
  const { root } = loaded;
  root.setParent(null);
  const scene = { ...loaded, screen: root, isWorldSpace: true };
  faceOn(scene);
  const saved = root.sizeDelta.value;
  if (loaded.isWorldSpace && Math.min(saved.x, saved.y) > 0 && Math.max(saved.x, saved.y) < MAX_METRES) {
    root.localScale.value = { x: MILLIMETRES, y: MILLIMETRES };
  }
  const open = AXES.map((axis) => isOpen(root, axis, loaded.isWorldSpace === true));
  const viewIn = (room: Vector2, name: string, fills: readonly boolean[] = open): View => {
    const [x, y] = AXES.map((axis) => {
      if (!isStretched(root, axis)) return along(fills[axis] ? room : saved, axis);
      return (
        along(room, axis) * (along(root.anchorMax.value, axis) - along(root.anchorMin.value, axis)) + along(saved, axis)
      );
    });
    return { name, show: () => ((root.sizeDelta.value = { x, y }), NO_INSETS) };
  };
  const stage = { scene, hasScreen: false, isLoose: !loaded.isWorldSpace };
  const toFill = (room: Device): boolean[] => (room.name === CONTEXT ? [true, true] : open);
  if (rooms.length > 0) return { ...stage, views: rooms.map((room) => viewIn(room.size, nameOf(room), toFill(room))) };
  if (!open.includes(true)) {
    if (loaded.isWorldSpace) return { ...stage, views: [viewIn(saved, "its size in world space")] };
    const note = noCanvas(root, "whether it fits its parent and the screen is not known");
    return { ...stage, views: [viewIn(saved, "its own size")], note };
  }

  const isRow = !isStretched(root, 1) && saved.y <= 0;
  const usual = { x: USUAL.x, y: isRow ? Math.max(USUAL_ROW_HEIGHT, getPreferredSize(root, 1)) : USUAL.y };
  const views = [viewIn(usual, "a usual size"), viewIn(AMPLE, "an ample size")];
  const note = noCanvas(root, "its size comes from a parent that the file does not have");
  return { ...stage, views, note, unknownParent: note };
}

function stageOf(file: LoadedFile, scene: LoadedScene, { sizes }: StageOptions, parent?: Vector2): Stage {
  const { project } = file;
  const warnings = locate(scene, file);
  const hasNoCanvas = scene.facts !== undefined && scene.root !== scene.screen;
  if (parent) return { ...alone(scene, [{ ...screenOfSize(parent), name: CONTEXT }]), warnings };
  if (scene.isWorldSpace) return { ...alone(scene, []), warnings };
  // A root that was saved with no size is a group's member, which takes the room that it is given.
  const isMember = (axis: Axis): boolean =>
    !isStretched(scene.root, axis) && along(scene.root.sizeDelta.value, axis) <= 0;
  if (hasNoCanvas && (sizes.length === 0 || AXES.some(isMember))) {
    return { ...alone(scene, sizes.map(screenOfSize)), warnings };
  }
  const byDefault = (): readonly Device[] =>
    scene.facts
      ? screensFor(scene.screen, screensAllowedBy(project.peek("ProjectSettings/ProjectSettings.asset")))
      : devices;
  const screens = sizes.length > 0 ? sizes.map(screenOfSize) : (project.config.screens ?? byDefault());
  return { scene, views: screens.map((device) => viewOf(scene, device)), hasScreen: true, warnings };
}

/** Adds a prefab's root to a node of another file, as the game would. */
async function stageUnder(
  file: LoadedFile,
  guest: LoadedScene,
  context: { readonly file: string; readonly parent: string },
  options: StageOptions,
): Promise<Stage> {
  const host = await loadFrom(file.project, pathFrom(file.project.root, context.file), options.flags);
  const entries = host.scenes.flatMap((scene) => entriesOf(scene).map((entry) => ({ ...entry, scene })));
  const found = entries.find(({ path }) => `/${path}`.endsWith(`/${context.parent}`));
  if (!found) throw new Error(`its context names the node "${context.parent}", which ${host.path} does not have.`);
  const own = locate(guest, file);
  const stage = stageOf(host, found.scene, options);
  guest.root.setParent(found.node);
  const scene: LoadedScene = {
    ...stage.scene,
    root: guest.root,
    origins: guest.origins,
    facts: new Map([...(found.scene.facts ?? []), ...(guest.facts ?? [])]),
    faded: new Set([...(found.scene.faded ?? []), ...(guest.faded ?? [])]),
  };
  return { ...stage, scene, warnings: [...stage.warnings, ...own] };
}

export function contextOf({ project, path }: Pick<LoadedFile, "project" | "path">): Context | undefined {
  return project.config.contexts.find(([covers]) => covers(project.fileAt(path)))?.[1];
}

/** One for each root. A root that is a screen of its own takes no context. */
export async function stagesOf(file: LoadedFile, options: StageOptions): Promise<Stage[]> {
  const stages: Stage[] = [];
  for (const scene of file.scenes) {
    const context = scene.root !== scene.screen || scene.isWorldSpace ? contextOf(file) : undefined;
    if (context && "file" in context) stages.push(await stageUnder(file, scene, context, options));
    else stages.push(stageOf(file, scene, options, options.sizes.length > 0 ? undefined : context?.size));
  }
  return stages;
}
