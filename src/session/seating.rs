//! Who sits where.
//!
//! The rules know only seats: `to_move()`, `view(seat)` and `outcome(seat)`. The computer moves
//! from its own seat's **view**, and a review grades a move from the view of the seat that made it.
//! The session's `Seating`, read from the options, says which seats are people's; a bot sits where
//! a person would. Words and screens are told only what each seat is called, and whether the viewer
//! is to move. The full screen, plain mode, lessons and the arena are all front ends to a
//! `Session`.
//!
//! Saved games rest on two things. The computer's chance is keyed by the move's index. And a code
//! that the computer sets is part of the deal and no move, which is all that the rules make of the
//! option `generator`.
//!
//! `catalog` puts a game's types away, so that moves cross as text. `AnyGame` is the whole game,
//! secrets and all, and `AnyView` is one seat's view. Every grade and cost, in a review, a lesson
//! or the arena, comes from `Weighed`.

use parlor_rules::{Seat, Settings};

use crate::catalog::GameInfo;

/// The values of an option that say who has a seat, or starts.
const PERSON: &str = "human";
const COMPUTER: &str = "computer";

/// The computer has every seat that no person has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seating {
    /// One person, in the first seat.
    Solo,
    /// One person in the second seat, who sets the computer a task.
    PersonSets,
    TwoPeople,
    NoPeople,
}

impl Seating {
    pub fn of(info: &GameInfo, settings: &Settings) -> Self {
        let [first, second] = info.seat_options;
        let is_person = |option: &str| settings.is(option, PERSON);
        match (first.is_none_or(is_person), second.is_some_and(is_person)) {
            (true, false) => Self::Solo,
            (false, true) => Self::PersonSets,
            (true, true) => Self::TwoPeople,
            (false, false) => Self::NoPeople,
        }
    }

    /// The options, with their values, that make a game [`Solo`](Self::Solo).
    pub fn solo_options(info: &GameInfo) -> impl Iterator<Item = (&'static str, &'static str)> {
        let [first, second] = info.seat_options;
        let options = [second.zip(Some(COMPUTER)), first.zip(Some(PERSON))];
        options.into_iter().flatten()
    }

    /// The value of a game's start option by which this seat starts.
    pub(super) fn start_value(seat: Seat) -> &'static str {
        if seat == Seat::FIRST {
            PERSON
        } else {
            COMPUTER
        }
    }

    pub fn people(self) -> &'static [Seat] {
        match self {
            Self::Solo => &[Seat::FIRST],
            Self::PersonSets => &[Seat::SECOND],
            Self::TwoPeople => &[Seat::FIRST, Seat::SECOND],
            Self::NoPeople => &[],
        }
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.people().contains(&seat)
    }

    /// The seat whose outcome is the game's result.
    pub fn own_seat(self) -> Seat {
        self.people().first().copied().unwrap_or(Seat::FIRST)
    }
}
