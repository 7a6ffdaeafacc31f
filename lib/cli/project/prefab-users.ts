import { isUnityFile } from "../load-file.js";
import type { Project } from "./project.js";

/** Some files, and all that hold an instance of one at any remove. Each comes after all of its users. */
export async function withUsers(project: Project, paths: readonly string[]): Promise<string[]> {
  if (!paths.some((path) => /\.prefab$/i.test(path) && project.guidOf(path))) return [...paths];
  const unity = await project.unity();
  const users = new Map<string, string[]>();
  for (const path of project.paths) {
    if (!isUnityFile(path) || path.startsWith("Library/")) continue;
    for (const prefab of unity.prefabsIn(project.peek(path))) {
      if (!users.get(prefab)?.push(path)) users.set(prefab, [path]);
    }
  }

  const [seen, ordered] = [new Set<string>(), new Array<string>()];
  const visit = (path: string): void => {
    if (seen.has(path)) return;
    seen.add(path);
    users.get(path)?.forEach(visit);
    ordered.push(path);
  };
  paths.forEach(visit);
  return ordered;
}
