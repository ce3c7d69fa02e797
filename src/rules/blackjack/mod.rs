//! Blackjack against the dealer, for a number of hands.
//!
//! ```
//! use parlor_rules::blackjack::{Action, Blackjack};
//! use parlor_rules::{Coach, Game, Query, Settings, Stop};
//!
//! let query = Query::new(Settings::new(Blackjack::OPTIONS), "10,6 vs 10");
//! let advice = Blackjack::advise(&Blackjack::position(&query)?, &Stop::new())?;
//! assert_eq!(advice.best, Action::Hit);
//! assert_eq!(format!("{:.4}", advice.worth.value), "-0.5347");
//! # Ok::<(), parlor_rules::Error>(())
//! ```

mod action;
mod cache;
mod chart;
mod coach;
mod counts;
mod dealer;
mod departure;
mod draws;
mod hand;
mod hi_lo;
mod house;
mod odds;
mod position;
mod puzzle;
mod shoe;
mod situation;
mod split;
mod teaching;
mod view;
mod words;

pub use action::Action;
pub use cache::Cache;
pub use chart::{Chart, Decision, Row, Section, UpCard};
pub use hand::{Finish, Hand, Total};
pub use hi_lo::HiLo;
pub use house::{Doubling, HouseRules, Payout};
pub use view::{Phase, View};

use crate::cards::{Card, DECK_FLAG, Rank};
use crate::{Chance, Flag, Game, Kind, OptionSpec, Outcome, Result, Seat, Setup};
use counts::Counts;
use shoe::Shoe;

/// The smallest bet. Every bet is a multiple of it.
pub const SMALLEST_BET: u32 = 10;
const MOST_HANDS: usize = 4;

/// A game of Blackjack.
#[derive(Debug, Clone, PartialEq)]
pub struct Blackjack {
    shoe: Shoe,
    hole: Option<Card>,
    /// What it says of the shoe is brought up to date only when a view is handed out.
    table: View,
}

impl Blackjack {
    fn deal_hand(&mut self, bet: u32) {
        let first = self.shoe.draw();
        let up = self.shoe.draw();
        let second = self.shoe.draw();
        self.hole = self.table.rules.peeks.then(|| self.shoe.draw());
        let table = &mut self.table;
        table.chips -= u64::from(bet);
        table.bet = bet;
        table.insured = false;
        table.shuffled = false;
        table.hands = vec![Hand::new(vec![first, second], bet, table.rules.pays)];
        table.dealer = vec![up];
        if up.rank() == Rank::ACE {
            table.phase = Phase::Insurance;
        } else {
            self.peek();
        }
    }

    fn peek(&mut self) {
        let dealer: Vec<Card> = self.table.dealer.iter().copied().chain(self.hole).collect();
        if hand::is_natural(&dealer) {
            self.settle()
        } else {
            self.play_from(0)
        }
    }

    fn act(&mut self, index: usize, action: Action) {
        let hand = &mut self.table.hands[index];
        if matches!(action, Action::Double | Action::Split) {
            self.table.chips -= hand.stake;
        }
        match action {
            Action::Hit => hand.cards.push(self.shoe.draw()),
            Action::Double => {
                hand.stake *= 2;
                hand.cards.push(self.shoe.draw());
            }
            Action::Split => {
                let other = hand.split_off();
                self.table.hands.insert(index + 1, other);
            }
            Action::Surrender => {
                hand.finish = Some(Finish::Surrender);
                return self.settle();
            }
            _ => {}
        }
        self.play_from(if matches!(action, Action::Stand | Action::Double) {
            index + 1
        } else {
            index
        });
    }

    /// Goes to the first hand from `start` on that has a choice, or else to the dealer.
    fn play_from(&mut self, start: usize) {
        for index in start..self.table.hands.len() {
            let cards = &mut self.table.hands[index].cards;
            if cards.len() == 1 {
                cards.push(self.shoe.draw());
            }
            if self.table.has_choices(&self.table.hands[index]) {
                self.table.phase = Phase::Playing(index);
                return;
            }
        }
        self.settle();
    }

