/** `--html` and `--mermaid`, which `preview`, `status` and `plan status` share. */

import type { Subject } from "../../report/picture/model.js";
import type { Answer } from "./command.js";

export const PICTURE = {
  html: { value: "FILE", help: "Draw it as one self-contained page" },
  mermaid: { help: "Print it as a Mermaid flowchart" },
} as const;

interface Drawing {
  html?: string;
  mermaid?: boolean;
  /** The file that the command has read. */
  input?: string;
  /** Imports its code dynamically, as a command does. */
  subject(): Promise<Subject>;
}

/** The page is written beside the answer; the Mermaid text takes its place. Both add their key to the result. */
export async function withPicture(answer: Answer, { html, mermaid, input, subject }: Drawing): Promise<Answer> {
  if (html === undefined && !mermaid) return answer;
  const { composePicture } = await import("../../report/picture/compose.js");
  const picture = composePicture(await subject());
  if (html !== undefined) (await import("../../report/picture/write.js")).writePage(html, picture, input);
  const chart = mermaid ? (await import("../../report/picture/mermaid.js")).renderMermaid(picture) : undefined;
  const result = { ...answer.result, html, mermaid: chart };
  if (chart) return { result, render: () => chart };
  return { ...answer, result, render: (style) => `${answer.render(style)}\n\nWrote only the page, ${html}.` };
}
