/** Finds the credentials that only their place in a command, a header or a query gives away. */

import { bare, isOrdinary, isPlaceholder, isScrambled, looksSecret } from "./looks.js";
import { matching, type Rule } from "./redact.js";

const ARGUMENT = String.raw`("[^"\n]{1,256}"|'[^'\n]{1,256}'|[^\s-]\S*)`;

/** The argument after `lead`, a pattern with no group of its own. */
function argumentAfter(lead: string, flags = ""): Rule {
  return matching(
    new RegExp(lead + ARGUMENT, `g${flags}`),
    (value) => !isPlaceholder(value.replace(/^["']|["']$/g, "")),
  );
}

/** `-p` is a password to `mysql`, but a port to `ssh` and "parents" to `mkdir`. */
function flagOf(programs: string, flag: string): Rule {
  return argumentAfter(String.raw`\b(?:${programs})\b(?:[^\n|;&]|(?<=\\)\n){0,200}?\s${flag}`);
}

function isChosen(value: string): boolean {
  const word = bare(value.slice(0, 128));
  return !isPlaceholder(word) && !isOrdinary(word);
}

function isCredential(value: string): boolean {
  return looksSecret(value.slice(0, 128)) || /^[\w+/]{6,128}=/.test(value);
}

export const COMMANDS: Rule[] = [
  flagOf(String.raw`mysql\w{0,8}|mariadb|mongo\w{0,8}|sshpass|login|7za?|(?:un)?rar|cqlsh`, "-p ?"),
  flagOf("sqlcmd|bcp|(?:un)?zip|ipmitool|mosquitto_[ps]ub", "-P ?"),
  flagOf("redis-cli|valkey-cli", "(?:-a|AUTH) "),
  flagOf("ldap[a-z]{3,6}|security add-[a-z-]{1,24}", "-w ?"),
  flagOf("openssl", "(?:-k |-K |pass:)"),
  flagOf("net use", String.raw`/user:\S{1,64} `),
  flagOf("(?:aws configure|config) set", String.raw`\S{0,80}(?:_key|[Tt]oken|password|secret) `),
  argumentAfter("ConvertTo-SecureString (?:-String )?"),
  flagOf("ssh-keygen", "-[NP] "),
  flagOf("curl", "(?:-b|--cookie) "),
  flagOf("gh secret set", "(?:-b|--body) "),
  flagOf("htpasswd", String.raw`-\w{0,4}b\w{0,4} (?:\S{1,128} ){1,2}`),
  argumentAfter(String.raw`(?<!\S)(?:-[uU]|--user(?:name)?)[ =]?\S{1,64} -[pP] ?(?!\d{2,5}(?::\d+)?(?!\S))`),
  argumentAfter(
    String.raw`(?<!\S)(?:-[a-zA-Z]{0,4}[uU]|-a|--(?:proxy-)?user|--auth)[ =]?["']?[\w.@\\-]{0,64}[:%](?!\d{1,5}(?!\S)|//)`,
  ),
  matching(/(?<!\S)-p ?(\S+)/g, (value) => /^\w{1,64}[!@#$%^&*]|^[A-Z][a-z]{2,32}\d/.test(value)),
  matching(
    /\b(?:echo|printf) (?:-n )?([^|\n]{1,256}?)(?= ?\|[^\n]{0,120}(?:--password-stdin|--with-token|sudo -S|passwd))/g,
    (value) => !/^"?\$/.test(value),
  ),
  // SQL, Dockerfiles, `.netrc`, and pairs of a user and a password.
  argumentAfter(String.raw`\bIDENTIFIED (?:WITH \w{1,40} )?BY `),
  argumentAfter(String.raw`\bidentified (?:with \w{1,40} )?by (?=["'])`, "i"),
  argumentAfter(String.raw`(?:\b(?:ENV|setx|setenv) \w{0,40}(?:PASS|PWD|SECRET|TOKEN|KEY)\w{0,20}|\brequirepass) `),
  argumentAfter(String.raw`\bmachine \S{1,128}\s{1,16}login \S{1,128}\s{1,16}password `),
  matching(/(?:auth|credentials?|login)\w{0,12} ?[=(] ?\(?["'][^"'\n]{1,64}["'], ?["']([^"'\n]{1,256})/gi),
  matching(
    /\b(?:log ?in|sign ?in|creds|credentials)(?: (?:with|as|using|is|are)|:)? [\w.@-]{1,64}(?: ?[/:] ?| and | with )(\S+)/gi,
    isCredential,
  ),
  matching(/\b(?:creds|credentials|login)(?: is| are|:) (?:admin|root|[\w.-]{1,32})(?: \/ |[/:])([^\s/]+)/gi, isChosen),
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
  // Lists under a plural name.
  matching(/(?:token|secret|password|api_?key)s["']? ?[:=] ?\[([^\]]{1,4096})/gi, (list) => /["']/.test(list)),
  // Headers.
  matching(/authorization\\?["']? ?[:=,] ?\\?["']?(?:Digest|OAuth|AWS4-HMAC-SHA256|Signature) (\w{1,32}=[^\r\n]+)/gi),
  matching(
    /authorization\\?["']? ?[:=,] ?\\?["']?(?:Bearer|Basic|Token|Bot|Api-?Key|Negotiate|NTLM) ([^\s"'\\]+)/gi,
    isChosen,
  ),
  matching(/(?:authorization["']? ?[:=] ?["']?(?:\w{1,24} )?|\bBasic )([^\s"']+)/gi, isCredential),
  matching(/cookies?\\?["']? ?[:=] ?\\?["']?([\w.%-]{1,64}=[^\s;]*(?:; ?[\w.%-]{1,64}(?:=[^\s;]*)?){0,64})/gi),
  matching(/[?&](?:key|code|jwt|ticket|sas|t?k)=([^\s&"']{6}[^\s&"']*)/gi, (value) => !isPlaceholder(value)),
];
