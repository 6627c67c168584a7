package dev.pyc.typecheck;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.pyc.api.plugin.IntModel;
import dev.pyc.api.stage.TypeChecker;

/** Binds the type checker, and registers the default model of ints just as a plugin would. */
public final class TypecheckModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(TypeChecker.class).to(WholeProgramChecker.class);
        Multibinder.newSetBinder(binder(), IntModel.class).addBinding().to(ExactInts.class);
    }
}
