// Calls a Java submission as TopCoder does, on the board from standard input. Only what
// getMines returns is the answer, so all that the submission prints goes to standard error.
class Harness {
    public static void main(String[] arguments) throws Exception {
        java.io.PrintStream answer = System.out;
        System.setOut(System.err);
        String input = new java.util.Scanner(System.in).useDelimiter("\\A").next();
        String[] board = input.replaceAll("[^.0-9]+", " ").trim().split(" ");
        answer.println(new MinePut().getMines(board));
    }
}
