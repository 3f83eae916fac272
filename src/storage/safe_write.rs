//! Writes a file whole or not at all.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::{NamedTempFile, TempPath};

/// A virus scanner or an indexer holds a new file for a moment. These add up to about a second.
const PAUSES_IN_MS: [u64; 6] = [10, 25, 50, 125, 250, 500];
/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// How many random letters or digits end a temporary file's name.
const TAG_LENGTH: usize = 6;

/// A file that could not be written, and why.
#[derive(Debug, thiserror::Error)]
#[error("{} could not be written: {cause}", path.display())]
pub struct WriteError {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// Leaves the old file whole if anything goes wrong. A link stays a link, and the file that it
/// leads to keeps its permissions.
pub fn write_whole(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
    let written = replace(path, contents.as_ref(), |from, to| fs::rename(from, to));
    written.map_err(|cause| WriteError { path: path.into(), cause })
}

/// Like [`write_whole`], for a file that only its owner may read. On Windows the player's folder
/// is theirs alone already.
pub fn write_private(path: &Path, contents: &[u8]) -> Result<(), WriteError> {
    let write = || {
        let folder = path.parent().unwrap_or(path);
        create_folder(folder)?;
        let mut temporary = NamedTempFile::with_prefix_in(temporary_prefix(path), folder)?;
        temporary.write_all(contents)?;
        temporary.as_file().sync_all()?;
        let temporary = temporary.into_temp_path();
        move_into_place(temporary, path, |from, to| fs::rename(from, to))
    };
    write().map_err(|cause| WriteError { path: path.into(), cause })
}

fn replace(
    path: &Path,
    contents: &[u8],
    rename: impl FnMut(&Path, &Path) -> io::Result<()>,
) -> io::Result<()> {
    // A pipe or a device, such as /dev/stdout, must not be swapped for a file.
    if path.exists() && !path.is_file() {
        return fs::write(path, contents);
    }
    if path.metadata().is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is marked read-only"));
    }
    path.parent().map_or(Ok(()), create_folder)?;
    let target = follow_links(path)?;
    move_into_place(write_beside(&target, contents)?, &target, rename)
}

fn move_into_place(
    mut temporary: TempPath,
    target: &Path,
    mut rename: impl FnMut(&Path, &Path) -> io::Result<()>,
) -> io::Result<()> {
    if let Err(error) = with_retries(|| rename(&temporary, target)) {
        // Whatever holds the file may keep it from being removed at once, too.
        with_retries(|| fs::remove_file(&temporary)).ok();
        return Err(error);
    }
    temporary.disable_cleanup(true);
    // So that the rename outlasts a power cut. Windows cannot open a folder, and needs no such step.
    if let Some(Ok(folder)) = target.parent().map(File::open) {
        folder.sync_all().ok();
    }
    Ok(())
}

fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            io::Error::other(format!("{} is not a folder", folder.display()))
        }
        _ => error,
    })
}

/// Where a path leads. Unlike `canonicalize`, it follows a link to a file that is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Writes a temporary file, which is removed when it is dropped.
fn write_beside(target: &Path, contents: &[u8]) -> io::Result<TempPath> {
    let prefix = temporary_prefix(target);
    let mut temporary = tempfile::Builder::new()
        .prefix(&prefix)
        .rand_bytes(TAG_LENGTH)
        .make_in(target.parent().unwrap_or(target), |path| File::create_new(path))?;
    // Some drives have no owners or permissions, and the contents matter more.
    if let Ok(old) = target.metadata() {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(temporary.as_file(), Some(old.uid()), Some(old.gid())).ok();
        }
        temporary.as_file().set_permissions(old.permissions()).ok();
    }
    temporary.as_file_mut().write_all(contents)?;
    temporary.as_file().sync_all()?;
    Ok(temporary.into_temp_path())
}

fn temporary_prefix(target: &Path) -> OsString {
    [".".as_ref(), target.file_name().unwrap_or_default(), ".".as_ref()].into_iter().collect()
}

