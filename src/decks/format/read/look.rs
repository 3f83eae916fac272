//! A deck's look, and the pictures that it names.

use crate::decks::format::limits::PATH_LENGTH;
use crate::decks::pack::is_inside_pack;
use crate::ron_file::Node;
use crate::rules::{Icon, Look, PictureFile, Rgb, Season, Symbol};

pub fn look_from(node: Node, usual_season: Season) -> Option<Look> {
    let fields = node.fields("look")?.only(&["season", "sky", "leaves", "cover", "card_back"]);
    let seasons = Season::ALL.map(|season| (season.word(), season));
    let season = fields.optional("season", |season| season.word("a season", &seasons));
    Some(Look {
        season: season.unwrap_or(usual_season),
        sky: fields.optional("sky", colour_from),
        leaves: fields.optional("leaves", colour_from),
        cover: fields.optional("cover", picture_from),
        card_back: fields.optional("card_back", picture_from),
    })
}

fn colour_from(node: Node) -> Option<Rgb> {
    let text = node.line("a colour", 0..=usize::MAX)?;
    let help = "write red, green and blue in six hex digits, like \"#8fd0e8\"";
    Rgb::parse(text.trim()).or_else(|| node.refuse("this is not a colour", help))
}

pub fn picture_from(node: Node) -> Option<PictureFile> {
    let path = node.line("a picture's path", PATH_LENGTH)?;
    if !is_inside_pack(&path) {
        let help = "put the picture beside deck.ron, and write its name, like \"cone.svg\"";
        return node.refuse("this path leads outside the pack", help);
    }
    Some(PictureFile::named(path))
}

pub fn icon_from(node: Node) -> Option<Icon> {
    if node.is_text() {
        return picture_from(node).map(Icon::File);
    }
    let symbols = Vec::from_iter(Symbol::ALL.iter().map(|&symbol| (symbol.word(), symbol)));
    node.word("a built-in picture", &symbols).map(Icon::BuiltIn)
}
