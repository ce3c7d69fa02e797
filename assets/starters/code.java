// A bot for Guess the Code. Improve chooseGuess, and then have it graded:
//
//     parlor arena code Bot.java
//
// Parlor ignores what you print on a line that starts with #.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;

class Bot {
    // With a seed, every run gives the same report.
    static final Random RANDOM = new Random(1);

    /**
     * Returns a guess, such as {1, 2, 3, 4}. This one ignores the clues.
     *
     * board[0] is two zeros and then the code, which is hidden as zeros.
     * board[1] to board[played] are the rows so far: close, correct, then the guess.
     * A guess is made of the digits, and may use one twice only if repeats is true.
     */
    static int[] chooseGuess(int[][] board, int played, int[] digits, boolean repeats) {
        List<Integer> unused = new ArrayList<>();
        for (int digit : digits) {
            unused.add(digit);
        }
        int[] guess = new int[board[0].length - 2];
        for (int place = 0; place < guess.length; place++) {
            int index = RANDOM.nextInt(unused.size());
            guess[place] = repeats ? unused.get(index) : unused.remove(index);
        }
        return guess;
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
            String clues = facts.get("clues");
            String[] rows = clues.isEmpty() ? new String[0] : clues.split(",");
            int height = 1 + rows.length + Integer.parseInt(facts.get("left"));
            int[][] board = new int[height][2 + Integer.parseInt(facts.get("length"))];
            for (int row = 0; row < rows.length; row++) {
                String[] parts = rows[row].split(":");
                board[row + 1] = digitsOf(parts[1] + parts[2] + parts[0]);
            }
            int[] digits = digitsOf(facts.get("digits"));
            boolean repeats = facts.get("repeats").equals("true");
            StringBuilder guess = new StringBuilder();
            for (int digit : chooseGuess(board, rows.length, digits, repeats)) {
                guess.append(digit);
            }
            System.out.println(guess);
        }
    }

    static int[] digitsOf(String text) {
        return Arrays.stream(text.split("")).mapToInt(Integer::parseInt).toArray();
    }
}
