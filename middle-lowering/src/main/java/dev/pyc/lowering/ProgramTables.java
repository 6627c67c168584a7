package dev.pyc.lowering;

import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.mir.MirData.Linkage;
import dev.pyc.api.mir.Value;
import dev.pyc.api.mir.Value.Address;
import dev.pyc.lowering.abi.DataSection;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.List;

/** The tables in which the runtime looks for modules. Naming a native module here is what links it in. */
final class ProgramTables {
    private ProgramTables() {}

    static void define(CoreProgram program, DataSection data) {
        List<Value> units = new ArrayList<>();
        program.modules().keySet().forEach(name -> units.add(Symbols.unit(name)));
        units.add(Symbols.NULL);
        data.define(new Address("pyc_program_units"), Linkage.EXPORTED, DataSection.words(units));

        List<Value> natives = new ArrayList<>();
        for (String name : program.nativeModules()) {
            natives.add(data.text(name));
            natives.add(new Address("pyc" + name));
        }
        natives.addAll(List.of(Symbols.NULL, Symbols.NULL));
        data.define(new Address("pyc_program_natives"), Linkage.EXPORTED, DataSection.words(natives));
    }
}