/// Removes the temporary files that killed writes of this file left behind.
pub(super) fn remove_leftovers(path: &Path) {
    let prefix = temporary_prefix(path);
    for entry in path.parent().into_iter().flat_map(fs::read_dir).flatten().flatten() {
        let name = entry.file_name();
        let tag =
            name.as_encoded_bytes().strip_prefix(prefix.as_encoded_bytes()).unwrap_or_default();
        if tag.len() == TAG_LENGTH && tag.iter().all(u8::is_ascii_alphanumeric) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Tries again while another program may be holding the file.
pub(super) fn with_retries(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for pause in PAUSES_IN_MS {
        match attempt() {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                thread::sleep(Duration::from_millis(pause))
            }
            outcome => return outcome,
        }
    }
    attempt()
}

/// Writes a new file, as `my-oak-deck.ron` for the `ending` `deck.ron`. Only plain letters and digits
/// of `name` reach the file's, so that none can lead out of the folder, and no file is ever replaced.
pub fn write_new(
    folder: &Path,
    name: &str,
    ending: &str,
    contents: impl AsRef<[u8]>,
) -> Result<PathBuf, WriteError> {
    let path = claim_name(folder, name, ending, |path| File::create_new(path).map(drop))?;
    write_whole(&path, contents).inspect_err(|_| {
        fs::remove_file(&path).ok();
    })?;
    Ok(path)
}

/// Makes a new folder, named as [`write_new`] names a file.
pub fn create_new_folder(parent: &Path, name: &str, kind: &str) -> Result<PathBuf, WriteError> {
    claim_name(parent, name, kind, |path| fs::create_dir(path))
}

/// Moves a file or a folder to a new name in `folder`, chosen as [`write_new`] chooses one.
pub fn move_to_new(
    from: &Path,
    folder: &Path,
    name: &str,
    ending: &str,
) -> Result<PathBuf, WriteError> {
    claim_name(folder, name, ending, |path| match path.symlink_metadata() {
        _ if path == from => Ok(()),
        Ok(_) => Err(io::ErrorKind::AlreadyExists.into()),
        Err(_) => with_retries(|| fs::rename(from, path)),
    })
}

/// Tries one name after another, until `create` finds one that is not taken.
fn claim_name(
    folder: &Path,
    name: &str,
    ending: &str,
    create: impl Fn(&Path) -> io::Result<()>,
) -> Result<PathBuf, WriteError> {
    let (kind, extension) = ending.split_at(ending.find('.').unwrap_or(ending.len()));
    let name = name.to_ascii_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    // The last word also keeps clear of the names that Windows reserves.
    if words.last() != Some(&kind) {
        words.push(kind);
    }
    let stem = words.join("-");
    let mut path = folder.join(format!("{stem}{extension}"));
    create_folder(folder).map_err(|cause| WriteError { path: path.clone(), cause })?;
    for copy in 2.. {
        match create(&path) {
            Ok(()) => break,
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                path.set_file_name(format!("{stem}-{copy}{extension}"))
            }
            Err(cause) => return Err(WriteError { path, cause }),
        }
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_is_tried_again_and_leaves_no_temporary_file_however_it_ends() {
        for (failures, expected) in [(1, "new"), (3, "new"), (usize::MAX, "old")] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("game.ron");
            fs::write(&path, "old").unwrap();
            let mut attempts = 0;
            let written = replace(&path, b"new", |from, to| {
                attempts += 1;
                if attempts > failures {
                    return fs::rename(from, to);
                }
                Err(io::ErrorKind::PermissionDenied.into())
            });
            assert_eq!(written.is_ok(), expected == "new");
            assert_eq!(fs::read_to_string(&path).unwrap(), expected);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }

    #[cfg(unix)]
    #[test]
    fn links_stay_links_and_a_file_keeps_its_mode() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
        fs::create_dir(path("shared")).unwrap();
        symlink("shared/second", path("first")).unwrap();
        symlink("real", path("shared/second")).unwrap();
        fs::write(path("usual"), "").unwrap();

        write_whole(&path("first"), "made through two links").unwrap();
        assert_eq!(mode("shared/real"), mode("usual"));
        fs::set_permissions(path("shared/real"), fs::Permissions::from_mode(0o640)).unwrap();
        write_whole(&path("first"), "changed").unwrap();
        assert!(path("first").is_symlink() && path("shared/second").is_symlink());
        assert_eq!(fs::read_to_string(path("shared/real")).unwrap(), "changed");
        assert_eq!(mode("shared/real"), 0o640);

        fs::set_permissions(path("shared/real"), fs::Permissions::from_mode(0o444)).unwrap();
        assert!(write_whole(&path("first"), "").unwrap_err().to_string().contains("read-only"));

        symlink("circle", path("circle")).unwrap();
        assert!(write_whole(&path("circle"), "").unwrap_err().to_string().contains("in a circle"));
    }
}
