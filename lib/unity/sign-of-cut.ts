// A file that is cut between two lines is still valid YAML, so look for what Unity would have written next.

import { asMap, ClassId, idOf, isTransform, type UnityDocument } from "./fields.js";
import { scriptName } from "./script-name.js";

/** What the documents that were parsed do not tell of their file. */
export interface Outline {
  readonly text: string;
  readonly firstClassId: number;
  readonly lastId: string;
  /** Of all its objects. */
  readonly ids: ReadonlySet<string>;
}

/** A scene opens with its settings, from an object of this class to this field. */
const [FIRST_SETTINGS, LAST_SETTING] = [29, "m_NavMesh"];

/** By class or script, a field late among those that bear on layout, which every version of Unity writes. */
const LATE_FIELDS = new Map<number | string, string>([
  [ClassId.gameObject, "m_IsActive"],
  [ClassId.transform, "m_Father"],
  [ClassId.rectTransform, "m_Pivot"],
  [ClassId.canvas, "m_RenderMode"],
  [ClassId.canvasGroup, "m_Alpha"],
  [ClassId.sceneRoots, "m_Roots"],
  ["LayoutElement", "m_FlexibleHeight"],
  ["HorizontalLayoutGroup", "m_ChildForceExpandHeight"],
  ["VerticalLayoutGroup", "m_ChildForceExpandHeight"],
  ["GridLayoutGroup", "m_ConstraintCount"],
  ["ContentSizeFitter", "m_VerticalFit"],
  ["AspectRatioFitter", "m_AspectRatio"],
  ["CanvasScaler", "m_FallbackScreenDPI"],
  ["ScrollRect", "m_VerticalScrollbar"],
  ["Image", "m_PreserveAspect"],
  ["Text", "m_Text"],
  ["TextMeshProUGUI", "m_fontSize"],
]);

/** Fields that only later versions write, each with one that always follows it. */
const PAIRED_FIELDS = ["m_ChildControl", "m_ChildScale", "m_Max"].map((stem) => [`${stem}Width`, `${stem}Height`]);

/** What Unity wrote has every field, and is told by its hide flags. A file made by hand may leave fields out. */
function isComplete({ classId, stripped, fields }: UnityDocument): boolean {
  if (stripped) return Object.keys(fields).length > 0;
  if (classId === ClassId.instance) return "m_SourcePrefab" in fields || "m_ParentPrefab" in fields;
  if (classId === ClassId.script) return "m_Script" in fields;
  if (classId === ClassId.gameObject) return "m_Name" in fields;
  return !(isTransform({ classId, fields }) && "m_ObjectHideFlags" in fields) || LATE_FIELDS.get(classId)! in fields;
}

/** More is asked of the file's last object, since a field that is missing from any other was not cut off. */
function isFinished(document: UnityDocument): boolean {
  const { classId, stripped, fields } = document;
  if (Object.keys(fields).length === 0) return false;
  if (stripped) return instanceIdOf(document) !== "";
  if (!((classId === ClassId.script ? "m_EditorHideFlags" : "m_ObjectHideFlags") in fields)) return true;
  const late = LATE_FIELDS.get(scriptName(document) ?? classId);
  if (late === undefined) return true;
  return late in fields && PAIRED_FIELDS.every(([first, second]) => !(first in fields) || second in fields);
}

function instanceIdOf({ fields }: UnityDocument): string {
  return idOf(fields.m_PrefabInstance ?? fields.m_PrefabInternal);
}

/** The versions that dropped `m_RootOrder` end a scene with a list of its roots instead. */
function lacksRootList(documents: readonly UnityDocument[]): boolean {
  const transforms = documents.filter((document) => isTransform(document) && !document.stripped);
  return (
    transforms.length > 0 &&
    transforms.every(({ fields }) => "m_ConstrainProportionsScale" in fields && !("m_RootOrder" in fields)) &&
    !documents.some(({ classId }) => classId === ClassId.sceneRoots)
  );
}

/** An instance's parent, or an alias's instance, that would have come later: a scene is in the order of its ids. */
function lostObject(documents: readonly UnityDocument[], ids: ReadonlySet<string>): string | undefined {
  const highest = [...ids].reduce((most, id) => Math.max(most, Number(id)), 0);
  const wanted = documents.map((document) =>
    document.stripped ? instanceIdOf(document) : idOf(asMap(document.fields.m_Modification).m_TransformParent),
  );
  return wanted.find((id) => Number(id) > highest);
}

/** What shows that a file stops short, in words, or null. References within the hierarchy are judged apart. */
export function signOfCut(documents: readonly UnityDocument[], outline: Outline): string | null {
  const { text, firstClassId, lastId, ids } = outline;
  const isScene = firstClassId === FIRST_SETTINGS;
  if (isScene && documents.length === 0 && !text.includes(LAST_SETTING)) return "it ends among the scene's settings";
  const cut = documents.find((each) => !isComplete(each) || (each.id === lastId && !isFinished(each)));
  if (cut) return `part of object ${cut.id} is missing`;
  if (isScene && lacksRootList(documents)) return "it ends before the list of the scene's roots";
  const lost = lostObject(documents, ids);
  return lost === undefined ? null : `it refers to a missing object ${lost}`;
}
