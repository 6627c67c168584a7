package dev.pyc.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RuntimeCompilerTest {
    private final Path folder;

    RuntimeCompilerTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        Files.createDirectory(folder.resolve("include"));
    }

    private Path compile() {
        FileCache cache = new FileCache(folder.resolve("cache"));
        return new RuntimeCompiler(folder, cache, new Toolchain(FileCache.current()), "").object(Path.of("a.c"));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    @Test
    void onlyTheHeadersThatAFileReachesMakeItStale() throws IOException {
        write("a.c", "#include \"outer.h\"\nint value = VALUE;\n");
        write("include/outer.h", "#include \"inner.h\"\n");
        write("include/inner.h", "#define VALUE 1\n");
        Path first = compile();
        write("include/other.h", "#define OTHER 1\n");
        assertThat(compile()).isEqualTo(first);
        write("include/inner.h", "#define VALUE 2\n");
        assertThat(compile()).isNotEqualTo(first).exists();
    }

    @Test
    void aFaultIsReportedInClangsWords() throws IOException {
        write("a.c", "int value = missing;\n");
        assertThatThrownBy(this::compile).isInstanceOf(ToolException.class).hasMessageContaining("a.c:1:13: error");
    }
}
