//! What a person types as Master: a line for the journal, a scene, or a Challenge.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{TextEdit, Ui, vec2};

use crate::desktop::navigation::Pages;
use crate::desktop::tales::session::state::TaleInput;
use crate::desktop::tales::{WIDTH, submit_button};
use crate::desktop::ui::{Button, aside, focus, page, stepper, strong, widgets};
use crate::media::art::{self, Drawing};
use crate::tales::format::{LINE_LIMIT, NAME_LIMIT, PROSE_LIMIT};
use crate::tales::{
    self, Backdrop, Cast, Challenge, Cost, Ruling, Setting, Sketch, SketchedThreat,
};
use crate::text::capitalised;
use crate::text::names::{is_blank, is_unprintable};

const THREATS_HELP: &str = "Each Threat, and the ticks that it costs. One that you type or change costs one fewer mildly. Empty one to remove it.";

/// The form that the Master is filling in.
#[derive(Resource, Clone)]
pub enum Form {
    Note(String),
    Scene(Setting),
    Challenge(Sketch),
}

impl Form {
    pub fn scene() -> Self {
        let picture = Backdrop::Meadow;
        Self::Scene(Setting::plain(String::new(), String::new(), picture, None))
    }

    pub fn challenge() -> Self {
        let threats = vec![blank_threat(); 3];
        Self::Challenge(Sketch { goal: String::new(), hits: 3, qualities: Vec::new(), threats })
    }

    /// The ruling that the form makes, or what it still lacks. Empty rows do not count.
    fn ruling(&self) -> Result<Ruling, String> {
        match self.clone() {
            Self::Note(text) if is_blank(&text) => Err(String::new()),
            Self::Note(text) => Ok(Ruling::Note(text.trim().into())),
            Self::Scene(setting) if is_blank(&setting.title) => {
                Err("A scene needs a title.".into())
            }
            Self::Scene(setting) => Ok(Ruling::Scene(setting)),
            Self::Challenge(mut sketch) => {
                sketch.qualities.retain(|quality| !is_blank(quality));
                sketch.threats.retain(|threat| !is_blank(&threat.name) || threat.hint.is_some());
                sketch.check().map_err(|problem| format!("{problem}."))?;
                Ok(Ruling::Challenge(sketch))
            }
        }
    }
}

fn blank_threat() -> SketchedThreat {
    SketchedThreat { name: String::new(), hint: None, ticks: 2, is_triumph: false }
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut form: ResMut<Form>,
    mut pages: ResMut<Pages>,
) -> Result {
    let title = match *form {
        Form::Note(_) => "Write in the journal",
        Form::Scene(_) => "Set a scene",
        Form::Challenge(_) => "The Challenge",
    };
    page::show(contexts.ctx_mut()?, title, WIDTH, |ui| {
        page::form(ui, 0.0, |ui| match &mut *form {
            Form::Note(text) => prose_field(ui, text, "what happens"),
            Form::Scene(setting) => scene(ui, setting),
            Form::Challenge(sketch) => challenge(ui, sketch),
        });
        let ruling = stepper::take_error(ui.ctx()).map_or_else(|| form.ruling(), Err);
        page::footer(ui, |ui| {
            if Button::new("Cancel", [150.0, 60.0]).pressed(ui) {
                commands.remove_resource::<Form>();
                pages.back();
            }
            let problem = ruling.as_ref().err().map(|problem| strong(capitalised(problem), 20.0));
            if submit_button(ui, "Done", 220.0, problem)
                && let Ok(ruling) = ruling
            {
                commands.trigger(TaleInput::Play(tales::Command::Rule(ruling)));
                commands.remove_resource::<Form>();
                pages.back();
            }
        });
    });
    Ok(())
}

fn prose_field(ui: &mut Ui, text: &mut String, hint: &'static str) {
    let field = TextEdit::multiline(text).char_limit(PROSE_LIMIT).hint_text(hint).desired_rows(3);
    let response = widgets::edit(ui, field.desired_width(ui.available_width()), hint);
    focus::prefer(&response);
    text.retain(|letter| letter == '\n' || !is_unprintable(letter));
}

