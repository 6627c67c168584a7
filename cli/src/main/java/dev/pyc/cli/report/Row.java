package dev.pyc.cli.report;

import java.util.List;

/** One line of a pane, and the lines of the script that it came from. */
record Row(String text, List<Integer> lines) {
    /** @param line 0 if there is none */
    Row(String text, int line) {
        this(text, line == 0 ? List.of() : List.of(line));
    }
}
