//! What a lesson's `check` and `also` mean, worked out from the rules and the coach.

use parlor_rules::blackjack::HiLo;
use parlor_rules::cards::Card;
use parlor_rules::code::{self, Code};
use parlor_rules::{Stop, high_low};

use super::players::{all_codes, fitting, tells_apart};
use super::view_of;
use crate::catalog::Seen;
use crate::training::lesson::Step;
use crate::training::{Lesson, Scene};

/// Whether `check` is true of one answer, in a scene.
pub fn holds(lesson: &Lesson, step: &Step, scene: &Scene, check: &str, answer: &str) -> bool {
    let (name, argument) = check.split_once(' ').unwrap_or((check, ""));
    let game = match scene {
        Scene::Board(position) => &position.seen,
        Scene::Cards(_, cards) => {
            assert_eq!(name, "count");
            let running: i32 = cards.iter().copied().map(HiLo::tag).sum();
            return answer.parse::<i32>().unwrap() * argument.parse().unwrap_or(1) == running;
        }
        Scene::Banner(_) => panic!("an ending has no claims"),
    };
    match name {
        "won" => is_won(game) == (answer == "yes"),
        "losing" => {
            let words = step.board.options.split(' ').chain(["pile"]);
            let options = words.map(|word| word.split_once('=').unwrap_or((word, answer)));
            let own = lesson.settings("").unwrap();
            let mut setup = parlor_rules::Setup::new(own, 0);
            options.for_each(|(name, value)| setup.settings.set(name, value).unwrap());
            !lesson.info.deal(setup).unwrap().is_winnable()
        }
        "groups" => {
            let size = view_of::<parlor_rules::nim::Nim>(game).unwrap().heaps()[0];
            let bits = [8, 4, 2, 1].into_iter().filter(|bit| size & bit != 0);
            answer
                .split('+')
                .map(|group| group.parse::<u32>().unwrap())
                .eq(bits)
        }
        "odds" => {
            let view: high_low::View = view_of(game).unwrap();
            view.odds(argument.parse().unwrap()).0.to_string() == answer
        }
        "middle" => {
            let view: high_low::View = view_of(game).unwrap();
            let card: Card = format!("{answer}S").parse().unwrap();
            view.aces().place(card.rank()) == 6
        }
        _ => holds_of_code(step, game, name, argument, answer),
    }
}

fn is_won(game: &Seen) -> bool {
    game.hint(&Stop::new()).unwrap().advice.worth.value == 1.0
}

fn holds_of_code(step: &Step, game: &Seen, name: &str, argument: &str, answer: &str) -> bool {
    let view: code::View = view_of(game).unwrap();
    let codes = fitting(&view);
    let code = |text: &str| text.parse::<Code>().unwrap();
    let secret = || code(step.board.deal.as_ref().unwrap());
    let has_answer = |code: &Code| code.digits().contains(&answer.parse().unwrap());
    match name {
        "gets" => secret().score(&code(answer)).to_string() == argument,
        "close" => secret().score(&code(argument)).close().to_string() == answer,
        "out" => !codes.iter().any(has_answer),
        "in" => codes.iter().all(has_answer),
        "count" => codes.len().to_string() == answer,
        "fits" => codes.contains(&code(answer)),
        "tells-apart" => codes.contains(&code(answer)) && tells_apart(&code(answer), &codes),
        "separates" => tells_apart(&code(answer), &codes),
        "one-by-one" => codes.iter().any(|code| tells_apart(code, &codes)) == (answer == "yes"),
        "place" => {
            let place = ["first", "second", "third"]
                .iter()
                .position(|name| *name == answer)
                .unwrap();
            codes
                .iter()
                .all(|code| code.digits()[place].to_string() == argument)
        }
        "against" => {
            let clue = view.clue_against(&code(argument));
            clue.map_or("neither".into(), |index| format!("clue {}", index + 1)) == answer
        }
        "leaves" => {
            let guess = code(answer);
            let clues: Vec<_> = all_codes(&view)
                .iter()
                .map(|code| code.score(&guess))
                .collect();
            let alike = |clue| clues.iter().filter(|&other| other == clue).count();
            clues.iter().map(alike).max() == argument.parse().ok()
        }
        _ => panic!("there is no check {name}"),
    }
}
