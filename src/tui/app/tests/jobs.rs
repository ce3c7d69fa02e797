//! No screen blocks on a job: the app holds keys and frames back for a moment in its place.

use std::time::Duration;

use super::rig::{FULL_COLOUR, Rig, deal, noon};
use crate::catalog;
use crate::keys::Key;
use crate::session::daily;
use crate::training::{LessonPlan, lessons};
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

#[test]
fn keys_typed_before_the_first_frame_reach_a_course() {
    let plan = LessonPlan::new(&lessons()[0], 0);
    let mut rig = Rig::unopened(Start::Course(Box::new(plan)), "", FULL_COLOUR);
    type_ahead(&mut rig.app, "2 3 6 6 Left Enter");
    rig.rest().sees("Right!");
}

#[test]
fn a_move_that_fell_due_in_too_small_a_window_is_made_once_it_is_enlarged() {
    let game = deal("nim pile=20 first=computer seed=1");
    let mut rig = Rig::new(Some(game), "[ui]\nanimations = false", FULL_COLOUR);
    rig.resize(40, 10)
        .pass(Duration::from_secs(5))
        .resize(80, 24);
    assert!(rig.app.deadline().is_some());
    rig.send(None).sees("The computer took");
}

#[test]
fn a_daily_that_is_chosen_before_the_saved_games_are_read_is_resumed() {
    let mut rig = Rig::unopened(Start::Menu, "", FULL_COLOUR);
    let daily = daily::deal(&catalog::code::INFO, noon().date(), None).unwrap();
    rig.store().session(daily).play("1111").unwrap();
    type_ahead(&mut rig.app, "Down Down Down Down Down Down Enter Enter");
    assert!(rig.app.put_off.is_some());
    rig.rest().sees("daily 2026-01-01").sees("guess 2 of 8");
}
