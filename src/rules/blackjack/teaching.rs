//! The method behind a move: name the hand, read the up card, and recall the rule.

use super::departure::{Cause, Departure};
use super::situation::Situation;
use super::{Action, Phase, View};
use crate::Advice;
use crate::wording::{capitalized, joined};

const INSURANCE: &str = "Insurance is a bet of its own, that the dealer's other card counts ten. Your hand has no part in it.";

/// What a hand is, as far as playing it goes.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Hard 8 or less.
    Low,
    /// Hard 9 to 11.
    Promising,
    /// Hard 12 to 16.
    Stiff,
    /// Hard 17 or more.
    Made,
    /// Soft 17 or less.
    SoftLow,
    /// Soft 18 or more.
    SoftHigh,
}

impl Shape {
    fn of(situation: &Situation) -> Self {
        match (situation.total.is_soft(), situation.total.points()) {
            (true, ..=17) => Self::SoftLow,
            (true, _) => Self::SoftHigh,
            (false, ..=8) => Self::Low,
            (false, 9..=11) => Self::Promising,
            (false, 12..=16) => Self::Stiff,
            (false, _) => Self::Made,
        }
    }
}

pub(super) fn nudge(view: &View, advice: &Advice<Action>) -> String {
    let situation = match view.phase {
        Phase::Betting => {
            return "No bet is graded. But is the true count +2 or more?".into();
        }
        Phase::Insurance => {
            return "Forget your hand: this is a bet that the dealer's other card counts ten, and \
                    it pays 2 to 1. Are more than a third of the unseen cards tens?"
                .into();
        }
        Phase::Playing(index) => Situation::new(view, index),
    };
    let points = situation.total.points();
    let up = situation.up.spoken();
    let idea = match Shape::of(&situation) {
        _ if points == 21 => "Can any card make 21 better?".into(),
        _ if can_split(&situation) => format!(
            "Which would you rather hold against {up}: one {}, or two hands that each start with {}?",
            situation.total,
            situation.hand.cards[0].rank().spoken()
        ),
        Shape::Low => format!("Can any card bust your {points}? Can it win as it is?"),
        Shape::Promising => format!(
            "Tens are the commonest cards. What would one make of your {points}, and of the dealer's {}?",
            situation.up
        ),
        Shape::Stiff => format!(
            "As it is, {points} wins only if the dealer busts. That happens often with 2 to 6 \
             showing, and seldom with 7 or more. Who should take the risk?"
        ),
        Shape::Made => format!("How many cards would help your {points}, and how many bust it?"),
        Shape::SoftLow | Shape::SoftHigh => format!(
            "Your ace can drop to 1, so one card cannot bust you. Is {points} good enough against \
             {up}, and is that a weak card (2 to 6) or a strong one?"
        ),
    };
    let can_give_up = situation.choices.contains(&Action::Surrender);
    let may_be_blackjack = !view.rules.peeks && situation.up.value() == 1;
    let is_poor = match Shape::of(&situation) {
        Shape::Low | Shape::Stiff if may_be_blackjack => true,
        Shape::Stiff | Shape::Made => (14..=17).contains(&points),
        _ => false,
    };
    let way_out = if can_give_up && is_poor {
        " And will you win even one time in four?"
    } else {
        ""
    };
    let warning = match Departure::of(&situation, advice).map(|each| each.cause) {
        None => "",
        Some(Cause::OwnCards) => " Look at your cards too, and not only at their total.",
        Some(Cause::CardsDealt) => " The cards already dealt matter here.",
        Some(Cause::LimitedSplit) => " Mind what your chips and hands still allow.",
    };
    format!("{idea}{way_out}{warning}")
}

pub(super) fn reasoning(view: &View, advice: &Advice<Action>) -> Vec<String> {
    let situation = match view.phase {
        Phase::Insurance if !advice.forced => {
            return vec![INSURANCE.into(), tens_left(view), conclusion(advice.best)];
        }
        Phase::Playing(index) if view.has_choices(&view.hands[index]) => {
            Situation::new(view, index)
        }
        _ => return vec![advice.reason.clone()],
    };
    let mut steps = vec![the_hand(&situation), the_up_card(&situation)];
    match Departure::of(&situation, advice) {
        None => {
            steps.push(the_idea(&situation, advice.best));
            steps.extend(view.chart_rule());
        }
        Some(departure) => {
            steps.extend(view.chart_rule());
            steps.push(departure.note(&situation));
            steps.extend(the_exception(&situation, &departure, advice.best));
        }
    }
    steps.push(conclusion(advice.best));
    steps
}

