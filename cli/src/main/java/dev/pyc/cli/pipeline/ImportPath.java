package dev.pyc.cli.pipeline;

import dev.pyc.api.source.SourceFile;
import dev.pyc.api.stage.ModuleFinder;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.cli.cache.Inputs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds modules as CPython's path finder does, with the standard library last. */
final class ImportPath implements ModuleFinder {
    /** The public modules that CPython has built in, frozen or loaded before it looks at the script's folder. */
    private static final Set<String> BUILT_IN = Set.of(
            "abc",
            "atexit",
            "builtins",
            "codecs",
            "encodings",
            "errno",
            "faulthandler",
            "gc",
            "genericpath",
            "io",
            "itertools",
            "marshal",
            "ntpath",
            "os",
            "posix",
            "posixpath",
            "pwd",
            "runpy",
            "site",
            "stat",
            "sys",
            "time",
            "zipimport");

    /**
     * Where a module is.
     *
     * @param file its source, which a namespace package lacks
     * @param folders where its submodules are; empty unless it is a package
     */
    private record Location(@Nullable Path file, List<Path> folders) {}

    private final FrontEnd frontEnd;
    private final Inputs inputs;
    private final Path library;
    private final List<Path> roots;
    private final Map<String, Optional<ParsedModule>> parsed = new ConcurrentHashMap<>();

    ImportPath(FrontEnd frontEnd, Inputs inputs, List<Path> userRoots, Path library) {
        this.frontEnd = frontEnd;
        this.inputs = inputs;
        this.library = library;
        this.roots = Stream.concat(userRoots.stream(), Stream.of(library)).toList();
    }

    @Override
    public Optional<ParsedModule> find(String dottedName) {
        return parsed.computeIfAbsent(dottedName, name -> locate(name).map(location -> parse(name, location)));
    }

    @Override
    public String nameForUser(String dottedName) {
        String top = dottedName.split("\\.", -1)[0];
        // The library's private modules stand for CPython's C modules, which a user's file cannot shadow either.
        Optional<Location> own = top.startsWith("_") || BUILT_IN.contains(top) ? Optional.empty() : inLibrary(top);
        return own.isPresent() && !own.equals(search(top, roots)) ? ParsedModule.SHADOW + dottedName : dottedName;
    }

    @Override
    public List<String> submodules(String packageName) {
        Set<String> names = new TreeSet<>();
        for (Path folder : locate(packageName).map(Location::folders).orElse(List.of())) {
            for (Path child : children(folder)) {
                String name = child.getFileName().toString().replaceFirst("\\.py$", "");
                boolean importable = !name.contains(".") && !name.equals("__init__") && !name.equals("__pycache__");
                if (importable && search(name, List.of(folder)).isPresent()) {
                    names.add(packageName + "." + name);
                }
            }
        }
        return List.copyOf(names);
    }

    private Optional<Location> locate(String dottedName) {
        int dot = dottedName.lastIndexOf('.');
        String name = dottedName.substring(dot + 1);
        if (name.isEmpty() || name.contains("/") || name.contains("\0")) {
            return Optional.empty();
        }
        if (dot >= 0) {
            return locate(dottedName.substring(0, dot)).flatMap(parent -> search(name, parent.folders()));
        }
        return BUILT_IN.contains(name)
                ? inLibrary(name)
                : inLibrary(name).or(() -> search(ParsedModule.publicName(name), roots));
    }

    private Optional<Location> inLibrary(String name) {
        return name.matches("\\w+") ? search(name, List.of(library)) : Optional.empty();
    }

    /** A package beats a file in the same folder; bare folders form a namespace package only if nothing else fits. */
    private Optional<Location> search(String name, List<Path> folders) {
        List<Path> portions = new ArrayList<>();
        for (Path folder : folders) {
            Path inner = folder.resolve(name);
            if (isFolder(inner)) {
                Path init = inner.resolve("__init__.py");
                if (isFile(init)) {
                    return Optional.of(new Location(init, List.of(inner)));
                }
                portions.add(inner);
            }
            Path file = folder.resolve(name + ".py");
            if (isFile(file)) {
                return Optional.of(new Location(file, List.of()));
            }
        }
        return portions.isEmpty() ? Optional.empty() : Optional.of(new Location(null, portions));
    }

    private ParsedModule parse(String name, Location location) {
        Path file = location.file();
        Path path = file != null ? file : location.folders().getFirst();
        boolean isLibrary = isLibrary(path);
        // A library module's name must not depend on where pyc is installed: its object file is shared.
        String shown = isLibrary ? "<pyc>/" + library.relativize(path) : path.toString();
        SourceFile source = file == null ? new SourceFile(shown, "") : frontEnd.decode(shown, read(file));
        return frontEnd.load(name, source, !location.folders().isEmpty(), isLibrary);
    }

    /** The library is part of the compiler, which the cache's key covers, so it is not noted among the inputs. */
    private boolean isLibrary(Path path) {
        return path.startsWith(library);
    }

    private boolean isFile(Path path) {
        return isLibrary(path) ? Files.isRegularFile(path) : inputs.isFile(path);
    }

    private boolean isFolder(Path path) {
        return isLibrary(path) ? Files.isDirectory(path) : inputs.isFolder(path);
    }

    private byte[] read(Path file) {
        try {
            return isLibrary(file) ? Files.readAllBytes(file) : inputs.readSource(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Path> children(Path folder) {
        try {
            return inputs.children(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
