//! Players who keep to the method but for one bad habit, and what Progress tells them.

use std::collections::BTreeSet;

use parlor_rules::blackjack::{self, Action, Blackjack, Phase};
use parlor_rules::code::{self, Code, GuessTheCode};
use parlor_rules::high_low::{self, Call, HighLow};
use parlor_rules::nim::{Nim, Take};
use parlor_rules::{Chance, Coach, Game, Review, Stop};
use tempfile::TempDir;

use super::players::*;
use super::{overview, save_game, view_of};
use crate::catalog;
use crate::session::{Record, Storage};
use crate::store::Store;
use crate::training::{Lesson, Overview, lessons};

type Options<'a> = &'a [(&'a str, &'a str)];

fn play_games<G: Game>(store: &Store, options: Options, count: u64, player: Player<G>) {
    let info = catalog::find(G::ID).unwrap();
    for seed in 0..count {
        let mut record =
            Record::deal(info, info.settings(options).unwrap(), Some(seed), None).unwrap();
        record.metadata.practice = None;
        let mut chance = Chance::new(seed, 1 << 40);
        save_game(store, record, |seen| {
            player(&view_of(seen).unwrap(), &mut chance).to_string()
        });
    }
}

fn overview_after<G: Game>(options: Options, count: u64, player: Player<G>) -> Overview {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    play_games::<G>(&store, options, count, player);
    overview(&store)
}

#[track_caller]
fn is_told<G: Game>(options: Options, player: Player<G>, words: &str, lesson: &str) {
    let overview = overview_after::<G>(options, 20, player);
    let habit = overview.assessments[0].habit.as_ref().unwrap();
    assert!(habit.text.contains(words), "{}", habit.text);
    assert_eq!(overview.next.command(), ["learn", lesson]);
}

#[test]
fn a_bad_habit_in_guess_the_code_leads_to_its_lesson() {
    let is_told = |player, words, lesson| is_told::<GuessTheCode>(&[], player, words, lesson);
    is_told(code_careless, "could not be the code", "code-fits");
    is_told(opens_with_ones, "opened with", "code-choosing");
    is_told(keeps_a_dead_digit, "ruled out", "code-ruling-out");
    is_told(repeats_the_second_guess, "same guess twice", "code-fits");
}

fn opens_with_ones(view: &code::View, chance: &mut Chance) -> Code {
    match view.clues() {
        [] => "1111".parse().unwrap(),
        _ => code_method(view, chance),
    }
}

fn repeats_the_second_guess(view: &code::View, chance: &mut Chance) -> Code {
    match view.clues() {
        [_, (second, _)] => *second,
        _ => code_method(view, chance),
    }
}

/// After a clue with no marks, its first digit goes on being guessed.
fn keeps_a_dead_digit(view: &code::View, chance: &mut Chance) -> Code {
    let mut digits = code_method(view, chance).digits().to_vec();
    let mut rows = view.clues().iter();
    if let Some((blank, _)) = rows.find(|(_, clue)| clue.close() + clue.correct() == 0) {
        digits[0] = blank.digits()[0];
    }
    Code::new(&digits).unwrap()
}

#[test]
fn a_bad_habit_in_nim_leads_to_its_lesson() {
    let greedy: Player<Nim> = |game, _| game.take(0, game.most(0));
    let careless_at_the_end: Player<Nim> = |game, chance| match game.heaps()[0] {
        ..15 => game.take(0, 1),
        _ => nim_method(game, chance),
    };
    let heaps = [("variant", "classic"), ("heaps", "3,5,7")];
    is_told::<Nim>(&[], greedy, "such as 15, 31", "nim-doubling");
    is_told::<Nim>(&[], careless_at_the_end, "1, 3 or 7", "nim-backwards");
    is_told::<Nim>(&heaps, empties_a_heap, "without a partner", "nim-sum");
    is_told::<Nim>(&[("take", "1-3")], greedy, "fixed takes", "nim-other-rules");
}

fn empties_a_heap(game: &Nim, _chance: &mut Chance) -> Take {
    let heap = game.heaps().iter().position(|&size| size > 0).unwrap();
    game.take(heap, game.most(heap))
}

#[test]
fn a_bad_habit_in_high_low_leads_to_its_lesson() {
    let long = [("cards", "8"), ("ties", "win")];
    is_told::<HighLow>(&[], |_, _| Call::Higher, "fewer cards", "high-low-middle");
    is_told::<HighLow>(&long, follows_the_cards_gone, "had gone", "high-low-gone");
}

/// On an 8, it calls the side that has lost more.
fn follows_the_cards_gone(view: &high_low::View, chance: &mut Chance) -> Call {
    match (
        view.current().rank().number(),
        high_low_method(view, chance),
    ) {
        (8, Call::Higher) => Call::Lower,
        (8, Call::Lower) => Call::Higher,
        (_, call) => call,
    }
}

#[test]
fn a_bad_habit_in_blackjack_leads_to_its_lesson() {
    let is_told = |player, words, lesson| is_told::<Blackjack>(&[], player, words, lesson);
    is_told(never_doubles, "chance to double", "blackjack-double");
    is_told(never_splits, "should be split", "blackjack-pairs");
    is_told(never_risks_a_bust, "needed a card", "blackjack-hard");
    is_told(always_insures, "took insurance", "blackjack-insurance");
}

