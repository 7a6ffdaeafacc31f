import { batch, computed, effect, signal } from "@preact/signals-core";
import { box, RectTransform, row, Text } from "rect-signals";
import { expect, onTestFinished, test } from "vitest";

class Optional extends Text {
  get ignoresLayout() {
    return this.settings.text === "" || undefined;
  }
}

test("a subclass may take its node out of a group by its text, whether that is written or followed", () => {
  const words = signal("a");
  const text = new Optional({ text: words });
  const next = box({ width: 5, height: 5 });
  row({ spacing: 10 }, new RectTransform({ components: [text] }), next);
  const left = computed(() => next.layoutRect.value.x);
  onTestFinished(effect(() => void left.value));
  const after = (edit) => batch(() => (edit(), left.value));
  expect([left.value, after(() => (words.value = "")), after(() => (text.text.value = "a"))]).toEqual([18, 0, 18]);
});
