use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use parlor_rules::cards::Aces;
use parlor_rules::high_low::{self, Call, View};
use parlor_rules::{Advice, Coach, Result, Stop};

use super::list;
use crate::arena::referee::{Protocol, Situation};

/// About 30 MiB. Beyond it, the coach starts afresh.
const MOST_POSITIONS: usize = 50_000;

/// The coach's advice by the ranks shown, since a long hand takes a while to count.
#[derive(Default)]
pub struct HighLow(Mutex<HashMap<Vec<u8>, Advice<Call>>>);

impl Protocol for HighLow {
    type Game = high_low::HighLow;

    const USUAL_GAMES: usize = 3900;
    const CARELESS_GAMES: Option<usize> = Some(19_500);
    const PYTHON_STARTER: &str = include_str!("../../../assets/starters/high_low.py");
    const JAVA_STARTER: &str = include_str!("../../../assets/starters/high_low.java");

    fn words(view: &View) -> String {
        format!(
            "cards={} ties={} aces={} shown={} moves={}",
            view.size(),
            if view.ties_win() { "win" } else { "lose" },
            if view.aces() == Aces::Low {
                "low"
            } else {
                "high"
            },
            list(view.shown()),
            list(view.choices())
        )
    }

    /// The rank showing, and how far the hand has come.
    fn situation(view: &View) -> Option<Situation> {
        let rank = view.shown().last()?.rank().number();
        Some((view.shown().len() as u64) << 8 | u64::from(rank))
    }

    fn advise(&self, view: &View, stop: &Stop) -> Result<Advice<Call>> {
        // Suits do not matter, nor does the order of the cards before the last.
        let mut ranks: Vec<u8> = view
            .shown()
            .iter()
            .rev()
            .map(|card| card.rank().number())
            .collect();
        ranks[1..].sort_unstable();
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(advice) = known().get(&ranks) {
            return Ok(advice.clone());
        }
        let advice = Self::Game::advise(view, stop)?;
        let mut known = known();
        if known.len() == MOST_POSITIONS {
            known.clear();
        }
        known.insert(ranks, advice.clone());
        Ok(advice)
    }
}

#[cfg(test)]
mod tests {
    use parlor_rules::{Game, Query, Settings};

    use super::*;

    #[test]
    fn shared_advice_is_the_coachs_own() {
        let shared = HighLow::default();
        for cards in ["7H KS 9D", "KC 7D 9S", "7H 9D KS", "9D KS 7H", "KS 9D"] {
            let query = Query::new(Settings::new(high_low::HighLow::OPTIONS), cards);
            let view = high_low::HighLow::position(&query).unwrap();
            let own = high_low::HighLow::advise(&view, &Stop::new());
            assert_eq!(shared.advise(&view, &Stop::new()), own, "{cards}");
        }
        assert_eq!(shared.0.lock().unwrap().len(), 4);
    }
}
