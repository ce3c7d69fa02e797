//! The way to a winning move, as a person can follow it.

use super::theory::{is_lost, nim_sum, only_singles};
use super::{Allowed, Nim, Take, Variant};
use crate::Game;
use crate::wording::{counted, joined, listed};

/// The simplest idea that settles a position.
#[derive(Clone, Copy)]
enum Idea {
    /// Leave 1, 3, 7, 15 and so on.
    WorkBack,
    /// Work out the losing piles of another rule.
    Pattern(Allowed),
    /// Take all of the only heap.
    TakeAll,
    /// Count the single marbles, as there is at most one larger heap.
    Singles,
    /// Make two heaps equal.
    Mirror,
    /// Leave a nim-sum of 0.
    Pairs,
}

impl Idea {
    fn of(game: &Nim) -> Self {
        let heaps = game.heaps.iter().filter(|&&size| size > 0).count();
        let large = game.heaps.iter().filter(|&&size| size > 1).count();
        match game.variant {
            Variant::Marbles => Self::WorkBack,
            Variant::Fixed(allowed) => Self::Pattern(allowed),
            Variant::LastWins if heaps == 1 => Self::TakeAll,
            Variant::LastWins if large == 0 => Self::Singles,
            Variant::LastLoses if large <= 1 => Self::Singles,
            _ if heaps == 2 => Self::Mirror,
            _ => Self::Pairs,
        }
    }
}

pub(super) fn nudge(game: &Nim) -> String {
    let idea = Idea::of(game);
    if game.heaps.iter().sum::<u32>() == 1 {
        return "There is only one marble left to take.".into();
    }
    if is_lost(game.variant, &game.heaps) {
        return "No move wins here against perfect play. Keep the game long, and watch for a slip."
            .into();
    }
    match idea {
        Idea::WorkBack => {
            "Work back from the end. Whoever faces the last marble loses. Which larger piles are \
             just as hopeless? Leave one of those."
        }
        Idea::Pattern(_) => {
            "Go up from the smallest piles. A pile is losing if no move from it leaves a losing \
             pile. Do they repeat? Leave one of them."
        }
        Idea::TakeAll => "The last marble wins, and there is only one heap.",
        Idea::Singles if only_singles(&game.heaps) => {
            "Only single marbles are left. Count who gets the last."
        }
        Idea::Singles => {
            "You can leave nothing but single marbles. Should their number be odd or even, for \
             the last to go to the other player?"
        }
        Idea::Mirror => {
            "What could you leave, so that you can copy whatever the other player does?"
        }
        Idea::Pairs => {
            return format!(
                "Split each heap into {}, biggest first. Which size has no partner? Leave every \
                 group with one.",
                group_sizes(&game.heaps)
            );
        }
    }
    .into()
}

pub(super) fn reasoning(game: &Nim, best: Take) -> Vec<String> {
    let won = !is_lost(game.variant, &game.heaps);
    if !won && game.heaps.iter().sum::<u32>() == 1 {
        return vec!["One marble is left, and you must take it.".into()];
    }
    let mut steps = match Idea::of(game) {
        Idea::WorkBack => work_back(game.heaps[0]),
        Idea::Pattern(allowed) => pattern(allowed, game.heaps[0], game.left_by(best)[0]),
        Idea::TakeAll => vec!["The last marble wins, and you may take a whole heap.".into()],
        Idea::Singles => singles(game, best),
        Idea::Mirror => mirror(game),
        Idea::Pairs => pairs(game, best),
    };
    let take = best.in_words();
    steps.push(if won {
        let left = heaps_in_words(&game.left_by(best));
        format!("So take {take}, which leaves {left}.")
    } else {
        format!("So no move wins against perfect play. Take {take} and hope for a slip.")
    });
    steps
}

