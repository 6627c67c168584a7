package dev.pyc.cli.cache;

import com.google.common.hash.Hashing;
import dev.pyc.api.stage.Lexer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/**
 * The compiler's only way to look at the user's files. It notes every answer, a missing file too, as a line that the
 * launcher can check later: a cached program is good for as long as all of them hold. Thread-safe.
 */
public final class Inputs {
    private final Set<String> facts = new ConcurrentSkipListSet<>();
    private final Set<Path> read = ConcurrentHashMap.newKeySet();
    private volatile boolean checkable = true;

    public byte[] read(Path file) throws IOException {
        return read(file, Integer.MAX_VALUE);
    }

    /** Stops as soon as the lexer is sure to refuse the file for its size. */
    public byte[] readSource(Path file) throws IOException {
        return read(file, Lexer.MAX_FILE_BYTES + 1);
    }

    private byte[] read(Path file, int limit) throws IOException {
        byte[] content;
        try (InputStream stream = Files.newInputStream(file)) {
            content = stream.readNBytes(limit);
        }
        read.add(file);
        note("content", Hashing.sha256().hashBytes(content), file);
        if (!Files.isRegularFile(file)) {
            checkable = false; // a pipe gives its content only once
        }
        return content;
    }

    public boolean isFile(Path path) {
        return note("file", Files.isRegularFile(path), path);
    }

    public boolean isFolder(Path path) {
        return note("folder", Files.isDirectory(path), path);
    }

    /** What a folder holds, sorted and without hidden files. */
    public List<Path> children(Path folder) throws IOException {
        List<Path> children;
        try (Stream<Path> all = Files.list(folder.toAbsolutePath())) {
            children = all.map(Path::getFileName)
                    .filter(name -> !name.toString().startsWith("."))
                    .map(folder::resolve)
                    .sorted()
                    .toList();
        }
        note("children", children.size(), folder);
        children.forEach(child -> note(Files.isDirectory(child) ? "folder" : "file", Files.exists(child), child));
        return children;
    }

    public boolean wasRead(Path file) throws IOException {
        for (Path input : read) {
            if (Files.exists(input) && Files.isSameFile(input, file)) {
                return true;
            }
        }
        return false;
    }

    boolean areCheckable() {
        return checkable;
    }

    List<String> facts() {
        return List.copyOf(facts);
    }

    private <T> T note(String kind, T value, Path path) {
        String fact = kind + " " + value + " " + path.toAbsolutePath();
        if (fact.contains("\n")) {
            checkable = false;
        }
        facts.add(fact);
        return value;
    }
}
