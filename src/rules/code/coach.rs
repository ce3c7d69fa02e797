//! Turns the solver's numbers into advice, and written clues into positions.

use super::solver::{self, Choice, Conflict, Forecast, Survey};
use super::{Cache, Clue, Code, GuessTheCode, View, notation, teach};
use crate::coach::CANDIDATES;
use crate::wording::{counted, joined, percent};
use crate::{
    Advice, Adviser, Coach, Error, Flag, Level, Puzzle, Query, Result, Settings, Stop, Unit, Worth,
};

impl Coach for GuessTheCode {
    const UNIT: Unit = Unit::Guesses;
    const POSITION_FLAGS: &'static [Flag] = &[Flag::new(
        "pegs",
        "Read and write codes in these letters, one for each digit, such as RGBYOW",
    )];
    const POSITION_WORDS: Option<&'static str> = Some(
        "Each guess with its clue, such as 1234=oo 2332=- 4446=xx: x for each correct, o for each close, - for neither. 1A2B, 1B2W and 1 correct 2 close work too",
    );

    fn position(query: &Query) -> Result<View> {
        let pegs = query.flag("pegs").map(str::parse).transpose()?;
        let mut view = View::new(&query.settings)?.with_pegs(pegs)?;
        let rows = notation::rows(&query.words, view.space.length());
        let clues = rows.iter().map(|row| view.read_row(row));
        view.clues = clues.collect::<Result<_>>()?;
        let played = &view.clues[..view.clues.len().min(view.limit)];
        let cracks = |(guess, clue): &&(Code, Clue)| guess.score(guess) == *clue;
        let refusal = if let Some(conflict) = Conflict::among(view.space, played) {
            format!(
                "No code fits once clue {}, {}, is given. {}",
                conflict.clue + 1,
                notation::quoted_row(rows[conflict.clue]),
                view.write_conflict(&conflict)
            )
        } else if let Some((code, _)) = view.clues.iter().find(cracks) {
            format!("{} has already cracked the code.", view.write_code(code))
        } else if view.clues.len() >= view.limit {
            format!(
                "No guess is left of the {} allowed. Raise the guesses option to go on.",
                view.limit
            )
        } else {
            return Ok(view);
        };
        Err(Error::Position(refusal))
    }

    fn advise(view: &View, stop: &Stop) -> Result<Advice<Code>> {
        Ok(advice(view, &solver::best_guess(view.position()?, stop)?))
    }

    fn weigh(view: &View, guess: &Code, stop: &Stop) -> Result<Worth> {
        view.check(guess)?;
        Ok(worth(&solver::weigh(view.position()?, *guess, stop)?))
    }

    fn adviser() -> impl Adviser<Self> {
        Cache::default()
    }

    fn banked(view: &View) -> f64 {
        // The 1 offsets the prize for winning, so that a won game scores minus its guesses.
        -1.0 - view.clues.len() as f64
    }

    fn nudge(view: &View, advice: &Advice<Code>) -> String {
        teach::nudge(view, advice)
    }

    fn reasoning(view: &View, advice: &Advice<Code>) -> Vec<String> {
        teach::reasoning(view, advice)
    }

    fn why_wrong(view: &View, played: &Code, advice: &Advice<Code>) -> String {
        teach::why_wrong(view, played, advice)
    }

    fn habit(view: &View, played: &Code, advice: &Advice<Code>) -> Option<&'static str> {
        Some(teach::habit(view, played, advice))
    }

    fn is_sound(view: &View, played: &Code) -> bool {
        view.clue_against(played).is_none()
    }

    fn secrets_left(view: &View, stop: &Stop) -> Result<Option<u64>> {
        solver::count(view.space, &view.clues, stop).map(Some)
    }

    fn puzzle(settings: &Settings, level: Level, seed: u64) -> Result<Puzzle<Code>> {
        teach::puzzle(settings, level, seed)
    }
}

pub(super) fn advice(view: &View, choice: &Choice) -> Advice<Code> {
    let guesses_left = view.limit - view.clues.len();
    let gist = idea(choice, guesses_left);
    let mut advice =
        Advice::new(choice.guess, worth(&choice.forecast), gist).adding(&outlook(choice));
    advice.notes = notes(view, &choice.survey);
    advice.counts.push((CANDIDATES, choice.survey.count));
    // With no clue yet, such openings differ only in what their digits are called.
    let alike = !view.space.repeats() || view.space.length() == 1 || view.limit == 1;
    advice.forced = view.clues.is_empty() && alike;
    advice
}

fn notes(view: &View, survey: &Survey) -> Vec<String> {
    let codes = counted(survey.count as usize, "code");
    let fit = if survey.count == 1 { "fits" } else { "fit" };
    let gap = if view.is_spoken { ", " } else { " " };
    let listed = joined(survey.listed.iter().map(|code| view.write_code(code)), gap);
    let mut notes = vec![if listed.is_empty() {
        format!("{codes} still {fit}.")
    } else {
        format!("{codes} still {fit}: {listed}")
    }];
    if survey.ruled_out.count() > 0 {
        let digits = survey.ruled_out.iter().map(|digit| view.write_digit(digit));
        notes.push(format!("Ruled out: {}", joined(digits, " ")));
    }
    notes
}

pub(super) fn worth(forecast: &Forecast) -> Worth {
    Worth {
        value: forecast.win_chance,
        guesses: Some(forecast.guesses),
        exact: forecast.exact,
    }
}

fn idea(choice: &Choice, guesses_left: usize) -> String {
    let most = choice.largest_group;
    let count = choice.survey.count;
    let split = match most {
        1 if count == 2 => "if not, only one other fits".into(),
        1 => format!("its clue tells all {count} codes apart"),
        _ if choice.forecast.exact => {
            format!("at most {most} of {count} codes will be left")
        }
        _ => format!("its clue leaves about {most} codes at worst"),
    };
    match count {
        1 => "It is the only code that fits every clue.".into(),
        _ if guesses_left == 1 => {
            "This is the last guess, so it must be a code that fits; all are as likely.".into()
        }
        _ if choice.fits => format!("It may be the code, and {split}."),
        _ => format!("It cannot be the code, but it tells you more: {split}."),
    }
}

fn outlook(choice: &Choice) -> String {
    let forecast = &choice.forecast;
    let guesses = forecast.guesses;
    let chance = percent(forecast.win_chance);
    match (forecast.exact, forecast.win_chance >= 1.0) {
        _ if choice.survey.count == 1 => String::new(),
        (true, true) => format!("A sure win, in {guesses:.2} more guesses on average."),
        (true, false) => format!("No guess wins more often: {chance}."),
        (false, true) => format!("Estimate: a win in about {guesses:.1} more guesses."),
        (false, false) => {
            format!("Estimate: {chance} to win, with about {guesses:.1} more guesses.")
        }
    }
}
