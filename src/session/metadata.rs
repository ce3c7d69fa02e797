//! What is known of a game besides its moves: when it was played, and whether it counts.

use crate::host::clock;
use crate::keys::Help;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use parlor_rules::{Grade, Outcome, Review, Seat};
use serde::{Deserialize, Serialize};

/// How far two machines' clocks may differ before a stored time is not believed.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_mins(1);

#[derive(Debug, Clone, PartialEq)]
pub struct Metadata {
    pub started: Timestamp,
    /// When the last move was made.
    pub played: Timestamp,
    pub daily: Option<Date>,
    pub practice: Option<Practice>,
    /// Each kind of help, in the order first used.
    pub help: Vec<Help>,
    /// What the player has marked on the board, in order. Only the game knows what that means.
    pub marks: Vec<u8>,
    pub series: Series,
    pub grades: Option<Grades>,
    /// Those of a finished game that is [studied](super::Record::is_studied).
    pub slips: Option<Vec<Slip>>,
    /// The token of a friend's game of the same deal.
    pub rival: Option<String>,
}

/// Why a deal counts as played and no more. Help does the same to any deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Practice {
    Seed,
    FixedDeal,
    Replay,
    OtherDate,
    Copy,
}

/// Two people's match, as it stood when this game began.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Player 1's wins, and Player 2's.
    pub wins: [u16; 2],
    /// Whether Player 2 has the rules' first seat.
    pub swapped: bool,
}

/// What a record keeps of its review.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Grades {
    pub accuracy: Option<f64>,
    pub luck: f64,
    pub verdicts: Vec<String>,
}

/// A move that cost something, with all that Progress and training need to know of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// How many moves, by either side, came before it.
    pub after: usize,
    pub habit: String,
    /// The score that it gave up.
    pub cost: f64,
    /// Whether it is a mistake or a blunder, by an exact grade.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub serious: bool,
}

/// Whether a stored time came from a wrong clock, and so counts as long ago.
pub fn is_ahead(time: Timestamp, now: Timestamp) -> bool {
    time.duration_since(now) > CLOCK_SLACK
}

/// A stored time as it counts.
pub fn believed(time: Timestamp, now: Timestamp) -> Timestamp {
    if is_ahead(time, now) {
        Timestamp::UNIX_EPOCH
    } else {
        time
    }
}

impl Metadata {
    pub(super) fn now(daily: Option<Date>, practice: Option<Practice>) -> Self {
        let now = clock::now();
        Self {
            started: now,
            played: now,
            daily,
            practice,
            help: Vec::new(),
            marks: Vec::new(),
            series: Series::default(),
            grades: None,
            slips: None,
            rival: None,
        }
    }

    /// For a game that branches from this one.
    pub fn for_copy(&self) -> Self {
        Self {
            help: self.help.clone(),
            marks: self.marks.clone(),
            series: self.series,
            ..Self::now(self.daily, Some(Practice::Copy))
        }
    }

    /// Why the game does not count, if it does not.
    pub fn why_practice(&self) -> Option<&'static str> {
        Some(match (self.practice, self.help.first()) {
            (Some(_), _) if self.rival.is_some() && self.daily.is_none() => "it is a challenge",
            (Some(Practice::Seed), _) => "the seed was chosen",
            (Some(Practice::FixedDeal), _) => "the deal was fixed",
            (Some(Practice::Replay), _) => "this daily was played before",
            (Some(Practice::OtherDate), _) => "it is another day's deal",
            (Some(Practice::Copy), _) => "it is a copy of another game",
            (None, Some(Help::Undo)) => "a move was undone",
            (None, Some(_)) => "the coach helped",
            (None, None) => return None,
        })
    }

    pub fn counts(&self) -> bool {
        self.why_practice().is_none()
    }

    /// False if that kind of help was used before.
    pub fn add_help(&mut self, help: Help) -> bool {
        let is_new = !self.help.contains(&help);
        self.help.extend(is_new.then_some(help));
        is_new
    }
}

impl Series {
    /// The number of the player in one of the rules' seats.
    pub fn player(self, seat: Seat) -> usize {
        1 + (seat.0 ^ usize::from(self.swapped))
    }

    /// The number of the player who won, if one did.
    pub fn winner(self, outcome: Outcome) -> Option<usize> {
        match outcome {
            Outcome::Won => Some(self.player(Seat::FIRST)),
            Outcome::Lost => Some(self.player(Seat::SECOND)),
            Outcome::Drawn => None,
        }
    }

    /// The match with this game's result in it.
    pub fn after(mut self, outcome: Option<Outcome>) -> Self {
        if let Some(winner) = outcome.and_then(|outcome| self.winner(outcome)) {
            let wins = &mut self.wins[winner - 1];
            *wins = wins.saturating_add(1);
        }
        self
    }

    pub fn score(self) -> String {
        format!(
            "Player 1 has {}, Player 2 has {}",
            self.wins[0], self.wins[1]
        )
    }
}

impl From<&Review> for Grades {
    fn from(review: &Review) -> Self {
        let rounded = |figure: f64| (figure * 1e4).round() / 1e4;
        Self {
            accuracy: review.accuracy.map(rounded),
            luck: rounded(review.luck),
            verdicts: review
                .moves
                .iter()
                .map(|grade| grade.verdict.to_string())
                .collect(),
        }
    }
}

impl Slip {
    pub(super) fn of(grade: &Grade) -> Option<Self> {
        Some(Self {
            after: grade.index,
            habit: grade.habit?.into(),
            cost: (grade.given_up * 1e6).round() / 1e6,
            serious: grade.exact && grade.verdict.is_serious(),
        })
    }
}
