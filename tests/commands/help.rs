//! `--help`, `--version`, `completions` and `man`.

use crate::player::{GAMES, Player, fixture};

/// The lines under a heading of `--help`.
pub fn listed<'a>(help: &'a str, heading: &str) -> Vec<&'a str> {
    let lines = help
        .lines()
        .skip_while(|line| !line.starts_with(heading))
        .skip(1);
    lines
        .take_while(|line| !line.is_empty())
        .map(str::trim)
        .collect()
}

/// The command with these words and all those under it, each with its help.
pub fn commands(player: &Player, words: &str) -> Vec<(String, String)> {
    let help = player.run(&format!("{words} --help")).done();
    let rows = [listed(&help, "Commands:"), listed(&help, "Games:")].concat();
    let names = rows
        .iter()
        .filter_map(|row| row.split(' ').next())
        .filter(|&name| name != "help");
    let below: Vec<_> = names
        .flat_map(|name| commands(player, format!("{words} {name}").trim()))
        .collect();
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
            let typed = example
                .strip_prefix("parlor")
                .unwrap()
                .split(['|', '>'])
                .next()
                .unwrap()
                .trim();
            assert!(
                typed.starts_with(&words),
                "{example} is no example of {words}"
            );
            // A bot needs Python or Java, so the arena's examples are only parsed.
            let help = if typed.starts_with("arena") {
                "--help"
            } else {
                ""
            };
            let run = player.run(&format!("{typed} {help}"));
            assert!(
                run.status == Some(0) || run.errors.contains("--plain"),
                "{example}: {run:?}"
            );
        }
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(
        Player::new().run("--version").done(),
        format!("parlor {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn each_shell_completes_every_command_and_flag() {
    let player = Player::new();
    let all = commands(&player, "");
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        let script = player.run(&format!("completions {shell}")).done();
        for (words, help) in &all {
            let flags = listed(help, "Options:")
                .into_iter()
                .filter_map(|row| row.strip_prefix("--")?.split(' ').next());
            for word in words.split_whitespace().chain(flags) {
                assert!(script.contains(word), "{shell} lacks {word} of {words}");
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn bash_offers_the_values_that_are_allowed() {
    let player = Player::new();
    player.write("work/script", player.run("completions bash").done());
    let offered = |words: &str| {
        let script = format!(
            "source ./script; compopt() {{ :; }}
             COMP_WORDS=(parlor {words} ''); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _parlor parlor '' ${{COMP_WORDS[COMP_CWORD - 1]}}; echo ${{COMPREPLY[@]##-*}}"
        );
        crate::player::Run::of(player.program("bash".as_ref()).args(["-c", &script]), "").done()
    };
    assert_eq!(offered("daily"), "code nim high-low blackjack\n");
    assert_eq!(offered("resume"), GAMES.join(" ") + "\n");
    assert_eq!(offered("play high-low --ties"), "lose win\n");
    assert!(offered("learn").starts_with("code nim high-low blackjack code-"));
    assert_eq!(offered("daily nim --date"), "\n");
}

#[test]
fn fish_offers_the_values_that_are_allowed_and_files_only_for_a_path() {
    let script = Player::new().run("completions fish").done();
    let has = |command: &str, ending: &str| {
        let condition = format!("using_subcommand {command}");
        script
            .lines()
            .any(|line| line.contains(&condition) && line.ends_with(ending))
    };
    assert!(has("daily", "-a \"nim\"") && !has("daily", "-a \"war\""));
    assert!(has("resume", "-a \"war\"") && has("completions", "-a \"zsh\""));
    assert!(
        script.contains("complete -c parlor -f\n")
            && has("review", "' -F")
            && !has("daily", "' -F")
    );
}

#[test]
fn the_man_page_has_a_date() {
    let page = Player::new().run("man").done();
    let title = page.lines().find(|line| line.starts_with(".TH")).unwrap();
    let date = title.split(' ').nth(3).unwrap();
    assert!(date.parse::<jiff::civil::Date>().is_ok(), "{title}");
}

#[test]
fn the_man_page_has_every_command_and_flag() {
    let player = Player::new();
    let page = player.run("man").done().replace("\\-", "-");
    assert!(page.contains(".TH PARLOR 1") && page.contains("PARLOR_DATA_DIR"));
    for (words, help) in commands(&player, "") {
        assert!(page.contains(&format!("parlor {words}")), "{words}");
        for flag in help
            .split_whitespace()
            .filter(|word| word.starts_with("--"))
        {
            assert!(page.contains(flag), "{words} {flag}");
        }
    }
}
