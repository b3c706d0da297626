/** Fills a template with seeded fake values, so that the repository holds nothing that looks like a credential. */

import { createHash } from "node:crypto";

export interface Leak {
  text: string;
  /** The parts of the text that must not survive. */
  secrets: string[];
}

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
const DIGITS = "0123456789";
const ALNUM = LOWER + UPPER + DIGITS;
const WORDS = "maple otter velvet harbor pickle tundra walnut falcon meadow copper lantern biscuit".split(" ");
const NAMES = "mkowalski tnakamura adeyemio lfontaine rcastillo svenberg".split(" ");

/** `‹kind›` or `‹kind length›` is a made-up secret, and `«text»` is a literal one. */
export function fill(template: string, seed: number): Leak {
  let draws = 0;
  const pick = (from: ArrayLike<string>): string =>
    from[createHash("sha256").update(`${seed} ${draws++} ${template}`).digest().readUInt32BE() % from.length] ?? "";
  const several = (from: ArrayLike<string>, length: number): string[] => Array.from({ length }, () => pick(from));
  const run = (alphabet: string) => (length: number) => several(alphabet, length).join("");
  const hex = run(`${DIGITS}abcdef`);
  const url = run(`${ALNUM}-_`);
  const encode = (value: object): string => Buffer.from(JSON.stringify(value)).toString("base64url");
  const kinds: Record<string, (length: number) => string> = {
    hex,
    url,
    alnum: run(ALNUM),
    lower: run(LOWER),
    digits: run(DIGITS),
    base32: run(`${UPPER}234567`),
    base36: run(LOWER + DIGITS),
    base64: run(`${ALNUM}+/`),
    uuid: () => [8, 4, 4, 4, 12].map(hex).join("-"),
    jwt: () => `${encode({ alg: "HS256" })}.${encode({ sub: hex(8) })}.${url(43)}`,
    strong: () => run(ALNUM)(5) + pick("!#%*^") + run(ALNUM)(8),
    human: () => pick(WORDS).replace(/^./, (first) => first.toUpperCase()) + run(DIGITS)(4) + pick("!#*"),
    weak: () => pick(WORDS) + run(DIGITS)(2),
    letters: () => pick(WORDS) + pick(WORDS),
    words: (length) => several(WORDS, length).join(" "),
    dashed: (length) => several(WORDS, length).join("-"),
    name: () => pick(NAMES),
  };
  const secrets: string[] = [];
  const text = template.replace(/‹(\w+) ?(\d*)›|«([^»]*)»/g, (_, kind: string, length: string, literal?: string) => {
    const secret = literal ?? kinds[kind]?.(Number(length));
    if (!secret) throw new Error(`Unknown kind "${kind}" in: ${template}`);
    secrets.push(secret);
    return secret;
  });
  return { text, secrets };
}
