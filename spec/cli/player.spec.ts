import { describe, expect, test, vi } from "vitest";
import { Box } from "../../lib/testing/boxes.js";
import { box, canvas, rect, script, stretched, unity, xy, zeroed } from "../unity/files.js";
import { button, cli, image, inactive, label, project, scaler, screen, tile, withInstance } from "./projects.js";

const checked = (text, ...args) => project({ "Assets/A.prefab": text }).check("", ...args);
const inset = (by) => `m_AnchorMin: ${xy(0)}, m_AnchorMax: ${xy(1)}, m_SizeDelta: ${xy(-by)}`;
const row = unity(rect("Row", stretched, [image], [rect("Field", inset(300), [image])]));

describe("a prefab's parent", () => {
  test.each([stretched, zeroed])("with none, what depends on it is not checked: %s", async (fields) => {
    const game = project({
      "Assets/Row.prefab": unity(rect("Row", fields, [image], [rect("Field", inset(800), [image])])),
    });
    expect(await cli("check", game.at("Assets/Row.prefab"))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/not checked.*no canvas.*--size.*contexts/),
    });
  });

  test("--size gives a row that was saved empty its size", async () => {
    const text = unity(rect("Row", zeroed, [image], [rect("Field", inset(30), [image])]));
    const foundAt = async (size) => (await checked(text, "--size", size)).found;
    expect([await foundAt("400x40"), await foundAt("400x20")]).toEqual([[], ["noNegativeSize Field"]]);
  });

  test("with no screen to leave, what leaves the root is still past its parent", async () => {
    const text = unity(tile("Card", 0, 0, 400, 300, [tile("Logo", 200, 0, 90, 90)]));
    expect((await checked(text, "--rules", "withinParent,onScreen")).found).toEqual(["withinParent Logo"]);
  });

  test("what is wrong in any parent is a finding", async () => {
    const text = unity(rect("Row", zeroed, [], [button("Ok", 0), button("Cancel", 40)]));
    expect((await checked(text)).found).toEqual(["noCoveredControls Ok Cancel"]);
  });

  test("it is checked where the project uses it, and the finding is given once, in the prefab", async () => {
    const use = withInstance(screen([tile("Slot", 0, 0, 200, 400)]), "a1", { under: 1 });
    const game = project({ "Assets/Row.prefab": ["a1", row], "Assets/One.unity": use, "Assets/Two.unity": use });
    for (const path of ["", "Assets/Row.prefab"]) {
      expect((await game.check(path)).findings).toMatchObject([
        {
          rule: "noNegativeSize",
          paths: ["Canvas/Slot/Row/Field"],
          file: game.at("Assets/Row.prefab"),
          line: row.split("\n").indexOf("--- !u!1 &20") + 1,
          usedIn: [game.at("Assets/One.unity"), game.at("Assets/Two.unity")],
        },
      ]);
    }
  });

  test("the rest of a file that uses it is not held against it", async () => {
    const use = withInstance(screen([tile("Far", 1000, 0, 400, 60)]), "a1");
    const game = project({ "Assets/Row.prefab": ["a1", row], "Assets/Main.unity": use });
    expect((await game.check("Assets/Row.prefab")).found).toEqual([]);
    expect((await game.check()).found).toEqual(["onScreen Far"]);
  });

  test.each([
    ["200x400", ["noNegativeSize Field"]],
    ["400x400", []],
    [{ file: "Assets/Main.unity", parent: "Page/Slot" }, ["noNegativeSize Field"]],
  ])("the config can give it one: %j", async (context, found) => {
    const game = project({
      "Assets/Rows/Row.prefab": row,
      "Assets/Main.unity": screen([inactive(rect("Page", stretched, [], [tile("Slot", 0, 0, 200, 400)]))]),
      "rect-signals.config.json": { contexts: { "Assets/Rows/*.prefab": context } },
    });
    expect((await game.check()).found).toEqual(found);
  });
});

