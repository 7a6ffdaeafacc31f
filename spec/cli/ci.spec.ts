import { readFileSync, renameSync } from "node:fs";
import { JSDOM } from "jsdom";
import { describe, expect, test } from "vitest";
import { box, canvas, override, rect, ref, script, stretched, unity, xy } from "../unity/files.js";
import { button, cli, image, label, project, screen, tile, withInstance } from "./projects.js";

const far = tile("Far", 1000, 300, 400, 60);
const card = (x) =>
  tile("Card", 0, 0, 600, 300, [tile("A", -100, 0, 150, 60), tile("B", x, 0, 150, 60, [tile("Dot", 0, 0, 9, 9)])]);

describe("the config", () => {
  const configured = (config) =>
    project({
      "Assets/[UI] (old)/A.prefab": screen([rect("Page", "", [], [far])]),
      "rect-signals.config.json": config,
    });

  test.each([
    [{ screens: ["Ultrawide", "2560x1080"] }],
    [{ rules: ["noOverlap"] }],
    [{ exclude: ["Assets/[UI] (old)/"] }],
    [{ exclude: ["**/*.prefab"] }],
    [{ exemptions: [{ node: "Page", reason: "It slides in." }] }],
    [{ exemptions: [{ file: "Assets", rule: "onScreen" }] }],
  ])("%j passes", async (config) => {
    expect(await configured(config).check()).toMatchObject({ status: 0, found: [] });
  });

  test.each([[{ node: "Other" }], [{ file: "Packages" }], [{ node: "Far", rule: "noOverlap" }]])(
    "an exemption of %j covers nothing else",
    async (exemption) => {
      expect((await configured({ exemptions: [exemption] }).check()).found).toEqual(["onScreen Far"]);
    },
  );

  test("maps scripts by name", async () => {
    const game = project({
      "Assets/Mine.cs.meta": "guid: f1",
      "Assets/A.prefab": screen([rect("List", "", [script("f1", "m_ChildAlignment: 0")], [far])]),
    });
    expect((await game.check()).found).toEqual([]);
    game.write({ "rect-signals.config.json": { scripts: { Mine: "Ignore" } } });
    expect((await game.check()).found).toEqual(["onScreen Far"]);
  });

  test.each([
    ['{"screens": [', /config.json: not valid JSON/],
    [{ screen: [] }, /unknown key "screen"/],
    [{ screens: ["0x9", "1920x1080"] }, /screens\[0\]: a size must be WIDTHxHEIGHT/],
    [{ exclude: "Assets" }, /exclude: expected an array/],
    [{ scripts: { Mine: "Vertical" } }, /scripts\["Mine"\]: expected one of .*VerticalLayoutGroup/],
    [{ exemptions: [{ reason: "All of it" }] }, /exemptions\[0\]: expected a "file"/],
  ])("a mistake in %j is named, and the check goes on", async (config, error) => {
    const result = { status: 2, stderr: expect.stringMatching(error), found: ["onScreen Far"] };
    expect(await configured(config).check()).toMatchObject(result);
  });

  test("a byte order mark and CRLF make no difference", async () => {
    expect((await configured('\uFEFF{\r\n"exclude": ["Assets"]\r\n}\r\n').check()).status).toBe(0);
  });
});

test("a damaged font or image is named, and stops nothing", async () => {
  const text = script("Text", "m_Text: Hi, m_FontData: {m_Font: {fileID: 12800000, guid: f1}}");
  const icon = script("Image", "m_Sprite: {fileID: 21300000, guid: b2}");
  const game = project({
    "Assets/Font.ttf": ["f1", "cut short"],
    "Assets/Icon.png": ["b2\nTextureImporter: {spriteMode: 1}", "cut short"],
    "Assets/A.prefab": screen([rect("Words", box(0, 0, 90, 40), [text]), rect("Icon", box(200, 0, 9, 9), [icon]), far]),
  });
  const { found, stderr } = await game.check("", "--report", game.at("out.html"));
  expect(found).toEqual(["onScreen Far"]);
  for (const name of ["Font.ttf", "Icon.png"]) expect(stderr).toContain(name);
});

