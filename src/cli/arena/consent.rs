//! No bot runs unconfined until the user has agreed to it.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;

use crate::arena::{Bot, Sandbox};
use crate::host::{BadInput, console};
use crate::text::escaped;

/// `None` if the user trusts the bots.
pub fn sandbox(bots: &[Bot], is_trusted: bool) -> Result<Option<Sandbox>> {
    if is_trusted {
        return Ok(None);
    }
    let paths = bots.iter().filter_map(Bot::real_path);
    let apart: Vec<PathBuf> = paths.filter(|_| bots.len() > 1).collect();
    let why = match Sandbox::tried(&apart) {
        Ok(sandbox) => return Ok(Some(sandbox)),
        Err(why) => why,
    };
    let risk = format!(
        "Bots cannot be confined here: {why}. Unconfined, a bot can read, change and send anything that you can."
    );
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Err(BadInput(format!("{risk} If you trust these, add --trust.")).into());
    }
    console::complain(&format!(
        "{}\nRun these all the same? Type yes or no:",
        escaped(&risk)
    ));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(None),
        _ => Err(BadInput("No bot was run.".into()).into()),
    }
}
