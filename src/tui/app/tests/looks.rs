//! Snapshots. After a change, run the tests with `INSTA_UPDATE=always` and read the difference.

use parlor_rules::Stop;

use super::rig::{FULL_COLOUR, Rig, deal, distinct_guesses, noon};
use super::tour::tour;
use crate::catalog;
use crate::session::{Next, Session, Storage};

#[test]
fn each_screen_looks_as_it_did() {
    // Settings names a temporary folder, and has its snapshot below.
    for (name, rig) in tour("", FULL_COLOUR).filter(|(name, _)| *name != "settings") {
        insta::assert_snapshot!(name, rig.text());
    }
}

#[test]
fn the_lists_look_as_they_did_with_games_in_them() {
    let mut rig = Rig::menu();
    let games = [
        ("code seed=1", "1111 2222"),
        ("code seed=2", "1123"),
        ("code seed=3", "1123 1123"),
        ("code seed=4", "1234 1234"),
        ("nim pile=12 seed=1", "2"),
    ];
    for ((game, moves), minute) in games.into_iter().zip(0..) {
        let mut session = Session::new(deal(game), None);
        let mut moves = moves.split(' ');
        loop {
            match session.next() {
                Next::Over => break,
                Next::Computer(reply) => session.accept(&reply(&Stop::new()).unwrap()),
                Next::Person { .. } => match moves.next() {
                    Some(chosen) => session.play(chosen),
                    None => session.autoplay(),
                },
            }
            .unwrap();
        }
        let mut record = session.record().clone();
        record.metadata.practice = None;
        record.metadata.help.clear();
        record.metadata.played = noon().timestamp() - jiff::SignedDuration::from_mins(9 - minute);
        assert!(rig.store().write(&mut record));
    }
    insta::assert_snapshot!(
        "history",
        rig.press("@Progress Enter @History Enter").text()
    );
    insta::assert_snapshot!("progress", rig.press("Esc Down").text());
    insta::assert_snapshot!("progress_code", rig.press("Down").text());
    let settings = rig.press("Esc @Settings Enter Down Enter").text();
    // The rest names a temporary folder.
    insta::assert_snapshot!(
        "settings",
        settings.lines().take(18).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn the_largest_options_keep_the_move_in_sight_at_80_by_24() {
    let mut code = Rig::game("code length=8 digits=1-9 guesses=20 deal=99999999");
    code.press(&distinct_guesses("123456", 19))
        .sees("▸20")
        .press("12345678")
        .sees("Enter to guess");
    code.lacks("  1  1 ")
        .press("PageUp")
        .sees("  1  1 ")
        .press("Backspace")
        .sees("▸20");
    Rig::game("nim pile=1000")
        .press("c")
        .sees("1000 marbles")
        .sees("(1 to 500), leaving 999");
    let mut heaps = Rig::game("nim variant=classic heaps=30,30,30,30,30,30,30,30");
    heaps
        .press("c Up")
        .sees("▸8")
        .sees("from heap 8 (1 to 30)")
        .sees("no partner    · · · · ·");
    Rig::game("high-low cards=10 deal=2H")
        .sees("▲")
        .sees("↓ lower");
    let mut splits = Rig::game("blackjack deal=8H,6S,8C,10D,8D,8S,2C,2D,2H,2S");
    splits
        .press("Enter p p p s s s c")
        .sees("▸10◂")
        .sees("stand");
    assert_eq!(splits.text().matches("bet 10").count(), 4);
}

#[test]
fn every_game_plays_to_its_end_at_60_by_18() {
    for info in catalog::games() {
        let mut rig = Rig::game(&format!("{} seed=5", info.id));
        rig.resize(60, 18);
        let ended = (0..100).any(|_| rig.sees("? help").press("Tab").is_over());
        assert!(ended, "{}", rig.text());
        rig.sees("Enter play again")
            .sees(if info.has_decisions {
                "Challenge"
            } else {
                "--seed 5"
            })
            .press("v End")
            .sees("The end");
    }
}

#[test]
fn a_narrow_table_keeps_its_figures_apart_and_the_coach_on_the_key_line() {
    let mut rig = Rig::game("blackjack deal=8H,6S,8D,10C");
    rig.resize(60, 18)
        .press("Enter")
        .sees("c coach")
        .press("c")
        .sees("Chips 190 ")
        .sees(" Dealer shows 6");
    let mut splits =
        Rig::game("blackjack hands=1 seed=1 deal=8H,6S,8D,9C,8C,8S,2H,2D,2C,3H,3D,AH,AS");
    splits
        .resize(60, 18)
        .press("Enter p p p h h h s s s s")
        .sees("17◂ 2♥  2♦  2♣  3♥")
        .sees("soft 19  8♦  A♠");
    Rig::game("nim variant=classic heaps=30,5")
        .resize(60, 18)
        .press("c")
        .sees(" 30 = 16 8 4 2 ·");
    Rig::game("nim pile=11").resize(60, 18).lacks("leaving 1▌");
}

#[test]
fn a_small_window_names_the_size_needed_and_makes_no_move() {
    let mut rig = Rig::game("high-low deal=7H,KS");
    rig.resize(20, 5)
        .sees("60x18")
        .press("Up ?")
        .sees("60x18")
        .resize(1, 1)
        .press("Esc");
    rig.resize(80, 24).sees("call 1 of 4");
}

#[test]
fn every_card_of_a_long_hand_shows_beside_the_ending() {
    let mut rig = Rig::game("high-low cards=10 deal=7H,2S,3C,4C,5C,6C,8C,9C,JC,QC");
    rig.resize(60, 18)
        .press("Up")
        .sees("7♥")
        .sees("J♣")
        .sees("Q♣");
}

#[test]
fn a_game_lost_by_a_mistake_is_not_put_down_to_luck() {
    Rig::game("high-low deal=10H,5D,4S,JC,JH")
        .press("Up")
        .press("v")
        .sees("Key move: 1 of 1")
        .press("End")
        .sees("A mistake cost you")
        .lacks("bad luck");
    Rig::game("high-low deal=10H,JD")
        .press("Down v")
        .sees("Luck was against you.");
}
