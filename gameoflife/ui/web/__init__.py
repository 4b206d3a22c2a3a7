"""The view in a browser. The page only draws what it is sent: it knows no rule of Life."""
