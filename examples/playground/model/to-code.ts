import { toJSON, type Component, type RectTransform, type SceneComponent, type SceneNode } from "rect-signals";

const LINE_WIDTH = 100;

/** Source that is already written. */
class Code {
  constructor(readonly text: string) {}
}

function bracket(open: string, items: readonly string[], close: string): string {
  const space = open === "{" && items.length > 0 ? " " : "";
  const line = `${open}${space}${items.join(", ")}${space}${close}`;
  if (line.length <= LINE_WIDTH && !line.includes("\n")) return line;
  return `${open}\n${items.map((item) => `  ${item.replaceAll("\n", "\n  ")},\n`).join("")}${close}`;
}

function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (Array.isArray(value)) return bracket("[", value.map(literal), "]");
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const key = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : `[${JSON.stringify(name)}]`);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return bracket(
    "{",
    entries.map(([name, each]) => `${key(name)}: ${literal(each)}`),
    "}",
  );
}

/** A TypeScript module that builds a subtree, and exports it as `node`. */
export function toCode(top: RectTransform): string {
  const imports = new Set<string>();

  function call(name: string, options: object, keyword: string = "new "): Code {
    imports.add(name);
    const given = literal(options);
    return new Code(`${keyword}${name}(${given === "{}" ? "" : given})`);
  }

  function component({ type, monospace, ...saved }: SceneComponent, live: Component): Code {
    const options: Record<string, unknown> = { ...saved, measurer: monospace && call("monospace", monospace, "") };
    // A switch that a scene leaves out may have another default in code, as `keepWords` has.
    for (const [name, spec] of Object.entries(live.schema.options)) {
      if (spec.kind === "boolean") options[name] = live.option(name).value === spec.default ? undefined : !spec.default;
    }
    return call(type, options);
  }

  const node = ({ components, children, ...fields }: SceneNode, live: RectTransform): Code =>
    call("RectTransform", {
      ...fields,
      components: components?.map((each, i) => component(each, live.components.value[i])),
      children: children?.map((each, i) => node(each, live.children.value[i])),
    });

  const { text } = node(toJSON(top).root, top);
  return `import ${bracket("{", [...imports].sort(), "}")} from "rect-signals";\n\nexport const node = ${text};\n`;
}
