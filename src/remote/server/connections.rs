//! Accepts connections, and sees that idle or slow ones cannot crowd the guests out.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;

/// Well under the 256 files that macOS lets a program open, so that the game can still save.
const MOST_CONNECTIONS: usize = 128;
/// How long a connection may take over a request's head, or lie idle.
const HEAD_LIMIT: Duration = Duration::from_secs(10);
const LARGEST_HEAD: usize = 16 * 1024;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);

/// The other end of a connection.
pub struct Peer {
    pub address: IpAddr,
    /// Whether a good token has come over it.
    pub is_guest: AtomicBool,
}

pub async fn accept_all(listener: TcpListener, router: Router) {
    // The oldest first.
    let mut open: Vec<(Arc<Peer>, JoinHandle<()>)> = Vec::new();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
            continue;
        };
        open.retain(|(_, task)| !task.is_finished());
        if open.len() >= MOST_CONNECTIONS {
            let stranger = open.iter().position(|(peer, _)| !peer.is_guest.load(Ordering::Relaxed));
            let (_, task) = open.remove(stranger.unwrap_or(0));
            task.abort();
        }
        let peer = Arc::new(Peer { address: from.ip(), is_guest: AtomicBool::new(false) });
        let router = router.clone().layer(Extension(peer.clone()));
        open.push((peer, tokio::spawn(answer(stream, router))));
        // So that its request is read before a flood of others can push it out.
        tokio::task::yield_now().await;
    }
}

async fn answer(stream: TcpStream, router: Router) {
    stream.set_nodelay(true).ok();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_LIMIT).max_buf_size(LARGEST_HEAD);
    // A connection that breaks is for its other end to make again.
    http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router)).await.ok();
}
