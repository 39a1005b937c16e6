//! Stances, a lab's ledger and the sign-off, as lines for a terminal.

use plenum_api::{
    meeting::{Citation, Ledger, Position, StandingRow, Stretch, Tally, Vote},
    text::{self, name_of},
    view::ReportOverview,
};

const NO_QUOTE: &str = " ⚠ no quote found";

pub fn overview(overview: &ReportOverview) -> String {
    format!("{}\n{}", overview.content, stances(&overview.stances))
}

/// The sentence that was quoted, with the quoted words between guillemets.
fn sentence(citation: &Citation) -> Option<String> {
    let mark = |part: &Stretch| if part.is_quoted() { format!("«{}»", part.text) } else { part.text.clone() };
    let objection =
        citation.objection(plenum_api::Language::of_user()).map_or_default(|objection| format!(" ⚠ {objection}"));
    (!citation.sentence.is_empty()).then(|| citation.sentence.iter().map(mark).collect::<String>() + &objection)
}

pub fn stances(rows: &[StandingRow]) -> String {
    let position = |position: &Position| {
        let changed = if position.changed { "changed → " } else { "" };
        let flag = if position.citation.as_ref().is_some_and(|citation| !citation.verified) { NO_QUOTE } else { "" };
        format!("{} {changed}{}{flag}", position.speaker, name_of(position.stance))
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
        let flags = [(item.lacks_evidence, " ⚠ no evidence"), (!item.citation.verified, NO_QUOTE)];
        let flags: String = flags.iter().filter(|(is_raised, _)| *is_raised).map(|(_, flag)| *flag).collect();
        let edges = ledger.edges.iter().filter(|edge| edge.from == item.id);
        let edges: String = edges.map(|edge| format!("\n{:28}{} {}", "", name_of(edge.relation), edge.to)).collect();
        let source = (item.citation.speaker.as_ref().zip(sentence(&item.citation)))
            .map_or_default(|(speaker, sentence)| format!("\n{:28}{speaker}: {sentence}", ""));
        format!("\n  {:<13} {:<11} {}{flags}{source}{edges}", item.id, name_of(item.state), item.content)
    });
    format!("Ledger{}", items.collect::<String>())
}

pub fn tally(tally: &Tally) -> String {
    let signatures = tally.signatures.iter().map(|signature| {
        let (mark, vote) = match signature.vote {
            Vote::Endorses if tally.outdated => ('·', "endorsed that wording"),
            Vote::Objects if tally.outdated => ('·', "objected to that wording"),
            Vote::Endorses => ('✓', "endorses"),
            Vote::Objects => ('✕', "objects"),
            Vote::Unreadable => ('?', "gave no vote that could be read"),
            Vote::Absent => ('–', "did not respond"),
            Vote::Pending => ('○', "has not answered yet"),
        };
        let strongest = signature.strongest_by.as_ref().zip(signature.strongest_phase.as_ref());
        let strongest = strongest.map_or_default(|(speaker, phase)| format!(" Strongest: {speaker}, {phase}."));
        format!("\n  {mark} {} {vote}. {}{strongest}", signature.speaker, text::one_line(&signature.reason.to_string()))
    });
    let (count, signatures) =
        (format!("{} of {}", tally.endorsements, tally.signatures.len()), signatures.collect::<String>());
    if tally.outdated {
        format!("⚠ Sign-off of an earlier wording, which {count} endorsed{signatures}")
    } else {
        format!("Sign-off: {count} endorse{signatures}")
    }
}
