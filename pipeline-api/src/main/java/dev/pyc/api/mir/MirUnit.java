package dev.pyc.api.mir;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What becomes one object file. Its contents are made on first use, so that a cached unit is never lowered. */
public final class MirUnit {
    /** @param exported the symbols of the functions that the runtime calls by name */
    public record Contents(List<MirData> data, List<MirFunction> functions, List<String> exported) {}

    private final String name;
    private final boolean isOptimisable;
    private final @Nullable String cacheKey;
    private final Supplier<Contents> source;
    private @Nullable Contents contents;

    public MirUnit(String name, boolean isOptimisable, @Nullable String cacheKey, Supplier<Contents> source) {
        this.name = name;
        this.isOptimisable = isOptimisable;
        this.cacheKey = cacheKey;
        this.source = source;
    }

    public String name() {
        return name;
    }

    /** Whether it holds hot code, which passes and LLVM's optimiser should work on. */
    public boolean isOptimisable() {
        return isOptimisable;
    }

    /** Names the contents among all that this build of the compiler can make; null if they are the user's. */
    public @Nullable String cacheKey() {
        return cacheKey;
    }

    public synchronized Contents contents() {
        if (contents == null) {
            contents = source.get();
        }
        return contents;
    }

    public List<MirFunction> functions() {
        return contents().functions();
    }

    public List<MirData> data() {
        return contents().data();
    }

    public MirUnit withContents(Contents changed) {
        return new MirUnit(name, isOptimisable, null, () -> changed);
    }

    public MirUnit withFunctions(List<MirFunction> changed) {
        return withContents(new Contents(data(), changed, contents().exported()));
    }
}
