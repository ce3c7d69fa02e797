//! The transcript, whose wording is part of the rules.

use super::{Nim, Take, Variant};
use crate::Player;
use crate::wording::joined;

pub(super) fn whole(game: &Nim) -> Vec<String> {
    let mut lines = opening(game);
    let (mut heaps, mut player) = (game.initial.clone(), game.first);
    for &take in &game.takes {
        heaps[take.heap()] -= take.count;
        lines.push(take_line(game, player, take, &heaps));
        player = player.other();
    }
    lines.extend(closing(game));
    lines
}

/// The lines that the last move, or the deal, added.
pub(super) fn latest(game: &Nim) -> Vec<String> {
    let Some((player, take)) = game.last_take() else { return opening(game) };
    std::iter::once(take_line(game, player, take, &game.heaps)).chain(closing(game)).collect()
}

fn opening(game: &Nim) -> Vec<String> {
    vec![
        "NIM".into(),
        format!("Initial {}", sizes(game, &game.initial)),
        format!("CYBER plays {}", if game.smart { "SMART" } else { "RANDOM" }),
        format!("{} Plays First", name(game.first)),
    ]
}

fn take_line(game: &Nim, player: Player, take: Take, left: &[u32]) -> String {
    let from = take.heap.map(|heap| format!(" From Heap {}", heap + 1)).unwrap_or_default();
    format!("{} Takes {}{from} {}", name(player), take.count, sizes(game, left))
}

fn closing(game: &Nim) -> Option<String> {
    game.winner().map(|winner| format!("{} Wins.", name(winner)))
}

fn sizes(game: &Nim, heaps: &[u32]) -> String {
    format!("{} {}", if game.variant == Variant::Marbles { "Pile Size" } else { "Heaps" }, joined(heaps, " "))
}

fn name(player: Player) -> &'static str {
    if player == Player::Human { "HUMAN" } else { "CYBER" }
}
