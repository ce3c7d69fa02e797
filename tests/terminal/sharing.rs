//! What a player can take away from a finished game.

use crate::home::run;

#[test]
fn a_dailys_summary_is_copied_and_printed_on_leaving() {
    let mut window = run("parlor daily high-low --date 2024-02-29");
    window.finishes_with("h");
    window.press("y");
    // "Parlor daily 2024-02-", in Base64.
    window.until("the clipboard", |window| {
        window.was_sent("\x1b]52;c;UGFybG9yIGRhaWx5IDIwMjQtMDIt")
    });
    let text = window.leaves_on("q").text();
    assert!(
        text.starts_with("Parlor daily 2024-02-29\nHigh/Low"),
        "{text}"
    );
}

#[test]
fn an_unfinished_daily_prints_nothing() {
    let mut window = run("parlor daily code");
    assert_eq!(window.opens().leaves_on("q").text().trim(), "");
}

#[test]
fn a_command_that_was_copied_is_printed_once_on_leaving() {
    let mut window = run("parlor play nim --pile 2 --seed 7");
    window.finishes_with("\r").press("yy").sees("Copied");
    let text = window.leaves_on("q").text();
    assert_eq!(text.trim(), "parlor play nim --pile 2 --seed 7");
}
