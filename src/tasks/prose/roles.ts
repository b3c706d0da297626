/** Judges each path of a line by the words around it. */

import { findCodeSpans } from "../../plan/text.js";
import type { Candidate } from "./candidates.js";
import { anyOf, cueFinder, endsInOneOf } from "./cues.js";
import CUES from "./cues.json" with { type: "json" };
import NAMES from "./names.json" with { type: "json" };

/**
 * A `target` is where the work is said to go. An `object` of a writing verb is written unless its line has
 * a target: "add a.json parsing in b.py". What is named in `passing` is written only if its task has none.
 */
export type Role = "target" | "object" | "passing" | "read";

export interface Judged extends Candidate {
  role: Role;
  /** The text between the path before it, or the start of its sentence, and itself. */
  gap: string;
  /** Counts the sentences of its line. */
  sentence: number;
  /** The folder of the path that it is listed with: `src/` for b.py in "src/a.py and b.py". */
  beside?: string;
}

export interface Setting {
  /** What a label such as `Files:` says of the line's paths. */
  label: Role | undefined;
  /** The task is to look at things, so a path is written only where a verb says so. */
  surveys: boolean;
}

/** How far back a cue is looked for, which keeps the cost of a long line linear. */
const REACH = 240;
/** In paths. */
const LONGEST_REMARK = 4;

