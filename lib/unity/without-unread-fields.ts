/** The editor's bookkeeping, and the events, states and trimmings of controls: much of any file. */
const UNREAD = [
  "m_CorrespondingSourceObject",
  "m_PrefabParentObject",
  "m_PrefabInstance",
  "m_PrefabInternal",
  "m_PrefabAsset",
  "m_EditorHideFlags",
  "m_StaticEditorFlags",
  "m_LocalEulerAnglesHint",
  "m_ConstrainProportionsScale",
  "m_NavMeshLayer",
  "m_TagString",
  "m_Icon(?=: \\{fileID: 0)",
  "serializedVersion",
  "m_Material(?=: \\{fileID: 0)",
  "m_OnCullStateChanged",
  "m_OnClick",
  "m_OnValueChanged",
  "m_Navigation",
  "m_RaycastPadding",
  "m_fontColorGradient",
  "m_SpriteState",
  "m_AnimationTriggers",
];
/** A field goes on over lines that are indented further, are list items, are blank, or close a quote in column 0. */
const UNREAD_FIELD = new RegExp(`\\n  (?:${UNREAD.join("|")}):[^\\n]*(?:\\n(?=  [ -]|['\\n])[^\\n]*)*`, "g");

/** Parsing is most of an import's time, and cutting a field out of an object's text costs far less. */
export function withoutUnreadFields(body: string): string {
  return body.replace(UNREAD_FIELD, "");
}
