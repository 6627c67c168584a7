package dev.pyc.plugins.rep;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.pyc.api.pass.AstPass;
import dev.pyc.api.plugin.PycPlugin;
import dev.pyc.api.stage.StatementSyntax;

/** Adds the loop {@code REP target, expression:}, which counts up to an int and iterates over anything else. */
public final class RepPlugin extends AbstractModule implements PycPlugin {
    @Override
    public int apiVersion() {
        return API_VERSION;
    }

    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), StatementSyntax.class).addBinding().to(RepSyntax.class);
        Multibinder.newSetBinder(binder(), AstPass.class).addBinding().to(ResolveBuiltins.class);
    }
}
