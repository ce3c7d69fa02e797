//! Answers do not depend on threads or vector instructions, and a search can be stopped.

use fearless_simd::Level;
use rayon::ThreadPoolBuilder;

use super::*;
use crate::Error;
use crate::code::solver::census::Census;
use crate::code::solver::estimate::Estimate;
use crate::code::solver::plan::Plan;
use crate::code::solver::playout::Playout;
use crate::code::solver::tree::Tree;
use crate::code::solver::weigh;

/// Every set of instructions that this machine has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        best.as_sse4_2()
            .map(Level::Sse4_2)
            .into_iter()
            .chain(best.as_avx2().map(Level::Avx2)),
    );
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

#[test]
fn one_thread_and_two_agree() {
    let answers = |threads| {
        ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| {
                let totals = |space| {
                    Strategy::ALL
                        .iter()
                        .map(move |&strategy| play_all(strategy, space, None))
                };
                let totals: Vec<_> = [board(4, 6), board_without_repeats(4, 7)]
                    .into_iter()
                    .flat_map(totals)
                    .collect();
                (totals, advise(board(4, 9), &clues_of("4541", &["1234"]), 6))
            })
    };
    assert_eq!(answers(1), answers(2));
}

#[test]
fn every_level_gives_the_same_totals() {
    for space in [board(4, 5), board(5, 3), board(8, 2)] {
        for &strategy in Strategy::ALL {
            let expected = play_all(strategy, space, None);
            for level in levels() {
                let playout = Playout {
                    level,
                    space,
                    opening: None,
                    report: &|_, _| (),
                    stop: &Stop::new(),
                };
                assert_eq!(strategy.play(&playout).as_ref(), Ok(&expected), "{level:?}");
            }
        }
    }
}

#[test]
fn every_level_gives_the_same_advice() {
    let mut chance = Chance::new(1, 0);
    for (space, made, guesses_left) in [
        (board(4, 6), 1, 3),
        (board(6, 4), 3, 5),
        (board(8, 6), 4, 5),
        (board_without_repeats(7, 8), 2, 2),
    ] {
        let clues = random_clues(space, made, &mut chance);
        let expected = advise(space, &clues, guesses_left);
        for level in levels() {
            let position = Position {
                space,
                clues: &clues,
                guesses_left,
            };
            let census = Census::of(level, position, &Stop::new()).unwrap();
            let plan = Plan::new(position, &census, &Stop::new()).unwrap();
            assert_eq!(plan.choice, expected, "{level:?}");
        }
    }
}

#[test]
fn a_raised_stop_is_heeded_before_any_work() {
    let stop = Stop::new();
    stop.raise();
    let position = Position {
        space: board(1, 2),
        clues: &[],
        guesses_left: 1,
    };
    assert_eq!(best_guess(position, &stop), Err(Error::Stopped));
    assert_eq!(weigh(position, code("1"), &stop), Err(Error::Stopped));
    for strategy in Strategy::ALL {
        assert_eq!(
            strategy.play_all(board(8, 9), None, &|_, _| (), &stop),
            Err(Error::Stopped)
        );
    }
}

#[test]
fn each_stage_of_a_hint_heeds_a_stop() {
    let level = Level::new();
    let stop = Stop::new();
    let position = Position {
        space: board(4, 5),
        clues: &[],
        guesses_left: 8,
    };
    let census = Census::take(level, position.space, &[], &stop).unwrap();
    let tree = Tree::new(position, &census);
    let best = tree.best(&stop).unwrap().unwrap();
    stop.raise();
    let errors = [
        Census::take(level, position.space, &[], &stop).err(),
        census.group_sizes(&best.guess, &stop).err(),
        tree.best(&stop).err(),
        tree.price(code("1111"), &best, &stop).err(),
        Estimate::new(position, &census, &stop).err(),
    ];
    assert_eq!(errors, [const { Some(Error::Stopped) }; 5]);
}

#[test]
fn a_strategy_stops_midway() {
    for strategy in Strategy::ALL {
        let stop = Stop::new();
        let report = |done, all| {
            assert!(done < all, "{strategy} ran to the end");
            if done > 0 {
                stop.raise();
            }
        };
        assert_eq!(
            strategy.play_all(board(4, 6), None, &report, &stop),
            Err(Error::Stopped)
        );
    }
}
