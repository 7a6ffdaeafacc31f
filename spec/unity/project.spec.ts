import { DrawOrder, ScrollRect } from "rect-signals";
import { describe, expect, test } from "vitest";
import { BoundedCache } from "../../lib/unity/project/bounded-cache.js";
import { box, canvas, file, fitter, instance, rect, script, stretched, unity, zeroed } from "./files.js";
import { fontAsset, fontFile, open, projectOf } from "./projects.js";

const codes = (list) => list.map(({ code, path }) => `${code} ${path}`);
const GIF = Uint8Array.from([71, 73, 70, 56, 57, 97, 96, 0, 48, 0, 0, 0, 0]);
const image = (fields = "") => script("Image", fields);
const sprite = image("m_Sprite: {fileID: 21300000, guid: art}");
const under = (id, guid) => instance(id, guid, "m_TransformParent: {fileID: 11}");

describe("where a node comes from", () => {
  const project = () =>
    projectOf({
      "UI/Row.prefab#row": unity(rect("Row", "", [], [rect("Icon")])),
      "UI/Wide.prefab#wide": file(instance(7, "row")),
    });
  const scene = unity(rect("List")) + under(90, "wide");

  test("its id, file and line lead through variants", async () => {
    const { facts } = await open(scene, project(), { file: "Main.unity" });
    expect(facts("List")).toMatchObject({ id: "10", source: { file: "Main.unity", line: 3 }, line: 3, prefabs: [] });
    expect(facts("Icon")).toMatchObject({ id: "90/7/20", source: { file: "UI/Row.prefab", line: 7 }, line: 7 });
    expect(facts("Row").prefabs.map(({ file }) => file)).toEqual(["UI/Wide.prefab", "UI/Row.prefab"]);
  });

  test("a file's prefabs are found without importing it", () => {
    expect(project().prefabsIn(scene + under(91, "gone"))).toEqual(["UI/Wide.prefab"]);
  });

  test.each([
    [Uint8Array.from([0, 0, 255, 254]), /Bad.prefab is binary.*instance is left out/],
    ["version https://git-lfs.github.com/spec/v1", /Bad.prefab is a Git LFS pointer/],
  ])("a nested prefab that is not text counts as absent: %#", async (content, message) => {
    const { warnings } = await open(unity(rect("List")) + under(90, "bad"), projectOf({ "Bad.prefab#bad": content }));
    expect(warnings).toEqual([{ code: "absent-prefab", path: "List", message: expect.stringMatching(message) }]);
  });
});

