package dev.pyc.api.mir;

import java.util.List;

/** The baseline of each module, the tables that the runtime starts from, and the specialised code. */
public record MirProgram(List<MirUnit> units) {}
