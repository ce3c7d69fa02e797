use std::fmt::Display;

use crate::{Error, Flag, Game, Level, Puzzle, Result, Settings, Stop};

/// Two values closer than this are the same value, reached by different sums.
pub(crate) const TOLERANCE: f64 = 1e-9;

/// Among the advice's counts, that of the secrets which still fit.
pub(crate) const CANDIDATES: &str = "candidates";

/// A game that can value its moves from one seat's view alone.
pub trait Coach: Game {
    /// What the game's score is counted in, and so its luck.
    const UNIT: Unit = Unit::WinChance;
    /// False for a game of pure chance.
    const HAS_DECISIONS: bool = true;
    /// Flags that describe a position. Each replaces any option of the same name.
    const POSITION_FLAGS: &'static [Flag] = &[];
    /// How the words of a position are written, if it has any.
    const POSITION_WORDS: Option<&'static str> = None;

    /// The view of a position from anywhere, such as a board on the kitchen table.
    fn position(query: &Query) -> Result<Self::View>;

    /// The best move with its reason. Only a long search heeds `stop`.
    fn advise(view: &Self::View, stop: &Stop) -> Result<Advice<Self::Move>>;

    /// What a move is worth when best play follows it. A move that is not legal is refused.
    ///
    /// The default suits a game whose advice lists every legal move.
    fn weigh(view: &Self::View, chosen: &Self::Move, stop: &Stop) -> Result<Worth> {
        Self::advise(view, stop)?.weigh(chosen)
    }

    /// An adviser for a few questions about one position, which may do their common work once.
    fn adviser() -> impl Adviser<Self> {}

    /// The part of the score that is already settled, in [`UNIT`](Coach::UNIT). A review adds the
    /// worth of the best move to it, to get the player's outlook.
    fn banked(_view: &Self::View) -> f64 {
        0.0
    }

    /// The idea that leads to the best move, without the move.
    fn nudge(_view: &Self::View, _advice: &Advice<Self::Move>) -> String {
        "No choice matters here.".into()
    }

    /// How a person could reach the best move without the coach, a step to a line.
    fn reasoning(_view: &Self::View, advice: &Advice<Self::Move>) -> Vec<String> {
        vec![advice.reason.clone()]
    }

    /// What was wrong with `played`, a legal move that is worth less than the best.
    fn why_wrong(_view: &Self::View, _played: &Self::Move, advice: &Advice<Self::Move>) -> String {
        format!("{} was better.", advice.best)
    }

    /// The name of the habit behind such a move. Saved games keep it, so it must not change.
    fn habit(
        _view: &Self::View,
        _played: &Self::Move,
        _advice: &Advice<Self::Move>,
    ) -> Option<&'static str> {
        None
    }

    /// Whether a move is what a careful person would play. Unless it gives up some chance of
    /// winning, it is then at worst an [inaccuracy](crate::Verdict::Inaccuracy).
    fn is_sound(_view: &Self::View, _played: &Self::Move) -> bool {
        false
    }

    /// In a guessing game, how many secrets still fit, even once the game is over.
    fn secrets_left(_view: &Self::View, _stop: &Stop) -> Result<Option<u64>> {
        Ok(None)
    }

    /// A puzzle of this level under these options, or the reason why they admit none.
    fn puzzle(_settings: &Settings, _level: Level, _seed: u64) -> Result<Puzzle<Self::Move>> {
        Err(Error::Options(format!("{} has no puzzles.", Self::NAME)))
    }
}

/// Gives just the answers of a game's [`Coach`], but may keep its work for the next question, and
/// share it between threads. `()` keeps none.
pub trait Adviser<G: Coach>: Sync {
    /// The same as [`Coach::advise`].
    fn advise(&self, view: &G::View, stop: &Stop) -> Result<Advice<G::Move>> {
        G::advise(view, stop)
    }

    /// The same as [`Coach::weigh`].
    fn weigh(&self, view: &G::View, chosen: &G::Move, stop: &Stop) -> Result<Worth> {
        G::weigh(view, chosen, stop)
    }
}

impl<G: Coach> Adviser<G> for () {}

/// A position as a person writes it down.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Query {
    /// The game's options.
    pub settings: Settings,
    /// The position's words, such as `1234=oo 2332=-`.
    pub words: String,
    /// The names and values of those [`POSITION_FLAGS`](Coach::POSITION_FLAGS) that were given.
    pub flags: Vec<(&'static str, String)>,
}

