package dev.pyc.typecheck.infer;

import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.CoreModule;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.types.Type;
import dev.pyc.api.types.TypedProgram;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs the analysis of one program to a fixed point, and holds what its parts share. */
public final class Inference {
    /** A library module that sets this global has its functions analysed with the program. */
    private static final String SPECIALISE = "__specialise__";

    /** Ops to interpret and types to compare before settling for the guesses made so far, which is always safe. */
    private static final long BUDGET = 2_000_000;

    private static final int DEEPEST_DESCENT = 200;

    final CoreProgram program;
    final Agenda agenda = new Agenda();
    final Operators operators = new Operators(this);
    final Items items = new Items(this);
    final Attributes attributes = new Attributes(this);
    final Calls calls = new Calls(this);
    final Variants variants = new Variants(this);
    final Natives natives = new Natives(this);
    final Modules modules = new Modules(this);
    final Map<CoreFunction, ClassModel> classes = new LinkedHashMap<>();
    final Set<Variant> roots = new LinkedHashSet<>();

    private final Map<CoreFunction, CoreFlow> flows = new HashMap<>();
    private final Set<Variant> active = new HashSet<>();
    private long spent;

    private Inference(CoreProgram program) {
        this.program = program;
    }

    public static TypedProgram infer(CoreProgram program) {
        Inference inference = new Inference(program);
        inference.modules.load(CoreProgram.BUILTINS);
        inference.modules.load(CoreProgram.MAIN);
        do {
            for (Variant next = inference.agenda.next(); next != null; next = inference.agenda.next()) {
                inference.analyse(next);
            }
        } while (inference.agenda.openEmptySlots());
        return new Conclusions(program, List.copyOf(inference.roots), new ArrayList<>(inference.classes.values()))
                .draw();
    }

    boolean isAnalysed(CoreModule module) {
        return !module.isLibrary()
                || module.name().equals(CoreProgram.BUILTINS)
                || module.globals().contains(SPECIALISE);
    }

    void spend(long steps) {
        spent += steps;
    }

    Variant newVariant(Definition definition, List<Type> arguments) {
        Variant variant = new Variant(definition, flows.computeIfAbsent(definition.function(), CoreFlow::new), agenda);
        definition.variants.add(variant);
        variant.receive(arguments);
        return variant;
    }

    /** Brings a variant up to date now, so that its caller does not go on with half a result. */
    void analyse(Variant variant) {
        if (active.size() >= DEEPEST_DESCENT || !active.add(variant)) {
            return;
        }
        Agenda.Task interrupted = agenda.running();
        while (variant.hasWork()) {
            int block = variant.takeWork();
            spend(variant.function().block(block).ops().size() + 1L);
            if (spent < BUDGET) {
                agenda.setRunning(new Agenda.Task(variant, block));
                new Interpreter(this, variant, block).run();
            }
        }
        agenda.setRunning(interrupted);
        active.remove(variant);
    }
}
