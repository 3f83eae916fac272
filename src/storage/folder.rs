//! Which files of a folder the game reads, and why it leaves the others out.

use std::cmp::Reverse;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Home;
use crate::ron_file::FileError;

/// What file managers and editors leave lying about.
const LITTER_ENDINGS: [&str; 7] = ["~", "#", ".bak", ".swp", ".tmp", "thumbs.db", "desktop.ini"];

/// Sorts files by when they were last written. Ties keep their order.
pub fn newest_first(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|data| data.modified()).ok()));
    paths
}

/// The files in a folder whose names end in `.ron` or `.ron.txt`, in any case, in order.
pub fn ron_files(folder: &Path) -> Vec<PathBuf> {
    visible_entries(folder).into_iter().filter(|path| is_ron_file(path)).collect()
}

/// All that a folder holds, in order. Hidden files are editors' temporary ones, and are left out.
pub fn visible_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(visible.map(|entry| entry.path()));
    paths.sort();
    paths
}

pub fn is_ron_file(path: &Path) -> bool {
    ron_stem(&name_of(path)).is_some() && path.is_file()
}

pub fn ron_stem(file_name: &str) -> Option<&str> {
    let lower = file_name.to_ascii_lowercase();
    let stem = lower.strip_suffix(".ron").or(lower.strip_suffix(".ron.txt"))?;
    Some(&file_name[..stem.len()])
}

/// Whatever somebody put in a folder that is not among its [`ron_files`], and what to do about it.
pub fn left_out(folder: &Path) -> Vec<FileError> {
    left_out_besides(folder, is_ron_file)
}

/// The same for a folder of which other entries are read.
pub fn left_out_besides(folder: &Path, is_read: fn(&Path) -> bool) -> Vec<FileError> {
    let folder_name = name_of(folder);
    if let Err(error) = fs::read_dir(folder) {
        let is_there = error.kind() != ErrorKind::NotFound || folder.is_symlink();
        let cause = format!("the folder cannot be read: {error}");
        return Vec::from_iter(is_there.then(|| FileError::whole(folder_name, cause)));
    }
    let explain = |path: PathBuf| {
        let reason = why_left_out(&path, &folder_name)?;
        Some(FileError::whole(format!("{folder_name}/{}", name_of(&path)), reason))
    };
    visible_entries(folder).into_iter().filter(|path| !is_read(path)).filter_map(explain).collect()
}

/// Whether a file of this name was left by a file manager or an editor.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER_ENDINGS.iter().any(|it| name.to_lowercase().ends_with(it))
}

fn why_left_out(path: &Path, folder_name: &str) -> Option<String> {
    let name = name_of(path).to_lowercase();
    if is_litter(&name) {
        return None;
    }
    Some(if let Some(cause) = why_link_is_broken(path) {
        cause
    } else if path.is_dir() {
        let files = match &ron_files(path)[..] {
            [only] => name_of(only),
            _ => "its .ron files".into(),
        };
        let or_pack = if folder_name == Home::DECKS { ", or name one deck.ron" } else { "" };
        format!("folders are not looked into; move {files} up into {folder_name}{or_pack}")
    } else if !path.is_file() {
        "it is not an ordinary file".into()
    } else if [".zip", ".7z", ".rar", ".gz", ".tar"].iter().any(|ending| name.ends_with(ending)) {
        format!("it is an archive; unpack its .ron files into {folder_name}")
    } else {
        "only files whose names end in .ron are read".into()
    })
}

pub(super) fn why_link_is_broken(path: &Path) -> Option<String> {
    let target = fs::read_link(path).ok().filter(|_| !path.exists())?;
    Some(format!("it is a link to {}, which leads to no file", target.display()))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
