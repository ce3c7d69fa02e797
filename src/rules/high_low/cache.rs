use super::{Call, HighLow, View};
use crate::cards::Aces;
use crate::store::Store;
use crate::{Advice, Adviser, Coach, Result, Stop};

/// About 30 MiB.
const MOST_POSITIONS: usize = 50_000;

/// The size of the hand, whether ties win, whether aces are low, and the ranks shown.
type Key = (usize, bool, bool, Vec<u8>);

/// The coach of High/Low, for grading many games. A long hand takes a while to count.
pub struct Cache(Store<Key, Advice<Call>>);

impl Default for Cache {
    fn default() -> Self {
        Self(Store::new(MOST_POSITIONS))
    }
}

impl Adviser<HighLow> for Cache {
    fn advise(&self, view: &View, stop: &Stop) -> Result<Advice<Call>> {
        // Suits do not matter, nor does the order of the cards before the last.
        let cards = view.shown.iter().rev();
        let mut ranks: Vec<u8> = cards.map(|card| card.rank().number()).collect();
        ranks[1..].sort_unstable();
        let key = (view.size, view.ties_win, view.aces == Aces::Low, ranks);
        self.0.get_or_make(key, || HighLow::advise(view, stop))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Query, Settings};

    #[test]
    fn shared_advice_is_the_coachs_own() {
        let shared = Cache::default();
        for (name, value) in [
            ("cards", "5"),
            ("cards", "4"),
            ("ties", "win"),
            ("aces", "low"),
        ] {
            let mut settings = Settings::new(HighLow::OPTIONS);
            settings.set(name, value).unwrap();
            for cards in ["7H KS 9D", "KC 7D 9S", "7H 9D KS", "9D KS 7H", "KS 9D"] {
                let view = HighLow::position(&Query::new(settings.clone(), cards)).unwrap();
                let own = HighLow::advise(&view, &Stop::new());
                assert_eq!(shared.advise(&view, &Stop::new()), own, "{cards}");
            }
        }
    }
}
