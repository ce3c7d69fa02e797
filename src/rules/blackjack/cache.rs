use super::counts::Counts;
use super::odds::Returns;
use super::split::Room;
use super::{Action, Blackjack, HouseRules, Total, UpCard, View, coach};
use crate::store::Store;
use crate::{Advice, Adviser, Result, Stop};

/// About 15 MiB.
const MOST_POSITIONS: usize = 110_000;

/// All that a hand's returns depend on. A pair that may be split has its value and its room.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) rules: HouseRules,
    pub(super) up: UpCard,
    pub(super) total: Total,
    pub(super) shoe: Counts,
    pub(super) pair: Option<(u8, Room)>,
}

/// The coach of Blackjack, for grading many players. On the same deals, they meet the same hands.
pub struct Cache(pub(super) Store<Key, (Returns, Option<f64>)>);

impl Default for Cache {
    fn default() -> Self {
        Self(Store::new(MOST_POSITIONS))
    }
}

impl Adviser<Blackjack> for Cache {
    fn advise(&self, view: &View, stop: &Stop) -> Result<Advice<Action>> {
        coach::advise(view, Some(self), stop)
    }
}
