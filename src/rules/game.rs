//! A game in play: commands in, events out.

use std::sync::Arc;

use super::{
    Awaiting, CardEvent, Command, Deck, Event, Location, MAX_SEATS, Meeting, OopsCause, PastRound,
    Payment, Refusal, Remark, Reward, Score, Seat, SeatOrder, Setup, Side, Slot, Slots, Source,
    Spot, Stash, Talk, Treat, score, set_bits,
};

/// The whole state of a game. It is cheap to clone: all that never changes is behind the `Arc`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Arc<Setup>,
    round: usize,
    awaiting: Awaiting,
    pub(super) talk: Talk,
    picks: [Option<Spot>; MAX_SEATS],
    pub(super) past: Vec<PastRound>,
    stashes: [Stash; MAX_SEATS],
    /// As the last branch that was settled left them, before any event of the next.
    settled_stashes: [Stash; MAX_SEATS],
    ladybugs: [u32; MAX_SEATS],
}

impl Game {
    pub fn new(setup: Arc<Setup>) -> Self {
        Self::begin(setup, &mut Vec::new())
    }

    /// A new game. What its first branch's event pays is added to `events`.
    pub fn begin(setup: Arc<Setup>, events: &mut Vec<Event>) -> Self {
        let mut game = Self {
            past: Vec::with_capacity(setup.tree.len()),
            talk: Talk::new(&setup, 0),
            setup,
            round: 0,
            awaiting: Awaiting::Picks,
            picks: [None; MAX_SEATS],
            stashes: [Stash::default(); MAX_SEATS],
            settled_stashes: [Stash::default(); MAX_SEATS],
            ladybugs: [0; MAX_SEATS],
        };
        game.open_branch(events);
        game
    }

    /// A copy with the unseen cards dealt again and talk off, for a game that is between branches.
    pub fn redealt(&self, seed: u64) -> Self {
        if !self.awaiting.is_before_reveal() {
            return self.clone();
        }
        let setup = Arc::new(self.setup.redealt(self.round, seed).with_talk(false));
        let mut game = Self { setup, stashes: self.settled_stashes, ..self.clone() };
        game.open_branch(&mut Vec::new());
        game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(super) fn adopt_pictures(&mut self, from: &Deck) {
        Arc::make_mut(&mut Arc::make_mut(&mut self.setup).deck).adopt_pictures(from);
    }

    /// The index of the branch in play. It stays on the last one once the climb is over.
    pub fn round(&self) -> usize {
        self.round
    }

    pub fn awaiting(&self) -> Awaiting {
        self.awaiting
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.setup.seats)
    }

    pub fn stashes(&self) -> &[Stash] {
        &self.stashes[..self.setup.seats]
    }

    pub(super) fn pick_of(&self, seat: Seat) -> Option<Spot> {
        self.picks[seat.index()]
    }

    /// Each seat's score, once the game is over.
    pub fn scores(&self) -> Option<Vec<Score>> {
        matches!(self.awaiting, Awaiting::Nothing)
            .then(|| score::score_table(&self.setup.deck.rules, self.stashes(), &self.ladybugs))
    }

