//! Speech bubbles: what each squirrel last said in the talk, and a bot's comment on the round.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::desktop::game::cues::{BotCommented, EventShown, GestureShown, RevealStarted};
use crate::desktop::game::table::framing::Framing;
use crate::desktop::game::table::squirrels::{LargeSquirrel, SquirrelPlace};
use crate::desktop::game::table::{RoundScoped, despawn_all, layout};
use crate::desktop::game::topic::Importance;
use crate::desktop::game::{GameView, ShownProgress};
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, MotionEffect, MotionStyle};
use crate::desktop::scene::{Drawn, Tree, at, depth, spread};
use crate::host::Line;
use crate::media::art::{Drawing, Label, palette, tokens};
use crate::media::sound::Effect;
use crate::rules::{Event, Gesture, Remark, Seat};

const WIDTH: f32 = 224.0;
const HEIGHT: f32 = 76.0;
const PORTRAIT: f32 = 58.0;
/// The tail's tip, over the branch where the squirrels wait.
const OVERHEAD: f32 = 104.0;
const TAIL_INSET: f32 = 26.0;
/// How many letters fit on a line before they have to shrink.
const LETTERS: usize = 20;

pub fn plugin(app: &mut App) {
    app.add_plugins(Bubble::redraw_when_changed);
    let show = show_remarks.run_if(resource_changed::<ShownProgress>);
    app.add_systems(Update, show.in_set(FrameSet::Arrange));
    app.add_observer(animate_speaker).add_observer(show_comment).add_observer(act_out_gesture);
    // The dice are held up where the bubbles were.
    app.add_observer(despawn_all::<RevealStarted, Bubble>);
}

/// A speech bubble.
#[derive(Component)]
#[require(
    Name::new("Speech bubble"),
    Picture,
    RoundScoped,
    Anchor::BOTTOM_CENTER,
    Importance::Useful
)]
pub struct Bubble {
    pub seat: Seat,
    pub text: String,
    /// The remark's place in the round's talk. A bot's comment has none.
    remark: Option<usize>,
    /// For a bubble that is not just over its speaker.
    portrait: Option<Drawing>,
    is_invitation: bool,
    /// How far right of its middle its speaker is.
    lean: f32,
}

impl Drawn for Bubble {
    fn drawing(&self) -> Drawing {
        let lines = wrap(&self.text);
        let letters = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let room = (11.5 * letters as f32).clamp(2.0 * TAIL_INSET - 18.0, WIDTH - 20.0);
        let indent = if self.portrait.is_some() { PORTRAIT } else { 0.0 };
        let width = indent + room + 20.0;
        let height =
            if lines.len() == 1 && self.portrait.is_none() { HEIGHT - 22.0 } else { HEIGHT };
        let fill = if self.is_invitation { palette::GLOW } else { palette::WHITE };
        let tip = (width / 2.0 + self.lean).clamp(TAIL_INSET, width - TAIL_INSET);
        let mut bubble = tokens::bubble(width, height, tip, fill);
        let middle = (height - 10.0) / 2.0;
        if let Some(portrait) = &self.portrait {
            bubble = bubble.inset(portrait.clone(), [8.0 + PORTRAIT / 2.0, middle], PORTRAIT - 4.0);
        }
        for (index, line) in lines.iter().enumerate() {
            let baseline = middle + 7.0 + spread(index, lines.len(), 24.0);
            let label = Label::new(line, 20).centred().fit(room);
            bubble = bubble.label(label, [indent + 10.0 + room / 2.0, baseline]);
        }
        bubble
    }
}

/// One line, or two that are as even as the spaces allow.
fn wrap(text: &str) -> Vec<&str> {
    let length = |line: &str| line.chars().count();
    let breaks = text.match_indices(' ').map(|(index, _)| [&text[..index], &text[index + 1..]]);
    match breaks.min_by_key(|lines| length(lines[0]).max(length(lines[1]))) {
        Some(lines) if length(text) > LETTERS => lines.into(),
        _ => vec![text],
    }
}

