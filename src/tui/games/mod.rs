//! Each game's screen.

mod blackjack;
mod code;
mod high_low;
mod nim;
mod old_maid;
mod war;

pub use code::crack;
use parlor_rules::blackjack::HouseRules;
use parlor_rules::code::Crack;
use parlor_rules::{Result, Settings};

use super::screen::{Board, Context, Step};
use crate::catalog::{self, GameInfo, Seen};

macro_rules! board {
    ($game:ident) => {
        Board::new::<$game::Screen>
    };
}

/// A game without a `Screen` stops the build here.
const BOARDS: &[fn(&Seen) -> Option<Board>] = &catalog::each_game!(board);

/// A screen on the menu that takes some of a game's options, and is no game.
pub struct Tool {
    pub name: &'static str,
    pub blurb: &'static str,
    pub game: &'static GameInfo,
    pub options: &'static [&'static str],
    pub open: fn(&Settings, &mut Context) -> Result<Step>,
}

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "Crack a code",
        blurb: "Think of a code, or sit at a real board. Parlor guesses, and you give the clues.",
        game: &catalog::code::INFO,
        options: catalog::code::BOARD_OPTIONS,
        open: |settings, context| Ok(crack(Crack::new(settings, None)?, context)),
    },
    Tool {
        name: "Strategy chart",
        blurb: "The best Blackjack move for every hand, worked out for your table's rules.",
        game: &catalog::blackjack::INFO,
        options: HouseRules::OPTIONS,
        open: |settings, _| {
            let rules = HouseRules::new(settings)?;
            Ok(Step::open(blackjack::ChartScreen::new(rules, None)))
        },
    },
];

pub fn board(seen: &Seen) -> Board {
    let board = BOARDS.iter().find_map(|new| new(seen));
    board.expect("the full screen opens only on Parlor's own games")
}
