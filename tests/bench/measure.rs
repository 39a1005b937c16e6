//! Taking and printing figures. Those of processes come from `/proc`, so they need Linux.

use std::{
    fs,
    time::{Duration, Instant},
};

pub async fn timed<T>(work: impl Future<Output = T>) -> Duration {
    let began = Instant::now();
    work.await;
    began.elapsed()
}

/// Returns the median.
pub async fn repeat<T>(what: &str, baseline: &str, times: usize, mut work: impl AsyncFnMut(usize) -> T) -> Duration {
    let mut samples = Vec::new();
    for run in 0..times {
        samples.push(timed(work(run)).await);
    }
    report(what, baseline, samples)
}

/// Returns the median.
pub fn report(what: &str, baseline: &str, mut samples: Vec<Duration>) -> Duration {
    samples.sort();
    let at = |percent: usize| samples[(samples.len() - 1) * percent / 100];
    figure(what, baseline, format!("{:.1?} (p95 {:.1?}, n = {})", at(50), at(95), samples.len()));
    at(50)
}

pub fn figure(what: &str, baseline: &str, value: String) {
    println!("{what:<54} {value:<38} {baseline}");
}

/// Proportional set size, or 0 for a process that has ended.
pub fn pss_mib(process: u32) -> f64 {
    rollup_mib(process, "Pss:")
}

/// Without the program's own code, whose share depends on who else has it loaded.
pub fn allocated_mib(process: u32) -> f64 {
    rollup_mib(process, "Pss_Anon:")
}

fn rollup_mib(process: u32, field: &str) -> f64 {
    let rollup = fs::read_to_string(format!("/proc/{process}/smaps_rollup")).unwrap_or_default();
    let kib = rollup.lines().find_map(|line| line.strip_prefix(field)?.trim().strip_suffix(" kB")?.parse().ok());
    kib.unwrap_or(0.0) / 1024.0
}

/// The outcome of `work`, and the highest that `measure` came to meanwhile.
pub async fn with_peak<T>(measure: impl Fn() -> f64, work: impl Future<Output = T>) -> (T, f64) {
    let mut peak = 0.0_f64;
    let watch = async {
        loop {
            peak = peak.max(measure());
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    let outcome = tokio::select! { outcome = work => outcome, never = watch => never };
    (outcome, peak)
}

/// The fields of `/proc/PROCESS/stat` that follow its name, so that field 3 comes first.
pub fn stat(process: u32) -> Vec<u64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    stat.rsplit(") ").next().unwrap().split(' ').map(|field| field.parse().unwrap_or(0)).collect()
}

pub fn ticks(count: u64) -> Duration {
    Duration::from_millis(10 * count)
}

/// The CPU time of this process's children that have ended.
pub fn cpu_of_children() -> Duration {
    ticks(stat(std::process::id()).iter().skip(13).take(2).sum())
}
