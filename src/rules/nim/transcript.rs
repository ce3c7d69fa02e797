//! The transcript, whose wording is part of the rules.

use super::{Nim, Take, Variant};
use crate::Player;
use crate::wording::joined;

pub(super) fn whole(game: &Nim) -> Vec<String> {
    let mut lines = opening(game);
    for (player, take, left) in game.takes() {
        lines.push(take_line(game, player, take, &left));
    }
    lines.extend(closing(game));
    lines
}

/// The lines that the last move, or the deal, added.
pub(super) fn latest(game: &Nim) -> Vec<String> {
    let Some((player, take)) = game.last_take() else {
        return opening(game);
    };
    std::iter::once(take_line(game, player, take, &game.heaps))
        .chain(closing(game))
        .collect()
}

fn opening(game: &Nim) -> Vec<String> {
    let mut lines = vec![
        "NIM".into(),
        format!("Initial {}", sizes(game, &game.initial)),
    ];
    if let Some(skill) = game.computer {
        lines.push(format!("CYBER plays {}", skill.name().to_uppercase()));
    }
    lines.push(format!("{} Plays First", name(game, game.first)));
    lines
}

fn take_line(game: &Nim, player: Player, take: Take, left: &[u32]) -> String {
    let from = take
        .heap
        .map(|heap| format!(" From Heap {}", heap + 1))
        .unwrap_or_default();
    format!(
        "{} Takes {}{from} {}",
        name(game, player),
        take.count,
        sizes(game, left)
    )
}

fn closing(game: &Nim) -> Option<String> {
    game.winner()
        .map(|winner| format!("{} Wins.", name(game, winner)))
}

fn sizes(game: &Nim, heaps: &[u32]) -> String {
    format!(
        "{} {}",
        if game.variant == Variant::Marbles {
            "Pile Size"
        } else {
            "Heaps"
        },
        joined(heaps, " ")
    )
}

fn name(game: &Nim, player: Player) -> String {
    match game.seat_of(player) {
        Some(seat) => format!("PLAYER {}", seat.number()),
        None if player == Player::Human => "HUMAN".into(),
        None => "CYBER".into(),
    }
}
