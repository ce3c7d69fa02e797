//! What each method card achieves, beside a careless player and the coach.

use parlor_rules::blackjack::{Blackjack, Chart};
use parlor_rules::code::{GuessTheCode, Space, Strategy};
use parlor_rules::high_low::HighLow;
use parlor_rules::nim::Nim;
use parlor_rules::{Chance, Coach, Game, Seat, Settings, Setup, Stop};

use crate::players::*;

const CODE_GAMES: u64 = 20_000;
const NIM_GAMES: u64 = 20_000;
const HIGH_LOW_GAMES: u64 = 20_000;
const REVIEWED_GAMES: u64 = 5000;
/// Of 100 hands each.
const BLACKJACK_GAMES: u64 = 50_000;

fn coach<G: Coach>(view: &G::View, _chance: &mut Chance) -> G::Move {
    G::advise(view, &Stop::new()).unwrap().best
}

fn print_wins<G: Coach>(games: u64, method: Player<G>) {
    for (name, player) in [
        ("at random", at_random::<G> as Player<G>),
        ("method", method),
        ("perfect", coach::<G>),
    ] {
        let (won, _) = record::<G>(&[], games, player);
        println!("| {} | {name} | {:.1}% won |", G::NAME, 100.0 * won);
    }
}

pub fn report() {
    println!("| game | player | result |\n|---|---|---|");
    let players: [(&str, Player<GuessTheCode>); 3] = [
        ("latest clue only", code_careless),
        ("any code that fits", code_any_that_fits),
        ("method", code_method),
    ];
    for (name, player) in players {
        let (won, guesses) = record::<GuessTheCode>(&[], CODE_GAMES, player);
        println!(
            "| Guess the Code | {name} | {:.1}% won, {guesses:.2} guesses |",
            100.0 * won
        );
    }
    let space = Space::from_settings(&Settings::new(GuessTheCode::OPTIONS)).unwrap();
    let totals = Strategy::Optimal
        .play_all(space, None, &|_, _| (), &Stop::new())
        .unwrap();
    let guesses: u64 = totals
        .histogram()
        .iter()
        .zip(1..)
        .map(|(games, guesses)| games * guesses)
        .sum();
    println!(
        "| Guess the Code | perfect | {:.2} guesses |",
        guesses as f64 / space.size() as f64
    );

    print_wins::<Nim>(NIM_GAMES, nim_method);
    print_wins::<HighLow>(HIGH_LOW_GAMES, high_low_method);

    let players: [(&str, Player<Blackjack>); 3] = [
        ("as the dealer", blackjack_careless),
        ("method", blackjack_method),
        ("method, counting", blackjack_counting),
    ];
    for (name, player) in players {
        println!(
            "| Blackjack | {name} | {:+.2}% of a smallest bet |",
            100.0 * winnings(BLACKJACK_GAMES, player)
        );
    }
    let table = Blackjack::deal(&Setup::new(Settings::new(Blackjack::OPTIONS), 0)).unwrap();
    let chart = Chart::new(table.view(Seat::FIRST).rules());
    println!(
        "| Blackjack | the whole chart | {:+.2}% of a bet |",
        100.0 * chart.expected_return()
    );
}

/// How often a review tells a player of the method of a mistake or a blunder.
pub fn report_fairness() {
    println!("| player | games with a mistake or a blunder, of {REVIEWED_GAMES} |\n|---|---|");
    for (name, share) in [
        (
            "Guess the Code",
            scolded::<GuessTheCode>(REVIEWED_GAMES, code_method),
        ),
        (
            "any code that fits",
            scolded::<GuessTheCode>(REVIEWED_GAMES, code_any_that_fits),
        ),
        ("Nim", scolded::<Nim>(REVIEWED_GAMES, nim_method)),
        (
            "High/Low",
            scolded::<HighLow>(REVIEWED_GAMES, high_low_method),
        ),
        (
            "Blackjack",
            scolded::<Blackjack>(REVIEWED_GAMES, blackjack_method),
        ),
    ] {
        println!("| {name} | {:.0} |", share * REVIEWED_GAMES as f64);
    }
}
