"""What lies beyond the edge of each finite boundary, drawn out.

Inside each picture is a grid with a letter for every place. Around it is the ring one step
beyond the edge: a letter is the place seen there, and a dot is no place. The pictures of a
boundary stand side by side: wide, tall, one row, one column, one cell.
"""

import re

from gameoflife import DeadEdge, KleinBottle, Mirror, SidewaysKleinBottle, Torus

PICTURES = {
    DeadEdge: """
        .......   ......   .....   ...   ...
        .ABCDE.   .ABCD.   .ABC.   .A.   .A.
        .FGHIJ.   .EFGH.   .....   .B.   ...
        .KLMNO.   .IJKL.           .C.
        .PQRST.   .MNOP.           ...
        .......   .QRST.
                  ......
    """,
    Torus: """
        TPQRSTP   TQRSTQ   CABCA   CCC   AAA
        EABCDEA   DABCDA   CABCA   AAA   AAA
        JFGHIJF   HEFGHE   CABCA   BBB   AAA
        OKLMNOK   LIJKLI           CCC
        TPQRSTP   PMNOPM           AAA
        EABCDEA   TQRSTQ
                  DABCDA
    """,
    KleinBottle: """
        PTSRQPT   QTSRQT   ACBAC   CCC   AAA
        EABCDEA   DABCDA   CABCA   AAA   AAA
        JFGHIJF   HEFGHE   ACBAC   BBB   AAA
        OKLMNOK   LIJKLI           CCC
        TPQRSTP   PMNOPM           AAA
        AEDCBAE   TQRSTQ
                  ADCBAD
    """,
    SidewaysKleinBottle: """
        EPQRSTA   DQRSTA   CABCA   ACA   AAA
        TABCDEP   TABCDQ   CABCA   CAC   AAA
        OFGHIJK   PEFGHM   CABCA   BBB   AAA
        JKLMNOF   LIJKLI           ACA
        EPQRSTA   HMNOPE           CAC
        TABCDEP   DQRSTA
                  TABCDQ
    """,
    Mirror: """
        AABCDEE   AABCDD   AABCC   AAA   AAA
        AABCDEE   AABCDD   AABCC   AAA   AAA
        FFGHIJJ   EEFGHH   AABCC   BBB   AAA
        KKLMNOO   IIJKLL           CCC
        PPQRSTT   MMNOPP           CCC
        PPQRSTT   QQRSTT
                  QQRSTT
    """,
}

# Where each shape starts and ends in a line of the pictures above.
SHAPES = {
    "wide": slice(8, 15),
    "tall": slice(18, 24),
    "one-row": slice(27, 32),
    "one-column": slice(35, 38),
    "one-cell": slice(41, 44),
}


def ring(kind, shape):
    """One picture, as a list of its lines."""
    lines = [line[SHAPES[shape]].strip() for line in PICTURES[kind].splitlines()]
    return [line for line in lines if line]


def places_in(picture):
    """Where each letter of the grid is, as (row, column)."""
    return {
        letter: (row, column)
        for row, line in enumerate(picture[1:-1])
        for column, letter in enumerate(line[1:-1])
    }


def boundary_of(kind, picture):
    return kind(rows=len(picture) - 2, columns=len(picture[0]) - 2)


def name(kind):
    """A test id: "klein-bottle" for KleinBottle."""
    return re.sub(r"(?<=.)(?=[A-Z])", "-", kind.__name__).lower()
