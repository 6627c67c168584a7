package dev.pyc.runtime;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the start-up files and the static libraries of {@code system-libraries.txt}. */
final class SystemLibraries {
    private static final String TRIPLE =
            (System.getProperty("os.arch").equals("aarch64") ? "aarch64" : "x86_64") + "-linux-gnu";

    /** Real archives are larger than this; glibc's libm.a is a short linker script that names others. */
    private static final int LARGEST_SCRIPT = 1024;

    private static final Pattern ARCHIVE_IN_SCRIPT = Pattern.compile("/\\S+\\.a\\b");

    private final Path list;
    private final List<Path> folders = new ArrayList<>();

    SystemLibraries(Path list) {
        this.list = list;
        Stream.of("/usr/lib/" + TRIPLE, "/usr/lib64", "/usr/lib", "/usr/local/lib")
                .forEach(folder -> folders.add(Path.of(folder)));
        for (File target : children(new File("/usr/lib/gcc"))) {
            if (target.getName().startsWith(TRIPLE.substring(0, TRIPLE.indexOf('-')))) {
                children(target).reversed().forEach(version -> folders.add(version.toPath()));
            }
        }
    }

    /** The objects that go before a program's own. */
    List<Path> prologue() {
        return List.of(find("crt1.o", "libc6-dev"), find("crti.o", "libc6-dev"), find("crtbeginT.o", "gcc"));
    }

    /** The objects that go after everything else. */
    List<Path> epilogue() {
        return List.of(find("crtend.o", "gcc"), find("crtn.o", "libc6-dev"));
    }

    List<Path> archives() {
        try {
            List<Path> archives = new ArrayList<>();
            for (String line : Files.readAllLines(list)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(line);
                    archives.addAll(expand(find(words.get(1), words.get(0))));
                }
            }
            return archives;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> expand(Path archive) throws IOException {
        if (Files.size(archive) > LARGEST_SCRIPT) {
            return List.of(archive);
        }
        return ARCHIVE_IN_SCRIPT
                .matcher(Files.readString(archive))
                .results()
                .map(match -> Path.of(match.group()))
                .toList();
    }

    private Path find(String file, String debianPackage) {
        return folders.stream()
                .map(folder -> folder.resolve(file))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new ToolException(file + " is missing: run sudo apt-get install " + debianPackage));
    }

    private static List<File> children(File folder) {
        File[] children = folder.listFiles();
        return children == null ? List.of() : Stream.of(children).sorted().toList();
    }
}
