//! Cuts text that is known to be RON into its smallest pieces, comments and spaces included.

/// A kind of piece of RON text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Space,
    Comment,
    Open,
    Close,
    Comma,
    Colon,
    /// A name, a number or a whole string.
    Word,
}

impl Token {
    pub fn is_code(self) -> bool {
        !matches!(self, Self::Space | Self::Comment)
    }
}

pub fn tokens(mut text: &str) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        let (token, length) = match text.chars().next()? {
            '(' | '[' | '{' => (Token::Open, 1),
            ')' | ']' | '}' => (Token::Close, 1),
            ',' => (Token::Comma, 1),
            ':' => (Token::Colon, 1),
            '/' if text.starts_with("//") => {
                (Token::Comment, run_length(text, |letter| letter != '\n'))
            }
            '/' if text.starts_with("/*") => (Token::Comment, block_comment_length(text)),
            quote @ ('"' | '\'') => (Token::Word, quoted_length(text, quote).unwrap_or(text.len())),
            letter if is_space(letter) => (Token::Space, run_length(text, is_space)),
            _ => (Token::Word, word_length(text)),
        };
        let (piece, rest) = text.split_at(length);
        text = rest;
        Some((token, piece))
    })
}

pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|&(token, _)| token == Token::Comment).map(|(_, comment)| comment)
}

/// Where a slice of `whole` starts.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// RON counts the two marks of direction as space.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200e}' | '\u{200f}')
}

fn run_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|letter| !belongs(letter)).unwrap_or(text.len())
}

fn word_length(text: &str) -> usize {
    let ends_word = |letter| {
        matches!(letter, '(' | '[' | '{' | ')' | ']' | '}' | ',' | ':' | '"' | '\'' | '/')
            || is_space(letter)
    };
    let (word, rest) = text.split_at(run_length(text, |letter| !ends_word(letter)).max(1));
    let stem = word.trim_end_matches('#');
    let is_raw = stem.eq_ignore_ascii_case("r") || stem.eq_ignore_ascii_case("br");
    if !is_raw || !rest.starts_with('"') {
        return word.len();
    }
    let end = format!("\"{}", &word[stem.len()..]);
    rest[1..].find(&end).map_or(text.len(), |inside| word.len() + 1 + inside + end.len())
}

/// The length of the string that `text` starts with, unless it is never closed.
pub fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut escaped = false;
    let close = text.char_indices().skip(1).find(|&(_, letter)| {
        let closes = letter == quote && !escaped;
        escaped = letter == '\\' && !escaped;
        closes
    });
    close.map(|(index, _)| index + 1)
}

/// Block comments nest.
fn block_comment_length(text: &str) -> usize {
    let mut depth = 0;
    let mut index = 0;
    while let Some(pair) = text.as_bytes().get(index..index + 2) {
        match pair {
            b"/*" => depth += 1,
            b"*/" if depth == 1 => return index + 2,
            b"*/" => depth -= 1,
            _ => {}
        }
        index += if matches!(pair, b"/*" | b"*/") { 2 } else { 1 };
    }
    text.len()
}
