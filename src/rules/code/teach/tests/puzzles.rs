use super::*;
use crate::code::teach::puzzle;
use crate::{Level, Playthrough, Puzzle, Seat};

fn levels() -> impl Iterator<Item = Level> {
    (1..=5).map(|number| Level::new(number).unwrap())
}

fn cases(puzzle: &Puzzle<Code>) -> usize {
    puzzle
        .steps
        .iter()
        .filter(|step| step.starts_with("Suppose"))
        .count()
}

fn check(puzzle: &Puzzle<Code>, codes: &[Code]) {
    let mut game = Playthrough::<GuessTheCode>::new(puzzle.setup.clone()).unwrap();
    for guess in &puzzle.moves {
        game.play(*guess).unwrap();
    }
    assert_eq!(game.state().to_move(), Some(Seat::FIRST));
    let view = game.state().view(Seat::FIRST);
    assert_eq!(fitting(codes, &view.clues), puzzle.answers);
    for index in 0..view.clues.len() {
        let mut fewer = view.clues.clone();
        fewer.remove(index);
        let fits = |code: &&Code| fewer.iter().all(|(guess, clue)| code.score(guess) == *clue);
        assert!(codes.iter().filter(fits).nth(1).is_some());
    }
    game.play(puzzle.answers[0]).unwrap();
    assert!(game.state().view(Seat::FIRST).is_cracked());
    assert_eq!(puzzle.steps[..puzzle.steps.len() - 1], view.deductions());

    let (flags, words) = puzzle.position.split_at(8);
    let mut query = Query::new(Settings::new(GuessTheCode::OPTIONS), &words.join(" "));
    for pair in flags.chunks(2) {
        query.settings.set(&pair[0][2..], &pair[1]).unwrap();
    }
    assert_eq!(GuessTheCode::position(&query).unwrap(), view);
}

#[test]
fn every_sensible_board_has_sound_puzzles_of_every_level() {
    for digits in ["1-4", "1-5", "1-6", "1-7", "1-8", "1-9", "0-9"] {
        for (length, repeats) in (3..=5).flat_map(|length| [(length, true), (length, false)]) {
            let settings = settings((digits, length, repeats));
            let Ok(space) = Space::from_settings(&settings) else {
                continue;
            };
            let codes = all_codes(space);
            let seeds = if codes.len() > 6000 { 2 } else { 12 };
            for (level, seed) in
                levels().flat_map(|level| (0..seeds).map(move |seed| (level, seed)))
            {
                check(&puzzle(&settings, level, seed).unwrap(), &codes);
            }
        }
    }
}

#[test]
fn a_higher_level_takes_more_steps_and_cases() {
    let mut settings = settings(("1-6", 4, true));
    settings.set("generator", "human").unwrap();
    settings.set("cracker", "computer").unwrap();
    settings.set("guesses", "1").unwrap();
    let codes = all_codes(Space::from_settings(&settings).unwrap());
    let mut shorter = 0;
    for (level, allowed) in levels().zip([0..=0, 0..=0, 0..=1, 1..=2, 2..=6]) {
        let mut steps = 0;
        for seed in 0..100 {
            let made = puzzle(&settings, level, seed).unwrap();
            check(&made, &codes);
            assert!(allowed.contains(&cases(&made)));
            steps += made.steps.len();
        }
        assert!(steps > shorter + 100);
        shorter = steps;
    }
}

#[test]
fn a_board_with_no_such_puzzle_is_refused() {
    let refusal = |options| {
        puzzle(&settings(options), Level::HARDEST, 0)
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal(("12", 2, true)).starts_with("No level 5 puzzle was found for 2 digits from 12.")
    );
    assert!(refusal(("0-9", 1, true)).starts_with("A puzzle needs a code of two or more places."));
    assert!(refusal(("1-4", 5, false)).starts_with("Length 5 with no repeats"));
}

#[test]
fn the_largest_board_has_puzzles_too() {
    for level in levels() {
        let made = puzzle(&settings(("0-9", 8, true)), level, 0).unwrap();
        let code = made.answers[0];
        assert_eq!(made.steps.last().unwrap(), &format!("The code is {code}."));
        assert_eq!(made.setup.fixed_deal, Some(code.to_string()));
    }
}

#[test]
fn a_seed_gives_its_own_puzzle() {
    let made = puzzle(&settings(("1-6", 4, true)), Level::EASIEST, 2).unwrap();
    assert_eq!(made.position[8..], ["1315=-", "6256=xxx", "4155=o"]);
    assert_eq!(
        made.question,
        "The code is 4 digits from 1-6, repeats allowed. Clue 1: 1315 got 0 close, 0 correct. \
         Clue 2: 6256 got 0 close, 3 correct. Clue 3: 4155 got 1 close, 0 correct. What is the code?"
    );
}
