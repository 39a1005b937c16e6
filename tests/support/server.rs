//! A model server on loopback that answers from a script, in any of the four wire formats.

use std::{
    io,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, State},
    http::{HeaderMap, Uri},
    response::Response,
};
use futures::{StreamExt, future, stream};
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::watch, task::AbortHandle};

use super::{Call, Task, wire::Wire};

/// Holds a reply back until the test opens it.
#[derive(Clone)]
pub struct Gate(watch::Sender<bool>);

impl Gate {
    pub fn closed() -> Self {
        Self(watch::Sender::new(false))
    }

    pub fn open(&self) {
        self.0.send_replace(true);
    }

    async fn pass(self) {
        self.0.subscribe().wait_for(|is_open| *is_open).await.unwrap();
    }
}

#[derive(Clone, Default)]
pub struct Reply {
    pub text: String,
    pub reasoning: String,
    /// Tools that it calls after its text, each with its arguments.
    pub lookups: Vec<(&'static str, Value)>,
    /// Ends for length, not because the answer is complete.
    pub length: bool,
    pub no_usage: bool,
    /// In the Chat format, in place of the usual 100.
    pub input_tokens: Option<u64>,
    /// Closes the stream before its terminal event.
    pub cut: bool,
    /// An error event after the text.
    pub error_event: Option<String>,
    /// Status, content type and body, in place of a stream.
    pub raw: Option<(u16, &'static str, String)>,
    pub retry_after: Option<u32>,
    /// Nothing is sent until this opens.
    pub before: Option<Gate>,
    /// The text is sent, and the terminal event waits for this.
    pub before_end: Option<Gate>,
    /// The wait before the first byte, the characters in a delta, and the bytes of text a second.
    pub pace: Option<(Duration, usize, u32)>,
    /// Sends the stream a byte at a time, with keep-alive comments.
    pub bytewise: bool,
    pub endless: bool,
}

impl Reply {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn json(value: Value) -> Self {
        Self::text(value.to_string())
    }

    pub fn looking_up(lookups: impl IntoIterator<Item = (&'static str, Value)>) -> Self {
        Self { lookups: lookups.into_iter().collect(), ..Self::text("Let me look.") }
    }

    pub fn error(status: u16, code: &str, message: &str) -> Self {
        Self::raw(status, "application/json", json!({ "error": { "code": code, "message": message } }).to_string())
    }

    pub fn raw(status: u16, content_type: &'static str, body: impl Into<String>) -> Self {
        Self { raw: Some((status, content_type, body.into())), ..Self::default() }
    }

    /// The socket stays open and nothing comes.
    pub fn silence() -> Self {
        Self::default().after(&Gate::closed())
    }

    pub fn after(self, gate: &Gate) -> Self {
        Self { before: Some(gate.clone()), ..self }
    }

    pub fn ending_after(self, gate: &Gate) -> Self {
        Self { before_end: Some(gate.clone()), ..self }
    }

    pub fn paced(self, first_byte: Duration, chars_a_delta: usize, bytes_a_second: u32) -> Self {
        Self { pace: Some((first_byte, chars_a_delta, bytes_a_second)), ..self }
    }
}

struct Shared {
    script: Box<dyn Fn(&Call) -> Reply + Send + Sync>,
    calls: Mutex<Vec<Call>>,
}

pub struct Server {
    /// Ends in `/v1`.
    pub url: String,
    shared: Arc<Shared>,
    task: AbortHandle,
}

impl Server {
    pub async fn start(script: impl Fn(&Call) -> Reply + Send + Sync + 'static) -> Self {
        let shared = Arc::new(Shared { script: Box::new(script), calls: Mutex::default() });
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let listener = axum::serve::ListenerExt::tap_io(listener, |socket| socket.set_nodelay(true).unwrap());
        let router = Router::new().fallback(answer).layer(DefaultBodyLimit::disable()).with_state(shared.clone());
        Self { url, shared, task: tokio::spawn(axum::serve(listener, router).into_future()).abort_handle() }
    }

    pub fn calls(&self) -> Vec<Call> {
        self.shared.calls.lock().unwrap().clone()
    }

    pub fn calls_to(&self, model: &str, task: Task) -> Vec<Call> {
        self.calls().into_iter().filter(|call| call.model == model && call.task == task).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn answer(State(shared): State<Arc<Shared>>, uri: Uri, headers: HeaderMap, bytes: Bytes) -> Response {
    let body: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    let wire = Wire::of(uri.path());
    let (model, system, prompt) = wire.read(uri.path(), &body);
    let (task, uri) = (Task::Other, uri.to_string());
    let mut call = Call { model, task, earlier: 0, system, prompt, uri, headers, body, bytes: bytes.len() };
    call.task = call.recognise();
    {
        let mut calls = shared.calls.lock().unwrap();
        let is_same = |other: &&Call| (&other.model, other.task, other.mark()) == (&call.model, call.task, call.mark());
        call.earlier = calls.iter().filter(is_same).count();
        calls.push(call.clone());
    }
    let reply = (shared.script)(&call);
    if let Some(gate) = reply.before.clone() {
        gate.pass().await;
    }
    let response =
        reply.retry_after.into_iter().fold(Response::builder(), |response, wait| response.header("retry-after", wait));
    match reply.raw.clone() {
        Some((status, content_type, body)) => {
            response.status(status).header("content-type", content_type).body(body.into())
        }
        None => response.header("content-type", "text/event-stream").body(events(wire, reply)),
    }
    .unwrap()
}

fn events(wire: Wire, reply: Reply) -> Body {
    let (first_byte, chars_a_delta, rate) = reply.pace.unwrap_or((Duration::ZERO, 24, u32::MAX));
    let mut due = tokio::time::Instant::now() + first_byte;
    let mut timed = vec![(due, wire.opening())];
    for (text, is_reasoning) in [(&reply.reasoning, true), (&reply.text, false)] {
        timed.push((due, wire.block_start(is_reasoning)));
        for piece in text.chars().collect::<Vec<_>>().chunks(chars_a_delta).map(String::from_iter) {
            due += Duration::from_secs(piece.len() as u64) / rate;
            timed.push((due, wire.delta(&piece, is_reasoning)));
        }
    }
    let text = stream::iter(timed).then(move |(due, event)| async move {
        if rate != u32::MAX {
            tokio::time::sleep_until(due).await;
        }
        event
    });
    let more = stream::iter(0..if reply.endless { usize::MAX } else { 0 })
        .map(move |chunk| wire.delta(&(0..1000).map(|word| format!("{chunk}.{word} ")).collect::<String>(), false));
    let bytewise = reply.bytewise;
    let end = stream::once(async move {
        future::OptionFuture::from(reply.before_end.clone().map(Gate::pass)).await;
        match &reply.error_event {
            Some(message) => wire.error(message),
            None if reply.cut => String::new(),
            None => wire.ending(&reply),
        }
    });
    let chunks = text.chain(more).chain(end).flat_map(move |event| {
        let split = || format!(": keep-alive\n\n{event}").bytes().map(|byte| vec![byte]).collect();
        stream::iter(if bytewise { split() } else { vec![event.clone().into_bytes()] })
    });
    Body::from_stream(chunks.filter(|chunk| future::ready(!chunk.is_empty())).map(io::Result::Ok))
}
