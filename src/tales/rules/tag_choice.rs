//! Which tags are worth asking about. Most that fit an idea give the same odds, and differ only in
//! what the party can no longer do once they are spent.

use crate::tales::{Adventure, Attempt, AttemptTarget, Dice};

impl Adventure {
    /// The knacks that no ready tag would have after this attempt.
    pub fn knacks_given_up(&self, attempt: Attempt, target: AttemptTarget) -> Vec<&str> {
        let spent = attempt.tag.filter(|_| !self.preview(attempt, target).is_helped);
        let knacks = spent.and_then(|tag| self.tag(tag)).into_iter().flat_map(|tag| &tag.knacks);
        let is_left =
            |knack: &str| self.ready_tags().any(|(id, tag)| Some(id) != spent && tag.has(knack));
        knacks.map(String::as_str).filter(|knack| !is_left(knack)).collect()
    }

    /// Of the attempts at one answer, those that differ in their odds or in what they give up, the
    /// most ordinary first. If only one is left, there is nothing to ask.
    pub fn distinct_attempts(
        &self,
        mut attempts: Vec<Attempt>,
        target: AttemptTarget,
    ) -> Vec<Attempt> {
        let loss = |attempt: Attempt| self.knacks_given_up(attempt, target);
        attempts.sort_by_cached_key(|&attempt| (loss(attempt).len(), self.tag_rank(attempt)));
        let (bare, tagged): (Vec<_>, Vec<_>) =
            attempts.into_iter().partition(|it| it.tag.is_none());
        let (skills, tags): (Vec<_>, Vec<_>) =
            tagged.into_iter().partition(|&it| self.preview(it, target).dice == Dice::Skill);
        let mut distinct: Vec<Attempt> = Vec::new();
        for tag in tags {
            let is_as_good = |&kept: &Attempt| loss(kept).iter().all(|it| loss(tag).contains(it));
            if !distinct.iter().any(is_as_good) {
                distinct.push(tag);
            }
        }
        let is_one_free = distinct.first().is_some_and(|&first| loss(first).is_empty());
        distinct.extend(skills.first());
        distinct.extend(bare.into_iter().filter(|_| !is_one_free));
        distinct
    }

    /// A guess at a hidden Threat for each knack that the party has, in order.
    pub fn guesses(&self, threat: usize, actor: Option<usize>) -> Vec<(&str, Attempt)> {
        let mut guesses = Vec::new();
        for plan in self.plans(threat, None, actor) {
            let knacks = plan.tag.and_then(|tag| self.tag(tag)).map_or(&[][..], |tag| &tag.knacks);
            guesses.extend(knacks.iter().map(|knack| (knack.as_str(), knacks.len(), plan)));
        }
        // A tag with two knacks is two guesses.
        guesses
            .sort_by_key(|&(knack, count, plan)| (knack, usize::MAX - count, self.tag_rank(plan)));
        guesses.dedup_by_key(|guess| guess.0);
        guesses.into_iter().map(|(knack, _, plan)| (knack, plan)).collect()
    }

    /// Among equal tags, a beast's own comes before a friend's, and the beasts take turns.
    fn tag_rank(&self, attempt: Attempt) -> (bool, usize, usize) {
        let is_lent = attempt.tag.is_some_and(|tag| tag.owner != attempt.beast);
        let beasts = self.party().len();
        let wait = (attempt.beast + beasts - self.whose_turn()) % beasts;
        let knacks = attempt.tag.and_then(|tag| self.tag(tag)).map_or(0, |tag| tag.knacks.len());
        (is_lent, wait, knacks)
    }
}