describe("hidden panels", () => {
  const popup = (fields = "", parts = []) =>
    rect("Popup", `${stretched}, ${fields}`, parts, [tile("Ok", 1000, 0, 400, 60)]);

  test.each([
    ["inactive", inactive(popup())],
    ["faded", popup("", [[225, "m_Alpha: 0"]])],
    ["shrunk", popup("m_LocalScale: {x: 0, y: 0, z: 0}")],
    ["inside another", inactive(rect("Outer", stretched, [], [inactive(popup())]))],
  ])("one that is %s is shown and checked", async (_, panel) => {
    const { status, findings, coverage } = await checked(screen([panel]));
    expect([status, findings]).toMatchObject([1, [{ rule: "onScreen", panel: expect.stringMatching(/Popup$/) }]]);
    expect(coverage.checked).toBe(coverage.nodes);
  });

  test("they take turns, so pages in one place do not overlap", async () => {
    const pages = [button("Shown", 0), inactive(button("Second", 10)), inactive(button("Third", 20))];
    expect(await checked(screen(pages))).toMatchObject({ found: [], coverage: { nodes: 4, checked: 4, panels: 2 } });
  });

  test("each of a crowd is checked under its own path, with none of the rest beside it", async () => {
    const rows = Array.from({ length: 100 }, (_, index) => inactive(tile("Row", index === 70 ? 900 : 0, 0, 400, 60)));
    const text = screen([tile("Row", 0, 400, 400, 60), ...rows]);
    const passed = vi.spyOn(Box.prototype, "descendTo");
    const { findings, coverage } = await checked(text, "--size", "1920x1080");
    const siblings = passed.mock.contexts.reduce((sum, { childCount }) => sum + childCount, 0);
    passed.mockRestore();
    expect(findings).toMatchObject([{ rule: "onScreen", paths: ["Canvas/Row[71]"], panel: "Canvas/Row[71]" }]);
    expect(coverage).toMatchObject({ checked: 102, panels: 100 });
    expect(siblings).toBeLessThan(5 * rows.length);
  });

  test("a member of a group may be shown in place of another", async () => {
    const group = script(
      "VerticalLayoutGroup",
      "m_ChildControlHeight: 1, m_ChildControlWidth: 1, m_ChildForceExpandHeight: 1",
    );
    const page = (name) => rect(name, zeroed, [], [rect("Inner", inset(300), [image])]);
    const list = rect("List", box(0, 0, 400, 400), [group], [page("First"), inactive(page("Second"))]);
    expect((await checked(screen([list]))).found).toEqual([]);
  });

  test("one that waits clear of the screen is no finding", async () => {
    expect((await checked(screen([inactive(tile("Drawer", 3000, 0, 400, 400))]))).found).toEqual([]);
  });
});

describe("screens", () => {
  // Fits a canvas that is 1080 high only when it is held as a landscape.
  const wide = screen(
    [tile("Bar", 0, 0, 1200, 60)],
    script("CanvasScaler", "m_UiScaleMode: 1, m_ReferenceResolution: {x: 1920, y: 1080}, m_MatchWidthOrHeight: 1"),
  );
  const upright = "  allowedAutorotateToPortrait: 0\n  allowedAutorotateToPortraitUpsideDown: 0\n";

  test.each([
    ["portrait", "0\n", 1],
    ["landscape", "3\n", 0],
    ["turning every way", "4\n", 1],
    ["turning between landscapes", `4\n${upright}`, 0],
    ["turning, with no phone to turn", "4\n  applicationIdentifier:\n    Standalone: a.b\n  buildNumber: {}\n", 0],
  ])("follow the project's settings: %s", async (_, settings, status) => {
    const game = project({
      "Assets/A.prefab": wide,
      "ProjectSettings/ProjectSettings.asset": `PlayerSettings:\n  defaultScreenOrientation: ${settings}`,
    });
    expect((await game.check()).status).toBe(status);
  });

  test("a canvas of constant size has a phone's pixels, not its points", async () => {
    const bar = (width) => unity(rect("Canvas", "", [canvas()], [tile("Bar", 0, 0, width, 60)]));
    const settings = { "ProjectSettings/ProjectSettings.asset": "  defaultScreenOrientation: 0\n" };
    const statusAt = async (width) => (await project({ ...settings, "Assets/A.prefab": bar(width) }).check()).status;
    expect([await statusAt(700), await statusAt(800)]).toEqual([0, 1]);
  });

  test("with no settings, a canvas is held as it was drawn", async () => {
    expect((await checked(wide)).status).toBe(0);
    const [{ screens }] = (await checked(screen([tile("Far", 900, 0, 400, 60)], scaler(1080, 1920)))).findings;
    expect(screens).toHaveLength(5);
  });

  test("a canvas in world space has none to leave", async () => {
    expect(
      (await checked(unity(rect("Sign", box(0, 0, 300, 200), [canvas(2)], [tile("Far", 900, 0, 90, 60)])))).status,
    ).toBe(0);
  });
});

