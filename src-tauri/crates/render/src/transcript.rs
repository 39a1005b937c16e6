//! `transcript.md`: the whole record, with entries, feedback, overviews, absences and warnings.

use plenum_common::say;
use plenum_meeting::{
    ABSENCE_MARK, Attendance, Entry, Event, Meeting, Place, Round, Standing, UNCHECKED, Verdict, Words, output,
};

use super::tables;

pub fn transcript(meeting: &Meeting) -> String {
    let (words, attendance) = (Words::of(meeting), meeting.attendance());
    let mut page = Page { meeting, attendance: &attendance, words, blocks: Vec::new() };
    page.opening();
    let standings = meeting.standings(&attendance);
    for round in meeting.rounds() {
        let (label, goal) = label_and_goal(meeting, &round, words);
        page.blocks.push(format!("## {label}{}", goal.map_or_default(|goal| format!(" · {goal}"))));
        let (after, during): (Vec<&Entry>, Vec<&Entry>) =
            round.entries.iter().partition(|entry| matches!(entry.place, Place::FeedbackAfter(_) | Place::FollowUp));
        during.into_iter().for_each(|entry| page.entry(entry));
        if let Some(number) = round.number {
            page.absences(number);
            let heading = say!(words => "export-overview");
            let overview = overview(meeting, &standings, number, words);
            page.blocks.extend(overview.map(|text| format!("### {heading}\n\n{text}")));
        }
        after.into_iter().for_each(|entry| page.entry(entry));
    }
    page.blocks.extend(findings(meeting, words).into_iter().map(|(heading, text)| format!("## {heading}\n\n{text}")));
    page.ending();
    page.blocks.join("\n\n") + "\n"
}

pub(super) fn label_and_goal<'a>(meeting: &'a Meeting, round: &Round<'_>, words: Words) -> (String, Option<&'a str>) {
    let Some(number) = round.number else { return (round.label.clone(), None) };
    let goal = meeting.started_plan(number).and_then(|plan| plan.goal.as_ref());
    (words.phase(number), goal.map(|goal| goal.in_language(words.language)))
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
            let parts = [Some(seat.display_name.as_str()), seat.role(meeting.format.roles), Some(seat.model.as_str())];
            format!("- {}", parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
        });
        let role = say!(self.words => "transcript-facilitator");
        let facilitator = meeting.setup().map(|setup| format!("- {role} · {}", setup.facilitator));
        self.blocks.extend(provenance(meeting, self.words));
        self.blocks.extend(self.attendance.notes.iter().map(|note| quoted(note)));
        self.blocks
            .extend(Some(seats.chain(facilitator).collect::<Vec<_>>().join("\n")).filter(|list| !list.is_empty()));
    }

    fn entry(&mut self, entry: &Entry) {
        if entry.is_feedback() {
            self.blocks.push(format!("### {} · {}", self.words.speaker_of(entry), self.words.phase_of(entry)));
        } else {
            let model = entry.spend.as_ref().map_or_default(|spend| match &spend.asked {
                Some(asked) => format!(" · {} ({} {asked})", spend.model, say!(self.words => "transcript-in-place-of")),
                None => format!(" · {}", spend.model),
            });
            let phase = (entry.place == Place::FollowUp).then(|| format!(" · {}", self.words.phase_of(entry)));
            self.blocks.push(format!("### {}{}{model}", entry.speaker, phase.unwrap_or_default()));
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
                quoted(&absence.reason.in_language(self.words.language)),
            ]);
        }
        let is_newly_out = |name: &&String| {
            let has_seat =
                self.attendance.seats.iter().any(|seat| seat.display_name == **name && !seat.model.is_empty());
            has_seat && self.meeting.sits_out(name, round) && !self.meeting.sits_out(name, round.saturating_sub(1))
        };
        for name in self.attendance.seats.iter().map(|seat| &seat.display_name).filter(is_newly_out) {
            self.blocks.push(say!(self.words => "transcript-sat-out", name));
        }
        for streak in self.attendance.streaks.iter().filter(|streak| streak.first_round + 1 == round) {
            self.blocks.push(format!("⚠ {}", streak.message().in_language(self.words.language)));
        }
    }

    fn ending(&mut self) {
        let words = self.words;
        let mut blocks = Vec::new();
        for event in self.meeting.events() {
            if let Event::RevisionRequested { instruction } = event
                && !instruction.is_empty()
            {
                blocks.extend([say!(words => "user-asked-revision"), quoted(instruction)]);
            }
        }
        if let Some(failure) = self.meeting.draft_failure() {
            blocks.push(say!(words => "facilitator-wrote-no-draft") + &failure.reason.in_language(words.language));
        }
        if self.meeting.conclusion.is_some() {
            blocks.push(say!(words => "confirmed-conclusion-md"));
        } else if self.meeting.draft.is_some() {
            blocks.push(say!(words => "not-confirmed-yet"));
        }
        if !blocks.is_empty() {
            self.blocks.push(format!("## {}", say!(words => "export-conclusion")));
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
        say!(words => "branched-from-after", from, round)
    });
    let attached = (!names.is_empty()).then(|| format!("{}{}", say!(words => "transcript-attached"), names.join(", ")));
    branch.into_iter().chain(attached).collect()
}

/// A lab's ledger and the sign-off, each with its heading, where there are any.
pub(super) fn findings(meeting: &Meeting, words: Words) -> Vec<(String, String)> {
    let ledger = Some(meeting.ledger()).filter(|ledger| !ledger.items.is_empty());
    let ledger = ledger.map(|ledger| (say!(words => "transcript-ledger"), tables::ledger(&ledger, words)));
    let tally = meeting.tally().map(|tally| (say!(words => "sign-off"), tables::tally(&tally, words)));
    ledger.into_iter().chain(tally).collect()
}

/// A round's overview, or why there is none, and a debate's verdict.
pub(super) fn overview(meeting: &Meeting, standings: &[Standing], round: u32, words: Words) -> Option<String> {
    let (text, judged) = match meeting.overview(round)? {
        Ok(overview) => {
            let note = overview.unchecked.then(|| words.among(UNCHECKED).to_owned());
            let standing = standings.iter().find(|standing| standing.round == round);
            let table = standing.map(|standing| tables::standing(standing, words));
            let parts =
                note.into_iter().chain([plenum_markdown::close_fence(&overview.text).into_owned()]).chain(table);
            (parts.collect::<Vec<_>>().join("\n\n"), overview.verdict)
        }
        Err(failure) => {
            (say!(words => "facilitator-wrote-no-overview") + &failure.reason.in_language(words.language), None)
        }
    };
    let is_judged = meeting.plan(round).overview.as_ref().is_some_and(|task| task.has(output::VERDICT));
    Some(if is_judged { format!("{text}\n\n{}", verdict(judged, words)) } else { text })
}

fn verdict(verdict: Option<Verdict>, words: Words) -> String {
    let Some(verdict) = verdict else { return say!(words => "verdict-unreadable") };
    let [agreement, new, concession] =
        [verdict.agreement, verdict.new_points, verdict.concession].map(|answer| words.yes_or_no(answer));
    let outcome =
        if verdict.converged { say!(words => "transcript-converged") } else { say!(words => "not-converged") };
    say!(words => "verdict-line", outcome, agreement, new, concession)
}
