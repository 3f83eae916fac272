//! Each seat's panel, with its die and its stash.

mod clicks;
pub mod dice;

use bevy::prelude::*;

use self::dice::{Die, Face};
use super::SpawnSet;
use super::framing::Framing;
use super::topics::Explainable;
use super::treats::{PILE_WIDTH, Pile};
use crate::bots::Bot;
use crate::desktop::game::topic::{Importance, Topic};
use crate::desktop::game::{GameView, Prompt};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture, UserSettings};
use crate::desktop::scene::motion::Glide;
use crate::desktop::scene::{Drawn, at, depth, spread};
use crate::media::art::tokens::{self, Mood};
use crate::media::art::{Drawing, Label, palette};
use crate::rules::descriptions::signed;
use crate::rules::{Event, Player, Promises, Rules, Scoring, Seat, standings, winners};

const HEIGHT: f32 = 108.0;
/// The scale of piles that stand in two rows.
const SMALL_PILE: f32 = 0.72;

pub fn plugin(app: &mut App) {
    app.add_plugins((SeatPanel::redraw_when_changed, dice::plugin, clicks::plugin));
    app.add_systems(OnEnter(Screen::Table), spawn_panels.in_set(SpawnSet::Pieces));
    app.add_systems(Update, (update_panels, show_sets).in_set(FrameSet::Arrange));
}

#[derive(Component)]
#[require(Name::new("Seat panel"), Picture, Glide::taking(0.5), Importance::Useful)]
struct SeatPanel {
    seat: Seat,
    player: Player,
    /// "you", a bot's level, or nothing for one of several people.
    role: Option<&'static str>,
    width: f32,
    state: SeatState,
}

/// The part of a panel that changes.
#[derive(Clone, Copy, PartialEq)]
struct SeatState {
    face: Face,
    waited_for: bool,
    promises: Promises,
    mood: Mood,
    /// Its score if the game ended now, unless a setting hides that.
    points: Option<i32>,
    leads: bool,
}

impl Drawn for SeatPanel {
    fn drawing(&self) -> Drawing {
        let SeatState { face, waited_for, promises, mood, points, leads } = self.state;
        let doing = match face {
            _ if waited_for => "choosing…".into(),
            Face::Unset if self.role.is_some() => "not set".into(),
            Face::Unset => "die not set".into(),
            Face::Hidden => "die set".into(),
            Face::Shown(spot) => format!("went to {spot}"),
        };
        let role = self.role.filter(|_| points.is_none() || self.width > 320.0);
        let status = role.map_or(doing.clone(), |role| format!("{role} · {doing}"));
        let mut panel = Drawing::panel(self.width, HEIGHT, palette::CREAM);
        if waited_for {
            let bounds = Drawing::panel_bounds(self.width, HEIGHT);
            panel = panel.outline(bounds, 18.0, palette::ACCENT, 6.0);
        }
        let mut room = self.width - 84.0;
        if let Promises { made: made @ 1.., kept } = promises {
            let icon = tokens::promise_mark(!promises.is_poor());
            let count = Label::bold(format!("{kept}/{made}"), 19).ending().fit(38.0);
            panel = panel
                .inset(icon, [self.width - 66.0, 25.0], 26.0)
                .label(count, [self.width - 14.0, 32.0]);
            room -= 68.0;
        }
        let mut left = 69.0;
        if let Some(points) = points {
            let fill = if leads { palette::GLOW } else { palette::SAND };
            panel = panel
                .patch([66.0, 38.0, 62.0, 25.0], 12.0, fill)
                .inset(tokens::star(leads), [79.0, 50.0], 21.0)
                .label(Label::bold(signed(points), 21).centred().fit(34.0), [107.0, 58.0]);
            left = 133.0;
        }
        let status = Label::new(status, 18).colour(palette::SOFT_INK).fit(self.width - 59.0 - left);
        panel
            .inset(tokens::portrait_in(mood, &self.player), [37.0, 33.0], 56.0)
            .label(Label::bold(&self.player.name, 23).fit(room), [69.0, 32.0])
            .label(status, [left, 56.0])
    }
}

