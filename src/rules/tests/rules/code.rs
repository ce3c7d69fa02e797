mod cache;
mod crack;
mod notation;

use parlor_rules::code::{Code, GuessTheCode};
use parlor_rules::{Coach, DigitSet, Game, Outcome, Seat, Stop};

use crate::support::*;

const THREE_CLUES: &str = "1234=oo 2332=- 4446=xx";

/// Close and correct as a person finds them: by crossing digits out.
fn crossing_out(secret: &[u8], guess: &[u8]) -> (u8, u8) {
    let (mut unmatched, wrong): (Vec<u8>, Vec<u8>) =
        secret.iter().zip(guess).filter(|(a, b)| a != b).unzip();
    let mut close = 0;
    for digit in &wrong {
        if let Some(place) = unmatched.iter().position(|each| each == digit) {
            unmatched.remove(place);
            close += 1;
        }
    }
    (close, (secret.len() - wrong.len()) as u8)
}

#[test]
fn every_pair_of_default_codes_gets_the_naive_clue() {
    let code = |n: u32| Code::new(&[216, 36, 6, 1].map(|unit| (n / unit % 6) as u8 + 1)).unwrap();
    let codes: Vec<Code> = (0..1296).map(code).collect();
    for secret in &codes {
        for guess in &codes {
            let clue = secret.score(guess);
            assert_eq!(
                (clue.close(), clue.correct()),
                crossing_out(secret.digits(), guess.digits())
            );
        }
    }
}

#[test]
fn no_digit_counts_twice() {
    let view = fixed::<GuessTheCode>("", "1234", "1122")
        .state()
        .view(Seat::FIRST);
    assert_eq!(view.clues()[0].1.to_string(), "1 close, 1 correct");
}

#[test]
fn the_board_is_an_array_of_clues_and_guesses() {
    let game = fixed::<GuessTheCode>("", "4541", "1234 2332 4446 4541");
    let mut rows = vec![
        "0 0 4 5 4 1",
        "2 0 1 2 3 4",
        "0 0 2 3 3 2",
        "0 2 4 4 4 6",
        "0 4 4 5 4 1",
    ];
    rows.extend(["0 0 0 0 0 0"; 4]);
    assert_eq!(
        game.state().board().iter().map(spaced).collect::<Vec<_>>(),
        rows
    );
}

#[test]
fn the_view_masks_the_code_until_the_guesses_run_out() {
    let mut game = fixed::<GuessTheCode>("guesses=2", "4541", "1234");
    assert_eq!(game.state().view(Seat::FIRST).board()[0], [0; 6]);
    play(&mut game, "1234");
    assert_eq!(
        game.state().view(Seat::FIRST).board()[0],
        [0, 0, 4, 5, 4, 1]
    );
    assert_eq!(game.state().outcome(Seat::FIRST), Some(Outcome::Lost));
}

#[test]
fn codes_with_the_same_clues_give_the_same_view() {
    let view = |code| {
        fixed::<GuessTheCode>("", code, "1234 2332 4446")
            .state()
            .view(Seat::FIRST)
    };
    assert_eq!(view("4541"), view("4145"));
    assert_eq!(view("4541").clue_against(&"4145".parse().unwrap()), None);
    assert_eq!(view("4541").clue_against(&"4155".parse().unwrap()), Some(2));
}

#[test]
fn a_guess_off_the_board_gets_its_reason() {
    let game = fixed::<GuessTheCode>("repeats=false", "1234", "");
    assert_eq!(
        refusal(&game, "1123"),
        "1 is used twice, and repeats are off."
    );
    assert_eq!(refusal(&game, "1237"), "7 is not one of the digits 1-6.");
    assert_eq!(refusal(&game, "123"), "The code's length is 4, not 3.");
    assert_eq!(refusal(&game, "12a4"), "\"12a4\" is not a row of digits.");
    assert_eq!("1 2 3 4".parse::<Code>(), "1234".parse());
}

#[test]
fn the_coach_counts_the_codes_that_fit() {
    for (clues, count) in [("1234=oo", 312), ("1234=oo 2332=-", 52), (THREE_CLUES, 16)] {
        assert_eq!(
            solve::<GuessTheCode>("", None, clues).unwrap().counts,
            [("candidates", count)]
        );
    }
    assert_eq!(
        solve::<GuessTheCode>("", None, THREE_CLUES).unwrap().notes[1],
        "Ruled out: 2 3"
    );
}