pub(super) fn why_wrong(game: &Nim, played: Take, best: Take) -> String {
    let best_left = heaps_in_words(&game.left_by(best));
    let better = format!("Taking {} would have left {best_left}", best.in_words());
    let Ok(after) = game.play(&played) else {
        return format!("{better}.");
    };
    if after.winner() == Some(after.mover()) {
        return format!("That took the last marble, which loses. {better}.");
    }
    let Some(&reply) = after.winning_takes().first() else {
        return format!("{better}.");
    };
    let left = heaps_in_words(&after.heaps);
    let faced = after.left_by(reply);
    let answer = reply.in_words();
    let result = match faced.iter().sum() {
        0 => "wins at once".into(),
        1 if !game.variant.last_wins() => "leaves you the last marble".into(),
        _ => format!(
            "leaves you {}, {}",
            heaps_in_words(&faced),
            why_lost(game.variant, &faced)
        ),
    };
    let joint = if game.variant.is_classic() {
        ". Now"
    } else {
        ", from which"
    };
    format!("That left {left}{joint} taking {answer} {result}. {better}.")
}

pub(super) fn habit(game: &Nim) -> &'static str {
    match Idea::of(game) {
        Idea::WorkBack if game.heaps[0] < 15 => "small-pile",
        Idea::WorkBack => "large-pile",
        Idea::Pattern(_) => "other-rule",
        Idea::TakeAll | Idea::Mirror => "two-heaps",
        Idea::Singles => "singles",
        Idea::Pairs => "pairs",
    }
}

/// What marks these heaps as lost for whoever faces them.
fn why_lost(variant: Variant, heaps: &[u32]) -> &'static str {
    match variant {
        Variant::Marbles | Variant::Fixed(_) => "a losing pile",
        Variant::LastLoses if only_singles(heaps) => "and the last is yours",
        Variant::LastWins if only_singles(heaps) => "and the last is theirs",
        _ if heaps.iter().filter(|&&size| size > 0).count() == 2 => "where they can copy you",
        _ => "which pair off to a nim-sum of 0",
    }
}

fn work_back(pile: u32) -> Vec<String> {
    let losing: Vec<u32> = std::iter::successors(Some(1), |size| Some(2 * size + 1))
        .take_while(|&size| size <= pile)
        .collect();
    let listed = joined(&losing, ", ");
    let pattern = format!("Each losing pile is double the one before, plus 1: {listed}.");
    // One line for each of 1, 3, 7 and 15 that the pile reaches.
    let mut steps = vec![
        "Work back from the end: whoever faces 1 must take it, and loses.".into(),
        "Whoever faces 3 loses too: they can only leave 2, which is then cut to 1.".into(),
        "So does whoever faces 7: they must leave 4, 5 or 6, which is then cut to 3.".into(),
        pattern,
    ];
    steps.truncate(losing.len().max(1));
    steps.extend(losing.last().map(|&nearest| match nearest == pile {
        true => format!("You face {pile}, a losing pile."),
        false => format!("The nearest losing pile below {pile} is {nearest}."),
    }));
    steps
}

/// The losing piles of a rule, in a sentence.
pub(super) fn losing(allowed: Allowed) -> String {
    let listed = || format!("The losing piles begin {}.", allowed.first_losing());
    allowed.pattern().unwrap_or_else(listed)
}

/// `left` is what the best move leaves.
fn pattern(allowed: Allowed, pile: u32, left: u32) -> Vec<String> {
    let end = if allowed.last_wins {
        "Work back from the end: whoever faces 0 has just lost."
    } else {
        "Work back from the end: whoever faces 1 must take it, and loses."
    };
    let mut steps = vec![
        end.into(),
        format!(
            "Go up from there. A pile is losing if taking {allowed} never leaves a losing one: {}, and so on.",
            allowed.first_losing()
        ),
    ];
    steps.push(allowed.pattern().unwrap_or_else(|| {
        let near = allowed
            .losing()
            .skip_while(|&size| size + Allowed::LARGEST < pile);
        let near = Vec::from_iter(near.take_while(|&size| size <= pile));
        format!(
            "They have no short pattern. Near your pile they are {}.",
            listed(&near, "and")
        )
    }));
    steps.push(if allowed.is_lost(pile) {
        format!("You face {pile}, a losing pile.")
    } else {
        format!("From {pile} you can reach the losing pile {left}.")
    });
    steps
}

