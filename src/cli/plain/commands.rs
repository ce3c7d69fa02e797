//! What can be typed during a game besides a move.

use parlor_rules::{Result, Stop};

use crate::catalog::{GameInfo, Hint};
use crate::cli::wording;
use crate::keys::Help;
use crate::session::Session;
use crate::text::{Voice, joined};
use crate::training::guide;

/// The answer to a command; `None` if the line is not one.
pub fn obey(session: &mut Session, line: &str, voice: Voice) -> Result<Option<Vec<String>>> {
    let info = session.info();
    let after = |done: &str, session: &Session| {
        [vec![done.into()], session.record().seen().describe()].concat()
    };
    Ok(Some(match line {
        "help" | "?" => help(info, voice),
        "board" => {
            let seen = session.record().seen();
            let marks = seen.marks_in_words(&session.record().metadata.marks);
            seen.describe().into_iter().chain(marks).collect()
        }
        "hint" => {
            let mut lines = wording::brief_hint(&hint(session, voice)?, info);
            lines.extend(
                info.has_decisions
                    .then(|| "Type why for the whole reason.".into()),
            );
            lines
        }
        "why" => wording::hint(&hint(session, voice)?, info),
        "nudge" => vec![session.ask_coach(Help::Nudge)(&Stop::new())?.nudge],
        "undo" => session.undo().map(|()| after("Undone.", session))?,
        "redo" => session.redo().map(|()| after("Redone.", session))?,
        _ => return use_aid(session, line),
    }))
}

fn hint(session: &mut Session, voice: Voice) -> Result<Hint> {
    let mut hint = session.ask_coach(Help::Hint)(&Stop::new())?;
    if voice == Voice::Spoken {
        hint.advice.best = session.record().seen().move_in_words(&hint.advice.best);
    }
    Ok(hint)
}

fn help(info: &GameInfo, voice: Voice) -> Vec<String> {
    let by_kind = if info.has_decisions {
        "nudge"
    } else {
        "autoplay"
    };
    let own = info.aids.iter().map(|aid| aid.name).chain([by_kind]);
    let mut lines = guide(info, voice);
    lines.push(voice.render(info.notation));
    lines.push("Other commands: hint, why, undo, redo, board, help, quit.".into());
    lines.push(format!("In this game also: {}.", joined(own, ", ")));
    lines
}

/// The commands that only one game has.
fn use_aid(session: &mut Session, line: &str) -> Result<Option<Vec<String>>> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let record = session.record();
    let aid = record.info.aids.iter().find(|aid| aid.name == word);
    let Some(&aid) = aid.filter(|_| record.is_choosing()) else {
        return Ok(None);
    };
    let seen = record.seen();
    let mut marks = record.metadata.marks.clone();
    let lines = seen.aid(aid, rest, &mut marks)?;
    session.keep_marks(marks);
    if let Some(help) = aid.gives {
        session.note_help(help);
    }
    Ok(Some(lines))
}
