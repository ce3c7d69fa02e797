//! No screen blocks on a job: the app holds keys and frames back for a moment in its place.

use std::time::Duration;

use super::rig::{FULL_COLOUR, Rig, deal};
use crate::keys::Key;
use crate::tui::app::{App, Start};
use crate::tui::terminal::Event;

/// Gives keys with no turn of the loop between them.
fn type_ahead(app: &mut App, keys: &str) {
    for name in keys.split(' ') {
        let key = Event::Key(Key::parse(name).unwrap());
        app.handle(Some(key), app.context.now);
    }
}

#[test]
fn keys_typed_before_a_lessons_page_comes_are_kept_in_order() {
    let mut slow = Rig::menu();
    slow.press("@Learn Enter Enter Right Right Left Tab");
    let mut quick = Rig::menu();
    quick.press("@Learn Enter");
    type_ahead(&mut quick.app, "Enter Right Right Left Tab");
    assert_eq!(quick.rest().sees("Keep trying").text(), slow.text());
}

#[test]
fn an_enter_that_comes_before_the_saved_games_are_read_still_resumes() {
    let mut rig = Rig::unopened(Start::Menu, "", FULL_COLOUR);
    rig.store()
        .session(deal("code deal=4541"))
        .play("1234")
        .unwrap();
    type_ahead(&mut rig.app, "Enter");
    assert!(rig.app.put_off.is_some());
    rig.rest().sees("guess 2 of 8");
}

#[test]
fn a_slow_answer_holds_nothing_back_for_long() {
    let mut rig = Rig::game("code length=8 digits=0-9 seed=1");
    type_ahead(&mut rig.app, "c");
    let later = rig.app.context.now + Duration::from_millis(200);
    assert!(rig.app.deadline().is_none_or(|deadline| deadline < later));
    rig.app.handle(None, later);
    assert_eq!(rig.app.held_until, None);
    type_ahead(&mut rig.app, "q");
    assert!(rig.app.is_quitting);
}
