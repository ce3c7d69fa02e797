//! Puzzles: clues that exactly one code fits, graded by the reasoning that they take.

use super::proof::{self, Step};
use super::rules::{Board, Rule, Tally};
use super::{MOST_CASES, deduce, explain, fitting};
use crate::code::{Clue, Code, Space, View};
use crate::options::option_arguments;
use crate::wording::joined;
use crate::{Chance, Error, Level, Puzzle, Result, Settings, Setup};

/// One less than the most guesses that a game allows.
const MOST_CLUES: usize = 19;
/// The tries at a puzzle, times the cost of one: the square of the places, times the digits.
const EFFORT: usize = 60_000;
const MOST_TRIES: usize = 1500;
/// With no more codes than this, a board may have no puzzle that needs two cases.
const FEW_CODES: u64 = 24;
/// With more codes than this, even the easiest puzzles take a few steps more.
const MANY_CODES: u64 = 1_000_000;
/// A solution with more steps than this for each place is a chore.
const MOST_STEPS_A_PLACE: usize = 7;

type Row = (Code, Clue);

pub(in crate::code) fn puzzle(
    settings: &Settings,
    level: Level,
    seed: u64,
) -> Result<Puzzle<Code>> {
    let mut view = View::new(settings)?;
    let space = view.space;
    if space.length() == 1 {
        return Err(Error::Options(
            "A puzzle needs a code of two or more places.".into(),
        ));
    }
    let mut chance = Chance::new(seed, u64::from(level.number()));
    let tries = EFFORT / (space.length().max(3).pow(2) * space.digits().count());
    for _ in 0..tries.min(MOST_TRIES) {
        let code = space.draw(&mut chance);
        let Some(clues) = draw_clues(space, code, level, &mut chance) else {
            continue;
        };
        view.clues = clues;
        if let Some(steps) = solution(&view, level) {
            let setup = Setup::new(settings.clone(), seed);
            return written(&view, code, steps, level, setup);
        }
    }
    Err(Error::Options(format!(
        "No level {level} puzzle was found for {}. Try another level, or 3 to 5 places of 4 or more digits.",
        view.alphabet()
    )))
}

/// Clues that only `code` fits, with none to spare.
fn draw_clues(space: Space, code: Code, level: Level, chance: &mut Chance) -> Option<Vec<Row>> {
    // Guesses at random make hard puzzles. For easier ones, each is the most telling of a few.
    let choices =
        [8, 3, 2, 1, 1][usize::from(level.number() - 1)] * space.length().saturating_sub(4).max(1);
    let is_enough = |clues: &[Row]| fitting::codes(space, clues, 0, 2).len() == 1;
    let mut clues = Vec::new();
    while !is_enough(&clues) {
        if clues.len() == MOST_CLUES {
            return None;
        }
        let told = |row: &Row| {
            let clues = [&clues[..], &[*row]].concat();
            let board = Board::new(space, &clues);
            let facts = board.exhaust(&board.plain_rules(), board.start, |_| ());
            facts.map(|facts| facts.size())
        };
        let row = std::iter::repeat_with(|| space.draw(chance))
            .filter(|guess| *guess != code)
            .take(choices)
            .map(|guess| (guess, code.score(&guess)))
            .max_by_key(told)?;
        clues.push(row);
    }
    for index in (0..clues.len()).rev() {
        let row = clues.remove(index);
        if !is_enough(&clues) {
            clues.insert(index, row);
        }
    }
    Some(clues)
}

/// The steps to the code, if they are of this level.
fn solution(view: &View, level: Level) -> Option<Vec<String>> {
    let board = Board::new(view.space, &view.clues);
    let (steps, goal) = deduce(&board, if level.number() <= 2 { 0 } else { MOST_CASES });
    if !board.is_solved(&goal) {
        return None;
    }
    let steps = board.tidied(steps, goal);
    (grade(view.space, &steps) == Some(level.number()))
        .then(|| explain::lines(view, &board, &steps))
}

/// The level of a solution, unless it is too long for any.
fn grade(space: Space, steps: &[Step]) -> Option<u8> {
    let places = space.length();
    let length = proof::length(steps);
    let cases = steps.iter().filter(|step| step.is_case()).count();
    let allowance = if space.size() > MANY_CODES { 3 } else { 0 };
    let short = (places + 2).max(2 * places - 2) + allowance;
    Some(match (cases, length.saturating_sub(short)) {
        _ if length > MOST_STEPS_A_PLACE * places => return None,
        (0, 0) if !steps.iter().any(joins_two_clues) => 1,
        (0, ..=3) => 2,
        (0, _) | (1, ..=3) => 3,
        (1, 6..) if space.size() <= FEW_CODES => 5,
        (1, _) | (_, ..=5) => 4,
        _ => 5,
    })
}

fn joins_two_clues(step: &Step) -> bool {
    let Step::Simple { rule, .. } = step else {
        return false;
    };
    matches!(
        rule,
        Rule::Compare(..) | Rule::Count(Tally::MissedByBoth(..))
    )
}

fn written(
    view: &View,
    code: Code,
    mut steps: Vec<String>,
    level: Level,
    mut setup: Setup,
) -> Result<Puzzle<Code>> {
    let guesses = (view.clues.len() + 1).to_string();
    setup.settings.set("guesses", &guesses)?;
    setup.settings.set("generator", "computer")?;
    setup.settings.set("cracker", "human")?;
    setup.fixed_deal = Some(code.to_string());

    let mut position =
        option_arguments(&setup.settings, &["digits", "length", "repeats", "guesses"])?;
    let as_word = |(guess, clue): &Row| format!("{guess}={}", clue.marks());
    position.extend(view.clues.iter().map(as_word));

    let told =
        |((guess, clue), number): (&Row, usize)| format!("Clue {number}: {guess} got {clue}.");
    let repeats = if view.space.repeats() {
        ", repeats allowed"
    } else {
        ""
    };
    let question = format!(
        "The code is {}{repeats}. {} What is the code?",
        view.alphabet(),
        joined(view.clues.iter().zip(1..).map(told), " ")
    );
    steps.push(format!("The code is {code}."));
    Ok(Puzzle {
        setup,
        moves: view.clues.iter().map(|(guess, _)| *guess).collect(),
        level,
        question,
        task: "Only one code fits these clues. Find it.".into(),
        position,
        answers: vec![code],
        steps,
    })
}
