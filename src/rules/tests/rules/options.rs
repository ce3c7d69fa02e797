use parlor_rules::blackjack::Blackjack;
use parlor_rules::code::GuessTheCode;
use parlor_rules::high_low::HighLow;
use parlor_rules::nim::Nim;
use parlor_rules::old_maid::OldMaid;
use parlor_rules::war::War;
use parlor_rules::{Game, Result, Setup};

use crate::support::*;

fn read<G: Game>(name: &str, text: &str) -> Result<String> {
    let mut settings = settings::<G>("");
    settings.set(name, text)?;
    Ok(settings.get(name)?.to_string())
}

fn in_play<G: Game>(options: &str) -> String {
    spaced(
        settings::<G>(options)
            .in_play()
            .map(|(spec, value)| format!("{}={value}", spec.name)),
    )
}

#[test]
fn the_defaults_are_those_of_the_rules() {
    let code = "digits=1-6 length=4 guesses=8 repeats=true generator=computer cracker=human";
    assert_eq!(in_play::<GuessTheCode>(""), code);
    assert_eq!(
        in_play::<Nim>(""),
        "variant=marbles pile=10-100 take=half computer=smart first=human opponent=computer"
    );
    assert_eq!(
        in_play::<Nim>("variant=classic"),
        "variant=classic heaps=3,4,5 last=loses computer=smart first=human opponent=computer"
    );
    assert_eq!(in_play::<HighLow>(""), "cards=5 ties=lose aces=high");
    assert_eq!(
        in_play::<Blackjack>(""),
        "decks=6 soft-17=stand hands=10 chips=200 surrender=false double-after-split=true pays=3:2 \
         peek=true double=any resplit-aces=false correct=false"
    );
    assert_eq!(in_play::<War>(""), "rounds=50");
    assert_eq!(in_play::<OldMaid>(""), "players=3");
}

#[test]
fn values_are_read_as_people_write_them() {
    for text in ["135", "1, 3, 5", "[1, 3, 5]", "5\t3 1"] {
        assert_eq!(read::<GuessTheCode>("digits", text).unwrap(), "135");
    }
    for text in [
        "10-100",
        " 10 \u{2013} 100 ",
        "10, 100",
        "[10, 100]",
        "[10,100]",
    ] {
        assert_eq!(read::<Nim>("pile", text).unwrap(), "10-100");
    }
    for (text, range) in [
        ("12", "12"),
        ("[12]", "12"),
        ("1,000", "1000"),
        ("10,20", "10-20"),
        ("9-1,000", "9-1000"),
    ] {
        assert_eq!(read::<Nim>("pile", text).unwrap(), range);
    }
    assert_eq!(read::<GuessTheCode>("digits", "1-3,7-9").unwrap(), "123789");
    assert_eq!(read::<GuessTheCode>("repeats", "No").unwrap(), "false");
    assert_eq!(read::<Nim>("heaps", "[1, 2 30]").unwrap(), "1,2,30");
    assert_eq!(read::<Nim>("first", " RANDOM ").unwrap(), "random");
    assert_eq!(read::<Blackjack>("chips", "10,000").unwrap(), "10000");
}

#[test]
fn a_value_that_is_not_allowed_is_told_what_is() {
    assert_eq!(
        reason(read::<GuessTheCode>("length", "9")),
        "length must be a number from 1 to 8, not \"9\"."
    );
    assert_eq!(
        reason(read::<Nim>("first", "me")),
        "first must be human, computer or random, not \"me\"."
    );
    assert_eq!(
        reason(read::<War>("lenght", "5")),
        "This game has no option \"lenght\"."
    );
    for text in ["", "1", "11", "1-10", "6-1", "1-", "abc"] {
        assert!(read::<GuessTheCode>("digits", text).is_err(), "{text}");
    }
    for text in [
        "", "0", "1001", "1,500", ",500", "20-10", "20, 10", "1, 2, 3", "-5", "[12", "12]]",
    ] {
        assert!(read::<Nim>("pile", text).is_err(), "{text}");
    }
    for text in ["", "0,1", "31", "1,1,1,1,1,1,1,1,1"] {
        assert!(read::<Nim>("heaps", text).is_err(), "{text}");
    }
}

#[test]
fn options_that_cannot_work_together_are_refused_at_the_deal() {
    let too_long = Setup::new(
        settings::<GuessTheCode>("length=5 digits=1-4 repeats=false"),
        0,
    );
    assert_eq!(
        reason(GuessTheCode::deal(&too_long)),
        "Length 5 with no repeats needs 5 digits, but 1-4 is only 4."
    );
    assert_eq!(
        reason(Nim::deal(&too_long)),
        "This game has no option \"pile\"."
    );
    assert_eq!(
        reason(try_fixed::<GuessTheCode>("", "7777", 0)),
        "That cannot be the code. 7 is not one of the digits 1-6."
    );
}

#[test]
fn a_fixed_deck_names_no_card_more_often_than_the_game_has_it() {
    assert_eq!(
        reason(try_fixed::<HighLow>("", "7H,7h", 0)),
        "7H is named twice, but the deck has only one."
    );
    assert_eq!(
        reason(try_fixed::<OldMaid>("", "QC", 0)),
        "QC is not in this game's deck."
    );
    assert!(try_fixed::<Blackjack>("decks=2", "7H,7H", 0).is_ok());
    assert_eq!(
        reason(try_fixed::<Blackjack>("decks=2", "7H,7H,7H", 0)),
        "7H is named 3 times, but the deck has only 2."
    );
    assert!(reason(try_fixed::<War>("", "7H,1X", 0)).starts_with("\"1X\" is not a card."));
}
