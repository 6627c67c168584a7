package org.example.calls;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.pyc.api.pass.AstPass;
import dev.pyc.api.plugin.PluginOption;
import dev.pyc.api.plugin.PycPlugin;
import java.util.List;

/** Makes a program say, when it ends, how often each of its functions ran. */
public final class CallCounterPlugin extends AbstractModule implements PycPlugin {
    @Override
    public int apiVersion() {
        return API_VERSION;
    }

    @Override
    public List<PluginOption> options() {
        return List.of(new PluginOption("top-calls", "20", "How many functions of each module to list."));
    }

    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), AstPass.class).addBinding().to(CountCalls.class);
    }
}
