use parlor_rules::code::{Clue, Code, GuessTheCode, Space, Strategy, View};
use parlor_rules::{DigitSet, Game, Player, Result, Settings, Stop};

use crate::catalog::listed::{Histogram, Listed, Sample, Score};
use crate::catalog::teaching::{Teaching, unordered};
use crate::catalog::{self, GameInfo};
use crate::keys::{Action, Key};
use crate::text::counted;

pub const MARK: Action =
    Action::giving_way("mark", Key::Char('m'), "Cross out digits; this is no help");
pub const POSSIBLE: Action = Action::giving_way(
    "possible",
    Key::Char('p'),
    "Show the digits still possible in each place",
)
.helping();

/// The options that describe a board.
pub const BOARD_OPTIONS: &[&str] = &["digits", "length", "repeats"];

impl Listed for GuessTheCode {
    const BLURB: &str =
        "Crack a secret code from its clues, or set one for a friend or the machine.";
    const RULES: &str = include_str!("../../../assets/rules/code.txt");
    const NOTATION: &str = "Type a guess as its digits, such as `1234`.";
    const QUESTIONS: &[&str] = &["generator", "cracker"];
    const SOLVE_EXAMPLES: &[&str] = &[
        "solve code 1234=oo 2332=- 4446=xx",
        "solve code --all --strategy knuth",
    ];
    const NOT_FOR_SOLVE: &[&str] = &["generator", "cracker"];
    const WORDING: &[(&str, &str)] = &[
        ("generator=computer", "The computer sets it"),
        ("generator=human", "You set it"),
        ("cracker=human generator=human", "A friend guesses"),
        ("cracker=human", "You guess"),
        ("cracker=computer", "The computer guesses"),
    ];
    const AIDS: &[Action] = &[MARK, POSSIBLE];
    const SAMPLE: Sample = Sample {
        options: &[],
        fixed_deal: Some("4541"),
        moves: &["1234", "2332", "4446"],
    };
    const OPPONENT_SEARCHES: bool = true;
    const HISTOGRAM: Option<Histogram> = Some(Histogram {
        title: "Guesses on the usual board",
        perfect,
    });
    const TEACHING: Teaching = Teaching {
        lessons: include_str!("../../../assets/lessons/code.toml"),
        puzzle_options: BOARD_OPTIONS,
        free_aids: &[MARK],
        plays_answers: true,
        ..Teaching::NONE
    };

    fn position_name(view: &View) -> String {
        let space = view.space();
        let row =
            |(guess, clue): &(Code, Clue)| format!("{guess}={}/{}", clue.correct(), clue.close());
        let clues = unordered(view.clues().iter().map(row));
        format!(
            "{} {} {} {} {clues}",
            space.digits(),
            space.length(),
            space.repeats(),
            view.limit()
        )
    }

    fn contradiction(view: &View, chosen: &Code) -> Option<String> {
        let index = view.clue_against(chosen)?;
        let (guess, _) = view.clues()[index];
        Some(format!(
            "{} does not fit clue {}. If it were the code, {} would have got {}.",
            view.write_code(chosen),
            index + 1,
            view.write_code(&guess),
            chosen.score(&guess)
        ))
    }

    fn ending(view: &View) -> String {
        let code = secret(view);
        let guesses = counted(view.clues().len(), "guess");
        match (view.is_cracked(), view.cracker()) {
            (true, Player::Human) => format!("{code} is cracked in {guesses}."),
            (true, Player::Computer) => format!("The computer cracked {code} in {guesses}."),
            (false, _) => format!("The guesses ran out. The code was {code}."),
        }
    }

    fn summary(view: &View) -> Vec<String> {
        let length = view.space().length();
        let marks = |(_, clue): &(Code, Clue)| format!("{:-<length$}", clue.marks());
        let score = if view.is_cracked() {
            view.clues().len().to_string()
        } else {
            "X".into()
        };
        let rows: Vec<String> = view.clues().iter().map(marks).collect();
        vec![format!("{score}/{}", view.limit()), rows.join(" ")]
    }

    fn spoken_report(view: &View) -> Vec<String> {
        let told = |(guess, clue): &(Code, Clue)| format!("{}: {clue}.", view.write_code(guess));
        let mut lines: Vec<String> = view.clues().last().map(told).into_iter().collect();
        if view.turn().outcome().is_some() {
            let guesses = counted(view.clues().len(), "guess");
            lines.push(format!("The code was {}.", secret(view)));
            lines.push(match view.is_cracked() {
                true => format!("Cracked in {guesses}."),
                false => "The guesses ran out.".into(),
            });
        }
        lines
    }

    fn spoken_solution(view: &View) -> Option<Vec<String>> {
        let code = view
            .places()
            .into_iter()
            .flat_map(|digits| digits.iter().next());
        let code = Code::new(&code.collect::<Vec<u8>>()).ok()?;
        let mut steps = view.deductions();
        steps.push(format!("The code is {}.", view.write_code(&code)));
        Some(steps)
    }

    fn move_in_words(view: &View, chosen: &Code) -> String {
        view.write_code(chosen)
    }

    fn score(view: &View) -> Option<Score> {
        let is_comparable = view.cracker() == Player::Human && Ok(view.space()) == usual_space();
        let score = if view.is_cracked() {
            Score::WonIn(view.clues().len() as u8)
        } else {
            Score::Lost
        };
        is_comparable.then_some(score)
    }

    fn person_only_sets(view: &View) -> bool {
        view.cracker() == Player::Computer
    }
}

pub fn info() -> &'static GameInfo {
    catalog::find(GuessTheCode::ID).expect("it is in the list")
}

/// For each place, the digits that can still stand there.
pub fn possible(view: &View) -> Vec<String> {
    let written = |digits: DigitSet| digits.iter().map(|digit| view.write_digit(digit)).collect();
    view.places().into_iter().map(written).collect()
}

fn secret(view: &View) -> String {
    let code = view.secret().map(|code| view.write_code(&code));
    code.unwrap_or_default()
}

fn usual_space() -> Result<Space> {
    Space::from_settings(&Settings::new(GuessTheCode::OPTIONS))
}

fn perfect(stop: &Stop) -> Result<Vec<u64>> {
    let totals = Strategy::Optimal.play_all(usual_space()?, None, &|_, _| (), stop)?;
    Ok(totals.histogram().to_vec())
}
