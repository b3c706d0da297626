/** Reads the dependencies that a spec-kit plan states in prose: in a task, under a phase, or in a closing section. */

import { addTo } from "../../plan/lists.js";
import { linksOfDiagrams, linksOfTables } from "./diagram.js";
import { type Item, type Outline, PHASE_NUMBER, type Phase, STORY_NUMBER } from "./scan.js";
import { TASK_ID } from "./task-line.js";

export type Part = Item | Phase;

export interface Stated {
  /** What each task or phase is said to wait for. */
  waits: Map<Part, Part[]>;
  /** The ids that a task says it depends on, and that the plan lacks. */
  unknown: Map<Item, string[]>;
}

/** A longer range is taken by its ends and its last tasks; the order of the plan holds for the rest. */
const LONGEST_RANGE = 64;
const LONGEST_STATEMENT = 600;

const REFERENCE = new RegExp(`\\b(${TASK_ID.source})|${PHASE_NUMBER.source}|${STORY_NUMBER.source}`, "gi");
const RANGE = /^ ?(?:[-–—~]|\.{2,3}|…|to|through|至|到) ?$/;
const WAITS =
  /\b(?:depend(?:s|ent|ing)?(?:(?: \w+ly)? (?:up)?on|(?=:))|depend|dependenc(?:y|ies)(?=:)|deps?(?=:)|prerequisites?(?=:)|blocked by|requires?|needs?|after|waits? (?:on|for)|builds? (?:up)?on|relies on|reuses|follows|extends|dependem? d[eoa]|dependen de|requiere|requer|dépend de)\b|завис[ия]т от|после|依[赖賴存]于?/i;
