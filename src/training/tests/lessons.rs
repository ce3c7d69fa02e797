//! Every lesson is played, and held to the solver.

use std::collections::{HashMap, HashSet};

use parlor_rules::{Chance, Game, Stop, Verdict, blackjack, code, high_low, nim};

use super::claims::holds;
use super::{Learner, players, view_of};
use crate::catalog::{self, Seen};
use crate::text::Voice;
use crate::training::exercise::Accepts;
use crate::training::lesson::{Challenge, Step};
use crate::training::{
    Button, Command, Lesson, LessonPlan, Scene, Tone, Waits, lessons, lessons_of,
};

/// What fits the panel of the smallest window, give or take its line ends.
const LONGEST_TEXT: usize = 215;

fn begin(lesson: &'static Lesson, seed: u64) -> Learner {
    Learner::new(Box::new(LessonPlan::new(lesson, seed)))
}

fn legal_moves(game: &Seen) -> Vec<String> {
    fn texts(moves: Vec<impl ToString>) -> Vec<String> {
        moves.iter().map(ToString::to_string).collect()
    }
    view_of(game)
        .map(|view: code::View| texts(players::all_codes(&view)))
        .or(view_of(game).map(|game: nim::Nim| texts(nim::Nim::legal_moves(&game))))
        .or(view_of(game).map(|view: high_low::View| texts(high_low::HighLow::legal_moves(&view))))
        .or(view_of(game).map(|view: blackjack::View| texts(view.choices())))
        .unwrap()
}

fn count_of(scene: &Scene) -> i32 {
    let Scene::Cards(_, cards) = scene else {
        return 0;
    };
    let tags = cards.iter().map(|card| match card.rank().number() {
        2..=6 => 1,
        7..=9 => 0,
        _ => -1,
    });
    tags.sum()
}

/// The answer of someone who knows only the method card, and has this running count.
fn by_method(scene: &Scene, count: i32, is_strict: bool, seed: u64) -> String {
    let chance = &mut Chance::new(seed, 0);
    let game = match scene {
        Scene::Board(position) => &position.seen,
        Scene::Cards(..) => return (count + count_of(scene)).to_string(),
        Scene::Banner(_) => panic!("an ending asks nothing"),
    };
    let code_method = if is_strict {
        players::code_fitting_method
    } else {
        players::code_method
    };
    view_of(game)
        .map(|view| code_method(&view, chance).to_string())
        .or_else(|| view_of(game).map(|game| players::nim_method(&game, chance).to_string()))
        .or_else(|| view_of(game).map(|view| players::high_low_method(&view, chance).to_string()))
        .or_else(|| view_of(game).map(|view| players::blackjack_method(&view, chance).to_string()))
        .unwrap()
}

/// Every answer that is allowed, and those that the solver says are right.
fn solved(lesson: &Lesson, step: &Step, scene: &Scene) -> (Vec<String>, Vec<String>) {
    let game = || match scene {
        Scene::Board(position) => &position.seen,
        _ => panic!("a move needs a board"),
    };
    let grade = |answer: &str| game().grade(answer, &Stop::new()).unwrap();
    let all = if step.choices.is_empty() {
        legal_moves(game())
    } else {
        step.choices.clone()
    };
    let is_right = |answer: &&String| match step.check.as_deref() {
        _ if matches!(step.accepts, Some(Accepts::Fitting)) => {
            holds(lesson, step, scene, "fits", answer)
        }
        // The player is told which guess to make.
        Some(check) if check.starts_with("gets") => {
            step.ask.contains(*answer) && holds(lesson, step, scene, check, answer)
        }
        Some("best") => all
            .iter()
            .all(|other| other == *answer || grade(other).loss > grade(answer).loss),
        Some(check) => holds(lesson, step, scene, check, answer),
        None => matches!(grade(answer).verdict, Verdict::Best | Verdict::Forced),
    };
    let right = all.iter().filter(is_right).cloned().collect();
    (all, right)
}

