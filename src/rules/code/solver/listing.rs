//! Lists the codes of a board, whole or in halves.
//!
//! A code's mix is its digits in any order. The codes of one mix, a family, share as many digits with any other code,
//! so one look at a mix can rule them all out.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::lanes::{Block, LANES};
use crate::code::{Code, Space};

pub(super) const TAIL_LENGTH: usize = 4;

/// A list of the latest board. It is kept, since making it takes longer than most searches.
type Latest<T> = Mutex<Option<(Space, Arc<T>)>>;

/// The heads and the tails that make up the codes of a board, each lowest first.
pub(super) struct Halves {
    pub heads: Vec<Vec<u8>>,
    pub head_families: Vec<Vec<usize>>,
    pub tails: Vec<Code>,
    pub tail_families: Vec<Vec<usize>>,
    /// The tails.
    pub blocks: Vec<Block>,
    /// One tail of each family.
    pub mixes: Vec<Block>,
}

/// Every guess of a board, in the columns of a table, where each family stands together.
pub(super) struct Guesses {
    /// Lowest first. A guess goes by its place here.
    pub codes: Vec<Code>,
    /// The column of each guess.
    pub columns: Vec<u32>,
    /// The guess in each column.
    pub by_column: Vec<u32>,
    pub blocks: Vec<Block>,
    /// One guess of each family.
    pub mixes: Vec<Block>,
    /// The blocks that hold each family, and a bit for each of its lanes in them.
    spans: Vec<Vec<(usize, u64)>>,
}

impl Halves {
    pub fn of(space: Space) -> Arc<Self> {
        static LATEST: Latest<Halves> = Mutex::new(None);
        kept(&LATEST, space, Self::new)
    }

    fn new(space: Space) -> Self {
        let tail_length = space.length().min(TAIL_LENGTH);
        let head_length = space.length() - tail_length;
        let mut heads = Vec::new();
        let mut tails = Vec::new();
        let mut add_head = |row: &[u8]| heads.push(row.to_vec());
        let mut add_tail = |row: &[u8]| tails.push(code(row));
        each_row(space, head_length, &mut Vec::new(), &mut add_head);
        each_row(space, tail_length, &mut Vec::new(), &mut add_tail);
        let tail_families = families(&mut tails.iter().map(Code::digits));
        Self {
            head_families: families(&mut heads.iter().map(Vec::as_slice)),
            blocks: Block::all(&tails),
            mixes: mixes(&tails, &tail_families),
            heads,
            tails,
            tail_families,
        }
    }
}

impl Guesses {
    pub fn of(space: Space) -> Arc<Self> {
        static LATEST: Latest<Guesses> = Mutex::new(None);
        kept(&LATEST, space, Self::new)
    }

    fn new(space: Space) -> Self {
        let codes = all_codes(space);
        let families = families(&mut codes.iter().map(Code::digits));
        let mut columns = vec![0; codes.len()];
        let mut by_column = Vec::with_capacity(codes.len());
        let mut spans = Vec::new();
        for family in &families {
            let mut span: Vec<(usize, u64)> = Vec::new();
            for &guess in family {
                let column = by_column.len();
                columns[guess] = column as u32;
                by_column.push(guess as u32);
                let lane = 1 << (column % LANES);
                match span.last_mut() {
                    Some((block, lanes)) if *block == column / LANES => *lanes |= lane,
                    _ => span.push((column / LANES, lane)),
                }
            }
            spans.push(span);
        }
        let code = |&guess: &u32| codes[guess as usize];
        let blocks = Block::all(&by_column.iter().map(code).collect::<Vec<_>>());
        Self {
            mixes: mixes(&codes, &families),
            codes,
            columns,
            by_column,
            blocks,
            spans,
        }
    }

    /// Where the family of a mix is. A spare lane of [`Self::mixes`] has none.
    pub fn span(&self, mix: usize) -> &[(usize, u64)] {
        self.spans.get(mix).map_or(&[], Vec::as_slice)
    }
}

/// The lock is held while a list is made, so that threads do not each take the memory for one.
fn kept<T>(latest: &Latest<T>, space: Space, make: fn(Space) -> T) -> Arc<T> {
    let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
    latest.take_if(|(board, _)| *board != space);
    let (_, list) = latest.get_or_insert_with(|| (space, Arc::new(make(space))));
    list.clone()
}

/// Every code of a space, lowest first: as many as its [size](Space::size).
pub fn all_codes(space: Space) -> Vec<Code> {
    let mut codes = Vec::with_capacity(space.size() as usize);
    each_row(space, space.length(), &mut Vec::new(), &mut |digits| {
        codes.push(code(digits))
    });
    codes
}

/// Visits each legal way to make `row` `length` digits long, lowest first.
fn each_row(space: Space, length: usize, row: &mut Vec<u8>, visit: &mut dyn FnMut(&[u8])) {
    if row.len() == length {
        return visit(row);
    }
    for digit in space.digits().iter() {
        if space.repeats() || !row.contains(&digit) {
            row.push(digit);
            each_row(space, length, row, visit);
            row.pop();
        }
    }
}

pub(super) fn code(digits: &[u8]) -> Code {
    Code::new(digits).expect("a space holds valid codes")
}

/// The indices of the rows that are orders of the same digits.
fn families(rows: &mut dyn Iterator<Item = &[u8]>) -> Vec<Vec<usize>> {
    let mut families = BTreeMap::<u64, Vec<usize>>::new();
    for (index, row) in rows.enumerate() {
        let mix = row.iter().map(|digit| 1 << (4 * digit)).sum();
        families.entry(mix).or_default().push(index);
    }
    families.into_values().collect()
}

fn mixes(codes: &[Code], families: &[Vec<usize>]) -> Vec<Block> {
    let firsts: Vec<_> = families.iter().map(|family| codes[family[0]]).collect();
    Block::all(&firsts)
}