/** As "use the helper in". In "add the call in" such a word is a noun. */
const ASIDE = new RegExp(`(?<!\\b(?:an?|the) )${anyOf(CUES.asides)}(?!(?<!ed) in$)(?: [^ ,;]+){0,5}$`);
const RELATION = new RegExp(`[,:(，：（]|${anyOf(CUES.relations)}`);
/** As the path in "a.json parsing", which names a feature and not its place. */
const QUALIFIES_NOUN = /^ (?:\w+ing|parser|loader|reader|support|handler|validation|generation|generator|detection)\b/;
const TEST_ORDER = /^(?:[\w-]+ ){0,3}tests?\b/;
const FURTHER_WORK = /\b(?:and|then|plus)\b|[;.] /;
const MARKS = /[`*"“”'[\]]/g;
const FILLERS = new RegExp(`(?:${anyOf(CUES.fillers)} ?){1,3}$`);
const endsInReadCue = endsInOneOf(CUES.before_read);
const endsInPlaceCue = endsInOneOf([...CUES.before_target, "→", "->"]);
const findAfterRead = cueFinder(CUES.after_read);
const AFTER_TARGET = new RegExp(`^ ?(?:${CUES.after_target.join("|")})`);
const NEGATED = new RegExp(`${anyOf(CUES.negations)}(?: ?(?:modify|edit|touch|chang|updat|修改|改)\\w*)?$`);
export const JOINED = new RegExp(`^ ?(?:\\([^()]*\\))?[ ,、，+&/]*(?:${anyOf(CUES.joiners)} ?)?(?:the |an? )?$`);
const READING_VERBS = new Set(CUES.reading_verbs);
const TAKING_VERBS = new Set(CUES.taking_verbs);
const findDocumenting = cueFinder(CUES.documenting_verbs);
const WRITES_AND_RUNS = /\b(?:add|create|extend|update|write) and (?:re-?)?(?:run|execute|verify|validate)$/;
const findVerbs = cueFinder([...CUES.writing_verbs, ...CUES.reading_verbs, ...CUES.taking_verbs]);
/** What stands before a verb that gives an order, and not before one that describes or is a noun. */
const CLAUSE_START = /(?:^|[,:(—–/+，：（、并並且再先后後中下内里裡]|\wly| -)$/;
const endsInJoiner = endsInOneOf([...CUES.joiners, "then", "also"]);
const IN_BRACKETS = / ?[(（][^()（）]*[)）]/g;
/** As in "add the files for" and "add scripts, including". */
const OPENS_LIST = /\b(?:files?(?: for|:)|(?:files?|script|module|component) \(|including)$/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|cf|etc|vs))[.!?;] |[。；]/g;
const LIST_MARK = /^[\s>#│├└─]*(?:(?:[-+•]|\d+[.)]) +)?(?:[x ] +)?/;
const TEST_FILE = /(?:^|[/._-])(?:tests?|e2e|__tests__)[/._-]|[._]spec\.|Tests?[./]/;

/** The start of a line in lower case, without its markup. */
export function openingOf(line: string): string {
  return plain(line.slice(0, REACH)).replace(LIST_MARK, "");
}

export function isSurvey(title: string): boolean {
  const [verb = ""] = openingOf(title).split(/[ ,:]/, 1);
  return READING_VERBS.has(verb) || /\b(?:audit|analysis|review) report\b/i.test(title);
}

export function judgeLine(line: string, candidates: Candidate[], setting: Setting): Judged[] {
  const text = withoutCode(line);
  const judged: Judged[] = [];
  let count = 0;
  for (const candidate of candidates) {
    const before = plain(text.slice(Math.max(candidate.start - REACH, 0), candidate.start));
    const sentence = (withoutBrackets(before).split(SENTENCE_END).at(-1) ?? "").replace(LIST_MARK, "");
    const gapFrom = ({ end }: Judged): string => plain(text.slice(end, Math.min(candidate.start, end + REACH)));
    // A list goes on after a remark in brackets, whatever paths the remark names.
    const listed = judged
      .slice(-LONGEST_REMARK)
      .find((other) => candidate.start - other.end < REACH && JOINED.test(withoutBrackets(gapFrom(other))));
    const previous = listed ?? judged.at(-1);
    const gap = previous ? (listed ? withoutBrackets(gapFrom(listed)) : gapFrom(previous)) : sentence;
    if (gap.search(SENTENCE_END) >= 0) count++;
    const after = plain(text.slice(candidate.end, candidate.end + 30));
    let role: Role;
    if (candidate.inCode || setting.label === "read" || findAfterRead(after.replace(/^[ (]+/, ""))[0]?.index === 0)
      role = "read";
    else if (listed && !listed.inCode) role = listed.role;
    else role = roleOf(candidate.path, sentence, after, setting);
    const beside = listed?.path.slice(0, listed.path.lastIndexOf("/") + 1) || listed?.beside;
    judged.push({ ...candidate, role, gap, sentence: count, beside });
  }
  return setting.label ? judged : withoutSubjects(judged);
}

/** What a test is about is not written, and neither is the first file of "log to a.txt in b.py" or "wire a.ts into b.ts". */
function withoutSubjects(judged: Judged[]): Judged[] {
  const isTest = ({ path, role }: Judged): boolean => role === "target" && TEST_FILE.test(path);
  const asksForTest = TEST_ORDER.test(judged[0]?.gap ?? "") && judged.some(isTest);
  return judged.map((item, index) => {
    const next = judged[index + 1];
    const isInNext =
      next?.role === "target" &&
      !next.path.endsWith("/") &&
      /\.\w+$|file$/.test(next.path) &&
      (next.gap === " in " ||
        (/^ (?:in)?to $/.test(next.gap) &&
          !TAKING_VERBS.has(lastOrder(item.gap)?.cue ?? "") &&
          !JOINED.test(item.gap)));
    const isTested =
      asksForTest &&
      !TEST_FILE.test(item.path) &&
      !FURTHER_WORK.test(index > 0 ? item.gap : "") &&
      !FURTHER_WORK.test(next?.gap ?? "");
    return (isInNext || isTested) && !item.path.endsWith("/") ? { ...item, role: "read" } : item;
  });
}

function roleOf(path: string, sentence: string, after: string, { label, surveys }: Setting): Role {
  const lead = sentence.trimEnd().slice(-80).replace(FILLERS, "").trimEnd();
  const { cue: verb = "", index = 0 } = lastOrder(sentence) ?? {};
  const isPlace = endsInPlaceCue(lead) || AFTER_TARGET.test(after);
  const isDocument = isDesignDocument(path);

  if (/^[^/.]+\.js$/.test(path) && /\b(?:install|librar|dependenc)/.test(sentence) && !isPlace) return "read";
  if (NEGATED.test(lead)) return "read";
  if (WRITES_AND_RUNS.test(lead) && !isDocument) return "target";
  if (lead.endsWith("from") && TAKING_VERBS.has(verb) && !isDocument) return "target";
  if (endsInReadCue(lead.replace(/:$/, "")) || (verb === "point" && lead.endsWith(" at"))) return "read";
  if (label) return label;
  const endsSentence = /^ ?(?:[.(]|$)/.test(after);
  if (READING_VERBS.has(verb)) {
    if (!isPlace || /run|exec/.test(verb)) return "read";
    // "Verify that it fails in a.test.ts" asks for a test, and "Add a flag and check it in src/a.ts" for code.
    return TEST_FILE.test(path) || (endsSentence && !surveys && !isDocument) ? "target" : "read";
  }
  if (verb !== "" && lead.endsWith(verb)) return QUALIFIES_NOUN.test(after) ? "object" : "target";
  if (isDocument) {
    // A task that opens with its place, as in "In plan.md, ...", says what to do there afterwards.
    const opens = verb === "" && lead.length <= 2 && lead !== "" && !READING_VERBS.has(findVerbs(after)[0]?.cue ?? "");
    return isPlace && (opens || findDocumenting(verb || after).length > 0) && !ASIDE.test(lead) ? "target" : "read";
  }
  if (verb === "" && surveys && !(isPlace && TEST_FILE.test(path))) return "read";
  if (isPlace) return ASIDE.test(lead) && !(endsSentence && TEST_FILE.test(path)) ? "passing" : "target";
  if (lead === "" || (path.includes("/") && /[:(—–：（-]$/.test(lead))) return "target";
  if (verb !== "" && OPENS_LIST.test(sentence.trimEnd()) && !/ignore|tests? /.test(sentence)) return "target";
  const between = sentence.slice(index + verb.length);
  return verb !== "" && between.length < 50 && !RELATION.test(between) ? "object" : "passing";
}

function lastOrder(sentence: string): { cue: string; index: number } | undefined {
  return findVerbs(sentence).findLast(({ cue, index }) => {
    const before = sentence.slice(Math.max(index - 12, 0), index).trimEnd();
    // A word of a path, as in `src/check/run.ts`, is no verb.
    const isInPath = /^[./]\w/.test(sentence.slice(index + cue.length));
    return !isInPath && (CLAUSE_START.test(before) || endsInJoiner(before));
  });
}

function withoutBrackets(text: string): string {
  return text.replace(IN_BRACKETS, "").replace(IN_BRACKETS, "");
}

function plain(text: string): string {
  return text.replace(MARKS, "").replace(/\s+/g, " ").replace(/§+/g, "§").toLowerCase();
}

/** The words in a code span are no cues. Every offset is kept. */
function withoutCode(line: string): string {
  let text = "";
  for (const { start, end, text: code } of findCodeSpans(line)) {
    if (/[\s:(]/.test(code)) text += `${line.slice(text.length, start)}\`${"§".repeat(end - start - 2)}\``;
  }
  return text + line.slice(text.length);
}

function isDesignDocument(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  return (
    NAMES.design_documents.includes(name) ||
    /spec(?:ification)?\.md$/.test(name) ||
    /^(?:specs\/[^/]+\/)?contracts\/.*\.(?:md|ya?ml|json)$/.test(path)
  );
}
