package homework;

public class EightQueens {
    static void place(int[] at, int row) {
        int n = at.length;
        if (row == n) {
            for (int c : at) System.out.println(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
            System.out.println();
            return;
        }
        for (at[row] = 0; at[row] < n; at[row]++) {
            int r = 0;
            while (r < row && at[r] != at[row] && Math.abs(at[r] - at[row]) != row - r) r++;
            if (r == row) place(at, row + 1);
        }
    }

    public static void main(String[] arguments) {
        place(new int[new java.util.Scanner(System.in).nextInt()], 0);
    }
}
