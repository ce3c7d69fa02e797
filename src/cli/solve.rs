//! `parlor solve`: the coach's answer for a position from anywhere.

use anyhow::Result;
use clap::ArgMatches;
use parlor_rules::{Advice, Query};
use serde_json::{Value, json};

use super::{chosen_game, given, options, words};
use crate::config::Config;
use crate::console;

pub fn run(flags: &ArgMatches, config: &Config) -> Result<()> {
    let (cabinet, flags) = chosen_game(flags)?;
    let names: Vec<&str> = cabinet.position_flags.iter().map(|flag| flag.name).collect();
    let settings = options(cabinet, config, flags, &names)?;
    if let Some(extra) = cabinet.extra.filter(|extra| flags.get_flag((extra.flags)()[0].get_id().as_str())) {
        return (extra.run)(flags, &settings);
    }
    let words = flags.try_get_many::<String>("position").unwrap_or_default();
    let position: Vec<&str> = words.into_iter().flatten().map(String::as_str).collect();
    let mut query = Query::new(settings, &position.join(" "));
    query.flags = names.into_iter().filter_map(|name| Some((name, given(flags, name)?.into()))).collect();
    let advice = cabinet.solve(&query)?;
    if flags.get_flag("json") {
        console::print_json(&to_json(&advice))?;
    } else {
        console::print(&words::advice(&advice, cabinet).join("\n"))?;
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
