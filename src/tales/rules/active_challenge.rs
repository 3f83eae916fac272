//! The state of a Challenge in play. `challenge.rs` has the rules that change it.

use std::sync::Arc;

use crate::tales::{Attempt, Challenge, Die, FirstTime, Prop, Quality, Threat};

/// Whether a Threat is hidden, open or overcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatStatus {
    Hidden,
    Open,
    Triumph,
}

/// A Threat that has been rolled, and the beast that it falls on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FacedThreat {
    pub threat: usize,
    pub beast: usize,
    /// One that steps in needs no plan.
    pub has_stepped_in: bool,
}

/// A Challenge in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActiveChallenge {
    pub(super) challenge: Arc<Challenge>,
    pub threats: Vec<ActiveThreat>,
    pub hits: u8,
    pub needed: u8,
    pub round: usize,
    /// What has happened already, and so gets no tip again.
    pub(super) seen: Vec<FirstTime>,
}

/// A Threat of the Challenge in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActiveThreat {
    pub(super) threat: Arc<Threat>,
    pub standing: ThreatStatus,
    /// It is kept from round to round, until it is used or changed.
    pub plan: Option<Attempt>,
}

/// Which form of a Threat a beast suffers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Severity {
    Mild,
    Full,
}

impl ActiveThreat {
    pub(super) fn of(threat: Arc<Threat>) -> Self {
        let standing =
            if threat.hint.is_some() { ThreatStatus::Hidden } else { ThreatStatus::Open };
        Self { threat, standing, plan: None }
    }

    /// As the party knows it: its hint, its name, or its Triumph.
    pub fn label(&self) -> &str {
        match self.standing {
            ThreatStatus::Hidden => self.threat.hint.as_deref().unwrap_or_default(),
            ThreatStatus::Triumph if !self.threat.triumph.is_empty() => &self.threat.triumph,
            _ => &self.threat.name,
        }
    }

    pub fn picture(&self) -> Prop {
        self.known().map_or(Prop::Mystery, |threat| threat.picture.unwrap_or(Prop::Danger))
    }

    pub fn lacks_plan(&self) -> bool {
        self.standing != ThreatStatus::Triumph && self.plan.is_none()
    }

    /// All of it, unless it is hidden.
    pub fn known(&self) -> Option<&Threat> {
        (self.standing != ThreatStatus::Hidden).then_some(&self.threat)
    }

    /// For the Master's eyes.
    pub fn secret(&self) -> &Threat {
        &self.threat
    }
}

impl ActiveChallenge {
    pub fn goal(&self) -> &str {
        &self.challenge.goal
    }

    pub fn qualities(&self) -> &[Quality] {
        &self.challenge.qualities
    }

    pub fn die(&self) -> Die {
        Die::covering(self.threats.len())
    }

    /// The Threat that a beast has its plan for.
    pub fn planned_by(&self, beast: usize) -> Option<usize> {
        self.threats.iter().position(|listed| listed.plan.is_some_and(|plan| plan.beast == beast))
    }
}
