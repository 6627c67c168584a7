package dev.pyc.runtime;

import com.google.inject.AbstractModule;
import dev.pyc.api.stage.Linker;
import dev.pyc.api.stage.RuntimeBitcode;

/** Binds the link stage. It needs a {@link NativeRuntime} and a {@link Toolchain}, which outlive one compilation. */
public final class RuntimeModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Linker.class).to(StaticLinker.class);
        bind(RuntimeBitcode.class).to(NativeRuntime.class);
    }
}
