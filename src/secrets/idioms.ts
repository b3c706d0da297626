/** Finds credentials by the set forms that hold them: pairs, phrases, lists and headers. */

import { isChosen, isOrdinary, isPlaceholder, isScrambled, looksSecret } from "./looks.js";
import { matching, type Rule } from "./redact.js";

function isCredential(value: string): boolean {
  return looksSecret(value.slice(0, 128)) || /^[\w+/]{6,128}=/.test(value);
}

export const IDIOMS: Rule[] = [
  // A user and a password together.
  matching(/(?:auth|credentials?|login)\w{0,12} ?[=(] ?\(?["'][^"'\n]{1,64}["'], ?["']([^"'\n]{1,256})/gi),
  matching(
    /\b(?:log ?in|sign ?in|creds|credentials)(?: (?:with|as|using|is|are)|:)? [\w.@-]{1,64}(?: ?[/:] ?| and | with )(\S+)/gi,
    isCredential,
  ),
  matching(/\b(?:creds|credentials|login)(?: is| are|:) [\w.-]{1,32}(?: \/ |[/:])([^\s/]+)/gi, isChosen),
  // A plain word, where the sentence leaves it no other meaning.
  matching(
    /\b(?:(?:with|using|and) pass(?:word|phrase|code)|user \S{1,64} pass(?:word)?) ([^\s.,;]+)(?=[.,;]? *(?:[\r\n]|$)| (?:and|to|on|then)\b)/gi,
    isChosen,
  ),
  matching(/(?<![\w/.-])(?:admin|root)(?::| ?\/ ?)([^\s/]+)(?!\S)/g, isCredential),
  matching(/(?:\b(?:db|my|admin|root|wifi) pass is|\b(?:token|pass):) ([a-z]{6,64})(?=\.? *(?:[\r\n]|$))/g, isChosen),
  // A wallet's twelve or more words, and an app password in four groups.
  matching(
    /(?:mnemonic|seed|recovery)(?:[ _]?(?:phrase|words))?(?: is)?[\s:="']{1,8}((?:[a-z]{3,8}\s){11,23}[a-z]+)/gi,
  ),
  matching(/password(?: is)?[\s:="']{1,8}((?:[a-z]{4} ){3}[a-z]{4})(?![a-z])/gi, (groups) =>
    isScrambled(groups.replaceAll(" ", "")),
  ),
  // In YAML, a value without quotes runs to the end of its line.
  matching(
    /^(?:[ \t]{1,40}[\w.-]{0,40}|\w{1,40}_)(?:password|passwd|passphrase|secret): +([^\s"'|>][^\r\n]*)/gim,
    (value) => !isPlaceholder(value),
  ),
  // Lists under a plural name.
  matching(/(?:token|secret|password|api_?key)s["']? ?[:=] ?\[([^\]]{1,4096})/gi, (list) => /["']/.test(list)),
  matching(
    /(?:backup|recovery|scratch|2fa|mfa)[ _-]codes?(?: are| is)?[\s:=]{1,8}((?:(?=[a-z-]{0,16}\d)[a-z\d-]{4,32}(?![a-z\d-])[\s,;]{0,8}){0,32}(?=[a-z-]{0,16}\d)[a-z\d-]{4,32})/gi,
    (codes) => codes.length >= 8 && !isOrdinary(codes),
  ),
  // What a shell falls back on when a variable is not set.
  matching(/\$\{\w{0,40}(?:PASS(?:WORD)?|SECRET|TOKEN|_KEY):?[-=]([^\s${}]{1,256})(?=\})/g),
  // Headers, and query parameters whose names are too vague anywhere else.
  matching(/authorization\\?["']? ?[:=,] ?\\?["']?(?:Digest|OAuth|AWS4-HMAC-SHA256|Signature) (\w{1,32}=[^\r\n]+)/gi),
  matching(
    /authorization\\?["']? ?[:=,] ?\\?["']?(?:Bearer|Basic|Token|Bot|Api-?Key|Negotiate|NTLM) ([^\s"'\\]+)/gi,
    isChosen,
  ),
  matching(/(?:authorization["']? ?[:=] ?["']?(?:\w{1,24} )?|\bBasic )([^\s"']+)/gi, isCredential),
  matching(/cookies?\\?["']? ?[:=] ?\\?["']?([\w.%-]{1,64}=[^\s;]*(?:; ?[\w.%-]{1,64}(?:=[^\s;]*)?){0,64})/gi),
  matching(/[?&](?:key|code|jwt|ticket|sas|t?k)=([^\s&"']{6}[^\s&"']*)/gi, (value) => !isPlaceholder(value)),
];
