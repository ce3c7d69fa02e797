//! `--save`: the games with the costliest moves, as records.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::results::Results;
use crate::cli::arena::folder::{failure, stems};
use crate::cli::arena::page::Page;
use crate::host::files;
use crate::store;

/// Gives the lines that tell of them. Nothing in the folder is replaced.
pub fn save(results: &Results, folder: &Path) -> Result<Vec<String>> {
    let scores = results.bots.iter().map(|bot| &bot.score);
    let names = stems(scores.clone().map(|score| &score.submission));
    let mut page = Page::default();
    for (score, name) in scores.zip(names) {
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
            if page.lines.is_empty() {
                page.heading("Saved, for parlor review FILE:");
            }
            page.line(&format!("  {}", path.display()));
        }
    }
    Ok(page.lines)
}
