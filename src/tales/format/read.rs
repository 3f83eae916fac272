//! From a file's values to a [`Tale`] that can be played to an end from every scene.

use super::challenge::challenge_from;
use super::reader::{SceneReader, line, optional_prose, passage, prose, ticks};
use super::{FORMAT, NAME_LIMIT};
use crate::ron_file::{Fields, Node};
use crate::tales::{Backdrop, Cast, Choice, Obstacle, Scene, SceneBody, Setting, Tale};

const MOST_SCENES: usize = 500;
const MOST_CHOICES: usize = 6;
const BODIES: [&str; 4] = ["choices", "obstacle", "challenge", "ending"];

pub fn tale_from(node: Node) -> Option<Tale> {
    let known = ["format", "name", "author", "about", "goal", "scenes", "epilogues", "awful"];
    let fields = node.fields("tale")?.format(FORMAT)?.only(&known);
    let name = fields.require("name").and_then(|name| name.line("the tale's name", 1..=NAME_LIMIT));
    let author = fields.optional("author", |author| author.line("the author", 1..=NAME_LIMIT));
    let about = line(&fields, "about");
    let goal = line(&fields, "goal");
    let awful = prose(&fields, "awful");
    let epilogues = fields.require("epilogues").and_then(epilogues_from);
    let scenes = scenes_from(fields.require("scenes")?)?;
    let source = node.source().into();
    Some(Tale {
        name: name?,
        author,
        about: about?,
        goal: goal?,
        scenes,
        epilogues: epilogues?,
        awful: awful?,
        source,
    })
}

fn epilogues_from(node: Node) -> Option<[String; 5]> {
    let names = ["motivated", "driven", "exerted", "tired", "worn_out"];
    let fields = node.fields("`epilogues` block")?.only(&names);
    names.map(|name| prose(&fields, name)).into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn scenes_from(node: Node) -> Option<Vec<Scene>> {
    let known =
        [&["id", "title", "picture", "cast", "text", "tip", "milestone", "gain"][..], &BODIES]
            .concat();
    let mut ids: Vec<String> = Vec::new();
    let labelled = node.list("scenes", 1..=MOST_SCENES, |scene| {
        let fields = scene.fields("scene")?.only(&known);
        let label = fields.require("id")?;
        let id = label.line("a scene's id", 1..=NAME_LIMIT)?;
        if ids.iter().any(|other| other.to_lowercase() == id.to_lowercase()) {
            label.refuse::<()>("another scene has this id", "give each its own");
        }
        ids.push(id);
        Some((label, fields))
    })?;
    let reader = SceneReader::new(ids);
    let scenes: Vec<Option<Scene>> =
        labelled.iter().map(|(label, fields)| scene_from(*label, fields, &reader)).collect();
    let scenes: Vec<Scene> = scenes.into_iter().collect::<Option<_>>()?;
    reader.check_needs();
    check_paths(&scenes, labelled.iter().map(|&(label, _)| label));
    Some(scenes)
}

/// Whether the party has what a way needs is left aside.
fn check_paths<'a>(scenes: &[Scene], labels: impl Iterator<Item = Node<'a>>) {
    let exits: Vec<Vec<usize>> = scenes.iter().map(|scene| scene.body.exits()).collect();
    let mut entries = vec![Vec::new(); scenes.len()];
    for (from, exits) in exits.iter().enumerate() {
        exits.iter().for_each(|&to| entries[to].push(from));
    }
    let endings =
        (0..scenes.len()).filter(|&scene| matches!(scenes[scene].body, SceneBody::Ending { .. }));
    let is_reached = reachable(vec![0], &exits);
    let is_left = reachable(endings.collect(), &entries);
    for (scene, label) in labels.enumerate() {
        if !is_reached[scene] {
            let cause = "this scene cannot be reached";
            label.refuse::<()>(cause, "lead to it with a `to`, or remove it");
        }
        if !is_left[scene] {
            let cause = "this scene cannot be left for any ending";
            label.refuse::<()>(cause, "give it, or one after it, a way to an `ending`");
        }
    }
}

