//! Nim, with one pile of marbles or with the classic heaps.

mod coach;
mod transcript;

use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::options::foreign;
use crate::wording::{counted, joined, squeezed};
use crate::{Chance, Error, Game, Kind, OptionSpec, Outcome, Player, Result, Setup, Stop, Turn, Value};

const MOST_HEAPS: usize = 8;
const LARGEST_HEAP: u32 = 30;

/// A game of Nim. Nothing in it is hidden, so it is its own view.
#[derive(Debug, Clone, PartialEq)]
pub struct Nim {
    variant: Variant,
    smart: bool,
    first: Player,
    initial: Vec<u32>,
    heaps: Vec<u32>,
    takes: Vec<Take>,
}

/// Which Nim is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// One pile, of which a turn takes at most half. The last marble loses.
    Marbles,
    /// Any number from one heap. The last marble loses.
    LastLoses,
    /// Any number from one heap. The last marble wins.
    LastWins,
}

/// A move: `3` from the one pile, or `2:3` for three from the second heap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Take {
    heap: Option<usize>,
    count: u32,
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
}

impl Nim {
    /// Which Nim this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The marbles in each heap. The marbles variant has one heap.
    pub fn heaps(&self) -> &[u32] {
        &self.heaps
    }

    /// The heaps as they were dealt.
    pub fn initial_heaps(&self) -> &[u32] {
        &self.initial
    }

    /// The most that a turn may take from the heap with this index.
    pub fn most(&self, heap: usize) -> u32 {
        match (self.variant, self.heaps.get(heap).copied().unwrap_or(0)) {
            (Variant::Marbles, size @ 2..) => size / 2,
            (_, size) => size,
        }
    }

    /// The move that takes `count` from the heap with this index, legal or not.
    pub fn take(&self, heap: usize, count: u32) -> Take {
        Take { heap: (self.variant != Variant::Marbles).then_some(heap), count }
    }

    /// The last move, and who made it.
    pub fn last_take(&self) -> Option<(Player, Take)> {
        self.takes.last().map(|&take| (self.mover().other(), take))
    }

    /// The game so far, a line for each thing that happened.
    pub fn transcript(&self) -> Vec<String> {
        transcript::whole(self)
    }

    fn mover(&self) -> Player {
        if self.takes.len().is_multiple_of(2) { self.first } else { self.first.other() }
    }

    fn winner(&self) -> Option<Player> {
        let winner = if self.variant == Variant::LastWins { self.mover().other() } else { self.mover() };
        self.heaps.iter().all(|&size| size == 0).then_some(winner)
    }

    fn legal_takes(&self) -> Vec<Take> {
        let from = |heap| (1..=self.most(heap)).map(move |count| self.take(heap, count));
        (0..self.heaps.len()).flat_map(from).collect()
    }

    fn check(&self, take: Take) -> Result<()> {
        let (heap, most) = (take.heap().saturating_add(1), self.most(take.heap()));
        let range = if most == 1 { "1".into() } else { format!("1 to {most}") };
        Err(Error::Illegal(match (self.variant, take.heap) {
            (Variant::Marbles, Some(_)) => format!("There is only one pile. Take {range}."),
            (Variant::LastLoses | Variant::LastWins, None) => {
                "Name the heap too, as HEAP:COUNT, such as 1:2.".into()
            }
            _ if heap > self.heaps.len() => {
                format!("There is no heap {heap}: the last is {}.", self.heaps.len())
            }
            _ if most == 0 => format!("Heap {heap} is empty."),
            _ if take.count == 0 => format!("A turn takes at least one marble. Take {range}."),
            _ if take.count <= most => return Ok(()),
            (Variant::Marbles, _) => format!("{} is more than half the pile. Take {range}.", take.count),
            _ => format!("Heap {heap} has only {}. Take {range}.", counted(most as usize, "marble")),
        }))
    }
}