describe("what a node draws and takes", () => {
  const group = (fields) => [225, fields];
  const button = (fields = "") => script("4e29b1a8efbd4b44bb3f3716e73f07ff", fields);

  test("a sprite has its file, its part of it and its borders", async () => {
    const slice = "{internalID: 5, rect: {x: 8, y: 4, width: 16, height: 12}, border: {x: 1, y: 2, z: 3, w: 4}}";
    const meta = `TextureImporter: {spriteMode: 2, spritePixelsToUnits: 50, spriteSheet: {sprites: [${slice}]}}`;
    const part = image(
      "m_Sprite: {fileID: 5, guid: art}, m_Type: 1, m_PixelsPerUnitMultiplier: 4, m_Color: {g: 0, a: 0.5}",
    );
    const { facts } = await open(rect("N", "", [part]), projectOf({ "Art.gif#art": GIF }, { art: meta }));
    expect(facts("N").graphic).toMatchObject({
      imageType: "sliced",
      unitsPerPixel: 0.5,
      color: { r: 1, g: 0, a: 0.5 },
    });
    expect(facts("N").graphic.sprite).toMatchObject({
      file: "Art.gif",
      textureSize: { x: 96, y: 48 },
      rect: { x: 8, y: 4, width: 16, height: 12 },
      border: { left: 1, bottom: 2, right: 3, top: 4 },
    });
  });

  test("groups and canvases pass down alpha and input", async () => {
    const children = [
      rect("In", "", [group("m_Alpha: 0.5"), image(), button()]),
      rect("Apart", "", [group("m_IgnoreParentGroups: 1"), image(), button()]),
      rect("Off", "", [[223, "m_Enabled: 0"]], [rect("Under", "", [image()])]),
    ];
    const { facts } = await open(
      rect("Root", "", [canvas(2), group("m_Alpha: 0.5, m_Interactable: 0, m_BlocksRaycasts: 0")], children),
    );
    expect(facts("Root").canvas.renderMode).toBe("world");
    expect(facts("In")).toMatchObject({
      alpha: 0.25,
      isRaycastTarget: false,
      control: { type: "Button", interactable: false },
    });
    expect(facts("Apart")).toMatchObject({ alpha: 1, isRaycastTarget: true, control: { interactable: true } });
    expect(facts("Under").alpha).toBe(0);
  });

  test.each([
    [
      "Area.cs",
      "class Area : Graphic { protected override void OnPopulateMesh(VertexHelper vh) { vh.Clear(); } }",
      undefined,
    ],
    [
      "Area.cs",
      "class Area : Graphic { protected override void OnPopulateMesh(VertexHelper vh) { vh.Clear(); Fill(vh); } }",
      "custom",
    ],
    ["NonDrawingGraphic.cs", undefined, undefined],
  ])("a graphic of the project's draws unless its mesh is empty: %#", async (path, code, kind) => {
    const part = script("mine", "m_Color: {a: 1}, m_RaycastTarget: 1");
    const { facts } = await open(rect("N", "", [part]), projectOf({ [`${path}#mine`]: code }));
    expect([facts("N").graphic?.kind, facts("N").isRaycastTarget]).toEqual([kind, true]);
  });

  test("TextMeshPro in 3D is not judged as text on a canvas, and a sub-mesh draws nothing of its own", async () => {
    const graphic = "m_Color: {a: 1}, m_RaycastTarget: 1, m_fontAsset: {guid: a}";
    const mesh = rect("Sub", "", [script("sub", graphic)]);
    const { facts } = await open(
      rect("Sign", "", [script("3d", `${graphic}, m_text: a, m_isOrthographic: 0`)], [mesh]),
    );
    expect([facts("Sign").graphic.kind, facts("Sub").graphic]).toEqual(["custom", undefined]);
  });

  test("a nested canvas is lifted when it sorts above its root", async () => {
    const nested = (name, order) => rect(name, "", [[223, `m_OverrideSorting: 1, m_SortingOrder: ${order}`]]);
    const { named } = await open(
      rect("Root", "", [[223, "m_SortingOrder: 2"]], [nested("Over", 5), nested("Under", 1)]),
    );
    expect(["Over", "Under"].map((name) => named(name).getComponent(DrawOrder)?.order.value)).toEqual([5, undefined]);
  });

  test("a disabled graphic and a mask's shape draw nothing, and a control tints its own", async () => {
    const tint = "m_Transition: 1, m_TargetGraphic: @Clear#0, m_Colors: {m_NormalColor: {a: 0}}";
    const children = [
      rect("Disabled", "", [image("m_Enabled: 0")]),
      rect("Mask", "", [image(), script("mask", "m_ShowMaskGraphic: 0")]),
      rect("Clear", "", [image(), button(tint)]),
    ];
    const { facts } = await open(rect("Root", "", [], children));
    expect([facts("Disabled").graphic, facts("Mask").graphic]).toEqual([undefined, undefined]);
    expect(facts("Clear")).toMatchObject({ isRaycastTarget: true, graphic: { color: { a: 0 } } });
  });
});

