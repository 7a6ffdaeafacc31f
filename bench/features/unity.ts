import { importUnity } from "rect-signals/unity";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

const HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
const COMMON = `  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {fileID: 0}
  m_PrefabInstance: {fileID: 0}
  m_PrefabAsset: {fileID: 0}`;

/** A GameObject with a RectTransform and a Text, as the editor writes them: about 1.3 kB. */
function label(id: number, parent: number, children: readonly number[] = []): string {
  return `--- !u!1 &${id}
GameObject:
${COMMON}
  m_Component:
  - component: {fileID: ${id + 1}}
  - component: {fileID: ${id + 2}}
  m_Layer: 5
  m_Name: Label
  m_IsActive: 1
--- !u!224 &${id + 1}
RectTransform:
${COMMON}
  m_GameObject: {fileID: ${id}}
  m_LocalRotation: {x: -0, y: -0, z: -0, w: 1}
  m_LocalPosition: {x: 0, y: 0, z: 0}
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children:${children.map((child) => `\n  - {fileID: ${child + 1}}`).join("") || " []"}
  m_Father: {fileID: ${parent}}
  m_AnchorMin: {x: 0.5, y: 0.5}
  m_AnchorMax: {x: 0.5, y: 0.5}
  m_AnchoredPosition: {x: 0, y: ${-id}}
  m_SizeDelta: {x: 160, y: 30}
  m_Pivot: {x: 0.5, y: 0.5}
--- !u!114 &${id + 2}
MonoBehaviour:
${COMMON}
  m_GameObject: {fileID: ${id}}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: 5f7201a12d95ffc409449d95f23cf332, type: 3}
  m_Color: {r: 0.19607843, g: 0.19607843, b: 0.19607843, a: 1}
  m_FontData:
    m_Font: {fileID: 10102, guid: 0000000000000000e000000000000000, type: 0}
    m_FontSize: 14
    m_LineSpacing: 1
  m_Text: Row <b>${id}</b>
`;
}

function instance(id: number, guid: string): string {
  return `--- !u!1001 &${2n ** 60n + BigInt(id) * 1000003n}
PrefabInstance:
  m_Modification:
    m_TransformParent: {fileID: 2}
    m_Modifications:
    - target: {fileID: 2, guid: ${guid}, type: 3}
      propertyPath: m_RootOrder
      value: ${id}
      objectReference: {fileID: 0}
  m_SourcePrefab: {fileID: 100100000, guid: ${guid}, type: 3}
`;
}

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function flat(count: number): Timed {
  const ids = range(count).map((index) => 10 * index + 10);
  const text = HEADER + label(1, 0, ids) + ids.map((id) => label(id, 2)).join("");
  return { run: () => void importUnity(text) };
}

/** Rows that each nest three cells. */
function nested(count: number): Timed {
  const prefab = (instances: number, guid: string): string =>
    [HEADER, label(1, 0), ...range(instances).map((id) => instance(id, guid))].join("");
  const [text, row, cell] = [prefab(count, "row"), prefab(3, "cell"), prefab(0, "")];
  return { run: () => void importUnity(text, { resolve: (guid) => (guid === "row" ? row : cell) }) };
}

export default {
  "importUnity, 1,000 labels (1.3 MB)": () => flat(1000),
  "importUnity, 10,000 labels (13 MB)": () => flat(10_000),
  "importUnity, 1,000 instances that each nest 3": () => nested(1000),
  "importUnity, 10,000 instances that each nest 3": () => nested(10_000),
} satisfies Feature;
