//! Won positions in which most moves lose.

use std::ops::RangeInclusive;

use super::teach::reasoning;
use super::{Nim, Take, Variant};
use crate::wording::{joined, listed};
use crate::{Chance, Error, Game, Level, Puzzle, Result, Settings, Setup};

/// Most draws will do, unless the rule leaves nothing to choose.
const MOST_DRAWS: usize = 500;
/// For each level, the piles under a rule of fixed numbers.
const PILES: [RangeInclusive<u32>; 5] = [4..=12, 13..=25, 26..=50, 51..=120, 121..=500];

pub(super) fn puzzle(given: &Settings, level: Level, seed: u64) -> Result<Puzzle<Take>> {
    let mut chance = Chance::new(seed, u64::from(level.number()));
    let is_fixed = matches!(Variant::of(given)?, Variant::Fixed(_));
    for _ in 0..MOST_DRAWS {
        let mut settings = Settings::new(Nim::OPTIONS);
        let mut position = Vec::new();
        let options = if is_fixed {
            draw_pile(given, level, &mut chance)?
        } else {
            draw_options(level, &mut chance)
        };
        for (name, value) in options {
            settings.set(name, &value)?;
            position.extend([format!("--{name}"), value]);
        }
        let setup = Setup::new(settings, seed);
        let game = Nim::deal(&setup)?;
        let answers = game.winning_takes();
        let losers = game.legal_takes().len() - answers.len();
        // A rule of a few numbers may have no position in which most moves lose.
        if answers.is_empty() || losers <= if is_fixed { 0 } else { answers.len() } {
            continue;
        }
        let mut steps = reasoning(&game, answers[0]);
        if answers.len() > 1 {
            let others: Vec<String> = answers[1..].iter().copied().map(Take::in_words).collect();
            steps.push(format!("Taking {} wins too.", listed(&others, "or")));
        }
        return Ok(Puzzle {
            setup,
            moves: Vec::new(),
            level,
            question: question(&game),
            task: format!("{} Find a winning move.", ending(game.variant)),
            position,
            answers,
            steps,
        });
    }
    Err(Error::Options(format!(
        "With take {}, no move on these piles is better than another, so there is no level {level} puzzle.",
        given.get("take")?
    )))
}

fn draw_pile(
    given: &Settings,
    level: Level,
    chance: &mut Chance,
) -> Result<Vec<(&'static str, String)>> {
    let piles = PILES[usize::from(level.number()) - 1].clone();
    Ok(vec![
        ("variant", "marbles".into()),
        ("pile", draw(piles, chance).to_string()),
        ("take", given.get("take")?.to_string()),
        ("last", given.get("last")?.to_string()),
    ])
}

fn draw_options(level: Level, chance: &mut Chance) -> Vec<(&'static str, String)> {
    let marbles = |pile: u32| vec![("variant", "marbles".into()), ("pile", pile.to_string())];
    let classic = |last: &str, heaps: Vec<u32>| {
        vec![
            ("variant", "classic".into()),
            ("heaps", joined(heaps, ",")),
            ("last", last.into()),
        ]
    };
    match level.number() {
        1 => marbles(draw(6..=22, chance)),
        2 => marbles(draw(23..=120, chance)),
        3 => classic("wins", draw_heaps(2..=3, 1..=7, chance)),
        4 => classic("wins", draw_heaps(3..=4, 3..=15, chance)),
        _ => {
            // One large heap calls for the ending, and two are the trap of switching too soon.
            let large = if chance.below(3) == 0 { 2 } else { 1 };
            let mut heaps = draw_heaps(large..=large, 3..=12, chance);
            heaps.extend(draw_heaps(2..=5, 1..=1, chance));
            chance.shuffle(&mut heaps);
            classic("loses", heaps)
        }
    }
}

fn draw(range: RangeInclusive<u32>, chance: &mut Chance) -> u32 {
    range.start() + chance.below(range.clone().count()) as u32
}

fn draw_heaps(
    count: RangeInclusive<u32>,
    size: RangeInclusive<u32>,
    chance: &mut Chance,
) -> Vec<u32> {
    (0..draw(count, chance))
        .map(|_| draw(size.clone(), chance))
        .collect()
}

fn question(game: &Nim) -> String {
    let sizes = listed(&game.heaps, "and");
    let ending = ending(game.variant);
    match game.variant {
        Variant::Marbles => format!(
            "The pile has {sizes} marbles, and a turn takes up to half. {ending} How many do you take to win?"
        ),
        Variant::Fixed(allowed) => format!(
            "The pile has {sizes} marbles, and a turn takes {allowed}. {ending} How many do you take to win?"
        ),
        _ => format!(
            "The heaps have {sizes} marbles, and a turn takes any number from one heap. {ending} What do you take to win?"
        ),
    }
}

fn ending(variant: Variant) -> &'static str {
    if variant.last_wins() {
        "The last marble wins."
    } else {
        "The last marble loses."
    }
}
