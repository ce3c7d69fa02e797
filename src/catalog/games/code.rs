use std::sync::LazyLock;

use parlor_rules::code::{Cache, Clue, Code, GuessTheCode, Space, Strategy, View, all_codes};
use parlor_rules::{Adviser, Coach, DigitSet, Error, Query, Result, Seat, Settings, Stop};

use crate::catalog::info::{Histogram, Sample};
use crate::catalog::teaching::{Played, Teaching, scores, unordered};
use crate::catalog::{Bots, Described, GameInfo, Name, Score, Viewer};
use crate::keys::{Action, Help, Key};
use crate::text::{Voice, counted, joined};

pub const MARK: Action =
    Action::giving_way("mark", Key::Char('m'), "Cross out digits; this is no help");
pub const POSSIBLE: Action = Action::giving_way(
    "possible",
    Key::Char('p'),
    "Show the digits still possible in each place",
)
.helping(Help::Possible);

/// The options that describe a board.
pub const BOARD_OPTIONS: &[&str] = &["digits", "length", "repeats"];

pub const INFO: GameInfo = GameInfo {
    blurb: "Crack a secret code from its clues, or have the machine crack yours.",
    rules: include_str!("../../../assets/rules/code.txt"),
    notation: "Type a guess as its digits, such as `1234`.",
    sample: Sample {
        options: &[],
        fixed_deal: Some("4541"),
        moves: &["1234", "2332", "4446"],
    },
    questions: &["generator", "cracker"],
    wording: &[
        ("generator=computer", "The computer sets it"),
        ("generator=human", "You set it"),
        ("cracker=human generator=human", "A friend guesses"),
        ("cracker=human", "You guess"),
        ("cracker=computer", "The computer guesses"),
    ],
    solve_examples: &[
        "solve code 1234=oo 2332=- 4446=xx",
        "solve code --all --strategy knuth",
    ],
    not_for_solve: &["generator", "cracker"],
    aids: &[MARK, POSSIBLE],
    seat_options: [Some("cracker"), Some("generator")],
    opponent_searches: true,
    histogram: Some(Histogram {
        title: "Guesses on the usual board",
        perfect,
    }),
    has_daily: true,
    teaching: Some(Teaching {
        puzzle_options: BOARD_OPTIONS,
        free_aids: &[MARK],
        plays_answers: true,
        ..Teaching::of(include_str!("../../../assets/lessons/code.toml"), compare)
    }),
    bots: Some(Bots {
        usual_games: 200,
        careless_games: Some(50),
        python_starter: include_str!("../../../assets/starters/code.py"),
        java_starter: include_str!("../../../assets/starters/code.java"),
        every_deal: Some(every_secret),
        extra_positions: None,
    }),
    ..GameInfo::of::<GuessTheCode>()
};

impl Described for View {
    type Game = GuessTheCode;

    fn report(&self, _viewer: Viewer, voice: Voice) -> Vec<String> {
        let stop = if voice == Voice::Spoken { "." } else { "" };
        let told =
            |(guess, clue): &(Code, Clue)| format!("{}: {clue}{stop}", self.write_code(guess));
        let mut lines = Vec::from_iter(self.clues().last().map(told));
        if self.outcome().is_none() {
            return lines;
        }
        match voice {
            Voice::Written => lines.extend(self.board().iter().map(|row| joined(row, " "))),
            Voice::Spoken => lines.push(format!("The code was {}.", secret(self))),
        }
        lines.push(match (voice, self.is_cracked()) {
            (Voice::Written, true) => "Code Cracker wins.".into(),
            (Voice::Written, false) => "Code Generator wins.".into(),
            (Voice::Spoken, true) => format!("Cracked in {}.", guesses_made(self)),
            (Voice::Spoken, false) => "The guesses ran out.".into(),
        });
        lines
    }

    fn describe(&self, _viewer: Viewer) -> Vec<String> {
        let left = counted(self.limit() - self.clues().len(), "guess");
        let opening = format!("The code is {}. {left} left.", self.alphabet());
        [vec![opening], rows(self)].concat()
    }

    fn prompt(&self, _viewer: Viewer, _voice: Voice) -> String {
        if self.is_unset() {
            return format!("Secret code, {}:", self.alphabet());
        }
        let number = self.clues().len() + 1;
        format!("Guess {number} of {}, {}:", self.limit(), self.alphabet())
    }

    fn ending(&self, viewer: Viewer) -> String {
        let code = secret(self);
        let guesses = guesses_made(self);
        match viewer.name(Seat::FIRST) {
            _ if !self.is_cracked() => format!("The guesses ran out. The code was {code}."),
            Name::Computer => format!("The computer cracked {code} in {guesses}."),
            _ => format!("{code} is cracked in {guesses}."),
        }
    }

    fn move_in_words(&self, chosen: &str) -> String {
        chosen
            .parse()
            .map_or(chosen.into(), |code| self.write_code(&code))
    }

    fn aid(&self, aid: Action, words: &str, _: Viewer, marks: &mut Vec<u8>) -> Result<Vec<String>> {
        if aid == POSSIBLE {
            let place = |(digits, number): (String, u8)| {
                format!("Place {number} can be {}.", joined(digits.chars(), ", "))
            };
            return Ok(possible(self).into_iter().zip(1..).map(place).collect());
        }
        let allowed = self.space().digits();
        let read = |sign: char| {
            allowed
                .iter()
                .find(|&digit| self.write_digit(digit) == sign)
        };
        let signs = words.chars().filter(|sign| !matches!(sign, ' ' | ','));
        let digits: Option<Vec<u8>> = signs.map(read).collect();
        let how = || {
            Error::Notation(format!(
                "Type mark and digits from {allowed}, to cross them out or bring them back."
            ))
        };
        for digit in digits.filter(|digits| !digits.is_empty()).ok_or_else(how)? {
            toggle_mark(marks, digit);
        }
        let told = self.marks_in_words(marks);
        Ok(vec![told.unwrap_or("Nothing is crossed out.".into())])
    }

