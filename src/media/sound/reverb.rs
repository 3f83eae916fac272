//! A small, dark reverb: a few delay lines that feed one another.

use super::signal::{OnePole, decay_over};

/// The lengths share no simple ratio, so that their echoes never pile up into a ringing note.
const LINE_SECONDS: [f32; 6] = [0.0371, 0.0437, 0.0533, 0.0619, 0.0731, 0.0893];
const DIFFUSER_SECONDS: [f32; 3] = [0.0047, 0.0083, 0.0127];

/// A stereo reverb: a feedback delay network.
pub struct Reverb {
    wet: f32,
    /// Bass in a reverb is only mud.
    thinning: OnePole,
    diffusers: [Delay; DIFFUSER_SECONDS.len()],
    lines: [Line; LINE_SECONDS.len()],
}

struct Line {
    delay: Delay,
    damping: OnePole,
    decay: f32,
    echo: f32,
}

impl Reverb {
    /// A reverb that dies away in so many `seconds`, and is added to the sound at the gain `wet`.
    pub fn new(seconds: f32, wet: f32, rate: f32) -> Self {
        Self {
            wet,
            thinning: OnePole::new(220.0, rate),
            diffusers: DIFFUSER_SECONDS.map(|length| Delay::new(length, rate)),
            lines: LINE_SECONDS.map(|length| Line {
                delay: Delay::new(length, rate),
                damping: OnePole::new(3500.0, rate),
                decay: decay_over(seconds / length),
                echo: 0.0,
            }),
        }
    }

    pub fn process(&mut self, [left, right]: [f32; 2]) -> [f32; 2] {
        let mut input = self.thinning.high_pass((left + right) / 2.0);
        for diffuser in &mut self.diffusers {
            input = diffuser.smear(input);
        }
        let mut sum = 0.0;
        for line in &mut self.lines {
            line.echo = line.decay * line.damping.low_pass(line.delay.oldest());
            sum += line.echo;
        }
        // A Householder reflection shares each echo among all the lines, and adds no energy.
        let shared = sum * (2.0 / LINE_SECONDS.len() as f32);
        for line in &mut self.lines {
            line.delay.push(input + line.echo - shared);
        }
        // Each ear hears different lines, which is what makes the space wide.
        let [a, b, c, d, e, f] = &self.lines;
        [
            left + self.wet * (a.echo - d.echo + e.echo),
            right + self.wet * (b.echo - c.echo + f.echo),
        ]
    }
}

struct Delay {
    samples: Vec<f32>,
    cursor: usize,
}

impl Delay {
    fn new(seconds: f32, rate: f32) -> Self {
        Self { samples: vec![0.0; (seconds * rate) as usize], cursor: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.cursor]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.cursor] = sample;
        self.cursor += 1;
        if self.cursor == self.samples.len() {
            self.cursor = 0;
        }
    }

    /// Schroeder's all-pass filter, which spreads a click out in time without colouring it.
    fn smear(&mut self, sample: f32) -> f32 {
        const FEEDBACK: f32 = 0.6;
        let delayed = self.oldest();
        let fed = sample + FEEDBACK * delayed;
        self.push(fed);
        delayed - FEEDBACK * fed
    }
}