pub(super) fn why_wrong(view: &View, played: Action, advice: &Advice<Action>) -> String {
    let situation = match view.phase {
        Phase::Betting => return advice.reason.clone(),
        Phase::Insurance if played == Action::Insure => {
            return format!("Insurance loses in the long run. {}", tens_left(view));
        }
        Phase::Insurance => {
            let tens_left = tens_left(view);
            return format!("Declining is usually right, but not now. {tens_left}");
        }
        Phase::Playing(index) => Situation::new(view, index),
    };
    let fault = the_fault(&situation, played, advice.best);
    let (first, second) = match Departure::of(&situation, advice) {
        Some(departure) if departure.charted == played => (
            departure.note(&situation),
            the_exception(&situation, &departure, advice.best),
        ),
        Some(departure) => (fault, Some(departure.note(&situation))),
        None => (fault, view.chart_rule()),
    };
    joined([first].into_iter().chain(second), " ")
}

pub(super) fn habit(view: &View, played: Action, best: Action) -> &'static str {
    let charted = view.charted().unwrap_or(best);
    let is_soft = view
        .hand_in_play()
        .is_some_and(|hand| hand.total().is_soft());
    match (played, charted) {
        _ if played == charted => "count",
        (Action::Insure, _) => "insurance",
        (Action::Surrender, _) => "bad-surrender",
        (_, Action::Surrender) => "missed-surrender",
        (Action::Split, _) => "bad-split",
        (_, Action::Split) => "missed-split",
        _ if is_soft => "soft-hand",
        (Action::Double, _) => "bad-double",
        (_, Action::Double) => "missed-double",
        (Action::Hit, _) => "bad-hit",
        _ => "bad-stand",
    }
}

fn can_split(situation: &Situation) -> bool {
    situation.choices.contains(&Action::Split)
}

fn conclusion(best: Action) -> String {
    format!("So {best}.")
}

/// A chance as a person would hold it in mind.
fn how_often(chance: f64) -> String {
    match (chance * 10.0).round() as u8 {
        0 => "hardly ever".into(),
        1 => "about 1 time in 10".into(),
        10 => "nearly always".into(),
        times => format!("about {times} times in 10"),
    }
}

fn tens_left(view: &View) -> String {
    format!(
        "It pays only when more than a third of the unseen cards count ten, which takes a true \
         count of about +3. Here {} of {} do.",
        view.unseen.count(10),
        view.unseen.size()
    )
}

fn the_hand(situation: &Situation) -> String {
    let total = situation.total;
    let points = total.points();
    if can_split(situation)
        && let Some((row, _)) = situation.view.chart_cell()
    {
        return format!("You have {row}: one {total}, or two new hands for a second bet.");
    }
    let busts = how_often(situation.card_busts());
    match Shape::of(situation) {
        Shape::Low | Shape::Promising => format!("You have hard {points}: no card can bust it."),
        Shape::Stiff => format!(
            "You have hard {points}. As it is, it wins only if the dealer busts, and a card busts it {busts}."
        ),
        Shape::Made => format!("You have hard {points}: a card busts it {busts}."),
        Shape::SoftLow | Shape::SoftHigh => {
            format!("You have soft {points}: the ace can drop to 1, so one card cannot bust it.")
        }
    }
}

fn the_up_card(situation: &Situation) -> String {
    let kind = match situation.up.value() {
        2 | 3 => "a fairly weak card",
        4..=6 => "a weak card",
        7 | 8 => "a fairly strong card",
        _ => "a strong card",
    };
    let up = situation.up.spoken();
    let busts = how_often(situation.dealer_busts());
    let warning = if situation.risks_blackjack() {
        " It may yet become a blackjack, which takes doubles and splits too."
    } else {
        ""
    };
    format!("The dealer shows {up}, {kind}, and busts {busts}.{warning}")
}

/// Why the best move is best, where the chart agrees.
fn the_idea(situation: &Situation, best: Action) -> String {
    let points = situation.total.points();
    let weak = (2..=6).contains(&situation.up.value());
    let idea = match (best, Shape::of(situation)) {
        (Action::Surrender, _) => {
            "Played out, this hand wins under one time in four. Losing half the bet is cheaper."
        }
        (Action::Split, _) => match situation.hand.pair() {
            Some(1) => "Together, aces make only 12. Apart, each is a ten away from 21.",
            Some(8) => "16 is the worst total there is, and an 8 is a fair start to a hand.",
            _ if weak => "While the dealer is likely to bust, two hands do better than one.",
            _ => "Each card alone is a better start against this up card than the two together.",
        },
        (Action::Double, Shape::SoftLow | Shape::SoftHigh) => {
            "A card cannot bust you and the dealer is in trouble: a time to have more at stake."
        }
        (Action::Double, _) => {
            "One card is likely to leave you ahead of the dealer: a time to have more at stake."
        }
        (Action::Stand, Shape::Stiff) if weak => {
            "If you bust, you lose even when the dealer busts too. Let the dealer take the risk."
        }
        (Action::Stand, Shape::SoftHigh) => {
            "A card is more likely to spoil this total than to help."
        }
        (Action::Stand, _) => "Too few cards help, and the rest lose at once.",
        _ if situation.is_held_back() => "That risk makes a second bet too dear here.",
        (_, Shape::Stiff) if weak => {
            "Few cards bust so low a total, and this dealer does not bust quite often enough to wait for."
        }
        (_, Shape::Stiff | Shape::Made) => {
            "The dealer will usually reach 17 or more, so waiting loses more often than drawing."
        }
        (_, Shape::SoftHigh) => {
            return format!("{points} is behind against this card, and trying for more is safe.");
        }
        _ if situation.choices.contains(&Action::Double) => {
            "A card is free, but the odds are not good enough to stake more on just one."
        }
        _ => "A card is free, and the hand needs one.",
    };
    idea.into()
}

