//! Turns the odds into advice.

use super::hand::pips;
use super::odds::{Counts, Odds};
use super::{Action, Blackjack, Hand, MOST_HANDS, Phase, SMALLEST_BET, Total, View};
use crate::cards::read_seen;
use crate::options::words;
use crate::wording::percent;
use crate::{Advice, Coach, Error, Flag, Query, Result, Stop, Unit, Worth};

/// A hand and the dealer can need another card only while those drawn sum to this, less the hand.
const MOST_PIPS_DRAWN: u32 = 21 + 16;
/// A ten drawn to a hard 20.
const MOST_PIPS_IN_A_HAND: u32 = 30;

impl Coach for Blackjack {
    const UNIT: Unit = Unit::Bets;
    const POSITION_FLAGS: &'static [Flag] = &[Flag::new("dealer", "The dealer's up card, such as 10 or A")];
    const POSITION_WORDS: Option<&'static str> = Some("Your cards, such as 10 6; suits are optional");

    fn position(query: &Query) -> Result<View> {
        let refusal = |why: &str| Err(Error::Position(why.into()));
        let Some(up) = query.flag("dealer").filter(|up| words(up).count() == 1) else {
            return refusal("Give the dealer's one up card, then the hand: --dealer 10 10 6.");
        };
        let mut view = View::new(&query.settings)?;
        let mut cards = read_seen(&format!("{up} {}", query.words), view.decks)?;
        view.unseen = cards.iter().fold(view.unseen, |unseen, &card| unseen.without(pips(card)));
        view.dealer = vec![cards.remove(0)];
        if cards.len() < 2 {
            return refusal("Give two or more cards after the dealer's: --dealer 10 10 6.");
        } else if Total::of(&cards).points() > 21 {
            return refusal("That hand is over 21, so it is already bust.");
        }
        view.hands = vec![Hand { cards, stake: SMALLEST_BET.into(), split: false, finish: None }];
        view.chips = u32::MAX.into();
        view.phase = Phase::Playing(0);
        Ok(view)
    }

    fn advise(view: &View, stop: &Stop) -> Result<Advice<Action>> {
        view.turn().check_in_play()?;
        match view.phase {
            Phase::Betting => {
                let reason = "The size of a bet is not graded: it changes the swings, not the odds of the hand. \
                              Small bets make the chips last.";
                Ok(Advice::forced(Action::Bet(SMALLEST_BET), Worth::estimate(0.0), reason))
            }
            Phase::Insurance => advise_insurance(view),
            Phase::Playing(index) => stop.check().and_then(|()| advise_play(view, index)),
        }
    }

    fn weigh(view: &View, action: &Action, stop: &Stop) -> Result<Worth> {
        view.check(*action)?;
        Self::advise(view, stop)?.weigh(action)
    }

    fn banked(view: &View) -> f64 {
        let insurance_lost = view.insured && view.phase != Phase::Betting;
        view.bets_won - if insurance_lost { 0.5 } else { 0.0 }
    }
}

/// The side bet is valued alone: it changes nothing about the hand.
fn advise_insurance(view: &View) -> Result<Advice<Action>> {
    let (tens, unseen) = (view.unseen.count(10), view.unseen.size());
    let insuring = (3.0 * f64::from(tens) / f64::from(unseen) - 1.0) / 2.0;
    let worth = |action| (action, Worth::exact(if action == Action::Insure { insuring } else { 0.0 }));
    Advice::among(view.choices().into_iter().rev().map(worth).collect(), |_| {
        format!(
            "Insurance pays 2 to 1, so it gains only when over a third of the unseen cards count ten. \
             Now {tens} of {unseen} do: {}.",
            percent(view.unseen.chance(10))
        )
    })
}

fn advise_play(view: &View, index: usize) -> Result<Advice<Action>> {
    let hand = &view.hands[index];
    let total = hand.total();
    let choices = view.choices();
    let least = if choices.contains(&Action::Split) { total.hard / 2 } else { total.hard };
    let supply = view.unseen.pips() + u32::from(least);
    let enough = supply > MOST_PIPS_DRAWN;
    // Split hands that are waiting draw before the dealer does, and may split again.
    let later_hands = if index + 1 < view.hands.len() { MOST_HANDS - 1 - index } else { 0 };
    let exact = !view.ran_out && supply > MOST_PIPS_DRAWN + MOST_PIPS_IN_A_HAND * later_hands as u32;
    let mut odds =
        Odds::new(view.dealer[0], view.hits_soft_17, if enough { view.unseen } else { off_table(view) });
    let spare_stakes = (view.chips / hand.stake).saturating_sub(1) as usize;
    let mut value = |action| match action {
        Action::Stand if hand.is_blackjack() => 1.5,
        Action::Stand => odds.stand(total),
        Action::Double => odds.double(total),
        Action::Split => {
            let further = spare_stakes.min(MOST_HANDS - view.hands.len() - 1);
            odds.split(pips(hand.cards[0]), further, spare_stakes > 0)
        }
        _ => odds.hit(total),
    };
    let worth = |action| {
        (action, Worth { value: value(action), guesses: None, exact: exact && action != Action::Split })
    };
    let moves = choices.into_iter().map(worth).collect();
    let mut advice = Advice::among(moves, |ranked| explain(ranked, total, &odds))?;
    let shoe = if view.ran_out { "ran" } else { "may run" };
    advice
        .notes
        .extend((!exact).then(|| format!("The shoe {shoe} out in this hand, so these are estimates.")));
    Ok(advice)
}

/// All that the shoe holds once the earlier hands' cards are shuffled in.
fn off_table(view: &View) -> Counts {
    let on_table = view.hands.iter().flat_map(|hand| &hand.cards).chain(&view.dealer);
    on_table.fold(Counts::of_decks(view.decks), |rest, &card| rest.without(pips(card)))
}

fn explain(ranked: &[(Action, Worth)], total: Total, odds: &Odds) -> String {
    let [(best, worth), (second, second_worth), ..] = *ranked else { return "Nothing beats 21.".into() };
    let (dealer, busts) = (percent(odds.dealer_busts()), odds.hit_busts(total));
    let risk = if busts > 0.0 {
        format!("a card busts you {} of the time", percent(busts))
    } else {
        "no card can bust you".into()
    };
    let idea = match best {
        Action::Stand if total.points() < 17 => {
            format!("Leave the risk to the dealer, who busts {dealer} of the time; {risk}.")
        }
        Action::Stand => format!("{} is worth more than a draw: {risk}.", total.points()),
        Action::Double => "One more card leaves you the favourite, so put twice as much on it.".into(),
        Action::Split if worth.value > 0.0 => {
            "Each card starts a hand that is the favourite; the value is an estimate.".into()
        }
        Action::Split => format!("Two fresh starts lose less than one {total}; the value is an estimate."),
        _ if total.points() < 17 => {
            let yet = if busts > 0.0 { "though" } else { "and" };
            format!("Standing wins only if the dealer busts, {dealer} of the time. Draw, {yet} {risk}.")
        }
        _ => format!("{} loses too often against this up card, and {risk}.", total.points()),
    };
    format!("{idea} Next best is {second}, {:.3} of a bet behind.", worth.value - second_worth.value)
}
