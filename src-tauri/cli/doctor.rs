//! `doctor` and `key`: what is ready, and how to make the rest so.

use std::{collections::BTreeMap, io};

use plenum_api::{
    Error, Result,
    app::App,
    config::KeyPlace,
    files,
    view::{Launcher, ModelTest, Plan, ProviderKind, ProviderView, Providers, Readiness, StartRequest},
};
use serde_json::json;

use crate::{
    Exit,
    args::{Common, Detail, Doctor},
    ask, figures, print,
};

/// A seat's name, or "Facilitator", and its model.
type Seat<'a> = (&'a str, &'a Readiness);

pub async fn doctor(app: &App, common: &Common, args: &Doctor) -> Result<Exit> {
    let mut team = args.team.clone();
    if let Some(model) = &args.seat_everyone {
        app.seat_everyone(team.get_or_insert_with(|| "general".to_owned()), model)?;
    }
    let launcher = app.launcher(&common.project, team.as_deref())?;
    let providers = app.providers().await?;
    let participants =
        launcher.seats.iter().filter(|seat| seat.enabled).map(|seat| (seat.name.as_str(), &seat.readiness));
    let seats: Vec<Seat<'_>> =
        participants.chain(launcher.facilitator.iter().map(|readiness| ("Facilitator", readiness))).collect();
    let plan = app
        .plan(&StartRequest { project: launcher.project.path.clone(), team: team.clone(), ..StartRequest::default() })
        .ok();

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
            vec![format!("Configuration: {}", launcher.config_path), format!("Log: {}", app.log_path().display())];
        lines.extend(launcher.warnings.iter().map(|warning| format!("  ⚠ {warning}")));
        lines.push(format!(
            "\nSeats{}",
            if launcher.has_project_team && team.is_none() { " (this project's team)" } else { "" }
        ));
        lines.extend(seats.iter().map(|(name, seat)| seat_line(name, seat, tests.get(&seat.model))));
        lines.extend(plan.iter().flat_map(plan_lines));
        lines.extend(provider_lines(&providers));
        let offers =
            providers.providers.iter().filter_map(|provider| provider.suggested.as_ref()).filter(|_| !is_ready);
        lines.extend(
            offers.map(|model| format!("\nTo seat everyone on {model}: plenum doctor --seat-everyone {model}")),
        );
        print::text(&(lines.join("\n") + "\n"))?;
    }
    Ok(if is_ready { Exit::Done } else { Exit::WrongCall })
}

fn seat_line(name: &str, seat: &Readiness, test: Option<&ModelTest>) -> String {
    let model = format!("{}{}", seat.model, if seat.via_pi { " via pi" } else { "" });
    match (&seat.missing, test) {
        (Some(missing), _) => format!("  ✕ {name}, {model}: {missing}"),
        (None, Some(ModelTest { failure: Some(failure), .. })) => format!("  ✕ {name}, {model}: {}", failure.reason),
        (None, Some(ModelTest { spend: Some(spend), .. })) => {
            format!("  ✓ {name}, {model}: answered in {}", figures::spend(spend, Detail::Normal))
        }
        (None, _) => format!("  ✓ {name}, {model}: ready"),
    }
}

fn plan_lines(plan: &Plan) -> Vec<String> {
    let needs = format!(
        "\nA brainstorm needs a context of about {} tokens, and {} turns at once.",
        plan.context_tokens, plan.parallel_turns
    );
    [needs, figures::estimate(plan)]
        .into_iter()
        .chain(plan.cautions.iter().map(|caution| format!("  ⚠ {caution}")))
        .collect()
}

fn provider_lines(found: &Providers) -> Vec<String> {
    let (ready, others): (Vec<&ProviderView>, Vec<&ProviderView>) =
        found.providers.iter().partition(|provider| provider.missing.is_none());
    let mut lines = vec!["\nProviders".to_owned()];
    lines.extend(ready.iter().map(|provider| format!("  ✓ {}: {}", provider.id, how_reached(provider))));
    for (kind, label) in
        [(ProviderKind::Preset, "No key"), (ProviderKind::Local, "Not running"), (ProviderKind::Custom, "Not ready")]
    {
        let ids: Vec<&str> =
            others.iter().filter(|provider| provider.kind == kind).map(|provider| provider.id.as_str()).collect();
        lines.extend((!ids.is_empty()).then(|| format!("  {label}: {}", ids.join(", "))));
    }
    lines.push(match (&found.pi, &found.pi_problem) {
        (Some(path), Some(problem)) => format!("  pi: {path} fails: {problem}"),
        (Some(path), None) => format!("  pi: {path}"),
        (None, _) => "  pi: not installed. It is needed only for its logins and its models.json".to_owned(),
    });
    lines
}

fn how_reached(provider: &ProviderView) -> String {
    match &provider.key {
        _ if provider.via_pi => "through pi".to_owned(),
        Some(KeyPlace::Environment { variable }) => format!("key from {variable}"),
        Some(KeyPlace::Config) => "key in the configuration".to_owned(),
        Some(KeyPlace::Keyring) => "key in the system's keyring".to_owned(),
        Some(KeyPlace::File { path }) => format!("key in {path}, which only you can read (no keyring was found)"),
        None => provider.settings.as_ref().map_or_default(|settings| settings.base_url.clone()),
    }
}

pub fn key(app: &App, provider: &str, remove: bool) -> Result<()> {
    if remove {
        return app.remove_key(provider);
    }
    // Never as an argument, which other users and the shell's history would see.
    let typed = if ask::is_possible() {
        eprint!("Key for {provider}: ");
        console::Term::stderr().read_secure_line()
    } else {
        files::read(io::stdin().lock(), plenum_api::limits::CONFIG_BYTES).map(|decoded| decoded.text)
    };
    let place =
        app.set_key(provider, &typed.map_err(|cause| Error::usage(format!("Cannot read the key: {cause}.")))?)?;
    print::note(&match place {
        KeyPlace::File { path } => format!("No keyring was found, so the key is in {path}, which only you can read."),
        _ => "The key is in the system's keyring.".to_owned(),
    });
    Ok(())
}
