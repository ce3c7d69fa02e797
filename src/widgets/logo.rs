//! Words in large letters: the name over the menu, and a game's result.

use parlor_rules::Outcome;
use ratatui::style::Style;

use super::{Area, Canvas};

/// A picture in which `#` is a square pixel.
const PIXELS: &str = include_str!("../../assets/logo.txt");
const ASCII: &str = include_str!("../../assets/logo-ascii.txt");
/// Pictures for a win, a loss and a draw.
const BANNERS: &str = include_str!("../../assets/banners.txt");
const LETTER_WIDTH: usize = 7;
const COLOURS: [u8; 6] = [1, 7, 2, 3, 4, 5];

pub const SMALL_HEIGHT: i32 = 3;
pub const LARGE_HEIGHT: i32 = 6;

/// The name, each letter in the colour of a digit.
pub fn draw(canvas: &mut Canvas, area: Area) {
    let pixels = pixels(PIXELS);
    let large = area.height >= LARGE_HEIGHT && area.width >= 2 * pixels[0].len() as i32;
    let rows: Vec<Vec<char>> = if large {
        pixels
            .iter()
            .map(|row| row.iter().flat_map(|&set| [if set { '█' } else { ' ' }; 2]).collect())
            .collect()
    } else if canvas.theme.ascii {
        ASCII.lines().map(|row| row.chars().collect()).collect()
    } else {
        in_half_cells(&pixels)
    };
    let theme = canvas.theme;
    let place = area.centered(rows.iter().map(Vec::len).max().unwrap_or(0) as i32, rows.len() as i32);
    for (row, y) in rows.iter().zip(place.y..) {
        let ink = |digit| if theme.ascii { theme.digit(digit) } else { Style::new().fg(theme.peg(digit)) };
        let letters = row.chunks(LETTER_WIDTH << usize::from(large)).zip(COLOURS);
        letters.fold(place.x, |x, (letter, digit)| canvas.put(x, y, &String::from_iter(letter), ink(digit)));
    }
}

/// The result, [`SMALL_HEIGHT`] tall. It is left out where it does not fit.
pub fn banner(canvas: &mut Canvas, area: Area, outcome: Outcome) {
    let index = [Outcome::Won, Outcome::Lost].iter().position(|&each| each == outcome).unwrap_or(2);
    let rows = in_half_cells(&pixels(BANNERS.split("\n\n").nth(index).unwrap_or_default()));
    let style = canvas.theme.outcome(Some(outcome));
    for (row, y) in rows.iter().filter(|row| row.len() as i32 <= area.width).zip(0..) {
        canvas.label(area.row(y), &String::from_iter(row), style);
    }
}

fn pixels(picture: &str) -> Vec<Vec<bool>> {
    picture.lines().map(|row| row.chars().map(|mark| mark == '#').collect()).collect()
}

fn in_half_cells(pixels: &[Vec<bool>]) -> Vec<Vec<char>> {
    let half =
        |(&top, &bottom): (&bool, &bool)| [' ', '▄', '▀', '█'][2 * usize::from(top) + usize::from(bottom)];
    pixels.chunks_exact(2).map(|pair| pair[0].iter().zip(&pair[1]).map(half).collect()).collect()
}
