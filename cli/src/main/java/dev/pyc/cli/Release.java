package dev.pyc.cli;

import dev.pyc.runtime.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the parts of a release that only the compiler knows: its runtime and its shell completion. */
public final class Release {
    private Release() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Host.current().runtime().export(new Installation(folder));

        CommandLine commands = Arguments.parser(new Arguments())
                .addSubcommand("run", Arguments.parser(new Arguments()))
                .addSubcommand("explain", Arguments.parser(new Arguments()));
        Path completion = Files.createDirectory(folder.resolve("completion"));
        Files.writeString(completion.resolve("pyc.bash"), AutoComplete.bash("pyc", commands));
    }
}
