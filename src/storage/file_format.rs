//! What the readers and writers of every kind of RON file share.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::ron_file::{self, Fields, FileError, Node};

const MIB: usize = 1 << 20;

/// How one kind of RON file is read.
pub struct FileFormat<T> {
    /// In bytes.
    pub size_limit: usize,
    build: fn(Node) -> Option<T>,
}

impl<T> FileFormat<T> {
    pub const fn new(limit_in_mib: usize, build: fn(Node) -> Option<T>) -> Self {
        Self { size_limit: limit_in_mib * MIB, build }
    }

    pub fn open(&self, path: &Path) -> Result<T, FileError> {
        self.parse(&path.display().to_string(), &self.read_bytes(path)?)
    }

    pub fn parse(&self, file: &str, bytes: &[u8]) -> Result<T, FileError> {
        if bytes.len() > self.size_limit {
            let cause = format!("is larger than the limit of {} MiB", self.size_limit / MIB);
            return Err(FileError::whole(file, cause));
        }
        ron_file::read(file, bytes, self.build)
    }

    /// Reads one byte past the limit at most: enough to refuse a huge file without holding it.
    pub fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        let most = self.size_limit as u64 + 1;
        let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
        read.map_err(|cause| FileError::whole(path.display(), format!("cannot be read: {cause}")))?;
        Ok(bytes)
    }
}

/// Reads and plays each entry of a record's `log`, up to the first that is wrong.
pub fn play_log<C, E: Display>(
    fields: &Fields,
    read: impl Fn(Node) -> Option<C>,
    mut play: impl FnMut(C) -> Result<(), E>,
) -> Option<()> {
    let entries = fields.require("log")?.items("log entries", 0..=usize::MAX)?;
    entries.into_iter().zip(1..).try_for_each(|(entry, number)| {
        entry.within(format_args!("log entry {number}"), |entry| match play(read(entry)?) {
            Ok(()) => Some(()),
            Err(refusal) => entry.refuse(refusal, "the rules forbid this entry here"),
        })
    })
}

/// One field a line, in round brackets.
pub fn field_lines(fields: &[String]) -> String {
    format!("(\n    {},\n)", fields.join(",\n    "))
}
