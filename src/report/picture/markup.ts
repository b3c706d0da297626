/** HTML in which every string stays text. */

import { findCodeSpans } from "../../plan/text.js";

export interface Markup {
  html: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

export function html(template: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: template.reduce((text, piece, index) => text + render(parts[index - 1]) + piece) };
}

function render(part: Part): string {
  if (part === undefined || part === false) return "";
  if (typeof part !== "object") return String(part).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return "html" in part ? part.html : part.map(render).join("");
}

/** Sets code spans as code. Their backticks are not seen, but are copied with the text. */
export function withCode(text: string): Markup {
  const spans = findCodeSpans(text);
  const tick = html`<span class="tick">\`</span>`;
  const parts = spans.map(
    ({ start, end }, at) =>
      html`${text.slice(spans[at - 1]?.end, start)}<code>${tick}${text.slice(start + 1, end - 1)}${tick}</code>`,
  );
  return html`${parts}${text.slice(spans.at(-1)?.end)}`;
}
