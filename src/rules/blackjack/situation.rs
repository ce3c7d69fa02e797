//! A hand that is waiting for a play, and what each play is worth.

use std::convert::Infallible;

use super::cache::{Cache, Key};
use super::counts::Counts;
use super::dealer::Dealer;
use super::draws::NO_CARDS;
use super::odds::{self, MOST_PIPS_DRAWN, Returns};
use super::split::{self, Room};
use super::{Action, Hand, MOST_HANDS, Total, UpCard, View};
use crate::Worth;

/// A ten drawn to a hard 20.
const MOST_PIPS_IN_A_HAND: u32 = 30;

pub(super) struct Situation<'a> {
    pub(super) view: &'a View,
    pub(super) hand: &'a Hand,
    pub(super) total: Total,
    pub(super) up: UpCard,
    pub(super) choices: Vec<Action>,
    pub(super) cache: Option<&'a Cache>,
    index: usize,
    dealer: &'static Dealer,
}

impl<'a> Situation<'a> {
    pub(super) fn new(view: &'a View, index: usize) -> Self {
        let hand = &view.hands[index];
        let up = UpCard::of(view.dealer[0]);
        Self {
            view,
            hand,
            total: hand.total(),
            up,
            choices: view.choices(),
            cache: None,
            index,
            dealer: Dealer::showing(up.value(), view.rules),
        }
    }

    /// Every legal play with its worth.
    pub(super) fn worths(&self) -> Vec<(Action, Worth)> {
        self.worths_from(self.shoe())
    }

    /// The same, had this hand and the up card been the first out of the shoe.
    pub(super) fn worths_off_the_top(&self) -> Vec<(Action, Worth)> {
        let seen = self.hand.cards.iter().chain(&self.view.dealer);
        self.worths_from(Counts::of_decks(self.view.rules.decks).without_cards(seen))
    }

    /// Whether the shoe is sure to last the hand, whatever is played.
    pub(super) fn is_exact(&self) -> bool {
        self.choices.iter().all(|&action| self.lasts(action))
    }

    /// Whether the dealer may have a blackjack that has not been looked for.
    pub(super) fn risks_blackjack(&self) -> bool {
        let shoe = self.shoe();
        self.dealer.no_blackjack(shoe) < self.dealer.in_play(shoe)
    }

    /// Whether it is a hand that gets a second bet but for that risk.
    pub(super) fn is_held_back(&self) -> bool {
        let is_eleven = self.total.points() == 11 && self.choices.contains(&Action::Double);
        let is_good_pair =
            matches!(self.hand.pair(), Some(1 | 8)) && self.choices.contains(&Action::Split);
        (is_eleven || is_good_pair) && self.risks_blackjack()
    }

    pub(super) fn dealer_busts(&self) -> f64 {
        self.dealer.busts(self.shoe())
    }

    /// The chance that one more card busts the hand.
    pub(super) fn card_busts(&self) -> f64 {
        self.dealer.player_busts(self.total, self.shoe())
    }

    fn worths_from(&self, shoe: Counts) -> Vec<(Action, Worth)> {
        let (returns, split) = self.returns(shoe);
        let worth = |&action: &Action| {
            let value = match (action, split) {
                (Action::Stand, _) if self.hand.is_blackjack() => {
                    let is_paid = self.dealer.no_blackjack(shoe) / self.dealer.in_play(shoe);
                    is_paid * self.view.rules.pays.per_bet()
                }
                (Action::Split, Some(worth)) => worth,
                _ => returns.of(action),
            };
            if self.lasts(action) {
                (action, Worth::exact(value))
            } else {
                (action, Worth::estimate(value))
            }
        };
        self.choices.iter().map(worth).collect()
    }

    /// With that of a split, if there can be one.
    fn returns(&self, shoe: Counts) -> (Returns, Option<f64>) {
        let pair = self
            .hand
            .pair()
            .filter(|_| self.choices.contains(&Action::Split));
        let key = Key {
            rules: self.view.rules,
            up: self.up,
            total: self.total,
            shoe,
            pair: pair.map(|value| (value, self.room())),
        };
        let split = |(value, room)| split::worth(self.dealer, key.rules, value, shoe, room);
        let work_out = || {
            let returns = odds::returns(self.dealer, self.total, shoe)[NO_CARDS];
            Ok::<_, Infallible>((returns, key.pair.map(split)))
        };
        let Ok(found) = match self.cache {
            Some(cache) => cache.0.get_or_make(key, work_out),
            None => work_out(),
        };
        found
    }

    fn lasts(&self, action: Action) -> bool {
        // Split hands that are waiting draw before the dealer does, and may split again.
        let later_hands = if action == Action::Split || self.index + 1 < self.view.hands.len() {
            MOST_HANDS - 1 - self.index
        } else {
            0
        };
        let needed = MOST_PIPS_DRAWN + MOST_PIPS_IN_A_HAND * later_hands as u32;
        !self.view.ran_out && self.supply() > needed
    }

    fn room(&self) -> Room {
        let stakes = (self.view.chips / self.hand.stake).saturating_sub(1);
        Room {
            splits: MOST_HANDS - self.view.hands.len() - 1,
            stakes: stakes.min(Room::AMPLE.stakes as u64) as usize,
        }
    }

    /// The pips unseen, and those of the least that the hand can start from.
    fn supply(&self) -> u32 {
        let least = if self.choices.contains(&Action::Split) {
            self.total.hard / 2
        } else {
            self.total.hard
        };
        self.view.unseen.pips() + u32::from(least)
    }

    /// The cards to draw from: those unseen or, if they may not do, all that are off the table.
    fn shoe(&self) -> Counts {
        let view = self.view;
        if self.supply() > MOST_PIPS_DRAWN {
            return view.unseen;
        }
        let on_table = view.hands.iter().flat_map(Hand::cards).chain(&view.dealer);
        Counts::of_decks(view.rules.decks).without_cards(on_table)
    }
}
