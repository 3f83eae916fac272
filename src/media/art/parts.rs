//! The files in `assets/art`, built into the binary.

macro_rules! parts {
    ($($name:ident = $file:literal,)*) => {
        /// One SVG file in `assets/art`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Part {
            $($name,)*
        }

        impl Part {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub(super) fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../../assets/art/", $file, ".svg")),)*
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
    Bonk = "bonk",
    BranchA = "branch-a",
    BranchB = "branch-b",
    BranchC = "branch-c",
    Bug = "bug",
    Butterfly = "butterfly",
    Cloud = "cloud",
    Crown = "crown",
    CuppedHand = "cupped-hand",
    DarkBug = "dark-bug",
    DieHidden = "die-hidden",
    FaceBirch = "face-birch",
    FaceBramble = "face-bramble",
    FaceConker = "face-conker",
    FaceHazel = "face-hazel",
    FaceMoss = "face-moss",
    FaceSloe = "face-sloe",
    Flower = "flower",
    Gamepad = "gamepad",
    HillsFar = "hills-far",
    HillsNear = "hills-near",
    Icon = "icon",
    Lawn = "lawn",
    Leaf = "leaf",
    Logo = "logo",
    Mouse = "mouse",
    Nut = "nut",
    Oops = "oops",
    Owl = "owl",
    Pad = "pad",
    Pointer = "pointer",
    Puff = "puff",
    RainCloud = "rain-cloud",
    Roots = "roots",
    Seam = "seam",
    Sparkle = "sparkle",
    SquirrelBlink = "squirrel-blink",
    SquirrelCheer = "squirrel-cheer",
    SquirrelLonely = "squirrel-lonely",
    SquirrelOops = "squirrel-oops",
    SquirrelReady = "squirrel-ready",
    SquirrelReadyBlink = "squirrel-ready-blink",
    SquirrelRunA = "squirrel-run-a",
    SquirrelRunB = "squirrel-run-b",
    SquirrelSit = "squirrel-sit",
    SquirrelTumble = "squirrel-tumble",
    Star = "star",
    Sun = "sun",
    ToolCloseUp = "tool-close-up",
    ToolHint = "tool-hint",
    ToolLog = "tool-log",
    ToolMenu = "tool-menu",
    ToolRules = "tool-rules",
    ToolStandings = "tool-standings",
    ToolTree = "tool-tree",
    Trunk = "trunk",
    WordBroken = "word-broken",
    WordKept = "word-kept",
    Wreath = "wreath",
    Apple = "treats/apple",
    Chestnut = "treats/chestnut",
    Coin = "treats/coin",
    Feather = "treats/feather",
    Firefly = "treats/firefly",
    Gem = "treats/gem",
    Holly = "treats/holly",
    Honey = "treats/honey",
    Mushroom = "treats/mushroom",
    PineCone = "treats/pine-cone",
    Seed = "treats/seed",
    Shell = "treats/shell",
    Snowball = "treats/snowball",
    Thorn = "treats/thorn",
    MarkSteal = "treats/mark-steal",
    EventEveryone = "treats/event-everyone",
    EventOops = "treats/event-oops",
    EventNoTalk = "treats/event-no-talk",
    BlossomBranchA = "seasons/blossom-branch-a",
    BlossomBranchB = "seasons/blossom-branch-b",
    BlossomBranchC = "seasons/blossom-branch-c",
    BlossomCrown = "seasons/blossom-crown",
    Glow = "seasons/glow",
    Moon = "seasons/moon",
    Petal = "seasons/petal",
    SnowBranchA = "seasons/snow-branch-a",
    SnowBranchB = "seasons/snow-branch-b",
    SnowBranchC = "seasons/snow-branch-c",
    SnowCrown = "seasons/snow-crown",
    SnowRoots = "seasons/snow-roots",
    Snowflake = "seasons/snowflake",
    Stars = "seasons/stars",
    BeastMouse = "tales/beast-mouse",
    BeastHedgehog = "tales/beast-hedgehog",
    BeastToad = "tales/beast-toad",
    BeastWren = "tales/beast-wren",
    BeastMole = "tales/beast-mole",
    BeastRabbit = "tales/beast-rabbit",
    BeastOtter = "tales/beast-otter",
    BeastBat = "tales/beast-bat",
    CastPudding = "tales/cast-pudding",
    CastGoose = "tales/cast-goose",
    CastSnail = "tales/cast-snail",
    CastBadger = "tales/cast-badger",
    CastMagpie = "tales/cast-magpie",
    CastGlowworm = "tales/cast-glowworm",
    CastOwlet = "tales/cast-owlet",
    CastCat = "tales/cast-cat",
    CastSheep = "tales/cast-sheep",
    CastDormouse = "tales/cast-dormouse",
    CastPigeon = "tales/cast-pigeon",
    SceneKitchen = "tales/scene-kitchen",
    SceneMeadow = "tales/scene-meadow",
    SceneStream = "tales/scene-stream",
    ScenePond = "tales/scene-pond",
    SceneGarden = "tales/scene-garden",
    SceneFeast = "tales/scene-feast",
    SceneNight = "tales/scene-night",
    SceneWell = "tales/scene-well",
    SceneTreetop = "tales/scene-treetop",
    SceneCave = "tales/scene-cave",
    ScenePost = "tales/scene-post",
    SceneBridge = "tales/scene-bridge",
    SceneBarn = "tales/scene-barn",
    SceneSnow = "tales/scene-snow",
}

impl Part {
    /// The width and height on the file's root element.
    pub fn size(self) -> [f32; 2] {
        [" width=\"", " height=\""].map(|attribute| {
            let value =
                self.svg().split_once(attribute).and_then(|(_, rest)| rest.split('"').next());
            value.and_then(|value| value.parse().ok()).expect("every part states its size")
        })
    }
}
