//! From a game to what to do next, with arrows and Enter alone.

use parlor_rules::Chance;

use super::rig::{FULL_COLOUR, Rig, deal};

#[test]
fn the_menu_has_ten_rows_and_offers_a_newcomer_the_first_lesson() {
    let mut rig = Rig::menu();
    rig.rest().sees("Take the lesson \"Reading a clue\"");
    rig.press(&"Down ".repeat(10)).sees("▸ Guess the Code");
    rig.press("Tab").sees("step 1 of");
    rig.press("Esc Up Up Enter Enter")
        .sees("Reading a clue")
        .sees("step 1 of");
}

#[test]
fn a_first_loss_offers_the_easy_computer_and_the_step_that_the_menu_does() {
    let mut rig = Rig::game("nim pile=4");
    rig.press("Right Enter Enter")
        .sees("You lose.")
        .sees("Down to easy");
    rig.sees("back from 1")
        .press("Left Left Enter")
        .sees("step 1 of");
    rig.press("Esc Esc")
        .sees("Take the lesson \"Work back from 1\", in Nim");
    rig.sees("Learn  1 due");
}

#[test]
fn a_review_opens_on_what_mattered_and_leads_to_its_lesson() {
    let mut rig = Rig::game("code deal=4652");
    rig.press("1123 Enter 4651 Enter 4652 Enter Right Enter");
    rig.sees("Key move: 3 of 3")
        .sees("inaccuracy")
        .lacks("blunder");
    rig.sees("4466").sees("Codes left: 1296 → ").sees("276 → 7");
    rig.press("Enter")
        .sees("A guess that cannot win")
        .sees("step 1 of");
    rig.press("Esc Down Enter")
        .sees("guess 3 of 8")
        .sees("practice");
}

#[test]
fn progress_names_the_habit_and_enter_takes_its_lesson() {
    let mut rig = Rig::game("high-low deal=KH,2S");
    for _ in 0..3 {
        let mut record = deal("nim pile=20");
        while record.game.turn().is_some() {
            record.game.play("1").unwrap();
        }
        rig.store().session(record);
    }
    rig.press("Esc @Progress Enter @Nim")
        .sees("You let a win slip in 3 of 3");
    rig.sees("In 3 of your last 3 games")
        .press("Enter")
        .sees("step 1 of");
}

#[test]
fn the_coach_gives_its_move_and_reason_in_six_lines_and_its_proof_at_a_key() {
    let mut chance = Chance::new(1, 0);
    let games = [
        "code",
        "code length=5 digits=1-8 guesses=4",
        "nim",
        "nim take=1,3,4 last=wins",
        "nim take=1,4,9 pile=50",
        "nim variant=classic",
        "high-low ties=win",
        "blackjack surrender=true",
    ];
    for (game, seed) in games.into_iter().cycle().zip(0..160) {
        let mut record = deal(&format!("{game} seed={seed}"));
        for _ in 0..chance.below(6) {
            let mut after = record.clone();
            let chosen = after
                .game
                .view(after.game.turn().unwrap().seat)
                .any_move(&mut chance);
            after.game.play(&chosen.unwrap()).unwrap();
            if after.outcome().is_none() {
                record = after;
            }
        }
        let mut rig = Rig::new(Some(record), "[ui]\nanimations = false", FULL_COLOUR);
        let text = rig.press("c").text();
        if rig.is_over() {
            continue;
        }
        let rows = Vec::from_iter(text.lines().skip_while(|row| !row.contains("╭ Coach")));
        let bottom = rows.iter().position(|row| row.contains("Space: why ─╯"));
        assert!((3..=7).contains(&bottom.expect(&text)), "{text}");
        rig.press("Space").lacks("Space: why");
    }
}

#[test]
fn a_typed_answer_picks_itself() {
    let mut rig = Rig::menu();
    rig.press("@Learn Enter Down Down Enter 1344 Enter")
        .sees("Right!");
    rig.press("Enter 2 Enter").sees("Right!");
    rig.press("Enter 3526 Enter")
        .sees("step 3")
        .lacks("Not quite");
    rig.press("3425 3525 Enter").sees("Right!");
}

#[test]
fn a_long_review_steps_through_the_moves_that_have_tiles() {
    let deal = ["10H,9S,10D,9C,KH,9H,KD,9D"; 5].join(",");
    let mut rig = Rig::game(&format!("blackjack hands=10 deal={deal}"));
    rig.press(&"Enter s ".repeat(10));
    rig.press("v Home")
        .sees("Move 1 of 10")
        .sees("played stand");
    rig.press("Right").sees("Move 2 of 10").sees("played stand");
}
