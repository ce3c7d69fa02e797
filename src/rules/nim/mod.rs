//! Nim, with one pile of marbles or with the classic heaps.

mod allowed;
mod coach;
mod puzzle;
mod skill;
mod take;
mod teach;
mod theory;

pub use allowed::Allowed;
pub use skill::Skill;
pub use take::Take;
pub use teach::groups;
pub use theory::nim_sum;

use crate::game::check_in_play;
use crate::options::foreign;
use crate::wording::counted;
use crate::{
    Chance, Error, Game, Kind, OptionSpec, Outcome, Result, Seat, Settings, Setup, Stop, Value,
};

const LARGEST_PILE: u32 = 1000;
const MOST_HEAPS: usize = 8;
const LARGEST_HEAP: u32 = 30;

/// A game of Nim. Nothing in it is hidden, so it is its own view.
#[derive(Debug, Clone, PartialEq)]
pub struct Nim {
    variant: Variant,
    skill: Skill,
    first: Seat,
    initial: Vec<u32>,
    heaps: Vec<u32>,
    takes: Vec<Take>,
}

/// Which Nim is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    /// One pile, of which a turn takes at most half. The last marble loses.
    Marbles,
    /// One pile, of which a turn takes one of these numbers.
    Fixed(Allowed),
    /// Any number from one heap. The last marble loses.
    LastLoses,
    /// Any number from one heap. The last marble wins.
    LastWins,
}

impl Variant {
    /// Whether it is played with heaps, and not with one pile.
    pub fn is_classic(self) -> bool {
        matches!(self, Self::LastLoses | Self::LastWins)
    }

    /// Whether taking the last marble wins.
    pub fn last_wins(self) -> bool {
        match self {
            Self::Fixed(allowed) => allowed.last_wins,
            _ => self == Self::LastWins,
        }
    }

    fn of(settings: &Settings) -> Result<Self> {
        let last_wins = settings.is("last", "wins");
        Ok(
            match (settings.is("variant", "classic"), settings.get("take")?) {
                (true, _) if last_wins => Self::LastWins,
                (true, _) => Self::LastLoses,
                (false, Value::Set(counts)) => Self::Fixed(Allowed::new(counts, last_wins)),
                (false, _) => Self::Marbles,
            },
        )
    }
}

impl Nim {
    /// Which Nim this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How well the computer plays, in whichever seat it is given.
    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// The seat that starts.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// The marbles in each heap. The marbles variant has one heap.
    pub fn heaps(&self) -> &[u32] {
        &self.heaps
    }

    /// The heaps as they were dealt.
    pub fn initial_heaps(&self) -> &[u32] {
        &self.initial
    }

    /// The numbers that a turn may take from the heap with this index, lowest first.
    pub fn counts(&self, heap: usize) -> Vec<u32> {
        let counts = 1..=self.most(heap);
        counts.filter(|&count| self.allows(heap, count)).collect()
    }

    /// Whether this number is among them.
    pub fn allows(&self, heap: usize, count: u32) -> bool {
        let is_within = (1..=self.most(heap)).contains(&count);
        match self.variant {
            Variant::Fixed(allowed) => is_within && allowed.contains(count),
            _ => is_within,
        }
    }

    /// Those numbers in words: `1 to 6`, or `1, 3 or 4`.
    pub fn counts_in_words(&self, heap: usize) -> String {
        allowed::in_words(&self.counts(heap))
    }

    /// The largest of them, or 0 if the heap is empty.
    pub fn most(&self, heap: usize) -> u32 {
        match (self.variant, self.heaps.get(heap).copied().unwrap_or(0)) {
            (Variant::Marbles, size @ 2..) => size / 2,
            (Variant::Fixed(allowed), size) => allowed.most(size),
            (_, size) => size,
        }
    }

    /// The move that takes `count` from the heap with this index, legal or not.
    pub fn take(&self, heap: usize, count: u32) -> Take {
        Take {
            heap: self.variant.is_classic().then_some(heap),
            count,
        }
    }

    /// The last move, and who made it.
    pub fn last_take(&self) -> Option<(Seat, Take)> {
        self.takes.last().map(|&take| (self.mover().other(), take))
    }

    /// Every move so far, each with who made it and the heaps that it left.
    pub fn takes(&self) -> Vec<(Seat, Take, Vec<u32>)> {
        let seats = [self.first, self.first.other()].into_iter().cycle();
        let mut heaps = self.initial.clone();
        seats
            .zip(&self.takes)
            .map(|(seat, &take)| {
                heaps[take.heap()] -= take.count;
                (seat, take, heaps.clone())
            })
            .collect()
    }

    fn mover(&self) -> Seat {
        if self.takes.len().is_multiple_of(2) {
            self.first
        } else {
            self.first.other()
        }
    }

    /// The seat that has won, once one has.
    pub fn winner(&self) -> Option<Seat> {
        let winner = if self.variant.last_wins() {
            self.mover().other()
        } else {
            self.mover()
        };
        self.heaps.iter().all(|&size| size == 0).then_some(winner)
    }

