//! Small helpers for writing English sentences, and for the names that people type.

pub mod direction;
pub mod names;

/// A message with curly quotes for its backticks, which the window's font sets as accents.
pub fn with_curly_quotes(message: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    let curl = |letter| if letter == '`' { quotes.next() } else { Some(letter) };
    message.chars().filter_map(curl).collect()
}

pub fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "1 game", "2 games".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "a", "a and b", "a, b and c", with any word before the last.
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {last_joint} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}
