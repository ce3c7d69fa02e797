//! Won positions in which most moves lose.

use std::ops::RangeInclusive;

use super::teach::reasoning;
use super::{Nim, Take, Variant};
use crate::wording::{joined, listed};
use crate::{Chance, Game, Level, Puzzle, Result, Settings, Setup};

pub(super) fn puzzle(level: Level, seed: u64) -> Result<Puzzle<Take>> {
    let mut chance = Chance::new(seed, u64::from(level.number()));
    // Most draws of each level will do, so this ends within a few.
    loop {
        let mut settings = Settings::new(Nim::OPTIONS);
        let mut position = Vec::new();
        for (name, value) in draw_options(level, &mut chance) {
            settings.set(name, &value)?;
            position.extend([format!("--{name}"), value]);
        }
        let setup = Setup::new(settings, seed);
        let game = Nim::deal(&setup)?;
        let answers = game.winning_takes();
        if answers.is_empty() || 2 * answers.len() >= game.legal_takes().len() {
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
        _ => format!(
            "The heaps have {sizes} marbles, and a turn takes any number from one heap. {ending} What do you take to win?"
        ),
    }
}

fn ending(variant: Variant) -> &'static str {
    match variant {
        Variant::LastWins => "The last marble wins.",
        _ => "The last marble loses.",
    }
}
