/** Cleans text that is about to leave the machine: of credentials, and of all that tells who works where. */

import { fileLists } from "./file-lists.js";
import { isOrdinary, isPlaceholder, isScrambled, isTechnical } from "./looks.js";
import { matching, type Rule, redact } from "./redact.js";
import { CREDENTIALS } from "./remove.js";

const HARMLESS_SETTING =
  /^["']?(?:\d{1,3}|on|off|true|false|production|development|staging|test|release|debug|info)["'`.,;)]{0,3}$/i;

const SETTINGS: Rule[] = [
  matching(
    /(?<![\w-])[A-Z][A-Z\d_]{2,80}(?:=|(?<=_\w{1,40}) = ?)("[^"]{0,4096}"|'[^']{0,4096}'|[^\s=]\S*)/g,
    (value) => !HARMLESS_SETTING.test(value) && !isPlaceholder(value),
  ),
  // On a line among others, a setting may have any case, and spaces in its value.
  matching(/^[ \t]{0,16}(?:export )?[A-Za-z]\w{1,80}=([^\r\n]+)(?=\r?\n)/gm),
  matching(/\n[ \t]{0,16}[A-Za-z]\w{1,80}=([^\r\n]+)/g),
  matching(/^export [a-z]\w{0,80}=(\S+)/gm),
];

const OWNER_OF_ID =
  /session|sess|user|account|customer|tenant|org|client|member|conversation|thread|run|request|trace|device/;
const ID_NAME = String.raw`(?:${either(OWNER_OF_ID)}[ _-]?id|\b(?:[su]id|session|user(?:[ _]?name)?))`;

const IDENTITIES: Rule[] = [
  matching(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{1,12}/gi),
  // Any value that is assigned, and in a sentence one with digits.
  matching(
    new RegExp(String.raw`${ID_NAME}\\?["']? ?(?:=|["']: ?)\\?["']?([^\s"'&,;]+)`, "gi"),
    (value) => !isPlaceholder(value),
  ),
  matching(
    new RegExp(
      String.raw`(?:${ID_NAME}|\baccount|\bcustomer|세션|사용자)(?: is|:)? ["'\x60#]?([\w.:-]{2,128}\w)`,
      "gi",
    ),
    (value) => /\d{4}|[a-z_-]\d|\d[a-z]/i.test(value) && !isTechnical(value),
  ),
  matching(
    /(?:user[ _]?name|user[ _-]?id|session[ _-]?id)(?: is|:) ["'`]?([\w.@-]{2,128}\w)/gi,
    (value) => !isOrdinary(value),
  ),
  matching(
    /\b(?:sess(?:ion)?|usr|user|uid|cus|acct|org|conv|thread|run|req|msg|call|toolu)[_-][\w-]{4,128}/g,
    (id) => /\d{4}|\d[A-Za-z]{1,8}\d|[a-z]{3}\d{3}/.test(id) || (/_[A-Za-z\d]{14,}$/.test(id) && isScrambled(id)),
  ),
  // E-mail addresses, also as people hide them from robots. `react@18.2`, `icon@2x.png` and `git@host` are none.
  matching(
    /(?<![\p{L}\d._%+'-])(?!git@)[\p{L}\d._%+'-]{1,64}(?:@| ?[[(]at[\])] ?)(?!\dx\.)(?:[\p{L}\d-]{1,63}(?:\.| ?[[(]dot[\])] ?)){1,8}\p{L}{2,24}/gu,
  ),
  // Card, telephone and other long numbers, but not the time that starts a migration's name.
  matching(
    /(?<![\w.-])(?!20\d{12}[_-][A-Za-z])(?:\d{4}(?:[ -]\d{4}){3}|\d{3}-\d\d-\d{4}|\+\d(?:[ -]?\d){8,13}|\d{12}\d*)(?!\d)/g,
  ),
];

const HASHES: Rule[] = [
  matching(/[\da-f]{16}[\da-f]*/gi),
  // A short commit id has digits and letters by turns, which `ed25519` has not.
  matching(/(?<![#A-Za-z\d])[\da-f]{7,15}(?![A-Za-z\d])/g, (hex) => /[a-f]\d+[a-f]|\d[a-f]+\d/.test(hex)),
  matching(/\b(?:commit|sha|hash|rev|revision|digest|checksum)[ :=]{1,2}([\da-f]{7,15})\b/gi, (hex) => /\d/.test(hex)),
  matching(/\b(?:sha\d{1,3}|md5)[-:]([\w+/=]{16}[\w+/=]*)/gi),
  matching(/\b(?:[\da-f]{2}:){5,63}[\da-f]{2}\b/gi),
];

const HOME_FOLDER = either(
  /(?<![\w.-])(?:\/(?:mnt\/[a-z]|c|var|usr|export|data))?\/(?:home|Users)(?=\/)/,
  /(?:\b[A-Za-z]:|\\)[\\/]{0,2}(?:[Uu]sers|home|Documents and Settings)/,
  /(?<![\w.-])\/root|(?<![\w/])~(?:[a-z][\w-]{0,32})?|\$HOME|\$\{HOME\}|%USERPROFILE%/,
);
/** The user's name may hold spaces: `C:\Users\First Last\`. */
const BELOW_HOME = /[\\/]{1,2}(?:[^\s\\/]{1,40}(?: [A-Z][^\s\\/]{0,40}){1,2}(?=[\\/]))?[^\s"'`,;)]+/;
const HOME_PATHS = matching(new RegExp(HOME_FOLDER + BELOW_HOME.source, "g"));

const HOOK_VERDICT = "error|stderr|output|feedback|failed|blocked|denied|exited|returned|says|said";
const START_OF_OUTPUT = either(
  /\b(?:(?:Pre|Post)ToolUse|UserPromptSubmit|SessionStart|SubagentStop)(?::\w| \[| hook (?:error|failed|blocked)\b)/,
  new RegExp(
    String.raw`\bhook(?: \S{1,60}){0,2} (?:${HOOK_VERDICT})(?: ?[:([]| with (?:exit |non-|code|status|error:))`,
  ),
  /\bhook[_-](?:stderr|error|output)["']?[:=]|\bhook (?:blocked|denied) |\bstderr ?:|\[hook[\]:]|\bhusky [->] /,
  /\b(?:pre-shell-guard|protect-secrets|stop-verify)(?:\.sh)?(?: hook)?[\]:]/,
  /<(?:[\w-]{1,30}-hook|stderr|tool_use_error)>|Traceback \(most recent call last\)/,
);

const PASTED: Rule[] = [
  // Nothing marks where pasted output ends, so the rest of the text goes with it.
  matching(new RegExp(`${START_OF_OUTPUT}.*`, "gis")),
  // Frames of a stack trace, and fenced file contents.
  matching(/^[ \t]{1,16}at [^\r\n]{1,400}:\d+\)?$/gm),
  matching(/```.*?(?:```|$)/gs),
];

const TOOL_NAME = either(
  /mcp__[\w-]+|adaptorch_[a-z_]+|(?:functions|multi_tool_use)\.(?![cm]?[jt]sx?\b|py\b|php\b)[a-z_]+/,
  /apply_patch|exec_command|str_replace_\w+|TodoWrite|WebFetch|WebSearch|MultiEdit|NotebookEdit/,
  /(?:Bash|Read|Write|Edit|Grep|Glob|Task)(?:\([^()\n]{1,200}\)|(?= tool\b))/,
);
const TOOL_NAMES = matching(new RegExp(`\\b${TOOL_NAME}`, "g"));

function either(...patterns: RegExp[]): string {
  return `(?:${patterns.map(({ source }) => source).join("|")})`;
}

const RULES: Rule[] = [
  ...CREDENTIALS,
  ...SETTINGS,
  ...IDENTITIES,
  ...HASHES,
  HOME_PATHS,
  ...PASTED,
  TOOL_NAMES,
  fileLists,
];

/**
 * Replaces credentials, `.env` values, ids, hashes, e-mail addresses, home paths, file lists, pasted
 * hook output and tool names with `[redacted]`. Ordinary text comes back unchanged.
 */
export function sanitize(text: string): string {
  return redact(text, RULES);
}
