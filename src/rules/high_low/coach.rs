//! The exact chance of winning a hand, by counting the ways the rest of it can fall.

use std::collections::HashMap;

use super::{Call, HighLow, View, puzzle, teaching};
use crate::cards::read_seen;
use crate::game::check_in_play;
use crate::wording::percent;
use crate::{Advice, Coach, Error, Level, Puzzle, Query, Result, Settings, Stop, Worth};

/// From this many calls to go, counting takes long enough to heed a stop.
const SLOW_CALLS: usize = 6;

/// How many cards of each rank are unseen, lowest rank first.
type Unseen = [u8; 13];

impl Coach for HighLow {
    const POSITION_WORDS: Option<&'static str> = Some("The cards turned so far, such as 7H KS");

    fn position(query: &Query) -> Result<View> {
        let shown = read_seen(&query.words, 1)?;
        let none = || Error::Position("Give the cards turned so far, such as 7H KS.".into());
        let view = View::new(&query.settings, *shown.first().ok_or_else(none)?)?;
        if shown.len() >= view.size {
            let why = format!("A hand of {} cards has none left to turn.", view.size);
            return Err(Error::Position(why));
        }
        let view = View { shown, ..view };
        match view.losing_tie() {
            Some(rank) => Err(Error::Position(format!(
                "That hand is already lost: {0} came after {0}, and ties lose. If they win at your table, add --ties win.",
                rank.spoken()
            ))),
            None => Ok(view),
        }
    }

    fn advise(view: &View, stop: &Stop) -> Result<Advice<Call>> {
        check_in_play(view.outcome())?;
        let mut unseen = [4; 13];
        view.shown
            .iter()
            .for_each(|card| unseen[view.aces.place(card.rank())] -= 1);
        let calls_left = view.size - view.shown.len();
        let mut counter = Counter {
            ties_win: view.ties_win,
            known: HashMap::new(),
            stop,
        };
        let through = counter.wins_through_each_rank(unseen, calls_left)?;
        let (higher, lower) =
            counter.wins_by_call(&through, view.aces.place(view.current().rank()));
        let all: u64 = (0..calls_left)
            .map(|turned| (52 - view.shown.len() - turned) as u64)
            .product();
        let worth = |wins: u64| Worth::exact(wins as f64 / all as f64);
        let moves = vec![(Call::Higher, worth(higher)), (Call::Lower, worth(lower))];
        Advice::among(moves, |ranked| explain(view, ranked))
    }

    fn nudge(view: &View, _advice: &Advice<Call>) -> String {
        teaching::nudge(view)
    }

    fn reasoning(view: &View, advice: &Advice<Call>) -> Vec<String> {
        teaching::reasoning(view, advice)
    }

    fn why_wrong(view: &View, played: &Call, _advice: &Advice<Call>) -> String {
        teaching::why_wrong(view, *played)
    }

    fn habit(view: &View, played: &Call, _advice: &Advice<Call>) -> Option<&'static str> {
        Some(teaching::habit(view, *played))
    }

    fn puzzle(settings: &Settings, level: Level, seed: u64) -> Result<Puzzle<Call>> {
        puzzle::generate(settings, level, seed)
    }
}

fn explain(view: &View, ranked: &[(Call, Worth)]) -> (String, String) {
    let (best, worth) = ranked[0];
    let (other, other_worth) = ranked[1];
    let (right, unseen) = view.odds(best);
    let (other_right, _) = view.odds(other);
    let odds = format!(
        "Of the {unseen} unseen cards, {best} is right on {right} and {other} on {other_right}."
    );
    let wins = format!("wins the hand {} of the time.", percent(worth.value));
    if worth.value == other_worth.value {
        (odds, format!("Either call {wins}"))
    } else if right <= other_right {
        let gist = format!("{odds} But {best} leaves easier calls.");
        (gist, format!("It {wins}"))
    } else {
        (odds, format!("Going with the odds {wins}"))
    }
}

/// Counts the orders of the cards to come that best play wins. Whole numbers keep it exact.
struct Counter<'a> {
    ties_win: bool,
    known: HashMap<Unseen, [u64; 13]>,
    stop: &'a Stop,
}

impl Counter<'_> {
    /// For each rank, the winning orders that begin with it, given that the next call is right.
    fn wins_through_each_rank(&mut self, unseen: Unseen, calls_left: usize) -> Result<[u64; 13]> {
        if calls_left == 1 {
            return Ok(unseen.map(u64::from));
        }
        if calls_left == 2 {
            return Ok(self.wins_in_two_calls(unseen));
        }
        if calls_left >= SLOW_CALLS {
            self.stop.check()?;
        }
        if let Some(&through) = self.known.get(&unseen) {
            return Ok(through);
        }
        let mut through = [0; 13];
        for rank in (0..13).filter(|&rank| unseen[rank] > 0) {
            let mut rest = unseen;
            rest[rank] -= 1;
            let later = self.wins_through_each_rank(rest, calls_left - 1)?;
            let (higher, lower) = self.wins_by_call(&later, rank);
            through[rank] = u64::from(unseen[rank]) * higher.max(lower);
        }
        self.known.insert(unseen, through);
        Ok(through)
    }

    /// Most positions are this near the end, and are sooner counted than looked up.
    fn wins_in_two_calls(&self, unseen: Unseen) -> [u64; 13] {
        let mut higher: u64 = unseen.iter().copied().map(u64::from).sum();
        let mut lower = 0;
        unseen.map(u64::from).map(|count| {
            higher -= count;
            let ties = count.saturating_sub(1) * u64::from(self.ties_win);
            let wins = count * (higher.max(lower) + ties);
            lower += count;
            wins
        })
    }

    fn wins_by_call(&self, through: &[u64; 13], current: usize) -> (u64, u64) {
        let tie = if self.ties_win { through[current] } else { 0 };
        let higher: u64 = through[current + 1..].iter().sum();
        let lower: u64 = through[..current].iter().sum();
        (higher + tie, lower + tie)
    }
}
