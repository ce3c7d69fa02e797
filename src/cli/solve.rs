//! `parlor solve`: the coach's answer for a position from anywhere.

use std::any::Any;

use anyhow::Result;
use clap::ArgMatches;
use parlor_rules::code::View;
use parlor_rules::{Advice, Query, Stop};
use serde_json::{Value, json};

use super::flags::{chosen_game, given, options};
use super::{crack, strategies, wording};
use crate::catalog::code;
use crate::config::Config;
use crate::host::console;

pub fn run(flags: &ArgMatches, config: &Config) -> Result<()> {
    let (info, flags) = chosen_game(flags)?;
    let names: Vec<&str> = info.position_flags.iter().map(|flag| flag.name).collect();
    let mut settings = options(info, config, flags, &names)?;
    crack::fit_to_pegs(flags, &mut settings)?;
    if strategies::is_asked_for(flags) {
        return strategies::run(flags, &settings);
    }
    let words = flags.try_get_many::<String>("position").unwrap_or_default();
    let position: Vec<&str> = words.into_iter().flatten().map(String::as_str).collect();
    let mut query = Query::new(settings, &position.join(" "));
    query.flags = names
        .into_iter()
        .filter_map(|name| Some((name, given(flags, name)?.into())))
        .collect();
    let view = info.position(&query)?;
    let mut hint = view.hint(&Stop::new())?;
    let board = (&*view as &dyn Any).downcast_ref::<View>();
    if board.is_some() {
        hint.advice.best = view.move_in_words(&hint.advice.best);
    }
    if flags.get_flag("json") {
        let mut answer = to_json(&hint.advice);
        if let Some(view) = board {
            answer["places"] = code::possible(view).into();
            answer["deductions"] = view.deductions().into();
        }
        console::print_json(&answer)?;
    } else {
        console::print_lines(&wording::hint(&hint, info))?;
    }
    Ok(())
}

fn to_json(advice: &Advice<String>) -> Value {
    let worth = advice.worth;
    let mut answer = json!({
        "best": advice.best,
        "exact": worth.exact,
        "value": worth.value,
        "reason": advice.reason,
        "notes": advice.notes,
    });
    for &(name, count) in &advice.counts {
        answer[name] = count.into();
    }
    if let Some(guesses) = worth.guesses {
        answer["expected_guesses"] = guesses.into();
    }
    for (chosen, worth) in &advice.moves {
        answer["moves"][chosen] = worth.value.into();
    }
    answer
}
