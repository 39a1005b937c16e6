//! Stances, a lab's ledger and the sign-off, as Markdown for the transcript and the exports.

use super::words::Words;
use crate::{
    meeting::{Citation, Ledger, Position, Stance, Standing, State, Tally, Vote},
    text,
};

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
    let objection = citation.objection(words.chinese).map_or_default(|objection| format!(" ({objection})"));
    if citation.verified {
        quote
    } else {
        format!("{quote} ⚠ {}{objection}", words.pick("No quote found", "未找到引文"))
    }
}

pub(super) fn standing(standing: &Standing, words: Words) -> String {
    let cell = |position: &Position| {
        let stance = match position.stance {
            Stance::For => words.pick("For", "赞成"),
            Stance::Against => words.pick("Against", "反对"),
            Stance::Silent => words.pick("Silent", "未表态"),
            Stance::Absent => words.pick("Absent", "缺席"),
        };
        let changed = if position.changed { words.pick("Changed → ", "改为") } else { "" };
        position
            .citation
            .as_ref()
            .map_or(stance.to_owned(), |citation| format!("**{changed}{stance}** {}", quoted(citation, words)))
    };
    let names = standing.rows.iter().take(1).flat_map(|row| &row.positions).map(|position| position.speaker.clone());
    let rows =
        standing.rows.iter().map(|row| [row.point.clone()].into_iter().chain(row.positions.iter().map(cell)).collect());
    table([words.pick("Where they stand", "各方立场").to_owned()].into_iter().chain(names).collect(), rows)
}

pub(super) fn ledger(ledger: &Ledger, words: Words) -> String {
    let head = words.pick(["Id", "Finding", "State", "Edges", "Source"], ["编号", "内容", "状态", "关系", "出处"]);
    let rows = ledger.items.iter().map(|item| {
        let in_chinese = match item.state {
            State::Open => "未决",
            State::Standing => "成立",
            State::Proposed => "待议",
            State::Consensus => "共识",
            State::Disputed => "有争议",
            State::Blocked => "受阻",
            State::Resolved => "已解决",
            State::Superseded => "已被取代",
        };
        let lack = if item.lacks_evidence { words.pick(" ⚠ no evidence", " ⚠ 缺少证据") } else { "" };
        let edges = ledger
            .edges
            .iter()
            .filter(|edge| edge.from == item.id)
            .map(|edge| format!("{} {}", text::name_of(edge.relation), edge.to));
        vec![
            item.id.clone(),
            item.content.clone(),
            words.pick(text::name_of(item.state), in_chinese.to_owned()) + lack,
            edges.collect::<Vec<_>>().join(", "),
            format!("{} {}", item.citation.speaker.as_deref().unwrap_or_default(), quoted(&item.citation, words)),
        ]
    });
    table(head.map(str::to_owned).to_vec(), rows)
}

pub(super) fn tally(tally: &Tally, words: Words) -> String {
    let (endorsements, all) = (tally.endorsements, tally.signatures.len());
    let mut lines = if tally.outdated {
        words.pick(
            format!("⚠ These votes are on an earlier wording, which {endorsements} of {all} endorsed.\n"),
            format!("⚠ 以下会签针对的是较早的版本，当时 {all} 位参与者中 {endorsements} 位认可。\n"),
        )
    } else {
        words.pick(format!("{endorsements} of {all} endorse.\n"), format!("{all} 位参与者中 {endorsements} 位认可。\n"))
    };
    for signature in &tally.signatures {
        let vote = match signature.vote {
            Vote::Endorses if tally.outdated => words.pick("endorsed that wording", "认可较早的版本"),
            Vote::Objects if tally.outdated => words.pick("objected to that wording", "反对较早的版本"),
            Vote::Endorses => words.pick("endorses", "认可"),
            Vote::Objects => words.pick("objects", "反对"),
            Vote::Unreadable => words.pick("gave no vote that could be read", "的回复无法解析"),
            Vote::Absent => words.pick("did not respond", "未响应"),
            Vote::Pending => words.pick("has not answered yet", "尚未回复"),
        };
        lines += &format!(
            "\n- **{}** {vote}{}{}",
            signature.speaker,
            words.pick(". ", "。"),
            text::one_line(&signature.reason)
        );
        if let Some((speaker, phase)) = signature.strongest_by.as_ref().zip(signature.strongest_phase.as_ref()) {
            lines +=
                &words.pick(format!(" Strongest: {speaker}, {phase}."), format!(" 最有力的发言：{speaker}，{phase}。"));
        }
    }
    lines
}
