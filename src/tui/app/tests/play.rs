use std::time::Duration;

use super::rig::Rig;
use crate::keys::Help;
use crate::tui::terminal::Event;

const MOMENT: Duration = Duration::from_millis(25);

#[test]
fn an_illegal_move_gets_its_reason_and_costs_no_turn() {
    let mut code = Rig::game("code repeats=false");
    code.press("7")
        .sees("7 is not one of the digits 1-6.")
        .press("11")
        .sees("repeats are off");
    code.press("Enter")
        .sees("The row needs 3 more digits.")
        .sees("guess 1 of 8");
    Rig::game("nim pile=12")
        .press("t 7 Enter")
        .sees("1 to 6")
        .lacks("HUMAN Takes")
        .press("5 Enter")
        .sees("Takes 5");
    Rig::game("blackjack deal=10H,6S,7C")
        .press("15 Enter")
        .sees("tens")
        .press("20 Enter p")
        .sees("bet 20");
    assert!(code.saved().entries().is_empty());
}

#[test]
fn a_key_ends_the_animation_and_makes_no_move_on_a_position_not_yet_seen() {
    Rig::game("high-low deal=2H,5S,9C,KD")
        .hurry("Up Up Up")
        .sees("call 2 of 4");
    Rig::game("nim pile=100 seed=1")
        .hurry("t 37 Enter 2 Enter")
        .rest()
        .sees("HUMAN Takes 37")
        .sees("HUMAN Takes 2 ");
}

#[test]
fn the_computers_move_is_seen_to_happen() {
    let mut rig = Rig::game("nim pile=12");
    rig.hurry("t 1 Enter")
        .pass(Duration::from_millis(200))
        .sees("computer's turn")
        .lacks("CYBER Takes");
    rig.pass(Duration::from_millis(500))
        .sees("The computer took 4.")
        .rest()
        .sees("7 marbles");
}

#[test]
fn a_hurried_enter_does_not_skip_the_ending() {
    Rig::game("code deal=1234")
        .hurry("1234 Enter Enter")
        .rest()
        .sees("You win!")
        .press("Enter")
        .sees("guess 1 of 8");
}

#[test]
fn nothing_hidden_is_drawn_before_its_time() {
    let frames = |game: &str, keys: &str| {
        let mut rig = Rig::game(game);
        rig.hurry(keys);
        (0..60)
            .map(|_| rig.pass(MOMENT).buffer().clone())
            .collect::<Vec<_>>()
    };
    // Deals that differ only in what is hidden look the same, frame for frame.
    assert!(frames("code deal=5566", "1234 Enter") == frames("code deal=6555", "1234 Enter"));
    assert!(frames("high-low deal=7H,KS,2C", "Up") == frames("high-low deal=7H,KS,AD", "Up"));
    assert!(
        frames("blackjack deal=9H,7S,5C,2D", "Enter")
            == frames("blackjack deal=9H,7S,5C,KD", "Enter")
    );
    let two_players = "code generator=human";
    assert!(frames(two_players, "1122 Enter") == frames(two_players, "3456 Enter"));
    assert!(frames(two_players, "1 Up") == frames(two_players, "5 Down"));
    // The chips do not tell the result before the dealer's cards do.
    assert!(
        frames("blackjack deal=10H,9S,9C,8D", "Enter s")[0]
            == frames("blackjack deal=10H,9S,9C,AD", "Enter s")[0]
    );
}

#[test]
fn the_dealer_plays_card_by_card() {
    let mut rig = Rig::game("blackjack deal=10H,2S,9C,3D,4C,9D");
    rig.press("Enter").hurry("s");
    for total in ["Dealer 5", "Dealer 9", "Dealer 18"] {
        let seen = (0..40).any(|_| rig.pass(MOMENT).shows(total));
        assert!(seen, "{total}");
    }
    rig.rest().sees("won 10");
}

#[test]
fn undo_and_redo_step_over_the_computers_reply() {
    let mut rig = Rig::game("nim pile=20");
    rig.press("1 Enter")
        .sees("15 marbles")
        .press("u")
        .sees("20 marbles")
        .sees("practice");
    rig.press("u")
        .sees("no move to undo")
        .press("r")
        .sees("15 marbles");
}

#[test]
fn going_back_keeps_the_game_and_a_new_one_does_not_destroy_it() {
    let mut rig = Rig::game("code deal=4541");
    rig.press("1234 Enter 44 Esc")
        .sees("resume")
        .press("Enter 46 Enter")
        .sees("guess 3 of 8");
    rig.press("n 1111 Enter");
    assert_eq!(rig.saved().entries().len(), 2);
}

#[test]
fn the_coach_speaks_only_when_asked_and_its_move_takes_one_key() {
    let mut rig = Rig::game("nim pile=12");
    rig.lacks("Best")
        .press("c")
        .sees("Best: 5")
        .press("Tab c t")
        .sees("HUMAN Takes 5");
    assert_eq!(rig.saved().entries()[0].help[..], [Help::Hint]);
}

#[test]
fn with_the_coach_open_a_guess_names_the_clue_that_it_contradicts() {
    let mut rig = Rig::game("code deal=4541");
    rig.press("1234 Enter 2332 Enter 2155")
        .lacks("contradicts")
        .press("c")
        .sees("This contradicts clue 2.");
}

