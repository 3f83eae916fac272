//! The props of Tales, and where each stands in a scene.

use super::{Drawing, Piece};
use crate::tales::{Prop, Setting};

const SIDE: f32 = 160.0;
/// The middles of the places on the ground, and in the air. Each list is filled from its start. The
/// first on the ground is where one of the cast would stand, and the rest are behind the party.
const ON_THE_GROUND: [[f32; 2]; 5] =
    [[752.0, 372.0], [580.0, 306.0], [400.0, 296.0], [230.0, 300.0], [80.0, 296.0]];
const IN_THE_AIR: [[f32; 2]; 4] = [[620.0, 100.0], [460.0, 96.0], [300.0, 190.0], [110.0, 220.0]];
/// Water right across the foreground, with the tray under the party's feet.
const TRAY: [f32; 2] = [880.0, 200.0];

macro_rules! files {
    ($($name:ident = $file:literal,)*) => {
        fn svg(prop: Prop) -> &'static str {
            match prop {
                $(Prop::$name => include_str!(concat!("../../../assets/art/tales/props/", $file, ".svg")),)*
            }
        }
    };
}

files! {
    Barrier = "barrier",
    Beak = "beak",
    Beam = "beam",
    Brambles = "brambles",
    Bucket = "bucket",
    Chatter = "chatter",
    Clock = "clock",
    Crack = "crack",
    Currants = "currants",
    Cushion = "cushion",
    Custard = "custard",
    Danger = "danger",
    Dessert = "dessert",
    Ditch = "ditch",
    Door = "door",
    Drips = "drips",
    Ducklings = "ducklings",
    Feathers = "feathers",
    Fog = "fog",
    Fork = "fork",
    Frogs = "frogs",
    Gale = "gale",
    Goslings = "goslings",
    Hens = "hens",
    Heron = "heron",
    Honk = "honk",
    Ice = "ice",
    Lamp = "lamp",
    Leak = "leak",
    Lid = "lid",
    Log = "log",
    Magpies = "magpies",
    Maze = "maze",
    Moon = "moon",
    Moths = "moths",
    Mud = "mud",
    Mystery = "mystery",
    Nest = "nest",
    Newt = "newt",
    Nightcap = "nightcap",
    Notice = "notice",
    Paper = "paper",
    Parcel = "parcel",
    Paw = "paw",
    Plate = "plate",
    Rhubarb = "rhubarb",
    River = "river",
    Shield = "shield",
    Signpost = "signpost",
    Slope = "slope",
    Slugs = "slugs",
    Snooze = "snooze",
    Snowdrift = "snowdrift",
    Speed = "speed",
    Spoon = "spoon",
    Stars = "stars",
    Stoat = "stoat",
    Stones = "stones",
    String = "string",
    Tail = "tail",
    Tantrum = "tantrum",
    Thistle = "thistle",
    Toadstool = "toadstool",
    Tray = "tray",
    Treasure = "treasure",
    Trough = "trough",
    Tunnels = "tunnels",
    Turnip = "turnip",
    Washing = "washing",
    Wasps = "wasps",
    Web = "web",
    Weir = "weir",
    Whirlpool = "whirlpool",
}

pub fn prop(prop: Prop) -> Drawing {
    let [width, height] = if prop == Prop::Tray { TRAY } else { [SIDE; 2] };
    Drawing::new(width, height).markup(svg(prop))
}

/// Each in its place in a scene of this height, from the back.
pub(super) fn placed(setting: &Setting, scene_height: f32) -> impl Iterator<Item = Piece> + use<> {
    use Prop::*;
    let props = &setting.props;
    let ground = ON_THE_GROUND.into_iter().skip(usize::from(setting.cast.is_some()));
    let (flying, standing): (Vec<Prop>, Vec<Prop>) =
        props.iter().filter(|&&it| it != Tray).partition(|it| {
            matches!(
                it,
                Chatter
                    | Currants
                    | Drips
                    | Fog
                    | Gale
                    | Lid
                    | Moon
                    | Moths
                    | Mystery
                    | Speed
                    | Stars
                    | Tantrum
                    | Wasps
                    | Web
            )
        });
    let places = flying.into_iter().zip(IN_THE_AIR).chain(standing.into_iter().zip(ground));
    let tray = props.contains(&Tray).then(|| Piece::at(prop(Tray), [0.0, scene_height - TRAY[1]]));
    tray.into_iter().chain(places.map(|(it, middle)| Piece::new(prop(it), middle, SIDE)))
}

#[cfg(test)]
#[test]
fn every_prop_paints() {
    for &(name, it) in Prop::NAMED {
        assert!(prop(it).paint(0.25).rgba.iter().any(|&value| value > 0), "{name}");
    }
}
