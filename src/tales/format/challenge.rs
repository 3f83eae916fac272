//! From a file's values to a [`Challenge`] that any size of party can meet.

use std::sync::Arc;

use super::reader::{SceneReader, line, passage, prose};
use crate::ron_file::Node;
use crate::tales::{Challenge, ChallengeTip, FirstTime, PARTY_SIZES, Prop, Quality, Threat};

const FIRST_TIMES: [(&str, FirstTime); 4] = [
    ("Threat", FirstTime::Threat),
    ("Hit", FirstTime::Hit),
    ("Triumph", FirstTime::Triumph),
    ("TriumphRolled", FirstTime::TriumphRolled),
];

pub fn challenge_from<'a>(node: Node<'a>, reader: &SceneReader<'a>) -> Option<Challenge> {
    let known = [
        "goal",
        "hits",
        "qualities",
        "threats",
        "progress",
        "guts",
        "won",
        "to",
        "retreat",
        "tips",
    ];
    let fields = node.fields("challenge")?.only(&known);
    let goal = line(&fields, "goal");
    let guts = prose(&fields, "guts");
    let won = prose(&fields, "won");
    let hits = fields.require("hits").and_then(hits_from);
    let qualities = fields
        .list("qualities", Challenge::MOST_QUALITIES, |quality| quality_from(quality, reader));
    let threats = fields.require("threats").and_then(|threats| threats_from(threats, reader));
    let progress = fields.list("progress", Challenge::MOST_HITS.into(), passage);
    let tips = reader.field_of_2(&fields, "tips");
    let tips = tips.and_then(|tips| tips.list("tips", 0..=FIRST_TIMES.len(), tip_from));
    let to = fields.require("to").and_then(|to| reader.scene(to));
    let retreat = fields.require("retreat")?.fields("`retreat` block")?.only(&["answers", "to"]);
    let exits = retreat.require("answers").and_then(|answers| reader.answers(answers, "retreat"));
    let retreat_to = reader.scene(retreat.require("to")?)?;
    Some(Challenge {
        goal: goal?,
        hits: hits?,
        qualities,
        threats: threats?,
        progress,
        guts: guts?,
        won: won?,
        to: to?,
        exits: exits?,
        retreat_to,
        tips: tips.unwrap_or_default(),
    })
}

fn tip_from(node: Node) -> Option<ChallengeTip> {
    let fields = node.fields("tip")?.only(&["on", "text"]);
    let on = fields.require("on").and_then(|on| on.word("what a tip waits for", &FIRST_TIMES));
    Some(ChallengeTip { text: prose(&fields, "text")?, on: on? })
}

/// One number, or one for each size of party.
fn hits_from(node: Node) -> Option<[u8; 6]> {
    let hits = |node: Node| node.number("a number of Hits", 1..=Challenge::MOST_HITS.into());
    if node.is_list() {
        node.list("numbers of Hits, one for each size of party,", 6..=6, hits)?.try_into().ok()
    } else {
        hits(node).map(|hits| [hits; 6])
    }
}

fn quality_from(node: Node, reader: &SceneReader) -> Option<Quality> {
    let fields = node.fields("quality")?.only(&["text", "helps", "trips"]);
    let [helps, trips] =
        ["helps", "trips"].map(|name| fields.optional(name, |knack| reader.knack(knack)));
    Some(Quality { text: line(&fields, "text")?, helps, trips })
}

fn threats_from<'a>(node: Node<'a>, reader: &SceneReader<'a>) -> Option<Vec<Arc<Threat>>> {
    let threats = node.list("Threats", 1..=Challenge::MOST_THREATS, |threat| {
        threat_from(threat, reader).map(Arc::new)
    })?;
    if threats.iter().all(|threat| threat.from > 1) {
        return node
            .refuse("a lone beast would meet no Threat here", "leave `from` out of at least one");
    }
    Some(threats)
}

fn threat_from<'a>(node: Node<'a>, reader: &SceneReader<'a>) -> Option<Threat> {
    let fields = node
        .fields("threat")?
        .only(&["name", "picture", "hint", "from", "answers", "triumph", "full", "mild"]);
    let name = line(&fields, "name");
    let picture =
        reader.field_of_2(&fields, "picture").and_then(|it| it.word("a prop", Prop::NAMED));
    let triumph = line(&fields, "triumph");
    let hint = fields.get("hint").and_then(|_| line(&fields, "hint"));
    let from = fields
        .optional("from", |from| from.number("a party's size", 1..=*PARTY_SIZES.end() as u64));
    let answers = fields.require("answers").and_then(|list| {
        let answers = reader.answers(list, "Threat")?;
        if answers.iter().any(|answer| answer.to.is_some()) {
            return list.refuse("an answer to a Threat leads nowhere", "remove its `to`");
        }
        Some(answers)
    });
    let [full, mild] = ["full", "mild"].map(|name| reader.cost(fields.require(name)?));
    Some(Threat {
        name: name?,
        picture,
        hint,
        from: from.unwrap_or(1),
        answers: answers?,
        triumph: triumph?,
        full: full?,
        mild: mild?,
    })
}
