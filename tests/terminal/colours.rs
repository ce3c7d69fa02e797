//! Colour depths, character sets and backgrounds.

use vt100::{Cell, Color};

use crate::home::{Home, run};
use crate::pty::BACKGROUND_QUERY;
use crate::window::{DOWN, ENDING, ENTER, ESC, MENU, Window, parser};

const WHITE_ANSWER: &str = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\";
const WHITE: Color = Color::Rgb(255, 255, 255);

/// Calls `look` on the menu, and on each game's set-up and table.
fn tour(window: &mut Window, look: impl Fn(&Window)) {
    for _ in 0..6 {
        look(window.sees(MENU));
        look(window.answers(ENTER));
        look(window.answers(ENTER));
        window.press(ESC).sees(MENU).press(DOWN);
    }
}

fn colours(window: &Window) -> Vec<Color> {
    window
        .cells()
        .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
        .collect()
}

fn luminance(colour: Color) -> f64 {
    let Color::Rgb(red, green, blue) = colour else {
        panic!("{colour:?} is up to the terminal")
    };
    let linear = |level: u8| match f64::from(level) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

fn assert_readable_on_white(window: &Window) {
    let is_text = |cell: &&Cell| cell.contents().chars().any(char::is_alphanumeric);
    for cell in window.cells().filter(is_text) {
        let paper = if cell.bgcolor() == Color::Default {
            WHITE
        } else {
            cell.bgcolor()
        };
        let ratio = (luminance(cell.fgcolor()) + 0.05) / (luminance(paper) + 0.05);
        assert!(
            ratio.max(1.0 / ratio) >= 4.5,
            "{cell:?} in\n{}",
            window.text()
        );
    }
}

fn uses_own_background(window: &mut Window) -> bool {
    window.cells().next().unwrap().bgcolor() == Color::Default
}

#[test]
fn text_is_readable_on_a_terminal_that_says_it_is_white() {
    let mut window = run("parlor");
    window
        .until("the query", |window| window.was_sent(BACKGROUND_QUERY))
        .press(WHITE_ANSWER);
    window
        .sees(MENU)
        .until("the light theme", uses_own_background);
    tour(&mut window, assert_readable_on_white);
}

#[test]
fn text_is_readable_on_a_white_terminal_that_never_answers() {
    let mut window = run("parlor");
    tour(&mut window, assert_readable_on_white);
    window.leaves_on("q");
}

#[test]
fn a_late_answer_restyles_the_screen_and_types_nothing() {
    for answer in [WHITE_ANSWER, "\x1b]11;rgb:FF/FF/FF\x07"] {
        let mut window = run("parlor play code --code 4541");
        assert!(!uses_own_background(window.opens()));
        window
            .press("45")
            .press(answer)
            .until("the light theme", uses_own_background);
        window.press("41\r").sees(ENDING).saves(&["4541"]);
    }
}

#[test]
fn colours_keep_to_the_depth_of_the_terminal() {
    let depth = |variables: &str| {
        let mut window = run(&format!("env {variables} parlor play code --code 4541"));
        let output = window.opens().plays("1234\r").output();
        assert!(
            colours(&window)
                .iter()
                .any(|&colour| colour != Color::Default),
            "{variables}"
        );
        (output.contains("8;2;"), output.contains("8;5;"))
    };
    assert_eq!(depth("COLORTERM=truecolor"), (true, false));
    assert_eq!(depth("COLORTERM="), (false, true));
    assert_eq!(depth("TERM=screen STY=1.pts-0"), (false, true));
    assert_eq!(depth("COLORTERM= TERM=xterm"), (false, false));
    assert_eq!(depth("TERM=linux"), (false, false));
}

#[test]
fn the_linux_console_is_asked_nothing_and_cleared_of_old_text() {
    let mut window = run("env TERM=linux parlor");
    window.sees(MENU);
    assert!(!window.was_sent("\x1b]"));
    // The console has no second screen.
    let mut console = parser((80, 24));
    console.process("old text ".repeat(200).as_bytes());
    console.process(window.output().replace("\x1b[?1049h", "").as_bytes());
    assert!(console.screen().rows(0, 80).eq(window.screen().rows(0, 80)));
}

#[test]
fn no_color_has_no_colours_and_still_marks_the_selection() {
    let mut window = run("env NO_COLOR=1 parlor");
    let (column, row) = window.sees(MENU).answers(DOWN).places(" Nim")[0];
    assert!(window.screen().cell(row, column + 1).unwrap().inverse());
    assert!(!window.screen().cell(row + 1, column + 1).unwrap().inverse());
    tour(&mut run("env NO_COLOR=1 parlor"), |window| {
        assert!(
            colours(window)
                .iter()
                .all(|&colour| colour == Color::Default)
        );
    });
}

#[test]
fn no_color_still_tells_clues_and_suits_apart() {
    let mut code = run("env NO_COLOR=1 parlor play code --code 1234");
    code.opens()
        .press("1243\r")
        .until("two of each peg", |window| {
            ["●", "○"].iter().all(|peg| window.places(peg).len() >= 2)
        });
    let mut cards = run("env NO_COLOR=1 parlor play high-low --cards 4 --deck 2H,3S,4D,5C");
    cards.opens().plays_each("hhh").sees(ENDING);
    assert!(
        "♥♡♠♤♦♢♣♧"
            .chars()
            .filter(|&suit| cards.shows(&suit.to_string()))
            .count()
            >= 4
    );
}

#[test]
fn the_c_locale_and_the_ascii_setting_send_only_ascii() {
    for mut window in [
        run("env LANG=C parlor"),
        Home::with_config("[ui]\nascii = true").run("parlor"),
    ] {
        tour(&mut window, |window| {
            assert!(window.output().is_ascii(), "{}", window.text())
        });
    }
}
