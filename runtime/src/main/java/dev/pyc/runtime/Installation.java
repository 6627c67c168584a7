package dev.pyc.runtime;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Where pyc's own files are. A checkout and an unpacked release keep the library in the same place. */
public record Installation(Path home) {
    /** The installation that the launcher, or Maven for the tests, named. */
    public static Installation current() {
        return new Installation(Path.of(Objects.requireNonNull(System.getProperty("pyc.home"), "pyc.home is not set")));
    }

    public Path pythonLibrary() {
        return home.resolve("runtime/src/main/python");
    }

    public Path cSources() {
        return home.resolve("runtime/src/main/c");
    }

    /** Where a release keeps the compiled runtime and the system libraries. */
    public Path prebuilt() {
        return home.resolve("native");
    }

    public boolean isRelease() {
        return Files.isDirectory(prebuilt());
    }
}
