//! A meeting's folder is held to what a project's configuration is: it can shape the team and lower
//! the budget. Anything more takes the user's word, which is kept outside the folder.

use plenum_common::{Consent, Result, consent::Questions};
use plenum_config::{Config, Grant, State};
use plenum_meeting::{Budget, Event, Meeting, Setup};
use plenum_store::{Folder, Writer};
use plenum_system::Home;

/// The event that brings the meeting's budget down to what the user allows, where it is above that.
pub(super) fn lowered(meeting: &Meeting, config: &Config, home: &Home, folder: &Folder) -> Option<Event> {
    let (own, granted) = (config.budget, Grant::load(home, folder, meeting).budget.unwrap_or_default());
    let allowed = Budget { usd: own.usd.max(granted.usd), tokens: own.tokens.max(granted.tokens) };
    let budget = meeting.budget()?;
    (budget.within(allowed) != budget).then(|| Event::BudgetLowered(budget.within(allowed)))
}

/// Fails unless the user has chosen or allowed every provider of `setup`.
pub(super) fn check_providers(writer: &Writer, setup: &Setup, config: &Config, home: &Home) -> Result<()> {
    let nothing = Consent::default();
    let mut questions = Questions::beyond(&nothing);
    let (grant, project) = (Grant::load(home, &writer.folder, writer.meeting()), writer.folder.project());
    questions.providers(&config.unchosen(setup.providers(), &State::load(home)?, project, &grant)?);
    questions.ask()
}

/// Keeps what the user has just chosen.
pub(super) fn remember(event: &Event, meeting: &Meeting, home: &Home, folder: &Folder) -> Result<()> {
    match event {
        Event::BudgetRaised(budget) => Grant::update(home, folder, meeting, |grant| grant.budget = Some(*budget)),
        Event::ModelChanged { model, .. } => Grant::update(home, folder, meeting, |grant| {
            grant.providers.extend(model.split('/').next().map(str::to_owned))
        }),
        _ => Ok(()),
    }
}
