use parlor_rules::nim::Nim;
use parlor_rules::{Error, Stop};

use crate::support::*;

#[test]
fn undo_takes_back_a_move_with_its_reply_but_not_the_computers_opening() {
    let mut game = seeded::<Nim>("pile=40 first=computer", 0);
    play(&mut game, "9  1 15  2");
    let piles: Vec<_> = (0..3)
        .map(|_| (game.undo(), game.state().heaps()[0]))
        .collect();
    assert_eq!(piles, [(true, 15), (true, 31), (false, 31)]);
    let piles: Vec<_> = (0..3)
        .map(|_| (game.redo(), game.state().heaps()[0]))
        .collect();
    assert_eq!(piles, [(true, 15), (true, 13), (false, 13)]);
}

#[test]
fn only_a_legal_move_forgets_what_was_undone() {
    let mut game = seeded::<Nim>("pile=40", 0);
    play(&mut game, "9 1");
    game.undo();
    assert!(game.play("21".parse().unwrap()).is_err() && game.can_redo());
    play(&mut game, "2");
    assert!(!game.can_redo());
}

#[test]
fn the_computer_has_no_move_after_the_end() {
    let mut game = seeded::<Nim>("pile=1", 0);
    play(&mut game, "1");
    assert_eq!(game.computer_move(&Stop::new()), Err(Error::GameOver));
}
