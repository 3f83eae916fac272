//! How well a player keeps their word, and their dice and bugs beside what chance predicts.

use bevy_egui::egui::{Ui, vec2};
use egui_plot::{Bar, BarChart, HLine, LineStyle};

use super::{heading, share};
use crate::desktop::ui::plots::{self, Axis};
use crate::desktop::ui::{aside, theme, widgets};
use crate::media::art::palette;
use crate::records::history::{Career, Count};
use crate::text::counted;

/// Fewer tries than this say nothing of anyone.
const FEW: u64 = 8;
const ENOUGH_FOR_LUCK: u64 = 20;

pub fn show(ui: &mut Ui, career: &Career) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let kept = career.promises_kept;
    heading(ui, format!("Trustworthiness: {}", trust_words(kept)));
    if kept.tries > 0 {
        widgets::paragraph(ui, format!("Promises kept: {}.", share(kept)));
    }
    if career.roll_offs_won.tries >= ENOUGH_FOR_LUCK {
        ui.add_space(10.0);
        heading(ui, "Dice");
        faces(ui, career, career.faces.iter().sum());
        even_chance_verdict(ui, "Roll-offs won", career.roll_offs_won);
    }
    if career.ladybugs.tries >= ENOUGH_FOR_LUCK {
        ui.add_space(10.0);
        heading(ui, "Bugs");
        even_chance_verdict(ui, "Ladybugs", career.ladybugs);
    }
}

fn trust_words(kept: Count) -> &'static str {
    match (100 * kept.hits).checked_div(kept.tries) {
        None => "no promises yet",
        _ if kept.tries < FEW => "too soon to say",
        Some(100) => "as good as gold",
        Some(80..) => "mostly honest",
        Some(50..) => "a bit of a fibber",
        Some(_) => "a thorough rogue",
    }
}

fn faces(ui: &mut Ui, career: &Career, throws: u64) {
    let expected = throws as f64 / 6.0;
    let most = career.faces.iter().copied().max().unwrap_or(1);
    let x_axis = Axis {
        range: 0.4..=6.6,
        marks: (1..=6).map(|face| (f64::from(face), face.to_string())).collect(),
    };
    let y_axis = Axis {
        range: 0.0..=1.12 * most as f64,
        marks: [0, most].map(|count| (count as f64, count.to_string())).into(),
    };
    let fur = theme::colour(palette::fur(career.colour));
    let bar = |(&count, face)| {
        Bar::new(f64::from(face), count as f64).width(0.7).fill(fur).stroke((2.0, theme::INK))
    };
    let bars = career.faces.iter().zip(1u8..).map(bar).collect();
    plots::show(ui, vec2(ui.available_width(), 180.0), [x_axis, y_axis], |plot| {
        plot.bar_chart(BarChart::new("", bars).allow_hover(false));
        let line = HLine::new("", expected).stroke((2.5, theme::INK));
        plot.hline(line.style(LineStyle::dashed_loose()));
    });
    let throws = counted(throws, "throw");
    let note = format!("{throws}. The dashed line is where each face stands on average.");
    widgets::paragraph(ui, aside(note));
}

/// Judges the luck of something that should happen half of the time.
fn even_chance_verdict(ui: &mut Ui, what: &str, count: Count) {
    let [least, most] = count.usual_range(0.5);
    let verdict = match count.hits {
        hits if hits < least => "That is bad luck",
        hits if hits > most => "That is good luck",
        _ => "That is ordinary luck",
    };
    widgets::paragraph(ui, format!("{what}: {}. {verdict}.", share(count)));
    let note = format!("Chance predicts half. From {least} to {most} is ordinary.");
    widgets::paragraph(ui, aside(note));
}