#[test]
fn each_step_takes_the_solvers_answers_and_replies_to_the_others() {
    for lesson in lessons() {
        let mut learner = begin(lesson, 0);
        for step in &lesson.script.steps {
            let name = format!("{}, \"{}\"", lesson.script.id, step.say);
            let (all, right) = solved(lesson, step, &learner.page.scene);
            assert!(
                step.accepts.is_some() || step.right == right,
                "{name}: {right:?}"
            );
            for claim in &step.also {
                let (check, answer) = claim.split_once(": ").unwrap();
                assert!(
                    holds(lesson, step, &learner.page.scene, check, answer),
                    "{name}: {claim}"
                );
            }
            let wrong: Vec<&String> = all
                .iter()
                .filter(|answer| !right.contains(answer))
                .collect();
            assert!(
                step.wrong.keys().all(|answer| wrong.contains(&answer)),
                "{name}"
            );
            for answer in wrong.into_iter().take(40).chain(step.wrong.keys()) {
                learner.answer(answer);
                let lines = &learner.page.lines;
                assert!(
                    lines[0].0 == Tone::Bad && lines[1].1.len() > 20,
                    "{name}: {lines:?}"
                );
                learner.press(Button::TryAgain);
            }
            learner.answer(&right[0]);
            assert_eq!(
                learner.page.lines[1].1,
                Voice::Written.render(&step.then),
                "{name}"
            );
            learner.press(Button::Next);
        }
    }
}

impl Learner {
    /// Skips a lesson's steps, and plays its final by the method. Gives the number of misses.
    pub(super) fn win_by_method(&mut self, lesson: &Lesson, seed: u64) -> usize {
        for _ in &lesson.script.steps {
            self.press(Button::Skip("skip"));
        }
        let mut misses = 0;
        let mut count = 0;
        while !(self.page.is_verdict() && matches!(self.page.scene, Scene::Banner(_))) {
            let page = &self.page;
            let task = &page.lines.last().unwrap().1;
            match &page.waits {
                Waits::Computer => self.obey(Command::Reply),
                Waits::Ready => {
                    count += count_of(&page.scene);
                    self.press(Button::Next);
                }
                Waits::Button(buttons) => {
                    misses += usize::from(buttons[0] != Button::Next);
                    assert!(misses < 10, "{}: {:?}", lesson.script.id, page.lines);
                    self.press(buttons[0].clone());
                }
                _ => {
                    let told = task.split([' ', ',']).find_map(|word| word.parse().ok());
                    let count = told.unwrap_or(std::mem::take(&mut count));
                    let answer = by_method(&page.scene, count, lesson.script.last.strict, seed);
                    assert!(!self.progress().is_done(lesson));
                    self.answer(&answer);
                }
            }
        }
        misses
    }
}

#[test]
fn the_method_card_wins_each_final_and_only_that_finishes_a_lesson() {
    for lesson in lessons() {
        let is_game = matches!(lesson.script.last.challenge, Challenge::Games(_));
        // A code may hold out against anyone for as few guesses as a trial gives.
        let has_luck = lesson.script.id.starts_with("code-trial");
        for seed in 0..if is_game { 6 } else { 25 } {
            let mut learner = begin(lesson, seed);
            let misses = learner.win_by_method(lesson, seed);
            assert!(misses == 0 || has_luck, "{} {seed}", lesson.script.id);
            let progress = learner.progress();
            assert!(progress.is_done(lesson), "{}", lesson.script.id);
            assert_eq!(progress.level(lesson.info).number(), lesson.script.level);
        }
    }
}

#[test]
fn no_trial_is_won_by_playing_at_random() {
    let mut chance = Chance::new(3, 0);
    for trial in lessons().iter().filter(|lesson| lesson.script.trial) {
        let mut learner = begin(trial, 0);
        for _ in 0..60 {
            let command = match (&learner.page.waits, &learner.page.scene) {
                (Waits::Computer, _) => Command::Reply,
                (Waits::Ready, _) => Command::Press(Button::Next),
                (Waits::Button(buttons), _) => Command::Press(buttons[0].clone()),
                (Waits::Choice(choices), _) => {
                    Command::Answer(chance.pick(choices).unwrap().clone())
                }
                (_, Scene::Board(position)) => {
                    let random = position.seen.any_move(&mut chance).unwrap();
                    Command::Answer(position.seen.automatic().unwrap_or(random))
                }
                _ => panic!("a move needs a board"),
            };
            learner.obey(command);
        }
        assert!(!learner.progress().is_done(trial), "{}", trial.script.id);
    }
}

