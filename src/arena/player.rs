//! A bot as a player: started when it is first asked, and afresh after each fault.

use std::sync::Arc;

use super::fault::{Cause, Fault};
use super::process::Process;
use super::referee::Question;
use super::{Arena, Bot};

pub struct Player {
    arena: Arc<Arena>,
    bot: Bot,
    process: Option<Process>,
}

impl Player {
    pub fn new(arena: &Arc<Arena>, bot: Bot) -> Self {
        Self {
            arena: arena.clone(),
            bot,
            process: None,
        }
    }

    pub fn ask(&mut self, question: &Question) -> Result<String, Cause> {
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(Process::start(&self.arena.launcher, &self.bot.program)?),
        };
        process.ask(question, self.arena.move_time)
    }

    /// Ends the bot. Only a fault that `is_reported` is worth the wait for a closer look.
    pub fn fault(&mut self, question: Question, cause: Cause, is_reported: bool) -> Fault {
        let comments = self.comments().to_vec();
        let (cause, errors) = match self.process.take() {
            Some(process) if is_reported => process.examine(cause),
            Some(process) => (cause, process.kill()),
            None => (cause, String::new()),
        };
        Fault::new(question, &cause, &errors, comments)
    }

    /// What the bot said of the latest question.
    pub fn comments(&self) -> &[String] {
        self.process
            .as_ref()
            .map_or(&[], |process| &process.comments)
    }

    /// False if the bot has printed more answers than it was asked for.
    pub fn close(&mut self) -> bool {
        let Some(mut process) = self.process.take() else {
            return true;
        };
        let is_in_step = !process.has_spare_line();
        process.close();
        is_in_step
    }
}
