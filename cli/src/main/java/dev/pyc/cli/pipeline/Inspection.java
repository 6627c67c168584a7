package dev.pyc.cli.pipeline;

import java.util.Set;

/**
 * What the command line asked to see of the passes, or to leave out.
 *
 * @param keepsHistory whether to keep the MIR after each pass, for the report
 */
public record Inspection(Set<String> printAfter, Set<String> disabled, boolean keepsHistory) {}
