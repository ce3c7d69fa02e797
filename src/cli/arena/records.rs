//! `--save`: the games with the costliest moves, as records.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::Report;
use crate::host::files;
use crate::store;

const LONGEST_NAME: usize = 40;

/// Makes the folder before any game is played, so that no long run is wasted.
pub fn prepare(folder: &Path) -> Result<()> {
    files::create_folder(folder)
        .and_then(|()| tempfile::tempfile_in(folder))
        .map(drop)
        .map_err(|error| failure(folder, &error))
}

/// Nothing in the folder is replaced.
pub fn save(report: &Report, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut taken = HashSet::new();
    let mut paths = Vec::new();
    for score in report.bots.iter().map(|bot| &bot.score) {
        let plain = |mark: char| if mark.is_alphanumeric() { mark } else { '_' };
        let name: String = score.name.chars().map(plain).take(LONGEST_NAME).collect();
        // Some systems take `Bot` and `bot` for one name.
        let name = files::free_stem(&name, |stem| taken.contains(&stem.to_lowercase()));
        taken.insert(name.to_lowercase());
        let games: BTreeMap<_, _> = score
            .worst
            .iter()
            .filter_map(|slip| Some((slip.question.round, slip.record.as_ref()?)))
            .collect();
        for (round, record) in games {
            let named = |stem: &str| folder.join(format!("{stem}.toml"));
            let wanted = format!("{name}-game-{round}");
            let is_taken = |stem: &str| named(stem).symlink_metadata().is_ok();
            let path = named(&files::free_stem(&wanted, is_taken));
            store::export(record, &path).map_err(|error| failure(&path, &error))?;
            paths.push(path);
        }
    }
    Ok(paths)
}

fn failure(path: &Path, error: &io::Error) -> anyhow::Error {
    let cause = files::cause(error);
    anyhow!("Cannot save to {}: {cause}.", path.display())
}
