/** Reads a user's domain profiles. */

import * as v from "valibot";
import { displayPath, readText } from "../io/files.js";
import { closedObject, keyword, validate } from "../io/schema.js";
import { parseYaml } from "../io/yaml.js";
import { AUTHORITIES } from "../plan/authority.js";
import { error, InputError } from "../plan/diagnostic.js";
import { didYouMean } from "../plan/nearest.js";
import { BUILT_IN_DOMAINS, type DomainProfile, type Triggers } from "./domains.js";
import { triggerKeys } from "./triggers.js";
import { finderOf } from "./weights.js";

const WEIGHT = v.pipe(v.number(), v.gtValue(0, "must be above 0"), v.maxValue(1000, "must be at most 1000"));

const PROFILE = closedObject({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9_-]*$/, "must be lower-case letters, digits and hyphens")),
  extend: v.optional(v.boolean()),
  authority: v.optional(keyword(AUTHORITIES)),
  keywords: triggers((term) => triggerKeys("keyword", term).length > 0, "must hold a word; use a regex for symbols"),
  regexes: triggers(isRegex, "is not a valid regular expression"),
  extensions: triggers(
    (term) => /^\*?\.?[^\s./*]+(?:\.[^\s./*]+){0,2}$/.test(term),
    "must be an extension, such as .nf",
  ),
  paths: triggers((term) => triggerKeys("path", term).length > 0, "must name a folder or a file"),
});

const PROFILES = closedObject({ version: v.optional(v.literal(1)), domains: v.array(PROFILE) });

function triggers(isValid: (term: string) => boolean, fault: string): v.GenericSchema<Triggers | undefined> {
  const term = v.pipe(v.string(), v.check(isValid, fault));
  return v.optional(v.lazy((input) => (input?.constructor === Object ? v.record(term, WEIGHT) : v.array(term))));
}

function isRegex(source: string): boolean {
  try {
    finderOf(source);
    return source !== "";
  } catch {
    return false;
  }
}

export function readProfiles(path: string): DomainProfile[] {
  const document = parseYaml(readText(path), displayPath(path));
  if (document.value === undefined || document.value === null) return [];
  const { domains } = validate(PROFILES, document);
  const seen = new Set<string>();
  const faults = domains.flatMap(({ id, extend }, index) => {
    const place = ["domains", index, "id"];
    if (seen.has(id)) {
      return error("duplicate-id", `the domain "${id}" has two profiles`, {
        location: document.locate(place),
        hint: "merge them",
      });
    }
    seen.add(id);
    if (!extend || BUILT_IN_DOMAINS.has(id)) return [];
    return error("unknown-domain", `there is no built-in domain "${id}" to extend`, {
      location: document.locate(place),
      hint: didYouMean(id, BUILT_IN_DOMAINS.keys()),
    });
  });
  if (faults.length > 0) throw new InputError(faults);
  return domains;
}
