use parlor_rules::Chance;
use parlor_rules::blackjack::{self, Action, Hand, Payout, Phase, SMALLEST_BET, Total, View};

use super::list;
use crate::arena::referee::Protocol;

#[derive(Default)]
pub struct Blackjack;

impl Protocol for Blackjack {
    type Game = blackjack::Blackjack;

    const USUAL_GAMES: usize = 1600;
    const CARELESS_GAMES: Option<usize> = None;
    const PYTHON_STARTER: &str = include_str!("../../../assets/starters/blackjack.py");
    const JAVA_STARTER: &str = include_str!("../../../assets/starters/blackjack.java");

    fn words(view: &View) -> String {
        let rules = view.rules();
        let hand = view.hand_in_play().map_or(&[][..], Hand::cards);
        let total = Total::of(hand);
        format!(
            "decks={} soft-17={} surrender={} double-after-split={} pays={} chips={} \
             split-hands={} dealer={} hand={} total={} soft={} moves={} unseen={}",
            rules.decks(),
            if rules.hits_soft_17() { "hit" } else { "stand" },
            rules.surrender(),
            rules.double_after_split(),
            if rules.pays() == Payout::SixToFive {
                "6:5"
            } else {
                "3:2"
            },
            view.chips(),
            view.hands().len(),
            list(view.dealer()),
            list(hand),
            total.points(),
            total.is_soft(),
            list(view.choices()),
            list(view.unseen())
        )
    }

    fn automatic(view: &View) -> Option<Action> {
        (view.phase() == Phase::Betting).then_some(Action::Bet(SMALLEST_BET))
    }

    /// The starter's play. A random move here is so bad that anything else would look good.
    fn careless(view: &View, _chance: &mut Chance) -> Action {
        match view.hand_in_play() {
            _ if view.phase() == Phase::Insurance => Action::Decline,
            Some(hand) if hand.total().points() < 17 => Action::Hit,
            _ => Action::Stand,
        }
    }
}
