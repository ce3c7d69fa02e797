//! Who sits where, and what follows from it.

use parlor_rules::{Outcome, Settings};

use super::after;
use crate::session::{Seating, Session};

#[test]
fn the_options_say_who_sits_where_and_so_whose_result_it_is() {
    for (options, moves, seating, outcome) in [
        ("deal=4541", "4541", Seating::Solo, Outcome::Won),
        (
            "generator=human cracker=computer",
            "4541 4541",
            Seating::PersonSets,
            Outcome::Lost,
        ),
        (
            "generator=human",
            "4541 4541",
            Seating::TwoPeople,
            Outcome::Won,
        ),
        (
            "cracker=computer deal=4541",
            "4541",
            Seating::NoPeople,
            Outcome::Won,
        ),
    ] {
        let session = after(&format!("code {options}"), moves);
        assert_eq!(session.record().seating, seating);
        assert_eq!(session.outcome(), Some(outcome), "{options}");
    }
}

#[test]
fn undo_takes_back_a_move_with_its_reply_but_not_the_computers_opening() {
    let mut session = after("nim pile=40 first=computer", "9  1 15  2");
    let mut made = |step: fn(&mut Session) -> parlor_rules::Result<()>| {
        [(); 3].map(|()| (step(&mut session).is_ok(), session.game().moves().len()))
    };
    assert_eq!(made(Session::undo), [(true, 3), (true, 1), (false, 1)]);
    assert_eq!(made(Session::redo), [(true, 3), (true, 4), (false, 4)]);
}

#[test]
fn only_a_legal_move_forgets_what_was_undone() {
    let mut session = after("nim pile=40", "9 1");
    session.undo().unwrap();
    assert!(session.play("21").is_err() && session.can_redo());
    session.play("2").unwrap();
    assert!(!session.can_redo());
}

#[test]
fn two_people_swap_roles_for_another_game() {
    for (game, moves, first, next) in [
        ("nim opponent=human pile=1", "1", 1, 2),
        ("nim opponent=human pile=1 first=computer", "1", 2, 1),
        ("code generator=human", "4541 4541", 2, 1),
    ] {
        assert_eq!(after(game, "").record().player(), Some(first));
        let another = after(game, moves).another(&Settings::new(&[])).unwrap();
        assert_eq!(another.record().player(), Some(next), "{game}");
    }
}
