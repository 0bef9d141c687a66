//! Just enough HTTP/1.1 to ask the server for JSON. Thousands of these connections share the machine
//! with the server that is being measured, so each must cost next to nothing.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

/// About the size of one answer.
pub const READ_BUFFER_BYTES: usize = 1024;

/// The server answered, and said no.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refused(String);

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
        self.get_with(path, "").await
    }

    /// Each line of `headers` ends in CRLF.
    pub async fn get_with(&mut self, path: &str, headers: &str) -> Result<Value> {
        let (_, answer) = self.request("GET", path, headers, json!({})).await?;
        Ok(serde_json::from_slice(&answer)?)
    }

    pub async fn post(&mut self, path: &str, body: Value) -> Result<Value> {
        let (_, answer) = self.request("POST", path, "", body).await?;
        Ok(serde_json::from_slice(&answer)?)
    }

    /// Asks as a page does: for gzip, and only if the ETag is no longer `tag`, which it updates.
    pub async fn get_if_changed(&mut self, path: &str, tag: &mut String) -> Result<Option<Value>> {
        let headers = format!("Accept-Encoding: gzip\r\nIf-None-Match: {tag}\r\n");
        let (head, answer) = self.request("GET", path, &headers, json!({})).await?;
        if answer.is_empty() {
            return Ok(None);
        }
        *tag = header(&head, "etag").context("an answer has no ETag")?.to_owned();
        let mut json = Vec::new();
        GzDecoder::new(answer.as_slice()).read_to_end(&mut json)?;
        Ok(Some(serde_json::from_slice(&json)?))
    }

    /// Returns the answer's head and its body. Any status but 200 and 304 is [`Refused`].
    async fn request(
        &mut self,
        method: &str,
        path: &str,
        headers: &str,
        body: Value,
    ) -> Result<(String, Vec<u8>)> {
        let body = body.to_string();
        let request = format!(
            "{method} {path} HTTP/1.1\r\n\
             Host: load\r\n\
             Authorization: Bearer {}\r\n\
             Content-Length: {}\r\n\
             {headers}\r\n\
             {body}",
            self.token,
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await?;

        let head = self.read_head().await?;
        if head.starts_with("HTTP/1.1 304") {
            return Ok((head, Vec::new()));
        }
        let length = header(&head, "content-length").context("an answer has no length")?;
        let mut answer = vec![0; length.parse()?];
        self.stream.read_exact(&mut answer).await?;
        let refusal = || Refused(format!("{method} {path}: {}", String::from_utf8_lossy(&answer)));
        ensure!(head.starts_with("HTTP/1.1 200"), refusal());
        Ok((head, answer))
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

fn header<'a>(head: &'a str, name: &str) -> Option<&'a str> {
    head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}
