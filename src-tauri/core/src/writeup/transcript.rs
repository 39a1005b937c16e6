//! `transcript.md`: the whole record, with entries, feedback, overviews, absences and warnings.

use super::{tables, words::Words};
use crate::{
    markdown,
    meeting::{ABSENCE_MARK, Attendance, Entry, Fact, Kind, Meeting, Place, Standing, UNCHECKED, Verdict},
};

pub(crate) fn transcript(meeting: &Meeting) -> String {
    let attendance = meeting.attendance();
    let mut page = Page { meeting, attendance: &attendance, words: Words::of(meeting), blocks: Vec::new() };
    page.opening();
    let standings = meeting.standings(&attendance);
    for round in meeting.rounds() {
        let goal = round.number.and_then(|number| page.words.goal(meeting.goal(number)?));
        page.blocks.push(format!("## {}{}", round.label, goal.map_or_default(|goal| format!(" · {goal}"))));
        let (after, during): (Vec<&Entry>, Vec<&Entry>) =
            round.entries.iter().partition(|entry| matches!(entry.place, Place::FeedbackAfter(_) | Place::FollowUp));
        during.into_iter().for_each(|entry| page.entry(entry));
        if let Some(number) = round.number {
            page.absences(number);
            let heading = page.words.pick("Overview", "本轮概览");
            page.blocks.extend(
                overview(meeting, &standings, number, page.words).map(|text| format!("### {heading}\n\n{text}")),
            );
        }
        after.into_iter().for_each(|entry| page.entry(entry));
    }
    page.blocks
        .extend(findings(meeting, page.words).into_iter().map(|(heading, text)| format!("## {heading}\n\n{text}")));
    page.ending();
    page.blocks.join("\n\n") + "\n"
}

struct Page<'a> {
    meeting: &'a Meeting,
    attendance: &'a Attendance,
    words: Words,
    blocks: Vec<String>,
}

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}")).collect::<Vec<_>>().join("\n")
}

impl Page<'_> {
    fn opening(&mut self) {
        let meeting = self.meeting;
        self.blocks.push(format!("# {}", meeting.title));
        if meeting.topic != meeting.title {
            self.blocks.push(quoted(&meeting.topic));
        }
        let seats = self.attendance.seats.iter().map(|seat| {
            let parts = [Some(seat.display_name.as_str()), seat.role(meeting.kind), Some(seat.model.as_str())];
            format!("- {}", parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
        });
        let facilitator = meeting
            .setup()
            .map(|setup| format!("- {} · {}", self.words.pick("Facilitator", "主持人"), setup.facilitator));
        self.blocks.extend(provenance(meeting, self.words));
        self.blocks.extend(self.attendance.notes.iter().map(|note| quoted(note)));
        self.blocks
            .extend(Some(seats.chain(facilitator).collect::<Vec<_>>().join("\n")).filter(|list| !list.is_empty()));
    }

    fn entry(&mut self, entry: &Entry) {
        if entry.is_feedback() {
            self.blocks.push(format!("### {} · {}", entry.speaker, entry.phase));
        } else {
            let model = entry.spend.as_ref().map_or_default(|spend| match &spend.asked {
                Some(asked) => format!(" · {} ({} {asked})", spend.model, self.words.pick("in place of", "代替")),
                None => format!(" · {}", spend.model),
            });
            let phase = if entry.place == Place::FollowUp { format!(" · {}", entry.phase) } else { String::new() };
            self.blocks.push(format!("### {}{phase}{model}", entry.speaker));
            if !entry.content.starts_with(&entry.summary) {
                self.blocks.push(quoted(&entry.summary));
            }
        }
        self.blocks.push(self.words.entry_text(entry));
    }

    fn absences(&mut self, round: u32) {
        for absence in self.attendance.absences.iter().filter(|absence| absence.round == round) {
            let name = &absence.speaker;
            let seat =
                self.attendance.seats.iter().find(|seat| seat.display_name == *name && !seat.agent_name.is_empty());
            let agent = seat.map_or_default(|seat| format!(" ({})", seat.agent_name));
            self.blocks.extend([
                format!("### {name}"),
                format!("{name}{agent}: {ABSENCE_MARK}"),
                quoted(&absence.reason),
            ]);
        }
        let is_newly_out = |name: &&String| {
            let has_seat =
                self.attendance.seats.iter().any(|seat| seat.display_name == **name && !seat.model.is_empty());
            has_seat && self.meeting.sits_out(name, round) && !self.meeting.sits_out(name, round.saturating_sub(1))
        };
        for name in self.attendance.seats.iter().map(|seat| &seat.display_name).filter(is_newly_out) {
            self.blocks.push(
                self.words.pick(
                    format!("*The user sat {name} out from here on.*"),
                    format!("*用户让 {name} 从本轮起退出。*"),
                ),
            );
        }
        for streak in self.attendance.streaks.iter().filter(|streak| streak.first_round + 1 == round) {
            self.blocks.push(format!("⚠ {}", streak.message(self.words.chinese)));
        }
    }

    fn ending(&mut self) {
        let words = self.words;
        let mut blocks = Vec::new();
        for fact in self.meeting.facts() {
            if let Fact::RevisionRequested { instruction } = fact
                && !instruction.is_empty()
            {
                blocks.extend([
                    words.pick("The user asked for a revision:", "用户要求修改：").to_owned(),
                    quoted(instruction),
                ]);
            }
        }
        if let Some(failure) = self.meeting.draft_failure() {
            blocks.push(format!(
                "{}{}",
                words.pick("The facilitator wrote no draft. ", "主持人未能起草结论。"),
                failure.reason
            ));
        }
        if self.meeting.conclusion.is_some() {
            blocks.push(words.pick("Confirmed, in `conclusion.md`.", "已确认，见 `conclusion.md`。").to_owned());
        } else if self.meeting.draft.is_some() {
            blocks.push(
                words
                    .pick(
                        "Not confirmed yet. The draft is in `conclusion.draft.md`.",
                        "尚未确认，草稿见 `conclusion.draft.md`。",
                    )
                    .to_owned(),
            );
        }
        if !blocks.is_empty() {
            self.blocks.push(format!("## {}", words.pick("Conclusion", "结论")));
            self.blocks.append(&mut blocks);
        }
    }
}

