/** Mends a typo in a trigger word by trying each slip of one key, which costs the same for any number of triggers. */

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
// A short word is often one slip from another real word ("reach", "react"), so the riskier slips need length.
const SHORTEST = { swapped: 4, dropped: 6, added: 7, replaced: 9 };

export function correctSpelling(word: string, isTrigger: (word: string) => boolean): string | undefined {
  if (!/^[a-z]{4,20}$/.test(word)) return undefined;
  for (let at = 1; at < word.length; at++) {
    const [head, letter, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    const guesses = word.length >= SHORTEST.swapped ? [head + tail.charAt(0) + letter + tail.slice(1)] : [];
    if (word.length >= SHORTEST.added || head.endsWith(letter)) guesses.push(head + tail);
    for (const other of word.length >= SHORTEST.dropped ? ALPHABET : "") {
      guesses.push(head + other + letter + tail);
      if (word.length >= SHORTEST.replaced) guesses.push(head + other + tail);
    }
    const meant = guesses.find(isTrigger);
    if (meant) return meant;
  }
  return undefined;
}
