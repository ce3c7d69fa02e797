use super::*;
use crate::code::solver::first_impossible_clue;

#[test]
fn surveys_and_groups_match_the_twin() {
    let mut chance = Chance::new(1, 0);
    let long =
        [board(5, 5), board(6, 4), board(8, 3), board_without_repeats(5, 7), board_without_repeats(7, 7)];
    for space in [board(1, 9), board(4, 6), board_without_repeats(3, 9)].into_iter().chain(long) {
        for made in 1..=4 {
            let clues = random_clues(space, made, &mut chance);
            let (choice, fitting) = (advise(space, &clues, 2), twin::fitting(space, &clues));
            let unused = |digit: &u8| fitting.iter().all(|code| !code.digits().contains(digit));
            assert_eq!(choice.survey.count, fitting.len() as u64);
            assert_eq!(choice.survey.ruled_out, space.digits().iter().filter(unused).collect());
            assert_eq!(choice.survey.listed, if fitting.len() <= 20 { &fitting[..] } else { &[] });
            let groups = twin::groups(&fitting, choice.guess);
            assert_eq!(choice.groups, groups.len());
            assert_eq!(Some(choice.largest_group as usize), groups.iter().map(Vec::len).max());
        }
    }
}

#[test]
fn the_first_impossible_clue_is_found() {
    let mut clues = clues_of("4541", &["1234", "2332", "4446", "5555"]);
    assert_eq!(first_impossible_clue(board(4, 6), &clues), None);
    for index in [3, 2] {
        clues[index] = clues_of("1111", &["2332"]).remove(0);
        clues[index].1.correct = 1;
        assert_eq!(first_impossible_clue(board(4, 6), &clues), Some(index));
    }
}

#[test]
fn clues_that_no_guess_can_get_are_impossible() {
    for (close, correct) in [(1, 3), (5, 0), (8, 8), (255, 255)] {
        assert_eq!(first_impossible_clue(board(4, 6), &[(code("1234"), Clue { close, correct })]), Some(0));
    }
}
