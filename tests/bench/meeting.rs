//! Whole meetings through the real `plenum`, against a server that answers after 1 s at 800 bytes a second.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{measure::*, support::*};

const NAMES: [&str; 4] = ["GPT-Progressive", "GPT-Localist", "GPT-Diagnostician", "GPT-Critic"];
const FACILITATOR_BYTES: usize = 2000;

const FIRST_BYTE: Duration = Duration::from_secs(1);
const BYTES_A_SECOND: u32 = 800;

/// A request's task, when it came, and how long its model takes.
type Timed = (Task, Instant, Duration);

fn script(log: Arc<Mutex<Vec<Timed>>>) -> impl Fn(&Call) -> Reply {
    let files = files_under(&sample("v0.5.0-brainstorm"));
    move |call| {
        let padded = |mut reply: Value, field: &str| {
            let missing = FACILITATOR_BYTES - reply.to_string().len();
            *reply.pointer_mut(field).unwrap() =
                json!("x".repeat(missing) + reply.pointer(field).unwrap().as_str().unwrap());
            reply.to_string()
        };
        let text = match call.task {
            Task::Turn(round) => {
                let name = format!("{}-round_{round}.md", call.model);
                let file = files.iter().find(|(path, _)| path.to_str().unwrap().ends_with(&name)).unwrap().1;
                let (heading, content) = str::from_utf8(file).unwrap().split_once("\n\n").unwrap();
                format!("{}\nSUMMARY: {}", content.trim_end(), heading.split_once("): ").unwrap().1)
            }
            Task::Overview(round) => padded(call.overview(round, round == 3), "/overview"),
            _ => padded(call.conclusion("Stay."), "/decision/0/text"),
        };
        let takes = FIRST_BYTE + Duration::from_secs(text.len() as u64) / BYTES_A_SECOND;
        log.lock().unwrap().push((call.task, Instant::now(), takes));
        Reply::text(text).paced(FIRST_BYTE, 8, BYTES_A_SECOND)
    }
}

/// The most requests of which each began after the one before had ended.
fn in_sequence(requests: &[Timed]) -> usize {
    let mut spans: Vec<_> = requests.iter().map(|(_, began, takes)| (*began + *takes, *began)).collect();
    spans.sort();
    let mut free_from = None;
    spans
        .into_iter()
        .filter(|(ended, began)| {
            free_from <= Some(*began) && {
                free_from = Some(*ended);
                true
            }
        })
        .count()
}

/// A brainstorm's slowest turn of each round, and its conclusion.
fn critical_path(requests: &[Timed]) -> Duration {
    let slowest = |step| requests.iter().filter(|(task, ..)| *task == step).map(|(.., takes)| *takes).max().unwrap();
    [Task::Turn(1), Task::Turn(2), Task::Turn(3), Task::Conclusion].map(slowest).iter().sum()
}

struct Held {
    time: Duration,
    cpu: Duration,
    peak_mib: f64,
    bytes: usize,
    requests: Vec<Timed>,
}

async fn hold(kind: &str) -> Held {
    let log = Arc::default();
    let server = Server::start(script(Arc::clone(&log))).await;
    let sandbox = Sandbox::seated(&server, &NAMES);
    let (began, cpu_before) = (Instant::now(), cpu_of_children());
    let child = sandbox
        .command(&[kind, "订单服务的任务队列要不要从 PostgreSQL 迁移到 Kafka？", "--yes", "--json"])
        .spawn()
        .unwrap();
    let process = child.id().unwrap();
    let (output, peak_mib) = with_peak(|| pss_mib(process), child.wait_with_output()).await;
    let (time, cpu) = (began.elapsed(), cpu_of_children() - cpu_before);
    assert_eq!(Outcome::from(output.unwrap()).exits(0).json()["entries"].as_array().unwrap().len(), 12);
    let requests = log.lock().unwrap().clone();
    Held { time, cpu, peak_mib, bytes: server.calls().iter().map(|call| call.bytes).sum(), requests }
}

pub async fn run() {
    let runs = [hold("brainstorm").await, hold("brainstorm").await, hold("brainstorm").await];
    let Held { bytes, requests, .. } = &runs[0];
    let time = report("brainstorm, start to draft", "pi-brainstorm 64.5 s", runs.iter().map(|run| run.time).collect());
    let models = critical_path(requests);
    let overhead = 100.0 * (time.div_duration_f64(models) - 1.0);
    figure("  over the model time on the critical path", "target 2%", format!("{overhead:.2}% of {models:.2?}"));
    figure(
        "  requests, and those in sequence",
        "pi-brainstorm 51, 27",
        format!("{}, {}", requests.len(), in_sequence(requests)),
    );
    figure("  bytes sent", "pi-brainstorm 1,409,911", bytes.to_string());
    report("  CPU time", "pi-brainstorm 12.5 s", runs.iter().map(|run| run.cpu).collect());
    let peak = runs.iter().map(|run| run.peak_mib).fold(0.0, f64::max);
    figure("  peak memory (PSS)", "pi-brainstorm 384 MiB", format!("{peak:.1} MiB"));
    report("debate of 3 cycles", "pi-brainstorm 148 s", vec![hold("debate").await.time]);
}
