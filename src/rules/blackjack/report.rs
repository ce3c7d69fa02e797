//! The table in words.

use super::hand::is_natural;
use super::{Action, Hand, Phase, SMALLEST_BET, Total, View};
use crate::wording::{counted, joined, listed};

pub(super) fn latest(view: &View) -> Vec<String> {
    if view.hands.is_empty() {
        return position(view);
    }
    let mut lines = hands(view);
    if view.phase != Phase::Betting {
        if matches!(view.last, Some(Action::Insure | Action::Decline)) {
            return vec![format!(
                "The dealer has no blackjack.{}",
                if view.insured {
                    " The insurance is lost."
                } else {
                    ""
                }
            )];
        }
        // Hands that are waiting have not changed since the split.
        if let Phase::Playing(index) = view.phase
            && view.last != Some(Action::Split)
        {
            lines.truncate(index + 1);
        }
        lines.extend(matches!(view.last, Some(Action::Bet(_))).then(|| dealer(view)));
        return lines;
    }
    lines.push(dealer(view));
    for (index, hand) in view.hands.iter().enumerate() {
        lines.extend(hand.finish.map(|finish| {
            format!(
                "{}: {finish}, {}.",
                name(view, index),
                change(hand.winnings())
            )
        }));
    }
    lines.extend(
        view.insurance()
            .map(|winnings| format!("Insurance: {}.", change(winnings))),
    );
    lines.push(format!("Chips: {}", view.chips));
    lines.extend(
        view.turn()
            .verdict()
            .or(view.shuffled.then(|| "The shoe is shuffled.".into())),
    );
    lines
}

pub(super) fn position(view: &View) -> Vec<String> {
    let left = counted(view.limit - view.played, "hand");
    let mut lines = vec![format!(
        "You have {} and {left} to play.",
        counted(view.chips as usize, "chip")
    )];
    if view.phase != Phase::Betting {
        lines.push(format!("The bet is {}.", view.bet));
        lines.extend(hands(view));
        lines.push(dealer(view));
    }
    lines
}

pub(super) fn prompt(view: &View) -> String {
    let choices = listed(&view.choices(), "or");
    match view.phase {
        Phase::Betting => {
            let hand = view.played + 1;
            let most = view.largest_bet();
            format!(
                "Hand {hand} of {}, bet {SMALLEST_BET}-{most} in tens:",
                view.limit
            )
        }
        Phase::Insurance => format!("Insurance costs {}. Will you {choices}:", view.bet / 2),
        Phase::Playing(index) => {
            format!(
                "{} has {} against {}. Will you {choices}:",
                name(view, index),
                view.hands[index].total(),
                view.dealer[0]
            )
        }
    }
}

fn hands(view: &View) -> Vec<String> {
    let line = |(index, hand): (usize, &Hand)| {
        format!(
            "{}: {}, making {}.",
            name(view, index),
            joined(&hand.cards, " "),
            hand.total()
        )
    };
    view.hands.iter().enumerate().map(line).collect()
}

fn dealer(view: &View) -> String {
    match &view.dealer[..] {
        [up] => format!("The dealer shows {up}."),
        cards if is_natural(cards) => format!("The dealer has {}, blackjack.", joined(cards, " ")),
        cards => {
            let bust = if Total::of(cards).points() > 21 {
                ", bust"
            } else {
                ""
            };
            format!(
                "The dealer has {}, making {}{bust}.",
                joined(cards, " "),
                Total::of(cards)
            )
        }
    }
}

fn name(view: &View, index: usize) -> String {
    if view.hands.len() == 1 {
        "Your hand".into()
    } else {
        format!("Split hand {}", index + 1)
    }
}

fn change(winnings: i64) -> String {
    match winnings {
        0 => "stake returned".into(),
        1.. => format!("up {winnings}"),
        _ => format!("down {}", -winnings),
    }
}
