//! The tales on offer, and the one that is being told.

use bevy::prelude::*;

use crate::desktop::navigation::Screen;
use crate::desktop::platform::canvas::Canvas;
use crate::media::art::tales::SCENE;
use crate::storage::SaveFile;
use crate::tales::record::TaleRecord;
use crate::tales::{self, Adventure};

#[derive(Resource)]
pub struct TaleSession {
    pub record: TaleRecord,
    /// `None` once it has moved in with the finished ones.
    pub file: Option<SaveFile>,
    /// How many events have been told. The rules run ahead of that.
    pub shown: usize,
    /// Where the latest news begins.
    pub news: usize,
    /// The adventure as it was when the telling last caught up, so that nothing is given away.
    pub seen: Adventure,
    /// Seconds until the next event.
    pub pause: f32,
}

impl TaleSession {
    /// A new one is told from its start, and any other opens where it stood.
    pub fn of(record: TaleRecord, file: Option<SaveFile>, is_new: bool) -> Self {
        let shown = if is_new { 0 } else { record.events().len() };
        Self {
            seen: record.adventure().clone(),
            news: record.news(),
            record,
            file,
            shown,
            pause: 0.0,
        }
    }

    pub fn told(&self) -> &[tales::Event] {
        &self.record.events()[..self.shown]
    }

    pub fn can_undo(&self) -> bool {
        self.record.can_undo() && self.file.is_some() && self.is_caught_up()
    }

    pub fn is_caught_up(&self) -> bool {
        self.shown == self.record.events().len()
    }

    /// Whether news that may not have been read would be covered by a new scene, or hurried by a
    /// Challenge's timer.
    pub fn is_at_page_end(&self) -> bool {
        matches!(
            self.record.events().get(self.shown),
            Some(tales::Event::Entered(_) | tales::Event::Challenged(_))
        ) && self.told()[self.news..].iter().any(|event| !matches!(event, tales::Event::Chose(_)))
    }
}

pub struct StartTale(pub TaleSession);

impl Command for StartTale {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self.0);
        world.resource_mut::<NextState<Screen>>().set(Screen::Tale);
    }
}

/// What the players ask of the tale.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum TaleInput {
    Play(tales::Command),
    /// Turns the page, or hurries to its end.
    GoOn,
    Undo,
    /// Turns the planning timer on or off.
    Time(bool),
}

/// Back through the options, or from the first of them to the menu.
#[derive(Event)]
pub struct MenuRequested;

/// An event, at the moment when it is told.
#[derive(Event)]
pub struct TaleEventShown(pub tales::Event);

/// The time left to make plans in.
#[derive(Resource, Default)]
pub struct PlanningTimer {
    /// `None` while there are no plans to make, or no timer.
    pub seconds: Option<f32>,
    pub is_paused: bool,
}

/// Where things stand on the stage. A larger interface takes room from the picture.
pub struct TaleLayout {
    pub scale: f32,
    pub picture: Rect,
    /// Under the picture: the Challenge, or the party.
    pub board: Rect,
    /// Beside them: the story, and the options.
    pub column: Rect,
}

impl TaleLayout {
    pub fn on(canvas: &Canvas) -> Self {
        const GAP: f32 = 12.0;
        let scale = canvas.points_per_unit().clamp(0.66, 1.0);
        let whole = Rect::from_center_size(
            Vec2::ZERO,
            canvas.size.min(Vec2::new(1760.0, 1100.0)) - 2.0 * GAP,
        );
        let corner = Vec2::new(whole.min.x + SCENE[0] * scale, whole.max.y - SCENE[1] * scale);
        Self {
            scale,
            picture: Rect::from_corners(Vec2::new(whole.min.x, whole.max.y), corner),
            board: Rect::from_corners(whole.min, corner - Vec2::Y * GAP),
            column: Rect::from_corners(Vec2::new(corner.x + GAP, whole.min.y), whole.max),
        }
    }
}
