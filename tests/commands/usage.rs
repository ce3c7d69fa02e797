//! What the caller got wrong: one clear error, and status 2.

use crate::player::Player;

#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    let player = Player::new();
    for (words, cause) in cases {
        player.run(words).failed(2, cause);
    }
    assert!(player.files().is_empty());
}

#[test]
fn a_wrong_command_line() {
    assert_refused(&[
        ("play", "code, nim, high-low, blackjack, war, old-maid"),
        (
            "solve chess",
            "There is no game \"chess\". The games are: code, nim",
        ),
        ("resume chess", "old-maid"),
        ("nim", "parlor play nim"),
        ("--plain play nim", "--plain goes after the command"),
        ("histroy", "history"),
        ("play code --lenght 5", "--length"),
        ("play code --repeats", "--repeats"),
        ("play nim --deck 7H", "--deck"),
        ("review", "<FILE>"),
        ("completions dos", "powershell"),
        ("config", "path, show, init"),
    ]);
}

#[test]
fn a_value_that_is_not_allowed() {
    assert_refused(&[
        (
            "play code --length 9",
            "length must be a number from 1 to 8",
        ),
        ("play code --guesses -1", "from 1 to 20"),
        ("play code --digits 0-10", "two or more of the digits"),
        ("play code --repeats maybe", "true or false"),
        ("play nim --first me", "human, computer or random"),
        ("play nim --pile 30-20", "1 to 1000"),
        ("play war --seed -1", "from 0 to 18446744073709551615"),
        (
            "play war --seed 18446744073709551616",
            "from 0 to 18446744073709551615",
        ),
        ("daily code --date 2026-02-30", "YYYY-MM-DD"),
        ("daily code --date 2026-02-01T10:00", "YYYY-MM-DD"),
        ("daily war", "pure chance"),
    ]);
}

#[test]
fn options_that_cannot_work_together() {
    assert_refused(&[
        (
            "play code --length 5 --digits 1-4 --repeats false",
            "no repeats",
        ),
        ("play code --code 7777", "1-6"),
        ("play high-low --deck 7H,7h", "7H"),
        ("play high-low --deck 1X --plain", "1X"),
        (
            "play nim --pile 12 --last wins",
            "--last matters only when variant is classic or take is not half",
        ),
        (
            "solve nim --variant marbles --heaps 1,2",
            "cannot go with --variant marbles",
        ),
        (
            "solve nim --variant classic --pile 12",
            "cannot go with --variant classic",
        ),
        (
            "solve nim --heaps 1,2 --pile 12",
            "cannot go with --pile 12",
        ),
    ]);
}

#[test]
fn a_position_that_cannot_be() {
    assert_refused(&[
        ("solve code 1234=oo 1234=x 5555=- --json", "clue 2"),
        ("solve code 1234", "1234"),
        ("solve code 1237=x", "7"),
        ("solve code 1234=xxxx", "cracked"),
        ("solve nim", "--pile"),
        ("solve nim --heaps 0,0", "heaps"),
        ("solve high-low", "7H KS"),
        ("solve high-low 7H 7H", "7H"),
        ("solve high-low 7H 7S", "already lost"),
        ("solve code 1123=1,1", "\"1123=1,1\""),
        ("solve blackjack --dealer 10 10 6 10", "bust"),
        ("solve blackjack 10 6", "--dealer"),
    ]);
}

#[test]
fn a_whole_strategy_that_cannot_be_played() {
    assert_refused(&[
        ("solve code --all", "--strategy"),
        ("solve code --strategy knuth", "--all"),
        ("solve code --all --strategy best", "knuth"),
        ("solve code --all --strategy knuth 1234=x", "--all"),
        ("solve code --all --strategy knuth --threads 0", "--threads"),
        ("solve code --all --strategy knuth --opening 1177", "7"),
        (
            "solve code --all --strategy optimal --digits 1-9 --length 8",
            "at most",
        ),
    ]);
}

#[test]
fn the_full_screen_without_a_terminal_points_to_plain_mode() {
    assert_refused(&[
        ("", "--plain"),
        ("play nim", "--plain"),
        ("daily code", "--plain"),
    ]);
}
