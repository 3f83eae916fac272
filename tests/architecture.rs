//! The source keeps the shape that `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

/// Each folder of `src` may import only those before it.
const LAYERS: [&str; 13] = [
    "text", "ron_file", "rules", "bots", "storage", "tales", "media", "decks", "records", "host",
    "remote", "desktop", "cli",
];
/// The same within `desktop`.
const SHARED: [&str; 4] = ["platform", "navigation", "ui", "scene"];
const FEATURES: [&str; 5] = ["game", "menus", "records", "workshop", "tales"];

/// Every source file under a module's path, with its code. Tests may import anything.
fn sources(path: PathBuf) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        let entries = fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path());
        let is_test = |path: &PathBuf| {
            let name = path.file_name().unwrap().to_string_lossy();
            name.split('_').any(|word| word.starts_with("test"))
        };
        return entries.filter(|path| !is_test(path)).flat_map(sources).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    let code = text.lines().take_while(|line| !line.starts_with("mod tests {"));
    let code = code.filter(|line| !line.trim_start().starts_with("//"));
    vec![(path, code.collect::<Vec<_>>().join("\n"))]
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// `parent` is the path of the module that holds `folder` and the `forbidden` ones.
fn assert_imports_none(parent: &str, folder: PathBuf, forbidden: &[&str]) {
    for (path, code) in sources(folder) {
        for rest in code.split(&format!("{parent}::")).skip(1) {
            // One name, or several in braces.
            let names = match rest.strip_prefix('{') {
                Some(list) => list.split('}').next(),
                None => {
                    rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()
                }
            };
            for name in names.unwrap().split([',', ':']).map(str::trim) {
                assert!(!forbidden.contains(&name), "{} imports {parent}::{name}", path.display());
            }
        }
    }
}

#[test]
fn imports_between_the_top_folders_go_one_way() {
    assert_eq!(
        fs::read_dir(src()).unwrap().count(),
        LAYERS.len() + 1,
        "each is listed but main.rs"
    );
    for (index, layer) in LAYERS.into_iter().enumerate() {
        assert_imports_none("crate", src().join(layer), &LAYERS[index + 1..]);
    }
}

#[test]
fn no_feature_of_the_window_imports_another_and_the_shared_parts_import_none() {
    for (index, shared) in SHARED.into_iter().enumerate() {
        let later = [&SHARED[index + 1..], &FEATURES].concat();
        assert_imports_none("crate::desktop", src().join("desktop").join(shared), &later);
    }
    for feature in FEATURES {
        let others = Vec::from_iter(FEATURES.into_iter().filter(|&other| other != feature));
        assert_imports_none("crate::desktop", src().join("desktop").join(feature), &others);
    }
}

#[test]
fn only_one_file_of_the_window_names_the_host() {
    let names_host = |code: &str| {
        code.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == "Host")
    };
    let files = sources(src().join("desktop")).into_iter().filter(|(_, code)| names_host(code));
    let files = Vec::from_iter(files.map(|(path, _)| path));
    assert_eq!(files, [src().join("desktop/game/round/host_link.rs")]);
}
