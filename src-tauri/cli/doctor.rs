//! `doctor` and `key`: what is ready, and how to make the rest so.

use std::{collections::BTreeMap, io};

use plenum_api::{
    Error, Result,
    app::App,
    config::KeyPlace,
    files, say, text,
    view::{Launcher, ModelTest, Plan, ProviderKind, ProviderView, Providers, Readiness, StartRequest},
};
use serde_json::json;

use crate::{
    args::{Common, Detail, Doctor},
    ask,
    exit::Exit,
    figures, names, print,
};

pub async fn doctor(app: &App, common: &Common, args: &Doctor) -> Result<Exit> {
    let mut team = args.team.clone();
    if let Some(model) = &args.seat_everyone {
        app.seat_everyone(team.get_or_insert_with(|| "general".to_owned()), model)?;
    }
    let launcher = app.launcher(&common.project, team.as_deref())?;
    let providers = app.providers().await?;
    let participants =
        launcher.seats.iter().filter(|seat| seat.enabled).map(|seat| (seat.name.as_str(), &seat.readiness));
    let facilitator = say!("name-of-facilitator");
    let seats: Vec<(&str, &Readiness)> =
        participants.chain(launcher.facilitator.iter().map(|readiness| (&*facilitator, readiness))).collect();
    let request = StartRequest { project: launcher.project.path.clone(), team: team.clone(), ..Default::default() };
    let plan = app.plan(&request).ok();

    let mut tests = BTreeMap::new();
    for (_, seat) in seats.iter().filter(|(_, seat)| args.test && seat.missing.is_none()) {
        if !tests.contains_key(&seat.model) {
            tests.insert(seat.model.clone(), app.test_model(&seat.model).await?);
        }
    }
    let is_ready = plan.is_some()
        && seats.iter().all(|(_, seat)| seat.missing.is_none())
        && tests.values().all(|test| test.failure.is_none());
    if common.json {
        let Launcher { seats, facilitator, warnings, .. } = &launcher;
        let Providers { providers, pi, .. } = &providers;
        print::json(&json!({
            "ready": is_ready, "seats": seats, "facilitator": facilitator, "tests": tests, "plan": plan,
            "providers": providers, "pi": pi, "warnings": warnings,
        }))?;
    } else {
        let mut lines =
            vec![say!("doctor-files", configuration = launcher.config_path, log = app.log_path().display())];
        lines.extend(launcher.warnings.iter().map(|warning| format!("  ⚠ {warning}")));
        lines.push(format!("\n{}", say!("doctor-seats", of_project = launcher.has_project_team && team.is_none())));
        lines.extend(seats.iter().map(|(name, seat)| seat_line(name, seat, tests.get(&seat.model))));
        lines.extend(plan.iter().flat_map(plan_lines));
        lines.extend(provider_lines(&providers));
        let offers = providers.providers.iter().flat_map(|provider| &provider.suggested).filter(|_| !is_ready);
        lines.extend(offers.map(|model| format!("\n{}", say!("doctor-offer", model))));
        print::text(&(lines.join("\n") + "\n"))?;
    }
    Ok(if is_ready { Exit::Done } else { Exit::WrongCall })
}

fn seat_line(name: &str, seat: &Readiness, test: Option<&ModelTest>) -> String {
    let model = if seat.via_pi { say!("doctor-model-via-pi", model = seat.model) } else { seat.model.clone() };
    let (mark, state) = match (&seat.missing, test) {
        (Some(missing), _) => ('✕', missing.to_string()),
        (None, Some(ModelTest { failure: Some(failure), .. })) => ('✕', failure.reason.to_string()),
        (None, Some(ModelTest { spend: Some(spend), .. })) => {
            ('✓', say!("doctor-answered", time = figures::spend(spend, Detail::Normal)))
        }
        (None, _) => ('✓', say!("doctor-ready")),
    };
    format!("  {mark} {}", say!("doctor-seat", name, model, state))
}

fn plan_lines(plan: &Plan) -> impl Iterator<Item = String> {
    let needs = format!("\n{}", say!("doctor-needs", tokens = plan.context_tokens, turns = plan.parallel_turns));
    [needs, figures::estimate(plan)].into_iter().chain(plan.cautions.iter().map(|caution| format!("  ⚠ {caution}")))
}

fn provider_lines(found: &Providers) -> Vec<String> {
    let (ready, others): (Vec<_>, Vec<_>) = found.providers.iter().partition(|provider| provider.missing.is_none());
    let mut lines = vec![format!("\n{}", say!("doctor-providers"))];
    let reached = ready.iter().map(|provider| say!("name-and-text", name = provider.id, text = how_reached(provider)));
    lines.extend(reached.map(|line| format!("  ✓ {line}")));
    for kind in [ProviderKind::Preset, ProviderKind::Local, ProviderKind::Custom] {
        let ids: Vec<&str> = others.iter().filter(|other| other.kind == kind).map(|other| other.id.as_str()).collect();
        let line = say!("doctor-unready", kind = text::name_of(kind), providers = names::list(&ids));
        lines.extend((!ids.is_empty()).then(|| format!("  {line}")));
    }
    let text = match (&found.pi, &found.pi_problem) {
        (Some(path), Some(problem)) => say!("doctor-pi-fails", path, problem),
        (Some(path), None) => path.clone(),
        (None, _) => say!("doctor-no-pi"),
    };
    lines.push(say!("name-and-text", name = "  pi", text));
    lines
}

fn how_reached(provider: &ProviderView) -> String {
    match &provider.key {
        _ if provider.via_pi => say!("doctor-through-pi"),
        Some(KeyPlace::Environment { variable }) => say!("doctor-key-in-variable", variable),
        Some(KeyPlace::Config) => say!("doctor-key-in-config"),
        Some(KeyPlace::Keyring) => say!("doctor-key-in-keyring"),
        Some(KeyPlace::File { path }) => say!("doctor-key-in-file", path),
        None => provider.settings.as_ref().map_or_default(|settings| settings.base_url.clone()),
    }
}

pub fn key(app: &App, provider: &str, remove: bool) -> Result<()> {
    if remove {
        return app.remove_key(provider);
    }
    // Never as an argument, which other users and the shell's history would see.
    let typed = if ask::is_possible() {
        eprint!("{}", say!("prompt-key", provider));
        console::Term::stderr().read_secure_line()
    } else {
        files::read(io::stdin().lock(), plenum_api::limits::CONFIG_BYTES).map(|decoded| decoded.text)
    };
    let place = app.set_key(provider, &typed.map_err(|cause| Error::usage(say!("typed-key-unreadable", cause)))?)?;
    print::note(&match place {
        KeyPlace::File { path } => say!("typed-key-in-file", path),
        _ => say!("typed-key-in-keyring"),
    });
    Ok(())
}
