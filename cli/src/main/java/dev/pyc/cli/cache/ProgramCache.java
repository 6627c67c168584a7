package dev.pyc.cli.cache;

import com.google.common.primitives.Longs;
import dev.pyc.cli.Failure;
import dev.pyc.cli.Host;
import dev.pyc.runtime.FileCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The compiler's half of {@code pyc run}. The other, which reads what this writes, is {@code launcher/cache.sh}. */
public final class ProgramCache {
    private static final String FOLDER = "programs";
    private static final long DEFAULT_LIMIT_MEGABYTES = 1024;

    private final Host host;
    private final Inputs inputs;

    public ProgramCache(Host host, Inputs inputs) {
        this.host = host;
        this.inputs = inputs;
    }

    /**
     * Leaves a program for the launcher to start.
     *
     * @param position where the script is among the arguments, counting from 1
     * @param keep whether the next run of the same command may start it too
     */
    public void handOver(Path executable, int position, boolean keep) throws IOException {
        String handover = System.getProperty("pyc.handover");
        if (handover == null) {
            throw Failure.wrongCall("run works only through the pyc launcher");
        }
        // The launcher keys on the arguments up to the script. If it took another for the script, the key is no good.
        String runKey = System.getProperty("pyc.runKey", "");
        String prefix = position + ":";
        Path program = keep && runKey.startsWith(prefix) && inputs.areCheckable()
                ? store(runKey.substring(prefix.length()), executable)
                : Files.move(executable, Path.of(handover + ".program"));
        Files.writeString(Path.of(handover), position + " " + program + "\n");
    }

    /** The program's name covers its inputs, so a manifest can never come to point at another build's program. */
    private Path store(String key, Path executable) throws IOException {
        List<String> manifest = new ArrayList<>(inputs.facts());
        String name = key + "-" + FileCache.key(manifest);
        Path program = host.cache().put(FOLDER, name, target -> Files.copy(executable, target));
        manifest.add("program - " + program);
        host.cache().put(FOLDER, key + ".inputs", target -> Files.write(target, manifest));
        return program;
    }

    /** Keeps the cache within {@code PYC_CACHE_MB}. */
    public void trim() throws IOException {
        Long megabytes = Longs.tryParse(host.variable("PYC_CACHE_MB"));
        if (megabytes != null) {
            host.cache().trim(megabytes << 20);
        } else if (host.cache().isDue("trim", Duration.ofMinutes(1))) {
            host.cache().trim(DEFAULT_LIMIT_MEGABYTES << 20);
        }
    }
}
