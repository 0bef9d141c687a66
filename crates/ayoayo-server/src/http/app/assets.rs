//! The web app's files, which are built into the program, as a file system for tower-http.
//!
//! Each file seems to have a twin with `.gz` added to its name. The twin is made at the first request
//! for it and then kept, since compressing the engine takes tens of milliseconds.

use std::collections::HashMap;
use std::future::{Ready, ready};
use std::io::{self, Cursor, SeekFrom};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::{LazyLock, OnceLock};
use std::task::{Context, Poll};
use std::time::SystemTime;

use flate2::Compression;
use headers::ETag;
use include_dir::{Dir, include_dir};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tokio::task::spawn_blocking;
use tower_http::services::fs::{Backend, File, Metadata};

use crate::transfer::{etag_of, gzip};

static APP: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/app");

/// By path, with `/` between its parts on every system.
static ASSETS: LazyLock<HashMap<String, Asset>> = LazyLock::new(|| {
    let mut assets = HashMap::new();
    let mut folders = vec![&APP];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            assets.insert(file.path().to_string_lossy().replace('\\', "/"), Asset::new(file));
        }
    }
    assets
});

/// Writes the app into a folder, for any static host. Files of the same names are replaced.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// ayoayo_server::write_app(folder.path())?;
/// assert!(folder.path().join("index.html").exists());
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write_app(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    APP.extract(folder)
}

/// One of the app's files.
pub struct Asset {
    pub path: &'static Path,
    pub etag: ETag,
    bytes: &'static [u8],
    gzipped: OnceLock<Option<Vec<u8>>>,
}

impl Asset {
    pub fn find(path: &str) -> Option<&'static Asset> {
        ASSETS.get(path)
    }

    fn new(file: &'static include_dir::File<'static>) -> Asset {
        Asset {
            path: file.path(),
            etag: etag_of(file.contents()),
            bytes: file.contents(),
            gzipped: OnceLock::new(),
        }
    }

    /// Opens this file, or its twin. A file that gzip makes no smaller has none.
    async fn open_as(&'static self, path: PathBuf) -> io::Result<OpenFile> {
        if path.file_name() == self.path.file_name() {
            return Ok(OpenFile(Cursor::new(self.bytes)));
        }
        debug_assert_eq!(path.extension(), Some("gz".as_ref()), "only gzip is on offer");
        let gzipped =
            spawn_blocking(|| self.gzipped.get_or_init(|| gzip_if_smaller(self.bytes))).await?;
        match gzipped {
            Some(bytes) => Ok(OpenFile(Cursor::new(bytes))),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

fn gzip_if_smaller(bytes: &[u8]) -> Option<Vec<u8>> {
    let gzipped = gzip(bytes, Compression::best());
    (gzipped.len() < bytes.len()).then_some(gzipped)
}

type BoxFuture<T> = Pin<Box<dyn Future<Output = io::Result<T>> + Send>>;

/// A file system that holds just this file and its twin.
impl Backend for &'static Asset {
    type File = OpenFile;
    type Metadata = FileSize;
    type OpenFuture = BoxFuture<OpenFile>;
    type MetadataFuture = BoxFuture<FileSize>;

    fn open(&self, path: PathBuf) -> BoxFuture<OpenFile> {
        Box::pin(self.open_as(path))
    }

    fn metadata(&self, path: PathBuf) -> BoxFuture<FileSize> {
        let file = self.open_as(path);
        Box::pin(async { file.await?.metadata().await })
    }
}

pub struct OpenFile(Cursor<&'static [u8]>);

impl File for OpenFile {
    type Metadata = FileSize;
    type MetadataFuture<'a> = Ready<io::Result<FileSize>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(FileSize(self.0.get_ref().len() as u64)))
    }
}

impl AsyncRead for OpenFile {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(context, buffer)
    }
}

impl AsyncSeek for OpenFile {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.0).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.0).poll_complete(context)
    }
}

pub struct FileSize(u64);

impl Metadata for FileSize {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn len(&self) -> u64 {
        self.0
    }
}
