package dev.pyc.llvm;

import com.google.inject.AbstractModule;
import dev.pyc.api.stage.Backend;

/** Binds the LLVM back end. */
public final class LlvmModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Backend.class).to(LlvmBackend.class);
    }
}
