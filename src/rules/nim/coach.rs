//! Perfect Nim, with its reasons.

use super::teach::losing;
use super::theory::{is_lost, nim_sum, only_singles};
use super::{LARGEST_HEAP, MOST_HEAPS, Nim, Take, Variant, puzzle, teach};
use crate::error::quoted;
use crate::options::words;
use crate::wording::joined;
use crate::{
    Advice, Coach, Error, Flag, Game, Level, Puzzle, Query, Result, Seat, Settings, Setup, Stop,
    Value, Worth,
};

/// A longer rule is left to the notes.
const MOST_LETTERS: usize = 80;

impl Nim {
    fn why_won(&self, take: Take) -> String {
        let left = self.left_by(take);
        let pile = left[0];
        match self.variant {
            _ if left.iter().all(|&size| size == 0) => "That takes the last marble, and wins.".into(),
            Variant::Marbles => format!(
                "That leaves {pile}. Whoever faces 1, 3, 7, 15, 31 and so on, one short of a power of two, loses."
            ),
            Variant::Fixed(allowed) => match allowed.pattern() {
                Some(pattern) if pattern.len() <= MOST_LETTERS => format!("That leaves {pile}. {pattern}"),
                _ => format!("That leaves {pile}, from which no take reaches another losing pile."),
            },
            Variant::LastLoses if only_singles(&left) => {
                "That leaves an odd number of single marbles, so the last one is not yours.".into()
            }
            _ => "That leaves every group of 8, 4, 2 or 1 with a partner: a nim-sum of 0. Any reply breaks a pair."
                .into(),
        }
    }

    fn why_lost(&self) -> String {
        let pile = self.heaps[0];
        let pattern = match self.variant {
            _ if self.heaps.iter().sum::<u32>() == 1 => {
                return "This is lost: the last marble is yours.".into();
            }
            Variant::Marbles => format!("{pile} is one short of a power of two"),
            Variant::Fixed(_) => format!("{pile} is a losing pile"),
            Variant::LastLoses if only_singles(&self.heaps) => {
                "an odd number of single marbles is left".into()
            }
            _ => "the nim-sum is already 0".into(),
        };
        format!("This is lost against perfect play: {pattern}. Take one and hope for a slip.")
    }

    fn in_binary(&self) -> String {
        let sum = nim_sum(&self.heaps);
        let width = self.heaps.iter().fold(1, |all, size| all | size).ilog2() as usize + 1;
        let heaps = self.heaps.iter().map(|size| format!("{size:0width$b}"));
        let heaps = joined(heaps, ", ");
        format!("In binary the heaps are {heaps}. Their nim-sum is {sum:0width$b}.")
    }
}

impl Coach for Nim {
    const POSITION_FLAGS: &'static [Flag] = &[Flag::new(
        "heaps",
        "The size of each classic heap, such as 3,0,5",
    )];

    fn position(query: &Query) -> Result<Self> {
        let mut settings = query.settings.clone();
        let mut game = Self {
            first: Seat::FIRST,
            ..Self::deal(&Setup::new(settings.clone(), 0))?
        };
        if let Some(text) = query.flag("heaps") {
            settings.set("variant", "classic")?;
            game.variant = Variant::of(&settings)?;
            game.heaps = read_heaps(text)?;
            game.initial = game.heaps.clone();
        } else if !game.variant.is_classic()
            && matches!(settings.get("pile")?, Value::Range(a, b) if a != b)
        {
            return Err(Error::Position(
                "Give the size of the pile, such as --pile 12.".into(),
            ));
        }
        Ok(game)
    }

    fn advise(game: &Self, _stop: &Stop) -> Result<Advice<Take>> {
        let legal = game.legal_takes();
        let winning = game.winning_takes();
        let mut advice = match winning.first() {
            Some(&take) => {
                let advice = Advice::new(take, Worth::exact(1.0), game.why_won(take));
                Advice {
                    reason: format!("This is won: take {}. {}", take.in_words(), advice.gist),
                    ..advice
                }
            }
            None => {
                // The least from the largest heap leaves the most room for a slip.
                let haste = |take: &&Take| (take.count, u32::MAX - game.heaps[take.heap()]);
                let slowest = legal.iter().min_by_key(haste).ok_or(Error::GameOver)?;
                Advice::new(*slowest, Worth::exact(0.0), game.why_lost())
            }
        };
        advice.forced = winning.is_empty() || winning.len() == legal.len();
        advice.notes.extend(match game.variant {
            Variant::Marbles => None,
            Variant::Fixed(allowed) => {
                Some(losing(allowed)).filter(|piles| !advice.gist.ends_with(piles))
            }
            _ => Some(game.in_binary()),
        });
        Ok(advice)
    }

    fn weigh(game: &Self, take: &Take, _stop: &Stop) -> Result<Worth> {
        let wins = is_lost(game.variant, &game.play(take)?.heaps);
        Ok(Worth::exact(f64::from(wins)))
    }

    fn nudge(game: &Self, _advice: &Advice<Take>) -> String {
        teach::nudge(game)
    }

    fn reasoning(game: &Self, advice: &Advice<Take>) -> Vec<String> {
        teach::reasoning(game, advice.best)
    }

    fn why_wrong(game: &Self, played: &Take, advice: &Advice<Take>) -> String {
        teach::why_wrong(game, *played, advice.best)
    }

    fn habit(game: &Self, _played: &Take, _advice: &Advice<Take>) -> Option<&'static str> {
        Some(teach::habit(game))
    }

    fn puzzle(settings: &Settings, level: Level, seed: u64) -> Result<Puzzle<Take>> {
        puzzle::puzzle(settings, level, seed)
    }
}

fn read_heaps(text: &str) -> Result<Vec<u32>> {
    let size = |word: &str| word.parse().ok().filter(|&size| size <= LARGEST_HEAP);
    match words(text).map(size).collect::<Option<Vec<u32>>>() {
        Some(heaps) if heaps.len() <= MOST_HEAPS && heaps.iter().any(|&size| size > 0) => Ok(heaps),
        _ => Err(Error::Position(format!(
            "heaps must be 1 to {MOST_HEAPS} numbers from 0 to {LARGEST_HEAP}, not all 0, and not {}.",
            quoted(text)
        ))),
    }
}
