//! HTTP clients, kept so that a meeting's requests share their connections.

use std::{collections::HashMap, sync::LazyLock};

use parking_lot::Mutex;
use plenum_config::{Endpoint, is_loopback};
use reqwest::{
    Client, NoProxy, Proxy, Response, Url,
    header::{HeaderMap, HeaderName, HeaderValue},
    redirect,
};

/// Enough for a large team's next round. Each one holds its buffers.
const IDLE_CONNECTIONS: usize = 16;

static CLIENTS: LazyLock<Mutex<HashMap<Needs, Client>>> = LazyLock::new(Mutex::default);
/// A provider that asks for one keeps its prompt cache by it, so it outlasts the clients.
static SESSION: LazyLock<u64> = LazyLock::new(|| fastrand::u64(..));

#[derive(Clone, PartialEq, Eq, Hash)]
struct Needs {
    is_local: bool,
    is_plain: bool,
    session_header: Option<String>,
    proxy: Option<String>,
}

pub(super) fn for_endpoint(endpoint: &Endpoint) -> reqwest::Result<Client> {
    client_for(&endpoint.base_url, endpoint.proxy.clone(), endpoint.session_header.clone())
}

pub fn client_for(url: &Url, proxy: Option<String>, session_header: Option<String>) -> reqwest::Result<Client> {
    let needs = Needs { is_local: is_loopback(url), is_plain: url.scheme() == "http", session_header, proxy };
    let mut clients = CLIENTS.lock();
    if !clients.contains_key(&needs) {
        clients.insert(needs.clone(), build(&needs)?);
    }
    Ok(clients[&needs].clone())
}

/// A request under way keeps its own.
pub fn close_connections() {
    CLIENTS.lock().clear();
}

/// The body, or as much of it as had come when it passed `limit` or broke off.
pub async fn body_within(mut response: Response, limit: usize) -> Vec<u8> {
    let mut body = Vec::new();
    while body.len() < limit
        && let Ok(Some(chunk)) = response.chunk().await
    {
        body.extend(chunk);
    }
    body
}

fn build(needs: &Needs) -> reqwest::Result<Client> {
    let session = needs.session_header.as_deref().and_then(|name| HeaderName::try_from(name).ok());
    let headers: HeaderMap = session.map(|name| (name, HeaderValue::from(*SESSION))).into_iter().collect();
    // A redirect would carry `x-api-key` to a host that the user never named.
    let mut builder = Client::builder()
        .user_agent(concat!("plenum/", env!("CARGO_PKG_VERSION")))
        .redirect(redirect::Policy::none())
        .pool_max_idle_per_host(IDLE_CONNECTIONS)
        .default_headers(headers);
    if needs.is_local {
        // A proxy's loopback is not this machine's.
        builder = builder.no_proxy();
    } else if let Some(proxy) = &needs.proxy {
        builder = builder.proxy(Proxy::all(proxy)?.no_proxy(NoProxy::from_env()));
    }
    if needs.is_local && needs.is_plain {
        // Loading the system's certificates is most of the cost of starting.
        builder = builder.tls_certs_only([]);
    }
    builder.build()
}
