use super::*;
use crate::code::solver::Conflict;

#[test]
fn surveys_and_groups_match_the_twin() {
    let mut chance = Chance::new(1, 0);
    let long = [
        board(5, 5),
        board(6, 4),
        board_from_zero(5, 4),
        board_from_zero(3, 10),
        board(8, 3),
        board_without_repeats(5, 7),
        board_without_repeats(7, 7),
    ];
    for space in [board(1, 9), board(4, 6), board_without_repeats(3, 9)]
        .into_iter()
        .chain(long)
    {
        for made in 1..=4 {
            let clues = random_clues(space, made, &mut chance);
            let choice = advise(space, &clues, 2);
            let fitting = twin::fitting(space, &clues);
            let unused = |digit: &u8| fitting.iter().all(|code| !code.digits().contains(digit));
            assert_eq!(choice.survey.count, fitting.len() as u64);
            assert_eq!(
                choice.survey.ruled_out,
                DigitSet::new(space.digits().iter().filter(unused))
            );
            assert_eq!(
                choice.survey.listed,
                if fitting.len() <= 20 {
                    &fitting[..]
                } else {
                    &[]
                }
            );
            let groups = twin::groups(&fitting, choice.guess);
            assert_eq!(
                Some(choice.largest_group as usize),
                groups.iter().map(Vec::len).max()
            );
        }
    }
}

#[test]
fn a_conflict_names_only_clues_that_it_needs() {
    let mut chance = Chance::new(2, 0);
    let mut sizes = Vec::new();
    for space in [board(4, 6), board_from_zero(3, 10), board(5, 4)] {
        let fits = |clues: &[(Code, Clue)]| !twin::fitting(space, clues).is_empty();
        for _ in 0..40 {
            let mut clues = random_clues(space, 3, &mut chance);
            clues.extend(random_clues(space, 2, &mut chance));
            let Some(Conflict { clue, earlier }) = Conflict::among(space, &clues) else {
                assert!(fits(&clues));
                continue;
            };
            assert!(fits(&clues[..clue]) && earlier.is_sorted());
            let fits_without = |left_out: Option<usize>| {
                let kept = earlier.iter().filter(|&&index| Some(index) != left_out);
                fits(
                    &kept
                        .chain([&clue])
                        .map(|&index| clues[index])
                        .collect::<Vec<_>>(),
                )
            };
            assert!(!fits_without(None), "{clues:?}");
            assert!(
                earlier.iter().all(|&index| fits_without(Some(index))),
                "{clues:?}"
            );
            sizes.push(earlier.len());
        }
    }
    assert!((1..=3).all(|size| sizes.contains(&size)));
}

#[test]
fn clues_that_no_guess_can_get_conflict_with_nothing() {
    for (close, correct) in [(1, 3), (5, 0), (8, 8), (255, 255)] {
        let mut clues = clues_of("4541", &["2332"]);
        clues.push((code("1234"), Clue { close, correct }));
        let conflict = Conflict::among(board(4, 6), &clues).unwrap();
        assert_eq!((conflict.clue, conflict.earlier), (1, vec![]));
    }
}
