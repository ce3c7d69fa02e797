use parlor_rules::Outcome;
use parlor_rules::old_maid::{Draw, OldMaid, View};

use crate::catalog::described::verdict;
use crate::catalog::info::Sample;
use crate::catalog::{Described, GameInfo, Viewer};
use crate::text::{Voice, counted, joined};

/// No option moves the person from the first seat.
pub const YOU: usize = 0;

pub const INFO: GameInfo = GameInfo {
    blurb: "Draw from your neighbour and lay down pairs. Do not be left with the odd queen.",
    rules: include_str!("../../../assets/rules/old-maid.txt"),
    notation: "Type the position of the card to draw, such as 1.",
    sample: Sample {
        options: &[("players", "4")],
        fixed_deal: Some("QS,2C,3C,4C,9H"),
        moves: &[],
    },
    questions: &["players"],
    solve_examples: &["solve old-maid"],
    not_for_solve: &["players"],
    ..GameInfo::of::<OldMaid>()
};

impl Described for View {
    type Game = OldMaid;

    fn report(&self, viewer: Viewer, _voice: Voice) -> Vec<String> {
        let last = self.draws().last();
        let mut lines = last.map_or_else(|| self.describe(viewer), |draw| vec![tell(self, draw)]);
        for seat in last.into_iter().flat_map(|draw| [draw.by, draw.from]) {
            if self.seats()[seat].cards == 0 {
                lines.push(format!("{} out.", is(self, seat)));
            }
        }
        if let Some((seat, queen)) = self.loser() {
            lines.push(format!(
                "{} left with {queen}, the Old Maid.",
                is(self, seat)
            ));
            lines.push(verdict(Outcome::won_if(seat != YOU)));
        }
        lines
    }

    fn describe(&self, _viewer: Viewer) -> Vec<String> {
        let told = |seat: usize| {
            let pairs = counted(self.seats()[seat].pairs.len(), "pair");
            let cards = counted(self.seats()[seat].cards, "card");
            match (seat, self.hand()) {
                (YOU, []) => format!("You hold nothing and have {pairs} down."),
                (YOU, hand) => format!("You hold {} and have {pairs} down.", joined(hand, ", ")),
                _ => format!("{} holds {cards} and has {pairs} down.", name(self, seat)),
            }
        };
        (0..self.seats().len()).map(told).collect()
    }

    fn prompt(&self, _viewer: Viewer, _voice: Voice) -> String {
        let source = name(self, self.next_draw().1);
        format!("Draw from {source}, card 1-{}:", self.source().cards)
    }

    fn ending(&self, _viewer: Viewer) -> String {
        let told = |(seat, queen)| format!("{} left with {queen}.", is(self, seat));
        self.loser().map(told).unwrap_or_default()
    }
}

/// `You`, or a point of the compass.
pub fn name(view: &View, seat: usize) -> &'static str {
    match view.seats().len() {
        2 => ["You", "North"][seat],
        3 => ["You", "West", "East"][seat],
        _ => ["You", "West", "North", "East"][seat],
    }
}

/// A draw in a sentence.
pub fn tell(view: &View, draw: &Draw) -> String {
    let by = name(view, draw.by);
    let ending = if draw.by == YOU { "" } else { "s" };
    let card = draw.card.map_or("a card".into(), |card| card.to_string());
    let from = match draw.from {
        YOU => "you",
        other => name(view, other),
    };
    let pair = draw
        .pair
        .map(|[a, b]| format!(" and lay{ending} down {a} {b}"));
    let pair = pair.unwrap_or_default();
    format!("{by} draw{ending} {card} from {from}{pair}.")
}

fn is(view: &View, seat: usize) -> String {
    let verb = if seat == YOU { "are" } else { "is" };
    format!("{} {verb}", name(view, seat))
}
