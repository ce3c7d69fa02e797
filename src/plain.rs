//! Any game as lines of text, for screen readers, dumb terminals and scripts.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::Result;
use parlor_rules::{Settings, Stop, Turn};

use crate::cli::words;
use crate::games::Cabinet;
use crate::sitting::Sitting;
use crate::store::Store;
use crate::text::{paragraphs, with_escapes};
use crate::{console, terminal};

/// The rest of a longer line is skipped, so that it cannot fill the memory.
const LONGEST_LINE: u64 = 4096;
/// A resumed game with more moves than this is described, and not told again move by move.
const LONGEST_RETELLING: usize = 24;
const COMMANDS: &str = "Other commands: hint, undo, redo, board, help, quit.";

/// A person at a terminal is asked questions. A pipe plays one game with the options it has.
fn is_conversation() -> bool {
    io::stdin().is_terminal()
}

/// Asks for the main options that no flag has `answered`. False if the player leaves instead.
pub fn ask_options(
    cabinet: &Cabinet,
    settings: &mut Settings,
    answered: impl Fn(&str) -> bool,
) -> Result<bool> {
    let wanted = |name: &&str| is_conversation() && cabinet.questions.contains(name) && !answered(name);
    for spec in cabinet.options.iter().filter(|spec| wanted(&spec.name)) {
        loop {
            let question = format!("{} ({})? Enter for {}:", spec.help, spec.kind, settings.get(spec.name)?);
            let Some(answer) = ask(&question, false)?.filter(|answer| !is_quit(answer)) else {
                return Ok(false);
            };
            let words = if let parlor_rules::Kind::Choice(words) = spec.kind { words } else { &[] };
            let meant = words.iter().copied().find(|word| word.starts_with(&answer)).unwrap_or(&answer);
            match if answer.is_empty() { Ok(()) } else { settings.set(spec.name, meant) } {
                Ok(()) => break,
                Err(why) => refuse(&why)?,
            }
        }
    }
    Ok(true)
}

/// Plays a game and, on a terminal, as many more as the player likes.
pub fn run(mut sitting: Sitting, store: &Store, configured: &Settings) -> Result<()> {
    if is_conversation() {
        console::print(&format!("{}. Type help for the rules and commands.", sitting.cabinet.name))?;
    }
    while play(&mut sitting, store)? {
        if let Some(summary) = sitting.summary().filter(|_| is_conversation()) {
            say(summary)?;
        }
        let review = store.grade(&mut sitting, &Stop::new())?;
        if !is_conversation() {
            break;
        }
        console::print(&format!("Same deal: {}", sitting.command(configured)))?;
        sitting = loop {
            match ask("Play again? Type yes, no, review or undo:", false)?.as_deref() {
                Some("yes" | "y") => break sitting.another(configured)?,
                Some("review" | "v") => say(words::review(&review))?,
                Some("undo") => match sitting.undo() {
                    Ok(()) => {
                        console::print("Undone.")?;
                        break sitting;
                    }
                    Err(why) => refuse(&why)?,
                },
                Some("no" | "n" | "quit" | "q" | "") | None => return Ok(()),
                Some(_) => {}
            }
        };
    }
    if is_conversation() && sitting.filed.is_some() && sitting.outcome().is_none() {
        console::print(&format!(
            "The game is saved. To go on: parlor resume {} --plain",
            sitting.cabinet.id
        ))?;
    }
    Ok(())
}

/// True if the game was played to its end, and false if the player left.
fn play(sitting: &mut Sitting, store: &Store) -> Result<bool> {
    let game = sitting.game();
    say(if game.moves().len() > LONGEST_RETELLING { game.describe() } else { game.reports(usize::MAX) })?;
    loop {
        if let Some(warning) = store.save(sitting) {
            console::warn(&warning);
        }
        let turn = sitting.game().turn();
        let line = match turn {
            Turn::Over(_) => return Ok(true),
            Turn::Computer => sitting.game().computer_move(&Stop::new())?,
            _ => match ask(&sitting.game().prompt(), turn == Turn::HumanInSecret)? {
                Some(line) if !is_quit(&line) => line,
                _ => return Ok(false),
            },
        };
        let printed = match obey(sitting, &line) {
            Ok(lines) => say(lines),
            Err(_) if line.is_empty() => console::print(sitting.cabinet.notation),
            // The reason would give part of the secret away.
            Err(_) if turn == Turn::HumanInSecret && is_conversation() => {
                console::print("That is not allowed. Try again.")
            }
            Err(why) => refuse(&why),
        };
        if printed.is_err() {
            // The move was made, though nobody is reading any more.
            store.save(sitting);
        }
        printed?;
    }
}

fn obey(sitting: &mut Sitting, line: &str) -> parlor_rules::Result<Vec<String>> {
    let after = |done: &str, sitting: &Sitting| [vec![done.into()], sitting.game().describe()].concat();
    Ok(match line {
        "help" | "?" => {
            let rules = paragraphs(sitting.cabinet.rules);
            rules.chain([sitting.cabinet.notation.into(), COMMANDS.into()]).collect()
        }
        "board" => sitting.game().describe(),
        "hint" => {
            let advice = sitting.game().advise(&Stop::new())?;
            sitting.note_hint();
            words::advice(&advice, sitting.cabinet)
        }
        "undo" => sitting.undo().map(|()| after("Undone.", sitting))?,
        "redo" => sitting.redo().map(|()| after("Redone.", sitting))?,
        chosen => sitting.play(chosen).map(|()| sitting.game().report())?,
    })
}

fn is_quit(line: &str) -> bool {
    matches!(line, "quit" | "q" | "exit")
}

fn say(lines: Vec<String>) -> io::Result<()> {
    if lines.is_empty() { Ok(()) } else { console::print(&lines.join("\n")) }
}

fn refuse(why: &parlor_rules::Error) -> io::Result<()> {
    // A reason may quote what was typed, and plain mode is ASCII.
    let foreign = |mark: char| !mark.is_ascii() || mark.is_control();
    console::print(&with_escapes(&why.to_string(), foreign, |mark| mark.escape_default().to_string()))
}

/// The answer, trimmed and in lower case; `None` at the end of input.
fn ask(prompt: &str, hidden: bool) -> io::Result<Option<String>> {
    // A terminal echoes the line end. Without one, whatever is printed next must still start a line.
    let echoed = is_conversation() && io::stdout().is_terminal();
    let show = || {
        write!(io::stdout(), "{prompt}{}", if echoed { " " } else { "\n" })?;
        io::stdout().flush()
    };
    let hidden = hidden && is_conversation();
    let line = if hidden { terminal::read_hidden_line(show)? } else { show().and_then(|()| read_line())? };
    if echoed && (hidden || line.is_none()) {
        writeln!(io::stdout())?;
    }
    Ok(line.map(|line| line.trim_start_matches('\u{feff}').trim().to_lowercase()))
}

fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.extend(b"...");
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into()))
}
