//! Results, grades and options, in a player's words.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlor_rules::{Advice, Grade, Outcome, Review, Settings, Unit, Value, Worth};

use super::{capitalized, counted, joined};

/// Settings, such as `cracker=human`, each with a player's words for it. Further settings may
/// follow as conditions.
pub type Wording = &'static [(&'static str, &'static str)];

pub fn option_name(name: &str) -> String {
    capitalized(&name.replace("ascii", "ASCII").replace('-', " "))
}

pub fn option_value(value: &Value) -> String {
    match value {
        Value::Flag(true) => "yes".into(),
        Value::Flag(false) => "no".into(),
        other => other.to_string(),
    }
}

/// An option's value in the first of the `wording`'s phrases that applies, or else as it is.
pub fn option_in_words(wording: Wording, settings: &Settings, name: &str) -> String {
    let holds = |condition: &str| {
        condition
            .split_once('=')
            .is_some_and(|(name, value)| settings.is(name, value))
    };
    let applies = |conditions: &str| {
        conditions.starts_with(&format!("{name}=")) && conditions.split(' ').all(holds)
    };
    match wording.iter().find(|(conditions, _)| applies(conditions)) {
        Some((_, words)) => words.to_string(),
        None => settings.get(name).map(option_value).unwrap_or_default(),
    }
}

/// The word for a result in records and JSON.
pub fn result(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::Drawn) => "drawn",
        None => "unfinished",
    }
}

pub fn moment(time: Timestamp, zone: &TimeZone) -> String {
    time.to_zoned_datetime(zone.clone())
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}

/// Rounded down, so that 100 means no slip at all.
pub fn whole_accuracy(accuracy: f64) -> u8 {
    (accuracy + 1e-9).floor() as u8
}

pub fn accuracy(accuracy: Option<f64>) -> String {
    accuracy.map_or("-".into(), |accuracy| whole_accuracy(accuracy).to_string())
}

/// A game's accuracy as its ending gives it, if it has one.
pub fn accuracy_line(review: &Review) -> Option<String> {
    let whole = whole_accuracy(review.accuracy?);
    Some(format!("Accuracy {whole} of 100"))
}

/// A game's accuracy as a card gives it.
pub fn score(accuracy: Option<f64>) -> String {
    match accuracy.map(whole_accuracy) {
        None => "no slips".into(),
        Some(100) => "perfect".into(),
        Some(percent) => format!("{percent}%"),
    }
}

/// A change of outlook with its sign, such as `+0.66 guesses`; `None` if it rounds to nothing.
pub fn change(size: f64, unit: Unit) -> Option<String> {
    (size.abs() >= 0.005).then(|| match unit {
        Unit::Guesses => format!("{size:+.2} guesses"),
        Unit::Bets => format!("{size:+.2} bets"),
        Unit::WinChance => format!("{:+}% chance", (size * 100.0).round()),
    })
}

pub fn luck(review: &Review) -> String {
    change(review.luck, review.unit).unwrap_or("none".into())
}

/// `None` if luck made no difference.
pub fn was_lucky(review: &Review) -> Option<bool> {
    change(review.luck, review.unit).map(|_| review.luck > 0.0)
}

/// How luck and play came together, so that good luck in a lost game makes sense.
pub fn luck_story(review: &Review, outcome: Option<Outcome>) -> &'static str {
    let slipped = review.moves.iter().any(|grade| grade.loss > 0.0);
    match (was_lucky(review), outcome, slipped) {
        (None, ..) => "Luck made no difference.",
        (Some(true), Some(Outcome::Lost), true) => "Luck was with you, but the slips cost more.",
        (Some(true), Some(Outcome::Lost), false) => "Luck was with you, but not enough.",
        (Some(true), ..) => "Luck was with you.",
        (Some(false), Some(Outcome::Won), _) => "Luck was against you, and you won anyway.",
        _ if review.moves.iter().any(|grade| grade.verdict.is_serious()) => {
            "A mistake cost you, and luck did not make up for it."
        }
        (Some(false), ..) => "Luck was against you.",
    }
}

