/** Foundry's wiki links: `[[name#anchor|display]]`, in one namespace of slugs. */

const LINK = /\[\[([^[\]]+)\]\]/g;

export function slugOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/\s+/g, "-")
    .replace(/[^a-z0-9-]/g, "")
    .replace(/-+/g, "-");
}

/** The slug that a link points to, or undefined if `text` is not one link. */
export function linkTarget(text: string): string | undefined {
  const inside = /^\[\[(.*)\]\]$/s.exec(text.trim())?.[1];
  return inside === undefined ? undefined : slugOf(nameIn(inside));
}

/** Replaces each link in prose by what `show` makes of it. */
export function replaceLinks(text: string, show: (target: string, display: string) => string): string {
  return text.replace(LINK, (_link, inside: string) =>
    show(slugOf(nameIn(inside)), inside.split("|")[1]?.trim() || nameIn(inside)),
  );
}

function nameIn(inside: string): string {
  return inside.replace(/[|#].*/s, "").trim();
}
