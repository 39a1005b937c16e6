//! rig's own transport, with changes: a 200 that is no event stream keeps its body, which holds
//! the provider's message, nothing is read without a bound, and no key travels in an address.

use std::io;

use bytes::Bytes;
use futures::StreamExt;
use http::{HeaderValue, Request, Response, header::CONTENT_TYPE};
use plenum_common::limits;
use plenum_config::Cost;
use rig_core::http_client::{BoxedStream, Error, HttpClientExt, LazyBody, MultipartForm, Result, StreamingResponse};
use rig_reqwest::ReqwestClient;
use serde_json::Value;

use super::{Meter, body_within, usage::EarlyUsage};

/// rig passes on only the text of a transport's error, so these mark it.
pub(super) const OFFLINE: &str = "no network: ";
pub(super) const UNREACHABLE: &str = "cannot connect: ";
pub(super) const ENDLESS_EVENT: &str = "endless event";
const ERROR_BODY_BYTES: usize = 64 * 1024;
/// The last event of a Responses stream repeats the whole reply, escaped.
const EVENT_BYTES: usize = 8 * limits::REPLY_BYTES;

pub(super) struct Transport {
    pub client: reqwest::Client,
    /// Takes the place of the prompt's text. rig can mark only a prompt's very end for caching.
    pub content: Option<Vec<Value>>,
    /// rig would put it in the query, which proxies log.
    pub gemini_key: Option<String>,
    pub meter: Meter,
    pub cost: Option<Cost>,
}

impl Transport {
    fn with_content(&self, body: Bytes) -> Bytes {
        let replaced = self.content.clone().and_then(|blocks| {
            let mut request: Value = serde_json::from_slice(&body).ok()?;
            let first = request.get_mut("messages")?.as_array_mut()?.iter_mut().find(|sent| sent["role"] == "user")?;
            let images = first["content"].as_array().into_iter().flatten().filter(|block| block["type"] != "text");
            first["content"] = blocks.into_iter().chain(images.cloned()).collect();
            Some(Bytes::from(request.to_string()))
        });
        replaced.unwrap_or(body)
    }
}

impl HttpClientExt for Transport {
    fn send<T: Into<Bytes> + Send, U: From<Bytes> + Send + 'static>(
        &self,
        request: Request<T>,
    ) -> impl Future<Output = Result<Response<LazyBody<U>>>> + Send + 'static {
        let (inner, request) = (ReqwestClient::from(self.client.clone()), request.map(Into::<Bytes>::into));
        async move { inner.send(request).await }
    }

    fn send_multipart<U: From<Bytes> + Send + 'static>(
        &self,
        request: Request<MultipartForm>,
    ) -> impl Future<Output = Result<Response<LazyBody<U>>>> + Send + 'static {
        let inner = ReqwestClient::from(self.client.clone());
        async move { inner.send_multipart(request).await }
    }

    async fn send_streaming<T: Into<Bytes> + Send>(&self, request: Request<T>) -> Result<StreamingResponse> {
        let mut request: reqwest::Request =
            request.map(|body| self.with_content(body.into())).try_into().map_err(lost)?;
        if let Some(key) = &self.gemini_key {
            let query: Vec<_> = request.url().query_pairs().into_owned().filter(|(name, _)| name != "key").collect();
            request.url_mut().query_pairs_mut().clear().extend_pairs(query);
            let mut key = HeaderValue::from_str(key).map_err(Error::instance)?;
            key.set_sensitive(true);
            request.headers_mut().insert("x-goog-api-key", key);
        }
        let response = self.client.execute(request).await.map_err(lost)?;
        let (status, headers) = (response.status(), response.headers().clone());
        let is_stream = headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/event-stream"));
        if !status.is_success() || !is_stream {
            let body = String::from_utf8_lossy_owned(body_within(response, ERROR_BODY_BYTES).await);
            return Err(Error::InvalidStatusCodeWithDetails { status, headers, body });
        }
        let (mut unended, mut early, meter, cost) = (0, EarlyUsage::default(), self.meter.clone(), self.cost);
        let chunks = response.bytes_stream().map(move |chunk| {
            let chunk = chunk.map_err(lost)?;
            if early.read(&chunk) {
                meter.hear_usage(early.usage(cost));
            }
            let ends_event = chunk.windows(2).any(|pair| pair == b"\n\n" || pair == b"\n\r");
            unended = if ends_event { 0 } else { unended + chunk.len() };
            if unended > EVENT_BYTES { Err(Error::instance(io::Error::other(ENDLESS_EVENT))) } else { Ok(chunk) }
        });
        let mut streaming = Response::new(Box::pin(chunks) as BoxedStream);
        (*streaming.status_mut(), *streaming.headers_mut()) = (status, headers);
        Ok(streaming)
    }
}

/// The innermost cause, such as "Connection refused". The outer ones repeat the address, which may hold a key.
fn lost(error: reqwest::Error) -> Error {
    let error = error.without_url();
    let causes = || std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
    let mut kinds = causes().filter_map(|cause| Some(cause.downcast_ref::<io::Error>()?.kind()));
    let is_offline = kinds.any(|kind| matches!(kind, io::ErrorKind::NetworkUnreachable | io::ErrorKind::NetworkDown))
        || causes().any(|cause| cause.to_string().starts_with("dns error"));
    let mark = is_offline.then_some(OFFLINE).or(error.is_connect().then_some(UNREACHABLE)).unwrap_or_default();
    Error::instance(io::Error::other(format!("{mark}{}", causes().last().map_or_default(ToString::to_string))))
}
