/** Searches for the shortest path that matches some globs and avoids others, by walking their automata together. */

import { type Glob, globParts } from "./match.js";

/**
 * Stands where any character would do. No pattern holds it, so no other choice avoids more, and the
 * search need try only this, a slash, and a character that a glob demands.
 */
export const FILLER = "\0";

/** Counts work, and throws when there has been too much. */
export type Spend = (work: number) => void;

/** A state of an automaton: a character to match, or one of the constants below. */
type Token = string | number;

const ANY = 0;
const STAR_START = 1;
const STAR = 2;
const FOLDERS = 3;
const FOLDER_NAME = 4;
const END = 5;

/** More than a character costs, so that `*.md` gives `x.md` and not `.md`. */
const EMPTY_STAR_COST = 2;
const WORK_PER_STATE = 10;

const EMPTY = 0;
const PROPER = 3;

interface State {
  /** Where each wanted glob stands. */
  wanted: number[];
  /** Everywhere that the avoided globs may stand. */
  avoided: number[];
  /** `PROPER`, or else the number of dots that make up the name so far: no name is empty, `.` or `..`. */
  name: number;
  path: string;
}

/** The path, in the letter case of the globs and with `FILLER` in it, or undefined if there is none. */
export function searchPath(wanted: readonly Glob[], avoided: readonly Glob[], spend: Spend): string | undefined {
  const tokens: Token[] = [];
  const typed: Token[] = [];
  const add = ({ text, parts }: Glob): number => {
    const start = tokens.length;
    tokenize(parts, tokens);
    tokenize(globParts(text.normalize("NFC")), typed);
    if (typed.length !== tokens.length) typed.splice(start, typed.length, ...tokens.slice(start));
    return start;
  };
  const starts = wanted.map(add);
  const radix = tokens.length;
  const first: State = { wanted: starts, avoided: withSkips(tokens, avoided.map(add)), name: EMPTY, path: "" };
  spend(tokens.length);

  const byCost: State[][] = [[first]];
  const seen = new Set<string | number>();
  const enqueue = (cost: number, state: State | undefined): void => {
    if (!state) return;
    byCost[cost] ??= [];
    byCost[cost].push(state);
  };
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const state of byCost[cost] ?? []) {
      const position = state.wanted.reduce((number, at) => number * radix + at, state.name);
      const key = state.avoided.length === 0 ? position : `${position} ${state.avoided}`;
      if (seen.has(key)) continue;
      seen.add(key);
      spend(WORK_PER_STATE + state.avoided.length);
      if (state.wanted.every((at) => tokens[at] === END) && !state.avoided.some((at) => tokens[at] === END)) {
        return state.path.slice(0, -1);
      }
      for (let side = 0; side < starts.length; side++) {
        const at = state.wanted[side] as number;
        const next = skip(tokens, at);
        if (next < 0) continue;
        const price = tokens[at] === STAR_START ? EMPTY_STAR_COST : 0;
        enqueue(cost + price, { ...state, wanted: state.wanted.with(side, next) });
      }
      const demand = state.wanted.find((at) => typeof tokens[at] === "string");
      if (demand !== undefined) {
        enqueue(cost + 1, advance(tokens, state, tokens[demand] as string, typed[demand] as string));
      } else for (const character of [FILLER, "/"]) enqueue(cost + 1, advance(tokens, state, character, character));
    }
    byCost[cost] = [];
  }
  return undefined;
}

/** Every name ends in a slash here, the last one too. */
function tokenize(parts: readonly string[], tokens: Token[]): void {
  for (const part of parts) {
    if (part === "**") {
      tokens.push(FOLDERS, FOLDER_NAME);
      continue;
    }
    for (const character of part) {
      if (character !== "*") tokens.push(character === "?" ? ANY : character);
      else if (tokens.at(-1) !== STAR) tokens.push(STAR_START, STAR);
    }
    tokens.push("/");
  }
  tokens.push(END);
}

/** Where a wildcard leads when it takes nothing more, or -1. */
function skip(tokens: Token[], at: number): number {
  const token = tokens[at];
  if (token === STAR_START || token === FOLDERS) return at + 2;
  return token === STAR ? at + 1 : -1;
}

/** Where a character leads, or -1. */
function consume(tokens: Token[], at: number, character: string): number {
  const token = tokens[at];
  if (typeof token === "string") return token === character ? at + 1 : -1;
  if (character === "/") return token === FOLDER_NAME ? at - 1 : -1;
  if (token === STAR || token === FOLDER_NAME) return at;
  return token === END ? -1 : at + 1;
}

function withSkips(tokens: Token[], starts: number[]): number[] {
  if (starts.length === 0) return starts;
  const reached = new Set<number>();
  for (const start of starts) for (let at = start; at >= 0 && !reached.has(at); at = skip(tokens, at)) reached.add(at);
  return [...reached].sort((a, b) => a - b);
}

function advance(tokens: Token[], state: State, character: string, typed: string): State | undefined {
  if (character === "/" && state.name !== PROPER) return undefined;
  const move = (at: number): number => consume(tokens, at, character);
  if (state.wanted.some((at) => move(at) < 0)) return undefined;
  const wanted = state.wanted.map(move);
  const name = nameAfter(state.name, character);
  return { wanted, avoided: withSkips(tokens, state.avoided.map(move)), name, path: state.path + typed };
}

function nameAfter(name: number, character: string): number {
  if (character === "/") return EMPTY;
  return character === "." ? Math.min(name + 1, PROPER) : PROPER;
}