#[test]
fn the_coach_minds_the_guesses_left() {
    for (limit, cracked, guesses) in [(8, 16.0, 2.3125), (5, 10.0, 1.9375), (4, 1.0, 1.0)] {
        let worth = solve::<GuessTheCode>(&format!("guesses={limit}"), None, THREE_CLUES)
            .unwrap()
            .worth;
        assert_eq!(
            (worth.value * 16.0, worth.guesses, worth.exact),
            (cracked, Some(guesses), true)
        );
    }
}

#[test]
fn the_coach_says_when_its_guess_cannot_be_the_code() {
    let mut misfits = 0;
    for seed in 0..40 {
        let mut game = seeded::<GuessTheCode>("", seed);
        play(&mut game, "1122 3344");
        let view = game.state().view(Seat::FIRST);
        let Ok(advice) = GuessTheCode::advise(&view, &Stop::new()) else {
            continue;
        };
        let misfit = view.clue_against(&advice.best).is_some();
        assert_eq!(
            advice.reason.starts_with("It cannot be the code, but"),
            misfit,
            "{}",
            advice.reason
        );
        misfits += usize::from(misfit);
    }
    assert!(misfits > 0);
}

#[test]
fn a_position_that_cannot_arise_gets_its_reason() {
    for (options, clues, expected) in [
        (
            "",
            "1111=x 1234=- 5555=-",
            "No code fits once clue 2, \"1234=-\", is given. It conflicts with clue 1 (1111: 0 close, 1 correct).",
        ),
        ("", "5555=- 1234=xxxo", "It is impossible by itself"),
        ("", "1234=xxxx", "1234 has already cracked the code."),
        (
            "",
            "1234=xxxx 1235=xxx",
            "1234 has already cracked the code.",
        ),
        ("", "1234=xxooo", "more marks than digits"),
        ("", "1234", "write the guess, =, then x"),
        ("", "1239=x", "9 is not one of the digits 1-6."),
        ("guesses=1", "1234=x", "No guess is left"),
    ] {
        let reason = reason(solve::<GuessTheCode>(options, None, clues));
        assert!(reason.contains(expected), "{clues}: {reason}");
    }
}

#[test]
fn zero_is_a_digit_where_the_board_has_it() {
    let game = fixed::<GuessTheCode>("digits=0-9", "0070", "0000 7001");
    assert_eq!(
        game.state().view(Seat::FIRST).board()[1],
        [0, 3, 0, 0, 0, 0]
    );
    let advice = solve::<GuessTheCode>("digits=0-9 repeats=false", None, "0123=-").unwrap();
    assert_eq!(advice.notes, ["360 codes still fit.", "Ruled out: 0 1 2 3"]);
    let without = fixed::<GuessTheCode>("", "1234", "");
    assert_eq!(refusal(&without, "1230"), "0 is not one of the digits 1-6.");
}

#[test]
fn a_set_keeps_zero_and_nothing_above_nine() {
    assert_eq!(DigitSet::new(0..=12).to_string(), "0-9");
}

#[test]
fn ten_is_never_taken_for_the_digits_one_and_zero() {
    let read = |text| {
        let mut settings = settings::<GuessTheCode>("");
        settings.set("digits", text).ok()?;
        Some(settings.get("digits").unwrap().to_string())
    };
    for text in ["0-9", "0 - 9", "1234567890", "1-9,0"] {
        assert_eq!(read(text).as_deref(), Some("0-9"), "{text}");
    }
    assert_eq!(read("1,0").as_deref(), Some("01"));
    for text in ["10", "1-10", "0-10", "1 - 10", "8,9,10", "10-12", "1-20"] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn the_second_seat_sets_the_code_in_secret_and_loses_if_the_first_cracks_it() {
    let mut game = seeded::<GuessTheCode>("generator=human", 0);
    play(&mut game, "4541 1234 4541");
    let turns = Vec::from_iter(
        game.turns()
            .iter()
            .map(|turn| (turn.seat.0, turn.is_secret)),
    );
    assert_eq!(turns, [(1, true), (0, false), (0, false)]);
    let outcomes = [Seat::FIRST, Seat::SECOND].map(|seat| game.state().outcome(seat));
    assert_eq!(outcomes, [Some(Outcome::Won), Some(Outcome::Lost)]);
}
