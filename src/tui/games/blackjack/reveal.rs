//! The order in which a move's cards come to light.

use std::time::Duration;

use parlor_rules::blackjack::{Action, Finish, Hand, Phase, Total, View};
use parlor_rules::cards::Card;

use crate::tui::screen::DrawState;
use crate::tui::widgets::cards::Face;

const CARD_TIME: Duration = Duration::from_millis(130);
/// The dealer's cards decide the hand, so each takes this many cards' time.
const DEALER_BEATS: usize = 3;
const CHEER_BEATS: usize = 6;

/// The cards on the table at one moment.
pub struct Shown {
    pub dealer: Vec<Face>,
    pub hands: Vec<Vec<Face>>,
}

/// The beats before the dealer plays: the cards of a deal, or one of the player's.
fn opening_beats(view: &View) -> usize {
    match view.last_action() {
        Some(Action::Bet(_)) => 3 + usize::from(view.rules().peeks()),
        Some(Action::Hit | Action::Double | Action::Split) => 1,
        _ => 0,
    }
}

fn card_beats(view: &View) -> usize {
    opening_beats(view) + DEALER_BEATS * view.dealer().len().saturating_sub(1)
}

fn beats(view: &View) -> usize {
    card_beats(view) + if has_blackjack(view) { CHEER_BEATS } else { 0 }
}

fn has_blackjack(view: &View) -> bool {
    view.hands()
        .iter()
        .any(|hand| hand.finish() == Some(Finish::Blackjack))
}

/// Whether the cards are all out, and the player's blackjack is being cheered.
pub fn is_cheering(view: &View, state: &DrawState) -> bool {
    has_blackjack(view) && !state.is_settled() && state.step(card_beats(view), beats(view)) > 0.0
}

pub fn duration(view: &View) -> Duration {
    CARD_TIME * beats(view) as u32
}

/// The chips in hand before the hands on the table were paid.
pub fn chips_in_play(view: &View) -> u64 {
    let returned = |hand: &Hand| hand.stake() as i64 + hand.winnings();
    let paid = match view.phase() {
        Phase::Betting => view.hands().iter().map(returned).sum(),
        _ => 0,
    };
    let insurance = view.insurance().unwrap_or(0).max(0) * 3 / 2;
    view.chips().saturating_add_signed(-paid - insurance)
}

pub fn at(view: &View, state: &DrawState) -> Shown {
    let opening = opening_beats(view);
    let beats = beats(view);
    let dealing = matches!(view.last_action(), Some(Action::Bet(_)));
    let begun = |beat: usize| state.step(beat, beats) > 0.0;
    let turning = |card, beat| begun(beat).then(|| Face::Turning(card, state.step(beat, beats)));

    let mut dealer = Vec::new();
    for (index, &card) in view.dealer().iter().enumerate() {
        dealer.extend(match index {
            0 if dealing => turning(card, 1),
            0 => Some(Face::Up(card)),
            _ => turning(card, opening + DEALER_BEATS * (index - 1) + 1),
        });
    }
    if view.rules().peeks() && dealer.len() == 1 && (!dealing || begun(3)) {
        dealer.push(Face::Down);
    }

    // With several hands, the view does not say which of them the last card went to.
    let drew = opening == 1 && view.hands().len() == 1 || view.last_action() == Some(Action::Split);
    let newest = match view.phase() {
        Phase::Playing(index) => index,
        _ => 0,
    };
    let hand = |(hand_index, hand): (usize, &Hand)| {
        let cards = hand.cards();
        let face = |(index, &card): (usize, _)| match () {
            () if dealing => turning(card, 2 * index),
            () if drew && hand_index == newest && index + 1 == cards.len() => turning(card, 0),
            () => Some(Face::Up(card)),
        };
        cards.iter().enumerate().filter_map(face).collect()
    };
    Shown {
        dealer,
        hands: view.hands().iter().enumerate().map(hand).collect(),
    }
}

/// What the cards that can be seen add up to.
pub fn total_of(faces: &[Face]) -> Option<Total> {
    let seen = |face: &Face| match *face {
        Face::Up(card) | Face::Turning(card, 0.5..) => Some(card),
        _ => None,
    };
    let cards: Vec<Card> = faces.iter().filter_map(seen).collect();
    (!cards.is_empty()).then(|| Total::of(&cards))
}

/// A hand that is being dealt shows where its first two cards will go.
pub fn with_places(faces: &[Face]) -> Vec<Face> {
    [faces, &[Face::Empty; 2][faces.len().min(2)..]].concat()
}
