//! Makes one game of the several files that a sync tool or a person may have left of it.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;
use std::path::PathBuf;

use super::Entry;
use crate::session::Practice;

/// Keeps the file of each game that went furthest, and gives the others' paths by its identity.
pub fn merge(entries: &mut Vec<Entry>) -> HashMap<u64, Vec<PathBuf>> {
    let mut others: HashMap<u64, Vec<PathBuf>> = HashMap::new();
    entries.sort_unstable_by(|a, b| a.identity.cmp(&b.identity).then_with(|| by_rank(a, b)));
    entries.dedup_by(|other, kept| {
        if other.identity != kept.identity {
            return false;
        }
        // Help that was had on one machine was had.
        kept.practice = kept.practice.or(other.practice);
        let more_help = other.help.iter().filter(|help| !kept.help.contains(help));
        kept.help = kept.help.iter().chain(more_help).copied().collect();
        let paths = others.entry(kept.identity).or_default();
        paths.push(other.path.clone());
        true
    });
    leave_one_attempt(entries);
    others
}

/// Of the attempts at one daily, the furthest counts, unless the deal was seen before its day.
fn leave_one_attempt(entries: &mut [Entry]) {
    let is_daily = |entry: &&mut Entry| entry.daily.is_some();
    let mut dailies: Vec<&mut Entry> = entries.iter_mut().filter(is_daily).collect();
    let day = |entry: &Entry| (entry.daily, entry.info.id);
    dailies.sort_unstable_by(|a, b| day(a).cmp(&day(b)).then_with(|| by_rank(a, b)));
    for games in dailies.chunk_by_mut(|a, b| day(a) == day(b)) {
        let on_other_days = games
            .iter()
            .filter(|entry| entry.practice == Some(Practice::OtherDate));
        let first_seen = on_other_days.map(|entry| entry.started).min();
        let attempts = games.iter_mut().filter(|entry| entry.attempt().is_some());
        for (index, entry) in attempts.enumerate() {
            if index > 0 || first_seen.is_some_and(|seen| seen < entry.started) {
                entry.practice = Some(Practice::Replay);
            }
        }
    }
}

fn by_rank(a: &Entry, b: &Entry) -> Ordering {
    rank(a).cmp(&rank(b))
}

/// Lowest for the first to be finished, since a result stands, and then for the most moves.
fn rank(entry: &Entry) -> impl Ord {
    let finished_at = entry.outcome.map(|_| entry.played);
    let progress = Reverse(entry.moves().count());
    let name_length = entry.path.as_os_str().len();
    (
        finished_at.is_none(),
        finished_at,
        progress,
        entry.lacks_grades,
        name_length,
        &entry.path,
    )
}
