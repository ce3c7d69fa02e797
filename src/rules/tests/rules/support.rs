//! Short ways to deal a game, play it and ask the coach.

use std::fmt::{Debug, Display};

use parlor_rules::{Advice, Coach, Game, Playthrough, Query, Result, Seat, Settings, Setup, Stop};

/// Options are written `name=value name=value`.
pub fn settings<G: Game>(options: &str) -> Settings {
    let mut settings = Settings::new(G::OPTIONS);
    for (name, value) in options
        .split_whitespace()
        .map(|pair| pair.split_once('=').unwrap())
    {
        settings.set(name, value).unwrap();
    }
    settings
}

pub fn seeded<G: Game>(options: &str, seed: u64) -> Playthrough<G> {
    Playthrough::new(Setup::new(settings::<G>(options), seed)).unwrap()
}

pub fn try_fixed<G: Game>(options: &str, deal: &str, seed: u64) -> Result<Playthrough<G>> {
    let mut setup = Setup::new(settings::<G>(options), seed);
    setup.fixed_deal = Some(deal.into());
    Playthrough::new(setup)
}

/// A game with a fixed deal, after these moves.
pub fn fixed<G: Game>(options: &str, deal: &str, moves: &str) -> Playthrough<G> {
    let mut game = try_fixed(options, deal, 0).unwrap();
    play(&mut game, moves);
    game
}

/// Makes each of the moves, which spaces set apart.
pub fn play<G: Game>(game: &mut Playthrough<G>, moves: &str) {
    for word in moves.split_whitespace() {
        game.play(word.parse().unwrap())
            .unwrap_or_else(|why| panic!("{word}: {why}"));
    }
}

/// Why a move is not allowed.
pub fn refusal<G: Game>(game: &Playthrough<G>, text: &str) -> String {
    reason(text.parse().and_then(|chosen| game.state().play(&chosen)))
}

pub fn reason<T: Debug>(refused: Result<T>) -> String {
    refused.unwrap_err().to_string()
}

pub fn advice<G: Coach>(game: &Playthrough<G>) -> Advice<G::Move> {
    G::advise(&game.state().view(Seat::FIRST), &Stop::new()).unwrap()
}

/// The coach's answer for a written position. `flag` is the value of the game's first position flag.
pub fn solve<G: Coach>(options: &str, flag: Option<&str>, words: &str) -> Result<Advice<G::Move>> {
    let mut query = Query::new(settings::<G>(options), words);
    query.flags.extend(
        G::POSITION_FLAGS
            .iter()
            .zip(flag)
            .map(|(flag, value)| (flag.name, value.into())),
    );
    G::advise(&G::position(&query)?, &Stop::new())
}

pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Equal to the six decimal places that published figures have.
#[track_caller]
pub fn assert_near(value: f64, expected: f64) {
    assert!(
        (value - expected).abs() <= 5e-7,
        "{value} is not {expected}"
    );
}
