//! What the seam offers and no meeting asks for yet: images and write access.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    thread::{self, JoinHandle},
};

use plenum_common::message;
use plenum_config::{Api, Endpoint, Patience, Route, Target, pi::Pi};
use plenum_meeting::{Failure, FailureKind, Spend, prompt::Prompt};
use plenum_workers::{Access, Attempt, Image, Meter, Request};
use serde_json::Value;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
const PNG_IN_BASE64: &str = "iVBORw0KGgo=";

/// Keeps the body of one request, and turns it away.
fn record_one_request(listener: TcpListener) -> JoinHandle<Value> {
    thread::spawn(move || {
        let mut connection = BufReader::new(listener.accept().unwrap().0);
        let headers = connection.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let length = headers.filter_map(|line| line.strip_prefix("content-length: ")?.parse().ok()).last();
        let mut body = vec![0; length.unwrap()];
        connection.read_exact(&mut body).unwrap();
        connection.get_mut().write_all(b"HTTP/1.1 402 Payment Required\r\nconnection: close\r\n\r\n").unwrap();
        serde_json::from_slice(&body).unwrap()
    })
}

fn over_http(api: Api, listener: &TcpListener) -> Route {
    let base_url = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
    let (key, proxy, thinking_format, session_header, max_tokens) = Default::default();
    Route::Http(Box::new(Endpoint { api, base_url, key, proxy, thinking_format, session_header, max_tokens }))
}

async fn failed_attempt(route: Route, images: &[Image], access: Access<'_>) -> (Failure, Spend) {
    let model = "local/model".parse().unwrap();
    let target = &Target { model, route, max_parallel: None, context_window: None, cost: None, is_local: true };
    let mut prompt = Prompt::plain("Be brief.", "What is this?");
    prompt.stable.push("Look. ".to_owned());
    let (request, patience) = (Request { prompt: &prompt, images, access }, Patience { whole: None, silence: None });
    let attempt = Attempt { target, asked: &target.model, request, patience, meter: &Meter::default(), number: 1 };
    let (outcome, spend) = plenum_workers::attempt(attempt, |_| {}).await;
    (outcome.err().unwrap(), spend)
}

fn image() -> Image {
    Image { media_type: "image/png".to_owned(), bytes: PNG.to_vec() }
}

#[tokio::test]
async fn an_image_follows_the_text_in_every_wire_format() {
    let url = &*format!("data:image/png;base64,{PNG_IN_BASE64}");
    for (api, text_at, image_at, expected) in [
        (Api::OpenaiCompletions, "/messages/1/content/0/text", "/messages/1/content/1/image_url/url", url),
        (Api::OpenaiResponses, "/input/0/content/0/text", "/input/1/content/0/image_url", url),
        // Its text is split where the cache ends.
        (Api::AnthropicMessages, "/messages/0/content/1/text", "/messages/0/content/2/source/data", PNG_IN_BASE64),
        (Api::GoogleGenerativeAi, "/contents/0/parts/0/text", "/contents/0/parts/1/inlineData/data", PNG_IN_BASE64),
    ] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (route, recorded) = (over_http(api, &listener), record_one_request(listener));
        let (failure, _) = failed_attempt(route, &[image()], Access::None).await;
        assert_eq!(failure.kind, FailureKind::Quota, "{api:?}: {}", failure.reason);
        let sent = recorded.join().unwrap();
        let at = |place| sent.pointer(place).and_then(Value::as_str).unwrap_or_default();
        assert!(at(text_at).ends_with("What is this?"), "{sent}");
        assert_eq!(at(image_at), expected, "{sent}");
    }
}

#[tokio::test]
async fn a_worker_that_cannot_do_what_is_required_says_so_and_sends_nothing() {
    let (folder, listener) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let workdir = folder.path().to_owned();
    let pi = Pi { program: workdir.join("pi"), agent_dir: Some(workdir.clone()), workdir, proxy: None };
    let (http, model) = (over_http(Api::OpenaiCompletions, &listener), "local/model");
    for (route, images, access, reason) in [
        (Route::Pi(pi), vec![image()], Access::None, message!("worker-takes-no-images", model)),
        (http, vec![], Access::Write(folder.path()), message!("worker-cannot-write", model)),
    ] {
        let (failure, spend) = failed_attempt(route, &images, access).await;
        assert_eq!(failure, Failure::new(FailureKind::NotReady, reason));
        assert!(!spend.is_billed());
    }
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}
