// Words the empty chips that Rust leaves in a conclusion, one for each citation.
import type { Citation } from "../backend";
import type { OpenMeeting } from "../meeting/open-meeting.svelte";
import { citationHint, entryName, phaseName } from "../meeting/wording";

export function addChips(root: Element, citations: Citation[], meeting: OpenMeeting): void {
  for (const chip of root.querySelectorAll<HTMLElement>("a.citation")) {
    const citation = citations[Number(chip.dataset.citation)];
    if (!citation) continue;
    const name = (citation.verified ? "" : "⚠ ") + entryName(meeting.entryAt(citation.entry));
    if (chip.textContent !== name) chip.textContent = name;
    chip.className = `citation chip${citation.verified ? "" : " warn"}`;
    chip.title = citationHint(citation);
    chip.setAttribute("aria-current", String(meeting.isCiting(citation)));
  }
  // A quote's link is stored in English. One that the user has reworded stays as it is.
  for (const link of root.querySelectorAll(".quote a")) {
    const cited = citations.find(
      ({ speaker, phase }) => link.textContent === `${speaker}, ${phase}`,
    );
    const byline = cited && meeting.entryAt(cited.entry)?.byline;
    const label = byline && `${cited.speaker}, ${phaseName(byline.phase)}`;
    if (label && label !== link.textContent) link.textContent = label;
  }
}
