public class MinePut {
    String cells;
    int width;

    boolean fits(int mines) {
        for (int digit = 0; digit < cells.length(); digit++) {
            int left = cells.charAt(digit) - '0';
            for (int cell = 0; cells.charAt(digit) != '.' && cell < cells.length(); cell++)
                if (Math.abs(cell / width - digit / width) < 2 && Math.abs(cell % width - digit % width) < 2
                        && (left -= mines >> cell & 1) < 0) return false;
        }
        return true;
    }

    int most(int from, int mines) {
        int blank = cells.indexOf('.', from);
        if (blank < 0) return Integer.bitCount(mines);
        int with = mines | 1 << blank;
        return Math.max(most(blank + 1, mines), fits(with) ? most(blank + 1, with) : 0);
    }

    public int getMines(String[] board) {
        System.out.println("a debug line");
        cells = String.join("", board);
        width = board[0].length();
        return most(0, 0);
    }
}
