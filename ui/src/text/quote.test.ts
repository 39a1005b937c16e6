import { expect, test } from "vitest";
import { findQuote, markedSentence } from "./quote";

const part = (text: string, occurrence: number | null = null) => ({ text, occurrence });

test("the occurrence that was checked is found, for each piece", () => {
  const text = "🙂 Never cache it. Do cache\nit, and soon.";
  const sentence = [part("Do "), part("cache it", 1), part(", and "), part("soon", 0), part(".")];
  const found = findQuote(text, sentence).map((place) => text.slice(...place));
  expect(found).toEqual(["cache\nit", "soon"]);
  expect(markedSentence(sentence)).toBe("Do «cache it», and «soon».");
});

test("words are found across cells, and where the page has them less often", () => {
  expect(findQuote("PriceNever", [part("Price | Never", 3)])).toEqual([[0, 10]]);
});

test("other words, or none, are not found", () => {
  expect(findQuote("The loop is slow", [part("the queue", 0), part(" ", 0)])).toEqual([]);
});
