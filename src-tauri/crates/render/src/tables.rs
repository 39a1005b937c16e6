//! Stances, a lab's ledger and the sign-off, as Markdown for the transcript and the exports.

use plenum_common::{say, text};
use plenum_meeting::{Citation, Ledger, Place, Position, Stance, Standing, Tally, Vote, Words};

fn row(cells: impl IntoIterator<Item = String>) -> String {
    format!("| {} |\n", cells.into_iter().map(|cell| cell.replace('|', "\\|")).collect::<Vec<_>>().join(" | "))
}

fn table(head: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rule = row(head.iter().map(|_| "---".to_owned()));
    (row(head) + &rule + &rows.map(row).collect::<String>()).trim_end().to_owned()
}

fn quoted(citation: &Citation, words: Words) -> String {
    let quote = if citation.sentence.is_empty() { citation.quote.clone() } else { citation.marked() };
    let quote = if quote.is_empty() { quote } else { format!("“{quote}”") };
    let objection = citation.objection(words.language).map_or_default(|objection| format!(" ({objection})"));
    if citation.verified { quote } else { format!("{quote} ⚠ {}{objection}", say!(words => "no-quote-found")) }
}

pub(super) fn standing(standing: &Standing, words: Words) -> String {
    let cell = |position: &Position| {
        let stance = match position.stance {
            Stance::For => say!(words => "tables-for"),
            Stance::Against => say!(words => "tables-against"),
            Stance::Silent => say!(words => "tables-silent"),
            Stance::Absent => say!(words => "tables-absent"),
        };
        let changed = if position.changed { say!(words => "tables-changed") } else { String::new() };
        let Some(citation) = &position.citation else { return stance };
        format!("**{changed}{stance}** {}", quoted(citation, words))
    };
    let names = standing.rows.iter().take(1).flat_map(|row| &row.positions).map(|position| position.speaker.clone());
    let rows =
        standing.rows.iter().map(|row| [row.point.clone()].into_iter().chain(row.positions.iter().map(cell)).collect());
    table([say!(words => "where-they-stand")].into_iter().chain(names).collect(), rows)
}

pub(super) fn ledger(ledger: &Ledger, words: Words) -> String {
    let head = say!(words => "ledger-columns");
    let rows = ledger.items.iter().map(|item| {
        let lack = if item.lacks_evidence { say!(words => "no-evidence") } else { String::new() };
        let edges = ledger.edges.iter().filter(|edge| edge.from == item.id);
        let edges = edges.map(|edge| format!("{} {}", text::name_of(edge.relation), edge.to));
        vec![
            item.id.clone(),
            item.content.clone(),
            say!(words => "ledger-state", state = text::name_of(item.state)) + &lack,
            edges.collect::<Vec<_>>().join(", "),
            format!("{} {}", item.citation.speaker.as_deref().unwrap_or_default(), quoted(&item.citation, words)),
        ]
    });
    table(head.split(" | ").map(str::to_owned).collect(), rows)
}

pub(super) fn tally(tally: &Tally, words: Words) -> String {
    let (endorsements, all) = (tally.endorsements, tally.signatures.len());
    let mut lines = if tally.outdated {
        say!(words => "votes-earlier-wording-endorsed", endorsements, all)
    } else {
        say!(words => "tables-endorse", endorsements, all)
    };
    for signature in &tally.signatures {
        let vote = match signature.vote {
            Vote::Endorses if tally.outdated => say!(words => "endorsed-wording"),
            Vote::Objects if tally.outdated => say!(words => "objected-wording"),
            Vote::Endorses => say!(words => "tables-endorses"),
            Vote::Objects => say!(words => "tables-objects"),
            Vote::Unreadable => say!(words => "vote-unreadable"),
            Vote::Absent => say!(words => "tables-did-not-respond"),
            Vote::Pending => say!(words => "not-answered-yet"),
        };
        let reason = text::one_line(&signature.reason.in_language(words.language));
        lines += &format!("\n- **{}** {vote}{}{reason}", signature.speaker, say!(words => "tables-separator"));
        if let Some((speaker, phase)) = signature.strongest_by.as_ref().zip(signature.strongest_phase.as_ref()) {
            lines +=
                &say!(words => "tables-strongest", speaker, phase = words.phase_at(Place::of(speaker, phase), phase));
        }
    }
    lines
}
