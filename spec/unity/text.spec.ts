import { fromJSON, setScreenSize, Text, toJSON } from "rect-signals";
import { importUnity } from "rect-signals/unity";
import { describe, expect, test } from "vitest";
import { box, canvas, fitter, rect, script, stretched, unity, xy, zeroed } from "./files.js";
import { fontAsset, fontFile, open, projectOf } from "./projects.js";

const LETTERS = { a: 50, b: 60, A: 70, B: 80, " ": 20, "-": 30, "□": 90, "<": 90, ">": 90, 日: 100, "。": 100 };
const manifest = (version) => ({
  "Packages/manifest.json": `{"dependencies": {"com.unity.textmeshpro": "${version}"}}`,
});
const withFont = (fields, more = {}) => projectOf({ "Main.asset#main": fontAsset(LETTERS, fields), ...more });
const tmp = (text, fields = "") =>
  script(
    "TextMeshProUGUI",
    `m_text: "${text}", m_fontAsset: {guid: main}, m_fontSize: 10, m_HorizontalAlignment: 1, ${fields}`,
  );
const BUILT_IN = "{fileID: 10102, guid: 0000000000000000e000000000000000}";
const legacy = (text, data = "", font = BUILT_IN) =>
  script("Text", `m_Text: "${text}", m_FontData: {m_Font: ${font}, m_FontSize: 20, ${data}}`);

const fitted = (part) => rect("Label", zeroed, [part, fitter]);
const boxed = (part, width, height) => rect("Label", box(0, 0, width, height), [part]);
const sizeOf = async (part, project = withFont()) => (await open(fitted(part), project)).size("Label");
const setIn = async (part, width, height, project = withFont()) =>
  (await open(boxed(part, width, height), project)).text("Label");
