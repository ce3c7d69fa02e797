//! Basic strategy, worked out for a table.

mod cell;
mod column;
mod decision;
mod rule;
mod view;

use std::sync::Arc;

pub use cell::{Row, Section, UpCard};
pub(super) use column::{Cell, Column, Opening};
pub use decision::Decision;

use super::counts::Counts;
use super::{Action, HouseRules};

/// The best moves for every two cards against every up card, off a fresh shoe.
///
/// ```
/// use parlor_rules::blackjack::{Action, Blackjack, Chart, HouseRules, Section, UpCard};
/// use parlor_rules::{Game, Settings};
///
/// let chart = Chart::new(HouseRules::new(&Settings::new(Blackjack::OPTIONS))?);
/// let soft_18 = Section::Soft.rows()[5];
/// let six = UpCard::of("6H".parse()?);
/// assert_eq!(chart.moves(soft_18, six), [Action::Double, Action::Stand]);
/// assert_eq!(format!("{:.4}", chart.expected_return()), "-0.0040");
/// # Ok::<(), parlor_rules::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    rules: HouseRules,
    columns: [Arc<Column>; 10],
    expected_return: f64,
}

impl Chart {
    /// Works out the chart for a table.
    pub fn new(rules: HouseRules) -> Self {
        Self::of(rules, |up| Arc::new(Column::new(rules, up)))
    }

    /// The same, from the columns that this run has worked out already.
    pub fn remembered(rules: HouseRules) -> Self {
        Self::of(rules, |up| Column::remembered(rules, up))
    }

    fn of(rules: HouseRules, column: impl Fn(UpCard) -> Arc<Column>) -> Self {
        let columns = UpCard::ALL.map(column);
        let shoe = Counts::of_decks(rules.decks);
        let share = |up: UpCard| shoe.chance(up.value()) * columns[up.place()].expected_return;
        Self {
            rules,
            expected_return: UpCard::ALL.into_iter().map(share).sum(),
            columns,
        }
    }

    /// The table that it is for.
    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    /// A cell's moves, best first, as far as the first hit or stand. Play the first that is allowed.
    pub fn moves(&self, row: Row, up: UpCard) -> &[Action] {
        &self.cell(row, up).moves
    }

    /// A decision for each of those moves.
    pub fn decisions(&self, row: Row, up: UpCard) -> impl Iterator<Item = Decision> {
        let moves = self.moves(row, up);
        (1..=moves.len()).map(move |count| Decision::new(row, up, &moves[..count]))
    }

    /// What a hand returns under best play, as a multiple of its bet. The house edge is its opposite.
    pub fn expected_return(&self) -> f64 {
        self.expected_return
    }

    /// A row as a rule to remember, joined with its neighbours where they are played alike:
    /// `Hard 13 to 16: stand against 2 to 6, otherwise hit.`
    pub fn rule(&self, row: Row) -> String {
        self.rule_among(row, &Action::PLAYS)
    }

    /// The rule for someone who may make only the `allowed` moves.
    pub(super) fn rule_among(&self, row: Row, allowed: &[Action]) -> String {
        rule::written(self, row, allowed)
    }

    pub(super) fn cell(&self, row: Row, up: UpCard) -> &Cell {
        self.columns[up.place()].cell(row)
    }
}