fn scene(ui: &mut Ui, setting: &mut Setting) {
    ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
    let width = ui.available_width();
    focus::prefer(&widgets::text_field(ui, &mut setting.title, "its title", NAME_LIMIT, width));
    prose_field(ui, &mut setting.text, "what the party finds, if you like");
    ui.horizontal_wrapped(|ui| {
        for &(name, picture) in Backdrop::NAMED {
            let button = Button::new(name, [166.0, 92.0]).icon(framed(picture)).unlettered();
            if button.option(setting.picture == picture).pressed(ui) {
                setting.picture = picture;
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        for &(name, cast) in Cast::NAMED {
            let button = Button::new(name, [92.0, 92.0])
                .icon(art::tales::cast(cast, tales::Mood::Usual))
                .unlettered();
            if button.option(setting.cast == Some(cast)).pressed(ui) {
                setting.cast = Some(cast).filter(|_| setting.cast != Some(cast));
            }
        }
    });
}

/// A backdrop with a margin, in which the chosen one's colour shows.
fn framed(picture: Backdrop) -> Drawing {
    Drawing::new(180.0, 100.0).inset(art::tales::scene(picture), [90.0, 50.0], 84.0)
}

fn small_number(ui: &mut Ui, what: &str, value: &mut u8, allowed: RangeInclusive<u8>) {
    let mut wide = u32::from(*value);
    stepper::number(ui, what, &mut wide, u64::from(*allowed.start())..=u64::from(*allowed.end()));
    *value = wide as u8;
}

fn challenge(ui: &mut Ui, sketch: &mut Sketch) {
    ui.spacing_mut().item_spacing = vec2(8.0, 6.0);
    widgets::row(ui, 52.0, |ui| {
        let width = ui.available_width() - 310.0;
        focus::prefer(&widgets::text_field(ui, &mut sketch.goal, "its goal", LINE_LIMIT, width));
        ui.add_space(8.0);
        widgets::caption(ui, "Hits to win", 116.0);
        small_number(ui, "the number of Hits", &mut sketch.hits, 1..=Challenge::MOST_HITS);
    });
    widgets::note(ui, THREATS_HELP);
    for threat in &mut sketch.threats {
        widgets::row(ui, 52.0, |ui| {
            widgets::text_field(
                ui,
                &mut threat.name,
                "a Threat",
                LINE_LIMIT,
                ui.available_width() - 410.0,
            );
            small_number(ui, "a number of ticks", &mut threat.ticks, 0..=Cost::MOST_TICKS);
            if Button::new("Hidden", [102.0, 48.0]).option(threat.hint.is_some()).pressed(ui) {
                threat.hint = threat.hint.is_none().then(String::new);
                threat.is_triumph = false;
            }
            if Button::new("Triumph", [110.0, 48.0]).option(threat.is_triumph).pressed(ui) {
                threat.hint = None;
                threat.is_triumph = !threat.is_triumph;
            }
        });
        if let Some(hint) = &mut threat.hint {
            ui.indent("hint", |ui| {
                let width = ui.available_width() - 410.0;
                widgets::text_field(ui, hint, "the hint that the party sees", LINE_LIMIT, width)
            });
        }
    }
    if !sketch.qualities.is_empty() {
        ui.label(aside("Qualities"));
    }
    for quality in &mut sketch.qualities {
        widgets::text_field(
            ui,
            quality,
            "a fact about the place",
            LINE_LIMIT,
            ui.available_width(),
        );
    }
    widgets::row(ui, 52.0, |ui| {
        let has_room = sketch.threats.len() < Challenge::MOST_THREATS;
        if Button::new("Add a Threat", [200.0, 48.0]).enabled(has_room).pressed(ui) {
            sketch.threats.push(blank_threat());
        }
        let has_room = sketch.qualities.len() < Challenge::MOST_QUALITIES;
        if Button::new("Add a Quality", [200.0, 48.0]).enabled(has_room).pressed(ui) {
            sketch.qualities.push(String::new());
        }
    });
}