fn singles(game: &Nim, best: Take) -> Vec<String> {
    let last_wins = game.variant == Variant::LastWins;
    let fate = if last_wins { "wins" } else { "loses" };
    let mut steps = vec![format!(
        "Single marbles go one a turn, so whoever faces an odd number of them gets the last, and {fate}."
    )];
    let count = game.heaps.iter().filter(|&&size| size == 1).count();
    let heap = best.heap() + 1;
    if only_singles(&game.heaps) {
        steps.push(format!("You face {count}."));
    } else if count == 0 {
        steps.push("There is only one heap, and you can cut it to a single marble.".into());
    } else {
        steps.push(format!(
            "Only heap {heap} has more than one marble. Forget the nim-sum now, and leave an odd number of singles."
        ));
        let singles = counted(count, "single");
        steps.push(if count % 2 == 1 {
            format!("Beside it you have {singles}, which is odd already: heap {heap} must go.")
        } else {
            format!("Beside it you have {singles}, so heap {heap} must become one more.")
        });
    }
    steps
}

fn mirror(game: &Nim) -> Vec<String> {
    let idea = "Whoever faces two equal heaps loses: each take is copied in the other heap.";
    let ending = if game.variant == Variant::LastWins {
        "The one who copies always has a reply, and so gets the last marble."
    } else {
        "The copying stops once a heap is down to 1 or 0: then the reply is to leave just one marble."
    };
    let now = match nim_sum(&game.heaps) {
        0 => "These two heaps are equal already.",
        _ => "Cut the larger heap down to match the smaller.",
    };
    vec![idea.into(), ending.into(), now.into()]
}

fn pairs(game: &Nim, best: Take) -> Vec<String> {
    let split = |&size: &u32| format!("{size} = {}", joined(groups(size), "+"));
    let heaps = game.heaps.iter().filter(|&&size| size > 0);
    let mut steps = Vec::new();
    if game.variant == Variant::LastLoses {
        steps.push(
            "That the last marble loses changes nothing while two heaps have more than one.".into(),
        );
    }
    steps.push(format!(
        "Split each heap into {}, biggest first: {}.",
        group_sizes(&game.heaps),
        joined(heaps.map(split), ", ")
    ));
    steps.push(
        "Pair up groups of the same size. Whoever faces nothing but pairs loses: any take breaks a pair, and the reply mends it."
            .into(),
    );
    let sum = nim_sum(&game.heaps);
    if sum == 0 {
        steps.push("Here every group has a partner already: the nim-sum is 0.".into());
        return steps;
    }
    let spare = groups(sum);
    let heap = best.heap() + 1;
    steps.push(format!(
        "That leaves {} without a partner. What is left over is called the nim-sum: here, {sum}.",
        groups_in_words(sum)
    ));
    steps.push(match spare[..] {
        [only] => format!(
            "Heap {heap} has such {}: take that away, and the rest pair up.",
            groups_in_words(only)
        ),
        _ => format!(
            "Choose a heap with the biggest of those, the {}: heap {heap}.",
            spare[0]
        ),
    });
    if spare.len() > 1 {
        steps.push(match game.heaps[best.heap()] ^ sum {
            0 => format!("Cover it, and the other heaps pair up by themselves: heap {heap} must go."),
            needed => format!(
                "Cover it, and the other heaps need {} to pair up: heap {heap} must become {needed}.",
                groups_in_words(needed)
            ),
        });
    }
    steps
}

/// The powers of two that add up to `size`, biggest first.
pub fn groups(size: u32) -> Vec<u32> {
    (0..u32::BITS)
        .rev()
        .map(|bit| 1 << bit)
        .filter(|group| size & group != 0)
        .collect()
}

/// `an 8 and a 2`.
fn groups_in_words(size: u32) -> String {
    let named = |group| format!("{} {group}", if group == 8 { "an" } else { "a" });
    let names: Vec<String> = groups(size).into_iter().map(named).collect();
    listed(&names, "and")
}

/// `4s, 2s and 1s`, as far up as these heaps need.
fn group_sizes(heaps: &[u32]) -> String {
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let sizes = groups((largest + 1).next_power_of_two() - 1);
    let names: Vec<String> = sizes.iter().map(|size| format!("{size}s")).collect();
    listed(&names, "and")
}

/// `7`, `1, 4 and 5` or `3 single marbles`.
fn heaps_in_words(heaps: &[u32]) -> String {
    let left: Vec<u32> = heaps.iter().copied().filter(|&size| size > 0).collect();
    match left.len() {
        0 => "nothing".into(),
        1 => listed(&left, "and"),
        count if only_singles(&left) => counted(count, "single marble"),
        _ => format!("heaps of {}", listed(&left, "and")),
    }
}
