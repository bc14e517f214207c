class MinePut:
    def getMines(self, board):
        print("a debug line")
        cells = [(r, c, cell) for r, row in enumerate(board) for c, cell in enumerate(row)]
        digits = [(r, c, int(cell)) for r, c, cell in cells if cell != "."]
        most = {tuple(limit for _, _, limit in digits): 0}  # by the digits' allowances
        for row, column, cell in cells:
            touched = [abs(r - row) <= 1 and abs(c - column) <= 1 for r, c, _ in digits]
            for allowances, mines in list(most.items()) if cell == "." else []:
                left = tuple(a - t for a, t in zip(allowances, touched))
                if -1 not in left:
                    most[left] = max(most.get(left, 0), mines + 1)
        return max(most.values())
