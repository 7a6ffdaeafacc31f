import { anchorPreset, LayoutElement, LayoutTransition, RectTransform, VerticalLayoutGroup } from "rect-signals";

export const card = (name, preferredHeight = 20) =>
  new RectTransform({ name, components: [new LayoutElement({ preferredHeight })] });

/** A column 200 wide of cards 20 high, whose transition takes one second at an even pace. */
export function lane(names = "abc", options = {}) {
  const transition = new LayoutTransition({ duration: 1, easing: "linear", ...options });
  const cards = [...names].map((name) => card(name));
  const list = new RectTransform({
    name: "Lane",
    ...anchorPreset({ horizontal: "left", vertical: "top" }, { x: 200, y: 200 }),
    components: [new VerticalLayoutGroup({ childForceExpandHeight: false }), transition],
    children: cards,
  });
  return { transition, list, cards };
}
