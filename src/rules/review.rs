use crate::coach::TOLERANCE;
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
    /// What luck and prospects are counted in.
    pub unit: Unit,
    /// The final score that best play could expect before each graded move, and then after the last.
    pub prospects: Vec<f64>,
}

/// A review under way. It grades one move at each step, from what its seat could see.
pub struct Reviewer<G: Coach> {
    game: Playthrough<G>,
    seats: Vec<Seat>,
    /// The state after the first `index` moves.
    state: G,
    index: usize,
    moves: Vec<Grade>,
    prospects: Vec<f64>,
    /// The prospects after the last graded move.
    expected: Option<f64>,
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
            prospects: Vec::new(),
            expected: None,
        }
    }

    /// Goes past one move or, after the last, gives the review.
    pub fn step(&mut self, stop: &Stop) -> Result<Option<Review>> {
        let Some(played) = self.game.moves().get(self.index) else {
            return Ok(Some(self.sum_up()));
        };
        let turn = self.game.turns()[self.index];
        if self.seats.contains(&turn.seat) && !turn.is_secret {
            let view = self.state.view(turn.seat);
            let weighed = Weighed::<G>::new(&(), &view, played.clone(), stop)?;
            // Where two seats are graded, they play for one win.
            let outlook = |worth| match turn.seat {
                Seat::FIRST => G::banked(&view) + score(worth),
                _ => 1.0 - score(worth),
            };
            let before = outlook(weighed.advice.worth);
            let after = outlook(weighed.worth);
            self.prospects.push(before);
            self.expected = Some(after);
            self.moves.push(Grade {
                index: self.index,
                seat: turn.seat,
                swing: after - before,
                ..weighed.grade()
            });
        }
        self.state = self.state.play(played)?;
        self.index += 1;
        Ok(None)
    }

    fn sum_up(&self) -> Review {
        let last = |expected| final_score(&self.state).unwrap_or(expected);
        let mut prospects = self.prospects.clone();
        prospects.extend(self.expected.map(last));
        let by_moves: f64 = self.moves.iter().map(|grade| grade.swing).sum();
        let ends = prospects.first().zip(prospects.last());
        let luck = ends.map_or(0.0, |(first, last)| last - first - by_moves);
        let mut review = Review {
            moves: self.moves.clone(),
            accuracy: None,
            luck: if luck.abs() < TOLERANCE { 0.0 } else { luck },
            unit: G::UNIT,
            prospects,
        };
        review.accuracy = review.accuracy_of(Seat::FIRST);
        review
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
