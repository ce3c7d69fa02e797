mod accept;
mod cards;
mod tokens;

use parlor_rules::{Chance, Review, Stop};

use crate::catalog::{self, GameInfo};
use crate::host::job;
use crate::session::{Next, Record, Session};

fn info(id: &str) -> &'static GameInfo {
    catalog::find(id).unwrap()
}

/// Plays on to the end, with random moves for people.
fn finish(mut session: Session, seed: u64) -> Record {
    let mut chance = Chance::new(seed, 1);
    loop {
        match session.next() {
            Next::Over => return session.record().clone(),
            Next::Computer(reply) => session.accept(&reply(&Stop::new()).unwrap()),
            Next::Person { .. } => {
                session.play(&session.record().seen().any_move(&mut chance).unwrap())
            }
        }
        .unwrap();
    }
}

fn after(mut record: Record, moves: &[&str]) -> Record {
    for chosen in moves {
        record.game.play(chosen).unwrap();
    }
    record
}

fn fixed(id: &str, options: &[(&str, &str)], deal: &str) -> Record {
    let settings = info(id).settings(options).unwrap();
    Record::deal(info(id), settings, Some(1), Some(deal.into())).unwrap()
}

fn review(record: &Record) -> Review {
    job::finish(record.review(), &Stop::new()).unwrap()
}