    fn settle(&mut self) {
        let table = &mut self.table;
        let second = self.hole.take().unwrap_or_else(|| self.shoe.draw());
        table.dealer.push(second);
        let contested = table.hands.iter().any(|hand| {
            hand.finish.is_none() && hand.total().points() <= 21 && !hand.is_blackjack()
        });
        while contested && Total::of(&table.dealer).dealer_draws(table.rules.hits_soft_17) {
            table.dealer.push(self.shoe.draw());
        }
        for hand in &mut table.hands {
            hand.finish = hand.finish.or(Some(hand.against(&table.dealer)));
        }
        let insurance = if table.insured { table.bet / 2 } else { 0 };
        let staked = table.hands.iter().map(Hand::stake).sum::<u64>() + u64::from(insurance);
        let winnings = table
            .hands
            .iter()
            .map(Hand::winnings)
            .chain(table.insurance())
            .sum::<i64>();
        table.chips = (table.chips + staked).saturating_add_signed(winnings);
        table.bets_won += winnings as f64 / f64::from(table.bet);
        table.played += 1;
        table.phase = Phase::Betting;
        table.shuffled = self.shoe.end_hand();
    }
}

impl Game for Blackjack {
    const ID: &'static str = "blackjack";
    const NAME: &'static str = "Blackjack";
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::new(
            "decks",
            Kind::Number(1, 8),
            "6",
            "How many decks the shoe holds",
        ),
        OptionSpec::new(
            "soft-17",
            Kind::Choice(&["stand", "hit"]),
            "stand",
            "What the dealer does on a soft 17",
        )
        .with_aliases(&[("H17", "hit"), ("S17", "stand")]),
        OptionSpec::new(
            "hands",
            Kind::Number(1, 100),
            "10",
            "How many hands make a game",
        ),
        OptionSpec::new(
            "chips",
            Kind::Number(10, 10_000),
            "200",
            "The chips you start with",
        ),
        OptionSpec::new(
            "surrender",
            Kind::Flag,
            "false",
            "Whether a hand may be given up for half the bet",
        ),
        OptionSpec::new(
            "double-after-split",
            Kind::Flag,
            "true",
            "Whether a split hand may be doubled",
        ),
        OptionSpec::new(
            "pays",
            Kind::Choice(&["3:2", "6:5"]),
            "3:2",
            "What a blackjack pays",
        ),
        OptionSpec::new(
            "peek",
            Kind::Flag,
            "true",
            "Whether the dealer checks for blackjack before you play",
        ),
        OptionSpec::new(
            "double",
            Kind::Choice(&["any", "9-11", "10-11"]),
            "any",
            "The totals that may be doubled",
        )
        .with_aliases(&[
            ("DOA", "any"),
            ("D9", "9-11"),
            ("9,10,11", "9-11"),
            ("D10", "10-11"),
            ("10,11", "10-11"),
        ]),
        OptionSpec::new(
            "resplit-aces",
            Kind::Flag,
            "false",
            "Whether split aces may be split again",
        ),
        OptionSpec::new(
            "correct",
            Kind::Flag,
            "false",
            "Whether a play that is not the chart's is told at once",
        ),
    ];
    const FIXED_DEAL: Option<Flag> = Some(DECK_FLAG);

    type Move = Action;
    type View = View;

    fn deal(setup: &Setup) -> Result<Self> {
        let table = View::new(&setup.settings)?;
        Ok(Self {
            shoe: Shoe::new(table.rules.decks, setup)?,
            hole: None,
            table,
        })
    }

    fn to_move(&self) -> Option<Seat> {
        self.table.outcome().is_none().then_some(Seat::FIRST)
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        Some(self.table.outcome()?.for_seat(seat))
    }

    fn play(&self, &action: &Action) -> Result<Self> {
        self.table.check(action)?;
        let action = action.plain();
        let mut next = self.clone();
        next.table.last = Some(action);
        match (self.table.phase, action) {
            (_, Action::Bet(bet)) => next.deal_hand(bet),
            (Phase::Playing(index), _) => next.act(index, action),
            _ => {
                next.table.insured = action == Action::Insure;
                next.table.chips -= if next.table.insured {
                    u64::from(self.table.bet / 2)
                } else {
                    0
                };
                next.peek();
            }
        }
        Ok(next)
    }

    fn view(&self, _seat: Seat) -> View {
        let unseen = Counts::of(self.shoe.to_come().chain(self.hole));
        View {
            unseen,
            ran_out: self.shoe.ran_out,
            ..self.table.clone()
        }
    }

    fn legal_moves(view: &View) -> Vec<Action> {
        view.choices()
    }

    fn random_move(view: &View, chance: &mut Chance) -> Result<Action> {
        let tens = (view.largest_bet() / SMALLEST_BET).min(5) as usize;
        let bet = Action::Bet(SMALLEST_BET * (1 + chance.below(tens) as u32));
        Ok(chance.pick(&view.choices()).copied().unwrap_or(bet))
    }
}
