//! Bar charts with their intervals. Two decks' bars stand in pairs.

use bevy_egui::egui::{Align, Align2, Color32, Layout, Rect, StrokeKind, Ui, vec2};
use egui_plot::{Bar, BarChart, Line, LineStyle, PlotPoint, PlotUi};

use crate::decks::balance::Estimate;
use crate::desktop::ui::plots::{self, Axis};
use crate::desktop::ui::{aside, theme, widgets};
use crate::media::art::palette;

const HEIGHT: f32 = 250.0;
const TITLE: f32 = 32.0;
const LEAST_WIDTH: f32 = 420.0;
/// The share of a group's room that its bars fill.
const GROUP_WIDTH: f64 = 0.84;
const FILLS: [Color32; 2] = [theme::ACCENT, theme::colour(palette::SKY)];

/// What a chart's values measure.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Plain,
    Percent,
    /// A histogram's percentages. Each group is named by where it starts.
    Bins,
}

/// The data of one bar chart.
pub struct Chart {
    pub title: String,
    pub unit: Unit,
    pub groups: Vec<String>,
    /// For each deck, one for each group.
    pub bars: Vec<Vec<Option<Estimate>>>,
    /// What an even share would be in each group, where there is such a thing.
    pub even_shares: Vec<f64>,
}

/// The least of 1, 2, 5, 10, 20… or of their tenths that is as large as this.
pub fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.max(0.01).log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|times| times * power);
    steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

pub fn legend(ui: &mut Ui, names: &[String]) {
    let sides: &[&str] = if names.len() > 1 { &["Left: ", "Right: "] } else { &[""] };
    for ((name, fill), side) in names.iter().zip(FILLS).zip(sides) {
        let (_, room) = ui.allocate_space(vec2(290.0, 48.0));
        let swatch = Rect::from_center_size(room.left_center() + vec2(22.0, 0.0), vec2(22.0, 22.0));
        ui.painter().rect(swatch, 4.0, fill, (2.0, theme::INK), StrokeKind::Inside);
        let room = room.with_min_x(swatch.right() + 8.0);
        widgets::fitted(ui, room, &format!("{side}{name}"), theme::bold(20.0), theme::INK);
    }
}

/// In two rows, where they fit.
pub fn grid(ui: &mut Ui, charts: &[Chart]) {
    let columns =
        charts.len().div_ceil(2).min((ui.available_width() / LEAST_WIDTH) as usize).max(1);
    let size = vec2(widgets::share_of_row(ui, columns), HEIGHT);
    for row in charts.chunks(columns) {
        widgets::row(ui, HEIGHT, |ui| {
            for chart in row {
                widgets::cell(ui, size, Layout::top_down(Align::Min), |ui| chart.show(ui));
            }
        });
    }
    let mut note =
        "The black line atop a bar shows how far off it may be (a 95% interval).".to_owned();
    if charts.iter().any(|chart| !chart.even_shares.is_empty()) {
        note += " A dashed line is an even share.";
    }
    widgets::paragraph(ui, aside(note));
}

impl Chart {
    fn show(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), TITLE));
        let line = line.with_min_x(line.left() + 20.0);
        widgets::fitted(ui, line, &self.title, theme::bold(20.0), theme::INK);
        let size = vec2(ui.available_width(), HEIGHT - TITLE);
        let (transform, _) =
            plots::show(ui, size, [self.x_axis(), self.y_axis()], |plot| self.draw(plot));
        for (_, x, estimate) in self.positioned_bars().filter(|_| self.unit != Unit::Bins) {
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

    /// Each bar's deck, the x of its middle, and its value.
    fn positioned_bars(&self) -> impl Iterator<Item = (usize, f64, Estimate)> {
        self.bars.iter().enumerate().flat_map(move |(deck, bars)| {
            let shift = (deck as f64 + 0.5) * self.bar_width() - GROUP_WIDTH / 2.0;
            let groups = (0..).zip(bars);
            groups.filter_map(move |(group, bar)| Some((deck, f64::from(group) + shift, (*bar)?)))
        })
    }

    fn x_axis(&self) -> Axis {
        let (shift, every) = match self.unit {
            Unit::Bins => (-0.5, self.groups.len().div_ceil(7)),
            _ => (0.0, 1),
        };
        let marks =
            (0..).zip(&self.groups).map(|(group, name)| (f64::from(group) + shift, name.clone()));
        Axis { range: -0.6..=self.groups.len() as f64 - 0.4, marks: marks.step_by(every).collect() }
    }

    fn y_axis(&self) -> Axis {
        let heights = self
            .positioned_bars()
            .map(|(.., estimate)| estimate.ci95[1])
            .chain(self.even_shares.iter().copied());
        let top = 1.22 * heights.fold(0.1, f64::max);
        let step = round_step(top / 4.0);
        let marks = (0..).map(|mark| f64::from(mark) * step).take_while(|&value| value < top);
        let decimals = if step < 0.1 { 2 } else { usize::from(step < 1.0) };
        let marks = marks.map(|value| (value, self.words(value, decimals))).collect();
        Axis { range: 0.0..=top, marks }
    }

    fn draw(&self, plot: &mut PlotUi) {
        let bar = |(deck, x, estimate): (usize, f64, Estimate)| {
            let bar = Bar::new(x, estimate.mean).width(self.bar_width());
            bar.fill(FILLS[deck]).stroke((1.5, theme::INK))
        };
        let bars = self.positioned_bars().map(bar).collect();
        plot.bar_chart(BarChart::new("", bars).allow_hover(false));
        for (_, x, Estimate { ci95, .. }) in self.positioned_bars() {
            plot.line(Line::new("", ci95.map(|end| [x, end]).to_vec()).stroke((3.0, theme::INK)));
        }
        for (group, &share) in (0..).zip(&self.even_shares) {
            let ends = [-0.5, 0.5].map(|side| [f64::from(group) + side, share]).to_vec();
            let line = Line::new("", ends).stroke((2.0, theme::INK));
            plot.line(line.style(LineStyle::dashed_dense()));
        }
    }
}
