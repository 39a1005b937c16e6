//! A meeting as text for a terminal.

use plenum_api::{
    Result,
    meeting::{Limit, Lookup},
    protocol::{Stage, Status},
    say,
    view::{Report, WarningKind::*},
};

use crate::{
    figures::{dollars, totals},
    findings, names,
    print::{self, json, note},
};

/// Where a run or a confirmation has left the meeting, and what to do next.
pub fn outcome(report: &Report, as_json: bool) -> Result<()> {
    if as_json {
        json(report)?;
    } else {
        let overview = report.overviews.last().filter(|_| report.stage != Stage::NobodyAnswered);
        let draft = report.draft.clone().filter(|_| report.stage == Stage::Draft);
        let reading = report.conclusion.clone().or(draft).or(overview.map(findings::overview));
        print::text(&(reading.map_or_default(|text| format!("{}\n\n", text.trim_end())) + &heading(report) + "\n"))?;
    }
    let news = [NoQuote, Unchecked, DraftSetAside, BudgetLowered, Masked];
    for warning in report.warnings.iter().filter(|warning| news.contains(&warning.kind)) {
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
    let (unit, branch) = (names::unit(report.unit), report.branched_from.as_ref());
    parts.extend(branch.map(|branch| say!("show-branched", from = branch.from, unit, round = branch.round)));
    let attached: Vec<&str> = report.attachments.iter().map(|attachment| attachment.name.as_str()).collect();
    parts.extend((!attached.is_empty()).then(|| say!("show-attached", names = names::list(&attached))));
    parts.extend(report.warnings.iter().map(|warning| format!("⚠ {}", warning.message)));
    parts.extend(report.notes.iter().map(|note| say!("show-note", note)));
    let mut phases: Vec<&String> = Vec::new();
    let absent_in = report.absences.iter().map(|absence| &absence.phase);
    for phase in report.entries.iter().map(|entry| &entry.phase).chain(absent_in) {
        phases.extend(Some(phase).filter(|phase| !phases.contains(phase)));
    }
    for phase in phases {
        let entries = report.entries.iter().filter(|entry| entry.phase == *phase).map(|entry| {
            let cut = if entry.cut_short { format!(" [{}]", say!("mark-cut-short")) } else { String::new() };
            let body = if in_full { format!("\n\n{}\n", entry.content) } else { String::new() };
            let seen: Vec<String> = Lookup::given(&entry.lookups).map(Lookup::label).collect();
            let seen =
                (!seen.is_empty()).then(|| format!("\n    {}", say!("show-lookups", lookups = names::list(&seen))));
            let line = say!("name-and-text", name = names::speaker(&entry.speaker) + &cut, text = entry.summary);
            format!("\n  {line}{}{body}", seen.unwrap_or_default())
        });
        let absences = (report.absences.iter().filter(|absence| absence.phase == *phase)).map(|absence| {
            format!("\n  {}", say!("speaker-absent", speaker = absence.speaker, reason = absence.reason))
        });
        let overviews = || report.overviews.iter().filter(|overview| overview.phase == *phase);
        let stances = overviews().map(|overview| findings::stances(&overview.stances));
        parts.push(names::phase(phase) + &entries.chain(absences).chain(stances).collect::<String>());
        parts.extend(overviews().filter(|_| in_full).map(|overview| overview.content.clone()));
    }
    parts.extend(report.ledger.as_ref().filter(|ledger| !ledger.items.is_empty()).map(findings::ledger));
    let facilitator = say!("name-of-facilitator");
    let shares = report.spent.iter().chain([(&facilitator, &report.facilitator_spent)]);
    let shares: String = shares
        .filter(|(_, spent)| spent.duration_ms > 0)
        .map(|(name, spent)| format!("\n  {}", say!("name-and-text", name, text = totals(*spent).join(" · "))))
        .collect();
    parts.extend((!shares.is_empty()).then(|| say!("show-spent") + &shares));
    parts.extend(report.draft.as_ref().map(|draft| say!("show-draft", draft = draft.trim_end())));
    parts.extend(report.conclusion.as_ref().map(|conclusion| conclusion.trim_end().to_owned()));
    parts.extend(report.sign_off.as_ref().map(findings::tally));
    print::text(&(parts.join("\n\n") + "\n"))?;
    next_step(report).inspect(|step| note(&format!("\n{step}")));
    Ok(())
}

fn heading(report: &Report) -> String {
    let format = names::format(&report.kind, &report.label).to_owned();
    let facts = [format, names::status(report.status)].into_iter().chain(totals(report.totals));
    format!("{}\n{}\n{}", report.title, facts.collect::<Vec<_>>().join(" · "), report.path)
}

fn next_step(report: &Report) -> Option<String> {
    let path = quoted(&report.path);
    Some(match report.stage {
        _ if report.status == Status::Running => return None,
        Stage::Concluded => return None,
        Stage::Unconcluded if report.entries.is_empty() => return None,
        Stage::Unconcluded => say!("next-conclude", path),
        Stage::Draft => say!("next-confirm", path),
        Stage::Checkpoint => say!("next-checkpoint", path, unit = names::unit(report.unit), round = report.round),
        Stage::CycleLimit => say!("next-cycle-limit", path),
        Stage::Budget => {
            let (limit, flag) = match (report.limit_reached?, report.budget?) {
                (Limit::Usd, budget) => (dollars(budget.usd), "--budget USD"),
                (Limit::Tokens, budget) => (say!("figure-tokens", tokens = budget.tokens), "--budget-tokens N"),
            };
            say!("next-budget", limit, path, flag)
        }
        Stage::NobodyAnswered => say!("next-nobody-answered", path),
        Stage::Speaking | Stage::Judging | Stage::Drafting => say!("next-resume", path),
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