/// How a person could have seen that the chart is wrong here, if there is a way.
fn the_exception(situation: &Situation, departure: &Departure, best: Action) -> Option<String> {
    let count = situation.view.count().true_count();
    let is_bold = |action| matches!(action, Action::Double | Action::Split);
    let suits_tens = departure.charted == Action::Hit || is_bold(best);
    let suits_small_cards = best == Action::Hit || is_bold(departure.charted);
    match departure.cause {
        Cause::CardsDealt if suits_tens && count > 0.0 => Some(format!(
            "The true count is {count:+.1}: extra tens are left, which bust whoever draws to 12 or more."
        )),
        Cause::CardsDealt if suits_small_cards && count < 0.0 => Some(format!(
            "The true count is {count:+.1}: extra small cards are left, so you and the dealer both bust less."
        )),
        Cause::CardsDealt => {
            Some("The count does not show this: it turns on just which cards have gone.".into())
        }
        Cause::OwnCards => {
            Some("The cards that you hold cannot be drawn, and that tips a close call.".into())
        }
        Cause::LimitedSplit => None,
    }
}

/// What was wrong with the move played.
fn the_fault(situation: &Situation, played: Action, best: Action) -> String {
    let total = situation.total;
    let points = total.points();
    let up = situation.up.spoken();
    let dealer_busts = how_often(situation.dealer_busts());
    let card_busts = how_often(situation.card_busts());
    match (played, best, Shape::of(situation)) {
        (Action::Surrender, Action::Split, _) => format!(
            "That gave up half the bet. Split, this pair loses less than that against {up}."
        ),
        (Action::Surrender, ..) => format!(
            "That gave up half the bet, and {total} against {up} loses less than that if played."
        ),
        (_, Action::Surrender, _) => format!(
            "Playing {total} against {up} loses over half the bet on average; surrender loses only half."
        ),
        (Action::Split | Action::Double, Action::Hit, _) if situation.is_held_back() => {
            format!("With no hole card, {up} may yet become a blackjack and take both bets.")
        }
        (Action::Split, Action::Stand, Shape::Made) => {
            format!("That broke up {points}, a good hand against {up}, for two that are worse.")
        }
        (Action::Split, Action::Double, _) => {
            format!("That broke up {points}, a total worth doubling, for two poorer starts.")
        }
        (Action::Split, ..) => format!("That put a second bet on a poor start against {up}."),
        (_, Action::Split, _) => {
            format!("That kept the pair as one {total}, when two hands do better against {up}.")
        }
        (Action::Double, _, Shape::Stiff | Shape::Made) => {
            format!("That doubled the bet, when a card busts {points} {card_busts}.")
        }
        (Action::Double, Action::Hit, _) => format!(
            "A double gets only one card, and {total} against {up} too often needs another or loses anyway."
        ),
        (_, Action::Double, _) => format!(
            "{} against {up} is the favourite with one more card. That missed the chance to double the bet on it.",
            capitalized(&total.to_string())
        ),
        (Action::Stand, _, Shape::SoftLow | Shape::SoftHigh) => format!(
            "That settled for {points} against {up}, when a card could not bust you: the ace drops to 1."
        ),
        (Action::Stand, _, Shape::Low | Shape::Promising) => {
            format!("That turned down a free card: nothing can bust {points}.")
        }
        (Action::Stand, _, Shape::Stiff) => format!(
            "Standing on {points} wins only if the dealer busts, which with {up} happens {dealer_busts}."
        ),
        (Action::Stand, ..) => format!("{points} loses too often against {up} to keep."),
        (_, _, Shape::Stiff) => format!(
            "A card busts {points} {card_busts}, and then you lose even if the dealer would have bust."
        ),
        (_, _, Shape::Made) => format!("A card busts {points} {card_busts}, and few improve it."),
        _ => format!("{points} was good enough against {up}, and most cards make it no better."),
    }
}
