/** The diagnostics on the page, with links to the rows that they name. */

import { plural } from "../../plan/text.js";
import { html, type Markup, withCode } from "./markup.js";
import type { Finding, Picture } from "./model.js";

/** More would push the graph off the first screen. */
const MOST_ERRORS_ON_TOP = 3;
const MOST_OPEN_NOTES = 3;
const MOST_LINKS = 12;

export function findingList(picture: Picture): Markup {
  const { findings } = picture;
  const items = findings.map((finding) => findingItem(finding, picture));
  const total = (wanted: string): number => findings.filter(({ severity }) => severity === wanted).length;
  const onTop = Math.min(total("error"), MOST_ERRORS_ON_TOP);
  const counts = Object.entries({
    "more error": total("error") - onTop,
    warning: total("warning"),
    note: total("info"),
  })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => plural(count, noun));
  const rest = html`<details class="more"><summary>${counts.join(", ")}</summary>${items.slice(onTop)}</details>`;
  return html`${items.slice(0, onTop)}${counts.length > 0 && rest}`;
}

function findingItem({ severity, message, notes, hint, rows, witness }: Finding, picture: Picture): Markup {
  const list = notes.length > 0 && html`<ul>${notes.map((note) => html`<li>${note}</li>`)}</ul>`;
  return html`<article class="finding ${severity}">
<p><b>${witness ? "clash" : severity}</b> ${withCode(message)}</p>
${notes.length > MOST_OPEN_NOTES ? html`<details><summary>Where</summary>${list}</details>` : list}
<p class="hint">${hint && html`<span>Hint: ${withCode(hint)}</span>`} ${links(rows, picture)}</p>
</article>\n`;
}

export function links(indexes: readonly number[], { rows }: Picture, most = MOST_LINKS): Markup {
  const shown = indexes.slice(0, most).map((index) => html`<a href="#row-${index}">${rows[index]?.name}</a> `);
  return html`<span class="links">${shown}${indexes.length > most && `and ${indexes.length - most} more`}</span>`;
}
