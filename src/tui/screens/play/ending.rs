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
        let had_decision = review.moves.iter().any(|grade| grade.severity.is_some());
        had_decision.then_some(review)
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
            let now = choices.iter().position(|&choice| choice == self.chosen());
            self.chosen = Some(choices[wrapped(now.unwrap_or(0), step, choices.len())]);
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
        let mut notes = Vec::new();
        notes.extend(record.verdict().map(|verdict| Note::new(verdict, style)));
        let ending = with_symbols(&record.seen().ending(), theme);
        notes.extend([Note::new(ending, theme.text), Note::gap()]);
        if is_match {
            let score = metadata.series.after(outcome).score();
            notes.push(Note::new(format!("{score}."), theme.accent));
        }
        notes.extend(streak(record, context).map(|streak| Note::new(streak, theme.accent)));
        if let Some(review) = self.review().filter(|_| !is_match) {
            let accuracy = format!("Accuracy {} of 100", text::accuracy(review.accuracy));
            notes.push(Note::new(accuracy, theme.strong));
        }
        if let Some(summary) = daily::summary(record) {
            let key = context.config.keys.key(COPY);
            notes.push(Note::new(format!("Press {key} to copy:"), theme.dim));
            notes.extend(summary.into_iter().map(|line| Note::new(line, theme.info)));
        }
        if let Some(why) = metadata.why_practice() {
            notes.push(Note::new(format!("Practice: {why}."), theme.dim));
        }
        notes.pop_if(|last| last.text.is_empty());
        let ink = match record.verdict() {
            _ if is_a_win(record) => None,
            Some(_) => Some(style),
            None => Some(theme.info),
        };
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
    let is_best = stats.streak == stats.best_streak;
    let best = if is_best { ", your best" } else { "" };
    (counts && stats.streak > 1).then(|| format!("✦ {} in a row{best}! ✦", stats.streak))
}

fn choices(record: &Record, context: &Context) -> Vec<Choice> {
    let mut choices = vec![Choice::Again];
    let library = context.saved.library();
    match library.and_then(|library| library.level_to_offer(record)) {
        Some(level) if is_a_win(record) => choices.push(Choice::Harder(level)),
        Some(level) => choices.push(Choice::Easier(level)),
        None => {}
    }
    if record.info.has_decisions && record.has_open_move() {
        choices.push(Choice::Review);
    }
    if record.invites_a_lesson() {
        choices.extend([Choice::Learn, Choice::Train]);
    }
    choices
}
