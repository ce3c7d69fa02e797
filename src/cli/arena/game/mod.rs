//! `parlor arena` for a game.

mod data;
mod feedback;
mod records;
mod results;
mod table;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Result, ensure};
use clap::ArgMatches;
use results::Results;
use serde_json::Value;

use super::grading::{Grading, Report, end_bots_on_signal};
use super::page::Page;
use super::{arguments, folder};
use crate::arena::{self, Arena, Plan, Run, Submission, Task};
use crate::catalog::GameInfo;
use crate::cli::flags::{given, options};
use crate::cli::progress::Progress;
use crate::config::Config;
use crate::host::{BadInput, fresh_seed};
use crate::session::Seating;
use crate::store::Store;
use crate::tui::{self, watch};

pub fn run(info: &'static GameInfo, flags: &ArgMatches, config: Config) -> Result<()> {
    let settings = options(info, &config, flags, &[])?;
    let grading = Grading {
        task: Task::Bot(arena::bots(info)?),
        flags,
    };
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
    let save = flags.get_one::<PathBuf>("save");
    let bots = grading.bots(save)?;
    let is_watched = flags.get_flag("watch");
    if is_watched {
        check_watch(bots.len())?;
    }
    save.map(|save| folder::prepare(save)).transpose()?;
    let plans = grading.plans(bots)?;
    let results = if is_watched {
        watched(&arena, plans, config)?
    } else {
        config.warned();
        Some(played(&arena, plans, grading.jobs())?)
    };
    let Some(results) = results else {
        return Ok(());
    };
    let saved = save.map_or(Ok(Vec::new()), |save| records::save(&results, save));
    grading.finish(&results, saved)
}

fn check_watch(bots: usize) -> Result<()> {
    ensure!(
        bots == 1,
        BadInput(format!("--watch shows one bot, not {bots}."))
    );
    let why = "--watch needs a terminal. Leave it out for the report alone.";
    ensure!(io::stdout().is_terminal(), BadInput(why.into()));
    Ok(())
}

fn played(arena: &Arc<Arena>, plans: Vec<Plan>, jobs: usize) -> Result<Results> {
    end_bots_on_signal(&arena.launcher)?;
    let total = ((plans.len() + 1) * arena.games()) as u64;
    let progress = Progress::new();
    let after_game = || progress.step(total);
    thread::scope(|scope| {
        let careless = scope.spawn(|| arena.careless());
        let perfect = scope.spawn(|| Run::perfect(arena, arena.games())?.finish(after_game));
        let play = |plan| Run::of_bot(arena, plan)?.finish(after_game);
        let bots = arena::grade_all(plans, jobs, play)?;
        let perfect = perfect.join().expect("perfect play does not panic")?;
        let careless = careless.join().expect("careless play does not panic")?;
        Ok(Results::new(arena, bots, perfect, careless))
    })
}

/// The results of the games that were watched to their ends, if any were.
fn watched(arena: &Arc<Arena>, mut plans: Vec<Plan>, config: Config) -> Result<Option<Results>> {
    let (sender, scores) = mpsc::channel();
    let run = Run::of_bot(arena, plans.remove(0))?;
    let start = watch::start(arena.clone(), run, sender);
    tui::run(config, Store::locate(), start)?;
    let Some(score) = scores.try_recv().ok().filter(|score| score.games > 0) else {
        return Ok(None);
    };
    let perfect = Run::perfect(arena, score.games)?.finish(|| ())?;
    let careless = arena.careless()?;
    Ok(Some(Results::new(arena, vec![score], perfect, careless)))
}

impl Report for Results {
    fn json(&self) -> Value {
        data::json(self)
    }

    fn csv(&self) -> csv::Result<String> {
        data::csv(self)
    }

    fn table(&self, pass: Option<f64>) -> Vec<String> {
        table::page(self, pass).lines
    }

    fn marks(&self) -> Vec<Option<f64>> {
        self.bots.iter().map(|bot| bot.mark).collect()
    }

    fn pages(&self) -> Vec<(&Submission, Page)> {
        let bots = self.bots.iter();
        bots.map(|bot| (&bot.score.submission, feedback::page(self, bot)))
            .collect()
    }

    /// It names every option, since a student's config file may differ from the teacher's.
    fn command(&self) -> (&str, Vec<String>) {
        let Arena {
            info,
            settings,
            seed,
            asked,
            ..
        } = &*self.arena;
        let mut flags = vec![
            "--seed".into(),
            seed.to_string(),
            "--games".into(),
            asked.to_string(),
        ];
        let options = settings
            .in_play()
            .filter(|(spec, _)| !arguments::is_for_people(info, spec));
        flags.extend(
            options.flat_map(|(spec, value)| [format!("--{}", spec.name), value.to_string()]),
        );
        (info.id, flags)
    }
}
