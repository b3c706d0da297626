/** Random scopes over a tiny alphabet, and what another matcher says of them on every short path. */

import fc from "fast-check";
import picomatch from "picomatch";

const NAMES = ["a", "b", "x", "aa", "ab", "ba", "a.b", "b.a"];
const deeper = (paths: string[]) => paths.flatMap((path) => NAMES.map((name) => `${path}/${name}`));
export const PATHS = [...NAMES, ...deeper(NAMES), ...deeper(deeper(NAMES))];

const name = fc.constantFrom("a", "b", "ab", "a.b", "*", "**", "?", "??", "a*", "*b", "*a*", "*.b", "a.*", "?*", "A");
const glob = fc
  .array(fc.oneof({ arbitrary: name, weight: 9 }, fc.constantFrom("{a,b}", "{a.b,b*}", "{a/b,?}")), {
    minLength: 1,
    maxLength: 3,
  })
  .map((names) => names.join("/"));

export const scopes = fc
  .tuple(fc.array(glob, { minLength: 1, maxLength: 2 }), fc.array(glob, { maxLength: 2 }))
  .map(([include, exclude]) => [...include, ...exclude.map((pattern) => `!${pattern}`)]);

function alternatives(pattern: string): string[] {
  const [, head, choices, tail] = /^(.*)\{(.*?)\}(.*)$/.exec(pattern) ?? [];
  return choices === undefined ? [pattern] : choices.split(",").flatMap((one) => alternatives(head + one + tail));
}

/** Our rules in picomatch's terms: a bare name covers what is below it, and `a/**` does not cover `a`. */
function matcher(patterns: string[]) {
  const globs = patterns
    .flatMap(alternatives)
    .flatMap((one) => (/[*?]|\.\w+$/.test(one) ? [one] : [one, `${one}/**`]))
    .map((one) => one.replace(/\*\*$/, "**/*"));
  const tests = globs.map((one) => picomatch(one, { dot: true, nocase: true, fastpaths: false }));
  return (path: string) => tests.some((test) => test(path));
}

export function oracle(scope: string[]): (path: string) => boolean {
  const included = matcher(scope.filter((pattern) => !pattern.startsWith("!")));
  const excluded = matcher(scope.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1)));
  return (path) => included(path) && !excluded(path);
}
