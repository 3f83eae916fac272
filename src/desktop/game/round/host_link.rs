//! The window's one line to the [`Host`]: moves go in, and the [`GameView`] comes out.
//!
//! The host is in a resource that only this file can name, and [`HostLink`] only `round` can. So
//! code that draws cannot ask for a secret, or change the game: it would not compile.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::bots::Advice;
use crate::desktop::game::intent::{ChangeTable, GiveOrder, LeaveReplay};
use crate::desktop::game::pages::RESULTS_PAGE;
use crate::desktop::game::playback::Playback;
use crate::desktop::game::view::PhoneSeats;
use crate::desktop::game::{GameView, Phase, Prompt, PromptStep, ShownProgress};
use crate::desktop::navigation::pages::GAMES_PAGE;
use crate::desktop::navigation::requests::{LeaveToTitle, ReplayLeft, RequestedGame};
use crate::desktop::navigation::{GameStatus, Pages, Screen};
use crate::desktop::platform::canvas::HasPromptBar;
use crate::desktop::platform::{FrameSet, HomeFolder, Notices, Redraw, Waker};
use crate::host::{GameKind, Host, MoveError, PreparedGame, SeatMove, ShownPlace, Stop, Viewer};
use crate::remote::{Order, Session};
use crate::rules::{Moment, Refusal, Seat};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownMoment>();
    app.add_systems(OnEnter(Phase::Scout), |mut moment: ResMut<ShownMoment>| *moment = default());
    // Once before the phases, for what the bots have worked out, and once after, to save.
    let systems =
        (advance.before(FrameSet::Play), (archive, advance).chain().after(FrameSet::Play));
    app.add_systems(Update, systems.run_if(in_state(Screen::Table)));
    // The title screen looks for the latest save.
    app.add_systems(OnExit(Screen::Table), finish_saving);
    app.add_systems(OnEnter(Screen::Title), close_game);
    app.add_observer(leave_replay).add_observer(change_table).add_observer(give_order);
}

#[derive(Resource, Deref, DerefMut)]
struct Hosted(Session);

/// A finished game whose results led to the replay that is on the table.
#[derive(Resource)]
struct BehindReplay(Session);

/// A table with guests is to be dealt again. That waits until the old table is cleared, which would
/// otherwise tell the new game that all of the old one has been shown.
#[derive(Resource)]
struct RequestedRematch;

/// It is there while a finished game is shown for a second time.
#[derive(Resource)]
pub(super) struct BackFromReplay;

/// Where the table is within its round, for the save's bookmark. Each phase keeps it up to date.
#[derive(Resource, Default)]
pub(super) struct ShownMoment(pub Moment);

/// What a system needs to send the host a move. Its `view` has the outcome at once.
#[derive(SystemParam)]
pub(super) struct HostLink<'w> {
    host: ResMut<'w, Hosted>,
    pub view: ResMut<'w, GameView>,
    pub progress: ResMut<'w, ShownProgress>,
    pub moment: ResMut<'w, ShownMoment>,
}

impl HostLink<'_> {
    pub fn submit(&mut self, seat: Seat, submitted: SeatMove) -> Result<(), MoveError> {
        self.ask(|host| host.submit(seat, submitted))
    }

    pub fn reveal_when_ready(&mut self) {
        self.ask(Host::reveal_when_ready);
    }

    pub fn hint(&self, seat: Seat) -> impl FnOnce() -> Option<Advice> + Send + use<> {
        self.host.read(|host| host.hint(seat))
    }

    pub fn replay_stops(&self) -> Vec<Stop> {
        self.host.read(Host::replay_stops)
    }

    pub fn replay_until(&mut self, stop: Stop) -> Result<(), Refusal> {
        self.ask(|host| host.replay_until(stop))
    }

    /// The table must then be laid anew.
    pub fn jump_to(&mut self, stop: Stop) {
        self.host.with_host(|host| host.jump_to(stop));
    }

    pub fn practice_from(&self, round: usize) -> Option<PreparedGame> {
        self.host.read(|host| host.practice_from(round))
    }

    /// Tells the host where the table is, asks it something, and takes its new update.
    fn ask<T>(&mut self, request: impl FnOnce(&mut Host) -> T) -> T {
        let ShownProgress { round, events_shown, .. } = *self.progress;
        let shown = ShownPlace { round, events_shown, moment: self.moment.0 };
        self.host.with_host(|host| {
            host.set_shown(shown);
            let answer = request(host);
            if host.version() != self.view.version {
                *self.view = view_of(host);
            }
            answer
        })
    }
}

