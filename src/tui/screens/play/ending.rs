//! A finished game: the result, its moment, and what to do next.

use jiff::civil::Date;
use parlor_rules::{Outcome, Review};

use crate::host::clock::Instant;
use crate::session::{Record, Seating, Session};
use crate::share::{self, Challenge, Side};
use crate::text;
use crate::tui::input::{Input, Target, wrapped};
use crate::tui::screen::{Context, Grading, LONGEST_WAIT, Pace};
use crate::tui::screens::board_layout::{Banner, MainPanel};
use crate::tui::screens::scroll::Scroll;
use crate::tui::screens::sharing::Sharing;
use crate::tui::widgets::cards::with_symbols;
use crate::tui::widgets::{Buttons, Note, Theme};

pub struct Ending {
    pub grading: Grading,
    pub sharing: Sharing,
    /// Where both games are shown in place of the board, how far they are scrolled.
    pub side_by_side: Option<Scroll>,
    /// `None` for the first of the choices.
    chosen: Option<Choice>,
    /// A loss waits for its grades, which may show that it was no fault of the player's.
    awaited_until: Option<Instant>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Choice {
    /// Shows both games of a challenge, or the board again.
    Compare,
    /// To the next daily of this date, or to its card.
    GoOn(Date),
    Again,
    Harder(&'static str),
    Easier(&'static str),
    Review,
    NextStep,
    Copy,
}

impl Ending {
    pub fn new(session: &Session, context: &mut Context) -> Self {
        let record = session.record();
        context.saved.note_finished(session);
        // The streak, the offer of another level and the next step come from the other games.
        if context.saved.library().is_none() {
            context.saved.refresh();
        }
        context.day_played = record.metadata.daily.or(context.day_played);
        Self {
            grading: context.saved.grade(session),
            sharing: Sharing::with_rival(record),
            side_by_side: None,
            chosen: None,
            awaited_until: share::may_be_bad_luck(record).then(|| context.now + LONGEST_WAIT),
        }
    }

    /// The review of a game that had a decision in it, once it is in.
    pub fn review(&self) -> Option<&Review> {
        let review = self.grading.answer()?.as_ref().ok()?;
        let had_decision = review.moves.iter().any(|grade| grade.severity.is_some());
        had_decision.then_some(review)
    }

    pub fn awaits_until(&self) -> Option<Instant> {
        let is_pending = self.grading.answer().is_none();
        self.awaited_until.filter(|_| is_pending)
    }

    /// After a look at both games, Enter does the next thing.
    pub fn turn_over(&mut self) {
        self.side_by_side = self.side_by_side.xor(Some(Scroll::default()));
        if self.side_by_side.is_some() {
            self.chosen = Some(Choice::Copy);
        }
    }

    pub fn chosen(&self, record: &Record, context: &Context) -> Choice {
        self.chosen_among(&self.choices(record, context))
    }

    fn chosen_among(&self, choices: &[Choice]) -> Choice {
        self.chosen.unwrap_or(choices[0])
    }

    pub fn label(&self, choice: Choice, context: &Context) -> String {
        match choice {
            Choice::Compare if self.side_by_side.is_some() => "your board".into(),
            Choice::Compare => "side by side".into(),
            Choice::GoOn(_) if context.saved.library().is_none() => "go on".into(),
            Choice::GoOn(date) => match context.saved.next_daily(date) {
                Some(info) => format!("next: {}", info.name),
                None => "see your card".into(),
            },
            Choice::Again => "play again".into(),
            Choice::Harder(level) => format!("up to {level}"),
            Choice::Easier(level) => format!("down to {level}"),
            Choice::Review => "review".into(),
            Choice::NextStep => "next step".into(),
            Choice::Copy if self.sharing.owes_reply() => "copy a reply".into(),
            Choice::Copy => "challenge".into(),
        }
    }

    /// Gives the choice that the input makes, if it makes one.
    pub fn input(
        &mut self,
        input: Input,
        takes_enter: bool,
        record: &Record,
        context: &Context,
    ) -> Option<Choice> {
        let choices = self.choices(record, context);
        let chosen = self.chosen_among(&choices);
        if let Some(step) = input.across() {
            let now = choices.iter().position(|&choice| choice == chosen);
            self.chosen = Some(choices[wrapped(now.unwrap_or(0), step, choices.len())]);
        }
        match input {
            Input::Click(Target::Button(index)) => choices.get(index).copied(),
            Input::ENTER => takes_enter.then_some(chosen),
            _ => None,
        }
    }

    pub fn buttons<'a>(&self, record: &Record, context: &'a Context) -> Buttons<'a> {
        let choices = self.choices(record, context);
        let label = |&choice: &Choice| text::capitalized(&self.label(choice, context));
        let chosen = self.chosen_among(&choices);
        let chosen = choices.iter().position(|&choice| choice == chosen);
        Buttons::indexed(choices.iter().map(label), chosen, &context.theme)
    }

    pub fn panel(&self, record: &Record, cheer: Pace, context: &Context) -> MainPanel {
        let theme = &context.theme;
        let metadata = &record.metadata;
        let outcome = record.outcome();
        let is_match = record.seating == Seating::TwoPeople;
        let bad_luck = self.bad_luck(record);
        let style = if is_a_win(record) || bad_luck.is_some() {
            theme.good
        } else {
            theme.outcome(outcome)
        };
        let verdict = bad_luck.map(String::from).or(record.verdict());
        let mut notes = Vec::from_iter(verdict.map(|verdict| Note::new(verdict, style)));
        let ending = with_symbols(&record.seen().ending(), theme);
        notes.extend([Note::new(ending, theme.text), Note::gap()]);
        if is_match {
            let score = metadata.series.after(outcome).score();
            notes.push(Note::new(format!("{score}."), theme.accent));
        }
        notes.extend(streak(record, context).map(|streak| Note::new(streak, theme.accent)));
        notes.extend(self.scores(record, theme));
        notes.pop_if(|last| last.text.is_empty());
        if let Some(overview) = context.saved.overview() {
            let step = format!("Next step: {}.", overview.next.title());
            notes.extend([Note::gap(), Note::new(step, theme.info)]);
        }
        let ink = match record.verdict() {
            _ if is_a_win(record) => None,
            Some(_) => Some(style),
            None => Some(theme.info),
        };
        let banner = Banner {
            word: self.banner_word(record).into(),
            ink,
            progress: cheer.progress(context),
        };
        MainPanel {
            banner: Some(banner),
            ..MainPanel::new("", notes)
        }
    }

    fn scores(&self, record: &Record, theme: &Theme) -> Vec<Note> {
        if let Some(comparison) = self.sharing.comparison() {
            let score = |side: &Side| {
                let score = text::score(side.game.accuracy);
                Note::new(format!("{}: {score}", side.name()), theme.strong)
            };
            let verdict = Note::new(comparison.verdict(), theme.accent);
            return comparison
                .sides
                .iter()
                .map(score)
                .chain([verdict])
                .collect();
        }
        let mut notes = Vec::new();
        if record.seating != Seating::TwoPeople {
            let accuracy = self.review().and_then(text::accuracy_line);
            notes.extend(accuracy.map(|accuracy| Note::new(accuracy, theme.strong)));
        }
        if let Some(why) = record.metadata.why_practice() {
            notes.push(Note::new(format!("Practice: {why}."), theme.dim));
        }
        notes
    }

    fn bad_luck(&self, record: &Record) -> Option<&'static str> {
        let review = self.grading.answer()?.as_ref().ok()?;
        share::bad_luck(record, review)
    }

