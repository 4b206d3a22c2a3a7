"""A class's submissions, found and judged one by one."""
