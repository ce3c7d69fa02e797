//! Every screen, for the tests that must see them all.

use super::rig::{Rig, deal};

/// Each screen in a telling state: its name, the game to open, and the keys that lead to it.
pub const TOUR: &[(&str, &str, &str)] = &[
    ("menu", "", ""),
    ("menu_today", "", "@Today"),
    ("setup", "", "Enter Down"),
    ("today", "", "@Today Enter"),
    ("card", "", "@Today Enter Down Down Enter h h h h Esc"),
    ("history_empty", "", "@Progress Enter @History Enter"),
    ("progress_empty", "", "@Progress Enter"),
    (
        "progress_nim",
        "nim pile=2",
        "Enter Enter Enter Enter Enter Esc @Progress Enter Down Down",
    ),
    (
        "nim_fixed",
        "nim pile=12 take=1,3,4 last=wins seed=1",
        "Right c",
    ),
    ("settings", "", "@Settings Enter Down Enter"),
    ("lessons", "", "@Learn Enter"),
    ("lesson", "", "@Learn Enter Enter"),
    ("lesson_answered", "", "@Learn Enter Enter 2366 Enter"),
    ("help", "nim seed=1", "?"),
    (
        "code",
        "code deal=4541 seed=1",
        "1234 Enter 2332 Enter 4446 Enter 41 c",
    ),
    ("code_secret", "code generator=human", "45"),
    (
        "code_won",
        "code deal=4541 seed=1",
        "1234 Enter 2332 Enter 4446 Enter 4541 Enter",
    ),
    (
        "review",
        "code deal=4541 seed=1",
        "1234 Enter 2332 Enter 4446 Enter 4541 Enter v",
    ),
    ("nim", "nim pile=24 seed=1", "5 Enter 9 Enter"),
    ("nim_classic", "nim variant=classic seed=1", "Down c"),
    ("high_low", "high-low deal=7H,KS seed=1", "Up c"),
    ("high_low_lost", "high-low deal=7H,KS,2C seed=1", "Up Up"),
    ("blackjack", "blackjack deal=AH,6S,7C,10D seed=1", "Enter c"),
    (
        "blackjack_splits",
        "blackjack deal=8H,6S,8C,10D,8D,8S,3C,AH,KS,9D seed=1",
        "Enter p p p s s s",
    ),
    ("chart", "blackjack deal=AH,6S,7C,10D seed=1", "Enter b"),
    ("crack", "", "Enter Right Enter 1 1 Enter Up"),
    (
        "code_marks",
        "code deal=4541 seed=1",
        "1234 Enter 2332 Enter m 23 m p g",
    ),
    (
        "nim_for_two",
        "nim pile=2 opponent=human seed=1",
        "Enter Enter",
    ),
    ("war", "war deal=8H,8S seed=1", "Enter"),
    ("old_maid", "old-maid players=4 seed=1", "Enter Right"),
];

/// The code 4541, cracked in four.
const CHALLENGE: &str = "PLRC7NTXLL7TDIU6E6INAPFEP2UC6HLWCNGL4DMHEBARASBQ";

/// Each stop of the [`TOUR`], a challenge and a bot that is watched, reached under this configuration and terminal.
pub fn tour(config: &str, variables: &[(&str, &str)]) -> impl Iterator<Item = (&'static str, Rig)> {
    let stops = TOUR.iter().map(move |&(name, game, keys)| {
        let mut rig = Rig::new((!game.is_empty()).then(|| deal(game)), config, variables);
        rig.press(keys);
        (name, rig)
    });
    let stops = stops.chain(std::iter::once_with(move || {
        let mut rig = Rig::new(None, config, variables);
        rig.paste(CHALLENGE).press("1122 Enter 4541 Enter Enter");
        ("side_by_side", rig)
    }));
    #[cfg(unix)]
    let stops = stops.chain(std::iter::once_with(move || {
        let (start, _) = super::watch::start("nim", &[("pile", "9")], 2, "echo 1");
        let mut rig = Rig::starting(start, config, variables);
        rig.hurry("Space").press("Right");
        ("watch", rig)
    }));
    stops
}
