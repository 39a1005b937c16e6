import type { Stretch } from "../backend";
import { matches } from "./matches";
import { findQuote } from "./quote";

/** The terms of a search, or the sentence of a citation. */
export type Sought = { terms: string[] } | { quote: Stretch[] };

// Highlights leave the DOM alone, and with it the selection. Older WebKit has none.
const found = "Highlight" in globalThis ? new Highlight() : null;
if (found) CSS.highlights.set("found", found);

function rangesIn(block: Element, terms: string[]): Range[] {
  const ranges: Range[] = [];
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    for (const [start, end] of matches(text.textContent ?? "", terms)) {
      const range = new Range();
      range.setStart(text, start);
      range.setEnd(text, end);
      ranges.push(range);
    }
  }
  return ranges;
}

const variety = (ranges: Range[]): number =>
  new Set(ranges.map((range) => String(range).toLowerCase())).size;

/** A quote may run across elements. It gets a range in each, so that the gaps stay unmarked. */
function quoteIn(root: Element, sentence: Stretch[]): Range[] {
  const nodes: Text[] = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) nodes.push(texts.currentNode as Text);
  return findQuote(nodes.map((node) => node.data).join(""), sentence).flatMap(([start, end]) => {
    let offset = 0;
    return nodes.flatMap((node) => {
      const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, node.length)];
      offset += node.length;
      if (from >= to) return [];
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      return range;
    });
  });
}

/** Marks what is sought. `best` is the first match in the block that holds the most of it. */
export function highlight(
  root: Element,
  sought: Sought,
): { best: Range | undefined; clear: () => void } {
  const byBlock =
    "quote" in sought
      ? [quoteIn(root, sought.quote)]
      : [...root.children].map((block) => rangesIn(block, sought.terms));
  const all = byBlock.flat();
  all.forEach((range) => found?.add(range));
  return {
    best: byBlock.reduce(
      (best, ranges) => (variety(ranges) > variety(best) ? ranges : best),
      [],
    )[0],
    clear: () => all.forEach((range) => found?.delete(range)),
  };
}

export function scrollTo(range: Range): void {
  const scroller = range.startContainer.parentElement?.closest(".scroller");
  if (!scroller) return;
  scroller.scrollTop +=
    range.getBoundingClientRect().top -
    scroller.getBoundingClientRect().top -
    scroller.clientHeight / 3;
}
