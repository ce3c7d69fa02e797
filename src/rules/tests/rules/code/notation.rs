use parlor_rules::code::{Clue, GuessTheCode, Pegs, View};
use parlor_rules::{Coach, Query};

use crate::support::*;

fn position(words: &str) -> View {
    GuessTheCode::position(&Query::new(settings::<GuessTheCode>(""), words))
        .unwrap_or_else(|why| panic!("{words}: {why}"))
}

#[test]
fn a_clue_reads_the_same_however_it_is_written() {
    for (close, correct, forms) in [
        (
            2,
            1,
            "xoo|OXO|x o o -|1A2B|2b1a|1 A 2 B|A1B2|1B2C|2C1B|1B2W|2w, 1b|bww|WBW|bcc|●○○·|@oo.|1x2o",
        ),
        (
            2,
            1,
            "1 correct 2 close|2 Close, 1 Correct.|1 bull and 2 cows|1 black 2 white|black white white",
        ),
        (2, 1, "correct: 1, close: 2|2 ○ ○  1 ●|2○1●"),
        (
            0,
            2,
            "xx|bb|2A|2A0B|2B0W|2B0C|2 bulls|2 correct, no close|0 2 ●●",
        ),
        (
            2,
            1,
            "a bull and two cows|one bull two cows|1 red 2 white|rww|1R2W|1 black peg, 2 white pegs",
        ),
        (1, 0, "a cow|a white peg"),
        (2, 0, "oo|ww|2W|0A2B|0B2C|2 cows|2 ○○ 0"),
        (
            0,
            0,
            "-|----|\u{2013}|0|zero|none|NONE|····|0A0B|0B|0,0|0 close, 0 correct",
        ),
    ] {
        for form in forms.split('|') {
            assert_eq!(form.parse(), Ok(Clue::new(close, correct)), "{form}");
            let clues = position(&format!("1234={form} 5555 = 0")).clues().to_vec();
            assert_eq!((clues.len(), clues[0].1), (2, Clue::new(close, correct)));
        }
    }
}

#[test]
fn a_position_may_have_spaces_and_commas_anywhere() {
    for words in [
        "1234=oo,2332=-,4446=xx",
        " 1234 = 2 close 0 correct, 2332 = none; 4446 = 2 correct ",
        "1 2 3 4=0A2B 2,3,3,2=0 4 4 4 6 =bb",
        "1234=o o\n2332=0\r\n4446= x x\n",
    ] {
        assert_eq!(position(words), position(super::THREE_CLUES), "{words}");
    }
}

#[test]
fn what_is_ambiguous_or_faulty_is_quoted_whole_with_its_cause() {
    for (row, cause) in [
        ("1234=1,2", "as in 1 correct 2 close"),
        ("1123=1,1", "numbers alone"),
        ("1234=2", "numbers alone"),
        ("1234=12", "numbers alone"),
        ("1234=00", "numbers alone"),
        ("1234=1A2", "numbers alone"),
        ("1234=2B", "as in 2B0W or 0A2B"),
        ("1234=2c", "C alone"),
        ("1234=1A1B1C", "counted twice"),
        ("1234 = 1 correct and 2 correct", "counted twice"),
        ("1234=3A2B", "more marks than digits"),
        ("1234=x0", "write x for each"),
        ("1234=2xo", "write x for each"),
        ("1234=correct", "write x for each"),
        ("1234=x=o", "write x for each"),
        ("123=x", "length is 4, not 3"),
    ] {
        for words in [row.into(), format!("5555=- {row} 6666=-")] {
            let reason = reason(solve::<GuessTheCode>("", None, &words));
            let quotes_it = reason.starts_with(&format!("In \"{row}\": "));
            assert!(quotes_it && reason.contains(cause), "{words}: {reason}");
        }
    }
}

#[test]
fn advice_is_in_the_letters_of_the_pegs() {
    let words = "RGBY=ww gbbg=0 Y Y Y W=2 black 5555=1A";
    let mut query = Query::new(settings::<GuessTheCode>(""), words);
    query.flags.push(("pegs", "rgbyow".into()));
    let view = GuessTheCode::position(&query).unwrap();
    assert_eq!(
        view.clues(),
        position("1234=oo 2332=- 4446=xx 5555=x").clues()
    );
    assert_eq!(view.write_code(&"4541".parse().unwrap()), "YOYR");
    assert_eq!(view.alphabet(), "4 pegs from RGBYOW");

    let advice = solve::<GuessTheCode>("digits=047 length=2", Some("RGB"), "RR=- GG=x").unwrap();
    assert_eq!(advice.notes, ["2 codes still fit: GB BG", "Ruled out: R"]);
}

#[test]
fn refusals_are_in_the_letters_of_the_pegs() {
    for (pegs, words, expected) in [
        ("RGBYOW", "RGBK=x", "\"K\" is not one of the pegs RGBYOW."),
        ("RGBYOW", "RGBR=x", "R is used twice"),
        ("RGBYOW", "RGBY=4A", "RGBY has already cracked"),
        (
            "RGBYOW",
            "RGBY=oo RGBY=xx",
            "clue 1 (RGBY: 2 close, 0 correct)",
        ),
        (
            "RGBY",
            "",
            "The pegs RGBY are 4 letters, but the digits 1-6 need 6.",
        ),
        ("RGBYBW", "", "B is twice in the pegs"),
        ("RGB123", "", "pegs must be 2 to 10 letters"),
        ("red,green,blue", "", "pegs must be 2 to 10 letters"),
    ] {
        let reason = reason(solve::<GuessTheCode>("repeats=false", Some(pegs), words));
        assert!(reason.contains(expected), "{pegs} {words}: {reason}");
    }
}

#[test]
fn pegs_set_the_number_of_digits() {
    let applied = |pegs: &str, options| {
        let mut settings = settings::<GuessTheCode>(options);
        pegs.parse::<Pegs>()?.apply(&mut settings)?;
        settings.get("digits").map(ToString::to_string)
    };
    assert_eq!(applied("RGBYOWKP", "").unwrap(), "1-8");
    assert_eq!(applied("ABCDEFGHIJ", "").unwrap(), "0-9");
    assert_eq!(applied("RGBY", "digits=2479").unwrap(), "2479");
    assert_eq!(
        reason(applied("RGB", "repeats=false")),
        "Length 4 with no repeats needs 4 pegs, but RGB is only 3."
    );
}
