package dev.pyc.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FileCacheTest {
    private final Path root;
    private final FileCache cache;

    FileCacheTest(@TempDir Path folder) {
        root = folder.resolve("cache");
        cache = new FileCache(root);
    }

    private Path entry(String name) {
        return cache.get("objects", name, target -> Files.write(target, new byte[100]));
    }

    private static Path aged(Path file, int days) throws IOException {
        return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
    }

    @Test
    void itIsPrivateToTheUser() throws IOException {
        entry("a");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(root)))
                .isEqualTo("rwx------");
    }

    @Test
    void anEntryIsMadeOnceHoweverManyAsk() {
        AtomicInteger made = new AtomicInteger();
        FileCache.Maker maker = target -> Files.writeString(target, "made " + made.incrementAndGet());
        assertThat(IntStream.range(0, 64).parallel().mapToObj(_ -> cache.get("objects", "a", maker)))
                .allSatisfy(entry -> assertThat(entry).hasContent("made 1"));
    }

    @Test
    void aBuildThatStopsHalfWayLeavesNoEntry() {
        FileCache.Maker interrupted = target -> {
            Files.writeString(target, "half");
            throw new IOException("stopped");
        };
        assertThatThrownBy(() -> cache.get("objects", "a", interrupted)).hasMessageContaining("stopped");
        assertThat(entry("a")).hasSize(100);
    }

    @Test
    void trimmingDropsTheLeastRecentlyUsedAndWhatKilledBuildsLeft() throws IOException {
        Path usedAgain = aged(entry("a"), 3);
        Path oldest = aged(entry("b"), 2);
        Path newer = aged(entry("c"), 1);
        Path abandoned = aged(cache.scratch().path(), 1);
        Path inUse = cache.scratch().path();
        entry("a");
        cache.trim(250);
        assertThat(usedAgain).exists();
        assertThat(newer).exists();
        assertThat(inUse).exists();
        assertThat(oldest).doesNotExist();
        assertThat(abandoned).doesNotExist();
    }
}
