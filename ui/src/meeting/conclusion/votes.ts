import type { Tally } from "../../backend";
import { t } from "../../i18n";

/** `isEarlier` also holds while an edit is unsaved, which Rust cannot know. */
export function votes({ endorsements, objections, signatures }: Tally, isEarlier: boolean): string {
  return isEarlier
    ? t.signOff.earlierTally(endorsements, signatures.length)
    : t.signOff.tally(endorsements, objections, signatures.length);
}
