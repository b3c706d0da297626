/** Reads the lines of a spec-kit `tasks.md` into phases, tasks and the prose between them. */

import { offsetLocator } from "../../io/document.js";
import { type Diagnostic, type Location, warning } from "../../plan/diagnostic.js";
import { requireStepLimit } from "../../plan/limits.js";
import { idKeeper } from "../imported/plan.js";
import { type Line, splitLines, unwrapLines } from "../prose/lines.js";
import type { Passage } from "../prose/mentions.js";
import { BOXLESS_LINE, TASK_LINE } from "./task-line.js";

export interface Item {
  id: string;
  done: boolean;
  /** As in `[US1]`, in capitals. */
  labels: string[];
  parallel: boolean;
  /** The id of the first of the adjacent `[P]` tasks under its heading, or else its own. */
  batch: string;
  phase: Phase;
  /** Its place among all the tasks. */
  index: number;
  location: Location;
  /** Its own line from after the labels, then what is indented below it. */
  passages: Passage[];
  /** The subheading that it stands under, and any `**File**:` line of that. Its tasks share the list. */
  heading: Passage[];
}

export interface Phase {
  title: string;
  /** As in `Phase 3.1`. */
  number?: string;
  /** The number of the user story that it delivers. */
  story?: string;
  items: Item[];
}

export interface Outline {
  title: string;
  phases: Phase[];
  /** The lines outside the tasks, each with the phase that it stands in. */
  prose: { text: string; phase: Phase }[];
  diagnostics: Diagnostic[];
}

