//! The files in `assets/art`, built into the binary.

macro_rules! parts {
    ($($name:ident = $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Part {
            $($name,)*
        }

        impl Part {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub(super) fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../assets/art/", $file, ".svg")),)*
                }
            }
        }
    };
}

parts! {
    BackBlue = "back-blue",
    BackPink = "back-pink",
    BackYellow = "back-yellow",
    BadgeCircle = "badge-circle",
    BadgeCross = "badge-cross",
    BadgeDiamond = "badge-diamond",
    BadgeSquare = "badge-square",
    BadgeStar = "badge-star",
    BadgeTriangle = "badge-triangle",
    Berry = "berry",
    BranchA = "branch-a",
    BranchB = "branch-b",
    BranchC = "branch-c",
    Bug = "bug",
    Cloud = "cloud",
    Crown = "crown",
    CuppedHand = "cupped-hand",
    DarkBug = "dark-bug",
    DieHidden = "die-hidden",
    Flower = "flower",
    HillsFar = "hills-far",
    HillsNear = "hills-near",
    Logo = "logo",
    Nut = "nut",
    Oops = "oops",
    Pad = "pad",
    Roots = "roots",
    Seam = "seam",
    SquirrelCheer = "squirrel-cheer",
    SquirrelOops = "squirrel-oops",
    SquirrelReady = "squirrel-ready",
    SquirrelSit = "squirrel-sit",
    Trophy = "trophy",
    Trunk = "trunk",
}

impl Part {
    /// The width and height on the file's root element.
    pub fn size(self) -> [f32; 2] {
        [" width=\"", " height=\""].map(|attribute| {
            let value = self.svg().split(attribute).nth(1).and_then(|rest| rest.split('"').next());
            value.and_then(|value| value.parse().ok()).expect("every part states its size")
        })
    }
}
