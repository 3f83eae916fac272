//! Reads music written as text, one word a step: `G4` is a note, `-` holds it and `.` is a rest.

/// One note in a line of notation.
pub struct Note {
    pub hertz: f32,
    /// In steps from the start of the line.
    pub start: usize,
    pub steps: usize,
}

/// The words of a line. Bar lines are only there for the reader.
pub fn steps(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split_whitespace().filter(|&word| word != "|")
}

pub fn notes(line: &str) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    for (start, word) in steps(line).enumerate() {
        match word {
            "." => {}
            "-" => notes.last_mut().expect("a hold follows a note").steps += 1,
            name => notes.push(Note { hertz: hertz(name), start, steps: 1 }),
        }
    }
    notes
}

/// The pitch of a note such as `C4` (middle C) or `F#5`, in equal temperament.
pub fn hertz(name: &str) -> f32 {
    const SCALE: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (letter, octave) = name.split_at(name.len() - 1);
    let semitone = SCALE.iter().position(|&known| known == letter).expect("a note's letter");
    let octave: f32 = octave.parse().expect("a note's octave");
    440.0 * (octave - 4.0 + (semitone as f32 - 9.0) / 12.0).exp2()
}
