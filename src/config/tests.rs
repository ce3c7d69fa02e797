use std::fs;
use std::path::Path;

use super::{Config, Source};
use crate::host::{encoding, files};
use crate::keys::{Key, UNDO};
use crate::properties::{check, mutants};

const CLEAN: &str = r#"[ui]
theme = "dark"
mouse = false
[code]
digits = "1-4"
length = 3
[nim]
pile = "20-30"
heaps = [1, 2]
[high-low]
cards = 7
[blackjack]
soft-17 = "hit"
chips = 1000
[keys]
take-hint = "F2"
"#;

fn read(bytes: impl AsRef<[u8]>) -> Result<(Config, Vec<String>), String> {
    let mut config = Config::built_in(Source::Nowhere);
    let warnings = config.read(&encoding::decode(bytes.as_ref()), Path::new("my.toml"));
    warnings
        .map(|warnings| (config, warnings))
        .map_err(|why| why.to_string())
}

fn error(text: &str) -> String {
    read(text).expect_err(text)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn change(path: &Path, table: &str, key: &str, value: &str) -> anyhow::Result<()> {
    let mut config = Config::load(Source::Found(path.into()))?;
    let mut wanted = config.table(table).unwrap().clone();
    wanted.set(key, value)?;
    config.change(table, &wanted)
}

/// A file's bytes after the code's length is set to 5.
fn edited(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, bytes).unwrap();
    change(&path, "code", "length", "5").unwrap();
    fs::read(path).unwrap()
}

#[test]
fn a_clean_file_sets_its_keys_and_leaves_the_rest() {
    let (config, warnings) = read(CLEAN).unwrap();
    let shown = config.bare();
    assert!(
        CLEAN
            .lines()
            .all(|line| shown.lines().any(|own| own == line)),
        "{shown}"
    );
    assert!(shown.contains("guesses = 8\n") && warnings.is_empty());
}

