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

use super::screen::{Board, Context, GameScreen, Step};
use crate::catalog::{self, AnyGame, GameInfo, view_of};

type Maker = fn(&dyn AnyGame) -> Option<Box<dyn GameScreen>>;

/// Each takes the game whose view is of its type.
const SCREENS: &[Maker] = &[
    |game| Some(Box::new(code::CodeScreen::new(view_of(game)?))),
    |game| Some(Box::new(nim::NimScreen::new(view_of(game)?))),
    |game| Some(Box::new(high_low::HighLowScreen::new(view_of(game)?))),
    |game| Some(Box::new(blackjack::BlackjackScreen::new(view_of(game)?))),
    |game| Some(Box::new(war::WarScreen::new(view_of(game)?))),
    |game| Some(Box::new(old_maid::OldMaidScreen::new(view_of(game)?))),
];

/// A screen on the menu that takes some of a game's options, and is no game.
pub struct Tool {
    pub name: &'static str,
    pub blurb: &'static str,
    pub game: fn() -> &'static GameInfo,
    pub options: &'static [&'static str],
    pub open: fn(&Settings, &mut Context) -> Result<Step>,
}

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "Crack a code",
        blurb: "Think of a code, or sit at a real board. Parlor guesses, and you give the clues.",
        game: catalog::code::info,
        options: catalog::code::BOARD_OPTIONS,
        open: |settings, context| Ok(crack(Crack::new(settings, None)?, context)),
    },
    Tool {
        name: "Strategy chart",
        blurb: "The best Blackjack move for every hand, worked out for your table's rules.",
        game: catalog::blackjack::info,
        options: HouseRules::OPTIONS,
        open: |settings, _| {
            Ok(Step::open(blackjack::ChartScreen::new(
                HouseRules::new(settings)?,
                None,
            )))
        },
    },
];

pub fn board(game: &dyn AnyGame) -> Board {
    let screen = SCREENS.iter().find_map(|make| make(game));
    Board::new(screen.expect("a test opens every game in the catalog"))
}
