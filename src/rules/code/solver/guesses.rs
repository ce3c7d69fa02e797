//! Every guess of a board, laid out in the columns of a table.
//!
//! Guesses of one mix, which are orders of the same digits, share as many digits with any code. They stand side by
//! side, so that a look at the mixes can rule out whole blocks.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::census::{all_codes, families};
use super::lanes::{Block, LANES};
use crate::code::{Code, Space};
use crate::store::Store;

pub(super) struct Guesses {
    /// Lowest first. A guess goes by its place here.
    pub codes: Vec<Code>,
    /// The column of each guess.
    pub columns: Vec<u32>,
    /// The guess in each column.
    pub by_column: Vec<u32>,
    pub blocks: Vec<Block>,
    /// One guess of each mix.
    pub mixes: Vec<Block>,
    /// The blocks that hold the guesses of each mix.
    spans: Vec<Range<usize>>,
}

impl Guesses {
    /// Those of the latest board are kept, since listing them takes longer than most searches.
    pub fn of(space: Space) -> Arc<Self> {
        static LATEST: LazyLock<Store<Space, Arc<Guesses>>> = LazyLock::new(|| Store::new(1));
        LATEST.get(&space).unwrap_or_else(|| {
            let guesses = Arc::new(Self::new(space));
            LATEST.put(space, guesses.clone());
            guesses
        })
    }

    fn new(space: Space) -> Self {
        let codes = all_codes(space);
        let mut columns = vec![0; codes.len()];
        let mut by_column = Vec::with_capacity(codes.len());
        let mut mixes = Vec::new();
        let mut spans = Vec::new();
        for family in families(&mut codes.iter().map(Code::digits)) {
            let start = by_column.len();
            mixes.push(codes[family[0]]);
            spans.push(start / LANES..(start + family.len()).div_ceil(LANES));
            for guess in family {
                columns[guess] = by_column.len() as u32;
                by_column.push(guess as u32);
            }
        }
        let code = |&guess: &u32| codes[guess as usize];
        let blocks = Block::all(&by_column.iter().map(code).collect::<Vec<_>>());
        Self {
            codes,
            columns,
            by_column,
            blocks,
            mixes: Block::all(&mixes),
            spans,
        }
    }

    /// The blocks that hold the guesses of a mix. A spare lane of [`Self::mixes`] has none.
    pub fn span(&self, mix: usize) -> Range<usize> {
        self.spans.get(mix).cloned().unwrap_or(0..0)
    }
}