impl Game for Nim {
    const ID: &'static str = "nim";
    const NAME: &'static str = "Nim";
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::new(
            "variant",
            Kind::Choice(&["marbles", "classic"]),
            "marbles",
            "One pile of marbles, or the classic heaps",
        ),
        OptionSpec::new(
            "pile",
            Kind::Range(1, 1000),
            "10-100",
            "The size of the pile, or a range to draw it from",
        )
        .only_when("variant", "marbles"),
        OptionSpec::new("heaps", Kind::List(MOST_HEAPS, LARGEST_HEAP), "3,4,5", "The size of each heap")
            .only_when("variant", "classic"),
        OptionSpec::new(
            "last",
            Kind::Choice(&["loses", "wins"]),
            "loses",
            "Whether taking the last marble loses or wins",
        )
        .only_when("variant", "classic"),
        OptionSpec::new("computer", Kind::Choice(&["smart", "random"]), "smart", "How the computer plays"),
        OptionSpec::new("first", Kind::Choice(&["human", "computer", "random"]), "human", "Who starts"),
    ];

    type Move = Take;
    type View = Self;

    fn deal(setup: &Setup) -> Result<Self> {
        let settings = &setup.settings;
        let (&Value::Range(low, high), Value::List(heaps)) = (settings.get("pile")?, settings.get("heaps")?)
        else {
            return Err(foreign("pile"));
        };
        let mut chance = Chance::new(setup.seed, 0);
        let pile = low + chance.below((high - low + 1) as usize) as u32;
        let human_first =
            settings.is("first", "human") || settings.is("first", "random") && chance.below(2) == 0;
        let (variant, heaps) = match (settings.is("variant", "classic"), settings.is("last", "wins")) {
            (false, _) => (Variant::Marbles, vec![pile]),
            (true, false) => (Variant::LastLoses, heaps.clone()),
            (true, true) => (Variant::LastWins, heaps.clone()),
        };
        let (smart, first) = (settings.is("computer", "smart"), Player::human_if(human_first));
        Ok(Self { variant, smart, first, initial: heaps.clone(), heaps, takes: Vec::new() })
    }

    fn turn(&self) -> Turn {
        self.winner()
            .map_or(self.mover().turn(), |winner| Turn::Over(Outcome::won_if(winner == Player::Human)))
    }

    fn play(&self, take: &Take) -> Result<Self> {
        self.turn().check_in_play()?;
        self.check(*take)?;
        let mut next = self.clone();
        next.heaps[take.heap()] -= take.count;
        next.takes.push(*take);
        Ok(next)
    }

    fn view(&self) -> Self {
        self.clone()
    }

    fn random_move(view: &Self, chance: &mut Chance) -> Take {
        pick(&view.legal_takes(), chance).unwrap_or(view.take(0, 1))
    }

    fn computer_move(view: &Self, chance: &mut Chance, _stop: &Stop) -> Result<Take> {
        let winning = if view.smart { pick(&view.winning_takes(), chance) } else { None };
        Ok(winning.unwrap_or_else(|| Self::random_move(view, chance)))
    }

    fn is_winnable(&self) -> bool {
        coach::is_lost(self.variant, &self.heaps) == (self.mover() == Player::Computer)
    }

    fn report(view: &Self) -> Vec<String> {
        transcript::latest(view)
    }

    fn describe(view: &Self) -> Vec<String> {
        let size = |size: u32| counted(size as usize, "marble");
        let mut lines: Vec<String> = match view.variant {
            Variant::Marbles => vec![format!("The pile has {}.", size(view.heaps[0]))],
            _ => view
                .heaps
                .iter()
                .zip(1..)
                .map(|(&each, heap)| format!("Heap {heap} has {}.", size(each)))
                .collect(),
        };
        let fate = if view.variant == Variant::LastWins { "wins" } else { "loses" };
        lines.push(format!("Whoever takes the last one {fate}."));
        lines
    }

    fn prompt(view: &Self) -> String {
        match view.variant {
            Variant::Marbles => format!("Pile {}, take 1-{}:", view.heaps[0], view.most(0)),
            Variant::LastLoses => format!("Heaps {}, last loses, take HEAP:COUNT:", joined(&view.heaps, " ")),
            Variant::LastWins => format!("Heaps {}, last wins, take HEAP:COUNT:", joined(&view.heaps, " ")),
        }
    }
}

fn pick(takes: &[Take], chance: &mut Chance) -> Option<Take> {
    takes.get(chance.below(takes.len())).copied()
}

impl FromStr for Take {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = || Error::Notation(format!("{} is not a number of marbles to take.", quoted(text)));
        let squeezed = squeezed(text);
        let (heap, count) = match squeezed.split_once(':') {
            Some((heap, count)) => {
                let index = heap.parse::<usize>().map_err(|_| refusal())?.checked_sub(1);
                (Some(index.ok_or_else(|| Error::Notation("Heaps are counted from 1.".into()))?), count)
            }
            None => (None, squeezed.as_str()),
        };
        Ok(Self { heap, count: count.parse().map_err(|_| refusal())? })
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
