//! What each meeting on this branch would mean to each seat.
//!
//! A seat's *edge* is what a meeting adds to its chance to win, counted from an Oops for those
//! who meet. Edges add up across locations, which makes the round quick to solve. Each seat's are
//! scaled so that a usual location is worth 1 to it, whatever the deck and however the game stands.

use super::evaluator::Evaluator;
use super::sharing::{Sharing, Stashes, all_stashes, give_oops, pay};
use crate::bots::odds::{Row, ZEROS, add_scaled, normalised, row};
use crate::rules::{
    Division, Location, MAX_SEATS, MAX_TREATS, Seat, SeatOrder, Side, Slots, Spot, Treat, View,
    set_bits, track,
};

/// The weight of a lead in points, beside the chance to win. With it, a bot that is sure to win
/// or to lose still gathers treats.
const POINTS_WEIGHT: f32 = 0.003;

/// The share of a usual location's worth that a seat gains in a round, over an Oops.
const USUAL_SHARE: f32 = 0.6;

type BySeat<T> = [T; MAX_SEATS];

/// What each possible meeting on this branch adds to each edge.
pub struct Payoffs {
    pub spots: Vec<SpotPayoffs>,
    pub rivalry: Rivalry,
    /// What an Oops adds to each seat's own score.
    pub oops_worth: Row,
    /// By seat, the change in its chance to win that makes an edge of 1.
    pub stakes: Row,
}

/// The weight of each rival in each seat's edge. A row adds up to 1.
#[derive(Clone, Copy)]
pub struct Rivalry(pub BySeat<Row>);

impl Rivalry {
    pub fn edge(&self, seat: usize, scores: &Row) -> f32 {
        scores[seat]
            - self.0[seat].iter().zip(scores).map(|(weight, score)| weight * score).sum::<f32>()
    }
}

/// The payoffs at one spot.
pub struct SpotPayoffs {
    /// Everyone's edge if that seat comes alone.
    pub alone: BySeat<Row>,
    /// Everyone's edge if just those two come.
    pub together: BySeat<BySeat<Row>>,
    /// Each set of three or more that it would pay, and everyone's edge if just those come.
    pub groups: Vec<(SeatOrder, Row)>,
    pub sharing: Sharing,
}

impl Payoffs {
    /// `settled` judges from the end of this round, and `open` from its start. A usual location
    /// is worth `unit` points.
    pub fn new(view: View, settled: Evaluator, open: Evaluator, unit: f32) -> Self {
        let stashes = view.stashes();
        let seats = view.seat_count();
        let scores = open.scores(stashes);
        let mut rivalry = Rivalry([ZEROS; MAX_SEATS]);
        for seat in view.seats() {
            let threats = open.threats(seat, stashes, &scores);
            rivalry.0[seat.index()] = normalised(row(seats, |rival| {
                if rival == seat.index() { 0.0 } else { threats[rival].max(1e-20) }
            }));
        }
        let mut prizes = [ZEROS; MAX_TREATS];
        for treat in open.tracks() {
            prizes[treat.index()] = open.prizes(treat, seats, track(treat, stashes));
        }
        let lead_scale = open.table_lead_scale(stashes);
        let top = scores[..seats].iter().copied().fold(f32::MIN, f32::max);
        let mut builder = PayoffBuilder {
            lead_scale,
            win_odds: row(seats, |seat| exp((scores[seat] - top) / lead_scale)),
            oops_factor: exp(-USUAL_SHARE * unit / lead_scale),
            seats,
            stashes: all_stashes(view),
            own_points: row(seats, |seat| settled.own_points(stashes[seat])),
            settled,
            open,
            rivalry,
            oops: [ZEROS; MAX_SEATS],
            prizes,
            known_tracks: Vec::with_capacity(32),
            known_effects: Default::default(),
        };
        for seat in view.seats() {
            let mut after = builder.stashes;
            give_oops(view, seat, &mut after);
            builder.oops[seat.index()] = builder.change_to(&after);
        }
        let mut spots =
            Vec::from_iter(view.spots().map(|spot| builder.spot_payoffs(view.location(spot))));
        let stakes = stakes(&spots);
        for edges in spots.iter_mut().flat_map(SpotPayoffs::rows) {
            *edges = std::array::from_fn(|seat| edges[seat] / stakes[seat]);
        }
        Self { spots, rivalry, oops_worth: row(seats, |seat| builder.oops[seat][seat]), stakes }
    }

    pub fn at(&self, spot: Spot) -> &SpotPayoffs {
        &self.spots[spot.index()]
    }
}

impl SpotPayoffs {
    fn rows(&mut self) -> impl Iterator<Item = &mut Row> {
        let groups = self.groups.iter_mut().map(|(_, edges)| edges);
        self.alone.iter_mut().chain(self.together.iter_mut().flatten()).chain(groups)
    }
}

/// For each seat, the root mean square over the spots of the most that can change there.
fn stakes(spots: &[SpotPayoffs]) -> Row {
    let mut sum = ZEROS;
    for spot in spots {
        let groups = spot.groups.iter().map(|(_, edges)| edges);
        let rows = spot.alone.iter().chain(spot.together.iter().flatten()).chain(groups);
        let most = rows.fold(ZEROS, |most, edges| {
            std::array::from_fn(|seat| most[seat].max(edges[seat] * edges[seat]))
        });
        add_scaled(&mut sum, &most, 1.0 / spots.len() as f32);
    }
    sum.map(|mean| mean.sqrt().max(1e-9))
}

/// Bounded, so that sums of these are finite and above zero.
fn exp(power: f32) -> f32 {
    libm::expf(power.clamp(-25.0, 25.0))
}

