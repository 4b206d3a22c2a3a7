"""A glider in each format that is read."""

SAMPLES = {
    "kata": "Generation 1:\n3 3\n.*.\n..*\n***\n",
    "picture": "Mon planeur préféré\n.*.\n..*\n***\n",
    "matrix": "0 1 0\n0 0 1\n1 1 1\n",
    "array": "array([[0., 1., 0.],\n       [0., 0., 1.],\n       [1., 1., 1.]])\n",
    "rle": "#C Déjà vu\n#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
    "cells": "!Déjà vu\n.O\n..O\nOOO\n",
    "life105": "#Life 1.05\n#D Déjà vu\n#R 23/3\n#P 0 0\n.*\n..*\n***\n",
    "life106": "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
}
