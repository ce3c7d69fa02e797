//! The chart against one up card.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::{Row, Section, UpCard};
use crate::blackjack::counts::Counts;
use crate::blackjack::dealer::Dealer;
use crate::blackjack::hand::Total;
use crate::blackjack::odds::{self, Returns};
use crate::blackjack::split::{self, Room};
use crate::blackjack::{Action, HouseRules, draws};

#[derive(Debug, PartialEq)]
pub(in crate::blackjack) struct Column {
    cells: HashMap<Row, Cell>,
    /// What a hand returns against this up card, blackjacks included.
    pub(super) expected_return: f64,
}

#[derive(Debug, PartialEq)]
pub(in crate::blackjack) struct Cell {
    /// Best first, as far as the first hit or stand.
    pub(in crate::blackjack) moves: Vec<Action>,
    pub(in crate::blackjack) hands: Vec<Opening>,
}

/// Two cards off a fresh shoe.
#[derive(Debug, PartialEq)]
pub(in crate::blackjack) struct Opening {
    pub(in crate::blackjack) values: [u8; 2],
    /// What each play returns, best first.
    pub(in crate::blackjack) plays: Vec<(Action, f64)>,
    chance: f64,
    in_play: f64,
}

/// A fresh shoe with the up card dealt.
struct Deal {
    rules: HouseRules,
    dealer: &'static Dealer,
    unseen: Counts,
    returns: Vec<Returns>,
}

impl Column {
    pub(super) fn new(rules: HouseRules, up: UpCard) -> Self {
        let deal = Deal::new(rules, up);
        let mut cells = HashMap::new();
        let mut expected_return = deal.blackjack_winnings();
        for row in Section::ALL.into_iter().flat_map(Section::rows) {
            let opening = |values| deal.opening(values);
            let hands: Vec<Opening> = row.hands().into_iter().map(opening).collect();
            expected_return += hands.iter().map(Opening::winnings).sum::<f64>();
            let moves = best_over(&hands);
            cells.insert(row, Cell { moves, hands });
        }
        Self {
            cells,
            expected_return,
        }
    }

    /// The same, worked out once in a run: the coach looks at the chart for every hand.
    pub(in crate::blackjack) fn remembered(rules: HouseRules, up: UpCard) -> Arc<Self> {
        type Known = HashMap<(HouseRules, UpCard), Arc<Column>>;
        static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let column = known.entry((rules, up));
        Arc::clone(column.or_insert_with(|| Arc::new(Self::new(rules, up))))
    }

    pub(in crate::blackjack) fn cell(&self, row: Row) -> &Cell {
        &self.cells[&row]
    }
}

impl Cell {
    /// The first of its moves that is among `allowed`. Hit and stand always are.
    pub(in crate::blackjack) fn first_of(&self, allowed: &[Action]) -> Action {
        let found = self.moves.iter().find(|action| allowed.contains(action));
        found.copied().unwrap_or(Action::Stand)
    }
}

impl Opening {
    /// Its share of the whole return. A blackjack that the peek finds takes the bet before any play.
    fn winnings(&self) -> f64 {
        self.chance * (self.in_play * self.plays[0].1 - (1.0 - self.in_play))
    }
}

impl Deal {
    fn new(rules: HouseRules, up: UpCard) -> Self {
        let dealer = Dealer::showing(up.value(), rules);
        let unseen = Counts::of_decks(rules.decks).without(up.value());
        Self {
            rules,
            dealer,
            unseen,
            returns: odds::returns(dealer, Total::default(), unseen),
        }
    }

    /// The chance of two cards in either order, and the cards that they leave.
    fn two_cards(&self, [low, high]: [u8; 2]) -> (f64, Counts) {
        let orders = if low == high { 1.0 } else { 2.0 };
        let rest = self.unseen.without(low);
        let chance = orders * self.unseen.chance(low) * rest.chance(high);
        (chance, rest.without(high))
    }

    fn blackjack_winnings(&self) -> f64 {
        let (chance, rest) = self.two_cards([1, 10]);
        chance * self.dealer.no_blackjack(rest) * self.rules.pays.per_bet()
    }

    fn opening(&self, values: [u8; 2]) -> Opening {
        let (chance, rest) = self.two_cards(values);
        let returns = self.returns[draws::number_of(&values)];
        let may_double = self.rules.doubling.allows(Total::of_values(&values));
        let mut plays: Vec<(Action, f64)> = [Action::Hit, Action::Stand]
            .into_iter()
            .chain(may_double.then_some(Action::Double))
            .chain(self.rules.surrender.then_some(Action::Surrender))
            .map(|action| (action, returns.of(action)))
            .collect();
        if values[0] == values[1] {
            let split = split::worth(self.dealer, self.rules, values[0], rest, Room::AMPLE);
            plays.push((Action::Split, split));
        }
        plays.sort_by(|a, b| b.1.total_cmp(&a.1));
        Opening {
            values,
            plays,
            chance,
            in_play: self.dealer.in_play(rest),
        }
    }
}

/// The moves of a row, by what they return over its hands, each weighted by its chance.
fn best_over(hands: &[Opening]) -> Vec<Action> {
    let worth = |action: Action| -> f64 {
        let share = |hand: &Opening| {
            let (_, value) = hand.plays.iter().find(|(each, _)| *each == action)?;
            Some(hand.chance * hand.in_play * value)
        };
        hands.iter().filter_map(share).sum()
    };
    let mut moves: Vec<Action> = hands[0].plays.iter().map(|&(action, _)| action).collect();
    moves.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
    let is_conditional = |action: &&Action| !matches!(action, Action::Hit | Action::Stand);
    let conditional = moves.iter().take_while(is_conditional).count();
    moves.truncate(conditional + 1);
    moves
}
