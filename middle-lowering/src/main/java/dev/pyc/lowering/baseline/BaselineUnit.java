package dev.pyc.lowering.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.CoreModule;
import dev.pyc.api.mir.MirData;
import dev.pyc.api.mir.MirData.Linkage;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirUnit;
import dev.pyc.api.mir.Value;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.lowering.abi.DataSection;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.Symbols;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One module's baseline: the generic code of its functions, and the {@code Unit} and {@code Code}s that describe it. */
public final class BaselineUnit {
    private final CoreModule module;
    private final ModuleImage image;
    private final DataSection data = new DataSection();

    private BaselineUnit(CoreModule module) {
        this.module = module;
        image = new ModuleImage(module);
    }

    public static MirUnit of(CoreModule module) {
        String key = module.isLibrary()
                ? module.name() + "-"
                        + Hashing.murmur3_128().hashString(module.source().text(), UTF_8)
                : null;
        return new MirUnit(module.name(), false, key, () -> new BaselineUnit(module).lower());
    }

    private MirUnit.Contents lower() {
        List<MirFunction> functions = new ArrayList<>();
        boolean collectsGarbage = CoreModule.collectsGarbage(module.source());
        for (CoreFunction function : module.functions()) {
            boolean restarts = collectsGarbage && Restarts.occurIn(function);
            functions.add(new BaselineFunction(function, image, data, restarts).lower());
            if (restarts) {
                functions.add(
                        Restarts.driver(functions.getLast(), module.source().path()));
            }
            defineCode(function, functions.getLast());
        }
        defineUnit();
        return new MirUnit.Contents(data.finish(), functions, List.of());
    }

    private void defineCode(CoreFunction function, MirFunction body) {
        List<Value> fields = List.of(
                new Value.Address(body.symbol()),
                Symbols.unit(module.name()),
                Layout.frameSize(function),
                Value.i64(image.descriptionIndex(function)));
        List<MirData.Item> items = DataSection.words(fields);
        items.addFirst(new MirData.Zeros(Layout.FUNCTION_WORDS));
        items.add(new MirData.Zeros(Layout.CODE_WORDS - Layout.FUNCTION_WORDS - fields.size()));
        data.define(Symbols.code(function), Linkage.EXPORTED, items);
    }

    private String absolutePath() {
        return Path.of(module.source().path()).toAbsolutePath().normalize().toString();
    }

    private void defineUnit() {
        String name = module.name();
        List<Constant> constants = image.constants();
        data.define(Symbols.constants(name), Linkage.EXPORTED, List.of(new MirData.Zeros(constants.size())));
        data.define(
                Symbols.globals(name),
                Linkage.EXPORTED,
                List.of(new MirData.Zeros(module.globals().size() + 1)));
        List<MirData.Item> items = DataSection.words(List.of(
                data.text(ParsedModule.publicName(name)),
                data.text(module.isLibrary() ? "<" + name + ">" : absolutePath()),
                data.text(module.isLibrary() ? "" : module.source().text()),
                Value.i64(module.isPackage() ? 1 : 0),
                data.bytes(ConstantSpelling.of(constants)),
                Value.i64(constants.size()),
                Symbols.constants(name),
                Symbols.globals(name),
                Symbols.code(module.body()),
                data.text(name)));
        items.addFirst(new MirData.Zeros(Layout.MODULE_WORDS));
        data.define(Symbols.unit(name), Linkage.EXPORTED, items);
    }
}
