// A bot for Blackjack. Improve chooseMove, and then have it graded:
//
//     parlor arena blackjack Bot.java
//
// Parlor ignores what you print on a line that starts with #.

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

class Bot {
    /**
     * Returns one of the moves, such as "hit", "stand", "double" or "split".
     *
     * total is your hand's points, and dealer the points of the dealer's card.
     * facts holds the whole line: facts.get("soft") is "true" if your ace counts 11,
     * and facts.get("hand") is your cards, such as "10S,6D".
     */
    static String chooseMove(int total, int dealer, List<String> moves, Map<String, String> facts) {
        if (moves.contains("decline")) {
            return "decline";
        }
        return total < 17 ? "hit" : "stand";
    }

    /** Turns a card such as "10H" or "KS" into its points. An ace is 11. */
    static int points(String card) {
        String rank = card.substring(0, card.length() - 1);
        if (rank.equals("A")) {
            return 11;
        }
        return "JQK".contains(rank) ? 10 : Integer.parseInt(rank);
    }

    /** Reads a line from Parlor for each move, and prints the answer. */
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            Map<String, String> facts = new HashMap<>();
            for (String word : input.nextLine().split(" ")) {
                String[] parts = word.split("=", 2);
                facts.put(parts[0], parts[1]);
            }
            int total = Integer.parseInt(facts.get("total"));
            int dealer = points(facts.get("dealer"));
            List<String> moves = List.of(facts.get("moves").split(","));
            System.out.println(chooseMove(total, dealer, moves, facts));
        }
    }
}