/// What the meeting was given beyond its question, a sentence each.
pub(super) fn provenance(meeting: &Meeting, words: Words) -> Vec<String> {
    let setup = meeting.setup().unwrap_or_default();
    let names: Vec<&str> = setup.attachments.iter().map(|attachment| attachment.name.as_str()).collect();
    let branch = setup.branch.as_ref().map(|branch| {
        let (from, round) = (&branch.from, words.round(branch.round));
        words.pick(format!("Branched from {from} after {round}."), format!("从 {from} 的{round}之后分支而来。"))
    });
    let attached = (!names.is_empty()).then(|| format!("{}{}", words.pick("Attached: ", "附件："), names.join(", ")));
    branch.into_iter().chain(attached).collect()
}

/// A lab's ledger and the sign-off, each with its heading, where there are any.
pub(super) fn findings(meeting: &Meeting, words: Words) -> Vec<(&'static str, String)> {
    let ledger = Some(meeting.ledger()).filter(|ledger| !ledger.items.is_empty());
    let ledger = ledger.map(|ledger| (words.pick("Ledger", "台账"), tables::ledger(&ledger, words)));
    ledger
        .into_iter()
        .chain(meeting.tally().map(|tally| (words.pick("Sign-off", "会签"), tables::tally(&tally, words))))
        .collect()
}

/// A round's overview, or why there is none, and a debate's verdict.
pub(super) fn overview(meeting: &Meeting, standings: &[Standing], round: u32, words: Words) -> Option<String> {
    let (text, judged) = match meeting.overview(round)? {
        Ok(overview) => {
            let note = overview.unchecked.then(|| words.among(UNCHECKED).to_owned());
            let table = standings
                .iter()
                .find(|standing| standing.round == round)
                .map(|standing| tables::standing(standing, words));
            let parts = note.into_iter().chain([markdown::close_fence(&overview.text).into_owned()]).chain(table);
            (parts.collect::<Vec<_>>().join("\n\n"), overview.verdict)
        }
        Err(failure) => (
            format!("{}{}", words.pick("The facilitator wrote no overview. ", "主持人未能写出概览。"), failure.reason),
            None,
        ),
    };
    Some(if meeting.kind == Kind::Debate { format!("{text}\n\n{}", verdict(judged, words)) } else { text })
}

fn verdict(verdict: Option<Verdict>, words: Words) -> String {
    let Some(verdict) = verdict else {
        return words.pick("**Not converged**: no verdict could be read.", "**未收敛**：没有可读的判定。").to_owned();
    };
    let [agreement, new, concession] =
        [verdict.agreement, verdict.new_points, verdict.concession].map(|answer| words.yes_or_no(answer));
    let outcome =
        if verdict.converged { words.pick("Converged", "已收敛") } else { words.pick("Not converged", "未收敛") };
    words.pick(
        format!("**{outcome}**. Specific agreement: {agreement}. New points: {new}. Concession: {concession}."),
        format!("**{outcome}**。具体共识：{agreement}；新观点：{new}；让步：{concession}。"),
    )
}
