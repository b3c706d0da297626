/** A person's decisions: trust, approval, skipping a required step, abandoning or replacing a goal. */

/** `unconfirmed` is `--yes` without a terminal: it counts, and the record says that nobody was asked. */
export type Consent = "confirmed" | "unconfirmed";

/** A host's way to put a question to a person. A host that cannot ask throws an `InputError`. */
export type AskPerson = (question: string) => Promise<Consent | "declined">;
