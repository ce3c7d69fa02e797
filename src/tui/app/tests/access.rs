use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::rig::{FULL_COLOUR, Rig, deal};
use super::tour::tour;
use crate::tui::terminal::Rgb;

const SIZES: [(u16, u16); 3] = [(60, 18), (80, 24), (140, 40)];

fn rgb(colour: Color, default: Rgb) -> Rgb {
    match colour {
        Color::Rgb(red, green, blue) => Rgb(red, green, blue),
        Color::Indexed(index @ 16..) => Rgb::indexed(index),
        Color::Reset => default,
        other => panic!("{other} depends on the terminal's palette"),
    }
}

/// Whether the cell is there to be read, as against a border, a bar or an empty place.
fn is_text(cell: &Cell) -> bool {
    cell.symbol()
        .chars()
        .any(|mark| mark.is_ascii_graphic() || "♣♦♥♠●○✓✗↑↓←→▲".contains(mark))
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_to_one() {
    // On the grey, and on white in the dark theme, the theme must paint a ground of its own.
    let grounds = [
        Rgb(0, 0, 0),
        Rgb(40, 42, 54),
        Rgb(128, 128, 128),
        Rgb(253, 246, 227),
        Rgb(255, 255, 255),
    ];
    let full = tour("", FULL_COLOUR).chain(tour("[ui]\ntheme = \"dark\"", FULL_COLOUR).take(1));
    for (name, mut rig) in full.chain(tour("", &FULL_COLOUR[..1])) {
        for (ground, (width, height)) in grounds
            .into_iter()
            .flat_map(|ground| SIZES.map(|size| (ground, size)))
        {
            rig.app.context.see_background(Some(ground));
            for cell in rig
                .resize(width, height)
                .buffer()
                .content
                .iter()
                .filter(|cell| is_text(cell))
            {
                let contrast = rgb(cell.fg, ground).contrast(rgb(cell.bg, ground));
                assert!(
                    contrast >= 4.5,
                    "{contrast:.2} in {name} on {ground:?}: {cell:?}"
                );
            }
        }
    }
}

#[test]
fn ascii_mode_has_a_stand_in_for_every_symbol() {
    for ((name, mut ascii), (_, mut full)) in
        tour("[ui]\nascii = true", FULL_COLOUR).zip(tour("[ui]\ntheme = \"mono\"", FULL_COLOUR))
    {
        for (width, height) in SIZES {
            let text = ascii.resize(width, height).text();
            let original = full.resize(width, height).text();
            assert!(text.is_ascii(), "{text}");
            // A symbol with no stand-in becomes a question mark.
            assert!(
                text.matches('?').count() <= original.matches('?').count(),
                "{name}:\n{text}"
            );
        }
    }
}

#[test]
fn without_colour_the_selection_and_the_suits_are_still_told_apart() {
    for (name, rig) in tour("", &[("TERM", "xterm-256color"), ("NO_COLOR", "1")]) {
        let cells = &rig.buffer().content;
        assert!(
            cells
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
        if name == "menu" {
            assert!(
                cells
                    .iter()
                    .any(|cell| cell.symbol() == "▸" && cell.modifier.contains(Modifier::REVERSED))
            );
        }
    }
    Rig::new(
        Some(deal("high-low deal=7H,KS")),
        "[ui]\ntheme = \"mono\"",
        FULL_COLOUR,
    )
    .press("Up")
    .sees("7♡")
    .sees("K♠");
}

#[test]
fn without_animations_a_move_shows_at_once() {
    let mut rig = Rig::new(
        Some(deal("high-low deal=7H,KS")),
        "[ui]\nanimations = false",
        FULL_COLOUR,
    );
    rig.hurry("Up").sees("K♠");
    assert_eq!(rig.app.deadline(), None);
}

#[test]
fn rebound_keys_work_and_are_the_ones_shown() {
    let mut rig = Rig::new(
        Some(deal("nim pile=12")),
        "[keys]\ncoach = \"F2\"\nhelp = \"F1\"",
        FULL_COLOUR,
    );
    rig.sees("F2 coach")
        .press("c")
        .lacks("Best: 5")
        .press("F2")
        .sees("Best: 5");
    rig.press("F1").sees("F2     Open or close the coach");
}

#[test]
fn every_game_can_be_played_with_arrows_and_enter_alone() {
    let ways = [
        ("code guesses=2", "Up Right Up Right Up Right Down Enter"),
        ("nim pile=9", "Right Enter"),
        ("nim variant=classic", "Down Right Enter"),
        ("high-low", "Up"),
        ("blackjack hands=2", "Right Enter"),
        ("war rounds=3", "Enter"),
        ("old-maid", "Right Enter"),
    ];
    for (game, keys) in ways {
        let mut rig = Rig::game(&format!("{game} seed=2"));
        let ended = (0..60).any(|_| rig.press(keys).is_over());
        assert!(ended, "{}", rig.text());
    }
}

#[test]
fn the_mouse_works_on_menus_digits_marbles_cards_and_the_key_line() {
    Rig::menu()
        .rest()
        .click("Blackjack")
        .click("Start")
        .click("Deal for 10")
        .sees("You ")
        .click("? help")
        .sees("Keys");
    let mut code = Rig::game("code deal=5544");
    code.click("5")
        .click("5")
        .click("4")
        .click("4")
        .click("Enter to guess")
        .sees("You win!");
    Rig::game("nim pile=200")
        .click("●")
        .sees("◂ 2 ▸")
        .click("leaving")
        .press("t")
        .sees("HUMAN Takes 2");
    Rig::game("war deal=AH,2S")
        .click("▚")
        .sees("You take 2 cards.");
    Rig::game("old-maid seed=1").click("▚").sees("You draw");
}
