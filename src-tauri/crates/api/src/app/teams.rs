//! The user's teams: reading them for the Team screen, and saving them to `config.yaml`.

use std::collections::HashSet;

use plenum_common::{Error, Result, message, text};
use plenum_config::{
    BUILT_IN, Config, GENERAL, Team, pi,
    save::{save, set, within},
};
use plenum_meeting::ModelRef;
use serde_json::{Value, json};

use super::{App, providers::readiness};
use crate::view::{ModelChoice, PiAgents, SeatSettings, TeamSettings, TeamView, Teams, source};

pub(super) fn general_first(config: &Config) -> impl Iterator<Item = (&String, &Team)> {
    let others = config.teams.iter().filter(|(name, _)| *name != GENERAL);
    config.teams.get_key_value(GENERAL).into_iter().chain(others)
}

fn settings_of(team: &Team) -> TeamSettings {
    TeamSettings {
        seats: team.participants.iter().cloned().map(SeatSettings::from).collect(),
        facilitator: team.facilitator.clone().map(ModelChoice::from),
    }
}

impl App {
    pub fn teams(&self) -> Result<Teams> {
        let config = Config::load_own(&self.home)?;
        let teams = general_first(&config).map(|(name, team)| TeamView {
            name: name.clone(),
            description: team.description.as_deref().map(plenum_config::shown),
            settings: settings_of(team),
            readiness: team.participants.iter().map(|participant| readiness(&config, &participant.model)).collect(),
            seats_source: source(team.participants_source.as_ref()),
            facilitator_source: source(team.facilitator_source.as_ref()),
            is_built_in: BUILT_IN.teams.contains_key(name),
        });
        Ok(Teams {
            teams: teams.collect(),
            templates: general_first(&BUILT_IN).flat_map(|(_, team)| settings_of(team).seats).collect(),
            translations: plenum_config::translations(),
            everyone: config.everyone.as_ref().map(ModelRef::to_string).zip(config.sources.get("everyone").cloned()),
            config_path: self.home.config().to_string_lossy().into_owned(),
        })
    }

    /// Saves a team, or makes it if the name is new.
    pub fn save_team(&self, name: &str, wanted: TeamSettings) -> Result<()> {
        let name = text::one_line(name);
        if name.is_empty() || name.chars().count() > 60 {
            return Err(Error::usage(message!("invalid-team-name")));
        }
        let config = Config::load_own(&self.home)?;
        let current = config.teams.get(&name);
        let seats = with_agent_names(wanted.seats);
        let seats_changed = current.is_none_or(|team| settings_of(team).seats != seats);
        let facilitator = wanted.facilitator.as_ref().map(ModelChoice::checked).transpose()?;
        let facilitator_changed = current.and_then(|team| team.facilitator.as_ref()) != facilitator.as_ref();
        let named_in = current.and_then(|team| team.facilitator_source.as_ref());
        if let Some(file) = named_in.filter(|file| facilitator.is_none() && **file != self.home.config()) {
            return Err(Error::usage(message!("facilitator-set-elsewhere", file = file.display())));
        }
        let chair_model = json!(facilitator.map(|model| model.to_string()));
        save(&self.home, |file| {
            let listed = if name == GENERAL { &file["participants"] } else { &file["teams"][&name]["participants"] };
            let participants =
                seats.iter().map(|seat| participant(seat, listed, current)).collect::<Result<Value>>()?;
            in_team(file, &name, |team| {
                if seats_changed {
                    set(team, "participants", participants);
                }
                if facilitator_changed {
                    within(team, "facilitator", |chair| set(chair, "model", chair_model));
                }
            });
            Ok(())
        })
    }

    /// Takes a team out of `config.yaml`. One that is shipped comes back as it was.
    pub fn remove_team(&self, name: &str) -> Result<()> {
        save(&self.home, |file| {
            in_team(file, name, |team| {
                ["participants", "facilitator"].iter().for_each(|key| set(team, key, Value::Null))
            });
            within(file, "teams", |teams| set(teams, name, Value::Null));
            Ok(())
        })
    }

