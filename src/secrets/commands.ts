/** Finds the credentials that only their place in a command gives away. */

import { isChosen, isPlaceholder } from "./looks.js";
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

export const COMMANDS: Rule[] = [
  flagOf(
    String.raw`mysql\w{0,8}|mariadb|mongo\w{0,8}|sshpass|login(?=(?: \S{1,128})? -)|7za?|(?:un)?rar|cqlsh`,
    "-p ?",
  ),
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
  argumentAfter(String.raw`--from-literal[= ]["']?[\w.-]{1,64}=`),
  flagOf("nmcli", "password "),
  flagOf("snmp(?:bulk)?(?:walk|get|set)", "-[cAX] "),
  flagOf("htpasswd", String.raw`-\w{0,4}b\w{0,4} (?:\S{1,128} ){1,2}`),
  // A password that follows the user's name, with no flag of its own.
  matching(
    /\brabbitmqctl (?:add_user|change_password|authenticate_user) \S{1,64} ("[^"\n]{1,256}"|'[^'\n]{1,256}'|\S+)/g,
    isChosen,
  ),
  flagOf("mosquitto_passwd", String.raw`-b (?:-c )?(?:\S{1,128} ){2}`),
  argumentAfter(String.raw`\bmc alias set \S{1,64} https?://\S{1,128} \S{1,128} `),
  argumentAfter(String.raw`\bnet user \S{1,64} (?=\S{1,128} /(?:add|domain)\b)`, "i"),
  // Any program: `-u user -p x`, `-u user:x`, `-p` before what can only be a password, and one piped in.
  argumentAfter(String.raw`(?<!\S)(?:-[uU]|--user(?:name)?)[ =]?\S{1,64} -[pP] ?(?!\d{2,5}(?::\d+)?(?!\S))`),
  argumentAfter(
    String.raw`(?<!\S)(?:-[a-zA-Z]{0,4}[uU]|-a|--(?:proxy-)?user|--auth)[ =]?["']?[\w.@\\-]{0,64}[:%](?!\d{1,5}(?!\S)|//)`,
  ),
  matching(/(?<!\S)-p ?(\S+)/g, (value) => /^\w{1,64}[!@#$%^&*]|^[A-Z][a-z]{2,32}\d/.test(value)),
  matching(
    /\b(?:echo|printf) (?:-n )?([^|\n]{1,256}?)(?= ?\|[^\n]{0,120}(?:--password-stdin|--with-token|sudo -S|passwd))/g,
    (value) => !/^"?\$/.test(value),
  ),
  // SQL, Dockerfiles, shells, Redis, SNMP and `.netrc`.
  argumentAfter(String.raw`\bIDENTIFIED (?:WITH \w{1,40} )?BY `),
  argumentAfter(String.raw`\bidentified (?:with \w{1,40} )?by (?=["'])`, "i"),
  argumentAfter(
    String.raw`\b(?:ENV|setx|setenv|set(?: --?[A-Za-z]{1,9}){1,3}) \w{0,40}(?:PASS|PWD|SECRET|TOKEN|KEY)\w{0,20} `,
  ),
  argumentAfter(String.raw`\b(?:requirepass|snmp-server community|r[ow]community6?) `),
  argumentAfter(String.raw`\bmachine \S{1,128}\s{1,16}login \S{1,128}\s{1,16}password `),
];
