//! Two cards off a fresh shoe, where the chart and the coach agree.

use super::chart::{Column, Opening};
use super::hand::pips;
use super::{Action, Blackjack, Chart, Decision, HouseRules, SMALLEST_BET, Section, UpCard};
use crate::cards::{Card, Deck};
use crate::options::option_arguments;
use crate::wording::{joined, listed};
use crate::{Chance, Coach, Error, Game, Level, Puzzle, Result, Seat, Settings, Setup, Stop};

/// In bets, how far the best play must be ahead to be plain, not to be a close call, and to be asked.
const PLAIN_LEAD: f64 = 0.08;
const CLEAR_LEAD: f64 = 0.025;
const LEAST_LEAD: f64 = 0.002;
/// Enough to split into four hands and double them all.
const CHIPS_FOR_EVERY_PLAY: usize = 8 * SMALLEST_BET as usize;
/// The shoe's own shuffles count up from 0.
const STREAM: u64 = 1 << 62;

struct Candidate {
    values: [u8; 2],
    up: UpCard,
    best: Action,
}

pub(super) fn generate(settings: &Settings, level: Level, seed: u64) -> Result<Puzzle<Action>> {
    let rules = HouseRules::new(settings)?;
    let mut chance = Chance::new(seed, STREAM + u64::from(level.number()));
    let chosen = pick(candidates(rules, level), &mut chance)
        .ok_or_else(|| Error::Options(format!("This table has no puzzle of level {level}.")))?;
    set(with_chips(settings)?, &chosen, level, seed, &mut chance)
}

impl Decision {
    /// A puzzle that asks for it, however close a call that is. The table's chart must have it.
    pub fn puzzle(&self, settings: &Settings, seed: u64) -> Result<Puzzle<Action>> {
        let column = Column::remembered(HouseRules::new(settings)?, self.up);
        let hands = &column.cell(self.row).hands;
        let mut settings = with_chips(settings)?;
        for barred in self.barred() {
            match barred {
                Action::Surrender => settings.set("surrender", "false")?,
                _ => settings.set("chips", &SMALLEST_BET.to_string())?,
            }
        }
        // Some hands are exceptions to their own row.
        let is_usual = |hand: &&Opening| {
            let mut plays = hand.plays.iter().map(|&(play, _)| play);
            plays.find(|play| !self.barred().contains(play)) == Some(self.play())
        };
        let usual = Vec::from_iter(hands.iter().filter(is_usual));
        let mut chance = Chance::new(seed, STREAM);
        let chosen = Candidate {
            values: chance.pick(&usual).copied().unwrap_or(&hands[0]).values,
            up: self.up,
            best: self.play(),
        };
        let mut puzzle = set(settings, &chosen, Level::HARDEST, seed, &mut chance)?;
        if !self.barred().is_empty() {
            let barred = listed(self.barred(), "or");
            puzzle.task = format!("You cannot {barred} here. {}", puzzle.task);
        }
        Ok(puzzle)
    }
}

fn with_chips(settings: &Settings) -> Result<Settings> {
    let chips = settings.number("chips")?.max(CHIPS_FOR_EVERY_PLAY);
    let mut settings = settings.clone();
    settings.set("chips", &chips.to_string())?;
    Ok(settings)
}

fn set(
    settings: Settings,
    chosen: &Candidate,
    level: Level,
    seed: u64,
    chance: &mut Chance,
) -> Result<Puzzle<Action>> {
    let rules = HouseRules::new(&settings)?;
    let mut position = option_arguments(&settings, HouseRules::OPTIONS)?;
    let cards = deal(chosen, chance);
    let [first, up, second, _] = cards;

    let mut setup = Setup::new(settings, seed);
    setup.fixed_deal = Some(joined(cards, ","));
    let mut moves = vec![Action::Bet(SMALLEST_BET)];
    moves.extend((pips(up) == 1).then_some(Action::Decline));
    let mut game = Blackjack::deal(&setup)?;
    for action in &moves {
        game = game.play(action)?;
    }
    let view = game.view(Seat::FIRST);
    let advice = Blackjack::advise(&view, &Stop::new())?;

    position.push("--dealer".into());
    position.extend([up, first, second].map(|card| card.to_string()));
    Ok(Puzzle {
        setup,
        moves,
        level,
        question: format!(
            "You hold {first} {second} and the dealer shows {up}, off a fresh shoe ({rules}). \
             What is the best play?"
        ),
        task: "Find the best play.".into(),
        position,
        answers: vec![chosen.best],
        steps: Blackjack::reasoning(&view, &advice),
    })
}

fn candidates(rules: HouseRules, level: Level) -> Vec<Candidate> {
    let chart = Chart::remembered(rules);
    let mut found = Vec::new();
    for row in Section::ALL.into_iter().flat_map(Section::rows) {
        for up in UpCard::ALL {
            let cell = chart.cell(row, up);
            let best = cell.moves[0];
            let fits = |hand: &&Opening| {
                hand.plays[0].0 == best && level_of(row.section(), hand) == Some(level.number())
            };
            found.extend(cell.hands.iter().filter(fits).map(|hand| Candidate {
                values: hand.values,
                up,
                best,
            }));
        }
    }
    found
}

/// `None` for a hand whose best play is too close to ask about.
fn level_of(section: Section, hand: &Opening) -> Option<u8> {
    let (best, value) = hand.plays[0];
    let lead = value - hand.plays[1].1;
    if lead < LEAST_LEAD {
        return None;
    }
    let is_plain = lead >= PLAIN_LEAD && matches!(best, Action::Hit | Action::Stand);
    Some(match section {
        _ if lead < CLEAR_LEAD => 5,
        Section::Hard if is_plain => 1,
        Section::Hard => 2,
        Section::Soft => 3,
        Section::Pairs => 4,
    })
}

/// Evens out the answers, so that giving the commonest one every time gets nobody far.
fn pick(mut candidates: Vec<Candidate>, chance: &mut Chance) -> Option<Candidate> {
    /// An answer counts for at most this many of its hands.
    const MOST_WEIGHT: usize = 12;
    chance.shuffle(&mut candidates);
    let mut shortlist: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        let alike = shortlist.iter().filter(|each| each.best == candidate.best);
        if alike.count() < MOST_WEIGHT {
            shortlist.push(candidate);
        }
    }
    let place = chance.below(shortlist.len());
    shortlist.into_iter().nth(place)
}

/// The player's card, the up card, the player's other card, and a card that gives the dealer no blackjack.
fn deal(chosen: &Candidate, chance: &mut Chance) -> [Card; 4] {
    let mut values = chosen.values;
    chance.shuffle(&mut values);
    let up = chosen.up.value();
    let mut pack = Deck::packs(1);
    chance.shuffle(&mut pack);
    let mut take = |fits: &dyn Fn(u8) -> bool| {
        let place = pack.iter().position(|&card| fits(pips(card)));
        pack.remove(place.expect("a pack has four of each value"))
    };
    [
        take(&|value| value == values[0]),
        take(&|value| value == up),
        take(&|value| value == values[1]),
        take(&|value| !matches!((up, value), (1, 10) | (10, 1))),
    ]
}