    fn marks_in_words(&self, marks: &[u8]) -> Option<String> {
        (!marks.is_empty()).then(|| format!("Crossed out: {}.", joined(marks, ", ")))
    }

    fn score(&self) -> Option<Score> {
        let score = if self.is_cracked() {
            Score::WonIn(self.clues().len() as u8)
        } else {
            Score::Lost
        };
        (Ok(self.space()) == usual_space()).then_some(score)
    }

    fn last_move_in_brief(&self) -> String {
        let told = |(guess, clue): &(Code, Clue)| format!("{}: {clue}", self.write_code(guess));
        self.clues().last().map(told).unwrap_or_default()
    }

    fn result_in_brief(&self) -> String {
        if self.is_cracked() {
            format!("cracked in {}", self.clues().len())
        } else {
            "not cracked".into()
        }
    }

    fn position_name(&self) -> String {
        let space = self.space();
        let row =
            |(guess, clue): &(Code, Clue)| format!("{guess}={}/{}", clue.correct(), clue.close());
        let clues = unordered(self.clues().iter().map(row));
        format!(
            "{} {} {} {} {clues}",
            space.digits(),
            space.length(),
            space.repeats(),
            self.limit()
        )
    }

    fn contradiction(&self, chosen: &str) -> Option<String> {
        let chosen: Code = chosen.parse().ok()?;
        let index = self.clue_against(&chosen)?;
        let (guess, _) = self.clues()[index];
        Some(format!(
            "{} does not fit clue {}. If it were the code, {} would have got {}.",
            self.write_code(&chosen),
            index + 1,
            self.write_code(&guess),
            chosen.score(&guess)
        ))
    }

    fn spoken_solution(&self) -> Option<Vec<String>> {
        let places = self.places().into_iter();
        let code: Vec<u8> = places.flat_map(|digits| digits.iter().next()).collect();
        let code = Code::new(&code).ok()?;
        let mut steps = self.deductions();
        steps.push(format!("The code is {}.", self.write_code(&code)));
        Some(steps)
    }

    fn bot_line(&self) -> String {
        let space = self.space();
        let row =
            |(guess, clue): &(Code, Clue)| format!("{guess}:{}:{}", clue.close(), clue.correct());
        format!(
            "digits={} length={} repeats={} left={} clues={}",
            joined(space.digits().iter(), ""),
            space.length(),
            space.repeats(),
            self.limit() - self.clues().len(),
            joined(self.clues().iter().map(row), ",")
        )
    }

    fn guesses(&self) -> Option<usize> {
        Some(if self.is_cracked() {
            self.clues().len()
        } else {
            self.limit()
        })
    }

    fn arena_coach() -> &'static dyn Adviser<GuessTheCode> {
        static CACHE: LazyLock<Cache> = LazyLock::new(Cache::default);
        &*CACHE
    }
}

/// Each guess with its clue, in a sentence.
pub fn rows(view: &View) -> Vec<String> {
    let told = |((guess, clue), row): (&(Code, Clue), usize)| {
        format!("Guess {row} was {}, with {clue}.", view.write_code(guess))
    };
    view.clues().iter().zip(1..).map(told).collect()
}

/// For each place, the digits that can still stand there.
pub fn possible(view: &View) -> Vec<String> {
    let written = |digits: DigitSet| digits.iter().map(|digit| view.write_digit(digit)).collect();
    view.places().into_iter().map(written).collect()
}

/// Crosses a digit out, or takes the cross away.
pub fn toggle_mark(marks: &mut Vec<u8>, digit: u8) {
    match marks.binary_search(&digit) {
        Ok(index) => drop(marks.remove(index)),
        Err(index) => marks.insert(index, digit),
    }
}

fn secret(view: &View) -> String {
    let code = view.secret().map(|code| view.write_code(&code));
    code.unwrap_or_default()
}

fn guesses_made(view: &View) -> String {
    counted(view.clues().len(), "guess")
}

fn usual_space() -> Result<Space> {
    Space::from_settings(&Settings::new(INFO.options))
}

fn perfect(stop: &Stop) -> Result<Vec<u64>> {
    let totals = Strategy::Optimal.play_all(usual_space()?, None, &|_, _| (), stop)?;
    Ok(totals.histogram().to_vec())
}

fn compare(games: &[Played], stop: &Stop) -> Result<String> {
    let (own, perfect) = scores(games, |settings| {
        let opening = GuessTheCode::position(&Query::new(settings.clone(), ""))?;
        let worth = GuessTheCode::advise(&opening, stop)?.worth;
        // As in a review, a code that is not cracked counts one guess more.
        Ok(worth.value - 1.0 - worth.guesses.unwrap_or_default())
    })?;
    Ok(format!(
        "Luck aside, you need about {:.1} guesses; perfect play needs {:.1}.",
        -own, -perfect
    ))
}

fn every_secret(settings: &Settings, most: usize) -> Result<Vec<String>> {
    let space = Space::from_settings(settings)?;
    if space.size() > most as u64 {
        return Err(Error::TooLarge(format!(
            "This board has {} secrets, and the arena plays at most {most} games.",
            space.size()
        )));
    }
    Ok(all_codes(space).iter().map(Code::to_string).collect())
}
