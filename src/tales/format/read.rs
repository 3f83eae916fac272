//! From a file's values to a [`Tale`] that can be played to an end from every scene.

use super::challenge::challenge_from;
use super::paths;
use super::reader::{SceneReader, label, line, optional_prose, passage, prose, ticks};
use super::{NAME_LIMIT, TALE_FORMAT};
use crate::ron_file::{Fields, Node};
use crate::tales::{Backdrop, Cast, Choice, Mood, Obstacle, Prop, Scene, SceneBody, Setting, Tale};

const MOST_SCENES: usize = 500;
const MOST_CHOICES: usize = 6;
const BODIES: [&str; 4] = ["choices", "obstacle", "challenge", "ending"];

pub fn tale_from(node: Node) -> Option<Tale> {
    let known = ["format", "name", "author", "about", "goal", "scenes", "epilogues", "awful"];
    let fields = node.fields("tale")?.format(TALE_FORMAT)?.only(&known);
    let format = fields.require("format")?.number("the format", 1..=TALE_FORMAT)?;
    let name = fields.require("name").and_then(|name| label(name, "the tale's name", NAME_LIMIT));
    let author = fields.optional("author", |author| author.line("the author", 1..=NAME_LIMIT));
    let about = line(&fields, "about");
    let goal = line(&fields, "goal");
    let awful = prose(&fields, "awful");
    let epilogues = fields.require("epilogues").and_then(epilogues_from);
    let scenes = scenes_from(fields.require("scenes")?, format)?;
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

fn scenes_from(node: Node, format: u64) -> Option<Vec<Scene>> {
    let known =
        [
            &[
                "id",
                "title",
                "picture",
                "cast",
                "mood",
                "props",
                "text",
                "tip",
                "milestone",
                "gain",
            ][..],
            &BODIES,
        ]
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
    let reader = SceneReader::new(ids, format);
    let scenes: Vec<Option<Scene>> =
        labelled.iter().map(|(label, fields)| scene_from(*label, fields, &reader)).collect();
    let scenes: Vec<Scene> = scenes.into_iter().collect::<Option<_>>()?;
    reader.check_needs();
    paths::check(&scenes, &Vec::from_iter(labelled.iter().map(|&(id, _)| id)));
    Some(scenes)
}

fn scene_from<'a>(id: Node, fields: &Fields<'a>, reader: &SceneReader<'a>) -> Option<Scene> {
    let title =
        fields.require("title").and_then(|title| label(title, "a scene's title", NAME_LIMIT));
    let picture =
        fields.require("picture").and_then(|picture| picture.word("a picture", Backdrop::NAMED));
    let cast = fields.optional("cast", |cast| cast.word("one of the cast", Cast::NAMED));
    let mood = reader.field_of_2(fields, "mood").and_then(|mood| {
        if fields.get("cast").is_none() {
            mood.warn("nobody is in this scene to be in that mood", "give the scene a `cast`");
        }
        mood.word("a mood", Mood::NAMED)
    });
    let props = reader.field_of_2(fields, "props").and_then(|props| {
        props.list("props", 0..=Setting::MOST_PROPS, |prop| prop.word("a prop", Prop::NAMED))
    });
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
        [None, None, None, None] => id.refuse(
            "this scene cannot be left",
            "give it `choices`, an `obstacle`, a `challenge` or an `ending`",
        ),
        _ => id.refuse(
            "this scene has two ways to go on",
            "keep one of `choices`, `obstacle`, `challenge` and `ending`",
        ),
    };
    let props = props.unwrap_or_default();
    let setting = Setting { title: title?, text: text?, picture: picture?, cast, mood, props };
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
