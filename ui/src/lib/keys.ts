export const isMac = typeof navigator !== "undefined" && navigator.userAgent.includes("Mac");

/** WKWebView sends an input method's Enter just after `compositionend`, as key code 229. */
const AFTER_COMPOSITION_MS = 100;
let compositionEnded = -Infinity;

type Key = Pick<KeyboardEvent, "isComposing" | "keyCode" | "timeStamp">;

export function noteCompositionEnd(event: Pick<Event, "timeStamp">): void {
  compositionEnded = event.timeStamp;
}

export function belongsToInputMethod(event: Key): boolean {
  const justComposed = Math.abs(event.timeStamp - compositionEnded) < AFTER_COMPOSITION_MS;
  return event.isComposing || (event.keyCode === 229 && justComposed);
}

export function isEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !belongsToInputMethod(event);
}

/** An open dialog has the keyboard to itself. */
export function isDialogOpen(): boolean {
  return !!document.querySelector("dialog[open]");
}

/** Ctrl, or Command on a Mac. */
export function hasModifier(event: KeyboardEvent | MouseEvent): boolean {
  return isMac ? event.metaKey : event.ctrlKey;
}

/** `keys` is what is pressed with the modifier, such as "N" or "Shift+P". */
export function shortcut(keys: string): string {
  const shown = keys.replace(/^=$/, "+");
  return isMac
    ? shown.replace(/^(Shift\+)?/, (shift) => (shift ? "⇧⌘" : "⌘"))
    : `Ctrl ${shown.replace("Shift+", "Shift ")}`;
}

/** What is pressed with the modifier. Shift counts only with a letter, since layouts differ in which signs need it. */
export function pressedKeys({
  key,
  code,
  shiftKey,
}: Pick<KeyboardEvent, "key" | "code" | "shiftKey">): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (/^[a-z]$/i.test(key)) return (shiftKey ? "Shift+" : "") + key.toUpperCase();
  if (["+", "=", "-"].includes(key)) return key.replace("+", "=");
  return digit ?? key;
}

/** Where an arrow key leads in a list that wraps round. Null for any other key. */
export function arrowTarget(
  key: string,
  current: number,
  length: number,
  axis: "x" | "y" = "y",
): number | null {
  const [back, forward] = axis === "x" ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
  if (length === 0) return null;
  if (key === forward) return (current + 1) % length;
  return key === back ? (Math.max(current, 0) + length - 1) % length : null;
}
