package dev.pyc.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles the C runtime file by file. A result is cached under the file's text and that of the headers it reaches. */
final class RuntimeCompiler {
    private static final List<String> FLAGS = List.of(
            "-ffunction-sections",
            "-fdata-sections",
            "-fno-strict-aliasing",
            "-ffp-contract=off",
            "-fno-pic",
            "-fno-unroll-loops",
            "-fno-pie",
            "-Iinclude",
            "-c");

    /** Every executable has these files, and no loop spends its time in them, so they are compiled for size. */
    private static final Pattern COLD = Pattern.compile(String.join(
            "|",
            "module/.*",
            "builtins/namespace.c",
            "call/(code|suggestion).c",
            "error/(group|interrupt|language_errors|os_error|report|unicode_error).c",
            "generator/async_generator.c",
            "io/(base|file|newlines|open).c",
            "object/(class|dir|generic_alias|hierarchy|lifetime|mappingproxy|member|pickling|plan).c",
            "object/(singletons|slot_wrapper|static_type|type_parameters|union|weakref).c",
            "text/(codec|memoryview|unicode).c"));

    private static final String INCLUDE = "#include \"";

    /** A source file's hash, and the files of the runtime that it includes directly. */
    private record Scanned(String key, List<Path> includes) {}

    private final Path root;
    private final FileCache cache;
    private final Toolchain toolchain;
    private final List<String> extraFlags;
    private final Map<Path, Scanned> scanned = new ConcurrentHashMap<>();

    RuntimeCompiler(Path root, FileCache cache, Toolchain toolchain, String extraFlags) {
        this.root = root;
        this.cache = cache;
        this.toolchain = toolchain;
        this.extraFlags = Splitter.on(' ').omitEmptyStrings().splitToList(extraFlags);
    }

    /** Every C file of the runtime, relative to its root. */
    List<Path> sources() {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".c"))
                    .map(root::relativize)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path object(Path source) {
        return compile(source, ".o", extraFlags);
    }

    Path bitcode(Path source) {
        return compile(source, ".bc", List.of("-emit-llvm"));
    }

    private Path compile(Path source, String suffix, List<String> moreFlags) {
        List<String> arguments = new ArrayList<>(FLAGS);
        arguments.add(COLD.matcher(source.toString()).matches() ? "-Os" : "-O2");
        arguments.addAll(moreFlags);
        arguments.add(source.toString());

        Set<Path> reached = new TreeSet<>();
        collectIncludes(source, reached);
        List<String> inputs = new ArrayList<>(arguments);
        reached.forEach(file -> inputs.add(scan(file).key()));

        String name = source.getFileName() + "-" + FileCache.key(inputs) + suffix;
        return cache.get("runtime", name, target -> {
            arguments.addAll(List.of("-o", target.toString()));
            toolchain.run("clang", root, arguments);
        });
    }

    private void collectIncludes(Path file, Set<Path> reached) {
        if (reached.add(file)) {
            scan(file).includes().forEach(header -> collectIncludes(header, reached));
        }
    }

    private Scanned scan(Path file) {
        return scanned.computeIfAbsent(file, _ -> new Scanned(FileCache.keyOf(root.resolve(file)), includesOf(file)));
    }

    private List<Path> includesOf(Path file) {
        String text;
        try {
            text = Files.readString(root.resolve(file), ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<Path> includes = new ArrayList<>();
        for (int at = text.indexOf(INCLUDE); at >= 0; at = text.indexOf(INCLUDE, at + 1)) {
            int start = at + INCLUDE.length();
            String name = text.substring(start, text.indexOf('"', start));
            Stream.of(file.resolveSibling(name), Path.of("include", name))
                    .filter(candidate -> Files.isRegularFile(root.resolve(candidate)))
                    .findFirst()
                    .ifPresent(header -> includes.add(header.normalize()));
        }
        return includes;
    }
}
