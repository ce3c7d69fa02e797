//! Results, grades and options, in a player's words.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlor_rules::{Advice, Grade, Outcome, Review, Settings, Unit, Value, Verdict, Worth};

use super::capitalized;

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

/// A game's accuracy as a card gives it.
pub fn score(accuracy: Option<f64>) -> String {
    match accuracy.map(whole_accuracy) {
        None => "no slips".into(),
        Some(100) => "perfect".into(),
        Some(percent) => format!("{percent}%"),
    }
}

/// The figure of a change of outlook, with its sign: `+0.66`, `-12%`.
pub fn signed(size: f64, unit: Unit) -> String {
    match unit {
        Unit::Guesses | Unit::Bets => format!("{size:+.2}"),
        _ => format!("{:+}%", (size * 100.0).round()),
    }
}

/// The same with its unit, such as `+0.66 guesses`; `None` if it rounds to nothing.
pub fn change(size: f64, unit: Unit) -> Option<String> {
    let noun = match unit {
        Unit::Guesses => "guesses",
        Unit::Bets => "bets",
        _ => "chance",
    };
    (size.abs() >= 0.005).then(|| format!("{} {noun}", signed(size, unit)))
}

pub fn luck(review: &Review) -> String {
    change(review.luck, review.unit).unwrap_or("none".into())
}

/// The index of the costliest mistake or blunder, in a game that was not won.
pub fn losing_mistake(review: &Review, outcome: Option<Outcome>) -> Option<usize> {
    let is_serious = |grade: &Grade| Verdict::SERIOUS.contains(&grade.verdict);
    let serious = (0..review.moves.len()).filter(|&index| is_serious(&review.moves[index]));
    let cost = |index: usize| review.moves[index].swing.abs();
    let costliest = serious.max_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    costliest.filter(|_| outcome != Some(Outcome::Won))
}

/// How luck and play came together, so that good luck in a lost game makes sense.
pub fn luck_story(review: &Review, outcome: Option<Outcome>) -> &'static str {
    let slipped = review.moves.iter().any(|grade| grade.loss > 0.0);
    let lucky = change(review.luck, review.unit).map(|_| review.luck > 0.0);
    match (lucky, outcome, slipped) {
        (None, ..) => "Luck made no difference.",
        (Some(true), Some(Outcome::Lost), true) => "Luck was with you, but the slips cost more.",
        (Some(true), Some(Outcome::Lost), false) => "Luck was with you, but not enough.",
        (Some(true), ..) => "Luck was with you.",
        (Some(false), Some(Outcome::Won), _) => "Luck was against you, and you won anyway.",
        _ if losing_mistake(review, outcome).is_some() => {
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

/// What a move cost, if anything. A loss never reads as zero.
pub fn cost(grade: &Grade) -> Option<String> {
    let (size, about) = match (grade.loss, grade.exact) {
        (..=0.0, _) => return None,
        (..0.001, _) => (0.001, "under "),
        (loss, true) => (loss, ""),
        (loss, false) => (loss, "about "),
    };
    Some(match grade.unit {
        Unit::Guesses => format!("{about}{size:.3} guesses"),
        Unit::Bets => format!("{about}{size:.3} of a bet"),
        _ => format!("{about}{:.1}% chance of winning", size * 100.0),
    })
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
    fn no_change_is_written_as_a_signed_zero() {
        for unit in [Unit::Guesses, Unit::Bets, Unit::WinChance] {
            assert_eq!(change(-0.004, unit), None);
        }
        assert_eq!(change(-0.005, Unit::WinChance).unwrap(), "-1% chance");
        assert_eq!(change(0.005, Unit::Guesses).unwrap(), "+0.01 guesses");
    }
}
