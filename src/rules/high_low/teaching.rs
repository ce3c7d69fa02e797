//! The method behind a call: compare with the middle card, and on it count the cards that have gone.

use std::cmp::Ordering;

use super::{Call, View};
use crate::Advice;
use crate::cards::Card;
use crate::wording::{capitalized, counted, listed};

pub(super) fn nudge(view: &View) -> String {
    let middle = view.middle();
    match view.side_of_middle(view.current()) {
        Ordering::Equal if view.gone().is_empty() => {
            format!(
                "{middle} is the middle card, and no other has gone. Does either side have more?"
            )
        }
        Ordering::Equal => format!(
            "{middle} is the middle card, so look at the cards that have gone. Which side has lost more?"
        ),
        _ => format!(
            "{} Which side of {} holds more of the deck?",
            the_middle(view),
            view.current().rank().spoken()
        ),
    }
}

pub(super) fn reasoning(view: &View, advice: &Advice<Call>) -> Vec<String> {
    let best = advice.best;
    let (right, unseen) = view.odds(best);
    let (other_right, _) = view.odds(best.other());
    let other = best.other();
    let odds = format!(
        "Of the {unseen} unseen cards, {best} is right on {right} and {other} on {other_right}."
    );
    let mut steps = vec![the_middle(view), the_card(view), odds];
    if advice.forced {
        steps.push("So either call is as good.".into());
        return steps;
    }
    steps.extend((right <= other_right).then(|| looking_ahead(best)));
    steps.push(format!("So call {best}."));
    steps
}

pub(super) fn why_wrong(view: &View, played: Call) -> String {
    let best = played.other();
    let (played_right, unseen) = view.odds(played);
    let (right, _) = view.odds(best);
    let odds = format!(
        "{} was right on {played_right} of the {unseen} unseen cards, and {best} on {right}.",
        capitalized(&played.to_string())
    );
    let lesson = if right <= played_right {
        looking_ahead(best)
    } else {
        the_card(view)
    };
    format!("{odds} {lesson}")
}

pub(super) fn habit(view: &View, played: Call) -> &'static str {
    match (view.side_of_middle(view.current()), played) {
        (Ordering::Greater, Call::Higher) | (Ordering::Less, Call::Lower) => "wrong-side",
        _ => "cards-gone",
    }
}

fn the_middle(view: &View) -> String {
    let aces = view.aces.name();
    let middle = view.middle();
    format!("With aces {aces}, {middle} is the middle card: six ranks are above it and six below.")
}

/// What the card to beat says or, if it is the middle one, the cards that have gone.
fn the_card(view: &View) -> String {
    let middle = view.middle();
    let card = capitalized(&view.current().rank().spoken());
    let gone = |side: Ordering| -> Vec<Card> {
        let is_on_side = |&card: &Card| view.side_of_middle(card) == side;
        view.gone().iter().copied().filter(is_on_side).collect()
    };
    let above = gone(Ordering::Greater);
    let below = gone(Ordering::Less);
    let left = match view.side_of_middle(view.current()) {
        Ordering::Greater => {
            return format!("{card} is above the middle card, {middle}, so more ranks are lower.");
        }
        Ordering::Less => {
            return format!("{card} is below the middle card, {middle}, so more ranks are higher.");
        }
        Ordering::Equal => match above.len().cmp(&below.len()) {
            Ordering::Greater => "That leaves more that are lower",
            Ordering::Less => "That leaves more that are higher",
            Ordering::Equal => "That leaves the two sides level",
        },
    };
    format!(
        "On the middle card, count those that have gone: {} above it, and {} below. {left}.",
        tally(&above),
        tally(&below)
    )
}

/// `none`, or `2 cards (KS and 9D)`.
fn tally(cards: &[Card]) -> String {
    match cards.len() {
        0 => "none".into(),
        count => format!("{} ({})", counted(count, "card"), listed(cards, "and")),
    }
}

fn looking_ahead(best: Call) -> String {
    format!(
        "When it is that close, look ahead: a card far from the middle makes the next call easy, \
         and the cards that make {best} right leave easier calls."
    )
}
