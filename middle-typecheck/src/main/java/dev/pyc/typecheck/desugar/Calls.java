package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Keyword;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Syntax;
import dev.pyc.typecheck.scopes.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Calls, including those of the built-ins that look at their caller's frame. */
final class Calls extends Translator {
    private static final Set<String> TYPE_MAKERS = Set.of("""
            namedtuple NamedTuple TypedDict make_dataclass Enum IntEnum StrEnum Flag IntFlag NewType TypeVar \
            TypeVarTuple ParamSpec\
            """.split(" "));

    Calls(Frame frame) {
        super(frame);
    }

    static boolean spreads(Expr.Call call) {
        for (Keyword keyword : call.keywords()) {
            if (keyword.arg() == null) {
                return true;
            }
        }
        return Displays.starIndex(call.args()) >= 0;
    }

    Operand call(Expr.Call call) {
        if (call.args().isEmpty() && call.keywords().isEmpty() && call.func() instanceof Expr.Name name) {
            Operand result = introspection(name.id());
            if (result != null) {
                return result;
            }
        }
        if (frame.fusedCalls.accepts(call)) {
            return frame.fusedCalls.call(call);
        } else if (spreads(call)) {
            return spreadCall(call);
        } else if (makesType(call)) {
            Operand module = new Constant.ModuleObject(frame.module.parsed.name());
            Operand callee = frame.value(call.func());
            Operand arguments = code.tuple(frame.expressions.values(call.args()));
            return code.apply(
                    Intrinsic.CALL_FROM, module, callee, arguments, keywordDictionary(call.keywords(), callee));
        } else if (call.func() instanceof Expr.Attribute attribute) {
            Operand object = frame.expressions.owner(attribute);
            Local method = loadMethod(object, frame.scope().mangle(attribute.attr()));
            List<Operand> arguments = arguments(object, call.args(), call);
            return new CallSites(frame).announced(call, () -> callMethod(method, arguments, keywordNames(call)));
        }
        Operand callee = frame.value(call.func());
        List<Operand> arguments = arguments(null, call.args(), call);
        return new CallSites(frame).announced(call, () -> code.call(callee, arguments, keywordNames(call)));
    }

    /** Whether a function makes something that belongs to its module, which need not be the one that is running. */
    private boolean makesType(Expr.Call call) {
        String callee = Syntax.lastName(call.func());
        return (callee.equals("type") ? call.args().size() == 3 : TYPE_MAKERS.contains(callee))
                && frame.scope().frame().kind() != Scope.Kind.MODULE
                && !frame.module.parsed.isLibrary();
    }

    Local callMethod(Operand object, String name, Operand... arguments) {
        List<Operand> all = new ArrayList<>(List.of(arguments));
        all.addFirst(object);
        return callMethod(loadMethod(object, name), all, List.of());
    }

    private Local loadMethod(Operand object, String name) {
        Local method = code.temporary();
        code.emit(new Op.LoadMethod(code.at(), method, object, name));
        return method;
    }

    private Local callMethod(Local method, List<Operand> arguments, List<String> keywords) {
        Local result = code.temporary();
        code.emit(new Op.CallMethod(code.at(), result, method, arguments, keywords));
        return result;
    }

    /** {@code first}, if any, then the values of {@code positional} and of the call's keywords. */
    List<Operand> arguments(@Nullable Operand first, List<Expr> positional, Expr.Call call) {
        List<Operand> arguments = frame.expressions.values(positional);
        if (first != null) {
            arguments.addFirst(first);
        }
        for (Keyword keyword : call.keywords()) {
            arguments.add(frame.value(keyword.value()));
        }
        return arguments;
    }

    static List<String> keywordNames(Expr.Call call) {
        List<String> names = new ArrayList<>(call.keywords().size());
        for (Keyword keyword : call.keywords()) {
            if (keyword.arg() != null) {
                names.add(keyword.arg());
            }
        }
        return names;
    }

