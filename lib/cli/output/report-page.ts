import { ScrollRect, type RectTransform } from "../../index.js";
import { SvgAssets } from "../../testing/svg/assets.js";
import { COLORS, element, escapeXml } from "../../testing/svg/markup.js";
import { unityLooksToDraw } from "../../testing/unity-look.js";
import { lineageOf, Panels } from "../check/panels.js";
import type { Sight } from "../check/problem.js";
import type { Placed, Result, Run } from "../check/results.js";
import { stagesOf, type Stage, type StageOptions } from "../check/stage.js";
import { count, warn } from "../command.js";
import { loadFrom } from "../load-file.js";
import type { Project } from "../project/project.js";
import { describeCoverage, describeMove, describeProblem, summaryOf } from "./describe.js";
import { drawPicture } from "./picture.js";

interface Item extends Placed<Sight> {
  readonly title: string;
  readonly text: string;
  readonly color: string;
  /** Items with the same one can share a picture. */
  readonly setting: string;
}

/** Past this many, findings are listed without one. */
const MAX_PICTURES = 200;

const STYLE = `
body{margin:0 auto;max-width:1280px;padding:24px;background:${COLORS.page};color:${COLORS.text};font:15px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
h1{font-size:22px;margin:0}h2{font-size:16px;margin:36px 0 8px}p,figcaption,summary,code{color:${COLORS.quietText}}
section{background:${COLORS.screen};border-radius:8px;padding:12px 16px;margin:12px 0}ol{margin:0;padding-left:28px}code{font-size:12px;display:block}
.figures{display:flex;gap:16px}figure{flex:1;min-width:0;margin:8px 0 0;display:flex;flex-wrap:wrap;gap:8px;align-content:start}figcaption{width:100%}
figure>svg{flex:1 1 400px;min-width:0;max-height:460px;background:${COLORS.page};border-radius:4px}
.mark,.edge{fill:none;vector-effect:non-scaling-stroke;stroke-width:2}.edge{stroke:${COLORS.edge};stroke-width:1}
.number{fill:${COLORS.page};font-weight:700;text-anchor:middle;dominant-baseline:central}`;

const tag = (name: string, text: string): string => element(name, {}, escapeXml(text));

function scrollTo(node: RectTransform): void {
  const lineage = lineageOf(node);
  for (const scroll of lineage.flatMap((above) => above.getComponent(ScrollRect) ?? [])) {
    if (lineage.indexOf(scroll.parts.value?.content ?? node) > 0) scroll.scrollIntoView(node);
  }
}

/** Draws the scenes of a page. It holds one file of each project in memory at a time. */
class Illustrator {
  readonly assets: SvgAssets = new SvgAssets();
  private readonly open: Map<Project, { path: string; stages: Stage[] }> = new Map();
  private drawn: number = 0;

  constructor(private readonly options: StageOptions) {}

  /** Empty when the file did not have these nodes. */
  async draw(project: Project, items: readonly Item[], first: number): Promise<string> {
    const [{ host, ids, screen }] = items;
    if (this.drawn >= MAX_PICTURES) return "";
    if (this.open.get(project)?.path !== host) {
      const loading = loadFrom(project, host, this.options.flags).then((file) => stagesOf(file, this.options));
      this.open.set(project, { path: host, stages: await loading.catch(() => []) });
    }
    for (const { scene, views } of this.open.get(project)!.stages) {
      const byId = new Map([...scene.origins].map(([node, { id }]) => [id, node]));
      const nodesOf = (some: readonly string[]): RectTransform[] => some.flatMap((id) => byId.get(id) ?? []);
      const panels = new Panels(scene);
      if (nodesOf(ids).length === 0 && this.open.get(project)!.stages.length > 1) continue;
      const undos = [scene.root, ...nodesOf(ids)].map((node) => panels.show(node));
      (views.find(({ name }) => name === screen) ?? views[0]).show();
      nodesOf(ids).slice(0, 1).forEach(scrollTo);
      const marks = items.map(({ ids, color }, index) => ({ number: first + index, nodes: nodesOf(ids), color }));
      const lookOf = scene.facts && panels.fading(await unityLooksToDraw(scene.facts, project.read, warn));
      const present = marks.filter(({ nodes }) => nodes.length > 0);
      const picture = drawPicture(`scene-${this.drawn++}`, scene.screen, present, lookOf, this.assets);
      for (const undo of undos.reverse()) undo();
      return picture;
    }
    return "";
  }
}

