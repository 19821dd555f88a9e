/**
 * Solves any small ruleset, and measures how far any way of playing it can be exploited.
 * Start with {@link solve}.
 *
 * @module @games/solver
 */
export { exploitability } from "./exploitability";
export { estimatePolicy } from "./policies/estimate-policy";
export { createPolicyBot, type Policy } from "./policies/policy";
export { loadPolicy, type SavedPolicy, type SavedState } from "./policies/saved-policy";
export { type Solution, type SolveProgress, type SolveSettings, solve } from "./solve";
export type { TreeSettings } from "./tree/scope";
