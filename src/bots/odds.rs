//! Arithmetic on rows of numbers. It uses `libm`, since the platform's `exp` may round differently
//! on another machine. The search's inner loops call these, and the `dev` profile inlines a function
//! from another module only when it is asked to.

use crate::rules::MAX_SEATS;

/// A number for each seat, location, reward or side. There are never more than six of any.
pub type Row = [f32; MAX_SEATS];

pub const ZEROS: Row = [0.0; MAX_SEATS];

/// The first `count` places from `value`, and zero in the rest.
#[inline]
pub fn row(count: usize, mut value: impl FnMut(usize) -> f32) -> Row {
    std::array::from_fn(|index| if index < count { value(index) } else { 0.0 })
}

#[inline]
pub fn add_scaled(sum: &mut Row, other: &Row, factor: f32) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += factor * other);
}

/// Scaled to add up to 1. At least one weight must be above zero.
#[inline]
pub fn normalised(weights: Row) -> Row {
    let scale = 1.0 / weights.iter().sum::<f32>();
    row(MAX_SEATS, |index| weights[index] * scale)
}

/// The index of the highest value, and of the first among equals.
#[inline]
pub fn best(values: &[f32]) -> usize {
    (0..values.len()).fold(0, |best, index| if values[index] > values[best] { index } else { best })
}

/// Turns values into odds, which fall by a factor of e for each `temperature` below the best.
pub fn softmax(values: &mut [f32], temperature: f32) {
    let top = values[best(values)];
    values.iter_mut().for_each(|value| *value = libm::expf((*value - top) / temperature));
    let sum: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= sum);
}

#[inline]
pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-x))
}

/// The chance of each number of some independent things happening, from none.
pub fn count_odds(chances: impl Iterator<Item = f32>) -> Row {
    chances.fold(row(1, |_| 1.0), |counts, happens| {
        row(MAX_SEATS, |count| {
            let one_fewer = count.checked_sub(1).map_or(0.0, |fewer| counts[fewer]);
            counts[count] * (1.0 - happens) + one_fewer * happens
        })
    })
}
