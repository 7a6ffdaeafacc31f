import { fromJSON, listNodes, monospace, SafeArea, setScreenSize } from "rect-signals";
import { findViolations } from "rect-signals/testing";
import { importUnity } from "rect-signals/unity";
import { describe, expect, test } from "vitest";
import { box, canvas, fitter, plain, rect, script, stretched, unity, xy, zeroed } from "./files.js";

function open(node, options) {
  const imported = importUnity(unity(node), options);
  const screen = fromJSON(imported.scenes[0]);
  const named = (name) => listNodes(screen).find((entry) => entry.node.name.value === name).node;
  const size = (name) => [named(name).width.value, named(name).height.value].map((n) => Number(n.toFixed(3)));
  return { ...imported, screen, named, size };
}
const fitted = (part) => rect("Fitted", zeroed, [part, fitter]);
const codes = (list) => list.map(({ code, path }) => `${code} ${path}`);

describe("text", () => {
  const text = (value, data = "") => script("Text", `m_Text: "${value}", m_FontData: {m_FontSize: 20, ${data}}`);

  test.each([
    [text("<b>ab</b><color=#fff>c</color>"), [30, 23]],
    [text("<b>a</b>", "m_RichText: 0"), [80, 23]],
    [text("a<x>b"), [50, 23]],
    [script("TextMeshProUGUI", 'm_fontSize: 20, m_text: "<#f00><u>ab</u><br><sprite=1>"'), [20, 46]],
  ])("counts what is shown, not the tags: %#", (part, expected) => {
    expect(open(fitted(part)).size("Fitted")).toEqual(expected);
  });

  test("an estimate is a warning only where it sizes a rectangle", () => {
    const sized = script("LayoutElement", "m_PreferredWidth: 5, m_PreferredHeight: 5");
    const members = [rect("Free", zeroed, [text("a")]), rect("Sized", zeroed, [text("a"), sized])];
    const children = [rect("List", "", [script("VerticalLayoutGroup")], members), rect("Fixed", "", [text("a")])];
    const { warnings, notes } = open(rect("Root", "", [], children));
    expect(codes(warnings)).toEqual(["estimated-size Root/List/Free"]);
    expect(codes(notes)).toEqual(["estimated-size Root/List/Sized", "estimated-size Root/Fixed"]);
  });

  test("a measurer takes the estimate's place", () => {
    const measurer = ({ size, bold }) => monospace({ charWidth: bold ? size : 1, lineHeight: 7 });
    const { size, warnings } = open(fitted(text("abc", "m_FontStyle: 1")), { measurer });
    expect([size("Fitted"), warnings]).toEqual([[60, 7], []]);
    expect(open(fitted(text("abc", "m_BestFit: 1")), { measurer }).warnings).toHaveLength(1);
  });
});

describe("images", () => {
  const gif = Uint8Array.from([71, 73, 70, 56, 57, 97, 32, 0, 16, 0, 0, 0, 0]);
  const single = "spriteMode: 1, spritePixelsToUnits: 50, spriteBorder: {x: 1, y: 2, z: 3, w: 4}";
  const sheet =
    "spriteMode: 2, fileIDToRecycleName: {7: a}, spriteSheet: {sprites: [{name: a, rect: {width: 5, height: 6}}]}";

  test.each([
    ["a whole image", single, gif, 0, [64, 32], 0],
    ["a sliced image, by its borders alone", single, undefined, 1, [8, 12], 0],
    ["a slice of a sheet", sheet, undefined, 0, [5, 6], 0],
    ["an image that Unity shrinks", `${single}, maxTextureSize: 16`, gif, 0, [64, 32], 1],
    ["an image that cannot be read", single, undefined, 0, [64, 64], 1],
    ["a damaged .meta", "[", gif, 0, [32, 32], 1],
  ])("sizes %s", (_, importer, image, type, expected, warningCount) => {
    const resolveTexture = () => ({ meta: `TextureImporter: {${importer}}`, image });
    const part = script("Image", `m_Type: ${type}, m_Sprite: {fileID: 7, guid: abc}`);
    const { size, warnings } = open(fitted(part), { resolveTexture });
    expect([size("Fitted"), warnings.length]).toEqual([expected, warningCount]);
  });

  test("sizes Unity's own sprites, at the canvas's pixels per unit", () => {
    const sprite = script("Image", "m_Type: 1, m_Sprite: {fileID: 10905, guid: 0000000000000000f000000000000000}");
    const scaler = script("CanvasScaler", "m_ReferencePixelsPerUnit: 200");
    const { size, warnings } = open(rect("Canvas", "", [canvas(), scaler], [fitted(sprite)]));
    expect([size("Fitted"), codes(warnings)]).toEqual([[20, 20], []]);
  });
});