describe.each(["--base", "--baseline"])("%s", (flag) => {
  async function since(files) {
    const game = project(files);
    if (flag === "--base") game.commit();
    else await cli("check", game.at(), "--write-baseline", game.at("known.json"));
    return { ...game, changes: () => game.check("", flag, flag === "--base" ? "HEAD" : game.at("known.json")) };
  }

  test("reports only what a change broke, as designed or not, and what it moved", async () => {
    const game = await since({ "Assets/A.prefab": screen([card(100), far]) });
    expect(await game.changes()).toMatchObject({ status: 0, found: [], moved: [] });
    game.write({ "Assets/A.prefab": screen([card(0), far]) });
    expect((await game.check()).found).toEqual(["onScreen Far"]);
    const { status, found, moved } = await game.changes();
    expect([status, found, moved.map(({ path }) => path)]).toEqual([1, ["noOverlap A B"], ["Canvas/Card/B"]]);
    expect(moved[0].to.x).toBeLessThan(moved[0].from.x);
  });

  test("what the rules would excuse is reported where it was not so before", async () => {
    const field = tile("Field", 0, 0, 500, 200, [], button("", 0).parts.slice(1));
    const game = await since({ "Assets/A.prefab": screen([field, button("Add", 400)]) });
    game.write({ "Assets/A.prefab": screen([field, button("Add", 0)]) });
    expect([(await game.check()).found, (await game.changes()).found]).toEqual([[], ["noOverlap Field Add"]]);
  });

  test("a stretched page that has slid off the screen is reported", async () => {
    const page = (x) =>
      screen([rect("Page", `${stretched}, m_AnchoredPosition: ${xy(x, 0)}`, [image], [button("Ok", 0)])]);
    const game = await since({ "Assets/A.prefab": page(0) });
    game.write({ "Assets/A.prefab": page(9000) });
    expect([(await game.check()).found, (await game.changes()).found]).toEqual([[], ["onScreen Page"]]);
  });

  test("what leaves a prefab's bare root is reported, though not what leaves a canvas in world space", async () => {
    const files = (x) => ({
      "Assets/A.prefab": unity(rect("Card", box(0, 0, 400, 300), [], [tile("Logo", x, 0, 90, 90)])),
      "Assets/B.prefab": unity(rect("Sign", box(0, 0, 400, 300), [canvas(2)], [tile("Arrow", x, 0, 90, 90)])),
    });
    const game = await since(files(0));
    game.write(files(900));
    expect((await game.changes()).found).toEqual(["withinParent Logo"]);
  });

  test("a row may move the way that its list scrolls, and not across it", async () => {
    const scrolls = [
      script("RectMask2D"),
      script("ScrollRect", `m_Content: ${ref(31)}, m_Horizontal: 0, m_Vertical: 1`),
    ];
    const list = (x, y) =>
      screen([
        tile(
          "List",
          0,
          0,
          400,
          400,
          [rect("Content", box(0, 0, 400, 2000), [], [tile("Row", x, y, 380, 60)])],
          scrolls,
        ),
      ]);
    const game = await since({ "Assets/A.prefab": list(0, 0) });
    game.write({ "Assets/A.prefab": list(0, -600) });
    expect((await game.changes()).found).toEqual([]);
    game.write({ "Assets/A.prefab": list(300, 0) });
    expect((await game.changes()).found).toEqual(["withinParent Row"]);
  });

  test("an overlap that the rules excuse counts again once it is far larger", async () => {
    const field = tile("Field", 0, 0, 900, 400, [], button("", 0).parts.slice(1));
    const added = (x) => screen([field, tile("Add", x, 0, 150, 150, [], field.parts.slice(1))]);
    const game = await since({ "Assets/A.prefab": added(515) });
    game.write({ "Assets/A.prefab": added(0) });
    expect((await game.changes()).found).toEqual(["noOverlap Field Add"]);
  });

  test("a picture that has lost its size is reported", async () => {
    const game = await since({ "Assets/A.prefab": screen([tile("Icon", 0, 0, 64, 64)]) });
    game.write({ "Assets/A.prefab": screen([tile("Icon", 0, 0, 0, 0)]) });
    expect((await game.changes()).found).toEqual(["noCollapsedContent Icon"]);
  });

  test("an old finding counts again when it gets worse, and not when it gets better", async () => {
    const game = await since({ "Assets/A.prefab": screen([card(0)]) });
    game.write({ "Assets/A.prefab": screen([card(20)]) });
    expect((await game.changes()).found).toEqual([]);
    game.write({ "Assets/A.prefab": screen([card(-40)]) });
    expect((await game.changes()).found).toEqual(["noOverlap A B"]);
  });

  test("renaming a node or a file breaks nothing", async () => {
    const game = await since({ "Assets/A.prefab": ["a1", screen([far])] });
    game.write({ "Assets/A.prefab": screen([{ ...far, name: "Away" }]) });
    for (const end of ["", ".meta"]) renameSync(game.at(`Assets/A.prefab${end}`), game.at(`Assets/B.prefab${end}`));
    expect(await game.changes()).toMatchObject({ status: 0, found: [], moved: [] });
  });

  test("a new file's findings are new, but not those that a prefab brings to it", async () => {
    const game = await since({
      "Assets/Card.prefab": ["a1", unity(card(0))],
      "Assets/Old.unity": withInstance(screen([]), "a1"),
    });
    game.write({ "Assets/New.unity": withInstance(screen([far]), "a1") });
    expect((await game.changes()).found).toEqual(["onScreen Far"]);
  });

  test("a file that could not be read before does not fail it", async () => {
    const game = await since({ "Assets/Binary.prefab": Uint8Array.from([0, 255]), "Assets/A.prefab": screen([]) });
    game.write({ "Assets/Mine.cs": ["f1", "class Mine {}"] });
    expect((await game.changes()).status).toBe(0);
    game.write({ "Assets/A.prefab": "cut" });
    expect((await game.changes()).status).toBe(2);
  });
});

