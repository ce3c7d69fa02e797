//! Positions where one call is better both on the next card and over the whole hand.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::{Call, HighLow, MIDDLE, View};
use crate::cards::{Card, Deck};
use crate::options::option_arguments;
use crate::wording::joined;
use crate::{Chance, Coach, Error, Game, Level, Puzzle, Result, Settings, Setup, Stop};

/// The better call must win the hand this many times as often as the other.
const CLEAR_RATIO: f64 = 1.03;
/// With more calls to come than this, valuing a position is slow.
const MOST_CALLS_LEFT: usize = 4;
/// Far more than any options need.
const MOST_TRIES: usize = 10_000;
/// The deck is shuffled with stream 0.
const STREAM: u64 = 1;

pub(super) fn generate(settings: &Settings, level: Level, seed: u64) -> Result<Puzzle<Call>> {
    let opening = HighLow::deal(&Setup::new(settings.clone(), seed))?.view;
    if opening.size == 2 && level.number() > 2 {
        return Err(Error::Options(format!(
            "Level {level} is about the cards that have gone, and a hand of 2 cards has none. \
             Use 3 cards or more, or level 1 or 2."
        )));
    }
    let mut chance = Chance::new(seed, STREAM + u64::from(level.number()));
    for _ in 0..MOST_TRIES {
        let view = View {
            shown: draw(&opening, level, &mut chance),
            ..opening.clone()
        };
        if view.losing_tie().is_some() || !suits(&view, level) {
            continue;
        }
        let advice = HighLow::advise(&view, &Stop::new())?;
        let other = advice.best.other();
        if view.odds(advice.best) > view.odds(other)
            && advice.worth.value >= CLEAR_RATIO * advice.weigh(&other)?.value
        {
            let mut setup = Setup::new(settings.clone(), seed);
            setup.fixed_deal = Some(joined(&view.shown, ","));
            let mut position = option_arguments(settings, &["cards", "ties", "aces"])?;
            position.extend(view.shown.iter().map(Card::to_string));
            return Ok(Puzzle {
                setup,
                moves: calls_so_far(&view),
                level,
                question: format!(
                    "{} {} Which call is better on {}, higher or lower?",
                    view.cards_in_words(),
                    view.rules_in_words(),
                    view.current()
                ),
                task: "Make the better call.".into(),
                position,
                answers: vec![advice.best],
                steps: HighLow::reasoning(&view, &advice),
            });
        }
    }
    Err(Error::Options(format!(
        "These options have no puzzle of level {level}."
    )))
}

/// The cards turned so far, which may or may not suit the level.
fn draw(opening: &View, level: Level, chance: &mut Chance) -> Vec<Card> {
    let most_gone = opening.size - 2;
    let (distances, wanted): (RangeInclusive<usize>, usize) = match level.number() {
        1 => (3..=6, chance.below(2)),
        2 => (1..=2, chance.below(4)),
        3 => (0..=0, 1 + chance.below(most_gone)),
        // A lead of one card is clear only on the last call: before it, the next call makes up for it.
        _ => (0..=0, most_gone),
    };
    let least_gone = (opening.size - 1).saturating_sub(MOST_CALLS_LEFT);
    let distance = |card: &Card| opening.aces.place(card.rank()).abs_diff(MIDDLE);
    let mut pack = Deck::packs(1);
    chance.shuffle(&mut pack);
    let place = pack
        .iter()
        .position(|card| distances.contains(&distance(card)));
    let current = pack.remove(place.expect("a pack has every rank"));
    match level.number() {
        3 => {
            let side = [Ordering::Less, Ordering::Greater][chance.below(2)];
            pack.retain(|&card| opening.side_of_middle(card) == side);
        }
        // These are the cards that are easily put on the wrong side.
        5 => pack.retain(|card| distance(card) <= 2 || card.rank().number() == 1),
        _ => {}
    }
    pack.truncate(wanted.clamp(least_gone, most_gone));
    pack.push(current);
    pack
}

/// From level 4, the cards gone from the two sides all but balance.
fn suits(view: &View, level: Level) -> bool {
    let (higher, _) = view.odds(Call::Higher);
    let (lower, _) = view.odds(Call::Lower);
    let is_even = view.gone().len().is_multiple_of(2);
    match level.number() {
        ..=3 => true,
        4 if is_even => (1..=2).contains(&higher.abs_diff(lower)),
        _ => higher.abs_diff(lower) == 1,
    }
}

fn calls_so_far(view: &View) -> Vec<Call> {
    let call = |pair: &[Card]| {
        if view.aces.place(pair[1].rank()) < view.aces.place(pair[0].rank()) {
            Call::Lower
        } else {
            Call::Higher
        }
    };
    view.shown.windows(2).map(call).collect()
}
