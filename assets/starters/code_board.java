// Write the class that keeps the board of Guess the Code, and then have it checked:
//
//     parlor arena code-board GuessTheCodeGame.java
//
// One player sets a code of any length, from the digits 1 to 6. The other has eight guesses.
// Each guess gets a clue of two numbers:
//
//     correct   how many of its digits are right, and in the right place
//     close     how many of the others are in the code, but in another place
//
// A digit of the code counts only once. Against 4541, the guess 4446 gets 0 close and 2 correct:
// both of the code's 4s are used up, so the spare 4 is not close.
//
// The board has nine rows. Row 0 is two zeros and then the code. Rows 1 to 8 are the guesses in
// turn: close, correct, and then the guess. A row that is not yet played is all zeros.
//
//     0 0 4 5 4 1     the code
//     2 0 1 2 3 4     the first guess, 1234: 2 close, 0 correct
//     0 2 4 4 4 6     the second guess, 4446: 0 close, 2 correct
//     0 0 0 0 0 0     and five more like this
//
// Do not change an array that you are given. Two games at once must not affect each other.
// You may add fields, methods and a main to try it with. What you print is ignored.

class GuessTheCodeGame {
    /** Starts a game with this code, such as {4, 5, 4, 1}. */
    GuessTheCodeGame(int[] code) {
    }

    /** Returns a copy of the board, so that whoever changes it does not change the game. */
    int[][] gameBoard() {
        return null;
    }

    /** Puts a guess and its clue on the next row. Returns true if the guess is the code. */
    boolean guess(int[] guess) {
        return false;
    }
}
