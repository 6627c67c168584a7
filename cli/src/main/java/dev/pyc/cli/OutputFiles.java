package dev.pyc.cli;

import dev.pyc.cli.cache.Inputs;
import dev.pyc.runtime.FileCache;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes the files that the user asked for. Each appears whole or not at all, and never in place of a source. */
final class OutputFiles {
    private final Inputs inputs;

    OutputFiles(Inputs inputs) {
        this.inputs = inputs;
    }

    void write(Path target, String text) {
        publish(target, draft -> Files.write(draft, text.getBytes(StandardCharsets.UTF_8)));
    }

    void copy(Path file, Path target) {
        publish(target, draft -> Files.copy(file, draft));
    }

    private void publish(Path target, FileCache.Maker maker) {
        try {
            if (Files.isDirectory(target)) {
                throw Failure.wrongCall("cannot write " + target + ": it is a folder. Choose another name with -o.");
            }
            if (Files.exists(target) && isSource(target)) {
                throw Failure.wrongCall(
                        "will not replace the source file " + target + ". Choose another name with -o.");
            }
            // A device such as /dev/null must be written to, not replaced.
            boolean isDevice = Files.exists(target) && !Files.isRegularFile(target);
            String name = ".pyc-" + ProcessHandle.current().pid() + "-" + System.nanoTime();
            Path draft = isDevice ? Path.of(System.getProperty("java.io.tmpdir"), name) : target.resolveSibling(name);
            try {
                maker.make(draft);
                if (isDevice) {
                    try (OutputStream device = Files.newOutputStream(target)) {
                        Files.copy(draft, device);
                    }
                } else {
                    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw Failure.wrongCall("cannot write " + target + ": " + Failures.reason(e));
        }
    }

    private boolean isSource(Path file) throws IOException {
        return file.toString().endsWith(".py") || inputs.wasRead(file);
    }
}
