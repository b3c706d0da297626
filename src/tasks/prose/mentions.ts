/** Finds the paths in a task's prose, and whether it writes them or only reads them. */

import type { Location } from "../../plan/diagnostic.js";
import type { Repository } from "../repository.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { anyOf } from "./cues.js";
import CUES from "./cues.json" with { type: "json" };
import NAMES from "./names.json" with { type: "json" };
import { isSurvey, JOINED, type Judged, judgeLine, openingOf, type Role } from "./roles.js";
import { treeReader } from "./tree.js";

/** One line of a task's text. */
export interface Passage {
  text: string;
  /** It lies in a code fence. */
  fenced?: boolean;
  at(offset: number): Location;
}

export interface Mention extends Pick<Judged, "beside"> {
  path: string;
  writes: boolean;
  /** As the plan spells it. */
  words: string;
  location: Location;
  /** It comes from a field for paths, or is said to lie at the root, and needs no placing. */
  exact?: boolean;
}

const LABEL = /^([^:：]{1,24})[:：]/;
const READING_LABEL = /^(?:(?:reference|input) files?$|related\b|[参參]考)/;
const FILES_LABEL = /^(?:\w+ (?:files?|paths?)|files? (?:to )?\w+|.{0,4}(?:文件|檔案|路径|路徑|ファイル))$/;
const SAME_FILE = new RegExp(anyOf(CUES.same_file), "i");
const FILE_COMMENT = /^\s*(?:\/\/|#|--|\/\*|<!--) ?(?:file: )?$/i;

/** The first passage is the task's title. */
export function findMentions(passages: readonly Passage[], repository: Repository): Mention[] {
  const surveys = isSurvey(passages[0]?.text ?? "");
  let heading: Role | undefined;
  const readBranch = treeReader(passages, repository);
  const lines = passages.flatMap((passage, index) => {
    const { text, fenced } = passage;
    const branch = readBranch(index);
    if (branch) return { passage, judged: branch.map((leaf) => named(leaf, surveys ? "read" : "object")) };
    if (fenced) return { passage, judged: judgeComment(text, repository) };
    const opening = /[:：]/.test(text) ? openingOf(text) : "";
    const own = index > 0 ? labelRole(opening) : undefined;
    const label = own ?? (/^\s*(?:[-*+]|\d+\.) /.test(text) && !LABEL.test(opening) ? heading : undefined);
    // A label with nothing after it speaks for the list below.
    if (own || !label) heading = /[:：] ?$/.test(opening) ? own : undefined;
    const candidates = findCandidates(text, repository);
    return candidates.length > 0
      ? { passage, judged: intoFolders(judgeLine(text, candidates, { label, surveys })) }
      : [];
  });

  const isFile = ({ path }: Judged): boolean => !path.endsWith("/");
  const aims = lines.flatMap(({ judged }) => judged.filter(({ role }) => role === "target" || role === "object"));
  const aimsAtFile = aims.some(isFile);
  return lines.flatMap(({ passage, judged }) => {
    const targeted = new Set(judged.flatMap((item) => (item.role === "target" ? item.sentence : [])));
    return judged.map(({ path, role, gap, sentence, beside, start, end }) => {
      const isBare = !path.includes("/");
      const isOutranked =
        role === "object" ? isBare && targeted.has(sentence) : aimsAtFile || (isBare && aims.length > 0);
      const exact = isBare && /\broot $/.test(gap);
      const writes = role === "target" || (role !== "read" && !isOutranked);
      return { path, writes, words: passage.text.slice(start, end), location: passage.at(start), beside, exact };
    });
  });
}

/** A task that names no file may work "in the same file" as the one before it, or in the one file of its heading. */
export function withImpliedFile(
  mentions: Mention[],
  title: Passage | undefined,
  { before, heading }: Record<"before" | "heading", readonly Mention[]>,
): Mention[] {
  if (!title || mentions.some(({ writes }) => writes) || isSurvey(title.text)) return mentions;
  const isWrittenFile = ({ path, writes }: Mention): boolean => writes && !path.endsWith("/");
  const words = SAME_FILE.exec(title.text);
  const file = words && before.findLast(isWrittenFile);
  if (file) return [...mentions, { ...file, words: words[0], location: title.at(words.index) }];
  return heading.length === 1 ? [...mentions, ...heading.filter(isWrittenFile)] : mentions;
}

function named(candidate: Candidate, role: Role): Judged {
  return { ...candidate, role, gap: ".", sentence: 0 };
}

function labelRole(opening: string): Role | undefined {
  const label =
    LABEL.exec(opening)?.[1]
      ?.replace(/\(s\)|[(（]/g, "")
      .trim() ?? "";
  if (CUES.reading_labels.includes(label) || READING_LABEL.test(label) || isSurvey(label)) return "read";
  return CUES.writing_labels.includes(label) || FILES_LABEL.test(label) ? "target" : undefined;
}

/** Sample code is often headed by a comment that names its file. The rest of it names nothing. */
function judgeComment(text: string, repository: Repository): Judged[] {
  const [first] = /^\s*(?:\/[/*]|#|--|<!--)/.test(text) ? findCandidates(text, repository) : [];
  return first && FILE_COMMENT.test(text.slice(0, first.start)) ? [named(first, "target")] : [];
}

function isRooted(path: string): boolean {
  const slash = path.slice(0, -1).indexOf("/");
  return slash >= 0 && (/^[./]/.test(path) || NAMES.folders.includes(path.slice(0, slash).toLowerCase()));
}

/** Joins "a.py and b.py in src/", and "src/ with a.py and b.py", into whole paths. */
function intoFolders(judged: Judged[]): Judged[] {
  const isBare = (item: Judged | undefined): item is Judged =>
    item !== undefined && item.role !== "read" && !isRooted(item.path);
  const isFile = (item: Judged | undefined): item is Judged => isBare(item) && !item.path.includes("/");
  for (const [index, folder] of judged.entries()) {
    if (!folder.path.endsWith("/") || folder.role === "read") continue;
    const members: Judged[] = [];
    if (folder.role === "target" && /^[^.;]{0,40} (?:in|under|inside|into|to)(?: the)? $/.test(folder.gap)) {
      for (let at = index - 1, item = judged[at]; isFile(item); item = judged[--at]) {
        members.push(item);
        if (!JOINED.test(item.gap)) break;
      }
    }
    for (let at = index + 1, item = judged[at]; isBare(item); item = judged[++at]) {
      const opens =
        /^ ?(?:directory|folder|package|structure)? ?(?:[:(：（]|with|containing|[下中](?:创建|新建|新增|建立))[^.;]{0,20}$/;
      if (!(at === index + 1 ? opens : JOINED).test(item.gap) || item.path.startsWith(folder.path)) break;
      members.push(item);
    }
    for (const member of members) Object.assign(member, { path: folder.path + member.path, role: folder.role });
  }
  return judged;
}