    /// Carries out a command, and adds what happened to `events`.
    ///
    /// # Errors
    /// A command that the rules forbid is refused, and changes nothing.
    pub fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (command, self.awaiting) {
            (_, Awaiting::Nothing) => Err(Refusal::GameOver),
            (Command::Say { .. }, _) if !self.setup.talk => Err(Refusal::TalkIsOff),
            (Command::Say { .. }, _) if !self.talk.is_on() => Err(Refusal::NoTalkHere),
            (Command::Say { seat, remark }, _) if self.awaiting.speaker().is_some() => {
                self.say(seat, remark, events)
            }
            (Command::Pick { seat, spot }, Awaiting::Picks) => self.pick(seat, spot, events),
            (Command::Roll { spot, dice }, Awaiting::Roll { spot: due, pair, attempt })
                if spot == due =>
            {
                self.roll(spot, pair, dice, attempt, events)
            }
            (Command::Draw { spot, order }, Awaiting::Draw { spot: due, visitors })
                if spot == due =>
            {
                self.draw(spot, visitors, order, events)
            }
            (Command::Take { seat, slot }, Awaiting::Take { spot, seat: due, order, left })
                if seat == due =>
            {
                self.take(spot, order, slot, left, events)
            }
            (Command::Side { seat, side }, Awaiting::Side { spot, seat: due, partner })
                if seat == due =>
            {
                self.choose_side(spot, [seat, partner], side, events)
            }
            (Command::Flip { seat, ladybugs }, Awaiting::Flip { seat: due }) if seat == due => {
                self.flip(seat, ladybugs, events)
            }
            (_, awaiting) => Err(Refusal::OutOfTurn(awaiting)),
        }
    }

    fn say(&mut self, seat: Seat, remark: Remark, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.talk.check(seat, remark, |spot| self.location(spot))?;
        self.talk = self.talk.after(remark);
        self.awaiting = self.talk.awaiting();
        events.push(Event::Said { seat, remark });
        Ok(())
    }

    fn pick(&mut self, seat: Seat, spot: Spot, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if seat.index() >= self.setup.seats {
            return Err(Refusal::NoSuchSeat(seat));
        }
        if spot.index() >= self.setup.seats {
            return Err(Refusal::NoSuchSpot(spot));
        }
        if self.pick_of(seat).is_some() {
            return Err(Refusal::AlreadyPicked(seat));
        }
        self.picks[seat.index()] = Some(spot);
        if self.seats().all(|seat| self.pick_of(seat).is_some()) {
            self.reveal(events);
        }
        Ok(())
    }

    /// Shows the dice, and pays every Oops and every reward that needs no chance.
    fn reveal(&mut self, events: &mut Vec<Event>) {
        let past =
            PastRound { talk: self.talk, picks: self.picks.map(|pick| pick.unwrap_or(Spot(0))) };
        events.extend(self.seats().map(|seat| Event::Revealed { seat, spot: past.pick(seat) }));
        events.extend(self.seats().filter_map(|seat| {
            let spot = past.talk.promise(seat)?.spot;
            Some(Event::PromiseTested { seat, spot, kept: past.pick(seat) == spot })
        }));
        self.past.push(past);
        let mut first_shared = self.setup.seats;
        for spot in Spot::first(self.setup.seats) {
            let visitors = self.visitors(spot);
            match Meeting::at(self.location(spot), visitors) {
                Meeting::Nobody => {}
                Meeting::RollOff(_) | Meeting::Draw => {
                    first_shared = first_shared.min(spot.index())
                }
                Meeting::EachTakesAll => {
                    visitors.iter().for_each(|&seat| self.pay_side(seat, spot, Side(0), events));
                }
                Meeting::EvenSides(pair) => self.pay_sides(pair, spot, Side(0), events),
                Meeting::Oops(cause) => {
                    visitors.iter().for_each(|&seat| self.give_oops(seat, spot, cause, events));
                }
            }
        }
        self.settle_from(first_shared, events);
    }

    fn give_oops(&mut self, seat: Seat, spot: Spot, cause: OopsCause, events: &mut Vec<Event>) {
        let stashes = &mut self.stashes[..self.setup.seats];
        stashes[seat.index()].add(Treat::OOPS, 1);
        events.push(Event::Oops { seat, spot, cause });
        if let Some(CardEvent::OnOops(rewards)) = self.setup.event(self.round) {
            let source = Source::OnOops(spot);
            events.extend(rewards.iter().map(|&reward| pay(stashes, seat, source, reward)));
        }
    }

    fn roll(
        &mut self,
        spot: Spot,
        pair: [Seat; 2],
        dice: [u8; 2],
        attempt: u32,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if let Some(&face) = dice.iter().find(|face| !(1..=6).contains(*face)) {
            return Err(Refusal::NoSuchFace(face));
        }
        events.push(Event::Rolled { spot, pair, dice });
        let [seat, partner] = if dice[0] > dice[1] { pair } else { [pair[1], pair[0]] };
        self.awaiting = if dice[0] == dice[1] {
            Awaiting::Roll { spot, pair, attempt: attempt + 1 }
        } else if self.location(spot).has_sides() {
            Awaiting::Side { spot, seat, partner }
        } else {
            self.first_turn(spot, SeatOrder::from_iter([seat, partner]))
        };
        Ok(())
    }

    fn draw(
        &mut self,
        spot: Spot,
        visitors: SeatOrder,
        order: SeatOrder,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if order.sorted() != visitors {
            return Err(Refusal::NotTheVisitors(spot));
        }
        events.push(Event::Drawn { spot, order });
        self.awaiting = self.first_turn(spot, order);
        Ok(())
    }

    fn first_turn(&self, spot: Spot, order: SeatOrder) -> Awaiting {
        let left = Slots::all(self.location(spot).rewards.len());
        Awaiting::Take { spot, seat: order[0], order, left }
    }

    fn take(
        &mut self,
        spot: Spot,
        order: SeatOrder,
        slot: Slot,
        left: Slots,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if !left.contains(slot) {
            return Err(Refusal::RewardGone(slot));
        }
        let reward = self.location(spot).rewards[slot.index()];
        let stashes = &mut self.stashes[..self.setup.seats];
        events.push(pay(stashes, order[0], Source::Location(spot, slot), reward));
        let left = left.without(slot);
        if left.is_empty() {
            self.settle_from(spot.index() + 1, events);
        } else {
            let order = order.rotated();
            self.awaiting = Awaiting::Take { spot, seat: order[0], order, left };
        }
        Ok(())
    }

    fn choose_side(
        &mut self,
        spot: Spot,
        pair: [Seat; 2],
        side: Side,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if side.index() >= 2 {
            return Err(Refusal::NoSuchSide(side));
        }
        self.pay_sides(pair, spot, side, events);
        self.settle_from(spot.index() + 1, events);
        Ok(())
    }

    fn flip(&mut self, seat: Seat, ladybugs: u32, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let bugs = self.bugs(seat);
        let dark = bugs.checked_sub(ladybugs).ok_or(Refusal::TooManyLadybugs { ladybugs, bugs })?;
        self.ladybugs[seat.index()] = ladybugs;
        events.push(Event::Flipped { seat, ladybugs, dark });
        self.await_flip_from(seat.index() + 1);
        Ok(())
    }

    /// Waits for the next roll-off or draw at or after `first_spot`, or ends the round.
    fn settle_from(&mut self, first_spot: usize, events: &mut Vec<Event>) {
        for spot in Spot::first(self.setup.seats).skip(first_spot) {
            let visitors = self.visitors(spot);
            self.awaiting = match Meeting::at(self.location(spot), visitors) {
                Meeting::RollOff(pair) => Awaiting::Roll { spot, pair, attempt: 0 },
                Meeting::Draw => Awaiting::Draw { spot, visitors },
                _ => continue,
            };
            return;
        }
        events.push(Event::RoundEnded);
        self.picks = [None; MAX_SEATS];
        self.settled_stashes = self.stashes;
        if self.round + 1 < self.setup.tree.len() {
            self.round += 1;
            self.open_branch(events);
        } else {
            self.await_flip_from(0);
        }
    }

    fn open_branch(&mut self, events: &mut Vec<Event>) {
        self.talk = Talk::new(&self.setup, self.round);
        self.awaiting = self.talk.awaiting();
        let Some(CardEvent::Everyone(rewards)) = self.setup.event(self.round) else { return };
        let stashes = &mut self.stashes[..self.setup.seats];
        for seat in Seat::first(stashes.len()) {
            let paid = rewards.iter().map(|&reward| pay(stashes, seat, Source::Everyone, reward));
            events.extend(paid);
        }
    }

    fn await_flip_from(&mut self, first_seat: usize) {
        let next = self.seats().skip(first_seat).find(|&seat| self.bugs(seat) > 0);
        self.awaiting = next.map_or(Awaiting::Nothing, |seat| Awaiting::Flip { seat });
    }

    /// Gives `side` to the first of the pair, and the other side to the second.
    fn pay_sides(&mut self, pair: [Seat; 2], spot: Spot, side: Side, events: &mut Vec<Event>) {
        self.pay_side(pair[0], spot, side, events);
        self.pay_side(pair[1], spot, Side(1 - side.0), events);
    }

    fn pay_side(&mut self, seat: Seat, spot: Spot, side: Side, events: &mut Vec<Event>) {
        let stashes = &mut self.stashes[..self.setup.seats];
        for (slot, reward) in self.setup.location(self.round, spot).side(side) {
            events.push(pay(stashes, seat, Source::Location(spot, slot), reward));
        }
    }

    fn visitors(&self, spot: Spot) -> SeatOrder {
        // As bits, since a branch on each seat's die is one that the processor cannot predict.
        let here = |bits: u8, pick: &Option<Spot>| bits << 1 | u8::from(*pick == Some(spot));
        set_bits(self.picks.iter().rev().fold(0, here)).map(Seat).collect()
    }

    fn location(&self, spot: Spot) -> &Location {
        self.setup.location(self.round, spot)
    }

    pub(super) fn bugs(&self, seat: Seat) -> u32 {
        self.stashes[seat.index()].count(self.setup.deck.rules.flipped().0)
    }
}

fn pay(stashes: &mut [Stash], seat: Seat, source: Source, reward: Reward) -> Event {
    let (moved, victim) = reward.pay(seat, stashes);
    Event::Paid(Payment { seat, source, reward, moved, victim })
}
