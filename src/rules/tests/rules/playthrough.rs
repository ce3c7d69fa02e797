use parlor_rules::nim::Nim;
use parlor_rules::{Error, Stop};

use crate::support::*;

#[test]
fn the_computer_has_no_move_after_the_end() {
    let mut game = seeded::<Nim>("pile=1", 0);
    play(&mut game, "1");
    assert_eq!(game.computer_move(&Stop::new()), Err(Error::GameOver));
}
