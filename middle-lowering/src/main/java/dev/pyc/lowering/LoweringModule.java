package dev.pyc.lowering;

import com.google.inject.AbstractModule;
import dev.pyc.api.stage.Lowering;

/** Binds the lowering, and registers the MIR passes just as a plugin would. */
public final class LoweringModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Lowering.class).to(TwoTierLowering.class);
    }
}
