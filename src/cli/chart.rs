//! `parlor chart`: Blackjack's basic strategy for a table.

use anyhow::Result;
use clap::{ArgMatches, Command};
use parlor_rules::blackjack::{Blackjack, Chart, HouseRules, Section, UpCard};
use parlor_rules::{Game, OptionSpec, Settings};
use serde_json::{Value, json};

use super::flags::{chosen_game, options};
use super::parts::{described, json, option, per_game, plain, switch};
use super::training;
use crate::catalog::blackjack::{CHART_FALLBACK, CHART_LEGEND, chart_letters, edge};
use crate::config::Config;
use crate::host::{BadInput, console};
use crate::text::capitalized;
use crate::training::ChartDrill;

pub fn command() -> Command {
    let examples = ["chart blackjack --soft-17 hit --surrender true"];
    let about = "Print the strategy chart for a Blackjack table";
    let chart = described("chart", about, &examples);
    let game = per_game(chart, |info| {
        let is_house_rule = |name| HouseRules::OPTIONS.contains(&name);
        let offered = |spec: &OptionSpec| option(spec).hide(!is_house_rule(spec.name));
        described(info.id, info.name, &examples)
            .args(info.options.iter().map(offered))
            .hide(info.id != Blackjack::ID)
    });
    let drill = switch(
        "drill",
        "Drill the hands of this chart that you have missed",
    );
    let flags = [drill.conflicts_with("json"), plain(), json()];
    game.args(flags.map(|flag| flag.global(true)))
}

pub fn run(flags: &ArgMatches, config: Config) -> Result<()> {
    let (info, flags) = chosen_game(flags)?;
    if info.id != Blackjack::ID {
        return Err(BadInput("Only Blackjack has a chart: parlor chart blackjack".into()).into());
    }
    let settings = options(info, &config, flags, &[])?;
    if flags.get_flag("drill")
        && let Some(plan) = ChartDrill::plan(info, settings.clone())
    {
        return training::start(plan, flags, config);
    }
    let config = config.warned();
    if flags.get_flag("json") {
        console::print_json(&to_json(&Chart::new(HouseRules::new(&settings)?)))?;
    } else {
        console::print_lines(&lines(&settings, config.ui().spoken)?)?;
    }
    Ok(())
}

/// The chart as a grid or, where it is to be heard, as rules.
pub fn lines(settings: &Settings, spoken: bool) -> Result<Vec<String>> {
    let chart = Chart::remembered(HouseRules::new(settings)?);
    let mut lines = vec![format!("Basic strategy for {}.", chart.rules())];
    lines.extend(if spoken { rules(&chart) } else { grid(&chart) });
    lines.push(format!("{}.", edge(&chart)));
    Ok(lines)
}

fn rules(chart: &Chart) -> Vec<String> {
    let rows = Section::ALL.into_iter().flat_map(Section::rows);
    let mut rules: Vec<String> = rows.map(|row| chart.rule(row)).collect();
    rules.dedup();
    rules
}

fn grid(chart: &Chart) -> Vec<String> {
    let line = |head: String, cells: [String; 10]| {
        let cells = cells.map(|cell| format!("{cell:<4}"));
        let line = format!("{head:<7}{}", cells.concat());
        line.trim_end().to_string()
    };
    let mut lines = Vec::new();
    for section in Section::ALL {
        lines.push(String::new());
        let title = capitalized(&section.to_string());
        lines.push(line(title, UpCard::ALL.map(|up| up.to_string())));
        for row in section.rows() {
            let cells = UpCard::ALL.map(|up| chart_letters(chart.moves(row, up)));
            lines.push(line(row.label(), cells));
        }
    }
    let legend = CHART_LEGEND.map(|(letter, play)| format!("{letter} {play}"));
    lines.push(String::new());
    lines.push(format!(
        "Your hand is at the left, and the dealer's card on top. {}.",
        legend.join(", ")
    ));
    lines.push(CHART_FALLBACK.into());
    lines
}

fn to_json(chart: &Chart) -> Value {
    let mut answer = json!({ "return": chart.expected_return() });
    for row in Section::ALL.into_iter().flat_map(Section::rows) {
        for up in UpCard::ALL {
            let moves = chart.moves(row, up).iter().map(ToString::to_string);
            answer[row.section().to_string()][row.label()][up.to_string()] = moves.collect();
        }
    }
    answer
}
