use parlor_rules::nim::{self, Variant};

use super::list;
use crate::arena::referee::Protocol;

#[derive(Default)]
pub struct Nim;

impl Protocol for Nim {
    type Game = nim::Nim;

    const SEATS: &[(&str, &str)] = &[("opponent", "computer")];
    const PYTHON_STARTER: &str = include_str!("../../../assets/starters/nim.py");
    const JAVA_STARTER: &str = include_str!("../../../assets/starters/nim.java");

    fn words(game: &nim::Nim) -> String {
        let rules = match game.variant() {
            Variant::Marbles => "variant=marbles last=loses",
            Variant::LastWins => "variant=classic last=wins",
            _ => "variant=classic last=loses",
        };
        format!(
            "{rules} heaps={} moves={}",
            list(game.heaps()),
            list(game.legal_takes())
        )
    }
}