#[test]
fn the_computer_cracks_a_typed_code() {
    Rig::game("code generator=human cracker=computer")
        .press("4541 Enter")
        .sees("The computer cracked")
        .lacks("Review");
}

#[test]
fn a_pasted_guess_is_typed_and_pasted_letters_are_not_commands() {
    let mut rig = Rig::game("code deal=4541");
    rig.send(Some(Event::Paste("q 4 5 4 1\n".into())))
        .sees("Enter to guess")
        .press("Enter")
        .sees("You win!");
    assert!(!rig.app.is_quitting);
}

#[test]
fn a_result_stands_when_the_player_takes_over_or_undoes() {
    let mut rig = Rig::game("nim pile=4");
    rig.press("2 Enter Enter").sees("You lose.");
    rig.press("v")
        .sees("You played 2: blunder")
        .sees("Best was 1.");
    rig.press("Down Enter")
        .sees("practice")
        .press("1 Enter Enter")
        .sees("You win!")
        .press("u")
        .sees("your turn");
    let stats = rig
        .saved()
        .stats(crate::catalog::find("nim").unwrap())
        .clone();
    assert_eq!(
        (rig.saved().entries().len(), stats.played, stats.won),
        (3, 2, 0)
    );
}

#[test]
fn undoing_and_redoing_the_end_makes_no_second_game() {
    let mut rig = Rig::game("nim pile=2");
    rig.press("Enter")
        .sees("You win!")
        .press("u r u r")
        .sees("You win!");
    assert_eq!(rig.saved().entries().len(), 1);
}

#[test]
fn a_run_of_enters_stops_at_the_ending() {
    let mut rig = Rig::game("war rounds=5 seed=3");
    for _ in 0..12 {
        rig.hurry("Enter").pass(Duration::from_millis(250));
    }
    rig.sees("Play again")
        .pass(Duration::from_secs(1))
        .press("Enter")
        .sees("Flip to begin.");
}

#[test]
fn the_key_line_does_not_foretell_the_cards() {
    Rig::game("blackjack deal=10H,KS,6D,2C")
        .hurry("Enter")
        .sees("Enter deal")
        .rest()
        .sees("h hit");
}

#[test]
fn a_game_stands_still_in_a_window_too_small_for_it() {
    let mut rig = Rig::game("war seed=1");
    rig.hurry("a").resize(20, 5).pass(Duration::from_secs(9));
    assert_eq!((rig.app.deadline(), rig.saved().entries().len()), (None, 0));
}

#[test]
fn the_command_for_a_deal_has_the_code_that_a_person_set() {
    Rig::game("code generator=human")
        .press("4541 Enter 4541 Enter")
        .sees("--generator human --code 4541");
}

#[test]
fn the_review_opens_on_a_slip_and_tab_comes_back_to_it() {
    let mut rig = Rig::game("blackjack hands=2 deal=10H,6S,10C,10D,10S,5H,9S,6C,10H");
    rig.press("Enter s Enter s v")
        .sees("Key move: 4 of 4")
        .sees("Lesson: Doubling");
    rig.press("Left Left")
        .sees("You played stand: best")
        .lacks("Lesson");
    rig.press("End")
        .sees("The end")
        .press("Tab")
        .sees("Key move");
}

#[test]
fn autoplay_goes_on_until_it_is_stopped() {
    let mut rig = Rig::game("war seed=1");
    rig.hurry("a");
    let reached = (0..400).any(|_| rig.pass(MOMENT).shows("round 3 of"));
    assert!(reached);
    rig.hurry("Enter")
        .rest()
        .sees("round 3 of")
        .press("a")
        .sees("Play again")
        .lacks("Accuracy");
}

#[test]
fn enter_alone_makes_no_choice_in_blackjack_and_none_is_marked() {
    for deal in ["KH,6S,QD,TC,9C", "2H,6S,3D,TC,9C", "KH,AS,QD,5C"] {
        let mut rig = Rig::game(&format!("blackjack deal={deal}"));
        rig.press("Enter")
            .lacks("◂")
            .press("Enter Enter")
            .sees("Pick one");
        assert!(rig.saved().entries()[0].moves().eq(["bet 10"]));
    }
    let mut rig = Rig::game("blackjack deal=2H,6S,3D,TC,9C");
    rig.press("Enter Right Enter Enter Left Enter");
    assert!(
        rig.saved().entries()[0]
            .moves()
            .eq(["bet 10", "hit", "stand"])
    );
}

#[test]
fn a_guess_is_not_taken_twice_and_its_row_is_pointed_to() {
    let mut rig = Rig::game("code deal=4541");
    rig.press("1122 Enter 3344 Enter 1122 Enter")
        .sees("1122 was guess 1.")
        .sees("→1")
        .sees("guess 3 of 8");
    rig.press("Backspace 3 Enter")
        .sees("guess 4 of 8")
        .lacks("→1");
    rig.press("1123 Enter")
        .sees("→3")
        .press("4541 Enter")
        .sees("in 4 guesses");
}
