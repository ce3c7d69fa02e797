//! The rule of the arena that a bot ran into, going by its last words.

use super::sandbox::{LARGEST_FILE, MEMORY, MOST_PROCESSES, TOO_MANY_PROCESSES};
use crate::text::has_word;

const OWN_COPY: &str = "A bot runs on a private copy of its work, and opens its files by their names alone. --with FILE gives it another.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Obstacle {
    Processes,
    Memory,
    FileSize,
    Network,
    Forbidden,
    OutsideFile,
    MissingFile,
}

/// What the C library, Python, Java and Node.js say of each. The first that fits is taken.
#[rustfmt::skip]
const SIGNS: [(Obstacle, &[&str]); 7] = [
    (Obstacle::Processes, &[TOO_MANY_PROCESSES]),
    (Obstacle::Memory, &[
        "MemoryError", "OutOfMemoryError", "_ArrayMemoryError", "out of memory", "Out of memory",
        "allocation failed", "Cannot allocate", "memory allocation of", "bad_alloc",
        "can't start new thread",
    ]),
    (Obstacle::FileSize, &["File too large", "EFBIG", "SIGXFSZ"]),
    (Obstacle::Network, &[
        "Network is down", "ENETDOWN", "in name resolution", "getaddrinfo", "gaierror",
        "UnknownHostException", "UnresolvedAddressException", "java.net.SocketException",
        "java.net.ConnectException",
    ]),
    (Obstacle::Forbidden, &[
        "Operation not permitted", "EPERM", "Cannot fork", "Cannot run program",
        "Function not implemented", "SemLock",
    ]),
    (Obstacle::OutsideFile, &["Permission denied", "EACCES", "AccessDeniedException"]),
    (Obstacle::MissingFile, &[
        "No such file", "ENOENT", "NoSuchFileException", "FileNotFoundException", "No module named",
        "Cannot find module", "Cannot find package", "Could not find or load",
    ]),
];

pub fn advice(last_words: &str, is_confined: bool) -> Option<String> {
    Some(match obstacle(last_words, is_confined)? {
        Obstacle::Processes => format!(
            "It had more than {MOST_PROCESSES} programs running at once, which a bot may not."
        ),
        Obstacle::Memory => format!(
            "It ran out of memory: a bot has at most {} GiB. Look for a list that keeps growing.",
            MEMORY >> 30
        ),
        Obstacle::FileSize => format!(
            "It wrote a file of over {} MiB, which a bot may not.",
            LARGEST_FILE >> 20
        ),
        Obstacle::Network => "It tried to use the network, which a bot may not.".into(),
        // macOS gives one reason for every refusal.
        Obstacle::Forbidden if cfg!(target_os = "macos") => format!(
            "It tried something that a bot may not, such as using the network or a file outside \
             its own folder, or starting or stopping another program. {OWN_COPY}"
        ),
        Obstacle::Forbidden => {
            "It tried something that a bot may not, such as starting or stopping another program, \
             or setting a file's permissions or dates."
                .into()
        }
        Obstacle::OutsideFile => format!(
            "It tried to use a file outside its own folder, which a bot may not. {OWN_COPY}"
        ),
        Obstacle::MissingFile => {
            format!(
                "A file or module that it names is not there: check the spelling, and that it is installed. {OWN_COPY}"
            )
        }
    })
}

fn obstacle(last_words: &str, is_confined: bool) -> Option<Obstacle> {
    let fits = |(obstacle, signs): &(Obstacle, &[&str])| {
        (is_confined || *obstacle == Obstacle::MissingFile)
            && signs.iter().any(|sign| has_word(last_words, sign))
    };
    SIGNS.into_iter().find(fits).map(|(obstacle, _)| obstacle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bots_own_mistake_is_not_put_down_to_a_rule() {
        for words in [
            "at Bot.generatePermutations(Bot.java:9)",
            "NameError: name 'MAKEPERMS' is not defined",
            "error: cannot find symbol\n  symbol:   class Scanner",
        ] {
            assert_eq!(obstacle(words, true), None, "{words}");
        }
        let refused = "Error: EACCES: permission denied";
        assert_eq!(obstacle(refused, true), Some(Obstacle::OutsideFile));
        assert_eq!(obstacle(refused, false), None);
    }
}
