use std::time::{Duration, Instant};

use proptest::prelude::*;
use ratatui::layout::Position;

use super::Decoder;
use crate::keys::Key;
use crate::properties::check;
use crate::tui::terminal::{Event, Rgb};

/// The events for pieces of input that arrive `gap` milliseconds apart.
fn decoded(pieces: &[&[u8]], gap: u64) -> Vec<Event> {
    let mut decoder = Decoder::default();
    let mut now = Instant::now();
    let mut events = Vec::new();
    for piece in pieces {
        events.extend(decoder.feed(piece, now));
        now += Duration::from_millis(gap);
        events.extend(decoder.expire(now));
    }
    events.extend(decoder.expire(now + Duration::from_secs(1)));
    events
}

fn keys(names: &str) -> Vec<Event> {
    names
        .split_whitespace()
        .map(|name| Event::Key(Key::parse(name).unwrap()))
        .collect()
}

#[test]
fn input_means_the_same_wherever_it_is_cut() {
    let input = "Q\x1b[C\x1bOA\x1b[1;5D\x1b[15~\x1bOq\x1bOM\x1b[<0;12;5M\x1b[<0;12;5m\x1b[M !!é\
                 \x1b]11;rgb:ffff/8080/0000\x1b\\\x1b[200~1q\x1b[201~\x1b\x1b[B\x0c";
    let mut expected = keys("q Right Up Left F5 1 Enter");
    expected.extend([Position::new(11, 4), Position::ORIGIN].map(Event::Click));
    expected.extend(keys("é"));
    expected.extend([
        Event::Background(Some(Rgb(255, 128, 0))),
        Event::Paste("1q".into()),
    ]);
    expected.extend(keys("Esc Down Ctrl-L"));
    for size in 1..=input.len() {
        let pieces: Vec<&[u8]> = input.as_bytes().chunks(size).collect();
        assert_eq!(decoded(&pieces, 50), expected, "in pieces of {size}");
    }
}

#[test]
fn a_lone_esc_acts_within_a_tenth_of_a_second() {
    assert_eq!(decoded(&[b"\x1b", b"d"], 100), keys("Esc d"));
    assert_eq!(decoded(&[b"\x1bq"], 0), keys("Esc q"));
}

#[test]
fn a_tail_that_comes_late_is_no_command() {
    for tail in [
        &b"[C"[..],
        b"OD",
        b"[3~",
        b"[<0;12;5m",
        b"]11;rgb:cc/cc/cc\x07",
    ] {
        assert_eq!(decoded(&[b"\x1b", tail, b"d"], 300), keys("Esc d"));
    }
    assert_eq!(decoded(&[b"\x1b", b"[", b"D"], 300), keys("Esc"));
    assert_eq!(decoded(&[b"\x1b[", b"D"], 300), []);
}

#[test]
fn half_a_key_does_not_swallow_the_next() {
    for begun in [&b"\x1b["[..], b"\x1b]", b"\x1bO", b"\xe9", b"\xe2\x82"] {
        assert_eq!(decoded(&[begun, b"\x1b[A"], 10).last(), keys("Up").last());
        assert_eq!(decoded(&[begun, b"c"], 150), keys("c"));
        assert_eq!(decoded(&[begun, b"1"], 150), keys("1"));
        assert_eq!(decoded(&[begun, b"12\r"], 150), keys("1 2 Enter"));
    }
    assert_eq!(decoded(&[b"\x1bO", b"q"], 150), keys("q"));
    assert_eq!(decoded(&[b"\xe9q"], 0), keys("q"));
}

#[test]
fn a_paste_with_no_end_runs_out() {
    let expected = [Event::Paste("12".into()), Event::Key(Key::Char('q'))];
    assert_eq!(decoded(&[b"\x1b[200~12", b"q"], 600), expected);
}

#[test]
fn ctrl_c_is_heard_after_anything() {
    let byte = prop_oneof![
        prop::sample::select(&b"\x1b\x1b[[]O201~;<M\\"[..]),
        any::<u8>()
    ];
    let junk = (
        any::<bool>(),
        prop::collection::vec(byte, 0..12),
        0..700_u64,
    );
    check(5000, junk, |(in_paste, junk, gap)| {
        let start: &[u8] = if in_paste { b"\x1b[200~" } else { b"" };
        assert_eq!(
            decoded(&[start, &junk, b"\x03"], gap).last(),
            keys("Ctrl-C").last()
        );
    });
}

#[test]
fn a_modified_keypad_key_and_an_answer_to_another_program_type_no_letters() {
    let input = b"\x1bO2M\x1bP>|xterm(379)\x1b\\\x1b[?62;4c\x1b[I\x1b[5;9R";
    assert_eq!(decoded(&[input], 0), keys("Enter"));
}

#[test]
fn a_key_with_alt_or_cmd_is_ignored() {
    let inputs = "\x1b[115;9u \x1b[115;3u \x1b[115:83;10u \x1b[115;33u \x1b[13;3u \x1b[27;3;115~ \x1b[1;3A \
                  \x1b[3;9~ \x1bb \x1bf \x1bd \x1bS \x1bé \x1b\x7f \x1b\x08 \x1b[57441;2u \x1b[3;1:3~";
    for input in inputs.split(' ') {
        assert_eq!(
            decoded(&[input.as_bytes(), b"1"], 0),
            keys("1"),
            "{input:?}"
        );
    }
}

#[test]
fn a_real_esc_still_works_before_another_key() {
    for (next, name) in [
        ("q", "q"),
        ("\r", "Enter"),
        ("\x1b[D", "Left"),
        ("\x1b", "Esc"),
    ] {
        let joined = format!("\x1b{next}");
        assert_eq!(
            decoded(&[joined.as_bytes()], 0),
            keys(&format!("Esc {name}"))
        );
    }
    for gap in [10, 300] {
        assert_eq!(decoded(&[b"\x1b", b"b"], gap), keys("Esc b"));
        assert_eq!(decoded(&[b"\x1b", "ｂ".as_bytes()], gap), keys("Esc b"));
    }
}

#[test]
fn the_keys_of_kitty_xterm_and_rxvt_are_read() {
    for (input, names) in [
        ("\x1b[57403u\x1b[57399;129u\x1b[57414u", "4 0 Enter"),
        ("\x1b[57417u\x1b[57412u\x1b[57426u", "Left - Delete"),
        ("\x1b[115;65u\x1b[47:63;2u\x1b[99;5:2u", "s ? Ctrl-C"),
        ("\x1b[27;5;99~", "Ctrl-C"),
        ("\x1b[7$12\x1b[3$3\x1b[7^4", "Home 1 2 Delete 3 4"),
        ("\x1b[?2026;2$y1", "1"),
    ] {
        assert_eq!(decoded(&[input.as_bytes()], 0), keys(names), "{input:?}");
    }
}
