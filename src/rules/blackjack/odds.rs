//! Expected returns from the cards unseen.
//!
//! The dealer's totals are worked out for each set of cards that a hand can draw, eight at a time, and one
//! pass from the largest sum down then values every hand on the way.
//!
//! A peek tells the player something about the hole card, and so about every other card. To allow for
//! that exactly, the hole card is drawn last, orders in which it would have made blackjack count for
//! nothing, and the sum is divided by the chance of the rest.

use super::Action;
use super::counts::Counts;
use super::dealer::{Dealer, Totals};
use super::draws;
use super::hand::Total;

/// A hand and the dealer can need another card only while those drawn sum to this, less the hand.
pub(super) const MOST_PIPS_DRAWN: u32 = 21 + 16;

/// The returns of the plays open to one hand, before they are divided by `in_play`.
#[derive(Clone, Copy, Default)]
pub(super) struct Returns {
    in_play: f64,
    stand: f64,
    hit: f64,
    pub(super) double: f64,
    /// That of hitting or of standing, whichever is played.
    pub(super) played_on: f64,
}

impl Returns {
    /// What a play other than a split returns, per unit staked on the hand.
    pub(super) fn of(self, action: Action) -> f64 {
        match action {
            Action::Surrender => -0.5,
            Action::Stand => self.stand / self.in_play,
            Action::Double => self.double / self.in_play,
            _ => self.hit / self.in_play,
        }
    }

    pub(super) fn is_hit(self) -> bool {
        self.played_on != self.stand
    }
}

/// The returns under best play of a hand with this total, and of all that it can become, by the number
/// of the [`draws`] that lead there. `unseen` must hold enough cards for the hand and the dealer to finish.
pub(super) fn returns(dealer: &Dealer, total: Total, unseen: Counts) -> Vec<Returns> {
    let count = draws::up_to(21 - total.hard).len();
    let hands = Vec::from_iter((0..count).map(|number| (number, None)));
    let mut all = vec![Returns::default(); count];
    fill(&mut all, dealer, total, unseen, &hands);
    all
}

/// Works out the same for only some `hands`, lowest number first, each with whether it is hit if that is
/// not left to best play. A hit or a double is valued rightly where all that it leads to is among them.
pub(super) fn fill(
    all: &mut [Returns],
    dealer: &Dealer,
    total: Total,
    unseen: Counts,
    hands: &[(usize, Option<bool>)],
) {
    let draws = draws::up_to(21 - total.hard);
    let (hands, shoes): (Vec<(usize, Option<bool>)>, Vec<Counts>) = hands
        .iter()
        .filter_map(|&hand| Some((hand, unseen.less(draws[hand.0].cards)?)))
        .unzip();
    let dealer_totals = dealer.totals(&shoes);
    for (((number, is_hit), shoe), totals) in hands.into_iter().zip(shoes).zip(dealer_totals).rev()
    {
        let draw = &draws[number];
        let reached = total.and(draw.total);
        let in_play = dealer.in_play(shoe);
        let blackjack = in_play - dealer.no_blackjack(shoe);
        let stand = in_play - 2.0 * blackjack - taken_back(reached, totals);
        // Start as if every card bust the hand, and mend that for those that do not.
        let mut hit = -in_play;
        let mut one_card = -in_play;
        let safe = |&(value, _): &(u8, f64)| reached.hard + value <= 21;
        for (value, chance) in shoe.chances().take_while(safe) {
            let next = &all[draw.next(value)];
            hit += chance * (next.played_on + next.in_play);
            one_card += chance * (next.stand + next.in_play);
        }
        let is_hit = is_hit.unwrap_or(reached.points() < 21 && hit > stand);
        all[number] = Returns {
            in_play,
            stand,
            hit,
            double: 2.0 * one_card,
            played_on: if is_hit { hit } else { stand },
        };
    }
}

/// What the dealer's totals take back from a sure win: a tie one unit, and a loss two.
fn taken_back(total: Total, dealer_totals: Totals) -> f64 {
    let taken =
        |(chance, points): (f64, u8)| chance * f64::from(1 + points.cmp(&total.points()) as i8);
    dealer_totals.into_iter().zip(17..).map(taken).sum()
}
