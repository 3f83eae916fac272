//! What is wrong with a file, in the words of `deck check`.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, FontId, Frame, Label, Margin, Stroke, TextFormat, Ui};

use super::{strong, theme, widgets};
use crate::ron_file::{Excerpt, FileError};
use crate::text::with_curly_quotes;

const MOST_LEFT_OUT: usize = 8;

pub fn show(ui: &mut Ui, error: &FileError) {
    for problem in &error.problems {
        let frame = Frame::new().fill(theme::BLUSH).corner_radius(14);
        frame.inner_margin(Margin::symmetric(16, 10)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 6.0;
            let title = with_curly_quotes(&error.title(problem));
            widgets::paragraph(ui, strong(title, 21.0).color(theme::ALARM));
            if let Some(excerpt) = &problem.excerpt {
                let paper = Frame::new().fill(Color32::WHITE).corner_radius(8).inner_margin(8);
                paper.show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.add(Label::new(underlined(excerpt)).wrap())
                });
            }
            if let Some(help) = &problem.help {
                widgets::paragraph(ui, with_curly_quotes(help));
            }
        });
    }
}

fn underlined(Excerpt { line, text, fault }: &Excerpt) -> LayoutJob {
    let plain = TextFormat::simple(FontId::monospace(18.0), theme::INK);
    let underline = Stroke::new(3.0, theme::ALARM);
    let marked = TextFormat { underline, background: theme::GLOW, ..plain.clone() };
    let mut job = LayoutJob::default();
    job.append(&format!("{line} | "), 0.0, TextFormat { color: theme::SOFT_INK, ..plain.clone() });
    job.append(text[..fault.start].trim_start(), 0.0, plain.clone());
    job.append(&text[fault.clone()], 0.0, marked);
    job.append(&text[fault.end..], 0.0, plain);
    job
}

/// A line for each thing in a folder that its list does not read, and why.
pub fn left_out(ui: &mut Ui, files: &[FileError]) {
    for why in files.iter().take(MOST_LEFT_OUT) {
        widgets::note(ui, format!("{} is left out: {}.", why.file, why.problems[0]));
    }
    if files.len() > MOST_LEFT_OUT {
        widgets::note(ui, format!("And {} more.", files.len() - MOST_LEFT_OUT));
    }
}
