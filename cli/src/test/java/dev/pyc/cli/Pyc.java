package dev.pyc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pyc.runtime.FileCache;
import dev.pyc.runtime.Installation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the compiler, in this JVM or through the launcher, and the programs that it makes. */
final class Pyc {
    static final Path HOME = Installation.current().home();
    static final Path LAUNCHER = HOME.resolve("pyc");

    /** The launcher's build, which has the bundled plugins, and shares its compiled library with the tests. */
    static final Path BUILD = launcherBuild();

    private static final Host HOST = host(System.getenv());

    /** Only there to end a program that hangs. */
    private static final long PATIENCE_MINUTES = 10;

    private static final int START_ATTEMPTS = 100;

    record Result(int status, String out, String err) {
        /** Asserts success, and returns the standard output. */
        String output() {
            assertThat(status)
                    .as("the exit status, after this message:%n%s", err)
                    .isZero();
            return out;
        }

        /** Asserts a failure with a message that is short of a stack trace, and returns the message. */
        String failure(int expectedStatus) {
            assertThat(status)
                    .as("the exit status, after this message:%n%s", err)
                    .isEqualTo(expectedStatus);
            assertThat(err).doesNotContainPattern("(?m)^\\s+at [\\w.$/]+\\(");
            return err;
        }
    }

    private Pyc() {}

    private static Path launcherBuild() {
        launch(HOME, Map.of(), "--version").output();
        return Path.of(read(HOME.resolve("target/launcher/current")));
    }

    private static Host host(Map<String, String> environment) {
        return new Host(Installation.current(), BUILD, FileCache.current(), environment);
    }

    static Result compile(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = new Driver(HOST, new PrintWriter(out), new PrintWriter(err)).run(words(arguments));
        return new Result(status, out.toString(), err.toString());
    }

    /** Compiles a program in this JVM, runs it in its own folder, and returns what it did. */
    static Result compileAndRun(Path source, Object... options) {
        Path executable = source.resolveSibling("program");
        compile(Stream.concat(Stream.of(options), Stream.of(source, "-o", executable))
                        .toArray())
                .output();
        return execute(source.resolveSibling(""), Map.of(), executable);
    }

    static Result launch(Path folder, Map<String, String> environment, Object... arguments) {
        return execute(
                folder,
                environment,
                Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments)).toArray());
    }

    static Result execute(Path folder, Map<String, String> environment, Object... command) {
        return execute(folder, environment, Path.of("/dev/null"), words(command));
    }

    static Result execute(Path folder, Map<String, String> environment, Path input, List<String> command) {
        try (FileCache.Scratch scratch = FileCache.current().scratch()) {
            Path out = scratch.path().resolve("out");
            Path err = scratch.path().resolve("err");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectInput(input.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().put("PYC_AOT", "0");
            builder.environment().putAll(environment);
            Process process = start(builder);
            boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
            process.destroyForcibly();
            assertThat(ended).as("whether %s ended", command).isTrue();
            return new Result(process.exitValue(), read(out), read(err));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** A process that another test is starting inherits, for a moment, the descriptor that wrote the executable. */
    private static Process start(ProcessBuilder builder) throws IOException, InterruptedException {
        for (int attempt = 1; ; attempt++) {
            try {
                return builder.start();
            } catch (IOException e) {
                if (attempt == START_ATTEMPTS || !e.toString().contains("Text file busy")) {
                    throw e;
                }
                Thread.sleep(100);
            }
        }
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, text);
    }

    static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> words(Object... arguments) {
        return Stream.of(arguments).map(Object::toString).toList();
    }
}
