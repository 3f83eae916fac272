//! A written tale. Every `to` is an index into its scenes, and `docs/writing-tales.md` explains the rest.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::tales::{Backdrop, Cast, Mood, Prop};

/// A written tale, as read from its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tale {
    pub name: String,
    pub author: Option<String>,
    pub about: String,
    pub goal: String,
    /// It starts at the first.
    pub scenes: Vec<Scene>,
    /// One for each die.
    pub epilogues: [String; 5],
    pub awful: String,
    /// The RON that it was read from, which a record carries with it.
    pub source: String,
}

/// One scene of a written tale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub setting: Setting,
    /// A tip on the rules, which the owl speaks.
    pub tip: Option<String>,
    pub is_milestone: bool,
    pub gain: Option<String>,
    pub body: SceneBody,
}

/// A scene's title, prose and picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    pub title: String,
    pub text: String,
    pub picture: Backdrop,
    pub cast: Option<Cast>,
    /// Only a written scene has these, so an adventure's log never does.
    #[serde(skip)]
    pub mood: Option<Mood>,
    #[serde(skip)]
    pub props: Vec<Prop>,
}

impl Setting {
    pub const MOST_PROPS: usize = 4;

    /// With no mood and no props.
    pub fn plain(title: String, text: String, picture: Backdrop, cast: Option<Cast>) -> Self {
        Self { title, text, picture, cast, mood: None, props: Vec::new() }
    }
}

/// What the party must do in a scene.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SceneBody {
    Choices(Vec<Choice>),
    Obstacle(Obstacle),
    Challenge(Arc<Challenge>),
    Ending { is_won: bool },
}

/// One option in a scene of choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: String,
    pub text: String,
    pub needs: Option<String>,
    pub unless: Option<String>,
    pub ticks: u8,
    pub to: usize,
}

/// A problem that one successful attempt solves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub answers: Vec<Answer>,
    pub critical: String,
    pub complication: String,
    pub hijinx: Cost,
    pub guts: String,
    pub to: usize,
}

/// One way to tackle an obstacle, a Threat or a retreat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// One with none is a likely solution.
    pub knack: Option<String>,
    pub idea: String,
    pub text: String,
    pub needs: Option<String>,
    /// For trying it at all.
    pub ticks: u8,
    pub gain: Option<String>,
    pub to: Option<usize>,
}

/// What a failure or a Threat costs the party.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub text: String,
    pub ticks: u8,
    pub tool: Option<Loss>,
    pub to: Option<usize>,
}

/// How long a tool is gone for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    /// Until the party rests.
    Mislaid,
    Lost,
}

/// A written Challenge: Threats to face until the party has enough Hits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    pub goal: String,
    /// For each size of party.
    pub hits: [u8; 6],
    pub qualities: Vec<Quality>,
    pub threats: Vec<Arc<Threat>>,
    /// A line for each Hit, used in turn.
    pub progress: Vec<String>,
    pub guts: String,
    pub won: String,
    pub to: usize,
    pub exits: Vec<Answer>,
    pub retreat_to: usize,
    pub tips: Vec<ChallengeTip>,
}

/// What the owl says when something first happens in a Challenge, so that each rule is explained
/// as it comes up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeTip {
    pub on: FirstTime,
    pub text: String,
}

/// What a [`ChallengeTip`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTime {
    /// One is rolled.
    Threat,
    /// A number past the list is rolled.
    Hit,
    /// One is made.
    Triumph,
    TriumphRolled,
}

impl Challenge {
    /// The faces of the largest die.
    pub const MOST_THREATS: usize = 12;
    pub const MOST_QUALITIES: usize = 4;
    pub const MOST_HITS: u8 = 12;
}

/// A feature of a Challenge that helps or hinders a knack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quality {
    pub text: String,
    pub helps: Option<String>,
    pub trips: Option<String>,
}

/// One written danger of a Challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threat {
    pub name: String,
    pub picture: Option<Prop>,
    /// With one, the Threat is hidden.
    pub hint: Option<String>,
    /// The smallest party that meets it.
    pub from: usize,
    pub answers: Vec<Answer>,
    /// What it is rewritten as.
    pub triumph: String,
    pub full: Cost,
    pub mild: Cost,
}

impl Cost {
    pub const MOST_TICKS: u8 = 4;
}

impl SceneBody {
    /// The scenes that can follow.
    pub fn exits(&self) -> Vec<usize> {
        let mut exits = Vec::new();
        match self {
            Self::Choices(choices) => exits.extend(choices.iter().map(|choice| choice.to)),
            Self::Obstacle(obstacle) => {
                exits.push(obstacle.to);
                exits.extend(obstacle.answers.iter().filter_map(|answer| answer.to));
                exits.extend(obstacle.hijinx.to);
            }
            Self::Challenge(challenge) => {
                exits.extend([challenge.to, challenge.retreat_to]);
                let costs = challenge.threats.iter().flat_map(|it| [&it.full, &it.mild]);
                exits.extend(costs.filter_map(|cost| cost.to));
                exits.extend(challenge.exits.iter().filter_map(|answer| answer.to));
            }
            Self::Ending { .. } => {}
        }
        let mut seen = std::collections::HashSet::new();
        exits.retain(|&exit| seen.insert(exit));
        exits
    }
}
