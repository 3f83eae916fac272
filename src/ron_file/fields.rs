//! The named fields of a value. One that is misspelt or given twice is never ignored.

use super::Node;

/// A field's name and value.
type Pair<'a> = (Node<'a>, Node<'a>);

/// The named fields of one value.
pub struct Fields<'a> {
    whole: Node<'a>,
    kind: &'static str,
    pairs: Vec<Pair<'a>>,
    /// The values of misspelt fields, by the names that were meant.
    misspelt: Vec<(String, Node<'a>)>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(whole: Node<'a>, kind: &'static str, pairs: Vec<Pair<'a>>) -> Self {
        Self { whole, kind, pairs, misspelt: Vec::new() }
    }

    /// Checks `format` before all else, since a newer file may hold anything.
    pub fn format(self, newest: u64) -> Option<Self> {
        let node = self.get("format").or_else(|| self.missing("format", &format!("{newest},")))?;
        let format = node.number::<u64>("the format", 1..=u64::from(u32::MAX))?;
        if format <= newest {
            return Some(self);
        }
        let cause =
            format!("format {format} is newer than this game, which reads up to format {newest}");
        node.refuse(cause, "update the game")
    }

    /// Refuses every field that is not among `known`, or that comes twice. A misspelt one is still
    /// read as what was meant, so that the problems within it are reported too.
    pub fn only(mut self, known: &[&str]) -> Self {
        let mut seen = vec![false; known.len()];
        for &(name, value) in &self.pairs {
            match known.iter().position(|word| name.is(word)) {
                None => {
                    let cause = format!("a {} has no field {}", self.kind, name.cited());
                    let meant = name.refuse_word(cause, known.iter().copied());
                    self.misspelt.extend(meant.map(|meant| (meant.into(), value)));
                }
                Some(index) if seen[index] => {
                    let cause = format!("{} is given twice", name.cited());
                    name.refuse::<()>(cause, "keep one of them");
                }
                Some(index) => seen[index] = true,
            }
        }
        self
    }

    /// A field whose value is `None` counts as left out.
    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        let spelt = self.pairs.iter().find(|(key, _)| key.is(name)).map(|&(_, value)| value);
        let value = spelt.or_else(|| {
            self.misspelt.iter().find(|(meant, _)| meant == name).map(|&(_, value)| value)
        });
        value.filter(|value| !value.is("none"))
    }

    pub fn require(&self, name: &str) -> Option<Node<'a>> {
        self.get(name).or_else(|| self.missing(name, "…"))
    }

    fn missing<T>(&self, name: &str, example: &str) -> Option<T> {
        let cause = format!("this {} has no `{name}`", self.kind);
        self.whole.refuse(cause, format!("add `{name}: {example}`"))
    }

    /// Reads a list that may be left out, or empty.
    pub fn list<T>(
        &self,
        name: &str,
        most: usize,
        read: impl FnMut(Node<'a>) -> Option<T>,
    ) -> Vec<T> {
        self.optional(name, |list| list.list(&format!("`{name}`"), 0..=most, read))
            .unwrap_or_default()
    }

    /// Reads a field that may be left out. A wrong one counts as left out, so that reading goes
    /// on to the file's other problems.
    pub fn optional<T>(&self, name: &str, read: impl FnOnce(Node<'a>) -> Option<T>) -> Option<T> {
        self.get(name).and_then(read)
    }
}
