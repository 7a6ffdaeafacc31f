import { onlyFile, outputTo, warn, type Command } from "./command.js";
import { loadFile, loadOptions } from "./load-file.js";
import { printWarnings } from "./print-warnings.js";

export const convertCommand: Command = {
  usage: "FILE [-o OUT.json]",
  summary: "Write a Unity prefab or scene as scene JSON: one scene, or an array unless it has exactly one root",
  help: ["-o, --output OUT.json  where to write it; by default, standard output", ...loadOptions.help],
  flags: { output: { type: "string", short: "o" }, ...loadOptions.flags },

  async run(files, flags) {
    const file = onlyFile(files);
    const write = outputTo(flags, file);
    const loaded = await loadFile(file, flags);
    printWarnings(loaded, flags);
    const { json } = loaded;
    if (json.length !== 1) warn(`note: the file has ${json.length} roots, so the output is an array of scenes`);
    write(`${JSON.stringify(json.length === 1 ? json[0] : json, null, 2)}\n`);
    return 0;
  },
};
