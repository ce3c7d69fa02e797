//! Each game's promised lines.

use super::after;
use crate::text::Voice;

/// What the last move turned up, on one line.
fn report(game: &str, moves: &str) -> String {
    after(game, moves).record().reports(1).join(" | ")
}

fn transcript(game: &str, moves: &str) -> Vec<String> {
    let session = after(game, moves);
    let seen = session.record().seen();
    let whole = seen.aid(session.info().aids[0], "", &mut Vec::new());
    assert_eq!(whole, Ok(session.record().reports(usize::MAX)));
    whole.unwrap()
}

#[test]
fn the_marbles_transcript_has_its_set_words() {
    let expected = [
        "NIM",
        "Initial Pile Size 15",
        "CYBER plays SMART",
        "HUMAN Plays First",
        "HUMAN Takes 3 Pile Size 12",
        "CYBER Takes 5 Pile Size 7",
        "HUMAN Takes 3 Pile Size 4",
        "CYBER Takes 1 Pile Size 3",
        "HUMAN Takes 1 Pile Size 2",
        "CYBER Takes 1 Pile Size 1",
        "HUMAN Takes 1 Pile Size 0",
        "CYBER Wins.",
    ];
    assert_eq!(transcript("nim pile=15", "3 5 3 1 1 1 1"), expected);
}

#[test]
fn the_transcript_has_its_other_wordings() {
    let expected = [
        "CYBER plays MEDIUM",
        "CYBER Plays First",
        "CYBER Takes 1 Pile Size 0",
        "HUMAN Wins.",
    ];
    let game = "nim pile=1 computer=medium first=computer";
    assert_eq!(transcript(game, "1")[2..], expected);
    assert_eq!(
        transcript("nim computer=random", "")[2],
        "CYBER plays RANDOM"
    );
    let classic = transcript("nim variant=classic", "1:2 1:1");
    assert_eq!(classic[1], "Initial Heaps 3 4 5");
    assert_eq!(classic[4], "HUMAN Takes 2 From Heap 1 Heaps 1 4 5");
    assert_eq!(classic[5], "CYBER Takes 1 From Heap 1 Heaps 0 4 5");
}

#[test]
fn two_people_at_nim_go_by_their_numbers() {
    let game = "nim opponent=human pile=2 first=computer";
    let expected = [
        "NIM",
        "Initial Pile Size 2",
        "PLAYER 2 Plays First",
        "PLAYER 2 Takes 1 Pile Size 1",
        "PLAYER 1 Takes 1 Pile Size 0",
        "PLAYER 2 Wins.",
    ];
    assert_eq!(transcript(game, "1 1"), expected);
    let seen = after(game, "").record().seen();
    assert_eq!(seen.describe()[2], "It is player 2's turn.");
    let prompt = seen.prompt(Voice::Written);
    assert_eq!(prompt, "Player 2. Pile 2, take 1-1:");
    let seen = after("nim pile=12", "").record().seen();
    assert_eq!(seen.prompt(Voice::Written), "Pile 12, take 1-6:");
}

#[test]
fn a_code_is_told_by_its_clues_and_then_its_board() {
    assert_eq!(report("code generator=human", "4541"), "");
    assert_eq!(report("code deal=1234", "1122"), "1122: 1 close, 1 correct");
    assert_eq!(
        report("code digits=0-9 deal=0070", "0000 7001"),
        "7001: 2 close, 1 correct"
    );
    assert_eq!(
        report("code guesses=3 deal=4541", "1234 4541"),
        "4541: 0 close, 4 correct | 0 0 4 5 4 1 | 2 0 1 2 3 4 | 0 4 4 5 4 1 | 0 0 0 0 0 0 | Code Cracker wins."
    );
    assert!(report("code guesses=1 deal=4541", "1234").ends_with("| Code Generator wins."));
}

#[test]
fn the_card_games_say_what_turned_up() {
    assert_eq!(
        report("high-low deal=7H,KS,2C,3C,4C", "h h"),
        "2C: higher was wrong. | The rest of the hand: 3C, 4C. | You lose."
    );
    assert_eq!(
        report("war deal=AH,KS", "flip"),
        "You turn AH, the computer KS. | You take 2 cards. You have 27 cards, the computer 25."
    );
    assert_eq!(
        report("blackjack deal=2C,9C,3C,KC", "bet10"),
        "Your hand: 2C 3C, making 5. | The dealer shows 9C."
    );
    for (game, moves, ending) in [
        ("deal=AC,9C,KC,2C", "bet10", "| Chips: 215"),
        ("hands=1 deal=KC,9C,KD,9D", "bet10 stand", "| You win."),
        ("hands=1 deal=9C,9D,9H,9S", "bet10 stand", "| Draw."),
        ("chips=19 deal=9C,KC,9D,KD", "bet10 stand", "| You lose."),
        (
            "surrender=true deal=10C,10D,6C,2C",
            "bet30 surrender",
            "Your hand: surrendered, down 15. | Chips: 185",
        ),
    ] {
        let told = report(&format!("blackjack {game}"), moves);
        assert!(told.ends_with(ending), "{told}");
    }
}

#[test]
fn a_deal_that_settles_the_game_says_so() {
    let ranks = "A 2 3 4 5 6 7 8 9 10 J K".split(' ');
    let fours = ranks.flat_map(|rank| ["C", "D", "H", "S"].map(|suit| format!("{rank}{suit},")));
    let deck = String::from_iter(fours);
    let told = report(&format!("old-maid players=2 deal={deck}QD,QH,QS"), "");
    assert!(told.ends_with("| North is left with QH, the Old Maid. | You win."));

    // The first round is lost, and every later one is a tie, until a pile runs out.
    let ties = "4 5 6 7 8 9 10 J Q K".split(' ');
    let ties = String::from_iter(ties.map(|rank| format!("{rank}C,{rank}D,{rank}H,{rank}S,")));
    let deck = format!("2C,3C,{ties}AC,AD,2D,2H,3D,3H,2S,3S,AH,AS");
    let told = report(&format!("war deal={deck}"), "flip flip");
    assert!(
        told.contains("| You have no card left for the war. |"),
        "{told}"
    );
}
