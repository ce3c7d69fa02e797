//! Levels, streaks and the drill.

use parlor_rules::nim::Nim;
use parlor_rules::{Chance, Game, Stop};
use tempfile::TempDir;

use super::{Learner, view_of};
use crate::catalog::{self, Seen};
use crate::store::Store;
use crate::training::progress::Change;
use crate::training::streak::Streak;
use crate::training::{Button, Lesson, Puzzles, Round, Scene, Tone, Tracker};

impl Learner {
    fn game(&self) -> &Seen {
        let Scene::Board(position) = &self.page.scene else {
            panic!("no board: {}", self.text())
        };
        &position.seen
    }

    fn best(&self) -> String {
        self.game().hint(&Stop::new()).unwrap().advice.best
    }

    fn level(&self) -> usize {
        self.page
            .label
            .trim_start_matches("Level ")
            .parse()
            .unwrap()
    }
}

/// The mean level and the share of right answers, once the level has settled, of a Nim player who
/// sees the answer with these chances in 100 at each level, and otherwise moves at random.
fn settle(sees: [usize; 5]) -> (f64, f64) {
    const SETTLING: usize = 50;
    const COUNTED: usize = 400;
    let puzzles = Puzzles::built_in(catalog::find("nim").unwrap(), 1);
    let mut learner = Learner::new(Box::new(Round::puzzles(vec![puzzles], None, None)));
    let mut chance = Chance::new(2, 0);
    let mut levels = 0;
    let mut right = 0;
    for number in 0..SETTLING + COUNTED {
        let level = learner.level();
        let guess = Nim::random_move(&view_of(learner.game()).unwrap(), &mut chance).unwrap();
        let answer = if chance.below(100) < sees[level - 1] {
            learner.best()
        } else {
            guess.to_string()
        };
        learner.answer(&answer);
        if number >= SETTLING {
            levels += level;
            right += usize::from(learner.page.lines[0].0 == Tone::Good);
        }
        learner.press(Button::Next);
    }
    (
        levels as f64 / COUNTED as f64,
        right as f64 / COUNTED as f64,
    )
}

#[test]
fn players_of_each_skill_settle_at_their_own_level_with_three_in_four_right() {
    let players = [
        [85, 55, 25, 10, 5],
        [98, 92, 75, 45, 20],
        [99, 98, 95, 85, 60],
    ]
    .map(settle);
    println!("mean level and share right, from low skill to high: {players:.2?}");
    assert!(
        players.is_sorted_by(|lower, higher| lower.0 + 1.0 < higher.0),
        "{players:?}"
    );
    assert!(
        players.iter().all(|(_, right)| (0.7..0.8).contains(right)),
        "{players:?}"
    );
}

#[test]
fn a_streak_gets_harder_until_a_miss_and_keeps_its_best() {
    let nim = catalog::find("nim");
    let mut learner = Learner::new(Box::new(Streak::new(nim)));
    for length in 0..22 {
        assert_eq!(learner.level(), (1 + length / 4).min(5));
        learner.answer(&learner.best());
        assert_eq!(learner.progress().best_streak(nim), length as u32 + 1);
        learner.press(Button::Next);
    }
    for _ in 0..2 {
        learner.press(Button::Skip("give up"));
        learner.press(Button::Next);
        assert!(learner.text().contains("22"), "{}", learner.text());
        learner.press(Button::Sequel("another streak"));
    }
    let progress = learner.progress();
    assert_eq!(
        (progress.best_streak(nim), progress.best_streak(None)),
        (22, 0)
    );
}

#[test]
fn a_streak_ends_at_a_miss_and_not_at_a_quit() {
    for game in [catalog::find("nim"), None] {
        let again = |learner: Learner| Learner::at(learner.home, Box::new(Streak::new(game)));
        let mut learner = Learner::new(Box::new(Streak::new(game)));
        for _ in 0..5 {
            learner.answer(&learner.best());
            learner = again(learner);
        }
        assert_eq!(learner.page.status, "5 in a row, best 5");
        assert_eq!(learner.level(), 2);
        learner.press(Button::Skip("give up"));
        learner.press(Button::Next);
        let ending = "Your streak ends at 5.\nThat is a new best!\nTo work on";
        assert!(learner.text().starts_with(ending), "{}", learner.text());
        assert_eq!(again(learner).page.status, "0 in a row, best 5");
    }
}

#[test]
fn a_puzzle_raises_a_player_at_most_one_level_above_its_own() {
    let nim = catalog::find("nim").unwrap();
    let marbles = Puzzles::built_in(nim, 1).insisting(|name| name == "variant");
    let round = Round::puzzles(vec![marbles.unwrap()], None, None);
    let mut learner = Learner::new(Box::new(round));
    for _ in 0..18 {
        assert!(learner.level() <= 2);
        learner.answer(&learner.best());
        learner.press(Button::Next);
    }
    assert_eq!(learner.progress().level(nim).number(), 3);
}

#[test]
fn the_count_joins_a_round_of_ten_once_its_lesson_is_done() {
    for has_learned in [false, true] {
        let home = TempDir::new().unwrap();
        let lesson = Lesson::find("blackjack-count").unwrap();
        if has_learned {
            Tracker::open(Store::at(home.path().into()))
                .change([Change::Lesson(lesson.script.id.clone())]);
        }
        let round = Round::training(vec![Puzzles::built_in(lesson.info, 1)]);
        let mut learner = Learner::at(home, Box::new(round));
        let mut drills = 0;
        for _ in 0..10 {
            drills += usize::from(matches!(learner.page.scene, Scene::Cards(..)));
            learner.press(Button::Skip("give up"));
            learner.press(Button::Next);
        }
        assert!(matches!(learner.page.scene, Scene::Banner(_)));
        assert_eq!(drills.min(3), if has_learned { 3 } else { 0 });
    }
}

#[test]
fn options_that_admit_no_puzzle_do_not_stop_a_round() {
    let info = catalog::find("code").unwrap();
    let puzzles = Puzzles::new(info, info.settings(&[("length", "1")]).unwrap(), 1);
    let learner = Learner::new(Box::new(Round::training(vec![puzzles])));
    assert_eq!(learner.best().len(), 4);
}
