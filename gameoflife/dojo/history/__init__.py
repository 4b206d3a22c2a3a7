"""How was it written? The record of test runs, the cycles, and when the solution was right."""
