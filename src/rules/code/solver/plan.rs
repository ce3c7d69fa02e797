//! Chooses the surest method that a position allows, and prices guesses by that same method.

use super::census::Census;
use super::cost::{self, Cost, MISS, MOST_CODES, UNBOUNDED};
use super::estimate::Estimate;
use super::lanes::{CLASSES, class_of, losing_clues, winning_class};
use super::search::{Effort, Halt, Node, Search};
use super::symmetry::Symmetry;
use super::table::{Id, Table};
use super::{Forecast, Position};
use crate::code::Code;
use crate::{Error, Result, Stop};

/// The most guesses, and the most pairs of a guess and a fitting code, in a table.
const MOST_GUESSES: u64 = 600_000;
const MOST_PAIRS: u64 = 1 << 24;

/// Boards up to the default one's size are searched to the end where that is known to be quick.
const SMALL_BOARD: u64 = 100;
const FEW_CODES: usize = 50;

/// The rows of the table that each attempt may read.
const WORK: u64 = 12_000_000;

/// The breadths to fall back on, widest first.
const BREADTHS: [usize; 2] = [16, 4];

/// The best guess of a position, and the means to price any other.
pub(super) struct Plan<'a> {
    pub guess: Code,
    pub forecast: Forecast,
    /// How many fitting codes give the guess each class of clue.
    pub sizes: [u64; CLASSES],
    position: Position<'a>,
    pub census: Census,
    method: Method,
}

enum Method {
    /// Only a guess that fits can still win.
    LastGuess,
    /// One of these few codes gets a different clue from each.
    SetApart(Vec<Code>),
    Searched(Tree, Option<usize>),
    Estimated(Estimate),
}

impl<'a> Plan<'a> {
    pub fn new(position: Position<'a>, stop: &Stop) -> Result<Self> {
        let census = Census::take(position.space, position.clues, stop)?;
        if census.count() == 0 {
            return Err(Error::Position("No code fits these clues.".into()));
        }
        let (guess, method, cost) = choose(position, &census, stop)?;
        let sizes = census.group_sizes(&guess, stop)?;
        let forecast = match (&method, cost) {
            (Method::Searched(_, breadth), Some(cost)) => {
                cost::forecast(cost, census.count() as usize, breadth.is_none())
            }
            _ => method.forecast(position, guess, &sizes, stop)?,
        };
        Ok(Self { guess, forecast, sizes, position, census, method })
    }

    pub fn weigh(&self, guess: Code, stop: &Stop) -> Result<Forecast> {
        if guess == self.guess {
            return Ok(self.forecast);
        }
        let sizes = self.census.group_sizes(&guess, stop)?;
        let forecast = self.method.forecast(self.position, guess, &sizes, stop)?;
        // An estimate may come out above the guess that was advised; it is then called as good.
        let merit = |forecast: Forecast| (forecast.win_chance, -forecast.guesses);
        Ok(if merit(forecast) > merit(self.forecast) {
            Forecast { exact: false, ..self.forecast }
        } else {
            forecast
        })
    }
}

fn choose(position: Position, census: &Census, stop: &Stop) -> Result<(Code, Method, Option<Cost>)> {
    let (space, count) = (position.space, census.count());
    if position.guesses_left <= 1 {
        return Ok((census.lowest(), Method::LastGuess, None));
    }
    if count <= losing_clues(space.length()) as u64 + 1 {
        let codes = census.codes();
        if let Some(guess) = setting_apart(&codes) {
            return Ok((guess, Method::SetApart(codes), None));
        }
    }
    if space.size() <= MOST_GUESSES && count * space.size() <= MOST_PAIRS && count <= MOST_CODES as u64 {
        let tree = Tree::new(position, &census.codes());
        if let Some((guess, cost, breadth)) = tree.best(position, stop)? {
            return Ok((guess, Method::Searched(tree, breadth), Some(cost)));
        }
    }
    let estimate = Estimate::new(position, census, stop)?;
    Ok((estimate.guess, Method::Estimated(estimate), None))
}

/// The first of `codes` that gets a different clue from each of them.
fn setting_apart(codes: &[Code]) -> Option<Code> {
    let clues = |guess: &Code| codes.iter().fold(0_u64, |seen, code| seen | 1 << class_of(code.score(guess)));
    codes.iter().copied().find(|guess| clues(guess).count_ones() as usize == codes.len())
}

