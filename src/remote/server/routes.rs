//! Each request, and its answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, to_bytes};
use axum::extract::{Path, Query, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::Shared;
use super::access::Caller;
use crate::host::Viewer;
use crate::remote::json_view::json_view;
use crate::remote::page::{self, Page};
use crate::remote::refusal::Refusal;
use crate::rules::Gesture;

const LARGEST_BODY: usize = 4096;
const BODY_LIMIT: Duration = Duration::from_secs(5);
/// Under the half minute after which many proxies give up.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

/// Every answer has these, unless it has set its own.
const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

type Served = State<Arc<Shared>>;

/// The page's files lie beside the link, so that it finds them under any prefix that a proxy adds.
pub fn router(shared: Arc<Shared>) -> Router {
    let file = |kind, text: &'static str| {
        get(move || async move { ([(header::CONTENT_TYPE, kind)], text) })
    };
    Router::new()
        .route("/page.js", file("text/javascript; charset=utf-8", page::SCRIPT))
        .route("/page.css", file("text/css; charset=utf-8", page::STYLE))
        .route("/favicon.ico", get(async || StatusCode::NO_CONTENT))
        .route("/pictures/{name}", get(picture))
        .route("/{code}", get(shell))
        .route("/{code}/", get(without_last_slash))
        .route("/{code}/join", post(join))
        .route("/{code}/view", get(view))
        .route("/{code}/move", post(play))
        .route("/{code}/page", get(regions))
        .route("/{code}/hint", get(hint))
        .route("/{code}/gesture", post(gesture))
        .fallback(async |headers: HeaderMap| refuse_readably(&headers, Refusal::BadCode))
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer(map_response(add_headers))
        .with_state(shared)
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn shell(
    State(shared): Served,
    headers: HeaderMap,
    caller: Result<Caller, Refusal>,
) -> Response {
    let shell = Html(page::shell(&shared.pictures));
    match caller {
        Ok(_) => shell.into_response(),
        // A reload carries no token, but the script that it loads has one. The shell tells nothing.
        Err(limited @ Refusal::TooManyGuesses) if wants_html(&headers) => {
            (limited.status(), shell).into_response()
        }
        Err(refusal) => refuse_readably(&headers, refusal),
    }
}

async fn without_last_slash(_: Caller, Path(code): Path<String>) -> Redirect {
    Redirect::temporary(&format!("../{code}"))
}

/// A person who mistypes the link gets a page, and a program gets JSON.
fn refuse_readably(headers: &HeaderMap, refusal: Refusal) -> Response {
    if wants_html(headers) {
        return (refusal.status(), Html(page::refusal(&refusal))).into_response();
    }
    refusal.into_response()
}

fn wants_html(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    accepted.is_some_and(|kinds| kinds.contains("text/html"))
}

async fn join(State(shared): Served, caller: Caller, body: Body) -> Result<Json<Value>, Refusal> {
    let request = read_json(body).await?;
    let (seat, token) = shared.with_table(|table| {
        caller.check_may_join(table)?;
        table.join(request, Instant::now())
    })?;
    Ok(Json(json!({ "seat": seat.0 + 1, "token": token })))
}

async fn play(State(shared): Served, caller: Caller, body: Body) -> Result<Json<Value>, Refusal> {
    shared.with_table(|table| caller.seat(table))?;
    let sent = read_json(body).await?;
    shared.with_table(|table| table.play(caller.seat(table)?, sent))?;
    Ok(Json(json!({})))
}

async fn gesture(
    State(shared): Served,
    caller: Caller,
    body: Body,
) -> Result<Json<Value>, Refusal> {
    #[derive(Deserialize)]
    struct Sent {
        gesture: Gesture,
    }
    shared.with_table(|table| caller.seat(table))?;
    let Sent { gesture } = read_json(body).await?;
    shared.with_table(|table| table.make_gesture(caller.seat(table)?, gesture, Instant::now()))?;
    Ok(Json(json!({})))
}

async fn view(State(shared): Served, caller: Caller, uri: Uri) -> Result<Json<Value>, Refusal> {
    shared.with_table(|table| caller.seat(table))?;
    Poll::of(&uri)?.wait(&shared).await;
    shared.with_table(|table| {
        let seat = caller.seat(table)?;
        Ok(Json(json_view(&table.view(Some(seat)), seat)))
    })
}

async fn regions(State(shared): Served, caller: Caller, uri: Uri) -> Result<Json<Page>, Refusal> {
    let poll = Poll::of(&uri)?;
    poll.wait(&shared).await;
    let view = shared.with_table(|table| {
        let seat = caller.seat_if_any(table)?;
        if seat.is_none() {
            caller.check_may_join(table)?;
        }
        Ok(table.view(seat))
    })?;
    Ok(Json(Page::of(&view, poll.reading, &shared.pictures)))
}

async fn hint(State(shared): Served, caller: Caller) -> Result<Json<Value>, Refusal> {
    let (think, update) = shared.with_table(|table| {
        let seat = caller.seat(table)?;
        Ok((table.host.hint(seat), table.host.update(Viewer::Seat(seat))))
    })?;
    let advice = spawn_blocking(think).await.ok().flatten().ok_or(Refusal::NotOpen)?;
    Ok(Json(json!({ "hint": page::hint(&advice, &update) })))
}

async fn picture(State(shared): Served, Path(name): Path<String>) -> Result<Response, Refusal> {
    let painted = spawn_blocking(move || shared.pictures.png(&name)).await;
    let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=86400")];
    Ok((headers, painted.ok().flatten().ok_or(Refusal::BadCode)?).into_response())
}

/// The query of a request that may wait for news.
#[derive(Deserialize)]
struct Poll {
    after: Option<i64>,
    /// The branch that the page is showing, from 0.
    reading: Option<usize>,
}

impl Poll {
    fn of(uri: &Uri) -> Result<Self, Refusal> {
        let query = Query::try_from_uri(uri);
        query.map(|Query(poll)| poll).map_err(|cause| Refusal::Malformed(cause.body_text()))
    }

    async fn wait(&self, shared: &Shared) {
        let Some(after) = self.after.and_then(|after| u64::try_from(after).ok()) else { return };
        let mut versions = shared.version.subscribe();
        timeout(LONGEST_WAIT, versions.wait_for(|&version| version > after)).await.ok();
    }
}

/// It is read as JSON whatever type it claims, so that a bare `curl -d` works.
async fn read_json<T: DeserializeOwned>(body: Body) -> Result<T, Refusal> {
    let read = timeout(BODY_LIMIT, to_bytes(body, LARGEST_BODY)).await.or(Err(Refusal::TooSlow))?;
    let bytes = read.or(Err(Refusal::TooLarge))?;
    let malformed = |cause: serde_json::Error| Refusal::Malformed(cause.to_string());
    // Through a map, since serde would take a list for a struct.
    let object = serde_json::from_slice(&bytes).map_err(malformed)?;
    serde_json::from_value(Value::Object(object)).map_err(malformed)
}
