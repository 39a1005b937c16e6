//! `next`, by table. A row is what has happened, and then the stage and the jobs that are owed.

use jiff::Timestamp;

use super::*;
use crate::{formats::BUILT_IN, record::*};

fn record(meeting: &mut Meeting, event: Event) {
    meeting.history.push(TimedEvent { timestamp: Timestamp::UNIX_EPOCH, event });
}

fn step(meeting: &mut Meeting) -> Step {
    while let Some(event) = next(meeting).advance {
        record(meeting, event);
    }
    next(meeting)
}

/// `A` and `B` speak, and `a` and `b` fail. `O` is an overview, `C` one that finds convergence, and `o`
/// a failed one. `D` is a draft. The user continues (`>`), adds a round (`+`), concludes (`.`), or has
/// run out of budget (`$`).
fn after(format: &str, happened: &str) -> Meeting {
    let (name, switch) = format.split_once(' ').map_or((format, None), |(name, on)| (name, Some(on.to_owned())));
    let seat = |name: &str| Seat { display_name: name.to_owned(), ..Seat::default() };
    let setup = Setup {
        format: BUILT_IN[name].format(name, switch.as_slice()).unwrap().into(),
        participants: vec![seat("A"), seat("B")],
        max_cycles: 3,
        budget: Budget { usd: 5.0, tokens: 1000 },
        ..Setup::default()
    };
    let mut meeting = Meeting::starting(setup, Timestamp::UNIX_EPOCH);
    for sign in happened.chars().filter(|sign| *sign != ' ') {
        let (owed, round) = (step(&mut meeting).jobs, meeting.progress().round);
        let job = |is_it: &dyn Fn(&Job) -> bool| owed.iter().find(|job| is_it(job)).expect("it is owed").clone();
        let speaker = sign.to_uppercase().to_string();
        let turn = || job(&|job| job.speaker() == Some(&speaker));
        let overview = || job(&|job| matches!(job, Job::Overview { .. }));
        let failed = |job| Event::GaveUp { job, failure: Failure::new(FailureKind::Server, "Down"), attempts: 3 };
        let event = match sign {
            'A' | 'B' => {
                let place = Place::Turn(turn().round());
                meeting.entries.push(Entry { speaker, place, ..Entry::default() });
                continue;
            }
            'a' | 'b' => failed(turn()),
            'o' => failed(overview()),
            'O' | 'C' => {
                let converged = sign == 'C';
                let verdict = Some(Verdict { agreement: converged, new_points: false, concession: false, converged });
                Event::Overview {
                    job: overview(),
                    overview: Overview { verdict, ..Overview::default() },
                    spend: Spend::default(),
                }
            }
            'D' => {
                meeting.draft = Some(format!("After round {round}."));
                let job = job(&|job| matches!(job, Job::Conclusion { .. }));
                Event::Drafted {
                    job,
                    text: String::new(),
                    replaced: None,
                    set_aside: false,
                    spend: Some(Spend::default()),
                }
            }
            '$' => Event::BudgetReached { limit: Limit::Usd },
            _ => {
                let action = [Action::Continue, Action::AddRound, Action::Conclude][">+.".find(sign).unwrap()].clone();
                for effect in effects(&meeting, &action).unwrap() {
                    let Effect::Record(event) = effect else { panic!("{effect:?}") };
                    record(&mut meeting, *event);
                }
                continue;
            }
        };
        record(&mut meeting, event);
    }
    meeting
}

#[track_caller]
fn check(format: &str, rows: &[(&str, &str)]) {
    for (happened, expected) in rows {
        let mut meeting = after(format, happened);
        let Step { stage, jobs, .. } = step(&mut meeting);
        let described = jobs.iter().map(|job| match job {
            Job::Turn { round, speaker } => format!(" {speaker}{round}:{}", meeting.plan(*round).turns.prompt),
            Job::Overview { round, .. } => format!(" overview{round}"),
            _ => " draft".to_owned(),
        });
        assert_eq!(format!("{stage:?}{}", described.collect::<String>()), *expected, "{format} after `{happened}`");
    }
}

#[test]
fn a_brainstorm_stops_between_its_rounds_and_never_waits_for_an_overview() {
    check(
        "brainstorm",
        &[
            ("", "Speaking A1:independent B1:independent"),
            ("B", "Speaking A1:independent"),
            ("AB", "Checkpoint overview1"),
            ("AbO", "Checkpoint"),
            ("ABo", "Checkpoint"),
            ("AB >", "Speaking A2:challenge B2:challenge overview1"),
            ("ABO > ABO >", "Speaking A3:final B3:final"),
            ("ABO > ABO > AB", "Drafting draft overview3"),
            ("ABO > ABO > ABOD", "Draft"),
            ("ab", "NobodyAnswered"),
            ("ab >", "Speaking A1:independent B1:independent"),
            ("A .", "Drafting draft"),
            ("ABO . D", "Draft"),
            ("A $", "Budget"),
            ("AB $ .", "Drafting draft"),
            ("AB $ . D", "Draft"),
        ],
    );
}

#[test]
fn an_added_round_comes_before_the_last() {
    check(
        "brainstorm",
        &[
            ("ABO + ABO >", "Speaking A3:challenge B3:challenge"),
            ("ABO + ABO > ABO > AB", "Drafting draft overview4"),
            ("ABO > ABO > ABOD +", "Speaking A4:final B4:final"),
            ("ABO . D +", "Speaking A2:challenge B2:challenge"),
            ("ABO . D + ABO > A", "Speaking B3:final"),
        ],
    );
    check(
        "premortem",
        &[
            ("ABO > AB", "Drafting draft overview2"),
            ("ABO + ABO", "Speaking A3:premortem-guards B3:premortem-guards"),
            ("ABO + ABO ABO", "Drafting draft"),
        ],
    );
}

#[test]
fn a_lab_waits_for_its_ledger() {
    check(
        "lab",
        &[
            ("AB", "Judging overview1"),
            ("ABO", "Checkpoint"),
            ("ABo", "Checkpoint"),
            ("ABO > ABO > AB", "Judging overview3"),
        ],
    );
}

#[test]
fn a_debate_repeats_until_its_verdict_or_its_limit() {
    check(
        "debate",
        &[
            ("AB", "Judging overview1"),
            ("ABO", "Speaking A2:debate B2:debate"),
            ("ABo", "Speaking A2:debate B2:debate"),
            ("ABO ABC", "Drafting draft"),
            ("ABO ABO ABO", "CycleLimit"),
            ("ABO ABO ABO > A", "Speaking B4:debate"),
            ("ABO ABO ABO + ABO", "CycleLimit"),
            ("ABC D + ABC", "Drafting draft"),
        ],
    );
    check(
        "debate blind",
        &[
            ("", "Speaking A1:debate-opening B1:debate-opening"),
            ("AB", "Speaking A2:debate B2:debate overview1"),
            ("ABC AB", "Judging overview2"),
            ("ABO ABO ABO", "CycleLimit"),
        ],
    );
}

#[test]
fn only_those_who_take_turns_wait_for_each_other() {
    for (format, happened, waits) in
        [("brainstorm", "", false), ("debate", "", true), ("debate blind", "", false), ("debate blind", "ABO", true)]
    {
        let mut meeting = after(format, happened);
        let jobs = step(&mut meeting).jobs;
        assert_eq!(waits_for(&meeting, &meeting.setup().unwrap(), &jobs[1], &jobs[0]), waits, "{format} {happened}");
    }
}
