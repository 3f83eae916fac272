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
    let (adventure, mut chosen) = (session.record.adventure(), None);
    let tale = adventure
        .outset()
        .tale
        .as_deref()
        .filter(|_| session.is_caught_up() && session.record.ending().is_none());
    if pages.is_changed() || tale.is_none() {
        *tab = 0;
    }
    page::show(contexts.ctx_mut()?, "For the Master's eyes", 1240.0, |ui| {
        if tale.is_some() {
            page::tabs(ui, &TABS, &mut tab);
        }
        match (tale, *tab) {
            (Some(tale), 1) => page::form(ui, 560.0, |ui| {
                chosen = scenes(
                    ui,
                    tale,
                    adventure.scene().map(|scene| scene.body.exits()).unwrap_or_default(),
                );
            }),
            (Some(tale), 2) => {
                page::form(ui, 560.0, |ui| chosen = scenes(ui, tale, 0..tale.scenes.len()))
            }
            _ => {
                page::text(ui, if tale.is_some() { 560.0 } else { 0.0 }, |ui| notes(ui, adventure))
            }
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

fn scenes(ui: &mut Ui, tale: &Tale, scenes: impl IntoIterator<Item = usize>) -> Option<usize> {
    let row = |&index: &usize| {
        let (setting, mut is_pressed) = (&tale.scenes[index].setting, false);
        widgets::row(ui, 52.0, |ui| {
            is_pressed = Button::new(&setting.title, [380.0, 50.0]).pressed(ui);
            let (_, room) = ui.allocate_space([ui.available_width(), 26.0].into());
            widgets::lines_in(ui, room, [aside(setting.text.replace('\n', " "))]);
        });
        is_pressed
    };
    scenes.into_iter().filter(row).last()
}

fn notes(ui: &mut Ui, adventure: &Adventure) {
    let notes = Notes(adventure).all();
    if notes.is_empty() {
        widgets::paragraph(ui, "Nothing is hidden just now.");
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for (heading, words) in notes {
        widgets::paragraph(ui, strong(heading, 21.0));
        widgets::paragraph(ui, aside(words));
        ui.add_space(6.0);
    }
}

/// Each is a heading and its words.
struct Notes<'a>(&'a Adventure);

impl Notes<'_> {
    fn all(&self) -> Vec<(String, String)> {
        let mut notes = Vec::new();
        for (index, listed) in self
            .0
            .active_challenge()
            .iter()
            .flat_map(|active_challenge| active_challenge.threats.iter().enumerate())
        {
            let threat = listed.secret();
            let hidden = if listed.standing == ThreatStatus::Hidden { " (hidden)" } else { "" };
            let answers = threat.answers.iter().map(|answer| format!("{}. ", answer.idea));
            let costs = format!(
                "In full it costs {}, and mildly {}.",
                cost(&threat.full),
                cost(&threat.mild)
            );
            notes.push((
                format!("{}. {}{hidden}", index + 1, threat.name),
                answers.chain([costs + &self.turn(threat.full.to)]).collect(),
            ));
        }
        match self.0.scene().map(|scene| &scene.body) {
            Some(SceneBody::Choices(choices)) => notes.extend(choices.iter().map(|choice| {
                (
                    choice.label.clone(),
                    self.note(&choice.text, choice.needs.as_ref(), choice.ticks, Some(choice.to)),
                )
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
                notes.push(("Once it is won".into(), self.turn(Some(challenge.to)).trim().into()));
                notes.extend(
                    challenge
                        .exits
                        .iter()
                        .map(|exit| self.answer(exit, challenge.retreat_to))
                        .map(|(idea, words)| (format!("A retreat: {idea}"), words)),
                );
            }
            Some(SceneBody::Ending { .. }) | None => {}
        }
        notes
    }

    fn answer(&self, answer: &Answer, usual: usize) -> (String, String) {
        let heading = format!("{} ({})", answer.idea, answer.knack.as_deref().unwrap_or("likely"));
        (
            heading,
            self.note(&answer.text, answer.needs.as_ref(), answer.ticks, answer.to.or(Some(usual))),
        )
    }

    fn note(&self, text: &str, needs: Option<&String>, cost: u8, to: Option<usize>) -> String {
        let needs = needs.map(|thing| format!(" It needs {thing}.")).unwrap_or_default();
        let cost = if cost > 0 { format!(" It costs {}.", ticks(cost)) } else { String::new() };
        format!("{}{needs}{cost}{}", self.0.filled(text), self.turn(to)).trim().into()
    }

    fn turn(&self, to: Option<usize>) -> String {
        let scene = self.0.outset().tale.as_ref().zip(to).map(|(tale, to)| &tale.scenes[to]);
        scene.map(|scene| format!(" It leads to “{}”.", scene.setting.title)).unwrap_or_default()
    }
}
