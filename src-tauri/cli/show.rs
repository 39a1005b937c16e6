//! A meeting as text for a terminal.

use plenum_api::{
    Result,
    meeting::{Limit, Lookup},
    protocol::{Stage, Status},
    text,
    view::{Report, WarningKind},
};

use crate::{
    figures::{dollars, totals},
    findings,
    print::{self, json, note},
};

/// Where a run or a confirmation has left the meeting, and what to do next.
pub fn outcome(report: &Report, as_json: bool) -> Result<()> {
    if as_json {
        json(report)?;
    } else {
        let overview = report.overviews.last().filter(|_| report.stage != Stage::NobodyAnswered);
        let overview = overview.map(findings::overview);
        let draft = report.draft.clone().filter(|_| report.stage == Stage::Draft);
        let reading = report.conclusion.clone().or(draft).or(overview);
        print::text(&format!(
            "{}{}\n",
            reading.map_or_default(|text| format!("{}\n\n", text.trim_end())),
            heading(report)
        ))?;
    }
    let is_news = |kind| {
        use WarningKind::*;
        matches!(kind, NoQuote | Unchecked | DraftSetAside | BudgetLowered | Masked)
    };
    for warning in report.warnings.iter().filter(|warning| is_news(warning.kind)) {
        note(&format!("⚠ {}", warning.message));
    }
    next_step(report).inspect(|step| note(step));
    Ok(())
}

pub fn meeting(report: &Report, as_json: bool, in_full: bool) -> Result<()> {
    if as_json {
        return json(report);
    }
    let mut parts = vec![heading(report)];
    parts.extend((report.topic != report.title).then(|| report.topic.clone()));
    parts.extend(
        report
            .branched_from
            .iter()
            .map(|branch| format!("Branched from {} after round {}.", branch.from, branch.round)),
    );
    let attached: Vec<&str> = report.attachments.iter().map(|attachment| attachment.name.as_str()).collect();
    parts.extend((!attached.is_empty()).then(|| format!("Attached: {}", attached.join(", "))));
    parts.extend(report.warnings.iter().map(|warning| format!("⚠ {}", warning.message)));
    parts.extend(report.notes.iter().map(|note| format!("Note: {note}")));
    let mut phases: Vec<&String> = Vec::new();
    for phase in
        report.entries.iter().map(|entry| &entry.phase).chain(report.absences.iter().map(|absence| &absence.phase))
    {
        phases.extend(Some(phase).filter(|phase| !phases.contains(phase)));
    }
    for phase in phases {
        let entries = report.entries.iter().filter(|entry| entry.phase == *phase).map(|entry| {
            let cut = if entry.cut_short { " [cut short]" } else { "" };
            let body = if in_full { format!("\n\n{}\n", entry.content) } else { String::new() };
            let seen: Vec<String> = Lookup::given(&entry.lookups).map(Lookup::label).collect();
            let seen = if seen.is_empty() { String::new() } else { format!("\n    Looked up: {}", seen.join(", ")) };
            format!("\n  {}{cut}: {}{seen}{body}", entry.speaker, entry.summary)
        });
        let absences = (report.absences.iter().filter(|absence| absence.phase == *phase))
            .map(|absence| format!("\n  ✕ {} did not respond. {}", absence.speaker, absence.reason));
        let stances = report
            .overviews
            .iter()
            .filter(|overview| overview.phase == *phase)
            .map(|overview| findings::stances(&overview.stances));
        parts.push(format!("{phase}{}", entries.chain(absences).chain(stances).collect::<String>()));
        parts.extend(
            report
                .overviews
                .iter()
                .filter(|overview| in_full && overview.phase == *phase)
                .map(|overview| overview.content.clone()),
        );
    }
    parts.extend(report.ledger.as_ref().filter(|ledger| !ledger.items.is_empty()).map(findings::ledger));
    let shares = report
        .spent
        .iter()
        .map(|(name, spent)| (name.as_str(), *spent))
        .chain([("Facilitator", report.facilitator_spent)]);
    let shares: String = shares
        .filter(|(_, spent)| spent.duration_ms > 0)
        .map(|(name, spent)| format!("\n  {name}: {}", totals(spent).join(" · ")))
        .collect();
    parts.extend((!shares.is_empty()).then(|| format!("Spent{shares}")));
    parts.extend(report.draft.as_ref().map(|draft| format!("Draft, not confirmed:\n\n{}", draft.trim_end())));
    parts.extend(report.conclusion.as_ref().map(|conclusion| conclusion.trim_end().to_owned()));
    parts.extend(report.sign_off.as_ref().map(findings::tally));
    print::text(&(parts.join("\n\n") + "\n"))?;
    next_step(report).inspect(|step| note(&format!("\n{step}")));
    Ok(())
}

fn heading(report: &Report) -> String {
    let events = [report.kind.clone(), text::name_of(report.status)].into_iter().chain(totals(report.totals));
    format!("{}\n{}\n{}", report.title, events.collect::<Vec<_>>().join(" · "), report.path)
}

fn next_step(report: &Report) -> Option<String> {
    let path = quoted(&report.path);
    Some(match report.stage {
        _ if report.status == Status::Running => return None,
        Stage::Concluded => return None,
        Stage::Unconcluded if report.entries.is_empty() => return None,
        Stage::Unconcluded => format!("To draft a conclusion: plenum resume {path} --conclude"),
        Stage::Draft => {
            format!("Nothing is final yet. Edit conclusion.draft.md if you wish, then: plenum confirm {path}")
        }
        Stage::Checkpoint => {
            format!("Checkpoint after round {}. To go on: plenum resume {path} [--feedback TEXT]", report.round)
        }
        Stage::CycleLimit => {
            format!("No convergence at the cycle limit. For more cycles: plenum resume {path} (or add --conclude)")
        }
        Stage::Budget => {
            let (limit, flag) = match (report.limit_reached?, report.budget?) {
                (Limit::Usd, budget) => (dollars(budget.usd), "--budget USD"),
                (Limit::Tokens, budget) => (format!("{} tokens", budget.tokens), "--budget-tokens N"),
            };
            format!("The budget of {limit} has too little left. To go on: plenum resume {path} {flag} (or --conclude)")
        }
        Stage::NobodyAnswered => {
            format!("Nobody answered. Fix the cause, then retry the round: plenum resume {path}")
        }
        Stage::Speaking | Stage::Judging | Stage::Drafting => {
            format!("To go on: plenum resume {path}")
        }
    })
}

/// A path as the system's usual shells take it.
fn quoted(path: &str) -> String {
    match path.chars().all(|c| c.is_alphanumeric() || "/\\:._-".contains(c)) {
        true => path.to_owned(),
        // cmd knows no single quotes, but in double ones PowerShell expands these signs.
        false if cfg!(windows) && !path.contains(['$', '`']) => format!("\"{path}\""),
        false if cfg!(windows) => format!("'{}'", path.replace('\'', "''")),
        false => format!("'{}'", path.replace('\'', r"'\''")),
    }
}