const linesOf = ({ lines }) => lines.map(({ text }) => text);
const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe("TextMeshPro", () => {
  test.each([
    ["advances", tmp("ab"), [11.01, 10.01]],
    ["nothing for empty text, not even margins", tmp("", "m_margin: {x: 5, y: 5}"), [0, 0]],
    ["no trailing space or final newline", tmp("a  \\n"), [5.01, 10.01]],
    ["positive margins", tmp("a", "m_margin: {x: 1, y: 2, z: 3, w: -4}"), [9.01, 12.01]],
    ["upper case", tmp("ab", "m_fontStyle: 16"), [15.01, 10.01]],
    ["small capitals", tmp("Ab", "m_fontStyle: 32"), [13.41, 10.01]],
    ["bold spacing, between characters", tmp("ab", "m_fontStyle: 1"), [12.01, 10.01]],
    ["character and word spacing", tmp("a b", "m_characterSpacing: 10, m_wordSpacing: 30"), [18.01, 10.01]],
    ["line and paragraph spacing", tmp("a\\nb", "m_lineSpacing: 10, m_paragraphSpacing: 20"), [6.01, 25.01]],
    ["tabs", tmp("a\\tb"), [31.01, 10.01]],
    ["typed code points", tmp("\\\\u0061\\\\U00000062"), [11.01, 10.01]],
    ["no delete character", tmp("a\x7Fb"), [11.01, 10.01]],
    ["typed escapes", tmp("a\\\\nb"), [6.01, 22.01]],
    ["the largest size when auto-sized", tmp("a", "m_enableAutoSizing: 1, m_fontSizeMax: 20"), [10.01, 20.01]],
    ["sizes in tags", tmp("<size=20>a</size><size=+10>a</size><size=50%>a<size=2em>a"), [32.51, 20.01]],
    ["spacing tags", tmp("<cspace=1>aa</cspace><space=2em>a"), [37.01, 10.01]],
    ["an indent on every line", tmp("<indent=7>a<br>b"), [13.01, 22.01]],
    ["a line height", tmp("<line-height=50%>a<br>b"), [6.01, 16.01]],
    ["case and script tags", tmp("<uppercase>a</uppercase><sub>a</sub>"), [9.51, 10.01]],
    ["no tag that only colours", tmp("<color=red><#0f0>a</color><link=x>b"), [11.01, 10.01]],
    ["unknown and unparsed tags as text", tmp("<ab><noparse><b>"), [53.01, 10.01]],
  ])("measures %s", async (_, part, expected) => {
    expect(await sizeOf(part)).toEqual(expected);
  });

  test("kerns by the asset's pairs, when asked to", async () => {
    const side = (code, advance) => `{m_GlyphIndex: ${code}, m_GlyphValueRecord: {m_XAdvance: ${advance}}}`;
    const pair = `{m_FirstAdjustmentRecord: ${side(97, -10)}, m_SecondAdjustmentRecord: ${side(98, -20)}}`;
    const project = withFont(`m_FontFeatureTable: {m_GlyphPairAdjustmentRecords: [${pair}]}`);
    const widthOf = async (fields) => (await sizeOf(tmp("abb", fields), project))[0];
    expect(await widthOf("m_enableKerning: 1")).toBe(14.01);
    expect(await widthOf("m_enableKerning: 0, m_ActiveFontFeatures: 6e72656b")).toBe(14.01);
    expect(await widthOf("m_enableKerning: 0")).toBe(17.01);
  });

  test("takes its generation from the manifest, not from the fields that a prefab kept", async () => {
    expect(await sizeOf(tmp("ab", "m_fontStyle: 1"), withFont("", manifest("1.4.1")))).toEqual([12.11, 10.01]);
    expect(await sizeOf(tmp("a\\n\\n"), withFont("", manifest("3.0.6")))).toEqual([5.01, 22.01]);
    expect(await sizeOf(tmp("a\\n\\n"), withFont("", manifest("3.2.0-pre.4")))).toEqual([5.01, 10.01]);
  });

  test("looks in the weight table, the source file, fallbacks that loop, and the project's settings", async () => {
    const weights = [...Array(7).fill("{}"), "{regularTypeface: {guid: bold}}"];
    const dynamic = "m_AtlasPopulationMode: 1; m_SourceFontFile: {guid: source}";
    const project = withFont(`m_FontWeightTable: [${weights}]; m_FallbackFontAssetTable: [{guid: next}]; ${dynamic}`, {
      "Bold.asset#bold": fontAsset({ a: 55 }),
      "Source.otf#source": fontFile({ s: 404 }),
      "Next.asset#next": fontAsset({ n: 30 }, "m_FallbackFontAssetTable: [{guid: main}]"),
      "Last.asset#last": fontAsset({ l: 10 }),
      "TMP Settings.asset": "--- !u!114 &1\nMonoBehaviour:\n  m_defaultFontAsset: {guid: last}\n",
    });
    const widths = [];
    for (const text of ["<b>aa", "s", "n", "l", "?"]) widths.push((await sizeOf(tmp(text), project))[0]);
    expect(widths).toEqual([11.01, 4.01, 3.01, 1.01, 9.01]);
    expect(codes(await open(fitted(tmp("?")), project))).toEqual([]);
  });

  test("reads the old format", async () => {
    const face = "{PointSize: 50, Scale: 1, LineHeight: 60, Ascender: 45, Descender: -10}";
    const old = `--- !u!114 &1\nMonoBehaviour:\n  m_fontInfo: ${face}\n  m_glyphInfoList:\n  - id: 97\n    x: 3\n    xAdvance: 20\n`;
    for (const text of [old, `\uFEFF${old.replaceAll("\n", "\r\n")}`]) {
      expect(await sizeOf(tmp("aa"), projectOf({ "Old.asset#main": text }))).toEqual([8.01, 11.01]);
    }
  });

  test.each([
    ["aa aa aa", ["aa aa", "aa"]],
    ["aaa-aaa", ["aaa-", "aaa"]],
    ["a aa\\u00A0aa", ["a", "aa\u00A0aa"]],
    ["a <nobr>aa aa</nobr>", ["a", "aa aa"]],
    ["日日。日", ["日", "日。", "日"]],
    ["aaaaaaa", ["aaaaa", "aa"]],
  ])("wraps %s", async (text, expected) => {
    const project = projectOf({ "Main.asset#main": fontAsset({ ...LETTERS, "\u00A0": 20 }) });
    expect(linesOf(await setIn(tmp(text), 25, 100, project))).toEqual(expected);
  });

  test("auto-sizes to the largest size that fits and keeps words whole", async () => {
    const auto = tmp("aaaa", "m_enableAutoSizing: 1, m_fontSizeMin: 4, m_fontSizeMax: 40");
    const sizes = [];
    for (const [width, height] of [
      [31, 99],
      [99, 12],
      [2, 2],
    ])
      sizes.push((await setIn(auto, width, height)).fontSize);
    expect(sizes).toEqual([15.5, 12, 4].map((size) => expect.closeTo(size)));
  });

  test("places its lines and their styles within the margins", async () => {
    const fields = "m_HorizontalAlignment: 4, m_VerticalAlignment: 1024, m_margin: {z: 3, w: 4}";
    const [line] = (await setIn(tmp("a<color=#f00>b", fields), 100, 50)).lines;
    expect(line).toMatchObject({ x: 86, width: 11, top: 36, baseline: 44, bottom: 46 });
    expect(line.runs).toMatchObject([
      { text: "a", x: 86 },
      { text: "b", x: 91, color: { r: 1, g: 0, b: 0, a: 1 } },
    ]);
  });

  test("margins count without the font too", () => {
    const part = script("TextMeshProUGUI", "m_text: Hi, m_fontSize: 20, m_margin: {x: 50, y: 10, z: 50, w: 10}");
    const { width, height } = fromJSON(importUnity(unity(fitted(part))).scenes[0]).find("Label").rect.value;
    expect([width, height]).toEqual([120, 43]);
  });
});

