//! How a deck looks. None of it changes the play.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde::Serialize;

/// A deck's season, and whatever it puts in place of that season's own colours and pictures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Look {
    pub season: Season,
    pub sky: Option<Rgb>,
    pub leaves: Option<Rgb>,
    pub cover: Option<PictureFile>,
    pub card_back: Option<PictureFile>,
}

/// One of the built-in looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub enum Season {
    Spring,
    #[default]
    Summer,
    Autumn,
    Winter,
    Night,
}

impl Season {
    pub const ALL: [Self; 5] =
        [Self::Spring, Self::Summer, Self::Autumn, Self::Winter, Self::Night];

    /// What a deck's file calls it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Spring => "Spring",
            Self::Summer => "Summer",
            Self::Autumn => "Autumn",
            Self::Winter => "Winter",
            Self::Night => "Night",
        }
    }
}

/// An sRGB colour. It prints as SVG writes it: `#3b2416`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        Self((code >> 16) as u8, (code >> 8) as u8, code as u8)
    }

    /// Reads `#3b2416`, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        let is_plain = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| is_plain).map(Self::hex)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

/// The picture of a treat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Icon {
    BuiltIn(Symbol),
    File(PictureFile),
}

macro_rules! symbols {
    ($($name:ident),*) => {
        /// A built-in picture for a treat.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        pub enum Symbol {
            $($name,)*
        }

        impl Symbol {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// What a deck's file calls it.
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name),)*
                }
            }
        }
    };
}

symbols!(
    Nut, Berry, Bug, Flower, Oops, Apple, Chestnut, Coin, Feather, Firefly, Gem, Holly, Honey,
    Mushroom, PineCone, Seed, Shell, Snowball, Thorn
);

/// A picture in a deck's pack. Two are equal if they have the same path, loaded or not.
#[derive(Clone, Debug, Eq, Serialize)]
pub struct PictureFile {
    /// From the pack's top, with `/` between folders.
    pub path: String,
    /// `None` where it is missing or broken, and a stand-in is drawn.
    #[serde(skip)]
    pub image: Option<Arc<Image>>,
}

impl PictureFile {
    pub fn named(path: impl Into<String>) -> Self {
        Self { path: path.into(), image: None }
    }
}

impl PartialEq for PictureFile {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

/// A picture that has been checked and can be drawn. It is quick to compare, however large it is.
#[derive(Eq)]
pub struct Image {
    data_url: String,
    digest: u64,
}

impl Image {
    pub fn new(data_url: String) -> Self {
        let mut hasher = DefaultHasher::new();
        data_url.hash(&mut hasher);
        Self { digest: hasher.finish(), data_url }
    }

    pub fn data_url(&self) -> &str {
        &self.data_url
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Hash for Image {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Image({:x})", self.digest)
    }
}
