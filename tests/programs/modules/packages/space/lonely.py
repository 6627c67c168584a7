"""In a package that has no __init__.py."""
