//! Cracking a code that the person keeps: Parlor guesses, and they give the clues.

use anyhow::Result;
use parlor_rules::Stop;
use parlor_rules::code::Crack;

use super::Plain;
use crate::catalog::code;

const HOW: &str = "Give each guess its clue, such as 1 correct 2 close, 1 black 2 white, xoo or none. A black pin is correct, and a white one is close. If another guess was played, type GUESS=CLUE. board lists the clues, and undo takes one back.";

impl Plain {
    pub fn crack(&self, mut crack: Crack) -> Result<()> {
        if self.is_spoken() {
            crack = crack.spoken();
        }
        let board = crack.view();
        if self.is_conversation() {
            self.say(&format!("Think of a code. {HOW}"))?;
        }
        loop {
            if let Some(code) = crack.cracked() {
                return Ok(self.say(&format!("The code is {}.", board.write_code(&code)))?);
            }
            let guess = crack.propose(&Stop::new())?.best;
            let number = crack.view().clues().len() + 1;
            let mut prompt = format!("Guess {number}: {}", board.write_code(&guess));
            if self.is_conversation() {
                prompt += ". Its clue?";
            }
            let Some(line) = self.ask(&prompt)? else {
                return Ok(());
            };
            match line.as_str() {
                "" | "help" | "?" => self.say(HOW)?,
                "board" => self.say_all(&code::rows(&crack.view()))?,
                "undo" if crack.undo().is_some() => self.say("Undone.")?,
                "undo" => self.say("There is no clue to undo.")?,
                _ => {
                    let given = crack
                        .read(&line, guess)
                        .and_then(|(played, clue)| crack.give(played, clue));
                    given.or_else(|why| self.refuse(why))?;
                }
            }
        }
    }
}
