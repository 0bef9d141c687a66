//! Just enough HTTP/1.1 to ask the server for JSON. Thousands of these connections share the machine
//! with the server that is being measured, so each must cost next to nothing.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

/// About the size of one answer.
pub const READ_BUFFER_BYTES: usize = 1024;

/// It stays open from one request to the next.
pub struct Connection {
    stream: BufReader<TcpStream>,
    /// Sent with each request. It is empty until the player has a seat.
    pub token: String,
}

impl Connection {
    pub async fn open(address: &str) -> Result<Connection> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let stream = BufReader::with_capacity(READ_BUFFER_BYTES, stream);
        Ok(Connection { stream, token: String::new() })
    }

    pub async fn get(&mut self, path: &str) -> Result<Value> {
        self.request("GET", path, json!({})).await
    }

    pub async fn post(&mut self, path: &str, body: Value) -> Result<Value> {
        self.request("POST", path, body).await
    }

    /// Any status but 200 is an error.
    async fn request(&mut self, method: &str, path: &str, body: Value) -> Result<Value> {
        let body = body.to_string();
        let request = format!(
            "{method} {path} HTTP/1.1\r\n\
             Host: load\r\n\
             Authorization: Bearer {}\r\n\
             Content-Length: {}\r\n\
             \r\n\
             {body}",
            self.token,
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await?;

        let head = self.read_head().await?;
        let mut answer = vec![0; content_length(&head)?];
        self.stream.read_exact(&mut answer).await?;
        let is_ok = head.starts_with("HTTP/1.1 200");
        ensure!(is_ok, "{method} {path}: {}", String::from_utf8_lossy(&answer));
        Ok(serde_json::from_slice(&answer)?)
    }

    /// The status line and the headers.
    async fn read_head(&mut self) -> Result<String> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            let bytes_read = self.stream.read_line(&mut head).await?;
            ensure!(bytes_read > 0, "the server hung up");
        }
        Ok(head)
    }
}

fn content_length(head: &str) -> Result<usize> {
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
    Ok(length.context("an answer has no length")?.parse()?)
}
