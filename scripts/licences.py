"""Prints the licences of every crate and font that is built into the game, each text once."""

import json
import re
import subprocess
import sys
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|^ofl|^ufl|^unlicense", re.IGNORECASE)
NOT_TEXT = {".rs", ".toml", ".json", ".py", ".sh", ".yml", ".html"}
# A phrase by which to know each licence's text, for the crates that name one and ship none.
PHRASES = {
    "Apache-2.0": "TERMS AND CONDITIONS FOR USE, REPRODUCTION",
    "MIT": "The above copyright notice and this permission notice",
    "OFL-1.1": "SIL OPEN FONT LICENSE Version 1.1",
    "Zlib": "Altered source versions must be plainly marked",
}


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def crates():
    """Those in the binary. Macros and build scripts leave none of their own code in it."""
    tree = output("cargo", "tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    host = re.search(r"host: (.*)", output("rustc", "-vV"))[1]
    metadata = output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", host)
    packages = json.loads(metadata)["packages"]
    return [p for p in packages if p["source"] and (p["name"], "v" + p["version"]) in linked]


def texts_of(crate):
    folder = Path(crate["manifest_path"]).parent
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        is_with_a_font = path.suffix == ".txt" and any(path.parent.glob("*.ttf"))
        is_licence = any(LICENCE_FILE.search(part) for part in parts) or is_with_a_font
        is_shipped = not {"tests", "examples", "benches"} & set(parts)
        if path.is_file() and is_licence and is_shipped and path.suffix not in NOT_TEXT:
            yield path.read_text(errors="replace").strip()


def main():
    print("Scurry Up! holds the Rust standard library (MIT OR Apache-2.0), and these crates.")
    print("The numbers point to the texts below.\n")
    found = [(crate, list(texts_of(crate))) for crate in crates()]
    numbers = {}
    for _, texts in found:
        for text in texts:
            numbers.setdefault(text, len(numbers) + 1)
    for crate, texts in found:
        line = f"{crate['name']} {crate['version']}: {crate['license']}"
        if not texts and crate["license"] != "CC0-1.0":
            names = [name for name in re.split(r"[ /()]+", crate["license"]) if name in PHRASES]
            if not names:
                sys.exit(f"{line} ships no licence text, and none is known for it")
            texts = [min((text for text in numbers if PHRASES[name] in text), key=len) for name in names]
            authors = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
            line += f"; copyright {authors}, on the same terms as"
        print(line, sorted({numbers[text] for text in texts}))
    for text, number in numbers.items():
        print(f"\n{'=' * 30} [{number}] {'=' * 30}\n\n{text}")


main()
