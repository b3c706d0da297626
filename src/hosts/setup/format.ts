/** How `install` puts an entry into one kind of file, and takes it out again, without moving another byte. */

export interface Settings {
  file: string;
  text: string;
}

/** What stood where an entry went. */
export interface Vacancy {
  /** How many of the keys were there. */
  depth: number;
  /** The white space in the last of them, if it was empty. */
  space: string;
}

export interface Format {
  /** The text of a file that holds no settings. */
  empty: string;
  /** What stands at `keys`. Refuses what the host could not read. */
  entries(settings: Settings, keys: string[]): unknown[];
  vacancy?(settings: Settings, keys: string[]): Vacancy;
  add(settings: Settings, keys: string[], entry: unknown): Settings;
  /** Removes the entry at `index`, and the containers that were made for it and are empty now. */
  remove(settings: Settings, keys: string[], index: number, vacancy?: Vacancy): Settings;
}

/** The file is its one entry. Git may have changed its line ends. */
export const WHOLE_FILE: Format = {
  empty: "",
  entries: ({ text }) => (text ? [text.replaceAll("\r\n", "\n")] : []),
  add: ({ file }, _keys, entry) => ({ file, text: String(entry) }),
  remove: ({ file }) => ({ file, text: "" }),
};

/** An absent or blank file holds no settings. */
export function settingsOf({ empty }: Format, file: string, text: string | undefined): Settings {
  return { file, text: text?.trim() ? text : empty };
}

export function splice({ file, text }: Settings, start: number, end: number, inserted = ""): Settings {
  return { file, text: text.slice(0, start) + inserted + text.slice(end) };
}

export function newlineOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

/** A space keeps the offsets. */
export function withoutBom(text: string): string {
  return text.replace(/^\ufeff/, " ");
}
