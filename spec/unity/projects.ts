// Projects that live in memory, and small fonts for them.

import opentype from "opentype.js";
import { fromJSON, listNodes } from "rect-signals";
import { factsByNode, openUnityProject } from "rect-signals/unity";
import { unity } from "./files.js";

/** Each file is text or bytes. One whose path ends in `#guid` gets a `.meta`, to which `metas` may add. */
export function projectOf(given, metas = {}) {
  const files = new Map();
  for (const [key, content] of Object.entries(given)) {
    const [path, guid] = key.split("#");
    if (content !== undefined) files.set(path, content);
    if (guid) files.set(`${path}.meta`, `guid: ${guid}\n${metas[guid] ?? ""}`);
  }
  const reads = [];
  const read = (path) => {
    reads.push(path);
    return typeof files.get(path) === "string" ? new TextEncoder().encode(files.get(path)) : files.get(path);
  };
  return { ...openUnityProject({ paths: files.keys(), read }), reads };
}

/** Imports a node or a file's text, and builds its first scene from JSON, as `convert` would leave it. */
export async function open(node, project = projectOf({}), options = {}) {
  const imported = await project.import(typeof node === "string" ? node : unity(node), options);
  const screen = fromJSON(JSON.parse(JSON.stringify(imported.scenes[0])));
  const byNode = factsByNode(imported, imported.scenes[0], screen);
  const named = (name) => listNodes(screen).find((entry) => entry.node.name.value === name).node;
  const facts = (name) => byNode.get(named(name));
  return {
    ...imported,
    screen,
    named,
    facts,
    size: (name) => [named(name).width.value, named(name).height.value].map((n) => Number(n.toFixed(3))),
    text: (name) => facts(name).graphic.layOut(named(name)),
  };
}

/** An OTF of 1000 units, whose lines are 800 up and 200 down. */
export function fontFile(advances, styleName = "Regular") {
  const glyph = (name, unicode, advanceWidth) =>
    new opentype.Glyph({ name, unicode, advanceWidth, path: new opentype.Path() });
  const glyphs = Object.entries(advances).map(([key, advance]) =>
    glyph(`u${key.charCodeAt(0)}`, key.charCodeAt(0), advance),
  );
  const font = new opentype.Font({
    ...{ familyName: "Test", styleName, unitsPerEm: 1000, ascender: 800, descender: -200 },
    weightClass: styleName === "Bold" ? 700 : 400,
    glyphs: [glyph(".notdef", undefined, 500), ...glyphs],
  });
  return new Uint8Array(font.toArrayBuffer());
}

/** A TextMeshPro asset of 100 points, whose lines are 80 up, 20 down and 120 apart. A glyph's index is its code. */
export function fontAsset(advances, fields = "") {
  const codes = Object.entries(advances).map(([character, advance]) => [character.codePointAt(0), advance]);
  return `%YAML 1.1
--- !u!114 &11400000
MonoBehaviour:
  m_Version: 1.1.0
  m_FaceInfo: {m_FamilyName: Test, m_PointSize: 100, m_Scale: 1, m_LineHeight: 120, m_AscentLine: 80, m_DescentLine: -20, m_TabWidth: 25, m_SubscriptSize: 0.5}
  m_GlyphTable: [${codes.map(([code, advance]) => `{m_Index: ${code}, m_Metrics: {m_HorizontalAdvance: ${advance}}}`)}]
  m_CharacterTable: [${codes.map(([code]) => `{m_Unicode: ${code}, m_GlyphIndex: ${code}}`)}]
  boldSpacing: 10
  tabSize: 10
  ${fields.replaceAll("; ", "\n  ")}
`;
}
