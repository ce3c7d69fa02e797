use parlor_rules::code::{Code, Crack, GuessTheCode};
use parlor_rules::{Error, Result, Stop};

use crate::support::*;

fn crack(options: &str) -> Crack {
    Crack::new(&settings::<GuessTheCode>(options), None).unwrap()
}

fn enter(crack: &mut Crack, line: &str) -> Result<()> {
    let (guess, clue) = crack.read(line, "1123".parse()?)?;
    crack.give(guess, clue)
}

#[test]
fn a_code_is_cracked_whatever_the_guesses_option() {
    for (options, secret, most) in [
        ("guesses=1", "4541", 6),
        ("guesses=2 digits=0-9 repeats=false", "9048", 7),
    ] {
        let secret: Code = secret.parse().unwrap();
        let mut crack = crack(options);
        while crack.cracked().is_none() {
            let view = crack.view();
            assert!(view.clues().len() < view.limit().min(most));
            let guess = crack.propose(&Stop::new()).unwrap().best;
            crack.give(guess, secret.score(&guess)).unwrap();
        }
        assert_eq!(crack.cracked(), Some(secret));
        assert_eq!(crack.view().board()[0][2..], *secret.digits());
        assert_eq!(crack.propose(&Stop::new()), Err(Error::GameOver));
        assert_eq!(enter(&mut crack, "1234=-"), Err(Error::GameOver));
    }
}

#[test]
fn a_clue_alone_is_for_the_proposed_guess_and_undo_takes_it_back() {
    let mut crack = crack("");
    let fresh = crack.clone();
    enter(&mut crack, "4A0B").unwrap();
    assert_eq!(crack.cracked(), "1123".parse().ok());
    assert_eq!(crack.undo().map(|(_, clue)| clue.correct()), Some(4));
    assert_eq!(crack.undo(), None);
    assert_eq!(crack, fresh);
}

#[test]
fn a_clue_that_no_code_fits_names_just_the_clues_against_it() {
    let mut crack = crack("");
    for line in ["1111=xx", "5555=-", "2222=x"] {
        enter(&mut crack, line).unwrap();
    }
    let before = crack.clone();
    assert_eq!(
        reason(enter(&mut crack, "3333=xx")),
        "No code fits 3333 with 0 close, 2 correct. It conflicts with clue 1 (1111: 0 close, 2 correct) \
         and clue 3 (2222: 0 close, 1 correct), taken together."
    );
    assert!(reason(enter(&mut crack, "xxxo")).contains("impossible by itself"));
    assert!(reason(enter(&mut crack, "1,2")).starts_with("In \"1,2\": numbers alone"));
    assert_eq!(crack, before);
}

#[test]
fn the_board_holds_only_so_many_clues() {
    let mut crack = crack("");
    for _ in 0..Crack::MOST_CLUES {
        enter(&mut crack, "x").unwrap();
    }
    assert!(matches!(enter(&mut crack, "x"), Err(Error::TooLarge(_))));
}