#[test]
fn a_deck_is_counted_down_with_three_cards_held_back_and_only_a_right_count_is_timed() {
    let trial = Lesson::find("blackjack-trial-deck").unwrap();
    let mut learner = begin(trial, 0);
    let mut shown = HashSet::new();
    let mut count = 0;
    while learner.page.waits == Waits::Ready {
        learner.press(Button::Next);
        count += count_of(&learner.page.scene);
        if let Scene::Cards(_, cards) = &learner.page.scene {
            shown.extend(cards.iter().map(ToString::to_string));
        }
    }
    assert_eq!(shown.len(), 49);
    learner.answer(if count == 0 { "+1" } else { "0" });
    assert!(learner.text().contains("were held back"));
    assert_eq!(learner.progress().best_time(trial), None);

    learner.press(Button::TryAnother);
    assert_eq!(learner.win_by_method(trial, 0), 0);
    assert!(learner.progress().best_time(trial).is_some());
    assert!(learner.text().contains("Your best is"));
}

#[test]
fn a_strict_final_ends_at_a_move_against_its_rule() {
    let lesson = Lesson::find("code-fits").unwrap();
    let mut learner = begin(lesson, 1);
    for _ in &lesson.script.steps {
        learner.press(Button::Skip("skip"));
    }
    learner.answer("1123");
    learner.answer("1123");
    assert!(learner.text().contains("1123 does not fit clue 1"));
    assert!(learner.page.is_verdict() && !learner.progress().is_done(lesson));

    let mut learner = begin(Lesson::find("blackjack-trial-chart").unwrap(), 1);
    assert!(
        learner
            .course
            .obey(Command::Answer("bet 2000".into()))
            .is_err()
    );
}

#[test]
fn a_lesson_that_is_left_goes_on_from_the_same_step() {
    let lesson = Lesson::find("nim-backwards").unwrap();
    let again = |learner: Learner| Learner::at(learner.home, lesson.plan());
    let mut learner = begin(lesson, 0);
    learner.answer("1");
    learner = again(learner);
    assert_eq!(learner.page.status, "step 2 of 5");
    for _ in 0..4 {
        learner.press(Button::Skip("skip"));
    }
    assert_eq!(again(learner).page.status, "step 1 of 5");
}

#[test]
fn no_two_lessons_share_a_secret() {
    let mut owners = HashMap::new();
    for lesson in lessons_of(catalog::find("code")) {
        for secret in lesson.script.steps.iter().flat_map(|step| &step.board.deal) {
            assert!(
                *owners.entry(secret).or_insert(lesson) == lesson,
                "{secret}"
            );
        }
    }
}

#[test]
fn a_lost_final_says_where_it_went_wrong_and_a_skipped_one_is_not_done() {
    let lesson = Lesson::find("nim-doubling").unwrap();
    let mut learner = begin(lesson, 1);
    for _ in &lesson.script.steps {
        learner.press(Button::Skip("skip"));
    }
    while !matches!(learner.page.waits, Waits::Button(_)) {
        let is_waiting = learner.page.waits == Waits::Computer;
        learner.obey(if is_waiting {
            Command::Reply
        } else {
            Command::Answer("1".into())
        });
    }
    assert!(
        learner.text().contains("Look at your move 1"),
        "{}",
        learner.text()
    );
    learner.press(Button::TryAnother);
    assert!(
        matches!(&learner.page.scene, Scene::Board(position) if view_of::<nim::Nim>(&position.seen).unwrap().takes().is_empty())
    );
    learner.press(Button::Skip("skip"));
    assert!(matches!(learner.page.scene, Scene::Banner(_)) && !learner.progress().is_done(lesson));
}

#[test]
fn lessons_are_short_and_in_ascii_with_ids_of_their_own() {
    let mut ids = HashSet::new();
    for Lesson { script, .. } in lessons() {
        assert!(ids.insert(&script.id) && catalog::find(&script.id).is_none());
        for step in &script.steps {
            let pages = [format!("{} {}", step.say, step.ask), step.then.clone()];
            let pages = pages.map(|page| Voice::Written.render(&page));
            for text in pages
                .iter()
                .chain(step.wrong.values())
                .chain(&step.otherwise)
            {
                assert!(text.len() <= LONGEST_TEXT, "{text}");
            }
        }
    }
    for info in catalog::taught() {
        let teaching = info.teaching.unwrap();
        assert!(teaching.lessons.is_ascii());
        assert!(
            teaching
                .drill
                .is_none_or(|drill| Lesson::find(drill.lesson).is_some())
        );
    }
    assert!(ids.len() >= 15);
}