fn show_remarks(
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    tree: Single<Entity, With<Tree>>,
    bubbles: Query<(Entity, &Bubble)>,
) {
    let round = progress.shown_this_round(&view);
    // A hurried reveal has no build-up, in which they would have gone.
    if round.iter().any(|event| matches!(event, Event::Revealed { .. })) {
        let remarks = bubbles.iter().filter(|(_, bubble)| bubble.remark.is_some());
        remarks.for_each(|(entity, _)| commands.entity(entity).try_despawn());
    }
    // Once the reveal has begun, the bubbles have made way for the dice.
    if progress.is_building_up || !matches!(round.last(), Some(Event::Said { .. })) {
        return;
    }
    for seat in Seat::first(view.players.len()) {
        let last = round.iter().enumerate().rev().find_map(|(index, event)| match *event {
            Event::Said { seat: speaker, remark } if speaker == seat => Some((index, remark)),
            _ => None,
        });
        let Some((index, remark)) = last else { continue };
        match bubbles.iter().find(|(_, bubble)| bubble.seat == seat) {
            Some((_, bubble)) if bubble.remark == Some(index) => continue,
            Some((earlier, _)) => commands.entity(earlier).try_despawn(),
            None => {}
        }
        let event = progress.events_shown - round.len() + index;
        let text = view.lines.get(&event).cloned().unwrap_or_default();
        let is_invitation = matches!(remark, Remark::Invite { .. });
        let y = layout::waiting_height(progress.round) + OVERHEAD;
        commands.spawn((
            Bubble { seat, text, remark: Some(index), portrait: None, is_invitation, lean: 0.0 },
            at(layout::waiting_x(seat), y, depth::SPEECH, 1.0),
            MotionEffect::new(MotionStyle::Appear),
            ChildOf(*tree),
        ));
    }
}

fn animate_speaker(
    shown: On<EventShown>,
    squirrels: Query<(Entity, &LargeSquirrel)>,
    mut animator: Animator,
) {
    if let Event::Said { seat, remark } = shown.event
        && remark != Remark::Quiet
        && let Some((squirrel, _)) = squirrels.iter().find(|(_, squirrel)| squirrel.seat == seat)
    {
        animator.play(squirrel, MotionStyle::Squash);
        animator.sound(Effect::Chatter);
    }
}

fn act_out_gesture(
    shown: On<GestureShown>,
    squirrels: Query<(Entity, &LargeSquirrel)>,
    mut animator: Animator,
) {
    let exchange = &shown.0;
    let style = match exchange.gesture {
        Gesture::Cheer => MotionStyle::Cheer,
        Gesture::Plead => MotionStyle::Squash,
        Gesture::Glare => MotionStyle::Tremble,
        Gesture::PointAtLeader => MotionStyle::Pop,
    };
    for (entity, squirrel) in &squirrels {
        if squirrel.seat == exchange.said.seat {
            animator.play(entity, style);
        } else if exchange.answer.as_ref().is_some_and(|answer| answer.seat == squirrel.seat) {
            animator.play(entity, MotionStyle::Hop);
        }
    }
    animator.sound(Effect::Chatter);
}

/// Over the speaker's location, since the notes hang under it, but never over a track.
fn show_comment(
    commented: On<BotCommented>,
    view: Res<GameView>,
    framing: Framing,
    tree: Single<Entity, With<Tree>>,
    squirrels: Query<&LargeSquirrel>,
    mut animator: Animator,
) {
    let Line { seat, text, .. } = commented.0.clone();
    let speaker = squirrels.iter().find(|squirrel| squirrel.seat == seat);
    let Some(&LargeSquirrel { place: SquirrelPlace::At(spot), .. }) = speaker else { return };
    let portrait = Some(tokens::portrait(view.player(seat)));
    let y = layout::card_top(framing.progress.round) + 26.0;
    let [trunk, zoom] = [framing.trunk_x(), framing.branch_zoom()];
    let speaker_x = trunk + zoom * layout::spot_x(spot);
    let reach = (layout::BETWEEN_TRACKS - WIDTH - PORTRAIT) / 2.0;
    let x = speaker_x.clamp(-reach, reach);
    animator.commands.spawn((
        Bubble { seat, text, remark: None, portrait, is_invitation: false, lean: speaker_x - x },
        at((x - trunk) / zoom, y, depth::OVER_PANELS, 1.0 / zoom),
        MotionEffect::new(MotionStyle::Appear),
        ChildOf(*tree),
    ));
    animator.sound(Effect::Chatter);
}
