//! Reads every file of a folder or a zip, and refuses a pack that is past a limit or could lead
//! outside itself.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use zip::ZipArchive;

use super::{Files, is_inside_pack, is_main_file, pictures};
use crate::storage::folder::is_litter;

const MIB: u64 = 1 << 20;
pub const MOST_BYTES: u64 = 20 * MIB;
const MOST_FILES: usize = 200;
/// With folders and litter. It bounds the time that a refusal takes.
const MOST_ENTRIES: usize = 5 * MOST_FILES;

pub fn check_size(files: usize, bytes: u64) -> Result<(), String> {
    if files > MOST_FILES {
        Err(format!("this pack has more than the limit of {MOST_FILES} files"))
    } else if bytes > MOST_BYTES {
        Err(format!("this pack unpacks to more than the limit of {} MiB", MOST_BYTES / MIB))
    } else {
        Ok(())
    }
}

fn check_entries(entries: usize) -> Result<(), String> {
    check_size(if entries > MOST_ENTRIES { entries } else { 0 }, 0)
}

fn refuse_link(name: &str) -> Result<Files, String> {
    Err(format!("{name} is a link, which a pack may not hold; put the file itself there"))
}

/// The files read so far.
#[derive(Default)]
struct Unpacked {
    files: Files,
    bytes: u64,
}

impl Unpacked {
    /// It counts the bytes that really come, whatever size a zip claims.
    fn add(&mut self, name: String, file: io::Result<impl Read>) -> Result<(), String> {
        let mut bytes = Vec::new();
        let room = MOST_BYTES + 1 - self.bytes;
        let read = file.and_then(|file| file.take(room).read_to_end(&mut bytes));
        read.map_err(|cause| format!("{name} cannot be read: {cause}"))?;
        self.bytes += bytes.len() as u64;
        check_size(self.files.len() + 1, self.bytes)?;
        pictures::check_sides(&bytes).map_err(|fault| format!("the picture {name} {fault}"))?;
        self.files.insert(name, bytes.into());
        Ok(())
    }
}

pub fn of_folder(top: &Path) -> Result<Files, String> {
    let mut unpacked = Unpacked::default();
    let mut folders = vec![(top.to_owned(), String::new())];
    let mut entries = 0;
    while let Some((folder, prefix)) = folders.pop() {
        let unreadable = |cause| format!("the folder cannot be read: {cause}");
        for entry in fs::read_dir(folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            entries += 1;
            check_entries(entries)?;
            let own_name = entry.file_name().to_string_lossy().into_owned();
            let name = format!("{prefix}{own_name}");
            let kind = entry.file_type().map_err(unreadable)?;
            if is_litter(&own_name) {
                continue;
            } else if kind.is_symlink() {
                return refuse_link(&name);
            } else if kind.is_dir() {
                folders.push((entry.path(), name + "/"));
            } else if kind.is_file() {
                unpacked.add(name, File::open(entry.path()))?;
            } else {
                return Err(format!("{name} is not an ordinary file"));
            }
        }
    }
    Ok(unpacked.files)
}

pub fn of_zip(path: &Path) -> Result<Files, String> {
    let file = File::open(path).map_err(|cause| format!("cannot be read: {cause}"))?;
    // A zip is little larger than what it holds, and a huge one takes long even to list.
    check_size(0, file.metadata().map_or(0, |file| file.len()).saturating_sub(MIB))?;
    let damaged = |cause| format!("this zip archive cannot be unpacked: {cause}");
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    check_entries(zip.len())?;
    let mut unpacked = Unpacked::default();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?.replace('\\', "/");
        let parts = Vec::from_iter(name.split('/').filter(|part| !matches!(*part, "" | ".")));
        if !is_inside_pack(&name) {
            return Err(format!("the path {name} leads outside the pack"));
        } else if entry.is_symlink() {
            return refuse_link(&name);
        } else if !name.ends_with('/') && !parts.iter().any(|&it| is_litter(it) || it == "__MACOSX")
        {
            unpacked.add(parts.join("/"), Ok(entry))?;
        }
    }
    Ok(from_main_file(unpacked.files))
}

/// A zip of a folder has that folder's name before every path. The pack starts where its main file is.
fn from_main_file(files: Files) -> Files {
    let folders = files.keys().filter_map(|path| {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        is_main_file(name).then_some(folder)
    });
    let top = folders.min_by_key(|folder| folder.len()).unwrap_or_default().to_owned();
    let within = |(path, bytes): (String, _)| Some((path.strip_prefix(&top)?.to_owned(), bytes));
    files.into_iter().filter_map(within).collect()
}
