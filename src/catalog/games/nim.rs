use parlor_rules::nim::{Nim, Take, Variant};
use parlor_rules::seat::Seat;
use parlor_rules::{Game, Outcome, Player, Settings, Turn};

use crate::catalog::listed::{Levels, Listed, Sample};
use crate::catalog::teaching::{Teaching, unordered};
use crate::keys::{Action, Key};

pub const TRANSCRIPT: Action =
    Action::giving_way("transcript", Key::Char('t'), "Show or hide the transcript");

impl Listed for Nim {
    const BLURB: &str =
        "Take marbles in turn, and leave the last one to the machine. There is a trick.";
    const RULES: &str = include_str!("../../../assets/rules/nim.txt");
    const NOTATION: &str =
        "Type how many to take, such as 3. With several heaps, type HEAP:COUNT, such as 2:3.";
    const QUESTIONS: &[&str] = &["computer", "first"];
    const SOLVE_EXAMPLES: &[&str] = &[
        "solve nim --pile 12",
        "solve nim --variant classic --heaps 3,4,5",
    ];
    const NOT_FOR_SOLVE: &[&str] = &["computer", "first", "opponent"];
    const WORDING: &[(&str, &str)] = &[
        ("opponent=computer", "the computer"),
        ("opponent=human", "a friend"),
        ("first=human opponent=human", "Player 1"),
        ("first=computer opponent=human", "Player 2"),
        ("first=human", "you"),
        ("first=computer", "the computer"),
    ];
    const AIDS: &[Action] = &[TRANSCRIPT];
    const SAMPLE: Sample = Sample {
        options: &[("pile", "15")],
        fixed_deal: None,
        moves: &[],
    };
    const LEVELS: Option<Levels> = Some(Levels {
        option: "computer",
        names: &["random", "easy", "medium", "hard", "smart"],
    });
    const TEACHING: Teaching = Teaching {
        lessons: include_str!("../../../assets/lessons/nim.toml"),
        level_options: &["variant", "pile", "heaps", "last"],
        ..Teaching::NONE
    };

    fn position_name(game: &Self) -> String {
        let heaps = game.heaps().iter().filter(|&&size| size > 0);
        format!("{:?} {}", game.variant(), unordered(heaps))
    }

    fn ending(game: &Self) -> String {
        let taker = game.last_take().map_or(Player::Human, |(player, _)| player);
        format!("{} took the last marble.", name(game, taker))
    }

    fn summary(game: &Self) -> Vec<String> {
        let won = game.turn() == Turn::Over(Outcome::Won);
        vec![format!(
            "{} the smart computer.",
            if won { "Beat" } else { "Lost to" }
        )]
    }

    fn move_in_words(game: &Self, take: &Take) -> String {
        take_in_words(game, *take)
    }

    fn spoken_report(game: &Self) -> Vec<String> {
        let Some((player, take)) = game.last_take() else {
            let opponent = game
                .computer()
                .map(|skill| format!("The computer plays {}.", skill.name()));
            return Self::describe(game).into_iter().chain(opponent).collect();
        };
        let left = match game.variant() {
            Variant::Marbles => game.heaps()[0].to_string(),
            _ => format!("heaps of {}", sizes(game)),
        };
        let who = name(game, player);
        let taken = take_in_words(game, take);
        let verdict = match game.turn().outcome() {
            None => return vec![format!("{who} took {taken}, leaving {left}.")],
            Some(Outcome::Won) if game.is_solo() => "You win.".into(),
            Some(Outcome::Won) => format!("{} wins.", name(game, Player::Human)),
            Some(_) => format!("{} wins.", name(game, Player::Computer)),
        };
        vec![Self::ending(game), verdict]
    }

    fn spoken_prompt(game: &Self) -> String {
        let player = Self::seat(game).map(|seat| format!("Player {}. ", seat.number()));
        let request = match game.variant() {
            Variant::Marbles => format!(
                "The pile has {}. How many do you take, from 1 to {}?",
                game.heaps()[0],
                game.most(0)
            ),
            _ => format!(
                "The heaps have {}. Type a heap, a colon, and how many to take:",
                sizes(game)
            ),
        };
        player.unwrap_or_default() + &request
    }

    fn swapped(opening: &Self, settings: &Settings) -> Option<Settings> {
        let first = if Self::seat(opening)? == Seat::First {
            "computer"
        } else {
            "human"
        };
        let mut swapped = settings.clone();
        swapped.set("first", first).ok()?;
        Some(swapped)
    }
}

/// What a player is called at the start of a sentence. Player 1 has the human's seat.
pub fn name(game: &Nim, player: Player) -> &'static str {
    match (game.is_solo(), player) {
        (true, Player::Human) => "You",
        (true, Player::Computer) => "The computer",
        (false, Player::Human) => "Player 1",
        (false, Player::Computer) => "Player 2",
    }
}

pub fn take_in_words(game: &Nim, take: Take) -> String {
    match game.variant() {
        Variant::Marbles => take.count().to_string(),
        _ => format!("{} from heap {}", take.count(), take.heap() + 1),
    }
}

fn sizes(game: &Nim) -> String {
    let sizes: Vec<String> = game.heaps().iter().map(u32::to_string).collect();
    sizes.join(", ")
}
