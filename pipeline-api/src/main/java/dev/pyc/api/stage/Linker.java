package dev.pyc.api.stage;

import java.nio.file.Path;
import java.util.List;

/** Joins a program's object files with the runtime into one static executable. */
public interface Linker {
    void link(List<Path> objects, Path executable);
}
