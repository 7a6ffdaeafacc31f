import { fromJSON, toJSON } from "../index.js";
import type { Component, RectTransform, SceneComponent, SceneNode } from "../index.js";
import { applyEdit, makeComponent, preOrder } from "./arbitraries/apply-edit.js";
import type { Edit } from "./arbitraries/edit.js";

/** Where a controller is tried, as plain data. */
export interface ControllerCase {
  /** The node that gets the controller. */
  readonly node: SceneNode;
  /** If there is one, `node` becomes its first child. */
  readonly parent: SceneNode | null;
  /** Written over those that the factory gave. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly edits: readonly Edit[];
}

/** The controller's entry in scenes. It may be made of code, so a scene cannot be trusted to describe it. */
const STAND_IN: SceneComponent = { type: "(controller)" };

/** One case, built. The controller is on no node until `attach`. */
export class ControllerTrial {
  readonly root: RectTransform;
  readonly host: RectTransform;
  readonly controller: Component;
  private readonly trees: RectTransform[] = [];

  constructor(
    private readonly factory: () => Component,
    private readonly given: ControllerCase,
  ) {
    const { node, parent, options } = given;
    this.root = this.load(parent === null ? node : { ...parent, children: [node, ...(parent.children ?? [])] });
    this.host = parent === null ? this.root : this.root.children.value[0];
    this.controller = makeComponent(STAND_IN, { components: { [STAND_IN.type]: factory } });
    for (const name in options) this.controller.option(name).value = options[name];
  }

  attach(): void {
    this.host.addComponent(this.controller);
    void this.root.rect.value;
  }

  edit(): void {
    for (const edit of this.given.edits) applyEdit(this.root, edit);
  }

  /** The tree as it stands, built afresh with others in the controller's place: by default, a new one like it. */
  rebuilt(instead: readonly SceneComponent[] = [STAND_IN]): RectTransform {
    const restate = (node: RectTransform, json: SceneNode): SceneNode => ({
      ...json,
      components: node.components.value.flatMap((component, i) =>
        component !== this.controller ? [json.components![i]] : instead,
      ),
      children: node.children.value.map((child, i) => restate(child, json.children![i])),
    });
    return this.load(restate(this.root, toJSON(this.root).root));
  }

  /** The fields of every node as they are stored, in pre-order. */
  storedFields(): RectTransform[] {
    const strip = (json: SceneNode): SceneNode => ({ ...json, components: [], children: json.children?.map(strip) });
    return preOrder(this.load(strip(toJSON(this.root).root)));
  }

  dispose(): void {
    for (const tree of [...this.trees, this.host]) tree.dispose();
  }

  private load(root: SceneNode): RectTransform {
    const tree = fromJSON({ version: 1, root }, { components: { [STAND_IN.type]: () => this.twin() } });
    this.trees.push(tree);
    return tree;
  }

  private twin(): Component {
    const twin = this.factory();
    for (const [name, spec] of Object.entries(twin.schema.options)) {
      if (spec.kind !== "custom") twin.option(name).value = this.controller.option(name).value;
    }
    return twin;
  }
}
