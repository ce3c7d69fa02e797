use std::sync::Mutex;

use super::*;
use crate::Error;
use crate::code::solver::rating::uncertainty;

#[test]
fn knuth_and_most_parts_have_the_published_totals() {
    let summary = |totals: Totals| (totals.secrets(), totals.total(), totals.worst());
    let knuth = play_all(Strategy::Knuth, board(4, 6), None);
    assert_eq!(knuth.opening(), code("1122"));
    assert_eq!(summary(knuth), (1296, 5801, 5));
    assert_eq!(
        summary(play_all(Strategy::Knuth, board(5, 6), Some("11223"))),
        (7776, 37925, 6)
    );
    assert_eq!(
        summary(play_all(Strategy::MostParts, board(4, 6), None)),
        (1296, 5668, 6)
    );
}

#[test]
fn optimal_has_the_published_totals() {
    for (space, total) in [(board(3, 4), 206), (board(4, 4), 905), (board(4, 6), 5625)] {
        assert_eq!(play_all(Strategy::Optimal, space, None).total(), total);
    }
}

#[test]
fn optimal_matches_the_twin_from_any_opening() {
    for space in [
        board(1, 9),
        board(3, 3),
        board(5, 2),
        board_without_repeats(3, 4),
    ] {
        let mut twin = twin::Twin::new(space, &[]);
        assert_eq!(
            play_all(Strategy::Optimal, space, None).opening(),
            twin.best_guess(10)
        );
        for opening in twin::codes(space) {
            let totals = play_all(Strategy::Optimal, space, Some(&opening.to_string()));
            assert_eq!(
                totals.total() as f64 / space.size() as f64,
                twin.weigh(opening, 10).guesses
            );
        }
    }
}

#[test]
fn greedy_strategies_match_the_twin() {
    let sizes = |groups: &[Vec<Code>]| {
        groups
            .iter()
            .map(|group| group.len() as u64)
            .collect::<Vec<_>>()
    };
    for space in every_board().filter(|space| space.size() <= 256) {
        let all = twin::codes(space);
        let check = |strategy, rate: &dyn Fn(&[Vec<Code>]) -> u64| {
            let totals = play_all(strategy, space, None);
            assert_eq!(
                totals.histogram(),
                twin::histogram(&all, &all, rate),
                "{strategy} on {space:?}"
            );
        };
        check(Strategy::Knuth, &|groups| {
            sizes(groups).into_iter().max().unwrap()
        });
        check(Strategy::MostParts, &|groups| {
            u64::MAX - groups.len() as u64
        });
        check(Strategy::Entropy, &|groups| {
            sizes(groups).into_iter().map(uncertainty).sum()
        });
    }
}

#[test]
fn whole_number_logarithms_are_close() {
    let unit = uncertainty(2) as f64 / 2.0;
    for size in [1, 3, 7, 100, 8192, 531_441] {
        assert!(
            (uncertainty(size) as f64 / unit / size as f64 - (size as f64).log2()).abs() < 1e-6
        );
    }
}

#[test]
fn progress_rises_from_nothing_to_all() {
    for (&strategy, opening) in Strategy::ALL
        .iter()
        .flat_map(|each| [(each, None), (each, Some(code("1111")))])
    {
        let reports = Mutex::new(Vec::new());
        let report = |done, all| reports.lock().unwrap().push((done, all));
        strategy
            .play_all(board(4, 5), opening, &report, &Stop::new())
            .unwrap();
        let reports = reports.into_inner().unwrap();
        let all = reports[0].1;
        assert_eq!(
            (reports[0], reports[reports.len() - 1]),
            ((0, all), (all, all))
        );
        assert!(
            reports.len() > 10
                && reports.is_sorted()
                && reports.iter().all(|report| report.1 == all)
        );
    }
}

#[test]
fn a_board_too_large_is_refused_with_the_limit() {
    let refusal = |strategy: Strategy, space| {
        strategy
            .play_all(
                space,
                None,
                &|_, _| panic!("no work may start"),
                &Stop::new(),
            )
            .unwrap_err()
    };
    let message = "This board has 6561 codes, and optimal plays boards of at most 5040.";
    assert_eq!(
        refusal(Strategy::Optimal, board(4, 9)),
        Error::TooLarge(message.into())
    );
    for space in [
        board_from_zero(4, 10),
        board_without_repeats(6, 7),
        board_without_repeats(7, 7),
    ] {
        assert!(matches!(
            refusal(Strategy::Optimal, space),
            Error::TooLarge(_)
        ));
    }
    for strategy in [Strategy::Knuth, Strategy::MostParts, Strategy::Entropy] {
        assert!(matches!(
            refusal(strategy, board_from_zero(6, 10)),
            Error::TooLarge(_)
        ));
        let message = format!(
            "This board has 43046721 codes, and {strategy} plays boards of at most 531441."
        );
        assert_eq!(refusal(strategy, board(8, 9)), Error::TooLarge(message));
    }
}

#[test]
fn an_illegal_opening_is_refused() {
    let space = board_without_repeats(4, 6);
    for opening in ["1122", "1237", "123"] {
        let totals = Strategy::Knuth.play_all(space, Some(code(opening)), &|_, _| (), &Stop::new());
        assert!(matches!(totals, Err(Error::Illegal(_))));
    }
}

#[test]
fn names_are_read_back() {
    for &strategy in Strategy::ALL {
        assert_eq!(strategy.to_string().to_uppercase().parse(), Ok(strategy));
    }
    let refusal = "fastest".parse::<Strategy>().unwrap_err().to_string();
    assert!(
        refusal.contains("knuth, most-parts, entropy, optimal"),
        "{refusal}"
    );
}
