//! Whole strategies, on one thread and two, and beside a peer.

use std::ffi::OsStr;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use parlor_rules::Stop;
use parlor_rules::code::{Strategy, Totals};

use crate::measure::{Yardstick, cpu_time, pool, row, thread_time, wall_time};
use crate::positions::Board;

/// It is rarer for two cores to be free than one, so these get many runs.
const TURNS: usize = 8;

const BULLS_AND_COWS_TOTAL: u64 = 26_274;

pub fn measure(yardstick: Yardstick) {
    let one_thread = pool(1);
    let two_threads = pool(2);
    for (strategy, board, opening, total, worst) in [
        (
            Strategy::Knuth,
            Board::new(5, 8),
            Some("11223"),
            183_775,
            Some(7),
        ),
        (Strategy::Optimal, Board::new(5, 5), None, 13_496, None),
        (Strategy::Optimal, Board::new(4, 7), None, 11_228, None),
    ] {
        let play = || {
            let totals = play_all(strategy, board, opening);
            assert_eq!(totals.total(), total);
            assert!(worst.is_none_or(|worst| worst == totals.worst()));
        };
        let mut one = Duration::MAX;
        let mut two = Duration::MAX;
        for _ in 0..TURNS {
            one = one.min(one_thread.install(|| thread_time(play)));
            two = two.min(wall_time(|| two_threads.install(play)));
        }
        let job = format!("{strategy} {board}, one thread");
        row(&job, yardstick.count(one), &format!("total {total}"));
        row("  speed-up on two threads", one.div_duration_f64(two), "");
    }
}

/// The peer is run too if `MMSTRAT` names its program.
pub fn bulls_and_cows(yardstick: Yardstick) {
    let board = Board::with(4, 10, false).expect("a board");
    let play = || {
        assert_eq!(
            play_all(Strategy::Optimal, board, None).total(),
            BULLS_AND_COWS_TOTAL
        )
    };
    let own = pool(1).install(|| thread_time(play));
    let job = format!("optimal {board}, one thread");
    row(
        &job,
        yardstick.count(own),
        &format!("total {BULLS_AND_COWS_TOTAL}"),
    );
    let Some(program) = std::env::var_os("MMSTRAT") else {
        return println!("set MMSTRAT to the path of mmstrat to time it too");
    };
    let peer = time_peer(&program);
    row("the same by mmstrat", yardstick.count(peer), "");
    row("  its time over Parlor's", peer.div_duration_f64(own), "");
}

fn play_all(strategy: Strategy, board: Board, opening: Option<&str>) -> Totals {
    let opening = opening.map(|text| text.parse().expect("a code"));
    let totals = strategy.play_all(board.0, opening, &|_, _| (), &Stop::new());
    totals.expect("a playable board")
}

fn time_peer(program: &OsStr) -> Duration {
    let start = Instant::now();
    let mut peer = Command::new(program)
        .args(["-r", "p4c10n", "-s", "optimal", "-S"])
        .stdout(Stdio::piped())
        .spawn()
        .expect("MMSTRAT names a program");
    let output = std::io::read_to_string(peer.stdout.take().expect("a pipe")).expect("text");
    // Its time can be read only until it is waited for.
    let time = cpu_time(&peer.id().to_string()).unwrap_or(start.elapsed());
    assert!(peer.wait().expect("it ends").success());
    assert!(
        output.contains(&BULLS_AND_COWS_TOTAL.to_string()),
        "{output}"
    );
    time
}
