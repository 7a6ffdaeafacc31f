// The package's main file has only a default export and its `module` has none, so the ES build is imported by name.
declare module "opentype.js/dist/opentype.mjs" {
  export { parse } from "opentype.js";
}