    fn banner_word(&self, record: &Record) -> &'static str {
        match (record.verdict(), record.outcome()) {
            _ if is_a_win(record) => "BRAVO",
            _ if self.bad_luck(record).is_some() => self.review().map_or("LUCK", |_| "PERFECT"),
            (None, _) => "DONE",
            (_, Some(Outcome::Lost)) => "OUCH",
            _ => "EVEN",
        }
    }

    fn choices(&self, record: &Record, context: &Context) -> Vec<Choice> {
        let has_rival = self.sharing.has_rival();
        let mut choices = Vec::new();
        if has_rival {
            choices.extend([Choice::Compare, Choice::Copy]);
        }
        choices.extend(record.metadata.daily.map(Choice::GoOn));
        choices.push(Choice::Again);
        let library = context.saved.library().filter(|_| !has_rival);
        match library.and_then(|library| library.level_to_offer(record)) {
            Some(level) if is_a_win(record) => choices.push(Choice::Harder(level)),
            Some(level) => choices.push(Choice::Easier(level)),
            None => {}
        }
        if record.info.has_decisions && record.has_open_move() {
            choices.push(Choice::Review);
        }
        choices.push(Choice::NextStep);
        if Challenge::suits(record) && !has_rival {
            choices.push(Choice::Copy);
        }
        choices
    }
}

/// Whether a person has won.
pub fn is_a_win(record: &Record) -> bool {
    matches!(
        (record.seating, record.outcome()),
        (Seating::Solo, Some(Outcome::Won)) | (Seating::TwoPeople, Some(_))
    )
}

/// The run of wins that this game has made longer, if it has. An old game may be opened again.
fn streak(record: &Record, context: &Context) -> Option<String> {
    let library = context.saved.library()?;
    let stats = library.stats(record.info);
    let is_latest = library.latest().next()?.played == record.metadata.played;
    let counts = record.seating == Seating::Solo && record.metadata.counts() && is_latest;
    let is_best = stats.streak == stats.best_streak;
    let best = if is_best { ", your best" } else { "" };
    (counts && stats.streak > 1).then(|| format!("✦ {} in a row{best}! ✦", stats.streak))
}