describe("--base", () => {
  const files = (changes = "") => ({
    "Assets/Button.prefab": ["a1", unity(button("Button", 0, 0, [label("Go")]))],
    "Assets/Main.unity": withInstance(screen([]), "a1", { changes }),
  });

  test("blames the file that changed", async () => {
    const game = project(files());
    game.commit();
    const blamed = async () => (await game.check("", "--base", "HEAD")).findings.map(({ rule, file }) => [rule, file]);
    game.write(files(override(22, "m_Text", "Start a new game")));
    expect(await blamed()).toEqual([["textFits", game.at("Assets/Main.unity")]]);
    game.write({ ...files(), "Assets/Button.prefab": unity(button("Button", 0, 0, [label("Start a new game")])) });
    expect(await blamed()).toEqual([["textFits", game.at("Assets/Button.prefab")]]);
  });

  test("compares with where the branch forked", async () => {
    const game = project({ "Assets/A.prefab": screen([far]) });
    game.commit();
    game.git("checkout", "-b", "mended");
    game.write({ "Assets/A.prefab": screen([]) });
    game.commit();
    game.git("checkout", "-");
    expect((await game.check("", "--base", "mended")).found).toEqual([]);
  });

  test("a ref or a baseline that is not one is refused", async () => {
    const game = project({ ...files(), "known.json": { files: 1 } });
    game.commit();
    const errorOf = async (...args) => (await cli("check", game.at(), ...args)).stderr;
    expect(await errorOf("--base", "nowhere")).toContain('no commit "nowhere"');
    expect(await errorOf("--baseline", game.at("known.json"))).toContain("not a baseline");
  });
});

