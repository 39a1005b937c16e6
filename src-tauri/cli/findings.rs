//! Stances, a lab's ledger and the sign-off, as lines for a terminal.

use console::{Alignment, pad_str};
use plenum_api::{
    Language,
    meeting::{Citation, Ledger, Position, StandingRow, Stretch, Tally, Vote},
    say,
    text::{self, name_of},
    view::ReportOverview,
};

use crate::names;

pub fn overview(overview: &ReportOverview) -> String {
    format!("{}\n{}", overview.content, stances(&overview.stances))
}

/// The sentence that was quoted, with the quoted words between guillemets.
fn sentence(citation: &Citation) -> Option<String> {
    let mark = |part: &Stretch| if part.is_quoted() { format!("«{}»", part.text) } else { part.text.clone() };
    let objection = citation.objection(Language::of_user()).map_or_default(|objection| format!(" ⚠ {objection}"));
    (!citation.sentence.is_empty()).then(|| citation.sentence.iter().map(mark).collect::<String>() + &objection)
}

fn flag(is_raised: bool, words: String) -> String {
    if is_raised { format!(" ⚠ {words}") } else { String::new() }
}

pub fn stances(rows: &[StandingRow]) -> String {
    let position = |position: &Position| {
        let stance = say!("stance-name", stance = name_of(position.stance));
        let stance = if position.changed { say!("stance-changed", stance) } else { stance };
        let lacks_quote = position.citation.as_ref().is_some_and(|citation| !citation.verified);
        format!("{} {stance}{}", position.speaker, flag(lacks_quote, say!("flag-no-quote")))
    };
    let grounds =
        |position: &Position| Some(format!("\n      {}: {}", position.speaker, sentence(position.citation.as_ref()?)?));
    let row = |row: &StandingRow| {
        let sides = row.positions.iter().map(position).collect::<Vec<_>>().join(" · ");
        format!("\n  ◆ {}\n    {sides}{}", row.point, row.positions.iter().filter_map(grounds).collect::<String>())
    };
    rows.iter().map(row).collect()
}

pub fn ledger(ledger: &Ledger) -> String {
    let items = ledger.items.iter().map(|item| {
        let flags =
            flag(item.lacks_evidence, say!("flag-no-evidence")) + &flag(!item.citation.verified, say!("flag-no-quote"));
        let edges = ledger.edges.iter().filter(|edge| edge.from == item.id);
        let edges = edges.map(|edge| say!("finding-edge", relation = name_of(edge.relation), to = edge.to));
        let edges: String = edges.map(|edge| format!("\n{:28}{edge}", "")).collect();
        let source = (item.citation.speaker.as_ref().zip(sentence(&item.citation)))
            .map_or_default(|(speaker, sentence)| format!("\n{:28}{speaker}: {sentence}", ""));
        let state = say!("finding-state", state = name_of(item.state));
        let state = pad_str(&state, 11, Alignment::Left, None);
        format!("\n  {:<13} {state} {}{flags}{source}{edges}", item.id, item.content)
    });
    say!("findings-heading") + &items.collect::<String>()
}

pub fn tally(tally: &Tally) -> String {
    let signatures = tally.signatures.iter().map(|signature| {
        let (mark, vote) = match signature.vote {
            Vote::Endorses if tally.outdated => ('·', say!("signature-endorsed-earlier")),
            Vote::Objects if tally.outdated => ('·', say!("signature-objected-earlier")),
            Vote::Endorses => ('✓', say!("signature-endorses")),
            Vote::Objects => ('✕', say!("signature-objects")),
            Vote::Unreadable => ('?', say!("signature-unreadable")),
            Vote::Absent => ('–', say!("signature-absent")),
            Vote::Pending => ('○', say!("signature-pending")),
        };
        let strongest = signature.strongest_by.as_ref().zip(signature.strongest_phase.as_ref());
        let strongest = strongest
            .map_or_default(|(speaker, phase)| say!("signature-strongest", speaker, phase = names::phase(phase)));
        let reason = text::one_line(&signature.reason.to_string());
        format!("\n  {mark} {}{strongest}", say!("signature-line", speaker = signature.speaker, vote, reason))
    });
    let (endorsements, asked) = (tally.endorsements, tally.signatures.len());
    say!("signatures-heading", outdated = tally.outdated, endorsements, asked) + &signatures.collect::<String>()
}
