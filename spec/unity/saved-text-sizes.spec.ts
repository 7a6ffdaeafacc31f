import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getPreferredSize } from "rect-signals";
import { guidOf } from "rect-signals/unity";
import { describe, expect, test } from "vitest";
import { referenceData } from "../support/reference-data.js";
import { box, canvas, rect, script } from "./files.js";
import { open, projectOf } from "./projects.js";

const read = (path) => readFileSync(join(referenceData, "unity-files/text", path));
const casesIn = (file) =>
  String(read(file))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const PACKAGE_VERSIONS = { 1: "1.4.1", 2: "3.0.6", 3: "3.2.0" };

const projects = new Map();

/** Revisions of a font share a guid, so each gets a project of its own. The built-in font needs no file. */
function projectFor({ font, sourceFont, generation }, empties) {
  const key = [font, sourceFont, generation, empties].join();
  if (projects.has(key)) return projects.get(key);
  const dependencies = { "com.unity.textmeshpro": PACKAGE_VERSIONS[generation] };
  const files = { "Packages/manifest.json": JSON.stringify({ dependencies }) };
  for (const path of [font, sourceFont].filter((each) => each && !each.startsWith("liberation"))) {
    Object.assign(files, { [path]: read(path), [`${path}.meta`]: read(`${path}.meta`) });
  }
  if (empties) {
    const source = `{fileID: 12800000, guid: ${guidOf(String(read(`${sourceFont}.meta`)))}}`;
    files[font] = String(files[font])
      .replace(/\n {2}m_CharacterTable:.*(\r?\n {2}[ -].*)*/, "")
      .replace(/m_SourceFontFile: .*/, `m_SourceFontFile: ${source}`);
  }
  return projects.set(key, projectOf(files)).get(key);
}

function openCase(each, empties = false) {
  const { kind = "TextMeshProUGUI", component, canvasScale = 1, width = 100, height = 100 } = each;
  const fields = JSON.stringify({ ...component, ...(each.saved.fontSize && { m_fontSize: 1 }) }).slice(1, -1);
  const label = rect("Label", box(0, 0, width, height), [script(kind, fields.replaceAll("@", "\\u0040"))]);
  const scaler = script("CanvasScaler", `m_ScaleFactor: ${canvasScale}`);
  return open(rect("Canvas", "", [canvas(), scaler], [label]), projectFor(each, empties));
}

async function expectSavedSize(each, tolerance, empties) {
  const { named } = await openCase(each, empties);
  for (const [axis, saved] of Object.entries(each.saved)) {
    const measured = getPreferredSize(named("Label"), axis === "x" ? 0 : 1);
    expect
      .soft(Math.abs(measured - saved), `${each.id} ${axis}: ${measured}, not ${saved}`)
      .toBeLessThanOrEqual(tolerance);
  }
}

describe.skipIf(!referenceData)("sizes that Unity saved", { timeout: 60_000 }, () => {
  test("preferred widths and heights", async () => {
    const cases = casesIn("cases.jsonl");
    expect(cases).toHaveLength(215);
    for (const each of cases) await expectSavedSize(each, each.tolerance);
  });

  test("the same from the source font, once a dynamic asset's tables are emptied", async () => {
    const cases = casesIn("cases.jsonl").filter(({ font }) => /Lato.*asset|OpenSans.*asset/.test(font));
    expect(cases.length).toBeGreaterThan(50);
    for (const each of cases) await expectSavedSize(each, 0.05, true);
  });

  test("auto-sized fonts", async () => {
    const cases = casesIn("auto-size.jsonl");
    expect(cases).toHaveLength(29);
    for (const each of cases) {
      const { fontSize } = (await openCase(each)).text("Label");
      expect
        .soft(Math.abs(fontSize - each.saved.fontSize), `${each.id}: ${fontSize}`)
        .toBeLessThanOrEqual(each.tolerance);
    }
  });
});
