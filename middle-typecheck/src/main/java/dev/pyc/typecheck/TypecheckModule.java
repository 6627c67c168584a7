package dev.pyc.typecheck;

import com.google.inject.AbstractModule;
import dev.pyc.api.stage.TypeChecker;

/** Binds the type checker. */
public final class TypecheckModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(TypeChecker.class).to(WholeProgramChecker.class);
    }
}
