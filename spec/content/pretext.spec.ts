import { setTimeout } from "node:timers/promises";
import { Canvas } from "@napi-rs/canvas";
import { effect } from "@preact/signals-core";
import { ContentSizeFitter, getPreferredSize, Text } from "rect-signals";
import { pretextMeasurer, remeasureText } from "rect-signals/text";
import { describe, beforeAll, expect, test, vi } from "vitest";
import { nodeWith, refusalOf } from "../support/examples.js";

const measurer = pretextMeasurer({ font: "16px sans-serif", lineHeight: 20 });
const fonts = new EventTarget();
vi.stubGlobal("fonts", fonts);

function label(string, options = {}) {
  const text = new Text({ text: string, measurer, ...options });
  const fitter = new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
  return { text, node: nodeWith(text, fitter) };
}

test("with no canvas it says what to do, and installs nothing", () => {
  expect(refusalOf(() => label("Play").node.width.value).code).toBe("no-canvas");
  expect(globalThis.OffscreenCanvas).toBeUndefined();
});

test("bad options are refused", () => {
  expect(refusalOf(() => pretextMeasurer({ font: "16px a" })).field).toBe("lineHeight");
  expect(refusalOf(() => pretextMeasurer({ font: "16px a", lineHeight: 1, size: 2 })).code).toBe("unknown-option");
});

describe("with a canvas", () => {
  /** Scales every width, as a font that has just loaded would change them. */
  let stretch = 1;
  beforeAll(() => {
    class Stretched {
      getContext() {
        const context = new Canvas(1, 1).getContext("2d");
        const measure = context.measureText.bind(context);
        return Object.defineProperty(context, "measureText", {
          value: (text) => ({ width: measure(text).width * stretch }),
        });
      }
    }
    vi.stubGlobal("OffscreenCanvas", Stretched);
  });

  test.each([
    ["English", "the quick brown fox jumps over the lazy dog", /^[a-z]+( [a-z]+)*$/],
    ["Chinese", "春天到了，花都开了。我们一起去公园散步吧！", /^[^，。！]/],
    ["emoji", "👨‍👩‍👧".repeat(12), /^(👨‍👩‍👧)+$/u],
  ])("%s fits one line at its preferred width, and wraps in less", (_name, string, wholeLine) => {
    const { text, node } = label(string, { shrinkToLongestLine: true });
    expect(node.height.value).toBe(20);
    const most = (text.maxWidth.value = node.width.value / 3.3);
    const lines = text.getLines();
    expect(lines.length).toBeGreaterThan(3);
    expect(node.height.value).toBe(lines.length * 20);
    expect(node.width.value).toBeCloseTo(Math.max(...lines.map((line) => line.width)));
    expect(node.width.value).toBeLessThanOrEqual(most);
    for (const line of lines) expect(line.text).toMatch(wholeLine);
    expect(lines.map((line) => line.text).join(string.includes(" ") ? " " : "")).toBe(string);
  });

  test("newlines break, and no text has no height", () => {
    expect(["a\r\nb\nc", ""].map((string) => label(string).node.height.value)).toEqual([60, 0]);
  });

  test("text is measured again when a font loads, watched or not", () => {
    const [watched, idle] = [label("Play").node, label("Play").node];
    const widths = [];
    effect(() => void widths.push(watched.width.value));
    const width = getPreferredSize(idle, "horizontal");
    stretch = 2;
    fonts.dispatchEvent(new Event("loadingdone"));
    expect(idle.width.value).toBe(2 * width);
    stretch = 1;
    remeasureText();
    expect(widths).toEqual([width, 2 * width, width]);
  });

  test("a dropped tree is collected while its measurer lives", async () => {
    const dropped = new WeakRef(label("Play").node);
    expect(dropped.deref().width.value).toBeGreaterThan(0);
    expect(label("Quit").node.width.value).toBeGreaterThan(0);
    await setTimeout();
    globalThis.gc();
    expect(dropped.deref()).toBeUndefined();
  });
});
