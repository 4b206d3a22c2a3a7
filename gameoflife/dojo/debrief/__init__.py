"""How was it written? The recorder, the cycles, the tests and the design."""
