//! Whether every scene of a tale can be reached, and whether a party can always get to an ending.

use std::collections::{BTreeSet, HashMap};

use crate::ron_file::Node;
use crate::tales::{Answer, Scene, SceneBody};
use crate::text::listed;

/// Each thing that opens or shuts a way can double the situations, so the search has a limit.
const MOST_SITUATIONS: usize = 20_000;
/// Any more are found once these are mended.
const MOST_TRAPS: usize = 100;

/// `ids` are the scenes' own, where each problem is reported.
pub fn check(scenes: &[Scene], ids: &[Node]) {
    let exits = Vec::from_iter(scenes.iter().map(|scene| scene.body.exits()));
    let is_reached = reachable(vec![0], &exits);
    let is_left = leads_to(|scene| is_ending(&scenes[scene]), &exits);
    for (scene, id) in ids.iter().enumerate() {
        if !is_reached[scene] {
            let cause = "this scene cannot be reached";
            id.refuse::<()>(cause, "lead to it with a `to`, or remove it");
        }
        if !is_left[scene] {
            let cause = "this scene cannot be left for any ending";
            id.refuse::<()>(cause, "give it, or one after it, a way to an `ending`");
        }
    }
    if is_reached.iter().chain(&is_left).all(|&is_so| is_so) {
        warn_of_needs(scenes, ids);
    }
}

/// What `needs` and `unless` shut. These are warnings, since such tales have always opened.
fn warn_of_needs(scenes: &[Scene], ids: &[Node]) {
    let Some(Situations { all, links }) = Situations::of(scenes) else {
        let cause = "this tale has too many things that open or shut a way to check them all";
        return ids[0].warn(cause, "`tale simulate` counts the runs that never end");
    };
    let can_end = leads_to(|index| is_ending(&scenes[all[index].scene]), &links);
    // The places where a party goes wrong, rather than all that it wanders through afterwards.
    let ways_in = (0..all.len()).filter(|&from| can_end[from]).flat_map(|from| &links[from]);
    let mut warned = BTreeSet::new();
    let traps = [0].iter().chain(ways_in).filter(|&&index| !can_end[index]);
    for &trap in traps.take(MOST_TRAPS) {
        let wandered = reachable(vec![trap], &links);
        let wandered = all.iter().zip(wandered).filter(|(_, is_in)| *is_in);
        let shut =
            wandered.flat_map(|(at, _)| Some((at.scene, at.what_shuts_a_way(scenes)?))).next();
        if let Some((scene, why)) = shut.filter(|shut| warned.insert(shut.clone())) {
            let id = ids[scene].source();
            let cause =
                format!("a party that {why} is trapped: no way from {id} leads it to an ending");
            ids[scene]
                .warn(cause, "leave such a party a way on, or change the `needs` or `unless`");
        }
    }
    let visited = BTreeSet::from_iter(all.iter().map(|situation| situation.scene));
    for (_, id) in ids.iter().enumerate().filter(|(scene, _)| !visited.contains(scene)) {
        let cause = "no party can reach this scene, because of what the ways to it need";
        id.warn(cause, "let the party gain that earlier, or change the `needs` or `unless`");
    }
}

/// A scene, and those of the party's things that open or shut some way.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Situation<'a> {
    scene: usize,
    things: BTreeSet<&'a String>,
}

/// Every situation that a party can be in, from the first, with those that can follow each.
struct Situations<'a> {
    all: Vec<Situation<'a>>,
    links: Vec<Vec<usize>>,
}

/// One way on from a scene.
#[derive(Default)]
struct Way<'a> {
    needs: Option<&'a String>,
    unless: Option<&'a String>,
    gain: Option<&'a String>,
    to: usize,
}

