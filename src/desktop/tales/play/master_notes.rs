//! What only the Master should know: hidden Threats, a scene's answers, and where it leads.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::computer::cost;
use super::menu::ticks;
use crate::desktop::navigation::Pages;
use crate::desktop::tales::session::state::{TaleInput, TaleSession};
use crate::desktop::ui::{Button, aside, page, strong, widgets};
use crate::tales::{self, Adventure, Answer, Cost, Ruling, SceneBody, Tale, ThreatStatus};

const TABS: [&str; 3] = ["This scene", "Next scenes", "Every scene"];

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    session: Res<TaleSession>,
    mut pages: ResMut<Pages>,
    mut tab: Local<usize>,
) -> Result {
    let adventure = session.record.adventure();
    let can_turn = session.is_caught_up() && session.record.ending().is_none();
    let tale = adventure.setup().tale.as_deref().filter(|_| can_turn);
    let mut chosen = None;
    if pages.is_changed() || tale.is_none() {
        *tab = 0;
    }
    page::show(contexts.ctx_mut()?, "For the Master's eyes", 1240.0, |ui| {
        if tale.is_some() {
            page::tabs(ui, &TABS, &mut tab);
        }
        let height = if tale.is_some() { 560.0 } else { 0.0 };
        match (tale, *tab) {
            (Some(tale), 1) => {
                let exits = adventure.scene().map(|scene| scene.body.exits()).unwrap_or_default();
                chosen = scene_list(ui, height, tale, exits);
            }
            (Some(tale), 2) => {
                chosen = scene_list(ui, height, tale, (0..tale.scenes.len()).collect())
            }
            _ => page::text(ui, height, |ui| show_notes(ui, adventure)),
        }
        if page::closing_footer(ui, "Hide them") {
            pages.back();
        }
    });
    if let Some(scene) = chosen {
        commands.trigger(TaleInput::Play(tales::Command::Rule(Ruling::TurnTo(scene))));
        pages.back();
    }
    Ok(())
}

/// Returns the scene that was pressed.
fn scene_list(ui: &mut Ui, height: f32, tale: &Tale, scenes: Vec<usize>) -> Option<usize> {
    let mut chosen = None;
    page::form(ui, height, |ui| {
        for index in scenes {
            let setting = &tale.scenes[index].setting;
            widgets::row(ui, 52.0, |ui| {
                if Button::new(&setting.title, [380.0, 50.0]).pressed(ui) {
                    chosen = Some(index);
                }
                let (_, room) = ui.allocate_space([ui.available_width(), 26.0].into());
                widgets::lines_in(ui, room, [aside(setting.text.replace('\n', " "))]);
            });
        }
    });
    chosen
}

fn show_notes(ui: &mut Ui, adventure: &Adventure) {
    let notes = Notes(adventure).all();
    if notes.is_empty() {
        widgets::paragraph(ui, "Nothing is hidden just now.");
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for (heading, words) in notes {
        widgets::paragraph(ui, strong(heading, 21.0));
        widgets::note(ui, words);
        ui.add_space(6.0);
    }
}

/// Writes the Master's notes on an adventure, each as a heading and its words.
struct Notes<'a>(&'a Adventure);

impl Notes<'_> {
    fn all(&self) -> Vec<(String, String)> {
        let mut notes = Vec::new();
        let threats = self.0.active_challenge().into_iter().flat_map(|active| &active.threats);
        for (index, active) in threats.enumerate() {
            let threat = active.secret();
            let hidden = if active.standing == ThreatStatus::Hidden { " (hidden)" } else { "" };
            let answers = threat.answers.iter().map(|answer| format!("{}. ", answer.idea));
            let [mild, full] = [&threat.mild, &threat.full].map(cost);
            let costs = format!("In full it costs {full}, and mildly {mild}.");
            let words = answers.chain([costs, self.leads_to(threat.full.to)]).collect();
            notes.push((format!("{}. {}{hidden}", index + 1, threat.name), words));
        }
        match self.0.scene().map(|scene| &scene.body) {
            Some(SceneBody::Choices(choices)) => notes.extend(choices.iter().map(|choice| {
                let words =
                    self.note(&choice.text, choice.needs.as_ref(), choice.ticks, Some(choice.to));
                (choice.label.clone(), words)
            })),
            Some(SceneBody::Obstacle(obstacle)) => {
                notes
                    .extend(obstacle.answers.iter().map(|answer| self.answer(answer, obstacle.to)));
                let Cost { text, ticks, to, .. } = &obstacle.hijinx;
                notes.push(("On a Hijinx".into(), self.note(text, None, *ticks, *to)));
                for (heading, text) in [
                    ("On a Critical", &obstacle.critical),
                    ("On a Complication", &obstacle.complication),
                    ("On Guts", &obstacle.guts),
                ] {
                    notes.push((heading.into(), self.0.filled(text)));
                }
            }
            Some(SceneBody::Challenge(challenge)) => {
                notes.push((
                    "Once it is won".into(),
                    self.leads_to(Some(challenge.to)).trim().into(),
                ));
                for exit in &challenge.exits {
                    let (idea, words) = self.answer(exit, challenge.retreat_to);
                    notes.push((format!("A retreat: {idea}"), words));
                }
            }
            Some(SceneBody::Ending { .. }) | None => {}
        }
        notes
    }

    fn answer(&self, answer: &Answer, default_to: usize) -> (String, String) {
        let heading = format!("{} ({})", answer.idea, answer.knack.as_deref().unwrap_or("likely"));
        let to = answer.to.unwrap_or(default_to);
        (heading, self.note(&answer.text, answer.needs.as_ref(), answer.ticks, Some(to)))
    }

    fn note(&self, text: &str, needs: Option<&String>, cost: u8, to: Option<usize>) -> String {
        let needs = needs.map(|thing| format!(" It needs {thing}.")).unwrap_or_default();
        let cost = if cost > 0 { format!(" It costs {}.", ticks(cost)) } else { String::new() };
        format!("{}{needs}{cost}{}", self.0.filled(text), self.leads_to(to)).trim().into()
    }

    fn leads_to(&self, to: Option<usize>) -> String {
        let scene = self.0.setup().tale.as_ref().zip(to).map(|(tale, to)| &tale.scenes[to]);
        scene.map(|scene| format!(" It leads to “{}”.", scene.setting.title)).unwrap_or_default()
    }
}
