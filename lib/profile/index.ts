export { formatProfile } from "./format-profile.js";
export { profile } from "./profile.js";
export type { ProfileOptions } from "./profile.js";
export { workCounts } from "./report.js";
export type { NodeCost, Profile, WorkCounts, Write } from "./report.js";
