//! Random keys, clicks and sizes, thrown at every screen.

use std::time::Duration;

use parlor_rules::Chance;

use super::rig::{FULL_COLOUR, Rig, deal};
use super::tour::tour;
use crate::keys::Key;
use crate::store::Scope;
use crate::tui::terminal::Event;

const KEYS: &str = "Enter Enter Enter Enter Up Down Down Left Right Right Tab Backspace Delete Home End PageUp \
                    PageDown Space F1 0 1 1 2 3 4 5 6 7 8 9 , - ? a b c d e f g h i l m n p r s t u v x y é 猫";
const LARGEST: &[&str] = &[
    "code length=8 digits=12 guesses=20",
    "code length=1 digits=1-9 guesses=1",
    "nim pile=1000",
    "nim pile=1 first=computer",
    "nim variant=classic heaps=30,30,30,30,30,30,30,30",
    "high-low cards=2",
    "blackjack decks=1 hands=100 chips=10000",
    "blackjack chips=10",
    "war rounds=10000",
    "old-maid players=2",
];

fn pester(rig: &mut Rig, seed: u64, events: usize) {
    let mut chance = Chance::new(seed, 0);
    let mut below = |limit: u16| chance.below(limit.into()) as u16;
    let keys: Vec<Key> = KEYS
        .split_whitespace()
        .map(|name| Key::parse(name).unwrap())
        .collect();
    for _ in 0..events {
        let area = rig.buffer().area;
        match below(40) {
            0 => rig
                .resize(below(64), below(20))
                .resize(60 + below(100), 18 + below(32)),
            1 => rig.resize(60 + below(30), 18 + below(8)),
            2..6 => rig.send(Some(Event::Click(
                (below(area.width), below(area.height)).into(),
            ))),
            6 => rig.send(Some(Event::Scroll(2 * i32::from(below(2)) - 1))),
            7 => rig.send(Some(Event::Paste(
                "12\x1b[2J,-34\r\n".repeat(below(9).into()),
            ))),
            8 => rig.send(Some(Event::Key(Key::Esc))),
            9..14 => rig.pass(Duration::from_millis(below(500).into())),
            _ => rig.send(Some(Event::Key(
                keys[usize::from(below(keys.len() as u16))],
            ))),
        };
    }
    let store = rig.store();
    store.library(Scope::All);
    assert_eq!(store.folder.take_warnings(), [""; 0], "seed {seed}");
}

#[test]
fn no_input_makes_a_screen_panic_or_save_a_broken_game() {
    for ((_, mut rig), seed) in tour("", FULL_COLOUR).zip(0..) {
        pester(&mut rig, seed, 250);
    }
}

#[test]
fn nor_does_any_at_the_ends_of_the_options() {
    for (game, seed) in LARGEST.iter().zip(100..) {
        let config = if seed % 2 == 0 {
            "[ui]\nascii = true\nanimations = false"
        } else {
            ""
        };
        pester(
            &mut Rig::new(
                Some(deal(&format!("{game} seed={seed}"))),
                config,
                FULL_COLOUR,
            ),
            seed,
            250,
        );
    }
}
