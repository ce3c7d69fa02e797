// A bot for High/Low. Improve chooseCall, and then have it graded:
//
//     parlor arena high-low Bot.java
//
// Parlor ignores what you print on a line that starts with #.

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

class Bot {
    static final List<String> RANKS =
            List.of("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A");

    /**
     * Returns "higher" or "lower", for the card after the last one shown.
     *
     * shown holds the ranks so far. A king is 13, and an ace 14, or 1 if aces are low.
     * facts holds the whole line, such as facts.get("cards") and facts.get("ties").
     */
    static String chooseCall(int[] shown, Map<String, String> facts) {
        return "higher";
    }

    /** Turns a card such as "10H" or "KS" into its rank. */
    static int rank(String card, String aces) {
        if (card.startsWith("A") && aces.equals("low")) {
            return 1;
        }
        return RANKS.indexOf(card.substring(0, card.length() - 1)) + 2;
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
            int[] shown = Arrays.stream(facts.get("shown").split(","))
                    .mapToInt(card -> rank(card, facts.get("aces")))
                    .toArray();
            System.out.println(chooseCall(shown, facts));
        }
    }
}