/// What follows the coach's move if it rests on an estimate.
pub fn doubt(advice: &Advice<String>) -> &'static str {
    if advice.worth.exact || advice.forced {
        ""
    } else {
        " (estimate)"
    }
}

/// A move's value: a return on the bet, or else a chance of winning.
pub fn worth(worth: Worth, unit: Unit) -> String {
    let about = if worth.exact { "" } else { " (estimate)" };
    match unit {
        Unit::Bets => format!("{:+.3}{about}", worth.value),
        _ => format!("{:>4.1}% to win{about}", worth.value * 100.0),
    }
}

/// What a move cost, if anything, in whole things: `one more guess in 17 games`.
pub fn cost(grade: &Grade) -> Option<String> {
    let about = if grade.exact { "" } else { "about " };
    (grade.loss > 0.0).then(|| format!("{about}{}", loss(grade.loss, grade.unit)))
}

fn loss(size: f64, unit: Unit) -> String {
    const MOST_GAMES: f64 = 1000.0;
    let games = match (1.0 / size).round() {
        games if games > MOST_GAMES => format!("over {MOST_GAMES}"),
        games => games.to_string(),
    };
    let in_100 = (100.0 * size).round() as usize;
    match (unit, size) {
        (Unit::Guesses, ..0.6) => format!("one more guess in {games} games"),
        (Unit::Guesses, ..0.9) => format!("{:.0} more guesses in 10 games", 10.0 * size),
        (Unit::Guesses, ..1.5) => "a whole guess".into(),
        (Unit::Guesses, _) => format!("{size:.0} whole guesses"),
        (Unit::Bets, _) if in_100 == 0 => "under 1 chip for every 100 bet".into(),
        (Unit::Bets, _) => format!("{} for every 100 bet", counted(in_100, "chip")),
        (Unit::WinChance, ..0.1) => format!("one win in {games} games"),
        (Unit::WinChance, ..1.0) => format!("{} wins in 100 games", in_100.min(99)),
        (Unit::WinChance, _) => "a sure win".into(),
    }
}

/// How many secrets fitted as a game went on, if it had any: `Codes left: 1296, 276, 15, 1`.
pub fn secrets_left(review: &Review, between: &str) -> Option<String> {
    let counts = match &review.secrets_left[..] {
        [] => return None,
        // Playing the only one that fits tells nothing.
        [.., 1, 1] => &review.secrets_left[..review.secrets_left.len() - 1],
        all => all,
    };
    Some(format!("Codes left: {}", joined(counts, between)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_perfect_game_shows_100() {
        assert_eq!(
            [Some(99.9), Some(100.0), None].map(accuracy),
            ["99", "100", "-"]
        );
    }

    #[test]
    fn a_cost_is_told_in_whole_things() {
        for (size, unit, words) in [
            (0.058, Unit::Guesses, "one more guess in 17 games"),
            (0.714, Unit::Guesses, "7 more guesses in 10 games"),
            (1.0, Unit::Guesses, "a whole guess"),
            (1e-7, Unit::WinChance, "one win in over 1000 games"),
            (0.999, Unit::WinChance, "99 wins in 100 games"),
            (1.0, Unit::WinChance, "a sure win"),
            (0.004, Unit::Bets, "under 1 chip for every 100 bet"),
            (0.138, Unit::Bets, "14 chips for every 100 bet"),
        ] {
            assert_eq!(loss(size, unit), words);
        }
    }

    #[test]
    fn no_change_is_written_as_a_signed_zero() {
        for unit in [Unit::Guesses, Unit::Bets, Unit::WinChance] {
            assert_eq!(change(-0.004, unit), None);
        }
        assert_eq!(change(-0.005, Unit::WinChance).unwrap(), "-1% chance");
        assert_eq!(change(0.005, Unit::Guesses).unwrap(), "+0.01 guesses");
    }
}
