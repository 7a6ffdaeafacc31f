import { batch, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import {
  ContentSizeFitter,
  fromJSON,
  getPreferredSize,
  monospace,
  RectTransform,
  Text,
  toJSON,
  VerticalLayoutGroup,
} from "rect-signals";
import { describe, expect, test, vi } from "vitest";
import { container, nodeWith, refusalOf, v } from "../support/examples.js";

const grid = monospace({ charWidth: 1, lineHeight: 1 });
const wrapped = (text, width) =>
  grid
    .prepare(text)
    .lines(width)
    .map((line) => line.text);
const hug = () => new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
const sizeOf = (node) => [node.width.value, node.height.value];
const FAMILY = "👨‍👩‍👧";

describe("monospace", () => {
  test.each([
    ["words", "the quick brown fox", 10, ["the quick", "brown fox"]],
    ["a long word", "a abcdefgh", 3, ["a", "abc", "def", "gh"]],
    ["hyphens, but not signs", "well-known -50", 6, ["well-", "known", "-50"]],
    ["newlines of any kind", "a\r\n\nb\rc\n", 9, ["a", "", "b", "c"]],
    ["a byte order mark", "\ufeffab cd", 5, ["\ufeffab cd"]],
    ["Chinese, keeping punctuation attached", "你好，世界（再见）", 5, ["你", "好，", "世界", "（再", "见）"]],
    ["emoji", `${FAMILY}🇯🇵👍🏽❤️1️⃣`, 4, [`${FAMILY}🇯🇵`, "👍🏽❤️", "1️⃣"]],
    ["accents", "e\u0301e\u0301e\u0301", 2, ["e\u0301e\u0301", "e\u0301"]],
    ["no-break spaces", "a 10\u00a0kg", 5, ["a", "10\u00a0kg"]],
    ["no room at all", "a你", -5, ["a", "你"]],
    ["nothing", "", 5, []],
  ])("wraps %s", (_name, text, width, lines) => expect(wrapped(text, width)).toEqual(lines));

  test("counts columns as a terminal does", () => {
    const texts = ["abc", "你好", "한글", "ｱ", FAMILY, "©", "a\tb", "ab ", "a\nabcd"];
    expect(texts.map((text) => grid.prepare(text).width)).toEqual([3, 4, 4, 1, 2, 1, 9, 3, 4]);
  });

  test("keeps graphemes whole anywhere in a long text", () => {
    for (const cluster of [FAMILY, "🇯🇵", "👍🏽", "你" + "\u0301".repeat(300)]) {
      for (let lead = 0; lead < 9; lead++) {
        const lines = wrapped("你".repeat(lead) + cluster.repeat(100), 2);
        expect(lines.slice(lead)).toEqual(Array(100).fill(cluster));
      }
    }
  });

  test("splits where Intl.Segmenter does", () => {
    const parts = fc.constantFrom(
      "a",
      "bc",
      "я",
      "你好",
      "か",
      "か\u3099",
      "한",
      "한\u11a8",
      "e\u0301",
      "©\ufe0f",
      "🇯",
      "👍🏽",
      FAMILY,
    );
    const law = fc.property(fc.array(parts, { maxLength: 200, size: "max" }), (list) => {
      const text = list.join("");
      expect(wrapped(text, 0)).toEqual(Array.from(new Intl.Segmenter().segment(text), (each) => each.segment));
    });
    fc.assert(law, { seed: 1, numRuns: 100 });
  });

  test("loses nothing, overflows nowhere, and wraps the same at its longest line", () => {
    const anyText = fc.array(fc.constantFrom("a", "word", " ", " ", "\n", "-", "你", "。", "（", FAMILY), {
      maxLength: 30,
    });
    const law = fc.property(anyText, fc.integer({ min: 2, max: 20 }), (parts, width) => {
      const text = parts.join("");
      const lines = grid.prepare(text).lines(width);
      const { lineCount, maxLineWidth } = grid.prepare(text).measure(width);
      expect(
        lines
          .map((line) => line.text)
          .join("")
          .replace(/\s/g, ""),
      ).toBe(text.replace(/\s/g, ""));
      for (const line of lines) expect(grid.prepare(line.text).width).toBeLessThanOrEqual(line.width);
      expect(maxLineWidth).toBeLessThanOrEqual(width);
      expect(lineCount).toBe(lines.length);
      expect(grid.prepare(text).measure(maxLineWidth).lineCount).toBe(lineCount);
    });
    fc.assert(law, { seed: 1, numRuns: 2000 });
  });

  test("refuses bad options", () => {
    expect(refusalOf(() => monospace({ charWidth: 0 }))).toMatchObject({ code: "invalid-value", field: "charWidth" });
    expect(refusalOf(() => monospace({ width: 8 })).code).toBe("unknown-option");
    expect(refusalOf(() => new Text({ measurer: monospace })).field).toBe("measurer");
  });
});

describe("Text", () => {
  test("a bubble hugs its text, wraps at its maximum, and can shrink to its longest line", () => {
    const message = signal("hi");
    const text = new Text({ text: message, measurer: grid, maxWidth: 12 });
    const node = nodeWith(text, hug());
    expect(sizeOf(node)).toEqual([2, 1]);
    batch(() => {
      message.value = "the quick brown fox";
      expect(sizeOf(node)).toEqual([12, 2]);
    });
    text.shrinkToLongestLine.value = true;
    expect(sizeOf(node)).toEqual([9, 2]);
    text.wrap.value = false;
    expect([sizeOf(node), text.getLines().length]).toEqual([[12, 1], 1]);
  });

  test("never wraps through rounding at its preferred width", () => {
    const length = fc.double({ min: 0.1, max: 1000, noNaN: true });
    const law = fc.property(length, length, (charWidth, left) => {
      const text = new Text({ text: "one two three", measurer: monospace({ charWidth, lineHeight: 1 }) });
      const label = nodeWith(text);
      new RectTransform({
        components: [new VerticalLayoutGroup({ padding: { left, right: 0.1 } }), hug()],
        children: [label],
      });
      expect([label.height.value, text.getLines().length]).toEqual([1, 1]);
    });
    fc.assert(law, { seed: 1, numRuns: 300 });
  });

  test("prepares once for each text and font, wraps on a resize, and does nothing on a move", () => {
    const size = signal(1);
    const measure = vi.fn();
    const prepare = vi.fn((string) => {
      const real = monospace({ charWidth: size.value, lineHeight: 1 }).prepare(string);
      return { ...real, measure: (width) => (measure(), real.measure(width)), lines: (width) => real.lines(width) };
    });
    const text = new Text({ text: "aa bb", measurer: { prepare } });
    const label = nodeWith(text);
    const panel = container(v(5, 9), new VerticalLayoutGroup(), [label]);
    const counts = [];
    effect(() => void counts.push(text.getLines().length));
    measure.mockClear();
    panel.anchoredPosition.value = v(40);
    expect(measure).not.toHaveBeenCalled();
    panel.width.value = 3;
    expect(prepare).toHaveBeenCalledTimes(1);
    size.value = 2;
    expect([counts, prepare.mock.calls.length, getPreferredSize(label, "vertical")]).toEqual([[1, 2, 4], 2, 4]);
  });

  test("a measurer that is given later is followed too", () => {
    const [text, charWidth] = [new Text({ text: "aa" }), signal(1)];
    const node = nodeWith(text, hug());
    text.measurer.value = { prepare: (string) => monospace({ charWidth: charWidth.value }).prepare(string) };
    expect(node.width.value).toBe(2);
    charWidth.value = 5;
    expect(node.width.value).toBe(10);
  });

  test("a measurer that throws reaches the reader, and the tree recovers", () => {
    const prepare = (string) => (string === "bad" ? expect.unreachable("no glyph") : grid.prepare(string));
    const text = new Text({ text: "bad", measurer: { prepare } });
    const node = nodeWith(text, hug());
    expect(() => node.width.value).toThrow("no glyph");
    text.text.value = "good";
    expect(node.width.value).toBe(4);
  });
});

describe("in scenes", () => {
  const widthOf = (scene, options) => getPreferredSize(fromJSON(scene, options), "horizontal");
  const custom = { prepare: (text) => grid.prepare(text) };

  test("it saves its monospace, which beats fromJSON's measurer", () => {
    const scene = toJSON(nodeWith(new Text({ text: "abc", measurer: monospace({ charWidth: 5 }) })));
    expect(scene.root.components).toEqual([
      { type: "Text", text: "abc", keepWords: true, monospace: { charWidth: 5, lineHeight: 16 } },
    ]);
    expect(widthOf(scene, { measurer: custom })).toBe(15);
  });

  test("any other measurer comes from fromJSON, by style if wanted, and is 8 by 16 otherwise", () => {
    const scene = toJSON(nodeWith(new Text({ text: "abc", textStyle: "title", measurer: custom })));
    expect(scene.root.components).toEqual([{ type: "Text", text: "abc", textStyle: "title", keepWords: true }]);
    expect(widthOf(scene, { measurer: custom })).toBe(3);
    expect(widthOf(scene, { measurer: (style) => monospace({ charWidth: style.length }) })).toBe(15);
    expect(widthOf(scene)).toBe(24);
    expect(toJSON(fromJSON(scene))).toEqual(scene);
  });

  test("a bad monospace is located", () => {
    const scene = { version: 1, root: { components: [{ type: "Text", monospace: 8 }] } };
    expect(refusalOf(() => fromJSON(scene)).path).toBe("$.root.components[0].monospace");
  });
});
