//! Turns the odds into advice.

use super::departure::Departure;
use super::situation::Situation;
use super::view::Origin;
use super::{Action, Blackjack, Cache, Phase, SMALLEST_BET, View, position, puzzle, teaching};
use crate::game::check_in_play;
use crate::wording::{joined, percent};
use crate::{Advice, Coach, Flag, Level, Puzzle, Query, Result, Settings, Stop, Unit, Worth};

/// The true count from which the coach bets more, and what it then bets.
const RAISE_FROM: f64 = 2.0;
const RAISED_BET: u32 = 4 * SMALLEST_BET;

impl Coach for Blackjack {
    const UNIT: Unit = Unit::Bets;
    const POSITION_FLAGS: &'static [Flag] =
        &[Flag::new("dealer", "The dealer's up card, such as 10 or A")];
    const POSITION_WORDS: Option<&'static str> = Some(
        "Your cards and the dealer's, such as A,7 vs 6 or soft 18 vs 6; with --dealer, only yours",
    );

    fn position(query: &Query) -> Result<View> {
        position::read(query)
    }

    fn advise(view: &View, stop: &Stop) -> Result<Advice<Action>> {
        advise(view, None, stop)
    }

    fn weigh(view: &View, action: &Action, stop: &Stop) -> Result<Worth> {
        view.check(*action)?;
        Self::advise(view, stop)?.weigh(&action.plain())
    }

    fn banked(view: &View) -> f64 {
        let insurance = match view.phase {
            Phase::Playing(_) if view.insured && view.rules.peeks => -0.5,
            Phase::Playing(_) if view.insured => insurance_worth(view),
            _ => 0.0,
        };
        view.bets_won + insurance
    }

    fn nudge(view: &View, advice: &Advice<Action>) -> String {
        teaching::nudge(view, advice)
    }

    fn reasoning(view: &View, advice: &Advice<Action>) -> Vec<String> {
        teaching::reasoning(view, advice)
    }

    fn why_wrong(view: &View, played: &Action, advice: &Advice<Action>) -> String {
        teaching::why_wrong(view, played.plain(), advice)
    }

    fn habit(view: &View, played: &Action, advice: &Advice<Action>) -> Option<&'static str> {
        Some(teaching::habit(view, played.plain(), advice.best))
    }

    fn puzzle(settings: &Settings, level: Level, seed: u64) -> Result<Puzzle<Action>> {
        puzzle::generate(settings, level, seed)
    }
}

pub(super) fn advise(view: &View, cache: Option<&Cache>, stop: &Stop) -> Result<Advice<Action>> {
    check_in_play(view.outcome())?;
    let mut advice = match view.phase {
        Phase::Betting => advise_bet(view),
        Phase::Insurance => advise_insurance(view)?,
        Phase::Playing(index) => {
            stop.check()?;
            let mut situation = Situation::new(view, index);
            situation.cache = cache;
            advise_play(&situation)?
        }
    };
    advice.notes.push(format!("Hi-Lo: {}.", view.count()));
    Ok(advice)
}

/// As the counting lesson teaches, with enough kept back for a double or a split.
fn advise_bet(view: &View) -> Advice<Action> {
    let count = view.count().true_count();
    let affordable = (view.largest_bet() / 2 / SMALLEST_BET * SMALLEST_BET).max(SMALLEST_BET);
    let raise = format!("The true count is {count:+.1}. From +2, bet four times as much");
    let (bet, gist) = if count < RAISE_FROM {
        let gist = "The true count is under +2, so bet the least.";
        (SMALLEST_BET, gist.into())
    } else if affordable < RAISED_BET {
        (affordable, format!("{raise}, but keep enough to double."))
    } else {
        (RAISED_BET, format!("{raise}."))
    };
    Advice::forced(Action::Bet(bet), Worth::estimate(0.0), &gist).adding("Bets are not graded.")
}

/// The side bet is valued alone: it changes nothing about the hand.
fn insurance_worth(view: &View) -> f64 {
    let tens = f64::from(view.unseen.count(10));
    (3.0 * tens / f64::from(view.unseen.size().max(1)) - 1.0) / 2.0
}

