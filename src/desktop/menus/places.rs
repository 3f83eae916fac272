//! The paths that the file picker starts from, and those that people paste into it.

use std::env;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::storage::folder::visible_entries;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The user's usual folders, and every drive.
pub fn places() -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let usual =
        [home.clone(), home.join("Downloads"), home.join("Desktop"), home.join("Documents")];
    usual
        .into_iter()
        .chain(drives(&home))
        .filter(|path| path.is_absolute() && path.is_dir())
        .collect()
}

/// Some may not be there.
fn drives(home: &Path) -> Vec<PathBuf> {
    if cfg!(windows) {
        return ('A'..='Z').map(|letter| format!("{letter}:\\").into()).collect();
    }
    let user = home.file_name().unwrap_or_default();
    let mounts = [
        "/Volumes".into(),
        Path::new("/run/media").join(user),
        Path::new("/media").join(user),
        "/mnt".into(),
    ];
    mounts.iter().flat_map(|folder| visible_entries(folder)).chain(["/".into()]).collect()
}

/// The path that was meant by text from a file manager, a browser or a terminal.
pub fn pasted_path(folder: &Path, typed: &str) -> PathBuf {
    // PowerShell puts `&` before a file that is dragged into it.
    let bare = typed.trim().trim_start_matches("& ").trim_matches(QUOTES);
    let cleaned = match (bare.strip_prefix("file://"), bare.strip_prefix('~')) {
        (Some(url), _) => {
            let path = if cfg!(windows) { url.trim_start_matches('/') } else { url };
            percent_decode_str(path).decode_utf8_lossy().as_ref().into()
        }
        (_, Some(rest)) => {
            env::home_dir().unwrap_or_default().join(rest.trim_start_matches(['/', '\\']))
        }
        _ if cfg!(windows) => bare.into(),
        _ => bare.replace("\\ ", " ").into(),
    };
    let as_typed = folder.join(typed);
    if as_typed.exists() { as_typed } else { folder.join(cleaned) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_found_however_it_was_copied() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("my é.ron");
        std::fs::write(&file, "").unwrap();
        let path = file.display().to_string();
        let url = format!("/{}", path.trim_start_matches('/')).replace(" é", "%20%C3%A9");
        let mut copies = vec![
            format!(" \"{path}\" "),
            format!("& '{path}'"),
            format!("file://{url}"),
            "“my é.ron”".into(),
        ];
        copies.extend(cfg!(unix).then(|| path.replace(' ', "\\ ")));
        for typed in copies {
            assert_eq!(pasted_path(folder.path(), &typed), file, "{typed}");
        }
        assert_eq!(
            pasted_path(folder.path(), "~/Downloads"),
            env::home_dir().unwrap().join("Downloads")
        );
    }

    #[test]
    fn the_places_include_the_root_of_the_drive_that_the_game_is_on() {
        let here = env::current_dir().unwrap();
        assert!(places().contains(&here.ancestors().last().unwrap().into()));
    }
}