#[test]
fn what_is_written_reads_back_the_same() {
    let changed = read(format!("{CLEAN}help = '\"'\nquit = '\\'\nundo = 'ctrl+u'"))
        .unwrap()
        .0;
    for config in [Config::built_in(Source::Nowhere), changed] {
        assert_eq!(read(config.bare()), Ok((config.clone(), vec![])));
        assert_eq!(read(config.commented()), Ok((config, vec![])));
    }
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_settings() {
    let marked = format!("\u{feff}{CLEAN}");
    let windows = CLEAN.replace('\n', "\r\n");
    let files = [
        ("a byte-order mark", marked.clone().into_bytes()),
        ("CRLF", windows.clone().into_bytes()),
        ("CR", CLEAN.replace('\n', "\r").into_bytes()),
        ("no last line end", CLEAN.trim_end().into()),
        ("UTF-16, little end first", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16, big end first", utf16(&marked, u16::to_be_bytes)),
        (
            "a Latin-1 comment",
            [b"# caf\xe9\n", CLEAN.as_bytes()].concat(),
        ),
        (
            "a Latin-1 comment after a mark",
            [b"\xef\xbb\xbf# caf\xe9\n", CLEAN.as_bytes()].concat(),
        ),
        ("capitals", CLEAN.to_uppercase().into_bytes()),
    ];
    for (form, bytes) in files {
        assert_eq!(read(bytes), read(CLEAN), "{form}");
    }
}

#[test]
fn every_way_of_writing_a_line_gives_the_same_settings() {
    let spellings: &[(&str, &[&str])] = &[
        (
            "[high-low]",
            &[
                "[High-Low]",
                "[high_low]",
                "  [ high-low ]  # cards",
                "[\"high low\"]",
            ],
        ),
        (
            "soft-17 = \"hit\"",
            &["soft_17 = \"hit\"", "Soft-17 = 'HIT'", "soft-17=\" hit \""],
        ),
        (
            "length = 3",
            &[
                "length = \"3\"",
                "length = \" 3 \"",
                "\tlength\u{a0}=\u{a0}3  ",
                "length = 3.0",
                "length = 3.00",
                "length = 0.3e1",
                "length = +3",
                "length = 0x3",
                "length = 0o3",
                "length = 0b1_1",
            ],
        ),
        (
            "mouse = false",
            &[
                "mouse = \"no\"",
                "mouse = \"Off\"",
                "mouse = False",
                "mouse = \"false\"",
            ],
        ),
        (
            "[ui]",
            &["[ui]\nanimations = \"yes\"", "[ui]\nanimations = \"On\""],
        ),
        (
            "digits = \"1-4\"",
            &[
                "digits = [1, 2, 3, 4]",
                "digits = 1234",
                "digits = \"4, 3, 2, 1\"",
            ],
        ),
        (
            "digits = \"1-4\"",
            &["digits = \"1–4\"", "digits = ['1', '2',\n '3', '4',]"],
        ),
        (
            "pile = \"20-30\"",
            &["pile = \"20–30\"", "pile = \"20 - 30\""],
        ),
        (
            "heaps = [1, 2]",
            &["heaps = [0x1, 0b10]", "heaps = \"1,2\"", "heaps = \"1 2\""],
        ),
        ("chips = 1000", &["chips = 1_000", "chips = \"1,000\""]),
        ("take-hint = \"F2\"", &["take_hint = \"f2\""]),
    ];
    for (clean, others) in spellings {
        assert!(CLEAN.contains(clean));
        for other in *others {
            assert_eq!(read(CLEAN.replace(clean, other)), read(CLEAN), "{other}");
        }
    }
}

#[test]
fn a_bad_line_is_told_with_its_file_line_key_cause_and_what_is_allowed() {
    let causes = [
        ("length = 9", "not \"9\""),
        ("length = 4.5", "not \"4.5\""),
        ("length = { a = 1 }", "not \"a table\""),
        ("length = “5”", "curly quotes"),
        ("length = five", "quotes are missing; write \"five\""),
        ("length = \"5", "one of the quotes is missing"),
        ("length = '5\"", "one of the quotes is missing"),
        ("length =", "the value is missing"),
        ("length: 5", "an = is needed"),
        ("length = 5 ; five", "only a # comment may follow"),
        ("length = 5,", "only a # comment may follow"),
        ("length = \"\x1b[2J\"", "the control code \\u{1b}"),
    ];
    for (line, cause) in causes {
        let error = error(&format!("# Mine\r\n[code]\r\n{line}\r\n"));
        for part in ["my.toml, line 3: ", "length", cause, "a number from 1 to 8"] {
            assert!(error.contains(part), "{error} lacks {part}");
        }
    }
}

#[test]
fn a_fault_in_the_layout_is_named() {
    let faults = [
        (
            "[code]\nlength = 5\nLength = 6",
            "line 3: [code] length is set twice.",
        ),
        (
            "[blackjack]\nsoft-17 = 'hit'\nsoft_17 = 'hit'",
            "line 3: [blackjack] soft-17 is set twice.",
        ),
        ("[code]\n[code]", "line 2: [code] is opened twice."),
        ("[[code]]", "line 1: code must be a table"),
        (
            "```toml\n[code]",
            "line 1: \"```toml\" is not a [table], a key = value or a # comment.",
        ),
        (
            "[nim]\nheaps = [1, 2",
            "line 2: in heaps, a list has no ] to close it.",
        ),
    ];
    for (text, told) in faults {
        assert!(error(text).contains(told), "{}", error(text));
    }
}

#[test]
fn an_unknown_name_is_a_warning_that_suggests_a_real_one() {
    let (config, warnings) =
        read("cards = 3\n[code]\nlenght = 5\nguesses = 3\nseed = 1\n[blakjack]").unwrap();
    assert_eq!(config, read("code.guesses = 3").unwrap().0);
    assert_eq!(
        warnings,
        [
            "my.toml, line 1: cards is ignored here. Did you mean to put it under [high-low]?",
            "my.toml, line 3: unknown key lenght in [code] is ignored. Did you mean length?",
            "my.toml, line 5: seed is ignored here. It is only a flag: --seed.",
            "my.toml, line 6: unknown table or key blakjack is ignored. Did you mean [blackjack]?",
        ]
    );
}

#[test]
fn unknown_names_that_differ_only_in_letter_case_are_no_error() {
    for text in [
        "[x]\nt=1\nT=2",
        "[code]\nt=1\nT=2",
        "[x]\n[X]",
        "[code]\n[CODE]\nt=1",
    ] {
        let (config, warnings) = read(text).unwrap();
        assert_eq!(config, read("").unwrap().0);
        assert!(warnings[0].contains("unknown"), "{warnings:?}");
    }
}

#[test]
fn an_absurd_file_is_answered_briefly() {
    for text in [
        "a = ".to_string() + &"[".repeat(100_000),
        "a.".repeat(100_000) + "a = 1",
    ] {
        assert!(error(&text).contains("nested too deeply") && error(&text).len() < 100);
    }
    assert!(error(&format!("[ui]\ntheme = '{}'", "x".repeat(100_000))).len() < 120);
    let foreign: String = (0..1000)
        .map(|number| format!("key{number} = 1\n"))
        .collect();
    assert_eq!(
        read(foreign).unwrap().1[10..],
        ["my.toml: 990 more unknown keys are ignored."]
    );
}

#[test]
fn a_file_may_fill_one_mebibyte_and_no_more() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let load = |size: u64| {
        fs::write(&file, "#".repeat(size as usize)).unwrap();
        Config::load(Source::Flag(file.path().into()))
    };
    assert!(load(files::LARGEST).is_ok());
    assert!(
        load(files::LARGEST + 1)
            .unwrap_err()
            .to_string()
            .ends_with("it is larger than 1 MiB.")
    );
}

#[test]
fn keys_clash_only_if_they_work_at_the_same_time() {
    assert_eq!(
        error("[keys]\nnew = 'n'\nundo = 'Q'"),
        "my.toml, line 3: [keys] quit and undo clash: both are q. Give each a key of its own."
    );
    assert!(
        error("[keys]\nquit = 'k'").contains("an arrow in menus")
            && read("[keys]\nundo = 'k'").is_ok()
    );
    assert!(error("[keys]\ncoach = 's'").contains("stand and coach clash"));
    assert!(error("[keys]\ndelete = 'v'").contains("review and delete clash"));
    assert!(read("[keys]\nhigher = 's'\nautoplay = 's'").is_ok());
    assert_eq!(
        read("[keys]\nundo = 'r'\nredo = 'u'")
            .unwrap()
            .0
            .keys
            .key(UNDO),
        Key::Char('r')
    );
}

#[test]
fn a_key_with_a_fixed_use_or_no_name_is_refused() {
    for key in ["1", "Enter", "Up", "Space", "Ctrl-C", "ctrl+z"] {
        assert!(
            error(&format!("[keys]\nundo = '{key}'")).contains("has a fixed use"),
            "{key}"
        );
    }
    for key in ["", "uu", "F13", "Alt-U"] {
        assert!(
            error(&format!("[keys]\nundo = '{key}'")).contains("undo must be a letter"),
            "{key}"
        );
    }
}

#[test]
fn an_edit_changes_one_value_and_nothing_else() {
    let edits = [
        (
            "# Mine\n[Code]\nLENGTH  =  \"3\"  # short\n",
            "# Mine\n[Code]\nLENGTH  =  5  # short\n",
        ),
        (
            "[code] # c\r\nguesses = 3\r\n",
            "[code] # c\r\nlength = 5\r\nguesses = 3\r\n",
        ),
        ("[code]\rguesses = 3\r", "[code]\rlength = 5\rguesses = 3\r"),
        ("[code]", "[code]\nlength = 5"),
        (
            "[war]\r\nrounds = 3",
            "[war]\r\nrounds = 3\r\n\r\n[code]\r\nlength = 5\r\n",
        ),
        ("# length = 3\n", "# length = 3\n\n[code]\nlength = 5\n"),
        ("", "[code]\nlength = 5\n"),
        (
            "code = { guesses = 3 }\n",
            "code = { length = 5, guesses = 3 }\n",
        ),
        ("code = {}\n", "code = { length = 5 }\n"),
        ("code.guesses = 3\n", "code.length = 5\ncode.guesses = 3\n"),
        (
            "\u{feff}[code]\u{a0}\nlength\u{a0}= 3 # É\n",
            "\u{feff}[code]\u{a0}\nlength\u{a0}= 5 # É\n",
        ),
    ];
    for (before, after) in edits {
        assert_eq!(String::from_utf8(edited(before)).unwrap(), after);
    }
}

#[test]
fn an_edit_changes_no_byte_but_those_of_the_setting() {
    let text = |length| format!("\u{feff}# café 🂡\r\n[code]\r\nlength = {length} # é\r\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(edited(utf16(&text(3), order)), utf16(&text(5), order));
    }
    assert_eq!(
        edited(b"# \xa35 a go \xc3\xa9\r\n[code] # \xe9\xe8\r\n# \xff\r\n"),
        b"# \xa35 a go \xc3\xa9\r\n[code] # \xe9\xe8\r\nlength = 5\r\n# \xff\r\n"
    );
}

#[test]
fn a_value_in_another_encoding_is_refused_with_the_cause_and_never_guessed() {
    let files = [
        b"\n[keys]\nundo = \"\xe7\"".to_vec(),
        b"\n[code]\ndigits = \"1\x964\"".to_vec(),
        b"\n[code]\nlength\xa0= 5".to_vec(),
        [b"\n\n", &utf16(CLEAN, u16::to_le_bytes)[..]].concat(),
        [b"\n\n", &utf16(CLEAN, u16::to_be_bytes)[..]].concat(),
    ];
    for bytes in files {
        let why = read(bytes).unwrap_err();
        assert!(why.starts_with("my.toml, line 3: "), "{why}");
        assert!(why.contains("save the file as UTF-8"), "{why}");
    }
    let (mixed, _) = read(b"# \xa35\n[keys]\nundo = '\xc3\xa7'").unwrap();
    assert_eq!(mixed.keys.key(UNDO), Key::Char('ç'));
}

#[test]
fn arcades_that_change_settings_at_once_keep_each_others_changes() {
    let changes = [
        ("war", "rounds", "7"),
        ("code", "length", "5"),
        ("code", "guesses", "9"),
        ("nim", "pile", "12"),
    ];
    for _ in 0..30 {
        let home = tempfile::tempdir().unwrap();
        let path = &home.path().join("config.toml");
        std::thread::scope(|scope| {
            for (table, key, value) in changes {
                // On a busy disk one may be told that it was not saved, and try again.
                scope.spawn(move || (0..5).any(|_| change(path, table, key, value).is_ok()));
            }
        });
        let config = Config::load(Source::Flag(path.clone())).unwrap();
        for (table, key, value) in changes {
            assert!(config.table(table).unwrap().is(key, value), "{key}");
        }
    }
}

#[test]
fn a_change_that_cannot_work_with_another_arcades_is_not_saved() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("config.toml");
    let mut config = Config::built_in(Source::Found(file.clone()));
    fs::write(&file, "[code]\nlength = 8").unwrap();
    let mut wanted = config.table("code").unwrap().clone();
    wanted.set("repeats", "false").unwrap();
    let why = config.change("code", &wanted).unwrap_err().to_string();
    assert!(why.starts_with("Not saved"), "{why}");
    assert_eq!(fs::read_to_string(&file).unwrap(), "[code]\nlength = 8");
}

