package dev.pyc.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The user's build cache: files named after a hash of what they were made from. An entry is made under a lock and
 * renamed into place when whole, so that parallel builds share the work and a killed one leaves nothing half made.
 */
public final class FileCache {
    /** The folders of the cache that {@link #trim} may empty. */
    private static final List<String> EVICTABLE = List.of("runtime", "objects", "programs", "jars", "aot");

    /** A build may be about to read an entry that was used this recently, so it stays. */
    private static final Duration IN_USE = Duration.ofMinutes(10);

    private static final Duration ABANDONED = Duration.ofHours(6);

    private static final Duration LOCK_RETRY = Duration.ofMillis(20);

    /** File locks exclude other processes only. */
    private static final Map<Path, Object> THREAD_LOCKS = new ConcurrentHashMap<>();

    private static final AtomicLong SCRATCH_COUNT = new AtomicLong();

    /** Writes a new entry, which is a file or a folder. */
    public interface Maker {
        void make(Path target) throws IOException;
    }

    private final Path root;

    public FileCache(Path root) {
        this.root = root.toAbsolutePath();
    }

    /** The cache that the launcher chose, or else the usual one. */
    public static FileCache current() {
        return new FileCache(Path.of(System.getProperty("pyc.cache", System.getProperty("user.home") + "/.cache/pyc")));
    }

    /** A name for whatever is made from these inputs. */
    public static String key(Iterable<String> inputs) {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        inputs.forEach(input -> hasher.putInt(input.length()).putBytes(input.getBytes(UTF_8)));
        return hasher.hash().toString();
    }

    /** A name for the content of a file. */
    public static String keyOf(Path file) {
        try {
            return Hashing.murmur3_128().hashBytes(Files.readAllBytes(file)).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns an entry, which {@code maker} first writes if it is missing. */
    public Path get(String folder, String name, Maker maker) {
        Path entry = root.resolve(folder).resolve(name);
        if (markUsed(entry)) {
            return entry;
        }
        try {
            Path lock = folder("tmp").resolve(name + ".lock");
            synchronized (THREAD_LOCKS.computeIfAbsent(lock, _ -> new Object())) {
                try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
                    // Polls, since the kernel sees false deadlocks when threaded processes block on locks.
                    while (channel.tryLock() == null) {
                        Uninterruptibles.sleepUninterruptibly(LOCK_RETRY);
                    }
                    if (!Files.exists(entry)) {
                        put(folder, name, maker);
                    }
                    Files.deleteIfExists(lock);
                }
            }
            return entry;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a chore was last done more than {@code period} ago. If so, it now counts as done. */
    public boolean isDue(String chore, Duration period) throws IOException {
        Path marker = folder("chores").resolve(chore);
        if (System.currentTimeMillis() - marker.toFile().lastModified() < period.toMillis()) {
            return false;
        }
        Files.writeString(marker, chore);
        return true;
    }

    /** Writes an entry, in place of any older one. */
    public Path put(String folder, String name, Maker maker) throws IOException {
        try (Scratch scratch = scratch()) {
            Path draft = scratch.path().resolve(name);
            maker.make(draft);
            return Files.move(draft, folder(folder).resolve(name), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** An empty folder that is deleted on closing. */
    public record Scratch(Path path) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            deleteTree(path);
        }
    }

    public Scratch scratch() throws IOException {
        String name = ProcessHandle.current().pid() + "-" + System.nanoTime() + "-" + SCRATCH_COUNT.incrementAndGet();
        return new Scratch(Files.createDirectory(folder("tmp").resolve(name)));
    }

    /** Deletes the least recently used entries that exceed {@code limitBytes}, and what killed builds left behind. */
    public void trim(long limitBytes) throws IOException {
        record Entry(File file, long used) {}
        long now = System.currentTimeMillis();
        List<Entry> entries = new ArrayList<>();
        EVICTABLE.forEach(folder -> list(folder).forEach(file -> entries.add(new Entry(file, file.lastModified()))));
        entries.sort(Comparator.comparingLong(Entry::used).reversed());
        long total = 0;
        for (Entry entry : entries) {
            total += entry.file().length();
            if (total > limitBytes && now - entry.used() > IN_USE.toMillis()) {
                Files.deleteIfExists(entry.file().toPath());
            }
        }
        for (File leftover : list("tmp")) {
            long modified = leftover.lastModified();
            if (modified != 0 && now - modified > ABANDONED.toMillis()) {
                deleteTree(leftover.toPath());
            }
        }
    }

    private static void deleteTree(Path path) throws IOException {
        MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
    }

    private static boolean markUsed(Path entry) {
        return entry.toFile().setLastModified(System.currentTimeMillis());
    }

    private List<File> list(String folder) {
        File[] files = root.resolve(folder).toFile().listFiles();
        return files == null ? List.of() : List.of(files);
    }

    private Path folder(String name) throws IOException {
        var onlyTheUser = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
        return Files.createDirectories(root.resolve(name), onlyTheUser);
    }
}
