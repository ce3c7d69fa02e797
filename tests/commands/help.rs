//! `--help`, `--version`, `completions` and `man`.

use crate::player::{GAMES, Player, fixture};

/// The lines under a heading of `--help`.
pub fn listed<'a>(help: &'a str, heading: &str) -> Vec<&'a str> {
    let lines = help.lines().skip_while(|line| !line.starts_with(heading)).skip(1);
    lines.take_while(|line| !line.is_empty()).map(str::trim).collect()
}

/// The command with these words and all those under it, each with its help.
pub fn commands(player: &Player, words: &str) -> Vec<(String, String)> {
    let help = player.run(&format!("{words} --help")).done();
    let rows = [listed(&help, "Commands:"), listed(&help, "Games:")].concat();
    let names = rows.iter().filter_map(|row| row.split(' ').next()).filter(|&name| name != "help");
    let below: Vec<_> = names.flat_map(|name| commands(player, format!("{words} {name}").trim())).collect();
    [vec![(words.into(), help)], below].concat()
}

#[test]
fn every_command_has_an_example_that_runs() {
    let player = Player::new();
    player.write("work/game.toml", fixture("nim"));
    player.play("play nim", "1\n");
    let all = commands(&player, "");
    assert!(all.len() > 2 * GAMES.len());
    for (words, help) in all {
        let examples = listed(&help, "Example");
        assert!(!examples.is_empty(), "{words}");
        for example in examples {
            let typed = example.strip_prefix("parlor").unwrap().split(['|', '>']).next().unwrap().trim();
            let run = player.run(typed);
            assert!(typed.starts_with(&words), "{example} is no example of {words}");
            assert!(run.status == Some(0) || run.errors.contains("--plain"), "{example}: {run:?}");
        }
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(Player::new().run("--version").done(), format!("parlor {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn each_shell_completes_the_games_and_their_options() {
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        let script = Player::new().run(&format!("completions {shell}")).done();
        assert!(GAMES.iter().chain(&["soft-17", "strategy"]).all(|word| script.contains(word)), "{shell}");
    }
    assert!(Player::new().run("completions bash").done().contains("smart random"));
}

#[test]
fn the_man_page_has_every_command_and_flag() {
    let player = Player::new();
    let page = player.run("man").done().replace("\\-", "-");
    assert!(page.contains(".TH parlor 1") && page.contains("PARLOR_DATA_DIR"));
    for (words, help) in commands(&player, "") {
        assert!(page.contains(&format!("parlor {words}")), "{words}");
        for flag in help.split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(page.contains(flag), "{words} {flag}");
        }
    }
}
