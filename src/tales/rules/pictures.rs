//! What a tale or a beast may look like. `art` has a drawing for each.

use serde::{Deserialize, Serialize};

macro_rules! pictures {
    ($(#[$doc:meta])* $kind:ident: $($name:ident)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $kind {
            $($name,)*
        }

        impl $kind {
            /// Each with its word in a file.
            pub const NAMED: &[(&str, Self)] = &[$((stringify!($name), Self::$name),)*];
        }
    };
}

pictures! {
    /// Where a scene is set.
    Backdrop: Kitchen Meadow Stream Pond Garden Feast Night Well Treetop Cave Post Bridge Barn Snow
    DarkWood NightPond Elm
}
pictures! {
    /// Whom the party meets there.
    Cast: Pudding Goose Snail Badger Magpie Glowworm Owlet Cat Sheep Dormouse Pigeon
}
pictures! {
    /// How a beast is drawn, whatever its species is called.
    Look: Mouse Hedgehog Toad Wren Mole Rabbit Otter Bat
}
pictures! {
    /// The face that one of the cast makes.
    Mood: Usual Glad Cross Sad Worried Asleep
}
pictures! {
    /// A thing or a creature in a scene, or the picture of a Threat.
    Prop: Barrier Beak Beam Brambles Bucket Chatter Clock Crack Currants Cushion Custard Danger
    Dessert Ditch Door Drips Ducklings Feathers Fog Fork Frogs Gale Goslings Hens Heron Honk
    Ice Lamp Leak Lid Log Magpies Maze Moon Moths Mud Mystery Nest Newt Nightcap Notice Paper
    Parcel Paw Plate Rhubarb River Shield Signpost Slope Slugs Snooze Snowdrift Speed Spoon
    Stars Stoat Stones String Tail Tantrum Thistle Toadstool Tray Treasure Trough Tunnels
    Turnip Washing Wasps Web Weir Whirlpool
}