const BLOCKS = /\b(?:(?:un)?blocks?|before|precedes?|prerequisite (?:for|of)|antes de)\b|阻塞/i;
const OUTRIGHT = /^(?:d[eé]p|blocked|завис|依)/i;
const DENIED = /(?:\b(?:no|not|never|without|may|might|optionally)\b|n't|[不无無])[^,;]{0,24}$/i;
/** Where a list of prerequisites ends and another thought begins. */
const TURN =
  /\b(?:but|independent\w*|parallel|alongside|not|no|may|before|blocks?|though|although|while)\b|可与|并行|並行| [-–—] (?!T-?\d|(?:also )?(?:depend|requir|need|build|extend|after|依))|，/i;
/** As "Stories 1, 2 and 4", "Phases 3-5" and "US1/2". */
const SHORT_LIST = /\b(US|phase|stor)(?:y|ies|s)? ?(\d+(?:(?: ?[,&/+–-] ?|,? and | to )\d\b){1,9})/gi;
const EARLIER_STORIES = /^ (?:all |the ){1,2}(?:previous|prior|preceding|earlier|other) (?:user )?stories/i;
/** Such a line gives advice, and states no dependency. */
const ADVICE = /recommend|suggest|priority order|sequential|single|solo|mvp/i;
const ARROW = /→|-+>|⇒|─+[▶>]/;

export function readStated({ phases, prose }: Outline): Stated {
  const items = phases.flatMap((phase) => phase.items);
  const named = new Map<string, Part[]>();
  for (const item of items) addTo(named, keyOf(item.id), item);
  for (const phase of phases) {
    if (phase.number) addTo(named, `phase ${phase.number.toLowerCase()}`, phase);
    if (!phase.story) continue;
    // One phase may deliver several stories.
    const labelled = phase.items.flatMap(({ labels }) =>
      labels.flatMap((label) => STORY_NUMBER.exec(label)?.[1] ?? []),
    );
    for (const story of new Set([phase.story, ...labelled])) addTo(named, `story ${story}`, phase);
  }
  const stories = phases.filter(({ story }) => story).slice(0, LONGEST_RANGE);
  const stated: Stated = { waits: new Map(), unknown: new Map() };

  const places = new Map(phases.map((phase, index) => [phase, index]));
  const placeOf = (part: Part): number => places.get(isItem(part) ? part.phase : part) ?? 0;

  function partsIn(written: string, missing?: (id: string) => void): Part[] {
    const text = written.replace(SHORT_LIST, (_, kind: string, list: string) =>
      list.replace(/\d+/g, /^p/i.test(kind) ? "phase $&" : "US$&"),
    );
    const parts: Part[] = [];
    let end = 0;
    for (const { 0: words, 1: id, 2: phase, 3: story, index } of text.matchAll(REFERENCE)) {
      const found = named
        .get(id ? keyOf(id) : phase ? `phase ${phase.toLowerCase()}` : `story ${story}`)
        ?.slice(0, LONGEST_RANGE);
      const [from, to] = [parts.at(-1), found?.[0]];
      const isRange = RANGE.test(text.slice(end, index));
      if (isRange && from && to) parts.push(...between(from, to));
      if (found) parts.push(...found);
      else if (id && !isRange) missing?.(id);
      end = index + words.length;
    }
    return parts;
  }

  function between(from: Part, to: Part): Part[] {
    if (isItem(from) && isItem(to)) return items.slice(Math.max(from.index, to.index - LONGEST_RANGE), to.index - 1);
    return isItem(from) || isItem(to)
      ? []
      : phases.slice(Math.max(placeOf(from) + 1, placeOf(to) - LONGEST_RANGE), placeOf(to));
  }

  /** Only an outright "depends on" can name a later phase: "revisit after T040" would close a cycle. */
  function add(waiters: Part[], awaited: Part[], outright = false): void {
    for (const waiter of waiters) {
      for (const other of awaited) {
        if (other !== waiter && (outright || placeOf(other) <= placeOf(waiter))) addTo(stated.waits, waiter, other);
      }
    }
  }

  /** "T009 from US1" names the task, and not its whole story. */
  function listed(text: string, missing?: (id: string) => void): Part[] {
    const parts = partsIn(text.split(TURN, 1)[0] ?? "", missing);
    const narrowed = new Set(parts.filter(isItem).map(({ phase }) => phase));
    return parts.filter((part) => isItem(part) || !narrowed.has(part));
  }

  /** Leaves out the remarks that a diagram has beside its rows. */
  function phasesOfRow(row: string): Part[] {
    const [outside = [], anywhere = []] = [row.replace(/\([^()]*\)|\[[^[\]]*\]/g, ""), row].map((text) =>
      partsIn(text.split(/[←┬—]|<-| - /, 1)[0] ?? "").filter((part) => !isItem(part)),
    );
    return outside.length > 0 ? outside : anywhere;
  }

  for (const item of items) {
    for (const clause of item.passages.flatMap(({ text, fenced }) => (fenced ? [] : clausesOf(text)))) {
      const { rest, word } = afterWord(clause, WAITS);
      const missing = OUTRIGHT.test(word) ? (id: string): void => addTo(stated.unknown, item, id) : undefined;
      // In a task's own prose these words have other uses, so the list must follow at once.
      if (rest.search(REFERENCE) < (missing ? 40 : 16))
        add(
          [item],
          listed(rest, missing).filter((part) => part !== item.phase),
          OUTRIGHT.test(word),
        );
      const blocked = afterWord(clause, /\bblocks\b/i).rest;
      if (blocked.search(REFERENCE) < 4) add(listed(blocked).filter(isItem), [item]);
    }
  }

  for (const { text, phase } of prose) {
    if (!/\d/.test(text)) continue;
    const [label = "", body] = text
      .slice(0, LONGEST_STATEMENT)
      .split(/[:：|](?=.*\w)/)
      .filter((cell) => /\S/.test(cell));
    const labelled = body === undefined || WAITS.test(label) ? [] : partsIn(label).slice(0, 1);
    const topic = labelled.length > 0 || phase.items.length === 0 ? labelled : [phase];
    const isAdvice = ADVICE.test(text.replace(/[([]mvp[)\]]/gi, "") + phase.title);
    for (const clause of clausesOf(text)) {
      const links = clause
        .split(ARROW)
        .map((link, index) =>
          partsIn(index === 0 ? (link.split(/[:：]/).at(-1) ?? "") : (link.split(/[:：]/)[0] ?? "")),
        );
      for (const [index, link] of links.entries()) if (!isAdvice) add(link, links[index - 1] ?? []);
      for (const pattern of [WAITS, BLOCKS]) {
        const { lead, word, rest } = afterWord(clause, pattern);
        if (rest === "") continue;
        const own = partsIn(lead.split(/[:：]/).at(-1) ?? "");
        const subjects = own.length > 0 ? own : topic;
        if (pattern === BLOCKS) add(listed(rest), subjects);
        else if (EARLIER_STORIES.test(rest)) add(subjects, stories);
        else add(subjects, listed(rest), OUTRIGHT.test(word));
      }
    }
  }

  const drawn = prose.flatMap(({ text, phase }) => (ADVICE.test(phase.title) ? [] : text.slice(0, LONGEST_STATEMENT)));
  for (const [row, cell] of linksOfTables(drawn)) add(listed(row), listed(cell));
  for (const [row, above] of linksOfDiagrams(drawn)) add(phasesOfRow(row), phasesOfRow(above));
  return stated;
}

export function isItem(part: Part): part is Item {
  return "id" in part;
}

/** `T-007` and `t7` are one id. */
function keyOf(id: string): string {
  return id.toLowerCase().replace(/^t-?0*/, "t");
}

function clausesOf(text: string): string[] {
  return text.split(/[.;] |[。；]/).map((clause) => clause.slice(-LONGEST_STATEMENT).replace(/[*`_]/g, ""));
}

/** Parts a clause at a word. Nothing follows a word that is absent or denied. */
function afterWord(clause: string, pattern: RegExp): { lead: string; word: string; rest: string } {
  const found = pattern.exec(clause);
  const lead = clause.slice(0, found?.index);
  if (!found || DENIED.test(lead)) return { lead, word: "", rest: "" };
  return { lead, word: found[0], rest: clause.slice(found.index + found[0].length) };
}