describe("what is designed", () => {
  const mine = script("0123456789abcdef0123456789abcdef");

  test("a control that covers another is a finding, though no screen changes it", async () => {
    const panel = tile("Panel", 0, 0, 600, 300, [button("Ok", -20), button("Cancel", 20)]);
    expect((await checked(screen([panel]))).found).toEqual(["noCoveredControls Ok Cancel"]);
  });

  test("two controls in just one place are the states of one, if a script holds them", async () => {
    const pair = (parts) => screen([tile("Panel", 0, 0, 600, 300, [button("On", 0), button("Off", 0)], parts)]);
    expect([(await checked(pair([mine]))).status, (await checked(pair([]))).status]).toEqual([0, 1]);
  });

  test("what is off every screen, under a script, waits to slide in", async () => {
    const drawer = (y) => screen([tile("Drawer", 0, y, 400, 400, [], [mine])], scaler(1920, 1080, 0));
    expect([(await checked(drawer(900))).status, (await checked(drawer(300))).status]).toEqual([0, 1]);
  });

  test("a scrollbar that is thinner than its margins draws nothing wrong", async () => {
    const area = rect("Sliding Area", inset(20), [], [rect("Handle", inset(-20), [image])]);
    expect((await checked(screen([tile("Scrollbar", 0, 0, 8, 300, [area])]))).found).toEqual([]);
  });

  test("a guess at a sprite's size does not put into a group a node that ignores it", async () => {
    const parts = [
      script("Image", "m_Sprite: {fileID: 21300000, guid: b2}"),
      script("LayoutElement", "m_IgnoreLayout: 1"),
    ];
    const list = rect(
      "List",
      box(0, 0, 400, 400),
      [script("VerticalLayoutGroup")],
      [rect("Badge", box(1000, 0, 400, 60), parts)],
    );
    expect((await checked(screen([list]))).found).toEqual(["onScreen Badge"]);
  });

  test("what a layout script drives is not checked, and the rest is", async () => {
    const panel = rect("Panel", box(0, 0, 0, 0), [script("f1")], [rect("Inner", inset(40), [image])]);
    const game = project({
      "Assets/MyFitter.cs": ["f1", "class MyFitter : MonoBehaviour, ILayoutSelfController {}"],
      "Assets/A.prefab": screen([panel, tile("Far", 1000, 300, 400, 60)]),
    });
    expect(await game.check()).toMatchObject({
      found: ["onScreen Far"],
      notChecked: [{ paths: ["Canvas/Panel/Inner"] }],
      coverage: { nodes: 4, checked: 2 },
    });
  });
});

describe("text", () => {
  const labelled = (node) => screen([button("Button", 0, 0, [node])]);

  test("that overflows is a finding, unless it is meant to", async () => {
    expect((await checked(labelled(label("Start a new game")))).found).toEqual(["textFits Label"]);
    expect((await checked(labelled(label("Start a new game", "m_HorizontalOverflow: 1")))).found).toEqual([]);
  });

  test.each([
    [239, 1],
    [24, 0],
  ])("with no font, %i characters give %i", async (length, status) => {
    const text = script("TextMeshProUGUI", `m_text: ${"x".repeat(length)}, m_fontSize: 20, m_enableWordWrapping: 0`);
    expect((await checked(labelled(rect("Label", stretched, [text])))).status).toBe(status);
  });

  test("in a box that is inside out is not reported beside it", async () => {
    const field = rect("Field", inset(300), [image], [label("Name")]);
    expect((await checked(labelled(field))).found).toEqual(["noNegativeSize Field"]);
  });

  test("--pseudo finds what a translation would break", async () => {
    const text = labelled(label("Start now"));
    expect([(await checked(text)).found, (await checked(text, "--pseudo")).found]).toEqual([[], ["textFits Label"]]);
  });

  test("--pseudo lengthens a scene file's text too", async () => {
    const components = [
      { type: "Text", text: "Start now" },
      { type: "ContentSizeFitter", horizontalFit: "preferredSize" },
    ];
    const game = project({ "a.json": { version: 1, root: { components } } });
    const widthOf = async (...args) =>
      JSON.parse((await cli("layout", game.at("a.json"), "--json", ...args)).stdout).nodes[0].size.x;
    expect(await widthOf("--pseudo")).toBeGreaterThan(1.2 * (await widthOf()));
  });
});