    private Operand spreadCall(Expr.Call call) {
        Operand callee = frame.value(call.func());
        // A lone *iterable is not consumed until the keywords have been evaluated.
        Operand arguments = call.args().size() == 1 && call.args().getFirst() instanceof Expr.Starred starred
                ? frame.value(starred.value())
                : joined(call.args());
        Operand keywords = keywordDictionary(call.keywords(), callee);
        return new CallSites(frame)
                .announced(call, () -> code.apply(Intrinsic.CALL_SPREAD, callee, arguments, keywords));
    }

    /** Joins tuples, so that inference keeps the type of each argument. */
    private Operand joined(List<Expr> arguments) {
        int star = arguments.size() - 1;
        while (star >= 0 && !(arguments.get(star) instanceof Expr.Starred)) {
            star--;
        }
        if (star < 0) {
            return frame.displays.tuple(arguments);
        }
        Operand first = joined(arguments.subList(0, star));
        Operand most =
                code.apply(Intrinsic.JOIN_ARGUMENTS, first, frame.value(((Expr.Starred) arguments.get(star)).value()));
        List<Expr> rest = arguments.subList(star + 1, arguments.size());
        return rest.isEmpty() ? most : code.apply(Intrinsic.JOIN_ARGUMENTS, most, frame.displays.tuple(rest));
    }

    /** A new dict, or {@code ABSENT} for no keywords. */
    Operand keywordDictionary(List<Keyword> keywords, Operand callee) {
        Operand dictionary = Code.ABSENT;
        for (int next = 0; next < keywords.size(); ) {
            List<Operand> named = new ArrayList<>();
            for (; next < keywords.size(); next++) {
                Keyword keyword = keywords.get(next);
                if (keyword.arg() == null) {
                    break;
                }
                named.add(Constant.of(keyword.arg()));
                named.add(frame.value(keyword.value()));
            }
            if (dictionary == Code.ABSENT) {
                dictionary = code.build(Op.Display.DICT, named);
            } else if (!named.isEmpty()) {
                code.perform(Intrinsic.MERGE_KEYWORDS, dictionary, code.build(Op.Display.DICT, named), callee);
            }
            if (next < keywords.size()) {
                code.perform(
                        Intrinsic.MERGE_KEYWORDS,
                        dictionary,
                        frame.value(keywords.get(next++).value()),
                        callee);
            }
        }
        return dictionary;
    }

    /** There are no frame objects at run time, so these calls are answered here. */
    private @Nullable Operand introspection(String name) {
        if (!frame.module.globals.isLeftToBuiltins(frame.scope().resolve(name))) {
            return null;
        }
        return switch (name) {
            case "super" -> implicitSuper();
            case "globals" -> frame.names.moduleDictionary();
            case "locals", "vars" -> frame.names.localsDictionary();
            case "dir" -> code.callBuiltin("sorted", frame.names.localsDictionary());
            default -> null;
        };
    }

    private Operand implicitSuper() {
        Variable self = frame.bodies.firstParameter();
        if (self == null) {
            code.raise("RuntimeError", "super(): no arguments");
            return Constant.NONE;
        }
        Variable classCell = frame.scope().resolve(Scope.CLASS_CELL);
        if (classCell.owner().kind() != Scope.Kind.CLASS) {
            code.raise("RuntimeError", "super(): __class__ cell not found");
            return Constant.NONE;
        }
        Operand callee = frame.names.load("super");
        Local object = frame.names.peek(self);
        if (self.isDeleted()) {
            Label bound = code.label();
            code.jumpUnless(code.apply(Intrinsic.IS, object, Code.ABSENT), bound);
            code.raise("RuntimeError", "super(): arg[0] deleted");
            code.place(bound);
        }
        Local owner = frame.names.peek(classCell);
        code.emit(new Op.RequireBound(code.at(), owner, Scope.CLASS_CELL, Op.Unbound.SUPER));
        return code.call(callee, owner, object);
    }
}
