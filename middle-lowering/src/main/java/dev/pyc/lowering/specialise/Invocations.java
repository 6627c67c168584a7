package dev.pyc.lowering.specialise;

import dev.pyc.api.core.ArgumentBinding;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Signature;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.Closure;
import dev.pyc.api.types.Specialisation;
import dev.pyc.api.types.Specialisation.Invocation;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Rt;
import dev.pyc.lowering.abi.Symbols;
import dev.pyc.lowering.baseline.GenericOps;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a Python function that is known: binds its arguments, inlines or calls it, and finishes the op. */
final class Invocations {
    private final Step step;
    private final Emitter out;
    private final MirBuilder code;

    Invocations(Step step) {
        this.step = step;
        out = step.out;
        code = step.code;
    }

    /** The version of a function that inference chose here, for an instance of a class if that is not null. */
    @Nullable
    Invocation find(Closure closure, @Nullable ClassInfo made) {
        for (Invocation call : step.calls()) {
            if (call.callee().equals(closure)
                    && (made == null || call.target().parameters().getFirst().has(new Atom.Instance(made, true)))) {
                return call;
            }
        }
        return null;
    }

    /** Calls a function that is known to be made from the closure's code. Where that cannot be done, the op is generic. */
    Val invoke(Closure closure, Value function, Calls.Arguments arguments, Finish finish) {
        ClassInfo made = finish instanceof Finish.Construct
                        && arguments.types().getFirst().only() instanceof Atom.Instance self
                ? self.info()
                : null;
        Invocation call = find(closure, made);
        List<Val> parameters = call == null ? null : bind(closure, function, arguments);
        if (call == null || parameters == null || !out.program.isWorthCompiling(call.target())) {
            return step.generic();
        }
        step.noteDirect(call);
        return out.committed(() -> {
            Specialisation target = call.target();
            if (target.function().kind().suspends()) {
                return newGenerator(target, function, parameters);
            }
            Val result = out.program.shouldInline(target, step.activation)
                    ? inline(target, function, parameters, finish)
                    : callDirectly(target, function, parameters, finish);
            return complete(result, finish);
        });
    }

    private @Nullable List<Val> bind(Closure closure, Value function, Calls.Arguments arguments) {
        Signature signature = closure.function().signature();
        ArgumentBinding binding =
                ArgumentBinding.of(signature, arguments.values().size(), arguments.keywords());
        if (binding == null) {
            return null;
        }
        List<Val> parameters = new ArrayList<>();
        for (int i = 0; i < binding.named(); i++) {
            boolean isPassed = binding.source(i) != ArgumentBinding.DEFAULT;
            Val value = isPassed ? arguments.values().get(binding.source(i)) : defaultOf(closure, function, i);
            if (value == null) {
                return null;
            }
            parameters.add(value);
        }
        if (signature.hasVarargs()) {
            List<Val> surplus = List.copyOf(binding.surplus(signature, arguments.values()));
            parameters.add(surplus.isEmpty() ? emptyDisplay(Op.Display.TUPLE) : new Val.Tuple(surplus, null));
        }
        if (signature.hasVarKeywords()) {
            parameters.add(new Val.Word(out.call(Hot.DICT_NEW)));
        }
        return parameters;
    }

    private Val emptyDisplay(Op.Display display) {
        return new Val.Word(out.call(Rt.of(display), Symbols.NULL, Value.i64(0)));
    }

    private @Nullable Val defaultOf(Closure closure, Value function, int parameter) {
        CoreFunction callee = closure.function();
        Constant constant = closure.constantDefault(parameter);
        int positional = callee.signature().positional();
        if (!closure.hasDefault(parameter) || (constant == null && parameter >= positional)) {
            return null;
        }
        out.guard(out.equal(code.load(Layout.FUNCTION_ALTERED, function), Value.i64(0)));
        if (constant != null && out.program.imageOf(callee.module()).has(constant)) {
            return Boxing.constant(out.program.imageOf(callee.module()), constant);
        }
        int index = parameter - (positional - closure.positionalDefaults());
        return new Val.Word(
                code.load(Layout.TUPLE_ITEMS.element(index), code.load(Layout.FUNCTION_DEFAULTS, function)));
    }

    private Val newGenerator(Specialisation target, Value function, List<Val> parameters) {
        Value array = GenericOps.array(code, step.boxing.words(parameters));
        return new Val.Word(out.newGenerator(target, function, array));
    }

    private Val inline(Specialisation target, Value function, List<Val> parameters, Finish finish) {
        Activation callee = new Activation(
                out, step.activation.boundary, target, out.program.itineraryOf(target), function, step.calling(finish));
        callee.bind(parameters);
        callee.start();
        callee.translate();
        return callee.results.finishOne();
    }

    private Val callDirectly(Specialisation target, Value function, List<Val> parameters, Finish finish) {
        List<Value> registers = new ArrayList<>();
        if (!target.function().freeNames().isEmpty()) {
            registers.add(function);
        }
        for (int i = 0; i < parameters.size(); i++) {
            registers.addAll(step.boxing.split(
                    parameters.get(i), Form.of(target.parameters().get(i))));
        }
        int inlinedRounds = step.activation.inlinedRecursion();
        if (out.pure instanceof PureRecursion pure && pure.version.equals(target)) {
            return pure.share(List.copyOf(registers), () -> {
                registers.add(code.compute(Opcode.ADD, pure.depth, Value.i64(inlinedRounds + 1L)));
                List<Value> results = code.call(pure.self, registers);
                out.effect();
                return received(results, target, finish);
            });
        }
        Primitive callee = out.program.function(target);
        Boundary.Call.changeDepth(out, -inlinedRounds);
        List<Value> results = code.call(callee, registers);
        Boundary.Call.changeDepth(out, inlinedRounds);
        out.noteEffect(callee.effect());
        return received(results, target, finish);
    }

    private Val received(List<Value> results, Specialisation target, Finish finish) {
        Form form = Form.ofResult(target.result());
        Value status = results.getLast();
        if (form == Form.Scalar.WORD) {
            step.failUnless(out.differ(status, Symbols.NULL));
        } else {
            out.unless(out.equal(status, Boundary.Call.FITS), () -> {
                step.failUnless(out.differ(status, Symbols.NULL));
                step.leaveUnless(Value.FALSE, finish, status);
            });
        }
        return form.assemble(results.iterator());
    }

    private Val complete(Val result, Finish finish) {
        if (finish instanceof Finish.Construct(Value instance)) {
            Value word = step.boxing.word(result);
            step.leaveUnless(out.equal(word, Symbols.NONE), finish, word);
            return new Val.Word(instance);
        } else if (finish instanceof Finish.Convert(var conversion)) {
            if (conversion.equals(Hot.AS_LENGTH) && result instanceof Val.Int(Value length, var _)) {
                out.unless(
                        code.compute(Opcode.LE, Value.i64(0), length),
                        () -> step.leaveUnless(Value.FALSE, finish, step.boxing.word(result)));
            } else if (!(conversion.equals(Hot.AS_BOOL) && result instanceof Val.Bool)) {
                return new Val.Word(step.call(conversion, step.boxing.word(result)));
            }
        } else if (finish instanceof Finish.Operator && Form.of(result) == Form.Scalar.WORD) {
            Value word = step.boxing.word(result);
            if (!out.path.fresh().containsKey(word)) {
                step.leaveUnless(out.differ(word, Symbols.NOT_IMPLEMENTED), finish, Symbols.NOT_IMPLEMENTED);
            }
        }
        return result;
    }
}
