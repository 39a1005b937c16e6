//! Who a model is, and what each job asks of it.

use minijinja::{Value, context};

use crate::{
    draft::{draft_body, last_positions},
    output::{self, Occasion},
    record::{Job, Roles, Setup},
};

pub(super) fn participant(Occasion { meeting, templates, .. }: &Occasion<'_>, setup: &Setup, name: &str) -> String {
    let (seat, format) = (setup.seat(name).cloned().unwrap_or_default(), &meeting.format);
    let stance = match format.roles {
        Roles::Personas => seat.debate_persona.as_ref().map(|persona| persona.prompt.trim()),
        Roles::Titles => seat.brainstorm_role.as_deref(),
    };
    let (kind, role, stance) = (&*format.word, seat.role(format.roles).unwrap_or_default(), stance.unwrap_or_default());
    let (role_prompt, duties) = (seat.role_prompt.as_str(), seat.what_you_do.clone());
    templates.render("participant", context! { name, kind, role, stance, role_prompt, duties })
}

pub(super) fn task(occasion: &Occasion<'_>) -> String {
    let Occasion { meeting, job, templates, frame } = *occasion;
    let (kind, phase, name) = (&*meeting.format.word, &*meeting.format.unit.phase(job.round()), job.speaker());
    // A format's own prompts are plain text: a folder from elsewhere can bring them along.
    let step = |values: Value| {
        let prompt = meeting.task(job).map_or("", |task| &task.prompt);
        meeting.format.prompts.get(prompt).cloned().unwrap_or_else(|| templates.render(prompt, values))
    };
    let draft = || meeting.draft.as_deref().map(draft_body);
    let mut parts = match job {
        Job::Turn { round, .. } => {
            let turn = templates.render("turn", context! { name, phase, goal => step(context! { name, phase }) });
            let overview = output::of(meeting, &Job::Overview { round: *round, contributions: 0 });
            [turn].into_iter().chain(overview.iter().map(|kind| (kind.announce)(occasion))).collect()
        }
        Job::Overview { .. } => vec![step(context! { kind, phase })],
        Job::Conclusion { .. } => {
            let draft = draft().filter(|draft| *draft != last_positions(meeting));
            let draft = draft.map(|draft| frame.around("draft", &[], &draft));
            let instructions = meeting.progress().instructions.into_iter();
            let instructions: Vec<String> = instructions.map(|text| frame.around("request", &[], text)).collect();
            let unsettled = frame.around_lines("findings", meeting.ledger().lines(true));
            vec![templates.render("revision", context! { draft, instructions, unsettled }), step(context! { kind })]
        }
        Job::FollowUp { question, .. } => {
            let asked = meeting.entries.iter().find(|entry| entry.path == *question).map_or("", |entry| &entry.content);
            vec![templates.render("follow_up", context! { name, question => frame.around("request", &[], asked) })]
        }
        Job::SignOff { .. } => {
            let draft = frame.around("draft", &[], &draft().unwrap_or_default());
            vec![templates.render("sign_off", context! { name, draft })]
        }
    };
    parts.extend(output::of(meeting, job).iter().map(|kind| (kind.ask)(occasion)));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}
