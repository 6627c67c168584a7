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
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Rt;
import dev.pyc.lowering.abi.Symbols;
import dev.pyc.lowering.baseline.GenericOps;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Calls of functions and classes: direct, or inlined, behind a test of the callee. */
final class Calls {
    /** The last of the values are passed by keyword. */
    record Arguments(List<Val> values, List<Type> types, List<String> keywords) {
        /** The operands of a step, from one on. */
        static Arguments of(Step step, int first, List<String> keywords) {
            int count = step.values.size();
            return new Arguments(step.values.subList(first, count), step.types().subList(first, count), keywords);
        }

        Arguments after(Val value, Type type) {
            Arguments longer = new Arguments(new ArrayList<>(values), new ArrayList<>(types), keywords);
            longer.values.addFirst(value);
            longer.types.addFirst(type);
            return longer;
        }
    }

    private static final int MOST_CALLEES = 4;

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;

    Calls(Step step) {
        this.step = step;
        out = step.out;
        code = step.code;
    }

    Val call(Val callee, Type type, Arguments arguments) {
        if (type.only() instanceof Atom.Named(String name)) {
            Val result = new Builtins(step, arguments).function(callee, name);
            return result != null ? result : step.generic();
        }
        if (type.first(Atom.Instance.class) != null
                && type.atoms().stream().allMatch(Atom.Instance.class::isInstance)) {
            return new Overloads(step, arguments.after(callee, type)).special("__call__", Finish.PLAIN);
        }
        List<Supplier<Val>> ways = new ArrayList<>();
        for (Atom atom : type.atoms().size() <= MOST_CALLEES ? type.atoms() : List.<Atom>of()) {
            if (atom instanceof Atom.Function(var closure) && find(closure, null) != null) {
                ways.add(() -> invoke(closure, recognise(callee, closure), arguments, Finish.PLAIN));
            } else if (atom instanceof Atom.Bound(var receiver, Atom.Function(var closure))
                    && find(closure, null) != null) {
                ways.add(() -> callBound(step.boxing.toExact(callee, "method"), Type.of(receiver), closure, arguments));
            } else if (atom instanceof Atom.Named(String name) && Builtins.canRecognise(name, arguments)) {
                ways.add(() -> Objects.requireNonNull(new Builtins(step, arguments).function(callee, name)));
            } else if (atom instanceof Atom.Bound(var receiver, Atom.Named(String name))) {
                ways.add(() -> Builtins.callBound(step, callee, receiver, name, arguments));
            } else if (atom instanceof Atom.ClassObject(var info) && isSimplyMade(info, arguments)) {
                ways.add(() -> construct(callee, info, arguments));
            } else if (atom instanceof Atom.ClassObject(var info)
                    && itemsFor(info, arguments) instanceof List<Val> items) {
                ways.add(() -> constructTuple(callee, out.program.plans.of(info), items));
            }
        }
        return step.attempt(
                ways,
                ways.size()
                        == type.filter(atom -> !atom.equals(Atom.NONE)).atoms().size());
    }

    private Val callBound(Value method, Type receiver, Closure closure, Arguments arguments) {
        Value function = recognise(new Val.Word(code.load(Layout.METHOD_FUNCTION, method)), closure);
        Val self = new Val.Word(code.load(Layout.METHOD_SELF, method));
        return invoke(closure, function, arguments.after(self, receiver), Finish.PLAIN);
    }

    /** {@code f(*args, **kwargs)} is a plain call when the tuple's length is known and there are no keywords. */
    Val spread() {
        Atom.Container keywords = step.type(2).container("dict");
        boolean hasNoKeywords = keywords != null
                ? keywords.places().getLast().type().isNever()
                : step.value(2).equals(Val.UNBOUND);
        if (!(step.type(1).only() instanceof Atom.Tuple(var types)) || !hasNoKeywords) {
            return step.generic();
        } else if (keywords != null) {
            out.guard(out.equal(code.load(Layout.LENGTH, step.boxing.toExact(step.value(2), "dict")), Value.i64(0)));
        }
        List<Val> items = new ArrayList<>(step.boxing.toItems(step.value(1), types.size()));
        for (int i = 0; i < items.size(); i++) {
            items.set(i, step.boxing.settle(items.get(i), types.get(i)));
        }
        return call(step.value(0), step.type(0), new Arguments(items, types, List.of()));
    }

