//! Starting and stopping a server.

use std::net::{Ipv6Addr, SocketAddr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;
use std::pin::Pin;
use std::{fmt, io};

use socket2::{Domain, Socket, Type};
use tokio::runtime::Runtime;

use crate::http::{self, PublicUrls, ServerState};
use crate::storage::Storage;
use crate::time::UnixTime;
use crate::{Config, address, stop_signal};

/// Connections that may wait to be accepted. After a restart, every player comes back at once.
const BACKLOG: i32 = 4096;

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

/// A server that has its port and its database, and runs on its caller's tokio runtime.
///
/// ```
/// use ayoayo_server::{AsyncServer, Config};
///
/// let folder = tempfile::tempdir()?;
/// let mut config = Config::new(folder.path().join("games.db"));
/// config.port = 0;
/// let server = AsyncServer::bind(config)?;
/// assert!(server.url().starts_with("http://127.0.0.1:"));
///
/// // This future is complete already, so the server stops at once.
/// let stop = std::future::ready(());
/// tokio::runtime::Runtime::new()?.block_on(server.run_until(stop))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AsyncServer {
    listener: TcpListener,
    address: SocketAddr,
    state: ServerState,
}

impl AsyncServer {
    /// Takes the port, and opens the database. This blocks while it does, and needs no runtime.
    ///
    /// It also raises the process's limit on open files, if that is too low for the connections.
    pub fn bind(config: Config) -> Result<AsyncServer, ServeError> {
        let public_url = config.public_url.as_deref().map(parse_public_url).transpose()?;
        let listener = listen(&config.host, config.port).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => ServeError::PortInUse(config.port),
            _ => ServeError::Listen(format!("{}:{}", config.host, config.port), error),
        })?;
        let address = listener.local_addr()?;
        let storage = open_storage(&config)?;
        let urls = PublicUrls { configured: public_url, lan: address::lan_url(address) };
        Ok(AsyncServer { listener, address, state: ServerState::new(config, storage, urls) })
    }

    /// Where this machine reaches it.
    pub fn url(&self) -> String {
        address::local_url(self.address)
    }

    /// The address that invitations give, unless only this machine can reach it.
    pub fn invitation_url(&self) -> Option<&str> {
        let PublicUrls { configured, lan } = &self.state.urls;
        configured.as_deref().or(lan.as_deref())
    }

    /// Serves until `stop` completes, and then gives the requests in hand three seconds to finish.
    /// When it returns, the port and the database are free. [`stop_signal`] makes the usual `stop`.
    ///
    /// Dropping this future cuts every connection at once. No acknowledged move is lost.
    ///
    /// # Panics
    ///
    /// Outside a tokio runtime that has I/O and timers enabled.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> Result<(), ServeError> {
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let database_closed = self.state.storage().closed();
        tracing::info!(address = %self.address, "listening");
        http::serve(listener, self.state, stop).await;
        database_closed.await;
        tracing::info!("stopped");
        Ok(())
    }
}

impl fmt::Debug for AsyncServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AsyncServer").field("address", &self.address).finish_non_exhaustive()
    }
}

/// An [`AsyncServer`] with a runtime of its own, which runs until a [`stop_signal`].
pub struct Server {
    server: AsyncServer,
    stop: Pin<Box<dyn Future<Output = ()> + Send + Sync>>,
    runtime: Runtime,
}

impl Server {
    /// Takes the port, and opens the database. From now on, Ctrl-C ends [`run`](Self::run) gently.
    pub fn bind(config: Config) -> Result<Server, ServeError> {
        let server = AsyncServer::bind(config)?;
        let runtime = Runtime::new()?;
        let stop = {
            let _context = runtime.enter();
            Box::pin(stop_signal()?)
        };
        Ok(Server { server, stop, runtime })
    }

    /// Where this machine reaches it.
    pub fn url(&self) -> String {
        self.server.url()
    }

    /// The address that invitations give, unless only this machine can reach it.
    pub fn invitation_url(&self) -> Option<&str> {
        self.server.invitation_url()
    }

    /// Serves until an interrupt or a request to terminate, then finishes the requests in hand.
    pub fn run(self) -> Result<(), ServeError> {
        self.runtime.block_on(self.server.run_until(self.stop))
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.server.address).finish_non_exhaustive()
    }
}

fn parse_public_url(text: &str) -> Result<String, ServeError> {
    address::parse_public_url(text).ok_or_else(|| ServeError::PublicUrl(text.into()))
}

fn open_storage(config: &Config) -> Result<Storage, ServeError> {
    let path = &config.database;
    Storage::open(path, UnixTime::now() + config.unplayed_life)
        .map_err(|error| ServeError::Database(path.clone(), error.diagnose(path)))
}

/// Of a name's addresses, this prefers one of IPv4.
fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let addresses = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
    let address =
        addresses.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // On Unix this lets a restarted server have its port at once. On Windows it would share the port.
    socket.set_reuse_address(cfg!(unix))?;
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        // `::` means every address. Windows, and a Linux that is set so, would leave out IPv4's.
        socket.set_only_v6(false)?;
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::net::TcpStream;
    use std::time::Duration;

    use tempfile::TempDir;
    use tokio::sync::oneshot;

    use super::*;

    fn config(folder: &TempDir, port: u16) -> Config {
        Config { port, ..Config::new(folder.path().join("games.db")) }
    }

    /// A connection that has had one response, and is kept open.
    fn connect_and_check_health(address: SocketAddr) -> impl Read {
        let mut stream = TcpStream::connect(address).unwrap();
        // The server would close an idle connection by itself in 45 seconds.
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.write_all(b"GET /api/health HTTP/1.1\r\nHost: ayo\r\n\r\n").unwrap();
        let mut reader = BufReader::new(stream);
        let mut response = Vec::new();
        reader.read_until(b'}', &mut response).unwrap();
        assert!(response.starts_with(b"HTTP/1.1 200"), "{}", response.escape_ascii());
        reader
    }

    #[test]
    fn once_stopped_it_leaves_nothing_on_its_callers_runtime() {
        let folder = tempfile::tempdir().unwrap();
        let server = AsyncServer::bind(config(&folder, 0)).unwrap();
        let address = server.address;
        let runtime = Runtime::new().unwrap();
        let (stop, stopped) = oneshot::channel();
        let running = runtime.spawn(server.run_until(async { stopped.await.unwrap() }));
        let mut connection = connect_and_check_health(address);

        stop.send(()).unwrap();
        runtime.block_on(running).unwrap().unwrap();
        AsyncServer::bind(config(&folder, address.port())).unwrap();
        assert_eq!(connection.read(&mut [0]).unwrap(), 0);
    }

    #[test]
    fn dropping_its_future_cuts_off_its_connections() {
        let folder = tempfile::tempdir().unwrap();
        let server = AsyncServer::bind(config(&folder, 0)).unwrap();
        let address = server.address;
        let runtime = Runtime::new().unwrap();
        let running = runtime.spawn(server.run_until(std::future::pending()));
        let mut connection = connect_and_check_health(address);

        running.abort();
        assert_eq!(connection.read(&mut [0]).unwrap(), 0);
    }
}
