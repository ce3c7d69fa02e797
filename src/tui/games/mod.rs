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

/// A screen that opens from a game's set-up, with its options, and is no game.
pub struct Tool {
    pub name: &'static str,
    pub blurb: &'static str,
    game: &'static GameInfo,
    pub open: fn(&Settings, &mut Context) -> Result<Step>,
}

const TOOLS: &[Tool] = &[
    Tool {
        name: "Crack my code",
        blurb: "Think of a code, or sit at a real board. Parlor guesses, and you give the clues.",
        game: &catalog::code::INFO,
        open: |settings, context| Ok(crack(Crack::new(settings, None)?, context)),
    },
    Tool {
        name: "Strategy chart",
        blurb: "The best move for every hand, worked out for this table's rules.",
        game: &catalog::blackjack::INFO,
        open: |settings, _| {
            let rules = HouseRules::new(settings)?;
            Ok(Step::open(blackjack::ChartScreen::new(rules, None)))
        },
    },
];

pub fn tool(info: &GameInfo) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.game == info)
}

pub fn board(seen: &Seen) -> Board {
    let board = BOARDS.iter().find_map(|new| new(seen));
    board.expect("the full screen opens only on Parlor's own games")
}
