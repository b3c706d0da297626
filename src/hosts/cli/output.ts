/** Prints to the terminal, or to whatever stands in its place. */

import { fstatSync, writeSync } from "node:fs";
import { errorCode } from "../../io/files.js";
import { coloured, plain, type Style } from "../../report/style.js";

const DESCRIPTORS = { stdout: 1, stderr: 2 };
type Outlet = keyof typeof DESCRIPTORS;

/** Users' text must not move the cursor or retitle the window. Colours are let through only where we use them. */
const CONTROLS = /[^\P{Cc}\n\t]/gu;
const CONTROLS_BUT_COLOUR = /(?!.\[\d+m)[^\P{Cc}\n\t]/gu;

export function print(outlet: Outlet, render: (style: Style) => string): void {
  const hasColour = isTerminal(outlet) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const text = hasColour ? render(coloured).replace(CONTROLS_BUT_COLOUR, "") : render(plain).replace(CONTROLS, "");
  if (text !== "") write(outlet, text.endsWith("\n") ? text : `${text}\n`);
}

export function isTerminal(outlet: Outlet): boolean {
  return fstatSync(DESCRIPTORS[outlet]).isCharacterDevice() && process[outlet].isTTY;
}

/** Only a terminal gets Node's stream, which takes a fifth as long to load as Node itself. */
export function write(outlet: Outlet, text: string): void {
  try {
    if (isTerminal(outlet)) process[outlet].write(text);
    else writeAll(DESCRIPTORS[outlet], Buffer.from(text));
  } catch (thrown) {
    // A reader such as `head` may leave early, and that is no fault of the command.
    if (errorCode(thrown) === "EPIPE") return;
    process.exitCode = 2;
    const { message } = thrown as Error;
    if (outlet === "stdout") write("stderr", `error[cannot-write]: cannot print the answer: ${message}\n`);
  }
}

function writeAll(descriptor: number, bytes: Buffer): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (thrown) {
      if (errorCode(thrown) !== "EAGAIN") throw thrown;
      // The pipe is full, and its owner has set it not to block.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
