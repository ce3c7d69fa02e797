//! No text makes a parser panic, or comes back in a reason as anything but a short printable line.

use parlor_rules::blackjack::Blackjack;
use parlor_rules::cards::Card;
use parlor_rules::code::{Clue, Crack, GuessTheCode, Pegs, Strategy};
use parlor_rules::high_low::HighLow;
use parlor_rules::nim::Nim;
use parlor_rules::old_maid::OldMaid;
use parlor_rules::war::War;
use parlor_rules::{Chance, Coach, Result};

use crate::support::*;

const RIGHT_TO_LEFT_OVERRIDE: char = '\u{202e}';
const PIECES: &str = "0|1|2|6|9|10|121|255|4294967295|18446744073709551615|99999999999999999999999|A|k|T|H|s|♥|\
                      \u{fe0f}|bet|hit|=|x|o|b|w|●|close|RG|;|-|\u{2013}|:|,|[|]|+|_|\"| | |\t|\n|\r|\0|\x1b[2J|\x07|\x7f|\u{85}|\
                      \u{9b}|\u{202e}|ß|İ|٣|🂡";

fn junk() -> impl Iterator<Item = String> {
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let mut chance = Chance::new(1, 0);
    let short = (0..20_000).map(move |n| {
        (0..n % 6)
            .map(|_| pieces[chance.below(pieces.len())])
            .collect()
    });
    short.chain(["1", "\x1b", "A ", "-"].map(|piece| format!("121={}", piece.repeat(10_000))))
}

#[track_caller]
fn assert_civil<T>(result: Result<T>) {
    if let Err(why) = result {
        let why = why.to_string();
        let harmless = |mark: char| !mark.is_control() && mark != RIGHT_TO_LEFT_OVERRIDE;
        assert!(
            why.chars().all(harmless) && why.len() < 400 && why.ends_with('.'),
            "{why:?}"
        );
    }
}

fn check<G: Coach>(options: &str) {
    let game = seeded::<G>(options, 0);
    for text in junk() {
        assert_civil(text.parse().and_then(|chosen| game.state().play(&chosen)));
        assert_civil(try_fixed::<G>(options, &text, 0));
        assert_civil(solve::<G>(options, Some(&text), "10 6"));
        assert_civil(solve::<G>(options, Some("10"), &text));
        assert_civil(solve::<G>(options, None, &text));
        let mut settings = game.setup().settings.clone();
        assert_civil(settings.set(&text, "1"));
        for spec in G::OPTIONS {
            assert_civil(settings.set(spec.name, &text));
            let mut reread = settings.clone();
            reread
                .set(spec.name, &settings.get(spec.name).unwrap().to_string())
                .unwrap();
            assert_eq!(reread, settings);
        }
        assert_civil(G::deal(&parlor_rules::Setup::new(settings, 0)));
    }
}

#[test]
fn every_game_takes_junk_for_a_move_a_deal_a_position_or_an_option() {
    check::<GuessTheCode>("digits=12 length=3");
    check::<Nim>("variant=classic");
    check::<HighLow>("cards=3");
    check::<Blackjack>("decks=1");
    check::<War>("");
    check::<OldMaid>("");
}

#[test]
fn junk_is_no_card_and_no_strategy() {
    for text in junk() {
        assert_civil(text.parse::<Card>());
        assert_civil(text.parse::<Strategy>());
    }
}

#[test]
fn cracking_takes_junk_for_pegs_a_guess_or_a_clue() {
    let options = "digits=12 length=2";
    let crack = Crack::new(&settings::<GuessTheCode>(options), "RG".parse().ok()).unwrap();
    for text in junk() {
        assert_civil(text.parse::<Clue>());
        assert_civil(text.parse::<Pegs>());
        for line in [format!("RG={text}"), format!("{text}=x"), text] {
            let row = crack.read(&line, "12".parse().unwrap());
            assert_civil(row.and_then(|(guess, clue)| crack.clone().give(guess, clue)));
            assert_civil(solve::<GuessTheCode>(options, Some("RG"), &line));
        }
    }
}

#[test]
fn a_control_code_is_shown_escaped() {
    assert!(reason("\x1b[2J♥".parse::<Card>()).starts_with(r#""\u{1b}[2J♥" is not a card."#));
}