#[test]
fn the_first_edit_creates_the_commented_file() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("parlor/config.toml");
    change(&path, "nim", "heaps", "1,2").unwrap();
    let defaults = Config::built_in(Source::Nowhere).commented();
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        defaults.replace("heaps = [3, 4, 5]", "heaps = [1, 2]")
    );
}

#[test]
fn a_file_that_an_edit_would_not_set_right_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("config.toml");
    let mut config = Config::built_in(Source::Found(file.clone()));
    for (text, length) in [("[code]\nguesses = many", "5"), ("[code.extra]\n", "6")] {
        fs::write(&file, text).unwrap();
        let mut wanted = config.table("code").unwrap().clone();
        wanted.set("length", length).unwrap();
        assert!(config.change("code", &wanted).is_err());
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
        assert_eq!(
            config.table("code"),
            Some(&wanted),
            "the change still applies to this run"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_edit_keeps_a_symlink_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = tempfile::tempdir().unwrap();
    let link = home.path().join("config.toml");
    let real = home.path().join("dotfile");
    symlink("dotfile", &link).unwrap();
    change(&link, "war", "rounds", "7").unwrap();
    fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
    change(&link, "war", "rounds", "9").unwrap();
    assert!(link.is_symlink() && fs::read_to_string(&real).unwrap().contains("rounds = 9\n"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    fs::set_permissions(&real, PermissionsExt::from_mode(0o400)).unwrap();
    assert!(change(&link, "war", "rounds", "11").is_err());
    assert_eq!(
        fs::read_dir(&home).unwrap().count(),
        2,
        "no draft is left behind"
    );
}

#[test]
fn a_damaged_file_is_read_or_refused_with_its_line() {
    let accepted = std::cell::Cell::new(0);
    check(3000, mutants(CLEAN), |bytes| match read(&bytes) {
        Ok((config, _)) => {
            assert_eq!(read(config.bare()).unwrap().0, config);
            accepted.update(|count| count + 1);
        }
        Err(why) => assert!(
            why.starts_with("my.toml, line ") && why.len() < 400,
            "{why}"
        ),
    });
    assert!(
        (100..2900).contains(&accepted.get()),
        "{accepted:?} accepted"
    );
}
