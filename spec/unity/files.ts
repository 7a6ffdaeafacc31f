// Small Unity files, written as Unity lays them out.

export const file = (...documents) => `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${documents.flat(9).join("")}`;
export const doc = (classId, id, fields) => `--- !u!${classId} &${id}\nObject: {${fields}}\n`;
export const ref = (id) => `{fileID: ${id}}`;

export const instance = (id, guid, changes = "") =>
  doc(1001, id, `m_SourcePrefab: {guid: ${guid}}, m_Modification: {${changes}}`);
export const override = (id, path, value) =>
  `{target: ${ref(id)}, propertyPath: "${path}", value: ${value}, objectReference: ${ref(0)}}`;

export const guids = {
  LayoutElement: "306cc8c2b49d7114eaa3623786fc2126",
  VerticalLayoutGroup: "59f8146938fff824cb5fd77236b75775",
  GridLayoutGroup: "8a8695521f0d02e499659fee002a26c2",
  AspectRatioFitter: "86710e43de46f6f4bac7c8e50813a599",
  ContentSizeFitter: "3245ec927659c4140ac4f8d17403cc18",
  CanvasScaler: "0cd44c1031e13a943bb63640046fad76",
  ScrollRect: "1aa08ab6e0800fa44ae55d278d1423e3",
  Image: "fe87c0e1cc204ed48ad3b37840f39efc",
  Text: "5f7201a12d95ffc409449d95f23cf332",
  TextMeshProUGUI: "f4688fdb7df04437aeb418b961361dc5",
  SafeArea: "a6db4464bd7104c4dbef4aa949a06e0a",
};

export const script = (name, fields = "") => [
  114,
  `m_Script: {fileID: 11500000, guid: ${guids[name] ?? name}}, ${fields}`,
];
export const canvas = (mode = 0) => [223, `m_RenderMode: ${mode}`];
export const fitter = script("ContentSizeFitter", "m_HorizontalFit: 2, m_VerticalFit: 2");

export const xy = (x, y = x) => `{x: ${x}, y: ${y}}`;
export const box = (x, y, width, height) => `m_AnchoredPosition: ${xy(x, y)}, m_SizeDelta: ${xy(width, height)}`;
export const stretched = `m_AnchorMin: ${xy(0)}, m_AnchorMax: ${xy(1)}, m_SizeDelta: ${xy(0)}`;
/** As Unity saves fields that are driven. */
export const zeroed = `m_AnchorMin: ${xy(0)}, m_AnchorMax: ${xy(0)}, ${box(0, 0, 0, 0)}`;

export const rect = (name, fields = "", parts = [], children = []) => ({ classId: 224, name, fields, parts, children });
export const plain = (name, fields, children) => ({ ...rect(name, fields, [], children), classId: 4 });

/** In a node's fields, `@Name` refers to that node's transform, and `@Name#0` to its first other component. */
export function unity(...roots) {
  const ids = new Map();
  const number = (node) => {
    ids.set(node, 10 * ids.size + 10);
    node.children.forEach(number);
  };
  roots.forEach(number);
  const write = (node, parent) => {
    const id = ids.get(node);
    const owner = `m_GameObject: ${ref(id)}`;
    const children = node.children.map((child) => ref(ids.get(child) + 1));
    return [
      doc(1, id, `m_Name: "${node.name}", m_IsActive: ${node.active === false ? 0 : 1}`),
      doc(node.classId, id + 1, `${owner}, m_Father: ${ref(parent)}, m_Children: [${children}], ${node.fields}`),
      ...node.parts.map(([classId, fields], index) => doc(classId, id + 2 + index, `${owner}, ${fields}`)),
      ...node.children.flatMap((child) => write(child, id + 1)),
    ];
  };
  return file(roots.flatMap((root) => write(root, 0))).replace(/@(\w+)(?:#(\d))?/g, (_, name, part = -1) =>
    ref([...ids].find(([node]) => node.name === name)[1] + 2 + Number(part)),
  );
}
