//! What the readers and writers of every kind of RON file share.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::FileKind;
use super::folder::why_link_is_broken;
use crate::ron_file::{self, Fields, FileError, Node, Problem, Reading};

const MIB: usize = 1 << 20;

/// What a file held, and what is odd about it.
#[derive(Debug)]
pub struct Opened<T> {
    pub value: T,
    pub warnings: Option<FileError>,
}

/// How one kind of RON file is read.
pub struct FileFormat<T> {
    kind: FileKind,
    /// In bytes.
    pub size_limit: usize,
    build: fn(Node) -> Option<T>,
}

impl<T> FileFormat<T> {
    pub const fn new(kind: FileKind, limit_in_mib: usize, build: fn(Node) -> Option<T>) -> Self {
        Self { kind, size_limit: limit_in_mib * MIB, build }
    }

    pub fn open(&self, path: &Path) -> Result<T, FileError> {
        self.open_with_warnings(path).map(|opened| opened.value)
    }

    pub fn open_with_warnings(&self, path: &Path) -> Result<Opened<T>, FileError> {
        self.parse_with_warnings(&path.display().to_string(), &self.read_bytes(path)?)
    }

    pub fn parse(&self, file: &str, bytes: &[u8]) -> Result<T, FileError> {
        self.parse_with_warnings(file, bytes).map(|opened| opened.value)
    }

    pub fn parse_with_warnings(&self, file: &str, bytes: &[u8]) -> Result<Opened<T>, FileError> {
        let opened = if bytes.len() > self.size_limit {
            let cause = format!("is larger than the limit of {} MiB", self.size_limit / MIB);
            Err(FileError::whole(file, cause))
        } else {
            let mut reading = ron_file::read(bytes, self.build);
            let problems = std::mem::take(&mut reading.warnings);
            let warnings =
                (!problems.is_empty()).then(|| FileError { file: file.into(), problems });
            reading.into_result(file).map(|value| Opened { value, warnings })
        };
        opened.map_err(|error| {
            let mismatch = self.kind.mismatch(file, bytes);
            mismatch.map_or(error, |cause| FileError::whole(file, cause))
        })
    }

    /// What is wrong or odd in text that the game is about to write. A file that is already there
    /// opens in spite of a warning, but no new one is made with one.
    pub fn faults_of_new(&self, text: &str) -> Vec<Problem> {
        let Reading { problems, warnings, .. } = ron_file::read(text.as_bytes(), self.build);
        problems.into_iter().chain(warnings).map(Problem::without_excerpt).collect()
    }

    /// Reads one byte past the limit at most: enough to refuse a huge file without holding it.
    pub fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        if path.is_dir() {
            return Err(FileError::whole(path.display(), "is a folder, not a file"));
        }
        if let Some(cause) = why_link_is_broken(path) {
            return Err(FileError::whole(path.display(), cause));
        }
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
