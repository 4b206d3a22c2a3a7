"""Game of Life on a square frame. 1 is alive, 0 is dead."""

NONE = 0
TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = 1, 2, 3, 4
TOP, BOTTOM, LEFT, RIGHT = 1, 2, 3, 4


class BasicUnit:
    """A 3x3 block. Decides what happens to the cell in the middle."""

    def __init__(self, block):
        self.block = block

    def next_status(self):
        count = 0
        for i in range(3):
            for j in range(3):
                if i != 1 or j != 1:
                    count += self.block[i][j]
        if count == 3:
            return 1
        elif count == 2:
            return self.block[1][1]
        else:
            return 0


class Cell:
    def __init__(self, x, y, status):
        self.x = x
        self.y = y
        self.status = status


class LifeGame:
    def __init__(self, rows):
        self.size = len(rows)
        self.frame = self.make_frame()
        self.nextframe = self.make_frame()
        for x in range(self.size):
            if len(rows[x]) != self.size:
                raise ValueError("the frame must be square")
            for y in range(self.size):
                self.frame[x][y].status = rows[x][y]

    def make_frame(self):
        return [[Cell(x, y, 0) for y in range(self.size)] for x in range(self.size)]

    def rows(self):
        return [[cell.status for cell in row] for row in self.frame]

    def corner_code(self, x, y):
        last = self.size - 1
        if x == 0 and y == 0:
            return TOP_LEFT
        if x == 0 and y == last:
            return TOP_RIGHT
        if x == last and y == 0:
            return BOTTOM_LEFT
        if x == last and y == last:
            return BOTTOM_RIGHT
        return NONE

    def edge_code(self, x, y):
        last = self.size - 1
        if x == 0:
            return TOP
        if x == last:
            return BOTTOM
        if y == 0:
            return LEFT
        if y == last:
            return RIGHT
        return NONE

    def cut_block(self, x, y):
        f = self.rows()
        block = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
        corner = self.corner_code(x, y)
        edge = self.edge_code(x, y)
        if corner != NONE:
            # the four corners
            match corner:
                case 1:
                    block[1] = [0, f[x][y], f[x][y + 1]]
                    block[2] = [0, f[x + 1][y], f[x + 1][y + 1]]
                case 2:
                    block[1] = [f[x][y - 1], f[x][y], 0]
                    block[2] = [f[x + 1][y - 1], f[x + 1][y], 0]
                case 3:
                    block[0] = [0, f[x - 1][y], f[x - 1][y + 1]]
                    block[1] = [0, f[x][y], f[x][y + 1]]
                case 4:
                    block[0] = [f[x - 1][y - 1], f[x - 1][y], 0]
                    block[1] = [f[x][y - 1], f[x][y], 0]
        elif edge != NONE:
            # the four edges
            match corner:
                case 1:
                    block[1] = [f[x][y - 1], f[x][y], f[x][y + 1]]
                    block[2] = [f[x + 1][y - 1], f[x + 1][y], f[x + 1][y + 1]]
                case 2:
                    block[0] = [f[x - 1][y - 1], f[x - 1][y], f[x - 1][y + 1]]
                    block[1] = [f[x][y - 1], f[x][y], f[x][y + 1]]
                case 3:
                    block[0] = [0, f[x - 1][y], f[x - 1][y + 1]]
                    block[1] = [0, f[x][y], f[x][y + 1]]
                    block[2] = [0, f[x + 1][y], f[x + 1][y + 1]]
                case 4:
                    block[0] = [f[x - 1][y - 1], f[x - 1][y], 0]
                    block[1] = [f[x][y - 1], f[x][y], 0]
                    block[2] = [f[x + 1][y - 1], f[x + 1][y], 0]
        else:
            # the inside
            block[0] = [f[x - 1][y - 1], f[x - 1][y], f[x - 1][y + 1]]
            block[1] = [f[x][y - 1], f[x][y], f[x][y + 1]]
            block[2] = [f[x + 1][y - 1], f[x + 1][y], f[x + 1][y + 1]]
        return block

    def turn(self):
        for row in self.frame:
            for cell in row:
                unit = BasicUnit(self.cut_block(cell.x, cell.y))
                self.nextframe[cell.x][cell.y].status = unit.next_status()
            print(*[cell.status for cell in self.nextframe[row[0].x]])
        print()
        self.frame = self.nextframe

    def anything_alive(self):
        return any(1 in row for row in self.rows())

    def run(self):
        """Play until the game is over."""
        while self.anything_alive():
            self.turn()
