//! A move, and the ways in which people write one.

use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::options::words;
use crate::{Error, Result};

/// Words that may be said or left out.
const FILLERS: [&str; 5] = ["take", "remove", "marble", "marbles", "the"];

/// A move: `3` from the one pile, or `2:3` for three from the second heap.
///
/// It is also read from words: `take 3`, `3 from heap 2`, `heap 2, take 3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Take {
    pub(super) heap: Option<usize>,
    pub(super) count: u32,
}

impl Take {
    /// The heap's index, from 0.
    pub fn heap(self) -> usize {
        self.heap.unwrap_or(0)
    }

    /// How many marbles are taken.
    pub fn count(self) -> u32 {
        self.count
    }

    /// `3`, or `3 from heap 2`.
    pub fn in_words(self) -> String {
        match self.heap {
            Some(heap) => format!("{} from heap {}", self.count, heap + 1),
            None => self.count.to_string(),
        }
    }
}

impl FromStr for Take {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = || {
            let typed = quoted(text);
            Error::Notation(format!("{typed} is not a number of marbles to take."))
        };
        let read = |heap: Option<&str>, count: &str| {
            let index = |heap: &str| match heap.parse::<usize>() {
                Ok(0) => Err(Error::Notation("Heaps are counted from 1.".into())),
                Ok(number) => Ok(number - 1),
                Err(_) => Err(refusal()),
            };
            Ok(Self {
                heap: heap.map(index).transpose()?,
                count: count.parse().map_err(|_| refusal())?,
            })
        };
        let spaced = text
            .to_lowercase()
            .replace("pile", "heap")
            .replace("row", "heap")
            .replace("heap", " heap ")
            .replace(':', " : ");
        let said: Vec<&str> = words(&spaced)
            .filter(|word| !FILLERS.contains(word))
            .collect();
        match said[..] {
            [count] | [count, "from", "heap"] => read(None, count),
            [heap, ":", count]
            | [count, "from", heap]
            | [count, "from", "heap", heap]
            | ["heap", heap, count]
            | ["heap", heap, ":", count]
            | ["from", "heap", heap, count] => read(Some(heap), count),
            [heap, count] => {
                let take = read(Some(heap), count).map_err(|_| refusal())?;
                Err(Error::Notation(format!(
                    "{} could mean two things. Write {take} to take {} from heap {}, or a single \
                     number if there is one pile.",
                    quoted(text),
                    take.count,
                    take.heap() + 1
                )))
            }
            _ => Err(refusal()),
        }
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.heap {
            Some(heap) => write!(f, "{}:{}", heap.saturating_add(1), self.count),
            None => write!(f, "{}", self.count),
        }
    }
}
