//! Turns the solver's numbers into advice, and written clues into positions.

use super::solver::{self, Choice, Forecast};
use super::{Clue, Code, GuessTheCode, Space, View};
use crate::error::quoted;
use crate::options::words;
use crate::wording::{counted, joined, percent};
use crate::{Advice, Coach, Error, Query, Result, Stop, Unit, Worth};

impl Coach for GuessTheCode {
    const UNIT: Unit = Unit::Guesses;
    const POSITION_WORDS: Option<&'static str> = Some(
        "Each guess with its clue, such as 1234=oo 2332=- 4446=xx: x for each correct, o for each close, - for neither",
    );

    fn position(query: &Query) -> Result<View> {
        let mut view = View::new(&query.settings)?;
        let written: Vec<&str> = words(&query.words).collect();
        view.clues = written.iter().map(|word| read_clue(word, view.space)).collect::<Result<_>>()?;
        let refusal = if let Some(index) = solver::first_impossible_clue(view.space, &view.clues) {
            format!(
                "No code fits once clue {}, {}, is given. Check it and those before it.",
                index + 1,
                quoted(written[index])
            )
        } else if let Some((code, _)) = view.clues.iter().find(|(guess, clue)| guess.score(guess) == *clue) {
            format!("{code} has already cracked the code.")
        } else if view.clues.len() >= view.limit {
            format!("No guess is left of the {} allowed. Raise the guesses option to go on.", view.limit)
        } else {
            return Ok(view);
        };
        Err(Error::Position(refusal))
    }

    fn advise(view: &View, stop: &Stop) -> Result<Advice<Code>> {
        let position = view.position()?;
        let choice = solver::best_guess(position, stop)?;
        let reason = format!("{} {}", idea(&choice, position.guesses_left), outlook(&choice));
        let mut advice = Advice::new(choice.guess, worth(&choice.forecast), reason.trim_end().into());
        let survey = &choice.survey;
        let fit = if survey.count == 1 { "still fits" } else { "still fit" };
        let listed =
            if survey.listed.is_empty() { ".".into() } else { format!(": {}", joined(&survey.listed, " ")) };
        advice.notes.push(format!("{} {fit}{listed}", counted(survey.count as usize, "code")));
        if survey.ruled_out.count() > 0 {
            advice.notes.push(format!("Ruled out: {}", joined(survey.ruled_out.iter(), " ")));
        }
        advice.counts.push(("candidates", survey.count));
        // With no clue yet, such openings differ only in what their digits are called.
        let alike = !view.space.repeats() || view.space.length() == 1 || view.limit == 1;
        advice.forced = view.clues.is_empty() && alike;
        Ok(advice)
    }

    fn weigh(view: &View, guess: &Code, stop: &Stop) -> Result<Worth> {
        view.space.check(guess)?;
        Ok(worth(&solver::weigh(view.position()?, *guess, stop)?))
    }

    fn banked(view: &View) -> f64 {
        // The 1 offsets the prize for winning, so that a won game scores minus its guesses.
        -1.0 - view.clues.len() as f64
    }
}

fn worth(forecast: &Forecast) -> Worth {
    Worth { value: forecast.win_chance, guesses: Some(forecast.guesses), exact: forecast.exact }
}

fn idea(choice: &Choice, guesses_left: usize) -> String {
    let Choice { groups, largest_group, .. } = choice;
    let count = choice.survey.count;
    let split = match largest_group {
        1 => format!("its clue tells all {count} codes apart"),
        _ if choice.forecast.exact => {
            format!("its clue splits the codes into {groups} groups of at most {largest_group}")
        }
        _ => format!("its clue splits the codes into {groups} groups, the largest about {largest_group}"),
    };
    match count {
        1 => "It is the only code that fits every clue.".into(),
        _ if guesses_left == 1 => {
            "This is the last guess, so it must be a code that fits; all are as likely.".into()
        }
        _ if choice.fits => format!("It may be the code, and {split}."),
        _ => format!("It cannot be the code, but it learns more than any that can: {split}."),
    }
}

fn outlook(choice: &Choice) -> String {
    let Forecast { win_chance, guesses, exact } = choice.forecast;
    match (exact, win_chance >= 1.0) {
        _ if choice.survey.count == 1 => String::new(),
        (true, true) => format!("A sure win, in {guesses:.2} more guesses on average."),
        (true, false) => format!("No guess wins more often: {}.", percent(win_chance)),
        (false, true) => format!("Estimate: a win in about {guesses:.1} more guesses."),
        (false, false) => {
            format!("Estimate: {} to win, with about {guesses:.1} more guesses.", percent(win_chance))
        }
    }
}

fn read_clue(word: &str, space: Space) -> Result<(Code, Clue)> {
    let refusal = |why: &str| Error::Position(format!("In {}: {why}", quoted(word)));
    let lower = word.to_lowercase();
    let (guess, marks) = lower.split_once('=').unwrap_or((&lower, ""));
    if marks.is_empty() || marks.chars().any(|mark| !"xo-".contains(mark)) {
        return Err(refusal(
            "write the guess, =, then x for each correct, o for each close or - for neither.",
        ));
    }
    let guess = guess.parse().and_then(|guess| space.check(&guess).map(|()| guess));
    let guess = guess.map_err(|why| refusal(&why.to_string()))?;
    let (correct, close) = (marks.matches('x').count(), marks.matches('o').count());
    if correct + close > space.length() {
        return Err(refusal("there are more marks than digits."));
    }
    Ok((guess, Clue { close: close as u8, correct: correct as u8 }))
}
