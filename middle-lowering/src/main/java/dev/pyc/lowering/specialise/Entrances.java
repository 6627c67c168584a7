package dev.pyc.lowering.specialise;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Local;
import dev.pyc.api.graph.Graph;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Specialisation;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ResumePoints;
import dev.pyc.lowering.abi.Rt;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The ways from generic code into the specialised versions of one function. Each picks a version that fits the values. */
record Entrances(Specialiser program, CoreFunction function, List<Specialisation> versions) {
    /** Writes each version's loops, and the function that the baseline calls at their heads. */
    List<MirFunction> loops(ColdCode cold, MirBuilder install) {
        List<MirFunction> written = new ArrayList<>();
        Emitter out = new Emitter(program, List.of(MirType.WORD, MirType.I64));
        Value frame = out.code.parameter(0);
        Value resume = out.code.parameter(1);
        List<Runnable> ways = new ArrayList<>();
        for (Graph.Loop loop : program.flowOf(function).enterableLoops()) {
            List<Specialisation> fitting = versions.stream()
                    .filter(version -> cold.hotLoops(version).contains(loop) && program.isWorthCompiling(loop, version))
                    .toList();
            for (Specialisation version : fitting) {
                String symbol = program.newSymbol(function, "loop");
                program.startFunction();
                written.add(new Bodies(program, version).loop(symbol, loop));
                ways.add(() -> {
                    out.require(out.equal(resume, Value.i64(new ResumePoints(function).before(loop.header(), 0))));
                    if (versions.stream()
                                    .filter(each -> each.reaches(loop.header()))
                                    .count()
                            > 1) {
                        probeFrame(out, version, loop.header());
                    }
                    leave(out, out.call(Rt.row(symbol, "w:l", Primitive.Effect.ANY), frame));
                });
            }
        }
        ways.add(() -> leave(out, resume));
        out.tryEach(ways, false);
        written.add(finish(out, "loops", MirType.I64));
        install.store(
                Layout.CODE_LOOPS,
                Symbols.code(function),
                new Value.Address(written.getLast().symbol()));
        return written;
    }

    private void probeFrame(Emitter out, Specialisation version, int header) {
        BitSet live = program.flowOf(function).liveIn(header);
        live.stream()
                .mapToObj(Local::new)
                .forEach(local -> new Probe(out)
                        .require(
                                out.code.load(Layout.local(local), out.code.parameter(0)),
                                version.typeAt(header, local)));
    }

    /** Writes the function that stands in for {@code pyc_run_baseline}. */
    List<MirFunction> entry(MirBuilder install) {
        Emitter out = new Emitter(program, List.of(MirType.WORD, MirType.WORD));
        List<Runnable> ways = new ArrayList<>();
        versions.forEach(version -> ways.add(() -> leave(out, enter(out, version))));
        ways.add(() -> leave(out, out.call(Hot.RUN_BASELINE, out.code.parameter(0), out.code.parameter(1))));
        out.tryEach(ways, true);
        MirFunction entry = finish(out, "entry", MirType.WORD);
        install.store(Layout.CODE_ENTRY, Symbols.code(function), new Value.Address(entry.symbol()));
        return List.of(entry);
    }

    private Value enter(Emitter out, Specialisation version) {
        MirBuilder code = out.code;
        Value object = code.parameter(0);
        if (version.isRecursive()) {
            out.require(out.isUninterrupted());
        }
        List<Value> registers = new ArrayList<>(function.freeNames().isEmpty() ? List.of() : List.of(object));
        for (int i = 0; i < version.parameters().size(); i++) {
            Value argument = code.load(Layout.ARGUMENTS.element(i), code.parameter(1));
            if (versions.size() > 1) {
                new Probe(out).require(argument, version.parameters().get(i));
            }
            if (!function.kind().suspends()) {
                registers.addAll(out.boxing.split(
                        new Val.Word(argument), Form.of(version.parameters().get(i))));
            }
        }
        if (function.kind().suspends()) {
            return out.newGenerator(version, object, code.parameter(1));
        }
        // A recursive version counts its own depth.
        Boundary.Call depth = new Boundary.Call(out, Form.Scalar.WORD, !version.isRecursive());
        depth.enter();
        List<Value> results = code.call(program.function(version), registers);
        depth.changeDepth(1);
        Form form = Form.ofResult(version.result());
        Value status = results.getLast();
        return form == Form.Scalar.WORD
                ? status
                : out.boxing.word(out.choose(
                        code.compute(Opcode.EQ, status, Boundary.Call.FITS),
                        true,
                        () -> out.boxing.box(form.assemble(results.iterator())),
                        () -> new Val.Word(status)));
    }

    private static void leave(Emitter out, Value result) {
        out.code.end(new Transfer.Return(List.of(result)));
    }

    private MirFunction finish(Emitter out, String role, MirType result) {
        return out.code.finish(program.newSymbol(function, role), "", List.of(result));
    }
}
