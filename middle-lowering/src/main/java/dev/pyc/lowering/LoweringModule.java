package dev.pyc.lowering;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.pyc.api.pass.FunctionPass;
import dev.pyc.api.stage.Explainer;
import dev.pyc.api.stage.Lowering;
import dev.pyc.lowering.explain.LoopExplainer;
import dev.pyc.lowering.passes.CommonValues;
import dev.pyc.lowering.passes.DeadValues;
import dev.pyc.lowering.passes.HoistGuards;
import dev.pyc.lowering.passes.MergeBlocks;
import dev.pyc.lowering.passes.SinkAllocations;

/** Binds the lowering and the explainer, and registers the MIR passes just as a plugin would. */
public final class LoweringModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Lowering.class).to(TwoTierLowering.class);
        bind(Explainer.class).to(LoopExplainer.class);
        Multibinder<FunctionPass> passes = Multibinder.newSetBinder(binder(), FunctionPass.class);
        passes.addBinding().to(MergeBlocks.class);
        passes.addBinding().to(CommonValues.class);
        passes.addBinding().to(HoistGuards.class);
        passes.addBinding().to(SinkAllocations.class);
        passes.addBinding().to(DeadValues.class);
    }
}