describe("a project's scripts", () => {
  const list = (part) => rect("List", "", [part], [rect("A", box(0, 0, 9, 9)), rect("B", box(0, 0, 9, 9))]);
  const withCode = (code, more = {}) => projectOf({ "Code/Mine.cs#mine": code, ...more });

  test("one is named from its .meta alone, and can be mapped by that name", async () => {
    const project = withCode(undefined);
    const { notes, facts } = await open(list(script("mine", "panel: @A")), project);
    expect(notes[0].message).toContain("Mine (mine)");
    expect([facts("List").scripts, facts("A").referredBy, facts("B").referredBy]).toEqual([["Mine"], ["Mine"], []]);
    const mapped = await open(list(script("mine")), project, { scripts: { Mine: "VerticalLayoutGroup" } });
    expect(mapped.size("A")).toEqual([100, 50]);
  });

  test("one that extends a component that we know, through others, is read as it", async () => {
    const project = withCode("namespace N { public sealed class Mine : Base<List<int>, Mine>, IFoo { } }", {
      "Base.cs": "class Base<A, B> :\n  UnityEngine.UI.VerticalLayoutGroup where A : ILayoutSelfController { }",
    });
    const { size, warnings } = await open(list(script("mine", "m_Spacing: 10")), project);
    expect([size("A"), warnings]).toEqual([[100, 45], []]);
  });

  test.each([
    ["class Mine : MonoBehaviour, ILayoutSelfController {}", ["Mine", undefined]],
    ["class Mine : LayoutGroup {}", [undefined, "Mine"]],
    ["class Mine : GridLayoutGroup { public override void SetLayoutVertical() {} }", [undefined, "Mine"]],
    [
      'class Mine : MonoBehaviour /* , ILayoutGroup */ { string s = "class Mine : LayoutGroup {"; }',
      [undefined, undefined],
    ],
    ["class Other : LayoutGroup {} class Mine : Mine.Loop {}", [undefined, undefined]],
  ])("%s drives what it says", async (code, expected) => {
    const { facts, warnings } = await open(list(script("mine")), withCode(code));
    expect([facts("List").drivenBy, facts("A").drivenBy]).toEqual(expected);
    expect(codes(warnings)).toEqual(expected.some(Boolean) ? ["unknown-layout-script List"] : []);
  });

  test("one whose source shows a plain behaviour is not judged by its fields' names", async () => {
    const node = list(script("mine", "m_AspectMode: 1"));
    expect((await open(node, withCode("class Mine : MonoBehaviour {}"))).warnings).toEqual([]);
    expect((await open(node, withCode(undefined))).facts("List").drivenBy).toBe("Mine");
  });

  test("an Animator counts as one, once it has a controller", async () => {
    const animated = (name, controller) => rect(name, "", [[95, `m_Controller: ${controller}`]]);
    const { facts } = await open(rect("Root", "", [], [animated("A", "{guid: a}"), animated("B", "{fileID: 0}")]));
    expect([facts("A").scripts, facts("B").scripts]).toEqual([["Animator"], []]);
  });

  test("one that asks for a size makes that size a guess where it is used", async () => {
    const project = withCode("partial class Mine {}", {
      "Code/Mine.Layout.cs": "partial class Mine : ILayoutElement {}",
    });
    const { facts } = await open(
      rect("Root", "", [script("mine")], [rect("N", zeroed, [script("mine"), fitter])]),
      project,
    );
    expect([facts("Root").guess, facts("N").guess]).toEqual([undefined, expect.stringContaining("Mine")]);
  });
});

describe("damaged files", () => {
  const legacy = script("Text", "m_Text: a, m_FontData: {m_Font: {guid: art}}");
  const tmp = script("TextMeshProUGUI", "m_text: a, m_fontAsset: {guid: art}");

  test.each([
    ["Art.ttf", legacy, fontFile({ a: 500 }).slice(0, 200), /not a whole TTF or OTF/],
    ["Art.ttf", legacy, "version https://git-lfs.github.com/spec/v1", /git lfs pull/],
    ["Art.asset", tmp, Uint8Array.from([0, 1, 2]), /binary/],
    ["Art.asset", tmp, fontAsset({ a: 50 }).slice(0, 120), /not valid YAML/],
    ["Art.png", sprite, "not a picture", /not a PNG/],
  ])("%s is named once, and its size is estimated: %#", async (path, part, content, reason) => {
    const users = ["A", "B"].map((name) => rect(name, zeroed, [part, fitter]));
    const { warnings, size } = await open(rect("Root", "", [], users), projectOf({ [`${path}#art`]: content }));
    expect(codes(warnings)).toEqual(["estimated-size Root/A", "estimated-size Root/B", "damaged-asset Root/A"]);
    expect(warnings[2].message).toContain(path);
    expect(warnings[2].message).toMatch(reason);
    expect(size("A")[0]).toBeGreaterThan(0);
  });
});