    private Value recognise(Val callee, Closure closure) {
        Value expected = Symbols.code(closure.function());
        if (closure.isSingle()) {
            out.require(out.equal(step.boxing.word(callee), expected));
            return expected;
        }
        Value function = step.boxing.toExact(callee, "function");
        out.require(out.equal(code.load(Layout.FUNCTION_CODE, function), expected));
        return function;
    }

    private boolean isSimplyMade(ClassInfo info, Arguments arguments) {
        if (!info.isOrdinary()
                || info.member("__new__", null) != null
                || info.member("__del__", null) != null
                || info.hasMetaclass()) {
            return false;
        }
        Plans.Method initialiser = out.program.plans.method(info, "__init__", null);
        if (initialiser == null) {
            return arguments.values().isEmpty() && out.program.plans.lacks(info, "__init__");
        }
        return initialiser.binding() == Atom.Binding.METHOD && find(initialiser.closure(), info) != null;
    }

    private Val construct(Val callee, ClassInfo info, Arguments arguments) {
        ClassPlan plan = out.program.plans.of(info);
        out.require(out.equal(step.boxing.word(callee), code.load(Layout.PLAN_INSTANTIABLE, plan.address)));
        Value instance = code.allocate(plan.instanceBytes());
        code.store(Layout.SHAPE, instance, plan.shape(0));
        out.setFresh(instance, new Emitter.Fresh(plan, 0, out.path.checkpoint()));
        Plans.Method initialiser = out.program.plans.method(info, "__init__", null);
        if (initialiser == null) {
            return new Val.Word(instance);
        }
        Closure closure = initialiser.closure();
        Arguments withSelf = arguments.after(new Val.Word(instance), Type.of(new Atom.Instance(info, true)));
        return invoke(closure, Symbols.code(closure.function()), withSelf, new Finish.Construct(instance));
    }

    /** The arguments in the order of a named tuple's items; null unless it just takes one for each. */
    private static @Nullable List<Val> itemsFor(ClassInfo info, Arguments arguments) {
        List<String> names = info.itemNames();
        int count = arguments.values().size();
        if (names.isEmpty()
                || count != names.size()
                || info.member("__new__", null) != null
                || info.member("__init__", null) != null) {
            return null;
        }
        ArgumentBinding binding = ArgumentBinding.of(Signature.of(names), count, arguments.keywords());
        return binding == null
                ? null
                : IntStream.range(0, count)
                        .mapToObj(i -> arguments.values().get(binding.source(i)))
                        .toList();
    }

    private Val constructTuple(Val callee, ClassPlan plan, List<Val> items) {
        Value type = step.boxing.word(callee);
        out.require(out.equal(type, code.load(Layout.PLAN_INSTANTIABLE, plan.address)));
        Value tuple = step.boxing.newTuple(Layout.SHAPE, type, items);
        out.setFresh(tuple, new Emitter.Fresh(plan, 0, out.path.checkpoint()));
        return new Val.Word(tuple);
    }

    /** The version of a function that inference chose here, for an instance of a class if that is not null. */
    private @Nullable Invocation find(Closure closure, @Nullable ClassInfo made) {
        for (Invocation call : step.calls()) {
            if (call.callee().equals(closure)
                    && (made == null || call.target().parameters().getFirst().has(new Atom.Instance(made, true)))) {
                return call;
            }
        }
        return null;
    }

    /** Calls a function that is known to be made from the closure's code. Where that cannot be done, the op is generic. */
    Val invoke(Closure closure, Value function, Arguments arguments, Finish finish) {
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

    private @Nullable List<Val> bind(Closure closure, Value function, Arguments arguments) {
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
        return new Val.Word(step.call(Hot.GENERATOR_NEW, function, array, out.program.generatorBody(target)));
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
