"""Of this package, only `parse` is provided."""