    /// Puts a whole team, with its facilitator, on one model.
    pub fn seat_everyone(&self, team: &str, model: &str) -> Result<()> {
        let model = ModelChoice::from(ModelRef::given(model)?);
        let config = Config::load_own(&self.home)?;
        if let Some(file) = config.sources.get("everyone") {
            return Err(Error::usage(message!("everyone-decides-every-seat", file)));
        }
        // With none named, the facilitator follows the participants by itself.
        let facilitator = config.team(Some(team))?.facilitator.map(|_| model.clone());
        let mut seats = settings_of(&config.teams[team]).seats;
        seats.iter_mut().for_each(|seat| seat.model = model.clone());
        self.save_team(team, TeamSettings { seats, facilitator })
    }

    /// The agents in pi's folder, ready to be added to a team.
    pub fn pi_agents(&self) -> Result<PiAgents> {
        let config = Config::load_own(&self.home)?;
        let folder = self.home.pi_dir().map_or_default(|dir| dir.join("agents"));
        let fallback = config.teams[GENERAL].participants.first().unwrap_or(&BUILT_IN.teams[GENERAL].participants[0]);
        let (agents, problems) = pi::agents(&folder, &fallback.model);
        Ok(PiAgents {
            folder: folder.to_string_lossy().into_owned(),
            agents: agents.into_iter().map(SeatSettings::from).collect(),
            problems,
        })
    }
}

fn in_team(file: &mut Value, name: &str, change: impl FnOnce(&mut Value)) {
    if name == GENERAL { change(file) } else { within(file, "teams", |teams| within(teams, name, change)) }
}

/// Gives a free agent name to each seat that has none, or has one that an earlier seat has.
fn with_agent_names(mut seats: Vec<SeatSettings>) -> Vec<SeatSettings> {
    let mut taken = HashSet::new();
    let is_named = |seat: &SeatSettings| seat.agent_name.starts_with(|c: char| c.is_ascii_alphanumeric());
    let unnamed: Vec<&mut SeatSettings> =
        seats.iter_mut().filter(|seat| !is_named(seat) || !taken.insert(seat.agent_name.clone())).collect();
    for seat in unnamed {
        let letters: String =
            seat.display_name.to_lowercase().chars().filter(char::is_ascii_alphanumeric).take(40).collect();
        let stem = if letters.is_empty() { "seat" } else { &letters };
        let mut candidates = (1..).map(|number| if number == 1 { stem.to_owned() } else { format!("{stem}-{number}") });
        seat.agent_name = candidates.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
    seats
}

/// A seat as it is written: on top of what the file has for it, so that keys unknown here stay.
fn participant(seat: &SeatSettings, listed: &Value, current: Option<&Team>) -> Result<Value> {
    let in_file = listed.as_array().into_iter().flatten().find(|item| item["agentName"] == *seat.agent_name);
    let mut item = in_file.cloned().unwrap_or(json!({}));
    let earlier = current.and_then(|team| team.participants.iter().find(|known| known.agent_name == seat.agent_name));
    let states_enabled = !seat.enabled || item["enabled"] == true;
    let parallel = item["execution"].as_str().filter(|given| *given == "parallel");
    let persona = seat.debate_persona.as_ref().filter(|it| !it.label.trim().is_empty() || !it.prompt.trim().is_empty());
    let optional = |text: &String| json!(Some(text).filter(|text| !text.trim().is_empty()));
    let duties: Vec<&String> = seat.what_you_do.iter().filter(|duty| !duty.trim().is_empty()).collect();
    let fields = [
        ("displayName", json!(seat.display_name)),
        ("agentName", json!(seat.agent_name)),
        ("model", json!(seat.model.checked()?.to_string())),
        ("enabled", json!(states_enabled.then_some(seat.enabled))),
        ("execution", json!(if seat.sequential { Some("sequential") } else { parallel })),
        ("roleTitle", optional(&seat.role_title)),
        ("description", optional(&seat.description)),
        ("rolePrompt", json!(seat.role_prompt)),
        ("whatYouDo", json!(Some(duties).filter(|duties| !duties.is_empty()))),
        ("brainstormRole", optional(&seat.brainstorm_role)),
        ("debatePersona", json!(persona)),
        ("tools", json!(earlier.and_then(|participant| participant.tools.as_ref()))),
    ];
    fields.into_iter().for_each(|(key, value)| set(&mut item, key, value));
    Ok(item)
}
