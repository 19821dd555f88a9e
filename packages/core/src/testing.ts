/**
 * A conformance kit for any ruleset, under any test runner. Start with {@link checkRuleset}.
 *
 * @module @games/core/testing
 */

export type { Secrets } from "./contract";
export { checkRuleset } from "./testing/check-ruleset";
export { ConformanceError } from "./testing/conformance-error";
export type { CheckSettings } from "./testing/run";
export type { TwinStart, Twins } from "./testing/twins";