describe("controls", () => {
  const slider = (direction) => {
    const fields = `m_FillRect: @Fill, m_HandleRect: @Handle, m_WholeNumbers: 0, m_MinValue: 1, m_MaxValue: 5, m_Value: 4.9`;
    const children = [
      rect("Fill Area", stretched, [], [rect("Fill", `${zeroed}, m_SizeDelta: ${xy(10, 0)}`)]),
      rect("Handle Area", stretched, [], [rect("Handle", `${zeroed}, m_SizeDelta: ${xy(20, 0)}`)]),
    ];
    return rect("Slider", box(0, 0, 200, 20), [script("any", `${fields}, m_Direction: ${direction}`)], children);
  };

  test.each([
    [0, 0.975],
    [1, 0.025],
  ])("a slider in direction %d places its fill and handle, and breaks no rule", (direction, handle) => {
    const { screen, size, named } = open(slider(direction));
    expect(size("Fill")).toEqual([205, 20]);
    expect(named("Handle").anchorMin.value.x).toBeCloseTo(handle);
    expect(findViolations(screen)).toEqual([]);
  });

  const bar = rect(
    "Bar",
    `m_AnchorMin: ${xy(1, 0)}, m_AnchorMax: ${xy(1)}, m_Pivot: ${xy(1)}, m_SizeDelta: ${xy(20, 0)}`,
    [script("any", "m_HandleRect: @Thumb, m_Direction: 2, m_Value: 1, m_Size: 0.5, m_NumberOfSteps: 0")],
    [rect("Thumb", zeroed)],
  );

  test("a scrollbar alone follows its saved value", () => {
    const { named, size } = open(bar);
    expect([size("Thumb"), named("Thumb").screenRect.value.y]).toEqual([[20, 540], 0]);
  });

  test("a scroll view recomputes its viewport and handle, among siblings of one name", () => {
    const fields =
      "m_Viewport: @View, m_Content: @Content, m_VerticalScrollbar: @Bar#0, m_VerticalScrollbarVisibility: 2";
    const view = rect("View", zeroed, [], [rect("Content", box(0, 0, 50, 400))]);
    const { screen } = open(
      rect("Scroll", box(0, 0, 200, 100), [script("ScrollRect", fields)], [view, bar, rect("View")]),
    );
    expect(screen.find("Scroll/View[0]").width.value).toBe(180);
    expect(screen.find("Scroll/Bar/Thumb").height.value).toBe(25);
  });

  test("a safe area keeps to the edges that it selects", () => {
    const { named, warnings } = open(rect("Safe", zeroed, [script("SafeArea", "m_Edges: 9")]));
    expect(codes(warnings)).toEqual(["fixed-safe-area Safe"]);
    named("Safe").getComponent(SafeArea).insets.value = { left: 120, right: 50, top: 270, bottom: 50 };
    expect(named("Safe").screenRect.value).toEqual({ x: 120, y: 270, width: 1800, height: 810 });
  });
});

describe("what our components would refuse", () => {
  const group = (fields) => script("VerticalLayoutGroup", fields);
  const list = (...parts) => open(rect("List", "", parts, [rect("A", zeroed), rect("B", zeroed)]));

  test("of two groups, the last that is enabled is kept", () => {
    const both = list(group("m_Spacing: 10"), group("m_Spacing: 20"));
    expect([both.size("A"), codes(both.warnings)]).toEqual([[100, 40], ["duplicate-component List"]]);
    const one = list(group("m_Spacing: 10"), group("m_Spacing: 20, m_Enabled: 0"));
    expect([one.size("A"), one.warnings]).toEqual([[100, 45], []]);
  });

  test.each([
    script("GridLayoutGroup", "m_ConstraintCount: 2.5"),
    script("AspectRatioFitter", "m_AspectMode: 1, m_AspectRatio: 0"),
    script("LayoutElement", "m_FlexibleWidth: Infinity"),
    group("m_ChildAlignment: 9"),
  ])("a value out of range is a warning: %#", (...part) => {
    expect(codes(list(part).warnings)).toEqual(["unusable-value List"]);
  });

  test("one bad part of a vector leaves the other", () => {
    expect(open(rect("N", box(0, 0, "NaN", 30))).size("N")).toEqual([100, 30]);
  });

  test("a canvas of physical size takes its fallback DPI, and says so", () => {
    const fields = "m_UiScaleMode: 2, m_PhysicalUnit: 3, m_FallbackScreenDPI: 144, m_ReferencePixelsPerUnit: Infinity";
    const icon = rect("Icon", "", [script("Image", "m_Sprite: {fileID: 1, guid: a}")]);
    const { size, warnings } = open(rect("Canvas", "", [canvas(), script("CanvasScaler", fields)], [icon]));
    expect([size("Canvas"), codes(warnings)]).toEqual([[960, 540], ["unknown-dpi Canvas"]]);
  });
});

