//! From one arcade's clipboard to another's, and back.

use super::rig::{FULL_COLOUR, Rig, distinct_guesses};
use crate::tui::app::Start;

fn sender() -> (Rig, String) {
    let mut rig = Rig::game("code deal=4541");
    rig.press("1234 Enter 2332 Enter 4541 Enter Left Enter");
    let card = rig.copied();
    (rig, card)
}

#[test]
fn a_friend_plays_the_deal_sees_both_games_and_sends_them_back() {
    let (mut sender, card) = sender();
    let mut friend = Rig::new(None, "[code]\nlength = 6", FULL_COLOUR);
    friend.paste(&card).sees("challenge · practice");
    for keys in [
        "1122 Enter",
        "?",
        "Esc Esc",
        "@Progress Enter @History Enter",
        "Enter",
    ] {
        friend.press(keys).lacks("2332").lacks("4541");
    }
    friend
        .press("4541 Enter")
        .sees("chose better")
        .press("Enter");
    friend.sees("2332: 0 close").sees("1122: 1 close");
    let reply = friend.press("Enter").copied();
    assert!(reply.contains("I chose better"), "{reply}");

    sender.paste(&reply).sees("Your friend chose better.");
    sender
        .sees("1122: 1 close")
        .click("Your board")
        .lacks("1122");
    sender
        .press("Esc @Progress Enter @History Enter")
        .sees("challenge")
        .press("Enter");
    sender.sees("1122: 1 close");
    assert_eq!(sender.saved().entries().len(), 1);
}

#[test]
fn a_review_copies_the_same_card_as_the_ending() {
    let (mut rig, card) = sender();
    assert_eq!(
        rig.press("Esc @Progress Enter @History Enter Enter y")
            .copied(),
        card
    );
}

#[test]
fn a_paste_that_is_no_whole_challenge_gets_the_reason_and_types_nothing() {
    let (_, card) = sender();
    let cut = &card[..card.len() - 5];
    Rig::menu().paste(cut).sees("cut short");
    Rig::menu().paste("hello").sees("no challenge in that");
    let mut rig = Rig::game("code deal=1111");
    rig.paste(cut).sees("cut short").press("1111 Enter");
    assert!(rig.is_over());
}

#[test]
fn a_challenge_that_comes_before_the_saved_games_are_read_opens() {
    let mut rig = Rig::unopened(Start::Menu, "", FULL_COLOUR);
    rig.paste(&sender().1).sees("challenge · practice");
}

#[test]
fn one_for_todays_daily_goes_on_with_the_game_in_play_and_it_counts() {
    let mut sender = Rig::menu();
    sender
        .press("@Today Enter Enter")
        .press(&distinct_guesses("33", 8));
    let card = sender.press("y").copied();
    let mut friend = Rig::menu();
    friend.press("@Today Enter Enter 1111 Enter").paste(&card);
    friend
        .sees("guess 2 of 8")
        .sees("it counts")
        .lacks("practice");
    friend.press(&distinct_guesses("22", 7)).press("Enter");
    friend.sees("3311").sees("1111").sees("Next: Nim");
    assert!(matches!(friend.saved().entries(), [only] if only.counts()));
}

#[test]
fn long_games_scroll_side_by_side_in_the_smallest_window() {
    let hands = "Tab ".repeat(200);
    let finish = |rig: &mut Rig| hands.split_whitespace().any(|key| rig.press(key).is_over());
    let mut sender = Rig::game("blackjack hands=25 chips=1000 seed=3");
    assert!(finish(&mut sender));
    let mut friend = Rig::menu();
    friend.resize(60, 18).paste(&sender.press("y").copied());
    assert!(finish(&mut friend));
    let top = friend.press("Enter").sees("more").sees("with help").text();
    assert_ne!(friend.press("Down").text(), top);
    assert_eq!(friend.press("Up").text(), top);
}

#[test]
fn a_game_that_makes_no_challenge_copies_its_command() {
    let mut rig = Rig::game("nim pile=2 opponent=human seed=7");
    rig.press("y").sees("when the game is over");
    rig.press("Enter Enter").lacks("Challenge").press("y");
    assert_eq!(
        rig.copied(),
        "parlor play nim --pile 2 --opponent human --seed 7"
    );
}
