use crate::coach::{CANDIDATES, TOLERANCE};
use crate::grade::score;
use crate::{Coach, Grade, Outcome, Playthrough, Result, Seat, Stop, Unit, Weighed};

/// What was skill and what was luck in one game. Its figures are the first seat's.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// A grade for each open move of the seats that were reviewed.
    pub moves: Vec<Grade>,
    /// The mean score of the first seat's decisions, from 0 to 100; `None` if no choice mattered.
    pub accuracy: Option<f64>,
    /// How much better the game went than the moves deserved.
    pub luck: f64,
    /// What luck is counted in.
    pub unit: Unit,
    /// In a guessing game, how many secrets fitted before each graded move, and then after the last.
    pub secrets_left: Vec<u64>,
}

/// A review under way. It grades one move at each step, from what its seat could see.
pub struct Reviewer<G: Coach> {
    game: Playthrough<G>,
    seats: Vec<Seat>,
    /// The state after the first `index` moves.
    state: G,
    index: usize,
    moves: Vec<Grade>,
    secrets_left: Vec<u64>,
    /// The final score that best play could expect from the start, less what the moves gave up.
    deserved: Option<f64>,
    /// What it could expect after the last graded move.
    expected: f64,
}

impl Review {
    /// Grades the first seat's moves in a game, finished or not.
    pub fn of<G: Coach>(game: &Playthrough<G>, stop: &Stop) -> Result<Self> {
        let mut reviewer = Reviewer::new(game.clone(), &[Seat::FIRST]);
        loop {
            if let Some(review) = reviewer.step(stop)? {
                return Ok(review);
            }
        }
    }

    /// The grades of one seat.
    pub fn moves_of(&self, seat: Seat) -> impl Iterator<Item = &Grade> {
        self.moves.iter().filter(move |grade| grade.seat == seat)
    }

    /// The index of the worst move, by its verdict and then its cost, if any cost something.
    pub fn key_move(&self) -> Option<usize> {
        let slips = self.moves.iter().enumerate().rev();
        let slips = slips.filter(|(_, grade)| grade.loss > 0.0);
        let worst = slips.max_by(|(_, a), (_, b)| {
            let by_cost = a.given_up.total_cmp(&b.given_up);
            a.verdict.cmp(&b.verdict).then(by_cost)
        });
        worst.map(|(index, _)| index)
    }

    /// The accuracy of one seat.
    pub fn accuracy_of(&self, seat: Seat) -> Option<f64> {
        let severities = self.moves_of(seat).filter_map(|grade| grade.severity);
        Self::accuracy_from(&Vec::from_iter(severities))
    }

    /// The accuracy of decisions with these severities, if there are any.
    pub fn accuracy_from(severities: &[f64]) -> Option<f64> {
        let mean = severities.iter().sum::<f64>() / severities.len() as f64;
        (!severities.is_empty()).then_some(100.0 * (1.0 - mean))
    }
}

impl<G: Coach> Reviewer<G> {
    /// A review of the open moves of these seats.
    pub fn new(game: Playthrough<G>, seats: &[Seat]) -> Self {
        Self {
            seats: seats.into(),
            state: game.opening().clone(),
            game,
            index: 0,
            moves: Vec::new(),
            secrets_left: Vec::new(),
            deserved: None,
            expected: 0.0,
        }
    }

    /// Goes past one move or, after the last, gives the review.
    pub fn step(&mut self, stop: &Stop) -> Result<Option<Review>> {
        let Some(played) = self.game.moves().get(self.index) else {
            return self.sum_up(stop).map(Some);
        };
        let turn = self.game.turns()[self.index];
        if self.seats.contains(&turn.seat) && !turn.is_secret {
            let view = self.state.view(turn.seat);
            let weighed = Weighed::new(&G::adviser(), &view, played.clone(), stop)?;
            // Where two seats are graded, they play for one win.
            let outlook = |worth| match turn.seat {
                Seat::FIRST => G::banked(&view) + score(worth),
                _ => 1.0 - score(worth),
            };
            let before = outlook(weighed.advice.worth);
            let after = outlook(weighed.worth);
            *self.deserved.get_or_insert(before) += after - before;
            self.expected = after;
            let counts = weighed.advice.counts.iter();
            let candidates = counts.filter(|(name, _)| *name == CANDIDATES);
            self.secrets_left.extend(candidates.map(|(_, count)| count));
            self.moves.push(Grade {
                index: self.index,
                seat: turn.seat,
                ..weighed.grade()
            });
        }
        self.state = self.state.play(played)?;
        self.index += 1;
        let all = self.game.moves().len();
        stop.report(all - self.index, all);
        Ok(None)
    }

    fn sum_up(&self, stop: &Stop) -> Result<Review> {
        let score = final_score(&self.state).unwrap_or(self.expected);
        let luck = self.deserved.map_or(0.0, |deserved| score - deserved);
        let mut secrets_left = self.secrets_left.clone();
        if !secrets_left.is_empty() {
            secrets_left.extend(G::secrets_left(&self.state.view(Seat::FIRST), stop)?);
        }
        let mut review = Review {
            moves: self.moves.clone(),
            accuracy: None,
            luck: if luck.abs() < TOLERANCE { 0.0 } else { luck },
            unit: G::UNIT,
            secrets_left,
        };
        review.accuracy = review.accuracy_of(Seat::FIRST);
        Ok(review)
    }
}

fn final_score<G: Coach>(state: &G) -> Option<f64> {
    let prize = match (state.outcome(Seat::FIRST)?, G::UNIT) {
        (_, Unit::Bets) | (Outcome::Lost, _) => 0.0,
        (Outcome::Drawn, _) => 0.5,
        (Outcome::Won, _) => 1.0,
    };
    Some(G::banked(&state.view(Seat::FIRST)) + prize)
}
