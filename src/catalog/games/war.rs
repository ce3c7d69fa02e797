use parlor_rules::Outcome;
use parlor_rules::war::{Clash, View, War};

use crate::catalog::described::verdict;
use crate::catalog::info::Sample;
use crate::catalog::{Described, GameInfo, Viewer};
use crate::text::{Voice, counted};

pub const INFO: GameInfo = GameInfo {
    blurb: "The higher card takes both, and a tie means war. Pure chance, and it can play itself.",
    rules: include_str!("../../../assets/rules/war.txt"),
    notation: "Type flip, or just press Enter.",
    sample: Sample {
        options: &[],
        fixed_deal: Some("AS,JH"),
        moves: &["flip"],
    },
    questions: &["rounds"],
    solve_examples: &["solve war"],
    not_for_solve: &["rounds"],
    ..GameInfo::of::<War>()
};

impl Described for View {
    type Game = War;

    fn report(&self, _viewer: Viewer, _voice: Voice) -> Vec<String> {
        let standing = standing(self);
        let Some(battle) = self.battle() else {
            return vec![standing];
        };
        let told = |(index, Clash { down, up }): (usize, &Clash)| match index {
            0 => format!("You turn {}, the computer {}.", up[0], up[1]),
            _ => format!(
                "War! You lay {} down and turn {}, the computer {} down and {}.",
                down[0], up[0], down[1], up[1]
            ),
        };
        let mut lines: Vec<String> = battle.clashes.iter().enumerate().map(told).collect();
        let is_tie = |clash: &Clash| clash.up[0].rank() == clash.up[1].rank();
        let tied = battle.clashes.last().is_some_and(is_tie);
        lines.extend(match battle.outcome {
            Outcome::Won if tied => Some("The computer has no card left for the war.".into()),
            Outcome::Lost if tied => Some("You have no card left for the war.".into()),
            _ => None,
        });
        let spoils: usize = battle.staked().iter().sum();
        lines.push(match battle.outcome {
            Outcome::Won => format!("You take {spoils} cards. {standing}"),
            Outcome::Lost => format!("The computer takes {spoils} cards. {standing}"),
            Outcome::Drawn => "Both piles have run out.".into(),
        });
        if self.rounds() == self.limit() {
            lines.push("That was the last round, so the larger pile wins.".into());
        }
        lines.extend(self.outcome().map(verdict));
        lines
    }

    fn describe(&self, _viewer: Viewer) -> Vec<String> {
        let limit = counted(self.limit(), "round");
        let standing = standing(self);
        vec![format!("{} of {limit} played. {standing}", self.rounds())]
    }

    fn prompt(&self, _viewer: Viewer, _voice: Voice) -> String {
        format!("Round {} of {}, flip:", self.rounds() + 1, self.limit())
    }

    fn ending(&self, _viewer: Viewer) -> String {
        let [you, computer] = self.piles();
        format!(
            "After round {} you hold {you} of the cards, and the computer {computer}.",
            self.rounds()
        )
    }
}

fn standing(view: &View) -> String {
    let [you, computer] = view.piles();
    format!(
        "You have {}, the computer {computer}.",
        counted(you, "card")
    )
}
