import { AspectRatioFitter, ContentSizeFitter, diagnose, LayoutElement, MeasuredElement } from "rect-signals";
import { RectTransform, VerticalLayoutGroup } from "rect-signals";
import { expect, test } from "vitest";

const fit = (verticalFit = "preferredSize") => new ContentSizeFitter({ verticalFit });
const sized = () => new LayoutElement({ preferredHeight: 30 });
const wrapping = () => new MeasuredElement({ preferredHeight: (width) => 1000 / Math.max(width, 1) });
const aspect = (aspectMode) => new AspectRatioFitter({ aspectMode });
const looseGroup = () => new VerticalLayoutGroup({ childControlWidth: false, childControlHeight: false });

const tree = (parent, child) =>
  new RectTransform({
    name: "List",
    components: parent,
    children: [new RectTransform({ name: "Row", components: child })],
  });

test.each([
  ["a fitter over members that expand", [new VerticalLayoutGroup(), fit()], [sized()]],
  ["a fitter on a member that is not controlled", [looseGroup(), fit()], [sized(), fit()]],
  ["a clamp on a controlled member", [new VerticalLayoutGroup()], [sized(), fit("clamped")]],
  ["a width that follows a fixed height", [], [sized(), fit(), aspect("heightControlsWidth")]],
  [
    "a disabled fitter with nothing to measure",
    [],
    [new ContentSizeFitter({ verticalFit: "minSize", enabled: false })],
  ],
])("%s is no mistake", (_, parent, child) => {
  expect(diagnose(tree(parent, child))).toEqual([]);
});

test.each([
  [
    "driver-conflict",
    /sizeDelta\.y.*VerticalLayoutGroup.*ContentSizeFitter wins/,
    [new VerticalLayoutGroup()],
    [sized(), fit()],
  ],
  ["driver-conflict", /AspectRatioFitter wins/, [], [sized(), fit(), aspect("widthControlsHeight")]],
  ["nothing-to-measure", /no height to measure/, [], [new LayoutElement({ minWidth: 5 }), fit()]],
  ["layout-cycle", /List\/Row.*AspectRatioFitter/, [], [wrapping(), fit(), aspect("heightControlsWidth")]],
])("%s is reported as %s, until its last component is disabled", (code, message, parent, child) => {
  const root = tree(parent, child);
  expect(diagnose(root)).toEqual([{ code, path: "List/Row", message: expect.stringMatching(message) }]);
  child.at(-1).enabled.value = false;
  expect(diagnose(root)).toEqual([]);
});

test("only the given subtree is looked at", () => {
  const root = tree([fit()], []);
  expect([diagnose(root).length, diagnose(root.find("Row")).length]).toEqual([1, 0]);
});
