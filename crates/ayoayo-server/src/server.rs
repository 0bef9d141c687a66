use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;

use crate::http::{self, Site};
use crate::lobby::Lobby;
use crate::storage::Storage;
use crate::{Config, address};

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServeError {
    /// Another program is listening there.
    #[error("port {0} is in use, perhaps by another `ayo serve`")]
    PortInUse(u16),
    /// It cannot listen on this address.
    #[error("cannot listen on {0}: {1}")]
    Listen(String, io::Error),
    /// This cannot be the address in invitations.
    #[error("the public address {0:?} is not like https://example.org/ayo")]
    PublicUrl(String),
    /// This database cannot be used, for this reason. It has not been changed.
    #[error("cannot use the database {}: {}", .0.display(), .1)]
    Database(PathBuf, String),
    /// The system refused a thread or a signal.
    #[error(transparent)]
    System(#[from] io::Error),
}

/// A server that has its port and its database, and is ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    site: Arc<Site>,
    stop: Stop,
    runtime: Runtime,
}

impl Server {
    /// Takes the port, and opens the database. From now on, Ctrl-C ends [`run`](Self::run) gently.
    pub fn bind(config: Config) -> Result<Server, ServeError> {
        let public_url = config.public_url.as_deref().map(address::public_url).transpose()?;
        let runtime = Runtime::new()?;
        let entered = runtime.enter();
        let listener = listen(&config).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => ServeError::PortInUse(config.port),
            _ => ServeError::Listen(format!("{}:{}", config.host, config.port), error),
        })?;
        let (address, stop) = (listener.local_addr()?, Stop::new()?);
        drop(entered);
        let lobby = Lobby::new(Storage::open(&config.database, config.unplayed_life)?);
        let site = Site::new(config, lobby, public_url, address::network_url(address));
        Ok(Server { listener, address, site: Arc::new(site), stop, runtime })
    }

    /// Where this machine reaches it.
    pub fn url(&self) -> String {
        address::local_url(self.address)
    }

    /// The address that invitations give, unless only this machine can reach it.
    pub fn invitation_url(&self) -> Option<&str> {
        self.site.public_url.as_deref().or(self.site.lan_url.as_deref())
    }

    /// Serves until an interrupt or a request to terminate, then finishes the requests in hand.
    pub fn run(self) -> Result<(), ServeError> {
        let Server { listener, address, site, stop, runtime } = self;
        tracing::info!(%address, "listening");
        runtime.block_on(http::serve(listener, site, stop.requested()));
        drop(runtime);
        tracing::info!("stopped");
        Ok(())
    }
}

fn listen(config: &Config) -> io::Result<TcpListener> {
    let host = config.host.trim_matches(['[', ']']);
    let address = (host, config.port).to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6);
    let address = address.ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this lets a restarted server have its port at once. On Windows it would share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart, every player comes back at once.
    socket.listen(4096)
}

#[cfg(unix)]
struct Stop([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Stop {
    fn new() -> io::Result<Stop> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Stop([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]))
    }

    async fn requested(mut self) {
        let [interrupt, terminate] = &mut self.0;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[cfg(windows)]
struct Stop(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Stop {
    fn new() -> io::Result<Stop> {
        tokio::signal::windows::ctrl_c().map(Stop)
    }

    async fn requested(mut self) {
        self.0.recv().await;
    }
}