describe("users' scripts", () => {
  const list = (part) => rect("List", "", [part], [rect("A", zeroed), rect("B", zeroed)]);

  test("one that inherits layout fields, or whose children were driven, is a warning; another is a note", () => {
    expect(codes(open(rect("N", "", [script("mine", "m_AspectMode: 1")])).warnings)).toEqual([
      "unknown-layout-script N",
    ]);
    expect(codes(open(list(script("mine"))).warnings)).toEqual(["unknown-layout-script List"]);
    const { warnings, notes } = open(rect("N", "", [script("mine", "speed: 1")]));
    expect([warnings, codes(notes)]).toEqual([[], ["unknown-script N"]]);
  });

  test("a name or a function maps one", () => {
    const byFunction = ({ gap }) => ({ type: "VerticalLayoutGroup", spacing: Number(gap) });
    for (const mine of ["VerticalLayoutGroup", byFunction]) {
      const { size, warnings } = open(list(script("mine", "gap: 10, m_Spacing: 10")), { scripts: { mine } });
      expect([size("A"), warnings]).toEqual([[100, 45], []]);
    }
    expect(() => open(rect("N"), { scripts: { mine: "Grid" } })).toThrow(/GridLayoutGroup/);
  });
});

describe("roots", () => {
  test("each outermost canvas is a scene with a name of its own, and a nested one is not", () => {
    const screen = (children) => rect("Canvas", `m_LocalScale: ${xy(0)}`, [canvas()], children);
    const text = unity(
      plain("UI", "", [screen([screen([])]), screen([])]),
      rect("Panel", "", [], [rect("Popup", "", [canvas()])]),
    );
    const paths = importUnity(text).scenes.map((scene) => listNodes(fromJSON(scene)).map(({ path }) => path));
    expect(paths).toEqual([
      ["Canvas[0]", "Canvas[0]/Canvas"],
      ["Canvas[1]"],
      ["(screen)", "(screen)/Panel", "(screen)/Panel/Popup"],
    ]);
  });

  test("a screen's canvas ignores its saved pose", () => {
    const { screen } = open(rect("Canvas", `${zeroed}, m_Pivot: ${xy(0)}, m_LocalScale: ${xy(0)}`, [canvas()]));
    setScreenSize(screen, { x: 300, y: 200 });
    expect(screen.worldCorners.value[2]).toEqual({ x: 300, y: 200 });
  });

  test("plain Transforms pass their pose on to a canvas in world space", () => {
    const turn = `m_LocalRotation: {x: 0, y: 0, z: ${Math.SQRT1_2}, w: ${Math.SQRT1_2}}`;
    const sign = rect("Sign", box(10, 0, 4, 2), [canvas(2), script("CanvasScaler")]);
    const { screen } = open(plain("Post", `m_LocalPosition: ${xy(100, 0)}, m_LocalScale: ${xy(2)}, ${turn}`, [sign]));
    expect(screen.worldCorners.value[0]).toEqual({ x: expect.closeTo(102), y: expect.closeTo(16) });
  });

  test("a tilt is reported at the path that listNodes gives, and a half turn is an exact mirror", () => {
    const turned = (y, w) => rect("Card", `m_Pivot: ${xy(0)}, m_LocalRotation: {x: 0, y: ${y}, z: 0, w: ${w}}`);
    const children = [plain("Light", "", []), turned(1, 0), turned(0.6, 0.8)];
    const { screen, warnings } = open(rect("Canvas", "", [canvas()], children));
    expect(warnings).toMatchObject([{ code: "3d-rotation", path: listNodes(screen)[2].path }]);
    expect(screen.children.value[0].screenRect.value).toMatchObject({ x: expect.closeTo(860), y: expect.closeTo(440) });
  });
});