describe("legacy Text", () => {
  test("measures the built-in font with no project", () => {
    const { scenes, warnings } = importUnity(unity(fitted(legacy("Hello <b>you</b>"))));
    expect(fromJSON(scenes[0]).find("Label").rect.value).toMatchObject({ width: 85, height: 22 });
    expect(warnings).toEqual([]);
  });

  const font = { "A.otf#a": fontFile({ a: 510 }), "B.otf#b": fontFile({ a: 700, z: 900 }, "Bold") };
  const own = (text, data) => legacy(text, data, "{guid: a}");

  test("works in whole screen pixels, and follows the screen", async () => {
    const scaler = script("CanvasScaler", `m_UiScaleMode: 1, m_ReferenceResolution: ${xy(100)}`);
    const { screen, size } = await open(rect("Canvas", "", [canvas(), scaler], [fitted(own("aaaa"))]), projectOf(font));
    setScreenSize(screen, { x: 100, y: 100 });
    expect(size("Label")).toEqual([40, 20]);
    setScreenSize(screen, { x: 400, y: 400 });
    expect(size("Label")).toEqual([41, 20]);
  });

  test("takes a world-space canvas's dynamic pixels per unit", async () => {
    const parts = [canvas(2), script("CanvasScaler", "m_DynamicPixelsPerUnit: 4")];
    expect((await open(rect("Sign", "", parts, [fitted(own("aaaa"))]), projectOf(font))).size("Label")).toEqual([
      41, 20,
    ]);
  });

  test("finds bold and missing characters among the font's fallbacks", async () => {
    const project = projectOf(font, { a: "TrueTypeFontImporter: {fallbackFontReferences: [{guid: b}]}" });
    expect([await sizeOf(own("a", "m_FontStyle: 1"), project), await sizeOf(own("az"), project)]).toEqual([
      [14, 20],
      [28, 20],
    ]);
  });

  test("scales a static font from the size that it was rendered at", async () => {
    const project = projectOf(font, { a: "TrueTypeFontImporter: {fontSize: 80, forceTextureCase: -1}" });
    expect(await sizeOf(own("aaaa", "m_FontStyle: 1"), project)).toEqual([41, 20]);
  });

  test("draws best fit as large as fits", async () => {
    const part = own("aa", "m_BestFit: 1, m_MinSize: 5, m_MaxSize: 60");
    expect((await setIn(part, 200, 30, projectOf(font))).fontSize).toBe(30);
  });
});

test.each([
  ["a picture", tmp("a<sprite=1>")],
  ["a tag that changes the font", tmp("<font=x>a")],
  ["a character that an absent fallback may have", tmp("?")],
  ["best fit", legacy("a", "m_BestFit: 1")],
  ["a character from the system's fonts", legacy("日")],
  ["an absent font", legacy("a", "", "{guid: gone}")],
])("%s stays a guess", async (_, part) => {
  const opened = await open(fitted(part), withFont());
  expect(codes(opened)).toEqual(["estimated-size"]);
  expect(opened.facts("Label").guess).toBe(opened.warnings[0].message);
});

