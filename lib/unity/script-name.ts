import { asMap, asText, type UnityObject } from "./fields.js";

/** Each script's name, its guid (from 2019.2) and its fileID inside Unity's DLL (before). */
const SCRIPTS: [name: string, guid: string, dllFileId?: string][] = [
  ["LayoutElement", "306cc8c2b49d7114eaa3623786fc2126", "1679637790"],
  ["HorizontalLayoutGroup", "30649d3a9faa99c48a7b1166b86bf2a0", "-405508275"],
  ["VerticalLayoutGroup", "59f8146938fff824cb5fd77236b75775", "1297475563"],
  ["GridLayoutGroup", "8a8695521f0d02e499659fee002a26c2", "-2095666955"],
  ["ContentSizeFitter", "3245ec927659c4140ac4f8d17403cc18", "1741964061"],
  ["AspectRatioFitter", "86710e43de46f6f4bac7c8e50813a599", "-1254083943"],
  ["CanvasScaler", "0cd44c1031e13a943bb63640046fad76", "1980459831"],
  ["ScrollRect", "1aa08ab6e0800fa44ae55d278d1423e3", "1367256648"],
  ["Image", "fe87c0e1cc204ed48ad3b37840f39efc", "-765806418"],
  ["RawImage", "1344c3c82d62a2a41a3576d8abb8e3ea", "-98529514"],
  ["Text", "5f7201a12d95ffc409449d95f23cf332", "708705254"],
  ["TextMeshProUGUI", "f4688fdb7df04437aeb418b961361dc5", "1453722849"],
  ["SafeArea", "a6db4464bd7104c4dbef4aa949a06e0a"],
  ["RectMask2D", "3312d7739989d2b4e91e6319e9a96d76", "-146154839"],
  ["Button", "4e29b1a8efbd4b44bb3f3716e73f07ff", "1392445389"],
  ["Toggle", "9085046f02f69544eb97fd06b6048fe2", "2109663825"],
  ["GraphicRaycaster", "dc42784cf147c0c48a680349fa168899", "1301386320"],
  ["Outline", "e19747de3f5aca642ab2be37e372fb86", "-900027084"],
  ["Shadow", "cfabb0440166ab443bba8876756fdfa9", "1573420865"],
  ["InputField", "d199490a83bb2b844b9695cbf13b01ef", "575553740"],
  ["TMP_InputField", "2da0c512f12947e489f739169773d7ca", "-1620774994"],
];
const DLLS = new Set([
  "f70555f144d8491a825f0804e09c671c",
  "f5f67c52d1564df4a8936ccd202a3bd8",
  "89f0137620f6af44b9ba852b4190e64e",
]);

const BY_GUID = new Map(SCRIPTS.map(([name, guid]) => [guid, name]));
const BY_FILE_ID = new Map(SCRIPTS.map(([name, , fileId]) => [fileId, name]));

/** Scripts that are known by fields which no other script has, as are their subclasses. */
const BY_FIELDS: [name: string, ...fields: string[]][] = [
  ["Slider", "m_FillRect", "m_HandleRect", "m_WholeNumbers"],
  ["Scrollbar", "m_HandleRect", "m_NumberOfSteps"],
  ["Mask", "m_ShowMaskGraphic"],
  ["ToggleGroup", "m_AllowSwitchOff"],
  ["Dropdown", "m_Template", "m_CaptionText"],
];

/** The name of a component's script, when it is one of Unity's that we know. */
export function scriptName({ fields }: UnityObject): string | undefined {
  const { guid, fileID } = asMap(fields.m_Script);
  const byId = DLLS.has(asText(guid)) ? BY_FILE_ID.get(asText(fileID)) : BY_GUID.get(asText(guid));
  return byId ?? BY_FIELDS.find(([, ...names]) => names.every((name) => name in fields))?.[0];
}
