//! A round of the chart's decisions that the player has missed.

use parlor_rules::{Chance, Result, Settings, Stop};

use super::course::{Answered, Ending, Plan};
use super::exercise::Exercise;
use super::{Mark, Tone, Tracker, misses};
use crate::catalog::{Decisions, GameInfo};
use crate::host::fresh_seed;
use crate::host::job::Steps;
use crate::text::counted;

const LONGEST: usize = 10;

pub struct ChartDrill {
    info: &'static GameInfo,
    chart: Decisions,
    settings: Settings,
    finding: Option<Steps<Vec<String>>>,
    /// Every decision that was missed when the round began.
    missed: Option<Vec<String>>,
    asked: usize,
    results: Vec<Mark>,
}

impl ChartDrill {
    /// `None` for a game with no chart.
    pub fn plan(info: &'static GameInfo, settings: Settings) -> Option<Box<dyn Plan>> {
        Some(Box::new(Self {
            info,
            chart: info.teaching?.chart?,
            settings,
            finding: None,
            missed: None,
            asked: 0,
            results: Vec::new(),
        }))
    }

    fn missed(&self) -> &[String] {
        self.missed.as_deref().unwrap_or_default()
    }

    fn length(&self) -> usize {
        self.missed().len().min(LONGEST)
    }

    fn right(&self) -> usize {
        self.results
            .iter()
            .filter(|&&mark| mark == Mark::Right)
            .count()
    }
}

impl Plan for ChartDrill {
    fn title(&self) -> String {
        "Your misses".into()
    }

    fn prepare(&mut self, tracker: &mut Tracker, stop: &Stop) -> bool {
        if self.missed.is_none() {
            let find = || misses(&tracker.store, self.info, self.settings.clone());
            self.missed = self.finding.get_or_insert_with(find)(stop);
            Chance::new(fresh_seed(), 0).shuffle(self.missed.as_deref_mut().unwrap_or_default());
        }
        self.missed.is_some()
    }

    fn next(&mut self, _tracker: &Tracker) -> Result<Option<Exercise>> {
        let Some(name) = self.missed()[..self.length()].get(self.results.len()) else {
            return Ok(None);
        };
        let puzzle = (self.chart.puzzle)(&self.settings, name, fresh_seed())?;
        let exercise = Exercise {
            label: "From your chart".into(),
            decision: Some(name.clone()),
            ..Exercise::of_puzzle(self.info, puzzle)?
        };
        self.asked = self.results.len() + 1;
        Ok(Some(exercise))
    }

    fn note(&mut self, answered: Answered, _tracker: &mut Tracker) {
        self.results.push(match answered {
            Answered::Right => Mark::Right,
            Answered::Wrong(_) => Mark::Wrong,
        });
    }

    fn status(&self) -> String {
        format!("{} of {}", self.asked, self.length())
    }

    fn results(&self) -> Vec<Mark> {
        let mut marks = self.results.clone();
        marks.resize(self.length(), Mark::ToCome);
        marks
    }

    fn ending(&self, _tracker: &Tracker) -> Ending {
        let left = self.missed().len() - self.right();
        let (banner, line) = match left {
            0 if self.results.is_empty() => {
                let line = "This table's chart has no misses. A hand that you misplay comes here.";
                ("CLEAR".into(), (Tone::Task, line.into()))
            }
            0 => (
                "CLEAR".into(),
                (Tone::Good, "Your chart has no misses left.".into()),
            ),
            _ => {
                let line = format!("{} still marked on your chart.", counted(left, "hand"));
                let score = format!("{} OF {}", self.right(), self.length());
                (score, (Tone::Task, line))
            }
        };
        let again = Self::plan(self.info, self.settings.clone()).filter(|_| left > 0);
        Ending {
            banner,
            lines: vec![line],
            invitation: None,
            sequels: Vec::from_iter(again.map(|plan| ("another round", plan))),
        }
    }
}