impl<'a> Situations<'a> {
    /// `None` if there are too many.
    fn of(scenes: &'a [Scene]) -> Option<Self> {
        let ways = Vec::from_iter((0..scenes.len()).map(|scene| ways(scenes, scene)));
        let conditions =
            ways.iter().flatten().flat_map(|way| way.needs.into_iter().chain(way.unless));
        let that_matter = BTreeSet::from_iter(conditions);
        let arrive = |mut things: BTreeSet<&'a String>, way: &Way<'a>| {
            let gains = way.gain.into_iter().chain(&scenes[way.to].gain);
            things.extend(gains.filter(|thing| that_matter.contains(thing)));
            Situation { scene: way.to, things }
        };
        let mut all = vec![arrive(BTreeSet::new(), &Way::default())];
        let mut indices = HashMap::from([(all[0].clone(), 0)]);
        let mut links = Vec::new();
        while let Some(from) = all.get(links.len()).cloned() {
            if all.len() > MOST_SITUATIONS {
                return None;
            }
            let open = ways[from.scene].iter().filter(|way| from.shut_by(way).is_none());
            links.push(Vec::from_iter(open.map(|way| {
                *indices.entry(arrive(from.things.clone(), way)).or_insert_with_key(|new| {
                    all.push(new.clone());
                    all.len() - 1
                })
            })));
        }
        Some(Self { all, links })
    }
}

impl<'a> Situation<'a> {
    /// The verb and the thing that keep a way shut, if it is.
    fn shut_by(&self, way: &Way<'a>) -> Option<(&'static str, &'a String)> {
        let held = way.unless.filter(|thing| self.things.contains(thing));
        let lacked = way.needs.filter(|thing| !self.things.contains(thing));
        held.map(|thing| ("has", thing)).or(lacked.map(|thing| ("lacks", thing)))
    }

    /// "has `the key`".
    fn what_shuts_a_way(&self, scenes: &'a [Scene]) -> Option<String> {
        let causes =
            BTreeSet::from_iter(ways(scenes, self.scene).iter().flat_map(|way| self.shut_by(way)));
        let causes = causes.into_iter().map(|(verb, thing)| format!("{verb} `{thing}`"));
        Some(listed(causes, "and")).filter(|words| !words.is_empty())
    }
}

fn ways(scenes: &[Scene], scene: usize) -> Vec<Way<'_>> {
    fn by_answer(answer: &Answer, usual: usize) -> Way<'_> {
        let to = answer.to.unwrap_or(usual);
        Way { needs: answer.needs.as_ref(), unless: None, gain: answer.gain.as_ref(), to }
    }
    let plain = |to| Way { to, ..Way::default() };
    match &scenes[scene].body {
        SceneBody::Choices(choices) => Vec::from_iter(choices.iter().map(|choice| Way {
            needs: choice.needs.as_ref(),
            unless: choice.unless.as_ref(),
            ..plain(choice.to)
        })),
        SceneBody::Obstacle(obstacle) => {
            let answers = obstacle.answers.iter().map(|answer| by_answer(answer, obstacle.to));
            // Guts goes the usual way, and gains nothing.
            answers.chain([obstacle.to].into_iter().chain(obstacle.hijinx.to).map(plain)).collect()
        }
        SceneBody::Challenge(challenge) => {
            let threats = || challenge.threats.iter();
            let gains = threats().flat_map(|threat| &threat.answers).filter(|it| it.gain.is_some());
            let costs = threats().flat_map(|threat| [threat.full.to, threat.mild.to]).flatten();
            let exits =
                challenge.exits.iter().map(|answer| by_answer(answer, challenge.retreat_to));
            let others = costs.chain([challenge.to]).map(plain);
            gains.map(|answer| by_answer(answer, scene)).chain(exits).chain(others).collect()
        }
        SceneBody::Ending { .. } => Vec::new(),
    }
}

fn is_ending(scene: &Scene) -> bool {
    matches!(scene.body, SceneBody::Ending { .. })
}

/// For each place, whether some path from it comes to a goal.
fn leads_to(is_goal: impl Fn(usize) -> bool, links: &[Vec<usize>]) -> Vec<bool> {
    let mut backwards = vec![Vec::new(); links.len()];
    for (from, links) in links.iter().enumerate() {
        links.iter().for_each(|&to| backwards[to].push(from));
    }
    reachable((0..links.len()).filter(|&place| is_goal(place)).collect(), &backwards)
}

fn reachable(mut pending: Vec<usize>, links: &[Vec<usize>]) -> Vec<bool> {
    let mut is_reached = vec![false; links.len()];
    while let Some(place) = pending.pop() {
        if !is_reached[place] {
            is_reached[place] = true;
            pending.extend(&links[place]);
        }
    }
    is_reached
}