/// Hosts the game that was asked for, and has the table open where that game stands. With none
/// asked for, a replay has jumped.
pub(super) fn open_game(world: &mut World) {
    if let Some(RequestedGame(game)) = world.remove_resource() {
        let waker = world.resource::<Waker>().clone();
        let (host, news) =
            Session::start(game, world.resource::<HomeFolder>(), move || waker.wake());
        news.into_iter().for_each(|news| world.resource_mut::<Notices>().tell(news));
        let is_replay = host.read(|host| host.update(Viewer::Screen).is_replay());
        let is_at_results = world.resource::<Pages>().is_open(RESULTS_PAGE);
        match world.remove_resource::<Hosted>() {
            Some(Hosted(finished)) if is_replay && is_at_results => {
                world.insert_resource(BehindReplay(finished));
            }
            _ if is_replay => {}
            _ => drop(world.remove_resource::<BehindReplay>()),
        }
        world.remove_resource::<BackFromReplay>();
        world.insert_resource(Hosted(host));
        world.remove_resource::<Playback>();
    }
    if world.remove_resource::<RequestedRematch>().is_some() {
        world.resource::<Hosted>().obey(Order::Rematch);
    }
    let mut host = world.resource_mut::<Hosted>();
    let (ShownPlace { round, events_shown, moment }, view) = host.with_host(|host| {
        host.advance();
        (host.shown(), view_of(host))
    });
    match host.seating() {
        Some(seating) => world.insert_resource(PhoneSeats(seating)),
        None => drop(world.remove_resource::<PhoneSeats>()),
    }
    let rounds = view.public.tiers().len();
    world.insert_resource(ShownProgress { round, rounds, events_shown, is_building_up: false });
    world.insert_resource(ShownMoment(moment));
    world.insert_resource(view);
}

/// A lone player's screen is their own, and gets their seat's update.
fn view_of(host: &Host) -> GameView {
    let shared = host.update(Viewer::Screen);
    let update = shared.lone_player().map_or(shared, |seat| host.update(Viewer::Seat(seat)));
    GameView { update, finished: host.finished_record() }
}

fn advance(
    mut link: HostLink,
    mut notices: ResMut<Notices>,
    mut status: ResMut<GameStatus>,
    phones: Option<ResMut<PhoneSeats>>,
    mut redraw: ResMut<Redraw>,
) {
    let version = link.view.version;
    link.ask(Host::advance);
    if link.host.read(Host::is_busy) || link.view.version != version {
        redraw.request();
    }
    if let Some((mut phones, seating)) = phones.zip(link.host.seating())
        && phones.set_if_neq(PhoneSeats(seating))
    {
        redraw.request();
    }
    if let Some(outcome) = link.host.poll_save() {
        notices.note_save(outcome);
    }
    let is_replay = link.view.is_replay();
    let is_saved = link.view.kind == GameKind::Saved && !notices.is_unsaved;
    let would_be_lost = !is_saved && !is_replay && link.view.finished.is_none();
    status.set_if_neq(GameStatus { is_replay, would_be_lost });
}

/// Only once the results have been drawn, which is at the end of the frame that opens them.
fn archive(prompt: Res<Prompt>, mut host: ResMut<Hosted>) {
    if prompt.step == PromptStep::Over && !prompt.is_changed() {
        host.with_host(Host::archive);
    }
}

fn finish_saving(mut host: ResMut<Hosted>, mut notices: ResMut<Notices>) {
    if let Some(outcome) = host.with_host(Host::wait_for_save) {
        notices.note_save(outcome);
    }
}

fn leave_replay(_: On<LeaveReplay>, mut commands: Commands) {
    commands.queue(|world: &mut World| match world.remove_resource() {
        Some(BehindReplay(host)) => {
            world.insert_resource(Hosted(host));
            world.insert_resource(BackFromReplay);
            world.remove_resource::<Playback>();
            world.resource_mut::<NextState<Screen>>().set(Screen::ClearingTable);
        }
        None => {
            LeaveToTitle(Some(GAMES_PAGE)).apply(world);
            if let Some(record) = world.resource::<GameView>().finished.clone() {
                world.trigger(ReplayLeft(record));
            }
        }
    });
}

/// The table is laid anew, as after a reload, since who is asked what has changed.
fn change_table(asked: On<ChangeTable>, mut link: HostLink, mut screen: ResMut<NextState<Screen>>) {
    if let ChangeTable::Seat(seat, controller) = *asked {
        link.ask(|host| host.set_controller(seat, controller));
    }
    screen.set(Screen::ClearingTable);
}

/// Where an order changes who plays, `guests` notices that and has the table laid anew.
fn give_order(
    given: On<GiveOrder>,
    mut commands: Commands,
    host: Res<Hosted>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if given.0 == Order::Rematch {
        commands.insert_resource(RequestedRematch);
        commands.remove_resource::<BackFromReplay>();
        screen.set(Screen::ClearingTable);
    } else {
        host.obey(given.0);
    }
}

/// This lets go of the game's file, for this window or another to take up.
fn close_game(mut commands: Commands) {
    commands.remove_resource::<Hosted>();
    commands.remove_resource::<BehindReplay>();
    commands.remove_resource::<GameView>();
    commands.remove_resource::<PhoneSeats>();
    commands.remove_resource::<Playback>();
    commands.remove_resource::<HasPromptBar>();
    commands.insert_resource(GameStatus::default());
}

/// The tests' way in. Their frames take no real time, so they wait for the host between them.
#[cfg(test)]
pub mod testing {
    use super::*;

    pub fn wait_for_host(world: &mut World) {
        while world.get_resource::<Hosted>().is_some_and(|host| host.read(Host::is_busy)) {
            report_to_host(world);
            std::thread::yield_now();
        }
    }

    /// Tells the host where the table is, as any system may before the frame ends.
    pub fn report_to_host(world: &mut World) {
        world.run_system_cached(advance).expect("a game is on the table");
    }

    pub fn host(world: &mut World) -> &mut Host {
        match &mut world.resource_mut::<Hosted>().into_inner().0 {
            Session::Alone(host) => host,
            Session::WithGuests(_) => panic!("its server holds it"),
        }
    }
}
