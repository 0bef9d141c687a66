//! Bounds what a client that does not read can cost: little memory, and not for long.

use std::io;
use std::pin::Pin;
use std::time::Duration;

use socket2::SockRef;
use tokio::net::TcpStream;
use tokio_io_timeout::TimeoutWriter;

/// How long a write may wait for the client to make room.
pub const WRITE_TIMEOUT: Duration = Duration::from_secs(15);
/// Left alone, the system would grow it to megabytes.
const SEND_BUFFER_BYTES: usize = 64 << 10;

/// Sets up an accepted connection. The limits stay if it becomes a WebSocket.
pub fn prepare(stream: TcpStream) -> io::Result<Pin<Box<TimeoutWriter<TcpStream>>>> {
    // A move is one small packet, which should not wait for another.
    stream.set_nodelay(true)?;
    let socket = SockRef::from(&stream);
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    // Without this, the system would keep the unsent bytes for minutes after the socket is closed.
    // Some sandboxes lack the option, and a connection is still sound there.
    #[cfg(target_os = "linux")]
    let _ = socket.set_tcp_user_timeout(Some(4 * WRITE_TIMEOUT));

    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(WRITE_TIMEOUT));
    Ok(Box::pin(stream))
}
