use jiff::Timestamp;
use serde_json::{Value, json};

use crate::player::{Player, Run};

const ALL_EIGHT_GUESSES: &str = "1111\n1111\n1111\n1111\n1111\n1111\n1111\n1111\n";

/// A player in a time zone where it is about noon, so that midnight cannot fall within a test.
struct AtNoon {
    player: Player,
    hours_ahead: i64,
    today: String,
}

impl AtNoon {
    fn new() -> Self {
        let now = Timestamp::now();
        let hours_ahead = 12 - now.as_second() / 3600 % 24;
        Self {
            player: Player::new(),
            hours_ahead,
            today: now.strftime("%Y-%m-%d").to_string(),
        }
    }

    fn feed(&self, words: &str, input: &str) -> Run {
        Run::of(
            self.player
                .command(words)
                .env("TZ", format!("ZONE{}", -self.hours_ahead)),
            input,
        )
    }

    fn streak(&self) -> Value {
        self.feed("stats --json", "")
            .done()
            .parse::<Value>()
            .unwrap()["daily_streak"]
            .take()
    }
}

#[test]
fn a_date_has_the_same_deal_for_good_whatever_the_config() {
    let deals: [(&str, &str, &str, &[&str]); 8] = [
        ("code", "2026-01-31", ALL_EIGHT_GUESSES, &["0 0 2 1 1 2\n"]),
        ("code", "2028-02-29", ALL_EIGHT_GUESSES, &["0 0 6 6 5 1\n"]),
        (
            "nim",
            "2026-01-31",
            "",
            &["Initial Pile Size 70\nCYBER plays SMART\nHUMAN Plays First\n"],
        ),
        ("nim", "2028-02-29", "", &["Initial Pile Size 48\n"]),
        (
            "high-low",
            "2026-01-31",
            "higher",
            &["8C", "4S", "8H", "3D", "10S"],
        ),
        (
            "high-low",
            "2028-02-29",
            "higher",
            &["9H", "6H", "2H", "QH", "3S"],
        ),
        (
            "blackjack",
            "2026-01-31",
            "bet 10",
            &["8H", "7H", "10D", "AH", "Chips: 190"],
        ),
        ("blackjack", "2028-02-29", "bet 10", &["7C", "QS", "2S"]),
    ];
    let player = Player::new();
    player.configure(
        "code.length = 2\nnim.variant = 'classic'\nhigh-low.cards = 2\nblackjack.decks = 1",
    );
    for (game, date, moves, dealt) in deals {
        let run = player.feed(&format!("daily {game} --date {date} --plain"), moves);
        assert!(
            run.status == Some(0) && dealt.iter().all(|part| run.output.contains(part)),
            "{run:?}"
        );
    }
}

#[test]
fn a_begun_daily_is_resumed_and_a_finished_one_is_replayed_as_practice() {
    let noon = AtNoon::new();
    let begun = noon.feed("daily nim --plain", "1\n").done();
    let resumed = noon
        .feed(&format!("daily nim --date {} --plain", noon.today), "")
        .done();
    assert_eq!(
        (begun.lines().last(), noon.streak()),
        (resumed.lines().last(), json!(0))
    );
    noon.feed("daily nim --plain", &"1\n".repeat(100)).done();
    let [game] = &noon.player.history()[..] else {
        panic!("it was dealt again")
    };
    assert_eq!(
        (&game["daily"], &game["practice"]),
        (&json!(noon.today), &json!(false))
    );

    noon.feed("daily nim --plain", "1\n").warned("practice");
    assert_eq!(noon.player.history()[0]["practice"], true);
    assert_eq!(noon.streak(), 1);
}

#[test]
fn the_date_is_the_local_one() {
    let mut noon = AtNoon::new();
    noon.hours_ahead += if noon.hours_ahead > 0 { -24 } else { 24 };
    noon.feed("daily nim --plain", "1\n").done();
    let game = &noon.player.history()[0];
    assert!(
        game["daily"].is_string() && game["daily"] != noon.today && game["practice"] == false,
        "{game}"
    );
}

#[test]
fn another_date_or_a_hint_is_practice_and_makes_no_streak() {
    let noon = AtNoon::new();
    noon.feed("daily code --date 2001-01-01 --plain", ALL_EIGHT_GUESSES)
        .warned("practice");
    noon.feed("daily nim --plain", &format!("hint\n{}", "1\n".repeat(100)))
        .done();
    let history = noon.player.history();
    assert!(
        history
            .iter()
            .all(|game| game["practice"] == true && game["result"] != "unfinished")
    );
    assert_eq!((history.len(), noon.streak()), (2, json!(0)));
}

#[test]
fn with_no_game_the_four_are_played_in_a_row_from_wherever_the_player_is() {
    let noon = AtNoon::new();
    let answer = || {
        noon.feed("daily --json", "")
            .done()
            .parse::<Value>()
            .unwrap()
    };
    let none = json!({ "code": null, "nim": null, "high-low": null, "blackjack": null });
    assert_eq!(
        answer(),
        json!({ "date": noon.today, "streak": 0, "games": none, "share": null })
    );
    noon.feed("daily high-low --plain", "h\nh\nh\nh\n").done();
    let begun = noon.feed("daily --plain", "1111\n").done();
    assert!(begun.starts_with("Game 2 of 4: Guess the Code.") && begun.contains("to play"));
    assert_eq!(answer()["games"]["code"], json!(null));

    let rest = [
        ALL_EIGHT_GUESSES,
        &"1\n".repeat(20),
        &"bet 10\nx\ns\n".repeat(10),
    ]
    .concat();
    let played = noon.feed("daily --plain", &rest).done();
    let card = noon.feed("daily --plain", "").done();
    assert!(played.ends_with(&card) && card.is_ascii() && !played.contains("higher"));
    assert!(card.contains(&noon.today) && card.ends_with("Streak: 1 day.\n"));
    let answer = answer();
    let history = noon.player.history();
    assert_eq!((history.len(), &answer["streak"]), (4, &json!(1)));
    for game in history {
        assert_eq!(
            answer["games"][game["game"].as_str().unwrap()],
            json!({ "result": game["result"], "accuracy": game["accuracy"], "practice": false })
        );
    }
    assert_eq!(answer["share"].as_str().unwrap().lines().count(), 6);
}

#[test]
fn a_hand_that_nobody_wins_is_perfect_in_its_ending_and_on_its_card() {
    let player = Player::new();
    let day = "--date 2026-12-31";
    let moves = [ALL_EIGHT_GUESSES, &"1\n".repeat(20), "higher\n"].concat();
    let output = player.play(&format!("daily {day}"), moves);
    assert!(output.contains("You lose.\nA perfect game."), "{output}");
    let answer = player.json(&format!("daily {day}"));
    assert_eq!(answer["games"]["high-low"]["accuracy"], 100.0);
    assert!(
        answer["share"]
            .as_str()
            .unwrap()
            .contains("🟩 High/Low · perfect")
    );
}

#[test]
fn the_plain_menu_reaches_an_earlier_day() {
    let noon = AtNoon::new();
    let earlier = noon.today.parse::<jiff::civil::Date>().unwrap() - jiff::Span::new().days(8);
    noon.feed("--plain", "today\nearlier\nstill\n1\nnim\n1\n")
        .done();
    assert_eq!(noon.player.history()[0]["daily"], earlier.to_string());
}
