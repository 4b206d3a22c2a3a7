"""What lies beyond the edge of each finite boundary, drawn out.

The middle of each picture is a grid, with a letter for each place. Around it is the ring: the
positions one step beyond the edge. A letter there is the place that is seen at that position.
A dot means that there is no cell there, so it counts as dead.

A line break or a space starts a new row. A boundary of your own needs only a "wide" picture:
the tests of the ring, the corners and the contract all find it here.
"""

import re

from gameoflife import DeadEdge, KleinBottle, Mirror, SidewaysKleinBottle, Torus

PICTURES = {
    DeadEdge: {
        "wide": """
            .......
            .ABCDE.
            .FGHIJ.
            .KLMNO.
            .PQRST.
            .......
        """,
        "tall": """
            ......
            .ABCD.
            .EFGH.
            .IJKL.
            .MNOP.
            .QRST.
            ......
        """,
        "one-row": "..... .ABC. .....",
        "one-column": "... .A. .B. .C. ...",
        "one-cell": "... .A. ...",
    },
    Torus: {
        "wide": """
            TPQRSTP
            EABCDEA
            JFGHIJF
            OKLMNOK
            TPQRSTP
            EABCDEA
        """,
        "tall": """
            TQRSTQ
            DABCDA
            HEFGHE
            LIJKLI
            PMNOPM
            TQRSTQ
            DABCDA
        """,
        "one-row": "CABCA CABCA CABCA",
        "one-column": "CCC AAA BBB CCC AAA",
        "one-cell": "AAA AAA AAA",
    },
    KleinBottle: {
        "wide": """
            PTSRQPT
            EABCDEA
            JFGHIJF
            OKLMNOK
            TPQRSTP
            AEDCBAE
        """,
        "tall": """
            QTSRQT
            DABCDA
            HEFGHE
            LIJKLI
            PMNOPM
            TQRSTQ
            ADCBAD
        """,
        "one-row": "ACBAC CABCA ACBAC",
        "one-column": "CCC AAA BBB CCC AAA",
        "one-cell": "AAA AAA AAA",
    },
    SidewaysKleinBottle: {
        "wide": """
            EPQRSTA
            TABCDEP
            OFGHIJK
            JKLMNOF
            EPQRSTA
            TABCDEP
        """,
        "tall": """
            DQRSTA
            TABCDQ
            PEFGHM
            LIJKLI
            HMNOPE
            DQRSTA
            TABCDQ
        """,
        "one-row": "CABCA CABCA CABCA",
        "one-column": "ACA CAC BBB ACA CAC",
        "one-cell": "AAA AAA AAA",
    },
    Mirror: {
        "wide": """
            AABCDEE
            AABCDEE
            FFGHIJJ
            KKLMNOO
            PPQRSTT
            PPQRSTT
        """,
        "tall": """
            AABCDD
            AABCDD
            EEFGHH
            IIJKLL
            MMNOPP
            QQRSTT
            QQRSTT
        """,
        "one-row": "AABCC AABCC AABCC",
        "one-column": "AAA AAA BBB CCC CCC",
        "one-cell": "AAA AAA AAA",
    },
}


def ring(kind, shape):
    """One picture, as a list of its rows."""
    return PICTURES[kind][shape].split()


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