const HEADING = /^ {0,3}(#{1,6})\s+(.*)/;
const LABEL = /[\s*:.–—-]*(?:`?\[([^[\]]{1,40})\]`?(?![(/.])|\((P)\))/iy;
/** Belongs to the task above it, even if it is not indented. */
const FIELD = /^\s*(?:[-*+] )?\*\*(?:files?|paths?|description|depends on|dependencies)\b/i;
const FINISHED = /^\W{0,12}status\W{1,12}(?:done|completed?)\b/i;
const CLOSING = /^\*\*checkpoint/i;
export const PHASE_NUMBER = /(?:phase|fase|etapa|фаза|этап|阶段|階段|フェーズ)\s*(\d+(?:\.\d+)?[a-z]?)(?![a-z\d])/i;
export const STORY_NUMBER =
  /(?:\bUS|\b(?:user )?story|historia(?: de usuario)?|história(?: de usuário)?|histoire|récit|故事|ストーリー|스토리|история)[ -]?0*(\d+)/i;

export function scanPlan(markdown: string, file: string): Outline {
  const at = offsetLocator(markdown, file);
  const { lines: wrapped, unclosed } = splitLines(withoutComments(markdown));
  const lines = unwrapLines(wrapped);
  const hasBoxes = lines.some(({ text, fenced }) => !fenced && TASK_LINE.test(text));
  const taskIn = hasBoxes ? (text: string) => TASK_LINE.exec(text) : boxlessFinder();
  const outline: Outline = { title: "", phases: [], prose: [], diagnostics: [] };
  const keepId = idKeeper(outline.diagnostics);
  const phaseLevel = phaseLevelOf(lines);
  let phase: Phase = { title: "", items: [] };
  let open: { item: Item; indent: number } | undefined;
  let section: Passage[] = [];
  let inBatch = false;
  let batch = "";
  let count = 0;

  for (const { text, offset, fenced } of lines) {
    const heading = fenced ? null : HEADING.exec(text);
    const box = fenced ? null : taskIn(text);
    const indent = text.search(/\S/);
    const passage = (from: number): Passage => ({
      text: text.slice(from),
      fenced,
      at: (column) => at(offset + from + column),
    });
    if (box) {
      const { labels, end } = readLabels(text, box[0].length);
      const parallel =
        labels.includes("P") || /(?:^|\s|\*)\[P\](?:\s|\*|$)/.test(heading ? text : box[0] + text.slice(-20));
      const location = at(offset + indent);
      requireStepLimit(++count, location);
      const id = keepId(box[2] ?? "", location);
      if (!(parallel && inBatch)) batch = id;
      inBatch = parallel;
      const item = {
        id,
        done: /[x✅✓✔]/i.test(box[1] ?? (heading ? (/✅|\[x\]/i.exec(text)?.[0] ?? "") : "")),
        labels,
        parallel,
        batch,
        phase,
        index: count,
        location,
        passages: [passage(end)],
        heading: section,
      };
      if (phase.items.push(item) === 1) outline.phases.push(phase);
      if (phase.items.length === 1) phase.story ??= storyOfLabels(phase, labels);
      // All that stands below a heading belongs to it.
      open = { item, indent: heading || text.startsWith("**") ? -1 : indent };
    } else if (heading) {
      const [, marks = "", title = ""] = heading;
      if (marks.length === 1) outline.title ||= title.replace(/^tasks\s*[:：]\s*/i, "");
      const story = STORY_NUMBER.exec(title)?.[1];
      const number = PHASE_NUMBER.exec(title)?.[1];
      // Some plans put all their stories under one phase.
      const opensStory = story !== undefined && story !== phase.story && title.search(STORY_NUMBER) < 4;
      if (marks.length <= phaseLevel || opensStory) phase = { title, number, story, items: [] };
      section = marks.length > phaseLevel ? [passage(text.length - title.length)] : [];
      open = undefined;
      inBatch = false;
    } else if (open && !CLOSING.test(text) && (indent > open.indent || indent < 0 || fenced || FIELD.test(text))) {
      open.item.passages.push(passage(0));
      open.item.done ||= !hasBoxes && !fenced && FINISHED.test(text);
    } else {
      if (!fenced && /^\*\*(?:\w+ )?file\b/i.test(text)) section = [...section.slice(0, 1), passage(0)];
      open = undefined;
      outline.prose.push({ text, phase });
    }
  }
  if (unclosed) {
    outline.diagnostics.push(
      warning("unclosed-fence", "this code fence is never closed, so no task below it is read", {
        location: at(unclosed.offset),
        hint: "close the fence",
      }),
    );
  }
  return outline;
}

/** Without boxes, an id that opens a line again is only a reference to its task. */
function boxlessFinder(): (text: string) => RegExpExecArray | null {
  const seen = new Set<string | undefined>();
  return (text) => {
    const found = BOXLESS_LINE.exec(text);
    return found && !seen.has(found[2]) && seen.add(found[2]) ? found : null;
  };
}

/** Blanks the comments that open a line, and keeps every offset. */
function withoutComments(markdown: string): string {
  const end = markdown.lastIndexOf("-->") + 3;
  const blank = (comment: string): string => comment.replace(/[^\r\n]/g, " ");
  return markdown.slice(0, end).replace(/^[ \t]*<!--[\s\S]*?-->|^\ufeff/gm, blank) + markdown.slice(end);
}

/** Phases are the headings of the level at which the plan first says "Phase N", or else of the second. */
function phaseLevelOf(lines: readonly Line[]): number {
  const levels = lines.flatMap(({ text, fenced }) => {
    const [, marks = "", title = ""] = (!fenced && HEADING.exec(text)) || [];
    const start = title.search(PHASE_NUMBER);
    return marks.length > 1 && start >= 0 && start < 6 ? marks.length : [];
  });
  return levels.includes(2) ? 2 : (levels[0] ?? 2);
}

function readLabels(text: string, from: number): { labels: string[]; end: number } {
  const labels: string[] = [];
  let end = from;
  LABEL.lastIndex = from;
  for (let label = LABEL.exec(text); label; label = LABEL.exec(text)) {
    labels.push((label[1] ?? label[2] ?? "").trim().toUpperCase());
    end = LABEL.lastIndex;
  }
  return { labels, end: end + (/^\**[\s:–—-]*/.exec(text.slice(end))?.[0].length ?? 0) };
}

/** A phase whose heading names no story may still be one, by the label of its first task. */
function storyOfLabels({ title }: Phase, labels: string[]): string | undefined {
  if (/setup|foundation|polish|cross-cutting|integration|final|test|core/i.test(title)) return undefined;
  return /^US-?0*(\d+)$/m.exec(labels.join("\n"))?.[1];
}