fn never_doubles(view: &blackjack::View, chance: &mut Chance) -> Action {
    match blackjack_method(view, chance) {
        Action::Double => blackjack_careless(view, chance),
        other => other,
    }
}

fn never_splits(view: &blackjack::View, chance: &mut Chance) -> Action {
    match blackjack_method(view, chance) {
        Action::Split => blackjack_careless(view, chance),
        other => other,
    }
}

fn never_risks_a_bust(view: &blackjack::View, chance: &mut Chance) -> Action {
    let total = view.hand_in_play().map(|hand| hand.total());
    let may_bust = total.is_some_and(|total| !total.is_soft() && total.points() > 11);
    match blackjack_method(view, chance) {
        Action::Hit if may_bust => Action::Stand,
        other => other,
    }
}

fn always_insures(view: &blackjack::View, chance: &mut Chance) -> Action {
    match view.phase() {
        Phase::Insurance => Action::Insure,
        _ => blackjack_method(view, chance),
    }
}

/// Every slip of random play has a lesson. Gives their habits.
fn habits_of<G: Coach>(options: Options, games: u64) -> BTreeSet<&'static str> {
    let info = catalog::find(G::ID).unwrap();
    let mut habits = BTreeSet::new();
    for seed in 0..games {
        let review = Review::of(&play::<G>(options, seed, at_random::<G>), &Stop::new()).unwrap();
        for grade in review.moves.iter().filter(|grade| grade.loss > 0.0) {
            let habit = grade.habit.unwrap();
            assert!(Lesson::for_habit(info, habit).is_some(), "{habit}");
            habits.insert(habit);
        }
    }
    habits
}

#[test]
fn every_slip_has_a_lesson_and_every_lessons_habit_is_one_that_the_coach_names() {
    let classic = [("variant", "classic"), ("computer", "random")];
    let mut named = habits_of::<GuessTheCode>(&[], 10);
    named.extend(habits_of::<GuessTheCode>(
        &[("length", "3"), ("digits", "1-4")],
        100,
    ));
    named.extend(habits_of::<Nim>(&[("computer", "random")], 20));
    named.extend(habits_of::<Nim>(&classic, 50));
    named.extend(habits_of::<Nim>(&[("take", "1,3,4")], 5));
    named.extend(habits_of::<HighLow>(&[("ties", "win")], 2000));
    named.extend(habits_of::<Blackjack>(
        &[("surrender", "true"), ("decks", "1"), ("chips", "10000")],
        400,
    ));
    let taught = lessons()
        .iter()
        .flat_map(|lesson| lesson.script.habits.keys());
    assert_eq!(named, taught.map(String::as_str).collect());
}

#[test]
fn play_is_assessed_from_the_third_game_in_the_games_own_terms() {
    assert!(
        overview_after::<GuessTheCode>(&[], 2, opens_with_ones)
            .assessments
            .is_empty()
    );
    let compared = |overview: Overview| overview.assessments[0].comparison(&Stop::new()).unwrap();
    let perfect: Player<GuessTheCode> =
        |view, _| GuessTheCode::advise(view, &Stop::new()).unwrap().best;
    let overview = overview_after::<GuessTheCode>(&[], 3, perfect);
    assert!(overview.assessments[0].habit.is_none() && overview.assessments[0].given_up() == 0.0);
    assert_eq!(
        compared(overview),
        "Luck aside, you need about 4.3 guesses; perfect play needs 4.3."
    );
    let high_low = compared(overview_after::<HighLow>(&[], 3, high_low_method));
    assert_eq!(
        high_low,
        "Luck aside, you win about 24 hands in 100; perfect play wins 24."
    );
    let nim = compared(overview_after::<Nim>(&[("pile", "12")], 4, |game, _| {
        game.take(0, 1)
    }));
    assert_eq!(
        nim,
        "You let a win slip in 4 of 4 games; perfect play never does."
    );
    let blackjack = compared(overview_after::<Blackjack>(&[], 20, blackjack_careless));
    assert!(
        blackjack.ends_with("for every 100 you bet; perfect play loses 0.4."),
        "{blackjack}"
    );
}

#[test]
fn only_the_latest_twenty_that_count_are_assessed_and_the_trend_is_told() {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    let pile = [("pile", "12")];
    play_games::<Nim>(&store, &pile, 15, |game, _| game.take(0, 1));
    play_games::<Nim>(&store, &pile, 10, nim_method);
    let mut helped = store.graded_library().entries()[0].open().unwrap();
    let assessment = overview(&store).assessments.remove(0);
    assert_eq!(assessment.given_up(), 0.5);
    assert_eq!(
        assessment.trend.unwrap(),
        "Improving: accuracy 100 in your last 10 games, from 0."
    );
    helped.metadata.add_help(crate::keys::Help::Hint);
    store.write(&mut helped);
    assert_eq!(overview(&store).assessments[0].given_up(), 0.55);
}
