import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { warn, type Flags } from "../command.js";
import { CONFIG_FILE, NO_CONFIG, readConfig, type Config } from "./config.js";
import { Project } from "./project.js";
import { isFolder, isUnityProject } from "./walk-files.js";

/** The nearest folder, from this one upwards, that passes a test. */
export function findUp(folder: string, passes: (folder: string) => boolean): string | undefined {
  if (passes(folder)) return folder;
  return dirname(folder) === folder ? undefined : findUp(dirname(folder), passes);
}

interface Opened {
  readonly projects: Map<string, Project>;
  readonly configs: Map<string, Config>;
}

/** What each run of a command has opened. Its flags stand for the run. */
const runs: WeakMap<Flags, Opened> = new WeakMap();

function openedBy(flags: Flags): Opened {
  if (!runs.has(flags)) runs.set(flags, { projects: new Map(), configs: new Map() });
  return runs.get(flags)!;
}

async function configAt(file: string | undefined, { configs }: Opened): Promise<Config> {
  if (file === undefined) return NO_CONFIG;
  if (!configs.has(file)) {
    configs.set(file, await readConfig(file));
    configs.get(file)!.errors.forEach(warn);
  }
  return configs.get(file)!;
}

/** Whether a config that the run has read had a mistake in it. */
export function hasConfigErrors(flags: Flags): boolean {
  return [...openedBy(flags).configs.values()].some(({ errors }) => errors.length > 0);
}

/**
 * A file's project is `--project`, or else the Unity project that holds it, or else the folder of the nearest config,
 * or else the folder that it was found through.
 */
export async function projectOf(file: string, flags: Flags, foundIn: string = dirname(file)): Promise<Project> {
  const given = flags as { project?: string; config?: string };
  if (given.project !== undefined && !isFolder(given.project)) throw new Error(`${given.project} is not a folder.`);
  const spell = (path: string): string => (isAbsolute(file) ? path : relative(".", path) || ".");
  const folder = dirname(resolve(file));
  const unity = given.project ?? findUp(folder, isUnityProject);
  const configured = findUp(resolve(unity ?? folder), (each) => existsSync(join(each, CONFIG_FILE)));
  const root = resolve(unity ?? configured ?? foundIn);
  const { projects } = openedBy(flags);
  if (!projects.has(root)) {
    const config = await configAt(
      given.config ?? (configured && spell(join(configured, CONFIG_FILE))),
      openedBy(flags),
    );
    projects.set(root, new Project(spell(root), config));
  }
  return projects.get(root)!;
}
