package dev.pyc.cli.pipeline;

import dev.pyc.api.stage.Phases;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Adds up the time of each phase. Phases on other threads overlap, so the rows may add up to more than the total. */
public final class PhaseTimer implements Phases {
    private final long start = System.nanoTime();
    private final Map<String, Long> nanos = new LinkedHashMap<>();
    private volatile String current = "starting";

    /** The time of all finished phases of a thread, by which a phase learns how long those inside it took. */
    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<Long> accounted = ThreadLocal.withInitial(() -> 0L);

    @Override
    public <T> T run(String name, Supplier<T> work) {
        String outer = current;
        current = name;
        long accountedBefore = accounted.get();
        long began = System.nanoTime();
        try {
            return work.get();
        } finally {
            long took = System.nanoTime() - began;
            add(name, took - (accounted.get() - accountedBefore));
            accounted.set(accountedBefore + took);
            current = outer;
        }
    }

    private synchronized void add(String name, long time) {
        nanos.merge(name, time, Long::sum);
    }

    public String current() {
        return current;
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    public synchronized String table() {
        long total = elapsed().toNanos();
        StringBuilder table = new StringBuilder();
        nanos.forEach((name, time) -> table.append(row(name, time, total)));
        return table + row("total", total, total);
    }

    private static String row(String name, long time, long total) {
        return String.format(Locale.ROOT, "%9.1f ms %5.1f%%  %s\n", time / 1e6, 100.0 * time / total, name);
    }
}
