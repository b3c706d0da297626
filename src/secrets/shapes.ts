/** Finds the credentials that show by their shape alone. */

import { isScrambled, isTechnical } from "./looks.js";
import { lengthAt, matching, type Rule, type Span } from "./redact.js";
import { wordList } from "./words.js";

const PREFIXES = wordList("keyPrefixes").join("|").replaceAll(".", "\\.");
const PREFIXED = new RegExp(`(?<![A-Za-z0-9])(?:${PREFIXES})([\\w+=-]*)`, "g");
/** What stands between the parts of a key that was wrapped, or written as a sum of strings. */
const JOINT = /(?:[\s"'`+\\>]|(?<=\\)[nr]){1,24}/y;
const FRAGMENT = /[\w+/=-]+/y;
const HEX = /^(?:0x)?[\da-f]+$/i;
const PLAIN_SEGMENT = /^(?:[a-z]{1,12}|[A-Z][a-z]{2,11}|[A-Z]{3,12})$/;
const SHORTEST_RANDOM = 15;

function segmentsOf(run: string): string[] {
  return run.split(/[^A-Za-z0-9]/);
}

/** Where a key ends that may go on after a space or a line break. */
export function endOfFragments(text: string, from: number): number {
  for (let end = from; ; ) {
    const start = end + lengthAt(JOINT, text, end);
    const fragment = text.slice(start, start + lengthAt(FRAGMENT, text, start));
    // In `NAME=value`, a new setting begins.
    if (start === end || /=[^=]/.test(fragment) || isTechnical(fragment.slice(0, 64))) return end;
    if (!segmentsOf(fragment).some(isScrambled)) return end;
    end = start + fragment.length;
  }
}

function withFragments(rule: Rule): Rule {
  return function* (text) {
    let reach = 0;
    for (const [start, end] of rule(text)) {
      if (end <= reach) continue;
      reach = endOfFragments(text, end);
      yield [start, reach];
    }
  };
}

/** A vendor's prefix lowers the bar, so that a key is caught even when most of it is cut off. */
function* prefixedKeys(text: string): Iterable<Span> {
  for (const { 0: key, 1: tail = "", index } of text.matchAll(PREFIXED)) {
    const isKey = segmentsOf(tail).some(
      (segment) =>
        segment.length >= 16 ||
        /\d{6}/.test(segment) ||
        (segment.length >= 6 && !isTechnical(segment) && (isScrambled(segment) || /^[a-z]+\d{3}/i.test(segment))),
    );
    const end = index + key.length;
    if (isKey || (tail.length < 12 && endOfFragments(text, end) > end + 8)) yield [index, end];
  }
}

/** Keys of no known vendor. Hexadecimal does not count, since hashes must stay readable. */
function* randomStrings(text: string): Iterable<Span> {
  for (const { 0: run, index } of text.matchAll(/[\w+/=.~!@#$%^&*-]{15}[\w+/=.~!@#$%^&*-]*/g)) {
    if (/^sha\d{1,3}-/.test(run)) continue;
    let scrambled = 0;
    let span: Span | undefined;
    for (const { 0: segment, index: offset } of run.matchAll(/[A-Za-z0-9]+(?:[!@#$%^&*]{1,3}[A-Za-z0-9]+){0,32}/g)) {
      // Words at either end, such as the folders of a path, are kept.
      if (PLAIN_SEGMENT.test(segment)) continue;
      if (!HEX.test(segment) && isScrambled(segment)) scrambled += segment.length;
      span = [span?.[0] ?? index + offset, index + offset + segment.length];
    }
    if (span && (scrambled >= SHORTEST_RANDOM || isBase64(text.slice(...span)))) {
      yield [span[0], span[1] + lengthAt(/=+/y, text, span[1])];
    }
  }
}

/** Its signs can cut base64 into segments too short to judge, but it changes case as no file name does. */
function isBase64(run: string): boolean {
  const start = run.slice(0, 256);
  const turns = start.match(/[a-z][A-Z]|[A-Z]{2}[a-z]|[A-Z]\d+[a-z]|[a-z]\d+[A-Z]/g)?.length ?? 0;
  return (
    run.length >= SHORTEST_RANDOM &&
    turns >= Math.max(2, start.length / 12) &&
    !start.includes(".") &&
    isScrambled(start)
  );
}

/** PEM, PGP and SSH blocks. One that lacks its first or last line ends with its last word of base64. */
function* armouredBlocks(text: string): Iterable<Span> {
  const markers = [...text.matchAll(/(?:-{2,5} ?(BEGIN|END) [A-Z0-9 ]{3,40}|(BEGIN) [A-Z ]{0,20}PRIVATE KEY)-{0,5}/g)];
  for (const [position, { 0: marker, 1: side, index }] of markers.entries()) {
    const next = markers[position + 1];
    const end = index + marker.length;
    if (side === "END") {
      const lastLine = /[\w+/=]{1,80}(?:\s|\\[nr]){0,8}$/.exec(text.slice(Math.max(0, index - 96), index));
      yield [index - (lastLine?.[0].length ?? 0), end];
    } else {
      yield [index, next?.[1] === "END" ? next.index : end + lengthAt(CUT_OFF_BODY, text, end)];
    }
  }
}

const CUT_OFF_BODY =
  /(?:(?:\s|\\[nr]){0,16}(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n]{1,80}|[A-Za-z0-9+/=]{16,4096}|(?![A-Z]?[a-z]+\b)[A-Za-z0-9+/=]{2,15})){1,512}/y;

export const SHAPES: Rule[] = [
  armouredBlocks,
  withFragments(prefixedKeys),
  withFragments(randomStrings),
  // JSON Web Tokens, Telegram bots, password hashes and licence keys.
  withFragments(matching(/(?<![A-Za-z0-9])eyJ[\w=-]{6}[\w.=-]*(?<!\.)/g)),
  matching(/(?<!\d)\d{8,10}:[\w-]{30}[\w-]*/g),
  matching(/\$(?:2[abxy]|[156y]|apr1|argon2(?:id?|d)|scrypt|pbkdf2[\w-]{0,8})\$[\w$./+=,-]{8}[\w$./+=,-]*/g),
  matching(/(?<![\w-])[A-Z\d]{4,6}(?:-[A-Z\d]{4,6}){3,9}(?![\w-])/g, (key) => /\d[A-Z]/.test(key)),
  // Passwords in addresses, which may hold `@` and `/` themselves.
  matching(/:\/\/[^\s:/]{0,128}:(?!\d{1,5}[/?])([^\s"]{1,256})(?=@[\w[(/])/g, (password) => !password.startsWith("${")),
  matching(/https?:\/\/([^\s:/@]{8,256})(?=@)/g),
  matching(
    /(?<![\w.:/-])(?!mailto:|npm:|\d+:)[\w.-]{1,64}:(?!\/\/)([^\s"]{3,128})(?=@(?!sha\d|latest|next|v?\d+(?:\.\d+){0,2}(?![\d.]))\w)/g,
  ),
  matching(/(?:jdbc:oracle:\w{1,8}:|\b(?:sqlplus|expdp|impdp) (?:-\w )?)\w{1,64}\/([^\s@]+)/gi),
  // A line of `.pgpass`.
  matching(/(?<!\S)[a-z*\d][\w.*-]{0,128}:(?:\d{4,5}|\*):[a-z*][\w*-]{0,64}:[a-z][\w-]{0,64}:(\S+)/gi),
  // A webhook's address is its key.
  matching(
    /(?:\/\/|\b)(?:hooks?\.[\w.-]{1,64}\.[a-z]{2,8}|[\w-]{1,64}\.[a-z]{2,8}(?:\/[\w-]{1,32}){0,3}\/(?:web)?hook(?:s|b2)?)\/([^\s"'<>)]+)/gi,
    (path) => path.length >= 12 && /\d\d|[A-Z]{4}|\d[a-z]/i.test(path.replace(/\b[a-z]{1,15}\b/g, "")),
  ),
];