    /// By heap, and then by count.
    fn legal_takes(&self) -> Vec<Take> {
        let from = |heap| {
            let counts = self.counts(heap).into_iter();
            counts.map(move |count| self.take(heap, count))
        };
        (0..self.heaps.len()).flat_map(from).collect()
    }

    fn check(&self, take: Take) -> Result<()> {
        let heap = take.heap().saturating_add(1);
        let size = self.heaps.get(take.heap()).copied().unwrap_or(0);
        let fault = match (self.variant.is_classic(), take.heap) {
            (false, Some(_)) => "There is only one pile.".into(),
            (true, None) => {
                let why = "Name the heap too, as HEAP:COUNT, such as 1:2.";
                return Err(Error::Illegal(why.into()));
            }
            _ if self.allows(take.heap(), take.count) => return Ok(()),
            _ if heap > self.heaps.len() => {
                let why = format!("There is no heap {heap}: the last is {}.", self.heaps.len());
                return Err(Error::Illegal(why));
            }
            _ if size == 0 => return Err(Error::Illegal(format!("Heap {heap} is empty."))),
            _ if take.count == 0 => "A turn takes at least one marble.".into(),
            (true, _) => format!("Heap {heap} has only {}.", counted(size as usize, "marble")),
            _ if self.variant == Variant::Marbles => {
                format!("{} is more than half the pile.", take.count)
            }
            _ if take.count > size => format!("The pile has only {size}."),
            _ => format!("You may not take {}.", take.count),
        };
        let counts = self.counts_in_words(if self.variant.is_classic() {
            take.heap()
        } else {
            0
        });
        Err(Error::Illegal(format!("{fault} Take {counts}.")))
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
            Kind::Range(1, LARGEST_PILE),
            "10-100",
            "The size of the pile, or a range to draw it from",
        )
        .only_when("variant", "marbles"),
        OptionSpec::new(
            "take",
            Kind::WordOrSet("half", Allowed::LARGEST),
            "half",
            "How many a turn may take",
        )
        .only_when("variant", "marbles"),
        OptionSpec::new(
            "heaps",
            Kind::List(MOST_HEAPS, LARGEST_HEAP),
            "3,4,5",
            "The size of each heap",
        )
        .only_when("variant", "classic"),
        OptionSpec::new(
            "last",
            Kind::Choice(&["loses", "wins"]),
            "loses",
            "Whether taking the last marble loses or wins",
        )
        .only_when("variant", "classic")
        .or_unless("take", "half"),
        OptionSpec::new(
            "computer",
            Kind::Choice(&["smart", "hard", "medium", "easy", "random"]),
            "smart",
            "How the computer plays",
        )
        .only_when("opponent", "computer"),
        OptionSpec::new(
            "first",
            Kind::Choice(&["human", "computer", "random"]),
            "human",
            "Who starts",
        ),
        OptionSpec::new(
            "opponent",
            Kind::Choice(&["computer", "human"]),
            "computer",
            "Whether you play the computer or a friend",
        ),
    ];

    type Move = Take;
    type View = Self;

    fn deal(setup: &Setup) -> Result<Self> {
        let settings = &setup.settings;
        let &Value::Range(low, high) = settings.get("pile")? else {
            return Err(foreign("pile"));
        };
        let Value::List(classic_heaps) = settings.get("heaps")? else {
            return Err(foreign("heaps"));
        };
        let mut chance = Chance::new(setup.seed, 0);
        let pile = low + chance.below((high - low + 1) as usize) as u32;
        let first_starts =
            settings.is("first", "human") || settings.is("first", "random") && chance.below(2) == 0;
        let variant = Variant::of(settings)?;
        let heaps = if variant.is_classic() {
            classic_heaps.clone()
        } else {
            vec![pile]
        };
        let is_chosen = |skill: &Skill| settings.is("computer", skill.name());
        Ok(Self {
            variant,
            skill: Skill::ALL
                .into_iter()
                .find(is_chosen)
                .unwrap_or(Skill::Smart),
            first: if first_starts {
                Seat::FIRST
            } else {
                Seat::SECOND
            },
            initial: heaps.clone(),
            heaps,
            takes: Vec::new(),
        })
    }

    fn to_move(&self) -> Option<Seat> {
        self.winner().is_none().then(|| self.mover())
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        Some(Outcome::won_if(self.winner()? == seat))
    }

    fn play(&self, take: &Take) -> Result<Self> {
        check_in_play(self.outcome(Seat::FIRST))?;
        self.check(*take)?;
        let mut next = self.clone();
        next.heaps[take.heap()] -= take.count;
        next.takes.push(*take);
        Ok(next)
    }

    fn view(&self, _seat: Seat) -> Self {
        self.clone()
    }

    fn legal_moves(view: &Self) -> Vec<Take> {
        view.legal_takes()
    }

    fn computer_move(view: &Self, chance: &mut Chance, _stop: &Stop) -> Result<Take> {
        if view
            .skill
            .is_perfect_at(view.variant, view.heaps.iter().sum())
            && let Some(&take) = chance.pick(&view.winning_takes())
        {
            return Ok(take);
        }
        Self::random_move(view, chance)
    }

    fn is_winnable(&self) -> bool {
        theory::is_lost(self.variant, &self.heaps) == (self.mover() == Seat::SECOND)
    }
}
