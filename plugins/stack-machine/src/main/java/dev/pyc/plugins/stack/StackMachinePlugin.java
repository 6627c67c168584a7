package dev.pyc.plugins.stack;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.pyc.api.plugin.NamedBackend;
import dev.pyc.api.plugin.PycPlugin;
import java.util.Set;

/** Adds {@code --backend=stack}, which shows what an interpreter would do with a small program. */
public final class StackMachinePlugin extends AbstractModule implements PycPlugin {
    @Override
    public int apiVersion() {
        return API_VERSION;
    }

    @Override
    public Set<String> provides() {
        return Set.of("--backend=" + StackBackend.NAME);
    }

    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), NamedBackend.class).addBinding().to(StackBackend.class);
    }
}
