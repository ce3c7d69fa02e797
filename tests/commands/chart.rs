use serde_json::json;

use crate::player::Player;

#[test]
fn the_chart_has_every_cell_and_the_return_of_its_table() {
    let chart = Player::new().json("chart blackjack --soft-17 H17 --surrender true");
    assert_eq!(chart["soft"]["18"]["6"], json!(["double", "stand"]));
    let mut surrendered = Vec::new();
    for (section, count) in [("hard", 15), ("soft", 8), ("pairs", 10)] {
        let rows = chart[section].as_object().unwrap();
        assert_eq!(rows.len(), count);
        for (row, cells) in rows {
            let cells = cells.as_object().unwrap();
            assert_eq!(cells.len(), 10);
            let given_up = cells.iter().filter(|(_, moves)| moves[0] == "surrender");
            surrendered.extend(given_up.map(|(up, _)| format!("{row}v{up}")));
        }
    }
    assert_eq!(
        surrendered,
        ["15v10", "15vA", "16v10", "16v9", "16vA", "17vA", "8vA"]
    );
    let stingy = Player::new().json("chart blackjack --pays 6:5");
    assert!((stingy["return"].as_f64().unwrap() + 0.017626).abs() < 0.0002);
}

#[test]
fn the_printed_chart_follows_the_configured_table() {
    let player = Player::new();
    player.configure("[blackjack]\ndecks = 1");
    let chart = player.run("chart blackjack").done();
    assert!(
        chart.contains("\n11     Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh\n"),
        "{chart}"
    );
    assert!(chart.ends_with("Player's edge 0.18%.\n"), "{chart}");
    player.run("chart nim").failed(2, "Only Blackjack");
}

#[test]
fn plain_mode_gives_the_rule_for_the_hand_and_takes_a_surrender() {
    let player = Player::new();
    let output = player.play(
        "play blackjack --surrender true --deck 10H,KS,6D,9C",
        "$20\nchart\nsurrender\n",
    );
    assert!(
        output.contains("Hard 16: surrender against 9, 10 or an ace"),
        "{output}"
    );
    assert!(output.contains("Chips: 190\n"), "{output}");
    assert_eq!(player.history()[0]["help"], json!(["chart"]));
}