impl Method {
    fn forecast(
        &self,
        position: Position,
        guess: Code,
        sizes: &[u64; CLASSES],
        stop: &Stop,
    ) -> Result<Forecast> {
        let winning = winning_class(position.space.length());
        Ok(match self {
            Self::LastGuess => {
                let win_chance = sizes[winning] as f64 / sizes.iter().sum::<u64>() as f64;
                Forecast { win_chance, guesses: 1.0, exact: true }
            }
            Self::SetApart(codes) => {
                let guesses_left = position.guesses_left - 1;
                let mut groups = vec![Vec::new(); winning + 1];
                codes.iter().for_each(|code| groups[usize::from(class_of(code.score(&guess)))].push(*code));
                // The code that sets them all apart does so for any group, at one guess more if it is not in it.
                let group_cost = |group: &Vec<Code>| {
                    let detour = guesses_left > 1 && !group.is_empty() && setting_apart(group).is_none();
                    cost::floor(group.len(), guesses_left, codes.len()) + Cost::from(detour)
                };
                let later: Cost = groups[..winning].iter().map(group_cost).sum();
                cost::forecast(codes.len() as Cost + later, codes.len(), true)
            }
            Self::Searched(tree, breadth) => tree.price(position, guess, *breadth, stop)?,
            Self::Estimated(estimate) => estimate.forecast(sizes),
        })
    }
}

/// A position, made ready for search.
struct Tree {
    table: Table,
    set: Vec<Id>,
    symmetry: Symmetry,
}

impl Tree {
    fn new(position: Position, codes: &[Code]) -> Self {
        let table = Table::new(position.space, codes);
        let set = table.everything();
        let live = table.digits_in(&set);
        let after = |symmetry: Symmetry, (guess, _): &(Code, _)| symmetry.after(guess, live);
        Self { symmetry: position.clues.iter().fold(Symmetry::new(position.space), after), table, set }
    }

    fn root(&self, position: Position, breadth: Option<usize>) -> Node<'_> {
        Node { set: &self.set, guesses_left: position.guesses_left, symmetry: &self.symmetry, breadth }
    }

    /// The best guess found, its cost, and the breadth of the search that found it.
    fn best(&self, position: Position, stop: &Stop) -> Result<Option<(Code, Cost, Option<usize>)>> {
        let attempt = |work, breadth, ceiling| {
            let found = Search::new(&self.table, Effort::Limited(work), stop)
                .best(self.root(position, breadth), ceiling);
            Ok(finished(found)?.flatten().map(|best| (*self.table.guess(best.guess), best.cost, breadth)))
        };
        let space = position.space;
        if space.size() <= SMALL_BOARD || is_classic(position) && self.set.len() <= FEW_CODES {
            return attempt(u64::MAX, None, UNBOUNDED);
        }
        // Where every code can be cracked, ruling out any miss prunes so well that the search is short.
        if is_classic(position)
            && let Some(best) = attempt(u64::MAX, None, MISS)?
        {
            return Ok(Some(best));
        }
        let mut best = None;
        for breadth in BREADTHS.into_iter().rev().map(Some).chain([None]) {
            let ceiling = best.map_or(UNBOUNDED, |(_, cost, _)| cost + 1);
            match attempt(WORK, breadth, ceiling)? {
                Some(found) => best = Some(found),
                None => break,
            }
        }
        Ok(best)
    }

    fn price(
        &self,
        position: Position,
        guess: Code,
        breadth: Option<usize>,
        stop: &Stop,
    ) -> Result<Forecast> {
        let search = Search::new(&self.table, Effort::Limited(u64::MAX), stop);
        let cost = finished(search.price(self.root(position, breadth), self.table.find(&guess)))?;
        Ok(cost::forecast(cost.expect("the work is not limited"), self.set.len(), breadth.is_none()))
    }
}

/// Four places and at most six digits: the default board and those within it.
fn is_classic(position: Position) -> bool {
    position.space.length() <= 4 && position.space.digits().count() <= 6
}

fn finished<T>(found: std::result::Result<T, Halt>) -> Result<Option<T>> {
    match found {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::OutOfWork) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}
