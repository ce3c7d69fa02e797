// A bot for Nim. Improve chooseMove, and then have it graded:
//
//     parlor arena nim Bot.java
//
// Parlor ignores what you print on a line that starts with #.

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Bot {
    /**
     * Returns one of the moves.
     *
     * heaps holds the marbles in each heap. The usual game has one, such as {12}.
     * A move is "3" to take three or, with classic heaps, "2:3" for three from heap 2.
     * lastWins is whether taking the last marble wins. Usually it loses.
     * take is what a turn may take: up to "half", "any" number, or a list such as "1,3,4".
     */
    static String chooseMove(int[] heaps, String[] moves, boolean lastWins, String take) {
        return moves[0];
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
            int[] heaps = numbers(facts.get("heaps"));
            String[] moves = facts.get("moves").split(",");
            boolean lastWins = facts.get("last").equals("wins");
            System.out.println(chooseMove(heaps, moves, lastWins, facts.get("take")));
        }
    }

    static int[] numbers(String list) {
        return Arrays.stream(list.split(",")).mapToInt(Integer::parseInt).toArray();
    }
}