/// Works out how one seat's gain moves everyone's scores.
struct PayoffBuilder<'a> {
    seats: usize,
    stashes: Stashes,
    own_points: Row,
    settled: Evaluator<'a>,
    /// Judges the tracks, on which rivals move this round too.
    open: Evaluator<'a>,
    rivalry: Rivalry,
    lead_scale: f32,
    /// In proportion to each seat's chance to win, if all gain alike this round.
    win_odds: Row,
    /// What an Oops multiplies those odds by, in place of a usual round's gain.
    oops_factor: f32,
    /// By seat, the change in every score when it gets an Oops.
    oops: BySeat<Row>,
    /// By treat, what each seat expects from its track now.
    prizes: [Row; MAX_TREATS],
    /// The change in those prizes, by where the markers stand. A branch has few different ones.
    known_tracks: Vec<(Treat, BySeat<u32>, Row)>,
    /// By seat, the effect of each set of the present location's rewards that has been asked for.
    known_effects: BySeat<Vec<(Slots, Row)>>,
}

impl PayoffBuilder<'_> {
    /// The change in every score, from the present stashes to these.
    fn change_to(&mut self, after: &Stashes) -> Row {
        let mut change = ZEROS;
        let open = self.open;
        for treat in open.tracks() {
            let counts = track(treat, after);
            if counts != track(treat, &self.stashes) {
                add_scaled(&mut change, &self.track_change(treat, counts), 1.0);
            }
        }
        for seat in (0..self.seats).filter(|&seat| after[seat] != self.stashes[seat]) {
            change[seat] += self.settled.own_points(after[seat]) - self.own_points[seat];
        }
        change
    }

    fn track_change(&mut self, treat: Treat, counts: BySeat<u32>) -> Row {
        let known = self.known_tracks.iter().find(|known| (known.0, known.1) == (treat, counts));
        if let Some(&(.., change)) = known {
            return change;
        }
        let mut change = self.open.prizes(treat, self.seats, counts);
        add_scaled(&mut change, &self.prizes[treat.index()], -1.0);
        self.known_tracks.push((treat, counts, change));
        change
    }

    /// The change in every score when each of the `takers` gets these rewards in place of an Oops.
    fn joint_effect(&mut self, takers: &[Seat], location: &Location, slots: Slots) -> Row {
        let mut after = self.stashes;
        for &seat in takers {
            pay(location, slots, seat, &mut after[..self.seats]);
        }
        let mut change = self.change_to(&after);
        for seat in takers {
            add_scaled(&mut change, &self.oops[seat.index()], -1.0);
        }
        change
    }

    /// The same for one seat.
    fn effect(&mut self, seat: Seat, location: &Location, slots: Slots) -> Row {
        let known = self.known_effects[seat.index()].iter().find(|known| known.0 == slots);
        if let Some(&(_, change)) = known {
            return change;
        }
        let change = self.joint_effect(&[seat], location, slots);
        self.known_effects[seat.index()].push((slots, change));
        change
    }

    /// What a `change` in the scores adds to each edge, where otherwise the `visitors` get an Oops
    /// and everyone else has a usual round.
    fn edges(&self, change: Row, visitors: &[Seat]) -> Row {
        let seats = self.seats;
        let mut before = self.win_odds;
        for visitor in visitors {
            before[visitor.index()] *= self.oops_factor;
        }
        let after =
            normalised(row(seats, |seat| before[seat] * exp(change[seat] / self.lead_scale)));
        let before = normalised(before);
        row(seats, |seat| {
            let lead = self.rivalry.edge(seat, &change) / self.lead_scale;
            after[seat] - before[seat] + POINTS_WEIGHT * lead
        })
    }

    fn spot_payoffs(&mut self, location: &Location) -> SpotPayoffs {
        self.known_effects.iter_mut().for_each(Vec::clear);
        let seats = self.seats;
        let sharing = Sharing::new(location, seats, |seat, portion| {
            self.effect(seat, location, portion)[seat.index()]
        });
        let mut payoff = SpotPayoffs {
            alone: [ZEROS; MAX_SEATS],
            together: [[ZEROS; MAX_SEATS]; MAX_SEATS],
            groups: Vec::new(),
            sharing,
        };
        let is_paid = |bits: &u8| location.kind.pays(bits.count_ones() as usize);
        for bits in (1..1 << seats).filter(is_paid) {
            let visitors = SeatOrder::from_iter(set_bits(bits).map(Seat));
            let change = self.meeting_effect(location, visitors, &payoff.sharing);
            let edges = self.edges(change, &visitors);
            match *visitors {
                [seat] => payoff.alone[seat.index()] = edges,
                [a, b] => {
                    payoff.together[a.index()][b.index()] = edges;
                    payoff.together[b.index()][a.index()] = edges;
                }
                _ => payoff.groups.push((visitors, edges)),
            }
        }
        payoff
    }

    /// The mean change in every score when these visitors are paid, over who chooses first.
    fn meeting_effect(
        &mut self,
        location: &Location,
        visitors: SeatOrder,
        sharing: &Sharing,
    ) -> Row {
        if visitors.len() == 1 || location.kind.division() == Division::EachTakesAll {
            return self.joint_effect(&visitors, location, location.side_slots(Side(0)));
        }
        let mut change = ZEROS;
        let mut order = visitors;
        for _ in 0..visitors.len() {
            order = order.rotated();
            for (&seat, slots) in order.iter().zip(sharing.shares(order)) {
                let effect = self.effect(seat, location, slots);
                add_scaled(&mut change, &effect, 1.0 / visitors.len() as f32);
            }
        }
        change
    }
}
