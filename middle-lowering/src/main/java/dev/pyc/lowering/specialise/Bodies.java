package dev.pyc.lowering.specialise;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.graph.Graph;
import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Specialisation;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** The three kinds of specialised code for one version of a function: all of it, its generator body, or one loop. */
record Bodies(Specialiser program, Specialisation version) {
    /** A function that closes over variables takes its function object first. */
    static Primitive declare(String symbol, Specialisation version) {
        List<MirType> parameters = new ArrayList<>();
        if (!version.function().freeNames().isEmpty()) {
            parameters.add(MirType.WORD);
        }
        version.parameters().forEach(type -> parameters.addAll(Form.of(type).registers()));
        return new Primitive(
                symbol, parameters, Boundary.Call.resultTypes(Form.ofResult(version.result())), Primitive.Effect.ANY);
    }

    List<MirFunction> function(Primitive declared) {
        if (PureRecursion.mayApply(version)) {
            Primitive inner = PureRecursion.declare(declared);
            Emitter out = start(inner.parameters());
            PureRecursion pure = new PureRecursion(out, version, inner);
            out.pure = pure;
            MirFunction written = whole(out, inner);
            if (pure.holdsFor(written)) {
                return List.of(written, forwarding(declared, inner));
            }
            program.startAgain();
        }
        return List.of(whole(start(declared.parameters()), declared));
    }

    private MirFunction whole(Emitter out, Primitive declared) {
        Iterator<Value> registers = parametersOf(out, declared).iterator();
        Value object = source().freeNames().isEmpty() ? Symbols.code(source()) : registers.next();
        List<Val> arguments = new ArrayList<>();
        version.parameters().forEach(type -> arguments.add(Form.of(type).assemble(registers)));
        PureRecursion pure = out.pure;
        Boundary.Call boundary =
                new Boundary.Call(out, Form.ofResult(version.result()), version.isRecursive() && pure == null, pure);
        boundary.enter();
        Activation activation = new Activation(out, boundary, version, program.itineraryOf(version), object, null);
        activation.bind(arguments);
        if (version.isRecursive()) {
            activation.poll(0);
        }
        activation.start();
        activation.translate();
        return finish(out, declared.symbol(), declared.results());
    }

    private MirFunction forwarding(Primitive declared, Primitive pure) {
        Emitter out = start(declared.parameters());
        List<Value> arguments = new ArrayList<>(parametersOf(out, declared));
        arguments.add(Value.i64(1));
        out.code.end(new Transfer.Return(out.code.call(pure, arguments)));
        return finish(out, declared.symbol(), declared.results());
    }

    private static List<Value> parametersOf(Emitter out, Primitive declared) {
        return IntStream.range(0, declared.parameters().size())
                .<Value>mapToObj(out.code::parameter)
                .toList();
    }

    MirFunction generator(String symbol) {
        Emitter out = start(List.of(MirType.WORD, MirType.I64));
        MirBuilder code = out.code;
        Activation activation =
                onFrame(out, new Boundary.Generator(code, code.parameter(0)), program.itineraryOf(version));
        List<Integer> starts = Specialiser.startsOf(version);
        List<MirBuilder.Label> labels = IntStream.rangeClosed(0, starts.size())
                .mapToObj(_ -> code.label())
                .toList();
        List<Long> cases = starts.stream()
                .map(block -> (long) activation.points.before(block, 0))
                .toList();
        List<Edge> targets = labels.stream().map(label -> label.with()).toList();
        code.end(new Transfer.Switch(code.parameter(1), cases, targets));
        for (int i = 0; i < starts.size(); i++) {
            code.enter(labels.get(i));
            activation.startInFrame(starts.get(i));
        }
        // The baseline has suspended at a yield that was not expected to be reached.
        code.enter(labels.getLast());
        code.end(new Transfer.Return(List.of(code.call(Hot.RUN_BODY, code.parameter(0), code.parameter(1)))));
        activation.translate();
        return finish(out, symbol, List.of(MirType.WORD));
    }

    MirFunction loop(String symbol, Graph.Loop loop) {
        Emitter out = start(List.of(MirType.WORD));
        Itinerary itinerary = new Itinerary(version, program.flowOf(source()), loop.nodes(), List.of(loop.header()));
        Activation activation = onFrame(out, new Boundary.Loop(out.code, out.code.parameter(0)), itinerary);
        activation.startInFrame(loop.header());
        activation.translate();
        return finish(out, symbol, List.of(MirType.I64));
    }

    private Activation onFrame(Emitter out, Boundary boundary, Itinerary itinerary) {
        Value frame = out.code.parameter(0);
        out.boxing.useFrame(frame);
        Value object =
                source().freeNames().isEmpty() ? Symbols.code(source()) : out.code.load(Layout.FRAME_FUNCTION, frame);
        return new Activation(out, boundary, version, itinerary, object, null);
    }

    private CoreFunction source() {
        return version.function();
    }

    private Emitter start(List<MirType> parameters) {
        Emitter out = new Emitter(program, parameters);
        out.code.add(new Inst.Line(source().at().line()));
        return out;
    }

    private MirFunction finish(Emitter out, String symbol, List<MirType> results) {
        return out.code.finish(
                symbol, program.imageOf(source().module()).module().source().path(), results);
    }
}
