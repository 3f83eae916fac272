//! What each character says, from `assets/voices`. Before the dice are shown, an occasion follows
//! from what everyone can see, so a line cannot give a bluff away.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::Character;

/// A situation that a character has lines for. A line's `{spot}` is the spot that it names, and
/// its `{name}` is the other squirrel, who is called "they" here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Occasion {
    /// It names a single that nobody has named.
    Claim,
    ClaimDouble,
    ClaimCoop,
    /// It names a double where they are going alone.
    JoinDouble,
    JoinCoop,
    /// It names a spot where several may come, which nobody has named.
    ClaimRoomy,
    JoinRoomy,
    /// It names a spot for a team of three or more, which nobody has named.
    ClaimTeam,
    JoinTeam,
    /// It names a spot that is full. They were there first.
    Barge,
    /// The same, and they are in the lead.
    BargeLeader,
    Invite,
    Accept,
    /// It invites them or accepts, though they have let it down.
    Forgive,
    Decline,
    /// It declines, and they have broken at least half of their promises.
    Snub,
    /// It declines, and they have let it down.
    Remind,
    Quiet,

    /// It stands firm at a spot that they want too.
    Insist,
    /// It stands firm at a co-op, with no partner.
    InsistAlone,
    /// It stands firm in a team of three or more, which is still short.
    InsistShort,
    /// It stands firm, after they have backed out of a deal.
    Stay,
    /// It leaves an overbooked spot to them, and names another.
    GiveWay,
    /// It has no partner, and names another spot.
    MoveOn,
    Withdraw,

    /// They were its partner and did not come, and it got an Oops.
    StoodUp,
    /// They were its partner and did not come, and it got treats all the same.
    LeftToMe,
    /// They had named another spot, and crowded it out.
    Tricked,
    /// Both stood firm, and collided.
    Bumped,
    /// Both kept their deal, and shared.
    Deal,
    Bluff,
    /// It spoiled their round in revenge.
    Grudge,
    /// It spoiled their round to slow them down.
    Block,
    /// It went to the spot that they had claimed, and they had indeed lied.
    Doubt,
    /// It got an Oops on purpose.
    OopsTrack,
    /// It stole from them.
    Stole,
    /// They stole from it.
    Robbed,
    /// A reward or an event made it lose treats.
    Hurt,
    FlowerRace,
    BerrySet,
    Richest,
    /// It chose a modest spot to avoid a crowd, and that paid.
    Room,
    CallOutLeader,
    /// They let it down some branches ago.
    OldBetrayal,
    Won,
    /// They won.
    Lost,
    /// It got an award to be proud of, whose title is the line's `{award}`.
    Honoured,
    /// It got an award to blush at.
    Teased,
    /// They got an award to be proud of.
    Congratulate,
    /// They got an award to blush at.
    Tease,

    Cheer,
    Plead,
    Glare,
    PointAtLeader,
    AnswerCheer,
    AnswerPlead,
    AnswerGlare,
    /// They glared at it, and it has let them down.
    AnswerGlareGuilty,
    /// Somebody pointed at them, and they are in the lead.
    AgreeOnLeader,
    /// Somebody pointed at it, and it is in the lead.
    DenyLead,
    /// They pointed at the leader, and are the leader.
    YouLead,
    /// Somebody pointed at the leader, and the lead is shared.
    NoLeader,
}

type Voice = HashMap<Occasion, Vec<&'static str>>;

static VOICES: LazyLock<HashMap<Option<Character>, Voice>> = LazyLock::new(|| {
    let files = [
        (None, include_str!("../../assets/voices/plain.ron")),
        (Some(Character::Birch), include_str!("../../assets/voices/birch.ron")),
        (Some(Character::Bramble), include_str!("../../assets/voices/bramble.ron")),
        (Some(Character::Conker), include_str!("../../assets/voices/conker.ron")),
        (Some(Character::Hazel), include_str!("../../assets/voices/hazel.ron")),
        (Some(Character::Moss), include_str!("../../assets/voices/moss.ron")),
        (Some(Character::Sloe), include_str!("../../assets/voices/sloe.ron")),
    ];
    let read = |text| ron::from_str(text).expect("a test reads every line");
    files.into_iter().map(|(character, text)| (character, read(text))).collect()
});

/// A character's lines for an occasion, with their blanks still to fill in. A seat with no
/// character has one plain line for each remark and gesture.
pub fn lines(character: Option<Character>, occasion: Occasion) -> &'static [&'static str] {
    VOICES[&character].get(&occasion).map_or(&[], Vec::as_slice)
}
