//! Expected returns the slow way: the hole card is dealt first, and every order of draws is tried.

use parlor_rules::blackjack::{Action, HouseRules, View};
use parlor_rules::cards::Card;

#[derive(Clone, Copy)]
pub struct Twin {
    /// By value, from 1 for aces; the hole card is among them.
    pub unseen: [f64; 11],
    pub up: usize,
    pub rules: HouseRules,
}

pub fn pips(card: &Card) -> usize {
    card.rank().number().min(10).into()
}

/// The points of a hand, and whether it is soft.
pub fn points(hand: &[usize]) -> (usize, bool) {
    let hard: usize = hand.iter().sum();
    if hand.contains(&1) && hard <= 11 {
        (hard + 10, true)
    } else {
        (hard, false)
    }
}

impl Twin {
    pub fn of(view: &View) -> Self {
        let mut unseen = [0.0; 11];
        unseen[1..].copy_from_slice(&view.unseen().map(f64::from));
        Self {
            unseen,
            up: pips(&view.dealer()[0]),
            rules: view.rules(),
        }
    }

    pub fn without(mut self, value: usize) -> Self {
        self.unseen[value] -= 1.0;
        self
    }

    /// The mean of `worth` over the next card, among those that are `possible`.
    pub fn mean(self, possible: impl Fn(usize) -> bool, worth: impl Fn(usize) -> f64) -> f64 {
        let values = (1..=10).filter(|&value| self.unseen[value] > 0.0 && possible(value));
        let all: f64 = values.clone().map(|value| self.unseen[value]).sum();
        values
            .map(|value| self.unseen[value] / all * worth(value))
            .sum()
    }

    pub fn over_hole(self, worth: impl Fn(usize) -> f64) -> f64 {
        let is_ruled_out = |hole| self.rules.peeks() && points(&[self.up, hole]).0 == 21;
        self.mean(|hole| !is_ruled_out(hole), worth)
    }

    pub fn dealer_plays(self, dealer: &[usize], against: usize) -> f64 {
        match points(dealer) {
            (22.., _) => 1.0,
            (21, _) if dealer.len() == 2 => -1.0,
            (total, soft) if total > 17 || total == 17 && !(soft && self.rules.hits_soft_17()) => {
                f64::from(against.cmp(&total) as i8)
            }
            _ => self.mean(
                |_| true,
                |next| {
                    self.without(next)
                        .dealer_plays(&[dealer, &[next]].concat(), against)
                },
            ),
        }
    }

    fn stand(self, hand: &[usize]) -> f64 {
        match points(hand).0 {
            22.. => -1.0,
            total => {
                self.over_hole(|hole| self.without(hole).dealer_plays(&[self.up, hole], total))
            }
        }
    }

    fn draw(self, hand: &[usize], then: fn(Self, &[usize]) -> f64) -> f64 {
        let chance = |next| {
            self.over_hole(|hole| {
                self.without(hole)
                    .mean(|_| true, |each| f64::from(each == next))
            })
        };
        let possible = (1..=10).filter(|&next| chance(next) > 0.0);
        possible
            .map(|next| chance(next) * then(self.without(next), &[hand, &[next]].concat()))
            .sum()
    }

    fn play_on(self, hand: &[usize]) -> f64 {
        let stand = self.stand(hand);
        if points(hand).0 < 21 {
            stand.max(self.draw(hand, Self::play_on))
        } else {
            stand
        }
    }

    pub fn worth(self, hand: &[usize], action: Action) -> f64 {
        match action {
            Action::Stand => self.stand(hand),
            Action::Hit => self.draw(hand, Self::play_on),
            Action::Surrender => -0.5,
            _ => 2.0 * self.draw(hand, Self::stand),
        }
    }
}
