//! The question before help makes a daily practice, since there is no second try at it.

use crate::keys::{Action, Key, UNDO};
use crate::session::Session;
use crate::tui::input::{Input, Target};
use crate::tui::screen::Context;
use crate::tui::screens::board_layout::MainPanel;
use crate::tui::widgets::{Buttons, KeyHint, Note};

pub struct HelpQuestion {
    action: Action,
    /// False at first, so that Enter alone does not agree.
    is_yes_picked: bool,
}

pub enum Answer {
    NotYet,
    Yes(Action),
    No,
    /// The key is one for the game, which goes on.
    PlayOn,
}

impl HelpQuestion {
    /// `None` if the input costs nothing.
    pub fn before(input: Input, session: &Session) -> Option<Self> {
        let Input::Action(action) = input else {
            return None;
        };
        let metadata = &session.record().metadata;
        let is_at_stake =
            metadata.daily.is_some() && metadata.counts() && session.outcome().is_none();
        let helps = action.gives.is_some()
            && (action != UNDO || session.record().last_own_move().is_some());
        (is_at_stake && helps).then_some(Self {
            action,
            is_yes_picked: false,
        })
    }

    pub fn input(&mut self, input: Input) -> Answer {
        let agrees = match input {
            Input::ENTER => self.is_yes_picked,
            Input::Click(Target::Button(index)) => index == 1,
            // Up and down count too, since in High/Low they would make a call.
            Input::Key(key @ (Key::Left | Key::Right | Key::Up | Key::Down)) => {
                self.is_yes_picked = matches!(key, Key::Right | Key::Down);
                return Answer::NotYet;
            }
            _ => return Answer::PlayOn,
        };
        if agrees {
            Answer::Yes(self.action)
        } else {
            Answer::No
        }
    }

    pub fn panel(&self, context: &Context) -> MainPanel {
        let theme = &context.theme;
        let help = match self.action {
            UNDO => "an undo",
            _ => "help",
        };
        let cost = format!(
            "With {help}, this daily is only practice, and will not count for your streak."
        );
        let notes = vec![
            Note::new(cost, theme.warn),
            Note::gap(),
            Note::new("There is no second try today.", theme.text),
        ];
        MainPanel::new("Are you sure?", notes)
    }

    pub fn buttons<'a>(&self, context: &'a Context) -> Buttons<'a> {
        let chosen = Some(self.is_yes_picked.into());
        Buttons::indexed(self.labels(), chosen, &context.theme)
    }

    pub fn key_hints(&self) -> Vec<KeyHint> {
        let label = self.labels()[usize::from(self.is_yes_picked)].to_lowercase();
        vec![KeyHint::keys("←→", "choose"), KeyHint::enter(label)]
    }

    /// For no, and for yes.
    fn labels(&self) -> [&'static str; 2] {
        match self.action {
            UNDO => ["Play on", "Undo anyway"],
            _ => ["Play on", "Get help anyway"],
        }
    }
}
