/** Gives a reason code its verdict and disposition from stage E's table. */

import REASON_CODES from "../preview/reason-codes.json" with { type: "json" };
import type { Outcome, ReasonCode } from "./results.js";

export function outcome(reason_code: ReasonCode): Outcome {
  return { reason_code, ...REASON_CODES[reason_code] };
}

/** The table lists the worst first. Nothing at all is a pass. */
export function worstReason(codes: readonly ReasonCode[]): ReasonCode {
  return (Object.keys(REASON_CODES) as ReasonCode[]).find((code) => codes.includes(code)) ?? "ALL_CHECKS_PASSED";
}
