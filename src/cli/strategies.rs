//! `parlor solve code --all`: a whole strategy, played against every secret.

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use parlor_rules::code::{GuessTheCode, Space, Strategy, Totals};
use parlor_rules::{Game, Settings, Stop};
use serde_json::json;

use super::flags::given;
use super::progress::Progress;
use crate::catalog::GameInfo;
use crate::host::console;

const BAR_WIDTH: u64 = 40;
const MOST_THREADS: i64 = 256;

pub fn is_asked_for(flags: &ArgMatches) -> bool {
    matches!(flags.try_get_one("all"), Ok(Some(true)))
}

pub fn flags(info: &GameInfo) -> Vec<Arg> {
    if info.id != GuessTheCode::ID {
        return Vec::new();
    }
    let with_all = |name: &'static str, value: &'static str| {
        Arg::new(name).long(name).value_name(value).requires("all")
    };
    let names: Vec<String> = Strategy::ALL.iter().map(Strategy::to_string).collect();
    let all = Arg::new("all")
        .long("all")
        .action(ArgAction::SetTrue)
        .requires("strategy")
        .conflicts_with_all(["position", "pegs"]);
    vec![
        all.help("Play every secret by one strategy, with no limit on guesses"),
        with_all("strategy", "STRATEGY")
            .value_parser(names)
            .ignore_case(true)
            .help("How each guess is chosen"),
        with_all("opening", "GUESS").help("The first guess, in place of the strategy's own"),
        with_all("threads", "N")
            .value_parser(value_parser!(u16).range(1..=MOST_THREADS))
            .help("How many threads to use"),
    ]
}

pub fn run(flags: &ArgMatches, settings: &Settings) -> Result<()> {
    let strategy: Strategy = given(flags, "strategy").unwrap_or_default().parse()?;
    let opening = given(flags, "opening").map(str::parse).transpose()?;
    let space = Space::from_settings(settings)?;
    let threads = flags.get_one::<u16>("threads").copied().unwrap_or(0);

    let bar = Progress::new();
    let progress = |done, total| bar.show(done, total);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.into())
        .build()?;
    let totals = pool.install(|| strategy.play_all(space, opening, &progress, &Stop::new()));
    drop(bar);
    let totals = totals?;
    if flags.get_flag("json") {
        console::print_json(&json!({
            "strategy": strategy.to_string(),
            "opening": totals.opening().to_string(),
            "secrets": totals.secrets(),
            "total": totals.total(),
            "worst": totals.worst(),
            "histogram": totals.histogram(),
        }))?;
    } else {
        console::print(&table(strategy, &totals))?;
    }
    Ok(())
}

fn table(strategy: Strategy, totals: &Totals) -> String {
    let secrets = totals.secrets();
    let total = totals.total();
    let mut text = format!(
        "Strategy {strategy}, opening {}\n{secrets} secrets, {total} guesses in all, {:.4} on average, {} at worst\n\n\
         Guesses  Secrets\n",
        totals.opening(),
        total as f64 / secrets as f64,
        totals.worst()
    );
    let tallest = totals.histogram().iter().copied().max().unwrap_or(1);
    for (count, guesses) in totals.histogram().iter().zip(1..) {
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(tallest) as usize);
        text += &format!("{guesses:>7}  {count:>7}  {bar}\n");
    }
    text
}
