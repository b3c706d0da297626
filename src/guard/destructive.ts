/** Recognises the commands that plainly destroy work, history or a machine. */

import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { checkoutsAround } from "../evidence/checkout.js";
import { type GoalPlace, locateGoal } from "../evidence/goal.js";
import { RECORDS } from "../evidence/store.js";
import { collecting } from "../plan/diagnostic.js";
import { matchesGlob } from "../scope/match.js";
import { hasWildcard } from "../scope/parse.js";
import { fold } from "../scope/path.js";
import { type Call, hasFlag, isAmong, operandsOf, placeOf, placesOf } from "./calls.js";
import { filesRemoved, filesWritten, type GitCall, gitCallOf } from "./effects.js";
import { holds, seenFrom, withLanding } from "./places.js";
import { settingsOf } from "./protected.js";

const DISK = /^\/dev\/(?:[shv]d[a-z]|xvd|nvme|mmcblk|r?disk\d)/;
const SYSTEM_FOLDER = /^\/(?:bin|boot|dev|etc|home|lib|lib64|opt|root|sbin|srv|usr|var|Users|System|Library)$/;

/** What the call would do, as the end of a sentence; undefined if it is ordinary. */
export function harmOf(call: Call, goal: GoalPlace): string | undefined {
  const { program, args, cwd } = call;
  const git = gitCallOf(call);
  if (git) return harmOfGit(git, goal);
  if (/^(?:mkfs(?:\.|$)|wipefs$)/.test(program) || filesWritten(call).some((path) => DISK.test(path))) {
    return "overwrite a disk";
  }
  if (isAmong("chmod chown", program) && hasFlag(args, "R", "--recursive")) {
    if (placesOf(operandsOf(args), cwd).some(machinePartAt)) return "change every file's permissions";
  }
  for (const path of placesOf(filesRemoved(call), cwd)) {
    const loss = lossOf(path, goal);
    if (loss) return `remove ${loss}`;
  }
  return undefined;
}

function harmOfGit({ verb, args, operands, cwd: known }: GitCall, { tree }: GoalPlace): string | undefined {
  if (verb === "push") {
    const forces = hasFlag(args, "f", "--force --force-with-lease --mirror") || operands.some((ref) => ref[0] === "+");
    return forces && !hasFlag(args, "n", "--dry-run") ? "overwrite the remote's history" : undefined;
  }
  // A folder that only the shell knows is most often the root, as in `cd "$(git rev-parse --show-toplevel)"`.
  const cwd = known ?? tree;
  if (isOtherRepository(cwd)) return undefined;
  const isWhole = (word: string): boolean => {
    const path = word === ":/" ? tree : placeOf(word.replace(/^\*$/, "."), cwd);
    return path !== undefined && withLanding(path).some((folder) => holds(folder, tree));
  };
  const discards = "discard the uncommitted work of every lane";
  switch (verb) {
    case "reset":
      return args.includes("--hard") ? discards : undefined;
    case "checkout":
    case "switch":
      return hasFlag(args, "f", "--force --discard-changes") || operands.some(isWhole) ? discards : undefined;
    case "restore": {
      const onlyUnstages = hasFlag(args, "S", "--staged") && !hasFlag(args, "W", "--worktree");
      return !onlyUnstages && operands.some(isWhole) ? discards : undefined;
    }
    case "clean": {
      const isBounded = operands.length > 0 && !operands.some((word) => isWhole(word) || /\.heddle|\.omk/.test(word));
      if (isBounded || hasFlag(args, "n", "--dry-run")) return undefined;
      return hasFlag(args, "xX") ? "remove Heddle's records with the ignored files" : "remove every lane's new files";
    }
    case "stash":
      return hasFlag(args, "a", "--all") ? "take Heddle's records away with the ignored files" : undefined;
    case "rm":
      return !hasFlag(args, "n", "--cached --dry-run") && operands.some(isWhole) ? discards : undefined;
    default:
      return undefined;
  }
}

/** One with no goal, such as a scratch clone, holds no lane's work. */
function isOtherRepository(folder: string): boolean {
  return collecting([], () => !locateGoal(folder) && !checkoutsAround(folder).next().done) === true;
}

function machinePartAt(path: string): string | undefined {
  if (dirname(path) === path || SYSTEM_FOLDER.test(path)) return `the system's folder ${path}`;
  return holds(path, homedir()) ? "the home folder" : undefined;
}

/** What must not be lost with `path`, whose last name may hold wildcards. */
function lossOf(path: string, goal: GoalPlace): string | undefined {
  const name = basename(path);
  // The last name is not followed: removing a link leaves what it points to.
  for (const folder of withLanding(dirname(path))) {
    const target = /^\*+$/.test(name) ? folder : join(folder, name);
    const machinePart = machinePartAt(target);
    if (machinePart) return machinePart;
    const roots = [goal.tree, goal.home];
    if (roots.some((root) => holds(target, root))) return "the repository";
    const kept = roots.flatMap((root) => [".git", RECORDS, ".omk/goals"].map((part) => join(root, part)));
    const lost = [...kept, ...settingsOf(goal)].find((one) => holds(target, one) || isMatched(folder, name, one));
    if (lost) return `${seenFrom(goal.tree, lost)}, which the goal needs`;
  }
  return undefined;
}

/** As in a shell, only a pattern that opens with a dot matches a dot file. */
function isMatched(folder: string, pattern: string, path: string): boolean {
  if (!hasWildcard(pattern) || !holds(folder, path)) return false;
  const [name = ""] = seenFrom(folder, path).split("/");
  return (
    (pattern[0] === "." || name[0] !== ".") && matchesGlob({ text: pattern, parts: [fold(pattern)] }, [fold(name)])
  );
}
