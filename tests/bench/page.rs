//! Gives the page's benchmark a yardstick and a zip of saved games.

use std::process::Command;

use crate::program::Program;
use crate::scale::{home_with, real_records};
use crate::timing::median;
use crate::yardstick;

const STORED_GAMES: usize = 2_000;
const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web");

pub fn report() {
    let built = Command::new(format!("{WEB}/build")).status().unwrap();
    assert!(built.success());
    let home = home_with(STORED_GAMES, &real_records());
    Program::parlor().output("history --zip games.zip", home.path(), "");
    let yardstick = median(&[(); 5].map(|()| yardstick::time()));
    println!("A yardstick took {yardstick:.2?}.\n");
    let measured = Command::new("node")
        .arg(format!("{WEB}/tests/bench.js"))
        .arg(yardstick.as_millis().to_string())
        .arg(home.path().join("games.zip"))
        .status();
    assert!(measured.unwrap().success());
}
