//! `parlor starter` and `parlor arena`.

mod arguments;
mod consent;
mod data;
mod records;
mod table;

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Result, bail};
pub use arguments::commands;
use clap::ArgMatches;

use super::flags::{chosen_game, given, named_game, options};
use super::progress::Progress;
use crate::arena::{self, Arena, Marked, Plan, Run, Score, Work};
use crate::config::Config;
use crate::host::platform::{self, Signal};
use crate::host::{BadInput, console, fresh_seed};
use crate::session::Seating;
use crate::store::Store;
use crate::text::{counted, shortened};
use crate::tui::{self, watch};

/// The bots, best first, and the coach on the same deals.
struct Report {
    seed: u64,
    bots: Vec<Marked>,
    perfect: Marked,
    /// What careless play gives up in a game.
    careless: f64,
}

impl Report {
    fn new(arena: &Arena, bots: Vec<Score>, perfect: Score, careless: f64) -> Self {
        let marked = |score| Marked::new(score, careless);
        let mut bots: Vec<Marked> = bots.into_iter().map(marked).collect();
        bots.sort_by(Marked::rank);
        Self {
            seed: arena.seed,
            bots,
            perfect: marked(perfect),
            careless,
        }
    }
}

pub fn starter(flags: &ArgMatches) -> Result<()> {
    let info = named_game(flags).ok_or_else(|| BadInput("Name a game.".into()))?;
    let bots = arena::bots(info)?;
    let source = match given(flags, "language") {
        Some(language) if language.eq_ignore_ascii_case("java") => bots.java_starter,
        _ => bots.python_starter,
    };
    // A checkout on Windows may have given the text CRs.
    Ok(console::print(&source.replace('\r', ""))?)
}

pub fn contest(flags: &ArgMatches, config: Config) -> Result<()> {
    let (info, flags) = chosen_game(flags)?;
    let settings = options(info, &config, flags, &[])?;
    arena::bots(info)?;
    for (option, value) in Seating::solo_options(info) {
        if given(flags, option).is_some() && !settings.is(option, value) {
            let why = format!(
                "A bot plays alone against the computer, so --{option} can only be {value}."
            );
            return Err(BadInput(why).into());
        }
    }
    let seed = flags.get_one("seed").copied().unwrap_or_else(fresh_seed);
    let games = arguments::value(flags, "games");
    let move_time = arguments::value(flags, "move-time");
    let arena = Arena::new(info, settings, games, seed, move_time)?;
    let shared = arguments::paths(flags, "with");
    let (bots, strays) = arena::find_bots(&arguments::paths(flags, "bots"), &shared)?;
    let shared = Work::shared(&shared)?;
    let is_watched = flags.get_flag("watch");
    if is_watched && bots.len() > 1 {
        return Err(BadInput(format!("--watch shows one bot, not {}.", bots.len())).into());
    }
    if is_watched && !io::stdout().is_terminal() {
        let why = "--watch needs a terminal. Leave it out for the report alone.";
        return Err(BadInput(why.into()).into());
    }
    let folder = flags.get_one::<PathBuf>("save");
    folder.map(|folder| records::prepare(folder)).transpose()?;
    warn_of_strays(&strays);
    let sandbox = consent::sandbox(&bots, flags.get_flag("trust"))?;
    let plans = arena::plan(bots, shared, sandbox)?;

    let jobs = flags.get_one::<u16>("jobs").map_or_else(
        || thread::available_parallelism().map_or(1, NonZero::get),
        |&jobs| jobs.into(),
    );
    let report = if is_watched {
        watched(&arena, plans, config)?
    } else {
        config.warned();
        Some(played(&arena, plans, jobs)?)
    };
    let Some(report) = report else { return Ok(()) };

    // Whatever becomes of the output, the games are saved and the status tells of the pass mark.
    let saved = folder
        .map(|folder| records::save(&report, folder))
        .transpose();
    let pass = flags.get_one::<f64>("pass").copied();
    let printed = if flags.get_flag("json") {
        data::print_json(&report)
    } else if flags.get_flag("csv") {
        data::print_csv(&report)
    } else {
        let paths = saved.iter().flatten().flatten();
        console::print_lines(&table::lines(&report, &arena, pass, paths))
    };
    saved?;
    if let Some(mark) = pass {
        let failed = report.bots.iter().filter(|bot| !bot.passes(mark)).count();
        if failed > 0 {
            let bots = counted(report.bots.len(), "bot");
            bail!("{failed} of {bots} fell below the pass mark of {mark}.");
        }
    }
    Ok(printed?)
}

fn played(arena: &Arc<Arena>, plans: Vec<Plan>, jobs: usize) -> Result<Report> {
    // Bots are in groups of their own, which Ctrl-C does not reach.
    let interrupted = arena.clone();
    platform::watch_signals(move |signal| match signal {
        Signal::End(number) => interrupted.launcher.close(|| platform::end_by(number)),
        Signal::Suspend => platform::suspend(),
        _ => {}
    })?;
    let total = ((plans.len() + 1) * arena.games()) as u64;
    let progress = Progress::new();
    let done = AtomicU64::new(0);
    let after_game = || progress.show(done.fetch_add(1, Ordering::Relaxed) + 1, total);
    thread::scope(|scope| {
        let careless = scope.spawn(|| arena.careless());
        let perfect = scope.spawn(|| Run::perfect(arena, arena.games())?.finish(after_game));
        let bots = arena::play_all(arena, plans, jobs, after_game)?;
        let perfect = perfect.join().expect("perfect play does not panic")?;
        let careless = careless.join().expect("careless play does not panic")?;
        Ok(Report::new(arena, bots, perfect, careless))
    })
}

/// The report on the games that were watched to their ends, if any were.
fn watched(arena: &Arc<Arena>, mut plans: Vec<Plan>, config: Config) -> Result<Option<Report>> {
    let (sender, scores) = mpsc::channel();
    let run = Run::of_bot(arena, plans.remove(0))?;
    let start = watch::start(arena.clone(), run, sender);
    tui::run(config, Store::locate(), start)?;
    let Some(score) = scores.try_recv().ok().filter(|score| score.games > 0) else {
        return Ok(None);
    };
    let perfect = Run::perfect(arena, score.games)?.finish(|| ())?;
    let careless = arena.careless()?;
    Ok(Some(Report::new(arena, vec![score], perfect, careless)))
}

/// A teacher should hear of `bot.py.txt`.
fn warn_of_strays(strays: &[PathBuf]) {
    let names: Vec<_> = strays.iter().map(|path| path.to_string_lossy()).collect();
    if !names.is_empty() {
        let names = shortened(&names.join(", "), 1000);
        console::warn(&format!("These are not bots, and are left out: {names}"));
    }
}
