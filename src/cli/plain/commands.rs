//! What can be typed during a game besides a move.

use parlor_rules::blackjack::{self, Chart};
use parlor_rules::nim::Nim;
use parlor_rules::{Error, Result, Stop, Turn, code};

use crate::catalog::blackjack::CHART;
use crate::catalog::code::{MARK, POSSIBLE, possible};
use crate::catalog::nim::TRANSCRIPT;
use crate::catalog::{GameInfo, view_of};
use crate::cli::wording;
use crate::session::{Help, Session};
use crate::text::Voice;
use crate::training::guide;

/// The answer to a command; `None` if the line is not one.
pub fn obey(session: &mut Session, line: &str, voice: Voice) -> Result<Option<Vec<String>>> {
    let info = session.info();
    let after =
        |done: &str, session: &Session| [vec![done.into()], session.game().describe()].concat();
    Ok(Some(match line {
        "help" | "?" => help(info, voice),
        "board" => [
            session.game().describe(),
            crossed_out(session).into_iter().collect(),
        ]
        .concat(),
        "hint" => hint(session, voice)?,
        "nudge" => vec![session.ask_coach(Help::Nudge)(&Stop::new())?.nudge],
        "undo" => session.undo().map(|()| after("Undone.", session))?,
        "redo" => session.redo().map(|()| after("Redone.", session))?,
        _ => return use_aid(session, line),
    }))
}

fn hint(session: &mut Session, voice: Voice) -> Result<Vec<String>> {
    let mut hint = session.ask_coach(Help::Hint)(&Stop::new())?;
    if voice == Voice::Spoken {
        hint.advice.best = session.game().move_in_words(&hint.advice.best);
    }
    Ok(wording::hint(&hint, session.info()))
}

fn help(info: &GameInfo, voice: Voice) -> Vec<String> {
    let by_kind = if info.has_decisions {
        "nudge"
    } else {
        "autoplay"
    };
    let own: Vec<&str> = info
        .aids
        .iter()
        .map(|aid| aid.name)
        .chain([by_kind])
        .collect();
    let mut lines = guide(info, voice);
    lines.push(voice.render(info.notation));
    lines.push("Other commands: hint, undo, redo, board, help, quit.".into());
    lines.push(format!("In this game also: {}.", own.join(", ")));
    lines
}

/// The commands that only one game has.
fn use_aid(session: &mut Session, line: &str) -> Result<Option<Vec<String>>> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let game = session.game();
    let aid = session
        .info()
        .aids
        .iter()
        .find(|aid| aid.name == word && game.turn() == Turn::Human);
    Ok(match aid.copied() {
        Some(TRANSCRIPT) => view_of::<Nim>(game).map(|nim| nim.transcript()),
        Some(POSSIBLE) => view_of(game).map(|view| say_possible(session, &view)),
        Some(CHART) => view_of(game)
            .map(|view| say_chart(session, &view))
            .transpose()?,
        Some(MARK) => view_of(game)
            .map(|view| mark(session, &view, rest))
            .transpose()?,
        _ => None,
    })
}

fn say_possible(session: &mut Session, view: &code::View) -> Vec<String> {
    session.note_help(Help::Possible);
    let place = |(digits, number): (String, u8)| {
        format!("Place {number} can be {}.", apart(digits.chars()))
    };
    possible(view).into_iter().zip(1..).map(place).collect()
}

fn say_chart(session: &mut Session, view: &blackjack::View) -> Result<Vec<String>> {
    let no_cell = || {
        Error::Illegal(
            "The chart helps with a hand in play. For all of it: parlor chart blackjack".into(),
        )
    };
    let (row, _) = view.chart_cell().ok_or_else(no_cell)?;
    session.note_help(Help::Chart);
    Ok(vec![Chart::new(view.rules()).rule(row)])
}

fn mark(session: &mut Session, view: &code::View, typed: &str) -> Result<Vec<String>> {
    let allowed = view.space().digits();
    let read = |sign: char| {
        allowed
            .iter()
            .find(|&digit| view.write_digit(digit) == sign)
    };
    let signs = typed.chars().filter(|sign| !matches!(sign, ' ' | ','));
    let digits: Option<Vec<u8>> = signs.map(read).collect();
    let how = || {
        Error::Notation(format!(
            "Type mark and digits from {allowed}, to cross them out or bring them back."
        ))
    };
    for digit in digits.filter(|digits| !digits.is_empty()).ok_or_else(how)? {
        session.toggle_mark(digit);
    }
    Ok(vec![
        crossed_out(session).unwrap_or("Nothing is crossed out.".into()),
    ])
}

fn crossed_out(session: &Session) -> Option<String> {
    let marks = &session.record().metadata.marks;
    (!marks.is_empty()).then(|| format!("Crossed out: {}.", apart(marks.iter())))
}

fn apart(items: impl Iterator<Item = impl ToString>) -> String {
    items
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}