describe("overflow", () => {
  const noWrap = "m_enableWordWrapping: 0";
  const noFont = (text, fields = "") => script("TextMeshProUGUI", `m_text: ${text}, m_fontSize: 10, ${fields}`);

  test.each([
    ["too wide", tmp("aaaaaa", noWrap), /10 too wide for its 20x12 box/],
    ["too high", tmp("aaa aaa"), /10 too high/],
    ["pushed out by its margin", tmp("aa", `${noWrap}, m_margin: {x: 18}`), /8 too wide/],
    ["cut by legacy Text's default", legacy("a\\na", "m_FontSize: 10"), /loses 1 of 2 lines/],
    ["hidden altogether", tmp("a", "m_overflowMode: 1, m_fontSize: 20"), /not drawn at all/],
    ["too long for any font", noFont("a".repeat(10), noWrap), /^Even in the narrowest font/],
  ])("text that is %s has a problem", async (_, part, problem) => {
    expect((await setIn(part, 20, 12)).problem).toMatch(problem);
  });

  test.each([
    ["fits", tmp("aaaa")],
    ["sticks out by no ink", tmp("a", "m_fontSize: 16")],
    ["has a negative margin", tmp("aaaaaa", `${noWrap}, m_margin: {z: -10}`)],
    ["is masked", tmp("aaa aaa", "m_overflowMode: 2")],
    ["is set to overflow", legacy("aaaaaa\\na", "m_HorizontalOverflow: 1, m_VerticalOverflow: 1")],
    ["a narrow font could fit", noFont("a".repeat(7), noWrap)],
  ])("text that %s has none", async (_, part) => {
    expect((await setIn(part, 20, 12)).problem).toBeUndefined();
  });

  test("an ellipsis ends the last line that fits", async () => {
    const layout = await setIn(tmp("aaaa aaa", "m_overflowMode: 1"), 20, 12);
    expect([linesOf(layout), layout.hiddenLines, layout.problem]).toEqual([["aa…"], 1, undefined]);
  });

  test("a word that was split is named", async () => {
    expect((await setIn(tmp("a aaaaab a"), 20, 99)).splitWord).toBe("aaaaab");
  });
});

describe("input fields", () => {
  const field = (guid, fields, children) =>
    rect(
      "Field",
      zeroed,
      [
        script("Image", "m_Sprite: {fileID: 10913, guid: 0000000000000000f000000000000000}"),
        script(guid, fields),
        fitter,
      ],
      children,
    );
  const inset = `${stretched}, m_SizeDelta: ${xy(-20, -12)}`;

  test("an InputField asks for its own text, wrapped at its child's width, ahead of its image", async () => {
    const fields = "m_Text: Hello you, m_TextComponent: @Shown#0";
    const { size } = await open(
      field("d199490a83bb2b844b9695cbf13b01ef", fields, [rect("Shown", inset, [legacy("")])]),
    );
    expect(size("Field")).toEqual([82, 45]);
  });

  test("a TMP_InputField adds what its viewport leaves free, and keeps a line when empty", async () => {
    const area = rect("Area", inset, [], [rect("Shown", stretched, [tmp("\\u200B")])]);
    const fields = "m_TextComponent: @Shown#0, m_TextViewport: @Area";
    const { size, facts } = await open(field("2da0c512f12947e489f739169773d7ca", fields, [area]), withFont());
    expect([size("Field"), facts("Shown").part]).toEqual([[20.01, 22.01], "inputText"]);
  });
});

test("pseudo lengthens words with their own letters, and leaves tags and numbers", async () => {
  const { facts } = await open(fitted(legacy("<b>Continue</b> X 100 Настройки")), undefined, { pseudo: true });
  expect(facts("Label").graphic.text).toBe("Coonttinuue X 100 Наасттроййкии");
});

describe("UnityText", () => {
  test("is a Text, which follows a new string and is saved whole", async () => {
    const { screen, named, size } = await open(fitted(tmp("ab")), withFont());
    named("Label").getComponent(Text).text.value = "bb\na";
    expect(size("Label")).toEqual([12.01, 22.01]);
    expect(named("Label").getComponent(Text).getLines()).toEqual([
      { text: "bb", width: 12 },
      { text: "a", width: 5 },
    ]);
    expect(fromJSON(JSON.parse(JSON.stringify(toJSON(screen)))).find("Label").rect.value).toEqual(
      named("Label").rect.value,
    );
  });

  test("refuses metrics that are not whole", () => {
    const typeset = { generator: "legacy", fontSize: 10, spans: [{ length: 1 }] };
    expect(() => fromJSON({ version: 1, root: { components: [{ type: "UnityText", typeset }] } })).toThrow(/typeset/);
  });
});
