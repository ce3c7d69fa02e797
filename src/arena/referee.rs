//! What the arena needs to know of a game, and the same with its types put away.

use std::fmt;
use std::sync::Arc;

use parlor_rules::{Advice, Coach, Cost, Game, Grade, Result, Settings, Setup, Stop, Worth};

use crate::catalog::AnyGame;

/// One game's side of the protocol. A value of this type holds whatever work its coach can share
/// between games and bots.
pub trait Protocol: Default + Send + Sync + 'static {
    type Game: Coach;

    /// Options that must have these values for a bot to be the one person who plays.
    const SEATS: &[(&str, &str)] = &[];
    const PYTHON_STARTER: &str;
    const JAVA_STARTER: &str;

    /// The `key=value` words that tell a bot the position.
    fn words(view: &View<Self>) -> String;

    /// The move that the arena makes for a bot, where it is not asked.
    fn automatic(_view: &View<Self>) -> Option<Move<Self>> {
        None
    }

    /// In a guessing game, the guesses that it has used, or all of them if it stops here.
    fn guesses(_view: &View<Self>) -> Option<usize> {
        None
    }

    /// Every fixed deal, in a game where they can all be played.
    fn secrets(_settings: &Settings) -> Result<Option<Vec<String>>> {
        Ok(None)
    }

    fn advise(&self, view: &View<Self>, stop: &Stop) -> Result<Advice<Move<Self>>> {
        Self::Game::advise(view, stop)
    }

    fn weigh(&self, view: &View<Self>, played: &Move<Self>, stop: &Stop) -> Result<Worth> {
        Self::Game::weigh(view, played, stop)
    }
}

type View<P> = <<P as Protocol>::Game as Game>::View;
type Move<P> = <<P as Protocol>::Game as Game>::Move;

pub trait Referee: Send + Sync {
    fn is_winnable(&self, setup: &Setup) -> Result<bool>;
    fn secrets(&self, settings: &Settings) -> Result<Option<Vec<String>>>;
    fn position(&self, game: &dyn AnyGame) -> Box<dyn Position>;
}

/// A game as the player saw it at one moment.
pub trait Position: Send {
    fn words(&self) -> String;
    fn automatic(&self) -> Option<String>;
    fn guesses(&self) -> Option<usize>;
    /// The coach's move, and what it costs: nothing, or `None` if no choice matters.
    fn best(&self, stop: &Stop) -> Result<(String, Option<Cost>)>;
    /// What a legal move costs; `None` if no choice matters.
    fn cost(&self, played: &str, stop: &Stop) -> Result<Option<Cost>>;
    /// The same with its reasons, which take far longer to find.
    fn grade(&self, played: &str, stop: &Stop) -> Result<Grade>;
}

/// The line that a bot is sent.
#[derive(Debug, Clone)]
pub struct Question {
    pub game: &'static str,
    pub round: usize,
    /// What is the same wherever this position comes up.
    pub words: String,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={} round={} {}", self.game, self.round, self.words)
    }
}

impl<P: Protocol> Referee for Arc<P> {
    fn is_winnable(&self, setup: &Setup) -> Result<bool> {
        Ok(P::Game::deal(setup)?.is_winnable())
    }

    fn secrets(&self, settings: &Settings) -> Result<Option<Vec<String>>> {
        P::secrets(settings)
    }

    fn position(&self, game: &dyn AnyGame) -> Box<dyn Position> {
        let view = game.view().downcast();
        Box::new(Seen {
            protocol: self.clone(),
            view: *view.expect("an arena deals only its referee's game"),
        })
    }
}

struct Seen<P: Protocol> {
    protocol: Arc<P>,
    view: View<P>,
}

impl<P: Protocol> Seen<P> {
    fn worth(&self, played: &Move<P>, advice: &Advice<Move<P>>, stop: &Stop) -> Result<Worth> {
        let known = advice.worth_of(played);
        known.map_or_else(|| self.protocol.weigh(&self.view, played, stop), Ok)
    }
}

impl<P: Protocol> Position for Seen<P> {
    fn words(&self) -> String {
        P::words(&self.view)
    }

    fn automatic(&self) -> Option<String> {
        P::automatic(&self.view).map(|chosen| chosen.to_string())
    }

    fn guesses(&self) -> Option<usize> {
        P::guesses(&self.view)
    }

    fn best(&self, stop: &Stop) -> Result<(String, Option<Cost>)> {
        let advice = self.protocol.advise(&self.view, stop)?;
        let cost = Cost::of::<P::Game>(advice.worth, &advice);
        Ok((advice.best.to_string(), cost))
    }

    fn cost(&self, played: &str, stop: &Stop) -> Result<Option<Cost>> {
        let advice = self.protocol.advise(&self.view, stop)?;
        let worth = self.worth(&played.parse()?, &advice, stop)?;
        Ok(Cost::of::<P::Game>(worth, &advice))
    }

    fn grade(&self, played: &str, stop: &Stop) -> Result<Grade> {
        let played = played.parse()?;
        let advice = self.protocol.advise(&self.view, stop)?;
        let worth = self.worth(&played, &advice, stop)?;
        Ok(Grade::of::<P::Game>(&self.view, &played, worth, &advice))
    }
}
