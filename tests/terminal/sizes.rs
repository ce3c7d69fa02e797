//! Windows that are too small, and the largest games in an ordinary one.

use crate::home::{CODE_GAME, Home, run};
use crate::window::{ENDING, ENTER, MENU, Window};

const SIZE_NEEDED: &str = "60x18";

#[test]
fn help_in_a_tiny_window_names_the_size_needed_and_the_game_is_there_on_enlarging() {
    let mut window = run("parlor play code --code 4541");
    let game = window.answers("4541").text();
    window
        .resize((20, 5))
        .sees(SIZE_NEEDED)
        .press("??")
        .resize((80, 24));
    window
        .until("the same screen", |window| window.text() == game)
        .press(ENTER)
        .sees(ENDING);
}

#[test]
fn a_start_in_one_cell_waits_for_room() {
    for (line, words) in [("parlor", MENU), ("parlor play blackjack", "bet")] {
        let mut window = Window::open(&Home::new(), line, (1, 1));
        window.until("a frame", |window| !window.text().trim().is_empty());
        window.resize((80, 24)).sees(words).leaves_on("q");
    }
}

/// Serial lines and some containers never set a size.
#[test]
fn a_terminal_with_no_size_is_taken_for_80_by_24() {
    Window::open(&Home::new(), "parlor", (0, 0))
        .sees(MENU)
        .leaves_on("q");
}

#[test]
fn the_largest_window_is_played_on_a_part_of_it() {
    let mut window = Window::open(&Home::without_animations(), CODE_GAME, (u16::MAX, u16::MAX));
    window.opens().press("4541\r").sees(ENDING).leaves_on("q");
}

#[test]
fn twenty_guesses_of_eight_digits_keep_the_current_row_in_sight() {
    let mut window = run("parlor play code --digits 1-9 --length 8 --guesses 20 --code 98765432");
    let guesses = (11..40).filter(|end| end % 10 != 0).take(19);
    let guesses: Vec<String> = guesses.map(|end| format!("111111{end}")).collect();
    window
        .opens()
        .press(&(guesses.join(ENTER) + ENTER))
        .saves(&guesses.iter().map(String::as_str).collect::<Vec<_>>());
    window.press("98765432").until("the row", |window| {
        window.text().replace(' ', "").contains("98765432")
    });
    window.press(ENTER).sees(ENDING);
}

#[test]
fn a_thousand_marbles_show_the_choice() {
    run("parlor play nim --pile 1000")
        .answers("489")
        .sees("489")
        .sees("511")
        .press(ENTER)
        .saves(&["489"]);
}

#[test]
fn ten_cards_are_all_in_sight() {
    let mut window = Home::without_animations()
        .run("parlor play high-low --cards 10 --deck 2H,3H,4H,5H,6H,7H,8H,9H,10H,JH");
    window.plays_each(&"h".repeat(8));
    window.until("nine faces", |window| {
        (2..=10).all(|rank| window.shows(&format!("{rank}♥")))
    });
    window.plays("h").sees(ENDING);
}

#[test]
fn four_split_hands_are_all_in_sight() {
    let mut window = Home::without_animations()
        .run("parlor play blackjack --deck 8H,6D,8S,10C,8D,8C,2H,3H,4H,5H");
    window.plays_each("\rpppsss");
    let cards = ["8♥", "8♠", "8♦", "8♣", "2♥", "3♥", "4♥", "5♥"];
    window.until("eight faces", |window| {
        cards.iter().all(|card| window.shows(card))
    });
    window.plays("s").saves(&[
        "bet 10", "split", "split", "split", "stand", "stand", "stand", "stand",
    ]);
}
