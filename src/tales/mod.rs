//! Tales, the co-operative mode: its rules, its files and its simulator. No Bevy.

pub mod format;
pub mod import;
pub mod library;
pub mod markdown;
pub mod narration;
pub mod record;
pub mod rules;
pub mod simulator;

pub use self::format::WOODLAND;
pub use self::rules::active_challenge::{ActiveChallenge, ActiveThreat, FacedThreat, ThreatStatus};
pub use self::rules::adventure::{
    Adventure, AdventureSetup, AttemptTarget, Awaiting, Master, TagState,
};
pub use self::rules::beast::{Beast, Bond, PARTY_SIZES, Tag, TagId, TagKind};
pub use self::rules::command::{Attempt, Command, Refusal, Ruling, Sketch, SketchedThreat};
pub use self::rules::conflict::Dice;
pub use self::rules::die::{Clock, Die, Outcome};
pub use self::rules::event::{Cause, Ending, Event};
pub use self::rules::pictures::{Backdrop, Cast, Look, Mood, Prop};
pub use self::rules::script::{
    Answer, Challenge, ChallengeTip, Choice, Cost, FirstTime, Loss, Obstacle, Quality, Scene,
    SceneBody, Setting, Tale, Threat,
};
pub use self::rules::woodland::{Guild, Woodland};
