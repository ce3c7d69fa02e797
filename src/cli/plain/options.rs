//! The questions before a game.

use anyhow::Result;
use parlor_rules::{Kind, OptionSpec, Settings};

use super::Plain;
use crate::catalog::GameInfo;
use crate::text::{Wording, joined, option_in_words, option_name};

/// How the offer of some options ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Chosen {
    Options,
    /// The other word that was on offer.
    Other,
    ToLeave,
}

impl Plain {
    /// Asks for the main options that no flag has `answered`. False if the player leaves instead.
    pub fn ask_options(
        &self,
        info: &GameInfo,
        settings: &mut Settings,
        answered: impl Fn(&str) -> bool,
    ) -> Result<bool> {
        let is_asked = |name: &&&str| self.is_conversation() && !answered(name);
        for name in info.questions.iter().filter(is_asked) {
            let found = settings.in_play().find(|(spec, _)| spec.name == *name);
            if let Some((spec, _)) = found
                && !self.ask_option(spec, settings)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Says the options, and lets the player change any, or type the `other` word.
    pub(super) fn offer_options(
        &self,
        settings: &mut Settings,
        wording: Wording,
        other: Option<&str>,
    ) -> Result<Chosen> {
        let words = joined(["change"].into_iter().chain(other), " or ");
        loop {
            let specs: Vec<&OptionSpec> = settings.in_play().map(|(spec, _)| spec).collect();
            let told = |spec: &&OptionSpec| {
                let value = option_in_words(wording, settings, spec.name);
                format!("{}: {value}", option_name(spec.name))
            };
            let items: Vec<String> = specs.iter().map(told).collect();
            self.say(&format!("{}.", items.join(". ")))?;
            let answer = self.ask(&format!("Press Enter to go on, or type {words}:"))?;
            match answer.as_deref() {
                None | Some("back") => return Ok(Chosen::ToLeave),
                Some("") => return Ok(Chosen::Options),
                word if word == other => return Ok(Chosen::Other),
                Some(_) => {
                    if let Some(index) = self.choose("Options", &items)? {
                        self.change_option(specs[index], settings, wording)?;
                    }
                }
            }
        }
    }

    fn change_option(
        &self,
        spec: &OptionSpec,
        settings: &mut Settings,
        wording: Wording,
    ) -> Result<()> {
        let Kind::Choice(values) = spec.kind else {
            return self.ask_option(spec, settings).map(drop);
        };
        let mut trial = settings.clone();
        let mut items = Vec::new();
        for value in values {
            trial.set(spec.name, value)?;
            items.push(option_in_words(wording, &trial, spec.name));
        }
        if let Some(index) = self.choose(spec.help, &items)? {
            settings.set(spec.name, values[index])?;
        }
        Ok(())
    }

    fn ask_option(&self, spec: &OptionSpec, settings: &mut Settings) -> Result<bool> {
        let value = settings.get(spec.name)?;
        let question = format!("{} ({})? Enter for {value}:", spec.help, spec.kind);
        let words = match spec.kind {
            Kind::Choice(words) => words,
            _ => &[],
        };
        while let Some(answer) = self.ask(&question)? {
            if answer.is_empty() {
                return Ok(true);
            }
            let meant = words.iter().copied().find(|word| word.starts_with(&answer));
            match settings.set(spec.name, meant.unwrap_or(&answer)) {
                Ok(()) => return Ok(true),
                Err(why) => self.refuse(why)?,
            }
        }
        Ok(false)
    }
}
