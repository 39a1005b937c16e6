import type { Stretch } from "../backend";

/** The page has no spaces between its blocks, and no bars between its cells. */
const UNSEEN = /[\s|]/u;

/** The text without what is unseen, and where in the text each of its units stood. */
function bare(text: string): { letters: string; offsets: number[] } {
  const units = text.split("");
  const offsets = [...units.keys()].filter((offset) => !UNSEEN.test(text.charAt(offset)));
  return { letters: offsets.map((offset) => units[offset]).join(""), offsets };
}

/** Where a sentence's quoted words stand in the rendered text. Rust has said which occurrence it checked. */
export function findQuote(text: string, sentence: Stretch[]): [start: number, end: number][] {
  const { letters, offsets } = bare(text);
  return sentence.flatMap(({ text: words, occurrence }): [number, number][] => {
    const wanted = bare(words).letters;
    if (occurrence === null || !wanted) return [];
    let at = letters.indexOf(wanted);
    // A formula is drawn in other characters, so the page may have fewer than Rust counted.
    for (let passed = 0; at >= 0 && passed < occurrence; passed++) {
      const next = letters.indexOf(wanted, at + wanted.length);
      if (next < 0) break;
      at = next;
    }
    const [start, last] = [offsets[at], offsets[at + wanted.length - 1]];
    return start === undefined || last === undefined ? [] : [[start, last + 1]];
  });
}

/** For where only plain text can be shown. */
export function markedSentence(sentence: Stretch[]): string {
  return sentence
    .map(({ text, occurrence }) => (occurrence === null ? text : `«${text}»`))
    .join("");
}