/// What a score or a loss is counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// The chance of winning, from 0 to 1.
    WinChance,
    /// Guesses, on average.
    Guesses,
    /// The return on a hand, as a multiple of its first bet.
    Bets,
}

/// What a move is worth when best play follows it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Worth {
    /// The chance of winning or, in a game scored in bets, the expected return.
    pub value: f64,
    /// The guesses still to be made on average, this one included, in a guessing game.
    pub guesses: Option<f64>,
    /// False for an estimate.
    pub exact: bool,
}

/// The coach's answer for a position.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice<M> {
    /// The best move.
    pub best: M,
    /// What it is worth.
    pub worth: Worth,
    /// Why, in a sentence or two.
    pub reason: String,
    /// The heart of that, short enough to take in at a glance.
    pub gist: String,
    /// What else is known about the position, a fact to a line.
    pub notes: Vec<String>,
    /// Every legal move with its worth, in games that have only a few.
    pub moves: Vec<(M, Worth)>,
    /// Named counts, such as `candidates`.
    pub counts: Vec<(&'static str, u64)>,
    /// Whether no choice matters here.
    pub forced: bool,
}

impl Query {
    /// A position with no flags.
    pub fn new(settings: Settings, words: &str) -> Self {
        Self {
            settings,
            words: words.into(),
            flags: Vec::new(),
        }
    }

    pub(crate) fn flag(&self, name: &str) -> Option<&str> {
        self.flags
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, value)| value.as_str())
    }
}

impl Worth {
    /// A value that is known for certain.
    pub fn exact(value: f64) -> Self {
        Self {
            value,
            guesses: None,
            exact: true,
        }
    }

    /// A value that is only estimated.
    pub fn estimate(value: f64) -> Self {
        Self {
            value,
            guesses: None,
            exact: false,
        }
    }
}

impl<M> Advice<M> {
    /// Advice that gives only the best move and its reason.
    pub fn new(best: M, worth: Worth, reason: String) -> Self {
        Self {
            best,
            worth,
            gist: reason.clone(),
            reason,
            notes: Vec::new(),
            moves: Vec::new(),
            counts: Vec::new(),
            forced: false,
        }
    }

    /// The same advice, with more said in its reason than in its gist.
    pub(crate) fn adding(mut self, detail: &str) -> Self {
        self.reason = format!("{} {detail}", self.reason).trim_end().into();
        self
    }

    /// The same advice with its moves in another form, such as text.
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> Advice<N> {
        let moves = self.moves.into_iter();
        Advice {
            best: convert(self.best),
            worth: self.worth,
            reason: self.reason,
            gist: self.gist,
            notes: self.notes,
            moves: moves.map(|(each, worth)| (convert(each), worth)).collect(),
            counts: self.counts,
            forced: self.forced,
        }
    }

    /// Advice for a position in which no choice matters.
    pub(crate) fn forced(any: M, worth: Worth, reason: &str) -> Self {
        Self {
            forced: true,
            ..Self::new(any, worth, reason.into())
        }
    }
}

impl<M: Clone + PartialEq> Advice<M> {
    /// Picks the first of the best among `moves`; `explain` is given them all, best first, and
    /// gives the gist and the rest of the reason.
    pub(crate) fn among(
        moves: Vec<(M, Worth)>,
        explain: impl FnOnce(&[(M, Worth)]) -> (String, String),
    ) -> Result<Self> {
        let mut ranked = moves.clone();
        ranked.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        let (best, worth) = ranked.first().cloned().ok_or(Error::GameOver)?;
        let forced = ranked
            .iter()
            .all(|(_, other)| worth.value - other.value < TOLERANCE);
        let (gist, detail) = explain(&ranked);
        Ok(Self {
            moves,
            forced,
            ..Self::new(best, worth, gist).adding(&detail)
        })
    }

    pub(crate) fn weigh(&self, chosen: &M) -> Result<Worth>
    where
        M: Display,
    {
        self.worth_of(chosen)
            .ok_or_else(|| Error::Illegal(format!("{chosen} is not a legal move here.")))
    }

    /// A legal move's worth, where this advice already tells it.
    pub fn worth_of(&self, chosen: &M) -> Option<Worth> {
        let listed = self
            .moves
            .iter()
            .find(|(each, _)| each == chosen)
            .map(|(_, worth)| *worth);
        listed.or(
            (self.forced && self.moves.is_empty() || *chosen == self.best).then_some(self.worth),
        )
    }
}
