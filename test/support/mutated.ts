/** Good text, damaged in a few places. */

import fc from "fast-check";

/** Each change cuts some characters, and puts in a piece or a passage of the text itself. */
export function mutated(original: fc.Arbitrary<string>, piece: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat());
  const change = fc.record({
    at: place,
    atLineStart: fc.boolean(),
    cut: fc.oneof(fc.constant(0), fc.nat(4), fc.nat(200)),
    put: fc.oneof(piece, fc.tuple(place, fc.nat(300))),
  });
  return fc.tuple(original, fc.array(change, { maxLength: 8 })).map(([start, changes]) => {
    const damaged = changes.reduce((text, { at, atLineStart, cut, put }) => {
      const anywhere = at % (text.length + 1);
      const from = atLineStart ? text.lastIndexOf("\n", anywhere) + 1 : anywhere;
      const insert = typeof put === "string" ? put : text.slice(put[0] % (text.length + 1)).slice(0, put[1]);
      return text.slice(0, from) + insert + text.slice(from + cut);
    }, start);
    // A cut may split a character, which no file can hold.
    return Buffer.from(damaged).toString();
  });
}
