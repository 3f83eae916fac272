//! Running means with their intervals, and the spread of whole numbers.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use serde::Serialize;

/// A running mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    pub count: u64,
    sum: f64,
    squares: f64,
    has_negatives: bool,
}

/// A mean with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub ci95: [f64; 2],
}

/// A histogram of whole numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Histogram(BTreeMap<i32, u64>);

/// "1.2 ±0.1", to the precision that is asked for.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let decimals = f.precision().unwrap_or(1);
        write!(f, "{:.decimals$} ±{:.decimals$}", self.mean, self.ci95[1] - self.mean)
    }
}

impl Mean {
    pub fn add(&mut self, value: impl Into<f64>) {
        let value = value.into();
        self.merge(Self {
            count: 1,
            sum: value,
            squares: value * value,
            has_negatives: value < 0.0,
        });
    }

    pub fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
        self.has_negatives |= other.has_negatives;
    }

    /// By the normal approximation. `None` with too few values.
    pub fn estimate(self) -> Option<Estimate> {
        let count = self.count as f64;
        let mean = self.sum / count;
        let variance = ((self.squares - self.sum * mean) / (count - 1.0)).max(0.0);
        let reach = 1.96 * (variance / count).sqrt();
        let least = if self.has_negatives { f64::MIN } else { 0.0 };
        (self.count > 1)
            .then_some(Estimate { mean, ci95: [(mean - reach).max(least), mean + reach] })
    }
}

impl Histogram {
    pub fn add(&mut self, value: i32) {
        *self.0.entry(value).or_default() += 1;
    }

    /// The share of the numbers that lie in a range.
    pub fn share(&self, range: Range<i32>) -> Mean {
        let within = self.0.range(range).map(|(_, count)| count).sum::<u64>() as f64;
        Mean { count: self.0.values().sum(), sum: within, squares: within, has_negatives: false }
    }

    /// The least number that this share of them does not exceed.
    pub fn quantile(&self, share: f64) -> i32 {
        let wanted = share * self.0.values().sum::<u64>() as f64;
        let mut passed = 0;
        for (&value, count) in &self.0 {
            passed += count;
            if passed as f64 >= wanted {
                return value;
            }
        }
        0
    }

    pub fn mean(&self) -> Mean {
        let mut mean = Mean::default();
        for (&value, &count) in &self.0 {
            let value = f64::from(value);
            let times = count as f64;
            let sum = times * value;
            mean.merge(Mean { count, sum, squares: sum * value, has_negatives: value < 0.0 });
        }
        mean
    }
}
