import { parseArgs } from "node:util";
import { benchCommand } from "./bench-command.js";
import { checkCommand } from "./check-command.js";
import { BAD_INPUT, messageOf, version, warn, type Command } from "./command.js";
import { convertCommand } from "./convert-command.js";
import { layoutCommand } from "./layout-command.js";
import { hasConfigErrors } from "./project/find-project.js";
import { renderCommand } from "./render-command.js";

const COMMANDS: ReadonlyMap<string, Command> = new Map([
  // One entry for each command, in the order that --help lists them.
  ["layout", layoutCommand],
  ["render", renderCommand],
  ["check", checkCommand],
  ["bench", benchCommand],
  ["convert", convertCommand],
]);

function helpFor(name: string, { usage, summary, help }: Command): string {
  return [`rect-signals ${name} ${usage}`, `  ${summary}.`, ...help.map((line) => `    ${line}`)].join("\n");
}

function overview(): string {
  const commands = [...COMMANDS].map(([name, command]) => helpFor(name, command));
  return ["Usage:", ...commands, "rect-signals --help | --version"].join("\n\n");
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === undefined) {
    console.error(overview());
    return BAD_INPUT;
  }
  if (name === "--help" || name === "-h" || name === "help") {
    console.log(overview());
    return 0;
  }
  if (name === "--version" || name === "-v") {
    console.log(version());
    return 0;
  }
  const command = COMMANDS.get(name);
  if (command === undefined) throw new Error(`unknown command "${name}". Use ${[...COMMANDS.keys()].join(", ")}.`);

  const options = { ...command.flags, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) {
    console.log(`Usage: ${helpFor(name, command)}`);
    return 0;
  }
  const status = await command.run(positionals, values);
  return hasConfigErrors(values) ? BAD_INPUT : status;
}

/** Runs a command line, and returns its exit code. */
export function run(args: string[]): Promise<number> {
  return dispatch(args).catch((error: unknown) => {
    warn(messageOf(error));
    return BAD_INPUT;
  });
}
