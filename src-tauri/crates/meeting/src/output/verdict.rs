//! Whether the participants have converged, which ends a round that repeats.

use minijinja::context;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Due, Occasion, Output, Product};
use crate::record::{Job, Meeting, Verdict};

#[derive(Deserialize, JsonSchema)]
pub struct Judgement {
    verdict: Answers,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Answers {
    /// Two or more participants agree on something specific
    agreement: bool,
    /// This cycle brought a new argument
    new_points: bool,
    /// Someone conceded a point
    concession: bool,
    converged: bool,
}

impl Output for Judgement {
    const NAME: &str = "verdict";
    const DUE: Due = Due::Overview;
    const IS_AWAITED: bool = true;

    fn ask(occasion: &Occasion<'_>) -> String {
        occasion.templates.render("verdict", context! { kind => occasion.meeting.format.word.as_str() })
    }

    fn keep(self, meeting: &Meeting, job: &Job, _: bool, product: &mut Product) {
        let Answers { agreement, new_points, concession, converged } = self.verdict;
        let agreement = agreement && meeting.contributions_in(job.round()).count() >= 2;
        product.overview.verdict =
            Some(Verdict { agreement, new_points, concession, converged: converged && agreement });
    }
}
