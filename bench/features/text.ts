import { Canvas } from "@napi-rs/canvas";
import { monospace, RectTransform, Text, VerticalLayoutGroup, type TextMeasurer } from "rect-signals";
import { pretextMeasurer } from "rect-signals/text";
import { follow } from "../scenes/follow.js";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

Object.assign(globalThis, { OffscreenCanvas: Canvas });

const MESSAGES = [
  "Meet at the north gate in five minutes, and bring potions. ",
  "春天到了，我们一起去公园散步吧！",
  "Well played 👍🏽🎉 ",
];

function chat(measurer: TextMeasurer): RectTransform {
  const children = Array.from(
    { length: 1_000 },
    (_, i) => new RectTransform({ components: [new Text({ text: MESSAGES[i % MESSAGES.length] + i, measurer })] }),
  );
  return new RectTransform({ sizeDelta: { x: 200, y: 0 }, components: [new VerticalLayoutGroup()], children });
}

function resizing(list: RectTransform): Timed {
  follow(list);
  return { run: () => void (list.width.value = 450 - list.width.value) };
}

function wrapping(measurer: TextMeasurer, length: number): Timed {
  const text = "".padEnd(length, MESSAGES.join(""));
  return { run: () => void measurer.prepare(text).lines(400) };
}

function rows(name: string, measurer: TextMeasurer): Feature {
  return {
    [`${name}: build and follow 1,000 messages`]: () => ({
      run: () => void follow(chat(measurer)),
    }),
    [`${name}: resize 1,000 messages`]: () => resizing(chat(measurer)),
    [`${name}: wrap 10,000 characters`]: () => wrapping(measurer, 10_000),
    [`${name}: wrap 100,000 characters`]: () => wrapping(measurer, 100_000),
  };
}

export default {
  ...rows("monospace", monospace()),
  ...rows("pretext", pretextMeasurer({ font: "16px sans-serif", lineHeight: 20 })),
} satisfies Feature;
