//! The transcript, whose wording is promised.

use parlor_rules::Seat;
use parlor_rules::nim::{Nim, Take};

use crate::catalog::{Name, Viewer};
use crate::text::joined;

/// The game so far, a line for each thing that happened.
pub fn transcript(game: &Nim, viewer: Viewer) -> Vec<String> {
    let mut lines = opening(game, viewer);
    for (seat, take, left) in game.takes() {
        lines.push(take_line(game, name(viewer, seat), take, &left));
    }
    lines.extend(closing(game, viewer));
    lines
}

/// The lines that the last move, or the deal, added.
pub fn latest(game: &Nim, viewer: Viewer) -> Vec<String> {
    let Some((seat, take)) = game.last_take() else {
        return opening(game, viewer);
    };
    let mut lines = vec![take_line(game, name(viewer, seat), take, game.heaps())];
    lines.extend(closing(game, viewer));
    lines
}

fn opening(game: &Nim, viewer: Viewer) -> Vec<String> {
    let mut lines = vec![
        "NIM".into(),
        format!("Initial {}", sizes(game, game.initial_heaps())),
    ];
    if viewer.name(Seat::SECOND) == Name::Computer {
        lines.push(format!(
            "CYBER plays {}",
            game.skill().name().to_uppercase()
        ));
    }
    lines.push(format!("{} Plays First", name(viewer, game.first())));
    lines
}

fn take_line(game: &Nim, name: String, take: Take, left: &[u32]) -> String {
    let from = if game.variant().is_classic() {
        format!(" From Heap {}", take.heap() + 1)
    } else {
        String::new()
    };
    format!("{name} Takes {}{from} {}", take.count(), sizes(game, left))
}

fn closing(game: &Nim, viewer: Viewer) -> Option<String> {
    Some(format!("{} Wins.", name(viewer, game.winner()?)))
}

fn sizes(game: &Nim, heaps: &[u32]) -> String {
    if game.variant().is_classic() {
        format!("Heaps {}", joined(heaps, " "))
    } else {
        format!("Pile Size {}", heaps[0])
    }
}

fn name(viewer: Viewer, seat: Seat) -> String {
    match viewer.name(seat) {
        Name::You => "HUMAN".into(),
        Name::Computer => "CYBER".into(),
        Name::Player(number) => format!("PLAYER {number}"),
    }
}
