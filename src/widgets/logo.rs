//! The name over the menu, each letter in the colour of a digit.

use super::{Area, Canvas};

/// A picture in which `#` is a square pixel.
const PIXELS: &str = include_str!("../../assets/logo.txt");
const ASCII: &str = include_str!("../../assets/logo-ascii.txt");
const LETTER_WIDTH: usize = 7;
const COLOURS: [u8; 6] = [1, 7, 2, 3, 4, 5];

pub const SMALL_HEIGHT: i32 = 3;
pub const LARGE_HEIGHT: i32 = 6;

pub fn draw(canvas: &mut Canvas, area: Area) {
    let pixels: Vec<Vec<bool>> =
        PIXELS.lines().map(|row| row.chars().map(|mark| mark == '#').collect()).collect();
    let large = area.height >= LARGE_HEIGHT && area.width >= 2 * pixels[0].len() as i32;
    let rows: Vec<Vec<char>> = if large {
        pixels
            .iter()
            .map(|row| row.iter().flat_map(|&set| [if set { '█' } else { ' ' }; 2]).collect())
            .collect()
    } else if canvas.theme.ascii {
        ASCII.lines().map(|row| row.chars().collect()).collect()
    } else {
        let half = |(&top, &bottom): (&bool, &bool)| {
            [' ', '▄', '▀', '█'][2 * usize::from(top) + usize::from(bottom)]
        };
        pixels.chunks(2).map(|pair| pair[0].iter().zip(&pair[1]).map(half).collect()).collect()
    };
    let place = area.centered(rows.iter().map(Vec::len).max().unwrap_or(0) as i32, rows.len() as i32);
    for (row, y) in rows.iter().zip(place.y..) {
        let letters = row.chunks(LETTER_WIDTH << usize::from(large)).zip(COLOURS);
        letters.fold(place.x, |x, (letter, digit)| {
            canvas.put(x, y, &String::from_iter(letter), canvas.theme.digit(digit))
        });
    }
}
