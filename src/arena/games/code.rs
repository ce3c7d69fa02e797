use parlor_rules::code::{self, Cache, GuessTheCode, Space, View};
use parlor_rules::{Advice, Error, Result, Settings, Stop, Worth};

use super::list;
use crate::arena::MOST_GAMES;
use crate::arena::referee::Protocol;

#[derive(Default)]
pub struct Code(Cache);

impl Protocol for Code {
    type Game = GuessTheCode;

    const SEATS: &[(&str, &str)] = &[("generator", "computer"), ("cracker", "human")];
    const CARELESS_GAMES: Option<usize> = Some(50);
    const PYTHON_STARTER: &str = include_str!("../../../assets/starters/code.py");
    const JAVA_STARTER: &str = include_str!("../../../assets/starters/code.java");

    fn words(view: &View) -> String {
        let space = view.space();
        let rows = view.clues().iter();
        format!(
            "digits={} length={} repeats={} left={} clues={}",
            digits(space).collect::<String>(),
            space.length(),
            space.repeats(),
            view.limit() - view.clues().len(),
            list(rows.map(|(guess, clue)| format!("{guess}:{}:{}", clue.close(), clue.correct())))
        )
    }

    fn guesses(view: &View) -> Option<usize> {
        Some(if view.is_cracked() {
            view.clues().len()
        } else {
            view.limit()
        })
    }

    fn secrets(settings: &Settings) -> Result<Option<Vec<String>>> {
        let space = Space::from_settings(settings)?;
        if space.size() > MOST_GAMES as u64 {
            return Err(Error::TooLarge(format!(
                "This board has {} secrets, and the arena plays at most {MOST_GAMES} games.",
                space.size()
            )));
        }
        let longer = |start: &String| -> Vec<String> {
            let allowed = digits(space).filter(|&digit| space.repeats() || !start.contains(digit));
            allowed.map(|digit| format!("{start}{digit}")).collect()
        };
        let mut secrets = vec![String::new()];
        for _ in 0..space.length() {
            secrets = secrets.iter().flat_map(longer).collect();
        }
        Ok(Some(secrets))
    }

    fn advise(&self, view: &View, stop: &Stop) -> Result<Advice<code::Code>> {
        self.0.advise(view, stop)
    }

    fn weigh(&self, view: &View, guess: &code::Code, stop: &Stop) -> Result<Worth> {
        self.0.weigh(view, guess, stop)
    }
}

fn digits(space: Space) -> impl Iterator<Item = char> {
    space.digits().iter().map(|digit| char::from(b'0' + digit))
}
