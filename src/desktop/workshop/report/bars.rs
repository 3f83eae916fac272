//! Bar charts with their intervals. Two decks' bars stand in pairs.

use bevy_egui::egui::{Align, Align2, Color32, Layout, Rect, StrokeKind, Ui, vec2};
use egui_plot::{Bar, BarChart, Line, LineStyle, PlotPoint, PlotUi};

use crate::decks::balance::Estimate;
use crate::desktop::records::plots::{self, Axis};
use crate::desktop::ui::{aside, theme, widgets};
use crate::media::art::palette;

const HEIGHT: f32 = 250.0;
const TITLE: f32 = 32.0;
const LEAST_WIDTH: f32 = 420.0;
/// Of the room that a group has.
const GROUP_WIDTH: f64 = 0.84;
const FILLS: [Color32; 2] = [theme::ACCENT, theme::colour(palette::SKY)];

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Plain,
    Percent,
    /// Shares again, and each group is named by where it starts.
    Bins,
}

pub struct Chart {
    pub title: String,
    pub unit: Unit,
    pub groups: Vec<String>,
    /// For each deck, one for each group.
    pub bars: Vec<Vec<Option<Estimate>>>,
    /// What an even share would be in each group, where there is such a thing.
    pub par: Vec<f64>,
}

/// The least of 1, 2, 5, 10, 20… or of their tenths that is as large as this.
pub fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.max(0.01).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|times| times * power)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

pub fn legend(ui: &mut Ui, names: &[String]) {
    let places: &[&str] = if names.len() > 1 { &["Left: ", "Right: "] } else { &[""] };
    for ((name, fill), place) in names.iter().zip(FILLS).zip(places) {
        let (_, room) = ui.allocate_space(vec2(290.0, 48.0));
        let swatch = Rect::from_center_size(room.left_center() + vec2(22.0, 0.0), vec2(22.0, 22.0));
        ui.painter().rect(swatch, 4.0, fill, (2.0, theme::INK), StrokeKind::Inside);
        let name = format!("{place}{name}");
        widgets::fitted(
            ui,
            room.with_min_x(swatch.right() + 8.0),
            &name,
            theme::bold(20.0),
            theme::INK,
        );
    }
}

/// In two rows, where they fit.
pub fn grid(ui: &mut Ui, charts: &[Chart]) {
    let columns =
        charts.len().div_ceil(2).min((ui.available_width() / LEAST_WIDTH) as usize).max(1);
    let size = vec2(widgets::share_of_row(ui, columns), HEIGHT);
    for row in charts.chunks(columns) {
        widgets::row(ui, HEIGHT, |ui| {
            row.iter().for_each(|chart| {
                widgets::cell(ui, size, Layout::top_down(Align::Min), |ui| chart.show(ui))
            });
        });
    }
    let par = if charts.iter().any(|chart| !chart.par.is_empty()) {
        " A dashed line is an even share."
    } else {
        ""
    };
    widgets::paragraph(
        ui,
        aside(format!(
            "The black line atop a bar shows how far off it may be (a 95% interval).{par}"
        )),
    );
}

impl Chart {
    fn show(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), TITLE));
        widgets::fitted(
            ui,
            line.with_min_x(line.left() + 20.0),
            &self.title,
            theme::bold(20.0),
            theme::INK,
        );
        let size = vec2(ui.available_width(), HEIGHT - TITLE);
        let (transform, _) =
            plots::show(ui, size, [self.across(), self.up()], |plot| self.draw(plot));
        for (_, x, estimate) in self.placed().filter(|_| self.unit != Unit::Bins) {
            let top = transform.position_from_point(&PlotPoint::new(x, estimate.ci95[1]));
            let decimals = usize::from(self.unit == Unit::Plain && estimate.mean < 100.0);
            let words = self.words(estimate.mean, decimals);
            ui.painter().text(top, Align2::CENTER_BOTTOM, words, theme::bold(17.0), theme::INK);
        }
    }

    fn words(&self, value: f64, decimals: usize) -> String {
        match self.unit {
            Unit::Plain => format!("{value:.decimals$}"),
            Unit::Percent | Unit::Bins => format!("{:.0}%", 100.0 * value),
        }
    }

    fn bar_width(&self) -> f64 {
        GROUP_WIDTH / self.bars.len() as f64
    }

    /// Each bar's deck, and its middle.
    fn placed(&self) -> impl Iterator<Item = (usize, f64, Estimate)> {
        self.bars.iter().enumerate().flat_map(move |(deck, bars)| {
            let shift = (deck as f64 + 0.5) * self.bar_width() - GROUP_WIDTH / 2.0;
            (0..)
                .zip(bars)
                .filter_map(move |(group, bar)| Some((deck, f64::from(group) + shift, (*bar)?)))
        })
    }

    fn across(&self) -> Axis {
        let (shift, every) = match self.unit {
            Unit::Bins => (-0.5, self.groups.len().div_ceil(7)),
            _ => (0.0, 1),
        };
        let marks =
            (0..).zip(&self.groups).map(|(group, name)| (f64::from(group) + shift, name.clone()));
        Axis { range: -0.6..=self.groups.len() as f64 - 0.4, marks: marks.step_by(every).collect() }
    }

    fn up(&self) -> Axis {
        let heights =
            self.placed().map(|(.., estimate)| estimate.ci95[1]).chain(self.par.iter().copied());
        let top = 1.22 * heights.fold(0.1, f64::max);
        let step = round_step(top / 4.0);
        let marks = (0..).map(|mark| f64::from(mark) * step).take_while(|&value| value < top);
        let decimals = if step < 0.1 { 2 } else { usize::from(step < 1.0) };
        Axis {
            range: 0.0..=top,
            marks: marks.map(|value| (value, self.words(value, decimals))).collect(),
        }
    }

    fn draw(&self, plot: &mut PlotUi) {
        let bar = |(deck, x, estimate): (usize, f64, Estimate)| {
            Bar::new(x, estimate.mean)
                .width(self.bar_width())
                .fill(FILLS[deck])
                .stroke((1.5, theme::INK))
        };
        plot.bar_chart(BarChart::new("", self.placed().map(bar).collect()).allow_hover(false));
        for (_, x, Estimate { ci95, .. }) in self.placed() {
            plot.line(Line::new("", ci95.map(|end| [x, end]).to_vec()).stroke((3.0, theme::INK)));
        }
        for (group, &par) in (0..).zip(&self.par) {
            let ends = [-0.5, 0.5].map(|side| [f64::from(group) + side, par]).to_vec();
            plot.line(
                Line::new("", ends).stroke((2.0, theme::INK)).style(LineStyle::dashed_dense()),
            );
        }
    }
}
