package dev.pyc.cli.plugin;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.pyc.cli.Failure;
import dev.pyc.cli.cache.Inputs;
import dev.pyc.runtime.FileCache;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds and opens the jars that a command asks for. It never looks in the working folder by itself. */
final class PluginSearch {
    private final Path bundled;
    private final Inputs inputs;
    private final List<Path> libraries = new ArrayList<>();

    /** By content, so that a jar which is asked for in two ways loads once. */
    private final Map<String, PluginJar> opened = new LinkedHashMap<>();

    PluginSearch(Path bundled, Inputs inputs) {
        this.bundled = bundled;
        this.inputs = inputs;
    }

    Map<String, PluginJar> opened() {
        return opened;
    }

    /** Opens the jars on a class path that hold plugins. The other jars are there for the plugins to use. */
    void openClasspath(String classpath) throws IOException {
        List<Path> withPlugins = new ArrayList<>();
        for (String entry :
                Splitter.on(File.pathSeparatorChar).omitEmptyStrings().split(classpath)) {
            for (Path file : expand(Path.of(entry))) {
                if (file.toString().endsWith(".jar") && inputs.isFile(file)) {
                    inputs.read(file);
                    (PluginJar.declaresPlugins(file) ? withPlugins : libraries).add(file);
                }
            }
        }
        for (Path file : withPlugins) {
            open(file);
        }
    }

    private List<Path> expand(Path entry) throws IOException {
        if (!entry.endsWith("*")) {
            return List.of(entry);
        }
        Path folder = entry.resolveSibling("");
        return inputs.isFolder(folder) ? inputs.children(folder) : List.of();
    }

    /** Opens what {@code --plugin} names. */
    void openNamed(String name) throws IOException {
        boolean isPath = name.contains("/") || name.endsWith(".jar");
        Path file = isPath ? Path.of(name) : bundled.resolve(name + ".jar");
        if (Files.isRegularFile(file)) {
            open(file);
        } else if (isPath) {
            throw Failure.wrongCall("--plugin=" + name + ": no such jar");
        } else {
            String known = bundledJars().stream().map(PluginJar::nameOf).collect(joining(", "));
            throw Failure.wrongCall("there is no bundled plugin named '" + name + "'. There are: " + known);
        }
    }

    /** Opens the bundled plugin that provides an option's value, unless an open one does. Returns whether any does. */
    boolean openProviderOf(String option) throws IOException {
        if (opened.values().stream().anyMatch(jar -> jar.provides(option))) {
            return true;
        }
        for (Path file : bundledJars()) {
            PluginJar candidate = PluginJar.open(file, List.of());
            boolean provides = candidate.provides(option);
            candidate.loader().close();
            if (provides) {
                open(file);
                return true;
            }
        }
        return false;
    }

    private List<Path> bundledJars() throws IOException {
        try (Stream<Path> files = Files.list(bundled)) {
            return files.sorted().toList();
        }
    }

    private void open(Path file) throws IOException {
        inputs.read(file);
        String key = FileCache.keyOf(file);
        if (!opened.containsKey(key)) {
            opened.put(key, PluginJar.open(file, libraries));
        }
    }
}
