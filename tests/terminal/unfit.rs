//! Where a full screen cannot work.

use crate::home::run;

#[test]
fn without_a_full_terminal_a_line_points_to_plain_mode() {
    for line in [
        "parlor </dev/null",
        "parlor play nim >/dev/null",
        "env TERM=dumb parlor",
    ] {
        let mut window = run(line);
        assert_eq!(window.ends().exit_code(), 2, "{line}");
        assert!(
            window.output().contains("--plain") && !window.output().contains('\x1b'),
            "{line}"
        );
    }
}

#[test]
fn nothing_is_drawn_into_a_pipe() {
    let mut window = run("sh -c 'parlor | wc -c'");
    window.ends();
    assert!(window.output().contains("--plain"));
    assert_eq!(window.text().split_whitespace().last(), Some("0"));
}

#[test]
fn impossible_options_are_refused_before_the_screen_opens() {
    let mut window = run("parlor play code --length 5 --digits 1-4 --repeats false");
    assert_eq!(window.ends().exit_code(), 2);
    assert!(window.output().starts_with("error") && !window.output().contains('\x1b'));
}
