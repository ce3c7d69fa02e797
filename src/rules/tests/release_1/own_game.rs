//! A game from outside the crate, with only the items that release 1 required.

use std::fmt;
use std::str::FromStr;

use parlor_rules::{
    Advice, Chance, Coach, Error, Game, Kind, OptionSpec, Outcome, Player, Playthrough, Query,
    Result, Review, Settings, Setup, Stop, Turn, Value, Verdict, Worth,
};

/// Count down by one or two in turn. Whoever reaches nought wins.
#[derive(Debug, Clone, PartialEq)]
struct Countdown {
    left: u32,
    mover: Player,
}

#[derive(Debug, Clone, PartialEq)]
struct Step(u32);

impl FromStr for Step {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse()
            .map(Self)
            .map_err(|_| Error::Notation("Type 1 or 2.".into()))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Game for Countdown {
    const ID: &'static str = "countdown";
    const NAME: &'static str = "Countdown";
    const OPTIONS: &'static [OptionSpec] = &[OptionSpec::new(
        "from",
        Kind::Number(1, 20),
        "4",
        "The start",
    )];

    type Move = Step;
    type View = u32;

    fn deal(setup: &Setup) -> Result<Self> {
        match setup.settings.get("from")? {
            &Value::Number(left) => Ok(Self {
                left,
                mover: Player::Human,
            }),
            _ => Err(Error::Options("from is no number.".into())),
        }
    }

    fn turn(&self) -> Turn {
        match (self.left, self.mover) {
            (0, Player::Human) => Turn::Over(Outcome::Lost),
            (0, Player::Computer) => Turn::Over(Outcome::Won),
            (_, Player::Human) => Turn::Human,
            (_, Player::Computer) => Turn::Computer,
        }
    }

    fn play(&self, step: &Step) -> Result<Self> {
        if !(1..=self.left.min(2)).contains(&step.0) {
            return Err(Error::Illegal("That is too far.".into()));
        }
        let mover = match self.mover {
            Player::Human => Player::Computer,
            Player::Computer => Player::Human,
        };
        Ok(Self {
            left: self.left - step.0,
            mover,
        })
    }

    fn view(&self) -> u32 {
        self.left
    }

    fn random_move(left: &u32, chance: &mut Chance) -> Step {
        Step(1 + chance.below((*left).min(2) as usize) as u32)
    }

    fn report(left: &u32) -> Vec<String> {
        Self::describe(left)
    }

    fn describe(left: &u32) -> Vec<String> {
        vec![format!("{left} left")]
    }

    fn prompt(_left: &u32) -> String {
        "Step:".into()
    }
}

impl Coach for Countdown {
    fn position(query: &Query) -> Result<u32> {
        query
            .words
            .parse()
            .map_err(|_| Error::Position("Give a number.".into()))
    }

    fn advise(left: &u32, stop: &Stop) -> Result<Advice<Step>> {
        stop.check()?;
        let worth = |step: u32| Worth::exact(f64::from(u8::from(left % 3 == step)));
        let best = (left % 3).max(1);
        let mut advice = Advice::new(Step(best), worth(best), "Leave a multiple of 3.".into());
        advice.moves = (1..=(*left).min(2))
            .map(|step| (Step(step), worth(step)))
            .collect();
        advice.forced = left.is_multiple_of(3) || *left == 1;
        Ok(advice)
    }
}

fn played(steps: &[&str]) -> Playthrough<Countdown> {
    let mut game = Playthrough::new(Setup::new(Settings::new(Countdown::OPTIONS), 1)).unwrap();
    for step in steps {
        game.play(step.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn it_is_played_undone_and_redone() {
    let mut game = played(&["1"]);
    game.play(game.computer_move(&Stop::new()).unwrap())
        .unwrap();
    assert!(game.undo());
    assert_eq!(game.state().view(), 4);
    assert!(game.redo());
    assert_eq!(game.moves().len(), 2);
    assert!(matches!(game.play(Step(3)), Err(Error::Illegal(_))));
}

#[test]
fn it_is_reviewed() {
    for (steps, verdict, accuracy) in [
        (&["1", "1", "2"][..], Verdict::Best, 100.0),
        (&["2", "2"], Verdict::Blunder, 0.0),
    ] {
        let review = Review::of(&played(steps), &Stop::new()).unwrap();
        assert_eq!(review.moves[0].verdict, verdict);
        assert_eq!(review.moves[0].best, "1");
        assert_eq!(review.accuracy, Some(accuracy));
    }
}

#[test]
fn it_has_a_daily_and_answers_a_query() {
    let daily = |day| Setup::daily::<Countdown>(2026, 1, day);
    assert_ne!(daily(1).seed, daily(2).seed);
    let view = Countdown::position(&Query::new(daily(1).settings, "5")).unwrap();
    assert_eq!(
        Countdown::weigh(&view, &Step(2), &Stop::new()),
        Ok(Worth::exact(1.0))
    );
}