fn reachable(mut pending: Vec<usize>, links: &[Vec<usize>]) -> Vec<bool> {
    let mut is_reached = vec![false; links.len()];
    while let Some(scene) = pending.pop() {
        if !is_reached[scene] {
            is_reached[scene] = true;
            pending.extend(&links[scene]);
        }
    }
    is_reached
}

fn scene_from<'a>(label: Node, fields: &Fields<'a>, reader: &SceneReader<'a>) -> Option<Scene> {
    let title =
        fields.require("title").and_then(|title| title.line("a scene's title", 1..=NAME_LIMIT));
    let picture =
        fields.require("picture").and_then(|picture| picture.word("a picture", Backdrop::NAMED));
    let cast = fields.optional("cast", |cast| cast.word("one of the cast", Cast::NAMED));
    let text = prose(fields, "text");
    let tip = fields.optional("tip", passage);
    let gain = reader.gain(fields);
    let is_milestone =
        fields.optional("milestone", |flag| flag.flag("`milestone`")).unwrap_or_default();
    let body = match BODIES.map(|name| fields.get(name)) {
        [Some(choices), None, None, None] => choices_from(choices, reader).map(SceneBody::Choices),
        [None, Some(obstacle), None, None] => {
            obstacle_from(obstacle, reader).map(SceneBody::Obstacle)
        }
        [None, None, Some(challenge), None] => challenge_from(challenge, reader)
            .map(|challenge| SceneBody::Challenge(challenge.into())),
        [None, None, None, Some(ending)] => ending
            .word("an ending", &[("Won", true), ("Failed", false)])
            .map(|is_won| SceneBody::Ending { is_won }),
        [None, None, None, None] => label.refuse(
            "this scene cannot be left",
            "give it `choices`, an `obstacle`, a `challenge` or an `ending`",
        ),
        _ => label.refuse(
            "this scene has two ways to go on",
            "keep one of `choices`, `obstacle`, `challenge` and `ending`",
        ),
    };
    let setting = Setting { title: title?, text: text?, picture: picture?, cast };
    Some(Scene { setting, tip, is_milestone, gain, body: body? })
}

fn choices_from<'a>(node: Node<'a>, reader: &SceneReader<'a>) -> Option<Vec<Choice>> {
    let choices = node.list("choices", 1..=MOST_CHOICES, |choice| {
        let fields =
            choice.fields("choice")?.only(&["label", "text", "needs", "unless", "ticks", "to"]);
        let label = line(&fields, "label");
        let to = fields.require("to").and_then(|to| reader.scene(to));
        let needs = reader.need(&fields, "needs");
        let unless = reader.need(&fields, "unless");
        let text = optional_prose(&fields, "text");
        Some(Choice { text, ticks: ticks(&fields), needs, unless, label: label?, to: to? })
    })?;
    let is_open = |choice: &Choice| choice.needs.is_none() && choice.unless.is_none();
    let is_paired = |with: &Choice, without: &Choice| {
        with.needs == without.unless && with.unless.is_none() && without.needs.is_none()
    };
    let has_pair = |choice| choices.iter().any(|other| is_paired(choice, other));
    if choices.iter().any(|choice| is_open(choice) || has_pair(choice)) {
        return Some(choices);
    }
    node.refuse(
        "this scene cannot be left by a party that lacks something",
        "add a choice with no `needs` or `unless`",
    )
}

fn obstacle_from<'a>(node: Node<'a>, reader: &SceneReader<'a>) -> Option<Obstacle> {
    let fields = node.fields("obstacle")?.only(&[
        "answers",
        "critical",
        "complication",
        "hijinx",
        "guts",
        "to",
    ]);
    let answers = fields.require("answers").and_then(|answers| reader.answers(answers, "obstacle"));
    let [critical, complication, guts] =
        ["critical", "complication", "guts"].map(|name| prose(&fields, name));
    let hijinx = fields.require("hijinx").and_then(|cost| reader.cost(cost));
    let to = fields.require("to").and_then(|to| reader.scene(to));
    Some(Obstacle {
        answers: answers?,
        critical: critical?,
        complication: complication?,
        hijinx: hijinx?,
        guts: guts?,
        to: to?,
    })
}
