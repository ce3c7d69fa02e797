//! What the arcade needs to know of a game beyond its rules.

use parlor_rules::{Coach, Result, Settings, Stop};

use super::teaching::Teaching;
use crate::keys::Action;
use crate::text::Wording;

pub trait Listed: Coach {
    /// A sentence or two for the menu.
    const BLURB: &'static str;
    /// The rules, in paragraphs of ASCII.
    const RULES: &'static str;
    /// How a move is written in plain mode. Here and in the rules, a code stands between backticks.
    const NOTATION: &'static str;
    /// The options that plain mode asks about.
    const QUESTIONS: &'static [&'static str];
    /// Command lines for `parlor solve --help`.
    const SOLVE_EXAMPLES: &'static [&'static str];
    /// The options that mean nothing to a position, and that `solve` therefore does not offer.
    const NOT_FOR_SOLVE: &'static [&'static str] = &[];
    /// A player's words for some of the options' values.
    const WORDING: Wording = &[];
    /// The game's own keys for moves.
    const ACTIONS: &'static [Action] = &[];
    /// Its keys for what helps to choose a move.
    const AIDS: &'static [Action] = &[];
    /// A position to show on the menu.
    const SAMPLE: Sample;
    /// Whether the computer may take long over a move.
    const OPPONENT_SEARCHES: bool = false;
    const HISTOGRAM: Option<Histogram> = None;
    const LEVELS: Option<Levels> = None;

    const TEACHING: Teaching = Teaching::NONE;

    /// A name that equal positions share. Training files keep a hash of it, so it must not change.
    fn position_name(view: &Self::View) -> String {
        Self::describe(view).join(" ")
    }

    /// How a move goes against what the player has already been shown, if it does.
    fn contradiction(_view: &Self::View, _chosen: &Self::Move) -> Option<String> {
        None
    }

    /// How the game ended, in a sentence.
    fn ending(view: &Self::View) -> String;

    /// Lines about a finished daily that give nothing of the deal away.
    fn summary(view: &Self::View) -> Vec<String> {
        vec![Self::ending(view)]
    }

    /// A move in words, where its notation is never seen on the screen.
    fn move_in_words(_view: &Self::View, chosen: &Self::Move) -> String {
        chosen.to_string()
    }

    /// What the last move turned up, for someone who listens.
    fn spoken_report(view: &Self::View) -> Vec<String> {
        Self::report(view)
    }

    /// The request for a move, for someone who listens.
    fn spoken_prompt(view: &Self::View) -> String {
        Self::prompt(view)
    }

    /// The steps that solve a puzzle, where the puzzle's own are not fit for someone who listens.
    fn spoken_solution(_view: &Self::View) -> Option<Vec<String>> {
        None
    }

    /// Where a finished game falls in the [`HISTOGRAM`](Self::HISTOGRAM), if it belongs in it.
    fn score(_view: &Self::View) -> Option<Score> {
        None
    }

    /// Whether the person only sets the computer a task, and so neither wins nor loses.
    fn person_only_sets(_view: &Self::View) -> bool {
        false
    }

    /// The options that swap two people's roles, if options can.
    fn swapped(_opening: &Self::View, _settings: &Settings) -> Option<Settings> {
        None
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Sample {
    pub options: &'static [(&'static str, &'static str)],
    pub fixed_deal: Option<&'static str>,
    pub moves: &'static [&'static str],
}

/// A chart in the statistics of the player's scores, beside perfect play's.
#[derive(Debug, Clone, Copy)]
pub struct Histogram {
    pub title: &'static str,
    /// How many games perfect play ends with each score, from 1.
    pub perfect: fn(&Stop) -> Result<Vec<u64>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    WonIn(u8),
    Lost,
}

/// The option that sets the computer's strength, and its values from the easiest up.
#[derive(Debug, Clone, Copy)]
pub struct Levels {
    pub option: &'static str,
    pub names: &'static [&'static str],
}
