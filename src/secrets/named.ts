/** Finds values by the name that they are given: in settings, code and sentences of many languages. */

import { bare, isOrdinary, isPlaceholder, isScrambled, isTechnical, looksSecret } from "./looks.js";
import { lengthAt, type Span } from "./redact.js";
import { endOfFragments } from "./shapes.js";
import { anyName, wordList } from "./words.js";

/** How surely a name announces a secret. A `vague` one, such as "token", has everyday uses too. */
type Strength = "password" | "key" | "vague";
/** What joins a name to its value: `=` or markup, a colon, a word such as "is", or only a space. */
type Link = "assignment" | "colon" | "verb" | "space";

/** Scripts without spaces run straight into a Latin value, so `\b` will not do. */
const WORD_EDGE = "(?!(?<=[a-zà-ž])[a-zà-ž])";
const NAME = new RegExp(
  `(?:(${anyName("passwordNames")})|(${anyName("keyNames")})|${anyName("vagueNames")})` +
    "(?:[_.-]?(?:value|prod|production|staging|dev|test|live|old|new|b64|base64|hash|data|replica|primary|admin|root|local|qa|confirm(?:ation)?|\\d{1,2})){0,2}" +
    WORD_EDGE,
  "gi",
);
const VERB = `${WORD_EDGE}(?:(?:${anyName("fillers")}) ){0,3}(?:${wordList("links").join("|")})${WORD_EDGE}`;
const OWNER = "(?: (?:for|of|on|to|in|at|für|von|de|du|del|da|do|para|pour|от|для)(?: [^\\s,;:=]{1,40}){1,5}?)";
const LINKS: [Link, RegExp][] = [
  // <password>x, name="password" value="x", `name: PASSWORD` above `value: x`, and setPassword("x").
  ["assignment", /(?<=<[\w:.-]{1,60})(?: [^<>]{1,80})?>\s{0,40}(?:<!\[CDATA\[)?|["']>(?![\s<])/y],
  ["assignment", /["']?,?\s{1,40}["']?(?:value|content)["']? ?[=:] ?|(?<=[A-Z_]\w{2,30})["'], ?(?=["'])|\((?=["'])/y],
  [
    "assignment",
    /\\?["'`]?\]?(?:: ?(?:str|string))?[ \t]{0,24}(?::=|=>|\??=(?!=)|<-)[ \t]{0,24}|\\?["']\s{0,8}:\s{0,40}\[?(?=\\?["'])/iy,
  ],
  // The name heads a block, as a Terraform variable or a schema's property does, and the value is its default.
  ["assignment", /["']?:? ?\{(?:[^{}]{0,240}?[\s,])??["']?(?:default|value)["']?[ \t]{0,24}[=:] ?(?=["'])/y],
  // A fallback: `env.SECRET || "x"`.
  ["assignment", /["']?[\])]? ?(?:\|\||\?\?|\?:) ?(?=["'`])|["'][\])] or (?=["'])/y],
  ["assignment", /: [|>][+-]?\s{1,40}/y],
  ["colon", new RegExp(`${OWNER}?["'\`*_]{0,3} ?(?::|->|→|—|(?<= )- )[*_]{0,2}\\s{0,40}(?:- )?`, "iy")],
  [
    "verb",
    new RegExp(
      `${OWNER}?[*\`]{0,2}(?:'s|(?:,? which)? ?${VERB}) ?[:,]?\\s{0,8}(?:(?:${anyName("fillers")}) ){0,2}(?:to )?`,
      "iy",
    ),
  ],
  ["space", /[ \t]{1,24}|(?<![ -~])/y],
];
/** Quoted, up to the closing quote or the line's end; else up to the next space or closing tag. */
const VALUE =
  /(\\?["'`]|"""|''')(?!["'`])(?:\\(?!["'`][,}])[^\r\n]|\1\1|(?!\1)[^\r\n]){0,4096}\1?|"""[^"]*|(?:(?!<\/|\]\]>)\S){1,4096}/y;
/** Code that fetches a secret holds none: `getToken()`, `await vault.read(name)`. */
const CALL = /^(?:await )?[a-z]{2,}(?:(?:[A-Z]|[._][a-z])[a-z]+)+\((?:[a-z]+(?:, [a-z]+)*)?\)[.,;]?(?!\S)/;
/** A value is judged by this much of it, which bounds the work for each name. */
const JUDGED_LENGTH = 128;
const LEAD_LENGTH = 40;
const PREFIX = /(?<=([\w.-]{0,24}))/y;

export function* namedValues(text: string): Iterable<Span> {
  let reach = 0;
  for (const match of text.matchAll(NAME)) {
    const nameEnd = match.index + match[0].length;
    if (nameEnd + JUDGED_LENGTH < reach) continue;
    PREFIX.lastIndex = match.index;
    const prefix = PREFIX.exec(text)?.[1] ?? "";
    const strength = strengthOf(match, prefix);
    if (!strength) continue;

    for (const [written, pattern] of LINKS) {
      pattern.lastIndex = nameEnd;
      if (!pattern.test(text)) continue;
      const start = pattern.lastIndex;
      const link = meantLink(written, text.slice(Math.max(0, match.index - LEAD_LENGTH), start), prefix);
      const end = valueEnd(text, start, { name: prefix + match[0], strength, link });
      if (end === start) continue;
      reach = Math.max(reach, end);
      yield withoutQuotes(text, [start, end]);
      break;
    }
  }
}

function strengthOf({ 0: name, 1: password, 2: key }: RegExpExecArray, prefix: string): Strength | undefined {
  // "monkey" and "bypass" hold no name, but `PGPASSWORD` and `dbPass` do.
  const isInsideWord = /[a-z]$/.test(prefix) ? /^[a-z]/.test(name) : /[A-Z]$/.test(prefix) && /^[A-Z]{2}/.test(name);
  if (isInsideWord && name.length < 5 && !/^(?:db|my|user|ssh|admin)$/i.test(prefix)) return undefined;
  if (password) return "password";
  if (key || (/\w/.test(prefix) && /^(?:token|pass)/i.test(name))) return "key";
  return /^[A-Z_\d]+_KEY/.test(prefix + name) || /^--(?:token|pass)/.test(prefix + name) ? "key" : "vague";
}

function meantLink(written: Link, lead: string, prefix: string): Link {
  // `--password x` gives a value, unless the flag is being talked about.
  if (written === "space" && prefix.startsWith("-")) return "colon";
  // "Set the password to x" gives one too, but "move the password to Vault" does not.
  const isDirection = written === "verb" && / (?:to|as) $/i.test(lead);
  return isDirection && !/\b(?:set|chang|updat)|\breset (?!to)/i.test(lead) ? "space" : written;
}

interface Naming {
  name: string;
  strength: Strength;
  link: Link;
}

/** Where the secret that starts at `start` ends; `start` itself if none does. */
function valueEnd(text: string, start: number, naming: Naming): number {
  const ahead = text.slice(start, start + JUDGED_LENGTH);
  const written = ahead.slice(0, lengthAt(VALUE, ahead, 0));
  const isQuoted = /^\\?["'`]/.test(written);
  // Korean, Japanese and Chinese go on without a space.
  const value = bare(written.replace(/(?<=\w)[\u3000-\ud7ff].*/, ""));
  if (isPlaceholder(value) || CALL.test(ahead) || /^-{1,2}[a-z][a-z-]*$/.test(value)) return start;
  if (naming.link === "space" && isTechnical(value.replace(/^[\u3000-\ud7ff]+/, ""))) return start;

  const isOpen = !isQuoted && !/[.,;)]$/.test(written) && naming.strength === "password";
  const phrase = isOpen ? restOfPhrase(ahead.slice(written.length), naming.link) : "";
  // A passphrase may start with any word, and the best known of all starts with "correct".
  const isPassphrase = phrase.split(" ").length > 3 && (/phrase/i.test(naming.name) || value === "correct");
  if (!isPassphrase && !isSecret(value, isQuoted, naming)) return start;

  let end = start + lengthAt(VALUE, text, start);
  if (written === ahead) end += lengthAt(/\S+/y, text, end);
  if (phrase) return end + phrase.length;
  // The full stop belongs to the sentence.
  return !isQuoted && /[.,;]/.test(text.charAt(end - 1)) ? end - 1 : endOfFragments(text, end);
}

function isSecret(value: string, isQuoted: boolean, { name, strength, link }: Naming): boolean {
  const isNumber = /^\d{4,}$/.test(value);
  if (strength === "vague") {
    if (/key$/i.test(name)) return value.length >= 8 && value.split(/[\W_]/).some(isScrambled);
    if (link === "assignment" || (link === "colon" && isQuoted)) return !isOrdinary(value);
    // Test runners print `PASS name` and `pass 1234`.
    if (name === "PASS" || (isNumber && /^pass/i.test(name) && link !== "verb")) return false;
    if (isNumber) return link === "colon" || value.length > 5 || /pin|otp|code/i.test(name);
    // "Pin" is also what one does to a dependency.
    if (link === "space" && /^[Pp]in$/.test(name)) return false;
    return looksSecret(value) || (/^cvv/i.test(name) && /^\d+$/.test(value));
  }
  if (link === "assignment") return !(/PWD$/.test(name) && isTechnical(value));
  if (looksSecret(value) || (isNumber && (link !== "space" || strength === "password" || value.length > 5)))
    return true;
  if (/^\d+$/.test(value)) return strength === "password" && link === "colon" && value.length > 2;
  if (isQuoted) return (link !== "space" || strength === "password") && !isOrdinary(value);
  if (link === "space" || isOrdinary(value)) return false;
  // In scripts without spaces, what follows the verb is the rest of the sentence.
  return link === "colon" || /^[!-ž]/.test(value);
}

/** The further words of a passphrase, up to the first that goes on with the sentence. */
function restOfPhrase(ahead: string, link: Link): string {
  if (link === "assignment")
    return /^(?: [^\s;=<]+){1,6}(?=[;<])|^(?: [a-z\d]+){3,}(?=[\r\n]|$)/i.exec(ahead)?.[0] ?? "";
  let phrase = "";
  for (const [spaced, word = ""] of ahead.matchAll(/ ([\p{L}\d-]+)(?![^\s.,;!?)])/guy)) {
    if (isOrdinary(word)) break;
    phrase += spaced;
  }
  return phrase;
}

function withoutQuotes(text: string, [start, end]: Span): Span {
  const quote = /^\\?["'`]/.exec(text.slice(start, start + 2))?.[0] ?? "";
  return [start + quote.length, end - (text.endsWith(quote, end) ? quote.length : 0)];
}
