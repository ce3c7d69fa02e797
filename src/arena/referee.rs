//! What the arena needs to know of a game, and the same with its types put away.

use std::fmt;
use std::sync::Arc;

use parlor_rules::{
    Advice, Chance, Coach, Cost, Game, Grade, Playthrough, Result, Settings, Setup, Stop, Turn,
    Worth,
};

use crate::catalog::AnyGame;

/// What positions have in common if a simple bot treats them alike, such as the size of the pile.
pub type Situation = u64;

/// One game's side of the protocol. A value of this type holds whatever work its coach can share
/// between games and bots.
pub trait Protocol: Default + Send + Sync + 'static {
    type Game: Coach;

    /// Options that must have these values for a bot to be the one person who plays.
    const SEATS: &[(&str, &str)] = &[];
    /// Enough that a bot's marks under different seeds stay within 5 of their mean.
    const USUAL_GAMES: usize = 200;
    /// How many games tell what careless play gives up. `None` if it uses no chance, and so plays
    /// each deal once.
    const CARELESS_GAMES: Option<usize>;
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

    /// The play that earns a mark of 0.
    fn careless(view: &View<Self>, chance: &mut Chance) -> Move<Self> {
        Self::Game::random_move(view, chance)
    }

    /// In a game whose deals are balanced, what there should be a fair share of.
    fn situation(_view: &View<Self>) -> Option<Situation> {
        None
    }

    /// Legal positions that good play avoids, so that the games alone would never test a bot there.
    fn extra_positions(_settings: &Settings) -> Result<Vec<View<Self>>> {
        Ok(Vec::new())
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
    /// Whether a line reads as a move, legal or not.
    fn is_move(&self, line: &str) -> bool;
    /// The situation as it is dealt, in a game whose deals are balanced.
    fn opening(&self, setup: &Setup) -> Result<Option<Situation>>;
    /// The situations that perfect play meets in a deal.
    fn situations(&self, setup: &Setup) -> Result<Vec<Situation>>;
    /// What careless play gives up in a deal.
    fn careless(&self, setup: &Setup, chance: &mut Chance) -> Result<f64>;
    fn extra_positions(&self, settings: &Settings) -> Result<Vec<Box<dyn Position>>>;
    fn position(&self, game: &dyn AnyGame) -> Box<dyn Position>;
}

/// A game as the player saw it at one moment.
pub trait Position: Send + Sync {
    fn words(&self) -> String;
    fn automatic(&self) -> Option<String>;
    fn guesses(&self) -> Option<usize>;
    /// Says why a move is not legal, if it is not.
    fn check(&self, played: &str, stop: &Stop) -> Result<()>;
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
    /// The number of the game, or 0 for an extra question.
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

    fn is_move(&self, line: &str) -> bool {
        line.parse::<Move<P>>().is_ok()
    }

    fn opening(&self, setup: &Setup) -> Result<Option<Situation>> {
        Ok(P::situation(&P::Game::deal(setup)?.view()))
    }

    fn situations(&self, setup: &Setup) -> Result<Vec<Situation>> {
        let stop = Stop::new();
        let mut met = Vec::new();
        play_out::<P>(setup, |view| {
            met.extend(P::situation(&view));
            Ok(self.advise(&view, &stop)?.best)
        })?;
        Ok(met)
    }

    fn careless(&self, setup: &Setup, chance: &mut Chance) -> Result<f64> {
        let stop = Stop::new();
        let mut given_up = 0.0;
        play_out::<P>(setup, |view| {
            let played = P::careless(&view, chance);
            let cost = Seen::new(self, view).cost_of(&played, &stop)?;
            given_up += cost.map_or(0.0, |cost| cost.given_up);
            Ok(played)
        })?;
        Ok(given_up)
    }

    fn extra_positions(&self, settings: &Settings) -> Result<Vec<Box<dyn Position>>> {
        let seen = |view| Box::new(Seen::new(self, view)) as Box<dyn Position>;
        Ok(P::extra_positions(settings)?
            .into_iter()
            .map(seen)
            .collect())
    }

    fn position(&self, game: &dyn AnyGame) -> Box<dyn Position> {
        let view = game.view().downcast();
        let view = view.expect("an arena deals only its referee's game");
        Box::new(Seen::new(self, *view))
    }
}

/// Plays a deal to its end, with `choose` in the bot's seat.
fn play_out<P: Protocol>(
    setup: &Setup,
    mut choose: impl FnMut(View<P>) -> Result<Move<P>>,
) -> Result<()> {
    let stop = Stop::new();
    let mut game = Playthrough::<P::Game>::new(setup.clone())?;
    loop {
        let chosen = match game.state().turn() {
            Turn::Over(_) => return Ok(()),
            Turn::Computer => game.computer_move(&stop)?,
            Turn::Human | Turn::HumanInSecret => {
                let view = game.state().view();
                P::automatic(&view).map_or_else(|| choose(view), Ok)?
            }
        };
        game.play(chosen)?;
    }
}

struct Seen<P: Protocol> {
    protocol: Arc<P>,
    view: View<P>,
}

impl<P: Protocol> Seen<P> {
    fn new(protocol: &Arc<P>, view: View<P>) -> Self {
        Self {
            protocol: protocol.clone(),
            view,
        }
    }

    fn worth(&self, played: &Move<P>, advice: &Advice<Move<P>>, stop: &Stop) -> Result<Worth> {
        let known = advice.worth_of(played);
        known.map_or_else(|| self.protocol.weigh(&self.view, played, stop), Ok)
    }

    fn cost_of(&self, played: &Move<P>, stop: &Stop) -> Result<Option<Cost>> {
        let advice = self.protocol.advise(&self.view, stop)?;
        let worth = self.worth(played, &advice, stop)?;
        Ok(Cost::of::<P::Game>(worth, &advice))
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

    fn check(&self, played: &str, stop: &Stop) -> Result<()> {
        let worth = self.protocol.weigh(&self.view, &played.parse()?, stop);
        worth.map(drop)
    }

    fn best(&self, stop: &Stop) -> Result<(String, Option<Cost>)> {
        let advice = self.protocol.advise(&self.view, stop)?;
        let cost = Cost::of::<P::Game>(advice.worth, &advice);
        Ok((advice.best.to_string(), cost))
    }

    fn cost(&self, played: &str, stop: &Stop) -> Result<Option<Cost>> {
        self.cost_of(&played.parse()?, stop)
    }

    fn grade(&self, played: &str, stop: &Stop) -> Result<Grade> {
        let played = played.parse()?;
        let advice = self.protocol.advise(&self.view, stop)?;
        let worth = self.worth(&played, &advice, stop)?;
        Ok(Grade::of::<P::Game>(&self.view, &played, worth, &advice))
    }
}
