//! `parlor puzzle`.

use anyhow::Result;
use clap::{ArgMatches, Command};
use parlor_rules::{Level, OptionSpec, Puzzle};
use serde_json::{Value, json};

use super::{start, teachable};
use crate::catalog::GameInfo;
use crate::cli::flags::{chosen_game, given, options};
use crate::cli::parts::{SHARED, described, json_instead, option, per_game, plain, seed, valued};
use crate::cli::progress::Progress;
use crate::config::Config;
use crate::host::{console, fresh_seed};
use crate::store::Store;
use crate::training::{Puzzles, Round, Tracker};

const MOST_PUZZLES: usize = 1000;

pub fn command() -> Command {
    let game = |info: &GameInfo| {
        let followed = info.teaching.unwrap_or_default().puzzle_options;
        let offered = |spec: &OptionSpec| option(spec).hide(!followed.contains(&spec.name));
        let example = format!("puzzle {} --level 2", info.id);
        described(info.id, info.name, &[&example])
            .args(info.options.iter().map(offered))
            .hide(!info.is_taught())
    };
    let read_level = |text: &str| match text.trim().parse().map(Level::new) {
        Ok(Ok(level)) => Ok(level),
        _ => Err("a level is a number from 1 to 5"),
    };
    let read_count = |text: &str| match text.trim().parse() {
        Ok(count @ 1..=MOST_PUZZLES) => Ok(count),
        _ => Err(format!("a count is a number from 1 to {MOST_PUZZLES}")),
    };
    let examples = [
        "puzzle nim",
        "puzzle code --level 3 --count 10 --seed 7 --json",
    ];
    let how_hard = "How hard (default: your own level, or 1 with --seed)";
    let flags = [
        valued("level", "1-5", how_hard).value_parser(read_level),
        seed("Make the puzzles from this seed, the same within one version of Parlor"),
        valued("count", "N", "How many (default: no end, or 1 with --json)")
            .value_parser(read_count),
        plain(),
        json_instead("Print the puzzles and their solutions as JSON"),
    ];
    let puzzle = described("puzzle", "Solve puzzles, with worked solutions", &examples);
    per_game(puzzle, game).args(flags.map(|flag| flag.global(true).display_order(SHARED)))
}

pub fn run(flags: &ArgMatches, config: Config) -> Result<()> {
    let (info, flags) = chosen_game(flags)?;
    let settings = options(teachable(info, "puzzles")?, &config, flags, &[])?;
    let seed = flags.get_one::<u64>("seed").copied();
    let count = flags.get_one::<usize>("count").copied();
    let mut puzzles = Puzzles::new(info, settings, seed.unwrap_or_else(fresh_seed))
        .insisting(|name| given(flags, name).is_some())?;
    let store = Store::locate();
    let level = match (flags.get_one::<Level>("level"), seed) {
        (Some(&level), _) => Some(level),
        (None, Some(_)) => Some(puzzles.clone().next_near(Level::EASIEST)?.level),
        (None, None) => None,
    };
    let own = Tracker::open(store.clone()).progress().level(info);
    let next = |puzzles: &mut Puzzles| match level {
        Some(level) => puzzles.next(level),
        None => puzzles.next_near(own),
    };
    if !flags.get_flag("json") {
        // Options that admit no puzzle are refused before anything opens.
        next(&mut puzzles.clone())?;
        let round = Round::puzzles(vec![puzzles], level, count);
        return start(Box::new(round), flags, config);
    }
    config.warned();
    console::warn_of(store.folder.take_warnings());
    let count = count.unwrap_or(1);
    let bar = Progress::new();
    let mut sheet = Vec::new();
    for _ in 0..count {
        sheet.push(to_json(next(&mut puzzles)?));
        bar.step(count as u64);
    }
    drop(bar);
    Ok(console::print_json(&json!({ "puzzles": sheet }))?)
}

fn to_json(puzzle: Puzzle<String>) -> Value {
    json!({
        "level": puzzle.level.number(),
        "question": puzzle.question,
        "position": puzzle.position,
        "answers": puzzle.answers,
        "steps": puzzle.steps,
    })
}
