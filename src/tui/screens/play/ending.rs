//! A finished game: the result, its moment, and what to do next.

use parlor_rules::{Outcome, Review};

use crate::keys::COPY;
use crate::session::{Record, Seating, Session, daily};
use crate::text;
use crate::tui::input::{Input, Target, wrapped};
use crate::tui::screen::{Context, Grading, Pace};
use crate::tui::screens::board_layout::{Banner, MainPanel};
use crate::tui::widgets::cards::with_symbols;
use crate::tui::widgets::{Buttons, Note};

pub struct Ending {
    pub grading: Grading,
    /// `None` for the first of the choices.
    chosen: Option<Choice>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Choice {
    Again,
    Harder(&'static str),
    Easier(&'static str),
    Review,
    Learn,
    Train,
}

impl Choice {
    pub fn label(self) -> String {
        match self {
            Self::Again => "play again".into(),
            Self::Harder(level) => format!("up to {level}"),
            Self::Easier(level) => format!("down to {level}"),
            Self::Review => "review".into(),
            Self::Learn => "learn".into(),
            Self::Train => "train".into(),
        }
    }
}

impl Ending {
    pub fn new(session: &Session, context: &mut Context) -> Self {
        let record = session.record();
        context.saved.note(record);
        // The streak and the offer of another level come from the other games.
        if context.saved.library().is_none() {
            context.saved.refresh();
        }
        if let Some(summary) = daily::summary(record).filter(|_| session.needs_file()) {
            context.print_on_leaving(summary.join("\n"));
        }
        Self {
            grading: context.saved.grade(session),
            chosen: None,
        }
    }

    /// The review of a game that had a decision in it, once it is in.
    pub fn review(&self) -> Option<&Review> {
        let review = self.grading.answer()?.as_ref().ok()?;
        review
            .moves
            .iter()
            .any(|grade| grade.severity.is_some())
            .then_some(review)
    }

    pub fn chosen(&self) -> Choice {
        self.chosen.unwrap_or(Choice::Again)
    }

    /// Gives the choice that the input makes, if it makes one.
    pub fn input(
        &mut self,
        input: Input,
        takes_enter: bool,
        record: &Record,
        context: &Context,
    ) -> Option<Choice> {
        let choices = choices(record, context);
        if let Some(step) = input.across() {
            let now = choices
                .iter()
                .position(|&choice| choice == self.chosen())
                .unwrap_or(0);
            self.chosen = Some(choices[wrapped(now, step, choices.len())]);
        }
        match input {
            Input::Click(Target::Button(index)) => choices.get(index).copied(),
            Input::ENTER => takes_enter.then(|| self.chosen()),
            _ => None,
        }
    }

    pub fn buttons<'a>(&self, record: &Record, context: &'a Context) -> Buttons<'a> {
        let choices = choices(record, context);
        let labels = choices
            .iter()
            .map(|choice| text::capitalized(&choice.label()));
        let chosen = choices.iter().position(|&choice| choice == self.chosen());
        Buttons::indexed(labels, chosen, &context.theme)
    }

    pub fn panel(&self, record: &Record, cheer: Pace, context: &Context) -> MainPanel {
        let theme = &context.theme;
        let metadata = &record.metadata;
        let outcome = record.outcome();
        let is_match = record.seating == Seating::TwoPeople;
        let style = if is_a_win(record) {
            theme.good
        } else {
            theme.outcome(outcome)
        };
        let mut notes: Vec<Note> = record
            .verdict()
            .map(|verdict| Note::new(verdict, style))
            .into_iter()
            .collect();
        notes.push(Note::new(
            with_symbols(&record.seen().ending(), theme),
            theme.text,
        ));
        notes.push(Note::gap());
        if is_match {
            notes.push(Note::new(
                format!("{}.", metadata.series.after(outcome).score()),
                theme.accent,
            ));
        }
        notes.extend(streak(record, context).map(|streak| Note::new(streak, theme.accent)));
        if let Some(review) = self.review().filter(|_| !is_match) {
            notes.push(Note::new(
                format!("Accuracy {} of 100", text::accuracy(review.accuracy)),
                theme.strong,
            ));
        }
        if let Some(summary) = daily::summary(record) {
            notes.push(Note::new(
                format!("Press {} to copy:", context.config.keys.key(COPY)),
                theme.dim,
            ));
            notes.extend(summary.into_iter().map(|line| Note::new(line, theme.info)));
        }
        notes.extend(
            metadata
                .why_practice()
                .map(|why| Note::new(format!("Practice: {why}."), theme.dim)),
        );
        notes.pop_if(|last| last.text.is_empty());
        let ink = (!is_a_win(record)).then_some(if record.verdict().is_some() {
            style
        } else {
            theme.info
        });
        let banner = Banner {
            word: banner_word(record).into(),
            ink,
            progress: cheer.progress(context),
        };
        MainPanel {
            banner: Some(banner),
            ..MainPanel::new("", notes)
        }
    }
}

/// Whether a person has won.
pub fn is_a_win(record: &Record) -> bool {
    matches!(
        (record.seating, record.outcome()),
        (Seating::Solo, Some(Outcome::Won)) | (Seating::TwoPeople, Some(_))
    )
}

fn banner_word(record: &Record) -> &'static str {
    match (record.verdict(), record.outcome()) {
        _ if is_a_win(record) => "BRAVO",
        (None, _) => "DONE",
        (_, Some(Outcome::Lost)) => "OUCH",
        _ => "EVEN",
    }
}

/// The run of wins that this game has made longer, if it has.
fn streak(record: &Record, context: &Context) -> Option<String> {
    let stats = context.saved.library()?.stats(record.info);
    let counts = record.seating == Seating::Solo && record.metadata.counts();
    let best = if stats.streak == stats.best_streak {
        ", your best"
    } else {
        ""
    };
    (counts && stats.streak > 1).then(|| format!("✦ {} in a row{best}! ✦", stats.streak))
}

fn choices(record: &Record, context: &Context) -> Vec<Choice> {
    let level = context
        .saved
        .library()
        .and_then(|library| library.level_to_offer(record));
    let review = (record.info.has_decisions && record.has_open_move()).then_some(Choice::Review);
    [Choice::Again]
        .into_iter()
        .chain(level.map(if is_a_win(record) {
            Choice::Harder
        } else {
            Choice::Easier
        }))
        .chain(review)
        .chain(
            [Choice::Learn, Choice::Train]
                .into_iter()
                .filter(|_| record.invites_a_lesson()),
        )
        .collect()
}
