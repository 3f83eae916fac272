//! Each temper shows at every level, and each voice is whole.

use super::Character::*;
use super::*;

#[test]
fn tempers_show_at_every_level() {
    for level in Level::ALL {
        let play = |character| among(Bot::Player(level, character), EASY, true, 120);
        let even = play(None);
        let [hazel, sloe, conker, moss, birch] =
            [Hazel, Sloe, Conker, Moss, Birch].map(|character| play(Some(character)));
        let broken = |totals: Totals| totals.promises - totals.promises_kept;
        assert!(broken(hazel) == 0 && hazel.promises > 500, "{level:?}");
        assert!(2 * broken(sloe) > 3 * broken(even), "{level:?}");
        assert!(3 * conker.deals < 2 * even.deals && conker.promises > even.promises, "{level:?}");
        assert!(3 * moss.deals > 4 * even.deals, "{level:?}");
        assert!(birch.promises < even.promises && birch.oops < even.oops, "{level:?}");
    }
}

#[test]
fn hazel_will_not_trade_her_claim_for_a_better_deal() {
    let branch = [Location::coop(&[nuts(20)], &[nuts(20)]), single(nuts(1)), single(nuts(1))];
    let mut game = with_talk(&without_oops_prizes(&climb(&vec![branch; 3])));
    say(&mut game, Remark::Claim(Spot(1)));
    say(&mut game, Remark::Invite { invitee: Seat(0), spot: Spot(0) });
    let accepts = |character| {
        Bot::Player(Level::Normal, character).advise(game.view(Seat(0)), 1).unwrap().remarks[0].1
    };
    assert!(accepts(Some(Hazel)) == 0.0 && accepts(None) > 0.5);
}

#[test]
fn conker_claims_the_richest_place_though_it_is_taken() {
    let branch = [9, 7, 7].map(nuts).map(single);
    let mut game = with_talk(&climb(&[branch.clone(), branch.clone(), branch]));
    say(&mut game, Remark::Claim(Spot(0)));
    for level in Level::ALL {
        let barges = |character| {
            let remarks =
                Bot::Player(level, character).advise(game.view(Seat(1)), 1).unwrap().remarks;
            remarks.into_iter().find(|said| said.0 == Remark::Claim(Spot(0))).unwrap().1
        };
        assert!(
            barges(Some(Conker)) > barges(None) + 0.15,
            "{level:?} {} {}",
            barges(Some(Conker)),
            barges(None)
        );
    }
}

#[test]
fn bramble_spoils_the_pick_of_a_partner_who_stood_it_up() {
    let branch = [Location::coop(&[nuts(6)], &[nuts(6)]), single(nuts(6)), single(nuts(6))];
    let mut game = with_talk(&climb(&[branch.clone(), branch.clone(), branch.clone(), branch]));
    for remark in
        [Remark::Invite { invitee: Seat(1), spot: Spot(0) }, Remark::Accept, Remark::Quiet]
    {
        say(&mut game, remark);
    }
    pick_all(&mut game, &[0, 1, 2]);
    let mut asked = game.clone();
    say(&mut asked, Remark::Invite { invitee: Seat(0), spot: Spot(0) });
    for remark in [Remark::Claim(Spot(1)), Remark::Quiet, Remark::Quiet] {
        say(&mut game, remark);
    }
    for level in Level::ALL {
        let bramble = Bot::Player(level, Some(Bramble));
        let even = Bot::Player(level, None);
        assert!(odds(bramble, &game, 0)[1] > odds(even, &game, 0)[1] + 0.1, "{level:?}");
        let answer = bramble.advise(asked.view(Seat(0)), 1).unwrap().remarks;
        assert!(answer[0].0 == Remark::Accept && answer[0].1 < 0.02, "{level:?}");
    }
}

#[test]
fn a_trickster_lies_in_every_game() {
    let deck = yardstick();
    for (seed, level) in (0..60).zip(Level::ALL.into_iter().cycle()) {
        let mut game = dealt(&deck, 4, seed);
        play_game(
            &mut game,
            &[Bot::Player(level, Some(Sloe)), EASY, EASY, EASY],
            seed,
            &mut Vec::new(),
        );
        assert!(game.view(Seat(0)).past().iter().any(|past| past.has_lied(Seat(0))), "seed {seed}");
    }
}

#[test]
fn every_line_is_unique_fits_a_bubble_and_has_only_the_blanks_that_its_occasion_fills() {
    use Occasion::*;
    let name_a_spot =
        [Claim, ClaimDouble, ClaimCoop, ClaimRoomy, ClaimTeam, InsistAlone, InsistShort, MoveOn];
    let name_both = [
        JoinDouble,
        JoinCoop,
        JoinRoomy,
        JoinTeam,
        Barge,
        BargeLeader,
        Invite,
        Accept,
        Forgive,
        Insist,
        Stay,
        GiveWay,
    ];
    let name_a_rival = [
        Decline,
        Snub,
        Remind,
        StoodUp,
        LeftToMe,
        Tricked,
        Bumped,
        Deal,
        Grudge,
        Block,
        Doubt,
        Stole,
        Robbed,
        CallOutLeader,
        OldBetrayal,
        Lost,
        AnswerCheer,
        AnswerPlead,
        AnswerGlare,
        AnswerGlareGuilty,
        AgreeOnLeader,
        YouLead,
    ];
    let name_nothing = [
        Quiet, Withdraw, Bluff, OopsTrack, Hurt, FlowerRace, BerrySet, Richest, Room, Won,
        DenyLead, NoLeader,
    ];
    let on_awards = [Honoured, Teased, Congratulate, Tease];
    let mut seen = std::collections::HashSet::new();
    for occasion in
        [&name_a_spot[..], &name_both, &name_a_rival, &name_nothing, &on_awards].concat()
    {
        let has_spot = name_a_spot.contains(&occasion) || name_both.contains(&occasion);
        let has_name = name_both.contains(&occasion)
            || name_a_rival.contains(&occasion)
            || matches!(occasion, Congratulate | Tease);
        for character in Character::ALL {
            let is_needed = match occasion {
                Grudge => character == Bramble,
                Bluff | AnswerGlareGuilty => character != Hazel,
                _ => true,
            };
            assert_eq!(
                !lines(Some(character), occasion).is_empty(),
                is_needed,
                "{character:?} {occasion:?}"
            );
            assert!(
                lines(Some(character), occasion).iter().all(|line| seen.insert(line)),
                "{occasion:?}"
            );
        }
        for line in
            Character::ALL.map(Some).into_iter().chain([None]).flat_map(|who| lines(who, occasion))
        {
            let filled = line.replace("{spot}", "3").replace("{name}", "Bramble");
            // What is said of an award stands on the results, which are wider than a bubble.
            let is_on_award = on_awards.contains(&occasion);
            assert_eq!(line.contains("{award}"), is_on_award, "{line}");
            let filled = filled.replace("{award}", "Biggest fibber");
            let longest = if is_on_award { 66 } else { 42 };
            assert!(filled.chars().count() <= longest && !filled.contains(['{', '}']), "{line}");
            assert_eq!(line.contains("{spot}"), has_spot, "{line}");
            assert!(has_name || !line.contains("{name}"), "{line}");
        }
    }
}
