/** Derives a mold's checks from its declared outputs, its cast and the profile. */

import { join as joinWords, quote } from "shlex";
import { offsetLocator } from "../io/document.js";
import { type Check, commandsOf, type FileCheck, fileCheck, isMachineCheck } from "../plan/check.js";
import { splitCommand } from "../plan/command.js";
import { collecting, type Location, refuse } from "../plan/diagnostic.js";
import { didYouMean } from "../plan/nearest.js";
import { formatCheck, parseVerification } from "../plan/verification.js";
import type { Mold, Output } from "./mold.js";
import type { Profile } from "./profile.js";

export interface CheckContext {
  profile: Profile;
  /** Each artifact's file, as the phases so far have named it. */
  files: ReadonlyMap<string, string>;
}

export function moldChecks(mold: Mold, context: CheckContext): Check[] {
  const { artifacts, molds } = context.profile;
  const rules = molds[mold.name];
  const outputs = mold.outputs.filter(({ id }) => !rules?.last_round_outputs?.includes(id));
  // A command cannot be told "if present".
  const isDemanded = (id: string): boolean => !artifacts[id]?.may_be && !rules?.last_round_outputs?.includes(id);

  const declared = mold.validators.flatMap(({ artifact, file = context.files.get(artifact), argv }) =>
    file && isDemanded(artifact)
      ? [commandOrCriterion(joinWords(argv.map((word) => word.split("{artifact_path}").join(file))))]
      : [],
  );
  // A mold's own `verify` takes the place of its artifacts' validators.
  const profiled = rules?.verify
    ? profileChecks(rules.verify, context)
    : outputs.flatMap(({ id }): Check[] => {
        const validator = artifacts[id]?.validate;
        return validator && isDemanded(id) ? [{ kind: "command", command: profileCommand(validator, context) }] : [];
      });
  const commands = commandsOf([...declared, ...profiled]);
  const isSettled = ({ id, file }: Output): boolean =>
    !isDemanded(id) || commands.some((command) => splitCommand(command).includes(file));
  const hinted = mold.hints
    .filter(
      (hint) => !mold.outputs.some((output) => hint.startsWith(`Validate \`${output.file}\``) && isSettled(output)),
    )
    .map(hintCheck);

  return [...outputs.map((output) => outputCheck(output, context.profile)), ...declared, ...profiled, ...hinted];
}

/** What must hold once a looped mold's last round is over. */
export function endChecks(mold: Mold, context: CheckContext): Check[] {
  const rules = context.profile.molds[mold.name];
  const outputs = mold.outputs.filter(({ id }) => rules?.last_round_outputs?.includes(id));
  return [
    ...profileChecks(rules?.at_end ?? [], context),
    ...outputs.map((output) => outputCheck(output, context.profile)),
  ];
}

/** What every arm demands is demanded. A file that only some arms write is tested if it is there. */
export function commonChecks(arms: Check[][]): Check[] {
  const demands = arms.map((checks) => new Set(checks.map(formatCheck)));
  return arms.flat().flatMap((check) => {
    if (demands.every((demanded) => demanded.has(formatCheck(check)))) return [check];
    return check.kind === "file" && check.test !== "exists" ? [{ ...check, ifPresent: true }] : [];
  });
}

/** Drops repeats, and ends with one criterion, which is how prose reads back. */
export function tidyChecks(checks: Check[]): Check[] {
  const distinct = [...new Map(checks.map((check) => [formatCheck(check), check])).values()];
  const prose = distinct.filter((check) => !isMachineCheck(check)).map(formatCheck);
  const machine: Check[] = distinct.filter(isMachineCheck);
  return prose.length > 0 ? [...machine, { kind: "criterion", text: prose.join("; ") }] : machine;
}

function profileChecks(clauses: string[], context: CheckContext): Check[] {
  return clauses.flatMap(parseVerification).map((check) => {
    if (check.kind === "command") return { ...check, command: profileCommand(check.command, context) };
    return check.kind === "file" ? { ...check, path: fillFiles(check.path, context, (file) => file) } : check;
  });
}

export function profileCommand(template: string, context: CheckContext): string {
  const command = fillFiles(template, context, quote);
  splitCommand(command, () => locateInProfile(template, context.profile));
  return command;
}

function fillFiles(template: string, { profile, files }: CheckContext, write: (file: string) => string): string {
  return template.replace(/\{([\w-]+)\}/g, (placeholder, id: string) => {
    const file = files.get(id) ?? profile.artifacts[id]?.file;
    if (file) return write(file);
    return refuse("unknown-artifact", `the profile uses ${placeholder}, but no phase so far writes that artifact`, {
      location: locateInProfile(placeholder, profile),
      hint: `${didYouMean(id, [...files.keys(), ...Object.keys(profile.artifacts)])} A \`file\` under \`artifacts\` gives it a name`,
    });
  });
}

function locateInProfile(words: string, { files }: Profile): Location | undefined {
  const source = files.findLast(({ text }) => text.includes(words));
  return source && offsetLocator(source.text, source.file)(source.text.indexOf(words));
}

function outputCheck({ id, kind, file }: Output, { artifacts }: Profile): FileCheck {
  const mayBe = artifacts[id]?.may_be;
  if (mayBe === "empty")
    return fileCheck(file, kind === "yaml" ? "yaml-or-empty" : kind === "json" ? "json" : "exists");
  return fileCheck(file, kind === "json" || kind === "yaml" ? kind : "not-empty", mayBe === "absent");
}

/** A hint that says "run `CMD`" gives that command. Any other is for someone to attest. */
function hintCheck(hint: string): Check {
  const command = /\brun `([^`]+)`/i.exec(hint)?.[1];
  return command ? commandOrCriterion(command.trim()) : { kind: "criterion", text: hint };
}

/** A command that needs a shell, has a `<blank>` to fill or would break its line is left to the model. */
function commandOrCriterion(command: string): Check {
  const isRunnable = !/\{#|[\p{Cc}\u2028\u2029]/u.test(command) && collecting([], () => splitCommand(command));
  return isRunnable ? { kind: "command", command } : { kind: "criterion", text: `the command \`${command}\` passed` };
}
