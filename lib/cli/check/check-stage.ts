import { CanvasScaler, type Edges, type RectTransform, type Vector2 } from "../../index.js";
import { formatSize } from "../../testing/format.js";
import { NO_INSETS } from "../../testing/insets.js";
import type { LookOf } from "../../testing/look.js";
import { keyOf, type Finding, type Inspector } from "../../testing/rules/find-violations.js";
import type { UnityWarning } from "../../unity/index.js";
import { isDesigned, SCREEN_RULES } from "./designed.js";
import { Doubts, overestimate, underestimate } from "./doubts.js";
import { LOOKOUTS } from "./lookouts.js";
import { looksToJudge, withLeastInk } from "./looks.js";
import { assign, hasGroup, Panels, type Panel, type Undo } from "./panels.js";
import type { Stage, View } from "./stage.js";

export const VERDICTS = ["findings", "asDesigned", "notChecked"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judging {
  readonly inspector: Inspector;
  /** Whether what a Unity file's author has seen in the editor is left to them. */
  readonly trustsEditor: boolean;
  /** Whether it is one side of a comparison, in which both sides share their estimates. */
  readonly isComparing?: boolean;
}

/** One rule broken by the same nodes, in however many views. */
export interface Fault {
  /** As it is in the worst view. */
  readonly finding: Finding;
  readonly verdict: Verdict;
  /** Its amount in the units of the canvas, which are the same on any screen and in any file. */
  readonly extent: number;
  readonly view: string;
  readonly views: readonly string[];
  /** The hidden node that was shown to find it. */
  readonly panel?: RectTransform;
  /** The warning that makes it uncertain. */
  readonly reason?: UnityWarning;
}

interface Sighting {
  readonly finding: Finding;
  readonly view: View;
  readonly panel: RectTransform;
  /** In the canvas's units, whatever its scale. */
  readonly extent: number;
  readonly reason?: UnityWarning;
  /** Whether it is only how a panel waits to be shown. */
  readonly isWaiting: boolean;
}

/** Amounts that differ by less than this print the same. */
const SAME_AMOUNT = 0.005;
/** The other rules measure on the screen. */
const IN_OWN_UNITS = ["textFits", "contentFits", "noNegativeSize"];

/** Looks at each panel of a stage in each view, and decides what can be held against it. */
export class StageCheck {
  readonly panels: Panels;
  readonly doubts: Doubts;
  private readonly lookOf: LookOf | undefined;
  private readonly probed: Map<string, Map<string, number>> = new Map();

  constructor(
    private readonly stage: Stage,
    private readonly judging: Judging,
  ) {
    const { scene, warnings } = stage;
    this.panels = new Panels(scene);
    this.doubts = new Doubts(warnings);
    this.lookOf = scene.facts && this.panels.fading(looksToJudge(scene.facts));
  }

  /** `visit` is called while a panel is shown in a view. */
  run(visit?: (panel: Panel, view: View) => void): Fault[] {
    const byKey = new Map<string, Sighting[]>();
    for (const view of this.stage.views) {
      const insets = view.show();
      this.panels.each((panel) => {
        visit?.(panel, view);
        for (const sighting of this.look(panel.node, view, insets)) {
          const key = keyOf(sighting.finding);
          if (!byKey.get(key)?.push(sighting)) byKey.set(key, [sighting]);
        }
      });
    }
    return [...byKey.values()].map((sightings) => this.faultOf(sightings));
  }

  private inspect(panel: RectTransform, insets: Edges, lookOf: LookOf | undefined = this.lookOf): Finding[] {
    const { hasScreen, isLoose } = this.stage;
    const skipped = [...(hasScreen ? [] : SCREEN_RULES), ...(isLoose ? [] : ["anyStray"])];
    return this.judging.inspector.inspect(panel, insets, lookOf, skipped);
  }

  private extentOf({ rule, amount = 0 }: Finding): number {
    return IN_OWN_UNITS.includes(rule) ? amount : amount / this.stage.scene.screen.localScale.value.x;
  }

  /** A finding counts only if it survives every other way that the scene might really be. */
  private look(panel: RectTransform, view: View, insets: Edges): Sighting[] {
    const { scene } = this.stage;
    const keysAfter = (undo: Undo, lookOf?: LookOf): Set<string> => {
      const keys = new Set(this.inspect(panel, insets, lookOf).map(keyOf));
      undo();
      return keys;
    };
    let findings = this.inspect(panel, insets);
    if (findings.length === 0) return [];
    if (panel !== scene.root && hasGroup(panel.parent.value)) {
      // A member of a group may be shown in place of the others, rather than beside them.
      const others = panel.parent.value!.children.value.filter((each) => each !== panel);
      const alone = keysAfter(
        assign(
          others.map(({ active }) => active),
          false,
        ),
      );
      findings = findings.filter((finding) => alone.has(keyOf(finding)));
    }

    const guessed = [...new Set(this.doubts.estimates(findings.flatMap(({ nodes }) => nodes)).map(([node]) => node))];
    let misjudged: Set<string>[] | undefined;
    return findings.map((finding): Sighting => {
      let reason = this.doubts.omission(finding.nodes);
      const [, guess] = this.doubts.estimates(finding.nodes).at(0) ?? [];
      if (guess && !reason) {
        misjudged ??= [
          keysAfter(overestimate(guessed)),
          keysAfter(underestimate(guessed), withLeastInk(this.lookOf!, scene.facts!)),
        ];
        const survived = misjudged.filter((keys) => keys.has(keyOf(finding))).length;
        if (survived < (this.judging.isComparing ? 1 : misjudged.length)) reason = guess;
      }
      return {
        finding,
        view,
        panel,
        extent: this.extentOf(finding),
        reason,
        isWaiting: this.isWaiting(finding, panel),
      };
    });
  }

  /** A hidden panel that lies clear of the screen is moved in when it is shown, and a dropdown's list is turned to fit. */
  private isWaiting({ rule, nodes: [node] }: Finding, panel: RectTransform): boolean {
    const { root, screen, facts } = this.stage.scene;
    if (panel === root || node !== panel || ![...SCREEN_RULES, "withinParent"].includes(rule)) return false;
    const [{ x, y, width, height }, whole] = [panel.screenRect.value, screen.screenRect.value];
    const isClear = x >= whole.width || y >= whole.height || x + width <= 0 || y + height <= 0;
    return isClear || facts?.get(panel)?.part === "template";
  }

  private faultOf(all: readonly Sighting[]): Fault {
    const { scene, views, unknownParent } = this.stage;
    const certain = all.filter(({ reason }) => !reason);
    const sightings = certain.length > 0 ? certain : all;
    const isWorse = (a: Sighting, b: Sighting): boolean =>
      (a.finding.amount ?? 0) > (b.finding.amount ?? 0) + SAME_AMOUNT;
    // A stand-in parent that leaves room for anything makes a poor example.
    const worst = unknownParent ? sightings[0] : sightings.reduce((a, b) => (isWorse(b, a) ? b : a));
    const seenIn = new Set(sightings.map(({ view }) => view));
    const reason = worst.reason ?? (seenIn.size < views.length ? unknownParent : undefined);
    return {
      finding: worst.finding,
      verdict: reason ? "notChecked" : this.isDesigned(sightings) ? "asDesigned" : "findings",
      extent: worst.extent,
      view: worst.view.name,
      views: [...seenIn].map(({ name }) => name),
      panel: worst.panel === scene.root ? undefined : worst.panel,
      reason,
    };
  }

  private isDesigned(sightings: readonly Sighting[]): boolean {
    const { scene, views } = this.stage;
    if (LOOKOUTS.has(sightings[0].finding.rule)) return true;
    if (!this.judging.trustsEditor || !scene.facts) return false;
    if (sightings.some(({ isWaiting }) => isWaiting)) return true;
    const [{ finding, panel }] = sightings;
    const extents = views.map((view) => sightings.find((each) => each.view === view)?.extent ?? 0);
    return isDesigned({ finding, extents, extentOn: (size) => this.probe(finding, panel, size) }, this.stage);
  }

  /** A finding's extent on a screen that was not asked for. */
  private probe(finding: Finding, panel: RectTransform, size: Vector2): number {
    const key = `${formatSize(size)} ${panel.path}`;
    if (!this.probed.has(key)) {
      const { screenSize } = this.stage.scene.screen.getComponent(CanvasScaler)!;
      const undos = [this.panels.show(panel), assign([screenSize], size)];
      this.probed.set(key, new Map(this.inspect(panel, NO_INSETS).map((each) => [keyOf(each), this.extentOf(each)])));
      for (const undo of undos) undo();
    }
    return this.probed.get(key)!.get(keyOf(finding)) ?? 0;
  }
}
