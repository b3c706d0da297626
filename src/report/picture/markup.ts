/** HTML in which every string stays text. */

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
