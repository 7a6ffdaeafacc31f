import { batch, computed, effect, signal } from "@preact/signals-core";
import { box, LayoutElement, RectTransform, row, Text } from "rect-signals";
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

test("so may a LayoutElement's, by an option that otherwise affects only heights", () => {
  class Collapsing extends LayoutElement {
    get ignoresLayout() {
      return this.settings.preferredHeight === 0;
    }
  }
  const height = signal(5);
  const element = new Collapsing({ preferredWidth: 8, preferredHeight: height });
  const next = box({ width: 5, height: 5 });
  row({ spacing: 10 }, new RectTransform({ components: [element] }), next);
  const left = computed(() => next.layoutRect.value.x);
  onTestFinished(effect(() => void left.value));
  const after = (edit) => batch(() => (edit(), left.value));
  const seen = [left.value, after(() => (height.value = 0)), after(() => (element.preferredHeight.value = 5))];
  expect(seen).toEqual([18, 0, 18]);
});
