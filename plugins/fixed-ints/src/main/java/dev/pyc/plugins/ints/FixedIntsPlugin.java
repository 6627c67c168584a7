package dev.pyc.plugins.ints;

import static java.util.stream.Collectors.toSet;

import com.google.common.io.Resources;
import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.plugin.IntModel;
import dev.pyc.api.plugin.PycPlugin;
import dev.pyc.api.plugin.RuntimeExtension;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;

/** Provides {@code --int=i32} and {@code --int=i64}, under which the int results of the user's code wrap around. */
public final class FixedIntsPlugin extends AbstractModule implements PycPlugin {
    private static final List<WrappingInts> MODELS =
            List.of(new WrappingInts(MirType.I32), new WrappingInts(MirType.I64));

    @Override
    public int apiVersion() {
        return API_VERSION;
    }

    @Override
    public Set<String> provides() {
        return MODELS.stream().map(model -> "--int=" + model.name()).collect(toSet());
    }

    @Override
    protected void configure() {
        Multibinder<IntModel> models = Multibinder.newSetBinder(binder(), IntModel.class);
        MODELS.forEach(model -> models.addBinding().toInstance(model));
        Multibinder.newSetBinder(binder(), RuntimeExtension.class).addBinding().toInstance(FixedIntsPlugin::bitcode);
    }

    private static byte[] bitcode() {
        try {
            return Resources.toByteArray(Resources.getResource(FixedIntsPlugin.class, "wrap.ll"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
