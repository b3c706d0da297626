/** The name of a lane's subagent. Hosts allow lower-case letters, digits and hyphens, while a lane's id is any text. */

import { shortHash } from "../plan/text.js";

const NAME = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;
const LONGEST = 64;
const LONGEST_STEM = 48;

/**
 * An id that is a valid name is kept. Any other gains a short hash, since `api_v2` and `api.v2`
 * must not share an agent: `T001` gives `t001-` and up to seven more characters.
 */
export function agentNameOf(laneId: string): string {
  if (laneId.length <= LONGEST && NAME.test(laneId)) return laneId;
  const words = laneId
    .slice(0, LONGEST_STEM)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["lane"];
  return [...words, shortHash(laneId)].join("-");
}
