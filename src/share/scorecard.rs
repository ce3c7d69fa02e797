//! A finished game in brief, with a verdict for each decision.

use parlor_rules::{Outcome, Result, Review, Unit, Verdict};

use crate::catalog::GameInfo;
use crate::host::job::Steps;
use crate::session::{Grades, Record, Seating};
use crate::text;

#[derive(Debug, Clone, PartialEq)]
pub struct Scorecard {
    pub info: &'static GameInfo,
    pub outcome: Option<Outcome>,
    /// How it came out, in a few words.
    pub result: String,
    pub accuracy: Option<f64>,
    pub decisions: Vec<Decision>,
    pub is_practice: bool,
    is_helped: bool,
}

/// A move or, in a game of several hands, a hand.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    /// That of its worst move.
    pub verdict: Verdict,
    /// What was played, and what came of it. This gives the deal away.
    pub words: String,
}

impl Scorecard {
    pub fn new(record: &Record, review: &Review) -> Self {
        let verdicts = review.moves.iter().map(|grade| grade.verdict);
        Self::of(record, Grades::from(review).accuracy, verdicts.collect())
    }

    /// One for each game. A game whose record holds no grades is graded, a move at a step.
    pub(super) fn of_each(records: Vec<Record>) -> Steps<Result<Vec<Self>>> {
        let mut cards = Vec::new();
        let mut grading = None;
        Box::new(move |stop| {
            while let Some(record) = records.get(cards.len()) {
                if let Some(card) = Self::stored(record) {
                    cards.push(card);
                    continue;
                }
                match grading.get_or_insert_with(|| record.review())(stop)? {
                    Ok(review) => cards.push(Self::new(record, &review)),
                    Err(why) => return Some(Err(why)),
                }
                grading = None;
            }
            Some(Ok(std::mem::take(&mut cards)))
        })
    }

    /// `None` unless the record holds a verdict for each of its moves.
    fn stored(record: &Record) -> Option<Self> {
        let grades = record.metadata.grades.as_ref()?;
        let named = |name: &String| {
            Verdict::ALL
                .into_iter()
                .find(|each| each.to_string() == *name)
        };
        let verdicts: Vec<Verdict> = grades.verdicts.iter().map(named).collect::<Option<_>>()?;
        let is_whole = verdicts.len() == record.open_moves().count();
        is_whole.then(|| Self::of(record, grades.accuracy, verdicts))
    }

    fn of(record: &Record, accuracy: Option<f64>, verdicts: Vec<Verdict>) -> Self {
        let views = record.game.views(record.seating.own_seat(), usize::MAX);
        let mut decisions: Vec<Decision> = Vec::new();
        for (index, verdict) in record.open_moves().zip(verdicts) {
            let words = views[index + 1].last_move_in_brief();
            match decisions.last_mut().filter(|_| views[index].is_mid_hand()) {
                Some(hand) => {
                    hand.verdict = hand.verdict.max(verdict);
                    hand.words += &format!(", {words}");
                }
                None => decisions.push(Decision { verdict, words }),
            }
        }
        // A hand with no choice in it is a blackjack, which a card must not give away.
        if record.info.unit == Unit::Bets {
            for hand in &mut decisions {
                hand.verdict = hand.verdict.max(Verdict::Best);
            }
        }
        Self {
            info: record.info,
            outcome: record.outcome(),
            result: record.seen().result_in_brief(),
            accuracy,
            decisions,
            is_practice: !record.metadata.counts(),
            is_helped: !record.metadata.help.is_empty(),
        }
    }

    /// The accuracy as it is shown. Where no choice mattered, none was wrong.
    pub fn percent(&self) -> u8 {
        self.accuracy.map_or(100, text::whole_accuracy)
    }

    pub fn has_no_slip(&self) -> bool {
        self.percent() == 100
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.decisions.iter().map(|decision| decision.verdict)
    }

    /// Why the game is not all the player's own first try, if it is not.
    pub fn aside(&self) -> Option<&'static str> {
        let practice = self.is_practice.then_some("practice");
        self.is_helped.then_some("with help").or(practice)
    }
}

/// Whether one person has lost a game in which they had moves to choose.
pub fn may_be_bad_luck(record: &Record) -> bool {
    let is_lost = record.seating == Seating::Solo && record.outcome() == Some(Outcome::Lost);
    is_lost && record.info.has_decisions && record.has_open_move()
}

/// What to say of such a game, if it had no slip.
pub fn bad_luck(record: &Record, review: &Review) -> Option<&'static str> {
    match review.accuracy.map(text::whole_accuracy) {
        _ if !may_be_bad_luck(record) => None,
        None => Some("No move was better than yours. The deal decided."),
        Some(100) => Some("A perfect game. Only the luck was bad."),
        Some(_) => None,
    }
}