fn advise_insurance(view: &View) -> Result<Advice<Action>> {
    let tens = view.unseen.count(10);
    let unseen = view.unseen.size();
    let worth = |action| match action {
        Action::Insure => (action, Worth::exact(insurance_worth(view))),
        _ => (action, Worth::exact(0.0)),
    };
    let gist = format!(
        "Insurance gains only when over a third of the unseen cards count ten. Now {} do.",
        percent(view.unseen.chance(10))
    );
    let detail = format!("That is {tens} of {unseen}, and it pays 2 to 1.");
    let moves = view.choices().into_iter().rev().map(worth).collect();
    let mut advice = Advice::among(moves, |_| (gist, detail))?;
    if advice.best == Action::Insure {
        let note = "The chart never insures, but the cards already dealt make it pay here.";
        advice.notes.push(note.into());
    }
    Ok(advice)
}

fn advise_play(situation: &Situation) -> Result<Advice<Action>> {
    let view = situation.view;
    let mut advice = Advice::among(situation.worths(), |ranked| explain(ranked, situation))?;
    if !situation.is_exact() {
        let shoe = if view.ran_out { "ran" } else { "may run" };
        let note = format!("The shoe {shoe} out in this hand, so these are estimates.");
        advice.notes.push(note);
    }
    advice.notes.extend(as_read(situation));
    if let Some(departure) = Departure::of(situation, &advice) {
        advice.notes.push(departure.note(situation));
    }
    Ok(advice)
}

/// The position that was read, so that whoever wrote it can see a misreading.
fn as_read(situation: &Situation) -> Option<String> {
    let cards = || joined(situation.hand.cards.iter().map(|card| card.rank()), ",");
    let up = situation.view.dealer.first()?.rank();
    let total = situation.total;
    match situation.view.origin {
        Origin::Dealt => None,
        Origin::Cards => Some(format!(
            "Your hand is {}, making {total}, against {}.",
            cards(),
            up.spoken()
        )),
        Origin::Total => Some(format!(
            "Your {total} against {} is taken to be the hand {}. \
             Give your own cards for their exact values.",
            up.spoken(),
            cards()
        )),
    }
}

fn explain(ranked: &[(Action, Worth)], situation: &Situation) -> (String, String) {
    let [(best, worth), (second, second_worth), ..] = *ranked else {
        return ("Nothing beats 21.".into(), String::new());
    };
    let total = situation.total;
    let points = total.points();
    let dealer = percent(situation.dealer_busts());
    let busts = situation.card_busts();
    let risk = if busts > 0.0 {
        format!("a card busts you {} of the time", percent(busts))
    } else {
        "no card can bust you".into()
    };
    let yet = if busts > 0.0 { "though" } else { "and" };
    let leave_it = format!("Wait: the dealer busts {dealer} of the time");
    let idea = match best {
        Action::Stand if points < 17 && busts > 0.0 => format!("{leave_it}, and {risk}."),
        Action::Stand if points < 17 => format!("{leave_it}."),
        Action::Stand if busts > 0.0 => format!("Keep your {points}: {risk}."),
        Action::Stand => {
            format!("Keep your {points}: another card is more likely to spoil it than to help.")
        }
        Action::Double => {
            "One more card leaves you the favourite, so put twice as much on it.".into()
        }
        Action::Split if worth.value > 0.0 => {
            "Each card starts a hand that is the favourite.".into()
        }
        Action::Split => {
            format!("Two fresh starts lose less than one {total}.")
        }
        Action::Surrender => {
            "However it is played, this hand loses over half its bet on average, so give up half."
                .into()
        }
        _ if situation.is_held_back() => {
            "With no hole card, a blackjack would take a second bet too. Just draw.".into()
        }
        _ if points < 17 => format!("Standing wins only {dealer} of the time. Draw, {yet} {risk}."),
        _ => format!("{points} loses too often against this up card. Draw, {yet} {risk}."),
    };
    let lead = match worth.value - second_worth.value {
        ..0.001 => "under 0.001".into(),
        lead => format!("{lead:.3}"),
    };
    (
        idea,
        format!("Next best is {second}, {lead} of a bet behind."),
    )
}