describe("output", () => {
  const name = "<b>&%0A::x";
  const text = screen([{ ...far, name }]);
  const line = text.split("\n").indexOf("--- !u!1 &20") + 1;
  async function output(format) {
    const game = project({ "Assets/A, b.prefab": text, "Assets/Bad.prefab": "cut", "Assets/Good.prefab": screen([]) });
    game.git("init");
    return (await cli("check", game.at(), "--format", format)).stdout;
  }

  test("GitHub's annotations", async () => {
    const [first, second] = (await output("github")).split("\n");
    expect(first).toContain(`::error file=Assets/A%2C b.prefab,line=${line},title=onScreen::"Canvas/<b>&%250A::x" is`);
    expect(second).toMatch(/^::error file=Assets\/Bad.prefab,line=1/);
  });

  test("SARIF", async () => {
    const physicalLocation = { artifactLocation: { uri: "Assets/A%2C%20b.prefab" }, region: { startLine: line } };
    expect(JSON.parse(await output("sarif"))).toMatchObject({
      version: "2.1.0",
      runs: [
        {
          invocations: [{ executionSuccessful: false }],
          results: [{ ruleId: "onScreen", locations: [{ physicalLocation }] }],
        },
      ],
    });
  });

  test("JUnit", async () => {
    const { documentElement: suites } = new JSDOM(await output("junit"), { contentType: "text/xml" }).window.document;
    expect(["tests", "failures", "errors"].map((key) => suites.getAttribute(key))).toEqual(["3", "1", "1"]);
    expect(suites.querySelector("failure").textContent).toContain(`Assets/A, b.prefab:${line}: "Canvas/${name}"`);
  });

  test("a scene file's findings have their line", async () => {
    const root = {
      name: "{",
      children: [
        { name: "Fine", sizeDelta: { x: 0, y: 0 } },
        { name: "Wide", sizeDelta: { x: 5000, y: 9 } },
      ],
    };
    const json = JSON.stringify({ version: 1, root }, null, 2);
    const { findings } = await project({ "a.json": json }).check("a.json", "--rules", "onScreen");
    expect(findings).toMatchObject([{ line: json.split("\n").findIndex((each) => each.includes("Wide")) }]);
  });

  test("the report is one page, with pictures from before and after, in which text stays text", async () => {
    const sign = (words) => unity(rect("Sign", box(0, 0, 400, 300), [canvas(2)], [button(name, 0, 0, [label(words)])]));
    const game = project({ "Assets/A.prefab": sign("Go") });
    game.commit();
    game.write({ "Assets/A.prefab": sign("<script> x </script>") });
    await game.check("", "--base", "HEAD", "--report", game.at("out/report.html"));
    const { document } = new JSDOM(readFileSync(game.at("out/report.html"), "utf8")).window;
    const [before, after] = document.querySelectorAll("figure");
    expect([before.textContent, after.textContent]).toEqual([
      expect.stringMatching(/Before.*Go/s),
      expect.stringMatching(/After.*<script>/s),
    ]);
    expect(after.querySelector(".mark")).not.toBeNull();
    expect(document.querySelector("li").textContent).toContain(name);
    expect(document.querySelectorAll("script, link, [src], [href]:not([href^='#'], [href^='data:'])")).toHaveLength(0);
  });

  test("the report's numbers do not hide each other", async () => {
    const game = project({ "Assets/A.prefab": screen([far, { ...far, name: "Twin" }]) });
    await game.check("", "--size", "1920x1080", "--report", game.at("report.html"));
    const { document } = new JSDOM(readFileSync(game.at("report.html"), "utf8")).window;
    const places = [...document.querySelectorAll(".whole .number")].map((each) => each.getAttribute("x"));
    expect(places.length).toBeGreaterThan(1);
    expect(new Set(places).size).toBe(places.length);
  });

  test.each([
    [["--format", "xml"], 'unknown format "xml"'],
    [["--report", "out.png"], "must end in .html"],
    [["-o", "Main.unity"], "would overwrite"],
    [["--base", "a", "--baseline", "b"], "only one of"],
  ])("%j is refused", async (args, words) => {
    expect(await cli("check", "a.json", ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});
