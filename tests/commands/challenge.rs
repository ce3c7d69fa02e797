use serde_json::{Value, json};

use crate::player::{Player, Run, told};

const SENT: [&str; 3] = ["1234", "2332", "4541"];

impl Player {
    /// The review of the latest game.
    fn latest_review(&self) -> Value {
        let mut command = self.command("review --json");
        let file = &self.history()[0]["file"];
        let output = Run::of(command.arg(file.as_str().unwrap()), "").done();
        output.parse().unwrap()
    }

    pub fn token(&self) -> String {
        self.latest_review()["challenge"].as_str().unwrap().into()
    }
}

fn sender() -> Player {
    let player = Player::new();
    player.play("play code --code 4541", SENT.join("\n"));
    player
}

#[test]
fn a_friend_plays_the_deal_as_practice_and_only_then_sees_the_senders_game() {
    let sender = sender();
    let words = format!("challenge {}", sender.token());
    let friend = Player::new();
    friend.configure("code.length = 6");
    let begun = friend.play(&words, "1122\n");
    let review = friend.latest_review();
    assert_eq!(
        (&review["rival"], &review["challenge"]),
        (&json!(null), &json!(null))
    );
    let file = std::fs::read_to_string(&friend.files()[0]).unwrap();
    let file = file
        .lines()
        .filter(|line| !line.contains("Z\"") && !line.contains("seed"));
    for shown in [begun, file.collect()] {
        assert!(SENT.iter().all(|guess| !shown.contains(guess)), "{shown}");
    }

    let output = friend.play("resume", "4541\n");
    let is_row = |line: &str| line.contains("1122: 1 close") && line.contains("1234: 2 close");
    assert!(output.lines().any(is_row) && output.is_ascii(), "{output}");
    assert!(told(&output).contains(&"You chose better."));
    assert_eq!(friend.history()[0]["practice"], true);
    let own = sender.latest_review();
    assert_eq!(
        friend.latest_review()["rival"],
        json!({ "result": "won", "moves": SENT, "accuracy": own["accuracy"] })
    );
    assert!(own.get("rival").is_none());

    let back = sender.play(&format!("challenge {}", friend.token()), "");
    assert!(told(&back).contains(&"Your friend chose better."), "{back}");
    assert_eq!(sender.history().len(), 1);
}

#[test]
fn a_whole_message_is_taken_quoted_or_not_and_on_the_plain_menu() {
    let token = sender().token().to_lowercase();
    let (start, end) = token.split_at(21);
    let message = format!("Beat me!\nhttps://example.org/#{start}\n{end}\n");
    let friend = Player::new();
    let quoted = Run::of(friend.command("challenge --plain").arg(&message), "4541\n");
    for output in [
        quoted.done(),
        friend.play(&format!("challenge {message}"), "4541\n"),
        friend.play("", format!("{message}4541\n")),
    ] {
        assert!(output.contains("2332: 0 close"), "{output}");
    }
}

#[test]
fn a_bad_token_is_refused_with_the_reason_and_leaves_nothing() {
    let token = sender().token();
    let friend = Player::new();
    let slip = if &token[12..13] == "A" { "B" } else { "A" };
    for (text, cause) in [
        (token[..token.len() - 1].into(), "cut short"),
        (
            format!("{}{slip}{}", &token[..12], &token[13..]),
            "mistyped",
        ),
        (format!("{token}A"), "mistyped"),
        ("hello".into(), "no challenge"),
    ] {
        for flag in ["", "--plain"] {
            friend
                .run(&format!("challenge {text} {flag}"))
                .failed(2, cause);
        }
    }
    assert!(friend.files().is_empty());
}

#[test]
fn for_the_ear_there_are_no_columns_and_codes_are_said_digit_by_digit() {
    let friend = Player::new();
    friend.configure("ui.spoken = true");
    let output = friend.play(&format!("challenge {}", sender().token()), "4541\n");
    assert!(
        output.contains("2 3 3 2: 0 close, 0 correct; inaccuracy."),
        "{output}"
    );
    assert!(!output.contains('|') && output.contains(&friend.token()));
}
