/** Writes out what each imported task waits for, in a size that grows no faster than the plan. */

/** A list is copied into each task that waits for it, unless both it and those tasks are more than this. */
const MOST_COPIED = 32;

export function nameWaits(tasks: readonly { waits: (readonly string[])[] }[]): {
  waits: string[][];
  groups: Record<string, string[]>;
} {
  const waiters = new Map<readonly string[], number>();
  for (const { waits } of tasks) for (const list of waits) waiters.set(list, (waiters.get(list) ?? 0) + 1);
  const groups: Record<string, string[]> = {};
  const names = new Map<readonly string[], string[]>();
  for (const [list, count] of waiters) {
    if (Math.min(list.length, count) <= MOST_COPIED) continue;
    const name = `group ${names.size + 1}`;
    groups[name] = [...list];
    names.set(list, [name]);
  }
  return { waits: tasks.map(({ waits }) => [...new Set(waits.flatMap((list) => names.get(list) ?? list))]), groups };
}
