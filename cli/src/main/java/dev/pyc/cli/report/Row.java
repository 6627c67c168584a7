package dev.pyc.cli.report;

/** One line of a pane, and the line of the script that it came from, or 0. */
record Row(String text, int line) {}
