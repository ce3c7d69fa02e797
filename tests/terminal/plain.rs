//! Plain mode on a terminal, where it holds a conversation.

use crate::home::run;

#[test]
fn it_asks_the_main_questions_and_offers_another_game() {
    let mut window = run("env TERM=dumb parlor play nim --plain --pile 2");
    window.sees("smart").press("clever\r");
    window.until("the question again", |window| {
        window.places("Enter for smart").len() == 2
    });
    window
        .press("random\r")
        .sees("Who starts")
        .press("\r")
        .sees("CYBER plays RANDOM")
        .sees("HUMAN Plays First");
    window
        .press("1\r")
        .sees("HUMAN Wins.")
        .sees("Play again")
        .press("yes\r1\r")
        .leaves_on("no\r");
    assert_eq!(window.home.games().len(), 2);
    assert!(window.output().is_ascii() && !window.output().contains('\x1b'));
}

#[test]
fn a_flag_answers_its_question() {
    let mut window = run("parlor play nim --plain --pile 12 --computer smart --first human");
    assert!(!window.sees("Pile 12, take 1-6:").shows("Enter for"));
}

#[test]
fn the_end_of_input_leaves_well_from_a_question() {
    run("parlor play nim --plain")
        .sees("Enter for")
        .leaves_on("\x04");
}

#[test]
fn an_ending_gives_a_challenge_or_else_the_command_for_its_deal() {
    let nim = "parlor play nim --plain --pile 2 --first human --opponent";
    run(&format!("{nim} computer --computer smart"))
        .press("1\r")
        .sees("Challenge a friend: parlor challenge PLR");
    run(&format!("{nim} human"))
        .press("1\r1\r")
        .sees("Same deal: parlor play nim --pile 2 --opponent human");
}
