mod every_game;
mod seats;
mod words;

use super::{Next, Record, Session};
use crate::catalog;

/// A game from words such as `nim pile=12 deal=7H,KS`, after these moves of all the seats.
fn after(words: &str, moves: &str) -> Session {
    let mut words = words.split(' ');
    let info = catalog::find(words.next().unwrap()).unwrap();
    let mut options = Vec::from_iter(words.map(|word| word.split_once('=').unwrap()));
    let fixed = options.pop_if(|(name, _)| *name == "deal");
    let fixed = fixed.map(|(_, deal)| deal.into());
    let record = Record::deal(info, info.settings(&options).unwrap(), Some(0), fixed);
    let mut session = Session::new(record.unwrap(), None);
    for chosen in moves.split_whitespace() {
        match session.next() {
            Next::Computer(_) => session.accept(&chosen.into()),
            _ => session.play(chosen),
        }
        .unwrap();
    }
    session
}
