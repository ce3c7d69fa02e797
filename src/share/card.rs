//! What the cards have in common. None gives away a guess, a card or a move.

use anyhow::Result;
use jiff::civil::Date;
use parlor_rules::{Review, Verdict};

use super::format::Sender;
use super::{Challenge, Scorecard};
use crate::host::IS_PAGE;
use crate::session::Record;
use crate::text::{capitalized, counted, joined};

pub const LEGEND: [(Verdict, &str); 5] = [
    (Verdict::Best, "good"),
    (Verdict::Inaccuracy, "inaccuracy"),
    (Verdict::Mistake, "mistake"),
    (Verdict::Blunder, "blunder"),
    (Verdict::Forced, "no choice"),
];
/// More would fill a message.
const MOST_MARKS: usize = 20;

/// Where a card is going.
#[derive(Debug, Clone, Copy)]
pub struct Medium<'a> {
    pub look: Look,
    /// The page's own, if a friend can open it.
    pub address: Option<&'a str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Coloured squares, for a message.
    Squares,
    Ascii,
    /// Words, for the ear.
    Spoken,
}

impl Medium<'_> {
    pub fn offline(look: Look) -> Self {
        Self {
            look,
            address: None,
        }
    }

    /// One game. In a message's type only the starts of lines are in a column, so squares go first.
    pub(super) fn line(self, name: &str, game: &Scorecard, remarks: &[Option<&str>]) -> String {
        let remarks = || remarks.iter().flatten().copied();
        let shown = game.verdicts().take(MOST_MARKS);
        let rest = game.decisions.get(MOST_MARKS).map_or("", |_| "...");
        match self.look {
            Look::Squares => {
                let words = joined([name].into_iter().chain(remarks()), " · ");
                format!("{}{rest} {words}", joined(shown.map(square), ""))
            }
            Look::Ascii => {
                let signs = joined(shown.map(sign), "") + rest;
                let line = format!("{name:<14}  {signs:<10}  {}", joined(remarks(), ", "));
                line.trim_end().into()
            }
            Look::Spoken => {
                let sentences = remarks().map(|remark| format!(" {}.", capitalized(remark)));
                format!("{name}: {}.{}", tally(game), joined(sentences, ""))
            }
        }
    }

    /// The last line of a card, so that nothing follows the token when it is pasted.
    pub(super) fn invitation(self, challenge: &Challenge) -> String {
        let token = challenge.token();
        match self.address {
            Some(address) => format!("{address}#{token}"),
            None if IS_PAGE => format!("Paste this into Parlor: {token}"),
            None => format!("parlor challenge {token}"),
        }
    }
}

/// The card that challenges a friend to a finished game's deal.
pub fn challenge_card(record: &Record, review: &Review, medium: Medium) -> Result<String> {
    let challenge = Challenge::of(record)?;
    let name = record.info.name;
    let mut lines = vec![heading(record)];
    if challenge.sender() == Sender::Computer {
        lines.push(format!(
            "I set this one in {name}. Can you beat the computer?"
        ));
    } else {
        let game = Scorecard::new(record, review);
        lines.push(medium.line(name, &game, &[aside(challenge.sender())]));
        lines.push(match game.percent() {
            100 => "No slips. Can you match that?".into(),
            percent => format!("Same deal. Can you beat {percent}%?"),
        });
    }
    lines.push(medium.invitation(&challenge));
    Ok(lines.join("\n"))
}

pub(super) fn heading(record: &Record) -> String {
    match record.metadata.daily {
        Some(date) => daily_heading(date),
        None => "Parlor challenge".into(),
    }
}

pub(super) fn daily_heading(date: Date) -> String {
    format!("Parlor daily {date}")
}

pub(super) fn aside(sender: Sender) -> Option<&'static str> {
    (sender == Sender::Helped).then_some("with help")
}

/// A verdict's mark in ASCII. Those for slips are the review's.
pub fn sign(verdict: Verdict) -> char {
    match verdict {
        Verdict::Forced => '.',
        Verdict::Best | Verdict::Good => '+',
        Verdict::Inaccuracy => '?',
        Verdict::Mistake => '!',
        Verdict::Blunder => 'x',
    }
}

fn square(verdict: Verdict) -> char {
    match verdict {
        Verdict::Forced => '⬜',
        Verdict::Best | Verdict::Good => '🟩',
        Verdict::Inaccuracy => '🟨',
        Verdict::Mistake => '🟧',
        Verdict::Blunder => '🟥',
    }
}

fn tally(game: &Scorecard) -> String {
    let told = |(verdict, name): (Verdict, &str)| {
        let alike = game.verdicts().filter(|&each| sign(each) == sign(verdict));
        match (alike.count(), verdict) {
            (0, _) => None,
            (count, Verdict::Best) => Some(format!("{count} {name}")),
            (count, Verdict::Forced) => Some(format!("{count} with {name}")),
            (count @ 2.., Verdict::Inaccuracy) => Some(format!("{count} inaccuracies")),
            (count, _) => Some(counted(count, name)),
        }
    };
    joined(LEGEND.into_iter().filter_map(told), ", ")
}
