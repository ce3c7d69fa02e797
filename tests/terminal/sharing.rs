//! What a player can take away from a finished game.

use crate::home::run;

#[test]
fn a_challenge_is_copied_and_printed_on_leaving_and_starts_when_pasted() {
    let mut window = run("parlor play nim --pile 2");
    window.finishes_with("\r").press("yy");
    // "Parlor challenge", in Base64.
    window.until("the clipboard", |window| {
        window.was_sent("\x1b]52;c;UGFybG9yIGNoYWxsZW5n")
    });
    let text = window.leaves_on("q").text();
    assert_eq!(text.matches("parlor challenge PLR").count(), 1, "{text}");
    run("parlor")
        .opens()
        .press(&format!("\x1b[200~{text}\x1b[201~"))
        .sees("challenge · practice");
}

#[test]
fn the_days_card_is_printed_on_leaving() {
    let mut window = run("parlor daily high-low --date 2024-02-29");
    let text = window.finishes_with("h").leaves_on("q").text();
    assert!(text.starts_with("Parlor daily 2024-02-29\n"), "{text}");
    assert!(text.contains("High/Low · practice"), "{text}");
}

#[test]
fn the_day_begins_with_its_first_game_and_has_its_card_behind_it() {
    let mut window = run("parlor daily --date 2024-02-29");
    window.sees("guess 1 of 8").press("\x1b");
    window.sees("Thursday 29 February 2024");
}

#[test]
fn an_unfinished_daily_prints_nothing() {
    let mut window = run("parlor daily code");
    assert_eq!(window.opens().leaves_on("q").text().trim(), "");
}
