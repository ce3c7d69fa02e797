//! A name for each row that no other row has.

use std::collections::HashMap;
use std::path::Path;

use crate::arena::bot::Bot;

/// Those that share a name and an id get their file's ending, then its path, and at last a number.
pub fn tell_apart(bots: &mut [Bot]) {
    let key = |bot: &Bot| (bot.submission.name.clone(), bot.submission.id.clone());
    let longer_names: [fn(&Path) -> &Path; 2] = [
        |path| Path::new(path.file_name().unwrap_or_default()),
        |path| path,
    ];
    for longer in longer_names {
        let mut counts: HashMap<_, usize> = HashMap::new();
        for bot in &*bots {
            *counts.entry(key(bot)).or_default() += 1;
        }
        for bot in bots.iter_mut().filter(|bot| counts[&key(bot)] > 1) {
            if let Some(path) = &bot.path {
                bot.submission.name = longer(path).display().to_string();
            }
        }
    }
    let mut seen: HashMap<_, usize> = HashMap::new();
    for bot in bots {
        let count = seen.entry(key(bot)).or_default();
        *count += 1;
        if *count > 1 {
            bot.submission.name += &format!(" ({count})");
        }
    }
}