describe("the cache", () => {
  test("a font or an image is read once for all the files of a project", async () => {
    const project = projectOf({ "Art.gif#art": GIF, "Font.otf#font": fontFile({ a: 500 }) });
    const node = rect(
      "N",
      "",
      [sprite],
      [rect("T", "", [script("Text", "m_Text: a, m_FontData: {m_Font: {guid: font}}")])],
    );
    await open(node, project);
    project.reads.length = 0;
    await open(node, project);
    expect(project.reads).toEqual([]);
  });

  test("one file's overrides do not reach the next", async () => {
    const project = projectOf({ "Row.prefab#row": unity(rect("Row", box(0, 0, 5, 5))) });
    const wider = "m_Modifications: [{target: {fileID: 11}, propertyPath: m_SizeDelta.x, value: 9}]";
    expect((await open(file(instance(1, "row", wider)), project)).size("Row")).toEqual([9, 5]);
    expect((await open(file(instance(1, "row")), project)).size("Row")).toEqual([5, 5]);
  });

  test("lets go of what was used longest ago", () => {
    const cache = new BoundedCache(10);
    cache.set("a", 1, 4);
    cache.set("b", 2, 4);
    cache.get("a");
    cache.set("c", 3, 4);
    expect([..."abc"].map((key) => cache.get(key))).toEqual([1, undefined, 3]);
  });
});

describe("as in Unity", () => {
  test.each([
    [3, 72],
    [1, 25.4],
  ])("an image on a canvas of physical unit %d follows the sprite DPI", async (unit, width) => {
    const scaler = script("CanvasScaler", `m_UiScaleMode: 2, m_PhysicalUnit: ${unit}, m_DefaultSpriteDPI: 96`);
    const tree = rect("Canvas", "", [canvas(), scaler], [rect("Icon", zeroed, [sprite, fitter])]);
    expect((await open(tree, projectOf({ "Art.gif#art": GIF }))).size("Icon")[0]).toBe(width);
  });

  test("what is inactive has the size that it will be shown at", async () => {
    const label = script(
      "Text",
      "m_Text: Hello, m_FontData: {m_Font: {fileID: 10102, guid: 0000000000000000e000000000000000}, m_FontSize: 20}",
    );
    const popup = { ...rect("Popup", stretched, [], [rect("Label", zeroed, [label, fitter])]), active: false };
    const { size, warnings } = await open({ ...rect("Canvas", zeroed, [canvas()], [popup]), active: false });
    expect([size("Popup"), size("Label"), warnings]).toEqual([[1920, 1080], [44, 22], []]);
  });

  test("a disabled slider drives nothing", async () => {
    const slider = script(
      "any",
      "m_Enabled: 0, m_FillRect: @Fill, m_HandleRect: {fileID: 0}, m_WholeNumbers: 0, m_Value: 0",
    );
    expect((await open(rect("Bar", box(0, 0, 100, 10), [slider], [rect("Fill", stretched)]))).size("Fill")).toEqual([
      100, 10,
    ]);
  });

  function view(barFields) {
    const top = "m_AnchorMin: {x: 0, y: 1}, m_AnchorMax: {x: 1, y: 1}, m_Pivot: {x: 0, y: 1}";
    const bar = script("any", `m_HandleRect: @Handle, m_NumberOfSteps: 0, ${barFields}`);
    const scroll = script("ScrollRect", "m_Content: @Content, m_ScrollSensitivity: 30, m_VerticalScrollbar: @Bar#0");
    const children = [
      rect("Content", `${top}, ${box(0, 0, 0, 1000)}`),
      rect("Bar", box(0, 0, 10, 100), [bar], [rect("Handle", stretched)]),
    ];
    return open(rect("View", box(0, 0, 100, 100), [scroll], children));
  }

  test("scroll sensitivity is for a notch of the wheel", async () => {
    const scroll = (await view("m_Direction: 2")).named("View").getComponent(ScrollRect);
    scroll.wheel({ x: 0, y: 100 });
    expect(scroll.scrollOffset.value.y).toBeCloseTo(30);
  });

  test.each([
    ["m_Direction: 2", { y: 0, height: 10 }],
    ["m_Direction: 3", { y: 90, height: 10 }],
    ["m_Direction: 2, m_Enabled: 0", { y: 0, height: 100 }],
  ])("with the content at its top, a scrollbar with %s places its handle", async (fields, { y, height }) => {
    const { layoutRect } = (await view(fields)).named("Handle");
    expect(layoutRect.value).toMatchObject({ y: expect.closeTo(y), height: expect.closeTo(height) });
  });
});
