//! The table in words.

use parlor_rules::blackjack::{Action, Hand, Phase, SMALLEST_BET, Total, View};

use crate::catalog::described::verdict;
use crate::text::{counted, joined, listed};

pub fn latest(view: &View) -> Vec<String> {
    let mut lines = hands(view);
    match (view.phase(), view.last_action()) {
        _ if lines.is_empty() => return position(view),
        (Phase::Betting, _) => lines.extend(results(view)),
        (_, Some(Action::Insure | Action::Decline)) if !view.rules().peeks() => {
            return vec!["The dealer's second card comes after you have played.".into()];
        }
        (_, Some(Action::Insure)) => {
            return vec!["The dealer has no blackjack. The insurance is lost.".into()];
        }
        (_, Some(Action::Decline)) => return vec!["The dealer has no blackjack.".into()],
        (_, Some(Action::Bet(_))) => lines.push(dealer(view)),
        // Hands that are waiting have not changed since the split.
        (Phase::Playing(index), last) if last != Some(Action::Split) => lines.truncate(index + 1),
        _ => {}
    }
    lines
}

pub fn position(view: &View) -> Vec<String> {
    let left = counted(view.limit() - view.played(), "hand");
    let chips = counted(view.chips() as usize, "chip");
    let mut lines = vec![format!("You have {chips} and {left} to play.")];
    if view.phase() != Phase::Betting {
        lines.push(format!("The bet is {}.", view.bet()));
        lines.extend(hands(view));
        lines.push(dealer(view));
    }
    lines
}

pub fn prompt(view: &View) -> String {
    let choices = listed(&view.choices(), "or");
    match view.phase() {
        Phase::Betting => format!(
            "Hand {} of {}, bet {SMALLEST_BET}-{} in tens:",
            view.played() + 1,
            view.limit(),
            view.largest_bet()
        ),
        Phase::Insurance => format!("Insurance costs {}. Will you {choices}:", view.bet() / 2),
        Phase::Playing(index) => format!(
            "{} has {} against {}. Will you {choices}:",
            name(view, index),
            view.hands()[index].total(),
            view.dealer()[0]
        ),
    }
}

/// The last move: a bet as the hand that it dealt, and with its winnings the one that ends a hand.
pub fn in_brief(view: &View) -> String {
    let played = match (view.last_action(), view.hands().first()) {
        (Some(Action::Bet(_)), Some(hand)) => {
            format!("{} vs {}", hand.total(), view.dealer()[0].rank())
        }
        (action, _) => joined(action, ""),
    };
    if view.phase() != Phase::Betting {
        return played;
    }
    let winnings = view.hands().iter().map(Hand::winnings);
    match winnings.chain(view.insurance()).sum::<i64>() {
        0 => format!("{played}: even"),
        chips => format!("{played}: {chips:+}"),
    }
}

fn results(view: &View) -> Vec<String> {
    let mut lines = vec![dealer(view)];
    for (index, hand) in view.hands().iter().enumerate() {
        let name = name(view, index);
        let change = change(hand.winnings());
        lines.extend(
            hand.finish()
                .map(|finish| format!("{name}: {finish}, {change}.")),
        );
    }
    if let Some(winnings) = view.insurance() {
        lines.push(format!("Insurance: {}.", change(winnings)));
    }
    lines.push(format!("Chips: {}", view.chips()));
    let shuffle = view.just_shuffled().then(|| "The shoe is shuffled.".into());
    lines.extend(view.outcome().map(verdict).or(shuffle));
    lines
}

fn hands(view: &View) -> Vec<String> {
    let line = |(index, hand): (usize, &Hand)| {
        let cards = joined(hand.cards(), " ");
        format!("{}: {cards}, making {}.", name(view, index), hand.total())
    };
    view.hands().iter().enumerate().map(line).collect()
}

fn dealer(view: &View) -> String {
    let cards = joined(view.dealer(), " ");
    let total = Total::of(view.dealer());
    match total.points() {
        _ if view.dealer().len() == 1 && !view.rules().peeks() => {
            format!("The dealer shows {cards}, and has no hole card.")
        }
        _ if view.dealer().len() == 1 => format!("The dealer shows {cards}."),
        _ if view.dealer_has_blackjack() => format!("The dealer has {cards}, blackjack."),
        ..=21 => format!("The dealer has {cards}, making {total}."),
        _ => format!("The dealer has {cards}, making {total}, bust."),
    }
}

fn name(view: &View, index: usize) -> String {
    if view.hands().len() == 1 {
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