function itemsOf({ findings, moved }: Result): Item[] {
  const settingOf = ({ host, screen, panel, path }: Sight & { panel?: string; path: string }): string =>
    JSON.stringify([host, screen, panel ?? path.split("/")[0]]);
  return [
    ...findings.map((each) => {
      const setting = settingOf({ ...each, path: each.paths[0] });
      return { ...each, title: each.rule, text: describeProblem(each), color: COLORS.finding, setting };
    }),
    ...moved.map((each) => {
      return {
        ...each,
        title: "moved",
        text: describeMove(each),
        color: COLORS.driven,
        setting: `moved ${settingOf(each)}`,
      };
    }),
  ];
}

function asideOf({ asDesigned, notChecked, warnings }: Result): string {
  const lines = [
    ...asDesigned.map((each) => `As designed? ${each.rule}: ${describeProblem(each)}`),
    ...notChecked.map((each) => `Not checked: ${each.rule}: ${describeProblem(each)}`),
    ...warnings.map(({ path, message }) => `Warning at "${path}": ${message}`),
  ];
  const list = element("ul", {}, lines.map((line) => tag("li", line)).join(""));
  return lines.length === 0 ? "" : element("details", {}, tag("summary", count(lines.length, "remark")) + list);
}

/** One page that needs no other file and runs no script. */
export async function reportPage(run: Run, options: StageOptions): Promise<string> {
  const illustrator = new Illustrator(options);
  const [parts, asides] = [new Array<string>(), new Array<string>()];
  let number = 1;
  for (const result of run.results) {
    const groups = new Map<string, Item[]>();
    for (const item of itemsOf(result)) if (!groups.get(item.setting)?.push(item)) groups.set(item.setting, [item]);
    const aside = asideOf(result);
    if (groups.size === 0 && result.error === undefined) {
      if (aside) asides.push(tag("h2", result.file), aside);
      continue;
    }
    parts.push(tag("h2", result.file), result.error === undefined ? "" : tag("section", result.error));
    for (const items of groups.values()) {
      const entries = items.map(({ title, text, color, file, line }) => {
        const heading = element("b", { style: `color:${color}` }, escapeXml(title));
        return element("li", {}, `${heading} ${escapeXml(text)}${tag("code", `${file}:${line}`)}`);
      });
      const base = run.bases.get(result.project);
      const figure = async (project: Project, caption: string): Promise<string> => {
        const picture = await illustrator.draw(project, items, number);
        return picture && element("figure", {}, tag("figcaption", caption) + picture);
      };
      const figures = base
        ? (await figure(base, `Before, at ${run.since}`)) + (await figure(result.project, "After"))
        : await figure(result.project, items[0].screen);
      const list = element("ol", { start: number }, entries.join(""));
      parts.push(element("section", {}, list + element("div", { class: "figures" }, figures)));
      number += items.length;
    }
    parts.push(aside);
  }
  const policy = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<title>Layout check</title>\n<style>${STYLE}</style>`,
    tag("h1", "Layout check") + tag("p", `${summaryOf(run)} ${describeCoverage(run)}`),
    ...parts,
    asides.length === 0 ? "" : element("details", {}, tag("summary", "Files with no finding") + asides.join("\n")),
    `${illustrator.assets.toSvg()}\n</html>\n`,
  ].join("\n");
}
