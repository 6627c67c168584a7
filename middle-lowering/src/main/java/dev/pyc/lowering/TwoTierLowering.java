package dev.pyc.lowering;

import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.mir.MirUnit;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.stage.Lowering;
import dev.pyc.api.types.TypedProgram;
import dev.pyc.lowering.abi.DataSection;
import dev.pyc.lowering.annotated.AnnotatedFunctions;
import dev.pyc.lowering.baseline.BaselineUnit;
import dev.pyc.lowering.specialise.Specialiser;
import java.util.ArrayList;
import java.util.List;

/** Makes a baseline unit for each module, and one more unit with the tables and the specialised code. */
public final class TwoTierLowering implements Lowering {
    private static final String INSTALL = "pyc_program_install";

    @Override
    public MirProgram lower(TypedProgram program) {
        DataSection data = new DataSection();
        ProgramTables.define(program.core(), data);
        MirBuilder install = new MirBuilder(List.of());
        List<MirFunction> functions = new Specialiser(program, data).write(install);
        if (program.specialisations().isEmpty()) {
            functions.addAll(AnnotatedFunctions.write(program.core(), install));
        }
        boolean hasHotCode = !functions.isEmpty();
        install.end(new Transfer.Return(List.of()));
        functions.add(install.finish(INSTALL, "", List.of()));
        MirUnit.Contents contents = new MirUnit.Contents(data.finish(), functions, List.of(INSTALL));
        List<MirUnit> units = new ArrayList<>();
        units.add(new MirUnit("program", hasHotCode, null, () -> contents));
        program.core().modules().values().forEach(module -> units.add(BaselineUnit.of(module)));
        return new MirProgram(units);
    }
}