fn spawn_panels(mut commands: Commands, view: Res<GameView>) {
    let width = (1580.0 / view.players.len() as f32 - 4.0).min(340.0).floor();
    let rules = &view.public.rules;
    let mut piled = view.public.treats.clone();
    piled.retain(|&treat| !rules[treat].scoring.is_on_track());
    piled.sort();
    for (seat, player) in Seat::first(usize::MAX).zip(&view.players) {
        let level = player.bot().and_then(Result::ok).map(Bot::name);
        // A bot under a person's name has no face to tell it by.
        let bot = level.map(|level| if player.character().is_some() { level } else { "a bot" });
        let role = if view.lone_player() == Some(seat) { Some("you") } else { bot };
        let panel = SeatPanel {
            seat,
            player: player.clone(),
            role,
            width,
            state: SeatState {
                face: Face::Unset,
                waited_for: false,
                promises: Promises::default(),
                mood: Mood::Calm,
                points: None,
                leads: false,
            },
        };
        let explained = Explainable::focusable(Topic::Seat(seat), Vec2::new(width, HEIGHT));
        let mut panel = commands.spawn((panel, explained, DespawnOnExit(Screen::Table)));
        panel.with_child(dice::die(seat, player.colour, Vec2::new(width / 2.0 - 33.0, -20.0)));
        for (index, &treat) in piled.iter().enumerate() {
            let pile =
                Pile { seat, treat, icon: tokens::icon(&rules[treat]), count: 0, sets: Vec::new() };
            let area = Explainable::pointed(Topic::Pile(seat, treat), Vec2::new(PILE_WIDTH, 34.0));
            panel.with_child((pile, area, pile_place(index, piled.len(), width)));
        }
    }
}

/// In one row beside the die, or in two where that would make them too small.
fn pile_place(index: usize, count: usize, panel_width: f32) -> Transform {
    let room = panel_width - 70.0;
    let rows = if room / count as f32 >= SMALL_PILE * PILE_WIDTH { 1 } else { 2 };
    let columns = count.div_ceil(rows).max(3);
    let step = room / columns as f32;
    let scale = if rows == 1 { (step / PILE_WIDTH).min(1.0) } else { SMALL_PILE };
    let x = -panel_width / 2.0 + 13.0 + scale * PILE_WIDTH / 2.0 + (index % columns) as f32 * step;
    at(x, -25.0 - spread(index / columns, rows, 22.0), 1.0, scale)
}

fn update_panels(
    framing: Framing,
    prompt: Res<Prompt>,
    view: Res<GameView>,
    settings: Res<UserSettings>,
    dice: Query<&Die>,
    mut panels: Query<(&mut SeatPanel, &mut Glide)>,
) {
    let seats = panels.iter().len();
    let y =
        framing.canvas.bottom() + if framing.is_scoring() { -HEIGHT } else { HEIGHT / 2.0 + 4.0 };
    let scores = standings(&view.public.rules, &framing.progress.stashes(&view));
    let leaders = winners(&scores);
    let shows_points = !settings.preferences.hide_standings;
    for (mut panel, mut glide) in &mut panels {
        glide.aim(at(spread(panel.seat.index(), seats, panel.width + 4.0), y, depth::PANEL, 1.0));
        let face =
            dice.iter().find(|die| die.seat == panel.seat).map_or(Face::Unset, |die| die.face);
        let seat = panel.seat;
        let state = SeatState {
            face,
            waited_for: prompt.step.seat() == Some(seat),
            promises: Promises::of(seat, framing.progress.shown(&view)),
            mood: mood(seat, framing.progress.shown_this_round(&view), &view.public.rules),
            points: shows_points.then(|| scores[seat.index()].total()),
            leads: leaders.len() < seats && leaders.contains(&seat),
        };
        if panel.state != state {
            panel.state = state;
        }
    }
}

/// By the last thing that happened to a seat in this round.
fn mood(owner: Seat, round: &[Event], rules: &Rules) -> Mood {
    let reaction = |event: &Event| match *event {
        Event::Oops { seat, .. } if seat == owner => Some(Mood::Cross),
        Event::Paid(paid) if paid.victim == Some(owner) => Some(Mood::Cross),
        Event::Paid(paid) if paid.seat == owner && !event.opens_branch() => {
            Some(if paid.reward.is_harmful(rules) { Mood::Cross } else { Mood::Glad })
        }
        _ => None,
    };
    round.iter().rev().find_map(reaction).unwrap_or(Mood::Calm)
}

fn show_sets(view: Res<GameView>, settings: Res<UserSettings>, mut piles: Query<&mut Pile>) {
    for mut pile in &mut piles {
        let sets = match &view.public.rules[pile.treat].scoring {
            Scoring::Sets(sets) if !settings.preferences.hide_standings => &sets[..],
            _ => &[],
        };
        if pile.sets != sets {
            pile.sets = sets.into();
        }
    }
}
