use super::rig::Rig;
use crate::catalog;

#[test]
fn two_people_swap_roles_and_keep_the_score_of_their_match() {
    let mut rig = Rig::game("nim pile=2 opponent=human");
    rig.press("t")
        .sees("Player 1's turn")
        .press("Enter")
        .sees("Player 2's turn");
    rig.press("Enter").sees("Player 1 wins!").sees("match 1–0");
    rig.press("Enter")
        .sees("Player 2's turn")
        .press("Enter Enter")
        .sees("match 1–1");
    assert_eq!(rig.saved().stats(catalog::find("nim").unwrap()).played, 0);
}

#[test]
fn a_secret_is_followed_by_a_handover_and_the_next_game_by_the_other_secret() {
    let mut rig = Rig::game("code generator=human");
    rig.sees("Player 2, type")
        .press("4541 Enter")
        .sees("Hand the keyboard");
    rig.press("Enter 4541 Enter")
        .sees("Player 1 wins!")
        .press("Enter")
        .sees("Player 1, type");
}

#[test]
fn two_wins_offer_the_next_level_and_two_losses_an_easier_one() {
    let mut winner = Rig::game("nim pile=2 computer=easy");
    winner
        .press("Enter")
        .lacks("Up to medium")
        .press("Enter Enter")
        .sees("Up to medium");
    winner.press("Right Enter t").sees("CYBER plays MEDIUM");
    let mut loser = Rig::game("nim pile=4 computer=hard");
    loser.press("Enter Enter").sees("You win!");
    loser.press("Enter 2 Enter Enter").lacks("Down to");
    loser.press("Enter 2 Enter Enter").sees("Down to medium");
}

#[test]
fn a_match_that_is_left_between_two_games_keeps_its_score() {
    let mut rig = Rig::game("nim pile=2 opponent=human");
    let library = rig.press("Enter Enter Enter").saved();
    assert_eq!(
        library
            .unfinished(None)
            .unwrap()
            .open()
            .unwrap()
            .metadata
            .series
            .wins,
        [1, 0]
    );
}
