"""What the tests share. Nothing here calls on the package to work out an expected value."""
