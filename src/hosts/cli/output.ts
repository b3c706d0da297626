/** Prints to the terminal, or to whatever stands in its place. */

import { coloured, plain, type Style } from "../../report/style.js";

/** Users' text must not move the cursor or retitle the window. Colours are let through only where we use them. */
const CONTROLS = /[^\P{Cc}\n\t]/gu;
const CONTROLS_BUT_COLOUR = /(?!.\[\d+m)[^\P{Cc}\n\t]/gu;

export function print(stream: NodeJS.WriteStream, render: (style: Style) => string): void {
  const hasColour = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const text = hasColour ? render(coloured).replace(CONTROLS_BUT_COLOUR, "") : render(plain).replace(CONTROLS, "");
  if (text !== "") write(stream, text.endsWith("\n") ? text : `${text}\n`);
}

export function write(stream: NodeJS.WriteStream, text: string): void {
  if (stream.listenerCount("error") === 0) {
    stream.on("error", (thrown: NodeJS.ErrnoException) => {
      // A reader such as `head` may leave early, and that is no fault of the command.
      if (thrown.code === "EPIPE") return;
      process.exitCode = 2;
      if (stream !== process.stderr)
        write(process.stderr, `error[cannot-write]: cannot print the answer: ${thrown.message}\n`);
    });
  }
  stream.write(text);
}
